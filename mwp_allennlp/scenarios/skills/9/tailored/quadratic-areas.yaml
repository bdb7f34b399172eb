amusement park:
  roles:
    ground:
      - {rectangle: bumper car arena, unit: yards}
      - {rectangle: roller coaster platform, unit: feet}
    panel:
      - {scene: build a model roller coaster, rectangle: loading platform, triangle: track support, unit: inches}
      - {scene: repair a carousel, rectangle: canvas awning, triangle: roof panel, unit: feet}
  find-the-length: &length
    - "{A} is {p.scene.ing}. {A.he} makes a rectangular {p.rectangle} with an area of {area}. Its width is {less} less than its length. What is its length?"
    - "{A} is {p.scene.ing}. {A.he} makes a rectangular {p.rectangle} that has an area of {area}. The width is {less} less than the length. Write and solve a quadratic equation to find the length."
    - "{A} is {p.scene.ing}. {A.he} makes a rectangular {p.rectangle} that is {less} longer than it is wide. Its area is {area}. How long is it?"
  triangle-height: &height
    - "{A} is {p.scene.ing}. {A.he} makes a triangular {p.triangle} with an area of {area}. The base of the triangle is {more} longer than its height. What is its height?"
    - "{A} is {p.scene.ing}. {A.he} makes a {p.triangle} in the shape of a triangle. The area is {area}, and the base is {more} longer than the height. Find the height of the triangle."
    - "{A} is {p.scene.ing}. {A.he} makes a triangular {p.triangle}. The base of the triangle is {more} longer than the height, and the area is {area}. Write and solve a quadratic equation to find the height."
art:
  roles:
    ground:
      - {rectangle: sculpture garden, unit: feet}
      - {rectangle: floor mosaic, unit: feet}
      - {rectangle: mural, unit: feet}
    panel:
      - {scene: work on a stained glass window, rectangle: blue pane, triangle: red pane, unit: inches}
      - {scene: get ready for an art show, rectangle: collage, triangle: mosaic, unit: inches}
  find-the-length: *length
  triangle-height: *height
