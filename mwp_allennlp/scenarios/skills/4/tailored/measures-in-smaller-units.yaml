amusement park:
  roles:
    liquid:
      - {scene: touch up the paint on amusement park rides, stuff: red paint, use_a: for the carousel horses, use_b: for the bumper cars}
      - {scene: oil the rides at an amusement park, stuff: oil, use_a: for the roller coaster, use_b: for the Ferris wheel}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, use_a: for pink cotton candy, use_b: for blue cotton candy}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, use_a: for red beanbags, use_b: for blue beanbags}
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, use_a: for vases, use_b: for bowls}
      - {scene: make mosaics in art class, stuff: colored glass, use_a: for a mosaic of a bird, use_b: for a mosaic of a fish}
baseball:
  roles:
    liquid:
      - {scene: help make wooden baseball bats, stuff: varnish, use_a: for youth bats, use_b: for adult bats}
      - {scene: touch up the paint in a baseball dugout, stuff: blue paint, use_a: for the walls, use_b: for the benches}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, use_a: for the first base line, use_b: for the third base line}
      - {scene: take care of a baseball field, stuff: clay, use_a: to patch the pitcher's mound, use_b: to patch the batter's box}
basketball:
  roles:
    liquid:
      - {scene: touch up the lines on basketball courts, stuff: white paint, use_a: for the free throw lines, use_b: for the three-point lines}
      - {scene: fix up old basketball hoops, stuff: paint, use_a: for the backboards, use_b: for the poles}
    bulk:
      - {scene: make trophies for a basketball league, stuff: bronze, use_a: for the top scorer's trophy, use_b: for the best defender's trophy}
      - {scene: help make basketballs at a factory, stuff: rubber, use_a: for orange basketballs, use_b: for brown basketballs}
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, use_a: for picture books, use_b: for chapter books}
      - {scene: help print books, stuff: ink, use_a: for picture books, use_b: for comic books}
camping:
  roles:
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, use_a: for a hike, use_b: for a canoe trip}
      - {scene: cook on a camping trip, stuff: charcoal, use_a: to cook supper, use_b: to cook breakfast}
cars:
  roles:
    liquid:
      - {scene: top off the oil in cars at a repair shop, stuff: motor oil, use_a: for a sports car, use_b: for a minivan}
      - {scene: get rental cars ready for the road, stuff: windshield washer fluid, use_a: for a sports car, use_b: for a minivan}
    cord:
      - {scene: put racing stripes on go-karts, stuff: red tape, use_a: for the hoods, use_b: for the bumpers}
      - {scene: help at a car repair shop, stuff: wire, use_a: to fix a car's headlights, use_b: to fix a car's horn}
castles:
  roles:
    cord:
      - {scene: sew for the king and queen of a castle, stuff: gold trim, use_a: for a royal robe, use_b: for a knight's cape}
      - {scene: make armor for a castle's knights, stuff: leather cord, use_a: for helmet straps, use_b: for shield straps}
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur fossils, stuff: liquid plaster, use_a: to copy some teeth, use_b: to copy some claws}
      - {scene: clean dinosaur fossils at a museum, stuff: water, use_a: to rinse a jawbone, use_b: to rinse some ribs}
    cord:
      - {scene: help at a dinosaur dig, stuff: string, use_a: to tie up bags of fossils, use_b: to tie tags on bones}
      - {scene: build model dinosaur skeletons, stuff: wire, use_a: for a Stegosaurus, use_b: for a Triceratops}
farm:
  roles:
    liquid:
      - {scene: care for the baby animals on a farm, stuff: milk, use_a: to feed the lambs, use_b: to feed the piglets}
      - {scene: help on a goat farm, stuff: milk, use_a: to feed a baby goat, use_b: to make cheese}
    bulk:
      - {scene: feed the chickens on a farm, stuff: chicken feed, use_a: for the hens, use_b: for the chicks}
      - {scene: feed the animals on a farm, stuff: grain, use_a: for the goats, use_b: for the sheep}
football:
  roles:
    liquid:
      - {scene: touch up the lines on a football field, stuff: white paint, use_a: for the goal lines, use_b: for the sidelines}
      - {scene: repaint helmets for a football league, stuff: gold paint, use_a: for the Tigers' helmets, use_b: for the Eagles' helmets}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, use_a: for the end zones, use_b: for the sidelines}
    cord:
      - {scene: tape up football players before games, stuff: athletic tape, use_a: to wrap ankles, use_b: to wrap wrists}
      - {scene: put new laces in old footballs, stuff: white cord, use_a: for practice balls, use_b: for game balls}
