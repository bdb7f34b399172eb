amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, product: bumper car}
      - {scene: oil the rides at an amusement park, stuff: oil, product: ride}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, product: cotton candy machine}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, product: set of beanbags}
  split-an-amount:
    - "After riding the roller coaster, {n.words} friends share {amount} of fudge equally. What fraction of a pound does each friend get?"
    - "{A} spins {amount} of sugar into {n} equal cones of cotton candy at an amusement park. What fraction of a pound of sugar is in each cone?"
    - "{A} divides {amount} of candy equally among {n} prize bags for a carnival game. What fraction of a pound goes into each bag?"
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
  split-an-amount:
    - "In art class, {n.words} students share {amount} of clay equally. What fraction of a pound does each student get?"
    - "{A} uses {amount} of clay to sculpt {n} small birds of the same weight. What fraction of a pound does {A.he} use for each bird?"
    - "{A} divides {amount} of blue sand equally among {n} sand paintings. What fraction of a pound does {A.he} use for each painting?"
baseball:
  roles:
    liquid:
      - {scene: help make wooden baseball bats, stuff: varnish, product: set of bats}
      - {scene: touch up the paint in a baseball dugout, stuff: blue paint, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: foul line}
      - {scene: take care of a baseball field, stuff: clay, product: worn spot}
  split-an-amount:
    - "{A} divides {amount} of rosin equally among {n} bags for a baseball team's pitchers. What fraction of a pound goes into each bag?"
    - "In the dugout, {n.words} baseball players share {amount} of sunflower seeds equally. What fraction of a pound does each player get?"
    - "{A} spreads {amount} of grass seed equally over {n} bare spots in a baseball outfield. What fraction of a pound goes on each spot?"
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, product: court}
      - {scene: fix up old basketball hoops, stuff: paint, product: hoop}
    bulk:
      - {scene: make trophies for a basketball league, stuff: bronze, product: trophy}
      - {scene: help make basketballs at a factory, stuff: rubber, product: basketball}
  split-an-amount:
    - "Before a basketball game, {n.words} players share {amount} of chalk equally to help them grip the ball. What fraction of a pound does each player get?"
    - "{A} uses {amount} of bronze to make {n} identical medals for a free throw contest. What fraction of a pound is in each medal?"
    - "At halftime of a basketball game, {n.words} players share {amount} of raisins equally. What fraction of a pound does each player get?"
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, product: set of books}
      - {scene: help print books, stuff: ink, product: print run}
  split-an-amount:
    - "{A} uses {amount} of paper to make {n} identical comic books. What fraction of a pound of paper is in each book?"
    - "A librarian divides {amount} of glue equally among {n} helpers who are mending books. What fraction of a pound does each helper get?"
    - "A stack of {n} identical poetry booklets weighs {amount}. What fraction of a pound does each booklet weigh?"
camping:
  roles:
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, product: camper}
      - {scene: cook on a camping trip, stuff: charcoal, product: cookout}
  split-an-amount:
    - "On a hike from their campsite, {n.words} campers share {amount} of trail mix equally. What fraction of a pound does each camper get?"
    - "Around the campfire, {n.words} friends share {amount} of marshmallows equally. What fraction of a pound does each friend get?"
    - "{A} packs {amount} of oatmeal for {n} breakfasts on a camping trip, the same amount for each. What fraction of a pound is that per breakfast?"
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, product: car}
      - {scene: get rental cars ready for the road, stuff: windshield washer fluid, product: car}
    cord:
      - {scene: put racing stripes on go-karts, stuff: red tape, product: go-kart}
      - {scene: help at a car repair shop, stuff: wire, product: headlight}
  split-an-amount:
    - "{A} uses {amount} of wax to polish {n} cars, the same amount for each. What fraction of a pound does {A.he} use on each car?"
    - "A mechanic uses {amount} of grease on {n} race cars. Each car gets the same amount. What fraction of a pound does each car get?"
    - "Together, {n} identical toy cars weigh {amount}. What fraction of a pound does each car weigh?"
