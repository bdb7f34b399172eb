football:
  roles:
    shop:
      - {shop: the sports store, gear: football helmet, asset: football-throwing machine}
      - {shop: the team store, gear: football jersey, asset: football arcade game}
