words: [American football, flag football, NFL, Super Bowl, touchdown, quarterback, field goal, end zone, tailgate, kickoff, cheerleading, cheerleader]
scene: play on a football team
roles:
  things:
    - {scene: help at a football camp, thing: football, gain: collect, lose: hand out, here: on the field, there: in the locker room, kind_a: leather, kind_b: rubber, kind_c: foam, holder: bag}
    - {scene: collect football cards, thing: football card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: gold, kind_b: silver, kind_c: bronze, holder: envelope}
    - {scene: help the football coach, thing: jersey, gain: unpack, lose: hand out, here: in the locker room, there: on the team bus, kind_a: small, kind_b: medium, kind_c: large, holder: box}
  stock:
    - {owner: a sporting goods factory, thing: football, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a team store, thing: football jersey, gain: order, lose: sell, holder: box, period: months}
  crowd:
    - {person: player, event: a football camp, group: practice group, carrier: bench, leader: coach, favorite: position, choice_a: quarterback, choice_b: receiver, choice_c: running back, snack: pizza}
    - {person: player, event: a flag football tournament, group: warm-up group, carrier: van, leader: football coach, favorite: drill, choice_a: passing, choice_b: catching, choice_c: kicking, snack: large sandwich}
  shop:
    - {scene: help the football coach, shop: the football shop, treat: football sticker, other_treat: football key chain, item: football, other_item: kicking tee, gear: football helmet, other_gear: pair of cleats, asset: blocking sled, loose: field chalk, other_loose: grass seed}
    - {scene: love football, shop: the stadium shop, treat: football card, other_treat: team button, item: mini football, other_item: foam finger, gear: football jersey, other_gear: signed football, asset: football arcade game, loose: caramel corn, other_loose: trail mix}
  tickets:
    - {event: a football game, dear: adult ticket, cheap: student ticket}
    - {event: a football playoff game, dear: reserved ticket, cheap: bleacher ticket}
  rental:
    - {thing: football field, provider: park, period: hours}
    - {thing: set of football pads, provider: sports shop, period: weeks}
  work:
    - {scene: help the football coach, make: clean, thing: football helmet, period: hours, job: referee flag football games, chore: paint the lines on a football field}
    - {scene: help at a football camp, make: pump up, thing: football, period: hours, job: referee flag football games, chore: mow all the football fields at a park}
  liquid:
    - {scene: help the football coach, stuff: water, other: lemonade, use_a: at practice, use_b: at a game, holder: jug, product: player}
    - {scene: take care of a football field, stuff: white paint, other: blue paint, use_a: for the goal lines, use_b: for the team logo, holder: can, product: yard line}
  bulk:
    - {scene: take care of a football field, stuff: grass seed, other: fertilizer, use_a: in the end zones, use_b: along the sidelines, holder: bag, product: bare patch}
    - {scene: pack snacks for a football team, stuff: trail mix, other: dried fruit, use_a: for a home game, use_b: for an away game, holder: bag, product: player}
  cord:
    - {scene: help a football team's trainer, stuff: tape, other: gauze, use_a: at practice, use_b: on game day, holder: roll, product: player}
    - {scene: make belts for flag football, stuff: red ribbon, other: yellow ribbon, use_a: for practice flags, use_b: for game flags, holder: spool, product: belt}
  recipe:
    - {scene: make snacks for a football party, mix: dip, first: salsa, second: sour cream, third: shredded cheese}
    - {scene: make drinks for a football team, mix: punch, first: grape juice, second: lemonade, third: sparkling water}
  blend:
    - {scene: mix drinks for a football team, mix: fruit punch, part: juice, unit: quarts}
  project:
    - {whole: football banner, finish: paint, part_a: green, part_b: gold, part_c: white}
    - {scene: help the football coach, whole: practice field, finish: mow, part_a: used for passing drills, part_b: used for kicking drills, part_c: used for running drills}
  route:
    - {scene: train for the football season, go: jog, path: path, start: the school, middle: the practice field, end: the football stadium, unit: kilometers}
    - {scene: get in shape for football, go: run, path: trail, start: the school, middle: the park, end: the football field, unit: miles}
  trip:
    - {traveler: football team bus, go: travel, start: Oakdale, end: a stadium in Riverton, unit: miles, period: hours}
    - {traveler: bus full of football fans/buses full of football fans, go: travel, start: Lakeview, end: a stadium in Fairmont, unit: miles, period: hours}
  activity:
    - {event: football practice, first: throw passes, second: kick field goals, third: run drills, repeat_a: kick a field goal, repeat_b: sprint to the end zone}
    - {scene: go to football camp, event: flag football game, first: catch passes, second: punt, third: study the playbook, repeat_a: run a lap, repeat_b: take a water break}
  panel:
    - {scene: cheer for a football team, rectangle: football sign, triangle: football pennant, circle: football logo, border: gold ribbon, cover: felt, unit: inches}
    - {scene: decorate a football stadium, rectangle: football banner, triangle: team flag, circle: team logo, border: trim, cover: paint, unit: feet}
  ground:
    - {rectangle: football practice area, section: section, circle: tackling practice area, border: rope, cover: turf, upright: stadium light pole, line: cable, unit: yards}
    - {scene: help at a football stadium, rectangle: football locker room, section: section, circle: football warm-up area, border: trim, cover: rubber matting, upright: stadium flagpole, line: rope, unit: feet}
  solid:
    - {scene: collect football souvenirs, box: football card box, block: block, cylinder: football cookie jar, cone: megaphone, sphere: pom-pom, filling: packing foam, unit: inches}
    - {scene: help the football coach, box: sideline cooler, block: block, cylinder: team water jug, cone: field marker, sphere: training ball, filling: ice, unit: inches}
  tank:
    - {scene: take care of a football field, tank: tank at the football field/tanks at the football field, liquid: water, unit: gallons}
  signed:
    - {scene: love football, cold_place: at a football stadium in January, degrees: degrees Fahrenheit, mover: camera drone, zero: the upper deck of a football stadium, unit: feet}
  growth:
    - {thing: member, where: in a football fan club, period: years}
    - {thing: comment, where: on a video of a touchdown, period: hours}
  scores:
    - {scene: play quarterback on a football team, score: throw, thing: pass, occasion: game, attempt: pass, succeed: complete}
    - {score: kick, thing: field goal, occasion: practice, attempt: kick, succeed: make}
  turn:
    - {scene: film football games, turner: sideline camera, disk: football logo, piece: section}
  extremes:
    - {scene: love football, speck: blade of grass from a football field/blades of grass, mass: 0.004 to 0.05, source: a football website, make: get, thing: visit, period: years, count: 2000000 to 900000000}