castles:
  roles:
    cord:
      - {scene: sew for the king and queen of a castle, stuff: gold trim, product: royal banner}
      - {scene: make armor for a castle's knights, stuff: leather cord, product: shield}
  split-an-amount:
    - "A queen shares {amount} of gold equally among {n} knights who guard the castle. What fraction of a pound does each knight get?"
    - "A castle's blacksmith makes {n} identical keys from {amount} of iron. What fraction of a pound of iron is in each key?"
    - "{A} divides {amount} of clay equally to make {n} towers for a model castle. What fraction of a pound does {A.he} use for each tower?"
cooking:
  roles:
    route:
      - {scene: deliver homemade bread by bike, go: ride, start: the bakery, middle: the diner, end: the sandwich shop, unit: miles}
  split-an-amount:
    - "{A} divides {amount} of butter equally among {n} batches of biscuits. What fraction of a pound goes into each batch?"
    - "{A} is making {n} small pizzas and spreads {amount} of cheese equally over them. What fraction of a pound is on each pizza?"
    - "{A} cuts {amount} of dough into {n} equal pieces to bake rolls. What fraction of a pound does each piece weigh?"
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur fossils, stuff: liquid plaster, product: model claw}
      - {scene: clean dinosaur fossils at a museum, stuff: water, product: fossil}
    cord:
      - {scene: help at a dinosaur dig, stuff: string, product: bag of fossils}
      - {scene: build model dinosaur skeletons, stuff: wire, product: skeleton}
  split-an-amount:
    - "{A} uses {amount} of plaster to make {n} identical copies of a dinosaur tooth. What fraction of a pound does {A.he} use for each copy?"
    - "At a dinosaur dig, {n.words} students share {amount} of gravel equally and search it for tiny fossils. What fraction of a pound does each student get?"
    - "{A} shapes {amount} of clay into {n} model dinosaur eggs of equal weight. What fraction of a pound does each egg weigh?"
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, product: lamb}
      - {scene: help on a goat farm, stuff: milk, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: chicken feed, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, product: goat}
  split-an-amount:
    - "A farmer divides {amount} of cracked corn equally among {n} hens. What fraction of a pound does each hen get?"
    - "{A} helps on a farm. {A.he} shares {amount} of grain equally among {n} ducks. What fraction of a pound does each duck get?"
    - "A farmer plants {amount} of pumpkin seeds in {n} rows, with the same amount in each row. What fraction of a pound goes into each row?"
football:
  roles:
    liquid:
      - {scene: touch up the lines on a football field, stuff: white paint, product: yard line}
      - {scene: repaint helmets for a football league, stuff: gold paint, product: set of helmets}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, product: bare patch}
    cord:
      - {scene: tape up football players before games, stuff: athletic tape, product: player}
      - {scene: put new laces in old footballs, stuff: white cord, product: football}
  split-an-amount:
    - "{A} spreads {amount} of grass seed equally over {n} bare spots in a football field's end zone. What fraction of a pound goes on each spot?"
    - "At halftime of a football game, {n.words} players share {amount} of raisins equally. What fraction of a pound does each player get?"
    - "A factory makes {n} identical football kicking tees from {amount} of rubber. What fraction of a pound of rubber is in each tee?"
