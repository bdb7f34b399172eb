lexicon:
  deed: |
    did; do; things; amounts
    scored; score; points; 6..40
    scored; score; goals; 3..20
    read; read; pages; 15..120
    read; read; books; 3..25
    sold; sell; (raffle tickets|boxes of cookies|candy bars|magazines); 8..80
    picked; pick; (apples|strawberries|peaches|tomatoes); 10..90
    collected; collect; (cans|bottles|shells|signatures); 10..150
    baked; bake; (cookies|muffins|cupcakes); 10..60
    ran; run; (laps|miles|kilometers); 3..25
    caught; catch; fish; 3..20
    worked; work; hours; 8..35
    received; receive; votes; 40..600
    planted; plant; (trees|bulbs|seedlings); 6..60
    sent; send; (texts|emails); 10..120
    solved; solve; (problems|puzzles); 5..40
  mix: |
    as; bs; all; where; sizes
    3* boys; girls; (students|children|pupils); (in a class|in the choir|on the bus|in the chess club); 8..20
    3* girls; boys; (students|children|pupils); (in a school|at summer camp|in the sixth grade|at a dance); 30..300
    men; women; people; (at a meeting|at a party|on a train|in an office); 10..90
    women; men; (people|runners|members); (in a running club|at a gym); 15..140
    children; adults; (people|visitors); (at the fair|at the pool|on a ferry|in a theater); 20..200
    cats; dogs; (animals|pets); (at a shelter|in a pet shop|at the vet); 5..40
    sheep; cows; animals; (on a farm|in a field); 10..90
    red marbles; blue marbles; marbles; (in a bag|in a jar); 6..60
    fiction books; nonfiction books; books; (on a shelf|in the class library); 15..150
    cars; trucks; vehicles; (in a parking lot|at a dealership); 8..90
    apple trees; pear trees; trees; in an orchard; 12..120
    roses; tulips; flowers; (in a garden|in a display); 8..70
    oranges; apples; pieces of fruit; (in a crate|in a basket); 5..45
    goldfish; guppies; fish; in a tank; 4..30
  stock: |
    name; unit; sizes
    (rope|wire|ribbon|string|cable); (feet|meters|inches|cm|m); 6..60
    (board|plank|pipe|pole|rod); (feet|ft); 2..10
    (board|plank|pipe|metal bar); (inches|cm); 10..70
  measured: |
    a; b; unit; sizes
    the truck; the car; (kg|pounds); 900..2000 by 50
    the dog; the cat; (kg|pounds); 4..14
    the suitcase; the backpack; (kg|pounds); 4..15
    the pumpkin; the melon; (kg|pounds); 3..12
    the big parcel; the small parcel; (grams|ounces); 20..90
