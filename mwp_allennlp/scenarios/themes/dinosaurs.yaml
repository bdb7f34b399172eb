words: [dino, fossil, T. rex, T-rex, tyrannosaurus, triceratops, stegosaurus, velociraptor, raptor, brachiosaurus, pterodactyl, paleontology, paleontologist, prehistoric, Jurassic]
scene: help at a dinosaur museum
roles:
  things:
    - {scene: help at a dinosaur dig, thing: fossil, gain: find, lose: give away, here: on the sorting table, there: in the tent, kind_a: brown, kind_b: gray, kind_c: black, holder: box}
    - {scene: love dinosaurs, thing: toy dinosaur, gain: get, lose: give away, here: on the shelf, there: in the toy chest, kind_a: green, kind_b: brown, kind_c: orange, holder: bin}
    - {scene: love dinosaurs, thing: dinosaur card, gain: buy, lose: give away, here: in the album, there: on the desk, kind_a: blue, kind_b: silver, kind_c: gold, holder: envelope}
  stock:
    - {owner: a museum gift shop, thing: toy dinosaur, gain: order, lose: sell, holder: box, period: months}
    - {owner: a dinosaur museum, thing: dinosaur poster, gain: print, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to dinosaur camp, person: camper, event: a dinosaur camp, group: dig team, carrier: van, leader: camp leader, favorite: dinosaur, choice_a: Tyrannosaurus, choice_b: Triceratops, choice_c: Stegosaurus, snack: sandwich}
    - {scene: belong to a fossil club, person: student, event: a dinosaur museum, group: tour group, carrier: table, leader: tour guide, favorite: kind of fossil, choice_a: skulls, choice_b: eggs, choice_c: footprints, snack: pizza}
  shop:
    - {scene: love dinosaurs, shop: the dinosaur museum, treat: dinosaur sticker, other_treat: dinosaur eraser, item: toy dinosaur, other_item: dinosaur poster, gear: dinosaur skeleton kit, other_gear: dinosaur costume, asset: robot dinosaur, loose: rock candy, other_loose: fudge}
    - {scene: hunt for dinosaur fossils, shop: the fossil shop, treat: shark tooth/shark teeth, other_treat: sample bag, item: fossil brush, other_item: small fossil, gear: rock hammer, other_gear: tool kit, asset: microscope, loose: plaster, other_loose: modeling clay}
  tickets:
    - {event: a dinosaur exhibit, dear: adult ticket, cheap: child ticket}
    - {scene: love dinosaurs, event: a fossil fair, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: hunt for dinosaur fossils, thing: fossil digging kit, provider: fossil park, period: days}
    - {scene: love dinosaurs, thing: dinosaur costume, provider: party store, period: days}
  work:
    - {make: clean, thing: fossil, period: hours, job: give tours of a dinosaur museum, chore: dust all the dinosaur skeletons}
    - {scene: help at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils, chore: dig out a dinosaur bone}
  liquid:
    - {stuff: paint, other: glue, use_a: for a model Stegosaurus, use_b: for a mural, holder: can, product: model dinosaur}
    - {scene: help at a dinosaur dig, stuff: water, other: glue, use_a: to wash fossils, use_b: to mix plaster, holder: jug, product: tray of fossils}
  bulk:
    - {scene: help at a dinosaur dig, stuff: plaster, other: clay, use_a: to copy a footprint, use_b: to protect a bone, holder: bag, product: fossil}
    - {scene: make models of dinosaurs, stuff: clay, other: plaster, use_a: for a model Triceratops, use_b: for a nest of eggs, holder: tub, product: model}
  cord:
    - {scene: help at a dinosaur dig, stuff: string, other: rope, use_a: to mark a fossil pit, use_b: to tie tags on bones, holder: roll, product: bundle of fossils}
    - {stuff: wire, other: cord, use_a: to hang a skull, use_b: to hold up a tail, holder: spool, product: model skeleton}
  recipe:
    - {scene: make model fossils, mix: dough, first: flour, second: salt, third: sand}
    - {scene: make model dinosaur eggs, mix: modeling clay, first: baking soda, second: cornstarch, third: water}
  blend:
    - {scene: make casts of dinosaur footprints, mix: casting powder, part: plaster, unit: pounds}
  project:
    - {whole: dinosaur mural, finish: paint, part_a: green, part_b: brown, part_c: blue}
    - {scene: make models of dinosaurs, whole: model Stegosaurus/model Stegosauruses, finish: build, part_a: made of clay, part_b: made of wood, part_c: made of foam}
  route:
    - {scene: help at a dinosaur dig, go: hike, path: trail, start: the camp, middle: the dinosaur tracks, end: the fossil pit, unit: kilometers}
    - {scene: hunt for dinosaur fossils, go: bike, path: trail, start: the museum, middle: the cliffs, end: the dinosaur dig, unit: miles}
  trip:
    - {traveler: truck full of fossils/trucks full of fossils, go: travel, start: a dinosaur dig, end: a museum, unit: miles, period: hours}
    - {traveler: bus full of fossil hunters/buses full of fossil hunters, go: travel, start: a dinosaur museum, end: a fossil park, unit: kilometers, period: hours}
  activity:
    - {scene: help at a dinosaur dig, event: tour of the dig, first: dig for fossils, second: clean dinosaur bones, third: label fossils, repeat_a: sift a bucket of sand, repeat_b: take a photo of the dig}
    - {event: dinosaur show, first: dust dinosaur skeletons, second: sort fossils, third: paint model dinosaurs, repeat_a: make the model dinosaur roar, repeat_b: pass around a fossil}
  panel:
    - {rectangle: fossil display board, triangle: museum pennant, circle: dinosaur sign, border: cord, cover: felt, unit: inches}
    - {scene: plan a dinosaur party, rectangle: dinosaur card, triangle: dinosaur flag, circle: dinosaur badge, border: ribbon, cover: green paper, unit: centimeters}
  ground:
    - {rectangle: fossil pit, section: section, circle: fossil pit, border: fencing, cover: sand, upright: dinosaur statue, line: support wire, unit: feet}
    - {rectangle: dinosaur exhibit, section: section, circle: platform for a dinosaur skeleton/platforms for dinosaur skeletons, border: railing, cover: carpet, upright: model dinosaur, line: cable, unit: feet}
  solid:
    - {box: fossil box, block: block, cylinder: fossil jar, cone: model dinosaur horn, sphere: model dinosaur egg, filling: sand, unit: inches}
    - {scene: make model fossils, box: fossil mold, block: block, cylinder: fossil jar, cone: model dinosaur tooth/model dinosaur teeth, sphere: clay dinosaur egg, filling: plaster, unit: centimeters}
  tank:
    - {tank: tank for washing fossils/tanks for washing fossils, liquid: water, unit: gallons}
  signed:
    - {scene: study dinosaur fossils, cold_place: at a dinosaur dig in Alaska, degrees: degrees Fahrenheit, mover: bucket of fossils, zero: the top of a fossil pit, unit: feet}
  growth:
    - {thing: member, where: in an online dinosaur club, period: months}
  scores:
    - {scene: help at a dinosaur dig, score: find, thing: fossil, occasion: week, attempt: fossil, succeed: identify}
    - {scene: play a dinosaur card game, score: earn, thing: point, occasion: round, attempt: game, succeed: win}
  turn:
    - {turner: robot dinosaur's head, disk: fossil tray, piece: section}
    - {scene: love dinosaurs, turner: stand that holds a dinosaur skull/stands that hold dinosaur skulls, disk: dinosaur cake, piece: slice}
  extremes:
    - {speck: chip of dinosaur bone/chips of dinosaur bone, mass: 0.0002 to 0.009, source: a toy factory, make: produce, thing: toy dinosaur, period: years, count: 2000000 to 90000000}
