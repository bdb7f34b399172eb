robots:
  roles:
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
