amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, product: bumper car}
      - {scene: oil the rides at an amusement park, stuff: oil, product: ride}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, product: cotton candy machine}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, product: set of beanbags}
    panel:
      - {scene: help build amusement park rides, rectangle: loading platform for a roller coaster, unit: feet}
      - {scene: work in the photo booth at an amusement park, rectangle: roller coaster photo, unit: inches}
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
    recipe:
      - {scene: make sculptures in art class, mix: modeling dough, first: flour, second: salt}
      - {scene: make chalk for a sidewalk art show, mix: chalk mix, first: plaster, second: water}
baseball:
  roles:
    liquid:
      - {scene: help make wooden baseball bats, stuff: varnish, product: set of bats}
      - {scene: touch up the paint in a baseball dugout, stuff: blue paint, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: foul line}
      - {scene: take care of a baseball field, stuff: clay, product: worn spot}
    recipe:
      - {scene: fill cleat holes in a baseball infield, mix: infield mix, first: sand, second: clay}
      - {scene: patch the grass in a baseball outfield, mix: patching mix, first: soil, second: sand}
    panel:
      - {scene: help at a baseball field, rectangle: mat for the batting cage, unit: feet}
      - {scene: sew uniforms for a baseball team, rectangle: number patch for a jersey, unit: inches}
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, product: court}
      - {scene: fix up old basketball hoops, stuff: paint, product: hoop}
    bulk:
      - {scene: make trophies for a basketball league, stuff: bronze, product: trophy}
      - {scene: help make basketballs at a factory, stuff: rubber, product: basketball}
    recipe:
      - {scene: clean the backboards before basketball games, mix: backboard cleaner, first: water, second: vinegar}
      - {scene: mix the halftime drinks for a basketball team, mix: sports drink, first: water, second: apple juice}
    panel:
      - {scene: build mini basketball hoops, rectangle: backboard, unit: inches}
      - {scene: decorate the gym for a basketball team, rectangle: championship banner, unit: feet}
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, product: set of books}
      - {scene: help print books, stuff: ink, product: print run}
    panel:
      - {scene: make books by hand, rectangle: book cover, unit: inches}
      - {scene: illustrate children's books, rectangle: picture for a book cover, unit: inches}
camping:
  roles:
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, product: camper}
      - {scene: cook on a camping trip, stuff: charcoal, product: cookout}
    panel:
      - {scene: sew camping gear, rectangle: tent floor, unit: feet}
      - {scene: get ready for a camping trip, rectangle: tarp, unit: feet}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, product: car}
      - {scene: get rental cars ready for the road, stuff: windshield washer fluid, product: car}
    cord:
      - {scene: put racing stripes on go-karts, stuff: red tape, product: go-kart}
      - {scene: help at a car repair shop, stuff: wire, product: headlight}
    recipe:
      - {scene: help at a car wash, mix: windshield cleaner, first: water, second: vinegar}
      - {scene: polish cars for a car show, mix: tire cleaner, first: water, second: baking soda}
    panel:
      - {scene: decorate race cars, rectangle: door decal, unit: inches}
      - {scene: restore old cars, rectangle: side mirror, unit: inches}
