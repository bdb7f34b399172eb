# Stories in which every number is needed, however many there are.
lexicon:
  tally: |
    many; did; do; who; a; b; c; d; e; f; g
    cans; collected; collect; the scouts; on Monday; on Tuesday; on Wednesday; on Thursday; on Friday; on Saturday; on Sunday
    laps; swam; swim; the team; in the first week; in the second week; in the third week; in the fourth week; in the fifth week; in the sixth week; in the seventh week
    bikes; repaired; repair; the shop; in March; in April; in May; in June; in July; in August; in September
    bricks; laid; lay; the mason; in the first layer; in the second layer; in the third layer; in the fourth layer; in the fifth layer; in the sixth layer; in the seventh layer
    bulbs; planted; plant; the gardener; in the first bed; in the second bed; in the third bed; in the fourth bed; in the fifth bed; in the sixth bed; in the seventh bed
    parcels; delivered; deliver; the courier; to the first office; to the second office; to the third office; to the fourth office; to the fifth office; to the sixth office; to the seventh office
  sides: |
    first; second; both; where
    sopranos; altos; singers; in a choir
    oaks; pines; trees; in a wood
    hits; misses; shots; at an archery lesson
    vans; sedans; vehicles; on a lot
    passes; fails; results; in a driving test
    plain bagels; seeded bagels; bagels; in an order
phrases:
  four: |
    {a} {tally} {tally.a}, {b}( {tally}|) {tally.b}, {c}( {tally}|) {tally.c}
scenarios:
  long_lists:
    weight: 2
    answers: decimal
    plan: a ~ 2..60; b ~ 2..60; c ~ 2..60; d ~ 2..60; e ~ 2..60; f ~ 2..60; g ~ 2..60
    text: |
      {tally.who} {tally.did} {a} {tally} {tally.a}, {b} {tally.b} and {c} {tally.c}. (How many {tally} is that (in all|altogether)|What is the total)? [find a + b + c]
      {person} has {a} {collectible}, {person2} has {b}, and {person3} has {c}. (They pool them. |)How many (are there between them|do they have combined)? [find a + b + c]
      {tally.who} {tally.did} <four>, {d} {tally.d} and {e} {tally.e}. (~How many {tally} did {tally.who} {tally.do} in all? [find a + b + c + d + e]|What was the (mean|average) number of {tally}? [find average(values(a, b, c, d, e))])
      {tally.who} {tally.did} these numbers of {tally}: {a}, {b}, {c}, {d}, {e} and {f}. (~Find the (mean|average). [find average(values(a, b, c, d, e, f))]|Find the total. [find a + b + c + d + e + f]|What is the median? [find median(values(a, b, c, d, e, f))])
      {tally.who} {tally.did} <four>, {d} {tally.d}, {e} {tally.e}, {f} {tally.f} and {g} {tally.g}. What is the mean? [find average(values(a, b, c, d, e, f, g))]
      {person} owns {a} red, {b} green and {c} white {collectible}, and (sells|loses) {m=2..a} of them. How many remain? [find a + b + c - m]
      {person} has {m=2..a:money}, and would like both a {merch} at {a:money} and a {merch2} at {b:money}. How much is {person.he} short? [find a + b - m]
  five_terms:
    plan: a ~ 2..30
    phrases:
      rule: |
        2* [k ~ 2..9; b := a + k; c := b + k; d := c + k; e := d + k]
        [k ~ 2, 3; b := a * k; c := b * k; d := c * k; e := d * k]
        [k ~ 1..4; b := a + k; c := b + k + 1; d := c + k + 2; e := d + k + 3]
    text: |
      <rule> {tally.who} {tally.did} <four>, {d}( {tally}|) {tally.d}, and {e}( {tally}|) {tally.e}. (Keeping to this rule|If things go on this way|Following the pattern), how many {tally} will {tally.who} {tally.do} {tally.f}? [find next(values(a, b, c, d, e))]
  from_one_side:
    weight: 1.5
    plan: p ~ 2..9; q ~ 1..9; k ~ 2..12; n := p * k; if p != q
    text: |
      (There are {n} {sides.first} {sides.where}. & The ratio of {sides.first} to {sides.second} is {p:digits}(:| to ){q:digits}.) (~2* How many {sides.both} are there (in all|altogether)? [find n / p * (p + q)]|How many {sides.second} are there? [find n / p * q])
      (There are {n} {sides.first} {sides.where}. & The ratio of {sides.second} to {sides.first} is {q:digits}(:| to ){p:digits}.) (~2* What is the total number of {sides.both}? [find n / p * (q + p)]|How many {sides.second} are there? [find n / p * q])
