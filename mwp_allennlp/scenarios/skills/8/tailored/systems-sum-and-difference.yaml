# In these wordings a crowd's `event` is who has the things, `scene` is the verb, and `choice_c` says when.
# For things, `gain` is the verb, and the two kinds are plural nouns.
amusement park:
  roles:
    crowd: [{event: a roller coaster, scene: carry, person: rider, choice_a: adults, choice_b: children, choice_c: in one morning}]
    ground: [{rectangle: bumper car arena, unit: feet, border: padded railing}]
    things: [{scene: run the ring toss at an amusement park, gain: hand out, thing: prize, kind_a: teddy bears, kind_b: balloons}]
  times-as-many: &times-as-many
    ask: {x: "number of {c.choice_a}", y: "number of {c.choice_b}"}
    text:
      - "{c.choice_c}, {c.event} {c.scene.s} a total of {total.n} {c.choice_a} and {c.choice_b}. There are {k.times} as many {c.choice_a} as {c.choice_b}. Use a system of equations to find the number of each."
      - "{c.choice_c}, {c.event} {c.scene.s} {k.times} as many {c.choice_a} as {c.choice_b}, for a total of {total}. Write and solve a system of equations to find how many there are of each."
      - "{c.choice_c}, {c.event} {c.scene.s} {total.n} {c.choice_a} and {c.choice_b} in all. The number of {c.choice_a} is {k.times} the number of {c.choice_b}. How many of each are there? Use a system of equations."
  sum-and-difference: &sum-and-difference
    ask: {x: "number of {t.kind_a}", y: "number of {t.kind_b}"}
    text:
      - "{A} {t.scene.s}. {A.he} {t.gain.s} a total of {total.n} {t.kind_a} and {t.kind_b}. There are {gap.n} more {t.kind_a} than {t.kind_b}. Use a system of equations to find the number of each."
      - "{A} {t.scene.s}. {A.he} {t.gain.s} {gap.n} fewer {t.kind_b} than {t.kind_a}, for a total of {total.n}. Write and solve a system of equations to find the number of each."
      - "{A} {t.scene.s}. {A.he} {t.gain.s} {gap.n} more {t.kind_a} than {t.kind_b}, for a total of {total}. How many of each does {A.he} {t.gain}? Use a system of equations."
  multiple-and-more: &multiple-and-more
    ask: {x: "number of {t.thing.s} {A} {t.gain.s}", y: "number of {t.thing.s} {B} {t.gain.s}"}
    text:
      - "{A} and {B} {t.scene}. Together they {t.gain} {total}. {A} {t.gain.s} {gap.n} more than {k.times} the number {B} {t.gain.s}. How many does each person {t.gain}? Use a system of equations."
      - "{A} and {B} {t.scene}. They {t.gain} {total} in all. {A.s} total is {gap.n} more than {k} times {B.s} total. Use a system of equations to find how many {t.thing.s} each person {t.gain.s}."
      - "{A} and {B} {t.scene}. Between them, they {t.gain} {total}. {A} {t.gain.s} {gap.n} more than {k.times} as many as {B} does. Write and solve a system of equations to find how many each person {t.gain.s}."
