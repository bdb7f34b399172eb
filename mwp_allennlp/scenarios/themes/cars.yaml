words: [racing, race car, racecar, NASCAR, go-kart, truck, monster truck, vehicle, automobile, driving, road trip, car wash, mechanic, racetrack, toy car, Hot Wheels]
scene: love cars
roles:
  things:
    - {scene: collect toy cars, thing: toy car, gain: get, lose: give away, here: on the racetrack, there: on the shelf, kind_a: red, kind_b: blue, kind_c: silver, holder: case}
    - {scene: help a race car team, thing: tire, gain: unload, lose: use, here: in the garage, there: by the racetrack, kind_a: soft, kind_b: medium, kind_c: hard, holder: rack}
    - {scene: build model cars, thing: model car, gain: build, lose: sell, here: on the workbench, there: in the display case, kind_a: black, kind_b: yellow, kind_c: green, holder: box}
  stock:
    - {owner: a toy factory, thing: toy car, gain: make, lose: ship, holder: box, period: days}
    - {owner: a car parts factory, thing: headlight, gain: make, lose: ship, holder: crate, period: weeks}
  crowd:
    - {scene: race go-karts, person: driver, event: a go-kart race, group: team, carrier: van, leader: racing coach, favorite: car color, choice_a: red, choice_b: black, choice_c: silver, snack: pizza}
    - {person: racing fan, event: a car show, group: tour group, carrier: shuttle, leader: car club leader, favorite: kind of car, choice_a: race cars, choice_b: electric cars, choice_c: classic cars, snack: large sandwich}
  shop:
    - {shop: the racetrack shop, treat: toy car, other_treat: racing sticker, item: model car, other_item: checkered flag, gear: racing helmet, other_gear: remote-control car, asset: go-kart, loose: race-day caramel corn, other_loose: trail mix}
    - {scene: help fix up an old car, shop: the car parts store, treat: air freshener, other_treat: car sponge, item: wiper blade, other_item: bottle of motor oil, gear: car battery, other_gear: tire, asset: set of racing wheels, loose: car wax, other_loose: axle grease}
  tickets:
    - {event: a car race, dear: grandstand ticket, cheap: lawn ticket}
    - {event: a car show, dear: adult ticket, cheap: child ticket}
  rental:
    - {scene: love racing, thing: go-kart, provider: racetrack, period: hours}
    - {scene: help fix up an old car, thing: car jack, provider: garage, period: days}
  work:
    - {scene: help at a car repair shop, make: check, thing: tire, period: hours, job: wash cars, chore: wash all the cars in a parking lot}
    - {scene: help in a model car shop, make: paint, thing: toy car, period: hours, job: fix go-karts, chore: build a go-kart}
  liquid:
    - {scene: help at a car repair shop, stuff: motor oil, other: brake fluid, use_a: for a truck, use_b: for a race car, holder: jug, product: go-kart}
    - {scene: help at a car wash, stuff: car soap, other: wax, use_a: to wash cars, use_b: to wash trucks, holder: bucket, product: car}
  bulk:
    - {scene: design model cars, stuff: clay, other: plaster, use_a: for a model race car, use_b: for a model truck, holder: tub, product: model car}
    - {scene: help at a car wash, stuff: car wax, other: soap powder, use_a: for sports cars, use_b: for trucks, holder: tub, product: car}
  cord:
    - {scene: decorate race cars, stuff: racing tape, other: wire, use_a: for stripes on the hood, use_b: for stripes on the doors, holder: roll, product: go-kart}
    - {scene: help at a car repair shop, stuff: wire, other: rubber hose, use_a: to fix headlights, use_b: to fix a car radio, holder: spool, product: car repair}
  recipe:
    - {scene: help at a car wash, mix: car cleaner, first: water, second: soap, third: vinegar}
    - {scene: paint race cars, mix: race car paint, first: red paint, second: yellow paint, third: white paint}
  blend:
    - {scene: help at a car repair shop, mix: engine coolant, part: antifreeze, unit: quarts}
  project:
    - {whole: race car, finish: paint, part_a: red, part_b: white, part_c: black}
    - {whole: toy racetrack, finish: build, part_a: uphill, part_b: downhill, part_c: flat}
  route:
    - {scene: race go-karts, go: drive, path: racecourse, start: the starting line, middle: the pit stop, end: the finish line, unit: kilometers}
    - {scene: test new cars, go: drive, path: road, start: the car factory, middle: the car wash, end: the racetrack, unit: miles}
  trip:
    - {traveler: car, go: travel, start: the city, end: a racetrack, unit: miles, period: hours}
    - {traveler: race car, go: race, start: the starting line, end: a turn, unit: meters, period: seconds}
  activity:
    - {scene: race go-karts, event: go-kart race, first: drive practice laps, second: fix a go-kart, third: change tires, repeat_a: finish a lap, repeat_b: make a pit stop}
    - {scene: help at a car wash, event: car show, first: wash cars, second: wax a truck, third: clean windshields, repeat_a: rinse a car, repeat_b: refill the soap bucket}
  panel:
    - {rectangle: racing flag, triangle: racing pennant, circle: race car sign, border: black trim, cover: checkered cloth, unit: inches}
    - {scene: help at a racetrack, rectangle: finish line banner, triangle: racetrack flag, circle: pit stop sign, border: tape, cover: paint, unit: feet}
  ground:
    - {rectangle: car show lot, circle: go-kart zone, border: fencing, cover: pavement, upright: racetrack light pole, line: cable, unit: meters}
    - {rectangle: race car garage floor, circle: car show stage, border: yellow tape, cover: rubber tile, upright: racing flagpole, line: rope, unit: feet}
  solid:
    - {scene: help at a car repair shop, box: motor oil tank, cylinder: car wash can, cone: motor oil funnel, sphere: racing trophy globe, filling: oil, unit: inches}
    - {scene: play with toy cars and trucks, box: toy truck trailer, cylinder: toy fuel drum, cone: toy road marker, sphere: racing trophy top, filling: sand, unit: centimeters}
  tank:
    - {tank: car wash tank, liquid: soapy water, unit: gallons}
    - {tank: racetrack fuel tank, liquid: gasoline, unit: liters}
  signed:
    - {cold_place: at an ice racing track, degrees: degrees Fahrenheit, mover: parking garage elevator, zero: street level, unit: feet}
  growth:
    - {thing: electric car, where: in a city, period: years}
  scores:
    - {scene: race go-karts, score: drive, thing: lap, occasion: practice, attempt: go-kart race, succeed: win}
    - {scene: help at a car wash, score: wash, thing: car, occasion: shift, attempt: toy car race, succeed: win}
  turn:
    - {turner: steering wheel, disk: hubcap, piece: section}
  extremes:
    - {speck: speck of tire rubber, mass: 0.0000002 to 0.00009, source: a busy highway, make: carry, thing: car, period: years, count: 2000000 to 90000000}
