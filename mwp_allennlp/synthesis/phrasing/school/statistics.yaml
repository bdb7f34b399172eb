# p is a list of values between lo and hi, and t is their total.
lexicon:
  data: |
    lead; what; lo; hi
    {person}'s (test|quiz|math) scores (were|are); score; 62; 100
    In (recent|its last few) games, a team scored these points:; score; 8; 60
    The (daily high|noon) temperatures, in degrees, were; temperature; 48; 92
    The ages of (some cousins|the children at a party|the players) are; age; 4; 17
    {person} counted the birds at the feeder each day and got; count; 2; 25
    The heights of some (plants|seedlings), in centimeters, are; height; 8; 45
    (A shop|A stand) recorded its daily sales of {stuff}:; number sold; 12; 80
    The weights of some (dogs|parcels|pumpkins), in pounds, are; weight; 6; 50
    Some students were asked how many books they read. They answered; number of books; 2; 14
    {person} timed {person.his} (walks to school|laps), in minutes:; time; 9; 30
    A data set (has the values|is|consists of); value; 2; 60
    The prices of some {merch.many}, in dollars, are; price; 5; 40
phrases:
  drawn: |
    [a ~ {data.lo}..{data.hi}; b ~ {data.lo}..{data.hi}; c ~ {data.lo}..{data.hi}; d ~ {data.lo}..{data.hi}; e ~ {data.lo}..{data.hi}; f ~ {data.lo}..{data.hi}; g ~ {data.lo}..{data.hi}]
  list: |
    {a:digits}, {b:digits}(,|) and {c:digits} [p := values(a, b, c)]
    2* {a:digits}, {b:digits}, {c:digits}(,| and|, and) {d:digits} [p := values(a, b, c, d)]
    3* {a:digits}, {b:digits}, {c:digits}, {d:digits}(,| and|, and) {e:digits} [p := values(a, b, c, d, e)]
    1.5* {a:digits}, {b:digits}, {c:digits}, {d:digits}, {e:digits}(,| and) {f:digits} [p := values(a, b, c, d, e, f)]
    {a:digits}, {b:digits}, {c:digits}, {d:digits}, {e:digits}, {f:digits}(,| and) {g:digits} [p := values(a, b, c, d, e, f, g)]
  repeat: |
    [c := a; if b != d; if b != e; if d != e]
    [e := b; if a != c; if a != d; if c != d]
    [d := a; if b != c; if b != e; if c != e]
    [e := c; if a != b; if a != d; if b != d]
  summary: |
    3* <whatis the (mean|average)( {data.what}|)> [find average(p)]
    3* <whatis the median( {data.what}|)> [find median(p)]
    2.5* <whatis the range( of the data| of these values|)> [find range(p)]
    0.5* What is the difference between the (highest and the lowest|greatest and least|largest and smallest)? [find range(p)]
    0.4* What is the (highest|greatest|maximum) {data.what}? [find max(p)]
    0.4* What is the (lowest|least|minimum) {data.what}? [find min(p)]
scenarios:
  summaries:
    weight: 5
    answers: decimal
    text: |
      4* <drawn> {data} <list>. <~summary>
      1.5* <drawn> (Find|What is|Calculate) the (~mean[t := average(p)]|median[t := median(p)]|range[t := range(p)]|0.5* average[t := average(p)]) of( the numbers| these numbers:| the data set|) <list>. [find t]
      2* <drawn> <repeat> {data} {a:digits}, {b:digits}, {c:digits}, {d:digits}(,| and) {e:digits}. [p := values(a, b, c, d, e)] (~3* (<whatis the mode( of the data|)>|Which {data.what} (occurs|appears) most often?) [find mode(p)]|<summary>)
      1.5* {person} {stuff.upd} {a=2..30} {stuff} {occasion}, {b=2..30} {occasion.second} and {c=2..30} {occasion.third}. [p := values(a, b, c)] (~2* (What was the (mean|average) number|On average, how many did {person.he} {stuff.up} each time)? [find average(p)]|What was the median? [find median(p)]|What was the range? [find range(p)]|How many is that <overall>? [find a + b + c])
      {person} has {a=2..30} {stuff}, {person2} has {b=2..30}, {person3} has {c=2..30} and {person4} has {d=2..30}. [p := values(a, b, c, d)] (~What is the (mean|average) number of {stuff}? [find average(p)]|What is the median number of {stuff}? [find median(p)]|What is the range? [find range(p)])
  missing:
    weight: 1.5
    plan: a ~ 65..100; b ~ 65..100; c ~ 65..100; d ~ 65..100; m ~ 75..92; if x < 101; if x > 50
    text: |
      2* {person} (scored|got|earned) {a}, {b}(,|) and {c} on (three|{person.his} first three) (tests|quizzes). What (must {person.he} (score|get)|score does {person.he} need) on the (next|fourth|last) one (to have|for) (an average|a mean) of {m}? [x := 4 * m - a - b - c; average(values(a, b, c, x)) = m]
      {person}'s (bowling|quiz|golf) scores (so far |)are {a}, {b}, {c} and {d}. What score next time will bring {person.his} (average|mean) to( exactly|) {m}? [x := 5 * m - a - b - c - d; average(values(a, b, c, d, x)) = m]
      The (mean|average) of {n=4} numbers is {m}. (Three of them|The others but one) are {a}, {b} and {c}. <whatis the (missing|other|remaining) number> [x := 4 * m - a - b - c; average(values(a, b, c, x)) = m]
