amusement park:
  roles:
    ground:
      - {circle: carousel platform, border: railing, unit: feet}
      - {circle: teacup ride platform, border: railing, unit: feet}
    panel:
      - {scene: build model carousels, circle: platform, border: gold trim, unit: inches}
      - {scene: run the games at an amusement park, circle: prize wheel, border: gold trim, unit: inches}
  find-diameter:
    - "Riders on a small Ferris wheel travel {around} in one full turn. What is the diameter of the wheel? Use {ratio} for π."
    - "A horse on a carousel travels {around} each time it goes around. What is the diameter of its circular path? Use {ratio} for π."
    - "The round platform of a teacup ride has {around} of railing around its edge. What is the diameter of the platform? Use {ratio} for π."
art:
  roles:
    ground:
      - {circle: floor mosaic in an art museum, border: brass trim, unit: feet}
      - {circle: mural, border: gold trim, unit: feet}
    panel:
      - {scene: take a stained glass class, circle: sun catcher, border: copper tape, unit: inches}
      - {scene: get ready for an art show, circle: mosaic, border: metal trim, unit: inches}
baseball:
  roles:
    ground:
      - {circle: dirt area around home plate, border: edging, unit: feet}
      - {circle: baseball infield tarp, border: cord, unit: feet}
    panel:
      - {scene: set up a baseball pitching drill, circle: target, border: red tape, unit: inches}
      - {scene: sew jackets for a baseball team, circle: team patch/team patches, border: gold braid, unit: centimeters}
basketball:
  roles:
    ground:
      - {circle: logo on a basketball court, border: tape, unit: feet}
      - {circle: basketball practice zone, border: floor tape, unit: feet}
    panel:
      - {scene: set up a basketball shooting drill, circle: floor marker, border: tape, unit: inches}
      - {scene: sew jackets for a basketball team, circle: basketball patch/basketball patches, border: black cord, unit: centimeters}
books:
  roles:
    ground:
      - {circle: reading room in a library, border: book shelving, unit: feet}
      - {circle: story time room in a library, border: book shelving, unit: feet}
    panel:
      - {scene: work on a pop-up book about the night sky, circle: pop-up planet, border: silver cord, unit: centimeters}
      - {scene: label the bookshelves in a library, circle: shelf sign, border: ribbon, unit: inches}
camping:
  roles:
    ground:
      - {circle: campfire area, border: stone edging, unit: feet}
      - {circle: tent site at a campground, border: wood edging, unit: feet}
    panel:
      - {scene: mend a tent before a camping trip, circle: patch/patches, border: seam tape, unit: centimeters}
      - {scene: mark the trail to a campsite, circle: trail marker, border: reflective tape, unit: inches}
cars:
  roles:
    ground:
      - {circle: turntable at a car show, border: chrome trim, unit: feet}
      - {circle: track for testing cars, border: guardrail, unit: yards}
    panel:
      - {scene: restore an old car, circle: hubcap, border: chrome trim, unit: inches}
      - {scene: decorate a race car, circle: door decal, border: pinstripe tape, unit: inches}
castles:
  roles:
    ground:
      - {unit: feet}
    panel:
      - {scene: help knights get ready for a tournament, circle: shield, border: iron trim, unit: inches}
      - {scene: build a model castle, circle: tower roof, border: gold trim, unit: centimeters}
  from-diameter:
    - "A round castle tower has a diameter of {d}. What is its circumference? Use {ratio} for π."
    - "A knight stands guard on a round castle tower that is {d} across. How far does the knight walk in one trip around its edge? Use {ratio} for π."
    - "A circular castle courtyard has a diameter of {d}. A stone wall runs all the way around its edge. How long is the wall? Use {ratio} for π."
  find-diameter:
    - "A round castle tower has a circumference of {around}. What is its diameter? Use {ratio} for π."
    - "A castle guard walks {around} to go once around the edge of a round tower. What is the diameter of the tower? Use {ratio} for π."
    - "Knights practice sword fighting in a circular castle yard. The fence around it is {around} long. What is the diameter of the yard? Use {ratio} for π."
