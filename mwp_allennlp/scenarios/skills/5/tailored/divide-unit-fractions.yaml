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
      - {scene: make funnel cakes at an amusement park, mix: batter, first: milk, second: flour}
      - {scene: sell snow cones at an amusement park, mix: syrup, first: sugar, second: cherry juice}
    project:
      - {scene: work at an amusement park, whole: roller coaster track, finish: paint}
      - {scene: work at an amusement park, whole: carousel, finish: paint}
  split-an-amount:
    - "After riding the roller coaster, {n.words} friends share {amount} of fudge equally. What fraction of a pound does each friend get?"
    - "{A} spins {amount} of sugar into {n} equal cones of cotton candy at an amusement park. What fraction of a pound of sugar is in each cone?"
    - "{A} divides {amount} of candy equally among {n} prize bags for the ring toss at a carnival. What fraction of a pound goes into each bag?"
  how-many-sections: unused
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
    liquid:
      - {scene: paint a large mural, stuff: blue paint, product: panel}
    recipe:
      - {scene: make dough sculptures in art class, mix: modeling dough, first: flour, second: salt}
      - {scene: mix paint for a mural, mix: green paint, first: blue paint, second: yellow paint}
  split-an-amount:
    - "In art class, {n.words} students share {amount} of clay equally. What fraction of a pound does each student get?"
    - "{A} uses {amount} of clay to sculpt {n} small birds of the same weight. What fraction of a pound does {A.he} use for each bird?"
    - "{A} divides {amount} of blue sand equally among {n} sand paintings. What fraction of a pound does {A.he} use for each painting?"
  how-many-sections: unused
