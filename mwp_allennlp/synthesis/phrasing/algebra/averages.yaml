lexicon:
  exam: |
    many; one
    3* tests; test
    quizzes; quiz
    exams; exam
    math tests; test
  series: |
    intro; what; low; high
    2* {person}'s test scores (are|were); score; 60; 100
    The (daily highs|temperatures) (this week|over several days) were; temperature; 55; 90
    The ages of the (players|cousins|children) in a group are; age; 6; 19
    In {person.his} last few games {person} scored; score; 4; 32
    The weights in kg of some (parcels|dogs|suitcases) are; weight; 3; 30
    The heights in cm of some (plants|seedlings) are; height; 8; 60
phrases:
  # A list of values from a range, with their sum s, their count k, and j, the count with one more.
  values: |
    {a=#1} and {b=#1} [s := a + b; k ~ 2; j ~ 3; if a != b]
    4* {a=#1}, {b=#1}(,|) and {c=#1} [s := a + b + c; k ~ 3; j ~ 4]
    4* {a=#1}, {b=#1}, {c=#1}(,|) and {d=#1} [s := a + b + c + d; k ~ 4; j ~ 5]
    1.5* {a=#1}, {b=#1}, {c=#1}, {d=#1}(,|) and {e=#1} [s := a + b + c + d + e; k ~ 5; j ~ 6]
  average: |
    (3* average|mean)
scenarios:
  mean:
    weight: 3
    answers: decimal
    plan: find s / k
    text: |
      2* <whatis the <average> of <values 2..60>>
      3* {series} <values lo..hi>. <whatis the <average>( {series.what}|)> [lo ~ {series.low}; hi ~ {series.high}]
      2* {person} (scored|got) <values 60..100> on {person.his} ({k:word} |){exam}. <whatis {person.his} <average>( score|)>
  needed_score:
    weight: 4
    plan: x ~ 70..100; (s + x) / j = m
    text: |
      3* {person} (scored|got|has scores of) <values 65..98> on {person.his} (first {k:word} ||){exam}. What (must {person.he} (score|get)|score does {person.he} need|does {person.he} need to get) on the (next|last|final) {exam.one} (to have an average of|to average|for a mean of) {m}?
      {person} wants an average of {m} (in math|this term). So far {person.his} (scores|marks|grades) are <values 65..98>. What does {person.he} need on the next {exam.one}?
      My {exam.one} scores are <values 65..98>. What do I need on the next one to (average|get an average of) {m}?
      {person} bowled <values 110..190>. What must {person.he} bowl in the next game to average {m}? [x ~ 120..210]
  missing_value:
    weight: 1.5
    plan: x ~ 2..60; (s + x) / j = m
    text: |
      The <average> of {j:word} numbers is {m}. {k:word} of them are <values 2..60>. (<whatis the (other|remaining|missing) number>|What is the last one?)
  combined:
    weight: 2
    answers: decimal
    plan: n ~ 3..9; m ~ 60..90
    text: |
      {person}'s average (on|after) {n} {exam} is {m}. What must {person.he} score on the next one to (raise|bring) it to {t=m+1..m+4}? [x := t * (n + 1) - n * m; (n * m + x) / (n + 1) = t; if x <= 100]
      The <average> of {n} numbers is {m=5..60}. (2* What is their (sum|total)? [find n * m]|When one more number is added, the <average> becomes {t=m+1..m+5}. What number was added? [x := t * (n + 1) - n * m; (n * m + x) / (n + 1) = t]|One number is removed and the <average> becomes {t=m-3..m-1}. Which number was removed? [x := n * m - t * (n - 1); (n * m - x) / (n - 1) = t])
      (A class|One group) of {n=10..30} students averaged {m} on a test, and another of {k=10..30} students averaged {t=60..95}. What is the (overall|combined) average? [find (n * m + k * t) / (n + k)]
      0.6* Coursework counts for {p=20..60 by 10:percent} of a grade and the final exam for {q:percent}. {person} has {m} for coursework. (What does {person.he} need on the exam to get {t:decimal} overall? [x ~ 60..98; p * m + q * x = t]|{person.he} scores {t=60..98} on the exam. What is {person.his} grade? [find p * m + q * t]) [q := 100 - 100 * p]
