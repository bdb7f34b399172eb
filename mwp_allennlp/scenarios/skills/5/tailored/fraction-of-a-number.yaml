gardening:
  roles:
    crowd:
      - {scene: belong to a garden club, person: gardener, event: a flower show, favorite: flower, choice_a: roses, choice_b: tulips, choice_c: daisies}
      - {scene: help in the school garden, person: gardener, event: a garden show, favorite: vegetable to grow, choice_a: carrots, choice_b: tomatoes, choice_c: beans}
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, gear: robot kit, other_gear: robot arm}
      - {scene: build a robot for a contest, shop: the robot parts shop, gear: robot controller, other_gear: robot frame}
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
