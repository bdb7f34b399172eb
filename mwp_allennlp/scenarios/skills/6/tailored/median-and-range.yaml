amusement park:
  range-of-distances: unused
  median-of-distances: unused
  range-of-prices:
    - "{A} compares the price of an all-day ride pass at five amusement parks. The prices are {a}, {b}, {c}, {d}, and {e}. Find the range of the prices."
    - "Five amusement parks charge {a}, {b}, {c}, {d}, and {e} for an all-day ride pass. What is the range of these prices?"
    - "Tickets to five amusement parks cost {a}, {b}, {c}, {d}, and {e}. Find the range of the ticket prices."
  median-of-prices:
    - "Tickets to six amusement parks cost {a}, {b}, {c}, {d}, {e}, and {f}. Find the median ticket price."
    - "{A} compares the price of an all-day ride pass at six amusement parks. The prices are {a}, {b}, {c}, {d}, {e}, and {f}. Find the median price."
    - "Six amusement parks charge {a}, {b}, {c}, {d}, {e}, and {f} for an all-day ride pass. What is the median price?"
art: &no-distances {range-of-distances: unused, median-of-distances: unused}
baseball: *no-distances
basketball:
  roles:
    route: [{unit: kilometers, distance: 1 to 6}]
  range-of-distances:
    - "A basketball coach tracks how far the five starters run during a game. The distances are {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the range of these distances?"
  median-of-distances:
    - "{A} wears a fitness tracker in six basketball games. It shows that {A.he} runs {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median distance?"
books: *no-distances
cars:
  roles:
    route: [{unit: miles}]
  range-of-distances:
    - "A mechanic takes five cars for test drives. The drives are {a.n}, {b.n}, {c.n}, {d.n}, and {e} long. What is the range of these distances?"
  median-of-distances:
    - "Six racetracks have laps of {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median length of a lap?"
castles:
  roles:
    shop:
      - {scene: compete in archery at a castle, shop: the castle armory, gear: longbow, other_gear: archery target}
      - {scene: play a knight at a castle fair, shop: the castle market, gear: knight's helmet, other_gear: wooden shield}
  range-of-distances:
    - "A mapmaker measures how far five watchtowers are from a castle. They stand {a.n}, {b.n}, {c.n}, {d.n}, and {e} from the castle gate. What is the range of these distances?"
  median-of-distances:
    - "A knight rides out from the castle on six patrols. The patrols cover {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. Find the median distance."
cooking: *no-distances
dinosaurs:
  roles:
    shop:
      - {scene: dig for dinosaur bones, shop: the dinosaur dig's supply store, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect dinosaur fossils, shop: the fossil shop, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
  range-of-distances:
    - "Scientists find five dinosaur skeletons. The skeletons lie {a.n}, {b.n}, {c.n}, {d.n}, and {e} from their camp. What is the range of these distances?"
  median-of-distances:
    - "A fossil hunter spends six days searching a canyon for dinosaur bones. The daily hikes are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f} long. Find the median distance."
farm:
  range-of-distances:
    - "{A} rides a horse around a ranch to check the fences. On five different days, {A.he} rides {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the range of these distances?"
  median-of-distances:
    - "A farmer drives a tractor back and forth to plow six fields. The tractor covers {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median distance?"
football:
  roles:
    shop:
      - {scene: play football, shop: the football shop, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: root for a football team, shop: the stadium store, gear: football jersey, other_gear: signed football}
  range-of-distances: unused
  median-of-distances: unused
gardening: *no-distances
movies: *no-distances
music:
  range-of-distances:
    - "{A.s} marching band plays in five parades. The parade routes are {a.n}, {b.n}, {c.n}, {d.n}, and {e} long. What is the range of these lengths?"
  median-of-distances:
    - "{A} plays the trumpet in a marching band. In six parades, the band marches {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median distance?"
pets:
  roles:
    scores:
      - {thing: treat, occasion: lesson}
pirates:
  range-of-distances:
    - "A pirate's map shows five buried treasures. They are {a.n}, {b.n}, {c.n}, {d.n}, and {e} from the ship. What is the range of these distances?"
  median-of-distances:
    - "A pirate crew spends six days searching an island for treasure. The pirates hike {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. Find the median distance."
robots:
  roles:
    scores:
      - {occasion: match/matches}
  range-of-distances:
    - "{A} tests how far five robots can roll on one battery charge. They roll {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the range of these distances?"
  median-of-distances:
    - "On six different days, a delivery robot travels {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. Find the median distance."
soccer:
  roles:
    scores:
      - {occasion: game}
      - {score: score, thing: goal, occasion: practice}
  range-of-distances:
    - "A soccer coach tracks how far five players run during a match. The distances are {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the range of these distances?"
  median-of-distances:
    - "{A} plays midfield and wears a fitness tracker. In six soccer games, {A.he} runs {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median distance?"
space:
  roles:
    scores:
      - {occasion: flight}
  range-of-distances:
    - "Astronauts take five trips across the Moon in a rover. The trips are {a.n}, {b.n}, {c.n}, {d.n}, and {e} long. What is the range of these distances?"
  median-of-distances:
    ask: {middle: median width}
    text:
      - "An astronomer measures six craters on Mars. They are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f} across. Find the median width."
swimming:
  roles:
    scores:
      - {occasion: practice}
trains:
  roles:
    scores: [{scene: watch trains at a station, score: spot, thing: train, occasion: week}]
  range-of-distances:
    - "A mountain railroad passes through five tunnels. They are {a.n}, {b.n}, {c.n}, {d.n}, and {e} long. What is the range of these lengths?"
  median-of-distances:
    - "On a commuter railroad, the distances from one station to the next are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median distance?"
video games:
  range-of-distances:
    - "A racing video game has five tracks. They are {a.n}, {b.n}, {c.n}, {d.n}, and {e} long. What is the range of these lengths?"
  median-of-distances:
    - "In a video game, {A.s} hero runs from a monster. In six tries, the hero runs {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median distance?"
zoo:
  range-of-distances:
    - "A zoo elephant wears a tracker. On five different days, it walks {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the range of these distances?"
  median-of-distances:
    - "A zookeeper tracks how far six wolves roam around their habitat in a day. The distances are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. Find the median distance."
  range-of-prices:
    - "{A} compares the price of a yearly pass at five zoos. The prices are {a}, {b}, {c}, {d}, and {e}. Find the range of the prices."
    - "Five zoos charge {a}, {b}, {c}, {d}, and {e} for a yearly pass. What is the range of these prices?"
  median-of-prices:
    - "Six zoos charge {a}, {b}, {c}, {d}, {e}, and {f} for a yearly pass. What is the median price?"
    - "{A} compares the price of a yearly pass at six zoos. The prices are {a}, {b}, {c}, {d}, {e}, and {f}. Find the median price."
