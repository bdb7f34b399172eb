amusement park:
  roles:
    stock:
      - {scene: visit an amusement park, owner: an amusement park, thing: game prize, gain: receive, lose: give away, holder: crate, period: months}
      - {scene: visit an amusement park, owner: a theme park, thing: ride map, gain: print, lose: hand out, holder: packet, period: days}
dinosaurs:
  roles:
    stock:
      - {scene: help at a dinosaur museum, owner: a dinosaur dig team, thing: fossil, gain: dig up, lose: send off, holder: box, period: months}
      - {scene: help at a dinosaur museum, owner: a large fossil lab, thing: dinosaur bone, gain: receive, lose: send out, holder: crate, period: months}
movies:
  roles:
    stock:
      - {scene: belong to a film club, owner: a film studio, thing: movie poster, gain: print, lose: ship, holder: tube, period: weeks}
      - {scene: belong to a film club, owner: a movie company, thing: DVD, gain: make, lose: ship, holder: box, period: months}
pirates:
  roles:
    stock:
      - {scene: help on a pirate ship, owner: a pirate crew, thing: gold coin, gain: dig up, lose: spend, holder: pouch, period: months}
      - {scene: help on a pirate ship, owner: a pirate crew, thing: pearl, gain: find, lose: bury, holder: treasure bag, period: months}
trains:
  roles:
    stock:
      - {scene: help at a railroad, owner: a railroad track crew, thing: rail spike, gain: receive, lose: use, holder: box, period: weeks}
      - {scene: help at a railroad, owner: a railroad company, thing: train ticket, gain: print, lose: sell, holder: packet, period: months}
