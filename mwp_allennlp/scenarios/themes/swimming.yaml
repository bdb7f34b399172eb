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
    - {person: swimmer, event: a swim meet, group: team, carrier: bench, leader: coach, favorite: stroke, choice_a: freestyle, choice_b: backstroke, choice_c: butterfly, snack: large sandwich}
    - {scene: take swim lessons, person: swimmer, event: a swim camp, group: relay team, carrier: raft, leader: swim teacher, favorite: pool game, choice_a: water tag, choice_b: water polo, choice_c: Marco Polo, snack: pizza}
  shop:
    - {shop: the swim shop, treat: diving ring, other_treat: nose clip, item: swim cap, other_item: kickboard, gear: racing swimsuit, other_gear: wetsuit, asset: backyard pool, loose: pool salt, other_loose: chlorine powder}
    - {scene: have a backyard pool, shop: the pool store, treat: pool noodle, other_treat: pool toy, item: pool float, other_item: kickboard, gear: pool ladder, other_gear: pool cover, asset: pool slide, loose: pool salt, other_loose: chlorine powder}
  tickets:
    - {event: a swim meet, dear: adult ticket, cheap: child ticket}
    - {event: a diving show, dear: adult ticket, cheap: student ticket}
  rental:
    - {thing: swim lane, provider: pool, period: hours}
    - {scene: train for a lake swim, thing: wetsuit, provider: swim shop, period: days}
  work:
    - {scene: work at a swimming pool, make: blow up, thing: pool float, period: hours, job: teach swim lessons, chore: scrub the pool}
    - {scene: work at an outdoor pool, make: scrub, thing: kickboard, period: hours, job: work as a lifeguard, chore: paint the pool deck}
  liquid:
    - {scene: take care of swimming pools, stuff: liquid chlorine, other: tile soap, use_a: for a lap pool, use_b: for a diving pool, holder: jug, product: pool}
    - {scene: help repaint swimming pools, stuff: pool paint, other: primer, use_a: for the lane lines, use_b: for the pool steps, holder: can, product: lane line}
  bulk:
    - {scene: take care of swimming pools, stuff: chlorine powder, other: pool salt, use_a: for a lap pool, use_b: for a diving pool, holder: bucket, product: pool}
    - {scene: make diving toys for swim lessons, stuff: sand, other: gravel, use_a: to fill diving rings, use_b: to fill diving sticks, holder: bag, product: diving toy}
  cord:
    - {scene: repair the gear at a swimming pool, stuff: rope, other: cord, use_a: to fix a lane divider, use_b: to tie up pool floats, holder: coil, product: life ring}
    - {scene: put ribbons on medals for a swim meet, stuff: blue ribbon, other: red ribbon, use_a: for relay medals, use_b: for diving medals, holder: spool, product: swimming medal}
  recipe:
    - {scene: scrub the tiles of a swimming pool, mix: tile cleaner, first: vinegar, second: water, third: lemon juice}
  blend:
    - {scene: clean swimming pools, mix: pool tile cleaner, part: vinegar, unit: liters}
  project:
    - {scene: help the lifeguards, whole: swimming pool, finish: clean, part_a: used for lessons, part_b: used for laps, part_c: used for diving}
    - {scene: help at a swim club, whole: pool floor, finish: paint, part_a: blue, part_b: green, part_c: white}
  route:
    - {scene: train for a lake swim, go: swim, path: marked route, start: the dock, middle: the buoy, end: the beach, unit: kilometers}
    - {scene: train for ocean races, go: swim, path: marked course, start: the beach, middle: the buoy, end: the lighthouse, unit: kilometers}
  trip:
    - {traveler: swim team bus, go: travel, start: Lakeville, end: the state swim meet, unit: miles, period: hours}
    - {traveler: lifeguard boat, go: travel, start: the swimming beach, end: the diving raft, unit: meters, period: minutes}
  activity:
    - {event: swim practice, first: swim laps, second: practice diving, third: work on flip turns, repeat_a: switch strokes, repeat_b: swim a fast lap}
    - {scene: swim at the town pool, event: pool party, first: play water tag, second: float on a raft, third: ride the waterslide, repeat_a: go down the waterslide, repeat_b: jump off the diving board}
  panel:
    - {scene: help a swim coach, rectangle: kickboard, triangle: swim team pennant, circle: diving disk, border: waterproof tape, cover: plastic, unit: inches}
    - {scene: work for a swimming pool company, rectangle: pool mat, triangle: pool shade, circle: pool cover, border: waterproof trim, cover: plastic, unit: feet}
  ground:
    - {scene: help at a swim club, rectangle: swimming pool deck, section: shower area, circle: splash pad, border: fencing, cover: tile, upright: lifeguard tower, line: support cable, unit: feet}
    - {scene: help at a water park, rectangle: swimming pool, section: shallow section, circle: swimming pool, border: tile trim, cover: safety netting, upright: waterslide tower, line: support cable, unit: meters}
  solid:
    - {scene: help with swim lessons, box: rinse tub, block: floating pool toy, cylinder: pool float, cone: lifeguard megaphone, sphere: beach ball, filling: water, unit: inches}
    - {scene: help at a water park, box: splash pool, block: diving platform, cylinder: water tank, cone: waterslide funnel, sphere: pool float, filling: water, unit: feet}
  tank:
    - {scene: help with swim lessons, tank: wading pool, liquid: water, unit: gallons}
  signed:
    - {cold_place: at an ice-swimming contest, degrees: degrees Celsius, mover: lifeguard drone, zero: the top of the waterslide, unit: feet}
  growth:
    - {thing: algae cell, where: in a cup of pool water, period: days}
    - {thing: swimmer, where: in a swim league, period: years}
  scores:
    - {score: swim, thing: lap, occasion: swim practice, attempt: swimming race, succeed: win}
  turn:
    - {scene: help at a swimming pool, turner: pool-cleaning robot, disk: pool cover, piece: panel}
  extremes:
    - {scene: work at a swimming pool, speck: drop of pool water, mass: 0.01 to 0.09, source: a water park, make: filter, thing: gallon of water, period: years, count: 20000000 to 900000000}
