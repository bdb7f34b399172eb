# The shared wordings give some fields other meanings.
# ground: `scene` is what someone does along the diagonal, `section` is what lies along it, and `circle` is the
#   rectangle's short name. On an errand, `upright` is the start and `line` the end. With a ladder, `border` is who
#   leans it and `cover` is why. A tiny `height` and `reach`, or a tiny `side`, keep a record to one kind of story.
# panel: `border` is the rectangle's full name, `circle` is what lies along its diagonal, and `cover` is the triangle's purpose.
# solid: `block` is a long thing that must fit in a box, and `cone` is its short name.
amusement park:
  roles:
    ground: [{scene: drive a bumper car, rectangle: arena, circle: arena, unit: feet}]
    panel: [{scene: glue a brace, border: one section of a model roller coaster, rectangle: section, circle: brace, triangle: support, cover: for a model roller coaster, unit: inches}]
    solid: [{block: model roller coaster rail, cone: rail, box: box, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: length of the track}
    text:
      - "A straight section of roller coaster track drops {a} over a horizontal distance of {b}. How long is that section of track?"
      - "On a straight part of its first drop, a roller coaster car moves {b} horizontally and {a} down. How far does it travel along the track?"
  diagonal-path: &diagonal-path
    - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} {g.scene.s} in a straight line from one corner to the opposite corner. How far does {A.he} go?"
    - "{A} {g.scene.s} straight from one corner of a rectangular {g.rectangle} to the opposite corner. The {g.circle} measures {a} by {b}. How far does {A} go?"
    - "A rectangular {g.rectangle} measures {a} by {b}. {A} {g.scene.s} diagonally across the {g.circle}, from corner to corner. What distance does {A.he} cover?"
  longest-side: &longest-side
    - "{A} is making a {p.triangle} {p.cover}. The {p.triangle} is a right triangle with legs of {a} and {b}. How long is its hypotenuse?"
    - "{A} is making a triangular {p.triangle} {p.cover}. Two sides of the triangle meet at a right angle and measure {a} and {b}. How long is the third side?"
    - "{A} designs a {p.triangle} {p.cover}. The design is a right triangle whose two shorter sides are {a} and {b} long. Find the length of the longest side."
  shortcut: &shortcut
    - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} wants to {g.scene} from one corner to the opposite corner. How much shorter is the route along the diagonal than the route along two sides?"
    - "A rectangular {g.rectangle} measures {a} by {b}. {A} {g.scene.s} straight from one corner to the opposite corner. How many {a.units} shorter is this than going along two sides?"
    - "{A} {g.scene.s} along two sides of a rectangular {g.rectangle}, going {a} and then {b}. How much shorter would the trip be if {A.he} cut straight across on the diagonal?"
    - "{A} and {B} each {g.scene} from one corner of a rectangular {g.rectangle} to the opposite corner. The {g.circle} measures {a} by {b}. {A} follows two sides, and {B} takes the diagonal. How much farther does {A} go than {B}?"
  rounded-line:
    ask: {c: length of the track}
    text:
      - "A straight section of roller coaster track drops {a} over a horizontal distance of {b}. How long is that section, to the nearest tenth of a foot?"
      - "On a straight part of its first drop, a roller coaster car moves {b} horizontally and {a} down. How far does it travel along the track? Round to the nearest tenth of a foot."
  rounded-diagonal: &rounded-diagonal
    ask: {c: "length of the {p.circle}"}
    text:
      - "{A} {p.scene.s} diagonally across {p.border}, from corner to corner. The {p.rectangle} is a rectangle that measures {a} by {b}. How long is the {p.circle}, to the nearest tenth of a {a.unit}?"
      - "{A} {p.scene.s} along the diagonal of {p.border}. The {p.rectangle} is a rectangle with sides of {b} and {a}. Find the length of the {p.circle} to the nearest tenth of a {a.unit}."
      - "{A} {p.scene.s} straight across {p.border}, from one corner to the opposite corner. The {p.rectangle} is a rectangle, {a} by {b}. How long is the {p.circle}? Round to the nearest tenth of a {a.unit}."
  across-a-box: &across-a-box
    ask: {d: "length of the {s.cone}"}
    text:
      - "The inside of a rectangular {s.box} is {l} long, {w} wide, and {h} high. How long is the longest {s.block} that can fit in it diagonally? Ignore the thickness of the {s.cone}, and round to the nearest tenth of an inch."
      - "{A} puts a {s.block} in a rectangular {s.box} that measures {l} by {w} by {h} inside. The {s.cone} just fits along the longest diagonal. About how long is the {s.cone}? Round to the nearest tenth of an inch."
      - "The inside of a rectangular {s.box} measures {l} by {w} by {h}. A {s.block} just fits from a bottom corner, through the center, to the opposite top corner. Find the length of the {s.cone} to the nearest tenth of an inch."
