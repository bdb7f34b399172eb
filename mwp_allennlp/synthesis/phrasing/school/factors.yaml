# Greatest common factors and least common multiples. Both are asked with "greatest", "least" and "the same number".
lexicon:
  mix: |
    first; second; third; groups; group; maker; make
    (roses|tulips|carnations); (daisies|lilies|irises); (ferns|orchids); (bouquets); bouquet; a florist; make
    (pencils|pens); (erasers|notebooks); (rulers|stickers); (kits); kit; {adult}; put together
    (apples|bananas|pears); (oranges|peaches|plums); (mangoes|kiwis); baskets; basket; a grocer; fill
    (boys); (girls); adults; teams; team; a coach; form
    (sixth graders|sopranos|violinists); (seventh graders|altos|drummers); helpers; groups; group; a teacher; form
    (chocolate|sugar) cookies; (oatmeal|ginger) cookies; brownies; plates; plate; {person}; prepare
    (red|gold) beads; (blue|silver) beads; (green|white) beads; necklaces; necklace; {person}; string
    (cans of soup|boxes of pasta); (bags of rice|bottles of water); jars of jam; care packages; package; a volunteer; pack
    (lollipops|whistles|balloons); (toy rings|gumballs|party hats); stickers; (goody bags|party bags); bag; {person}; fill
    (bandages|gauze pads); (wipes|ice packs); masks; first-aid kits; kit; a nurse; assemble
    (oak|pine) trees; (maple|birch) trees; elms; rows; row; a gardener; plant
    (carrot sticks|crackers); (celery sticks|cheese cubes); grapes; snack boxes; box; {adult}; make
    (forks|cups); (spoons|napkins); knives; picnic sets; set; {person}; make
    (foreign|old) stamps; (local|new) stamps; postcards; album pages; page; {person}; fill
    (goldfish|guppies); (angelfish|tetras); snails; tanks; tank; a pet shop owner; set up
    (black|striped) marbles; (clear|white) marbles; yellow marbles; bags; bag; {person}; make
  strip: |
    many; one; unit; pieces
    ribbons; ribbon; (inches|cm); (pieces|strips)
    ropes; rope; (feet|meters); (pieces|lengths)
    boards; board; (inches|centimeters); (pieces|shelves)
    wires; wire; (cm|feet); pieces
    pipes; pipe; (feet|meters); sections
    rolls of fabric; roll; (yards|meters); (pieces|strips)
    logs; log; (inches|feet); pieces
  cycle: |
    first; second; third; unit; now; again
    one bus leaves the station; another leaves; a third leaves; minutes; They have just left together; they leave at the same time
    a red light flashes; a green light flashes; a blue light flashes; seconds; They just flashed at the same moment; they flash together
    {person} goes to the (gym|pool|library); {person2} goes; {person3} goes; days; They were all there today; they go on the same day
    a bell rings; a buzzer sounds; a horn blows; minutes; They just went off together; they sound at the same time
    {person} waters the fern; the cactus is watered; the ivy is watered; days; Today they were all watered; they are watered on the same day
    {person} finishes a lap; {person2} finishes one; {person3} finishes one; minutes; They set off from the start together; they meet at the starting line
    one comet returns; another returns; a third returns; years; They all appeared this year; they appear in the same year
    {person} has a piano lesson; there is a swimming lesson; there is a chess lesson; days; Today the lessons fell together; the lessons fall on the same day
    one ferry docks; a second ferry docks; a third docks; hours; They have just docked together; they dock at the same time
    {adult} gets a haircut; {adult2} gets one; {adult3} gets one; weeks; They met at the salon this week; they go in the same week
    one frog croaks; another croaks; a third croaks; seconds; They just croaked together; they croak at once
    a truck gets an oil change; it gets new filters; its brakes are checked; months; It was all done this month; the jobs fall in the same month
  sold: |
    first; second; packs; pack
    (hot dogs|burgers); buns; (packages); package
    (plates|cups); (napkins|straws); packs; pack
    (pens|pencils); (notepads|erasers); boxes; box
    (cards|invitations); (envelopes|stamps); packs; pack
    (nuts|screws); (bolts|washers); bags; bag
    (juice boxes|yogurts); (granola bars|muffins); cases; case
    (paintbrushes|canvases); tubes of paint; sets; set
    (batteries|bulbs); flashlights; packs; pack
    (toy cars|dolls); (stickers|hats); bundles; bundle
phrases:
  greatest: |
    3* greatest
    2* largest
    (maximum|highest|biggest|greatest possible)
  least: |
    2* least
    2* smallest
    (minimum|lowest|fewest|least possible|smallest possible)
  alike: |
    identical
    equal
    matching
  no_waste: |
    with (none|nothing) left over
    with no leftovers
    without any left over
    using all of them
    so that none remain
