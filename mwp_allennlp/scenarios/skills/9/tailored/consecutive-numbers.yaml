# `kind_a` names three numbers of the theme's world, and `kind_b` two. For the product, `thing`s stand `there` in rows.
amusement park:
  roles:
    things:
      - {kind_a: "the numbers of riders on three runs of a roller coaster", kind_b: "the numbers of riders on a carousel and on a Ferris wheel", thing: seat, holder: row, there: in a theme park's motion simulator ride}
      - {kind_a: "the numbers painted on three bumper cars", kind_b: "the numbers of people in line for two roller coasters", thing: prize, holder: row, there: on the wall of a ring toss booth}
    scores:
      - {scene: play ring toss at an amusement park, score: win, thing: prize ticket, occasion: round}
  even-numbers: &even-numbers
    - "{t.kind_a} are consecutive even integers. Their sum is {total.n}. What is the smallest of the three numbers?"
    - "{t.kind_a} are consecutive even integers that add up to {total.n}. Write and solve an equation to find the smallest number."
    - "{t.kind_a} are consecutive even integers with a sum of {total.n}. Find the smallest of the three."
  larger-odd-number: &larger-odd-number
    - "{t.kind_b} are consecutive odd integers. Their sum is {total.n}. What is the larger number?"
    - "{t.kind_b} are consecutive odd integers that add up to {total.n}. Write and solve an equation to find the larger number."
    - "{t.kind_b} are consecutive odd integers with a sum of {total.n}. Find the larger of the two."
  weighted-sum: &weighted-sum
    - "{t.kind_a} are consecutive odd integers. The smallest number plus {k.times} the largest is {total}. What is the smallest number?"
    - "{t.kind_a} are consecutive odd integers. Adding the smallest to {k.times} the largest gives {total}. Write and solve an equation to find the smallest number."
    - "{t.kind_a} are consecutive odd integers. If the largest is multiplied by {k} and then added to the smallest, the result is {total}. Find the smallest number."
  product: &product
    - "{t.there}, {total} are arranged in equal rows. The number in each row is one more than the number of rows. Write and solve an equation to find the number of rows."
    - "The {total} {t.there} are arranged in equal rows. The number of rows is one less than the number in each row. Use an equation to find how many rows there are."
    - "{t.there}, {total} are arranged in equal rows. The number of rows and the number in each row are consecutive integers, and the number of rows is the smaller. Use an equation to find the number of rows."
art:
  roles:
    things:
      - {kind_a: "the numbers of paintings in three rooms of an art gallery", kind_b: "the numbers of portraits and landscapes in an art show", thing: tile, holder: row, there: in an artist's mosaic}
      - {kind_a: "the numbers of red, blue, and gold tiles in a small mosaic", kind_b: "the numbers of drawings in an artist's two sketchbooks", thing: pastel, holder: row, there: in an artist's case}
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
      - {kind_a: "the jersey numbers of a baseball team's three outfielders", kind_b: "the jersey numbers of a baseball team's pitcher and catcher", thing: baseball card, holder: row, there: in a collector's frame}
      - {kind_a: "the season home run totals of three baseball players", kind_b: "the numbers of bases that two baseball players steal in a season", thing: signed baseball, holder: row, there: in a display case}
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
      - {kind_a: "the point totals of a basketball team's top three scorers in one game", kind_b: "the halftime scores of two basketball teams", thing: basketball card, holder: row, there: in a collector's frame}
      - {kind_a: "the jersey numbers of a basketball team's three guards", kind_b: "the numbers of free throws that the two teams make in a basketball game", thing: player, holder: row, there: in a dribbling drill at basketball camp}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
books:
  roles:
    things:
      - {kind_a: "the page counts of a novel's first three chapters", kind_b: "the page counts of two short stories in a book", thing: book, holder: row, there: in a bookstore's window display}
      - {kind_a: "the numbers of books on three library shelves", kind_b: "the numbers of mysteries and biographies on a library cart", thing: new book, holder: row, there: on a library's display wall}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
camping:
  roles:
    things:
      - {kind_a: "the numbers posted at three neighboring campsites", kind_b: "the numbers of tents at two campgrounds", thing: tent, holder: row, there: at a scout campout}
      - {kind_a: "the numbers of campers on three canoe trips", kind_b: "the numbers of marshmallows roasted at two campfires", thing: campsite, holder: row, there: at a campground}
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
      - {kind_a: "the numbers painted on the first three race cars to finish", kind_b: "the numbers painted on the two race cars in the front row", thing: new car, holder: row, there: on a dealer's lot}
      - {kind_a: "the numbers of sedans, vans, and convertibles on a dealer's lot", kind_b: "the numbers of laps that a race car runs before and after its pit stop", thing: classic car, holder: row, there: at a car show}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
castles:
  roles:
    things:
      - {kind_a: "the numbers of steps in a castle's three staircases", kind_b: "the numbers of archers on a castle's north and south walls", thing: knight, holder: row, there: on parade in a castle courtyard}
      - {kind_a: "the numbers of guards at a castle's three gates", kind_b: "the numbers of knights and squires in a castle", thing: shield, holder: row, there: on the wall of a castle's great hall}
    scores:
      - {scene: compete in archery at a castle fair, score: score, thing: point, occasion: round}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
cooking:
  roles:
    things:
      - {kind_a: "the numbers of pies that a baker makes on three days", kind_b: "the numbers of muffins and scones that a baker makes", thing: cookie, holder: row, there: on a baker's cooling rack}
      - {kind_a: "the numbers of pork, chicken, and mushroom dumplings that a cook makes", kind_b: "the numbers of pancakes and waffles that a cook makes", thing: dumpling, holder: row, there: on a cook's tray}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
dinosaurs:
  roles:
    things:
      - {kind_a: "the lengths, in feet, of three dinosaur skeletons", kind_b: "the numbers of dinosaur bones found at two digs", thing: dinosaur tooth/dinosaur teeth, holder: row, there: in a museum case}
      - {kind_a: "the numbers of dinosaur footprints in three fossil trackways", kind_b: "the numbers of dinosaur teeth in two museum cases", thing: dinosaur bone, holder: row, there: on a fossil lab's table}
    scores:
      - {scene: help at a dinosaur dig, score: find, thing: fossil, occasion: week}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
farm:
  roles:
    things:
      - {kind_a: "the numbers of cows, pigs, and sheep on a farm", kind_b: "the numbers of brown eggs and white eggs that a farmer gathers", thing: apple tree, holder: row, there: in a farmer's orchard}
      - {kind_a: "the numbers of hay bales on a farmer's three wagons", kind_b: "the numbers of sheep in a farmer's two pastures", thing: hay bale, holder: row, there: in a farmer's field}
    scores:
      - {scene: raise hens on a farm, score: gather, thing: egg, occasion: week}
      - {scene: work on a cattle ranch, score: rope, thing: calf/calves, occasion: week}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
football:
  roles:
    things:
      - {kind_a: "the lengths, in yards, of a quarterback's three touchdown passes", kind_b: "the final scores of the two teams in a football game", thing: football player, holder: row, there: in a warm-up drill}
      - {kind_a: "the point totals of a football team in three games", kind_b: "the jersey numbers of a football team's two running backs", thing: helmet, holder: row, there: on a football team's equipment wall}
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
      - {kind_a: "the numbers of tulips in a gardener's three flower beds", kind_b: "the numbers of tomatoes that a gardener picks on two days", thing: tulip, holder: row, there: in a flower bed}
      - {kind_a: "the heights, in inches, of three tomato plants in a garden", kind_b: "the numbers of bean plants and pea plants in a garden", thing: tomato plant, holder: row, there: in a vegetable garden}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
movies:
  roles:
    things:
      - {kind_a: "the running times, in minutes, of three short movies", kind_b: "the numbers of stunts in an action movie and its sequel", thing: seat, holder: row, there: in a small movie theater}
      - {kind_a: "the numbers of extras in three movie scenes", kind_b: "the running times, in minutes, of two short movies at a film festival", thing: seat, holder: row, there: in a film studio's screening room}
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
      - {kind_a: "the numbers of sopranos, altos, and tenors in a choir", kind_b: "the numbers of brass players and woodwind players in a band", thing: musician, holder: row, there: in a marching band}
      - {kind_a: "the numbers of concerts on a band's three tours", kind_b: "the numbers of songs that a band rehearses for two tours", thing: singer, holder: row, there: in a choir}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
ocean:
  roles:
    things:
      - {kind_a: "the numbers of dolphins in three pods", kind_b: "the numbers of whales that an ocean survey spots on two days", thing: young coral, holder: row, there: in an undersea nursery}
      - {kind_a: "the numbers of sea stars in three tide pools", kind_b: "the numbers of sharks and rays that a diver counts on a reef", thing: seashell, holder: row, there: in a beachcomber's display case}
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
      - {kind_a: "the weights, in pounds, of a family's three dogs", kind_b: "the numbers of cats and dogs at a pet shelter", thing: dog biscuit, holder: row, there: on a baking sheet}
      - {kind_a: "the numbers of puppies, kittens, and rabbits at a pet adoption fair", kind_b: "the weights, in pounds, of two pet dogs", thing: can of cat food, holder: row, there: on a pet shelter's shelf}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
pirates:
  roles:
    scores:
      - {scene: sail with a pirate crew, score: find, thing: gold coin, occasion: voyage}
    things:
      - {kind_a: "the numbers of gold coins in three pirates' shares of a treasure", kind_b: "the numbers of pirates on two ships", thing: gold bar, holder: row, there: in a pirate's treasure chest}
      - {kind_a: "the numbers of paces to three landmarks on a pirate's treasure map", kind_b: "the numbers of rubies and emeralds in a pirate's chest", thing: barrel, holder: row, there: in the hold of a pirate ship}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
robots:
  roles:
    scores:
      - {scene: work in a robot repair shop, score: fix, thing: robot, occasion: week}
    things:
      - {kind_a: "the times, in seconds, that three robots take to solve a maze", kind_b: "the scores of two robots in a contest", thing: robot, holder: row, there: in a dance show}
      - {kind_a: "the numbers of gears in three robots", kind_b: "the numbers of boxes that two warehouse robots carry in an hour", thing: robot, holder: row, there: at a warehouse's charging station}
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
      - {kind_a: "the season goal totals of a soccer team's three forwards", kind_b: "the numbers of goals that a soccer team scores in two seasons", thing: cone, holder: row, there: in a soccer dribbling drill}
      - {kind_a: "the jersey numbers of a soccer team's three midfielders", kind_b: "the numbers of saves that two soccer goalkeepers make in a season", thing: player, holder: row, there: in a soccer club's photo}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
space:
  roles:
    scores:
      - {scene: study space with a telescope, score: photograph, thing: galaxy/galaxies, occasion: month}
    things:
      - {kind_a: "the numbers of Moon rocks that three astronauts collect", kind_b: "the numbers of meteors that a stargazer sees on two nights", thing: solar cell, holder: row, there: on a satellite's wing}
      - {kind_a: "the lengths, in days, of three space missions", kind_b: "the numbers of satellites launched by two rockets", thing: heat shield tile, holder: row, there: on a spacecraft's hatch}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
swimming:
  roles:
    scores:
      - {scene: belong to a swim team, score: swim, thing: lap, occasion: practice}
    things:
      - {kind_a: "the numbers of laps that three swimmers finish at practice", kind_b: "the numbers of laps that a swimmer does in freestyle and in backstroke", thing: swimmer, holder: row, there: in a swim team's photo}
      - {kind_a: "the numbers of swimmers on three swim teams", kind_b: "the numbers of ribbons that two teams win at a swim meet", thing: swimmer, holder: row, there: at a warm-up before a swim meet}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
trains:
  roles:
    scores:
      - {scene: work in a rail yard, score: inspect, thing: boxcar, occasion: shift}
    things:
      - {kind_a: "the numbers of cars on three freight trains", kind_b: "the numbers of passengers in two train cars", thing: model train, holder: row, there: in a collector's display case}
      - {kind_a: "the numbers of passengers who board a train at three stations", kind_b: "the numbers of boxcars and tank cars in a freight train", thing: boxcar, holder: row, there: in a rail yard}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
video games:
  roles:
    things:
      - {kind_a: "the numbers of coins hidden in three levels of a video game", kind_b: "the numbers of bosses that two players have beaten in a video game", thing: alien, holder: row, there: on the screen of an arcade game}
      - {kind_a: "the strength, speed, and magic scores of a video game hero", kind_b: "the numbers of stars that two players collect in a video game", thing: brick, holder: row, there: in one level of a brick-breaking video game}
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
      - {kind_a: "the snow depths, in inches, at three ski resorts", kind_b: "the numbers of snowballs stacked in two snow forts", thing: snowball, holder: row, there: in the wall of a snow fort}
      - {kind_a: "the bib numbers of three skiers in a downhill race", kind_b: "the numbers of skiers and snowboarders in a lift line", thing: ice block, holder: row, there: in the wall of an ice palace}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
zoo:
  roles:
    things:
      - {kind_a: "the numbers of penguins, flamingos, and parrots at a zoo", kind_b: "the numbers of snakes and lizards in a zoo's reptile house", thing: seat, holder: row, there: at a zoo's sea lion show}
      - {kind_a: "the ages, in years, of a zoo's three elephants", kind_b: "the numbers of fish that a zookeeper feeds to two sea lions", thing: fruit treat, holder: row, there: on a zookeeper's feeding tray}
    scores:
      - {scene: help a zookeeper feed the penguins, score: hand out, thing: fish/fish, occasion: feeding}
  even-numbers: *even-numbers
  larger-odd-number: *larger-odd-number
  weighted-sum: *weighted-sum
  product: *product
