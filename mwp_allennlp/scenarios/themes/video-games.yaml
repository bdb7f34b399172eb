words: [gaming, gamer, game, videogame, computer game, arcade, console, controller, esports, Minecraft, Roblox, Fortnite, Nintendo, Mario, Pokemon, Pokémon]
scene: love video games
roles:
  things:
    - {scene: play a video game, thing: power-up, gain: collect, lose: use, here: in the hero's backpack, there: at the hero's base, kind_a: red, kind_b: blue, kind_c: gold, holder: chest}
    - {scene: collect video games, thing: video game, gain: buy, lose: sell, here: on the shelf, there: by the TV, kind_a: sports, kind_b: puzzle, kind_c: adventure, holder: box}
    - {scene: play games at an arcade, thing: arcade token, gain: win, lose: spend, here: in the prize jar, there: on the counter, kind_a: gold, kind_b: silver, kind_c: bronze, holder: bag}
  stock:
    - {owner: a factory, thing: game controller, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: an online store, thing: video game, gain: order, lose: sell, holder: box, period: weeks}
  crowd:
    - {person: gamer, event: a video game tournament, group: team, carrier: table, leader: gaming coach, favorite: kind of game, choice_a: racing, choice_b: adventure, choice_c: strategy, snack: pizza}
    - {scene: design video games, person: game designer, event: a video game camp, group: team, carrier: computer table, leader: coding teacher, favorite: game character, choice_a: the wizard, choice_b: the ninja, choice_c: the archer, snack: large sandwich}
  shop:
    - {shop: the video game store, treat: video game sticker, other_treat: key chain, item: used video game, other_item: video game poster, gear: game controller, other_gear: gaming headset, asset: gaming computer, loose: gummy candy, other_loose: snack mix}
    - {scene: love arcade games, shop: the arcade, treat: game token, other_treat: arcade sticker, item: arcade pass, other_item: action figure, gear: handheld game, other_gear: joystick, asset: arcade machine, loose: gummy candy, other_loose: caramel corn}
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
    - {scene: make potions in a video game, stuff: health potion, other: speed potion, use_a: in the cave level, use_b: in the boss level, holder: flask, product: level}
    - {scene: host a video game party, stuff: lemonade, other: juice, use_a: for the winning team, use_b: for the other players, holder: jug, product: pitcher}
  bulk:
    - {scene: make tools in a video game, stuff: iron, other: gold, use_a: for the hero's armor, use_b: for the hero's shield, holder: chest, product: pickaxe}
    - {scene: make models of video game characters, stuff: clay, other: plaster, use_a: for a game hero, use_b: for a game monster, holder: tub, product: game figure}
  cord:
    - {scene: set up a video game tournament, stuff: cable, other: tape, use_a: to connect the game consoles, use_b: to connect the screens, holder: spool, product: game console}
    - {scene: decorate an arcade, stuff: glow tape, other: wire, use_a: for a racing game, use_b: for a pinball machine, holder: roll, product: arcade machine}
  recipe:
    - {scene: make potions in a video game, mix: magic potion, first: berry juice, second: stardust, third: spring water}
    - {scene: host a video game party, mix: snack mix, first: popcorn, second: cereal, third: dried fruit}
  blend:
    - {scene: make potions in a video game, mix: potion, part: berry juice, unit: liters}
  project:
    - {whole: video game level, finish: design, part_a: forest, part_b: desert, part_c: water}
    - {whole: video game world, finish: explore, part_a: covered in ice, part_b: covered in lava, part_c: covered in jungle}
  route:
    - {scene: explore a world in a video game, go: travel, path: trail, start: the hero's village, middle: a checkpoint, end: the boss's tower, unit: kilometers}
    - {scene: play a racing video game, go: drive, path: racetrack, start: the starting line, middle: a power-up, end: the finish line, unit: miles}
  trip:
    - {scene: play a video game, traveler: video game dragon, go: fly, start: the hero's camp, end: the boss's castle, unit: meters, period: seconds}
    - {traveler: video game airship, go: fly, start: the hero's village, end: the boss's tower, unit: miles, period: hours}
  activity:
    - {event: video game tournament, first: play racing games, second: play puzzle games, third: design game levels, repeat_a: check the game's map, repeat_b: save the game}
    - {scene: go to video game camp, event: game design class, first: draw game characters, second: write game code, third: test game levels, repeat_a: save the game, repeat_b: test a level}
  panel:
    - {scene: make decorations for an arcade, rectangle: high score sign, triangle: arcade pennant, circle: arcade sign, border: glow tape, cover: silver foil, unit: inches}
    - {scene: build a world in a video game, rectangle: game platform, triangle: game platform, circle: game portal, border: gold trim, cover: ice, unit: feet}
  ground:
    - {scene: help at an arcade, rectangle: video arcade, section: section, circle: gaming stage, border: glow tape, cover: carpet, upright: arcade sign, line: cable, unit: feet}
    - {scene: build a world in a video game, rectangle: video game arena, section: section, circle: video game arena, border: fencing, cover: stone tile, upright: video game tower, line: zip line, unit: meters}
  solid:
    - {scene: build a world in a video game, box: treasure vault, block: block, cylinder: tower, cone: volcano/volcanoes, sphere: force field, filling: gold dust, unit: feet}
    - {scene: build a world in a video game, box: lava tank, block: block, cylinder: well, cone: tower roof, sphere: boulder, filling: lava, unit: meters}
  tank:
    - {scene: play a video game, tank: video game cauldron, liquid: potion, unit: liters}
  signed:
    - {cold_place: in a video game's ice level, degrees: degrees Celsius, mover: video game dragon, zero: the castle gate, unit: meters}
  growth:
    - {thing: player, where: in a new online game, period: weeks}
    - {thing: slime monster, where: in a video game world, period: hours}
  scores:
    - {scene: play a video game, score: collect, thing: star, occasion: level, attempt: boss battle, succeed: win}
  turn:
    - {scene: play a racing video game, turner: steering wheel, disk: game map, piece: zone}
    - {scene: play games at an arcade, turner: prize wheel, disk: prize wheel, piece: section}
  extremes:
    - {scene: love video games, speck: game controller screw, mass: 0.01 to 0.09, source: a game console, make: draw, thing: pixel, period: seconds, count: 20000000 to 900000000}
