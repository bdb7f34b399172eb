# In a `tickets` record here, `dear` is who sells the tickets and `cheap` is what the money is for.
amusement park:
  roles:
    tickets:
      - {event: its carnival, dear: roller coaster club, cheap: trip to an amusement park}
    rental:
      - {scene: run a snack stand at an amusement park, thing: cotton candy machine, provider: amusement park, period: hours}
      - {scene: run games at an amusement park, thing: ring toss booth, provider: amusement park, period: days}
    tank:
      - {scene: work at an amusement park, tank: theme park's dunk tank, liquid: water, unit: gallons}
    shop:
      - {shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
      - {shop: the amusement park, treat: carousel token, item: roller coaster ticket, other_item: Ferris wheel ticket, gear: model carousel, other_gear: souvenir jacket}
    work:
      - {scene: work at an amusement park, make: scan, thing: ride ticket, period: minutes, job: run the Ferris wheel}
      - {scene: work at an amusement park, make: hand out, thing: carnival prize, period: hours, job: run the ring toss}
  fewest-tickets: &fewest-tickets
    - "A {t.dear} needs at least {goal} for a {t.cheap} and has raised {raised} so far. It sells tickets for {t.event} at {price} each. Use an inequality to find the least number of tickets it must sell to reach its goal."
    - "To pay for a {t.cheap}, a {t.dear} sells {price} tickets for {t.event}. It also gets a donation of {raised}. Use an inequality to find the least number of tickets it must sell to collect at least {goal} in all."
    - "A {t.dear} starts a fundraiser for a {t.cheap}. It collects {raised} on the first day and needs at least {goal} in all. It sells tickets for {t.event} at {price} each. Use an inequality to find the least number of tickets it must sell to have enough."
art:
  roles:
    tickets:
      - {event: a show of its paintings, dear: art club, cheap: set of easels}
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
  draining-below: unused
  fewest-tickets: *fewest-tickets
baseball:
  roles:
    tickets:
      - {event: its home run derby, dear: baseball team, cheap: set of bats and helmets}
  draining-below: unused
  fewest-tickets: *fewest-tickets
basketball:
  roles:
    tickets:
      - {event: its slam dunk contest, dear: basketball team, cheap: set of new hoops}
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
    shop:
      - {shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: pair of basketball shoes}
      - {shop: the sports store, treat: sweatband, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  draining-below: unused
  fewest-tickets: *fewest-tickets
books:
  roles:
    tickets:
      - {event: a reading by a famous author, dear: small library, cheap: shelf of new books}
    shop:
      - {shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {shop: the bookshop, treat: comic book, item: novel, other_item: poetry book, gear: bookcase, other_gear: large dictionary}
    work:
      - {scene: work at a library, make: repair, thing: book, period: hours, job: shelve books}
      - {scene: work at a bookstore, make: scan, thing: book, period: minutes, job: sort new books}
  draining-below: unused
  fewest-tickets: *fewest-tickets
camping:
  roles:
    tickets:
      - {event: a campfire supper, dear: scout troop, cheap: set of new tents}
    tank:
      - {tank: campground's water tank, liquid: water, unit: gallons}
    shop:
      - {shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: hiking backpack}
    work:
      - {scene: work at a campground, make: split, thing: campfire log, period: hours, job: clean campsites}
      - {scene: work at a summer camp, make: roll up, thing: sleeping bag, period: hours, job: lead camping trips}
  fewest-tickets: *fewest-tickets
cars:
  roles:
    tickets:
      - {event: its next race, dear: go-kart team, cheap: set of engine parts}
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
    tank:
      - {tank: racetrack's fuel tank, liquid: gasoline, unit: gallons}
    shop:
      - {shop: the racetrack shop, treat: racing sticker, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: racing helmet}
      - {shop: the car parts store, treat: air freshener, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  fewest-tickets: *fewest-tickets
castles:
  roles:
    rental:
      - {scene: play a knight at a castle fair, thing: knight's helmet, provider: costume shop, period: days}
    tickets:
      - {event: a jousting show, dear: castle museum, cheap: new display of armor}
    shop:
      - {shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
    work:
      - {scene: work in a castle's armory, make: sharpen, thing: spear, period: hours, job: polish suits of armor}
      - {scene: work at an old castle, make: polish, thing: shield, period: hours, job: give castle tours}
  draining-below: unused
  fewest-tickets: *fewest-tickets
cooking:
  roles:
    tickets:
      - {event: a homemade dinner, dear: cooking club, cheap: set of pots and pans}
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
  fewest-tickets: *fewest-tickets
  draining-below: unused
dinosaurs:
  roles:
    tickets:
      - {event: a tour of its fossil lab, dear: dinosaur museum, cheap: set of digging tools}
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
    shop:
      - {shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {shop: the fossil shop, treat: display stand, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
  draining-below: unused
  fewest-tickets: *fewest-tickets
farm:
  roles:
    tickets:
      - {event: a hayride, dear: community farm, cheap: new chicken coop}
    tank:
      - {tank: horse trough, liquid: water, unit: gallons}
      - {tank: dairy tank, liquid: milk, unit: gallons}
    work:
      - {scene: work on a chicken farm, make: pack, thing: egg, period: minutes, job: care for the hens}
      - {scene: work on a farm, make: stack, thing: hay bale, period: hours, job: milk the cows}
  fewest-tickets: *fewest-tickets
football:
  roles:
    tickets:
      - {event: its first home game, dear: football team, cheap: new tackling sled}
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: football helmet, provider: sports shop, period: weeks}
    shop:
      - {shop: the sports store, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: football jersey}
  draining-below: unused
  fewest-tickets: *fewest-tickets
gardening:
  roles:
    tickets:
      - {event: a tour of its rose garden, dear: garden club, cheap: small greenhouse}
    tank:
      - {tank: gardener's rain barrel, liquid: water, unit: liters}
      - {tank: garden pond, liquid: water, unit: gallons}
  fewest-tickets: *fewest-tickets
movies:
  roles:
    tickets:
      - {event: the first showing of its new movie, dear: film club, cheap: movie camera}
    work:
      - {scene: work at a movie theater, make: scan, thing: movie ticket, period: minutes, job: run the projectors}
      - {scene: work on an animated movie, make: color, thing: frame, period: hours, job: draw backgrounds}
  draining-below: unused
  fewest-tickets: *fewest-tickets
music:
  roles:
    tickets:
      - {event: its spring concert, dear: school band, cheap: new drum set}
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
    shop:
      - {shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
    work:
      - {scene: work at a music school, make: copy, thing: song sheet, period: minutes, job: give piano lessons}
      - {scene: work in a music store, make: replace, thing: guitar string, period: hours, job: tune guitars}
  draining-below: unused
  fewest-tickets: *fewest-tickets
ocean:
  roles:
    tickets:
      - {event: a tour of its hatchery, dear: sea turtle rescue center, cheap: new saltwater tank}
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
    shop:
      - {shop: the beach shop, treat: seashell, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    rental:
      - {scene: plan a trip to see dolphins, thing: sea kayak, provider: beach shop, period: hours}
      - {scene: plan a trip to a coral reef, thing: snorkeling kit, provider: dive shop, period: days}
    work:
      - {scene: work at a sea turtle hatchery, make: weigh, thing: baby turtle, period: hours, job: care for baby turtles}
      - {scene: work in a beach shop, make: polish, thing: seashell, period: hours, job: lead snorkeling trips}
  fewest-tickets: *fewest-tickets
pets:
  roles:
    tickets:
      - {event: a dog show, dear: pet shelter, cheap: supply of pet food}
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
    work:
      - {scene: work at a pet shelter, make: wash, thing: dog bowl, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: engrave, thing: dog tag, period: hours, job: groom dogs}
  fewest-tickets: *fewest-tickets
pirates:
  roles:
    tickets:
      - {event: a tour of its pirate ship, dear: pirate museum, cheap: new sail}
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
    work:
      - {scene: work on an old pirate ship, make: clean, thing: cannonball, period: hours, job: give tours of the ship}
      - {scene: work at a pirate museum, make: polish, thing: gold coin, period: hours, job: clean sunken treasure}
  draining-below:
    - "After a storm, there are {start} of seawater in a pirate ship's hold. The pirates pump out {flow}. Write and solve an inequality for x, the number of minutes they must pump to leave less than {left}."
    - "A pirate's longboat has taken on {start} of water. The pirate bails out {flow}. Write and solve an inequality for x, the number of minutes of bailing needed to leave less than {left}."
    - "A cannonball cracks a pirate ship's tank, which holds {start} of drinking water. It leaks {flow}. Write and solve an inequality for x, the number of minutes after which less than {left} remain."
  fewest-tickets: *fewest-tickets
robots:
  roles:
    rental:
      - {scene: build robots, thing: robot kit, provider: science center, period: weeks}
      - {scene: plan a robot show, thing: robot dog, provider: science center, period: days}
    tickets:
      - {event: a battle between its robots, dear: robotics team, cheap: set of motors and sensors}
    shop:
      - {shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  draining-below: unused
  fewest-tickets: *fewest-tickets
soccer:
  roles:
    tickets:
      - {event: its next home match, dear: soccer team, cheap: set of new goal nets}
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
    shop:
      - {shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: pair of cleats}
      - {shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: pair of goalie gloves}
  draining-below: unused
  fewest-tickets: *fewest-tickets
space:
  roles:
    tickets:
      - {event: a night of stargazing, dear: astronomy club, cheap: new telescope}
    tank:
      - {tank: test rocket's tank, liquid: fuel, unit: liters}
    rental:
      - {scene: want to see the rings of Saturn, thing: telescope, provider: space museum, period: days}
      - {scene: study the planets, thing: telescope, provider: science center, period: days}
  fewest-tickets: *fewest-tickets
swimming:
  roles:
    tickets:
      - {event: its diving show, dear: swim team, cheap: set of lane ropes}
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
    work:
      - {scene: work at a swimming pool, make: scrub, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
    shop:
      - {shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: lane rope}
  fewest-tickets: *fewest-tickets
trains:
  roles:
    tickets:
      - {event: a steam train ride, dear: railroad museum, cheap: new locomotive bell}
    tank:
      - {tank: small steam engine's boiler, liquid: water, unit: gallons}
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
  fewest-tickets: *fewest-tickets
video games:
  roles:
    rental:
      - {scene: plan a video game tournament, thing: gaming computer, provider: game center, period: hours}
      - {scene: run a video game club, thing: game console, provider: video game store, period: days}
    tickets:
      - {event: its racing game tournament, dear: video game club, cheap: new gaming setup}
    work:
      - {scene: work as a video game tester, make: defeat, thing: monster, period: minutes, job: play new levels}
      - {scene: work at a video game store, make: test, thing: controller, period: hours, job: repair game consoles}
    shop:
      - {shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {shop: the game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  draining-below: unused
  fewest-tickets: *fewest-tickets
winter:
  roles:
    tickets:
      - {event: its winter ice show, dear: skating club, cheap: set of new ice skates}
    rental:
      - {scene: plan a sledding trip, thing: toboggan, provider: ski lodge, period: days}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: pair of ski goggles}
      - {shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: pair of snowshoes}
  draining-below: unused
  fewest-tickets: *fewest-tickets
zoo:
  roles:
    tickets:
      - {event: its sea lion show, dear: small zoo, cheap: supply of animal food}
    rental:
      - {scene: want to see all the animals at a large zoo, thing: safari cart, provider: zoo, period: hours}
    tank:
      - {tank: zoo's turtle tank, liquid: water, unit: gallons}
    shop:
      - {shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride, gear: yearly zoo pass, other_gear: private zoo tour}
      - {shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
    work:
      - {scene: work with the penguins at a zoo, make: hand out, thing: sardine, period: minutes, job: clean their pool}
      - {scene: work in a zoo kitchen, make: make, thing: monkey treat, period: hours, job: prepare the animals' meals}
  fewest-tickets: *fewest-tickets
