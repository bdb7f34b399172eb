words: [softball, T-ball, MLB, Little League, World Series, home run, pitcher, catcher, batting, inning, ballpark, baseball card]
scene: play on a baseball team
roles:
  things:
    - {scene: collect baseball cards, thing: baseball card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: gold, kind_b: silver, kind_c: bronze, holder: pack}
    - {scene: help the baseball coach, thing: baseball, gain: pick up, lose: hand out, here: in the dugout, there: on the field, kind_a: white, kind_b: yellow, kind_c: orange, holder: bucket}
    - {scene: help at a ballpark shop, thing: baseball cap, gain: unpack, lose: sell, here: on the shelf, there: in the window, kind_a: red, kind_b: blue, kind_c: black, holder: box}
  stock:
    - {owner: a sports factory, thing: baseball, gain: make, lose: ship, holder: box, period: days}
    - {owner: a bat company, thing: baseball bat, gain: make, lose: sell, holder: crate, period: weeks}
  crowd:
    - {person: player, event: a baseball tournament, group: team, carrier: bench, leader: coach, favorite: position, choice_a: pitcher, choice_b: catcher, choice_c: shortstop, snack: pizza}
    - {person: player, event: a baseball camp, group: group, carrier: van, leader: baseball coach, favorite: drill, choice_a: batting, choice_b: pitching, choice_c: fielding, snack: giant pretzel}
  shop:
    - {scene: help the baseball coach, shop: the baseball shop, treat: baseball card, other_treat: team sticker, item: baseball, other_item: batting glove, gear: baseball bat, other_gear: catcher's mitt, asset: pitching machine, loose: pitcher's mound clay, other_loose: field chalk}
    - {scene: cheer for a baseball team, shop: the ballpark, treat: baseball pin, other_treat: bag of peanuts, item: baseball cap, other_item: mini bat, gear: baseball jersey, other_gear: signed baseball, asset: batting cage, loose: ballpark caramel corn, other_loose: bubble gum}
  tickets:
    - {event: a baseball game, dear: adult ticket, cheap: child ticket}
    - {event: a home run derby, dear: infield ticket, cheap: outfield ticket}
  rental:
    - {thing: batting cage, provider: baseball center, period: hours}
    - {thing: pitching machine, provider: baseball shop, period: days}
  work:
    - {scene: help at a ballpark, make: clean, thing: batting helmet, period: hours, job: umpire baseball games, chore: mow all the baseball fields}
    - {scene: help at a baseball card shop, make: sort, thing: baseball card, period: minutes, job: sell baseball cards, chore: organize a baseball card collection}
  liquid:
    - {scene: help the baseball coach, stuff: sports drink, other: water, use_a: at batting practice, use_b: at the baseball game, holder: jug, product: dugout bottle}
    - {scene: take care of a baseball field, stuff: white paint, other: green paint, use_a: for the foul lines, use_b: for the batter's box, holder: can, product: dugout bench}
  bulk:
    - {scene: take care of a baseball field, stuff: chalk, other: clay, use_a: for the foul lines, use_b: for the batter's box, holder: bag, product: baseline}
    - {scene: take care of a baseball field, stuff: grass seed, other: fertilizer, use_a: for the infield, use_b: for the outfield, holder: bag, product: outfield patch}
  cord:
    - {scene: fix baseball gear, stuff: grip tape, other: leather lace, use_a: for wooden bats, use_b: for metal bats, holder: roll, product: baseball bat}
    - {scene: fix baseball gear, stuff: leather lace, other: thread, use_a: to fix catchers' mitts, use_b: to fix fielders' gloves, holder: spool, product: baseball glove}
  recipe:
    - {scene: make snacks for a baseball team, mix: ballpark snack mix, first: popcorn, second: cereal, third: dried fruit}
    - {scene: make drinks for a baseball team, mix: home run punch, first: lemonade, second: cherry juice, third: ginger ale}
  blend:
    - {scene: take care of a baseball field, mix: infield dirt, part: sand, unit: pounds}
  project:
    - {whole: baseball banner, finish: paint, part_a: red, part_b: white, part_c: blue}
    - {scene: help at a ballpark, whole: baseball field, finish: mow, part_a: used for batting practice, part_b: used for pitching practice, part_c: used for fielding practice}
  route:
    - {scene: get in shape for baseball, go: run, path: team training route, start: school, middle: the batting cages, end: the baseball field, unit: miles}
    - {scene: train for the baseball season, go: jog, path: training route, start: the baseball field, middle: the batting cages, end: the ballpark, unit: kilometers}
  trip:
    - {traveler: baseball team bus, go: travel, start: the home field, end: a rival's ballpark, unit: miles, period: hours}
    - {traveler: baseball fan bus, go: travel, start: the school, end: the ballpark, unit: miles, period: hours}
  activity:
    - {event: baseball practice, first: practice batting, second: catch fly balls, third: run the bases, repeat_a: run the bases, repeat_b: take a turn at bat}
    - {scene: go to baseball camp, event: baseball clinic, first: play catch, second: practice pitching, third: field ground balls, repeat_a: catch a fly ball, repeat_b: take a water break}
  panel:
    - {scene: cheer for a baseball team, rectangle: baseball picture, triangle: baseball pennant, circle: baseball sign, border: red yarn, cover: white felt, unit: inches}
    - {scene: decorate a ballpark for opening day, rectangle: baseball banner, triangle: ballpark flag, circle: home run sign, border: ribbon, cover: paint, unit: feet}
  ground:
    - {rectangle: ballpark patio, circle: baseball warm-up zone, border: fencing, cover: turf, upright: ballpark flagpole, line: cable, unit: feet}
    - {rectangle: baseball practice field, circle: ballpark picnic lawn, border: fencing, cover: grass, upright: ballpark light pole, line: wire, unit: meters}
  solid:
    - {scene: cheer for a baseball team, box: ballpark snack box, cylinder: ballpark popcorn tub, cone: ballpark megaphone, sphere: giant foam baseball, filling: popcorn, unit: inches}
    - {scene: cheer for a baseball team, box: ballpark treat box, cylinder: ballpark drink cup, cone: ballpark snow cone cup, sphere: toy baseball, filling: caramel corn, unit: centimeters}
  tank:
    - {tank: ballpark sprinkler tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: at a baseball stadium in winter, degrees: degrees Fahrenheit, mover: ballpark elevator, zero: street level, unit: feet}
  growth:
    - {thing: baseball card, where: in a shop's collection, period: years}
    - {thing: comment, where: on a home run video, period: hours}
  scores:
    - {score: throw, thing: strike, occasion: baseball game, attempt: pitch, succeed: throw strikes on}
    - {score: catch, thing: fly ball, occasion: practice, attempt: baseball game, succeed: win}
  turn:
    - {turner: ballpark sprinkler, disk: baseball team logo, piece: section}
  extremes:
    - {speck: grain of infield sand, mass: 0.0002 to 0.009, source: a baseball card company, make: print, thing: card, period: years, count: 2000000 to 900000000}
