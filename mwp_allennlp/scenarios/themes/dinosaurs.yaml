words: [dino, fossil, T. rex, T-rex, tyrannosaurus, triceratops, stegosaurus, velociraptor, raptor, brachiosaurus, pterodactyl, paleontology, paleontologist, prehistoric, Jurassic]
scene: help at a dinosaur museum
roles:
  things:
    - {scene: help at a dinosaur dig, thing: fossil, gain: find, lose: give away, here: on the sorting table, there: in the tent, kind_a: brown, kind_b: gray, kind_c: black, holder: box}
    - {scene: love dinosaurs, thing: toy dinosaur, gain: get, lose: give away, here: on the shelf, there: in the toy chest, kind_a: green, kind_b: brown, kind_c: orange, holder: bin}
    - {scene: love dinosaurs, thing: dinosaur card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: blue, kind_b: silver, kind_c: gold, holder: envelope}
  stock:
    - {owner: a museum gift shop, thing: toy dinosaur, gain: order, lose: sell, holder: box, period: months}
    - {owner: a dinosaur museum, thing: fossil, gain: receive, lose: lend out, holder: crate, period: months}
  crowd:
    - {scene: go to dinosaur camp, person: camper, event: a dinosaur camp, group: dig team, carrier: van, leader: camp leader, favorite: dinosaur, choice_a: Tyrannosaurus, choice_b: Triceratops, choice_c: Stegosaurus, snack: sandwich}
    - {scene: belong to a fossil club, person: student, event: a dinosaur museum sleepover, group: tour group, carrier: table, leader: museum guide, favorite: kind of dinosaur fossil/kinds of dinosaur fossil, choice_a: skulls, choice_b: eggs, choice_c: footprints, snack: pizza}
  shop:
    - {scene: love dinosaurs, shop: the dinosaur museum shop, treat: dinosaur sticker, other_treat: dinosaur eraser, item: toy dinosaur, other_item: dinosaur poster, gear: dinosaur skeleton kit, other_gear: dinosaur costume, asset: moving dinosaur model, loose: dinosaur candy, other_loose: modeling clay}
    - {scene: hunt for dinosaur fossils, shop: the fossil shop, treat: fossil tray, other_treat: fossil bag, item: fossil brush, other_item: digging pick, gear: fossil hammer, other_gear: fossil tool kit, asset: fossil microscope, loose: fossil plaster, other_loose: molding clay}
  tickets:
    - {event: a dinosaur exhibit, dear: adult ticket, cheap: child ticket}
    - {scene: love dinosaurs, event: a fossil fair, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: hunt for dinosaur fossils, thing: fossil digging kit, provider: fossil park, period: days}
    - {scene: love dinosaurs, thing: dinosaur costume, provider: party store, period: days}
  work:
    - {make: clean, thing: fossil, period: hours, job: give dinosaur tours, chore: dust all the dinosaur skeletons}
    - {scene: help at a dinosaur dig, make: label, thing: dinosaur bone, period: hours, job: sort fossils, chore: dig out a small dinosaur bone}
  liquid:
    - {stuff: paint, other: glue, use_a: for a model Stegosaurus, use_b: for a dinosaur mural, holder: can, product: dinosaur model}
    - {scene: help at a dinosaur dig, stuff: water, other: fossil glue, use_a: to wash fossils, use_b: to mix plaster for dinosaur bones, holder: jug, product: tray of fossils}
  bulk:
    - {scene: help at a dinosaur dig, stuff: plaster, other: clay, use_a: to copy dinosaur footprints, use_b: to protect dinosaur bones, holder: bag, product: model fossil}
    - {scene: make models of dinosaurs, stuff: clay, other: plaster, use_a: for a model Triceratops, use_b: for model dinosaur eggs, holder: tub, product: dinosaur model}
  cord:
    - {scene: help at a dinosaur dig, stuff: string, other: rope, use_a: to mark a fossil pit, use_b: to tie tags on dinosaur bones, holder: roll, product: bundle of fossils}
    - {stuff: wire, other: cord, use_a: to hang a dinosaur skull, use_b: to hold up a dinosaur tail, holder: spool, product: model skeleton}
  recipe:
    - {scene: make model fossils, mix: fossil dough, first: flour, second: salt, third: sand}
    - {scene: make model dinosaur eggs, mix: dinosaur egg clay, first: baking soda, second: cornstarch, third: water}
  blend:
    - {mix: fossil molding mix, part: plaster, unit: pounds}
  project:
    - {whole: dinosaur mural, finish: paint, part_a: green, part_b: brown, part_c: blue}
    - {scene: make models of dinosaurs, whole: model Stegosaurus/model Stegosauruses, finish: build, part_a: made of clay, part_b: made of wood, part_c: made of foam}
  route:
    - {scene: help at a dinosaur dig, go: hike, path: fossil trail, start: the camp, middle: the dinosaur tracks, end: the fossil pit, unit: kilometers}
    - {scene: hunt for dinosaur fossils, go: bike, path: dinosaur park trail, start: the museum, middle: the fossil cliff, end: the dinosaur dig, unit: miles}
  trip:
    - {traveler: fossil truck, go: travel, start: a dinosaur dig, end: a museum, unit: miles, period: hours}
    - {traveler: dinosaur tour bus, go: travel, start: a dinosaur museum, end: a fossil park, unit: kilometers, period: hours}
  activity:
    - {scene: help at a dinosaur dig, event: dinosaur dig tour, first: dig for fossils, second: clean dinosaur bones, third: label fossils, repeat_a: sift a bucket of sand for fossils, repeat_b: take a photo of the dig}
    - {event: dinosaur show, first: dust dinosaur skeletons, second: sort fossils, third: paint a dinosaur model, repeat_a: make the model dinosaur roar, repeat_b: pass around a fossil}
  panel:
    - {rectangle: fossil display board, triangle: model Stegosaurus plate, circle: dinosaur sign, border: cord, cover: felt, unit: inches}
    - {scene: love dinosaurs, rectangle: dinosaur picture, triangle: dinosaur pennant, circle: dinosaur badge, border: ribbon, cover: green paper, unit: centimeters}
  ground:
    - {rectangle: fossil digging pit, circle: dinosaur sandpit, border: fencing, cover: sand, upright: dinosaur statue, line: support wire, unit: feet}
    - {rectangle: dinosaur exhibit, circle: fossil display platform, border: railing, cover: carpet, upright: model dinosaur, line: cable, unit: feet}
  solid:
    - {box: fossil box, cylinder: fossil jar, cone: hollow model of a dinosaur horn, sphere: model dinosaur egg, filling: sand, unit: inches}
    - {scene: make model fossils, box: fossil mold, cylinder: dinosaur bone mold, cone: dinosaur tooth mold, sphere: clay dinosaur egg, filling: plaster, unit: centimeters}
  tank:
    - {tank: fossil washing tank, liquid: water, unit: gallons}
  signed:
    - {scene: study dinosaur fossils, cold_place: at a dinosaur dig in Alaska, degrees: degrees Fahrenheit, mover: bucket of fossils, zero: the rim of the dinosaur dig, unit: feet}
  growth:
    - {thing: member, where: in an online dinosaur club, period: months}
  scores:
    - {scene: help at a dinosaur dig, score: find, thing: fossil, occasion: week, attempt: fossil quiz/fossil quizzes, succeed: pass}
    - {scene: love dinosaurs, score: earn, thing: point, occasion: dinosaur quiz/dinosaur quizzes, attempt: dinosaur card game, succeed: win}
  turn:
    - {turner: model dinosaur's head, disk: fossil tray, piece: section}
    - {scene: love dinosaurs, turner: dinosaur display stand, disk: dinosaur birthday cake, piece: slice}
  extremes:
    - {speck: chip of dinosaur bone, mass: 0.0002 to 0.009, source: a toy factory, make: make, thing: toy dinosaur, period: years, count: 2000000 to 90000000}
