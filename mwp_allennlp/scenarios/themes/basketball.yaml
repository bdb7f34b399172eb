words: [sport, hoop, NBA, WNBA, slam dunk, dunk, free throw, layup, rebound, jump shot, March Madness, gym]
scene: play on a basketball team
roles:
  things:
    - {scene: help at a basketball camp, thing: basketball, gain: collect, lose: hand out, here: on the court, there: in the gym closet, kind_a: orange, kind_b: blue, kind_c: red, holder: cart}
    - {scene: collect basketball cards, thing: basketball card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: gold, kind_b: silver, kind_c: bronze, holder: pack}
    - {scene: help the basketball coach, thing: basketball jersey, gain: get, lose: hand out, here: in the locker room, there: on the team bus, kind_a: red, kind_b: white, kind_c: black, holder: box}
  stock:
    - {owner: a sports factory, thing: basketball, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a basketball arena, thing: basketball poster, gain: print, lose: sell, holder: box, period: months}
  crowd:
    - {person: player, event: a basketball camp, group: team, carrier: bench, leader: coach, favorite: shot, choice_a: layups, choice_b: free throws, choice_c: jump shots, snack: pizza}
    - {person: player, event: a basketball tournament, group: team, carrier: van, leader: basketball coach, favorite: position, choice_a: guard, choice_b: forward, choice_c: center, snack: large sandwich}
  shop:
    - {shop: the basketball shop, treat: basketball sticker, other_treat: basketball key chain, item: basketball, other_item: hoop net, gear: pair of basketball shoes, other_gear: basketball jersey, asset: basketball hoop, loose: game-day trail mix, other_loose: granola}
    - {scene: cheer for a basketball team, shop: the basketball arena, treat: basketball card, other_treat: team button, item: mini basketball, other_item: basketball poster, gear: basketball jersey, other_gear: signed basketball, asset: basketball arcade game, loose: caramel corn, other_loose: taffy}
  tickets:
    - {event: a basketball game, dear: adult ticket, cheap: student ticket}
    - {event: a slam dunk contest, dear: courtside ticket, cheap: bleacher ticket}
  rental:
    - {thing: basketball court, provider: gym, period: hours}
    - {thing: portable basketball hoop, provider: sports shop, period: days}
  work:
    - {scene: help at a basketball camp, make: pump up, thing: basketball, period: hours, job: referee basketball games, chore: clean the basketball gym}
    - {scene: help at a basketball arena, make: fold, thing: basketball jersey, period: hours, job: keep score at basketball games, chore: sweep the basketball arena}
  liquid:
    - {scene: help the basketball coach, stuff: sports drink, other: water, use_a: at basketball practice, use_b: at the game, holder: jug, product: team bottle}
    - {scene: help fix up a basketball court, stuff: blue paint, other: white paint, use_a: for the free throw lanes, use_b: for the center circle, holder: can, product: backboard}
  bulk:
    - {scene: pack snacks for a basketball team, stuff: trail mix, other: dried fruit, use_a: for basketball practice, use_b: for a road game, holder: bag, product: halftime snack box}
    - {scene: make prizes for a basketball league, stuff: clay, other: plaster, use_a: for the dunk contest trophy, use_b: for the team medals, holder: tub, product: basketball trophy}
  cord:
    - {scene: help at a basketball gym, stuff: floor tape, other: rope, use_a: to mark a free throw line, use_b: to mark a sideline, holder: roll, product: shooting spot}
    - {scene: help run a basketball tournament, stuff: ribbon, other: string, use_a: for basketball medals, use_b: for team banners, holder: spool, product: basketball trophy}
  recipe:
    - {scene: make drinks for a basketball team, mix: slam dunk punch, first: orange juice, second: lemonade, third: sparkling water}
    - {scene: make snacks for a basketball team, mix: halftime snack mix, first: cereal, second: popcorn, third: dried fruit}
  blend:
    - {scene: mix drinks for a basketball team, mix: sports drink, part: juice, unit: liters}
  project:
    - {scene: help fix up a park, whole: basketball court, finish: paint, part_a: blue, part_b: orange, part_c: gray}
    - {whole: basketball banner, finish: sew, part_a: purple, part_b: gold, part_c: white}
  route:
    - {scene: train for the basketball season, go: jog, path: training route, start: the gym, middle: the basketball court, end: the arena, unit: kilometers}
    - {scene: get in shape for basketball, go: run, path: team training route, start: school, middle: the basketball court, end: the coach's house, unit: miles}
  trip:
    - {traveler: basketball team bus, go: travel, start: the school gym, end: the arena, unit: miles, period: hours}
    - {traveler: basketball fan bus, go: travel, start: the home court, end: the state tournament, unit: miles, period: hours}
  activity:
    - {event: basketball practice, first: dribble a basketball, second: shoot free throws, third: practice layups, repeat_a: shoot a free throw, repeat_b: run a lap of the court}
    - {scene: go to basketball camp, event: basketball game, first: shoot baskets, second: practice rebounding, third: watch game videos, repeat_a: try a half-court shot, repeat_b: take a water break}
  panel:
    - {scene: cheer for a basketball team, rectangle: basketball picture, triangle: basketball pennant, circle: basketball sign, border: ribbon, cover: orange felt, unit: inches}
    - {scene: decorate the gym for a basketball game, rectangle: basketball banner, triangle: team flag, circle: center court logo, border: tape, cover: paint, unit: feet}
  ground:
    - {rectangle: dribbling practice court, circle: dribbling zone, border: tape, cover: rubber flooring, upright: court light pole, line: cable, unit: feet}
    - {rectangle: outdoor basketball court, circle: basketball fan zone, border: fencing, cover: pavement, upright: basketball arena flagpole, line: rope, unit: meters}
  solid:
    - {box: basketball prize box, cylinder: courtside water jug, cone: basketball drill marker, sphere: toy basketball, filling: confetti, unit: inches}
    - {scene: cheer for a basketball team, box: courtside snack box, cylinder: game-day popcorn tub, cone: basketball megaphone, sphere: foam basketball, filling: popcorn, unit: inches}
  tank:
    - {tank: basketball team ice bath, liquid: cold water, unit: gallons}
  signed:
    - {cold_place: outside a basketball arena, degrees: degrees Fahrenheit, mover: basketball arena elevator, zero: street level, unit: feet}
  growth:
    - {thing: member, where: in a basketball fan club, period: years}
    - {thing: comment, where: on a slam dunk video, period: hours}
  scores:
    - {score: score, thing: point, occasion: basketball game, attempt: free throw, succeed: make}
    - {score: make, thing: basket, occasion: practice, attempt: jump shot, succeed: sink}
  turn:
    - {scene: film basketball games, turner: courtside camera, disk: basketball team logo, piece: section}
  extremes:
    - {speck: thread from a basketball net/threads from a basketball net, mass: 0.002 to 0.05, source: a basketball website, make: get, thing: visit, period: years, count: 2000000 to 900000000}
