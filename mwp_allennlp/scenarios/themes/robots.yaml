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
    - {person: robot builder, event: a robot contest, group: team, carrier: table, leader: robotics coach, favorite: kind of robot, choice_a: flying robots, choice_b: walking robots, choice_c: rolling robots, snack: pizza}
    - {scene: go to robot camp, person: young inventor, event: a robot camp, group: team, carrier: workbench, leader: robotics teacher, favorite: robot event, choice_a: the maze, choice_b: the race, choice_c: the dance contest, snack: large sandwich}
  shop:
    - {shop: the robot shop, treat: robot gear, other_treat: robot battery, item: robot motor, other_item: robot sensor, gear: robot kit, other_gear: robot arm, asset: robot dog, loose: scrap metal, other_loose: copper wire}
    - {shop: the hobby store, treat: robot wheel, other_treat: robot sticker, item: toy robot, other_item: robot claw, gear: dancing robot, other_gear: drone, asset: robot vacuum, loose: molding plastic, other_loose: steel wire}
  tickets:
    - {event: a robot show, dear: adult ticket, cheap: child ticket}
    - {event: a robot contest, dear: adult ticket, cheap: student ticket}
  rental:
    - {thing: robot kit, provider: science center, period: weeks}
    - {scene: love robots, thing: cleaning robot, provider: robot shop, period: days}
  work:
    - {scene: help in a robot workshop, make: test, thing: toy robot, period: hours, job: repair robots, chore: build a robot from a kit}
    - {scene: help in a robot lab, make: sort, thing: robot part, period: minutes, job: program robots, chore: clean all the robots in the lab}
  liquid:
    - {scene: help in a robot factory, stuff: oil, other: cleaner, use_a: for robot arms, use_b: for robot wheels, holder: can, product: robot}
    - {stuff: silver paint, other: blue paint, use_a: for a robot's body, use_b: for a robot's legs, holder: can, product: robot}
  bulk:
    - {stuff: plastic, other: rubber, use_a: to print robot arms, use_b: to print robot wheels, holder: box, product: toy robot}
    - {stuff: steel, other: copper, use_a: for a robot's frame, use_b: for a robot's claws, holder: crate, product: robot arm}
  cord:
    - {stuff: wire, other: tape, use_a: for a robot's arms, use_b: for a robot's lights, holder: spool, product: robot}
    - {scene: belong to a robot club, stuff: black tape, other: red tape, use_a: for a robot maze, use_b: for a robot racetrack, holder: roll, product: robot path}
  recipe:
    - {mix: robot paint, first: silver paint, second: blue paint, third: white paint}
    - {scene: program a robot chef, mix: robot party punch, first: orange juice, second: lemonade, third: ginger ale}
  blend:
    - {mix: robot cleaner, part: soap, unit: liters}
  project:
    - {whole: robot track, finish: build, part_a: metal, part_b: plastic, part_c: wood}
    - {whole: robot maze, finish: paint, part_a: red, part_b: blue, part_c: white}
  route:
    - {scene: test delivery robots, go: walk, path: robot test route, start: the robot lab, middle: the charging station, end: the robot factory, unit: kilometers}
    - {scene: deliver parts for a robot club, go: bike, path: parts delivery route, start: the robot club, middle: the parts store, end: the robot lab, unit: miles}
  trip:
    - {traveler: delivery robot, go: roll, start: the charging station, end: a store, unit: meters, period: minutes}
    - {traveler: toy robot, go: roll, start: the starting line, end: a flag, unit: centimeters, period: seconds}
  activity:
    - {event: robot club meeting, first: build a robot, second: program a robot, third: test the motors, repeat_a: test a robot, repeat_b: check the robot's battery}
    - {scene: go to robot camp, event: robot contest, first: design a robot, second: wire a robot arm, third: race robots, repeat_a: send a robot through a maze, repeat_b: change the robot's code}
  panel:
    - {rectangle: robot chest plate, triangle: robot wing, circle: robot base, border: rubber trim, cover: foil, unit: inches}
    - {rectangle: robot name tag, triangle: robot ear, circle: robot face, border: wire, cover: silver paint, unit: centimeters}
  ground:
    - {rectangle: robot test zone, circle: robot arena, border: railing, cover: rubber flooring, upright: giant robot statue, line: cable, unit: feet}
    - {rectangle: robot workshop floor, circle: drone landing zone, border: safety tape, cover: concrete, upright: robot control tower, line: wire, unit: meters}
  solid:
    - {box: robot cargo box, cylinder: robot body, cone: robot hat, sphere: robot head, filling: sand, unit: inches}
    - {box: robot oil tank, cylinder: robot oil can, cone: robot oil funnel, sphere: rolling robot, filling: oil, unit: centimeters}
  tank:
    - {tank: robot factory tank, liquid: oil, unit: gallons}
  signed:
    - {cold_place: in a robot testing freezer, degrees: degrees Celsius, mover: cliff-climbing robot, zero: sea level, unit: feet}
  growth:
    - {thing: robot, where: at a shipping company, period: years}
    - {thing: delivery robot, where: in a big city, period: months}
  scores:
    - {scene: drive a robot in contests, score: earn, thing: point, occasion: robot match, attempt: robot race, succeed: win}
  turn:
    - {turner: robot arm, disk: robot arena, piece: zone}
    - {turner: robot's head, disk: robot wheel, piece: section}
  extremes:
    - {speck: tiny robot screw, mass: 0.002 to 0.08, source: a robot's computer, make: do, thing: calculation, period: seconds, count: 20000000 to 90000000000}
