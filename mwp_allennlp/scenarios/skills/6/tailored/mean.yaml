amusement park:
  distances: unused
  prices:
    - "{A} compares the price of an all-day ride pass at four amusement parks. The prices are {a}, {b}, {c}, and {d}. Find the mean price."
    - "Four amusement parks charge {a}, {b}, {c}, and {d} for an all-day ride pass. What is the mean price?"
    - "Tickets to four amusement parks cost {a}, {b}, {c}, and {d}. Find the mean ticket price."
art: {distances: unused}
baseball: {distances: unused}
basketball:
  roles:
    route: [{unit: kilometers}]
  distances:
    - "{A} wears a fitness tracker in four basketball games. It shows that {A.he} runs {a.n}, {b.n}, {c.n}, and {d} up and down the court. What is the mean distance per game?"
    - "A basketball coach tracks how far four players run during a game. The distances are {a.n}, {b.n}, {c.n}, and {d}. Find the mean distance."
books:
  distances:
    - "A bookmobile brings library books to four schools. Their distances from the library are {a.n}, {b.n}, {c.n}, and {d}. What is the mean distance?"
cars:
  roles:
    route: [{unit: miles}]
  distances:
    - "Four racetracks have laps of {a.n}, {b.n}, {c.n}, and {d}. What is the mean length of a lap?"
    - "A mechanic takes four cars for test drives. The drives are {a.n}, {b.n}, {c.n}, and {d} long. Find the mean distance."
castles:
  roles:
    shop:
      - {scene: compete in archery at a castle, shop: the castle armory, gear: longbow, other_gear: archery target}
      - {scene: play a knight at a castle fair, shop: the castle market, gear: knight's helmet, other_gear: wooden shield}
  distances:
    - "A mapmaker measures how far four watchtowers are from a castle. They stand {a.n}, {b.n}, {c.n}, and {d} from the castle gate. What is their mean distance from the gate?"
    - "A knight rides out from the castle on four patrols. The patrols cover {a.n}, {b.n}, {c.n}, and {d}. Find the mean distance."
cooking: {distances: unused}
dinosaurs:
  roles:
    shop:
      - {scene: dig for dinosaur bones, shop: the dinosaur dig's supply store, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect dinosaur fossils, shop: the fossil shop, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
  distances:
    - "Scientists find four dinosaur skeletons. The skeletons lie {a.n}, {b.n}, {c.n}, and {d} from their camp. What is the mean distance from the camp?"
farm:
  distances:
    - "A farmer drives a tractor back and forth to plow four fields. The tractor covers {a.n}, {b.n}, {c.n}, and {d}. What is the mean distance per field?"
    - "{A} rides a horse around a ranch to check the fences. On four different days, {A.he} rides {a.n}, {b.n}, {c.n}, and {d}. Find the mean distance per day."
football:
  roles:
    shop:
      - {scene: play football, shop: the football shop, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: root for a football team, shop: the stadium store, gear: football jersey, other_gear: signed football}
  distances: unused
gardening: {distances: unused}
movies: {distances: unused}
music:
  distances:
    - "{A.s} marching band plays in four parades. The parade routes are {a.n}, {b.n}, {c.n}, and {d} long. What is the mean length of a route?"
pets:
  roles:
    scores:
      - {thing: treat, occasion: lesson}
pirates:
  distances:
    - "A pirate's map shows four buried treasures. They are {a.n}, {b.n}, {c.n}, and {d} from the ship. What is their mean distance from the ship?"
    - "A pirate crew spends four days searching an island for treasure. The pirates hike {a.n}, {b.n}, {c.n}, and {d}. Find the mean distance per day."
robots:
  roles:
    scores:
      - {occasion: match/matches}
  distances:
    - "{A} tests how far a robot can roll on one battery charge. In four tests, it rolls {a.n}, {b.n}, {c.n}, and {d}. What is the mean distance?"
    - "On four different days, a delivery robot travels {a.n}, {b.n}, {c.n}, and {d}. Find the mean distance per day."
soccer:
  roles:
    scores:
      - {occasion: game}
      - {scene: play on a soccer team, score: score, thing: goal, occasion: shooting drill}
  distances:
    - "{A} plays midfield and wears a fitness tracker. In four soccer games, {A.he} runs {a.n}, {b.n}, {c.n}, and {d}. What is the mean distance per game?"
    - "A soccer coach tracks how far four players run during a match. The distances are {a.n}, {b.n}, {c.n}, and {d}. Find the mean distance."
space:
  roles:
    scores:
      - {occasion: flight}
  distances:
    - "Astronauts take four trips across the Moon in a rover. The trips are {a.n}, {b.n}, {c.n}, and {d} long. What is the mean length of a trip?"
swimming:
  roles:
    scores:
      - {occasion: practice}
trains:
  roles:
    scores: [{scene: watch trains at a station, score: spot, thing: train, occasion: week}]
  distances:
    - "On a commuter railroad, the distances from one station to the next are {a.n}, {b.n}, {c.n}, and {d}. What is the mean distance between stations?"
    - "A mountain railroad passes through four tunnels. They are {a.n}, {b.n}, {c.n}, and {d} long. Find the mean length."
video games:
  distances:
    - "A racing video game has four tracks. They are {a.n}, {b.n}, {c.n}, and {d} long. What is the mean length of a track?"
zoo:
  distances:
    - "A zoo elephant wears a tracker. On four different days, it walks {a.n}, {b.n}, {c.n}, and {d}. What is the mean distance per day?"
    - "A zookeeper tracks how far four wolves roam around their habitat in a day. The distances are {a.n}, {b.n}, {c.n}, and {d}. Find the mean distance."
  prices:
    - "{A} compares the price of a yearly pass at four zoos. The prices are {a}, {b}, {c}, and {d}. Find the mean price."
    - "Four zoos charge {a}, {b}, {c}, and {d} for a yearly pass. What is the mean price?"
