words: [pirate ship, treasure, treasure hunt, treasure map, treasure chest, buried treasure, treasure island, buccaneer, captain, parrot, ship, sailing, sailor, shipwreck, Blackbeard]
scene: help at a pirate festival
roles:
  things:
    - {scene: go on a pirate treasure hunt, thing: pirate coin, gain: dig up, lose: give away, here: in the treasure chest, there: on the ship's deck, kind_a: gold, kind_b: silver, kind_c: copper, holder: pouch}
    - {scene: play a pirate treasure game, thing: jewel, gain: find, lose: bury, here: in the treasure chest, there: in the pirate cave, kind_a: red, kind_b: green, kind_c: blue, holder: treasure bag}
    - {thing: pirate hat, gain: make, lose: hand out, here: on the ship's deck, there: in the captain's cabin, kind_a: black, kind_b: red, kind_c: brown, holder: chest}
  stock:
    - {owner: a toy factory, thing: pirate coin, gain: make, lose: ship, holder: bag, period: weeks}
    - {owner: a pirate museum, thing: treasure map, gain: print, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to pirate camp, person: young pirate, event: a pirate camp, group: crew, carrier: rowboat, leader: pirate captain, favorite: pirate game, choice_a: Treasure Hunt, choice_b: Walk the Plank, choice_c: Capture the Flag, snack: pineapple}
    - {scene: join a pirate treasure hunt, person: treasure hunter, event: a pirate festival, group: crew, carrier: boat, leader: crew leader, favorite: treasure, choice_a: gold, choice_b: silver, choice_c: jewelry, snack: coconut pie}
  shop:
    - {scene: love pirate stories, shop: the pirate museum shop, treat: pirate coin, other_treat: eye patch, item: pirate hat, other_item: pirate flag, gear: pirate costume, other_gear: brass spyglass, asset: pirate ship playhouse, loose: saltwater taffy, other_loose: fool's gold}
    - {scene: love pirate parties, shop: the pirate party store, treat: treasure map, other_treat: pirate sticker, item: toy parrot, other_item: foam sword, gear: treasure chest, other_gear: model pirate ship, asset: pirate ship playhouse, loose: gold-wrapped candy, other_loose: saltwater taffy}
  tickets:
    - {event: a pirate ship tour, dear: adult ticket, cheap: child ticket}
    - {scene: love pirate stories, event: a pirate show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: act in a pirate play, thing: pirate costume, provider: costume shop, period: days}
    - {scene: hunt for pirate treasure, thing: metal detector, provider: beach shop, period: hours}
  work:
    - {make: draw, thing: treasure map, period: hours, job: give pirate ship tours, chore: scrub the deck of a pirate ship}
    - {scene: help at a pirate museum, make: sort, thing: pirate coin, period: minutes, job: sell pirate hats, chore: mend the sails of a pirate ship}
  liquid:
    - {scene: build the set for a pirate play, stuff: paint, other: varnish, use_a: for the pirate ship, use_b: for the plank, holder: can, product: treasure chest}
    - {stuff: pirate punch, other: coconut milk, use_a: for the captain's table, use_b: for the crew, holder: jug, product: pitcher}
  bulk:
    - {scene: plan a pirate treasure hunt, stuff: sand, other: gravel, use_a: to hide jewels, use_b: to hide pirate coins, holder: sack, product: bucket of treasure}
    - {scene: cook on a pirate tour ship, stuff: flour, other: sugar, use_a: for the crew's biscuits, use_b: for the captain's bread, holder: sack, product: batch of sea biscuits}
  cord:
    - {scene: help on a pirate tour ship, stuff: rope, other: chain, use_a: to tie down a sail, use_b: to hang the pirate flag, holder: coil, product: sail}
    - {scene: sew costumes for a pirate play, stuff: black cloth, other: red cloth, use_a: for pirate flags, use_b: for pirate vests, holder: roll, product: pirate costume}
  recipe:
    - {scene: plan a pirate party, mix: pirate punch, first: pineapple juice, second: coconut water, third: orange juice}
    - {mix: pirate snack mix, first: popcorn, second: cereal, third: dried mango}
  blend:
    - {mix: pirate punch, part: pineapple juice, unit: liters}
  project:
    - {whole: treasure map, finish: draw, part_a: ocean, part_b: beach, part_c: jungle}
    - {scene: love pirate stories, whole: model pirate ship, finish: paint, part_a: black, part_b: red, part_c: gold}
  route:
    - {scene: hunt for pirate treasure, go: hike, path: treasure trail, start: Pirate Cove, middle: Skull Rock, end: Treasure Cave, unit: miles}
    - {scene: go to pirate camp, go: row, path: treasure route, start: the pirate ship, middle: Parrot Island, end: Shipwreck Bay, unit: kilometers}
  trip:
    - {traveler: pirate ship, go: sail, start: Pirate Cove, end: Treasure Island, unit: miles, period: days}
    - {traveler: treasure ship, go: sail, start: Skull Rock, end: Pirate Bay, unit: kilometers, period: days}
  activity:
    - {event: pirate show, first: draw treasure maps, second: scrub the ship's deck, third: dig for treasure, repeat_a: ring the ship's bell, repeat_b: look through the spyglass}
    - {scene: go to pirate camp, event: treasure hunt, first: tie knots, second: make pirate flags, third: search for treasure, repeat_a: check the treasure map, repeat_b: look for a pirate ship}
  panel:
    - {rectangle: pirate sign, triangle: pirate flag, circle: pirate shield, border: gold trim, cover: black felt, unit: inches}
    - {scene: build the set for a pirate play, rectangle: pirate flag, triangle: sail, circle: cardboard island, border: rope, cover: cloth, unit: feet}
  ground:
    - {rectangle: pirate stage, section: section, circle: pirate stage, border: rope, cover: wood flooring, upright: pirate flagpole, line: rope, unit: feet}
    - {rectangle: pirate playground, section: section, circle: pirate playground, border: rope, cover: rubber matting, upright: pirate lookout tower, line: rope, unit: feet}
  solid:
    - {box: treasure box, block: block, cylinder: toy barrel, cone: gold dust funnel, sphere: cannonball, filling: sand, unit: inches}
    - {scene: make props for a pirate play, box: treasure box, block: block, cylinder: treasure tin, cone: gold dust funnel, sphere: toy cannonball, filling: gold glitter, unit: centimeters}
  tank:
    - {tank: pirate barrel, liquid: water, unit: liters}
  signed:
    - {scene: love pirate stories, cold_place: on a pirate ship in the Arctic, degrees: degrees Fahrenheit, mover: pirate's parrot, zero: the top of Skull Rock, unit: feet}
  growth:
    - {thing: player, where: in an online pirate game, period: months}
    - {thing: barnacle, where: on a pirate ship, period: months}
  scores:
    - {scene: hunt for pirate treasure, score: find, thing: pirate coin, occasion: treasure hunt, attempt: pirate riddle, succeed: solve}
    - {scene: play pirate games, score: collect, thing: gold coin, occasion: game, attempt: treasure riddle, succeed: solve}
  turn:
    - {turner: pirate ship's wheel, disk: pirate compass, piece: section}
    - {turner: pirate ship, disk: pirate shield, piece: section}
  extremes:
    - {scene: love pirate stories, speck: flake of pirate gold, mass: 0.0002 to 0.009, source: a toy factory, make: make, thing: toy pirate coin, period: years, count: 2000000 to 90000000}
