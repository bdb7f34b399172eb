# `kind_a` and `kind_b` go before and after "two" or "three", and `kind_c` names the number that each one has.
# For the product, `thing`s stand `there` in rows.
amusement park:
  roles:
    things:
      - {kind_a: "a family picks", kind_b: "neighboring bumper cars at an amusement park", kind_c: car number, thing: seat, holder: row, there: in a theme park's motion simulator ride}
      - {kind_a: "an attendant loads riders into", kind_b: "cabins on a Ferris wheel", kind_c: cabin number, thing: prize, holder: row, there: on the wall of a ring toss booth}
    scores:
      - {scene: play ring toss at an amusement park, score: win, thing: prize ticket, occasion: round}
  even-numbers: &even-numbers
    ask: {x: "smallest {t.kind_c}"}
    text:
      - "{t.kind_a} three {t.kind_b}. Their {t.kind_c}s are consecutive even integers whose sum is {total.n}. What is the smallest {t.kind_c}?"
      - "{t.kind_a} three {t.kind_b}. Their {t.kind_c}s are consecutive even integers that add up to {total.n}. Write and solve an equation to find the smallest of the three."
      - "{t.kind_a} three {t.kind_b}. Their {t.kind_c}s are consecutive even integers with a sum of {total.n}. Find the smallest of the three."
  larger-odd-number: &larger-odd-number
    ask: {x: "larger {t.kind_c}"}
    text:
      - "{t.kind_a} two {t.kind_b}. Their {t.kind_c}s are consecutive odd integers whose sum is {total.n}. What is the larger {t.kind_c}?"
      - "{t.kind_a} two {t.kind_b}. Their {t.kind_c}s are consecutive odd integers that add up to {total.n}. Write and solve an equation to find the larger of the two."
      - "{t.kind_a} two {t.kind_b}. Their {t.kind_c}s are consecutive odd integers with a sum of {total.n}. Find the larger of the two."
  weighted-sum: &weighted-sum
    ask: {x: "smallest {t.kind_c}"}
    text:
      - "{t.kind_a} three {t.kind_b}. Their {t.kind_c}s are consecutive odd integers. The smallest plus {k.times} the largest is {total}. What is the smallest {t.kind_c}?"
      - "{t.kind_a} three {t.kind_b}. Their {t.kind_c}s are consecutive odd integers. Adding the smallest to {k.times} the largest gives {total}. Write and solve an equation to find the smallest of the three."
      - "{t.kind_a} three {t.kind_b}. Their {t.kind_c}s are consecutive odd integers. If the largest is multiplied by {k} and then added to the smallest, the result is {total}. Find the smallest {t.kind_c}."
  product: &product
    - "{t.there}, {total} are arranged in equal rows. The number in each row is one more than the number of rows. Write and solve an equation to find the number of rows."
    - "The {total} {t.there} are arranged in equal rows. The number of rows is one less than the number in each row. Use an equation to find how many rows there are."
    - "{t.there}, {total} are arranged in equal rows. The number in each row is one greater than the number of rows. How many rows are there?"
art:
  roles:
    things:
      - {kind_a: "an artist hangs", kind_b: "paintings side by side in a gallery", kind_c: catalog number, thing: tile, holder: row, there: in an artist's mosaic}
      - {kind_a: "an artist signs", kind_b: "numbered prints of a woodcut", kind_c: print number, thing: pastel, holder: row, there: in an artist's case}
    scores:
      - {scene: work as an artist at street fairs, score: draw, thing: portrait, occasion: weekend}
      - {scene: make pottery, score: glaze, thing: mug, occasion: week}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
baseball:
  roles:
    things:
      - {kind_a: "a baseball coach sends", kind_b: "outfielders to batting practice", kind_c: jersey number, thing: baseball card, holder: row, there: in a collector's frame}
      - {kind_a: "a baseball team has", kind_b: "pitchers warming up in the bullpen", kind_c: jersey number, thing: signed baseball, holder: row, there: in a display case}
    scores:
      - {scene: pitch for a baseball team, score: throw, thing: strike, occasion: game}
      - {scene: play shortstop on a baseball team, score: field, thing: ground ball, occasion: practice}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
basketball:
  roles:
    things:
      - {kind_a: "a basketball coach sends", kind_b: "guards into the game", kind_c: jersey number, thing: basketball card, holder: row, there: in a collector's frame}
      - {kind_a: "a basketball referee calls fouls on", kind_b: "players", kind_c: jersey number, thing: player, holder: row, there: in a dribbling drill at basketball camp}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
books:
  roles:
    things:
      - {kind_a: "a reader bookmarks", kind_b: "pages of a mystery novel", kind_c: page number, thing: book, holder: row, there: in a bookstore's window display}
      - {kind_a: "a librarian finds", kind_b: "volumes missing from a set of encyclopedias", kind_c: volume number, thing: new book, holder: row, there: on a library's display wall}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
camping:
  roles:
    things:
      - {kind_a: "a scout troop pitches its tents at", kind_b: "neighboring campsites", kind_c: site number, thing: tent, holder: row, there: at a scout campout}
      - {kind_a: "a summer camp puts its new campers in", kind_b: "neighboring cabins", kind_c: cabin number, thing: campsite, holder: row, there: at a campground}
    scores:
      - {scene: go fishing at summer camp, score: catch, thing: fish/fish, occasion: week}
      - {scene: take care of the campfires at summer camp, score: burn, thing: log, occasion: week}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
cars:
  roles:
    things:
      - {kind_a: "a racing team enters", kind_b: "cars in a race", kind_c: car number, thing: new car, holder: row, there: on a dealer's lot}
      - {kind_a: "a pit crew changes the tires on", kind_b: "race cars", kind_c: car number, thing: classic car, holder: row, there: at a car show}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
castles:
  roles:
    things:
      - {kind_a: "the judges at a castle's jousting tournament award points to", kind_b: "knights", kind_c: score, thing: knight, holder: row, there: on parade in a castle courtyard}
      - {kind_a: "a castle's captain of the guard tests", kind_b: "archers in a shooting contest", kind_c: score, thing: shield, holder: row, there: on the wall of a castle's great hall}
    scores:
      - {scene: compete in archery at a castle fair, score: score, thing: point, occasion: round}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
cooking:
  roles:
    things:
      - {kind_a: "a chef serves dinner to", kind_b: "neighboring tables in a restaurant", kind_c: table number, thing: cookie, holder: row, there: on a baker's cooling rack}
      - {kind_a: "a baker tries", kind_b: "cake recipes from a cookbook", kind_c: page number, thing: dumpling, holder: row, there: on a cook's tray}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
dinosaurs:
  roles:
    things:
      - {kind_a: "a museum tags", kind_b: "bones from a Triceratops skeleton", kind_c: tag number, thing: dinosaur tooth/dinosaur teeth, holder: row, there: in a museum case}
      - {kind_a: "a fossil hunter labels", kind_b: "dinosaur eggs from one nest", kind_c: label number, thing: dinosaur bone, holder: row, there: on a fossil lab's table}
    scores:
      - {scene: help at a dinosaur dig, score: find, thing: fossil, occasion: week}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
farm:
  roles:
    things:
      - {kind_a: "a farmer brings", kind_b: "cows into the barn for milking", kind_c: ear tag number, thing: apple tree, holder: row, there: in a farmer's orchard}
      - {kind_a: "a farmer shears", kind_b: "sheep", kind_c: ear tag number, thing: hay bale, holder: row, there: in a farmer's field}
    scores:
      - {scene: raise hens on a farm, score: gather, thing: egg, occasion: week}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
football:
  roles:
    things:
      - {kind_a: "a football coach sends", kind_b: "running backs onto the field", kind_c: jersey number, thing: football player, holder: row, there: in a warm-up drill}
      - {kind_a: "a quarterback throws touchdown passes to", kind_b: "receivers", kind_c: jersey number, thing: helmet, holder: row, there: on a football team's equipment wall}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
gardening:
  roles:
    scores:
      - {scene: keep a vegetable garden, score: pick, thing: tomato/tomatoes, occasion: week}
      - {scene: keep a flower garden, score: cut, thing: sunflower, occasion: week}
    things:
      - {kind_a: "a gardener plants vegetables in", kind_b: "neighboring plots at a community garden", kind_c: plot number, thing: tulip, holder: row, there: in a flower bed}
      - {kind_a: "a gardener waters", kind_b: "neighboring beds in a rose garden", kind_c: bed number, thing: tomato plant, holder: row, there: in a vegetable garden}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
movies:
  roles:
    things:
      - {kind_a: "a director reshoots", kind_b: "scenes of a movie", kind_c: scene number, thing: seat, holder: row, there: in a small movie theater}
      - {kind_a: "a film editor cuts", kind_b: "scenes from a movie", kind_c: scene number, thing: seat, holder: row, there: in a film studio's screening room}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
music:
  roles:
    scores:
      - {scene: sing in a choir, score: rehearse, thing: song, occasion: week}
      - {scene: teach piano, score: give, thing: lesson, occasion: week}
    things:
      - {kind_a: "a conductor has the orchestra replay", kind_b: "measures of a symphony", kind_c: measure number, thing: musician, holder: row, there: in a marching band}
      - {kind_a: "a choir sings", kind_b: "songs from its songbook", kind_c: song number, thing: singer, holder: row, there: in a choir}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
ocean:
  roles:
    things:
      - {kind_a: "ocean scientists tag", kind_b: "sea turtles", kind_c: tag number, thing: young coral, holder: row, there: in an undersea nursery}
      - {kind_a: "divers on a coral reef spot", kind_b: "tagged sharks", kind_c: tag number, thing: seashell, holder: row, there: in a beachcomber's display case}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
pets:
  roles:
    scores:
      - {scene: work as a pet groomer, score: bathe, thing: dog, occasion: week}
      - {scene: help at a pet shelter, score: walk, thing: dog, occasion: week}
    things:
      - {kind_a: "a shelter volunteer walks the dogs from", kind_b: "neighboring kennels", kind_c: kennel number, thing: dog, holder: row, there: in a dog show's opening parade}
      - {kind_a: "a judge awards ribbons to", kind_b: "poodles at a dog show", kind_c: entry number, thing: can of cat food, holder: row, there: on a pet shelter's shelf}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
pirates:
  roles:
    scores:
      - {scene: sail with a pirate crew, score: find, thing: gold coin, occasion: voyage}
    things:
      - {kind_a: "a pirate captain hides gold in", kind_b: "numbered chests", kind_c: chest number, thing: gold bar, holder: row, there: in a pirate's treasure chest}
      - {kind_a: "a pirate crew fires", kind_b: "of the numbered cannons on its ship", kind_c: cannon number, thing: barrel, holder: row, there: in the hold of a pirate ship}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
robots:
  roles:
    scores:
      - {scene: work in a robot repair shop, score: fix, thing: robot, occasion: week}
    things:
      - {kind_a: "a robotics team enters", kind_b: "robots in a maze contest", kind_c: entry number, thing: robot, holder: row, there: in a dance show}
      - {kind_a: "an engineer repairs", kind_b: "robots in a factory", kind_c: ID number, thing: robot, holder: row, there: at a warehouse's charging station}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
soccer:
  roles:
    scores:
      - {scene: play midfield on a soccer team, score: complete, thing: pass, occasion: game}
      - {scene: play goalkeeper on a soccer team, score: make, thing: save, occasion: practice}
    things:
      - {kind_a: "a soccer coach sends", kind_b: "midfielders onto the field", kind_c: jersey number, thing: cone, holder: row, there: in a soccer dribbling drill}
      - {kind_a: "a soccer referee shows yellow cards to", kind_b: "players", kind_c: jersey number, thing: player, holder: row, there: in a soccer club's photo}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
space:
  roles:
    scores:
      - {scene: study space with a telescope, score: photograph, thing: galaxy/galaxies, occasion: month}
    things:
      - {kind_a: "astronauts bring", kind_b: "numbered Moon rocks back to Earth", kind_c: sample number, thing: solar cell, holder: row, there: on a satellite's wing}
      - {kind_a: "an astronaut on a spacewalk repairs", kind_b: "of the space station's solar panels", kind_c: panel number, thing: heat shield tile, holder: row, there: on the underside of a spacecraft}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
swimming:
  roles:
    scores:
      - {scene: belong to a swim team, score: swim, thing: lap, occasion: practice}
    things:
      - {kind_a: "a swim coach enters", kind_b: "swimmers in a race across a lake", kind_c: cap number, thing: swimmer, holder: row, there: in a swim team's photo}
      - {kind_a: "a swim team wins", kind_b: "events at a meet", kind_c: event number, thing: swimmer, holder: row, there: at a warm-up before a swim meet}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
trains:
  roles:
    scores:
      - {scene: work in a rail yard, score: inspect, thing: boxcar, occasion: shift}
    things:
      - {kind_a: "a conductor checks tickets for", kind_b: "seats on one side of a train's aisle", kind_c: seat number, thing: model train, holder: row, there: in a collector's display case}
      - {kind_a: "a railroad sends", kind_b: "locomotives out of the rail yard", kind_c: engine number, thing: boxcar, holder: row, there: in a rail yard}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
video games:
  roles:
    things:
      - {kind_a: "a player finds secret doors in", kind_b: "levels of a video game", kind_c: level number, thing: alien, holder: row, there: on the screen of an arcade game}
      - {kind_a: "a player beats", kind_b: "levels of a video game without losing a life", kind_c: level number, thing: brick, holder: row, there: in one level of a brick-breaking video game}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
winter:
  roles:
    scores:
      - {scene: compete in snowboarding, score: land, thing: jump, occasion: practice}
      - {scene: clear snow for neighbors, score: shovel, thing: driveway, occasion: week}
    things:
      - {kind_a: "a ski team enters", kind_b: "skiers in a downhill race", kind_c: bib number, thing: snowball, holder: row, there: in the wall of a snow fort}
      - {kind_a: "an ice hockey coach sends", kind_b: "skaters onto the ice", kind_c: jersey number, thing: ice block, holder: row, there: in the wall of an ice palace}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
zoo:
  roles:
    things:
      - {kind_a: "a zookeeper weighs", kind_b: "penguins, each wearing a numbered band", kind_c: band number, thing: seat, holder: row, there: at a zoo's sea lion show}
      - {kind_a: "a zoo's vet examines", kind_b: "flamingos with numbered leg bands", kind_c: band number, thing: seat, holder: row, there: at a zoo's bird show}
    scores:
      - {scene: help a zookeeper feed the penguins, score: hand out, thing: fish/fish, occasion: feeding}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
