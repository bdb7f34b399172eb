# In a `trip` record here, `start` follows the verb, and `end` names the traveler a second time.
amusement park:
  roles:
    trip:
      - {traveler: roller coaster, go: travel, start: along a straight stretch of track, end: it, unit: feet, period: seconds, speed: 40 to 60}
      - {traveler: boat, go: float, start: along a theme park's log ride, end: it, unit: yards, period: minutes, speed: 35 to 60}
    tank:
      - {scene: work at an amusement park, tank: carnival dunk tank, liquid: water, unit: gallons}
    work:
      - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel}
      - {scene: work at an amusement park, make: hand out, thing: carnival prize, period: hours, job: run the ring toss}
  distance: &distance
    - "A {t.traveler} {t.go.s} {t.start} at a constant speed of {speed}. How far does {t.end} {t.go} in {time}?"
    - "A {t.traveler} {t.go.s} {t.start} at a steady {speed}. How many {t.unit.s} does {t.end} cover in {time}?"
    - "A {t.traveler} {t.go.s} {t.start} at an average speed of {speed}. At this rate, how far will {t.end} go in {time}?"
  time: &time
    - "A {t.traveler} {t.go.s} {t.start} at a constant speed of {speed}. How many {t.period.s} does it take to cover {distance}?"
    - "A {t.traveler} {t.go.s} {t.start} at an average speed of {speed}. At this rate, how long does it take to go {distance}?"
    - "A {t.traveler} {t.go.s} {t.start} at a steady {speed}. In how many {t.period.s} does {t.end} cover {distance}?"
  same-speed: &same-speed
    - "A {t.traveler} {t.go.s} {t.start}, covering {distance} in {time}. At the same speed, how far does {t.end} {t.go} in {later}?"
    - "A {t.traveler} {t.go.s} {t.start} and takes {time} to cover {distance}. At that rate, how many {t.unit.s} would {t.end} cover in {later}?"
    - "A {t.traveler} {t.go.s} {t.start} at a steady speed and goes {distance} in {time}. How far would {t.end} go in {later}?"
art:
  roles:
    trip:
      - {traveler: artist, unit: feet, period: hours, speed: 12 to 24}
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
  filling: unused
  distance:
    ask: {distance: length}
    text:
      - "An artist paints the border of a long mural at a steady rate of {speed}. How many feet of border does the artist paint in {time}?"
      - "{A} lays tiles for a mosaic border at a steady {speed}. How many feet does {A.he} finish in {time}?"
      - "{A} sketches the outline of a mural along a wall at a constant rate of {speed}. How many feet does {A.he} sketch in {time}?"
  time:
    - "An artist paints the border of a long mural at a steady rate of {speed}. How many hours does it take to paint {distance} of border?"
    - "{A} lays tiles for a mosaic border at a steady {speed}. How many hours does {A.he} need to finish {distance}?"
    - "{A} sketches the outline of a mural along a wall that is {distance} long. At a constant rate of {speed}, how many hours does this take?"
  same-speed:
    ask: {other: length}
    text:
      - "An artist paints {distance} of a mural's border in {time}. At the same rate, how many feet does the artist paint in {later}?"
      - "{A} takes {time} to lay {distance} of a mosaic border. At that rate, how many feet would {A.he} lay in {later}?"
      - "{A} sketches {distance} of a long mural in {time}. How many feet would {A.he} sketch in {later} at the same rate?"
baseball:
  roles:
    trip:
      - {traveler: outfielder, go: run, start: toward a fly ball, end: the outfielder, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: batter, go: jog, start: around the bases, end: the batter, unit: feet, period: seconds, speed: 12 to 18}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
