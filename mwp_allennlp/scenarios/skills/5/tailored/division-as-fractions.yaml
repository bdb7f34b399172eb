amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, product: bumper car}
      - {scene: oil the rides at an amusement park, stuff: oil, product: ride}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, product: batch}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, product: beanbag}
    cord:
      - {scene: build model roller coasters, stuff: plastic track, product: loop}
      - {scene: decorate a carousel, stuff: red ribbon, product: horse}
    recipe:
      - {scene: make funnel cakes at an amusement park, mix: batter, first: milk}
      - {scene: sell snow cones at an amusement park, mix: syrup, first: sugar}
    activity:
      - {scene: spend a vacation at a theme park, first: ride roller coasters, second: play carnival games}
      - {scene: work at an amusement park, first: sell ride tickets, second: run the carousel}
  equal-stages: unused
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
    recipe:
      - {scene: make dough sculptures in art class, mix: modeling dough, first: flour}
      - {scene: mix paint for a mural, mix: green paint, first: blue paint}
    liquid:
      - {scene: paint a large mural, stuff: blue paint, product: panel}
  equal-stages: unused
baseball:
  roles:
    liquid:
      - {scene: touch up the paint at a baseball park, stuff: blue paint, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: batter's box}
      - {scene: patch the pitcher's mounds at a baseball park, stuff: clay, product: worn spot}
    recipe:
      - {scene: patch bare spots in a baseball outfield, mix: patching mix, first: grass seed}
      - {scene: pack snacks for a baseball team, mix: dugout snack mix, first: granola}
  equal-stages: unused
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, product: court}
      - {scene: repaint the basketball hoops in a city's parks, stuff: paint, product: hoop}
    bulk:
      - {scene: patch outdoor basketball courts, stuff: cement, product: court}
      - {scene: help make basketballs at a factory, stuff: rubber, product: ball}
    recipe:
      - {scene: mix drinks for the players at basketball games, mix: sports drink, first: orange juice}
      - {scene: pack snacks for a basketball team, mix: halftime snack mix, first: granola}
    cord:
      - {scene: mark the court for basketball shooting drills, stuff: floor tape, product: shooting spot}
      - {scene: mend the nets on basketball hoops, stuff: nylon cord, product: torn net}
  equal-stages: unused
books:
  roles:
    liquid:
      - {scene: help print books, stuff: ink, product: print run}
    recipe:
      - {scene: bind books by hand, mix: binding paste, first: flour}
      - {scene: make paper for handmade books, mix: paper pulp, first: shredded paper}
  equal-stages: unused
camping:
  roles:
    liquid:
      - {scene: cook on a camping trip, stuff: water, product: meal}
      - {scene: fill the lanterns at a campground, stuff: lamp oil, product: lantern}
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, product: camper}
      - {scene: cook over a campfire, stuff: flour, product: meal}
    cord:
      - {scene: tie down the tents at a campsite, stuff: cord, product: tent stake}
    recipe:
      - {scene: pack food for a camping trip, mix: trail mix, first: granola}
      - {scene: cook on camping trips, mix: campfire stew, first: rice}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, product: car}
      - {scene: get rental cars ready for the road, stuff: washer fluid, product: car}
    cord:
      - {scene: put racing stripes on model cars, stuff: red tape, product: car}
      - {scene: fix the wiring in cars, stuff: wire, product: repair}
    recipe:
      - {scene: clean car windows at a car wash, mix: windshield cleaner, first: vinegar}
  equal-stages: unused
castles:
  roles:
    cord:
      - {scene: sew robes and capes at a castle, stuff: gold trim, product: robe}
      - {scene: make armor straps for a castle's knights, stuff: leather cord, product: shield}
    recipe:
      - {scene: bake for the knights in a castle's kitchen, mix: oatcakes, first: oatmeal}
      - {scene: cook for a royal feast at a castle, mix: stew, first: barley}
  equal-stages: unused
cooking:
  roles:
    recipe:
      - {scene: take a cooking class, mix: snack mix, first: granola}
      - {scene: help in a restaurant kitchen, mix: fruit salad, first: melon}
      - {scene: help in a bakery, mix: muffin batter, first: oatmeal}
    bulk:
      - {scene: help in a bakery, stuff: flour, product: loaf/loaves}
      - {scene: make pizzas in an Italian restaurant, stuff: cheese, product: pizza}
  equal-stages: unused
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur bones, stuff: wet plaster, product: copy}
      - {scene: clean dinosaur fossils at a museum, stuff: soapy water, product: fossil}
    cord:
      - {scene: wrap up fossils at a dinosaur dig, stuff: burlap, product: fossil}
      - {scene: build model dinosaur skeletons, stuff: wire, product: skeleton}
    bulk:
      - {scene: make casts of dinosaur tracks, stuff: plaster, product: cast}
      - {scene: make model dinosaurs, stuff: clay, product: model}
    recipe:
      - {scene: make model dinosaur fossils out of dough, mix: fossil dough, first: flour}
      - {scene: make plaster casts of dinosaur tracks, mix: casting plaster, first: plaster powder}
    route:
      - {scene: hunt for dinosaur fossils, go: hike, unit: kilometers}
farm:
  roles:
    cord:
      - {scene: mend the fences on a farm, stuff: wire, product: hole}
      - {scene: tie up hay on a farm, stuff: twine, product: bundle}
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, product: lamb}
      - {scene: bottle-feed the baby goats on a farm, stuff: milk, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: cracked corn, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, product: goat}
    recipe:
      - {scene: care for the hens on a farm, mix: chicken treats, first: cracked corn}
      - {scene: care for the horses on a farm, mix: horse treats, first: oatmeal}
