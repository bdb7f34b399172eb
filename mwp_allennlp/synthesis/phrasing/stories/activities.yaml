# Amounts done at several times or by several people, and work toward a goal.
lexicon:
  act: |
    did; do; many; other
    read; read; (pages|chapters|poems); (articles|comics)
    ran; run; (laps|miles|kilometers); (sprints|races)
    picked; pick; (apples|strawberries|pears); (plums|peaches)
    sold; sell; (tickets|cakes|newspapers|cups of lemonade); (badges|calendars)
    baked; bake; (cookies|pies|loaves); (muffins|buns)
    did; do; (push-ups|sit-ups|jumping jacks); (squats|crunches)
    wrote; write; (letters|emails|essays); (postcards|reports)
    planted; plant; (seeds|trees|bulbs); (shrubs|ferns)
    caught; catch; (fish|trout|butterflies); (crabs|frogs)
    scored; score; (points|goals); (penalties|bonuses)
    washed; wash; (cars|shirts|windows); (bikes|towels)
    collected; collect; (cans|shells|leaves|signatures); (bottles|pine cones)
    delivered; deliver; (parcels|letters|pizzas); (magazines|flyers)
    solved; solve; (math problems|puzzles); (riddles|crosswords)
    watched; watch; (episodes|movies); (cartoons|documentaries)
    painted; paint; (fence posts|pictures|chairs); (doors|stools)
    ate; eat; (grapes|crackers|dumplings); (cherries|pretzels)
    took; take; (photos|pictures); videos
    fixed; fix; (bikes|phones|watches); (radios|laptops)
    folded; fold; (napkins|shirts|paper planes); (sheets|blankets)
    saw; see; (birds|deer|dolphins); (squirrels|seals)
    made; make; (sandwiches|bracelets|calls); (cards|posters)
    played with; play with; (kids|friends); (puppies|cousins)
    received; receive; (messages|emails|orders); (calls|parcels)
  when: |
    first; second; third
    2* on Monday; on Tuesday; on Wednesday
    on Friday; on Saturday; on Sunday
    2* in the morning; in the afternoon; in the evening
    in March; in April; in May
    last week; this week; the week before last
    yesterday; today; the day before yesterday
    in the spring; in the summer; in the fall
  job: |
    has; many; did; do; done
    a (book|novel|report) with; pages; read; read; read
    a (worksheet|test) with; (problems|questions); answered; answer; answered
    a (pile|basket) of; (shirts|towels); ironed; iron; ironed
    a (stack|bag) of; (letters|invitations); mailed; mail; mailed
    a (box|sack) of; (potatoes|apples); peeled; peel; peeled
    a (puzzle|model kit) with; pieces; placed; place; placed
    a (stack|folder) of; (essays|tests); graded; grade; graded
    a (crate|carton) of; (candy bars|raffle tickets); sold; sell; sold
    a (route|trail) of; (miles|kilometers); covered; cover; covered
    a (series|box set) of; episodes; watched; watch; watched
  stuff: |
    name; unit; other
    flour; cups; sugar
    milk; (liters|cups); cream
    rice; (pounds|kilograms); beans
    butter; (ounces|grams); cocoa
    water; (cups|pints); broth
    oats; (scoops|cups); raisins
  bulk: |
    name; unit; holder; lost; added
    water; (gallons|liters); (tank|barrel|pool); (leaked out|evaporated|were drained); (were poured in|were pumped in)
    (oil|fuel); (gallons|liters); (drum|tank); (were used|were burned); were added
    (sand|gravel|grain); (tons|pounds|kilograms); (truck|silo|bin); (spilled|were unloaded); were loaded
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
  did: |
    {person} {act} #1 #2.
    #2, {person} {act} #1.
  scale: |
    [s ~ 9, 12, 20, 30, 50, 90, 300]
