# A trip's `scene` names a map, which shows its `start` and `end`. A ground's `upright` is a long thing.
amusement park:
  roles:
    trip:
      - {scene: use a map to find the rides at an amusement park, start: the roller coaster, end: the Ferris wheel, unit: yards}
      - {scene: look at a map of an amusement park, start: the carousel, end: the bumper cars, unit: yards}
    ground:
      - {upright: roller coaster train, rectangle: bumper car arena, unit: feet}
      - {upright: roller coaster tunnel, rectangle: bumper boat pool, unit: feet}
  map-to-real: &from-map
    - "{A} {t.scene.s}. On the map, {t.start} and {t.end} are {drawn} apart. The scale is {one} to {scale}. What is the actual distance between them, in {real.units}?"
    - "{A} {t.scene.s}. The distance on the map from {t.start} to {t.end} is {drawn}, and {one} represents {scale}. What is the actual distance, in {real.units}?"
    - "{A} and {B} {t.scene}. The map has a scale of {one} to {scale}. The route from {t.start} to {t.end} is {drawn} long on the map. How many {real.units} long is the actual route?"
  real-to-map: &to-map
    - "{A} {t.scene.s}. On the map, {one} represents {scale}. The actual distance from {t.start} to {t.end} is {real}. How many inches apart are they on the map?"
    - "{A} {t.scene.s}. The actual route from {t.start} to {t.end} is {real} long. The map's scale is {one} to {scale}. How many inches long is the route on the map?"
    - "{A} and {B} {t.scene}. The actual distance from {t.start} to {t.end} is {real}. If {one} stands for {scale}, how many inches apart are the two places on the map?"
  find-the-scale: &long-thing
    - "A {g.upright} is {real} long. In a scale drawing, it is {drawn} long. How many {real.units} does each inch in the drawing represent?"
    - "{A} makes a scale drawing of a {g.upright}. The actual length is {real}, and the length in the drawing is {drawn}. How many {real.units} does each inch in the drawing stand for?"
    - "In a scale drawing, a {g.upright} is {drawn} long. Its actual length is {real}. How many {real.units} does each inch in the drawing represent?"
