# In a `trip` record here, `start` follows the verb, and `end` names the traveler a second time.
amusement park:
  roles:
    trip:
      - {traveler: roller coaster, go: travel, start: along a straight stretch of track, end: it, unit: feet, period: seconds, speed: 40 to 60}
      - {traveler: boat, go: float, start: along a theme park's log ride, end: it, unit: yards, period: minutes, speed: 35 to 60}
    shop:
      - {shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
      - {shop: the amusement park, treat: carousel token, item: roller coaster ticket, other_item: Ferris wheel ticket, gear: model carousel, other_gear: souvenir jacket}
    work:
      - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel}
      - {scene: work at an amusement park, make: hand out, thing: carnival prize, period: hours, job: run the ring toss}
  time-needed: &time-needed
    - "A {t.traveler} {t.go.s} {t.start}, covering {near} in {a}. At the same rate, how many {b.units} does it take to cover {far}?"
    - "A {t.traveler} {t.go.s} {t.start}. {t.end} covers {near} in {a}. Use a proportion to find how many {b.units} it takes to cover {far} at that speed."
    - "A {t.traveler} {t.go.s} {t.start} at a steady speed. It takes {a} to cover {near}. Write and solve a proportion to find how many {b.units} it takes to cover {far}."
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
  time-needed:
    - "An artist paints {near} of a mural's border in {a}. At the same rate, how many hours does it take to paint {far}?"
    - "{A} lays {near} of a mosaic border in {a}. Use a proportion to find how many hours it takes to lay {far} at that rate."
    - "{A} sketches the first {near} of a mural in {a}. The whole mural is {far} long. At this rate, how many hours does the whole sketch take?"
baseball:
  roles:
    trip:
      - {traveler: outfielder, go: run, start: after a fly ball, end: the outfielder, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: batter, go: jog, start: around the bases after a home run, end: the batter, unit: feet, period: seconds, speed: 12 to 18}
  time-needed: *time-needed
  scale-a-mix: unused
basketball:
  roles:
    trip:
      - {traveler: basketball player, go: dribble, start: up the court, end: the player, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
      - {traveler: point guard, go: run, start: toward the basket, end: the guard, unit: feet, period: seconds, speed: 12 to 20, distance: 20 to 90}
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
    shop:
      - {shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: pair of basketball shoes}
      - {shop: the sports store, treat: sweatband, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  scale-a-mix: unused
  time-needed: *time-needed
books:
  roles:
    trip:
      - {traveler: bookmobile, go: travel, start: between small-town libraries, end: it, unit: miles, period: hours, speed: 25 to 45}
      - {traveler: returned book, go: move, start: along a library's conveyor belt, end: it, unit: feet, period: minutes, speed: 20 to 45}
    shop:
      - {shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {shop: the bookshop, treat: comic book, item: novel, other_item: poetry book, gear: bookcase, other_gear: large dictionary}
    work:
      - {scene: work at a library, make: repair, thing: book, period: hours, job: shelve books}
      - {scene: work at a bookstore, make: scan, thing: book, period: minutes, job: sort new books}
  time-needed: *time-needed
  scale-a-mix: unused
camping:
  roles:
    trip:
      - {traveler: camper, go: paddle, start: toward an island campsite, end: the camper, unit: meters, period: minutes, speed: 40 to 60}
      - {traveler: camper, go: hike, start: up a steep trail to a campsite, end: the camper, unit: meters, period: minutes, speed: 25 to 50}
    shop:
      - {shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: hiking backpack}
    work:
      - {scene: work at a campground, make: chop up, thing: campfire log, period: hours, job: clean campsites}
      - {scene: work at a summer camp, make: roll up, thing: sleeping bag, period: hours, job: lead camping trips}
  time-needed: *time-needed
cars:
  roles:
    trip:
      - {traveler: classic car, go: travel, start: along a highway, end: it, unit: miles, period: hours, speed: 40 to 60}
      - {traveler: race car, go: travel, start: down a long straightaway, end: it, unit: meters, period: seconds, speed: 45 to 60}
    shop:
      - {shop: the racetrack shop, treat: racing sticker, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: racing helmet}
      - {shop: the car parts store, treat: air freshener, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  scale-a-mix: unused
  time-needed: *time-needed
castles:
  roles:
    trip:
      - {traveler: knight, go: ride, start: toward the king's castle, end: the knight, unit: miles, period: days, speed: 20 to 40}
      - {traveler: knight, go: gallop, start: toward a castle's drawbridge, end: the knight, unit: feet, period: seconds, speed: 20 to 32}
    recipe:
      - {scene: fill cracks in a castle wall, mix: mortar, first: sand, second: lime}
    shop:
      - {shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
    work:
      - {scene: work in a castle's armory, make: sharpen, thing: spear, period: hours, job: polish suits of armor}
      - {scene: work at an old castle, make: polish, thing: shield, period: hours, job: give castle tours}
  time-needed: *time-needed
cooking:
  roles:
    trip:
      - {traveler: pizza, go: move, start: through a conveyor oven, end: it, unit: inches, period: minutes, speed: 12 to 18}
      - {traveler: hot doughnut, go: move, start: along a bakery's cooling belt, end: it, unit: inches, period: minutes, speed: 25 to 55}
  time-needed: *time-needed
dinosaurs:
  roles:
    trip:
      - {traveler: Tyrannosaurus/Tyrannosauruses, go: run, start: after its prey, end: it, unit: feet, period: seconds, speed: 15 to 25}
      - {traveler: Stegosaurus/Stegosauruses, go: walk, start: toward a water hole, end: it, unit: meters, period: minutes, speed: 35 to 60}
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
    shop:
      - {shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {shop: the fossil shop, treat: display stand, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
    recipe:
      - {scene: make model dinosaur fossils, mix: casting mix, first: sand, second: plaster}
  time-needed: *time-needed
farm:
  roles:
    trip:
      - {traveler: tractor, go: move, start: across a hayfield, end: it, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: cow, go: walk, start: toward the milking barn, end: it, unit: meters, period: minutes, speed: 25 to 50}
    work:
      - {scene: work on a chicken farm, make: pack, thing: egg, period: minutes, job: care for the hens}
      - {scene: work on a farm, make: stack, thing: hay bale, period: hours, job: milk the cows}
  time-needed: *time-needed
football:
  roles:
    trip:
      - {traveler: wide receiver, go: run, start: down the football field, end: the receiver, unit: feet, period: seconds, speed: 20 to 28}
      - {traveler: football player, go: run, start: toward the end zone, end: the player, unit: feet, period: seconds, speed: 18 to 27}
    shop:
      - {shop: the sports store, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: football jersey}
  scale-a-mix: unused
  time-needed: *time-needed
gardening:
  roles:
    trip:
      - {traveler: snail, go: crawl, start: through a vegetable garden, end: it, unit: inches, period: hours, speed: 25 to 60}
      - {traveler: gardener, go: walk, start: behind a seed planter, end: the gardener, unit: feet, period: minutes, speed: 30 to 60}
  time-needed: *time-needed
movies:
  roles:
    trip:
      - {traveler: movie camera, go: move, start: along a track to follow an actor, end: it, unit: feet, period: minutes, speed: 30 to 60}
      - {traveler: stunt car, go: race, start: through a movie's chase scene, end: it, unit: feet, period: seconds, speed: 40 to 60}
    work:
      - {scene: work at a movie theater, make: scan, thing: movie ticket, period: minutes, job: run the projectors}
      - {scene: work on an animated movie, make: color, thing: frame, period: hours, job: draw backgrounds}
  time-needed: *time-needed
music:
  roles:
    trip:
      - {traveler: brass band, go: march, start: in a parade, end: the band, unit: yards, period: minutes, speed: 45 to 60}
      - {traveler: drummer, go: march, start: with the school band, end: the drummer, unit: meters, period: minutes, speed: 40 to 60}
    shop:
      - {shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
    work:
      - {scene: work at a music school, make: copy, thing: song sheet, period: minutes, job: give piano lessons}
      - {scene: work in a music store, make: replace, thing: guitar string, period: hours, job: tune guitars}
  scale-a-mix: unused
  time-needed: *time-needed
ocean:
  roles:
    trip:
      - {traveler: sea turtle, go: swim, start: toward its nesting beach, end: it, unit: kilometers, period: days, speed: 25 to 60}
      - {traveler: gray whale, go: swim, start: along the Pacific coast, end: it, unit: miles, period: days, speed: 40 to 60}
    shop:
      - {shop: the beach shop, treat: seashell, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    work:
      - {scene: work at a sea turtle hatchery, make: weigh, thing: baby turtle, period: hours, job: care for baby turtles}
      - {scene: work in a beach shop, make: polish, thing: seashell, period: hours, job: lead snorkeling trips}
  time-needed: *time-needed
pets:
  roles:
    trip:
      - {traveler: pet turtle, go: crawl, start: across the backyard, end: it, unit: inches, period: minutes, speed: 25 to 60}
      - {traveler: puppy, go: run, start: after a ball, end: it, unit: feet, period: seconds, speed: 12 to 25}
    work:
      - {scene: work at a pet shelter, make: wash, thing: dog bowl, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: engrave, thing: dog tag, period: hours, job: groom dogs}
  time-needed: *time-needed
pirates:
  roles:
    trip:
      - {traveler: pirate ship, go: sail, start: toward Treasure Island, end: it, unit: miles, period: days, speed: 35 to 60}
      - {traveler: pirate, go: row, start: ashore with a treasure chest, end: the pirate, unit: yards, period: minutes, speed: 30 to 55}
    work:
      - {scene: work on an old pirate ship, make: clean, thing: cannonball, period: hours, job: give tours of the ship}
      - {scene: work at a pirate museum, make: clean, thing: gold coin, period: hours, job: clean sunken treasure}
    recipe:
      - {scene: cook for a pirate crew, mix: sea biscuit dough, first: flour, second: oatmeal}
  time-needed: *time-needed
robots:
  roles:
    trip:
      - {traveler: delivery robot, go: roll, start: through a warehouse, end: it, unit: meters, period: minutes, speed: 30 to 60}
      - {traveler: robot, go: roll, start: along a test track, end: it, unit: centimeters, period: seconds, speed: 15 to 45}
    shop:
      - {shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  scale-a-mix: unused
  time-needed: *time-needed
soccer:
  roles:
    trip:
      - {traveler: soccer player, go: dribble, start: toward the goal, end: the player, unit: feet, period: seconds, speed: 12 to 20}
      - {traveler: soccer referee, go: run, start: up the field, end: the referee, unit: feet, period: seconds, speed: 12 to 20}
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
    shop:
      - {shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: pair of cleats}
      - {shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: pair of goalie gloves}
  scale-a-mix: unused
  time-needed: *time-needed
space:
  roles:
    trip:
      - {traveler: Mars rover, go: travel, start: toward a crater, end: it, unit: meters, period: hours, speed: 30 to 60}
      - {traveler: astronaut, go: walk, start: on the Moon, end: the astronaut, unit: meters, period: minutes, speed: 20 to 40}
  time-needed: *time-needed
swimming:
  roles:
    trip:
      - {traveler: athlete, go: swim, start: the backstroke, end: the athlete, unit: meters, period: minutes, speed: 35 to 58}
      - {traveler: lifeguard, go: swim, start: laps, end: the lifeguard, unit: yards, period: minutes, speed: 40 to 60}
    work:
      - {scene: work at a swimming pool, make: repair, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
    shop:
      - {shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: lane rope}
  scale-a-mix: unused
  time-needed: *time-needed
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
  time-needed: *time-needed
video games:
  roles:
    trip:
      - {traveler: dragon, go: fly, start: through the last level of a video game, end: it, unit: meters, period: seconds, speed: 20 to 60}
      - {traveler: player's kart, go: travel, start: around the track in a video game, end: it, unit: meters, period: seconds, speed: 20 to 45}
    work:
      - {scene: test video games, make: defeat, thing: monster, period: minutes, job: play new levels}
      - {scene: work at a video game store, make: test, thing: controller, period: hours, job: repair game consoles}
    shop:
      - {shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {shop: the game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  time-needed: *time-needed
winter:
  roles:
    trip:
      - {traveler: snowplow, go: travel, start: along a snowy highway, end: it, unit: kilometers, period: hours, speed: 30 to 50}
      - {traveler: sled, go: slide, start: down a snowy hill, end: it, unit: feet, period: seconds, speed: 12 to 25}
    shop:
      - {shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: pair of ski goggles}
      - {shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: pair of snowshoes}
  time-needed: *time-needed
zoo:
  roles:
    trip:
      - {traveler: giant tortoise, go: walk, start: around its yard at the zoo, end: it, unit: feet, period: minutes, speed: 12 to 18}
      - {traveler: cheetah, go: run, start: along a zoo's exercise track, end: it, unit: feet, period: seconds, speed: 48 to 60}
    shop:
      - {shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride, gear: yearly zoo pass, other_gear: private zoo tour}
      - {shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
    work:
      - {scene: work with the penguins at a zoo, make: hand out, thing: sardine, period: minutes, job: clean their pool}
      - {scene: work in a zoo kitchen, make: make, thing: monkey treat, period: hours, job: prepare the animals' meals}
  time-needed: *time-needed
