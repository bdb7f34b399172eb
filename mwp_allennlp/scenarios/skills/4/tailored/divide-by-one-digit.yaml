amusement park:
  roles:
    stock:
      - {scene: visit an amusement park, owner: an amusement park, thing: game prize, gain: receive, lose: give away, holder: crate, period: months}
      - {scene: visit an amusement park, owner: a theme park, thing: ride map, gain: print, lose: hand out, holder: packet, period: days}
dinosaurs:
  roles:
    stock:
      - {scene: help at a dinosaur museum, owner: a museum gift shop, thing: toy dinosaur, gain: receive, lose: sell, holder: box, period: months}
      - {scene: help at a dinosaur museum, owner: a science museum, thing: dinosaur poster, gain: print, lose: sell, holder: tube, period: months}
movies:
  roles:
    stock:
      - {scene: belong to a film club, owner: a film studio, thing: movie poster, gain: print, lose: ship, holder: tube, period: weeks}
      - {scene: belong to a film club, owner: a movie company, thing: DVD, gain: make, lose: ship, holder: box, period: months}
pirates:
  roles:
    stock:
      - {scene: help at a pirate festival, owner: a toy factory, thing: pirate coin, gain: make, lose: ship, holder: bag, period: weeks}
      - {scene: help at a pirate festival, owner: a pirate gift shop, thing: treasure map, gain: print, lose: sell, holder: packet, period: months}
trains:
  roles:
    stock:
      - {scene: love trains, owner: a toy factory, thing: toy train, gain: make, lose: ship, holder: crate, period: weeks}
      - {scene: love trains, owner: a railroad company, thing: train map, gain: print, lose: hand out, holder: packet, period: months}
