video games:
  roles:
    things:
      - {scene: build a level for a video game, thing: power-up, holder: treasure chest}
      - {scene: help in a video game store, thing: game, holder: box}