baseball:
  roles:
    liquid:
      - {scene: touch up the paint at a baseball park, stuff: blue paint, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: batter's box}
      - {scene: patch the pitcher's mounds at a baseball park, stuff: clay, product: worn spot}
    recipe:
      - {scene: patch bare spots in a baseball outfield, mix: patching mix, first: grass seed, second: sand}
      - {scene: pack snacks for a baseball team, mix: dugout snack mix, first: granola, second: dried fruit}
    project:
      - {scene: help fix up a baseball field, whole: outfield fence, finish: paint}
  split-an-amount:
    - "{A} divides {amount} of rosin equally among {n} bags for a baseball team's pitchers. What fraction of a pound goes into each bag?"
    - "In the dugout, {n.words} baseball players share {amount} of sunflower seeds equally. What fraction of a pound does each player get?"
    - "{A} spreads {amount} of grass seed equally over {n} bare spots in a baseball outfield. What fraction of a pound goes on each spot?"
  how-many-sections: unused
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, product: court}
      - {scene: repaint the basketball hoops in a city's parks, stuff: paint, product: hoop}
    bulk:
      - {scene: patch outdoor basketball courts, stuff: cement, product: court}
      - {scene: help make basketballs at a factory, stuff: rubber, product: ball}
    cord:
      - {scene: mark the court for basketball shooting drills, stuff: floor tape, product: shooting spot}
      - {scene: mend the nets on basketball hoops, stuff: nylon cord, product: torn net}
    recipe:
      - {scene: mix drinks for the players at basketball games, mix: sports drink, first: orange juice, second: coconut water}
      - {scene: pack snacks for a basketball team, mix: halftime snack mix, first: granola, second: dried fruit}
    project:
      - {scene: help fix up a park, whole: basketball court, finish: paint}
  split-an-amount:
    - "Before a basketball game, {n.words} players share {amount} of chalk equally to help them grip the ball. What fraction of a pound does each player get?"
    - "{A} uses {amount} of filler to patch {n.n} cracks in an outdoor basketball court, the same amount for each. What fraction of a pound goes into each crack?"
    - "{A} uses {amount} of cord to make {n.n} identical nets for mini basketball hoops. What fraction of a pound does each net weigh?"
  how-many-sections: unused
books:
  roles:
    liquid:
      - {scene: help print books, stuff: ink, product: print run}
    recipe:
      - {scene: bind books by hand, mix: binding paste, first: flour, second: cornstarch}
      - {scene: make paper for handmade books, mix: paper pulp, first: shredded paper, second: cotton fiber}
    project:
      - {scene: write and illustrate books, whole: comic book, finish: draw}
      - {scene: help at the library, whole: bookcase, finish: fill}
  split-an-amount:
    - "{A} uses {amount} of paper to make {n} identical comic books. What fraction of a pound of paper is in each book?"
    - "A librarian divides {amount} of glue equally among {n} helpers who are mending books. What fraction of a pound does each helper get?"
    - "A stack of {n} identical poetry booklets weighs {amount}. What fraction of a pound does each booklet weigh?"
  how-many-sections: unused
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
      - {scene: pack food for a camping trip, mix: trail mix, first: granola, second: dried fruit}
      - {scene: cook on camping trips, mix: campfire stew, first: rice, second: corn}
    project:
      - {scene: help at a campground, whole: hiking trail, finish: clear}
      - {scene: work at a summer camp, whole: cabin, finish: paint}
  split-an-amount:
    - "On a hike from their campsite, {n.words} campers share {amount} of trail mix equally. What fraction of a pound does each camper get?"
    - "Around the campfire, {n.words} friends share {amount} of marshmallows equally. What fraction of a pound does each friend get?"
    - "{A} packs {amount} of oatmeal for {n} breakfasts on a camping trip, the same amount for each. What fraction of a pound is that per breakfast?"
  how-many-sections:
    - "A hiking trail from a campground to a waterfall is {length} long. Campers clear it in {each.adj} sections. How many sections are there to clear?"
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, product: car}
      - {scene: get rental cars ready for the road, stuff: washer fluid, product: car}
    cord:
      - {scene: put racing stripes on model cars, stuff: red tape, product: car}
      - {scene: fix the wiring in cars, stuff: wire, product: repair}
    recipe:
      - {scene: clean car windows at a car wash, mix: windshield cleaner, first: vinegar, second: rubbing alcohol}
    project:
      - {scene: race toy cars, whole: racetrack, finish: build}
      - {scene: help at an auto body shop, whole: race car, finish: paint}
  split-an-amount:
    - "{A} uses {amount} of wax to polish {n} cars, the same amount for each. What fraction of a pound does {A.he} use on each car?"
    - "A mechanic uses {amount} of grease on {n} race cars. Each car gets the same amount. What fraction of a pound does each car get?"
    - "Together, {n} identical toy cars weigh {amount}. What fraction of a pound does each car weigh?"
  how-many-sections:
    - "A track for testing new cars is {length} long. Timers record a car's speed in each {each.adj} section. How many sections does the track have?"
castles:
  roles:
    cord:
      - {scene: sew robes and capes at a castle, stuff: gold trim, product: robe}
      - {scene: make armor straps for a castle's knights, stuff: leather cord, product: shield}
    recipe:
      - {scene: bake for the knights in a castle's kitchen, mix: oatcakes, first: oatmeal, second: flour}
      - {scene: cook for a royal feast at a castle, mix: stew, first: barley, second: chopped turnip}
    project:
      - {scene: help the builders at a castle, whole: watchtower, finish: build}
      - {scene: make decorations for a castle fair, whole: royal banner, finish: paint}
  split-an-amount:
    - "A queen shares {amount} of gold equally among {n} knights who guard the castle. What fraction of a pound does each knight get?"
    - "A castle's blacksmith makes {n} identical keys from {amount} of iron. What fraction of a pound of iron is in each key?"
    - "{A} uses {amount} of clay to make {n} identical towers for a model castle. What fraction of a pound does {A.he} use for each tower?"
  how-many-sections:
    - "A wall {length} long surrounds a castle's lands. The knights guard it in {each.adj} sections. How many sections are there to guard?"
cooking:
  roles:
    bulk:
      - {scene: help in a bakery, stuff: flour, product: loaf/loaves}
      - {scene: make pizzas in an Italian restaurant, stuff: cheese, product: pizza}
    recipe:
      - {scene: take a cooking class, mix: snack mix, first: granola, second: coconut}
      - {scene: help in a restaurant kitchen, mix: fruit salad, first: melon, second: pineapple}
      - {scene: help in a bakery, mix: muffin batter, first: oatmeal, second: milk}
    project:
      - {scene: help in a bakery, whole: giant cake, finish: frost}
      - {scene: take a cooking class, whole: recipe booklet, finish: write}
  split-an-amount:
    - "{A} divides {amount} of butter equally among {n} batches of biscuits. What fraction of a pound goes into each batch?"
    - "{A} is making {n} mini pizzas and spreads {amount} of cheese equally over them. What fraction of a pound is on each pizza?"
    - "{A} cuts {amount} of dough into {n} equal pieces to make dumplings. What fraction of a pound does each piece weigh?"
  how-many-sections: unused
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
      - {scene: make model dinosaur fossils out of dough, mix: fossil dough, first: flour, second: salt}
      - {scene: make plaster casts of dinosaur tracks, mix: casting plaster, first: plaster powder, second: water}
    project:
      - {scene: help at a dinosaur museum, whole: Stegosaurus model, finish: build}
      - {scene: help at a dinosaur dig, whole: fossil bed, finish: dig out}
  split-an-amount:
    - "{A} uses {amount} of plaster to make {n} identical copies of a dinosaur tooth. What fraction of a pound does {A.he} use for each copy?"
    - "At a dinosaur dig, {n.words} students share {amount} of gravel equally and search it for tiny fossils. What fraction of a pound does each student get?"
    - "{A} shapes {amount} of clay into {n} model dinosaur eggs of equal weight. What fraction of a pound does each egg weigh?"
  how-many-sections:
    - "Scientists search {length} of a dry riverbed for dinosaur fossils. They search one {each.adj} section at a time. How many sections do they search?"
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, product: lamb}
      - {scene: bottle-feed the baby goats on a farm, stuff: milk, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: cracked corn, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, product: goat}
    recipe:
      - {scene: care for the hens on a farm, mix: chicken treats, first: cracked corn, second: wheat}
      - {scene: care for the horses on a farm, mix: horse treats, first: oatmeal, second: grated carrot}
    project:
      - {scene: help on a farm, whole: field, finish: plant}
      - {scene: help on a farm, whole: barn, finish: paint}
  split-an-amount:
    - "A farmer divides {amount} of cracked corn equally among {n} hens. What fraction of a pound does each hen get?"
    - "{A} helps on a farm. {A.he} divides {amount} of grain equally among {n} ducks. What fraction of a pound does each duck get?"
    - "A farmer plants {amount} of pumpkin seeds in {n} rows, with the same amount in each row. What fraction of a pound goes into each row?"
  how-many-sections:
    - "The fence around a farm's pastures is {length} long. The farmer repairs it in {each.adj} sections. How many sections are there?"
football:
  roles:
    liquid:
      - {scene: touch up the lines on football fields, stuff: white paint, product: yard line}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, product: bare patch}
    cord:
      - {scene: tape up football players before games, stuff: athletic tape, product: player}
      - {scene: put new laces in old footballs, stuff: white cord, product: football}
    recipe:
      - {scene: patch bare spots on a football field, mix: patching mix, first: grass seed, second: sand}
      - {scene: pack snacks for a football team, mix: halftime snack mix, first: granola, second: dried fruit}
  split-an-amount:
    - "{A} spreads {amount} of grass seed equally over {n} bare spots in a football field's end zone. What fraction of a pound goes on each spot?"
    - "A football coach has {n} identical mouth guards that weigh {amount} in all. What fraction of a pound does each mouth guard weigh?"
    - "A factory makes {n} identical kicking tees for footballs from {amount} of rubber. What fraction of a pound of rubber is in each tee?"
  how-many-sections: unused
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
      - {scene: grow plants in pots, mix: potting mix, first: compost, second: sand}
      - {scene: plant wildflower gardens, mix: seed mix, first: clover seed, second: poppy seed}
    project:
      - {scene: belong to a garden club, whole: vegetable garden, finish: plant}
      - {scene: help in a public garden, whole: flower bed, finish: plant}
  split-an-amount:
    - "{A} divides {amount} of plant food equally among {n} rosebushes. What fraction of a pound does each rosebush get?"
    - "{A} plants {amount} of bean seeds in {n} garden rows, with the same amount in each row. What fraction of a pound goes into each row?"
    - "At a community garden, {n.words} gardeners share {amount} of wildflower seeds equally. What fraction of a pound does each gardener get?"
  how-many-sections: unused
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, product: batch}
      - {scene: sculpt monster masks for a movie, stuff: clay, product: mask}
    cord:
      - {scene: sew costumes for movies, stuff: silver trim, product: costume}
    recipe:
      - {scene: make special effects for movies, mix: fake snow, first: baking soda, second: shaving cream}
      - {scene: make special effects for movies, mix: monster slime, first: glue, second: liquid starch}
    project:
      - {scene: belong to a film club, whole: short movie, finish: film}
      - {scene: work on a film crew, whole: movie backdrop, finish: paint}
  split-an-amount:
    - "At the movies, {n.words} friends share {amount} of popcorn equally. What fraction of a pound does each friend get?"
    - "{A} uses {amount} of clay to make {n} identical aliens for an animated movie. What fraction of a pound does {A.he} use for each alien?"
    - "A film crew uses {amount} of fake snow in {n} takes of a winter scene, the same amount in each take. What fraction of a pound is used in each take?"
  how-many-sections: unused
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
    recipe:
      - {scene: make maracas for a school band, mix: maraca filling, first: rice, second: barley}
    project:
      - {scene: compose music for a school choir, whole: songbook, finish: write}
  split-an-amount:
    - "{A} divides {amount} of beads equally among {n} maracas for music class. What fraction of a pound goes into each maraca?"
    - "Together, {n} identical kazoos weigh {amount}. What fraction of a pound does each kazoo weigh?"
    - "Before a concert, {n.words} tuba players share {amount} of brass polish equally. What fraction of a pound does each player get?"
  how-many-sections: unused
