words: [outer space, NASA, astronaut, astronomy, rocket, planet, moon, Mars, star, galaxy, solar system, rover, satellite, telescope, alien, spaceship]
scene: go to space camp
roles:
  things:
    - {scene: work at a Moon base, thing: Moon rock, gain: collect, lose: give away, here: in the lab, there: in the rover, kind_a: gray, kind_b: black, kind_c: white, holder: case}
    - {scene: work on a space station, thing: astronaut meal, gain: unpack, lose: hand out, here: in the space station, there: in the cargo ship, kind_a: chicken, kind_b: rice, kind_c: pasta, holder: bag}
    - {scene: explore Mars in a rover, thing: Mars rock, gain: collect, lose: drop off, here: in the rover, there: at the Mars base, kind_a: red, kind_b: brown, kind_c: black, holder: case}
  stock:
    - {owner: a rocket factory, thing: rocket part, gain: make, lose: ship, holder: crate, period: months}
    - {owner: a space center, thing: astronaut meal, gain: prepare, lose: ship, holder: cargo bag, period: months}
  crowd:
    - {person: camper, event: space camp, group: crew, carrier: flight simulator, leader: flight instructor, favorite: planet, choice_a: Mars, choice_b: Saturn, choice_c: Jupiter, snack: pizza}
    - {scene: belong to an astronomy club, person: stargazer, event: an astronomy camp, group: telescope team, carrier: van, leader: science teacher, favorite: sight, choice_a: the Moon, choice_b: Saturn's rings, choice_c: the Milky Way, snack: sandwich}
  shop:
    - {scene: study the night sky, shop: the observatory shop, treat: Moon map, other_treat: star map, item: planet guide, other_item: telescope lens/telescope lenses, gear: small telescope, other_gear: Moon globe, asset: large telescope, loose: Moon sand, other_loose: galaxy slime}
    - {scene: build and launch model rockets, shop: the space center store, treat: model rocket fin, other_treat: model rocket nose cone, item: rocket kit, other_item: rocket parachute, gear: model launch pad, other_gear: rocket launch controller, asset: telescope, loose: pretend Mars soil, other_loose: pretend Moon dust}
  tickets:
    - {event: a planetarium show, dear: adult ticket, cheap: child ticket}
    - {event: a talk by an astronaut, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: study the planets, thing: telescope, provider: science center, period: days}
    - {scene: train to be an astronaut, thing: spaceflight simulator, provider: space museum, period: hours}
  work:
    - {scene: work at an observatory, make: label, thing: galaxy photo, period: hours, job: give telescope tours, chore: clean an observatory's telescopes}
    - {scene: work in a space museum, make: label, thing: meteorite, period: hours, job: run planetarium shows, chore: build a model of the solar system}
  liquid:
    - {scene: live on a space station, stuff: water, other: juice, use_a: to prepare meals, use_b: for an experiment, holder: container, product: experiment}
    - {scene: help scientists test rocket engines, stuff: rocket fuel, other: coolant, use_a: to test a small engine, use_b: to test a thruster, holder: canister, product: engine test}
  bulk:
    - {scene: sculpt models of the planets, stuff: clay, other: plaster, use_a: for a model of Mars, use_b: for a model of Saturn, holder: tub, product: model planet}
    - {scene: work in a lab on the Moon, stuff: Moon soil, other: Moon rock, use_a: to test for water, use_b: to test for metals, holder: canister, product: experiment}
  cord:
    - {scene: build model spacecraft, stuff: copper wire, other: silver wire, use_a: for a model rover, use_b: for a model space station, holder: spool, product: model satellite}
  recipe:
    - {scene: build a model of the Moon's craters, mix: pretend Moon dust, first: flour, second: sand, third: cocoa powder}
    - {scene: build a model of Mars, mix: pretend Mars soil, first: crushed rock, second: red clay, third: sand}
  blend:
    - {scene: test rocket engines, mix: rocket fuel, part: liquid oxygen, unit: liters}
  project:
    - {whole: space mural, finish: paint, part_a: black, part_b: blue, part_c: purple}
    - {scene: study the planets, whole: Mars map, finish: paint, part_a: red, part_b: brown, part_c: white}
  route:
    - {scene: explore the Moon in a rover, go: drive, path: rover trail, start: the lander, middle: a crater, end: the Moon base, unit: kilometers}
  trip:
    - {traveler: Mars rover, go: drive, start: the landing site, end: the crater, unit: meters, period: hours, speed: 20 to 140, distance: 20 to 1200}
    - {traveler: Moon rover, go: drive, start: the lander, end: the Moon base, unit: meters, period: minutes}
  activity:
    - {scene: live on a space station, event: spacewalk, first: run experiments, second: repair a spacesuit, third: photograph Earth, repeat_a: check the oxygen level, repeat_b: radio mission control}
    - {event: planetarium show, first: build model rockets, second: train in the simulator, third: study star maps, repeat_a: check the star map, repeat_b: adjust the telescope}
  panel:
    - {scene: build model spacecraft, rectangle: solar panel, triangle: rocket fin, circle: heat shield, border: silver tape, cover: foil, unit: inches}
    - {scene: design patches for astronauts' suits, rectangle: mission patch, triangle: mission patch, circle: Moon patch, border: silver trim, cover: cloth, unit: centimeters}
  ground:
    - {scene: help at a space center, rectangle: rocket launch pad, section: fueling area, circle: rocket landing zone, border: fencing, cover: concrete, upright: rocket, line: support cable, unit: meters}
    - {scene: work at a Moon base, rectangle: Moon landing pad, section: rover parking area, circle: rocket launch pad, border: railing, cover: steel plating, upright: rocket launch tower, line: support wire, unit: meters}
  solid:
    - {scene: work at a lab on the Moon, box: Moon sample box, block: mini satellite, cylinder: Moon dust canister, cone: rocket nozzle, sphere: mini satellite, filling: Moon dust, unit: inches}
    - {scene: help build spacecraft, box: water tank, block: satellite, cylinder: rocket fuel tank, cone: space capsule, sphere: satellite, filling: water, unit: feet}
  tank:
    - {scene: help test small rockets, tank: rocket tank, liquid: fuel, unit: liters}
  signed:
    - {cold_place: at a base on Mars, degrees: degrees Celsius, temperature: -80 to 20, mover: Mars helicopter, zero: the crater's rim, unit: meters}
  growth:
    - {thing: plant cell, where: in a space station experiment, period: days}
  scores:
    - {scene: train in a spaceflight simulator, score: earn, thing: point, occasion: practice flight, attempt: Moon landing, succeed: complete}
  turn:
    - {scene: help at a space center, turner: Mars rover, disk: space station window, piece: pane}
    - {scene: help at an observatory, turner: telescope, disk: satellite dish, piece: panel}
  extremes:
    - {scene: study astronomy, speck: grain of comet dust, mass: 0.0000002 to 0.00009, source: a space telescope, make: record, thing: byte of data, period: days, count: 2000000000 to 90000000000}
