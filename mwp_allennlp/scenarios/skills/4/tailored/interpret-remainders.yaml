# Here a crowd's `event` is where the people ride to, or what they come for. The themes share two sets of wordings.
amusement park:
  roles:
    stock:
      - {scene: visit an amusement park, owner: an amusement park, thing: game prize, gain: receive, holder: crate}
      - {scene: visit an amusement park, owner: a theme park, thing: ride map, gain: print, holder: packet}
    crowd:
      - {leader: teacher, person: student, event: on a roller coaster, carrier: car}
      - {leader: teacher, person: student, event: on a giant Ferris wheel, carrier: cabin}
  round-up: &ride
    - "A {c.leader} is taking {total} {c.event}. Each {c.carrier} can carry {per}. What is the least number of {c.carrier.s} needed for all the {c.person.s}?"
    - "There are {total} going {c.event}. Each {c.carrier} has room for {per.n} of them. What is the least number of {c.carrier.s} needed to take them all?"
    - "A group of {total} is going {c.event}. No more than {per.n} can ride in each {c.carrier}. What is the least number of {c.carrier.s} needed?"
art:
  roles:
    crowd:
      - {leader: teacher, person: painter, event: a painting festival, carrier: box of paints/boxes of paints}
      - {leader: teacher, person: student, event: a pottery camp, carrier: bag of clay/bags of clay}
  round-up: &sit
    - "A {c.leader} is setting up {c.event} for {total}. Each {c.carrier} can be shared by up to {per}. What is the least number of {c.carrier.s} needed?"
    - "There will be {total} at {c.event}. Up to {per.n} can share one {c.carrier}. What is the least number of {c.carrier.s} needed?"
    - "At {c.event}, no more than {per} can use each {c.carrier}. What is the least number of {c.carrier.s} needed for {total}?"
baseball:
  roles:
    crowd:
      - {leader: coach, person: player, event: a baseball camp, carrier: bat}
      - {leader: coach, person: player, event: a baseball hitting clinic, carrier: batting tee}
  round-up: *sit
basketball:
  roles:
    crowd:
      - {leader: coach, person: player, event: a basketball shooting clinic, carrier: hoop}
  round-up: *sit
books:
  roles:
    crowd:
      - {leader: librarian, person: reader, event: a library read-a-thon, carrier: reading rug}
      - {leader: librarian, person: reader, event: a book club party, carrier: table}
  round-up: *sit
camping:
  roles:
    crowd:
      - {leader: scout leader, person: scout, event: a weekend campout, carrier: tent}
      - {leader: counselor, person: camper, event: an overnight camp, carrier: cabin}
  round-up: *sit
cars:
  roles:
    crowd:
      - {leader: guide, person: racing fan, event: on a tour of a racetrack, carrier: van}
      - {leader: guide, person: visitor, event: for a ride in antique cars, carrier: car}
  round-up: *ride
castles:
  roles:
    crowd:
      - {leader: royal steward, person: guest, event: to a ball at the castle, carrier: carriage}
      - {leader: captain, person: knight, event: across the castle moat, carrier: boat}
  round-up: *ride
cooking:
  roles:
    crowd:
      - {leader: chef, person: student, event: a cooking festival, carrier: cooking station}
      - {leader: baker, person: camper, event: a cookie-decorating party, carrier: bowl of frosting/bowls of frosting}
  round-up: *sit
dinosaurs:
  roles:
    stock:
      - {scene: help at a dinosaur museum, owner: a dinosaur dig team, thing: fossil, gain: dig up, holder: box}
      - {scene: help at a dinosaur museum, owner: a large fossil lab, thing: dinosaur bone, gain: receive, holder: crate}
    crowd:
      - {leader: scientist, person: volunteer, event: out to a dinosaur dig, carrier: jeep}
  round-up: *ride
farm:
  roles:
    crowd:
      - {leader: farmer, person: child/children, event: on a ride around a farm, carrier: pony cart}
  round-up: *ride
football:
  roles:
    crowd:
      - {leader: coach, person: player, event: a football blocking clinic, carrier: blocking sled}
      - {leader: coach, person: player, event: a football passing clinic, carrier: football}
  round-up: *sit
gardening:
  roles:
    crowd:
      - {leader: teacher, person: student, event: a gardening workshop, carrier: garden bed}
  round-up: *sit
movies:
  roles:
    stock:
      - {scene: belong to a film club, owner: a film studio, thing: movie poster, gain: print, holder: tube}
      - {scene: belong to a film club, owner: a movie company, thing: DVD, gain: make, holder: box}
    crowd:
      - {leader: director, person: actor, event: from the studio to a movie set, carrier: van}
      - {leader: guide, person: movie fan, event: on a tour of a film studio, carrier: tram car}
  round-up: *ride
music:
  roles:
    crowd:
      - {leader: music teacher, person: student, event: a drum camp, carrier: large drum}
      - {leader: band director, person: musician, event: a band camp, carrier: practice room}
  round-up: *sit
ocean:
  roles:
    crowd:
      - {leader: guide, person: snorkeler, event: out to a coral reef, carrier: boat}
  round-up: *ride
pets:
  roles:
    crowd:
      - {leader: volunteer, person: puppy/puppies, event: a pet adoption fair, carrier: playpen}
  round-up: *sit
pirates:
  roles:
    stock:
      - {scene: help on a pirate ship, owner: a pirate crew, thing: gold coin, gain: dig up, holder: pouch}
      - {scene: help on a pirate ship, owner: a pirate crew, thing: pearl, gain: find, holder: treasure bag}
    crowd:
      - {leader: captain, person: pirate, event: from the ship to Treasure Island, carrier: rowboat}
  round-up: *ride
robots:
  roles:
    shop:
      - {scene: build robots, shop: the robotics store, item: robot motor}
      - {scene: build a robot for a contest, shop: the robot parts shop, item: robot claw}
    crowd:
      - {leader: teacher, person: student, event: a robot-building workshop, carrier: robot kit}
  round-up: *sit
soccer:
  roles:
    crowd:
      - {leader: coach, person: player, event: a soccer shooting clinic, carrier: practice goal}
      - {leader: coach, person: player, event: a soccer passing clinic, carrier: ball}
  round-up: *sit
space:
  roles:
    crowd:
      - {leader: commander, person: astronaut, event: down to the surface of Mars, carrier: lander}
      - {leader: commander, person: astronaut, event: to a base on the Moon, carrier: spacecraft/spacecraft}
  round-up: *ride
swimming:
  roles:
    crowd:
      - {leader: coach, person: swimmer, event: a big swim clinic, carrier: lane}
  round-up: *sit
trains:
  roles:
    stock:
      - {scene: help at a railroad, owner: a railroad track crew, thing: rail spike, gain: receive, holder: box}
      - {scene: help at a railroad, owner: a railroad company, thing: train ticket, gain: print, holder: packet}
    crowd:
      - {leader: conductor, person: passenger, event: on a miniature train ride, carrier: train car}
  round-up: *ride
video games:
  roles:
    crowd:
      - {leader: coach, person: player, event: a video game tournament, carrier: game console}
  round-up: *sit
winter:
  roles:
    crowd:
      - {leader: ski teacher, person: skier, event: up a snowy mountain, carrier: gondola}
      - {leader: guide, person: child/children, event: on a ride through the snow, carrier: sleigh}
  round-up: *ride
zoo:
  roles:
    crowd:
      - {leader: zoo guide, person: camper, event: on a safari ride to see the giraffes, carrier: cart}
  round-up: *ride
