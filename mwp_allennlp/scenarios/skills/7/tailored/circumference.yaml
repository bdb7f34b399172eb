amusement park:
  roles:
    ground:
      - {circle: carousel platform, border: railing, unit: feet}
      - {circle: teacup ride platform, border: railing, unit: feet}
    panel:
      - {scene: build model carousels, circle: platform, border: gold trim, unit: inches}
      - {scene: set up the games at an amusement park, circle: prize wheel, border: gold trim, unit: inches, radius: 7 to 10}
  find-diameter:
    - "Riders on a children's Ferris wheel travel {around} in one full turn. What is the diameter of the wheel? Use {ratio} for π."
    - "A horse on a carousel travels {around} each time it goes around. What is the diameter of its circular path? Use {ratio} for π."
    - "The round platform of a teacup ride has {around} of railing around its edge. What is the diameter of the platform? Use {ratio} for π."
  from-radius: &radius
    - "{A} is {p.scene.ing}. {A.he} makes a round {p.circle} with a radius of {r}. What is its circumference? Use {ratio} for π."
    - "{A} is {p.scene.ing}. {A.he} makes a circular {p.circle} with a radius of {r}. How many {around.units} of {p.border} does {A.he} need to go around it once? Use {ratio} for π."
    - "{A} is {p.scene.ing}. {A.he} makes a round {p.circle} that measures {r} from the center to the edge. What is the distance around it? Use {ratio} for π."
  several-circles: &several
    - "{A} is {p.scene.ing}. {A.he} makes {n.words} round {n.noun}, each with a diameter of {d}. {A.he} puts {p.border} around the edge of each one. How many {total.units} of {p.border} does {A.he} use in all? Use {ratio} for π."
    - "{A} is {p.scene.ing}. {A.he} makes {n.words} circular {n.noun}. Each is {d} across and needs {p.border} around the outside. How many {total.units} of {p.border} does {A.he} need in all? Use {ratio} for π."
    - "{A} and {B} are {p.scene.ing}. They put {p.border} around the edges of {n.words} round {n.noun}. Each {p.circle} has a diameter of {d}. What total length of {p.border} do they use? Use {ratio} for π."
  find-radius: &find-radius
    - "{A} is {p.scene.ing}. {A.he} makes a round {p.circle} with a circumference of {around}. What is its radius? Use {ratio} for π."
    - "{A} is {p.scene.ing}. It takes {around} of {p.border} to go once around a circular {p.circle}. What is the radius of the {p.circle}? Use {ratio} for π."
    - "{A} is {p.scene.ing}. {A.he} makes a circular {p.circle} that measures {around} around the edge. What is the distance from its center to its edge? Use {ratio} for π."
