words: [racing, race car, racecar, NASCAR, go-kart, truck, monster truck, vehicle, automobile, driving, road trip, car wash, mechanic, racetrack, toy car, Hot Wheels]
scene: belong to a car club
roles:
  things:
    - {scene: collect toy cars, thing: toy car, gain: get, lose: give away, here: on the floor, there: on the shelf, kind_a: red, kind_b: blue, kind_c: silver, holder: case}
    - {scene: help at a car repair shop, thing: tire, gain: unload, lose: sell, here: in the garage, there: in the shed, kind_a: summer, kind_b: winter, kind_c: racing, holder: rack}
    - {scene: help in a car museum shop, thing: model car, gain: unpack, lose: sell, here: on the shelf, there: in the display case, kind_a: black, kind_b: yellow, kind_c: green, holder: box}
  stock:
    - {owner: a toy factory, thing: toy car, gain: make, lose: ship, holder: box, period: days}
    - {owner: a car parts factory, thing: headlight, gain: make, lose: ship, holder: crate, period: weeks}
  crowd:
    - {scene: race go-karts, person: racer, event: a go-kart camp, group: racing team, carrier: van, leader: racing coach, favorite: car color, choice_a: red, choice_b: black, choice_c: silver, snack: pizza}
    - {scene: go on a class trip to a car show, person: student, event: a car show, group: tour group, carrier: shuttle, leader: guide, favorite: kind of car, choice_a: race cars, choice_b: electric cars, choice_c: classic cars, snack: large sandwich}
  shop:
    - {scene: go to car races, shop: the racetrack shop, treat: toy race car, other_treat: mini racing flag, item: checkered flag, other_item: racing cap, gear: racing helmet, other_gear: racing suit, asset: go-kart, loose: axle grease, other_loose: car wax}
    - {scene: help fix up an old car, shop: the car parts store, treat: air freshener, other_treat: tire valve cap, item: bottle of motor oil, other_item: wiper blade, gear: car battery, other_gear: tire, asset: set of tires, loose: car wax, other_loose: axle grease}
  tickets:
    - {event: a car race, dear: grandstand ticket, cheap: lawn ticket}
    - {event: a car show, dear: adult ticket, cheap: child ticket}
  rental:
    - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
    - {scene: help fix up an old car, thing: car jack, provider: garage, period: days}
  work:
    - {scene: work at a car repair shop, make: polish, thing: hubcap, period: hours, job: change tires, chore: wash all the cars in a garage}
    - {scene: work in a model car shop, make: paint, thing: toy car, period: hours, job: sell model cars, chore: build a model racetrack}
  liquid:
    - {scene: help at a car repair shop, stuff: motor oil, other: brake fluid, use_a: for a truck, use_b: for a car, holder: jug, product: engine}
  bulk:
    - {scene: design model cars, stuff: clay, other: plaster, use_a: for a model race car, use_b: for a model truck, holder: tub, product: model car}
    - {scene: make toy cars, stuff: plastic, other: wood, use_a: for wheels, use_b: for car bodies, holder: bag, product: toy truck}
  cord:
    - {scene: decorate model race cars, stuff: tape, other: trim, use_a: for hood stripes, use_b: for door stripes, holder: roll, product: car}
    - {scene: fix the wiring in cars, stuff: wire, other: rubber hose, use_a: to fix headlights, use_b: to fix a radio, holder: spool, product: repair}
  recipe:
    - {scene: help at a car wash, mix: windshield cleaner, first: water, second: vinegar, third: lemon juice}
  blend:
    - {scene: help at a car repair shop, mix: engine coolant, part: antifreeze, unit: quarts}
  project:
    - {whole: model race car, finish: paint, part_a: red, part_b: white, part_c: black}
    - {whole: toy racetrack, finish: build, part_a: uphill, part_b: downhill, part_c: flat}
  route:
    - {scene: test the brakes of new cars, go: drive, path: test road, start: the car factory, middle: the gas station, end: the racetrack, unit: kilometers}
    - {scene: test a homemade solar car, go: drive, path: test route, start: the garage, middle: the gas station, end: the car wash, unit: miles}
  trip:
    - {traveler: classic car, go: travel, start: Oakdale, end: the Riverton car show, unit: miles, period: hours}
    - {traveler: sports car, go: travel, start: Lakeview, end: the racetrack, unit: miles, period: hours}
  activity:
    - {scene: race go-karts, event: racing lesson, first: drive practice laps, second: work on the engine, third: change tires, repeat_a: radio the pit crew, repeat_b: finish a lap}
    - {scene: help at a car wash, event: volunteer shift, first: wash cars, second: wax trucks, third: clean windshields, repeat_a: rinse a car, repeat_b: refill the soap bucket}
  panel:
    - {scene: decorate race cars, rectangle: door decal, triangle: hood decal, circle: wheel cover, border: pinstripe tape, cover: vinyl, unit: inches}
    - {scene: help at a car race, rectangle: racing flag, triangle: warning flag, circle: pit stop sign, border: black tape, cover: vinyl, unit: inches}
  ground:
    - {scene: help plan a racetrack, rectangle: go-kart arena, section: repair pit, circle: go-kart track, border: fencing, cover: asphalt, upright: racetrack light pole, line: cable, unit: yards}
    - {scene: help sell cars, rectangle: car showroom, section: sales office, circle: car showroom, border: trim, cover: tile, upright: car dealer's sign, line: cable, unit: feet}
  solid:
    - {scene: help at a car repair shop, box: oil container, block: car parts box, cylinder: oil filter, cone: oil funnel, sphere: gearshift knob, filling: oil, unit: centimeters}
    - {scene: help at a go-kart track, box: drain pan, block: foam barrier, cylinder: fuel can, cone: track marker, sphere: starting light, filling: oil, unit: inches}
  tank:
    - {scene: help wash cars, tank: car wash tank, liquid: soapy water, unit: gallons}
    - {scene: work on a pit crew, tank: racetrack fuel tank, liquid: gasoline, unit: liters}
  signed:
    - {scene: test new cars, cold_place: in a cold room for testing car engines, degrees: degrees Fahrenheit, mover: car elevator, zero: the showroom floor, unit: feet}
  growth:
    - {thing: electric car, where: in a city, period: years}
  scores:
    - {scene: race go-karts, score: drive, thing: lap, occasion: practice, attempt: go-kart race, succeed: win}
  turn:
    - {scene: learn to drive a car, turner: steering wheel, disk: speedometer, piece: section}
  extremes:
    - {scene: study how car tires wear out, speck: speck of tire dust, mass: 0.0000002 to 0.00009, source: a busy highway, make: carry, thing: car, period: years, count: 2000000 to 90000000}
