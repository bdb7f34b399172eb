# In these wordings `scene` is what someone does along the diagonal, `section` is what lies along it,
# and `cover` is a purpose.
amusement park:
  roles:
    ground: [{scene: drive a bumper car, rectangle: arena, unit: feet}]
    panel: [{scene: glue a brace, rectangle: frame for a model roller coaster, triangle: support, cover: for a model roller coaster, unit: inches}]
  height:
    ask: {a: height of the drop}
    text:
      - "A straight section of roller coaster track is {c} long and covers a horizontal distance of {b}. How far does it drop?"
      - "A roller coaster car speeds down {c} of straight track while moving {b} horizontally. How much height does it lose?"
  reach:
    ask: {b: horizontal distance}
    text:
      - "A straight section of roller coaster track is {c} long and drops {a}. What horizontal distance does it cover?"
      - "A roller coaster car loses {a} of height as it speeds down {c} of straight track. How far does it move horizontally?"
  width: &width
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} in a straight line from one corner to the opposite corner, a distance of {c}. What is the width of the rectangle?"
    - "{A} {g.scene.s} straight across a rectangular {g.rectangle}, from one corner to the opposite corner. {A.he} goes {c}. Each long side of the rectangle is {b}. How long is each short side?"
    - "{A} {g.scene.s} along the {c.adj} diagonal of a rectangular {g.rectangle}. The length of the rectangle is {b}. Find its width."
    - "A rectangular {g.rectangle} has a length of {b}. When {A} {g.scene.s} diagonally across it, from corner to corner, {A.he} goes {c}. What is its width?"
  third-side: &third-side
    - "{A} is making a {p.triangle} {p.cover}. It is a right triangle with a hypotenuse of {c}. One leg is {b} long. How long is the other leg?"
    - "{A} is making a triangular {p.triangle} {p.cover}. The side opposite its right angle is {c} long, and a second side is {b} long. How long is the third side?"
    - "A {p.triangle} {p.cover} is shaped like a right triangle. Its longest side is {c} long, and another side is {b} long. Find the length of the third side."
    - "{A} draws a plan of a {p.triangle} {p.cover}. It will be a right triangle with one leg of {b} and a hypotenuse of {c}. How long will the other leg be?"
  rounded-height:
    ask: {a: height of the drop}
    text:
      - "A straight section of roller coaster track is {c} long and covers a horizontal distance of {b}. How far does it drop? Round to the nearest tenth of a foot."
      - "A roller coaster car speeds down {c} of straight track while moving {b} horizontally. How much height does it lose? Round to the nearest tenth of a foot."
  rounded-side: &rounded-side
    ask: {a: length of the shorter side}
    text:
      - "The longer side of a rectangular {p.rectangle} is {b}. {A} {p.scene.s} straight from one corner to the opposite corner, a distance of {c}. How long is the shorter side, to the nearest tenth of a {a.unit}?"
      - "{A} {p.scene.s} along the {c.adj} diagonal of a rectangular {p.rectangle}. The longer side of the rectangle is {b}. Find the length of the shorter side to the nearest tenth of a {a.unit}."
      - "{A} {p.scene.s} diagonally across a rectangular {p.rectangle}, from corner to corner. The diagonal is {c} long, and the longer side is {b}. How many {a.units} long is the shorter side? Round to the nearest tenth."
  equal-sides: &equal-sides
    - "{A} is making a triangular {p.triangle} {p.cover}. It has a base of {base} and two equal sides of {c} each. What is the height of the triangle, to the nearest tenth of a {a.unit}?"
    - "A {p.triangle} {p.cover} is shaped like an isosceles triangle. Its base is {base} long, and the other two sides are each {c} long. Find the height of the triangle to the nearest tenth of a {a.unit}."
    - "{A} draws a plan of a triangular {p.triangle} {p.cover}. Two sides will each be {c} long, and the base will be {base} long. What will the height of the triangle be? Round to the nearest tenth of a {a.unit}."
  area-from-diagonal: &area-from-diagonal
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} in a straight line from one corner to the opposite corner, a distance of {c}. What is the area of the rectangle?"
    - "{A} {g.scene.s} straight across a rectangular {g.rectangle}, from one corner to the opposite corner. {A.he} goes {c}. Each long side of the rectangle is {b}. What is its area?"
    - "{A} {g.scene.s} along the {c.adj} diagonal of a rectangular {g.rectangle}. The length of the rectangle is {b}. Find its area."
    - "A rectangular {g.rectangle} has a length of {b}. When {A} {g.scene.s} diagonally across it, from corner to corner, {A.he} goes {c}. What is its area?"
