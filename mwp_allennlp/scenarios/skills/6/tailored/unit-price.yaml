amusement park:
  roles:
    rental:
      - {scene: plan a school carnival, thing: cotton candy machine, provider: carnival company, period: hours}
      - {scene: plan a school carnival, thing: ring toss booth, provider: carnival company, period: days}
    shop:
      - {scene: visit an amusement park every summer, shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: season pass, other_gear: all-day ride pass}
      - {scene: run a game booth at an amusement park, shop: the carnival supply store, treat: balloon, item: carnival prize, other_item: roll of tickets, gear: prize wheel, other_gear: ring toss game}
  by-the-pound:
    - "The caramel corn stand at an amusement park sells {weight} for {cost}. At the same price per pound, how much do {wanted} cost?"
    - "{A} runs the cotton candy booth at an amusement park. {A.he} pays {cost} for {weight} of cotton candy sugar. At that rate, what would {wanted} cost?"
    - "An amusement park's funnel cake stand needs {wanted} of batter mix. If {weight} cost {cost}, how much will the stand pay at the same price per pound?"
  difference-per-pound:
    - "An amusement park's snack stand buys {m} of cotton candy sugar for {a} and {n} of funnel cake mix for {b}. How much more does the sugar cost per pound?"
    - "At an amusement park, the stand by the Ferris wheel sells {m} of caramel corn for {a}. The stand by the carousel sells {n} for {b}. How much less does the second stand charge per pound?"
art:
  by-the-pound:
    - "An art store sells {weight} of modeling clay for {cost}. At the same price per pound, how much do {wanted} cost?"
    - "{A} pays {cost} for {weight} of soapstone to carve. At that rate, what would {A.he} pay for {wanted}?"
    - "{A} needs {wanted} of clay for a sculpture. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "A sculptor pays {a} for {m} of modeling wax and {b} for {n} of clay. How much more does the wax cost per pound?"
    - "One art store sells {m} of mosaic tiles for {a}. Another sells {n} for {b}. How much less does the second store charge per pound?"
baseball:
  by-the-pound:
    - "A groundskeeper pays {cost} for {weight} of grass seed to patch a baseball outfield. At the same price per pound, how much would {wanted} cost?"
    - "A baseball coach buys {weight} of sunflower seeds for the dugout and pays {cost}. At that rate, what would {wanted} cost?"
    - "{A} needs {wanted} of peanuts to sell at a baseball game. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound: unused
