words: [gaming, gamer, game, videogame, computer game, arcade, console, controller, esports, Minecraft, Roblox, Fortnite, Nintendo, Mario, Pokemon, Pokémon]
scene: belong to a video game club
roles:
  things:
    - {scene: play a video game, thing: power-up, gain: collect, lose: use, here: in the hero's backpack, there: in the treasure chest, kind_a: red, kind_b: blue, kind_c: gold, holder: chest}
    - {scene: help in a video game store, thing: game, gain: unpack, lose: sell, here: on the shelf, there: on the counter, kind_a: sports, kind_b: puzzle, kind_c: adventure, holder: box}
    - {scene: play video games at an arcade, thing: game token, gain: win, lose: spend, here: in the token cup, there: on the arcade counter, kind_a: gold, kind_b: silver, kind_c: bronze, holder: bag}
  stock:
    - {owner: a factory, thing: game controller, gain: make, lose: ship, holder: crate, period: weeks}
    - {owner: a shop in a video game, thing: healing potion, gain: make, lose: sell, holder: chest, period: weeks}
  crowd:
    - {scene: play on a video game team, person: player, event: a video game contest, group: gaming team, carrier: table, leader: coach, favorite: kind of game, choice_a: racing, choice_b: adventure, choice_c: strategy, snack: pizza}
    - {scene: design video games, person: camper, event: a video game camp, group: game design team, carrier: computer table, leader: coding teacher, favorite: character, choice_a: the wizard, choice_b: the ninja, choice_c: the archer, snack: large sandwich}
  shop:
    - {scene: play video games, shop: the video game store, treat: controller grip, other_treat: game case, item: used video game, other_item: controller cable, gear: game controller, other_gear: gaming headset, asset: gaming computer, loose: clay for game figures, other_loose: plaster for game props}
    - {scene: collect video games, shop: the video game shop, treat: game case, other_treat: controller battery, item: racing game, other_item: puzzle game, gear: racing wheel, other_gear: game controller, asset: game console, loose: clay for game figures, other_loose: plaster for game props}
  tickets:
    - {event: a video game tournament, dear: player ticket, cheap: fan ticket}
    - {event: a video game fair, dear: adult ticket, cheap: child ticket}
  rental:
    - {thing: game console, provider: video game store, period: days}
    - {thing: gaming computer, provider: game center, period: hours}
  work:
    - {scene: work for a video game company, make: test, thing: game level, period: hours, job: test video games, chore: build a city in a video game}
    - {scene: work at a video game arcade, make: clean, thing: game controller, period: hours, job: fix arcade games, chore: test all the arcade games}
  liquid:
    - {scene: make potions in a video game, stuff: health potion, other: speed potion, use_a: for the cave level, use_b: for the boss level, holder: flask, product: character}
    - {scene: fly jetpacks in a video game, stuff: jetpack fuel, other: turbo fuel, use_a: for the sky level, use_b: for the boss level, holder: tank, product: jetpack}
  bulk:
    - {scene: craft tools in a video game, stuff: iron, other: gold, use_a: to craft armor, use_b: to craft a shield, holder: chest, product: pickaxe}
    - {scene: mix potions in a video game, stuff: magic dust, other: crushed crystal, use_a: for healing potions, use_b: for speed potions, holder: sack, product: potion}
  cord:
    - {scene: help set up a video game contest, stuff: tape, other: string, use_a: to hold down controller cords, use_b: to hang game posters, holder: roll, product: game console}
    - {scene: craft tools in a video game, stuff: rope, other: vine, use_a: to craft a ladder, use_b: to craft a net, holder: coil, product: trap}
  recipe:
    - {scene: make potions in a video game, mix: healing potion, first: fairy dust, second: stardust, third: crushed crystal}
    - {scene: craft items in a video game, mix: dragon food, first: berry juice, second: honey, third: stardust}
  blend:
    - {scene: make potions in a video game, mix: health potion, part: berry juice, unit: liters}
  project:
    - {scene: make video games, whole: game level, finish: design, part_a: forest, part_b: desert, part_c: water}
    - {scene: play a video game, whole: game world, finish: explore, part_a: covered in ice, part_b: covered in lava, part_c: covered in jungle}
  route:
    - {scene: explore a world in a video game, go: travel, path: quest trail, start: the hero's village, middle: the checkpoint, end: the boss's tower, unit: kilometers}
  trip:
    - {scene: play a video game, traveler: video game dragon, go: fly, start: the hero's camp, end: the boss's castle, unit: meters, period: seconds}
    - {traveler: video game airship, go: fly, start: the hero's village, end: the boss's tower, unit: miles, period: hours}
  activity:
    - {event: video game contest, first: play racing games, second: solve puzzle levels, third: build a virtual city, repeat_a: save the game, repeat_b: take a screenshot}
    - {scene: go to video game camp, event: game design class, first: draw characters, second: design a boss battle, third: test levels, repeat_a: save the game, repeat_b: test a level}
  panel:
    - {scene: make decorations for a video game party, rectangle: game poster, triangle: paper spaceship, circle: cardboard coin, border: gold trim, cover: foil, unit: inches}
    - {scene: build a world in a video game, rectangle: floating platform, triangle: jump pad, circle: portal, border: gold trim, cover: ice, unit: feet}
  ground:
    - {scene: help at a video arcade, rectangle: video arcade, section: prize booth, circle: video arcade, border: glow tape, cover: carpet, upright: giant video game screen, line: support cable, unit: feet}
    - {scene: design levels for a video game, rectangle: video game maze, section: treasure room, circle: video game island, border: fencing, cover: grass, upright: video game tower, line: zip line, unit: meters}
  solid:
    - {scene: design levels for a video game, box: treasure vault, block: power-up block, cylinder: warp pipe, cone: spike trap, sphere: force field, filling: gold dust, unit: feet}
    - {scene: build a world in a video game, box: pit trap, block: mystery block, cylinder: teleporter, cone: checkpoint marker, sphere: energy shield, filling: lava, unit: meters}
  tank:
    - {scene: play a wizard game, tank: video game cauldron, liquid: potion, unit: liters}
  signed:
    - {cold_place: in a video game's ice level, degrees: degrees Celsius, mover: moving platform, zero: ground level in a video game, unit: meters}
  growth:
    - {thing: player, where: in a new online game, period: weeks}
    - {thing: slime monster, where: in a video game world, period: hours}
  scores:
    - {scene: play a video game, score: collect, thing: star, occasion: level, attempt: boss battle, succeed: win}
  turn:
    - {scene: play a racing video game, turner: steering wheel, disk: game map, piece: zone}
  extremes:
    - {scene: repair game consoles, speck: game controller screw, mass: 0.01 to 0.09, source: a game console, make: draw, thing: pixel, period: seconds, count: 20000000 to 900000000}
