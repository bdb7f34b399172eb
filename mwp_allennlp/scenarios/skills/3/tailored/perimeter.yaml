# A panel's `scene` is its purpose, and follows "to". A ground's nouns name their theme. The themes share the wordings.
amusement park:
  roles:
    panel:
      - {scene: add to a model roller coaster, rectangle: loading platform, triangle: flag, border: trim, unit: centimeters}
      - {scene: use in a carnival's ball toss game, rectangle: target, triangle: target, border: red tape, unit: inches}
    ground:
      - {rectangle: bumper car rink at an amusement park, border: padding, unit: feet}
      - {rectangle: platform under a Ferris wheel, border: railing, unit: feet}
  small-rectangle: &small_rectangle
    - "{A} makes a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} is {long} long and {short} wide. What is its perimeter?"
    - "{A} makes a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} measures {long} by {short}. {A.he} puts {p.border} all the way around it. How many {around.units} of {p.border} does {A.he} use?"
    - "{A} and {B} design a rectangular {p.rectangle} to {p.scene}. The {p.rectangle} has a length of {long} and a width of {short}. What is the distance around it?"
  large-rectangle: &large_rectangle
    - "A {g.rectangle} is a rectangle that is {long} long and {short} wide. What is its perimeter?"
    - "A {g.rectangle} is a rectangle that measures {long} by {short}. How many {around.units} of {g.border} are needed to go all the way around it?"
    - "A {g.rectangle} is shaped like a rectangle. It is {long} long and {short} wide. What is the distance around it?"
  triangle: &triangle
    - "{A} makes a triangular {p.triangle} to {p.scene}. The sides of the {p.triangle} are {a}, {b}, and {c} long. What is its perimeter?"
    - "{A} makes a triangular {p.triangle} to {p.scene}. The sides of the {p.triangle} measure {a}, {b}, and {c}. {A.he} puts {p.border} along all three sides. How many {around.units} of {p.border} does {A.he} use?"
    - "{A} and {B} design a triangular {p.triangle} to {p.scene}. The {p.triangle} has sides of {a}, {b}, and {c}. What is the distance around it?"
  third-side: &third_side
    - "{A} makes a triangular {p.triangle} to {p.scene}. The {p.triangle} has a perimeter of {around}. One side is {a} long, and another is {b} long. How long is the third side?"
    - "{A} makes a triangular {p.triangle} to {p.scene}. {A.he} uses {around} of {p.border} to go all the way around the {p.triangle}. Two of the sides measure {a} and {b}. How long is the third side?"
    - "{A} and {B} design a triangular {p.triangle} to {p.scene}. Two sides of the {p.triangle} measure {a} and {b}. Its perimeter is {around}. What is the length of the third side?"
  side-of-a-square: &side_of_a_square
    - "{A} makes a square {p.rectangle} to {p.scene}. The {p.rectangle} has a perimeter of {around}. How long is each side?"
    - "{A} makes a square {p.rectangle} to {p.scene}. {A.he} uses {around} of {p.border} to go all the way around the {p.rectangle}. What is the length of one side?"
    - "{A} and {B} design a square {p.rectangle} to {p.scene}. The distance around the {p.rectangle} is {around}. How long is each side?"
  missing-width: &missing_width
    - "A {g.rectangle} is a rectangle with a perimeter of {around}. It is {long} long. How wide is it?"
    - "A {g.rectangle} is a rectangle with a length of {long}. It takes {around} of {g.border} to go all the way around it. What is its width?"
    - "A {g.rectangle} is shaped like a rectangle. It is {long} long, and the distance around it is {around}. How wide is it?"
art:
  roles:
    panel:
      - {scene: enter in an art show, rectangle: collage, triangle: collage, border: ribbon, unit: inches}
      - {scene: hang in an art studio, rectangle: stained glass panel, triangle: stained glass panel, border: copper tape, unit: inches}
      - {scene: display in an art gallery, rectangle: mosaic, triangle: mosaic, border: wood trim, unit: inches}
    ground:
      - {rectangle: chalk drawing at an art festival, border: rope, unit: feet}
      - {rectangle: sculpture garden at an art museum, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
baseball:
  roles:
    panel:
      - {scene: wave at a baseball game, rectangle: flag, triangle: pennant, border: ribbon, unit: inches}
      - {scene: sew on a baseball jersey, rectangle: patch, triangle: patch, border: gold trim, unit: centimeters}
    ground:
      - {rectangle: baseball stadium's scoreboard, border: trim, unit: feet}
      - {rectangle: baseball team's indoor practice field, border: netting, unit: yards}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
basketball:
  roles:
    panel:
      - {scene: celebrate a basketball championship, rectangle: banner, triangle: banner, border: gold trim, unit: feet}
      - {scene: sew on a basketball jersey, rectangle: patch, triangle: patch, border: white trim, unit: centimeters}
    ground:
      - {rectangle: backyard basketball court, border: boundary tape, unit: feet}
      - {rectangle: scoreboard in a basketball arena, border: trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
books:
  roles:
    panel:
      - {scene: use for story time at a library, rectangle: rug, triangle: rug, border: fringe, unit: feet}
      - {scene: glue on the cover of a storybook, rectangle: picture, triangle: picture, border: gold trim, unit: centimeters}
    ground:
      - {rectangle: library's reading room, border: wood trim, unit: feet}
      - {rectangle: library's outdoor reading garden, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
camping:
  roles:
    panel:
      - {scene: keep a small tent dry, rectangle: rain cover, triangle: rain cover, border: waterproof tape, unit: feet}
      - {scene: mend a torn tent, rectangle: patch, triangle: patch, border: waterproof tape, unit: centimeters}
      - {scene: mark the trail to a campsite, rectangle: sign, triangle: sign, border: reflective tape, unit: inches}
    ground:
      - {rectangle: family's campsite, border: rope, unit: feet}
      - {rectangle: campground's tent site, border: edging, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
cars:
  roles:
    panel:
      - {scene: go on the hood of a race car, rectangle: decal, triangle: decal, border: silver trim, unit: inches}
      - {scene: mend a torn car seat, rectangle: patch, triangle: patch, border: tape, unit: centimeters}
    ground:
      - {rectangle: car repair shop's floor, border: safety tape, unit: feet}
      - {rectangle: parking lot at a car dealership, border: fencing, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
castles:
  roles:
    panel:
      - {scene: add to a model castle, rectangle: drawbridge, triangle: flag, border: trim, unit: centimeters}
      - {scene: hang in a castle's throne room, rectangle: banner, triangle: banner, border: gold fringe, unit: feet}
    ground:
      - {rectangle: castle's courtyard, border: stone edging, unit: meters}
      - {rectangle: castle's throne room, border: gold trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
cooking:
  roles:
    panel:
      - {scene: enter in a baking contest, rectangle: cookie, triangle: cookie, border: licorice, unit: centimeters}
      - {scene: go on a gingerbread house, rectangle: roof piece, triangle: wall, border: licorice, unit: centimeters}
    ground:
      - {rectangle: restaurant's kitchen, border: tile trim, unit: feet}
      - {rectangle: cooking school's kitchen, border: tile trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
dinosaurs:
  roles:
    panel:
      - {scene: protect the bones at a dinosaur dig, rectangle: cover, triangle: cover, border: waterproof tape, unit: feet}
      - {scene: display a dinosaur tooth, rectangle: stand, triangle: stand, border: wood trim, unit: centimeters}
    ground:
      - {rectangle: dinosaur dig site, border: rope, unit: feet}
      - {rectangle: museum's dinosaur exhibit, border: railing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
farm:
  roles:
    panel:
      - {scene: hold a farmer's baby goats, rectangle: pen, triangle: pen, border: fencing, unit: feet}
      - {scene: keep a farmer's chickens safe, rectangle: pen, triangle: pen, border: wire fencing, unit: feet}
    ground:
      - {rectangle: farmer's sheep pasture, border: fencing, unit: yards}
      - {rectangle: farmer's pigpen, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
football:
  roles:
    panel:
      - {scene: wave at a football game, rectangle: flag, triangle: pennant, border: ribbon, unit: inches}
      - {scene: celebrate a football championship, rectangle: banner, triangle: banner, border: gold trim, unit: feet}
    ground:
      - {rectangle: practice field for flag football, border: boundary tape, unit: yards}
      - {rectangle: football stadium's scoreboard, border: trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
gardening:
  roles:
    panel:
      - {scene: grow tomatoes and beans, rectangle: garden bed, triangle: garden bed, border: edging, unit: feet}
      - {scene: fill with tulips, rectangle: flower bed, triangle: flower bed, border: edging, unit: feet}
      - {scene: grow basil and mint, rectangle: garden, triangle: garden, border: fencing, unit: feet}
    ground:
      - {rectangle: school's vegetable garden, border: fencing, unit: feet}
      - {rectangle: park's rose garden, border: edging, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
movies:
  roles:
    panel:
      - {scene: use in a movie scene, rectangle: backdrop, triangle: backdrop, border: wood trim, unit: feet}
      - {scene: go on a movie superhero's costume, rectangle: badge, triangle: badge, border: silver trim, unit: centimeters}
    ground:
      - {rectangle: outdoor movie screen, border: black trim, unit: feet}
      - {rectangle: movie theater's screen, border: black trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
music:
  roles:
    panel:
      - {scene: hold a band's speakers at a concert, rectangle: platform, triangle: platform, border: safety tape, unit: feet}
      - {scene: soften the sound of a drum, rectangle: felt pad, triangle: felt pad, border: tape, unit: centimeters}
    ground:
      - {rectangle: stage for a rock concert, border: safety tape, unit: feet}
      - {rectangle: stage for a school orchestra, border: wood trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
ocean:
  roles:
    panel:
      - {scene: protect a sea turtle's nest on the beach, rectangle: pen, triangle: pen, border: netting, unit: feet}
      - {scene: help new coral grow in the ocean, rectangle: platform, triangle: platform, border: rope, unit: feet}
    ground:
      - {rectangle: sea turtle nesting site by the ocean, border: fencing, unit: meters}
      - {rectangle: oyster farm in the ocean, border: floating rope, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
pets:
  roles:
    panel:
      - {scene: put in a pet hamster's cage, rectangle: blanket, triangle: hammock, border: ribbon, unit: inches}
      - {scene: give a puppy a safe place to play, rectangle: pen, triangle: pen, border: fencing, unit: feet}
    ground:
      - {rectangle: dog shelter's play yard, border: fencing, unit: feet}
      - {rectangle: play yard at a puppy day care, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
pirates:
  roles:
    panel:
      - {scene: put on a model pirate ship, rectangle: flag, triangle: sail, border: black trim, unit: centimeters}
      - {scene: replace a torn one on a pirate ship, rectangle: sail, triangle: sail, border: rope, unit: feet}
    ground:
      - {rectangle: pirate ship's rear deck, border: railing, unit: feet}
      - {rectangle: pirate ship's largest sail, border: rope, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
robots:
  roles:
    panel:
      - {scene: cover a robot's wires, rectangle: metal plate, triangle: metal plate, border: rubber trim, unit: centimeters}
      - {scene: test a robot's steering, rectangle: course, triangle: course, border: black tape, unit: feet}
    ground:
      - {rectangle: robot battle arena, border: railing, unit: feet}
      - {rectangle: maze for a robot race, border: safety tape, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
soccer:
  roles:
    panel:
      - {scene: mark a corner of a backyard soccer field, rectangle: flag, triangle: flag, border: orange tape, unit: inches}
      - {scene: sew on a soccer jersey, rectangle: patch, triangle: patch, border: white trim, unit: centimeters}
    ground:
      - {rectangle: children's soccer field, border: boundary tape, unit: yards}
      - {rectangle: indoor soccer field, border: padding, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
space:
  roles:
    panel:
      - {scene: add to a model spacecraft, rectangle: solar panel, triangle: fin, border: silver tape, unit: centimeters}
      - {scene: sew on an astronaut's space suit, rectangle: patch, triangle: patch, border: silver trim, unit: centimeters}
    ground:
      - {rectangle: rocket's launch pad, border: fencing, unit: meters}
      - {rectangle: test yard for Mars rovers, border: fencing, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
swimming:
  roles:
    panel:
      - {scene: wave at a swim meet, rectangle: flag, triangle: pennant, border: ribbon, unit: inches}
      - {scene: shade swimmers between races, rectangle: canopy, triangle: canopy, border: trim, unit: feet}
    ground:
      - {rectangle: swim team's practice pool, border: tile trim, unit: meters}
      - {rectangle: swimming zone in a lake, border: floating rope, unit: yards}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
trains:
  roles:
    panel:
      - {scene: add to a model railroad, rectangle: platform, triangle: bridge support, border: wood trim, unit: centimeters}
      - {scene: hang above a model railroad, rectangle: sign, triangle: sign, border: red tape, unit: inches}
    ground:
      - {rectangle: repair yard for train engines, border: fencing, unit: meters}
      - {rectangle: museum's model train display, border: railing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
video games:
  roles:
    panel:
      - {scene: hold sheep in a video game, rectangle: pen, triangle: pen, border: fencing, unit: feet}
      - {scene: trap monsters in a video game, rectangle: pen, triangle: pen, border: fencing, unit: feet}
    ground:
      - {rectangle: maze in a video game, border: stone wall, unit: meters}
      - {rectangle: player's fort in a video game, border: stone wall, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
winter:
  roles:
    panel:
      - {scene: mark a snowy ski trail, rectangle: flag, triangle: flag, border: orange tape, unit: inches}
      - {scene: mend a torn snowsuit, rectangle: patch, triangle: patch, border: waterproof tape, unit: centimeters}
    ground:
      - {rectangle: ice rink at a winter festival, border: fencing, unit: meters}
      - {rectangle: field for a snowball fight, border: rope, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
zoo:
  roles:
    panel:
      - {scene: give the monkeys at a zoo a place to climb, rectangle: net, triangle: net, border: rope, unit: feet}
      - {scene: hold the baby tortoises at a zoo, rectangle: pen, triangle: pen, border: fencing, unit: feet}
    ground:
      - {rectangle: zoo's zebra habitat, border: fencing, unit: meters}
      - {rectangle: zoo's meerkat habitat, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
