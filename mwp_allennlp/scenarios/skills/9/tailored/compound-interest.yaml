amusement park:
  roles:
    shop:
      - {scene: run a snack stand at an amusement park, asset: cotton candy machine}
      - {scene: run a game booth at a carnival, asset: dunk tank}
art:
  roles:
    shop:
      - {scene: make pottery, asset: pottery wheel}
      - {scene: draw digital art, asset: drawing tablet}
baseball:
  roles:
    shop:
      - {scene: coach a youth baseball team, asset: pitching machine}
      - {scene: practice baseball at home, asset: backyard batting cage}
basketball:
  roles:
    shop:
      - {scene: practice basketball at home, asset: glass-backboard hoop}
      - {scene: coach a basketball team, asset: rebounding machine}
books:
  roles:
    shop:
      - {scene: print and bind books, asset: book press}
      - {scene: publish comic books, asset: binding machine}
camping:
  roles:
    shop:
      - {scene: go on camping trips by the lake, asset: canoe}
      - {scene: camp every summer, asset: rooftop tent}
cars:
  roles:
    shop:
      - {scene: race on weekends, asset: go-kart}
      - {scene: fix up old cars, asset: car lift}
castles:
  roles:
    shop:
      - {scene: play a knight at castle fairs, asset: suit of armor}
      - {scene: joust at castle fairs, asset: jousting saddle}
cooking:
  roles:
    shop:
      - {scene: cook for parties, asset: pizza oven}
      - {scene: bake bread to sell, asset: dough mixer}
dinosaurs:
  roles:
    shop:
      - {scene: clean dinosaur fossils, asset: fossil-cleaning machine}
      - {scene: put on dinosaur shows, asset: lifelike Velociraptor costume}
farm:
  roles:
    shop:
      - {scene: raise dairy goats, asset: milking machine}
      - {scene: work on the family farm, asset: hay wagon}
football:
  roles:
    shop:
      - {scene: coach a youth football team, asset: blocking sled}
      - {scene: train football receivers, asset: football-throwing machine}
gardening:
  roles:
    shop:
      - {scene: grow vegetables, asset: garden tiller}
      - {scene: grow flowers from seed, asset: small greenhouse}
movies:
  roles:
    shop:
      - {scene: make short movies, asset: movie camera}
      - {scene: host outdoor movie nights, asset: movie projector}
music:
  roles:
    shop:
      - {scene: play in a rock band, asset: drum set}
      - {scene: play in a jazz band, asset: saxophone}
ocean:
  roles:
    shop:
      - {scene: explore the ocean coast, asset: sea kayak}
      - {scene: dive on coral reefs, asset: set of scuba gear}
pets:
  roles:
    shop:
      - {scene: groom pets, asset: dog-washing station}
      - {scene: foster puppies, asset: backyard kennel}
pirates:
  roles:
    shop:
      - {scene: search for buried pirate treasure, asset: metal detector}
      - {scene: put on pirate plays, asset: pirate ship stage set}
robots:
  roles:
    shop:
      - {scene: program robots, asset: robot arm}
      - {scene: compete in robot contests, asset: walking robot}
soccer:
  roles:
    shop:
      - {scene: coach a youth soccer team, asset: full-size goal}
      - {scene: train soccer goalkeepers, asset: ball launcher}
space:
  roles:
    shop:
      - {scene: study the planets, asset: telescope}
      - {scene: photograph distant galaxies, asset: telescope camera}
swimming:
  roles:
    shop:
      - {scene: swim every day in summer, asset: backyard pool}
      - {scene: coach a swim team, asset: starting block}
trains:
  roles:
    shop:
      - {scene: run a model railroad, asset: model steam locomotive}
      - {scene: give train rides at a park, asset: ride-on train}
video games:
  roles:
    shop:
      - {scene: compete in video game tournaments, asset: gaming computer}
      - {scene: run a video arcade, asset: racing game machine}
winter:
  roles:
    shop:
      - {scene: clear snow for neighbors, asset: snowblower}
      - {scene: race downhill every winter, asset: pair of racing skis}
zoo:
  roles:
    shop:
      - {scene: photograph animals for a zoo, asset: telephoto lens}
      - {scene: hatch penguin chicks at a zoo, asset: egg incubator}
