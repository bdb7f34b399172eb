words: [snow, snowman, snowmen, snowball, snowflake, snow day, sled, sledding, ski, skiing, snowboard, snowboarding, ice skating, skating, ice, blizzard, winter sports, igloo]
scene: play in the snow
roles:
  things:
    - {thing: snowball, gain: make, lose: throw, here: in the snow fort, there: on the sled, kind_a: small, kind_b: large, kind_c: medium, holder: bucket}
    - {scene: decorate for a winter party, thing: paper snowflake, gain: cut out, lose: give away, here: on the window, there: on the wall, kind_a: white, kind_b: blue, kind_c: silver, holder: envelope}
    - {scene: help at a winter clothing drive, thing: winter hat, gain: collect, lose: give away, here: on the table, there: on the shelf, kind_a: red, kind_b: blue, kind_c: striped, holder: box}
  stock:
    - {owner: a clothing factory, thing: winter hat, gain: make, lose: ship, holder: box, period: weeks}
    - {owner: a ski lodge, thing: hand warmer, gain: receive, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to a winter sports camp, person: camper, event: a winter sports camp, group: ski class, carrier: gondola, leader: counselor, favorite: sport, choice_a: skiing, choice_b: snowboarding, choice_c: ice skating, snack: pizza}
    - {scene: take a skating class, person: child/children, event: a winter carnival, group: sledding team, carrier: sleigh, leader: coach, favorite: activity/activities, choice_a: sledding, choice_b: ice skating, choice_c: snow tubing, snack: large pretzel}
  shop:
    - {scene: clear snow for neighbors, shop: the winter supply store, treat: hand warmer, other_treat: toe warmer, item: bag of rock salt, other_item: snow shovel, gear: snow scoop, other_gear: winter coat, asset: snowblower, loose: ice melt, other_loose: rock salt}
    - {scene: spend the winter at a ski resort, shop: the ski shop, treat: hand warmer, other_treat: toe warmer, item: winter hat, other_item: scarf/scarves, gear: ski helmet, other_gear: sled, asset: racing snowboard, loose: ski wax, other_loose: hot cocoa mix}
  tickets:
    - {event: an ice-skating show, dear: adult ticket, cheap: child ticket}
    - {event: a winter carnival, dear: adult ticket, cheap: child ticket}
  rental:
    - {scene: go to a sledding hill, thing: snow tube, provider: shop, period: hours}
    - {scene: plan a snowboarding trip, thing: snowboard, provider: ski shop, period: days}
  work:
    - {scene: work for a winter carnival, make: carve, thing: snow block, period: hours, job: shovel snow, chore: build a giant snow fort}
    - {scene: work at an ice rink, make: sharpen, thing: ice skate, period: hours, job: teach ice skating, chore: shovel the snow off the rink}
  liquid:
    - {scene: serve warm drinks at a ski lodge, stuff: hot cocoa, other: warm cider, use_a: for the skiers, use_b: for the ice skaters, holder: pot, product: thermos/thermoses}
    - {scene: paint snow sculptures, stuff: blue snow paint, other: red snow paint, use_a: for a snow fort, use_b: for a snow castle, holder: jug, product: sculpture}
  bulk:
    - {scene: clear ice and snow for neighbors, stuff: rock salt, other: sand, use_a: for an icy driveway, use_b: for a snowy sidewalk, holder: bag, product: icy path}
    - {scene: make hot cocoa at a ski lodge, stuff: cocoa mix, other: sugar, use_a: for the skiers, use_b: for the snowboarders, holder: tub, product: pot}
  cord:
    - {scene: sew warm clothes for winter, stuff: fleece, other: flannel, use_a: for scarves, use_b: for winter hats, holder: roll, product: scarf/scarves}
    - {scene: tie pull ropes on sleds, stuff: red rope, other: blue rope, use_a: for wooden sleds, use_b: for snow tubes, holder: coil, product: sled}
  recipe:
    - {scene: make warm drinks for skiers, mix: hot cocoa mix, first: cocoa powder, second: sugar, third: dry milk}
    - {scene: make snowy decorations for a winter party, mix: pretend snow, first: baking soda, second: cornstarch, third: shaving cream}
  blend:
    - {scene: clear snow for neighbors, mix: ice melt, part: salt, unit: pounds}
  project:
    - {whole: snow fort, finish: build, part_a: made of snowballs, part_b: made of ice blocks, part_c: made of loose snow}
  route:
    - {scene: go on a ski trip, go: ski, path: snowy trail, start: the ski lodge, middle: the frozen lake, end: the warming hut, unit: miles}
    - {scene: spend a winter day in the woods, go: snowshoe, path: trail, start: the cabin, middle: the sledding hill, end: the skating pond, unit: kilometers}
  trip:
    - {traveler: snowplow, go: travel, start: Pine Valley, end: the ski resort, unit: kilometers, period: hours}
    - {traveler: ski bus, go: travel, start: Oakville, end: the ski resort, unit: miles, period: hours}
  activity:
    - {scene: live in a snowy mountain town, event: sledding party, first: sled, second: work on a snow fort, third: build snowmen, repeat_a: sled down a hill, repeat_b: ride a snow tube down the hill}
    - {scene: go to a winter sports camp, event: ski lesson, first: snowboard, second: skate on the pond, third: ski, repeat_a: finish a ski run, repeat_b: finish a snowboard run}
  panel:
    - {scene: make decorations for a winter party, rectangle: snowman poster, triangle: paper pine tree, circle: paper snowflake, border: silver ribbon, cover: white felt, unit: inches}
    - {scene: help get ready for a ski race, rectangle: ski trail sign, triangle: ski trail flag, circle: ski trail marker, border: orange tape, cover: nylon, unit: inches}
  ground:
    - {scene: help at a winter carnival, rectangle: hockey rink, section: practice zone, circle: skating rink, border: fencing, cover: ice, upright: ski lift tower, line: support cable, unit: meters}
    - {scene: help at a snow festival, rectangle: skating rink, section: beginners' zone, circle: skating pond, border: snow fencing, cover: ice, upright: ski lift pole, line: support wire, unit: feet}
  solid:
    - {scene: build snow castles, box: snow brick mold, block: snow block, cylinder: snow pillar, cone: snow tower, sphere: snowball, filling: snow, unit: inches}
    - {scene: carve ice for a winter festival, box: ice mold, block: sculpture stand, cylinder: ice pillar, cone: ice sculpture, sphere: ice sculpture, filling: water, unit: inches}
  tank:
    - {scene: help make snow at a ski resort, tank: snow machine tank, liquid: water, unit: liters}
  signed:
    - {cold_place: at a ski resort, degrees: degrees Fahrenheit, mover: ski gondola, zero: the ski lodge, unit: meters}
  growth:
    - {thing: member, where: in a national ski club, period: years}
  scores:
    - {scene: take snowboard lessons, score: do, thing: trick, occasion: practice, attempt: jump, succeed: land}
  turn:
    - {scene: help at a winter carnival, turner: snow machine, disk: ice rink, piece: section}
  extremes:
    - {scene: study snow, speck: snowflake, mass: 0.0001 to 0.003, source: a snow machine, make: make, thing: ice crystal, period: minutes, count: 200000000 to 9000000000}