gardening:
  roles:
    liquid:
      - {scene: water the plants in a garden, stuff: water, use_a: for the seedlings, use_b: for the herbs}
      - {scene: help in a greenhouse, stuff: rainwater, use_a: for the ferns, use_b: for the orchids}
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, use_a: for the early movie, use_b: for the late movie}
      - {scene: make the characters for a clay movie, stuff: modeling clay, use_a: for the hero, use_b: for the villain}
    cord:
      - {scene: sew costumes for movies, stuff: fabric, use_a: for the hero's costume, use_b: for the villain's costume}
music:
  roles:
    liquid:
      - {scene: help build string instruments, stuff: varnish, use_a: for guitars, use_b: for violins}
      - {scene: paint the drums for a marching band, stuff: red paint, use_a: for the snare drums, use_b: for the bass drums}
    bulk:
      - {scene: make instruments for music class, stuff: rice, use_a: to fill maracas, use_b: to fill rain sticks}
      - {scene: make percussion instruments, stuff: brass, use_a: for sleigh bells, use_b: for finger cymbals}
    cord:
      - {scene: make strings for musical instruments, stuff: steel wire, use_a: for guitar strings, use_b: for banjo strings}
      - {scene: make drums for music class, stuff: cord, use_a: to lace a bongo drum, use_b: to lace a hand drum}
pets:
  roles:
    bulk:
      - {scene: help at a pet shelter, stuff: dog food, use_a: to feed the beagles, use_b: to feed the poodles}
      - {scene: care for the rabbits and guinea pigs at a pet shelter, stuff: hay, use_a: for the rabbits, use_b: for the guinea pigs}
pirates:
  roles:
    liquid:
      - {scene: help repair an old pirate ship, stuff: varnish, use_a: for the ship's wheel, use_b: for the plank}
      - {scene: patch the leaks in a pirate ship, stuff: tar, use_a: to seal the hull, use_b: to seal the deck}
    bulk:
      - {scene: plan a pirate treasure hunt, stuff: fool's gold, use_a: for the captain's chest, use_b: for the crew's chest}
      - {scene: guard the treasure on a pirate ship, stuff: silver, use_a: to pay the crew, use_b: to buy a treasure map}
    cord:
      - {scene: build model pirate ships, stuff: string, use_a: to tie on the sails, use_b: for the rope ladders}
      - {scene: sew costumes for a pirate play, stuff: black cloth, use_a: for pirate hats, use_b: for pirate flags}
robots:
  roles:
    bulk:
      - {scene: print plastic parts for robots, stuff: plastic, use_a: for robot arms, use_b: for robot wheels}
      - {scene: build robots out of metal, stuff: aluminum, use_a: for a robot's frame, use_b: for a robot's claws}
soccer:
  roles:
    liquid:
      - {scene: touch up the lines on soccer fields, stuff: white paint, use_a: for the goal lines, use_b: for the center circle}
      - {scene: repaint rusty soccer goals, stuff: white paint, use_a: for the goalposts, use_b: for the crossbars}
space:
  roles:
    liquid:
      - {scene: live on a space station, stuff: water, use_a: to prepare meals, use_b: to water the plants}
      - {scene: help test the thrusters for a spacecraft, stuff: fuel, use_a: for a morning test, use_b: for an afternoon test}
swimming:
  roles:
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, use_a: for a lap pool, use_b: for a diving pool}
      - {scene: make diving toys for swim lessons, stuff: sand, use_a: to fill diving rings, use_b: to fill diving sticks}
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, use_a: for the freight yard, use_b: for the mountain line}
      - {scene: connect the lights on a model railroad, stuff: red wire, use_a: for the train signals, use_b: for the station lights}
video games:
  roles:
    cord:
      - {scene: build controllers for video games, stuff: wire, use_a: for the buttons, use_b: for the joysticks}
      - {scene: craft tools in a video game, stuff: rope, use_a: to craft a ladder, use_b: to craft a net}
winter:
  roles:
    bulk:
      - {scene: clear snow and ice for neighbors, stuff: rock salt, use_a: for some icy steps, use_b: for a snowy sidewalk}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, use_a: for the skiers, use_b: for the snowboarders}
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, use_a: for mittens, use_b: for hats}
      - {scene: decorate sleds for a winter parade, stuff: red ribbon, use_a: for a wooden sled, use_b: for a toboggan}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, use_a: to feed a tiger cub, use_b: to feed a baby zebra}
      - {scene: make frozen treats for zoo animals, stuff: fruit juice, use_a: for the gorillas' treats, use_b: for the bears' treats}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, use_a: for the lemurs, use_b: for the parrots}
      - {scene: feed the animals at a zoo, stuff: fish, use_a: for the pelicans, use_b: for the otters}
