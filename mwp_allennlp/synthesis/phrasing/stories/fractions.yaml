# Fractions and percentages of an amount, and of what is left.
lexicon:
  lot: |
    intro; many; yes; also; no
    a (class|school|club) has; students; (walk to school|play chess); (take the bus|play tennis); do neither
    a (farm|shelter) has; animals; are (goats|dogs); are (sheep|cats); are of other kinds
    a (jar|bag) holds; (marbles|beads); are (red|green); are (blue|yellow); are of other colors
    a (library|shelf) has; books; are (novels|mysteries); are (biographies|cookbooks); are of other kinds
    a garden has; flowers; are (roses|tulips); are (daisies|lilies); are of other kinds
    a (company|factory) employs; people; work days; work nights; work other shifts
    a survey reached; people; chose (tea|summer); chose (coffee|winter); chose something else
    a bakery made; (cakes|muffins); are chocolate; are (lemon|vanilla); have other flavors
  stock: |
    many; lost; lose; used; use
    (cookies|grapes|candies|strawberries); ate; eat; gave away; give away
    (stamps|cards|marbles|stickers); sold; sell; lost; lose
    (eggs|apples|lemons); used; use; sold; sell
    dollars; spent; spend; donated; donate
    (tickets|tokens); used; use; gave away; give away
  ware: |
    name
    (jacket|bike|lamp|chair|watch|backpack|camera|dress|desk|helmet)
