amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, product: bumper car}
      - {scene: oil the rides at an amusement park, stuff: oil, product: ride}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, product: cotton candy machine}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, product: set of beanbags}
  by-weight:
    - "{A} runs the cotton candy stand at an amusement park. {A.he} buys {weight} of pink sugar at {price} per pound. How much does {A.he} pay?"
    - "A stand next to the Ferris wheel sells caramel corn for {price} per pound. {A} buys {weight} to share with friends between rides. How much does it cost?"
    - "{A} needs {weight} of funnel cake mix for a booth at the carnival. The mix costs {price} per pound. How much will {A.he} pay?"
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
baseball:
  roles:
    liquid:
      - {scene: help make wooden baseball bats, stuff: varnish, product: set of bats}
      - {scene: touch up the paint in a baseball dugout, stuff: blue paint, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: foul line}
      - {scene: take care of a baseball field, stuff: clay, product: worn spot}
  by-weight:
    - "{A} needs {weight} of clay to patch the pitcher's mound on a baseball field. The clay costs {price} per pound. How much will {A.he} pay?"
    - "To mark the batter's boxes for a baseball game, {A} buys {weight} of chalk at {price} per pound. What is the cost?"
    - "A baseball field has bare spots in the outfield. {A} buys {weight} of grass seed for them at {price} per pound. How much does {A.he} spend?"
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, product: court}
      - {scene: fix up old basketball hoops, stuff: paint, product: hoop}
    bulk:
      - {scene: make trophies for a basketball league, stuff: bronze, product: trophy}
      - {scene: help make basketballs at a factory, stuff: rubber, product: basketball}
  by-weight:
    - "{A} is making trophies for a basketball tournament. {A.he} buys {weight} of bronze at {price} per pound. How much does {A.he} pay?"
    - "Basketball players rub chalk on their hands to grip the ball. Their coach buys {weight} of chalk at {price} per pound. What is the cost?"
    - "{A} needs {weight} of filler to patch the cracks in an outdoor basketball court. It costs {price} per pound. How much will {A.he} pay?"
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, product: set of books}
      - {scene: help print books, stuff: ink, product: print run}
  by-weight:
    - "A library sells its used books by weight, at {price} per pound. {A} picks out {weight} of mysteries. How much does {A.he} pay?"
    - "{A} is binding books by hand and needs {weight} of paper for the pages. The paper costs {price} per pound. How much will {A.he} pay?"
    - "A bookstore charges {price} per pound to ship books overseas. {A} orders a set of novels that weighs {weight}. What is the shipping cost?"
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
castles:
  roles:
    cord:
      - {scene: sew for the king and queen of a castle, stuff: gold trim, product: royal banner}
      - {scene: make armor for a castle's knights, stuff: leather cord, product: shield}
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur fossils, stuff: liquid plaster, product: model claw}
      - {scene: clean dinosaur fossils at a museum, stuff: water, product: fossil}
    cord:
      - {scene: help at a dinosaur dig, stuff: string, product: bag of fossils}
      - {scene: build model dinosaur skeletons, stuff: wire, product: skeleton}
  by-weight:
    - "{A} buys {weight} of plaster to make casts of dinosaur footprints. The plaster costs {price} per pound. How much does {A.he} pay?"
    - "At a dinosaur dig, visitors can buy gravel to sift for tiny fossils. It costs {price} per pound. What is the cost of {weight}?"
    - "{A} needs {weight} of clay to make a model Triceratops. One pound costs {price}. How much will {A.he} pay?"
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
  by-weight:
    - "Cleats have torn up the end zone of a football field. {A} buys {weight} of grass seed to repair it, at {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of chalk to mark the goal lines for a flag football game. The chalk costs {price} per pound. How much will {A.he} pay?"
    - "A football coach buys {weight} of sports drink mix to fill the coolers before a game. It costs {price} per pound. What is the total cost?"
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
  by-weight:
    - "{A} is filming a blizzard scene for a movie. {A.he} buys {weight} of fake snow at {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of clay to make a monster mask for a movie. The clay costs {price} per pound. How much will {A.he} pay?"
    - "A movie theater buys popping corn for {price} per pound. It uses {weight} for the evening show. What does that corn cost?"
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
  by-weight:
    - "{A} buys {weight} of beads to fill maracas for music class. The beads cost {price} per pound. How much does {A.he} pay?"
    - "A band director buys {weight} of brass polish for the trumpets and tubas. It costs {price} per pound. What is the total cost?"
    - "{A} builds guitars and needs {weight} of wood glue. One pound costs {price}. How much will {A.he} pay?"
