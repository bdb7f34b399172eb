amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, use_a: for the carousel horses, use_b: for the bumper cars, product: bumper car}
      - {scene: oil the rides at an amusement park, stuff: oil, use_a: for the roller coaster, use_b: for the Ferris wheel, product: ride}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, use_a: for pink cotton candy, use_b: for blue cotton candy, product: cotton candy machine}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, use_a: for red beanbags, use_b: for blue beanbags, product: set of beanbags}
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, use_a: for vases, use_b: for bowls, product: pot}
      - {scene: make mosaics in art class, stuff: colored glass, use_a: for a mosaic of a bird, use_b: for a mosaic of a fish, product: mosaic}
baseball:
  roles:
    liquid:
      - {scene: help make wooden baseball bats, stuff: varnish, use_a: for youth bats, use_b: for adult bats, product: set of bats}
      - {scene: touch up the paint in a baseball dugout, stuff: blue paint, use_a: for the walls, use_b: for the benches, product: bench}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, use_a: for the first base line, use_b: for the third base line, product: foul line}
      - {scene: take care of a baseball field, stuff: clay, use_a: to patch the pitcher's mound, use_b: to patch the batter's box, product: worn spot}
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, use_a: for the free throw lines, use_b: for the three-point lines, product: court}
      - {scene: fix up old basketball hoops, stuff: paint, use_a: for the backboards, use_b: for the poles, product: hoop}
    bulk:
      - {scene: make trophies for a basketball league, stuff: bronze, use_a: for the top scorer's trophy, use_b: for the best defender's trophy, product: trophy}
      - {scene: help make basketballs at a factory, stuff: rubber, use_a: for orange basketballs, use_b: for brown basketballs, product: basketball}
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, use_a: for picture books, use_b: for chapter books, product: set of books}
      - {scene: help print books, stuff: ink, use_a: for picture books, use_b: for comic books, product: print run}
camping:
  roles:
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, use_a: for a hike, use_b: for a canoe trip, product: camper}
      - {scene: cook on a camping trip, stuff: charcoal, use_a: to cook supper, use_b: to cook breakfast, product: cookout}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, use_a: for a sports car, use_b: for a minivan, product: car}
      - {scene: get rental cars ready for the road, stuff: windshield washer fluid, use_a: for a sports car, use_b: for a minivan, product: car}
    cord:
      - {scene: put racing stripes on go-karts, stuff: red tape, use_a: for the hoods, use_b: for the bumpers, product: go-kart}
      - {scene: help at a car repair shop, stuff: wire, use_a: to fix a car's headlights, use_b: to fix a car's horn, product: headlight}
castles:
  roles:
    cord:
      - {scene: sew for the king and queen of a castle, stuff: gold trim, use_a: for a royal robe, use_b: for a knight's cape, product: royal banner}
      - {scene: make armor for a castle's knights, stuff: leather cord, use_a: for helmet straps, use_b: for shield straps, product: shield}
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur fossils, stuff: liquid plaster, use_a: to copy some teeth, use_b: to copy some claws, product: model claw}
      - {scene: clean dinosaur fossils at a museum, stuff: water, use_a: to rinse a jawbone, use_b: to rinse some ribs, product: fossil}
    cord:
      - {scene: help at a dinosaur dig, stuff: string, use_a: to tie up bags of fossils, use_b: to tie tags on bones, product: bag of fossils}
      - {scene: build model dinosaur skeletons, stuff: wire, use_a: for a Stegosaurus, use_b: for a Triceratops, product: skeleton}
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, use_a: to feed the lambs, use_b: to feed the piglets, product: lamb}
      - {scene: help on a goat farm, stuff: milk, use_a: to feed a baby goat, use_b: to make cheese, product: baby goat}
    bulk:
      - {scene: feed the chickens on a farm, stuff: chicken feed, use_a: for the hens, use_b: for the chicks, product: feeder}
      - {scene: feed the animals on a farm, stuff: grain, use_a: for the goats, use_b: for the sheep, product: goat}
football:
  roles:
    liquid:
      - {scene: touch up the lines on a football field, stuff: white paint, use_a: for the goal lines, use_b: for the sidelines, product: yard line}
      - {scene: repaint helmets for a football league, stuff: gold paint, use_a: for the Tigers' helmets, use_b: for the Eagles' helmets, product: set of helmets}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, use_a: for the end zones, use_b: for the sidelines, product: bare patch}
    cord:
      - {scene: tape up football players before games, stuff: athletic tape, use_a: to wrap ankles, use_b: to wrap wrists, product: player}
      - {scene: put new laces in old footballs, stuff: white cord, use_a: for practice balls, use_b: for game balls, product: football}
