# In these wordings `event` is who has the things, `scene` is the verb, and `choice_c` says when.
amusement park:
  roles:
    crowd: [{event: a roller coaster, scene: carry, person: rider, choice_a: adults, choice_b: children, choice_c: in one morning}]
    ground: [{rectangle: bumper car arena, unit: feet, border: padded railing}]
  times-as-many: &times-as-many
    ask: {x: "number of {c.choice_a}", y: "number of {c.choice_b}"}
    text:
      - "{c.choice_c}, {c.event} {c.scene.s} a total of {total.n} {c.choice_a} and {c.choice_b}. There are {k} times as many {c.choice_a} as {c.choice_b}. Use a system of equations to find the number of each."
      - "{c.choice_c}, {c.event} {c.scene.s} {k} times as many {c.choice_a} as {c.choice_b}, for a total of {total}. Write and solve a system of equations to find how many there are of each."
      - "{c.choice_c}, {c.event} {c.scene.s} {total.n} {c.choice_a} and {c.choice_b} in all. The number of {c.choice_a} is {k} times the number of {c.choice_b}. How many of each are there? Use a system of equations."
art:
  roles:
    crowd: [{event: an art museum, scene: display, person: artwork, choice_a: paintings, choice_b: sculptures}]
    ground: [{rectangle: mural, unit: feet, border: gold trim}]
  times-as-many: &times-as-many-as-in-art
    ask: {x: "number of {c.choice_a}", y: "number of {c.choice_b}"}
    text:
      - "{c.event} {c.scene.s} a total of {total.n} {c.choice_a} and {c.choice_b}. There are {k} times as many {c.choice_a} as {c.choice_b}. Use a system of equations to find the number of each."
      - "{c.event} {c.scene.s} {k} times as many {c.choice_a} as {c.choice_b}, for a total of {total}. Write and solve a system of equations to find how many there are of each."
      - "{c.event} {c.scene.s} {total.n} {c.choice_a} and {c.choice_b} in all. The number of {c.choice_a} is {k} times the number of {c.choice_b}. How many of each are there? Use a system of equations."
baseball:
  roles:
    crowd: [{event: a baseball team, scene: get, person: hit, choice_a: singles, choice_b: doubles, choice_c: in one season}]
    ground: [{rectangle: baseball batting cage, unit: feet, border: netting}]
  times-as-many: *times-as-many
basketball:
  roles:
    crowd: [{event: a basketball player, scene: make, person: shot, choice_a: layups, choice_b: free throws, choice_c: in one season}]
    ground: [{rectangle: backyard basketball court, unit: feet, border: boundary tape}]
  times-as-many: *times-as-many
books:
  roles:
    crowd: [{event: a library, scene: lend, person: book, choice_a: novels, choice_b: biographies, choice_c: in one day}]
    ground: [{rectangle: library reading room, unit: feet, border: shelving}]
  times-as-many: *times-as-many
camping:
  roles:
    crowd: [{event: a campground, scene: have, person: campsite, choice_a: tent sites, choice_b: RV sites}]
    ground: [{rectangle: campsite, unit: feet, border: rope}]
  times-as-many: *times-as-many-as-in-art
cars:
  roles:
    crowd: [{event: a car dealer, scene: sell, person: car, choice_a: gas cars, choice_b: electric cars, choice_c: in one month}]
    ground: [{rectangle: parking lot for a car show, unit: yards, border: rope}]
  times-as-many: *times-as-many
castles:
  roles:
    crowd: [{event: a castle, scene: have, person: defender, choice_a: archers, choice_b: knights}]
    ground: [{rectangle: castle courtyard, unit: yards, border: stone wall}]
  times-as-many: *times-as-many-as-in-art
cooking:
  roles:
    crowd: [{event: a baker, scene: make, person: pastry/pastries, choice_a: muffins, choice_b: croissants, choice_c: in one morning}]
    ground: [{rectangle: restaurant kitchen, unit: feet, border: baseboard}]
  times-as-many: *times-as-many
dinosaurs:
  roles:
    crowd: [{event: a fossil hunter, scene: uncover, person: fossil, choice_a: dinosaur teeth, choice_b: dinosaur bones, choice_c: in one summer}]
    ground: [{rectangle: dinosaur dig site, unit: feet, border: rope}]
  times-as-many: *times-as-many
