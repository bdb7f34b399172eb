words: [racing, race car, racecar, NASCAR, go-kart, truck, monster truck, vehicle, automobile, driving, road trip, car wash, mechanic, racetrack, toy car, Hot Wheels]
scene: love cars
roles:
  things:
    - {scene: collect toy cars, thing: toy car, gain: get, lose: give away, here: on the floor, there: on the shelf, kind_a: red, kind_b: blue, kind_c: silver, holder: case}
    - {scene: love auto racing, thing: race car sticker, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: red, kind_b: black, kind_c: gold, holder: envelope}
    - {scene: build model cars, thing: model car, gain: build, lose: sell, here: on the shelf, there: in the display case, kind_a: black, kind_b: yellow, kind_c: green, holder: box}
  stock:
    - {owner: a toy factory, thing: toy car, gain: make, lose: ship, holder: box, period: days}
    - {owner: a car parts factory, thing: headlight, gain: make, lose: ship, holder: crate, period: weeks}
  crowd:
    - {scene: race go-karts, person: driver, event: a go-kart camp, group: practice group, carrier: van, leader: racing coach, favorite: car color, choice_a: red, choice_b: black, choice_c: silver, snack: pizza}
    - {person: student, event: a car show, group: tour group, carrier: shuttle, leader: tour guide, favorite: kind of car, choice_a: race cars, choice_b: electric cars, choice_c: classic cars, snack: large sandwich}
  shop:
    - {scene: love race cars, shop: the racetrack shop, treat: toy car, other_treat: racing sticker, item: model car, other_item: checkered flag, gear: racing helmet, other_gear: remote-control car, asset: go-kart, loose: caramel corn, other_loose: trail mix}
    - {scene: help fix up an old car, shop: the car parts store, treat: air freshener, other_treat: sponge, item: wiper blade, other_item: bottle of motor oil, gear: car battery, other_gear: tire, asset: set of wheels, loose: car wax, other_loose: grease}
  tickets:
    - {event: a car race, dear: grandstand ticket, cheap: lawn ticket}
    - {event: a car show, dear: adult ticket, cheap: child ticket}
  rental:
    - {scene: love racing, thing: racing helmet, provider: racetrack, period: days}
    - {scene: help fix up an old car, thing: car jack, provider: garage, period: days}
  work:
    - {scene: help at a car repair shop, make: check, thing: tire, period: hours, job: change tires, chore: wash all the cars in a garage}
    - {scene: help in a model car shop, make: paint, thing: toy car, period: hours, job: sell model cars, chore: build a model racetrack}
  liquid:
    - {scene: help at a car repair shop, stuff: motor oil, other: brake fluid, use_a: for a truck, use_b: for a car, holder: jug, product: small engine}
    - {scene: help at a car wash, stuff: soapy water, other: window cleaner, use_a: to wash a car, use_b: to wash a truck, holder: bucket, product: tire}
  bulk:
    - {scene: design model cars, stuff: clay, other: plaster, use_a: for a model race car, use_b: for a model truck, holder: tub, product: model car}
    - {scene: make toy cars, stuff: plastic, other: wood, use_a: for wheels, use_b: for car bodies, holder: bag, product: toy truck}
  cord:
    - {scene: decorate race cars, stuff: tape, other: trim, use_a: for stripes on the hood, use_b: for stripes on the doors, holder: roll, product: go-kart}
    - {scene: help at a car repair shop, stuff: wire, other: rubber hose, use_a: to fix headlights, use_b: to fix a radio, holder: spool, product: car}
  recipe:
    - {scene: help at a car wash, mix: windshield cleaner, first: water, second: vinegar, third: lemon juice}
    - {scene: paint race cars, mix: orange paint, first: red paint, second: yellow paint, third: white paint}
  blend:
    - {scene: help at a car repair shop, mix: engine coolant, part: antifreeze, unit: quarts}
  project:
    - {scene: build model cars, whole: model race car, finish: paint, part_a: red, part_b: white, part_c: black}
    - {whole: toy racetrack, finish: build, part_a: uphill, part_b: downhill, part_c: flat}
  route:
    - {scene: race go-karts, go: drive, path: track, start: the starting line, middle: the bridge, end: the finish line, unit: kilometers}
    - {scene: test new cars, go: drive, path: test track, start: the starting line, middle: the first bridge, end: the finish line, unit: miles}
  trip:
    - {traveler: car, go: travel, start: Oakdale, end: a car show in Riverton, unit: miles, period: hours}
    - {traveler: truck carrying race cars/trucks carrying race cars, go: travel, start: a garage in Lakeview, end: a racetrack, unit: kilometers, period: hours}
  activity:
    - {scene: race go-karts, event: racing lesson, first: drive practice laps, second: work on the engine, third: change tires, repeat_a: radio the pit crew, repeat_b: take a water break}
    - {scene: help at a car wash, event: car show, first: wash cars, second: wax trucks, third: clean windshields, repeat_a: rinse a car, repeat_b: refill the soap bucket}
  panel:
    - {scene: love race cars, rectangle: racing flag, triangle: racing pennant, circle: racing sign, border: black trim, cover: checkered cloth, unit: inches}
    - {scene: help at a racetrack, rectangle: racing banner, triangle: racing flag, circle: racing logo, border: trim, cover: paint, unit: feet}
  ground:
    - {rectangle: parking lot, section: section, circle: go-kart practice area, border: fencing, cover: asphalt, upright: racetrack light pole, line: cable, unit: yards}
    - {rectangle: garage floor, section: section, circle: car display platform, border: yellow tape, cover: rubber matting, upright: racetrack flagpole, line: rope, unit: feet}
  solid:
    - {scene: help at a car repair shop, box: motor oil tank, block: block, cylinder: oil can, cone: oil funnel, sphere: warning light, filling: oil, unit: inches}
    - {scene: play with toy cars and trucks, box: toy truck trailer, block: block, cylinder: toy oil drum, cone: toy road marker, sphere: toy wrecking ball, filling: sand, unit: centimeters}
  tank:
    - {scene: help at a car wash, tank: tank at a car wash/tanks at a car wash, liquid: soapy water, unit: gallons}
    - {scene: help at a racetrack, tank: fuel tank at a racetrack/fuel tanks at a racetrack, liquid: gasoline, unit: liters}
  signed:
    - {scene: love car racing, cold_place: at an ice racing track, degrees: degrees Fahrenheit, mover: rally car, zero: the starting line of a hilly course, unit: feet}
  growth:
    - {thing: electric car, where: in a city, period: years}
  scores:
    - {scene: race go-karts, score: drive, thing: lap, occasion: practice, attempt: go-kart race, succeed: win}
  turn:
    - {turner: steering wheel, disk: hubcap, piece: section}
  extremes:
    - {speck: speck of tire rubber, mass: 0.0000002 to 0.00009, source: a busy highway, make: carry, thing: car, period: years, count: 2000000 to 90000000}
