# Parts of a whole, as a fraction, a percent or a chance.
lexicon:
  urn: |
    holder; things; thing; first; second; third
    (bag|jar|box); marbles; marble; red; blue; (green|yellow)
    (drawer|basket); socks; sock; black; white; (gray|brown)
    (bowl|bag); candies; candy; (cherry|orange); (lemon|grape); (mint|lime)
    (box|cup); pens; pen; blue; black; red
    (deck|pile); cards; card; yellow; purple; orange
    (bin|bucket); balls; ball; (white|green); (orange|pink); striped
phrases:
  picked: |
    One is (picked|chosen|drawn|taken out) at random.
    {person} (picks|takes|draws) a {urn.thing} without looking.
  chance: |
    3* What is the probability that it is
    What is the (chance|likelihood) that it is
    What is the probability of getting one that is
scenarios:
  chances:
    weight: 3
    answers: signed
    plan: a ~ 2..12; b ~ 2..12; c ~ 2..12; t := a + b + c; n ~ 2..5
    phrases:
      which: |
        2* {urn.first}[k := a]
        {urn.second}[k := b]
        {urn.third}[k := c]
        not {urn.first}[k := b + c]
        not {urn.third}[k := a + b]
        {urn.first} or {urn.third}[k := a + c]
    text: |
      4* (A {urn} (has|holds|contains)|In a {urn} there are) {a} {urn.first} {urn.things}, {b} {urn.second}( {urn.things}|)(,|) and {c} {urn.third}( {urn.things}| ones). (~3* <picked> <chance> <~which>?|What fraction of the {urn.things} are <~which>?) [find k / (a + b + c)]
      2* A {urn} (has|contains) {a} {urn.first} and {b} {urn.second} {urn.things}. <picked> <chance> (~{urn.first}? [find a / (a + b)]|{urn.second}? [find b / (a + b)]|0.5* not {urn.second}? [find a / (a + b)])
      2* (There are {t} {urn.things} in a {urn}, and {a} of them are|Of the {t} {urn.things} in a {urn}, {a} are) {urn.first}. <picked> <chance> (~{urn.first}? [find a / t]|not {urn.first}? [find (t - a) / t])
      A (raffle sells {m=20..500 by 10} tickets, and {person} buys {a}. What is the probability that {person.he} (~wins? [find a / m]|does not win? [find (m - a) / m])|spinner has {m=a+1..16} equal sections, and {a} are shaded. What is the probability of landing on (~a shaded one? [find a / m]|an unshaded one? [find (m - a) / m]))
      A (fair |standard |)(die|number cube) is rolled. What is the probability of (rolling|getting) (~a number greater than {n:digits}? [find (6 - n) / 6]|a number less than {n:digits}? [find (n - 1) / 6]|a {n:digits}? [find 1 / 6]|an (even|odd) number? [find 3 / 6])
      A {urn} has {a} {urn.first} and {b} {urn.second} {urn.things}. One is drawn and (~put back[p := a / (a + b) * (a / (a + b))]|(not put back|kept)[p := a / (a + b) * ((a - 1) / (a + b - 1))]), and then another is drawn. What is the probability that both are {urn.first}? [find p]
      The probability (of rain|that a seed sprouts|that a shot goes in) is {p=1/4, 1/5, 2/5, 3/4, 3/10, 7/10, 2/3:slash}. (~What is the probability that it does not happen? [find 1 - p]|How many times would you expect it in {m=60..300 by 60} tries? [find p * m])
  counting:
    weight: 1
    plan: a ~ 2..8; b ~ 2..7; c ~ 2..5
    text: |
      2* {person} has {a} (shirts|tops)( and {b} (pairs of pants|skirts)[t := a * b]|, {b} pairs of (pants|shorts) and {c} hats[t := a * b * c]). How many different outfits can {person.he} make(, with one of each|)? [find t]
      2* A (cafe|deli|food truck) offers {a} (kinds of bread|main dishes|flavors)( and {b} (fillings|drinks|toppings)[t := a * b]|, {b} (sides|toppings) and {c} (drinks|sauces)[t := a * b * c]). (Choosing one of each, how many different (orders|combinations) are (there|possible)|In how many ways can you pick one of each)? [find t]
      Each of {n=4..15} (people shakes hands|teams plays) once with every other. How many (times does that happen|pairings are there)? [find n * (n - 1) / 2]
  what_part:
    weight: 2.5
    answers: signed
    plan: t ~ 10, 20, 25, 40, 50, 8..30; a ~ 2..t-2; b := t - a
    lexicon:
      share: |
        whole; did; not
        (students|children) in a class; (walk to school); do not walk to school
        (questions|problems) on a test; were answered correctly; were (missed|answered wrongly)
        (seats|chairs) in a hall; are taken; are (empty|free)
        (games|matches) in a season; were won; were not won
        (seeds|bulbs) in a tray; sprouted; did not sprout
        (slices|pieces) of a (cake|pizza); were eaten; (are left|were not eaten)
        (shots|throws) in a practice; went in; missed
    phrases:
      as: |
        What fraction #1? [find #2 / #3]
        What (percent|percentage) #1? [if whole(1000 * (#2) / (#3)); find #2 / #3 * 100]
    text: |
      3* (Of the {t} {share}, {a}|There are {t} {share}. {a} of them|{a} (out |)of {t} {share}) {share.did}. (~<~as {share.did}, a, t>|<~as {share.not}, (t - a), t>|0.4* How many {share.not}? [find t - a])
      2* Of the {share}, {a} {share.did} and {b} {share.not}. (~<~as {share.did}, a, (a + b)>|<~as {share.not}, b, (a + b)>)
      {person} had {t} {stuff} and {stuff.downd} {a}( of them|). (~<~as of them did {person.he} {stuff.down}, a, t>|<~as of them are left, (t - a), t>)
  of_amounts:
    weight: 3
    answers: fraction
    plan: f ~ 1/2, 1/3, 1/4, 2/3, 3/4, 1/5, 2/5, 3/5, 3/8, 5/6; g ~ 1/2, 1/3, 1/4, 2/3, 1/5, 1/6, 1/8; n ~ 12..120 by 2, 15..120 by 5; c ~ 2..9
    text: |
      3* [if whole(n * f)] {person} had {n} {stuff}. {person.he} {stuff.downd} (~2* {f:fraction} of them[d := n * f; l := n - n * f]|all but {f:fraction} of them[d := n - n * f; l := n * f]|{f:fraction} of them and then {c} more[d := n * f + c; l := n - n * f - c]|{c} and then {f:fraction} of the rest[d := c + (n - c) * f; l := (n - c) * (1 - f); n ~ 12..120; if whole(d)]). How many (~(are left|does {person.he} still have)? [find l]|did {person.he} {stuff.down}( <overall>|)? [find d])
      2* [d := n * f; l := n - d] {person} {stuff.downd} {f:fraction} of {person.his} {stuff}. (~(That was|That came to) {d} {stuff}. [t := d / f]|{person.he} has {l} left. [t := l / (1 - f)]) How many did {person.he} have <originally>? [find t]
      3* {person} (ate|used|painted|read) {f:slash} of a (pizza|roll of tape|fence|book) {occasion} and {g:slash} of it {occasion.second}. [if f + g < 1] (~(What fraction|How much) of it is that <overall>? [find f + g]|What fraction (is left|remains)? [find 1 - f - g]|How much more was it {occasion} than {occasion.second}? [find f - g])
      2* {person} has {f:slash} of a (pound of cheese|gallon of paint|yard of ribbon) and uses (~{g:slash} of (it|that amount)[d := f * g; l := f - f * g]|{g:slash} of a whole one[d := g; l := f - g]). How much (~is left? [find l]|0.5* does {person.he} use? [find d])
      2* (~{person} has {c} (cups of rice|pounds of clay|yards of cord) and uses {g:slash} for each (batch|project). How many can {person.he} make? [find c / g]|{person} uses {g:slash} of a (cup of rice|pound of clay) for each of {c} batches. How much is that? [find g * c]|{c} friends share {g:slash} of a (pie|pan of brownies) equally. What fraction of the whole does each get? [find g / c])
  related_terms:
    weight: 1
    answers: fraction
    plan: x ~ 1..15; d ~ 2..9; k ~ 2..4; m ~ 2..9; x is numerator; y is denominator
    phrases:
      link: |
        The denominator of a fraction is {d} more than (its|the) numerator. [y ::= d + x]
        The numerator of a fraction is {d} less than (its|the) denominator. [y := x + d; x = y - d]
        The denominator of a fraction is {k:times} the numerator. [y ::= k * x]
        A fraction's denominator is {d} more than {k:times} its numerator. [y ::= d + k * x]
        The numerator and denominator of a fraction add up to {t}. [y := x + d; x + y = t]
      change: |
        {m} is added to (both|each of them)[(x + m) / (y + m) = q; q := (x + m) / (y + m)]
        both are (decreased|reduced) by {m}[(x - m) / (y - m) = q; q := (x - m) / (y - m)]
        the numerator is increased by {m}[(x + m) / y = q; q := (x + m) / y]
        {m} is added to the denominator[x / (y + m) = q; q := x / (y + m)]
    text: |
      <~link> (If|When) <~change>, the (result is|fraction becomes|new fraction equals) {q:slash}. <whatis the original fraction> [if q < 1; if y > m; if x != m; find x / y]
