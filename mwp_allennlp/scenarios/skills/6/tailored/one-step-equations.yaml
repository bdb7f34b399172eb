amusement park:
  roles:
    shop:
      - {scene: visit an amusement park every summer, shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: season pass, other_gear: all-day ride pass}
      - {scene: run a game booth at an amusement park, shop: the carnival supply store, treat: balloon, item: carnival prize, other_item: roll of tickets, gear: prize wheel, other_gear: ring toss game}
    work:
      - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel}
      - {scene: work at an amusement park, make: hand out, thing: carnival prize, period: hours, job: run the ring toss}
  rest-of-the-way:
    - "The train ride around an amusement park is {total} long. {A} has ridden {done} when the train passes the Ferris wheel. Write and solve an equation to find the distance left."
    - "A theme park's safari ride is {total} long. After {A} rides {done} of it, how much of the ride is left? Write and solve an equation."
    - "A theme park's monorail runs from the gate to the biggest roller coaster. The route is {total} long, and the monorail has gone {done} so far. Write and solve an equation to find how far it still has to go."
art:
  roles:
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
  rest-of-the-way: unused
  tickets-sold: unused
baseball:
  rest-of-the-way: unused
basketball:
  roles:
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
    shop:
      - {scene: help run a basketball camp, shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: small scoreboard}
      - {scene: coach a basketball team, shop: the basketball store, treat: whistle, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  rest-of-the-way: unused
books:
  roles:
    shop:
      - {scene: belong to a book club, shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {scene: run a book club, shop: the bookshop, treat: used book, item: new novel, other_item: poetry book, gear: bookcase, other_gear: set of mystery novels}
    work:
      - {scene: work at a library, make: repair, thing: book, period: hours, job: shelve books}
      - {scene: work at a bookstore, make: scan, thing: book, period: minutes, job: sort new books}
  rest-of-the-way: unused
  tickets-sold: unused
camping:
  roles:
    shop:
      - {scene: lead camping trips, shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {scene: plan a group campout, shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: large tent}
    work:
      - {scene: work at a campground, make: split, thing: campfire log, period: hours, job: clean campsites}
      - {scene: work at a summer camp, make: roll up, thing: sleeping bag, period: hours, job: lead camping trips}
  tickets-sold: unused
cars:
  roles:
    shop:
      - {scene: collect model cars, shop: the racetrack shop, treat: tiny race car, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: remote-control car}
      - {scene: fix up old cars, shop: the car parts store, treat: lug nut, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  rest-of-the-way:
    - "One lap of a racetrack is {total} long. A race car has gone {done} of the lap. Write and solve an equation to find the distance left."
    - "{A} is test-driving a new car on a course that is {total} long. After {A.he} drives {done}, how far does {A.he} still have to go? Write and solve an equation."
    - "A rally car gets a flat tire {done} into a stage that is {total} long. Write and solve an equation to find how far it is from the end of the stage."
  tickets-sold: unused
castles:
  roles:
    shop:
      - {scene: train the archers at a castle, shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {scene: ride in jousts at a castle, shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
    work:
      - {scene: work in a castle's armory, make: polish, thing: sword, period: hours, job: polish suits of armor}
      - {scene: work at an old castle, make: polish, thing: shield, period: hours, job: give castle tours}
  tickets-sold: unused
cooking:
  rest-of-the-way: unused
  tickets-sold: unused
dinosaurs:
  roles:
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
    shop:
      - {scene: lead a dinosaur dig, shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect fossils, shop: the fossil shop, treat: fossil brush, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
  rest-of-the-way: unused
  tickets-sold: unused
farm:
  roles:
    work:
      - {scene: work on a chicken farm, make: pack, thing: egg, period: minutes, job: care for the hens}
      - {scene: work on a farm, make: stack, thing: hay bale, period: hours, job: milk the cows}
  rest-of-the-way: unused
  tickets-sold: unused
football:
  roles:
    shop:
      - {scene: coach a football team, shop: the football shop, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: help run a football camp, shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: blocking pad}
  rest-of-the-way: unused
gardening:
  rest-of-the-way: unused
  tickets-sold: unused
movies:
  roles:
    work:
      - {scene: work at a movie theater, make: scan, thing: movie ticket, period: minutes, job: run the projectors}
      - {scene: work on an animated movie, make: color, thing: frame, period: hours, job: draw backgrounds}
  rest-of-the-way: unused
music:
  roles:
    shop:
      - {scene: give music lessons, shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {scene: play the drums, shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
    work:
      - {scene: work at a music school, make: copy, thing: song sheet, period: minutes, job: give piano lessons}
      - {scene: work in a music store, make: replace, thing: guitar string, period: hours, job: tune guitars}
ocean:
  roles:
    shop:
      - {scene: lead ocean snorkeling trips, shop: the beach shop, treat: snorkel clip, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {scene: keep ocean fish, shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    work:
      - {scene: work at a sea turtle hatchery, make: weigh, thing: baby turtle, period: hours, job: care for baby turtles}
      - {scene: work in a beach shop, make: polish, thing: seashell, period: hours, job: lead snorkeling trips}
  tickets-sold: unused
pets:
  roles:
    work:
      - {scene: work at a pet shelter, make: wash, thing: dog bowl, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: engrave, thing: dog tag, period: hours, job: groom dogs}
  tickets-sold: unused
pirates:
  roles:
    work:
      - {scene: work on an old pirate ship, make: clean, thing: cannonball, period: hours, job: give tours of the ship}
      - {scene: work at a pirate museum, make: polish, thing: gold coin, period: hours, job: clean sunken treasure}
  tickets-sold: unused
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {scene: repair robots, shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  rest-of-the-way:
    - "A delivery robot must carry a package {total}. It has rolled {done} so far. Write and solve an equation to find the distance left."
    - "A robot dog can walk {total} on one battery charge. After it walks {done}, how much farther can it go? Write and solve an equation."
    - "The course for a robot race is {total} long. {A.s} robot has covered {done}. Write and solve an equation to find how far it still has to go."
  tickets-sold: unused
soccer:
  roles:
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
    shop:
      - {scene: coach a soccer team, shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: set of corner flags}
      - {scene: help run a soccer camp, shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: rebound net}
  rest-of-the-way: unused
space:
  tickets-sold: unused
swimming:
  roles:
    work:
      - {scene: work at a swimming pool, make: scrub, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
    shop:
      - {scene: belong to a swim team, shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {scene: teach swim lessons, shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: floating mat}
  tickets-sold: unused
trains:
  roles:
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
video games:
  roles:
    work:
      - {scene: work as a video game tester, make: defeat, thing: monster, period: minutes, job: play new levels}
      - {scene: work at a video game store, make: test, thing: controller, period: hours, job: repair game consoles}
    shop:
      - {scene: play video games, shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {scene: run a video game club, shop: the video game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  rest-of-the-way: unused
  tickets-sold: unused
winter:
  roles:
    shop:
      - {scene: help run a ski club, shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: ski jacket}
      - {scene: plan a sledding party, shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: snow tube}
  tickets-sold: unused
zoo:
  roles:
    shop:
      - {scene: plan a trip to the zoo, shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, gear: yearly zoo pass, other_gear: private zoo tour}
      - {scene: feed the animals at a zoo, shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
    work:
      - {scene: work with the penguins at a zoo, make: hand out, thing: sardine, period: minutes, job: clean their pool}
      - {scene: work in a zoo kitchen, make: make, thing: monkey treat, period: hours, job: prepare the animals' meals}
  rest-of-the-way: unused
