words: [theme park, roller coaster, rollercoaster, Ferris wheel, carousel, merry-go-round, bumper car, ride, carnival, fair, county fair, funfair, Disneyland, circus]
scene: visit an amusement park
roles:
  things:
    - {scene: work at an amusement park, thing: ride ticket, gain: print, lose: sell, here: on the counter, there: in the drawer, kind_a: red, kind_b: blue, kind_c: yellow, holder: envelope}
    - {scene: run a game at an amusement park, thing: prize, gain: unpack, lose: give away, here: on the shelf, there: under the counter, kind_a: small, kind_b: large, kind_c: jumbo, holder: box}
    - {scene: take photos of roller coaster riders, thing: ride photo, gain: print, lose: sell, here: on the counter, there: on the wall, kind_a: small, kind_b: large, kind_c: jumbo, holder: folder}
  stock:
    - {owner: an amusement park, thing: game prize, gain: order, lose: give away, holder: crate, period: months}
    - {owner: a theme park, thing: ride map, gain: print, lose: hand out, holder: box, period: days}
  crowd:
    - {scene: go on a class trip to a theme park, person: student, event: a theme park, group: group, carrier: roller coaster car, leader: teacher, favorite: ride, choice_a: the roller coaster, choice_b: the Ferris wheel, choice_c: the bumper cars, snack: funnel cake}
    - {scene: go on a class trip to an amusement park, person: student, event: an amusement park, group: group, carrier: Ferris wheel cabin, leader: teacher, favorite: ride, choice_a: the carousel, choice_b: the log ride, choice_c: the giant swings, snack: giant pretzel}
  shop:
    - {scene: visit an amusement park, shop: the amusement park, treat: ride ticket, other_treat: game token, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: roller coaster kit, asset: roller coaster simulator, loose: carnival fudge, other_loose: caramel corn}
    - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, other_treat: balloon, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game, asset: cotton candy machine, loose: cotton candy sugar, other_loose: funnel cake mix}
  tickets:
    - {event: a theme park's stunt show, dear: adult ticket, cheap: child ticket}
    - {event: a carnival, dear: all-day ride ticket, cheap: evening ride ticket}
  rental:
    - {scene: spend a vacation at a theme park, thing: theme park locker, provider: resort, period: days}
    - {scene: run games at an amusement park, thing: ring toss booth, provider: carnival company, period: days}
  work:
    - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel, chore: polish all the horses on a carousel}
    - {scene: work at an amusement park, make: clean, thing: bumper car, period: hours, job: run a roller coaster, chore: wash all the cars of a roller coaster}
  liquid:
    - {scene: paint rides at an amusement park, stuff: red paint, other: gold paint, use_a: for the carousel, use_b: for the Ferris wheel, holder: can, product: carousel horse}
    - {scene: oil the rides at an amusement park, stuff: machine oil, other: cleaner, use_a: for the roller coaster, use_b: for the Ferris wheel, holder: can, product: ride}
  bulk:
    - {scene: make cotton candy at an amusement park, stuff: cotton candy sugar, other: popcorn, use_a: for the stand by the carousel, use_b: for the stand by the gate, holder: bag, product: batch}
    - {scene: make funnel cakes at an amusement park, stuff: funnel cake mix, other: powdered sugar, use_a: for the lunch crowd, use_b: for the evening crowd, holder: bag, product: batch}
  cord:
    - {scene: build model roller coasters, stuff: plastic track, other: wire, use_a: for the loops, use_b: for the hills, holder: roll, product: curve}
    - {scene: decorate a carousel with streamers, stuff: red ribbon, other: gold ribbon, use_a: for the horses, use_b: for the poles, holder: spool, product: carousel horse}
  recipe:
    - {scene: make funnel cakes at an amusement park, mix: funnel cake batter, first: flour, second: milk, third: water}
    - {scene: sell snow cones at an amusement park, mix: snow cone syrup, first: sugar, second: water, third: cherry juice}
  blend:
    - {scene: sell snow cones at an amusement park, mix: snow cone syrup, part: sugar, unit: quarts}
  project:
    - {scene: make models of amusement park rides, whole: model roller coaster, finish: build, part_a: red, part_b: yellow, part_c: blue}
    - {scene: work at an amusement park, whole: carousel, finish: paint, part_a: gold, part_b: white, part_c: pink}
  route:
    - {scene: ride the monorail at a theme park, go: travel, path: monorail track, start: the front gate, middle: the Ferris wheel, end: the roller coaster, unit: kilometers}
    - {scene: drive the train ride at an amusement park, go: travel, path: track, start: the park entrance, middle: the carousel, end: the log ride, unit: miles}
  trip:
    - {traveler: theme park bus, go: travel, start: Oakdale, end: the theme park, unit: miles, period: hours}
    - {traveler: carnival truck, go: travel, start: the county fair, end: the state fair, unit: miles, period: hours}
  activity:
    - {scene: visit an amusement park often, event: stunt show at the park, first: ride roller coasters, second: play carnival games, third: wait in line for rides, repeat_a: take a photo of the rides, repeat_b: check the wait times}
    - {scene: work at an amusement park, event: parade at the park, first: sell ride tickets, second: run the carousel, third: clean the bumper cars, repeat_a: start the carousel, repeat_b: check the Ferris wheel}
  panel:
    - {scene: make games for an amusement park, rectangle: ring toss board, triangle: beanbag target, circle: prize wheel, border: gold trim, cover: shiny paper, unit: inches}
    - {scene: help build amusement park rides, rectangle: ride platform, triangle: Ferris wheel brace, circle: carousel floor, border: steel trim, cover: sheet metal, unit: feet}
  ground:
    - {scene: help plan an amusement park, rectangle: bumper car arena, section: loading zone, circle: carousel platform, border: railing, cover: rubber flooring, upright: swing ride tower, line: cable, unit: feet}
    - {scene: help build amusement park rides, rectangle: roller coaster station, section: waiting area, circle: teacup ride platform, border: railing, cover: steel flooring, upright: roller coaster support, line: cable, unit: feet}
  solid:
    - {scene: run a snack stand at an amusement park, box: popcorn box, block: souvenir box, cylinder: cotton candy tub, cone: cup for shaved ice, sphere: caramel apple, filling: popcorn, unit: centimeters}
    - {scene: set up games at an amusement park, box: tub for a fishing game, block: mystery prize box, cylinder: ball toss bucket, cone: ring toss target, sphere: beach ball prize, filling: water, unit: inches}
  tank:
    - {scene: work at an amusement park, tank: carnival dunk tank, liquid: water, unit: gallons}
    - {scene: work at an amusement park, tank: log ride tank, liquid: water, unit: gallons}
  signed:
    - {scene: work at a theme park, cold_place: inside a theme park's ice cave ride, degrees: degrees Fahrenheit, mover: roller coaster car, zero: the loading platform, unit: feet}
  growth:
    - {thing: member, where: in a roller coaster fan club, period: years}
  scores:
    - {scene: play games at an amusement park, score: win, thing: prize ticket, occasion: game, attempt: ring toss, succeed: make}
  turn:
    - {scene: work at an amusement park, turner: Ferris wheel, disk: prize wheel, piece: section}
    - {scene: run the carousel at an amusement park, turner: carousel, disk: carousel roof, piece: panel}
  extremes:
    - {scene: write a report on theme parks, speck: piece of theme park confetti, mass: 0.002 to 0.05, source: a large theme park, make: welcome, thing: visitor, period: years, count: 2000000 to 20000000}
