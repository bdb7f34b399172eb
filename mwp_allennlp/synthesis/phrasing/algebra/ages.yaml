lexicon:
  # `a` is the elder. `intro` names the younger for the first time, after the elder.
  kin: |
    a; b; first; intro; ax; bx; young; gap; least
    5* {person}; {person2}; {person}; ({person.his} (cousin|friend|neighbor) |3* ){person2}; {person}; {person2}; 3..24; 2..20; 2
    {person}; {person.his} sister; {person}; {person.his} sister; {person}; sister; 2..16; 2..12; 2
    {person}; {person.his} brother; {person}; {person.his} (little |younger ||)brother; {person}; brother; 2..16; 2..12; 2
    2* the father; the son; a father; his son; father; son; 4..20; 20..40; 20
    2* the mother; the daughter; a mother; her daughter; mother; daughter; 4..20; 20..38; 20
    the man; his daughter; a man; his daughter; man; daughter; 4..20; 20..40; 20
    {adult}; {adult.his} son; {adult}; {adult.his} son; {adult}; son; 4..20; 20..40; 20
    {adult}; {adult.his} niece; {adult}; {adult.his} niece; {adult}; niece; 4..20; 15..40; 15
    Grandpa; {person}; Grandpa; {person}; Grandpa; {person}; 6..20; 48..66; 48
    Aunt {aunt}; {person}; Aunt {aunt}; {person}; {aunt}; {person}; 5..18; 16..40; 16
  aunt: |
    name
    (May|Rose|Clara|Edith|Bea|Lucia)
