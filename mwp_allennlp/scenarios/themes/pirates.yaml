words: [pirate ship, treasure, treasure hunt, treasure map, treasure chest, buried treasure, treasure island, buccaneer, captain, parrot, ship, sailing, sailor, shipwreck, Blackbeard]
scene: help at a pirate festival
roles:
  things:
    - {scene: hunt for pirate treasure, thing: coin, gain: dig up, lose: give away, here: in the treasure chest, there: on the pirate ship, kind_a: gold, kind_b: silver, kind_c: copper, holder: pouch}
    - {scene: play a pirate treasure game, thing: jewel, gain: find, lose: bury, here: in the treasure chest, there: in the pirate cave, kind_a: red, kind_b: green, kind_c: blue, holder: treasure bag}
    - {thing: pirate hat, gain: make, lose: hand out, here: on the ship's deck, there: in the captain's cabin, kind_a: black, kind_b: red, kind_c: brown, holder: chest}
  stock:
    - {owner: a toy factory, thing: pirate coin, gain: make, lose: ship, holder: bag, period: weeks}
    - {owner: a pirate gift shop, thing: treasure map, gain: print, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to pirate camp, person: camper, event: a pirate camp, group: crew, carrier: rowboat, leader: captain, favorite: game, choice_a: Treasure Hunt, choice_b: Walk the Plank, choice_c: Capture the Ship, snack: pineapple}
    - {scene: join a pirate treasure hunt, person: treasure hunter, event: a pirate festival, group: crew, carrier: boat, leader: captain, favorite: pirate, choice_a: Blackbeard, choice_b: Anne Bonny, choice_c: Captain Kidd, snack: coconut pie}
  shop:
    - {scene: put on pirate plays, shop: the costume shop, treat: eye patch, other_treat: toy pirate hook, item: pirate hat, other_item: pirate flag, gear: pirate costume, other_gear: brass spyglass, asset: pirate ship stage set, loose: pretend treasure, other_loose: fool's gold}
    - {scene: play a pirate at a festival, shop: the pirate festival, treat: treasure map, other_treat: eye patch, item: pirate hat, other_item: toy parrot, gear: treasure chest, other_gear: model pirate ship, asset: pirate ship playhouse, loose: chocolate treasure, other_loose: fool's gold}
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
    - {scene: plan a pirate treasure hunt, stuff: fool's gold, other: glass treasure, use_a: for the captain's chest, use_b: for the crew's chest, holder: sack, product: treasure pouch}
    - {scene: play a pirate game, stuff: pretend gold, other: pretend silver, use_a: to pay the crew, use_b: to buy a map, holder: sack, product: treasure bag}
  cord:
    - {scene: build model pirate ships, stuff: string, other: wire, use_a: to tie on the sails, use_b: for the rope ladders, holder: spool, product: ship}
    - {scene: sew for a pirate play, stuff: black cloth, other: red cloth, use_a: for the captain's coat, use_b: for a sail, holder: roll, product: pirate flag}
  recipe:
    - {scene: cook for a pirate crew, mix: sea biscuit dough, first: flour, second: water, third: oatmeal}
    - {scene: make pirate maps look old, mix: map stain, first: tea, second: coffee, third: water}
  blend:
    - {scene: make pirate maps look old, mix: map stain, part: coffee, unit: ounces}
  project:
    - {scene: plan a pirate treasure hunt, whole: treasure map, finish: draw, part_a: ocean, part_b: beach, part_c: jungle}
    - {scene: make scenery for a play, whole: cardboard pirate ship, finish: paint, part_a: black, part_b: red, part_c: gold}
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
    - {scene: help at a pirate festival, rectangle: pirate playground, section: sandbox, circle: pirate playground, border: fencing, cover: mulch, upright: pirate flagpole, line: rope, unit: feet}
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
    - {scene: play a pirate ship game, score: capture, thing: treasure chest, occasion: game, attempt: sea battle, succeed: win}
  turn:
    - {scene: go to pirate camp, turner: pirate ship's wheel, disk: gold coin, piece: wedge}
  extremes:
    - {scene: study pirate treasure, speck: flake of pirate gold, mass: 0.0002 to 0.009, source: a toy factory, make: make, thing: pirate coin, period: years, count: 2000000 to 90000000}
