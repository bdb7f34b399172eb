amusement park:
  roles:
    extremes:
      - {source: a large theme park, make: welcome, thing: visitor, period: years, count: 2000000 to 20000000, mass: 0.002 to 0.009}
      - {source: a popular roller coaster, make: carry, thing: rider, period: years, count: 300000 to 2000000, mass: 0.002 to 0.009}
  total-mass:
    - "During a theme park's parade, the floats shoot out {n} pieces of confetti. Each piece has a mass of {each}. What is the total mass of the confetti, in grams? Write the answer in scientific notation."
    - "A theme park's cotton candy stand uses {n} crystals of sugar. Each crystal has a mass of {each}. What is the total mass of the sugar, in grams? Write the answer in scientific notation."
art:
  roles:
    extremes:
      - {source: a famous art museum, make: welcome, thing: visitor, period: years, count: 800000 to 8000000, mass: 0.0001 to 0.0009}
      - {source: a crayon factory, make: make, thing: crayon, period: days, count: 2000000 to 12000000, mass: 0.0001 to 0.0009}
  total-mass:
    - "An artist makes a sand painting from {n} grains of colored sand. Each grain has a mass of {each}. What is the total mass of the sand, in grams? Write the answer in scientific notation."
    - "An artist covers a huge sculpture with {n} flakes of glitter. Each flake has a mass of {each}. What is the total mass of the glitter, in grams? Write the answer in scientific notation."
baseball:
  roles:
    extremes:
      - {source: a factory, make: make, thing: baseball, period: years, count: 300000 to 2400000, mass: 0.001 to 0.009}
      - {source: a baseball league, make: sell, thing: ticket, period: years, count: 4000000 to 70000000, mass: 0.001 to 0.009}
      - {source: a card company, make: print, thing: baseball card, period: years, count: 20000000 to 900000000, mass: 0.001 to 0.009}
  total-mass:
    - "Before a baseball game, the grounds crew fills the holes around home plate with {n} grains of coarse sand. Each grain has a mass of {each}. What is the total mass of the sand, in grams? Write the answer in scientific notation."
    - "A grounds crew spreads {n} grass seeds on bare spots in the outfield of a baseball park. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
basketball:
  roles:
    extremes:
      - {source: a factory, make: make, thing: basketball, period: years, count: 400000 to 4000000, mass: 0.01 to 0.05}
      - {source: a basketball league, make: sell, thing: ticket, period: years, count: 2000000 to 22000000, mass: 0.01 to 0.05}
  total-mass:
    - "When a team wins the basketball championship, {n} pieces of confetti fall on the court. Each piece has a mass of {each}. What is the total mass of the confetti, in grams? Write the answer in scientific notation."
    - "A factory melts {n} rubber pellets to make basketballs. Each pellet has a mass of {each}. What is the total mass of the rubber, in grams? Write the answer in scientific notation."
books:
  roles:
    extremes:
      - {source: a large publisher, make: print, thing: book, period: years, count: 2000000 to 90000000, mass: 0.001 to 0.009}
      - {source: a city library system, make: lend, thing: book, period: years, count: 800000 to 20000000, mass: 0.001 to 0.009}
  total-mass:
    - "To make copies of a new novel, a press prints {n} pages. The ink on each page has a mass of {each}. What is the total mass of the ink, in grams? Write the answer in scientific notation."
    - "A printer uses {each} of ink for each page of a book. It prints {n} pages in all. What is the total mass of the ink, in grams? Write the answer in scientific notation."
camping:
  roles:
    extremes:
      - {source: a national park, make: host, thing: camper, period: years, count: 200000 to 900000, mass: 0.001 to 0.005}
      - {source: a camping gear company, make: make, thing: tent, period: years, count: 200000 to 2000000, mass: 0.001 to 0.005}
  total-mass:
    - "A camping company fills sleeping bags with {n} tufts of goose down. Each tuft has a mass of {each}. What is the total mass of the down, in grams? Write the answer in scientific notation."
    - "At a campground, rangers scatter {n} grass seeds over worn tent sites. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
