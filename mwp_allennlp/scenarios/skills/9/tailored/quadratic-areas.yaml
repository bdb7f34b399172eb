amusement park:
  roles:
    ground:
      - {rectangle: bumper car arena, unit: yards}
      - {rectangle: roller coaster loading platform, unit: feet}
    panel:
      - {scene: build a model Ferris wheel, rectangle: base for it, triangle: support for it, unit: inches}
      - {scene: help repair a carousel, rectangle: floor panel, triangle: roof panel, unit: feet}
art:
  roles:
    ground:
      - {rectangle: mural, unit: feet}
      - {rectangle: floor mosaic, unit: feet}
      - {rectangle: pottery studio, unit: feet}
    panel:
      - {scene: work on a stained glass window, rectangle: blue pane, triangle: red pane, unit: inches}
      - {scene: get ready for an art show, rectangle: collage, triangle: mosaic, unit: inches}
baseball:
  roles:
    ground:
      - {rectangle: baseball bullpen, unit: feet}
      - {rectangle: baseball scoreboard, unit: feet}
    panel:
      - {scene: get ready to cheer at a baseball game, rectangle: sign for the team's best hitter, triangle: team pennant, unit: inches}
      - {scene: help fix up a baseball field, rectangle: mat for the batter's box, triangle: sunshade for the dugout, unit: feet}
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, unit: feet, side: 12 to 50}
      - {rectangle: basketball practice area, unit: feet}
    panel:
      - {scene: build a mini basketball hoop, rectangle: backboard, triangle: brace for the backboard, unit: inches}
      - {scene: help a basketball team celebrate a title, rectangle: banner to hang above the court, triangle: pennant to hang above the court, unit: feet}
books:
  roles:
    ground:
      - {rectangle: reading room in a library, unit: feet}
      - {rectangle: bookstore, unit: feet}
    panel:
      - {scene: write a pop-up book, rectangle: cover for it, triangle: mountain for the first page, unit: inches}
      - {scene: repair an old library book, rectangle: label for the cover, triangle: patch for the cover, unit: centimeters}
camping:
  roles:
    ground:
      - {rectangle: campsite, unit: feet}
      - {rectangle: tent platform at a campground, unit: feet}
    panel:
      - {scene: get ready for a camping trip, rectangle: tarp to go under the tent, triangle: tarp to hang over the tent, unit: feet}
      - {scene: mend a tent before a camping trip, rectangle: mesh window, triangle: patch, unit: inches}
cars:
  roles:
    ground:
      - {rectangle: garage for race cars, unit: yards}
      - {rectangle: used car lot, unit: yards}
    panel:
      - {scene: decorate a race car, rectangle: decal for the door, triangle: decal for the hood, unit: inches}
      - {scene: restore an old car, rectangle: patch for the floor, triangle: side window, unit: inches}
castles:
  roles:
    ground:
      - {rectangle: castle courtyard, unit: yards}
      - {rectangle: throne room in a castle, unit: yards}
    panel:
      - {scene: build a model castle, rectangle: drawbridge, triangle: flag for the tallest tower, unit: centimeters}
      - {scene: help knights get ready for a joust, rectangle: banner for the castle wall, triangle: royal flag, unit: feet}
cooking:
  roles:
    ground:
      - {rectangle: restaurant kitchen, unit: feet}
      - {rectangle: kitchen at a cooking school, unit: feet}
    panel:
      - {scene: cook dinner, rectangle: pizza, triangle: flatbread, unit: inches}
      - {scene: build a gingerbread house, rectangle: wall, triangle: roof piece, unit: inches}
dinosaurs:
  roles:
    ground:
      - {rectangle: dinosaur dig site, unit: feet}
      - {rectangle: hall of dinosaur skeletons, unit: meters}
    panel:
      - {scene: build a model Stegosaurus, rectangle: stand for it, triangle: plate for its back, unit: inches}
      - {scene: sew a dinosaur costume, rectangle: belly patch, triangle: tail spike, unit: inches}
farm:
  roles:
    ground:
      - {rectangle: sheep pen, unit: feet}
      - {rectangle: cow pasture, unit: yards}
      - {rectangle: chicken run, unit: feet}
    panel:
      - {scene: help build a barn, rectangle: door for the hayloft, triangle: roof panel, unit: feet}
      - {scene: raise goats on a farm, rectangle: pen for the baby goats, triangle: pen for the baby goats, unit: feet}
football:
  roles:
    ground:
      - {rectangle: football practice area, unit: yards}
      - {rectangle: football scoreboard, unit: feet}
    panel:
      - {scene: get ready for a big football game, rectangle: banner for the team to run through, triangle: flag to wave after each touchdown, unit: feet}
      - {scene: decorate a football helmet, rectangle: decal, triangle: decal, unit: centimeters}
gardening:
  roles:
    ground:
      - {rectangle: vegetable garden, unit: feet}
      - {rectangle: greenhouse, unit: feet}
      - {rectangle: rose garden, unit: feet}
    panel:
      - {scene: lay out a garden, rectangle: bed for tomatoes, triangle: bed for herbs, unit: feet}
      - {scene: grow flowers, rectangle: tulip bed, triangle: rose bed, unit: feet}
movies:
  roles:
    ground:
      - {rectangle: movie set, unit: feet}
      - {rectangle: green screen at a movie studio, unit: feet}
    panel:
      - {scene: work on a superhero movie, rectangle: control panel for the hero's jet, triangle: emblem for the hero's cape, unit: inches}
      - {scene: build the set for a movie about Egypt, rectangle: desert backdrop, triangle: pyramid backdrop, unit: feet}
music:
  roles:
    ground:
      - {rectangle: concert stage, unit: yards}
      - {rectangle: band rehearsal room, unit: feet}
    panel:
      - {scene: build musical instruments, rectangle: body for a box guitar, triangle: soundboard for a lap harp, unit: inches}
      - {scene: set up the stage for a rock concert, rectangle: platform for the drums, triangle: platform for the singer, unit: feet}
ocean:
  roles:
    ground:
      - {rectangle: coral nursery on the ocean floor, unit: meters}
      - {rectangle: pool for rescued sea turtles, unit: feet}
    panel:
      - {scene: build a model shark, rectangle: stand for it, triangle: fin, unit: inches}
      - {scene: get a boat ready to cross the ocean, rectangle: cover for the deck, triangle: sail, unit: feet}
pets:
  roles:
    ground:
      - {rectangle: dog run, unit: feet}
      - {rectangle: play yard for puppies, unit: feet}
    panel:
      - {scene: adopt a puppy, rectangle: mat for its food dish, triangle: bandanna for it, unit: inches}
      - {scene: fix up a cage for a pet hamster, rectangle: platform, triangle: hammock, unit: inches}
pirates:
  roles:
    ground:
      - {rectangle: sail on a pirate ship, unit: feet}
      - {rectangle: pirate fort, unit: yards}
    panel:
      - {scene: repair a pirate ship after a storm, rectangle: sail, triangle: sail, unit: feet}
      - {scene: build a model pirate ship, rectangle: mainsail, triangle: front sail, unit: inches}
robots:
  roles:
    ground:
      - {rectangle: robot battle arena, unit: feet}
      - {rectangle: maze for a robot contest, unit: feet}
    panel:
      - {scene: build a battle robot, rectangle: base for it, triangle: armor plate, unit: inches}
      - {scene: build a small flying robot, rectangle: solar panel for it, triangle: wing, unit: centimeters}
soccer:
  roles:
    ground:
      - {rectangle: soccer practice area, unit: yards}
      - {rectangle: soccer warm-up zone, unit: meters}
    panel:
      - {scene: get ready for a soccer match, rectangle: flag for the assistant referee, triangle: corner flag, unit: inches}
      - {scene: use cones to set up a soccer drill, rectangle: dribbling zone, triangle: passing zone, unit: feet}
space:
  roles:
    ground:
      - {rectangle: solar panel on a space station, unit: feet}
      - {rectangle: Moon landing pad, unit: meters}
    panel:
      - {scene: build a model Moon rocket, rectangle: launch pad for it, triangle: fin, unit: centimeters}
      - {scene: build a model of a space probe, rectangle: solar panel, triangle: sun shield, unit: inches}
swimming:
  roles:
    ground:
      - {rectangle: swimming pool, unit: feet}
      - {rectangle: swimming area at a lake, unit: meters}
    panel:
      - {scene: help a swim coach, rectangle: foam float for swimming lessons, triangle: backstroke flag to hang over the pool, unit: inches}
      - {scene: get a small swimming pool ready for summer, rectangle: cover for it, triangle: sunshade for it, unit: feet}
trains:
  roles:
    ground:
      - {rectangle: train repair shop, unit: yards}
      - {rectangle: model railroad layout, unit: feet}
    panel:
      - {scene: build a model railroad, rectangle: station platform, triangle: support for a bridge, unit: inches}
      - {scene: help restore a steam locomotive, rectangle: window for the cab, triangle: steel plate for the cowcatcher, unit: inches}
video games:
  roles:
    ground:
      - {rectangle: dungeon in a video game, unit: meters}
      - {rectangle: maze in a video game, unit: meters}
    panel:
      - {scene: design a level for a video game, rectangle: lava pit, triangle: jump pad, unit: feet}
      - {scene: build a fort in a video game, rectangle: wall for it, triangle: roof panel, unit: feet}
winter:
  roles:
    ground:
      - {rectangle: backyard ice rink, unit: feet}
      - {rectangle: snow maze, unit: yards}
    panel:
      - {scene: mark the course for a ski race, rectangle: flag for the first gate, triangle: flag for the last gate, unit: inches}
      - {scene: build an ice castle for a winter festival, rectangle: wall of ice, triangle: wall of ice, unit: feet}
zoo:
  roles:
    ground:
      - {rectangle: penguin pool at a zoo, unit: feet}
      - {rectangle: zebra habitat at a zoo, unit: meters}
    panel:
      - {scene: help care for the orangutans at a zoo, rectangle: climbing net for them, triangle: hammock for them, unit: feet}
      - {scene: set up a lizard's tank at a zoo, rectangle: mat for the floor, triangle: basking shelf, unit: inches}
