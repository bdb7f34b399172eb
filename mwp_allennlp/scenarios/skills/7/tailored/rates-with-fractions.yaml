# In a `route` record here, `start` is the phrase that opens the story.
amusement park:
  roles:
    tank:
      - {scene: work at an amusement park, tank: carnival dunk tank, liquid: water, unit: gallons}
    route:
      - {go: walk, start: going from ride to ride at a theme park, unit: miles}
    project:
      - {scene: work at an amusement park, finish: inspect, whole: roller coaster track}
      - {scene: work at an amusement park, finish: polish, whole: carousel}
  distance-per-hour: &distance-per-hour
    - "{r.start}, {A} {r.go.s} {way} in {hours}. What is {A.his} average speed in {rate.units}?"
    - "{r.start}, {A} takes {hours} to {r.go} {way}. What is the unit rate in {rate.units}?"
    - "{r.start}, {A} {r.go.s} {way} in {hours}. On average, how many {rate.units} is that?"
art:
  roles:
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
    recipe:
      - {scene: make sculptures, mix: modeling dough, first: flour, second: salt}
      - {scene: paint murals, mix: green paint, first: blue paint, second: yellow paint}
    route:
      - {go: walk, start: touring the statues in a sculpture park, unit: kilometers}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
baseball:
  roles:
    route:
      - {go: walk, start: mowing the outfield of a baseball field, unit: miles}
    project:
      - {scene: help at a ballpark, finish: reseed, whole: baseball field}
      - {scene: help fix up a baseball field, finish: paint, whole: outfield fence}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
basketball:
  roles:
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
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
    route:
      - {go: walk, start: delivering library books to neighbors, unit: miles}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
camping:
  roles:
    tank:
      - {scene: help a park ranger, tank: campground shower tank, liquid: water, unit: gallons}
    route:
      - {go: hike, start: carrying a tent to a campsite, unit: miles}
      - {go: paddle, start: on a canoe camping trip, unit: miles}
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
      - {scene: build model castles, mix: salt dough, first: flour, second: salt}
    route:
      - {go: walk, start: following the old walls around a castle, unit: kilometers}
    project:
      - {scene: love castles, finish: build, whole: model castle}
      - {scene: work at a castle, finish: polish, whole: suit of armor}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
cooking:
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
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
farm:
  roles:
    tank:
      - {scene: help on a farm, tank: horse trough, liquid: water, unit: gallons}
      - {scene: help milk the cows, tank: dairy farm's tank, liquid: milk, unit: liters}
    route:
      - {go: walk, start: herding sheep to a new pasture, unit: miles}
    project:
      - {scene: work on a farm, finish: plow, whole: field}
      - {scene: work on a farm, finish: clean, whole: cow barn}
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
      - {scene: grow vegetables, tank: garden rain barrel, liquid: water, unit: liters}
      - {scene: grow water lilies, tank: garden pond, liquid: water, unit: gallons}
    route:
      - {go: walk, start: pushing a tiller up and down a large garden, unit: kilometers}
  distance-per-hour: *distance-per-hour
movies:
  roles:
    work:
      - {scene: work at a movie theater, make: sell, thing: movie ticket, period: hours, job: run the projectors}
      - {scene: work at a cartoon studio, make: color, thing: movie frame, period: hours, job: draw scenes for a movie}
    route:
      - {go: hike, start: scouting a forest for places to film a movie, unit: miles}
    project:
      - {scene: belong to a film club, finish: edit, whole: short movie}
      - {scene: work on a film crew, finish: paint, whole: movie set}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
music:
  roles:
    route:
      - {go: cover, start: playing the trumpet in a marching band, unit: miles}
    project:
      - {scene: play in a band, finish: write, whole: song}
      - {scene: work in a music store, finish: tune, whole: piano}
  cups-per-cup: unused
  cups-per-batch: unused
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
ocean:
  roles:
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
    route:
      - {go: paddle, start: following dolphins in a sea kayak, unit: miles}
    project:
      - {scene: work at an aquarium, finish: clean, whole: coral reef tank}
      - {scene: volunteer to protect sea turtles, finish: clean, whole: nesting beach}
  distance-per-hour: *distance-per-hour
pets:
  roles:
    work:
      - {scene: work at a pet shelter, make: clean, thing: cat cage, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: pack, thing: bag of dog treats, period: hours, job: groom dogs}
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
    route:
      - {go: walk, start: taking a puppy to the dog park, unit: miles}
  distance-per-hour: *distance-per-hour
pirates:
  roles:
    work:
      - {scene: work at a pirate festival, make: fold, thing: paper pirate hat, period: hours, job: give pirate ship tours}
      - {scene: work at a pirate museum, make: sort, thing: gold coin, period: minutes, job: polish pirate treasure}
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
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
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
      - {go: walk, start: exploring the Moon as an astronaut, unit: kilometers}
    project:
      - {scene: go to space camp, finish: build, whole: model rocket}
      - {scene: study the planets, finish: draw, whole: map of Mars/maps of Mars}
  distance-per-hour: *distance-per-hour
swimming:
  roles:
    work:
      - {scene: work at a swimming pool, make: scrub, thing: kickboard, period: hours, job: teach swim lessons}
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
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
    tank:
      - {scene: help run a steam train, tank: steam locomotive's boiler, liquid: water, unit: gallons}
    route:
      - {go: walk, start: inspecting a railroad track, unit: miles}
  distance-per-hour: *distance-per-hour
video games:
  roles:
    work:
      - {scene: work for a video game company, make: find, thing: software bug, period: hours, job: test video games}
      - {scene: work at a video game arcade, make: clean, thing: game controller, period: hours, job: fix arcade games}
    route:
      - {go: travel, start: on a quest in a video game, unit: miles}
  leak-per-hour: unused
  distance-per-hour: *distance-per-hour
winter:
  roles:
    tank:
      - {scene: help at an ice rink, tank: skating rink's ice-making tank, liquid: water, unit: gallons}
    route:
      - {go: snowshoe, start: crossing a snowy forest, unit: miles}
  distance-per-hour: *distance-per-hour
zoo:
  roles:
    tank:
      - {scene: take care of penguins, tank: zoo's penguin pool, liquid: water, unit: gallons}
      - {scene: take care of a baby elephant, tank: zoo's elephant bathtub, liquid: water, unit: liters}
    route:
      - {go: walk, start: making the rounds to feed a zoo's animals, unit: miles}
    project:
      - {scene: work at a zoo, finish: clean, whole: elephant barn}
      - {scene: work at a zoo, finish: scrub, whole: penguin pool}
  distance-per-hour: *distance-per-hour