cooking:
  roles:
    ground:
      - {unit: feet}
    panel:
      - {scene: bake desserts for a party, circle: cake, border: icing, unit: inches}
      - {scene: bake desserts for a family dinner, circle: pie, border: braided dough, unit: inches}
  from-diameter:
    - "To set a town record, cooks bake a round pizza with a diameter of {d}. What is its circumference? Use {ratio} for π."
    - "Bakers make a giant round cake that is {d} across for a festival. They pipe a line of icing once around its edge. How long is the line of icing? Use {ratio} for π."
    - "Chefs at a food festival cook rice in a giant round pan with a diameter of {d}. What is the distance around the rim of the pan? Use {ratio} for π."
  find-diameter:
    - "Cooks at a festival make a giant round pancake with a circumference of {around}. What is its diameter? Use {ratio} for π."
    - "Chefs bake a giant round pizza to set a town record. The crust around its edge is {around} long. What is the diameter of the pizza? Use {ratio} for π."
    - "Bakers at a fair make a giant round pumpkin pie. The distance around it is {around}. How far is it straight across, through the center? Use {ratio} for π."
dinosaurs:
  roles:
    ground:
      - {circle: dinosaur dig site, border: rope, unit: feet}
      - {circle: platform for a dinosaur skeleton, border: railing, unit: feet}
    panel:
      - {scene: work on a museum display of dinosaur eggs, circle: model nest, border: straw rope, unit: inches}
      - {scene: copy dinosaur footprints for a museum, circle: plaster cast, border: tape, unit: inches}
farm:
  roles:
    ground:
      - {circle: horse pen, border: fencing, unit: yards}
      - {circle: goat pen on a farm, border: fencing, unit: feet}
    panel:
      - {scene: store chicken feed in buckets on a farm, circle: lid, border: rubber edging, unit: inches}
      - {scene: raise baby chicks on a farm, circle: feed tray, border: metal edging, unit: inches}
