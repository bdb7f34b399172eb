# Where a theme has no tank of its own, `two-pumps` is told of two other workers: `tank` is the worker, and `scene` the job.
# Where it has one, `scene` says why the tank is filled.
amusement park:
  roles:
    tank:
      - {tank: ticket scanner, scene: check in a busload of theme park visitors}
      - {tank: ride attendant, scene: check all the lap bars on a roller coaster}
  two-pumps: &two-pumps
    ask: {time: number of minutes together}
    text:
      - "One {t.tank} can {t.scene} in {a}. Another takes {b} to do the same job. How many minutes does the job take with both working at once? Give an exact answer."
      - "It takes one {t.tank} {b} to {t.scene}. Another can do it in {a}. How many minutes does the job take if they work together? Give an exact answer."
      - "Working alone, one {t.tank} can {t.scene} in {a}, and another can do it in {b}. Write and solve an equation to find exactly how many minutes they take together."
  fill-and-drain: unused
art:
  roles:
    tank:
      - {tank: artist, scene: prime a large canvas}
      - {tank: potter, scene: glaze a set of clay mugs}
  two-pumps: *two-pumps
  fill-and-drain: unused
baseball:
  roles:
    work:
      - {scene: work at a ballpark, chore: get the baseball field ready for opening day}
      - {scene: collect baseball cards, chore: sort a trunk of baseball cards by team}
    tank:
      - {tank: groundskeeper, scene: rake the infield before a baseball game}
      - {tank: player, scene: pick up all the baseballs after batting practice}
  two-pumps: *two-pumps
  fill-and-drain: unused
