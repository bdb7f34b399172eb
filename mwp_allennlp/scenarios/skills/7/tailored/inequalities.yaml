amusement park:
  roles:
    rental:
      - {scene: spend the day at an amusement park, thing: paddle boat, provider: theme park, period: hours}
      - {scene: plan a school carnival, thing: ring toss booth, provider: carnival company, period: days}
    tank:
      - {scene: work at an amusement park, tank: carnival dunk tank, liquid: water, unit: gallons}
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
art:
  roles:
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
  draining-below: unused
baseball:
  draining-below: unused
basketball:
  roles:
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
  draining-below: unused
books:
  draining-below: unused
camping:
  roles:
    tank:
      - {scene: help a park ranger, tank: campground shower tank, liquid: water, unit: gallons}
cars:
  roles:
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
    tank:
      - {scene: work on a pit crew, tank: race team's fuel drum, liquid: racing fuel, unit: liters}
castles:
  draining-below: unused
cooking:
  roles:
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
    tank:
      - {scene: make cheese, tank: cheesemaker's vat, liquid: whey, unit: liters}
dinosaurs:
  roles:
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
  draining-below: unused
farm:
  roles:
    tank:
      - {scene: help on a farm, tank: horse trough, liquid: water, unit: gallons}
      - {scene: help milk the cows, tank: dairy farm's tank, liquid: milk, unit: liters}
football:
  roles:
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: set of shoulder pads, provider: sports shop, period: weeks}
  draining-below: unused
gardening:
  roles:
    tank:
      - {scene: grow vegetables, tank: garden rain barrel, liquid: water, unit: liters}
      - {scene: grow water lilies, tank: garden pond, liquid: water, unit: gallons}
movies:
  roles:
    work:
      - {scene: work at a movie theater, make: sell, thing: movie ticket, period: hours, job: run the projectors}
      - {scene: work at a cartoon studio, make: color, thing: movie frame, period: hours, job: draw scenes for a movie}
  draining-below: unused
music:
  roles:
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
  draining-below: unused
ocean:
  roles:
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
pets:
  roles:
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
    work:
      - {scene: work at a pet shelter, make: clean, thing: cat cage, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: pack, thing: bag of dog treats, period: hours, job: groom dogs}
pirates:
  roles:
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
    work:
      - {scene: work at a pirate festival, make: fold, thing: paper pirate hat, period: hours, job: give pirate ship tours}
      - {scene: work at a pirate museum, make: sort, thing: gold coin, period: minutes, job: polish pirate treasure}
  draining-below:
    - "After a storm, there are {start} of seawater in a pirate ship's hold. The pirates pump out {flow}. Write and solve an inequality for x, the number of minutes they must pump to leave less than {left}."
    - "A pirate's longboat has taken on {start} of water. The pirate bails out {flow}. Write and solve an inequality for x, the number of minutes of bailing needed to leave less than {left}."
    - "A cannonball cracks a pirate ship's tank, which holds {start} of drinking water. It leaks {flow}. Write and solve an inequality for x, the number of minutes after which less than {left} will be left."
robots:
  draining-below: unused
soccer:
  roles:
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
  draining-below: unused
space:
  roles:
    tank:
      - {scene: help test rockets, tank: small rocket's tank, liquid: fuel, unit: liters}
swimming:
  roles:
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
    work:
      - {scene: work at a swimming pool, make: scrub, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
trains:
  roles:
    tank:
      - {scene: help run a steam train, tank: steam locomotive's boiler, liquid: water, unit: gallons}
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
video games:
  roles:
    work:
      - {scene: work for a video game company, make: find, thing: software bug, period: hours, job: test video games}
      - {scene: work at a video game arcade, make: clean, thing: game controller, period: hours, job: fix arcade games}
  draining-below: unused
winter:
  roles:
    rental:
      - {scene: go sledding with friends, thing: snow tube, provider: ski lodge, period: hours}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    tank:
      - {scene: help at an ice rink, tank: skating rink's ice-making tank, liquid: water, unit: gallons}
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
zoo:
  roles:
    rental:
      - {scene: visit a large zoo, thing: safari cart, provider: stand at the zoo, period: hours}
    tank:
      - {scene: take care of penguins, tank: zoo's penguin pool, liquid: water, unit: gallons}
      - {scene: take care of a baby elephant, tank: zoo's elephant bathtub, liquid: water, unit: liters}
