amusement park:
  roles:
    ground:
      - {rectangle: bumper car floor, border: padded railing, unit: feet}
      - {rectangle: kiddie ride area, border: railing, unit: feet}
    shop:
      - {scene: spend a day at an amusement park, shop: the theme park, treat: ride ticket, other_treat: game token, item: ride photo, gear: all-day ride pass, other_gear: express pass}
    tickets:
      - {event: a stunt show at an amusement park}
art:
  roles:
    ground:
      - {rectangle: wall mural, border: painted trim, unit: feet}
      - {rectangle: chalk drawing on a plaza/chalk drawings on a plaza, border: masking tape, unit: feet}
    tickets:
      - {event: an art show}
    scores:
      - {scene: draw portraits at art fairs, score: draw, thing: portrait, occasion: weekend}
baseball:
  roles:
    ground:
      - {rectangle: baseball practice area, border: fencing, unit: yards}
    shop:
      - {scene: coach a baseball team, shop: the sporting goods store, treat: baseball card, other_treat: plastic baseball, item: baseball, gear: baseball bat, other_gear: catcher's mitt}
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, border: boundary tape, unit: feet}
      - {rectangle: indoor basketball practice court, border: boundary tape, unit: feet}
    shop:
      - {scene: coach a basketball team, shop: the sporting goods store, treat: whistle, other_treat: sweatband, item: rubber basketball, gear: basketball rack, other_gear: backboard}
books:
  roles:
    ground:
      - {rectangle: library reading room, border: wood trim, unit: feet}
camping:
  roles:
    tickets:
      - {event: a campfire supper at a campground}
    scores:
      - {scene: fish on camping trips, score: catch, thing: fish/fish, occasion: camping trip}
cars:
  roles:
    ground:
      - {rectangle: car showroom floor, border: trim, unit: yards}
      - {rectangle: go-kart arena, border: tire barrier, unit: yards}
    tickets:
      - {event: a classic car show}
      - {event: a go-kart race}
    rental:
      - {scene: race go-karts, thing: go-kart trailer, provider: racetrack, period: days}
      - {scene: fix up old cars, thing: engine hoist, provider: garage, period: days}
castles:
  roles:
    tickets:
      - {event: a jousting show at a castle}
      - {event: a medieval feast at a castle}
    scores:
      - {scene: compete in archery at a castle, score: score, thing: point, occasion: round}
cooking:
  roles:
    ground:
      - {rectangle: restaurant kitchen, border: tile trim, unit: feet}
      - {rectangle: chef's herb garden, border: fencing, unit: feet}
    tickets:
      - {event: a cooking class}
      - {event: a chili cook-off}
dinosaurs:
  roles:
    shop:
      - {scene: collect dinosaur fossils, shop: the fossil shop, treat: dinosaur postcard, other_treat: dinosaur sticker, item: piece of dinosaur bone, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
    tickets:
      - {event: a dinosaur fossil show}
    scores:
      - {scene: help at a dinosaur dig, score: find, thing: fossil, occasion: week}
farm:
  roles:
    tickets:
      - {event: a sheep-shearing show at a farm}
      - {event: a harvest festival at a farm}
    scores:
      - {scene: raise hens on a farm, score: gather, thing: egg, occasion: week}
football:
  roles:
    ground:
      - {rectangle: flag football field, border: boundary rope, unit: yards}
      - {rectangle: field for football passing drills/fields for football passing drills, border: boundary tape, unit: yards}
gardening:
  roles:
    tickets:
      - {event: a flower show}
movies:
  roles:
    ground:
      - {rectangle: outdoor movie screen, border: black trim, unit: feet}
      - {rectangle: green screen for a movie set/green screens for a movie set, border: edging, unit: feet}
    tickets:
      - {event: an outdoor movie night}
      - {event: a student film festival}
ocean:
  roles:
    ground:
      - {rectangle: sea turtle nesting area on a beach/sea turtle nesting areas on a beach, border: fencing, unit: meters}
      - {rectangle: coral nursery on the ocean floor/coral nurseries on the ocean floor, border: rope, unit: meters}
    tickets:
      - {event: a whale-watching cruise}
      - {event: a dolphin-watching cruise}
pirates:
  roles:
    ground:
      - {rectangle: pirate fort, border: log wall, unit: yards}
      - {rectangle: sail for a pirate ship/sails for a pirate ship, border: rope, unit: feet}
    tickets:
      - {event: a pirate play}
      - {event: a mock battle on a pirate ship}
swimming:
  roles:
    ground:
      - {rectangle: swimming pool, border: tile trim, unit: meters}
      - {rectangle: swimming area at a lake/swimming areas at a lake, border: floating rope, unit: yards}
trains:
  roles:
    ground:
      - {rectangle: model railroad layout, border: railing, unit: feet}
      - {rectangle: train repair shed, border: gutter, unit: meters}
    tickets:
      - {event: a model train show}
      - {event: a steam train excursion}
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
zoo:
  roles:
    ground:
      - {rectangle: zebra pen at a zoo/zebra pens at a zoo, border: fencing, unit: meters}
      - {rectangle: meerkat habitat at a zoo/meerkat habitats at a zoo, border: fencing, unit: feet}
    shop:
      - {scene: buy supplies for a zoo, shop: the zoo's supplier, treat: coconut, other_treat: melon, item: bale of hay, gear: tire swing for the apes/tire swings for the apes, other_gear: heat lamp}
    tickets:
      - {event: a sea lion show at a zoo}
      - {event: a bird show at a zoo}
    scores:
      - {scene: lead tours at a zoo, score: give, thing: tour, occasion: month}
