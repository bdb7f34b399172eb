# Each `scene` brings in its solid and says what it is for, so the themes can share the sentences that follow it.
# Here `filling` is what the block's faces are made of or covered with, and `triangle` is the triangular prism.
amusement park:
  roles:
    solid:
      - {scene: build a ticket booth for an amusement park, block: booth, filling: plywood, unit: feet, edge: 6 to 12}
      - {scene: make a box for collecting the tickets at a roller coaster's gate, block: box, filling: sheet metal, unit: inches, edge: 6 to 15}
    panel:
      - {scene: set up a tent for the fortune teller at an amusement park, triangle: tent, unit: feet, side: 6 to 12}
  surface-of-a-box: &surface-of-a-box
    - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism {a} long, {b} wide, and {c} tall. What is its surface area?"
    - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism that measures {a} by {b} by {c}. {A.he} will use {s.filling} for all six faces. How many {area.units} of {s.filling} will {A.he} need?"
    - "{A} is {s.scene.ing}. The {s.block} is shaped like a rectangular prism with a length of {a}, a width of {b}, and a height of {c}. Find the total area of its six faces."
  surface-of-a-cube: &surface-of-a-cube
    - "{A} is {s.scene.ing}. The {s.block} is a cube with edges {a} long. What is its surface area?"
    - "{A} is {s.scene.ing}. The {s.block} is shaped like a cube, and each edge is {a} long. {A.he} will use {s.filling} for all six faces. How many {area.units} of {s.filling} will {A.he} need?"
    - "{A} is {s.scene.ing}. The {s.block} is a cube that measures {a} on each edge. Find the total area of its six faces."
  triangular-prism: &triangular-prism
    - "{A} is {p.scene.ing}. The {p.triangle} is a triangular prism {length} long. Each triangular end has a base of {b} and a height of {h}. What is the volume of the prism?"
    - "{A} is {p.scene.ing}. The {p.triangle} is shaped like a triangular prism. The triangle at each end has a base of {b} and a height of {h}, and the prism is {length} long. What is the volume of the {p.triangle}?"
    - "{A} is {p.scene.ing}. The {p.triangle} has the shape of a triangular prism with a length of {length}. Its ends are triangles with a base of {b} and a height of {h}. Find the volume of the {p.triangle}."
  missing-height: &missing-height
    - "{A} is {s.scene.ing}. The {s.block} will be a rectangular prism with a volume of {volume}. It will be {a} long and {b} wide. How tall will it be?"
    - "{A} is {s.scene.ing}. The {s.block} will be a rectangular prism {a} long and {b} wide. What height will give it a volume of {volume}?"
    - "{A} is {s.scene.ing}. The {s.block} will be a rectangular prism whose bottom measures {a} by {b}. For its volume to be {volume}, how tall must it be?"
  open-box: &open-box
    ask: {area: area of the top and sides}
    text:
      - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism {a} long, {b} wide, and {c} tall. {A.he} will use {s.filling} for the top and the four sides, but not for the bottom. What is the total area of those five faces?"
      - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism {c} tall, with a bottom that measures {a} by {b}. How many {area.units} of {s.filling} will {A.he} need for the top and the four sides?"
      - "{A} is {s.scene.ing}. The {s.block} is shaped like a rectangular prism {a} long, {b} wide, and {c} tall. {A.he} will use {s.filling} for every face except the bottom. How many {area.units} of {s.filling} will {A.he} need?"
art:
  roles:
    solid:
      - {scene: make a modern sculpture for an art show, block: sculpture, filling: mosaic tile, unit: inches, edge: 5 to 15}
      - {scene: make a pedestal for a small statue in art class, block: pedestal, filling: gold leaf, unit: centimeters, edge: 4 to 15}
    panel:
      - {scene: carve a block of soapstone for an abstract sculpture, triangle: block, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
baseball:
  roles:
    solid:
      - {scene: build a clear case to display an autographed baseball, block: case, filling: clear plastic, unit: inches, edge: 4 to 15}
      - {scene: make a foam target for pitchers to knock over at baseball practice, block: target, filling: vinyl, unit: inches, edge: 5 to 15}
    panel:
      - {scene: shape a wedge of clay to repair the slope of a pitcher's mound, triangle: wedge, unit: inches, side: 3 to 12}
      - {scene: carve a wooden stand to show off a rare baseball card, triangle: stand, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
basketball:
  roles:
    solid:
      - {scene: build a clear case to display the net cut down after a basketball championship, block: case, filling: clear plastic, unit: inches, edge: 5 to 15}
      - {scene: make a base for a basketball championship trophy, block: base, filling: gold foil, unit: centimeters, edge: 6 to 15}
    panel:
      - {scene: design a glass trophy for a basketball tournament, triangle: trophy, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
books:
  roles:
    solid:
      - {scene: make a bookend for a shelf of mystery novels, block: bookend, filling: leather, unit: centimeters, edge: 6 to 15}
    panel:
      - {scene: make a foam wedge to support a rare book while it is open, triangle: wedge, unit: inches, side: 3 to 12}
      - {scene: carve a wooden stand to display the library's book of the week, triangle: stand, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
camping:
  roles:
    solid:
      - {scene: make a small cooler for a camping trip, block: cooler, filling: foam, unit: inches, edge: 6 to 15}
      - {scene: build a small cabin at a campground, block: cabin, filling: plywood, unit: feet, edge: 7 to 15}
    panel:
      - {scene: pitch a tent at a campsite, triangle: tent, unit: feet, side: 3 to 9}
      - {scene: build a shelter out of branches on a camping trip, triangle: shelter, unit: feet, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
cars:
  roles:
    solid:
      - {scene: build a garage for toy cars, block: garage, filling: cardboard, unit: inches, edge: 5 to 15}
      - {scene: make a clear case to display a model car, block: case, filling: clear plastic, unit: inches, edge: 4 to 15}
    panel:
      - {scene: put a wedge behind a car's tire to keep the car from rolling, triangle: wedge, unit: inches, side: 3 to 10}
      - {scene: carve a wooden ramp for toy cars to race down, triangle: ramp, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
castles:
  roles:
    solid:
      - {scene: build the gatehouse of a model castle, block: gatehouse, filling: cardboard, unit: inches, edge: 5 to 15}
    panel:
      - {scene: carve a solid wooden roof for the great hall of a model castle, triangle: roof, unit: inches, side: 3 to 12}
      - {scene: pitch a tent for a knight outside a castle's walls, triangle: tent, unit: feet, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
cooking:
  roles:
    solid:
      - {scene: make a box for a batch of freshly baked cookies, block: box, filling: cardboard, unit: inches, edge: 6 to 14}
      - {scene: make a gingerbread box to fill with homemade candy, block: box, filling: gingerbread, unit: centimeters, edge: 6 to 15}
    panel:
      - {scene: unwrap a wedge of cheese to grate for a pasta dish, triangle: wedge, unit: centimeters, side: 3 to 12}
      - {scene: pour melted chocolate into a mold to make a centerpiece for a dessert table, triangle: mold, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
dinosaurs:
  roles:
    solid:
      - {scene: build a clear case to display a fossil dinosaur egg, block: case, filling: glass, unit: inches, edge: 6 to 15}
      - {scene: build a crate to ship dinosaur bones to a museum, block: crate, filling: plywood, unit: feet, edge: 4 to 11}
    panel:
      - {scene: set up a tent to shade a dinosaur skull at a dig, triangle: tent, unit: feet, side: 4 to 12}
      - {scene: carve a foam wedge to support a dinosaur's jawbone in a museum, triangle: wedge, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
farm:
  roles:
    solid:
      - {scene: build a bin to store the corn harvested on a farm, block: bin, filling: sheet metal, unit: feet, edge: 4 to 12}
    panel:
      - {scene: build an A-frame coop for the hens on a farm, triangle: coop, unit: feet, side: 3 to 10}
      - {scene: build an A-frame shelter for the pigs on a farm, triangle: shelter, unit: feet, side: 4 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
football:
  roles:
    solid:
      - {scene: build a clear case to display a mini football helmet signed by a quarterback, block: case, filling: clear plastic, unit: inches, edge: 5 to 10}
      - {scene: make a foam block for football players to step over in a footwork drill, block: block, filling: vinyl, unit: inches, edge: 5 to 15}
    panel:
      - {scene: set out a foam marker beside a yard line on a football field, triangle: marker, unit: inches, side: 5 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
gardening:
  roles:
    solid:
      - {scene: build a mini greenhouse for starting tomato seeds, block: greenhouse, filling: clear plastic, unit: inches, edge: 6 to 15}
      - {scene: build a shed for storing garden tools, block: shed, filling: plywood, unit: feet, edge: 6 to 12}
    panel:
      - {scene: build an A-frame greenhouse for growing tomatoes, triangle: greenhouse, unit: feet, side: 5 to 12}
      - {scene: set a clear cover over the lettuce seedlings in a garden, triangle: cover, unit: inches, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
movies:
  roles:
    solid:
      - {scene: make a fake stone block for a wall on a movie set, block: block, filling: gray paper, unit: inches, edge: 7 to 15}
      - {scene: build a time machine as a prop for a science fiction movie, block: prop, filling: foil, unit: feet, edge: 5 to 10}
    panel:
      - {scene: set up a tent for the camp scene in an adventure movie, triangle: tent, unit: feet, side: 3 to 12}
      - {scene: use a foam wedge to tilt a movie camera for a low shot, triangle: wedge, unit: inches, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
music:
  roles:
    solid:
      - {scene: build a speaker for an electric guitar, block: speaker, filling: black fabric, unit: inches, edge: 6 to 15}
      - {scene: make a music box that plays a waltz, block: box, filling: gold foil, unit: centimeters, edge: 4 to 15}
    panel:
      - {scene: carve a wooden stand to hold sheet music on a piano, triangle: stand, unit: inches, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
ocean:
  roles:
    solid:
      - {scene: build a cage for divers who study sharks in the ocean, block: cage, filling: steel mesh, unit: feet, edge: 6 to 11}
      - {scene: build a cage to protect young coral on an ocean reef, block: cage, filling: mesh, unit: inches, edge: 6 to 15}
    panel:
      - {scene: design a concrete shelter for fish on an ocean reef, triangle: shelter, unit: feet, side: 3 to 10}
      - {scene: set up a tent to shade sea turtle nests on a beach, triangle: tent, unit: feet, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
pets:
  roles:
    solid:
      - {scene: build a box for a pet kitten to climb on, block: box, filling: carpet, unit: inches, edge: 7 to 15}
      - {scene: make a block for a pet hamster to climb on, block: block, filling: cork, unit: centimeters, edge: 4 to 12}
    panel:
      - {scene: sew a little tent for a pet hamster to sleep in, triangle: tent, unit: inches, side: 4 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
pirates:
  roles:
    solid:
      - {scene: build a small treasure chest for a pirate captain, block: chest, filling: leather, unit: inches, edge: 6 to 15}
    panel:
      - {scene: help shipwrecked pirates make a tent out of a sail, triangle: tent, unit: feet, side: 3 to 12}
      - {scene: cut a wedge to keep a cannon from rolling on a pirate ship's deck, triangle: wedge, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
robots:
  roles:
    solid:
      - {scene: build a head for a robot, block: head, filling: sheet metal, unit: inches, edge: 4 to 13}
      - {scene: make a block for a robot to find and pick up, block: block, filling: red paper, unit: centimeters, edge: 3 to 15}
    panel:
      - {scene: make a wedge for the front of a battle robot, triangle: wedge, unit: inches, side: 3 to 12}
      - {scene: build an obstacle for a robot to climb over, triangle: obstacle, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
soccer:
  roles:
    solid:
      - {scene: build a clear case to display the gloves of a famous soccer goalkeeper, block: case, filling: clear plastic, unit: inches, edge: 6 to 14}
      - {scene: make a foam target for soccer players to knock over in a passing drill, block: target, filling: vinyl, unit: inches, edge: 5 to 15}
    panel:
      - {scene: set up a small soccer goal, triangle: goal, unit: feet, side: 3 to 9}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
space:
  roles:
    solid:
      - {scene: help engineers build a small satellite, block: satellite, filling: gold foil, unit: inches, edge: 4 to 15}
      - {scene: help engineers build a cargo container for a Moon lander, block: container, filling: insulation, unit: feet, edge: 3 to 9}
    panel:
      - {scene: cut a crystal that will split starlight into colors inside a space telescope, triangle: crystal, unit: centimeters, side: 3 to 12}
      - {scene: design a small greenhouse for astronauts to use on Mars, triangle: greenhouse, unit: feet, side: 6 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
swimming:
  roles:
    solid:
      - {scene: make a foam float for beginning swimmers to hold, block: float, filling: vinyl, unit: inches, edge: 4 to 12}
      - {scene: make a weight for swimmers to fetch from the bottom of the pool, block: weight, filling: rubber, unit: centimeters, edge: 4 to 13}
    panel:
      - {scene: make a wedge for a swimmer to push against on the starting block, triangle: wedge, unit: inches, side: 3 to 12}
      - {scene: set up a tent to shade swimmers between races at an outdoor pool, triangle: tent, unit: feet, side: 6 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
trains:
  roles:
    solid:
      - {scene: build a station for a model railroad, block: station, filling: cardboard, unit: inches, edge: 4 to 14}
      - {scene: make a cargo crate to ride on a model train, block: crate, filling: thin wood, unit: centimeters, edge: 3 to 9}
    panel:
      - {scene: place a wedge against a train's wheel to keep the train from rolling, triangle: wedge, unit: inches, side: 3 to 10}
      - {scene: carve a solid wooden roof for the station on a model railroad, triangle: roof, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
video games:
  roles:
    solid:
      - {scene: build a fort for players to defend in a video game, block: fort, filling: steel plating, unit: meters, edge: 4 to 15}
      - {scene: design a cell to trap the final boss in a video game, block: cell, filling: glass, unit: meters, edge: 4 to 15}
    panel:
      - {scene: design a barrier for players to jump over in a video game, triangle: barrier, unit: feet, side: 3 to 12}
      - {scene: design the tent where players save their progress in a video game, triangle: tent, unit: feet, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
winter:
  roles:
    solid:
      - {scene: build a hut for ice fishing on a frozen lake, block: hut, filling: plywood, unit: feet, edge: 6 to 12}
    panel:
      - {scene: build a shelter out of packed snow on a winter hike, triangle: shelter, unit: feet, side: 3 to 10}
      - {scene: pack snow into a ramp for snowboarders to jump from, triangle: ramp, unit: feet, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
zoo:
  roles:
    solid:
      - {scene: make a puzzle box for the gorillas at a zoo, block: box, filling: wood, unit: inches, edge: 5 to 15}
      - {scene: build a crate to move an animal from one zoo to another, block: crate, filling: plywood, unit: feet, edge: 4 to 10}
    panel:
      - {scene: build an A-frame shelter for the kangaroos at a zoo, triangle: shelter, unit: feet, side: 6 to 12}
      - {scene: make a cork hideout for a gecko in the reptile house at a zoo, triangle: hideout, unit: inches, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: unused
