# In a `signed` record here, `scene` is what the mover does.
# In an `activity` record, `event` is a contest, `first` wins points in it and `second` loses them.
amusement park:
  roles:
    signed:
      - {mover: roller coaster car, scene: race over hills and through tunnels, zero: the loading platform, unit: feet}
    activity:
      - {event: bumper car contest, first: bump another car, second: hit the wall}
    shop:
      - {scene: visit an amusement park, shop: the theme park's gift shop, treat: roller coaster postcard, item: roller coaster poster, other_item: ride photo, gear: model Ferris wheel, other_gear: model roller coaster}
      - {scene: run a booth at an amusement park, shop: the carnival supply store, treat: game prize, item: roll of ride tickets, other_item: prize teddy bear, gear: prize wheel, other_gear: ring toss game}
  warming: unused
  both-cold: unused
  rise-across-zero: &rise-across-zero
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} goes up from {a} to {b}. How many {gap.units} does the {s.mover} go up?"
    - "A {s.mover} {s.scene.s}, going down from an elevation of {b} to an elevation of {a}. Zero stands for {s.zero}. How many {gap.units} does the {s.mover} go down?"
    - "As a {s.mover} {s.scene.s}, elevations are measured from {s.zero}. The highest point reached is at {b}, and the lowest is at {a}. What is the vertical distance between these points?"
  both-below: &both-below
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} is first at {b} and later at {a}. How many {gap.units} lower is the second position?"
    - "A {s.mover} {s.scene.s}, going up from an elevation of {a} to an elevation of {b}. Zero stands for {s.zero}. How many {gap.units} does the {s.mover} go up?"
    - "As a {s.mover} {s.scene.s}, elevations are measured from {s.zero}. The {s.mover} passes points at {a} and {b}. What is the vertical distance between these points?"
  how-much-farther: &how-much-farther
    - "A {s.mover} {s.scene.s}. Elevations are measured from {s.zero}. The {s.mover} is first at {b} and later at {a}. How many {gap.units} farther from zero is the second elevation than the first?"
    - "A {s.mover} {s.scene.s}, going from an elevation of {a} to an elevation of {b}. Zero stands for {s.zero}. How many {gap.units} closer to zero is the second elevation than the first?"
    - "As a {s.mover} {s.scene.s}, elevations are measured from {s.zero}. The lowest point reached is at {a}, and the highest is at {b}. How much farther from zero is the lowest point than the highest?"
  scores-across-zero: &scores-across-zero
    - "In a {c.event}, {c.first.ing} earns points and {c.second.ing} costs points. {A} has a score of {a}, and {B} has a score of {b}. How many points apart are their scores?"
    - "In a {c.event}, {A} earns points for {c.first.ing}. {A.his} score rises from {a} to {b}. How many points does {A.he} gain?"
    - "In a {c.event}, {A} loses points for {c.second.ing}. {A.his} score falls from {b} to {a}. How many points does {A.he} lose?"
  scores-below-zero: &scores-below-zero
    - "In a {c.event}, {c.second.ing} costs points. {A} has a score of {a}, and {B} has a score of {b}. How many points farther from zero is {A.s} score than {B.s}?"
    - "In a {c.event}, {A} earns points for {c.first.ing}. {A.his} score rises from {a} to {b}. How many points closer to zero is it now?"
    - "In a {c.event}, {A} loses points for {c.second.ing}. {A.his} score falls from {b} to {a}. How many points farther from zero is it now?"
art:
  roles:
    signed:
      - {mover: painter, scene: work on a giant mural from a hanging platform, zero: the center of the mural, unit: feet}
    activity:
      - {event: speed-drawing contest, first: finish a sketch on time, second: leave a sketch unfinished}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
baseball:
  roles:
    activity:
      - {event: baseball batting contest, first: hit a line drive, second: hit a foul ball}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
basketball:
  roles:
    activity:
      - {event: basketball shooting contest, first: make a long shot, second: miss a layup}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
