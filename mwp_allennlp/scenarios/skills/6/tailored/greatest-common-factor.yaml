# things: `thing`s and `kind_b` go into `holder`s, `gain` is the verb for that, and `here` says what for.
# crowd: `choice_a` and `choice_b` are two kinds of `person`, which are kept apart.
# ground: the `rectangle` is divided into square `section`s.
amusement park:
  roles:
    things:
      - {thing: ride ticket, kind_b: game tokens, holder: prize pack, gain: make, here: for an amusement park's contest}
      - {thing: balloon, kind_b: glow sticks, holder: bundle, gain: make, here: to sell at an amusement park's night parade}
    crowd:
      - {event: in line for a roller coaster, choice_a: children, choice_b: teens, person: rider, group: group}
    cord:
      - {stuff: rope, use_a: to mark the waiting lines for a roller coaster}
    ground:
      - {rectangle: carnival midway, section: booth space, unit: yards}
  matching-sets: &matching-sets
    - "{A} is {t.gain.ing} {t.holder.s} {t.here}. {A.he} has {a} and {b.n} {t.kind_b} and wants to use them all, with the same mix in each. What is the greatest number of {t.holder.s} {A.he} can {t.gain}?"
    - "{A} uses {a} and {b.n} {t.kind_b} to {t.gain} {t.holder.s} {t.here}. Each {t.holder} gets the same mix, and nothing is left over. What is the greatest possible number of {t.holder.s}?"
    - "{A} and {B} are {t.gain.ing} {t.holder.s} {t.here}. They have {b.n} {t.kind_b} and {a}. What is the greatest number of {t.holder.s} they can {t.gain} with the same mix in each and nothing left over?"
  each-in-a-set: &each-in-a-set
    ask: {m: "{t.thing.s} in each {t.holder}"}
    text:
      - "{A} is {t.gain.ing} {t.holder.s} {t.here}. {A.he} uses all of {A.his} {a} and {b.n} {t.kind_b} to {t.gain} as many {t.holder.s} as possible, with the same mix in each. How many {t.thing.s} go in each one?"
      - "{A} has {b.n} {t.kind_b} and {a} to {t.gain} {t.holder.s} {t.here}. {A.he} {t.gain.s} as many as {A.he} can, with the same mix in each and nothing left over. How many {t.thing.s} are in each {t.holder}?"
      - "{A} and {B} are {t.gain.ing} {t.holder.s} {t.here}. They have {a} and {b.n} {t.kind_b}. They use everything and {t.gain} as many {t.holder.s} as they can, with the same mix in each. How many {t.thing.s} are in each one?"
  largest-groups: &largest-groups
    - "{c.event}, {a.n} {c.choice_a} and {b.n} {c.choice_b} are put into {c.group.s}, with the same number in each and none left over. Each {c.group} has only {c.choice_a} or only {c.choice_b}. What is the greatest possible number of {c.person.s} in each {c.group}?"
    - "There are {a.n} {c.choice_a} and {b.n} {c.choice_b} {c.event}. All of them will be put into {c.group.s}, with the same number in each. No {c.group} will have both {c.choice_a} and {c.choice_b}. What is the greatest number of {c.person.s} that each {c.group} can have?"
    - "{c.event}, {a.n} {c.choice_a} and {b.n} {c.choice_b} must all be put into {c.group.s}. The {c.choice_a} are kept apart from the {c.choice_b}, and every {c.group} must have the same number of {c.person.s}. What is the greatest possible number in each {c.group}?"
  longest-pieces: &longest-pieces
    - "{A} needs equal pieces of {s.stuff} {s.use_a}. {A.he} has {a} on one roll and {b} on another, and {A.he} cuts up both rolls with nothing left over. What is the greatest possible length of each piece?"
    - "{A} is cutting {s.stuff} {s.use_a}. {A.he} has a {a.adj} roll and a {b.adj} roll. All the pieces must be the same length, with none of either roll wasted. What is the longest that each piece can be?"
    - "{A} and {B} need pieces of {s.stuff} {s.use_a}. {A} has a {a.adj} roll, and {B} has a {b.adj} roll. They cut both rolls into equal pieces that are as long as possible, with nothing left over. How long is each piece?"
  largest-squares: &largest-squares
    - "A rectangular {f.rectangle} measures {a} by {b}. It will be divided into identical square {f.section.s}, with no space left over. What is the greatest possible side length of each square?"
    - "A rectangular {f.rectangle} is {a} long and {b} wide. {A} wants to divide all of it into equal square {f.section.s} that are as large as possible. How long should each side of a square be?"
art:
  roles:
    things:
      - {thing: paintbrush, kind_b: tubes of paint, holder: kit, gain: make, here: for a painting class}
      - {thing: colored pencil, kind_b: sticks of charcoal, holder: kit, gain: make, here: for a drawing class}
    crowd:
      - {event: at an art show, choice_a: paintings, choice_b: drawings, person: picture, group: row}
    cord:
      - {stuff: wire, use_a: for a sculpture class}
    ground:
      - {rectangle: mural, section: panel, unit: feet}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
baseball:
  roles:
    things:
      - {thing: baseball, kind_b: bats, holder: equipment bag, gain: fill, here: for the teams in a youth league}
      - {thing: rookie card, kind_b: All-Star cards, holder: pack, gain: make, here: for a baseball card show}
    crowd:
      - {event: at a baseball camp, choice_a: infielders, choice_b: outfielders, person: player, group: group}
    cord:
      - {stuff: leather cord, use_a: to lace baseball gloves}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
basketball:
  roles:
    things:
      - {thing: basketball, kind_b: practice jerseys, holder: equipment bag, gain: fill, here: for the teams in a youth league}
      - {thing: basketball, kind_b: cones, holder: drill station, gain: set up, here: for a dribbling clinic}
    crowd:
      - {event: at a basketball camp, choice_a: guards, choice_b: forwards, person: player, group: group}
    cord:
      - {stuff: floor tape, use_a: to mark shooting lines on a basketball court}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
books:
  roles:
    things:
      - {thing: novel, kind_b: picture books, holder: box, gain: fill, here: for a library to lend to classrooms}
      - {thing: comic book, kind_b: bookmarks, holder: prize pack, gain: make, here: for a reading contest}
    crowd:
      - {event: at a book fair, choice_a: mysteries, choice_b: biographies, person: book, group: stack}
    cord:
      - {stuff: twine, use_a: to tie up bundles of books for a book sale}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
camping:
  roles:
    things:
      - {thing: tent stake, kind_b: ropes, holder: kit, gain: make, here: for pitching tents at a campout}
      - {thing: marshmallow, kind_b: graham crackers, holder: snack bag, gain: fill, here: for a night around the campfire}
    crowd:
      - {event: at a summer camp, choice_a: younger campers, choice_b: older campers, person: camper, group: cabin}
    cord:
      - {stuff: rope, use_a: to tie down tents at a campsite}
    ground:
      - {rectangle: camping area, section: tent site, unit: yards}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
cars:
  roles:
    things:
      - {thing: sponge, kind_b: towels, holder: kit, gain: make, here: for washing cars}
      - {thing: toy race car, kind_b: toy trucks, holder: gift set, gain: make, here: for a car show}
    crowd:
      - {event: on a car dealer's lot, choice_a: sedans, choice_b: convertibles, person: car, group: row}
    cord:
      - {stuff: hose, use_a: for the fuel lines of race cars}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
castles:
  roles:
    things:
      - {thing: crossbow, kind_b: spears, holder: weapon rack, gain: fill, here: for a castle's guard towers}
      - {thing: shield, kind_b: swords, holder: weapon rack, gain: fill, here: for the knights of a castle}
    crowd:
      - {event: at a castle, choice_a: knights, choice_b: archers, person: soldier, group: patrol}
    cord:
      - {stuff: cloth, use_a: for banners to hang from a castle's walls}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
cooking:
  roles:
    things:
      - {thing: muffin, kind_b: scones, holder: box, gain: fill, here: to sell at a bakery}
      - {thing: dumpling, kind_b: egg rolls, holder: takeout box, gain: fill, here: in a restaurant kitchen}
    crowd:
      - {event: in a bakery, choice_a: blueberry muffins, choice_b: lemon muffins, person: muffin, group: row}
    cord:
      - {stuff: cooking twine, use_a: to tie up roasts for the oven}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
dinosaurs:
  roles:
    things:
      - {thing: brush, kind_b: chisels, holder: tool kit, gain: make, here: for digging up dinosaur bones}
      - {thing: dinosaur tooth/dinosaur teeth, kind_b: fossil claws, holder: display case, gain: fill, here: for a museum}
    crowd:
      - {event: at a dinosaur dig, choice_a: Triceratops bones, choice_b: Stegosaurus bones, person: bone, group: crate}
    cord:
      - {stuff: burlap, use_a: to wrap dinosaur bones at a dig}
    ground:
      - {rectangle: dinosaur dig site, section: plot, unit: meters}
      - {rectangle: bed of dinosaur fossils, section: digging plot, unit: feet}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
farm:
  roles:
    things:
      - {thing: tomato/tomatoes, kind_b: ears of corn, holder: basket, gain: fill, here: to sell at a farm stand}
      - {thing: peach, kind_b: apples, holder: bag, gain: fill, here: to sell at a farm stand}
    crowd:
      - {event: on a farm, choice_a: sheep, choice_b: goats, person: animal, group: pen}
    cord:
      - {stuff: rope, use_a: to make leads for a farm's horses}
    ground:
      - {rectangle: pasture on a farm, section: goat pen, unit: yards}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
football:
  roles:
    things:
      - {thing: football, kind_b: cones, holder: equipment bag, gain: fill, here: for the teams in a youth league}
      - {thing: football, kind_b: flag belts, holder: practice kit, gain: make, here: for a flag football league}
    crowd:
      - {event: at a football camp, choice_a: linemen, choice_b: receivers, person: player, group: group}
    cord:
      - {stuff: field tape, use_a: to mark lines for football drills}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
gardening:
  roles:
    things:
      - {thing: petunia, kind_b: marigolds, holder: planter, gain: fill, here: for a garden}
      - {thing: tulip, kind_b: daffodils, holder: bouquet, gain: make, here: for a garden club}
    crowd:
      - {event: in a vegetable garden, choice_a: tomato plants, choice_b: pepper plants, person: plant, group: row}
    cord:
      - {stuff: twine, use_a: to hold up the bean vines in a garden}
    ground:
      - {rectangle: community garden, section: plot, unit: feet}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
movies:
  roles:
    things:
      - {thing: movie ticket, kind_b: popcorn coupons, holder: prize pack, gain: make, here: for a movie trivia night}
      - {thing: wig, kind_b: fake mustaches, holder: disguise kit, gain: make, here: for the actors in a spy movie}
    crowd:
      - {event: on the set of a movie musical, choice_a: dancers, choice_b: singers, person: performer, group: group}
    cord:
      - {stuff: cable, use_a: for the lights on a movie set}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
music:
  roles:
    things:
      - {thing: guitar pick, kind_b: guitar strings, holder: starter kit, gain: make, here: for a music class}
      - {thing: maraca, kind_b: tambourines, holder: bin, gain: fill, here: for a school's music classes}
    crowd:
      - {event: in a marching band, choice_a: brass players, choice_b: woodwind players, person: musician, group: row}
    cord:
      - {stuff: cable, use_a: to connect a band's guitars to the amplifiers}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
ocean:
  roles:
    things:
      - {thing: conch shell, kind_b: sand dollars, holder: display box, gain: fill, here: for a beach shop}
      - {thing: sea star, kind_b: hermit crabs, holder: touch tank, gain: set up, here: for an ocean exhibit}
    crowd:
      - {event: at an aquarium, choice_a: clownfish, choice_b: angelfish, person: fish/fish, group: tank}
    cord:
      - {stuff: rope, use_a: for growing young corals in the ocean}
    ground:
      - {rectangle: patch of coral reef, section: survey plot, unit: meters}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
pets:
  roles:
    things:
      - {thing: dog biscuit, kind_b: chew toys, holder: welcome bag, gain: fill, here: for newly adopted puppies}
      - {thing: can of cat food, kind_b: toy mice, holder: welcome bag, gain: fill, here: for newly adopted kittens}
    crowd:
      - {event: at a pet store, choice_a: goldfish, choice_b: guppies, person: fish/fish, group: tank}
    cord:
      - {stuff: rope, use_a: to make dog leashes}
    ground:
      - {rectangle: yard at a dog shelter, section: puppy pen, unit: feet}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
pirates:
  roles:
    things:
      - {thing: gold coin, kind_b: rubies, holder: treasure chest, gain: fill, here: on a pirate ship}
      - {thing: silver coin, kind_b: pearls, holder: pouch, gain: fill, here: for a pirate crew}
    crowd:
      - {event: on a pirate ship, choice_a: gunners, choice_b: deckhands, person: pirate, group: group}
    cord:
      - {stuff: rope, use_a: to repair the rigging of a pirate ship}
    ground:
      - {rectangle: search area for pirate treasure/search areas for pirate treasure, section: digging plot, unit: yards}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
robots:
  roles:
    things:
      - {thing: wheel, kind_b: motors, holder: kit, gain: make, here: for a robotics class}
      - {thing: sensor, kind_b: gears, holder: kit, gain: make, here: for a robot-building contest}
    crowd:
      - {event: at a robot contest, choice_a: walking robots, choice_b: rolling robots, person: robot, group: team}
    cord:
      - {stuff: black tape, use_a: to make tracks for line-following robots}
    ground:
      - {rectangle: robot maze, section: cell, unit: feet}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
soccer:
  roles:
    things:
      - {thing: soccer ball, kind_b: cones, holder: practice kit, gain: make, here: for the teams in a youth league}
      - {thing: soccer ball, kind_b: practice vests, holder: equipment bag, gain: fill, here: for a soccer club's coaches}
    crowd:
      - {event: at a soccer camp, choice_a: defenders, choice_b: forwards, person: player, group: group}
    cord:
      - {stuff: cord, use_a: to mend soccer goal nets}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
space:
  roles:
    things:
      - {thing: meal pack, kind_b: drink pouches, holder: supply bag, gain: fill, here: for the astronauts on a space station}
      - {thing: Moon rock, kind_b: tubes of Moon dust, holder: sample case, gain: fill, here: to send back to Earth}
    crowd:
      - {event: at an astronaut training center, choice_a: pilots, choice_b: scientists, person: astronaut, group: class}
    cord:
      - {stuff: cable, use_a: to make safety tethers for spacewalks}
    ground:
      - {rectangle: patch of ground on Mars, section: survey plot, unit: meters}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
swimming:
  roles:
    things:
      - {thing: kickboard, kind_b: diving rings, holder: bin, gain: fill, here: for swim lessons}
      - {thing: swim cap, kind_b: pairs of goggles, holder: gear bag, gain: fill, here: for a pool's swim classes}
    crowd:
      - {event: at a swim practice, choice_a: freestyle swimmers, choice_b: backstroke swimmers, person: swimmer, group: lane}
    cord:
      - {stuff: rope, use_a: to tie to the rescue floats at a swimming pool}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
trains:
  roles:
    things:
      - {thing: boxcar, kind_b: tank cars, holder: train, gain: build, here: for a model railroad}
    crowd:
      - {event: in a rail yard, choice_a: boxcars, choice_b: tank cars, person: car, group: train}
    cord:
      - {stuff: wire, use_a: for the signals on a model railroad}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
video games:
  roles:
    things:
      - {thing: gem, kind_b: health potions, holder: treasure chest, gain: fill, here: for a video game level}
      - {thing: archer, kind_b: knights, holder: squad, gain: form, here: for a battle in a video game}
    crowd:
      - {event: at a video game tournament, choice_a: beginners, choice_b: experts, person: player, group: team}
    cord:
      - {stuff: cable, use_a: to connect the consoles at a video game tournament}
    ground:
      - {rectangle: dungeon in a video game, section: room, unit: meters}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: *largest-squares
winter:
  roles:
    things:
      - {thing: piece of coal, kind_b: buttons, holder: snowman kit, gain: make, here: for a winter carnival}
      - {thing: scarf/scarves, kind_b: pairs of mittens, holder: box, gain: fill, here: for a winter clothing drive}
    crowd:
      - {event: at a winter sports school, choice_a: skiers, choice_b: snowboarders, person: student, group: class}
    cord:
      - {stuff: rope, use_a: for pulling sleds through the snow}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
zoo:
  roles:
    things:
      - {thing: banana, kind_b: mangoes, holder: basket, gain: fill, here: for the monkeys at a zoo}
      - {thing: herring/herring, kind_b: squid, holder: bucket, gain: fill, here: for the sea lions at a zoo}
    crowd:
      - {event: at a zoo, choice_a: parrots, choice_b: flamingos, person: bird, group: enclosure}
    cord:
      - {stuff: rope, use_a: to make swings for the monkeys at a zoo}
  matching-sets: *matching-sets
  each-in-a-set: *each-in-a-set
  largest-groups: *largest-groups
  longest-pieces: *longest-pieces
  largest-squares: unused
