amusement park:
  roles:
    cord:
      - {scene: build model roller coasters, stuff: foam track, use_a: for a loop, use_b: for a hill}
      - {scene: help decorate a carousel, stuff: ribbon, use_a: for a horse's mane, use_b: for a pole}
    ground: [{unit: feet}]
  how-much-longer:
    - "One roller coaster train is {long} long. Another is {short} long. How much longer is the first train?"
    - "At an amusement park, the line for the Ferris wheel is {long} long. The line for the carousel is {short} long. How much longer is the Ferris wheel line?"
  longer-unknown:
    - "The red slide at an amusement park is {short} long. The blue slide is {gap} longer. How long is the blue slide?"
    - "The line for the bumper cars is {short} long. The line for the roller coaster is {gap} longer. How long is the roller coaster line?"
art:
  roles:
    cord:
      - {scene: make wire sculptures, stuff: wire, use_a: for a model bird, use_b: for a model horse}
      - {scene: weave a wall hanging in art class, stuff: yarn, use_a: for a stripe, use_b: for the fringe}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A.s} art class paints a mural that is {long} long. {B.s} class paints one that is {short} long. How much longer is the first mural?"
    - "An artist draws a chalk dragon {long} long and a chalk snake {short} long. How much longer is the dragon than the snake?"
  longer-unknown:
    - "An artist paints a mural that is {short} long. The artist's next mural is {gap} longer. How long is the next mural?"
    - "At an art fair, {A} draws a chalk picture that is {short} long. {B.s} picture is {gap} longer. How long is {B.s} picture?"
baseball:
  roles:
    cord:
      - {scene: wrap the handles of baseball bats, stuff: grip tape, use_a: for a wooden bat, use_b: for a metal bat}
      - {scene: fix baseball gloves, stuff: leather lace, use_a: for a catcher's mitt, use_b: for a pitcher's glove}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A} throws a baseball {long}. {B} throws it {short}. How much farther does {A} throw it?"
    - "At baseball practice, {A.s} first bunt rolls {short}. {A.his} second bunt rolls {long}. How much farther does the second bunt roll?"
  longer-unknown:
    - "{A} throws a baseball {short}. {A.his} next throw is {gap} longer. How long is that throw?"
    - "At a baseball field, the visitors' dugout is {short} long. The home team's dugout is {gap} longer. How long is the home team's dugout?"
basketball:
  roles:
    cord:
      - {scene: get a gym ready for basketball practice, stuff: tape, use_a: to mark a shooting spot, use_b: to mark a line for dribbling drills}
      - {scene: fix basketball nets, stuff: cord, use_a: for a net in the gym, use_b: for a net at the park}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A} throws a basketball pass that is {long} long. {B.s} pass is {short} long. How much longer is {A.s} pass?"
    - "{A} dribbles a basketball {long} with {A.his} right hand and {short} with {A.his} left hand. How much farther does {A.he} dribble with {A.his} right hand?"
  longer-unknown:
    - "At basketball practice, {A.s} bounce pass is {short} long. {A.his} chest pass is {gap} longer. How long is the chest pass?"
    - "{A} makes a basketball pass that is {short} long. {B.s} pass is {gap} longer. How long is {B.s} pass?"
books:
  roles:
    cord:
      - {scene: mend library books, stuff: tape, use_a: for a torn atlas, use_b: for an old dictionary}
      - {scene: make books by hand, stuff: thread, use_a: to sew a storybook, use_b: to sew a comic book}
    ground: [{unit: feet}]
  how-much-longer:
    - "In a library, the row of picture book shelves is {long} long. The row of comic book shelves is {short} long. How much longer is the first row?"
    - "Two classes line up all the books they have read. One line of books is {long} long, and the other is {short} long. How much longer is the first line?"
  longer-unknown:
    - "{A.s} class lays all of its books end to end. The line of books is {short} long. {B.s} class makes a line that is {gap} longer. How long is the second line of books?"
    - "A library has a wall of bookshelves that is {short} long. Workers add more shelves and make it {gap} longer. How long is it now?"
