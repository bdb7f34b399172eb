amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, product: bumper car}
      - {scene: oil the rides at an amusement park, stuff: oil, product: ride}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, product: batch}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, product: beanbag}
    panel:
      - {scene: help build a roller coaster, rectangle: loading platform, unit: feet}
      - {scene: help build a Ferris wheel, rectangle: loading ramp, unit: feet}
    cord:
      - {scene: build model roller coasters, stuff: plastic track, product: loop}
      - {scene: decorate a carousel, stuff: red ribbon, product: horse}
    recipe:
      - {scene: make funnel cakes at an amusement park, mix: batter, first: milk, second: flour}
      - {scene: sell snow cones at an amusement park, mix: syrup, first: sugar, second: cherry juice}
    activity:
      - {scene: visit a theme park, first: ride roller coasters, second: play carnival games, third: watch shows}
      - {scene: work at an amusement park, first: sell ride tickets, second: run the carousel, third: clean the bumper cars}
  whole-from-a-part: unused
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
    recipe:
      - {scene: make sculptures in art class, mix: modeling dough, first: flour, second: salt}
      - {scene: mix paint for a mural, mix: green paint, first: blue paint, second: yellow paint}
    liquid:
      - {scene: paint a large mural, stuff: blue paint, product: panel}
      - {scene: help in a pottery studio, stuff: glaze, product: batch of mugs}
  whole-from-a-part: unused
baseball:
  roles:
    route: [{unit: miles}]
    liquid:
      - {scene: repaint the dugouts at a baseball park, stuff: blue paint, product: bench}
      - {scene: help make wooden baseball bats, stuff: varnish, product: batch of bats}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: field}
      - {scene: take care of a baseball field, stuff: clay, product: worn spot}
    panel:
      - {scene: help build a batting cage for a baseball team, rectangle: batting mat, unit: feet}
      - {scene: sew numbers on baseball jerseys, rectangle: number patch, unit: inches}
  how-many-batches: unused
  whole-from-a-part:
    - "A groundskeeper drives a mower {done} to cut {part} of a baseball outfield. At that rate, how far must the mower go to cut the whole outfield?"
    - "Before a baseball game, {A} pushes a mower {done} and cuts {part} of the outfield. At that rate, how far must {A.he} push it in all to cut the whole outfield?"
    - "A tractor smooths the infields for a baseball tournament. It travels {done} to finish {part} of the job. At that rate, how far does it travel for the whole job?"
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "{A} uses {used} of grass seed to cover {part} of a bare spot in a baseball outfield. At that rate, how many cups does the whole spot take?"
      - "{A} is reseeding the worn grass in a baseball outfield. {A.he} has {used} of seed, which is {part} of the amount {A.he} needs. How many cups does {A.he} need in all?"
      - "A groundskeeper spreads {used} of grass seed on {part} of a worn patch in a baseball outfield. At that rate, how many cups does the whole patch take?"
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, product: court}
    bulk:
      - {scene: help make basketballs at a factory, stuff: rubber, product: ball}
    route: [{unit: kilometers}]
    panel:
      - {scene: build mini basketball hoops, rectangle: backboard, unit: inches}
      - {scene: decorate the gym for a basketball team, rectangle: championship banner, unit: feet}
    cord:
      - {scene: set up basketball shooting drills, stuff: floor tape, product: shooting spot}
      - {scene: take care of basketball hoops, stuff: nylon cord, product: torn net}
  whole-from-a-part:
    - "So far in a basketball game, a point guard has run {done} up and down the court. That is {part} of the distance that the guard will run in the whole game. What is the whole distance?"
    - "In a basketball game, {A} runs {done} on defense. That is {part} of the distance that {A.he} runs in the whole game. How far does {A.he} run in all?"
    - "At basketball practice, {A} covers {done} while dribbling the ball. That is {part} of the distance that {A.he} covers in the whole practice. How far does {A.he} go in all?"
  how-many-batches: unused
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "{A} uses {used} of paint to repaint {part} of the lines on a basketball court. At that rate, how many cups of paint does it take to repaint all the lines?"
      - "{A} is painting the free throw lines and three-point lines on a basketball court. {A.he} has {used} of paint, which is {part} of the amount {A.he} needs. How many cups does {A.he} need in all?"
      - "It takes {used} of paint to cover {part} of the center circle on a basketball court. How many cups of paint does it take to cover the whole circle?"
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, product: batch of books}
      - {scene: help print books, stuff: ink, product: print run}
    panel:
      - {scene: bind books by hand, rectangle: book cover, unit: inches}
    recipe:
      - {scene: bind books by hand, mix: binding paste, first: flour, second: cornstarch}
      - {scene: make paper for handmade books, mix: paper pulp, first: shredded paper, second: cotton fiber}
  whole-from-a-part: unused