cars:
  roles:
    extremes:
      - {source: a busy highway, make: carry, thing: car, period: years, count: 9000000 to 90000000, mass: 0.01 to 0.09}
      - {source: a large automaker, make: build, thing: car, period: years, count: 900000 to 9000000, mass: 0.01 to 0.09}
  total-mass:
    - "The tires on a car lose {each} of rubber per mile. A taxi company's cars travel {n} miles in all. What is the total mass of rubber lost, in grams? Write the answer in scientific notation."
    - "A car's engine burns {each} of gasoline each time a spark plug fires. During an engine test, the spark plugs fire {n} times in all. What is the total mass of gasoline burned, in grams? Write the answer in scientific notation."
castles:
  roles:
    extremes: [{source: a famous castle, make: welcome, thing: visitor, period: years, count: 400000 to 4000000, mass: 0.01 to 0.03}]
  total-mass:
    - "The ceilings of a royal castle are covered with {n} sheets of gold leaf. Each sheet has a mass of {each}. What is the total mass of the gold, in grams? Write the answer in scientific notation."
    - "The tapestries in a king's castle are decorated with {n} tiny beads. Each bead has a mass of {each}. What is the total mass of the beads, in grams? Write the answer in scientific notation."
cooking:
  roles:
    extremes:
      - {source: a large bakery, make: make, thing: dinner roll, period: years, count: 900000 to 20000000, mass: 0.0001 to 0.0006}
      - {source: a restaurant chain, make: cook, thing: pancake, period: years, count: 2000000 to 90000000, mass: 0.0001 to 0.0006}
  total-mass:
    - "A baker pours {n} grains of sugar into a mixer to make cake batter. Each grain has a mass of {each}. What is the total mass of the sugar, in grams? Write the answer in scientific notation."
    - "A chef uses {n} grains of salt to make a big batch of pickles. Each grain has a mass of {each}. What is the total mass of the salt, in grams? Write the answer in scientific notation."
dinosaurs:
  roles:
    extremes:
      - {source: a herd of plant-eating dinosaurs, make: eat, thing: leaf/leaves, period: days, count: 900000 to 9000000, mass: 0.001 to 0.009}
      - {source: a dinosaur museum, make: welcome, thing: visitor, period: years, count: 300000 to 3000000, mass: 0.001 to 0.009}
  total-mass:
    - "To uncover a dinosaur skull, a scientist brushes away {n} grains of sand. Each grain has a mass of {each}. What is the total mass of the sand, in grams? Write the answer in scientific notation."
    - "Scientists estimate that a giant dinosaur ate {n} pine needles from one tree. Each needle had a mass of {each}. What was the total mass of the needles, in grams? Write the answer in scientific notation."
farm:
  roles:
    extremes:
      - {source: a large egg farm, make: collect, thing: egg, period: days, count: 200000 to 2000000, mass: 0.02 to 0.05}
      - {source: a large apple farm, make: harvest, thing: apple, period: years, count: 2000000 to 40000000, mass: 0.02 to 0.05}
  total-mass:
    - "A farmer sows {n} wheat seeds. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
    - "The chickens on a farm eat {n} grains of barley. Each grain has a mass of {each}. What is the total mass of the barley, in grams? Write the answer in scientific notation."
football:
  roles:
    extremes:
      - {source: a football league, make: sell, thing: ticket, period: years, count: 2000000 to 18000000, mass: 0.01 to 0.03}
      - {source: a factory, make: make, thing: football, period: years, count: 200000 to 900000, mass: 0.01 to 0.03}
  total-mass:
    - "To cushion tackles, a crew adds {n} rubber pellets to the worn turf of a football field. Each pellet has a mass of {each}. What is the total mass of the pellets, in grams? Write the answer in scientific notation."
    - "After a football championship game, {n} pieces of confetti fall on the field. Each piece has a mass of {each}. What is the total mass of the confetti, in grams? Write the answer in scientific notation."
gardening:
  roles:
    extremes:
      - {source: a garden nursery, make: grow, thing: seedling, period: years, count: 400000 to 9000000, mass: 0.0002 to 0.0009}
      - {source: a garden supply company, make: sell, thing: seed packet, period: years, count: 900000 to 20000000, mass: 0.0002 to 0.0009}
  total-mass:
    - "The gardeners at a public garden order {n} poppy seeds for the spring planting. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
    - "A garden center has {n} lettuce seeds to put in packets. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
