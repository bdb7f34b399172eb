amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, product: bumper car}
      - {scene: oil the rides at an amusement park, stuff: oil, product: ride}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, product: cotton candy machine}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, product: set of beanbags}
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
    recipe:
      - {scene: make sculptures in art class, mix: modeling dough, first: flour}
      - {scene: make chalk for a sidewalk art show, mix: chalk mix, first: plaster}
baseball:
  roles:
    liquid:
      - {scene: help make wooden baseball bats, stuff: varnish, product: set of bats}
      - {scene: touch up the paint in a baseball dugout, stuff: blue paint, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: foul line}
      - {scene: take care of a baseball field, stuff: clay, product: worn spot}
    recipe:
      - {scene: fill cleat holes in a baseball infield, mix: infield mix, first: sand}
      - {scene: patch the grass in a baseball outfield, mix: patching mix, first: soil}
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, product: court}
      - {scene: fix up old basketball hoops, stuff: paint, product: hoop}
    bulk:
      - {scene: make trophies for a basketball league, stuff: bronze, product: trophy}
      - {scene: help make basketballs at a factory, stuff: rubber, product: basketball}
    recipe:
      - {scene: clean the backboards before basketball games, mix: backboard cleaner, first: water}
      - {scene: mix the halftime drinks for a basketball team, mix: sports drink, first: water}
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, product: set of books}
      - {scene: help print books, stuff: ink, product: print run}
camping:
  roles:
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, product: camper}
      - {scene: cook on a camping trip, stuff: charcoal, product: cookout}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, product: car}
      - {scene: get rental cars ready for the road, stuff: windshield washer fluid, product: car}
    cord:
      - {scene: put racing stripes on go-karts, stuff: red tape, product: go-kart}
      - {scene: help at a car repair shop, stuff: wire, product: headlight}
    recipe:
      - {scene: help at a car wash, mix: windshield cleaner, first: water}
      - {scene: polish cars for a car show, mix: tire cleaner, first: water}
castles:
  roles:
    cord:
      - {scene: sew for the king and queen of a castle, stuff: gold trim, product: royal banner}
      - {scene: make armor for a castle's knights, stuff: leather cord, product: shield}
cooking:
  roles:
    recipe:
      - {scene: take a cooking class, mix: snack mix, first: granola}
      - {scene: help in a restaurant kitchen, mix: fruit salad, first: melon}
      - {scene: help in a bakery, mix: muffin batter, first: flour}
    route:
      - {scene: deliver homemade bread by bike, go: ride, start: the bakery, middle: the diner, end: the sandwich shop, unit: miles}
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur fossils, stuff: liquid plaster, product: model claw}
      - {scene: clean dinosaur fossils at a museum, stuff: water, product: fossil}
    cord:
      - {scene: help at a dinosaur dig, stuff: string, product: bag of fossils}
      - {scene: build model dinosaur skeletons, stuff: wire, product: skeleton}
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, product: lamb}
      - {scene: help on a goat farm, stuff: milk, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: chicken feed, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, product: goat}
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
    recipe:
      - {scene: fill cleat holes in a football field, mix: turf mix, first: soil}
      - {scene: mix the halftime drinks for a football team, mix: sports drink, first: water}
gardening:
  roles:
    liquid:
      - {scene: water the plants in a garden, stuff: water, product: potted plant}
      - {scene: help in a greenhouse, stuff: rainwater, product: hanging basket}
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
  batches:
    ask: {total: rice in all}
    text:
      - "{A} is making {n.n} maracas for music class. {A.he} puts {each} of rice in each one. How much rice does {A.he} use?"
      - "The school band needs {n.n} rain sticks for a concert. Each one takes {each} of rice. How many cups of rice are needed for all of them?"
      - "{A} and {B} make shakers for a band's rhythm section. They pour {each} of rice into each shaker. How much rice goes into {n.n} shakers?"
pets:
  roles:
    bulk:
      - {scene: help at a pet shelter, stuff: dog food, product: dog}
      - {scene: care for the rabbits and guinea pigs at a pet shelter, stuff: hay, product: rabbit}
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
robots:
  roles:
    bulk:
      - {scene: print plastic parts for robots, stuff: plastic, product: robot}
      - {scene: build robots out of metal, stuff: aluminum, product: robot arm}
    recipe:
      - {scene: mold soft tires for robots, mix: tire putty, first: silicone}
      - {scene: mold soft fingers for robot hands, mix: molding gel, first: gelatin}
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
    recipe:
      - {scene: patch the grass in front of soccer goals, mix: turf mix, first: soil}
      - {scene: mix the halftime drinks for a soccer team, mix: sports drink, first: water}
space:
  roles:
    liquid:
      - {scene: live on a space station, stuff: water, product: experiment}
      - {scene: help test the thrusters for a spacecraft, stuff: fuel, product: test}
swimming:
  roles:
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, product: pool}
      - {scene: make diving toys for swim lessons, stuff: sand, product: set of diving toys}
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: side track}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: train signal}
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, product: controller}
      - {scene: craft tools in a video game, stuff: rope, product: trap}
winter:
  roles:
    bulk:
      - {scene: clear snow and ice for neighbors, stuff: rock salt, product: icy path}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, product: pot of cocoa}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, product: scarf/scarves}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, product: sled}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: frozen treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
