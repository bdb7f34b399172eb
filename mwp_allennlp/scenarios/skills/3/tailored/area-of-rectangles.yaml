# Here a panel's `scene` is the purpose of making it, and a ground's nouns follow "the". The themes share the wordings.
amusement park:
  roles:
    panel:
      - {scene: finish a model roller coaster, rectangle: loading platform, unit: inches}
      - {scene: shade the line for a Ferris wheel, rectangle: canopy, unit: feet}
    ground:
      - {section: loading platform of a roller coaster, unit: feet}
      - {section: hall of mirrors in a carnival fun house, unit: feet}
  small-rectangle: &small_rectangle
    - "To {p.scene}, {A} makes a rectangular {p.rectangle}. It is {long} long and {short} wide. What is its area?"
    - "{A} wants to {p.scene}. {A.he} designs a rectangular {p.rectangle} with a length of {long} and a width of {short}. What is its area?"
    - "To {p.scene}, {A} and {B} make a rectangular {p.rectangle} that measures {long} by {short}. What is its area in {area.units}?"
  number-not-needed: &number_not_needed
    - "{A} wants to {p.scene}. With help from {copies.n} friends, {A.he} designs a rectangular {p.rectangle} that is {long} long and {short} wide. What is its area?"
    - "{A} wants to {p.scene}. {A.he} draws {copies.n} designs for a {p.rectangle} and picks the best one. The {p.rectangle} will be a rectangle {long} long and {short} wide. What will its area be?"
    - "To {p.scene}, {A} makes a rectangular {p.rectangle}. It takes {copies.n} tries to get it right. The finished {p.rectangle} measures {long} by {short}. What is its area in {area.units}?"
  section-of-the-ground: &section_of_the_ground
    - "The {g.section} is a rectangle {long} long and {short} wide. What is its area?"
    - "The {g.section} is shaped like a rectangle. It measures {long} by {short}. What is its area in {area.units}?"
    - "The {g.section} is a rectangle with a length of {long} and a width of {short}. How many {area.units} does it cover?"
  square: &square
    - "To {p.scene}, {A} makes a square {p.rectangle}. Each side is {side} long. What is its area?"
    - "{A} wants to {p.scene}. {A.he} designs a square {p.rectangle} with sides that are {side} long. What is its area?"
    - "To {p.scene}, {A} and {B} make a square {p.rectangle} that is {side} on each side. What is its area in {area.units}?"
  missing-side: &missing_side
    - "To {p.scene}, {A} makes a rectangular {p.rectangle} with an area of {area}. It is {long} long. How wide is it?"
    - "To {p.scene}, {A} and {B} make a rectangular {p.rectangle} that is {long} long. Its area is {area}. What is its width?"
    - "{A} wants to {p.scene}. {A.he} designs a rectangular {p.rectangle} with a length of {long} and an area of {area}. What is its width?"
  compare-areas: &compare_areas
    - "To {p.scene}, {A} and {B} each design a rectangular {p.rectangle}. {A.s} is {long} by {short}, and {B.s} is {other_long} by {other_short}. How much greater is the area of {A.s} {p.rectangle} than the area of {B.s}?"
    - "{A} wants to {p.scene}. {A.he} can make a rectangular {p.rectangle} that is {long} by {short}, or one that is {other_long} by {other_short}. How much greater is the area of the larger one?"
    - "To {p.scene}, {A} designs a rectangular {p.rectangle} that measures {other_long} by {other_short}. It is too small, so {A.he} changes it to {long} by {short}. How much greater is its area now?"
