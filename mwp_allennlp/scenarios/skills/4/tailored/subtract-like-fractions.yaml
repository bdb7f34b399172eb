amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, use_a: for the carousel horses, use_b: for the bumper cars}
      - {scene: oil the rides at an amusement park, stuff: oil, use_a: for the roller coaster, use_b: for the Ferris wheel}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, use_a: for pink cotton candy, use_b: for blue cotton candy}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, use_a: for the red beanbags, use_b: for the blue beanbags}
    cord:
      - {scene: build model roller coasters, stuff: plastic track, use_a: for the loops, use_b: for the hills}
      - {scene: decorate a carousel, stuff: red ribbon, use_a: for the horses, use_b: for the poles}
    recipe:
      - {scene: make funnel cakes at an amusement park, mix: batter, first: milk, second: flour}
      - {scene: sell snow cones at an amusement park, mix: syrup, first: sugar, second: cherry juice}
    project:
      - {scene: work at an amusement park, whole: roller coaster track, finish: paint, part_a: red, part_b: yellow, part_c: blue}
      - {scene: work at an amusement park, whole: carousel, finish: paint, part_a: gold, part_b: white, part_c: pink}
  farther: unused
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, use_a: for vases, use_b: for bowls}
      - {scene: make mosaics in art class, stuff: colored glass, use_a: for a mosaic of a bird, use_b: for a mosaic of a fish}
    recipe:
      - {scene: make dough sculptures in art class, mix: modeling dough, first: flour, second: salt}
      - {scene: mix paint for a mural, mix: green paint, first: blue paint, second: yellow paint}
    liquid:
      - {scene: paint a large mural, stuff: blue paint, use_a: for the sky, use_b: for the lake}
      - {scene: help in a pottery studio, stuff: glaze, use_a: for vases, use_b: for bowls}
  farther: unused
baseball:
  roles:
    liquid:
      - {scene: touch up the paint at a baseball park, stuff: blue paint, use_a: for the home dugout, use_b: for the visitors' dugout}
      - {scene: help make wooden baseball bats, stuff: varnish, use_a: for youth bats, use_b: for adult bats}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, use_a: for the foul lines, use_b: for the batter's boxes}
      - {scene: patch holes in a baseball infield, stuff: clay, use_a: to patch the pitcher's mound, use_b: to patch the batter's box, portion: 0.5 to 6}
    recipe:
      - {scene: patch bare spots in a baseball outfield, mix: patching mix, first: grass seed, second: sand}
      - {scene: pack snacks for a baseball team, mix: dugout snack mix, first: granola, second: dried fruit}
    project:
      - {scene: help fix up a baseball field, whole: outfield fence, finish: paint, part_a: green, part_b: yellow, part_c: blue}
  farther: unused
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, use_a: for the free throw lines, use_b: for the three-point lines, portion: 1 to 6}
      - {scene: repaint the basketball hoops in a city's parks, stuff: paint, use_a: for the backboards, use_b: for the poles}
    bulk:
      - {scene: patch outdoor basketball courts, stuff: cement, use_a: for the cracks under the hoops, use_b: for the cracks along the sidelines}
      - {scene: help make basketballs at a factory, stuff: rubber, use_a: for the inner linings, use_b: for the outer covers}
    recipe:
      - {scene: mix drinks for the players at basketball games, mix: sports drink, first: orange juice, second: coconut water}
      - {scene: pack snacks for a basketball team, mix: halftime snack mix, first: granola, second: dried fruit}
    cord:
      - {scene: mark the court for basketball shooting drills, stuff: floor tape, use_a: to mark the layup spots, use_b: to mark the three-point spots}
      - {scene: mend the nets on basketball hoops, stuff: nylon cord, use_a: to mend the indoor nets, use_b: to mend the outdoor nets}
    project:
      - {scene: help fix up a park, whole: basketball court, finish: paint, part_a: blue, part_b: orange, part_c: gray}
  farther: unused
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, use_a: for picture books, use_b: for chapter books}
      - {scene: help print books, stuff: ink, use_a: for picture books, use_b: for comic books}
    recipe:
      - {scene: bind books by hand, mix: binding paste, first: flour, second: cornstarch}
      - {scene: make paper for handmade books, mix: paper pulp, first: shredded paper, second: cotton fiber}
    project:
      - {scene: write and illustrate books, whole: comic book, finish: draw, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
      - {scene: help at the library, whole: bookcase, finish: fill, part_a: for mysteries, part_b: for poetry, part_c: for comics}
  farther: unused
camping:
  roles:
    liquid:
      - {scene: cook on a camping trip, stuff: water, use_a: to make soup, use_b: to make cocoa}
      - {scene: fill the lanterns at a campground, stuff: lamp oil, use_a: for the cabin lanterns, use_b: for the trail lanterns}
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, use_a: for a hike, use_b: for a canoe trip}
      - {scene: cook over a campfire, stuff: flour, use_a: for biscuits, use_b: for pancakes, portion: 0.5 to 6}
    cord:
      - {scene: set up a campsite, stuff: cord, use_a: to tie down the tents, use_b: to tie down a tarp, portion: 1 to 6}
    recipe:
      - {scene: pack food for a camping trip, mix: trail mix, first: granola, second: dried fruit}
      - {scene: cook on camping trips, mix: campfire stew, first: rice, second: corn}
    project:
      - {scene: help at a campground, whole: hiking trail, finish: clear, part_a: in the forest, part_b: in a meadow, part_c: on a rocky ridge}
      - {scene: work at a summer camp, whole: cabin, finish: paint, part_a: red, part_b: green, part_c: white}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, use_a: for a sports car, use_b: for a minivan}
      - {scene: get rental cars ready for the road, stuff: washer fluid, use_a: for the vans, use_b: for the sports cars}
    cord:
      - {scene: put racing stripes on model cars, stuff: red tape, use_a: for the hoods, use_b: for the doors}
      - {scene: fix the wiring in cars, stuff: wire, use_a: to fix a headlight, use_b: to fix a horn}
    recipe:
      - {scene: clean car windows at a car wash, mix: windshield cleaner, first: vinegar, second: rubbing alcohol}
    project:
      - {scene: race toy cars, whole: racetrack, finish: build, part_a: uphill, part_b: downhill, part_c: flat}
      - {scene: help at an auto body shop, whole: race car, finish: paint, part_a: red, part_b: white, part_c: black}
