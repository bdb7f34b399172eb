# A panel's `rectangle` is the round thing in the center of its `circle`.
amusement park:
  roles:
    ground:
      - {circle: carousel platform, border: railing, cover: wood flooring, unit: feet}
      - {circle: teacup ride platform, border: railing, cover: steel flooring, unit: feet}
    panel:
      - {scene: build a model carousel, circle: platform, rectangle: motor cover, unit: inches}
      - {scene: set up a game at an amusement park, circle: prize wheel, rectangle: star decal, unit: inches, radius: 7 to 10}
  ring: &ring
    - "{A} is {p.scene.ing}. {A.he} makes a round {p.circle} with a radius of {outer}. In its center is a round {p.rectangle} with a radius of {inner}. What is the area of the ring around the {p.rectangle}? Use {ratio} for π."
    - "{A} is {p.scene.ing}. {A.he} makes a circular {p.circle} with a round {p.rectangle} in the center. The {p.circle} has a radius of {outer}, and the {p.rectangle} has a radius of {inner}. Find the area of the ring between their edges. Use {ratio} for π."
    - "{A} and {B} are {p.scene.ing}. They make a circular {p.circle} with a radius of {outer}. A round {p.rectangle} with a radius of {inner} is in the center. What is the area of the {p.circle}, not counting the {p.rectangle}? Use {ratio} for π."
  from-radius: &radius
    - "{A} is {p.scene.ing}. {A.he} makes a circular {p.circle} with a radius of {r}. What is its area? Use {ratio} for π."
    - "{A} and {B} are {p.scene.ing}. They make a round {p.circle} that has a radius of {r}. Find its area in {area.units}. Use {ratio} for π."
    - "{A} is {p.scene.ing}. {A.he} makes a circular {p.circle} that measures {r} from the center to the edge. What is its area? Use {ratio} for π."
art:
  roles:
    ground:
      - {circle: floor mosaic in an art museum, border: brass trim, cover: tile, unit: feet}
      - {circle: sculpture garden, border: edging, cover: gravel, unit: feet}
    panel:
      - {scene: take a stained glass class, circle: sun catcher, rectangle: red pane, unit: inches}
      - {scene: get ready for an art show, circle: mosaic, rectangle: mirror, unit: inches}
  ring: *ring
  from-radius: *radius
