amusement park:
  roles:
    rental:
      - {scene: run a snack stand at an amusement park, thing: cotton candy machine, provider: amusement park, period: hours}
      - {scene: run games at an amusement park, thing: ring toss booth, provider: amusement park, period: days}
    ground:
      - {rectangle: bumper car arena, border: railing, unit: yards, side: 10 to 32}
    shop:
      - {shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
      - {shop: the amusement park, treat: carousel token, item: roller coaster ticket, other_item: Ferris wheel ticket, gear: model carousel, other_gear: souvenir jacket}
    things:
      - {scene: work at an amusement park, thing: ride ticket, kind_a: red, kind_b: blue, holder: envelope}
      - {scene: run the ring toss at an amusement park, thing: prize, kind_a: large, kind_b: small, holder: bin}
art:
  roles:
    tickets:
      - {event: an exhibit of famous paintings}
      - {event: a painting class}
    ground:
      - {rectangle: floor mosaic, border: stone edging, unit: feet, side: 10 to 32}
baseball:
  roles:
    ground:
      - {rectangle: baseball infield tarp, border: rope, unit: yards, side: 14 to 32}
  larger-square:
    - "A baseball coach lays out a square practice diamond. For older players, the coach makes each side {more} longer. A run around all the bases is now {around}. Write and solve an equation to find the original side length."
    - "{A} sets out bases at the corners of a square for a baseball drill. Then {A.he} makes each base path {more} longer, so the trip around the bases is {around}. Use an equation to find how long each base path was before."
  side-from-perimeter:
    - "A grounds crew covers a youth baseball infield with a rectangular tarp. The tarp is {length} long and has a perimeter of {around}. Write and solve an equation to find its width."
    - "A baseball coach ropes off a rectangle for fielding drills, using {around} of rope. The rectangle is {length} long. Use an equation to find its width."
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, border: painted line, unit: feet, side: 14 to 45}
    shop:
      - {shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: pair of basketball shoes}
      - {shop: the sports store, treat: sweatband, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  larger-square: unused
books:
  roles:
    ground:
      - {rectangle: library reading room, border: shelving, unit: feet, side: 12 to 45}
    things:
      - {scene: help at a book fair, thing: book, kind_a: hardcover, kind_b: paperback, holder: box}
      - {scene: help at a library, thing: book, kind_a: fiction, kind_b: nonfiction, holder: bin}
    shop:
      - {shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {shop: the bookshop, treat: comic book, item: novel, other_item: poetry book, gear: bookcase, other_gear: large dictionary}
  larger-square: unused
camping:
  roles:
    tickets:
      - {event: a campfire supper}
      - {event: an overnight campout}
    ground:
      - {rectangle: campsite, border: rope, unit: feet, side: 12 to 45}
    shop:
      - {shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: hiking backpack}
cars:
  roles:
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
    ground:
      - {rectangle: go-kart arena, border: tire wall, unit: yards, side: 12 to 45}
    things:
      - {scene: collect toy cars, thing: toy car, kind_a: red, kind_b: blue, holder: case}
    shop:
      - {shop: the racetrack shop, treat: racing sticker, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: racing helmet}
      - {shop: the car parts store, treat: air freshener, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
castles:
  roles:
    rental:
      - {scene: play a knight at a castle fair, thing: suit of armor/suits of armor, provider: costume shop, period: days}
    ground:
      - {rectangle: castle courtyard, border: stone wall, unit: yards}
    shop:
      - {shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
cooking:
  roles:
    tickets:
      - {event: a pasta-making class}
      - {event: a cake-decorating class}
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
    things:
      - {scene: bake for a school fair, thing: cookie, kind_a: frosted, kind_b: plain, holder: bag}
      - {scene: cook for a family party, thing: dumpling, kind_a: fried, kind_b: steamed, holder: bowl}
  side-from-perimeter: unused
  larger-square: unused
dinosaurs:
  roles:
    ground:
      - {rectangle: dinosaur dig site, border: rope, unit: feet}
    shop:
      - {shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {shop: the fossil shop, treat: display stand, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
football:
  roles:
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: football helmet, provider: sports shop, period: weeks}
    ground:
      - {rectangle: football practice area, border: chalk line, unit: yards, side: 14 to 45}
    shop:
      - {shop: the sports store, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: football jersey}
  larger-square: unused
gardening:
  roles:
    things:
      - {scene: grow flowers to sell, thing: tulip, kind_a: red, kind_b: yellow, holder: pot}
      - {scene: have a vegetable garden, thing: tomato/tomatoes, kind_a: red, kind_b: yellow, holder: basket}
movies:
  roles:
    ground:
      - {rectangle: movie set, border: safety tape, unit: feet, side: 12 to 45}
    things:
      - {scene: collect movie posters, thing: poster, kind_a: small, kind_b: large, holder: tube}
      - {scene: help on a movie set, thing: costume, kind_a: new, kind_b: used, holder: trunk}
music:
  roles:
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
    ground:
      - {rectangle: concert stage, border: rope lighting, unit: feet, side: 12 to 45}
    things:
      - {scene: play in a rock band, thing: guitar pick, kind_a: thin, kind_b: thick, holder: tin}
      - {scene: help in a music store, thing: harmonica, kind_a: silver, kind_b: gold, holder: case}
    shop:
      - {shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
ocean:
  roles:
    ground:
      - {rectangle: sea turtle nesting area, border: fencing, unit: feet}
    shop:
      - {shop: the beach shop, treat: seashell, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    rental:
      - {scene: plan a trip to see dolphins, thing: sea kayak, provider: beach shop, period: hours}
      - {scene: plan a trip to a coral reef, thing: snorkeling kit, provider: dive shop, period: days}
pirates:
  roles:
    ground:
      - {rectangle: pirate fort, border: log wall, unit: yards}
robots:
  roles:
    tickets:
      - {event: a match between battle robots}
      - {event: a robot-building workshop}
    rental:
      - {scene: build robots, thing: robot kit, provider: science center, period: weeks}
      - {scene: plan a robot show, thing: robot dog, provider: science center, period: days}
    things:
      - {scene: build robots, thing: gear, kind_a: metal, kind_b: plastic, holder: bin}
      - {scene: build robots, thing: wheel, kind_a: small, kind_b: large, holder: bag}
    shop:
      - {shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
soccer:
  roles:
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
    ground:
      - {rectangle: soccer practice field, border: chalk line, unit: yards, side: 14 to 45}
    shop:
      - {shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: pair of cleats}
      - {shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: pair of goalie gloves}
  larger-square:
    - "A soccer coach marks a square with cones for a passing drill. Then the coach makes each side {more} longer, which gives a perimeter of {around}. Write and solve an equation to find the original side length."
    - "{A} dribbles a soccer ball around a square of cones. After each side is made {more} longer, one lap is {around}. Use an equation to find how long each side was before."
space:
  roles:
    tickets:
      - {event: a planetarium show about Mars}
      - {event: a tour of a rocket launch site}
    rental:
      - {scene: want to see the rings of Saturn, thing: telescope, provider: space museum, period: days}
      - {scene: study the planets, thing: telescope, provider: science center, period: days}
swimming:
  roles:
    ground:
      - {rectangle: swimming area, border: floating rope, unit: yards}
    shop:
      - {shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: lane rope}
trains:
  roles:
    ground:
      - {rectangle: model railroad layout, border: track, unit: feet, side: 10 to 32}
video games:
  roles:
    tickets:
      - {event: a video game tournament}
      - {event: a day at a video arcade}
    rental:
      - {scene: plan a video game tournament, thing: gaming computer, provider: game center, period: hours}
      - {scene: run a video game club, thing: game console, provider: video game store, period: days}
    ground:
      - {rectangle: video game fortress, border: stone wall, unit: meters}
    things:
      - {scene: collect treasure in a video game, thing: gem, kind_a: red, kind_b: blue, holder: chest}
      - {scene: work in a video game store, thing: game, kind_a: new, kind_b: used, holder: box}
    shop:
      - {shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {shop: the game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  side-from-perimeter:
    - "In a video game, {A} builds a rectangular fortress that is {length} long and has a perimeter of {around}. Write and solve an equation to find its width."
    - "In a video game, {A} has enough stone for {around} of wall. {A.he} uses all of it to enclose a rectangular base that is {length} long. Use an equation to find the width of the base."
  larger-square:
    - "In a video game, {A} upgrades a square fortress, which makes each side {more} longer. The new perimeter is {around}. Write and solve an equation to find the original side length."
    - "In the next level of a video game, each side of the square battle arena is {more} longer than before. Its perimeter is now {around}. Use an equation to find how long each side was before."
winter:
  roles:
    tickets:
      - {event: an ice-skating show}
      - {event: an afternoon of snow tubing}
    rental:
      - {scene: plan a sledding trip, thing: toboggan, provider: ski lodge, period: days}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: pair of ski goggles}
      - {shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: pair of snowshoes}
    ground:
      - {rectangle: skating rink, border: railing, unit: meters, side: 10 to 45}
zoo:
  roles:
    rental:
      - {scene: want to see all the animals at a large zoo, thing: safari cart, provider: zoo, period: hours}
    shop:
      - {shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride, gear: yearly zoo pass, other_gear: private zoo tour}
      - {shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
