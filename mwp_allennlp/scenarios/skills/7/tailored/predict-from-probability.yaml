# Where a `scores` record has an `occasion`, that is a place, and the `attempt` is what succeeds there.
amusement park:
  roles:
    scores:
      - {occasion: amusement park, attempt: visitor, succeed: ride the roller coaster}
  expected-successes: &expected-successes
    ask: {good: expected number}
    text:
      - "At a {s.occasion}, the probability that a {s.attempt} {s.succeed.s} is {chance}. Out of {tries}, how many would you expect to {s.succeed}?"
      - "At a {s.occasion}, about {chance} of the {s.attempt.s} {s.succeed}. Predict how many of the next {tries.n} will {s.succeed}."
      - "At a {s.occasion}, each {s.attempt} has a {chance} chance of {s.succeed.ing}. How many of the next {tries} would you expect to {s.succeed}?"
  from-past-results: &from-past-results
    ask: {expected: expected number}
    text:
      - "At a {s.occasion}, {good.n} out of {tries} {s.succeed}. Based on these results, how many of the next {more.n} would you expect to {s.succeed}?"
      - "At a {s.occasion}, {A} keeps track of {tries} and finds that {good.n} of them {s.succeed}. Use this experimental probability to predict how many of the next {more.n} will {s.succeed}."
      - "At a {s.occasion}, {good.n} of {tries} in a random sample {s.succeed}. Predict how many of the next {more.n} will {s.succeed}."
art:
  roles:
    crowd:
      - {person: camper, event: an art camp, favorite: art activity, choice_a: painting, choice_b: drawing, choice_c: pottery}
    scores:
      - {occasion: art gallery, attempt: painting, succeed: sell within a month}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
books:
  roles:
    scores:
      - {occasion: library, attempt: borrowed book, succeed: come back on time}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
camping:
  roles:
    scores:
      - {occasion: campground, attempt: camper, succeed: sleep in a tent}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
cars:
  roles:
    crowd:
      - {person: visitor, event: a car show, favorite: kind of car, choice_a: sports cars, choice_b: race cars, choice_c: classic cars}
castles:
  roles:
    stock:
      - {owner: a castle's workshop, thing: arrow, gain: make, period: months}
cooking:
  roles:
    scores:
      - {occasion: cooking school, attempt: soufflé, succeed: rise properly}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
dinosaurs:
  roles:
    stock:
      - {owner: a fossil lab, thing: dinosaur bone, gain: receive, period: months}
    scores:
      - {occasion: dinosaur dig, attempt: rock sample, succeed: contain a fossil}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
gardening:
  roles:
    scores:
      - {occasion: community garden, attempt: sunflower seed, succeed: sprout}
      - {occasion: plant nursery, attempt: tulip bulb, succeed: bloom}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
movies:
  roles:
    scores:
      - {occasion: movie theater, attempt: showing, succeed: sell out}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
pets:
  roles:
    scores:
      - {occasion: pet shelter, attempt: kitten, succeed: find a home within a week}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
pirates:
  roles:
    stock:
      - {owner: a pirate fort, thing: cannonball, gain: receive, period: months}
trains:
  roles:
    stock:
      - {owner: a railroad, thing: freight car, gain: use, period: months}
    scores:
      - {occasion: busy station, attempt: train, succeed: arrive on time}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
winter:
  roles:
    stock:
      - {owner: a sled factory, thing: sled, gain: make, period: months}
zoo:
  roles:
    scores:
      - {occasion: zoo, attempt: flamingo egg, succeed: hatch}
      - {occasion: zoo, attempt: visitor, succeed: feed the giraffes}
  expected-successes: *expected-successes
  from-past-results: *from-past-results
