amusement park:
  roles:
    growth:
      - {thing: season pass holder, where: at a new amusement park, period: months}
      - {thing: fan, where: on the waiting list to ride a new roller coaster, period: days}
art:
  roles:
    growth:
      - {thing: painting, where: for sale in an online art gallery, period: months}
      - {thing: paper crane, where: in a community origami sculpture, period: weeks}
baseball:
  roles:
    growth:
      - {thing: player, where: in a city's youth baseball program, period: years}
      - {thing: All-Star vote, where: for a rookie shortstop, period: days}
basketball:
  roles:
    growth:
      - {thing: player, where: signed up for a national free throw contest, period: weeks}
      - {thing: All-Star vote, where: for a rookie point guard, period: days}
camping:
  roles:
    growth:
      - {thing: mosquito/mosquitoes, where: at a lakeside campground, period: weeks}
      - {thing: campsite reservation, where: at a national park, period: weeks}
castles:
  roles:
    growth:
      - {thing: gold coin, where: in a castle's treasury, period: years}
      - {thing: arrow, where: in a castle's armory, period: months}
cooking:
  roles:
    growth:
      - {thing: yeast cell, where: in a drop of a baker's sourdough starter, period: days}
      - {thing: recipe, where: on a new cooking website, period: months}
dinosaurs:
  roles:
    growth:
      - {thing: duck-billed dinosaur, where: in a prehistoric valley, period: years}
      - {thing: dinosaur fossil, where: in a new museum's collection, period: years}
football:
  roles:
    growth:
      - {thing: player, where: in a city's flag football program, period: years}
      - {thing: Pro Bowl vote, where: for a rookie quarterback, period: days}
movies:
  roles:
    growth:
      - {thing: comment, where: on a new movie trailer, period: hours}
      - {thing: fan, where: on the waiting list for a movie premiere, period: days}
music:
  roles:
    growth:
      - {thing: playlist, where: featuring a band's new song, period: days}
      - {thing: fan, where: following a new singer online, period: weeks}
pets:
  roles:
    growth:
      - {thing: guppy, where: in a pet breeder's tanks, period: months}
      - {thing: dog, where: signed up with a pet-sitting app, period: months}
pirates:
  roles:
    growth:
      - {thing: gold coin, where: in a pirate captain's treasure hoard, period: years}
      - {thing: silver coin, where: in a pirate crew's treasure cave, period: years}
robots:
  roles:
    growth:
      - {thing: robot, where: working in a company's warehouses, period: years}
      - {thing: delivery robot, where: in a big city, period: months}
soccer:
  roles:
    growth:
      - {thing: player, where: in a city's youth soccer program, period: years}
      - {thing: fan, where: in a new soccer team's supporters club, period: months}
space:
  roles:
    growth:
      - {thing: satellite, where: in a company's orbiting network, period: years}
      - {thing: asteroid, where: in a space telescope's catalog, period: months}
swimming:
  roles:
    growth:
      - {thing: child/children, where: in a city's learn-to-swim program, period: years}
      - {thing: swimmer, where: signed up for a charity swim, period: weeks}
trains:
  roles:
    growth:
      - {thing: daily rider, where: on a new train line, period: months}
      - {thing: member, where: in a national model railroad club, period: years}
winter:
  roles:
    growth:
      - {thing: season pass holder, where: at a new ski resort, period: years}
      - {thing: skier, where: signed up for a cross-country ski race, period: weeks}
zoo:
  roles:
    growth:
      - {thing: cricket, where: in a zoo's insect house, period: months}
      - {thing: leafcutter ant, where: in a zoo's rain forest exhibit, period: months}
