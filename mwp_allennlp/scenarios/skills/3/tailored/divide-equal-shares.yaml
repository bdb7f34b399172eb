# Things that truly take a piece from two to nine feet long. The themes share the wordings.
amusement park:
  roles:
    shop:
      - {scene: spend a day at an amusement park, item: roller coaster ticket, other_item: ride photo, gear: one-day ride pass, other_gear: season pass}
      - {scene: spend a day at a theme park, shop: the theme park, treat: game token, other_treat: kiddie ride ticket, item: Ferris wheel ticket, other_item: water ride ticket, gear: ride wristband, other_gear: two-day park ticket}
    cord:
      - {scene: decorate a carousel, stuff: ribbon}
  equal-pieces: &equal_pieces
    - "{A} is {s.scene.ing}. {A.he} cuts {total} of {s.stuff} into {n} of equal length. How long is each piece?"
    - "To {s.scene}, {A} needs {n.n} equal pieces of {s.stuff}. {A.he} cuts them from {total} of {s.stuff}, with none left over. How long is each piece?"
art:
  roles:
    cord:
      - {scene: make wire sculptures, stuff: copper wire}
  equal-pieces: *equal_pieces
baseball:
  roles:
    cord:
      - {scene: wrap the handles of baseball bats, stuff: grip tape}
  equal-pieces: *equal_pieces
basketball:
  roles:
    cord:
      - {scene: mark lines on the court for basketball drills, stuff: floor tape}
  equal-pieces: *equal_pieces
books:
  roles:
    cord:
      - {scene: make banners for a book fair, stuff: banner paper}
  equal-pieces: *equal_pieces
camping:
  roles:
    cord:
      - {scene: tie down a large tent at a campsite, stuff: rope}
  equal-pieces: *equal_pieces
cars:
  roles:
    cord:
      - {scene: put racing stripes on go-karts, stuff: vinyl tape}
  equal-pieces: *equal_pieces
castles:
  roles:
    cord:
      - {scene: make royal banners for a castle, stuff: silk}
  equal-pieces: *equal_pieces
cooking:
  roles:
    cord:
      - {scene: tie up turkeys for roasting, stuff: cooking twine}
  equal-pieces: *equal_pieces
dinosaurs:
  roles:
    shop:
      - {scene: get ready for a dinosaur dig}
      - {scene: dig for dinosaur fossils, shop: the fossil shop, treat: fossil brush, other_treat: chip of dinosaur bone, item: digging pick, other_item: rock hammer, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
    cord:
      - {scene: mark off fossils at a dinosaur dig, stuff: string}
  equal-pieces: *equal_pieces
farm:
  roles:
    cord:
      - {scene: tie up bundles of hay on a farm, stuff: twine}
  equal-pieces: *equal_pieces
football:
  roles:
    cord:
      - {scene: tape football players' ankles before a game, stuff: athletic tape}
  equal-pieces: *equal_pieces
gardening:
  roles:
    cord:
      - {scene: tie up tomato plants in a garden, stuff: twine}
  equal-pieces: *equal_pieces
movies:
  roles:
    cord:
      - {scene: sew capes for a superhero movie, stuff: red fabric}
  equal-pieces: *equal_pieces
music:
  roles:
    cord:
      - {scene: put new strings in a piano, stuff: wire}
  equal-pieces: *equal_pieces
ocean:
  roles:
    cord:
      - {scene: mend nets on an ocean fishing boat, stuff: twine}
  equal-pieces: *equal_pieces
pets:
  roles:
    cord:
      - {scene: make dog leashes for a pet shelter, stuff: rope}
  equal-pieces: *equal_pieces
pirates:
  roles:
    cord:
      - {scene: tie down the sails on a pirate ship, stuff: rope}
  equal-pieces: *equal_pieces
robots:
  roles:
    cord:
      - {scene: connect the motors of a giant robot, stuff: wire}
  equal-pieces: *equal_pieces
soccer:
  roles:
    cord:
      - {scene: patch the nets of soccer goals, stuff: cord}
  equal-pieces: *equal_pieces
space:
  roles:
    cord:
      - {scene: make parachutes for model rockets, stuff: string}
  equal-pieces: *equal_pieces
swimming:
  roles:
    cord:
      - {scene: put new ropes on the life rings at a swimming pool, stuff: rope}
  equal-pieces: *equal_pieces
trains:
  roles:
    cord:
      - {scene: connect the signals on a model railroad, stuff: wire}
  equal-pieces: *equal_pieces
video games:
  roles:
    things:
      - {scene: build a level for a video game, thing: power-up, holder: treasure chest}
      - {scene: help in a video game store, thing: game, holder: box}
    cord:
      - {scene: build ladders in a video game, stuff: rope}
  equal-pieces: *equal_pieces
winter:
  roles:
    cord:
      - {scene: tie pull ropes on sleds, stuff: rope}
  equal-pieces: *equal_pieces
zoo:
  roles:
    shop:
      - {scene: spend a day at the zoo, item: safari ride ticket, other_item: dolphin show ticket, gear: yearly zoo pass, other_gear: zookeeper costume}
      - {scene: visit the animals at the zoo, treat: cup of parrot food, other_treat: bag of llama food, item: camel ride ticket, other_item: sea lion show ticket, gear: penguin tour ticket, other_gear: family zoo pass}
    cord:
      - {scene: make swings for the monkeys at a zoo, stuff: rope}
  equal-pieces: *equal_pieces
