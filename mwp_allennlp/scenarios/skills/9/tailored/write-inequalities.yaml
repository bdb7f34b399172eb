# Each shop's `treat` is something that goes with its `item`.
amusement park:
  roles:
    rental:
      - {scene: run carnival booths, thing: cotton candy machine, provider: carnival supplier, period: hours}
    ground:
      - {rectangle: bumper car floor, border: padded railing, unit: feet}
      - {rectangle: kiddie ride area, border: railing, unit: feet}
    shop:
      - {scene: spend a day at an amusement park, shop: an amusement park, item: ride photo, treat: cardboard frame, gear: all-day ride pass}
    tickets:
      - {event: a stunt show at an amusement park}
art:
  roles:
    rental:
      - {scene: make clay pots, thing: pottery wheel, provider: art studio, period: hours}
    shop:
      - {scene: paint portraits, shop: the art store, item: canvas/canvases, treat: picture hook, gear: wooden easel}
    ground:
      - {rectangle: wall mural, border: painted trim, unit: feet}
      - {rectangle: chalk mural, border: masking tape, unit: feet}
    tickets:
      - {event: an art show}
    scores:
      - {scene: work as an artist at street fairs, score: draw, thing: portrait, occasion: weekend}
      - {scene: make pottery, score: glaze, thing: mug, occasion: week}
baseball:
  roles:
    ground:
      - {rectangle: baseball practice area, border: fencing, unit: yards}
    shop:
      - {scene: collect baseball cards, shop: a baseball card show, item: rookie card, treat: plastic case, gear: signed baseball}
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, border: boundary tape, unit: feet}
    shop:
      - {scene: coach a basketball team, shop: a basketball supply store, item: practice shirt, treat: iron-on number, gear: ball rack}
books:
  roles:
    rental:
      - {scene: bind books by hand, thing: book press, provider: print shop, period: days}
    shop:
      - {scene: run a classroom library, shop: the bookstore, item: novel, treat: protective cover, gear: bookcase}
  perimeter-at-most: unused
camping:
  roles:
    rental:
      - {scene: go camping by a lake, thing: canoe, provider: campground, period: hours}
    shop:
      - {scene: lead camping trips, shop: the camping store, item: flashlight, treat: battery, gear: sleeping bag}
    tickets:
      - {event: a campfire supper, dear: adult ticket, cheap: child ticket}
      - {event: an overnight campout, dear: adult ticket, cheap: child ticket}
    scores:
      - {scene: go fishing at summer camp, score: catch, thing: fish/fish, occasion: week}
cars:
  roles:
    shop:
      - {scene: repair cars, shop: the auto parts store, item: oil filter, treat: gasket, gear: car jack}
    ground:
      - {rectangle: lot for a car show/lots for a car show, border: rope, unit: yards}
      - {rectangle: go-kart arena, border: tire barrier, unit: yards}
    tickets:
      - {event: a classic car show}
      - {event: a go-kart race}
    rental:
      - {scene: race go-karts, thing: go-kart trailer, provider: racetrack, period: days}
      - {scene: fix up old cars, thing: engine hoist, provider: garage, period: days}
castles:
  roles:
    rental:
      - {scene: play a knight at castle fairs, thing: suit of armor, provider: costume shop, period: days}
    shop:
      - {scene: train the archers at a castle, shop: the castle armory, item: arrow, treat: spare arrowhead, gear: longbow}
    tickets:
      - {event: a jousting show at a castle}
      - {event: a medieval feast at a castle}
    scores:
      - {scene: compete in archery at a castle, score: score, thing: point, occasion: round}
cooking:
  roles:
    shop:
      - {scene: bake cakes for parties, shop: the kitchen store, item: cake pan, treat: reusable liner, gear: hand mixer}
    tickets:
      - {event: a cooking class}
      - {event: a chili cook-off}
  perimeter-at-most: unused
dinosaurs:
  roles:
    shop:
      - {scene: collect dinosaur fossils, shop: the dinosaur fossil shop, item: fossil, treat: display stand, gear: fossil digging kit}
    tickets:
      - {event: a dinosaur fossil show}
    scores:
      - {scene: help at a dinosaur dig, score: uncover, thing: fossil, occasion: week}
farm:
  roles:
    rental:
      - {scene: grow hay on a farm, thing: hay wagon, provider: farm store, period: days}
    shop:
      - {scene: raise goats on a farm, shop: the farm store, item: goat collar, treat: bell, gear: hay feeder}
    tickets:
      - {event: a sheep-shearing show at a farm}
      - {event: a harvest festival at a farm}
    scores:
      - {scene: raise hens on a farm, score: gather, thing: egg, occasion: week}
football:
  roles:
    shop:
      - {scene: coach a youth football team, shop: a football supply store, item: practice shirt, treat: iron-on number, gear: tackling dummy}
    ground:
      - {rectangle: football practice area, border: boundary rope, unit: yards}
gardening:
  roles:
    shop:
      - {scene: keep a vegetable garden, shop: the garden center, item: tomato plant, treat: wooden stake, gear: wheelbarrow}
    scores:
      - {scene: keep a vegetable garden, score: pick, thing: tomato/tomatoes, occasion: week}
      - {scene: keep a flower garden, score: cut, thing: sunflower, occasion: week}
    tickets:
      - {event: a flower show}
