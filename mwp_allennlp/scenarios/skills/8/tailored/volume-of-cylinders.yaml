# Each `scene` brings in its cylinder and says what it is for, so the themes can share the sentences that follow it.
# The `plain-` sentences are for cylinders that are not filled with anything.
amusement park:
  roles:
    solid:
      - {scene: pour sugar from a canister into the cotton candy machine at an amusement park, cylinder: canister, filling: sugar, unit: inches, radius: 2 to 4, height: 6 to 11}
      - {scene: fill a tank with water for the log ride at an amusement park, cylinder: tank, filling: water, unit: feet, radius: 2 to 5, height: 5 to 12}
      - {scene: open a can of grease for the wheels of a roller coaster, cylinder: can, filling: grease, unit: centimeters, radius: 5 to 8, height: 12 to 18}
  from-radius: &from-radius
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is shaped like a cylinder with a height of {h} and a radius of {r}. How many {volume.units} of {s.filling} does it hold when full? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} is {h} tall and has a radius of {r}. Find its volume, using {ratio} for π."
  from-diameter: &from-diameter
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is shaped like a cylinder with a height of {h} and a diameter of {d}. How many {volume.units} of {s.filling} does it hold when full? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} is {d} in diameter and {h} tall. Find its volume, using {ratio} for π."
  missing-height: &missing-height
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a radius of {r}, and it holds {volume} of {s.filling} when full. How tall is it? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} has a radius of {r} and a volume of {volume}. Using {ratio} for π, find its height."
  missing-radius: &missing-radius
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a volume of {volume} and a height of {h}. What is its radius? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder {h} tall, and it holds {volume} of {s.filling} when full. What is its radius? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} has a height of {h} and a volume of {volume}. Using {ratio} for π, find its radius."
art:
  roles:
    solid:
      - {scene: fill a jar with water for rinsing brushes in a watercolor class, cylinder: jar, filling: water, unit: centimeters, radius: 3 to 5, height: 9 to 14}
      - {scene: open a can of paint for a mural, cylinder: can, filling: paint, unit: inches, radius: 2 to 4, height: 4 to 8}
      - {scene: make a clay vase on a pottery wheel, cylinder: vase, filling: water, unit: inches, radius: 2 to 4, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
baseball:
  roles:
    solid:
      - {scene: carry a bucket of baseballs to batting practice, cylinder: bucket, unit: inches, radius: 5 to 6, height: 12 to 16}
      - {scene: fill a keepsake jar with dirt from the pitcher's mound after a baseball championship, cylinder: jar, unit: centimeters, radius: 3 to 5, height: 8 to 13}
      - {scene: open a can of pine tar to rub on the handle of a baseball bat, cylinder: can, unit: centimeters, radius: 3 to 5, height: 7 to 12}
  from-radius: &plain-from-radius
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is shaped like a cylinder. Its height is {h}, and its radius is {r}. What is its volume in {volume.units}? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} is {h} tall and has a radius of {r}. Find its volume, using {ratio} for π."
  from-diameter: &plain-from-diameter
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is shaped like a cylinder. Its height is {h}, and its diameter is {d}. What is its volume in {volume.units}? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} is {d} in diameter and {h} tall. Find its volume, using {ratio} for π."
  missing-height: &plain-missing-height
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is shaped like a cylinder. Its radius is {r}, and its volume is {volume}. How tall is it? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} has a radius of {r} and a volume of {volume}. Using {ratio} for π, find its height."
  missing-radius: &plain-missing-radius
    - "{A} is {s.scene.ing}. The {s.cylinder} is a cylinder with a volume of {volume} and a height of {h}. What is its radius? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cylinder} is shaped like a cylinder. Its height is {h}, and its volume is {volume}. What is its radius? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The cylindrical {s.cylinder} has a height of {h} and a volume of {volume}. Using {ratio} for π, find its radius."
