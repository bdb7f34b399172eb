words: [farming, farmer, farm animal, barn, cow, pig, chicken, hen, sheep, goat, horse, pony, tractor, ranch, harvest, orchard, apple, egg, pumpkin]
scene: help on a farm
roles:
  things:
    - {scene: help on a chicken farm, thing: egg, gain: gather, lose: sell, here: in the henhouse, there: at the farm stand, kind_a: brown, kind_b: white, kind_c: speckled, holder: carton}
    - {scene: pick apples on a farm, thing: apple, gain: pick, lose: sell, here: in the wagon, there: in the barn, kind_a: red, kind_b: green, kind_c: yellow, holder: basket}
    - {thing: pumpkin, gain: harvest, lose: sell, here: by the barn, there: at the farm stand, kind_a: orange, kind_b: white, kind_c: striped, holder: crate}
  stock:
    - {owner: a chicken farm, thing: egg, gain: collect, lose: sell, holder: tray, period: days}
    - {owner: a family farm, thing: ear of corn, gain: harvest, lose: sell, holder: crate, period: weeks}
  crowd:
    - {scene: go to farm camp, person: camper, event: a farm camp, group: work crew, carrier: wagon, leader: camp leader, favorite: farm animal, choice_a: horses, choice_b: goats, choice_c: pigs, snack: apple pie}
    - {scene: belong to a farm club, person: young farmer, event: a farm show, group: group, carrier: picnic table, leader: farm club leader, favorite: farm chore, choice_a: gathering eggs, choice_b: milking cows, choice_c: feeding lambs, snack: melon}
  shop:
    - {shop: the farm store, treat: horse treat, other_treat: egg carton, item: bale of hay, other_item: feed bucket, gear: chicken feeder, other_gear: horse blanket, asset: chicken coop, loose: chick feed, other_loose: clover seed}
    - {shop: the farmers' market, treat: ear of corn, other_treat: peach, item: pumpkin, other_item: jug of cider, gear: pair of work boots, other_gear: wheelbarrow, asset: riding mower, loose: cheese, other_loose: butter}
  tickets:
    - {event: a harvest festival, dear: adult ticket, cheap: child ticket}
    - {event: a farm tour, dear: adult ticket, cheap: child ticket}
  rental:
    - {thing: hay wagon, provider: farmer, period: days}
    - {scene: take care of a horse, thing: horse stall, provider: farm, period: days}
  work:
    - {make: stack, thing: bale of hay, period: hours, job: feed farm animals, chore: clean the barn}
    - {scene: help on a chicken farm, make: pack, thing: egg, period: minutes, job: feed the hens, chore: paint the henhouse}
  liquid:
    - {scene: help on a dairy farm, stuff: milk, other: cream, use_a: to feed the calves, use_b: to make cheese, holder: pail, product: calf/calves}
    - {scene: help on a goat farm, stuff: milk, other: water, use_a: to feed the baby goats, use_b: to make cheese, holder: jug, product: baby goat}
  bulk:
    - {stuff: chicken feed, other: cracked corn, use_a: for the hens, use_b: for the roosters, holder: sack, product: pen}
    - {stuff: grain, other: hay, use_a: to feed the goats, use_b: to feed the sheep, holder: bucket, product: goat}
  cord:
    - {stuff: twine, other: rope, use_a: to tie up hay, use_b: to bundle cornstalks, holder: roll, product: feed sack}
    - {stuff: fence wire, other: rope, use_a: to mend the pigpen, use_b: to fix the chicken coop, holder: coil, product: fence post}
  recipe:
    - {mix: chicken feed, first: cracked corn, second: wheat, third: barley}
    - {mix: horse feed, first: barley, second: bran, third: chopped hay}
  blend:
    - {mix: chicken feed, part: corn, unit: pounds}
  project:
    - {whole: farm field, finish: plant, part_a: used for corn, part_b: used for wheat, part_c: used for beans}
    - {whole: barn wall, finish: paint, part_a: red, part_b: white, part_c: gray}
  route:
    - {scene: ride horses on a farm, go: ride, path: trail, start: the barn, middle: the cow pasture, end: the orchard, unit: miles}
    - {go: walk, path: dirt road, start: the farmhouse, middle: the cornfield, end: the sheep pasture, unit: kilometers}
  trip:
    - {traveler: hay truck, go: travel, start: a farm, end: a horse ranch, unit: miles, period: hours}
    - {traveler: milk truck, go: travel, start: a dairy farm, end: a cheese factory, unit: kilometers, period: hours}
  activity:
    - {event: farm tour, first: milk the cows, second: stack hay, third: clean the barn, repeat_a: check on the baby chicks, repeat_b: carry water to the horses}
    - {event: riding lesson, first: brush the horses, second: pick apples, third: feed the pigs, repeat_a: load a bale of hay, repeat_b: check on the lambs}
  panel:
    - {scene: make crafts to sell at a farm stand, rectangle: place mat, triangle: patch for a scarecrow/patches for a scarecrow, circle: basket lid, border: yarn, cover: cloth, unit: inches}
    - {scene: help at a farm stand, rectangle: farm sign, triangle: farm flag, circle: farm sign, border: twine, cover: red paint, unit: inches}
  ground:
    - {rectangle: sheep pen, section: section, circle: horse pen, border: fencing, cover: grass, upright: grain silo, line: cable, unit: yards}
    - {rectangle: pigpen, section: section, circle: goat pen, border: fencing, cover: straw, upright: windmill, line: support wire, unit: feet}
  solid:
    - {box: grain bin, block: block, cylinder: grain tank, cone: grain hopper, sphere: water tank, filling: grain, unit: feet}
    - {box: feed box, block: block, cylinder: milk can, cone: feed funnel, sphere: pumpkin, filling: chicken feed, unit: inches}
  tank:
    - {tank: horse trough, liquid: water, unit: gallons}
    - {tank: tank at a dairy/tanks at a dairy, liquid: milk, unit: liters}
  signed:
    - {cold_place: on a farm in winter, degrees: degrees Fahrenheit, mover: barn owl, zero: the top of a silo, unit: feet}
  growth:
    - {thing: chicken, where: on a new farm, period: years}
    - {thing: grasshopper, where: in a farmer's wheat field, period: weeks}
  scores:
    - {scene: help on a ranch, score: stack, thing: bale of hay, occasion: morning, attempt: lasso throw, succeed: land}
    - {scene: grow pumpkins on a farm, score: sell, thing: pumpkin, occasion: week, attempt: pumpkin, succeed: sell}
  turn:
    - {turner: weather vane on a barn/weather vanes on a barn, disk: cornfield, piece: section}
    - {turner: tractor wheel, disk: pumpkin pie, piece: slice}
  extremes:
    - {speck: grain of wheat, mass: 0.01 to 0.06, source: a large farm, make: grow, thing: kernel of corn, period: years, count: 2000000000 to 90000000000}
