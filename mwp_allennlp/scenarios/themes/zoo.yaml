words: [animal, wild animal, zoo animal, safari, zookeeper, wildlife, jungle, lion, tiger, elephant, giraffe, monkey, zebra, panda, penguin, gorilla, bear, snake, hippo, koala]
scene: help at a zoo
roles:
  things:
    - {scene: help feed the monkeys at a zoo, thing: banana, gain: get, lose: hand out, here: in the zoo kitchen, there: at the monkey house, kind_a: green, kind_b: yellow, kind_c: brown, holder: bucket}
    - {scene: feed the giraffes at a zoo, thing: carrot, gain: get, lose: hand out, here: in the zoo kitchen, there: in the giraffe barn, kind_a: orange, kind_b: purple, kind_c: yellow, holder: bucket}
    - {scene: take pictures at the zoo, thing: animal photo, gain: print, lose: give away, here: on the wall, there: in the photo album, kind_a: square, kind_b: round, kind_c: oval, holder: envelope}
  stock:
    - {owner: the city zoo, thing: monkey biscuit, gain: bake, lose: use, holder: bag, period: weeks}
    - {owner: a zoo's penguin house, thing: sardine, gain: receive, lose: use, holder: bucket, period: weeks}
  crowd:
    - {scene: go to zoo camp, person: junior zookeeper, event: a zoo camp, group: animal care team, carrier: safari cart, leader: counselor, favorite: animal, choice_a: the lion, choice_b: the giraffe, choice_c: the panda, snack: sandwich}
    - {scene: belong to a zoo club, person: student, event: a zoo sleepover, group: safari group, carrier: picnic table, leader: zookeeper, favorite: big cat, choice_a: the tiger, choice_b: the cheetah, choice_c: the leopard, snack: pizza}
  shop:
    - {scene: visit the zoo every week, shop: the zoo, treat: cup of goat food, other_treat: cup of giraffe food, item: toy giraffe, other_item: stuffed panda, gear: giant stuffed lion, other_gear: zookeeper costume, asset: wildlife camera, loose: goat feed, other_loose: duck feed}
    - {scene: go to zoo camp every summer, shop: the zoo, treat: cup of parrot food, other_treat: bag of llama food, item: safari ride ticket, other_item: zoo guidebook, gear: giant stuffed gorilla, other_gear: toy safari set, asset: wildlife camera, loose: llama feed, other_loose: pony feed}
  tickets:
    - {event: a zoo tour, dear: adult ticket, cheap: child ticket}
    - {scene: spend a day at the zoo, event: a sea lion show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: visit a large zoo, thing: safari cart, provider: rental stand, period: hours}
    - {scene: take pictures of zoo animals, thing: wildlife camera, provider: shop, period: days}
  work:
    - {scene: work at a zoo, make: prepare, thing: bowl of monkey food, period: hours, job: feed zoo animals, chore: clean the elephant barn}
    - {scene: work in a zoo kitchen, make: pack, thing: bag of giraffe food, period: hours, job: prepare meals for zoo animals, chore: chop the gorillas' food}
  liquid:
    - {scene: care for baby animals at a zoo, stuff: milk, other: water, use_a: to feed a baby giraffe, use_b: to feed a baby zebra, holder: jug, product: lion cub}
    - {scene: make frozen treats for zoo animals, stuff: fruit juice, other: coconut water, use_a: for the gorillas' treats, use_b: for the bears' treats, holder: jug, product: frozen treat}
  bulk:
    - {scene: prepare meals for the animals at a zoo, stuff: fruit, other: lettuce, use_a: to feed the lemurs, use_b: to feed the parrots, holder: bucket, product: monkey}
    - {scene: feed the animals at a zoo, stuff: fish, other: squid, use_a: to feed the pelicans, use_b: to feed the otters, holder: bucket, product: penguin}
  cord:
    - {scene: make toys for zoo animals, stuff: rope, other: cord, use_a: for a monkey toy, use_b: for a lemur toy, holder: coil, product: parrot toy}
  recipe:
    - {mix: monkey food, first: chopped banana, second: melon, third: sweet potato}
    - {mix: tortoise salad, first: lettuce, second: kale, third: squash}
  blend:
    - {mix: zebra feed, part: hay, unit: kilograms}
  project:
    - {whole: zoo mural, finish: paint, part_a: a jungle scene, part_b: a desert scene, part_c: an Arctic scene}
    - {whole: gorilla yard, finish: design, part_a: covered with grass, part_b: covered with rocks, part_c: covered with sand}
  route:
    - {scene: check on the animals at a safari park, go: drive, path: safari trail, start: the lion habitat, middle: the giraffe barn, end: the elephant pond, unit: kilometers}
    - {scene: deliver food to the animals at a safari park, go: drive, path: safari road, start: the main gate, middle: the zebra field, end: the rhino barn, unit: miles}
  trip:
    - {traveler: zoo truck, go: travel, start: the city zoo, end: the safari park, unit: miles, period: hours}
  activity:
    - {event: zoo tour, first: feed the giraffes, second: clean the monkey house, third: wash the elephants, repeat_a: check on the lion cubs, repeat_b: toss fish to the penguins}
    - {scene: go to zoo camp, event: safari ride, first: watch the gorillas, second: draw zebras, third: feed the goats, repeat_a: take a photo of an animal, repeat_b: check the zoo map}
  panel:
    - {scene: help in a zoo's reptile house, rectangle: lizard mat, triangle: lizard hammock, circle: turtle platform, border: cord, cover: cork, unit: inches}
    - {scene: help care for the apes at a zoo, rectangle: gorilla hammock, triangle: climbing net, circle: climbing platform, border: rope, cover: canvas, unit: feet}
  ground:
    - {rectangle: zebra pen, section: shelter, circle: flamingo habitat, border: fencing, cover: sod, upright: gorilla climbing tower, line: rope, unit: meters}
    - {rectangle: meerkat habitat, section: digging pit, circle: tortoise pen, border: fencing, cover: sand, upright: monkey climbing pole, line: rope, unit: feet}
  solid:
    - {scene: help feed the animals at a zoo, box: monkey feeder, block: puzzle feeder, cylinder: lemur feeder, cone: parrot feeder, sphere: treat ball, filling: dried fruit, unit: inches}
    - {scene: care for the polar bears at a zoo, box: treat mold, block: puzzle box, cylinder: frozen treat, cone: frozen treat, sphere: treat ball, filling: fruit juice, unit: inches}
  tank:
    - {tank: penguin pool, liquid: water, unit: gallons}
    - {tank: baby elephant's bathtub, liquid: water, unit: liters}
  signed:
    - {cold_place: in a zoo's polar bear habitat, degrees: degrees Fahrenheit, mover: monkey, zero: the zoo's treetop walkway, unit: feet}
  growth:
    - {thing: cricket, where: in a zoo's insect house, period: months}
  scores:
    - {scene: go to zoo camp, score: photograph, thing: animal, occasion: week, attempt: animal call, succeed: identify}
  turn:
    - {scene: help care for an owl at a zoo, turner: owl's head, disk: bird feeder tray, piece: section}
    - {scene: help care for the pandas at a zoo, turner: panda camera, disk: panda birthday cake, piece: slice}
  extremes:
    - {scene: study insects at a zoo, speck: leafcutter ant, mass: 0.001 to 0.02, source: a large zoo, make: welcome, thing: visitor, period: years, count: 500000 to 5000000}