castles:
  roles:
    cord:
      - {scene: sew robes and capes at a castle, stuff: gold trim, use_a: for a royal robe, use_b: for a knight's cape}
      - {scene: make armor straps for a castle's knights, stuff: leather cord, use_a: for helmet straps, use_b: for shield straps}
    recipe:
      - {scene: bake for the knights in a castle's kitchen, mix: oatcakes, first: oatmeal, second: flour}
      - {scene: cook for a royal feast at a castle, mix: stew, first: barley, second: chopped turnip}
    project:
      - {scene: help the builders at a castle, whole: watchtower, finish: build, part_a: wood, part_b: stone, part_c: brick}
      - {scene: make decorations for a castle fair, whole: royal banner, finish: paint, part_a: red, part_b: blue, part_c: gold}
cooking:
  roles:
    recipe:
      - {scene: take a cooking class, mix: snack mix, first: granola, second: coconut}
      - {scene: help in a restaurant kitchen, mix: fruit salad, first: melon, second: pineapple}
      - {scene: help in a bakery, mix: muffin batter, first: oatmeal, second: milk}
    bulk:
      - {scene: help in a bakery, stuff: flour, use_a: for bread, use_b: for pie crusts}
      - {scene: cook in an Italian restaurant, stuff: cheese, use_a: for lasagna, use_b: for calzones, portion: 0.5 to 6}
    project:
      - {scene: help in a bakery, whole: giant cake, finish: frost, part_a: chocolate, part_b: vanilla, part_c: lemon}
      - {scene: take a cooking class, whole: recipe booklet, finish: write, part_a: about soups, part_b: about salads, part_c: about desserts}
  farther: unused
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur bones, stuff: wet plaster, use_a: to copy a jawbone, use_b: to copy a leg bone}
      - {scene: clean dinosaur fossils at a museum, stuff: soapy water, use_a: to wash a skull, use_b: to wash a set of ribs}
    cord:
      - {scene: wrap up fossils at a dinosaur dig, stuff: burlap, use_a: to wrap the ribs, use_b: to wrap the leg bones, portion: 1 to 6}
      - {scene: build model dinosaur skeletons, stuff: wire, use_a: for a Stegosaurus, use_b: for a Triceratops}
    bulk:
      - {scene: make casts of dinosaur tracks, stuff: plaster, use_a: to copy a raptor track, use_b: to copy a Triceratops track}
      - {scene: make model dinosaurs, stuff: clay, use_a: for a Triceratops, use_b: for a Stegosaurus}
    recipe:
      - {scene: make model dinosaur fossils out of dough, mix: fossil dough, first: flour, second: salt}
      - {scene: make plaster casts of dinosaur tracks, mix: casting plaster, first: plaster powder, second: water}
    project:
      - {scene: help at a dinosaur museum, whole: Stegosaurus model, finish: build, part_a: clay, part_b: wood, part_c: foam}
      - {scene: help at a dinosaur dig, whole: fossil bed, finish: dig out, part_a: sandstone, part_b: clay, part_c: gravel}
    route:
      - {scene: hunt for dinosaur fossils, go: hike, start: the camp, middle: the dinosaur tracks, end: the fossil pit, unit: kilometers}
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, use_a: to feed the lambs, use_b: to feed the piglets}
      - {scene: help on a goat farm, stuff: milk, use_a: to feed the baby goats, use_b: to make cheese}
    bulk:
      - {scene: feed the chickens on a farm, stuff: cracked corn, use_a: for the hens, use_b: for the roosters}
      - {scene: feed the animals on a farm, stuff: grain, use_a: for the goats, use_b: for the sheep}
    recipe:
      - {scene: care for the hens on a farm, mix: chicken treats, first: cracked corn, second: wheat}
      - {scene: care for the horses on a farm, mix: horse treats, first: oatmeal, second: grated carrot}
    project:
      - {scene: help on a farm, whole: field, finish: plant, part_a: corn, part_b: wheat, part_c: barley}
      - {scene: help on a farm, whole: barn, finish: paint, part_a: red, part_b: white, part_c: gray}
football:
  roles:
    liquid:
      - {scene: touch up the lines on football fields, stuff: white paint, use_a: for the goal lines, use_b: for the sidelines, portion: 1 to 6}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, use_a: for the end zones, use_b: for the sidelines}
    cord:
      - {scene: tape up football players before games, stuff: athletic tape, use_a: to wrap ankles, use_b: to wrap wrists, portion: 1 to 6}
      - {scene: put new laces in old footballs, stuff: white cord, use_a: for practice balls, use_b: for game balls}
    recipe:
      - {scene: patch bare spots on a football field, mix: patching mix, first: grass seed, second: sand}
      - {scene: pack snacks for a football team, mix: halftime snack mix, first: granola, second: dried fruit}
  farther: unused
