words: [sport, hoop, NBA, WNBA, slam dunk, dunk, free throw, layup, rebound, jump shot, March Madness, gym]
scene: play on a basketball team
roles:
  things:
    - {scene: help at a basketball camp, thing: basketball, gain: collect, lose: hand out, here: on the court, there: in the gym closet, kind_a: orange, kind_b: blue, kind_c: red, holder: cart}
    - {scene: trade basketball cards, thing: basketball card, gain: buy, lose: give away, here: in the card album, there: in the card box, kind_a: common, kind_b: rare, kind_c: shiny, holder: case}
    - {scene: help the basketball coach, thing: jersey, gain: unpack, lose: hand out, here: in the locker room, there: in the gym, kind_a: red, kind_b: white, kind_c: black, holder: box}
  stock:
    - {owner: a sporting goods factory, thing: basketball, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a sports supply company, thing: basketball net, gain: make, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to basketball camp, person: player, event: a basketball camp, group: team, carrier: bench, leader: coach, favorite: shot, choice_a: the layup, choice_b: the free throw, choice_c: the jump shot, snack: pizza}
    - {person: player, event: a basketball clinic, group: practice group, carrier: bench, leader: coach, favorite: position, choice_a: guard, choice_b: forward, choice_c: center, snack: large sandwich}
  shop:
    - {shop: the basketball shop, treat: sweatband, other_treat: basketball card, item: mini basketball, other_item: basketball net, gear: basketball jersey, other_gear: leather basketball, asset: basketball hoop, loose: gym chalk, other_loose: sports drink mix}
    - {scene: help the basketball coach, shop: the basketball store, treat: whistle, other_treat: practice cone, item: rubber basketball, other_item: ball pump, gear: basketball rack, other_gear: backboard, asset: basketball scoreboard, loose: sports drink mix, other_loose: gym chalk}
  tickets:
    - {event: a basketball game, dear: adult ticket, cheap: student ticket}
    - {event: a slam dunk contest, dear: reserved ticket, cheap: bleacher ticket}
  rental:
    - {thing: basketball court, provider: community center, period: hours}
    - {thing: portable basketball hoop, provider: sports shop, period: days}
  work:
    - {scene: work at a basketball camp, make: print, thing: basketball jersey, period: hours, job: referee basketball games, chore: polish a basketball court}
    - {scene: work at a basketball arena, make: polish, thing: trophy/trophies, period: hours, job: keep score at games, chore: sweep all the stands}
  liquid:
    - {scene: bring drinks for a basketball team, stuff: lemonade, other: water, use_a: for the guards, use_b: for the forwards, holder: jug, product: player}
    - {scene: paint basketball courts, stuff: blue paint, other: white paint, use_a: for the free throw lanes, use_b: for the center circle, holder: can, product: sideline}
  bulk:
    - {scene: mix drinks for a basketball team, stuff: drink mix, other: ice, use_a: for home games, use_b: for away games, holder: tub, product: cooler}
    - {scene: work at a basketball factory, stuff: rubber, other: leather, use_a: for junior basketballs, use_b: for mini basketballs, holder: bin, product: basketball}
  cord:
    - {scene: mark lines on a basketball court, stuff: white tape, other: blue tape, use_a: for the free throw lane, use_b: for a dribbling drill, holder: roll, product: shooting spot}
    - {scene: mend the nets on basketball hoops, stuff: nylon cord, other: twine, use_a: to mend an indoor net, use_b: to mend an outdoor net, holder: spool, product: net}
  recipe:
    - {scene: pack snacks for a basketball team, mix: halftime snack mix, first: granola, second: dried fruit, third: cereal}
    - {scene: make drinks for a basketball team, mix: sports drink, first: water, second: apple juice, third: lemonade}
  blend:
    - {scene: clean basketball backboards, mix: glass cleaner, part: vinegar, unit: quarts}
  project:
    - {scene: help fix up a park, whole: basketball court, finish: paint, part_a: blue, part_b: orange, part_c: gray}
    - {scene: fix up old basketball hoops, whole: backboard, finish: paint, part_a: white, part_b: red, part_c: black}
  route:
    - {scene: train with a basketball team, go: run, path: training route, start: the gym, middle: the outdoor court, end: the basketball arena, unit: miles}
  trip:
    - {traveler: basketball team bus, go: travel, start: Oakdale, end: the Riverton arena, unit: miles, period: hours}
    - {traveler: basketball team van, go: travel, start: Lakeview, end: the state tournament, unit: miles, period: hours}
  activity:
    - {event: basketball practice, first: work on dribbling, second: shoot free throws, third: practice layups, repeat_a: shoot a free throw, repeat_b: run a lap}
    - {scene: go to basketball camp, event: basketball game, first: shoot baskets, second: work on passing, third: practice rebounding, repeat_a: try a half-court shot, repeat_b: shoot a layup}
  panel:
    - {scene: cheer for a basketball team, rectangle: team poster, triangle: team pennant, circle: paper basketball, border: ribbon, cover: orange felt, unit: inches}
    - {scene: build mini basketball hoops, rectangle: backboard, triangle: wooden brace, circle: hoop base, border: tape, cover: vinyl, unit: inches}
  ground:
    - {scene: help plan a basketball camp, rectangle: mini basketball court, section: free throw lane, circle: basketball court logo, border: tape, cover: vinyl, upright: basketball pole, line: support cable, unit: feet}
    - {scene: play basketball with the neighbors, rectangle: backyard basketball court, section: free throw lane, circle: mini basketball court, border: edging, cover: rubber tile, upright: basketball pole, line: support wire, unit: feet}
  solid:
    - {scene: help at a basketball tournament, box: trophy box, block: trophy base, cylinder: water jug, cone: megaphone, sphere: foam basketball, filling: packing foam, unit: inches}
    - {scene: build toy basketball hoops, box: hoop base, block: toy scoreboard, cylinder: hoop base, cone: hoop stand, sphere: toy basketball, filling: sand, unit: inches}
  tank:
    - {scene: help an athletic trainer, tank: basketball team's ice bath, liquid: water, unit: gallons}
  signed:
    - {scene: work for a basketball league, cold_place: on an outdoor basketball court in winter, degrees: degrees Fahrenheit, mover: camera filming a basketball game/cameras filming a basketball game, zero: the top row of seats, unit: feet}
  growth:
    - {thing: member, where: in a basketball fan club, period: years}
    - {thing: comment, where: on a video of a slam dunk, period: hours}
  scores:
    - {score: score, thing: point, occasion: game, attempt: free throw, succeed: make}
    - {score: make, thing: basket, occasion: practice, attempt: jump shot, succeed: sink}
  turn:
    - {scene: play a basketball board game, turner: spinner's arrow, disk: game spinner, piece: section}
  extremes:
    - {scene: tour a factory that makes basketball nets, speck: strand of basketball netting, mass: 0.002 to 0.05, source: a basketball card company, make: print, thing: card, period: years, count: 2000000 to 900000000}
