# a, b, c, d and e are the first terms of a pattern.
lexicon:
  # "{series.lead} 4 {series} {series.pre} first {series.step}"
  series: |
    many; lead; pre; step; will
    (beads|marbles|buttons); {person} put; in the; (jar|bag|box); will {person.he} put
    (pages|poems); {person} read; on the; (day|night); will {person.he} read
    (laps|push-ups|sit-ups); {person} did; in the; (week|session); will {person.he} do
    (seats|chairs); a hall has; in the; row; are
    (cans|boxes|bricks); a display has; in the; (row|layer|stack); will be
    (flowers|trees|bushes); a gardener planted; in the; (row|bed); will be planted
    (cakes|pizzas|bikes|tickets); a shop sold; in the; (week|month|hour); will it sell
    (points|stars); {person} earned; in the; (round|level|game); will {person.he} earn
    (tiles|dots|squares|toothpicks); a design uses; in the; (figure|step|stage); will it use
    (members|visitors|students); a club had; in the; (year|month); will it have
    (photos|stickers); {person} glued; on the; page; will {person.he} glue
    (berries|shells|acorns); {person} gathered; on the; (day|trip); will {person.he} gather
  calendar: |
    first; second; third; fourth; fifth; sixth
    on Monday; on Tuesday; on Wednesday; on Thursday; on Friday; on Saturday
    on Tuesday; on Wednesday; on Thursday; on Friday; on Saturday; on Sunday
    in January; in February; in March; in April; in May; in June
    in June; in July; in August; in September; in October; in November
phrases:
  steady: |
    3* [a ~ 2..20, 2..60; k ~ 2..12; b := a + k; c := b + k; d := c + k; e := d + k]
    [a ~ 50..120; k ~ 2..7; b := a - k; c := b - k; d := c - k; e := d - k]
    1.5* [a ~ 2..7; k ~ 2, 2, 3, 4; b := a * k; c := b * k; d := c * k; e := d * k]
  rule: |
    5* <steady>
    [a ~ 2..20; k ~ 1..4; j ~ 1..3; b := a + k; c := b + k + j; d := c + k + 2 * j; e := d + k + 3 * j]
    0.4* [m ~ 1..5; a := 32 * m; b := a / 2; c := b / 2; d := c / 2; e := d / 2]
  goes_on: |
    If (this|the) pattern (continues|goes on|holds),
    (Following|Continuing|With) (this|the same) pattern,
    If it keeps going (like this|this way),
  four: |
    {series.lead} {a} {series} {series.pre} first {series.step}, {b}( {series}|) {series.pre} second( {series.step}|), {c} {series.pre} third(,|) and {d} {series.pre} fourth( {series.step}|).