basketball:
  roles:
    work:
      - {scene: work at a basketball arena, chore: repaint the lines on the court}
      - {scene: help coach a basketball team, chore: chart every shot from the season's game videos}
    tank:
      - {tank: coach, scene: pump up a rack of basketballs}
      - {tank: team manager, scene: mop the basketball court before tip-off}
  two-pumps: *two-pumps
  fill-and-drain: unused
books:
  roles:
    tank:
      - {tank: librarian, scene: shelve a cart of returned books}
      - {tank: bookstore clerk, scene: unpack and shelve a box of novels}
  two-pumps: *two-pumps
  fill-and-drain: unused
camping:
  roles:
    work:
      - {scene: work at a campground, chore: set up all the tents for a group of scouts}
      - {scene: work as camp counselors, chore: split the firewood for a week of campfires}
    tank:
      - {tank: camper, scene: pitch a tent}
      - {tank: camper, scene: gather enough wood for a campfire}
  two-pumps: *two-pumps
  fill-and-drain: unused
cars:
  roles:
    work:
      - {scene: work at a car dealership, chore: wash all the cars on the lot}
      - {scene: work as auto mechanics, chore: rebuild a car's transmission}
    tank:
      - {tank: mechanic, scene: check the tire pressure on a row of race cars}
      - {tank: car wash worker, scene: vacuum the inside of a minivan}
  two-pumps: *two-pumps
  fill-and-drain: unused
castles:
  roles:
    work:
      - {scene: work as squires at a castle, chore: polish all the knights' armor}
      - {scene: work at a castle, chore: prepare the great hall for a royal feast}
  two-pumps:
    ask: {time: number of minutes together}
    text:
      - "One squire can carry a supply of arrows up to the castle wall in {a}. Another takes {b}. How many minutes does the job take if they work together? Give an exact answer."
      - "It takes one guard {b} to light all the torches in a castle. A faster guard can do it in {a}. Exactly how many minutes do the two take working together?"
      - "Working alone, one squire can polish a knight's sword and shield in {a}, and another can do it in {b}. Write and solve an equation to find exactly how many minutes they take together."
  fill-and-drain: unused
cooking:
  roles:
    tank:
      - {tank: cook, scene: chop the vegetables for a pot of soup}
      - {tank: baker, scene: frost a tray of cupcakes}
  two-pumps: *two-pumps
  fill-and-drain: unused
dinosaurs:
  roles:
    work:
      - {scene: work at a natural history museum, chore: dust all the dinosaur skeletons}
      - {scene: work as fossil hunters, chore: dig out a Triceratops horn}
    tank:
      - {tank: fossil hunter, scene: brush the sand off a dinosaur footprint}
      - {tank: fossil hunter, scene: wrap a dinosaur bone in plaster}
  two-pumps: *two-pumps
  fill-and-drain: unused
farm:
  roles:
    tank:
      - {scene: bring water to the cows on a farm, tank: trough}
  two-pumps: &two-hoses
    ask: {time: number of minutes with both hoses}
    text:
      - "{A} {t.scene.s}. One hose can fill the {t.tank} in {a}, and another can fill it in {b}. How many minutes does it take with both hoses running? Give an exact answer."
      - "{A} {t.scene.s} and needs to fill the {t.tank}. A small hose would take {b}, and a large hose would take {a}. How many minutes does it take if {A.he} uses both? Give an exact answer."
      - "{A} {t.scene.s} and fills the {t.tank} with two hoses at once. Alone, one hose would take {a} and the other would take {b}. Write and solve an equation to find exactly how many minutes they take together."
  fill-and-drain: &open-drain
    - "{A} {t.scene.s}. A hose can fill the {t.tank} in {a}, and the drain can empty it in {b}. {A} starts filling it from empty but forgets to close the drain. At these rates, how many minutes does it take to fill?"
    - "{A} {t.scene.s}. The {t.tank} takes {a} to fill and {b} to drain, each at a steady rate. How many minutes would it take to fill from empty if {A.he} left the drain open by mistake?"
    - "{A} {t.scene.s}. Filling the empty {t.tank} usually takes {a}, but today the drain is stuck open. The drain can empty the full {t.tank} in {b}. At these rates, how many minutes does the filling take today?"
football:
  roles:
    work:
      - {scene: work at a stadium, chore: paint the yard lines on the football field}
      - {scene: help coach a football team, chore: chart every play from the season's game videos}
    tank:
      - {tank: equipment manager, scene: pump up the footballs before kickoff}
      - {tank: assistant coach, scene: set up the tackling dummies for football practice}
  two-pumps: *two-pumps
  fill-and-drain: unused
gardening:
  roles:
    tank:
      - {scene: grow water lilies in a garden, tank: lily pond}
  two-pumps: *two-hoses
  fill-and-drain: *open-drain
movies:
  roles:
    work:
      - {scene: work at a movie theater, chore: deep-clean all the seats}
      - {scene: work at a film studio, chore: paint the set for a movie scene}
    tank:
      - {tank: usher, scene: sweep a movie theater between showings}
      - {tank: cashier, scene: fill the popcorn buckets for a movie premiere}
  two-pumps: *two-pumps
  fill-and-drain: unused
music:
  roles:
    tank:
      - {tank: stagehand, scene: set up the chairs and music stands for an orchestra}
      - {tank: musician, scene: tune all of a band's guitars}
  two-pumps: *two-pumps
  fill-and-drain: unused
ocean:
  roles:
    tank:
      - {scene: care for rescued sea turtles, tank: turtle tank}
    work:
      - {scene: work at an aquarium, chore: clean the windows of the shark tank}
      - {scene: study ocean life, chore: count the sea urchins in all the tide pools of a bay}
  two-pumps: *two-hoses
  fill-and-drain: *open-drain
pets:
  roles:
    tank:
      - {tank: volunteer, scene: feed all the dogs at a pet shelter}
      - {tank: groomer, scene: brush a litter of puppies}
  two-pumps: *two-pumps
  fill-and-drain: unused
pirates:
  roles:
    work:
      - {scene: sail with a pirate crew, chore: scrub the deck of the ship}
      - {scene: sail with a pirate crew, chore: dig up a buried treasure chest}
    tank:
      - {tank: pirate, scene: bail the water out of a longboat}
      - {tank: pirate, scene: count the gold coins in a treasure chest}
  two-pumps: *two-pumps
  fill-and-drain: unused
robots:
  roles:
    tank:
      - {tank: warehouse robot, scene: unload a truck}
      - {tank: robot arm, scene: sort a bin of parts}
  two-pumps: *two-pumps
  fill-and-drain: unused
soccer:
  roles:
    work:
      - {scene: work at a soccer club, chore: paint the lines on all the soccer fields}
      - {scene: help run a soccer tournament, chore: put up all the goals and nets}
    tank:
      - {tank: coach, scene: pump up a bag of soccer balls}
      - {tank: player, scene: set out the cones and corner flags for soccer practice}
  two-pumps: *two-pumps
  fill-and-drain: unused
space:
  roles:
    work:
      - {scene: work as astronauts, chore: unload a cargo ship at the space station}
      - {scene: work at a space museum, chore: build a model of the solar system}
    tank:
      - {tank: astronaut, scene: check all the air filters on a space station}
      - {tank: Moon rover, scene: collect a load of rock samples}
  fill-and-drain: unused
  two-pumps: *two-pumps
swimming:
  roles:
    tank:
      - {scene: give swimming lessons to toddlers, tank: wading pool}
  two-pumps: *two-hoses
  fill-and-drain: *open-drain
trains:
  roles:
    work:
      - {scene: work for a railroad, chore: clean all the cars of a passenger train}
      - {scene: belong to a model train club, chore: lay the track for a model railroad}
    tank:
      - {scene: get a steam locomotive ready for a trip, tank: water tank}
  two-pumps: *two-hoses
  fill-and-drain: *open-drain
video games:
  roles:
    work:
      - {scene: play a video game, chore: build a castle in the game}
      - {scene: design video games, chore: test every level of a new game}
    tank:
      - {tank: player, scene: mine all the gems in a video game cave}
      - {tank: player, scene: collect all the coins in a video game level}
  two-pumps: *two-pumps
  fill-and-drain: unused
winter:
  roles:
    work:
      - {scene: help at a winter carnival, chore: build a giant snow fort}
      - {scene: work at a winter carnival, chore: shovel the snow off the skating pond}
    tank:
      - {tank: snowplow, scene: clear the snow from a parking lot}
      - {tank: snowblower, scene: clear a driveway after a blizzard}
  two-pumps: *two-pumps
  fill-and-drain: unused
zoo:
  roles:
    work:
      - {scene: work at a zoo, chore: clean the elephant barn}
      - {scene: work as zookeepers, chore: build a climbing frame for the monkeys}
    tank:
      - {scene: bathe a baby elephant at a zoo, tank: tub}
  two-pumps: *two-hoses
  fill-and-drain: *open-drain
