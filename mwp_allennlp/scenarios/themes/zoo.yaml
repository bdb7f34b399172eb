words: [animal, wild animal, zoo animal, safari, zookeeper, wildlife, jungle, lion, tiger, elephant, giraffe, monkey, zebra, panda, penguin, gorilla, bear, snake, hippo, koala]
scene: help at a zoo
roles:
  things:
    - {scene: help feed the monkeys at a zoo, thing: banana, gain: get, lose: hand out, here: in the zoo kitchen, there: at the monkey house, kind_a: green, kind_b: yellow, kind_c: brown, holder: bucket}
    - {scene: help in a zoo gift shop, thing: toy elephant, gain: unpack, lose: sell, here: on the shelf, there: in the window, kind_a: gray, kind_b: blue, kind_c: pink, holder: box}
    - {scene: take pictures at the zoo, thing: zoo photo, gain: print, lose: give away, here: on the wall, there: in the album, kind_a: small, kind_b: medium, kind_c: large, holder: envelope}
  stock:
    - {owner: the city zoo, thing: carrot, gain: buy, lose: use, holder: bag, period: weeks}
    - {owner: a zoo gift shop, thing: toy panda, gain: order, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to zoo camp, person: camper, event: a zoo camp, group: group, carrier: safari cart, leader: zoo guide, favorite: zoo animal, choice_a: the lion, choice_b: the giraffe, choice_c: the panda, snack: sandwich}
    - {scene: belong to a zoo club, person: student, event: a zoo sleepover, group: tour group, carrier: picnic table, leader: zoo club leader, favorite: big cat, choice_a: the tiger, choice_b: the cheetah, choice_c: the leopard, snack: pizza}
  shop:
    - {scene: love the zoo, shop: the zoo gift shop, treat: tiger sticker, other_treat: zebra pencil, item: toy giraffe, other_item: panda mug, gear: giant stuffed lion, other_gear: zoo jacket, asset: wildlife camera, loose: trail mix, other_loose: fudge}
    - {scene: love wild animals, shop: the zoo store, treat: zoo postcard, other_treat: monkey magnet, item: safari hat, other_item: toy penguin, gear: safari backpack, other_gear: elephant statue, asset: safari camera, loose: goat feed, other_loose: duck feed}
  tickets:
    - {event: a zoo festival, dear: adult ticket, cheap: child ticket}
    - {scene: love wild animals, event: a sea lion show at the zoo, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: love the zoo, thing: pedal cart, provider: zoo, period: hours}
    - {scene: take pictures of zoo animals, thing: wildlife camera, provider: camera shop, period: days}
  work:
    - {make: prepare, thing: bowl of monkey food, period: hours, job: feed the zoo animals, chore: clean the elephant barn}
    - {scene: help in a zoo kitchen, make: pack, thing: bag of giraffe food, period: hours, job: prepare the animals' meals, chore: chop a day's food for the animals}
  liquid:
    - {scene: help in a zoo nursery, stuff: milk, other: water, use_a: to feed a baby giraffe, use_b: to feed the lion cubs, holder: jug, product: feeding bottle}
    - {stuff: fruit juice, other: coconut water, use_a: for the gorillas' ice treats, use_b: for the bears' ice treats, holder: jug, product: frozen treat}
  bulk:
    - {stuff: fruit, other: lettuce, use_a: to feed the gorillas, use_b: to feed the parrots, holder: bucket, product: monkey}
    - {stuff: fish, other: squid, use_a: to feed the sea lions, use_b: to feed the otters, holder: bucket, product: penguin}
  cord:
    - {stuff: rope, other: chain, use_a: for a monkey swing, use_b: for a gorilla hammock, holder: coil, product: parrot toy}
    - {stuff: twine, other: wire, use_a: to hang branches for the giraffes, use_b: to bundle bamboo for the pandas, holder: roll, product: bundle of bamboo}
  recipe:
    - {mix: monkey food, first: chopped banana, second: melon, third: sweet potato}
    - {mix: tortoise salad, first: lettuce, second: kale, third: squash}
  blend:
    - {mix: zebra feed, part: hay, unit: kilograms}
  project:
    - {whole: zoo mural, finish: paint, part_a: a jungle scene, part_b: a desert scene, part_c: an Arctic scene}
    - {whole: gorilla yard, finish: clean, part_a: covered with grass, part_b: covered with rocks, part_c: covered with sand}
  route:
    - {scene: help at a safari park, go: walk, path: safari trail, start: the lion habitat, middle: the giraffe barn, end: the elephant pond, unit: kilometers}
    - {scene: help at a safari park, go: bike, path: safari road, start: the main gate, middle: the zebra field, end: the rhino barn, unit: miles}
  trip:
    - {traveler: zoo truck, go: travel, start: the city zoo, end: a safari park, unit: miles, period: hours}
    - {scene: love wild animals, traveler: safari jeep, go: travel, start: a safari camp, end: an elephant park, unit: kilometers, period: hours}
  activity:
    - {event: zoo tour, first: feed the giraffes, second: clean the monkey house, third: wash the elephants, repeat_a: check on the lion cubs, repeat_b: toss fish to the penguins}
    - {scene: go to zoo camp, event: safari ride, first: watch the gorillas, second: draw the zebras, third: visit the reptile house, repeat_a: take a photo of the pandas, repeat_b: check on the tigers}
  panel:
    - {scene: make crafts at zoo camp, rectangle: zoo postcard, triangle: zoo pennant, circle: panda badge, border: yarn, cover: felt, unit: centimeters}
    - {rectangle: zoo sign, triangle: zoo pennant, circle: lion mask, border: ribbon, cover: colored paper, unit: inches}
  ground:
    - {rectangle: zebra pen, section: section, circle: flamingo pen, border: fencing, cover: sod, upright: zoo flagpole, line: rope, unit: meters}
    - {rectangle: meerkat pen, section: section, circle: tortoise pen, border: fencing, cover: sod, upright: monkey climbing pole, line: rope, unit: feet}
  solid:
    - {box: feed box, block: block, cylinder: feed bucket, cone: feed funnel, sphere: tiger toy, filling: zebra feed, unit: inches}
    - {scene: make frozen treats for zoo animals, box: treat mold, block: block, cylinder: gorilla treat, cone: polar bear treat, sphere: elephant treat, filling: fruit juice, unit: inches}
  tank:
    - {tank: zoo turtle tank, liquid: water, unit: gallons}
    - {tank: zebra trough, liquid: water, unit: liters}
  signed:
    - {cold_place: in a zoo's polar bear habitat, degrees: degrees Fahrenheit, mover: gibbon, zero: a treetop walkway, unit: feet}
  growth:
    - {thing: cricket, where: in a zoo's insect house, period: months}
  scores:
    - {score: feed, thing: animal, occasion: shift, attempt: animal riddle, succeed: solve}
    - {scene: love the zoo, score: take, thing: animal photo, occasion: zoo visit, attempt: animal guessing game, succeed: win}
  turn:
    - {turner: owl's head, disk: zoo map, piece: section}
    - {turner: zoo gate, disk: panda birthday cake, piece: slice}
  extremes:
    - {scene: study insects at a zoo, speck: leafcutter ant, mass: 0.001 to 0.02, source: a large zoo, make: welcome, thing: visitor, period: years, count: 500000 to 5000000}
