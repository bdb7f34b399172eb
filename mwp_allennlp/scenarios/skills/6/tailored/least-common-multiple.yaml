# activity: `event` is the one who does both things. things: each `thing` is paired with one of `kind_b`, in order to `scene`.
# crowd: `event` says where the `person`s are. shop: `loose` and `other_loose` are two things that happen every few days.
amusement park:
  roles:
    activity:
      - {event: ride operator at an amusement park, repeat_a: start the carousel, repeat_b: start the Ferris wheel}
      - {event: dragon on a theme park ride, repeat_a: roar, repeat_b: breathe fire}
    things:
      - {thing: balloon, kind_b: sticks, holder: pack, scene: sell balloons on sticks at an amusement park}
    crowd:
      - {person: rider, event: in line for a roller coaster, group: group}
      - {person: prize, event: at a carnival's ring toss booth, group: row}
    shop:
      - {loose: an amusement park inspects its roller coaster, other_loose: tests its Ferris wheel}
  two-cycles: &two-cycles
    - "A {t.event} {t.repeat_a.s} every {a} and {t.repeat_b.s} every {b}. Both have just happened at the same time. In how many minutes will they next happen together?"
    - "A {t.event} {t.repeat_a.s} every {a} and {t.repeat_b.s} every {b}. If both happen at noon, how many minutes later will they next happen at the same time?"
  equal-totals: &equal-totals
    - "{A} wants to {t.scene}. {t.thing.s} come in {t.holder.s} of {a.n}, and {t.kind_b} come in {t.holder.s} of {b.n}. {A.he} needs exactly as many {t.thing.s} as {t.kind_b}. What is the least number of {t.thing.s} {A.he} can get?"
    - "To {t.scene}, {A} needs equal numbers of {t.thing.s} and {t.kind_b}. {t.thing.s} come only in {t.holder.s} of {a.n}, and {t.kind_b} come only in {t.holder.s} of {b.n}. What is the least number of {t.thing.s} {A.he} can get?"
    - "To {t.scene}, {A} gets {t.thing.s} in {t.holder.s} of {a.n} and {t.kind_b} in {t.holder.s} of {b.n}. {A.he} ends up with exactly as many {t.thing.s} as {t.kind_b}. What is the least number of {t.thing.s} {A.he} could have?"
  fewest-holders: &fewest-holders
    - "{A} wants to {t.scene}. {t.thing.s} come in {t.holder.s} of {a.n}, and {t.kind_b} come in {t.holder.s} of {b.n}. {A.he} needs exactly as many {t.thing.s} as {t.kind_b}. What is the least number of {t.holder.s} of {t.thing.s} {A.he} can get?"
    - "To {t.scene}, {A} needs equal numbers of {t.thing.s} and {t.kind_b}, with none left over. {t.thing.s} come {a.n} to a {t.holder}, and {t.kind_b} come {b.n} to a {t.holder}. What is the least number of {t.holder.s} of {t.thing.s} {A.he} can get?"
  two-groupings: &two-groupings
    - "The {c.person.s} {c.event} can be put into {c.group.s} of {a.n} or into {c.group.s} of {b.n}, with none left over either way. What is the least possible number of {c.person.s}?"
    - "All the {c.person.s} {c.event} are put into {c.group.s} of {a.n}. Later, they are rearranged into {c.group.s} of {b.n}. None are left over either time. What is the smallest number of {c.person.s} there could be?"
    - "The {c.person.s} {c.event} can be split evenly into {c.group.s} of {b.n} or into {c.group.s} of {a.n}. What is the least number of {c.person.s} there could be?"
  same-day: &same-day
    - "{s.loose} every {a} and {s.other_loose} every {b}. Both happen today. In how many days will both next happen on the same day?"
    - "{s.loose} every {a} and {s.other_loose} every {b}. If both take place today, in how many days will they next fall on the same day?"
art:
  roles:
    activity:
      - {event: potter, repeat_a: wet the clay, repeat_b: clean the wheel}
      - {event: painter, repeat_a: rinse the brush, repeat_b: step back to look at the canvas}
    things:
      - {thing: canvas/canvases, kind_b: frames, holder: pack, scene: make framed paintings for an art show}
    crowd:
      - {person: painting, event: in an art show, group: row}
      - {person: tile, event: for an artist's mosaic, group: row}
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
      - {event: baseball coach, repeat_a: send in a new batter, repeat_b: refill the pitching machine}
    things:
      - {thing: baseball, kind_b: display cases, holder: box, scene: sell signed baseballs}
      - {thing: cap, kind_b: jerseys, holder: box, scene: outfit the players in a baseball league}
    crowd:
      - {person: player, event: at a baseball tryout, group: fielding group}
      - {person: baseball card, event: in a collection, group: row}
    shop:
      - {loose: a baseball team holds a home run contest, other_loose: plays a home game}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
basketball:
  roles:
    activity:
      - {event: basketball coach, repeat_a: start a new drill, repeat_b: call a water break}
    things:
      - {thing: jersey, kind_b: headbands, holder: box, scene: outfit the players in a basketball league}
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
      - {event: book factory, repeat_a: finish a box of paperbacks, repeat_b: pack a box of hardcovers}
    things:
      - {thing: book, kind_b: bookmarks, holder: pack, scene: hand out prizes for a library's reading contest}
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
      - {thing: hot dog, kind_b: buns, holder: pack, scene: cook a campfire supper for a big campout}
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
      - {event: car factory, repeat_a: finish a sedan, repeat_b: roll out a pickup truck}
      - {event: race car driver, repeat_a: radio the pit crew, repeat_b: check the fuel gauge}
    things:
      - {thing: model car, kind_b: display cases, holder: box, scene: show off a car collection}
    crowd:
      - {person: new car, event: on a dealer's lot, group: row}
      - {person: classic car, event: at a car show, group: row}
    shop:
      - {loose: a car dealer gets a delivery of sedans, other_loose: washes all the cars on the lot}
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
      - {thing: sword, kind_b: shields, holder: crate, scene: arm the knights of a castle}
    crowd:
      - {person: knight, event: in a castle courtyard, group: row}
      - {person: guard, event: at a castle, group: patrol}
    shop:
      - {loose: the king holds an archery contest at the castle, other_loose: gives a feast}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
cooking:
  roles:
    activity:
      - {event: cook, repeat_a: stir the soup, repeat_b: baste the turkey}
      - {event: baker, repeat_a: take out a tray of cookies, repeat_b: start a batch of rolls}
    things:
      - {thing: patty/patties, kind_b: buns, holder: pack, scene: grill hamburgers for a cookout}
    crowd:
      - {person: cookie, event: on a baker's cooling rack, group: row}
      - {person: dumpling, event: on a cook's tray, group: row}
    shop:
      - {loose: a baker makes rye bread, other_loose: bakes cinnamon rolls}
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
      - {thing: brush, kind_b: chisels, holder: box, scene: equip the crew at a dinosaur dig}
    crowd:
      - {person: dinosaur tooth/dinosaur teeth, event: in a museum's display, group: row}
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
      - {event: farmer, repeat_a: fill a crate of apples, repeat_b: load a crate of pears}
    things:
      - {thing: ear tag, kind_b: collars, holder: pack, scene: mark all the goats on a farm}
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
      - {event: football coach running a practice, repeat_a: call a new play, repeat_b: switch quarterbacks}
    things:
      - {thing: helmet, kind_b: face masks, holder: box, scene: outfit the players in a football league}
    crowd:
      - {person: player, event: at a football practice, group: warm-up line}
    shop:
      - {loose: a football team practices trick plays, other_loose: holds a scrimmage}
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
      - {thing: tomato plant, kind_b: stakes, holder: pack, scene: start a vegetable garden}
    crowd:
      - {person: tulip bulb, event: for a flower bed, group: row}
      - {person: seedling, event: in a gardener's greenhouse, group: row}
    shop:
      - {loose: a gardener feeds the roses, other_loose: weeds the vegetable beds}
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
      - {thing: mask, kind_b: capes, holder: box, scene: dress the extras for a superhero movie}
    crowd:
      - {person: extra, event: in a movie's crowd scene, group: group}
      - {person: seat, event: at an outdoor movie, group: row}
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
      - {event: band teacher, repeat_a: start a new song, repeat_b: check the tuning}
    things:
      - {thing: recorder, kind_b: songbooks, holder: box, scene: equip a music class}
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
      - {thing: snorkel, kind_b: masks, holder: box, scene: take visitors snorkeling on a coral reef}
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
      - {event: dog trainer, repeat_a: give a puppy a treat, repeat_b: toss it a ball}
    things:
      - {thing: collar, kind_b: leashes, holder: box, scene: stock a dog shelter}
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
      - {thing: cannonball, kind_b: powder bags, holder: crate, scene: supply the cannons of a pirate ship}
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
      - {thing: motor, kind_b: batteries, holder: pack, scene: build a fleet of small robots}
    crowd:
      - {person: robot, event: in a dance show, group: row}
      - {person: robot, event: at a contest, group: team}
    shop:
      - {loose: an engineer oils a robot's joints, other_loose: updates its software}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
soccer:
  roles:
    activity:
      - {event: soccer coach running a practice, repeat_a: call for a corner kick, repeat_b: switch goalkeepers}
    things:
      - {thing: jersey, kind_b: water bottles, holder: box, scene: outfit the players in a soccer league}
    crowd:
      - {person: player, event: at a soccer camp, group: team}
      - {person: cone, event: for a soccer dribbling drill, group: row}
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
      - {person: Moon rock, event: in a space museum's display, group: row}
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
      - {thing: swim cap, kind_b: kickboards, holder: box, scene: supply a pool's swim classes}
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
      - {event: train dispatcher, repeat_a: send out a northbound train, repeat_b: signal a southbound train to leave}
    things:
      - {thing: boxcar, kind_b: tank cars, holder: set, scene: build a long freight train for a model railroad}
    crowd:
      - {person: boxcar, event: in a rail yard, group: train}
    shop:
      - {loose: a railroad runs a coal train, other_loose: sends out a grain train}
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
      - {event: ski resort, repeat_a: send a tram up the mountain, repeat_b: run a shuttle to the lodge}
    things:
      - {thing: hat, kind_b: scarves, holder: pack, scene: dress the snowmen at a winter carnival}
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
      - {event: zookeeper, repeat_a: toss a fish to the sea lions, repeat_b: feed the pelicans}
    things:
      - {thing: banana, kind_b: mangoes, holder: bag, scene: make snacks for the monkeys at a zoo}
    crowd:
      - {person: penguin, event: at a zoo, group: feeding group}
    shop:
      - {loose: a zookeeper weighs the lion cubs, other_loose: feeds the python}
  two-cycles: *two-cycles
  equal-totals: *equal-totals
  fewest-holders: *fewest-holders
  two-groupings: *two-groupings
  same-day: *same-day
