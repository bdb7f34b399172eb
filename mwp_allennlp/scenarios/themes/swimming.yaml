words: [swim, swimmer, pool, swimming pool, swim team, swim meet, lifeguard, diving, water park, waterslide, backstroke, summer]
scene: belong to a swim team
roles:
  things:
    - {scene: help at a swimming pool, thing: pool noodle, gain: collect, lose: hand out, here: in the pool, there: on the deck, kind_a: pink, kind_b: green, kind_c: blue, holder: bin}
    - {scene: help the swim coach, thing: swim cap, gain: get, lose: hand out, here: in the locker room, there: by the pool, kind_a: red, kind_b: white, kind_c: blue, holder: bag}
    - {scene: help with swim lessons, thing: diving ring, gain: collect, lose: hand out, here: in the shallow end, there: in the deep end, kind_a: yellow, kind_b: orange, kind_c: purple, holder: bucket}
  stock:
    - {owner: a swimwear factory, thing: swimsuit, gain: make, lose: ship, holder: box, period: weeks}
    - {owner: a pool supply company, thing: pool float, gain: make, lose: sell, holder: crate, period: months}
  crowd:
    - {person: swimmer, event: a swim meet, group: group, carrier: bench, leader: swim coach, favorite: stroke, choice_a: freestyle, choice_b: backstroke, choice_c: butterfly, snack: large sandwich}
    - {scene: take swim lessons, person: swimmer, event: a pool party, group: group, carrier: raft, leader: swim teacher, favorite: pool game, choice_a: water tag, choice_b: water polo, choice_c: Marco Polo, snack: pizza}
  shop:
    - {shop: the swim shop, treat: diving ring, other_treat: nose clip, item: swim cap, other_item: kickboard, gear: racing swimsuit, other_gear: wetsuit, asset: backyard pool, loose: pool salt, other_loose: chlorine powder}
    - {scene: love to swim, shop: the pool shop, treat: pool noodle, other_treat: beach ball, item: pool float, other_item: pair of goggles, gear: swim parka, other_gear: life jacket, asset: pool slide, loose: pool salt, other_loose: chlorine powder}
  tickets:
    - {event: a swim meet, dear: adult ticket, cheap: child ticket}
    - {event: a diving show, dear: adult ticket, cheap: student ticket}
  rental:
    - {thing: swim lane, provider: pool, period: hours}
    - {scene: train for a lake swim, thing: wetsuit, provider: swim shop, period: days}
  work:
    - {scene: help at a swimming pool, make: blow up, thing: pool float, period: hours, job: teach swim lessons, chore: scrub the swimming pool}
    - {scene: work at a swimming pool, make: rinse, thing: kickboard, period: hours, job: work as a lifeguard, chore: paint the pool deck}
  liquid:
    - {scene: help at a swimming pool, stuff: pool cleaner, other: soap, use_a: for the lap pool, use_b: for the diving pool, holder: jug, product: wading pool}
    - {scene: help the swim coach, stuff: sports drink, other: juice, use_a: at swim practice, use_b: at the swim meet, holder: jug, product: swimmer}
  bulk:
    - {scene: help at a swimming pool, stuff: pool salt, other: filter sand, use_a: for the lap pool, use_b: for the diving pool, holder: bag, product: small pool}
    - {scene: pack snacks for a swim team, stuff: trail mix, other: dried fruit, use_a: for swim practice, use_b: for a swim meet, holder: bag, product: snack bag}
  cord:
    - {scene: help at a swimming pool, stuff: cord, other: tape, use_a: to mend a lane divider, use_b: for the lifeguards' whistles, holder: coil, product: swim bag}
    - {scene: help run a swim meet, stuff: blue ribbon, other: red ribbon, use_a: for relay medals, use_b: for diving medals, holder: spool, product: swimming trophy}
  recipe:
    - {scene: make drinks for a pool party, mix: punch, first: lemonade, second: berry juice, third: sparkling water}
    - {scene: make snacks for a swim team, mix: snack mix, first: cereal, second: popcorn, third: dried fruit}
  blend:
    - {scene: mix drinks for a swim team, mix: sports drink, part: juice, unit: liters}
  project:
    - {scene: help at a swim club, whole: swimming pool, finish: clean, part_a: used for swim lessons, part_b: used for swimming laps, part_c: used for diving}
    - {whole: swim team banner, finish: paint, part_a: blue, part_b: green, part_c: white}
  route:
    - {scene: train for long lake swims, go: swim, path: lake course, start: the dock, middle: a buoy, end: the beach, unit: kilometers}
    - {scene: train for long ocean swims, go: swim, path: ocean course, start: the beach, middle: a buoy, end: the lighthouse, unit: kilometers}
  trip:
    - {traveler: swim team bus, go: travel, start: Lakeville, end: the state swim meet, unit: miles, period: hours}
    - {traveler: lifeguard boat, go: travel, start: the swimming beach, end: a diving raft, unit: meters, period: minutes}
  activity:
    - {event: swim practice, first: swim laps, second: practice diving, third: work on the backstroke, repeat_a: switch strokes, repeat_b: swim a fast lap}
    - {scene: swim at the town pool, event: pool party, first: play water tag, second: float on a raft, third: ride the waterslide, repeat_a: go down the waterslide, repeat_b: jump off the diving board}
  panel:
    - {scene: make decorations for a swim meet, rectangle: swim meet sign, triangle: pool pennant, circle: pool sign, border: blue ribbon, cover: blue felt, unit: inches}
    - {scene: help at a swimming pool, rectangle: floating mat, triangle: sunshade, circle: pool cover, border: rope, cover: plastic, unit: feet}
  ground:
    - {scene: help at a water park, rectangle: swimming pool, section: section, circle: splash pad, border: blue trim, cover: tile, upright: lifeguard tower, line: rope, unit: feet}
    - {scene: help at a water park, rectangle: splash pad, section: section, circle: wading pool, border: fencing, cover: tile, upright: waterslide tower, line: cable, unit: feet}
  solid:
    - {scene: help with swim lessons, box: toy pool, block: block, cylinder: pool bucket, cone: lifeguard megaphone, sphere: pool toy, filling: water, unit: inches}
    - {scene: help at a water park, box: diving pool, block: block, cylinder: water tank, cone: waterslide funnel, sphere: pool float, filling: water, unit: feet}
  tank:
    - {scene: help at a swim club, tank: wading pool, liquid: water, unit: gallons}
  signed:
    - {cold_place: at an outdoor hot spring pool, degrees: degrees Celsius, mover: water coaster raft, zero: the ride's loading dock, unit: feet}
  growth:
    - {thing: algae cell, where: in a cup of pool water, period: days}
    - {thing: swimmer, where: in a swim league, period: years}
  scores:
    - {score: swim, thing: lap, occasion: swim practice, attempt: swimming race, succeed: win}
  turn:
    - {scene: play at a water park, turner: water sprayer, disk: pool cover, piece: section}
  extremes:
    - {speck: drop of pool water, mass: 0.01 to 0.09, source: a water park, make: filter, thing: gallon of water, period: years, count: 20000000 to 900000000}
