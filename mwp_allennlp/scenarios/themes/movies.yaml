words: [film, cinema, movie theater, theater, Hollywood, actor, acting, director, filmmaking, cartoon, animation, popcorn, movie night, TV, television]
scene: love movies
roles:
  things:
    - {scene: collect movie posters, thing: movie poster, gain: buy, lose: give away, here: on the wall, there: in the closet, kind_a: small, kind_b: medium, kind_c: large, holder: tube}
    - {scene: help at a movie theater, thing: movie ticket, gain: print, lose: sell, here: on the counter, there: in the drawer, kind_a: morning, kind_b: afternoon, kind_c: evening, holder: envelope}
    - {scene: help on a movie set, thing: movie costume, gain: sew, lose: hand out, here: on the rack, there: in the dressing room, kind_a: small, kind_b: medium, kind_c: large, holder: trunk}
  stock:
    - {owner: a movie studio, thing: movie poster, gain: print, lose: ship, holder: box, period: weeks}
    - {owner: a movie theater, thing: popcorn bucket, gain: order, lose: use, holder: carton, period: months}
  crowd:
    - {person: movie fan, event: a film festival, group: group, carrier: theater row, leader: film club leader, favorite: kind of movie, choice_a: comedies, choice_b: cartoons, choice_c: action movies, snack: giant pretzel}
    - {scene: act in movies, person: actor, event: a movie camp, group: team, carrier: van, leader: director, favorite: movie role, choice_a: the hero, choice_b: the villain, choice_c: the sidekick, snack: pizza}
  shop:
    - {shop: the movie theater, treat: movie sticker, other_treat: candy bar, item: movie ticket, other_item: movie poster, gear: movie pass, other_gear: signed poster, asset: movie projector, loose: movie candy, other_loose: caramel popcorn}
    - {scene: make short movies, shop: the film supply store, treat: movie prop, other_treat: fake mustache, item: costume wig, other_item: makeup kit, gear: camera tripod, other_gear: director's chair, asset: movie camera, loose: fake snow, other_loose: animation clay}
  tickets:
    - {event: a new movie, dear: adult ticket, cheap: child ticket}
    - {event: a film festival, dear: evening ticket, cheap: afternoon ticket}
  rental:
    - {scene: make short movies, thing: movie camera, provider: film school, period: days}
    - {scene: host movie nights, thing: movie projector, provider: party store, period: hours}
  work:
    - {scene: help at a movie theater, make: fill, thing: popcorn bucket, period: hours, job: sell movie tickets, chore: clean the whole movie theater}
    - {scene: make cartoon movies, make: draw, thing: cartoon frame, period: hours, job: help on a movie set, chore: paint a movie set}
  liquid:
    - {scene: make special effects for movies, stuff: slime, other: paint, use_a: for a monster movie, use_b: for an alien movie, holder: bucket, product: movie scene}
    - {scene: help at a movie theater, stuff: popcorn oil, other: melted butter, use_a: for the early movie, use_b: for the late movie, holder: jug, product: batch of popcorn}
  bulk:
    - {scene: help at a movie theater, stuff: popcorn, other: candy, use_a: for the early movie, use_b: for the late movie, holder: bag, product: movie party}
    - {scene: make movies with clay figures, stuff: clay, other: plaster, use_a: for the movie's hero, use_b: for the movie's villain, holder: tub, product: movie figure}
  cord:
    - {scene: sew costumes for movies, stuff: fabric, other: ribbon, use_a: for the hero's costume, use_b: for the villain's costume, holder: roll, product: movie costume}
    - {scene: help on a movie set, stuff: cable, other: tape, use_a: for the movie camera, use_b: for the lights, holder: spool, product: movie light}
  recipe:
    - {scene: host movie nights, mix: movie snack mix, first: popcorn, second: cereal, third: candy}
    - {scene: make special effects for movies, mix: movie slime, first: glue, second: water, third: cornstarch}
  blend:
    - {scene: make special effects for movies, mix: movie slime, part: glue, unit: liters}
  project:
    - {scene: make short movies, whole: movie, finish: film, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
    - {whole: movie poster, finish: paint, part_a: black, part_b: red, part_c: gold}
  route:
    - {scene: run errands for a movie studio, go: bike, path: road, start: the movie studio, middle: the costume shop, end: the movie set, unit: miles}
    - {go: walk, path: movie tour route, start: the film museum, middle: the movie studio, end: the theater, unit: kilometers}
  trip:
    - {traveler: movie crew truck, go: travel, start: the studio, end: a movie set, unit: miles, period: hours}
    - {traveler: movie stunt car, go: race, start: the starting mark, end: a ramp, unit: feet, period: seconds}
  activity:
    - {scene: make short movies, event: movie, first: write a movie script, second: film scenes, third: edit the movie, repeat_a: film a scene, repeat_b: move the camera}
    - {scene: help at a movie theater, event: movie, first: sell movie tickets, second: make popcorn, third: sweep the theater, repeat_a: refill the popcorn, repeat_b: check the movie projector}
  panel:
    - {rectangle: movie night card, triangle: movie night pennant, circle: movie reel decoration, border: gold trim, cover: glitter, unit: inches}
    - {scene: build movie sets, rectangle: movie backdrop, triangle: movie set panel, circle: movie stage, border: tape, cover: green cloth, unit: feet}
  ground:
    - {rectangle: movie set, circle: movie theater lobby, border: velvet rope, cover: red carpet, upright: movie light stand, line: cable, unit: feet}
    - {rectangle: outdoor movie plaza, circle: movie stunt zone, border: fencing, cover: grass, upright: outdoor movie screen, line: rope, unit: meters}
  solid:
    - {box: movie popcorn box, cylinder: movie popcorn tub, cone: movie set megaphone, sphere: crystal ball prop, filling: popcorn, unit: inches}
    - {scene: build movie sets, box: movie prop crate, cylinder: movie set water tank, cone: movie set volcano, sphere: movie prop boulder, filling: foam, unit: feet}
  tank:
    - {tank: movie set rain tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: on a snowy movie set, degrees: degrees Fahrenheit, mover: flying movie camera, zero: the top of the cliff, unit: feet}
  growth:
    - {thing: comment, where: on a movie trailer, period: days}
    - {thing: member, where: in a movie star's fan club, period: months}
  scores:
    - {scene: make short movies, score: film, thing: scene, occasion: week, attempt: movie trivia game, succeed: win}
    - {scene: help at a movie theater, score: sell, thing: movie ticket, occasion: shift, attempt: movie quiz, succeed: pass}
  turn:
    - {scene: make short movies, turner: movie camera, disk: movie reel, piece: section}
  extremes:
    - {speck: flake of movie set snow, mass: 0.000002 to 0.00009, source: a movie theater company, make: sell, thing: ticket, period: years, count: 2000000 to 300000000}
