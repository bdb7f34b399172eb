# Someone has things, gains some and loses some. Each story says more than any one question needs.
# s is the story's scale, so that its numbers are of one size.
lexicon:
  up: |
    past; base
    bought; buy
    found; find
    got; get
    won; win
    received; receive
    collected; collect
    picked up; pick up
    ordered; order
    brought home; bring home
  down: |
    past; base
    lost; lose
    sold; sell
    gave away; give away
    donated; donate
    threw away; throw away
    misplaced; misplace
    handed out; hand out
    returned; return
    got rid of; get rid of
  kit: |
    many; other; all; gained; gain; lost; lose; used; use
    4* (marbles|stickers|stamps|bottle caps|seashells|trading cards|toy cars|balloons); (erasers|buttons|magnets|postcards|badges|rocks|yo-yos|key rings); items; {up}; {up.base}; {down}; {down.base}; {down2}; {down2.base}
    2* (books|comics|magazines|puzzles); (movies|video games|pens|posters|records); items; {up}; {up.base}; {down}; {down.base}; {down2}; {down2.base}
    2* (crayons|pencils|markers|paper clips); (erasers|rulers|notebooks|glue sticks); school supplies; {up}; {up.base}; {down}; {down.base}; used up; use up
    (red|green|large|old|plain) (beads|blocks|buttons); (blue|yellow|small|new|shiny) (tiles|ribbons|balls); items; {up}; {up.base}; {down}; {down.base}; {down2}; {down2.base}
    2* (cookies|muffins|cupcakes|pies|cakes); (brownies|pastries|rolls|tarts|scones); treats; baked; bake; sold; sell; ate; eat
    2* (apples|peaches|pears|plums|oranges); (lemons|mangoes|figs|apricots); pieces of fruit; picked; pick; ate; eat; {down}; {down.base}
    (candies|lollipops|pieces of gum|jelly beans); (chocolates|mints|toffees); sweets; {up}; {up.base}; ate; eat; gave away; give away
    (tomatoes|carrots|potatoes|turnips); (onions|peppers|cucumbers|radishes); vegetables; harvested; harvest; cooked; cook; threw out; throw out
    (roses|tulips|daisies); (orchids|lilies|sunflowers); flowers; cut; cut; sold; sell; threw away; throw away
    (songs|photos|apps); (videos|documents|podcasts); files; downloaded; download; deleted; delete; lost; lose
    (tickets|tokens); (coupons|prize stamps); items; won; win; spent; spend; lost; lose
    (goats|sheep|cows|pigs); (hens|ducks|rabbits|geese); animals; bought; buy; sold; sell; gave away; give away
    (bracelets|paper cranes|clay pots|candles); (necklaces|bookmarks|greeting cards); crafts; made; make; sold; sell; gave away; give away
    (nails|screws|bricks|planks); (bolts|tiles|hinges); pieces; bought; buy; used; use; dropped; drop
    (goldfish|guppies|minnows); (snails|crabs|shrimp); creatures; caught; catch; released; release; sold; sell
    (plates|cups|glasses); (bowls|mugs|saucers); dishes; bought; buy; broke; break; donated; donate
    (shirts|socks|hats); (sweaters|scarves|jackets); pieces of clothing; bought; buy; donated; donate; outgrew; outgrow
    (points|gems|gold coins); (stars|lives|shields); rewards; earned; earn; lost; lose; spent; spend
  kin: |
    who
    (sister|brother|cousin|mom|dad|friend|neighbor|aunt|uncle|teacher|grandmother|classmate)
  when: |
    first; second
    on Monday; on Tuesday
    in the morning; in the afternoon
    yesterday; today
    last week; this week
    on Saturday; on Sunday
    in June; in July
    before lunch; after lunch