basketball:
  roles:
    trip:
      - {traveler: basketball player, go: dribble, start: up the court, end: the player, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
      - {traveler: point guard, go: run, start: toward the basket, end: the guard, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
books:
  roles:
    trip:
      - {traveler: bookmobile, go: travel, start: between small-town libraries, end: it, unit: miles, period: hours, speed: 25 to 45}
      - {traveler: returned book, go: move, start: along a library's conveyor belt, end: it, unit: feet, period: minutes, speed: 20 to 45}
    work:
      - {scene: work at a library, make: repair, thing: book, period: hours, rate: 4 to 15, job: shelve books}
      - {scene: work at a bookstore, make: scan, thing: book, period: minutes, job: sort new books}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
camping:
  roles:
    trip:
      - {traveler: camper, go: paddle, start: toward an island campsite, end: the camper, unit: meters, period: minutes, speed: 40 to 60}
      - {traveler: camper, go: hike, start: up a steep trail to a campsite, end: the camper, unit: meters, period: minutes, speed: 25 to 50}
    tank:
      - {tank: campground's storage tank, liquid: water, unit: gallons}
    work:
      - {scene: work at a campground, make: tie up, thing: bundle of firewood, period: hours, job: clean campsites}
      - {scene: work at a summer camp, make: set up, thing: small tent, period: hours, rate: 4 to 9, job: lead camping trips}
  distance: *distance
  time: *time
  same-speed: *same-speed
cars:
  roles:
    work:
      - {scene: work at a car repair shop, make: change, thing: tire, period: hours, rate: 4 to 9, job: change tires}
      - {scene: work in a model car shop, make: paint, thing: toy car, period: hours, job: sell model cars}
    trip:
      - {traveler: classic car, go: travel, start: along a highway, end: it, unit: miles, period: hours, speed: 40 to 60}
      - {traveler: race car, go: travel, start: down a long straightaway, end: it, unit: meters, period: seconds, speed: 45 to 60}
    tank:
      - {tank: racetrack's fuel tank, liquid: gasoline, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
castles:
  roles:
    trip:
      - {traveler: knight, go: ride, start: toward the king's castle, end: the knight, unit: miles, period: days, speed: 20 to 40}
      - {traveler: knight, go: gallop, start: toward a castle's drawbridge, end: the knight, unit: feet, period: seconds, speed: 20 to 32}
    work:
      - {scene: work in a castle's armory, make: polish, thing: sword, period: hours, job: polish suits of armor}
      - {scene: work at an old castle, make: polish, thing: shield, period: hours, job: give castle tours}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
cooking:
  roles:
    trip:
      - {traveler: pizza, go: move, start: through a conveyor oven, end: it, unit: inches, period: minutes, speed: 12 to 18}
      - {traveler: hot doughnut, go: move, start: along a bakery's cooling belt, end: it, unit: inches, period: minutes, speed: 25 to 55}
    tank:
      - {tank: soup kettle, liquid: broth, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
  filling:
    - "A chef is making soup in a giant kettle. In the first {time}, the chef adds {volume} of broth. At that rate, how many liters does the chef add in the first {later}?"
    - "A cook strains {volume} of chicken broth in {time}. At that rate, how many liters can the cook strain in {later}?"
    - "{A} is cooking soup for a banquet. It takes {A.him} {time} to ladle {volume} of broth into pots. At the same rate, how many liters can {A.he} ladle in {later}?"
dinosaurs:
  roles:
    trip:
      - {traveler: Tyrannosaurus/Tyrannosauruses, go: run, start: after its prey, end: it, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: Stegosaurus/Stegosauruses, go: walk, start: toward a water hole, end: it, unit: meters, period: minutes, speed: 35 to 60}
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
farm:
  roles:
    trip:
      - {traveler: tractor, go: move, start: across a hayfield, end: it, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: cow, go: walk, start: toward the milking barn, end: it, unit: meters, period: minutes, speed: 25 to 50}
    tank:
      - {tank: horse trough, liquid: water, unit: gallons}
      - {tank: dairy tank, liquid: milk, unit: gallons}
    work:
      - {scene: work on a chicken farm, make: pack, thing: egg, period: minutes, job: care for the hens}
      - {scene: work on a farm, make: stack, thing: hay bale, period: hours, rate: 15 to 30, job: milk the cows}
  distance: *distance
  time: *time
  same-speed: *same-speed
football:
  roles:
    work:
      - {scene: work for a football league, make: clean, thing: helmet, period: hours, job: referee flag football games}
    trip:
      - {traveler: wide receiver, go: run, start: down the football field, end: the receiver, unit: feet, period: seconds, speed: 20 to 28}
      - {traveler: football player, go: run, start: toward the end zone, end: the player, unit: feet, period: seconds, speed: 18 to 27}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
gardening:
  roles:
    work:
      - {scene: work at a plant nursery, make: repot, thing: fern, period: hours, job: water seedlings}
      - {scene: work for a gardener, make: plant, thing: seed, period: minutes, job: weed flower beds}
    trip:
      - {traveler: snail, go: crawl, start: through a vegetable garden, end: it, unit: inches, period: hours, speed: 25 to 60}
      - {traveler: gardener, go: walk, start: behind a seed planter, end: the gardener, unit: feet, period: minutes, speed: 30 to 60}
    tank:
      - {tank: gardener's rain barrel, liquid: water, unit: liters}
      - {tank: garden pond, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
movies:
  roles:
    trip:
      - {traveler: movie camera, go: move, start: along a track on a film set, end: it, unit: feet, period: minutes, speed: 30 to 60}
      - {traveler: stunt car, go: race, start: through a movie's chase scene, end: it, unit: feet, period: seconds, speed: 40 to 60}
    work:
      - {scene: work at a movie theater, make: scan, thing: movie ticket, period: minutes, job: run the projectors}
      - {scene: work on an animated movie, make: color, thing: frame, period: hours, job: draw backgrounds}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
music:
  roles:
    trip:
      - {traveler: brass band, go: march, start: in a parade, end: the band, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: drummer, go: march, start: with the school band, end: the drummer, unit: meters, period: minutes, speed: 40 to 60}
    work:
      - {scene: work in a music store, make: replace, thing: guitar string, period: hours, job: tune guitars}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
ocean:
  roles:
    trip:
      - {traveler: sea turtle, go: swim, start: toward its nesting beach, end: it, unit: kilometers, period: days, speed: 25 to 60}
      - {traveler: gray whale, go: swim, start: along the Pacific coast, end: it, unit: miles, period: days, speed: 40 to 60}
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
    work:
      - {scene: work at a sea turtle hatchery, make: examine, thing: baby turtle, period: hours, job: care for baby turtles}
      - {scene: work in a beach shop, make: polish, thing: seashell, period: hours, job: lead snorkeling trips}
  distance: *distance
  time: *time
  same-speed: *same-speed
pets:
  roles:
    trip:
      - {traveler: pet turtle, go: crawl, start: across the backyard, end: it, unit: inches, period: minutes, speed: 25 to 60}
      - {traveler: puppy, go: run, start: after a ball, end: it, unit: feet, period: seconds, speed: 12 to 25}
    work:
      - {scene: work at a pet shelter, make: brush, thing: dog, period: hours, rate: 4 to 9, job: walk dogs}
      - {scene: work in a pet store, make: engrave, thing: dog tag, period: hours, job: groom dogs}
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
pirates:
  roles:
    trip:
      - {traveler: pirate ship, go: sail, start: toward Treasure Island, end: it, unit: miles, period: days, speed: 35 to 60}
      - {traveler: pirate, go: row, start: ashore with a treasure chest, end: the pirate, unit: yards, period: minutes, speed: 30 to 55}
    work:
      - {scene: work on an old pirate ship, make: clean, thing: cannonball, period: hours, job: give tours of the ship}
      - {scene: work at a pirate museum, make: polish, thing: gold coin, period: hours, job: clean sunken treasure}
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
  filling:
    - "After a storm, pirates pump {volume} of seawater out of their ship in {time}. At that rate, how many gallons can they pump out in {later}?"
    - "A pirate bails {volume} of water out of a leaky rowboat in {time}. At the same rate, how many gallons can the pirate bail out in {later}?"
    - "A cannonball cracks the side of a pirate ship, and {volume} of seawater pour in during the first {time}. At that rate, how many gallons pour in during the first {later}?"
robots:
  roles:
    trip:
      - {traveler: delivery robot, go: roll, start: through a warehouse, end: it, unit: meters, period: minutes, speed: 30 to 60}
      - {traveler: robot, go: roll, start: along a test track, end: it, unit: centimeters, period: seconds, speed: 15 to 45}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
soccer:
  roles:
    trip:
      - {traveler: soccer player, go: dribble, start: toward the goal, end: the player, unit: feet, period: seconds, speed: 12 to 20}
      - {traveler: soccer referee, go: run, start: up the field, end: the referee, unit: feet, period: seconds, speed: 12 to 20}
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
space:
  roles:
    work:
      - {scene: work at an observatory, make: study, thing: galaxy photo, period: hours, job: give telescope tours}
      - {scene: work in a space museum, make: clean, thing: meteorite, period: hours, job: run planetarium shows}
    trip:
      - {traveler: Mars rover, go: travel, start: toward a crater, end: it, unit: meters, period: hours, speed: 30 to 60}
      - {traveler: astronaut, go: walk, start: on the Moon, end: the astronaut, unit: meters, period: minutes, speed: 20 to 40}
    tank:
      - {tank: test rocket's tank, liquid: fuel, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
swimming:
  roles:
    trip:
      - {traveler: athlete, go: swim, start: the backstroke, end: the athlete, unit: meters, period: minutes, speed: 35 to 58}
      - {traveler: lifeguard, go: swim, start: laps, end: the lifeguard, unit: yards, period: minutes, speed: 40 to 60}
    work:
      - {scene: work at a swimming pool, make: stack, thing: kickboard, period: minutes, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
trains:
  roles:
    trip:
      - {traveler: freight train, go: travel, start: across the plains, end: it, unit: miles, period: hours, speed: 30 to 55}
      - {traveler: steam train, go: travel, start: along a mountain railroad, end: it, unit: kilometers, period: hours, speed: 25 to 50}
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
    tank:
      - {tank: small steam engine's boiler, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
video games:
  roles:
    trip:
      - {traveler: dragon, go: fly, start: through the last level of a video game, end: it, unit: meters, period: seconds, speed: 20 to 60}
      - {traveler: player's kart, go: travel, start: around the track in a video game, end: it, unit: meters, period: seconds, speed: 20 to 45}
    work:
      - {scene: test video games, make: defeat, thing: monster, period: minutes, job: play new levels}
      - {scene: work at a video game store, make: test, thing: controller, period: hours, job: repair game consoles}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
winter:
  roles:
    trip:
      - {traveler: snowplow, go: travel, start: along a snowy highway, end: it, unit: kilometers, period: hours, speed: 30 to 50}
      - {traveler: sled, go: slide, start: down a snowy hill, end: it, unit: feet, period: seconds, speed: 12 to 25}
  distance: *distance
  time: *time
  same-speed: *same-speed
  filling: unused
zoo:
  roles:
    trip:
      - {traveler: giant tortoise, go: walk, start: around its yard at the zoo, end: it, unit: feet, period: minutes, speed: 12 to 18}
      - {traveler: cheetah, go: run, start: along a zoo's exercise track, end: it, unit: feet, period: seconds, speed: 48 to 60}
    tank:
      - {tank: zoo's otter pool, liquid: water, unit: gallons}
    work:
      - {scene: work with the penguins at a zoo, make: hand out, thing: sardine, period: minutes, job: clean their pool}
      - {scene: work in a zoo kitchen, make: make, thing: monkey treat, period: hours, job: prepare the animals' meals}
  distance: *distance
  time: *time
  same-speed: *same-speed
