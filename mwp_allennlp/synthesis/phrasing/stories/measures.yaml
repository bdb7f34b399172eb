# Conversions by a constant that the text does not give, elapsed amounts, and averages.
lexicon:
  unit: |
    big; small; factor; holder; verb
    2* hours; minutes; 60; (the movie|the flight|the concert|the lesson); lasts
    minutes; seconds; 60; (the song|the race|the video); lasts
    days; hours; 24; (the voyage|the storm|the festival); lasts
    2* weeks; days; 7; (the vacation|the course|the camp); lasts
    years; months; 12; (the lease|the project|the warranty); lasts
    2* feet; inches; 12; (the board|the rope|the table); measures
    yards; feet; 3; (the fence|the path|the carpet); measures
    meters; centimeters; 100; (the ribbon|the pole|the cable); measures
    kilometers; meters; 1000; (the trail|the road|the course); measures
    kilograms; grams; 1000; (the parcel|the melon|the sack); weighs
    liters; milliliters; 1000; (the jug|the kettle|the bucket); holds
    pounds; ounces; 16; (the puppy|the cheese|the package); weighs
    gallons; quarts; 4; (the cooler|the pot); holds
  habit: |
    does; do
    practices piano; practice
    reads; read
    exercises; exercise
    studies; study
    walks; walk
    swims; swim
  score: |
    intro; each
    {person}'s test scores were; score
    a team's points in its games were; number of points
    the daily high temperatures were; temperature
    the ages of some cousins are; age
    the weights of some parcels, in pounds, are; weight
    the numbers of pages that {person} read each day were; number of pages
phrases:
  he: |
    3* {person.he}
    {person}
  both: |
    #1 and #2
    #2 and #1
