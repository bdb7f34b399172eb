# Each `scene` says that its thing is a cone, and each `sphere` says where it belongs, so the themes can share their sentences.
# A record with `height: 1 to 2` is too low for any cone, and so serves only the spheres.
amusement park:
  roles:
    solid:
      - {scene: fill a paper cone with shaved ice at an amusement park's snack stand, cone: cone, sphere: ball in an amusement park's ball pit, unit: centimeters, radius: 3 to 4.5, height: 8 to 13}
      - {scene: build a cone-shaped roof for the ticket booth beside a roller coaster, cone: roof, sphere: spinning cabin on an amusement park ride, unit: feet, radius: 4 to 6, height: 6 to 9}
      - {sphere: ball for the milk bottle toss at an amusement park, unit: centimeters, radius: 3.5 to 5, height: 1 to 2}
  cone: &cone
    - "{A} is {s.scene.ing}. The {s.cone} has a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "{A} is {s.scene.ing}. The height of the {s.cone} is {h}, and its radius is {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "{A} is {s.scene.ing}. The {s.cone} has a height of {h} and a radius of {r}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  cone-from-diameter: &cone-from-diameter
    - "{A} is {s.scene.ing}. The {s.cone} has a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "{A} is {s.scene.ing}. The height of the {s.cone} is {h}, and its diameter is {d}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "{A} is {s.scene.ing}. The {s.cone} has a height of {h} and measures {d} across at its widest. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  sphere: &sphere
    - "A {s.sphere} is shaped like a sphere with a radius of {r}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "A {s.sphere} is a sphere with a radius of {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "A {s.sphere} has the shape of a sphere. Its radius is {r}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  sphere-from-diameter: &sphere-from-diameter
    - "A {s.sphere} is shaped like a sphere with a diameter of {d}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
    - "A {s.sphere} is a sphere that measures {d} across. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
    - "A {s.sphere} has the shape of a sphere. Its diameter is {d}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  cone-height: &cone-height
    - "{A} is {s.scene.ing}. The {s.cone} has a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
    - "{A} is {s.scene.ing}. The radius of the {s.cone} is {r}, and its volume is {volume}. Using {ratio} for π, find its height."
    - "{A} is {s.scene.ing}. The {s.cone} has a radius of {r}. If its volume is {volume}, what is its height? Use {ratio} for π."
art:
  roles:
    solid:
      - {scene: shape a cone of clay for an abstract sculpture, cone: cone, sphere: ball of clay on a potter's wheel, unit: inches, radius: 2 to 5, height: 6 to 12}
      - {scene: pour colored sand through a cone-shaped funnel to make sand art, cone: funnel, sphere: hand-blown glass ornament at an art fair, unit: centimeters, radius: 3 to 7, height: 7 to 14}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
baseball:
  roles:
    solid:
      - {scene: set out a cone for a baserunning drill at baseball practice, cone: cone, sphere: toddler's foam baseball, unit: inches, radius: 2 to 4, height: 6 to 12}
      - {sphere: baseball, unit: centimeters, radius: 3.5 to 4, height: 1 to 2}
      - {sphere: stone sculpture of a baseball outside a ballpark, unit: inches, radius: 9 to 15, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
basketball:
  roles:
    solid:
      - {scene: set out a cone for basketball players to dribble around, cone: cone, sphere: child's basketball, unit: inches, radius: 4 to 4.5, height: 9 to 15}
      - {scene: make a cone-shaped megaphone to cheer at a basketball game, cone: megaphone, sphere: mini basketball, unit: centimeters, radius: 6 to 9, height: 22 to 32}
      - {sphere: foam basketball for a bedroom hoop, unit: inches, radius: 2 to 3.5, height: 1 to 2}
      - {sphere: basketball, unit: centimeters, radius: 11.5 to 12, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
books:
  roles:
    solid:
      - {scene: make a cone-shaped hat for a wizard puppet to wear at library story time, cone: hat, sphere: glass bookend on a library shelf, unit: centimeters, radius: 4 to 5, height: 9 to 16}
      - {scene: make a paper volcano in the shape of a cone for a pop-up book, cone: volcano, sphere: stone bookend in a library, unit: centimeters, radius: 5 to 7, height: 9 to 14}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
camping:
  roles:
    solid:
      - {scene: pitch a cone-shaped tent at a campsite, cone: tent, sphere: hanging tent at a campground, unit: feet, radius: 4 to 6, height: 7 to 10}
      - {scene: use a cone-shaped funnel to fill a canteen on a camping trip, cone: funnel, sphere: ball of dough for campfire bread, unit: centimeters, radius: 2.5 to 5, height: 7 to 12}
      - {sphere: glass globe on a camping lantern, unit: inches, radius: 2 to 4, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
cars:
  roles:
    solid:
      - {scene: use a cone-shaped funnel to pour oil into a car's engine, cone: funnel, sphere: foam ball for polishing a car's wheels, unit: centimeters, radius: 4 to 7, height: 11 to 18}
      - {scene: set out a traffic cone for cars to steer around in a driving test, cone: cone, sphere: fuel tank in an experimental car, unit: inches, radius: 5 to 7, height: 14 to 24}
      - {sphere: car's gearshift knob, unit: centimeters, radius: 2 to 3.2, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
castles:
  roles:
    solid:
      - {scene: build a cone-shaped roof for the tower of a model castle, cone: roof, sphere: cannonball from a castle's armory, unit: centimeters, radius: 6 to 9, height: 12 to 24}
      - {scene: make a cone-shaped hat for the princess at a castle festival, cone: hat, sphere: stone for a castle's catapult, unit: inches, radius: 3 to 4, height: 10 to 15}
      - {sphere: catapult stone found outside a castle, unit: inches, radius: 4 to 9, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
cooking:
  roles:
    solid:
      - {scene: fill a cone-shaped pastry bag with frosting to decorate a cake, cone: bag, sphere: ball of bread dough, unit: inches, radius: 2 to 3, height: 8 to 12}
      - {scene: bake a waffle cone for homemade ice cream, cone: cone, sphere: scoop of homemade ice cream, unit: centimeters, radius: 2.5 to 4, height: 9 to 15}
      - {sphere: melon for a fruit salad, unit: centimeters, radius: 6 to 10, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
dinosaurs:
  roles:
    solid:
      - {scene: carve a cone-shaped horn for a life-size model of a Triceratops, cone: horn, sphere: fossil dinosaur egg, unit: inches, radius: 3 to 5, height: 12 to 20}
      - {scene: make a cone-shaped tooth for a model Tyrannosaurus, cone: tooth/teeth, sphere: stone from a dinosaur's stomach, unit: centimeters, radius: 2 to 3, height: 8 to 12}
      - {sphere: fossil egg from a titanosaur's nest, unit: centimeters, radius: 6 to 9, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
farm:
  roles:
    solid:
      - {scene: fill a cone-shaped bin with corn for the cattle on a farm, cone: bin, sphere: water tank on a sheep farm, unit: feet, radius: 2 to 5, height: 4 to 10}
      - {scene: build a cone-shaped haystack on a farm, cone: haystack, sphere: water tank on a dairy farm, unit: feet, radius: 4 to 7, height: 8 to 14}
      - {sphere: pumpkin at a farm stand, unit: inches, radius: 4 to 9, height: 1 to 2}
      - {sphere: head of cabbage at a farm stand, unit: centimeters, radius: 6 to 10, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
football:
  roles:
    solid:
      - {scene: set out a cone for a footwork drill at football practice, cone: cone, sphere: medicine ball for football training, unit: inches, radius: 4 to 6, height: 9 to 15}
      - {scene: make a cone-shaped megaphone to cheer at a football game, cone: megaphone, sphere: medicine ball in a football team's weight room, unit: inches, radius: 4 to 6, height: 15 to 20}
      - {sphere: weighted ball for a quarterback's throwing drills, unit: centimeters, radius: 2.5 to 4, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
gardening:
  roles:
    solid:
      - {scene: fill a cone-shaped hanging basket with soil to plant petunias, cone: basket, sphere: head of cabbage from a garden, unit: inches, radius: 3 to 5, height: 9 to 14}
      - {scene: trim a garden shrub into the shape of a cone, cone: shrub, sphere: neatly clipped bush in a garden, unit: feet, radius: 2 to 3, height: 4 to 9}
      - {sphere: tomato from a vegetable garden, unit: centimeters, radius: 2.5 to 5, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
movies:
  roles:
    solid:
      - {scene: fill a paper cone with popcorn for a customer at a movie theater, cone: cone, sphere: crystal ball on the set of a fantasy movie, unit: inches, radius: 2 to 4, height: 7 to 11}
      - {scene: build a cone-shaped model of a volcano for an adventure movie, cone: model, sphere: foam boulder on the set of an adventure movie, unit: feet, radius: 2 to 5, height: 4 to 9}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
music:
  roles:
    solid:
      - {scene: make a cone-shaped mute for a trumpet, cone: mute, sphere: gourd for making a maraca, unit: centimeters, radius: 3.5 to 5, height: 11 to 15}
      - {scene: build a cone-shaped horn for an old-fashioned record player, cone: horn, sphere: mirror ball above a concert stage, unit: inches, radius: 5 to 9, height: 12 to 22}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
ocean:
  roles:
    solid:
      - {scene: tow a cone-shaped net through the ocean to collect plankton, cone: net, sphere: glass float from an ocean fishing net, unit: inches, radius: 4 to 8, height: 12 to 30}
      - {scene: study the cone-shaped shell of a sea snail, cone: shell, sphere: sea urchin's shell, unit: centimeters, radius: 2 to 3, height: 6 to 10}
      - {sphere: deep-sea submarine's cabin, unit: feet, radius: 3.2 to 4, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
pets:
  roles:
    solid:
      - {scene: use a cone-shaped funnel to refill a pet parakeet's seed dish, cone: funnel, sphere: kitten's ball of yarn, unit: centimeters, radius: 3 to 6, height: 7 to 12}
      - {scene: sew a cone-shaped tent for a pet guinea pig to sleep in, cone: tent, sphere: exercise ball for a pet rat, unit: inches, radius: 6 to 7, height: 11 to 16}
      - {sphere: exercise ball for a pet hamster, unit: inches, radius: 3.5 to 6, height: 1 to 2}
      - {sphere: puppy's rubber ball, unit: centimeters, radius: 2.5 to 4.5, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
pirates:
  roles:
    solid:
      - {scene: use a cone-shaped funnel to fill the water barrels on a pirate ship, cone: funnel, sphere: cannonball on a pirate ship, unit: inches, radius: 2 to 4, height: 5 to 10}
      - {scene: make a cone-shaped megaphone for a pirate captain, cone: megaphone, sphere: cannonball from a pirate shipwreck, unit: centimeters, radius: 5 to 8, height: 20 to 30}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
robots:
  roles:
    solid:
      - {scene: make a cone-shaped drill tip for a digging robot, cone: tip, sphere: ball joint in a robot's shoulder, unit: centimeters, radius: 2 to 4, height: 6 to 12}
      - {scene: program a robot to pick up a plastic cone in a robotics contest, cone: cone, sphere: rolling robot, unit: inches, radius: 2 to 5, height: 6 to 13}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
soccer:
  roles:
    solid:
      - {scene: set out a cone for soccer players to dribble around, cone: cone, sphere: soccer ball, unit: inches, radius: 4 to 4.5, height: 9 to 14}
      - {scene: make a cone-shaped megaphone to cheer at a soccer match, cone: megaphone, sphere: mini soccer ball, unit: centimeters, radius: 6 to 9, height: 22 to 32}
      - {sphere: gold soccer ball on a trophy, unit: centimeters, radius: 3 to 7, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
space:
  roles:
    solid:
      - {scene: help engineers design the nose cone of a rocket, cone: nose cone, sphere: fuel tank on a Moon lander, unit: feet, radius: 2 to 5, height: 6 to 15}
      - {scene: help engineers design a cone-shaped capsule to bring astronauts back from space, cone: capsule, sphere: liquid oxygen tank inside a rocket, unit: feet, radius: 5 to 8, height: 9 to 13}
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
      - {scene: make a cone-shaped megaphone for a swim coach, cone: megaphone, sphere: buoy that marks a swimming course, unit: inches, radius: 4 to 7, height: 12 to 18}
      - {sphere: float on a swimming pool's lane rope, unit: centimeters, radius: 4 to 8, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
trains:
  roles:
    solid:
      - {scene: fill a cone-shaped bin with coal for steam trains, cone: bin, sphere: trackside water tank for steam trains, unit: feet, radius: 4 to 7, height: 7 to 14}
      - {scene: use a cone-shaped funnel to pour oil into a train's engine, cone: funnel, sphere: glass globe on a train conductor's lantern, unit: inches, radius: 3 to 5, height: 6 to 12}
      - {sphere: water tank on a model railroad, unit: centimeters, radius: 3 to 6, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
video games:
  roles:
    solid:
      - {scene: design a cone-shaped spike for players to dodge in a video game, cone: spike, sphere: rolling boulder in a video game, unit: feet, radius: 2 to 3, height: 6 to 10}
      - {scene: design a cone-shaped roof for a wizard's tower in a video game, cone: roof, sphere: force field in a video game, unit: meters, radius: 2 to 6, height: 6 to 15}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
winter:
  roles:
    solid:
      - {scene: carve a cone-shaped tree out of ice for a winter festival, cone: tree, sphere: snowman's head, unit: inches, radius: 5 to 9, height: 12 to 30}
      - {scene: make a cone-shaped hat for a little snowman, cone: hat, sphere: snowball, unit: centimeters, radius: 3.5 to 5, height: 9 to 16}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
zoo:
  roles:
    solid:
      - {scene: freeze juice in a cone-shaped mold to make a treat for the monkeys at a zoo, cone: mold, sphere: treat ball for the lemurs at a zoo, unit: centimeters, radius: 3 to 7, height: 8 to 16}
      - {scene: build a cone-shaped termite mound for the chimpanzee exhibit at a zoo, cone: mound, sphere: play ball for the elephants at a zoo, unit: feet, radius: 2 to 3, height: 4 to 7}
      - {sphere: play ball for the tigers at a zoo, unit: inches, radius: 5 to 10, height: 1 to 2}
  cone: *cone
  cone-from-diameter: *cone-from-diameter
  sphere: *sphere
  sphere-from-diameter: *sphere-from-diameter
  cone-height: *cone-height