football:
  roles:
    liquid:
      - {scene: touch up the lines on football fields, stuff: white paint, product: yard line}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, product: bare patch}
    cord:
      - {scene: tape up football players before games, stuff: athletic tape, product: player}
    recipe:
      - {scene: patch bare spots on a football field, mix: patching mix, first: grass seed}
      - {scene: pack snacks for a football team, mix: halftime snack mix, first: granola}
  equal-stages: unused
gardening:
  roles:
    bulk:
      - {scene: grow plants in pots, stuff: potting soil, product: pot}
      - {scene: feed the plants in a backyard garden, stuff: fertilizer, product: garden bed}
    liquid:
      - {scene: water the plants in a garden, stuff: water, product: potted plant}
      - {scene: water the plants in a greenhouse, stuff: rainwater, product: hanging basket}
    cord:
      - {scene: tie up the plants in a vegetable garden, stuff: twine, product: tomato plant}
    recipe:
      - {scene: grow plants in pots, mix: potting mix, first: compost}
      - {scene: plant wildflower gardens, mix: seed mix, first: clover seed}
  equal-stages: unused
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, product: batch}
      - {scene: sculpt monster masks for a movie, stuff: clay, product: mask}
    cord:
      - {scene: sew costumes for movies, stuff: silver trim, product: costume}
    recipe:
      - {scene: make special effects for movies, mix: fake snow, first: baking soda}
      - {scene: make special effects for movies, mix: monster slime, first: glue}
  equal-stages: unused
music:
  roles:
    liquid:
      - {scene: help build string instruments, stuff: varnish, product: cello}
    bulk:
      - {scene: fill rain sticks with rice for music class, stuff: rice, product: rain stick}
      - {scene: help make musical instruments, stuff: brass, product: handbell}
    cord:
      - {scene: make strings for musical instruments, stuff: steel wire, product: harp string}
      - {scene: lace up drums for music class, stuff: cord, product: drum}
  equal-batches:
    ask: {each: amount in each rain stick}
    text:
      - "{A} is making rain sticks for music class. {A.he} divides {total} of rice equally among {n.n} rain sticks. How many cups go into each one? Write a fraction or a mixed number."
      - "The school band needs {n.n} rain sticks for a concert. {A} fills them with {total} of beads in all, the same amount in each. How many cups of beads are in each rain stick? Write a fraction or a mixed number."
      - "{A} builds {n.n} matching rain sticks for a band's rhythm section. {A.he} uses {total} of seeds to fill them. How many cups of seeds does each one hold? Write a fraction or a mixed number."
ocean:
  roles:
    liquid:
      - {scene: fill sample jars in an ocean lab, stuff: seawater, product: jar}
    cord:
      - {scene: string seashells together for crafts, stuff: cord, product: shell ornament}
      - {scene: mend the nets on an ocean research boat, stuff: twine, product: torn net}
    recipe:
      - {scene: feed the sea turtles at an aquarium, mix: turtle food, first: squid}
      - {scene: feed the reef fish at an aquarium, mix: fish food, first: shrimp}
pets:
  roles:
    bulk:
      - {scene: feed the dogs at a pet shelter, stuff: dog food, product: dog}
      - {scene: feed the rabbits at a pet shelter, stuff: hay, product: rabbit}
    liquid:
      - {scene: fill the water bowls at a pet shelter, stuff: water, product: bowl}
    recipe:
      - {scene: bake treats for dogs, mix: biscuit dough, first: oat flour}
      - {scene: take care of pet birds, mix: parrot food, first: birdseed}
    route:
      - {scene: have a beagle, go: walk the dog, unit: miles}
pirates:
  roles:
    liquid:
      - {scene: help repair an old pirate ship, stuff: varnish, product: door}
      - {scene: patch the leaks in a pirate ship, stuff: tar, product: leak}
    bulk:
      - {scene: fill treasure chests on a pirate ship, stuff: gold dust, product: chest}
    cord:
      - {scene: mend the rigging on a pirate ship, stuff: rope, product: repair}
      - {scene: sew for the crew of a pirate ship, stuff: black cloth, product: pirate flag}
    recipe:
      - {scene: cook for a pirate crew, mix: sea biscuits, first: flour}
      - {scene: cook for the crew of a pirate ship, mix: pirate stew, first: chopped fish}
  equal-stages: unused
