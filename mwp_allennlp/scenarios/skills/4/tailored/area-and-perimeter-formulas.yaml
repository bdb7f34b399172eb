# Here a panel's `scene` is the purpose of making it, and a ground's nouns follow "the". The themes share the wordings.
amusement park:
  roles:
    panel:
      - {scene: finish a model roller coaster, rectangle: loading platform, border: trim, unit: inches}
      - {scene: shade the line for a Ferris wheel, rectangle: canopy, border: fringe, unit: feet}
    ground:
      - {rectangle: floor of a bumper car ride, section: loading platform of a roller coaster, border: padding, unit: feet}
      - {rectangle: platform under a Ferris wheel, section: hall of mirrors in a carnival fun house, border: railing, unit: feet}
  side-from-area: &side_from_area
    - "The {g.section} is a rectangle with an area of {area}. It is {width} wide. How long is it?"
    - "The {g.section} is shaped like a rectangle. It is {width} wide and covers {area}. What is its length?"
    - "The {g.section} is a rectangle {width} wide. Its area is {area}. Use the area formula to find its length."
  area-of-a-section: &area_of_a_section
    - "The {g.section} is a rectangle {length} long and {width} wide. What is its area?"
    - "The {g.section} is shaped like a rectangle. It measures {length} by {width}. How many {area.units} does it cover?"
    - "The {g.section} is a rectangle with a length of {length} and a width of {width}. Use a formula to find its area."
  side-from-perimeter: &side_from_perimeter
    - "The {g.rectangle} is a rectangle with a perimeter of {around}. It is {length} long. How wide is it?"
    - "The {g.rectangle} is a rectangle {length} long. It takes {around} of {g.border} to go all the way around it. What is its width?"
    - "The {g.rectangle} is shaped like a rectangle. Its length is {length}, and the distance around it is {around}. What is its width?"
  area: &area
    - "The {g.rectangle} is a rectangle {length} long and {width} wide. What is its area?"
    - "The {g.rectangle} is shaped like a rectangle. It measures {length} by {width}. How many {area.units} does it cover?"
    - "The {g.rectangle} is a rectangle with a length of {length} and a width of {width}. Use a formula to find its area."
  perimeter: &perimeter
    - "The {g.rectangle} is a rectangle {length} long and {width} wide. How many {around.units} of {g.border} are needed to go around it once?"
    - "The {g.rectangle} is shaped like a rectangle. It measures {length} by {width}. What is the distance around it?"
    - "The {g.rectangle} is a rectangle with a length of {length} and a width of {width}. Use a formula to find its perimeter."
  perimeter-from-area: &perimeter_from_area
    - "To {p.scene}, {A} makes a rectangular {p.rectangle} with an area of {area}. It is {width} wide. What is its perimeter?"
    - "To {p.scene}, {A} makes a rectangular {p.rectangle}. It is {width} wide and has an area of {area}. How many {around.units} of {p.border} does {A.he} need to go around it once?"
