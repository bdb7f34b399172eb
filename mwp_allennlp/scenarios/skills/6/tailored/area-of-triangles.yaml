# A ground's `cover` and `border` describe its two halves.
amusement park:
  roles:
    ground:
      - {rectangle: bumper car floor, cover: painted red, border: painted yellow, unit: feet}
      - {rectangle: canopy over a teacup ride, cover: made of pink canvas, border: made of white canvas, unit: feet}
    panel:
      - {scene: build a model roller coaster, triangle: track support, unit: inches}
      - {scene: repair the roof of a carousel, triangle: canvas panel, unit: feet}
  half-a-rectangle: &halves
    - "A rectangular {g.rectangle} is {l} long and {w} wide. A diagonal divides it into two triangles. One is {g.cover}, and the other is {g.border}. What is the area of each triangle?"
    - "A rectangular {g.rectangle} has a length of {l} and a width of {w}. A line from one corner to the opposite corner divides it into two triangles. One is {g.cover}, and the other is {g.border}. Find the area of one triangle."
    - "A rectangular {g.rectangle} measures {l} by {w}. A diagonal splits it into two right triangles, and one of them is {g.border}. What is the area of that triangle?"
  base-and-height: &area
    - "{A} is {p.scene.ing}. {A.he} makes a triangular {p.triangle} with a base of {b} and a height of {h}. What is its area?"
    - "{A} is {p.scene.ing}. {A.he} makes a {p.triangle} in the shape of a triangle with a height of {h} and a base of {b}. What is its area in {area.units}?"
    - "{A} is {p.scene.ing}. {A.he} makes a {p.triangle} in the shape of a right triangle. The two sides that form the right angle are {b} and {h} long. Find the area of the triangle."
  missing-height: &height
    - "{A} is {p.scene.ing}. {A.he} makes a triangular {p.triangle} with an area of {area}. The base of the triangle is {b} long. What is its height?"
    - "{A} and {B} are {p.scene.ing}. They make a triangular {p.triangle} that has an area of {area} and a base of {b}. Find the height of the triangle."
    - "{A} is {p.scene.ing}. {A.he} makes a {p.triangle} in the shape of a triangle. The base is {b} long, and the area is {area}. What is the height of the triangle?"
  several-triangles: &several
    - "{A} is {p.scene.ing}. {A.he} makes {n.words} triangular {p.triangle.s}. Each has a base of {b} and a height of {h}. What is their total area?"
    - "{A} and {B} are {p.scene.ing}. They make {n.words} identical {p.triangle.s}. Each is a triangle with a base of {b} and a height of {h}. What is the total area of the triangles?"
    - "{A} is {p.scene.ing}. {A.he} makes {n.words} triangular {p.triangle.s}, each with a height of {h} and a base of {b}. Find their total area."
  side-not-needed: &slanted
    - "{A} is {p.scene.ing}. {A.he} makes a triangular {p.triangle}. The triangle has a base of {b}, a slanted side of {side}, and a height of {h}. What is its area?"
    - "{A} is {p.scene.ing}. {A.he} makes a triangular {p.triangle}. The triangle has a base of {b} and a height of {h}, and one of its other sides is {side} long. What is its area?"
    - "{A} is {p.scene.ing}. {A.he} makes a triangular {p.triangle}. One slanted side is {side} long, the base is {b} long, and the height is {h}. Find the area of the triangle."
art:
  roles:
    ground:
      - {rectangle: mural, cover: painted as a sunny sky, border: painted as a night sky, unit: feet}
      - {rectangle: floor mosaic, cover: made of blue tile, border: made of gold tile, unit: feet}
    panel:
      - {scene: work on a stained glass window, triangle: pane, unit: inches}
      - {scene: build a hanging sculpture for an art show, triangle: copper piece, unit: inches}
      - {scene: work on a collage in art class, triangle: paper mountain, unit: centimeters}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