ocean:
  roles:
    cord:
      - {scene: string seashells together for crafts, stuff: cord, product: shell ornament}
      - {scene: mend the nets on an ocean research boat, stuff: twine, product: torn net}
    recipe:
      - {scene: feed the sea turtles at an aquarium, mix: turtle food, first: squid, second: shrimp}
      - {scene: feed the reef fish at an aquarium, mix: fish food, first: shrimp, second: seaweed}
    project:
      - {scene: help at an aquarium, whole: coral reef mural, finish: paint}
      - {scene: help at an ocean museum, whole: model whale, finish: paint}
  split-an-amount:
    - "At an aquarium, {A} divides {amount} of shrimp equally among {n} crabs. What fraction of a pound does each crab get?"
    - "An ocean scientist divides {amount} of sand from the sea floor into {n} equal samples. What fraction of a pound does each sample weigh?"
    - "{A} divides {amount} of squid equally among {n} young sea turtles at a rescue center. What fraction of a pound does each turtle get?"
  how-many-sections:
    - "Volunteers check {length} of beach for sea turtle nests. They divide the beach into {each.adj} sections. How many sections are there to check?"
pets:
  roles:
    bulk:
      - {scene: feed the dogs at a pet shelter, stuff: dog food, product: dog}
      - {scene: feed the rabbits at a pet shelter, stuff: hay, product: rabbit}
    liquid:
      - {scene: fill the water bowls at a pet shelter, stuff: water, product: bowl}
    recipe:
      - {scene: bake treats for dogs, mix: biscuit dough, first: oat flour, second: pumpkin}
      - {scene: take care of pet birds, mix: parrot food, first: birdseed, second: dried fruit}
    project:
      - {scene: help at a pet shelter, whole: dog run, finish: build}
      - {scene: help at a cat shelter, whole: cat playhouse, finish: paint}
  split-an-amount:
    - "{A} divides {amount} of treats equally among {n} puppies. What fraction of a pound does each puppy get?"
    - "{A.s} kitten eats {amount} of food in {n} equal meals. What fraction of a pound does it eat at each meal?"
    - "At a pet shelter, {n.words} rabbits share {amount} of carrots equally. What fraction of a pound does each rabbit get?"
  how-many-sections: unused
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
      - {scene: cook for a pirate crew, mix: sea biscuits, first: flour, second: oatmeal}
      - {scene: cook for the crew of a pirate ship, mix: pirate stew, first: chopped fish, second: rice}
    project:
      - {scene: plan a pirate treasure hunt, whole: treasure map, finish: draw}
      - {scene: sail with a pirate crew, whole: pirate ship, finish: paint}
  split-an-amount:
    - "{n.words} pirates dig up {amount} of gold and share it equally. What fraction of a pound does each pirate get?"
    - "A pirate captain hides {amount} of pearls in {n} pouches, with the same amount in each. What fraction of a pound is in each pouch?"
    - "{A} divides {amount} of chocolate coins equally among {n} pouches for a pirate treasure hunt. What fraction of a pound goes into each pouch?"
  how-many-sections: unused