farm:
  roles:
    crowd: [{event: a farm, scene: have, person: animal, choice_a: sheep, choice_b: goats}]
    ground: [{rectangle: sheep pen, unit: yards, border: fencing}]
  times-as-many: *times-as-many-as-in-art
football:
  roles:
    crowd: [{event: a football team, scene: run, person: play, choice_a: passing plays, choice_b: rushing plays, choice_c: in its first few games}]
    ground: [{rectangle: field for a football passing drill, unit: yards, border: boundary tape}]
  times-as-many: *times-as-many
gardening:
  roles:
    crowd: [{event: a gardener, scene: plant, person: bulb, choice_a: tulips, choice_b: daffodils, choice_c: in the fall}]
    ground: [{rectangle: vegetable garden, unit: feet, border: rabbit fencing}]
  times-as-many: *times-as-many
movies:
  roles:
    crowd: [{event: a film festival, scene: show, person: movie, choice_a: comedies, choice_b: documentaries, choice_c: in one week}]
    ground: [{rectangle: movie screen, unit: feet, border: black trim}]
  times-as-many: *times-as-many
music:
  roles:
    crowd: [{event: a music school, scene: teach, person: student, choice_a: piano students, choice_b: violin students, choice_c: in one year}]
    ground: [{rectangle: concert stage, unit: feet, border: safety tape}]
  times-as-many: *times-as-many
ocean:
  roles:
    crowd: [{event: a diver on a coral reef, scene: count, person: fish/fish, choice_a: parrotfish, choice_b: angelfish, choice_c: during a survey}]
    ground: [{rectangle: sea turtle nesting area, unit: meters, border: fencing}]
  times-as-many: *times-as-many
pets:
  roles:
    crowd: [{event: a pet shelter, scene: find homes for, person: pet, choice_a: cats, choice_b: dogs, choice_c: in one year}]
    ground: [{rectangle: dog run, unit: feet, border: fencing}]
  times-as-many: *times-as-many
pirates:
  roles:
    crowd: [{event: a pirate's treasure chest, scene: hold, person: jewel, choice_a: rubies, choice_b: emeralds}]
    ground: [{rectangle: deck on a pirate ship, unit: feet, border: railing}]
  times-as-many: *times-as-many-as-in-art
robots:
  roles:
    crowd: [{event: a robot factory, scene: build, person: robot, choice_a: wheeled robots, choice_b: walking robots, choice_c: in one week}]
    ground: [{rectangle: arena for robot battles, unit: feet, border: safety barrier}]
  times-as-many: *times-as-many
soccer:
  roles:
    crowd: [{event: a soccer team, scene: take, person: kick, choice_a: free kicks, choice_b: corner kicks, choice_c: in one season}]
    ground: [{rectangle: mini soccer field, unit: yards, border: boundary tape}]
  times-as-many: *times-as-many
space:
  roles:
    crowd: [{event: an astronomer, scene: discover, person: object, choice_a: asteroids, choice_b: comets, choice_c: over many years}]
    ground: [{rectangle: rocket launch pad, unit: meters, border: safety fencing}]
  times-as-many: *times-as-many
swimming:
  roles:
    crowd: [{event: a swimmer, scene: complete, person: lap, choice_a: freestyle laps, choice_b: backstroke laps, choice_c: in one week}]
    ground: [{rectangle: swimming pool, unit: feet, border: edge tile}]
  times-as-many: *times-as-many
trains:
  roles:
    crowd: [{event: a small railroad, scene: own, person: train car, choice_a: boxcars, choice_b: tank cars}]
    ground: [{rectangle: model railroad layout, unit: feet, border: track}]
  times-as-many: *times-as-many-as-in-art
video games:
  roles:
    crowd: [{event: a video game player, scene: defeat, person: monster, choice_a: zombies, choice_b: goblins, choice_c: in one level}]
    ground: [{rectangle: arena in a video game, unit: meters, border: fencing}]
  times-as-many: *times-as-many
winter:
  roles:
    crowd: [{event: a ski shop, scene: rent out, person: rental, choice_a: pairs of skis, choice_b: snowboards, choice_c: in one weekend}]
    ground: [{rectangle: ice rink, unit: meters, border: railing}]
  times-as-many: *times-as-many
zoo:
  roles:
    crowd: [{event: a zoo, scene: have, person: bird, choice_a: flamingos, choice_b: penguins}]
    ground: [{rectangle: zoo enclosure for zebras, unit: meters, border: fencing}]
  times-as-many: *times-as-many-as-in-art