art:
  roles:
    crowd: [{event: an art museum, scene: display, person: artwork, choice_a: paintings, choice_b: sculptures}]
    ground: [{rectangle: mural, unit: feet, border: gold trim}]
    things: [{scene: make pottery for an art fair, gain: glaze, thing: dish/dishes, kind_a: bowls, kind_b: plates}]
  times-as-many: &times-as-many-as-in-art
    ask: {x: "number of {c.choice_a}", y: "number of {c.choice_b}"}
    text:
      - "{c.event} {c.scene.s} a total of {total.n} {c.choice_a} and {c.choice_b}. There are {k.times} as many {c.choice_a} as {c.choice_b}. Use a system of equations to find the number of each."
      - "{c.event} {c.scene.s} {k.times} as many {c.choice_a} as {c.choice_b}, for a total of {total}. Write and solve a system of equations to find how many there are of each."
      - "{c.event} {c.scene.s} {total.n} {c.choice_a} and {c.choice_b} in all. The number of {c.choice_a} is {k.times} the number of {c.choice_b}. How many of each are there? Use a system of equations."
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
baseball:
  roles:
    crowd: [{event: a baseball team, scene: get, person: hit, choice_a: singles, choice_b: doubles, choice_c: in one season}]
    ground: [{rectangle: baseball scoreboard, unit: feet, border: trim}]
    things: [{scene: take batting practice with a baseball team, gain: hit, thing: ball, kind_a: ground balls, kind_b: fly balls}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
basketball:
  roles:
    crowd: [{event: a basketball player, scene: make, person: shot, choice_a: layups, choice_b: free throws, choice_c: in one season}]
    ground: [{rectangle: backyard basketball court, unit: feet, border: boundary tape}]
    things: [{scene: practice basketball, gain: make, thing: shot, kind_a: layups, kind_b: jump shots}]
    shop: [{shop: the basketball shop, gear: backboard, other_gear: leather basketball}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
books:
  roles:
    crowd: [{event: a library, scene: lend, person: book, choice_a: novels, choice_b: biographies, choice_c: in one day}]
    ground: [{rectangle: story-time area in a library, unit: feet, border: low bookshelves}]
    things: [{scene: help at a library, gain: shelve, thing: book, kind_a: mysteries, kind_b: biographies}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
camping:
  roles:
    crowd: [{event: a campground, scene: have, person: campsite, choice_a: tent sites, choice_b: RV sites}]
    ground: [{rectangle: campsite, unit: feet, border: rope}]
    things: [{scene: get firewood ready at a campsite, gain: stack, thing: log, kind_a: oak logs, kind_b: pine logs}]
    shop:
      - {shop: the camping store, gear: tent, other_gear: sleeping bag}
      - {shop: the campground store, gear: hiking backpack, other_gear: camp stove}
  times-as-many: *times-as-many-as-in-art
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
cars:
  roles:
    crowd: [{event: a car dealer, scene: sell, person: car, choice_a: gas cars, choice_b: electric cars, choice_c: in one month}]
    ground: [{rectangle: used car lot, unit: yards, border: fencing}]
    things: [{scene: collect model cars, gain: have, thing: model, kind_a: race cars, kind_b: convertibles}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
castles:
  roles:
    crowd: [{event: a castle, scene: have, person: defender, choice_a: archers, choice_b: knights}]
    ground: [{rectangle: castle courtyard, unit: yards, border: stone wall}]
    things: [{scene: lead the defense of a castle, gain: command, thing: soldier, kind_a: knights, kind_b: archers}]
    shop: [{shop: the castle armory, gear: knight's helmet, other_gear: shield}]
  times-as-many: *times-as-many-as-in-art
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
cooking:
  roles:
    crowd: [{event: a baker, scene: make, person: pastry/pastries, choice_a: muffins, choice_b: croissants, choice_c: in one morning}]
    ground: [{unit: feet}]
    things: [{scene: work in a bakery, gain: bake, thing: pie, kind_a: apple pies, kind_b: cherry pies}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
  perimeter:
    - "To set a record, bakers make a giant rectangular cake with a perimeter of {around}. It is {gap} longer than it is wide. Use a system of equations to find the length and the width."
    - "At a food festival, chefs bake a giant rectangular pizza with {around} of crust around its edge. The pizza's length is {gap} more than its width. Write and solve a system of equations to find its length and width."
    - "Bakers pipe {around} of icing once around the edge of a giant rectangular brownie. The brownie is {gap} longer than it is wide. What are its length and width? Use a system of equations."
dinosaurs:
  roles:
    crowd: [{event: a fossil hunter, scene: uncover, person: fossil, choice_a: dinosaur teeth, choice_b: dinosaur bones, choice_c: in one summer}]
    ground: [{rectangle: dinosaur dig site, unit: feet, border: rope}]
    things: [{scene: help at a dinosaur dig, gain: label, thing: fossil, kind_a: bones, kind_b: teeth}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
farm:
  roles:
    crowd: [{event: a farm, scene: have, person: animal, choice_a: sheep, choice_b: goats}]
    ground: [{rectangle: sheep pen, unit: yards, border: fencing}]
    things: [{scene: help on a farm, gain: feed, thing: animal, kind_a: cows, kind_b: pigs}]
    shop:
      - {shop: the farm store, gear: horse blanket, other_gear: chicken feeder}
      - {shop: the feed store, gear: hay feeder, other_gear: water trough}
  times-as-many: *times-as-many-as-in-art
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
football:
  roles:
    crowd: [{event: a football team, scene: call, person: play, choice_a: passes, choice_b: runs, choice_c: in its first few games}]
    ground: [{rectangle: football scoreboard, unit: feet, border: trim}]
    things: [{scene: do drills at football practice, gain: throw, thing: pass/passes, kind_a: short passes, kind_b: long passes}]
    shop: [{shop: the sports store, gear: football helmet, other_gear: football jersey}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
gardening:
  roles:
    crowd: [{event: a gardener, scene: plant, person: bulb, choice_a: tulips, choice_b: daffodils, choice_c: in the fall}]
    ground: [{rectangle: vegetable garden, unit: feet, border: rabbit fencing}]
    things: [{scene: work in a vegetable garden, gain: water, thing: plant, kind_a: tomato plants, kind_b: pepper plants}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
movies:
  roles:
    shop:
      - {shop: a movie memorabilia shop, gear: signed movie poster, other_gear: movie script}
    crowd: [{event: a film festival, scene: show, person: movie, choice_a: comedies, choice_b: documentaries, choice_c: in one week}]
    ground: [{rectangle: movie set, unit: feet, border: safety tape}]
    things: [{scene: collect movies, gain: have, thing: movie, kind_a: comedies, kind_b: action films}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
music:
  roles:
    crowd: [{event: a music school, scene: teach, person: student, choice_a: piano students, choice_b: violin students, choice_c: in one year}]
    ground: [{rectangle: concert stage, unit: feet, border: safety tape}]
    things: [{scene: collect music, gain: have, thing: album, kind_a: jazz albums, kind_b: rock albums}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
ocean:
  roles:
    crowd: [{event: a diver on a coral reef, scene: count, person: fish/fish, choice_a: parrotfish, choice_b: angelfish, choice_c: during a survey}]
    ground: [{rectangle: sea turtle nesting area, unit: meters, border: fencing}]
    things: [{scene: explore ocean tide pools, gain: spot, thing: sea creature, kind_a: crabs, kind_b: sea stars}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
pets:
  roles:
    crowd: [{event: a pet shelter, scene: find homes for, person: pet, choice_a: cats, choice_b: dogs, choice_c: in one year}]
    ground: [{rectangle: dog run, unit: feet, border: fencing}]
    things: [{scene: help at a pet shelter, gain: feed, thing: pet, kind_a: cats, kind_b: dogs}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
pirates:
  roles:
    crowd: [{event: a pirate's treasure chest, scene: hold, person: jewel, choice_a: rubies, choice_b: emeralds}]
    ground: [{rectangle: pirate fort, unit: yards, border: wooden fence}]
    things: [{scene: dig up pirate treasure, gain: find, thing: coin, kind_a: gold coins, kind_b: silver coins}]
  times-as-many: *times-as-many-as-in-art
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
robots:
  roles:
    crowd: [{event: a robot factory, scene: build, person: robot, choice_a: wheeled robots, choice_b: walking robots, choice_c: in one week}]
    ground: [{rectangle: robot battle arena, unit: feet, border: safety railing}]
    things: [{scene: build robots, gain: install, thing: part, kind_a: sensors, kind_b: motors}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
soccer:
  roles:
    crowd: [{event: a soccer team, scene: take, person: kick, choice_a: free kicks, choice_b: corner kicks, choice_c: in one season}]
    ground: [{rectangle: mini soccer field, unit: yards, border: boundary tape}]
    things: [{scene: practice soccer, gain: take, thing: kick, kind_a: penalty kicks, kind_b: corner kicks}]
    shop: [{shop: the soccer shop, gear: goal net, other_gear: soccer jersey}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
space:
  roles:
    crowd: [{event: an astronomer, scene: discover, person: object, choice_a: asteroids, choice_b: comets, choice_c: over many years}]
    ground: [{rectangle: rocket launch pad, unit: meters, border: safety fencing}]
    things: [{scene: study space through a telescope, gain: photograph, thing: galaxy/galaxies, kind_a: spiral galaxies, kind_b: elliptical galaxies}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
swimming:
  roles:
    crowd: [{event: a swimmer, scene: complete, person: lap, choice_a: freestyle laps, choice_b: backstroke laps, choice_c: in one week}]
    ground: [{rectangle: swimming pool, unit: feet, border: tile}]
    things: [{scene: train at a pool, gain: swim, thing: lap, kind_a: freestyle laps, kind_b: backstroke laps}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
trains:
  roles:
    crowd: [{event: a small railroad, scene: own, person: train car, choice_a: boxcars, choice_b: tank cars}]
    ground: [{rectangle: model railroad layout, unit: feet, border: track}]
    things: [{scene: work in a rail yard, gain: inspect, thing: train car, kind_a: boxcars, kind_b: flatcars}]
  times-as-many: *times-as-many-as-in-art
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
video games:
  roles:
    shop:
      - {shop: the video game store, gear: gaming headset, other_gear: controller}
    crowd: [{event: a video game player, scene: defeat, person: monster, choice_a: zombies, choice_b: goblins, choice_c: in one level}]
    ground: [{rectangle: video game arena, unit: meters, border: fencing}]
    things: [{scene: play a video game, gain: collect, thing: power-up, kind_a: shields, kind_b: speed boosts}]
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
winter:
  roles:
    crowd: [{event: a ski shop, scene: rent out, person: rental, choice_a: snowboards, choice_b: sleds, choice_c: in one weekend}]
    ground: [{rectangle: ice rink, unit: meters, border: railing}]
    things: [{scene: get ready for a snowball fight, gain: make, thing: snowball, kind_a: small snowballs, kind_b: big snowballs}]
    shop:
      - {shop: the ski shop, gear: ski helmet, other_gear: sled}
      - {shop: the ski shop, gear: ski jacket, other_gear: ski helmet}
  times-as-many: *times-as-many
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
zoo:
  roles:
    shop:
      - {shop: the zoo, gear: giraffe-feeding tour, other_gear: penguin tour}
    crowd: [{event: a zoo, scene: have, person: bird, choice_a: flamingos, choice_b: penguins}]
    ground: [{rectangle: zebra exhibit, unit: meters, border: fencing}]
    things: [{scene: help at a zoo, gain: feed, thing: animal, kind_a: monkeys, kind_b: lemurs}]
  times-as-many: *times-as-many-as-in-art
  sum-and-difference: *sum-and-difference
  multiple-and-more: *multiple-and-more
