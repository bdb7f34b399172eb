words: [theme park, roller coaster, rollercoaster, Ferris wheel, carousel, merry-go-round, bumper car, ride, carnival, fair, county fair, funfair, Disneyland, circus]
scene: visit an amusement park
roles:
  things:
    - {scene: love carnival rides, thing: ride ticket, gain: buy, lose: use, here: in a backpack, there: in a locker, kind_a: red, kind_b: blue, kind_c: yellow, holder: envelope}
    - {scene: run a game at an amusement park, thing: prize, gain: unpack, lose: give away, here: on the shelf, there: under the counter, kind_a: small, kind_b: medium, kind_c: large, holder: box}
    - {scene: sell balloons at an amusement park, thing: balloon, gain: blow up, lose: sell, here: by the carousel, there: by the Ferris wheel, kind_a: red, kind_b: purple, kind_c: gold, holder: bunch}
  stock:
    - {owner: an amusement park, thing: stuffed animal, gain: order, lose: give away, holder: crate, period: months}
    - {owner: a theme park, thing: park map, gain: print, lose: hand out, holder: box, period: days}
  crowd:
    - {scene: go on a class trip to an amusement park, person: student, event: a theme park, group: group, carrier: roller coaster car, leader: teacher, favorite: ride, choice_a: the roller coaster, choice_b: the Ferris wheel, choice_c: the bumper cars, snack: funnel cake}
    - {scene: go on a class trip to a carnival, person: student, event: a carnival, group: group, carrier: Ferris wheel cabin, leader: teacher, favorite: ride, choice_a: the carousel, choice_b: the log ride, choice_c: the giant swings, snack: giant pretzel}
  shop:
    - {scene: love amusement parks, shop: the amusement park, treat: ride ticket, other_treat: postcard, item: ride photo, other_item: souvenir cup, gear: park sweatshirt, other_gear: giant teddy bear, asset: roller coaster simulator, loose: fudge, other_loose: taffy}
    - {scene: run a booth at a carnival, shop: the carnival supply store, treat: toy whistle, other_treat: balloon, item: roll of tickets, other_item: clown wig, gear: prize wheel, other_gear: ring toss game, asset: cotton candy machine, loose: caramel corn, other_loose: taffy}
  tickets:
    - {event: a circus show, dear: adult ticket, cheap: child ticket}
    - {event: a carnival, dear: all-day ticket, cheap: evening ticket}
  rental:
    - {scene: spend a vacation at a theme park, thing: theme park locker, provider: resort, period: days}
    - {scene: help run a carnival, thing: cotton candy machine, provider: party store, period: days}
  work:
    - {scene: work at an amusement park, make: scan, thing: ticket, period: minutes, job: run the Ferris wheel, chore: polish all the carousel horses}
    - {scene: work at an amusement park, make: clean, thing: bumper car, period: hours, job: sell cotton candy, chore: wash all the roller coaster cars}
  liquid:
    - {scene: paint rides at an amusement park, stuff: red paint, other: gold paint, use_a: for the carousel, use_b: for the Ferris wheel, holder: can, product: bumper car}
    - {scene: sell drinks at a carnival, stuff: lemonade, other: iced tea, use_a: for slushies, use_b: for ice pops, holder: jug, product: pitcher}
  bulk:
    - {scene: sell treats at an amusement park, stuff: sugar, other: flour, use_a: for cotton candy, use_b: for funnel cakes, holder: bag, product: batch of cotton candy}
    - {scene: sell treats at a carnival, stuff: caramel, other: chocolate, use_a: for caramel apples, use_b: for caramel corn, holder: tub, product: tray of caramel apples}
  cord:
    - {scene: set up games at a carnival, stuff: string, other: rope, use_a: to hang prizes, use_b: to tie balloons, holder: roll, product: balloon}
    - {scene: decorate an amusement park, stuff: ribbon, other: string, use_a: for the carousel, use_b: for the prize booth, holder: spool, product: carousel horse}
  recipe:
    - {scene: sell treats at an amusement park, mix: carnival snack mix, first: popcorn, second: caramel corn, third: cereal}
    - {scene: sell drinks at a carnival, mix: punch, first: lemonade, second: cherry juice, third: ginger ale}
  blend:
    - {scene: sell drinks at an amusement park, mix: fruit punch, part: juice, unit: gallons}
  project:
    - {whole: model roller coaster, finish: build, part_a: red, part_b: yellow, part_c: blue}
    - {scene: work at an amusement park, whole: ticket booth, finish: paint, part_a: gold, part_b: white, part_c: pink}
  route:
    - {scene: work at a huge amusement park, go: walk, path: path, start: the Ferris wheel, middle: the carousel, end: the roller coaster, unit: kilometers}
    - {scene: help set up a county fair, go: bike, path: road, start: home, middle: the ticket office, end: the fairground, unit: miles}
  trip:
    - {traveler: circus truck, go: travel, start: Oakdale, end: the state fair, unit: kilometers, period: hours}
    - {traveler: carnival truck, go: travel, start: the county fair, end: the state fair, unit: miles, period: hours}
  activity:
    - {scene: spend a week at an amusement park, event: magic show, first: ride roller coasters, second: play carnival games, third: wait in line for rides, repeat_a: take a photo of the rides, repeat_b: check the wait times}
    - {scene: work at an amusement park, event: parade at the park, first: sell ride tickets, second: run the carousel, third: clean the bumper cars, repeat_a: start the carousel, repeat_b: check the Ferris wheel}
  panel:
    - {scene: help run a carnival, rectangle: carnival sign, triangle: carnival flag, circle: prize wheel, border: gold trim, cover: shiny paper, unit: inches}
    - {scene: decorate an amusement park, rectangle: carnival banner, triangle: carnival flag, circle: circus sign, border: gold trim, cover: paint, unit: feet}
  ground:
    - {scene: help set up a carnival, rectangle: carnival stage, section: section, circle: carousel platform, border: railing, cover: rubber flooring, upright: circus tent pole, line: rope, unit: feet}
    - {scene: work at an amusement park, rectangle: ride platform, section: section, circle: circus ring, border: railing, cover: flooring, upright: carnival flagpole, line: cable, unit: feet}
  solid:
    - {scene: sell popcorn at a carnival, box: carnival popcorn box, block: block, cylinder: cotton candy tub, cone: clown hat, sphere: juggling ball, filling: popcorn, unit: inches}
    - {scene: pack prizes at a carnival, box: carnival prize box, block: block, cylinder: circus drum, cone: clown hat, sphere: juggling ball, filling: confetti, unit: inches}
  tank:
    - {scene: help run a carnival, tank: dunk tank, liquid: water, unit: gallons}
  signed:
    - {scene: love carnivals and roller coasters, cold_place: at a winter carnival, degrees: degrees Fahrenheit, mover: roller coaster car, zero: the loading platform, unit: feet}
  growth:
    - {thing: member, where: in a roller coaster fan club, period: years}
  scores:
    - {scene: play games at an amusement park, score: win, thing: ticket, occasion: game, attempt: ring toss game, succeed: win}
  turn:
    - {turner: Ferris wheel, disk: prize wheel, piece: section}
    - {turner: carousel, disk: funnel cake, piece: slice}
  extremes:
    - {scene: love amusement parks and cotton candy, speck: grain of sugar in cotton candy/grains of sugar in cotton candy, mass: 0.0001 to 0.0009, source: a large theme park, make: welcome, thing: visitor, period: years, count: 2000000 to 20000000}
