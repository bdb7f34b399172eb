gardening:
  roles:
    crowd:
      - {scene: belong to a garden club, person: gardener, event: a flower show, favorite: flower, choice_a: roses, choice_b: tulips, choice_c: daisies}
      - {scene: help in the school garden, person: gardener, event: a garden show, favorite: vegetable to grow, choice_a: carrots, choice_b: tomatoes, choice_c: beans}
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, item: robot motor, other_item: robot sensor, gear: robot kit}
      - {scene: build a robot for a contest, shop: the robot parts shop, item: robot claw, other_item: robot camera, gear: robot controller}
