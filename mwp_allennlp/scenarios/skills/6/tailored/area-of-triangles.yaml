# A ground's `cover` and `border` are the uses of its two halves.
amusement park:
  roles:
    ground:
      - {rectangle: ride area at an amusement park, cover: a kiddie coaster, border: a teacup ride, unit: yards}
      - {rectangle: roller coaster waiting area, cover: front-seat riders, border: all other riders, unit: feet}
    panel:
      - {scene: build a model Ferris wheel, triangle: support, unit: inches}
      - {scene: repair the roof of a carousel, triangle: canvas panel, unit: feet}
  half-a-rectangle: &halves
    - "A rectangular {g.rectangle} is {l} long and {w} wide. A diagonal divides it into two triangles, one for {g.cover} and one for {g.border}. What is the area of each triangle?"
    - "{A} draws a plan for a rectangular {g.rectangle}. It is {l} long and {w} wide. A line from one corner to the opposite corner splits it into two triangular parts, one for {g.cover} and one for {g.border}. What is the area of each part?"
    - "A rectangular {g.rectangle} measures {l} by {w}. It is split along a diagonal into two right triangles, and one of them is set aside for {g.border}. What is the area of that triangle?"
art:
  roles:
    ground:
      - {rectangle: art studio, cover: painting, border: pottery, unit: feet}
      - {rectangle: art gallery, cover: paintings, border: sculptures, unit: feet}
    panel:
      - {scene: work on a stained glass window, triangle: pane, unit: inches}
      - {scene: build a hanging sculpture for an art show, triangle: copper piece, unit: inches}
      - {scene: work on a collage in art class, triangle: paper mountain, unit: centimeters}
  half-a-rectangle: *halves
baseball:
  roles:
    ground:
      - {rectangle: baseball practice area, cover: bunting, border: fielding, unit: yards}
      - {rectangle: baseball warm-up area, cover: pitchers, border: batters, unit: yards}
    panel:
      - {scene: get ready to cheer at a baseball game, triangle: team pennant, unit: inches}
      - {scene: fix up the dugouts at a baseball field, triangle: sunshade, unit: feet}
  half-a-rectangle: *halves
basketball:
  roles:
    ground:
      - {rectangle: basketball practice court, cover: dribbling, border: passing, unit: feet}
      - {rectangle: basketball warm-up area, cover: the home team, border: the visiting team, unit: feet}
    panel:
      - {scene: put up basketball hoops, triangle: backboard brace, unit: inches}
      - {scene: get ready to cheer at a basketball game, triangle: team pennant, unit: inches}
  half-a-rectangle: *halves
books:
  roles:
    ground:
      - {rectangle: room in a library, cover: picture books, border: chapter books, unit: feet}
      - {rectangle: book fair tent, cover: new books, border: used books, unit: feet}
    panel:
      - {scene: work on a pop-up book, triangle: pop-up mountain, unit: inches}
      - {scene: tidy a shelf of library books, triangle: bookend, unit: inches}
      - {scene: get ready for a book club meeting, triangle: bookmark, unit: centimeters}
  half-a-rectangle: *halves
camping:
  roles:
    ground:
      - {rectangle: campsite, cover: tents, border: cooking, unit: feet}
      - {rectangle: campground, cover: tents, border: camper vans, unit: yards}
    panel:
      - {scene: mend a tent before a camping trip, triangle: patch, unit: inches}
      - {scene: get ready for a rainy camping trip, triangle: tarp, unit: feet}
      - {scene: mark the trail to a campsite, triangle: trail sign, unit: inches}
  half-a-rectangle: *halves
cars:
  roles:
    ground:
      - {rectangle: lot at a car show, cover: sports cars, border: antique cars, unit: yards}
      - {rectangle: used car lot, cover: cars, border: pickup trucks, unit: yards}
    panel:
      - {scene: decorate a race car, triangle: hood decal, unit: inches}
      - {scene: repair the rusty body of an old car, triangle: metal patch, unit: inches}
  half-a-rectangle: *halves
