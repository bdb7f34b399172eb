words: [softball, T-ball, MLB, Little League, World Series, home run, pitcher, catcher, batting, inning, ballpark, baseball card]
scene: play on a baseball team
roles:
  things:
    - {scene: collect baseball cards, thing: baseball card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: gold, kind_b: silver, kind_c: bronze, holder: envelope}
    - {scene: help the baseball coach, thing: baseball, gain: pick up, lose: hand out, here: in the dugout, there: in the batting cage, kind_a: white, kind_b: yellow, kind_c: orange, holder: bucket}
    - {scene: help at a ballpark shop, thing: baseball cap, gain: unpack, lose: sell, here: on the shelf, there: in the stockroom, kind_a: red, kind_b: blue, kind_c: black, holder: box}
  stock:
    - {owner: a sporting goods factory, thing: baseball, gain: make, lose: ship, holder: box, period: days}
    - {owner: a factory, thing: baseball bat, gain: make, lose: sell, holder: crate, period: weeks}
  crowd:
    - {person: player, event: a baseball tournament, group: practice group, carrier: bench, leader: coach, favorite: position, choice_a: pitcher, choice_b: catcher, choice_c: shortstop, snack: pizza}
    - {person: player, event: a baseball camp, group: group, carrier: van, leader: baseball coach, favorite: drill, choice_a: batting, choice_b: pitching, choice_c: fielding, snack: sandwich}
  shop:
    - {scene: help the baseball coach, shop: the baseball shop, treat: baseball card, other_treat: team sticker, item: baseball, other_item: baseball cap, gear: baseball bat, other_gear: catcher's mitt, asset: pitching machine, loose: field chalk, other_loose: grass seed}
    - {scene: love baseball, shop: the ballpark, treat: baseball pin, other_treat: bag of peanuts, item: baseball cap, other_item: mini bat, gear: baseball jersey, other_gear: signed baseball, asset: pitching machine, loose: caramel corn, other_loose: taffy}
  tickets:
    - {event: a baseball game, dear: adult ticket, cheap: child ticket}
    - {event: a home run derby, dear: reserved ticket, cheap: bleacher ticket}
  rental:
    - {thing: batting cage, provider: sports center, period: hours}
    - {thing: pitching machine, provider: sports store, period: days}
  work:
    - {scene: help at a ballpark, make: clean, thing: batting helmet, period: hours, job: sell snacks at baseball games, chore: mow all the baseball fields}
    - {scene: help at a baseball card shop, make: sort, thing: baseball card, period: minutes, job: sell baseball cards, chore: organize a baseball card collection}
  liquid:
    - {scene: help the baseball coach, stuff: water, other: lemonade, use_a: at batting practice, use_b: at a game, holder: jug, product: player}
    - {scene: take care of a baseball field, stuff: white paint, other: green paint, use_a: for the foul lines, use_b: for the dugout, holder: can, product: bench}
  bulk:
    - {scene: take care of a baseball field, stuff: chalk, other: clay, use_a: for the foul lines, use_b: for the batter's boxes, holder: bag, product: practice field}
    - {scene: take care of a baseball field, stuff: grass seed, other: fertilizer, use_a: for the infield, use_b: for the outfield, holder: bag, product: bare patch}
  cord:
    - {scene: fix baseball gear, stuff: grip tape, other: cord, use_a: for wooden bats, use_b: for metal bats, holder: roll, product: baseball bat}
    - {scene: fix baseball gear, stuff: leather cord, other: thread, use_a: to mend a catcher's mitt, use_b: to mend a fielder's glove, holder: spool, product: glove}
  recipe:
    - {scene: make snacks for a baseball team, mix: snack mix, first: popcorn, second: cereal, third: dried fruit}
    - {scene: make drinks for a baseball team, mix: punch, first: lemonade, second: cherry juice, third: ginger ale}
  blend:
    - {scene: take care of a baseball field, mix: infield dirt, part: sand, unit: pounds}
  project:
    - {whole: baseball banner, finish: paint, part_a: red, part_b: white, part_c: blue}
    - {scene: help at a ballpark, whole: dugout wall, finish: paint, part_a: green, part_b: white, part_c: blue}
  route:
    - {scene: get in shape for baseball, go: run, path: trail, start: the school, middle: the batting cages, end: the baseball field, unit: miles}
    - {scene: train for the baseball season, go: jog, path: path, start: home, middle: the batting cages, end: the ballpark, unit: kilometers}
  trip:
    - {traveler: baseball team bus, go: travel, start: Oakdale, end: a ballpark in Riverton, unit: miles, period: hours}
    - {traveler: bus full of baseball fans/buses full of baseball fans, go: travel, start: Lakeview, end: a stadium in Fairmont, unit: miles, period: hours}
  activity:
    - {event: baseball practice, first: hit baseballs, second: catch fly balls, third: field ground balls, repeat_a: run the bases, repeat_b: take a turn at bat}
    - {scene: go to baseball camp, event: baseball clinic, first: play catch, second: pitch, third: work on bunts, repeat_a: switch positions, repeat_b: take a water break}
  panel:
    - {scene: cheer for a baseball team, rectangle: baseball sign, triangle: baseball pennant, circle: baseball logo, border: red yarn, cover: felt, unit: inches}
    - {scene: decorate a ballpark for opening day, rectangle: baseball banner, triangle: team flag, circle: team logo, border: trim, cover: paint, unit: feet}
  ground:
    - {scene: help at a ballpark, rectangle: ballpark patio, section: section, circle: batting practice area, border: railing, cover: artificial grass, upright: ballpark flagpole, line: cable, unit: feet}
    - {scene: take care of a baseball field, rectangle: batting practice area, section: section, circle: fielding practice area, border: netting, cover: artificial grass, upright: foul pole, line: wire, unit: feet}
  solid:
    - {scene: collect baseball souvenirs, box: baseball card box, block: block, cylinder: ball bucket, cone: megaphone, sphere: foam baseball, filling: packing foam, unit: inches}
    - {scene: collect baseball souvenirs, box: baseball display case, block: block, cylinder: baseball cookie jar, cone: souvenir megaphone, sphere: toy baseball, filling: infield dirt, unit: inches}
  tank:
    - {scene: take care of a baseball field, tank: tank at the ballpark/tanks at the ballpark, liquid: water, unit: gallons}
  signed:
    - {scene: help look after a ballpark all year, cold_place: at a snowy baseball field, degrees: degrees Fahrenheit, mover: camera drone, zero: the upper deck of a ballpark, unit: feet}
  growth:
    - {thing: member, where: in a baseball fan club, period: years}
    - {thing: comment, where: on a video of a home run, period: hours}
  scores:
    - {score: throw, thing: strike, occasion: game, attempt: baseball game, succeed: win}
    - {score: field, thing: ground ball, occasion: practice, attempt: fly ball, succeed: catch}
  turn:
    - {scene: help at a ballpark, turner: sprinkler on a baseball field/sprinklers on a baseball field, disk: baseball logo, piece: section}
  extremes:
    - {scene: love baseball, speck: grain of infield sand, mass: 0.0002 to 0.009, source: a baseball card company, make: print, thing: card, period: years, count: 2000000 to 900000000}