art:
  roles:
    panel:
      - {scene: enter an art show, rectangle: collage, border: ribbon, unit: inches}
      - {scene: decorate an art studio's window, rectangle: stained glass panel, border: copper tape, unit: inches}
      - {scene: decorate an art museum's courtyard, rectangle: mosaic, border: gold trim, unit: feet}
    ground:
      - {rectangle: chalk drawing at a street art festival, section: canvas for an artist's giant painting, border: rope, unit: feet}
      - {rectangle: floor of a painter's studio, section: floor mosaic in an art museum, border: wood trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
baseball:
  roles:
    panel:
      - {scene: protect the pitcher at batting practice, rectangle: screen, border: padding, unit: feet}
      - {scene: cheer for a favorite baseball player, rectangle: team flag, border: ribbon, unit: inches}
      - {scene: show a baseball team's batting order, rectangle: lineup card, border: tape, unit: inches}
    ground:
      - {rectangle: scoreboard at a baseball stadium, section: floor of a baseball dugout, border: trim, unit: feet}
      - {rectangle: space where a baseball team practices fielding, section: space where a baseball team practices bunting, border: netting, unit: yards}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
basketball:
  roles:
    panel:
      - {scene: build a mini basketball hoop, rectangle: backboard, border: tape, unit: inches}
      - {scene: celebrate a basketball championship, rectangle: banner, border: gold trim, unit: feet}
      - {scene: show basketball plays during time-outs, rectangle: coach's board, border: tape, unit: inches}
    ground:
      - {rectangle: basketball court in a backyard, section: free throw lane on a children's basketball court, border: tape, unit: feet}
      - {rectangle: half court where children learn to play basketball, section: championship banner above a basketball court, border: tape, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
books:
  roles:
    panel:
      - {scene: finish a handmade book, rectangle: front cover, border: ribbon, unit: inches}
      - {scene: give children a place to sit and read, rectangle: story time rug, border: fringe, unit: feet}
      - {scene: illustrate a storybook, rectangle: picture, border: gold trim, unit: inches}
    ground:
      - {rectangle: children's reading room in a library, section: story time rug in a library, border: wood trim, unit: feet}
      - {rectangle: floor of a book fair tent, section: floor of a library's bookmobile, border: rope, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
camping:
  roles:
    panel:
      - {scene: keep the rain off a campsite, rectangle: tarp, border: seam tape, unit: feet}
      - {scene: show hikers the way to a campground, rectangle: trail marker, border: reflective tape, unit: inches}
      - {scene: mend a torn tent, rectangle: patch, border: waterproof tape, unit: centimeters}
    ground:
      - {rectangle: tent site at a campground, section: floor of a camping tent, border: rope, unit: feet}
      - {rectangle: campfire clearing at a summer camp, section: rain tarp over a camper's tent, border: edging, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
cars:
  roles:
    panel:
      - {scene: decorate a race car, rectangle: hood decal, border: pinstripe tape, unit: inches}
      - {scene: fix a rusty spot on a car door, rectangle: metal patch, border: masking tape, unit: centimeters}
      - {scene: signal the end of a toy car race, rectangle: checkered flag, border: black tape, unit: inches}
    ground:
      - {rectangle: floor of a car repair garage, section: checkered banner at the end of a car race, border: safety tape, unit: feet}
      - {rectangle: parking lot at a car dealership, section: pit stop zone at a racetrack, border: fencing, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
castles:
  roles:
    panel:
      - {scene: finish a model castle, rectangle: drawbridge, border: cord, unit: centimeters}
      - {scene: decorate a castle's throne room, rectangle: royal banner, border: gold fringe, unit: feet}
      - {scene: decorate a knight's shield, rectangle: coat of arms, border: gold trim, unit: inches}
    ground:
      - {rectangle: courtyard of a castle, section: floor of a castle's dungeon, border: stone edging, unit: yards}
      - {rectangle: throne room of a castle, section: drawbridge of a castle, border: gold trim, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
cooking:
  roles:
    panel:
      - {scene: enter a baking contest, rectangle: cake, border: icing, unit: inches}
      - {scene: finish a gingerbread house, rectangle: roof piece, border: icing, unit: inches}
      - {scene: try a new recipe, rectangle: pizza, border: crust, unit: inches}
    ground:
      - {rectangle: floor of a restaurant's kitchen, section: kitchen in a food truck, border: tile trim, unit: feet}
      - {rectangle: cooking tent at a chili contest, section: floor of a chef's pantry, border: rope, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
dinosaurs:
  roles:
    panel:
      - {scene: protect a dinosaur fossil from the sun, rectangle: canopy, border: rope, unit: feet}
      - {scene: finish a Stegosaurus costume, rectangle: belly patch, border: green trim, unit: inches}
      - {scene: display a dinosaur tooth, rectangle: wooden base, border: trim, unit: inches}
    ground:
      - {rectangle: dig site around a dinosaur skeleton, section: rock slab that holds a small dinosaur skeleton, border: rope, unit: feet}
      - {rectangle: Triceratops exhibit at a museum, section: fossil pit at a dinosaur dig, border: railing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
farm:
  roles:
    panel:
      - {scene: keep the baby goats safe on a farm, rectangle: pen, border: fencing, unit: feet}
      - {scene: shade the pigs on a farm, rectangle: canopy, border: rope, unit: feet}
      - {scene: sell eggs at a farm stand, rectangle: price sign, border: tape, unit: inches}
    ground:
      - {rectangle: sheep pasture on a farm, section: pumpkin patch beside a farmer's barn, border: fencing, unit: yards}
      - {rectangle: pigpen on a farm, section: floor of a farmer's chicken coop, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
football:
  roles:
    panel:
      - {scene: celebrate a football team's big win, rectangle: end zone banner, border: gold trim, unit: feet}
      - {scene: cheer for a touchdown at a football game, rectangle: team flag, border: ribbon, unit: inches}
      - {scene: help a quarterback remember the plays, rectangle: play card, border: tape, unit: centimeters}
    ground:
      - {rectangle: field for a children's flag football game, section: space for a football team's tackling drills, border: rope, unit: yards}
      - {rectangle: scoreboard at a football stadium, section: banner that a football team runs through, border: trim, unit: feet}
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
      - {scene: grow tulips, rectangle: flower bed, border: edging, unit: feet}
      - {scene: grow basil and mint, rectangle: herb garden, border: fencing, unit: feet}
    ground:
      - {rectangle: vegetable garden behind a school, section: strawberry patch in a garden, border: fencing, unit: feet}
      - {rectangle: rose garden in a park, section: floor of a gardener's greenhouse, border: edging, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
movies:
  roles:
    panel:
      - {scene: film a mountain scene for a movie, rectangle: backdrop, border: tape, unit: feet}
      - {scene: finish a costume for a superhero movie, rectangle: chest emblem, border: silver trim, unit: inches}
      - {scene: mark the start of each scene in a movie, rectangle: clapboard, border: tape, unit: inches}
    ground:
      - {rectangle: set for a movie's dance scene, section: red carpet at a movie premiere, border: tape, unit: feet}
      - {rectangle: lawn in front of an outdoor movie screen, section: landing mat for a movie stunt, border: rope, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
music:
  roles:
    panel:
      - {scene: hold a band's speakers at a concert, rectangle: platform, border: glow tape, unit: feet}
      - {scene: soften the sound of a drum, rectangle: felt pad, border: tape, unit: centimeters}
      - {scene: hold a piano player's sheet music, rectangle: folder, border: tape, unit: inches}
    ground:
      - {rectangle: stage for a rock concert, section: platform for a band's drum section, border: glow tape, unit: feet}
      - {rectangle: floor of an orchestra's rehearsal room, section: stage for a children's choir, border: wood trim, unit: feet}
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
      - {scene: grow new coral on the ocean floor, rectangle: platform, border: rope, unit: feet}
      - {scene: teach a class about ocean life, rectangle: coral reef picture, border: yarn, unit: inches}
    ground:
      - {rectangle: sea turtle nesting site on a beach, section: bed of seagrass on the ocean floor, border: fencing, unit: meters}
      - {rectangle: patch of coral reef that divers are studying, section: net that keeps jellyfish away from a beach, border: rope, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
pets:
  roles:
    panel:
      - {scene: keep a pet hamster cozy, rectangle: blanket, border: ribbon, unit: inches}
      - {scene: give a puppy a safe place to play, rectangle: pen, border: fencing, unit: feet}
      - {scene: give a pet lizard a place to rest, rectangle: platform, border: cord, unit: inches}
    ground:
      - {rectangle: play yard at a dog shelter, section: outdoor pen for a family's pet rabbit, border: fencing, unit: feet}
      - {rectangle: ring at a dog show, section: dog run in a backyard, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
pirates:
  roles:
    panel:
      - {scene: lead the way to a pirate's gold, rectangle: treasure map, border: gold trim, unit: inches}
      - {scene: rig a small pirate ship, rectangle: sail, border: rope, unit: feet}
      - {scene: finish a model pirate ship, rectangle: skull-and-crossbones flag, border: black thread, unit: centimeters}
    ground:
      - {rectangle: rear deck of a pirate ship, section: floor of a pirate captain's cabin, border: railing, unit: feet}
      - {rectangle: stretch of beach where pirates dig for treasure, section: room where pirates hide their treasure, border: rope, unit: yards}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
robots:
  roles:
    panel:
      - {scene: cover a robot's wires, rectangle: metal plate, border: rubber trim, unit: inches}
      - {scene: power a small robot, rectangle: solar panel, border: foam tape, unit: centimeters}
      - {scene: teach a robot to follow a line, rectangle: practice mat, border: black tape, unit: feet}
    ground:
      - {rectangle: arena for a robot battle, section: ramp that robots climb in a contest, border: railing, unit: feet}
      - {rectangle: maze for a robot race, section: patch of floor that a robot vacuum cleans, border: safety tape, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
soccer:
  roles:
    panel:
      - {scene: mark the corner of a soccer field, rectangle: flag, border: orange tape, unit: inches}
      - {scene: mend a soccer goal, rectangle: piece of netting, border: cord, unit: inches}
      - {scene: practice kicking a soccer ball, rectangle: rebound net, border: cord, unit: feet}
    ground:
      - {rectangle: field for a children's soccer game, section: space for a soccer dribbling drill, border: rope, unit: yards}
      - {rectangle: field at an indoor soccer center, section: space where a soccer team practices passing, border: padding, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
space:
  roles:
    panel:
      - {scene: finish a model spacecraft, rectangle: solar panel, border: silver tape, unit: inches}
      - {scene: decorate an astronaut's space suit, rectangle: mission patch, border: silver trim, unit: centimeters}
      - {scene: protect a satellite from the Sun, rectangle: heat shield, border: foil tape, unit: feet}
    ground:
      - {rectangle: launch pad for a rocket, section: solar panel on a space station, border: fencing, unit: meters}
      - {rectangle: landing pad for a Moon base, section: patch of ground that a Mars rover explores, border: railing, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
swimming:
  roles:
    panel:
      - {scene: give swimmers a place to rest in a pool, rectangle: floating mat, border: rope, unit: feet}
      - {scene: cheer for a relay team at a swim meet, rectangle: team flag, border: ribbon, unit: inches}
      - {scene: shade the lifeguards at a swimming pool, rectangle: canopy, border: trim, unit: feet}
    ground:
      - {rectangle: practice pool for a swim team, section: shallow end of a swimming pool, border: tile trim, unit: meters}
      - {rectangle: swimming zone in a lake, section: pool for beginners' swimming lessons, border: floating rope, unit: yards}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
trains:
  roles:
    panel:
      - {scene: finish a model railroad, rectangle: station platform, border: wood trim, unit: inches}
      - {scene: shade passengers who are waiting for a train, rectangle: canopy, border: trim, unit: feet}
      - {scene: show passengers where a train stops, rectangle: route map, border: trim, unit: inches}
    ground:
      - {rectangle: floor of a repair shed at a train yard, section: platform at a small train station, border: safety tape, unit: yards}
      - {rectangle: model railroad at a train museum, section: floor of a train's baggage compartment, border: railing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
video games:
  roles:
    panel:
      - {scene: help players cross the lava in a video game, rectangle: floating platform, border: glowing trim, unit: feet}
      - {scene: guard the treasure in a video game, rectangle: trapdoor, border: glowing trim, unit: feet}
      - {scene: finish a video game level, rectangle: jump pad, border: gold trim, unit: feet}
    ground:
      - {rectangle: maze in a video game level, section: lava pit that players cross in a video game, border: fencing, unit: meters}
      - {rectangle: base that players defend in a video game, section: floating platform in a video game level, border: fencing, unit: meters}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
winter:
  roles:
    panel:
      - {scene: keep snow off a pile of firewood, rectangle: tarp, border: cord, unit: feet}
      - {scene: mark a ski trail in the snow, rectangle: flag, border: orange tape, unit: inches}
      - {scene: mend a torn snowsuit, rectangle: patch, border: waterproof tape, unit: centimeters}
    ground:
      - {rectangle: ice rink at a winter festival, section: skating rink on a frozen pond, border: fencing, unit: meters}
      - {rectangle: field for a snowball fight, section: patch of snow cleared for a snow fort, border: rope, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
zoo:
  roles:
    panel:
      - {scene: give a zoo's monkeys a place to climb, rectangle: net, border: rope, unit: feet}
      - {scene: give a zoo's turtles a place to bask, rectangle: platform, border: cord, unit: feet}
      - {scene: keep a zoo's baby lemur warm, rectangle: blanket, border: ribbon, unit: inches}
    ground:
      - {rectangle: zebra habitat at a zoo, section: penguin pool at a zoo, border: fencing, unit: meters}
      - {rectangle: meerkat habitat at a zoo, section: otter pool at a zoo, border: fencing, unit: feet}
  side-from-area: *side_from_area
  area-of-a-section: *area_of_a_section
  side-from-perimeter: *side_from_perimeter
  area: *area
  perimeter: *perimeter
  perimeter-from-area: *perimeter_from_area
