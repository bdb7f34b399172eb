amusement park:
  roles:
    liquid:
      - {scene: repaint the rides at an amusement park, stuff: red paint, use_a: for the carousel, use_b: for the bumper cars, holder: can}
    bulk:
      - {scene: make cotton candy at an amusement park, stuff: sugar, use_a: for pink cotton candy, use_b: for blue cotton candy, holder: bag}
      - {scene: fill beanbags for a carnival toss game, stuff: dried corn, use_a: for the red beanbags, use_b: for the blue beanbags, holder: sack}
art:
  roles:
    bulk:
      - {scene: take a pottery class, stuff: clay, use_a: for vases, use_b: for bowls, holder: tub}
      - {scene: make mosaics in art class, stuff: colored glass, use_a: for a mosaic of a bird, use_b: for a mosaic of a fish, holder: box}
    liquid:
      - {scene: paint a large mural, stuff: blue paint, use_a: for the sky, use_b: for the lake, holder: can}
      - {scene: help in a pottery studio, stuff: glaze, use_a: for vases, use_b: for bowls, holder: jug}
baseball:
  roles:
    liquid:
      - {scene: repaint a baseball field's dugouts, stuff: blue paint, use_a: for the home dugout, use_b: for the visitors' dugout, holder: can}
    bulk:
      - {scene: touch up the chalk lines on baseball fields, stuff: chalk, use_a: for the first base line, use_b: for the third base line, holder: bag}
      - {scene: take care of a baseball field, stuff: grass seed, use_a: for the infield, use_b: for the outfield, holder: bag}
basketball:
  roles:
    liquid:
      - {scene: paint basketball courts, stuff: blue paint, use_a: for the free throw lanes, use_b: for the sidelines, holder: can}
    bulk:
      - {scene: patch outdoor basketball courts, stuff: cement, use_a: for the cracks under the hoops, use_b: for the cracks along the sidelines, holder: tub}
      - {scene: help make basketballs at a factory, stuff: rubber, use_a: for the inner linings, use_b: for the outer covers, holder: bin}
books:
  roles:
    liquid:
      - {scene: help bind books, stuff: glue, use_a: for picture books, use_b: for chapter books, holder: jug}
      - {scene: help print books, stuff: ink, use_a: for picture books, use_b: for comic books, holder: jug}
camping:
  roles:
    bulk:
      - {scene: pack food for a big campout, stuff: trail mix, use_a: for a hike, use_b: for a canoe trip, holder: tub}
      - {scene: cook for a big campout, stuff: flour, use_a: for campfire bread, use_b: for pancakes, holder: bag}
cars:
  roles:
    liquid:
      - {scene: change the oil in cars at a repair shop, stuff: motor oil, use_a: for a sports car, use_b: for a minivan, holder: jug}
cooking:
  roles:
    bulk:
      - {scene: help in a bakery, stuff: flour, use_a: for bread, use_b: for pie crusts, holder: bag}
      - {scene: cook in an Italian restaurant, stuff: cheese, use_a: for lasagna, use_b: for calzones, holder: tub}
dinosaurs:
  roles:
    liquid:
      - {scene: make copies of dinosaur bones, stuff: liquid plaster, use_a: to copy a skull, use_b: to copy a leg bone, holder: bucket}
    bulk:
      - {scene: make casts of dinosaur tracks, stuff: plaster, use_a: to copy a raptor track, use_b: to copy a Triceratops track, holder: bag}
      - {scene: make model dinosaurs, stuff: clay, use_a: for a Triceratops, use_b: for a Stegosaurus, holder: tub}
farm:
  roles:
    liquid:
      - {scene: milk the cows on a farm, stuff: milk, use_a: to feed the calves, use_b: to make cheese, holder: pail}
    bulk:
      - {scene: feed the chickens on a farm, stuff: cracked corn, use_a: for the hens, use_b: for the roosters, holder: sack}
      - {scene: feed the animals on a farm, stuff: grain, use_a: for the goats, use_b: for the sheep, holder: bucket}
football:
  roles:
    liquid:
      - {scene: paint the lines on a football field, stuff: white paint, use_a: for the yard lines, use_b: for the sidelines, holder: can}
    bulk:
      - {scene: reseed a worn football field, stuff: grass seed, use_a: for the end zones, use_b: for the sidelines, holder: bag}
