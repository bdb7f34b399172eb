# Where a theme has no tank of its own, `two-pumps` is told of two other workers: `tank` is the worker, and `scene` the job.
amusement park:
  roles:
    tank:
      - {tank: ticket scanner, scene: check in a busload of theme park visitors}
      - {tank: cotton candy machine, scene: make enough to stock a carnival stand}
  two-pumps: &two-pumps
    ask: {time: number of minutes together}
    text:
      - "One {t.tank} can {t.scene} in {a}. Another takes {b} to do the same job. How many minutes does the job take with both working at once? Give an exact answer."
      - "It takes one {t.tank} {b} to {t.scene}. A faster one can do it in {a}. Exactly how many minutes do the two take working together?"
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
      - {tank: team manager, scene: pump up a rack of basketballs}
      - {tank: team manager, scene: mop the basketball court before tip-off}
  two-pumps: *two-pumps
  fill-and-drain: unused
books:
  roles:
    tank:
      - {tank: librarian, scene: shelve a cart of returned books}
      - {tank: printing press, scene: print the pages for an order of books}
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
      - {tank: mechanic, scene: change all the tires on a car}
      - {tank: car wash worker, scene: vacuum the inside of a minivan}
  two-pumps: *two-pumps
  fill-and-drain: unused
castles:
  roles:
    work:
      - {scene: work as squires at a castle, chore: polish all the knights' armor}
      - {scene: work as servants at a castle, chore: prepare the great hall for a royal feast}
  two-pumps:
    ask: {time: number of minutes together}
    text:
      - "One squire can carry a supply of arrows up to the castle wall in {a}. Another takes {b}. How many minutes does the job take if they work together? Give an exact answer."
      - "It takes one guard {b} to light all the torches in a castle. A faster guard can do it in {a}. Exactly how many minutes do the two take working together?"
      - "Working alone, one page can polish a knight's armor in {a}, and another can do it in {b}. Write and solve an equation to find exactly how many minutes they take together."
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
movies:
  roles:
    work:
      - {scene: work at a movie theater, chore: deep-clean all the seats}
      - {scene: work at a film studio, chore: paint the set for a movie scene}
    tank:
      - {tank: usher, scene: sweep a movie theater between showings}
      - {tank: popcorn machine, scene: pop enough for a full movie theater}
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
    work:
      - {scene: work at an aquarium, chore: clean the windows of the shark tank}
      - {scene: work as scuba divers, chore: count the sea urchins on a coral reef}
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
      - {tank: small rocket's tank, liquid: fuel}
  fill-and-drain: unused
trains:
  roles:
    work:
      - {scene: work for a railroad, chore: clean all the cars of a passenger train}
      - {scene: belong to a model train club, chore: lay the track for a model railroad}
    tank:
      - {tank: steam locomotive's water tank}
video games:
  roles:
    work:
      - {scene: play a video game, chore: build a castle in the game}
      - {scene: design video games, chore: test every level of a new game}
    tank:
      - {tank: player, scene: defeat the final boss of a video game}
      - {tank: player, scene: collect all the coins in a video game level}
  two-pumps: *two-pumps
  fill-and-drain: unused
winter:
  roles:
    work:
      - {scene: live in a snowy town, chore: build a giant snow fort}
      - {scene: work at a winter carnival, chore: shovel the snow off the skating pond}
    tank:
      - {tank: snowplow, scene: clear the snow from a parking lot}
      - {tank: snowblower, scene: clear a driveway after a blizzard}
  two-pumps: *two-pumps
  fill-and-drain: unused