phrases:
  he: |
    3* {person.he}
    {person}
  both: |
    #1 and #2
    #2 and #1
  part: |
    3* {#1=1/2, 1/2, 1/3, 1/4, 1/5, 2/3, 3/4, 2/5, 3/5, 1/6, 3/8, 1/10:fraction}
    2* {#1=10, 20, 25, 50, 5..80 by 5:percent}
  small: |
    3* {#1=1/2, 1/3, 1/4, 1/5, 2/5, 1/6, 3/8, 1/8, 1/10:fraction}
    2* {#1=10, 20, 25, 5..45 by 5:percent}
  amount: |
    [t ~ 12..120 by 12, 20..200 by 20, 40..600 by 40, 30..300 by 30]
scenarios:
  part_of_a_whole:
    weight: 4.5
    text: |
      <amount> {lot} {t} {lot.many}. <part f> of them {lot.yes}. (2* How many {lot.many} {lot.yes}? [find t * f]|How many (of the others are there|other {lot.many} are there)? [find t - t * f])
      2* <amount> {lot} {t} {lot.many}. <both <small f> of them {lot.yes}, <small g> {lot.also}>. [p := t * f; q := t * g; if whole(p); if whole(q); if p + q < t] <ask>
      <amount> {lot} {t} {lot.many}. <both <small f> of them {lot.yes}, {c=2..t/3} {lot.also}>. [p := t * f; q := c; if whole(p)] How many (2* {lot.no}? [find t - p - c]|{lot.yes}? [find p]|more {lot.yes} than {lot.also}? [find p - c])
    phrases:
      ask: |
        2* How many {lot.many} {lot.yes}? [find p]
        2* How many {lot.many} {lot.also}? [find q]
        2* How many {lot.no}? [find t - p - q]
        How many more {lot.yes} than {lot.also}? [find p - q]
  part_used:
    weight: 4.5
    text: |
      <amount> {person} had {t} {stock}( and {d=2..40} pencils|). <he> {stock.lost} <part f> of the {stock}. How many {stock} (did <he> {stock.lose}? [find t * f]|(are left|does <he> have now)? [find t - t * f])
      <amount> {person} had {t} {stock}. <he> {stock.lost} <part f> of them and then {stock.used} {c=2..30}. [p := t * f; if whole(p); if t > p + c] How many {stock} (3* are left? [find t - p - c]|did <he> {stock.lose}? [find p]|are gone? [find p + c])
      <amount> {person} had {a} {stock}. [a := t + c] <he> {stock.lost} {c=2..30} and then {stock.used} <part f> of (the rest|what was left|the remaining {stock}). [r := a - c] How many {stock} (did <he> {stock.use}? [find r * f]|are left? [find r - r * f])
      <amount> {person} had {t} {stock}. <he> {stock.lost} <part f> of them and then (got|received) {c=2..30} more. How many does <he> have now? [find t - t * f + c]
  part_of_the_rest:
    weight: 3
    text: |
      <amount> {person} had {t} {stock}. <he> {stock.lost} <part f> of them, then {stock.used} <part g> of (the rest|the remainder|what was left). [r := t - t * f; if whole(r)] How many {stock} (2* did <he> {stock.use}? [find r * g]|2* (are left|remain)? [find r - r * g]|did <he> {stock.lose}? [find t * f])
      <amount> {lot} {t} {lot.many}. <part f> of them {lot.yes}, and <part g> of (those|these) are new this year. [if whole(t * f)] How many (2* both {lot.yes} and are new? [find t * f * g]|{lot.yes}? [find t * f])
  whole_from_part:
    weight: 2.25
    text: |
      <amount> {person} {stock.lost} <part f> of {person.his} {stock}, which was {p} {stock}. [p := t * f] How many (3* did <he> have at first? [find p / f]|are left? [find p / f - p])
      <amount> After {person} {stock.lost} <part f> of {person.his} {stock}, <he> had {p} left. [p := t - t * f] How many did <he> have at first? [find p / (1 - f)]
      <amount> {lot} some {lot.many}. {p} of them {lot.yes}, and that is <part f> of the total. [p := t * f] How many {lot.many} are there in all? [find p / f]
  what_share:
    weight: 2.25
    plan: t ~ 20, 25, 40, 50, 80, 200; a ~ 2..t/2; b ~ 2..t/2-1
    answers: fraction
    text: |
      {lot} {t} {lot.many}. <both {a} {lot.yes}, {b} {lot.also}>. What (percent|percentage) of them ({lot.yes}? [find a / t * 100]|{lot.also}? [find b / t * 100]|{lot.no}? [find (t - a - b) / t * 100])
      {lot} {t} {lot.many}. <both {a} {lot.yes}, {b} {lot.also}>. What fraction of them ({lot.yes}? [find a / t]|{lot.also}? [find b / t])
      {person} got {c=t/2..t-1 by 1} of {t} questions right. [if whole(t / 2)] What (percent|percentage) did <he> get (right? [find c / t * 100]|wrong? [find (t - c) / t * 100])
  sale:
    weight: 3
    answers: decimal
    plan: a ~ 10..200 by 5; b ~ 10..90 by 2; p ~ 5..60 by 5; n ~ 2..6
    text: |
      (A {ware} costs {a:money}. & (A {ware2} costs {b:money}.|)) The {ware} is (on sale at |marked |){p:percent} off. (What is the sale price of the {ware}? [find a - a * p]|How much (do you save|is the discount) on the {ware}? [find a * p])
      {person} buys <both a {ware} for {a:money}, a {ware2} for {b:money}>. (Sales tax is {q=4..10:percent}. (How much is the tax? [find (a + b) * q]|What is the total with tax? [find (a + b) + (a + b) * q]|What is the total before tax? [find a + b])|<he> gets {p:percent} off everything. How much does <he> (pay? [find (a + b) - (a + b) * p]|save? [find (a + b) * p]))
      A meal for {n} people costs {a:money}, and they add a {q=10, 15, 18, 20:percent} tip. How much (is the tip? [find a * q]|do they pay in all? [find a + a * q])
  fractional_units:
    weight: 1.5
    answers: fraction
    plan: f ~ 1/2, 1/4, 3/4, 1/3, 2/3; n ~ 2..24; t ~ 2..12
    text: |
      Each (batch|cake|loaf) needs {f:fraction} of a cup of (sugar|oil)( and {m=2..5} eggs|). (How many cups are needed for {n} of them? [find f * n]|How many can be made with {t} cups? [if whole(t / f); find t / f])
      {person} (walks|swims|jogs) {f:fraction} of a mile each day. (How far does <he> go in {n} days? [find f * n]|How many days does it take to cover {t} miles? [if whole(t / f); find t / f])
      {n} friends share {t} (pizzas|pies) equally. How much does each get? [if n > t; find t / n]
