# In a `signed` record here, `scene` is what the mover does.
# In an `activity` record, `event` is a contest, `first` wins points in it and `second` loses them.
amusement park:
  roles:
    signed:
      - {mover: roller coaster car, scene: race over hills and through tunnels, zero: the loading platform, unit: feet}
    activity:
      - {event: bumper car contest, first: bump another car, second: hit the wall}
    stock:
      - {owner: an amusement park's ring toss booth, thing: prize, period: days}
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
  fall-and-rise: &fall-and-rise
    - "A {s.mover} {s.scene.s}. The {s.mover} starts {start} above {s.zero}, goes down {fall}, and then goes up {rise}. What integer gives the final elevation relative to {s.zero}?"
    - "As a {s.mover} {s.scene.s}, elevations are measured from {s.zero}. The {s.mover} starts at {start}, goes down {fall}, and then goes up {rise}. What is the new elevation?"
    - "A {s.mover} {s.scene.s}. From a point {start} above {s.zero}, the {s.mover} goes down {fall} and then up {rise}. Write the new elevation relative to {s.zero} as an integer."
  new-position: &new-position
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} starts at {start}, goes up {up}, and then goes down {down}. What is the new elevation?"
    - "A {s.mover} {s.scene.s}, starting at an elevation of {start} relative to {s.zero}. The {s.mover} goes up {up} and then down {down}. What integer gives the final elevation?"
    - "A {s.mover} {s.scene.s}. Points below {s.zero} have negative elevations. From an elevation of {start}, the {s.mover} goes up {up} and then down {down}. Find the final elevation."
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: &final-score
    - "Partway through a {c.event}, {A} has a score of {start}. {A.he} earns {won} for {c.first.ing} and then loses {lost} for {c.second.ing}. What is {A.his} score now?"
    - "In a {c.event}, {A.s} score is {start}. Then {A.he} {c.first.s} and gains {won}. Next, {A.he} {c.second.s} and loses {lost}. What is {A.his} new score?"
    - "After the first round of a {c.event}, {A} has {start}. In the second round, {A.he} wins {won} for {c.first.ing} but loses {lost} for {c.second.ing}. What is {A.his} total for the two rounds?"
  starting-score: &starting-score
    - "Partway through a {c.event}, {A} earns {won} for {c.first.ing} and then loses {lost} for {c.second.ing}. {A.his} score is now {end}. What was it before these two changes?"
    - "In the last round of a {c.event}, {A} gains {won} for {c.first.ing} and loses {lost} for {c.second.ing}. {A.he} finishes with {end}. What was {A.his} score before that round?"
    - "{A.s} score in a {c.event} is {end}. {A.he} has just won {won} for {c.first.ing} and lost {lost} for {c.second.ing}. What was {A.his} score before these two changes?"
art:
  roles:
    signed:
      - {mover: painter, scene: work on a giant mural from a hanging platform, zero: the center of the mural, unit: feet}
    activity:
      - {event: speed-drawing contest, first: finish a sketch on time, second: leave a sketch unfinished}
    stock:
      - {owner: a pottery studio, thing: clay pot, period: weeks}
      - {owner: a large art gallery, thing: painting, period: months}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score:
    - "In a drawing game, teammates guess what each sketch shows. {A} has a score of {start}. {A.he} earns {won} for a sketch that is guessed and loses {lost} for one that is not. What is {A.his} score now?"
    - "In a quiz about famous paintings, {A} has {start}. {A.he} wins {won} for recognizing a Monet and loses {lost} for getting a Picasso wrong. What is {A.his} new score?"
    - "{A} has {start} after the first round of a speed-painting contest. In the second round, {A.he} earns {won} for a portrait but loses {lost} for finishing late. What is {A.his} total now?"
  starting-score: *starting-score
baseball:
  roles:
    activity:
      - {event: baseball batting contest, first: hit a line drive, second: hit a foul ball}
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
      - "Over three seasons, a baseball team's run differential (runs scored minus runs allowed) totals {total}. The first two seasons had differentials of {a} and {b}. Find the differential for the third."
      - "A baseball coach subtracts runs allowed from runs scored each season. The first two results are {a} and {b}, and the total after the third season is {total}. What is the result for the third season?"
