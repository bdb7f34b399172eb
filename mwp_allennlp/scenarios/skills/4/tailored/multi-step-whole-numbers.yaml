amusement park:
  roles:
    stock:
      - {scene: visit an amusement park, owner: an amusement park, thing: game prize, gain: receive, lose: give away, holder: crate, period: months}
      - {scene: visit an amusement park, owner: a theme park, thing: ride map, gain: print, lose: hand out, holder: packet, period: days}
dinosaurs:
  roles:
    stock:
      - {scene: help at a dinosaur museum, owner: a museum gift shop, thing: toy dinosaur, gain: receive, lose: sell, holder: box, period: months}
      - {scene: help at a dinosaur museum, owner: a science museum, thing: dinosaur poster, gain: print, lose: sell, holder: bundle, period: months}
movies:
  roles:
    stock:
      - {scene: belong to a film club, owner: a film studio, thing: movie poster, gain: print, lose: ship, holder: bundle, period: weeks}
      - {scene: belong to a film club, owner: a movie company, thing: DVD, gain: make, lose: ship, holder: box, period: months}
pirates:
  roles:
    stock:
      - {scene: help at a pirate festival, owner: a toy factory, thing: pirate coin, gain: make, lose: ship, holder: bag, period: weeks}
      - {scene: help at a pirate festival, owner: a pirate gift shop, thing: treasure map, gain: print, lose: sell, holder: packet, period: months}
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, item: robot motor, other_item: robot sensor, gear: robot kit, other_gear: robot arm}
      - {scene: collect toy robots, shop: the robot museum shop, item: windup robot, other_item: robot claw, gear: dancing robot, other_gear: flying robot}
trains:
  roles:
    stock:
      - {scene: love trains, owner: a toy factory, thing: toy train, gain: make, lose: ship, holder: crate, period: weeks}
      - {scene: love trains, owner: a railroad company, thing: train map, gain: print, lose: hand out, holder: packet, period: months}
