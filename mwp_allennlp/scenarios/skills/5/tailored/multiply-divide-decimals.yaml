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
    shop:
      - {shop: the theme park, item: ride photo}
  by-weight:
    - "{A} runs the cotton candy stand at an amusement park. {A.he} buys {weight} of pink sugar at {price} per pound. How much does {A.he} pay?"
    - "A stand next to the Ferris wheel sells caramel corn for {price} per pound. {A} buys {weight} to share with friends between rides. How much does it cost?"
    - "{A} needs {weight} of funnel cake mix for a booth at the carnival. The mix costs {price} per pound. How much will {A.he} pay?"
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, product: mosaic}
    liquid:
      - {scene: paint a large mural, stuff: blue paint, product: panel}
baseball:
  roles:
    liquid:
      - {scene: touch up the paint at a baseball park, stuff: blue paint, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, product: batter's box}
      - {scene: patch the pitcher's mounds at a baseball park, stuff: clay, product: worn spot}
  by-weight:
    - "{A} needs {weight} of clay to patch the pitcher's mound on a baseball field. The clay costs {price} per pound. How much will {A.he} pay?"
    - "To mark the batter's boxes for a baseball game, {A} buys {weight} of chalk at {price} per pound. What is the cost?"
    - "A baseball field has bare spots in the outfield. {A} buys {weight} of grass seed for them at {price} per pound. How much does {A.he} spend?"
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
    shop:
      - {shop: the basketball shop, item: mini basketball}
      - {shop: the sports store, item: rubber basketball}
  by-weight:
    - "A factory uses {weight} of rubber to make a set of mini basketballs. The rubber costs {price} per pound. What is the cost of the rubber for the set?"
    - "Basketball players rub chalk on their hands to grip the ball. Their coach buys {weight} of chalk at {price} per pound. What is the cost?"
    - "{A} needs {weight} of filler to patch the cracks in an outdoor basketball court. It costs {price} per pound. How much will {A.he} pay?"
books:
  roles:
    liquid:
      - {scene: help print books, stuff: ink, product: print run}
  by-weight:
    - "A library sells its used books by weight, at {price} per pound. {A} picks out {weight} of mysteries. How much does {A.he} pay?"
    - "{A} is binding books by hand and needs {weight} of paper for the pages. The paper costs {price} per pound. How much will {A.he} pay?"
    - "A bookstore charges {price} per pound to ship books overseas. {A} orders a set of novels that weighs {weight}. What is the shipping cost?"
camping:
  roles:
    liquid:
      - {scene: cook on a camping trip, stuff: water, product: meal}
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, product: camper}
      - {scene: cook over a campfire, stuff: flour, product: meal}
    cord:
      - {scene: tie down the tents at a campsite, stuff: cord, product: tent stake}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, product: car}
      - {scene: get rental cars ready for the road, stuff: washer fluid, product: car}
    cord:
      - {scene: put racing stripes on model cars, stuff: red tape, product: car}
      - {scene: fix the wiring in cars, stuff: wire, product: repair}
castles:
  roles:
    cord:
      - {scene: sew robes and capes at a castle, stuff: gold trim, product: robe}
      - {scene: make armor straps for a castle's knights, stuff: leather cord, product: shield}
  by-weight:
    - "The cook at a castle buys {weight} of cheese for the king's feast. The cheese costs {price} per pound. How much does the cook pay?"
    - "{A} needs {weight} of iron to make a knight's armor. One pound costs {price}. How much will {A.he} pay?"
    - "A castle's blacksmith buys {weight} of steel to make a knight's helmet. The steel costs {price} per pound. What is the total cost?"
cooking:
  roles:
    bulk:
      - {scene: help in a bakery, stuff: flour, product: loaf/loaves}
      - {scene: make pizzas in an Italian restaurant, stuff: cheese, product: pizza}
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
  by-weight:
    - "{A} buys {weight} of plaster to make casts of dinosaur footprints. The plaster costs {price} per pound. How much does {A.he} pay?"
    - "At a dinosaur dig, visitors can buy gravel to sift for tiny fossils. It costs {price} per pound. What is the cost of {weight}?"
    - "At a dinosaur dig, the crew needs {weight} of plaster to wrap a fossil bone. One pound costs {price}. What is the total cost?"
farm:
  roles:
    shop:
      - {scene: live on a farm, shop: the farm store, item: bale of hay, loose: alfalfa seed, other_loose: clover seed}
      - {scene: raise goats on a family farm, shop: the feed store, item: bale of straw, loose: alfalfa seed, other_loose: clover seed}
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, product: lamb}
      - {scene: bottle-feed the baby goats on a farm, stuff: milk, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: cracked corn, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, product: goat}