camping:
  roles:
    cord:
      - {scene: set up camp, stuff: rope, use_a: to tie down a tent, use_b: to hang a lantern}
      - {scene: pack for a camping trip, stuff: cord, use_a: to tie up a rolled tent, use_b: to tie up a sleeping bag}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A.s} tent is {long} from the campfire. {B.s} tent is {short} from the campfire. How much farther from the campfire is {A.s} tent?"
    - "Campers use a rope {long} long to hang their food from a tree. They use a rope {short} long to hold up a tarp. How much longer is the food rope?"
  longer-unknown:
    - "The path from {A.s} tent to the campfire is {short} long. The path from {A.his} tent to the lake is {gap} longer. How long is the path to the lake?"
    - "At a campground, one camper van is {short} long. The motor home next to it is {gap} longer. How long is the motor home?"
cars:
  roles:
    cord:
      - {scene: make roads for toy cars, stuff: black tape, use_a: for a highway, use_b: for a racetrack}
      - {scene: fix the wiring in cars, stuff: wire, use_a: to fix a headlight, use_b: to fix a car horn}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A.s} toy car rolls {long}. {B.s} toy car rolls {short}. How much farther does {A.s} car roll?"
    - "In a brake test, one car takes {long} to stop. Another car takes {short}. How much farther does the first car go before it stops?"
  longer-unknown:
    - "{A} builds a track for toy cars that is {short} long. {B.s} track is {gap} longer. How long is {B.s} track?"
    - "In a brake test, a car leaves a skid mark that is {short} long. On the next try, the skid mark is {gap} longer. How long is the second skid mark?"
