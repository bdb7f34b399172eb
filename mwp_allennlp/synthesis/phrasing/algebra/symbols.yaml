lexicon:
  letter: |
    name
    6* x
    2* n
    (y|t|k|p)
phrases:
  side: |
    4* {_a=2..9:digits}{letter} + {_b=1..25:digits} [#1 := _a * x + _b]
    3* {_a=2..9:digits}{letter} - {_b=1..25:digits} [#1 := _a * x - _b]
    {letter} + {_b=2..40:digits} [#1 := x + _b]
    {letter} - {_b=2..20:digits} [#1 := x - _b]
    {_a=2..12:digits}{letter} [#1 := _a * x]
    {_b=20..90:digits} - {_a=2..6:digits}{letter} [#1 := _b - _a * x]
    {_a=2..7:digits}\({letter} + {_b=1..9:digits}\) [#1 := _a * (x + _b)]
    {_a=2..7:digits}\({letter} - {_b=1..9:digits}\) [#1 := _a * (x - _b)]
    {letter}/{_a=2..6:digits} + {_b=1..12:digits} [#1 := x / _a + _b]
  equation: |
    4* <side e> = {n:digits} [e = n]
    {a=4..9:digits}{letter} - {b=1..20:digits} = {c=2..a-1:digits}{letter} + {n:digits} [a * x - b = c * x + n]
    {a=4..9:digits}{letter} + {b=1..20:digits} = {c=2..a-1:digits}{letter} + {n:digits} [a * x + b = c * x + n]
scenarios:
  one_letter:
    weight: 2
    plan: x ~ 2..20
    text: |
      2* (Solve|Solve for {letter}:|Solve the equation|Find {letter} if|Find the value of {letter} when) <equation>.
      If <equation>, (what is|what is the value of) {letter}?
      0.5* If <equation>, what is <side f>? [find f]
  two_letters:
    weight: 0.5
    plan: x ~ 3..30; y ~ 2..20
    text: |
      If x + y = {s:digits} and x - y = {d:digits}, what (are x and y|is x [find x]|is y [find y])? [x + y = s; x - y = d]
      Solve {a=2..6:digits}x + {b=2..6:digits}y = {s:digits} and x + y = {d:digits}. [a * x + b * y = s; x + y = d; if a != b]
