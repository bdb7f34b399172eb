# The three kinds are nouns with a regular plural. `here` says where they are, and `there` is the sentence in which one is drawn.
amusement park:
  roles:
    things:
      - {thing: prize, kind_a: teddy bear, kind_b: yo-yo, kind_c: pinwheel, here: at an amusement park's ring toss booth, there: the next winner picks one prize at random}
      - {thing: animal, kind_a: horse, kind_b: tiger, kind_c: zebra, here: on an amusement park's carousel, there: the first rider picks one animal at random}
  one-kind: &one-kind
    - "There are {a.n} {t.kind_a}s, {b.n} {t.kind_b}s, and {c.n} {t.kind_c}s {t.here}. {t.there}. What is the probability that a {t.kind_a} is chosen? Give a fraction in simplest form."
    - "{t.here}, there are {b.n} {t.kind_a}s, {a.n} {t.kind_b}s, and {c.n} {t.kind_c}s. {t.there}. What is the probability that a {t.kind_b} is chosen, as a fraction in simplest form?"
    - "There are {c.n} {t.kind_a}s, {b.n} {t.kind_b}s, and {a.n} {t.kind_c}s {t.here}. {t.there}. Find the probability that a {t.kind_c} is chosen. Give a fraction in simplest form."
  not-that-kind: &not-that-kind
    - "There are {total} {t.here}. {t.there}. If {a.n} of the {total.n} are {t.kind_a}s, what is the probability that the one chosen is not a {t.kind_a}? Give a fraction in simplest form."
    - "Of the {total} {t.here}, {a.n} are {t.kind_b}s. {t.there}. What is the probability that the one chosen is not a {t.kind_b}, as a fraction in simplest form?"
    - "{t.here}, {a.n} of the {total} are {t.kind_c}s. {t.there}. Find the probability that the one chosen is not a {t.kind_c}. Give a fraction in simplest form."
  count-from-probability: &count-from-probability
    ask: {a: "number of {t.kind_a}s"}
    text:
      - "There are {total} {t.here}. {t.there}. The probability of choosing a {t.kind_a} is {chance}. How many {t.kind_a}s are there?"
      - "{t.here}, there are {total}. {t.there}. The chance of choosing a {t.kind_a} is {chance}. How many {t.kind_a}s are there?"
      - "Some of the {total} {t.here} are {t.kind_a}s. If one of the {total.n} is picked at random, the probability of picking a {t.kind_a} is {chance}. How many {t.kind_a}s are there?"
art:
  roles:
    crowd:
      - {person: camper, event: an art camp, favorite: art activity, choice_a: painting, choice_b: drawing, choice_c: pottery}
    things:
      - {thing: artwork, kind_a: painting, kind_b: drawing, kind_c: sculpture, here: in a student art show, there: one artwork is chosen at random for the show's poster}
      - {thing: painting, kind_a: portrait, kind_b: landscape, kind_c: seascape, here: in an art gallery, there: a student picks one painting at random to copy}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
baseball:
  roles:
    things:
      - {thing: player, kind_a: pitcher, kind_b: infielder, kind_c: outfielder, here: at a baseball camp, there: the coach picks one player at random to lead the warm-up}
      - {thing: pitch, kind_a: fastball, kind_b: curveball, kind_c: slider, here: in a baseball pitcher's practice video, there: the pitching coach picks one at random to study}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
basketball:
  roles:
    things:
      - {thing: player, kind_a: guard, kind_b: forward, kind_c: center, here: at a basketball camp, there: the coach picks one player at random to shoot a free throw}
      - {thing: shot, kind_a: layup, kind_b: free throw, kind_c: jump shot, here: in a basketball team's highlight video, there: the coach picks one shot at random to replay}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
books:
  roles:
    things:
      - {thing: book, kind_a: novel, kind_b: comic book, kind_c: cookbook, here: on a library cart, there: a reader picks one book at random to borrow}
      - {thing: book, kind_a: fantasy novel, kind_b: mystery novel, kind_c: graphic novel, here: on a book club's list, there: the club picks one book at random to read next}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
camping:
  roles:
    things:
      - {thing: site, kind_a: tent site, kind_b: cabin site, kind_c: trailer site, here: at a campground, there: the ranger picks one at random to inspect}
      - {thing: boat, kind_a: canoe, kind_b: kayak, kind_c: rowboat, here: at a summer camp's dock, there: a camper picks one boat at random}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
cars:
  roles:
    crowd:
      - {person: visitor, event: a car show, favorite: kind of car, choice_a: sports cars, choice_b: race cars, choice_c: classic cars}
    things:
      - {thing: vehicle, kind_a: sedan, kind_b: convertible, kind_c: minivan, here: on a car dealer's lot, there: a shopper picks one vehicle at random for a test drive}
      - {thing: car, kind_a: sports car, kind_b: station wagon, kind_c: hot rod, here: at a car show, there: one is picked at random to lead the parade}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
castles:
  roles:
    things:
      - {thing: weapon, kind_a: sword, kind_b: lance, kind_c: crossbow, here: in a castle's armory, there: a squire picks one weapon at random to polish}
      - {thing: soldier, kind_a: knight, kind_b: archer, kind_c: scout, here: in a castle, there: one soldier is chosen at random to guard the gate}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
cooking:
  roles:
    things:
      - {thing: recipe, kind_a: soup recipe, kind_b: pasta recipe, kind_c: dessert recipe, here: in a cook's recipe box, there: the cook draws one at random to make today}
      - {thing: dumpling, kind_a: pork dumpling, kind_b: shrimp dumpling, kind_c: mushroom dumpling, here: on a cook's tray, there: the cook picks one at random to taste}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
dinosaurs:
  roles:
    things:
      - {thing: fossil, kind_a: claw, kind_b: rib, kind_c: horn, here: in a dinosaur museum's lab, there: a scientist picks one fossil at random to scan}
      - {thing: fossil, kind_a: dinosaur egg, kind_b: dinosaur claw, kind_c: dinosaur footprint, here: in a museum's storeroom, there: one fossil is picked at random to go on display}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
farm:
  roles:
    things:
      - {thing: animal, kind_a: cow, kind_b: pig, kind_c: goat, here: on a farm, there: the vet picks one animal at random to check first}
      - {thing: bird, kind_a: hen, kind_b: duck, kind_c: turkey, here: in a farmyard, there: the farmer picks one bird at random to weigh}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
football:
  roles:
    things:
      - {thing: player, kind_a: receiver, kind_b: linebacker, kind_c: running back, here: at a football camp, there: the coach picks one player at random to lead the warm-up}
      - {thing: play, kind_a: handoff, kind_b: quarterback run, kind_c: punt, here: in a football team's game video, there: the coach picks one play at random to review}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
gardening:
  roles:
    things:
      - {thing: bulb, kind_a: tulip bulb, kind_b: daffodil bulb, kind_c: crocus bulb, here: in a gardener's bucket, there: the gardener takes one at random to plant}
      - {thing: seed, kind_a: pumpkin seed, kind_b: bean seed, kind_c: sunflower seed, here: in a gardener's jar, there: the gardener takes one at random to plant}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
movies:
  roles:
    things:
      - {thing: movie, kind_a: western, kind_b: musical, kind_c: cartoon, here: at a film festival, there: one movie is picked at random to be shown first}
      - {thing: movie, kind_a: thriller, kind_b: drama, kind_c: musical, here: on a movie club's list, there: the club picks one movie at random to watch}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
music:
  roles:
    things:
      - {thing: song, kind_a: rock song, kind_b: jazz song, kind_c: country song, here: on a playlist, there: one is picked at random to play first}
      - {thing: musician, kind_a: violinist, kind_b: trumpeter, kind_c: drummer, here: at a music camp, there: one musician is picked at random to play a solo}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
ocean:
  roles:
    things:
      - {thing: animal, kind_a: sea star, kind_b: hermit crab, kind_c: sea urchin, here: in an ocean tide pool, there: a scientist picks one animal at random to measure}
      - {thing: animal, kind_a: sea turtle, kind_b: shark, kind_c: dolphin, here: in an ocean tracking study, there: a scientist picks one animal at random to follow}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
pets:
  roles:
    things:
      - {thing: pet, kind_a: dog, kind_b: cat, kind_c: rabbit, here: at an animal shelter, there: one pet is picked at random to be the pet of the week}
      - {thing: pet, kind_a: hamster, kind_b: gerbil, kind_c: guinea pig, here: at a pet store, there: the vet picks one pet at random for a checkup}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
pirates:
  roles:
    crowd:
      - {person: camper, event: a pirate camp}
      - {person: visitor, event: a pirate museum, favorite: pirate, choice_a: Blackbeard, choice_b: Anne Bonny, choice_c: Captain Kidd}
    things:
      - {thing: jewel, kind_a: emerald, kind_b: diamond, kind_c: pearl, here: in a pirate's treasure chest, there: the pirate pulls one out at random}
      - {thing: coin, kind_a: gold coin, kind_b: silver coin, kind_c: copper coin, here: in a pirate captain's pouch, there: the captain draws one at random}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
robots:
  roles:
    things:
      - {thing: robot, kind_a: walking robot, kind_b: rolling robot, kind_c: flying robot, here: in a robot contest, there: the judges pick one at random to go first}
      - {thing: part, kind_a: motor, kind_b: sensor, kind_c: gear, here: in a robot builder's bin, there: a robot arm grabs one part at random}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
soccer:
  roles:
    things:
      - {thing: player, kind_a: defender, kind_b: midfielder, kind_c: forward, here: at a soccer camp, there: the coach picks one player at random to take a penalty kick}
      - {thing: play, kind_a: corner kick, kind_b: free kick, kind_c: header, here: in a soccer team's highlight video, there: the coach picks one play at random to replay}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
space:
  roles:
    things:
      - {thing: object, kind_a: comet, kind_b: asteroid, kind_c: star cluster, here: on an astronomer's list, there: the astronomer picks one object at random to observe}
      - {thing: astronaut, kind_a: pilot, kind_b: engineer, kind_c: scientist, here: in a training class for Moon missions, there: one astronaut is picked at random to try the lander first}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
swimming:
  roles:
    things:
      - {thing: race, kind_a: freestyle race, kind_b: backstroke race, kind_c: butterfly race, here: at a swim meet, there: the coach picks one at random to film}
      - {thing: float, kind_a: kickboard, kind_b: pool noodle, kind_c: swim ring, here: in a swimming pool's storage room, there: a swimmer takes one at random}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
trains:
  roles:
    crowd:
      - {person: visitor, event: a train museum}
    things:
      - {thing: car, kind_a: boxcar, kind_b: tank car, kind_c: flatcar, here: in a freight train, there: an inspector picks one at random to check}
      - {thing: train, kind_a: express train, kind_b: local train, kind_c: freight train, here: on a station's daily schedule, there: a train spotter picks one at random to photograph}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
video games:
  roles:
    things:
      - {thing: item, kind_a: potion, kind_b: shield, kind_c: gem, here: in a video game's treasure chest, there: the game picks one item at random as a reward}
      - {thing: character, kind_a: wizard, kind_b: archer, kind_c: knight, here: in a video game, there: the game picks one character at random for a new player}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
winter:
  roles:
    things:
      - {thing: athlete, kind_a: skier, kind_b: snowboarder, kind_c: skater, here: at a winter sports festival, there: one athlete is picked at random to carry the torch}
      - {thing: sled, kind_a: toboggan, kind_b: snow tube, kind_c: snow saucer, here: at a sledding hill's rental hut, there: a child picks one sled at random}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
zoo:
  roles:
    things:
      - {thing: animal, kind_a: snake, kind_b: lizard, kind_c: turtle, here: in a zoo's reptile house, there: the keeper picks one animal at random to show to visitors}
      - {thing: bird, kind_a: parrot, kind_b: toucan, kind_c: owl, here: in a zoo's bird house, there: the vet picks one bird at random for a checkup}
  one-kind: *one-kind
  not-that-kind: *not-that-kind
  count-from-probability: *count-from-probability
