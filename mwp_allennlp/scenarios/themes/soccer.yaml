words: [futbol, fútbol, World Cup, goalie, goalkeeper, goal, striker, FIFA, soccer ball, cleats]
scene: play on a soccer team
roles:
  things:
    - {scene: help the soccer coach, thing: soccer ball, gain: collect, lose: hand out, here: on the field, there: in the shed, kind_a: white, kind_b: yellow, kind_c: orange, holder: bag}
    - {scene: help at soccer practice, thing: practice cone, gain: unpack, lose: hand out, here: near the goal, there: along the sideline, kind_a: orange, kind_b: blue, kind_c: green, holder: bin}
    - {scene: help at a soccer club, thing: jersey, gain: unpack, lose: hand out, here: in the locker room, there: on the bench, kind_a: red, kind_b: white, kind_c: blue, holder: box}
  stock:
    - {owner: a factory, thing: soccer ball, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a youth soccer league, thing: jersey, gain: receive, lose: hand out, holder: box, period: months}
  crowd:
    - {person: player, event: a soccer camp, group: team, carrier: van, leader: coach, favorite: position, choice_a: striker, choice_b: goalie, choice_c: midfielder, snack: pizza}
    - {person: player, event: a soccer clinic, group: practice group, carrier: bench, leader: coach, favorite: drill, choice_a: shooting, choice_b: passing, choice_c: dribbling, snack: large sandwich}
  shop:
    - {scene: practice soccer in the backyard, shop: the soccer shop, treat: practice cone, other_treat: soccer card, item: soccer ball, other_item: ball pump, gear: soccer rebound net, other_gear: pop-up goal, asset: soccer goal, loose: field chalk, other_loose: turf seed}
    - {scene: play soccer, shop: the soccer store, treat: soccer card, other_treat: practice cone, item: mini soccer ball, other_item: soccer scarf/soccer scarves, gear: soccer jersey, other_gear: goalie jersey, asset: soccer ball launcher, loose: sports drink mix, other_loose: field chalk}
  tickets:
    - {event: a soccer match, dear: adult ticket, cheap: child ticket}
    - {event: a soccer tournament, dear: sideline ticket, cheap: bleacher ticket}
  rental:
    - {thing: soccer field, provider: sports center, period: hours}
    - {thing: portable soccer goal, provider: sports shop, period: days}
  work:
    - {scene: work at a soccer club, make: print, thing: soccer jersey, period: hours, job: referee soccer games, chore: mow the soccer fields}
  liquid:
    - {scene: bring the drinks for a soccer team, stuff: sports drink, other: water, use_a: for practice, use_b: for a game, holder: jug, product: player}
    - {scene: paint the lines on soccer fields, stuff: white paint, other: yellow paint, use_a: for the goal lines, use_b: for the center circle, holder: can, product: goal box}
  bulk:
    - {scene: take care of a soccer field, stuff: grass seed, other: fertilizer, use_a: for the goal areas, use_b: for the center circle, holder: bag, product: bare patch}
  cord:
    - {scene: mend soccer nets, stuff: twine, other: nylon cord, use_a: to patch a goal net, use_b: to tie a net to the goalposts, holder: roll, product: goal net}
    - {scene: put ribbons on soccer medals, stuff: blue ribbon, other: red ribbon, use_a: for the champions' medals, use_b: for the top scorers' medals, holder: spool, product: soccer medal}
  recipe:
    - {scene: bring halftime snacks for a soccer team, mix: fruit salad, first: melon, second: pineapple, third: mango}
    - {scene: make drinks for a soccer team, mix: sports drink, first: water, second: grape juice, third: lemonade}
  blend:
    - {scene: reseed soccer fields, mix: turf seed, part: ryegrass, unit: pounds}
  project:
    - {scene: cheer for a soccer team, whole: soccer scarf/soccer scarves, finish: knit, part_a: blue, part_b: gold, part_c: white}
    - {scene: help at a soccer camp, whole: soccer field, finish: mow, part_a: used for passing drills, part_b: used for shooting drills, part_c: used for a scrimmage}
  route:
    - {scene: train for soccer season, go: run, path: running trail, start: the clubhouse, middle: the practice field, end: the soccer stadium, unit: kilometers}
  trip:
    - {traveler: soccer team bus, go: travel, start: Oakville, end: the state soccer tournament, unit: miles, period: hours}
  activity:
    - {event: soccer practice, first: practice passing, second: take shots on goal, third: work on dribbling, repeat_a: switch drills, repeat_b: run a sprint}
    - {scene: go to soccer camp, event: soccer clinic, first: practice dribbling, second: take corner kicks, third: watch soccer videos, repeat_a: take a corner kick, repeat_b: take a penalty kick}
  panel:
    - {scene: help at a soccer club, rectangle: referee flag, triangle: corner flag, circle: field marker, border: orange tape, cover: nylon, unit: inches}
    - {scene: decorate soccer jerseys, rectangle: jersey patch, triangle: jersey patch, circle: soccer ball patch, border: gold trim, cover: felt, unit: centimeters}
  ground:
    - {scene: help at a soccer club, rectangle: soccer practice field, section: warm-up zone, circle: soccer practice area, border: fencing, cover: turf, upright: stadium light pole, line: support cable, unit: meters}
    - {scene: help at a soccer camp, rectangle: mini soccer field, section: dribbling zone, circle: soccer practice area, border: netting, cover: turf, upright: soccer scoreboard, line: support wire, unit: yards}
  solid:
    - {scene: help at a soccer tournament, box: trophy box, block: trophy base, cylinder: water jug, cone: field marker, sphere: foam soccer ball, filling: packing foam, unit: inches}
    - {scene: make trophies for a soccer league, box: medal box, block: trophy base, cylinder: trophy cup, cone: trophy stand, sphere: model soccer ball, filling: foam, unit: centimeters}
  tank:
    - {scene: help at a soccer club, tank: soccer team's ice bath, liquid: water, unit: gallons}
  signed:
    - {cold_place: on a soccer team's home field, degrees: degrees Celsius, mover: drone filming a soccer game/drones filming a soccer game, zero: the top row of seats, unit: feet}
  growth:
    - {thing: member, where: in a soccer team's fan club, period: years}
    - {thing: comment, where: on a video of a winning goal, period: hours}
  scores:
    - {score: complete, thing: pass, occasion: soccer game, attempt: penalty kick, succeed: make}
    - {scene: play on a soccer team, score: score, thing: goal, occasion: practice, attempt: free kick, succeed: make}
  turn:
    - {scene: set up drills for soccer practice, turner: soccer ball launcher, disk: soccer target, piece: scoring zone}
  extremes:
    - {scene: write for a soccer website, speck: blade of soccer turf, mass: 0.01 to 0.09, source: a soccer website, make: get, thing: visit, period: years, count: 2000000 to 900000000}
