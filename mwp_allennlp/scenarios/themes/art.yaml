words: [artist, painting, paint, painter, drawing, craft, arts and crafts, crayon, marker, pottery, clay, sculpture, origami, mural, coloring, art museum]
scene: take an art class
roles:
  things:
    - {scene: love to draw, thing: crayon, gain: get, lose: give away, here: on the art table, there: in the drawer, kind_a: red, kind_b: blue, kind_c: yellow, holder: box}
    - {scene: help the art teacher, thing: paintbrush, gain: collect, lose: hand out, here: by the easel, there: in the sink, kind_a: small, kind_b: medium, kind_c: large, holder: jar}
    - {scene: make art for a craft fair, thing: clay animal, gain: make, lose: sell, here: on the shelf, there: on the table, kind_a: green, kind_b: brown, kind_c: blue, holder: box}
  stock:
    - {owner: an art supply factory, thing: paintbrush, gain: make, lose: ship, holder: box, period: days}
    - {owner: the art museum, thing: art poster, gain: print, lose: sell, holder: carton, period: months}
  crowd:
    - {scene: go to art camp, person: young artist, event: an art camp, group: group, carrier: table, leader: art teacher, favorite: kind of art, choice_a: painting, choice_b: drawing, choice_c: pottery, snack: pizza}
    - {scene: belong to a painting club, person: painter, event: a painting workshop, group: team, carrier: van, leader: painting teacher, favorite: paint color, choice_a: blue, choice_b: red, choice_c: green, snack: large sandwich}
  shop:
    - {shop: the art store, treat: colored pencil, other_treat: marker, item: sketchbook, other_item: paint set, gear: easel, other_gear: art kit, asset: drawing tablet, loose: modeling clay, other_loose: plaster}
    - {scene: love to make crafts, shop: the craft store, treat: paintbrush, other_treat: glue stick, item: canvas/canvases, other_item: jar of paint, gear: drawing table, other_gear: set of oil paints, asset: pottery wheel, loose: colored sand, other_loose: candle wax}
  tickets:
    - {event: an art show, dear: adult ticket, cheap: child ticket}
    - {event: a tour of the art museum, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: make clay pots, thing: pottery wheel, provider: art studio, period: hours}
    - {scene: love to paint, thing: easel, provider: art center, period: weeks}
  work:
    - {scene: make art for a craft fair, make: paint, thing: greeting card, period: hours, job: paint faces at a fair, chore: paint a mural}
    - {scene: help in an art studio, make: fold, thing: paper crane, period: hours, job: help with art classes, chore: hang all the paintings for an art show}
  liquid:
    - {scene: paint murals, stuff: blue paint, other: yellow paint, use_a: for the sky in a mural, use_b: for a lake in a mural, holder: can, product: painting}
    - {scene: help the art teacher, stuff: craft glue, other: paint, use_a: for collages, use_b: for paper masks, holder: bottle, product: art project}
  bulk:
    - {scene: take a pottery class, stuff: clay, other: plaster, use_a: for a vase, use_b: for a bowl, holder: tub, product: clay pot}
    - {scene: make sand art, stuff: colored sand, other: glitter, use_a: for sand paintings, use_b: for sand jars, holder: bag, product: sand art bottle}
  cord:
    - {scene: love to make crafts, stuff: yarn, other: ribbon, use_a: for a weaving, use_b: for a collage, holder: ball, product: craft project}
    - {scene: make sculptures, stuff: craft wire, other: string, use_a: for a bird sculpture, use_b: for a mobile, holder: spool, product: wire sculpture}
  recipe:
    - {mix: craft dough, first: flour, second: salt, third: cornstarch}
    - {scene: mix paint for a mural, mix: green paint, first: blue paint, second: yellow paint, third: white paint}
  blend:
    - {scene: mix paint for a mural, mix: purple paint, part: red paint, unit: quarts}
  project:
    - {whole: mural, finish: paint, part_a: blue, part_b: green, part_c: yellow}
    - {whole: mosaic, finish: make, part_a: glass, part_b: stone, part_c: tile}
  route:
    - {scene: sketch pictures around town, go: walk, path: sculpture trail, start: the art museum, middle: a mural, end: the art studio, unit: kilometers}
    - {scene: deliver paintings for an art school, go: bike, path: painting delivery route, start: the art school, middle: the craft store, end: the art museum, unit: miles}
  trip:
    - {traveler: art museum truck, go: travel, start: the museum, end: an art show, unit: miles, period: hours}
    - {traveler: art club bus, go: travel, start: the art school, end: a sculpture park, unit: miles, period: hours}
  activity:
    - {event: painting class, first: sketch, second: paint a picture, third: clean paintbrushes, repeat_a: rinse a paintbrush, repeat_b: mix a new color}
    - {scene: go to art camp, event: pottery class, first: shape clay, second: paint pots, third: draw cartoons, repeat_a: finish a sketch, repeat_b: sharpen a colored pencil}
  panel:
    - {rectangle: collage, triangle: art tile, circle: mosaic, border: ribbon, cover: colored paper, unit: inches}
    - {scene: make art for a school show, rectangle: mural, triangle: canvas/canvases, circle: wall hanging, border: gold trim, cover: paint, unit: feet}
  ground:
    - {rectangle: art studio floor, circle: sculpture platform, border: trim, cover: tile, upright: metal sculpture, line: wire, unit: feet}
    - {rectangle: sculpture garden, circle: sculpture courtyard, border: rope, cover: pavement, upright: statue, line: cable, unit: feet}
  solid:
    - {box: craft box, cylinder: paint can, cone: clay funnel, sphere: ball of clay, filling: colored sand, unit: inches}
    - {box: sculpture mold, cylinder: paint jar, cone: paper craft hat, sphere: glass ornament, filling: plaster, unit: centimeters}
  tank:
    - {tank: paint factory tank, liquid: blue paint, unit: gallons}
  signed:
    - {cold_place: at an ice sculpture show, degrees: degrees Fahrenheit, mover: art museum elevator, zero: street level, unit: feet}
  growth:
    - {thing: drawing, where: in an online art gallery, period: months}
    - {thing: painting, where: in a museum's collection, period: years}
  scores:
    - {scene: love to draw, score: draw, thing: sketch, occasion: week, attempt: painting, succeed: sell}
  turn:
    - {turner: pottery wheel, disk: color wheel, piece: section}
  extremes:
    - {speck: flake of glitter, mass: 0.000002 to 0.00009, source: a crayon factory, make: make, thing: crayon, period: years, count: 20000000 to 3000000000}
