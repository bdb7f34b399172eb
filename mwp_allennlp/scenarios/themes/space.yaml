words: [outer space, NASA, astronaut, astronomy, rocket, planet, moon, Mars, star, galaxy, solar system, rover, satellite, telescope, alien, spaceship]
scene: go to space camp
roles:
  things:
    - {scene: work at a Moon base, thing: moon rock, gain: collect, lose: give away, here: in the lab, there: in the rover, kind_a: gray, kind_b: black, kind_c: white, holder: case}
    - {scene: live on a space station, thing: space snack, gain: unpack, lose: hand out, here: in the kitchen, there: in the cargo bay, kind_a: apple, kind_b: peach, kind_c: berry, holder: bag}
    - {scene: collect rocks from space, thing: meteorite, gain: find, lose: give away, here: on the shelf, there: in the display case, kind_a: black, kind_b: brown, kind_c: gray, holder: box}
  stock:
    - {owner: a rocket factory, thing: rocket part, gain: make, lose: ship, holder: crate, period: months}
    - {owner: a space center, thing: astronaut meal, gain: prepare, lose: ship, holder: cargo bag, period: months}
  crowd:
    - {person: camper, event: space camp, group: crew, carrier: flight simulator, leader: flight instructor, favorite: planet, choice_a: Mars, choice_b: Saturn, choice_c: Jupiter, snack: pizza}
    - {scene: belong to an astronomy club, person: stargazer, event: a stargazing party, group: team, carrier: van, leader: astronomy teacher, favorite: sight, choice_a: the Moon, choice_b: Saturn's rings, choice_c: the Milky Way, snack: sandwich}
  shop:
    - {scene: love astronomy, shop: the space museum shop, treat: glow-in-the-dark star, other_treat: planet sticker, item: model rocket, other_item: star chart, gear: flight jacket, other_gear: moon globe, asset: telescope, loose: moon sand, other_loose: galaxy slime}
    - {scene: belong to a rocket club, shop: the rocket shop, treat: rocket fin, other_treat: rocket sticker, item: rocket kit, other_item: rocket parachute, gear: model launch pad, other_gear: astronaut helmet, asset: telescope, loose: plaster, other_loose: modeling clay}
  tickets:
    - {event: a planetarium show, dear: adult ticket, cheap: child ticket}
    - {event: a space festival, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: love to watch the planets, thing: telescope, provider: science center, period: days}
    - {scene: want to be an astronaut, thing: spaceflight simulator, provider: space museum, period: hours}
  work:
    - {scene: help at an observatory, make: label, thing: galaxy photo, period: hours, job: guide planetarium tours, chore: clean all the telescopes}
    - {scene: help in a space museum, make: label, thing: meteorite, period: hours, job: give space museum tours, chore: dust all the model rockets}
  liquid:
    - {scene: work at a Mars base, stuff: water, other: liquid plant food, use_a: in the greenhouse, use_b: in the lab, holder: tank, product: tray of seedlings}
    - {scene: test small rocket engines, stuff: rocket fuel, other: coolant, use_a: for a morning launch, use_b: for an afternoon launch, holder: canister, product: test launch}
  bulk:
    - {scene: build models of the Moon and planets, stuff: clay, other: plaster, use_a: for a model of Mars, use_b: for a model of Saturn, holder: tub, product: model planet}
    - {scene: grow food at a Mars base, stuff: soil, other: fertilizer, use_a: for potato plants, use_b: for bean plants, holder: bag, product: planter}
  cord:
    - {scene: build model spacecraft, stuff: wire, other: heat tape, use_a: for a model rover, use_b: for a model space station, holder: spool, product: model satellite}
  recipe:
    - {mix: pretend moon dust, first: flour, second: sand, third: cocoa powder}
    - {scene: grow food at a Mars base, mix: potting soil, first: crushed rock, second: compost, third: sand}
  blend:
    - {scene: test rocket engines, mix: rocket fuel, part: liquid oxygen, unit: liters}
  project:
    - {whole: space mural, finish: paint, part_a: filled with stars, part_b: filled with planets, part_c: filled with rockets}
    - {scene: study photos from a rover, whole: Mars valley, finish: map, part_a: sand, part_b: bare rock, part_c: ice}
  route:
    - {scene: explore the Moon in a rover, go: drive, path: track, start: the lander, middle: a crater, end: the Moon base, unit: kilometers}
  trip:
    - {traveler: Mars rover, go: drive, start: the landing site, end: a crater, unit: meters, period: hours, speed: 20 to 140, distance: 20 to 1200}
    - {traveler: Moon rover, go: drive, start: the lander, end: a crater, unit: meters, period: minutes}
  activity:
    - {scene: live on a space station, event: spacewalk, first: run experiments, second: exercise, third: photograph Earth, repeat_a: check the oxygen level, repeat_b: radio mission control}
    - {event: planetarium show, first: build model rockets, second: train in the simulator, third: study star maps, repeat_a: check the star map, repeat_b: adjust the telescope}
  panel:
    - {scene: build model spacecraft, rectangle: solar panel, triangle: rocket fin, circle: heat shield, border: tape, cover: foil, unit: inches}
    - {rectangle: space camp sign, triangle: crew pennant, circle: mission sign, border: silver trim, cover: foil, unit: inches}
  ground:
    - {scene: help at a space center, rectangle: rover test area, section: section, circle: rocket landing pad, border: fencing, cover: steel plating, upright: Moon base antenna, line: cable, unit: meters}
    - {scene: help at a space center, rectangle: rocket launch pad, section: section, circle: launch pad, border: railing, cover: steel plating, upright: launch tower, line: support wire, unit: meters}
  solid:
    - {scene: work at a Moon base, box: moon sample box, block: block, cylinder: moon dust canister, cone: moon dust funnel, sphere: mini satellite, filling: moon dust, unit: inches}
    - {scene: design spacecraft, box: spaceship cargo bin, block: block, cylinder: rocket fuel tank, cone: space capsule, sphere: satellite, filling: packing foam, unit: feet}
  tank:
    - {scene: test spacecraft, tank: rocket tank, liquid: fuel, unit: liters}
  signed:
    - {cold_place: at a base on Mars, degrees: degrees Celsius, temperature: -80 to 20, mover: Mars helicopter, zero: the crater's rim, unit: meters}
  growth:
    - {thing: plant cell, where: in a space station experiment, period: days}
  scores:
    - {scene: train in a spaceflight simulator, score: earn, thing: point, occasion: mission, attempt: Moon landing, succeed: complete}
  turn:
    - {scene: work at a space center, turner: rover's camera, disk: star map, piece: section}
    - {scene: help at an observatory, turner: telescope, disk: satellite dish, piece: panel}
  extremes:
    - {speck: grain of comet dust, mass: 0.0000002 to 0.00009, source: a space telescope, make: record, thing: byte of data, period: days, count: 2000000000 to 90000000000}
