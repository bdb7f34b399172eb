words: [garden, gardener, plant, flower, seed, vegetable, greenhouse, tulip, rose, sunflower, tomato, tree, spring, seedling, butterfly, compost]
scene: help in a community garden
roles:
  things:
    - {scene: have a vegetable garden, thing: tomato/tomatoes, gain: pick, lose: give away, here: in the kitchen, there: on the porch, kind_a: red, kind_b: yellow, kind_c: green, holder: basket}
    - {scene: grow flowers to sell, thing: tulip, gain: pick, lose: sell, here: in the garden cart, there: in the greenhouse, kind_a: red, kind_b: yellow, kind_c: purple, holder: vase}
    - {scene: help in a greenhouse, thing: seedling, gain: plant, lose: sell, here: on the bench, there: by the door, kind_a: tomato, kind_b: pepper, kind_c: bean, holder: tray}
  stock:
    - {owner: a garden center, thing: tulip bulb, gain: receive, lose: sell, holder: bag, period: weeks}
    - {owner: a large greenhouse, thing: seedling, gain: grow, lose: sell, holder: tray, period: months}
  crowd:
    - {scene: belong to a garden club, person: gardener, event: a flower show, group: tour group, carrier: table, leader: guide, favorite: flower, choice_a: roses, choice_b: tulips, choice_c: daisies, snack: melon}
    - {scene: help in the school garden, person: student, event: a school garden, group: planting team, carrier: bench, leader: teacher, favorite: vegetable to plant/vegetables to plant, choice_a: carrots, choice_b: peas, choice_c: beans, snack: melon}
  shop:
    - {scene: have a backyard garden, shop: the garden center, treat: seed packet, other_treat: tulip bulb, item: flowerpot, other_item: watering can, gear: wheelbarrow, other_gear: garden cart, asset: garden tiller, loose: bean seed, other_loose: plant food}
    - {scene: grow flowers, shop: the plant nursery, treat: pansy, other_treat: plant marker, item: rosebush, other_item: bag of potting soil, gear: rain barrel, other_gear: compost bin, asset: small greenhouse, loose: rose food, other_loose: fertilizer}
  tickets:
    - {scene: belong to a garden club, event: a flower show, dear: adult ticket, cheap: child ticket}
    - {scene: belong to a garden club, event: a rose garden tour, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: grow vegetables, thing: garden plot, provider: community garden, period: months}
    - {scene: dig new flower beds, thing: garden tiller, provider: hardware store, period: hours}
  work:
    - {scene: work for a gardener, make: plant, thing: seedling, period: hours, job: water flower beds, chore: weed a large garden}
    - {scene: work at a plant nursery, make: plant, thing: seed, period: minutes, job: pot plants, chore: spread mulch over a rose garden}
  liquid:
    - {scene: water the plants in a garden, stuff: water, other: plant food, use_a: for the tomato plants, use_b: for the roses, holder: watering can, product: potted plant}
    - {scene: water the plants in a greenhouse, stuff: rainwater, other: plant food, use_a: for the ferns, use_b: for the lemon trees, holder: jug, product: hanging basket}
  bulk:
    - {stuff: potting soil, other: compost, use_a: for herbs, use_b: for daisies, holder: bag, product: flowerpot}
    - {stuff: fertilizer, other: grass seed, use_a: for the vegetable garden, use_b: for the rose garden, holder: bag, product: flower bed}
  cord:
    - {scene: take care of the climbing plants in a garden, stuff: twine, other: wire, use_a: to tie up bean plants, use_b: to tie up pea vines, holder: roll, product: tomato plant}
    - {scene: lay hoses to water a garden, stuff: drip hose, other: tubing, use_a: for the strawberries, use_b: for the herbs, holder: coil, product: planter}
  recipe:
    - {scene: grow plants in pots, mix: potting mix, first: soil, second: compost, third: sand}
    - {scene: plant wildflower gardens, mix: seed mix, first: clover seed, second: poppy seed, third: sand}
  blend:
    - {mix: garden soil, part: compost, unit: pounds}
  project:
    - {scene: grow vegetables, whole: garden, finish: weed, part_a: planted with carrots, part_b: planted with beans, part_c: planted with lettuce}
    - {scene: grow flowers, whole: flower bed, finish: weed, part_a: planted with tulips, part_b: planted with daisies, part_c: planted with roses}
  route:
    - {scene: deliver plants for a garden center, go: drive, path: delivery route, start: the greenhouse, middle: the flower shop, end: the community garden, unit: miles}
    - {scene: lead tours of a large public garden, go: walk, path: garden path, start: the greenhouse, middle: the rose garden, end: the tulip field, unit: kilometers}
  trip:
    - {traveler: garden snail, go: crawl, start: the flowerpot, end: the lettuce patch, unit: inches, period: hours}
    - {traveler: ladybug, go: crawl, start: the rosebush, end: the bean patch, unit: centimeters, period: minutes}
  activity:
    - {event: gardening class, first: pull weeds, second: plant seeds, third: water the flowers, repeat_a: refill the watering can, repeat_b: move the sprinkler}
    - {scene: help in a public garden, event: garden tour, first: trim the rosebushes, second: spread mulch, third: plant tulips, repeat_a: mist the seedlings, repeat_b: empty the wheelbarrow}
  panel:
    - {scene: help build a community garden, rectangle: vegetable bed, triangle: flower bed, circle: herb bed, border: edging, cover: mulch, unit: feet}
    - {scene: build a path through a flower garden, rectangle: stepping stone, triangle: stepping stone, circle: stepping stone, border: metal edging, cover: colored tile, unit: inches}
  ground:
    - {scene: grow vegetables, rectangle: vegetable garden, section: pumpkin patch, circle: flower bed, border: fencing, cover: mulch, upright: young oak tree, line: rope, unit: feet}
    - {scene: grow flowers, rectangle: flower garden, section: tulip bed, circle: rose garden, border: edging, cover: mulch, upright: young maple tree, line: support wire, unit: feet}
  solid:
    - {scene: grow plants on a patio, box: herb planter, block: wooden plant stand, cylinder: flowerpot, cone: hanging planter, sphere: head of cabbage, filling: potting soil, unit: inches}
    - {scene: grow tomatoes from seed, box: seedling pot, block: seed storage box, cylinder: seedling pot, cone: seedling cover, sphere: tomato/tomatoes, filling: soil, unit: centimeters}
  tank:
    - {tank: garden pond, liquid: water, unit: gallons}
    - {tank: garden rain barrel, liquid: water, unit: liters}
  signed:
    - {scene: help in a garden all year, cold_place: in an unheated greenhouse, degrees: degrees Celsius, mover: honeybee, zero: a rooftop garden, unit: feet}
  growth:
    - {thing: earthworm, where: in a garden compost pile, period: months}
    - {thing: dandelion, where: in an overgrown garden, period: years}
  scores:
    - {scene: grow tomatoes, score: pick, thing: tomato/tomatoes, occasion: week, attempt: seed, succeed: sprout}
    - {scene: grow sunflowers, score: cut, thing: sunflower, occasion: week, attempt: seed, succeed: sprout}
  turn:
    - {scene: water a garden, turner: sprinkler, disk: flower bed, piece: section}
    - {scene: help in a community garden, turner: garden sprinkler, disk: herb bed, piece: section}
  extremes:
    - {scene: study flower seeds, speck: poppy seed, mass: 0.0001 to 0.0006, source: a seed company, make: pack, thing: flower seed, period: years, count: 200000000 to 9000000000}