camping:
  roles:
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, product: camper}
      - {scene: cook on a camping trip, stuff: charcoal, product: meal}
    panel:
      - {scene: sew camping gear, rectangle: tent floor, unit: feet}
      - {scene: sew camping gear, rectangle: tarp, unit: feet}
    cord:
      - {scene: set up a campsite, stuff: cord, product: tent stake}
    recipe:
      - {scene: pack food for a camping trip, mix: trail mix, first: granola, second: dried fruit}
      - {scene: cook on camping trips, mix: campfire stew, first: rice, second: corn}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, product: car}
      - {scene: get rental cars ready for the road, stuff: washer fluid, product: car}
    cord:
      - {scene: put racing stripes on model cars, stuff: red tape, product: car}
    panel:
      - {scene: decorate race cars, rectangle: door decal, unit: inches}
  how-many-batches: unused
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "A mechanic pours {used} of brake fluid into a car. That is {part} of the amount that the car needs. How many cups does it need in all?"
      - "{A} uses {used} of paint to cover {part} of a go-kart's body. At that rate, how many cups of paint does the whole body take?"
      - "Before a race, a pit crew adds {used} of oil to a race car's engine. That is {part} of the amount that the crew must add. How many cups must the crew add in all?"
castles:
  roles:
    cord:
      - {scene: sew for the king and queen of a castle, stuff: gold trim, product: royal banner}
      - {scene: make armor for a castle's knights, stuff: leather cord, product: shield}
    panel:
      - {scene: decorate a castle's throne room, rectangle: royal banner, unit: feet}
      - {scene: build model castles, rectangle: drawbridge, unit: inches}
    recipe:
      - {scene: help repair a castle wall, mix: mortar, first: sand, second: lime}
      - {scene: cook for a royal feast at a castle, mix: stew, first: barley, second: chopped turnip}
cooking:
  roles:
    recipe:
      - {scene: take a cooking class, mix: snack mix, first: granola, second: coconut}
      - {scene: help in a restaurant kitchen, mix: fruit salad, first: melon, second: pineapple}
      - {scene: help in a bakery, mix: muffin batter, first: oatmeal, second: milk}
    panel:
      - {scene: help in a bakery, rectangle: coffee cake, unit: inches}
      - {scene: take a cooking class, rectangle: pizza, unit: inches}
    bulk:
      - {scene: help in a bakery, stuff: flour, product: batch of rolls}
      - {scene: cook in an Italian restaurant, stuff: cheese, product: pizza}
  whole-from-a-part: unused
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur bones, stuff: wet plaster, product: copy}
      - {scene: clean dinosaur fossils at a museum, stuff: soapy water, product: fossil}
    cord:
      - {scene: wrap up fossils at a dinosaur dig, stuff: burlap, product: fossil}
      - {scene: build model dinosaur skeletons, stuff: wire, product: skeleton}
    panel:
      - {scene: make displays for a dinosaur museum, rectangle: Stegosaurus mural, unit: feet}
      - {scene: pack up dinosaur teeth at a dig, rectangle: fossil tray, unit: inches}
    bulk:
      - {scene: make casts of dinosaur tracks, stuff: plaster, product: cast}
      - {scene: make model dinosaurs, stuff: clay, product: model}
    recipe:
      - {scene: make model dinosaur fossils out of dough, mix: dough, first: flour, second: salt}
      - {scene: make model dinosaur eggs out of dough, mix: dough, first: baking soda, second: cornstarch}
    route:
      - {scene: hunt for dinosaur fossils, go: hike, start: the camp, end: the fossil pit, unit: kilometers}
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, product: lamb}
      - {scene: help on a goat farm, stuff: milk, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: cracked corn, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, product: goat}
    panel:
      - {scene: build a chicken coop on a farm, rectangle: floor, unit: feet}
      - {scene: help build a barn, rectangle: barn door, unit: feet}
    recipe:
      - {scene: care for the hens on a farm, mix: chicken feed, first: cracked corn, second: wheat}
      - {scene: care for the horses on a farm, mix: horse treats, first: oatmeal, second: grated carrot}