basketball:
  roles:
    shop:
      - {scene: help run a basketball camp, shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: small scoreboard}
      - {scene: coach a basketball team, shop: the basketball store, treat: whistle, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  by-the-pound: unused
  difference-per-pound: unused
books:
  roles:
    shop:
      - {scene: belong to a book club, shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {scene: run a book club, shop: the bookshop, treat: used book, item: new novel, other_item: poetry book, gear: bookcase, other_gear: set of mystery novels}
  by-the-pound: unused
  difference-per-pound: unused
camping:
  roles:
    shop:
      - {scene: lead camping trips, shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {scene: plan a group campout, shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: large tent}
  by-the-pound:
    - "A campground store sells {weight} of trail mix for {cost}. At the same price per pound, how much do {wanted} cost?"
    - "{A} pays {cost} for {weight} of marshmallows to roast at a big campfire. At that rate, what would {wanted} cost?"
    - "{A} needs {wanted} of dried fruit for a group camping trip. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "For a camping trip, {A} buys {m} of trail mix for {a} and {n} of granola for {b}. How much more does the trail mix cost per pound?"
    - "{A} needs hot dogs to roast over a campfire. The campground store sells {m} for {a}. A store in town sells {n} for {b}. How much less does the store in town charge per pound?"
cars:
  roles:
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
    shop:
      - {scene: collect model cars, shop: the racetrack shop, treat: tiny race car, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: remote-control car}
      - {scene: fix up old cars, shop: the car parts store, treat: lug nut, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  by-the-pound: unused
  difference-per-pound: unused
castles:
  roles:
    shop:
      - {scene: train the archers at a castle, shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {scene: ride in jousts at a castle, shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
  by-the-pound: unused
  difference-per-pound: unused
cooking:
  roles:
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
  by-the-pound:
    - "A chef pays {cost} for {weight} of mushrooms to make soup. At the same price per pound, how much would {wanted} cost?"
    - "To make brownies, {A} buys {weight} of baking chocolate for {cost}. At that rate, what would {A.he} pay for {wanted}?"
    - "{A} needs {wanted} of ground beef for a big pot of chili. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "To bake pies, {A} buys {m} of cherries for {a} and {n} of peaches for {b}. How much more do the cherries cost per pound?"
    - "A baker can buy {m} of butter for {a} at one store or {n} for {b} at another. How much less does the second store charge per pound?"
dinosaurs:
  roles:
    shop:
      - {scene: lead a dinosaur dig, shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect fossils, shop: the fossil shop, treat: fossil brush, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
  by-the-pound:
    - "A museum pays {cost} for {weight} of casting plaster to copy a dinosaur footprint. At the same price per pound, how much would {wanted} cost?"
    - "{A} pays {cost} for {weight} of clay to model a Triceratops skull. At that rate, what would {wanted} cost?"
    - "{A} needs {wanted} of plaster to make casts of dinosaur teeth. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "To copy a dinosaur claw, a museum buys {m} of molding rubber for {a} and {n} of plaster for {b}. How much more does the rubber cost per pound?"
    - "One fossil shop sells {m} of dinosaur bone chips for {a}. Another sells {n} for {b}. How much less does the second shop charge per pound?"
farm:
  by-the-pound:
    - "A farmer pays {cost} for {weight} of clover seed for a pasture. At the same price per pound, how much would {wanted} cost?"
    - "A farm sells {weight} of honey from its hives for {cost}. At that rate, what does it charge for {wanted}?"
    - "{A} needs {wanted} of alfalfa seed to plant a small hayfield. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "A farmer buys {m} of alfalfa seed for {a} and {n} of clover seed for {b}. How much more does the alfalfa seed cost per pound?"
    - "One sheep farm sells {m} of wool for {a}. Another sells {n} for {b}. How much less does the second farm charge per pound?"
football:
  roles:
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: football helmet, provider: sports shop, period: weeks}
    shop:
      - {scene: coach a football team, shop: the football shop, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: help run a football camp, shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: blocking pad}
  by-the-pound:
    - "A groundskeeper pays {cost} for {weight} of grass seed to patch a football field's end zone. At the same price per pound, how much would {wanted} cost?"
    - "Cleats have torn up the middle of a football field, and it needs {wanted} of grass seed. If {weight} cost {cost}, how much will the seed cost at the same price per pound?"
  difference-per-pound: unused
gardening:
  by-the-pound:
    - "A garden center sells {weight} of seed potatoes for {cost}. At the same price per pound, how much do {wanted} cost?"
    - "{A} pays {cost} for {weight} of fertilizer for {A.his} roses. At that rate, what would {A.he} pay for {wanted}?"
    - "{A} needs {wanted} of onion bulbs to plant in a community garden. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "A gardener buys {m} of rose food for {a} and {n} of tomato fertilizer for {b}. How much more does the rose food cost per pound?"
    - "One garden center sells {m} of bean seeds for {a}. Another sells {n} for {b}. How much less does the second one charge per pound?"
movies:
  by-the-pound:
    - "A movie crew pays {cost} for {weight} of fake snow for a winter scene. At the same price per pound, how much would {wanted} cost?"
    - "{A} buys {weight} of popcorn kernels for a school movie night and pays {cost}. At that rate, what would {wanted} cost?"
    - "A makeup artist needs {wanted} of clay to shape a movie monster's mask. If {weight} cost {cost}, how much will the clay cost at the same price per pound?"
  difference-per-pound:
    - "A movie theater buys {m} of candy for {a} and {n} of popcorn kernels for {b}. How much more does the candy cost per pound?"
    - "A movie crew can buy {m} of fake snow for {a} from one supplier or {n} for {b} from another. How much less does the second supplier charge per pound?"
music:
  roles:
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
    shop:
      - {scene: give music lessons, shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {scene: play the drums, shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
  by-the-pound: unused
  difference-per-pound: unused
ocean:
  roles:
    shop:
      - {scene: lead ocean snorkeling trips, shop: the beach shop, treat: snorkel clip, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {scene: keep ocean fish, shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    rental:
      - {scene: plan a trip to see dolphins, thing: sea kayak, provider: beach shop, period: hours}
      - {scene: plan a trip to a coral reef, thing: snorkeling kit, provider: dive shop, period: days}
  by-the-pound:
    - "An aquarium pays {cost} for {weight} of squid to feed its sea turtles. At the same price per pound, how much would {wanted} cost?"
    - "{A} pays {cost} for {weight} of reef rock for a tank of ocean fish. At that rate, what would {A.he} pay for {wanted}?"
    - "An ocean rescue center needs {wanted} of herring for a seal pup. If {weight} cost {cost}, how much will it pay at the same price per pound?"
  difference-per-pound:
    - "To feed its sea otters and seals, an aquarium buys {m} of clams for {a} and {n} of herring for {b}. How much more do the clams cost per pound?"
    - "At a harbor, one fishing boat sells {m} of mackerel for {a}. Another sells {n} for {b}. How much less does the second boat charge per pound?"
pets:
  by-the-pound:
    - "A pet store sells {weight} of puppy food for {cost}. At the same price per pound, how much do {wanted} cost?"
    - "{A} pays {cost} for {weight} of seed mix for {A.his} parrot. At that rate, what would {A.he} pay for {wanted}?"
    - "{A} needs {wanted} of dry food for {A.his} kittens. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "At a pet store, {m} of kitten food cost {a}, and {n} of puppy food cost {b}. How much more does the kitten food cost per pound?"
    - "One pet store sells {m} of dog biscuits for {a}. Another sells {n} for {b}. How much less does the second store charge per pound?"
pirates:
  by-the-pound:
    - "A pirate ship's cook pays {cost} for {weight} of salted fish. At the same price per pound, how much would {wanted} cost?"
    - "{A} needs {wanted} of glass jewels to bury for a pirate treasure hunt. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
    - "A pirate museum sells fool's gold from a treasure chest. It charges {cost} for {weight}. At that rate, what do {wanted} cost?"
  difference-per-pound:
    - "To feed a pirate crew, {A} buys {m} of dried beef for {a} and {n} of salted fish for {b}. How much more does the beef cost per pound?"
    - "A pirate captain needs gunpowder for the ship's cannons. One trader sells {m} for {a}. Another sells {n} for {b}. How much less does the second trader charge per pound?"
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {scene: repair robots, shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  by-the-pound: unused
  difference-per-pound: unused
soccer:
  roles:
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
    shop:
      - {scene: coach a soccer team, shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: set of corner flags}
      - {scene: help run a soccer camp, shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: rebound net}
  by-the-pound:
    - "A groundskeeper pays {cost} for {weight} of grass seed to patch the ground in front of a soccer goal. At the same price per pound, how much would {wanted} cost?"
    - "A soccer club needs {wanted} of grass seed to repair its penalty areas. If {weight} cost {cost}, how much will the club pay at the same price per pound?"
  difference-per-pound: unused
space:
  roles:
    rental:
      - {scene: want to see the rings of Saturn, thing: telescope, provider: space museum, period: days}
      - {scene: study the planets, thing: telescope, provider: science center, period: days}
  by-the-pound: unused
  difference-per-pound: unused
swimming:
  roles:
    shop:
      - {scene: belong to a swim team, shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {scene: teach swim lessons, shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: floating mat}
  by-the-pound:
    - "{A} pays {cost} for {weight} of chlorine to keep a swimming pool clean. At the same price per pound, how much would {wanted} cost?"
    - "A swim club needs {wanted} of chlorine tablets for its pool. If {weight} cost {cost}, how much will the club pay at the same price per pound?"
  difference-per-pound:
    - "For its pool, a swim club buys {m} of chlorine tablets for {a} and {n} of chlorine powder for {b}. How much more do the tablets cost per pound?"
    - "{A} needs chlorine for a swimming pool. One store sells {m} for {a}. Another sells {n} for {b}. How much less does the second store charge per pound?"
trains:
  by-the-pound:
    - "{A} pays {cost} for {weight} of fine gravel to lay along a model railroad's track. At the same price per pound, how much would {wanted} cost?"
    - "{A} needs {wanted} of plaster to build a mountain tunnel for a model train. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "For a model railroad, {A} buys {m} of track gravel for {a} and {n} of tunnel plaster for {b}. How much more does the gravel cost per pound?"
    - "One model train shop sells {m} of track gravel for {a}. Another sells {n} for {b}. How much less does the second shop charge per pound?"
video games:
  roles:
    shop:
      - {scene: play video games, shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {scene: run a video game club, shop: the video game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  by-the-pound: unused
  difference-per-pound: unused
winter:
  roles:
    rental:
      - {scene: plan a sledding trip, thing: toboggan, provider: ski lodge, period: days}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {scene: help run a ski club, shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: ski jacket}
      - {scene: plan a sledding party, shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: snow tube}
  by-the-pound:
    - "A ski lodge pays {cost} for {weight} of hot cocoa mix. At the same price per pound, how much would {wanted} cost?"
    - "After a snowstorm, {A} buys {weight} of ice melt for {cost}. At that rate, what would {A.he} pay for {wanted}?"
    - "{A} needs {wanted} of ice melt for a frozen driveway. If {weight} cost {cost}, how much will {A.he} pay at the same price per pound?"
  difference-per-pound:
    - "Before a snowstorm, one store sells {m} of ice melt for {a}. Another sells {n} for {b}. How much less does the second store charge per pound?"
    - "For a sledding party, {A} buys {m} of hot cocoa mix for {a} and {n} of marshmallows for {b}. How much more does the cocoa mix cost per pound?"
zoo:
  roles:
    shop:
      - {scene: plan a trip to the zoo, shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, gear: yearly zoo pass, other_gear: private zoo tour}
      - {scene: feed the animals at a zoo, shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
    rental:
      - {scene: want to see all the animals at a large zoo, thing: safari cart, provider: zoo, period: hours}
  by-the-pound:
    - "A zookeeper pays {cost} for {weight} of herring for the penguins. At the same price per pound, how much would {wanted} cost?"
    - "A zoo buys {weight} of berries for its monkeys and pays {cost}. At that rate, what would {wanted} cost?"
    - "A zookeeper needs {wanted} of beef for a lion's dinner. If {weight} cost {cost}, how much will the dinner cost at the same price per pound?"
  difference-per-pound:
    - "To feed its tigers and otters, a zoo buys {m} of beef for {a} and {n} of fish for {b}. How much more does the beef cost per pound?"
    - "A zookeeper can buy {m} of flamingo food for {a} from one supplier or {n} for {b} from another. How much less does the second supplier charge per pound?"
