words: [garden, gardener, plant, flower, seed, vegetable, greenhouse, tulip, rose, sunflower, tomato, tree, spring, seedling, butterfly, compost]
scene: help in a community garden
roles:
  things:
    - {scene: grow a vegetable garden, thing: tomato/tomatoes, gain: pick, lose: give away, here: on the garden bench, there: in the wheelbarrow, kind_a: red, kind_b: yellow, kind_c: green, holder: basket}
    - {scene: grow a flower garden, thing: tulip, gain: cut, lose: give away, here: in the garden cart, there: in the greenhouse, kind_a: red, kind_b: yellow, kind_c: purple, holder: vase}
    - {scene: help in a greenhouse, thing: seedling, gain: grow, lose: sell, here: in the greenhouse, there: by the garden shed, kind_a: small, kind_b: medium, kind_c: large, holder: tray}
  stock:
    - {owner: a garden center, thing: tulip bulb, gain: order, lose: sell, holder: bag, period: weeks}
    - {owner: a large greenhouse, thing: seedling, gain: grow, lose: sell, holder: tray, period: months}
  crowd:
    - {scene: belong to a garden club, person: gardener, event: a flower show, group: tour group, carrier: table, leader: tour guide, favorite: flower, choice_a: roses, choice_b: tulips, choice_c: sunflowers, snack: melon}
    - {scene: help in the school garden, person: student, event: a school gardening day, group: work crew, carrier: bench, leader: teacher, favorite: vegetable, choice_a: carrots, choice_b: peas, choice_c: cucumbers, snack: pizza}
  shop:
    - {shop: the garden center, treat: seed packet, other_treat: tulip bulb, item: flowerpot, other_item: tomato plant, gear: wheelbarrow, other_gear: garden cart, asset: greenhouse, loose: grass seed, other_loose: plant food}
    - {scene: grow a flower garden, shop: the plant nursery, treat: pansy, other_treat: plant marker, item: rosebush, other_item: bag of potting soil, gear: rain barrel, other_gear: compost bin, asset: garden shed, loose: clover seed, other_loose: fertilizer}
  tickets:
    - {event: a flower show, dear: adult ticket, cheap: child ticket}
    - {event: a rose garden tour, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: grow vegetables, thing: garden plot, provider: community garden, period: months}
    - {scene: love to garden, thing: wheelbarrow, provider: garden center, period: days}
  work:
    - {make: plant, thing: seedling, period: hours, job: water gardens, chore: weed all the flower beds}
    - {scene: help in a greenhouse, make: plant, thing: seed, period: minutes, job: pull weeds, chore: spread mulch over the whole garden}
  liquid:
    - {stuff: water, other: plant food, use_a: for the tomato plants, use_b: for the roses, holder: watering can, product: potted plant}
    - {scene: help in a greenhouse, stuff: rainwater, other: plant food, use_a: for the ferns, use_b: for the lemon trees, holder: jug, product: hanging basket}
  bulk:
    - {stuff: potting soil, other: compost, use_a: for herbs, use_b: for daisies, holder: bag, product: flowerpot}
    - {stuff: fertilizer, other: grass seed, use_a: for the vegetable garden, use_b: for the rose garden, holder: bag, product: flower bed}
  cord:
    - {stuff: twine, other: wire, use_a: to tie up bean plants, use_b: to mark rows of seeds, holder: roll, product: tomato plant}
    - {scene: grow flowers to sell, stuff: ribbon, other: twine, use_a: to tie bunches of tulips, use_b: to decorate flowerpots, holder: spool, product: bouquet}
  recipe:
    - {mix: potting mix, first: soil, second: compost, third: sand}
    - {scene: grow herbs in a garden, mix: herbal tea, first: dried mint, second: chamomile, third: lavender}
  blend:
    - {mix: garden soil, part: compost, unit: pounds}
  project:
    - {whole: vegetable garden, finish: weed, part_a: planted with carrots, part_b: planted with beans, part_c: planted with lettuce}
    - {scene: love to garden, whole: flower bed, finish: water, part_a: planted with tulips, part_b: planted with daisies, part_c: planted with roses}
  route:
    - {scene: deliver plants for a garden center, go: bike, path: bike path, start: the greenhouse, middle: the rose garden, end: the flower shop, unit: miles}
    - {scene: help in a large public garden, go: walk, path: path, start: the greenhouse, middle: the lily pond, end: the rose garden, unit: kilometers}
  trip:
    - {traveler: truck full of flowers/trucks full of flowers, go: travel, start: a greenhouse, end: a garden center, unit: miles, period: hours}
    - {traveler: snail, go: crawl, start: a flowerpot, end: a lettuce plant, unit: centimeters, period: hours}
  activity:
    - {event: gardening class, first: pull weeds, second: plant seeds, third: water the flowers, repeat_a: refill the watering can, repeat_b: move the sprinkler}
    - {scene: help in a greenhouse, event: garden tour, first: trim the rosebushes, second: spread mulch, third: pick tomatoes, repeat_a: mist the seedlings, repeat_b: empty the wheelbarrow}
  panel:
    - {scene: grow vegetables, rectangle: garden sign, triangle: garden flag, circle: stepping stone, border: wire, cover: paint, unit: inches}
    - {scene: grow a flower garden, rectangle: plant label, triangle: plant marker, circle: mat for a flowerpot/mats for flowerpots, border: ribbon, cover: clear plastic, unit: centimeters}
  ground:
    - {rectangle: vegetable garden, section: section, circle: flower bed, border: fencing, cover: mulch, upright: young oak tree, line: rope, unit: feet}
    - {rectangle: herb garden, section: section, circle: rose garden, border: edging, cover: mulch, upright: young maple tree, line: support wire, unit: feet}
  solid:
    - {box: planter box, block: block, cylinder: flowerpot, cone: hanging planter, sphere: garden ornament, filling: potting soil, unit: inches}
    - {box: seedling pot, block: block, cylinder: seed jar, cone: seed funnel, sphere: tomato/tomatoes, filling: soil, unit: centimeters}
  tank:
    - {tank: garden pond, liquid: water, unit: gallons}
    - {tank: rain barrel, liquid: water, unit: liters}
  signed:
    - {scene: help in a garden all year, cold_place: in a garden in winter, degrees: degrees Fahrenheit, mover: butterfly, zero: the gate of a hillside garden, unit: feet}
  growth:
    - {thing: earthworm, where: in a garden's compost pile, period: months}
    - {thing: dandelion, where: in an overgrown garden, period: years}
  scores:
    - {scene: grow tomatoes to sell, score: pick, thing: tomato/tomatoes, occasion: week, attempt: tomato plant, succeed: sell}
    - {scene: grow roses to sell, score: cut, thing: rose, occasion: week, attempt: rosebush, succeed: sell}
  turn:
    - {turner: garden sprinkler, disk: flower bed, piece: section}
    - {turner: handle on a garden faucet/handles on a garden faucet, disk: herb garden, piece: section}
  extremes:
    - {speck: poppy seed, mass: 0.0001 to 0.0006, source: a seed company, make: pack, thing: flower seed, period: years, count: 200000000 to 9000000000}
