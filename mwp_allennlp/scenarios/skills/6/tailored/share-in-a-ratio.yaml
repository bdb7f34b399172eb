castles:
  roles:
    shop:
      - {scene: compete in archery at a castle, shop: the castle armory, gear: longbow, other_gear: archery target}
      - {scene: play a knight at a castle fair, shop: the castle market, gear: knight's helmet, other_gear: wooden shield}
dinosaurs:
  roles:
    shop:
      - {scene: dig for dinosaur bones, shop: the dinosaur dig's supply store, gear: fossil sieve, other_gear: fossil digging kit}
      - {scene: collect dinosaur fossils, shop: the fossil shop, gear: dinosaur tooth/dinosaur teeth, other_gear: fossil digging kit}
football:
  roles:
    shop:
      - {scene: play football, shop: the football shop, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: root for a football team, shop: the stadium store, gear: football jersey, other_gear: signed football}
trains:
  roles:
    crowd:
      - {event: a railroad museum, person: visitor, favorite: train car, choice_a: the caboose, choice_b: the dining car, choice_c: the sleeping car}
video games:
  part-from-the-total:
    - "{A} and {B} {t.scene}. They have {total} in all. The ratio of {A.s} {t.thing.s} to {B.s} is {a} to {b}. How many does {A} have?"
    - "{A} {t.scene.s}. {A.he} has {t.kind_a} and {t.kind_b} {t.thing.s} in the ratio {a} to {b}. There are {total.n} in all. How many {t.kind_a} {t.thing.s} does {A.he} have?"
    - "{A} and {B} {t.scene}. Together they have {total}. For every {a} that {A} has, {B} has {b}. How many does {A} have?"
zoo:
  roles:
    shop: [{scene: visit the zoo every week, shop: the city zoo, gear: yearly pass, other_gear: giraffe-feeding tour}]
amusement park:
  roles:
    shop: [{scene: visit an amusement park every summer, shop: the amusement park, gear: season pass, other_gear: all-day ride pass}]
