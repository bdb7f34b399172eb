words: [futbol, fútbol, World Cup, goalie, goalkeeper, goal, striker, FIFA, soccer ball, cleats]
scene: play on a soccer team
roles:
  things:
    - {scene: help the soccer coach, thing: soccer ball, gain: collect, lose: hand out, here: on the field, there: in the shed, kind_a: white, kind_b: yellow, kind_c: orange, holder: bag}
    - {scene: help at soccer practice, thing: soccer cone, gain: unpack, lose: hand out, here: near the goal, there: along the sideline, kind_a: orange, kind_b: blue, kind_c: green, holder: bin}
    - {scene: help at a soccer club, thing: soccer jersey, gain: get, lose: hand out, here: in the locker room, there: on the team bus, kind_a: red, kind_b: white, kind_c: blue, holder: box}
  stock:
    - {owner: a factory, thing: soccer ball, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a stadium shop, thing: soccer scarf/soccer scarves, gain: order, lose: sell, holder: box, period: months}
  crowd:
    - {person: player, event: a soccer camp, group: practice group, carrier: van, leader: coach, favorite: position, choice_a: striker, choice_b: goalkeeper, choice_c: midfielder, snack: pizza}
    - {person: player, event: a soccer clinic, group: group, carrier: van, leader: soccer coach, favorite: drill, choice_a: shooting, choice_b: passing, choice_c: dribbling, snack: sandwich}
  shop:
    - {scene: help the soccer coach, shop: the soccer shop, treat: soccer cone, other_treat: soccer sticker, item: soccer ball, other_item: pair of shin guards, gear: pair of cleats, other_gear: team jacket, asset: soccer goal, loose: field chalk, other_loose: grass seed}
    - {scene: cheer for a soccer team, shop: the soccer stadium, treat: soccer card, other_treat: team sticker, item: soccer scarf/soccer scarves, other_item: team cap, gear: soccer jersey, other_gear: signed soccer ball, asset: foosball table, loose: trail mix, other_loose: caramel corn}
  tickets:
    - {event: a soccer match, dear: adult ticket, cheap: child ticket}
    - {event: a soccer tournament, dear: sideline ticket, cheap: bleacher ticket}
  rental:
    - {thing: soccer field, provider: sports center, period: hours}
    - {thing: portable soccer goal, provider: sports shop, period: days}
  work:
    - {scene: help at a soccer club, make: pump up, thing: soccer ball, period: hours, job: referee soccer games, chore: mow all the soccer fields}
  liquid:
    - {scene: help the soccer coach, stuff: sports drink, other: water, use_a: at soccer practice, use_b: at a soccer match, holder: jug, product: player}
    - {scene: take care of a soccer field, stuff: white paint, other: yellow paint, use_a: for the sidelines, use_b: for the center circle, holder: can, product: practice area}
  bulk:
    - {scene: take care of a soccer field, stuff: grass seed, other: fertilizer, use_a: near the goals, use_b: at midfield, holder: bag, product: bare patch}
  cord:
    - {scene: help at a soccer club, stuff: rope, other: tape, use_a: to fix a goal net, use_b: to tie up ball bags, holder: roll, product: goal net}
    - {scene: help run a soccer tournament, stuff: ribbon, other: string, use_a: for the winners' medals, use_b: for the team banners, holder: spool, product: soccer trophy}
  recipe:
    - {scene: make halftime drinks for a soccer team, mix: punch, first: water, second: orange juice, third: lemonade}
    - {scene: make halftime snacks for a soccer team, mix: snack mix, first: cereal, second: dried fruit, third: popcorn}
  blend:
    - {scene: mix drinks for a soccer team, mix: sports drink, part: juice, unit: liters}
  project:
    - {whole: soccer banner, finish: paint, part_a: blue, part_b: gold, part_c: white}
    - {scene: help at a soccer club, whole: soccer field, finish: mow, part_a: used for passing drills, part_b: used for shooting drills, part_c: used for a scrimmage}
  route:
    - {scene: train for the soccer season, go: run, path: training route, start: the clubhouse, middle: the soccer field, end: the stadium, unit: kilometers}
  trip:
    - {traveler: soccer team bus, go: travel, start: Oakville, end: the state soccer tournament, unit: miles, period: hours}
  activity:
    - {event: soccer practice, first: practice passing, second: take shots on goal, third: dribble, repeat_a: switch drills, repeat_b: run a sprint}
    - {scene: go to soccer camp, event: soccer clinic, first: practice dribbling, second: practice corner kicks, third: watch soccer videos, repeat_a: switch positions, repeat_b: take a water break}
  panel:
    - {scene: cheer for a soccer team, rectangle: soccer sign, triangle: soccer pennant, circle: team logo, border: gold trim, cover: felt, unit: inches}
    - {scene: cheer for a soccer team, rectangle: soccer banner, triangle: team flag, circle: soccer sign, border: ribbon, cover: cloth, unit: feet}
  ground:
    - {rectangle: soccer practice area, section: section, circle: soccer practice area, border: rope, cover: turf, upright: stadium light pole, line: cable, unit: meters}
    - {rectangle: soccer warm-up area, section: section, circle: soccer warm-up area, border: rope, cover: turf, upright: soccer club's flagpole, line: rope, unit: feet}
  solid:
    - {scene: help the soccer coach, box: team snack box, block: block, cylinder: water jug, cone: field marker, sphere: practice ball, filling: trail mix, unit: inches}
    - {scene: help the soccer coach, box: team cooler, block: block, cylinder: team water jug, cone: soccer marker, sphere: foam soccer ball, filling: ice, unit: inches}
  tank:
    - {scene: take care of a soccer field, tank: sprinkler tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: at a snowy soccer stadium, degrees: degrees Fahrenheit, mover: soccer stadium elevator, zero: street level, unit: feet}
  growth:
    - {thing: member, where: in a soccer team's fan club, period: years}
    - {thing: comment, where: on a video of a winning goal, period: hours}
  scores:
    - {score: complete, thing: pass, occasion: soccer game, attempt: penalty kick, succeed: make}
    - {scene: play on a soccer team, score: score, thing: goal, occasion: practice, attempt: shot on goal/shots on goal, succeed: make}
  turn:
    - {scene: take care of a soccer field, turner: field sprinkler, disk: soccer logo, piece: section}
  extremes:
    - {scene: help at a soccer club, speck: grass seed, mass: 0.0002 to 0.004, source: a soccer website, make: get, thing: visit, period: years, count: 2000000 to 900000000}