football:
  roles:
    route: [{unit: miles}]
    liquid:
      - {scene: touch up the lines on football fields, stuff: white paint, product: yard line}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, product: bare patch}
    cord:
      - {scene: tape up football players before games, stuff: athletic tape, product: player}
      - {scene: put new laces in old footballs, stuff: white cord, product: football}
    panel:
      - {scene: sew numbers on football jerseys, rectangle: number patch, unit: inches}
  how-many-batches: unused
  whole-from-a-part:
    - "So far in a football game, a referee has covered {done} following the plays. That is {part} of the distance that the referee will cover in the whole game. What is the whole distance?"
    - "At football practice, a wide receiver runs {done} on pass routes. That is {part} of the distance that the receiver runs in the whole practice. How far does the receiver run in all?"
    - "A groundskeeper drives a mower {done} to cut {part} of a football field. At that rate, how far must the mower go to cut the whole field?"
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "{A} uses {used} of grass seed to cover {part} of a bare spot on a football field. At that rate, how many cups does the whole spot take?"
      - "{A} is reseeding the worn grass on a football field. {A.he} has {used} of seed, which is {part} of the amount {A.he} needs. How many cups does {A.he} need in all?"
      - "A groundskeeper spreads {used} of grass seed on {part} of a worn patch on a football field. At that rate, how many cups does the whole patch take?"
gardening:
  roles:
    liquid:
      - {scene: water the plants in a garden, stuff: water, product: potted plant}
      - {scene: help in a greenhouse, stuff: rainwater, product: hanging basket}
    cord:
      - {scene: have a vegetable garden, stuff: twine, product: tomato plant}
    recipe:
      - {scene: grow plants in pots, mix: potting mix, first: compost, second: sand}
      - {scene: plant wildflower gardens, mix: seed mix, first: clover seed, second: poppy seed}
  whole-from-a-part: unused
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, product: showing}
      - {scene: sculpt monster masks for a movie, stuff: clay, product: mask}
    cord:
      - {scene: sew costumes for movies, stuff: fabric, product: costume}
    recipe:
      - {scene: make special effects for movies, mix: fake snow, first: baking soda, second: shaving cream}
      - {scene: make special effects for movies, mix: monster slime, first: glue, second: liquid starch}
  whole-from-a-part: unused
music:
  roles:
    liquid:
      - {scene: help build string instruments, stuff: varnish, product: cello}
    bulk:
      - {scene: make instruments for music class, stuff: rice, product: rain stick}
      - {scene: help make musical instruments, stuff: brass, product: handbell}
    cord:
      - {scene: make strings for musical instruments, stuff: steel wire, product: harp string}
      - {scene: make drums for music class, stuff: cord, product: drum}
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "{A} is making maracas for music class. With {used} of rice, {A.he} fills {part} of the maracas. At that rate, how many cups of rice does it take to fill all of them?"
      - "{A} is making shakers for a band concert. {A.he} has {used} of beads, which is {part} of the amount {A.he} needs. How many cups of beads does {A.he} need in all?"
      - "{A} pours {used} of seeds into a rain stick for music class. That is {part} of the amount it needs to sound right. How many cups of seeds does it need in all?"
  how-many-batches: unused
ocean:
  roles:
    cord:
      - {scene: make crafts with seashells, stuff: cord, product: ornament}
      - {scene: help on an ocean research boat, stuff: twine, product: torn net}
    recipe:
      - {scene: feed the sea turtles at an aquarium, mix: turtle food, first: squid, second: shrimp}
      - {scene: feed the reef fish at an aquarium, mix: fish food, first: shrimp, second: seaweed}