scenarios:
  three_times:
    weight: 7.5
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s
    text: |
      2* <scale> {person} {act} {a} {act.many} {when}, {b}( {act.many}|) {when.second} and {c}( {act.many}|) {when.third}. <ask>
      <scale> (<did {a} {act.many}, {when}> & <did {b} {act.many}, {when.second}> & <did {c} {act.many}, {when.third}>) <ask>
    phrases:
      ask: |
        How many {act.many} did <he> {act.do} <total>? [find a + b + c]
        <pair a, {when}, b, {when.second}>
        <pair b, {when.second}, a, {when}>
        <pair a, {when}, c, {when.third}>
        <pair c, {when.third}, a, {when}>
        <pair b, {when.second}, c, {when.third}>
        <pair c, {when.third}, b, {when.second}>
        0.4* How many more {act.many} did <he> {act.do} {when} and {when.second} together than {when.third}? [find a + b - c]
      pair: |
        2* How many {act.many} did <he> {act.do} #2 and #4( combined| together| <total>|2* )? [find #1 + #3]
        2* How many more {act.many} did <he> {act.do} #2 than #4? [find #1 - #3]
        How many (fewer|less) {act.many} did <he> {act.do} #2 than #4? [find #3 - #1]
  two_things_two_times:
    weight: 7.5
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s; d ~ 2..s
    text: |
      <scale> (<did <both {a} {act.many}, {b} {act.other}>, {when}> & <did <both {c} {act.many}, {d} {act.other}>, {when.second}>) (<of_three>|<of_four>)
      <scale> (<did <both {a} {act.many}, {b} {act.other}>, {when}> & <did {c} {act.many}, {when.second}>) <of_three>
    phrases:
      of_three: |
        3* How many {act.many} did <he> {act.do}( <total>|)? [find a + c]
        How many more {act.many} did <he> {act.do} {when} than {when.second}? [find a - c]
        How many (more {act.many} did <he> {act.do} {when.second} than {when}|fewer {act.many} did <he> {act.do} {when} than {when.second})? [find c - a]
        How many more {act.many} than {act.other} did <he> {act.do} {when}? [find a - b]
        How many more {act.other} than {act.many} did <he> {act.do} {when}? [find b - a]
        How many <both {act.many}, {act.other}> did <he> {act.do} {when}? [find a + b]
      of_four: |
        3* How many {act.other} did <he> {act.do}( <total>|)? [find b + d]
        How many more {act.other} did <he> {act.do} {when} than {when.second}? [find b - d]
        How many fewer {act.other} did <he> {act.do} {when} than {when.second}? [find d - b]
        How many more {act.many} than {act.other} did <he> {act.do} {when.second}? [find c - d]
        How many <both {act.many}, {act.other}> did <he> {act.do} {when.second}? [find c + d]
        How many more {act.many} than {act.other} did <he> {act.do} <total>? [find (a + c) - (b + d)]
  three_people:
    weight: 6
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s
    text: |
      <scale> ({person} {act} {a} {act.many}. & {person2} {act} {b} {act.many}. & {person3} {act} {c} {act.many}.) <ask>
      <scale> {person} {act} {a} {act.many}, {person2} {act} {b}(, and|, while) {person3} {act} {c}. <ask>
    phrases:
      ask: |
        How many {act.many} did they {act.do} <total>? [find a + b + c]
        <pair a, {person}, b, {person2}>
        <pair b, {person2}, a, {person}>
        <pair a, {person}, c, {person3}>
        <pair c, {person3}, a, {person}>
        <pair b, {person2}, c, {person3}>
        <pair c, {person3}, b, {person2}>
      pair: |
        2* How many {act.many} did #2 and #4 {act.do}( together| between them| <total>|)? [find #1 + #3]
        2* How many more {act.many} did #2 {act.do} than #4? [find #1 - #3]
        How many fewer {act.many} did #2 {act.do} than #4? [find #3 - #1]
        0.4* How many more must #2 {act.do} to (catch up with|match) #4? [find #3 - #1]
  two_people_two_things:
    weight: 4.5
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s; d ~ 2..s
    text: |
      <scale> ({person} {act} <both {a} {act.many}, {b} {act.other}>. & {person2} {act} <both {c} {act.many}, {d} {act.other}>.) <ask>
    phrases:
      ask: |
        How many {act.many} did they {act.do} <total>? [find a + c]
        How many {act.other} did (they|{person} and {person2}) {act.do}? [find b + d]
        How many <both {act.many}, {act.other}> did ({person} {act.do}? [find a + b]|{person2} {act.do}? [find c + d])
        How many more {act.many} did ({person} {act.do} than {person2}? [find a - c]|{person2} {act.do} than {person}? [find c - a])
        How many (more {act.other} did {person} {act.do} than {person2}? [find b - d]|fewer {act.other} did {person} {act.do} than {person2}? [find d - b])
        How many more {act.many} than {act.other} did ({person} {act.do}? [find a - b]|{person2} {act.do}? [find c - d])
  two_activities:
    weight: 3
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s
    text: |
      <scale> {when}, {person} <both {act} {a} {act.many}, {hobby} {b} {hobby.many}>. {when.second}, <he> {act} {c} (more |){act.many}. <ask>
    lexicon:
      hobby: |
        did; do; many
        knitted; knit; (hats|mittens)
        drew; draw; (maps|portraits)
        learned; learn; (songs|new words)
        built; build; (birdhouses|towers)
    phrases:
      ask: |
        3* How many {act.many} did <he> {act.do}( <total>|)? [find a + c]
        How many more {act.many} did <he> {act.do} {when} than {when.second}? [find a - c]
        How many more {act.many} did <he> {act.do} {when.second} than {when}? [find c - a]
        {when}, how many more {hobby.many} did <he> {hobby.do} than {person.he} {act} {act.many}? [find b - a]
  total_known:
    weight: 4.5
    plan: a ~ 2..s; b ~ 2..s; t ~ a+b+2..3*s
    text: |
      <scale> {person} {act} {t} {act.many} <total>, some {when} and the rest {when.second}. <he> {act} {a} {act.many}( and {b} {act.other}|) {when}. How many {act.many} did <he> {act.do} {when.second}? [find t - a]
      <scale> {person} {act} {a} {act.many} {when}, {b} {when.second} and some more {when.third}. (That made|<he> {act} a total of) {t} {act.many}. (2* How many did <he> {act.do} {when.third}? [find t - a - b]|How many did <he> {act.do} {when.second} and {when.third} together? [find t - a])
      <scale> (Together|Between them|In all), {person} and {person2} {act} {t} {act.many}. {person} {act} {a}( of them| {act.many} and {b} {act.other}). (3* How many {act.many} did {person2} {act.do}? [find t - a]|How many more {act.many} did {person2} {act.do} than {person}? [find t - a - a])
      <scale> {person}, {person2} and {person3} {act} a total of {t} {act.many}. <both {person} {act} {a}, {person2} {act} {b}>. (2* How many did {person3} {act.do}? [find t - a - b]|How many did {person2} and {person3} {act.do} together? [find t - a]|How many did {person} and {person2} {act.do} together? [find a + b])
  progress:
    weight: 6
    plan: a ~ 2..s; b ~ 2..s; t ~ a+b+2..4*s
    text: |
      3* <scale> {person} has {job} {t} {job.many}. <he> {job.did} {a}( {job.many}| of them) {when} and {b}( more|) {when.second}. <ask>
      <scale> {person} has {job} {t} {job.many}. <he> has {a} {job.many} (left|still) to {job.do}(, after working for {b} minutes|). How many has <he> {job.done}( already| so far|)? [find t - a]
      <scale> {person} has {job.done} {a} {job.many} (in {c=2..9} days |)and (still has|has) {b} (more|left) to {job.do}. (2* How many {job.many} (are there <total>|did <he> have to {job.do} at the start)? [find a + b]|How many more {job.many} has <he> {job.done} than remain? [find a - b])
    phrases:
      ask: |
        3* How many (more {job.many} does <he> have to {job.do}|{job.many} are left to {job.do}|{job.many} has <he> not {job.done} yet)? [find t - a - b]
        2* How many {job.many} has <he> {job.done}( so far| <total>|)? [find a + b]
        How many more did <he> {job.do} {when} than {when.second}? [find a - b]
        How many more did <he> {job.do} {when.second} than {when}? [find b - a]
  finish_at_a_rate:
    weight: 4.5
    plan: r ~ 2..15; n ~ 2..12; a ~ 2..60; t := r * n + a
    text: |
      {person} has {job} {t} {job.many}. <he> has (already |){job.done} {a}. <he> can {job.do} {r} {job.many} (a|per|each) day. (3* How many (more |)days will it take to (finish|{job.do} the rest)? [find (t - a) / r]|How many {job.many} are left to {job.do}? [find t - a])
      {person} has {job} {t} {job.many} and has {job.done} {a} of them. <he> wants to finish in {n} days. (3* How many {job.many} must <he> {job.do} (each|per) day? [find (t - a) / n]|How many more {job.many} must <he> {job.do}? [find t - a])
      {person} has {job} {t} {job.many}. <he> {job.did} {r} (a|each|every) day for {n} days. (How many {job.many} are left? [find t - r * n]|How many {job.many} has <he> {job.done}? [find r * n])
      {person} has {job} {t} {job.many} and has {job.done} {a}. Each of the others will take {k=2..9} minutes. How (many minutes|long) will the rest take? [find (t - a) * k]
  recipe:
    weight: 4.5
    plan: a ~ 4..16; b ~ 2..16; c ~ 2..a-1
    text: |
      A recipe (calls for|needs|takes) <both {a} {stuff.unit} of {stuff}, {b} {stuff.unit} of {stuff.other}>. {person} has (already |)(put in|added|measured out) {c} {stuff.unit} of {stuff}. <ask>
    phrases:
      ask: |
        4* How many more {stuff.unit} of {stuff} does <he> (need|need to add|have to put in)? [find a - c]
        How many more {stuff.unit} of {stuff} than {stuff.other} does the recipe use? [find a - b]
        How many more {stuff.unit} of {stuff.other} than {stuff} does the recipe use? [find b - a]
        How many {stuff.unit} of <both {stuff}, {stuff.other}> does the recipe use <total>? [find a + b]
        How many {stuff.unit} of both ingredients are still to be added? [find a + b - c]
        How much {stuff.other} would {n=2..6} batches need? [find b * n]
  measured_amounts:
    weight: 3
    answers: decimal
    plan: k ~ 1, 1, 1/2, 1/10, 1/4; b ~ 2..20 by k; c ~ 2..20 by k; a ~ 25..90 by k
    text: |
      A {bulk.holder} (held|contained) {a:decimal} {bulk.unit} of {bulk}. ({b:decimal} {bulk.unit} {bulk.lost}. & {c:decimal} {bulk.unit} {bulk.added}.) (2* How much {bulk} (is in it now|does it hold now)? [find a - b + c]|How much more {bulk} does it hold than before? [find c - b]|How much less {bulk} does it hold than before? [find b - c])
      A {bulk.holder} held some {bulk}. After {b:decimal} {bulk.unit} ({bulk.lost} [t := a + b]|{bulk.added} [t := a - b]), it held {a:decimal} {bulk.unit}. How much {bulk} was in it (before|at first)? [find t]
      A (rope|ribbon|board|pipe) is {a:decimal} meters long. {person} cuts off <both a piece of {b:decimal} meters, a piece of {c:decimal} meters>. [if a > b + c] (How (much is left|long is it now)? [find a - b - c]|How much (did <he> cut off|shorter is it now)? [find b + c])
      {person} <both walked {b:decimal} miles, ran {c:decimal} miles>, then cycled {a:decimal} miles. (How far did <he> go <total>? [find b + c + a]|How much farther did <he> walk than run? [find b - c]|How much farther did <he> cycle than (walk? [find a - b]|run? [find a - c])|How far did <he> go on foot? [find b + c])
  fraction_amounts:
    weight: 1.5
    answers: fraction
    plan: a ~ 1/2, 3/4, 2/3, 5/8, 7/8, 5/6, 3/2, 5/2; b ~ 1/4, 1/3, 1/8, 3/8, 1/6; c ~ 1/2, 1/4, 3/4, 2/3
    text: |
      {person} used <both {a:fraction} of a cup of {stuff}, {b:fraction} of a cup of {stuff.other}>. [if a < 1] (How many cups did <he> use <total>? [find a + b]|How much more {stuff} than {stuff.other} did <he> use? [find a - b])
      {person} walked {a:fraction} of a mile {when}, {b:fraction} of a mile {when.second} and {c:fraction} of a mile {when.third}. [if a < 1] (How far did <he> walk <total>? [find a + b + c]|How much farther did <he> walk {when} than {when.second}? [find a - b]|How far did <he> walk {when.second} and {when.third}? [find b + c])
  attendance:
    weight: 3
    plan: s ~ 90, 900, 9000; a ~ s/9..s; b ~ s/9..s; c ~ s/9..s
    text: |
      A (museum|zoo|fair|theme park) had {a} visitors {when} and {b} {when.second}. (It expects|The goal is) {t=a+b+5..3*s} <total>. (How many more visitors does it need? [find t - a - b]|How many visitors has it had so far? [find a + b]|How many more came {when.second} than {when}? [find b - a])
      A (factory|workshop) made {a} (toys|chairs|bolts) {when} and {b} {when.second}. {c} were (faulty|damaged). [if c < a] (How many were made <total>? [find a + b]|How many good ones were made? [find a + b - c]|How many fewer were made {when} than {when.second}? [find b - a])
      In an election, ({person} got {a} votes. & {person2} got {b} votes.) {c} people did not vote. (By how many votes did {person} beat {person2}? [find a - b]|By how many votes did {person} lose to {person2}? [find b - a]|How many votes did they get together? [find a + b])
      A town had {a} (people|residents). Over a year <both {b} moved in, {c} moved away>. [if a > c] (2* What is the population now? [find a + b - c]|By how much did the population (grow? [find b - c]|shrink? [find c - b]))