gardening:
  roles:
    bulk:
      - {scene: grow plants in pots, stuff: potting soil, use_a: for herbs, use_b: for daisies}
      - {scene: have a backyard garden, stuff: fertilizer, use_a: for the tomatoes, use_b: for the roses}
    liquid:
      - {scene: water the plants in a garden, stuff: water, use_a: for the seedlings, use_b: for the herbs}
      - {scene: water the plants in a greenhouse, stuff: rainwater, use_a: for the ferns, use_b: for the orchids}
    cord:
      - {scene: take care of the climbing plants in a garden, stuff: twine, use_a: to tie up bean plants, use_b: to tie up pea vines}
    recipe:
      - {scene: grow plants in pots, mix: potting mix, first: compost, second: sand}
      - {scene: plant wildflower gardens, mix: seed mix, first: clover seed, second: poppy seed}
    project:
      - {scene: belong to a garden club, whole: vegetable garden, finish: plant, part_a: for carrots, part_b: for beans, part_c: for lettuce}
      - {scene: help in a public garden, whole: flower bed, finish: plant, part_a: for tulips, part_b: for daisies, part_c: for roses}
  farther: unused
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, use_a: for the early movie, use_b: for the late movie}
      - {scene: sculpt monster masks for a movie, stuff: clay, use_a: for a troll mask, use_b: for an alien mask}
    cord:
      - {scene: sew costumes for movies, stuff: silver trim, use_a: for the hero's costume, use_b: for the villain's costume}
    recipe:
      - {scene: make special effects for movies, mix: fake snow, first: baking soda, second: shaving cream}
      - {scene: make special effects for movies, mix: monster slime, first: glue, second: liquid starch}
    project:
      - {scene: belong to a film club, whole: short movie, finish: film, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
      - {scene: work on a film crew, whole: movie backdrop, finish: paint, part_a: sky, part_b: ocean, part_c: jungle}
  farther: unused
music:
  roles:
    liquid:
      - {scene: help build string instruments, stuff: varnish, use_a: for guitars, use_b: for violins}
    bulk:
      - {scene: make rice shakers for music class, stuff: rice, use_a: to fill maracas, use_b: to fill rain sticks}
      - {scene: help make musical instruments, stuff: brass, use_a: for handbells, use_b: for cymbals}
    cord:
      - {scene: make instruments for a school band, stuff: wire, use_a: to string jingle bells, use_b: to hang chimes}
      - {scene: lace up drums for music class, stuff: cord, use_a: to lace a bongo drum, use_b: to lace a hand drum}
    recipe:
      - {scene: make maracas for a school band, mix: maraca filling, first: rice, second: barley}
    project:
      - {scene: compose music for a school choir, whole: songbook, finish: write, part_a: folk music, part_b: jazz, part_c: pop music}
ocean:
  roles:
    cord:
      - {scene: string seashells together for crafts, stuff: cord, use_a: for shell necklaces, use_b: for wind chimes}
      - {scene: mend nets and traps on an ocean research boat, stuff: twine, use_a: to mend a net, use_b: to mend a crab trap}
    recipe:
      - {scene: feed the sea turtles at an aquarium, mix: turtle food, first: squid, second: shrimp}
      - {scene: feed the reef fish at an aquarium, mix: fish food, first: shrimp, second: seaweed}
    project:
      - {scene: help at an aquarium, whole: coral reef mural, finish: paint, part_a: blue, part_b: orange, part_c: pink}
      - {scene: help at an ocean museum, whole: model whale, finish: paint, part_a: black, part_b: white, part_c: gray}
pets:
  roles:
    bulk:
      - {scene: help at a pet shelter, stuff: dog food, use_a: to feed the beagles, use_b: to feed the poodles}
      - {scene: care for the small animals at a pet shelter, stuff: hay, use_a: for the rabbits, use_b: for the guinea pigs}
    liquid:
      - {scene: fill the water bowls at a pet shelter, stuff: water, use_a: for the dogs, use_b: for the cats, portion: 1 to 6}
    recipe:
      - {scene: bake treats for dogs, mix: biscuit dough, first: oat flour, second: pumpkin}
      - {scene: take care of pet birds, mix: parrot food, first: birdseed, second: dried fruit}
    project:
      - {scene: help at a pet shelter, whole: dog run, finish: build, part_a: grass, part_b: gravel, part_c: concrete}
      - {scene: help at a cat shelter, whole: cat playhouse, finish: paint, part_a: yellow, part_b: green, part_c: gray}
    route:
      - {scene: have a beagle, go: walk the dog, start: the house, middle: the pet store, end: the dog park, unit: miles}
pirates:
  roles:
    liquid:
      - {scene: help repair an old pirate ship, stuff: varnish, use_a: for the deck, use_b: for the masts, portion: 1 to 6}
      - {scene: patch the leaks in a pirate ship, stuff: tar, use_a: to seal the hull, use_b: to seal the deck, portion: 1 to 6}
    bulk:
      - {scene: fill treasure chests on a pirate ship, stuff: gold dust, use_a: for the captain's chest, use_b: for the crew's chest}
    cord:
      - {scene: mend the rigging on a pirate ship, stuff: rope, use_a: to tie down a sail, use_b: to mend a ladder}
      - {scene: sew for the crew of a pirate ship, stuff: black cloth, use_a: for the crew's hats, use_b: for the ship's flags}
    recipe:
      - {scene: cook for a pirate crew, mix: sea biscuits, first: flour, second: oatmeal}
      - {scene: cook for the crew of a pirate ship, mix: pirate stew, first: chopped fish, second: rice}
    project:
      - {scene: plan a pirate treasure hunt, whole: treasure map, finish: draw, part_a: ocean, part_b: beach, part_c: jungle}
      - {scene: sail with a pirate crew, whole: pirate ship, finish: paint, part_a: black, part_b: red, part_c: gold}
    route:
      - {scene: hunt for pirate treasure, go: hike, start: Pirate Cove, middle: Skull Rock, end: Treasure Cave, unit: miles}
      - {scene: belong to a pirate crew, go: sail, start: Pirate Cove, middle: Parrot Point, end: Shipwreck Bay, unit: kilometers}
robots:
  roles:
    bulk:
      - {scene: print parts for robots, stuff: plastic, use_a: for the arms, use_b: for the wheels}
      - {scene: build robots, stuff: aluminum, use_a: for the frames, use_b: for the claws}
    recipe:
      - {scene: test a robot that makes pancakes, mix: pancake batter, first: flour, second: milk}
    liquid:
      - {scene: look after the robots in a factory, stuff: oil, use_a: for the welding robots, use_b: for the lifting robots}
    cord:
      - {scene: build robots, stuff: wire, use_a: to connect the motors, use_b: to connect the sensors}
    project:
      - {scene: get ready for a robot contest, whole: robot maze, finish: build, part_a: metal, part_b: plastic, part_c: wood}
      - {scene: belong to a robotics club, whole: giant robot, finish: paint, part_a: red, part_b: blue, part_c: silver}
  farther: unused
  still-needed:
    - "{A} programs a robot chef to make pancakes. The robot needs {a} of {r.first}, but it has only {b}. How much more {r.first} does the robot need?"
    - "{A} tests a robot that mixes pancake batter. The robot should pour {a} of {r.first}, but it stops after pouring only {b}. How much more should it pour?"
    - "{A} builds a robot that measures ingredients. {A.he} programs it to scoop {a} of {r.first} into a bowl. So far, the robot has scooped {b}. How much more does it need to scoop?"
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, use_a: for the goal lines, use_b: for the center circle, portion: 1 to 6}
      - {scene: repaint rusty soccer goals, stuff: white paint, use_a: for the goalposts, use_b: for the crossbars}
    recipe:
      - {scene: patch the grass in front of soccer goals, mix: patching mix, first: grass seed, second: sand}
      - {scene: bring halftime snacks for a soccer team, mix: fruit salad, first: melon, second: pineapple}
    project:
      - {scene: help at a sports park, whole: soccer field, finish: mow, part_a: used for passing drills, part_b: used for shooting drills, part_c: used for a scrimmage}
    cord:
      - {scene: mend the nets on soccer goals, stuff: twine, use_a: for the practice goals, use_b: for the game goals}
  farther: unused
