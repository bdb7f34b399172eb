castles:
  roles:
    shop:
      - {scene: build model castles, shop: the castle gift shop, item: toy knight, gear: model castle, other_gear: knight costume}
      - {scene: work at a castle fair, shop: a castle fair, item: wooden sword, gear: knight's helmet, other_gear: royal robe}
football:
  roles:
    shop:
      - {scene: play football, shop: the sports store, item: football, gear: football helmet, other_gear: set of shoulder pads}
      - {scene: help the football coach, shop: the team store, item: mini football, gear: football jersey, other_gear: signed football}
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, item: robot motor, gear: robot kit, other_gear: robot arm}
      - {scene: collect toy robots, shop: the robot museum shop, item: windup robot, gear: dancing robot, other_gear: flying robot}
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
