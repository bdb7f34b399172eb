# Each `scene` brings in its square or cube and says what it is for, so the themes can share the sentences that follow it.
amusement park:
  roles:
    ground:
      - {scene: lay out the floor of a bumper car ride, rectangle: floor, border: railing, unit: yards, side: 12 to 25}
      - {scene: rope off a space where riders can wait for a roller coaster, rectangle: space, border: rope, unit: feet, side: 12 to 38}
    panel:
      - {scene: paint a sign that gives the height rule for a roller coaster, rectangle: sign, unit: inches, side: 8 to 15}
      - {scene: print a souvenir photo of the riders on a roller coaster, rectangle: photo, unit: inches, side: 5 to 10}
    solid:
      - {scene: build a stand for the prizes at an amusement park's ring toss game, block: stand, unit: inches, edge: 5 to 15}
      - {scene: build a storage shed for a roller coaster's spare parts, block: shed, unit: feet, edge: 6 to 13}
      - {scene: make a box for collecting the tickets at a roller coaster's gate, block: box, unit: inches, edge: 6 to 15}
  side-of-a-square: &side-of-a-square
    - "{A} is {g.scene.ing}. The {g.rectangle} is a square with an area of {area}. How long is each side?"
    - "{A} is {g.scene.ing}. The {g.rectangle} is square, and its area is {area}. What is the length of one side?"
    - "{A} is {g.scene.ing}. The square {g.rectangle} has an area of {area}. Find the length of each side."
  perimeter-of-a-square: &perimeter-of-a-square
    - "{A} is {g.scene.ing}. The {g.rectangle} is a square with an area of {area}. What is its perimeter?"
    - "{A} is {g.scene.ing}. The {g.rectangle} is square, and its area is {area}. How many {around.units} of {g.border} are needed to go all the way around it?"
    - "{A} is {g.scene.ing}. The square {g.rectangle} has an area of {area}. What is the distance around it?"
  small-square: &small-square
    - "{A} is {p.scene.ing}. The {p.rectangle} is a square with an area of {area}. How long is each side?"
    - "{A} is {p.scene.ing}. The {p.rectangle} is square, and its area is {area}. What is its side length?"
    - "{A} is {p.scene.ing}. The square {p.rectangle} has an area of {area}. Find the length of one side."
  edge-of-a-cube: &edge-of-a-cube
    - "{A} is {s.scene.ing}. The {s.block} is a cube with a volume of {volume}. How long is each edge?"
    - "{A} is {s.scene.ing}. The {s.block} is shaped like a cube, and its volume is {volume}. What is the length of one edge?"
    - "{A} is {s.scene.ing}. The cube-shaped {s.block} has a volume of {volume}. Find the length of each edge."
art:
  roles:
    ground:
      - {scene: plan a mural for the side of an art museum, rectangle: mural, border: trim, unit: feet, side: 9 to 26}
      - {scene: lay out a sculpture garden for an art museum, rectangle: garden, border: edging, unit: yards, side: 9 to 38}
    panel:
      - {scene: stretch a canvas for an oil painting, rectangle: canvas/canvases, unit: inches, side: 6 to 15}
      - {scene: glaze a tile in pottery class, rectangle: tile, unit: centimeters, side: 5 to 15}
    solid:
      - {scene: choose a block of marble to carve into a sculpture, block: block, unit: inches, edge: 5 to 15}
      - {scene: unwrap a block of clay in art class, block: block, unit: centimeters, edge: 3 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
baseball:
  roles:
    ground:
      - {scene: mark off a zone for a bunting drill at baseball practice, rectangle: zone, border: rope, unit: feet, side: 20 to 38}
      - {scene: spread a tarp over the pitcher's mound during a rain delay, rectangle: tarp, border: edging, unit: feet, side: 14 to 24}
      - {scene: lay out the infield for a children's baseball game, rectangle: infield, border: chalk line, unit: yards, side: 15 to 20}
    panel:
      - {scene: cut a rubber base for a backyard baseball game, rectangle: base, unit: inches, side: 12 to 15}
      - {scene: sew a championship patch onto a baseball jersey, rectangle: patch, unit: centimeters, side: 5 to 11}
    solid:
      - {scene: build a clear case to display autographed baseballs, block: case, unit: inches, edge: 4 to 15}
      - {scene: make a foam target for pitchers to knock over at baseball practice, block: target, unit: inches, edge: 5 to 15}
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
      - {scene: build a box for basketball players to jump onto in training, block: box, unit: inches, edge: 10 to 15}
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
      - {scene: design a label to paste inside new library books, rectangle: label, unit: centimeters, side: 5 to 10}
    solid:
      - {scene: make a marble bookend for a shelf of mystery novels, block: bookend, unit: centimeters, edge: 8 to 15}
      - {scene: pack a box with books for a book club, block: box, unit: inches, edge: 9 to 15}
      - {scene: make a picture block that children roll to choose a book at story time, block: block, unit: inches, edge: 3 to 6}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
camping:
  roles:
    ground:
      - {scene: sew a tarp to go under a tent at a campsite, rectangle: tarp, border: edging, unit: feet, side: 9 to 15}
      - {scene: mark off a campsite for a scout troop's tents, rectangle: campsite, border: rope, unit: feet, side: 18 to 38}
    panel:
      - {scene: spread a tarp under a tent at a campsite, rectangle: tarp, unit: feet, side: 6 to 14}
      - {scene: cut a patch to mend a hole in a camping tent, rectangle: patch, unit: centimeters, side: 5 to 15}
    solid:
      - {scene: pack a cooler with food for a camping trip, block: cooler, unit: inches, edge: 10 to 15}
      - {scene: fill a waterproof tin with tinder for starting campfires, block: tin, unit: centimeters, edge: 5 to 10}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
cars:
  roles:
    ground:
      - {scene: plan a garage for repairing cars, rectangle: garage, border: wall trim, unit: feet, side: 20 to 38}
      - {scene: rope off a space to display a sports car at an auto show, rectangle: space, border: rope, unit: feet, side: 15 to 30}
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
      - {scene: draw a plan for the floor of a castle's watchtower, rectangle: floor, border: stone edging, unit: feet, side: 9 to 28}
    panel:
      - {scene: weave a tapestry for a castle's great hall, rectangle: tapestry, unit: feet, side: 5 to 10}
      - {scene: cut the base for the tower of a model castle, rectangle: base, unit: centimeters, side: 6 to 15}
    solid:
      - {scene: build the gatehouse of a model castle, block: gatehouse, unit: inches, edge: 5 to 15}
      - {scene: make a box to hold the crown jewels at a castle, block: box, unit: inches, edge: 6 to 14}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
cooking:
  roles:
    ground:
      - {scene: plan a kitchen for a cooking school, rectangle: kitchen, border: wall trim, unit: feet, side: 14 to 38}
      - {scene: plan an herb garden for a cooking school, rectangle: garden, border: edging, unit: feet, side: 9 to 20}
    panel:
      - {scene: grease a pan to bake brownies, rectangle: pan, unit: inches, side: 7 to 12}
      - {scene: roll out a sheet of dough for an apple turnover, rectangle: sheet, unit: centimeters, side: 9 to 15}
    solid:
      - {scene: make a box to carry a freshly baked cake, block: box, unit: inches, edge: 7 to 14}
      - {scene: cut a block of cheese to grate for a pasta dish, block: block, unit: centimeters, edge: 3 to 10}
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
      - {scene: cut out a block of rock that holds a dinosaur fossil, block: block, unit: inches, edge: 4 to 15}
      - {scene: build a crate to ship dinosaur bones to a museum, block: crate, unit: feet, edge: 3 to 9}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
farm:
  roles:
    ground:
      - {scene: build a pen for the pigs on a farm, rectangle: pen, border: fencing, unit: feet, side: 9 to 30}
      - {scene: fence in a pasture for the lambs on a farm, rectangle: pasture, border: fencing, unit: yards, side: 15 to 38}
    panel:
      - {scene: build a pen for the newborn lambs on a farm, rectangle: pen, unit: feet, side: 5 to 15}
      - {scene: cut a door for the chicken coop on a farm, rectangle: door, unit: inches, side: 11 to 15}
    solid:
      - {scene: fill a feeder with grain for the hens on a farm, block: feeder, unit: inches, edge: 7 to 15}
      - {scene: stack bales of hay in a barn, block: stack, unit: feet, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
football:
  roles:
    ground:
      - {scene: mark off a zone on a football field for a tackling drill, rectangle: zone, border: tape, unit: yards, side: 9 to 20}
      - {scene: paint the team's logo at the center of a football field, rectangle: logo, border: marking tape, unit: feet, side: 15 to 38}
    panel:
      - {scene: sew a penalty flag for a football referee, rectangle: flag, unit: inches, side: 12 to 15}
      - {scene: sew a captain's patch onto a football jersey, rectangle: patch, unit: centimeters, side: 5 to 11}
    solid:
      - {scene: build a clear case to display a mini football helmet signed by a quarterback, block: case, unit: inches, edge: 5 to 10}
      - {scene: make a foam block for football players to step over in a footwork drill, block: block, unit: inches, edge: 5 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
gardening:
  roles:
    ground:
      - {scene: lay out a garden for tomatoes and beans, rectangle: garden, border: fencing, unit: feet, side: 9 to 38}
      - {scene: plan a rose bed for a public garden, rectangle: bed, border: edging, unit: feet, side: 9 to 22}
    panel:
      - {scene: build a raised garden bed for strawberries, rectangle: bed, unit: feet, side: 5 to 10}
      - {scene: make a stepping stone for a garden path, rectangle: stone, unit: inches, side: 9 to 15}
    solid:
      - {scene: fill a planter with soil to grow basil, block: planter, unit: inches, edge: 5 to 15}
      - {scene: build a compost bin for a vegetable garden, block: bin, unit: feet, edge: 3 to 5}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
movies:
  roles:
    ground:
      - {scene: build the set for a courtroom scene in a movie, rectangle: set, border: wall trim, unit: feet, side: 20 to 38}
      - {scene: hang a green screen to film a flying scene for a movie, rectangle: screen, border: edging, unit: feet, side: 9 to 22}
    panel:
      - {scene: hang a reflector to light the actors in a movie scene, rectangle: reflector, unit: feet, side: 5 to 12}
      - {scene: cut a color filter for a light on a movie set, rectangle: filter, unit: inches, side: 6 to 15}
    solid:
      - {scene: make a fake stone block for an actor to lift in a superhero movie, block: block, unit: inches, edge: 10 to 15}
      - {scene: fill a tank with water to film an underwater scene for a movie, block: tank, unit: feet, edge: 6 to 15}
      - {scene: fill a carton with popcorn at a movie theater, block: carton, unit: inches, edge: 4 to 7}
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
      - {scene: build a speaker for an electric guitar, block: speaker, unit: inches, edge: 7 to 15}
      - {scene: decorate a music box that plays a waltz, block: box, unit: centimeters, edge: 4 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
ocean:
  roles:
    ground:
      - {scene: mark off a section of ocean reef to count its corals, rectangle: section, border: rope, unit: meters, side: 9 to 30}
      - {scene: fence off a patch of beach where sea turtles are nesting, rectangle: patch, border: fencing, unit: feet, side: 12 to 38}
    panel:
      - {scene: mark off a plot on the ocean floor to count the sea stars in it, rectangle: plot, unit: feet, side: 5 to 10}
      - {scene: set a tile on an ocean reef for young coral to grow on, rectangle: tile, unit: centimeters, side: 5 to 15}
    solid:
      - {scene: build a cage for divers who study sharks in the ocean, block: cage, unit: feet, edge: 5 to 11}
      - {scene: fill a tank with seawater to study a crab from a tide pool, block: tank, unit: inches, edge: 6 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
pets:
  roles:
    ground:
      - {scene: fence in a play yard for a puppy, rectangle: play yard, border: fencing, unit: feet, side: 9 to 30}
      - {scene: set up a pen for a dog obedience class, rectangle: pen, border: fencing, unit: feet, side: 20 to 38}
    panel:
      - {scene: sew a blanket for a pet guinea pig, rectangle: blanket, unit: inches, side: 8 to 15}
      - {scene: set up a playpen for a puppy, rectangle: playpen, unit: feet, side: 5 to 9}
    solid:
      - {scene: fill a tank with water for a pet betta fish, block: tank, unit: inches, edge: 8 to 15}
      - {scene: cut a wooden block for a pet hamster to chew on, block: block, unit: centimeters, edge: 3 to 6}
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
      - {scene: help a pirate crew fill a treasure chest with gold coins, block: chest, unit: inches, edge: 9 to 15}
      - {scene: make a box to protect the compass on a pirate ship, block: box, unit: centimeters, edge: 5 to 15}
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
      - {scene: program a robot to pick up a wooden block, block: block, unit: centimeters, edge: 3 to 12}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
soccer:
  roles:
    ground:
      - {scene: mark off a grid on a soccer field for a passing drill, rectangle: grid, border: tape, unit: yards, side: 9 to 25}
      - {scene: lay out a practice field for a children's soccer team, rectangle: field, border: chalk line, unit: meters, side: 18 to 38}
    panel:
      - {scene: sew a corner flag for a soccer field, rectangle: flag, unit: inches, side: 12 to 15}
      - {scene: sew a team badge onto a soccer jersey, rectangle: badge, unit: centimeters, side: 5 to 10}
    solid:
      - {scene: build a clear case to display the gloves of a famous soccer goalkeeper, block: case, unit: inches, edge: 9 to 14}
      - {scene: make a foam target for soccer players to knock over in a passing drill, block: target, unit: inches, edge: 5 to 15}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
space:
  roles:
    ground:
      - {scene: help engineers plan a landing pad for a spacecraft on the Moon, rectangle: pad, border: cable, unit: meters, side: 12 to 38}
      - {scene: help engineers design a solar sail for a space probe, rectangle: sail, border: wire, unit: meters, side: 9 to 30}
    panel:
      - {scene: test a solar panel for a satellite, rectangle: panel, unit: feet, side: 5 to 12}
      - {scene: replace a heat shield tile on a spacecraft, rectangle: tile, unit: inches, side: 5 to 10}
    solid:
      - {scene: help engineers build a small satellite, block: satellite, unit: inches, edge: 4 to 15}
      - {scene: help engineers design a cargo container for a Moon lander, block: container, unit: feet, edge: 3 to 9}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
swimming:
  roles:
    ground:
      - {scene: plan a diving pool for a swim club, rectangle: pool, border: tile edging, unit: meters, side: 12 to 25}
      - {scene: rope off a section of a lake for swimming lessons, rectangle: section, border: rope, unit: yards, side: 12 to 38}
    panel:
      - {scene: paint a tile that shows the depth of a swimming pool, rectangle: tile, unit: inches, side: 5 to 10}
      - {scene: build a raft for swimmers to dive from in a lake, rectangle: raft, unit: feet, side: 7 to 14}
    solid:
      - {scene: cut a foam block for beginning swimmers to hold in the pool, block: block, unit: inches, edge: 4 to 12}
      - {scene: make a rubber-coated weight for swimmers to fetch from the bottom of the pool, block: weight, unit: centimeters, edge: 4 to 12}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
trains:
  roles:
    ground:
      - {scene: plan a waiting room for a train station, rectangle: room, border: wall trim, unit: feet, side: 14 to 38}
      - {scene: build a platform for a model railroad, rectangle: platform, border: trim, unit: feet, side: 9 to 20}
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
      - {scene: choose a block of ice to carve at a winter festival, block: block, unit: inches, edge: 10 to 15}
      - {scene: pack snow into a mold to make blocks for a snow fort, block: mold, unit: inches, edge: 5 to 12}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
zoo:
  roles:
    ground:
      - {scene: plan a habitat for the meerkats at a zoo, rectangle: habitat, border: fencing, unit: feet, side: 12 to 38}
      - {scene: plan a pen for the zebras at a zoo, rectangle: pen, border: fencing, unit: meters, side: 20 to 38}
    panel:
      - {scene: build a resting platform for the lions at a zoo, rectangle: platform, unit: feet, side: 6 to 14}
      - {scene: put a warming mat in a lizard's tank at a zoo, rectangle: mat, unit: inches, side: 5 to 14}
    solid:
      - {scene: fill a box with treats for the gorillas at a zoo, block: box, unit: inches, edge: 5 to 15}
      - {scene: build a crate to move an animal from one zoo to another, block: crate, unit: feet, edge: 4 to 10}
  side-of-a-square: *side-of-a-square
  perimeter-of-a-square: *perimeter-of-a-square
  small-square: *small-square
  edge-of-a-cube: *edge-of-a-cube