castles:
  roles:
    cord:
      - {scene: sew robes and capes at a castle, stuff: gold trim, use_a: for the king's robe, use_b: for a knight's cape}
      - {scene: make bowstrings for a castle's archers, stuff: cord, use_a: for a longbow, use_b: for a crossbow}
    ground: [{unit: feet}]
  how-much-longer:
    - "A castle's tower is {long} tall. Its wall is {short} tall. How much taller is the tower than the wall?"
    - "The drawbridge at a castle's front gate is {long} long. The one at the back gate is {short} long. How much longer is the front drawbridge?"
  longer-unknown:
    - "A castle's dungeon is {short} long. Its throne room is {gap} longer. How long is the throne room?"
    - "The king's table in a castle is {short} long. The knights' table is {gap} longer. How long is the knights' table?"
cooking:
  roles:
    cord:
      - {scene: help in a bakery, stuff: baking paper, use_a: for the cake pans, use_b: for the cookie sheets}
      - {scene: help cook a big dinner, stuff: cooking twine, use_a: to tie a chicken, use_b: to tie a turkey}
    ground: [{unit: feet}]
  how-much-longer:
    - "At a cooking contest, one team makes a giant sandwich {long} long. Another team makes one {short} long. How much longer is the first sandwich?"
    - "Two chefs try to make the longest noodle. One noodle is {long} long, and the other is {short} long. What is the difference in their lengths?"
  longer-unknown:
    - "Some cooks make a giant sandwich {short} long. To break the record, it must be {gap} longer. How long must the sandwich be?"
    - "A chef stretches dough into one noodle that is {short} long. The chef's next noodle is {gap} longer. How long is that noodle?"
dinosaurs:
  roles:
    cord:
      - {scene: help at a dinosaur dig, stuff: string, use_a: to mark off a fossil claw, use_b: to mark off a fossil egg}
      - {scene: make model dinosaurs, stuff: wire, use_a: for a Stegosaurus, use_b: for a Triceratops}
    ground: [{unit: feet}]
  how-much-longer:
    - "One dinosaur skeleton in a museum is {long} long. Another is {short} long. How much longer is the first skeleton?"
    - "An adult dinosaur is {long} long. A young dinosaur is {short} long. How much longer is the adult?"
  longer-unknown:
    - "A young dinosaur is {short} long. Its mother is {gap} longer. How long is its mother?"
    - "Scientists dig up a dinosaur skeleton that is {short} long. Then they find one that is {gap} longer. How long is the second skeleton?"
farm:
  roles:
    cord:
      - {scene: help on a farm, stuff: twine, use_a: to tie a bundle of hay, use_b: to tie a sack of corn}
      - {scene: help on a farm, stuff: wire, use_a: to mend the pigpen, use_b: to fix the chicken coop}
    ground: [{unit: feet}]
  how-much-longer:
    - "On a farm, the cow barn is {long} long. The chicken house is {short} long. How much longer is the cow barn?"
    - "A farmer's silo is {long} tall, and the barn is {short} tall. How much taller is the silo than the barn?"
  longer-unknown:
    - "A farmer's pigpen is {short} long. The sheep pen is {gap} longer. How long is the sheep pen?"
    - "A farmer plants a row of beans {short} long. A row of corn is {gap} longer. How long is the row of corn?"
football:
  roles:
    cord:
      - {scene: help at football practice, stuff: tape, use_a: to wrap the kicker's ankle, use_b: to wrap the quarterback's wrist}
      - {scene: get ready for a flag football game, stuff: ribbon, use_a: for the players' flags, use_b: for some spare flags}
    ground: [{unit: yards}]
  how-much-longer:
    - "A quarterback throws a pass that is {long} long. The next pass is {short} long. How much longer is the first pass?"
    - "In a football game, one player runs {long} for a touchdown. Another runs {short} for a touchdown. How much farther does the first player run?"
  longer-unknown:
    - "A football player kicks a field goal from {short} away. The next kick is {gap} longer. How long is that kick?"
    - "A quarterback's first pass is {short} long. The touchdown pass is {gap} longer. How long is the touchdown pass?"
gardening:
  roles:
    cord:
      - {scene: take care of the climbing plants in a garden, stuff: twine, use_a: to tie up bean plants, use_b: to tie up pea vines}
      - {scene: help in a garden, stuff: netting, use_a: to cover the strawberries, use_b: to cover the lettuce}
    ground: [{unit: feet}]
  how-much-longer:
    - "In a garden, the row of carrots is {long} long. The row of lettuce is {short} long. How much longer is the row of carrots?"
    - "{A.s} garden hose is {short} long. The tomato plants are {long} from the faucet. How much longer must the hose be to reach them?"
  longer-unknown:
    - "{A} plants a row of tulips {short} long. {A.his} row of sunflowers is {gap} longer. How long is the row of sunflowers?"
    - "{A.s} old garden hose is {short} long. {A.his} new hose is {gap} longer. How long is the new hose?"
movies:
  roles:
    cord:
      - {scene: sew costumes for a movie, stuff: silver trim, use_a: for the hero's cape, use_b: for the villain's cloak}
      - {scene: help on a movie set, stuff: tape, use_a: to mark where the actors stand, use_b: to hold down a camera's cord}
    ground: [{unit: feet}]
  how-much-longer:
    - "One movie screen is {long} wide. Another is {short} wide. How much wider is the first screen?"
    - "For a movie, the crew builds a dragon {long} long and a sea monster {short} long. How much longer is the dragon?"
  longer-unknown:
    - "Last year, the red carpet at a movie festival was {short} long. This year it is {gap} longer. How long is it this year?"
    - "In a movie, a stunt car makes a jump that is {short} long. Its next jump is {gap} longer. How long is that jump?"
music:
  roles:
    cord:
      - {scene: make instruments in music class, stuff: string, use_a: for a box guitar, use_b: for a small harp}
      - {scene: play drums in a band, stuff: tape, use_a: to wrap drumsticks, use_b: to mend a drum case}
    ground: [{unit: feet}]
  how-much-longer:
    - "A band's microphone cord is {long} long. Its guitar cord is {short} long. How much longer is the microphone cord?"
    - "In a marching band, the row of drummers is {long} long. The row of trumpet players is {short} long. How much longer is the row of drummers?"
  longer-unknown:
    - "A singer's microphone cord is {short} long. To reach across the stage, it must be {gap} longer. How long must the cord be?"
    - "In a marching band, the row of flute players is {short} long. The row of drummers is {gap} longer. How long is the row of drummers?"
ocean:
  roles:
    cord:
      - {scene: make crafts with seashells, stuff: string, use_a: for a shell garland, use_b: for a wind chime}
      - {scene: help on a fishing boat at sea, stuff: twine, use_a: to mend a net, use_b: to mend a crab trap}
    ground: [{unit: feet}]
  how-much-longer:
    - "An adult gray whale is {long} long. A young gray whale is {short} long. How much longer is the adult?"
    - "In the ocean, a sea turtle dives down {long}. A seal dives down {short}. How much deeper does the turtle dive?"
  longer-unknown:
    - "A young gray whale is {short} long. An older whale swimming beside it is {gap} longer. How long is the older whale?"
    - "One piece of giant kelp in the ocean is {short} long. Another is {gap} longer. How long is the longer piece?"
pets:
  roles:
    cord:
      - {scene: make toys for dogs, stuff: rope, use_a: for a tug toy, use_b: for a chew toy}
      - {scene: make toys for kittens, stuff: yarn, use_a: for a toy mouse, use_b: for a pom-pom}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A.s} dog runs {long} to fetch a ball and {short} to fetch a stick. How much farther does it run for the ball?"
    - "At a pet shelter, the play yard for big dogs is {long} long. The yard for puppies is {short} long. How much longer is the yard for big dogs?"
  longer-unknown:
    - "{A.s} puppy has a training leash that is {short} long. {A} buys a new one that is {gap} longer. How long is the new leash?"
    - "At a pet shelter, the dog run for puppies is {short} long. The run for big dogs is {gap} longer. How long is the run for big dogs?"
pirates:
  roles:
    cord:
      - {scene: mend the rigging on a pirate ship, stuff: rope, use_a: to tie down a sail, use_b: to mend a ladder}
      - {scene: sew for the crew of a pirate ship, stuff: red cloth, use_a: for the captain's sash, use_b: for a pirate's headscarf}
    ground: [{unit: feet}]
  how-much-longer:
    - "A pirate ship has one mast that is {long} tall and one that is {short} tall. How much taller is the first mast?"
    - "A pirate's treasure is buried {long} from a palm tree. The pirate starts at the tree and walks {short} straight toward the treasure. How much farther must the pirate walk?"
  longer-unknown:
    - "A pirate's rope ladder is {short} long. To reach the crow's nest, it must be {gap} longer. How long must the ladder be?"
    - "On a pirate island, the tunnel to the silver is {short} long. The tunnel to the gold is {gap} longer. How long is the tunnel to the gold?"
robots:
  roles:
    cord:
      - {scene: build robots, stuff: wire, use_a: for a robot's motor, use_b: for a robot's lights}
      - {scene: decorate a robot for a contest, stuff: silver tape, use_a: for the robot's arms, use_b: for the robot's legs}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A.s} robot rolls {long} before it stops. {B.s} robot rolls {short}. How much farther does {A.s} robot roll?"
    - "In a contest, one robot throws a ball {long}. Another robot throws it {short}. How much farther does the first robot throw it?"
  longer-unknown:
    - "{A} builds a track for {A.his} robot that is {short} long. For a robot race, the track must be {gap} longer. How long must the track be?"
    - "A robot follows a line of tape that is {short} long. Then it follows a line that is {gap} longer. How long is the second line?"
soccer:
  roles:
    cord:
      - {scene: mend soccer nets, stuff: twine, use_a: to patch a hole, use_b: to tie a net to the goalpost}
      - {scene: get ready for a soccer game, stuff: tape, use_a: to hold up shin guards, use_b: to fix a corner flag}
    ground: [{unit: yards}]
  how-much-longer:
    - "A soccer goalie kicks the ball {long} and throws it {short}. How much farther does the kick go than the throw?"
    - "{A} dribbles a soccer ball {long}. {B} dribbles it {short}. How much farther does {A} dribble it?"
  longer-unknown:
    - "A soccer player's first pass is {short} long. The next pass is {gap} longer. How long is that pass?"
    - "In a soccer game, {A.s} first goal kick is {short} long. {A.his} next goal kick is {gap} longer. How long is that kick?"
space:
  roles:
    cord:
      - {scene: hang up models of the planets, stuff: string, use_a: for Saturn, use_b: for Mars}
      - {scene: build models at space camp, stuff: wire, use_a: for a Moon rover, use_b: for a space station}
    ground: [{unit: meters}]
  how-much-longer:
    - "A space center has one rocket that is {long} tall and one that is {short} tall. How much taller is the first rocket?"
    - "A Mars rover drives {long} on Monday and {short} on Tuesday. How much farther does it drive on Monday?"
  longer-unknown:
    - "A Moon rover leaves a track that is {short} long. The next day, it leaves a track that is {gap} longer. How long is the second track?"
    - "A space station's old solar panel is {short} long. Astronauts put up a new one that is {gap} longer. How long is the new panel?"
swimming:
  roles:
    cord:
      - {scene: help at a swimming pool, stuff: rope, use_a: to fix a lane line, use_b: to tie up the kickboards}
      - {scene: get a pool ready for a swim meet, stuff: tape, use_a: to mark the starting blocks, use_b: to fix the backstroke flags}
    ground: [{unit: meters}]
  how-much-longer:
    - "{A} swims {long} without stopping. {B} swims {short}. How much farther does {A} swim?"
    - "At swim practice, {A} swims {long} on {A.his} front and {short} on {A.his} back. How much farther does {A.he} swim on {A.his} front?"
  longer-unknown:
    ask: {long: distance}
    text:
      - "At swim practice, {A} swims {short} without stopping. {B} swims {gap} farther than {A}. How far does {B} swim?"
      - "{A} swims {short} with a kickboard. With flippers, {A.he} swims {gap} farther. How far does {A.he} swim with flippers?"
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, use_a: for a bridge, use_b: for a tunnel}
      - {scene: put lights on a model railroad, stuff: wire, use_a: for a train signal, use_b: for the station}
    ground: [{unit: feet}]
  how-much-longer:
    - "A train crosses a steel bridge that is {long} long and a stone bridge that is {short} long. How much longer is the steel bridge?"
    - "{A.s} toy train track is {long} long. {B.s} is {short} long. How much longer is {A.s} track?"
  longer-unknown:
    - "{A.s} model train track is {short} long. {A.he} adds more pieces and makes it {gap} longer. How long is the track now?"
    - "One car of a freight train is {short} long. The car behind it is {gap} longer. How long is that car?"
