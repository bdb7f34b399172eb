camping:
  roles:
    scores: [{attempt: campsite}]
  tries:
    ask: {good: campsites taken}
    text:
      - "A campground has {tries}. Tonight, {p} of them are taken. How many campsites are taken?"
      - "There are {tries} around a lake. Campers have taken {p} of them. How many campsites is that?"
      - "A ranger checks all {tries} in a park and finds that {p} of them are taken. How many are taken?"
castles:
  roles:
    shop:
      - {scene: compete in archery at a castle, shop: the castle armory, gear: longbow, other_gear: archery target}
      - {scene: play a knight at a castle fair, shop: the castle market, gear: knight's helmet, other_gear: wooden shield}
dinosaurs:
  roles:
    shop:
      - {scene: dig for dinosaur bones, shop: the dinosaur dig's supply store, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect dinosaur fossils, shop: the fossil shop, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
football:
  roles:
    shop:
      - {scene: play football, shop: the football shop, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: root for a football team, shop: the stadium store, gear: football jersey, other_gear: signed football}
gardening:
  tries:
    ask: {good: seeds that sprout}
    text:
      - "{A} plants {tries} in the garden, and {p} of them sprout. How many seeds sprout?"
      - "A packet holds {tries}. {A} plants them all in a pumpkin patch, and {p} of them sprout. How many seeds sprout?"
      - "{A} starts {tries} in a greenhouse. After a week, {p} of them have sprouted. How many have sprouted?"
ocean:
  roles:
    scores: [{attempt: sea turtle egg}]
  tries:
    ask: {good: eggs that hatch}
    text:
      - "A ranger moves {tries} to a safe part of the beach, and {p} of them hatch. How many eggs hatch?"
      - "Scientists watch over {tries} buried in the sand. In the end, {p} of them hatch. How many eggs hatch?"
      - "An ocean rescue center saves {tries} after a storm. If {p} of them hatch, how many eggs hatch?"
pets:
  roles:
    scores: [{attempt: puppy/puppies}, {attempt: kitten}]
  tries:
    ask: {good: "{s.attempt.s} adopted"}
    text:
      - "A pet shelter has {tries}. In one month, {p} of them are adopted. How many {s.attempt.s} are adopted?"
      - "{A} helps bring {tries} to a pet adoption fair. Families adopt {p} of them. How many are adopted?"
      - "A rescue group takes in {tries} and finds homes for {p} of them. How many {s.attempt.s} find homes?"
trains:
  roles:
    crowd:
      - {event: a railroad museum, person: visitor, favorite: train car, choice_a: the caboose, choice_b: the dining car, choice_c: the sleeping car}
zoo:
  roles:
    shop: [{scene: visit the zoo every week, shop: the city zoo, gear: yearly pass, other_gear: giraffe-feeding tour}]
    scores: [{attempt: penguin}, {attempt: flamingo}, {attempt: lemur}]
  tries:
    ask: {good: "{s.attempt.s}"}
    text:
      - "A zoo has {tries}, and {p} of them are adults. How many of the {s.attempt.s} are adults?"
      - "A zoo's vet needs to weigh {tries}. So far, the vet has weighed {p} of them. How many {s.attempt.s} have been weighed?"
      - "A zookeeper cares for {tries}. Of these, {p} were born at the zoo. How many were born at the zoo?"
cars:
  roles:
    scores: [{attempt: race}]
swimming:
  roles:
    scores: [{attempt: race}]
amusement park:
  roles:
    shop: [{scene: visit an amusement park every summer, shop: the amusement park, gear: season pass, other_gear: all-day ride pass}]
