# The shared wordings give some fields other meanings.
# ground: `scene` is what someone does along the diagonal, `section` is what lies along it, and `circle` is the
#   rectangle's short name. On an errand, `upright` is the start and `line` the end. With a ladder, `border` is who
#   leans it and `cover` is why. A tiny `height` and `reach`, or a tiny `side`, keep a record to one kind of story.
# panel: `border` is the rectangle's full name, `circle` is what lies along its diagonal, and `cover` is the triangle's purpose.
amusement park:
  roles:
    ground: [{scene: drive a bumper car, rectangle: arena, circle: arena, unit: feet}]
    panel: [{scene: glue a brace, border: one section of a model roller coaster, rectangle: section, circle: brace, triangle: support, cover: for a model roller coaster, unit: inches}]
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
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} in a straight line from one corner to the opposite corner, a distance of {c}. How wide is the {g.circle}?"
    - "{A} {g.scene.s} straight from one corner of a rectangular {g.rectangle} to the opposite corner, a distance of {c}. The {g.circle} is {b} long. How wide is it?"
    - "{A} {g.scene.s} along the {c.adj} diagonal of a rectangular {g.rectangle}. The {g.circle} is {b} long. Find its width."
    - "A rectangular {g.rectangle} has a length of {b}. When {A} {g.scene.s} diagonally from corner to corner, {A.he} goes {c}. What is the width of the {g.circle}?"
  third-side: &third-side
    - "{A} is making a {p.triangle} {p.cover}. The {p.triangle} is a right triangle with a hypotenuse of {c}. One leg is {b} long. How long is the other leg?"
    - "{A} is making a triangular {p.triangle} {p.cover}. The triangle has a right angle. Its longest side is {c} long, and another side is {b} long. How long is the third side?"
    - "{A} designs a {p.triangle} {p.cover}. The design is a right triangle. Its longest side measures {c}, and another side measures {b}. Find the length of the third side."
    - "{A} plans to make a {p.triangle} {p.cover}. The {p.triangle} will be a right triangle with one leg of {b} and a hypotenuse of {c}. How long will the other leg be?"
  rounded-height:
    ask: {a: height of the drop}
    text:
      - "A straight section of roller coaster track is {c} long and covers a horizontal distance of {b}. How far does it drop? Round to the nearest tenth of a foot."
      - "A roller coaster car speeds down {c} of straight track while moving {b} horizontally. How much height does it lose? Round to the nearest tenth of a foot."
  rounded-side: &rounded-side
    ask: {a: length of the shorter side}
    text:
      - "{A} {p.scene.s} diagonally across {p.border}, from corner to corner. The {p.circle} is {c} long. The {p.rectangle} is a rectangle whose longer side measures {b}. How long is the shorter side, to the nearest tenth of a {a.unit}?"
      - "{A} {p.scene.s} along the {c.adj} diagonal of {p.border}. The {p.rectangle} is a rectangle, and its longer side is {b}. Find the length of the shorter side to the nearest tenth of a {a.unit}."
      - "{A} {p.scene.s} straight across {p.border}, from one corner to the opposite corner. The {p.rectangle} is a rectangle with a longer side of {b}, and the {p.circle} is {c} long. How long is the shorter side? Round to the nearest tenth of a {a.unit}."
  equal-sides: &equal-sides
    - "{A} is making a triangular {p.triangle} {p.cover}. The triangle has a base of {base} and two equal sides of {c} each. What is its height, to the nearest tenth of a {a.unit}?"
    - "{A} designs a {p.triangle} {p.cover}. The design is an isosceles triangle. Its base is {base} long, and the other two sides are each {c} long. Find the height of the triangle to the nearest tenth of a {a.unit}."
    - "{A} plans to make a triangular {p.triangle} {p.cover}. Two sides will each be {c} long, and the base will be {base} long. What will the height of the triangle be? Round to the nearest tenth of a {a.unit}."
  area-from-diagonal: &area-from-diagonal
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} in a straight line from one corner to the opposite corner, a distance of {c}. What is the area of the {g.circle}?"
    - "{A} {g.scene.s} straight from one corner of a rectangular {g.rectangle} to the opposite corner, a distance of {c}. The {g.circle} is {b} long. What is its area?"
    - "{A} {g.scene.s} along the {c.adj} diagonal of a rectangular {g.rectangle}. The {g.circle} is {b} long. Find its area."
    - "A rectangular {g.rectangle} has a length of {b}. When {A} {g.scene.s} diagonally from corner to corner, {A.he} goes {c}. What is the area of the {g.circle}?"
