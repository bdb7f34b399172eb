amusement park:
  roles:
    shop:
      - {scene: spend a day at an amusement park, item: roller coaster ticket, other_item: ride photo, gear: one-day ride pass, other_gear: season pass}
      - {scene: spend a day at a theme park, shop: the theme park, treat: game token, other_treat: kiddie ride ticket, item: Ferris wheel ticket, other_item: water ride ticket, gear: ride wristband, other_gear: two-day park ticket}
dinosaurs:
  roles:
    shop:
      - {scene: get ready for a dinosaur dig}
      - {scene: dig for dinosaur fossils, shop: the fossil shop, treat: fossil brush, other_treat: chip of dinosaur bone, item: digging pick, other_item: rock hammer, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
zoo:
  roles:
    shop:
      - {scene: spend a day at the zoo, item: safari ride ticket, other_item: dolphin show ticket, gear: yearly zoo pass, other_gear: zookeeper costume}
      - {scene: visit the animals at the zoo, treat: cup of parrot food, other_treat: bag of llama food, item: camel ride ticket, other_item: sea lion show ticket, gear: penguin tour ticket, other_gear: family zoo pass}
