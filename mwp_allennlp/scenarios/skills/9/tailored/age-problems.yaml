# The ages are those of two things of the theme's world. `event` is the sentence that brings them in, `choice_a` is the
# older one (26 to 62 years) and `choice_b` the younger (8 to 17).
amusement park:
  roles:
    crowd:
      - {event: an amusement park has a wooden roller coaster and a steel one, choice_a: the wooden coaster, choice_b: the steel coaster}
      - {event: the two most popular rides at an amusement park are the carousel and the Ferris wheel, choice_a: the carousel, choice_b: the Ferris wheel}
  sum-of-ages: &sum-of-ages
    ask: {child: "age of {c.choice_b}"}
    text:
      - "{c.event}. The age of {c.choice_a} is {more} more than {k.times} the age of {c.choice_b}. The sum of their ages is {total}. How old is {c.choice_b}?"
      - "{c.event}. The age of {c.choice_a} is {more} more than {k.times} that of {c.choice_b}, and the two ages add up to {total}. Find the age of {c.choice_b}."
      - "{c.event}. The age of {c.choice_a} is {more} more than {k.times} the age of {c.choice_b}. Their ages total {total}. Write and solve an equation to find the age of {c.choice_b}."
  difference-of-ages: &difference-of-ages
    ask: {child: "age of {c.choice_b}"}
    text:
      - "{c.event}. {c.choice_a} is {k.times} as old as {c.choice_b}. The difference between their ages is {gap}. How old is {c.choice_b}?"
      - "{c.event}. {c.choice_a} is {k.times} as old as {c.choice_b}, which makes it {gap} older. How old is {c.choice_b}?"
      - "{c.event}. {c.choice_a} is {k.times} as old as {c.choice_b}, and their ages differ by {gap}. Write and solve an equation to find the age of {c.choice_b}."
  years-until: &years-until
    - "{c.event}. {c.choice_a} is {adult} old, and {c.choice_b} is {child} old. In how many years will {c.choice_a} be {k.times} as old as {c.choice_b}?"
    - "{c.event}. Today, {c.choice_b} is {child} old and {c.choice_a} is {adult} old. How many years from now will {c.choice_a} be {k.times} as old as {c.choice_b}?"
    - "{c.event}. {c.choice_a} is {adult} old, while {c.choice_b} is only {child} old. Write and solve an equation to find the number of years until {c.choice_a} is {k.times} as old as {c.choice_b}."
  now-and-later: &now-and-later
    ask: {child: "age of {c.choice_b} now"}
    text:
      - "{c.event}. {c.choice_a} is now {k.times} as old as {c.choice_b}. In {wait}, {c.choice_a} will be {m.times} as old as {c.choice_b}. How old is {c.choice_b} now?"
      - "{c.event}. Today, {c.choice_a} is {k.times} as old as {c.choice_b}. In {wait}, it will be only {m.times} as old as {c.choice_b}. How old is {c.choice_b} today?"
      - "{c.event}. {c.choice_a} is {k.times} as old as {c.choice_b}. In {wait}, it will be {m.times} as old as {c.choice_b}. Write and solve an equation to find how old {c.choice_b} is now."
  years-ago: &years-ago
    ask: {child: "age of {c.choice_b} now", adult: "age of {c.choice_a} now"}
    text:
      - "{c.event}. {ago.words} years ago, {c.choice_a} was {k.times} as old as {c.choice_b}. Their ages now add up to {total}. How old is each now?"
      - "{c.event}. {ago.words} years ago, {c.choice_a} was {k.times} as old as {c.choice_b}. The sum of their present ages is {total}. Find the present age of each."
      - "{c.event}. {ago.words} years ago, {c.choice_a} was {k.times} as old as {c.choice_b}. Today their ages total {total}. How old is each today?"