art:
  roles:
    ground: [{scene: lay a line of gold tiles, rectangle: floor mosaic, circle: mosaic, section: line, border: an artist, cover: to paint a mural, upright: wall, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: paint a stripe, border: a canvas, rectangle: canvas/canvases, circle: stripe, triangle: pane, cover: for a stained glass window, unit: inches}
      - {scene: draw a line, border: a sketchbook page, rectangle: page, circle: line, triangle: stencil, cover: for an abstract painting, unit: inches}
  height: &height
    ask: {a: height reached}
    text:
      - "{g.cover}, {g.border} leans a {c.adj} ladder against a {g.upright}. The foot of the ladder is {b} from the {g.upright}. How high does the ladder reach?"
      - "{g.cover}, {g.border} sets a ladder against a {g.upright}. The ladder is {c} long, and its foot is {b} from the {g.upright}. How high is the top of the ladder?"
  reach: &reach
    ask: {b: "distance from the {g.upright}"}
    text:
      - "{g.cover}, {g.border} leans a {c.adj} ladder against a {g.upright}. The ladder reaches a height of {a}. How far is its foot from the {g.upright}?"
      - "{g.cover}, {g.border} needs the top of a {c.adj} ladder to touch a {g.upright} at a height of {a}. How far from the {g.upright} should the foot of the ladder be?"
  width: &width-as-in-art
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} straight from one corner to the opposite corner. The {g.section} is {c} long. How wide is the {g.circle}?"
    - "{A} {g.scene.s} along the diagonal of a rectangular {g.rectangle}. The {g.section} is {c} long, and the {g.circle} is {b} long. How wide is the {g.circle}?"
    - "A rectangular {g.rectangle} has a length of {b}. {A} {g.scene.s} diagonally from corner to corner, a distance of {c}. Find the width of the {g.circle}."
    - "{A} plans to {g.scene} straight from one corner of a rectangular {g.rectangle} to the opposite corner. The {g.section} will be {c} long. The length of the {g.circle} is {b}. What is its width?"
  third-side: *third-side
  rounded-height: &rounded-height
    ask: {a: height reached}
    text:
      - "{g.cover}, {g.border} leans a {c.adj} ladder against a {g.upright}. The foot of the ladder is {b} from the {g.upright}. How high does the ladder reach, to the nearest tenth of a foot?"
      - "{g.cover}, {g.border} sets a ladder against a {g.upright}. The ladder is {c} long, and its foot is {b} from the {g.upright}. How high is the top of the ladder? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: &area-from-diagonal-as-in-art
    - "A rectangular {g.rectangle} is {b} long. {A} {g.scene.s} straight from one corner to the opposite corner. The {g.section} is {c} long. What is the area of the {g.circle}?"
    - "{A} {g.scene.s} along the diagonal of a rectangular {g.rectangle}. The {g.section} is {c} long, and the {g.circle} is {b} long. What is the area of the {g.circle}?"
    - "A rectangular {g.rectangle} has a length of {b}. {A} {g.scene.s} diagonally from corner to corner, a distance of {c}. Find the area of the {g.circle}."
    - "{A} plans to {g.scene} straight from one corner of a rectangular {g.rectangle} to the opposite corner. The {g.section} will be {c} long. The length of the {g.circle} is {b}. What is its area?"
