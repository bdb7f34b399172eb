# In a `trip` record here, `start` follows the verb, and `end` names the traveler a second time.
amusement park:
  roles:
    trip:
      - {traveler: roller coaster, go: travel, start: along a straight stretch of track, end: it, unit: feet, period: seconds, speed: 40 to 60}
      - {traveler: boat, go: float, start: along a theme park's log ride, end: it, unit: yards, period: minutes, speed: 35 to 60}
    shop:
      - {scene: visit an amusement park every summer, shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: season pass, other_gear: all-day ride pass}
      - {scene: run a game booth at an amusement park, shop: the carnival supply store, treat: balloon, item: carnival prize, other_item: roll of tickets, gear: prize wheel, other_gear: ring toss game}
    work:
      - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel}
      - {scene: work at an amusement park, make: hand out, thing: carnival prize, period: hours, job: run the ring toss}
  speed: &speed
    - "A {t.traveler} {t.go.s} {t.start} at a steady speed, covering {distance} in {time}. What is the unit rate in {t.unit.s} per {t.period}?"
    - "A {t.traveler} {t.go.s} {t.start} and takes {time} to cover {distance}. On average, how many {t.unit.s} does {t.end} cover per {t.period}?"
    - "A {t.traveler} {t.go.s} {t.start}. In {time}, {t.end} goes {distance}. Find the average speed in {t.unit.s} per {t.period}."
art:
  roles:
    trip:
      - {traveler: artist, unit: feet, period: hours, speed: 12 to 24}
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
    recipe:
      - {scene: paint sunsets, mix: orange paint, first: red paint, second: yellow paint}
      - {scene: paint murals, mix: green paint, first: blue paint, second: yellow paint}
  speed:
    - "An artist paints {distance} of a mural's border in {time}. What is the unit rate in feet per hour?"
    - "{A} takes {time} to lay {distance} of a mosaic border. On average, how many feet does {A.he} lay per hour?"
    - "{A} sketches {distance} of a long mural in {time}. Find {A.his} unit rate in feet per hour."
baseball:
  roles:
    trip:
      - {traveler: outfielder, go: run, start: toward a fly ball, end: the outfielder, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: batter, go: jog, start: around the bases, end: the batter, unit: feet, period: seconds, speed: 12 to 18}
  speed: *speed
  cup-for-cup: unused