baseball:
  roles:
    ground:
      - {circle: dirt patch on a baseball field, border: edging, cover: clay, unit: feet, radius: 6 to 14}
      - {circle: logo on a baseball field, border: white trim, cover: paint, unit: feet}
    panel:
      - {scene: set up a baseball pitching drill, circle: target, rectangle: bull's-eye, unit: inches, radius: 6 to 10}
      - {scene: build a baseball field, circle: pitcher's mound, rectangle: patch of clay, unit: feet, radius: 5 to 9}
  ring: *ring
  from-radius: *radius
basketball:
  roles:
    ground:
      - {circle: logo on a basketball court, border: black trim, cover: paint, unit: feet, radius: 6 to 14}
      - {circle: basketball mosaic in an arena lobby, border: brass trim, cover: tile, unit: feet}
    panel:
      - {scene: set up a basketball passing drill, circle: target, rectangle: bull's-eye, unit: inches, radius: 6 to 10}
      - {scene: paint a basketball court, circle: logo, rectangle: team badge, unit: feet}
  ring: *ring
  from-radius: *radius
books:
  roles:
    ground:
      - {circle: library reading room, border: wood trim, cover: carpet, unit: feet}
      - {circle: story time space in a library, border: low shelving, cover: carpet, unit: feet, radius: 6 to 14}
    panel:
      - {scene: design the cover of a book, circle: picture, rectangle: title label, unit: centimeters}
      - {scene: set up the children's room in a library, circle: reading nook, rectangle: book display, unit: feet}
  ring: *ring
  from-radius: *radius
camping:
  roles:
    ground:
      - {circle: clearing for a campfire, border: stone edging, cover: gravel, unit: feet}
      - {circle: tent site at a campground, border: wood edging, cover: mulch, unit: feet}
    panel:
      - {scene: mark the trail to a campsite, circle: trail marker, rectangle: reflector, unit: centimeters}
      - {scene: build a camp stove, circle: top plate, rectangle: burner, unit: centimeters, radius: 6 to 10}
  ring: *ring
  from-radius: *radius
cars:
  roles:
    ground:
      - {circle: turntable at a car show, border: chrome trim, cover: carpet, unit: feet, radius: 8 to 14}
      - {circle: stage at a car show, border: railing, cover: tile, unit: feet}
    panel:
      - {scene: restore an old car, circle: hubcap, rectangle: emblem, unit: inches, radius: 5 to 8}
      - {scene: decorate the door of a race car, circle: decal, rectangle: team logo, unit: inches}
  ring: *ring
  from-radius: *radius
castles:
  roles:
    ground:
      - {circle: floor in a castle tower, border: wood trim, cover: stone, unit: feet}
      - {circle: castle courtyard, border: stone edging, cover: cobblestones, unit: yards}
    panel:
      - {scene: help a knight get ready for a tournament, circle: shield, rectangle: iron plate, unit: inches, radius: 8 to 10}
      - {scene: build a model castle, circle: courtyard, rectangle: tower, unit: inches}
  ring: *ring
  from-radius: *radius
cooking:
  roles:
    ground:
      - {unit: feet}
    panel:
      - {scene: bake for a birthday party, circle: cake, rectangle: chocolate topper, unit: inches, radius: 4 to 8}
      - {scene: bake for a family dinner, circle: fruit tart, rectangle: pastry decoration, unit: inches, radius: 3 to 7}
  ring: *ring
  from-diameter:
    - "To set a town record, cooks bake a round pizza with a diameter of {d}. What is its area? Use {ratio} for π."
    - "For a festival, bakers make a giant round cake that is {d} across. How many {area.units} must they frost to cover the top? Use {ratio} for π."
    - "Cooks at a fair make a giant round pancake with a diameter of {d}. How many {area.units} of the griddle does it cover? Use {ratio} for π."
  half-circle:
    - "Cooks at a festival bake a giant round pizza with a radius of {r}. They put mushrooms on half of it. What is the area of that half? Use {ratio} for π."
    - "To set a record, bakers make a round cake with a radius of {r}. They cover half of the top with chocolate frosting. What area does the chocolate cover? Use {ratio} for π."
    - "Chefs at a fair bake a giant round cookie with a radius of {r}. They spread icing on half of the top. What area do they ice? Use {ratio} for π."
  from-circumference:
    - "Cooks at a festival make a giant round pancake with a circumference of {around}. What is its area? Use {ratio} for π."
    - "Chefs bake a giant round pizza to set a town record. The crust around its edge is {around} long. What is the area of the pizza? Use {ratio} for π."
    - "Bakers at a fair make a giant round cake. The distance around it is {around}. How many {area.units} must they frost to cover the top? Use {ratio} for π."
  half-from-diameter:
    - "Cooks at a festival bake a giant round pizza with a diameter of {d}. They put peppers on half of it. What is the area of that half? Use {ratio} for π."
    - "To set a record, bakers make a round cake that is {d} across. They cover half of the top with strawberries. What area do the strawberries cover? Use {ratio} for π."
    - "To set a record, bakers make a round cookie with a diameter of {d}. They spread icing on half of the top. What area do they ice? Use {ratio} for π."
  from-radius: *radius
dinosaurs:
  roles:
    ground:
      - {circle: dinosaur dig site, border: rope, cover: plastic sheeting, unit: feet}
      - {circle: platform for a dinosaur skeleton, border: railing, cover: carpet, unit: feet}
    panel:
      - {scene: build a display of dinosaur eggs, circle: model nest, rectangle: hollow, unit: inches, radius: 7 to 10}
      - {scene: work on a dinosaur exhibit, circle: fossil pit, rectangle: platform, unit: feet}
  ring: *ring
  from-radius: *radius
farm:
  roles:
    ground:
      - {circle: horse pen, border: fencing, cover: sand, unit: yards}
      - {circle: goat pen on a farm, border: fencing, cover: straw, unit: feet}
    panel:
      - {scene: raise baby chicks on a farm, circle: feed tray, rectangle: grain holder, unit: inches}
      - {scene: raise baby chicks on a farm, circle: pen, rectangle: warming mat, unit: feet}
  ring: *ring
  from-radius: *radius
football:
  roles:
    ground:
      - {circle: logo on a football field, border: white trim, cover: paint, unit: feet}
      - {circle: football practice zone, border: rope, cover: turf, unit: feet}
    panel:
      - {scene: set up a football passing drill, circle: target, rectangle: bull's-eye, unit: inches, radius: 7 to 10}
      - {scene: decorate a football helmet, circle: decal, rectangle: team logo, unit: centimeters, radius: 3 to 7}
  ring: *ring
  from-radius: *radius
gardening:
  roles:
    ground:
      - {circle: flower bed, border: edging, cover: mulch, unit: feet}
      - {circle: vegetable garden, border: rabbit fencing, cover: compost, unit: feet}
    panel:
      - {scene: lay out a garden, circle: flower bed, rectangle: pond, unit: feet}
      - {scene: plant a vegetable garden, circle: bed, rectangle: patch of corn, unit: feet}
  ring: *ring
  from-radius: *radius
movies:
  roles:
    ground:
      - {circle: spinning stage on a movie set, border: safety tape, cover: carpet, unit: feet}
      - {circle: stunt platform on a movie set, border: railing, cover: padding, unit: feet}
    panel:
      - {scene: build props for a superhero movie, circle: shield, rectangle: emblem, unit: inches, radius: 8 to 10}
      - {scene: build a spaceship set for a movie, circle: control dial, rectangle: button, unit: centimeters}
  ring: *ring
  from-radius: *radius
music:
  roles:
    ground:
      - {circle: concert stage, border: glow tape, cover: wood flooring, unit: feet}
      - {circle: bandstand, border: railing, cover: wood flooring, unit: feet}
    panel:
      - {scene: build a drum for a band, circle: drumhead, rectangle: pad, unit: inches, radius: 5 to 10}
      - {scene: build the stage for a rock concert, circle: drum platform, rectangle: rug, unit: feet, radius: 5 to 10}
  ring: *ring
  from-radius: *radius
ocean:
  roles:
    ground:
      - {circle: sea turtle nesting site, border: fencing, cover: sand, unit: feet}
      - {circle: oyster bed on the ocean floor, border: marker rope, cover: shells, unit: feet}
    panel:
      - {scene: build a buoy to track ocean currents, circle: float, rectangle: solar panel, unit: inches}
  ring: *ring
  from-radius: *radius
pets:
  roles:
    ground:
      - {circle: play yard for dogs, border: fencing, cover: artificial grass, unit: feet}
      - {circle: dog training ring, border: fencing, cover: rubber matting, unit: feet}
    panel:
      - {scene: sew bedding for the kittens at a pet shelter, circle: cushion, rectangle: fleece patch, unit: inches, radius: 7 to 10}
      - {scene: build a cage for a pet hamster, circle: platform, rectangle: hole, unit: centimeters, radius: 5 to 10}
  ring: *ring
  from-radius: *radius
pirates:
  roles:
    ground:
      - {unit: yards}
    panel:
      - {scene: repair a pirate ship, circle: porthole cover, rectangle: window, unit: inches, radius: 5 to 10}
      - {scene: fix a pirate captain's compass, circle: dial, rectangle: skull emblem, unit: centimeters, radius: 3 to 7}
  ring: *ring
  from-diameter:
    - "Pirates bury their treasure on a tiny circular island that is {d} across. What is the area of the island? Use {ratio} for π."
    - "A pirate's map shows that gold is buried somewhere inside a circle with a diameter of {d}. What is the area of the circle that the crew must search? Use {ratio} for π."
    - "Pirates build a circular fort with a diameter of {d}. How much ground does the fort cover? Use {ratio} for π."
  half-circle:
    - "Pirates hunt for treasure on a tiny circular island with a radius of {r}. By noon they have searched half of it. What area have they searched? Use {ratio} for π."
    - "Pirates hide their rowboat in a cove shaped like a half circle with a radius of {r}. What is the area of the cove? Use {ratio} for π."
    - "The floor of a pirate's treasure cave is a half circle with a radius of {r}. What is the area of the floor? Use {ratio} for π."
  from-circumference:
    - "A pirate walks {around} to go once around the shore of a tiny circular island. What is the area of the island? Use {ratio} for π."
    - "The wall around a circular pirate fort is {around} long. What is the area inside the wall? Use {ratio} for π."
    - "A pirate's gold is buried inside a circle of stones. The circle has a circumference of {around}. What is its area? Use {ratio} for π."
  half-from-diameter:
    - "Pirates hunt for treasure on a tiny circular island that is {d} across. They have searched half of it. What area is left to search? Use {ratio} for π."
    - "Pirates row their treasure into a cove shaped like a half circle with a diameter of {d}. What is the area of the cove? Use {ratio} for π."
    - "The floor of a pirate's treasure cave is a half circle with a diameter of {d}. What is the area of the floor? Use {ratio} for π."
  from-radius: *radius
robots:
  roles:
    ground:
      - {circle: robot battle arena, border: safety fencing, cover: steel flooring, unit: feet}
      - {circle: test floor for robots, border: safety tape, cover: rubber flooring, unit: feet}
    panel:
      - {scene: build a robot, circle: turntable, rectangle: motor mount, unit: centimeters}
      - {scene: build a robot vacuum cleaner, circle: top cover, rectangle: control panel, unit: inches, radius: 5 to 8}
  ring: *ring
  from-radius: *radius
soccer:
  roles:
    ground:
      - {circle: soccer practice zone, border: rope, cover: turf, unit: yards}
      - {circle: logo on a soccer field, border: white trim, cover: paint, unit: feet}
    panel:
      - {scene: set up a soccer shooting drill, circle: target, rectangle: bull's-eye, unit: inches, radius: 7 to 10}
      - {scene: paint a soccer field before a match, circle: logo, rectangle: team badge, unit: feet}
  ring: *ring
  from-radius: *radius
space:
  roles:
    ground:
      - {circle: rocket landing pad, border: fencing, cover: concrete, unit: meters}
      - {circle: rocket launch pad, border: railing, cover: steel plating, unit: meters}
    panel:
      - {scene: build a model of a space capsule, circle: heat shield, rectangle: foil patch, unit: inches}
      - {scene: sew a suit for an astronaut, circle: mission patch, rectangle: Moon emblem, unit: centimeters, radius: 3 to 7}
  ring: *ring
  from-radius: *radius
swimming:
  roles:
    ground:
      - {circle: swimming pool floor, border: trim, cover: tile, unit: feet}
      - {circle: splash pad at a swimming pool, border: fencing, cover: rubber matting, unit: feet}
    panel:
      - {scene: get ready to teach swimming lessons, circle: foam float, rectangle: hole, unit: inches, radius: 6 to 10}
      - {scene: set up a diving game at a swimming pool, circle: rubber disk, rectangle: metal weight, unit: centimeters}
  ring: *ring
  from-radius: *radius
trains:
  roles:
    ground:
      - {circle: locomotive turntable, border: steel rail, cover: wood decking, unit: meters, radius: 8 to 16}
      - {circle: model railroad display, border: train track, cover: artificial grass, unit: feet, radius: 6 to 14}
    panel:
      - {scene: build a model railroad, circle: turntable, rectangle: metal plate, unit: inches, radius: 4 to 8}
      - {scene: restore a steam locomotive, circle: headlight cover, rectangle: lens, unit: inches, radius: 5 to 10}
  ring: *ring
  from-radius: *radius
video games:
  roles:
    ground:
      - {unit: meters}
    panel:
      - {scene: create a level for a video game, circle: platform, rectangle: trapdoor, unit: feet}
      - {scene: build a fort in a video game, circle: courtyard, rectangle: watchtower, unit: feet, radius: 8 to 10}
  ring: *ring
  from-diameter:
    - "In a video game, {A} fights the final boss in a circular arena with a diameter of {d}. What is the area of the arena? Use {ratio} for π."
    - "In a video game, a spell freezes everything inside a circle that is {d} across. What area does the spell freeze? Use {ratio} for π."
    - "For a video game, {A} designs a circular island with a diameter of {d}. How many {area.units} can players explore on it? Use {ratio} for π."
  half-circle:
    - "In a video game, a dragon's fire covers a half circle with a radius of {r}. What area does the fire cover? Use {ratio} for π."
    - "A circular arena in a video game has a radius of {r}. In the last round, half of the floor turns to lava. What area is still safe? Use {ratio} for π."
    - "A guard in a video game can see everything in a half circle with a radius of {r}. What area can the guard see? Use {ratio} for π."
  from-circumference:
    - "In a video game, a spell makes a ring of fire with a circumference of {around}. What is the area inside the ring? Use {ratio} for π."
    - "In a video game, {A} builds a circular wall {around} long to keep out monsters. What area does the wall protect? Use {ratio} for π."
    - "The distance around a circular island in a video game is {around}. What is the area of the island? Use {ratio} for π."
  half-from-diameter:
    - "A circular arena in a video game is {d} across. Each of two teams defends half of it. What area does each team defend? Use {ratio} for π."
    - "In a video game, {A} lands on a circular platform with a diameter of {d}. Half of it crumbles away. What area is left? Use {ratio} for π."
    - "{A} explores a circular island in a video game. The island has a diameter of {d}, and fog hides half of it. What area does the fog hide? Use {ratio} for π."
  from-radius: *radius
winter:
  roles:
    ground:
      - {circle: skating rink, border: railing, cover: ice, unit: meters}
      - {circle: ski practice zone, border: fencing, cover: snow, unit: yards}
    panel:
      - {scene: get a backyard ready for ice skating, circle: rink, rectangle: snow pile, unit: feet, radius: 7 to 10}
      - {scene: mark the trails at a ski resort, circle: trail sign, rectangle: reflector, unit: inches}
  ring: *ring
  from-radius: *radius
zoo:
  roles:
    ground:
      - {circle: flamingo habitat at a zoo, border: fencing, cover: sod, unit: meters}
      - {circle: meerkat habitat at a zoo, border: fencing, cover: sand, unit: feet}
    panel:
      - {scene: care for the monkeys at a zoo, circle: feeding tray, rectangle: fruit bowl, unit: inches, radius: 6 to 10}
      - {scene: build a habitat for the turtles at a zoo, circle: pond, rectangle: island, unit: feet}
  ring: *ring
  from-radius: *radius
