# In a `signed` record here, `scene` is what the mover does.
# In an `activity` record, `event` is a contest, `first` wins points in it and `second` loses them.
amusement park:
  roles:
    signed:
      - {mover: roller coaster, scene: race over hills and through tunnels, zero: the loading platform, unit: feet}
    activity:
      - {event: bumper car game, first: bump other cars, second: hit the wall}
    shop:
      - {scene: spend the day at an amusement park, shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a game booth at an amusement park, shop: the carnival supply store, treat: balloon, item: carnival prize, other_item: roll of tickets, gear: prize wheel, other_gear: ring toss game}
  warming: unused
  both-cold: unused
  rise-across-zero: &rise-across-zero
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} goes up from {a} to {b}. By how many {gap.units} does the elevation increase?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} goes down from {b} to {a}. By how many {gap.units} does the elevation decrease?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover}'s highest elevation is {b}, and the lowest is {a}. What is the vertical distance between them?"
  both-below: &both-below
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} is first at {b} and later at {a}. How many {gap.units} lower is the second elevation than the first?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} goes up from {a} to {b}. By how many {gap.units} does the elevation increase?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} passes one point at {a} and another at {b}. What is the vertical distance between these points?"
  how-much-farther: &how-much-farther
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} is first at {b} and later at {a}. How many {gap.units} farther from zero is the second elevation than the first?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} goes from {a} to {b}. How many {gap.units} closer to zero is the second elevation than the first?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover}'s lowest elevation is {a}, and the highest is {b}. How much farther from zero is the lowest elevation than the highest?"
  scores-across-zero: &scores-across-zero
    - "In a {c.event}, players earn points for {c.first.ing} and lose points for {c.second.ing}. {A} has a score of {a}, and {B} has a score of {b}. How many points apart are their scores?"
    - "In a {c.event}, {A} earns points for {c.first.ing}. {A.his} score rises from {a.n} to {b.n}. How many points does {A.he} gain?"
    - "In a {c.event}, {A} loses points for {c.second.ing}. {A.his} score falls from {b.n} to {a.n}. How many points does {A.he} lose?"
  scores-below-zero: &scores-below-zero
    - "In a {c.event}, players lose points for {c.second.ing}. {A} has a score of {a}, and {B} has a score of {b}. How many points farther from zero is {A.s} score than {B.s}?"
    - "In a {c.event}, {A} earns points for {c.first.ing}. {A.his} score rises from {a.n} to {b.n}. How many points closer to zero is it now?"
    - "In a {c.event}, {A} loses points for {c.second.ing}. {A.his} score falls from {b.n} to {a.n}. How many points farther from zero is it now?"
art:
  roles:
    signed:
      - {mover: artist, scene: paint a giant mural from a moving platform, zero: the middle of the mural, unit: feet}
    activity:
      - {event: speed-drawing game, first: finish sketches, second: run out of time}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
baseball:
  roles:
    activity:
      - {event: baseball batting drill, first: hit line drives, second: hit foul balls}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
