# Each `scene` brings in its cone, and each `sphere` says where it belongs, so the themes can share their sentences.
# A record with `height: 1 to 2` is too low for any cone, and so serves only the spheres.
amusement park:
  roles:
    solid:
      - {scene: fill a paper cone with shaved ice at an amusement park's snack stand, cone: paper cone, sphere: jawbreaker sold at an amusement park's candy stand, unit: centimeters, radius: 2 to 5, height: 8 to 13}
      - {scene: build a pointed roof for the ticket booth beside a roller coaster, cone: roof, sphere: spinning cabin on an amusement park ride, unit: feet, radius: 3 to 6, height: 6 to 10}
      - {sphere: ball for the milk bottle toss at an amusement park, unit: centimeters, radius: 3.5 to 5, height: 1 to 2}
  cone: &cone
    - "{A} is {s.scene.ing}. The {s.cone} has the shape of a cone with a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "{A} is {s.scene.ing}. The {s.cone} is shaped like a cone. Its height is {h}, and its radius is {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "{A} is {s.scene.ing}. The {s.cone} is shaped like a cone with a height of {h} and a radius of {r}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  cone-from-diameter: &cone-from-diameter
    - "{A} is {s.scene.ing}. The {s.cone} has the shape of a cone with a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "{A} is {s.scene.ing}. The {s.cone} is shaped like a cone. Its height is {h}, and its diameter is {d}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "{A} is {s.scene.ing}. The {s.cone} is shaped like a cone with a height of {h}. It measures {d} across at its widest. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  sphere: &sphere
    - "A {s.sphere} is shaped like a sphere with a radius of {r}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "A {s.sphere} is a sphere with a radius of {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "A {s.sphere} has the shape of a sphere. Its radius is {r}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  sphere-from-diameter: &sphere-from-diameter
    - "A {s.sphere} is shaped like a sphere with a diameter of {d}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "A {s.sphere} is a sphere that measures {d} across. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "A {s.sphere} has the shape of a sphere. Its diameter is {d}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  cone-height: &cone-height
    - "{A} is {s.scene.ing}. The {s.cone} has the shape of a cone with a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The {s.cone} is shaped like a cone. Its radius is {r}, and its volume is {volume}. Using {ratio} for π, find its height."
    - "{A} is {s.scene.ing}. The {s.cone} is shaped like a cone with a radius of {r}. Its volume is {volume}. What is the height of the cone? Use {ratio} for π."
art:
  roles:
    solid:
      - {scene: shape a cone of clay for an abstract sculpture, cone: clay cone, sphere: ball of clay on a potter's wheel, unit: inches, radius: 2 to 5, height: 6 to 12}
      - {scene: pour colored sand through a funnel to make sand art, cone: funnel, sphere: glass ornament made by an artist, unit: centimeters, radius: 3 to 7, height: 7 to 14}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
baseball:
  roles:
    solid:
      - {scene: set out a marker for a baserunning drill at baseball practice, cone: marker, sphere: foam baseball for a toddler's first batting set, unit: inches, radius: 2 to 4, height: 6 to 12}
      - {scene: fill a paper cup with water for the pitcher between innings, cone: cup, sphere: baseball, unit: centimeters, radius: 3.5 to 4, height: 8 to 11}
      - {sphere: stone sculpture of a baseball outside a ballpark, unit: inches, radius: 9 to 15, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
basketball:
  roles:
    solid:
      - {scene: set out a marker for basketball players to dribble around, cone: marker, sphere: basketball, unit: inches, radius: 4 to 5, height: 9 to 15}
      - {scene: make a cardboard megaphone to cheer at a basketball game, cone: megaphone, sphere: mini basketball, unit: centimeters, radius: 6 to 9, height: 22 to 32}
      - {sphere: foam basketball for a bedroom hoop, unit: inches, radius: 2 to 3.5, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
books:
  roles:
    solid:
      - {scene: make a wizard's hat for a puppet that acts out storybooks at the library, cone: hat, sphere: glass paperweight that holds a book open, unit: centimeters, radius: 3 to 5, height: 9 to 16}
      - {scene: fold a paper volcano for a pop-up book, cone: volcano, sphere: small globe on a librarian's desk, unit: centimeters, radius: 7 to 9, height: 11 to 15}
      - {sphere: globe in a library's reading room, unit: inches, radius: 4 to 8, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
camping:
  roles:
    solid:
      - {scene: pitch a tent with a single center pole at a campsite, cone: tent, sphere: water tank at a campground, unit: feet, radius: 4 to 6, height: 7 to 10}
      - {scene: pour water through a funnel into a canteen on a camping trip, cone: funnel, sphere: ball of dough that a camper bakes over a campfire, unit: centimeters, radius: 2.5 to 5, height: 7 to 12}
      - {sphere: camping lantern's globe, unit: inches, radius: 2 to 4, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
cars:
  roles:
    solid:
      - {scene: use a funnel to pour oil into a car's engine, cone: funnel, sphere: foam ball for polishing a car's wheels, unit: centimeters, radius: 4 to 7, height: 11 to 18}
      - {scene: set out a traffic cone for drivers to steer around in a driving test, cone: traffic cone, sphere: glass globe on a gas pump at an antique car show, unit: inches, radius: 5 to 7, height: 14 to 24}
      - {sphere: car's gearshift knob, unit: centimeters, radius: 2 to 3.2, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
castles:
  roles:
    solid:
      - {scene: build a pointed roof for the tower of a model castle, cone: roof, sphere: stone ball on a castle's gatepost, unit: centimeters, radius: 6 to 9, height: 12 to 24}
      - {scene: make a pointed hat for a princess at a castle fair, cone: hat, sphere: stone for a castle's catapult, unit: inches, radius: 3 to 4, height: 10 to 15}
      - {sphere: stone hurled at a castle wall during a siege, unit: inches, radius: 4 to 9, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
cooking:
  roles:
    solid:
      - {scene: fill a pastry bag with frosting to decorate a cake, cone: bag, sphere: ball of bread dough, unit: inches, radius: 2 to 4, height: 7 to 12}
      - {scene: bake a waffle cone for homemade ice cream, cone: waffle cone, sphere: scoop of homemade ice cream, unit: centimeters, radius: 2.5 to 4, height: 9 to 15}
      - {sphere: melon for a fruit salad, unit: centimeters, radius: 6 to 10, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
dinosaurs:
  roles:
    solid:
      - {scene: carve a horn for a life-size model of a Triceratops, cone: horn, sphere: fossil dinosaur egg, unit: inches, radius: 3 to 5, height: 12 to 20}
      - {scene: make a plaster copy of a Tyrannosaurus tooth, cone: tooth/teeth, sphere: stone found in a dinosaur's stomach, unit: centimeters, radius: 2 to 4, height: 8 to 15}
      - {sphere: fossil egg from a titanosaur's nest, unit: centimeters, radius: 6 to 9, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
farm:
  roles:
    solid:
      - {scene: fill a hopper with corn for a farm's cattle, cone: hopper, sphere: water tank for a farm's sheep, unit: feet, radius: 2 to 5, height: 4 to 10}
      - {scene: pile hay into a stack in a farm field, cone: haystack, sphere: tank that stores water for a farm's crops, unit: feet, radius: 4 to 7, height: 8 to 14}
      - {sphere: pumpkin from a farm's patch, unit: inches, radius: 4 to 9, height: 1 to 2}
      - {sphere: head of cabbage from a farm's field, unit: centimeters, radius: 6 to 10, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
football:
  roles:
    solid:
      - {scene: set out a marker for a running back's footwork drill at football practice, cone: marker, sphere: medicine ball that football linemen throw in training, unit: inches, radius: 4 to 6, height: 9 to 15}
      - {scene: make a cardboard megaphone to cheer for a touchdown, cone: megaphone, sphere: pom-pom that a cheerleader waves at a football game, unit: inches, radius: 4 to 6, height: 12 to 20}
      - {sphere: foam ball that a quarterback squeezes to build a stronger grip, unit: centimeters, radius: 2.5 to 4, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
gardening:
  roles:
    solid:
      - {scene: fill a hanging basket with soil to plant petunias, cone: basket, sphere: head of cabbage from a garden, unit: inches, radius: 3 to 6, height: 9 to 14}
      - {scene: trim a garden shrub to a point, cone: shrub, sphere: neatly clipped bush in a garden, unit: feet, radius: 2 to 3, height: 4 to 9}
      - {sphere: tomato picked in a garden, unit: centimeters, radius: 2.5 to 5, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
movies:
  roles:
    solid:
      - {scene: fill a paper cone with popcorn for a customer at a movie theater, cone: paper cone, sphere: crystal ball used as a prop in a fantasy movie, unit: inches, radius: 2 to 4, height: 7 to 11}
      - {scene: build a model volcano that will erupt in an adventure movie, cone: volcano, sphere: foam boulder that chases the hero in an adventure movie, unit: feet, radius: 2 to 5, height: 4 to 9}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
music:
  roles:
    solid:
      - {scene: make a practice mute for a trumpet, cone: mute, sphere: maraca's head, unit: centimeters, radius: 3.5 to 5, height: 11 to 15}
      - {scene: build the horn for an old-fashioned record player, cone: horn, sphere: mirror ball above a concert stage, unit: inches, radius: 5 to 9, height: 12 to 22}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
ocean:
  roles:
    solid:
      - {scene: tow a net through the ocean to collect plankton, cone: net, sphere: glass float from an ocean fishing net, unit: inches, radius: 4 to 8, height: 12 to 30}
      - {scene: measure the shell of a sea snail found on the ocean floor, cone: shell, sphere: puffed-up pufferfish/puffed-up pufferfish, unit: centimeters, radius: 2 to 5, height: 6 to 14}
      - {sphere: deep-sea submarine's cabin, unit: feet, radius: 2.5 to 4, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
pets:
  roles:
    solid:
      - {scene: use a funnel to refill a pet parakeet's seed dish, cone: funnel, sphere: ball of yarn that a kitten plays with, unit: centimeters, radius: 3 to 6, height: 7 to 12}
      - {scene: sew a little tent for a pet guinea pig to sleep in, cone: tent, sphere: play ball for a large dog, unit: inches, radius: 6 to 7, height: 11 to 16}
      - {sphere: exercise ball for a pet hamster, unit: inches, radius: 3.5 to 6, height: 1 to 2}
      - {sphere: rubber ball for a puppy to fetch, unit: centimeters, radius: 2.5 to 4.5, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
pirates:
  roles:
    solid:
      - {scene: help a pirate crew pour water into the ship's barrels through a funnel, cone: funnel, sphere: cannonball on a pirate ship, unit: inches, radius: 2 to 4, height: 5 to 10}
      - {scene: make a brass speaking trumpet for a pirate captain to shout orders through, cone: trumpet, sphere: cannonball fired in a pirate raid, unit: centimeters, radius: 5 to 8, height: 20 to 30}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
robots:
  roles:
    solid:
      - {scene: make a drill tip for a digging robot, cone: tip, sphere: ball joint in a robot's shoulder, unit: centimeters, radius: 2 to 4, height: 6 to 12}
      - {scene: program a robot to pick up a plastic cone in a robotics contest, cone: plastic cone, sphere: rolling robot, unit: inches, radius: 2 to 5, height: 6 to 13}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
soccer:
  roles:
    solid:
      - {scene: set out a marker for soccer players to dribble around, cone: marker, sphere: soccer ball, unit: inches, radius: 4 to 4.5, height: 9 to 14}
      - {scene: make a cardboard megaphone to cheer at a soccer match, cone: megaphone, sphere: mini soccer ball, unit: centimeters, radius: 6 to 9, height: 22 to 32}
      - {sphere: soccer ball on top of a championship trophy, unit: centimeters, radius: 3 to 7, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
space:
  roles:
    solid:
      - {scene: help engineers design the nose cone of a rocket, cone: nose cone, sphere: fuel tank on a Moon lander, unit: feet, radius: 2 to 5, height: 6 to 15}
      - {scene: help engineers design a capsule to bring astronauts back from space, cone: capsule, sphere: liquid oxygen tank inside a rocket, unit: feet, radius: 5 to 8, height: 9 to 13}
      - {sphere: model of Mars in a planetarium, unit: inches, radius: 4 to 12, height: 1 to 2}
      - {sphere: small satellite in orbit around Earth, unit: inches, radius: 7 to 12, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
swimming:
  roles:
    solid:
      - {scene: make a megaphone for a swim coach to use across the pool, cone: megaphone, sphere: beach ball in a swimming pool, unit: inches, radius: 4 to 7, height: 12 to 18}
      - {scene: use a funnel to pour chlorine into a swimming pool's dispenser, cone: funnel, sphere: float on the rope that marks the deep end of a swimming pool, unit: centimeters, radius: 4 to 8, height: 9 to 16}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
trains:
  roles:
    solid:
      - {scene: fill the hopper that drops coal into steam locomotives, cone: hopper, sphere: trackside water tank for steam trains, unit: feet, radius: 4 to 7, height: 7 to 14}
      - {scene: use a funnel to pour oil into a train's engine, cone: funnel, sphere: lamp above a train station's platform, unit: inches, radius: 3 to 5, height: 6 to 12}
      - {sphere: water tank on a model railroad, unit: centimeters, radius: 3 to 6, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
video games:
  roles:
    solid:
      - {scene: design a spike for players to jump over in a video game, cone: spike, sphere: rolling boulder that players must dodge in a video game, unit: feet, radius: 2 to 4, height: 5 to 10}
      - {scene: design the pointed roof of the tower where a video game's final boss waits, cone: roof, sphere: force field that protects a player in a video game, unit: meters, radius: 2 to 6, height: 6 to 15}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
winter:
  roles:
    solid:
      - {scene: carve a pointed tree out of ice for a winter festival, cone: tree, sphere: snowman's head, unit: inches, radius: 5 to 9, height: 12 to 30}
      - {scene: measure a thick icicle on a winter morning, cone: icicle, sphere: snowball, unit: centimeters, radius: 3 to 5, height: 12 to 20}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
zoo:
  roles:
    solid:
      - {scene: freeze fruit juice in a pointed mold to make a treat for a zoo's monkeys, cone: mold, sphere: treat ball for the lemurs at a zoo, unit: centimeters, radius: 3 to 7, height: 8 to 16}
      - {scene: build a model termite mound where a zoo's chimpanzees can fish for treats, cone: mound, sphere: play ball for the elephants at a zoo, unit: feet, radius: 2 to 3, height: 4 to 7}
      - {sphere: play ball for the tigers at a zoo, unit: inches, radius: 5 to 10, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