robots:
  roles:
    bulk:
      - {scene: print parts for robots, stuff: plastic, product: robot}
      - {scene: build robots, stuff: aluminum, product: robot}
    liquid:
      - {scene: look after the robots in a factory, stuff: oil, product: robot}
    cord:
      - {scene: build robots, stuff: wire, product: robot}
    recipe:
      - {scene: test a robot that makes pancakes, mix: pancake batter, first: flour, second: milk}
    project:
      - {scene: get ready for a robot contest, whole: robot maze, finish: build}
      - {scene: belong to a robotics club, whole: giant robot, finish: paint}
  split-an-amount:
    - "{A} prints {n} identical robot wheels from {amount} of plastic. What fraction of a pound of plastic is in each wheel?"
    - "At a robot contest, {n.words} teams share {amount} of screws equally to build their robots. What fraction of a pound does each team get?"
    - "A robot has {n} identical motors that weigh {amount} in all. What fraction of a pound does each motor weigh?"
  how-many-sections: unused
  how-many-batches:
    - "{A} programs a robot chef to make pancakes. The robot uses {each} of {r.first} for each batch. How many batches can it make with {total} of {r.first}?"
    - "{A} tests a robot that mixes pancake batter. {A.he} loads it with {total} of {r.first}. The robot uses {each} for each batch. How many batches can it mix?"
    - "A robot chef measures {each} of {r.first} for every batch of pancakes. {A} fills its bin with {total} of {r.first}. How many batches can the robot make?"
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
    project:
      - {scene: help at a sports park, whole: soccer field, finish: mow}
    cord:
      - {scene: mend the nets on soccer goals, stuff: twine, product: torn net}
    recipe:
      - {scene: patch the grass in front of soccer goals, mix: patching mix, first: grass seed, second: sand}
      - {scene: bring halftime snacks for a soccer team, mix: fruit salad, first: melon, second: pineapple}
  split-an-amount:
    - "{A} spreads {amount} of grass seed equally over {n} bare spots in front of a soccer goal. What fraction of a pound goes on each spot?"
    - "{A} sets out {n} identical cones for a soccer drill. Together they weigh {amount}. What fraction of a pound does each cone weigh?"
    - "{A} uses {amount} of twine to mend the nets on {n.n} soccer goals, the same amount for each. What fraction of a pound goes into each net?"
  how-many-sections: unused
