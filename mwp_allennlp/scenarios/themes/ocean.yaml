words: [sea, beach, shark, whale, dolphin, fish, octopus, sea turtle, coral reef, seashell, shell, aquarium, submarine, scuba, under the sea, marine life, sea animal, ocean animal, jellyfish, crab]
scene: help at an ocean aquarium
roles:
  things:
    - {scene: collect shells at the beach, thing: seashell, gain: find, lose: give away, here: on the beach towel, there: on the sand, kind_a: white, kind_b: pink, kind_c: brown, holder: pail}
    - {scene: explore the seashore, thing: shark tooth/shark teeth, gain: find, lose: give away, here: in the jar, there: on the tray, kind_a: black, kind_b: gray, kind_c: white, holder: bag}
    - {scene: help in an aquarium gift shop, thing: toy dolphin, gain: unpack, lose: sell, here: on the shelf, there: in the window, kind_a: blue, kind_b: gray, kind_c: pink, holder: box}
  stock:
    - {owner: a seaside oyster farm, thing: oyster, gain: harvest, lose: sell, holder: bag, period: weeks}
    - {owner: a beach gift shop, thing: seashell, gain: order, lose: sell, holder: bag, period: months}
  crowd:
    - {scene: go to ocean camp, person: camper, event: an ocean camp, group: team, carrier: boat, leader: snorkeling teacher, favorite: sea animal, choice_a: the dolphin, choice_b: the shark, choice_c: the sea turtle, snack: sandwich}
    - {scene: belong to an ocean club, person: volunteer, event: a beach cleanup, group: crew, carrier: van, leader: ocean club leader, favorite: tide pool animal, choice_a: the crab, choice_b: the sea star, choice_c: the sea urchin, snack: pizza}
  shop:
    - {scene: love the ocean, shop: the beach shop, treat: seashell, other_treat: sand dollar, item: snorkel, other_item: beach towel, gear: wetsuit, other_gear: diving mask, asset: sea kayak, loose: saltwater taffy, other_loose: sea glass}
    - {scene: love sea animals, shop: the aquarium shop, treat: shark sticker, other_treat: whale postcard, item: toy octopus/toy octopuses, other_item: dolphin poster, gear: model shark, other_gear: giant stuffed whale, asset: underwater camera, loose: crushed coral, other_loose: sea salt}
  tickets:
    - {event: a dolphin show, dear: adult ticket, cheap: child ticket}
    - {scene: love the ocean, event: an ocean festival, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: love the ocean, thing: sea kayak, provider: beach shop, period: hours}
    - {scene: explore coral reefs, thing: snorkeling kit, provider: dive shop, period: days}
  work:
    - {make: fill, thing: bucket of fish, period: hours, job: feed the sea turtles, chore: clean the windows of the shark tank}
    - {scene: help in a beach shop, make: polish, thing: seashell, period: hours, job: clean snorkeling gear, chore: pick up all the litter on a beach}
  liquid:
    - {stuff: salt water, other: fresh water, use_a: for the seahorse tank, use_b: for the jellyfish tank, holder: jug, product: small tank}
    - {scene: help in an ocean lab, stuff: seawater, other: fresh water, use_a: to grow seaweed, use_b: to hatch shrimp eggs, holder: bucket, product: sample jar}
  bulk:
    - {stuff: squid, other: shrimp, use_a: to feed the sharks, use_b: to feed the seals, holder: bucket, product: sea turtle}
    - {stuff: sea salt, other: sand, use_a: for the coral tank, use_b: for the octopus tank, holder: bag, product: saltwater tank}
  cord:
    - {scene: make crafts from seashells, stuff: cord, other: ribbon, use_a: for seashell necklaces, use_b: for a seashell wind chime, holder: spool, product: seashell ornament}
    - {scene: help on an ocean research boat, stuff: rope, other: fishing line, use_a: to mend a net, use_b: to tie up a buoy, holder: coil, product: crab trap}
  recipe:
    - {mix: sea turtle food, first: chopped squid, second: shrimp, third: seaweed}
    - {mix: fish food, first: chopped shrimp, second: seaweed, third: clam meat}
  blend:
    - {mix: shark food, part: squid, unit: pounds}
  project:
    - {whole: coral reef mural, finish: paint, part_a: blue, part_b: orange, part_c: pink}
    - {scene: love the ocean, whole: model whale, finish: paint, part_a: black, part_b: white, part_c: gray}
  route:
    - {scene: explore the seashore, go: walk, path: coastal trail, start: the pier, middle: the tide pools, end: the lighthouse, unit: kilometers}
    - {scene: love the ocean, go: paddle, path: kayak route, start: the harbor, middle: the coral reef, end: Seal Island, unit: miles}
  trip:
    - {traveler: research ship, go: travel, start: a harbor, end: a distant island, unit: kilometers, period: hours}
    - {traveler: gray whale, go: swim, start: a bay, end: an island, unit: miles, period: days}
  activity:
    - {event: whale-watching trip, first: feed the sea turtles, second: clean the fish tanks, third: watch the dolphins, repeat_a: check the shark tank, repeat_b: toss a fish to the seals}
    - {scene: go to ocean camp, event: snorkeling lesson, first: explore tide pools, second: collect seashells, third: watch for whales, repeat_a: scan the ocean for whales, repeat_b: check the tide}
  panel:
    - {scene: make decorations for an aquarium, rectangle: shark tank sign, triangle: cardboard shark fin, circle: porthole decoration, border: ribbon, cover: blue paper, unit: inches}
    - {scene: make beach crafts, rectangle: beach sign, triangle: toy boat sail, circle: seashell tray, border: ribbon, cover: cloth, unit: inches}
  ground:
    - {scene: help at an ocean aquarium, rectangle: sea turtle pool, section: section, circle: seal pool, border: railing, cover: tile, upright: aquarium flagpole, line: rope, unit: feet}
    - {scene: watch whales from the shore, rectangle: whale-watching deck, section: section, circle: whale-watching deck, border: railing, cover: wood flooring, upright: lifeguard tower, line: cable, unit: feet}
  solid:
    - {scene: help in an ocean lab, box: sample tank, block: block, cylinder: plankton jar, cone: plankton net, sphere: buoy, filling: seawater, unit: inches}
    - {scene: play at the beach, box: sandcastle mold, block: block, cylinder: beach pail, cone: sandcastle mold, sphere: beach ball, filling: sand, unit: inches}
  tank:
    - {tank: octopus tank, liquid: seawater, unit: gallons}
    - {tank: seahorse tank, liquid: salt water, unit: liters}
  signed:
    - {scene: study the ocean, cold_place: on a ship in the Arctic Ocean, degrees: degrees Celsius, mover: diving seabird, zero: sea level, unit: feet}
  growth:
    - {scene: study the ocean, thing: plankton cell, where: in a jar of seawater, period: days}
    - {scene: study the ocean, thing: sea urchin, where: on a reef, period: years}
  scores:
    - {scene: study sea animals, score: spot, thing: dolphin, occasion: week, attempt: ocean trivia game, succeed: win}
  turn:
    - {scene: study the ocean, turner: submarine's periscope, disk: coral reef map, piece: section}
    - {scene: love the ocean, turner: lighthouse lamp, disk: submarine window, piece: pane}
  extremes:
    - {scene: study the ocean, speck: grain of beach sand, mass: 0.00002 to 0.004, source: a blue whale, make: eat, thing: krill/krill, period: days, count: 4000000 to 40000000}
