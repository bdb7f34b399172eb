words: [camp, camper, campfire, campground, tent, hiking, hike, outdoors, nature, forest, woods, mountain, scout, canoe, fishing, summer camp, backpacking, national park, s'more]
scene: go on a camping trip
roles:
  things:
    - {scene: go on a campout, thing: marshmallow, gain: get, lose: roast, here: by the campfire, there: on the picnic table, kind_a: white, kind_b: pink, kind_c: yellow, holder: bag}
    - {scene: pack for a big campout, thing: tent stake, gain: buy, lose: give away, here: by the tents, there: in the wagon, kind_a: metal, kind_b: plastic, kind_c: wooden, holder: pouch}
    - {scene: take care of a campfire, thing: log, gain: gather, lose: burn, here: by the fire pit, there: behind the cabin, kind_a: oak, kind_b: pine, kind_c: birch, holder: crate}
  stock:
    - {owner: a camping store, thing: tent stake, gain: receive, lose: sell, holder: bag, period: months}
    - {owner: a camping gear company, thing: lantern, gain: make, lose: ship, holder: crate, period: weeks}
  crowd:
    - {scene: go to summer camp, person: camper, event: a summer camp, group: hiking group, carrier: boat, leader: counselor, favorite: activity/activities, choice_a: hiking, choice_b: canoeing, choice_c: fishing, snack: sandwich}
    - {scene: belong to a scout troop, person: scout, event: a weekend campout, group: hiking group, carrier: bench, leader: scout leader, favorite: campfire food, choice_a: hot dogs, choice_b: marshmallows, choice_c: baked beans, snack: chocolate bar}
  shop:
    - {scene: plan a camping trip, shop: the camping store, treat: tent stake, other_treat: glow stick, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent, asset: canoe, loose: trail mix, other_loose: dried fruit}
    - {scene: camp at a lake every summer, shop: the campground store, treat: marshmallow stick, other_treat: trail map, item: bundle of firewood, other_item: water bottle, gear: camp stove, other_gear: hiking backpack, asset: kayak, loose: trail mix, other_loose: granola}
  tickets:
    - {event: a campfire supper, dear: adult ticket, cheap: child ticket}
    - {event: a tour of a national park, dear: adult ticket, cheap: child ticket}
  rental:
    - {thing: canoe, provider: campground, period: hours}
    - {thing: tent, provider: camping store, period: days}
  work:
    - {scene: work at a campground, make: stack, thing: bundle of firewood, period: hours, job: clean campsites, chore: set up all the tents for a campout}
    - {scene: work at a summer camp, make: clean, thing: lantern, period: hours, job: lead camping trips, chore: clear a trail to a campsite}
  liquid:
    - {scene: camp in the woods, stuff: water, other: juice, use_a: for cooking, use_b: to wash dishes, holder: jug, product: camp meal}
    - {scene: fill lanterns at a campground, stuff: lantern oil, other: stove fuel, use_a: for the campsites, use_b: for the cabins, holder: can, product: lantern}
  bulk:
    - {scene: pack food for a big campout, stuff: trail mix, other: dried fruit, use_a: for a hike, use_b: for a canoe trip, holder: tub, product: camper}
    - {scene: cook at a campground, stuff: charcoal, other: firewood, use_a: to cook supper, use_b: to cook breakfast, holder: sack, product: grill}
  cord:
    - {scene: practice knots at camp, stuff: rope, other: cord, use_a: for square knots, use_b: for slipknots, holder: coil, product: knot}
    - {scene: pack for a camping trip, stuff: cord, other: twine, use_a: to tie up the tents, use_b: to tie up the sleeping bags, holder: roll, product: sleeping bag}
  recipe:
    - {scene: pack food for a camping trip, mix: trail mix, first: granola, second: dried fruit, third: cereal}
    - {scene: cook on camping trips, mix: campfire stew, first: broth, second: corn, third: chopped potato}
  blend:
    - {scene: pack food for a big campout, mix: trail mix, part: dried fruit, unit: pounds}
  project:
    - {scene: help at a campground, whole: hiking trail, finish: clear, part_a: in the forest, part_b: in a meadow, part_c: on a rocky ridge}
    - {scene: go to summer camp, whole: canoe, finish: paint, part_a: red, part_b: green, part_c: white}
  route:
    - {scene: camp in the mountains, go: hike, path: forest trail, start: the campground, middle: the waterfall, end: the lookout, unit: miles}
    - {scene: go camping by canoe, go: paddle, path: canoe route, start: the campground, middle: the beaver dam, end: the island campsite, unit: kilometers}
  trip:
    - {traveler: camper van, go: travel, start: Pine Campground, end: Eagle Campground, unit: miles, period: hours}
    - {traveler: summer camp bus, go: travel, start: Oakdale, end: Camp Pinewood, unit: miles, period: hours}
  activity:
    - {scene: camp by a lake, event: nature hike, first: hike, second: gather firewood, third: paddle a canoe, repeat_a: add a stick to the campfire, repeat_b: stir the stew}
    - {scene: go to summer camp, event: canoe trip, first: hike in the woods, second: pitch tents, third: practice knots, repeat_a: check the compass, repeat_b: look at the trail map}
  panel:
    - {scene: sew camping gear, rectangle: tarp, triangle: tent flap, circle: tent floor, border: seam tape, cover: nylon, unit: feet}
    - {scene: help at a campground, rectangle: campsite sign, triangle: trail marker, circle: trail marker, border: reflective tape, cover: reflective film, unit: inches}
  ground:
    - {scene: help plan a campground, rectangle: campsite, section: tent pad, circle: campfire area, border: edging, cover: gravel, upright: tent pole, line: rope, unit: feet}
    - {scene: set up camp with a scout troop, rectangle: group campsite, section: cooking area, circle: campfire area, border: rope, cover: mulch, upright: camp flagpole, line: rope, unit: feet}
  solid:
    - {scene: pack gear for a camping trip, box: food container, block: first aid box, cylinder: camping pot, cone: lantern shade, sphere: camping lantern, filling: trail mix, unit: inches}
    - {scene: fish on camping trips, box: bait box, block: fishhook box, cylinder: bait can, cone: fishing float, sphere: fishing bobber, filling: soil, unit: centimeters}
  tank:
    - {scene: help a park ranger, tank: campground shower tank, liquid: water, unit: gallons}
    - {scene: go on a camping trip, tank: camper van tank, liquid: water, unit: liters}
  signed:
    - {scene: camp in the mountains, cold_place: at a mountain campsite, degrees: degrees Fahrenheit, mover: hawk, zero: a mountain campsite, unit: feet}
  growth:
    - {thing: mosquito/mosquitoes, where: at a lakeside campground, period: weeks}
  scores:
    - {scene: go to summer camp, score: roast, thing: marshmallow, occasion: week, attempt: horseshoe toss, succeed: make}
  turn:
    - {scene: learn to use a compass at camp, turner: compass needle, disk: compass face, piece: section}
    - {scene: cook on a camping trip, turner: camp stove dial, disk: skillet pizza, piece: slice}
  extremes:
    - {scene: clean out a fire pit at camp, speck: flake of campfire ash, mass: 0.00002 to 0.0009, source: a camping gear company, make: produce, thing: tent stake, period: years, count: 2000000 to 90000000}
