# In a `trip` record here, `start` is the phrase that opens the story.
amusement park:
  roles:
    trip:
      - {traveler: roller coaster, go: travel, start: on a straight stretch of track, unit: feet, period: seconds, speed: 40 to 60}
      - {traveler: log ride boat, go: float, start: on its way to the ride's big drop, unit: yards, period: minutes, speed: 35 to 60}
    tank:
      - {scene: work at an amusement park, tank: carnival dunk tank, liquid: water, unit: gallons}
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
  distance: &distance
    - "{t.start}, a {t.traveler} {t.go.s} at a constant speed of {speed}. How far does the {t.traveler} {t.go} in {time}?"
    - "{t.start}, a {t.traveler} {t.go.s} for {time} at a steady {speed}. How many {t.unit.s} does the {t.traveler} cover?"
    - "{t.start}, a {t.traveler} {t.go.s} at a constant {speed} for {time}. What is the distance traveled?"
  time: &time
    - "{t.start}, a {t.traveler} {t.go.s} at a constant speed of {speed}. How many {t.period.s} does it take to cover {distance}?"
    - "{t.start}, a {t.traveler} {t.go.s} {distance} at a steady {speed}. How many {t.period.s} does this take?"
    - "{t.start}, a {t.traveler} {t.go.s} at a steady {speed}. How many {t.period.s} does the {t.traveler} need to go {distance}?"
  same-speed: &same-speed
    - "{t.start}, a {t.traveler} {t.go.s} {distance} in {time}. At the same speed, how far does the {t.traveler} {t.go} in {later}?"
    - "{t.start}, a {t.traveler} takes {time} to cover {distance}. At that rate, how many {t.unit.s} would the {t.traveler} cover in {later}?"
    - "{t.start}, a {t.traveler} covers {distance} in {time}. How far would the {t.traveler} go in {later} at the same speed?"
art:
  roles:
    trip:
      - {traveler: artist's brush, go: move, start: painting a long stripe across a canvas, unit: centimeters, period: seconds, speed: 12 to 24}
      - {traveler: paint roller, go: move, start: painting a mural's sky blue, unit: inches, period: seconds, speed: 12 to 22}
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
baseball:
  roles:
    trip:
      - {traveler: outfielder, go: run, start: chasing a fly ball, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: baseball, go: roll, start: after a hit into the outfield, unit: feet, period: seconds, speed: 18 to 32}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
basketball:
  roles:
    trip:
      - {traveler: basketball player, go: dribble, start: on a fast break, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
      - {traveler: point guard, go: run, start: getting back down the basketball court on defense, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
books:
  roles:
    trip:
      - {traveler: bookmobile, go: travel, start: on its rounds to lend books in small towns, unit: miles, period: hours, speed: 25 to 45}
      - {traveler: library book, go: move, start: on the conveyor belt from the return slot to the sorting room, unit: feet, period: minutes, speed: 20 to 45}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
camping:
  roles:
    trip:
      - {traveler: camper, go: paddle, start: crossing a lake to an island campsite, unit: meters, period: minutes, speed: 40 to 60}
      - {traveler: backpacker, go: hike, start: on the steep trail up to a campsite, unit: meters, period: minutes, speed: 25 to 50}
    tank:
      - {scene: help a park ranger, tank: campground shower tank, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
cars:
  roles:
    trip:
      - {traveler: classic car, go: travel, start: on a road trip to a car show, unit: miles, period: hours, speed: 40 to 60}
      - {traveler: race car, go: travel, start: on the longest straight of a racetrack, unit: meters, period: seconds, speed: 45 to 60}
    tank:
      - {scene: work on a pit crew, tank: race team's fuel drum, liquid: racing fuel, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
castles:
  roles:
    trip:
      - {traveler: knight, go: ride, start: carrying a message from one castle to another, unit: miles, period: days, speed: 20 to 40}
      - {traveler: knight, go: ride, start: charging in a castle's jousting tournament, unit: feet, period: seconds, speed: 20 to 32}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
cooking:
  roles:
    trip:
      - {traveler: pizza, go: move, start: as it bakes in a conveyor oven, unit: inches, period: minutes, speed: 12 to 18}
      - {traveler: fresh doughnut, go: move, start: on a bakery's belt from the fryer to the glazer, unit: inches, period: minutes, speed: 25 to 55}
    tank:
      - {scene: cook in a large restaurant, tank: giant soup kettle, liquid: water, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
dinosaurs:
  roles:
    trip:
      - {traveler: Tyrannosaurus/Tyrannosauruses, go: run, start: in a museum's computer model of a dinosaur hunt, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: Stegosaurus/Stegosauruses, go: walk, start: in a scientist's model of a dinosaur herd, unit: meters, period: minutes, speed: 35 to 60}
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
      - {traveler: farm tractor, go: travel, start: plowing a long field, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: cow, go: walk, start: on the way from the pasture to the milking barn, unit: meters, period: minutes, speed: 25 to 50}
    tank:
      - {scene: help on a farm, tank: horse trough, liquid: water, unit: gallons}
      - {scene: help milk the cows, tank: dairy farm's tank, liquid: milk, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
football:
  roles:
    trip:
      - {traveler: wide receiver, go: run, start: going deep to catch the football, unit: feet, period: seconds, speed: 20 to 28}
      - {traveler: running back, go: run, start: carrying the football toward the end zone, unit: feet, period: seconds, speed: 18 to 27}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
gardening:
  roles:
    trip:
      - {traveler: snail, go: crawl, start: on its way to a garden's lettuce patch, unit: inches, period: hours, speed: 25 to 60}
      - {traveler: gardener, go: walk, start: pushing a seed planter along the rows, unit: feet, period: minutes, speed: 30 to 60}
    tank:
      - {scene: grow vegetables, tank: garden rain barrel, liquid: water, unit: liters}
      - {scene: grow water lilies, tank: garden pond, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
movies:
  roles:
    trip:
      - {traveler: movie camera, go: roll, start: following an actor through a long scene, unit: feet, period: minutes, speed: 30 to 60}
      - {traveler: stunt car, go: travel, start: in a movie's chase scene, unit: feet, period: seconds, speed: 40 to 60}
    work:
      - {scene: work at a movie theater, make: sell, thing: movie ticket, period: hours, job: run the projectors}
      - {scene: work at a cartoon studio, make: color, thing: movie frame, period: hours, job: draw scenes for a movie}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
music:
  roles:
    trip:
      - {traveler: brass band, go: march, start: playing in a parade, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: drummer, go: march, start: keeping the beat for a band in a parade, unit: meters, period: minutes, speed: 40 to 60}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
ocean:
  roles:
    trip:
      - {traveler: sea turtle, go: swim, start: crossing the ocean to its nesting beach, unit: kilometers, period: days, speed: 25 to 60}
      - {traveler: gray whale, go: swim, start: migrating along the Pacific coast, unit: miles, period: days, speed: 40 to 60}
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
pets:
  roles:
    trip:
      - {traveler: pet turtle, go: crawl, start: exploring the backyard, unit: inches, period: minutes, speed: 25 to 60}
      - {traveler: puppy, go: run, start: chasing a ball for its owner, unit: feet, period: seconds, speed: 12 to 25}
    work:
      - {scene: work at a pet shelter, make: clean, thing: cat cage, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: pack, thing: bag of dog treats, period: hours, job: groom dogs}
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
pirates:
  roles:
    trip:
      - {traveler: pirate ship, go: sail, start: on the way to Treasure Island, unit: miles, period: days, speed: 35 to 60}
      - {traveler: pirate, go: row, start: taking a treasure chest ashore, unit: yards, period: minutes, speed: 30 to 55}
    work:
      - {scene: work at a pirate festival, make: fold, thing: paper pirate hat, period: hours, job: give pirate ship tours}
      - {scene: work at a pirate museum, make: sort, thing: gold coin, period: minutes, job: polish pirate treasure}
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
robots:
  roles:
    trip:
      - {traveler: robot, go: roll, start: carrying a package across a warehouse, unit: meters, period: minutes, speed: 30 to 60}
      - {traveler: robot, go: roll, start: following a line in a robotics contest, unit: centimeters, period: seconds, speed: 15 to 45}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
soccer:
  roles:
    trip:
      - {traveler: soccer player, go: dribble, start: heading for the goal, unit: feet, period: seconds, speed: 12 to 20}
      - {traveler: soccer ball, go: roll, start: after a long pass up the field, unit: feet, period: seconds, speed: 18 to 30}
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
space:
  roles:
    trip:
      - {traveler: Mars rover, go: drive, start: on its way to a crater, unit: meters, period: hours, speed: 30 to 60}
      - {traveler: astronaut, go: walk, start: exploring the Moon, unit: meters, period: minutes, speed: 20 to 40}
    tank:
      - {scene: help test rockets, tank: small rocket's tank, liquid: fuel, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
swimming:
  roles:
    trip:
      - {traveler: athlete, go: swim, start: doing laps of backstroke, unit: meters, period: minutes, speed: 35 to 58}
      - {traveler: lifeguard, go: swim, start: training in the pool, unit: yards, period: minutes, speed: 40 to 60}
    work:
      - {scene: work at a swimming pool, make: scrub, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
trains:
  roles:
    trip:
      - {traveler: freight train, go: travel, start: hauling coal to the harbor, unit: miles, period: hours, speed: 30 to 55}
      - {traveler: steam train, go: travel, start: on a scenic mountain railroad, unit: kilometers, period: hours, speed: 25 to 50}
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
    tank:
      - {scene: help run a steam train, tank: steam locomotive's boiler, liquid: water, unit: gallons}
  distance: *distance
  time: *time
  same-speed: *same-speed
video games:
  roles:
    trip:
      - {traveler: player's dragon, go: fly, start: in the final level of a video game, unit: meters, period: seconds, speed: 20 to 60}
      - {traveler: player's kart, go: travel, start: in a racing video game, unit: meters, period: seconds, speed: 20 to 45}
    work:
      - {scene: work for a video game company, make: find, thing: software bug, period: hours, job: test video games}
      - {scene: work at a video game arcade, make: clean, thing: game controller, period: hours, job: fix arcade games}
  filling: unused
  distance: *distance
  time: *time
  same-speed: *same-speed
winter:
  roles:
    trip:
      - {traveler: snowplow, go: travel, start: clearing highways after a blizzard, unit: kilometers, period: hours, speed: 30 to 50}
      - {traveler: sled, go: slide, start: going down a snowy hill, unit: feet, period: seconds, speed: 12 to 25}
    tank:
      - {scene: help at an ice rink, tank: skating rink's ice-making tank, liquid: water, unit: gallons}
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
  distance: *distance
  time: *time
  same-speed: *same-speed
zoo:
  roles:
    trip:
      - {traveler: giant tortoise, go: walk, start: crossing its yard at the zoo, unit: feet, period: minutes, speed: 12 to 18}
      - {traveler: cheetah, go: run, start: chasing a lure on a zoo's exercise track, unit: feet, period: seconds, speed: 48 to 60}
    tank:
      - {scene: take care of penguins, tank: zoo's penguin pool, liquid: water, unit: gallons}
      - {scene: take care of a baby elephant, tank: zoo's elephant bathtub, liquid: water, unit: liters}
  distance: *distance
  time: *time
  same-speed: *same-speed
