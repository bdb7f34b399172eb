# A panel's `rectangle` is the round thing in the center of its `circle`.
amusement park:
  roles:
    ground:
      - {circle: carousel platform, border: railing, cover: wood flooring, unit: feet}
      - {circle: teacup ride platform, border: railing, cover: steel flooring, unit: feet}
    panel:
      - {scene: build a model carousel, circle: platform, rectangle: motor cover, unit: inches}
      - {scene: run a game at an amusement park, circle: prize wheel, rectangle: hub, unit: inches}
  ring: &ring
    - "{A} {p.scene.s}. {A.he} makes a round {p.circle} with a radius of {outer}. In its center is a round {p.rectangle} with a radius of {inner}. What is the area of the ring around the {p.rectangle}? Use {ratio} for π."
    - "{A} {p.scene.s}. {A.he} designs a circular {p.circle} with a round {p.rectangle} in the center. The radius of the whole {p.circle} is {outer}, and the radius of the {p.rectangle} is {inner}. Find the area of the part outside the {p.rectangle}. Use {ratio} for π."
    - "{A} and {B} {p.scene}. They make a circular {p.circle} with a radius of {outer}. A round {p.rectangle} with a radius of {inner} takes up the center. What is the area of the rest of the {p.circle}? Use {ratio} for π."
art:
  roles:
    ground:
      - {circle: floor mosaic in an art museum, border: brass trim, cover: tile, unit: feet}
      - {circle: sculpture garden, border: edging, cover: gravel, unit: feet}
    panel:
      - {scene: take a stained glass class, circle: sun catcher, rectangle: red pane, unit: inches}
      - {scene: get ready for an art show, circle: mosaic, rectangle: mirror, unit: inches}
  ring: *ring