art:
  roles:
    ground: [{scene: lay a line of gold tiles, rectangle: floor mosaic, circle: mosaic, section: line, border: an artist, cover: to paint a mural, upright: wall, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: paint a stripe, border: a canvas, rectangle: canvas/canvases, circle: stripe, triangle: pane, cover: for a stained glass window, unit: inches}
      - {scene: draw a line, border: a sketchbook page, rectangle: page, circle: line, triangle: stencil, cover: for an abstract painting, unit: inches}
    solid: [{block: paintbrush, cone: brush, box: art supply box, unit: inches, edge: 7 to 13}]
  support-line: &support-line
    ask: {c: length of the ladder}
    text:
      - "{g.cover}, {g.border} leans a ladder against a {g.upright}. The ladder reaches a height of {a}, and its foot is {b} from the {g.upright}. How long is the ladder?"
      - "{g.cover}, {g.border} sets a ladder against a {g.upright}. The foot of the ladder is {b} from the {g.upright}, and the ladder reaches a height of {a}. Find its length."
      - "{g.cover}, {g.border} needs a ladder that reaches {a} up a {g.upright}. The foot of the ladder will be {b} from the {g.upright}. How long must the ladder be?"
  diagonal-path: &diagonal-path-as-in-art
    ask: {c: "length of the {g.section}"}
    text:
      - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} {g.scene.s} straight from one corner to the opposite corner. How long is the {g.section}?"
      - "{A} {g.scene.s} along the diagonal of a rectangular {g.rectangle}. The {g.circle} measures {a} by {b}. Find the length of the {g.section}."
      - "{A} plans to {g.scene} straight from one corner of a rectangular {g.rectangle} to the opposite corner. The {g.circle} is {a} long and {b} wide. How long will the {g.section} be?"
  longest-side: *longest-side
  shortcut: &shortcut-as-in-art
    ask: {saved: difference in length}
    text:
      - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} plans to {g.scene} from one corner to the opposite corner. How much shorter will the {g.section} be if it follows the diagonal instead of two sides?"
      - "{A} plans to {g.scene} between opposite corners of a rectangular {g.rectangle}. The {g.circle} measures {a} by {b}. How many {a.units} shorter will the {g.section} be along the diagonal than along two sides?"
      - "{A} can {g.scene} either along two sides of a rectangular {g.rectangle} or along the diagonal. The {g.circle} is {a} long and {b} wide. How much longer would the {g.section} be along the two sides?"
      - "A rectangular {g.rectangle} measures {a} by {b}. {A} {g.scene.s} straight from one corner to the opposite corner. How much longer would the {g.section} be if it followed two sides instead?"
  rounded-line: &rounded-line
    ask: {c: length of the ladder}
    text:
      - "{g.cover}, {g.border} leans a ladder against a {g.upright}. The ladder reaches a height of {a}, and its foot is {b} from the {g.upright}. How long is the ladder, to the nearest tenth of a foot?"
      - "{g.cover}, {g.border} sets a ladder against a {g.upright}. The foot of the ladder is {b} from the {g.upright}, and the ladder reaches a height of {a}. Find its length to the nearest tenth of a foot."
      - "{g.cover}, {g.border} needs a ladder that reaches {a} up a {g.upright}. The foot of the ladder will be {b} from the {g.upright}. How long must the ladder be? Round to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
