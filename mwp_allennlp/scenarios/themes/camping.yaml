words: [camp, camper, campfire, campground, tent, hiking, hike, outdoors, nature, forest, woods, mountain, scout, canoe, fishing, summer camp, backpacking, national park, s'more]
scene: love to go camping
roles:
  things:
    - {scene: camp in the woods, thing: pine cone, gain: collect, lose: give away, here: by the tent, there: on the picnic table, kind_a: small, kind_b: medium, kind_c: large, holder: bag}
    - {scene: pack for a big campout, thing: tent stake, gain: buy, lose: lend out, here: by the tents, there: in the camp wagon, kind_a: metal, kind_b: plastic, kind_c: wooden, holder: pouch}
    - {scene: gather wood for campfires, thing: log, gain: gather, lose: burn, here: by the fire pit, there: behind the cabin, kind_a: oak, kind_b: pine, kind_c: birch, holder: firewood crate}
  stock:
    - {owner: a camping store, thing: tent stake, gain: order, lose: sell, holder: bag, period: months}
    - {owner: a big summer camp, thing: marshmallow, gain: buy, lose: roast, holder: bag, period: weeks}
  crowd:
    - {scene: go to summer camp, person: camper, event: a summer camp, group: hiking group, carrier: boat, leader: camp counselor, favorite: camp activity, choice_a: hiking, choice_b: canoeing, choice_c: fishing, snack: sandwich}
    - {scene: belong to a scout troop, person: scout, event: a weekend campout, group: tent group, carrier: campfire bench, leader: scout leader, favorite: campfire food, choice_a: hot dogs, choice_b: marshmallows, choice_c: baked beans, snack: chocolate bar}
  shop:
    - {shop: the camping store, treat: tent stake, other_treat: glow stick, item: flashlight, other_item: compass, gear: sleeping bag, other_gear: tent, asset: canoe, loose: trail mix, other_loose: dried fruit}
    - {shop: the campground store, treat: roasting stick, other_treat: trail map, item: bundle of firewood, other_item: camp mug, gear: camp stove, other_gear: hiking backpack, asset: family tent, loose: trail mix, other_loose: granola}
  tickets:
    - {event: a campfire supper, dear: adult ticket, cheap: child ticket}
    - {event: a camping fair, dear: adult ticket, cheap: child ticket}
  rental:
    - {thing: canoe, provider: campground, period: hours}
    - {thing: tent, provider: camping store, period: days}
  work:
    - {scene: help at a campground, make: tie, thing: bundle of firewood, period: hours, job: clean campsites, chore: set up all the tents for a campout}
    - {scene: help at a summer camp, make: pack, thing: bag of trail mix, period: hours, job: lead hikes, chore: clear a hiking trail}
  liquid:
    - {stuff: water, other: juice, use_a: to put out the campfire, use_b: to wash the camp dishes, holder: jug, product: canteen}
    - {scene: help at a summer camp, stuff: hot cocoa, other: apple cider, use_a: for the campfire party, use_b: for the morning hike, holder: camp kettle, product: thermos/thermoses}
  bulk:
    - {scene: pack food for a big campout, stuff: trail mix, other: dried fruit, use_a: for a hike, use_b: for a canoe trip, holder: bag, product: hiking group}
    - {scene: help at a campground, stuff: charcoal, other: firewood, use_a: for a campsite cookout, use_b: for a campfire breakfast, holder: sack, product: camp grill}
  cord:
    - {stuff: rope, other: cord, use_a: to tie down a tent, use_b: to hang a hammock, holder: coil, product: tent stake}
    - {scene: go to summer camp, stuff: cord, other: twine, use_a: to hang a camp lantern, use_b: to tie up sleeping bags, holder: roll, product: bedroll}
  recipe:
    - {mix: trail mix, first: granola, second: dried fruit, third: cereal}
    - {mix: campfire stew, first: broth, second: corn, third: chopped potato}
  blend:
    - {mix: trail mix, part: dried fruit, unit: pounds}
  project:
    - {scene: help at a campground, whole: hiking trail, finish: clear, part_a: in the forest, part_b: in a meadow, part_c: on a rocky ridge}
    - {scene: go to summer camp, whole: canoe, finish: paint, part_a: red, part_b: green, part_c: white}
  route:
    - {go: hike, path: forest trail, start: the campsite, middle: the waterfall, end: the lookout tower, unit: miles}
    - {go: paddle, path: canoe route, start: the campground, middle: the beaver dam, end: the island campsite, unit: kilometers}
  trip:
    - {traveler: camper van, go: travel, start: a lakeside campground, end: a mountain campground, unit: miles, period: hours}
    - {traveler: camp bus, go: travel, start: the city, end: a summer camp, unit: kilometers, period: hours}
  activity:
    - {event: nature hike, first: set up camp, second: gather firewood, third: paddle a canoe, repeat_a: add a stick to the campfire, repeat_b: stir the stew}
    - {scene: go to summer camp, event: canoe trip, first: hike in the woods, second: fish in the lake, third: sit by the campfire, repeat_a: check the compass, repeat_b: look at the trail map}
  panel:
    - {scene: go to summer camp, rectangle: campsite picture, triangle: camp pennant, circle: trail marker, border: cord, cover: paint, unit: inches}
    - {rectangle: tent patch, triangle: camp badge, circle: sleeping bag patch, border: tape, cover: waterproof cloth, unit: centimeters}
  ground:
    - {rectangle: campsite, circle: campfire clearing, border: log edging, cover: gravel, upright: tent pole, line: rope, unit: feet}
    - {scene: help at a campground, rectangle: tent site, circle: camp picnic lawn, border: fencing, cover: mulch, upright: camp flagpole, line: rope, unit: feet}
  solid:
    - {box: camp snack box, cylinder: camp mug, cone: trail mix funnel, sphere: camp lantern globe, filling: trail mix, unit: centimeters}
    - {box: camp food container, cylinder: camp kettle, cone: canteen funnel, sphere: camp play ball, filling: water, unit: inches}
  tank:
    - {tank: campground tank, liquid: drinking water, unit: gallons}
    - {tank: camper van tank, liquid: water, unit: liters}
  signed:
    - {cold_place: at a mountain campsite, degrees: degrees Fahrenheit, mover: mountain goat, zero: the level of the campsite, unit: feet}
  growth:
    - {thing: mosquito/mosquitoes, where: at a lakeside campground, period: weeks}
  scores:
    - {score: roast, thing: marshmallow, occasion: week, attempt: campfire game, succeed: win}
    - {scene: go to summer camp, score: spot, thing: forest bird, occasion: week, attempt: camp archery round, succeed: win}
  turn:
    - {turner: compass needle, disk: campfire pizza, piece: slice}
    - {turner: camp stove's dial, disk: camp chore chart, piece: section}
  extremes:
    - {speck: grain of pine pollen, mass: 0.00000001 to 0.00000009, source: the forest around a campground, make: drop, thing: pine needle, period: years, count: 2000000000 to 90000000000}
