words: [puppy, kitten, dog, cat, hamster, guinea pig, rabbit, bunny, goldfish, parakeet, vet, veterinarian, animal shelter, pet store, kitty, gerbil]
scene: help at a pet shelter
roles:
  things:
    - {scene: bake treats for a dog shelter, thing: dog biscuit, gain: bake, lose: give away, here: on the tray, there: in the treat jar, kind_a: small, kind_b: large, kind_c: medium, holder: bag}
    - {thing: cat toy, gain: make, lose: give away, here: in the kitten room, there: on the shelf, kind_a: red, kind_b: blue, kind_c: yellow, holder: basket}
    - {scene: help in a pet store, thing: dog collar, gain: unpack, lose: sell, here: on the rack, there: on the counter, kind_a: red, kind_b: green, kind_c: purple, holder: box}
  stock:
    - {owner: a pet bakery, thing: dog treat, gain: bake, lose: sell, holder: bag, period: weeks}
    - {owner: a pet toy company, thing: cat toy, gain: make, lose: ship, holder: box, period: months}
  crowd:
    - {scene: belong to a pet club, person: pet owner, event: a junior pet show, group: group, carrier: table, leader: judge, favorite: pet, choice_a: dogs, choice_b: cats, choice_c: rabbits, snack: pizza}
    - {scene: train dogs, person: dog owner, event: a puppy school, group: class, carrier: bench, leader: trainer, favorite: breed, choice_a: beagles, choice_b: poodles, choice_c: huskies, snack: sandwich}
  shop:
    - {scene: have a puppy, shop: the pet store, treat: dog biscuit, other_treat: chew stick, item: dog toy, other_item: dog bowl, gear: dog bed, other_gear: dog crate, asset: backyard dog kennel, loose: dog biscuit mix, other_loose: puppy food}
    - {scene: have two cats, shop: the pet shop, treat: toy mouse/toy mice, other_treat: can of cat food, item: bag of cat treats, other_item: cat collar, gear: cat tower, other_gear: cat carrier, asset: self-cleaning litter box, loose: cat food, other_loose: kitten food}
  tickets:
    - {scene: belong to a dog club, event: a dog show, dear: adult ticket, cheap: child ticket}
    - {scene: belong to a cat club, event: a cat show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: take care of a puppy, thing: dog crate, provider: pet store, period: weeks}
    - {scene: train dogs, thing: dog training ring, provider: kennel club, period: hours}
  work:
    - {scene: work at a pet shelter, make: fill, thing: food bowl, period: hours, job: walk dogs, chore: clean all the kennels at a dog shelter}
    - {scene: work in a pet store, make: pack, thing: bag of dog treats, period: hours, job: brush dogs, chore: clean all the fish tanks in a pet store}
  liquid:
    - {scene: help a dog groomer, stuff: dog shampoo, other: flea rinse, use_a: to wash the puppies, use_b: to wash the older dogs, holder: jug, product: large dog}
    - {scene: fill the water bowls at a pet shelter, stuff: water, other: kitten milk, use_a: for the dogs, use_b: for the cats, holder: jug, product: dog bowl}
  bulk:
    - {stuff: dog food, other: cat food, use_a: to feed the beagles, use_b: to feed the poodles, holder: bag, product: dog}
    - {scene: help in a pet store, stuff: birdseed, other: hamster food, use_a: to feed the parakeets, use_b: to feed the canaries, holder: bag, product: birdcage}
  cord:
    - {scene: make rope toys for a pet shelter, stuff: rope, other: ribbon, use_a: for tug toys, use_b: for a cat's scratching post, holder: roll, product: dog toy}
    - {scene: make yarn toys for kittens, stuff: yarn, other: string, use_a: for toy mice, use_b: for pom-pom toys, holder: bundle, product: cat toy}
  recipe:
    - {scene: bake treats for dogs, mix: dog biscuit dough, first: oat flour, second: pumpkin, third: applesauce}
    - {scene: take care of pet birds, mix: parrot treat mix, first: birdseed, second: dried fruit, third: dried corn}
  blend:
    - {scene: help in a pet store, mix: dog food, part: chicken, unit: pounds}
  project:
    - {scene: take care of a puppy, whole: doghouse, finish: paint, part_a: red, part_b: white, part_c: blue}
    - {scene: take care of a kitten, whole: cat bed, finish: sew, part_a: yellow, part_b: green, part_c: gray}
  route:
    - {scene: look after a neighbor's beagle, go: walk the dog, path: trail, start: the house, middle: the pet store, end: the dog park, unit: kilometers}
    - {scene: exercise a husky from a pet shelter, go: run with the dog, path: trail, start: the shelter, middle: the pond, end: the dog park, unit: miles}
  trip:
    - {traveler: pet turtle, go: crawl, start: the sandbox, end: the food dish, unit: inches, period: minutes}
    - {traveler: puppy on a leash/puppies on leashes, go: walk, start: the pet shelter, end: the dog park, unit: yards, period: minutes}
  activity:
    - {event: puppy training class, first: walk the dogs, second: play with the kittens, third: clean the cages, repeat_a: check on the puppies, repeat_b: fill a water bowl}
    - {scene: take care of pets for neighbors, event: dog training class, first: play with puppies, second: brush cats, third: walk dogs, repeat_a: check on a puppy, repeat_b: check on a kitten}
  panel:
    - {scene: sew for a pet shelter, rectangle: hamster blanket, triangle: dog bandanna, circle: kitten cushion, border: ribbon, cover: fleece, unit: inches}
    - {scene: help at a dog shelter, rectangle: puppy play mat, triangle: kennel sunshade, circle: puppy play mat, border: trim, cover: canvas, unit: feet}
  ground:
    - {scene: help at a dog show, rectangle: dog show ring, section: judging area, circle: dog training ring, border: fencing, cover: artificial grass, upright: tent pole at a dog show/tent poles at a dog show, line: rope, unit: feet}
    - {rectangle: dog run, section: digging pit, circle: puppy pen, border: fencing, cover: artificial grass, upright: outdoor parrot cage, line: support wire, unit: feet}
  solid:
    - {scene: help in a pet store, box: dog food bin, block: wooden box for dog toys, cylinder: dog treat jar, cone: birdseed funnel, sphere: hamster ball, filling: kibble, unit: inches}
    - {scene: take care of hamsters, box: hamster sandbox, block: hamster climbing block, cylinder: hamster's water bottle, cone: hamster hut, sphere: chew ball, filling: sand, unit: centimeters}
  tank:
    - {tank: wading pool for dogs, liquid: water, unit: gallons}
    - {scene: help in a pet store, tank: goldfish tank, liquid: water, unit: liters}
  signed:
    - {scene: take care of huskies, cold_place: outside a pet husky's doghouse, degrees: degrees Fahrenheit, mover: pet parrot, zero: a perch on a high balcony, unit: feet}
  growth:
    - {scene: love pets, thing: member, where: in an online pet club, period: months}
    - {scene: raise pet fish, thing: guppy, where: at a pet fish farm, period: months}
  scores:
    - {scene: train a dog, score: hand out, thing: dog treat, occasion: training session, attempt: agility run, succeed: complete}
  turn:
    - {scene: feed a cat with an automatic feeder, turner: cat feeder's lid, disk: cat food tray, piece: compartment}
    - {scene: use treats to teach a puppy to spin, turner: puppy, disk: dog biscuit, piece: wedge}
  extremes:
    - {scene: read facts about cats, speck: cat hair, mass: 0.00002 to 0.0003, source: a pet food factory, make: bake, thing: cat treat, period: years, count: 20000000 to 900000000}
