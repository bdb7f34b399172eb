amusement park:
  roles:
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
    ground:
      - {rectangle: wall mural, border: painted trim, unit: feet}
      - {rectangle: chalk drawing on a plaza/chalk drawings on a plaza, border: masking tape, unit: feet}
    things:
      - {scene: paint for an art fair, thing: painting}
      - {scene: make pottery, thing: clay pot}
baseball:
  roles:
    ground:
      - {rectangle: baseball practice area, border: fencing, unit: yards}
      - {rectangle: batting cage, border: netting, unit: feet}
    shop:
      - {scene: coach a baseball team, shop: the sporting goods store, treat: baseball card, other_treat: plastic baseball, item: baseball, gear: baseball bat, other_gear: catcher's mitt}
    things:
      - {scene: collect baseball cards, thing: baseball card}
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, border: boundary tape, unit: feet}
      - {rectangle: indoor basketball practice court, border: boundary tape, unit: feet}
    shop:
      - {scene: coach a basketball team, shop: the sporting goods store, treat: whistle, other_treat: sweatband, item: rubber basketball, gear: basketball rack, other_gear: backboard}
    things:
      - {scene: collect basketball cards, thing: basketball card}
books:
  roles:
    ground:
      - {rectangle: library reading room, border: wood trim, unit: feet}
    things:
      - {scene: collect mystery novels, thing: novel}
      - {scene: collect comic books, thing: comic book}
camping:
  roles:
    things:
      - {scene: gather wood for a campfire, thing: log}
      - {scene: pack for a campout, thing: tent stake}
cars:
  roles:
    ground:
      - {rectangle: car showroom floor, border: trim, unit: yards}
      - {rectangle: go-kart arena, border: tire barrier, unit: yards}
    rental:
      - {scene: race go-karts, thing: go-kart trailer, provider: racetrack, period: days}
      - {scene: fix up old cars, thing: engine hoist, provider: garage, period: days}
castles:
  roles:
    things:
      - {scene: serve as archers at a castle, thing: arrow}
      - {scene: collect model knights, thing: model knight}
cooking:
  roles:
    ground:
      - {rectangle: restaurant kitchen, border: tile trim, unit: feet}
      - {rectangle: chef's herb garden, border: fencing, unit: feet}
dinosaurs:
  roles:
    shop:
      - {scene: collect dinosaur fossils, shop: the fossil shop, treat: dinosaur postcard, other_treat: dinosaur sticker, item: piece of dinosaur bone, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
    things:
      - {scene: hunt for dinosaur fossils, thing: fossil}
      - {scene: collect model dinosaurs, thing: model dinosaur}
football:
  roles:
    ground:
      - {rectangle: flag football field, border: boundary rope, unit: yards}
      - {rectangle: field for football passing drills/fields for football passing drills, border: boundary tape, unit: yards}
    things:
      - {scene: collect football cards, thing: football card}
movies:
  roles:
    ground:
      - {rectangle: outdoor movie screen, border: black trim, unit: feet}
      - {rectangle: green screen for a movie set/green screens for a movie set, border: edging, unit: feet}
    things:
      - {scene: collect classic movies, thing: movie}
      - {scene: collect movie posters, thing: poster}
music:
  roles:
    things:
      - {scene: collect jazz records, thing: record}
      - {scene: play guitar in a band, thing: guitar pick}
ocean:
  roles:
    ground:
      - {rectangle: sea turtle nesting area on a beach/sea turtle nesting areas on a beach, border: fencing, unit: meters}
      - {rectangle: coral nursery on the ocean floor/coral nurseries on the ocean floor, border: rope, unit: meters}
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
    ground:
      - {rectangle: pirate fort, border: log wall, unit: yards}
      - {rectangle: sail for a pirate ship/sails for a pirate ship, border: rope, unit: feet}
    things:
      - {scene: sail with a pirate crew, thing: gold coin}
      - {scene: dig for pirate treasure, thing: jewel}
robots:
  roles:
    things:
      - {scene: build robots, thing: robot motor}
      - {scene: build robots for a contest, thing: gear}
soccer:
  roles:
    things:
      - {scene: collect cards of soccer stars, thing: soccer card}
space:
  roles:
    things:
      - {scene: explore the Moon, thing: Moon rock}
      - {scene: collect meteorites, thing: meteorite}
swimming:
  roles:
    ground:
      - {rectangle: swimming pool, border: tile trim, unit: meters}
      - {rectangle: swimming area at a lake/swimming areas at a lake, border: floating rope, unit: yards}
    things:
      - {scene: race for a swim team, thing: swim meet ribbon}
trains:
  roles:
    ground:
      - {rectangle: model railroad layout, border: railing, unit: feet}
      - {rectangle: train repair shed, border: gutter, unit: meters}
    things:
      - {scene: build model railroads, thing: model train car}
video games:
  roles:
    ground:
      - {rectangle: fortress in a video game/fortresses in a video game, border: stone wall, unit: meters}
      - {rectangle: battle arena in a video game/battle arenas in a video game, border: fencing, unit: meters}
winter:
  roles:
    ground:
      - {rectangle: backyard ice rink, border: edging, unit: feet}
      - {rectangle: skating rink, border: snow fencing, unit: meters}
    things:
      - {scene: get ready for a snowball fight, thing: snowball}
zoo:
  roles:
    ground:
      - {rectangle: zebra pen at a zoo/zebra pens at a zoo, border: fencing, unit: meters}
      - {rectangle: meerkat habitat at a zoo/meerkat habitats at a zoo, border: fencing, unit: feet}
    shop:
      - {scene: buy supplies for a zoo, shop: the zoo's supplier, treat: coconut, other_treat: melon, item: bale of hay, gear: tire swing for the apes/tire swings for the apes, other_gear: heat lamp}
    things:
      - {scene: feed the penguins at a zoo, thing: fish/fish}
      - {scene: feed the monkeys at a zoo, thing: banana}