movies:
  roles:
    extremes:
      - {source: a chain of movie theaters, make: sell, thing: ticket, period: years, count: 2000000 to 200000000, mass: 0.002 to 0.009}
      - {source: an online service, make: stream, thing: movie, period: days, count: 900000 to 40000000, mass: 0.002 to 0.009}
  total-mass:
    - "To film a blizzard scene, a movie crew drops {n} flakes of fake snow. Each flake has a mass of {each}. What is the total mass of the fake snow, in grams? Write the answer in scientific notation."
    - "For a parade scene in a movie, the director orders {n} pieces of confetti. Each piece has a mass of {each}. What is the total mass of the confetti, in grams? Write the answer in scientific notation."
music:
  roles:
    extremes:
      - {source: a music app, make: stream, thing: song, period: days, count: 2000000 to 900000000, mass: 0.02 to 0.06}
      - {source: a record label, make: sell, thing: album, period: years, count: 900000 to 12000000, mass: 0.02 to 0.06}
  total-mass:
    - "An instrument maker uses {n} tiny beads to fill maracas. Each bead has a mass of {each}. What is the total mass of the beads, in grams? Write the answer in scientific notation."
    - "A factory melts {n} vinyl pellets to press copies of a band's new album. Each pellet has a mass of {each}. What is the total mass of the vinyl, in grams? Write the answer in scientific notation."
ocean:
  roles:
    extremes:
      - {source: a blue whale, make: eat, thing: krill/krill, period: days, count: 4000000 to 40000000, mass: 0.0002 to 0.0009}
      - {source: a large oyster reef, make: filter, thing: gallon of seawater, period: days, count: 2000000 to 90000000, mass: 0.0002 to 0.0009}
  total-mass:
    - "A cod releases {n} eggs into the ocean. Each egg has a mass of {each}. What is the total mass of the eggs, in grams? Write the answer in scientific notation."
    - "A manta ray strains {n} tiny animals from the ocean. Each one has a mass of {each}. What is the total mass of the animals, in grams? Write the answer in scientific notation."
pets:
  roles:
    extremes:
      - {source: a pet food factory, make: bake, thing: dog biscuit, period: days, count: 400000 to 9000000, mass: 0.002 to 0.007}
      - {source: a pet food company, make: sell, thing: can of cat food, period: years, count: 9000000 to 400000000, mass: 0.002 to 0.007}
  total-mass:
    - "The parakeets in a pet store eat {n} millet seeds. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
    - "A pet store feeds its goldfish {n} flakes of food in a year. Each flake has a mass of {each}. What is the total mass of the food, in grams? Write the answer in scientific notation."