space:
  roles:
    liquid:
      - {scene: run experiments on a space station, stuff: water, product: experiment}
    bulk:
      - {scene: sculpt models of the planets, stuff: clay, product: planet}
      - {scene: work in a lab on the Moon, stuff: Moon soil, product: experiment}
    recipe:
      - {scene: build a model of the Moon's craters, mix: pretend Moon dust, first: flour, second: sand}
      - {scene: build a model of Mars, mix: pretend Mars soil, first: crushed rock, second: red clay}
    project:
      - {scene: help at a space museum, whole: model rocket, finish: paint}
      - {scene: make models of the planets, whole: Mars globe, finish: paint}
  split-an-amount:
    - "Astronauts bring back {amount} of Moon dust. It is shared equally among {n} labs. What fraction of a pound does each lab get?"
    - "A rover scoops up {amount} of soil on Mars and divides it equally among {n} sample tubes. What fraction of a pound is in each tube?"
    - "On a space station, {n.words} astronauts share {amount} of freeze-dried strawberries equally. What fraction of a pound does each astronaut get?"
  how-many-sections:
    - "A rover drives {length} across the Moon. It stops to take a soil sample in each {each.adj} section of its route. How many sections are there?"
swimming:
  roles:
    liquid:
      - {scene: help take care of swimming pools, stuff: liquid chlorine, product: treatment}
      - {scene: help fix up a swimming pool, stuff: blue paint, product: starting block}
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, product: treatment}
    cord:
      - {scene: repair the lane dividers at a swim center, stuff: cord, product: repair}
    recipe:
      - {scene: pack snacks for a swim team's meets, mix: trail mix, first: granola, second: dried fruit}
  split-an-amount:
    - "A lifeguard adds {amount} of chlorine to a small swimming pool over {n} days, the same amount each day. What fraction of a pound is that per day?"
    - "{A} divides {amount} of sand equally among {n} diving rings so that they will sink in the pool. What fraction of a pound goes into each ring?"
    - "Together, {n} identical swim caps weigh {amount}. What fraction of a pound does each cap weigh?"
  how-many-sections: unused
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: bridge}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: signal}
    recipe:
      - {scene: spread gravel along the tracks of a model railroad, mix: gravel mix, first: crushed stone, second: gray sand}
      - {scene: make plaster tunnels for a model railroad, mix: plaster, first: plaster powder, second: water}
    project:
      - {scene: belong to a train club, whole: model railroad, finish: build}
      - {scene: help at a train museum, whole: train car, finish: paint}
  split-an-amount:
    - "{A} loads {amount} of coal equally into {n} cars of a model train. What fraction of a pound is in each car?"
    - "{A} spreads {amount} of fine gravel equally along {n} sections of model railroad track. What fraction of a pound goes on each section?"
    - "Together, {n} identical model boxcars weigh {amount}. What fraction of a pound does each boxcar weigh?"
  how-many-sections:
    - "A railroad crew lays {length} of new track in {each.adj} sections. How many sections does the crew lay?"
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
      - {scene: make potions in a video game, mix: healing potion, first: fairy dust, second: stardust}
      - {scene: raise dragons in a video game, mix: dragon food, first: berry juice, second: honey}
    project:
      - {scene: make video games, whole: game level, finish: design}
      - {scene: play an adventure video game, whole: game world, finish: map}
  split-an-amount:
    - "In a video game, {n.words} players beat a dragon and win {amount} of gold. They share it equally. What fraction of a pound does each player get?"
    - "In a video game, {A} crafts {n} identical keys from {amount} of iron. What fraction of a pound of iron is in each key?"
    - "To finish a video game quest, {A} must divide {amount} of magic dust equally among {n} potions. What fraction of a pound goes into each potion?"
  how-many-sections:
    - "{A} designs a racetrack for a video game. It is {length} long and is made of {each.adj} sections. How many sections does it have?"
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
      - {scene: make warm drinks for skiers, mix: hot cocoa mix, first: cocoa powder, second: sugar}
      - {scene: make snowy decorations for a winter party, mix: pretend snow, first: baking soda, second: cornstarch}
    project:
      - {scene: play in the snow, whole: snow fort, finish: build}
  split-an-amount:
    - "After a snowstorm, {A} spreads {amount} of salt equally over {n} icy steps. What fraction of a pound goes on each step?"
    - "After sledding, {n.words} friends share {amount} of roasted chestnuts equally. What fraction of a pound does each friend get?"
    - "{A} uses {amount} of wool to make {n} identical pom-poms for winter hats. What fraction of a pound of wool is in each pom-pom?"
  how-many-sections:
    - "After a snowstorm, a crew grooms {length} of ski trail in {each.adj} sections. How many sections does the crew groom?"
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
    recipe:
      - {scene: feed the monkeys at a zoo, mix: monkey food, first: banana, second: melon}
      - {scene: feed the tortoises at a zoo, mix: chopped salad, first: lettuce, second: kale}
    project:
      - {scene: help at a zoo, whole: giraffe barn, finish: paint}
      - {scene: help at a zoo, whole: gorilla yard, finish: clean}
  split-an-amount:
    - "A zookeeper divides {amount} of grapes equally among {n} lemurs. What fraction of a pound does each lemur get?"
    - "At a petting zoo, {n.words} children share {amount} of feed equally to give to the goats. What fraction of a pound does each child get?"
    - "{A} helps at a zoo. {A.he} divides {amount} of mealworms equally among {n} meerkats. What fraction of a pound does each meerkat get?"
  how-many-sections: unused
