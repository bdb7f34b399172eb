amusement park:
  roles:
    shop:
      - {scene: run a snack stand at an amusement park, asset: cotton candy machine}
      - {scene: run a game booth at a carnival, asset: dunk tank}
    growth:
      - {thing: visitor, where: still in an amusement park after dark, period: hours}
      - {thing: prize, where: left at a carnival's ring toss booth, period: days}
art:
  roles:
    shop:
      - {scene: make pottery, asset: pottery wheel}
      - {scene: create digital art, asset: drawing tablet}
    growth:
      - {thing: unsold print, where: in an artist's studio, period: months}
      - {thing: unsold ticket, where: for the opening of an art show, period: days}
baseball:
  roles:
    shop:
      - {scene: coach a youth baseball team, asset: pitching machine}
      - {scene: practice baseball at home, asset: backyard batting cage}
    growth:
      - {thing: usable baseball, where: in a team's practice supply, period: months}
      - {thing: unsold ticket, where: for a baseball team's opening day, period: days}
basketball:
  roles:
    shop:
      - {scene: practice basketball at home, asset: in-ground hoop}
      - {scene: coach a basketball team, asset: rebounding machine}
    growth:
      - {thing: player, where: left in a season-long free throw contest, period: weeks}
      - {thing: unsold ticket, where: for a basketball playoff game, period: hours}
books:
  roles:
    shop:
      - {scene: print and bind books, asset: book press}
      - {scene: publish comic books, asset: binding machine}
    growth:
      - {thing: unsold copy/unsold copies, where: of a novel in a bookstore's stockroom, period: weeks}
      - {thing: book, where: left at a library's used book sale, period: hours}
camping:
  roles:
    shop:
      - {scene: go on camping trips by the lake, asset: canoe}
      - {scene: camp every summer, asset: four-season tent}
    growth:
      - {thing: log, where: in a campground's firewood pile, period: days}
      - {thing: mosquito/mosquitoes, where: around a lakeside campsite, period: days}
cars:
  roles:
    shop:
      - {scene: race at a speedway, asset: go-kart}
      - {scene: fix up old cars, asset: car lift}
    growth:
      - {thing: classic car, where: of one rare model still on the road, period: years}
      - {thing: unsold car, where: on a dealer's lot, period: weeks}
castles:
  roles:
    shop:
      - {scene: play a knight at castle fairs, asset: suit of armor}
      - {scene: joust at castle fairs, asset: jousting saddle}
    growth:
      - {thing: sack of grain, where: in a castle under siege, period: weeks}
      - {thing: arrow, where: in a castle's armory, period: weeks}
cooking:
  roles:
    shop:
      - {scene: cook for a catering business, asset: pizza oven}
      - {scene: bake bread to sell, asset: dough mixer}
    growth:
      - {thing: fresh bagel, where: on a bakery's shelves, period: hours}
      - {thing: jar of jam, where: in a restaurant's pantry, period: months}
dinosaurs:
  roles:
    shop:
      - {scene: prepare dinosaur bones for museums, asset: fossil-cleaning machine}
      - {scene: dig for dinosaur fossils, asset: fossil-cutting saw}
    growth:
      - {thing: duck-billed dinosaur, where: in a herd during a long drought, period: years}
      - {thing: dinosaur bone, where: waiting to be cleaned in a museum's lab, period: months}
farm:
  roles:
    shop:
      - {scene: raise dairy goats, asset: milking machine}
      - {scene: work on the family farm, asset: hay wagon}
    growth:
      - {thing: bale of hay, where: in a farmer's barn, period: months}
      - {thing: grasshopper, where: in a farmer's wheat field, period: weeks}
football:
  roles:
    shop:
      - {scene: coach a youth football team, asset: blocking sled}
      - {scene: train football receivers, asset: football-throwing machine}
    growth:
      - {thing: player, where: left in a national field goal contest, period: weeks}
      - {thing: unsold ticket, where: for a football playoff game, period: hours}
gardening:
  roles:
    shop:
      - {scene: grow vegetables, asset: garden tiller}
      - {scene: grow flowers from seed, asset: greenhouse}
    growth:
      - {thing: aphid, where: on a gardener's rosebushes, period: days}
      - {thing: weed, where: in a newly mulched garden, period: weeks}
movies:
  roles:
    shop:
      - {scene: make short movies, asset: movie camera}
      - {scene: host outdoor movie nights, asset: movie projector}
    growth:
      - {thing: theater, where: still showing a summer movie, period: weeks}
      - {thing: unsold ticket, where: for a movie premiere, period: hours}
music:
  roles:
    shop:
      - {scene: play in a rock band, asset: drum set}
      - {scene: play in a jazz band, asset: saxophone}
    growth:
      - {thing: radio station, where: still playing a band's hit song, period: months}
      - {thing: singer, where: left in a national singing contest, period: weeks}
ocean:
  roles:
    shop:
      - {scene: paddle along the ocean coast, asset: sea kayak}
      - {scene: dive on coral reefs, asset: set of scuba gear}
    growth:
      - {thing: sea star, where: on a stretch of ocean coast, period: years}
      - {thing: living coral, where: on a reef in warming water, period: years}
pets:
  roles:
    shop:
      - {scene: groom pets, asset: dog-washing station}
      - {scene: run a dog grooming business, asset: grooming table}
    growth:
      - {thing: pet, where: waiting for adoption in a city's shelters, period: months}
      - {thing: dog biscuit, where: in a pet shelter's treat bin, period: days}
pirates:
  roles:
    shop:
      - {scene: dive for sunken pirate treasure, asset: underwater metal detector}
      - {scene: put on pirate shows, asset: replica cannon}
    growth:
      - {thing: gold coin, where: in a pirate's treasure chest, period: months}
      - {thing: cannonball, where: aboard a pirate ship, period: months}
robots:
  roles:
    shop:
      - {scene: program robots, asset: robot arm}
      - {scene: compete in robot contests, asset: walking robot}
    growth:
      - {thing: older robot, where: still working in a factory, period: years}
      - {thing: bug, where: in a robot's software, period: weeks}
soccer:
  roles:
    shop:
      - {scene: coach a youth soccer team, asset: full-size soccer goal}
      - {scene: train soccer goalkeepers, asset: soccer ball launcher}
    growth:
      - {thing: usable soccer ball, where: in a league's practice supply, period: months}
      - {thing: unsold ticket, where: for a soccer final, period: hours}
space:
  roles:
    shop:
      - {scene: track the planets at night, asset: telescope}
      - {scene: photograph distant galaxies, asset: telescope camera}
    growth:
      - {thing: working satellite, where: in an aging network, period: years}
      - {thing: meal pack, where: aboard a space station, period: weeks}
swimming:
  roles:
    shop:
      - {scene: run a swim school, asset: pool heater}
      - {scene: coach a swim team, asset: swim meet timing system}
    growth:
      - {thing: swimmer, where: still in the water at a swim marathon, period: hours}
      - {thing: open spot, where: in a city's summer swim lessons, period: days}
trains:
  roles:
    shop:
      - {scene: run a model railroad, asset: model steam locomotive}
      - {scene: give train rides at a park, asset: ride-on train}
    growth:
      - {thing: steam locomotive, where: still running on a railroad, period: years}
      - {thing: daily rider, where: on an old train line, period: years}
video games:
  roles:
    shop:
      - {scene: compete in video game tournaments, asset: gaming computer}
      - {scene: run a video arcade, asset: arcade cabinet}
    growth:
      - {thing: player, where: still active in an old video game, period: months}
      - {thing: zombie, where: left in a video game world, period: hours}
winter:
  roles:
    shop:
      - {scene: clear snow for neighbors, asset: snowblower}
      - {scene: race down snowy slopes every winter, asset: racing snowboard}
    growth:
      - {thing: snowman/snowmen, where: still standing in a town during a thaw, period: days}
      - {thing: bag of road salt, where: in a town's winter supply, period: weeks}
zoo:
  roles:
    shop:
      - {scene: run a petting zoo, asset: goat shelter}
      - {scene: run a small zoo, asset: penguin egg incubator}
    growth:
      - {thing: bale of hay, where: in a zoo's elephant barn, period: weeks}
      - {thing: fish/fish, where: in a zoo's supply of penguin food, period: days}
