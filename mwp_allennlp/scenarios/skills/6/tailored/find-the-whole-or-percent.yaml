camping:
  roles:
    scores: [{attempt: campsite}]
  percent-of-tries:
    - "A campground has {tries}. Tonight, {good.n} of them are taken. What percent of the campsites are taken?"
    - "There are {tries} around a lake, and {good.n} of them have a fire pit. What percent of the campsites have a fire pit?"
    - "A ranger checks {tries} and finds tents on {good.n} of them. What percent of the campsites have tents?"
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
  percent-of-tries:
    - "{A} plants {tries} in the garden, and {good.n} of them sprout. What percent of the seeds sprout?"
    - "A packet holds {tries}. {A} plants them all in a pumpkin patch, and {good.n} sprout. What percent of the seeds sprout?"
    - "{A} starts {tries} in a greenhouse. After a week, {good.n} have sprouted. What percent of the seeds have sprouted?"
ocean:
  roles:
    scores: [{attempt: sea turtle egg}]
  percent-of-tries:
    - "A ranger moves {tries} to a safe part of the beach, and {good.n} of them hatch. What percent of the eggs hatch?"
    - "Scientists watch over {tries} buried in the sand. In the end, {good.n} of them hatch. What percent of the eggs hatch?"
    - "An ocean rescue center saves {tries} after a storm. If {good.n} of them hatch, what percent of the eggs hatch?"
pets:
  roles:
    scores: [{attempt: puppy/puppies}, {attempt: kitten}]
  percent-of-tries:
    - "A pet shelter has {tries}. In one month, {good.n} of them are adopted. What percent of the {s.attempt.s} are adopted?"
    - "{A} helps bring {tries} to a pet adoption fair. Families adopt {good.n} of them. What percent of the {s.attempt.s} are adopted?"
    - "A rescue group takes in {tries} and finds homes for {good.n} of them. What percent of the {s.attempt.s} find homes?"
trains:
  roles:
    crowd:
      - {event: a railroad museum, person: visitor, favorite: train car, choice_a: the caboose, choice_b: the dining car, choice_c: the sleeping car}
zoo:
  roles:
    shop: [{scene: visit the zoo every week, shop: the city zoo, gear: yearly pass, other_gear: giraffe-feeding tour}]
    scores: [{attempt: penguin}, {attempt: flamingo}, {attempt: lemur}]
  percent-of-tries:
    - "A zoo has {tries}, and {good.n} of them are adults. What percent of the {s.attempt.s} are adults?"
    - "A zoo's vet needs to weigh {tries}. So far, the vet has weighed {good.n}. What percent of the {s.attempt.s} have been weighed?"
    - "A zookeeper cares for {tries}. Of these, {good.n} were born at the zoo. What percent were born at the zoo?"
cars:
  roles:
    scores: [{attempt: race}]
swimming:
  roles:
    scores: [{attempt: race}]
amusement park:
  roles:
    shop: [{scene: visit an amusement park every summer, shop: the amusement park, gear: season pass, other_gear: all-day ride pass}]