baseball:
  roles:
    ground:
      - {rectangle: baseball practice area, cover: covered with grass, border: covered with clay, unit: yards}
      - {rectangle: banner for a championship baseball game, cover: in the home team's colors, border: in the visiting team's colors, unit: feet}
    panel:
      - {scene: decorate a dugout for a baseball game, triangle: team pennant, unit: inches}
      - {scene: put up shade over the bleachers at a baseball field, triangle: canopy/canopies, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, cover: painted blue, border: painted orange, unit: feet}
      - {rectangle: banner for a championship basketball game, cover: in the home team's colors, border: in the visiting team's colors, unit: feet}
    panel:
      - {scene: build a stand for a basketball hoop, triangle: brace, unit: inches}
      - {scene: decorate the gym for a basketball game, triangle: team pennant, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
books:
  roles:
    ground:
      - {rectangle: mural of book characters, cover: filled with heroes, border: filled with villains, unit: feet}
    panel:
      - {scene: work on a pop-up book, triangle: paper mountain, unit: centimeters}
      - {scene: prepare gifts for a book club, triangle: bookmark, unit: centimeters}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
camping:
  roles:
    ground:
      - {rectangle: campsite, cover: cleared for tents, border: covered with trees, unit: feet}
      - {rectangle: field at a campground, cover: used for tents, border: used for camper vans, unit: yards}
    panel:
      - {scene: mend a tent before a camping trip, triangle: patch/patches, unit: inches}
      - {scene: mark the trail to a campsite, triangle: trail sign, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
cars:
  roles:
    ground:
      - {rectangle: lot at a car show, cover: filled with sports cars, border: filled with antique cars, unit: yards}
    panel:
      - {scene: decorate a race car, triangle: decal, unit: inches}
      - {scene: repair the rusty body of an old car, triangle: metal patch/metal patches, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
castles:
  roles:
    ground:
      - {rectangle: royal banner on a castle wall, cover: made of red cloth, border: made of gold cloth, unit: feet}
      - {rectangle: castle garden, cover: planted with the queen's roses, border: planted with the cook's herbs, unit: feet}
    panel:
      - {scene: build a model castle, triangle: tower flag, unit: centimeters}
      - {scene: decorate knights' lances for a joust, triangle: pennant, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
cooking:
  roles:
    ground:
      - {rectangle: pizza baked to set a record, cover: topped with mushrooms, border: topped with peppers, unit: feet}
      - {rectangle: cake baked to set a record, cover: frosted with chocolate, border: frosted with vanilla, unit: feet}
    panel:
      - {scene: bake bread for dinner, triangle: flatbread, unit: inches}
      - {scene: bake treats for a party, triangle: pastry/pastries, unit: centimeters}
      - {scene: build a gingerbread house, triangle: roof piece, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
dinosaurs:
  roles:
    ground:
      - {rectangle: dinosaur exhibit, cover: filled with models of plant eaters, border: filled with models of meat eaters, unit: yards}
      - {rectangle: dinosaur dig site, cover: being searched for bones, border: covered to protect the fossils, unit: feet}
    panel:
      - {scene: build a model Stegosaurus, triangle: back plate, unit: inches}
      - {scene: build a model Stegosaurus for a museum, triangle: back plate, unit: centimeters}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
farm:
  roles:
    ground:
      - {rectangle: pasture, cover: used for sheep, border: used for goats, unit: yards}
      - {rectangle: field on a farm, cover: planted with corn, border: planted with pumpkins, unit: yards}
    panel:
      - {scene: repair a barn roof, triangle: metal panel, unit: feet}
      - {scene: fix the gate of a cow pasture, triangle: wooden brace, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
football:
  roles:
    ground:
      - {rectangle: logo on a football field, cover: painted blue, border: painted gold, unit: feet}
      - {rectangle: banner for a championship football game, cover: in the home team's colors, border: in the visiting team's colors, unit: feet}
    panel:
      - {scene: decorate the stands for a football game, triangle: team pennant, unit: inches}
      - {scene: decorate a football team's helmets, triangle: decal, unit: centimeters}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
gardening:
  roles:
    ground:
      - {rectangle: vegetable garden, cover: planted with tomatoes, border: planted with beans, unit: feet}
      - {rectangle: flower garden, cover: planted with tulips, border: planted with daisies, unit: feet}
    panel:
      - {scene: lay out a garden, triangle: flower bed, unit: feet}
      - {scene: plant a vegetable garden, triangle: lettuce patch/lettuce patches, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
movies:
  roles:
    ground:
      - {rectangle: billboard for a superhero movie, cover: filled with a picture of the hero, border: filled with a picture of the villain, unit: feet}
      - {rectangle: movie backdrop, cover: painted as a mountainside, border: painted as the sky, unit: feet}
    panel:
      - {scene: sew costumes for a superhero movie, triangle: emblem, unit: inches}
      - {scene: build the set for a movie about a shipwreck, triangle: sail, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
music:
  roles:
    ground:
      - {rectangle: concert stage, cover: set up for the choir, border: set up for the band, unit: feet}
      - {rectangle: backdrop at a rock concert, cover: painted with guitars, border: painted with drums, unit: feet}
    panel:
      - {scene: decorate the stage for a band concert, triangle: backdrop panel, unit: feet}
      - {scene: soundproof the room where a band practices, triangle: foam panel, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
ocean:
  roles:
    ground:
      - {rectangle: nursery on the ocean floor, cover: used to grow coral, border: used to grow seagrass, unit: meters}
      - {rectangle: survey area on the ocean floor, cover: being searched by divers, border: being filmed by a submarine, unit: meters}
    panel:
      - {scene: build life-size models of sharks, triangle: fin, unit: inches}
      - {scene: get small boats ready for an ocean race, triangle: sail, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
pets:
  roles:
    ground:
      - {rectangle: dog park, cover: used by large dogs, border: used by small dogs, unit: yards}
      - {rectangle: play yard at a pet shelter, cover: used by puppies, border: used by older dogs, unit: feet}
    panel:
      - {scene: dress up puppies for a pet parade, triangle: bandanna, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
pirates:
  roles:
    ground:
      - {rectangle: sail on a pirate ship, cover: dyed black, border: dyed red, unit: feet}
      - {rectangle: floor in a pirate's treasure vault, cover: piled with gold coins, border: piled with silver bars, unit: feet}
    panel:
      - {scene: build a model pirate ship, triangle: sail, unit: inches}
      - {scene: repair a pirate ship after a storm, triangle: sail, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
robots:
  roles:
    ground:
      - {rectangle: robot arena, cover: defended by the red robots, border: defended by the blue robots, unit: feet}
      - {rectangle: robot test course, cover: covered with gravel, border: covered with carpet, unit: feet}
    panel:
      - {scene: build a battle robot, triangle: armor plate, unit: inches}
      - {scene: build small flying robots, triangle: wing, unit: centimeters}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
soccer:
  roles:
    ground:
      - {rectangle: soccer practice field, cover: used for passing drills, border: used for shooting drills, unit: yards}
      - {rectangle: banner for a championship soccer match, cover: in the home team's colors, border: in the visiting team's colors, unit: feet}
    panel:
      - {scene: decorate the stands for a soccer match, triangle: team pennant, unit: inches}
      - {scene: use cones to set up soccer drills, triangle: passing zone, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
space:
  roles:
    ground:
      - {rectangle: solar panel on a space station, cover: in sunlight, border: in shadow, unit: feet}
      - {rectangle: test yard for Mars rovers, cover: covered with sand, border: covered with rocks, unit: meters}
    panel:
      - {scene: build model Moon rockets, triangle: fin, unit: centimeters}
      - {scene: build a model of a space probe, triangle: solar panel, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
swimming:
  roles:
    ground:
      - {rectangle: swimming pool floor, cover: covered with blue tile, border: covered with white tile, unit: feet}
      - {rectangle: swimming pool, cover: open for free swim, border: roped off for lessons, unit: feet}
    panel:
      - {scene: get a pool ready for a swim meet, triangle: backstroke flag, unit: inches}
      - {scene: get a swimming pool ready for summer, triangle: sunshade, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
trains:
  roles:
    ground:
      - {rectangle: model railroad display, cover: a mountain scene with a train tunnel, border: a town scene with a train station, unit: feet}
    panel:
      - {scene: build a bridge for a model train, triangle: support, unit: inches}
      - {scene: restore a steam locomotive, triangle: steel plate, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
video games:
  roles:
    ground:
      - {rectangle: arena in a video game, cover: defended by the red team, border: defended by the blue team, unit: meters}
      - {rectangle: room in a video game, cover: covered with lava, border: full of traps, unit: feet}
    panel:
      - {scene: create a level for a video game, triangle: jump pad, unit: feet}
      - {scene: build a fort in a video game, triangle: roof panel, unit: feet}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
winter:
  roles:
    ground:
      - {rectangle: ice rink, cover: freshly smoothed, border: still covered with snow, unit: meters}
      - {rectangle: field at a snow festival, cover: filled with snowmen, border: filled with snow forts, unit: yards}
    panel:
      - {scene: mark the course for a ski race, triangle: flag, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
zoo:
  roles:
    ground:
      - {rectangle: habitat at a zoo, cover: fenced off for the tortoises, border: fenced off for the flamingos, unit: yards}
      - {rectangle: petting zoo, cover: fenced off for the goats, border: fenced off for the llamas, unit: feet}
    panel:
      - {scene: fix up the orangutan habitat at a zoo, triangle: climbing net, unit: feet}
      - {scene: set up the lizard tanks at a zoo, triangle: basking shelf/basking shelves, unit: inches}
  half-a-rectangle: *halves
  base-and-height: *area
  missing-height: *height
  several-triangles: *several
  side-not-needed: *slanted