basketball:
  roles:
    trip:
      - {traveler: basketball player, go: dribble, start: up the court, end: the player, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
      - {traveler: point guard, go: run, start: toward the basket, end: the guard, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
    shop:
      - {scene: help run a basketball camp, shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: small scoreboard}
      - {scene: coach a basketball team, shop: the basketball store, treat: whistle, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  cup-for-cup: unused
  speed: *speed
books:
  roles:
    trip:
      - {traveler: bookmobile, go: travel, start: between small-town libraries, end: it, unit: miles, period: hours, speed: 25 to 45}
      - {traveler: returned book, go: move, start: along a library's conveyor belt, end: it, unit: feet, period: minutes, speed: 20 to 45}
    shop:
      - {scene: belong to a book club, shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {scene: run a book club, shop: the bookshop, treat: used book, item: new novel, other_item: poetry book, gear: bookcase, other_gear: set of mystery novels}
    work:
      - {scene: work at a library, make: repair, thing: book, period: hours, rate: 4 to 15, job: shelve books}
      - {scene: work at a bookstore, make: scan, thing: book, period: minutes, job: sort new books}
    recipe:
      - {scene: make paper for handmade books, mix: pulp, first: shredded paper, second: cotton fiber}
  speed: *speed
camping:
  roles:
    trip:
      - {traveler: camper, go: paddle, start: toward an island campsite, end: the camper, unit: meters, period: minutes, speed: 40 to 60}
      - {traveler: camper, go: hike, start: up a steep trail to a campsite, end: the camper, unit: meters, period: minutes, speed: 25 to 50}
    shop:
      - {scene: lead camping trips, shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {scene: plan a group campout, shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: large tent}
    work:
      - {scene: work at a campground, make: tie up, thing: bundle of firewood, period: hours, job: clean campsites}
      - {scene: work at a summer camp, make: set up, thing: small tent, period: hours, rate: 4 to 9, job: lead camping trips}
  speed: *speed
cars:
  roles:
    work:
      - {scene: work at a car repair shop, make: change, thing: tire, period: hours, rate: 4 to 9, job: change tires}
      - {scene: work in a model car shop, make: paint, thing: toy car, period: hours, job: sell model cars}
    trip:
      - {traveler: classic car, go: travel, start: along a highway, end: it, unit: miles, period: hours, speed: 40 to 60}
      - {traveler: race car, go: travel, start: down a long straightaway, end: it, unit: meters, period: seconds, speed: 45 to 60}
    shop:
      - {scene: collect model cars, shop: the racetrack shop, treat: tiny race car, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: remote-control car}
      - {scene: fix up old cars, shop: the car parts store, treat: lug nut, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  cup-for-cup: unused
  speed: *speed
castles:
  roles:
    trip:
      - {traveler: knight, go: ride, start: toward the king's castle, end: the knight, unit: miles, period: days, speed: 20 to 40}
      - {traveler: knight, go: gallop, start: toward a castle's drawbridge, end: the knight, unit: feet, period: seconds, speed: 20 to 32}
    recipe:
      - {scene: fill cracks in a castle wall, mix: mortar, first: sand, second: lime}
    shop:
      - {scene: train the archers at a castle, shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {scene: ride in jousts at a castle, shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
    work:
      - {scene: work in a castle's armory, make: polish, thing: sword, period: hours, job: polish suits of armor}
      - {scene: work at an old castle, make: polish, thing: shield, period: hours, job: give castle tours}
  speed: *speed
cooking:
  roles:
    trip:
      - {traveler: pizza, go: move, start: through a conveyor oven, end: it, unit: inches, period: minutes, speed: 12 to 18}
      - {traveler: hot doughnut, go: move, start: along a bakery's cooling belt, end: it, unit: inches, period: minutes, speed: 25 to 55}
  speed: *speed
dinosaurs:
  roles:
    trip:
      - {traveler: Tyrannosaurus/Tyrannosauruses, go: run, start: after its prey, end: it, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: Stegosaurus/Stegosauruses, go: walk, start: toward a water hole, end: it, unit: meters, period: minutes, speed: 35 to 60}
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
    shop:
      - {scene: lead a dinosaur dig, shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect fossils, shop: the fossil shop, treat: fossil brush, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
    recipe:
      - {scene: make casts of dinosaur footprints, mix: casting mix, first: sand, second: plaster}
  speed: *speed
farm:
  roles:
    trip:
      - {traveler: tractor, go: move, start: across a hayfield, end: it, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: cow, go: walk, start: toward the milking barn, end: it, unit: meters, period: minutes, speed: 25 to 50}
    work:
      - {scene: work on a chicken farm, make: pack, thing: egg, period: minutes, job: care for the hens}
      - {scene: work on a farm, make: stack, thing: hay bale, period: hours, rate: 15 to 30, job: milk the cows}
  speed: *speed
football:
  roles:
    work:
      - {scene: work for a football league, make: clean, thing: helmet, period: hours, job: referee flag football games}
    trip:
      - {traveler: wide receiver, go: run, start: down the football field, end: the receiver, unit: feet, period: seconds, speed: 20 to 28}
      - {traveler: football player, go: run, start: toward the end zone, end: the player, unit: feet, period: seconds, speed: 18 to 27}
    shop:
      - {scene: coach a football team, shop: the football shop, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: help run a football camp, shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: blocking pad}
  cup-for-cup: unused
  speed: *speed
gardening:
  roles:
    work:
      - {scene: work at a plant nursery, make: repot, thing: fern, period: hours, job: water seedlings}
      - {scene: work for a gardener, make: plant, thing: seed, period: minutes, job: weed flower beds}
    trip:
      - {traveler: snail, go: crawl, start: through a vegetable garden, end: it, unit: inches, period: hours, speed: 25 to 60}
      - {traveler: gardener, go: walk, start: behind a seed planter, end: the gardener, unit: feet, period: minutes, speed: 30 to 60}
  speed: *speed
movies:
  roles:
    trip:
      - {traveler: movie camera, go: move, start: along a track on a film set, end: it, unit: feet, period: minutes, speed: 30 to 60}
      - {traveler: stunt car, go: race, start: through a movie's chase scene, end: it, unit: feet, period: seconds, speed: 40 to 60}
    work:
      - {scene: work at a movie theater, make: scan, thing: movie ticket, period: minutes, job: run the projectors}
      - {scene: work on an animated movie, make: color, thing: frame, period: hours, job: draw backgrounds}
  speed: *speed
music:
  roles:
    trip:
      - {traveler: brass band, go: march, start: in a parade, end: the band, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: drummer, go: march, start: with the school band, end: the drummer, unit: meters, period: minutes, speed: 40 to 60}
    shop:
      - {scene: give music lessons, shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {scene: play the drums, shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
    work:
      - {scene: work in a music store, make: replace, thing: guitar string, period: hours, job: tune guitars}
  cup-for-cup: unused
  speed: *speed
ocean:
  roles:
    trip:
      - {traveler: sea turtle, go: swim, start: toward its nesting beach, end: it, unit: kilometers, period: days, speed: 25 to 60}
      - {traveler: gray whale, go: swim, start: along the Pacific coast, end: it, unit: miles, period: days, speed: 40 to 60}
    shop:
      - {scene: lead ocean snorkeling trips, shop: the beach shop, treat: snorkel clip, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {scene: keep ocean fish, shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    work:
      - {scene: work at a sea turtle hatchery, make: examine, thing: baby turtle, period: hours, job: care for baby turtles}
      - {scene: work in a beach shop, make: polish, thing: seashell, period: hours, job: lead snorkeling trips}
  speed: *speed
pets:
  roles:
    trip:
      - {traveler: pet turtle, go: crawl, start: across the backyard, end: it, unit: inches, period: minutes, speed: 25 to 60}
      - {traveler: puppy, go: run, start: after a ball, end: it, unit: feet, period: seconds, speed: 12 to 25}
    work:
      - {scene: work at a pet shelter, make: brush, thing: dog, period: hours, rate: 4 to 9, job: walk dogs}
      - {scene: work in a pet store, make: engrave, thing: dog tag, period: hours, job: groom dogs}
  speed: *speed
pirates:
  roles:
    trip:
      - {traveler: pirate ship, go: sail, start: toward Treasure Island, end: it, unit: miles, period: days, speed: 35 to 60}
      - {traveler: pirate, go: row, start: ashore with a treasure chest, end: the pirate, unit: yards, period: minutes, speed: 30 to 55}
    work:
      - {scene: work on an old pirate ship, make: clean, thing: cannonball, period: hours, job: give tours of the ship}
      - {scene: work at a pirate museum, make: polish, thing: gold coin, period: hours, job: clean sunken treasure}
    recipe:
      - {scene: cook for a pirate crew, mix: sea biscuit dough, first: flour, second: oatmeal}
  speed: *speed
robots:
  roles:
    trip:
      - {traveler: delivery robot, go: roll, start: through a warehouse, end: it, unit: meters, period: minutes, speed: 30 to 60}
      - {traveler: robot, go: roll, start: along a test track, end: it, unit: centimeters, period: seconds, speed: 15 to 45}
    shop:
      - {scene: build robots, shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {scene: repair robots, shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  cup-for-cup: unused
  speed: *speed
soccer:
  roles:
    trip:
      - {traveler: soccer player, go: dribble, start: toward the goal, end: the player, unit: feet, period: seconds, speed: 12 to 20}
      - {traveler: soccer referee, go: run, start: up the field, end: the referee, unit: feet, period: seconds, speed: 12 to 20}
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
    shop:
      - {scene: coach a soccer team, shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: set of corner flags}
      - {scene: help run a soccer camp, shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: rebound net}
  cup-for-cup: unused
  speed: *speed
space:
  roles:
    work:
      - {scene: work at an observatory, make: study, thing: galaxy photo, period: hours, job: give telescope tours}
      - {scene: work in a space museum, make: clean, thing: meteorite, period: hours, job: run planetarium shows}
    trip:
      - {traveler: Mars rover, go: travel, start: toward a crater, end: it, unit: meters, period: hours, speed: 30 to 60}
      - {traveler: astronaut, go: walk, start: on the Moon, end: the astronaut, unit: meters, period: minutes, speed: 20 to 40}
  speed: *speed
swimming:
  roles:
    trip:
      - {traveler: athlete, go: swim, start: the backstroke, end: the athlete, unit: meters, period: minutes, speed: 35 to 58}
      - {traveler: lifeguard, go: swim, start: laps, end: the lifeguard, unit: yards, period: minutes, speed: 40 to 60}
    work:
      - {scene: work at a swimming pool, make: stack, thing: kickboard, period: minutes, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
    shop:
      - {scene: belong to a swim team, shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {scene: teach swim lessons, shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: floating mat}
  cup-for-cup: unused
  speed: *speed
trains:
  roles:
    trip:
      - {traveler: freight train, go: travel, start: across the plains, end: it, unit: miles, period: hours, speed: 30 to 55}
      - {traveler: steam train, go: travel, start: along a mountain railroad, end: it, unit: kilometers, period: hours, speed: 25 to 50}
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
    recipe:
      - {scene: lay track for a model railroad, mix: track gravel, first: crushed stone, second: sand}
  speed: *speed
video games:
  roles:
    trip:
      - {traveler: dragon, go: fly, start: through the last level of a video game, end: it, unit: meters, period: seconds, speed: 20 to 60}
      - {traveler: player's kart, go: travel, start: around the track in a video game, end: it, unit: meters, period: seconds, speed: 20 to 45}
    work:
      - {scene: test video games, make: defeat, thing: monster, period: minutes, job: play new levels}
      - {scene: work at a video game store, make: test, thing: controller, period: hours, job: repair game consoles}
    shop:
      - {scene: play video games, shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {scene: run a video game club, shop: the video game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  speed: *speed
winter:
  roles:
    trip:
      - {traveler: snowplow, go: travel, start: along a snowy highway, end: it, unit: kilometers, period: hours, speed: 30 to 50}
      - {traveler: sled, go: slide, start: down a snowy hill, end: it, unit: feet, period: seconds, speed: 12 to 25}
    shop:
      - {scene: help run a ski club, shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: ski jacket}
      - {scene: plan a sledding party, shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: snow tube}
  speed: *speed
zoo:
  roles:
    shop:
      - {scene: plan a trip to the zoo, shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, gear: yearly zoo pass, other_gear: private zoo tour}
      - {scene: feed the animals at a zoo, shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
    trip:
      - {traveler: giant tortoise, go: walk, start: around its yard at the zoo, end: it, unit: feet, period: minutes, speed: 12 to 18}
      - {traveler: cheetah, go: run, start: along a zoo's exercise track, end: it, unit: feet, period: seconds, speed: 48 to 60}
    work:
      - {scene: work with the penguins at a zoo, make: hand out, thing: sardine, period: minutes, job: clean their pool}
      - {scene: work in a zoo kitchen, make: make, thing: monkey treat, period: hours, job: prepare the animals' meals}
  speed: *speed