art:
  roles:
    ground:
      - {circle: floor mosaic in an art museum, border: brass trim, unit: feet}
      - {circle: ceiling painting, border: gold trim, unit: feet}
    panel:
      - {scene: take a stained glass class, circle: sun catcher, border: copper tape, unit: inches}
      - {scene: get ready for an art show, circle: mosaic, border: metal trim, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
baseball:
  roles:
    ground:
      - {circle: home plate area on a baseball field, border: edging, unit: feet, radius: 6 to 14}
      - {circle: tarp for a pitcher's mound, border: cord, unit: feet, radius: 6 to 13}
    panel:
      - {scene: set up a baseball pitching drill, circle: target, border: red tape, unit: inches, radius: 5 to 10}
      - {scene: set up a baseball bunting drill, circle: target zone, border: rope, unit: feet}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
basketball:
  roles:
    ground:
      - {circle: logo on a basketball court, border: tape, unit: feet, radius: 6 to 13}
      - {circle: area for basketball dribbling drills, border: floor tape, unit: feet}
    panel:
      - {scene: set up a basketball shooting drill, circle: floor marker, border: tape, unit: inches, radius: 4 to 10}
      - {scene: set up a basketball dribbling drill, circle: practice zone, border: floor tape, unit: feet}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
books:
  roles:
    ground:
      - {circle: library reading room, border: shelving, unit: feet}
      - {circle: story time rug in a library, border: fringe, unit: feet, radius: 6 to 9}
    panel:
      - {scene: get a library ready for story time, circle: rug, border: fringe, unit: feet, radius: 3 to 7}
      - {scene: label the bookshelves in a library, circle: sign, border: ribbon, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
camping:
  roles:
    ground:
      - {circle: campfire area, border: stone edging, unit: feet}
      - {circle: tent site at a campground, border: wood edging, unit: feet}
    panel:
      - {scene: mend a tent before a camping trip, circle: patch/patches, border: seam tape, unit: centimeters}
      - {scene: mark the trail to a campsite, circle: trail marker, border: reflective tape, unit: centimeters}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
cars:
  roles:
    ground:
      - {circle: turntable at a car show, border: chrome trim, unit: feet, radius: 8 to 14}
      - {circle: stage at a car show, border: railing, unit: feet, radius: 9 to 18}
    panel:
      - {scene: restore an old car, circle: hubcap, border: chrome trim, unit: inches, radius: 5 to 8}
      - {scene: decorate a race car, circle: decal, border: pinstripe tape, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
castles:
  roles:
    ground:
      - {unit: feet}
    panel:
      - {scene: help knights get ready for a tournament, circle: shield, border: iron trim, unit: inches, radius: 7 to 10}
      - {scene: build a model castle, circle: tower roof, border: gold trim, unit: centimeters}
  from-diameter:
    - "A round castle tower has a diameter of {d}. What is its circumference? Use {ratio} for π."
    - "A knight stands guard on a round castle tower that is {d} across. How far does the knight walk in one trip around its edge? Use {ratio} for π."
    - "A circular castle courtyard has a diameter of {d}. A stone wall runs all the way around its edge. How long is the wall? Use {ratio} for π."
  find-diameter:
    - "A round castle tower has a circumference of {around}. What is its diameter? Use {ratio} for π."
    - "A castle guard walks {around} to go once around the edge of a round tower. What is the diameter of the tower? Use {ratio} for π."
    - "Knights practice sword fighting in a circular castle yard. The fence around it is {around} long. What is the diameter of the yard? Use {ratio} for π."
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
cooking:
  roles:
    ground:
      - {unit: feet}
    panel:
      - {scene: bake for a party, circle: cake, border: ribbon, unit: inches, radius: 4 to 8}
      - {scene: bake for a family dinner, circle: pie, border: braided dough, unit: inches, radius: 4 to 6}
  from-diameter:
    - "To set a town record, cooks bake a round pizza with a diameter of {d}. What is its circumference? Use {ratio} for π."
    - "For a festival, bakers make a giant round cake that is {d} across. They pipe a line of icing once around its edge. How long is the line of icing? Use {ratio} for π."
    - "Chefs at a food festival cook rice in a giant round pan with a diameter of {d}. What is the distance around the rim of the pan? Use {ratio} for π."
  find-diameter:
    - "Cooks at a festival make a giant round pancake with a circumference of {around}. What is its diameter? Use {ratio} for π."
    - "Chefs bake a giant round pizza to set a town record. The crust around its edge is {around} long. What is the diameter of the pizza? Use {ratio} for π."
    - "Bakers at a fair make a giant round pumpkin pie. The distance around it is {around}. What is the distance across it, through the center? Use {ratio} for π."
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
dinosaurs:
  roles:
    ground:
      - {circle: dinosaur dig site, border: rope, unit: feet}
      - {circle: platform for a dinosaur skeleton, border: railing, unit: feet}
    panel:
      - {scene: work on a museum display of dinosaur eggs, circle: model nest, border: rope, unit: inches, radius: 6 to 10}
      - {scene: copy dinosaur footprints for a museum, circle: plaster cast, border: metal trim, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
farm:
  roles:
    ground:
      - {circle: horse pen, border: fencing, unit: yards}
      - {circle: goat pen on a farm, border: fencing, unit: feet}
    panel:
      - {scene: raise lambs on a farm, circle: pen, border: fencing, unit: feet, radius: 4 to 10}
      - {scene: raise baby chicks on a farm, circle: feed tray, border: metal trim, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
football:
  roles:
    ground:
      - {circle: logo on a football field, border: white trim, unit: feet}
      - {circle: area for football tackling drills, border: rope, unit: feet}
    panel:
      - {scene: set up a football passing drill, circle: target, border: white tape, unit: inches, radius: 6 to 10}
      - {scene: decorate a football team's helmets, circle: decal, border: gold trim, unit: centimeters, radius: 3 to 6}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
gardening:
  roles:
    ground:
      - {circle: flower bed, border: edging, unit: feet}
      - {circle: vegetable garden, border: rabbit fencing, unit: feet}
    panel:
      - {scene: lay out a garden, circle: flower bed, border: wire fencing, unit: feet}
      - {scene: plant a vegetable garden, circle: squash bed, border: rabbit fencing, unit: feet}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
movies:
  roles:
    ground:
      - {circle: spinning stage on a movie set, border: safety tape, unit: feet}
      - {circle: stunt platform on a movie set, border: railing, unit: feet}
    panel:
      - {scene: build props for a superhero movie, circle: shield, border: silver tape, unit: inches, radius: 7 to 10}
      - {scene: build a spaceship set for a movie, circle: window, border: silver trim, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
music:
  roles:
    ground:
      - {circle: concert stage, border: glow tape, unit: feet}
      - {circle: bandstand, border: railing, unit: feet}
    panel:
      - {scene: build drums for a band, circle: drumhead, border: metal trim, unit: inches, radius: 5 to 10}
      - {scene: build instruments for a music class, circle: tambourine, border: ribbon, unit: inches, radius: 3 to 6}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
ocean:
  roles:
    ground:
      - {circle: pool for rescued sea turtles, border: railing, unit: feet}
      - {circle: fish pen in the ocean, border: netting, unit: meters}
    panel:
      - {scene: build a submarine to explore the ocean floor, circle: window, border: rubber trim, unit: inches}
      - {scene: build buoys to track ocean currents, circle: float, border: rubber trim, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
pets:
  roles:
    ground:
      - {circle: play yard for dogs, border: fencing, unit: feet}
      - {circle: dog training ring, border: fencing, unit: feet}
    panel:
      - {scene: sew bedding for the kittens at a pet shelter, circle: cushion, border: ribbon, unit: inches, radius: 7 to 10}
      - {scene: take care of new puppies, circle: playpen, border: fencing, unit: feet}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
pirates:
  roles:
    ground:
      - {unit: yards}
    panel:
      - {scene: repair a pirate ship, circle: porthole cover, border: brass trim, unit: inches, radius: 4 to 10}
      - {scene: help pirates seal their treasure in barrels, circle: lid, border: iron trim, unit: inches, radius: 6 to 10}
  from-diameter:
    - "Pirates bury their treasure on a tiny circular island that is {d} across. What is the distance around the island? Use {ratio} for π."
    - "Pirates row once around a rock, looking for a treasure cave. Their path is a circle with a diameter of {d}. How far do they row? Use {ratio} for π."
    - "Pirates build a fence around their circular hideout, which has a diameter of {d}. How long is the fence? Use {ratio} for π."
  find-diameter:
    - "A pirate walks once around the shore of a tiny circular island, looking for treasure. The walk is {around} long. What is the diameter of the island? Use {ratio} for π."
    - "The wall around a circular pirate fort is {around} long. What is the diameter of the fort? Use {ratio} for π."
    - "A treasure map shows that a pirate's gold is buried inside a circle of stones. The circle has a circumference of {around}. What is its diameter? Use {ratio} for π."
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
robots:
  roles:
    ground:
      - {circle: robot battle arena, border: safety fencing, unit: feet}
      - {circle: test area for robots, border: safety tape, unit: feet}
    panel:
      - {scene: build a robot, circle: wheel, border: rubber tread, unit: centimeters}
      - {scene: build robot vacuum cleaners, circle: base, border: foam padding, unit: inches, radius: 5 to 8}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
soccer:
  roles:
    ground:
      - {circle: area for soccer passing drills, border: rope, unit: yards}
      - {circle: logo on a soccer field, border: white trim, unit: feet}
    panel:
      - {scene: set up a soccer shooting drill, circle: target, border: orange tape, unit: inches, radius: 6 to 10}
      - {scene: set up a soccer dribbling drill, circle: practice zone, border: rope, unit: feet}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
space:
  roles:
    ground:
      - {circle: rocket landing pad, border: fencing, unit: meters}
      - {circle: rocket launch pad, border: railing, unit: meters}
    panel:
      - {scene: build model space capsules, circle: heat shield, border: silver tape, unit: inches}
      - {scene: help engineers build a space station, circle: window, border: rubber trim, unit: inches, radius: 4 to 10}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
swimming:
  roles:
    ground:
      - {circle: swimming pool, border: tile trim, unit: feet}
      - {circle: pool for swimming lessons, border: railing, unit: feet}
    panel:
      - {scene: get ready to teach swimming lessons, circle: foam float, border: waterproof tape, unit: inches, radius: 5 to 10}
      - {scene: set up a diving game at a swimming pool, circle: dive toy, border: bright tape, unit: centimeters}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
trains:
  roles:
    ground:
      - {circle: locomotive turntable, border: steel rail, unit: meters, radius: 8 to 16}
      - {circle: model railroad display, border: train track, unit: feet, radius: 6 to 13}
    panel:
      - {scene: build a large model train, circle: wheel, border: metal trim, unit: centimeters}
      - {scene: restore steam locomotives, circle: headlight cover, border: brass trim, unit: inches, radius: 5 to 10}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
video games:
  roles:
    ground:
      - {unit: meters}
    panel:
      - {scene: build controllers for a racing video game, circle: steering wheel, border: grip tape, unit: inches, radius: 4 to 8}
      - {scene: build a fort in a video game, circle: lookout platform, border: railing, unit: feet}
  from-diameter:
    - "In a video game, {A} fights the final boss in a circular arena with a diameter of {d}. What is the circumference of the arena? Use {ratio} for π."
    - "In a video game, {A.s} character runs once around the edge of a circular lava pit that is {d} across. How far does the character run? Use {ratio} for π."
    - "In a video game, {A} builds a circular wall with a diameter of {d} to keep out monsters. How long is the wall? Use {ratio} for π."
  find-diameter:
    - "In a video game, a spell makes a ring of fire with a circumference of {around}. What is the diameter of the ring? Use {ratio} for π."
    - "In a video game, a guard walks in a circle around a treasure chest. Each lap is {around} long. What is the diameter of the circle? Use {ratio} for π."
    - "{A} designs a circular island for a video game. The distance around the island is {around}. What is the distance across it, through the center? Use {ratio} for π."
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
winter:
  roles:
    ground:
      - {circle: skating rink, border: railing, unit: meters}
      - {circle: skating pond, border: snow fencing, unit: yards}
    panel:
      - {scene: mark the trails at a ski resort, circle: trail sign, border: reflective tape, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
zoo:
  roles:
    ground:
      - {circle: flamingo habitat at a zoo, border: fencing, unit: meters}
      - {circle: penguin pool at a zoo, border: railing, unit: feet}
    panel:
      - {scene: fix up the monkey habitat at a zoo, circle: swing seat, border: rope, unit: inches, radius: 5 to 10}
      - {scene: set up the turtle tanks at a zoo, circle: basking platform, border: cork trim, unit: inches}
  from-radius: *radius
  several-circles: *several
  find-radius: *find-radius
