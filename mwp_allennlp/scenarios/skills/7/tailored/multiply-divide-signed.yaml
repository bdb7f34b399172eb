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
    tank:
      - {scene: work at an amusement park, tank: carnival dunk tank, liquid: water, unit: gallons}
    rental:
      - {scene: spend the day at an amusement park, thing: paddle boat, provider: theme park, period: hours}
      - {scene: plan a school carnival, thing: ring toss booth, provider: carnival company, period: days}
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: &equal-moves
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. Starting at {start}, its elevation changes by an average of {move} per second for {n} seconds. What is its final elevation?"
    - "A {s.mover} {s.scene.s}. At one moment, its elevation is {start} relative to {s.zero}. The elevation then changes by {move} each second. What is it {n} seconds later?"
    - "As a {s.mover} {s.scene.s}, its elevation is measured from {s.zero}. It starts at {start} and changes by {move} each second for {n} seconds. Write the new elevation as a signed number."
  each-move: &each-move
    ask: {move: change per second}
    text:
      - "A {s.mover} {s.scene.s}. In {n} seconds, its elevation changes by {end}. What signed number gives the average change per second?"
      - "A {s.mover} {s.scene.s}. It takes {n} seconds to go down from {s.zero}, a change in elevation of {end}. What is the average change in elevation per second?"
      - "As a {s.mover} {s.scene.s}, its elevation changes by {end} in {n} seconds. Write the average change per second as a signed number."
  repeated-penalty: &repeated-penalty
    - "In a {c.event}, {A.s} score changes by {each} each time {A.he} {c.second.s}. This happens {n} times. What integer gives the total change in {A.his} score?"
    - "In a {c.event}, {c.second.ing} counts as {each}. {A} makes this mistake {n} times. What integer gives the total for these mistakes?"
    - "During a {c.event}, {A} gets {n} penalties for {c.second.ing}. Each changes {A.his} score by {each}. Write the total change as an integer."
  points-won-and-lost: &points-won-and-lost
    - "In a {c.event}, {A} gets {won} each time {A.he} {c.first.s} and {each} each time {A.he} {c.second.s}. The first happens {m} times, and the second happens {n} times. What is {A.his} score?"
    - "In a {c.event}, {c.first.ing} earns a bonus of {won}, and {c.second.ing} is a penalty that counts as {each}. What is the total score for {m} bonuses and {n} penalties?"
    - "{A} starts a {c.event} with no points. {A.he} earns {m} bonuses of {won} each for {c.first.ing}. {A.he} also gets {n} penalties for {c.second.ing}, each worth {each}. What is {A.his} final score?"