basketball:
  roles:
    activity:
      - {event: basketball shooting game, first: make long shots, second: miss layups}
    shop:
      - {scene: help run a basketball camp, shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: pair of basketball shoes}
      - {scene: coach a basketball team, shop: the basketball store, treat: whistle, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
books:
  roles:
    activity:
      - {event: book trivia game, first: match books to their authors, second: give wrong answers}
    shop:
      - {scene: belong to a book club, shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {scene: run a book club, shop: the bookshop, treat: used book, item: new novel, other_item: poetry book, gear: bookcase, other_gear: large dictionary}
  warming: unused
  both-cold: unused
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
camping:
  roles:
    signed:
      - {mover: camper, scene: gather firewood on a hillside, zero: the campsite, unit: feet, cold_place: at a winter campsite}
    shop:
      - {scene: lead camping trips, shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {scene: plan a group campout, shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: hiking backpack}
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
cars:
  roles:
    signed:
      - {mover: race car, scene: follow a desert course that dips into a deep valley, zero: sea level, unit: meters}
    activity:
      - {event: stunt-driving contest, first: make clean turns, second: knock over cones}
    shop:
      - {scene: collect model cars, shop: the racetrack shop, treat: tiny race car, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: racing helmet}
      - {scene: fix up old cars, shop: the car parts store, treat: air freshener, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
  warming: unused
  both-cold: unused
castles:
  roles:
    signed:
      - {mover: guard, scene: patrol the towers and dungeons of a castle, zero: the courtyard, unit: feet}
    activity:
      - {event: castle-defense game, first: capture knights, second: give up towers}
    shop:
      - {scene: train the archers at a castle, shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {scene: ride in jousts at a castle, shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
cooking:
  roles:
    activity:
      - {event: cooking contest, first: finish dishes on time, second: leave out ingredients}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
  warming:
    - "{A} takes homemade ice cream out of the freezer at {a} and lets it warm to {b}. By how many degrees does its temperature rise?"
    - "A chef hardens a sorbet by cooling it from {b} to {a}. By how many degrees does its temperature fall?"
    - "A recipe says to store a frozen dessert at {a} and serve it at {b}. How many degrees apart are these temperatures?"
  both-cold:
    - "{A.s} homemade ice cream is at {b}. After a night in a deep freezer, it is at {a}. How many degrees colder is it then?"
    - "While a chef decorates an ice cream cake, its temperature rises from {a} to {b}. By how many degrees does it rise?"
    - "A cook checks two batches of sorbet. One is at {b}, and the other is at {a}. How many degrees apart are these temperatures?"
dinosaurs:
  roles:
    signed:
      - {mover: scientist, scene: search a canyon wall for dinosaur bones, zero: the trail, unit: feet}
    activity:
      - {event: fossil-digging game, first: uncover dinosaur bones, second: crack fossils}
    shop:
      - {scene: lead a dinosaur dig, shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect fossils, shop: the fossil shop, treat: fossil brush, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
farm:
  roles:
    activity:
      - {event: sheep-herding contest, first: herd sheep into a pen, second: let sheep stray}
  warming: unused
  both-cold: unused
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
football:
  roles:
    activity:
      - {event: football passing drill, first: complete passes, second: throw interceptions}
    shop:
      - {scene: coach a football team, shop: the football shop, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: help run a football camp, shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: football jersey}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
gardening:
  roles:
    signed:
      - {mover: gardener, scene: water the plants in a steep hillside garden, zero: the main path, unit: feet}
  warming: unused
  both-cold: unused
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
movies:
  roles:
    signed:
      - {mover: actor, scene: hang from a cable beside a high bridge for a movie stunt, zero: the bridge deck, unit: feet}
    activity:
      - {event: movie trivia game, first: name films from short clips, second: guess wrong}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
music:
  roles:
    activity:
      - {event: guitar-playing game, first: play the right chords, second: miss beats}
    shop:
      - {scene: give music lessons, shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {scene: play the drums, shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
ocean:
  roles:
    signed:
      - {mover: seabird, scene: dive for fish in the ocean, zero: sea level, unit: feet, cold_place: at an Arctic Ocean research station}
    shop:
      - {scene: lead ocean snorkeling trips, shop: the beach shop, treat: seashell, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {scene: keep ocean fish, shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
pets:
  roles:
    activity:
      - {event: dog-training game, first: teach a puppy tricks, second: drop the leash}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
pirates:
  roles:
    signed:
      - {mover: pirate, scene: search a cave for treasure, zero: the cave entrance, unit: feet}
    activity:
      - {event: pirate treasure game, first: dig up gold, second: set off traps}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
robots:
  roles:
    signed:
      - {mover: robot, scene: map the passages of a cave, zero: the cave entrance, unit: meters}
    activity:
      - {event: robot-driving contest, first: steer through gates, second: bump into walls}
    shop:
      - {scene: build robots, shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {scene: repair robots, shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
  warming: unused
  both-cold: unused
soccer:
  roles:
    activity:
      - {event: soccer drill, first: score goals, second: knock over cones}
    shop:
      - {scene: coach a soccer team, shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: pair of cleats}
      - {scene: help run a soccer camp, shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: pair of goalie gloves}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
space:
  roles:
    signed:
      - {mover: drone, scene: explore a crater on Mars, zero: the crater's rim, unit: meters}
    activity:
      - {event: Moon-landing game, first: make safe landings, second: crash into craters}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
  warming: unused
  both-cold: unused
swimming:
  roles:
    activity:
      - {event: swim team drill, first: do clean flip turns, second: bump the lane rope}
    shop:
      - {scene: coach a swim team, shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {scene: teach swim lessons, shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: lane rope}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
trains:
  roles:
    signed:
      - {mover: train, scene: run over the bridges and through the tunnels of a city, zero: street level, unit: feet}
    activity:
      - {event: train-driving game, first: reach stations on time, second: miss signals}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
video games:
  roles:
    signed:
      - {mover: hero/heroes, scene: explore the towers and dungeons of a video game, zero: ground level, unit: meters}
    activity:
      - {event: video game, first: defeat monsters, second: fall into pits}
    shop:
      - {scene: play video games, shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {scene: run a video game club, shop: the video game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
winter:
  roles:
    signed:
      - {mover: skier, scene: follow a hilly cross-country trail, zero: the ski lodge, unit: meters, cold_place: on a ski slope}
    activity:
      - {event: snowboarding game, first: land jumps, second: miss gates}
    shop:
      - {scene: help run a ski club, shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: ski jacket}
      - {scene: plan a sledding party, shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: snow tube}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
zoo:
  roles:
    signed:
      - {mover: monkey, scene: climb through the tall trees at a zoo, zero: the treetop walkway, unit: feet, cold_place: in a zoo's polar bear habitat}
    shop:
      - {scene: visit the zoo, shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride, gear: yearly zoo pass, other_gear: private zoo tour}
      - {scene: feed the animals at a zoo, shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
