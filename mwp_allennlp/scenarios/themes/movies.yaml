words: [film, cinema, movie theater, theater, Hollywood, actor, acting, director, filmmaking, cartoon, animation, popcorn, movie night, TV, television]
scene: love movies
roles:
  things:
    - {scene: collect movie posters, thing: movie poster, gain: buy, lose: give away, here: on the wall, there: in the closet, kind_a: small, kind_b: medium, kind_c: large, holder: tube}
    - {scene: help at a movie theater, thing: movie ticket, gain: print, lose: sell, here: on the counter, there: in the drawer, kind_a: red, kind_b: blue, kind_c: yellow, holder: envelope}
    - {scene: help on a movie set, thing: movie costume, gain: unpack, lose: hand out, here: on the rack, there: in the dressing room, kind_a: small, kind_b: medium, kind_c: large, holder: trunk}
  stock:
    - {owner: a movie studio, thing: movie poster, gain: print, lose: ship, holder: box, period: weeks}
    - {owner: a movie theater, thing: popcorn bucket, gain: order, lose: use, holder: box, period: months}
  crowd:
    - {person: movie fan, event: a film festival, group: group, carrier: shuttle van, leader: film club leader, favorite: kind of movie, choice_a: comedy, choice_b: adventure, choice_c: science fiction, snack: giant pretzel}
    - {scene: act in movies, person: young actor, event: a movie camp, group: cast, carrier: van, leader: director, favorite: movie role, choice_a: the hero, choice_b: the villain, choice_c: the sidekick, snack: pizza}
  shop:
    - {shop: the movie fan shop, treat: movie sticker, other_treat: movie postcard, item: movie poster, other_item: action figure, gear: movie box set, other_gear: signed poster, asset: movie projector, loose: chocolate candy, other_loose: caramel popcorn}
    - {scene: make short movies, shop: the film supply store, treat: prop coin, other_treat: fake mustache, item: wig, other_item: makeup kit, gear: tripod, other_gear: director's chair, asset: movie camera, loose: fake snow, other_loose: modeling clay}
  tickets:
    - {event: a movie night, dear: adult ticket, cheap: child ticket}
    - {event: a film festival, dear: evening ticket, cheap: afternoon ticket}
  rental:
    - {scene: make short movies, thing: movie camera, provider: film school, period: days}
    - {scene: host movie nights, thing: movie projector, provider: party store, period: hours}
  work:
    - {scene: help at a movie theater, make: fill, thing: bag of popcorn, period: hours, job: sell movie tickets, chore: clean the movie theater}
    - {scene: help at a cartoon studio, make: draw, thing: sketch, period: hours, job: color cartoons, chore: draw the scenes for a short cartoon}
  liquid:
    - {scene: make special effects for movies, stuff: slime, other: green paint, use_a: for a monster movie, use_b: for an alien movie, holder: bucket, product: monster costume}
    - {scene: help at a movie theater, stuff: lemonade, other: fruit punch, use_a: for the early movie, use_b: for the late movie, holder: jug, product: pitcher}
  bulk:
    - {scene: help at a movie theater, stuff: popcorn, other: candy, use_a: for the early movie, use_b: for the late movie, holder: bag, product: batch of caramel corn}
    - {scene: make movies with clay figures, stuff: clay, other: plaster, use_a: for the movie's hero, use_b: for the movie's villain, holder: tub, product: movie character}
  cord:
    - {scene: sew costumes for movies, stuff: fabric, other: ribbon, use_a: for the hero's costume, use_b: for the villain's costume, holder: roll, product: movie costume}
    - {scene: make props for movies, stuff: gold ribbon, other: silver ribbon, use_a: for a crown, use_b: for a magic wand, holder: roll, product: movie prop}
  recipe:
    - {scene: host movie nights, mix: snack mix, first: popcorn, second: cereal, third: candy}
    - {scene: make special effects for movies, mix: monster slime, first: glue, second: water, third: cornstarch}
  blend:
    - {scene: make special effects for movies, mix: monster slime, part: glue, unit: liters}
  project:
    - {scene: make short movies, whole: movie, finish: film, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
    - {whole: movie poster, finish: paint, part_a: black, part_b: red, part_c: gold}
  route:
    - {scene: deliver props for a movie studio, go: bike, path: delivery route, start: the movie studio, middle: the costume shop, end: the movie set, unit: miles}
    - {scene: take tours of famous movie sites, go: ride, path: tour route, start: the film museum, middle: the movie studio, end: the drive-in theater, unit: kilometers}
  trip:
    - {traveler: film crew truck, go: travel, start: a movie studio, end: a movie set in the desert, unit: miles, period: hours}
    - {traveler: film crew bus, go: travel, start: a movie studio, end: a film festival, unit: kilometers, period: hours}
  activity:
    - {scene: make short movies, event: filmmaking class, first: write scripts, second: film scenes, third: edit videos, repeat_a: check the microphone, repeat_b: check the camera}
    - {scene: help at a movie theater, event: movie, first: sell movie tickets, second: make popcorn, third: sweep the theater, repeat_a: check the popcorn machine, repeat_b: check the projector}
  panel:
    - {scene: make decorations for a movie night, rectangle: movie night sign, triangle: movie night pennant, circle: film reel decoration, border: gold trim, cover: gold foil, unit: inches}
    - {scene: build movie sets, rectangle: movie backdrop, triangle: piece of movie scenery/pieces of movie scenery, circle: movie prop, border: tape, cover: green cloth, unit: feet}
  ground:
    - {scene: help at a movie studio, rectangle: movie set, section: section, circle: movie set, border: rope, cover: red carpet, upright: camera tower, line: cable, unit: feet}
    - {scene: help at an outdoor movie theater, rectangle: movie set, section: section, circle: movie set, border: fencing, cover: artificial grass, upright: camera tower, line: support wire, unit: meters}
  solid:
    - {scene: help at a movie theater, box: popcorn box, block: block, cylinder: popcorn tub, cone: popcorn holder, sphere: lobby lamp, filling: popcorn, unit: inches}
    - {scene: build movie sets, box: prop crate, block: block, cylinder: stone pillar, cone: volcano prop, sphere: boulder prop, filling: packing foam, unit: feet}
  tank:
    - {scene: make special effects for movies, tank: rain machine, liquid: water, unit: gallons}
  signed:
    - {scene: help on a movie set, cold_place: on a snowy movie set, degrees: degrees Fahrenheit, mover: flying movie camera, zero: the top of a cliff, unit: feet}
  growth:
    - {thing: comment, where: on a movie trailer, period: days}
    - {thing: member, where: in a movie star's fan club, period: months}
  scores:
    - {scene: make short movies, score: film, thing: scene, occasion: week, attempt: movie riddle, succeed: solve}
    - {scene: help at a movie theater, score: sell, thing: movie ticket, occasion: shift, attempt: movie riddle, succeed: solve}
  turn:
    - {scene: make short movies, turner: movie camera, disk: film reel, piece: section}
  extremes:
    - {scene: make special effects for movies, speck: flake of fake snow, mass: 0.0002 to 0.009, source: a chain of movie theaters, make: sell, thing: ticket, period: years, count: 2000000 to 300000000}