art:
  roles:
    signed:
      - {mover: painter, scene: work on a giant mural from a hanging platform, zero: the center of the mural, unit: feet}
    activity:
      - {event: speed-drawing contest, first: finish a sketch on time, second: leave a sketch unfinished}
    stock:
      - {owner: a pottery studio, thing: clay pot, period: weeks}
      - {owner: a large art gallery, thing: painting, period: months}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: &equal-moves-art
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. Starting at {start}, the {s.mover} goes down in {n} stages, with a change of {move} in each. What is the final elevation?"
    - "A {s.mover} {s.scene.s}, starting at an elevation of {start} relative to {s.zero}. The {s.mover}'s elevation changes by {move} each minute for {n} minutes. What is the final elevation?"
    - "As a {s.mover} {s.scene.s}, elevations are measured from {s.zero}. The {s.mover} starts at {start}. Over the next {n} minutes, the elevation changes by an average of {move} per minute. What is it then?"
  each-move: &each-move-art
    ask: {move: change per minute}
    text:
      - "A {s.mover} {s.scene.s}. In {n} minutes, the {s.mover}'s elevation changes by {end}. What signed number gives the average change per minute?"
      - "A {s.mover} {s.scene.s}. The {s.mover} takes {n} minutes to go down from {s.zero}, a change in elevation of {end}. What is the average change in elevation per minute?"
      - "As a {s.mover} {s.scene.s}, the {s.mover}'s elevation changes by {end} in {n} minutes. Write the average change per minute as a signed number."
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
baseball:
  roles:
    activity:
      - {event: baseball batting contest, first: hit a line drive, second: hit a foul ball}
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
      - {event: basketball shooting contest, first: make a long shot, second: miss a layup}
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
    signed:
      - {mover: robotic arm, scene: fetch books from the tall shelves of a library's storage vault, zero: the pickup desk, unit: feet}
    activity:
      - {event: book trivia contest, first: name an author correctly, second: give a wrong title}
    stock:
      - {owner: a school library, thing: book, period: months}
      - {owner: a used bookstore, thing: novel, period: weeks}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
camping:
  roles:
    signed:
      - {mover: camper, scene: gather firewood on a hillside, zero: the campsite, unit: feet, cold_place: outside a tent on a winter camping trip}
    stock:
      - {owner: a campground, thing: bundle of firewood, period: weeks}
    tank:
      - {scene: help a park ranger, tank: campground shower tank, liquid: water, unit: gallons}
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
cars:
  roles:
    signed:
      - {mover: rally car, scene: race along a hilly course, zero: the starting line, unit: meters, cold_place: in a cold room for testing car engines}
    activity:
      - {event: stunt-driving contest, first: make a perfect turn, second: knock over a cone}
    stock:
      - {owner: a car dealership, thing: car, period: months}
    tank:
      - {scene: work on a pit crew, tank: race team's fuel drum, liquid: racing fuel, unit: liters}
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
castles:
  roles:
    signed:
      - {mover: guard, scene: patrol a castle from its dungeons to its towers, zero: the courtyard, unit: feet}
    activity:
      - {event: jousting tournament at a castle, first: strike the other knight's shield, second: drop a lance}
    stock:
      - {owner: a castle's armory, thing: arrow, period: weeks}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
cooking:
  roles:
    activity:
      - {event: cooking contest, first: serve a perfect dish, second: leave out an ingredient}
    stock:
      - {owner: a restaurant kitchen, thing: egg, period: days}
    tank:
      - {scene: make cheese, tank: cheesemaker's vat, liquid: whey, unit: liters}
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
dinosaurs:
  roles:
    signed:
      - {mover: scientist, scene: search a canyon wall for dinosaur bones, zero: the canyon trail, unit: feet}
    activity:
      - {event: dinosaur fossil-digging game, first: uncover a bone, second: crack a fossil}
    stock:
      - {owner: a museum's fossil lab, thing: dinosaur bone, period: months}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
farm:
  roles:
    signed:
      - {mover: sheepdog, scene: herd sheep on a hillside farm, zero: the barn, unit: feet}
    activity:
      - {event: sheep-herding contest, first: get a sheep into the pen, second: let a sheep stray}
    stock:
      - {owner: a chicken farm, thing: hen, period: months}
      - {owner: a dairy farm, thing: bale of hay, period: weeks}
    tank:
      - {scene: help on a farm, tank: horse trough, liquid: water, unit: gallons}
      - {scene: help milk the cows, tank: dairy farm's tank, liquid: milk, unit: liters}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
football:
  roles:
    activity:
      - {event: football passing contest, first: hit a receiver in stride, second: throw an interception}
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: set of shoulder pads, provider: sports shop, period: weeks}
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
      - "A football team's passing yards minus its opponent's come to {a} in one game, {b} in the next, and {c} in the third. What is the mean of these differences?"
gardening:
  roles:
    signed:
      - {mover: gardener, scene: water the flower beds of a steep hillside garden, zero: the garden gate, unit: feet}
    stock:
      - {owner: a greenhouse, thing: tomato seedling, period: weeks}
    tank:
      - {scene: grow vegetables, tank: garden rain barrel, liquid: water, unit: liters}
      - {scene: grow water lilies, tank: garden pond, liquid: water, unit: gallons}
  change-per-hour: unused
  mean-temperature: unused
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
movies:
  roles:
    signed:
      - {mover: stunt performer, scene: hang from a cable to film a movie scene at a high bridge, zero: the bridge deck, unit: feet}
    activity:
      - {event: movie trivia contest, first: recognize a film from a clip, second: name the wrong actor}
    stock:
      - {owner: a movie studio, thing: costume, period: months}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
music:
  roles:
    activity:
      - {event: music sight-reading contest, first: play a line perfectly, second: lose the beat}
    stock:
      - {owner: a music store, thing: guitar, period: months}
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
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
      - {mover: seabird, scene: hunt for fish by diving into the ocean, zero: sea level, unit: feet, cold_place: on the sea ice of the Arctic Ocean}
    stock:
      - {owner: a sea turtle hatchery, thing: unhatched egg, period: weeks}
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: *equal-moves
  each-move: *each-move
pets:
  roles:
    activity:
      - {event: dog obedience contest, first: get a puppy to do a trick, second: let the puppy leave the ring}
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
      - {mover: pirate, scene: climb through a cave in search of treasure, zero: the cave entrance, unit: feet}
    activity:
      - {event: pirate treasure hunt, first: dig up a treasure chest, second: set off a trap}
    stock:
      - {owner: a pirate crew, thing: gold coin, period: weeks}
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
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
    signed:
      - {mover: robot, scene: map the passages of a cave, zero: the cave entrance, unit: meters, cold_place: in a cold room for testing polar robots}
    activity:
      - {event: robot contest, first: steer the robot through a gate, second: drive the robot off the course}
    stock:
      - {owner: a robot factory, thing: finished robot, period: weeks}
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
soccer:
  roles:
    activity:
      - {event: soccer skills contest, first: score a goal, second: dribble into a cone}
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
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
      - {mover: Mars helicopter, scene: explore a crater, zero: the crater's rim, unit: meters, cold_place: at a rover's landing site on Mars}
    activity:
      - {event: Moon-landing game, first: land a spacecraft safely, second: crash into a crater}
    stock:
      - {owner: a space station, thing: meal packet, period: weeks}
    tank:
      - {scene: help test rockets, tank: small rocket's tank, liquid: fuel, unit: liters}
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
swimming:
  roles:
    activity:
      - {event: swimming skills contest, first: do a perfect flip turn, second: swim into a lane rope}
    stock:
      - {owner: a large swim club, thing: swimmer, period: months}
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
  equal-moves: unused
  each-move: unused
  change-per-hour: unused
  mean-temperature: unused
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
trains:
  roles:
    signed:
      - {mover: subway train, scene: run over bridges and through tunnels, zero: street level, unit: feet}
    activity:
      - {event: train-driving game, first: reach a station on time, second: miss a signal}
    stock:
      - {owner: a rail yard, thing: freight car, period: days}
    tank:
      - {scene: help run a steam train, tank: steam locomotive's boiler, liquid: water, unit: gallons}
  change-per-hour: unused
  mean-temperature: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
video games:
  roles:
    signed:
      - {mover: video game hero/video game heroes, scene: explore towers and dungeons, zero: ground level, unit: meters}
    activity:
      - {event: video game, first: defeat a monster, second: fall into a pit}
    stock:
      - {owner: a video game store, thing: used game, period: weeks}
  change-per-hour: unused
  mean-temperature: unused
  total-change: unused
  change-per-minute: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
winter:
  roles:
    signed:
      - {mover: skier, scene: follow a hilly trail through the snow, zero: the ski lodge, unit: meters, cold_place: on a ski slope}
    activity:
      - {event: snowboarding contest, first: land a jump, second: fall in the snow}
    stock:
      - {owner: a ski shop, thing: pair of skis, period: weeks}
    tank:
      - {scene: help at an ice rink, tank: skating rink's ice-making tank, liquid: water, unit: gallons}
    rental:
      - {scene: go sledding with friends, thing: snow tube, provider: ski lodge, period: hours}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
  equal-moves: *equal-moves-art
  each-move: *each-move-art
  repeated-penalty: *repeated-penalty
  points-won-and-lost: *points-won-and-lost
zoo:
  roles:
    signed:
      - {mover: monkey, scene: climb through the tall trees of a zoo habitat, zero: the treetop walkway, unit: feet, cold_place: in a zoo's outdoor polar bear habitat}
    stock:
      - {owner: a zoo's butterfly house, thing: butterfly, period: weeks}
    tank:
      - {scene: take care of penguins, tank: zoo's penguin pool, liquid: water, unit: gallons}
      - {scene: take care of a baby elephant, tank: zoo's elephant bathtub, liquid: water, unit: liters}
    rental:
      - {scene: visit a large zoo, thing: safari cart, provider: stand at the zoo, period: hours}
  repeated-penalty: unused
  points-won-and-lost: unused
  equal-moves: *equal-moves-art
  each-move: *each-move-art
