words: [softball, T-ball, MLB, Little League, World Series, home run, pitcher, catcher, batting, inning, ballpark, baseball card]
scene: play on a baseball team
roles:
  things:
    - {scene: collect baseball cards, thing: baseball card, gain: buy, lose: give away, here: in the card album, there: in the card box, kind_a: common, kind_b: rare, kind_c: shiny, holder: case}
    - {scene: help the baseball coach, thing: baseball, gain: pick up, lose: hand out, here: in the dugout, there: in the batting cage, kind_a: leather, kind_b: rubber, kind_c: foam, holder: bucket}
    - {scene: help at a baseball camp, thing: baseball bat, gain: unpack, lose: hand out, here: in the equipment room, there: in the shed, kind_a: wooden, kind_b: metal, kind_c: plastic, holder: bag}
  stock:
    - {owner: a sporting goods factory, thing: baseball, gain: make, lose: ship, holder: box, period: days}
    - {owner: a sports company, thing: baseball bat, gain: make, lose: sell, holder: crate, period: weeks}
  crowd:
    - {scene: play in a baseball league, person: player, event: a baseball tryout, group: batting group, carrier: bench, leader: coach, favorite: position, choice_a: pitcher, choice_b: catcher, choice_c: shortstop, snack: pizza}
    - {scene: go to baseball camp, person: player, event: a baseball camp, group: practice team, carrier: dugout bench, leader: coach, favorite: drill, choice_a: batting, choice_b: pitching, choice_c: fielding, snack: sandwich}
  shop:
    - {scene: help the baseball coach, shop: the baseball shop, treat: plastic baseball, other_treat: roll of bat tape, item: leather baseball, other_item: batting glove, gear: baseball bat, other_gear: catcher's mitt, asset: pitching machine, loose: baseline chalk, other_loose: infield clay}
    - {shop: the baseball store, treat: baseball card, other_treat: plastic baseball, item: baseball cap, other_item: batting glove, gear: batting helmet, other_gear: baseball glove, asset: pitching machine, loose: infield clay, other_loose: baseline chalk}
  tickets:
    - {event: a baseball game, dear: adult ticket, cheap: child ticket}
    - {event: a home run derby, dear: reserved ticket, cheap: bleacher ticket}
  rental:
    - {thing: batting cage, provider: sports center, period: hours}
    - {thing: pitching machine, provider: sports store, period: days}
  work:
    - {scene: work at a ballpark, make: clean, thing: batting helmet, period: hours, job: keep score at baseball games, chore: mow all the baseball fields in a park}
    - {scene: work at a baseball card shop, make: sort, thing: baseball card, period: minutes, job: sell baseball cards, chore: organize a baseball card collection}
  liquid:
    - {scene: bring drinks for a baseball team, stuff: lemonade, other: water, use_a: for the infielders, use_b: for the outfielders, holder: jug, product: player}
    - {scene: fix up a baseball dugout, stuff: blue paint, other: white paint, use_a: for the walls, use_b: for the bat rack, holder: can, product: bench}
  bulk:
    - {scene: mark the lines on baseball fields, stuff: chalk, other: clay, use_a: for the foul lines, use_b: for the batter's boxes, holder: bag, product: baseline}
    - {scene: fill small holes in a baseball field, stuff: clay, other: sand, use_a: to patch the pitcher's mound, use_b: to patch the batter's box, holder: bag, product: hole}
  cord:
    - {scene: wrap the handles of baseball bats, stuff: grip tape, other: cloth tape, use_a: for wooden bats, use_b: for metal bats, holder: roll, product: bat}
    - {scene: put new laces in baseball gloves, stuff: leather cord, other: nylon cord, use_a: for catchers' mitts, use_b: for fielders' gloves, holder: spool, product: glove}
  recipe:
    - {scene: fill small holes in a baseball field, mix: infield mix, first: sand, second: clay, third: soil}
    - {scene: make drinks for a baseball team, mix: sports drink, first: water, second: orange juice, third: lemonade}
  blend:
    - {scene: take care of a baseball field, mix: infield dirt, part: sand, unit: pounds}
  project:
    - {scene: help fix up a baseball field, whole: outfield fence, finish: paint, part_a: green, part_b: yellow, part_c: blue}
    - {scene: help at a ballpark, whole: dugout, finish: paint, part_a: green, part_b: white, part_c: blue}
  route:
    - {scene: train with a baseball team, go: run, path: training route, start: the ballpark, middle: the batting cages, end: the practice field, unit: miles}
  trip:
    - {traveler: baseball team bus, go: travel, start: Oakdale, end: the Riverton ballpark, unit: miles, period: hours}
    - {traveler: baseball equipment truck, go: travel, start: the ballpark, end: the spring training camp, unit: miles, period: hours}
  activity:
    - {event: baseball practice, first: hit baseballs, second: catch fly balls, third: field ground balls, repeat_a: run the bases, repeat_b: take a turn at bat}
    - {scene: go to baseball camp, event: baseball clinic, first: play catch, second: pitch, third: work on bunts, repeat_a: throw a curveball, repeat_b: throw a fastball}
  panel:
    - {scene: cheer for a baseball team, rectangle: home run sign, triangle: team pennant, circle: paper baseball, border: red ribbon, cover: felt, unit: inches}
    - {scene: help the baseball coach, rectangle: lineup board, triangle: baseball pennant, circle: pitching target, border: tape, cover: felt, unit: inches}
    - {scene: help at a baseball field, rectangle: batting mat, triangle: dugout sunshade, circle: mound cover, border: cord, cover: vinyl, unit: feet}
  ground:
    - {scene: help plan a ballpark, rectangle: baseball bullpen, section: pitching lane, circle: home plate area, border: edging, cover: clay, upright: foul pole, line: cable, unit: feet}
    - {scene: help set up a baseball camp, rectangle: batting cage, section: hitting lane, circle: batting practice area, border: edging, cover: turf, upright: baseball scoreboard, line: wire, unit: feet}
  solid:
    - {scene: collect baseball souvenirs, box: souvenir case, block: baseball card box, cylinder: souvenir cup, cone: toy megaphone, sphere: souvenir baseball, filling: infield dirt, unit: centimeters}
    - {scene: get ready for baseball practice, box: chalk box, block: ball box, cylinder: baseball bucket, cone: field marker, sphere: foam baseball, filling: chalk, unit: inches}
  tank:
    - {scene: help the baseball coach, tank: baseball team's ice bath, liquid: water, unit: gallons}
  signed:
    - {scene: work for a baseball team, cold_place: at a snow-covered ballpark, degrees: degrees Fahrenheit, mover: drone filming a baseball game/drones filming a baseball game, zero: the top row of seats, unit: feet}
  growth:
    - {thing: member, where: in a baseball fan club, period: years}
    - {thing: comment, where: on a video of a home run, period: hours}
  scores:
    - {scene: pitch for a baseball team, score: throw, thing: strike, occasion: game, attempt: game, succeed: win}
    - {score: field, thing: ground ball, occasion: practice, attempt: fly ball, succeed: catch}
  turn:
    - {scene: help at baseball practice, turner: pitching machine, disk: pitching target, piece: section}
    - {scene: play a tabletop baseball game, turner: spinner's arrow, disk: game spinner, piece: section}
  extremes:
    - {scene: take care of a baseball field, speck: grain of infield sand, mass: 0.0002 to 0.009, source: a baseball card company, make: print, thing: card, period: years, count: 2000000 to 900000000}