scenarios:
  convert:
    bare_numbers: true
    weight: 3.75
    plan: a ~ 2..12; k := {unit.factor}; t := a * k; b ~ 2..k-1
    text: |
      (How many {unit.small} are (there |)in {a} {unit}?|Convert {a} {unit} (to|into) {unit.small}.) [find a * k]
      (How many {unit} (is|are in) {t} {unit.small}?|(Convert|Change) {t} {unit.small} to {unit}.) [find t / k]
      {unit.holder} {unit.verb} ({a} {unit}. How many {unit.small} is that? [find a * k]|{t} {unit.small}. How many {unit} is that? [find t / k])
      {unit.holder} {unit.verb} {a} {unit} and {b} {unit.small}. (How many {unit.small} is that in all|What is that in {unit.small})? [find a * k + b]
      {unit.holder} {unit.verb} {a} {unit}. Another {unit.verb} {c=2..t-1} {unit.small}. (What is the difference in {unit.small}? [find a * k - c]|How many {unit.small} is that together? [find a * k + c])
  habits:
    weight: 3.75
    plan: r ~ 10..90 by 5; h ~ 2..5; n ~ 2..9
    text: |
      {person} {habit} (for |){r} minutes (a|every|each) day. How many minutes (is that|does <he> {habit.do}) in (a week? [find r * 7]|{n} weeks? [find r * n * 7]|{n} days? [find r * n])
      {person} {habit} {r} minutes a day for {m=2..30} days. How many (hours is that? [find r * m / 60]|minutes is that? [find r * m])
      {person} {habit} {h} hours a day, {m=2..6} days a week. How many (hours is that in {n} weeks? [find h * m * n]|minutes is that each day? [find h * 60]|hours is that each week? [find h * m])
      {person} has {h} hours free. <he> <both {habit} for {r} minutes, cooks for {q=10..50 by 5} minutes>. How many minutes (2* are left? [find h * 60 - r - q]|has <he> used? [find r + q])
      {person} pays {r:money} a (month for (a phone|a gym|streaming). How much is that (in a year? [find r * 12]|over {h} years? [find r * h * 12]|over {n} months? [find r * n])|week for lessons. How much is that in a year? [find r * 52])
      {person} can (fold|pack|sort) {n} (boxes|letters) a minute. How many can <he> do in (an hour? [find n * 60]|{h} hours? [find n * h * 60]|{r} minutes? [find n * r])
  dozens_and_pairs:
    weight: 1.5
    plan: n ~ 2..15; c ~ 2..20
    text: |
      {person} has {n} pairs of (socks|gloves|earrings) and loses {c} single ones. How many single ones (are left? [find n * 2 - c]|did <he> have at first? [if n * 2 > c; find n * 2])
      {person} (bakes|buys) {t} (rolls|eggs|cookies). [t := n * 12] How many dozens is that? [find t / 12]
      {person} has {n:money} and spends {r=15..95 by 5:cents}. How many cents are left? [find n * 100 - r]
  elapsed:
    bare_numbers: true
    weight: 3.75
    plan: a ~ 1950..2010; d ~ 3..40; b := a + d; c ~ 2..30
    text: |
      A (bridge|school|library) opened in {a:digits}( with {m=2..40} workers|) and (closed|was rebuilt) in {b:digits}. How many years later was that? [find b - a]
      {adult} (moved to the city|started a business) in {a:digits} and left {d} years later. In what year did {adult.he} leave? [find a + d]
      {person} is {p=8..40} years old and {person2} is {q=8..40}. (How old will {person} be in {c} years? [find p + c]|How old was {person2} {c} years ago? [find q - c]|How much older is {person} than {person2}? [find p - q]|How old will {person2} be when {person} is {m=41..60}? [find q + (m - p)])
      The temperature was {p=30..70} degrees at dawn. It (rose {c} degrees by noon and then fell {d} [t := p + c - d]|fell {c} degrees and later rose {d} [t := p - c + d]). What is it now? [find t]
      A car's odometer read {p=1000..60000} miles before a trip and {q=p+20..p+900} miles after it. (The trip took {m=2..9} days.|) How many miles long was the trip? [find q - p]
      {person} started reading after page {p=5..90} and stopped after page {q=p+5..p+90}. The book has {t=q+5..400} pages. How many pages (did <he> read just now? [find q - p]|are left? [find t - q])
      A shift starts at {p=1..4} pm and ends at {q=6..11} pm. (How many hours long is it? [find q - p]|At {r=9..25:money} an hour, what does it pay? [find (q - p) * r])
      {person} was {p=40..55} inches tall last year and is {q=p+2..p+6} inches tall now. {person2} is {t=40..70} inches tall. (How much did {person} grow? [find q - p]|How much taller is {person2} than {person} now? [find t - q])
  signed_levels:
    weight: 1.05
    answers: signed
    plan: a ~ -20..-2; b ~ 2..30; c ~ 2..30
    text: |
      The temperature was {a:signed} degrees. It (rose|went up) {b} degrees( and then dropped {c} degrees [t := a + b - c]| [t := a + b]). What is the temperature now? [find t]
      It was {b} degrees at noon, and by midnight it (had fallen by {c} degrees. What was the temperature then? [find b - c]|was {a:signed} degrees. By how many degrees did it fall? [find b - a])
      A diver is at {a:signed} meters and (descends {b} meters [t := a - b]|rises {b} meters [t := a + b; if t < 0]). What is the diver's position now? [find t]
  averages:
    weight: 3
    answers: decimal
    plan: s ~ 10, 40, 70; a ~ s..s+28; b ~ s..s+28; c ~ s..s+28; d ~ s..s+28; e ~ s..s+28
    text: |
      {score} {a}, {b} and {c}. (3* <mean> [find (a + b + c) / 3]|What do they add up to? [find a + b + c])
      {score} {a}, {b}, {c} and {d}. (3* <mean> [find (a + b + c + d) / 4]|What do they add up to? [find a + b + c + d])
      0.5* {score} {a}, {b}, {c}, {d} and {e}. <mean> [find (a + b + c + d + e) / 5]
      0.5* {score} {a} and {b}. <mean> [find average(a, b)]
      {person} (averaged|scored an average of) {a} points over {n=3..12} games. How many points did <he> score in total? [find a * n]
      {n=3..9} (boxes|dogs|suitcases) weigh {t} pounds altogether. [t := n * a] (The heaviest weighs {m=a+1..a+8} pounds.|) What is their average weight? [find t / n]
    phrases:
      mean: |
        (2* What is the (average|mean)( {score.each}|)?|(Find|Calculate) the (average|mean)( {score.each}|).)