art:
  roles:
    ground: [{scene: lay a line of gold tiles, rectangle: floor mosaic, section: line, upright: wall, line: ladder, cover: so that an artist can paint a mural, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: paint a stripe, rectangle: canvas/canvases, triangle: pane, cover: for a stained glass window, unit: inches}
      - {scene: draw a guideline, rectangle: sketchbook page, triangle: stencil, cover: for an abstract painting, unit: inches}
  height: &height
    ask: {a: height reached}
    text:
      - "A {c.adj} ladder leans against a {g.upright} {g.cover}. The foot of the ladder is {b} from the {g.upright}. How high does the ladder reach?"
      - "A ladder is set against a {g.upright} {g.cover}. The ladder is {c} long, and its foot is {b} from the {g.upright}. How high is the top of the ladder?"
  reach: &reach
    - "A {c.adj} ladder leans against a {g.upright} {g.cover}. The ladder reaches a height of {a}. How far is its foot from the {g.upright}?"
    - "A ladder must reach {a} up a {g.upright} {g.cover}. The ladder is {c} long. How far from the {g.upright} should its foot be?"
  width: &width-as-in-art
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} straight from one corner to the opposite corner. The {g.section} is {c} long. What is the width of the rectangle?"
    - "{A} {g.scene.s} along the diagonal of a rectangular {g.rectangle}. The {g.section} is {c} long, and each long side of the rectangle is {b}. How long is each short side?"
    - "A rectangular {g.rectangle} has a length of {b}. {A} {g.scene.s} diagonally across it, from corner to corner, a distance of {c}. Find the width of the {g.rectangle}."
    - "{A} plans to {g.scene} straight between opposite corners of a rectangular {g.rectangle} that is {b} long. The {g.section} will be {c} long. How wide is the {g.rectangle}?"
  third-side: *third-side
  rounded-height: &rounded-height
    ask: {a: height reached}
    text:
      - "A {c.adj} ladder leans against a {g.upright} {g.cover}. The foot of the ladder is {b} from the {g.upright}. How high does the ladder reach, to the nearest tenth of a {a.unit}?"
      - "A ladder is set against a {g.upright} {g.cover}. The ladder is {c} long, and its foot is {b} from the {g.upright}. How high is the top of the ladder? Round to the nearest tenth of a {a.unit}."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: &area-from-diagonal-as-in-art
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} straight from one corner to the opposite corner. The {g.section} is {c} long. What is the area of the {g.rectangle}?"
    - "{A} {g.scene.s} along the diagonal of a rectangular {g.rectangle}. The {g.section} is {c} long, and each long side of the rectangle is {b}. What is the area of the {g.rectangle}?"
    - "A rectangular {g.rectangle} has a length of {b}. {A} {g.scene.s} diagonally across it, from corner to corner, a distance of {c}. Find the area of the {g.rectangle}."
    - "{A} plans to {g.scene} straight between opposite corners of a rectangular {g.rectangle} that is {b} long. The {g.section} will be {c} long. What is the area of the {g.rectangle}?"
