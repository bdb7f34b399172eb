words: [theme park, roller coaster, rollercoaster, Ferris wheel, carousel, merry-go-round, bumper car, ride, carnival, fair, county fair, funfair, Disneyland, circus]
scene: visit an amusement park
roles:
  things:
    - {thing: ride ticket, gain: buy, lose: use, here: in a backpack, there: in a locker, kind_a: red, kind_b: blue, kind_c: yellow, holder: envelope}
    - {scene: run a game at an amusement park, thing: carnival prize, gain: unpack, lose: give away, here: on the shelf, there: under the counter, kind_a: small, kind_b: medium, kind_c: large, holder: box}
    - {scene: sell balloons at an amusement park, thing: balloon, gain: blow up, lose: sell, here: by the carousel, there: by the Ferris wheel, kind_a: red, kind_b: purple, kind_c: gold, holder: bunch}
  stock:
    - {owner: an amusement park, thing: stuffed animal, gain: order, lose: give away, holder: crate, period: months}
    - {owner: a theme park, thing: park map, gain: print, lose: hand out, holder: box, period: days}
  crowd:
    - {person: student, event: an amusement park party, group: group, carrier: roller coaster car, leader: teacher, favorite: ride, choice_a: the roller coaster, choice_b: the Ferris wheel, choice_c: the bumper cars, snack: funnel cake}
    - {scene: go to a carnival, person: rider, event: a carnival night, group: group, carrier: Ferris wheel cabin, leader: group leader, favorite: ride, choice_a: the carousel, choice_b: the log ride, choice_c: the giant swings, snack: giant pretzel}
  shop:
    - {shop: the amusement park, treat: ride ticket, other_treat: snow cone, item: roller coaster photo, other_item: funnel cake, gear: season pass, other_gear: giant teddy bear, asset: mini carousel, loose: fudge, other_loose: taffy}
    - {scene: go to a carnival, shop: the carnival, treat: game token, other_treat: balloon, item: ride wristband, other_item: carnival hat, gear: model Ferris wheel, other_gear: roller coaster kit, asset: cotton candy machine, loose: kettle corn, other_loose: carnival candy}
  tickets:
    - {event: an amusement park show, dear: adult ticket, cheap: child ticket}
    - {event: a carnival, dear: all-day ticket, cheap: evening ticket}
  rental:
    - {thing: wagon, provider: theme park, period: hours}
    - {scene: help run a carnival, thing: cotton candy machine, provider: party store, period: days}
  work:
    - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel, chore: polish all the carousel horses}
    - {scene: work at an amusement park, make: clean, thing: bumper car, period: hours, job: sell cotton candy, chore: wash all the roller coaster cars}
  liquid:
    - {scene: paint rides at an amusement park, stuff: red paint, other: gold paint, use_a: for the carousel, use_b: for the bumper cars, holder: can, product: carousel horse}
    - {scene: sell snow cones at a carnival, stuff: cherry syrup, other: grape syrup, use_a: for snow cones, use_b: for slushies, holder: jug, product: tray of snow cones}
  bulk:
    - {scene: sell treats at an amusement park, stuff: sugar, other: flour, use_a: for cotton candy, use_b: for funnel cakes, holder: bag, product: batch of cotton candy}
    - {scene: sell treats at a carnival, stuff: caramel, other: chocolate, use_a: for caramel apples, use_b: for carnival popcorn, holder: tub, product: tray of caramel apples}
  cord:
    - {scene: work at an amusement park, stuff: rope, other: chain, use_a: for the roller coaster line, use_b: for the carousel line, holder: coil, product: ride gate}
    - {scene: decorate an amusement park, stuff: ribbon, other: string, use_a: for the carousel, use_b: for the prize booth, holder: spool, product: carousel horse}
  recipe:
    - {scene: sell treats at an amusement park, mix: funnel cake batter, first: flour, second: milk, third: water}
    - {scene: sell drinks at a carnival, mix: carnival punch, first: lemonade, second: cherry juice, third: ginger ale}
  blend:
    - {scene: sell drinks at an amusement park, mix: carnival punch, part: juice, unit: gallons}
  project:
    - {whole: model roller coaster, finish: build, part_a: red, part_b: yellow, part_c: blue}
    - {scene: work at an amusement park, whole: carousel roof, finish: paint, part_a: gold, part_b: white, part_c: pink}
  route:
    - {scene: work at a huge amusement park, go: walk, path: winding path, start: the Ferris wheel, middle: the carousel, end: the roller coaster, unit: kilometers}
    - {scene: ride the monorail at a theme park, go: ride, path: monorail track, start: the park hotel, middle: the main gate, end: the roller coaster, unit: miles}
  trip:
    - {traveler: roller coaster car, go: race, start: the first hill, end: the big loop, unit: feet, period: seconds}
    - {traveler: carnival truck, go: travel, start: the county fair, end: the state fair, unit: miles, period: hours}
  activity:
    - {event: theme park show, first: ride roller coasters, second: play carnival games, third: drive bumper cars, repeat_a: hear the roller coaster go by, repeat_b: hear the carousel start}
    - {scene: work at an amusement park, event: carnival parade, first: sell ride tickets, second: run the carousel, third: clean the bumper cars, repeat_a: start the carousel, repeat_b: check the Ferris wheel}
  panel:
    - {scene: help run a carnival, rectangle: carnival picture, triangle: carnival flag, circle: prize wheel, border: gold trim, cover: glitter, unit: inches}
    - {scene: decorate an amusement park, rectangle: roller coaster sign, triangle: carnival banner, circle: carousel sign, border: rope lighting, cover: paint, unit: feet}
  ground:
    - {rectangle: carnival booth floor, circle: carousel platform, border: railing, cover: metal, upright: carnival tent pole, line: rope, unit: feet}
    - {rectangle: carnival stage, circle: teacup ride floor, border: fencing, cover: wood, upright: carnival ride tower, line: cable, unit: meters}
  solid:
    - {box: carnival popcorn box, cylinder: cotton candy tub, cone: carnival clown hat, sphere: carnival prize ball, filling: popcorn, unit: inches}
    - {box: carnival supply crate, cylinder: dunk tank, cone: carnival tent top, sphere: giant carnival balloon, filling: foam, unit: feet}
  tank:
    - {tank: carnival dunk tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: at an amusement park in winter, degrees: degrees Fahrenheit, mover: roller coaster car, zero: the loading platform, unit: feet}
  growth:
    - {thing: member, where: in a roller coaster fan club, period: years}
  scores:
    - {scene: play games at an amusement park, score: win, thing: prize ticket, occasion: carnival game, attempt: ring toss game, succeed: win}
  turn:
    - {turner: Ferris wheel, disk: prize wheel, piece: section}
    - {turner: carousel, disk: funnel cake, piece: slice}
  extremes:
    - {speck: grain of cotton candy sugar, mass: 0.0001 to 0.0009, source: a large theme park, make: welcome, thing: visitor, period: years, count: 2000000 to 20000000}
