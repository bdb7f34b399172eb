amusement park:
  roles:
    trip:
      - {traveler: roller coaster train, unit: feet, period: seconds}
  meeting:
    - "On a dueling roller coaster, two trains {distance} apart rush toward each other on side-by-side tracks. One moves at {slow} and the other at {fast}. After how many seconds do they pass each other?"
    - "Two roller coaster trains are {distance} apart on neighboring tracks, heading toward each other at {fast} and {slow}. The ride's camera takes a photo just as they pass. In how many seconds will it take the photo?"
    - "An amusement park ride sends two cars toward each other on parallel tracks for a thrilling near miss. They start {distance} apart at the same time and move at {slow} and {fast}. After how many seconds do they pass?"
  slower-speed:
    ask: {slow: speed of the slower train}
    text:
      - "On a dueling roller coaster, two trains {distance} apart rush toward each other on side-by-side tracks. They pass after {time}. One is {gap} faster than the other. What is the speed of the slower train?"
      - "A roller coaster designer wants two trains that are {distance} apart and heading toward each other to pass in {time}. One train will go {gap} faster than the other. How fast should the slower train go?"
      - "Two roller coaster trains on neighboring tracks are {distance} apart and heading toward each other. They pass {time} later. Their speeds differ by {gap}. Find the slower speed."
  catching-up:
    - "On a racing roller coaster, the red train passes a flag at {slow}. On the next track, the blue train passes the flag {lead} later at {fast}. At these speeds, how many more seconds does the blue train need to catch up?"
    - "An amusement park ride launches two cars along side-by-side tracks. The first moves at {slow} and has a head start of {lead}. The second moves at {fast}. For how many seconds does the second car move before it catches up?"
    - "{A} and {B} ride the two trains of a racing roller coaster. {A.s} train is launched at {slow}, and {B.s} is launched {lead} later at {fast}. At these speeds, how many seconds after its launch does {B.s} train catch up?"
  round-trip:
    - "A roller coaster train shoots to the end of its track at an average of {fast}, then rolls all the way back at an average of {slow}. The round trip takes {total}. How many seconds does the forward run take?"
    - "An amusement park's tower ride launches its riders to the top at an average of {fast} and brings them down at an average of {slow}. They are moving for {total} in all. How many seconds does the trip up take?"
    - "A zip line ride at an amusement park carries riders out at {fast} and pulls them back at {slow}. The round trip takes {total}. How many seconds does the trip out take?"
  two-legs:
    - "A roller coaster train covers {distance} of track in {total}. It goes {slow} through a curve and then {fast} along a straight stretch. How many seconds does it spend at each speed?"
    - "A roller coaster train moves at {slow} until a booster speeds it up to {fast}. In all, it covers {distance} in {total}. How many seconds does it spend at each speed?"
    - "Near the end of a roller coaster ride, the brakes slow the train from {fast} to {slow}. At these two speeds, it covers {distance} in {total}. How many seconds does it spend at each speed?"
art:
  roles:
    trip:
      - {traveler: artist, go: paint, unit: centimeters, period: minutes}
  meeting:
    - "Two artists paint a border along a mural that is {distance} long. They start at opposite ends at the same time and work toward each other at {slow} and {fast}. After how many minutes do they meet?"
    - "{A} and {B} paint a stripe across a mural {distance} wide, starting together from opposite sides. {A} paints at {fast}, and {B} paints at {slow}. After how many minutes do their brushes meet?"
    - "Two chalk artists start {distance} apart and draw a vine toward each other along a sidewalk. They begin at the same time, one at {slow} and the other at {fast}. In how many minutes is the vine complete?"
  slower-speed:
    - "Two artists paint the border of a mural {distance} long. They start at opposite ends at the same time and meet after {time}. One paints {gap} faster than the other. What is the speed of the slower artist?"
    - "Two chalk artists start {distance} apart and draw a vine toward each other. They begin together and meet after {time}. Their speeds differ by {gap}. Find the slower speed."
    - "Two artists start at the same time from opposite sides of a mural and paint a stripe {distance} long in {time}. One moves {gap} faster than the other. How fast does the slower artist move?"
  catching-up:
    - "{A} sketches a border along a long mural at {slow}. {B} starts from the same end {lead} later and paints over the sketch at {fast}. How many minutes after {B} starts does {B.he} catch up?"
    - "An artist outlines a chalk dragon along a sidewalk at {slow}. After {lead}, a second artist starts at the same spot and colors it in at {fast}. How many minutes does the second artist take to catch up?"
    - "Two artists paint stripes along a mural, starting from the same end. The first paints at {slow} and has a head start of {lead}. The second paints at {fast}. How many minutes does the second artist take to catch up?"
  round-trip:
    ask: {out: number of minutes for the first pass}
    text:
      - "An artist sketches a line across a mural at {fast} and then paints back over it at {slow}. The two passes take {total} in all. How many minutes does the sketching take?"
      - "{A} paints a stripe along the top of a mural at {fast} and a stripe of the same length along the bottom at {slow}. The two stripes take {total} in all. How many minutes does the top stripe take?"
      - "A chalk artist draws a vine along a sidewalk at {fast}, then works back along it at {slow}, adding leaves. The whole job takes {total}. How many minutes does the first pass take?"
  two-legs:
    - "An artist paints a mural's border, {distance} long, in {total}. The brush moves at {slow} on the curved parts and at {fast} on the straight parts. How many minutes does the artist spend at each speed?"
    - "{A} outlines a figure in a mural at {slow} with a fine brush, then at {fast} with a wide one. {A.he} paints {distance} of outline in {total}. How many minutes does {A.he} spend at each speed?"
    - "A chalk artist draws a vine {distance} long in {total}, first at {fast} and then at {slow}. How many minutes does the artist spend at each speed?"
