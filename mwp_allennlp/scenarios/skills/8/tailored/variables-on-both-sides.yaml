amusement park:
  roles:
    work:
      - {scene: work at a theme park's front gate, make: scan, thing: ticket, period: minutes, rate: 4 to 19}
      - {scene: work at an amusement park, make: inspect, thing: roller coaster seat, period: hours, time: 2 to 8, rate: 4 to 19}
    tank: [{tank: carnival dunk tank, liquid: water, unit: gallons}]
art:
  roles:
    work:
      - {scene: make mosaics in an art studio, make: glue down, thing: tile, period: minutes, rate: 4 to 15}
      - {scene: work in a pottery studio, make: glaze, thing: mug, period: hours, time: 2 to 8, rate: 4 to 19}
  filling-and-draining: unused
baseball:
  roles:
    work:
      - {scene: train with a baseball team, make: hit, thing: ball, period: minutes, rate: 4 to 15}
      - {scene: work at a ballpark, make: clean, thing: baseball, period: minutes, rate: 4 to 15}
  filling-and-draining: unused
basketball:
  roles:
    work:
      - {scene: train with a basketball team, make: shoot, thing: free throw, period: minutes, rate: 4 to 15}
      - {scene: train with a basketball team, make: shoot, thing: layup, period: minutes, rate: 4 to 19}
  filling-and-draining: unused
books:
  roles:
    work:
      - {scene: help in a library, make: check in, thing: book, period: minutes, rate: 4 to 15}
      - {scene: work in a bookstore, make: wrap, thing: book, period: hours, time: 2 to 8, rate: 4 to 25}
    rental:
      - {scene: make books by hand, thing: bookbinding press, provider: print shop, period: days}
      - {scene: listen to audiobooks, thing: audiobook player, provider: bookstore, period: weeks}
  filling-and-draining: unused
camping:
  roles:
    work: [{scene: prepare firewood at a campground, make: stack, thing: log, period: minutes, rate: 4 to 15}]
    tank: [{tank: camper's water tank, liquid: water, unit: liters}]
cars:
  roles:
    work:
      - {scene: work at a car dealership, make: wash, thing: car, period: hours, time: 2 to 8, rate: 4 to 15}
      - {scene: work in a car factory, make: inspect, thing: car, period: hours, time: 2 to 8, rate: 4 to 19}
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: fix up old cars, thing: engine hoist, provider: garage, period: days}
  filling-and-draining: unused
castles:
  roles:
    work:
      - {scene: help restore an old castle, make: lay, thing: stone, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: work in a castle's armory, make: sharpen, thing: arrow, period: hours, time: 2 to 8, rate: 4 to 25}
    rental:
      - {scene: act in a play about a castle, thing: knight costume, provider: costume shop, period: days}
      - {scene: perform at a castle fair, thing: suit of armor, provider: costume shop, period: days}
  filling-and-draining: unused
cooking:
  roles:
    work:
      - {scene: work in a bakery, make: cut out, thing: cookie, period: minutes, rate: 4 to 19}
      - {scene: cook in a restaurant, make: chop, thing: mushroom, period: minutes, rate: 4 to 15}
dinosaurs:
  roles:
    work:
      - {scene: help at a fossil dig, make: label, thing: dinosaur bone, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: work in a museum lab, make: clean, thing: dinosaur tooth/dinosaur teeth, period: hours, time: 2 to 8, rate: 4 to 15}
    shop:
      - {scene: love dinosaurs, asset: real dinosaur tooth/real dinosaur teeth}
      - {scene: collect fossils, asset: model Triceratops skull}
  filling-and-draining: unused
farm:
  roles:
    work: [{scene: work on a chicken farm, make: pack, thing: egg, period: minutes, rate: 4 to 25}]
    tank:
      - {tank: horse trough, liquid: water, unit: gallons}
      - {tank: dairy farm's tank, liquid: milk, unit: liters}
    rental:
      - {scene: live on a farm, thing: hay wagon, provider: farm store, period: days}
      - {scene: raise horses on a farm, thing: horse trailer, provider: farm store, period: hours}
football:
  roles:
    work:
      - {scene: train with a football team, make: throw, thing: pass/passes, period: minutes, rate: 4 to 15}
      - {scene: train with a football team, make: catch, thing: pass/passes, period: minutes, rate: 4 to 15}
  filling-and-draining: unused
gardening:
  roles:
    work:
      - {scene: help in a vegetable garden, make: plant, thing: bean seed, period: minutes, rate: 4 to 19}
      - {scene: help in a flower garden, make: plant, thing: tulip bulb, period: hours, time: 2 to 8, rate: 4 to 25}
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
      - {scene: write songs on a computer, make: enter, thing: note, period: minutes, rate: 4 to 25}
  filling-and-draining: unused
ocean:
  roles:
    work:
      - {scene: help at an ocean rescue center, make: release, thing: baby sea turtle, period: minutes, rate: 4 to 19}
      - {scene: help restore a coral reef, make: prepare, thing: piece of coral, period: hours, time: 2 to 8, rate: 4 to 19}
    tank:
      - {tank: coral reef aquarium, liquid: seawater, unit: gallons}
      - {tank: rescued sea turtle's tank, liquid: seawater, unit: gallons}
pets:
  roles:
    work: [{scene: bake treats for a pet shelter, make: cut out, thing: dog biscuit, period: minutes, rate: 4 to 19}]
    tank:
      - {tank: pet turtle's tank, liquid: water, unit: liters}
      - {tank: dog's wading pool, liquid: water, unit: liters}
pirates:
  roles:
    work: [{scene: belong to a pirate crew, make: polish, thing: gold coin, period: minutes, rate: 4 to 15}]
  filling-and-draining: unused
robots:
  roles:
    work:
      - {scene: work in a robot factory, make: test, thing: robot, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: build robots, make: wire, thing: robot motor, period: hours, time: 2 to 8, rate: 4 to 15}
  filling-and-draining: unused
soccer:
  roles:
    work:
      - {scene: train with a soccer team, make: take, thing: shot on goal/shots on goal, period: minutes, rate: 4 to 15}
      - {scene: train with a soccer team, make: hit, thing: header, period: minutes, rate: 4 to 15}
  filling-and-draining: unused
space:
  roles:
    work:
      - {scene: work at an observatory, make: map, thing: Moon crater, period: hours, time: 2 to 8, rate: 4 to 19}
      - {scene: work at a Moon base, make: test, thing: Moon rock, period: hours, time: 2 to 8, rate: 4 to 15}
    tank:
      - {tank: lunar lander's tank, liquid: fuel, unit: gallons}
      - {tank: small rocket's tank, liquid: fuel, unit: liters}
swimming:
  roles:
    work: [{scene: help at a swim meet, make: hand out, thing: swim cap, period: minutes, rate: 4 to 19}]
    tank: [{tank: child's swimming pool, liquid: water, unit: gallons}]
    rental:
      - {scene: train for swim meets, thing: pool lane, provider: swim club, period: hours}
      - {scene: train for a lake swim, thing: wetsuit, provider: swim shop, period: days}
trains:
  roles:
    work:
      - {scene: work on a passenger train, make: check, thing: ticket, period: minutes, rate: 4 to 15}
      - {scene: work in a rail yard, make: inspect, thing: train car, period: hours, time: 2 to 8, rate: 4 to 19}
    tank: [{tank: small steam locomotive's tank, liquid: water, unit: gallons}]
video games:
  roles:
    work:
      - {scene: play a video game, make: collect, thing: coin, period: minutes, rate: 4 to 25}
      - {scene: compete in a video game contest, make: defeat, thing: monster, period: minutes, rate: 4 to 15}
  filling-and-draining: unused
winter:
  roles:
    work:
      - {scene: get ready for a snowball fight, make: make, thing: snowball, period: minutes, rate: 4 to 15}
      - {scene: work at an ice rink, make: sharpen, thing: ice skate, period: hours, time: 2 to 8, rate: 4 to 19}
  filling-and-draining: unused
zoo:
  roles:
    work:
      - {scene: help feed the monkeys at a zoo, make: peel, thing: banana, period: minutes, rate: 4 to 15}
      - {scene: help at a zoo's penguin pool, make: hand out, thing: fish/fish, period: minutes, rate: 4 to 19}
    tank: [{tank: zoo's otter pool, liquid: water, unit: gallons}]
    rental:
      - {scene: visit a large zoo, thing: safari cart, provider: rental stand, period: hours}
      - {scene: take pictures of zoo animals, thing: zoom lens/zoom lenses, provider: camera shop, period: days}
    shop: [{scene: love zoo animals, asset: lifetime zoo pass/lifetime zoo passes}]