pets:
  roles:
    bulk:
      - {scene: help at a pet shelter, stuff: dog food, product: dog}
      - {scene: care for the small animals at a pet shelter, stuff: hay, product: rabbit}
    liquid:
      - {scene: fill the water bowls at a pet shelter, stuff: water, product: bowl}
    recipe:
      - {scene: bake treats for dogs, mix: biscuit dough, first: oat flour, second: pumpkin}
      - {scene: take care of pet birds, mix: parrot food, first: birdseed, second: dried fruit}
    route:
      - {scene: have a beagle, go: walk the dog, start: the house, end: the dog park, unit: miles}
pirates:
  roles:
    liquid:
      - {scene: help repair an old pirate ship, stuff: varnish, product: plank}
      - {scene: patch the leaks in a pirate ship, stuff: tar, product: leak}
    bulk:
      - {scene: plan a pirate treasure hunt, stuff: fool's gold, product: treasure chest}
    cord:
      - {scene: build model pirate ships, stuff: string, product: ship}
      - {scene: sew for a pirate play, stuff: black cloth, product: pirate flag}
    panel:
      - {scene: make props for a pirate play, rectangle: treasure map, unit: inches}
      - {scene: sew for a pirate ship's crew, rectangle: pirate flag, unit: feet}
    recipe:
      - {scene: cook for a pirate crew, mix: sea biscuits, first: flour, second: oatmeal}
      - {scene: make pirate treasure maps look old, mix: map stain, first: tea, second: coffee}
    route:
      - {scene: hunt for pirate treasure, go: hike, start: Pirate Cove, end: Treasure Cave, unit: miles}
      - {scene: belong to a pirate crew, go: sail, start: Pirate Cove, end: Shipwreck Bay, unit: kilometers}
robots:
  roles:
    bulk:
      - {scene: print parts for robots, stuff: plastic, product: robot}
      - {scene: build robots, stuff: aluminum, product: robot}
    route: [{unit: kilometers}]
    liquid:
      - {scene: look after the robots in a factory, stuff: oil, product: robot}
    cord:
      - {scene: build robots, stuff: wire, product: robot}
  whole-from-a-part:
    - "A delivery robot has rolled {done}, which is {part} of the way to a customer's house. What is the whole distance?"
    - "In a robot race, {A.s} robot has covered {done}. That is {part} of the course. How long is the whole course?"
    - "A robot dog walks {done} on {part} of a full battery charge. At that rate, how far can it walk on a full charge?"
  how-many-batches: unused
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "A mopping robot uses {used} of water to clean {part} of a floor. At that rate, how many cups of water does it need for the whole floor?"
      - "{A} pours {used} of oil into a factory robot's gearbox. That is {part} of the amount that the robot needs. How many cups does it need in all?"
      - "A painting robot uses {used} of paint to cover {part} of a wall. At that rate, how many cups of paint does it need for the whole wall?"
soccer:
  roles:
    route: [{unit: miles}]
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
    panel:
      - {scene: help a soccer coach plan plays, rectangle: field diagram, unit: inches}
    cord:
      - {scene: mend the nets on soccer goals, stuff: twine, product: torn net}
    activity:
      - {scene: play on a soccer team, first: practice passing, second: take shots on goal, third: work on footwork}
      - {scene: go to soccer camp, first: dribble around cones, second: practice corner kicks, third: play goalie}
  how-many-batches: unused
  whole-from-a-part:
    - "So far in a soccer match, a midfielder has run {done}. That is {part} of the distance that the midfielder will run in the whole match. What is the whole distance?"
    - "In a soccer game, {A} runs {done} while defending. That is {part} of the distance that {A.he} runs in the whole game. How far does {A.he} run in all?"
    - "At soccer practice, {A} covers {done} in passing drills. That is {part} of the distance that {A.he} covers in the whole practice. How far does {A.he} go in all?"
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "{A} uses {used} of grass seed to cover {part} of a bare spot in front of a soccer goal. At that rate, how many cups does the whole spot take?"
      - "{A} is reseeding the worn grass in front of a soccer goal. {A.he} has {used} of seed, which is {part} of the amount {A.he} needs. How many cups does {A.he} need in all?"
      - "A groundskeeper spreads {used} of grass seed on {part} of a worn patch in front of a soccer goal. At that rate, how many cups does the whole patch take?"
space:
  roles:
    liquid:
      - {scene: do research on a space station, stuff: water, product: experiment}
      - {scene: help test the thrusters for a spacecraft, stuff: fuel, product: test}
    bulk:
      - {scene: sculpt models of the planets, stuff: clay, product: planet}
      - {scene: work in a lab on the Moon, stuff: Moon soil, product: experiment}
    recipe:
      - {scene: pack food for astronauts, mix: snack mix, first: granola, second: dried fruit}
      - {scene: grow plants at a base on Mars, mix: potting mix, first: compost, second: Mars soil}
swimming:
  roles:
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, product: pool}
    panel:
      - {scene: make gear for swim lessons, rectangle: floating mat, unit: feet}
      - {scene: help the lifeguards at a pool, rectangle: depth sign, unit: inches}
    cord:
      - {scene: repair the lane dividers at a swim center, stuff: cord, product: divider}
    activity:
      - {scene: belong to a swim team, first: swim laps, second: practice diving, third: work on the backstroke}
  how-many-batches: unused
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "A lifeguard adds {used} of chlorine to a swimming pool. That is {part} of the amount that the pool needs. How many cups does it need in all?"
      - "{A} uses {used} of paint to repaint {part} of a lane line on the bottom of an empty swimming pool. At that rate, how many cups does the whole line take?"
      - "It takes {used} of paint to cover {part} of the starting blocks at a swimming pool. At that rate, how many cups does it take to cover all of them?"
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: bridge}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: signal}
    panel:
      - {scene: build a model railroad, rectangle: train table, unit: feet}
      - {scene: build a model railroad, rectangle: station platform, unit: inches}
    recipe:
      - {scene: lay track for a model railroad, mix: gravel mix, first: crushed stone, second: gray sand}
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, product: controller}
      - {scene: play a crafting video game, stuff: rope, product: trap}
    panel:
      - {scene: build a world in a video game, rectangle: floating platform, unit: feet}
    liquid:
      - {scene: play an adventure video game, stuff: healing potion, product: character}
      - {scene: fly jetpacks in a video game, stuff: fuel, product: flight}
    bulk:
      - {scene: play a crafting video game, stuff: iron, product: pickaxe}
    recipe:
      - {scene: make potions in a video game, mix: healing potion, first: fairy dust, second: stardust}
      - {scene: raise dragons in a video game, mix: dragon food, first: berry juice, second: honey}
    activity:
      - {scene: belong to a video game club, first: play racing games, second: solve puzzle levels, third: build a virtual city}
      - {scene: go to video game camp, first: draw characters, second: design a boss battle, third: test levels}
winter:
  roles:
    bulk:
      - {scene: clear snow and ice for neighbors, stuff: rock salt, product: icy path}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, product: pot}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, product: scarf/scarves}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, product: sled}
    panel:
      - {scene: help get ready for a ski race, rectangle: finish line banner, unit: feet}
    liquid:
      - {scene: serve warm drinks at a ski lodge, stuff: hot cocoa, product: thermos/thermoses}
      - {scene: decorate snow sculptures, stuff: colored water, product: sculpture}
    recipe:
      - {scene: make warm drinks for skiers, mix: hot cocoa mix, first: cocoa powder, second: sugar}
      - {scene: decorate for a winter party, mix: pretend snow, first: baking soda, second: cornstarch}
    route:
      - {scene: explore snowy trails, go: ski, start: the lodge, end: the warming hut, unit: miles}
      - {scene: spend the winter in the mountains, go: snowshoe, start: the cabin, end: the skating pond, unit: kilometers}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: bottle}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
    recipe:
      - {scene: feed the monkeys at a zoo, mix: monkey food, first: banana, second: melon}
      - {scene: feed the tortoises at a zoo, mix: chopped salad, first: lettuce, second: kale}
  whole-from-a-part: unused