video games:
  roles:
    cord:
      - {scene: build a video game controller, stuff: wire, use_a: for the joystick, use_b: for the buttons}
      - {scene: help fix video games at an arcade, stuff: wire, use_a: for a racing game, use_b: for a dancing game}
    ground: [{unit: meters}]
  how-much-longer:
    - "In a video game, {A.s} hero jumps {long}. {B.s} hero jumps {short}. How much farther does {A.s} hero jump?"
    - "In a video game, {A} builds a bridge {long} long to cross some lava. {B} builds one {short} long. How much longer is {A.s} bridge?"
  longer-unknown:
    - "In a video game, {A.s} longest jump is {short}. A power-up makes the jump {gap} longer. How long is the jump with the power-up?"
    - "In a video game, {A} digs a tunnel {short} long. To reach the diamonds, it must be {gap} longer. How long must the tunnel be?"
winter:
  roles:
    cord:
      - {scene: make scarves for winter, stuff: fleece, use_a: for a child's scarf, use_b: for a snowman's scarf}
      - {scene: get ready to go sledding, stuff: rope, use_a: for a sled's handle, use_b: for a snow tube's handle}
    ground: [{unit: feet}]
  how-much-longer:
    - "{A.s} sled slides {long} over the snow. {B.s} sled slides {short}. How much farther does {A.s} sled slide?"
    - "{A} throws a snowball {long}. {B} throws one {short}. How much farther does {A.s} snowball go?"
  longer-unknown:
    - "{A} shovels snow from a path that is {short} long. {B} shovels a path that is {gap} longer. How long is {B.s} path?"
    - "{A.s} sled leaves a track in the snow that is {short} long. {B.s} track is {gap} longer. How long is {B.s} track?"
zoo:
  roles:
    cord:
      - {scene: make toys for zoo animals, stuff: rope, use_a: for a monkey's swing, use_b: for a parrot's ladder}
      - {scene: help the vet at a zoo, stuff: gauze, use_a: to wrap a zebra's leg, use_b: to wrap a camel's knee}
    ground: [{unit: feet}]
  how-much-longer:
    - "At a zoo, the penguin pool is {long} long. The otter pool is {short} long. How much longer is the penguin pool?"
    - "At a zoo, the monkeys' climbing rope is {long} long. The lemurs' rope is {short} long. How much longer is the monkeys' rope?"
  longer-unknown:
    - "At a zoo, the tortoise pen is {short} long. The kangaroo pen is {gap} longer. How long is the kangaroo pen?"
    - "The old sea lion pool at a zoo is {short} long. The new pool is {gap} longer. How long is the new pool?"