art:
  roles:
    panel:
      - {scene: enter an art show, rectangle: collage, unit: inches}
      - {scene: decorate an art studio's window, rectangle: stained glass panel, unit: inches}
      - {scene: decorate an art museum's courtyard, rectangle: mosaic, unit: feet}
    ground:
      - {section: canvas for an artist's giant painting, unit: feet}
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
      - {scene: protect the pitcher at batting practice, rectangle: screen, unit: feet}
      - {scene: cheer for a favorite baseball player, rectangle: team flag, unit: inches}
      - {scene: show a baseball team's batting order, rectangle: lineup card, unit: inches}
    ground:
      - {section: floor of a baseball dugout, unit: feet}
      - {section: space where a baseball team practices bunting, unit: yards}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
basketball:
  roles:
    panel:
      - {scene: build a mini basketball hoop, rectangle: backboard, unit: inches}
      - {scene: celebrate a basketball championship, rectangle: banner, unit: feet}
      - {scene: show basketball plays during time-outs, rectangle: coach's board, unit: inches}
    ground:
      - {section: free throw lane on a children's basketball court, unit: feet}
      - {section: championship banner above a basketball court, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
books:
  roles:
    panel:
      - {scene: finish a handmade book, rectangle: front cover, unit: inches}
      - {scene: give children a place to sit and read, rectangle: story time rug, unit: feet}
      - {scene: illustrate a storybook, rectangle: picture, unit: inches}
    ground:
      - {section: story time rug in a library, unit: feet}
      - {section: floor of a library's bookmobile, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
camping:
  roles:
    panel:
      - {scene: keep the rain off a campsite, rectangle: tarp, unit: feet}
      - {scene: show hikers the way to a campground, rectangle: trail marker, unit: inches}
      - {scene: mend a torn tent, rectangle: patch, unit: centimeters}
    ground:
      - {section: floor of a camping tent, unit: feet}
      - {section: rain tarp over a camper's tent, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
cars:
  roles:
    panel:
      - {scene: decorate a race car, rectangle: hood decal, unit: inches}
      - {scene: fix a rusty spot on a car door, rectangle: metal patch, unit: centimeters}
      - {scene: signal the end of a toy car race, rectangle: checkered flag, unit: inches}
    ground:
      - {section: checkered banner at the end of a car race, unit: feet}
      - {section: pit stop zone at a racetrack, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
castles:
  roles:
    panel:
      - {scene: finish a model castle, rectangle: drawbridge, unit: centimeters}
      - {scene: decorate a castle's throne room, rectangle: royal banner, unit: feet}
      - {scene: decorate a knight's shield, rectangle: coat of arms, unit: inches}
    ground:
      - {section: floor of a castle's dungeon, unit: yards}
      - {section: drawbridge of a castle, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
cooking:
  roles:
    panel:
      - {scene: enter a baking contest, rectangle: cake, unit: inches}
      - {scene: finish a gingerbread house, rectangle: roof piece, unit: inches}
      - {scene: try a new recipe, rectangle: pizza, unit: inches}
    ground:
      - {section: kitchen in a food truck, unit: feet}
      - {section: floor of a chef's pantry, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
dinosaurs:
  roles:
    panel:
      - {scene: protect a dinosaur fossil from the sun, rectangle: canopy, unit: feet}
      - {scene: finish a Stegosaurus costume, rectangle: belly patch, unit: inches}
      - {scene: display a dinosaur tooth, rectangle: wooden base, unit: inches}
    ground:
      - {section: rock slab that holds a small dinosaur skeleton, unit: feet}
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
      - {scene: keep the baby goats safe on a farm, rectangle: pen, unit: feet}
      - {scene: shade the pigs on a farm, rectangle: canopy, unit: feet}
      - {scene: sell eggs at a farm stand, rectangle: price sign, unit: inches}
    ground:
      - {section: pumpkin patch beside a farmer's barn, unit: yards}
      - {section: floor of a farmer's chicken coop, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
football:
  roles:
    panel:
      - {scene: celebrate a football team's big win, rectangle: end zone banner, unit: feet}
      - {scene: cheer for a touchdown at a football game, rectangle: team flag, unit: inches}
      - {scene: help a quarterback remember the plays, rectangle: play card, unit: centimeters}
    ground:
      - {section: space for a football team's tackling drills, unit: yards}
      - {section: banner that a football team runs through, unit: feet}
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
      - {scene: grow tulips, rectangle: flower bed, unit: feet}
      - {scene: grow basil and mint, rectangle: herb garden, unit: feet}
    ground:
      - {section: strawberry patch in a garden, unit: feet}
      - {section: floor of a gardener's greenhouse, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
movies:
  roles:
    panel:
      - {scene: film a mountain scene for a movie, rectangle: backdrop, unit: feet}
      - {scene: finish a costume for a superhero movie, rectangle: chest emblem, unit: inches}
      - {scene: mark the start of each scene in a movie, rectangle: clapboard, unit: inches}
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
      - {scene: hold a piano player's sheet music, rectangle: folder, unit: inches}
    ground:
      - {section: platform for a band's drum section, unit: feet}
      - {section: stage for a children's choir, unit: feet}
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
      - {scene: grow new coral on the ocean floor, rectangle: platform, unit: feet}
      - {scene: teach a class about ocean life, rectangle: coral reef picture, unit: inches}
    ground:
      - {section: bed of seagrass on the ocean floor, unit: meters}
      - {section: net that keeps jellyfish away from a beach, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
pets:
  roles:
    panel:
      - {scene: keep a pet hamster cozy, rectangle: blanket, unit: inches}
      - {scene: give a puppy a safe place to play, rectangle: pen, unit: feet}
      - {scene: give a pet lizard a place to rest, rectangle: platform, unit: inches}
    ground:
      - {section: outdoor pen for a family's pet rabbit, unit: feet}
      - {section: dog run in a backyard, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
pirates:
  roles:
    panel:
      - {scene: lead the way to a pirate's gold, rectangle: treasure map, unit: inches}
      - {scene: rig a small pirate ship, rectangle: sail, unit: feet}
      - {scene: finish a model pirate ship, rectangle: skull-and-crossbones flag, unit: centimeters}
    ground:
      - {section: floor of a pirate captain's cabin, unit: feet}
      - {section: room where pirates hide their treasure, unit: yards}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
robots:
  roles:
    panel:
      - {scene: cover a robot's wires, rectangle: metal plate, unit: inches}
      - {scene: power a small robot, rectangle: solar panel, unit: centimeters}
      - {scene: teach a robot to follow a line, rectangle: practice mat, unit: feet}
    ground:
      - {section: ramp that robots climb in a contest, unit: feet}
      - {section: patch of floor that a robot vacuum cleans, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
soccer:
  roles:
    panel:
      - {scene: mark the corner of a soccer field, rectangle: flag, unit: inches}
      - {scene: mend a soccer goal, rectangle: piece of netting, unit: inches}
      - {scene: practice kicking a soccer ball, rectangle: rebound net, unit: feet}
    ground:
      - {section: space for a soccer dribbling drill, unit: yards}
      - {section: space where a soccer team practices passing, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
space:
  roles:
    panel:
      - {scene: finish a model spacecraft, rectangle: solar panel, unit: inches}
      - {scene: decorate an astronaut's space suit, rectangle: mission patch, unit: centimeters}
      - {scene: protect a satellite from the Sun, rectangle: heat shield, unit: feet}
    ground:
      - {section: solar panel on a space station, unit: meters}
      - {section: patch of ground that a Mars rover explores, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
swimming:
  roles:
    panel:
      - {scene: give swimmers a place to rest in a pool, rectangle: floating mat, unit: feet}
      - {scene: cheer for a relay team at a swim meet, rectangle: team flag, unit: inches}
      - {scene: shade the lifeguards at a swimming pool, rectangle: canopy, unit: feet}
    ground:
      - {section: shallow end of a swimming pool, unit: meters}
      - {section: pool for beginners' swimming lessons, unit: yards}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
trains:
  roles:
    panel:
      - {scene: finish a model railroad, rectangle: station platform, unit: inches}
      - {scene: shade passengers who are waiting for a train, rectangle: canopy, unit: feet}
      - {scene: show passengers where a train stops, rectangle: route map, unit: inches}
    ground:
      - {section: platform at a small train station, unit: yards}
      - {section: floor of a train's baggage compartment, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
video games:
  roles:
    panel:
      - {scene: help players cross the lava in a video game, rectangle: floating platform, unit: feet}
      - {scene: guard the treasure in a video game, rectangle: trapdoor, unit: feet}
      - {scene: finish a video game level, rectangle: jump pad, unit: feet}
    ground:
      - {section: lava pit that players cross in a video game, unit: meters}
      - {section: floating platform in a video game level, unit: meters}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
winter:
  roles:
    panel:
      - {scene: keep snow off a pile of firewood, rectangle: tarp, unit: feet}
      - {scene: mark a ski trail in the snow, rectangle: flag, unit: inches}
      - {scene: mend a torn snowsuit, rectangle: patch, unit: centimeters}
    ground:
      - {section: skating rink on a frozen pond, unit: meters}
      - {section: patch of snow cleared for a snow fort, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
zoo:
  roles:
    panel:
      - {scene: give a zoo's monkeys a place to climb, rectangle: net, unit: feet}
      - {scene: give a zoo's turtles a place to bask, rectangle: platform, unit: feet}
      - {scene: keep a zoo's baby lemur warm, rectangle: blanket, unit: inches}
    ground:
      - {section: penguin pool at a zoo, unit: meters}
      - {section: otter pool at a zoo, unit: feet}
  small-rectangle: *small_rectangle
  number-not-needed: *number_not_needed
  section-of-the-ground: *section_of_the_ground
  square: *square
  missing-side: *missing_side
  compare-areas: *compare_areas