art:
  roles:
    crowd:
      - {event: an art gallery shows a portrait and a landscape by the same painter, choice_a: the portrait, choice_b: the landscape}
      - {event: a sculptor's two best-known works are a marble lion and a bronze horse, choice_a: the marble lion, choice_b: the bronze horse}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
baseball:
  roles:
    crowd:
      - {event: a baseball fan owns a pitcher's rookie card and a catcher's rookie card, choice_a: the pitcher's card, choice_b: the catcher's card}
      - {event: a baseball museum displays a famous slugger's bat and a ball from a no-hitter, choice_a: the bat, choice_b: the ball}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
basketball:
  roles:
    crowd:
      - {event: a basketball team displays a championship trophy and the ball from a record-setting game, choice_a: the trophy, choice_b: the ball}
      - {event: a basketball fan owns a point guard's jersey and a center's rookie card, choice_a: the jersey, choice_b: the card}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
books:
  roles:
    crowd:
      - {event: a used bookstore has first editions of a novel and a biography, choice_a: the novel, choice_b: the biography}
      - {event: a library has an atlas and a dictionary on its reference shelf, choice_a: the atlas, choice_b: the dictionary}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
camping:
  roles:
    crowd:
      - {event: a family takes a canoe and a tent on every camping trip, choice_a: the canoe, choice_b: the tent}
      - {event: campers at a summer camp sleep in either a log cabin or a bunkhouse, choice_a: the cabin, choice_b: the bunkhouse}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
cars:
  roles:
    crowd:
      - {event: a mechanic is repairing a classic convertible and a minivan, choice_a: the convertible, choice_b: the minivan}
      - {event: a car collector owns a sports car and a sedan, choice_a: the sports car, choice_b: the sedan}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
castles:
  roles:
    crowd:
      - {event: a king's castle has a stone tower and a wooden drawbridge, choice_a: the tower, choice_b: the drawbridge}
      - {event: a knight rides out of the castle with the family sword and an oak shield, choice_a: the sword, choice_b: the shield}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
cooking:
  roles:
    crowd:
      - {event: a chef cooks every day with a cast-iron skillet and a copper pot, choice_a: the skillet, choice_b: the pot}
      - {event: a baker makes bread with a dough mixer and a brick oven, choice_a: the oven, choice_b: the mixer}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
dinosaurs:
  roles:
    crowd:
      - {event: "in a dinosaur story, a Diplodocus and a Stegosaurus share a valley", choice_a: the Diplodocus, choice_b: the Stegosaurus}
      - {event: a dinosaur museum displays a model skeleton and a mural of a Triceratops herd, choice_a: the model, choice_b: the mural}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
farm:
  roles:
    crowd:
      - {event: a farmer works the fields with a tractor and a combine, choice_a: the tractor, choice_b: the combine}
      - {event: a dairy farm has a barn for its cows and a silo for their feed, choice_a: the barn, choice_b: the silo}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
football:
  roles:
    crowd:
      - {event: a football museum displays a quarterback's helmet and the ball from a winning field goal, choice_a: the helmet, choice_b: the ball}
      - {event: a football fan owns a linebacker's jersey and a receiver's rookie card, choice_a: the jersey, choice_b: the card}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
gardening:
  roles:
    crowd:
      - {event: a gardener prunes an apple tree and a rosebush every spring, choice_a: the apple tree, choice_b: the rosebush}
      - {event: a gardener tends a grapevine and a lilac bush, choice_a: the grapevine, choice_b: the lilac bush}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
movies:
  roles:
    crowd:
      - {event: a movie theater is showing a classic monster movie and its remake, choice_a: the original, choice_b: the remake}
      - {event: a film festival opens with a western and closes with a comedy, choice_a: the western, choice_b: the comedy}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
music:
  roles:
    crowd:
      - {event: a musician plays both a violin and a guitar, choice_a: the violin, choice_b: the guitar}
      - {event: a jazz band performs with a piano and a saxophone, choice_a: the piano, choice_b: the saxophone}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
ocean:
  roles:
    crowd:
      - {event: ocean scientists are tracking a humpback whale and a dolphin, choice_a: the whale, choice_b: the dolphin}
      - {event: divers on a coral reef often see the same sea turtle and the same reef shark, choice_a: the turtle, choice_b: the shark}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
pets:
  roles:
    crowd:
      - {event: a family has a pet tortoise and a pet parrot, choice_a: the tortoise, choice_b: the parrot}
      - {event: a pet rescue is looking for homes for a macaw and a box turtle, choice_a: the macaw, choice_b: the turtle}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
pirates:
  roles:
    crowd:
      - {event: a pirate captain's proudest possessions are a ship and a parrot, choice_a: the ship, choice_b: the parrot}
      - {event: a pirate hunts for buried gold with a treasure map and a spyglass, choice_a: the map, choice_b: the spyglass}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
robots:
  roles:
    crowd:
      - {event: a museum of robots displays a robot arm and a robot dog, choice_a: the robot arm, choice_b: the robot dog}
      - {event: "in a science fiction story, a robot pilot and a robot mechanic work together", choice_a: the pilot, choice_b: the mechanic}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
soccer:
  roles:
    crowd:
      - {event: a soccer club displays a league trophy and the ball from a famous match, choice_a: the trophy, choice_b: the ball}
      - {event: a soccer museum displays a goalkeeper's jersey and the ball from a cup final, choice_a: the jersey, choice_b: the ball}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
space:
  roles:
    crowd:
      - {event: mission control tracks a deep-space probe and a Mars orbiter, choice_a: the probe, choice_b: the orbiter}
      - {event: a space museum displays a capsule and a spacesuit that have both been in orbit, choice_a: the capsule, choice_b: the spacesuit}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
swimming:
  roles:
    crowd:
      - {event: a swim team trains in an outdoor pool in summer and an indoor pool in winter, choice_a: the outdoor pool, choice_b: the indoor pool}
      - {event: swimmers at a meet hope to break the pool's backstroke record and its relay record, choice_a: the backstroke record, choice_b: the relay record}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
trains:
  roles:
    crowd:
      - {event: a freight train has a diesel engine at the front and a caboose at the back, choice_a: the caboose, choice_b: the engine}
      - {event: a passenger train pulls a dining car and a sleeping car, choice_a: the dining car, choice_b: the sleeping car}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
video games:
  roles:
    crowd:
      - {event: the hero of a video game can ride either a griffin or a unicorn, choice_a: the griffin, choice_b: the unicorn}
      - {event: the last two bosses in a video game are a dragon and a troll, choice_a: the dragon, choice_b: the troll}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
winter:
  roles:
    crowd:
      - {event: skiers ride up a snowy mountain on either a chairlift or a gondola, choice_a: the chairlift, choice_b: the gondola}
      - {event: "on snow days, a family goes sledding with a wooden toboggan and a plastic sled", choice_a: the toboggan, choice_b: the sled}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
zoo:
  roles:
    crowd:
      - {event: a zookeeper cares for an elephant and a rhino, choice_a: the elephant, choice_b: the rhino}
      - {event: a zoo's reptile house has a giant tortoise and an alligator, choice_a: the tortoise, choice_b: the alligator}
  sum-of-ages: *sum-of-ages
  difference-of-ages: *difference-of-ages
  years-until: *years-until
  now-and-later: *now-and-later
  years-ago: *years-ago