gardening:
  roles:
    liquid:
      - {scene: water the plants in a garden, stuff: water, use_a: for the seedlings, use_b: for the herbs, holder: bucket}
      - {scene: water the plants in a greenhouse, stuff: rainwater, use_a: for the ferns, use_b: for the orchids, holder: jug}
movies:
  roles:
    bulk:
      - {scene: make the popcorn at a movie theater, stuff: popping corn, use_a: for the early movie, use_b: for the late movie, holder: bag}
      - {scene: sculpt monster masks for a movie, stuff: clay, use_a: for a troll mask, use_b: for an alien mask, holder: tub}
music:
  roles:
    liquid:
      - {scene: help build pianos, stuff: varnish, use_a: for a grand piano, use_b: for an upright piano, holder: can}
    bulk:
      - {scene: make rice shakers for music class, stuff: rice, use_a: to fill maracas, use_b: to fill rain sticks, holder: bag}
pets:
  roles:
    bulk:
      - {scene: help at a pet shelter, stuff: dog food, use_a: to feed the beagles, use_b: to feed the poodles, holder: bag}
      - {scene: care for the small animals at a pet shelter, stuff: hay, use_a: for the rabbits, use_b: for the guinea pigs, holder: bag}
    liquid:
      - {scene: fill the water bowls at a pet shelter, stuff: water, use_a: for the dogs, use_b: for the cats, holder: jug}
pirates:
  roles:
    liquid:
      - {scene: help repair an old pirate ship, stuff: varnish, use_a: for the deck, use_b: for the masts, holder: can}
    bulk:
      - {scene: fill treasure chests on a pirate ship, stuff: gold dust, use_a: for the captain's chest, use_b: for the crew's chest, holder: sack}
robots:
  roles:
    liquid:
      - {scene: look after the robots in a factory, stuff: oil, use_a: for the welding robots, use_b: for the lifting robots, holder: can}
    bulk:
      - {scene: print parts for robots, stuff: plastic, use_a: for the arms, use_b: for the wheels, holder: box}
      - {scene: build robots, stuff: aluminum, use_a: for the frames, use_b: for the claws, holder: box}
soccer:
  roles:
    liquid:
      - {scene: paint the lines on soccer fields, stuff: white paint, use_a: for the sidelines, use_b: for the penalty areas, holder: can}
space:
  roles:
    liquid:
      - {scene: live on a space station, stuff: water, use_a: to prepare meals, use_b: to water the plants, holder: container}
    bulk:
      - {scene: sculpt models of the planets, stuff: clay, use_a: for a model of Mars, use_b: for a model of Saturn, holder: tub}
      - {scene: work in a lab on the Moon, stuff: Moon soil, use_a: to test for water, use_b: to test for metals, holder: canister}
swimming:
  roles:
    bulk:
      - {scene: take care of swimming pools, stuff: chlorine powder, use_a: for the lap pool, use_b: for the diving pool, holder: bucket}
trains:
  roles:
    liquid:
      - {scene: help repaint old trains, stuff: red paint, use_a: for a caboose, use_b: for a boxcar, holder: can}
video games:
  roles:
    liquid:
      - {scene: fly jetpacks in a video game, stuff: fuel, use_a: for the sky level, use_b: for the boss level, holder: tank}
    bulk:
      - {scene: forge armor and tools in a video game, stuff: iron, use_a: to make a helmet, use_b: to make a shield, holder: chest}
      - {scene: mix potions in a video game, stuff: magic dust, use_a: for healing potions, use_b: for speed potions, holder: sack}
winter:
  roles:
    bulk:
      - {scene: melt ice for neighbors after a snowstorm, stuff: rock salt, use_a: for the front steps, use_b: for the sidewalk, holder: bag}
      - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, use_a: for the skiers, use_b: for the snowboarders, holder: tub}
    liquid:
      - {scene: serve warm drinks at a ski lodge, stuff: hot cocoa, use_a: for the skiers, use_b: for the ice skaters, holder: pot}
      - {scene: decorate snow sculptures, stuff: colored water, use_a: for a snow dragon, use_b: for a snow castle, holder: jug}
zoo:
  roles:
    liquid:
      - {scene: care for baby animals at a zoo, stuff: milk, use_a: to feed a baby giraffe, use_b: to feed a baby elephant, holder: jug}
    bulk:
      - {scene: prepare meals for the animals at a zoo, stuff: fruit, use_a: for the lemurs, use_b: for the parrots, holder: bucket}
      - {scene: feed the animals at a zoo, stuff: fish, use_a: for the pelicans, use_b: for the otters, holder: bucket}
