words: [puppy, kitten, dog, cat, hamster, guinea pig, rabbit, bunny, goldfish, parakeet, vet, veterinarian, animal shelter, pet store, kitty, gerbil]
scene: help at a pet shelter
roles:
  things:
    - {scene: bake treats for a dog shelter, thing: dog biscuit, gain: bake, lose: give away, here: on the tray, there: in the treat jar, kind_a: pumpkin, kind_b: cheese, kind_c: chicken, holder: bag}
    - {thing: cat toy, gain: make, lose: give away, here: in the kitten room, there: on the shelf, kind_a: red, kind_b: blue, kind_c: yellow, holder: basket}
    - {scene: help in a pet store, thing: dog collar, gain: unpack, lose: sell, here: on the rack, there: on the counter, kind_a: red, kind_b: green, kind_c: purple, holder: box}
  stock:
    - {owner: a pet bakery, thing: dog treat, gain: bake, lose: sell, holder: bag, period: weeks}
    - {owner: a pet toy company, thing: cat toy, gain: make, lose: ship, holder: box, period: months}
  crowd:
    - {scene: belong to a pet club, person: young pet owner, event: a junior pet show, group: group, carrier: table, leader: club leader, favorite: pet, choice_a: the dog, choice_b: the cat, choice_c: the rabbit, snack: pizza}
    - {scene: train dogs, person: dog owner, event: a dog training camp, group: group, carrier: van, leader: dog trainer, favorite: dog breed, choice_a: the beagle, choice_b: the poodle, choice_c: the husky, snack: sandwich}
  shop:
    - {scene: take care of a puppy, shop: the pet store, treat: dog biscuit, other_treat: chew stick, item: dog toy, other_item: dog bowl, gear: dog bed, other_gear: dog crate, asset: backyard dog kennel, loose: dog food, other_loose: puppy food}
    - {scene: take care of cats, shop: the pet shop, treat: toy mouse/toy mice, other_treat: can of cat food, item: cat collar, other_item: bag of cat treats, gear: cat tower, other_gear: cat carrier, asset: self-cleaning litter box, loose: cat food, other_loose: kitten food}
  tickets:
    - {scene: love dogs, event: a dog show, dear: adult ticket, cheap: child ticket}
    - {scene: love cats, event: a cat show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: take care of a puppy, thing: dog crate, provider: pet store, period: weeks}
    - {scene: train dogs, thing: dog training ring, provider: kennel club, period: hours}
  work:
    - {scene: help at a pet shelter, make: fill, thing: food bowl, period: hours, job: walk dogs, chore: clean all the dog kennels}
    - {scene: help in a pet store, make: pack, thing: bag of dog treats, period: hours, job: brush dogs, chore: clean all the tanks in a pet store}
  liquid:
    - {scene: help a dog groomer, stuff: dog shampoo, other: flea rinse, use_a: to wash the puppies, use_b: to wash the older dogs, holder: jug, product: large dog}
    - {stuff: drinking water, other: kitten milk, use_a: for the dogs, use_b: for the cats, holder: jug, product: pet bowl}
  bulk:
    - {stuff: dog food, other: cat food, use_a: to feed the beagles, use_b: to feed the poodles, holder: bag, product: dog}
    - {scene: help in a pet store, stuff: birdseed, other: hamster food, use_a: to feed the parakeets, use_b: to feed the canaries, holder: bag, product: birdcage}
  cord:
    - {scene: make toys for a pet shelter, stuff: rope, other: ribbon, use_a: for dog leashes, use_b: for a cat's scratching post, holder: roll, product: dog toy}
    - {scene: make toys for kittens, stuff: yarn, other: string, use_a: for toy mice, use_b: for pom-pom toys, holder: bundle, product: cat toy}
  recipe:
    - {scene: bake treats for dogs, mix: dog biscuit dough, first: oat flour, second: pumpkin, third: applesauce}
    - {scene: take care of pet birds, mix: parrot food, first: birdseed, second: dried fruit, third: dried corn}
  blend:
    - {scene: help in a pet store, mix: dog food, part: chicken, unit: pounds}
  project:
    - {scene: take care of a puppy, whole: doghouse, finish: paint, part_a: red, part_b: white, part_c: blue}
    - {scene: take care of a kitten, whole: cat blanket, finish: knit, part_a: yellow, part_b: green, part_c: gray}
  route:
    - {scene: walk dogs for neighbors, go: walk, path: dog-walking trail, start: the pet shelter, middle: the dog park, end: the pet store, unit: kilometers}
    - {scene: deliver pet food, go: bike, path: delivery route, start: the pet store, middle: the vet's office, end: the cat shelter, unit: miles}
  trip:
    - {traveler: pet rescue van, go: travel, start: a dog shelter, end: a pet adoption fair, unit: miles, period: hours}
    - {traveler: pet food truck, go: travel, start: a dog food factory, end: a pet store, unit: kilometers, period: hours}
  activity:
    - {event: puppy training class, first: walk the dogs, second: play with the kittens, third: clean the cages, repeat_a: check on the puppies, repeat_b: fill a water bowl}
    - {scene: take care of pets for neighbors, event: pet show, first: play with puppies, second: brush cats, third: walk dogs, repeat_a: check on a puppy, repeat_b: check on a kitten}
  panel:
    - {scene: sew for a pet shelter, rectangle: hamster mat, triangle: dog bandanna, circle: pet cushion, border: ribbon, cover: fleece, unit: inches}
    - {rectangle: kennel sign, triangle: dog show pennant, circle: pet adoption sign, border: ribbon, cover: colored paper, unit: inches}
  ground:
    - {scene: help at a dog park, rectangle: dog pen, section: section, circle: dog training ring, border: fencing, cover: artificial grass, upright: dog park flagpole, line: wire, unit: feet}
    - {rectangle: dog run, section: section, circle: puppy pen, border: fencing, cover: artificial grass, upright: kennel flagpole, line: rope, unit: feet}
  solid:
    - {scene: help in a pet store, box: pet food container, block: block, cylinder: dog treat jar, cone: birdseed funnel, sphere: dog toy, filling: kibble, unit: inches}
    - {scene: take care of hamsters, box: hamster food box, block: block, cylinder: hamster treat tin, cone: hamster hut, sphere: hamster toy, filling: seeds, unit: centimeters}
  tank:
    - {tank: dog pool, liquid: water, unit: gallons}
    - {scene: help in a pet store, tank: goldfish tank, liquid: water, unit: liters}
  signed:
    - {scene: take care of huskies, cold_place: outside a husky kennel, degrees: degrees Fahrenheit, mover: pet hospital elevator, zero: street level, unit: feet}
  growth:
    - {scene: love pets, thing: member, where: in an online pet club, period: months}
    - {scene: raise pet fish, thing: guppy, where: at a pet fish farm, period: months}
  scores:
    - {scene: train a dog for agility contests, score: hand out, thing: dog treat, occasion: training session, attempt: agility run, succeed: complete}
  turn:
    - {scene: take care of a hamster, turner: hamster wheel, disk: hamster mat, piece: section}
    - {scene: take care of a puppy, turner: pet door, disk: puppy mat, piece: section}
  extremes:
    - {scene: take care of cats, speck: cat hair, mass: 0.00002 to 0.0003, source: a pet food factory, make: bake, thing: dog biscuit, period: years, count: 20000000 to 900000000}
