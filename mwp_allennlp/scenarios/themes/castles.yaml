words: [knight, dragon, magic, princess, prince, king, queen, medieval, Middle Ages, wizard, fairy tale, fantasy, kingdom, palace, unicorn, fairy, jousting, royal]
scene: help at a castle fair
roles:
  things:
    - {scene: play with a toy castle, thing: toy knight, gain: get, lose: give away, here: on the castle wall, there: by the drawbridge, kind_a: red, kind_b: blue, kind_c: silver, holder: box}
    - {thing: paper crown, gain: make, lose: hand out, here: in the throne room, there: at the castle gate, kind_a: gold, kind_b: silver, kind_c: purple, holder: basket}
    - {scene: play a game of castles and dragons, thing: dragon egg, gain: find, lose: trade away, here: in the castle tower, there: in the dragon's cave, kind_a: green, kind_b: red, kind_c: gold, holder: chest}
  stock:
    - {owner: a castle workshop, thing: arrow, gain: make, lose: hand out, holder: bundle, period: months}
    - {owner: a castle gift shop, thing: toy knight, gain: order, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to knight camp, person: young knight, event: a castle tournament, group: team, carrier: banquet table, leader: archery teacher, favorite: castle contest, choice_a: archery, choice_b: jousting, choice_c: horse racing, snack: meat pie}
    - {scene: visit a castle on a class trip, person: student, event: a castle feast, group: tour group, carrier: carriage, leader: castle guide, favorite: magical creature, choice_a: dragons, choice_b: unicorns, choice_c: giants, snack: honey cake}
  shop:
    - {scene: love castles, shop: the castle gift shop, treat: dragon sticker, other_treat: castle postcard, item: toy knight, other_item: toy dragon, gear: knight costume, other_gear: model castle, asset: suit of armor, loose: royal toffee, other_loose: castle fudge}
    - {shop: the castle market, treat: paper crown, other_treat: toy royal ring, item: magic wand, other_item: wooden shield, gear: royal robe, other_gear: knight's helmet, asset: castle playhouse, loose: castle cheese, other_loose: royal gingerbread}
  tickets:
    - {event: a castle tour, dear: adult ticket, cheap: child ticket}
    - {event: a knights' tournament, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: act in a play about a castle, thing: knight costume, provider: costume shop, period: days}
    - {scene: plan a castle party, thing: bouncy castle, provider: party store, period: hours}
  work:
    - {make: make, thing: paper crown, period: hours, job: give castle tours, chore: polish all the armor in the castle}
    - {scene: help at a castle museum, make: polish, thing: shield, period: hours, job: brush the knights' horses, chore: sweep all the castle's towers}
  liquid:
    - {stuff: apple cider, other: grape juice, use_a: for the king's table, use_b: for the knights' table, holder: jug, product: royal pitcher}
    - {scene: build the set for a castle play, stuff: paint, other: glue, use_a: for the castle walls, use_b: for the drawbridge, holder: can, product: castle tower}
  bulk:
    - {scene: help cook for a castle feast, stuff: flour, other: butter, use_a: for the queen's cake, use_b: for the knights' bread, holder: sack, product: royal pie}
    - {scene: build model castles, stuff: clay, other: plaster, use_a: for the castle walls, use_b: for a model dragon, holder: tub, product: castle tower}
  cord:
    - {scene: sew for a castle fair, stuff: velvet, other: silk, use_a: for a royal robe, use_b: for a knight's cape, holder: roll, product: castle banner}
    - {stuff: gold ribbon, other: silver ribbon, use_a: to decorate the throne, use_b: to trim the castle flags, holder: spool, product: royal banner}
  recipe:
    - {scene: help cook for a castle feast, mix: royal punch, first: grape juice, second: apple cider, third: cherry juice}
    - {scene: play a wizard game, mix: magic potion, first: spring water, second: berry juice, third: honey}
  blend:
    - {scene: help cook for a castle feast, mix: royal punch, part: grape juice, unit: liters}
  project:
    - {scene: love castles, whole: model castle, finish: build, part_a: made of wood, part_b: made of clay, part_c: made of cardboard}
    - {whole: knight's shield, finish: paint, part_a: red, part_b: blue, part_c: gold}
  route:
    - {scene: explore old castles, go: hike, path: castle trail, start: the drawbridge, middle: the watchtower, end: the king's forest, unit: miles}
    - {scene: ride horses at a castle, go: ride, path: royal road, start: the castle gate, middle: the village, end: the jousting field, unit: kilometers}
  trip:
    - {traveler: royal carriage, go: travel, start: the king's castle, end: the queen's summer palace, unit: miles, period: days}
    - {traveler: castle tour bus, go: travel, start: a hilltop castle, end: a royal palace, unit: miles, period: hours}
  activity:
    - {event: castle tour, first: polish armor, second: hang royal banners, third: watch the knights joust, repeat_a: ring the castle bell, repeat_b: blow the royal trumpet}
    - {scene: go to knight camp, event: jousting show, first: practice archery, second: paint a shield, third: explore the castle, repeat_a: shoot an arrow, repeat_b: wave a castle flag}
  panel:
    - {rectangle: castle picture, triangle: castle pennant, circle: toy knight's shield, border: gold trim, cover: red cloth, unit: inches}
    - {scene: build model castles, rectangle: toy drawbridge, triangle: castle flag, circle: toy shield, border: gold cord, cover: silver foil, unit: centimeters}
  ground:
    - {rectangle: castle courtyard, circle: royal garden, border: iron fencing, cover: grass, upright: castle tower, line: rope, unit: meters}
    - {rectangle: castle practice yard, circle: knights' training ring, border: fencing, cover: sand, upright: castle watchtower, line: rope, unit: yards}
  solid:
    - {scene: build model castles, box: castle wall mold, cylinder: castle tower mold, cone: tower roof mold, sphere: catapult stone, filling: plaster, unit: inches}
    - {box: royal jewel box, cylinder: potion jar, cone: toy wizard hat, sphere: crystal ball, filling: glitter, unit: centimeters}
  tank:
    - {tank: castle fountain, liquid: water, unit: gallons}
    - {tank: royal horse trough, liquid: water, unit: liters}
  signed:
    - {cold_place: on a castle tower in winter, degrees: degrees Fahrenheit, mover: falcon, zero: the top of the castle wall, unit: feet}
  growth:
    - {thing: player, where: in an online castle game, period: months}
    - {thing: tadpole, where: in a castle moat, period: weeks}
  scores:
    - {scene: go to knight camp, score: score, thing: point, occasion: castle tournament, attempt: archery round, succeed: win}
    - {scene: play a game of castles and dragons, score: win, thing: dragon card, occasion: game, attempt: dragon battle, succeed: win}
  turn:
    - {turner: drawbridge wheel, disk: knight's shield, piece: section}
    - {turner: castle gate, disk: castle window, piece: pane}
  extremes:
    - {speck: flake of royal gold, mass: 0.0002 to 0.009, source: a toy castle factory, make: make, thing: castle brick, period: years, count: 20000000 to 900000000}
