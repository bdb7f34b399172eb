# Each `scene` brings in its square or cube and says what it is for, so the themes can share the sentences that follow it.
amusement park:
  roles:
    ground:
      - {scene: lay out the floor of a bumper car ride, rectangle: floor, border: railing, unit: yards, side: 12 to 25}
      - {scene: mark off a waiting area beside a roller coaster, rectangle: waiting area, border: rope, unit: feet, side: 12 to 38}
    panel:
      - {scene: paint a sign that gives the height rule for a roller coaster, rectangle: sign, unit: inches, side: 8 to 15}
      - {scene: print a photo of riders taken on a roller coaster's biggest drop, rectangle: photo, unit: inches, side: 5 to 10}
    solid:
      - {scene: make a felt-covered stand for the prizes at an amusement park's ring toss game, block: stand, unit: inches, edge: 5 to 15}
      - {scene: build a storage shed for a roller coaster's spare parts, block: shed, unit: feet, edge: 6 to 13}
      - {scene: wrap the box that holds the mystery prize at an amusement park's dart game, block: box, unit: inches, edge: 3 to 15}
  side-of-a-square: &side-of-a-square
    - "{A} is {g.scene.ing}. The {g.rectangle} is a square with an area of {area}. How long is each side?"
    - "{A} is {g.scene.ing}. The {g.rectangle} is square and covers {area}. What is the length of one side?"
    - "{A} is {g.scene.ing}. The area of the square {g.rectangle} is {area}. Find its side length."
  perimeter-of-a-square: &perimeter-of-a-square
    - "{A} is {g.scene.ing}. The {g.rectangle} is a square with an area of {area}. What is its perimeter?"
    - "{A} is {g.scene.ing}. The {g.rectangle} is square and covers {area}. How many {around.units} of {g.border} would it take to go once around it?"
    - "{A} is {g.scene.ing}. The area of the square {g.rectangle} is {area}. What is the distance around it?"
  small-square: &small-square
    - "{A} is {p.scene.ing}. The {p.rectangle} is a square with an area of {area}. How long is each side?"
    - "{A} is {p.scene.ing}. The {p.rectangle} is square, and its area is {area}. What is its side length?"
    - "{A} is {p.scene.ing}. The area of the square {p.rectangle} is {area}. How wide is it?"
  edge-of-a-cube: &edge-of-a-cube
    - "{A} is {s.scene.ing}. The {s.block} is a cube with a volume of {volume}. How long is each edge?"
    - "{A} is {s.scene.ing}. The {s.block} is shaped like a cube, and its volume is {volume}. What is the length of one edge?"
    - "{A} is {s.scene.ing}. The volume of the cube-shaped {s.block} is {volume}. How tall is it?"
art:
  roles:
    ground:
      - {scene: plan a mural for the side of an art museum, rectangle: mural, border: trim, unit: feet, side: 9 to 26}
      - {scene: lay out a garden for displaying sculptures, rectangle: garden, border: edging, unit: yards, side: 9 to 38}
    panel:
      - {scene: stretch a canvas for an oil painting, rectangle: canvas/canvases, unit: inches, side: 6 to 15}
      - {scene: glaze a tile in pottery class, rectangle: tile, unit: centimeters, side: 5 to 15}
    solid:
      - {scene: cover a wooden block with mosaic tile for an art show, block: block, unit: inches, edge: 3 to 15}
      - {scene: put gold leaf on the pedestal of a small sculpture, block: pedestal, unit: centimeters, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
baseball:
  roles:
    ground:
      - {scene: mark off a practice area for a baseball team's bunting drills, rectangle: practice area, border: rope, unit: feet, side: 20 to 38}
      - {scene: spread a tarp over the pitcher's mound during a rain delay, rectangle: tarp, border: edging, unit: feet, side: 14 to 24}
      - {scene: lay out the infield for a children's baseball game, rectangle: infield, border: chalk line, unit: yards, side: 15 to 20}
    panel:
      - {scene: cut a rubber base for a backyard baseball game, rectangle: base, unit: inches, side: 12 to 15}
      - {scene: sew a championship patch onto a baseball jersey, rectangle: patch, unit: centimeters, side: 5 to 11}
    solid:
      - {scene: build a clear case to display autographed baseballs, block: case, unit: inches, edge: 4 to 15}
      - {scene: make a brass stand for a home run trophy, block: stand, unit: centimeters, edge: 3 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
basketball:
  roles:
    ground:
      - {scene: plan a backyard court for shooting baskets, rectangle: court, border: edging, unit: feet, side: 18 to 38}
      - {scene: tape off a zone on a basketball court for a dribbling drill, rectangle: zone, border: tape, unit: feet, side: 9 to 24}
    panel:
      - {scene: paint the target above the rim on a mini basketball backboard, rectangle: target, unit: inches, side: 5 to 12}
      - {scene: sew a championship patch onto a basketball jersey, rectangle: patch, unit: centimeters, side: 5 to 11}
    solid:
      - {scene: build a clear case to display the net cut down after a basketball championship, block: case, unit: inches, edge: 5 to 15}
      - {scene: make a brass stand for the trophy in a slam dunk contest, block: stand, unit: centimeters, edge: 3 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
books:
  roles:
    ground:
      - {scene: plan a reading room for a library, rectangle: room, border: wall trim, unit: feet, side: 14 to 38}
      - {scene: choose a rug for story time at a library, rectangle: rug, border: fringe, unit: feet, side: 9 to 16}
    panel:
      - {scene: design the cover of a picture book, rectangle: cover, unit: inches, side: 6 to 12}
      - {scene: design a label to paste inside each of a library's new books, rectangle: label, unit: centimeters, side: 5 to 10}
    solid:
      - {scene: cover a wooden bookend with pages from a worn-out novel, block: bookend, unit: centimeters, edge: 6 to 15}
      - {scene: wrap a box of books to send to a book club, block: box, unit: inches, edge: 5 to 15}
      - {scene: make a story block with a scene from a favorite book on it, block: block, unit: inches, edge: 3 to 6}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
camping:
  roles:
    ground:
      - {scene: spread a tarp to go under a family's tent at a campsite, rectangle: tarp, border: seam tape, unit: feet, side: 9 to 15}
      - {scene: mark off a campsite for a scout troop's tents, rectangle: campsite, border: rope, unit: feet, side: 18 to 38}
    panel:
      - {scene: spread a tarp under a tent at a campsite, rectangle: tarp, unit: feet, side: 6 to 14}
      - {scene: cut a patch to mend a hole in a camping tent, rectangle: patch, unit: centimeters, side: 5 to 15}
    solid:
      - {scene: cover a box with foil to make an oven for baking at a campsite, block: box, unit: inches, edge: 6 to 15}
      - {scene: cover a first aid box with waterproof fabric for a camping trip, block: box, unit: inches, edge: 3 to 10}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
cars:
  roles:
    ground:
      - {scene: plan a garage for repairing cars, rectangle: garage, border: wall trim, unit: feet, side: 20 to 38}
      - {scene: rope off a display area for a sports car at an auto show, rectangle: display area, border: rope, unit: feet, side: 15 to 30}
      - {scene: plan a parking lot for the cars at a small dealership, rectangle: lot, border: fencing, unit: yards, side: 14 to 38}
    panel:
      - {scene: cut a decal to show the number on a race car's door, rectangle: decal, unit: inches, side: 9 to 15}
      - {scene: design a parking permit for a car's windshield, rectangle: permit, unit: centimeters, side: 5 to 10}
    solid:
      - {scene: build a metal box to protect the battery in a race car, block: box, unit: inches, edge: 6 to 13}
      - {scene: make a clear case to display a model car, block: case, unit: inches, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
castles:
  roles:
    ground:
      - {scene: study the courtyard where a castle's knights once trained, rectangle: courtyard, border: stone edging, unit: yards, side: 12 to 38}
      - {scene: measure the floor of a castle's watchtower, rectangle: floor, border: stone edging, unit: feet, side: 9 to 28}
    panel:
      - {scene: weave a small tapestry for a castle's great hall, rectangle: tapestry, unit: feet, side: 5 to 10}
      - {scene: cut the base for the tower of a model castle, rectangle: base, unit: centimeters, side: 6 to 15}
    solid:
      - {scene: build the keep of a model castle out of cardboard, block: keep, unit: inches, edge: 5 to 15}
      - {scene: make a velvet-covered box for the crown jewels in a castle, block: box, unit: inches, edge: 3 to 14}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
cooking:
  roles:
    ground:
      - {scene: plan a kitchen for a cooking school, rectangle: kitchen, border: wall trim, unit: feet, side: 14 to 38}
      - {scene: plan an herb garden to supply a restaurant's cooks, rectangle: garden, border: edging, unit: feet, side: 9 to 20}
    panel:
      - {scene: grease a pan to bake brownies, rectangle: pan, unit: inches, side: 7 to 12}
      - {scene: cut a piece of pastry to fold into an apple turnover, rectangle: piece of pastry/pieces of pastry, unit: centimeters, side: 9 to 15}
    solid:
      - {scene: cover a cake with a thin sheet of icing, block: cake, unit: inches, edge: 4 to 10}
      - {scene: wrap a block of homemade fudge in wax paper, block: block, unit: centimeters, edge: 3 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
dinosaurs:
  roles:
    ground:
      - {scene: mark off a dig site around a dinosaur skeleton, rectangle: site, border: rope, unit: feet, side: 12 to 38}
      - {scene: build a sand pit where children can dig for model dinosaur bones, rectangle: pit, border: edging, unit: feet, side: 9 to 22}
    panel:
      - {scene: cut out a slab of rock that holds a dinosaur's footprint, rectangle: slab, unit: inches, side: 6 to 15}
      - {scene: mark off a plot to search for dinosaur bones, rectangle: plot, unit: feet, side: 5 to 15}
    solid:
      - {scene: wrap a block of rock in burlap to protect the dinosaur fossil inside it, block: block, unit: inches, edge: 4 to 15}
      - {scene: build a crate to ship a Triceratops skeleton to a museum, block: crate, unit: feet, edge: 4 to 11}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
farm:
  roles:
    ground:
      - {scene: build a pen for a farm's pigs, rectangle: pen, border: fencing, unit: feet, side: 9 to 30}
      - {scene: fence a pasture for a farm's lambs, rectangle: pasture, border: fencing, unit: yards, side: 15 to 38}
    panel:
      - {scene: build a pen for a farm's newborn lambs, rectangle: pen, unit: feet, side: 5 to 15}
      - {scene: cut a door for the hens in a farm's chicken coop, rectangle: door, unit: inches, side: 11 to 15}
    solid:
      - {scene: build a wooden box to be a new hive for a farm's bees, block: box, unit: inches, edge: 7 to 15}
      - {scene: wrap a farm's stack of hay bales in plastic to keep out the rain, block: stack, unit: feet, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
football:
  roles:
    ground:
      - {scene: mark off a zone on a football field for a tackling drill, rectangle: zone, border: tape, unit: yards, side: 9 to 20}
      - {scene: paint a background for the team's logo at the middle of a football field, rectangle: background, border: white border, unit: feet, side: 15 to 38}
    panel:
      - {scene: sew a penalty flag for a football referee, rectangle: flag, unit: inches, side: 12 to 15}
      - {scene: sew a captain's patch onto a football jersey, rectangle: patch, unit: centimeters, side: 5 to 11}
    solid:
      - {scene: build a clear case to display a mini football helmet signed by a quarterback, block: case, unit: inches, edge: 5 to 10}
      - {scene: make a brass stand for the trophy that goes to a football league's best quarterback, block: stand, unit: centimeters, edge: 3 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
gardening:
  roles:
    ground:
      - {scene: lay out a garden for tomatoes and beans, rectangle: garden, border: fencing, unit: feet, side: 9 to 38}
      - {scene: plan a bed of roses for a public garden, rectangle: bed, border: edging, unit: feet, side: 9 to 22}
    panel:
      - {scene: build a raised bed for a garden's strawberries, rectangle: bed, unit: feet, side: 5 to 10}
      - {scene: make a stepping stone for a garden path, rectangle: stone, unit: inches, side: 9 to 15}
    solid:
      - {scene: build a clear box to protect a garden's seedlings from frost, block: box, unit: inches, edge: 5 to 15}
      - {scene: build a cage of netting to keep birds off a garden's blueberry bushes, block: cage, unit: feet, edge: 4 to 12}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
movies:
  roles:
    ground:
      - {scene: build the set for a movie's courtroom scene, rectangle: set, border: wall trim, unit: feet, side: 20 to 38}
      - {scene: hang a green screen to film a movie's flying scene, rectangle: screen, border: edging, unit: feet, side: 9 to 22}
    panel:
      - {scene: hang a reflector to light the actors in a movie scene, rectangle: reflector, unit: feet, side: 5 to 12}
      - {scene: cut a color filter for a light on a movie set, rectangle: filter, unit: inches, side: 6 to 15}
    solid:
      - {scene: cover a foam block with gray paper so that it looks like stone in a movie scene, block: block, unit: inches, edge: 5 to 15}
      - {scene: cover a box with foil to make a time machine for a science fiction movie, block: box, unit: feet, edge: 4 to 9}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
music:
  roles:
    ground:
      - {scene: build a stage for a band's outdoor concert, rectangle: stage, border: trim, unit: feet, side: 14 to 38}
      - {scene: plan a room where a band can rehearse, rectangle: room, border: wall trim, unit: feet, side: 10 to 22}
    panel:
      - {scene: design the cover of a band's new record, rectangle: cover, unit: inches, side: 7 to 12}
      - {scene: build a platform for a band's drum set, rectangle: platform, unit: feet, side: 6 to 10}
    solid:
      - {scene: cover a guitar amplifier with black vinyl before a concert, block: amplifier, unit: inches, edge: 6 to 15}
      - {scene: decorate a music box that plays a waltz, block: box, unit: centimeters, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
ocean:
  roles:
    ground:
      - {scene: mark off a section of ocean reef to count its corals, rectangle: section, border: rope, unit: meters, side: 9 to 30}
      - {scene: fence off a nesting area for sea turtles on an ocean beach, rectangle: nesting area, border: fencing, unit: feet, side: 12 to 38}
    panel:
      - {scene: lay a frame on the ocean floor to count the sea stars inside it, rectangle: frame, unit: feet, side: 5 to 10}
      - {scene: set a tile on an ocean reef for young coral to grow on, rectangle: tile, unit: centimeters, side: 5 to 15}
    solid:
      - {scene: build a cage for divers who study sharks in the ocean, block: cage, unit: feet, edge: 5 to 11}
      - {scene: build a mesh cage to protect young coral on an ocean reef, block: cage, unit: inches, edge: 6 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
pets:
  roles:
    ground:
      - {scene: fence in a play yard for a pet puppy, rectangle: play yard, border: fencing, unit: feet, side: 9 to 30}
      - {scene: set up a ring for a dog obedience class, rectangle: ring, border: fencing, unit: feet, side: 20 to 38}
    panel:
      - {scene: sew a blanket for a pet guinea pig, rectangle: blanket, unit: inches, side: 8 to 15}
      - {scene: set up a playpen for a pet puppy, rectangle: playpen, unit: feet, side: 5 to 9}
    solid:
      - {scene: make a carpeted box for a pet kitten to climb on, block: box, unit: inches, edge: 7 to 15}
      - {scene: make a cork-covered block for a pet hamster to climb on, block: block, unit: centimeters, edge: 4 to 12}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
pirates:
  roles:
    ground:
      - {scene: help a pirate crew mark off a patch of beach to search for buried treasure, rectangle: patch, border: rope, unit: feet, side: 9 to 38}
      - {scene: help a pirate crew sew a new sail for the ship, rectangle: sail, border: rope, unit: feet, side: 12 to 30}
    panel:
      - {scene: draw a map to a pirate's buried treasure, rectangle: map, unit: inches, side: 6 to 15}
      - {scene: sew a skull-and-crossbones flag for a pirate ship, rectangle: flag, unit: feet, side: 5 to 8}
    solid:
      - {scene: help a pirate crew wrap a treasure chest in canvas before burying it, block: chest, unit: inches, edge: 6 to 15}
      - {scene: cover a box with leather to protect a pirate captain's compass, block: box, unit: centimeters, edge: 5 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
robots:
  roles:
    ground:
      - {scene: build an arena for a robot battle, rectangle: arena, border: railing, unit: feet, side: 9 to 38}
      - {scene: program a robot to mow a lawn, rectangle: lawn, border: boundary wire, unit: meters, side: 9 to 30}
    panel:
      - {scene: cut a metal plate for the base of a robot, rectangle: plate, unit: inches, side: 5 to 15}
      - {scene: attach a solar panel to power a small robot, rectangle: panel, unit: centimeters, side: 5 to 15}
    solid:
      - {scene: make a robot's head out of sheet metal, block: head, unit: inches, edge: 4 to 13}
      - {scene: cover a block with red tape so that a robot's camera can find it, block: block, unit: centimeters, edge: 3 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
soccer:
  roles:
    ground:
      - {scene: mark off a grid on a soccer field for a passing drill, rectangle: grid, border: tape, unit: yards, side: 9 to 25}
      - {scene: lay out a practice field for a young soccer team, rectangle: field, border: chalk line, unit: meters, side: 18 to 38}
    panel:
      - {scene: sew a corner flag for a soccer field, rectangle: flag, unit: inches, side: 12 to 15}
      - {scene: sew a team badge onto a soccer jersey, rectangle: badge, unit: centimeters, side: 5 to 10}
    solid:
      - {scene: build a clear case to display the gloves of a famous soccer goalkeeper, block: case, unit: inches, edge: 6 to 14}
      - {scene: make a brass stand for the trophy that goes to a soccer league's top scorer, block: stand, unit: centimeters, edge: 3 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
space:
  roles:
    ground:
      - {scene: help engineers plan a landing pad for a spacecraft on the Moon, rectangle: pad, border: edge lighting, unit: meters, side: 12 to 38}
      - {scene: help engineers design a solar sail for a space probe, rectangle: sail, border: edge tape, unit: meters, side: 9 to 30}
    panel:
      - {scene: test a solar panel for a satellite, rectangle: panel, unit: feet, side: 5 to 12}
      - {scene: replace a heat shield tile on a spacecraft, rectangle: tile, unit: inches, side: 5 to 10}
    solid:
      - {scene: cover a small satellite with gold foil before its launch, block: satellite, unit: inches, edge: 4 to 15}
      - {scene: help engineers wrap a Moon lander's cargo unit in insulation, block: unit, unit: feet, edge: 3 to 9}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
swimming:
  roles:
    ground:
      - {scene: plan a diving pool for a swim club, rectangle: pool, border: tile edging, unit: meters, side: 12 to 25}
      - {scene: rope off a swimming area in a lake, rectangle: swimming area, border: rope, unit: yards, side: 12 to 38}
    panel:
      - {scene: paint a tile that shows the depth of a swimming pool, rectangle: tile, unit: inches, side: 5 to 10}
      - {scene: build a raft for swimmers to dive from in a lake, rectangle: raft, unit: feet, side: 7 to 14}
    solid:
      - {scene: make a vinyl-covered foam block for beginning swimmers to hold in the pool, block: block, unit: inches, edge: 4 to 12}
      - {scene: make a rubber-coated weight for swimmers to fetch from the bottom of the pool, block: weight, unit: centimeters, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
trains:
  roles:
    ground:
      - {scene: plan a waiting room for a train station, rectangle: room, border: wall trim, unit: feet, side: 14 to 38}
      - {scene: build a platform for a club's model train layout, rectangle: platform, border: trim, unit: feet, side: 9 to 20}
    panel:
      - {scene: paint a speed limit sign to stand beside a train track, rectangle: sign, unit: inches, side: 12 to 15}
      - {scene: cut a base for the station on a model railroad, rectangle: base, unit: inches, side: 5 to 12}
    solid:
      - {scene: build the station for a model railroad out of cardboard, block: station, unit: inches, edge: 4 to 14}
      - {scene: build a crate to ship machine parts on a freight train, block: crate, unit: feet, edge: 3 to 9}
      - {scene: make a cargo crate to ride on a model train, block: crate, unit: centimeters, edge: 3 to 9}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
video games:
  roles:
    ground:
      - {scene: design the arena for a video game's final battle, rectangle: arena, border: wall, unit: meters, side: 12 to 38}
      - {scene: design a maze for the first level of a video game, rectangle: maze, border: outer wall, unit: meters, side: 9 to 38}
    panel:
      - {scene: design a floating platform for players to land on in a video game, rectangle: platform, unit: feet, side: 5 to 15}
      - {scene: design the map that appears on the screen in a video game, rectangle: map, unit: centimeters, side: 5 to 12}
    solid:
      - {scene: design a gold block for players to jump on in a video game, block: block, unit: feet, edge: 3 to 15}
      - {scene: design a glass cell to trap the final boss in a video game, block: cell, unit: meters, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
winter:
  roles:
    ground:
      - {scene: build a backyard ice rink for the winter, rectangle: rink, border: edging, unit: feet, side: 16 to 38}
      - {scene: mark out the floor of a snow fort, rectangle: floor, border: rope, unit: feet, side: 9 to 16}
    panel:
      - {scene: fold a sheet of paper to cut out a snowflake, rectangle: sheet, unit: inches, side: 5 to 12}
      - {scene: cut a patch to mend a snow tube before a day of sledding, rectangle: patch, unit: centimeters, side: 5 to 12}
    solid:
      - {scene: wrap a block of ice in burlap to keep it frozen for the carving contest at a winter festival, block: block, unit: inches, edge: 6 to 15}
      - {scene: wrap a box in foil to keep hot cocoa warm on a winter sledding trip, block: box, unit: inches, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
zoo:
  roles:
    ground:
      - {scene: plan a habitat for a zoo's meerkats, rectangle: habitat, border: fencing, unit: feet, side: 12 to 38}
      - {scene: plan a pen for a zoo's zebras, rectangle: pen, border: fencing, unit: meters, side: 15 to 38}
    panel:
      - {scene: build a resting platform for a zoo's lions, rectangle: platform, unit: feet, side: 6 to 14}
      - {scene: put a warming mat in a lizard's tank at a zoo, rectangle: mat, unit: inches, side: 5 to 14}
    solid:
      - {scene: wrap a box of treats in paper for a zoo's gorillas to tear open, block: box, unit: inches, edge: 4 to 15}
      - {scene: build a crate to move an animal from one zoo to another, block: crate, unit: feet, edge: 4 to 10}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