basketball:
  roles:
    solid:
      - {scene: pour concrete into the tube that will hold the pole of a new basketball hoop, cylinder: tube, unit: inches, radius: 7 to 10, height: 24 to 36}
      - {scene: make a concrete weight to keep a portable basketball hoop from tipping over, cylinder: weight, unit: inches, radius: 4 to 6, height: 8 to 14}
      - {scene: choose a bin to store the basketballs in a gym, cylinder: bin, unit: inches, radius: 9 to 10, height: 32 to 42}
  from-radius: *plain-from-radius
  from-diameter: *plain-from-diameter
  missing-height: *plain-missing-height
  missing-radius: *plain-missing-radius
books:
  roles:
    solid:
      - {scene: slide an ancient scroll into a storage tube in a library's rare book room, cylinder: tube, unit: inches, radius: 2 to 4, height: 9 to 16}
      - {scene: fill a spinning rack with paperback books at a library, cylinder: rack, unit: inches, radius: 8 to 10, height: 36 to 48}
  from-radius: *plain-from-radius
  from-diameter: *plain-from-diameter
  missing-height: *plain-missing-height
  missing-radius: *plain-missing-radius
camping:
  roles:
    solid:
      - {scene: heat a can of beans over a campfire, cylinder: can, filling: beans, unit: centimeters, radius: 3 to 5, height: 9 to 12}
      - {scene: fill a pot with stream water to boil on a camp stove, cylinder: pot, filling: water, unit: inches, radius: 3 to 5, height: 5 to 9}
      - {scene: pack a bear-proof canister with food for a camping trip, cylinder: canister, filling: food, unit: inches, radius: 4 to 5, height: 10 to 14}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
cars:
  roles:
    solid:
      - {scene: open a can of wax to polish a race car, cylinder: can, filling: wax, unit: centimeters, radius: 4 to 6, height: 6 to 10}
      - {scene: pour gasoline into a go-kart's fuel tank, cylinder: tank, filling: gasoline, unit: inches, radius: 3 to 4, height: 7 to 11}
      - {scene: pour used motor oil into a drum at a car repair shop, cylinder: drum, filling: oil, unit: inches, radius: 7 to 10, height: 24 to 30}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
castles:
  roles:
    solid:
      - {scene: pack sand into a mold to make a tower for a sandcastle, cylinder: mold, unit: inches, radius: 2 to 5, height: 6 to 12}
      - {scene: study the plans for a castle's watchtower, cylinder: tower, unit: feet, radius: 7 to 10, height: 28 to 45}
      - {scene: build a tower for a model castle, cylinder: tower, unit: centimeters, radius: 3 to 6, height: 12 to 24}
  from-radius: *plain-from-radius
  from-diameter: *plain-from-diameter
  missing-height: *plain-missing-height
  missing-radius: *plain-missing-radius
cooking:
  roles:
    solid:
      - {scene: open a can of tomatoes to make pasta sauce, cylinder: can, filling: tomatoes, unit: centimeters, radius: 4 to 5, height: 10 to 12}
      - {scene: cook vegetable soup in a stockpot, cylinder: pot, filling: soup, unit: inches, radius: 4 to 7, height: 7 to 12}
      - {scene: fill a canister with flour before baking bread, cylinder: canister, filling: flour, unit: inches, radius: 2 to 4, height: 6 to 10}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
dinosaurs:
  roles:
    solid:
      - {scene: pour plaster into a tube to make a leg for a model Brachiosaurus, cylinder: tube, filling: plaster, unit: inches, radius: 2 to 5, height: 8 to 20}
      - {scene: fill a sample jar with sand from around a dinosaur skeleton, cylinder: jar, filling: sand, unit: centimeters, radius: 3 to 6, height: 9 to 15}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
farm:
  roles:
    solid:
      - {scene: fill a silo with corn at harvest time, cylinder: silo, filling: corn, unit: feet, radius: 6 to 10, height: 24 to 45}
      - {scene: fill a hanging feeder with grain for the hens on a farm, cylinder: feeder, filling: grain, unit: inches, radius: 3 to 6, height: 8 to 14}
      - {scene: fill a can with fresh milk on a dairy farm, cylinder: can, filling: milk, unit: inches, radius: 5 to 7, height: 16 to 24}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
football:
  roles:
    solid:
      - {scene: fill the cooler that a football team will dump on its coach after a big win, cylinder: cooler, unit: inches, radius: 6 to 8, height: 16 to 22}
      - {scene: make a concrete weight for the blocking sled at football practice, cylinder: weight, unit: inches, radius: 4 to 6, height: 8 to 14}
      - {scene: stuff a tackling dummy with foam for football practice, cylinder: dummy/dummies, unit: inches, radius: 7 to 10, height: 34 to 46}
  from-radius: *plain-from-radius
  from-diameter: *plain-from-diameter
  missing-height: *plain-missing-height
  missing-radius: *plain-missing-radius
gardening:
  roles:
    solid:
      - {scene: fill a flowerpot with soil to plant tulip bulbs, cylinder: pot, filling: soil, unit: inches, radius: 3 to 6, height: 6 to 12}
      - {scene: fill a watering can to water the tomatoes in a garden, cylinder: can, filling: water, unit: inches, radius: 3 to 5, height: 8 to 12}
      - {scene: set up a barrel to collect rain for a vegetable garden, cylinder: barrel, filling: water, unit: inches, radius: 8 to 10, height: 26 to 34}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
movies:
  roles:
    solid:
      - {scene: fill a tub with popcorn for a customer at a movie theater, cylinder: tub, filling: popcorn, unit: inches, radius: 3 to 5, height: 6 to 9}
      - {scene: fill a tank with water for the rain machine on a movie set, cylinder: tank, filling: water, unit: feet, radius: 2 to 4, height: 5 to 9}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
music:
  roles:
    solid:
      - {scene: build a drum for a marching band, cylinder: drum, unit: inches, radius: 6 to 9, height: 12 to 16}
      - {scene: pour rice into a can to make a shaker for music class, cylinder: can, unit: centimeters, radius: 3 to 5, height: 8 to 13}
      - {scene: build a small hand drum for music class, cylinder: drum, unit: inches, radius: 3 to 5, height: 7 to 12}
  from-radius: *plain-from-radius
  from-diameter: *plain-from-diameter
  missing-height: *plain-missing-height
  missing-radius: *plain-missing-radius
ocean:
  roles:
    solid:
      - {scene: fill a tank with seawater for the jellyfish at an aquarium, cylinder: tank, filling: seawater, unit: feet, radius: 2 to 4, height: 4 to 9}
      - {scene: lower a sampling tube from a research ship to collect water from the deep ocean, cylinder: tube, filling: seawater, unit: centimeters, radius: 4 to 8, height: 20 to 36}
      - {scene: scoop seawater into a jar to study plankton, cylinder: jar, filling: seawater, unit: centimeters, radius: 3 to 6, height: 9 to 15}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
pets:
  roles:
    solid:
      - {scene: open a can of food for a hungry dog, cylinder: can, filling: dog food, unit: centimeters, radius: 3 to 5, height: 9 to 12}
      - {scene: fill the water bottle on a pet rabbit's cage, cylinder: bottle, filling: water, unit: centimeters, radius: 3 to 4, height: 12 to 18}
      - {scene: fill a canister with a kitten's dry food, cylinder: canister, filling: food, unit: inches, radius: 3 to 5, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
pirates:
  roles:
    solid:
      - {scene: help a pirate crew fill a keg with drinking water for a voyage, cylinder: keg, filling: water, unit: inches, radius: 5 to 9, height: 14 to 26}
      - {scene: help a pirate captain hide gold dust in a tin, cylinder: tin, filling: gold dust, unit: inches, radius: 2 to 4, height: 4 to 9}
      - {scene: fill a bucket with tar to patch the hull of a pirate ship, cylinder: bucket, filling: tar, unit: inches, radius: 4 to 6, height: 9 to 13}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
robots:
  roles:
    solid:
      - {scene: install the air tank that powers a robot's claw, cylinder: tank, filling: air, unit: centimeters, radius: 2 to 5, height: 8 to 22}
      - {scene: fill the tank of a plant-watering robot, cylinder: tank, filling: water, unit: inches, radius: 3 to 5, height: 7 to 12}
      - {scene: fill the paint tank of a wall-painting robot, cylinder: tank, filling: paint, unit: centimeters, radius: 5 to 9, height: 12 to 28}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
soccer:
  roles:
    solid:
      - {scene: pack a bag with soccer balls for practice, cylinder: bag, unit: inches, radius: 8 to 10, height: 28 to 38}
      - {scene: make a concrete weight to keep a soccer goal from tipping over, cylinder: weight, unit: inches, radius: 4 to 6, height: 8 to 14}
      - {scene: pour concrete into the tube that will hold one post of a soccer goal, cylinder: tube, unit: inches, radius: 6 to 9, height: 20 to 30}
  from-radius: *plain-from-radius
  from-diameter: *plain-from-diameter
  missing-height: *plain-missing-height
  missing-radius: *plain-missing-radius
space:
  roles:
    solid:
      - {scene: help engineers design a fuel tank for a rocket, cylinder: tank, filling: fuel, unit: feet, radius: 4 to 9, height: 12 to 40}
      - {scene: help scientists seal a sample of Moon dust in a canister, cylinder: canister, filling: Moon dust, unit: centimeters, radius: 2 to 5, height: 8 to 18}
      - {scene: help engineers test a water tank for a space station, cylinder: tank, filling: water, unit: inches, radius: 5 to 9, height: 16 to 30}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
swimming:
  roles:
    solid:
      - {scene: fill the filter tank of a swimming pool with clean sand, cylinder: tank, filling: sand, unit: inches, radius: 7 to 10, height: 20 to 30}
      - {scene: scoop water from a swimming pool into a jar to test its chlorine level, cylinder: jar, filling: water, unit: centimeters, radius: 2 to 4, height: 6 to 11}
      - {scene: open a bucket of chlorine powder for a swimming pool, cylinder: bucket, filling: chlorine powder, unit: inches, radius: 4 to 6, height: 9 to 14}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
trains:
  roles:
    solid:
      - {scene: fill a tank beside the tracks with water for steam trains, cylinder: tank, filling: water, unit: feet, radius: 5 to 9, height: 10 to 18}
      - {scene: fill a can with oil for the wheels of a steam locomotive, cylinder: can, filling: oil, unit: inches, radius: 2 to 4, height: 6 to 10}
      - {scene: check the tank that stores diesel fuel for the trains at a rail yard, cylinder: tank, filling: fuel, unit: feet, radius: 4 to 7, height: 10 to 22}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
video games:
  roles:
    solid:
      - {scene: design a stone pillar for players to jump onto in a video game, cylinder: pillar, unit: feet, radius: 2 to 6, height: 6 to 20}
      - {scene: design a flooded tower for players to swim through in a video game, cylinder: tower, unit: meters, radius: 3 to 9, height: 10 to 36}
      - {scene: design a bottle of healing potion for a video game, cylinder: bottle, unit: centimeters, radius: 3 to 5, height: 9 to 16}
  from-radius: *plain-from-radius
  from-diameter: *plain-from-diameter
  missing-height: *plain-missing-height
  missing-radius: *plain-missing-radius
winter:
  roles:
    solid:
      - {scene: pack snow into a mold to make the towers of a snow fort, cylinder: mold, filling: snow, unit: inches, radius: 4 to 7, height: 9 to 16}
      - {scene: freeze water in a mold to make an ice lantern for a winter festival, cylinder: mold, filling: water, unit: centimeters, radius: 6 to 9, height: 15 to 24}
      - {scene: set a can outside in a winter storm to measure the snowfall, cylinder: can, filling: snow, unit: inches, radius: 2 to 4, height: 7 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
zoo:
  roles:
    solid:
      - {scene: freeze fruit juice in a bucket to make a treat for the polar bear at a zoo, cylinder: bucket, filling: juice, unit: inches, radius: 4 to 6, height: 8 to 14}
      - {scene: fill a feeder with nectar for the parrots at a zoo, cylinder: feeder, filling: nectar, unit: centimeters, radius: 3 to 5, height: 10 to 18}
      - {scene: fill a tank with drinking water for the elephants at a zoo, cylinder: tank, filling: water, unit: feet, radius: 2 to 5, height: 5 to 12}
  from-radius: *from-radius
  from-diameter: *from-diameter
  missing-height: *missing-height
  missing-radius: *missing-radius
