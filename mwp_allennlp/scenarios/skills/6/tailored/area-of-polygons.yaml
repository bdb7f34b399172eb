# A ground's `scene` makes its `upright`, a parallelogram. A panel's `rectangle` is a trapezoid that belongs to its `scene`.
amusement park:
  roles:
    ground:
      - {scene: paint a slanted wall in the fun house at an amusement park, upright: wall, rectangle: bumper car arena, section: loading zone, unit: feet}
      - {scene: paint a slanted panel beside the stairs to a roller coaster, upright: panel, rectangle: bumper boat pool, section: loading dock, unit: feet}
    panel:
      - {scene: repaint a roller coaster car, rectangle: nose panel, unit: inches, side: 2 to 19}
      - {scene: build a stand for a model Ferris wheel, rectangle: front of the stand, unit: inches, side: 2 to 19}
  parallelogram: &parallelogram
    - "{A} is {g.scene.ing}. The {g.upright} is shaped like a parallelogram with a base of {b} and a height of {h}. What is its area?"
    - "{A} is {g.scene.ing}. The {g.upright} is shaped like a parallelogram with a base of {b}, slanted sides of {side}, and a height of {h}. What is its area?"
    - "{A} and {B} are {g.scene.ing}. The {g.upright} has the shape of a parallelogram with a height of {h}, a base of {b}, and slanted sides of {side}. Find its area."
  parallelogram-height: &height
    - "{A} is {g.scene.ing}. The {g.upright} is shaped like a parallelogram with an area of {area} and a base of {b}. What is the height of the parallelogram?"
    - "{A} is {g.scene.ing}. The {g.upright} has an area of {area} and is shaped like a parallelogram with a base of {b}. Find the height of the parallelogram."
    - "{A} and {B} are {g.scene.ing}. The {g.upright} is shaped like a parallelogram. Its base is {b} long, and its area is {area}. What is the height of the parallelogram?"
  trapezoid: &trapezoid
    - "{A} is {p.scene.ing}. The {p.rectangle} is shaped like a trapezoid. Its parallel sides are {a} and {b} long, and they are {h} apart. What is its area?"
    - "{A} is {p.scene.ing}. The {p.rectangle} is a trapezoid with bases of {b} and {a} and a height of {h}. What is its area?"
    - "{A} and {B} are {p.scene.ing}. The {p.rectangle} has the shape of a trapezoid. Its bases are {a} and {b} long, and its height is {h}. Find its area."
  rectangle-and-triangle:
    - "The front wall of a haunted house ride is a rectangle {w} wide and {h} tall, topped by a triangle. The triangle has a base of {w} and a height of {t}. What is the area of the whole wall?"
art:
  roles:
    ground:
      - {scene: paint a mural along a stairway in an art museum, upright: mural, rectangle: art gallery, section: sculpture display, unit: feet}
      - {scene: cut a steel plate for a large modern sculpture, upright: plate, rectangle: art studio, section: pottery area, unit: feet}
    panel:
      - {scene: cut a pane for a stained glass lampshade, rectangle: pane, unit: inches}
      - {scene: cut out a paper vase for a collage in art class, rectangle: vase, unit: inches}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "{A} paints a mural that fills the end wall of an art studio. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. What is the area of the mural?"