gardening:
  roles:
    liquid:
      - {scene: water the plants in a garden, stuff: water, use_a: for the seedlings, use_b: for the herbs, product: potted plant}
      - {scene: help in a greenhouse, stuff: rainwater, use_a: for the ferns, use_b: for the orchids, product: hanging basket}
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, use_a: for the early movie, use_b: for the late movie, product: popcorn machine}
      - {scene: make the characters for a clay movie, stuff: modeling clay, use_a: for the hero, use_b: for the villain, product: character}
    cord:
      - {scene: sew costumes for movies, stuff: fabric, use_a: for the hero's costume, use_b: for the villain's costume, product: costume}
music:
  roles:
    liquid:
      - {scene: help build string instruments, stuff: varnish, use_a: for guitars, use_b: for violins, product: cello}
      - {scene: paint the drums for a marching band, stuff: red paint, use_a: for the snare drums, use_b: for the bass drums, product: set of drums}
    bulk:
      - {scene: make instruments for music class, stuff: rice, use_a: to fill maracas, use_b: to fill rain sticks, product: rain stick}
      - {scene: make percussion instruments, stuff: brass, use_a: for sleigh bells, use_b: for finger cymbals, product: set of bells}
    cord:
      - {scene: make strings for musical instruments, stuff: steel wire, use_a: for guitar strings, use_b: for banjo strings, product: harp string}
      - {scene: make drums for music class, stuff: cord, use_a: to lace a bongo drum, use_b: to lace a hand drum, product: drum}
pets:
  roles:
    bulk:
      - {scene: help at a pet shelter, stuff: dog food, use_a: to feed the beagles, use_b: to feed the poodles, product: dog}
      - {scene: care for the rabbits and guinea pigs at a pet shelter, stuff: hay, use_a: for the rabbits, use_b: for the guinea pigs, product: rabbit}
pirates:
  roles:
    liquid:
      - {scene: help repair an old pirate ship, stuff: varnish, use_a: for the ship's wheel, use_b: for the plank, product: mast}
      - {scene: patch the leaks in a pirate ship, stuff: tar, use_a: to seal the hull, use_b: to seal the deck, product: leak}
    bulk:
      - {scene: plan a pirate treasure hunt, stuff: fool's gold, use_a: for the captain's chest, use_b: for the crew's chest, product: treasure pouch}
      - {scene: guard the treasure on a pirate ship, stuff: silver, use_a: to pay the crew, use_b: to buy a treasure map, product: treasure pouch}
    cord:
      - {scene: build model pirate ships, stuff: string, use_a: to tie on the sails, use_b: for the rope ladders, product: mast}
      - {scene: sew costumes for a pirate play, stuff: black cloth, use_a: for pirate hats, use_b: for pirate flags, product: pirate flag}
robots:
  roles:
    bulk:
      - {scene: print plastic parts for robots, stuff: plastic, use_a: for robot arms, use_b: for robot wheels, product: robot}
      - {scene: build robots out of metal, stuff: aluminum, use_a: for a robot's frame, use_b: for a robot's claws, product: robot arm}
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, use_a: for the goal lines, use_b: for the center circle, product: goal box}
      - {scene: repaint rusty soccer goals, stuff: white paint, use_a: for the goalposts, use_b: for the crossbars, product: goal}
space:
  roles:
    liquid:
      - {scene: live on a space station, stuff: water, use_a: to prepare meals, use_b: to water the plants, product: experiment}
      - {scene: help test the thrusters for a spacecraft, stuff: fuel, use_a: for a morning test, use_b: for an afternoon test, product: test}
swimming:
  roles:
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, use_a: for a lap pool, use_b: for a diving pool, product: pool}
      - {scene: make diving toys for swim lessons, stuff: sand, use_a: to fill diving rings, use_b: to fill diving sticks, product: set of diving toys}
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, use_a: for the freight yard, use_b: for the mountain line, product: side track}
      - {scene: connect the lights on a model railroad, stuff: red wire, use_a: for the train signals, use_b: for the station lights, product: train signal}
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, use_a: for the buttons, use_b: for the joysticks, product: controller}
      - {scene: craft tools in a video game, stuff: rope, use_a: to craft a ladder, use_b: to craft a net, product: trap}
winter:
  roles:
    bulk:
      - {scene: clear snow and ice for neighbors, stuff: rock salt, use_a: for some icy steps, use_b: for a snowy sidewalk, product: icy path}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, use_a: for the skiers, use_b: for the snowboarders, product: pot of cocoa}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, use_a: for mittens, use_b: for hats, product: scarf/scarves}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, use_a: for a wooden sled, use_b: for a toboggan, product: sled}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, use_a: to feed a tiger cub, use_b: to feed a baby zebra, product: lion cub}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, use_a: for the gorillas' treats, use_b: for the bears' treats, product: frozen treat}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, use_a: for the lemurs, use_b: for the parrots, product: monkey}
      - {scene: feed the animals at a zoo, stuff: fish, use_a: for the pelicans, use_b: for the otters, product: penguin}
