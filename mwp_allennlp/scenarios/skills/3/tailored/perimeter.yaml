# Here a panel's `scene` is the purpose of making it, and a ground's nouns follow "the". The themes share the wordings.
amusement park:
  roles:
    panel:
      - {scene: finish a model roller coaster, rectangle: loading platform, triangle: track support, border: trim, unit: inches}
      - {scene: shade the line for a Ferris wheel, rectangle: canopy, triangle: canopy, border: fringe, unit: feet}
    ground:
      - {rectangle: floor of a bumper car ride, border: padding, unit: feet}
      - {rectangle: waiting area for a Ferris wheel, border: railing, unit: feet}
  small-rectangle: &small_rectangle
    - "To {p.scene}, {A} makes a rectangular {p.rectangle}. It is {long} long and {short} wide. What is its perimeter?"
    - "To {p.scene}, {A} makes a rectangular {p.rectangle} that measures {long} by {short}. How many {around.units} of {p.border} does {A.he} need to go once around it?"
    - "{A} and {B} want to {p.scene}. They design a rectangular {p.rectangle} with a length of {long} and a width of {short}. What is the distance around it?"
  large-rectangle: &large_rectangle
    - "The {g.rectangle} is a rectangle {long} long and {short} wide. What is its perimeter?"
    - "The {g.rectangle} is a rectangle that measures {long} by {short}. How many {around.units} of {g.border} are needed to go all the way around it?"
    - "The {g.rectangle} is shaped like a rectangle. It is {long} long and {short} wide. What is the distance around it?"
  triangle: &triangle
    - "To {p.scene}, {A} makes a triangular {p.triangle}. Its sides are {a}, {b}, and {c} long. What is its perimeter?"
    - "To {p.scene}, {A} makes a triangular {p.triangle}. Its sides measure {a}, {b}, and {c}. How many {around.units} of {p.border} does {A.he} need to go once around it?"
    - "{A} and {B} want to {p.scene}. They make a {p.triangle} in the shape of a triangle, with sides of {a}, {b}, and {c}. What is the distance around it?"
  third-side: &third_side
    - "To {p.scene}, {A} makes a triangular {p.triangle} with a perimeter of {around}. One side is {a} long, and another is {b} long. How long is the third side?"
    - "To {p.scene}, {A} makes a triangular {p.triangle}. It takes {around} of {p.border} to go once around it. Two of its sides measure {a} and {b}. How long is the third side?"
    - "{A} and {B} want to {p.scene}. They design a triangular {p.triangle}. Two of its sides measure {a} and {b}. Its perimeter is {around}. What is the length of the third side?"
  side-of-a-square: &side_of_a_square
    - "To {p.scene}, {A} makes a square {p.rectangle} with a perimeter of {around}. How long is each side?"
    - "To {p.scene}, {A} makes a square {p.rectangle}. It takes {around} of {p.border} to go once around it. What is the length of one side?"
    - "{A} and {B} want to {p.scene}. They design a square {p.rectangle}. The distance around it is {around}. How long is each side?"
  missing-width: &missing_width
    - "The {g.rectangle} is a rectangle with a perimeter of {around}. It is {long} long. How wide is it?"
    - "The {g.rectangle} is a rectangle {long} long. It takes {around} of {g.border} to go all the way around it. What is its width?"
    - "The {g.rectangle} is shaped like a rectangle. It is {long} long, and the distance around it is {around}. How wide is it?"
