# A crowd's `choice_a` is what a member is picked to do.
# Where a `scores` record has an `occasion`, that is a place, and the `attempt` is what succeeds there.
amusement park:
  roles:
    scores:
      - {occasion: amusement park, attempt: visitor, succeed: ride the roller coaster}
    crowd:
      - {person: rider, event: an amusement park, choice_a: to sit in the front of the roller coaster}
  two-groups: &two-groups
    - "At {c.event}, {A} is in a group of {m}, and {B} is in another group of {n.n}. One member of each group is picked at random {c.choice_a}. What is the probability that {A} and {B} are both picked? Give a fraction."
    - "At {c.event}, one {c.person} from each of two groups is chosen at random {c.choice_a}. {A} is one of {m.n} in the first group, and {B} is one of {n.n} in the second. What is the probability that both of them are chosen? Give a fraction."
    - "{A} and {B} are in different groups at {c.event}. {A.s} group has {m} in all, and {B.s} has {n.n}. Each group picks one member at random {c.choice_a}. Find the probability that {A} and {B} are both picked. Give a fraction."
  two-tries: &two-tries
    - "At a {s.occasion}, the probability that a {s.attempt} {s.succeed.s} is {p}. The results are independent. What is the probability that the next two both {s.succeed}? Give a fraction in simplest form."
    - "At a {s.occasion}, each {s.attempt} has a {p} chance of {s.succeed.ing}, independently of the others. Two are chosen at random. What is the probability that both will {s.succeed}? Give a fraction in simplest form."
    - "At a {s.occasion}, the probability that any one {s.attempt} will {s.succeed} is {p}, and the results are independent. Find the probability that both of the next two will {s.succeed}. Give a fraction in simplest form."
  exactly-one: &exactly-one
    - "At a {s.occasion}, the probability that a {s.attempt} {s.succeed.s} is {p}. The results are independent. What is the probability that exactly one of the next two {s.succeed.s}? Give a fraction in simplest form."
    - "At a {s.occasion}, each {s.attempt} has a {p} chance of {s.succeed.ing}, independently of the others. Two are chosen at random. What is the probability that exactly one will {s.succeed}? Give a fraction in simplest form."
    - "At a {s.occasion}, the probability that any one {s.attempt} will {s.succeed} is {p}, and the results are independent. Find the probability that exactly one of the next two will {s.succeed}. Give a fraction in simplest form."
art:
  roles:
    scores:
      - {occasion: art gallery, attempt: painting, succeed: sell within a month}
    crowd:
      - {person: student, event: an art school, choice_a: to paint part of a mural}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
baseball:
  roles:
    crowd:
      - {person: player, event: baseball practice, choice_a: to bat first}
  two-groups: *two-groups
basketball:
  roles:
    crowd:
      - {person: player, event: basketball practice, choice_a: to shoot a free throw}
  two-groups: *two-groups
books:
  roles:
    scores:
      - {occasion: library, attempt: borrowed book, succeed: come back on time}
    crowd:
      - {person: reader, event: a book club meeting, choice_a: to read a chapter aloud}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
camping:
  roles:
    scores:
      - {occasion: campground, attempt: camper, succeed: sleep in a tent}
    crowd:
      - {person: scout, event: a campout, choice_a: to help build the campfire}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
cars:
  roles:
    things:
      - {scene: collect toy cars}
      - {scene: help in a car museum shop, thing: model car, kind_a: black, kind_b: yellow, kind_c: green, here: on the shelf, there: in the display case}
    crowd:
      - {person: driver, event: a go-kart track, choice_a: to start the race in the front row}
  two-groups: *two-groups
castles:
  roles:
    crowd:
      - {person: student, event: a castle fair, choice_a: to try on a suit of armor}
  two-groups: *two-groups
cooking:
  roles:
    scores:
      - {occasion: cooking school, attempt: soufflé, succeed: rise properly}
    crowd:
      - {person: student, event: a cooking school, choice_a: to help the chef roll out the dough}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
dinosaurs:
  roles:
    scores:
      - {occasion: dinosaur dig, attempt: rock sample, succeed: contain a fossil}
    crowd:
      - {person: volunteer, event: a dinosaur dig, choice_a: to help uncover a skull}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
farm:
  roles:
    crowd:
      - {person: student, event: a dairy farm, choice_a: to milk a cow}
  two-groups: *two-groups
football:
  roles:
    crowd:
      - {person: player, event: football practice, choice_a: to kick a field goal}
  two-groups: *two-groups
gardening:
  roles:
    scores:
      - {occasion: community garden, attempt: sunflower seed, succeed: sprout}
      - {occasion: plant nursery, attempt: tulip bulb, succeed: bloom}
    crowd:
      - {person: student, event: a school garden, choice_a: to water the tomato plants}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
movies:
  roles:
    scores:
      - {occasion: movie theater, attempt: showing, succeed: sell out}
    crowd:
      - {person: actor, event: a movie studio, choice_a: to appear in the opening scene}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
music:
  roles:
    crowd:
      - {person: musician, event: band practice, choice_a: to play a solo}
  two-groups: *two-groups
ocean:
  roles:
    crowd:
      - {person: student, event: an aquarium, choice_a: to feed the sea turtles}
  two-groups: *two-groups
pets:
  roles:
    scores:
      - {occasion: pet shelter, attempt: kitten, succeed: find a home within a week}
    crowd:
      - {person: volunteer, event: a pet shelter, choice_a: to walk the puppies}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
pirates:
  roles:
    crowd:
      - {person: treasure hunter, event: a pirate camp, choice_a: to carry a treasure map}
  two-groups: *two-groups
robots:
  roles:
    crowd:
      - {person: student, event: a robotics club meeting, choice_a: to drive a robot}
  two-groups: *two-groups
soccer:
  roles:
    crowd:
      - {person: player, event: soccer practice, choice_a: to take a penalty kick}
  two-groups: *two-groups
space:
  roles:
    crowd:
      - {person: camper, event: space camp, choice_a: to pilot the spaceflight simulator}
  two-groups: *two-groups
swimming:
  roles:
    crowd:
      - {person: swimmer, event: swim practice, choice_a: to swim first in a relay}
  two-groups: *two-groups
trains:
  roles:
    scores:
      - {occasion: busy station, attempt: train, succeed: arrive on time}
    crowd:
      - {person: student, event: a railroad museum, choice_a: to ride in the cab of a steam locomotive}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
video games:
  roles:
    crowd:
      - {person: player, event: a video game tournament, choice_a: to play the first match}
  two-groups: *two-groups
winter:
  roles:
    things:
      - {scene: help at a sledding hill, thing: sled, kind_a: red, kind_b: blue, kind_c: green, here: at the top of the hill, there: in the rental hut}
    crowd:
      - {person: skier, event: a ski school, choice_a: to lead the way down the slope}
  two-groups: *two-groups
zoo:
  roles:
    things:
      - {scene: help feed the monkeys at a zoo}
      - {scene: feed the giraffes at a zoo, thing: carrot, kind_a: orange, kind_b: purple, kind_c: yellow, here: in the zoo kitchen, there: in the giraffe barn}
    scores:
      - {occasion: zoo, attempt: flamingo egg, succeed: hatch}
      - {occasion: zoo, attempt: visitor, succeed: feed the giraffes}
    crowd:
      - {person: student, event: a zoo, choice_a: to feed the giraffes}
  two-groups: *two-groups
  two-tries: *two-tries
  exactly-one: *exactly-one
