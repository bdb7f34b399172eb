# In these wordings `scene` is what someone does along the diagonal, `section` is what lies along it,
# `cover` is a purpose, and `block` is a long thing that must fit in a box.
amusement park:
  roles:
    ground: [{scene: drive a bumper car, rectangle: arena, unit: feet}]
    panel: [{scene: glue a brace, rectangle: frame for a model roller coaster, triangle: support, cover: for a model roller coaster, unit: inches}]
    solid:
      - {block: support beam for a model Ferris wheel, box: box, unit: inches, edge: 7 to 13}
      - {block: piece of model roller coaster track, box: box, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: length of the track}
    text:
      - "A straight section of roller coaster track drops {a} over a horizontal distance of {b}. How long is that section of track?"
      - "On a straight part of its first drop, a roller coaster car moves {b} horizontally and {a} down. How far does it travel along the track?"
  diagonal-path: &diagonal-path
    - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} {g.scene.s} in a straight line from one corner to the opposite corner. How far does {A.he} go?"
    - "{A} {g.scene.s} straight across a rectangular {g.rectangle}, from one corner to the opposite corner. The sides of the rectangle are {b} and {a} long. How far does {A.he} go?"
    - "A rectangular {g.rectangle} measures {a} by {b}. {A} {g.scene.s} along its diagonal, from corner to corner. What distance does {A.he} cover?"
  longest-side: &longest-side
    - "{A} is making a {p.triangle} {p.cover}. It is a right triangle with legs of {a} and {b}. How long is its hypotenuse?"
    - "{A} is making a triangular {p.triangle} {p.cover}. Two of its sides meet at a right angle and measure {a} and {b}. How long is the third side?"
    - "A {p.triangle} {p.cover} is shaped like a right triangle. Its two shorter sides are {a} and {b} long. Find the length of its longest side."
  shortcut: &shortcut
    - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} needs to {g.scene} from one corner to the opposite corner. How much shorter is the route along the diagonal than the route along two sides?"
    - "A rectangular {g.rectangle} measures {a} by {b}. {A} {g.scene.s} straight from one corner to the opposite corner. How many {a.units} does {A.he} save by not following two sides?"
    - "{A} {g.scene.s} along two sides of a rectangular {g.rectangle}, going {a} and then {b}. How much shorter would the trip be if {A.he} cut straight across on the diagonal?"
    - "{A} wants to {g.scene} from one corner of a rectangular {g.rectangle} to the opposite corner. The sides are {a} and {b} long. How many {a.units} will {A.he} save by taking the diagonal instead of following two sides?"
  rounded-line:
    ask: {c: length of the track}
    text:
      - "A straight section of roller coaster track drops {a} over a horizontal distance of {b}. How long is that section, to the nearest tenth of a foot?"
      - "On a straight part of its first drop, a roller coaster car moves {b} horizontally and {a} down. How far does it travel along the track? Round to the nearest tenth of a foot."
  rounded-diagonal: &rounded-diagonal
    - "A rectangular {p.rectangle} measures {a} by {b}. {A} {p.scene.s} straight from one corner to the opposite corner. How long is this diagonal, to the nearest tenth of a {a.unit}?"
    - "{A} {p.scene.s} along the diagonal of a rectangular {p.rectangle}. The sides of the rectangle are {b} and {a} long. Find the length of the diagonal to the nearest tenth of a {a.unit}."
    - "A rectangular {p.rectangle} has sides of {a} and {b}. {A} {p.scene.s} diagonally across it, from corner to corner. How many {a.units} long is the diagonal? Round to the nearest tenth."
  across-a-box: &across-a-box
    - "{A} wants to know whether a {s.block} will fit diagonally in a rectangular {s.box}. The inside is {l} long, {w} wide, and {h} high. How far is it from a bottom corner, through the center, to the opposite top corner? Round to the nearest tenth of a {l.unit}."
    - "A {s.block} is too long to lie flat in a rectangular {s.box}, so {A} tries it along the longest diagonal. The inside measures {l} by {w} by {h}. How long is that diagonal, to the nearest tenth of a {l.unit}?"
    - "The inside of a rectangular {s.box} measures {l} by {w} by {h}. A {s.block} just fits along its longest diagonal. Find the length of that diagonal to the nearest tenth of a {l.unit}."
