# Ratios, proportions, rates and scale.
lexicon:
  parts: |
    first; second; all; where
    boys; girls; students; in a (class|club|choir)
    (cats); dogs; pets; at a shelter
    red marbles; blue marbles; marbles; in a (bag|jar)
    wins; losses; games; in a team's season
    adults; children; people; at a (fair|concert|picnic)
    roses; tulips; flowers; in a (garden|vase)
    cars; trucks; vehicles; in a lot
    fiction books; nonfiction books; books; on a shelf
    apples; oranges; fruits; in a (bowl|crate)
    goats; sheep; animals; on a farm
    pens; pencils; items; in a drawer
  pace: |
    subject; verb; base; out; per; one; in; outs; pers
    a (car|van|motorcycle); (travels|goes); (travel|go); miles; gallons of gas; gallon; on; 18..40; 2..15
    a (printer|copier); prints; print; pages; minutes; minute; in; 8..45; 2..12
    {person}; types; type; words; minutes; minute; in; 25..70; 2..15
    a (pump|hose|faucet); (delivers|pours); (deliver|pour); (gallons|liters); minutes; minute; in; 3..25; 2..20
    a (machine|factory); (makes|packs); (make|pack); (parts|boxes|toys); hours; hour; in; 12..90; 2..12
    a (runner|cyclist|hiker); covers; cover; (miles|kilometers); hours; hour; in; 3..16; 2..8
    a (baker|cook); (makes|gets); (make|get); (muffins|pancakes|rolls); cups of flour; cup; with; 4..12; 2..9
    a painter; covers; cover; square feet; cans of paint; can; with; 80..400 by 20; 2..8
    {person}; burns; burn; calories; minutes; minute; in; 5..14; 10..60 by 5
    a heart; beats; beat; times; minutes; minute; in; 60..90; 2..10
  currency: |
    many; rates
    euros; 0.8..0.95
    pesos; 15..20, 16.5..19.5 by 0.25
    yen; 105..150
    rupees; 70..85
    Canadian dollars; 1.2..1.4 by 0.05
