amusement park:
  roles:
    activity:
      - {scene: spend a vacation at a theme park, first: ride roller coasters, second: play carnival games, third: watch shows}
      - {scene: work at an amusement park, first: sell ride tickets, second: run the carousel, third: clean the bumper cars}
    shop:
      - {shop: the theme park, treat: ride ticket, other_treat: game token, item: ride photo, other_item: souvenir cup}
basketball:
  roles:
    shop:
      - {shop: the basketball shop, treat: basketball card, other_treat: pump needle, item: mini basketball, other_item: hoop net}
      - {shop: the sports store, treat: wristband, other_treat: pump needle, item: rubber basketball, other_item: ball pump}
books:
  roles:
    shop:
      - {scene: read and write stories, shop: the bookstore, treat: bookmark, other_treat: used comic, item: chapter book, other_item: picture book}
      - {scene: collect and repair books, shop: the bookshop, treat: bookmark, other_treat: used comic, item: novel, other_item: poetry book}
movies:
  roles:
    shop:
      - {shop: the film supply store, treat: fake mustache, other_treat: fake scar, item: costume wig, other_item: makeup kit}
robots:
  roles:
    activity:
      - {scene: belong to a robot club, first: build robots, second: connect wires, third: test motors}
      - {scene: go to robot camp, first: build a robot, second: write code, third: test sensors}
    shop:
      - {shop: the robotics store, treat: wheel, other_treat: battery, item: robot motor, other_item: light sensor}
soccer:
  roles:
    activity:
      - {scene: play on a soccer team, first: practice passing, second: take shots on goal, third: work on footwork}
      - {scene: go to soccer camp, first: dribble around cones, second: practice corner kicks, third: play goalie}
swimming:
  roles:
    activity:
      - {scene: belong to a swim team, first: swim laps, second: practice diving, third: work on the backstroke}
video games:
  roles:
    activity:
      - {scene: belong to a video game club, first: play racing games, second: solve puzzle levels, third: build a virtual city}
      - {scene: go to video game camp, first: draw characters, second: design a boss battle, third: test levels}
