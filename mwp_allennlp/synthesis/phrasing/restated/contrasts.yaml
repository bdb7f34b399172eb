# One word decides each of these: what is priced, what is asked for, or a "not".
lexicon:
  ware: |
    many; one; other
    bagels; bagel; muffins
    roses; rose; tulips
    golf balls; golf ball; tees
    candles; candle; holders
    markers; marker; notebooks
    tamales; tamale; tacos
    oysters; oyster; clams
    lemons; lemon; melons
  fare: |
    dear; cheap; place
    balcony seats; floor seats; A concert hall
    day passes; evening passes; A water park
    large pizzas; small pizzas; A diner
    hardbacks; paperbacks; A book fair
    senior tickets; student tickets; A museum
  crew: |
    many; job
    painters; paint a barn
    pumps; drain a pond
    pickers; clear an orchard
    printers; finish an order
    volunteers; tidy a park
phrases:
  puzzle: |
    (The sum of a number and {a}|A number increased by {a}) <~verdict> {t}. [x + a = t]
    ({k:times} a number, (minus|decreased by) {a},|{a} less than {k:times} a number) <~verdict> {t}. [k * x - a = t]
    ({k:times} a number, plus {a},|{a} added to {k:times} a number) <~verdict> {t}. [k * x + a = t]
  verdict: |
    2* (is|equals|is equal to|gives)
    (is not|does not equal|is not equal to|isn't|is never) [unanswerable]
scenarios:
  by_the_dozen:
    answers: decimal
    plan: d ~ 2..9; p ~ 2..15; n := 12 * d
    text: |
      2* ({ware} (sell for|cost|go for) {p:money} (a|per) dozen|The price of {ware} is {p:money} (a|per) dozen). (What (is the cost of|must {person} pay for) {n:digits} {ware}|{person} (orders|buys) {n:digits} {ware}. What is the bill)? [find n / 12 * p]
      {ware} (sell for|cost) {p:money} (each|apiece). (What is the cost of|What must {person} pay for) {n:digits} {ware}? [find n * p]
  what_is_priced:
    weight: 2
    plan: u ~ 2..9; a ~ 2..9; b ~ 2..15; t := a * u; if a != b
    text: |
      (At a stall, |At the market, |){a} {ware} (sell for|cost|come to) {t:money}. (What is the price of|What would {person} pay for|Find the cost of) {b} (~2* {ware}|{ware.other} [unanswerable])? [find t / a * b]
      {person} (pays|paid|spent) {t:money} for {a} {ware}. At that rate, what do {b} (~2* {ware}|{ware.other} [unanswerable]) cost? [find t / a * b]
      A batch of {a} (loaves|pies|cakes) takes {t} (ounces|grams) of (butter|honey). How much (~2* of it|(salt|yeast|milk) [unanswerable]) goes into {b}? [find t / a * b]
  takings:
    weight: 2
    plan: x ~ 5..90; y ~ 5..90; q ~ 2..9; p ~ q+1..q+9; if x != y
    text: |
      {fare.place} sold {n} {fare.dear} and {fare.cheap}, and took {t:money}. {fare.dear} (cost|are|sell for) {p:money}( each|) and {fare.cheap} {q:money}. [x + y = n; p * x + q * y = t; x is {fare.dear}; y is {fare.cheap}] (~How many {fare.dear} did it sell? [find x]|How many {fare.cheap} did it sell? [find y]|(How much did it (take|earn) (on|from) the {fare.dear}|What was the income from {fare.dear})? [find p * x]|(How much did it (take|earn) (on|from) the {fare.cheap}|What was the income from {fare.cheap})? [find q * y]|How many more {fare.dear} than {fare.cheap} did it sell? [find x - y])
  more_hands:
    answers: decimal
    plan: a ~ 2..12; b ~ 2..8; d ~ 2..24; if a != b
    text: |
      (It takes {a} {crew} {d} hours to {crew.job}|{a} {crew} can {crew.job} in {d} hours). How (long|many hours) (would it take|will it take) (~(with|for) {b} {crew}? [find a * d / b]|(with {b} extra {crew}|if {b} more {crew} join in)? [find a * d / (a + b)]|with {b} fewer {crew}? [if a > b; find a * d / (a - b)])
  denied:
    plan: x ~ 3..30; k ~ 2..5; a ~ 2..x
    text: |
      <puzzle> (Find the number.|What number is it?|Which number is this?)