space:
  roles:
    liquid:
      - {scene: grow plants on a space station, stuff: water, use_a: for the lettuce, use_b: for the radishes}
    bulk:
      - {scene: sculpt models of the planets, stuff: clay, use_a: for a model of Mars, use_b: for a model of Saturn}
      - {scene: work in a lab on the Moon, stuff: Moon soil, use_a: to test for water, use_b: to test for metals}
    recipe:
      - {scene: build a model of the Moon's craters, mix: pretend Moon dust, first: flour, second: sand}
      - {scene: build a model of Mars, mix: pretend Mars soil, first: crushed rock, second: red clay}
    project:
      - {scene: help at a space museum, whole: model rocket, finish: paint, part_a: black, part_b: white, part_c: silver}
      - {scene: make models of the planets, whole: Mars globe, finish: paint, part_a: red, part_b: brown, part_c: white}
swimming:
  roles:
    liquid:
      - {scene: help take care of swimming pools, stuff: liquid chlorine, use_a: for the lap pool, use_b: for the diving pool}
      - {scene: help fix up a swimming pool, stuff: blue paint, use_a: for the starting blocks, use_b: for the pool steps}
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, use_a: for the lap pool, use_b: for the diving pool}
    cord:
      - {scene: repair the lane dividers at a swim center, stuff: cord, use_a: for the lap pool, use_b: for the racing pool}
  still-needed: unused
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, use_a: for the freight yard, use_b: for the mountain line}
      - {scene: connect the lights on a model railroad, stuff: red wire, use_a: for the train signals, use_b: for the station lights}
    recipe:
      - {scene: spread gravel along the tracks of a model railroad, mix: gravel mix, first: crushed stone, second: gray sand}
      - {scene: make plaster tunnels for a model railroad, mix: plaster, first: plaster powder, second: water}
    project:
      - {scene: belong to a train club, whole: model railroad, finish: build, part_a: on bridges, part_b: in tunnels, part_c: on flat ground}
      - {scene: help at a train museum, whole: train car, finish: paint, part_a: red, part_b: black, part_c: gold}
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, use_a: for the buttons, use_b: for the joysticks}
      - {scene: craft ladders and traps in a video game, stuff: rope, use_a: to make a ladder, use_b: to make a trap, portion: 1 to 6}
    liquid:
      - {scene: play an adventure video game, stuff: healing potion, use_a: for the cave level, use_b: for the boss level}
      - {scene: fly jetpacks in a video game, stuff: fuel, use_a: for the sky level, use_b: for the boss level}
    bulk:
      - {scene: forge armor and tools in a video game, stuff: iron, use_a: to make a helmet, use_b: to make a shield}
    recipe:
      - {scene: make potions in a video game, mix: healing potion, first: fairy dust, second: stardust}
      - {scene: raise dragons in a video game, mix: dragon food, first: berry juice, second: honey}
    project:
      - {scene: make video games, whole: game level, finish: design, part_a: forest, part_b: desert, part_c: water}
      - {scene: play an adventure video game, whole: game world, finish: map, part_a: ice, part_b: lava, part_c: jungle}
