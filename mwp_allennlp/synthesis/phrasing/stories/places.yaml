# Things and people in a place: some come, some go, and the parts make a whole.
lexicon:
  scene: |
    many; other; all; where; came; come; went; go
    (birds|sparrows|pigeons|crows); (storks|magpies|doves); creatures; (on the fence|in a tree|on the roof|on a wire); (landed|flew in); (land|fly in); flew away; fly away
    (ducks|frogs|turtles); (geese|swans|otters); animals; (in the pond|in the lake|by the river); (arrived|swam over); arrive; swam away; swim away
    (children|students|girls); (adults|teachers|parents); people; (on the bus|on the train|on the ferry); got on; get on; got off; get off
    (boys|kids|campers); (coaches|adults|counselors); people; (on the playground|in the gym|at the pool); joined in; join in; went home; go home
    (women|guests|customers); (waiters|cooks|musicians); people; (in the restaurant|at the party|in the hall); came in; come in; left; leave
    (cars|taxis|vans); (trucks|motorcycles|buses); vehicles; (in the parking lot|in the garage|at the depot); pulled in; pull in; drove away; drive away
    (bees|butterflies|ants); (beetles|ladybugs|wasps); insects; (in the garden|in the meadow|on the bush); showed up; show up; left; leave
    (sheep|cows|goats); (horses|donkeys|llamas); animals; (in the field|in the barn|on the hill); wandered in; wander in; ran off; run off
    (boats|yachts); (ferries|barges); vessels; (in the harbor|at the dock); sailed in; sail in; sailed away; sail away
    (tourists|visitors); (guides|guards); people; (in the museum|at the castle|in the gallery); entered; enter; walked out; walk out
    (planes|jets); (helicopters|gliders); aircraft; (at the airport|on the airfield); landed; land; took off; take off
    (players|gamers); (spectators|moderators); people; (in the game|in the tournament); joined; join; quit; quit
  store: |
    many; other; where; added; add; removed; remove
    (books|novels); (magazines|atlases); on the shelf; added; add; took out; take out
    (pencils|rulers|scissors); (crayons|erasers); in the drawer; put in; put in; removed; remove
    (apples|oranges|eggs); (pears|lemons); in the basket; added; add; took; take
    (roses|tulips); (orchids|lilies); in the vase; put in; put in; threw away; throw away
    (oak trees|maple trees); (pine trees|willows); in the park; planted; plant; cut down; cut down
    (bales of hay|sacks of grain); (barrels|crates); in the barn; stacked; stack; hauled away; haul away
    (cans|jars); (bottles|cartons); in the pantry; stocked; stock; used; use
    (chairs|stools); (tables|desks); in the hall; set up; set up; carried out; carry out
  whole: |
    holder; all; part; rest; third
    a (school|camp|choir); people; girls; boys; teachers
    a (farm|ranch); animals; (cows|goats); (sheep|pigs); (horses|hens)
    a (jar|bag|box); (marbles|beads|buttons); red ones; (blue|green) ones; (yellow|white) ones
    a (library|bookshop); books; novels; (biographies|cookbooks); (atlases|dictionaries)
    a (garden|flower shop); flowers; (roses|tulips); (daisies|lilies); (orchids|violets)
    a (basket|crate|fruit stall); pieces of fruit; (apples|peaches); (oranges|pears); (plums|bananas)
    a (pet shop|shelter); pets; (dogs|puppies); (cats|kittens); (rabbits|parrots)
    a (car park|dealership); vehicles; cars; (trucks|vans); motorcycles
    an (orchard|estate); trees; apple trees; (pear|cherry) trees; (plum|peach) trees
    a (bakery|cafe); pastries; (muffins|scones); (croissants|doughnuts); (tarts|eclairs)
  state: |
    many; yes; no
    (apples|peaches|tomatoes|mangoes); ripe; unripe
    (light bulbs|phones|batteries); faulty; working
    (seats|rooms|lockers); occupied; empty
    (shirts|towels|plates); clean; dirty
    (answers|spellings); correct; wrong
    (eggs|tiles|glasses); cracked; unbroken
    (tickets|paintings|houses); sold; unsold
    (students|workers|members); present; absent
  spot: |
    first; second
    in the kitchen; in the garage
    on the top shelf; on the bottom shelf
    in a basket; in a box
    upstairs; downstairs
    inside the shop; outside the shop
    on the table; under the table
    in the red bag; in the blue bag
  item: |
    many
    (cups|balls|books|candles|apples|bottles|hats|toys|jars|brushes|lemons|towels|cans|plates|pens)
