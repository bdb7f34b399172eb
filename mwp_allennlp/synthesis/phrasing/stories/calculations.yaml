# Calculations with no story.
phrases:
  ask: |
    4* (What is|What's|How much is) #1?
    2* (Calculate|Compute|Find|Work out|Evaluate) #1.
    #1
    0.5* #1 (equals|is) what?
  sizes: |
    [s ~ 12, 30, 99, 999; a ~ 2..s; b ~ 2..s; c ~ 2..20; d ~ 2..20]
  plus: |
    (2* plus|+)
  minus: |
    (2* minus|-)
  times: |
    (3* times|multiplied by|*|x|×)
  over: |
    (3* divided by|÷)
scenarios:
  one_step:
    weight: 3.75
    answers: signed
    text: |
      <sizes> <ask ({a} <plus> {b}|the sum of {a} and {b}|{a} more than {b}|{a} added to {b}|{a} increased by {b}|the total of {a} and {b})> [find a + b]
      <sizes> <ask ({a} <minus> {b}|{b} less than {a}|{b} subtracted from {a}|{a} decreased by {b}|{a} take away {b})> [find a - b]
      0.5* <sizes> <ask the difference between ({a} and {b}|{b} and {a})> [if a > b; find a - b]
      <sizes> <ask ({a} <times> {c}|the product of {a} and {c})> [find a * c]
      <sizes> <ask ({t} <over> {c}|the quotient of {t} and {c})> [t := a * c; find t / c]
      <sizes> (Add {a} (and|to) {b}. [find a + b]|(Subtract|Take) {b} from {a}. [find a - b]|Multiply {a} by {c}. [find a * c]|Divide {t} by {c}. [t := a * c; find t / c]|How many times does {c} go into {t}? [t := a * c; find t / c])
      0.5* <sizes> <ask the remainder when {a} is divided by {c}> [if a > c; find a % c]
      0.5* <sizes> <ask ({c} squared [find c ^ 2]|the square of {c} [find c ^ 2]|{c} cubed [find c ^ 3]|{c} to the power of {n=2..4:digits} [find c ^ n])>
      0.5* <ask {a=1..50 by 1/4:decimal} (<plus> {b=1..20 by 1/10:decimal} [find a + b]|<minus> {b=1..20 by 1/10:decimal} [find a - b]|<times> {b=2..12} [find a * b])>
  several_steps:
    weight: 3
    answers: signed
    text: |
      <sizes> <ask {a} <times> {c} (<plus> {b} [find a * c + b]|<minus> {b} [find a * c - b]|<times> {d} [find a * c * d])>
      <sizes> <ask {a} (<plus> {b} <minus> {c} [find a + b - c]|<minus> {b} <plus> {c} [find a - b + c]|<plus> {b} <plus> {c} [find a + b + c]|<minus> {c} <minus> {d} [find a - c - d])>
      <sizes> <ask {a:digits} (+ {c:digits} * {d:digits} [find a + c * d]|- {c:digits} * {d:digits} [find a - c * d]|* \({c:digits} + {d:digits}\) [find a * (c + d)]|* \({c:digits} - {d:digits}\) [find a * (c - d)])>
      <sizes> <ask {t} <over> {c} (<plus> {b} [find t / c + b]|<minus> {d} [find t / c - d]|<times> {d} [find t / c * d])> [t := a * c]
      <sizes> <ask ({d} more than the product of {a} and {c} [find d + a * c]|{d} less than the product of {a} and {c} [find a * c - d]|{c:times} the sum of {a} and {b} [find c * (a + b)]|the sum of {a}, {b} and {c} [find a + b + c])>
      <sizes> (Add {a} and {b}, then multiply by {c}. [find (a + b) * c]|Multiply {a} by {c}, then subtract {b}. [find a * c - b]|Subtract {c} from {a} and multiply the result by {d}. [find (a - c) * d]|Take {a}, add {b} and divide by {c}. [if whole((a + b) / c); find (a + b) / c])
  parts:
    weight: 3
    answers: decimal
    plan: p ~ 5..95 by 5, 1..99; a ~ 20..400 by 20, 10..200 by 5; f ~ 1/2, 1/3, 1/4, 2/3, 3/4, 2/5, 3/5, 3/8, 5/6
    text: |
      3* <ask {p:percent} of ({a}|{a:money})> [find p * a]
      2* <ask {f:fraction} of {t=12..240 by 4}> [find f * t]
      ({t} is what percent of {a}|What (percent|percentage) of {a} is {t}|What is {t} out of {a} as a percentage)? [t := a * p / 100; find t / a * 100]
      (Increase {a} by {p:percent}. [find a + a * p]|(Decrease|Reduce) {a} by {p:percent}. [find a - a * p]|What is {p:percent} off {a:money}? [find a - a * p])
  fractions:
    weight: 0.75
    answers: fraction
    plan: f ~ 1/2, 2/3, 3/4, 3/5, 5/6, 7/8, 4/5; g ~ 1/3, 1/4, 1/6, 1/8, 2/5, 3/10
    text: |
      <ask {f:fraction} (<plus> {g:fraction} [find f + g]|<minus> {g:fraction} [find f - g]|times {g:fraction} [find f * g]|divided by {g:fraction} [find f / g])>
