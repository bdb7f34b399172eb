camping:
  roles:
    growth:
      - {thing: member, where: in a camping club, period: years}
castles:
  roles:
    growth:
      - {thing: player, where: in an online castle game, period: months}
robots:
  roles:
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
space:
  roles:
    growth:
      - {thing: member, where: in an online astronomy club, period: months}
swimming:
  roles:
    growth:
      - {thing: swimmer, where: in a swim league, period: years}
winter:
  roles:
    growth:
      - {thing: member, where: in a ski club, period: years}