# In the field sports, `start` is the line that is painted.
baseball:
  roles:
    trip:
      - {traveler: groundskeeper, start: a baseball field's foul line, unit: feet, period: minutes, distance: 20 to 340}
  meeting: &painters-meet
    - "Before a game, two groundskeepers repaint {t.start}. They start {distance} apart at the same time and work toward each other, one at {slow} and the other at {fast}. After how many minutes do they meet?"
    - "On game day, {A} and {B} repaint {t.start}. They begin at the same time, {distance} apart, and push their paint carts toward each other. {A} moves at {fast}, and {B} moves at {slow}. After how many minutes do they meet?"
    - "Rain has washed away {distance} of {t.start}. Two groundskeepers repaint that stretch, starting at the same time from opposite ends. One paints at {slow} and the other at {fast}. How many minutes does the job take?"
  slower-speed: &slower-painter
    - "Before a game, two groundskeepers repaint {t.start}. They start {distance} apart at the same time, work toward each other, and meet after {time}. One moves {gap} faster than the other. What is the speed of the slower groundskeeper?"
    - "On game day, {A} and {B} repaint {t.start}. They begin at the same time, {distance} apart, and push their paint carts toward each other. They meet after {time}. One moves {gap} faster than the other. Find the slower speed."
    - "Rain has washed away {distance} of {t.start}. Two groundskeepers start at the same time from opposite ends of that stretch and repaint it in {time}. Their speeds differ by {gap}. Find the slower speed."
  catching-up: &painter-follows
    - "Before a game, {A} trims the grass along {t.start} at {slow}. {B} starts from the same corner {lead} later and paints the line at {fast}. How many minutes after {B} starts does {B.he} catch up?"
    - "A groundskeeper lays out string to mark {t.start}, moving at {slow}. After {lead}, a painter starts from the same corner and follows the string at {fast}. For how many minutes does the painter work before catching up?"
    - "On game day, one groundskeeper sweeps {t.start} at {slow}. Another starts from the same corner {lead} later, repainting the line at {fast}. For how many minutes does the second one work before catching up?"
  round-trip: &two-coats
    ask: {out: number of minutes for the first pass}
    text:
      - "A groundskeeper paints a worn stretch of {t.start} at {fast}, then goes back over it with a second coat at {slow}. The two coats take {total} in all. How many minutes does the first coat take?"
      - "Before a game, {A} lays out string along part of {t.start} at {fast}. Then {A.he} paints back along the string at {slow}. The whole job takes {total}. How many minutes does it take to lay out the string?"
      - "On game day, {A} sweeps a muddy stretch of {t.start} at {fast}, then repaints the same stretch at {slow}. The two jobs take {total} in all. How many minutes does the sweeping take?"
  two-legs: &painter-legs
    - "Before a game, a groundskeeper repaints {distance} of {t.start} in {total}. The paint cart moves at {slow} over wet ground and at {fast} over dry ground. How many minutes does it spend at each speed?"
    - "{A} starts painting {t.start} at {slow}. With game time near, {A.he} speeds up to {fast}. {A.he} paints {distance} in {total}. How many minutes does {A.he} spend at each speed?"
    - "A groundskeeper paints {distance} of {t.start} in {total}, first at {fast} and then at {slow}. How many minutes does the groundskeeper spend at each speed?"
basketball:
  roles:
    trip:
      - {traveler: worker, unit: feet, period: minutes, distance: 20 to 280}
  meeting:
    - "Two workers are repainting the boundary line of a basketball court, and {distance} of it is left. They start at opposite ends of that stretch at the same time, one at {slow} and the other at {fast}. After how many minutes do they meet?"
    - "Before a tournament, {A} and {B} must tape {distance} of the line around a basketball court. They start at the same time from opposite ends of that stretch. {A} tapes at {fast}, and {B} at {slow}. After how many minutes do they meet?"
    - "Two workers repaint {distance} of worn lines on a basketball court. They start at the same time, one painting at {slow} and the other at {fast}. How many minutes does the job take?"
  slower-speed:
    - "Two workers repaint {distance} of the line around a basketball court. They start at opposite ends of that stretch at the same time and meet after {time}. One moves {gap} faster than the other. What is the speed of the slower worker?"
    - "Working at the same time, two workers tape {distance} of lines on a basketball court in {time}. Their speeds differ by {gap}. Find the slower speed."
    - "Two workers start together and repaint {distance} of worn lines on a basketball court in {time}. One paints {gap} faster than the other. How fast does the slower worker paint?"
  catching-up:
    - "{A} cleans the line around a basketball court at {slow}. {B} starts from the same corner {lead} later and repaints the line at {fast}. How many minutes after {B} starts does {B.he} catch up?"
    - "A worker marks out the boundary of a new basketball court at {slow}. After {lead}, a painter starts from the same corner and follows the marks at {fast}. For how many minutes does the painter work before catching up?"
    - "Before a tournament, {A} peels the old tape from around a basketball court at {slow}. {B} starts from the same corner {lead} later and lays new tape at {fast}. How many minutes after {B} starts does {B.he} catch up?"
  round-trip:
    ask: {out: number of minutes for the first pass}
    text:
      - "A worker paints part of the line around a basketball court at {fast}, then goes back over it with a second coat at {slow}. The two coats take {total} in all. How many minutes does the first coat take?"
      - "{A} cleans the worn lines on a basketball court at {fast}, then repaints the same lines at {slow}. The two jobs take {total} in all. How many minutes does the cleaning take?"
      - "Before a tournament, {A} peels old tape off a basketball court at {fast}, then lays new tape along the same lines at {slow}. The two jobs take {total} in all. How many minutes does the peeling take?"
  two-legs: unused
books:
  roles:
    trip:
      - {traveler: bookmobile, go: travel, start: the Oakdale library, end: the Riverton book festival, unit: kilometers, period: hours}
camping:
  roles:
    trip:
      - {traveler: canoe, go: travel, start: the campground, end: the island campsite, unit: meters, period: minutes}
castles:
  roles:
    trip:
      - {traveler: royal carriage, go: travel, start: the king's castle, end: the summer palace, unit: miles, period: days}
      - {traveler: carrier pigeon, go: fly, start: the king's castle, end: the duke's castle, unit: kilometers, period: hours}
cooking:
  roles:
    trip:
      - {traveler: baker, go: work, unit: centimeters, period: minutes}
  meeting:
    - "Two bakers spread filling on a strip of strudel dough {distance} long. They begin at opposite ends at the same time and work toward each other at {slow} and {fast}. After how many minutes do they meet?"
    - "{A} and {B} cut a sheet of pasta {distance} long into ravioli, starting together from opposite ends. {A} works along it at {fast}, and {B} at {slow}. After how many minutes do they meet?"
    - "In a bakery, two bakers cut a log of cinnamon roll dough {distance} long. They start at opposite ends at the same time and work along it at {slow} and {fast}. In how many minutes do they meet?"
  slower-speed:
    - "Two bakers spread filling on a strip of strudel dough {distance} long. They start at opposite ends at the same time and meet after {time}. One works {gap} faster than the other. What is the speed of the slower baker?"
    - "In a bakery, two bakers cut a log of cinnamon roll dough {distance} long. They begin together at opposite ends and meet after {time}. Their speeds differ by {gap}. Find the slower speed."
    - "Two bakers start together and pipe {distance} of icing around the tiers of a wedding cake in {time}. One pipes {gap} faster than the other. How fast does the slower baker pipe?"
  catching-up:
    - "{A} spreads butter along a long strip of strudel dough at {slow}. {B} starts from the same end {lead} later and adds apples at {fast}. How many minutes after {B} starts does {B.he} catch up?"
    - "A bakery has two cooling belts side by side. A tray of bread starts along one at {slow}. After {lead}, a tray of cookies starts along the other at {fast}. How many minutes do the cookies take to catch up?"
    - "A cook spoons ravioli filling along a long sheet of pasta at {slow}. After {lead}, a second cook starts at the same end and folds the pasta over at {fast}. How many minutes does the second cook take to catch up?"
  round-trip:
    ask: {out: number of minutes for the first pass}
    text:
      - "A cook butters a long strip of strudel dough at {fast}, then works back along it at {slow}, adding apples. The whole job takes {total}. How many minutes does the buttering take?"
      - "{A} spoons filling along a sheet of pasta at {fast}, then works back along it at {slow}, sealing the ravioli. The two jobs take {total} in all. How many minutes does the filling take?"
      - "A baker pipes a border around a wedding cake at {fast}, then goes along the same border at {slow}, adding berries. The two jobs take {total} in all. How many minutes does the piping take?"
  two-legs:
    - "A baker pipes {distance} of icing onto a wedding cake in {total}. The baker pipes curls at {slow} and straight lines at {fast}. How many minutes does the baker spend at each speed?"
    - "{A} cranks dough through a pasta machine at {slow} and later speeds up to {fast}. {A.he} rolls out {distance} of pasta in {total}. How many minutes does {A.he} spend at each speed?"
    - "A pizza rides through a conveyor oven at {slow} and then along a cooling belt at {fast}. It travels {distance} in {total}. How many minutes does it spend at each speed?"
dinosaurs:
  roles:
    trip:
      - {traveler: Stegosaurus/Stegosauruses, go: walk, start: the nesting ground, end: the river, unit: meters, period: minutes}
      - {traveler: Ankylosaurus/Ankylosauruses, go: walk, start: the fern meadow, end: the water hole, unit: yards, period: minutes}
farm:
  roles:
    trip:
      - {traveler: cow, go: walk, start: the barn, end: the pasture, unit: meters, period: minutes}
football:
  roles:
    trip:
      - {traveler: groundskeeper, start: a football field's sideline, unit: feet, period: minutes, distance: 20 to 350}
  meeting: *painters-meet
  slower-speed: *slower-painter
  catching-up: *painter-follows
  round-trip: *two-coats
  two-legs: *painter-legs
movies:
  roles:
    trip: [{traveler: stunt car, unit: feet, period: seconds}]
  meeting:
    - "In a movie scene, two stunt cars start {distance} apart and drive toward each other at {slow} and {fast}. The camera must catch the moment they pass. After how many seconds do they pass?"
    - "When a movie director calls for action, two stunt riders {distance} apart race toward each other on motorcycles. One rides at {fast} and the other at {slow}. After how many seconds do they pass each other?"
    - "For an action movie, a camera drone and a stunt car start {distance} apart at the same moment. They head toward each other, the drone at {slow} and the car at {fast}. After how many seconds is the drone directly over the car?"
  slower-speed:
    - "In a movie scene, two stunt cars start {distance} apart and drive toward each other. The director wants them to pass after {time}, with one going {gap} faster than the other. How fast should the slower car go?"
    - "As a movie shot begins, two stunt cars are {distance} apart and heading toward each other at steady speeds. They pass {time} later. Their speeds differ by {gap}. Find the slower speed."
    - "In an action movie, the hero and the villain drive toward each other from {distance} apart. Their cars pass after {time}. The hero's car is {gap} faster than the villain's. What is the speed of the villain's car?"
  catching-up:
    - "In a movie chase scene, the villain drives out of a gate at {slow}. The hero follows through the gate {lead} later at {fast}. How many seconds after passing the gate does the hero catch up?"
    - "On a movie set, a stunt car passes the camera at {slow}. A police car passes the camera {lead} later, chasing it at {fast}. How many more seconds does the police car need to catch up?"
    - "A movie script gives a getaway car a head start of {lead} at {slow}. The hero then chases it from the same spot at {fast}. How many seconds does it take the hero to catch up?"
  round-trip:
    - "For a movie shot, a camera drone flies down a street at {fast} and straight back at {slow}. The shot lasts {total}. How many seconds does the flight down the street take?"
    - "In a movie scene, a stunt car races down an alley at {fast}, then backs all the way out at {slow}. The car is moving for {total} in all. How many seconds does the drive down the alley take?"
    - "A movie camera on a cable glides across the set at {fast} and returns at {slow}. The director allows exactly {total} for the round trip. How many seconds does the first crossing take?"
  two-legs:
    - "In a movie chase scene, a stunt car covers {distance} in {total}. It goes {slow} for part of the shot and {fast} for the rest. How many seconds does it spend at each speed?"
    - "A camera drone follows a movie's hero at {slow} and then at {fast}. It flies {distance} during a shot that lasts {total}. How many seconds does it spend at each speed?"
    - "A movie director plans a shot of {total} in which a stunt rider covers {distance}, first at {fast} and then at {slow}. How many seconds does the rider spend at each speed?"
music:
  roles:
    trip:
      - {traveler: marching band, go: move, start: the music school, end: the bandstand, unit: yards, period: minutes}
pets:
  roles:
    trip: [{traveler: dog walker, unit: meters, period: minutes}]
  meeting:
    - "{A} and {B} want their puppies to play together. They leave their homes, {distance} apart, at the same time and walk the puppies toward each other at {slow} and {fast}. After how many minutes do they meet?"
    - "{A} walks a beagle at {fast}, and {B} walks an old bulldog at {slow}. They start at the same time from opposite ends of a path {distance} long. After how many minutes do the dogs meet?"
    - "Two volunteers from a pet shelter are walking dogs toward each other on a trail. They are {distance} apart and move at {slow} and {fast}. In how many minutes will they meet?"
  slower-speed:
    - "{A} and {B} leave their homes, {distance} apart, at the same time and walk their puppies toward each other. They meet after {time}. {A} walks {gap} faster than {B}. How fast does {B} walk?"
    - "{A} walks a beagle, and {B} walks an old bulldog. They start at the same time from opposite ends of a path {distance} long and meet after {time}. {A} walks {gap} faster than {B}. How fast does {B} walk?"
    - "Two volunteers from a pet shelter are {distance} apart and walking dogs toward each other. They meet {time} later. Their speeds differ by {gap}. Find the slower speed."
  catching-up:
    - "{A} leaves home to walk an old bulldog at {slow}. {B} leaves the same house {lead} later and follows with a beagle at {fast}. How many minutes after {B} leaves does {B.he} catch up?"
    - "A volunteer leaves a pet shelter, walking a puppy at {slow}. Another volunteer leaves {lead} later and follows with an older dog at {fast}. For how many minutes does the second volunteer walk before catching up?"
    - "{A} and {B} walk their dogs on the same trail. {A.s} dog likes to sniff, so {A} averages {slow}. {B} starts {lead} after {A} and averages {fast}. For how many minutes does {B} walk before catching up?"
  round-trip:
    - "{A} walks a puppy to a dog park at {fast}. The tired puppy walks home along the same route at {slow}. The two walks take {total} in all. How many minutes does the walk to the park take?"
    - "{A} walks {A.his} dog to a pet store at {fast} and carries a bag of dog food home the same way at {slow}. {A.he} walks for {total} in all. How many minutes does the walk to the store take?"
    - "A pet sitter walks a poodle to the end of a street at {fast} and back at {slow}. The round trip takes {total}. How many minutes does the walk to the end of the street take?"
  two-legs:
    - "{A} walks {A.his} dog {distance} in {total}. They go {fast} on the sidewalk and {slow} on the grass, where the dog likes to sniff. How many minutes do they spend at each speed?"
    - "{A} walks a puppy at {fast} until it tires, and then at {slow}. They cover {distance} in {total}. How many minutes do they spend at each speed?"
    - "In an obedience class, {A} has {A.his} dog walk at {slow} and then at {fast}. The dog covers {distance} in {total}. How many minutes does it spend at each speed?"
robots:
  roles:
    trip: [{traveler: delivery robot, go: roll, start: the charging station, end: the mail room, unit: meters, period: minutes}]
soccer:
  roles:
    trip:
      - {traveler: groundskeeper, start: a soccer field's sideline, unit: feet, period: minutes, distance: 20 to 350}
  meeting: *painters-meet
  slower-speed: *slower-painter
  catching-up: *painter-follows
  round-trip: *two-coats
  two-legs: *painter-legs
swimming:
  roles:
    trip: [{traveler: swimmer, unit: meters, period: minutes}, {traveler: swimmer, unit: yards, period: minutes}]
  meeting:
    - "Two swimmers start at the same time from opposite shores of a lake {distance} wide. They swim toward each other at {slow} and {fast}. After how many minutes do they meet?"
    - "{A} swims from a beach toward a raft at {fast}. At the same moment, {B} leaves the raft and swims toward the beach at {slow}. The raft is {distance} from the beach. After how many minutes do they meet?"
    - "{A} and {B} dive off two docks {distance} apart at the same time. They swim toward each other, {A} at {slow} and {B} at {fast}. How many minutes pass before they meet?"
  slower-speed:
    - "Two swimmers start at the same time from opposite shores of a lake {distance} wide. They swim toward each other and meet after {time}. One swims {gap} faster than the other. What is the speed of the slower swimmer?"
    - "{A} and {B} dive off two docks {distance} apart at the same time and swim toward each other. They meet after {time}. {A} swims {gap} faster than {B}. How fast does {B} swim?"
    - "One swimmer leaves a beach just as another leaves a raft {distance} away. They swim toward each other and meet in {time}. Their speeds differ by {gap}. Find the slower speed."
  catching-up:
    - "{A} starts swimming across a lake at {slow}. {B} starts from the same spot {lead} later and follows at {fast}. For how many minutes must {B} swim to catch up?"
    - "In an open-water race, a swimmer in the first group swims {slow}. A swimmer in the second group starts {lead} later and swims {fast}. How many minutes does the second swimmer take to catch up?"
    - "In a long swim along a beach, {A} gives {B} a head start of {lead}. {B} swims {slow}, and {A} swims {fast}. How many minutes after {A} starts does {A.he} catch up?"
  round-trip:
    - "{A} swims freestyle out to a buoy at {fast} and breaststroke back at {slow}. The round trip takes {total}. How many minutes does the swim to the buoy take?"
    - "A swimmer crosses a lake at {fast} and swims back at {slow}. The swimmer is in the water for {total} in all. How many minutes does the first crossing take?"
    - "{A} swims from a dock to a raft at {fast}, then does the backstroke to the dock at {slow}. {A.he} swims for {total} in all. How many minutes does it take {A.him} to reach the raft?"
  two-legs:
    - "At swim practice, {A} swims {distance} in {total}. {A.he} does the breaststroke at {slow} and freestyle at {fast}. How many minutes does {A.he} spend at each speed?"
    - "A swimmer warms up at {slow} and then speeds up to {fast}, covering {distance} in {total}. How many minutes does the swimmer spend at each speed?"
    - "{A} swims {distance} across a lake in {total}. {A.he} starts at {fast}, then tires and finishes at {slow}. How many minutes does {A.he} spend at each speed?"
trains:
  roles:
    trip:
      - {traveler: freight train, go: travel, start: Milford, end: Port Ellis, unit: miles, period: hours}
      - {traveler: steam train, go: travel, start: Pine Station, end: Lake Station, unit: kilometers, period: hours}
  meeting:
    - "Two {t.traveler.s} start {distance} apart at the same time and head toward each other on parallel tracks. One travels at {slow} and the other at {fast}. After how many hours do they pass each other?"
    - "A {t.traveler} leaves {t.start} for {t.end} at {fast}. At the same moment, another leaves {t.end} for {t.start} on a parallel track at {slow}. The two places are {distance} apart. After how many hours do they pass each other?"
    - "A double-track railroad runs {distance} from {t.start} to {t.end}. Two {t.traveler.s} leave opposite ends at the same time, at {slow} and {fast}. After how many hours do they pass each other?"
  catching-up:
    - "A {t.traveler} leaves {t.start} at {slow}. An express train leaves {lead} later on a parallel track at {fast}. For how many hours does the express travel before it catches up?"
    - "A {t.traveler} heads from {t.start} toward {t.end} at {slow}. After {lead}, a passenger train sets out from the same place on the next track at {fast}. For how many hours must the passenger train travel to catch up?"
    - "Two trains leave {t.start} on parallel tracks. The first travels at {slow} and has a head start of {lead}. The second travels at {fast}. How many hours does it take the second train to catch up?"
# Here and at the zoo, `scene` says where the story is set.
video games:
  roles:
    trip:
      - {scene: in a video game, traveler: dragon, go: fly, start: the checkpoint, end: the boss's castle, unit: meters, period: seconds}
      - {scene: in a video game, traveler: spaceship, go: fly, start: the home base, end: the portal, unit: meters, period: seconds}
  meeting: &set-meeting
    - "{t.scene}, two {t.traveler.s} start {distance} apart at the same time and head toward each other. One {t.go.s} at {slow} and the other at {fast}. After how many {t.period.s} do they meet?"
    - "{t.scene}, a {t.traveler} leaves {t.start} for {t.end} at {fast}. At the same moment, another leaves {t.end} for {t.start} at {slow}. The route is {distance} long. After how many {t.period.s} do they meet?"
    - "{t.scene}, {t.start} is {distance} from {t.end}. Two {t.traveler.s} set out at the same time, one from each place, and {t.go} toward each other at {slow} and {fast}. After how many {t.period.s} do they meet?"
  slower-speed: &set-slower
    - "{t.scene}, two {t.traveler.s} start {distance} apart at the same time and {t.go} toward each other. They meet after {time}. One is {gap} faster than the other. What is the speed of the slower one?"
    - "{t.scene}, a {t.traveler} leaves {t.start} just as another leaves {t.end}, {distance} away. They head toward each other and meet in {time}. Their speeds differ by {gap}. Find the slower speed."
    - "{t.scene}, two {t.traveler.s} are {distance} apart and heading toward each other at steady speeds. They meet {time} later. One {t.go.s} {gap} faster than the other. How fast does the slower one {t.go}?"
  catching-up: &set-catching
    - "{t.scene}, a {t.traveler} leaves {t.start} at {slow}. A second {t.traveler} leaves {lead} later and follows it at {fast}. For how many {t.period.s} does the second one {t.go} before it catches up?"
    - "{t.scene}, a {t.traveler} {t.go.s} from {t.start} toward {t.end} at {slow}. Another {t.traveler} sets out from the same place {lead} later and follows at {fast}. For how many {t.period.s} must the second one {t.go} to catch up?"
    - "{t.scene}, two {t.traveler.s} take the same route from {t.start}. The first {t.go.s} at {slow} and has a head start of {lead}. The second {t.go.s} at {fast}. How many {t.period.s} does it take the second one to catch up?"
  round-trip: &set-round-trip
    - "{t.scene}, a {t.traveler} {t.go.s} from {t.start} to {t.end} at {fast} and returns the same way at {slow}. The round trip takes {total}. How many {t.period.s} does the trip to {t.end} take?"
    - "{t.scene}, a {t.traveler} takes {total} to go from {t.start} to {t.end} and back. Its speed is {fast} on the way there and {slow} on the way back. How many {t.period.s} does it spend on the way there?"
    - "{t.scene}, a {t.traveler} {t.go.s} to {t.end} at {fast} and comes back along the same route at {slow}. The total travel time is {total}. How many {t.period.s} does it take to reach {t.end}?"
  two-legs: &set-legs
    - "{t.scene}, a {t.traveler} {t.go.s} {distance} from {t.start} to {t.end} in {total}. It goes {slow} for part of the time and {fast} for the rest. How many {t.period.s} does it spend at each speed?"
    - "{t.scene}, a {t.traveler} leaves {t.start} at {slow} and later speeds up to {fast}. It covers {distance} in {total}. How many {t.period.s} does it spend at each speed?"
    - "{t.scene}, a {t.traveler} {t.go.s} first at {fast} and then at {slow}. It covers {distance} in {total}. How many {t.period.s} does it spend at each speed?"
winter:
  roles:
    trip:
      - {traveler: snowmobile, go: travel, start: Pine Valley, end: Glacier Camp, unit: kilometers, period: hours}
      - {traveler: dogsled team, go: travel, start: Frost Lake, end: Glacier Camp, unit: miles, period: days}
zoo:
  roles:
    trip:
      - {scene: at a large zoo, traveler: elephant, go: walk, start: the barn, end: the water hole, unit: meters, period: minutes}
      - {scene: at a zoo, traveler: penguin, go: waddle, start: the nesting area, end: the pool, unit: feet, period: minutes}
  meeting: *set-meeting
  slower-speed: *set-slower
  catching-up: *set-catching
  round-trip: *set-round-trip
  two-legs: *set-legs