movies:
  roles:
    shop:
      - {scene: host movie nights, shop: a movie fans' shop, item: movie poster, treat: poster hanger, gear: popcorn machine}
    ground:
      - {rectangle: movie set, border: safety tape, unit: feet}
    tickets:
      - {event: an outdoor movie night}
      - {event: a student film festival}
music:
  roles:
    shop:
      - {scene: teach a music class, shop: the music store, item: recorder, treat: cleaning rod, gear: ukulele}
    scores:
      - {scene: sing in a choir, score: rehearse, thing: song, occasion: week}
      - {scene: teach piano, score: give, thing: lesson, occasion: week}
ocean:
  roles:
    shop:
      - {scene: lead snorkeling trips on an ocean reef, shop: a dive shop by the ocean, item: snorkel, treat: spare mouthpiece, gear: wetsuit}
    ground:
      - {rectangle: sea turtle nesting area, border: fencing, unit: meters}
      - {rectangle: undersea coral nursery, border: rope, unit: meters}
    tickets:
      - {event: a whale-watching cruise}
      - {event: a dolphin-watching cruise}
pets:
  roles:
    shop:
      - {scene: foster dogs, shop: the pet store, item: collar, treat: name tag, gear: dog bed}
    scores:
      - {scene: work as a pet groomer, score: bathe, thing: dog, occasion: week}
      - {scene: help at a pet shelter, score: walk, thing: dog, occasion: week}
pirates:
  roles:
    rental:
      - {scene: hunt for buried pirate treasure, thing: metal detector, provider: beach shop, period: days}
    shop:
      - {scene: buy supplies for a pirate crew, shop: the pirates' trading post, item: cannonball, treat: bag of gunpowder, gear: spyglass}
    scores:
      - {scene: sail with a pirate crew, score: collect, thing: gold coin, occasion: voyage}
    ground:
      - {rectangle: pirate fort, border: wooden wall, unit: yards}
      - {rectangle: sail for a pirate ship/sails for a pirate ship, border: rope, unit: feet}
    tickets:
      - {event: a cruise on a pirate ship}
      - {event: a mock battle on a pirate ship}
robots:
  roles:
    rental:
      - {scene: study robotics, thing: robot arm, provider: science center, period: weeks}
    shop:
      - {scene: build robots, shop: the robot parts store, item: motor, treat: wheel, gear: robot controller}
    scores:
      - {scene: work in a robot repair shop, score: fix, thing: robot, occasion: week}
soccer:
  roles:
    shop:
      - {scene: coach a soccer team, shop: the soccer shop, item: practice shirt, treat: iron-on number, gear: goal net}
    scores:
      - {scene: play midfield on a soccer team, score: complete, thing: pass, occasion: game}
      - {scene: play goalkeeper on a soccer team, score: make, thing: save, occasion: practice}
space:
  roles:
    rental:
      - {scene: study the planets, thing: telescope, provider: space museum, period: days}
    shop:
      - {scene: run a space club, shop: the space museum shop, item: model rocket, treat: parachute, gear: launch pad}
    scores:
      - {scene: study space with a telescope, score: photograph, thing: galaxy/galaxies, occasion: month}
  perimeter-at-most: unused
swimming:
  roles:
    shop:
      - {scene: coach a swim team, shop: the swim shop, item: swim cap, treat: nose clip, gear: pace clock}
    scores:
      - {scene: belong to a swim team, score: swim, thing: lap, occasion: practice}
    ground:
      - {rectangle: swimming pool, border: tile trim, unit: meters}
      - {rectangle: swimming area at a lake/swimming areas at a lake, border: floating rope, unit: yards}
trains:
  roles:
    rental:
      - {scene: put on model train shows, thing: model railroad layout, provider: hobby shop, period: days}
    shop:
      - {scene: run a model railroad, shop: the model train shop, item: boxcar, treat: spare coupler, gear: model engine}
    scores:
      - {scene: work in a rail yard, score: inspect, thing: boxcar, occasion: shift}
    ground:
      - {rectangle: model railroad layout, border: railing, unit: feet}
    tickets:
      - {event: a model train show}
      - {event: a steam train excursion}
video games:
  roles:
    rental:
      - {scene: host video game tournaments, thing: game console, provider: store, period: days}
    shop:
      - {scene: collect video games, shop: the video game store, item: used game, treat: plastic case, gear: game controller}
    ground:
      - {rectangle: fortress in a video game/fortresses in a video game, border: stone wall, unit: meters}
      - {rectangle: battle arena in a video game/battle arenas in a video game, border: fencing, unit: meters}
winter:
  roles:
    rental:
      - {scene: go snowboarding every winter, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {scene: lead a winter sports club, shop: the winter sports shop, item: plastic sled, treat: pull rope, gear: used snowboard}
    scores:
      - {scene: compete in snowboarding, score: land, thing: jump, occasion: practice}
      - {scene: clear snow for neighbors, score: shovel, thing: driveway, occasion: week}
    ground:
      - {rectangle: backyard ice rink, border: edging, unit: feet}
      - {rectangle: skating rink, border: snow fencing, unit: meters}
zoo:
  roles:
    rental:
      - {scene: move animals between zoos, thing: animal trailer, provider: zoo supplier, period: days}
    ground:
      - {rectangle: zebra pen at a zoo/zebra pens at a zoo, border: fencing, unit: meters}
      - {rectangle: meerkat habitat at a zoo/meerkat habitats at a zoo, border: fencing, unit: feet}
    shop:
      - {scene: care for the parrots at a zoo, shop: a zoo's supply store, item: parrot perch, treat: mounting bracket, gear: nesting box}
    tickets:
      - {event: a sea lion show at a zoo}
      - {event: a bird show at a zoo}
    scores:
      - {scene: lead tours at a zoo, score: give, thing: tour, occasion: month}