phrases:
  as_ratio: |
    4* What is the ratio of #1?
    2* (Write|Find|Give) the ratio of #1( in simplest form| in lowest terms|).
  stated: |
    {#1:digits}:{#2:digits}
    {#1:digits} to {#2:digits}
scenarios:
  find_a_ratio:
    weight: 3
    plan: g ~ 1..8; m ~ 2..9; n ~ 2..9; if m != n; a := g * m; b := g * n; t := a + b; c ~ 2..20
    text: |
      3* There are {a} {parts} and {b} {parts.second} {parts.where}. (~2* <as_ratio {parts} to {parts.second}> [find_ratio(a, b)]|2* <as_ratio {parts.second} to {parts}> [find_ratio(b, a)]|<as_ratio {parts} to (all the|the total number of) {parts.all}> [find_ratio(a, a + b)]|<as_ratio {parts.second} to (all|total) {parts.all}> [find_ratio(b, a + b)]|0.4* <as_ratio all {parts.all} to {parts}> [find_ratio(a + b, a)]|0.6* What fraction of the {parts.all} are {parts}? [find a / (a + b)])
      2* (Of the {t} {parts.all} {parts.where}, {a} are|There are {t} {parts.all} {parts.where}. {a} of them are) {parts}(,|) and the rest are {parts.second}. (~<as_ratio {parts} to {parts.second}> [find_ratio(a, t - a)]|<as_ratio {parts.second} to {parts}> [find_ratio(t - a, a)]|<as_ratio {parts.second} to all the {parts.all}> [find_ratio(t - a, t)]|<as_ratio {parts} to all the {parts.all}> [find_ratio(a, t)])
      {person} has {a} {stuff}, {c} {unrelated} and {b} {stuff.other}. (~<as_ratio {stuff} to {stuff.other}> [find_ratio(a, b)]|<as_ratio {stuff.other} to {unrelated}> [find_ratio(b, c)]|<as_ratio {unrelated} to {stuff}> [find_ratio(c, a)])
      A (recipe|drink|mix) uses {a} (cups|spoons|scoops) of (flour|juice|oats) (and|for) {b} of (sugar|water|milk). <as_ratio the (~first ingredient to the second[find_ratio(a, b)]|second ingredient to the first[find_ratio(b, a)])>
      0.5* (Simplify the ratio|Write in simplest form the ratio|Reduce the ratio) <stated a, b>. [find_ratio(a, b)]
    answers: fraction
  use_a_ratio:
    weight: 3
    plan: g ~ 2..15; m ~ 2..9; n ~ 2..9; if gcd(m, n) == 1; a := g * m; b := g * n; t := a + b; d := a - b
    phrases:
      ratio: |
        3* The ratio of {parts} to {parts.second} {parts.where} is <stated m, n>.
        {parts.where}, there are {m} {parts} for every {n} {parts.second}.
        For every {n} {parts.second} {parts.where}, there are {m} {parts}.
        {parts} and {parts.second} {parts.where} are in the ratio <stated m, n>.
      given: |
        There are {a} {parts}. How many (~3* {parts.second} are there? [find a / m * n]|{parts.all} are there <overall>? [find a / m * (m + n)])
        There are {b} {parts.second}. How many (~3* {parts} are there? [find b / n * m]|{parts.all} are there <overall>? [find b / n * (m + n)])
        1.5* There are {t} {parts.all}( <overall>|). How many (~2* are {parts}? [find t / (m + n) * m]|2* are {parts.second}? [find t / (m + n) * n]|more {parts} than {parts.second} are there? [find t / (m + n) * (m - n)])
        0.6* There are {d} more {parts} than {parts.second}. How many (~{parts} are there? [find d / (m - n) * m]|{parts.second} are there? [find d / (m - n) * n]|{parts.all} are there? [find d / (m - n) * (m + n)])
        0.15* How many {parts} are there? [unanswerable; find a]
    text: |
      4* <ratio> <~given>
      (In a survey|At a school|In one town), {m} (out of|in) (every |){w=m+1..12} people (walk to work|own a pet|like tea). (Out of|Among) {p} people, how many would (~do so? [find p / w * m]|not? [find p / w * (w - m)]) [p := w * g * 10]
      {person} and {person2} (share|split) {t:money} in the ratio <stated m, n>. How much does (~{person} get? [find t / (m + n) * m]|{person2} get? [find t / (m + n) * n])
  rates:
    weight: 3.5
    answers: decimal
    plan: r ~ {pace.outs}; n ~ {pace.pers}; m ~ {pace.pers}; if m != n; a := r * n; b := r * m
    text: |
      4* {pace} {pace.verb} {a} {pace.out} {pace.in} {n} {pace.per}. (~2* (At (this|that|the same) rate, how|How) many {pace.out} (would that be|is that|can be expected) {pace.in} {m} {pace.per}? [find a / n * m]|2* (At (this|that) rate, how|How) many {pace.per} (are needed|would it take) (for|to {pace.base}) {b} {pace.out}? [find b / (a / n)]|(What is the (unit |)rate in|How many is that in) {pace.out} per {pace.one}? [find a / n])
      3* [p ~ 0.25..4 by 0.05, 2..12; n ~ 2..12; m ~ 2..20; c := p * n; e := p * m] ({n} {goods} (cost|sell for|are priced at) {c:money}|{person} paid {c:money} for {n} {goods}|A store sells {n} {goods} for {c:money}). (~2* (How much (would|do|will) {m} {goods} cost|What is the (cost|price) of {m} {goods})( at that rate|)? [find c / n * m]|(What is the unit price|What is the (cost|price) per {goods.one}|How much is one {goods.one})? [find c / n]|How many {goods} can be bought for {e:money}? [find e / (c / n)])
      1.5* [k ~ {currency.rates}; h ~ 20..900 by 10; f := k * h] (The exchange rate is {k:decimal} {currency} (to the|per|for each) (US |)dollar|A bank gives {k:decimal} {currency} for (each|every) dollar). (~{person} (exchanges|changes) {h:usd}. How many {currency} does {person.he} (get|receive)? [find k * h]|{person} (has|comes home with) {f:decimal} {currency}. How many dollars is that worth? [find f / k])
      [k ~ 2..15; w ~ 5..25 by 5; g ~ 2..9; h := w * g] A (doctor|vet) (prescribes|orders) {k} (milligrams|ml) of a medicine for every {w} pounds of (body |)weight. How much is (needed|prescribed) for a patient who weighs {h} pounds? [find h / w * k]
      [k ~ 1/2, 3/4, 2/3, 3/2, 5/2, 2..4; n ~ 2..12; g ~ 2..5; m := n * g] A recipe (for|that makes) {n} (servings|pancakes|cookies) (calls for|uses|needs) {k:slash} cups of (flour|milk|sugar). How many cups are needed (for|to make) {m}? [find m / n * k]
    lexicon:
      goods: |
        many; one
        pounds of (apples|cheese|beans); pound
        ounces of (tea|cereal|spice); ounce
        yards of (fabric|ribbon); yard
        gallons of (gas|milk); gallon
        cans of (soup|juice); can
        2* {merch.many}; {merch}
  scale:
    weight: 2
    answers: decimal
    plan: k ~ 2..12, 5..60 by 5; a ~ 2..12, 1.5..9.5; b := a * k; n ~ 2..5
    lexicon:
      chart: |
        what; small; smalls; bigs
        (map|road map); inch; inches; miles
        map; centimeter; centimeters; kilometers
        (blueprint|floor plan|scale drawing); inch; inches; feet
        (model|plan); cm; cm; meters
    text: |
      3* (On a {chart}, {o=1:digits} {chart.small} (represents|stands for|equals)|The scale of a {chart} is {o=1:digits} {chart.small} (to|for|=)) {k} {chart.bigs}. (~(Two points are {a:decimal} {chart.smalls} apart|A line measures {a:decimal} {chart.smalls}) on the {chart}. (What is the (actual|real) distance|How many {chart.bigs} is that)? [find k * a]|(The real distance between two points is|Something really measures) {b:decimal} {chart.bigs}. How (long|many {chart.smalls}) is that on the {chart}? [find b / k])
      [c := k * n] On a {chart}, {n} {chart.smalls} (represent|stand for) {c} {chart.bigs}. (~How many {chart.bigs} do {a:decimal} {chart.smalls} (represent|stand for)? [find c / n * a]|How many {chart.smalls} (represent|show) {b:decimal} {chart.bigs}? [find b / (c / n)])
      2* [h ~ 4..7; c ~ 2..12; g ~ 2..9; e := c * g; f := h * g] A {h}-foot (pole|person|post|sign) casts a shadow {c} feet long. At the same time, a (tree|building|flagpole|tower) (~casts a {e}-foot shadow. How tall is it? [find e / c * h]|is {f} feet tall. How long is its shadow? [find f / h * c])
      2* [h ~ 2..12; c ~ h+1..16; g ~ 2..5, 1.5, 2.5; e := c * g; f := h * g] (Two triangles are similar. The smaller has sides of {h} and {c} {length_unit}. (~The side of the larger that matches the first is {f:decimal} {length_unit}. How long is the side that matches the second? [find f / h * c]|The side of the larger that matches the second is {e:decimal} {length_unit}. How long is the side that matches the first? [find e / c * h])|A (photo|poster|picture) {h} inches wide and {c} inches (long|tall) is enlarged(, keeping its shape,| in proportion) to (~a width of {f:decimal} inches. What is its new (length|height)? [find f / h * c]|a length of {e:decimal} inches. What is its new width? [find e / c * h]))
  variation:
    weight: 3
    answers: decimal
    plan: k ~ 2..12; a ~ 2..12; c ~ 2..15; if a != c
    lexicon:
      direct: |
        out; in; outs; ins
        the distance a spring stretches; the weight on it; inches; pounds
        a worker's pay; the time worked; dollars; hours
        the cost of some (nuts|fudge); the weight; dollars; pounds
        the distance a train travels; the time; miles; minutes
        the weight of a liquid; its volume; pounds; gallons
        the energy a swimmer burns; the time spent; calories; minutes
      inverse: |
        out; in; outs; ins
        the time to (empty|fill) a tank; the pump's rate; minutes; gallons per minute
        the time a trip takes; the speed; hours; miles per hour
        the volume of a gas; the pressure; liters; atmospheres
        the pitch of a string; its length; hertz; inches
        the force needed on a lever; its length; pounds; feet
        the time a job takes; the size of the crew; days; workers
      square: |
        out; in; outs; ins
        the distance an object falls; the time; feet; seconds
        the area of a (pizza|disk); its radius; square inches; inches
        the load a cable holds; its thickness; tons; centimeters
      letters: |
        out; in; other
        y; x; z
        p; q; r
        w; t; n
        v; w; h
    phrases:
      directly: |
        (varies directly (with|as)|is (directly |)proportional to)
      inversely: |
        (varies inversely (with|as)|is inversely proportional to)
    text: |
      4* (3* If|Given that) {letters} (~3* <directly> {letters.in}[b := k * a; t := b / a * c]|3* <inversely> {letters.in}[b := k * c; t := b * a / c]|<directly> the square of {letters.in}[b := k * a ^ 2; t := b / a ^ 2 * c ^ 2]|0.6* <inversely> the square of {letters.in}[b := k * c ^ 2; t := b * a ^ 2 / c ^ 2]), and {letters} (=|is) {b:digits} when {letters.in} (=|is) {a:digits}(, find {letters} when {letters.in} = {c:digits}.|, what is {letters} when {letters.in} is {c:digits}?) [find t]
      3* [b := k * a; d := k * c] {direct} <directly> {direct.in}. (It is {b} {direct.outs} for {a} {direct.ins}|For {a} {direct.ins}, it is {b} {direct.outs}). (~3* (What is it|How many {direct.outs} would it be) for {c} {direct.ins}? [find b / a * c]|How many {direct.ins} would give {d} {direct.outs}? [find d / (b / a)]|0.5* What is the constant of (variation|proportionality)? [find b / a])
      3* [b := k * c; d := k * a] {inverse} <inversely> {inverse.in}. (It is {b} {inverse.outs} (at|with) {a} {inverse.ins}|With {a} {inverse.ins}, it is {b} {inverse.outs}). (~3* (What is it|How many {inverse.outs} would it be) (at|with) {c} {inverse.ins}? [find b * a / c]|How many {inverse.ins} would give {d} {inverse.outs}? [find b * a / d]|0.5* What is the constant of variation? [find b * a])
      [b := k * a ^ 2] {square} <directly> the square of {square.in}. It is {b} {square.outs} for {a} {square.ins}. What is it for {c} {square.ins}? [find b / a ^ 2 * c ^ 2]
      [e ~ 2..9; f ~ 2..9] Suppose {letters} (~varies jointly (with|as) {letters.in} and {letters.other}[b := k * a * e; t := b / (a * e) * (c * f)]|varies directly with {letters.in} and inversely with {letters.other}[b := k * a * f; t := b * e / a * c / f]). When {letters.in} = {a:digits} and {letters.other} = {e:digits}, {letters} = {b:digits}. Find {letters} when {letters.in} = {c:digits} and {letters.other} = {f:digits}. [find t]
      2* [b := k * c] ({a} (workers|painters|volunteers|machines) (can finish a job|get the work done) in {b} (days|hours). How long would {c} take, working at the same rate|Some (feed|food) lasts {a} (horses|campers|hens) {b} days. How (long|many days) would it last {c} of them)? [find a * b / c]
