# Each event lasts all day, and comes round every year.
amusement park:
  roles:
    crowd: [{person: rider, event: a roller coaster marathon}, {person: member, event: a roller coaster club's yearly meeting}]
cooking:
  roles:
    stock:
      - {owner: a bakery, thing: bagel, gain: bake, lose: sell, period: days}
      - {owner: a restaurant kitchen, thing: tortilla, gain: make, lose: serve, period: days}
dinosaurs:
  roles:
    crowd: [{person: camper, event: a dinosaur camp}, {person: volunteer, event: a dinosaur dig}]
pets:
  roles:
    crowd: [{person: dog, event: a dog show}, {person: kitten, event: a pet adoption fair}]
space:
  roles:
    stock:
      - {owner: a space museum, thing: model rocket, gain: order, lose: sell, period: months}
      - {owner: an observatory, thing: star chart, gain: print, lose: hand out, period: months}
swimming:
  roles:
    crowd: [{person: swimmer, event: a swim meet}, {person: swimmer, event: a swim camp}]
trains:
  roles:
    crowd: [{person: camper, event: a railroad camp}, {person: model train, event: a model railroad show}]
zoo:
  roles:
    crowd: [{person: camper, event: a zoo camp}, {person: student, event: a zoo's Junior Keeper Day}]
