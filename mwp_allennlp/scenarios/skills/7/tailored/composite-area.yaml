# A ground's `scene` makes its `upright`, which has five sides. A panel's `triangle` is cut from its `cover`.
amusement park:
  roles:
    ground:
      - {scene: paint the front wall of the fun house at an amusement park, upright: wall, rectangle: bumper car arena, section: loading zone, unit: feet}
      - {scene: paint the entrance wall of a haunted house ride, upright: wall, rectangle: bumper boat pool, section: loading dock, unit: feet}
    panel:
      - {scene: build a model Ferris wheel, triangle: support, cover: cardboard, unit: inches}
      - {scene: help repair the roof of a carousel, triangle: roof panel, cover: striped canvas, unit: feet}
  rectangle-and-triangle: &pentagon
    - "{A} {g.scene.s}. The {g.upright} is made up of a rectangle and a triangle. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. What is the area of the {g.upright}?"
    - "{A} {g.scene.s}. The {g.upright} is a pentagon that can be split into a rectangle and a triangle. The rectangle measures {base} by {tall}, and the triangle has a base of {base} and a height of {h}. Find the area of the {g.upright}."
    - "{A} and {B} {g.scene}. The {g.upright} is shaped like a rectangle joined to a triangle. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. What is the total area of the {g.upright}?"
  triangle-cut-off: &leftover
    - "{A} {p.scene.s}. {A.he} cuts a triangular {p.triangle} from a rectangular piece of {p.cover} that is {length} by {width}. The triangle has a base of {a} and a height of {b}. How many {area.units} of {p.cover} are left?"
    - "{A} {p.scene.s}. {A.he} has a rectangle of {p.cover} that is {length} long and {width} wide. To make a {p.triangle}, {A.he} cuts off one corner, a right triangle with legs of {a} and {b}. What is the area of the piece that is left?"
    - "{A} and {B} {p.scene}. They need a triangular {p.triangle} with a base of {a} and a height of {b}. They cut it from a rectangle of {p.cover} that measures {length} by {width}. What is the area of the leftover {p.cover}?"
