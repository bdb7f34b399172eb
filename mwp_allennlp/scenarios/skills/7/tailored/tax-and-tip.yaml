# Here a rental's `thing` is a service for which people tip, and `provider` is who gets the tip. The themes share the wordings.
amusement park:
  roles:
    shop:
      - {shop: the amusement park gift shop, item: ride photo, other_item: souvenir cup, gear: model Ferris wheel, other_gear: model roller coaster}
    rental:
      - {thing: behind-the-scenes tour of a roller coaster, provider: guide}
  tip: &tip
    - "{A} pays {bill} for a {r.thing} and gives the {r.provider} a {p} tip. How much does {A.he} pay in all?"
    - "A {r.thing} costs {bill}. {A} adds a {p} tip for the {r.provider}. What is the total cost, including the tip?"
    - "The bill for a {r.thing} is {bill}. {A.s} family tips the {r.provider} {p} of the bill. What is the total, including the tip?"
art:
  roles:
    tickets:
      - {event: an exhibit of famous paintings}
      - {event: a painting class}
    rental:
      - {thing: hand-drawn portrait, provider: artist}
      - {thing: private painting lesson, provider: artist}
  tip: *tip
baseball:
  roles:
    rental:
      - {thing: private batting lesson, provider: coach}
      - {thing: tour of a famous baseball stadium, provider: guide}
  tip: *tip
basketball:
  roles:
    rental:
      - {thing: private basketball lesson, provider: coach}
      - {thing: tour of a pro basketball arena, provider: guide}
  tip: *tip
books:
  roles:
    rental:
      - {thing: tour of a famous author's house, provider: guide}
  tip: *tip
camping:
  roles:
    tickets:
      - {event: a campfire supper}
      - {event: an overnight campout}
    rental:
      - {thing: guided overnight camping trip, provider: guide}
      - {thing: load of firewood delivered to a campsite, provider: driver}
  tip: *tip
cars:
  roles:
    rental:
      - {thing: car wash and wax, provider: attendant}
      - {thing: ride in a race car, provider: driver}
  tip: *tip
castles:
  roles:
    shop:
      - {shop: the castle armory, treat: arrowhead, item: arrow, other_item: bowstring, gear: longbow, other_gear: archery target}
      - {shop: the castle forge, treat: bag of nails, item: horseshoe, other_item: spur, gear: knight's helmet, other_gear: knight's shield}
    rental:
      - {thing: private tour of a castle, provider: guide}
      - {thing: carriage ride around a castle, provider: driver}
  tip: *tip
cooking:
  roles:
    tickets:
      - {event: a pasta-making class}
      - {event: a cake-decorating class}
    rental:
      - {thing: pasta-making lesson, provider: chef}
      - {thing: cake-decorating lesson, provider: baker}
  tip: *tip
dinosaurs:
  roles:
    shop:
      - {shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer, gear: fossil sieve, other_gear: fossil digging kit}
    rental:
      - {thing: guided hunt for dinosaur fossils, provider: guide}
      - {thing: tour of a dinosaur dig, provider: guide}
  tip: *tip
farm:
  roles:
    rental:
      - {thing: horseback ride around a farm, provider: guide}
      - {thing: load of hay delivered to the barn, provider: driver}
  tip: *tip
football:
  roles:
    rental:
      - {thing: private lesson in kicking field goals, provider: coach}
      - {thing: tour of a pro football stadium, provider: guide}
  tip: *tip
gardening:
  roles:
    rental:
      - {thing: load of compost delivered to the garden, provider: driver}
      - {thing: private tour of a rose garden, provider: guide}
  tip: *tip
movies:
  roles:
    rental:
      - {thing: tour of a movie studio, provider: guide}
      - {thing: bus tour of places where movies were filmed, provider: guide}
  tip: *tip
music:
  roles:
    rental:
      - {thing: piano tuning, provider: piano tuner}
      - {thing: guitar lesson, provider: teacher}
  tip: *tip
ocean:
  roles:
    rental:
      - {thing: whale-watching trip, provider: crew}
      - {thing: snorkeling tour of a coral reef, provider: guide}
  tip: *tip
pets:
  roles:
    rental:
      - {thing: bath and haircut for a poodle, provider: groomer}
      - {thing: week of dog walking, provider: dog walker}
  tip: *tip
pirates:
  roles:
    shop:
      - {shop: the pirates' trading post, treat: eye patch, item: cannonball, other_item: pirate flag, gear: spyglass, other_gear: treasure chest}
      - {shop: the pirates' harbor market, treat: sea biscuit, item: treasure map, other_item: shovel, gear: ship's compass, other_gear: cutlass}
    rental:
      - {thing: cruise on a pirate ship, provider: crew}
      - {thing: guided hunt for pirate treasure, provider: guide}
  tip: *tip
robots:
  roles:
    tickets:
      - {event: a match between battle robots}
      - {event: a robot-building workshop}
    rental:
      - {thing: robot-building lesson, provider: instructor}
  tip: *tip
soccer:
  roles:
    rental:
      - {thing: private goalkeeping lesson, provider: coach}
      - {thing: tour of a famous soccer stadium, provider: guide}
  tip: *tip
space:
  roles:
    tickets:
      - {event: a planetarium show about Mars}
      - {event: a tour of a rocket launch site}
    rental:
      - {thing: stargazing tour, provider: guide}
      - {thing: tour of a rocket launch site, provider: guide}
  tip: *tip
swimming:
  roles:
    rental:
      - {thing: private swimming lesson, provider: instructor}
  tip: *tip
trains:
  roles:
    rental:
      - {thing: dinner in a train's dining car, provider: server}
      - {thing: steam train tour, provider: guide}
  tip: *tip
video games:
  roles:
    tickets:
      - {event: a video game tournament}
      - {event: a day at a video arcade}
    rental:
      - {thing: video game coaching session, provider: coach}
      - {thing: video game party at an arcade, provider: party host}
  tip: *tip
winter:
  roles:
    tickets:
      - {event: an ice-skating show}
      - {event: an afternoon of snow tubing}
    rental:
      - {thing: ski lesson, provider: instructor}
      - {thing: sleigh ride through the snow, provider: driver}
  tip: *tip
zoo:
  roles:
    shop:
      - {shop: the zookeepers' supply store, treat: head of lettuce, item: bag of monkey food, other_item: bag of flamingo food, gear: giraffe feeder, other_gear: reptile heat lamp}
    rental:
      - {thing: private tour of the zoo's elephant barn, provider: guide}
      - {thing: ride through a safari park, provider: driver}
  tip: *tip
