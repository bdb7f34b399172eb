amusement park:
  roles:
    rental:
      - {scene: spend the day at an amusement park, thing: paddle boat, provider: theme park, period: hours}
      - {scene: plan a school carnival, thing: ring toss booth, provider: carnival company, period: days}
    ground:
      - {rectangle: bumper car arena, border: railing, unit: yards, side: 10 to 32}
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
art:
  roles:
    ground:
      - {rectangle: floor mosaic, border: stone edging, unit: feet, side: 10 to 32}
baseball:
  roles:
    ground:
      - {rectangle: baseball infield tarp, border: rope, unit: yards, side: 14 to 32}
  larger-square:
    - "A baseball coach lays out a square practice diamond. For older players, the coach makes each side {more} longer. A run around all the bases is now {around}. Write and solve an equation to find the original side length."
    - "{A} sets out bases at the corners of a square for a baseball drill. Then {A.he} makes each base path {more} longer, so the trip around the bases is {around}. Use an equation to find how long each base path was before."
basketball:
  roles:
    ground:
      - {rectangle: backyard basketball court, border: boundary tape, unit: feet, side: 14 to 45}
books:
  roles:
    ground:
      - {rectangle: library reading room, border: shelving, unit: feet, side: 12 to 45}
    things:
      - {scene: help at a book fair, thing: book, kind_a: hardcover, kind_b: paperback, holder: box}
      - {scene: help at a library, thing: library book, kind_a: new, kind_b: used, holder: bin}
camping:
  roles:
    ground:
      - {rectangle: campsite, border: rope, unit: feet, side: 12 to 45}
cars:
  roles:
    rental:
      - {scene: race go-karts, thing: racing helmet, provider: racetrack, period: days}
      - {scene: repair old cars, thing: engine hoist, provider: garage, period: days}
    ground:
      - {rectangle: race car pit area, border: safety tape, unit: feet, side: 12 to 45}
    things:
      - {scene: collect toy cars, thing: toy car, kind_a: red, kind_b: blue, holder: case}
castles:
  roles:
    ground:
      - {rectangle: castle courtyard, border: stone wall, unit: yards}
cooking:
  roles:
    rental:
      - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
      - {scene: bake cakes to sell, thing: cake mixer, provider: kitchen supply store, period: days}
  side-from-perimeter: unused
  larger-square: unused
dinosaurs:
  roles:
    ground:
      - {rectangle: dinosaur dig site, border: rope, unit: feet}
football:
  roles:
    rental:
      - {scene: coach young football players, thing: tackling dummy, provider: sports shop, period: days}
      - {scene: play on a football team, thing: set of shoulder pads, provider: sports shop, period: weeks}
    ground:
      - {rectangle: flag football field, border: boundary tape, unit: yards, side: 14 to 45}
  larger-square: unused
movies:
  roles:
    ground:
      - {rectangle: movie set, border: lighting cable, unit: feet, side: 12 to 45}
    things:
      - {scene: collect movie posters, thing: poster, kind_a: small, kind_b: large, holder: tube}
      - {scene: help on a movie set, thing: costume, kind_a: new, kind_b: used, holder: trunk}
music:
  roles:
    rental:
      - {scene: take violin lessons, thing: violin, provider: music store, period: weeks}
      - {scene: play in a band, thing: guitar amplifier, provider: music store, period: days}
    ground:
      - {rectangle: concert stage, border: rope lighting, unit: feet, side: 12 to 45}
    things:
      - {scene: play in a rock band, thing: guitar pick, kind_a: thin, kind_b: thick, holder: tin}
      - {scene: help in a music store, thing: harmonica, kind_a: silver, kind_b: gold, holder: case}
ocean:
  roles:
    ground:
      - {rectangle: sea turtle nesting area, border: fencing, unit: feet}
pirates:
  roles:
    ground:
      - {rectangle: pirate fort, border: log fencing, unit: yards}
robots:
  roles:
    things:
      - {scene: build robots, thing: gear, kind_a: metal, kind_b: plastic, holder: bin}
      - {scene: build robots, thing: wheel, kind_a: small, kind_b: large, holder: bag}
soccer:
  roles:
    rental:
      - {scene: run a soccer camp, thing: portable soccer goal, provider: sports shop, period: days}
      - {scene: train as a soccer goalie, thing: ball launcher, provider: soccer center, period: hours}
    ground:
      - {rectangle: youth soccer field, border: boundary tape, unit: yards, side: 14 to 45}
  larger-square:
    - "A soccer coach marks a square with cones for a passing drill. Then the coach makes each side {more} longer, which gives a perimeter of {around}. Write and solve an equation to find the original side length."
    - "{A} dribbles a soccer ball around a square of cones. After each side is made {more} longer, one lap is {around}. Use an equation to find how long each side was before."
swimming:
  roles:
    ground:
      - {rectangle: lake swimming area, border: floating rope, unit: yards}
trains:
  roles:
    ground:
      - {rectangle: model railroad layout, border: track, unit: feet, side: 10 to 32}
video games:
  roles:
    ground:
      - {rectangle: video game fortress, border: stone wall, unit: meters}
    things:
      - {scene: collect treasure in a video game, thing: gem, kind_a: red, kind_b: blue, holder: chest}
      - {scene: work in a video game store, thing: game, kind_a: new, kind_b: used, holder: box}
winter:
  roles:
    rental:
      - {scene: go sledding with friends, thing: snow tube, provider: ski lodge, period: hours}
      - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
zoo:
  roles:
    rental:
      - {scene: visit a large zoo, thing: safari cart, provider: stand at the zoo, period: hours}
