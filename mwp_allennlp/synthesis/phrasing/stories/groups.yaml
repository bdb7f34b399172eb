# Equal groups: n groups of r make t, and any of the three may be asked for. "Each" comes with every operation.
lexicon:
  pack: |
    many; box; boxes; other; in
    3* (cookies|muffins|doughnuts|chocolates); box; boxes; (brownies|tarts); in
    2* (apples|oranges|peaches|mangoes); basket; baskets; (pears|plums); in
    2* (marbles|beads|candies|buttons); bag; bags; (dice|shells); in
    2* (books|DVDs|toys); shelf; shelves; (magazines|puzzles); on
    2* (pencils|crayons|cards|batteries); pack; packs; (erasers|pens); in
    (stickers|photos|stamps); page; pages; (drawings|labels); on
    (flowers|roses|tulips); vase; vases; (ferns|lilies); in
    (eggs|juice boxes); carton; cartons; straws; in
    (bottles|cans|melons); crate; crates; (jars|coconuts); in
    (fish|guppies); tank; tanks; (snails|shrimp); in
    (rolls|sandwiches|cupcakes); tray; trays; (bagels|scones); on
    (coins|blocks|bricks); stack; stacks; (tokens|tiles); in
    (seedlings|trees|cabbages); row; rows; (bushes|sunflowers); in
    (pickles|olives|pennies); jar; jars; (peppers|cherries); in
    (newspapers|sticks); bundle; bundles; (flyers|leaflets); in
    (parrots|hamsters|rabbits); cage; cages; (finches|mice); in
  crowd: |
    many; group; groups; other; in
    (students|children|pupils); group; groups; teachers; in
    (players|athletes); team; teams; coaches; on
    (guests|diners); table; tables; waiters; at
    (campers|scouts); tent; tents; leaders; in
    (tourists|passengers); van; vans; guides; in
    (students|fans); bus; buses; (teachers|stewards); on
    (riders|visitors); boat; boats; lifeguards; in
    (singers|dancers); row; rows; conductors; in
  per: |
    one; ones; has; parts; have; others
    chapter; chapters; has; pages; have; pictures
    classroom; classrooms; has; desks; have; windows
    floor; floors; has; (apartments|offices); have; elevators
    necklace; necklaces; (needs|takes); beads; need; charms
    cake; cakes; (needs|takes|uses); eggs; need; cups of sugar
    shirt; shirts; has; buttons; have; pockets
    pizza; pizzas; has; slices; have; olives
    train car; train cars; has; seats; have; doors
    tree; trees; bears; (apples|lemons); bear; nests
    album; albums; (holds|contains); (songs|photos); hold; posters
    bookcase; bookcases; (needs|uses); screws; need; planks
    costume; costumes; requires; (feathers|ribbons); require; buttons
    hive; hives; (gives|yields); jars of honey; yield; blocks of wax
  folk: |
    many; one
    friends; friend
    (children|kids); child
    students; student
    cousins; cousin
    neighbors; neighbor
    guests; guest
    players; player
  treat: |
    many; other
    (cookies|candies|grapes|crackers|cupcakes); (brownies|pretzels)
    (stickers|pencils|balloons|marbles); (erasers|ribbons)
    (apples|oranges|bananas); (plums|figs)
    (cards|tickets|sheets of paper); (pens|badges)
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
  each: |
    2* Each {pack.box} (has|holds|contains) #1.
    There are #1 {pack.in} (each|every) {pack.box}.
    (A|Every) {pack.box} (holds|can hold|has room for) #1.
  aside: |
    3*
    <he> also has {_n=2..60} {pack.other}.
    <he> spent {_n=5..55} minutes on the job.
    <he> has {_n=2..20} (jugs|buckets|folders) as well.
  sizes: |
    [n ~ 2..9, 2..9, 3..15, 10..40; r ~ 2..9, 2..12, 5..25, 10..60; t := n * r]
