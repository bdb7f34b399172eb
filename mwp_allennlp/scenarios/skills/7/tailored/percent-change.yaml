# A crowd's `person` is anything that is counted from year to year.
amusement park:
  roles:
    stock:
      - {owner: an amusement park, thing: ride ticket, gain: print, lose: sell, period: days}
    crowd: [{person: rider, event: a roller coaster marathon}, {person: member, event: a roller coaster club's yearly meeting}]
art:
  roles:
    crowd:
      - {person: painting, event: a student art show}
      - {person: sculpture, event: an art museum}
baseball:
  roles:
    crowd:
      - {person: player, event: a baseball tryout}
      - {person: player, event: a baseball tournament}
basketball:
  roles:
    crowd:
      - {person: player, event: a basketball tryout}
      - {person: player, event: a basketball tournament}
books:
  roles:
    crowd:
      - {person: author, event: a book festival}
      - {person: reader, event: a library's summer book club}
camping:
  roles:
    crowd:
      - {person: tent, event: a scout campout}
      - {person: campsite, event: a state park}
cars:
  roles:
    crowd:
      - {person: classic car, event: a car show}
      - {person: driver, event: a go-kart championship}
castles:
  roles:
    stock:
      - {owner: a castle's workshop, thing: arrow, gain: make, lose: send out, period: months}
    crowd:
      - {person: knight, event: a castle's jousting tournament}
      - {person: guard, event: the king's castle}
cooking:
  roles:
    crowd:
      - {person: pie, event: a baking contest}
      - {person: cook, event: a chili cook-off}
    stock:
      - {owner: a bakery, thing: bagel, gain: bake, lose: sell, period: days}
      - {owner: a restaurant kitchen, thing: tortilla, gain: make, lose: serve, period: days}
dinosaurs:
  roles:
    stock:
      - {owner: a fossil lab, thing: dinosaur bone, gain: clean, lose: label, period: months}
    crowd:
      - {person: dinosaur fossil, event: a museum}
      - {person: fossil hunter, event: a dinosaur dig}
farm:
  roles:
    crowd:
      - {person: cow, event: a dairy farm}
      - {person: lamb, event: a sheep farm}
football:
  roles:
    crowd:
      - {person: player, event: a football tryout}
      - {person: player, event: a flag football tournament}
gardening:
  roles:
    crowd:
      - {person: rosebush, event: a public garden}
      - {person: tomato plant, event: a community garden}
movies:
  roles:
    crowd:
      - {person: movie, event: a film festival}
      - {person: actor, event: a movie studio}
music:
  roles:
    crowd:
      - {person: singer, event: a choir festival}
      - {person: band, event: a music festival}
ocean:
  roles:
    crowd:
      - {person: sea turtle nest, event: an ocean beach}
      - {person: shark, event: a coral reef}
pets:
  roles:
    crowd: [{person: dog, event: a dog show}, {person: kitten, event: a pet adoption fair}]
pirates:
  roles:
    stock:
      - {owner: a pirate crew, thing: gold coin, gain: capture, lose: spend, period: months}
    crowd:
      - {person: pirate, event: a hideout on Treasure Island}
      - {person: cannon, event: a pirate fort}
robots:
  roles:
    crowd:
      - {person: robot, event: a robotics contest}
      - {person: robot, event: a car factory}
soccer:
  roles:
    crowd:
      - {person: player, event: a soccer tryout}
      - {person: player, event: a soccer tournament}
space:
  roles:
    crowd:
      - {person: astronaut, event: a Moon base}
      - {person: telescope, event: a stargazing festival}
    stock:
      - {owner: a space museum, thing: model rocket, gain: order, lose: sell, period: months}
      - {owner: an observatory, thing: star chart, gain: print, lose: hand out, period: months}
swimming:
  roles:
    crowd: [{person: swimmer, event: a swim meet}, {person: swimmer, event: a swim camp}]
trains:
  roles:
    stock:
      - {owner: a railroad, thing: freight car, gain: load, lose: haul, period: weeks}
    crowd:
      - {person: locomotive, event: a rail yard}
      - {person: model train, event: a model railroad show}
video games:
  roles:
    crowd:
      - {person: player, event: a video game tournament}
      - {person: video game, event: an arcade}
winter:
  roles:
    stock:
      - {owner: a ski resort, thing: lift ticket, gain: sell, lose: sell, period: days}
    crowd:
      - {person: skier, event: a ski race}
      - {person: snow sculpture, event: a winter carnival}
zoo:
  roles:
    stock:
      - {owner: a zoo, thing: admission ticket, gain: sell, lose: sell, period: days}
    crowd:
      - {person: flamingo, event: a zoo}
      - {person: reptile, event: a zoo}
