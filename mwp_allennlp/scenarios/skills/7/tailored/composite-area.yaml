# A ground's `scene` makes its `upright`, which has five sides, and its `line` is a strip around its `circle`, a rectangle.
# A panel's `triangle` is cut from its `cover`.
amusement park:
  roles:
    ground:
      - {scene: paint the front wall of the fun house at an amusement park, upright: wall, rectangle: mini bumper car arena, section: loading zone, unit: feet, circle: mini bumper car arena, line: walkway}
      - {scene: paint the entrance wall of a haunted house ride, upright: wall, rectangle: mini bumper boat pool, section: loading dock, unit: feet, circle: mini bumper boat pool, line: deck}
    panel:
      - {scene: build a model Ferris wheel, triangle: support, cover: cardboard, unit: inches}
      - {scene: help repair the roof of a carousel, triangle: roof panel, cover: striped canvas, unit: feet}
  rectangle-and-triangle: &pentagon
    - "{A} is {g.scene.ing}. The {g.upright} is made up of a rectangle and a triangle. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. What is the total area of the {g.upright}?"
    - "{A} is {g.scene.ing}. The {g.upright} is shaped like a pentagon that can be split into a rectangle and a triangle. The rectangle measures {base} by {tall}, and the triangle has a base of {base} and a height of {h}. Find the total area."
    - "{A} and {B} are {g.scene.ing}. The {g.upright} is shaped like a rectangle joined to a triangle. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. What is the total area?"
  triangle-cut-off: &leftover
    - "{A} is {p.scene.ing}. {A.he} cuts a triangular {p.triangle} from a rectangular piece of {p.cover} that is {length} by {width}. The triangle has a base of {a} and a height of {b}. How many {area.units} of {p.cover} are left?"
    - "{A} is {p.scene.ing}. {A.he} has a rectangular piece of {p.cover} that is {length} long and {width} wide. To make a {p.triangle}, {A.he} cuts a right triangle with legs of {a} and {b} from one corner. What is the area of the piece that is left?"
    - "{A} and {B} are {p.scene.ing}. They need a triangular {p.triangle} with a base of {a} and a height of {b}. They cut it from a rectangular piece of {p.cover} that measures {length} by {width}. What is the area of the leftover {p.cover}?"
  path-around: &strip
    - "A rectangular {g.circle} is {length} long and {width} wide. It is surrounded by a {g.line} that is {path} wide and has square corners. What is the area of the {g.line}?"
    - "A rectangular {g.circle} measures {length} by {width}. A {g.line} {path} wide runs all the way around the outside, forming a larger rectangle. What is the area of the {g.line}?"
    - "A rectangular {g.circle} has a length of {length} and a width of {width}. A {g.line} {path} wide surrounds it, and together they form a larger rectangle. Find the area of the {g.line}."
