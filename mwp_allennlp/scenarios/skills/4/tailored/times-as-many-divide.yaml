robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, item: robot motor, gear: robot kit, other_gear: robot arm}
      - {scene: collect toy robots, shop: the robot museum shop, item: windup robot, gear: dancing robot, other_gear: flying robot}
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
