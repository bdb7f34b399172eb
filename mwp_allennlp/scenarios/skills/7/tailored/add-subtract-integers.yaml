# In a `signed` record here, `scene` is what the mover does.
# In an `activity` record, `event` is a contest, `first` wins points in it and `second` loses them.
amusement park:
  roles:
    shop:
      - {shop: the amusement park gift shop, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
    signed:
      - {mover: roller coaster, scene: race over hills and through tunnels, zero: the loading platform, unit: feet}
    activity:
      - {event: bumper car game, first: bump other cars, second: hit the wall}
    stock:
      - {owner: an amusement park, thing: carnival prize, period: days}
  fall-and-rise: &fall-and-rise
    - "A {s.mover} {s.scene.s}. The {s.mover} starts {start} above {s.zero}, goes down {fall}, and then goes up {rise}. What integer gives the final elevation relative to {s.zero}?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} starts at an elevation of {start}, goes down {fall}, and then goes up {rise}. What is the new elevation?"
    - "A {s.mover} {s.scene.s}. From a point {start} above {s.zero}, the {s.mover} goes down {fall} and then up {rise}. Write the new elevation relative to {s.zero} as an integer."
  new-position: &new-position
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} starts at {start}, goes up {up}, and then goes down {down}. What is the new elevation?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. From an elevation of {start}, the {s.mover} goes up {up} and then down {down}. What integer gives the final elevation?"
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. At first, the {s.mover} is at {start}. After a climb of {up} and a descent of {down}, what is the elevation?"
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: &final-score
    - "Partway through a {c.event}, {A} has a score of {start}. {A.he} earns {won} for {c.first.ing} and then loses {lost} for {c.second.ing}. What is {A.his} score now?"
    - "In a {c.event}, points are earned for {c.first.ing} and lost for {c.second.ing}. {A.s} score is {start}. {A.he} earns {won} and then loses {lost}. What is {A.his} new score?"
    - "After the first round of a {c.event}, {A} has {start}. In the second round, {A.he} earns {won} for {c.first.ing} but loses {lost} for {c.second.ing}. What is {A.his} score after both rounds?"
  starting-score: &starting-score
    - "Partway through a {c.event}, {A} earns {won} for {c.first.ing} and then loses {lost} for {c.second.ing}. {A.his} score is now {end}. What was it before these two changes?"
    - "In the last round of a {c.event}, {A} gains {won} for {c.first.ing} and loses {lost} for {c.second.ing}. {A.he} finishes with {end}. What was {A.his} score before that round?"
    - "In a {c.event}, points are earned for {c.first.ing} and lost for {c.second.ing}. After earning {won} and losing {lost}, {A} has a score of {end}. What was {A.his} score before these two changes?"
art:
  roles:
    activity:
      - {event: speed-drawing game, first: finish sketches, second: run out of time}
    stock:
      - {owner: a pottery studio, thing: clay pot, period: weeks}
      - {owner: a large art gallery, thing: painting, period: months}
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
  fall-and-rise: unused
  new-position: unused
baseball:
  roles:
    activity:
      - {event: baseball batting drill, first: hit line drives, second: hit foul balls}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
  changes-in-stock:
    ask: {total: total run differential}
    text:
      - "A baseball team's run differential is its runs scored minus its runs allowed. The differential is {a} in April, {b} in May, and {c} in June. What is it for the three months together?"
      - "A baseball coach subtracts runs allowed from runs scored each season. The results for three seasons are {a}, {b}, and {c}. What is the result for all three seasons together?"
      - "A baseball team's run differential (runs scored minus runs allowed) is {a} in spring, {b} in summer, and {c} in fall. What is its total run differential?"
  missing-change:
    ask: {c: run differential for the third season}
    text:
      - "A baseball team's run differential is its runs scored minus its runs allowed. It is {a} for one season and {b} for the next. The total for three seasons is {total}. What is it for the third season?"
      - "Over three seasons, a baseball team's run differential (runs scored minus runs allowed) totals {total}. The first two seasons have differentials of {a} and {b}. Find the differential for the third."
      - "A baseball coach subtracts runs allowed from runs scored each season. The first two results are {a} and {b}, and the total after the third season is {total}. What is the result for the third season?"
