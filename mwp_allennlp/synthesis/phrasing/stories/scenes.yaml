# Longer stories, each in a setting of its own, whose questions take from one to four steps.
phrases:
  he: |
    3* {person.he}
    {person}
  both: |
    #1 and #2
    #2 and #1
  total: |
    in all
    altogether
    in total
scenarios:
  bus_route:
    plan: a ~ 12..45; b ~ 2..11; c ~ 2..15; d ~ 2..12; e ~ 2..15
    text: |
      A (bus|tram|train) (leaves the depot|sets off) (with|carrying) {a} passengers. At the market, <both {b} get off, {c} get on>. At the (hospital|stadium), <both {d} get off, {e} get on>. <ask>
    phrases:
      ask: |
        2* How many passengers are (on board|riding) (now|after that)? [find a - b + c - d + e]
        How many passengers were on board when it left the market? [find a - b + c]
        How many people got off <total>? [find b + d]
        How many people got on at these stops? [find c + e]
        How many more got on than got off at the market? [find c - b]
  cafeteria:
    plan: a ~ 20..90; b ~ 5..a-5; c ~ 5..40; r ~ 2..8
    text: |
      The (cafeteria|school kitchen|diner) had {a} (apples|potatoes|eggs). The cooks used {b} (for lunch|at breakfast), and a delivery brought {c} more. (2* How many are there now? [find a - b + c]|How many were left before the delivery? [find a - b]|How many more were used than delivered? [find b - c])
      A (cook|baker) had {t} apples. [t := r * c + b] After {b} were handed out to students, the rest went into pies, {r} to a pie. How many (3* pies were made? [find (t - b) / r]|apples went into pies? [find t - b])
  party:
    plan: a ~ 8..40; b ~ 2..7; r ~ 2..6; q ~ 2..5
    text: |
      {person} invited {a} people to a (party|picnic|barbecue), but {b} (could not come|cancelled|stayed home). Every guest who came got <both {r} (cupcakes|sliders), {q} balloons>. <ask>
    phrases:
      ask: |
        2* How many balloons were given out? [find (a - b) * q]
        How many guests (came|showed up)? [find a - b]
        How many things did each guest get? [find r + q]
        How many more balloons would have been needed if everyone had come? [find b * q]
  pizza_night:
    plan: n ~ 2..7; r ~ 6, 8, 10, 12; m ~ 2..12; q ~ 2..4; p ~ 8..18; if n * r > m * q
    text: |
      ({person} orders {n} pizzas( at {p:money} each|). & Each pizza (has|is cut into) {r} slices.) {m} (friends|people) eat {q} slices each. How many slices (2* are left( over|)? [find n * r - m * q]|are eaten? [find m * q]|were there to begin with? [find n * r])
      {person} orders {n} pizzas at {p:money} each. Each has {r} slices. (How much does <he> pay? [find n * p]|How many slices are there? [find n * r]|If everyone eats {q} slices, how many people can be fed? [find n * r / q])
  library_loans:
    plan: a ~ 60..900; b ~ 10..a/2; c ~ 5..b; d ~ 5..a/3
    text: |
      A library owns {a} (books|audiobooks|DVDs). On Monday {b} were (checked out|borrowed). On Tuesday {c} were (returned|brought back), and on Friday {d} more went out. <ask>
    phrases:
      ask: |
        2* How many are (in the library|on the shelves) now? [find a - b + c - d]
        How many were borrowed <total>? [find b + d]
        How many are out on loan now? [find b - c + d]
        How many were on the shelves on Monday night? [find a - b]
  hens:
    plan: n ~ 3..20; r ~ 2..6; d ~ 2..9; c ~ 2..n*r-2; p ~ 2..4
    text: |
      {adult} keeps {n} hens, and each lays {r} eggs a week. (The family eats {c} eggs a week and sells the rest for {p:money} each. (2* How much do they make each week? [find (n * r - c) * p]|How many eggs are sold each week? [find n * r - c]|How many eggs does the family eat in {d} weeks? [find c * d])|How many eggs does {adult.he} collect in {d} weeks? [find n * r * d])
  school_trip:
    plan: n ~ 2..8; r ~ 15..32; a ~ 2..12; p ~ 3..15; q ~ p+1..25
    text: |
      {n} classes of {r} students each visit a (museum|planetarium|farm) with {a} teachers. (Entry|A ticket) is <both {p:money} for a student, {q:money} for a teacher>. <ask>
    phrases:
      ask: |
        How many people go on the trip? [find n * r + a]
        How many students go? [find n * r]
        What do the students' tickets cost <total>? [find n * r * p]
        What do the teachers' tickets cost <total>? [find a * q]
        What does entry cost for the whole group? [find n * r * p + a * q]
  waiter:
    plan: n ~ 2..9; r ~ 2..8; c ~ 2..20; t := n * r + c; p ~ 2..9
    text: |
      A (waiter|server) had {t} customers. After {c} of them left, the others sat {r} to a table. How many (2* tables were in use? [find (t - c) / r]|customers stayed? [find t - c])
      A (waiter|waitress) served {t} customers at lunch. {c} left no tip, and the others left {p:money} each. (2* How much was that in tips? [find (t - c) * p]|How many customers tipped? [find t - c])
  training:
    plan: a ~ 2..12; b ~ 2..15; n ~ 2..5; m ~ 2..8; k ~ 2..3
    text: |
      {person} (runs|cycles|rows) {a} miles on each of {n} weekdays and {b} miles on Sunday. How many miles does <he> cover (2* (each|in a) week? [find a * n + b]|on weekdays? [find a * n]|in {m} weeks? [find (a * n + b) * m]|on Sundays over {m} weeks? [find b * m])
      A track is {r=100..400 by 50} meters (long|around). <both {person} runs {a} laps, {person2} runs {b} laps>. (How far does {person} run? [find r * a]|How many meters do they run <total>? [find r * (a + b)]|How much farther does {person2} run than {person}? [find r * (b - a)]|How many more laps does {person} run than {person2}? [find a - b])
  homework:
    plan: a ~ 2..9; b ~ 2..9; r ~ 3..12; k ~ 2..6
    text: |
      {person} has <both {a} pages of math homework, {b} pages of (reading|science) homework>. There are {r} problems on (each|every) page. <ask>
    phrases:
      ask: |
        2* How many problems must <he> do <total>? [find (a + b) * r]
        How many math problems are there? [find a * r]
        How many pages of homework does <he> have? [find a + b]
        At {k} minutes a problem, how long will the math take? [find a * r * k]
        How many of the problems are not math? [find b * r]
  photo_albums:
    plan: n ~ 2..9; r ~ 3..15; c ~ 5..40; t := n * r + c
    text: |
      {person} (uploaded|printed|took) {t} (pictures|photos). <he> put {c} in a family album and (spread|sorted) the rest evenly into {n} other albums. How many (3* are in each of the other albums? [find (t - c) / n]|are not in the family album? [find t - c])
      {person} had {a=2..n*r-2} photos on a phone and {b} on a camera. [b := n * r - a] <he> sorted them all into {n} equal folders. How many (3* are in each folder? [find (a + b) / n]|more were on the phone than on the camera? [find a - b])
  bake_sale:
    plan: n ~ 2..8; r ~ 6..24; c ~ 2..11; p ~ 2..5; e ~ 5..20
    text: |
      For a bake sale {person} made {n} (batches|trays) of {r} (brownies|cookies|muffins). The ingredients cost {e:money}. All but {c} were sold, at {p:money} apiece. <ask>
    phrases:
      ask: |
        How many were made? [find n * r]
        How many were sold? [find n * r - c]
        How much money did the sales bring in? [find (n * r - c) * p]
        What was {person.his} profit? [find (n * r - c) * p - e]
        How much more would <he> have made by selling the rest? [find c * p]
  garden_beds:
    plan: n ~ 2..9; r ~ 4..20; c ~ 2..7; m ~ 2..9; q ~ 3..15
    text: |
      {adult} planted <both {n} rows of {r} tomato plants, {m} rows of {q} pepper plants>. (Frost killed|Rabbits ate|A storm ruined) {c} of the tomato plants. How many (2* tomato plants (survived|are left)? [find n * r - c]|pepper plants are there? [find m * q]|plants are left <total>? [find n * r + m * q - c]|rows were planted? [find n + m])
  arcade:
    plan: a ~ 10..60; b ~ 5..50; r ~ 2..9; n ~ 2..9; if a + b > r * n
    text: |
      At the (arcade|fair), {person} won <both {a} tickets at the ring toss, {b} tickets at bowling>. (Prizes|Toys) cost {r} tickets each. (2* <he> picks {n}. How many tickets (are left? [find a + b - r * n]|does <he> spend? [find r * n])|How many can <he> get? [find (a + b) / r]|How many more tickets did <he> win at the ring toss than at bowling? [find a - b])
  video_game:
    plan: n ~ 3..12; r ~ 2..9; c ~ 2..n-1; a ~ 10..60; b ~ 2..a-2; d ~ 2..40
    text: |
      {n} friends were playing a game online when {c} of them quit. Each player has {r} lives. How many (2* lives do the remaining players have <total>? [find (n - c) * r]|players are left? [find n - c]|lives did the ones who quit have? [find c * r])
      {person} began a level with {a} lives, lost {b} to a boss and earned {d} in a bonus round. (2* How many lives does <he> have now? [find a - b + d]|How many more lives did <he> earn than lose? [find d - b]|How many did <he> have just before the bonus round? [find a - b])
  road_trip:
    plan: a ~ 40..400; b ~ 40..400; c ~ 20..300; t := a + b + c
    text: |
      A family is driving {t} miles to (the coast|a wedding|a national park). They cover {a} miles on Friday and {b} miles on Saturday. (2* How far (do they still have to go|is left)? [find t - a - b]|How far have they come? [find a + b]|How much farther did they drive on Saturday than on Friday? [find b - a]|How far were they from the end on Friday night? [find t - a])
      It is {a} miles from Ashby to Brent, and {b} miles on from Brent to Colby. {person} has driven {c} miles from Ashby. [if c < a] (How far is <he> from Brent? [find a - c]|How far is <he> from Colby? [find a + b - c]|How long is the whole route? [find a + b])
  moving_house:
    plan: n ~ 2..15; r ~ 5..45; m ~ 2..9; q ~ 5..60; t ~ 400..1500 by 50; if t > n * r + m * q
    text: |
      (A (van|lift|trailer) can carry {t} pounds. & {person} loads <both {n} boxes of {r} pounds each, {m} chairs that weigh {q} pounds each>.) (How much do the boxes weigh? [find n * r]|How much do the chairs weigh? [find m * q]|What does the load weigh? [find n * r + m * q]|How many more pounds could be added? [find t - (n * r + m * q)]|How much heavier is a chair than a box? [find q - r])
      A full (crate|basket) weighs {a} pounds, and the empty one weighs {m}. [a := n * r + m] It holds {n} equal (parts|melons|bricks). How much (2* does each of them weigh? [find (a - m) / n]|do the contents weigh? [find a - m])
  hotel:
    plan: n ~ 2..12; r ~ 6..30; c ~ 2..11; p ~ 40..150 by 5; d ~ 2..7
    text: |
      A hotel has {n} floors with {r} rooms on each. {c} rooms are (empty|being repaired) tonight and the rest are booked at {p:money}. (2* How many rooms are booked? [find n * r - c]|How many rooms does it have? [find n * r]|How much does it take in tonight? [find (n * r - c) * p])
      {person} stays {d} nights at an inn for {p:money} a night and spends {r:money} a day on meals for those days. How much (does the room cost <total>? [find d * p]|do the meals cost <total>? [find d * r]|does the stay cost, with meals? [find d * (p + r)])
  season_record:
    plan: a ~ 3..30; b ~ 2..25; c ~ 2..9; t := a + b + c
    text: |
      A (soccer|hockey|chess) team played {t} games. It <both won {a}, lost {b}>, and the rest were ties. (2* How many ties were there? [find t - a - b]|How many games did it not win? [find t - a]|How many more games did it win than lose? [find a - b])
      {person} made <both {a} baskets worth {p=2} points each, {c} baskets worth {q=3} points each>, and missed {b} shots. How many (2* points did <he> score? [find a * p + c * q]|baskets did <he> make? [find a + c]|shots did <he> take? [find a + c + b])
  aquarium:
    plan: a ~ 4..20; k ~ 2..4; d ~ 2..15; c ~ 2..a-1
    text: |
      A (tank|pond) has {a} goldfish and {k:times} as many guppies. {person} (adds {d} more guppies [g := a * k + d]|takes out {c} guppies [g := a * k - c]). How many (2* guppies are there now? [find g]|fish are there now <total>? [find a + g]|guppies were there at first? [find a * k])
  laundry:
    plan: a ~ 4..40; b ~ 4..40; c ~ 2..a+b-2; r ~ 2..9
    text: |
      {person} had <both {a} shirts, {b} (sweaters|towels)> to wash. By noon <he> had washed {c} of them. How many (2* (were still dirty|did <he> have left to wash)? [find a + b - c]|did <he> have to wash <total>? [find a + b])
      {person} has <both {a} shirts, {b} towels> to wash, and the machine takes {r} pieces per load. How many loads (2* will it take? [find (a + b) / r]|will the shirts alone take? [find a / r]|will the towels alone take? [find b / r])
  recycling:
    plan: a ~ 5..90; b ~ 5..90; p ~ 2..10; q ~ 2..15
    text: |
      (A depot pays <both {p:cents} per can, {q:cents} per bottle>. & {person} brings in <both {a} cans, {b} bottles>.) How many (2* cents does <he> get <total>? [find p * a + q * b]|cents does <he> get for the cans? [find p * a]|cents does <he> get for the bottles? [find q * b]|more cans than bottles does <he> bring? [find a - b])
  stairs:
    plan: n ~ 2..12; r ~ 8..20; k ~ 6..9; c ~ 2..15
    text: |
      {person} climbs {n} flights of stairs. (Each flight has {r} steps. & Each step is {k} inches high.) (How many steps does <he> climb? [find n * r]|How many inches does <he> go up <total>? [find n * r * k]|How high is each flight, in inches? [find r * k])
      An elevator is on floor {a=16..40:digits}. It goes (down {c} floors and then up {n} [t := a - c + n]|up {n} floors and then down {c} [t := a + n - c]). (2* Which floor is it on now? [find t]|How many floors did it travel <total>? [find c + n])
  day_plan:
    plan: a ~ 10..90 by 5; b ~ 10..60 by 5; c ~ 10..60 by 5; t ~ a+b+c+5..300 by 5
    text: |
      After school {person} has {t} minutes free. <he> spends ({a} minutes on homework, & {b} minutes on chores,) and {c} minutes playing outside. <ask>
    phrases:
      ask: |
        2* How (much time is|many minutes are) left? [find t - a - b - c]
        How long does <he> spend on <both homework, chores>? [find a + b]
        How much longer does <he> spend on homework than playing? [find a - c]
        How much less time goes on chores than on playing? [find c - b]
        How many minutes do these activities take <total>? [find a + b + c]
  fundraiser:
    plan: a ~ 20..300 by 5; n ~ 3..25; r ~ 5..30; c ~ 10..400 by 10; t := a + n * r + c
    text: |
      A (band|scout troop|team) hopes to raise {t:money}. (A (shop|sponsor) gave {a:money}. & {n} (families|neighbors) gave {r:money} each.) (2* How much more is needed? [find t - a - n * r]|How much has been raised so far? [find a + n * r])
      A class needs {d:money} for a trip and has {a:money}. [d := a + n * r] It sells (calendars|candles) at {r:money} each. (3* How many must it sell? [find (d - a) / r]|How much is it short? [find d - a])
  paint_job:
    plan: n ~ 4..14; c ~ 2..n-2; r ~ 2..9; q ~ 2..5
    text: |
      A painter has {n} rooms to do and has finished {c}. Each room takes <both {r} hours, {q} cans of paint>. How many (2* more hours will the job take? [find (n - c) * r]|2* more cans are needed? [find (n - c) * q]|hours has the painter worked so far? [find c * r]|cans does the whole job take? [find n * q]|rooms are left? [find n - c])
  book_series:
    plan: n ~ 5..25; m ~ 3..20; a ~ 2..n-1; b ~ 2..m-1
    text: |
      A series is made up of <both {n} books, {m} films>. {person} has <both read {a} of the books, seen {b} of the films>. How many (2* books has <he> yet to read? [find n - a]|2* more films does <he> have to see? [find m - b]|more books than films are there? [find n - m]|more books has <he> read than films seen? [find a - b]|has <he> read or seen <total>? [find a + b])
  birthday_bags:
    plan: n ~ 3..14; r ~ 2..8; q ~ 2..8; c ~ 2..12; t := n * r + c
    text: |
      {person} has {t} stickers and is filling {n} party bags. <he> puts <both {r} stickers, {q} balloons> in each bag. How many (2* stickers are left over? [find t - n * r]|balloons does <he> use? [find n * q]|things go in each bag? [find r + q])
  snow_and_rain:
    answers: decimal
    plan: k ~ 1, 1/10, 1/4, 1/100; a ~ 1..9 by k; b ~ 1..9 by k; c ~ 1..9 by k; if a > 1; if b > 1; if c > 1
    text: |
      It (rained|snowed) {a:decimal} inches in January, {b:decimal} inches in February and {c:decimal} inches in March. How much (fell <total>? [find a + b + c]|more fell in January than in March? [find a - c]|less fell in February than in March? [find c - b]|fell in January and February? [find a + b])
      {person} bought <both {a:decimal} pounds of grapes, {b:decimal} pounds of cherries>, and ate {c:decimal} pounds of the grapes. [if a > c] How many pounds (of fruit did <he> buy? [find a + b]|of grapes are left? [find a - c]|of fruit are left? [find a + b - c])
  playlist:
    plan: a ~ 20..300; b ~ 2..a/2; c ~ 2..60; r ~ 2..9
    text: |
      {person}'s (playlist|music player) had {a} songs. <he> (removed|deleted) {b} old ones and added {c} new ones. Each song lasts {r} minutes. (2* How many songs are on it now? [find a - b + c]|How many minutes of music did <he> add? [find c * r]|How many minutes does it play for now? [find (a - b + c) * r]|How many of the old songs are left? [find a - b])
  orchard_harvest:
    plan: n ~ 3..15; r ~ 10..60; c ~ 2..25; q ~ 2..12
    text: |
      Pickers took {r} (apples|peaches|lemons) from each of {n} trees. {c} (were rotten|had bruises) and were thrown out. (2* How many good ones were there? [find r * n - c]|How many were picked? [find r * n]|The rest were packed {q} to a bag. How many bags were filled? [find (r * n - c) / q])
  car_dealer:
    plan: a ~ 30..200; r ~ 2..6; n ~ 2..7; q ~ 2..6; m ~ 2..7; if a > r * n + q * m
    text: |
      A (dealer|shop) has {a} (cars|bikes|sofas) to sell. It sells {r} a day for {n} days, then {q} a day for the next {m} days. How many (2* are left? [find a - r * n - q * m]|has it sold? [find r * n + q * m]|days have gone by? [find n + m]|did it sell in the later stretch? [find q * m])
  allowance:
    plan: a ~ 5..25; b ~ 2..a-1; n ~ 2..12; c ~ 5..60
    text: |
      {person} gets {a:money} (pocket money|allowance) (a|every) week, spends {b:money} of it and saves the rest. How (much does <he> save in {n} weeks? [find (a - b) * n]|much does <he> spend in {n} weeks? [find b * n]|much does <he> save each week? [find a - b]|many weeks will it take to save {t:money}? [t := (a - b) * n; find t / (a - b)])
      {person} had {c:money}, spent {b:money} at the (store|movies), and then got {a:money} (for doing chores|as an allowance). [if c > b] How much (2* does <he> have now? [find c - b + a]|more does <he> have than at first? [find a - b])
  classroom_supplies:
    plan: n ~ 12..32; r ~ 2..6; q ~ 6, 8, 10, 12; p ~ 2..7
    text: |
      {adult} teaches {n} students and wants each to have {r} markers. They are sold in packs of {q} for {p:money} a pack. (How many packs are needed? [find n * r / q]|How many markers are needed? [find n * r]|What will they cost? [if whole(n * r / q); find n * r / q * p])
  two_shelves:
    plan: a ~ 12..70; b ~ 5..70; c ~ 2..a-3
    text: |
      (The top shelf holds {a} books. & The bottom shelf holds {b} books.) {person} moves {c} from the top shelf to the bottom shelf. How many are (2* on the top shelf now? [find a - c]|2* on the bottom shelf now? [find b + c]|on both shelves together? [find a + b])
  hops:
    plan: a ~ 8..60; d ~ 2..30; e ~ 2..7; n ~ 2..9
    text: |
      A (rabbit|hare) hops {a} inches. A kangaroo hops {d} inches farther than that, and a toad hops {e} inches less than the kangaroo. (How far does the kangaroo hop? [find a + d]|How far does the toad hop? [find a + d - e]|How far does the kangaroo go in {n} hops? [find (a + d) * n])
  absences:
    plan: a ~ 20..200; b ~ 20..200; c ~ 2..19; d ~ 2..19
    text: |
      A school has <both {a} girls, {b} boys>. Today <both {c} girls, {d} boys> are (absent|out sick|away on a trip). How many (girls are at school? [find a - c]|boys are at school? [find b - d]|students are away? [find c + d]|students are at school today? [find a + b - c - d]|more boys than girls are enrolled? [find b - a]|more girls than boys are away? [find c - d])
  leftovers:
    plan: a ~ 20..90; b ~ 2..a/2; c ~ 2..a/2-1; n ~ 2..9
    text: |
      Of the {a} (sandwiches|cupcakes|samosas) made for a (meeting|wedding|picnic), {b} were eaten by adults and {c} by children. How many (were not eaten? [find a - b - c]|were eaten? [find b + c]|more did the children eat than the adults? [find c - b]|fewer did the children eat than the adults? [find b - c])
      {b} (sandwiches|cupcakes|samosas) were left after {n} guests had eaten {r=2..6} each. How many (2* had been made? [find b + n * r]|were eaten? [find n * r])
      {person} (left|put) {b} (coins|shells) at home and {c} at school, and carries {n} more in a pocket. How many (does <he> have <total>? [find b + c + n]|more are at home than at school? [find b - c]|are not at home? [find c + n])
