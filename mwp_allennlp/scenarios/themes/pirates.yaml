words: [pirate ship, treasure, treasure hunt, treasure map, treasure chest, buried treasure, treasure island, buccaneer, captain, parrot, ship, sailing, sailor, shipwreck, Blackbeard]
scene: help at a pirate festival
roles:
  things:
    - {scene: hunt for pirate treasure, thing: coin, gain: dig up, lose: give away, here: in the treasure chest, there: in the sack, kind_a: gold, kind_b: silver, kind_c: copper, holder: pouch}
    - {scene: sail with a pirate crew, thing: jewel, gain: find, lose: bury, here: in the treasure chest, there: in the pirate cave, kind_a: red, kind_b: green, kind_c: blue, holder: treasure bag}
    - {scene: help the captain of a pirate ship, thing: treasure map, gain: find, lose: give away, here: on the captain's desk, there: in the sea chest, kind_a: paper, kind_b: cloth, kind_c: leather, holder: bundle}
  stock:
    - {owner: a pirate crew, thing: gold coin, gain: dig up, lose: spend, holder: pouch, period: months}
    - {owner: a pirate crew, thing: pearl, gain: find, lose: bury, holder: treasure bag, period: months}
  crowd:
    - {scene: go to pirate camp, person: camper, event: a pirate camp, group: treasure-hunting crew, carrier: rowboat, leader: captain, favorite: game, choice_a: Treasure Hunt, choice_b: Walk the Plank, choice_c: Capture the Ship, snack: pineapple}
    - {scene: join a pirate treasure hunt, person: treasure hunter, event: a pirate festival, group: crew, carrier: boat, leader: captain, favorite: pirate, choice_a: Blackbeard, choice_b: Anne Bonny, choice_c: Captain Kidd, snack: coconut pie}
  shop:
    - {scene: sail with a pirate crew, shop: the pirates' market, treat: eye patch, other_treat: pirate bandanna, item: treasure map, other_item: pirate flag, gear: treasure chest, other_gear: spyglass, asset: rowboat, loose: salted fish, other_loose: ship's tar}
    - {scene: help on a pirate ship, shop: the pirates' trading post, treat: parrot treat, other_treat: eye patch, item: pirate hat, other_item: ship's lantern, gear: captain's coat, other_gear: ship's compass, asset: mainsail, loose: salt pork, other_loose: ship's tar}
  tickets:
    - {event: a pirate ship tour, dear: adult ticket, cheap: child ticket}
    - {scene: help at a pirate museum, event: a cruise on a pirate ship, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: act in a pirate play, thing: pirate costume, provider: costume shop, period: days}
    - {scene: hunt for pirate treasure, thing: metal detector, provider: beach shop, period: hours}
  work:
    - {scene: work at a pirate festival, make: draw, thing: treasure map, period: hours, job: give pirate ship tours, chore: scrub the deck of a pirate ship}
    - {scene: work at a pirate museum, make: sort, thing: gold coin, period: minutes, job: polish pirate treasure, chore: mend the sails of a pirate ship}
  liquid:
    - {scene: help repair an old pirate ship, stuff: varnish, other: tar, use_a: for the ship's wheel, use_b: for the plank, holder: can, product: deck board}
    - {scene: cook for a pirate crew, stuff: water, other: coconut milk, use_a: to make tea, use_b: to make soup, holder: keg, product: pot of stew}
  bulk:
    - {scene: fill treasure chests on a pirate ship, stuff: gold dust, other: silver dust, use_a: for the captain's chest, use_b: for the crew's chest, holder: sack, product: treasure pouch}
    - {scene: bake sea biscuits for a pirate crew, stuff: flour, other: oatmeal, use_a: for the captain's biscuits, use_b: for the crew's biscuits, holder: sack, product: batch}
  cord:
    - {scene: mend the rigging on a pirate ship, stuff: rope, other: twine, use_a: to tie down a sail, use_b: to mend a ladder, holder: coil, product: repair}
    - {scene: sew for the crew of a pirate ship, stuff: black cloth, other: red cloth, use_a: for the captain's coat, use_b: for a sail, holder: roll, product: pirate flag}
  recipe:
    - {scene: cook for a pirate crew, mix: sea biscuit dough, first: flour, second: water, third: oatmeal}
    - {scene: cook for the crew of a pirate ship, mix: pirate stew, first: chopped fish, second: rice, third: chopped onion}
  blend:
    - {scene: make pirate maps look old, mix: map stain, part: coffee, unit: ounces}
  project:
    - {scene: plan a pirate treasure hunt, whole: treasure map, finish: draw, part_a: ocean, part_b: beach, part_c: jungle}
    - {scene: help on a pirate ship, whole: pirate flag, finish: paint, part_a: black, part_b: red, part_c: white}
  route:
    - {scene: hunt for pirate treasure, go: hike, path: jungle trail, start: Pirate Cove, middle: Skull Rock, end: Treasure Cave, unit: miles}
    - {scene: go to pirate camp, go: sail, path: stretch of coast, start: Pirate Cove, middle: Parrot Point, end: Shipwreck Bay, unit: kilometers}
  trip:
    - {traveler: pirate ship, go: sail, start: Pirate Cove, end: Treasure Island, unit: miles, period: days}
    - {traveler: treasure ship, go: sail, start: Skull Rock, end: Pirate Bay, unit: kilometers, period: days}
  activity:
    - {scene: go to pirate camp, event: pirate show, first: draw treasure maps, second: scrub the ship's deck, third: dig for treasure, repeat_a: ring the ship's bell, repeat_b: look through the spyglass}
    - {scene: go to pirate camp, event: treasure hunt, first: climb the rigging, second: make pirate flags, third: search for treasure, repeat_a: check the treasure map, repeat_b: look for a pirate ship}
  panel:
    - {scene: make props for a pirate play, rectangle: treasure map, triangle: pirate pennant, circle: cardboard compass, border: gold trim, cover: gold paint, unit: inches}
    - {scene: build scenery for a pirate play, rectangle: pirate flag, triangle: sail, circle: cardboard moon, border: rope, cover: white cloth, unit: feet}
  ground:
    - {scene: explore a pirate island, rectangle: pirate fort, section: treasure room, circle: pirate fort, border: fencing, cover: sand, upright: pirate lookout tower, line: rope, unit: yards}
    - {scene: help build a pirate hideout, rectangle: pirate hideout, section: treasure pit, circle: pirate hideout, border: fencing, cover: sand, upright: pirate flagpole, line: rope, unit: feet}
  solid:
    - {scene: make props for a pirate play, box: treasure box, block: wooden treasure chest, cylinder: powder keg, cone: captain's megaphone, sphere: foam cannonball, filling: pretend gold, unit: inches}
    - {scene: make models for a pirate museum, box: treasure box, block: model treasure chest, cylinder: spyglass case, cone: gunpowder funnel, sphere: cannonball, filling: pretend gold dust, unit: centimeters}
  tank:
    - {scene: go to pirate camp, tank: pirate ship's barrel, liquid: water, unit: liters}
  signed:
    - {scene: read pirate stories, cold_place: on the deck of a pirate ship, degrees: degrees Fahrenheit, mover: parrot, zero: a pirate ship's crow's nest, unit: feet}
  growth:
    - {thing: player, where: in an online pirate game, period: months}
    - {thing: barnacle, where: on a pirate ship, period: months}
  scores:
    - {scene: follow clues to pirate treasure, score: find, thing: gold coin, occasion: treasure hunt, attempt: clue, succeed: solve}
    - {scene: sail with a pirate crew, score: dig up, thing: jewel, occasion: treasure hunt, attempt: sea battle, succeed: win}
  turn:
    - {scene: go to pirate camp, turner: pirate ship's wheel, disk: gold coin, piece: wedge}
  extremes:
    - {scene: study pirate treasure, speck: flake of pirate gold, mass: 0.0002 to 0.009, source: a pirate fleet, make: capture, thing: silver coin, period: years, count: 2000000 to 90000000}
