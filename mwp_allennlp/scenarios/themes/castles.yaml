words: [knight, dragon, magic, princess, prince, king, queen, medieval, Middle Ages, wizard, fairy tale, fantasy, kingdom, palace, unicorn, fairy, jousting, royal]
scene: help at a castle fair
roles:
  things:
    - {scene: play with a toy castle, thing: toy knight, gain: get, lose: give away, here: on the castle wall, there: by the drawbridge, kind_a: red, kind_b: blue, kind_c: silver, holder: box}
    - {thing: paper crown, gain: make, lose: hand out, here: in the throne room, there: at the castle gate, kind_a: gold, kind_b: silver, kind_c: purple, holder: basket}
    - {scene: play a game of castles and dragons, thing: dragon egg, gain: find, lose: lose, here: in the castle tower, there: in the dragon's cave, kind_a: green, kind_b: red, kind_c: gold, holder: chest}
  stock:
    - {owner: a castle workshop, thing: arrow, gain: make, lose: send out, holder: bundle, period: months}
    - {owner: a castle gift shop, thing: toy knight, gain: order, lose: sell, holder: box, period: months}
  crowd:
    - {scene: love castles, person: student, event: a castle fair, group: tour group, carrier: table, leader: tour guide, favorite: show, choice_a: archery, choice_b: jousting, choice_c: juggling, snack: meat pie}
    - {scene: visit a castle on a class trip, person: student, event: a castle, group: tour group, carrier: carriage, leader: tour guide, favorite: magical creature, choice_a: dragons, choice_b: unicorns, choice_c: giants, snack: cake}
  shop:
    - {scene: love castles, shop: the castle gift shop, treat: dragon sticker, other_treat: castle postcard, item: toy knight, other_item: toy dragon, gear: knight costume, other_gear: model castle, asset: suit of armor, loose: toffee, other_loose: fudge}
    - {scene: love knights and castles, shop: the castle market, treat: paper crown, other_treat: toy ring, item: magic wand, other_item: wooden shield, gear: royal robe, other_gear: knight's helmet, asset: castle playhouse, loose: cheese, other_loose: gingerbread}
  tickets:
    - {event: a castle tour, dear: adult ticket, cheap: child ticket}
    - {event: a jousting show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: act in a play about a castle, thing: knight costume, provider: costume shop, period: days}
    - {scene: plan a castle party, thing: bouncy castle, provider: party store, period: hours}
  work:
    - {make: decorate, thing: paper crown, period: hours, job: give castle tours, chore: polish all the armor in a castle}
    - {scene: help at a castle museum, make: polish, thing: shield, period: hours, job: give castle tours, chore: sweep all the towers of a castle}
  liquid:
    - {scene: help cook for a castle feast, stuff: apple cider, other: grape juice, use_a: for the king's table, use_b: for the knights' table, holder: jug, product: pitcher}
    - {scene: build the set for a play about a castle, stuff: paint, other: glue, use_a: for the castle walls, use_b: for the drawbridge, holder: can, product: tower}
  bulk:
    - {scene: help cook for a castle feast, stuff: flour, other: butter, use_a: for the queen's cake, use_b: for the knights' bread, holder: sack, product: pie}
    - {scene: build model castles, stuff: clay, other: plaster, use_a: for the walls, use_b: for a dragon, holder: tub, product: tower}
  cord:
    - {scene: sew for a castle fair, stuff: velvet, other: silk, use_a: for a royal robe, use_b: for a knight's cape, holder: roll, product: banner}
    - {stuff: gold ribbon, other: silver ribbon, use_a: to decorate the throne, use_b: to trim the flags, holder: spool, product: banner}
  recipe:
    - {scene: help cook for a castle feast, mix: punch, first: grape juice, second: apple cider, third: cherry juice}
    - {scene: play a wizard in a castle play, mix: magic potion, first: water, second: berry juice, third: lemonade}
  blend:
    - {scene: help cook for a castle feast, mix: punch, part: grape juice, unit: liters}
  project:
    - {scene: love castles, whole: model castle, finish: build, part_a: made of wood, part_b: made of clay, part_c: made of cardboard}
    - {whole: knight's shield, finish: paint, part_a: red, part_b: blue, part_c: gold}
  route:
    - {scene: explore old castles, go: hike, path: trail, start: the drawbridge, middle: the watchtower, end: the king's forest, unit: miles}
    - {scene: ride horses at a castle, go: ride, path: road, start: the castle gate, middle: the village, end: the jousting field, unit: kilometers}
  trip:
    - {traveler: royal carriage, go: travel, start: the king's castle, end: the summer palace, unit: miles, period: days}
    - {traveler: bus on a castle tour/buses on a castle tour, go: travel, start: Stone Castle, end: Raven Castle, unit: miles, period: hours}
  activity:
    - {event: castle tour, first: polish armor, second: hang royal banners, third: groom the knights' horses, repeat_a: ring the castle bell, repeat_b: blow the royal trumpet}
    - {scene: go to knight camp, event: jousting show, first: practice archery, second: paint shields, third: explore the castle, repeat_a: shoot an arrow, repeat_b: take a water break}
  panel:
    - {rectangle: royal flag, triangle: royal pennant, circle: toy shield, border: gold trim, cover: red cloth, unit: inches}
    - {scene: build model castles, rectangle: toy drawbridge, triangle: castle flag, circle: toy shield, border: cord, cover: silver foil, unit: centimeters}
  ground:
    - {rectangle: castle courtyard, section: section, circle: royal garden, border: stone edging, cover: grass, upright: castle tower, line: rope, unit: yards}
    - {rectangle: royal garden, section: section, circle: castle courtyard, border: fencing, cover: grass, upright: castle flagpole, line: rope, unit: feet}
  solid:
    - {scene: build model castles, box: castle wall mold, block: block, cylinder: model tower, cone: tower roof, sphere: catapult stone, filling: plaster, unit: inches}
    - {scene: make props for a play about a castle, box: royal jewel box, block: block, cylinder: potion jar, cone: toy wizard hat, sphere: crystal ball, filling: glitter, unit: centimeters}
  tank:
    - {tank: castle fountain, liquid: water, unit: gallons}
    - {tank: trough in the royal stable/troughs in the royal stable, liquid: water, unit: liters}
  signed:
    - {scene: love castles, cold_place: at a mountain castle in winter, degrees: degrees Fahrenheit, mover: falcon, zero: the top of the castle wall, unit: feet}
  growth:
    - {thing: player, where: in an online castle game, period: months}
    - {thing: tadpole, where: in a castle moat, period: weeks}
  scores:
    - {scene: go to knight camp, score: score, thing: point, occasion: tournament, attempt: archery match/archery matches, succeed: win}
    - {scene: play a game of castles and dragons, score: collect, thing: dragon card, occasion: game, attempt: battle, succeed: win}
  turn:
    - {turner: wheel that lifts a drawbridge/wheels that lift a drawbridge, disk: knight's shield, piece: section}
    - {turner: weather vane on a castle/weather vanes on a castle, disk: castle window, piece: pane}
  extremes:
    - {scene: love castles, speck: flake of gold from a crown/flakes of gold, mass: 0.0002 to 0.009, source: a toy company, make: produce, thing: toy knight, period: years, count: 2000000 to 90000000}