basketball:
  roles:
    activity:
      - {event: basketball shooting game, first: make long shots, second: miss layups}
    shop:
      - {shop: the basketball shop, treat: basketball card, item: mini basketball, other_item: basketball net, gear: portable hoop, other_gear: pair of basketball shoes}
      - {shop: the sports store, treat: sweatband, item: basketball, other_item: ball pump, gear: ball rack, other_gear: backboard}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
  changes-in-stock:
    ask: {total: total point differential}
    text:
      - "A basketball team's point differential is its points scored minus its points allowed. The differential is {a} in December, {b} in January, and {c} in February. What is it for the three months together?"
      - "{A.s} basketball team plays in three tournaments. Its point differentials (points scored minus points allowed) are {a}, {b}, and {c}. What is its total point differential?"
      - "A basketball coach subtracts points allowed from points scored at each tournament. The results for three tournaments are {a}, {b}, and {c}. What is the result for all three together?"
  missing-change:
    ask: {c: point differential for the third month}
    text:
      - "A basketball team's point differential is its points scored minus its points allowed. It is {a} in December and {b} in January. The total for December through February is {total}. What is it in February?"
      - "Over three months, a basketball team's point differential (points scored minus points allowed) totals {total}. The first two months have differentials of {a} and {b}. Find the differential for the third."
      - "A basketball coach subtracts points allowed from points scored each month. The first two results are {a} and {b}, and the total after the third month is {total}. What is the result for the third month?"
books:
  roles:
    activity:
      - {event: book trivia game, first: match books to their authors, second: give wrong answers}
    stock:
      - {owner: a school library, thing: book, period: months}
      - {owner: a used bookstore, thing: novel, period: weeks}
    shop:
      - {shop: the bookstore, treat: bookmark, item: paperback, other_item: picture book, gear: e-reader, other_gear: boxed set of classics}
      - {shop: the bookshop, treat: comic book, item: novel, other_item: poetry book, gear: bookcase, other_gear: large dictionary}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
camping:
  roles:
    signed:
      - {mover: camper, scene: gather firewood on a hillside, zero: the campsite, unit: feet, cold_place: at a winter campsite}
    stock:
      - {owner: a campground, thing: bundle of firewood, period: weeks}
    shop:
      - {shop: the camping store, treat: tent stake, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent}
      - {shop: the campground store, treat: roasting stick, item: camp lantern, other_item: bundle of firewood, gear: camp stove, other_gear: hiking backpack}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: unused
  starting-score: unused
cars:
  roles:
    signed:
      - {mover: race car, scene: follow a desert course that dips into a deep valley, zero: sea level, unit: meters}
    activity:
      - {event: stunt-driving contest, first: make clean turns, second: knock over cones}
    stock:
      - {owner: a car dealership, thing: car, period: months}
    shop:
      - {shop: the racetrack shop, treat: racing sticker, item: model car, other_item: checkered flag, gear: toy racetrack, other_gear: racing helmet}
      - {shop: the car parts store, treat: air freshener, item: spark plug, other_item: wiper blade, gear: car battery, other_gear: tire}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