gardening:
  roles:
    liquid:
      - {scene: water the plants in a garden, stuff: water, product: potted plant}
      - {scene: help in a greenhouse, stuff: rainwater, product: hanging basket}
  split-an-amount:
    - "{A} divides {amount} of plant food equally among {n} rosebushes. What fraction of a pound does each rosebush get?"
    - "{A} plants {amount} of bean seeds in {n} garden rows, with the same amount in each row. What fraction of a pound goes into each row?"
    - "At a community garden, {n.words} gardeners share {amount} of wildflower seeds equally. What fraction of a pound does each gardener get?"
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, product: popcorn machine}
      - {scene: make the characters for a clay movie, stuff: modeling clay, product: character}
    cord:
      - {scene: sew costumes for movies, stuff: fabric, product: costume}
    route:
      - {scene: drive the camera truck for a movie's chase scenes, go: drive, start: the movie studio, middle: the stunt ramp, end: the last camera, unit: kilometers}
      - {scene: lead tours of a huge movie studio, go: walk, start: the costume shop, middle: the Western set, end: the jungle set, unit: kilometers}
  split-an-amount:
    - "At the movies, {n.words} friends share {amount} of popcorn equally. What fraction of a pound does each friend get?"
    - "{A} divides {amount} of clay equally to make {n} characters for a clay movie. What fraction of a pound does {A.he} use for each character?"
    - "A film crew uses {amount} of fake snow in {n} takes of a winter scene, the same amount in each take. What fraction of a pound is used in each take?"
music:
  roles:
    liquid:
      - {scene: help build string instruments, stuff: varnish, product: cello}
      - {scene: paint the drums for a marching band, stuff: red paint, product: set of drums}
    bulk:
      - {scene: make instruments for music class, stuff: rice, product: rain stick}
      - {scene: make percussion instruments, stuff: brass, product: set of bells}
    cord:
      - {scene: make strings for musical instruments, stuff: steel wire, product: harp string}
      - {scene: make drums for music class, stuff: cord, product: drum}
  split-an-amount:
    - "{A} divides {amount} of beads equally among {n} maracas for music class. What fraction of a pound goes into each maraca?"
    - "Together, {n} identical harmonicas weigh {amount}. What fraction of a pound does each harmonica weigh?"
    - "Before a concert, {n.words} tuba players share {amount} of brass polish equally. What fraction of a pound does each player get?"
ocean:
  split-an-amount:
    - "At an aquarium, {A} divides {amount} of shrimp equally among {n} stingrays. What fraction of a pound does each stingray get?"
    - "An ocean scientist divides {amount} of sand from the sea floor into {n} equal samples. What fraction of a pound is each sample?"
    - "{A} shares {amount} of squid equally among {n} young sea turtles at a rescue center. What fraction of a pound does each turtle get?"
pets:
  roles:
    bulk:
      - {scene: help at a pet shelter, stuff: dog food, product: dog}
      - {scene: care for the rabbits and guinea pigs at a pet shelter, stuff: hay, product: rabbit}
  split-an-amount:
    - "{A} divides {amount} of treats equally among {n} puppies. What fraction of a pound does each puppy get?"
    - "{A.s} kitten eats {amount} of food in {n} equal meals. What fraction of a pound does it eat at each meal?"
    - "At a pet shelter, {n.words} rabbits share {amount} of carrots equally. What fraction of a pound does each rabbit get?"
pirates:
  roles:
    liquid:
      - {scene: help repair an old pirate ship, stuff: varnish, product: mast}
      - {scene: patch the leaks in a pirate ship, stuff: tar, product: leak}
    bulk:
      - {scene: plan a pirate treasure hunt, stuff: fool's gold, product: treasure pouch}
      - {scene: guard the treasure on a pirate ship, stuff: silver, product: treasure pouch}
    cord:
      - {scene: build model pirate ships, stuff: string, product: mast}
      - {scene: sew costumes for a pirate play, stuff: black cloth, product: pirate flag}
  split-an-amount:
    - "{n.words} pirates dig up {amount} of gold and share it equally. What fraction of a pound does each pirate get?"
    - "A pirate captain hides {amount} of pearls in {n} pouches, with the same amount in each. What fraction of a pound is in each pouch?"
    - "{A} divides {amount} of chocolate coins equally among {n} pouches for a pirate treasure hunt. What fraction of a pound goes into each pouch?"
robots:
  roles:
    bulk:
      - {scene: print plastic parts for robots, stuff: plastic, product: robot}
      - {scene: build robots out of metal, stuff: aluminum, product: robot arm}
  split-an-amount:
    - "{A} prints {n} identical robot wheels from {amount} of plastic. What fraction of a pound of plastic is in each wheel?"
    - "At a robot contest, {n.words} teams share {amount} of screws equally to build their robots. What fraction of a pound does each team get?"
    - "A robot has {n} identical motors that weigh {amount} in all. What fraction of a pound does each motor weigh?"
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
    project:
      - {scene: help the groundskeeper at a sports park, whole: soccer field, finish: mow}
      - {scene: cheer for a soccer team, whole: team banner, finish: paint}
  split-an-amount:
    - "{A} spreads {amount} of grass seed equally over {n} bare spots in front of a soccer goal. What fraction of a pound goes on each spot?"
    - "At halftime of a soccer game, {n.words} players share {amount} of raisins equally. What fraction of a pound does each player get?"
    - "{A} uses {amount} of bronze to make {n} identical medals for a soccer league's top scorers. What fraction of a pound is in each medal?"
space:
  roles:
    liquid:
      - {scene: live on a space station, stuff: water, product: experiment}
      - {scene: help test the thrusters for a spacecraft, stuff: fuel, product: test}
  split-an-amount:
    - "Astronauts bring back {amount} of Moon dust. It is shared equally among {n} labs. What fraction of a pound does each lab get?"
    - "A rover scoops up {amount} of soil on Mars and divides it equally among {n} sample tubes. What fraction of a pound is in each tube?"
    - "On a space station, {n.words} astronauts share {amount} of freeze-dried strawberries equally. What fraction of a pound does each astronaut get?"
swimming:
  roles:
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, product: pool}
      - {scene: make diving toys for swim lessons, stuff: sand, product: set of diving toys}
  split-an-amount:
    - "A lifeguard adds {amount} of chlorine to a small swimming pool over {n} days, the same amount each day. What fraction of a pound is that per day?"
    - "{A} divides {amount} of sand equally among {n} diving rings so that they will sink in the pool. What fraction of a pound goes into each ring?"
    - "Together, {n} identical swim caps weigh {amount}. What fraction of a pound does each cap weigh?"
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: side track}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: train signal}
  split-an-amount:
    - "{A} loads {amount} of coal equally into {n} cars of a model train. What fraction of a pound is in each car?"
    - "{A} spreads {amount} of fine gravel equally along {n} sections of model railroad track. What fraction of a pound goes on each section?"
    - "Together, {n} identical model boxcars weigh {amount}. What fraction of a pound does each boxcar weigh?"
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, product: controller}
      - {scene: craft tools in a video game, stuff: rope, product: trap}
  split-an-amount:
    - "In a video game, {n.words} players beat a dragon and win {amount} of gold. They share it equally. What fraction of a pound does each player get?"
    - "In a video game, {A} crafts {n} identical keys from {amount} of iron. What fraction of a pound of iron is in each key?"
    - "To finish a video game quest, {A} must divide {amount} of magic dust equally among {n} potions. What fraction of a pound goes into each potion?"
winter:
  roles:
    bulk:
      - {scene: clear snow and ice for neighbors, stuff: rock salt, product: icy path}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, product: pot of cocoa}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, product: scarf/scarves}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, product: sled}
  split-an-amount:
    - "After a snowstorm, {A} spreads {amount} of salt equally over {n} icy steps. What fraction of a pound goes on each step?"
    - "After sledding, {n.words} friends share {amount} of roasted chestnuts equally. What fraction of a pound does each friend get?"
    - "{A} uses {amount} of wool to make {n} identical pom-poms for winter hats. What fraction of a pound of wool is in each pom-pom?"
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: frozen treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
  split-an-amount:
    - "A zookeeper divides {amount} of grapes equally among {n} lemurs. What fraction of a pound does each lemur get?"
    - "At a petting zoo, {n.words} children share {amount} of feed equally to give to the goats. What fraction of a pound does each child get?"
    - "{A} helps at a zoo. {A.he} shares {amount} of mealworms equally among {n} meerkats. What fraction of a pound does each meerkat get?"