baseball:
  roles:
    ground:
      - {circle: dirt area around home plate, border: edging, cover: clay, unit: feet}
      - {circle: logo on a baseball field, border: white tape, cover: paint, unit: feet}
    panel:
      - {scene: set up a baseball pitching drill, circle: target, rectangle: bull's-eye, unit: inches}
      - {scene: sew a jacket for a baseball team, circle: patch, rectangle: team logo, unit: centimeters}
  ring: *ring
basketball:
  roles:
    ground:
      - {circle: logo on a basketball court, border: tape, cover: paint, unit: feet}
      - {circle: basketball practice zone, border: floor tape, cover: rubber flooring, unit: feet}
    panel:
      - {scene: set up a basketball passing drill, circle: wall target, rectangle: bull's-eye, unit: inches}
      - {scene: sew a jacket for a basketball team, circle: patch, rectangle: team logo, unit: centimeters}
  ring: *ring
books:
  roles:
    ground:
      - {circle: reading room in a library, border: book shelving, cover: carpet, unit: feet}
      - {circle: story time room in a library, border: book shelving, cover: carpet, unit: feet}
    panel:
      - {scene: illustrate the cover of a book, circle: picture, rectangle: moon, unit: centimeters}
      - {scene: work on a pop-up book about flowers, circle: pop-up sunflower, rectangle: seed head, unit: centimeters}
  ring: *ring
camping:
  roles:
    ground:
      - {circle: campfire area, border: stone edging, cover: gravel, unit: feet}
      - {circle: tent site at a campground, border: wood edging, cover: mulch, unit: feet}
    panel:
      - {scene: mark the trail to a campsite, circle: trail marker, rectangle: reflector, unit: inches}
      - {scene: build a camp stove, circle: top plate, rectangle: burner, unit: centimeters}
  ring: *ring
cars:
  roles:
    ground:
      - {circle: turntable at a car show, border: chrome trim, cover: carpet, unit: feet}
      - {circle: lot for testing cars, border: guardrail, cover: asphalt, unit: yards}
    panel:
      - {scene: restore an old car, circle: hubcap, rectangle: emblem, unit: inches}
      - {scene: decorate a race car, circle: door decal, rectangle: number sticker, unit: inches}
  ring: *ring
castles:
  roles:
    ground:
      - {circle: floor in a castle tower, border: wood trim, cover: stone tile, unit: feet}
      - {circle: castle courtyard, border: stone edging, cover: cobblestone, unit: yards}
    panel:
      - {scene: help a knight get ready for a tournament, circle: shield, rectangle: iron plate, unit: inches}
      - {scene: build a model castle, circle: courtyard, rectangle: tower, unit: inches}
  ring: *ring
cooking:
  roles:
    ground:
      - {unit: feet}
    panel:
      - {scene: bake desserts for a party, circle: cake, rectangle: chocolate decoration, unit: inches}
      - {scene: bake desserts for a party, circle: pie, rectangle: pastry decoration, unit: inches}
  ring: *ring
  from-diameter:
    - "To set a town record, cooks bake a round pizza with a diameter of {d}. What is its area? Use {ratio} for π."
    - "Bakers make a giant round cake that is {d} across for a festival. How many {area.units} must they frost to cover the top? Use {ratio} for π."
    - "Cooks at a fair make a giant round pancake with a diameter of {d}. How many {area.units} of the griddle does it cover? Use {ratio} for π."
  half-circle:
    - "Cooks at a festival bake a giant round pizza with a radius of {r}. They put mushrooms on half of it. What is the area of that half? Use {ratio} for π."
    - "Bakers make a giant round cake with a radius of {r} for a town party. They cover half of the top with chocolate frosting. What area does the chocolate cover? Use {ratio} for π."
    - "Chefs at a fair cook a giant round omelet with a radius of {r} and fold it in half. What is the area of the half circle that they make? Use {ratio} for π."
  from-circumference:
    - "Cooks at a festival make a giant round pancake with a circumference of {around}. What is its area? Use {ratio} for π."
    - "Chefs bake a giant round pizza to set a town record. The crust around its edge is {around} long. What is the area of the pizza? Use {ratio} for π."
    - "Bakers at a fair make a giant round cake. The distance around it is {around}. How many {area.units} must they frost to cover the top? Use {ratio} for π."
  half-from-diameter:
    - "Cooks at a festival bake a giant round pizza with a diameter of {d}. They put peppers on half of it. What is the area of that half? Use {ratio} for π."
    - "Bakers make a giant round cake that is {d} across for a town party. They cover half of the top with strawberries. What area do the strawberries cover? Use {ratio} for π."
    - "To set a record, bakers make a round cookie with a diameter of {d}. They spread icing on half of the top. What area do they ice? Use {ratio} for π."
dinosaurs:
  roles:
    ground:
      - {circle: dinosaur dig site, border: rope, cover: plastic sheeting, unit: feet}
      - {circle: platform for a dinosaur skeleton, border: railing, cover: carpet, unit: feet}
    panel:
      - {scene: build a display of dinosaur eggs, circle: model nest, rectangle: hollow, unit: inches}
      - {scene: build a life-size model dinosaur, circle: eye, rectangle: black pupil, unit: centimeters}
  ring: *ring
farm:
  roles:
    ground:
      - {circle: horse pen, border: fencing, cover: sand, unit: yards}
      - {circle: goat pen on a farm, border: fencing, cover: straw, unit: feet}
    panel:
      - {scene: raise baby chicks on a farm, circle: feed tray, rectangle: grain holder, unit: inches}
      - {scene: repair a feed cart on a farm, circle: wooden wheel, rectangle: hub, unit: inches}
  ring: *ring
football:
  roles:
    ground:
      - {circle: logo on a football field, border: white tape, cover: paint, unit: feet}
      - {circle: football practice zone, border: rope, cover: turf, unit: feet}
    panel:
      - {scene: set up a football passing drill, circle: target, rectangle: bull's-eye, unit: inches}
      - {scene: decorate a football helmet, circle: decal, rectangle: team logo, unit: centimeters}
  ring: *ring
gardening:
  roles:
    ground:
      - {circle: flower bed, border: edging, cover: mulch, unit: feet}
      - {circle: vegetable garden, border: rabbit fencing, cover: compost, unit: feet}
    panel:
      - {scene: lay out a garden, circle: flower bed, rectangle: pond, unit: feet}
      - {scene: grow vegetables, circle: raised bed, rectangle: patch of corn, unit: feet}
  ring: *ring
movies:
  roles:
    ground:
      - {circle: spinning stage on a movie set, border: safety tape, cover: carpet, unit: feet}
      - {circle: stunt platform on a movie set, border: railing, cover: padding, unit: feet}
    panel:
      - {scene: build props for a superhero movie, circle: shield, rectangle: emblem, unit: inches}
      - {scene: build a spaceship set for a movie, circle: radar screen, rectangle: target zone, unit: inches}
  ring: *ring
music:
  roles:
    ground:
      - {circle: concert stage, border: glow tape, cover: wood flooring, unit: feet}
      - {circle: bandstand, border: railing, cover: wood flooring, unit: feet}
    panel:
      - {scene: build a drum for a band, circle: drumhead, rectangle: pad, unit: inches}
      - {scene: set up the stage for a rock concert, circle: platform, rectangle: rug for the drums, unit: feet}
  ring: *ring
ocean:
  roles:
    ground:
      - {circle: sea turtle nesting area, border: fencing, cover: sand, unit: feet}
      - {circle: beach pen for rescued seals, border: fencing, cover: sand, unit: feet}
    panel:
      - {scene: help build a submarine to explore the ocean floor, circle: porthole, rectangle: glass pane, unit: inches}
      - {scene: help track ocean currents, circle: float, rectangle: solar panel, unit: inches}
  ring: *ring
pets:
  roles:
    ground:
      - {circle: puppy pen, border: fencing, cover: artificial grass, unit: feet}
      - {circle: dog training ring, border: fencing, cover: rubber matting, unit: feet}
    panel:
      - {scene: sew for the kittens at a pet shelter, circle: cushion, rectangle: fleece patch, unit: inches}
      - {scene: build a cage for a pet hamster, circle: platform, rectangle: nest, unit: centimeters}
  ring: *ring
pirates:
  roles:
    ground:
      - {unit: yards}
    panel:
      - {scene: repair a pirate ship, circle: porthole cover, rectangle: window, unit: inches}
      - {scene: help a pirate captain fix a compass, circle: dial, rectangle: skull emblem, unit: centimeters}
  ring: *ring
  from-diameter:
    - "Pirates bury their treasure on a tiny circular island that is {d} across. What is the area of the island? Use {ratio} for π."
    - "A pirate's map shows that gold is buried somewhere inside a circle with a diameter of {d}. How many {area.units} might the crew have to search? Use {ratio} for π."
    - "Pirates build a circular fort with a diameter of {d}. How much ground does the fort cover? Use {ratio} for π."
  half-circle:
    - "Pirates hunt for treasure on a tiny circular island with a radius of {r}. By noon they have searched half of it. What area have they searched? Use {ratio} for π."
    - "A pirate ship hides in a cove shaped like a half circle with a radius of {r}. What is the area of the cove? Use {ratio} for π."
    - "The floor of a pirate's treasure cave is a half circle with a radius of {r}. What is the area of the floor? Use {ratio} for π."
  from-circumference:
    - "A pirate walks {around} to go once around the shore of a tiny circular island. What is the area of the island? Use {ratio} for π."
    - "The wall around a circular pirate fort is {around} long. What is the area inside the wall? Use {ratio} for π."
    - "A pirate's gold is buried inside a circle of stones with a circumference of {around}. What is the area of the circle? Use {ratio} for π."
  half-from-diameter:
    - "Pirates hunt for treasure on a tiny circular island that is {d} across. They have searched half of it. What area is left to search? Use {ratio} for π."
    - "A pirate ship drops anchor in a cove shaped like a half circle with a diameter of {d}. What is the area of the cove? Use {ratio} for π."
    - "Two pirate crews share a circular fort with a diameter of {d}. Each crew gets half. How many {half.units} does each crew get? Use {ratio} for π."
robots:
  roles:
    ground:
      - {circle: robot battle arena, border: safety wall, cover: steel flooring, unit: feet}
      - {circle: test area for robots, border: safety tape, cover: rubber flooring, unit: feet}
    panel:
      - {scene: build a robot, circle: wheel, rectangle: hub, unit: centimeters}
      - {scene: build a robot vacuum cleaner, circle: top cover, rectangle: control panel, unit: inches}
  ring: *ring
soccer:
  roles:
    ground:
      - {circle: soccer practice zone, border: rope, cover: turf, unit: yards}
      - {circle: logo on a soccer field, border: white tape, cover: paint, unit: feet}
    panel:
      - {scene: set up a soccer shooting drill, circle: target, rectangle: bull's-eye, unit: inches}
      - {scene: sew a jacket for a soccer team, circle: patch, rectangle: team logo, unit: centimeters}
  ring: *ring
space:
  roles:
    ground:
      - {circle: rocket landing pad, border: fencing, cover: concrete, unit: meters}
      - {circle: rocket launch pad, border: railing, cover: steel plating, unit: meters}
    panel:
      - {scene: build a model of a space capsule, circle: heat shield, rectangle: foil patch, unit: inches}
      - {scene: sew a suit for an astronaut, circle: mission patch, rectangle: Moon emblem, unit: centimeters}
  ring: *ring
swimming:
  roles:
    ground:
      - {circle: swimming pool floor, border: tile trim, cover: tile, unit: feet}
      - {circle: splash pad at a swimming pool, border: fencing, cover: rubber matting, unit: feet}
    panel:
      - {scene: help teach swimming lessons, circle: foam float, rectangle: hole, unit: inches}
      - {scene: help repair a swimming pool, circle: drain cover, rectangle: grate, unit: inches}
  ring: *ring
trains:
  roles:
    ground:
      - {circle: turntable for locomotives, border: steel rail, cover: wood decking, unit: meters}
      - {circle: platform for a model railroad, border: train track, cover: artificial grass, unit: feet}
    panel:
      - {scene: build a large model train, circle: wheel, rectangle: hub, unit: centimeters}
      - {scene: help restore a steam locomotive, circle: headlight, rectangle: lens, unit: inches}
  ring: *ring
video games:
  roles:
    ground:
      - {unit: meters}
    panel:
      - {scene: create a level for a video game, circle: platform, rectangle: trapdoor, unit: feet}
      - {scene: build a fort in a video game, circle: courtyard, rectangle: watchtower, unit: feet}
  ring: *ring
  from-diameter:
    - "In a video game, {A} fights the final boss in a circular arena with a diameter of {d}. What is the area of the arena? Use {ratio} for π."
    - "In a video game, a spell freezes everything inside a circle that is {d} across. What area does the spell freeze? Use {ratio} for π."
    - "{A} designs a circular island for a video game. It has a diameter of {d}. How many {area.units} can players explore on it? Use {ratio} for π."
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
    - "{A} explores a circular island in a video game. It has a diameter of {d}, and fog hides half of it. What area does the fog hide? Use {ratio} for π."
winter:
  roles:
    ground:
      - {circle: skating rink, border: railing, cover: ice, unit: meters}
      - {circle: practice area at a ski school, border: snow fencing, cover: snow, unit: yards}
    panel:
      - {scene: carve an ice castle for a winter festival, circle: ice window, rectangle: opening, unit: inches}
      - {scene: mark the trails at a ski resort, circle: trail sign, rectangle: reflector, unit: inches}
  ring: *ring
zoo:
  roles:
    ground:
      - {circle: flamingo habitat at a zoo, border: fencing, cover: sod, unit: meters}
      - {circle: meerkat habitat at a zoo, border: fencing, cover: sand, unit: feet}
    panel:
      - {scene: help care for the monkeys at a zoo, circle: feeding tray, rectangle: fruit bowl, unit: inches}
      - {scene: help build a habitat for the turtles at a zoo, circle: pond, rectangle: island, unit: feet}
  ring: *ring