ocean:
  by-weight:
    - "{A} is setting up a tank for ocean fish. {A.he} buys {weight} of sea salt at {price} per pound. How much does {A.he} pay?"
    - "An ocean rescue center pays {price} per pound for squid. A rescued sea turtle eats {weight} of it. What does that squid cost?"
    - "{A} needs {weight} of crushed coral for the bottom of a seahorse tank. It costs {price} per pound. How much will {A.he} pay?"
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
  by-weight:
    - "{A} buys {weight} of chocolate coins to fill a chest for a pirate treasure hunt. The coins cost {price} per pound. How much does {A.he} pay?"
    - "A pirate captain needs {weight} of tar to patch a leak in the ship. In port, tar costs {price} per pound. How much will the captain pay?"
    - "{A} needs {weight} of fool's gold for the treasure in a pirate play. One pound costs {price}. What is the total cost?"
robots:
  roles:
    bulk:
      - {scene: print plastic parts for robots, stuff: plastic, product: robot}
      - {scene: build robots out of metal, stuff: aluminum, product: robot arm}
  by-weight:
    - "{A} needs {weight} of aluminum to build a robot's frame. It costs {price} per pound. How much will {A.he} pay?"
    - "A robot club buys {weight} of plastic to print wheels and gears for its robots. The plastic costs {price} per pound. What is the total cost?"
    - "{A} buys {weight} of nuts and bolts to put a large robot together. They cost {price} per pound. How much does {A.he} pay?"
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
  by-weight:
    - "The grass in front of a soccer goal is worn away. {A} buys {weight} of grass seed for it at {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of chalk to mark the penalty areas on a soccer field. One pound costs {price}. How much will {A.he} pay?"
    - "A soccer coach buys {weight} of oranges for the players to eat at halftime. They cost {price} per pound. What is the total cost?"
space:
  roles:
    liquid:
      - {scene: live on a space station, stuff: water, product: experiment}
      - {scene: help test the thrusters for a spacecraft, stuff: fuel, product: test}
  by-weight:
    - "{A} needs {weight} of clay to make models of the planets. The clay costs {price} per pound. How much will {A.he} pay?"
    - "To test a model Mars rover, {A} buys {weight} of red sand at {price} per pound. What is the cost of the sand?"
    - "{A} is building a model of the Moon's craters. {A.he} buys {weight} of plaster at {price} per pound. How much does {A.he} spend?"
swimming:
  roles:
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, product: pool}
      - {scene: make diving toys for swim lessons, stuff: sand, product: set of diving toys}
  by-weight:
    - "{A} buys {weight} of chlorine to keep a swimming pool clean. It costs {price} per pound. How much does {A.he} pay?"
    - "A lifeguard needs {weight} of chlorine to get the pool ready for a swim meet. One pound costs {price}. What is the total cost?"
    - "{A} is making diving rings for swim lessons and needs {weight} of steel beads to make them sink. The beads cost {price} per pound. How much will {A.he} pay?"
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: side track}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: train signal}
  by-weight:
    - "{A} buys {weight} of fine gravel to spread along the tracks of a model railroad. It costs {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of plaster to build a tunnel for a model train. One pound costs {price}. How much will {A.he} pay?"
    - "The model train shop sells tiny lumps of coal for {price} per pound. {A} buys {weight} to load {A.his} freight trains. What is the cost?"
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, product: controller}
      - {scene: craft tools in a video game, stuff: rope, product: trap}
  by-weight:
    - "In a video game, {A} needs {weight} of iron to craft a shield. The shop in the game charges {price} per pound. How much will {A.he} pay?"
    - "To brew a healing potion in a video game, {A} must buy {weight} of magic berries. They cost {price} per pound in the game. What is the total cost?"
    - "{A} buys {weight} of clay to sculpt the characters from {A.his} favorite video game. The clay costs {price} per pound. How much does {A.he} pay?"
winter:
  roles:
    bulk:
      - {scene: clear snow and ice for neighbors, stuff: rock salt, product: icy path}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, product: pot of cocoa}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, product: scarf/scarves}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, product: sled}
  by-weight:
    - "After a snowstorm, {A} buys {weight} of ice melt for the front steps. It costs {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of hot cocoa mix for a sledding party. One pound costs {price}. How much will {A.he} pay?"
    - "A ski lodge buys {weight} of wax for its rental skis at {price} per pound. What is the total cost?"
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: frozen treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
  by-weight:
    - "A zookeeper buys {weight} of fish to feed the penguins. The fish costs {price} per pound. What is the total cost?"
    - "At a petting zoo, goat feed costs {price} per pound. {A.s} class buys {weight} to feed the goats. How much does the class pay?"
    - "A zoo pays {price} per pound for grapes. The lemurs eat {weight} of them in a week. How much do those grapes cost?"