baseball:
  roles:
    ground: [{scene: chase a rolling baseball, rectangle: practice area, unit: feet}]
    panel: [{scene: sew a row of red baseball stitches, rectangle: team banner, triangle: pennant, cover: to wave at a baseball game, unit: inches}]
  height:
    ask: {a: distance}
    text:
      - "A center fielder runs {c} in a straight line to catch a fly ball, moving back and to the right. The catch is {b} to the right of the starting spot. How far back does the fielder move?"
      - "A baseball rolls past a catcher, who runs {b} to the left and then straight back to get it. The ball is {c} from where the catcher started. How far back does the catcher run?"
  reach:
    ask: {b: distance}
    text:
      - "A center fielder runs {c} in a straight line to catch a fly ball, moving back and to the right. The catch is {a} deeper than the starting spot. How far to the right does the fielder move?"
      - "The baselines meet at a right angle at home plate. A bunted ball stops on the first base line, {a} from the plate. A runner on the third base line is {c} from the ball. How far is the runner from the plate?"
  width: *width
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "A center fielder runs {c} in a straight line to catch a fly ball, moving back and to the right. The catch is {b} to the right of the starting spot. How far back does the fielder move? Round to the nearest tenth of a foot."
      - "A baseball rolls past a catcher, who runs {b} to the left and then straight back to get it. The ball is {c} from where the catcher started. How far back does the catcher run? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
basketball:
  roles:
    ground: [{scene: dribble a basketball, rectangle: practice court, unit: feet}]
    panel: [{scene: draw the path of a pass, rectangle: diagram of a basketball court, triangle: brace, cover: to hold up a basketball backboard, unit: inches}]
  height:
    ask: {a: distance}
    text:
      - "From under the basket, {A} dribbles {b} along the baseline, turns at a right angle, and dribbles up the court. {A.he} stops {c} from where {A.he} started, in a straight line. How far does {A.he} dribble after the turn?"
      - "{A} throws a basketball {c} diagonally to a teammate. The pass moves the ball {b} across the court. How far down the court does it move the ball?"
  reach:
    ask: {b: distance}
    text:
      - "{A} throws a basketball {c} diagonally to a teammate. The pass moves the ball {a} down the court. How far across the court does it move the ball?"
      - "From under the basket, {A} dribbles {a} straight toward half court, turns at a right angle, and dribbles toward the sideline. {A.he} stops {c} from where {A.he} started, in a straight line. How far does {A.he} dribble after the turn?"
  width: *width
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "From under the basket, {A} dribbles {b} along the baseline, turns at a right angle, and dribbles up the court. {A.he} stops {c} from where {A.he} started, in a straight line. How far does {A.he} dribble after the turn? Round to the nearest tenth of a foot."
      - "{A} throws a basketball {c} diagonally to a teammate. The pass moves the ball {b} across the court. How far down the court does it move the ball? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
books:
  roles:
    ground: [{scene: set up a row of bookshelves, rectangle: library room, section: row, upright: bookcase, line: ladder, cover: so that a librarian can get a rare book, unit: feet, reach: 5 to 8, height: 8 to 16}]
    panel:
      - {scene: measure, rectangle: book cover, triangle: paper mountain, cover: for a pop-up book, unit: inches}
      - {scene: print the title, rectangle: cover for a picture book, triangle: wooden bookend, cover: to hold up a row of novels, unit: inches}
  height: *height
  reach: *reach
  width: *width-as-in-art
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
camping:
  roles:
    ground: [{scene: pitch a row of tents, rectangle: campsite, section: row, unit: feet}]
    panel: [{scene: lay a tent pole, rectangle: tent floor, triangle: tarp, cover: to keep rain off a campsite, unit: feet}]
  height:
    ask: {a: height}
    text:
      - "Campers hang their food from a branch to keep it from bears. From the branch, {c} of rope runs straight to a stake in level ground. The stake is {b} from the point directly below the branch. How high is the branch?"
      - "To hold up a tarp at camp, scouts stretch {c} of rope from a tree trunk to a stake in level ground, {b} from the tree. How high up the trunk is the rope tied?"
  reach:
    ask: {b: distance}
    text:
      - "Campers hang their food from a branch {a} high to keep it from bears. From the branch, {c} of rope runs straight to a stake in level ground. How far is the stake from the point directly below the branch?"
      - "To hold up a tarp at camp, scouts tie a rope {a} up a tree trunk. They stretch {c} of it to a stake in level ground. How far is the stake from the tree?"
  width: *width-as-in-art
  third-side: *third-side
  rounded-height:
    ask: {a: height}
    text:
      - "Campers hang their food from a branch to keep it from bears. From the branch, {c} of rope runs straight to a stake in level ground. The stake is {b} from the point directly below the branch. How high is the branch? Round to the nearest tenth of a foot."
      - "To hold up a tarp at camp, scouts stretch {c} of rope from a tree trunk to a stake in level ground, {b} from the tree. How high up the trunk is the rope tied? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
