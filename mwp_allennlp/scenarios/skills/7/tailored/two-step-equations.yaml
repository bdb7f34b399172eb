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
  draining: unused
baseball:
  draining: unused
basketball:
  draining: unused
books:
  draining: unused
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
  draining: unused
cooking:
  roles:
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
    tank:
      - {scene: make cheese, tank: cheesemaker's vat, liquid: whey, unit: liters}
dinosaurs:
  draining: unused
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
  draining: unused
gardening:
  roles:
    tank:
      - {scene: grow vegetables, tank: garden rain barrel, liquid: water, unit: liters}
      - {scene: grow water lilies, tank: garden pond, liquid: water, unit: gallons}
movies:
  draining: unused
music:
  roles:
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
  draining: unused
ocean:
  roles:
    tank:
      - {scene: care for ocean animals at an aquarium, tank: coral reef tank, liquid: seawater, unit: gallons}
pets:
  roles:
    tank:
      - {scene: keep pet fish, tank: large goldfish tank, liquid: water, unit: liters}
pirates:
  roles:
    tank:
      - {scene: sail with a pirate crew, tank: pirate ship's water barrel, liquid: water, unit: gallons}
  draining:
    - "After a storm, there are {start} of seawater in a pirate ship's hold. The pirates pump out {flow}. Use an equation to find how many minutes pass until {left} are left."
    - "A pirate's longboat has taken on {start} of water. The pirate bails out {flow} until {left} remain. Write and solve an equation to find how many minutes this takes."
    - "A cannonball cracks a pirate ship's tank, which holds {start} of drinking water. It leaks {flow}, and only {left} are left when the crew plugs the hole. Use an equation to find how many minutes it leaks."
robots:
  draining: unused
soccer:
  roles:
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
  draining: unused
space:
  roles:
    tank:
      - {scene: help test rockets, tank: small rocket's tank, liquid: fuel, unit: liters}
swimming:
  roles:
    tank:
      - {scene: help with swim lessons, tank: children's swimming pool, liquid: water, unit: gallons}
trains:
  roles:
    tank:
      - {scene: help run a steam train, tank: steam locomotive's boiler, liquid: water, unit: gallons}
video games:
  draining: unused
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