art:
  roles:
    trip:
      - {scene: use a map to find the artwork in a sculpture park, start: the bronze horse, end: the marble statue, unit: yards}
      - {scene: use a map of an art museum to look for famous paintings, start: the Monet gallery, end: the Picasso gallery, unit: feet}
    ground:
      - {upright: mural, rectangle: sculpture garden, unit: feet}
      - {upright: steel sculpture of a dragon, rectangle: floor mosaic, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
baseball:
  roles:
    trip:
      - {scene: look at a map of a batter's hits in a baseball game, start: home plate, end: the spot where a fly ball landed, unit: feet}
    ground:
      - {upright: baseball dugout, rectangle: baseball clubhouse, unit: feet}
      - {upright: baseball batting cage, rectangle: bullpen at a ballpark, unit: feet}
  map-to-real: &from-map-plain
    - "{A} {t.scene.s}. On the map, {t.start} and {t.end} are {drawn} apart. The scale is {one} to {scale}. What is the actual distance between them, in {real.units}?"
    - "{A} {t.scene.s}. The distance on the map from {t.start} to {t.end} is {drawn}, and {one} represents {scale}. What is the actual distance, in {real.units}?"
    - "{A} and {B} {t.scene}. The map has a scale of {one} to {scale}. A line from {t.start} to {t.end} is {drawn} long on the map. How many {real.units} does the line represent?"
  real-to-map: &to-map-plain
    - "{A} {t.scene.s}. On the map, {one} represents {scale}. The actual distance from {t.start} to {t.end} is {real}. How many inches apart are they on the map?"
    - "{A} {t.scene.s}. The map's scale is {one} to {scale}. {A.he} draws a line from {t.start} to {t.end}, an actual distance of {real}. How many inches long is the line?"
    - "{A} and {B} {t.scene}. The actual distance from {t.start} to {t.end} is {real}. If {one} stands for {scale}, how many inches apart are the two places on the map?"
  find-the-scale: *long-thing
basketball:
  roles:
    trip:
      - {scene: use a map to find the courts at an outdoor basketball tournament, start: the warm-up court, end: the main court, unit: yards}
    ground:
      - {upright: backyard basketball court, rectangle: backyard basketball court, unit: feet}
      - {upright: basketball practice court, rectangle: basketball practice court, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
books:
  roles:
    trip:
      - {scene: read a fantasy novel that has a map inside the cover, start: the hero's village, end: the wizard's tower, unit: miles}
      - {scene: look at the map on the first page of an adventure book, start: the hero's hometown, end: the secret cave, unit: miles}
    ground:
      - {upright: bookmobile, rectangle: library reading room, unit: feet, side: 6 to 42}
      - {upright: row of library bookshelves, rectangle: bookstore, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
camping:
  roles:
    trip:
      - {scene: look at a map of a campground, start: the camp store, end: the campfire circle, unit: yards}
      - {scene: use a campground map to find a place to pitch a tent, start: the tent area, end: the canoe dock, unit: yards}
    ground:
      - {upright: motor home, rectangle: campsite, unit: feet, side: 6 to 42}
      - {upright: bunkhouse at a summer camp, rectangle: dining tent at a summer camp, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
cars:
  roles:
    trip:
      - {scene: study the map for a long-distance car race, start: the starting line, end: the first checkpoint, unit: miles}
      - {scene: study a map of a racetrack before a car race, start: the pit lane, end: the first turn, unit: yards}
    ground:
      - {upright: car wash tunnel, rectangle: garage for race cars, unit: feet}
      - {upright: race car trailer, rectangle: car showroom, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
castles:
  roles:
    trip:
      - {scene: study an old map of a castle, start: the drawbridge, end: the north tower, unit: feet}
      - {scene: use a map of a kingdom to trace a knight's journey, start: the king's castle, end: the duke's castle, unit: miles}
    ground:
      - {upright: castle drawbridge, rectangle: castle courtyard, unit: feet}
      - {upright: banquet table in a castle, rectangle: throne room, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
cooking:
  roles:
    trip:
      - {scene: use a map to find the cooking contests at a food festival, start: the chili cook-off, end: the pie-baking tent, unit: yards}
      - {scene: look at a map of a chili cook-off, start: the cooking tent, end: the judges' table, unit: feet}
    ground:
      - {upright: giant sandwich made for a cooking contest, rectangle: restaurant kitchen, unit: feet}
      - {upright: bakery kitchen, rectangle: cooking school kitchen, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
dinosaurs:
  roles:
    trip:
      - {scene: study a map of a dinosaur dig, start: the Triceratops skull, end: the nest of fossil eggs, unit: feet}
      - {scene: use a map of a dinosaur quarry to mark fossil finds, start: the Stegosaurus skeleton, end: the Allosaurus footprints, unit: yards}
    ground:
      - {upright: dinosaur skeleton, rectangle: dinosaur dig site, unit: feet}
      - {upright: duck-billed dinosaur, rectangle: dinosaur fossil bed, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
farm:
  roles:
    trip:
      - {scene: look at a map of a farm, start: the barn, end: the cow pasture, unit: yards}
      - {scene: use a map of a farm to plan the morning chores, start: the henhouse, end: the pigpen, unit: feet}
    ground:
      - {upright: hay barn, rectangle: sheep pen, unit: feet}
      - {upright: cattle trailer, rectangle: horse barn, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
football:
  roles:
    trip:
      - {scene: use a map to find the drills at a football camp, start: the passing field, end: the tackling sleds, unit: yards}
    ground:
      - {upright: flag football field, rectangle: flag football field, unit: yards}
      - {upright: football locker room, rectangle: logo on a football field, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
gardening:
  roles:
    trip:
      - {scene: use a map of a community garden to plan the watering, start: the rain barrel, end: the tomato bed, unit: feet}
      - {scene: look at a map of a large flower garden, start: the greenhouse, end: the rose bed, unit: feet}
    ground:
      - {upright: greenhouse, rectangle: vegetable garden, unit: feet}
      - {upright: tomato bed, rectangle: rose garden, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
movies:
  roles:
    trip:
      - {scene: use a map of a movie set to plan a chase scene, start: the first camera, end: the stunt ramp, unit: feet}
      - {scene: use a map to guide actors around a movie studio, start: the costume room, end: the Western set, unit: yards}
    ground:
      - {upright: model dragon built for a movie, rectangle: movie set, unit: feet}
      - {upright: backdrop for a movie scene, rectangle: stage at a movie studio, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
music:
  roles:
    trip:
      - {scene: use a map to find the bands at a music festival, start: the jazz stage, end: the rock stage, unit: yards}
      - {scene: use a map to plan a band's concert tour, start: Maple Concert Hall, end: Riverside Music Theater, unit: miles}
    ground:
      - {upright: stage for a rock concert, rectangle: concert stage, unit: feet}
      - {upright: stage for a jazz band, rectangle: band rehearsal room, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
ocean:
  roles:
    trip:
      - {scene: use a map of the ocean to track a sea turtle, start: the coral reef, end: the turtle's nesting beach, unit: miles}
      - {scene: study a map of the ocean floor before a dive, start: the shipwreck, end: the kelp forest, unit: yards}
    ground:
      - {upright: humpback whale, rectangle: pool for rescued sea turtles, unit: feet}
      - {upright: whale shark, rectangle: shark tank, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
pets:
  roles:
    trip:
      - {scene: use a map of a dog park to plan a puppy's walk, start: the gate, end: the dog pond, unit: yards}
      - {scene: use a map to find the contests at a pet show, start: the cat tent, end: the dog show ring, unit: feet}
    ground:
      - {upright: dog run, rectangle: play yard for puppies, unit: feet}
      - {upright: obstacle course for puppies, rectangle: dog show ring, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
pirates:
  roles:
    trip:
      - {scene: find a pirate's treasure map, start: Skull Rock, end: the buried treasure, unit: yards}
      - {scene: use a map to trace a pirate ship's voyage, start: Pirate Cove, end: Treasure Island, unit: miles}
    ground:
      - {upright: small pirate ship, rectangle: cargo hold on a pirate ship, unit: feet}
      - {upright: pirate's treasure cave, rectangle: pirate fort, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
robots:
  roles:
    trip:
      - {scene: use a map to program a delivery robot, start: the robot's charging station, end: the mail room, unit: feet}
      - {scene: study a map of the course for a robot race, start: the starting line, end: the ramp, unit: feet}
    ground:
      - {upright: robot assembly line, rectangle: robot battle arena, unit: feet}
      - {upright: racetrack for robots, rectangle: robot maze, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
soccer:
  roles:
    trip:
      - {scene: use a map to find the fields at a soccer tournament, start: the warm-up field, end: the championship field, unit: yards}
    ground:
      - {upright: youth soccer field, rectangle: youth soccer field, unit: yards}
      - {upright: soccer practice field, rectangle: soccer practice field, unit: yards}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
space:
  roles:
    trip:
      - {scene: use a map of Mars to plan a rover's drive, start: the landing site, end: the nearest crater, unit: yards}
      - {scene: study a map of the Moon, start: an Apollo landing site, end: a large crater, unit: miles}
    ground:
      - {upright: space station module, rectangle: solar panel for a space station, unit: feet}
      - {upright: space telescope, rectangle: Moon landing pad, unit: feet}
  map-to-real: *from-map-plain
  real-to-map: *to-map-plain
  find-the-scale: *long-thing
swimming:
  roles:
    trip:
      - {scene: study the map for a swimming race in a lake, start: the starting dock, end: the first buoy, unit: yards}
      - {scene: use a map to plan a swim across a lake, start: the beach, end: the diving raft, unit: yards}
    ground:
      - {upright: swimming pool, rectangle: swimming pool, unit: feet}
      - {upright: pool for swimming lessons, rectangle: diving pool, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
trains:
  roles:
    trip:
      - {scene: use a railroad map to plan a train trip, start: Pine Station, end: Lake Station, unit: miles}
      - {scene: use a railroad map to trace a freight train's trip, start: the rail yard, end: the harbor, unit: miles}
    ground:
      - {upright: steam locomotive, rectangle: train station, unit: feet}
      - {upright: caboose, rectangle: train depot, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
video games:
  roles:
    trip:
      - {scene: print a map of a video game world, start: the hero's village, end: the boss's castle, unit: miles}
      - {scene: study the map of a video game level, start: the checkpoint, end: the treasure chest, unit: yards}
    ground:
      - {upright: dragon, rectangle: dungeon, unit: feet}
      - {upright: spaceship, rectangle: maze, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale:
    - "A {g.upright} in a video game is {real} long. In an artist's scale drawing, it is {drawn} long. How many {real.units} does each inch in the drawing represent?"
    - "{A} is designing a {g.upright} that will be {real} long in a video game. In {A.his} scale drawing, it is {drawn} long. How many {real.units} does each inch in the drawing stand for?"
    - "A video game guide has a scale drawing of a {g.upright}. The {g.upright} is {drawn} long in the drawing and {real} long in the game. How many {real.units} does each inch in the drawing represent?"
  two-lengths:
    ask: {width: width in the game}
    text:
      - "A rectangular {g.rectangle} in a video game is {length} long. On a scale drawing, it is {a} long and {b} wide. How many {width.units} wide is it in the game?"
      - "{A} makes a scale drawing of a rectangular {g.rectangle} for a video game. The drawing is {a} long and {b} wide. In the game, the {g.rectangle} will be {length} long. How many {width.units} wide will it be?"
      - "On the map in a video game guide, a rectangular {g.rectangle} is {a} long and {b} wide. In the game, it is {length} long. How many {width.units} wide is it in the game?"
  actual-area:
    ask: {area: area in the game}
    text:
      - "A video game guide has a scale drawing of a rectangular {g.rectangle}. The drawing is {a} by {b}, and the scale is {one} to {scale}. What is the area of the {g.rectangle} in the game, in {area.units}?"
      - "On a printed map of a video game level, a rectangular {g.rectangle} is {a} long and {b} wide. The scale is {one} to {scale}. How many {area.units} does the {g.rectangle} cover in the game?"
      - "{A} draws a plan of a rectangular {g.rectangle} for a video game. The drawing is {a} long and {b} wide, and the scale is {one} to {scale}. How many {area.units} will the {g.rectangle} cover in the game?"
winter:
  roles:
    trip:
      - {scene: study the trail map at a ski resort, start: the ski lift, end: the sledding hill, unit: yards}
      - {scene: study the map for a sled dog race, start: the starting line, end: the first checkpoint, unit: miles}
    ground:
      - {upright: ice slide at a winter carnival, rectangle: backyard ice rink, unit: feet}
      - {upright: ice castle at a winter festival, rectangle: snow maze, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
zoo:
  roles:
    trip:
      - {scene: use a map to find the animals at a zoo, start: the lion habitat, end: the penguin pool, unit: yards}
      - {scene: use a zoo map to plan a zookeeper's feeding rounds, start: the giraffe barn, end: the monkey house, unit: yards}
    ground:
      - {upright: giraffe habitat at a zoo, rectangle: zebra habitat at a zoo, unit: yards}
      - {upright: zoo's monkey house, rectangle: meerkat habitat at a zoo, unit: feet}
  map-to-real: *from-map
  real-to-map: *to-map
  find-the-scale: *long-thing