baseball:
  roles:
    ground:
      - {scene: paint a baseball team's slanted logo behind home plate, upright: logo, unit: feet}
      - {scene: lay new sod on one section of a baseball outfield, upright: section, unit: feet}
    panel:
      - {scene: mend a catcher's chest protector before a baseball game, rectangle: top pad, unit: inches}
      - {scene: build a model of a baseball stadium, rectangle: roof over the stands, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  corner-removed:
    - "A rectangular practice area at a ballpark is {l} by {w}. A rectangular batting mat, {a} by {b}, covers one corner. What is the area of the L-shaped space that is left for fielding drills?"
    - "Baseball players warm up in a rectangular area that is {l} long and {w} wide. A rectangle of clay, {a} by {b}, covers one corner, and the rest is grass. What is the area of the grass?"
    - "A baseball team's locker room is a rectangle, {l} by {w}. A rectangular storage area for bats and helmets, {a} by {b}, takes up one corner. What is the area of the L-shaped part that is left?"
  rectangle-and-triangle:
    - "A giant home plate is painted at the entrance to a ballpark. It is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. What is its total area?"
basketball:
  roles:
    ground:
      - {scene: paint a basketball team's slanted logo at center court, upright: logo, unit: feet}
      - {scene: tape off a zone on a basketball court for a dribbling drill, upright: zone, unit: feet}
    panel:
      - {scene: build a mini basketball hoop, rectangle: backboard, unit: inches, side: 2 to 19}
      - {scene: paint the free throw lane on a tabletop basketball game, rectangle: lane, unit: centimeters, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  corner-removed:
    - "{A} is painting a backyard basketball court. It is a rectangle {l} long and {w} wide. So far {A.he} has painted a rectangle in one corner that is {a} by {b}. What area is left to paint?"
    - "{A} plays basketball in a rectangular paved yard that is {l} by {w}. A rectangular shed, {a} by {b}, stands in one corner. How many {area.units} are left for playing basketball?"
    - "A basketball team's locker room is a rectangle, {l} by {w}. A rectangular storage area for balls and uniforms, {a} by {b}, takes up one corner. What is the area of the rest of the room?"
  rectangle-and-triangle:
    - "A basketball team's championship banner hangs above the court. It is a rectangle, {w} by {h}, with a triangle attached to the bottom. The triangle has a base of {w} and a height of {t}. What is the area of the banner?"
books:
  roles:
    ground:
      - {scene: paint a mural of storybook characters along a library's stairway, upright: mural, rectangle: reading room in a library, section: picture book area, unit: feet}
      - {scene: hang a slanted banner to advertise a book fair, upright: banner, rectangle: book fair tent, section: comic book booth, unit: feet}
    panel:
      - {scene: make a pop-up volcano for a picture book, rectangle: volcano, unit: inches}
      - {scene: build a rack to hold library books, rectangle: side of the rack, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "Bookshelves fill the end wall of an attic library. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. How many {area.units} of wall do the shelves cover?"
camping:
  roles:
    ground:
      - {scene: hang a rain tarp over a tent, upright: tarp, rectangle: campsite, section: cooking area, unit: feet}
      - {scene: mark out a tent site between two trails at a campground, upright: site, rectangle: group campsite, section: campfire area, unit: feet}
    panel:
      - {scene: sew a new mesh window into a camping tent, rectangle: window, unit: inches, side: 2 to 19}
      - {scene: make a wind screen for a camp stove, rectangle: screen, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "Before a camping trip, {A} waterproofs the back wall of a large tent. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. What area does {A.he} waterproof?"
cars:
  roles:
    ground:
      - {scene: paint a slanted logo on the grass beside a racetrack, upright: logo, rectangle: car showroom, section: sales office, unit: feet}
      - {scene: paint a slanted billboard for a stock car race, upright: billboard, rectangle: car repair shop, section: tire storage area, unit: feet}
    panel:
      - {scene: replace a small side window on a race car, rectangle: window, unit: inches, side: 2 to 19}
      - {scene: cut out a new mud flap for a rally car, rectangle: flap, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A wide arrow painted on a racetrack points the cars toward the pit lane. It is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. What is the area of the arrow?"
castles:
  roles:
    ground:
      - {scene: weave a tapestry to hang along a castle's staircase, upright: tapestry, rectangle: throne room, section: stone platform, unit: feet}
      - {scene: repair the sloping wall beside a castle's stairs, upright: wall, rectangle: castle dungeon, section: cell, unit: feet}
    panel:
      - {scene: carve a keystone for the arch over a castle gate, rectangle: front of the stone, unit: inches, side: 2 to 19}
      - {scene: hammer out a steel plate for a knight's armor, rectangle: plate, unit: inches}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A royal banner hangs from a castle wall. It is a rectangle, {w} by {h}, with a triangle attached to the bottom. The triangle has a base of {w} and a height of {t}. What is the area of the banner?"
cooking:
  roles:
    ground:
      - {scene: help frost a giant cake for a baking festival, upright: top of the cake, rectangle: restaurant kitchen, section: pantry, unit: feet}
      - {scene: help frost a roof panel for a life-size gingerbread house, upright: panel, rectangle: bakery kitchen, section: walk-in freezer, unit: feet}
    panel:
      - {scene: cut a piece of pastry dough to wrap around a filling, rectangle: piece, unit: inches, side: 2 to 19}
      - {scene: bake a roof panel for a gingerbread house, rectangle: panel, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "Bakers ice the front wall of a life-size gingerbread house. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. What area do they cover with icing?"
dinosaurs:
  roles:
    ground:
      - {scene: rope off a dig site around a dinosaur skeleton, upright: site, rectangle: dinosaur dig site, section: fossil pit, unit: feet}
      - {scene: uncover a slab of rock that is full of dinosaur footprints, upright: slab, rectangle: dinosaur exhibit, section: fossil display, unit: feet}
    panel:
      - {scene: cut out a back plate for a model Stegosaurus, rectangle: plate, unit: inches}
      - {scene: clean a flat stone that holds a dinosaur footprint, rectangle: face of the stone, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "Scientists rope off the ground around a dinosaur skeleton. The roped-off area is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. How many {area.units} do they rope off?"
farm:
  roles:
    ground:
      - {scene: lay out a pen for the lambs on a farm, upright: pen, rectangle: sheep pen, section: lamb shelter, unit: feet}
      - {scene: plant a patch of pumpkins on a farm, upright: patch, rectangle: pigpen, section: mud pit, unit: feet}
    panel:
      - {scene: build a feed trough for the pigs on a farm, rectangle: end of the trough, unit: inches, side: 2 to 19}
      - {scene: build a nesting box for the hens on a farm, rectangle: side of the box, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A farmer paints the end wall of a goat barn. The wall is a rectangle, {w} by {h}, topped by a triangle with a base of {w} and a height of {t}. What area does the farmer paint?"
football:
  roles:
    ground:
      - {scene: paint a football team's slanted logo in the end zone, upright: logo, unit: feet}
      - {scene: use cones to mark a zone for a football tackling drill, upright: zone, unit: feet}
    panel:
      - {scene: cut a foam thigh pad for a football player, rectangle: pad, unit: centimeters, side: 2 to 19}
      - {scene: cut a new chest plate for a football player's shoulder pads, rectangle: plate, unit: inches}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  corner-removed:
    - "A football coach marks a rectangle, {l} by {w}, for practice. Tackling dummies are stored in a rectangular corner that is {a} by {b}. What is the area of the L-shaped part that is left for drills?"
    - "A rectangular part of a football field, {l} by {w}, needs new sod. The grounds crew has finished a rectangle in one corner that is {a} by {b}. What area still needs sod?"
    - "A football team warms up on a rectangle of turf, {l} by {w}. A rectangular tackling mat, {a} by {b}, covers one corner. What is the area of the turf that is left uncovered?"
  rectangle-and-triangle:
    - "A football team runs through a paper banner before kickoff. The banner is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. What is the area of the banner?"
gardening:
  roles:
    ground:
      - {scene: plant a bed of tulips between two garden paths, upright: bed, rectangle: vegetable garden, section: pumpkin patch, unit: feet}
      - {scene: spread mulch on a strawberry patch, upright: patch, rectangle: flower garden, section: tulip bed, unit: feet}
    panel:
      - {scene: build a wooden planter for herbs, rectangle: front of the planter, unit: inches, side: 2 to 19}
      - {scene: dig a new vegetable bed in a garden, rectangle: bed, unit: feet, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A gardener replaces the glass in the end wall of a greenhouse. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. What is the area of the wall?"
movies:
  roles:
    ground:
      - {scene: build a slanted wall for an earthquake scene in a movie, upright: wall, rectangle: movie set, section: camera platform, unit: feet}
      - {scene: paint the wing of a spaceship on a movie set, upright: wing, rectangle: movie set, section: stunt mat, unit: feet}
    panel:
      - {scene: design a jumbo popcorn box for a movie theater, rectangle: front of the box, unit: inches}
      - {scene: make armor for the hero of a movie, rectangle: chest plate, unit: inches}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A crew builds the front wall of a sheriff's office for a Western movie. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. What is the area of the wall?"
music:
  roles:
    ground:
      - {scene: paint a slanted backdrop for a rock band's concert, upright: backdrop, rectangle: concert stage, section: drum platform, unit: feet}
      - {scene: hang a sound panel above an orchestra's stage, upright: panel, rectangle: band room, section: instrument storage area, unit: feet}
    panel:
      - {scene: build a small xylophone, rectangle: board that holds the bars, unit: inches, side: 2 to 19}
      - {scene: build a lap harp for music class, rectangle: soundboard, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A band covers the end wall of a garage with foam to muffle the drums. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. How many {area.units} of foam does the band need?"
ocean:
  roles:
    ground:
      - {scene: mark off a patch of a coral reef to count the fish that live there, upright: patch, rectangle: sea turtle hatchery, section: nesting pen, unit: feet}
      - {scene: plant a bed of seagrass on the ocean floor, upright: bed, rectangle: pool for rescued seals, section: resting platform, unit: feet}
    panel:
      - {scene: replace a window in a submarine that explores the ocean floor, rectangle: window, unit: inches, side: 2 to 19}
      - {scene: build a trap to catch crabs in the ocean, rectangle: end of the trap, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "Divers plant a bed of seagrass on the ocean floor. The bed is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. What is the area of the seagrass bed?"
pets:
  roles:
    ground:
      - {scene: fence in a play yard for a new puppy, upright: yard, rectangle: dog run, section: digging pit, unit: feet}
      - {scene: lay out an outdoor run for two pet rabbits, upright: run, rectangle: play yard at a dog shelter, section: puppy pen, unit: feet}
    panel:
      - {scene: make a door flap for a puppy's doghouse, rectangle: flap, unit: inches, side: 2 to 19}
      - {scene: sew a winter coat for a small dog, rectangle: back of the coat, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "{A} fences in a play yard for {A.his} puppy. The yard is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. How many {area.units} does the puppy have to play in?"
pirates:
  roles:
    ground:
      - {scene: sew a new sail for a pirate ship, upright: sail, rectangle: pirate fort, section: treasure vault, unit: feet}
      - {scene: patch a torn sail on a pirate ship, upright: sail, rectangle: cargo hold on a pirate ship, section: treasure room, unit: feet}
    panel:
      - {scene: build a model pirate ship, rectangle: mainsail, unit: inches, side: 2 to 19}
      - {scene: build a pirate's treasure chest, rectangle: end of the chest, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A pirate scrubs the front deck of a ship. The deck is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. What area does the pirate scrub?"
robots:
  roles:
    ground:
      - {scene: program a robot to mow a small lawn, upright: lawn, rectangle: robot arena, section: starting zone, unit: feet}
      - {scene: tape off a zone where robots score points in a contest, upright: zone, rectangle: robot test course, section: charging zone, unit: feet}
    panel:
      - {scene: build a battle robot, rectangle: front armor plate, unit: inches, side: 2 to 19}
      - {scene: build a small walking robot, rectangle: chest plate, unit: centimeters, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "{A} programs a robot to vacuum a floor. The floor is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. How many {area.units} must the robot vacuum?"
soccer:
  roles:
    ground:
      - {scene: use cones to mark a zone for a soccer passing drill, upright: zone, unit: feet}
      - {scene: paint a soccer team's slanted logo on the field, upright: logo, unit: feet}
    panel:
      - {scene: build a goal for a tabletop soccer game, rectangle: side of the goal, unit: centimeters, side: 2 to 19}
      - {scene: mark a zone in front of a soccer goal for a shooting drill, rectangle: zone, unit: feet, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  corner-removed:
    - "A soccer coach marks a rectangle, {l} by {w}, for practice. Balls and cones are stored in a rectangular corner that is {a} by {b}. What is the area of the L-shaped part that is left for dribbling drills?"
    - "{A} practices soccer in a rectangular yard that is {l} long and {w} wide. A rectangular patio, {a} by {b}, takes up one corner, and the rest is grass. How many {area.units} of grass does {A.he} have to practice on?"
    - "A rectangular part of a soccer field, {l} by {w}, needs new sod before the next match. Workers have finished a rectangle in one corner that is {a} by {b}. What area still needs sod?"
  rectangle-and-triangle:
    - "A soccer team's crest is painted on the grass behind the goal. It is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. What is the area of the crest?"
space:
  roles:
    ground:
      - {scene: design a tail fin for a Moon rocket, upright: fin, rectangle: Mars rover test yard, section: sand pit, unit: feet}
      - {scene: design a solar panel for a space station, upright: panel, rectangle: Moon base, section: air lock, unit: feet}
    panel:
      - {scene: design a window for a space capsule, rectangle: window, unit: inches, side: 2 to 19}
      - {scene: cut out a fin for a model rocket, rectangle: fin, unit: centimeters, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "A solar panel on a space probe is made up of a rectangle and a triangle. The rectangle is {w} by {h}. The triangle has a base of {w} and a height of {t}. What is the area of the panel?"
swimming:
  roles:
    ground:
      - {scene: rope off a section of a pool for swimming lessons, upright: section, rectangle: swimming pool, section: wading area, unit: feet}
      - {scene: hang a sunshade over the shallow end of a swimming pool, upright: shade, rectangle: swimming pool, section: beginners' area, unit: feet}
    panel:
      - {scene: make a hand paddle for swim practice, rectangle: paddle, unit: centimeters, side: 2 to 19}
      - {scene: put a new grip pad on a swimmer's starting block, rectangle: pad, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "The floor of a small pool for swimming lessons is made up of a rectangle and a triangle. The rectangle is {w} by {h}. The triangle has a base of {w} and a height of {t}. How many {area.units} of tile will cover the floor?"
trains:
  roles:
    ground:
      - {scene: help pave a slanted walkway across the tracks at a train station, upright: walkway, rectangle: train station waiting room, section: ticket booth, unit: feet}
      - {scene: paint a mural of a steam train along a station's stairway, upright: mural, rectangle: train depot, section: ticket office, unit: feet}
    panel:
      - {scene: build a tunnel for a model train, rectangle: side of the tunnel, unit: inches, side: 2 to 19}
      - {scene: replace a window in the cab of a locomotive, rectangle: window, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "{A} builds a table for a model railroad. The top is a rectangle, {w} by {h}, joined to a triangle with a base of {w} and a height of {t}. What is the area of the tabletop?"
video games:
  roles:
    ground:
      - {scene: design a floating platform for a video game, upright: platform, unit: feet}
      - {scene: add a lava pit to a video game level, upright: pit, unit: feet}
    panel:
      - {scene: sketch the wing of a spaceship for a video game, rectangle: wing, unit: centimeters, side: 2 to 19}
      - {scene: build a controller for an arcade game, rectangle: button panel, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  corner-removed:
    - "In a video game, a boss guards a rectangular room that is {l} by {w}. A rectangular lava pit, {a} by {b}, fills one corner. What is the area of the L-shaped floor that is safe to walk on?"
    - "{A} designs a video game level with a rectangular maze, {l} by {w}. A rectangular treasure room, {a} by {b}, takes up one corner. What is the area of the rest of the maze?"
    - "In a video game, {A} owns a rectangular plot of land {l} long and {w} wide. {A.he} builds a rectangular tower, {a} by {b}, in one corner. How many {area.units} are left to build on?"
  rectangle-and-triangle:
    - "In a video game, {A} builds a wall to keep out monsters. The wall is a rectangle {w} wide and {h} tall, topped by a triangle with a base of {w} and a height of {t}. What is the area of the wall?"
winter:
  roles:
    ground:
      - {scene: shovel the snow off a patio after a winter storm, upright: patio, rectangle: outdoor ice rink, section: beginners' area, unit: feet}
      - {scene: clear the snow from a ski lodge's deck, upright: deck, rectangle: ski shop, section: boot-fitting area, unit: feet}
    panel:
      - {scene: cut a block of snow for an igloo, rectangle: front of the block, unit: inches, side: 2 to 19}
      - {scene: replace the blade on a small snow shovel, rectangle: blade, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "{A} shovels the snow off the deck of a ski cabin. The deck is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. What area does {A.he} shovel?"
zoo:
  roles:
    ground:
      - {scene: hang a climbing net for the monkeys at a zoo, upright: net, rectangle: meerkat habitat at a zoo, section: digging pit, unit: feet}
      - {scene: help plan a pen for the tortoises at a zoo, upright: pen, rectangle: flamingo habitat at a zoo, section: pond, unit: feet}
    panel:
      - {scene: build a feeding trough for the zebras at a zoo, rectangle: end of the trough, unit: inches, side: 2 to 19}
      - {scene: make a basking shelf for a lizard at a zoo, rectangle: shelf, unit: inches, side: 2 to 19}
  parallelogram: *parallelogram
  parallelogram-height: *height
  trapezoid: *trapezoid
  rectangle-and-triangle:
    - "Zookeepers build a resting platform for the gorillas. The platform is made up of a rectangle, {w} by {h}, and a triangle with a base of {w} and a height of {t}. What is the area of the platform?"
