# In a `signed` record here, `scene` is what the mover does.
# In an `activity` record, `event` is a contest, `first` wins points in it and `second` loses them.
amusement park:
  roles:
    signed:
      - {mover: roller coaster, scene: race over hills and through tunnels, zero: the loading platform, unit: feet}
    activity:
      - {event: bumper car game, first: bump another car, second: hit the wall}
    stock:
      - {owner: an amusement park, thing: carnival prize, period: days}
    tank:
      - {scene: work at an amusement park, tank: theme park's dunk tank, liquid: water, unit: gallons}
    rental:
      - {scene: run a snack stand at an amusement park, thing: cotton candy machine, provider: amusement park, period: hours}
      - {scene: run games at an amusement park, thing: ring toss booth, provider: amusement park, period: days}
    shop:
      - {shop: the amusement park, treat: ride ticket, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
      - {shop: the amusement park, treat: carousel token, item: roller coaster ticket, other_item: Ferris wheel ticket, gear: model carousel, other_gear: souvenir jacket}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: &equal-moves
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover}'s elevation starts at {start} and changes by {move} each second for {n} seconds. What is the final elevation?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover}'s elevation is {start}. Over the next {n} seconds, it changes by an average of {move} per second. What is the new elevation?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. From an elevation of {start}, the {s.mover} goes down steadily for {n} seconds. The change in elevation is {move} each second. Find the final elevation."
  each-move: &each-move
    ask: {move: change per second}
    text:
      - "A {s.mover} {s.scene.s}. In {n} seconds, the {s.mover}'s elevation changes by {end}. What signed number gives the average change per second?"
      - "A {s.mover} {s.scene.s}. The {s.mover} goes down from {s.zero} for {n} seconds. The total change in elevation is {end}. What is the average change per second?"
      - "A {s.mover} {s.scene.s}. During a steady descent that lasts {n} seconds, the {s.mover}'s elevation changes by {end}. Write the change per second as a signed number."
  repeated-penalty: &repeated-penalty
    - "In a {c.event}, {A.s} score changes by {each} every time {A.he} {c.second.s}. This happens {n} times. What integer gives the total change in {A.his} score?"
    - "In a {c.event}, {c.second.ing} is worth {each}. {A} does this {n} times. What integer gives the total change in {A.his} score?"
    - "During a {c.event}, {A} gets {n} penalties for {c.second.ing}. Each penalty changes {A.his} score by {each}. Write the total change as an integer."
  points-won-and-lost: &points-won-and-lost
    - "In a {c.event}, {c.first.ing} is worth {won} and {c.second.ing} is worth {each}. {A} {c.first.s} {m} times and {c.second.s} {n} times. What is {A.his} total score?"
    - "The rules of a {c.event} give {won} for {c.first.ing} and {each} for {c.second.ing}. {A} {c.first.s} {m} times and {c.second.s} {n} times. What is {A.his} total score?"
    - "In a {c.event}, {A} {c.first.s} {m} times and gets {won} each time. {A.he} also {c.second.s} {n} times and gets {each} each time. What is {A.his} total score?"
art:
  roles:
    activity:
      - {event: speed-drawing game, first: finish a sketch, second: run out of time}
    stock:
      - {owner: a pottery studio, thing: clay pot, period: weeks}
      - {owner: a large art gallery, thing: painting, period: months}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  equal-moves: unused
  each-move: unused
baseball:
  roles:
    activity:
      - {event: baseball batting drill, first: hit a line drive, second: hit a foul ball}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  mean-change:
    ask: {mean: mean run differential}
    text:
      - "A baseball team's run differential is its runs scored minus its runs allowed. Its differentials for three seasons are {a}, {b}, and {c}. What is the mean differential per season?"
      - "Three baseball teams have run differentials (runs scored minus runs allowed) of {a}, {b}, and {c}. What is the mean of these differentials?"
      - "A baseball coach subtracts runs allowed from runs scored each season. The last three results are {a}, {b}, and {c}. Find their mean."
basketball:
  roles:
    activity:
      - {event: basketball shooting game, first: make a long shot, second: miss a layup}
    shop:
      - {shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: pair of basketball shoes}
      - {shop: the sports store, treat: sweatband, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  mean-change:
    ask: {mean: mean point differential}
    text:
      - "A basketball team's point differential is its points scored minus its points allowed. The differential is {a} in December, {b} in January, and {c} in February. What is the mean differential per month?"
      - "Three basketball teams finish a tournament with point differentials (points scored minus points allowed) of {a}, {b}, and {c}. What is the mean of these differentials?"
      - "A basketball coach subtracts points allowed from points scored at each tournament. The last three results are {a}, {b}, and {c}. Find their mean."
books:
  roles:
    activity:
      - {event: book trivia game, first: name the right author, second: name the wrong author}
    stock:
      - {owner: a school library, thing: book, period: months}
      - {owner: a used bookstore, thing: novel, period: weeks}
    shop:
      - {shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {shop: the bookshop, treat: comic book, item: novel, other_item: poetry book, gear: bookcase, other_gear: large dictionary}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: unused
  each-move: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
camping:
  roles:
    signed:
      - {mover: camper, scene: gather firewood on a hillside, zero: the campsite, unit: feet, cold_place: at a winter campsite}
    stock:
      - {owner: a campground, thing: bundle of firewood, period: weeks}
    tank:
      - {tank: campground's water tank, liquid: water, unit: gallons}
    shop:
      - {shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: hiking backpack}
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: &equal-moves-by-minute
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover}'s elevation starts at {start} and changes by {move} each minute for {n} minutes. What is the final elevation?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover}'s elevation is {start}. Over the next {n} minutes, it changes by an average of {move} per minute. What is the new elevation?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. From an elevation of {start}, the {s.mover} goes down steadily for {n} minutes. The change in elevation is {move} each minute. Find the final elevation."
  each-move: &each-move-by-minute
    ask: {move: change per minute}
    text:
      - "A {s.mover} {s.scene.s}. In {n} minutes, the {s.mover}'s elevation changes by {end}. What signed number gives the average change per minute?"
      - "A {s.mover} {s.scene.s}. The {s.mover} goes down from {s.zero} for {n} minutes. The total change in elevation is {end}. What is the average change per minute?"
      - "A {s.mover} {s.scene.s}. During a steady descent that lasts {n} minutes, the {s.mover}'s elevation changes by {end}. Write the change per minute as a signed number."
cars:
  roles:
    signed:
      - {mover: race car, scene: follow a desert course that dips into a deep valley, zero: sea level, unit: meters}
    activity:
      - {event: stunt-driving contest, first: make a clean turn, second: hit a cone}
    stock:
      - {owner: a car dealership, thing: car, period: months}
    tank:
      - {tank: racetrack's fuel tank, liquid: gasoline, unit: gallons}
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
    shop:
      - {shop: the racetrack shop, treat: racing sticker, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: racing helmet}
      - {shop: the car parts store, treat: air freshener, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  change-per-hour: unused
  mean-temperature: unused
castles:
  roles:
    rental:
      - {scene: play a knight at a castle fair, thing: suit of armor/suits of armor, provider: costume shop, period: days}
    signed:
      - {mover: guard, scene: patrol the towers and dungeons of a castle, zero: the courtyard, unit: feet}
    activity:
      - {event: castle-defense game, first: capture a knight, second: lose a tower}
    stock:
      - {owner: a castle's armory, thing: arrow, period: weeks}
    shop:
      - {shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves:
    - "In a castle, elevations are measured from the courtyard. A guard starts at an elevation of {start} and goes down {n} flights of stairs to the dungeon. Each flight changes the elevation by {move}. What is the guard's final elevation?"
    - "A knight in a castle is at an elevation of {start}, measured from the courtyard. The knight goes down {n} flights of stairs to a secret tunnel. The change in elevation is {move} for each flight. What is the elevation of the tunnel?"
    - "Elevations in a castle are measured from the drawbridge. From an elevation of {start}, the queen goes down {n} flights of stairs to the treasure vault. Each flight changes the elevation by {move}. Find the elevation of the vault."
  each-move:
    ask: {move: change for each flight}
    text:
      - "A castle guard goes down {n} equal flights of stairs to the dungeon. The guard's elevation changes by {end} in all. What signed number gives the change for each flight?"
      - "A knight goes down {n} equal flights of stairs in a castle tower. The total change in elevation is {end}. Write the change for each flight as a signed number."
      - "A castle's treasure vault is at an elevation of {end}, measured from the courtyard. The queen goes down {n} equal flights of stairs from the courtyard to the vault. What signed number gives the change in elevation for each flight?"
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
cooking:
  roles:
    activity:
      - {event: cooking contest, first: finish a dish, second: leave out an ingredient}
    stock:
      - {owner: a bakery, thing: egg, period: days}
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
  equal-moves: unused
  each-move: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  change-per-hour:
    - "{A} puts homemade ice cream in a freezer to harden. Its temperature goes from {start} to {end} in {time}. What signed number gives the average change per hour?"
    - "A chef's sorbet is at {start}. After {time} in a deep freezer, it is at {end}. What signed number gives the average change in temperature per hour?"
    - "As an ice cream cake sets, its temperature changes steadily from {start} to {end} over {time}. What signed number gives the change each hour?"
  mean-temperature:
    - "A chef checks three batches of homemade ice cream. Their temperatures are {a}, {b}, and {c}. What is the mean temperature?"
    - "{A} tries a sorbet recipe three times. The batches come out of the freezer at {a}, {b}, and {c}. What is the mean of these temperatures?"
    - "A cook checks the temperature of frozen fish, peas, and pie dough before making dinner. The readings are {a}, {b}, and {c}. What is their mean?"
  total-change: unused
  change-per-minute: unused
dinosaurs:
  roles:
    signed:
      - {mover: scientist, scene: search a canyon wall for dinosaur bones, zero: the trail, unit: feet}
    activity:
      - {event: fossil-digging game, first: find a dinosaur bone, second: crack a fossil}
    stock:
      - {owner: a fossil lab, thing: dinosaur bone, period: months}
    shop:
      - {shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {shop: the fossil shop, treat: display stand, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
farm:
  roles:
    activity:
      - {event: sheep-herding contest, first: pen a sheep, second: let a sheep stray}
    stock:
      - {owner: a chicken farm, thing: hen, period: months}
      - {owner: a dairy farm, thing: bale of hay, period: weeks}
    tank:
      - {tank: horse trough, liquid: water, unit: gallons}
      - {tank: dairy tank, liquid: milk, unit: gallons}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: unused
  each-move: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
football:
  roles:
    activity:
      - {event: football passing drill, first: complete a pass, second: throw an interception}
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: football helmet, provider: sports shop, period: weeks}
    shop:
      - {shop: the sports store, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: football jersey}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  mean-change:
    ask: {mean: mean margin in yards}
    text:
      - "A football team's yardage margin is its yards gained minus its yards allowed. Its margins in three games are {a}, {b}, and {c}. What is the mean margin per game?"
      - "After each game, a football coach subtracts the opponent's rushing yards from the team's own. The last three results are {a}, {b}, and {c}. Find their mean."
      - "A football team's passing margin (passing yards gained minus passing yards allowed) is {a} in one game, {b} in the next, and {c} in the third. What is the mean margin?"
gardening:
  roles:
    signed:
      - {mover: gardener, scene: water the plants in a steep hillside garden, zero: the main path, unit: feet}
    stock:
      - {owner: a garden center, thing: tomato plant, period: weeks}
    tank:
      - {tank: gardener's rain barrel, liquid: water, unit: liters}
      - {tank: garden pond, liquid: water, unit: gallons}
  change-per-hour: unused
  mean-temperature: unused
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
movies:
  roles:
    signed:
      - {mover: actor, scene: hang from a cable beside a high bridge for a movie stunt, zero: the bridge deck, unit: feet}
    activity:
      - {event: movie trivia game, first: name the right film, second: guess wrong}
    stock:
      - {owner: a movie studio, thing: costume, period: months}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves
  each-move: *each-move
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
music:
  roles:
    activity:
      - {event: guitar-playing game, first: play the right chord, second: miss a beat}
    stock:
      - {owner: a music store, thing: guitar, period: months}
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
    shop:
      - {shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
ocean:
  roles:
    signed:
      - {mover: seabird, scene: dive for fish in the ocean, zero: sea level, unit: feet, cold_place: at an Arctic Ocean research station}
    stock:
      - {owner: a sea turtle hatchery, thing: unhatched egg, period: weeks}
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
    shop:
      - {shop: the beach shop, treat: seashell, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
    rental:
      - {scene: plan a trip to see dolphins, thing: sea kayak, provider: beach shop, period: hours}
      - {scene: plan a trip to a coral reef, thing: snorkeling kit, provider: dive shop, period: days}
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: *equal-moves
  each-move: *each-move
pets:
  roles:
    activity:
      - {event: dog-training game, first: teach a puppy a trick, second: drop the leash}
    stock:
      - {owner: a large animal shelter, thing: cat, period: months}
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
pirates:
  roles:
    signed:
      - {mover: pirate, scene: search a cave for treasure, zero: the cave entrance, unit: feet}
    activity:
      - {event: pirate treasure game, first: dig up a chest, second: set off a trap}
    stock:
      - {owner: a pirate crew, thing: gold coin, period: weeks}
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  total-change:
    - "After a storm, pirates pump seawater out of their ship. The amount in the hold changes by {rate} each minute. What signed number gives the total change after {time}?"
    - "A pirate bails out a leaky rowboat, so the amount of water in it changes by {rate} every minute. What signed number gives the total change in {time}?"
    - "A cannonball cracks a pirate ship's water tank. The amount of water in it changes by {rate} each minute for {time}. Write the total change as a signed number."
  change-per-minute:
    - "After a storm, pirates pump seawater out of their ship. In {time}, the amount in the hold changes by {change}. What signed number gives the average change per minute?"
    - "A pirate bails out a leaky rowboat. In {time}, the amount of water in it changes by {change}. What signed number gives the average change per minute?"
    - "A cannonball cracks a pirate ship's water tank. After {time}, the amount of water in it has changed by {change}. Write the average change per minute as a signed number."
robots:
  roles:
    rental:
      - {scene: build robots, thing: robot kit, provider: science center, period: weeks}
      - {scene: plan a robot show, thing: robot dog, provider: science center, period: days}
    signed:
      - {mover: robot, scene: map the passages of a cave, zero: the cave entrance, unit: meters}
    activity:
      - {event: robot-driving contest, first: steer through a gate, second: hit a wall}
    stock:
      - {owner: a robot factory, thing: finished robot, period: weeks}
    shop:
      - {shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  change-per-hour: unused
  mean-temperature: unused
soccer:
  roles:
    activity:
      - {event: soccer drill, first: score a goal, second: hit a cone}
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
    shop:
      - {shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: pair of cleats}
      - {shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: pair of goalie gloves}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  mean-change:
    ask: {mean: mean goal difference}
    text:
      - "A soccer team's goal difference is its goals scored minus its goals allowed. Its goal differences for three seasons are {a}, {b}, and {c}. What is the mean goal difference per season?"
      - "Three soccer teams end the season with goal differences (goals scored minus goals allowed) of {a}, {b}, and {c}. What is the mean of these goal differences?"
      - "A soccer coach subtracts goals allowed from goals scored each season. The last three results are {a}, {b}, and {c}. Find their mean."
space:
  roles:
    signed:
      - {mover: drone, scene: explore a crater on Mars, zero: the crater's rim, unit: meters}
    activity:
      - {event: Moon-landing game, first: land safely, second: crash}
    stock:
      - {owner: a space station crew, thing: meal packet, period: weeks}
    tank:
      - {tank: test rocket's tank, liquid: fuel, unit: liters}
    rental:
      - {scene: want to see the rings of Saturn, thing: telescope, provider: space museum, period: days}
      - {scene: study the planets, thing: telescope, provider: science center, period: days}
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  change-per-hour: unused
  mean-temperature: unused
swimming:
  roles:
    activity:
      - {event: swim team drill, first: do a clean flip turn, second: bump the lane rope}
    stock:
      - {owner: a large swim club, thing: swimmer, period: months}
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
    shop:
      - {shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: lane rope}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
trains:
  roles:
    signed:
      - {mover: train, scene: run over the bridges and through the tunnels of a city, zero: street level, unit: feet}
    activity:
      - {event: train-driving game, first: arrive on time, second: miss a signal}
    stock:
      - {owner: a rail yard, thing: freight car, period: days}
    tank:
      - {tank: small steam engine's boiler, liquid: water, unit: gallons}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
video games:
  roles:
    rental:
      - {scene: plan a video game tournament, thing: gaming computer, provider: game center, period: hours}
      - {scene: run a video game club, thing: game console, provider: video game store, period: days}
    signed:
      - {mover: hero/heroes, scene: explore the towers and dungeons of a video game, zero: ground level, unit: meters}
    activity:
      - {event: video game, first: defeat a monster, second: fall into a pit}
    stock:
      - {owner: a video game store, thing: used game, period: weeks}
    shop:
      - {shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {shop: the game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves
  each-move: *each-move
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
winter:
  roles:
    signed:
      - {mover: skier, scene: follow a hilly cross-country trail, zero: the ski lodge, unit: meters, cold_place: on a ski slope}
    activity:
      - {event: snowboarding game, first: land a jump, second: miss a gate}
    stock:
      - {owner: a ski shop, thing: snowboard, period: weeks}
    rental:
      - {scene: plan a sledding trip, thing: toboggan, provider: ski lodge, period: days}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: pair of ski goggles}
      - {shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: pair of snowshoes}
  equal-moves: *equal-moves-by-minute
  each-move: *each-move-by-minute
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
  total-change: unused
  change-per-minute: unused
zoo:
  roles:
    signed:
      - {mover: monkey, scene: climb through the tall trees at a zoo, zero: the treetop walkway, unit: feet, cold_place: in a zoo's polar bear habitat}
    stock:
      - {owner: a zoo's butterfly house, thing: butterfly, period: weeks}
    tank:
      - {tank: zoo's turtle tank, liquid: water, unit: gallons}
    rental:
      - {scene: want to see all the animals at a large zoo, thing: safari cart, provider: zoo, period: hours}
    shop:
      - {shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride, gear: yearly zoo pass, other_gear: private zoo tour}
      - {shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: unused
  each-move: unused
