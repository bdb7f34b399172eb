# Each `scene` brings in its box and says what it is for, so the themes can share the sentences that follow it.
amusement park:
  roles:
    solid:
      - {scene: fill the tank that feeds the waterfall on an amusement park's log ride, box: tank, filling: water, unit: feet, edge: 4 to 12}
  three-edges: &three-edges
    - "{A} is {b.scene.ing}. The {b.box} is a rectangular prism {length} long, {width} wide, and {height} deep. What is its volume?"
    - "{A} is {b.scene.ing}. The inside of the {b.box} is a rectangular prism that measures {length} by {width} by {height}. How many {volume.units} of {b.filling} can it hold?"
    - "{A} is {b.scene.ing}. The {b.box} is shaped like a rectangular prism with a length of {length}, a width of {width}, and a depth of {height}. How many {volume.units} of {b.filling} does it hold when full?"
  base-and-height: &base-and-height
    - "{A} is {b.scene.ing}. The {b.box} is a rectangular prism {height} deep, and its bottom has an area of {base}. What is the volume of the {b.box}?"
    - "{A} is {b.scene.ing}. The inside of the {b.box} is a rectangular prism. Its bottom has an area of {base}. How many {volume.units} of {b.filling} will fill it to a depth of {height}?"
    - "{A} is {b.scene.ing}. The {b.box} is shaped like a rectangular prism. The area of its bottom is {base}, and its depth is {height}. How many {volume.units} of {b.filling} can it hold?"
  missing-height: &missing-height
    ask: {height: depth}
    text:
      - "{A} is {b.scene.ing}. The {b.box} is a rectangular prism with a volume of {volume}. It is {length} long and {width} wide. How deep is it?"
      - "{A} is {b.scene.ing}. The {b.box} holds {volume} when full. The inside is a rectangular prism {length} long and {width} wide. How deep is the {b.box}?"
      - "{A} is {b.scene.ing}. The {b.box} is a rectangular prism {length} long and {width} wide. It takes {volume} of {b.filling} to fill it to the top. How deep is the {b.box}?"
  room-left: &room-left
    - "{A} is {b.scene.ing}. The {b.box} is a rectangular prism {length} long, {width} wide, and {height} deep. So far it is filled to a depth of {depth}. How many more {room.units} of {b.filling} can it hold?"
    - "{A} is {b.scene.ing}. The {b.box} is a rectangular prism {height} deep, with a bottom that measures {length} by {width}. So far it is filled to a depth of {depth}. What is the volume of the space that is still empty?"
    - "{A} is {b.scene.ing}. The inside of the {b.box} is a rectangular prism {length} long, {width} wide, and {height} deep. It is already filled to a depth of {depth}. How many more {room.units} of {b.filling} would fill it to the top?"
  square-base: &square-base
    - "{A} is {b.scene.ing}. The {b.box} is a rectangular prism {height} deep. Its bottom is a square that measures {side} on each side. What is the volume of the {b.box}?"
    - "{A} is {b.scene.ing}. The inside of the {b.box} is a rectangular prism {height} deep, with a square bottom {side} on each side. How many {volume.units} of {b.filling} can it hold?"
    - "{A} is {b.scene.ing}. The {b.box} is shaped like a rectangular prism. Its length and width are both {side}, and its depth is {height}. How many {volume.units} of {b.filling} does it hold when full?"
art:
  roles:
    solid:
      - {scene: pour plaster into a mold to make a block for carving a sculpture, box: mold, filling: plaster, unit: inches, edge: 4 to 12}
      - {scene: pour layers of colored sand into a glass box in art class, box: box, filling: sand, unit: inches, edge: 4 to 10}
      - {scene: fill a tub with glaze for dipping pottery in art class, box: tub, filling: glaze, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
baseball:
  roles:
    solid:
      - {scene: fill a chalk spreader to mark the foul lines on a baseball field, box: spreader, filling: chalk, unit: inches, edge: 4 to 12}
      - {scene: fill a keepsake box with dirt from home plate after winning a baseball championship, box: box, filling: dirt, unit: inches, edge: 4 to 9}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
basketball:
  roles:
    solid:
      - {scene: fill the hollow stand of a toddler's basketball hoop with sand, box: stand, filling: sand, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
books:
  roles:
    solid:
      - {scene: fill a small tub with paper pulp to make the pages of a handmade book, box: tub, filling: pulp, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
camping:
  roles:
    solid:
      - {scene: fill the tank of a camp shower before a camping trip, box: tank, filling: water, unit: inches, edge: 4 to 12}
      - {scene: fill a small cooler with ice for a camping trip, box: cooler, filling: ice, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
cars:
  roles:
    solid:
      - {scene: drain the old oil from a car's engine into a container, box: container, filling: oil, unit: inches, edge: 4 to 12}
      - {scene: fill the tank that holds a car's windshield washer fluid, box: tank, filling: washer fluid, unit: inches, edge: 4 to 9}
      - {scene: pour gasoline into the fuel tank of a go-kart before a race, box: tank, filling: gasoline, unit: inches, edge: 4 to 10}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
castles:
  roles:
    solid:
      - {scene: pack sand into a mold to build the walls of a sandcastle, box: mold, filling: sand, unit: inches, edge: 4 to 12}
      - {scene: fill the stone cistern under a castle with water to last through a siege, box: cistern, filling: water, unit: feet, edge: 4 to 12}
      - {scene: pour plaster into a mold to make the gatehouse of a model castle, box: mold, filling: plaster, unit: inches, edge: 4 to 10}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
cooking:
  roles:
    solid:
      - {scene: fill a bin with flour before a day of baking bread, box: bin, filling: flour, unit: inches, edge: 4 to 12}
      - {scene: pour homemade soup into a container to freeze it, box: container, filling: soup, unit: inches, edge: 4 to 10}
      - {scene: fill a container with sugar before baking cookies, box: container, filling: sugar, unit: inches, edge: 4 to 10}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
dinosaurs:
  roles:
    solid:
      - {scene: fill a bin with gravel from a dig to sift for dinosaur teeth, box: bin, filling: gravel, unit: inches, edge: 4 to 12}
      - {scene: shovel dirt back into the pit where a dinosaur skull was dug up, box: pit, filling: dirt, unit: feet, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
farm:
  roles:
    solid:
      - {scene: fill a feeder with grain for the hens on a farm, box: feeder, filling: grain, unit: inches, edge: 4 to 12}
      - {scene: fill a bin in the barn with oats to feed the horses all winter, box: bin, filling: oats, unit: feet, edge: 4 to 12}
      - {scene: fill a storage tank with water for the cows on a dairy farm, box: tank, filling: water, unit: feet, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
football:
  roles:
    solid:
      - {scene: fill a chalk spreader to mark the yard lines on a football field, box: spreader, filling: chalk, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
gardening:
  roles:
    solid:
      - {scene: fill a planter with potting soil to grow basil and parsley, box: planter, filling: soil, unit: inches, edge: 4 to 12}
      - {scene: fill a planter with potting soil for a young tomato plant, box: planter, filling: soil, unit: inches, edge: 4 to 12}
      - {scene: fill a planter with soil to start marigold seeds for the garden, box: planter, filling: soil, unit: inches, edge: 4 to 10}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
movies:
  roles:
    solid:
      - {scene: fill a tank with water to film an underwater scene for a movie, box: tank, filling: water, unit: feet, edge: 4 to 12}
      - {scene: fill a tank with water to film an underwater scene for a movie, box: tank, filling: water, unit: feet, edge: 4 to 12}
      - {scene: fill a carton with popcorn for a family to share during a movie, box: carton, filling: popcorn, unit: inches, edge: 4 to 9}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
music:
  roles:
    solid:
      - {scene: fill a tub with warm water to clean the valves and slides of a trumpet, box: tub, filling: water, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
ocean:
  roles:
    solid:
      - {scene: fill a tank with seawater for a rescued sea turtle, box: tank, filling: seawater, unit: feet, edge: 4 to 12}
      - {scene: fill a small tank with seawater to study a crab from a tide pool, box: tank, filling: seawater, unit: inches, edge: 4 to 12}
      - {scene: fill a sample box with sand brought up from the ocean floor, box: box, filling: sand, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
pets:
  roles:
    solid:
      - {scene: fill a tank with water for a pet betta fish, box: tank, filling: water, unit: inches, edge: 4 to 12}
      - {scene: pour a kitten's dry food into a storage bin, box: bin, filling: food, unit: inches, edge: 4 to 12}
      - {scene: fill a box with clean sand for a pet hamster to dig in, box: box, filling: sand, unit: inches, edge: 4 to 10}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
pirates:
  roles:
    solid:
      - {scene: help a pirate captain fill a small treasure chest with gold dust before burying it, box: chest, filling: gold dust, unit: inches, edge: 4 to 12}
      - {scene: help a pirate crew shovel sand back into the pit where the treasure was buried, box: pit, filling: sand, unit: feet, edge: 4 to 12}
      - {scene: help a pirate crew fill the ship's water tank before a long voyage, box: tank, filling: water, unit: feet, edge: 4 to 10}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
robots:
  roles:
    solid:
      - {scene: program a digging robot to fill its scoop with sand, box: scoop, filling: sand, unit: inches, edge: 4 to 12}
      - {scene: fill the tank of a floor-mopping robot with water, box: tank, filling: water, unit: inches, edge: 4 to 9}
      - {scene: fill the tank of a firefighting robot with water for a robotics contest, box: tank, filling: water, unit: inches, edge: 4 to 10}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
soccer:
  roles:
    solid:
      - {scene: fill a chalk spreader to mark the penalty area on a soccer field, box: spreader, filling: chalk, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
space:
  roles:
    solid:
      - {scene: fill a display box with imitation Moon dust for a space museum, box: box, filling: dust, unit: inches, edge: 4 to 12}
      - {scene: fill a tank with water to test a space suit for leaks, box: tank, filling: water, unit: feet, edge: 4 to 12}
      - {scene: fill a planter with soil to test how astronauts could grow lettuce on Mars, box: planter, filling: soil, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
swimming:
  roles:
    solid:
      - {scene: fill a small tub with fresh water to rinse the swim team's goggles after practice, box: tub, filling: water, unit: inches, edge: 4 to 12}
      - {scene: fill a small pool where a swimmer can practice treading water, box: pool, filling: water, unit: feet, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
trains:
  roles:
    solid:
      - {scene: load coal into the bunker of a steam locomotive, box: bunker, filling: coal, unit: feet, edge: 4 to 10}
      - {scene: fill a tank beside the tracks with water for steam trains, box: tank, filling: water, unit: feet, edge: 4 to 12}
      - {scene: fill a bin at a rail yard with the sand that helps train wheels grip the track, box: bin, filling: sand, unit: feet, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
video games:
  roles:
    solid:
      - {scene: fill a pit with lava for players to jump over in a video game, box: pit, filling: lava, unit: feet, edge: 4 to 12}
      - {scene: flood a chamber with water to make an underwater level for a video game, box: chamber, filling: water, unit: feet, edge: 4 to 12}
      - {scene: fill a vault with gold for players to find in a video game, box: vault, filling: gold, unit: feet, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
winter:
  roles:
    solid:
      - {scene: pack snow into a mold to make bricks for a snow fort, box: mold, filling: snow, unit: inches, edge: 4 to 12}
      - {scene: pack snow into a wooden form to make a giant block for a snow sculpture contest, box: form, filling: snow, unit: feet, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
zoo:
  roles:
    solid:
      - {scene: fill a pool with water for the river otters at a zoo, box: pool, filling: water, unit: feet, edge: 4 to 12}
      - {scene: pour fruit juice into a mold to make a frozen treat for the polar bear at a zoo, box: mold, filling: juice, unit: inches, edge: 4 to 12}
      - {scene: fill a feeder with seed for the parrots at a zoo, box: feeder, filling: seed, unit: inches, edge: 4 to 12}
  three-edges: *three-edges
  base-and-height: *base-and-height
  missing-height: *missing-height
  room-left: *room-left
  square-base: *square-base
