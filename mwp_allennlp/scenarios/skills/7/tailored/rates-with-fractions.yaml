# In a `route` record here, `start` follows "While".
amusement park:
  roles:
    tank:
      - {scene: work at an amusement park, tank: theme park's dunk tank, liquid: water, unit: gallons}
    route:
      - {go: walk, start: going from ride to ride at a theme park, unit: miles}
    project:
      - {scene: work at an amusement park, finish: inspect, whole: roller coaster track}
      - {scene: work at an amusement park, finish: polish, whole: carousel}
    work:
      - {scene: work at an amusement park, make: hand out, thing: carnival prize, period: hours}
  distance-per-hour: &distance-per-hour
    - "While {r.start}, {A} {r.go.s} {way} in {hours}. What is {A.his} average speed in {rate.units}?"
    - "While {r.start}, {A} takes {hours} to {r.go} {way}. What is the unit rate in {rate.units}?"
    - "While {r.start}, {A} {r.go.s} {way} in {hours}. On average, how many {rate.units} is that?"
art:
  roles:
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
    recipe:
      - {scene: paint sunsets, mix: orange paint, first: red paint, second: yellow paint}
      - {scene: paint murals, mix: green paint, first: blue paint, second: yellow paint}
  leak-per-hour: unused
  distance-per-hour: unused
baseball:
  roles:
    route:
      - {go: walk, start: mowing the outfield of a baseball field, unit: miles}
    project:
      - {scene: help at a ballpark, finish: reseed, whole: baseball field}
      - {scene: help fix up a baseball field, finish: paint, whole: outfield fence}
    work:
      - {scene: work at a ballpark, make: clean, thing: batting helmet, period: hours}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
basketball:
  roles:
    work:
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours}
    route:
      - {go: cover, start: playing in a basketball game, unit: kilometers}
    project:
      - {scene: help fix up a park, finish: paint, whole: basketball court}
      - {scene: get a gym ready for a game, finish: polish, whole: basketball court}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
books:
  roles:
    project:
      - {scene: work for a publisher, finish: proofread, whole: book}
      - {scene: read stories aloud for a library, finish: record, whole: audiobook}
    work:
      - {scene: work at a library, make: repair, thing: book, period: hours}
    recipe:
      - {scene: make paper for handmade books, mix: pulp, first: shredded paper, second: cotton fiber}
  leak-per-hour: unused
  distance-per-hour: unused