scenarios:
  total:
    weight: 4.5
    text: |
      <sizes> {person} (has|bought|filled|counted) {n} {pack.boxes}( of {pack}|). (<each {r} {pack}> & <aside>) How many {pack} (does <he> have|are there)( <total>|)? [find n * r]
      <sizes> <each {r} {pack}> How many {pack} (are|fit) {pack.in} {n} {pack.boxes}? [find r * n]
      <sizes> {person} put {r} {pack} {pack.in} each of {n} {pack.boxes}( and had none left|). <aside> How many {pack} (did <he> (use|start with|have at first)|were there)? [find r * n]
      <sizes> {person} (divided|split) {person.his} {pack} equally among {n} {pack.boxes}, with {r} {pack.in} each. <aside> How many {pack} did <he> have? [find n * r]
  size_of_group:
    weight: 4.5
    text: |
      <sizes> {person} has (a total of |){t} {pack}. <aside> <he> (puts|arranges|divides) the {pack} (equally|evenly) {pack.in} {n} {pack.boxes}. How many {pack} (are|go|will there be) {pack.in} each {pack.box}? [find t / n]
      <sizes> {n} {pack.boxes} hold {t} {pack} <total>(, along with {c=2..40} {pack.other}|). Each {pack.box} has the same number. How many {pack} are {pack.in} (each|a) {pack.box}? [find t / n]
      <sizes> {person} has <both {t} {pack}, {d} {pack.other}>, and spreads each kind evenly over {n} {pack.boxes}. [q ~ 2..12; d := n * q] How many (2* {pack} are {pack.in} each {pack.box}? [find t / n]|2* {pack.other} are {pack.in} each {pack.box}? [find d / n]|items are {pack.in} each {pack.box}? [find (t + d) / n]|more {pack} than {pack.other} are there? [find t - d])
  number_of_groups:
    weight: 4.5
    text: |
      <sizes> {person} has {t} {pack}( <total>|). (<each {r} {pack}> & <aside>) How many {pack.boxes} (does <he> need for the {pack}|can <he> fill|will the {pack} take up)? [find t / r]
      <sizes> {person} (puts|packs|arranges) {r} {pack} {pack.in} each {pack.box}. <he> has <both {t} {pack}, {d=2..90} {pack.other}>. How many {pack.boxes} of {pack} (are there|does <he> get)? [find t / r]
      <sizes> {person} has <both {t} {pack}, {d} {pack.other}>. [q ~ 2..12; m ~ 2..12; d := m * q] A {pack.box} holds <both_or {r} {pack}, {q} {pack.other}>. How many {pack.boxes} (2* do the {pack} fill? [find t / r]|2* do the {pack.other} fill? [find d / q]|does <he> need <total>? [find t / r + d / q])
    phrases:
      both_or: |
        #1 or #2
        #2 or #1
  two_contents:
    weight: 4.5
    plan: n ~ 2..15; a ~ 2..20; b ~ 2..20
    text: |
      ({person} has {n} {pack.boxes}. & Each {pack.box} has <both {a} {pack}, {b} {pack.other}>.) <ask {pack}, {pack.other}, {pack.box}>
      (Each {per} {per.has} <both {a} {per.parts}, {b} {per.others}>. & There are {n} {per.ones}.) <ask {per.parts}, {per.others}, {per}>
    phrases:
      ask: |
        3* How many #1 (are there|is that)( <total>|)? [find n * a]
        3* How many #2 (are there|is that)( <total>|)? [find n * b]
        How many <both #1, #2> are there <total>? [find n * (a + b)]
        How many more #1 than #2 are there (for each|per) #3? [find a - b]
        How many more #2 than #1 are there <total>? [find n * (b - a)]
        How many <both #1, #2> are there (for each|per) #3? [find a + b]
  two_kinds_of_group:
    weight: 4.5
    plan: n ~ 2..12; m ~ 2..12; a ~ 2..20; b ~ 2..20
    text: |
      {person} has <both {n} {pack.boxes} of {pack}, {m} {pack.boxes} of {pack.other}>. Each {pack.box} holds {a}. [b := a] (3* <ask>|How many items does <he> have <total>? [find (n + m) * a]|How many more {pack} than {pack.other} are there? [find (n - m) * a])
      {person} has <both {n} {pack.boxes} (of|with) {a} {pack} each, {m} {pack.boxes} (of|with) {b} {pack.other} each>. (3* <ask>|How many items does <he> have <total>? [find n * a + m * b]|How many more {pack} than {pack.other} are there? [find n * a - m * b])
      ({person} has {n} {pack.boxes} of {a} {pack}. & {person2} has {m} {pack.boxes} of {b} {pack}.) How many (2* {pack} does {person} have? [find n * a]|2* {pack} does {person2} have? [find m * b]|{pack} do they have <total>? [find n * a + m * b]|{pack.boxes} do they have <total>? [find n + m]|more {pack} does {person2} have than {person}? [find m * b - n * a])
    phrases:
      ask: |
        3* How many {pack} does <he> have? [find n * a]
        3* How many {pack.other} does <he> have? [find m * b]
        How many {pack.boxes} does <he> have( <total>|)? [find n + m]
        How many more {pack.boxes} of {pack.other} than of {pack} are there? [find m - n]
  groups_then_change:
    weight: 6
    plan: n ~ 3..14; r ~ 3..24; c ~ 2..30; m ~ 2..n-1
    text: |
      {person} (bought|had) {n} {pack.boxes} of {pack}, with {r} {pack.in} each. <he> (gave away|sold|lost) {c} {pack}. [if n * r > c] How many {pack} (3* (are|does <he> have) left? [find n * r - c]|did <he> have at first? [find n * r])
      {person} (bought|had) {n} {pack.boxes} of {pack} and (gave away|sold) {m} {pack.boxes}. <each {r} {pack}> How many (2* {pack} does <he> (still have|have left)? [find (n - m) * r]|{pack.boxes} are left? [find n - m]|{pack} did <he> part with? [find m * r]|{pack} did <he> have at first? [find n * r])
      {person} has <both {n} full {pack.boxes} of {pack}, {c} (loose|extra|spare) {pack}>. <each {r} {pack}> How many {pack} (3* does <he> have <total>? [find n * r + c]|are {pack.in} the {pack.boxes}? [find n * r])
      {person} had {c} {pack}. <he> got {n} more {pack.boxes} of {r} {pack} each. How many {pack} (2* does <he> have now? [find c + n * r]|did <he> get? [find n * r])
      {person} has {n} {pack.boxes} of {pack}. <each {r} {pack}> <he> needs {t=n*r+2..n*r+60} {pack}. How many (2* more {pack} does <he> need? [find t - n * r]|{pack} does <he> have? [find n * r])
  change_then_groups:
    weight: 4.5
    plan: n ~ 2..12; r ~ 2..12; c ~ 2..40
    text: |
      2* {person} had {t} {pack}(, but gave away {c}|. <he> sold {c} of them| and set {c} aside). [t := n * r + c] <he> put the (rest|remaining {pack}) (<by_size t - c>|<by_count t - c>)
      {person} had {t} {pack} and (got|bought|was given) {c} more. [t := n * r - c] <he> put them all (<by_size t + c>|<by_count t + c>)
      <both {person} brought {t} {pack}, {person2} brought {c}>. [t := n * r - c] They put them all (<by_size t + c>|<by_count t + c>)
    phrases:
      by_size: |
        {pack.in} {pack.boxes} (of {r}|, {r} to a {pack.box}|that hold {r} each). (4* How many {pack.boxes} were (filled|needed|used)? [find (#1) / r]|How many {pack} are {pack.in} the {pack.boxes} <total>? [find #1])
      by_count: |
        (equally|evenly) {pack.in} {n} {pack.boxes}. (4* How many {pack} (are|went) {pack.in} each {pack.box}? [find (#1) / n]|How many {pack} are {pack.in} the {pack.boxes} <total>? [find #1])
  sharing:
    weight: 6
    plan: n ~ 2..12; r ~ 2..15; q ~ 2..12; t := n * r; d := n * q
    text: |
      {person} (shares|divides|splits|hands out) {t} {treat} (equally|evenly) (among|between) {n} {folk}. (<he> keeps {c=2..30} {treat.other}.|) How many {treat} (does each {folk.one} (get|receive)|go to each {folk.one})? [find t / n]
      {n} {folk} share <both {t} {treat}, {d} {treat.other}> equally. How many (2* {treat} does each {folk.one} get? [find t / n]|2* {treat.other} does each {folk.one} get? [find d / n]|things are shared <total>? [find t + d]|more {treat} than {treat.other} are there? [find t - d])
      {person} gave <both {r} {treat}, {q} {treat.other}> to each of {n} {folk}. How many (2* {treat} did <he> give (away|out)? [find r * n]|2* {treat.other} did <he> give (away|out)? [find q * n]|things did each {folk.one} get? [find r + q]|more {treat} than {treat.other} did each {folk.one} get? [find r - q])
      {person} (had|brought) ({t} {treat}|<both {t} {treat}, {c=2..40} {treat.other}>). <he> gave {r} {treat} to each {folk.one} and had none left. How many {folk} (were there|got {treat})? [find t / r]
      {person} shared some {treat} equally among {n} {folk}. Each {folk.one} (got|received) {r}(, and {c=2..9} were left over [a := n * r + c]| [a := n * r]| and {person} kept {c=2..9} [a := n * r + c]). How many {treat} (were there at first|did {person} start with)? [find a]
      0.5* {person} and {person.his} {n} {folk} (share|split) {a} {treat} equally among all of them. [a := (n + 1) * r] How many does each person get? [find a / (n + 1)]
  remainders:
    weight: 3.75
    plan: r ~ 3..12; t ~ r+2..20*r; if t % r > 0
    text: |
      {person} has ({t} {pack}|<both {t} {pack}, {c=2..40} {pack.other}>). (Each|A) {pack.box} (holds|can hold|has room for) {r} {pack}. <ask>
      {person} (shares|deals out) {t} {treat} equally among {r} {folk}, giving each as many as possible. (3* How many {treat} (are left over|remain|are left)? [find t % r]|How many does each {folk.one} get? [find (t - t % r) / r])
    phrases:
      ask: |
        3* After <he> fills as many {pack.boxes} as possible, how many {pack} (are left over|remain)? [find t % r]
        How many {pack} will be {pack.in} the last, partly filled {pack.box}? [find t % r]
        3* (How many {pack.boxes} does <he> need to hold all the {pack}|What is the (least|smallest) number of {pack.boxes} that will hold all the {pack})? [find ceiling(t / r)]
        How many {pack.boxes} can <he> fill completely with {pack}? [find (t - t % r) / r]
        How many more {pack} would fill the last {pack.box}? [find r - t % r]
  enough_room:
    weight: 3
    plan: r ~ 4..12, 20..55; a ~ 2*r..9*r; b ~ 2..15
    text: |
      2* ({a} {crowd} are going on a trip. & (Each|A) {ride} (holds|can carry|seats|can take) (at most |up to |2* ){r} people.) How many {ride.many} (are needed|do they need|must be booked)? [if a % r > 0; find ceiling(a / r)]
      <both {a} {crowd}, {b} {crowd.other}> are going on a trip. Each {ride} (holds|seats) {r} people. (3* How many {ride.many} are needed for everyone? [if (a + b) % r > 0; find ceiling((a + b) / r)]|How many people are going? [find a + b])
      {person} needs {a} {treat} for a party. They (come|are sold) in (packs|bags) of {r}. How many of these must <he> buy( to have enough|)? [if a % r > 0; find ceiling(a / r)]
      {person} has to move {a} (boxes|bricks|chairs) and can carry {r} at a time. How many trips (will it take|does <he> need to make)? [if a % r > 0; find ceiling(a / r)]
    lexicon:
      ride: |
        one; many
        bus; buses
        van; vans
        boat; boats
        coach; coaches
        cable car; cable cars
  teams:
    weight: 4.5
    plan: n ~ 2..12; r ~ 2..12; t := n * r; c ~ 2..15
    text: |
      There are <both {t} {crowd}, {c} {crowd.other}>. The {crowd} are (split|divided) (into equal numbers for {n} {crowd.groups}. How many {crowd} are {crowd.in} each {crowd.group}? [find t / n]|up, {r} to each {crowd.group}. How many {crowd.groups} are there? [find t / r])
      There are {n} {crowd.groups} with {r} {crowd} {crowd.in} each. There are also {c} {crowd.other}. How many (2* {crowd} are there? [find n * r]|people are there <total>? [find n * r + c]|more {crowd} than {crowd.other} are there? [find n * r - c])
      {a} {crowd} signed up, but {c} (did not come|dropped out). [a := t + c] The rest were placed {r} to a {crowd.group}. How many (3* {crowd.groups} were there? [find (a - c) / r]|{crowd} came? [find a - c])
      There are {n} {crowd.groups}. Each {crowd.group} has <both {r} {crowd}, {k=2..4} {crowd.other}>. How many (2* {crowd} are there? [find n * r]|{crowd.other} are there? [find n * k]|people are there <total>? [find n * (r + k)]|people are {crowd.in} each {crowd.group}? [find r + k])
  needs_per_item:
    weight: 4.5
    plan: n ~ 2..20; r ~ 2..15; t := n * r; q ~ 2..9
    text: |
      (Each|A|Every) {per} {per.has} (<both {r} {per.parts}, {q} {per.others}>|{r} {per.parts}). (How many {per.parts} do {n} {per.ones} {per.have}? [find r * n]|There are {t} {per.parts} <total>. How many {per.ones} is that? [find t / r])
      {n} {per.ones} {per.have} {t} {per.parts} <total>(, as well as {d} {per.others}|), the same number each. [d := n * q] How many {per.parts} (is that per {per}|does each {per} {per.have})? [find t / n]
      {n} {per.ones} {per.have} {t} {per.parts}. (At that rate, h|H)ow many {per.parts} (do|would) {m=2..25} {per.ones} {per.have}? [if m != n; find t / n * m]
  nested:
    weight: 3
    plan: a ~ 2..9; b ~ 2..12; c ~ 2..20
    text: |
      ({nest} has {a} {nest.outers}. & Each {nest.outer} has {b} {nest.inners}. & Each {nest.inner} has {c} {nest.parts}.) <ask>
    lexicon:
      nest: |
        top; outer; outers; inner; inners; parts
        a school; floor; floors; classroom; classrooms; desks
        a truck; crate; crates; box; boxes; (cans|jars|bulbs)
        a library; bookcase; bookcases; shelf; shelves; books
        a farm; field; fields; row; rows; plants
        a train; car; cars; compartment; compartments; seats
        a league; division; divisions; team; teams; players
        a collector; album; albums; page; pages; stamps
        a street; building; buildings; apartment; apartments; windows
    phrases:
      ask: |
        3* How many {nest.parts} are there <total>? [find a * b * c]
        2* How many {nest.inners} are there( <total>|)? [find a * b]
        2* How many {nest.parts} (are there per {nest.outer}|does each {nest.outer} have)? [find b * c]
  arrays:
    weight: 2.25
    plan: n ~ 3..20; r ~ 3..25; t := n * r; c ~ 2..t-2
    text: |
      A (hall|theater|stadium stand) has {n} rows (of {r} seats|with {r} seats in each row). {c} seats are (taken|occupied|sold). How many seats are (2* (empty|still free)? [find n * r - c]|there <total>? [find n * r])
      {person} arranges {t} (tiles|chairs|plants|stamps) in ({n} equal rows. How many are in each row? [find t / n]|rows of {r}. How many rows are there? [find t / r])
      A (grid|tray|quilt|board) has <both {n} rows, {r} columns> of squares. ({c} are blue and the rest are white. How many (are white? [find n * r - c]|squares are there? [find n * r])|How many squares does it have? [find n * r])
      A garden has {n} rows of {r} plants. {person} (adds {k=2..6} more rows of the same length. [a := (n + k) * r]|adds {k=2..6} more plants to each row. [a := n * (r + k)]|adds {k=2..6} more plants. [a := n * r + k]) How many plants are there now? [find a]
  regroup:
    weight: 1.5
    plan: n ~ 2..12; r ~ 2..20; m ~ 2..12; if m != n; if m != r
    text: |
      {person} has {n} {pack.boxes} with {r} {pack} {pack.in} each. <he> (shares them all equally among {m} {folk}. How many {pack} does each {folk.one} get? [find n * r / m]|regroups them into sets of {m}. How many sets are there? [find n * r / m])
      {n} {folk} each bring {r} {treat}. They put them on {m} plates, the same number on each. How many {treat} are (2* on each plate? [find n * r / m]|there <total>? [find n * r])
  legs_and_wheels:
    weight: 1.5
    plan: a ~ 2..20; b ~ 2..20
    text: |
      {person} (sees|counts) <both {a} {duo}, {b} {duo.other}>. How many (3* {duo.parts} is that <total>? [find a * {duo.first} + b * {duo.second}]|{duo.parts} do the {duo} have? [find a * {duo.first}]|{duo.parts} do the {duo.other} have? [find b * {duo.second}]|more {duo} than {duo.other} are there? [find a - b])
    lexicon:
      duo: |
        many; other; parts; first; second
        (chickens|ducks|geese); (cows|horses|pigs|dogs); legs; 2; 4
        spiders; (ants|beetles); legs; 8; 6
        bicycles; cars; wheels; 2; 4
        tricycles; bicycles; wheels; 3; 2
        triangles; squares; sides; 3; 4
