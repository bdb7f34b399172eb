words: [sport, hoop, NBA, WNBA, slam dunk, dunk, free throw, layup, rebound, jump shot, March Madness, gym]
scene: play on a basketball team
roles:
  things:
    - {scene: help at a basketball camp, thing: basketball, gain: collect, lose: hand out, here: on the court, there: in the gym closet, kind_a: orange, kind_b: blue, kind_c: red, holder: cart}
    - {scene: collect basketball cards, thing: basketball card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: gold, kind_b: silver, kind_c: bronze, holder: envelope}
    - {scene: help the basketball coach, thing: jersey, gain: unpack, lose: hand out, here: in the locker room, there: on the team bus, kind_a: red, kind_b: white, kind_c: black, holder: box}
  stock:
    - {owner: a sporting goods factory, thing: basketball, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a basketball arena, thing: team poster, gain: print, lose: sell, holder: box, period: months}
  crowd:
    - {person: player, event: a basketball camp, group: practice group, carrier: bench, leader: coach, favorite: kind of shot, choice_a: layups, choice_b: free throws, choice_c: jump shots, snack: pizza}
    - {person: player, event: a basketball tournament, group: warm-up group, carrier: van, leader: basketball coach, favorite: position, choice_a: guard, choice_b: forward, choice_c: center, snack: large sandwich}
  shop:
    - {shop: the basketball shop, treat: basketball sticker, other_treat: basketball key chain, item: mini basketball, other_item: basketball net, gear: pair of basketball shoes, other_gear: basketball jersey, asset: basketball hoop, loose: trail mix, other_loose: granola}
    - {scene: love basketball, shop: the arena shop, treat: basketball card, other_treat: team button, item: mini basketball, other_item: basketball poster, gear: basketball jersey, other_gear: signed basketball, asset: basketball hoop, loose: caramel corn, other_loose: taffy}
  tickets:
    - {event: a basketball game, dear: adult ticket, cheap: student ticket}
    - {event: a slam dunk contest, dear: reserved ticket, cheap: bleacher ticket}
  rental:
    - {thing: basketball court, provider: community center, period: hours}
    - {thing: portable basketball hoop, provider: sports shop, period: days}
  work:
    - {scene: help at a basketball camp, make: pump up, thing: basketball, period: hours, job: referee basketball games, chore: clean the basketball gym}
    - {scene: help at a basketball arena, make: fold, thing: towel, period: hours, job: keep score at basketball games, chore: sweep a basketball arena}
  liquid:
    - {scene: help the basketball coach, stuff: water, other: lemonade, use_a: at practice, use_b: at a game, holder: jug, product: player}
    - {scene: help fix up a basketball court, stuff: blue paint, other: white paint, use_a: for the free throw lanes, use_b: for the center circle, holder: can, product: bench}
  bulk:
    - {scene: pack snacks for a basketball team, stuff: trail mix, other: dried fruit, use_a: for a home game, use_b: for an away game, holder: bag, product: player}
    - {scene: make prizes for a basketball league, stuff: clay, other: plaster, use_a: for a trophy, use_b: for medals, holder: tub, product: trophy}
  cord:
    - {scene: help at a basketball gym, stuff: tape, other: rope, use_a: to mark the court, use_b: to hang team posters, holder: roll, product: poster}
    - {scene: help run a basketball tournament, stuff: ribbon, other: string, use_a: for medals, use_b: for team banners, holder: spool, product: trophy}
  recipe:
    - {scene: make drinks for a basketball team, mix: punch, first: orange juice, second: lemonade, third: sparkling water}
    - {scene: make snacks for a basketball team, mix: snack mix, first: cereal, second: popcorn, third: dried fruit}
  blend:
    - {scene: mix drinks for a basketball team, mix: fruit punch, part: juice, unit: liters}
  project:
    - {scene: help fix up a park, whole: basketball court, finish: paint, part_a: blue, part_b: orange, part_c: gray}
    - {whole: basketball banner, finish: sew, part_a: purple, part_b: gold, part_c: white}
  route:
    - {scene: train for the basketball season, go: jog, path: path, start: home, middle: the basketball court, end: the arena, unit: kilometers}
    - {scene: get in shape for basketball, go: run, path: trail, start: the school, middle: the park, end: the basketball court, unit: miles}
  trip:
    - {traveler: basketball team bus, go: travel, start: Oakdale, end: an arena in Riverton, unit: miles, period: hours}
    - {traveler: bus full of basketball fans/buses full of basketball fans, go: travel, start: Lakeview, end: a tournament in Fairmont, unit: miles, period: hours}
  activity:
    - {event: basketball practice, first: dribble, second: shoot free throws, third: practice layups, repeat_a: shoot a free throw, repeat_b: run a lap}
    - {scene: go to basketball camp, event: basketball game, first: shoot baskets, second: run passing drills, third: watch game videos, repeat_a: try a half-court shot, repeat_b: take a water break}
  panel:
    - {scene: cheer for a basketball team, rectangle: basketball sign, triangle: basketball pennant, circle: basketball logo, border: ribbon, cover: orange felt, unit: inches}
    - {scene: decorate the gym for a basketball game, rectangle: basketball banner, triangle: team flag, circle: team logo, border: trim, cover: paint, unit: feet}
  ground:
    - {rectangle: basketball practice area, section: section, circle: dribbling area, border: tape, cover: rubber flooring, upright: light pole by the court/light poles by the court, line: cable, unit: feet}
    - {scene: help at a basketball arena, rectangle: basketball locker room, section: section, circle: shooting practice area, border: trim, cover: rubber flooring, upright: arena flagpole, line: rope, unit: feet}
  solid:
    - {scene: collect basketball souvenirs, box: basketball card box, block: block, cylinder: basketball cookie jar, cone: megaphone, sphere: foam basketball, filling: packing foam, unit: inches}
    - {scene: pack prizes for a basketball camp, box: basketball display case, block: block, cylinder: team water jug, cone: court marker, sphere: mini basketball, filling: confetti, unit: inches}
  tank:
    - {scene: help a basketball team's trainer, tank: ice bath for basketball players/ice baths for basketball players, liquid: water, unit: gallons}
  signed:
    - {scene: love basketball, cold_place: at an outdoor basketball court in winter, degrees: degrees Fahrenheit, mover: TV camera, zero: the scoreboard in a basketball arena, unit: feet}
  growth:
    - {thing: member, where: in a basketball fan club, period: years}
    - {thing: comment, where: on a video of a slam dunk, period: hours}
  scores:
    - {score: score, thing: point, occasion: game, attempt: free throw, succeed: make}
    - {score: make, thing: basket, occasion: practice, attempt: jump shot, succeed: sink}
  turn:
    - {scene: film basketball games, turner: courtside camera, disk: basketball logo, piece: section}
  extremes:
    - {scene: love basketball, speck: fiber from a basketball net/fibers from basketball nets, mass: 0.0002 to 0.005, source: a basketball website, make: get, thing: visit, period: years, count: 2000000 to 900000000}
