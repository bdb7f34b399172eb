words: [farming, farmer, farm animal, barn, cow, pig, chicken, hen, sheep, goat, horse, pony, tractor, ranch, harvest, orchard, apple, egg, pumpkin]
scene: help on a farm
roles:
  things:
    - {scene: help on a chicken farm, thing: egg, gain: gather, lose: sell, here: in the henhouse, there: at the farm stand, kind_a: brown, kind_b: white, kind_c: speckled, holder: carton}
    - {scene: help on an apple farm, thing: apple, gain: pick, lose: sell, here: in the wagon, there: in the barn, kind_a: red, kind_b: green, kind_c: yellow, holder: basket}
    - {scene: grow pumpkins on a farm, thing: pumpkin, gain: pick, lose: sell, here: by the barn, there: at the farm stand, kind_a: orange, kind_b: white, kind_c: striped, holder: crate}
  stock:
    - {owner: a chicken farm, thing: egg, gain: collect, lose: sell, holder: tray, period: days}
    - {owner: a family farm, thing: ear of corn, gain: harvest, lose: sell, holder: crate, period: weeks}
  crowd:
    - {scene: go to farm camp, person: camper, event: a farm camp, group: barn crew, carrier: wagon, leader: counselor, favorite: farm animal, choice_a: horses, choice_b: goats, choice_c: pigs, snack: apple pie}
    - {scene: visit a farm, person: student, event: a farm field day, group: egg-gathering team, carrier: hay wagon, leader: farmer, favorite: chore, choice_a: gathering eggs, choice_b: milking cows, choice_c: feeding lambs, snack: melon}
  shop:
    - {scene: live on a farm, shop: the farm store, treat: horse treat, other_treat: scoop of chicken feed, item: bale of hay, other_item: feed bucket, gear: chicken feeder, other_gear: horse blanket, asset: chicken coop, loose: chick feed, other_loose: clover seed}
    - {scene: raise goats on a family farm, shop: the feed store, treat: goat treat, other_treat: scoop of goat feed, item: bale of straw, other_item: milk pail, gear: hay feeder, other_gear: water trough, asset: milking machine, loose: goat feed, other_loose: alfalfa seed}
  tickets:
    - {event: a hayride, dear: adult ticket, cheap: child ticket}
    - {event: a farm tour, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: live on a farm, thing: hay wagon, provider: farm store, period: days}
    - {scene: take care of a horse, thing: horse stall, provider: farm, period: days}
  work:
    - {scene: work on a farm, make: stack, thing: bale of hay, period: hours, job: feed farm animals, chore: clean a barn}
    - {scene: work on a chicken farm, make: pack, thing: egg, period: minutes, job: feed hens, chore: paint a henhouse}
  liquid:
    - {scene: help on a dairy farm, stuff: milk, other: cream, use_a: to feed the calves, use_b: to make cheese, holder: pail, product: calf/calves}
    - {scene: help on a goat farm, stuff: milk, other: water, use_a: to feed the baby goats, use_b: to make cheese, holder: jug, product: baby goat}
  bulk:
    - {stuff: chicken feed, other: cracked corn, use_a: for the hens, use_b: for the roosters, holder: sack, product: feeder}
    - {scene: feed the animals on a farm, stuff: grain, other: hay, use_a: to feed the chicks, use_b: to feed the ducks, holder: bucket, product: goat}
  cord:
    - {stuff: twine, other: rope, use_a: to tie up hay, use_b: to tie up straw, holder: roll, product: bundle of hay}
    - {stuff: wire, other: rope, use_a: to mend the pigpen, use_b: to fix the chicken coop, holder: coil, product: fence patch}
  recipe:
    - {mix: chicken feed, first: cracked corn, second: wheat, third: barley}
    - {mix: horse feed, first: barley, second: bran, third: chopped hay}
  blend:
    - {mix: chicken feed, part: corn, unit: pounds}
  project:
    - {whole: field, finish: plow, part_a: used for corn, part_b: used for wheat, part_c: used for beans}
    - {whole: barn, finish: paint, part_a: red, part_b: white, part_c: gray}
  route:
    - {scene: ride horses on a ranch, go: ride, path: trail, start: the barn, middle: the cow pasture, end: the orchard, unit: miles}
    - {scene: help on a sheep farm, go: herd the sheep, path: farm road, start: the barn, middle: the pond, end: the pasture, unit: kilometers}
  trip:
    - {traveler: hay truck, go: travel, start: the farm, end: the horse ranch, unit: miles, period: hours}
    - {traveler: cow, go: walk, start: the barn, end: the pasture, unit: meters, period: minutes}
  activity:
    - {event: farm tour, first: feed the cows, second: stack hay, third: clean the barn, repeat_a: check on the chicks, repeat_b: carry water to the horses}
    - {event: hayride, first: brush the horses, second: pick apples, third: feed the pigs, repeat_a: load a bale of hay, repeat_b: check on the lambs}
  panel:
    - {scene: sell vegetables at a farm stand, rectangle: price sign, triangle: flag, circle: pumpkin sign, border: trim, cover: yellow paint, unit: inches}
    - {scene: help build a barn, rectangle: barn door, triangle: roof panel, circle: silo cover, border: white trim, cover: red paint, unit: feet}
  ground:
    - {rectangle: sheep pen, section: shelter, circle: horse pen, border: fencing, cover: grass, upright: grain silo, line: cable, unit: yards}
    - {rectangle: pigpen, section: mud pit, circle: goat pen, border: fencing, cover: straw, upright: farm windmill, line: support wire, unit: feet}
  solid:
    - {scene: help on a grain farm, box: grain bin, block: steel feed bin, cylinder: grain tank, cone: grain hopper, sphere: water tank, filling: grain, unit: feet}
    - {box: feed box, block: beehive box, cylinder: chicken feeder, cone: feed funnel, sphere: pumpkin, filling: chicken feed, unit: inches}
  tank:
    - {tank: horse trough, liquid: water, unit: gallons}
    - {scene: help on a dairy farm, tank: dairy tank, liquid: milk, unit: liters}
  signed:
    - {cold_place: in a sheep pasture, degrees: degrees Fahrenheit, mover: barn owl, zero: the top of a silo, unit: feet}
  growth:
    - {thing: chicken, where: on a new farm, period: years}
    - {thing: grasshopper, where: in a farmer's wheat field, period: weeks}
  scores:
    - {scene: work on a cattle ranch, score: rope, thing: calf/calves, occasion: week, attempt: lasso throw, succeed: land}
    - {scene: ride horses on a farm, score: clear, thing: jump, occasion: lesson, attempt: jump, succeed: clear}
  turn:
    - {scene: help on a dairy farm, turner: weather vane, disk: cheese wheel, piece: wedge}
  extremes:
    - {scene: live on a wheat farm, speck: grain of wheat, mass: 0.01 to 0.06, source: a large farm, make: grow, thing: kernel of corn, period: years, count: 2000000000 to 90000000000}
