words: [film, cinema, movie theater, theater, Hollywood, actor, acting, director, filmmaking, cartoon, animation, popcorn, movie night, TV, television]
scene: belong to a film club
roles:
  things:
    - {scene: help at a movie theater, thing: movie poster, gain: unpack, lose: give away, here: on the counter, there: in the office, kind_a: small, kind_b: large, kind_c: medium, holder: tube}
    - {scene: help in a movie store, thing: DVD, gain: unpack, lose: sell, here: on the shelf, there: on the counter, kind_a: action, kind_b: comedy, kind_c: cartoon, holder: box}
    - {scene: help on a movie set, thing: costume, gain: unpack, lose: hand out, here: on the rack, there: in the actors' trailer, kind_a: alien, kind_b: robot, kind_c: monster, holder: trunk}
  stock:
    - {owner: a film studio, thing: movie poster, gain: print, lose: ship, holder: box, period: weeks}
    - {owner: a movie company, thing: DVD, gain: make, lose: ship, holder: box, period: months}
  crowd:
    - {scene: go to a film festival, person: movie fan, event: a film festival, group: discussion group, carrier: shuttle van, leader: guide, favorite: kind of movie, choice_a: comedy, choice_b: adventure, choice_c: science fiction, snack: giant pretzel}
    - {scene: act in movies, person: camper, event: a movie camp, group: film crew, carrier: van, leader: director, favorite: role, choice_a: the hero, choice_b: the villain, choice_c: the sidekick, snack: pizza}
  shop:
    - {scene: host movie nights, shop: the movie store, treat: bag of popcorn, other_treat: used DVD, item: movie poster, other_item: new DVD, gear: popcorn machine, other_gear: home movie screen, asset: movie projector, loose: popcorn, other_loose: movie candy}
    - {scene: make short movies, shop: the film supply store, treat: fake mustache, other_treat: fake scar, item: costume wig, other_item: makeup kit, gear: camera stand, other_gear: director's chair, asset: movie camera, loose: fake snow, other_loose: mask-making clay}
  tickets:
    - {scene: belong to a film club, event: a movie showing, dear: adult ticket, cheap: child ticket}
    - {scene: belong to a film club, event: a film festival, dear: evening ticket, cheap: afternoon ticket}
  rental:
    - {scene: make short movies, thing: movie camera, provider: film school, period: days}
    - {scene: host movie nights, thing: movie projector, provider: party store, period: hours}
  work:
    - {scene: work at a movie theater, make: sell, thing: bag of popcorn, period: hours, job: sell movie tickets, chore: clean all the seats}
    - {scene: work at a cartoon studio, make: draw, thing: cartoon frame, period: hours, job: draw scenes for a movie, chore: edit a short movie}
  liquid:
    - {scene: make special effects for movies, stuff: monster slime, other: green paint, use_a: for a swamp scene, use_b: for a cave scene, holder: bucket, product: scene}
    - {scene: run the fog machine on a movie set, stuff: fog liquid, other: water, use_a: for a forest scene, use_b: for a ghost scene, holder: jug, product: scene}
  bulk:
    - {scene: help at a movie theater, stuff: popping corn, other: butter, use_a: for the early movie, use_b: for the late movie, holder: bag, product: showing}
    - {scene: make the characters for a clay movie, stuff: modeling clay, other: plaster, use_a: for the hero, use_b: for the villain, holder: tub, product: character}
  cord:
    - {scene: sew costumes for movies, stuff: fabric, other: ribbon, use_a: for the hero's cape, use_b: for the villain's cloak, holder: roll, product: costume}
  recipe:
    - {scene: make special effects for movies, mix: fake snow, first: baking soda, second: shaving cream, third: cornstarch}
    - {scene: make special effects for movies, mix: monster slime, first: glue, second: water, third: cornstarch}
  blend:
    - {scene: make special effects for movies, mix: monster slime, part: glue, unit: liters}
  project:
    - {scene: belong to a film club, whole: movie, finish: film, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
    - {scene: work on a film crew, whole: movie set, finish: build, part_a: a jungle, part_b: a cave, part_c: a village}
  route:
    - {scene: lead walking tours of famous movie sites, go: walk, path: tour route, start: the film museum, middle: the studio, end: the drive-in theater, unit: kilometers}
  trip:
    - {traveler: film crew truck, go: travel, start: the studio, end: the movie set, unit: miles, period: hours}
    - {traveler: movie camera cart, go: roll, start: the castle set, end: the forest set, unit: feet, period: minutes}
  activity:
    - {scene: make short movies, event: filmmaking class, first: write scripts, second: film scenes, third: record sound effects, repeat_a: start a new take, repeat_b: move the camera}
    - {scene: help at a movie theater, event: children's movie, first: sell tickets, second: make popcorn, third: sweep the theater, repeat_a: sell a bag of popcorn, repeat_b: sell a movie ticket}
  panel:
    - {scene: make props for a superhero movie, rectangle: control panel, triangle: superhero emblem, circle: superhero emblem, border: silver tape, cover: gold paint, unit: inches}
    - {scene: build movie sets, rectangle: backdrop, triangle: cardboard mountain, circle: fake moon, border: tape, cover: painted cloth, unit: feet}
  ground:
    - {scene: help at a film studio, rectangle: movie set, section: stage, circle: movie set, border: rope, cover: carpet, upright: movie camera tower, line: cable, unit: feet}
    - {scene: help show movies, rectangle: movie theater, section: snack bar, circle: movie studio, border: trim, cover: carpet, upright: outdoor movie screen, line: support wire, unit: meters}
  solid:
    - {scene: help at a movie theater, box: popcorn bin, block: wooden ticket box, cylinder: popcorn tub, cone: popcorn holder, sphere: giant popcorn ball, filling: popcorn, unit: inches}
    - {scene: build sets for an adventure movie, box: prop crate, block: fake stone block, cylinder: fake stone pillar, cone: model volcano/model volcanoes, sphere: foam boulder, filling: packing foam, unit: feet}
  tank:
    - {scene: help on a movie set, tank: special effects tank, liquid: water, unit: gallons}
  signed:
    - {scene: help on a movie set, cold_place: on an outdoor movie set, degrees: degrees Fahrenheit, mover: camera drone, zero: a rooftop movie set, unit: feet}
  growth:
    - {thing: comment, where: on a movie trailer, period: days}
    - {thing: member, where: in a movie star's fan club, period: months}
  scores:
    - {scene: act in movies, score: rehearse, thing: scene, occasion: week, attempt: line, succeed: remember}
  turn:
    - {scene: help on a movie set, turner: movie camera, disk: film reel, piece: section}
    - {scene: run the lights on a movie set, turner: spotlight, disk: spotlight filter, piece: wedge}
  extremes:
    - {scene: make special effects for movies, speck: flake of movie snow, mass: 0.0002 to 0.009, source: a chain of movie theaters, make: sell, thing: ticket, period: years, count: 2000000 to 300000000}