art:
  roles:
    ground:
      - {scene: paint a mural that fills the end wall of an art studio, upright: mural, rectangle: sculpture garden, section: mosaic, unit: feet}
      - {scene: make a mosaic that covers one wall of a pottery studio, upright: mosaic, rectangle: sculpture garden, section: statue platform, unit: feet}
    panel:
      - {scene: make a stained glass window, triangle: pane, cover: blue glass, unit: inches}
      - {scene: make a collage of a landscape, triangle: mountain, cover: painted paper, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
baseball:
  roles:
    ground:
      - {scene: paint a giant home plate at the entrance to a ballpark, upright: home plate, unit: feet}
      - {scene: hang a baseball team's championship banner on the outfield wall, upright: banner, unit: feet}
    panel:
      - {scene: get ready to cheer at a baseball game, triangle: team pennant, cover: felt, unit: inches}
      - {scene: help fix up a baseball field, triangle: sunshade for the dugout, cover: canvas, unit: feet}
  corner-missing:
    - "A rectangular practice area at a ballpark is {length} by {width}. A rectangular batting mat, {a} by {b}, covers one corner. What is the area of the space that is left for fielding drills?"
    - "The bullpen where a baseball team's pitchers warm up is a rectangle {length} long and {width} wide. One corner is a rectangle of clay, {a} by {b}, and the rest is grass. What is the area of the grass?"
    - "A baseball team's locker room is a rectangle, {length} by {width}. A rectangular storage area for bats and helmets, {a} by {b}, takes up one corner. What is the area of the rest of the room?"
  path-around:
    - "A batting cage at a ballpark has a rectangular floor, {length} by {width}. To keep waiting batters away from the net, the coach marks a safety strip {path} wide all around it, with square corners. What is the area of the strip?"
    - "A baseball team's pitchers warm up in a rectangular bullpen that is {length} long and {width} wide. A walkway {path} wide, with square corners, surrounds it. What is the area of the walkway?"
    - "For opening day, a baseball team's logo fills a rectangle of outfield grass, {length} by {width}. The grounds crew paints a {path.adj} border outside all four sides to make a larger rectangle. What is the area of the border?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
basketball:
  roles:
    ground:
      - {scene: hang a basketball team's championship banner above the court, upright: banner, rectangle: backyard basketball court, unit: feet}
      - {scene: paint a basketball team's logo at center court, upright: logo, rectangle: basketball practice court, unit: feet}
    panel:
      - {scene: build a mini basketball hoop, triangle: brace for the backboard, cover: plywood, unit: inches}
      - {scene: get ready to cheer at a basketball game, triangle: team pennant, cover: felt, unit: inches}
  corner-missing:
    - "A backyard basketball court is a rectangle, {length} by {width}. Rain floods a rectangular patch, {a} by {b}, in one corner. How many {area.units} of the court are still dry enough to play on?"
    - "A basketball coach marks a rectangle {length} long and {width} wide for a dribbling drill. Players must stay out of a rectangular corner zone that is {a} by {b}. What is the area of the part where they may dribble?"
    - "{A} is painting a rectangular basketball practice court, {length} by {width}. So far {A.he} has painted a rectangle in one corner that is {a} by {b}. What area is left to paint?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
books:
  roles:
    ground:
      - {scene: paint a storybook cottage on the wall of a library's reading room, upright: cottage, rectangle: book fair tent, section: comic book booth, unit: feet}
      - {scene: build a bookcase that fills the end wall of an attic library, upright: front of the bookcase, rectangle: book sale tent, section: picture book section, unit: feet}
    panel:
      - {scene: make a pop-up book, triangle: mountain for the first page, cover: card stock, unit: inches}
      - {scene: repair an old library book, triangle: patch for the cover, cover: book cloth, unit: centimeters}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
camping:
  roles:
    ground:
      - {scene: waterproof the back wall of a large tent before a camping trip, upright: wall, rectangle: campsite, section: tent pad, unit: feet}
      - {scene: stain the back wall of a cabin at a campground, upright: wall, rectangle: group campsite, section: campfire area, unit: feet}
    panel:
      - {scene: mend a torn tent before a camping trip, triangle: patch, cover: nylon, unit: inches}
      - {scene: set up camp in the woods, triangle: rain cover for the firewood, cover: plastic, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
cars:
  roles:
    ground:
      - {scene: paint the back wall of a one-car garage, upright: wall, rectangle: car showroom, section: sales counter, unit: feet}
      - {scene: paint a wide arrow on a racetrack to point the cars toward the pit lane, upright: arrow, rectangle: car repair shop, section: tire storage area, unit: feet}
    panel:
      - {scene: decorate a race car, triangle: decal for the hood, cover: vinyl, unit: inches}
      - {scene: repair a rusty car door, triangle: patch, cover: sheet metal, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
castles:
  roles:
    ground:
      - {scene: sew a royal banner to hang from a castle wall, upright: banner, unit: feet}
      - {scene: repair the stone wall at one end of a castle's guardhouse, upright: wall, unit: feet}
    panel:
      - {scene: build a model castle, triangle: flag for the tallest tower, cover: red cloth, unit: centimeters}
      - {scene: help a knight get ready for a joust, triangle: pennant for the lance, cover: silk, unit: inches}
  corner-missing:
    - "The floor of a castle's throne room is a rectangle, {length} by {width}. The king's throne stands on a rectangular platform, {a} by {b}, in one corner. What is the area of the rest of the floor?"
    - "A castle's dungeon is a rectangle {length} long and {width} wide. A rectangular cell, {a} by {b}, takes up one corner. What is the area of the rest of the dungeon?"
    - "Knights practice sword fighting in a rectangular castle yard, {length} by {width}. A rectangular shed for their armor, {a} by {b}, fills one corner. How many {area.units} are left for practice?"
  path-around:
    - "A castle tower has a rectangular base, {length} by {width}. A ditch {path} wide, with square corners, surrounds the base. What area does the ditch cover?"
    - "Knights train in a rectangular castle yard that is {length} long and {width} wide. A stone wall {path} thick, with square corners, surrounds the yard. How much ground does the wall cover?"
    - "The queen's rose garden at a castle is a rectangle, {length} by {width}. A stone path {path} wide surrounds it, and together they form a larger rectangle. What is the area of the path?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
cooking:
  roles:
    ground:
      - {scene: bake the front wall of a life-size gingerbread house for a baking contest, upright: wall, rectangle: restaurant kitchen, section: pantry, unit: feet}
      - {scene: spread icing on the back wall of a walk-in gingerbread house at a bakery, upright: wall, rectangle: bakery kitchen, section: walk-in freezer, unit: feet}
    panel:
      - {unit: inches}
  path-around:
    - "The chefs in a cooking contest work in a rectangular kitchen area, {length} by {width}. The judges watch from a walkway {path} wide, with square corners, that surrounds it. What is the area of the walkway?"
    - "Cooks make a giant rectangular pizza, {length} by {width}, to set a town record. They reach it from a walkway {path} wide, with square corners, that goes all around it. What is the area of the walkway?"
    - "At a barbecue contest, the grills stand in a rectangle that is {length} long and {width} wide. The cooks mark a {path.adj} safety strip outside all four sides to make a larger rectangle. What is the area of the strip?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off:
    - "{A} rolls out a rectangle of pastry dough, {length} by {width}. {A.he} cuts out a triangle with a base of {a} and a height of {b} to make a croissant. How many {area.units} of dough are left?"
    - "{A} bakes a rectangular pizza that is {length} long and {width} wide. {A.he} cuts a slice from one corner. The slice is a right triangle with legs of {a} and {b}. What is the area of the pizza that is left?"
    - "{A} bakes a rectangular cake, {length} by {width}. {A.he} covers the top with frosting, except for a triangle of berries with a base of {a} and a height of {b}. What area does {A.he} frost?"
dinosaurs:
  roles:
    ground:
      - {scene: rope off a dig site around a dinosaur skeleton, upright: site, rectangle: dinosaur dig site, section: fossil pit, unit: feet}
      - {scene: uncover a slab of rock that is full of dinosaur footprints, upright: slab, rectangle: dinosaur exhibit, section: fossil display, unit: feet}
    panel:
      - {scene: build a model Stegosaurus, triangle: back plate, cover: foam board, unit: inches}
      - {scene: sew a dinosaur costume, triangle: tail spike, cover: green felt, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
farm:
  roles:
    ground:
      - {scene: paint the end wall of a chicken coop on a farm, upright: wall, rectangle: sheep pen, section: lamb shelter, unit: feet}
      - {scene: paint the back wall of a small goat barn, upright: wall, rectangle: pigpen, section: mud pit, unit: feet}
    panel:
      - {scene: repair a barn roof, triangle: panel, cover: sheet metal, unit: feet}
      - {scene: fix the gate of a cow pasture, triangle: brace, cover: plywood, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
football:
  roles:
    ground:
      - {scene: paint a football team's logo in the end zone, upright: logo, rectangle: football practice area, section: tackling mat, unit: feet}
      - {scene: make a paper banner for a football team to run through before kickoff, upright: banner, rectangle: football warm-up area, section: stretching mat, unit: feet}
    panel:
      - {scene: get ready to cheer at a football game, triangle: team pennant, cover: felt, unit: inches}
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
      - {scene: replace the glass in the end wall of a greenhouse, upright: wall, rectangle: vegetable garden, section: pumpkin patch, unit: feet}
      - {scene: dig a new flower bed in a garden, upright: flower bed, rectangle: flower garden, section: tulip bed, unit: feet}
    panel:
      - {scene: protect a strawberry bed from birds, triangle: cover, cover: netting, unit: feet}
      - {scene: plant a flower bed, triangle: weed barrier, cover: garden fabric, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
movies:
  roles:
    ground:
      - {scene: paint the front wall of a cottage on a movie set, upright: wall, rectangle: movie set, section: camera platform, unit: feet}
      - {scene: build the false front of a sheriff's office for a Western movie, upright: false front, rectangle: movie set, section: stunt mat, unit: feet}
    panel:
      - {scene: make a costume for a superhero movie, triangle: emblem, cover: gold fabric, unit: inches}
      - {scene: build the set for a movie about Egypt, triangle: pyramid backdrop, cover: canvas, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
music:
  roles:
    ground:
      - {scene: build a platform for a rock band's drum set, upright: top of the platform, rectangle: concert stage, section: drum platform, unit: feet}
      - {scene: soundproof the end wall of the garage where a band practices, upright: wall, rectangle: orchestra stage, section: piano platform, unit: feet}
    panel:
      - {scene: build a small lap harp, triangle: soundboard, cover: thin wood, unit: inches}
      - {scene: repair an electric guitar, triangle: pick guard, cover: plastic, unit: centimeters}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
ocean:
  roles:
    ground:
      - {scene: mark off part of a coral reef to count the fish that live there, upright: marked part, rectangle: sea turtle hatchery, section: nesting pen, unit: feet}
      - {scene: plant a bed of seagrass on the ocean floor, upright: bed, rectangle: pool for rescued seals, section: resting platform, unit: feet}
    panel:
      - {scene: build a model of a great white shark, triangle: fin, cover: gray foam, unit: inches}
      - {scene: repair a boat for an ocean voyage, triangle: sail, cover: canvas, unit: feet}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
pets:
  roles:
    ground:
      - {scene: fence in a play yard for a new puppy, upright: yard, rectangle: dog run, section: digging pit, unit: feet}
      - {scene: build an outdoor pen for two pet rabbits, upright: floor of the pen, rectangle: dog training ring, section: puppy pen, unit: feet}
    panel:
      - {scene: dress up a puppy for a pet parade, triangle: bandanna, cover: red cloth, unit: inches}
      - {scene: fix up a cage for a pet hamster, triangle: hammock, cover: fleece, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
pirates:
  roles:
    ground:
      - {scene: scrub the front deck of a pirate ship, upright: deck, rectangle: pirate fort, section: treasure vault, unit: feet}
      - {scene: help a pirate crew rope off the spot where treasure is buried, upright: spot, rectangle: deck on a pirate ship, section: hatch, unit: feet}
    panel:
      - {scene: build a model pirate ship, triangle: sail, cover: cloth, unit: inches}
      - {scene: help repair a pirate ship after a storm, triangle: sail, cover: canvas, unit: feet}
  path-around:
    - "Pirates build a rectangular fort, {length} by {width}, to guard their treasure. They dig a ditch {path} wide, with square corners, all around it. What area does the ditch cover?"
    - "Pirates dig up a rectangle of beach, {length} by {width}, but find no treasure. So they dig a {path.adj} strip outside all four sides to make a larger rectangle. What is the area of the strip?"
    - "The sail of a pirate ship is a rectangle, {length} by {width}. To make the ship faster, the pirates sew on a {path.adj} border outside all four sides, forming a larger rectangle. What is the area of the border?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
robots:
  roles:
    ground:
      - {scene: program a robot to vacuum a bedroom floor, upright: floor, rectangle: robot arena, section: starting zone, unit: feet}
      - {scene: program a robot to mow a small lawn, upright: lawn, rectangle: robot test course, section: charging zone, unit: feet}
    panel:
      - {scene: build a battle robot, triangle: armor plate, cover: aluminum, unit: inches}
      - {scene: build a small flying robot, triangle: wing, cover: plastic, unit: centimeters}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
soccer:
  roles:
    ground:
      - {scene: paint a soccer team's crest on the grass behind the goal, upright: crest, unit: feet}
      - {scene: use cones to mark a zone for a soccer dribbling drill, upright: zone, unit: feet}
    panel:
      - {scene: get a soccer field ready for a match, triangle: corner flag, cover: orange nylon, unit: inches}
      - {scene: get ready to cheer at a soccer match, triangle: team pennant, cover: felt, unit: inches}
  corner-missing:
    - "A soccer coach marks a rectangle, {length} by {width}, for a dribbling drill. Players must keep the ball out of a rectangular corner zone that is {a} by {b}. What is the area of the part where they may dribble?"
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
      - {scene: design a solar panel for a space station, upright: panel, rectangle: greenhouse for a Moon base, section: air lock, unit: feet}
      - {scene: design the tail fin of a space plane, upright: fin, rectangle: test yard for a Mars rover, section: sand pit, unit: feet}
    panel:
      - {scene: build a model Moon rocket, triangle: fin, cover: balsa wood, unit: centimeters}
      - {scene: build a model of a space shuttle, triangle: wing, cover: foam board, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
swimming:
  roles:
    ground:
      - {scene: tile the floor of a shallow pool for swimming lessons, upright: floor, rectangle: swimming pool, section: shallow section, unit: feet}
      - {scene: order a cover for a small swimming pool, upright: cover, rectangle: swimming pool, section: beginners' area, unit: feet}
    panel:
      - {scene: get ready to cheer at a swim meet, triangle: team pennant, cover: felt, unit: inches}
      - {scene: help get a pool ready for a swim meet, triangle: backstroke flag, cover: vinyl, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
trains:
  roles:
    ground:
      - {scene: paint the end wall of a small train depot, upright: wall, rectangle: train station, section: ticket counter, unit: feet}
      - {scene: build a table for a model railroad, upright: tabletop, rectangle: train depot, section: ticket office, unit: feet}
    panel:
      - {scene: build a bridge for a model train, triangle: support, cover: balsa wood, unit: inches}
      - {scene: help restore a steam locomotive, triangle: plate for the cab, cover: steel, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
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
    - "The last level of a video game is a rectangular arena {length} long and {width} wide. A strip of spikes {path} wide, with square corners, surrounds it. What is the area of the strip?"
    - "{A} starts a video game with a rectangular base, {length} by {width}. An upgrade adds a {path.adj} strip outside all four sides to make a larger rectangle. How much area does the upgrade add?"
  rectangle-and-triangle: *pentagon
  triangle-cut-off:
    - "In a video game, {A} lands on a rectangular platform, {length} by {width}. One corner crumbles away. It is a right triangle with legs of {a} and {b}. What is the area of the platform that is left?"
    - "{A} designs a rectangular room for a video game. The floor is {length} by {width}, and it has a triangular trapdoor with a base of {a} and a height of {b}. What is the area of the rest of the floor?"
    - "A rectangular bridge in a video game is {length} long and {width} wide. A fireball burns a triangular hole in it with a base of {a} and a height of {b}. What is the area of the bridge that remains?"
winter:
  roles:
    ground:
      - {scene: shovel the snow off the deck of a ski cabin, upright: deck, rectangle: snow fort, section: snowball storage area, unit: feet}
      - {scene: build a snow fort, upright: floor of the fort, rectangle: backyard ice rink, section: patch of rough ice, unit: feet}
    panel:
      - {scene: mark the course for a ski race, triangle: flag, cover: orange nylon, unit: inches}
      - {scene: dress up a snowman, triangle: neck scarf, cover: red fleece, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
zoo:
  roles:
    ground:
      - {scene: build a climbing platform for the gorillas at a zoo, upright: top of the platform, rectangle: meerkat habitat at a zoo, section: digging pit, unit: feet}
      - {scene: help plan a pool for the penguins at a zoo, upright: bottom of the pool, rectangle: tortoise pen at a zoo, section: shelter, unit: feet}
    panel:
      - {scene: help care for the orangutans at a zoo, triangle: hammock, cover: canvas, unit: feet}
      - {scene: set up a lizard's tank at a zoo, triangle: basking shelf, cover: cork, unit: inches}
  rectangle-and-triangle: *pentagon
  triangle-cut-off: *leftover
