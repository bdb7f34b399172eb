amusement park:
  roles:
    rental:
      - {scene: run carnival booths, thing: cotton candy machine, provider: carnival supplier, period: hours}
    ground:
      - {rectangle: bumper car floor, border: padded railing, unit: feet}
      - {rectangle: kiddie ride area, border: railing, unit: feet}
    shop:
      - {scene: spend a day at an amusement park, shop: the theme park, treat: ride ticket, other_treat: game token, item: ride photo, gear: all-day ride pass, other_gear: express pass}
    things:
      - {scene: help run a ring toss at an amusement park, thing: prize}
      - {scene: play games at an amusement park, thing: prize ticket}
art:
  roles:
    shop:
      - {scene: take an art class, shop: the art store, item: sketchbook, gear: wooden easel, other_gear: pastel set}
    rental:
      - {scene: make clay pots, thing: pottery wheel, provider: art studio, period: hours}
    ground:
      - {rectangle: wall mural, border: painted trim, unit: feet}
      - {rectangle: chalk mural, border: masking tape, unit: feet}
    things:
      - {scene: paint for an art fair, thing: painting}
      - {scene: make pottery, thing: clay pot}
baseball:
  roles:
    ground:
      - {rectangle: batting cage, border: netting, unit: feet}
    shop:
      - {scene: coach a baseball team, shop: the sporting goods store, treat: baseball card, other_treat: plastic baseball, item: baseball, gear: bat, other_gear: catcher's mitt}
    things:
      - {scene: gather balls after batting practice, thing: baseball}
basketball:
  roles:
    ground:
      - {rectangle: outdoor basketball practice area, border: fencing, unit: yards}
    shop:
      - {scene: coach a basketball team, shop: the sporting goods store, treat: whistle, other_treat: sweatband, item: basketball, gear: ball rack, other_gear: backboard}
    things:
      - {scene: pump up balls for a basketball camp, thing: basketball}
books:
  roles:
    rental:
      - {scene: bind books by hand, thing: book press, provider: print shop, period: days}
    ground:
      - {rectangle: story-time area in a library, border: low bookshelves, unit: feet}
    things:
      - {scene: collect mystery novels, thing: novel}
      - {scene: collect comic books, thing: comic}
camping:
  roles:
    tickets:
      - {event: a campfire supper, dear: adult ticket, cheap: child ticket}
      - {event: an overnight campout, dear: adult ticket, cheap: child ticket}
    shop:
      - {scene: get ready for a camping trip, shop: the camping store, item: flashlight, gear: sleeping bag, other_gear: tent}
    rental:
      - {scene: go camping by a lake, thing: canoe, provider: campground, period: hours}
    things:
      - {scene: gather wood for a campfire, thing: log}
      - {scene: pack for a campout, thing: tent stake}
cars:
  roles:
    things:
      - {scene: collect model cars, thing: car}
    ground:
      - {rectangle: lot for a car show/lots for a car show, border: rope, unit: yards}
      - {rectangle: go-kart arena, border: tire barrier, unit: yards}
    rental:
      - {scene: race go-karts, thing: go-kart trailer, provider: racetrack, period: days}
      - {scene: fix up old cars, thing: engine hoist, provider: garage, period: days}
castles:
  roles:
    rental:
      - {scene: play a knight at castle fairs, thing: suit of armor, provider: costume shop, period: days}
    things:
      - {scene: serve as archers at a castle, thing: arrow}
      - {scene: guard a castle's treasury, thing: gold coin}
cooking:
  roles:
    shop:
      - {scene: take a cooking class, shop: the kitchen store, item: mixing bowl, gear: blender, other_gear: waffle maker}
    things:
      - {scene: bake for a bake sale, thing: muffin}
    ground:
      - {rectangle: restaurant kitchen, border: tile trim, unit: feet}
      - {rectangle: herb garden for a cooking school, border: fencing, unit: feet}
dinosaurs:
  roles:
    shop:
      - {scene: collect dinosaur fossils, shop: the fossil shop, treat: fossil brush, other_treat: display stand, item: fossil claw, gear: dinosaur tooth/dinosaur teeth, other_gear: dinosaur egg fossil}
    things:
      - {scene: hunt for dinosaur fossils, thing: fossil}
      - {scene: dig at a dinosaur quarry, thing: bone}
farm:
  roles:
    rental:
      - {scene: grow hay on a farm, thing: hay wagon, provider: farm store, period: days}
football:
  roles:
    ground:
      - {rectangle: football practice area, border: boundary rope, unit: yards}
    things:
      - {scene: pump up balls for a football camp, thing: football}
movies:
  roles:
    ground:
      - {rectangle: movie set, border: safety tape, unit: feet}
    things:
      - {scene: collect classic movies, thing: movie}
music:
  roles:
    things:
      - {scene: collect jazz records, thing: record}
      - {scene: play guitar in a band, thing: pick}
ocean:
  roles:
    shop:
      - {scene: lead snorkeling trips on an ocean reef, shop: a dive shop by the ocean, item: snorkel, gear: wetsuit, other_gear: underwater camera}
    ground:
      - {rectangle: sea turtle nesting area, border: fencing, unit: meters}
      - {rectangle: undersea coral nursery, border: rope, unit: meters}
    things:
      - {scene: collect shells by the ocean, thing: seashell}
      - {scene: comb an ocean beach, thing: shark tooth/shark teeth}
pets:
  roles:
    things:
      - {scene: keep pet fish, thing: fish/fish}
      - {scene: bake treats for pet dogs, thing: dog biscuit}
pirates:
  roles:
    rental:
      - {scene: hunt for buried pirate treasure, thing: metal detector, provider: beach shop, period: days}
    ground:
      - {rectangle: pirate fort, border: wooden wall, unit: yards}
      - {rectangle: sail for a pirate ship/sails for a pirate ship, border: rope, unit: feet}
    things:
      - {scene: sail with a pirate crew, thing: gold coin}
      - {scene: dig for pirate treasure, thing: jewel}
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robot parts store, item: motor, gear: robot kit, other_gear: robot arm}
    rental:
      - {scene: study robotics, thing: robot arm, provider: science center, period: weeks}
    things:
      - {scene: build robots, thing: motor}
      - {scene: build robots for a contest, thing: gear}
soccer:
  roles:
    things:
      - {scene: pump up balls for a soccer camp, thing: soccer ball}
space:
  roles:
    shop:
      - {scene: run a space club, shop: the space museum shop, item: model rocket, gear: launch pad, other_gear: small telescope}
    rental:
      - {scene: study the planets, thing: telescope, provider: space museum, period: days}
    things:
      - {scene: explore the Moon, thing: Moon rock}
      - {scene: collect meteorites, thing: meteorite}
swimming:
  roles:
    ground:
      - {rectangle: swimming pool, border: tile trim, unit: meters}
      - {rectangle: swimming area at a lake/swimming areas at a lake, border: floating rope, unit: yards}
    things:
      - {scene: race for a swim team, thing: ribbon}
trains:
  roles:
    rental:
      - {scene: put on model train shows, thing: model railroad layout, provider: hobby shop, period: days}
    ground:
      - {rectangle: model railroad layout, border: railing, unit: feet}
    things:
      - {scene: build model railroads, thing: boxcar}
video games:
  roles:
    things:
      - {scene: play the same video game, thing: power-up}
      - {scene: collect video games, thing: game}
    shop:
      - {scene: collect video games, shop: the video game store, item: used game, gear: controller, other_gear: gaming headset}
    rental:
      - {scene: host video game tournaments, thing: game console, provider: store, period: days}
    ground:
      - {rectangle: fortress in a video game/fortresses in a video game, border: stone wall, unit: meters}
      - {rectangle: battle arena in a video game/battle arenas in a video game, border: fencing, unit: meters}
winter:
  roles:
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, item: winter hat, gear: ski helmet, other_gear: snow jacket}
    rental:
      - {scene: go snowboarding every winter, thing: snowboard, provider: ski shop, period: days}
    ground:
      - {rectangle: backyard ice rink, border: edging, unit: feet}
      - {rectangle: skating rink, border: snow fencing, unit: meters}
    things:
      - {scene: get ready for a snowball fight, thing: snowball}
zoo:
  roles:
    rental:
      - {scene: move animals between zoos, thing: animal trailer, provider: zoo supplier, period: days}
    ground:
      - {rectangle: zebra pen at a zoo/zebra pens at a zoo, border: fencing, unit: meters}
      - {rectangle: meerkat habitat at a zoo/meerkat habitats at a zoo, border: fencing, unit: feet}
    shop:
      - {scene: care for the animals at a zoo, shop: the zoo's supplier, treat: coconut, other_treat: melon, item: bale of hay, gear: hay feeder, other_gear: heat lamp}
    things:
      - {scene: feed the penguins at a zoo, thing: fish/fish}
      - {scene: feed the monkeys at a zoo, thing: banana}
