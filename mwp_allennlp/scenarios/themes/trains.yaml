words: [railroad, railway, locomotive, subway, train station, model train, steam engine, caboose, freight train, conductor, tram, transportation, travel]
scene: love trains
roles:
  things:
    - {scene: collect toy trains, thing: toy train, gain: get, lose: give away, here: on the track, there: on the shelf, kind_a: red, kind_b: blue, kind_c: green, holder: box}
    - {scene: build a model railroad, thing: model train car, gain: buy, lose: sell, here: on the track, there: on the workbench, kind_a: black, kind_b: red, kind_c: yellow, holder: case}
    - {scene: help in a train museum shop, thing: train whistle, gain: unpack, lose: sell, here: on the counter, there: in the window, kind_a: wooden, kind_b: metal, kind_c: plastic, holder: box}
  stock:
    - {owner: a toy factory, thing: toy train, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a railroad company, thing: train map, gain: print, lose: hand out, holder: box, period: months}
  crowd:
    - {scene: belong to a train club, person: train fan, event: a steam train festival, group: tour group, carrier: train compartment, leader: train club leader, favorite: train, choice_a: the steam train, choice_b: the bullet train, choice_c: the subway train, snack: large sandwich}
    - {scene: belong to a train club, person: train fan, event: a model train show, group: tour group, carrier: ride-on train, leader: train club leader, favorite: train car, choice_a: the sleeping car, choice_b: the dining car, choice_c: the caboose, snack: pizza}
  shop:
    - {shop: the model train shop, treat: piece of track, other_treat: tiny railroad sign, item: model train car, other_item: model tunnel, gear: model engine, other_gear: model station, asset: electric train set, loose: model gravel, other_loose: plaster}
    - {shop: the train museum shop, treat: train postcard, other_treat: train sticker, item: train whistle, other_item: conductor's hat, gear: wooden train set, other_gear: railroad lantern, asset: ride-on train, loose: trail mix, other_loose: fudge}
  tickets:
    - {event: a steam train ride, dear: adult ticket, cheap: child ticket}
    - {event: a holiday train ride, dear: first-class ticket, cheap: regular ticket}
  rental:
    - {scene: travel by train, thing: luggage locker, provider: train station, period: days}
    - {thing: model train set, provider: hobby shop, period: weeks}
  work:
    - {scene: help the conductor on a train, make: check, thing: train ticket, period: minutes, job: sell train tickets, chore: clean a passenger train}
    - {scene: help in a model train shop, make: paint, thing: toy train, period: hours, job: give train museum tours, chore: set up a model railroad}
  liquid:
    - {scene: help at a train museum, stuff: engine oil, other: polish, use_a: for a steam train, use_b: for a diesel train, holder: can, product: locomotive}
    - {scene: help fix up old trains, stuff: red paint, other: black paint, use_a: for a caboose, use_b: for a boxcar, holder: can, product: railroad sign}
  bulk:
    - {scene: help run a miniature steam train, stuff: coal, other: firewood, use_a: for the morning train rides, use_b: for the afternoon train rides, holder: bucket, product: short train ride}
    - {scene: build a model railroad, stuff: plaster, other: gravel, use_a: for a train tunnel, use_b: for a railroad bridge, holder: bag, product: model tunnel}
  cord:
    - {scene: build a model railroad, stuff: track, other: wire, use_a: for a bridge, use_b: for a tunnel, holder: box, product: section of the railroad/sections of the railroad}
    - {scene: build a model railroad, stuff: wire, other: tape, use_a: for the train signals, use_b: for the station lights, holder: spool, product: train signal}
  recipe:
    - {scene: help in a train's dining car, mix: hot chocolate, first: milk, second: cream, third: chocolate syrup}
    - {scene: build a model railroad, mix: model gravel, first: gray sand, second: crushed rock, third: black sand}
  blend:
    - {scene: help in a train's dining car, mix: fruit punch, part: juice, unit: liters}
  project:
    - {whole: model railroad, finish: build, part_a: on bridges, part_b: in tunnels, part_c: on flat ground}
    - {scene: help at a train museum, whole: train car, finish: paint, part_a: red, part_b: black, part_c: gold}
  route:
    - {scene: take the train around the city, go: ride, path: subway line, start: Park Station, middle: River Station, end: Central Station, unit: miles}
    - {scene: drive a small train at a park, go: drive, path: track, start: the station, middle: the tunnel, end: the railroad bridge, unit: kilometers}
  trip:
    - {traveler: freight train, go: travel, start: the rail yard, end: the harbor, unit: miles, period: hours}
    - {traveler: steam train, go: travel, start: Pine Station, end: Lake Station, unit: kilometers, period: hours}
  activity:
    - {event: train ride, first: ride trains, second: photograph locomotives, third: watch freight trains, repeat_a: check the train schedule, repeat_b: take a photo of the tracks}
    - {scene: belong to a model train club, event: model train show, first: lay train track, second: paint train cars, third: run model trains, repeat_a: blow the train whistle, repeat_b: switch the tracks}
  panel:
    - {scene: belong to a train club, rectangle: station sign, triangle: signal flag, circle: railroad sign, border: black tape, cover: yellow paper, unit: inches}
    - {scene: help at a train museum, rectangle: model train platform, triangle: railroad pennant, circle: model turntable, border: trim, cover: gray felt, unit: inches}
  ground:
    - {scene: help at a train museum, rectangle: model train display, section: section, circle: model train display, border: railing, cover: artificial grass, upright: railroad signal, line: wire, unit: feet}
    - {scene: help at a train museum, rectangle: train loading area, section: section, circle: locomotive turntable, border: fencing, cover: steel plating, upright: railroad water tower, line: cable, unit: meters}
  solid:
    - {scene: build a model railroad, box: model coal bin, block: block, cylinder: model water tank, cone: model mountain, sphere: model gas tank, filling: coal, unit: inches}
    - {scene: help at a rail yard, box: railroad cargo bin, block: block, cylinder: railroad water tank, cone: grain hopper, sphere: railroad gas tank, filling: grain, unit: feet}
  tank:
    - {tank: steam engine, liquid: water, unit: gallons}
  signed:
    - {cold_place: at a mountain train station, degrees: degrees Fahrenheit, mover: subway train, zero: street level, unit: feet}
  growth:
    - {thing: daily rider, where: on a new train line, period: months}
    - {thing: member, where: in a model train club, period: years}
  scores:
    - {scene: love trains, score: spot, thing: train, occasion: week, attempt: model train race, succeed: win}
  turn:
    - {turner: train wheel, disk: railroad sign, piece: section}
  extremes:
    - {speck: speck of locomotive soot, mass: 0.0000002 to 0.00009, source: a subway system, make: carry, thing: passenger, period: years, count: 20000000 to 2000000000}
