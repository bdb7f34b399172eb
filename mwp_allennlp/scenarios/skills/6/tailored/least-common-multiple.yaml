# activity: `event` is the one who does both things. things: each `thing` is paired with one of `kind_b`, in order to `scene`.
# crowd: `event` says where the `person`s are. shop: `loose` and `other_loose` are two things that happen every few days.
amusement park:
  roles:
    activity:
      - {event: ride operator at an amusement park, repeat_a: start the carousel, repeat_b: start the Ferris wheel}
      - {event: dragon on a theme park ride, repeat_a: roar, repeat_b: breathe fire}
    things:
      - {thing: balloon, kind_b: balloon sticks, holder: pack, scene: sell balloons on sticks at an amusement park}
    crowd:
      - {person: rider, event: in line for a roller coaster, group: group}
      - {person: bumper car, event: at an amusement park, group: row}
    shop:
      - {loose: an amusement park inspects its roller coaster, other_loose: tests its Ferris wheel}
  two-cycles: &two-cycles
    - "A {t.event} {t.repeat_a.s} every {a} and {t.repeat_b.s} every {b}. Both have just happened at the same time. In how many minutes will they next happen together?"
    - "A {t.event} {t.repeat_b.s} every {b} and {t.repeat_a.s} every {a}. Both happen at noon. How many minutes after noon do they next happen at the same time?"
  equal-totals: &equal-totals
    - "{A} wants to {t.scene}. {t.thing.s} come in {t.holder.s} of {a.n}, and {t.kind_b} come in {t.holder.s} of {b.n}. {A.he} needs the same number of each. What is the least number of {t.thing.s} {A.he} can get?"
    - "To {t.scene}, {A} needs equal numbers of {t.thing.s} and {t.kind_b}. The {t.thing.s} come {a.n} to a {t.holder}, and the {t.kind_b} come {b.n} to a {t.holder}. What is the least number of {t.thing.s} {A.he} can get in full {t.holder.s}?"
    - "{A} plans to {t.scene}. {A.he} gets {t.thing.s} in {t.holder.s} of {a.n} and {t.kind_b} in {t.holder.s} of {b.n}, and ends up with the same number of each. What is the least number of {t.thing.s} {A.he} could have?"
  fewest-holders: &fewest-holders
    - "{A} wants to {t.scene}. {t.thing.s} come in {t.holder.s} of {a.n}, and {t.kind_b} come in {t.holder.s} of {b.n}. What is the least number of {t.holder.s} of {t.thing.s} {A.he} must get to have the same number of {t.thing.s} as {t.kind_b}?"
    - "To {t.scene}, {A} needs equal numbers of {t.thing.s} and {t.kind_b}, with none left over. The {t.thing.s} come {a.n} to a {t.holder}, and the {t.kind_b} come {b.n} to a {t.holder}. What is the least number of {t.holder.s} of {t.thing.s} {A.he} can get?"
  two-groupings: &two-groupings
    - "The {c.person.s} {c.event} can be divided into {c.group.s} of {a.n} or into {c.group.s} of {b.n}, with none left over either way. What is the least possible number of {c.person.s}?"
    - "All the {c.person.s} {c.event} are divided into {c.group.s} of {a.n}. Later, they are divided into {c.group.s} of {b.n}. None are left over either time. What is the smallest number of {c.person.s} there could be?"
    - "The {c.person.s} {c.event} can be split evenly into {c.group.s} of {b.n} or into {c.group.s} of {a.n}. What is the least number of {c.person.s} there could be?"
  same-day: &same-day
    - "{s.loose} every {a} and {s.other_loose} every {b}. Both happen today. In how many days will both next happen on the same day?"
    - "{s.loose} every {a} and {s.other_loose} every {b}. Both take place today. How many days is it until they next fall on the same day?"