baseball:
  roles:
    ground:
      - {rectangle: baseball scoreboard, unit: feet}
      - {rectangle: logo on a baseball field, unit: feet}
    panel:
      - {scene: decorate a dugout for a baseball game, rectangle: lineup card, triangle: team pennant, unit: inches}
      - {scene: fix up the dugout at a baseball field, rectangle: floor mat, triangle: sunshade, unit: feet}
  find-the-length: *length
  triangle-height: *height
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, unit: feet, side: 12 to 50}
    panel:
      - {scene: build a mini basketball hoop, rectangle: backboard, triangle: brace, unit: inches}
      - {scene: decorate the gym for a basketball team's big game, rectangle: team banner, triangle: banner, unit: feet}
  find-the-length: *length
  triangle-height: *height
books:
  roles:
    ground:
      - {rectangle: library reading room, unit: feet}
      - {rectangle: mural of storybook characters, unit: feet}
    panel:
      - {scene: put together a pop-up book, rectangle: front cover, triangle: paper mountain, unit: inches}
      - {scene: repair the cover of an old library book, rectangle: title label, triangle: patch, unit: centimeters}
  find-the-length: *length
  triangle-height: *height
camping:
  roles:
    ground:
      - {rectangle: campsite, unit: feet}
      - {rectangle: group campsite, unit: yards}
    panel:
      - {scene: get ready for a rainy camping trip, rectangle: ground tarp, triangle: rain cover, unit: feet}
      - {scene: mend a tent before a camping trip, rectangle: mesh window, triangle: patch, unit: inches}
  find-the-length: *length
  triangle-height: *height
cars:
  roles:
    ground:
      - {rectangle: garage for race cars, unit: yards}
      - {rectangle: used car lot, unit: yards}
    panel:
      - {scene: decorate a race car, rectangle: door decal, triangle: hood decal, unit: inches}
      - {scene: restore an old car, rectangle: metal patch, triangle: side window, unit: inches}
  find-the-length: *length
  triangle-height: *height
castles:
  roles:
    ground:
      - {rectangle: castle courtyard, unit: yards}
      - {rectangle: throne room, unit: yards}
    panel:
      - {scene: build a model castle, rectangle: drawbridge, triangle: tower flag, unit: centimeters}
      - {scene: decorate a castle for a joust, rectangle: royal banner, triangle: royal flag, unit: feet}
  find-the-length: *length
  triangle-height: *height
cooking:
  roles:
    ground:
      - {rectangle: restaurant kitchen, unit: feet}
      - {rectangle: bakery kitchen, unit: feet}
    panel:
      - {scene: cook in a pizzeria, rectangle: pizza, triangle: flatbread, unit: inches}
      - {scene: build a gingerbread house, rectangle: wall, triangle: roof piece, unit: inches}
  find-the-length: *length
  triangle-height: *height
dinosaurs:
  roles:
    ground:
      - {rectangle: dinosaur dig site, unit: feet}
      - {rectangle: hall of dinosaur skeletons, unit: meters}
    panel:
      - {scene: build a model Stegosaurus, rectangle: display base, triangle: back plate, unit: inches}
      - {scene: build a model Stegosaurus for a museum, rectangle: name plate, triangle: back plate, unit: inches}
  find-the-length: *length
  triangle-height: *height
farm:
  roles:
    ground:
      - {rectangle: sheep pen, unit: feet}
      - {rectangle: goat pasture, unit: yards}
      - {rectangle: chicken run, unit: feet}
    panel:
      - {scene: build a barn, rectangle: door, triangle: roof panel, unit: feet}
      - {scene: raise baby goats on a farm, rectangle: pen, triangle: pen, unit: feet}
  find-the-length: *length
  triangle-height: *height
football:
  roles:
    ground:
      - {rectangle: football scoreboard, unit: feet}
      - {rectangle: logo on a football field, unit: feet}
    panel:
      - {scene: get ready for a big football game, rectangle: team banner, triangle: team flag, unit: feet}
      - {scene: decorate a football helmet, rectangle: decal, triangle: decal, unit: centimeters}
  find-the-length: *length
  triangle-height: *height
gardening:
  roles:
    ground:
      - {rectangle: vegetable garden, unit: feet}
      - {rectangle: greenhouse, unit: feet}
      - {rectangle: rose garden, unit: feet}
    panel:
      - {scene: lay out a garden, rectangle: tomato bed, triangle: herb bed, unit: feet}
      - {scene: plant a flower garden, rectangle: tulip bed, triangle: rose bed, unit: feet}
  find-the-length: *length
  triangle-height: *height
movies:
  roles:
    ground:
      - {rectangle: movie set, unit: feet}
    panel:
      - {scene: build props for a superhero movie, rectangle: control panel, triangle: emblem, unit: inches}
      - {scene: build the set for a movie about a shipwreck, rectangle: raft, triangle: sail, unit: feet}
  find-the-length: *length
  triangle-height: *height
music:
  roles:
    ground:
      - {rectangle: concert stage, unit: feet}
      - {rectangle: band rehearsal room, unit: feet}
    panel:
      - {scene: build a guitar amplifier, rectangle: speaker cover, triangle: brace, unit: inches}
      - {scene: build the stage for a rock concert, rectangle: drum platform, triangle: backdrop panel, unit: feet}
  find-the-length: *length
  triangle-height: *height
ocean:
  roles:
    ground:
      - {rectangle: coral nursery on the ocean floor, unit: meters}
      - {rectangle: pool for rescued sea turtles, unit: feet}
    panel:
      - {scene: build a model shark, rectangle: display base, triangle: fin, unit: inches}
      - {scene: get a small boat ready to sail on the ocean, rectangle: deck cover, triangle: sail, unit: feet}
  find-the-length: *length
  triangle-height: *height
pets:
  roles:
    ground:
      - {rectangle: dog run, unit: feet}
      - {rectangle: play yard for puppies, unit: feet}
    panel:
      - {scene: get ready for a new puppy, rectangle: doghouse sign, triangle: bandanna, unit: inches}
      - {scene: fix up a cage for a pet ferret, rectangle: platform, triangle: hammock, unit: inches}
  find-the-length: *length
  triangle-height: *height
pirates:
  roles:
    ground:
      - {rectangle: sail on a pirate ship, unit: feet}
      - {rectangle: pirate fort, unit: yards}
    panel:
      - {scene: repair a pirate ship after a storm, rectangle: sail, triangle: sail, unit: feet}
      - {scene: build a model pirate ship, rectangle: mainsail, triangle: front sail, unit: inches}
  find-the-length: *length
  triangle-height: *height
robots:
  roles:
    ground:
      - {rectangle: robot battle arena, unit: feet}
      - {rectangle: robot maze, unit: feet}
    panel:
      - {scene: build a battle robot, rectangle: base plate, triangle: armor plate, unit: inches}
      - {scene: build a small flying robot, rectangle: solar panel, triangle: wing, unit: centimeters}
  find-the-length: *length
  triangle-height: *height
soccer:
  roles:
    ground:
      - {rectangle: mini soccer field, unit: yards}
    panel:
      - {scene: decorate the stands for a soccer match, rectangle: team sign, triangle: team pennant, unit: inches}
      - {scene: use cones to set up a soccer drill, rectangle: dribbling zone, triangle: passing zone, unit: feet}
  find-the-length: *length
  triangle-height: *height
space:
  roles:
    ground:
      - {rectangle: solar panel for a space station, unit: feet}
      - {rectangle: Moon landing pad, unit: meters}
    panel:
      - {scene: build a model Moon rocket, rectangle: launch pad, triangle: fin, unit: centimeters}
      - {scene: build a model of a space probe, rectangle: solar panel, triangle: sun shield, unit: inches}
  find-the-length: *length
  triangle-height: *height
swimming:
  roles:
    ground:
      - {rectangle: swimming pool, unit: feet}
      - {rectangle: swimming area at a lake, unit: meters}
    panel:
      - {scene: get a pool ready for a swim meet, rectangle: lane sign, triangle: backstroke flag, unit: inches}
      - {scene: get a swimming pool ready for summer, rectangle: floating mat, triangle: sunshade, unit: feet}
  find-the-length: *length
  triangle-height: *height
trains:
  roles:
    ground:
      - {rectangle: model railroad display, unit: feet}
    panel:
      - {scene: build a model railroad, rectangle: station roof, triangle: bridge support, unit: inches}
      - {scene: restore a steam locomotive, rectangle: number plate, triangle: steel patch, unit: inches}
  find-the-length: *length
  triangle-height: *height
video games:
  roles:
    ground:
      - {rectangle: dungeon in a video game, unit: meters}
      - {rectangle: maze in a video game, unit: meters}
    panel:
      - {scene: design a level for a video game, rectangle: lava pit, triangle: jump pad, unit: feet}
      - {scene: build a fort in a video game, rectangle: drawbridge, triangle: roof panel, unit: feet}
  find-the-length: *length
  triangle-height: *height
winter:
  roles:
    ground:
      - {rectangle: backyard ice rink, unit: feet}
      - {rectangle: snow maze, unit: yards}
    panel:
      - {scene: mark the course for a ski race, rectangle: trail sign, triangle: flag, unit: inches}
      - {scene: build an ice castle for a winter festival, rectangle: balcony, triangle: roof panel, unit: feet}
  find-the-length: *length
  triangle-height: *height
zoo:
  roles:
    ground:
      - {rectangle: penguin pool at a zoo, unit: feet}
      - {rectangle: zebra habitat at a zoo, unit: meters}
    panel:
      - {scene: fix up the orangutan habitat at a zoo, rectangle: climbing net, triangle: hammock, unit: feet}
      - {scene: set up a lizard's tank at a zoo, rectangle: floor mat, triangle: basking shelf, unit: inches}
  find-the-length: *length
  triangle-height: *height