castles:
  roles:
    ground:
      - {rectangle: castle courtyard, cover: archers, border: knights, unit: yards}
      - {rectangle: castle garden, cover: the queen's roses, border: the cook's herbs, unit: feet}
    panel:
      - {scene: build a model castle, triangle: tower flag, unit: centimeters}
      - {scene: help a knight get ready for a joust, triangle: lance pennant, unit: inches}
  half-a-rectangle: *halves
cooking:
  roles:
    ground:
      - {rectangle: restaurant kitchen, cover: baking, border: grilling, unit: feet}
      - {rectangle: tent at a cooking contest, cover: chili cooks, border: pie bakers, unit: feet}
    panel:
      - {scene: bake croissants, triangle: piece of dough/pieces of dough, unit: inches}
      - {scene: bake bread for dinner, triangle: flatbread, unit: inches}
      - {scene: build a gingerbread house, triangle: roof piece, unit: inches}
  half-a-rectangle: *halves
dinosaurs:
  roles:
    ground:
      - {rectangle: dinosaur exhibit, cover: plant eaters, border: meat eaters, unit: yards}
      - {rectangle: dinosaur dig site, cover: scientists, border: student volunteers, unit: feet}
    panel:
      - {scene: build a model Stegosaurus, triangle: back plate, unit: inches}
      - {scene: sew a dinosaur costume, triangle: tail spike, unit: centimeters}
  half-a-rectangle: *halves
farm:
  roles:
    ground:
      - {rectangle: pasture, cover: sheep, border: goats, unit: yards}
      - {rectangle: field on a farm, cover: corn, border: pumpkins, unit: yards}
    panel:
      - {scene: repair a barn roof, triangle: metal panel, unit: feet}
      - {scene: fix the gate of a cow pasture, triangle: wooden brace, unit: inches}
  half-a-rectangle: *halves
