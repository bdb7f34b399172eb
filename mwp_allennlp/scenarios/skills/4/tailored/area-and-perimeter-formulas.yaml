# A panel's `scene` is its purpose, and follows "to". A ground's nouns name their theme. The themes share the wordings.
amusement park:
  roles:
    panel:
      - {scene: add to a model roller coaster, rectangle: loading platform, border: trim, unit: centimeters}
      - {scene: use in a carnival's ball toss game, rectangle: target, border: red tape, unit: inches}
    ground:
      - {rectangle: bumper car rink at an amusement park, section: roller coaster's loading platform, border: padding, unit: feet}
      - {rectangle: platform under a Ferris wheel, section: ring toss booth at an amusement park, border: railing, unit: feet}
  side-from-area: &side_from_area
    - "A {g.section} is a rectangle with an area of {area}. It is {width} wide. How long is it?"
    - "A {g.section} is shaped like a rectangle. It is {width} wide and has an area of {area}. What is its length?"
    - "A {g.section} is a rectangle with a width of {width}. Its area is {area}. Use the area formula to find its length."
  area-of-a-section: &area_of_a_section
    - "A {g.section} is a rectangle that is {length} long and {width} wide. What is its area?"
    - "A {g.section} is shaped like a rectangle. It measures {length} by {width}. What is its area in {area.units}?"
    - "A {g.section} is a rectangle with a length of {length} and a width of {width}. Use a formula to find its area."
  side-from-perimeter: &side_from_perimeter
    - "A {g.rectangle} is a rectangle with a perimeter of {around}. It is {length} long. How wide is it?"
    - "A {g.rectangle} is a rectangle with a length of {length}. It takes {around} of {g.border} to go all the way around it. What is its width?"
    - "A {g.rectangle} is shaped like a rectangle. Its length is {length}, and the distance around it is {around}. What is its width?"
  area: &area
    - "A {g.rectangle} is a rectangle that is {length} long and {width} wide. What is its area?"
    - "A {g.rectangle} is shaped like a rectangle. It measures {length} by {width}. What is its area in {area.units}?"
    - "A {g.rectangle} is a rectangle with a length of {length} and a width of {width}. Use a formula to find its area."
  perimeter: &perimeter
    - "A {g.rectangle} is a rectangle that is {length} long and {width} wide. How many {around.units} of {g.border} are needed to go all the way around it?"
    - "A {g.rectangle} is shaped like a rectangle. It measures {length} by {width}. What is the distance around it?"
    - "A {g.rectangle} is a rectangle with a length of {length} and a width of {width}. Use a formula to find its perimeter."
  perimeter-from-area: &perimeter_from_area
    - "{A} makes a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} is {width} wide and has an area of {area}. What is its perimeter?"
    - "{A} makes a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} is {width} wide and has an area of {area}. How many {around.units} of {p.border} does {A.he} need to go once around its edge?"
art:
  roles:
    panel:
      - {scene: enter in an art show, rectangle: collage, border: ribbon, unit: inches}
      - {scene: hang in an art studio, rectangle: stained glass panel, border: copper tape, unit: inches}
      - {scene: display in an art gallery, rectangle: mosaic, border: wood trim, unit: inches}
    ground:
      - {rectangle: chalk drawing at an art festival, section: mural in an art museum, border: rope, unit: feet}
      - {rectangle: sculpture garden at an art museum, section: floor mosaic in an art museum, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
baseball:
  roles:
    panel:
      - {scene: sew on a baseball jersey, rectangle: patch, border: gold trim, unit: centimeters}
    ground:
      - {rectangle: baseball stadium's scoreboard, section: baseball dugout's floor, border: trim, unit: feet}
      - {rectangle: baseball team's indoor practice field, section: safety net at a baseball field, border: netting, unit: yards}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
basketball:
  roles:
    panel:
      - {scene: go on a mini basketball hoop, rectangle: backboard, border: red tape, unit: inches}
      - {scene: celebrate a basketball championship, rectangle: banner, border: gold trim, unit: feet}
      - {scene: sew on a basketball jersey, rectangle: patch, border: white trim, unit: centimeters}
    ground:
      - {rectangle: backyard basketball court, section: basketball team's championship banner, border: boundary tape, unit: feet}
      - {rectangle: scoreboard in a basketball arena, section: video screen above a basketball court, border: trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
books:
  roles:
    panel:
      - {scene: go on a handmade book, rectangle: cover, border: ribbon, unit: inches}
      - {scene: use for story time at a library, rectangle: rug, border: fringe, unit: feet}
      - {scene: glue on the cover of a storybook, rectangle: picture, border: gold trim, unit: centimeters}
    ground:
      - {rectangle: library's reading room, section: library's story time rug, border: wood trim, unit: feet}
      - {rectangle: library's outdoor reading garden, section: bookmobile's floor, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
camping:
  roles:
    panel:
      - {scene: keep a small tent dry, rectangle: rain cover, border: waterproof tape, unit: feet}
      - {scene: mend a torn tent, rectangle: patch, border: waterproof tape, unit: centimeters}
      - {scene: mark the trail to a campsite, rectangle: sign, border: reflective tape, unit: inches}
    ground:
      - {rectangle: family's campsite, section: camping tent's floor, border: rope, unit: feet}
      - {rectangle: campground's tent site, section: camper's rain tarp, border: edging, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
cars:
  roles:
    panel:
      - {scene: go on the hood of a race car, rectangle: decal, border: silver trim, unit: inches}
      - {scene: mend a torn car seat, rectangle: patch, border: tape, unit: centimeters}
    ground:
      - {rectangle: car repair shop's floor, section: checkered banner at a car race, border: safety tape, unit: feet}
      - {rectangle: parking lot at a car dealership, section: ramp for a stunt car, border: fencing, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
castles:
  roles:
    panel:
      - {scene: add to a model castle, rectangle: drawbridge, border: trim, unit: centimeters}
      - {scene: hang in a castle's throne room, rectangle: banner, border: gold fringe, unit: feet}
    ground:
      - {rectangle: castle's courtyard, section: castle's drawbridge, border: stone edging, unit: meters}
      - {rectangle: castle's throne room, section: castle's dungeon, border: gold trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
cooking:
  roles:
    panel:
      - {scene: enter in a baking contest, rectangle: cookie, border: licorice, unit: centimeters}
      - {scene: go on a gingerbread house, rectangle: roof piece, border: licorice, unit: centimeters}
    ground:
      - {rectangle: restaurant's kitchen, section: food truck's kitchen, border: tile trim, unit: feet}
      - {rectangle: cooking school's kitchen, section: chef's pantry, border: tile trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
dinosaurs:
  roles:
    panel:
      - {scene: protect the bones at a dinosaur dig, rectangle: cover, border: waterproof tape, unit: feet}
      - {scene: display a dinosaur tooth, rectangle: base, border: wood trim, unit: centimeters}
    ground:
      - {rectangle: dinosaur dig site, section: platform for a dinosaur skeleton, border: rope, unit: feet}
      - {rectangle: museum's dinosaur exhibit, section: fossil pit at a dinosaur dig, border: railing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
farm:
  roles:
    panel:
      - {scene: hold a farmer's baby goats, rectangle: pen, border: fencing, unit: feet}
      - {scene: keep a farmer's chickens safe, rectangle: pen, border: wire fencing, unit: feet}
    ground:
      - {rectangle: farmer's sheep pen, section: farmer's pumpkin patch, border: fencing, unit: yards}
      - {rectangle: farmer's pigpen, section: farmer's chicken coop, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
football:
  roles:
    panel:
      - {scene: celebrate a football championship, rectangle: banner, border: gold trim, unit: feet}
    ground:
      - {rectangle: practice field for flag football, section: team logo on a football field, border: boundary tape, unit: yards}
      - {rectangle: football stadium's scoreboard, section: football team's tackling mat, border: trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
gardening:
  roles:
    panel:
      - {scene: grow tomatoes and beans, rectangle: garden bed, border: edging, unit: feet}
      - {scene: fill with tulips, rectangle: flower bed, border: edging, unit: feet}
      - {scene: grow basil and mint, rectangle: garden, border: fencing, unit: feet}
    ground:
      - {rectangle: school's vegetable garden, section: gardener's strawberry patch, border: fencing, unit: feet}
      - {rectangle: park's rose garden, section: gardener's tulip bed, border: edging, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
movies:
  roles:
    panel:
      - {scene: use in a movie scene, rectangle: backdrop, border: wood trim, unit: feet}
      - {scene: go on a movie superhero's costume, rectangle: badge, border: silver trim, unit: centimeters}
    ground:
      - {rectangle: outdoor movie screen, section: backdrop for a movie scene, border: black trim, unit: feet}
      - {rectangle: movie theater's screen, section: landing mat for a movie stunt, border: black trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
music:
  roles:
    panel:
      - {scene: hold a band's speakers at a concert, rectangle: platform, border: safety tape, unit: feet}
      - {scene: soften the sound of a drum, rectangle: felt pad, border: tape, unit: centimeters}
    ground:
      - {rectangle: stage for a rock concert, section: platform for a band's drummers, border: safety tape, unit: feet}
      - {rectangle: school band's practice room, section: stage for a small jazz band, border: wood trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
ocean:
  roles:
    panel:
      - {scene: protect a sea turtle's nest on the beach, rectangle: pen, border: netting, unit: feet}
      - {scene: help new coral grow in the ocean, rectangle: platform, border: rope, unit: feet}
    ground:
      - {rectangle: sea turtle nesting site by the ocean, section: coral nursery on the ocean floor, border: fencing, unit: meters}
      - {rectangle: oyster farm in the ocean, section: floating dock for sea lions, border: floating rope, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
pets:
  roles:
    panel:
      - {scene: put in a pet hamster's cage, rectangle: blanket, border: ribbon, unit: inches}
      - {scene: give a puppy a safe place to play, rectangle: pen, border: fencing, unit: feet}
    ground:
      - {rectangle: dog shelter's play yard, section: pet rabbit's outdoor pen, border: fencing, unit: feet}
      - {rectangle: play yard at a puppy day care, section: backyard dog run, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
pirates:
  roles:
    panel:
      - {scene: put on a model pirate ship, rectangle: flag, border: black trim, unit: centimeters}
      - {scene: replace a torn one on a pirate ship, rectangle: sail, border: rope, unit: feet}
    ground:
      - {rectangle: pirate ship's rear deck, section: pirate captain's cabin, border: railing, unit: feet}
      - {rectangle: pirate ship's largest sail, section: pirate ship's treasure room, border: rope, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
robots:
  roles:
    panel:
      - {scene: cover a robot's wires, rectangle: metal plate, border: rubber trim, unit: centimeters}
      - {scene: test a robot's steering, rectangle: course, border: black tape, unit: feet}
    ground:
      - {rectangle: robot battle arena, section: ramp for a robot climbing contest, border: railing, unit: feet}
      - {rectangle: maze for a robot race, section: test course for small robots, border: safety tape, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
soccer:
  roles:
    panel:
      - {scene: mark a corner of a backyard soccer field, rectangle: flag, border: orange tape, unit: inches}
      - {scene: sew on a soccer jersey, rectangle: patch, border: white trim, unit: centimeters}
    ground:
      - {rectangle: children's soccer field, section: penalty box on a children's soccer field, border: boundary tape, unit: yards}
      - {rectangle: indoor soccer field, section: safety net behind a soccer goal, border: padding, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
space:
  roles:
    panel:
      - {scene: add to a model spacecraft, rectangle: solar panel, border: silver tape, unit: centimeters}
      - {scene: sew on an astronaut's space suit, rectangle: patch, border: silver trim, unit: centimeters}
    ground:
      - {rectangle: rocket's launch pad, section: space station's solar panel, border: fencing, unit: meters}
      - {rectangle: test yard for Mars rovers, section: space telescope's sun shield, border: fencing, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
swimming:
  roles:
    panel:
      - {scene: shade swimmers between races, rectangle: canopy, border: trim, unit: feet}
    ground:
      - {rectangle: swim team's practice pool, section: swimming pool's shallow end, border: tile trim, unit: meters}
      - {rectangle: swimming zone in a lake, section: pool for swimming lessons, border: floating rope, unit: yards}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
trains:
  roles:
    panel:
      - {scene: add to a model railroad, rectangle: station platform, border: wood trim, unit: centimeters}
      - {scene: signal a train to stop, rectangle: flag, border: reflective tape, unit: inches}
    ground:
      - {rectangle: repair yard for train engines, section: platform at a small train station, border: fencing, unit: meters}
      - {rectangle: museum's model train display, section: table for a model railroad, border: railing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
video games:
  roles:
    panel:
      - {scene: hold sheep in a video game, rectangle: pen, border: fencing, unit: feet}
    ground:
      - {rectangle: maze in a video game, section: lava pit in a video game, border: fencing, unit: meters}
      - {rectangle: player's fort in a video game, section: floating platform in a video game, border: fencing, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
winter:
  roles:
    panel:
      - {scene: mark a snowy ski trail, rectangle: flag, border: orange tape, unit: inches}
      - {scene: mend a torn snowsuit, rectangle: patch, border: waterproof tape, unit: centimeters}
    ground:
      - {rectangle: ice rink at a winter festival, section: skating rink on a frozen pond, border: fencing, unit: meters}
      - {rectangle: field for a snowball fight, section: snow fort's floor, border: rope, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
zoo:
  roles:
    panel:
      - {scene: give the monkeys at a zoo a place to climb, rectangle: net, border: rope, unit: feet}
      - {scene: hold the baby tortoises at a zoo, rectangle: pen, border: fencing, unit: feet}
    ground:
      - {rectangle: zoo's zebra habitat, section: zoo's penguin pool, border: fencing, unit: meters}
      - {rectangle: zoo's meerkat habitat, section: zoo's otter pool, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
