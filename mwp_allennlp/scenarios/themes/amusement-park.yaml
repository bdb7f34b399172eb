words: [theme park, roller coaster, rollercoaster, Ferris wheel, carousel, merry-go-round, bumper car, ride, carnival, fair, county fair, funfair, Disneyland, circus]
scene: visit an amusement park
roles:
  things:
    - {scene: work at an amusement park, thing: ride ticket, gain: print, lose: sell, here: on the counter, there: in the drawer, kind_a: red, kind_b: blue, kind_c: yellow, holder: envelope}
    - {scene: run the ring toss at an amusement park, thing: prize, gain: unpack, lose: give away, here: on the shelf, there: under the counter, kind_a: small, kind_b: large, kind_c: medium, holder: box}
    - {scene: work at a theme park, thing: ride wristband, gain: unpack, lose: hand out, here: at the front gate, there: at the ticket booth, kind_a: red, kind_b: green, kind_c: purple, holder: bag}
  stock:
    - {owner: an amusement park, thing: game prize, gain: receive, lose: give away, holder: crate, period: months}
    - {owner: a theme park, thing: ride map, gain: print, lose: hand out, holder: box, period: days}
  crowd:
    - {scene: go on a class trip to a theme park, person: student, event: a theme park, group: ride group, carrier: roller coaster car, leader: teacher, favorite: ride, choice_a: the roller coaster, choice_b: the Ferris wheel, choice_c: the bumper cars, snack: funnel cake}
    - {scene: go on a class trip to an amusement park, person: student, event: an amusement park, group: ride group, carrier: Ferris wheel cabin, leader: teacher, favorite: ride, choice_a: the carousel, choice_b: the log ride, choice_c: the giant swings, snack: giant pretzel}
  shop:
    - {scene: visit an amusement park every summer, shop: the amusement park, treat: carousel ticket, other_treat: ring toss ticket, item: roller coaster photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster, asset: model carousel, loose: fudge, other_loose: caramel corn}
    - {scene: run booths at an amusement park, shop: the carnival supply store, treat: ring toss prize, other_treat: dart game balloon, item: prize teddy bear, other_item: roll of ride tickets, gear: prize wheel, other_gear: ring toss game, asset: cotton candy machine, loose: cotton candy sugar, other_loose: funnel cake mix}
  tickets:
    - {event: a theme park's stunt show, dear: adult ticket, cheap: child ticket}
    - {event: a carnival, dear: all-day ride ticket, cheap: evening ride ticket}
  rental:
    - {scene: plan a school carnival, thing: cotton candy machine, provider: carnival company, period: hours}
    - {scene: run games at an amusement park, thing: ring toss booth, provider: carnival company, period: days}
  work:
    - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel, chore: polish all the carousel horses}
    - {scene: work at an amusement park, make: clean, thing: bumper car, period: hours, job: run a roller coaster, chore: wash all the roller coaster cars}
  liquid:
    - {scene: paint rides at an amusement park, stuff: red paint, other: gold paint, use_a: for the carousel, use_b: for the Ferris wheel, holder: can, product: carousel horse}
    - {scene: oil the rides at an amusement park, stuff: machine oil, other: cleaner, use_a: for the roller coaster, use_b: for the Ferris wheel, holder: can, product: ride}
  bulk:
    - {scene: make cotton candy at an amusement park, stuff: sugar, other: popcorn, use_a: for pink cotton candy, use_b: for blue cotton candy, holder: bag, product: batch}
    - {scene: make funnel cakes at an amusement park, stuff: flour, other: powdered sugar, use_a: for the lunch crowd, use_b: for the evening crowd, holder: bag, product: batch}
  cord:
    - {scene: build model roller coasters, stuff: plastic track, other: wire, use_a: for the loops, use_b: for the hills, holder: roll, product: curve}
    - {scene: decorate a carousel, stuff: red ribbon, other: gold ribbon, use_a: for the horses, use_b: for the poles, holder: spool, product: carousel horse}
  recipe:
    - {scene: make funnel cakes at an amusement park, mix: batter, first: flour, second: milk, third: water}
    - {scene: sell snow cones at an amusement park, mix: syrup, first: sugar, second: water, third: cherry juice}
  blend:
    - {scene: sell snow cones at an amusement park, mix: syrup, part: sugar, unit: quarts}
  project:
    - {scene: make models of amusement park rides, whole: model roller coaster, finish: build, part_a: red, part_b: yellow, part_c: blue}
    - {scene: work at an amusement park, whole: carousel, finish: paint, part_a: gold, part_b: white, part_c: pink}
  route:
    - {scene: ride the monorail at a huge theme park, go: travel, path: monorail track, start: the hotel, middle: the Ferris wheel, end: the roller coaster, unit: kilometers}
  trip:
    - {traveler: carnival truck, go: travel, start: the county fair, end: the state fair, unit: miles, period: hours}
  activity:
    - {scene: take a trip to a theme park, event: stunt show, first: go on rides, second: play carnival games, third: watch shows, repeat_a: take a photo of the rides, repeat_b: check the wait times}
    - {scene: work at an amusement park, event: parade, first: sell ride tickets, second: run the carousel, third: clean the bumper cars, repeat_a: start the carousel, repeat_b: check the Ferris wheel}
  panel:
    - {scene: run games at an amusement park, rectangle: prize sign, triangle: carnival flag, circle: prize wheel, border: gold trim, cover: shiny paper, unit: inches}
    - {scene: help build amusement park rides, rectangle: ride platform, triangle: ride platform, circle: carousel floor, border: steel trim, cover: rubber matting, unit: feet}
  ground:
    - {scene: help plan an amusement park, rectangle: bumper car arena, section: loading zone, circle: carousel platform, border: railing, cover: rubber flooring, upright: swing ride tower, line: cable, unit: feet}
    - {scene: help build amusement park rides, rectangle: roller coaster station, section: waiting area, circle: teacup ride platform, border: railing, cover: steel flooring, upright: roller coaster support, line: cable, unit: feet}
  solid:
    - {scene: run a snack stand at an amusement park, box: popcorn box, block: souvenir box, cylinder: drink cup, cone: paper cup, sphere: caramel apple, filling: popcorn, unit: centimeters}
    - {scene: set up games at an amusement park, box: prize bin, block: prize box, cylinder: ball toss bucket, cone: ring toss target, sphere: beach ball, filling: confetti, unit: inches}
  tank:
    - {scene: work at an amusement park, tank: carnival dunk tank, liquid: water, unit: gallons}
  signed:
    - {scene: work at a theme park, cold_place: at a winter carnival, degrees: degrees Fahrenheit, mover: roller coaster car, zero: the loading platform, unit: feet}
  growth:
    - {thing: member, where: in a roller coaster fan club, period: years}
  scores:
    - {scene: play games at an amusement park, score: win, thing: prize ticket, occasion: game, attempt: ring toss, succeed: make}
  turn:
    - {scene: work at an amusement park, turner: Ferris wheel, disk: prize wheel, piece: section}
    - {scene: work at a carnival, turner: carousel, disk: carousel roof, piece: panel}
  extremes:
    - {scene: clean up after a carnival, speck: piece of carnival confetti, mass: 0.002 to 0.05, source: a large theme park, make: welcome, thing: visitor, period: years, count: 2000000 to 20000000}
