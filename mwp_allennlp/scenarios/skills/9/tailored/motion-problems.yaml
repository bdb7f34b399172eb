amusement park:
  roles:
    trip:
      - {traveler: bumper boat, go: travel, start: the ride's dock, end: the waterfall, unit: feet, period: minutes}
art:
  roles:
    trip:
      - {traveler: artist, go: paint, unit: inches, period: minutes}
  meeting:
    - "Two artists paint a border along a mural that is {distance} long. They start at opposite ends at the same time and work toward each other at {slow} and {fast}. After how many minutes do they meet?"
    - "{A} and {B} paint a stripe across a mural {distance} wide, starting together from opposite sides. {A} paints {fast}, and {B} paints {slow}. After how many minutes do their brushes meet?"
    - "Two chalk artists start {distance} apart and draw a vine toward each other along a sidewalk. They begin at the same time, one at {slow} and the other at {fast}. In how many minutes is the vine complete?"
  slower-speed:
    - "Two artists paint the border of a mural {distance} long. They start at opposite ends at the same time and meet after {time}. One paints {gap} faster than the other. What is the speed of the slower artist?"
    - "Two chalk artists start {distance} apart and draw a vine toward each other. They begin together and meet after {time}. Their speeds differ by {gap}. Find the slower speed."
    - "Two artists start at the same time from opposite sides of a mural and paint a stripe {distance} long in {time}. One moves {gap} faster than the other. How fast does the slower artist move?"
  catching-up:
    - "{A} sketches a border along a long mural at {slow}. {B} starts from the same end {lead} later and paints over the sketch at {fast}. How many minutes after {B} starts does {B.he} catch up?"
    - "An artist outlines a chalk dragon along a sidewalk at {slow}. After {lead}, a second artist starts at the same spot and colors it in at {fast}. How many minutes does the second artist take to catch up?"
    - "Two artists paint stripes along a mural, starting from the same end. The first paints {slow} and has a head start of {lead}. The second paints {fast}. How many minutes does the second artist take to catch up?"
  round-trip:
    ask: {out: number of minutes for the first pass}
    text:
      - "An artist sketches a line across a mural at {fast} and then paints back over it at {slow}. The two passes take {total} in all. How many minutes does the sketching take?"
      - "{A} paints a stripe along the top of a mural at {fast} and a stripe of the same length along the bottom at {slow}. The two stripes take {total} in all. How many minutes does the top stripe take?"
      - "A chalk artist draws a vine along a sidewalk at {fast}, then works back along it at {slow}, adding leaves. The whole job takes {total}. How many minutes does the first pass take?"
  two-legs:
    - "An artist paints a mural's border, {distance} long, in {total}. The curved parts go at {slow} and the straight parts at {fast}. How many minutes does the artist spend at each speed?"
    - "{A} outlines a figure in a mural at {slow} with a fine brush, then at {fast} with a wide one. {A.he} paints {distance} of outline in {total}. How many minutes does {A.he} spend at each speed?"
    - "A chalk artist draws a vine {distance} long in {total}, first at {fast} and then at {slow}. How many minutes does the artist spend at each speed?"
# In the team sports, `start` is the place where a team plays, and `end` is what it travels to.
baseball:
  roles:
    trip:
      - {traveler: baseball team, go: travel, start: ballpark, end: doubleheader, unit: miles, period: hours}
  meeting: &teams-meet
    - "Two {t.traveler.s} from towns {distance} apart will compete at a {t.start} on the road between them. Their buses leave at the same time, average {slow} and {fast}, and arrive together. How many hours does the ride take?"
    - "Two rival {t.traveler.s} are {distance} apart. They set out toward each other at the same time, at {fast} and {slow}, and meet at the {t.start} that is hosting their {t.end}. After how many hours do they meet?"
    - "On the morning of a {t.end}, two {t.traveler.s} board their buses {distance} apart. They leave at the same time and ride toward each other at {slow} and {fast} until they meet at the {t.start}. How many hours do they ride?"
  slower-speed: &slower-team
    ask: {slow: speed of the slower bus}
    text:
      - "Two {t.traveler.s} from towns {distance} apart will compete at a {t.start} on the road between them. Their buses leave at the same time, and both arrive after {time}. One bus is {gap} faster than the other. What is the speed of the slower bus?"
      - "Two rival {t.traveler.s} start {distance} apart and ride toward each other for a {t.end}. Their buses leave at the same time and meet at the {t.start} after {time}. The speeds differ by {gap}. Find the slower speed."
      - "On the morning of a {t.end}, two {t.traveler.s} board their buses {distance} apart. They ride toward each other for {time} each and meet at the {t.start}. One bus goes {gap} faster than the other. How fast does the slower bus go?"
  catching-up: &fans-follow
    - "A {t.traveler} leaves by bus for a distant {t.end} at {slow}. Its fans leave from the same place {lead} later and follow at {fast}. How many hours after they leave do the fans catch up?"
    - "A {t.traveler} sets out for a {t.end} at {slow} but forgets its uniforms. The coach leaves with them {lead} later and drives the same route at {fast}. For how many hours must the coach drive to catch up?"
    - "The captain of a {t.traveler} misses the bus to a {t.end}. The bus travels at {slow} and has a head start of {lead}. The captain follows by car at {fast}. How many hours does it take the captain to catch up?"
  round-trip: &away-game
    - "A {t.traveler} rides to a {t.end} at {fast}. After winning, it rides home the same way at {slow}. The team spends {total} on the road in all. How many hours does the trip there take?"
    - "A {t.traveler} travels to its rival's {t.start} for a {t.end}. The bus averages {fast} going and {slow} coming back on the same road. The total travel time is {total}. How many hours does the trip there take?"
    - "A {t.traveler} spends {total} in all riding to a {t.end} and back. Its bus averages {fast} on the way to the {t.start} and {slow} on the same route home. How many hours does it take to get to the {t.start}?"
  two-legs: &team-legs
    - "A {t.traveler} rides {distance} to its rival's {t.start} for a {t.end}. The ride takes {total}, partly at {slow} and the rest at {fast}. How many hours does the team spend at each speed?"
    - "A {t.traveler} sets out for a {t.end} at {slow}. To reach the {t.start} in time to warm up, its bus later speeds up to {fast}. It covers {distance} in {total}. How many hours does it spend at each speed?"
    - "After winning a {t.end}, a {t.traveler} rides {distance} home in {total}. Its bus goes first at {fast} and then at {slow}. How many hours does it spend at each speed?"
basketball:
  roles:
    trip:
      - {traveler: basketball team, go: travel, start: gym, end: playoff game, unit: miles, period: hours}
  meeting: *teams-meet
  slower-speed: *slower-team
  catching-up: *fans-follow
  round-trip: *away-game
  two-legs: *team-legs
books:
  roles:
    trip:
      - {traveler: bookmobile, go: travel, start: the city library, end: the village library, unit: kilometers, period: hours}
camping:
  roles:
    trip:
      - {traveler: canoe, go: travel, start: the campground, end: the island campsite, unit: meters, period: minutes}
      - {traveler: group of campers/groups of campers, go: hike, start: the tents, end: the campfire circle, unit: yards, period: minutes}
cooking:
  roles:
    trip:
      - {traveler: baker, go: work, unit: inches, period: minutes}
  meeting:
    - "Two bakers pipe icing along a festival cake that is {distance} long. They start at opposite ends at the same time and work toward each other at {slow} and {fast}. After how many minutes do they meet?"
    - "{A} and {B} slice a giant sandwich {distance} long, starting together from opposite ends. {A} moves along it at {fast}, and {B} at {slow}. After how many minutes do they meet?"
    - "Two cooks spread filling on a strip of strudel dough {distance} long. They begin at opposite ends at the same time and move at {slow} and {fast}. In how many minutes do they meet?"
  slower-speed:
    - "Two bakers pipe icing along a festival cake {distance} long. They start at opposite ends at the same time and meet after {time}. One moves {gap} faster than the other. What is the speed of the slower baker?"
    - "Two bakers slice a giant loaf of bread {distance} long. They begin together at opposite ends and meet after {time}. Their speeds differ by {gap}. Find the slower speed."
    - "Two bakers spread filling on a strip of strudel dough {distance} long. They start at opposite ends at the same time and finish in {time}. One moves {gap} faster than the other. How fast does the slower baker move?"
  catching-up:
    - "{A} spreads frosting along a very long festival cake at {slow}. {B} starts from the same end {lead} later and adds sprinkles at {fast}. How many minutes after {B} starts does {B.he} catch up?"
    - "A cook lays turkey along a giant party sandwich at {slow}. After {lead}, a second cook starts at the same end and adds cheese at {fast}. How many minutes does the second cook take to catch up?"
    - "Two cooks work along a giant pizza from the same end. The first spreads sauce at {slow} and has a head start of {lead}. The second adds cheese at {fast}. How many minutes does the second cook take to catch up?"
  round-trip:
    ask: {out: number of minutes for the first pass}
    text:
      - "A baker pipes icing along a long festival cake at {fast}, then works back to the start at {slow}, adding berries. The two passes take {total} in all. How many minutes does the icing take?"
      - "{A} spreads mustard along a giant party sandwich at {fast}, then adds tomatoes along its whole length at {slow}. The two jobs take {total} in all. How many minutes does the mustard take?"
      - "A cook butters a long strip of strudel dough at {fast}, then works back along it at {slow}, adding apples. The whole job takes {total}. How many minutes does the buttering take?"
  two-legs:
    - "A baker pipes {distance} of icing onto a wedding cake in {total}. The curls go at {slow} and the straight lines at {fast}. How many minutes does the baker spend at each speed?"
    - "{A} cranks dough through a pasta machine at {slow} and later speeds up to {fast}. {A.he} rolls out {distance} of pasta in {total}. How many minutes does {A.he} spend at each speed?"
    - "A cook slices a giant party sandwich {distance} long in {total}, moving first at {fast} and then at {slow}. How many minutes does the cook spend at each speed?"
dinosaurs:
  roles:
    trip:
      - {traveler: Stegosaurus/Stegosauruses, go: walk, start: the nesting ground, end: the river, unit: meters, period: minutes}
      - {traveler: Ankylosaurus/Ankylosauruses, go: walk, start: the fern meadow, end: the water hole, unit: yards, period: minutes}
farm:
  roles:
    trip:
      - {traveler: tractor, go: travel, start: the barn, end: the hayfield, unit: yards, period: minutes}
      - {traveler: cow, go: walk, start: the barn, end: the pasture, unit: meters, period: minutes}
football:
  roles:
    trip:
      - {traveler: football team, go: travel, start: stadium, end: playoff game, unit: miles, period: hours}
  meeting: *teams-meet
  slower-speed: *slower-team
  catching-up: *fans-follow
  round-trip: *away-game
  two-legs: *team-legs
movies:
  roles:
    trip: [{traveler: stunt car, unit: feet, period: seconds}]
  meeting:
    - "In a movie scene, two stunt cars start {distance} apart and drive toward each other at {slow} and {fast}. The camera must catch the moment they pass. How many seconds after they start is that?"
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
      - {traveler: marching band, go: march, start: the music school, end: the bandstand, unit: yards, period: minutes}
soccer:
  roles:
    trip:
      - {traveler: soccer team, go: travel, start: stadium, end: cup match, unit: miles, period: hours}
  meeting: *teams-meet
  slower-speed: *slower-team
  catching-up: *fans-follow
  round-trip: *away-game
  two-legs: *team-legs
swimming:
  roles:
    trip: [{traveler: swimmer, unit: meters, period: minutes}, {traveler: swimmer, unit: yards, period: minutes}]
  meeting:
    - "Two swimmers start at the same time from opposite shores of a lake {distance} wide. They swim toward each other at {slow} and {fast}. After how many minutes do they meet?"
    - "{A} swims from a beach toward a raft at {fast}. At the same moment, {B} leaves the raft and swims toward the beach at {slow}. The raft is {distance} from the beach. After how many minutes do they meet?"
    - "{A} and {B} dive off two docks {distance} apart at the same time. They swim toward each other, {A} at {slow} and {B} at {fast}. How many minutes pass before they meet?"
  slower-speed:
    - "Two swimmers start at the same time from opposite shores of a lake {distance} wide and meet after {time}. One swims {gap} faster than the other. What is the speed of the slower swimmer?"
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
  meeting:
    - "Two {t.traveler.s} start {distance} apart at the same time and head toward each other on parallel tracks. One travels at {slow} and the other at {fast}. After how many hours do they pass each other?"
    - "A {t.traveler} leaves {t.start} for {t.end} at {fast}. At the same moment, another leaves {t.end} on a parallel track at {slow}. They start {distance} apart. After how many hours do they pass each other?"
    - "A double-track railroad runs {distance} from {t.start} to {t.end}. Two {t.traveler.s} leave opposite ends at the same time, at {slow} and {fast}. After how many hours do they pass each other?"
  catching-up:
    - "A {t.traveler} leaves {t.start} at {slow}. An express train leaves {lead} later on a parallel track at {fast}. How many hours after it leaves does the express catch up?"
    - "A {t.traveler} heads toward {t.end} at {slow}. After {lead}, a passenger train sets out from the same place on the next track at {fast}. For how many hours must the passenger train travel to catch up?"
    - "Two trains leave {t.start} on parallel tracks. The first travels at {slow} and has a head start of {lead}. The second travels at {fast}. How many hours does it take the second train to catch up?"
video games:
  roles:
    trip:
      - {traveler: dragon in a video game/dragons in a video game, go: fly, start: the checkpoint, end: the boss's castle, unit: meters, period: seconds}
winter:
  roles:
    trip:
      - {traveler: snowplow, go: travel, start: Pine Valley, end: the ski resort, unit: kilometers, period: hours}
      - {traveler: dogsled team, go: travel, start: Frost Lake, end: Glacier Camp, unit: miles, period: days}
zoo:
  roles:
    trip:
      - {traveler: zoo elephant, go: walk, start: the elephant barn, end: the water hole, unit: meters, period: minutes}
      - {traveler: zoo penguin, go: waddle, start: the nesting area, end: the pool, unit: feet, period: minutes}