baseball:
  roles:
    ground: [{unit: feet}]
    panel: [{scene: bolt a brace, border: one section of a baseball backstop, rectangle: section, circle: brace, triangle: pennant, cover: to fly over a baseball stadium, unit: feet}]
  height:
    ask: {a: distance}
    text:
      - "To catch a fly ball, a center fielder runs {c} diagonally, moving back and to the right. The fielder ends up {b} farther to the right. How much farther back is the fielder?"
      - "On a baseball field, the first and third base lines meet at a right angle at home plate. A runner on the third base line is {b} from the plate. A bunted ball stops on the first base line, {c} from the runner. How far is the ball from the plate?"
  reach:
    ask: {b: distance}
    text:
      - "To catch a fly ball, a center fielder runs {c} diagonally, moving back and to the right. The fielder ends up {a} farther back. How much farther to the right is the fielder?"
      - "On a baseball field, the first and third base lines meet at a right angle at home plate. A bunted ball stops on the first base line, {a} from the plate. A runner on the third base line is {c} from the ball. How far is the runner from the plate?"
  width:
    - "For a baseball throwing drill, four players stand at the corners of a rectangle {b} long. A throw between opposite corners is {c} long. How wide is the rectangle?"
    - "A baseball coach marks a rectangle {b} long for a fielding drill. A ground ball rolls {c} straight from one corner to the opposite corner. What is the width of the rectangle?"
    - "To warm up, {A} and {B} toss a baseball between opposite corners of a rectangular patch of grass. They are {c} apart, and the patch is {b} long. How wide is it?"
    - "A rectangular tarp protects part of a baseball infield from rain. The tarp is {b} long and has a diagonal of {c}. Find its width."
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "To catch a fly ball, a center fielder runs {c} diagonally, moving back and to the right. The fielder ends up {b} farther to the right. How much farther back is the fielder? Round to the nearest tenth of a foot."
      - "On a baseball field, the first and third base lines meet at a right angle at home plate. A runner on the third base line is {b} from the plate. A bunted ball stops on the first base line, {c} from the runner. How far is the ball from the plate? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal:
    - "For a baseball throwing drill, four players stand at the corners of a rectangle {b} long. A throw between opposite corners is {c} long. What is the area of the rectangle?"
    - "A baseball coach marks a rectangle {b} long for a fielding drill. A ground ball rolls {c} straight from one corner to the opposite corner. Find the area of the rectangle."
    - "A grounds crew replaces a rectangular patch of grass in a baseball outfield. The patch is {b} long and has a diagonal of {c}. What is its area?"
    - "A rectangular tarp protects part of a baseball infield from rain. The tarp is {b} long and has a diagonal of {c}. What area does it cover?"
basketball:
  roles:
    ground: [{scene: dribble a basketball, rectangle: practice court, circle: court, unit: feet}]
    panel: [{scene: glue a brace, border: the back of a mini basketball backboard, rectangle: backboard, circle: brace, triangle: bracket, cover: to hold up a basketball hoop, unit: inches, side: 6 to 15}]
  height:
    ask: {a: distance}
    text:
      - "From under the basket, {A} dribbles {b} along the baseline, turns at a right angle, and dribbles up the court. {A.he} stops at a straight-line distance of {c} from where {A.he} started. How far does {A.he} dribble after the turn?"
      - "{A} throws a basketball {c} diagonally to a teammate. The pass moves the ball {b} across the court. How far down the court does it move the ball?"
  reach:
    ask: {b: distance}
    text:
      - "{A} throws a basketball {c} diagonally to a teammate. The pass moves the ball {a} down the court. How far across the court does it move the ball?"
      - "From under the basket, {A} dribbles {a} straight toward half court, turns at a right angle, and dribbles toward the sideline. {A.he} stops at a straight-line distance of {c} from where {A.he} started. How far does {A.he} dribble after the turn?"
  width: *width
  third-side: *third-side
  rounded-height:
    ask: {a: distance}
    text:
      - "From under the basket, {A} dribbles {b} along the baseline, turns at a right angle, and dribbles up the court. {A.he} stops at a straight-line distance of {c} from where {A.he} started. How far does {A.he} dribble after the turn? Round to the nearest tenth of a foot."
      - "{A} throws a basketball {c} diagonally to a teammate. The pass moves the ball {b} across the court. How far down the court does it move the ball? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