art:
  roles:
    ground: [{scene: lay a line of gold tiles, rectangle: floor mosaic, section: line, upright: wall, line: ladder, cover: so that an artist can paint a mural, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: paint a stripe, rectangle: canvas/canvases, triangle: pane, cover: for a stained glass window, unit: inches}
      - {scene: draw a guideline, rectangle: sketchbook page, triangle: stencil, cover: for an abstract painting, unit: inches}
    solid:
      - {block: paintbrush, box: art supply box, unit: inches, edge: 7 to 13}
      - {block: rolled-up drawing, box: mailing box, unit: inches, edge: 7 to 13}
  support-line: &support-line
    - "A ladder leans against a {g.upright} {g.cover}. The ladder reaches a height of {a}, and its foot is {b} from the {g.upright}. How long is the ladder?"
    - "A ladder is set against a {g.upright} {g.cover}. Its foot is {b} from the {g.upright}, and its top is {a} high. Find the length of the ladder."
    - "A ladder must reach {a} up a {g.upright} {g.cover}. Its foot will be {b} from the {g.upright}. How long must the ladder be?"
  diagonal-path: &diagonal-path-as-in-art
    ask: {c: "length of the {g.section}"}
    text:
      - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} {g.scene.s} straight from one corner to the opposite corner. How long is the {g.section}?"
      - "{A} {g.scene.s} along the diagonal of a rectangular {g.rectangle}. The sides of the rectangle are {b} and {a} long. Find the length of the {g.section}."
      - "{A} plans to {g.scene} straight between opposite corners of a rectangular {g.rectangle} that measures {a} by {b}. How long will the {g.section} be?"
  longest-side: *longest-side
  shortcut: &shortcut-as-in-art
    - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} needs to {g.scene} from one corner to the opposite corner. How much shorter will the {g.section} be along the diagonal than along two sides?"
    - "{A} plans to {g.scene} between opposite corners of a rectangular {g.rectangle} that measures {a} by {b}. How many {a.units} shorter will the {g.section} be if it follows the diagonal instead of two sides?"
    - "{A} can {g.scene} either along two sides of a rectangular {g.rectangle} or along its diagonal. The sides are {a} and {b} long. How much longer would the {g.section} be along the two sides?"
    - "A rectangular {g.rectangle} measures {a} by {b}. {A} {g.scene.s} straight from one corner to the opposite corner. How much longer would the {g.section} be if it followed two sides instead?"
  rounded-line: &rounded-line
    - "A ladder leans against a {g.upright} {g.cover}. The ladder reaches a height of {a}, and its foot is {b} from the {g.upright}. How long is the ladder, to the nearest tenth of a {a.unit}?"
    - "A ladder is set against a {g.upright} {g.cover}. Its foot is {b} from the {g.upright}, and its top is {a} high. Find the length of the ladder to the nearest tenth of a {a.unit}."
    - "A ladder must reach {a} up a {g.upright} {g.cover}. Its foot will be {b} from the {g.upright}. How long must the ladder be? Round to the nearest tenth of a {a.unit}."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
