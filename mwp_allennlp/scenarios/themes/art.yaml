words: [artist, painting, paint, painter, drawing, craft, arts and crafts, crayon, marker, pottery, clay, sculpture, origami, mural, coloring, art museum]
scene: take an art class
roles:
  things:
    - {scene: love to draw, thing: crayon, gain: get, lose: give away, here: on the art table, there: in the drawer, kind_a: red, kind_b: blue, kind_c: yellow, holder: box}
    - {scene: help the art teacher, thing: paintbrush, gain: collect, lose: hand out, here: on the art table, there: on the shelf, kind_a: small, kind_b: medium, kind_c: large, holder: jar}
    - {scene: make art for a craft fair, thing: clay animal, gain: make, lose: sell, here: on the shelf, there: on the table, kind_a: green, kind_b: brown, kind_c: blue, holder: box}
  stock:
    - {owner: an art supply factory, thing: paintbrush, gain: make, lose: ship, holder: box, period: days}
    - {owner: the art museum, thing: postcard, gain: print, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to art camp, person: camper, event: an art camp, group: group, carrier: table, leader: art teacher, favorite: kind of art, choice_a: painting, choice_b: drawing, choice_c: pottery, snack: pizza}
    - {scene: belong to a painting club, person: painter, event: a painting workshop, group: group, carrier: table, leader: painting teacher, favorite: paint color, choice_a: blue, choice_b: red, choice_c: green, snack: large sandwich}
  shop:
    - {shop: the art store, treat: colored pencil, other_treat: marker, item: sketchbook, other_item: paint set, gear: wooden easel, other_gear: art kit, asset: drawing tablet, loose: modeling clay, other_loose: plaster}
    - {scene: love to make crafts, shop: the craft store, treat: paintbrush, other_treat: glue stick, item: canvas/canvases, other_item: jar of glaze, gear: drawing table, other_gear: paint set, asset: pottery wheel, loose: colored sand, other_loose: candle wax}
  tickets:
    - {event: an art show, dear: adult ticket, cheap: child ticket}
    - {event: a tour of the art museum, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: make clay pots, thing: pottery wheel, provider: art studio, period: hours}
    - {scene: love to paint, thing: easel, provider: art center, period: weeks}
  work:
    - {scene: make art for craft fairs, make: paint, thing: greeting card, period: hours, job: paint faces at fairs, chore: paint a mural}
    - {scene: help in an art studio, make: fold, thing: paper crane, period: hours, job: help with art classes, chore: hang all the paintings for an art show}
  liquid:
    - {scene: paint murals, stuff: blue paint, other: yellow paint, use_a: for the sky, use_b: for a lake, holder: can, product: wall panel}
    - {scene: help the art teacher, stuff: glue, other: paint, use_a: for collages, use_b: for paper masks, holder: jug, product: art class/art classes}
  bulk:
    - {scene: take a pottery class, stuff: clay, other: plaster, use_a: for a vase, use_b: for a bowl, holder: tub, product: pot}
    - {scene: make sand art, stuff: colored sand, other: glitter, use_a: for a picture, use_b: to fill a vase, holder: bag, product: jar}
  cord:
    - {scene: love to make crafts, stuff: yarn, other: ribbon, use_a: for a wall hanging, use_b: for a collage, holder: ball, product: puppet}
    - {scene: make sculptures, stuff: wire, other: string, use_a: for a model bird, use_b: for a mobile, holder: spool, product: sculpture}
  recipe:
    - {mix: modeling dough, first: flour, second: salt, third: cornstarch}
    - {scene: mix paint for a mural, mix: green paint, first: blue paint, second: yellow paint, third: white paint}
  blend:
    - {scene: mix paint for a mural, mix: purple paint, part: red paint, unit: quarts}
  project:
    - {whole: mural, finish: paint, part_a: blue, part_b: green, part_c: yellow}
    - {whole: mosaic, finish: make, part_a: made of glass, part_b: made of stone, part_c: made of shells}
  route:
    - {scene: love to sketch outdoors, go: walk, path: sculpture trail, start: the art museum, middle: the fountain, end: the art studio, unit: kilometers}
    - {scene: deliver art supplies, go: bike, path: bike path, start: the art school, middle: the craft store, end: the art museum, unit: miles}
  trip:
    - {traveler: truck full of paintings/trucks full of paintings, go: travel, start: an art museum, end: a gallery in Riverton, unit: miles, period: hours}
    - {traveler: bus full of art students/buses full of art students, go: travel, start: Oakdale, end: a sculpture park, unit: miles, period: hours}
  activity:
    - {event: painting class, first: sketch, second: paint, third: make collages, repeat_a: rinse a paintbrush, repeat_b: mix a new color}
    - {scene: go to art camp, event: pottery class, first: shape clay, second: paint pots, third: draw cartoons, repeat_a: wet the clay, repeat_b: clean the pottery wheel}
  panel:
    - {rectangle: collage, triangle: wall hanging, circle: mosaic, border: ribbon, cover: colored paper, unit: inches}
    - {scene: make art for a school show, rectangle: mural, triangle: canvas/canvases, circle: mural, border: gold trim, cover: paint, unit: feet}
  ground:
    - {rectangle: art studio, section: section, circle: floor mosaic, border: trim, cover: tile, upright: metal sculpture, line: wire, unit: feet}
    - {rectangle: art gallery, section: section, circle: sculpture platform, border: rope, cover: tile, upright: wooden sculpture, line: cable, unit: feet}
  solid:
    - {box: clay box, block: block, cylinder: paint can, cone: clay sculpture, sphere: ball of clay, filling: colored sand, unit: inches}
    - {scene: make candles in art class, box: candle mold, block: block, cylinder: paint jar, cone: candle, sphere: glass ornament, filling: wax, unit: centimeters}
  tank:
    - {scene: help at a pottery studio, tank: tank at a pottery studio/tanks at a pottery studio, liquid: water, unit: gallons}
  signed:
    - {scene: love art, cold_place: at an ice sculpture show, degrees: degrees Fahrenheit, mover: elevator, zero: the main floor of an art museum, unit: feet}
  growth:
    - {thing: drawing, where: in an online art gallery, period: months}
    - {thing: member, where: in an online drawing club, period: years}
  scores:
    - {scene: make art to sell, score: draw, thing: cartoon, occasion: week, attempt: painting, succeed: sell}
  turn:
    - {turner: pottery wheel, disk: color wheel, piece: section}
  extremes:
    - {speck: flake of glitter, mass: 0.000002 to 0.00009, source: a crayon factory, make: produce, thing: crayon, period: years, count: 20000000 to 3000000000}