football:
  roles:
    liquid:
      - {scene: touch up the lines on football fields, stuff: white paint, product: yard line}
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
    bulk:
      - {scene: grow plants in pots, stuff: potting soil, product: pot}
      - {scene: feed the plants in a backyard garden, stuff: fertilizer, product: garden bed}
    liquid:
      - {scene: water the plants in a garden, stuff: water, product: potted plant}
      - {scene: water the plants in a greenhouse, stuff: rainwater, product: hanging basket}
    cord:
      - {scene: tie up the plants in a vegetable garden, stuff: twine, product: tomato plant}
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, product: batch}
      - {scene: sculpt monster masks for a movie, stuff: clay, product: mask}
    cord:
      - {scene: sew costumes for movies, stuff: silver trim, product: costume}
    shop:
      - {shop: the film supply store, item: costume wig}
  by-weight:
    - "{A} is filming a blizzard scene for a movie. {A.he} buys {weight} of fake snow at {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of clay to make a monster mask for a movie. The clay costs {price} per pound. How much will {A.he} pay?"
    - "A movie theater buys popping corn for {price} per pound. It uses {weight} for the evening show. How much does the corn for that show cost?"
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
  by-weight:
    - "{A} buys {weight} of beads to fill maracas for music class. The beads cost {price} per pound. How much does {A.he} pay?"
    - "A band director buys {weight} of brass polish for the trumpets and tubas. It costs {price} per pound. What is the total cost?"
    - "{A} builds guitars and needs {weight} of wood glue. One pound costs {price}. How much will {A.he} pay?"
ocean:
  roles:
    cord:
      - {scene: string seashells together for crafts, stuff: cord, product: shell ornament}
      - {scene: mend the nets on an ocean research boat, stuff: twine, product: torn net}
  by-weight:
    - "{A} is setting up a tank for ocean fish. {A.he} buys {weight} of sea salt at {price} per pound. How much does {A.he} pay?"
    - "An ocean rescue center pays {price} per pound for squid. How much does it cost to feed a sea turtle {weight} of squid?"
    - "{A} needs {weight} of crushed coral for the bottom of a seahorse tank. It costs {price} per pound. How much will {A.he} pay?"
pets:
  roles:
    bulk:
      - {scene: feed the dogs at a pet shelter, stuff: dog food, product: dog}
      - {scene: feed the rabbits at a pet shelter, stuff: hay, product: rabbit}
    liquid:
      - {scene: fill the water bowls at a pet shelter, stuff: water, product: bowl}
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
  by-weight:
    - "{A} buys {weight} of chocolate coins to fill a chest for a pirate treasure hunt. The coins cost {price} per pound. How much does {A.he} pay?"
    - "A pirate captain needs {weight} of tar to patch a leak in the ship. In port, tar costs {price} per pound. How much will the captain pay?"
    - "{A} needs {weight} of tar to patch the leaks in a pirate ship. One pound costs {price}. What is the total cost?"