books:
  roles:
    ground:
      - {scene: push a cart of books, rectangle: library reading room, circle: room, unit: feet, upright: front desk, line: fiction shelf, height: 4 to 5, reach: 3 to 4}
      - {border: a librarian, cover: to get a rare book, upright: bookcase, unit: feet, reach: 5 to 8, height: 8 to 16, side: 6 to 7}
    panel:
      - {scene: stamp a gold line, border: a book cover, rectangle: cover, circle: line, triangle: paper mountain, cover: for a pop-up book, unit: inches}
      - {scene: glue a ribbon, border: the cover of a storybook, rectangle: cover, circle: ribbon, triangle: bookend, cover: to hold up a row of novels, unit: inches}
  height: *height
  reach: *reach
  width: &width-errand
    - "{A} {g.scene.s} straight from the {g.upright} in one corner of a rectangular {g.rectangle} to the {g.line} in the opposite corner, a distance of {c}. The {g.circle} is {b} long. How wide is it?"
    - "A rectangular {g.rectangle} is {b} long. The {g.upright} and the {g.line} are in opposite corners. {A} {g.scene.s} straight from one to the other, a distance of {c}. How wide is the {g.circle}?"
    - "To get from the {g.upright} to the {g.line}, {A} {g.scene.s} along the {c.adj} diagonal of a rectangular {g.rectangle}. The {g.circle} is {b} long. Find its width."
    - "A rectangular {g.rectangle} has a length of {b}. {A} needs to {g.scene} from the {g.upright} in one corner to the {g.line} in the opposite corner. The straight route is {c} long. What is the width of the {g.circle}?"
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: &area-errand
    - "{A} {g.scene.s} straight from the {g.upright} in one corner of a rectangular {g.rectangle} to the {g.line} in the opposite corner, a distance of {c}. The {g.circle} is {b} long. What is its area?"
    - "A rectangular {g.rectangle} is {b} long. The {g.upright} and the {g.line} are in opposite corners. {A} {g.scene.s} straight from one to the other, a distance of {c}. What is the area of the {g.circle}?"
    - "To get from the {g.upright} to the {g.line}, {A} {g.scene.s} along the {c.adj} diagonal of a rectangular {g.rectangle}. The {g.circle} is {b} long. Find its area."
    - "A rectangular {g.rectangle} has a length of {b}. {A} needs to {g.scene} from the {g.upright} in one corner to the {g.line} in the opposite corner. The straight route is {c} long. What is the area of the {g.circle}?"
camping:
  roles:
    ground: [{scene: carry logs, rectangle: campsite, circle: site, unit: feet, upright: woodpile, line: fire pit}]
    panel: [{scene: sew a seam, border: a camping tarp, rectangle: tarp, circle: seam, triangle: rain cover, cover: for a tent, unit: feet}]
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
  width: *width-errand
  third-side: *third-side
  rounded-height:
    ask: {a: height}
    text:
      - "Campers hang their food from a branch to keep it from bears. From the branch, {c} of rope runs straight to a stake in level ground. The stake is {b} from the point directly below the branch. How high is the branch? Round to the nearest tenth of a foot."
      - "To hold up a tarp at camp, scouts stretch {c} of rope from a tree trunk to a stake in level ground, {b} from the tree. How high up the trunk is the rope tied? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-errand
cars:
  roles:
    ground:
      - {scene: drive a go-kart, rectangle: practice lot, circle: lot, unit: yards}
      - {scene: drive a car, rectangle: parking lot, circle: lot, unit: yards}
    panel:
      - {scene: paint a racing stripe, border: the front panel of a go-kart, rectangle: panel, circle: stripe, triangle: decal, cover: for the hood of a race car, unit: inches}
      - {scene: weld a bar, border: one section of a race car's frame, rectangle: section, circle: bar, triangle: steel brace, cover: for a race car's frame, unit: inches}
  height: &height-as-in-cars
    ask: {a: distance after the turn}
    text:
      - "{A} {g.scene.s} {b} straight ahead, makes a right-angle turn, and keeps going. {A.he} stops {c} from {A.his} starting point, measured in a straight line. How far does {A.he} go after the turn?"
      - "{A} {g.scene.s} {b} east and then turns north. How far north must {A.he} go to be {c} from {A.his} starting point, in a straight line?"
  reach: &reach-as-in-cars
    ask: {b: distance after the turn}
    text:
      - "{A} {g.scene.s} {a} in one direction, turns left at a right angle, and continues until the straight-line distance back to the start is {c}. How far does {A.he} go after the turn?"
      - "{A} {g.scene.s} {a} south and then heads west. {A.he} ends up {c} from {A.his} starting point, in a straight line. How far west does {A.he} go?"
  width: *width
  third-side: *third-side
  rounded-height: &rounded-height-as-in-cars
    ask: {a: distance after the turn}
    text:
      - "{A} {g.scene.s} {b} straight ahead, makes a right-angle turn, and keeps going. {A.he} stops {c} from {A.his} starting point, measured in a straight line. How far does {A.he} go after the turn, to the nearest tenth of a {a.unit}?"
      - "{A} {g.scene.s} {b} east and then turns north. How far north must {A.he} go to be {c} from {A.his} starting point, in a straight line? Round to the nearest tenth of a {a.unit}."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
