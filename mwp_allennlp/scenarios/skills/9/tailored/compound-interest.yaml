amusement park:
  roles:
    shop:
      - {scene: run a snack stand at an amusement park, asset: cotton candy machine}
      - {scene: run a game booth at a carnival, asset: dunk tank}
art:
  roles:
    shop:
      - {scene: make pottery, asset: pottery wheel}
      - {scene: create digital art, asset: drawing tablet}
baseball:
  roles:
    shop:
      - {scene: coach a youth baseball team, asset: pitching machine}
      - {scene: practice baseball at home, asset: backyard batting cage}
basketball:
  roles:
    shop:
      - {scene: practice basketball at home, asset: in-ground hoop}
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
      - {scene: camp every summer, asset: four-season tent}
cars:
  roles:
    shop:
      - {scene: race at a speedway, asset: go-kart}
      - {scene: fix up old cars, asset: car lift}
castles:
  roles:
    shop:
      - {scene: perform at castle fairs, asset: suit of armor}
      - {scene: joust at castle fairs, asset: jousting saddle}
cooking:
  roles:
    shop:
      - {scene: cook for a catering business, asset: pizza oven}
      - {scene: bake bread to sell, asset: dough mixer}
dinosaurs:
  roles:
    shop:
      - {scene: prepare dinosaur bones for museums, asset: fossil-cleaning machine}
      - {scene: prepare dinosaur bones for museums, asset: fossil-cleaning machine}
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
      - {scene: grow flowers from seed, asset: greenhouse}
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
      - {scene: paddle along the ocean coast, asset: sea kayak}
      - {scene: dive on coral reefs, asset: set of scuba gear}
pets:
  roles:
    shop:
      - {scene: groom pets, asset: dog-washing station}
      - {scene: foster puppies, asset: backyard kennel}
pirates:
  roles:
    shop:
      - {scene: dive for sunken pirate treasure, asset: underwater metal detector}
      - {scene: put on pirate shows, asset: replica cannon}
robots:
  roles:
    shop:
      - {scene: program robots, asset: robot arm}
      - {scene: compete in robot contests, asset: walking robot}
soccer:
  roles:
    shop:
      - {scene: coach a youth soccer team, asset: full-size goal}
      - {scene: train soccer goalkeepers, asset: soccer ball launcher}
space:
  roles:
    shop:
      - {scene: study the planets, asset: telescope}
      - {scene: photograph distant galaxies, asset: telescope camera}
swimming:
  roles:
    shop:
      - {scene: swim every day in summer, asset: above-ground pool}
      - {scene: coach a swim team, asset: swim meet timing system}
trains:
  roles:
    shop:
      - {scene: run a model railroad, asset: model steam locomotive}
      - {scene: give train rides at a park, asset: ride-on train}
video games:
  roles:
    shop:
      - {scene: compete in video game tournaments, asset: gaming computer}
      - {scene: run a video arcade, asset: arcade cabinet}
winter:
  roles:
    shop:
      - {scene: clear snow for neighbors, asset: snowblower}
      - {scene: race down snowy slopes every winter, asset: racing snowboard}
zoo:
  roles:
    shop:
      - {scene: run a petting zoo, asset: goat shelter}
      - {scene: run a small zoo, asset: penguin egg incubator}