art:
  roles:
    activity:
      - {event: potter, repeat_a: wet the clay, repeat_b: clean the wheel}
      - {event: painter, repeat_a: rinse the brush, repeat_b: step back to look at the canvas}
    things:
      - {thing: canvas/canvases, kind_b: frames, holder: pack, scene: make framed paintings for an art show}
    crowd:
      - {person: painting, event: in an art show, group: row}
      - {person: tile, event: needed for an artist's mosaic, group: row}
    shop:
      - {loose: an art studio holds a painting class, other_loose: fires its pottery kiln}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
baseball:
  roles:
    activity:
      - {event: baseball coach at batting practice, repeat_a: send in a new batter, repeat_b: refill the pitching machine}
    things:
      - {thing: baseball, kind_b: display cases, holder: box, scene: "sell signed baseballs, each in its own case"}
      - {thing: baseball cap, kind_b: jerseys, holder: box, scene: outfit the players in a baseball league}
    crowd:
      - {person: player, event: at a baseball tryout, group: fielding group}
      - {person: baseball card, event: in a collection, group: row}
    shop:
      - {loose: a baseball team holds batting practice, other_loose: plays a home game}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
basketball:
  roles:
    activity:
      - {event: basketball coach at practice, repeat_a: switch drills, repeat_b: send the team to shoot free throws}
    things:
      - {thing: basketball jersey, kind_b: warm-up shirts, holder: box, scene: outfit the players in a basketball league}
    crowd:
      - {person: player, event: at a basketball camp, group: shooting group}
      - {person: basketball, event: in a gym's equipment room, group: row}
    shop:
      - {loose: a basketball team holds a shooting contest, other_loose: plays a home game}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
books:
  roles:
    activity:
      - {event: book-printing machine, repeat_a: finish a paperback, repeat_b: finish a hardcover}
    things:
      - {thing: book, kind_b: bookmarks, holder: pack, scene: give each young reader at a library a book and a bookmark}
    crowd:
      - {person: book, event: on a library's display table, group: stack}
      - {person: reader, event: in a library's book club, group: discussion group}
    shop:
      - {loose: a library holds story time, other_loose: sends out its bookmobile}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
camping:
  roles:
    activity:
      - {event: camper, repeat_a: stir the stew, repeat_b: add a log to the campfire}
    things:
      - {thing: hot dog, kind_b: buns, holder: pack, scene: cook hot dogs over a campfire}
    crowd:
      - {person: tent, event: at a scout campout, group: row}
      - {person: camper, event: at a summer camp, group: hiking group}
    shop:
      - {loose: a summer camp has a campfire night, other_loose: runs a canoe trip}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
cars:
  roles:
    activity:
      - {event: car factory, repeat_a: finish a sedan, repeat_b: finish a pickup truck}
      - {event: race car driver, repeat_a: radio the pit crew, repeat_b: check the fuel gauge}
    things:
      - {thing: tire, kind_b: wheel rims, holder: shipment, scene: put together wheels for race cars}
    crowd:
      - {person: new car, event: on a dealer's lot, group: row}
      - {person: classic car, event: at a car show, group: row}
    shop:
      - {loose: a car dealer gets a delivery of sedans, other_loose: gets a delivery of trucks}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
castles:
  roles:
    activity:
      - {event: guard on a castle wall, repeat_a: pass the north tower, repeat_b: call down to the gatehouse}
    things:
      - {thing: sword, kind_b: shields, holder: crate, scene: give each knight in a castle a sword and a shield}
    crowd:
      - {person: knight, event: in a castle courtyard, group: row}
      - {person: guard, event: at a castle, group: patrol}
    shop:
      - {loose: a castle holds an archery contest, other_loose: holds a royal feast}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
cooking:
  roles:
    activity:
      - {event: cook, repeat_a: stir the soup, repeat_b: baste the turkey}
      - {event: baker, repeat_a: take out a tray of cookies, repeat_b: take out a tray of rolls}
    things:
      - {thing: burger patty/burger patties, kind_b: buns, holder: pack, scene: grill hamburgers for a cookout}
    crowd:
      - {person: cookie, event: on a baker's cooling rack, group: row}
      - {person: dumpling, event: on a cook's tray, group: row}
    shop:
      - {loose: a baker makes rye bread, other_loose: makes cinnamon rolls}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
dinosaurs:
  roles:
    activity:
      - {event: model Tyrannosaurus at a museum, repeat_a: roar, repeat_b: swing its tail}
    things:
      - {thing: brush, kind_b: chisels, holder: box, scene: give each digger at a dinosaur dig a brush and a chisel}
    crowd:
      - {person: dinosaur tooth/dinosaur teeth, event: in a museum's display, group: row}
      - {person: dinosaur bone, event: from a dig, group: row}
    shop:
      - {loose: a team at a dinosaur dig photographs the bones, other_loose: ships fossils to the museum}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
farm:
  roles:
    activity:
      - {event: farmer at harvest time, repeat_a: fill a crate of apples, repeat_b: fill a crate of pears}
    things:
      - {thing: ear tag, kind_b: collars, holder: pack, scene: give each goat on a farm an ear tag and a collar}
    crowd:
      - {person: hay bale, event: in a farmer's barn, group: stack}
      - {person: sheep/sheep, event: on a farm, group: group}
    shop:
      - {loose: a farmer cleans the henhouse, other_loose: moves the cows to fresh pasture}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
football:
  roles:
    activity:
      - {event: football coach at practice, repeat_a: call a new play, repeat_b: switch quarterbacks}
    things:
      - {thing: football helmet, kind_b: face masks, holder: box, scene: outfit the players in a football league}
    crowd:
      - {person: player, event: at a football practice, group: warm-up line}
    shop:
      - {loose: a football team practices field goals, other_loose: studies game video}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
gardening:
  roles:
    activity:
      - {event: watering system in a greenhouse, repeat_a: mist the ferns, repeat_b: spray the seedlings}
    things:
      - {thing: tomato plant, kind_b: stakes, holder: pack, scene: plant a garden with a stake for each tomato plant}
    crowd:
      - {person: tulip bulb, event: needed for a flower bed, group: row}
      - {person: tomato plant, event: in a vegetable garden, group: row}
    shop:
      - {loose: a gardener waters the roses, other_loose: weeds the vegetable beds}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
movies:
  roles:
    activity:
      - {event: screen in a movie theater's lobby, repeat_a: start a comedy trailer, repeat_b: list the showtimes}
    things:
      - {thing: alien mask, kind_b: capes, holder: box, scene: dress the extras for a space movie}
    crowd:
      - {person: extra, event: in a movie's crowd scene, group: group}
      - {person: seat, event: needed for an outdoor movie, group: row}
    shop:
      - {loose: a theater shows a classic movie, other_loose: holds a cartoon matinee}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
music:
  roles:
    activity:
      - {event: band teacher at rehearsal, repeat_a: start a new song, repeat_b: check the tuning}
    things:
      - {thing: recorder, kind_b: songbooks, holder: box, scene: give each student in a music program a recorder and a songbook}
    crowd:
      - {person: musician, event: in a marching band, group: row}
      - {person: singer, event: in a choir, group: row}
    shop:
      - {loose: a musician has a piano lesson, other_loose: rehearses with a band}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
ocean:
  roles:
    activity:
      - {event: buoy far out in the ocean, repeat_a: measure the waves, repeat_b: record the water temperature}
    things:
      - {thing: snorkel, kind_b: diving masks, holder: box, scene: take visitors snorkeling on a coral reef}
    crowd:
      - {person: young coral, event: in an undersea nursery, group: row}
      - {person: diver, event: exploring a coral reef, group: team}
    shop:
      - {loose: an ocean scientist counts sea turtle nests, other_loose: dives on the coral reef}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
pets:
  roles:
    activity:
      - {event: dog trainer, repeat_a: have a puppy practice sitting, repeat_b: give the puppy a play break}
    things:
      - {thing: dog collar, kind_b: leashes, holder: box, scene: give each dog at a shelter a collar and a leash}
    crowd:
      - {person: dog, event: at a dog show, group: group}
      - {person: goldfish/goldfish, event: at a pet store, group: group}
    shop:
      - {loose: a pet owner brushes the dog, other_loose: cleans the hamster's cage}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
pirates:
  roles:
    activity:
      - {event: lookout on a pirate ship, repeat_a: raise the spyglass, repeat_b: call down to the captain}
    things:
      - {thing: cannonball, kind_b: bags of gunpowder, holder: crate, scene: supply the cannons of a pirate ship}
    crowd:
      - {person: gold coin, event: in a pirate's treasure chest, group: stack}
      - {person: pirate, event: on a ship, group: rowing crew}
    shop:
      - {loose: a pirate crew scrubs the deck, other_loose: counts its treasure}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
robots:
  roles:
    activity:
      - {event: warehouse robot, repeat_a: pick up a new load, repeat_b: check its battery}
      - {event: robot, repeat_a: beep, repeat_b: flash its lights}
    things:
      - {thing: motor, kind_b: batteries, holder: pack, scene: build robots that each have one motor and one battery}
    crowd:
      - {person: robot, event: in a dance show, group: row}
      - {person: robot, event: at a contest, group: team}
    shop:
      - {loose: a robot recharges its battery, other_loose: updates its software}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
soccer:
  roles:
    activity:
      - {event: soccer coach at practice, repeat_a: call for a corner kick, repeat_b: switch goalkeepers}
    things:
      - {thing: soccer jersey, kind_b: practice vests, holder: box, scene: outfit the players in a soccer league}
    crowd:
      - {person: player, event: at a soccer camp, group: team}
      - {person: cone, event: needed for a soccer dribbling drill, group: row}
    shop:
      - {loose: a soccer team practices penalty kicks, other_loose: plays a match}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
space:
  roles:
    activity:
      - {event: Mars rover, repeat_a: take a photo, repeat_b: measure the wind}
      - {event: space probe, repeat_a: photograph a planet, repeat_b: send a signal to Earth}
    things:
      - {thing: meal tray, kind_b: drink pouches, holder: box, scene: pack dinners for the astronauts on a space station}
    crowd:
      - {person: satellite, event: needed for a new space network, group: launch group}
      - {person: astronaut, event: in a training class, group: crew}
    shop:
      - {loose: an astronaut on a space station cleans the air filters, other_loose: runs a safety drill}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
swimming:
  roles:
    activity:
      - {event: swimmer at practice, repeat_a: switch strokes, repeat_b: stop for a drink of water}
    things:
      - {thing: swim cap, kind_b: kickboards, holder: box, scene: equip the swimmers in a pool's swim classes}
    crowd:
      - {person: swimmer, event: at a swim meet, group: warm-up group}
      - {person: swimmer, event: in a water ballet, group: circle}
    shop:
      - {loose: a swimmer practices the butterfly, other_loose: swims a timed race}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
trains:
  roles:
    activity:
      - {event: train dispatcher, repeat_a: send out a northbound train, repeat_b: send out a southbound train}
    things:
      - {thing: boxcar, kind_b: tank cars, holder: set, scene: build a long freight train for a model railroad}
    crowd:
      - {person: boxcar, event: in a rail yard, group: train}
    shop:
      - {loose: a railroad runs a coal train, other_loose: runs a grain train}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
video games:
  roles:
    activity:
      - {event: video game, repeat_a: drop a treasure chest, repeat_b: send in a new boss}
    things:
      - {thing: sword, kind_b: shields, holder: bundle, scene: equip an army in a video game}
    crowd:
      - {person: player, event: in a video game tournament, group: team}
      - {person: alien, event: on the screen of an arcade game, group: row}
    shop:
      - {loose: an online video game adds a new quest, other_loose: holds a tournament}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
winter:
  roles:
    activity:
      - {event: ski resort, repeat_a: send a gondola up the mountain, repeat_b: send a shuttle to the lodge}
    things:
      - {thing: winter hat, kind_b: scarves, holder: pack, scene: dress the snowmen at a winter carnival}
    crowd:
      - {person: skater, event: in an ice show, group: line}
      - {person: snowball, event: in a snow fort, group: pile}
    shop:
      - {loose: a ski resort makes fresh snow, other_loose: holds a downhill race}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
zoo:
  roles:
    activity:
      - {event: zookeeper, repeat_a: toss a fish to the sea lions, repeat_b: toss a fish to the pelicans}
    things:
      - {thing: banana, kind_b: mangoes, holder: bag, scene: give each monkey at a zoo a banana and a mango}
    crowd:
      - {person: penguin, event: at a zoo, group: feeding group}
    shop:
      - {loose: a zookeeper weighs the lion cubs, other_loose: feeds the python}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