castles:
  roles:
    ground:
      - {scene: lead a knight's horse, rectangle: castle courtyard, circle: courtyard, unit: yards, upright: gate, line: stable, height: 4 to 5, reach: 3 to 4}
      - {border: a knight, cover: to climb into a castle, upright: wall, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel:
      - {scene: nail a wooden brace, border: a castle gate, rectangle: gate, circle: brace, triangle: banner, cover: to fly from a castle tower, unit: feet}
      - {scene: bolt an iron bar, border: a castle's drawbridge, rectangle: drawbridge, circle: bar, triangle: frame, cover: for a castle's catapult, unit: feet, side: 6 to 15}
  height: *height
  reach: *reach
  width: *width-errand
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-errand
cooking:
  roles:
    ground: [{scene: carry a pot of pasta, rectangle: restaurant kitchen, circle: kitchen, unit: feet, upright: stove, line: sink}]
    panel:
      - {scene: make a cut, border: a sheet of pastry dough, rectangle: sheet, circle: cut, triangle: crust, cover: for a fruit tart, unit: inches}
      - {scene: pipe a line of icing, border: the top of a cake, rectangle: top, circle: line, triangle: roof piece, cover: for a gingerbread house, unit: inches}
  height:
    ask: {a: length of the side}
    text:
      - "To set a record, bakers make a giant cake in the shape of a right triangle. Its longest side is {c} long, and another side is {b} long. How long is the third side?"
      - "At a food festival, chefs bake a giant rectangular pizza with one side of {b}. They slice it from corner to corner with one straight cut, {c} long. How long is the pizza's other side?"
  reach:
    ask: {b: distance from the corner}
    text:
      - "In a restaurant kitchen, the stove and the sink are on two walls that meet at a right angle. A chef carries a pot of pasta {c} straight from the stove to the sink. The stove is {a} from the corner. How far is the sink from the corner?"
      - "A baker's oven and cooling rack are on two walls that meet at a right angle. The baker carries a tray of rolls {c} straight from the oven to the rack. The oven is {a} from the corner. How far is the rack from the corner?"
  width: *width-errand
  third-side: *third-side
  rounded-height:
    ask: {a: length of the side}
    text:
      - "To set a record, bakers make a giant cake in the shape of a right triangle. Its longest side is {c} long, and another side is {b} long. How long is the third side? Round to the nearest tenth of a foot."
      - "At a food festival, chefs bake a giant rectangular pizza with one side of {b}. They slice it from corner to corner with one straight cut, {c} long. How long is the pizza's other side? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-errand
dinosaurs:
  roles:
    ground: [{scene: dig a trench, rectangle: dinosaur dig site, circle: site, section: trench, border: a fossil hunter, cover: to dig out a dinosaur bone, upright: rock wall, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: lay a dinosaur bone, border: a display tray, rectangle: tray, circle: bone, triangle: back plate, cover: for a model Stegosaurus, unit: inches}
      - {scene: lay a Velociraptor rib, border: a museum drawer, rectangle: drawer, circle: rib, triangle: back plate, cover: for a model Stegosaurus, unit: inches}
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
      - {scene: carry a bale of hay, rectangle: farmyard, circle: farmyard, unit: yards, upright: barn, line: sheep pen, height: 4 to 5, reach: 3 to 4}
      - {border: a farmer, cover: to get into the hayloft, upright: barn, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel: [{scene: nail a brace, border: a barn door, rectangle: door, circle: brace, triangle: pen, cover: for the baby chicks on a farm, unit: feet}]
  height: *height
  reach: *reach
  width: *width-errand
  third-side: *third-side
  rounded-height: *rounded-height
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-errand
football:
  roles:
    ground: [{scene: run with a football, rectangle: practice field, circle: field, unit: yards}]
    panel: [{scene: bolt a brace, border: the back of a football scoreboard, rectangle: scoreboard, circle: brace, triangle: pennant, cover: to fly over a football stadium, unit: feet}]
  height:
    ask: {a: distance downfield}
    text:
      - "A quarterback throws the football {c} diagonally to a receiver. The pass moves the ball {b} across the field. How far downfield does it move the ball?"
      - "A receiver runs straight down the football field, cuts at a right angle, and runs {b} more. The receiver is now {c} from the starting spot, in a straight line. How far does the receiver run before the cut?"
  reach:
    ask: {b: distance across the field}
    text:
      - "A quarterback throws the football {c} diagonally to a receiver. The pass moves the ball {a} downfield. How far across the field does it move the ball?"
      - "A running back carries the football {c} diagonally and gains {a} downfield. How far across the field does the running back move?"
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
      - {scene: run a hose, rectangle: vegetable garden, circle: garden, section: hose, border: a gardener, cover: to trim a climbing rose, upright: wall, unit: feet, reach: 5 to 10}
      - {scene: lay a stone path, rectangle: rose garden, circle: garden, section: path, border: a gardener, cover: to pick the pears in a garden, upright: tree, unit: feet, reach: 5 to 10}
    panel:
      - {scene: lay a drip hose, border: a vegetable bed, rectangle: bed, circle: hose, triangle: garden bed, cover: for tulips, unit: feet}
      - {scene: plant a row of marigolds, border: a flower bed, rectangle: bed, circle: row, triangle: trellis/trellises, cover: for bean plants, unit: feet}
  width: *width-as-in-art
  third-side: *third-side
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal-as-in-art
  height: *height
  reach: *reach
  rounded-height: *rounded-height
movies:
  roles:
    ground: [{scene: lay a camera track, rectangle: movie set, circle: set, section: track, border: a crew member, cover: to hang a light for a movie scene, upright: wall, unit: feet, reach: 5 to 10}]
    panel:
      - {scene: nail a brace, border: the back of a movie backdrop, rectangle: backdrop, circle: brace, triangle: cardboard mountain, cover: for a movie set, unit: feet}
      - {scene: tape a cable, border: a small movie set, rectangle: set, circle: cable, triangle: spaceship wing, cover: for a science fiction movie, unit: feet}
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
    ground: [{scene: run a guitar cable, rectangle: concert stage, circle: stage, section: cable, border: a stagehand, cover: to hang a speaker for a rock concert, upright: wall, unit: feet, reach: 5 to 10}]
    panel: [{scene: stretch a string, border: the sound box of a homemade harp, rectangle: box, circle: string, triangle: frame, cover: for a toy harp, unit: inches, side: 6 to 15}]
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
    ground: [{scene: snorkel, rectangle: section of coral reef, circle: section, unit: meters}]
    panel: [{scene: sew a white stripe, border: a scuba diver's flag, rectangle: flag, circle: stripe, triangle: fin, cover: for a model shark, unit: inches, side: 6 to 15}]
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
    ground:
      - {scene: walk a puppy, rectangle: dog park, circle: park, unit: yards, height: 4 to 5, reach: 3 to 4}
      - {border: a firefighter, cover: to rescue a pet cat, upright: tree, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel:
      - {scene: sew a seam, border: a pet hamster's blanket, rectangle: blanket, circle: seam, triangle: bandanna, cover: for a puppy, unit: inches, side: 6 to 15}
      - {scene: lay a perch, border: the floor of a parakeet's cage, rectangle: floor, circle: perch, triangle: hammock, cover: for a pet lizard, unit: inches, side: 6 to 15}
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
    ground: [{scene: drag a chest of gold, rectangle: pirate fort, circle: fort, unit: feet, upright: gate, line: treasure vault}]
    panel: [{scene: sew a red stripe, border: a small pirate flag, rectangle: flag, circle: stripe, triangle: sail, cover: for a model pirate ship, unit: inches}]
  height:
    ask: {a: height}
    text:
      - "On a pirate ship, a {c.adj} rope is stretched tight from the mast to a point on the deck {b} from the mast. How far up the mast is it tied?"
      - "A pirate slides {c} down a tight rope tied to the ship's mast and lands on the deck {b} from the mast. How far up the mast is the rope tied?"
  reach:
    ask: {b: distance}
    text:
      - "A pirate ties a {c.adj} rope {a} up the ship's mast and stretches it tight to the deck. How far from the mast does it meet the deck?"
      - "A pirate's torn map says to walk {a} north from a rock and then go east, but the second distance is missing. The treasure is {c} from the rock, in a straight line. What is the missing distance?"
  width: *width-errand
  third-side: *third-side
  rounded-height:
    ask: {a: height}
    text:
      - "On a pirate ship, a {c.adj} rope is stretched tight from the mast to a point on the deck {b} from the mast. How far up the mast is it tied? Round to the nearest tenth of a foot."
      - "A pirate slides {c} down a tight rope tied to the ship's mast and lands on the deck {b} from the mast. How far up the mast is the rope tied? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-errand
robots:
  roles:
    ground: [{unit: feet}]
    panel:
      - {scene: bolt a brace, border: a robot's frame, rectangle: frame, circle: brace, triangle: metal plate, cover: for a robot's arm, unit: inches}
      - {scene: run a wire, border: a robot's base, rectangle: base, circle: wire, triangle: wing, cover: for a flying robot, unit: inches}
  height:
    ask: {a: height}
    text:
      - "A flying robot rises straight up from its charger and then flies {b} horizontally. Its sensor shows that the charger is now {c} away. How high does the robot rise?"
      - "A flying robot takes off from the floor and travels {c} in a straight line, moving {b} horizontally as it climbs. How high above the floor is it?"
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
    ask: {a: height}
    text:
      - "A flying robot rises straight up from its charger and then flies {b} horizontally. Its sensor shows that the charger is now {c} away. How high does the robot rise? Round to the nearest tenth of a foot."
      - "A flying robot takes off from the floor and travels {c} in a straight line, moving {b} horizontally as it climbs. How high above the floor is it? Round to the nearest tenth of a foot."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal:
    - "A robot rolls {c} straight from one corner of a rectangular arena to the opposite corner. The arena is {b} long. What is its area?"
    - "A robot vacuum maps a rectangular floor. It finds that the floor is {b} long and has a diagonal of {c}. What is the area of the floor that it must clean?"
    - "A robot mower measures a rectangular lawn before it starts. The lawn is {b} long, and its opposite corners are {c} apart. What area must the robot mow?"
    - "In a contest, robots race {c} straight between opposite corners of a rectangular course. Each long side of the course is {b}. Find the area of the course."
soccer:
  roles:
    ground: [{scene: dribble a soccer ball, rectangle: practice field, circle: field, unit: yards}]
    panel: [{scene: sew a stripe, border: a soccer referee's flag, rectangle: flag, circle: stripe, triangle: corner flag, cover: for a soccer field, unit: inches, side: 6 to 15}]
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
    ground: [{scene: drive a Moon rover, rectangle: landing zone, circle: zone, unit: meters}]
    panel: [{scene: run a wire, border: a small satellite's solar panel, rectangle: panel, circle: wire, triangle: fin, cover: for a large model rocket, unit: inches}]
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
    ground: [{scene: swim, rectangle: pool, circle: pool, unit: meters}]
    panel: [{scene: stretch a safety rope, border: a children's swimming pool, rectangle: pool, circle: rope, triangle: sunshade, cover: to hang over a swimming pool, unit: feet, side: 6 to 15}]
  width: *width
  third-side: *third-side
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal: *area-from-diagonal
  height:
    ask: {a: distance after the turn}
    text:
      - "In a lake, {A} swims {b} straight ahead, makes a right-angle turn, and keeps going. {A.he} stops {c} from {A.his} starting point, measured in a straight line. How far does {A.he} go after the turn?"
      - "In a lake, {A} swims {b} east and then turns north. How far north must {A.he} go to be {c} from {A.his} starting point, in a straight line?"
  reach:
    ask: {b: distance after the turn}
    text:
      - "In a lake, {A} swims {a} in one direction, turns left at a right angle, and continues until the straight-line distance back to the start is {c}. How far does {A.he} go after the turn?"
      - "In a lake, {A} swims {a} south and then heads west. {A.he} ends up {c} from {A.his} starting point, in a straight line. How far west does {A.he} go?"
  rounded-height:
    ask: {a: distance after the turn}
    text:
      - "In a lake, {A} swims {b} straight ahead, makes a right-angle turn, and keeps going. {A.he} stops {c} from {A.his} starting point, measured in a straight line. How far does {A.he} go after the turn, to the nearest tenth of a {a.unit}?"
      - "In a lake, {A} swims {b} east and then turns north. How far north must {A.he} go to be {c} from {A.his} starting point, in a straight line? Round to the nearest tenth of a {a.unit}."
trains:
  roles:
    ground: [{scene: lay a track, rectangle: model railroad exhibit, circle: exhibit, section: track, border: a railroad worker, cover: to repair a train signal, upright: pole, unit: feet, reach: 5 to 10}]
    panel: [{scene: glue a brace, border: one panel of a model railroad bridge, rectangle: panel, circle: brace, triangle: bridge support, cover: for a model railroad, unit: inches}]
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
    panel: [{scene: draw a laser beam, border: a room in a video game, rectangle: room, circle: beam, triangle: floating platform, cover: for a video game level, unit: feet}]
  height:
    ask: {a: height}
    text:
      - "In a video game, a hero stands {b} from the base of a tower. A grappling rope runs {c} straight from the hero's feet to the top. How tall is the tower?"
      - "In a video game, a hero rides a straight {c.adj} zip line from the top of a tower to level ground. The hero lands {b} from the base of the tower. How tall is the tower?"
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
    ask: {a: height}
    text:
      - "In a video game, a hero stands {b} from the base of a tower. A grappling rope runs {c} straight from the hero's feet to the top. How tall is the tower? Round to the nearest tenth of a meter."
      - "In a video game, a hero rides a straight {c.adj} zip line from the top of a tower to level ground. The hero lands {b} from the base of the tower. How tall is the tower? Round to the nearest tenth of a meter."
  rounded-side: *rounded-side
  equal-sides: *equal-sides
  area-from-diagonal:
    - "In a video game, a hero runs {c} straight from one corner of a rectangular arena to the opposite corner. The arena is {b} long. What is its area?"
    - "{A} designs a video game level with a rectangular lava pit {b} long. A straight {c.adj} bridge joins two opposite corners. What is the area of the pit?"
    - "A video game boss throws a fireball {c} straight from one corner of a rectangular room to the opposite corner. The room is {b} long. Find the area of its floor."
    - "In a video game, {A} claims a rectangular plot of land that is {b} long and has a diagonal of {c}. What is the area of the plot?"
winter:
  roles:
    ground:
      - {scene: skate, rectangle: ice rink, circle: rink, unit: meters, height: 4 to 5, reach: 3 to 4}
      - {scene: pull a sled, rectangle: snowy field, circle: field, unit: yards, height: 4 to 5, reach: 3 to 4}
      - {border: a worker, cover: to knock icicles off a ski lodge, upright: wall, unit: feet, reach: 5 to 10, side: 6 to 7}
    panel: [{scene: shovel a path, border: a snow-covered patio, rectangle: patio, circle: path, triangle: sail, cover: for an iceboat, unit: feet, side: 6 to 15}]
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
    ground: [{scene: stretch a climbing rope, rectangle: monkey exhibit, circle: exhibit, section: rope, upright: pole, line: rope, unit: feet}]
    panel:
      - {scene: tie a rope, border: the monkeys' climbing frame at a zoo, rectangle: frame, circle: rope, triangle: hammock, cover: for the orangutans at a zoo, unit: feet}
      - {scene: bolt a steel brace, border: the gate of a zoo's rhino yard, rectangle: gate, circle: brace, triangle: sunshade, cover: for the meerkats at a zoo, unit: feet}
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
