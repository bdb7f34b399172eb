words: [American football, flag football, NFL, Super Bowl, touchdown, quarterback, field goal, end zone, tailgate, kickoff, cheerleading, cheerleader]
scene: play on a football team
roles:
  things:
    - {scene: help at a football camp, thing: football, gain: collect, lose: hand out, here: on the field, there: in the locker room, kind_a: leather, kind_b: rubber, kind_c: foam, holder: bag}
    - {scene: collect football cards, thing: football card, gain: buy, lose: give away, here: in the card album, there: in the card box, kind_a: gold, kind_b: silver, kind_c: bronze, holder: envelope}
    - {scene: help the football coach, thing: helmet, gain: unpack, lose: hand out, here: in the locker room, there: on the team bus, kind_a: red, kind_b: white, kind_c: blue, holder: bin}
  stock:
    - {owner: a sporting goods factory, thing: football, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a team store, thing: football jersey, gain: receive, lose: sell, holder: box, period: months}
  crowd:
    - {person: player, event: a football camp, group: practice group, carrier: bench, leader: coach, favorite: position, choice_a: quarterback, choice_b: receiver, choice_c: running back, snack: pizza}
    - {person: player, event: a flag football tournament, group: team, carrier: van, leader: coach, favorite: drill, choice_a: passing, choice_b: catching, choice_c: kicking, snack: large sandwich}
  shop:
    - {scene: play football, shop: the football shop, treat: helmet sticker, other_treat: football card, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads, asset: football-throwing machine, loose: field chalk, other_loose: grass seed}
    - {scene: help the football coach, shop: the football store, treat: helmet sticker, other_treat: football card, item: practice football, other_item: kicking tee, gear: football jersey, other_gear: tackling dummy, asset: blocking sled, loose: sports drink mix, other_loose: field chalk}
  tickets:
    - {scene: cheer for a football team, event: a football game, dear: adult ticket, cheap: student ticket}
    - {scene: cheer for a football team, event: a football playoff game, dear: reserved ticket, cheap: bleacher ticket}
  rental:
    - {scene: run a flag football club, thing: football field, provider: park, period: hours}
    - {thing: set of shoulder pads, provider: sports shop, period: weeks}
  work:
    - {scene: work for a football league, make: clean, thing: football helmet, period: hours, job: referee flag football games, chore: paint the lines on a football field}
    - {scene: work at a football camp, make: print, thing: football jersey, period: hours, job: coach young football players, chore: mow all the football fields at a park}
  liquid:
    - {scene: pour drinks for a football team, stuff: sports drink, other: water, use_a: for practice, use_b: for a game, holder: jug, product: player}
    - {scene: paint the lines on a football field, stuff: white paint, other: yellow paint, use_a: for the goal lines, use_b: for the sidelines, holder: can, product: yard line}
  bulk:
    - {scene: reseed a worn football field, stuff: grass seed, other: fertilizer, use_a: for the end zones, use_b: for the sidelines, holder: bag, product: bare patch}
  cord:
    - {scene: help a football team's trainer, stuff: athletic tape, other: gauze, use_a: to wrap ankles, use_b: to wrap wrists, holder: roll, product: player}
    - {scene: help run a flag football league, stuff: red ribbon, other: yellow ribbon, use_a: for practice flags, use_b: for game flags, holder: spool, product: set of flags}
  recipe:
    - {scene: make drinks for a football team, mix: sports drink, first: water, second: orange juice, third: lemonade}
  blend:
    - {scene: repair the grass on a football field, mix: turf filler, part: sand, unit: pounds}
  project:
    - {scene: get a football field ready for a game, whole: end zone, finish: paint, part_a: blue, part_b: gold, part_c: white}
    - {scene: help the football coach, whole: practice field, finish: mow, part_a: used for passing drills, part_b: used for kicking drills, part_c: used for running drills}
  route:
    - {scene: train for football tryouts, go: run, path: training route, start: the locker room, middle: the practice field, end: the football stadium, unit: kilometers}
    - {scene: train with a football team, go: jog, path: trail, start: the practice field, middle: the park, end: the football stadium, unit: miles}
  trip:
    - {traveler: football team's bus/football teams' buses, go: travel, start: the school, end: the stadium, unit: miles, period: hours}
    - {traveler: football equipment cart, go: travel, start: the locker room, end: the practice field, unit: yards, period: minutes}
  activity:
    - {event: football practice, first: throw passes, second: kick field goals, third: practice blocking, repeat_a: kick a field goal, repeat_b: sprint to the end zone}
    - {scene: go to football camp, event: flag football game, first: catch passes, second: practice punts, third: study the playbook, repeat_a: catch a long pass, repeat_b: punt the ball}
  panel:
    - {scene: design uniforms for a football team, rectangle: jersey patch, triangle: sleeve patch, circle: helmet decal, border: gold trim, cover: reflective tape, unit: centimeters}
    - {scene: get a football field ready for a big game, rectangle: end zone banner, triangle: team flag, circle: midfield logo, border: white tape, cover: blue paint, unit: feet}
  ground:
    - {scene: help the football coach, rectangle: football practice field, section: kicking zone, circle: football practice area, border: rope, cover: turf, upright: football scoreboard, line: cable, unit: yards}
    - {scene: help at a football camp, rectangle: mini football field, section: warm-up zone, circle: football field logo, border: white tape, cover: turf, upright: goalpost, line: support wire, unit: feet}
  solid:
    - {scene: help on the sidelines at football games, box: ice tub, block: trophy base, cylinder: water cooler, cone: megaphone, sphere: pom-pom, filling: ice, unit: inches}
    - {scene: help the football coach, box: trophy box, block: wooden step, cylinder: water jug, cone: field marker, sphere: medicine ball, filling: packing foam, unit: inches}
  tank:
    - {scene: help at a football camp, tank: football team's ice bath, liquid: water, unit: gallons}
  signed:
    - {scene: cheer for a football team, cold_place: at a football stadium, degrees: degrees Fahrenheit, mover: drone filming a football game/drones filming a football game, zero: the top row of seats, unit: feet}
  growth:
    - {thing: member, where: in a football fan club, period: years}
    - {thing: comment, where: on a video of a touchdown, period: hours}
  scores:
    - {scene: play quarterback on a football team, score: throw, thing: pass, occasion: game, attempt: pass, succeed: complete}
    - {scene: practice kicking at a football camp, score: kick, thing: field goal, occasion: practice, attempt: kick, succeed: make}
  turn:
    - {scene: help at a football stadium, turner: sideline camera, disk: midfield logo, piece: wedge}
  extremes:
    - {scene: play football on artificial turf, speck: football turf pellet, mass: 0.002 to 0.02, source: a football league, make: sell, thing: ticket, period: years, count: 2000000 to 40000000}
