amusement park:
  roles:
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
  rest-of-the-way:
    - "The train ride around an amusement park is {total} long. {A} has ridden {done} when the train passes the Ferris wheel. Write and solve an equation to find the distance left."
    - "A theme park's safari ride is {total} long. After {A} rides {done} of it, how much of the ride is left? Write and solve an equation."
    - "The monorail from a theme park's gate to its biggest roller coaster travels {total}. It has gone {done} so far. Write and solve an equation to find how far it still has to go."
art:
  roles:
    work:
      - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes}
      - {scene: work in a print studio, make: make, thing: art print, period: hours, job: frame paintings}
  rest-of-the-way: unused
baseball:
  rest-of-the-way: unused
basketball:
  roles:
    work:
      - {scene: play basketball, make: complete, thing: bounce pass, period: minutes, job: referee youth basketball games}
      - {scene: work at a basketball camp, make: pump up, thing: basketball, period: hours, job: coach young basketball players}
  rest-of-the-way: unused
books:
  rest-of-the-way: unused
cars:
  rest-of-the-way:
    - "One lap of a racetrack is {total} long. A race car has gone {done} of the lap. Write and solve an equation to find the distance left."
    - "{A} is test-driving a new car on a course that is {total} long. After {A.he} drives {done}, how far does {A.he} still have to go? Write and solve an equation."
    - "A rally car gets a flat tire {done} into a stage that is {total} long. Write and solve an equation to find how far it is from the end of the stage."
cooking:
  rest-of-the-way: unused
dinosaurs:
  roles:
    work:
      - {scene: work at a dinosaur museum, make: photograph, thing: fossil, period: hours, job: clean dinosaur bones}
      - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils}
football:
  rest-of-the-way: unused
gardening:
  rest-of-the-way: unused
movies:
  roles:
    work:
      - {scene: work at a movie theater, make: sell, thing: movie ticket, period: hours, job: run the projectors}
      - {scene: work at a cartoon studio, make: color, thing: movie frame, period: hours, job: draw scenes for a movie}
  rest-of-the-way: unused
pets:
  roles:
    work:
      - {scene: work at a pet shelter, make: clean, thing: cat cage, period: hours, job: walk dogs}
      - {scene: work in a pet store, make: pack, thing: bag of dog treats, period: hours, job: groom dogs}
pirates:
  roles:
    work:
      - {scene: work at a pirate festival, make: fold, thing: paper pirate hat, period: hours, job: give pirate ship tours}
      - {scene: work at a pirate museum, make: sort, thing: gold coin, period: minutes, job: polish pirate treasure}
robots:
  rest-of-the-way:
    - "A delivery robot must carry a package {total}. It has rolled {done} so far. Write and solve an equation to find the distance left."
    - "A robot dog can walk {total} on one battery charge. After it walks {done}, how much farther can it go? Write and solve an equation."
    - "The course for a robot race is {total} long. {A.s} robot has covered {done}. Write and solve an equation to find how far it still has to go."
soccer:
  roles:
    work:
      - {scene: play soccer, make: complete, thing: short pass, period: minutes, job: referee youth soccer games}
      - {scene: work at a soccer club, make: pump up, thing: soccer ball, period: hours, job: coach young soccer players}
  rest-of-the-way: unused
swimming:
  roles:
    work:
      - {scene: work at a swimming pool, make: scrub, thing: kickboard, period: hours, job: teach swim lessons}
      - {scene: work at an outdoor pool, make: blow up, thing: pool float, period: hours, job: watch over the swimmers}
trains:
  roles:
    work:
      - {scene: work on a passenger train, make: check, thing: train ticket, period: minutes, job: collect train tickets}
      - {scene: work in a model train shop, make: test, thing: model engine, period: hours, job: repair model trains}
video games:
  roles:
    work:
      - {scene: work for a video game company, make: find, thing: software bug, period: hours, job: test video games}
      - {scene: work at a video game arcade, make: clean, thing: game controller, period: hours, job: fix arcade games}
winter:
  roles:
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
