robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, item: robot motor, gear: robot kit, other_gear: robot arm}
      - {scene: build a robot for a contest, shop: the robot parts shop, item: robot claw, gear: robot controller, other_gear: robot frame}
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
