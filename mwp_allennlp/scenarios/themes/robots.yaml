words: [robotics, bot, android, drone, coding, computer, programming, engineering, engineer, invention, inventor, machine, technology, STEM]
scene: build robots
roles:
  things:
    - {scene: collect toy robots, thing: toy robot, gain: get, lose: give away, here: on the shelf, there: on the floor, kind_a: silver, kind_b: red, kind_c: blue, holder: box}
    - {thing: robot wheel, gain: buy, lose: use, here: on the workbench, there: in the toolbox, kind_a: small, kind_b: medium, kind_c: large, holder: bag}
    - {scene: belong to a robot club, thing: robot part, gain: find, lose: use, here: on the table, there: in the drawer, kind_a: metal, kind_b: plastic, kind_c: rubber, holder: bin}
  stock:
    - {owner: a toy factory, thing: toy robot, gain: build, lose: ship, holder: crate, period: weeks}
    - {owner: a robot company, thing: robot kit, gain: make, lose: sell, holder: carton, period: months}
  crowd:
    - {person: robot builder, event: a robot contest, group: team, carrier: table, leader: robotics coach, favorite: robot, choice_a: the flying robot, choice_b: the walking robot, choice_c: the rolling robot, snack: pizza}
    - {scene: go to robot camp, person: young inventor, event: a robot camp, group: team, carrier: workbench, leader: robotics teacher, favorite: robot contest, choice_a: the maze, choice_b: the race, choice_c: the dance contest, snack: large sandwich}
  shop:
    - {shop: the robot shop, treat: robot gear, other_treat: robot sticker, item: robot motor, other_item: robot sensor, gear: robot kit, other_gear: robot arm, asset: robot dog, loose: scrap metal, other_loose: aluminum}
    - {shop: the robotics store, treat: robot wheel, other_treat: robot sticker, item: toy robot, other_item: robot claw, gear: dancing robot, other_gear: drone, asset: robot vacuum, loose: moldable plastic, other_loose: scrap metal}
  tickets:
    - {event: a robot show, dear: adult ticket, cheap: child ticket}
    - {event: a robot contest, dear: adult ticket, cheap: student ticket}
  rental:
    - {thing: robot kit, provider: science center, period: weeks}
    - {scene: love robots, thing: cleaning robot, provider: robot shop, period: days}
  work:
    - {scene: help in a robot workshop, make: test, thing: toy robot, period: hours, job: repair robots, chore: build a robot from a kit}
    - {scene: help in a robot lab, make: sort, thing: robot part, period: minutes, job: test robots, chore: clean all the robots in the lab}
  liquid:
    - {scene: help in a robot factory, stuff: oil, other: cleaner, use_a: for robot arms, use_b: for robot wheels, holder: can, product: robot}
    - {stuff: silver paint, other: blue paint, use_a: for a robot's body, use_b: for a robot's legs, holder: can, product: robot}
  bulk:
    - {scene: make robot parts with a printer, stuff: plastic, other: rubber, use_a: to print robot arms, use_b: to print robot wheels, holder: box, product: toy robot}
    - {stuff: steel, other: copper, use_a: for a robot's frame, use_b: for a robot's claws, holder: crate, product: robot arm}
  cord:
    - {stuff: wire, other: tape, use_a: for a robot's arms, use_b: for a robot's lights, holder: spool, product: robot}
    - {scene: belong to a robot club, stuff: black tape, other: red tape, use_a: for a robot maze, use_b: for a robot racetrack, holder: roll, product: robot track}
  recipe:
    - {mix: robot paint, first: silver paint, second: blue paint, third: white paint}
    - {scene: program a robot to mix drinks, mix: punch, first: orange juice, second: lemonade, third: ginger ale}
  blend:
    - {scene: take care of cleaning robots, mix: cleaning fluid, part: soap, unit: liters}
  project:
    - {whole: robot track, finish: build, part_a: metal, part_b: plastic, part_c: wood}
    - {whole: robot maze, finish: paint, part_a: red, part_b: blue, part_c: white}
  route:
    - {scene: walk beside delivery robots to test them, go: walk, path: test route, start: the robot lab, middle: the charging station, end: the robot factory, unit: kilometers}
    - {scene: follow delivery robots to test them, go: bike, path: delivery route, start: the robot workshop, middle: the charging station, end: the robot lab, unit: miles}
  trip:
    - {traveler: delivery robot, go: roll, start: the charging station, end: a customer's door, unit: meters, period: minutes}
    - {traveler: toy robot, go: roll, start: the starting line, end: a flag, unit: centimeters, period: seconds}
  activity:
    - {event: robot club meeting, first: build robots, second: program robots, third: test motors, repeat_a: check the robot's motors, repeat_b: check the robot's battery}
    - {scene: go to robot camp, event: robot contest, first: design robots, second: wire robot arms, third: race robots, repeat_a: send a robot through a maze, repeat_b: check the robot's battery}
  panel:
    - {rectangle: robot panel, triangle: robot wing, circle: robot base, border: rubber trim, cover: foil, unit: inches}
    - {rectangle: robot panel, triangle: robot ear, circle: robot face, border: wire, cover: foil, unit: centimeters}
  ground:
    - {rectangle: robot arena, section: section, circle: robot arena, border: railing, cover: rubber flooring, upright: robot statue, line: cable, unit: feet}
    - {rectangle: robot testing area, section: section, circle: robot arena, border: safety tape, cover: rubber flooring, upright: robot control tower, line: wire, unit: meters}
  solid:
    - {box: robot cargo bin, block: block, cylinder: robot body, cone: robot hat, sphere: robot head, filling: sand, unit: inches}
    - {box: robot oil tank, block: block, cylinder: robot motor, cone: robot nose, sphere: rolling robot, filling: oil, unit: centimeters}
  tank:
    - {tank: firefighting robot, liquid: water, unit: gallons}
  signed:
    - {cold_place: in a robot testing freezer, degrees: degrees Celsius, mover: flying robot, zero: the top of a cliff, unit: feet}
  growth:
    - {thing: robot, where: at a shipping company, period: years}
    - {thing: delivery robot, where: in a big city, period: months}
  scores:
    - {scene: drive a robot in contests, score: earn, thing: point, occasion: robot match, attempt: robot race, succeed: win}
  turn:
    - {turner: robot arm, disk: robot arena, piece: section}
    - {turner: robot's head, disk: robot wheel, piece: section}
  extremes:
    - {speck: tiny robot screw, mass: 0.002 to 0.08, source: a robot's computer, make: perform, thing: calculation, period: seconds, count: 20000000 to 90000000000}
