words: [puppy, kitten, dog, cat, hamster, guinea pig, rabbit, bunny, goldfish, parakeet, vet, veterinarian, animal shelter, pet store, kitty, gerbil]
scene: help at a pet shelter
roles:
  things:
    - {scene: bake treats for a dog shelter, thing: dog biscuit, gain: bake, lose: give away, here: on the baking tray, there: on the cooling rack, kind_a: small, kind_b: large, kind_c: medium, holder: bag}
    - {thing: cat toy, gain: make, lose: give away, here: in the kitten room, there: on the shelf, kind_a: red, kind_b: blue, kind_c: yellow, holder: basket}
    - {scene: help in a pet store, thing: dog collar, gain: unpack, lose: sell, here: on the rack, there: in the stockroom, kind_a: red, kind_b: green, kind_c: purple, holder: box}
  stock:
    - {owner: a pet bakery, thing: dog treat, gain: bake, lose: sell, holder: bag, period: weeks}
    - {owner: a pet toy company, thing: cat toy, gain: make, lose: ship, holder: box, period: months}
  crowd:
    - {scene: belong to a pet club, person: pet owner, event: a junior pet show, group: judging group, carrier: table, leader: judge, favorite: animal, choice_a: dogs, choice_b: cats, choice_c: rabbits, snack: pizza}
    - {scene: train dogs, person: dog owner, event: a dog training school, group: class, carrier: bench, leader: trainer, favorite: breed, choice_a: beagles, choice_b: poodles, choice_c: huskies, snack: sandwich}
  shop:
    - {scene: have a puppy, shop: the pet store, treat: dog biscuit, other_treat: chew stick, item: dog toy, other_item: dog bowl, gear: dog bed, other_gear: dog crate, asset: backyard dog kennel, loose: dog biscuit mix, other_loose: puppy food}
    - {scene: help at a cat shelter, shop: the pet shop, treat: toy mouse/toy mice, other_treat: can of cat food, item: cat collar, other_item: cat brush, gear: cat tower, other_gear: cat carrier, asset: outdoor cat house, loose: cat food, other_loose: kitten food}
  tickets:
    - {scene: belong to a dog club, event: a dog show, dear: adult ticket, cheap: child ticket}
    - {scene: belong to a cat club, event: a cat show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: take care of a puppy, thing: dog crate, provider: pet store, period: weeks}
    - {scene: train dogs, thing: dog training ring, provider: kennel club, period: hours}
  work:
    - {scene: work at a pet shelter, make: scrub, thing: food bowl, period: hours, job: walk dogs, chore: clean all the kennels}
    - {scene: work in a pet store, make: pack, thing: bag of dog treats, period: hours, job: brush dogs, chore: clean all the fish tanks}
  liquid:
    - {scene: help a dog groomer, stuff: dog shampoo, other: flea rinse, use_a: to wash the puppies, use_b: to wash the older dogs, holder: jug, product: large dog}
  bulk:
    - {stuff: dog food, other: cat food, use_a: to feed the beagles, use_b: to feed the poodles, holder: bag, product: dog}
    - {scene: help in a pet store, stuff: birdseed, other: hamster food, use_a: to feed the parakeets, use_b: to feed the canaries, holder: bin, product: bag}
  cord:
    - {scene: make toys for a pet shelter, stuff: rope, other: ribbon, use_a: for tug toys, use_b: for chew toys, holder: roll, product: dog toy}
    - {scene: make toys for kittens, stuff: yarn, other: string, use_a: for toy mice, use_b: for pom-pom toys, holder: bundle, product: cat toy}
  recipe:
    - {scene: bake treats for dogs, mix: dog biscuit dough, first: oat flour, second: pumpkin, third: applesauce}
    - {scene: take care of pet birds, mix: parrot food, first: birdseed, second: dried fruit, third: dried corn}
  blend:
    - {scene: help in a pet store, mix: dog food, part: chicken, unit: pounds}
  project:
    - {scene: take care of a puppy, whole: doghouse, finish: paint, part_a: red, part_b: white, part_c: blue}
    - {scene: raise pet rabbits, whole: rabbit hutch, finish: paint, part_a: yellow, part_b: green, part_c: gray}
  route:
    - {scene: take a beagle for walks, go: walk, path: trail, start: the house, middle: the pet store, end: the dog park, unit: kilometers}
    - {scene: go running with a pet husky, go: run, path: trail, start: the house, middle: the pond, end: the dog park, unit: miles}
  trip:
    - {traveler: pet turtle, go: crawl, start: the sandbox, end: the food dish, unit: centimeters, period: minutes}
    - {traveler: puppy, go: walk, start: the pet shelter, end: the dog park, unit: yards, period: minutes}
  activity:
    - {event: puppy training class, first: walk the dogs, second: play with the kittens, third: brush the rabbits, repeat_a: check on the puppies, repeat_b: fill a water bowl}
    - {scene: help at a pet day care, event: dog training class, first: play with puppies, second: brush cats, third: walk dogs, repeat_a: check on a puppy, repeat_b: check on a kitten}
  panel:
    - {scene: sew for a pet shelter, rectangle: hamster blanket, triangle: puppy bandanna, circle: kitten cushion, border: ribbon, cover: fleece, unit: inches}
    - {scene: sew for a dog shelter, rectangle: puppy play mat, triangle: kennel sunshade, circle: puppy play mat, border: trim, cover: blue fabric, unit: feet}
  ground:
    - {scene: help at a dog show, rectangle: dog show ring, section: judges' platform, circle: dog training ring, border: fencing, cover: artificial grass, upright: dog show tent pole, line: rope, unit: feet}
    - {rectangle: dog run, section: digging pit, circle: puppy pen, border: fencing, cover: artificial grass, upright: outdoor parrot cage, line: support wire, unit: feet}
  solid:
    - {scene: help in a pet store, box: dog food tin, block: dog toy box, cylinder: dog treat jar, cone: birdseed funnel, sphere: hamster ball, filling: kibble, unit: inches}
    - {scene: take care of hamsters, box: food tin, block: hamster climbing block, cylinder: hamster water bottle, cone: hamster hut, sphere: chew ball, filling: hamster food, unit: centimeters}
  tank:
    - {tank: dog wading pool, liquid: water, unit: gallons}
    - {scene: help in a pet store, tank: goldfish tank, liquid: water, unit: liters}
  signed:
    - {scene: take care of huskies, cold_place: outside a husky's doghouse, degrees: degrees Fahrenheit, mover: pet parrot, zero: a high balcony, unit: feet}
  growth:
    - {scene: belong to a pet club, thing: member, where: in an online pet club, period: months}
    - {scene: raise pet fish, thing: guppy, where: at a pet fish farm, period: months}
  scores:
    - {scene: train a dog, score: hand out, thing: dog treat, occasion: training session, attempt: agility run, succeed: complete}
  turn:
    - {scene: have a pet hamster, turner: hamster wheel, disk: hamster food dish, piece: section}
  extremes:
    - {scene: have a long-haired cat, speck: cat hair, mass: 0.00002 to 0.0003, source: a pet food factory, make: bake, thing: cat treat, period: years, count: 20000000 to 900000000}
