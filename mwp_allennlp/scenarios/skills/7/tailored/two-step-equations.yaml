amusement park:
  roles:
    rental:
      - {scene: run a snack stand at an amusement park, thing: cotton candy machine, provider: amusement park, period: hours}
      - {scene: run games at an amusement park, thing: ring toss booth, provider: amusement park, period: days}
    tank:
      - {scene: work at an amusement park, tank: theme park's dunk tank, liquid: water, unit: gallons}
    shop:
      - {shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
      - {shop: the amusement park, treat: carousel token, item: roller coaster ticket, other_item: Ferris wheel ticket, gear: model carousel, other_gear: souvenir jacket}
art:
  draining: unused
baseball:
  draining: unused
basketball:
  roles:
    shop:
      - {shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: pair of basketball shoes}
      - {shop: the sports store, treat: sweatband, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  draining: unused
books:
  roles:
    shop:
      - {shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {shop: the bookshop, treat: comic book, item: novel, other_item: poetry book, gear: bookcase, other_gear: large dictionary}
  draining: unused
camping:
  roles:
    tank:
      - {tank: campground's water tank, liquid: water, unit: gallons}
    shop:
      - {shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: hiking backpack}
cars:
  roles:
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
    tank:
      - {tank: racetrack's fuel tank, liquid: gasoline, unit: gallons}
    shop:
      - {shop: the racetrack shop, treat: racing sticker, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: racing helmet}
      - {shop: the car parts store, treat: air freshener, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
castles:
  roles:
    rental:
      - {scene: play a knight at a castle fair, thing: suit of armor/suits of armor, provider: costume shop, period: days}
    shop:
      - {shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
  draining: unused
cooking:
  roles:
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
  draining: unused
dinosaurs:
  roles:
    shop:
      - {shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {shop: the fossil shop, treat: display stand, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
  draining: unused
farm:
  roles:
    tank:
      - {tank: horse trough, liquid: water, unit: gallons}
      - {tank: dairy tank, liquid: milk, unit: gallons}
football:
  roles:
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: football helmet, provider: sports shop, period: weeks}
    shop:
      - {shop: the sports store, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: football jersey}
  draining: unused
gardening:
  roles:
    tank:
      - {tank: gardener's rain barrel, liquid: water, unit: liters}
      - {tank: garden pond, liquid: water, unit: gallons}
movies:
  draining: unused
music:
  roles:
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
    shop:
      - {shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
  draining: unused
ocean:
  roles:
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
    shop:
      - {shop: the beach shop, treat: seashell, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    rental:
      - {scene: plan a trip to see dolphins, thing: sea kayak, provider: beach shop, period: hours}
      - {scene: plan a trip to a coral reef, thing: snorkeling kit, provider: dive shop, period: days}
pets:
  roles:
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
pirates:
  roles:
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
  draining:
    - "After a storm, there are {start} of seawater in a pirate ship's hold. The pirates pump out {flow}. Use an equation to find how many minutes pass until {left} are left."
    - "A pirate's longboat has taken on {start} of water. The pirate bails out {flow} until {left} remain. Write and solve an equation to find how many minutes this takes."
    - "A cannonball cracks a pirate ship's tank, which holds {start} of drinking water. It leaks {flow}, and only {left} are left when the crew plugs the hole. Use an equation to find how many minutes it leaks."
robots:
  roles:
    rental:
      - {scene: build robots, thing: robot kit, provider: science center, period: weeks}
      - {scene: plan a robot show, thing: robot dog, provider: science center, period: days}
    shop:
      - {shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  draining: unused
soccer:
  roles:
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
    shop:
      - {shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: pair of cleats}
      - {shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: pair of goalie gloves}
  draining: unused
space:
  roles:
    tank:
      - {tank: test rocket's tank, liquid: fuel, unit: liters}
    rental:
      - {scene: want to see the rings of Saturn, thing: telescope, provider: space museum, period: days}
      - {scene: study the planets, thing: telescope, provider: science center, period: days}
swimming:
  roles:
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
    shop:
      - {shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: lane rope}
trains:
  roles:
    tank:
      - {tank: small steam engine's boiler, liquid: water, unit: gallons}
video games:
  roles:
    rental:
      - {scene: plan a video game tournament, thing: gaming computer, provider: game center, period: hours}
      - {scene: run a video game club, thing: game console, provider: video game store, period: days}
    shop:
      - {shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {shop: the game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  draining: unused
winter:
  roles:
    rental:
      - {scene: plan a sledding trip, thing: toboggan, provider: ski lodge, period: days}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: pair of ski goggles}
      - {shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: pair of snowshoes}
  draining: unused
zoo:
  roles:
    rental:
      - {scene: want to see all the animals at a large zoo, thing: safari cart, provider: zoo, period: hours}
    tank:
      - {tank: zoo's turtle tank, liquid: water, unit: gallons}
    shop:
      - {shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride, gear: yearly zoo pass, other_gear: private zoo tour}
      - {shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