art:
  roles:
    ground:
      - {scene: paint a mural that fills the end wall of an art studio, upright: mural, rectangle: sculpture garden, section: mosaic, unit: feet, circle: sculpture garden, line: gravel path}
      - {scene: make a mosaic that covers one wall of a pottery studio, upright: mosaic, rectangle: art studio, section: pottery area, unit: feet, circle: floor mosaic, line: marble border}
    panel:
      - {scene: make a stained glass window, triangle: pane, cover: glass, unit: inches}
      - {scene: make a collage of a landscape, triangle: mountain, cover: paper, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
baseball:
  roles:
    ground:
      - {scene: paint a giant home plate at the entrance to a ballpark, upright: home plate, unit: feet}
      - {scene: hang a baseball team's championship banner on the outfield wall, upright: banner, unit: feet}
    panel:
      - {scene: make a string of pennants for a baseball team's dugout, triangle: pennant, cover: felt, unit: inches}
      - {scene: fix up the dugout at a baseball field, triangle: sunshade, cover: canvas, unit: feet}
  corner-missing:
    - "A rectangular practice area at a ballpark is {length} by {width}. A rectangular batting mat, {a} by {b}, covers one corner. What is the area of the space that is left for fielding drills?"
    - "Baseball players warm up in a rectangular area that is {length} long and {width} wide. A rectangle of clay, {a} by {b}, covers one corner, and the rest is grass. What is the area of the grass?"
    - "A baseball team's locker room is a rectangle, {length} by {width}. A rectangular storage area for bats and helmets, {a} by {b}, takes up one corner. What is the area of the rest of the room?"
  path-around:
    - "A baseball batting cage has a rectangular floor, {length} by {width}. To keep waiting batters away from the net, the coach marks a safety strip {path} wide all around it, with square corners. What is the area of the strip?"
    - "A baseball team practices bunting on a rectangle of turf that is {length} long and {width} wide. A walkway {path} wide, with square corners, surrounds it. What is the area of the walkway?"
    - "For opening day, a baseball team's logo fills a rectangle of outfield grass, {length} by {width}. The grounds crew paints a {path.adj} border outside all four sides to make a larger rectangle. What is the area of the border?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
basketball:
  roles:
    ground:
      - {scene: hang a basketball team's championship banner above the court, upright: banner, unit: feet, circle: backyard basketball court, line: out-of-bounds strip}
      - {scene: paint a basketball team's logo at center court, upright: logo, unit: feet, circle: basketball shooting court, line: rubber border}
    panel:
      - {scene: make a string of pennants for a basketball game, triangle: pennant, cover: felt, unit: inches}
  corner-missing:
    - "{A} is painting a backyard basketball court. It is a rectangle {length} long and {width} wide. So far {A.he} has painted a rectangle in one corner that is {a} by {b}. What area is left to paint?"
    - "{A} plays basketball in a rectangular paved yard that is {length} by {width}. A rectangular shed, {a} by {b}, stands in one corner. How many {area.units} are left for playing basketball?"
    - "A basketball team's locker room is a rectangle, {length} by {width}. A rectangular storage area for balls and uniforms, {a} by {b}, takes up one corner. What is the area of the rest of the room?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
books:
  roles:
    ground:
      - {scene: paint a mural of storybook characters that fills one wall of a library, upright: mural, rectangle: book fair tent, section: comic book booth, unit: feet, circle: book fair display, line: aisle}
      - {scene: lay carpet in the reading nook of a library, upright: nook, rectangle: bookstore, section: picture book area, unit: feet, circle: used book display, line: aisle}
    panel:
      - {scene: make a pop-up book, triangle: mountain, cover: card stock, unit: inches}
      - {scene: repair the cover of an old library book, triangle: patch, cover: cloth, unit: centimeters}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
camping:
  roles:
    ground:
      - {scene: clear a campsite for a tent, upright: campsite, rectangle: campsite, section: tent pad, unit: feet, circle: campsite, line: gravel path}
      - {scene: spread gravel on a tent site at a campground, upright: site, rectangle: group campsite, section: campfire area, unit: feet, circle: campfire area, line: dirt firebreak}
    panel:
      - {scene: mend a torn tent before a camping trip, triangle: patch, cover: nylon, unit: inches}
      - {scene: make a shelter at a campsite, triangle: rain cover, cover: plastic, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
cars:
  roles:
    ground:
      - {scene: lay out a pit stop for a race car, upright: pit stop, rectangle: race car garage, section: tire storage area, unit: feet, circle: platform at a car show, line: carpeted walkway}
      - {scene: paint a wide arrow on a racetrack to point the cars toward the pit lane, upright: arrow, rectangle: car repair shop, section: tire storage area, unit: feet, circle: repair area for race cars, line: safety lane}
    panel:
      - {scene: decorate the hood of a race car, triangle: decal, cover: vinyl, unit: inches}
      - {scene: repair a rusty car door, triangle: patch, cover: sheet metal, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
castles:
  roles:
    ground:
      - {scene: sew a royal banner to hang from a castle wall, upright: banner, unit: feet}
      - {scene: repair the stone wall at one end of a castle's guardhouse, upright: wall, unit: feet}
    panel:
      - {scene: build a model castle, triangle: tower flag, cover: cloth, unit: centimeters}
      - {scene: decorate a knight's lance for a joust, triangle: pennant, cover: silk, unit: inches}
  corner-missing:
    - "The floor of a castle's throne room is a rectangle, {length} by {width}. A rectangular platform for the king's musicians, {a} by {b}, fills one corner. What is the area of the rest of the floor?"
    - "A castle's dungeon is a rectangle {length} long and {width} wide. A rectangular cell, {a} by {b}, takes up one corner. What is the area of the rest of the dungeon?"
    - "Knights practice sword fighting in a rectangular castle yard, {length} by {width}. A rectangular shed for their armor, {a} by {b}, fills one corner. How many {area.units} are left for practice?"
  path-around:
    - "A castle tower has a rectangular base, {length} by {width}. A ditch {path} wide, with square corners, surrounds the base. What area does the ditch cover?"
    - "Knights train in a rectangular castle yard that is {length} long and {width} wide. A stone wall {path} thick, with square corners, surrounds the yard. How much ground does the wall cover?"
    - "The queen's rose garden in the castle courtyard is a rectangle, {length} by {width}. A stone path {path} wide surrounds it, and together they form a larger rectangle. What is the area of the path?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
cooking:
  roles:
    ground:
      - {scene: decorate the front wall of a life-size gingerbread house for a baking contest, upright: wall, rectangle: restaurant kitchen, section: pantry, unit: feet}
      - {scene: spread icing on the back wall of a walk-in gingerbread house at a bakery, upright: wall, rectangle: bakery kitchen, section: walk-in freezer, unit: feet}
    panel:
      - {unit: inches}
  path-around:
    - "The chefs in a cooking contest work in a rectangular kitchen area, {length} by {width}. A walkway for the judges surrounds it. The walkway is {path} wide and has square corners. What is the area of the walkway?"
    - "Cooks make a giant rectangular pizza, {length} by {width}, to set a town record. They add the toppings from a walkway that goes all the way around it. The walkway is {path} wide and has square corners. What is the area of the walkway?"
    - "At a barbecue contest, the grills stand in a rectangle that is {length} long and {width} wide. The cooks mark a {path.adj} safety strip outside all four sides to make a larger rectangle. What is the area of the strip?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off:
    - "{A} rolls out a rectangle of pastry dough, {length} by {width}. {A.he} cuts out a triangle with a base of {a} and a height of {b} to make an apple turnover. How many {area.units} of dough are left?"
    - "{A} bakes a rectangular pizza that is {length} long and {width} wide. {A.he} cuts a slice from one corner. The slice is a right triangle with legs of {a} and {b}. What is the area of the pizza that is left?"
    - "{A} bakes a rectangular cake, {length} by {width}. {A.he} covers a triangle on top with berries and frosts the rest of the top. The triangle has a base of {a} and a height of {b}. What area does {A.he} frost?"
dinosaurs:
  roles:
    ground:
      - {scene: rope off a dig site around a dinosaur skeleton, upright: site, rectangle: dinosaur dig site, section: fossil pit, unit: feet, circle: dinosaur dig site, line: boardwalk}
      - {scene: uncover a slab of rock that is full of dinosaur footprints, upright: slab, rectangle: dinosaur exhibit, section: fossil display, unit: feet, circle: display of dinosaur skeletons, line: walkway}
    panel:
      - {scene: build a model Stegosaurus, triangle: back plate, cover: foam board, unit: inches}
      - {scene: build a model Stegosaurus for a museum, triangle: back plate, cover: foam, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
farm:
  roles:
    ground:
      - {scene: fence in a pen for the lambs on a farm, upright: pen, rectangle: sheep pen, section: lamb shelter, unit: feet, circle: sheep pen, line: gravel path}
      - {scene: paint the back wall of a small goat barn, upright: wall, rectangle: pigpen, section: mud pit, unit: feet, circle: hay shed, line: concrete walkway}
    panel:
      - {scene: repair a barn roof, triangle: panel, cover: sheet metal, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
football:
  roles:
    ground:
      - {scene: paint a football team's logo in the end zone, upright: logo, rectangle: football locker room, section: helmet storage area, unit: feet}
      - {scene: make a paper banner for a football team to run through before kickoff, upright: banner, rectangle: football warm-up area, section: stretching mat, unit: feet}
    panel:
      - {scene: make a string of pennants for a football game, triangle: pennant, cover: felt, unit: inches}
      - {scene: decorate a football helmet, triangle: decal, cover: vinyl, unit: centimeters}
  path-around:
    - "A football coach sets up a tackling drill in a rectangle that is {length} by {width}. The coach adds a {path.adj} safety strip outside all four sides to make a larger rectangle. What is the area of the strip?"
    - "The team logo at the center of a football field is a rectangle {length} long and {width} wide. A white border {path} wide, with square corners, is painted around the outside. What is the area of the border?"
    - "A football team's kickers warm up on a rectangle of turf, {length} by {width}. A walkway {path} wide surrounds it, and together they form a larger rectangle. What is the area of the walkway?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
gardening:
  roles:
    ground:
      - {scene: replace the glass in the end wall of a greenhouse, upright: wall, rectangle: vegetable garden, section: pumpkin patch, unit: feet, circle: vegetable garden, line: gravel path}
      - {scene: dig a new flower bed in a garden, upright: flower bed, rectangle: flower garden, section: tulip bed, unit: feet, circle: rose garden, line: brick walkway}
    panel:
      - {scene: protect a strawberry bed from birds, triangle: cover, cover: netting, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
movies:
  roles:
    ground:
      - {scene: paint the front wall of a cottage on a movie set, upright: wall, rectangle: movie set, section: camera platform, unit: feet, circle: stunt area on a movie set, line: safety zone}
      - {scene: build the front wall of a sheriff's office for a Western movie, upright: wall, rectangle: movie set, section: stunt mat, unit: feet, circle: pool for filming underwater movie scenes, line: camera deck}
    panel:
      - {scene: make a costume for a superhero movie, triangle: emblem, cover: fabric, unit: inches}
      - {scene: make the backdrop for an adventure movie, triangle: mountain, cover: canvas, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
music:
  roles:
    ground:
      - {scene: paint a backdrop for a rock band's concert, upright: backdrop, rectangle: concert stage, section: drum platform, unit: feet, circle: concert stage, line: security lane}
      - {scene: build a small stage for a jazz band, upright: stage, rectangle: band room, section: instrument closet, unit: feet, circle: bandstand, line: brick walkway}
    panel:
      - {scene: repair an electric guitar, triangle: pick guard, cover: plastic, unit: centimeters}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
ocean:
  roles:
    ground:
      - {scene: mark off part of a coral reef to count the fish that live there, upright: survey plot, rectangle: sea turtle hatchery, section: nesting pen, unit: feet, circle: pool for rescued sea turtles, line: deck}
      - {scene: plant a bed of seagrass on the ocean floor, upright: bed, rectangle: pool for rescued seals, section: resting platform, unit: feet, circle: fish pen in the ocean, line: floating walkway}
    panel:
      - {scene: build a model of a great white shark, triangle: fin, cover: foam, unit: inches}
      - {scene: get a small boat ready to sail on the ocean, triangle: sail, cover: canvas, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
pets:
  roles:
    ground:
      - {scene: fence in a play yard for a new puppy, upright: yard, rectangle: dog run, section: digging pit, unit: feet, circle: dog run, line: gravel path}
      - {scene: lay out an outdoor run for two pet rabbits, upright: run, rectangle: play yard at a dog shelter, section: puppy pen, unit: feet, circle: dog show ring, line: aisle}
    panel:
      - {scene: dress up a kitten for a pet parade, triangle: bandanna, cover: cloth, unit: inches}
      - {scene: fix up a cage for a pet hamster, triangle: hammock, cover: fleece, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
pirates:
  roles:
    ground:
      - {scene: scrub the front deck of a pirate ship, upright: deck, rectangle: pirate fort, section: treasure vault, unit: feet}
      - {scene: patch a torn sail on a pirate ship, upright: sail, rectangle: cargo hold on a pirate ship, section: treasure room, unit: feet}
    panel:
      - {scene: build a model pirate ship, triangle: sail, cover: cloth, unit: inches}
      - {scene: repair a pirate ship after a storm, triangle: sail, cover: canvas, unit: feet}
  path-around:
    - "Pirates build a rectangular fort, {length} by {width}, to guard their treasure. They dig a ditch {path} wide, with square corners, all around it. What area does the ditch cover?"
    - "Pirates dig up a rectangle of beach, {length} by {width}, but find no treasure. So they dig a {path.adj} strip outside all four sides to make a larger rectangle. What is the area of the strip?"
    - "The sail of a pirate ship is a rectangle, {length} by {width}. To make the ship faster, the pirates sew on a {path.adj} border outside all four sides, forming a larger rectangle. What is the area of the border?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
robots:
  roles:
    ground:
      - {scene: program a robot to vacuum a bedroom floor, upright: floor, rectangle: robot arena, section: starting zone, unit: feet, circle: robot battle arena, line: safety zone}
      - {scene: program a robot to mow a small lawn, upright: lawn, rectangle: robot test course, section: charging zone, unit: feet, circle: work area for a factory robot, line: safety strip}
    panel:
      - {scene: build a battle robot, triangle: armor plate, cover: aluminum, unit: inches}
      - {scene: build a small flying robot, triangle: wing, cover: plastic, unit: centimeters}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
soccer:
  roles:
    ground:
      - {scene: paint a soccer team's crest on the grass behind the goal, upright: crest, unit: feet}
      - {scene: use cones to mark a zone for a soccer dribbling drill, upright: zone, unit: feet}
    panel:
      - {scene: make a string of pennants for a soccer match, triangle: pennant, cover: felt, unit: inches}
  corner-missing:
    - "A soccer coach marks a rectangle, {length} by {width}, for practice. The goalkeeper warms up in a rectangular corner that is {a} by {b}, and the other players dribble in the rest. What is the area of the part used for dribbling?"
    - "{A} practices soccer in a rectangular yard that is {length} long and {width} wide. A rectangular patio, {a} by {b}, takes up one corner, and the rest is grass. How many {area.units} of grass does {A.he} have to practice on?"
    - "A soccer team's warm-up room has a rectangular floor, {length} by {width}. It is all covered with turf, except for a rectangular corner, {a} by {b}, where the balls are stored. What is the area of the turf?"
  path-around:
    - "A soccer coach marks a rectangle, {length} by {width}, for a passing drill. To give the players more room, the coach adds a {path.adj} strip outside all four sides, making a larger rectangle. What is the area of the strip?"
    - "A soccer club has a rectangle of turf, {length} by {width}, where goalkeepers practice. A walkway {path} wide, with square corners, surrounds it. What is the area of the walkway?"
    - "Soccer fans hold up a giant team flag that is {length} long and {width} wide. For the final match, they sew a {path.adj} border outside all four sides to make a larger rectangle. What is the area of the border?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
space:
  roles:
    ground:
      - {scene: design a solar panel for a space station, upright: panel, rectangle: lab on the Moon, section: air lock, unit: feet, circle: Moon landing pad, line: safety zone}
      - {scene: design a sun shield for a space telescope, upright: shield, rectangle: Mars rover test yard, section: sand pit, unit: feet, circle: Mars rover test yard, line: walkway}
    panel:
      - {scene: build a model Moon rocket, triangle: fin, cover: balsa wood, unit: centimeters}
      - {scene: build a model of a space shuttle, triangle: wing, cover: foam board, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
swimming:
  roles:
    ground:
      - {scene: tile the floor of a shallow pool for swimming lessons, upright: floor, rectangle: swimming pool, section: wading area, unit: feet, circle: swimming pool, line: deck}
      - {scene: order a cover for a small swimming pool, upright: cover, rectangle: swimming pool, section: beginners' area, unit: feet, circle: swimming pool, line: tile walkway}
    panel:
      - {scene: get a swimming pool ready for summer, triangle: sunshade, cover: canvas, unit: feet}
      - {scene: get a pool ready for a swim meet, triangle: backstroke flag, cover: vinyl, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
trains:
  roles:
    ground:
      - {scene: paint the end wall of a small train depot, upright: wall, rectangle: train station waiting room, section: ticket booth, unit: feet, circle: model railroad display, line: aisle}
      - {scene: build a table for a model railroad, upright: tabletop, rectangle: train depot, section: ticket office, unit: feet, circle: train depot, line: wooden walkway}
    panel:
      - {scene: build a bridge for a model train, triangle: support, cover: balsa wood, unit: inches}
      - {scene: repair the cab of a steam locomotive, triangle: patch, cover: steel, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
video games:
  roles:
    ground:
      - {scene: build the front wall of a house in a video game, upright: wall, unit: feet}
      - {scene: design a floating platform for a video game, upright: platform, unit: feet}
    panel:
      - {unit: feet}
  corner-missing:
    - "In a video game, a boss guards a rectangular room that is {length} by {width}. A rectangular lava pit, {a} by {b}, fills one corner. What is the area of the floor that is safe to walk on?"
    - "{A} designs a video game level with a rectangular maze, {length} by {width}. A rectangular treasure room, {a} by {b}, takes up one corner. What is the area of the rest of the maze?"
    - "In a video game, {A} owns a rectangular plot of land {length} long and {width} wide. {A.he} builds a rectangular tower, {a} by {b}, in one corner. How many {area.units} are left to build on?"
  path-around:
    - "In a video game, {A} builds a rectangular fort, {length} by {width}. To keep monsters out, {A.he} surrounds it with a lava moat {path} wide, with square corners. What area does the moat cover?"
    - "The last level of a video game takes place in a rectangular arena {length} long and {width} wide. A strip of spikes {path} wide, with square corners, surrounds it. What is the area of the strip?"
    - "{A} starts a video game with a rectangular base, {length} by {width}. An upgrade adds a {path.adj} strip outside all four sides to make a larger rectangle. How much area does the upgrade add?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off:
    - "In a video game, {A} lands on a rectangular platform, {length} by {width}. A right triangle with legs of {a} and {b} crumbles away from one corner. What is the area of the platform that is left?"
    - "{A} designs a rectangular room for a video game. The floor is {length} by {width}, and it has a triangular trapdoor with a base of {a} and a height of {b}. What is the area of the rest of the floor?"
    - "A rectangular bridge in a video game is {length} long and {width} wide. A fireball burns a triangular hole in it. The hole has a base of {a} and a height of {b}. What is the area of the part of the bridge that remains?"
winter:
  roles:
    ground:
      - {scene: shovel the snow off the deck of a ski cabin, upright: deck, rectangle: ski shop, section: boot-fitting area, unit: feet, circle: backyard ice rink, line: snowbank}
      - {scene: clear the snow from a patch of a frozen pond for skating, upright: patch, rectangle: warming hut for ice skaters, section: skate storage area, unit: feet, circle: practice ice rink, line: rubber walkway}
    panel:
      - {scene: mark the course for a ski race, triangle: flag, cover: nylon, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
zoo:
  roles:
    ground:
      - {scene: build a resting platform for the gorillas at a zoo, upright: platform, rectangle: meerkat habitat at a zoo, section: digging pit, unit: feet, circle: meerkat habitat at a zoo, line: viewing path}
      - {scene: lay out a pen for the tortoises at a zoo, upright: pen, rectangle: tortoise pen at a zoo, section: shelter, unit: feet, circle: penguin pool at a zoo, line: stone ledge}
    panel:
      - {scene: fix up the orangutan habitat at a zoo, triangle: hammock, cover: canvas, unit: feet}
      - {scene: set up a lizard's tank at a zoo, triangle: basking shelf, cover: cork, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
  path-around: *strip