winter:
  roles:
    bulk:
      - {scene: melt ice for neighbors after a snowstorm, stuff: rock salt, use_a: for the front steps, use_b: for the sidewalk, portion: 0.5 to 6}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, use_a: for the skiers, use_b: for the snowboarders}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, use_a: for mittens, use_b: for hats}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, use_a: for a wooden sled, use_b: for a toboggan}
    liquid:
      - {scene: serve warm drinks at a ski lodge, stuff: hot cocoa, use_a: for the skiers, use_b: for the ice skaters, portion: 1 to 6}
      - {scene: decorate snow sculptures, stuff: colored water, use_a: for a snow dragon, use_b: for a snow castle}
    recipe:
      - {scene: make warm drinks for skiers, mix: hot cocoa mix, first: cocoa powder, second: sugar}
      - {scene: make snowy decorations for a winter party, mix: pretend snow, first: baking soda, second: cornstarch}
    project:
      - {scene: play in the snow, whole: snow fort, finish: build, part_a: packed snow, part_b: ice, part_c: loose snow}
    route:
      - {scene: explore snowy trails, go: ski, start: the lodge, middle: the frozen lake, end: the warming hut, unit: miles}
      - {scene: spend the winter in the mountains, go: snowshoe, start: the cabin, middle: the sledding hill, end: the skating pond, unit: kilometers}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, use_a: to feed the tiger cubs, use_b: to feed the baby zebras, portion: 1 to 6}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, use_a: for the gorillas' treats, use_b: for the bears' treats}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, use_a: for the lemurs, use_b: for the parrots}
      - {scene: feed the animals at a zoo, stuff: fish, use_a: for the pelicans, use_b: for the otters, portion: 0.5 to 6}
    recipe:
      - {scene: feed the monkeys at a zoo, mix: monkey food, first: banana, second: melon}
      - {scene: feed the tortoises at a zoo, mix: chopped salad, first: lettuce, second: kale}
    project:
      - {scene: help at a zoo, whole: giraffe barn, finish: paint, part_a: brown, part_b: yellow, part_c: white}
      - {scene: help at a zoo, whole: gorilla yard, finish: clean, part_a: grass, part_b: rock, part_c: sand}
  farther: unused
