camping:
  roles:
    growth:
      - {thing: member, where: in a national camping club, period: years}
castles:
  roles:
    growth:
      - {thing: player, where: in an online castle game, period: months}
space:
  roles:
    growth:
      - {thing: member, where: in an online astronomy club, period: months}
swimming:
  roles:
    growth:
      - {thing: swimmer, where: in a national swim league, period: years}
