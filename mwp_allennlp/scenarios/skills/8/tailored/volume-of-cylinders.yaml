# Each `scene` brings in its cylinder and says what it is for, so the themes can share the sentences that follow it.
amusement park:
  roles:
    solid:
      - {scene: pour sugar from a canister into the cotton candy machine at an amusement park, cylinder: canister, filling: sugar, unit: inches, radius: 2 to 4, height: 6 to 11}
      - {scene: fill a tank with water for the spray cannons on an amusement park's raft ride, cylinder: tank, filling: water, unit: feet, radius: 2 to 5, height: 5 to 12}
      - {scene: open a can of grease for the wheels of a roller coaster, cylinder: can, filling: grease, unit: centimeters, radius: 5 to 8, height: 12 to 18}
  from-radius: &from-radius
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The inside of the {s.cylinder} is a cylinder with a height of {h} and a radius of {r}. How many {volume.units} of {s.filling} can it hold? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} measures {h} from top to bottom and has a radius of {r}. Find its volume, using {ratio} for π."
  from-diameter: &from-diameter
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The inside of the {s.cylinder} is a cylinder with a height of {h} and a diameter of {d}. How many {volume.units} of {s.filling} can it hold? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} is {d} in diameter and measures {h} from top to bottom. Find its volume, using {ratio} for π."
  missing-height: &missing-height
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} holds {volume} of {s.filling}. The inside is a cylinder with a radius of {r}. What is the height of the cylinder? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} has a radius of {r} and a volume of {volume}. Using {ratio} for π, find its height."
  several-cylinders: &several-cylinders
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a radius of {r} and a height of {h}. What is the total volume of {n.words} {s.cylinder.s} of this size? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The inside of the {s.cylinder} is a cylinder with a height of {h} and a radius of {r}. How many {total.units} of {s.filling} would {n.words} of these {s.cylinder.s} hold in all? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} has a radius of {r} and a height of {h}. Using {ratio} for π, find how much {n.words} {s.cylinder.s} of this size would hold altogether."
art:
  roles:
    solid:
      - {scene: fill a jar with water for rinsing brushes in a watercolor class, cylinder: jar, filling: water, unit: centimeters, radius: 3 to 5, height: 9 to 14}
      - {scene: open a can of paint for a mural, cylinder: can, filling: paint, unit: inches, radius: 2 to 4, height: 4 to 8}
      - {scene: make a clay vase on a pottery wheel, cylinder: vase, filling: water, unit: inches, radius: 2 to 4, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
baseball:
  roles:
    solid:
      - {scene: fill a cooler with water for the players in a baseball dugout, cylinder: cooler, filling: water, unit: inches, radius: 5 to 8, height: 14 to 22}
      - {scene: fill a jar with dirt from the pitcher's mound to remember a baseball championship, cylinder: jar, filling: dirt, unit: centimeters, radius: 3 to 5, height: 8 to 13}
      - {scene: open a can of pine tar to give a baseball bat a better grip, cylinder: can, filling: pine tar, unit: centimeters, radius: 3 to 5, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
basketball:
  roles:
    solid:
      - {scene: pour concrete into a hole to hold the pole of a new basketball hoop, cylinder: hole, filling: concrete, unit: inches, radius: 7 to 10, height: 24 to 36}
      - {scene: open a can of paint to mark the free throw line on a basketball court, cylinder: can, filling: paint, unit: inches, radius: 2 to 4, height: 4 to 8}
      - {scene: open a can of varnish to refinish the floor of a basketball court, cylinder: can, filling: varnish, unit: centimeters, radius: 6 to 9, height: 14 to 20}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
books:
  roles:
    solid:
      - {scene: open a jar of glue to repair the bindings of library books, cylinder: jar, filling: glue, unit: centimeters, radius: 3 to 5, height: 8 to 13}
      - {scene: refill a jar with ink for printing a book of poems on a hand press, cylinder: jar, filling: ink, unit: centimeters, radius: 2 to 5, height: 6 to 11}
      - {scene: fill a bucket with paper pulp to make the pages of a handmade book, cylinder: bucket, filling: pulp, unit: inches, radius: 4 to 6, height: 9 to 14}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
camping:
  roles:
    solid:
      - {scene: heat a can of beans over a campfire, cylinder: can, filling: beans, unit: centimeters, radius: 3 to 5, height: 9 to 12}
      - {scene: fill a pot with stream water to boil on a camp stove, cylinder: pot, filling: water, unit: inches, radius: 3 to 5, height: 5 to 9}
      - {scene: pack a bear-proof canister with food for a camping trip, cylinder: canister, filling: food, unit: inches, radius: 4 to 5, height: 10 to 14}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
cars:
  roles:
    solid:
      - {scene: open a can of wax to polish a race car, cylinder: can, filling: wax, unit: centimeters, radius: 4 to 6, height: 6 to 10}
      - {scene: pour gasoline into a go-kart's fuel tank, cylinder: tank, filling: gasoline, unit: inches, radius: 3 to 4, height: 7 to 11}
      - {scene: collect the used oil from cars in a drum at a repair shop, cylinder: drum, filling: oil, unit: inches, radius: 7 to 10, height: 24 to 30}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
castles:
  roles:
    solid:
      - {scene: pack sand into a mold to make a tower for a sandcastle, cylinder: mold, filling: sand, unit: inches, radius: 2 to 5, height: 6 to 12}
      - {scene: study the well that gave a castle its water during a siege, cylinder: well, filling: water, unit: feet, radius: 3 to 6, height: 14 to 30}
      - {scene: fill a stone cistern with water for a castle's kitchens, cylinder: cistern, filling: water, unit: feet, radius: 3 to 7, height: 7 to 14}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
cooking:
  roles:
    solid:
      - {scene: open a can of tomatoes to make pasta sauce, cylinder: can, filling: tomatoes, unit: centimeters, radius: 4 to 5, height: 10 to 12}
      - {scene: cook vegetable soup in a stockpot, cylinder: pot, filling: soup, unit: inches, radius: 4 to 7, height: 7 to 12}
      - {scene: fill a canister with flour before baking bread, cylinder: canister, filling: flour, unit: inches, radius: 2 to 4, height: 6 to 10}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
dinosaurs:
  roles:
    solid:
      - {scene: pour plaster into a tube to make a leg for a model Brachiosaurus, cylinder: tube, filling: plaster, unit: inches, radius: 2 to 5, height: 8 to 20}
      - {scene: fill a jar with sand from a dinosaur dig to search it for tiny fossils, cylinder: jar, filling: sand, unit: centimeters, radius: 3 to 6, height: 9 to 15}
      - {scene: open a can of glue for mending a cracked Stegosaurus bone, cylinder: can, filling: glue, unit: centimeters, radius: 3 to 5, height: 8 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
farm:
  roles:
    solid:
      - {scene: fill a silo with corn at harvest time, cylinder: silo, filling: corn, unit: feet, radius: 6 to 10, height: 24 to 45}
      - {scene: fill a hanging feeder with grain for the hens on a farm, cylinder: feeder, filling: grain, unit: inches, radius: 3 to 6, height: 8 to 14}
      - {scene: fill a can with fresh milk from a farm's cows, cylinder: can, filling: milk, unit: inches, radius: 5 to 7, height: 16 to 24}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
football:
  roles:
    solid:
      - {scene: fill a cooler with sports drink for a football team to have at halftime, cylinder: cooler, filling: sports drink, unit: inches, radius: 5 to 8, height: 14 to 22}
      - {scene: open a can of paint to touch up a football field's goalposts, cylinder: can, filling: paint, unit: inches, radius: 2 to 4, height: 4 to 8}
      - {scene: stuff a tackling dummy with foam for football practice, cylinder: dummy/dummies, filling: foam, unit: inches, radius: 7 to 10, height: 34 to 46}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
gardening:
  roles:
    solid:
      - {scene: fill a flowerpot with soil to plant tulip bulbs, cylinder: pot, filling: soil, unit: inches, radius: 3 to 6, height: 6 to 12}
      - {scene: fill a watering can to water the tomatoes in a garden, cylinder: can, filling: water, unit: inches, radius: 3 to 5, height: 8 to 12}
      - {scene: set up a barrel to collect rain for a vegetable garden, cylinder: barrel, filling: water, unit: inches, radius: 8 to 10, height: 26 to 34}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
movies:
  roles:
    solid:
      - {scene: fill a tub with popcorn for a customer at a movie theater, cylinder: tub, filling: popcorn, unit: inches, radius: 3 to 5, height: 6 to 9}
      - {scene: fill a tank with water for the rain machine on a movie set, cylinder: tank, filling: water, unit: feet, radius: 2 to 4, height: 5 to 9}
      - {scene: open a jar of green face paint for the actors in a monster movie, cylinder: jar, filling: face paint, unit: centimeters, radius: 2 to 5, height: 5 to 10}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
music:
  roles:
    solid:
      - {scene: tune a drum before a band concert, cylinder: drum, filling: air, unit: inches, radius: 6 to 9, height: 12 to 16}
      - {scene: pour rice into a can to make a shaker for music class, cylinder: can, filling: rice, unit: centimeters, radius: 3 to 5, height: 8 to 13}
      - {scene: build a small hand drum for a drum circle, cylinder: drum, filling: air, unit: inches, radius: 3 to 5, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
ocean:
  roles:
    solid:
      - {scene: fill a tank with seawater for an aquarium's jellyfish, cylinder: tank, filling: seawater, unit: feet, radius: 2 to 4, height: 4 to 9}
      - {scene: lower a sampling tube from a research ship to collect water from the deep ocean, cylinder: tube, filling: seawater, unit: centimeters, radius: 4 to 8, height: 20 to 36}
      - {scene: scoop seawater into a jar to study plankton, cylinder: jar, filling: seawater, unit: centimeters, radius: 3 to 6, height: 9 to 15}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
pets:
  roles:
    solid:
      - {scene: open a can of food for a hungry dog, cylinder: can, filling: dog food, unit: centimeters, radius: 3 to 5, height: 9 to 12}
      - {scene: fill the water bottle on a pet rabbit's cage, cylinder: bottle, filling: water, unit: centimeters, radius: 3 to 4, height: 12 to 18}
      - {scene: fill a canister with a kitten's dry food, cylinder: canister, filling: food, unit: inches, radius: 3 to 5, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
pirates:
  roles:
    solid:
      - {scene: help a pirate crew fill a keg with drinking water for a voyage, cylinder: keg, filling: water, unit: inches, radius: 5 to 9, height: 14 to 26}
      - {scene: help a pirate captain hide gold dust in a tin, cylinder: tin, filling: gold dust, unit: inches, radius: 2 to 4, height: 4 to 9}
      - {scene: fill a bucket with tar to patch the hull of a pirate ship, cylinder: bucket, filling: tar, unit: inches, radius: 4 to 6, height: 9 to 13}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
robots:
  roles:
    solid:
      - {scene: attach an air tank that will power a robot's claw, cylinder: tank, filling: air, unit: centimeters, radius: 2 to 5, height: 8 to 22}
      - {scene: fill the tank of a plant-watering robot, cylinder: tank, filling: water, unit: inches, radius: 3 to 5, height: 7 to 12}
      - {scene: program a robot arm to pick up a can of juice without crushing it, cylinder: can, filling: juice, unit: centimeters, radius: 3 to 4, height: 10 to 13}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
soccer:
  roles:
    solid:
      - {scene: fill a cooler with water for a soccer team to drink at halftime, cylinder: cooler, filling: water, unit: inches, radius: 5 to 8, height: 14 to 22}
      - {scene: open a can of paint to mark the center circle on a soccer field, cylinder: can, filling: paint, unit: inches, radius: 2 to 4, height: 4 to 8}
      - {scene: pour concrete into a hole to anchor the post of a soccer goal, cylinder: hole, filling: concrete, unit: inches, radius: 6 to 9, height: 20 to 30}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
space:
  roles:
    solid:
      - {scene: help engineers design a fuel tank for a rocket, cylinder: tank, filling: fuel, unit: feet, radius: 4 to 9, height: 12 to 40}
      - {scene: help astronauts seal Moon dust in a canister for the trip back to Earth, cylinder: canister, filling: Moon dust, unit: centimeters, radius: 2 to 5, height: 8 to 18}
      - {scene: check a water tank on a space station, cylinder: tank, filling: water, unit: inches, radius: 5 to 9, height: 16 to 30}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
swimming:
  roles:
    solid:
      - {scene: fill the filter tank of a swimming pool with clean sand, cylinder: tank, filling: sand, unit: inches, radius: 7 to 10, height: 20 to 30}
      - {scene: scoop water from a swimming pool into a jar to test its chlorine level, cylinder: jar, filling: water, unit: centimeters, radius: 2 to 4, height: 6 to 11}
      - {scene: open a bucket of chlorine powder for a swimming pool, cylinder: bucket, filling: chlorine powder, unit: inches, radius: 4 to 6, height: 9 to 14}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
trains:
  roles:
    solid:
      - {scene: fill the tank of a water tower where steam trains stop, cylinder: tank, filling: water, unit: feet, radius: 5 to 9, height: 10 to 18}
      - {scene: fill a can with oil for the wheels of a steam locomotive, cylinder: can, filling: oil, unit: inches, radius: 2 to 4, height: 6 to 10}
      - {scene: check the tank that stores diesel fuel for the trains at a rail yard, cylinder: tank, filling: fuel, unit: feet, radius: 4 to 7, height: 10 to 22}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
video games:
  roles:
    solid:
      - {scene: design a well of lava for players to jump over in a video game, cylinder: well, filling: lava, unit: feet, radius: 2 to 6, height: 6 to 20}
      - {scene: design a flooded tower for players to swim through in a video game, cylinder: tower, filling: water, unit: meters, radius: 3 to 9, height: 10 to 36}
      - {scene: design the bottle of healing potion that restores a player's health in a video game, cylinder: bottle, filling: potion, unit: centimeters, radius: 3 to 5, height: 9 to 16}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
winter:
  roles:
    solid:
      - {scene: pack snow into a mold to make the towers of a snow fort, cylinder: mold, filling: snow, unit: inches, radius: 4 to 7, height: 9 to 16}
      - {scene: fill a thermos with hot cocoa for a day of sledding, cylinder: thermos/thermoses, filling: cocoa, unit: centimeters, radius: 3 to 5, height: 15 to 22}
      - {scene: set a can outside in a winter storm to measure the snowfall, cylinder: can, filling: snow, unit: inches, radius: 2 to 4, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
zoo:
  roles:
    solid:
      - {scene: freeze fruit juice in a bucket to make a treat for a zoo's polar bear, cylinder: bucket, filling: juice, unit: inches, radius: 4 to 6, height: 8 to 14}
      - {scene: fill a feeder with nectar for the parrots at a zoo, cylinder: feeder, filling: nectar, unit: centimeters, radius: 3 to 5, height: 10 to 18}
      - {scene: fill a tank with water for the elephants' showers at a zoo, cylinder: tank, filling: water, unit: feet, radius: 2 to 5, height: 5 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  several-cylinders: *several-cylinders
