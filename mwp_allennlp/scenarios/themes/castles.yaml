words: [knight, dragon, magic, princess, prince, king, queen, medieval, Middle Ages, wizard, fairy tale, fantasy, kingdom, palace, unicorn, fairy, jousting, royal]
scene: help at a castle fair
roles:
  things:
    - {scene: help the archers at a castle, thing: arrow, gain: make, lose: hand out, here: on the castle wall, there: in the tower, kind_a: red, kind_b: blue, kind_c: silver, holder: bundle}
    - {scene: make crowns in a royal castle, thing: crown, gain: make, lose: hand out, here: in the throne room, there: in the treasure room, kind_a: gold, kind_b: silver, kind_c: purple, holder: basket}
    - {scene: play a game of castles and dragons, thing: dragon egg, gain: find, lose: lose, here: in the castle tower, there: in the dragon's cave, kind_a: green, kind_b: red, kind_c: gold, holder: chest}
  stock:
    - {owner: a castle workshop, thing: arrow, gain: make, lose: send out, holder: bundle, period: months}
    - {owner: a castle's treasury, thing: gold coin, gain: collect, lose: pay out, holder: pouch, period: months}
  crowd:
    - {scene: go on a class trip to a castle fair, person: student, event: a castle fair, group: archery team, carrier: banquet table, leader: teacher, favorite: show, choice_a: archery, choice_b: jousting, choice_c: juggling, snack: meat pie}
    - {scene: go on a class trip to a castle, person: student, event: a castle festival, group: tower tour group, carrier: royal carriage, leader: guide, favorite: part of the castle, choice_a: the tower, choice_b: the dungeon, choice_c: the drawbridge, snack: cake}
  shop:
    - {scene: train with the knights at a castle, shop: the castle market, treat: arrow, other_treat: horseshoe, item: knight's banner, other_item: jousting lance, gear: knight's saddle, other_gear: royal cloak, asset: royal carriage, loose: iron, other_loose: bronze}
    - {scene: play a knight at a castle fair, shop: the castle fair, treat: archery ticket, other_treat: jousting flag, item: wooden sword, other_item: wooden shield, gear: knight's helmet, other_gear: knight's cloak, asset: suit of armor, loose: bronze, other_loose: iron}
  tickets:
    - {event: a castle tour, dear: adult ticket, cheap: child ticket}
    - {event: a jousting show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: act in a play about a castle, thing: knight costume, provider: costume shop, period: days}
    - {scene: plan a royal birthday party, thing: bouncy castle, provider: party store, period: hours}
  work:
    - {scene: work at a castle fair, make: decorate, thing: paper crown, period: hours, job: give castle tours, chore: polish all the armor}
    - {scene: work at a castle museum, make: polish, thing: shield, period: hours, job: give castle tours, chore: sweep all the towers}
  liquid:
    - {scene: fill the lamps in a castle, stuff: lamp oil, other: torch oil, use_a: for the throne room, use_b: for the towers, holder: jug, product: lamp}
  bulk:
    - {scene: bake bread in a castle's kitchen, stuff: flour, other: butter, use_a: for the king's bread, use_b: for the knights' bread, holder: sack, product: batch}
  cord:
    - {scene: sew robes and banners for a castle, stuff: velvet, other: silk, use_a: for a royal robe, use_b: for a knight's cape, holder: roll, product: banner}
    - {scene: make bowstrings for a castle's archers, stuff: cord, other: twine, use_a: for a longbow, use_b: for a crossbow, holder: spool, product: bow}
  recipe:
    - {scene: bake for the knights in a castle's kitchen, mix: oatcakes, first: oatmeal, second: flour, third: honey}
    - {scene: cook for a royal feast at a castle, mix: stew, first: broth, second: barley, third: chopped turnip}
  blend:
    - {scene: help repair a castle's stone walls, mix: mortar, part: sand, unit: pounds}
  project:
    - {scene: help the weavers at a castle, whole: royal tapestry, finish: weave, part_a: red, part_b: blue, part_c: gold}
    - {whole: knight's shield, finish: paint, part_a: red, part_b: blue, part_c: gold}
  route:
    - {scene: hike from castle to castle, go: walk, path: trail, start: Raven Castle, middle: the watchtower, end: Stone Castle, unit: miles}
    - {scene: carry messages between castles on horseback, go: ride, path: road, start: Stone Castle, middle: the jousting field, end: Raven Castle, unit: kilometers}
  trip:
    - {traveler: royal carriage, go: travel, start: the king's castle, end: the summer palace, unit: miles, period: days}
    - {traveler: royal messenger pigeon, go: fly, start: Stone Castle, end: Raven Castle, unit: miles, period: hours}
  activity:
    - {scene: help at a castle, event: castle tour, first: polish armor, second: hang royal banners, third: groom the knights' horses, repeat_a: ring the castle bell, repeat_b: blow the royal trumpet}
    - {scene: perform at a castle fair, event: jousting show, first: practice archery, second: paint shields, third: guard the castle gate, repeat_a: shoot an arrow, repeat_b: salute the queen}
  panel:
    - {scene: get ready for a castle fair, rectangle: royal flag, triangle: knight's pennant, circle: shield, border: gold trim, cover: red cloth, unit: inches}
    - {scene: build model castles, rectangle: drawbridge, triangle: tower flag, circle: tower floor, border: cord, cover: silver foil, unit: centimeters}
  ground:
    - {scene: help restore an old castle, rectangle: castle courtyard, section: training yard, circle: jousting arena, border: stone edging, cover: gravel, upright: castle tower, line: rope, unit: yards}
    - {scene: help restore an old castle, rectangle: castle garden, section: rose bed, circle: castle courtyard, border: stone edging, cover: grass, upright: castle wall, line: rope, unit: feet}
  solid:
    - {scene: build model castles, box: tower mold, block: model gatehouse, cylinder: model tower, cone: tower roof, sphere: catapult stone, filling: plaster, unit: centimeters}
    - {scene: make props for a play about a castle, box: treasure box, block: crown box, cylinder: royal drum, cone: princess hat, sphere: crystal ball, filling: fake gold, unit: inches}
  tank:
    - {scene: help at a castle, tank: castle fountain, liquid: water, unit: gallons}
    - {scene: look after the knights' horses, tank: castle horse trough, liquid: water, unit: liters}
  signed:
    - {scene: visit castles, cold_place: inside an ice castle, degrees: degrees Fahrenheit, mover: royal falcon, zero: the top of the castle wall, unit: feet}
  growth:
    - {thing: player, where: in an online castle game, period: months}
    - {thing: tadpole, where: in a castle moat, period: weeks}
  scores:
    - {scene: compete in archery at a castle fair, score: score, thing: point, occasion: round, attempt: archery match/archery matches, succeed: win}
    - {scene: train with the knights at a castle, score: hit, thing: target, occasion: practice, attempt: joust, succeed: win}
  turn:
    - {scene: help at a castle museum, turner: drawbridge crank, disk: shield, piece: section}
    - {scene: build a model castle, turner: catapult arm, disk: castle window, piece: pane}
  extremes:
    - {scene: help restore an old castle, speck: royal tapestry thread, mass: 0.002 to 0.05, source: a famous castle, make: welcome, thing: visitor, period: years, count: 2000000 to 20000000}
