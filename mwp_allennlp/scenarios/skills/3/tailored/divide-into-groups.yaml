video games:
  roles:
    things:
      - {scene: build a level for a video game, thing: power-up, holder: treasure chest}
      - {scene: collect video games, thing: video game, holder: box}
