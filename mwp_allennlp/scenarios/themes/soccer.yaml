words: [futbol, fútbol, World Cup, goalie, goalkeeper, goal, striker, FIFA, soccer ball, cleats]
scene: play on a soccer team
roles:
  things:
    - {scene: help the soccer coach, thing: soccer ball, gain: collect, lose: hand out, here: on the field, there: in the shed, kind_a: white, kind_b: yellow, kind_c: orange, holder: bag}
    - {scene: help at soccer practice, thing: soccer cone, gain: pick up, lose: put away, here: near the goal, there: along the sideline, kind_a: orange, kind_b: blue, kind_c: green, holder: bin}
    - {scene: help at a soccer club, thing: soccer jersey, gain: get, lose: hand out, here: in the locker room, there: on the team bus, kind_a: red, kind_b: white, kind_c: blue, holder: box}
  stock:
    - {owner: a sports factory, thing: soccer ball, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a soccer stadium, thing: game program, gain: print, lose: sell, holder: box, period: weeks}
  crowd:
    - {person: player, event: a soccer camp, group: team, carrier: van, leader: coach, favorite: position, choice_a: striker, choice_b: goalkeeper, choice_c: midfielder, snack: pizza}
    - {person: player, event: a soccer tournament, group: squad, carrier: bench, leader: soccer coach, favorite: drill, choice_a: shooting, choice_b: passing, choice_c: dribbling, snack: sandwich}
  shop:
    - {scene: help the soccer coach, shop: the soccer shop, treat: soccer cone, other_treat: soccer sticker, item: soccer ball, other_item: pair of shin guards, gear: pair of cleats, other_gear: team jacket, asset: full-size soccer goal, loose: field chalk, other_loose: grass seed}
    - {scene: go to every home soccer match, shop: the soccer stadium, treat: soccer card, other_treat: team sticker, item: soccer scarf, other_item: team cap, gear: soccer jersey, other_gear: signed soccer ball, asset: soccer arcade game, loose: trail mix, other_loose: caramel corn}
  tickets:
    - {event: a soccer match, dear: adult ticket, cheap: child ticket}
    - {event: the soccer final, dear: sideline ticket, cheap: bleacher ticket}
  rental:
    - {thing: practice field, provider: soccer center, period: hours}
    - {thing: portable soccer goal, provider: sports shop, period: days}
  work:
    - {scene: help at a soccer club, make: pump up, thing: soccer ball, period: hours, job: referee soccer games, chore: mow all the soccer fields}
  liquid:
    - {scene: help the soccer coach, stuff: sports drink, other: water, use_a: at practice, use_b: at the match, holder: jug, product: team bottle}
    - {scene: take care of a soccer field, stuff: white paint, other: yellow paint, use_a: for the sidelines, use_b: for the center circle, holder: can, product: field line}
  bulk:
    - {scene: take care of a soccer field, stuff: grass seed, other: fertilizer, use_a: near the goals, use_b: at midfield, holder: bag, product: patch of the field}
  cord:
    - {scene: help at a soccer club, stuff: rope, other: tape, use_a: to fix a goal net, use_b: to tie up ball bags, holder: roll, product: goal net}
    - {scene: help run a soccer tournament, stuff: ribbon, other: string, use_a: for the winners' medals, use_b: for the team banners, holder: spool, product: trophy}
  recipe:
    - {mix: halftime punch, first: water, second: orange juice, third: lemonade}
    - {mix: game-day snack mix, first: cereal, second: dried fruit, third: popcorn}
  blend:
    - {scene: mix drinks for a soccer team, mix: sports drink, part: juice, unit: liters}
  project:
    - {whole: soccer banner, finish: paint, part_a: blue, part_b: gold, part_c: white}
    - {scene: help at a soccer club, whole: soccer field, finish: mow, part_a: used for passing drills, part_b: used for shooting drills, part_c: used for a scrimmage}
  route:
    - {scene: train for the soccer season, go: run, path: training route, start: the clubhouse, middle: the practice field, end: the stadium, unit: kilometers}
  trip:
    - {traveler: soccer team bus, go: travel, start: the home field, end: the tournament, unit: miles, period: hours}
  activity:
    - {event: soccer practice, first: practice passing, second: take shots on goal, third: play a scrimmage, repeat_a: take a shot on goal, repeat_b: run a sprint}
    - {scene: go to soccer camp, event: goalkeeper clinic, first: dribble, second: practice corner kicks, third: watch match videos, repeat_a: switch positions, repeat_b: take a water break}
  panel:
    - {rectangle: soccer picture, triangle: soccer pennant, circle: soccer sign, border: gold trim, cover: felt, unit: inches}
    - {scene: cheer for a soccer team, rectangle: stadium banner, triangle: soccer team flag, circle: soccer ball sign, border: ribbon, cover: paint, unit: feet}
  ground:
    - {rectangle: soccer practice field, circle: soccer drill zone, border: rope, cover: turf, upright: soccer field light pole, line: cable, unit: meters}
    - {rectangle: goalkeeper training zone, circle: soccer warm-up zone, border: netting, cover: grass, upright: team flagpole, line: rope, unit: feet}
  solid:
    - {box: soccer snack box, cylinder: soccer snack tub, cone: soccer field marker, sphere: toy soccer ball, filling: popcorn, unit: inches}
    - {box: soccer team ice tub, cylinder: soccer team water jug, cone: soccer megaphone, sphere: foam soccer ball, filling: ice, unit: inches}
  tank:
    - {tank: soccer field sprinkler tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: at a soccer stadium in winter, degrees: degrees Fahrenheit, mover: soccer stadium elevator, zero: street level, unit: feet}
  growth:
    - {thing: member, where: in a soccer team's fan club, period: years}
    - {thing: comment, where: on a video of a winning goal, period: hours}
  scores:
    - {score: complete, thing: pass, occasion: game, attempt: penalty kick, succeed: make}
    - {scene: practice soccer every day, score: score, thing: goal, occasion: practice, attempt: shot on goal/shots on goal, succeed: make}
  turn:
    - {turner: soccer field sprinkler, disk: soccer team logo, piece: section}
  extremes:
    - {speck: soccer field grass seed, mass: 0.0002 to 0.004, source: a soccer website, make: get, thing: visit, period: years, count: 2000000 to 900000000}