pirates:
  roles:
    extremes:
      - {source: a fleet of pirate ships, make: steal, thing: silver coin, period: years, count: 200000 to 2000000, mass: 0.001 to 0.005}
      - {source: a pirate queen's fleet, make: seize, thing: gold coin, period: years, count: 120000 to 900000, mass: 0.001 to 0.005}
  total-mass:
    - "Pirates dig up a chest that holds {n} flakes of gold. Each flake has a mass of {each}. What is the total mass of the gold, in grams? Write the answer in scientific notation."
    - "A pirate crew has {n} grains of gunpowder left for the ship's cannons. Each grain has a mass of {each}. What is the total mass of the gunpowder, in grams? Write the answer in scientific notation."
robots:
  roles:
    extremes:
      - {source: a robot's computer, make: perform, thing: calculation, period: minutes, count: 200000000 to 90000000000, mass: 0.01 to 0.08}
      - {source: a team of warehouse robots, make: sort, thing: package, period: days, count: 200000 to 2000000, mass: 0.01 to 0.08}
  total-mass:
    - "A factory robot places {n} tiny chips on circuit boards. Each chip has a mass of {each}. What is the total mass of the chips, in grams? Write the answer in scientific notation."
    - "Engineers design a swarm of {n} tiny robots. Each robot will have a mass of {each}. What will the total mass of the swarm be, in grams? Write the answer in scientific notation."
soccer:
  roles:
    extremes:
      - {source: a soccer league, make: sell, thing: ticket, period: years, count: 2000000 to 15000000, mass: 0.001 to 0.003}
      - {source: a factory, make: make, thing: soccer ball, period: years, count: 400000 to 9000000, mass: 0.001 to 0.003}
  total-mass:
    - "After the season, a crew spreads {n} grass seeds on the worn parts of a soccer field. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
    - "To repair the goal areas on its fields, a soccer club plants {n} grass seeds. Each seed has a mass of {each}. What is the total mass of the seeds, in grams? Write the answer in scientific notation."
space:
  roles:
    extremes:
      - {source: a space telescope, make: record, thing: byte of data, period: days, count: 2000000000 to 90000000000, mass: 0.0000002 to 0.00009}
      - {source: a spacecraft orbiting Mars, make: send, thing: byte of data, period: days, count: 20000000 to 900000000, mass: 0.0000002 to 0.00009}
  total-mass:
    - "A spacecraft collects {n} grains of dust from an asteroid. Each grain has a mass of {each}. What is the total mass of the dust, in grams? Write the answer in scientific notation."
    - "An astronaut brings back {n} grains of Moon dust. Each grain has a mass of {each}. What is the total mass of the sample, in grams? Write the answer in scientific notation."
swimming:
  roles:
    extremes:
      - {source: the pump at an Olympic swimming pool, make: move, thing: gallon of water, period: days, count: 700000 to 3000000, mass: 0.02 to 0.09}
      - {source: a swimwear factory, make: make, thing: swim cap, period: years, count: 400000 to 4000000, mass: 0.02 to 0.09}
  total-mass:
    - "During a swim meet, the swimmers splash {n} drops of water out of the pool. Each drop has a mass of {each}. What is the total mass of the water, in grams? Write the answer in scientific notation."
    - "A factory uses {n} foam pellets to make kickboards for swimmers. Each pellet has a mass of {each}. What is the total mass of the foam, in grams? Write the answer in scientific notation."
trains:
  roles:
    extremes:
      - {source: a railroad, make: carry, thing: passenger, period: years, count: 2000000 to 90000000, mass: 0.001 to 0.009}
      - {source: a freight railroad, make: haul, thing: ton of coal, period: years, count: 900000 to 90000000, mass: 0.001 to 0.009}
  total-mass:
    - "A locomotive drops {n} grains of sand on wet rails to help its wheels grip. Each grain has a mass of {each}. What is the total mass of the sand, in grams? Write the answer in scientific notation."
    - "A model railroad club spreads {n} tiny stones along its train tracks. Each stone has a mass of {each}. What is the total mass of the stones, in grams? Write the answer in scientific notation."
video games:
  roles:
    extremes:
      - {source: a video game console, make: draw, thing: pixel, period: minutes, count: 4000000000 to 50000000000, mass: 0.01 to 0.09}
      - {source: an online video game, make: host, thing: match/matches, period: days, count: 400000 to 9000000, mass: 0.01 to 0.09}
  total-mass:
    - "In a video game, a player collects {n} specks of gold dust. Each speck adds {each} to the hero's load. What is the total mass of the gold dust, in grams? Write the answer in scientific notation."
    - "A factory uses {n} tiny screws to build video game controllers. Each screw has a mass of {each}. What is the total mass of the screws, in grams? Write the answer in scientific notation."
winter:
  roles:
    extremes:
      - {source: a ski resort's snowmaking system, make: use, thing: gallon of water, period: days, count: 200000 to 2000000, mass: 0.001 to 0.003}
      - {source: a state's snowplow fleet, make: spread, thing: pound of salt, period: days, count: 400000 to 9000000, mass: 0.001 to 0.003}
  total-mass:
    - "During a winter storm, {n} snowflakes pile up on a sled. Each snowflake has a mass of {each}. What is the total mass of the snow, in grams? Write the answer in scientific notation."
    - "After a winter storm, {A} brushes {n} snowflakes off the front steps. Each snowflake has a mass of {each}. What is the total mass of the snow, in grams? Write the answer in scientific notation."
zoo:
  roles:
    extremes:
      - {source: a large zoo, make: welcome, thing: visitor, period: years, count: 500000 to 4000000, mass: 0.002 to 0.009}
      - {source: a large zoo, make: use, thing: pound of hay, period: years, count: 200000 to 2000000, mass: 0.002 to 0.009}
  total-mass:
    - "A zoo's insect house has a colony of {n} leafcutter ants. Each ant has a mass of {each}. What is the total mass of the ants, in grams? Write the answer in scientific notation."
    - "The anteaters at a zoo eat {n} termites. Each termite has a mass of {each}. What is the total mass of the termites, in grams? Write the answer in scientific notation."