phrases:
  he: |
    3* {person.he}
    {person}
  both: |
    #1 and #2
    #2 and #1
  then: |
    4*
    then
    later,
    after that,
    the next day,
    that afternoon
  total: |
    in all
    altogether
    in total
  first: |
    2* at first
    to begin with
    at the start
    initially
    originally
    in the beginning
  had: |
    5* {person} had #1.
    {person} had #1 <first>.
    <first>, {person} had #1.
    {person} (started with|started the week with|owned|began with) #1.
  gain: |
    4* <he> {kit.gained} {#1} (more|more {kit}|{kit}|new {kit}).
    <he> {kit.gained} (another|an extra) {#1}( {kit}|).
  gift: |
    3* <gain #1>
    {person.his} {kin} (gave|sent|brought|left) {person.him} {#1} (more|{kit}|more {kit}).
    <he> got {#1} (more|{kit}) from {person.his} {kin}.
  loss: |
    <he> {kit.lost} {#1} (3* {kit}|of them|of the {kit}|).
  drain: |
    4* <loss #1>
    <he> gave {#1} (of them|{kit}) to {person.his} {kin2}.
    {person.his} {kin2} (took|borrowed) {#1} of the {kit}.
    <he> {kit.used} {#1} (more |3* ){kit}.
  now: |
    3* How many #1 does <he> have (now|left|left now|in the end)?
    How many #1 (did <he> end up with|does <he> still have|is <he> left with|remain|are left)?
    (Find|Work out|What is) the number of #1 <he> has now.
  has_now: |
    3* Now <he> has #1.
    <he> (now has|ended up with|is left with|still has) #1.
    <he> has #1 (left|now|remaining).
  at_first: |
    3* How many #1 did <he> have <first>?
    How many #1 did <he> (start with|begin with|have before)?
  # Each event turns the count #2 into #1.
  event: |
    <then> <gift _n> [_n ~ 2..s; #1 := #2 + _n]
    <then> <drain _n> [_n ~ 2..s; #1 := #2 - _n; if #1 > 0]
  undone: |
    <then> <gift _n> [_n ~ 2..s; #2 := #1 - _n; if #2 > 0]
    <then> <drain _n> [_n ~ 2..s; #2 := #1 + _n]
  aside: |
    2* <he> (also had|also owned|had) {_n=2..s} {kit.other}.
    <he> (also |)({kit.gained}|{kit.lost}) {_n=2..s} {kit.other}.
    {person2} (had|{kit.gained}|{kit.lost}) {_n=2..s} ({kit}|{kit.other}) of {person2.his} own.
  two_kinds: |
    <had <both {a} {kit}, {b} {kit.other}>>
  scale: |
    [s ~ 9, 12, 20, 30, 50, 90, 400]
scenarios:
  one_event:
    weight: 3
    plan: a ~ 3..2*s; b ~ 2..s
    text: |
      <scale> <had {a} {kit}> <then> <gift b> How many {kit} does <he> have( now| <total>|)? [find a + b]
      <scale> <had {a} {kit}> <then> <drain b> <now {kit}> [find a - b]
      <scale> <had {a} {kit}> <gift b> {person2} has {c=2..s} {kit}. How many {kit} does {person} have( now| <total>)? [find a + b]
      <scale> {person2} had {c=2..s} {kit}. <had {a} {kit}> <drain b> How many {kit} does {person} have( now| left)? [find a - b]
      <scale> <had {a} {kit}> <event t, a> <he> also ({kit.gained}|{kit.lost}) {c=2..s} {kit.other}. <now {kit}> [find t]
  gain_and_loss:
    weight: 6
    plan: a ~ 5..2*s; b ~ 2..s; c ~ 2..s; if a > c
    text: |
      <scale> <had {a} {kit}> (<gain b> <then> <loss c> [t := a + b - c]|<loss c> <then> <gain b> [t := a - c + b]) <ask>
      <scale> <had {a} {kit}> <he> ({kit.gained} {b} more (and|but) {kit.lost} {c} [t := a + b - c]|{kit.lost} {c} of them and {kit.gained} {b} new ones [t := a - c + b]). <ask>
    phrases:
      ask: |
        4* <now {kit}> [find t]
        2* How many more {kit} did <he> {kit.gain} than {person.he} {kit.lost}? [find b - c]
        2* How many more {kit} did <he> {kit.lose} than {person.he} {kit.gained}? [find c - b]
        How many fewer {kit} did <he> {kit.gain} than {person.he} {kit.lost}? [find c - b]
        How many more {kit} does <he> have now than <first>? [find b - c]
        How many fewer {kit} does <he> have now than <first>? [find c - b]
        How many of the original {kit} would be left if {person.he} had not gotten any more? [find a - c]
  two_losses:
    weight: 6
    plan: b ~ 2..s; c ~ 2..s; a ~ b+c+1..3*s
    text: |
      <scale> <had {a} {kit}> <he> <both {kit.lost} {b}( {kit}|), {kit.used} {c}>. <verbs>
      <scale> <had {a} {kit}> <he> {kit.lost} {b}( {kit}| of them) {when} and {c}( more|) {when.second}. <times>
      <scale> <had {a} {kit}> <he> gave <both {b} to {person2}, {c}( {kit}|) to {person.his} {kin}>. <gifts>
    phrases:
      verbs: |
        2* <now {kit}> [find a - b - c]
        How many {kit} did <he> <both {kit.lose}, {kit.use}> <total>? [find b + c]
        How many more {kit} did <he> {kit.lose} than {kit.use}? [find b - c]
        How many more {kit} did <he> {kit.use} than {kit.lose}? [find c - b]
        How many fewer {kit} does <he> have now than <first>? [find b + c]
      times: |
        2* <now {kit}> [find a - b - c]
        2* How many {kit} did <he> {kit.lose}( <total>|)? [find b + c]
        How many more {kit} did <he> {kit.lose} {when} than {when.second}? [find b - c]
        How many (more {kit} did <he> {kit.lose} {when.second} than {when}|fewer {kit} did <he> {kit.lose} {when} than {when.second})? [find c - b]
        How many {kit} were left after the ones {person.he} {kit.lost} {when}? [find a - b]
      gifts: |
        2* How many {kit} (does {person} have left|did {person} keep)? [find a - b - c]
        2* How many {kit} did {person} give away( <total>|)? [find b + c]
        How many more {kit} did {person2} get than {person}'s {kin}? [find b - c]
        How many fewer {kit} did {person2} get than {person}'s {kin}? [find c - b]
  two_gains:
    weight: 4.5
    plan: a ~ 2..2*s; b ~ 2..s; c ~ 2..s
    text: |
      <scale> <had {a} {kit}> <he> {kit.gained} {b}( more| {kit}) {when} and {c}( more|) {when.second}. <times>
      <scale> <had {a} {kit}> ({person.his} {kin} gave {person.him} {b} (more|{kit}). & {person.his} coach gave {person.him} {c} (more|{kit}).) <gifts>
    phrases:
      times: |
        2* How many {kit} does <he> have (now|<total>)? [find a + b + c]
        2* How many {kit} did <he> {kit.gain}( <total>|)? [find b + c]
        How many more {kit} does <he> have now than <first>? [find b + c]
        How many more {kit} did <he> {kit.gain} {when} than {when.second}? [find b - c]
        How many fewer {kit} did <he> {kit.gain} {when} than {when.second}? [find c - b]
      gifts: |
        2* How many {kit} does <he> have (now|<total>)? [find a + b + c]
        2* How many {kit} (was <he> given|did <he> receive)( <total>|)? [find b + c]
        How many more {kit} did {person.his} {kin} give {person.him} than {person.his} coach did? [find b - c]
        How many more {kit} did <he> get from {person.his} coach than from {person.his} {kin}? [find c - b]
  several_events:
    weight: 3
    plan: a ~ s..3*s
    text: |
      <scale> <had {a} {kit}> <event p, a> <event t, p> <now {kit}> [find t]
      <scale> <had {a} {kit}> <event p, a> <event q, p> <event t, q> <now {kit}> [find t]
      <scale> <had {a} {kit}> <event p, a> <event t, p> <aside> How many {kit} does {person} have now? [find t]
  unknown_start:
    weight: 6
    plan: t ~ 2..2*s
    text: |
      2* <scale> <had some {kit}> <undone t, a> <has_now {t}( {kit}|)> <at_first {kit}> [find a]
      2* <scale> <had some {kit}> <undone p, a> <undone t, p> <has_now {t}( {kit}|)> <at_first {kit}> [find a]
      <scale> <had <both some {kit}, {d=2..s} {kit.other}>> <he> ({kit.lost} {b=2..s} {kit} [a := t + b]|{kit.gained} {b=2..s} more {kit} [a := t - b]). <has_now {t} {kit}> <at_first {kit}> [find a]
      <scale> After {person} ({kit.lost} {b=2..s} {kit} [a := t + b]|{kit.gained} {b=2..s} (more |){kit} [a := t - b])( and {c=2..s} {kit.other}|), {person.he} had {t} {kit}. <at_first {kit}> [find a]
      <scale> {person} has (<both {t} {kit}, {d=2..s} {kit.other}>|{t} {kit}) now. Earlier today {person.he} ({kit.lost} {b=2..s} {kit} [a := t + b]|{kit.gained} {b=2..s} of the {kit} [a := t - b]). How many {kit} did <he> have (yesterday|before that)? [find a]
  unknown_change:
    weight: 7.5
    plan: a ~ 4..2*s; b ~ 2..2*s; t ~ 2..2*s; d ~ 2..2*s
    text: |
      <scale> <had {a} {kit}> <he> {kit.lost} some( of them|). <has_now {t}( {kit}|)> How many( {kit}|) did <he> {kit.lose}? [find a - t]
      <scale> <had {a} {kit}> <he> {kit.gained} some more. Now <he> has {t}( {kit}|)( <total>|). How many( more| {kit}| new {kit}) did <he> {kit.gain}? [find t - a]
      2* <scale> <two_kinds> <he> {kit.lost} some of each. <has_now <both {t} {kit}, {d} {kit.other}>> [if a > t; if b > d] <lost>
      2* <scale> <two_kinds> <he> {kit.gained} more of each. Now <he> has <both {t} {kit}, {d} {kit.other}>. [if a < t; if b < d] <gained>
    phrases:
      lost: |
        2* How many {kit} did <he> {kit.lose}? [find a - t]
        2* How many {kit.other} did <he> {kit.lose}? [find b - d]
        How many more {kit} than {kit.other} does <he> have (now|left)? [find t - d]
        How many more {kit.other} than {kit} did <he> have <first>? [find b - a]
        How many {kit.all} does <he> have left <total>? [find t + d]
      gained: |
        2* How many {kit} did <he> {kit.gain}? [find t - a]
        2* How many {kit.other} did <he> {kit.gain}? [find d - b]
        How many more {kit.other} than {kit} does <he> have now? [find d - t]
        How many more {kit} than {kit.other} did <he> have <first>? [find a - b]
        How many {kit.all} did <he> have <first>? [find a + b]
  one_of_two_changes_unknown:
    weight: 4.5
    plan: a ~ 5..3*s; b ~ 2..s; t ~ 2..2*s
    text: |
      <scale> <had {a} {kit}> <he> <both {kit.lost} {b}, {kit.used} some>. <has_now {t}( {kit}|)> (2* How many {kit} did <he> {kit.use}? [find a - b - t]|How many {kit} did <he> <both {kit.use}, {kit.lose}> <total>? [find a - t; if a > b + t])
      <scale> <had {a} {kit}> <loss b> Then <he> {kit.gained} some more. Now <he> has {t}. How many {kit} did <he> {kit.gain}? [if a > b; find t - (a - b)]
      <scale> <had {a} {kit}> <gain b> Then <he> {kit.lost} some. <has_now {t}> How many {kit} did <he> {kit.lose}? [find a + b - t]
      <scale> <had {a} {kit}> <he> {kit.gained} {b} {when} and some more {when.second}. Now <he> has {t}. (2* How many did <he> {kit.gain} {when.second}? [find t - a - b]|How many did <he> {kit.gain} <total>? [find t - a; if t > a + b])
  two_kinds_one_changes:
    weight: 6
    plan: a ~ 4..2*s; b ~ 4..2*s; c ~ 2..s
    text: |
      <scale> <two_kinds> <then> <he> ({kit.lost} {c} (of the |){kit} [t := a - c; if a > c; n := a + b - c]|{kit.gained} {c} (more |){kit} [t := a + c; n := a + b + c]). <ask>
    phrases:
      ask: |
        4* <now {kit}> [find t]
        How many more {kit} than {kit.other} does <he> have now? [find t - b]
        How many more {kit.other} than {kit} does <he> have now? [find b - t]
        How many ({kit.all}|<both {kit}, {kit.other}>) does <he> have now? [find n]
        How many ({kit.all}|<both {kit}, {kit.other}>) did <he> have <first>? [find a + b]
        How many more {kit} than {kit.other} did <he> have <first>? [find a - b]
  two_kinds_both_change:
    weight: 6
    plan: a ~ 4..2*s; b ~ 4..2*s; c ~ 2..s; d ~ 2..s
    text: |
      <scale> <two_kinds> <he> {kit.lost} <both {c} {kit}, {d} {kit.other}>. [p := a - c; q := b - d; if p > 0; if q > 0] (<held>|<moved {kit.lose}>)
      <scale> <two_kinds> <he> {kit.gained} <both {c} (more |){kit}, {d} (more |){kit.other}>. [p := a + c; q := b + d] (<held>|<moved {kit.gain}>)
      <scale> <two_kinds> (<he> {kit.gained} {c} more {kit}. & <he> {kit.lost} {d} {kit.other}.) [p := a + c; q := b - d; if q > 0] <held>
    phrases:
      held: |
        3* How many {kit} does <he> have now? [find p]
        3* How many {kit.other} does <he> have now? [find q]
        How many {kit.all} does <he> have now <total>? [find p + q]
        How many more {kit} than {kit.other} does <he> have now? [find p - q]
      moved: |
        How many {kit.all} did <he> #1( <total>|)? [find c + d]
        How many more {kit} than {kit.other} did <he> #1? [find c - d]
        How many (more {kit.other} than {kit}|fewer {kit} than {kit.other}) did <he> #1? [find d - c]
  transfer:
    weight: 6
    plan: a ~ 4..2*s; b ~ 2..2*s; c ~ 2..s; if a > c
    text: |
      <scale> ({person} (has|had) {a} {kit}. & {person2} (has|had) {b} {kit}.) <move> <ask>
      <scale> ({person} had {a} {kit} and {person2} had {b}( {kit}|)|{person2} had {b} {kit}, while {person} had {a}). <move> <ask>
    phrases:
      move: |
        2* {person} (gave|handed|lent|sold|passed) {c} (of {person.his} {kit}|{kit}) to {person2}.
        {person} gave {person2} {c} {kit}.
        {person2} (took|borrowed|got|bought|received) {c} {kit} from {person}.
      ask: |
        4* How many {kit} does {person} have (now|left)? [find a - c]
        4* How many {kit} (does {person2} have now|does {person2} end up with)? [find b + c]
        How many {kit} do they have (<total>|together|between them)? [find a + b]
        How many more {kit} did {person} have than {person2} <first>? [find a - b]
        How many more {kit} does {person2} have than {person} now? [find (b + c) - (a - c)]
  giver_unknown:
    weight: 3
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s
    text: |
      <scale> {person} gave {a} {kit} to {person2} and {b} to {person3}. {person} (still has|was left with|kept) {c}( {kit}|). <ask>
    phrases:
      ask: |
        2* How many {kit} did {person} have <first>? [find a + b + c]
        2* How many {kit} did {person} (give away|hand out)? [find a + b]
        How many more {kit} did {person2} get than {person3}? [find a - b]
        How many fewer {kit} did {person2} get than {person3}? [find b - a]
        How many more {kit} did {person} keep than {person3} received? [find c - b]
  two_people_change:
    weight: 4.5
    plan: a ~ 4..2*s; b ~ 4..2*s; c ~ 2..s; d ~ 2..s; if a > c
    text: |
      <scale> <both {person} had {a} {kit}, {person2} had {b} {kit}>. ({person} {kit.lost} {c}. & {person2} ({kit.gained} {d} more [q := b + d]|{kit.lost} {d} [q := b - d; if q > 0]).) <ask>
      <scale> {person} had {a} {kit} and {person2} had {b}. They {kit.lost} {c} of them. (How many {kit} do they have left? [find a + b - c]|How many {kit} did they have <first>? [find a + b]|How many more {kit} did {person} have than {person2} <first>? [find a - b])
    phrases:
      ask: |
        3* How many {kit} does {person} have now? [find a - c]
        3* How many {kit} does {person2} have now? [find q]
        How many {kit} do they have together now? [find a - c + q]
        How many {kit} did they have together <first>? [find a + b]
        How many more {kit} did {person2} have than {person} <first>? [find b - a]
  net_change:
    weight: 3
    plan: b ~ 2..s; c ~ 2..s; t ~ s..2*s
    text: |
      <scale> <had (some|a lot of|a collection of) {kit}> (<gain b> & <he> {kit.lost} {c} {kit}.) (<has_now {t} {kit}>|) <ask>
    phrases:
      ask: |
        How many more {kit} does <he> have now than <first>? [find b - c]
        How many fewer {kit} does <he> have now than <first>? [find c - b]
        By how many did the number of {kit} (go up|increase|grow)? [find b - c]
        By how many did the number of {kit} (go down|decrease|drop)? [find c - b]
        How many more {kit} did <he> {kit.lose} than {kit.gain}? [find c - b]
  target:
    weight: 3
    plan: a ~ 2..s; b ~ 2..s; t ~ a+b+1..3*s
    text: |
      <scale> ({person} (needs|wants to have|hopes to have) {t} {kit}. <he> (already has|has) {a} and|{person} wants {t} {kit} <total>. So far <he> has {a}, and) {person.his} {kin} gives {person.him} {b} more. (2* How many more( {kit}|) does <he> (still |)need? [find t - a - b]|How many {kit} does <he> have now? [find a + b])
      <scale> {person} has <both {a} {kit}, {b} {kit.other}>. How many more ({kit} does <he> need to (have|reach) {t} {kit}? [find t - a]|{kit.other} must <he> {kit.gain} to have {t} of them? [find t - b])
      <scale> {person} needs <both {t} {kit}, {d=b+2..3*s} {kit.other}>. <he> (already |)has <both {a} {kit}, {b} {kit.other}>. How many more ({kit} does <he> need? [find t - a]|{kit.other} does <he> need? [find d - b]|{kit} than {kit.other} does <he> have? [find a - b])
      <scale> {person} has {t} {kit} and {person2} has {a}. How many {kit} must ({person2} {kit.gain} to have as many as {person}|{person} {kit.lose} to have the same number as {person2})? [find t - a]
  repeated_change:
    weight: 4.5
    plan: r ~ 2..12; n ~ 2..9; a ~ r*n+1..r*n+60
    text: |
      <had {a} {kit}> <he> {kit.lost} {r}( {kit}| of them) (each|every|a) day for {n} days. (<now {kit}> [find a - r * n]|How many {kit} did <he> {kit.lose}( <total>|)? [find r * n])
      <had {a} {kit}> For {n} weeks, <he> {kit.gained} {r} (more|{kit}) (each|every|per) week. (How many {kit} does <he> have now? [find a + n * r]|How many (more |){kit} did <he> {kit.gain}( <total>|)? [find n * r])
      <had {a} {kit}> <he> gave {r}( {kit}|) to each of {person.his} {n} (friends|cousins|classmates). (<now {kit}> [find a - r * n]|How many {kit} did <he> give away? [find r * n])
      {person} gave {r} {kit} each to {n} (friends|cousins|neighbors) and had {t=2..30} left( over|). (<at_first {kit}> [find r * n + t]|How many {kit} did <he> give away <total>? [find r * n])
      [t ~ 2..30; a := r * n + t] <had {a} {kit}> <he> {kit.lost} {r} (each|every) day, and now has {t} left. (2* For how many days did <he> do this? [find (a - t) / r]|How many {kit} did <he> {kit.lose}? [find a - t])
  change_then_share:
    weight: 4.5
    plan: n ~ 2..9; r ~ 2..15; b ~ 2..30
    text: |
      <had {a} {kit}> (<loss b> [a := n * r + b; t := a - b]|<gift b> [a := n * r - b; t := a + b]) <share>
      <had {a} {kit}> <he> (kept|set aside|saved) {b} and (shared|split|divided) the (rest|others) (equally|evenly) among {n} (friends|children|cousins). [a := n * r + b] (3* How many( {kit}|) did each( of them|) (get|receive)? [find (a - b) / n]|How many {kit} did <he> give away? [find a - b])
    phrases:
      share: |
        2* <he> (put|packed|sorted) (what {person.he} had|the {kit} {person.he} now had) (equally|evenly) into {n} (bags|boxes|piles). How many {kit} (went into|were in) each? [find t / n]
        2* <he> then made (piles|groups|sets) of {r} {kit} each. How many did {person.he} make? [find t / r]
        <he> plans to (put|pack) them into {n} (bags|boxes). How many {kit} does <he> have (now|to pack)? [find t]
