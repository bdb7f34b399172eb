words: [dino, fossil, T. rex, T-rex, tyrannosaurus, triceratops, stegosaurus, velociraptor, raptor, brachiosaurus, pterodactyl, paleontology, paleontologist, prehistoric, Jurassic]
scene: help at a dinosaur museum
roles:
  things:
    - {scene: help at a dinosaur dig, thing: fossil, gain: find, lose: send off, here: on the sorting table, there: in the tent, kind_a: brown, kind_b: gray, kind_c: black, holder: box}
    - {scene: hunt for fossils in the desert, thing: dinosaur tooth/dinosaur teeth, gain: dig up, lose: send off, here: on the sorting table, there: in the fossil tent, kind_a: black, kind_b: brown, kind_c: gray, holder: tray}
    - {scene: help in a museum's fossil lab, thing: dinosaur bone, gain: unpack, lose: send out, here: on the workbench, there: on the shelf, kind_a: small, kind_b: large, kind_c: medium, holder: crate}
  stock:
    - {owner: a dinosaur dig team, thing: fossil, gain: dig up, lose: send off, holder: box, period: months}
    - {owner: a large fossil lab, thing: dinosaur bone, gain: receive, lose: send out, holder: crate, period: months}
  crowd:
    - {scene: go to dinosaur camp, person: camper, event: a dinosaur camp, group: dig team, carrier: van, leader: counselor, favorite: dinosaur, choice_a: Tyrannosaurus, choice_b: Triceratops, choice_c: Stegosaurus, snack: sandwich}
    - {scene: visit a dinosaur museum, person: student, event: a dinosaur museum, group: fossil tour group, carrier: bench, leader: guide, favorite: kind of fossil, choice_a: skulls, choice_b: eggs, choice_c: footprints, snack: pizza}
  shop:
    - {scene: get ready for a dinosaur dig, shop: the dinosaur dig's supply store, treat: fossil brush, other_treat: fossil bag, item: digging pick, other_item: rock hammer, gear: fossil sifter, other_gear: fossil digging kit, asset: fossil-cleaning machine, loose: casting plaster, other_loose: casting clay}
    - {scene: collect dinosaur fossils, shop: the fossil shop, treat: chip of dinosaur bone/chips of dinosaur bone, other_treat: small fossil, item: dinosaur tooth/dinosaur teeth, other_item: small dinosaur bone, gear: raptor claw, other_gear: dinosaur footprint fossil, asset: fossil microscope, loose: fossil gravel, other_loose: plaster}
  tickets:
    - {event: a dinosaur exhibit, dear: adult ticket, cheap: child ticket}
    - {scene: help at a fossil park, event: a tour of a dinosaur dig, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: hunt for dinosaur bones, thing: fossil digging kit, provider: fossil park, period: days}
    - {scene: act in a play about dinosaurs, thing: Triceratops costume, provider: costume shop, period: days}
  work:
    - {scene: work at a dinosaur museum, make: clean, thing: fossil, period: hours, job: clean dinosaur bones, chore: dust all the dinosaur skeletons in a museum}
    - {scene: work at a dinosaur dig, make: label, thing: fossil, period: hours, job: sort fossils, chore: dig out a dinosaur bone}
  liquid:
    - {scene: make copies of dinosaur bones, stuff: wet plaster, other: liquid rubber, use_a: to copy a skull, use_b: to copy a leg bone, holder: bucket, product: model claw}
    - {scene: wash dinosaur bones at a museum, stuff: soapy water, other: rinse water, use_a: to wash a skull, use_b: to wash some ribs, holder: jug, product: bone}
  bulk:
    - {scene: make casts of dinosaur tracks, stuff: plaster, other: clay, use_a: to copy a raptor track, use_b: to copy a Triceratops track, holder: bag, product: footprint cast}
    - {scene: make model dinosaurs, stuff: clay, other: plaster, use_a: for a Triceratops, use_b: for a Stegosaurus, holder: tub, product: model}
  cord:
    - {scene: mark fossils at a dinosaur dig, stuff: string, other: rope, use_a: to mark off a fossil, use_b: to tie tags on bones, holder: roll, product: bag of fossils}
    - {scene: build model dinosaur skeletons, stuff: wire, other: tape, use_a: for a Stegosaurus tail, use_b: for a Triceratops skull, holder: spool, product: skeleton}
  recipe:
    - {scene: make model dinosaur fossils out of dough, mix: fossil dough, first: flour, second: salt, third: sand}
    - {scene: make plaster casts of dinosaur tracks, mix: casting plaster, first: plaster powder, second: water, third: fine sand}
  blend:
    - {scene: make casts of dinosaur footprints, mix: casting powder, part: plaster, unit: pounds}
  project:
    - {whole: dinosaur mural, finish: paint, part_a: green, part_b: brown, part_c: blue}
    - {scene: make models of dinosaurs, whole: model Stegosaurus/model Stegosauruses, finish: build, part_a: made of clay, part_b: made of wood, part_c: made of foam}
  route:
    - {scene: hunt for dinosaur fossils, go: hike, path: trail, start: the camp, middle: the dinosaur tracks, end: the fossil pit, unit: kilometers}
    - {scene: deliver fossils from a dinosaur dig, go: drive, path: dirt road, start: the fossil pit, middle: the camp, end: the museum, unit: miles}
  trip:
    - {traveler: truck carrying dinosaur bones/trucks carrying dinosaur bones, go: travel, start: the dig site, end: the museum, unit: miles, period: hours}
    - {traveler: robot dinosaur, go: walk, start: the museum entrance, end: the fossil hall, unit: feet, period: minutes}
  activity:
    - {scene: help at a dinosaur dig, event: fossil hunt, first: dig for fossils, second: clean dinosaur bones, third: sift sand, repeat_a: sift a bucket of sand, repeat_b: take a photo of the bones}
    - {event: dinosaur show, first: dust skeletons, second: sort fossils, third: paint model dinosaurs, repeat_a: make the robot dinosaur roar, repeat_b: pass around a fossil}
  panel:
    - {scene: make displays for a dinosaur museum, rectangle: fossil display board, triangle: cardboard dinosaur tooth/cardboard dinosaur teeth, circle: cardboard dinosaur nest, border: trim, cover: felt, unit: inches}
    - {scene: sew dinosaur costumes, rectangle: belly patch, triangle: tail spike, circle: dinosaur eye, border: green trim, cover: shiny fabric, unit: centimeters}
  ground:
    - {scene: help at a dinosaur park, rectangle: fossil pit, section: trench, circle: fossil pit, border: fencing, cover: sand, upright: dinosaur statue, line: support wire, unit: feet}
    - {rectangle: dinosaur exhibit, section: fossil display, circle: dinosaur exhibit, border: railing, cover: carpet, upright: model dinosaur, line: cable, unit: feet}
  solid:
    - {scene: make models for a dinosaur museum, box: fossil mold, block: fossil crate, cylinder: model dinosaur leg, cone: model Triceratops horn, sphere: model dinosaur egg, filling: plaster, unit: inches}
    - {scene: make copies of dinosaur fossils, box: fossil mold, block: fossil storage box, cylinder: model dinosaur bone, cone: model dinosaur tooth/model dinosaur teeth, sphere: clay dinosaur egg, filling: plaster, unit: centimeters}
  tank:
    - {scene: wash bones at a dinosaur dig, tank: fossil-washing tub, liquid: water, unit: gallons}
  signed:
    - {scene: help at a dinosaur dig in Alaska, cold_place: at a dinosaur dig in Alaska, degrees: degrees Fahrenheit, mover: crate of dinosaur bones, zero: the top of a fossil pit, unit: feet}
  growth:
    - {scene: help run a dinosaur club, thing: member, where: in an online dinosaur club, period: months}
    - {thing: dinosaur fossil, where: in a new museum's collection, period: years}
  scores:
    - {scene: help at a dinosaur dig, score: find, thing: fossil, occasion: week, attempt: fossil, succeed: identify}
    - {scene: help in a museum's fossil lab, score: clean, thing: dinosaur bone, occasion: week, attempt: fossil, succeed: identify}
  turn:
    - {turner: robot dinosaur, disk: fossil tray, piece: section}
  extremes:
    - {scene: study dinosaur fossils, speck: chip of dinosaur bone/chips of dinosaur bone, mass: 0.0002 to 0.009, source: a herd of plant-eating dinosaurs, make: eat, thing: leaf/leaves, period: days, count: 2000000 to 90000000}
