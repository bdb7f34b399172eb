amusement park:
  roles:
    rental:
      - {scene: run a snack stand at an amusement park, thing: cotton candy machine, provider: carnival company, period: days}
      - {scene: run games at an amusement park, thing: ring toss booth, provider: carnival company, period: days}
    work:
      - {scene: work at a theme park's front gate, make: scan, thing: ticket, period: minutes, rate: 4 to 19}
      - {scene: do safety checks on roller coasters, make: inspect, thing: seat, period: hours, time: 2 to 8, rate: 4 to 19}
    tank: [{tank: carnival dunk tank, liquid: water, unit: gallons}]
    shop: [{scene: run a snack stand at an amusement park, asset: cotton candy machine, shop: the theme park, item: ride photo}]
art:
  roles:
    work:
      - {scene: make mosaics in an art studio, make: glue down, thing: tile, period: minutes, rate: 4 to 15}
      - {scene: work in a pottery studio, make: glaze, thing: mug, period: hours, time: 2 to 8, rate: 4 to 19}
  filling-and-draining: unused
baseball:
  roles:
    work:
      - {scene: take batting practice, make: hit, thing: baseball, period: minutes, rate: 4 to 10}
      - {scene: help at batting practice, make: pick up, thing: baseball, period: minutes, rate: 4 to 19}
    shop: [{scene: play baseball, asset: pitching machine, shop: the sports store, item: baseball}]
  filling-and-draining: unused
basketball:
  roles:
    work:
      - {scene: do drills at basketball practice, make: shoot, thing: free throw, period: minutes, rate: 4 to 10}
      - {scene: do drills at basketball practice, make: shoot, thing: layup, period: minutes, rate: 4 to 19}
    shop: [{scene: play basketball, asset: backyard hoop, shop: the sports store, item: mini basketball}]
  filling-and-draining: unused
books:
  roles:
    work:
      - {scene: help in a library, make: check in, thing: book, period: minutes, rate: 4 to 10}
      - {scene: work in a library, make: repair, thing: book, period: hours, time: 2 to 8, rate: 4 to 15}
    rental: [{scene: make books by hand, thing: bookbinding press, provider: print shop, period: days}]
    shop:
      - {scene: collect books, asset: signed first edition, shop: the bookshop, item: novel}
      - {scene: bind books by hand, asset: book press, shop: the bookstore, item: chapter book}
  filling-and-draining: unused
camping:
  roles:
    shop:
      - {scene: lead camping trips, asset: large tent, shop: the camping store, item: flashlight}
    work: [{scene: prepare firewood at a campground, make: stack, thing: log, period: minutes, rate: 4 to 15}]
    tank: [{tank: camper van's tank, liquid: water, unit: liters}]
  filling-and-draining: unused
cars:
  roles:
    work:
      - {scene: work at a car wash, make: dry, thing: car, period: hours, time: 2 to 8, rate: 4 to 15}
      - {scene: work in a car factory, make: inspect, thing: car, period: hours, time: 2 to 8, rate: 4 to 19}
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: fix up old cars, thing: engine hoist, provider: garage, period: days}
    shop:
      - {scene: race go-karts, asset: new go-kart, shop: the racetrack shop, item: model race car}
      - {scene: fix up old cars, asset: set of tires, shop: the car parts store, item: bottle of motor oil}
  filling-and-draining: unused
castles:
  roles:
    work:
      - {scene: help restore an old castle, make: lay, thing: stone, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: work in a castle's armory, make: make, thing: arrow, period: hours, time: 2 to 8, rate: 4 to 15}
    rental:
      - {scene: train for a joust at a castle, thing: jousting saddle, provider: riding stable, period: days}
      - {scene: perform at a castle fair, thing: suit of armor, provider: costume shop, period: days}
    shop: [{scene: perform at a castle fair, asset: suit of armor, shop: the castle armory, item: arrow}]
  filling-and-draining: unused
cooking:
  roles:
    work:
      - {scene: work in a bakery, make: cut out, thing: cookie, period: minutes, rate: 4 to 19}
      - {scene: cook in a restaurant, make: chop, thing: mushroom, period: minutes, rate: 4 to 15}
    tank: [{tank: cheese-making vat, liquid: milk, unit: liters}]
    shop:
      - {scene: cook for a catering business, asset: pizza oven, shop: the kitchen store, item: mixing bowl}
      - {scene: bake cakes to sell, asset: stand mixer, shop: the baking store, item: cake pan}
dinosaurs:
  roles:
    work:
      - {scene: help at a fossil dig, make: label, thing: dinosaur bone, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: work in the lab of a dinosaur museum, make: clean, thing: fossil, period: hours, time: 2 to 8, rate: 4 to 15}
    shop:
      - {scene: dig for dinosaur fossils, asset: set of excavation tools}
      - {scene: collect dinosaur fossils, asset: Triceratops tooth/Triceratops teeth}
  filling-and-draining: unused
farm:
  roles:
    work: [{scene: work on a chicken farm, make: pack, thing: egg, period: minutes, rate: 4 to 25}]
    tank:
      - {tank: horse trough, liquid: water, unit: gallons}
      - {tank: dairy tank, liquid: milk, unit: liters}
    rental:
      - {scene: grow hay on a farm, thing: hay wagon, provider: farm store, period: days}
      - {scene: raise horses on a farm, thing: horse trailer, provider: farm store, period: hours}
football:
  roles:
    work:
      - {scene: do drills at football practice, make: throw, thing: pass/passes, period: minutes, rate: 4 to 10}
      - {scene: do drills at football practice, make: catch, thing: pass/passes, period: minutes, rate: 4 to 15}
    shop: [{scene: play football, asset: new set of pads, shop: the sports store, item: mini football}]
  filling-and-draining: unused
gardening:
  roles:
    work:
      - {scene: help in a vegetable garden, make: plant, thing: bean seed, period: minutes, rate: 4 to 19}
      - {scene: work in a rose garden, make: prune, thing: rosebush, period: hours, time: 2 to 8, rate: 4 to 15}
    shop:
      - {scene: grow vegetables, asset: garden tiller, shop: the garden center, item: tomato plant}
      - {scene: grow flowers, asset: small greenhouse, shop: the plant nursery, item: rosebush}
movies:
  roles:
    work:
      - {scene: make animated movies, make: draw, thing: frame, period: hours, time: 2 to 8, rate: 4 to 15}
      - {scene: work at a movie theater, make: scan, thing: ticket, period: minutes, rate: 4 to 19}
  filling-and-draining: unused
music:
  roles:
    work:
      - {scene: work in a guitar factory, make: tune, thing: guitar, period: hours, time: 2 to 8, rate: 4 to 15}
      - {scene: repair pianos, make: replace, thing: string, period: hours, time: 2 to 8, rate: 4 to 19}
    shop:
      - {scene: play in a band, asset: drum set, shop: the music store, item: songbook}
      - {scene: take guitar lessons, asset: electric guitar, shop: the music store, item: set of guitar strings}
  filling-and-draining: unused
ocean:
  roles:
    shop:
      - {scene: dive on coral reefs, asset: set of scuba gear, shop: the dive shop, item: snorkel}
      - {scene: paddle along the ocean coast, asset: sea kayak, shop: the aquarium store, item: clownfish/clownfish}
    work:
      - {scene: help at an ocean rescue center, make: release, thing: baby sea turtle, period: minutes, rate: 4 to 15}
      - {scene: work at an ocean research lab, make: tag, thing: lobster, period: hours, time: 2 to 8, rate: 4 to 19}
    tank:
      - {tank: sea turtle tank, liquid: seawater, unit: gallons}
      - {tank: tide pool tank, liquid: seawater, unit: gallons}
pets:
  roles:
    work: [{scene: bake treats for a pet shelter, make: cut out, thing: dog biscuit, period: minutes, rate: 4 to 19}]
    tank:
      - {tank: pet turtle tank, liquid: water, unit: liters}
      - {tank: wading pool for dogs, liquid: water, unit: liters}
    shop:
      - {scene: foster puppies, asset: backyard kennel, shop: the pet store, item: dog toy}
      - {scene: keep pet parrots, asset: large birdcage, shop: the pet store, item: bag of birdseed}
pirates:
  roles:
    work:
      - {scene: belong to a pirate crew, make: sort, thing: stolen coin, period: minutes, rate: 4 to 25}
      - {scene: sail on a pirate ship, make: clean, thing: cannonball, period: hours, time: 2 to 8, rate: 4 to 19}
    shop:
      - {scene: hunt for buried pirate treasure, asset: metal detector, shop: the pirates' trading post, item: cannonball}
  filling-and-draining: unused
robots:
  roles:
    work:
      - {scene: work in a robot factory, make: test, thing: robot, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: work in a robot factory, make: assemble, thing: robot arm, period: hours, time: 2 to 8, rate: 4 to 15}
  filling-and-draining: unused
soccer:
  roles:
    work:
      - {scene: do drills at soccer practice, make: take, thing: shot, period: minutes, rate: 4 to 10}
      - {scene: do drills at soccer practice, make: complete, thing: pass/passes, period: minutes, rate: 4 to 19}
    rental:
      - {scene: organize soccer games, thing: soccer field, provider: sports center, period: hours, rate: 8 to 20}
      - {scene: help run a soccer camp, thing: portable goal, provider: sports shop, period: days}
  filling-and-draining: unused
space:
  roles:
    work:
      - {scene: work at an observatory, make: map, thing: Moon crater, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: work at a Moon base, make: test, thing: Moon rock, period: hours, time: 2 to 8, rate: 4 to 15}
    tank: [{tank: Moon lander's tank, liquid: rocket fuel, unit: gallons}]
    rental: [{scene: study the planets, thing: telescope, provider: science center, period: days}]
    shop: [{scene: study the stars and planets, asset: telescope, shop: the space museum shop, item: model rocket}]
  filling-and-draining: unused
swimming:
  roles:
    work: [{scene: help at a swim meet, make: hand out, thing: swim cap, period: minutes, rate: 4 to 19}]
    tank: [{tank: children's swimming pool, liquid: water, unit: gallons}]
    rental:
      - {scene: train for swim meets, thing: pool lane, provider: swim club, period: hours}
      - {scene: train for a lake swim, thing: wetsuit, provider: swim shop, period: days}
    shop:
      - {scene: belong to a swim team, asset: racing swimsuit, shop: the swim shop, item: swim cap}
      - {scene: swim laps every morning, asset: pool membership, shop: the swim shop, item: pool float}
trains:
  roles:
    work:
      - {scene: work on a passenger train, make: check, thing: ticket, period: minutes, rate: 4 to 15}
      - {scene: work in a rail yard, make: inspect, thing: train car, period: hours, time: 2 to 8, rate: 4 to 19}
    tank: [{tank: steam engine boiler, liquid: water, unit: gallons}]
    shop: [{scene: collect model trains, asset: model steam locomotive, shop: the model train shop, item: model boxcar}]
  filling-and-draining: unused
video games:
  roles:
    work:
      - {scene: play a video game, make: collect, thing: coin, period: minutes, rate: 4 to 25}
      - {scene: compete in a video game contest, make: defeat, thing: monster, period: minutes, rate: 4 to 15}
    rental:
      - {scene: run a video game club, thing: game console, provider: video game store, period: days}
      - {scene: host video game parties, thing: virtual reality headset, provider: game center, period: days}
    shop: [{scene: play video games, asset: gaming computer, shop: the game store, item: used video game}]
  filling-and-draining: unused
winter:
  roles:
    shop:
      - {scene: clear snow for neighbors, asset: snowblower, shop: the ski shop, item: winter hat}
      - {scene: compete in snowboarding, asset: racing snowboard, shop: the ski shop, item: ski mask}
    work:
      - {scene: get ready for a snowball fight, make: make, thing: snowball, period: minutes, rate: 4 to 15}
      - {scene: work at a ski shop, make: wax, thing: ski, period: hours, time: 2 to 8, rate: 4 to 15}
    rental:
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
      - {scene: plan a winter hike, thing: pair of snowshoes, provider: ski shop, period: days}
  filling-and-draining: unused
zoo:
  roles:
    work:
      - {scene: help feed the monkeys at a zoo, make: peel, thing: banana, period: minutes, rate: 4 to 10}
      - {scene: feed the penguins at a zoo, make: hand out, thing: fish/fish, period: minutes, rate: 4 to 19}
    rental:
      - {scene: visit a large zoo, thing: safari cart, provider: rental stand, period: hours}
      - {scene: photograph the animals at a zoo, thing: zoom lens/zoom lenses, provider: camera shop, period: days}
    shop: [{scene: help run a petting zoo, asset: goat shelter, shop: the city zoo, item: zoo ticket}]
  filling-and-draining: unused