baseball:
  roles:
    ground: [{unit: feet}]
    panel: [{scene: bolt a brace, border: one section of a baseball backstop, rectangle: section, circle: brace, triangle: pennant, cover: to fly over a baseball stadium, unit: feet}]
    solid: [{block: souvenir baseball bat, cone: bat, box: display case, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "A batter bunts, and the baseball stops {a} in front of home plate and {b} to the left. How far is the ball from home plate?"
      - "A fly ball is going to land {a} behind a center fielder and {b} to the right. How far must the fielder run in a straight line to catch it?"
  diagonal-path:
    - "For a baseball throwing drill, four players stand at the corners of a rectangle {a} long and {b} wide. How long is a throw between opposite corners?"
    - "A baseball coach marks a rectangle {a} by {b} for a fielding drill. The coach rolls a ground ball straight from one corner to a player in the opposite corner. How far does the ball roll?"
    - "To warm up, {A} and {B} toss a baseball between opposite corners of a rectangular patch of grass. The patch measures {a} by {b}. How far apart are they?"
  longest-side: *longest-side
  shortcut:
    - "In a baseball drill, four players stand at the corners of a rectangle {a} long and {b} wide. One ball is relayed along two sides, and another is thrown along the diagonal. How much farther does the first ball travel?"
    - "To field a baseball, a shortstop runs {a} to the left and then {b} straight back. How much shorter would a direct run to the ball be?"
    - "An outfielder misjudges a fly ball and runs {a} straight back, then {b} to the right to catch it. How many feet would the outfielder save by running directly to that spot?"
    - "A second baseman throws a baseball {a} to the shortstop, who turns at a right angle and throws it {b} to the pitcher. How much shorter would one direct throw to the pitcher be?"
  rounded-line:
    ask: {c: distance}
    text:
      - "A batter bunts, and the baseball stops {a} in front of home plate and {b} to the left. How far is the ball from home plate, to the nearest tenth of a foot?"
      - "A fly ball is going to land {a} behind a center fielder and {b} to the right. How far must the fielder run in a straight line to catch it? Round to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
basketball:
  roles:
    ground: [{scene: dribble a basketball, rectangle: practice court, circle: court, unit: feet}]
    panel: [{scene: glue a brace, border: the back of a mini basketball backboard, rectangle: backboard, circle: brace, triangle: bracket, cover: to hold up a basketball hoop, unit: inches, side: 6 to 15}]
    solid: [{block: basketball pump, cone: pump, box: equipment box, unit: inches, edge: 7 to 13}]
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
    ground:
      - {scene: push a cart of books, rectangle: library reading room, circle: room, unit: feet, upright: front desk, line: fiction shelf, height: 4 to 5, reach: 3 to 4}
      - {border: a librarian, cover: to get a rare book, upright: bookcase, unit: feet, reach: 5 to 8, height: 8 to 16, side: 6 to 7}
    panel:
      - {scene: stamp a gold line, border: a book cover, rectangle: cover, circle: line, triangle: paper mountain, cover: for a pop-up book, unit: inches}
      - {scene: glue a ribbon, border: the cover of a storybook, rectangle: cover, circle: ribbon, triangle: bookend, cover: to hold up a row of novels, unit: inches}
    solid: [{block: ancient scroll, cone: scroll, box: library storage box, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: &diagonal-errand
    - "{A} {g.scene.s} straight from the {g.upright} in one corner of a rectangular {g.rectangle} to the {g.line} in the opposite corner. The {g.circle} is {a} long and {b} wide. How far does {A.he} go?"
    - "A rectangular {g.rectangle} measures {a} by {b}. The {g.upright} and the {g.line} are in opposite corners. {A} {g.scene.s} straight from one to the other. How far does {A.he} go?"
    - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} needs to {g.scene} from the {g.upright} in one corner to the {g.line} in the opposite corner. How long is the straight route?"
  longest-side: *longest-side
  shortcut: &shortcut-errand
    - "A rectangular {g.rectangle} is {a} long and {b} wide. {A} needs to {g.scene} from the {g.upright} in one corner to the {g.line} in the opposite corner. How much shorter is the route along the diagonal than the route along two sides?"
    - "A rectangular {g.rectangle} measures {a} by {b}. The {g.upright} and the {g.line} are in opposite corners. {A} {g.scene.s} straight from one to the other. How many {a.units} shorter is this than going along two sides?"
    - "{A} {g.scene.s} from the {g.upright} to the {g.line} along two sides of a rectangular {g.rectangle}. {A.he} goes {a} and then {b}. How much shorter would the trip be if {A.he} cut straight across on the diagonal?"
    - "{A} must {g.scene} from the {g.upright} in one corner of a rectangular {g.rectangle} to the {g.line} in the opposite corner. The {g.circle} measures {a} by {b}. How many {a.units} will {A.he} save by taking the diagonal instead of following two sides?"
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
camping:
  roles:
    ground: [{scene: carry logs, rectangle: campsite, circle: site, unit: feet, upright: woodpile, line: fire pit}]
    panel: [{scene: sew a seam, border: a camping tarp, rectangle: tarp, circle: seam, triangle: rain cover, cover: for a tent, unit: feet}]
    solid:
      - {block: roasting stick, cone: stick, box: camping supply box, unit: inches, edge: 7 to 13}
      - {block: tent stake, cone: stake, box: camping supply box, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: length of the rope}
    text:
      - "Campers hang their food from a branch {a} high to keep it from bears. A rope runs straight from the branch to a stake in level ground, {b} from the point directly below the branch. How long is the rope from the branch to the stake?"
      - "To put up a rain shelter at camp, scouts tie a rope {a} up a tree. They pull it tight and stake it to level ground {b} from the tree. How long is the rope from the tree to the stake?"
  diagonal-path: *diagonal-errand
  longest-side: *longest-side
  shortcut: *shortcut-errand
  rounded-line:
    ask: {c: length of the rope}
    text:
      - "Campers hang their food from a branch {a} high to keep it from bears. A rope runs straight from the branch to a stake in level ground, {b} from the point directly below the branch. How long is the rope from the branch to the stake, to the nearest tenth of a foot?"
      - "To put up a rain shelter at camp, scouts tie a rope {a} up a tree. They pull it tight and stake it to level ground {b} from the tree. How long is the rope from the tree to the stake? Round to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
cars:
  roles:
    ground:
      - {scene: drive a go-kart, rectangle: practice lot, circle: lot, unit: yards}
      - {scene: drive a car, rectangle: parking lot, circle: lot, unit: yards}
    panel:
      - {scene: paint a racing stripe, border: the front panel of a go-kart, rectangle: panel, circle: stripe, triangle: decal, cover: for the hood of a race car, unit: inches}
      - {scene: weld a bar, border: one section of a race car's frame, rectangle: section, circle: bar, triangle: steel brace, cover: for a race car's frame, unit: inches}
    solid:
      - {block: windshield wiper blade, cone: blade, box: car parts box, unit: inches, edge: 7 to 13}
      - {block: tire iron, cone: tire iron, box: toolbox, unit: inches, edge: 7 to 13}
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
    ground:
      - {scene: lead a knight's horse, rectangle: castle courtyard, circle: courtyard, unit: yards, upright: gate, line: stable, height: 4 to 5, reach: 3 to 4}
      - {border: a knight, cover: to climb into a castle, upright: wall, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel:
      - {scene: nail a wooden brace, border: a castle gate, rectangle: gate, circle: brace, triangle: banner, cover: to fly from a castle tower, unit: feet}
      - {scene: bolt an iron bar, border: a castle's drawbridge, rectangle: drawbridge, circle: bar, triangle: frame, cover: for a castle's catapult, unit: feet, side: 6 to 15}
    solid: [{block: royal scepter, cone: scepter, box: castle treasure chest, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: *diagonal-errand
  longest-side: *longest-side
  shortcut: *shortcut-errand
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
cooking:
  roles:
    ground: [{scene: carry a pot of pasta, rectangle: restaurant kitchen, circle: kitchen, unit: feet, upright: stove, line: sink}]
    panel:
      - {scene: make a cut, border: a sheet of pastry dough, rectangle: sheet, circle: cut, triangle: crust, cover: for a fruit tart, unit: inches}
      - {scene: pipe a line of icing, border: the top of a cake, rectangle: top, circle: line, triangle: roof piece, cover: for a gingerbread house, unit: inches}
    solid:
      - {block: breadstick, cone: breadstick, box: bakery box, unit: inches, edge: 7 to 13}
      - {block: wooden spoon, cone: spoon, box: kitchen bin, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: length}
    text:
      - "In a restaurant kitchen, two walls meet at a right angle. The stove is on one wall, {a} from the corner, and the sink is on the other, {b} from the corner. A chef carries a pot of pasta straight from the stove to the sink. How long is this path?"
      - "To set a record, bakers make a giant pizza in the shape of a right triangle. Its two shorter sides are {a} and {b} long. How long is its longest side?"
  diagonal-path: *diagonal-errand
  longest-side: *longest-side
  shortcut: *shortcut-errand
  rounded-line:
    ask: {c: length}
    text:
      - "In a restaurant kitchen, two walls meet at a right angle. The stove is on one wall, {a} from the corner, and the sink is on the other, {b} from the corner. A chef carries a pot of pasta straight from the stove to the sink. How long is this path? Round to the nearest tenth of a foot."
      - "To set a record, bakers make a giant pizza in the shape of a right triangle. Its two shorter sides are {a} and {b} long. How long is its longest side? Round to the nearest tenth of a foot."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
dinosaurs:
  roles:
    ground: [{scene: dig a trench, rectangle: dinosaur dig site, circle: site, section: trench, border: a fossil hunter, cover: to dig out a dinosaur bone, upright: rock wall, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: lay a dinosaur bone, border: a display tray, rectangle: tray, circle: bone, triangle: back plate, cover: for a model Stegosaurus, unit: inches}
      - {scene: lay a Velociraptor rib, border: a museum drawer, rectangle: drawer, circle: rib, triangle: back plate, cover: for a model Stegosaurus, unit: inches}
    solid: [{block: dinosaur rib, cone: rib, box: museum crate, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
farm:
  roles:
    solid:
      - {block: rhubarb stalk, cone: stalk, box: farm crate, unit: inches, edge: 7 to 13}
    ground:
      - {scene: carry a bale of hay, rectangle: farmyard, circle: farmyard, unit: yards, upright: barn, line: sheep pen, height: 4 to 5, reach: 3 to 4}
      - {border: a farmer, cover: to get into the hayloft, upright: barn, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel: [{scene: nail a brace, border: a barn door, rectangle: door, circle: brace, triangle: pen, cover: for the baby chicks on a farm, unit: feet}]
  support-line: *support-line
  diagonal-path: *diagonal-errand
  longest-side: *longest-side
  shortcut: *shortcut-errand
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
football:
  roles:
    ground: [{scene: run with a football, rectangle: practice field, circle: field, unit: yards}]
    panel: [{scene: bolt a brace, border: the back of a football scoreboard, rectangle: scoreboard, circle: brace, triangle: pennant, cover: to fly over a football stadium, unit: feet}]
    solid: [{block: football pump, cone: pump, box: equipment box, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "A quarterback throws to a receiver who is {a} farther downfield and {b} to the right. How far apart are the two players?"
      - "A receiver runs {a} straight down the football field, cuts at a right angle, and runs {b} more to catch a pass. How far is the catch from where the receiver started, in a straight line?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "A quarterback throws to a receiver who is {a} farther downfield and {b} to the right. How far apart are the two players, to the nearest tenth of a yard?"
      - "A receiver runs {a} straight down the football field, cuts at a right angle, and runs {b} more to catch a pass. How far is the catch from where the receiver started, in a straight line? Round to the nearest tenth of a yard."
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
gardening:
  roles:
    ground:
      - {scene: run a hose, rectangle: vegetable garden, circle: garden, section: hose, border: a gardener, cover: to trim a climbing rose, upright: wall, unit: feet, reach: 5 to 10}
      - {scene: lay a stone path, rectangle: rose garden, circle: garden, section: path, border: a gardener, cover: to pick the pears in a garden, upright: tree, unit: feet, reach: 5 to 10}
    panel:
      - {scene: lay a drip hose, border: a vegetable bed, rectangle: bed, circle: hose, triangle: garden bed, cover: for tulips, unit: feet}
      - {scene: plant a row of marigolds, border: a flower bed, rectangle: bed, circle: row, triangle: trellis/trellises, cover: for bean plants, unit: feet}
    solid: [{block: plant stake, cone: stake, box: garden toolbox, unit: inches, edge: 7 to 13}]
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
  support-line: *support-line
  rounded-line: *rounded-line
movies:
  roles:
    ground: [{scene: lay a camera track, rectangle: movie set, circle: set, section: track, border: a crew member, cover: to hang a light for a movie scene, upright: wall, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: nail a brace, border: the back of a movie backdrop, rectangle: backdrop, circle: brace, triangle: cardboard mountain, cover: for a movie set, unit: feet}
      - {scene: tape a cable, border: a small movie set, rectangle: set, circle: cable, triangle: spaceship wing, cover: for a science fiction movie, unit: feet}
    solid: [{block: magic wand, cone: wand, box: movie prop box, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
music:
  roles:
    ground: [{scene: run a guitar cable, rectangle: concert stage, circle: stage, section: cable, border: a stagehand, cover: to hang a speaker for a rock concert, upright: wall, unit: feet, reach: 5 to 10}]
    panel: [{scene: stretch a string, border: the sound box of a homemade harp, rectangle: box, circle: string, triangle: frame, cover: for a toy harp, unit: inches, side: 6 to 15}]
    solid: [{block: drumstick, cone: drumstick, box: instrument case, unit: inches, edge: 7 to 13}]
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
ocean:
  roles:
    ground: [{scene: snorkel, rectangle: section of coral reef, circle: section, unit: meters}]
    panel: [{scene: sew a white stripe, border: a scuba diver's flag, rectangle: flag, circle: stripe, triangle: fin, cover: for a model shark, unit: inches, side: 6 to 15}]
    solid: [{block: snorkel, cone: snorkel, box: dive locker, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "A boat is anchored where the ocean is {a} deep. The boat drifts {b} from the spot directly above the anchor, and the anchor line pulls straight. How long is the line from the surface to the anchor?"
      - "A sea turtle dives from the surface in a straight line to a coral reef. It goes {a} down and {b} forward. How far does the turtle swim?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "A boat is anchored where the ocean is {a} deep. The boat drifts {b} from the spot directly above the anchor, and the anchor line pulls straight. How long is the line from the surface to the anchor, to the nearest tenth of a meter?"
      - "A sea turtle dives from the surface in a straight line to a coral reef. It goes {a} down and {b} forward. How far does the turtle swim, to the nearest tenth of a meter?"
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
pets:
  roles:
    solid:
      - {block: chew stick, cone: stick, box: box of dog treats, unit: inches, edge: 7 to 13}
    ground:
      - {scene: walk a puppy, rectangle: dog park, circle: park, unit: yards, height: 4 to 5, reach: 3 to 4}
      - {border: a firefighter, cover: to rescue a pet cat, upright: tree, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel:
      - {scene: sew a seam, border: a pet hamster's blanket, rectangle: blanket, circle: seam, triangle: bandanna, cover: for a puppy, unit: inches, side: 6 to 15}
      - {scene: lay a perch, border: the floor of a parakeet's cage, rectangle: floor, circle: perch, triangle: hammock, cover: for a pet lizard, unit: inches, side: 6 to 15}
  support-line: *support-line
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
pirates:
  roles:
    ground: [{scene: drag a chest of gold, rectangle: pirate fort, circle: fort, unit: feet, upright: gate, line: treasure vault}]
    panel: [{scene: sew a red stripe, border: a small pirate flag, rectangle: flag, circle: stripe, triangle: sail, cover: for a model pirate ship, unit: inches}]
    solid:
      - {block: spyglass, cone: spyglass, box: pirate chest, unit: inches, edge: 7 to 13}
      - {block: pirate dagger, cone: dagger, box: treasure chest, unit: inches, edge: 7 to 13}
  support-line:
    ask: {c: distance}
    text:
      - "A pirate ties a rope {a} up the ship's mast and pulls it tight to a point on the deck {b} from the mast. How long is the rope between the two points?"
      - "A pirate's map says to walk {a} north from the palm tree, then {b} east, and dig. How far is the treasure from the palm tree, in a straight line?"
  diagonal-path: *diagonal-errand
  longest-side: *longest-side
  shortcut: *shortcut-errand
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
      - {scene: bolt a brace, border: a robot's frame, rectangle: frame, circle: brace, triangle: metal plate, cover: for a robot's arm, unit: inches}
      - {scene: run a wire, border: a robot's base, rectangle: base, circle: wire, triangle: wing, cover: for a flying robot, unit: inches}
    solid: [{block: robot axle, cone: axle, box: parts box, unit: inches, edge: 7 to 13}]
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
    ground: [{scene: dribble a soccer ball, rectangle: practice field, circle: field, unit: yards}]
    panel: [{scene: sew a stripe, border: a soccer referee's flag, rectangle: flag, circle: stripe, triangle: corner flag, cover: for a soccer field, unit: inches, side: 6 to 15}]
    solid: [{block: soccer ball pump, cone: pump, box: equipment box, unit: inches, edge: 7 to 13}]
  support-line:
    ask: {c: distance}
    text:
      - "{A} passes a soccer ball straight to a teammate who is {a} farther up the field and {b} to the left. How long is the pass?"
      - "{A} dribbles a soccer ball {a} straight up the field, cuts at a right angle, and dribbles {b} more. What is the straight-line distance back to where {A.he} started?"
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line:
    ask: {c: distance}
    text:
      - "{A} passes a soccer ball straight to a teammate who is {a} farther up the field and {b} to the left. How long is the pass, to the nearest tenth of a yard?"
      - "{A} dribbles a soccer ball {a} straight up the field, cuts at a right angle, and dribbles {b} more. What is the straight-line distance back to where {A.he} started, to the nearest tenth of a yard?"
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
space:
  roles:
    ground: [{scene: drive a Moon rover, rectangle: landing zone, circle: zone, unit: meters}]
    panel: [{scene: run a wire, border: a small satellite's solar panel, rectangle: panel, circle: wire, triangle: fin, cover: for a large model rocket, unit: inches}]
    solid: [{block: satellite antenna, cone: antenna, box: spacecraft locker, unit: inches, edge: 7 to 13}]
  support-line: *support-line-as-in-cars
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line-as-in-cars
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
swimming:
  roles:
    solid:
      - {block: swim snorkel, cone: snorkel, box: pool locker, unit: inches, edge: 7 to 13}
    ground: [{scene: swim, rectangle: pool, circle: pool, unit: meters}]
    panel: [{scene: stretch a safety rope, border: a children's swimming pool, rectangle: pool, circle: rope, triangle: sunshade, cover: to hang over a swimming pool, unit: feet, side: 6 to 15}]
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-diagonal: *rounded-diagonal
  support-line:
    ask: {c: distance from the start}
    text:
      - "In a lake, {A} swims {a} straight ahead, makes a right-angle turn, and goes another {b}. How far is {A.he} from {A.his} starting point, in a straight line?"
      - "In a lake, {A} swims {b} in one direction, turns left at a right angle, and goes {a} more. Then {A.he} heads straight back to where {A.he} started. How long is the trip back?"
      - "In a lake, {A} swims {a} north and then {b} east. What is the straight-line distance from where {A.he} starts to where {A.he} stops?"
  rounded-line:
    ask: {c: distance from the start}
    text:
      - "In a lake, {A} swims {a} straight ahead, makes a right-angle turn, and goes another {b}. How far is {A.he} from {A.his} starting point, in a straight line? Round to the nearest tenth of a {a.unit}."
      - "In a lake, {A} swims {b} in one direction, turns left at a right angle, and goes {a} more. Then {A.he} heads straight back to where {A.he} started. How long is the trip back, to the nearest tenth of a {a.unit}?"
      - "In a lake, {A} swims {a} north and then {b} east. Find the straight-line distance from where {A.he} starts to where {A.he} stops, to the nearest tenth of a {a.unit}."
  across-a-box: *across-a-box
trains:
  roles:
    solid:
      - {block: piece of model train track, cone: track, box: box, unit: inches, edge: 7 to 13}
    ground: [{scene: lay a track, rectangle: model railroad exhibit, circle: exhibit, section: track, border: a railroad worker, cover: to repair a train signal, upright: pole, unit: feet, reach: 5 to 10}]
    panel: [{scene: glue a brace, border: one panel of a model railroad bridge, rectangle: panel, circle: brace, triangle: bridge support, cover: for a model railroad, unit: inches}]
  support-line: *support-line
  diagonal-path: *diagonal-path-as-in-art
  longest-side: *longest-side
  shortcut: *shortcut-as-in-art
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
video games:
  roles:
    solid:
      - {block: magic wand, cone: wand, box: video game treasure chest, unit: inches, edge: 7 to 13}
    ground: [{unit: meters}]
    panel: [{scene: draw a laser beam, border: a room in a video game, rectangle: room, circle: beam, triangle: floating platform, cover: for a video game level, unit: feet}]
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
    - "A video game character walks {a} east and then {b} north to get around a lava pit. How much shorter would the trip be if the character flew straight over the pit to the same spot?"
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
    solid:
      - {block: ice climber's axe, cone: axe, box: gear box, unit: inches, edge: 7 to 13}
    ground:
      - {scene: skate, rectangle: ice rink, circle: rink, unit: meters, height: 4 to 5, reach: 3 to 4}
      - {scene: pull a sled, rectangle: snowy field, circle: field, unit: yards, height: 4 to 5, reach: 3 to 4}
      - {border: a worker, cover: to knock icicles off a ski lodge, upright: wall, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel: [{scene: shovel a path, border: a snow-covered patio, rectangle: patio, circle: path, triangle: sail, cover: for an iceboat, unit: feet, side: 6 to 15}]
  support-line: *support-line
  diagonal-path: *diagonal-path
  longest-side: *longest-side
  shortcut: *shortcut
  rounded-line: *rounded-line
  rounded-diagonal: *rounded-diagonal
  across-a-box: *across-a-box
zoo:
  roles:
    solid:
      - {block: bamboo stalk, cone: stalk, box: feeding box for a zoo's pandas, unit: inches, edge: 7 to 13}
    ground: [{scene: stretch a climbing rope, rectangle: monkey exhibit, circle: exhibit, section: rope, upright: pole, line: rope, unit: feet}]
    panel:
      - {scene: tie a rope, border: the monkeys' climbing frame at a zoo, rectangle: frame, circle: rope, triangle: hammock, cover: for the orangutans at a zoo, unit: feet}
      - {scene: bolt a steel brace, border: the gate of a zoo's rhino yard, rectangle: gate, circle: brace, triangle: sunshade, cover: for the meerkats at a zoo, unit: feet}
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