phrases:
  who: |
    3* How many {collectible} does each( of them| person| one|) have?
    3* How many( {collectible}|) does {person} have? [find x]
    3* How many( {collectible}|) does {person2} have? [find y]
    0.5* <find> the number of {collectible} ({person} has [find x]|{person2} has [find y]|each has).
  longer: |
    3* {_k=#3} #4 longer than [#1 ::= _k + #2]
    2* {_k=#3} #4 shorter than [#1 ::= #2 - _k]
    3* {_k=2..5:times} (as long as|as long as|the length of) [#1 ::= _k * #2]
    {_m=#3} #4 (longer|more) than {_k=2..3:times} (the length of|) [#1 ::= _m + _k * #2]
    0.7* {_m=#3} #4 (shorter|less) than {_k=2..3:times} (the length of|) [#1 ::= _k * #2 - _m]
scenarios:
  two_owners:
    weight: 6
    plan: y ~ 4..30, 10..90; x + y = n; x is {person}; y is {person2}
    text: |
      4* {person} has <asmany x, y, {collectible}, 2..20> {person2}. ((Together|Altogether|Between them) they have {n}( {collectible}|)|They have {n}( {collectible}|) <together>). (9* |{person3} has {c=5..60} {collectible2}.) <who>
      4* {person} and {person2} have {n} {collectible} <together>. ({person} has <asmany x, y, (), 2..20> {person2}|{person2} has <asmany y, x, (), 2..20> {person} [x ~ 4..60]). <who>
      {person} has <asmany x, y, {collectible}, 2..20> ({person.his} (friend|cousin|neighbor) |){person2}. If they have {n} <together>, how many does ({person} [find x]|{person2} [find y]|each) have?
      1.5* ({person} and {person2} (share|split|divide) {n} {collectible}|{n} {collectible} are (shared|divided) between {person} and {person2}) so that {person} gets <asmany x, y, (), 2..12> {person2}. How many does ({person} [find x]|{person2} [find y]|each) get?
      0.4* How many {collectible} does {person} have if {person.he} has <asmany x, y, (), 2..12> {person2} and they have {n} <together>? [find x]
      0.7* My friend {person2} and I have {n} {collectible} <together>. I have <asmany x, y, (), 2..12> {person2.he} does. How many do I have? [find x; x is I]
      0.7* Between them, {person} and {person2} own {n} {collectible}. (The number that {person} owns is <relative x, y, 2..12, ()> the number that {person2} owns|{person} owns <asmany x, y, (), 2..12> {person2} does). <who>
      0.6* {person} and {person2} collect {collectible}. {person}, who has been collecting for {c=2..9} years, has <asmany x, y, (), 2..20> {person2}. They have {n} <together>. <who>
  two_doers:
    weight: 4
    plan: y ~ {deed.amounts}; x + y = n; x is {person}; y is {person2}
    phrases:
      ask: |
        How many( {deed.things}|) did ({person} [find x]|{person2} [find y]|each( of them| person|)) {deed.do}?
    text: |
      (Last week |This month |Yesterday ||){person} {deed} <asmany x, y, {deed.things}, 2..y> {person2}. (Together they {deed} {n}( {deed.things}|)|They {deed} {n} {deed.things} <together>). <ask>
      {person} and {person2} {deed} (a total of {n} {deed.things}|{n} {deed.things} <together>). {person} {deed} <asmany x, y, ({deed.things}|), 2..y> {person2}( did|). <ask>
  two_days:
    weight: 1.5
    plan: y ~ {deed.amounts}; x + y = n; x is {time}; y is {time.b}
    lexicon:
      time: |
        a; b; on; both
        Sunday; Saturday; on; over the weekend
        Tuesday; Monday; on; over the two days
        Friday; Thursday; on; on Thursday and Friday
        June; May; in; in May and June
        the second week; the first week; in; over both weeks
    text: |
      {person} {deed} {n} {deed.things} {time.both}. {time.on} {time} {person.he} {deed} <asmany x, y, {deed.things}, 2..y> {time.on} {time.b}. How many did {person.he} {deed.do} {time.on} ({time} [find x]|{time.b} [find y])?
      {time.on} {time} {person} {deed} <asmany x, y, {deed.things}, 2..y> {time.on} {time.b}. {person.he} {deed} {n} <inall>. How many {deed.things} did {person.he} {deed.do} {time.on} ({time} [find x]|{time.b} [find y])?
  two_groups:
    weight: 5
    plan: y ~ {mix.sizes}; x + y = n; x is {mix}; y is {mix.bs}
    phrases:
      ask: |
        3* How many ({mix} [find x]|{mix.bs} [find y]) are there?
        How many {mix} and how many {mix.bs} are there? [find x, y]
        (How many of each are there?|Find the number of ({mix} [find x]|{mix.bs} [find y]).)
      fact: |
        3* There are <asmany x, y, {mix}, 2..y/2> {mix.bs}.
        The number of {mix} is <relative x, y, 2..y/2, ()> the number of {mix.bs}.
        0.3* {mix} outnumber {mix.bs} by {k=2..y}. [x ::= y + k]
    text: |
      3* There are {n} {mix.all} {mix.where}. <fact> <ask>
      2* {mix.where} there are <asmany x, y, {mix}, 2..y/2> {mix.bs}. (There are {n} {mix.all} <inall>. <ask>|If there are {n} {mix.all} <inall>, how many are ({mix} [find x]|{mix.bs} [find y])?)
      Of the {n} {mix.all} {mix.where}, there are <asmany x, y, {mix}, 2..y/2> {mix.bs}. <ask>
      0.6* How many ({mix} [find x]|{mix.bs} [find y]) are {mix.where} if there are {n} {mix.all} <inall> and <asmany x, y, {mix}, 2..y/2> {mix.bs}?
      {adult} counted {n} {mix.all} {mix.where}(, with|. There were) <asmany x, y, {mix}, 2..y/2> {mix.bs}. How many (were {mix} [find x]|were {mix.bs} [find y]|of each were there)?
  ratio_and_gap:
    weight: 1.5
    plan: y ~ 4..40; k ~ 2..5; x ::= k * y
    text: |
      {person} has {k:times} as many {collectible} as {person2}. ({person} has {d} more than {person2} [x = d + y]|{person2} has {d} fewer than {person} [y = x - d]). <who> [x is {person}; y is {person2}]
      There are {k:times} as many {mix} as {mix.bs} {mix.where}. There are {d} more {mix} than {mix.bs}. How many ({mix} [find x]|{mix.bs} [find y]|{mix.all} [find x + y]) are there? [y ~ {mix.sizes}; x = d + y; x is {mix}; y is {mix.bs}]
  money_shared:
    weight: 4
    answers: decimal
    plan: y ~ 5..60, 20..400 by 5; x + y = t; x is {person}; y is {person2}
    lexicon:
      verb: |
        did; do
        (earned|made); earn
        saved; save
        spent; spend
        raised; raise
        (paid|contributed); pay
    text: |
      2* {person} and {person2} have {t:money} <together>. {person} has <asmuch x, y, 2..y> {person2}. How much( money|) does ({person} [find x]|{person2} [find y]|each) have?
      3* ({person} and {person2} {verb} {t:money} <together>. & {person} {verb} <asmuch x, y, 2..y> {person2}.) How much did ({person} [find x]|{person2} [find y]|each( of them|)) {verb.do}?
      2* ({t:money} is (shared|split|divided) between {person} and {person2}|{person} and {person2} (share|split) {t:money}|A prize of {t:money} is split between {person} and {person2})( so that|.) {person} (gets|receives) <asmuch x, y, 2..y> {person2}. How much does ({person} [find x]|{person2} [find y]|each) (get|receive)?
  two_costs:
    weight: 2
    answers: decimal
    plan: y ~ {things.prices}; x + y = t; x is {things}; y is {things.b}; if x > y
    lexicon:
      things: |
        a; b; prices
        bat; ball; 1/20..3 by 1/20
        washer; dryer; 250..600 by 10
        laptop; printer; 80..300 by 5
        bike; helmet; 20..60
        coat; scarf; 10..40
        phone; case; 15..60
        textbook; calculator; 15..70
        desk; lamp; 15..60
        guitar; amplifier; 80..250 by 5
        camera; tripod; 25..90
        dress; belt; 8..30
    text: |
      2* A {things} and a {things.b} (cost {t:money} <together>|together cost {t:money}). The {things} costs <dearer x, y, 1..2*y+1> the {things.b}. (How much (does the ({things} [find x]|{things.b} [find y]) cost|is the ({things} [find x]|{things.b} [find y]))?|Find the cost of each.)
      {adult} (bought a {things} and a {things.b} for {t:money}|spent {t:money} on a {things} and a {things.b}). The {things} (cost|was) <dearer x, y, 1..2*y+1> the {things.b}. <whatwas the (price|cost) of (the {things} [find x]|the {things.b} [find y]|each)>
  three_people:
    weight: 4
    plan: x + y + z = n; x is {person}; y is {person2}; z is {person3}
    phrases:
      each: |
        (2* each( of them| person|)|{person} [find x]|{person2} [find y]|{person3} [find z])
    text: |
      2* {person}, {person2} and {person3} have {n} {collectible} <together>. {person2} has <asmany y, x, (), 2..12> {person}(, and|.) {person3} has (<asmany z, x, (), 2..12> {person}|<asmany z, y, (), 2..12> {person2}). How many does <each> have? [x ~ 4..40]
      2* {person} has <asmany x, y, {collectible}, 2..12> {person2}. {person3} has (<asmany z, x, (), 2..12> {person}|<asmany z, y, (), 2..12> {person2}). (Together|Altogether|In all) they have {n}. How many does <each> have? [y ~ 4..40]
      2* ({person}, {person2}, and {person3} (share|split|earned a total of) {n:money}|{n:money} is divided among {person}, {person2} and {person3}). {person} gets <asmuch x, y, 2..30> {person2}(, and|.) {person3} gets (<asmuch z, x, 2..30> {person}|<asmuch z, y, 2..30> {person2}). How much does <each> get? [y ~ 10..120]
      {person}, {person2} and {person3} {deed} {n} {deed.things} <inall>. {person} {deed} <asmany x, y, (), 2..9> {person2}, and {person2} {deed} <asmany y, z, (), 2..9> {person3}. How many did <each> {deed.do}? [z ~ {deed.amounts}]
  three_colours:
    weight: 1.2
    plan: y ~ 4..30; x + y + z = n; x is {colour}; y is {colour2}; z is {colour3}
    lexicon:
      colour: |
        name
        (red|blue|green|yellow|white|black|purple)
      item: |
        many
        (marbles|counters|beads|balls|buttons|jelly beans|balloons)
    text: |
      A (bag|box|jar) (holds|contains) {n} {item}(, which are|:) {colour}, {colour2} and {colour3}. There are <asmany x, y, {colour} {item}, 2..9> {colour2} ones and (<asmany z, y, {colour3} ones, 2..9> {colour2}|<asmany z, x, {colour3} ones, 2..9> {colour}). How many (of each color|{colour} {item} [find x]|{colour2} {item} [find y]|{colour3} {item} [find z]) are there?
  cut_in_pieces:
    weight: 3.5
    plan: y ~ {stock.sizes}
    phrases:
      cut: |
        3* A {stock} {n} {stock.unit} long is cut into #1 pieces
        2* {person} cuts a {stock} (that is {n} {stock.unit} long|measuring {n} {stock.unit}) into #1 pieces
        A {stock} of length {n} {stock.unit} is (cut|divided|split) into #1 (pieces|parts)
      ask: |
        3* (How long is each piece?|Find the length of each piece.|How long are the pieces?)
        2* (How long is the (shorter|smaller) piece?|<whatis the length of the shorter piece>) [find min()]
        2* (How long is the longer piece?|<whatis the length of the longer piece>) [find max()]
    text: |
      4* <cut {two=2:word}>(. One piece is| so that one is|, one of them) <longer x, y, 2..y, {stock.unit}> the other. <ask> [x + y = n]
      1.5* <cut {two=2:word}>. The longer piece is <longer x, y, 2..y, {stock.unit}> the shorter piece. (How long is each piece?|How long is the (longer piece [find x]|shorter piece [find y])?) [x + y = n; if x > y; x is longer piece; y is shorter piece]
      1.5* <cut {three=3:word}>. The second piece is <longer y, x, 2..9, {stock.unit}> the first, and the third is (<longer z, x, 2..9, {stock.unit}> the first|<longer z, y, 2..9, {stock.unit}> the second). (Find the length of each piece.|How long is the (first [find x]|second [find y]|third [find z]) piece?) [x ~ {stock.sizes}; x + y + z = n; x is first; y is second; z is third]
  weights:
    weight: 1.2
    plan: y ~ {measured.sizes}; x + y = n; x is {measured}; y is {measured.b}
    text: |
      (Together, {measured} and {measured.b} weigh|The combined weight of {measured} and {measured.b} is) {n} {measured.unit}. {measured} (is {k=2..y} {measured.unit} heavier than [x ::= k + y]|weighs {k=2..y} {measured.unit} more than [x ::= k + y]|is {k=2..5:times} as heavy as [x ::= k * y]|weighs {k=2..5:times} as much as [x ::= k * y]) {measured.b}. (How much does ({measured} [find x]|{measured.b} [find y]|each) weigh?|Find the weight of each.)
  wins_and_losses:
    weight: 1.2
    plan: y ~ 4..40; x + y = n; x is won; y is lost
    text: |
      A (baseball|basketball|hockey|volleyball|softball) team played {n} games(, with no ties| last season|). (They|The team) won <asmany x, y, games, 2..14> they lost. How many( games|) did they (win [find x]|lose [find y]|win and how many did they lose [find x, y])?
  election:
    weight: 0.7
    plan: y ~ 80..2400; k ~ 10..y/2; x + y = n; x is winner; y is loser
    text: |
      (In an election, {n} votes were cast for {two=2:word} candidates|{n} people voted in an election between {two=2:word} candidates). The winner (got|received) {k} more votes than the loser. How many votes did (the winner [find x]|the loser [find y]|each candidate) (get|receive)? [x ::= k + y]
  giving_away:
    weight: 2
    plan: y ~ 5..40; x is {person}; y is {person2}
    text: |
      2* {person} has {k=2..5:times} as many {collectible} as {person2}. If {person} gives {person2} {g}( of them|), they will have the same number. How many does ({person} [find x]|{person2} [find y]|each) have( now|)? [x ::= k * y; x - g = y + g]
      {person} and {person2} have {n} {collectible} <together>. If {person} (gives|gave) {g=2..15} to {person2}, they would (have the same number|both have equal amounts). How many does ({person} [find x]|{person2} [find y]|each) have? [x := y + 2 * g; x + y = n; x - g = y + g]
      {person} had {k=2..5:times} as much money as {person2}. After {person} spent {g:money} (and {person2} spent {h=2..y-1:money} [x - g = y - h]|and {person2} earned {h=2..20:money} [x - g = y + h]| [x - g = y]), they had the same amount. How much did ({person} [find x]|{person2} [find y]|each) have at first? [x ::= k * y]
      {person} has {k=3..6:times} as many {collectible} as {person2}. If each of them gets {g} more, {person} will have {j=2..k-1:times} as many as {person2}. How many does ({person} [find x]|{person2} [find y]) have now? [x ::= k * y; x + g = j * (y + g)]
  one_given:
    weight: 3
    plan: x ~ {deed.amounts}; k ~ 2..4; m ~ 2..12
    phrases:
      relation: |
        {m} more than {k:times} #1 [n = m + k * x]
        {m} (less|fewer) than {k:times} #1 [n = k * x - m]
        0.3* {m} more than {f=1/2:fraction} #1 [n = m + f * x]
    text: |
      2* {person} {deed} {n} {deed.things}(. That is|, which is|. This was) <relation (the number|as many as)> {person2} {deed}. How many( {deed.things}|) did {person2} {deed.do}?
      2* {person} has {n} {collectible}(, which is|. That's|. This is) <relation (the number|as many as|what)> {person2} has. How many does {person2} have? [x ~ 4..50]
      The number of {mix} {mix.where} is <relation the number of> {mix.bs}. There are {n} {mix}. How many {mix.bs} are there? [x ~ {mix.sizes}]
      {adult} earns {n:money} a week, which is {m=10..90 by 5:money} (more than {k:times} [n = m + k * x]|less than {k:times} [n = k * x - m]) what {person} earns. How much does {person} earn( a week|)? [x ~ 120..400 by 5]
  fraction_left:
    weight: 2.5
    plan: x ~ 24..360 by 12, 20..300 by 20; f ~ 1/2, 1/3, 1/4, 1/5, 2/5, 3/8, 2/3, 3/4; g ~ 1/3, 1/4, 1/5, 1/6; if f != g; if whole(f * x)
    text: |
      2* {person} spent {f:fraction} of {person.his} money on (a jacket|a game|books|shoes|a gift) and (had|has) {n:money} left. How much did {person.he} (have at first|start with|have to begin with)? [x - f * x = n]
      2* {person} spent {f:fraction} of {person.his} (money|allowance|pay) on (food|clothes|rent) and {g:fraction} (of it |)on (books|transport|games). {person.he} had {n:money} left. How much did {person.he} (have at first|start with)? [x - f * x - g * x = n]
      {person} read {f:fraction} of a book on {day} and {g:fraction} of it the next day. {person.he} (still has|has) {n} pages (left|to go). How many pages (are in the book|does the book have)? [x - f * x - g * x = n]
      {person} gave away {f:fraction} of {person.his} {collectible} and then (lost {k=2..12} [x - f * x - k = n]|bought {k=2..12} more [x - f * x + k = n]). Now {person.he} has {n}. How many did {person.he} (have at first|start with)?
      {f:fraction} of the {mix.all} {mix.where} are {mix}. (There are {n} {mix} [f * x = n]|The other {n} are {mix.bs} [x - f * x = n]). How many {mix.all} are there( <inall>|)? [x ~ 12..120]
      A (tank|barrel|water tank) is {g:fraction} full. After {n} (liters|gallons) are added, it is {f:fraction} full. (How much does it hold when full|What is its capacity)? [g * x + n = f * x]
