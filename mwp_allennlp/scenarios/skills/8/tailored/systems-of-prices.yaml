amusement park:
  roles:
    shop: [{scene: run game booths at a carnival, shop: the carnival supply store, treat: prize whistle, item: roll of tickets, other_item: teddy bear}]
baseball:
  roles:
    shop: [{scene: help coach a baseball team, shop: the baseball shop, treat: plastic practice ball, item: baseball cap, other_item: batting glove}]
basketball:
  roles:
    shop: [{scene: help coach a basketball team, shop: the basketball shop, treat: sweatband, item: basketball, other_item: practice jersey}]
camping:
  roles:
    tickets:
      - {event: a campfire supper, dear: adult ticket, cheap: child ticket}
      - {event: an overnight campout, dear: adult ticket, cheap: child ticket}
    shop:
      - {scene: lead camping trips, shop: the camping store, treat: tent stake, item: camp lantern, other_item: compass}
      - {scene: lead camping trips, shop: the campground store, treat: roasting stick, item: bundle of firewood, other_item: bag of charcoal}
cars:
  roles:
    shop:
      - {scene: repair cars, shop: the car parts store, treat: fuse, item: spark plug, other_item: bottle of motor oil}
      - {scene: collect model cars, shop: the racetrack shop, treat: racing decal, item: model race car, other_item: model truck}
cooking:
  roles:
    shop:
      - {scene: teach a cooking class, shop: the kitchen store, treat: cookie cutter, item: mixing bowl, other_item: spatula}
      - {scene: bake for a café, shop: the baking store, treat: packet of yeast, item: cake pan, other_item: pie dish}
football:
  roles:
    shop: [{scene: help coach a football team, shop: the sports store, treat: helmet sticker, item: football, other_item: kicking tee}]
movies:
  roles:
    shop:
      - {scene: make short movies, shop: the movie costume shop, treat: fake mustache, item: costume wig, other_item: makeup kit}
      - {scene: plan a trip to the movies, shop: the movie theater, treat: small drink, item: movie ticket, other_item: tub of popcorn}
music:
  roles:
    shop:
      - {scene: help teach a music class, shop: the music store, treat: kazoo, item: harmonica, other_item: tambourine}
      - {scene: play in a band, shop: the music store, treat: guitar pick, item: guitar strap, other_item: songbook}
ocean:
  roles:
    shop:
      - {scene: keep a saltwater aquarium, shop: the aquarium store, treat: sea snail, item: clownfish/clownfish, other_item: sea star}
      - {scene: lead coral reef tours, shop: the dive shop, treat: reef map, item: snorkel, other_item: diving mask}
pets:
  roles:
    shop:
      - {scene: help at a dog shelter, shop: the pet store, treat: dog biscuit, item: dog toy, other_item: leash/leashes}
      - {scene: help at a cat shelter, shop: the pet shop, treat: toy mouse/toy mice, item: cat collar, other_item: cat brush}
soccer:
  roles:
    shop: [{scene: help coach a soccer team, shop: the soccer shop, treat: practice cone, item: soccer ball, other_item: practice jersey}]
swimming:
  roles:
    shop: [{scene: help teach swim lessons, shop: the swim shop, treat: diving ring, item: kickboard, other_item: swim cap}]
winter:
  roles:
    shop: [{scene: help with a winter clothing drive, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves}]
video games:
  roles:
    shop: [{scene: run a video game club, shop: the video game store, treat: thumb grip, item: used game, other_item: controller cable}]
zoo:
  roles:
    shop: [{scene: help at a zoo camp, shop: the city zoo, treat: cup of giraffe food, item: zoo ticket, other_item: camel ride}]
farm:
  roles:
    shop: [{scene: raise goats on a farm, shop: the feed store, treat: scoop of grain, item: bale of hay, other_item: bag of feed}]
books:
  roles:
    shop:
      - {scene: run a book club, shop: the bookstore, treat: bookmark, item: novel, other_item: poetry book}
      - {scene: help at a school library, shop: the book fair, treat: bookmark, item: chapter book, other_item: picture book}
dinosaurs:
  roles:
    shop:
      - {scene: lead a dinosaur dig, shop: the dinosaur dig's supply store, treat: fossil brush, item: fossil pick, other_item: rock hammer}
      - {scene: collect dinosaur fossils, shop: the fossil shop, treat: display stand, item: dinosaur tooth/dinosaur teeth, other_item: dinosaur eggshell}
robots:
  roles:
    shop: [{scene: build robots, shop: the robotics store, treat: wheel, item: motor, other_item: sensor}]
space:
  roles:
    shop:
      - {scene: build model rockets, shop: the space center store, treat: rocket fin, item: rocket kit, other_item: parachute}
      - {scene: launch rockets at space camp, shop: the rocket supply store, treat: rocket fin, item: model rocket, other_item: star chart}
trains:
  roles:
    shop: [{scene: build model railroads, shop: the model train shop, treat: piece of track, item: boxcar, other_item: flatcar}]