scenarios:
  told:
    weight: 4
    plan: p := values(a, b, c, d)
    text: |
      4* <rule> <four> <goes_on> how many {series} {series.will} {series.pre} (fifth|next) {series.step}? [find next(p)]
      2* <rule> {series.lead} {a} {series} {series.pre} first {series.step}, {b} {series.pre} second, {c} {series.pre} third, {d} {series.pre} fourth and {e} {series.pre} fifth. <goes_on> how many {series} {series.will} {series.pre} (sixth|next) {series.step}? [find next(values(a, b, c, d, e))]
      3* <rule> {person} {stuff.upd} {a} {stuff} {calendar}, {b}( {stuff}|) {calendar.second}, {c} {calendar.third}(, and {d} {calendar.fourth}. (~5* <goes_on> how many( {stuff}|) will {person.he} {stuff.up} {calendar.fifth}? [find next(p)]|How many did {person.he} {stuff.up} <overall>? [find a + b + c + d])|, {d} {calendar.fourth} and {e} {calendar.fifth}. <goes_on> how many will {person.he} {stuff.up} {calendar.sixth}? [find next(values(a, b, c, d, e))])
      2* <steady> <four> (~2* <goes_on> how many {series} {series.will} {series.pre} {n=6..10, 6..10, 12:nth} {series.step}? [find term(p, n); if term(p, n) < 5000]|<goes_on> how many {series} {series.will} {series.pre} next {series.step}? [find next(p)]|0.5* How many {series} is that <overall>? [find a + b + c + d])
      <steady> {series.lead} {a} {series} {series.pre} first {series.step}, {b} {series.pre} second and {c} {series.pre} third. <goes_on> how many {series} {series.will} {series.pre} (~(fourth|next) {series.step}? [find next(values(a, b, c))]|fifth {series.step}? [find term(values(a, b, c), 5)]|sixth {series.step}? [find term(values(a, b, c), 6)])
      <rule> (A plant's heights in cm on successive weeks were|The house numbers along a street go|{person}'s weekly savings in dollars were|{person} counts aloud:) {a:digits}, {b:digits}, {c:digits}(,| and) {d:digits}. (<goes_on> what comes next|What will the next one be)? [find next(p)]
  listed:
    weight: 2
    plan: p := values(a, b, c, d)
    phrases:
      terms: |
        {a:digits}, {b:digits}, {c:digits}, {d:digits}
    text: |
      3* <rule> ((What is|Find|Write) the next (number|term) in (the|this) (pattern|sequence)(:|) <terms>(, ...|?|.)|What (number |)comes next(:|?) <terms>, ...|(Look at|Continue) the pattern(:|) <terms>. What is the next number?) [find next(p)]
      <rule> A (sequence|pattern) (begins|starts|goes) <terms>, {e:digits}. What (number comes next|is the next term)? [find next(values(a, b, c, d, e))]
      2* <steady> (<whatis the {n=6..12, 10..50:nth} (term|number) (of|in) the (sequence|pattern) <terms>>|A sequence begins <terms>. <whatis its {n=6..12, 10..50:nth} term>) [if n < 13 + 99 * floor((b - a) / (c - b)); find term(p, n); if term(p, n) < 9000]
  by_rule:
    weight: 1.5
    plan: a ~ 2..30; k ~ 2..9; n ~ 4..10, 4..10, 12, 20
    text: |
      2* {series.lead} {a} {series} {series.pre} first {series.step}. Each {series.step} after that has (~{k} more than[t := a + (n - 1) * k]|{k} fewer than[a ~ 60..150; t := a - (n - 1) * k]|{k=2..3:times} as many as[a ~ 2..6; n ~ 4..7; t := growth(a, k, n - 1)]) the one before. How many {series} {series.will} {series.pre} {n:nth} {series.step}? [find t]
      A pattern starts (at|with) {a:digits}(, and the rule is| and follows the rule) (~add {k:digits}[t := a + (n - 1) * k]|subtract {k:digits}[a ~ 60..150; t := a - (n - 1) * k]|multiply by {k=2..3:digits}[a ~ 2..6; n ~ 4..7; t := growth(a, k, n - 1)]). What is the {n:nth} (number|term)? [find t]
      0.6* The first term of an arithmetic sequence is {a:digits} and the common difference is {k:digits}. <whatis the {n:nth} term> [find a + (n - 1) * k]
  inclusive:
    weight: 1.5
    plan: a ~ 3..120; g ~ 4..60; b := a + g; k ~ 2..9; n ~ 4..20
    text: |
      2* {person} (~read (pages {a:digits} (to|through) {b:digits}|from the start of page {a:digits} to the end of page {b:digits}). How many pages did {person.he} read? [find b - a + 1]|had read {a} pages before dinner, and {b} by bedtime. How many pages did {person.he} read after dinner? [find b - a])
      (Raffle tickets|Lockers|Seats|Runners' bibs|Houses) are numbered (from {a:digits} to {b:digits}|{a:digits} through {b:digits}). How many are there? [find b - a + 1]
      How many (whole numbers|integers) are there (~from {a:digits} to {b:digits}(, inclusive|, counting both)? [find b - a + 1]|between {a:digits} and {b:digits}, not counting either? [find b - a - 1])
      {n} (posts|trees|lamps|flags) stand in a (line|row), {k} (meters|feet) apart. How far is it from the first to the last? [find (n - 1) * k]
      A (fence|path) is {t} (meters|feet) long, with a post every {k}( along it|), including both ends. How many posts are there? [t := n * k; find t / k + 1]
      0.6* {person} is in a line, with {k} people in front of {person.him} and {n} behind. How many people are in the line? [find k + n + 1]
      0.5* Each cut through a log takes {k} minutes. How long does it take to cut the log into {n} pieces? [find k * (n - 1)]