camping:
  roles:
    project:
      - {scene: get ready for a big campout, finish: set up, whole: campsite}
      - {scene: work for a park ranger, finish: clean, whole: campground}
    tank:
      - {tank: campground's water tank, liquid: water, unit: gallons}
    route:
      - {go: hike, start: carrying a tent to a campsite, unit: miles}
      - {go: paddle, start: on a canoe camping trip, unit: miles}
    work:
      - {scene: work at a campground, make: chop up, thing: campfire log, period: hours, job: clean campsites}
      - {scene: work at a summer camp, make: roll up, thing: sleeping bag, period: hours, job: lead camping trips}
  distance-per-hour: *distance-per-hour
cars:
  roles:
    tank:
      - {tank: car's radiator, liquid: coolant, unit: liters}
    route:
      - {go: drive, start: showing off a classic car in a parade, unit: miles}
    project:
      - {scene: restore old cars, finish: polish, whole: classic car}
      - {scene: collect model cars, finish: build, whole: model race car}
  cups-per-cup: unused
  cups-per-batch: unused
  distance-per-hour: *distance-per-hour
castles:
  roles:
    recipe:
      - {scene: fill cracks in a castle wall, mix: mortar, first: sand, second: lime}
    route:
      - {go: walk, start: following the old walls around a castle, unit: kilometers}
    project:
      - {scene: help restore a castle, finish: repair, whole: drawbridge}
      - {scene: work at a castle, finish: polish, whole: suit of armor}
    work:
      - {scene: work in a castle's armory, make: sharpen, thing: spear, period: hours, job: polish suits of armor}
      - {scene: work at an old castle, make: polish, thing: shield, period: hours, job: give castle tours}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
cooking:
  roles:
    project:
      - {scene: work in a bakery, finish: decorate, whole: wedding cake}
      - {scene: enter a baking contest, finish: decorate, whole: gingerbread house}
    work:
      - {scene: work in a bakery, make: decorate, thing: cupcake, period: hours}
  leak-per-hour: unused
  distance-per-hour: unused
dinosaurs:
  roles:
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
    route:
      - {go: hike, start: searching a canyon for dinosaur fossils, unit: kilometers}
    project:
      - {scene: help at a fossil dig, finish: uncover, whole: dinosaur bone}
      - {scene: work at a museum, finish: dust, whole: dinosaur skeleton}
    recipe:
      - {scene: make model dinosaur fossils, mix: casting mix, first: sand, second: plaster}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
farm:
  roles:
    tank:
      - {tank: horse trough, liquid: water, unit: gallons}
    route:
      - {go: walk, start: herding sheep to a new pasture, unit: miles}
    project:
      - {scene: work on a farm, finish: plow, whole: field}
      - {scene: work on a farm, finish: clean, whole: cow barn}
    work:
      - {scene: work on a farm, make: stack, thing: hay bale, period: hours}
  distance-per-hour: *distance-per-hour
football:
  roles:
    route:
      - {go: cover, start: refereeing a football game, unit: kilometers}
    project:
      - {scene: get a football field ready for a game, finish: paint, whole: end zone}
      - {scene: work at a stadium, finish: reseed, whole: football field}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
gardening:
  roles:
    tank:
      - {tank: gardener's rain barrel, liquid: water, unit: liters}
    route:
      - {go: walk, start: pushing a tiller up and down a large garden, unit: kilometers}
    work:
      - {scene: work for a gardener, make: plant, thing: seedling, period: hours}
  distance-per-hour: *distance-per-hour
movies:
  roles:
    work:
      - {scene: work on an animated movie, make: color, thing: frame, period: hours}
    project:
      - {scene: belong to a film club, finish: edit, whole: short movie}
      - {scene: work on a film crew, finish: paint, whole: movie set}
  leak-per-hour: unused
  distance-per-hour: unused
music:
  roles:
    route:
      - {go: cover, start: playing the trumpet in a marching band, unit: miles}
    project:
      - {scene: play in a band, finish: write, whole: song}
      - {scene: play in an orchestra, finish: compose, whole: violin solo}
    work:
      - {scene: work in a music store, make: replace, thing: guitar string, period: hours}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
ocean:
  roles:
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
    route:
      - {go: paddle, start: watching dolphins from a sea kayak, unit: miles}
    project:
      - {scene: work at an aquarium, finish: clean, whole: coral reef tank}
      - {scene: protect ocean animals, finish: clean, whole: sea turtle beach}
    work:
      - {scene: work at a sea turtle hatchery, make: weigh, thing: baby turtle, period: hours, job: care for baby turtles}
      - {scene: work in a beach shop, make: polish, thing: seashell, period: hours, job: lead snorkeling trips}
  distance-per-hour: *distance-per-hour
pets:
  roles:
    work:
      - {scene: work at a pet shelter, make: wash, thing: dog bowl, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: engrave, thing: dog tag, period: hours, job: groom dogs}
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
    route:
      - {go: walk, start: exercising a puppy, unit: miles}
  distance-per-hour: *distance-per-hour
pirates:
  roles:
    work:
      - {scene: work on an old pirate ship, make: clean, thing: cannonball, period: hours, job: give tours of the ship}
      - {scene: work at a pirate museum, make: clean, thing: gold coin, period: hours, job: clean sunken treasure}
    recipe:
      - {scene: cook for a pirate crew, mix: sea biscuit dough, first: flour, second: oatmeal}
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
    route:
      - {go: hike, start: following a pirate's treasure map, unit: miles}
  distance-per-hour: *distance-per-hour
robots:
  roles:
    project:
      - {scene: belong to a robot club, finish: build, whole: robot}
      - {scene: race robots, finish: build, whole: robot track}
    work:
      - {scene: work in a robot repair shop, make: test, thing: robot, period: hours}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour:
    - "A delivery robot rolls {way} in {hours}. What is its average speed in {rate.units}?"
    - "In a battery test, a robot dog takes {hours} to walk {way}. What is the unit rate in {rate.units}?"
    - "A robot inspects {way} of pipe in {hours}. On average, how many {rate.units} is that?"
soccer:
  roles:
    work:
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours}
    route:
      - {go: cover, start: playing in a soccer match, unit: miles}
    project:
      - {scene: work at a soccer stadium, finish: reseed, whole: soccer field}
      - {scene: help at a soccer club, finish: mend, whole: goal net}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
space:
  roles:
    tank:
      - {tank: space station's cooling system, liquid: coolant, unit: liters}
    route:
      - {go: walk, start: exploring the Moon, unit: kilometers}
    project:
      - {scene: go to space camp, finish: build, whole: model rocket}
      - {scene: study the planets, finish: draw, whole: map of Mars/maps of Mars}
  distance-per-hour:
    - "An astronaut walks {way} across the Moon's surface in {hours}. What is the astronaut's average speed in {rate.units}?"
    - "A Moon rover takes {hours} to travel {way}. What is the unit rate in {rate.units}?"
    - "An astronaut hikes {way} along the rim of a Moon crater in {hours}. On average, how many {rate.units} is that?"
swimming:
  roles:
    work:
      - {scene: work at a swimming pool, make: repair, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
    route:
      - {go: swim, start: training for a race across a lake, unit: kilometers}
  cups-per-cup: unused
  cups-per-batch: unused
  distance-per-hour: *distance-per-hour
trains:
  roles:
    work:
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours}
    tank:
      - {scene: help run a steam train, tank: steam locomotive's boiler, liquid: water, unit: gallons}
    route:
      - {go: walk, start: inspecting a railroad track, unit: miles}
    recipe:
      - {scene: lay track for a model railroad, mix: track gravel, first: crushed stone, second: sand}
  distance-per-hour: *distance-per-hour
video games:
  roles:
    work:
      - {scene: work at a video game store, make: test, thing: controller, period: hours}
    route:
      - {go: travel, start: on a quest in a video game, unit: miles}
    project:
      - {scene: work for a game company, finish: design, whole: video game level}
      - {scene: work as a game tester, finish: check, whole: video game map}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
winter:
  roles:
    route:
      - {go: snowshoe, start: crossing a snowy forest, unit: miles}
  distance-per-hour: *distance-per-hour
  leak-per-hour: unused
zoo:
  roles:
    tank:
      - {tank: zoo's turtle tank, liquid: water, unit: gallons}
    route:
      - {go: walk, start: bringing food to the animals at a zoo, unit: miles}
    project:
      - {scene: work at a zoo, finish: clean, whole: elephant barn}
      - {scene: work at a zoo, finish: scrub, whole: penguin pool}
    work:
      - {scene: work in a zoo kitchen, make: make, thing: monkey treat, period: hours}
  distance-per-hour: *distance-per-hour
