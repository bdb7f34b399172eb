words: [snow, snowman, snowmen, snowball, snowflake, snow day, sled, sledding, ski, skiing, snowboard, snowboarding, ice skating, skating, ice, blizzard, winter sports, igloo]
scene: love to play in the snow
roles:
  things:
    - {thing: snowball, gain: make, lose: throw, here: in the snow fort, there: on the sled, kind_a: small, kind_b: medium, kind_c: large, holder: bucket}
    - {scene: decorate for a winter party, thing: paper snowflake, gain: cut out, lose: give away, here: on the window, there: on the wall, kind_a: white, kind_b: blue, kind_c: silver, holder: envelope}
    - {scene: help at a winter clothing drive, thing: winter hat, gain: collect, lose: give away, here: on the table, there: on the shelf, kind_a: red, kind_b: blue, kind_c: striped, holder: box}
  stock:
    - {owner: a clothing factory, thing: winter hat, gain: make, lose: ship, holder: box, period: weeks}
    - {owner: a ski lodge, thing: hand warmer, gain: order, lose: sell, holder: box, period: months}
  crowd:
    - {scene: go to ski camp, person: skier, event: a ski camp, group: group, carrier: gondola, leader: ski instructor, favorite: winter sport, choice_a: skiing, choice_b: snowboarding, choice_c: ice skating, snack: pizza}
    - {scene: belong to a sledding club, person: child/children, event: a winter carnival, group: group, carrier: sleigh, leader: sledding coach, favorite: winter activity/winter activities, choice_a: sledding, choice_b: ice skating, choice_c: snow tubing, snack: large pretzel}
  shop:
    - {shop: the winter sports shop, treat: hand warmer, other_treat: snowflake sticker, item: winter hat, other_item: scarf/scarves, gear: sled, other_gear: snow jacket, asset: snowboard, loose: hot cocoa mix, other_loose: road salt}
    - {scene: love to ski, shop: the ski lodge, treat: cup of hot cocoa, other_treat: snowman cookie, item: pair of mittens, other_item: snow globe, gear: ski helmet, other_gear: ski jacket, asset: pair of skis, loose: hot cocoa mix, other_loose: peppermint candy}
  tickets:
    - {event: an ice-skating show, dear: adult ticket, cheap: child ticket}
    - {event: a winter carnival, dear: adult ticket, cheap: child ticket}
  rental:
    - {thing: snow tube, provider: sledding park, period: hours}
    - {thing: snowboard, provider: ski shop, period: days}
  work:
    - {scene: help at a winter carnival, make: cut out, thing: paper snowflake, period: hours, job: shovel snow, chore: build a giant snow fort}
    - {scene: help at an ice rink, make: sharpen, thing: ice skate, period: hours, job: teach ice skating, chore: shovel the snow off an outdoor rink}
  liquid:
    - {scene: help at a ski lodge, stuff: hot cocoa, other: warm cider, use_a: for the skiers, use_b: for the ice skaters, holder: pot, product: pitcher}
    - {stuff: colored water, other: snow paint, use_a: to paint a snow fort, use_b: to decorate snowmen, holder: jug, product: snow sculpture}
  bulk:
    - {scene: clear snow for neighbors, stuff: rock salt, other: sand, use_a: for an icy driveway, use_b: for a snowy sidewalk, holder: bag, product: icy path}
    - {scene: help at a ski lodge, stuff: hot cocoa mix, other: sugar, use_a: for a sledding party, use_b: for a ski race, holder: tub, product: pot of hot cocoa}
  cord:
    - {scene: sew warm clothes for winter, stuff: fleece, other: flannel, use_a: for scarves, use_b: for mittens, holder: roll, product: winter hat}
    - {stuff: rope, other: cord, use_a: for sled handles, use_b: to mark a sledding lane, holder: coil, product: sled}
  recipe:
    - {scene: help at a ski lodge, mix: hot cocoa mix, first: cocoa powder, second: sugar, third: dry milk}
    - {scene: decorate for a winter party, mix: pretend snow, first: baking soda, second: cornstarch, third: shaving cream}
  blend:
    - {scene: clear snow for neighbors, mix: ice melt, part: salt, unit: pounds}
  project:
    - {scene: knit warm clothes for winter, whole: winter scarf/winter scarves, finish: knit, part_a: red, part_b: white, part_c: blue}
    - {whole: snow fort, finish: build, part_a: made of snowballs, part_b: made of ice blocks, part_c: made of loose snow}
  route:
    - {scene: love to ski, go: ski, path: snowy trail, start: the ski lodge, middle: the frozen lake, end: the warming hut, unit: miles}
    - {scene: love to snowshoe, go: snowshoe, path: trail, start: the cabin, middle: the sledding hill, end: the skating pond, unit: kilometers}
  trip:
    - {traveler: snowplow, go: travel, start: a mountain town, end: a ski resort, unit: kilometers, period: hours}
    - {traveler: ski bus, go: travel, start: a city, end: a ski resort, unit: miles, period: hours}
  activity:
    - {event: ski lesson, first: shovel snow, second: build snow forts, third: make snowballs, repeat_a: check on the snow fort, repeat_b: warm up indoors}
    - {event: skating party, first: build snowmen, second: skate on the pond, third: ski, repeat_a: skate a fast lap, repeat_b: take a sip of hot cocoa}
  panel:
    - {scene: make winter crafts, rectangle: snowflake card, triangle: pine tree ornament, circle: snowball ornament, border: yarn, cover: silver foil, unit: centimeters}
    - {scene: decorate for a winter party, rectangle: snow day sign, triangle: ski flag, circle: snowflake sign, border: silver ribbon, cover: white felt, unit: inches}
  ground:
    - {scene: help at a winter carnival, rectangle: outdoor ice rink, section: section, circle: outdoor ice rink, border: fencing, cover: ice, upright: ski lift tower, line: cable, unit: meters}
    - {scene: help at a winter carnival, rectangle: skating rink, section: section, circle: skating rink, border: fencing, cover: ice, upright: ski lodge flagpole, line: rope, unit: feet}
  solid:
    - {box: snow brick mold, block: block, cylinder: snow bucket, cone: snow tower, sphere: snowball, filling: snow, unit: inches}
    - {scene: make ice sculptures, box: ice mold, block: block, cylinder: block of ice/blocks of ice, cone: ice sculpture, sphere: ice sculpture, filling: water, unit: inches}
  tank:
    - {scene: help at a ski resort, tank: snow machine, liquid: water, unit: liters}
    - {scene: help at a ski lodge, tank: ski lodge hot tub, liquid: water, unit: gallons}
  signed:
    - {cold_place: at a ski resort, degrees: degrees Fahrenheit, mover: ski gondola, zero: the level of the ski lodge, unit: meters}
  growth:
    - {thing: member, where: in a national ski club, period: years}
  scores:
    - {score: throw, thing: snowball, occasion: snowball fight, attempt: sled jump, succeed: land}
    - {scene: love to snowboard, score: do, thing: snowboard trick, occasion: practice, attempt: snowboard jump, succeed: land}
  turn:
    - {scene: love to snowboard, turner: snowboard, disk: ice rink, piece: section}
    - {turner: snow tube, disk: snowflake decoration, piece: section}
  extremes:
    - {speck: snowflake, mass: 0.0001 to 0.003, source: a snow machine, make: make, thing: ice crystal, period: minutes, count: 200000000 to 9000000000}