books:
  roles:
    signed:
      - {mover: robotic arm, scene: fetch books from the tall shelves of a library's storage vault, zero: the pickup desk, unit: feet}
    activity:
      - {event: book trivia contest, first: name an author correctly, second: give a wrong title}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
camping:
  roles:
    signed:
      - {mover: camper, scene: gather firewood on a hillside, zero: the campsite, unit: feet, cold_place: outside a tent on a winter camping trip}
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
cars:
  roles:
    signed:
      - {mover: rally car, scene: race along a hilly course, zero: the starting line, unit: meters, cold_place: in a cold room for testing car engines}
    activity:
      - {event: stunt-driving contest, first: make a perfect turn, second: knock over a cone}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
castles:
  roles:
    signed:
      - {mover: guard, scene: patrol a castle from its dungeons to its towers, zero: the courtyard, unit: feet}
    activity:
      - {event: jousting tournament at a castle, first: strike the other knight's shield, second: drop a lance}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
cooking:
  roles:
    activity:
      - {event: cooking contest, first: serve a perfect dish, second: leave out an ingredient}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
  warming:
    - "{A} takes homemade ice cream out of the freezer at {a} and lets it warm to {b}. By how many degrees does its temperature rise?"
    - "A chef hardens a sorbet by cooling it from {b} to {a}. By how many degrees does its temperature fall?"
    - "A recipe says to store a frozen dessert at {a} and serve it at {b}. How many degrees apart are these temperatures?"
  both-cold:
    - "{A.s} homemade ice cream is at {b}. After a night in a deep freezer, it is at {a}. How many degrees colder is it then?"
    - "While a chef decorates an ice cream cake, its temperature rises from {a} to {b}. By how many degrees does it rise?"
    - "A cook checks two batches of sorbet. One is at {b}, and the other is at {a}. How many degrees apart are these temperatures?"
dinosaurs:
  roles:
    signed:
      - {mover: scientist, scene: search a canyon wall for dinosaur bones, zero: the canyon trail, unit: feet}
    activity:
      - {event: dinosaur fossil-digging game, first: uncover a bone, second: crack a fossil}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
farm:
  roles:
    signed:
      - {mover: sheepdog, scene: herd sheep on a hillside farm, zero: the barn, unit: feet}
    activity:
      - {event: sheep-herding contest, first: get a sheep into the pen, second: let a sheep stray}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
football:
  roles:
    activity:
      - {event: football passing contest, first: hit a receiver in stride, second: throw an interception}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
gardening:
  roles:
    signed:
      - {mover: gardener, scene: water the flower beds of a steep hillside garden, zero: the garden gate, unit: feet}
  warming: unused
  both-cold: unused
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
movies:
  roles:
    signed:
      - {mover: stunt performer, scene: hang from a cable to film a movie scene at a high bridge, zero: the bridge deck, unit: feet}
    activity:
      - {event: movie trivia contest, first: recognize a film from a clip, second: name the wrong actor}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
music:
  roles:
    activity:
      - {event: music sight-reading contest, first: play a line perfectly, second: lose the beat}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
ocean:
  roles:
    signed:
      - {mover: seabird, scene: hunt for fish by diving into the ocean, zero: sea level, unit: feet, cold_place: on the sea ice of the Arctic Ocean}
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
pets:
  roles:
    activity:
      - {event: dog obedience contest, first: get a puppy to do a trick, second: let the puppy leave the ring}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
pirates:
  roles:
    signed:
      - {mover: pirate, scene: climb through a cave in search of treasure, zero: the cave entrance, unit: feet}
    activity:
      - {event: pirate treasure hunt, first: dig up a treasure chest, second: set off a trap}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
robots:
  roles:
    signed:
      - {mover: robot, scene: map the passages of a cave, zero: the cave entrance, unit: meters, cold_place: in a cold room for testing polar robots}
    activity:
      - {event: robot contest, first: steer the robot through a gate, second: drive the robot off the course}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
soccer:
  roles:
    activity:
      - {event: soccer skills contest, first: score a goal, second: dribble into a cone}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
space:
  roles:
    signed:
      - {mover: Mars helicopter, scene: explore a crater, zero: the crater's rim, unit: meters, cold_place: at a rover's landing site on Mars}
    activity:
      - {event: Moon-landing game, first: land a spacecraft safely, second: crash into a crater}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
swimming:
  roles:
    activity:
      - {event: swimming skills contest, first: do a perfect flip turn, second: swim into a lane rope}
  rise-across-zero: unused
  both-below: unused
  how-much-farther: unused
  warming: unused
  both-cold: unused
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
trains:
  roles:
    signed:
      - {mover: subway train, scene: run over bridges and through tunnels, zero: street level, unit: feet}
    activity:
      - {event: train-driving game, first: reach a station on time, second: miss a signal}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
video games:
  roles:
    signed:
      - {mover: video game hero/video game heroes, scene: explore towers and dungeons, zero: ground level, unit: meters}
    activity:
      - {event: video game, first: defeat a monster, second: fall into a pit}
  warming: unused
  both-cold: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
winter:
  roles:
    signed:
      - {mover: skier, scene: follow a hilly trail through the snow, zero: the ski lodge, unit: meters, cold_place: on a ski slope}
    activity:
      - {event: snowboarding contest, first: land a jump, second: fall in the snow}
    shop:
      - {scene: get ready for a ski trip, shop: the ski shop, treat: hand warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled}
      - {scene: love to play in the snow, shop: the winter sports store, treat: hand warmer, item: pair of mittens, other_item: snow shovel, gear: pair of snowshoes, other_gear: sled}
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
  scores-across-zero: *scores-across-zero
  scores-below-zero: *scores-below-zero
zoo:
  roles:
    signed:
      - {mover: monkey, scene: climb through the tall trees of a zoo habitat, zero: the treetop walkway, unit: feet, cold_place: in a zoo's outdoor polar bear habitat}
  scores-across-zero: unused
  scores-below-zero: unused
  rise-across-zero: *rise-across-zero
  both-below: *both-below
  how-much-farther: *how-much-farther