basketball:
  roles:
    activity:
      - {event: basketball shooting contest, first: make a long shot, second: miss a layup}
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
      - "A basketball team's point differential is its points scored minus its points allowed. The differential is {a} in December, {b} in January, and {c} in February. What is it for the three months together?"
      - "A basketball player's plus-minus shows how much the team gains or loses on its opponents while that player is on the court. {A.s} plus-minus is {a}, {b}, and {c} in three tournaments. What is {A.his} total plus-minus?"
      - "A basketball coach subtracts points allowed from points scored at each tournament. The results for three tournaments are {a}, {b}, and {c}. What is the result for all three together?"
  missing-change:
    ask: {c: point differential for the third month}
    text:
      - "A basketball team's point differential is its points scored minus its points allowed. It is {a} in December and {b} in January. The total for December through February is {total}. What is it in February?"
      - "Over three months, a basketball team's point differential (points scored minus points allowed) totals {total}. The first two months had differentials of {a} and {b}. Find the differential for the third."
      - "A basketball coach subtracts points allowed from points scored each month. The first two results are {a} and {b}, and the total after the third month is {total}. What is the result for the third month?"
books:
  roles:
    signed:
      - {mover: robotic arm, scene: fetch books from the tall shelves of a library's storage vault, zero: the pickup desk, unit: feet}
    activity:
      - {event: book trivia contest, first: name an author correctly, second: give a wrong title}
    stock:
      - {owner: a school library, thing: book, period: months}
      - {owner: a used bookstore, thing: novel, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
camping:
  roles:
    signed:
      - {mover: camper, scene: gather firewood on a hillside, zero: the campsite, unit: feet, cold_place: outside a tent on a winter camping trip}
    stock:
      - {owner: a campground, thing: bundle of firewood, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: unused
  starting-score: unused
cars:
  roles:
    signed:
      - {mover: rally car, scene: race along a hilly course, zero: the starting line, unit: meters, cold_place: in a cold room for testing car engines}
    activity:
      - {event: stunt-driving contest, first: make a perfect turn, second: knock over a cone}
    stock:
      - {owner: a car dealership, thing: car, period: months}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
castles:
  roles:
    signed:
      - {mover: guard, scene: patrol a castle from its dungeons to its towers, zero: the courtyard, unit: feet}
    activity:
      - {event: jousting tournament at a castle, first: strike the other knight's shield, second: drop a lance}
    stock:
      - {owner: a castle's armory, thing: arrow, period: weeks}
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
      - {event: cooking contest, first: serve a perfect dish, second: leave out an ingredient}
    stock:
      - {owner: a restaurant kitchen, thing: egg, period: days}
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
      - {mover: scientist, scene: search a canyon wall for dinosaur bones, zero: the canyon trail, unit: feet}
    activity:
      - {event: dinosaur fossil-digging game, first: uncover a bone, second: crack a fossil}
    stock:
      - {owner: a museum's fossil lab, thing: dinosaur bone, period: months}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score:
    - "In a fossil-digging game, {A} has a score of {start}. {A.he} earns {won} for uncovering a Triceratops skull and loses {lost} for cracking a rib. What is {A.his} score now?"
    - "In a dinosaur quiz, {A} has {start}. {A.he} wins {won} for recognizing a Stegosaurus and loses {lost} for calling it a meat eater. What is {A.his} new score?"
    - "{A} has {start} in a game of building dinosaur skeletons. {A.he} earns {won} for finishing the tail but loses {lost} for using the wrong skull. What is {A.his} total now?"
  starting-score: *starting-score
farm:
  roles:
    signed:
      - {mover: sheepdog, scene: herd sheep on a hillside farm, zero: the barn, unit: feet}
    activity:
      - {event: sheep-herding contest, first: get a sheep into the pen, second: let a sheep stray}
    stock:
      - {owner: a chicken farm, thing: hen, period: months}
      - {owner: a dairy farm, thing: bale of hay, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises: unused
  change-in-temperature: unused
  starting-temperature: unused
  final-score: *final-score
  starting-score: *starting-score
football:
  roles:
    activity:
      - {event: football passing contest, first: hit a receiver in stride, second: throw an interception}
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
      - "A football team's passing yards minus its opponent's passing yards come to {a} in one game, {b} in the next, and {c} in the third. What is the total of these differences?"
  missing-change:
    ask: {c: margin for the third game}
    text:
      - "After each game, a football coach subtracts the opponent's rushing yards from the team's own. The first two results are {a} and {b}. The total after three games is {total}. What is the result for the third game?"
      - "A football team's yardage margin is its yards gained minus its yards allowed. The margin totals {total} over three games. It was {a} in the first game and {b} in the second. What was it in the third?"
      - "A football team's passing yards minus its opponent's come to {a} in one game and {b} in the next. After a third game, the total is {total}. Find the difference for the third game."
gardening:
  roles:
    signed:
      - {mover: gardener, scene: water the flower beds of a steep hillside garden, zero: the garden gate, unit: feet}
    stock:
      - {owner: a greenhouse, thing: tomato seedling, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  temperature-rises:
    - "{A} covers {A.his} rosebushes because the temperature in the garden is {start}. By noon, it has risen by {rise}. What is the temperature at noon?"
    - "A gardener finds frost on the cabbages when the temperature is {start}. Then the sun warms the air by {rise}. What is the new temperature?"
    - "The temperature in an empty greenhouse is {start}. To get it ready for seedlings, {A} turns on a heater. The temperature goes up by {rise} in an hour. What is it then?"
  change-in-temperature:
    - "In one week, the temperature in {A.s} garden falls from {start} to {end}, so {A.he} covers the rosebushes. By how many degrees does it fall?"
    - "A gardener's potted fig tree is in a greenhouse at {start}. Out in the garden, it is {end}. How many degrees warmer is the greenhouse?"
    - "A seed catalog says that one plant survives down to {start} and another survives down to {end}. How many degrees apart are these temperatures?"
  starting-temperature:
    - "{A} checks a garden thermometer to see whether the rosebushes need covering. The temperature rises by {rise} during the day and falls by {fall} at night, to {end}. What was it at the start of the day?"
    - "A gardener covers the strawberry bed with straw because the temperature is {end}. Since morning, it has risen by {rise} and then dropped by {fall}. What was the morning temperature?"
    - "{A} tracks the winter temperature beside {A.his} young fruit trees. It goes up by {rise} and then down by {fall}, to {end}. What was the starting temperature?"
  final-score: unused
  starting-score: unused
movies:
  roles:
    signed:
      - {mover: stunt performer, scene: hang from a cable to film a movie scene at a high bridge, zero: the bridge deck, unit: feet}
    activity:
      - {event: movie trivia contest, first: recognize a film from a clip, second: name the wrong actor}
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
      - {event: music sight-reading contest, first: play a line perfectly, second: lose the beat}
    stock:
      - {owner: a music store, thing: guitar, period: months}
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
      - {mover: seabird, scene: hunt for fish by diving into the ocean, zero: sea level, unit: feet, cold_place: on the sea ice of the Arctic Ocean}
    stock:
      - {owner: a sea turtle hatchery, thing: unhatched egg, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: unused
  starting-score: unused
pets:
  roles:
    activity:
      - {event: dog obedience contest, first: get a puppy to do a trick, second: let the puppy leave the ring}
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
    signed:
      - {mover: pirate, scene: climb through a cave in search of treasure, zero: the cave entrance, unit: feet}
    activity:
      - {event: pirate treasure hunt, first: dig up a treasure chest, second: set off a trap}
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
      - {mover: robot, scene: map the passages of a cave, zero: the cave entrance, unit: meters, cold_place: in a cold room for testing polar robots}
    activity:
      - {event: robot contest, first: steer the robot through a gate, second: drive the robot off the course}
    stock:
      - {owner: a robot factory, thing: finished robot, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
soccer:
  roles:
    activity:
      - {event: soccer skills contest, first: score a goal, second: dribble into a cone}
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
      - {mover: Mars helicopter, scene: explore a crater, zero: the crater's rim, unit: meters, cold_place: at a rover's landing site on Mars}
    activity:
      - {event: Moon-landing game, first: land a spacecraft safely, second: crash into a crater}
    stock:
      - {owner: a space station, thing: meal packet, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
swimming:
  roles:
    activity:
      - {event: swimming skills contest, first: do a perfect flip turn, second: swim into a lane rope}
    stock:
      - {owner: a large swim club, thing: swimmer, period: months}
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
      - {mover: subway train, scene: run over bridges and through tunnels, zero: street level, unit: feet}
    activity:
      - {event: train-driving game, first: reach a station on time, second: miss a signal}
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
      - {mover: video game hero/video game heroes, scene: explore towers and dungeons, zero: ground level, unit: meters}
    activity:
      - {event: video game, first: defeat a monster, second: fall into a pit}
    stock:
      - {owner: a video game store, thing: used game, period: weeks}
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
      - {mover: skier, scene: follow a hilly trail through the snow, zero: the ski lodge, unit: meters, cold_place: on a ski slope}
    activity:
      - {event: snowboarding contest, first: land a jump, second: fall in the snow}
    stock:
      - {owner: a ski shop, thing: pair of skis, period: weeks}
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: *final-score
  starting-score: *starting-score
zoo:
  roles:
    signed:
      - {mover: monkey, scene: climb through the tall trees of a zoo habitat, zero: the treetop walkway, unit: feet, cold_place: in a zoo's outdoor polar bear habitat}
    stock:
      - {owner: a zoo's butterfly house, thing: butterfly, period: weeks}
  fall-and-rise: *fall-and-rise
  new-position: *new-position
  final-score: unused
  starting-score: unused
