books:
  roles:
    shop:
      - {scene: read and write stories, shop: the bookstore, treat: bookmark, item: chapter book, other_item: picture book}
      - {scene: collect and repair books, shop: the bookshop, treat: bookmark, item: novel, other_item: poetry book}
camping:
  roles:
    liquid:
      - {scene: cook on a camping trip, stuff: water, product: meal}
      - {scene: fill the lanterns at a campground, stuff: lamp oil, product: lantern}
gardening:
  roles:
    bulk:
      - {scene: grow plants in pots, stuff: potting soil, product: pot}
      - {scene: help in a public garden, stuff: fertilizer, product: garden bed}
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, treat: robot wheel, item: robot motor, other_item: robot sensor}
      - {scene: build a robot for a contest, shop: the robot parts shop, treat: robot gear, item: robot claw, other_item: robot camera}
swimming:
  roles:
    liquid:
      - {scene: help take care of swimming pools, stuff: liquid chlorine, product: treatment}
      - {scene: help fix up a swimming pool, stuff: blue paint, product: starting block}
