words: [railroad, railway, locomotive, subway, train station, model train, steam engine, caboose, freight train, conductor, tram, transportation, travel]
scene: love trains
roles:
  things:
    - {scene: collect toy trains, thing: toy train, gain: get, lose: give away, here: on the track, there: on the shelf, kind_a: red, kind_b: blue, kind_c: green, holder: box}
    - {scene: build a model railroad, thing: train car, gain: buy, lose: sell, here: on the track, there: on the workbench, kind_a: black, kind_b: red, kind_c: yellow, holder: case}
    - {scene: help in a train museum shop, thing: train whistle, gain: unpack, lose: sell, here: on the counter, there: in the window, kind_a: wooden, kind_b: metal, kind_c: plastic, holder: box}
  stock:
    - {owner: a toy factory, thing: toy train, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a railroad company, thing: train map, gain: print, lose: hand out, holder: box, period: months}
  crowd:
    - {person: passenger, event: a steam train festival, group: tour group, carrier: train cabin, leader: train club leader, favorite: kind of train, choice_a: steam trains, choice_b: bullet trains, choice_c: subway trains, snack: large sandwich}
    - {scene: belong to a train club, person: train fan, event: a model train show, group: tour group, carrier: mini train car, leader: train club leader, favorite: part of a train, choice_a: the engine, choice_b: the dining car, choice_c: the caboose, snack: pizza}
  shop:
    - {shop: the model train shop, treat: piece of track, other_treat: railroad sign, item: model train car, other_item: model tunnel, gear: model engine, other_gear: model station, asset: electric train set, loose: model track gravel, other_loose: plaster}
    - {shop: the train station shop, treat: train postcard, other_treat: train sticker, item: train whistle, other_item: conductor's hat, gear: wooden train set, other_gear: railroad lantern, asset: ride-on train, loose: trail mix, other_loose: fudge}
  tickets:
    - {event: a steam train ride, dear: adult ticket, cheap: child ticket}
    - {event: a holiday train ride, dear: first-class ticket, cheap: regular ticket}
  rental:
    - {scene: travel by train, thing: luggage locker, provider: train station, period: days}
    - {thing: model train set, provider: hobby shop, period: weeks}
  work:
    - {scene: help the conductor on a train, make: check, thing: train ticket, period: minutes, job: sell train tickets, chore: wash a passenger train}
    - {scene: help in a model train shop, make: paint, thing: toy train, period: hours, job: give train museum tours, chore: set up a model railroad}
  liquid:
    - {scene: help at a train museum, stuff: engine oil, other: polish, use_a: for a steam train, use_b: for a diesel train, holder: can, product: train wheel}
    - {scene: help fix up old trains, stuff: red paint, other: black paint, use_a: for a caboose, use_b: for a boxcar, holder: can, product: railroad sign}
  bulk:
    - {scene: help run a miniature steam train, stuff: coal, other: firewood, use_a: for the morning train rides, use_b: for the afternoon train rides, holder: bucket, product: train ride}
    - {scene: build a model railroad, stuff: plaster, other: gravel, use_a: for a train tunnel, use_b: for a railroad bridge, holder: bag, product: model train tunnel}
  cord:
    - {scene: build a model railroad, stuff: model train track, other: wire, use_a: for a bridge, use_b: for a tunnel, holder: box, product: side track}
    - {scene: build a model railroad, stuff: wire, other: tape, use_a: for the train signals, use_b: for the station lights, holder: spool, product: train signal}
  recipe:
    - {scene: help in a train's dining car, mix: dining car cocoa, first: milk, second: cream, third: chocolate syrup}
    - {scene: build a model railroad, mix: model railroad gravel, first: gray sand, second: crushed rock, third: black sand}
  blend:
    - {scene: help in a train's dining car, mix: fruit punch, part: juice, unit: liters}
  project:
    - {whole: model train track, finish: build, part_a: on bridges, part_b: in tunnels, part_c: on flat ground}
    - {scene: help at a train museum, whole: train car, finish: paint, part_a: red, part_b: black, part_c: gold}
  route:
    - {scene: take the train around the city, go: ride, path: stretch of subway track, start: Park Station, middle: River Station, end: Central Station, unit: miles}
    - {scene: drive a small train at a park, go: drive, path: train track, start: the station, middle: the tunnel, end: the railroad bridge, unit: kilometers}
  trip:
    - {traveler: freight train, go: travel, start: the rail yard, end: the harbor, unit: miles, period: hours}
    - {traveler: steam train, go: travel, start: Pine Station, end: Lake Station, unit: kilometers, period: hours}
  activity:
    - {event: train ride, first: ride a train, second: tour a train museum, third: watch freight trains, repeat_a: see a passenger train, repeat_b: see a freight train}
    - {scene: belong to a model train club, event: model train show, first: lay train track, second: paint train cars, third: run model trains, repeat_a: blow the train whistle, repeat_b: switch the tracks}
  panel:
    - {rectangle: train picture, triangle: train club pennant, circle: train club sign, border: black tape, cover: yellow paint, unit: inches}
    - {scene: build a model railroad, rectangle: model train table, triangle: train club banner, circle: train display stand, border: trim, cover: green felt, unit: feet}
  ground:
    - {rectangle: train station patio, circle: train station plaza, border: railing, cover: brick, upright: railroad signal pole, line: wire, unit: feet}
    - {rectangle: train loading zone, circle: railroad turntable, border: fencing, cover: steel, upright: railroad water tower, line: cable, unit: meters}
  solid:
    - {box: toy freight crate, cylinder: model railroad water tank, cone: model train smokestack, sphere: train station lamp, filling: sand, unit: inches}
    - {box: train cargo bin, cylinder: railroad water tank, cone: railroad grain hopper, sphere: railroad gas tank, filling: grain, unit: feet}
  tank:
    - {tank: steam engine tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: at a mountain train station, degrees: degrees Fahrenheit, mover: subway train, zero: street level, unit: feet}
  growth:
    - {thing: daily rider, where: on a new train line, period: months}
    - {thing: member, where: in a model train club, period: years}
  scores:
    - {scene: watch trains at the station, score: spot, thing: train, occasion: week, attempt: model train race, succeed: win}
  turn:
    - {turner: train wheel, disk: train club logo, piece: section}
  extremes:
    - {speck: speck of train soot, mass: 0.0000002 to 0.00009, source: a subway system, make: carry, thing: passenger, period: years, count: 20000000 to 2000000000}