football:
  roles:
    ground:
      - {rectangle: football practice field, cover: the offense, border: the defense, unit: yards}
      - {rectangle: field at a football camp, cover: blocking drills, border: tackling drills, unit: yards}
    panel:
      - {scene: get ready to cheer at a football game, triangle: team pennant, unit: inches}
      - {scene: decorate a football team's helmets, triangle: decal, unit: centimeters}
  half-a-rectangle: *halves
gardening:
  roles:
    ground:
      - {rectangle: vegetable garden, cover: tomatoes, border: beans, unit: feet}
      - {rectangle: flower garden, cover: tulips, border: daisies, unit: feet}
    panel:
      - {scene: lay out a garden, triangle: flower bed, unit: feet}
      - {scene: grow vegetables, triangle: raised bed, unit: feet}
  half-a-rectangle: *halves
movies:
  roles:
    ground:
      - {rectangle: movie set, cover: a kitchen scene, border: an office scene, unit: feet}
      - {rectangle: stage at a movie studio, cover: the actors, border: the camera crew, unit: feet}
    panel:
      - {scene: sew costumes for a superhero movie, triangle: emblem, unit: inches}
      - {scene: build the set for a movie about a shipwreck, triangle: sail, unit: feet}
  half-a-rectangle: *halves
music:
  roles:
    ground:
      - {rectangle: concert stage, cover: the choir, border: the band, unit: feet}
      - {rectangle: band room, cover: the brass players, border: the drummers, unit: feet}
    panel:
      - {scene: build small lap harps for a music class, triangle: soundboard, unit: inches}
      - {scene: soundproof the room where a band practices, triangle: foam panel, unit: inches}
  half-a-rectangle: *halves
ocean:
  roles:
    ground:
      - {rectangle: nursery on the ocean floor, cover: coral, border: seagrass, unit: meters}
      - {rectangle: pool at an ocean rescue center, cover: seals, border: sea turtles, unit: feet}
    panel:
      - {scene: build life-size models of sharks, triangle: fin, unit: inches}
      - {scene: get a boat ready to cross the ocean, triangle: sail, unit: feet}
  half-a-rectangle: *halves
pets:
  roles:
    ground:
      - {rectangle: dog park, cover: large dogs, border: small dogs, unit: yards}
      - {rectangle: play yard at a pet shelter, cover: puppies, border: older dogs, unit: feet}
    panel:
      - {scene: dress up puppies for a pet parade, triangle: bandanna, unit: inches}
      - {scene: fix up a cage for pet hamsters, triangle: hammock, unit: inches}
  half-a-rectangle: *halves
pirates:
  roles:
    ground:
      - {rectangle: cargo hold on a pirate ship, cover: cannonballs, border: treasure, unit: feet}
      - {rectangle: pirate treasure vault, cover: gold, border: silver, unit: feet}
    panel:
      - {scene: build a model pirate ship, triangle: sail, unit: inches}
      - {scene: repair a pirate ship after a storm, triangle: sail, unit: feet}
  half-a-rectangle: *halves
robots:
  roles:
    ground:
      - {rectangle: robot arena, cover: the red team's robots, border: the blue team's robots, unit: feet}
      - {rectangle: robot test floor, cover: walking robots, border: rolling robots, unit: feet}
    panel:
      - {scene: build a battle robot, triangle: armor plate, unit: inches}
      - {scene: build a small flying robot, triangle: wing, unit: centimeters}
  half-a-rectangle: *halves
soccer:
  roles:
    ground:
      - {rectangle: soccer practice field, cover: passing drills, border: shooting drills, unit: yards}
      - {rectangle: field at a soccer camp, cover: goalkeepers, border: forwards, unit: meters}
    panel:
      - {scene: get a soccer field ready for a match, triangle: corner flag, unit: inches}
      - {scene: use cones to set up soccer drills, triangle: passing zone, unit: feet}
  half-a-rectangle: *halves
space:
  roles:
    ground:
      - {rectangle: landing pad on the Moon, cover: crew landers, border: cargo landers, unit: meters}
      - {rectangle: test yard for Mars rovers, cover: driving on sand, border: driving over rocks, unit: meters}
    panel:
      - {scene: build a model Moon rocket, triangle: fin, unit: centimeters}
      - {scene: build a model of a space probe, triangle: solar panel, unit: inches}
  half-a-rectangle: *halves
swimming:
  roles:
    ground:
      - {rectangle: swimming pool, cover: lessons, border: free swim, unit: feet}
      - {rectangle: swimming area at a lake, cover: beginners, border: strong swimmers, unit: yards}
    panel:
      - {scene: get a pool ready for a swim meet, triangle: backstroke flag, unit: inches}
      - {scene: get a swimming pool ready for summer, triangle: sunshade, unit: feet}
  half-a-rectangle: *halves
trains:
  roles:
    ground:
      - {rectangle: waiting room at a train station, cover: northbound passengers, border: southbound passengers, unit: feet}
      - {rectangle: yard at a railroad museum, cover: steam engines, border: cabooses, unit: yards}
    panel:
      - {scene: build a bridge for a model train, triangle: support, unit: inches}
      - {scene: help restore a steam locomotive, triangle: steel plate, unit: inches}
  half-a-rectangle: *halves
video games:
  roles:
    ground:
      - {rectangle: arena in a video game, cover: the red team, border: the blue team, unit: meters}
      - {rectangle: room in a video game, cover: traps, border: treasure, unit: feet}
    panel:
      - {scene: create a level for a video game, triangle: jump pad, unit: feet}
      - {scene: build a fort in a video game, triangle: roof panel, unit: feet}
  half-a-rectangle: *halves
winter:
  roles:
    ground:
      - {rectangle: ice rink, cover: hockey, border: figure skating, unit: meters}
      - {rectangle: field at a snow festival, cover: snowmen, border: snow forts, unit: yards}
    panel:
      - {scene: mark the course for a ski race, triangle: flag, unit: inches}
      - {scene: carve an ice castle for a winter festival, triangle: ice window, unit: inches}
  half-a-rectangle: *halves
zoo:
  roles:
    ground:
      - {rectangle: habitat at a zoo, cover: zebras, border: giraffes, unit: yards}
      - {rectangle: petting zoo, cover: goats, border: llamas, unit: feet}
    panel:
      - {scene: help care for the orangutans at a zoo, triangle: hammock, unit: feet}
      - {scene: set up the lizard tanks at a zoo, triangle: basking shelf/basking shelves, unit: inches}
  half-a-rectangle: *halves
