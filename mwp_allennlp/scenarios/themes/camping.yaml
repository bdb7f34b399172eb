words: [camp, camper, campfire, campground, tent, hiking, hike, outdoors, nature, forest, woods, mountain, scout, canoe, fishing, summer camp, backpacking, national park, s'more]
scene: love to go camping
roles:
  things:
    - {scene: camp in the woods, thing: pine cone, gain: collect, lose: give away, here: by the tent, there: on the picnic table, kind_a: small, kind_b: medium, kind_c: large, holder: bag}
    - {scene: pack for a big campout, thing: tent stake, gain: buy, lose: give away, here: by the tents, there: in the wagon, kind_a: metal, kind_b: plastic, kind_c: wooden, holder: pouch}
    - {scene: gather wood for campfires, thing: log, gain: gather, lose: burn, here: by the fire pit, there: behind the cabin, kind_a: oak, kind_b: pine, kind_c: birch, holder: crate}
  stock:
    - {owner: a camping store, thing: tent stake, gain: order, lose: sell, holder: bag, period: months}
    - {owner: a big summer camp, thing: marshmallow, gain: buy, lose: use, holder: bag, period: weeks}
  crowd:
    - {scene: go to summer camp, person: camper, event: a summer camp, group: hiking group, carrier: boat, leader: camp counselor, favorite: camp activity, choice_a: hiking, choice_b: canoeing, choice_c: fishing, snack: sandwich}
    - {scene: belong to a scout troop, person: scout, event: a weekend campout, group: hiking group, carrier: bench, leader: scout leader, favorite: campfire food, choice_a: hot dogs, choice_b: marshmallows, choice_c: baked beans, snack: chocolate bar}
  shop:
    - {shop: the camping store, treat: tent stake, other_treat: glow stick, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent, asset: canoe, loose: trail mix, other_loose: dried fruit}
    - {shop: the campground store, treat: roasting stick, other_treat: trail map, item: bundle of firewood, other_item: water bottle, gear: camp stove, other_gear: hiking backpack, asset: kayak, loose: trail mix, other_loose: granola}
  tickets:
    - {event: a campfire supper, dear: adult ticket, cheap: child ticket}
    - {event: a tour of a national park, dear: adult ticket, cheap: child ticket}
  rental:
    - {thing: canoe, provider: campground, period: hours}
    - {thing: tent, provider: camping store, period: days}
  work:
    - {scene: help at a campground, make: stack, thing: bundle of firewood, period: hours, job: clean campsites, chore: set up all the tents for a campout}
    - {scene: help at a summer camp, make: pack, thing: bag of trail mix, period: hours, job: lead hikes, chore: clear a hiking trail}
  liquid:
    - {stuff: water, other: juice, use_a: for cooking, use_b: to wash dishes, holder: jug, product: canteen}
    - {scene: help at a summer camp, stuff: milk, other: juice, use_a: for hot cocoa, use_b: for pancakes, holder: jug, product: cabin}
  bulk:
    - {scene: pack food for a big campout, stuff: trail mix, other: dried fruit, use_a: for a hike, use_b: for a canoe trip, holder: bag, product: hiker}
    - {scene: help at a campground, stuff: charcoal, other: firewood, use_a: for a cookout, use_b: to cook breakfast, holder: sack, product: grill}
  cord:
    - {stuff: rope, other: cord, use_a: to tie down a tent, use_b: to hang a hammock, holder: coil, product: tent stake}
    - {scene: go to summer camp, stuff: cord, other: twine, use_a: to hang a lantern, use_b: to tie up sleeping bags, holder: roll, product: sleeping bag}
  recipe:
    - {mix: trail mix, first: granola, second: dried fruit, third: cereal}
    - {scene: cook on camping trips, mix: stew, first: broth, second: corn, third: chopped potato}
  blend:
    - {mix: trail mix, part: dried fruit, unit: pounds}
  project:
    - {scene: help at a campground, whole: hiking trail, finish: clear, part_a: in the forest, part_b: in a meadow, part_c: on a rocky ridge}
    - {scene: go to summer camp, whole: canoe, finish: paint, part_a: red, part_b: green, part_c: white}
  route:
    - {go: hike, path: forest trail, start: the campsite, middle: the waterfall, end: the lookout tower, unit: miles}
    - {go: paddle, path: river, start: the campground, middle: the beaver dam, end: the island, unit: kilometers}
  trip:
    - {traveler: camper van, go: travel, start: a lakeside campground, end: a mountain campground, unit: miles, period: hours}
    - {traveler: bus full of campers/buses full of campers, go: travel, start: Oakdale, end: a summer camp, unit: kilometers, period: hours}
  activity:
    - {event: nature hike, first: hike, second: gather firewood, third: paddle a canoe, repeat_a: add a stick to the campfire, repeat_b: stir the stew}
    - {scene: go to summer camp, event: canoe trip, first: hike in the woods, second: fish in the lake, third: practice knots, repeat_a: check the compass, repeat_b: look at the trail map}
  panel:
    - {scene: go to summer camp, rectangle: cabin sign, triangle: camp flag, circle: trail marker, border: twine, cover: paint, unit: inches}
    - {scene: make crafts at summer camp, rectangle: backpack patch, triangle: camp badge, circle: scout badge, border: cord, cover: felt, unit: centimeters}
  ground:
    - {rectangle: campsite, section: section, circle: campfire area, border: edging, cover: gravel, upright: campground flagpole, line: rope, unit: feet}
    - {scene: help at a campground, rectangle: camping area, section: section, circle: campsite, border: fencing, cover: mulch, upright: pine tree, line: rope, unit: feet}
  solid:
    - {box: camp food box, block: block, cylinder: camping pot, cone: model tent, sphere: camping lantern, filling: trail mix, unit: inches}
    - {scene: go to summer camp, box: bait box, block: block, cylinder: bait bucket, cone: model tent, sphere: camping lantern, filling: damp soil, unit: inches}
  tank:
    - {tank: tank at a campground/tanks at a campground, liquid: water, unit: gallons}
    - {tank: tank in a camper van/tanks in a camper van, liquid: water, unit: liters}
  signed:
    - {cold_place: at a mountain campsite, degrees: degrees Fahrenheit, mover: mountain goat, zero: a mountain campsite, unit: feet}
  growth:
    - {thing: mosquito/mosquitoes, where: at a lakeside campground, period: weeks}
  scores:
    - {scene: go to summer camp, score: roast, thing: marshmallow, occasion: week, attempt: horseshoe game, succeed: win}
    - {scene: go to summer camp, score: spot, thing: bird, occasion: week, attempt: archery match/archery matches, succeed: win}
  turn:
    - {turner: compass needle, disk: camp chore chart, piece: section}
    - {turner: dial on a camp stove/dials on a camp stove, disk: campfire pizza, piece: slice}
  extremes:
    - {speck: grain of pine pollen, mass: 0.00000001 to 0.00000009, source: the forest around a campground, make: drop, thing: pine needle, period: years, count: 2000000000 to 90000000000}
