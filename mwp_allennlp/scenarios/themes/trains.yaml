words: [railroad, railway, locomotive, subway, train station, model train, steam engine, caboose, freight train, conductor, tram, transportation, travel]
scene: belong to a train club
roles:
  things:
    - {scene: collect toy trains, thing: toy train, gain: get, lose: give away, here: on the track, there: on the shelf, kind_a: red, kind_b: blue, kind_c: green, holder: box}
    - {scene: help in a model train shop, thing: toy boxcar, gain: unpack, lose: sell, here: on the track, there: on the shelf, kind_a: black, kind_b: red, kind_c: yellow, holder: case}
    - {scene: help in a train museum shop, thing: train whistle, gain: unpack, lose: sell, here: on the counter, there: in the window, kind_a: wooden, kind_b: metal, kind_c: plastic, holder: box}
  stock:
    - {owner: a railroad track crew, thing: rail spike, gain: receive, lose: use, holder: box, period: weeks}
    - {owner: a railroad company, thing: train ticket, gain: print, lose: sell, holder: box, period: months}
  crowd:
    - {scene: belong to a model train club, person: student, event: a model train show, group: tour group, carrier: bench, leader: guide, favorite: train, choice_a: the steam train, choice_b: the bullet train, choice_c: the freight train, snack: large sandwich}
    - {scene: go on a class trip to see old trains, person: student, event: a train museum, group: tour group, carrier: ride-on train, leader: teacher, favorite: train car, choice_a: the sleeping car, choice_b: the dining car, choice_c: the caboose, snack: pizza}
  shop:
    - {scene: have a model railroad, shop: the model train shop, treat: piece of train track, other_treat: tiny railroad sign, item: model boxcar, other_item: model tunnel, gear: model engine, other_gear: model station, asset: electric train set, loose: track gravel, other_loose: model coal}
    - {scene: collect toy trains, shop: the railroad museum shop, treat: tiny train car, other_treat: toy train signal, item: wooden train, other_item: toy caboose, gear: train set, other_gear: model locomotive, asset: ride-on train, loose: model coal, other_loose: track gravel}
  tickets:
    - {event: a steam train ride, dear: adult ticket, cheap: child ticket}
    - {event: a holiday train ride, dear: first-class ticket, cheap: regular ticket}
  rental:
    - {scene: plan a train show, thing: model railroad, provider: hobby shop, period: days}
  work:
    - {scene: work on a passenger train, make: check, thing: ticket, period: minutes, job: collect train tickets, chore: clean a passenger train}
    - {scene: work in a model train shop, make: paint, thing: toy train, period: hours, job: repair model trains, chore: set up a model railroad}
  liquid:
    - {scene: oil the engines at a train museum, stuff: engine oil, other: polish, use_a: for a steam train, use_b: for a diesel train, holder: can, product: locomotive}
    - {scene: help repaint old trains, stuff: red paint, other: black paint, use_a: for a caboose door, use_b: for a boxcar door, holder: can, product: train wheel}
  bulk:
    - {scene: help build a large model railroad, stuff: plaster, other: gravel, use_a: for a curved tunnel, use_b: for a straight tunnel, holder: bag, product: tunnel}
  cord:
    - {scene: build a model railroad, stuff: track, other: wire, use_a: for a bridge, use_b: for a tunnel, holder: box, product: bridge}
    - {scene: connect the lights on a model railroad, stuff: red wire, other: black wire, use_a: for the train signals, use_b: for the station lights, holder: spool, product: train signal}
  recipe:
    - {scene: spread gravel along the tracks of a model railroad, mix: track gravel, first: crushed stone, second: gray sand, third: black sand}
    - {scene: make plaster tunnels for a model railroad, mix: plaster, first: plaster powder, second: water, third: sand}
  blend:
    - {scene: help repair train engines, mix: engine coolant, part: antifreeze, unit: gallons}
  project:
    - {whole: model railroad, finish: build, part_a: on bridges, part_b: in tunnels, part_c: on flat ground}
    - {scene: help at a train museum, whole: train car, finish: paint, part_a: red, part_b: black, part_c: gold}
  route:
    - {scene: ride a pedal cart on an old railroad, go: ride, path: stretch of track, start: the old depot, middle: the water tower, end: the train tunnel, unit: miles}
    - {scene: run a small train at a park, go: drive, path: track, start: the station, middle: the tunnel, end: the railroad bridge, unit: kilometers}
  trip:
    - {traveler: freight train, go: travel, start: the rail yard, end: the harbor, unit: miles, period: hours}
    - {traveler: steam train, go: travel, start: Pine Station, end: Lake Station, unit: kilometers, period: hours}
  activity:
    - {scene: help at a railroad museum, event: train ride, first: polish a locomotive, second: paint a caboose, third: sell train tickets, repeat_a: ring a train's bell, repeat_b: blow a train's whistle}
    - {scene: belong to a model train club, event: model train show, first: lay track, second: paint boxcars, third: run the trains, repeat_a: send out a freight train, repeat_b: send out a passenger train}
  panel:
    - {scene: help at a train museum, rectangle: station sign, triangle: signal flag, circle: railroad crossing sign, border: black tape, cover: yellow paper, unit: inches}
    - {scene: build a model railroad, rectangle: station platform, triangle: bridge support, circle: engine turntable, border: wood trim, cover: gray paper, unit: inches}
  ground:
    - {scene: help at a railroad station, rectangle: train station, section: waiting room, circle: train turntable, border: wood trim, cover: flooring, upright: railroad signal, line: support wire, unit: feet}
    - {scene: help at a railroad museum, rectangle: train yard, section: loading dock, circle: locomotive turntable, border: fencing, cover: pavement, upright: railroad water tower, line: support cable, unit: meters}
  solid:
    - {scene: build a model railroad, box: model coal car, block: model train station, cylinder: model train boiler, cone: model train smokestack, sphere: model railroad water tank, filling: crushed coal, unit: centimeters}
    - {scene: help at a rail yard, box: coal bin, block: cargo crate, cylinder: railroad water tank, cone: coal hopper, sphere: railroad fuel tank, filling: coal, unit: feet}
  tank:
    - {scene: help run a steam train, tank: locomotive boiler, liquid: water, unit: gallons}
  signed:
    - {cold_place: inside a refrigerated train car, degrees: degrees Fahrenheit, mover: subway train, zero: street level, unit: feet}
  growth:
    - {thing: daily rider, where: on a new train line, period: months}
    - {thing: member, where: in a national train club, period: years}
  scores:
    - {scene: play a railroad board game, score: collect, thing: train card, occasion: game, attempt: game, succeed: win}
  turn:
    - {scene: play a railroad board game, turner: spinner's arrow, disk: game spinner, piece: section}
  extremes:
    - {scene: write a report on trains, speck: speck of locomotive soot, mass: 0.0000002 to 0.00009, source: a subway system, make: carry, thing: passenger, period: years, count: 20000000 to 2000000000}
