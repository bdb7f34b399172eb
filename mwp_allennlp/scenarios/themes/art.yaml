words: [artist, painting, paint, painter, drawing, craft, arts and crafts, crayon, marker, pottery, clay, sculpture, origami, mural, coloring, art museum]
scene: take an art class
roles:
  things:
    - {scene: help in an art room, thing: crayon, gain: get, lose: give away, here: on the art table, there: in the drawer, kind_a: red, kind_b: blue, kind_c: yellow, holder: box}
    - {scene: help the art teacher, thing: paintbrush, gain: collect, lose: hand out, here: on the art table, there: on the shelf, kind_a: flat, kind_b: round, kind_c: pointed, holder: jar}
    - {scene: get ready for an art fair, thing: clay animal, gain: make, lose: sell, here: on the shelf, there: on the table, kind_a: green, kind_b: brown, kind_c: blue, holder: box}
  stock:
    - {owner: an art supply factory, thing: paintbrush, gain: make, lose: ship, holder: box, period: days}
    - {owner: an art school, thing: colored pencil, gain: receive, lose: hand out, holder: box, period: months}
  crowd:
    - {scene: go to art camp, person: camper, event: an art camp, group: mural team, carrier: table, leader: teacher, favorite: kind of art, choice_a: painting, choice_b: drawing, choice_c: pottery, snack: pizza}
    - {scene: belong to a painting club, person: painter, event: a painting workshop, group: mural team, carrier: table, leader: teacher, favorite: color, choice_a: blue, choice_b: red, choice_c: green, snack: large sandwich}
  shop:
    - {shop: the art store, treat: colored pencil, other_treat: marker, item: sketchbook, other_item: paint set, gear: wooden easel, other_gear: pastel set, asset: drawing tablet, loose: modeling clay, other_loose: plaster}
    - {scene: work in an art studio, shop: the art supply shop, treat: paintbrush, other_treat: oil pastel, item: canvas/canvases, other_item: jar of glaze, gear: drawing table, other_gear: paint set, asset: pottery wheel, loose: pottery clay, other_loose: glaze powder}
  tickets:
    - {event: an art show, dear: adult ticket, cheap: child ticket}
    - {event: a tour of the art museum, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: make clay pots, thing: pottery wheel, provider: art studio, period: hours}
    - {scene: take a painting class, thing: easel, provider: art center, period: weeks}
  work:
    - {scene: work in an art studio, make: glaze, thing: clay pot, period: hours, job: help with art classes, chore: paint a mural}
    - {scene: work at an art museum, make: frame, thing: drawing, period: hours, job: give art tours, chore: hang all the paintings for an art show}
  liquid:
    - {scene: paint murals, stuff: blue paint, other: yellow paint, use_a: for the sky, use_b: for a lake, holder: can, product: mural}
    - {scene: help in a pottery studio, stuff: glaze, other: paint, use_a: for vases, use_b: for bowls, holder: jug, product: set of mugs}
  bulk:
    - {scene: take a pottery class, stuff: clay, other: plaster, use_a: for vases, use_b: for bowls, holder: tub, product: pot}
    - {scene: make sand art, stuff: colored sand, other: glitter, use_a: for pictures, use_b: to fill vases, holder: bag, product: design}
  cord:
    - {scene: help in a painting class, stuff: canvas, other: drawing paper, use_a: for portraits, use_b: for landscapes, holder: roll, product: painting}
    - {scene: make wire sculptures, stuff: copper wire, other: silver wire, use_a: for a model bird, use_b: for a mobile, holder: spool, product: sculpture}
  recipe:
    - {mix: modeling dough, first: flour, second: salt, third: cornstarch}
    - {scene: mix paint for a mural, mix: green paint, first: blue paint, second: yellow paint, third: white paint}
  blend:
    - {scene: help in a pottery studio, mix: glaze, part: water, unit: quarts}
  project:
    - {whole: mural, finish: paint, part_a: blue, part_b: green, part_c: yellow}
    - {whole: mosaic, finish: make, part_a: made of glass, part_b: made of stone, part_c: made of shells}
  route:
    - {scene: sketch the statues in a sculpture park, go: walk, path: sculpture trail, start: the art museum, middle: the bronze horse, end: the marble lion, unit: kilometers}
    - {scene: lead bike tours of a city's murals, go: ride, path: mural trail, start: the art museum, middle: the first mural, end: the last mural, unit: miles}
  trip:
    - {traveler: art museum van, go: travel, start: Oakdale, end: the Riverton Gallery, unit: miles, period: hours}
    - {traveler: art delivery truck, go: travel, start: the sculptor's studio, end: the art museum, unit: miles, period: hours}
  activity:
    - {scene: go to art school, event: painting class, first: sketch, second: paint, third: make collages, repeat_a: rinse a paintbrush, repeat_b: mix a new color}
    - {scene: go to art camp, event: pottery class, first: shape clay, second: paint pots, third: draw cartoons, repeat_a: wet the clay, repeat_b: clean the pottery wheel}
  panel:
    - {rectangle: collage, triangle: wall hanging, circle: collage, border: ribbon, cover: colored paper, unit: inches}
    - {scene: make stained glass art, rectangle: window panel, triangle: sun catcher, circle: sun catcher, border: copper tape, cover: colored glass, unit: inches}
    - {scene: create art for a city park, rectangle: mosaic, triangle: mosaic, circle: mosaic, border: trim, cover: colored tile, unit: feet}
  ground:
    - {scene: help at an art school, rectangle: art studio, section: supply closet, circle: floor mosaic, border: wood trim, cover: tile, upright: metal sculpture, line: wire, unit: feet}
    - {scene: help plan an outdoor art show, rectangle: sculpture garden, section: mosaic, circle: sculpture garden, border: rope, cover: stone tile, upright: wooden sculpture, line: cable, unit: feet}
  solid:
    - {scene: make sculptures in art class, box: mold, block: sculpture base, cylinder: clay vase, cone: clay sculpture, sphere: ball of clay, filling: plaster, unit: inches}
    - {scene: make sand art, box: glass box, block: display stand, cylinder: glass jar, cone: funnel, sphere: glass ornament, filling: colored sand, unit: centimeters}
  tank:
    - {scene: work at an art supply factory, tank: mixing vat, liquid: poster paint, unit: gallons}
  signed:
    - {scene: study sculpture, cold_place: at an ice sculpture contest, degrees: degrees Fahrenheit, mover: hanging sculpture, zero: an art museum's balcony, unit: feet}
  growth:
    - {thing: drawing, where: in an online art gallery, period: months}
    - {thing: member, where: in an online drawing club, period: years}
  scores:
    - {scene: make art to sell, score: draw, thing: cartoon, occasion: week, attempt: painting, succeed: sell}
  turn:
    - {turner: pottery wheel, disk: color wheel, piece: section}
  extremes:
    - {scene: make art with glitter, speck: flake of craft glitter, mass: 0.000002 to 0.00009, source: a crayon factory, make: produce, thing: crayon, period: years, count: 20000000 to 3000000000}