robots:
  roles:
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires}
      - {scene: go to robot camp, first: build a robot, second: write code}
    bulk:
      - {scene: print parts for robots, stuff: plastic, product: robot}
      - {scene: build robots, stuff: aluminum, product: robot}
    recipe:
      - {scene: test a robot that makes pancakes, mix: pancake batter, first: flour}
    liquid:
      - {scene: look after the robots in a factory, stuff: oil, product: robot}
    cord:
      - {scene: build robots, stuff: wire, product: robot}
  equal-stages: unused
  equal-batches:
    - "{A} programs a robot chef to make pancakes. The robot uses {total} of {r.first} to make {n.n} equal batches. How many cups of {r.first} go into each batch? Write a fraction or a mixed number."
    - "{A} tests a robot that mixes pancake batter. The robot divides {total} of {r.first} equally among {n}. How many cups of {r.first} does it put in each batch? Write a fraction or a mixed number."
    - "{A.s} robot chef makes {n} of pancakes with {total} of {r.first}. It measures the same amount for every batch. How many cups of {r.first} does the robot use for each batch? Write a fraction or a mixed number."
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
    recipe:
      - {scene: patch the grass in front of soccer goals, mix: patching mix, first: grass seed}
      - {scene: bring halftime snacks for a soccer team, mix: fruit salad, first: melon}
    cord:
      - {scene: mend the nets on soccer goals, stuff: twine, product: torn net}
    activity:
      - {scene: play on a soccer team, first: practice passing, second: take shots on goal}
      - {scene: go to soccer camp, first: dribble around cones, second: practice corner kicks}
  equal-stages: unused
space:
  roles:
    liquid:
      - {scene: run experiments on a space station, stuff: water, product: experiment}
    bulk:
      - {scene: sculpt models of the planets, stuff: clay, product: planet}
      - {scene: work in a lab on the Moon, stuff: Moon soil, product: experiment}
    recipe:
      - {scene: build a model of the Moon's craters, mix: pretend Moon dust, first: flour}
      - {scene: build a model of Mars, mix: pretend Mars soil, first: crushed rock}
swimming:
  roles:
    liquid:
      - {scene: help take care of swimming pools, stuff: liquid chlorine, product: treatment}
      - {scene: help fix up a swimming pool, stuff: blue paint, product: starting block}
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, product: treatment}
    cord:
      - {scene: repair the lane dividers at a swim center, stuff: cord, product: repair}
    activity:
      - {scene: belong to a swim team, first: swim laps, second: practice diving}
  equal-batches: unused
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: bridge}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: signal}
    recipe:
      - {scene: spread gravel along the tracks of a model railroad, mix: gravel mix, first: crushed stone}
      - {scene: make plaster tunnels for a model railroad, mix: plaster, first: plaster powder}
  equal-stages: unused
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, product: controller}
      - {scene: craft ladders and traps in a video game, stuff: rope, product: trap}
    liquid:
      - {scene: play an adventure video game, stuff: healing potion, product: character}
      - {scene: fly jetpacks in a video game, stuff: fuel, product: flight}
    bulk:
      - {scene: forge armor and tools in a video game, stuff: iron, product: pickaxe}
    recipe:
      - {scene: make potions in a video game, mix: healing potion, first: fairy dust}
      - {scene: raise dragons in a video game, mix: dragon food, first: berry juice}
    activity:
      - {scene: belong to a video game club, first: play racing games, second: solve puzzle levels}
      - {scene: go to video game camp, first: draw characters, second: design a boss battle}
  equal-stages: unused
winter:
  roles:
    bulk:
      - {scene: melt ice for neighbors after a snowstorm, stuff: rock salt, product: icy path}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, product: pot}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, product: scarf/scarves}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, product: sled}
    liquid:
      - {scene: serve warm drinks at a ski lodge, stuff: hot cocoa, product: thermos/thermoses}
      - {scene: decorate snow sculptures, stuff: colored water, product: sculpture}
    recipe:
      - {scene: make warm drinks for skiers, mix: hot cocoa mix, first: cocoa powder}
      - {scene: make snowy decorations for a winter party, mix: pretend snow, first: baking soda}
    route:
      - {scene: explore snowy trails, go: ski, unit: miles}
      - {scene: spend the winter in the mountains, go: snowshoe, unit: kilometers}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
    recipe:
      - {scene: feed the monkeys at a zoo, mix: monkey food, first: banana}
      - {scene: feed the tortoises at a zoo, mix: chopped salad, first: lettuce}
  equal-stages: unused
