castles:
  roles:
    shop:
      - {scene: build model castles, shop: the castle gift shop, gear: model castle, other_gear: knight costume}
      - {scene: work at a castle fair, shop: a castle fair, gear: knight's helmet, other_gear: royal robe}
football:
  roles:
    shop:
      - {scene: play football, shop: the sports store, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: help the football coach, shop: the team store, gear: football jersey, other_gear: signed football}
gardening:
  roles:
    crowd:
      - {scene: belong to a garden club, person: gardener, event: a flower show, favorite: flower, choice_a: roses, choice_b: tulips, choice_c: daisies}
      - {scene: help in the school garden, person: gardener, event: a garden show, favorite: vegetable to grow, choice_a: carrots, choice_b: tomatoes, choice_c: beans}
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, gear: robot kit, other_gear: robot arm}
      - {scene: collect toy robots, shop: the robot museum shop, gear: dancing robot, other_gear: flying robot}
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