castles:
  roles:
    cord:
      - {scene: sew for the king and queen of a castle, stuff: gold trim, product: royal banner}
      - {scene: make armor for a castle's knights, stuff: leather cord, product: shield}
    panel:
      - {scene: sew for the king and queen of a castle, rectangle: banner for the throne room, unit: feet}
      - {scene: build model castles, rectangle: drawbridge, unit: inches}
cooking:
  roles:
    recipe:
      - {scene: take a cooking class, mix: snack mix, first: granola, second: coconut}
      - {scene: help in a restaurant kitchen, mix: fruit salad, first: melon, second: pineapple}
      - {scene: help in a bakery, mix: muffin batter, first: flour, second: milk}
    route:
      - {scene: deliver homemade bread by bike, go: ride, start: the bakery, end: the sandwich shop, unit: miles}
    panel:
      - {scene: help in a bakery, rectangle: cake, unit: inches}
      - {scene: take a cooking class, rectangle: flatbread, unit: inches}
  whole-from-a-part:
    - "{A} bakes a birthday cake and delivers it by bike. After riding {done}, {A.he} is {part} of the way from the bakery to the party. How long is the whole ride?"
    - "{A} cooks a pot of soup and takes it to a sick friend. {A.he} has carried it {done}, which is {part} of the way. What is the whole distance?"
    - "{A} runs out of flour while baking bread and bikes to the market for more. After {done}, {A.he} is {part} of the way there. How far away is the market from {A.his} kitchen?"
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur fossils, stuff: liquid plaster, product: model claw}
      - {scene: clean dinosaur fossils at a museum, stuff: water, product: fossil}
    cord:
      - {scene: help at a dinosaur dig, stuff: string, product: bag of fossils}
      - {scene: build model dinosaur skeletons, stuff: wire, product: skeleton}
    panel:
      - {scene: make displays for a dinosaur museum, rectangle: Stegosaurus mural, unit: feet}
      - {scene: help at a dinosaur dig, rectangle: tray for fossil teeth, unit: inches}
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, product: lamb}
      - {scene: help on a goat farm, stuff: milk, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: chicken feed, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, product: goat}
    panel:
      - {scene: raise chickens on a farm, rectangle: floor for a chicken coop, unit: feet}
      - {scene: help build a barn, rectangle: barn door, unit: feet}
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
      - {scene: fill cleat holes in a football field, mix: turf mix, first: soil, second: sand}
      - {scene: mix the halftime drinks for a football team, mix: sports drink, first: water, second: orange juice}
    panel:
      - {scene: sew uniforms for a football team, rectangle: number patch for a jersey, unit: inches}
      - {scene: get a football field ready for a big game, rectangle: banner for the players to run through, unit: feet}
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
      - {scene: drive the camera truck for a movie's chase scenes, go: drive, start: the movie studio, end: the last camera, unit: kilometers}
      - {scene: lead tours of a huge movie studio, go: walk, start: the costume shop, end: the jungle set, unit: kilometers}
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
  how-many-batches:
    - "{A} makes maracas for music classes. Each batch of maracas takes {each} of rice. How many batches can {A.he} make with {stock} of rice?"
    - "{A} makes egg shakers for a school band. {A.he} has {stock} of beads and needs {each} to fill each batch of shakers. How many batches can {A.he} fill?"
    - "{A} makes maracas for a music store. {A.he} uses {each} of seeds for each batch of maracas, and {stock} of seeds in all. How many batches does {A.he} make?"
  full-batch:
    ask: {whole: amount needed in all}
    text:
      - "{A} is making maracas for music class. With {used} of rice, {A.he} fills {part} of the maracas. At that rate, how many cups of rice does it take to fill all of them?"
      - "{A} is making shakers for a band concert. {A.he} has {used} of beads, which is {part} of the amount {A.he} needs. How many cups of beads does {A.he} need in all?"
      - "{A} pours {used} of seeds into a rain stick for music class. That is {part} of the amount it needs to sound right. How many cups of seeds does it need in all?"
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
    panel:
      - {scene: make props for a pirate play, rectangle: treasure map, unit: inches}
      - {scene: sew for a pirate ship's crew, rectangle: pirate flag, unit: feet}
robots:
  roles:
    bulk:
      - {scene: print plastic parts for robots, stuff: plastic, product: robot}
      - {scene: build robots out of metal, stuff: aluminum, product: robot arm}
    recipe:
      - {scene: mold soft tires for robots, mix: tire putty, first: silicone, second: cornstarch}
      - {scene: mold soft fingers for robot hands, mix: molding gel, first: gelatin, second: water}
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
    recipe:
      - {scene: patch the grass in front of soccer goals, mix: turf mix, first: soil, second: sand}
      - {scene: mix the halftime drinks for a soccer team, mix: sports drink, first: water, second: grape juice}
    panel:
      - {scene: cheer for a soccer team, rectangle: banner to hang behind the goal, unit: feet}
      - {scene: help a soccer coach plan plays, rectangle: diagram of the penalty area, unit: inches}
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
    panel:
      - {scene: help with swim lessons, rectangle: floating mat, unit: feet}
      - {scene: help the lifeguards at a pool, rectangle: depth sign for the pool's edge, unit: inches}
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: side track}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: train signal}
    panel:
      - {scene: build a model railroad, rectangle: table for the tracks, unit: feet}
      - {scene: build a model railroad, rectangle: station platform, unit: inches}
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, product: controller}
      - {scene: craft tools in a video game, stuff: rope, product: trap}
    panel:
      - {scene: design video games, rectangle: cover for a game box, unit: inches}
      - {scene: build a world in a video game, rectangle: floating platform, unit: feet}
winter:
  roles:
    bulk:
      - {scene: clear snow and ice for neighbors, stuff: rock salt, product: icy path}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, product: pot of cocoa}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, product: scarf/scarves}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, product: sled}
    panel:
      - {scene: build snow forts, rectangle: wall of snow, unit: feet}
      - {scene: help get ready for a ski race, rectangle: finish line banner, unit: feet}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: frozen treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