scenarios:
  identical_groups:
    weight: 5
    plan: g ~ 2..9, 2..18; m ~ 1..7; n ~ 2..9; k ~ 2..8; if m != n; a := g * m; b := g * n; c := g * k; d := gcd(a, b)
    phrases:
      has: |
        4* {a} {mix} and {b} {mix.second}
        {a} {mix}, {b} {mix.second}(,|) and {c} {mix.third} [d := gcd(gcd(a, b), c)]
      wish: |
        {mix.maker} has <has> and (wants to|plans to|would like to|needs to) {mix.make} <alike> {mix.groups}, <no_waste>.
        {mix.maker} has <has>. They are to be (divided|split|sorted|arranged) into {mix.groups}, each with the same number of (each kind|{mix} and the same number of {mix.second}), <no_waste>.
        There are <has>. {mix.maker} wants to {mix.make} {mix.groups} that are all (the same|alike), <no_waste>.
        {mix.maker} is making {mix.groups} (from|out of|with) <has>. (Every|Each) {mix.group} must have the same (combination|mix|contents), and everything must be used.
        <has> are (shared|distributed|divided) (evenly|equally) among some {mix.groups}, <no_waste>.
      question: |
        5* What is the <greatest> number of {mix.groups} (that can be made|possible|there can be|that {mix.maker} can {mix.make})? [find d]
        (At most how many|How many) {mix.groups} can (be made|there be), if there are as many as possible? [find d]
        <find> the <greatest> number of {mix.groups}. [find d]
        If there are as many {mix.groups} as possible, how many (~{mix} (are|will be) in each( {mix.group}|)? [find a / d]|{mix.second} (are|will be) in each( {mix.group}|)? [find b / d])
        0.6* With the <greatest> number of {mix.groups}, how many {mix.second} does each {mix.group} get? [find b / d]
    text: |
      5* <wish> <~question>
      2* {mix.maker} has <has>. (~What is the <greatest> number of <alike> {mix.groups} that can be made, <no_waste>? [find d]|0.3* How many {mix} and {mix.second} is that <overall>? [find a + b]|0.3* They are split evenly among {g} {mix.groups}. How many {mix.second} go in each? [find b / g])
      2.5* {mix.maker} has <has>. Each {mix.group} (will|must|is to) (hold|have) only one kind, and all the {mix.groups} (will|must) (be the same size|have the same number), <no_waste>. (~4* What is the <greatest> number (that can go in|there can be in|for) (each|one|a) {mix.group}? [find d]|If each is as large as possible, how many {mix.groups} of {mix} are there? [find a / d])
      {person} has {a} {stuff} and {person2} has {b}. They (each |)(sort|put|divide) their own into (piles|groups|stacks) of the same size, <no_waste>. What is the <greatest> (size that a group can be|number of {stuff} in each)? [find d]
      {stuff} are sold in {stuff.packs} that all hold the same number. {person} bought {a} {stuff} and {person2} bought {b}. (What is the <greatest> number of {stuff} that could be in a {stuff.pack}|At most how many are in each {stuff.pack})? [find d]
  equal_pieces:
    weight: 2.5
    plan: g ~ 2..16; m ~ 2..7; n ~ 2..9; k ~ 3..10; if m != n; a := g * m; b := g * n; c := g * k; d := gcd(a, b)
    text: |
      4* {person} has (3* two {strip}, (one {a} {strip.unit} long and the other {b} {strip.unit} long|{a} {strip.unit} and {b} {strip.unit} long)|{strip} that measure {a}, {b} and {c} {strip.unit}[d := gcd(gcd(a, b), c)]). {person.he} (wants to cut|cuts|will cut) them into {strip.pieces} (of equal length|that are all the same length), (with no waste|<no_waste>). (~3* What is the (<greatest>|longest) length (each piece can be|of each piece|{person.he} can cut)? [find d]|How long should each be if they are as long as possible? [find d]|If they are as long as possible, how many does {person.he} get from the first {strip.one}? [find a / d])
      One {strip.one} is {a} {strip.unit} long and another is {b} {strip.unit} long. Both are cut into equal {strip.pieces}, as long as possible. (~How long is each? [find d]|How many {strip.pieces} are there <overall>? [find (a + b) / d])
      1.5* A (floor|patio|wall|sheet of paper|quilt|board) (measures|is) {a} {strip.unit} by {b} {strip.unit}. It is to be (covered with|divided into|cut into) (identical|equal) square(s| tiles| pieces), with no gaps or waste. (~3* What is the side length of the largest square that can be used? [find d]|What is the <least> number of squares? [find (a / d) * (b / d)])
      (<whatis the (greatest common (factor|divisor)|highest common factor|GCF|GCD|HCF) of {a:digits}( and {b:digits}|, {b:digits} and {c:digits}[d := gcd(gcd(a, b), c)])>|What is the <greatest> number that (divides|goes into|is a factor of) both {a:digits} and {b:digits}( exactly| evenly|)?) [find d]
      0.7* A (parade|band|choir) has one group of {a} (marchers|members) (behind|and) another of {b}. Both must (line up|stand) in the same number of (columns|equal rows). What is the <greatest> number they can use? [find d]
  cycles:
    weight: 4
    plan: a ~ 2..12, 4..30 by 2; b ~ 3..15, 10..45 by 5; c ~ 2..12; if a != b; if c != a; if c != b; t := lcm(a, b)
    phrases:
      facts: |
        3* {cycle} every {a} {cycle.unit}(, and| and|.|, while) {cycle.second} every {b} {cycle.unit}.
        {cycle} (once |)every {a} {cycle.unit}, {cycle.second} every {b} {cycle.unit}(,|) and {cycle.third} every {c} {cycle.unit}. [t := lcm(lcm(a, b), c)]
      question: |
        3* (In how many {cycle.unit}|After how many {cycle.unit}|How many {cycle.unit} from now) will {cycle.again}( again|)?
        2* How many {cycle.unit} (will pass|will it be|is it) (until|before) {cycle.again} again?
        (When is the next time that|How long will it be until|How soon after that do we find that) {cycle.again}?
        What is the <least> number of {cycle.unit} until {cycle.again} again?
    text: |
      6* <~facts> {cycle.now}. <question> [find t]
      <facts> How often (is it that|does it happen that) {cycle.again}? [find t]
      2* (At a (store opening|fair|ball game|cinema)|In a promotion|For a radio contest), every {a:nth} (customer|visitor|caller|person) (gets|wins) a free {merch} and every {b:nth} (one |)(gets|wins) a {merch2}. (~4* (Which one is the first to (get|win) both|How many people (must come|will it take) (until|before) someone gets both)? [find t]|Of the first {n=100..600 by 50} people, how many get both? [find floor(n / t)]|Of the first {n=100..600 by 50} people, how many get a {merch}? [find floor(n / a)])
      {person} (swims|jogs|volunteers|visits the park) every {a:nth} day and {person2} does every {b:nth} day. They both did today. (In how many days|How many days from now) will they both do so again? [find t]
      It takes {person} {a} minutes to (walk|cycle|skate|drive) (around|round) a (track|lake) and {person2} {b} minutes. They start together( and keep going|). (~3* After how many minutes are they next at the start together? [find t]|How many laps has {person} done when they first meet at the start again? [find t / a])
      0.5* Two meshed gears have {a} and {b} teeth. (How many turns does the first make before both are back where they began)? [a ~ 8..30 by 2; find t / a]
  packs:
    weight: 4
    plan: a ~ 3..12, 4..20; b ~ 4..18; c ~ 2..10; if a != b; if c != a; if c != b; t := lcm(a, b)
    phrases:
      facts: |
        {sold} (come|are sold) in {sold.packs} of {a}(, and|, but|, while|.) {sold.second} (come|are sold) in {sold.packs} of {b}.
        A store sells {sold} in {sold.packs} of {a} and {sold.second} in {sold.packs} of {b}.
        There are {a} {sold} in a {sold.pack} and {b} {sold.second} in a {sold.pack}.
      wish: |
        {person} (wants|needs) (to buy |to have |)(the same|an equal) number of (each|both|{sold} and {sold.second}).
        {person} wants exactly as many {sold} as {sold.second}, <no_waste>.
        {person} (bought|ended up with) the same number of {sold} as {sold.second}.
    text: |
      5* <facts> <wish> (~4* What is the <least> number of ({sold}|each|{sold.second}) (that will do|{person.he} (can|could) (buy|have))? [find t]|What is the <least> number of {sold.packs} of {sold} for that? [find t / a]|What is the <least> number of {sold.packs} of {sold.second} for that? [find t / b])
      <facts> {person} buys {c} {sold.packs} of each. How many (~{sold.second} does {person.he} get? [find c * b]|more {sold} than {sold.second} is that? [find c * a - c * b])
      2.5* {person} (sorts|counts|packs|arranges|stacks) {person.his} {stuff} in (groups|rows|piles|sets) of {a}, and {person2} in (groups|rows|piles|sets) of {b}. They have the same number of {stuff}, <no_waste>. What is the <least> number (each could have|of {stuff} that {person} can have)? [find t]
      2* ({person}'s {stuff}|The students in a club|Some chairs) can be (split|divided|arranged|put) into (equal |)(groups|rows) of {a}(3* ( or| or into groups of) {b}|, {b} or {c}[t := lcm(lcm(a, b), c)]), <no_waste>. What is the <least> number there (can|could) be? [find t]
      1.5* {person} (scores|earns|wins) points {a} at a time, and {person2} {b} at a time. They (ended in a tie|finished with equal scores). What is the <least> (score|number of points) that each could have? [find t]
      Boxes {a} inches (tall|high) are stacked next to boxes {b} inches (tall|high). What is the (shortest|<least>) height at which the two stacks are (level|equally tall|the same height)? [find t]
      1.5* (<whatis the ((least|lowest) common multiple|LCM) of {a:digits}( and {b:digits}|, {b:digits} and {c:digits}[t := lcm(lcm(a, b), c)])>|What is the <least> (positive |whole |)number that (is divisible by|is a multiple of|can be divided evenly by) both {a:digits} and {b:digits}?) [find t]
      0.5* When {person} counts {person.his} {stuff} by {a:digits} or by {b:digits}, there are always {r=2..3} left over. {person.he} has more than that. What is the <least> number {person.he} can have? [if a > r; if b > r; find t + r]
