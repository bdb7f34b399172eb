# Each `scene` brings in its solid and says what it is for, so the themes can share the sentences that follow it.
# Here `filling` is what covers the block, and `triangle` is the triangular prism.
amusement park:
  roles:
    solid:
      - {scene: make a felt-covered stand for the prizes at an amusement park's ring toss game, block: stand, filling: felt, unit: inches, edge: 5 to 15}
      - {scene: build a storage shed for a roller coaster's spare parts, block: shed, filling: plywood, unit: feet, edge: 6 to 13}
      - {scene: wrap the box that holds the mystery prize at an amusement park's dart game, block: box, filling: foil, unit: inches, edge: 3 to 15}
    panel:
      - {scene: build the roof of a ticket booth for a roller coaster, triangle: roof, unit: feet, side: 3 to 10}
      - {scene: make a sign that shows the wait time for an amusement park ride, triangle: sign, unit: inches, side: 3 to 12}
  surface-of-a-box: &surface-of-a-box
    - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism {a} long, {b} wide, and {c} tall. What is its surface area?"
    - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism that measures {a} by {b} by {c}. How many {area.units} of {s.filling} are needed for all six faces, with no overlap?"
    - "{A} is {s.scene.ing}. The {s.block} is shaped like a rectangular prism with a length of {a}, a width of {b}, and a height of {c}. Find the total area of its six faces."
  surface-of-a-cube: &surface-of-a-cube
    - "{A} is {s.scene.ing}. The {s.block} is a cube with edges {a} long. What is its surface area?"
    - "{A} is {s.scene.ing}. The {s.block} is shaped like a cube, and each edge is {a} long. How many {area.units} of {s.filling} are needed for all six faces, with no overlap?"
    - "{A} is {s.scene.ing}. The {s.block} is a cube that measures {a} on each edge. Find the total area of its six faces."
  triangular-prism: &triangular-prism
    - "{A} is {p.scene.ing}. The {p.triangle} is a triangular prism {length} long. Each triangular end has a base of {b} and a height of {h}. What is the volume of the {p.triangle}?"
    - "{A} is {p.scene.ing}. The {p.triangle} is shaped like a triangular prism. The triangle at each end has a base of {b} and a height of {h}, and the prism is {length} long. What is its volume?"
    - "{A} is {p.scene.ing}. The {p.triangle} has the shape of a triangular prism with a length of {length}. Its ends are triangles with a base of {b} and a height of {h}. Find its volume."
  missing-height: &missing-height
    - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism with a volume of {volume}. It is {a} long and {b} wide. How tall is it?"
    - "{A} is {s.scene.ing}. The {s.block} is shaped like a rectangular prism {a} long and {b} wide. Its volume is {volume}. What is its height?"
    - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism whose bottom measures {a} by {b}. If its volume is {volume}, what is its height?"
  open-box: &open-box
    ask: {area: area of the top and sides}
    text:
      - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism {a} long, {b} wide, and {c} tall. What is the total area of its top and its four sides?"
      - "{A} is {s.scene.ing}. The {s.block} is a rectangular prism {c} tall, with a bottom that measures {a} by {b}. How many {area.units} of {s.filling} are needed for just the top and the four sides?"
      - "{A} is {s.scene.ing}. The {s.block} is shaped like a rectangular prism {a} long, {b} wide, and {c} tall. Find its surface area, not counting the bottom."
art:
  roles:
    solid:
      - {scene: cover a wooden block with mosaic tile for an art show, block: block, filling: tile, unit: inches, edge: 3 to 15}
      - {scene: put gold leaf on the pedestal of a small sculpture, block: pedestal, filling: gold leaf, unit: centimeters, edge: 4 to 15}
    panel:
      - {scene: carve a block of soapstone for an abstract sculpture, triangle: block, unit: inches, side: 3 to 12}
      - {scene: draw a glass paperweight for a still life in art class, triangle: paperweight, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
baseball:
  roles:
    solid:
      - {scene: build a clear case to display autographed baseballs, block: case, filling: clear plastic, unit: inches, edge: 4 to 15}
      - {scene: make a brass stand for a home run trophy, block: stand, filling: sheet brass, unit: centimeters, edge: 3 to 15}
    panel:
      - {scene: fold a name card for a pitcher's table at a baseball autograph signing, triangle: card, unit: inches, side: 3 to 10}
      - {scene: make a wooden stand to show off a rare baseball card, triangle: stand, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
basketball:
  roles:
    solid:
      - {scene: build a clear case to display the net cut down after a basketball championship, block: case, filling: clear plastic, unit: inches, edge: 5 to 15}
      - {scene: make a brass stand for the trophy in a slam dunk contest, block: stand, filling: sheet brass, unit: centimeters, edge: 3 to 15}
    panel:
      - {scene: make a sign for the scorer's table that shows which basketball team gets the ball next, triangle: sign, unit: inches, side: 3 to 12}
      - {scene: make a glass award for the winner of a free throw contest, triangle: award, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
books:
  roles:
    solid:
      - {scene: cover a wooden bookend with pages from a worn-out novel, block: bookend, filling: paper, unit: centimeters, edge: 6 to 15}
      - {scene: wrap a box of books to send to a book club, block: box, filling: paper, unit: inches, edge: 5 to 15}
      - {scene: make a story block with a scene from a favorite book on it, block: block, filling: paper, unit: inches, edge: 3 to 6}
    panel:
      - {scene: make a foam wedge to support a rare book while it is open, triangle: wedge, unit: inches, side: 3 to 12}
      - {scene: make a stand to display a library's book of the week, triangle: stand, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
camping:
  roles:
    solid:
      - {scene: cover a box with foil to make an oven for baking at a campsite, block: box, filling: foil, unit: inches, edge: 6 to 15}
      - {scene: cover a first aid box with waterproof fabric for a camping trip, block: box, filling: fabric, unit: inches, edge: 3 to 10}
    panel:
      - {scene: pitch a tent at a campsite, triangle: tent, unit: feet, side: 3 to 9}
      - {scene: build a shelter out of branches on a camping trip, triangle: shelter, unit: feet, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
cars:
  roles:
    solid:
      - {scene: build a metal box to protect the battery in a race car, block: box, filling: sheet metal, unit: inches, edge: 6 to 13}
      - {scene: make a clear case to display a model car, block: case, filling: clear plastic, unit: inches, edge: 4 to 15}
    panel:
      - {scene: put a wedge behind a car's tire to keep the car from rolling, triangle: wedge, unit: inches, side: 3 to 10}
      - {scene: make a sign to stand on the roof of a driving school's car, triangle: sign, unit: inches, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
castles:
  roles:
    solid:
      - {scene: build the keep of a model castle out of cardboard, block: keep, filling: cardboard, unit: inches, edge: 5 to 15}
      - {scene: make a velvet-covered box for the crown jewels in a castle, block: box, filling: velvet, unit: inches, edge: 3 to 14}
    panel:
      - {scene: build the roof of a model castle's great hall, triangle: roof, unit: inches, side: 3 to 12}
      - {scene: pitch a tent for a knight outside a castle's walls, triangle: tent, unit: feet, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
cooking:
  roles:
    solid:
      - {scene: cover a cake with a thin sheet of icing, block: cake, filling: icing, unit: inches, edge: 4 to 10}
      - {scene: wrap a block of homemade fudge in wax paper, block: block, filling: wax paper, unit: centimeters, edge: 3 to 15}
    panel:
      - {scene: unwrap a wedge of cheese to grate for a pasta dish, triangle: wedge, unit: centimeters, side: 3 to 12}
      - {scene: make the roof of a gingerbread house, triangle: roof, unit: inches, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
dinosaurs:
  roles:
    solid:
      - {scene: wrap a block of rock in burlap to protect the dinosaur fossil inside it, block: block, filling: burlap, unit: inches, edge: 4 to 15}
      - {scene: build a crate to ship a Triceratops skeleton to a museum, block: crate, filling: plywood, unit: feet, edge: 4 to 11}
    panel:
      - {scene: set up a tent to shade a dinosaur skull at a dig, triangle: tent, unit: feet, side: 4 to 12}
      - {scene: carve a foam wedge to support a dinosaur's jawbone in a museum, triangle: wedge, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
farm:
  roles:
    solid:
      - {scene: build a wooden box to be a new hive for a farm's bees, block: box, filling: wood, unit: inches, edge: 7 to 15}
      - {scene: wrap a farm's stack of hay bales in plastic to keep out the rain, block: stack, filling: plastic, unit: feet, edge: 4 to 15}
    panel:
      - {scene: build an A-frame coop for the hens on a farm, triangle: coop, unit: feet, side: 3 to 10}
      - {scene: build an A-frame shelter for a farm's pigs, triangle: shelter, unit: feet, side: 4 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
football:
  roles:
    solid:
      - {scene: build a clear case to display a mini football helmet signed by a quarterback, block: case, filling: clear plastic, unit: inches, edge: 5 to 10}
      - {scene: make a brass stand for the trophy that goes to a football league's best quarterback, block: stand, filling: sheet brass, unit: centimeters, edge: 3 to 15}
    panel:
      - {scene: set out a foam marker beside a yard line on a football field, triangle: marker, unit: inches, side: 5 to 12}
      - {scene: make a glass award for the football player with the most tackles, triangle: award, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
gardening:
  roles:
    solid:
      - {scene: build a clear box to protect a garden's seedlings from frost, block: box, filling: clear plastic, unit: inches, edge: 5 to 15}
      - {scene: build a cage of netting to keep birds off a garden's blueberry bushes, block: cage, filling: netting, unit: feet, edge: 4 to 12}
    panel:
      - {scene: build an A-frame greenhouse for a garden's tomato plants, triangle: greenhouse, unit: feet, side: 5 to 12}
      - {scene: set a clear cover over a garden's lettuce seedlings, triangle: cover, unit: inches, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
movies:
  roles:
    solid:
      - {scene: cover a foam block with gray paper so that it looks like stone in a movie scene, block: block, filling: paper, unit: inches, edge: 5 to 15}
      - {scene: cover a box with foil to make a time machine for a science fiction movie, block: box, filling: foil, unit: feet, edge: 4 to 9}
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
      - {scene: cover a guitar amplifier with black vinyl before a concert, block: amplifier, filling: vinyl, unit: inches, edge: 6 to 15}
      - {scene: decorate a music box that plays a waltz, block: box, filling: gold foil, unit: centimeters, edge: 4 to 15}
    panel:
      - {scene: make a wedge to tilt a guitar amplifier toward the band, triangle: wedge, unit: inches, side: 3 to 12}
      - {scene: make a wooden stand to hold sheet music on a piano, triangle: stand, unit: inches, side: 4 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
ocean:
  roles:
    solid:
      - {scene: build a cage for divers who study sharks in the ocean, block: cage, filling: steel mesh, unit: feet, edge: 5 to 11}
      - {scene: build a mesh cage to protect young coral on an ocean reef, block: cage, filling: mesh, unit: inches, edge: 6 to 15}
    panel:
      - {scene: design a concrete shelter for fish on an ocean reef, triangle: shelter, unit: feet, side: 3 to 10}
      - {scene: set up a shade over sea turtle nests on an ocean beach, triangle: shade, unit: feet, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
pets:
  roles:
    solid:
      - {scene: make a carpeted box for a pet kitten to climb on, block: box, filling: carpet, unit: inches, edge: 7 to 15}
      - {scene: make a cork-covered block for a pet hamster to climb on, block: block, filling: cork, unit: centimeters, edge: 4 to 12}
    panel:
      - {scene: sew a little tent for a pet hamster to sleep in, triangle: tent, unit: inches, side: 4 to 10}
      - {scene: build an A-frame run for a pet rabbit, triangle: run, unit: feet, side: 3 to 9}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
pirates:
  roles:
    solid:
      - {scene: help a pirate crew wrap a treasure chest in canvas before burying it, block: chest, filling: canvas, unit: inches, edge: 6 to 15}
      - {scene: cover a box with leather to protect a pirate captain's compass, block: box, filling: leather, unit: centimeters, edge: 5 to 15}
    panel:
      - {scene: help shipwrecked pirates make a tent out of a sail, triangle: tent, unit: feet, side: 3 to 12}
      - {scene: cut a wedge to keep a cannon from rolling on a pirate ship's deck, triangle: wedge, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
robots:
  roles:
    solid:
      - {scene: make a robot's head out of sheet metal, block: head, filling: sheet metal, unit: inches, edge: 4 to 13}
      - {scene: cover a block with red tape so that a robot's camera can find it, block: block, filling: tape, unit: centimeters, edge: 3 to 15}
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
      - {scene: make a brass stand for the trophy that goes to a soccer league's top scorer, block: stand, filling: sheet brass, unit: centimeters, edge: 3 to 15}
    panel:
      - {scene: build a shelter to keep a team's soccer balls and nets out of the rain, triangle: shelter, unit: feet, side: 3 to 9}
      - {scene: make a glass award for the soccer goalkeeper with the most saves, triangle: award, unit: centimeters, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
space:
  roles:
    solid:
      - {scene: cover a small satellite with gold foil before its launch, block: satellite, filling: foil, unit: inches, edge: 4 to 15}
      - {scene: help engineers wrap a Moon lander's cargo unit in insulation, block: unit, filling: insulation, unit: feet, edge: 3 to 9}
    panel:
      - {scene: test a piece of glass that will split starlight into colors in a space telescope, triangle: piece of glass/pieces of glass, unit: centimeters, side: 3 to 12}
      - {scene: design a greenhouse for astronauts to use on Mars, triangle: greenhouse, unit: feet, side: 6 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
swimming:
  roles:
    solid:
      - {scene: make a vinyl-covered foam block for beginning swimmers to hold in the pool, block: block, filling: vinyl, unit: inches, edge: 4 to 12}
      - {scene: make a rubber-coated weight for swimmers to fetch from the bottom of the pool, block: weight, filling: rubber, unit: centimeters, edge: 4 to 15}
    panel:
      - {scene: make a wedge for a swimmer to push against on the starting block, triangle: wedge, unit: inches, side: 3 to 12}
      - {scene: set up a tent to shade swimmers between races at an outdoor pool, triangle: tent, unit: feet, side: 5 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
trains:
  roles:
    solid:
      - {scene: build the station for a model railroad out of cardboard, block: station, filling: cardboard, unit: inches, edge: 4 to 14}
      - {scene: build a crate to ship machine parts on a freight train, block: crate, filling: plywood, unit: feet, edge: 3 to 9}
      - {scene: make a cargo crate to ride on a model train, block: crate, filling: thin wood, unit: centimeters, edge: 3 to 9}
    panel:
      - {scene: place a wedge against a train's wheel to keep the train from rolling, triangle: wedge, unit: inches, side: 3 to 10}
      - {scene: build the roof of a station for a model railroad, triangle: roof, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
video games:
  roles:
    solid:
      - {scene: design a gold block for players to jump on in a video game, block: block, filling: gold, unit: feet, edge: 3 to 15}
      - {scene: design a glass cell to trap the final boss in a video game, block: cell, filling: glass, unit: meters, edge: 4 to 15}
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
      - {scene: wrap a block of ice in burlap to keep it frozen for the carving contest at a winter festival, block: block, filling: burlap, unit: inches, edge: 6 to 15}
      - {scene: wrap a box in foil to keep hot cocoa warm on a winter sledding trip, block: box, filling: foil, unit: inches, edge: 4 to 15}
    panel:
      - {scene: build a shelter out of packed snow on a winter hike, triangle: shelter, unit: feet, side: 3 to 10}
      - {scene: carve a block of ice into the roof of a model ski lodge, triangle: roof, unit: inches, side: 3 to 12}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
zoo:
  roles:
    solid:
      - {scene: wrap a box of treats in paper for a zoo's gorillas to tear open, block: box, filling: paper, unit: inches, edge: 4 to 15}
      - {scene: build a crate to move an animal from one zoo to another, block: crate, filling: plywood, unit: feet, edge: 4 to 10}
    panel:
      - {scene: build an A-frame shelter for the kangaroos at a zoo, triangle: shelter, unit: feet, side: 4 to 12}
      - {scene: make a cork hideout for a gecko in a zoo's reptile house, triangle: hideout, unit: inches, side: 3 to 10}
  surface-of-a-box: *surface-of-a-box
  surface-of-a-cube: *surface-of-a-cube
  triangular-prism: *triangular-prism
  missing-height: *missing-height
  open-box: *open-box