robots:
  roles:
    bulk:
      - {scene: print parts for robots, stuff: plastic, product: robot}
      - {scene: build robots, stuff: aluminum, product: robot}
    liquid:
      - {scene: look after the robots in a factory, stuff: oil, product: robot}
    cord:
      - {scene: build robots, stuff: wire, product: robot}
    shop:
      - {shop: the robotics store, item: robot motor}
  by-weight:
    - "{A} needs {weight} of aluminum to build a robot's frame. It costs {price} per pound. How much will {A.he} pay?"
    - "A robot club buys {weight} of plastic to print wheels and gears for its robots. The plastic costs {price} per pound. What is the total cost?"
    - "{A} buys {weight} of nuts and bolts to put a large robot together. They cost {price} per pound. How much does {A.he} pay?"
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, product: goal}
    cord:
      - {scene: mend the nets on soccer goals, stuff: twine, product: torn net}
  by-weight:
    - "The grass in front of a soccer goal is worn away. {A} buys {weight} of grass seed for it at {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of chalk to mark the penalty areas on a soccer field. One pound costs {price}. How much will {A.he} pay?"
    - "A soccer coach buys {weight} of sports drink mix to fill the coolers for a tournament. It costs {price} per pound. What is the total cost?"
space:
  roles:
    liquid:
      - {scene: run experiments on a space station, stuff: water, product: experiment}
    bulk:
      - {scene: sculpt models of the planets, stuff: clay, product: planet}
      - {scene: work in a lab on the Moon, stuff: Moon soil, product: experiment}
  by-weight:
    - "A space center packs {weight} of dried fruit for the astronauts on a space station. The fruit costs {price} per pound. What is the total cost?"
    - "To test a model Mars rover, {A} buys {weight} of red sand at {price} per pound. What is the cost of the sand?"
    - "{A} is building a model of the Moon's craters. {A.he} buys {weight} of plaster at {price} per pound. How much does {A.he} spend?"
swimming:
  roles:
    liquid:
      - {scene: help take care of swimming pools, stuff: liquid chlorine, product: treatment}
      - {scene: help fix up a swimming pool, stuff: blue paint, product: starting block}
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, product: treatment}
    cord:
      - {scene: repair the lane dividers at a swim center, stuff: cord, product: repair}
  by-weight:
    - "{A} buys {weight} of chlorine to keep a swimming pool clean. It costs {price} per pound. How much does {A.he} pay?"
    - "A lifeguard needs {weight} of chlorine to get the pool ready for a swim meet. One pound costs {price}. What is the total cost?"
    - "A swim center adds {weight} of chlorine to its lap pool each day. Chlorine costs {price} per pound. How much does the chlorine for one day cost?"
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, product: bridge}
      - {scene: connect the lights on a model railroad, stuff: red wire, product: signal}
  by-weight:
    - "{A} buys {weight} of fine gravel to spread along the tracks of a model railroad. It costs {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of plaster to build a tunnel for a model train. One pound costs {price}. How much will {A.he} pay?"
    - "The model train shop sells tiny lumps of coal for {price} per pound. {A} buys {weight} to load {A.his} freight trains. What is the cost?"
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
  by-weight:
    - "In a farming video game, {A} needs {weight} of seeds to finish a level. The shop in the game charges {price} per pound. How much will {A.he} pay?"
    - "{A} runs a bakery in a video game. To unlock the next level, {A.he} must buy {weight} of berries at {price} per pound. What is the total cost?"
    - "In a video game, the blacksmith sells iron for {price} per pound. {A} buys {weight} to craft a sword. How much does {A.he} pay?"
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
  by-weight:
    - "After a snowstorm, {A} buys {weight} of ice melt for the front steps. It costs {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of hot cocoa mix for a sledding party. One pound costs {price}. How much will {A.he} pay?"
    - "A ski lodge buys {weight} of wax for its rental skis at {price} per pound. What is the total cost?"
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, product: treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, product: penguin}
  by-weight:
    - "A zookeeper buys {weight} of fish to feed the penguins. The fish costs {price} per pound. What is the total cost?"
    - "At a petting zoo, goat feed costs {price} per pound. {A.s} class buys {weight} to feed the goats. How much does the class pay?"
    - "A zoo pays {price} per pound for blueberries. The lemurs eat {weight} of them in a week. How much does a week's supply cost?"
