# In a `trip` record here, `start` is the phrase that opens the story.
amusement park:
  roles:
    trip:
      - {traveler: roller coaster, go: travel, start: on a straight stretch of track, unit: feet, period: seconds, speed: 40 to 60}
      - {traveler: log ride boat, go: float, start: on its way to the ride's big drop, unit: yards, period: minutes, speed: 35 to 60}
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
  speed: &speed
    - "{t.start}, a {t.traveler} {t.go.s} {distance} in {time} at a steady speed. What is the unit rate in {t.unit.s} per {t.period}?"
    - "{t.start}, a {t.traveler} takes {time} to cover {distance}. On average, how many {t.unit.s} does the {t.traveler} {t.go} per {t.period}?"
    - "{t.start}, a {t.traveler} {t.go.s} {distance} in {time}. Find the average speed in {t.unit.s} per {t.period}."
art:
  roles:
    trip:
      - {traveler: artist's brush, go: move, start: painting a long stripe across a canvas, unit: centimeters, period: seconds, speed: 12 to 24}
      - {traveler: paint roller, go: move, start: painting a mural's sky blue, unit: inches, period: seconds, speed: 12 to 22}
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
    recipe:
      - {scene: make sculptures, mix: modeling dough, first: flour, second: salt}
      - {scene: paint murals, mix: green paint, first: blue paint, second: yellow paint}
  speed: *speed
baseball:
  roles:
    trip:
      - {traveler: outfielder, go: run, start: chasing a fly ball, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: baseball, go: roll, start: after a hit into the outfield, unit: feet, period: seconds, speed: 18 to 32}
    recipe:
      - {scene: fill holes around a baseball field's bases, mix: infield mix, first: sand, second: clay}
  speed: *speed
basketball:
  roles:
    trip:
      - {traveler: basketball player, go: dribble, start: on a fast break, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
      - {traveler: point guard, go: run, start: getting back down the basketball court on defense, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
  cup-for-cup: unused
  speed: *speed
books:
  roles:
    trip:
      - {traveler: bookmobile, go: travel, start: on its rounds to lend books in small towns, unit: miles, period: hours, speed: 25 to 45}
      - {traveler: library book, go: move, start: on the conveyor belt from the return slot to the sorting room, unit: feet, period: minutes, speed: 20 to 45}
  speed: *speed
camping:
  roles:
    trip:
      - {traveler: camper, go: paddle, start: crossing a lake to an island campsite, unit: meters, period: minutes, speed: 40 to 60}
      - {traveler: backpacker, go: hike, start: on the steep trail up to a campsite, unit: meters, period: minutes, speed: 25 to 50}
  speed: *speed
cars:
  roles:
    trip:
      - {traveler: classic car, go: travel, start: on a road trip to a car show, unit: miles, period: hours, speed: 40 to 60}
      - {traveler: race car, go: travel, start: on the longest straight of a racetrack, unit: meters, period: seconds, speed: 45 to 60}
  cup-for-cup: unused
  speed: *speed
castles:
  roles:
    trip:
      - {traveler: knight, go: ride, start: carrying a message from one castle to another, unit: miles, period: days, speed: 20 to 40}
      - {traveler: knight, go: ride, start: charging in a castle's jousting tournament, unit: feet, period: seconds, speed: 20 to 32}
    recipe:
      - {scene: build model castles, mix: salt dough, first: flour, second: salt}
  speed: *speed
cooking:
  roles:
    trip:
      - {traveler: pizza, go: move, start: as it bakes in a conveyor oven, unit: inches, period: minutes, speed: 12 to 18}
      - {traveler: fresh doughnut, go: move, start: on a bakery's belt from the fryer to the glazer, unit: inches, period: minutes, speed: 25 to 55}
  speed: *speed
dinosaurs:
  roles:
    trip:
      - {traveler: Tyrannosaurus/Tyrannosauruses, go: run, start: in a museum's computer model of a dinosaur hunt, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: Stegosaurus/Stegosauruses, go: walk, start: in a scientist's model of a dinosaur herd, unit: meters, period: minutes, speed: 35 to 60}
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
  speed: *speed
farm:
  roles:
    trip:
      - {traveler: farm tractor, go: travel, start: plowing a long field, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: cow, go: walk, start: on the way from the pasture to the milking barn, unit: meters, period: minutes, speed: 25 to 50}
  speed: *speed
football:
  roles:
    trip:
      - {traveler: wide receiver, go: run, start: going deep to catch the football, unit: feet, period: seconds, speed: 20 to 28}
      - {traveler: running back, go: run, start: carrying the football toward the end zone, unit: feet, period: seconds, speed: 18 to 27}
  cup-for-cup: unused
  speed: *speed
gardening:
  roles:
    trip:
      - {traveler: snail, go: crawl, start: on its way to a garden's lettuce patch, unit: inches, period: hours, speed: 25 to 60}
      - {traveler: gardener, go: walk, start: pushing a seed planter along the rows, unit: feet, period: minutes, speed: 30 to 60}
  speed: *speed
movies:
  roles:
    trip:
      - {traveler: movie camera, go: roll, start: following an actor through a long scene, unit: feet, period: minutes, speed: 30 to 60}
      - {traveler: stunt car, go: travel, start: in a movie's chase scene, unit: feet, period: seconds, speed: 40 to 60}
    work:
      - {scene: work at a movie theater, make: sell, thing: movie ticket, period: hours, job: run the projectors}
      - {scene: work at a cartoon studio, make: color, thing: movie frame, period: hours, job: draw scenes for a movie}
  speed: *speed
music:
  roles:
    trip:
      - {traveler: brass band, go: march, start: playing in a parade, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: drummer, go: march, start: keeping the beat for a band in a parade, unit: meters, period: minutes, speed: 40 to 60}
  cup-for-cup: unused
  speed: *speed
ocean:
  roles:
    trip:
      - {traveler: sea turtle, go: swim, start: crossing the ocean to its nesting beach, unit: kilometers, period: days, speed: 25 to 60}
      - {traveler: gray whale, go: swim, start: migrating along the Pacific coast, unit: miles, period: days, speed: 40 to 60}
  speed: *speed
pets:
  roles:
    trip:
      - {traveler: pet turtle, go: crawl, start: exploring the backyard, unit: inches, period: minutes, speed: 25 to 60}
      - {traveler: puppy, go: run, start: chasing a ball for its owner, unit: feet, period: seconds, speed: 12 to 25}
    work:
      - {scene: work at a pet shelter, make: clean, thing: cat cage, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: pack, thing: bag of dog treats, period: hours, job: groom dogs}
  speed: *speed
pirates:
  roles:
    trip:
      - {traveler: pirate ship, go: sail, start: on the way to Treasure Island, unit: miles, period: days, speed: 35 to 60}
      - {traveler: pirate, go: row, start: taking a treasure chest ashore, unit: yards, period: minutes, speed: 30 to 55}
    work:
      - {scene: work at a pirate festival, make: fold, thing: paper pirate hat, period: hours, job: give pirate ship tours}
      - {scene: work at a pirate museum, make: sort, thing: gold coin, period: minutes, job: polish pirate treasure}
    recipe:
      - {scene: cook for a pirate crew, mix: sea biscuit dough, first: flour, second: oatmeal}
  speed: *speed
robots:
  roles:
    trip:
      - {traveler: robot, go: roll, start: carrying a package across a warehouse, unit: meters, period: minutes, speed: 30 to 60}
      - {traveler: robot, go: roll, start: following a line in a robotics contest, unit: centimeters, period: seconds, speed: 15 to 45}
  cup-for-cup: unused
  speed: *speed
soccer:
  roles:
    trip:
      - {traveler: soccer player, go: dribble, start: heading for the goal, unit: feet, period: seconds, speed: 12 to 20}
      - {traveler: soccer ball, go: roll, start: after a long pass up the field, unit: feet, period: seconds, speed: 18 to 30}
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
  cup-for-cup: unused
  speed: *speed
space:
  roles:
    trip:
      - {traveler: Mars rover, go: drive, start: on its way to a crater, unit: meters, period: hours, speed: 30 to 60}
      - {traveler: astronaut, go: walk, start: exploring the Moon, unit: meters, period: minutes, speed: 20 to 40}
  speed: *speed
swimming:
  roles:
    trip:
      - {traveler: athlete, go: swim, start: doing laps of backstroke, unit: meters, period: minutes, speed: 35 to 58}
      - {traveler: lifeguard, go: swim, start: training in the pool, unit: yards, period: minutes, speed: 40 to 60}
    work:
      - {scene: work at a swimming pool, make: scrub, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
  cup-for-cup: unused
  speed: *speed
trains:
  roles:
    trip:
      - {traveler: freight train, go: travel, start: hauling coal to the harbor, unit: miles, period: hours, speed: 30 to 55}
      - {traveler: steam train, go: travel, start: on a scenic mountain railroad, unit: kilometers, period: hours, speed: 25 to 50}
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
  speed: *speed
video games:
  roles:
    trip:
      - {traveler: player's dragon, go: fly, start: in the final level of a video game, unit: meters, period: seconds, speed: 20 to 60}
      - {traveler: player's kart, go: travel, start: in a racing video game, unit: meters, period: seconds, speed: 20 to 45}
    work:
      - {scene: work for a video game company, make: find, thing: software bug, period: hours, job: test video games}
      - {scene: work at a video game arcade, make: clean, thing: game controller, period: hours, job: fix arcade games}
  speed: *speed
winter:
  roles:
    trip:
      - {traveler: snowplow, go: travel, start: clearing highways after a blizzard, unit: kilometers, period: hours, speed: 30 to 50}
      - {traveler: sled, go: slide, start: going down a snowy hill, unit: feet, period: seconds, speed: 12 to 25}
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
  speed: *speed
zoo:
  roles:
    trip:
      - {traveler: giant tortoise, go: walk, start: crossing its yard at the zoo, unit: feet, period: minutes, speed: 12 to 18}
      - {traveler: cheetah, go: run, start: chasing a lure on a zoo's exercise track, unit: feet, period: seconds, speed: 48 to 60}
  speed: *speed
