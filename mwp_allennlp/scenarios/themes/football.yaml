words: [American football, flag football, NFL, Super Bowl, touchdown, quarterback, field goal, end zone, tailgate, kickoff, cheerleading, cheerleader]
scene: play on a football team
roles:
  things:
    - {scene: help at a football camp, thing: football, gain: collect, lose: hand out, here: on the field, there: in the locker room, kind_a: leather, kind_b: rubber, kind_c: foam, holder: bag}
    - {scene: collect football cards, thing: football card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: gold, kind_b: silver, kind_c: bronze, holder: pack}
    - {scene: help the football coach, thing: football helmet, gain: unpack, lose: hand out, here: in the locker room, there: on the team bus, kind_a: small, kind_b: medium, kind_c: large, holder: bin}
  stock:
    - {owner: a sports factory, thing: football, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a team store, thing: football jersey, gain: order, lose: sell, holder: box, period: months}
  crowd:
    - {person: player, event: a football camp, group: squad, carrier: bench, leader: coach, favorite: position, choice_a: quarterback, choice_b: receiver, choice_c: running back, snack: pizza}
    - {person: player, event: a flag football tournament, group: team, carrier: van, leader: football coach, favorite: drill, choice_a: passing, choice_b: catching, choice_c: kicking, snack: large sandwich}
  shop:
    - {scene: help the football coach, shop: the football shop, treat: football sticker, other_treat: football key chain, item: football, other_item: kicking tee, gear: football helmet, other_gear: pair of cleats, asset: football throwing machine, loose: field chalk, other_loose: grass seed}
    - {scene: cheer for a football team, shop: the football stadium, treat: football card, other_treat: team button, item: mini football, other_item: foam finger, gear: football jersey, other_gear: signed football, asset: football arcade game, loose: game-day caramel corn, other_loose: trail mix}
  tickets:
    - {event: a football game, dear: adult ticket, cheap: student ticket}
    - {event: a football playoff game, dear: sideline ticket, cheap: end zone ticket}
  rental:
    - {thing: flag football field, provider: park, period: hours}
    - {thing: set of football pads, provider: sports shop, period: weeks}
  work:
    - {scene: help the football coach, make: clean, thing: football helmet, period: hours, job: referee flag football games, chore: paint the lines on a football field}
    - {scene: help at a football camp, make: pump up, thing: football, period: hours, job: sell snacks at football games, chore: sweep the football stadium}
  liquid:
    - {scene: help the football coach, stuff: sports drink, other: water, use_a: at football practice, use_b: at the game, holder: jug, product: sideline bottle}
    - {scene: take care of a football field, stuff: white paint, other: blue paint, use_a: for the goal lines, use_b: for the end zones, holder: can, product: yard line}
  bulk:
    - {scene: take care of a football field, stuff: grass seed, other: fertilizer, use_a: in the end zones, use_b: along the sidelines, holder: bag, product: patch of the field}
    - {scene: pack snacks for a football team, stuff: trail mix, other: dried fruit, use_a: for football practice, use_b: for game day, holder: bag, product: halftime snack box}
  cord:
    - {scene: help a football team's trainer, stuff: athletic tape, other: gauze, use_a: at football practice, use_b: on game day, holder: roll, product: ankle wrap}
    - {scene: make belts for flag football, stuff: red ribbon, other: yellow ribbon, use_a: for practice flags, use_b: for game flags, holder: spool, product: flag football belt}
  recipe:
    - {scene: make snacks for a football party, mix: touchdown dip, first: salsa, second: sour cream, third: shredded cheese}
    - {scene: make drinks for a football team, mix: kickoff punch, first: grape juice, second: lemonade, third: sparkling water}
  blend:
    - {scene: mix drinks for a football team, mix: sports drink, part: juice, unit: quarts}
  project:
    - {whole: football banner, finish: paint, part_a: green, part_b: gold, part_c: white}
    - {scene: help the football coach, whole: football field, finish: mow, part_a: used for passing drills, part_b: used for kicking drills, part_c: used for running drills}
  route:
    - {scene: train for the football season, go: jog, path: training route, start: the school, middle: the practice field, end: the football stadium, unit: kilometers}
    - {scene: get in shape for football, go: run, path: team training route, start: the football field, middle: the coach's house, end: the stadium, unit: miles}
  trip:
    - {traveler: football team bus, go: travel, start: the home field, end: a rival's stadium, unit: miles, period: hours}
    - {traveler: football fan bus, go: travel, start: the school, end: the stadium, unit: miles, period: hours}
  activity:
    - {event: football practice, first: throw a football, second: kick field goals, third: learn new plays, repeat_a: kick a field goal, repeat_b: sprint to the end zone}
    - {scene: go to football camp, event: flag football game, first: catch passes, second: practice punting, third: study the playbook, repeat_a: punt the football, repeat_b: take a water break}
  panel:
    - {scene: cheer for a football team, rectangle: football picture, triangle: football pennant, circle: touchdown sign, border: gold ribbon, cover: felt, unit: inches}
    - {scene: decorate a football stadium, rectangle: football banner, triangle: end zone flag, circle: football team logo, border: trim, cover: paint, unit: feet}
  ground:
    - {rectangle: football training lawn, circle: football drill zone, border: rope, cover: turf, upright: football stadium flagpole, line: cable, unit: yards}
    - {rectangle: football warm-up zone, circle: football warm-up lawn, border: netting, cover: grass, upright: practice goalpost, line: rope, unit: feet}
  solid:
    - {scene: cheer for a football team, box: football party snack box, cylinder: football party popcorn tub, cone: football megaphone, sphere: cheer pom-pom, filling: popcorn, unit: inches}
    - {scene: help the football coach, box: sideline ice tub, cylinder: sideline water jug, cone: football drill marker, sphere: training ball, filling: ice, unit: inches}
  tank:
    - {tank: football field sprinkler tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: at a winter football game, degrees: degrees Fahrenheit, mover: football stadium elevator, zero: street level, unit: feet}
  growth:
    - {thing: member, where: in a football fan club, period: years}
    - {thing: comment, where: on a touchdown video, period: hours}
  scores:
    - {scene: love to play football, score: throw, thing: pass, occasion: football game, attempt: pass, succeed: complete}
    - {score: kick, thing: field goal, occasion: practice, attempt: field goal attempt, succeed: make}
  turn:
    - {scene: film football games, turner: sideline camera, disk: football team logo, piece: section}
  extremes:
    - {speck: blade of football turf, mass: 0.004 to 0.05, source: a football website, make: get, thing: visit, period: years, count: 2000000 to 900000000}