baseball:
  roles:
    ground: [{scene: chase a rolling baseball, rectangle: practice area, unit: feet}]
    panel: [{scene: sew a row of red baseball stitches, rectangle: team banner, triangle: pennant, cover: to wave at a baseball game, unit: inches}]
    solid: [{block: miniature baseball bat, box: display case, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "A batter bunts, and the baseball stops {a} in front of home plate and {b} to the left. How far is the ball from home plate?"
      - "A fly ball is going to land {a} behind a center fielder and {b} to the right. How far must the fielder run in a straight line to catch it?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "A batter bunts, and the baseball stops {a} in front of home plate and {b} to the left. How far is the ball from home plate, to the nearest tenth of a foot?"
      - "A fly ball is going to land {a} behind a center fielder and {b} to the right. How far must the fielder run in a straight line to catch it? Round to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
basketball:
  roles:
    ground: [{scene: dribble a basketball, rectangle: practice court, unit: feet}]
    panel: [{scene: draw the path of a pass, rectangle: diagram of a basketball court, triangle: brace, cover: to hold up a basketball backboard, unit: inches}]
    solid: [{block: basketball pump, box: equipment box, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "{A} stands under the basket. {A.he} dribbles {a} straight toward half court, turns at a right angle, and dribbles {b} toward the sideline. How far is {A.he} from the spot under the basket?"
      - "{A} passes the basketball straight to a teammate who is {a} farther down the court and {b} to the left. How long is the pass?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "{A} stands under the basket. {A.he} dribbles {a} straight toward half court, turns at a right angle, and dribbles {b} toward the sideline. How far is {A.he} from the spot under the basket, to the nearest tenth of a foot?"
      - "{A} passes the basketball straight to a teammate who is {a} farther down the court and {b} to the left. How long is the pass, to the nearest tenth of a foot?"
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
books:
  roles:
    ground: [{scene: set up a row of bookshelves, rectangle: library room, section: row, upright: bookcase, line: ladder, cover: so that a librarian can get a rare book, unit: feet, reach: 5 to 8, height: 8 to 16}]
    panel:
      - {scene: measure, rectangle: book cover, triangle: paper mountain, cover: for a pop-up book, unit: inches}
      - {scene: print the title, rectangle: cover for a picture book, triangle: wooden bookend, cover: to hold up a row of novels, unit: inches}
    solid: [{block: library's ancient scroll, box: storage box, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
camping:
  roles:
    ground: [{scene: pitch a row of tents, rectangle: campsite, section: row, unit: feet}]
    panel: [{scene: lay a tent pole, rectangle: tent floor, triangle: tarp, cover: to keep rain off a campsite, unit: feet}]
    solid:
      - {block: folded tent pole, box: camping gear box, unit: inches, edge: 7 to 13}
      - {block: marshmallow roasting stick, box: camping gear box, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: length of the rope}
    text:
      - "Campers hang their food from a branch {a} high to keep it from bears. The rope runs straight from the branch to a stake in level ground, {b} from the point directly below the branch. How long is this part of the rope?"
      - "To put up a rain shelter at camp, scouts tie a rope {a} up a tree. They pull it tight and stake it to level ground {b} from the tree. How long is the rope from the tree to the stake?"
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line:
    ask: {c: length of the rope}
    text:
      - "Campers hang their food from a branch {a} high to keep it from bears. The rope runs straight from the branch to a stake in level ground, {b} from the point directly below the branch. How long is this part of the rope, to the nearest tenth of a foot?"
      - "To put up a rain shelter at camp, scouts tie a rope {a} up a tree. They pull it tight and stake it to level ground {b} from the tree. How long is the rope from the tree to the stake? Round to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
cars:
  roles:
    ground:
      - {scene: drive a go-kart, rectangle: practice lot, unit: yards}
      - {scene: test-drive a car, rectangle: driving course, unit: yards}
    panel:
      - {scene: measure, rectangle: screen on a car's dashboard, triangle: decal, cover: for the hood of a race car, unit: inches}
      - {scene: paint a racing stripe, rectangle: panel on a go-kart, triangle: steel brace, cover: for a race car's frame, unit: inches}
    solid:
      - {block: wrench for changing car tires, box: toolbox, unit: inches, edge: 7 to 13}
      - {block: windshield wiper blade, box: car parts box, unit: inches, edge: 7 to 13}
  support-line: &support-line-as-in-cars
    ask: {c: distance from the start}
    text:
      - "{A} {g.scene.s} {a} straight ahead, makes a right-angle turn, and goes another {b}. How far is {A.he} from {A.his} starting point, in a straight line?"
      - "{A} {g.scene.s} {b} in one direction, turns left at a right angle, and goes {a} more. Then {A.he} heads straight back to where {A.he} started. How long is the trip back?"
      - "{A} {g.scene.s} {a} north and then {b} east. What is the straight-line distance from where {A.he} starts to where {A.he} stops?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: &rounded-line-as-in-cars
    ask: {c: distance from the start}
    text:
      - "{A} {g.scene.s} {a} straight ahead, makes a right-angle turn, and goes another {b}. How far is {A.he} from {A.his} starting point, in a straight line? Round to the nearest tenth of a {a.unit}."
      - "{A} {g.scene.s} {b} in one direction, turns left at a right angle, and goes {a} more. Then {A.he} heads straight back to where {A.he} started. How long is the trip back, to the nearest tenth of a {a.unit}?"
      - "{A} {g.scene.s} {a} north and then {b} east. Find the straight-line distance from where {A.he} starts to where {A.he} stops, to the nearest tenth of a {a.unit}."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
castles:
  roles:
    ground: [{scene: ride a knight's horse, rectangle: castle courtyard, upright: castle wall, line: ladder, cover: so that knights can climb to a window, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: nail a wooden brace, rectangle: castle gate, triangle: banner, cover: to fly from a castle tower, unit: feet}
      - {scene: bolt an iron bar, rectangle: drawbridge, triangle: wooden frame, cover: for a castle's catapult, unit: feet}
    solid:
      - {block: knight's dagger, box: chest, unit: inches, edge: 7 to 13}
      - {block: king's scepter, box: chest, unit: inches, edge: 7 to 13}
  support-line: *support-line
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
cooking:
  roles:
    ground: [{scene: set up a line of cooking stations, rectangle: teaching kitchen, section: line, upright: pantry wall, line: ladder, cover: so that a chef can get down a sack of flour, unit: feet, reach: 5 to 8, height: 8 to 16}]
    panel:
      - {scene: cut, rectangle: sheet of pastry dough, triangle: pastry crust, cover: for an apple tart, unit: inches}
      - {scene: pipe a line of icing, rectangle: cake, triangle: roof piece, cover: for a gingerbread house, unit: inches}
    solid:
      - {block: rolling pin, box: kitchen bin, unit: inches, edge: 7 to 13}
      - {block: wooden spoon, box: kitchen bin, unit: inches, edge: 7 to 13}
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
dinosaurs:
  roles:
    ground: [{scene: dig a trench for dinosaur bones, rectangle: fossil bed, section: trench, upright: museum wall, line: ladder, cover: so that a worker can hang a dinosaur skull, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: measure, rectangle: slab that holds a dinosaur footprint, triangle: back plate, cover: for a model Stegosaurus, unit: inches}
      - {scene: measure, rectangle: block of rock with a dinosaur egg in it, triangle: tail spike, cover: for a dinosaur costume, unit: inches}
    solid:
      - {block: dinosaur rib, box: museum crate, unit: inches, edge: 7 to 13}
      - {block: Velociraptor leg bone, box: museum crate, unit: inches, edge: 7 to 13}
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
farm:
  roles:
    ground:
      - {scene: lead a horse, rectangle: corral, upright: barn, line: ladder, cover: so that a farmer can climb into the hayloft, unit: feet, reach: 5 to 10}
      - {scene: herd the sheep, rectangle: farmyard, upright: silo, line: ladder, cover: so that a farmer can check the grain, unit: feet, reach: 5 to 10}
    panel: [{scene: nail a brace, rectangle: barn door, triangle: pen, cover: for the baby chicks on a farm, unit: feet}]
    solid: [{block: farmer's hoof file, box: toolbox, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
football:
  roles:
    ground: [{scene: run with the football, rectangle: practice field, unit: yards}]
    panel: [{scene: draw a receiver's route, rectangle: page in a football playbook, triangle: pennant, cover: to wave at a football game, unit: inches}]
    solid: [{block: football pump, box: equipment box, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "A quarterback throws to a receiver who is {a} straight downfield and {b} to the right. How far apart are the two players?"
      - "A receiver runs {a} straight down the football field, cuts at a right angle, and runs {b} more to catch a pass. How far is the catch from where the receiver started, in a straight line?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "A quarterback throws to a receiver who is {a} straight downfield and {b} to the right. How far apart are the two players, to the nearest tenth of a yard?"
      - "A receiver runs {a} straight down the football field, cuts at a right angle, and runs {b} more to catch a pass. How far is the catch from where the receiver started, in a straight line? Round to the nearest tenth of a yard."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
gardening:
  roles:
    ground:
      - {scene: lay a watering hose, rectangle: vegetable garden, section: hose, upright: young oak tree, line: support rope, unit: feet}
      - {scene: lay a stone path, rectangle: rose garden, section: path, upright: young maple tree, line: support wire, unit: feet}
    panel:
      - {scene: lay a drip hose, rectangle: vegetable bed, triangle: garden bed, cover: for tulips, unit: feet}
      - {scene: plant a row of marigolds, rectangle: flower bed, triangle: trellis/trellises, cover: for bean plants, unit: feet}
    solid:
      - {block: garden trowel, box: toolbox, unit: inches, edge: 7 to 13}
      - {block: stake for a pepper plant, box: toolbox, unit: inches, edge: 7 to 13}
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
movies:
  roles:
    ground: [{scene: lay a camera track, rectangle: movie set, section: track, upright: studio wall, line: ladder, cover: so that a film crew can light a movie scene, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: measure, rectangle: movie screen, triangle: cardboard mountain, cover: for a movie set, unit: feet}
      - {scene: nail a brace, rectangle: backdrop for a movie scene, triangle: spaceship wing, cover: for a science fiction movie, unit: feet}
    solid:
      - {block: wizard's wand from a movie set, box: prop box, unit: inches, edge: 7 to 13}
      - {block: folded tripod for a movie camera, box: case, unit: inches, edge: 7 to 13}
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
music:
  roles:
    ground: [{scene: run a guitar cable, rectangle: concert stage, section: cable, upright: stage wall, line: ladder, cover: so that a band can hang a speaker for its concert, unit: feet, reach: 5 to 10}]
    panel: [{scene: stretch a guitar string, rectangle: sound box for a homemade instrument, triangle: wooden frame, cover: for a small harp, unit: inches}]
    solid:
      - {block: drummer's mallet, box: case, unit: inches, edge: 7 to 13}
      - {block: conductor's baton, box: case, unit: inches, edge: 7 to 13}
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
ocean:
  roles:
    ground:
      - {scene: snorkel, rectangle: survey area on a coral reef, unit: meters}
      - {scene: paddle a sea kayak, rectangle: patch of kelp forest, unit: meters}
    panel:
      - {scene: sew a white stripe, rectangle: flag for a scuba diving boat, triangle: fin, cover: for a model shark, unit: inches}
      - {scene: stretch a string, rectangle: frame for counting tide pool animals, triangle: fin, cover: for a model orca, unit: inches}
    solid:
      - {block: reef diver's snorkel, box: gear box, unit: inches, edge: 7 to 13}
      - {block: dolphin rib, box: display case, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: distance}
    text:
      - "A boat is anchored where the ocean is {a} deep. It drifts {b} from the spot directly above the anchor, and the anchor line pulls straight. How long is the line from the surface to the anchor?"
      - "A sea turtle dives from the surface in a straight line to a coral reef. The reef is {a} down and {b} ahead. How far does the turtle swim?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "A boat is anchored where the ocean is {a} deep. It drifts {b} from the spot directly above the anchor, and the anchor line pulls straight. How long is the line from the surface to the anchor, to the nearest tenth of a meter?"
      - "A sea turtle dives from the surface in a straight line to a coral reef. The reef is {a} down and {b} ahead. How far does the turtle swim, to the nearest tenth of a meter?"
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
pets:
  roles:
    ground: [{scene: walk a puppy, rectangle: dog run, upright: tree, line: ladder, cover: so that a firefighter can rescue a pet cat, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: sew a seam, rectangle: blanket for a pet hamster, triangle: bandanna, cover: for a puppy, unit: inches}
      - {scene: lay a perch, rectangle: floor of a parakeet's travel cage, triangle: hammock, cover: for a pet lizard, unit: inches}
    solid:
      - {block: perch for a pet parakeet, box: travel cage, unit: inches, edge: 7 to 13}
      - {block: chew stick for a large dog, box: treat box, unit: inches, edge: 7 to 13}
  support-line: *support-line
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
pirates:
  roles:
    ground: [{scene: drag a treasure chest, rectangle: deck on a pirate ship, unit: feet}]
    panel: [{scene: draw a route, rectangle: pirate's treasure map, triangle: sail, cover: for a model pirate ship, unit: inches}]
    solid:
      - {block: pirate's spyglass, box: treasure chest, unit: inches, edge: 7 to 13}
      - {block: pirate's rolled-up map, box: treasure chest, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: distance}
    text:
      - "A pirate ties a rope {a} up the ship's mast and pulls it tight to a point on the deck {b} from the mast. How long is the rope between the two points?"
      - "A pirate's map says to walk {a} north from the palm tree, then {b} east, and dig. How far is the treasure from the palm tree, in a straight line?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "A pirate ties a rope {a} up the ship's mast and pulls it tight to a point on the deck {b} from the mast. How long is the rope between the two points, to the nearest tenth of a foot?"
      - "A pirate's map says to walk {a} north from the palm tree, then {b} east, and dig. How far is the treasure from the palm tree, in a straight line? Round to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
robots:
  roles:
    ground: [{unit: feet}]
    panel:
      - {scene: bolt a brace, rectangle: robot frame, triangle: metal plate, cover: for a robot's arm, unit: inches}
      - {scene: run a motor wire, rectangle: base for a robot, triangle: wing, cover: for a flying robot, unit: inches}
    solid:
      - {block: robot's arm, box: parts box, unit: inches, edge: 7 to 13}
      - {block: robot's axle, box: parts box, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: distance}
    text:
      - "A robot rolls {a} forward, makes a right-angle turn, and rolls {b} more. How far is it from its starting point, in a straight line?"
      - "A flying robot rises {a} straight up from its charger and then flies {b} horizontally. How far is it from the charger, in a straight line?"
  diagonal-path:
    - "A robot rolls straight from one corner of a rectangular arena to the opposite corner. The arena is {a} long and {b} wide. How far does the robot roll?"
    - "A robot vacuum is in one corner of an empty rectangular room that measures {a} by {b}. It heads straight for its charger in the opposite corner. How far does it travel?"
    - "{A} programs a robot to cross a rectangular test floor along its diagonal. The floor is {a} by {b}. What distance should {A.he} enter in the program?"
  longest-side: *longest-side
  shortcut:
    - "A robot follows two walls of a rectangular arena, rolling {a} and then {b}. How many feet would it save by rolling along the diagonal instead?"
    - "A robot vacuum must reach its charger in the opposite corner of an empty rectangular room, {a} by {b}. How much shorter is the diagonal route than the route along two walls?"
    - "In a contest, two robots race between opposite corners of a rectangular floor that measures {a} by {b}. One follows two sides, and the other takes the diagonal. How much farther does the first robot travel?"
    - "{A} programs a robot to drive {a} east and then {b} north to pick up a block. How much shorter would its trip be if it drove straight to the block?"
  rounded-line:
    ask: {c: distance}
    text:
      - "A robot rolls {a} forward, makes a right-angle turn, and rolls {b} more. How far is it from its starting point, in a straight line? Round to the nearest tenth of a foot."
      - "A flying robot rises {a} straight up from its charger and then flies {b} horizontally. Find its straight-line distance from the charger, to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
soccer:
  roles:
    ground: [{scene: dribble a soccer ball, rectangle: practice field, unit: yards}]
    panel: [{scene: draw the path of a pass, rectangle: diagram of a soccer field, triangle: corner flag, cover: for a soccer field, unit: inches}]
    solid:
      - {block: soccer referee's flag, box: equipment box, unit: inches, edge: 7 to 13}
      - {block: soccer ball pump, box: equipment box, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: distance}
    text:
      - "{A} passes a soccer ball straight to a teammate who is {a} farther up the field and {b} to the left. How long is the pass?"
      - "A soccer ball is placed for a free kick {a} straight out from a point on the goal line. That point is {b} from the nearer goalpost. How far is the ball from that post?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "{A} passes a soccer ball straight to a teammate who is {a} farther up the field and {b} to the left. How long is the pass, to the nearest tenth of a yard?"
      - "A soccer ball is placed for a free kick {a} straight out from a point on the goal line. That point is {b} from the nearer goalpost. How far is the ball from that post, to the nearest tenth of a yard?"
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
space:
  roles:
    ground: [{scene: drive a Moon rover, rectangle: landing pad, unit: meters}]
    panel: [{scene: run a wire, rectangle: solar panel for a small satellite, triangle: fin, cover: for a model rocket, unit: inches}]
    solid:
      - {block: model rocket, box: carrying case, unit: inches, edge: 7 to 13}
      - {block: tube of Moon soil, box: locker on a spacecraft, unit: inches, edge: 7 to 13}
  support-line: *support-line-as-in-cars
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line-as-in-cars
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
swimming:
  roles:
    ground:
      - {scene: swim, rectangle: pool, unit: feet}
      - {scene: swim, rectangle: diving pool, unit: feet}
    panel: [{scene: draw a swimmer's path, rectangle: diagram of a pool, triangle: backstroke flag, cover: to hang over a swimming pool, unit: inches}]
    solid: [{block: swimmer's snorkel, box: storage bin, unit: inches, edge: 7 to 13}]
  support-line: *support-line-as-in-cars
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line-as-in-cars
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
trains:
  roles:
    ground: [{scene: lay a model train track, rectangle: railroad exhibit, section: track, upright: water tower, line: ladder, cover: so that a train crew can refill a steam engine, unit: feet, reach: 5 to 10}]
    panel: [{scene: lay model train track, rectangle: board, triangle: bridge support, cover: for a model railroad, unit: inches}]
    solid: [{block: straight piece of model train track, box: box, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
video games:
  roles:
    ground: [{unit: meters}]
    panel: [{scene: measure, rectangle: screen for playing video games, triangle: cardboard shield, cover: for a video game hero's costume, unit: inches}]
    solid: [{block: magic wand in a video game, box: treasure chest, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "In a video game, a hero fires a grappling hook straight at a ledge that is {b} ahead and {a} up. How far does the hook travel?"
      - "A video game map shows a power-up {a} north and {b} east of the player. How far away is the power-up, in a straight line?"
  diagonal-path:
    - "In a video game, a hero runs straight from one corner of a rectangular arena to the opposite corner. The arena is {a} long and {b} wide. How far does the hero run?"
    - "{A} designs a video game level with a rectangular lava pit, {a} by {b}. A straight bridge joins two opposite corners of the pit. How long is the bridge?"
    - "A video game boss stands in one corner of a rectangular room that measures {a} by {b}. It throws a fireball straight at the opposite corner. How far does the fireball fly?"
  longest-side: *longest-side
  shortcut:
    - "In a video game, a hero must reach the exit in the opposite corner of a rectangular room, {a} by {b}. How much shorter is the diagonal route than the route along two walls?"
    - "In a racing video game, the track follows two sides of a rectangular field, {a} and then {b}. A secret shortcut follows the diagonal. How many meters does the shortcut save?"
    - "A video game character walks {a} east and then {b} north to get around a lava pit. With a flying power-up, it could go straight to the same spot. How much shorter would that be?"
    - "In a video game, two players race between opposite corners of a rectangular arena that measures {a} by {b}. One follows two sides, and the other takes the diagonal. How much farther does the first player go?"
  rounded-line:
    ask: {c: distance}
    text:
      - "In a video game, a hero fires a grappling hook straight at a ledge that is {b} ahead and {a} up. How far does the hook travel, to the nearest tenth of a meter?"
      - "A video game map shows a power-up {a} north and {b} east of the player. How far away is the power-up, in a straight line? Round to the nearest tenth of a meter."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
winter:
  roles:
    ground:
      - {scene: skate, rectangle: ice rink, upright: ski lodge, line: ladder, cover: so that a worker can knock down icicles, unit: feet, reach: 5 to 10}
      - {scene: pull a sled, rectangle: snow-covered yard, upright: cabin, line: ladder, cover: so that the owner can clear snow off the roof, unit: feet, reach: 5 to 10}
    panel: [{scene: shovel a path, rectangle: snow-covered patio, triangle: roof panel, cover: for an ice-fishing hut, unit: feet}]
    solid:
      - {block: long icicle, box: cooler, unit: inches, edge: 7 to 13}
      - {block: folding snow shovel, box: storage box, unit: inches, edge: 7 to 13}
  support-line: *support-line
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
zoo:
  roles:
    ground: [{scene: hang a climbing rope, rectangle: monkey exhibit, section: rope, upright: pole, line: rope, unit: feet}]
    panel:
      - {scene: tie a swinging rope, rectangle: climbing frame for a zoo's monkeys, triangle: hammock, cover: for a zoo's orangutans, unit: feet}
      - {scene: bolt a steel brace, rectangle: gate to a zoo's rhino yard, triangle: sunshade, cover: for a zoo's meerkats, unit: feet}
    solid:
      - {block: climbing stick for a zoo's chameleon, box: carrier, unit: inches, edge: 7 to 13}
      - {block: bamboo shoot for a zoo's panda, box: feeding box, unit: inches, edge: 7 to 13}
  support-line:
    - "A zookeeper ties a rope for the monkeys to the top of a {a.adj} pole and stretches it tight to level ground, {b} from the pole. How long is the rope?"
    - "At a zoo, a gibbon climbs a straight rope from level ground to the top of a {a.adj} pole. The rope starts {b} from the pole. How long is the rope?"
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line:
    - "A zookeeper ties a rope for the monkeys to the top of a {a.adj} pole and stretches it tight to level ground, {b} from the pole. How long is the rope, to the nearest tenth of a foot?"
    - "At a zoo, a gibbon climbs a straight rope from level ground to the top of a {a.adj} pole. The rope starts {b} from the pole. How long is the rope, to the nearest tenth of a foot?"
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
