words: [sea, beach, shark, whale, dolphin, fish, octopus, sea turtle, coral reef, seashell, shell, aquarium, submarine, scuba, under the sea, marine life, sea animal, ocean animal, jellyfish, crab]
scene: help at an aquarium
roles:
  things:
    - {scene: collect shells at the beach, thing: seashell, gain: find, lose: give away, here: on the beach towel, there: on the sand, kind_a: white, kind_b: pink, kind_c: brown, holder: pail}
    - {scene: explore the seashore, thing: shark tooth/shark teeth, gain: find, lose: give away, here: on the beach towel, there: in the sand pail, kind_a: black, kind_b: gray, kind_c: white, holder: bag}
    - {scene: help at an ocean rescue center, thing: sea star, gain: rescue, lose: release, here: in the indoor pool, there: in the outdoor pool, kind_a: orange, kind_b: purple, kind_c: red, holder: tank}
  stock:
    - {owner: a seaside oyster farm, thing: oyster, gain: harvest, lose: sell, holder: bag, period: weeks}
    - {owner: a beach gift shop, thing: seashell, gain: receive, lose: sell, holder: bag, period: months}
  crowd:
    - {scene: go to snorkeling camp, person: camper, event: a snorkeling camp, group: boat crew, carrier: boat, leader: diving teacher, favorite: sea animal, choice_a: dolphins, choice_b: sharks, choice_c: sea turtles, snack: sandwich}
    - {scene: help keep the seashore clean, person: volunteer, event: a beach cleanup, group: crew, carrier: van, leader: park ranger, favorite: tide pool animal, choice_a: crabs, choice_b: sea stars, choice_c: sea urchins, snack: pizza}
  shop:
    - {scene: spend the summer by the ocean, shop: the beach shop, treat: seashell, other_treat: piece of sea glass, item: snorkel, other_item: diving mask, gear: wetsuit, other_gear: underwater camera, asset: sea kayak, loose: saltwater taffy, other_loose: sea glass}
    - {scene: have a tank of ocean fish, shop: the aquarium store, treat: sea snail, other_treat: seashell, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter, asset: coral reef tank, loose: crushed coral, other_loose: sea salt}
  tickets:
    - {event: a dolphin show, dear: adult ticket, cheap: child ticket}
    - {scene: help on a tour boat, event: a seal-watching cruise, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: explore the coast, thing: sea kayak, provider: beach shop, period: hours}
    - {scene: explore coral reefs, thing: snorkeling kit, provider: dive shop, period: days}
  work:
    - {scene: work at an aquarium, make: prepare, thing: bucket of fish, period: hours, job: feed sea turtles, chore: clean the windows of a shark tank}
    - {scene: work in a beach shop, make: polish, thing: seashell, period: hours, job: clean snorkeling gear, chore: pick up all the litter on a beach}
  liquid:
    - {stuff: seawater, other: fresh water, use_a: to top off the seahorse tank, use_b: to top off the jellyfish tank, holder: jug, product: snail tank}
    - {scene: help in an ocean lab, stuff: seawater, other: fresh water, use_a: to grow seaweed, use_b: to hatch shrimp eggs, holder: bucket, product: sample jar}
  bulk:
    - {scene: feed the sea animals at an aquarium, stuff: squid, other: shrimp, use_a: to feed the rays, use_b: to feed the crabs, holder: bucket, product: sea turtle}
    - {scene: mix salt water for an aquarium, stuff: sea salt, other: sand, use_a: for the coral tank, use_b: for the seahorse tank, holder: bag, product: small tank}
  cord:
    - {scene: string seashells together for crafts, stuff: cord, other: ribbon, use_a: for necklaces, use_b: for a wind chime, holder: spool, product: shell ornament}
    - {scene: mend nets and traps on an ocean research boat, stuff: twine, other: rope, use_a: to mend a net, use_b: to mend a crab trap, holder: coil, product: torn net}
  recipe:
    - {mix: sea turtle food, first: chopped squid, second: shrimp, third: seaweed}
    - {mix: fish food, first: chopped shrimp, second: seaweed, third: clam meat}
  blend:
    - {mix: shark food, part: squid, unit: pounds}
  project:
    - {whole: coral reef mural, finish: paint, part_a: blue, part_b: orange, part_c: pink}
    - {scene: make models of sea animals, whole: model whale, finish: paint, part_a: black, part_b: white, part_c: gray}
  route:
    - {scene: look for sea turtle nests, go: walk, path: beach, start: the pier, middle: the tide pools, end: the lighthouse, unit: kilometers}
    - {scene: watch for dolphins from a sea kayak, go: paddle, path: stretch of coast, start: the harbor, middle: the coral reef, end: Seal Point, unit: miles}
  trip:
    - {traveler: sea turtle, go: swim, start: the coral reef, end: the nesting beach, unit: kilometers, period: days}
    - {traveler: gray whale, go: swim, start: Kelp Bay, end: Seal Island, unit: miles, period: days}
  activity:
    - {event: aquarium tour, first: feed the sea turtles, second: clean the fish tanks, third: prepare food for the seals, repeat_a: check the shark tank, repeat_b: toss a fish to the seals}
    - {scene: go to a seaside camp, event: snorkeling lesson, first: explore tide pools, second: collect seashells, third: watch for whales, repeat_a: scan the ocean for whales, repeat_b: pick up a seashell}
  panel:
    - {scene: make a display about ocean life, rectangle: coral reef picture, triangle: cardboard shark fin, circle: paper jellyfish/paper jellyfish, border: yarn, cover: shiny paper, unit: inches}
    - {scene: make displays for an aquarium, rectangle: ocean mural, triangle: cardboard whale fin, circle: cardboard jellyfish/cardboard jellyfish, border: rope, cover: blue paint, unit: feet}
  ground:
    - {scene: help protect sea animals on a beach, rectangle: sea turtle hatchery, section: nesting pen, circle: sea turtle hatchery, border: fencing, cover: sand, upright: lighthouse, line: cable, unit: meters}
    - {scene: help visitors spot whales from the shore, rectangle: whale-watching deck, section: shelter, circle: whale-watching deck, border: railing, cover: wood flooring, upright: whale-watching tower, line: cable, unit: feet}
  solid:
    - {scene: help in an ocean lab, box: crab tank, block: foam buoy, cylinder: jellyfish tank, cone: plankton net, sphere: buoy, filling: seawater, unit: inches}
    - {scene: study tide pool animals, box: sample container, block: seashell box, cylinder: plankton jar, cone: plankton strainer, sphere: sea urchin shell, filling: seawater, unit: centimeters}
  tank:
    - {tank: saltwater aquarium, liquid: seawater, unit: gallons}
    - {tank: seahorse tank, liquid: salt water, unit: liters}
  signed:
    - {scene: study the ocean, cold_place: on an Arctic Ocean research ship, degrees: degrees Fahrenheit, mover: diving seabird, zero: sea level, unit: feet}
  growth:
    - {scene: study the ocean, thing: plankton cell, where: in a jar of seawater, period: days}
    - {scene: study the ocean, thing: sea urchin, where: on a reef, period: years}
  scores:
    - {scene: surf in the ocean, score: ride, thing: wave, occasion: lesson, attempt: wave, succeed: catch}
  turn:
    - {scene: explore the ocean in a submarine, turner: periscope, disk: sonar screen, piece: section}
  extremes:
    - {scene: study ocean life, speck: shrimp egg, mass: 0.00002 to 0.004, source: a blue whale, make: eat, thing: krill/krill, period: days, count: 4000000 to 40000000}
