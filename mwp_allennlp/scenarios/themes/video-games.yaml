words: [gaming, gamer, game, videogame, computer game, arcade, console, controller, esports, Minecraft, Roblox, Fortnite, Nintendo, Mario, Pokemon, Pokémon]
scene: love video games
roles:
  things:
    - {scene: play a video game, thing: power-up, gain: collect, lose: use, here: in the hero's backpack, there: at the hero's base, kind_a: red, kind_b: blue, kind_c: gold, holder: chest}
    - {scene: collect video games, thing: video game, gain: buy, lose: sell, here: on the shelf, there: by the TV, kind_a: racing, kind_b: puzzle, kind_c: adventure, holder: box}
    - {scene: play games at an arcade, thing: arcade token, gain: win, lose: spend, here: in the prize jar, there: on the counter, kind_a: gold, kind_b: silver, kind_c: bronze, holder: bag}
  stock:
    - {owner: a video game factory, thing: game controller, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: an online store, thing: video game, gain: order, lose: sell, holder: box, period: weeks}
  crowd:
    - {person: gamer, event: a video game tournament, group: team, carrier: table, leader: gaming coach, favorite: kind of game, choice_a: racing games, choice_b: puzzle games, choice_c: sports games, snack: pizza}
    - {scene: design video games, person: game designer, event: a video game camp, group: team, carrier: computer table, leader: coding teacher, favorite: game character, choice_a: the wizard, choice_b: the ninja, choice_c: the archer, snack: large sandwich}
  shop:
    - {shop: the video game store, treat: game sticker, other_treat: game key chain, item: used video game, other_item: game poster, gear: game controller, other_gear: gaming headset, asset: gaming computer, loose: gummy candy, other_loose: snack mix}
    - {scene: play games at an arcade, shop: the arcade, treat: game token, other_treat: prize ticket, item: game pass, other_item: game figure, gear: handheld game, other_gear: joystick, asset: arcade machine, loose: arcade candy, other_loose: caramel corn}
  tickets:
    - {event: a video game tournament, dear: player ticket, cheap: fan ticket}
    - {event: a video game fair, dear: adult ticket, cheap: child ticket}
  rental:
    - {thing: game console, provider: video game store, period: days}
    - {thing: gaming computer, provider: game center, period: hours}
  work:
    - {scene: play a building video game, make: mine, thing: block, period: minutes, job: test video games, chore: build a city in a video game}
    - {scene: help at an arcade, make: clean, thing: game controller, period: hours, job: fix arcade games, chore: test all the arcade machines}
  liquid:
    - {scene: make potions in a video game, stuff: health potion, other: speed potion, use_a: in the cave level, use_b: in the boss level, holder: flask, product: game level}
    - {scene: host a video game party, stuff: lemonade, other: juice, use_a: for the racing game players, use_b: for the puzzle game players, holder: jug, product: party pitcher}
  bulk:
    - {scene: make tools in a video game, stuff: iron, other: gold, use_a: for the hero's armor, use_b: for the hero's shield, holder: chest, product: pickaxe}
    - {scene: make models of video game characters, stuff: clay, other: plaster, use_a: for a game hero, use_b: for a game monster, holder: tub, product: game figure}
  cord:
    - {scene: set up a video game tournament, stuff: cable, other: tape, use_a: to connect the game consoles, use_b: to connect the screens, holder: spool, product: game console}
    - {scene: decorate an arcade, stuff: glow tape, other: wire, use_a: for a racing game, use_b: for a pinball machine, holder: roll, product: arcade game}
  recipe:
    - {scene: make potions in a video game, mix: power-up potion, first: berry juice, second: stardust, third: spring water}
    - {scene: host a video game party, mix: gamer snack mix, first: popcorn, second: cereal, third: dried fruit}
  blend:
    - {scene: make potions in a video game, mix: power-up potion, part: berry juice, unit: liters}
  project:
    - {whole: video game level, finish: design, part_a: forest, part_b: desert, part_c: water}
    - {whole: video game world, finish: explore, part_a: covered in ice, part_b: covered in lava, part_c: covered in jungle}
  route:
    - {scene: explore a world in a video game, go: travel, path: quest trail, start: the starting point, middle: a checkpoint, end: the boss's tower, unit: kilometers}
    - {scene: play a racing video game, go: drive, path: game racetrack, start: the starting line, middle: a power-up, end: the finish line, unit: miles}
  trip:
    - {traveler: video game kart, go: race, start: the starting line, end: a checkpoint, unit: meters, period: seconds}
    - {traveler: video game airship, go: fly, start: the hero's village, end: the boss's tower, unit: miles, period: hours}
  activity:
    - {event: video game tournament, first: play a racing game, second: play a puzzle game, third: design a game level, repeat_a: earn a power-up, repeat_b: save the game}
    - {scene: go to video game camp, event: game design class, first: draw game characters, second: code a video game, third: test game levels, repeat_a: test a game level, repeat_b: fix a bug in the game}
  panel:
    - {rectangle: video game picture, triangle: gaming team pennant, circle: arcade sign, border: glow tape, cover: paint, unit: inches}
    - {scene: build a world in a video game, rectangle: game platform, triangle: speed pad, circle: portal, border: gold trim, cover: glass, unit: feet}
  ground:
    - {rectangle: arcade floor, circle: video game stage, border: glow tape, cover: carpet, upright: arcade sign, line: cable, unit: feet}
    - {rectangle: video game arena, circle: video game island, border: fencing, cover: sand, upright: video game tower, line: zip line, unit: meters}
  solid:
    - {scene: build a world in a video game, box: video game vault, cylinder: video game tower, cone: video game volcano, sphere: power-up bubble, filling: gold dust, unit: feet}
    - {scene: play games at an arcade, box: arcade prize box, cylinder: arcade token bucket, cone: arcade party hat, sphere: arcade prize ball, filling: candy, unit: inches}
  tank:
    - {tank: video game potion tank, liquid: health potion, unit: liters}
  signed:
    - {cold_place: in a video game's ice level, degrees: degrees Celsius, mover: video game platform, zero: ground level, unit: meters}
  growth:
    - {thing: player, where: in a new online game, period: weeks}
    - {thing: slime monster, where: in a video game world, period: hours}
  scores:
    - {scene: play a video game, score: collect, thing: star, occasion: game level, attempt: video game race, succeed: win}
  turn:
    - {turner: racing game wheel, disk: video game map, piece: zone}
    - {turner: video game character, disk: arcade prize wheel, piece: section}
  extremes:
    - {speck: tiny game controller part, mass: 0.0002 to 0.009, source: a game console, make: draw, thing: pixel, period: seconds, count: 20000000 to 900000000}
