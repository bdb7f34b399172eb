# A panel's `scene` is its purpose, and follows "to". A ground's nouns name their theme. The themes share the wordings.
amusement park:
  roles:
    panel:
      - {scene: add to a model roller coaster, rectangle: loading platform, unit: centimeters}
      - {scene: use in a carnival's ball toss game, rectangle: target, unit: inches}
    ground:
      - {section: roller coaster's loading platform, unit: feet}
      - {section: ring toss booth at an amusement park, unit: feet}
  small-rectangle: &small_rectangle
    - "{A} makes a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} is {long} long and {short} wide. What is its area?"
    - "{A} designs a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} has a length of {long} and a width of {short}. What is its area?"
    - "{A} and {B} make a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} measures {long} by {short}. What is its area in {area.units}?"
  number-not-needed: &number_not_needed
    - "{A} and {copies.n} friends design a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} is {long} long and {short} wide. What is its area?"
    - "{A} wants to make a rectangular {p.rectangle} to {p.scene}. {A.he} sketches {copies.n} ideas and picks the best one. The {p.rectangle} will be {long} long and {short} wide. What will its area be?"
    - "{A} draws {copies.n} designs for a rectangular {p.rectangle} to {p.scene}. The one {A.he} picks measures {long} by {short}. What is its area in {area.units}?"
  section-of-the-ground: &section_of_the_ground
    - "A {g.section} is a rectangle that is {long} long and {short} wide. What is its area?"
    - "A {g.section} is shaped like a rectangle. It measures {long} by {short}. What is its area in {area.units}?"
    - "A {g.section} is a rectangle with a length of {long} and a width of {short}. What is its area?"
  square: &square
    - "{A} makes a square {p.rectangle} to {p.scene}. Each side of the {p.rectangle} is {side} long. What is its area?"
    - "{A} designs a square {p.rectangle} to {p.scene}. Each side is {side} long. What is the area of the {p.rectangle}?"
    - "{A} and {B} make a square {p.rectangle} to {p.scene}. The {p.rectangle} measures {side} on each side. What is its area in {area.units}?"
  missing-side: &missing_side
    - "{A} makes a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} has an area of {area}. It is {long} long. How wide is it?"
    - "{A} and {B} make a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} is {long} long. Its area is {area}. What is its width?"
    - "{A} designs a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} has a length of {long} and an area of {area}. What is its width?"
  compare-areas: &compare_areas
    - "{A} and {B} each design a rectangular {p.rectangle} to {p.scene}. {A.s} is {long} by {short}, and {B.s} is {other_long} by {other_short}. How much greater is the area of {A.s} {p.rectangle} than the area of {B.s}?"
    - "{A} wants to make a rectangular {p.rectangle} to {p.scene}. {A.he} can make it {long} by {short}, or {other_long} by {other_short}. How much greater is the area of the larger {p.rectangle} than the area of the smaller one?"
    - "{A} designs a rectangular {p.rectangle} to {p.scene}. At first, the {p.rectangle} measures {other_long} by {other_short}. Then {A.he} changes the design to {long} by {short}. How much greater is its area now?"
art:
  roles:
    panel:
      - {scene: enter in an art show, rectangle: collage, unit: inches}
      - {scene: hang in an art studio, rectangle: stained glass panel, unit: inches}
      - {scene: display in an art gallery, rectangle: mosaic, unit: inches}
    ground:
      - {section: mural in an art museum, unit: feet}
      - {section: floor mosaic in an art museum, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
baseball:
  roles:
    panel:
      - {scene: wave at a baseball game, rectangle: flag, unit: inches}
      - {scene: sew on a baseball jersey, rectangle: patch, unit: centimeters}
      - {scene: show a baseball team's batting order, rectangle: card, unit: inches}
    ground:
      - {section: baseball dugout's floor, unit: feet}
      - {section: safety net at a baseball field, unit: yards}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
basketball:
  roles:
    panel:
      - {scene: go on a mini basketball hoop, rectangle: backboard, unit: inches}
      - {scene: celebrate a basketball championship, rectangle: banner, unit: feet}
      - {scene: sew on a basketball jersey, rectangle: patch, unit: centimeters}
    ground:
      - {section: basketball team's championship banner, unit: feet}
      - {section: video screen above a basketball court, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
books:
  roles:
    panel:
      - {scene: go on a handmade book, rectangle: cover, unit: inches}
      - {scene: use for story time at a library, rectangle: rug, unit: feet}
      - {scene: glue on the cover of a storybook, rectangle: picture, unit: centimeters}
    ground:
      - {section: library's story time rug, unit: feet}
      - {section: bookmobile's floor, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
camping:
  roles:
    panel:
      - {scene: keep a small tent dry, rectangle: rain cover, unit: feet}
      - {scene: mend a torn tent, rectangle: patch, unit: centimeters}
      - {scene: mark the trail to a campsite, rectangle: sign, unit: inches}
    ground:
      - {section: camping tent's floor, unit: feet}
      - {section: camper's rain tarp, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
cars:
  roles:
    panel:
      - {scene: go on the hood of a race car, rectangle: decal, unit: inches}
      - {scene: mend a torn car seat, rectangle: patch, unit: centimeters}
      - {scene: wave at the finish line of a toy car race, rectangle: flag, unit: inches}
    ground:
      - {section: checkered banner at a car race, unit: feet}
      - {section: ramp for a stunt car, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
castles:
  roles:
    panel:
      - {scene: add to a model castle, rectangle: drawbridge, unit: centimeters}
      - {scene: hang in a castle's throne room, rectangle: banner, unit: feet}
    ground:
      - {section: castle's drawbridge, unit: meters}
      - {section: castle's dungeon, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
cooking:
  roles:
    panel:
      - {scene: enter in a baking contest, rectangle: cookie, unit: centimeters}
      - {scene: go on a gingerbread house, rectangle: roof piece, unit: centimeters}
      - {scene: add to a restaurant's lunch menu, rectangle: pizza, unit: inches}
    ground:
      - {section: food truck's kitchen, unit: feet}
      - {section: chef's pantry, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
dinosaurs:
  roles:
    panel:
      - {scene: protect the bones at a dinosaur dig, rectangle: cover, unit: feet}
      - {scene: display a dinosaur tooth, rectangle: stand, unit: centimeters}
    ground:
      - {section: platform for a dinosaur skeleton, unit: feet}
      - {section: fossil pit at a dinosaur dig, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
farm:
  roles:
    panel:
      - {scene: hold a farmer's baby goats, rectangle: pen, unit: feet}
      - {scene: keep a farmer's chickens safe, rectangle: pen, unit: feet}
      - {scene: show the price of eggs at a farm stand, rectangle: sign, unit: inches}
    ground:
      - {section: farmer's pumpkin patch, unit: yards}
      - {section: farmer's chicken coop, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
football:
  roles:
    panel:
      - {scene: wave at a football game, rectangle: flag, unit: inches}
      - {scene: celebrate a football championship, rectangle: banner, unit: feet}
      - {scene: help a quarterback remember the plays, rectangle: card, unit: centimeters}
    ground:
      - {section: team logo on a football field, unit: yards}
      - {section: football team's tackling mat, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
gardening:
  roles:
    panel:
      - {scene: grow tomatoes and beans, rectangle: garden bed, unit: feet}
      - {scene: fill with tulips, rectangle: flower bed, unit: feet}
      - {scene: grow basil and mint, rectangle: herb garden, unit: feet}
    ground:
      - {section: gardener's strawberry patch, unit: feet}
      - {section: gardener's tulip bed, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
movies:
  roles:
    panel:
      - {scene: use in a movie scene, rectangle: backdrop, unit: feet}
      - {scene: go on a movie superhero's costume, rectangle: badge, unit: centimeters}
      - {scene: use at a family movie night, rectangle: ticket, unit: centimeters}
    ground:
      - {section: red carpet at a movie premiere, unit: feet}
      - {section: landing mat for a movie stunt, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
music:
  roles:
    panel:
      - {scene: hold a band's speakers at a concert, rectangle: platform, unit: feet}
      - {scene: soften the sound of a drum, rectangle: felt pad, unit: centimeters}
    ground:
      - {section: platform for a band's drummers, unit: feet}
      - {section: stage for a small jazz band, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
ocean:
  roles:
    panel:
      - {scene: protect a sea turtle's nest on the beach, rectangle: pen, unit: feet}
      - {scene: help new coral grow in the ocean, rectangle: platform, unit: feet}
      - {scene: show the fish that live on a coral reef, rectangle: picture, unit: inches}
    ground:
      - {section: coral nursery on the ocean floor, unit: meters}
      - {section: floating dock for sea lions, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
pets:
  roles:
    panel:
      - {scene: put in a pet hamster's cage, rectangle: blanket, unit: inches}
      - {scene: give a puppy a safe place to play, rectangle: pen, unit: feet}
    ground:
      - {section: pet rabbit's outdoor pen, unit: feet}
      - {section: backyard dog run, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
pirates:
  roles:
    panel:
      - {scene: put on a model pirate ship, rectangle: flag, unit: centimeters}
      - {scene: replace a torn one on a pirate ship, rectangle: sail, unit: feet}
      - {scene: show the way to a pirate's treasure, rectangle: map, unit: inches}
    ground:
      - {section: pirate captain's cabin, unit: feet}
      - {section: pirate ship's treasure room, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
robots:
  roles:
    panel:
      - {scene: cover a robot's wires, rectangle: metal plate, unit: centimeters}
      - {scene: test a robot's steering, rectangle: course, unit: feet}
    ground:
      - {section: ramp for a robot climbing contest, unit: feet}
      - {section: test course for small robots, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
soccer:
  roles:
    panel:
      - {scene: mark a corner of a backyard soccer field, rectangle: flag, unit: inches}
      - {scene: sew on a soccer jersey, rectangle: patch, unit: centimeters}
    ground:
      - {section: goal box on a children's soccer field, unit: yards}
      - {section: safety net behind a soccer goal, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
space:
  roles:
    panel:
      - {scene: add to a model spacecraft, rectangle: solar panel, unit: centimeters}
      - {scene: sew on an astronaut's space suit, rectangle: patch, unit: centimeters}
    ground:
      - {section: space station's solar panel, unit: meters}
      - {section: space telescope's sun shield, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
swimming:
  roles:
    panel:
      - {scene: wave at a swim meet, rectangle: flag, unit: inches}
      - {scene: shade swimmers between races, rectangle: canopy, unit: feet}
    ground:
      - {section: swimming pool's shallow end, unit: meters}
      - {section: pool for swimming lessons, unit: yards}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
trains:
  roles:
    panel:
      - {scene: add to a model railroad, rectangle: platform, unit: centimeters}
      - {scene: hang above a model railroad, rectangle: sign, unit: inches}
    ground:
      - {section: platform at a small train station, unit: meters}
      - {section: table for a model railroad, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
video games:
  roles:
    panel:
      - {scene: hold sheep in a video game, rectangle: pen, unit: feet}
      - {scene: keep out the monsters in a video game, rectangle: fort, unit: feet}
      - {scene: help players cross the lava in a video game, rectangle: platform, unit: feet}
    ground:
      - {section: lava pit in a video game, unit: meters}
      - {section: floating platform in a video game, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
winter:
  roles:
    panel:
      - {scene: mark a snowy ski trail, rectangle: flag, unit: inches}
      - {scene: mend a torn snowsuit, rectangle: patch, unit: centimeters}
      - {scene: keep the snow off a snowmobile, rectangle: cover, unit: feet}
    ground:
      - {section: skating rink on a frozen pond, unit: meters}
      - {section: snow fort's floor, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
zoo:
  roles:
    panel:
      - {scene: give the monkeys at a zoo a place to climb, rectangle: net, unit: feet}
      - {scene: hold the baby tortoises at a zoo, rectangle: pen, unit: feet}
    ground:
      - {section: zoo's penguin pool, unit: meters}
      - {section: zoo's otter pool, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
