words: [robotics, bot, android, drone, coding, computer, programming, engineering, engineer, invention, inventor, machine, technology, STEM]
scene: build robots
roles:
  things:
    - {scene: help in a robot lab, thing: robot motor, gain: unpack, lose: use, here: on the shelf, there: on the workbench, kind_a: silver, kind_b: red, kind_c: blue, holder: box}
    - {thing: robot wheel, gain: buy, lose: use, here: on the workbench, there: in the toolbox, kind_a: rubber, kind_b: plastic, kind_c: metal, holder: bag}
    - {scene: get ready for a robot fair, thing: mini robot, gain: build, lose: sell, here: on the workbench, there: on the test track, kind_a: silver, kind_b: black, kind_c: green, holder: case}
  stock:
    - {owner: a robot factory, thing: cleaning robot, gain: build, lose: ship, holder: crate, period: weeks}
    - {owner: a robot company, thing: robot kit, gain: make, lose: sell, holder: carton, period: months}
  crowd:
    - {scene: belong to a robot club, person: student, event: a robot contest, group: robot-building team, carrier: table, leader: coach, favorite: robot, choice_a: the flying robot, choice_b: the walking robot, choice_c: the rolling robot, snack: pizza}
    - {scene: go to robot camp, person: camper, event: a robot camp, group: building team, carrier: workbench, leader: robotics teacher, favorite: challenge, choice_a: the maze, choice_b: the race, choice_c: the obstacle course, snack: large sandwich}
  shop:
    - {shop: the robotics store, treat: robot wheel, other_treat: robot battery, item: robot motor, other_item: robot sensor, gear: robot kit, other_gear: robot arm, asset: robot dog, loose: aluminum, other_loose: scrap metal}
    - {scene: build a robot for a contest, shop: the robot parts shop, treat: robot gear, other_treat: robot light, item: robot claw, other_item: robot camera, gear: robot controller, other_gear: robot frame, asset: walking robot, loose: scrap metal, other_loose: aluminum}
  tickets:
    - {event: a robot show, dear: adult ticket, cheap: child ticket}
    - {event: a robot contest, dear: adult ticket, cheap: student ticket}
  rental:
    - {thing: robot kit, provider: science center, period: weeks}
    - {scene: belong to a robot club, thing: robot dog, provider: store, period: days}
  work:
    - {scene: work in a robot repair shop, make: test, thing: robot, period: hours, job: repair robots, chore: build a robot from a kit}
    - {scene: work in a robot lab, make: sort, thing: robot part, period: minutes, job: test robots, chore: program a robot}
  liquid:
    - {scene: oil the robots in a factory, stuff: oil, other: coolant, use_a: for a welding robot, use_b: for a lifting robot, holder: can, product: robot}
    - {scene: paint large robots, stuff: silver paint, other: blue paint, use_a: for a walking robot, use_b: for a rolling robot, holder: can, product: robot}
  bulk:
    - {scene: make plastic parts for robots, stuff: black plastic, other: white plastic, use_a: for robot arms, use_b: for robot wheels, holder: box, product: robot body}
    - {scene: build robots out of metal, stuff: steel, other: aluminum, use_a: for a robot's frame, use_b: for a set of robot claws, holder: crate, product: robot arm}
  cord:
    - {scene: build robots, stuff: red wire, other: black wire, use_a: for a robot's motors, use_b: for a robot's lights, holder: spool, product: robot}
    - {scene: decorate robots for a contest, stuff: silver tape, other: red tape, use_a: for a robot's arms, use_b: for a robot's legs, holder: roll, product: robot}
  recipe:
    - {scene: test a robot that makes pancakes, mix: pancake batter, first: flour, second: milk, third: buttermilk}
  blend:
    - {scene: take care of factory robots, mix: robot coolant, part: antifreeze, unit: liters}
  project:
    - {scene: race robots, whole: robot track, finish: build, part_a: metal, part_b: plastic, part_c: wood}
    - {whole: giant robot, finish: paint, part_a: red, part_b: blue, part_c: silver}
  route:
    - {scene: take a robot dog for test walks, go: walk, path: test route, start: the robot lab, middle: the charging station, end: the robot factory, unit: kilometers}
  trip:
    - {scene: test delivery robots, traveler: delivery robot, go: roll, start: the charging station, end: the mail room, unit: meters, period: minutes}
    - {scene: race robots, traveler: racing robot, go: roll, start: the starting line, end: the finish line, unit: feet, period: minutes}
  activity:
    - {scene: belong to a robot club, event: robot workshop, first: build robots, second: connect wires, third: test motors, repeat_a: check a robot's motors, repeat_b: check a robot's battery}
    - {scene: go to robot camp, event: robot contest, first: design robots, second: write code, third: test sensors, repeat_a: send a robot through a maze, repeat_b: test a robot's sensors}
  panel:
    - {scene: cut out parts for a robot, rectangle: robot base, triangle: robot side panel, circle: robot wheel, border: rubber trim, cover: foil, unit: inches}
    - {scene: build small robots, rectangle: control panel, triangle: robot wing, circle: robot wheel, border: foam tape, cover: foil, unit: centimeters}
  ground:
    - {scene: help set up a robot contest, rectangle: robot arena, section: starting zone, circle: robot arena, border: railing, cover: rubber flooring, upright: giant robot, line: support cable, unit: feet}
    - {scene: help test robots, rectangle: robot test course, section: charging zone, circle: robot test course, border: safety tape, cover: rubber flooring, upright: robot statue, line: support wire, unit: feet}
  solid:
    - {scene: build small digging robots, box: robot scoop, block: robot head, cylinder: robot body, cone: robot drill tip, sphere: rolling robot, filling: sand, unit: centimeters}
    - {scene: build gardening robots, box: robot seed bin, block: robot body, cylinder: robot body, cone: robot head, sphere: robot head, filling: grass seed, unit: inches}
  tank:
    - {scene: build underwater robots, tank: robot test tank, liquid: water, unit: gallons}
  signed:
    - {scene: test robots, cold_place: inside a robot exploring the Arctic, degrees: degrees Celsius, mover: flying robot, zero: the top of a cliff, unit: feet}
  growth:
    - {thing: robot, where: at a shipping company, period: years}
    - {thing: delivery robot, where: in a big city, period: months}
  scores:
    - {scene: drive robots in contests, score: earn, thing: point, occasion: robot match, attempt: robot race, succeed: win}
  turn:
    - {scene: program robots, turner: robot arm, disk: robot arena, piece: zone}
  extremes:
    - {scene: study robots, speck: tiny robot screw, mass: 0.002 to 0.08, source: a robot's computer, make: perform, thing: calculation, period: seconds, count: 20000000 to 90000000000}