castles:
  roles:
    signed:
      - {mover: guard, scene: patrol the towers and dungeons of a castle, zero: the courtyard, unit: feet}
    activity:
      - {event: castle-defense game, first: capture knights, second: give up towers}
    stock:
      - {owner: a castle's armory, thing: arrow, period: weeks}
    shop:
      - {shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
cooking:
  roles:
    activity:
      - {event: cooking contest, first: finish dishes on time, second: leave out ingredients}
    stock:
      - {owner: a bakery, thing: egg, period: days}
  fall-and-rise: unused
  new-position: unused
  final-score: *final-score
  starting-score: *starting-score
  temperature-rises:
    - "{A} takes homemade ice cream out of the freezer at {start}. It warms by {rise} on the counter. What is its temperature then?"
    - "A chef is thawing a pie crust that starts at {start}. Its temperature rises by {rise}. What is its new temperature?"
    - "The frozen berries for {A.s} muffins are at {start}. While {A.he} mixes the batter, they warm by {rise}. What is their temperature then?"
  change-in-temperature:
    - "{A} hardens homemade ice cream in the freezer. Its temperature falls from {start} to {end}. By how many degrees does it fall?"
    - "A chef's lemon sorbet is at {start}. After a night in a deep freezer, it is at {end}. By how many degrees has its temperature dropped?"
    - "A recipe says to store a frozen dessert at {end} and serve it at {start}. How many degrees apart are these temperatures?"
  starting-temperature:
    - "While {A} decorates an ice cream cake, its temperature rises by {rise}. Back in the freezer, it falls by {fall}, to {end}. What was the cake's temperature at the start?"
    - "A chef's sorbet warms by {rise} on the counter and then cools by {fall} in a deep freezer. It ends at {end}. What was its starting temperature?"
    - "As a cook loads trays of dough into a freezer, the temperature inside goes up by {rise}. Then it goes down by {fall}, to {end}. What was it before the loading?"
dinosaurs:
  roles:
    signed:
      - {mover: scientist, scene: search a canyon wall for dinosaur bones, zero: the trail, unit: feet}
    activity:
      - {event: fossil-digging game, first: uncover dinosaur bones, second: crack fossils}
    stock:
      - {owner: a fossil lab, thing: dinosaur bone, period: months}
    shop:
      - {shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
      - {shop: the fossil shop, treat: display stand, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell, gear: dinosaur claw, other_gear: fossil digging kit}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
farm:
  roles:
    activity:
      - {event: sheep-herding contest, first: herd sheep into a pen, second: let sheep stray}
    stock:
      - {owner: a chicken farm, thing: hen, period: months}
      - {owner: a dairy farm, thing: bale of hay, period: weeks}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
football:
  roles:
    activity:
      - {event: football passing drill, first: complete passes, second: throw interceptions}
    shop:
      - {shop: the sports store, treat: helmet sticker, item: football, other_item: kicking tee, gear: football helmet, other_gear: set of shoulder pads}
      - {shop: the football supply store, treat: football card, item: mini football, other_item: football pennant, gear: tackling dummy, other_gear: football jersey}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
  changes-in-stock:
    ask: {total: total}
    text:
      - "A football team's point differential is its points scored minus its points allowed. The differential is {a} in September, {b} in October, and {c} in November. What is it for the three months together?"
      - "A football coach subtracts the opponent's rushing yards from the team's own after each game. The results for three games are {a}, {b}, and {c}. What is the result for all three games together?"
      - "A football team's yardage margin is its yards gained minus its yards allowed. Its margins in three games are {a}, {b}, and {c}. What is its total margin?"
  missing-change:
    ask: {c: margin for the third game}
    text:
      - "After each game, a football coach subtracts the opponent's rushing yards from the team's own. The first two results are {a} and {b}. The total after three games is {total}. What is the result for the third game?"
      - "A football team's yardage margin is its yards gained minus its yards allowed. The margin totals {total} over three games. It is {a} in the first game and {b} in the second. What is it in the third?"
      - "A football team's rushing margin (rushing yards gained minus rushing yards allowed) is {a} in one game and {b} in the next. After a third game, the total margin is {total}. Find the margin for the third game."
gardening:
  roles:
    signed:
      - {mover: gardener, scene: water the plants in a steep hillside garden, zero: the main path, unit: feet}
    stock:
      - {owner: a garden center, thing: tomato plant, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises:
    - "{A} covers {A.his} rosebushes because the temperature in the garden is {start}. By noon, it has risen by {rise}. What is the temperature at noon?"
    - "A gardener finds frost on the cabbages when the temperature is {start}. Then the sun warms the air by {rise}. What is the new temperature?"
    - "The temperature in an empty greenhouse is {start}. To get it ready for seedlings, {A} turns on a heater. The temperature goes up by {rise} in an hour. What is it then?"
  change-in-temperature:
    - "In one week, the temperature in {A.s} garden falls from {start} to {end}, so {A.he} covers the rosebushes. By how many degrees does it fall?"
    - "A gardener keeps a fig tree in a greenhouse, where the temperature is {start}. Out in the garden, it is {end}. How many degrees warmer is the greenhouse?"
    - "A seed catalog says that one plant can survive temperatures as low as {start} and another can survive as low as {end}. How many degrees apart are these temperatures?"
  starting-temperature:
    - "{A} checks a garden thermometer to see whether the rosebushes need covering. The temperature rises by {rise} during the day and falls by {fall} at night, to {end}. What was it at the start of the day?"
    - "A gardener covers the strawberry bed with straw because the temperature is {end}. Since morning, it has risen by {rise} and then dropped by {fall}. What was the morning temperature?"
    - "{A} tracks the winter temperature beside {A.his} young fruit trees. It goes up by {rise} and then down by {fall}, to {end}. What was the starting temperature?"
  final-score: unused
  starting-score: unused
movies:
  roles:
    signed:
      - {mover: actor, scene: hang from a cable beside a high bridge for a movie stunt, zero: the bridge deck, unit: feet}
    activity:
      - {event: movie trivia game, first: name films from short clips, second: guess wrong}
    stock:
      - {owner: a movie studio, thing: costume, period: months}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score:
    - "In a movie trivia contest, {A} has a score of {start}. {A.he} earns {won} for naming a film's director and loses {lost} for naming the wrong actor. What is {A.his} score now?"
    - "In a game of guessing movies from short clips, {A} has {start}. {A.he} wins {won} for a right guess and loses {lost} for a wrong one. What is {A.his} new score?"
    - "{A} has {start} in a game of movie quotes. {A.he} earns {won} for finishing a famous line but loses {lost} for naming the wrong film. What is {A.his} total now?"
  starting-score: *starting-score
music:
  roles:
    activity:
      - {event: guitar-playing game, first: play the right chords, second: miss beats}
    stock:
      - {owner: a music store, thing: guitar, period: months}
    shop:
      - {shop: the music store, treat: guitar pick, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone}
      - {shop: the drum shop, treat: egg shaker, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
ocean:
  roles:
    signed:
      - {mover: seabird, scene: dive for fish in the ocean, zero: sea level, unit: feet}
    stock:
      - {owner: a sea turtle hatchery, thing: unhatched egg, period: weeks}
    shop:
      - {shop: the beach shop, treat: seashell, item: snorkel, other_item: pair of swim fins, gear: wetsuit, other_gear: underwater camera}
      - {shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star, gear: seahorse, other_gear: tank filter}
  temperature-rises:
    - "A ship is stuck in the frozen Arctic Ocean, and its crew hopes for a thaw. The air temperature is {start}. Then it rises by {rise}. What is the new temperature?"
    - "Ocean spray is freezing on the deck of a crab boat, where a thermometer reads {start}. Later, the reading is {rise} higher. What is the later reading?"
    - "{A} studies how the ocean freezes. {A.he} records a temperature of {start} on top of the sea ice. By the next reading, it has gone up by {rise}. What is the temperature then?"
  change-in-temperature:
    - "As a ship sails into the ice of the Arctic Ocean, the air temperature falls from {start} to {end}. By how many degrees does it fall?"
    - "When a crab boat heads out to sea, its thermometer reads {start}. Later, with ocean spray freezing on the deck, it reads {end}. By how many degrees has the temperature dropped?"
    - "{A} studies how the ocean freezes. One week, the highest air temperature over the sea ice is {start} and the lowest is {end}. How many degrees apart are these temperatures?"
  starting-temperature:
    - "As a ship crosses the icy Arctic Ocean, the air temperature rises by {rise} and then falls by {fall}. It ends at {end}. What was the temperature at the start?"
    - "Ocean spray is freezing on the deck of a crab boat. Its thermometer reads {end} after a rise of {rise} and then a drop of {fall}. What did it read before these two changes?"
    - "{A} studies how the ocean freezes. The air temperature over the sea ice goes up by {rise} and then down by {fall}, to {end}. What was the starting temperature?"
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: unused
  starting-score: unused
pets:
  roles:
    activity:
      - {event: dog-training game, first: teach a puppy tricks, second: drop the leash}
    stock:
      - {owner: a large animal shelter, thing: cat, period: months}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
pirates:
  roles:
    shop:
      - {shop: the pirates' trading post, treat: eye patch, item: cannonball, other_item: pirate flag, gear: spyglass, other_gear: treasure chest}
      - {shop: the pirates' harbor market, treat: sea biscuit, item: treasure map, other_item: shovel, gear: ship's compass, other_gear: cutlass}
    signed:
      - {mover: pirate, scene: search a cave for treasure, zero: the cave entrance, unit: feet}
    activity:
      - {event: pirate treasure game, first: dig up gold, second: set off traps}
    stock:
      - {owner: a pirate crew, thing: gold coin, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
robots:
  roles:
    signed:
      - {mover: robot, scene: map the passages of a cave, zero: the cave entrance, unit: meters}
    activity:
      - {event: robot-driving contest, first: steer through gates, second: bump into walls}
    stock:
      - {owner: a robot factory, thing: finished robot, period: weeks}
    shop:
      - {shop: the robotics store, treat: robot wheel, item: robot motor, other_item: sensor, gear: robot kit, other_gear: robot arm}
      - {shop: the robot parts store, treat: battery clip, item: robot battery, other_item: robot claw, gear: robot camera, other_gear: robot controller}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
soccer:
  roles:
    activity:
      - {event: soccer drill, first: score goals, second: knock over cones}
    shop:
      - {shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: pair of shin guards, gear: goal net, other_gear: pair of cleats}
      - {shop: the soccer store, treat: soccer card, item: soccer shirt, other_item: whistle, gear: pop-up goal, other_gear: pair of goalie gloves}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
  changes-in-stock:
    ask: {total: total goal difference}
    text:
      - "A soccer team's goal difference is its goals scored minus its goals allowed. Its goal differences for three seasons are {a}, {b}, and {c}. What is its goal difference for all three seasons together?"
      - "A soccer club has three teams. Their goal differences (goals scored minus goals allowed) for the season are {a}, {b}, and {c}. What is the club's total goal difference?"
      - "A soccer coach subtracts goals allowed from goals scored each season. The result is {a} one season, {b} the next, and {c} the season after that. What is the result for the three seasons together?"
  missing-change:
    ask: {c: third goal difference}
    text:
      - "A soccer team's goal difference is its goals scored minus its goals allowed. It is {a} for one season and {b} for the next. The total for three seasons is {total}. What is it for the third season?"
      - "The goal differences (goals scored minus goals allowed) of a soccer club's three teams total {total}. Two of the teams have goal differences of {a} and {b}. Find the third team's goal difference."
      - "A soccer coach subtracts goals allowed from goals scored each season. The first two results are {a} and {b}, and the total after the third season is {total}. What is the result for the third season?"
space:
  roles:
    signed:
      - {mover: drone, scene: explore a crater on Mars, zero: the crater's rim, unit: meters}
    activity:
      - {event: Moon-landing game, first: make safe landings, second: crash into craters}
    stock:
      - {owner: a space station crew, thing: meal packet, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
swimming:
  roles:
    activity:
      - {event: swim team drill, first: do clean flip turns, second: bump the lane rope}
    stock:
      - {owner: a large swim club, thing: swimmer, period: months}
    shop:
      - {shop: the swim shop, treat: nose clip, item: swim cap, other_item: pair of goggles, gear: racing swimsuit, other_gear: wetsuit}
      - {shop: the pool store, treat: pool noodle, item: kickboard, other_item: pool float, gear: life jacket, other_gear: lane rope}
  fall-and-rise: unused
  new-position: unused
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
trains:
  roles:
    signed:
      - {mover: train, scene: run over the bridges and through the tunnels of a city, zero: street level, unit: feet}
    activity:
      - {event: train-driving game, first: reach stations on time, second: miss signals}
    stock:
      - {owner: a rail yard, thing: freight car, period: days}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
video games:
  roles:
    signed:
      - {mover: hero/heroes, scene: explore the towers and dungeons of a video game, zero: ground level, unit: meters}
    activity:
      - {event: video game, first: defeat monsters, second: fall into pits}
    stock:
      - {owner: a video game store, thing: used game, period: weeks}
    shop:
      - {shop: the video game store, treat: controller grip, item: used game, other_item: charging cable, gear: controller, other_gear: gaming headset}
      - {shop: the game store, treat: game case, item: video game, other_item: controller cable, gear: wireless controller, other_gear: racing wheel}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
winter:
  roles:
    signed:
      - {mover: skier, scene: follow a hilly cross-country trail, zero: the ski lodge, unit: meters, cold_place: on a ski slope}
    activity:
      - {event: snowboarding game, first: land jumps, second: miss gates}
    stock:
      - {owner: a ski shop, thing: snowboard, period: weeks}
    shop:
      - {shop: the ski shop, treat: hand warmer, item: ski hat, other_item: scarf/scarves, gear: ski helmet, other_gear: pair of ski goggles}
      - {shop: the winter sports store, treat: hand warmer, item: plastic sled, other_item: snow shovel, gear: toboggan, other_gear: pair of snowshoes}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
zoo:
  roles:
    signed:
      - {mover: monkey, scene: climb through the tall trees at a zoo, zero: the treetop walkway, unit: feet, cold_place: in a zoo's polar bear habitat}
    stock:
      - {owner: a zoo's butterfly house, thing: butterfly, period: weeks}
    shop:
      - {shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride, gear: yearly zoo pass, other_gear: private zoo tour}
      - {shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: unused
  starting-score: unused