phrases:
  # How the elder's age stands to the younger's; each of these sets x.
  older: |
    4* {g} years older than [x ::= g + y]
    5* {k=2..7:times} (4* as old as|the age of) [x ::= k * y]
    {m=2..8} years (more|older) than {k=2..4:times} the age of [x ::= m + k * y]
    0.7* {m=2..8} years (less|younger) than {k=2..4:times} the age of [x ::= k * y - m]
  hence: |
    (4* In {t} years|{t} years from now|In {t} years' time|After {t} years)
  ask: |
    4* (How old (is each( of them|)|are they)( now|)?|Find their (present |current ||)ages.|What are their (present |current ||)ages?)
    3* (4* How old is {kin.a}( now| today|)?|<whatis the (present|current) age of {kin.a}>) [find x]
    3* (4* How old is {kin.b}( now| today|)?|<whatis the (present|current) age of {kin.b}>) [find y]
  theirsum: |
    (3* The sum of their ages is|2* Their ages (add up to|total)|Together they are|Their combined age is) {s}
scenarios:
  now:
    weight: 5
    plan: &two |
      y ~ {kin.young}; g ~ {kin.gap}; x := y + g; t ~ 2..12, 2..20; if x < 92; if x - y >= {kin.least}; if x - y < {kin.least} + 26
      x is {kin.ax}; y is {kin.bx}
    text: |
      5* {kin.first} is <older> {kin.intro}(. |. |, and )<theirsum>. <ask> [x + y = s]
      2* (The sum of the ages of {kin.first} and {kin.intro} is|The ages of {kin.first} and {kin.intro} add up to) {s}( years|). {kin.a} is <older> {kin.b}. <ask> [x + y = s]
      {kin.first} is <older> {kin.intro}. If the sum of their ages is {s}, how old is ({kin.a} [find x]|{kin.b} [find y]|each)? [x + y = s]
      0.8* {kin.first} is {k=2..6:times} as old as {kin.intro}. (The difference (between|in) their ages is {d} years [x - y = d]|{kin.a} is {d} years older than {kin.b} [x = d + y]). <ask> [x ::= k * y]
      0.7* {kin.first} and {kin.intro} have a combined age of {s}. {kin.a} is <older> {kin.b}. <ask> [x + y = s]
  younger:
    weight: 2
    plan: y ~ 8..45; x is {person}; y is {person2}; t ~ 2..10
    text: |
      {person} is (3* {k=2..12} years younger than [x ::= y - k]|{k=1/2, 1/2, 1/3:fraction} (as old as|the age of) [x ::= k * y]) {person2}. (2* <theirsum> [x + y = s]|<hence>, (the sum of their ages will be|their ages will add up to) {s} [(x + t) + (y + t) = s]|{t} years ago, the sum of their ages was {s} [(x - t) + (y - t) = s; if x > t]). (How old is ({person} [find x]|{person2} [find y]|each)( now|)?|Find their ages.) [if whole(x)]
      0.5* {person} is {k=2..20} years younger than {person2}. <hence>, {person2} will be {j=2:times} as old as {person}. How old is ({person} [find x]|{person2} [find y]|each) now? [x ::= y - k; y + t = j * (x + t)]
  later:
    weight: 5
    plan: *two
    phrases:
      later: |
        4* <hence>, {kin.a} will be (only ||){j=2..4:times} as old as {kin.b}( will be||). [x + t = j * (y + t); t := (x - j * y) / (j - 1); if t < 26]
        3* <hence>, (the sum of their ages will be|their ages will (add up to|total)) {s}. [(x + t) + (y + t) = s]
        0.3* Next year their ages will add up to {s}. [(x + 1) + (y + 1) = s]
    text: |
      6* {kin.first} is (now |)<older> {kin.intro}. <later> <ask>
      The sum of the ages of {kin.first} and {kin.intro} is {n}. <hence>, {kin.a} will be {j=2..4:times} as old as {kin.b}. <ask> [x + y = n; x + t = j * (y + t); t := (x - j * y) / (j - 1); if t < 26]
  earlier:
    weight: 4
    plan: *two
    phrases:
      ago: |
        {t} years ago, {kin.a} was {j=2..9:times} as old as {kin.b}( was||). [x - t = j * (y - t); t := (j * y - x) / (j - 1); if t < y; if t < 21]
    text: |
      4* {kin.first} is <older> {kin.intro}. <ago> <ask>
      2* {kin.first} is <older> {kin.intro}. {t} years ago, (the sum of their ages was|their ages added up to) {s}. <ask> [(x - t) + (y - t) = s; if t < y]
      1.5* (The sum of the ages of {kin.first} and {kin.intro} is|The ages of {kin.first} and {kin.intro} total) {n}. <ago> <ask> [x + y = n]
      {t} years ago {kin.first} was {j=3..7:times} as old as {kin.intro}. (Now {kin.a} is {k=2..j-1:times} as old as {kin.b} [x = k * y; y := t * (j - 1) / (j - k); x := k * y]|In {r} years {kin.a} will be {k=2..j-1:times} as old as {kin.b} [x + r = k * (y + r); x := j * (y - t) + t; if r < 25]). <ask> [x - t = j * (y - t); if t < y]
  how_many_years:
    weight: 2
    plan: b ~ {kin.young}; g ~ {kin.gap}; a := b + g; k ~ 2..4; if x < 40
    text: |
      3* {kin.first} is {a}( years old|) and {kin.intro} is {b}. ((In|After) how many years will {kin.a} be|How many years until {kin.a} is) {k:times} as old as {kin.b}? [x := (a - k * b) / (k - 1); a + x = k * (b + x)]
      2* {kin.first} is {a}( years old|) and {kin.intro} is {b}. How many years ago was {kin.a} {k=3..8:times} as old as {kin.b}? [x := (k * b - a) / (k - 1); a - x = k * (b - x); if x < b]
      {kin.first} is {a} and {kin.intro} is {b}. In how many years will (their ages add up to|the sum of their ages be) {s}? [x ~ 2..20; (a + x) + (b + x) = s]
  one_person:
    weight: 2.5
    plan: x ~ 6..45; t ~ 2..20; k ~ 2..5
    phrases:
      ask: |
        (How old is {person.he}( now|)?|How old is {person}( now|)?|What is {person.his} (age|present age|current age)?)
    text: |
      2* <hence>, {person} will be {k:times} (as old as {person.he} is (now|today)|{person.his} (present|current) age). <ask> [x + t = k * x; t := (k - 1) * x; if t < 50]
      3* <hence>, {person} will be {k:times} as old as {person.he} was {r=2..10} years ago. <ask> [x + t = k * (x - r); t := k * (x - r) - x; if t < 35]
      {t} years ago {person} was {f=1/2, 1/3, 2/3, 3/4:fraction} of {person.his} present age. <ask> [x - t = f * x; t := x - f * x]
      2* (If you (multiply my age by {k} and (add {m=2..15} [k * x + m = n]|subtract {m=2..15} [k * x - m = n])|{k=2, 3:multiple} my age and (add {m=2..15} [k * x + m = n]|take away {m=2..15} [k * x - m = n])), you get {n}|{k:times} my age (plus {m=2..15} [k * x + m = n]|minus {m=2..15} [k * x - m = n]) is {n}). How old am I?
      2* {person}'s (father|mother|uncle|teacher|aunt) is {n}(, which is|. That is) {m=2..9} years (more than {k:times} [n = m + k * x]|less than {k:times} [n = k * x - m]) {person}'s age. How old is {person}? [x ~ 6..16; if n > x + 19; if n < 65]
  three_people:
    weight: 1.8
    plan: y ~ 4..18; x + y + z = s; x is {person}; y is {person2}; z is {person3}
    phrases:
      against: |
        3* {_k=2..9} years older than [#1 ::= _k + #2]
        2* {_k=2..6} years younger than [#1 ::= #2 - _k]
        2* {_k=2, 2, 3:times} as old as [#1 ::= _k * #2]
      each: |
        (How old is (2* each( of them|)|{person} [find x]|{person2} [find y]|{person3} [find z])?|0.3* Find their ages.)
    text: |
      2* {person} is <against x, y> {person2}(, and|.) {person3} is (<against z, y> {person2}|<against z, x> {person}). <theirsum>. <each>
      The ages of {person}, {person2} and {person3} add up to {s}. {person} is <against x, y> {person2}, and {person2} is <against y, z> {person3}. <each> [z ~ 4..15]
  product_of_ages:
    weight: 0.4
    plan: y ~ 3..14; k ~ 2..7; x ::= k + y; x * y = p; positive(all); x is {person}; y is {person2}
    text: |
      {person} is {k} years older than {person2}. The product of their ages is {p}. How old is ({person} [find x]|{person2} [find y]|each)?