art:
  roles:
    panel:
      - {scene: enter an art show, rectangle: collage, triangle: collage, border: ribbon, unit: inches}
      - {scene: decorate an art studio's window, rectangle: stained glass panel, triangle: stained glass panel, border: copper tape, unit: inches}
      - {scene: decorate an art museum's courtyard, rectangle: mosaic, triangle: mosaic, border: gold trim, unit: feet}
    ground:
      - {rectangle: chalk drawing at a street art festival, border: rope, unit: feet}
      - {rectangle: floor of a painter's studio, border: wood trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
baseball:
  roles:
    panel:
      - {scene: protect the pitcher at batting practice, rectangle: screen, triangle: side net, border: padding, unit: feet}
      - {scene: cheer for a favorite baseball player, rectangle: team flag, triangle: pennant, border: ribbon, unit: inches}
    ground:
      - {rectangle: scoreboard at a baseball stadium, border: trim, unit: feet}
      - {rectangle: area where a baseball team practices fielding, border: netting, unit: yards}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
basketball:
  roles:
    panel:
      - {scene: build a mini basketball hoop, rectangle: backboard, triangle: wooden brace, border: tape, unit: inches}
      - {scene: celebrate a basketball championship, rectangle: banner, triangle: banner, border: gold trim, unit: feet}
    ground:
      - {rectangle: basketball court in a backyard, border: tape, unit: feet}
      - {rectangle: half court where children learn to play basketball, border: tape, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
books:
  roles:
    panel:
      - {scene: finish a handmade book, rectangle: front cover, triangle: pop-up picture, border: ribbon, unit: inches}
      - {scene: give children a place to sit and read, rectangle: story time rug, triangle: story time rug, border: fringe, unit: feet}
    ground:
      - {rectangle: children's reading room in a library, border: wood trim, unit: feet}
      - {rectangle: floor of a book fair tent, border: rope, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
camping:
  roles:
    panel:
      - {scene: keep the rain off a campsite, rectangle: tarp, triangle: tarp, border: seam tape, unit: feet}
      - {scene: show hikers the way to a campground, rectangle: trail marker, triangle: trail marker, border: reflective tape, unit: inches}
      - {scene: mend a torn tent, rectangle: patch, triangle: patch, border: waterproof tape, unit: centimeters}
    ground:
      - {rectangle: tent site at a campground, border: rope, unit: feet}
      - {rectangle: campfire area at a summer camp, border: edging, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
cars:
  roles:
    panel:
      - {scene: decorate a race car, rectangle: hood decal, triangle: hood decal, border: pinstripe tape, unit: inches}
      - {scene: fix a rusty spot on a car door, rectangle: metal patch, triangle: metal patch, border: masking tape, unit: centimeters}
    ground:
      - {rectangle: floor of a car repair garage, border: safety tape, unit: feet}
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
      - {scene: finish a model castle, rectangle: drawbridge, triangle: tower flag, border: cord, unit: centimeters}
      - {scene: decorate a castle's throne room, rectangle: royal banner, triangle: royal banner, border: gold fringe, unit: feet}
      - {scene: decorate a knight's shield, rectangle: coat of arms, triangle: coat of arms, border: gold trim, unit: inches}
    ground:
      - {rectangle: courtyard of a castle, border: stone edging, unit: yards}
      - {rectangle: throne room of a castle, border: gold trim, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
cooking:
  roles:
    panel:
      - {scene: enter a baking contest, rectangle: cake, triangle: cake, border: icing, unit: inches}
      - {scene: finish a gingerbread house, rectangle: roof piece, triangle: wall piece, border: icing, unit: inches}
    ground:
      - {rectangle: floor of a restaurant's kitchen, border: tile trim, unit: feet}
      - {rectangle: cooking area at a chili contest, border: rope, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
dinosaurs:
  roles:
    panel:
      - {scene: protect a dinosaur fossil from the sun, rectangle: canopy, triangle: canopy, border: rope, unit: feet}
      - {scene: finish a Stegosaurus costume, rectangle: belly patch, triangle: back plate, border: green trim, unit: inches}
      - {scene: display a dinosaur tooth, rectangle: wooden base, triangle: wooden base, border: trim, unit: inches}
    ground:
      - {rectangle: dig site around a dinosaur skeleton, border: rope, unit: feet}
      - {rectangle: Triceratops exhibit at a museum, border: railing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
farm:
  roles:
    panel:
      - {scene: keep the baby goats safe on a farm, rectangle: pen, triangle: pen, border: fencing, unit: feet}
      - {scene: shade the pigs on a farm, rectangle: canopy, triangle: canopy, border: rope, unit: feet}
    ground:
      - {rectangle: sheep pasture on a farm, border: fencing, unit: yards}
      - {rectangle: pigpen on a farm, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
football:
  roles:
    panel:
      - {scene: celebrate a football team's big win, rectangle: end zone banner, triangle: end zone banner, border: gold trim, unit: feet}
      - {scene: cheer for a touchdown at a football game, rectangle: team flag, triangle: pennant, border: ribbon, unit: inches}
    ground:
      - {rectangle: field for a children's flag football game, border: rope, unit: yards}
      - {rectangle: scoreboard at a football stadium, border: trim, unit: feet}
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
      - {scene: grow tulips, rectangle: flower bed, triangle: flower bed, border: edging, unit: feet}
      - {scene: grow basil and mint, rectangle: herb garden, triangle: herb garden, border: fencing, unit: feet}
    ground:
      - {rectangle: vegetable garden behind a school, border: fencing, unit: feet}
      - {rectangle: rose garden in a park, border: edging, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
movies:
  roles:
    panel:
      - {scene: film a mountain scene for a movie, rectangle: backdrop, triangle: cardboard peak, border: tape, unit: feet}
      - {scene: finish a costume for a superhero movie, rectangle: chest emblem, triangle: chest emblem, border: silver trim, unit: inches}
    ground:
      - {rectangle: set for a movie's dance scene, border: tape, unit: feet}
      - {rectangle: seating area at an outdoor movie, border: rope, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
music:
  roles:
    panel:
      - {scene: hold a band's speakers at a concert, rectangle: platform, triangle: platform, border: glow tape, unit: feet}
      - {scene: soften the sound of a drum, rectangle: felt pad, triangle: felt pad, border: tape, unit: centimeters}
    ground:
      - {rectangle: stage for a rock concert, border: glow tape, unit: feet}
      - {rectangle: floor of an orchestra's rehearsal room, border: wood trim, unit: feet}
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
      - {scene: grow new coral on the ocean floor, rectangle: platform, triangle: platform, border: rope, unit: feet}
      - {scene: teach a class about ocean life, rectangle: coral reef picture, triangle: cardboard shark fin, border: yarn, unit: inches}
    ground:
      - {rectangle: sea turtle nesting area on a beach, border: fencing, unit: meters}
      - {rectangle: patch of coral reef that divers are studying, border: rope, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
pets:
  roles:
    panel:
      - {scene: keep a pet hamster cozy, rectangle: blanket, triangle: hammock, border: ribbon, unit: inches}
      - {scene: give a puppy a safe place to play, rectangle: pen, triangle: pen, border: fencing, unit: feet}
      - {scene: give a pet lizard a place to rest, rectangle: platform, triangle: platform, border: cord, unit: inches}
    ground:
      - {rectangle: play yard at a dog shelter, border: fencing, unit: feet}
      - {rectangle: ring at a dog show, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
pirates:
  roles:
    panel:
      - {scene: lead the way to a pirate's gold, rectangle: treasure map, triangle: trail flag, border: gold trim, unit: inches}
      - {scene: rig a small pirate ship, rectangle: sail, triangle: sail, border: rope, unit: feet}
      - {scene: finish a model pirate ship, rectangle: skull-and-crossbones flag, triangle: sail, border: black thread, unit: centimeters}
    ground:
      - {rectangle: rear deck of a pirate ship, border: railing, unit: feet}
      - {rectangle: stretch of beach where pirates dig for treasure, border: rope, unit: yards}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
robots:
  roles:
    panel:
      - {scene: cover a robot's wires, rectangle: metal plate, triangle: metal plate, border: rubber trim, unit: inches}
      - {scene: power a small robot, rectangle: solar panel, triangle: solar panel, border: foam tape, unit: centimeters}
      - {scene: teach a robot to follow a line, rectangle: practice mat, triangle: practice mat, border: black tape, unit: feet}
    ground:
      - {rectangle: arena for a robot battle, border: railing, unit: feet}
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
      - {scene: mark the corner of a soccer field, rectangle: flag, triangle: flag, border: orange tape, unit: inches}
      - {scene: mend a soccer goal, rectangle: piece of netting, triangle: piece of netting, border: cord, unit: inches}
      - {scene: practice kicking a soccer ball, rectangle: rebound net, triangle: rebound net, border: cord, unit: feet}
    ground:
      - {rectangle: field for a children's soccer game, border: rope, unit: yards}
      - {rectangle: field at an indoor soccer center, border: padding, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
space:
  roles:
    panel:
      - {scene: finish a model spacecraft, rectangle: solar panel, triangle: tail fin, border: silver tape, unit: inches}
      - {scene: decorate an astronaut's space suit, rectangle: mission patch, triangle: mission patch, border: silver trim, unit: centimeters}
      - {scene: protect a satellite from the Sun, rectangle: heat shield, triangle: heat shield, border: foil tape, unit: feet}
    ground:
      - {rectangle: launch pad for a rocket, border: fencing, unit: meters}
      - {rectangle: landing pad for a Moon base, border: railing, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
swimming:
  roles:
    panel:
      - {scene: give swimmers a place to rest in a pool, rectangle: floating mat, triangle: floating mat, border: rope, unit: feet}
      - {scene: cheer for a relay team at a swim meet, rectangle: team flag, triangle: pennant, border: ribbon, unit: inches}
      - {scene: shade the lifeguards at a swimming pool, rectangle: canopy, triangle: canopy, border: trim, unit: feet}
    ground:
      - {rectangle: practice pool for a swim team, border: tile trim, unit: meters}
      - {rectangle: swimming area in a lake, border: floating rope, unit: yards}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
trains:
  roles:
    panel:
      - {scene: finish a model railroad, rectangle: station platform, triangle: bridge support, border: wood trim, unit: inches}
      - {scene: shade passengers who are waiting for a train, rectangle: canopy, triangle: canopy, border: trim, unit: feet}
    ground:
      - {rectangle: floor of a repair shed at a train yard, border: safety tape, unit: yards}
      - {rectangle: model railroad at a train museum, border: railing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
video games:
  roles:
    panel:
      - {scene: help players cross the lava in a video game, rectangle: floating platform, triangle: floating platform, border: glowing trim, unit: feet}
      - {scene: guard the treasure in a video game, rectangle: trapdoor, triangle: force field, border: glowing trim, unit: feet}
      - {scene: finish a video game level, rectangle: jump pad, triangle: jump pad, border: gold trim, unit: feet}
    ground:
      - {rectangle: maze in a video game level, border: fencing, unit: meters}
      - {rectangle: base that players defend in a video game, border: fencing, unit: meters}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
winter:
  roles:
    panel:
      - {scene: keep snow off a pile of firewood, rectangle: tarp, triangle: tarp, border: cord, unit: feet}
      - {scene: mark a ski trail in the snow, rectangle: flag, triangle: flag, border: orange tape, unit: inches}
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
      - {scene: give a zoo's monkeys a place to climb, rectangle: net, triangle: net, border: rope, unit: feet}
      - {scene: give a zoo's turtles a place to bask, rectangle: platform, triangle: platform, border: cord, unit: feet}
    ground:
      - {rectangle: zebra habitat at a zoo, border: fencing, unit: meters}
      - {rectangle: meerkat habitat at a zoo, border: fencing, unit: feet}
  small-rectangle: *small_rectangle
  large-rectangle: *large_rectangle
  triangle: *triangle
  third-side: *third_side
  side-of-a-square: *side_of_a_square
  missing-width: *missing_width