cars:
  roles:
    ground:
      - {scene: drive a go-kart, rectangle: practice lot, unit: yards}
      - {scene: test-drive a car, rectangle: driving course, unit: yards}
    panel:
      - {scene: measure, rectangle: screen on a car's dashboard, triangle: decal, cover: for the hood of a race car, unit: inches}
      - {scene: paint a racing stripe, rectangle: panel on a go-kart, triangle: steel brace, cover: for a race car's frame, unit: inches}
  height: &height-as-in-cars
    ask: {a: distance after the turn}
    text:
      - "{A} {g.scene.s} {b} straight ahead, makes a right-angle turn, and goes straight again. {A.he} stops {c} from {A.his} starting point, measured in a straight line. How far does {A.he} go after the turn?"
      - "{A} {g.scene.s} {b} east and then turns north. How far north must {A.he} go to be {c} from {A.his} starting point, in a straight line?"
  reach: &reach-as-in-cars
    ask: {b: distance after the turn}
    text:
      - "{A} {g.scene.s} {a} in one direction, turns left at a right angle, and goes straight for a while. The direct route back to the start is now {c} long. How far has {A.he} gone since the turn?"
      - "{A} {g.scene.s} {a} south and then heads west. {A.he} ends up {c} from {A.his} starting point, in a straight line. How far west does {A.he} go?"
  width: *width
  third-side: *third-side
  rounded-height: &rounded-height-as-in-cars
    ask: {a: distance after the turn}
    text:
      - "{A} {g.scene.s} {b} straight ahead, makes a right-angle turn, and goes straight again. {A.he} stops {c} from {A.his} starting point, measured in a straight line. How far does {A.he} go after the turn, to the nearest tenth of a {a.unit}?"
      - "{A} {g.scene.s} {b} east and then turns north. How far north must {A.he} go to be {c} from {A.his} starting point, in a straight line? Round to the nearest tenth of a {a.unit}."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
castles:
  roles:
    ground: [{scene: ride a knight's horse, rectangle: castle courtyard, upright: castle wall, line: ladder, cover: so that knights can climb to a window, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: nail a wooden brace, rectangle: castle gate, triangle: banner, cover: to fly from a castle tower, unit: feet}
      - {scene: bolt an iron bar, rectangle: drawbridge, triangle: wooden frame, cover: for a castle's catapult, unit: feet}
  height: *height
  reach: *reach
  width: *width
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
cooking:
  roles:
    ground: [{scene: set up a line of cooking stations, rectangle: teaching kitchen, section: line, upright: pantry wall, line: ladder, cover: so that a chef can get down a sack of flour, unit: feet, reach: 5 to 8, height: 8 to 16}]
    panel:
      - {scene: cut, rectangle: sheet of pastry dough, triangle: pastry crust, cover: for an apple tart, unit: inches}
      - {scene: pipe a line of icing, rectangle: cake, triangle: roof piece, cover: for a gingerbread house, unit: inches}
  height: *height
  reach: *reach
  width: *width-as-in-art
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
dinosaurs:
  roles:
    ground: [{scene: dig a trench for dinosaur bones, rectangle: fossil bed, section: trench, upright: museum wall, line: ladder, cover: so that a worker can hang a dinosaur skull, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: measure, rectangle: slab that holds a dinosaur footprint, triangle: back plate, cover: for a model Stegosaurus, unit: inches}
      - {scene: measure, rectangle: block of rock with a dinosaur egg in it, triangle: tail spike, cover: for a dinosaur costume, unit: inches}
  height: *height
  reach: *reach
  width: *width-as-in-art
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
farm:
  roles:
    ground:
      - {scene: lead a horse, rectangle: corral, upright: barn, line: ladder, cover: so that a farmer can climb into the hayloft, unit: feet, reach: 5 to 10}
      - {scene: herd the sheep, rectangle: farmyard, upright: silo, line: ladder, cover: so that a farmer can check the grain, unit: feet, reach: 5 to 10}
    panel: [{scene: nail a brace, rectangle: barn door, triangle: pen, cover: for the baby chicks on a farm, unit: feet}]
  height: *height
  reach: *reach
  width: *width
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
football:
  roles:
    ground: [{scene: run with the football, rectangle: practice field, unit: yards}]
    panel: [{scene: draw a receiver's route, rectangle: page in a football playbook, triangle: pennant, cover: to wave at a football game, unit: inches}]
  height:
    ask: {a: distance downfield}
    text:
      - "A quarterback throws the football {c} diagonally to a receiver. The pass moves the ball {b} across the field. How far downfield does it move the ball?"
      - "A receiver runs straight down the football field, cuts at a right angle, and runs {b} more. The receiver is now {c} from the starting spot, in a straight line. How far does the receiver run before the cut?"
  reach:
    ask: {b: distance across the field}
    text:
      - "A quarterback throws the football {c} diagonally to a receiver. The pass moves the ball {a} downfield. How far across the field does it move the ball?"
      - "A running back carries the football {c} in a straight line toward the sideline but gains only {a} downfield. How far across the field does the running back move?"
  width: *width
  third-side: *third-side
  rounded-height:
    ask: {a: distance downfield}
    text:
      - "A quarterback throws the football {c} diagonally to a receiver. The pass moves the ball {b} across the field. How far downfield does it move the ball? Round to the nearest tenth of a yard."
      - "A receiver runs straight down the football field, cuts at a right angle, and runs {b} more. The receiver is now {c} from the starting spot, in a straight line. How far does the receiver run before the cut? Round to the nearest tenth of a yard."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
gardening:
  roles:
    ground:
      - {scene: lay a watering hose, rectangle: vegetable garden, section: hose, upright: young oak tree, line: support rope, unit: feet}
      - {scene: lay a stone path, rectangle: rose garden, section: path, upright: young maple tree, line: support wire, unit: feet}
    panel:
      - {scene: lay a drip hose, rectangle: vegetable bed, triangle: garden bed, cover: for tulips, unit: feet}
      - {scene: plant a row of marigolds, rectangle: flower bed, triangle: trellis/trellises, cover: for bean plants, unit: feet}
  width: *width-as-in-art
  third-side: *third-side
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
movies:
  roles:
    ground: [{scene: lay a camera track, rectangle: movie set, section: track, upright: studio wall, line: ladder, cover: so that a film crew can light a movie scene, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: measure, rectangle: movie screen, triangle: cardboard mountain, cover: for a movie set, unit: feet}
      - {scene: nail a brace, rectangle: backdrop for a movie scene, triangle: spaceship wing, cover: for a science fiction movie, unit: feet}
  height: *height
  reach: *reach
  width: *width-as-in-art
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
music:
  roles:
    ground: [{scene: run a guitar cable, rectangle: concert stage, section: cable, upright: stage wall, line: ladder, cover: so that a band can hang a speaker for its concert, unit: feet, reach: 5 to 10}]
    panel: [{scene: stretch a guitar string, rectangle: sound box for a homemade instrument, triangle: wooden frame, cover: for a small harp, unit: inches}]
  height: *height
  reach: *reach
  width: *width-as-in-art
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
ocean:
  roles:
    ground:
      - {scene: snorkel, rectangle: survey area on a coral reef, unit: meters}
      - {scene: paddle a sea kayak, rectangle: patch of kelp forest, unit: meters}
    panel:
      - {scene: sew a white stripe, rectangle: flag for a scuba diving boat, triangle: fin, cover: for a model shark, unit: inches}
      - {scene: stretch a string, rectangle: frame for counting tide pool animals, triangle: fin, cover: for a model orca, unit: inches}
  height:
    ask: {a: depth}
    text:
      - "A boat drifts until its anchor line is straight. The line runs {c} from the surface to the ocean floor, and the boat is {b} from the spot directly above the anchor. How deep is the anchor?"
      - "A sea turtle dives {c} in a straight line from the surface to a coral reef, moving {b} horizontally on the way. How deep is the reef?"
  reach:
    ask: {b: horizontal distance}
    text:
      - "A boat's anchor lies on the ocean floor, {a} deep. Its line runs straight to the boat at the surface and is {c} long. How far is the boat from the spot directly above the anchor?"
      - "A dolphin dives {c} in a straight line from the surface to catch a fish at a depth of {a}. How far does the dolphin move horizontally?"
  width: *width
  third-side: *third-side
  rounded-height:
    ask: {a: depth}
    text:
      - "A boat drifts until its anchor line is straight. The line runs {c} from the surface to the ocean floor, and the boat is {b} from the spot directly above the anchor. How deep is the anchor? Round to the nearest tenth of a meter."
      - "A sea turtle dives {c} in a straight line from the surface to a coral reef, moving {b} horizontally on the way. How deep is the reef? Round to the nearest tenth of a meter."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
pets:
  roles:
    ground: [{scene: walk a puppy, rectangle: dog run, upright: tree, line: ladder, cover: so that a firefighter can rescue a pet cat, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: sew a seam, rectangle: blanket for a pet hamster, triangle: bandanna, cover: for a puppy, unit: inches}
      - {scene: lay a perch, rectangle: floor of a parakeet's travel cage, triangle: hammock, cover: for a pet lizard, unit: inches}
  height: *height
  reach: *reach
  width: *width
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
pirates:
  roles:
    ground: [{scene: drag a treasure chest, rectangle: deck on a pirate ship, unit: feet}]
    panel: [{scene: draw a route, rectangle: pirate's treasure map, triangle: sail, cover: for a model pirate ship, unit: inches}]
  height:
    ask: {a: distance}
    text:
      - "On a pirate ship, a {c.adj} rope is stretched tight from the mast to a point on the deck {b} from the mast. How far up the mast is it tied?"
      - "A pirate walks {b} east from a palm tree and then walks north to bury a treasure chest. The chest is {c} from the tree, in a straight line. How far north does the pirate walk?"
  reach:
    ask: {b: distance}
    text:
      - "A pirate ties a {c.adj} rope {a} up the ship's mast and stretches it tight to the deck. How far from the mast does it meet the deck?"
      - "A pirate's torn map says to walk {a} north from a rock and then go east, but the second distance is missing. The treasure is {c} from the rock, in a straight line. What is the missing distance?"
  width: *width
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "On a pirate ship, a {c.adj} rope is stretched tight from the mast to a point on the deck {b} from the mast. How far up the mast is it tied? Round to the nearest tenth of a foot."
      - "A pirate walks {b} east from a palm tree and then walks north to bury a treasure chest. The chest is {c} from the tree, in a straight line. How far north does the pirate walk? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
robots:
  roles:
    ground: [{unit: feet}]
    panel:
      - {scene: bolt a brace, rectangle: robot frame, triangle: metal plate, cover: for a robot's arm, unit: inches}
      - {scene: run a motor wire, rectangle: base for a robot, triangle: wing, cover: for a flying robot, unit: inches}
  height:
    ask: {a: distance}
    text:
      - "A flying robot rises straight up from its charger and then flies {b} horizontally. Its sensor shows that the charger is now {c} away. How high does the robot rise?"
      - "A robot rolls {b} east and then turns north. How far north must it roll to be {c} from its starting point, in a straight line?"
  reach:
    ask: {b: distance}
    text:
      - "A robot rolls {a} forward, makes a right-angle turn, and rolls straight again. It stops {c} from its starting point, in a straight line. How far does it roll after the turn?"
      - "A flying robot rises {a} straight up from its charger and then flies horizontally until the charger is {c} away. How far does it fly horizontally?"
  width:
    - "A robot rolls {c} straight from one corner of a rectangular arena to the opposite corner. The arena is {b} long. How wide is it?"
    - "A robot vacuum maps a rectangular room. It finds that the room is {b} long and has a diagonal of {c}. How wide is the room?"
    - "{A} programs a robot to drive {c} along the diagonal of a rectangular test floor. The floor is {b} long. Find its width."
    - "In a contest, robots race {c} straight between opposite corners of a rectangular course. Each long side of the course is {b}. How long is each short side?"
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "A flying robot rises straight up from its charger and then flies {b} horizontally. Its sensor shows that the charger is now {c} away. How high does the robot rise? Round to the nearest tenth of a foot."
      - "A robot rolls {b} east and then turns north. How far north must it roll to be {c} from its starting point, in a straight line? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal:
    - "A robot rolls {c} straight from one corner of a rectangular arena to the opposite corner. The arena is {b} long. What is its area?"
    - "A robot vacuum maps a rectangular floor. It finds that the floor is {b} long and has a diagonal of {c}. What is the area of the floor that it must clean?"
    - "A robot mower measures a rectangular lawn before it starts. The lawn is {b} long, and its opposite corners are {c} apart. What area must the robot mow?"
    - "In a contest, robots race {c} straight between opposite corners of a rectangular course. Each long side of the course is {b}. Find the area of the course."
soccer:
  roles:
    ground: [{scene: dribble a soccer ball, rectangle: practice field, unit: yards}]
    panel: [{scene: draw the path of a pass, rectangle: diagram of a soccer field, triangle: corner flag, cover: for a soccer field, unit: inches}]
  height:
    ask: {a: distance}
    text:
      - "{A} kicks a soccer ball {c} diagonally to a teammate. The pass moves the ball {b} across the field. How far up the field does it move the ball?"
      - "From a corner of a soccer field, {A} passes the ball {c} straight to a teammate who is {b} from the near sideline. How far is the teammate from the near goal line?"
  reach:
    ask: {b: distance}
    text:
      - "{A} kicks a soccer ball {c} diagonally to a teammate. The pass moves the ball {a} up the field. How far across the field does it move the ball?"
      - "From a corner of a soccer field, {A} passes the ball {c} straight to a teammate who is {a} from the near sideline. How far is the teammate from the near goal line?"
  width: *width
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "{A} kicks a soccer ball {c} diagonally to a teammate. The pass moves the ball {b} across the field. How far up the field does it move the ball? Round to the nearest tenth of a yard."
      - "From a corner of a soccer field, {A} passes the ball {c} straight to a teammate who is {b} from the near sideline. How far is the teammate from the near goal line? Round to the nearest tenth of a yard."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
space:
  roles:
    ground: [{scene: drive a Moon rover, rectangle: landing pad, unit: meters}]
    panel: [{scene: run a wire, rectangle: solar panel for a small satellite, triangle: fin, cover: for a model rocket, unit: inches}]
  height: *height-as-in-cars
  reach: *reach-as-in-cars
  width: *width
  third-side: *third-side
  rounded-height: *rounded-height-as-in-cars
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
swimming:
  roles:
    ground:
      - {scene: swim, rectangle: pool, unit: feet}
      - {scene: swim, rectangle: diving pool, unit: feet}
    panel: [{scene: draw a swimmer's path, rectangle: diagram of a pool, triangle: backstroke flag, cover: to hang over a swimming pool, unit: inches}]
  height: *height-as-in-cars
  reach: *reach-as-in-cars
  width: *width
  third-side: *third-side
  rounded-height: *rounded-height-as-in-cars
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
trains:
  roles:
    ground: [{scene: lay a model train track, rectangle: railroad exhibit, section: track, upright: water tower, line: ladder, cover: so that a train crew can refill a steam engine, unit: feet, reach: 5 to 10}]
    panel: [{scene: lay model train track, rectangle: board, triangle: bridge support, cover: for a model railroad, unit: inches}]
  height: *height
  reach: *reach
  width: *width-as-in-art
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
video games:
  roles:
    ground: [{unit: meters}]
    panel: [{scene: measure, rectangle: screen for playing video games, triangle: cardboard shield, cover: for a video game hero's costume, unit: inches}]
  height:
    ask: {a: distance}
    text:
      - "In a video game, a hero stands {b} from the base of a tower. A grappling rope runs {c} straight from the hero's feet to the top. How tall is the tower?"
      - "A video game map shows a power-up {c} away, in a straight line. To reach it, the player walks {b} east and then walks north. How far north does the player walk?"
  reach:
    ask: {b: distance}
    text:
      - "In a video game, a hero rides a straight {c.adj} zip line from the top of a {a.adj} tower to level ground. How far from the base of the tower does the hero land?"
      - "A video game map shows a treasure chest {c} away, in a straight line. To reach it, the player walks {a} south and then walks west. How far west does the player walk?"
  width:
    - "In a video game, a hero runs {c} straight from one corner of a rectangular arena to the opposite corner. The arena is {b} long. How wide is it?"
    - "{A} designs a video game level with a rectangular lava pit {b} long. A straight {c.adj} bridge joins two opposite corners. How wide is the pit?"
    - "A video game boss throws a fireball {c} straight from one corner of a rectangular room to the opposite corner. The room is {b} long. Find its width."
    - "In a racing video game, a {c.adj} shortcut follows the diagonal of a rectangular field. Each long side of the field is {b}. How long is each short side?"
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "In a video game, a hero stands {b} from the base of a tower. A grappling rope runs {c} straight from the hero's feet to the top. How tall is the tower? Round to the nearest tenth of a meter."
      - "A video game map shows a power-up {c} away, in a straight line. To reach it, the player walks {b} east and then walks north. How far north does the player walk? Round to the nearest tenth of a meter."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal:
    - "In a video game, a hero runs {c} straight from one corner of a rectangular arena to the opposite corner. The arena is {b} long. What is its area?"
    - "{A} designs a video game level with a rectangular lava pit {b} long. A straight {c.adj} bridge joins two opposite corners. What is the area of the pit?"
    - "A video game boss throws a fireball {c} straight from one corner of a rectangular room to the opposite corner. The room is {b} long. Find the area of its floor."
    - "In a building video game, {A} claims a rectangular plot of land that is {b} long and has a diagonal of {c}. What is the area of the plot?"
winter:
  roles:
    ground:
      - {scene: skate, rectangle: ice rink, upright: ski lodge, line: ladder, cover: so that a worker can knock down icicles, unit: feet, reach: 5 to 10}
      - {scene: pull a sled, rectangle: snow-covered yard, upright: cabin, line: ladder, cover: so that the owner can clear snow off the roof, unit: feet, reach: 5 to 10}
    panel: [{scene: shovel a path, rectangle: snow-covered patio, triangle: roof panel, cover: for an ice-fishing hut, unit: feet}]
  height: *height
  reach: *reach
  width: *width
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
zoo:
  roles:
    ground: [{scene: hang a climbing rope, rectangle: monkey exhibit, section: rope, upright: pole, line: rope, unit: feet}]
    panel:
      - {scene: tie a swinging rope, rectangle: climbing frame for a zoo's monkeys, triangle: hammock, cover: for a zoo's orangutans, unit: feet}
      - {scene: bolt a steel brace, rectangle: gate to a zoo's rhino yard, triangle: sunshade, cover: for a zoo's meerkats, unit: feet}
  height:
    - "A zookeeper stretches a {c.adj} rope for the monkeys from the top of a pole to level ground, {b} from the pole. How tall is the pole?"
    - "At a zoo, a gibbon climbs {c} along a straight rope from level ground to the top of a pole. The rope starts {b} from the pole. How tall is the pole?"
  reach:
    - "A zookeeper stretches a {c.adj} rope for the monkeys from the top of a {a.adj} pole to level ground. How far from the pole does the rope meet the ground?"
    - "At a zoo, a gibbon slides {c} down a straight rope from the top of a {a.adj} pole to level ground. How far from the pole does it land?"
  width: *width-as-in-art
  third-side: *third-side
  rounded-height:
    - "A zookeeper stretches a {c.adj} rope for the monkeys from the top of a pole to level ground, {b} from the pole. How tall is the pole, to the nearest tenth of a foot?"
    - "At a zoo, a gibbon climbs {c} along a straight rope from level ground to the top of a pole. The rope starts {b} from the pole. How tall is the pole, to the nearest tenth of a foot?"
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