football:
  roles:
    ground:
      - {circle: logo on a football field, border: white tape, unit: feet}
      - {circle: football practice zone, border: rope, unit: feet}
    panel:
      - {scene: set up a football passing drill, circle: target, border: white tape, unit: inches}
      - {scene: decorate a football team's helmets, circle: decal, border: gold trim, unit: centimeters}
gardening:
  roles:
    ground:
      - {circle: flower bed, border: edging, unit: feet}
      - {circle: vegetable garden, border: rabbit fencing, unit: feet}
    panel:
      - {scene: lay out a garden, circle: flower bed, border: edging, unit: feet}
      - {scene: grow vegetables, circle: raised bed, border: wire fencing, unit: feet}
movies:
  roles:
    ground:
      - {circle: spinning stage on a movie set, border: safety tape, unit: feet}
      - {circle: stunt platform on a movie set, border: railing, unit: feet}
    panel:
      - {scene: build props for a superhero movie, circle: shield, border: silver tape, unit: inches}
      - {scene: build a spaceship set for a movie, circle: window, border: silver trim, unit: inches}
music:
  roles:
    ground:
      - {circle: concert stage, border: glow tape, unit: feet}
      - {circle: bandstand, border: railing, unit: feet}
    panel:
      - {scene: build drums for a band, circle: drumhead, border: metal trim, unit: inches}
      - {scene: build instruments for a music class, circle: tambourine, border: ribbon, unit: inches}
ocean:
  roles:
    ground:
      - {circle: pool for rescued sea turtles, border: railing, unit: feet}
      - {circle: fish pen in the ocean, border: netting, unit: meters}
    panel:
      - {scene: help build a submarine to explore the ocean floor, circle: window, border: rubber trim, unit: inches}
      - {scene: grow young coral for an ocean reef, circle: coral tray, border: wire, unit: inches}
pets:
  roles:
    ground:
      - {circle: puppy pen, border: fencing, unit: feet}
      - {circle: dog training ring, border: fencing, unit: feet}
    panel:
      - {scene: sew for the kittens at a pet shelter, circle: kitten cushion, border: ribbon, unit: inches}
      - {scene: sew for the puppies at a pet shelter, circle: mat for a water bowl/mats for water bowls, border: cord, unit: inches}
pirates:
  roles:
    ground:
      - {unit: yards}
    panel:
      - {scene: repair a pirate ship, circle: porthole cover, border: brass trim, unit: inches}
      - {scene: help pirates store their treasure in barrels, circle: barrel lid, border: iron trim, unit: inches}
  from-diameter:
    - "Pirates bury their treasure on a tiny circular island that is {d} across. What is the distance around the island? Use {ratio} for π."
    - "A pirate ship sails once around a whirlpool. Its path is a circle with a diameter of {d}. How far does the ship sail? Use {ratio} for π."
    - "Pirates build a fence around their circular hideout, which has a diameter of {d}. How long is the fence? Use {ratio} for π."
  find-diameter:
    - "A pirate walks once around the shore of a tiny circular island, looking for treasure. The walk is {around} long. What is the diameter of the island? Use {ratio} for π."
    - "The wall around a circular pirate fort is {around} long. What is the diameter of the fort? Use {ratio} for π."
    - "A treasure map shows that a pirate's gold is buried inside a circle of stones with a circumference of {around}. What is the diameter of the circle? Use {ratio} for π."
robots:
  roles:
    ground:
      - {circle: robot battle arena, border: safety wall, unit: feet}
      - {circle: test area for robots, border: safety tape, unit: feet}
    panel:
      - {scene: build a robot, circle: wheel, border: rubber tread, unit: centimeters}
      - {scene: build robot vacuum cleaners, circle: robot base, border: foam padding, unit: inches}
soccer:
  roles:
    ground:
      - {circle: soccer practice zone, border: rope, unit: yards}
      - {circle: logo on a soccer field, border: white tape, unit: feet}
    panel:
      - {scene: set up a soccer shooting drill, circle: target, border: orange tape, unit: inches}
      - {scene: sew jackets for a soccer team, circle: team patch/team patches, border: gold braid, unit: centimeters}
space:
  roles:
    ground:
      - {circle: rocket landing pad, border: fencing, unit: meters}
      - {circle: rocket launch pad, border: railing, unit: meters}
    panel:
      - {scene: build model space capsules, circle: heat shield, border: silver tape, unit: inches}
      - {scene: help build a space station, circle: window, border: rubber trim, unit: inches}
swimming:
  roles:
    ground:
      - {circle: swimming pool, border: tile trim, unit: feet}
      - {circle: pool for swimming lessons, border: handrail, unit: feet}
    panel:
      - {scene: help teach swimming lessons, circle: foam float, border: waterproof tape, unit: inches}
      - {scene: set up a diving game at a swimming pool, circle: diving disk, border: bright tape, unit: centimeters}
trains:
  roles:
    ground:
      - {circle: turntable for locomotives, border: steel rail, unit: meters}
      - {circle: platform for a model railroad, border: train track, unit: feet}
    panel:
      - {scene: build a large model train, circle: wheel, border: metal trim, unit: centimeters}
      - {scene: help restore steam locomotives, circle: headlight cover, border: brass trim, unit: inches}
video games:
  roles:
    ground:
      - {unit: meters}
    panel:
      - {scene: create a level for a video game, circle: jump pad, border: gold trim, unit: feet}
      - {scene: build a fort in a video game, circle: lookout platform, border: railing, unit: feet}
  from-diameter:
    - "In a video game, {A} fights the final boss in a circular arena with a diameter of {d}. What is the circumference of the arena? Use {ratio} for π."
    - "In a video game, {A.s} character runs once around the edge of a circular lava pit that is {d} across. How far does the character run? Use {ratio} for π."
    - "In a video game, {A} builds a circular wall with a diameter of {d} to keep out monsters. How long is the wall? Use {ratio} for π."
  find-diameter:
    - "In a video game, a spell makes a ring of fire with a circumference of {around}. What is the diameter of the ring? Use {ratio} for π."
    - "In a video game, a guard walks in a circle around a treasure chest. Each lap is {around} long. What is the diameter of the circle? Use {ratio} for π."
    - "{A} designs a circular island for a video game. The distance around it is {around}. How far is it straight across, through the center? Use {ratio} for π."
winter:
  roles:
    ground:
      - {circle: skating rink, border: railing, unit: meters}
      - {circle: skating pond, border: snow fencing, unit: yards}
    panel:
      - {scene: mark the trails at a ski resort, circle: trail sign, border: reflective tape, unit: inches}
      - {scene: decorate a snow fort, circle: ice window, border: red ribbon, unit: inches}
zoo:
  roles:
    ground:
      - {circle: flamingo habitat at a zoo, border: fencing, unit: meters}
      - {circle: penguin pool at a zoo, border: railing, unit: feet}
    panel:
      - {scene: help care for the monkeys at a zoo, circle: swing seat, border: rope, unit: inches}
      - {scene: set up the turtle tanks at a zoo, circle: basking platform, border: cork trim, unit: inches}
