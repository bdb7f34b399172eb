farm:
  roles:
    scores:
      - {scene: help on a chicken farm, score: gather, thing: egg, occasion: week}
      - {scene: help on a sheep farm, score: feed, thing: lamb, occasion: hour}