phrases:
  both: |
    #1 and #2
    #2 and #1
  total: |
    in all
    altogether
    in total
  first: |
    2* at first
    to begin with
    at the start
    originally
  were: |
    3* There were #1 {scene.where}.
    #1 were {scene.where}.
    {person} (counted|saw|noticed) #1 {scene.where}.
  then: |
    3*
    then
    a little later,
    soon
    after a while,
  now: |
    2* How many #1 are( there|) {scene.where} now?
    How many #1 are( there now| left| left {scene.where})?
  scale: |
    [s ~ 9, 12, 20, 30, 50, 90, 200]
scenarios:
  come_and_go:
    weight: 4.5
    plan: a ~ 5..2*s; b ~ 2..s; c ~ 2..s; if a > c
    text: |
      <scale> <were {a} {scene}> <then> ({b} (more|{scene}|more {scene}) {scene.came} (and|while) {c} {scene.went} [t := a + b - c]|{c} (of them|{scene}) {scene.went} (and|while) {b} (others|more|new ones) {scene.came} [t := a - c + b]). <ask>
    phrases:
      ask: |
        3* <now {scene}> [find t]
        How many more {scene} {scene.came} than {scene.went}? [find b - c]
        How many more {scene} {scene.went} than {scene.came}? [find c - b]
        How many fewer {scene} are {scene.where} now than <first>? [find c - b]
        How many more {scene} are {scene.where} now than before? [find b - c]
  two_kinds:
    weight: 6
    plan: a ~ 3..2*s; b ~ 3..2*s; c ~ 2..s
    text: |
      <scale> <were <both {a} {scene}, {b} {scene.other}>> <then> ({c} (more |){scene} {scene.came} [t := a + c; n := a + b + c]|{c} (of the |){scene} {scene.went} [t := a - c; if a > c; n := a + b - c]). <ask>
      <scale> <were <both {b} {scene}, {a} {scene.other}>> <then> ({c} (more |){scene.other} {scene.came} [t := a + c]|{c} (of the |){scene.other} {scene.went} [t := a - c; if a > c]). (2* <now {scene.other}> [find t]|How many more {scene} than {scene.other} are there now? [find b - t])
      <scale> <were {a} {scene}> <then> <both {c} more {scene}, {b} {scene.other}> {scene.came}. (2* How many {scene} are there now? [find a + c]|How many {scene.all} {scene.came}? [find b + c]|How many {scene.all} are there now <total>? [find a + b + c]|How many more {scene} than {scene.other} are there now? [find a + c - b])
    phrases:
      ask: |
        3* <now {scene}> [find t]
        How many more {scene} than {scene.other} are( there|) {scene.where} now? [find t - b]
        How many more {scene.other} than {scene} are there now? [find b - t]
        How many {scene.all} are {scene.where} now? [find n]
        How many {scene.all} were there <first>? [find a + b]
  unknown_movement:
    weight: 4.5
    plan: a ~ 4..3*s; t ~ 2..3*s; b ~ 2..s
    text: |
      <scale> <were ({a} {scene}|<both {a} {scene}, {b} {scene.other}>)> Some (of the |){scene} {scene.went}, and {t} {scene} (remained|were left|stayed). How many {scene} {scene.went}? [find a - t]
      <scale> <were ({a} {scene}|<both {a} {scene}, {b} {scene.other}>)> (Some|A few) more {scene} {scene.came}. Now there are {t} {scene}( <total>|). How many (more |){scene} {scene.came}? [find t - a]
      <scale> <were {a} {scene}> <both {b} more {scene.came}, some {scene.went}>. Now there are {t}. How many {scene} {scene.went}? [find a + b - t]
      <scale> <were {a} {scene}> <both {b} {scene.went}, some others {scene.came}>. Now there are {t}. How many {scene} {scene.came}? [if a > b; find t - (a - b)]
  unknown_start:
    weight: 3
    plan: t ~ 2..2*s; b ~ 2..s; c ~ 2..s
    text: |
      <scale> <were some {scene}> <then> {b} ((more |){scene} {scene.came} [a := t - b]|{scene} {scene.went} [a := t + b]). (So did {c} {scene.other}.|) Now there are {t} {scene}. How many {scene} were there <first>? [find a]
      <scale> <were some {scene}> ({b} more {scene.came} and {c} {scene.went} [a := t - b + c]|{c} {scene.went} and {b} others {scene.came} [a := t + c - b]). (That left|Now there are) {t} {scene}. [if a > c] (2* How many {scene} were there <first>? [find a]|How many more {scene} {scene.came} than {scene.went}? [find b - c])
  waves:
    weight: 3
    plan: b ~ 2..s; c ~ 2..s; a ~ b+c+1..3*s
    text: |
      <scale> <were {a} {scene}> First {b} {scene.went}, and (later|then) {c} more {scene.went}. (<now {scene}> [find a - b - c]|How many {scene} {scene.went}( <total>|)? [find b + c]|How many fewer {scene} are there now? [find b + c])
      <scale> <were {a} {scene}> {b} more {scene.came} before noon and {c} more {scene.came} after noon. (How many {scene} are there now? [find a + b + c]|How many {scene} {scene.came}( <total>|)? [find b + c]|How many more {scene.came} before noon than after? [find b - c]|How many were there at noon? [find a + b])
  stock:
    weight: 4.5
    plan: a ~ 3..2*s; b ~ 2..2*s; c ~ 2..s; t ~ 2..3*s
    text: |
      <scale> <start> {person} ({store.added} {c} (more |){store} [n := a + c]|{store.removed} {c} (of the |){store} [n := a - c]). How many {store} are (there|{store.where}) now? [find n]
      <scale> <start> {person} {store.added} some more {store}. Now there are {t} {store}. How many {store} did {person.he} {store.add}? [find t - a]
      <scale> <start> After {person} {store.removed} some {store}, there were {t} {store} left. How many {store} did {person.he} {store.remove}? [find a - t]
      <scale> There were {a} {store} {store.where}. ({person} {store.added} {b}. & {person2} {store.added} {c}.) (How many {store} are there now? [find a + b + c]|How many {store} did they {store.add} <total>? [find b + c]|How many more did {person} {store.add} than {person2}? [find b - c])
    phrases:
      start: |
        2* There were <both {a} {store}, {b} {store.other}> {store.where}.
        There were {a} {store} {store.where}.
  three_parts:
    weight: 4.5
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s
    text: |
      <scale> {whole} has ({a} {whole.part}, & {b} {whole.rest},) and {c} {whole.third}. <ask>
    lexicon:
      whole: |
        holder; all; part; rest; third
        a (school|camp); people; girls; boys; teachers
        a (farm|ranch|petting zoo); animals; (cows|goats); (sheep|pigs); (horses|hens)
        a (jar|bag|box); marbles; red marbles; (blue|green) marbles; (yellow|white) marbles
        a (library|bookshop); books; novels; (biographies|cookbooks); (atlases|dictionaries)
        a (garden|florist); flowers; (roses|tulips); (daisies|lilies); (orchids|violets)
        a (grocer|fruit stall); pieces of fruit; (apples|peaches); (oranges|pears); (plums|bananas)
        a (grocery store|kiosk); bottles; bottles of water; bottles of (juice|cola); bottles of (milk|lemonade)
        a (gym|sports club); balls; (footballs|basketballs); (tennis balls|baseballs); volleyballs
        a (band|music school); instruments; (violins|guitars); (flutes|trumpets); drums
    phrases:
      ask: |
        2* How many {whole.all} (are there|does it have) <total>? [find a + b + c]
        How many <both {whole.part}, {whole.rest}> (are there|does it have)( <total>|)? [find a + b]
        What is the total number of <both {whole.part}, {whole.third}>? [find a + c]
        How many of the {whole.all} are not {whole.part}? [find b + c]
        How many more {whole.part} than {whole.rest} (are there|does it have)? [find a - b]
        How many more {whole.third} are there than {whole.part}? [find c - a]
        How many fewer {whole.third} than {whole.rest} (are there|does it have)? [find b - c]
        What is the difference between the number of <both {whole.rest}, {whole.part}>? [find b - a]
        How many more <both {whole.part}, {whole.rest}> together are there than {whole.third}? [find a + b - c]
  missing_part:
    weight: 4.5
    plan: a ~ 2..s; b ~ 2..s; t ~ a+b+2..3*s
    text: |
      <scale> {whole} has {t} {whole.all}. {a} (of them |)are {whole.part} and the (rest|others) are {whole.rest}. (3* How many {whole.rest} are there? [find t - a]|How many more {whole.rest} than {whole.part} are there? [find t - a - a])
      2* <scale> {whole} has {t} {whole.all}( <total>|). <both {a} are {whole.part}, {b} are {whole.rest}>. The (rest|others) are {whole.third}. <ask>
    phrases:
      ask: |
        3* How many {whole.third} are there? [find t - a - b]
        How many of the {whole.all} are not {whole.part}? [find t - a]
        How many are either {whole.part} or {whole.rest}? [find a + b]
        How many more {whole.rest} than {whole.part} are there? [find b - a]
  condition:
    weight: 3
    plan: a ~ 2..s; b ~ 2..s; t ~ a+2..3*s; d ~ b+2..3*s
    text: |
      <scale> (Out of|Of) {t} {state}, {a} (are|were) {state.yes}. How many (are|were) ({state.no}|not {state.yes})? [find t - a]
      <scale> {adult} counted <both {a} {state.yes} {state}, {b} {state.no} ones>. (How many {state} did {adult.he} count? [find a + b]|How many more were {state.yes} than {state.no}? [find a - b]|How many fewer were {state.yes} than {state.no}? [find b - a])
      2* <scale> On Monday {a} of the {t} {state} were {state.yes}. On Friday {b} of {d} were {state.yes}. How many {state} were ({state.no} on Monday? [find t - a]|{state.no} on Friday? [find d - b]|{state.yes} on both days combined? [find a + b])
  two_spots:
    weight: 4.5
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s; d ~ 2..s
    text: |
      <scale> (There are <both {a} {item}, {b} {item2}> {spot}. & {spot.second} there are <both {c} {item}, {d} {item2}>.) <ask>
      <scale> ({person} has {a} {item} {spot} and {c} {spot.second}. & {person} has {d} {item2} {spot.second} and {b} {spot}.) <ask>
    phrases:
      ask: |
        2* How many {item} are there( <total>|)? [find a + c]
        2* How many {item2} are there( <total>|)? [find b + d]
        How many (things|<both {item}, {item2}>) are {spot}? [find a + b]
        How many (things|<both {item}, {item2}>) are {spot.second}? [find c + d]
        How many more {item} are {spot} than {spot.second}? [find a - c]
        How many more {item2} are {spot.second} than {spot}? [find d - b]
        How many more {item} than {item2} are {spot.second}? [find c - d]
        How many fewer {item} than {item2} are {spot}? [find b - a]
        How many more {item} than {item2} are there <total>? [find (a + c) - (b + d)]
  capacity:
    weight: 1.5
    plan: a ~ 5..60; b ~ 5..60; t ~ a+b+2..200
    text: |
      A (theater|bus|plane|lecture hall|ferry) (has {t} seats|can seat {t} people|has room for {t}). <both {a} adults, {b} children> (are seated|have taken their seats). (2* How many (seats are empty|more people can sit down|seats are left)? [find t - a - b]|How many seats are taken? [find a + b]|How many more adults than children are there? [find a - b])
