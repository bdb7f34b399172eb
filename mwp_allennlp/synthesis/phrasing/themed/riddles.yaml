# For answers that no count or price could be: negative ones, and thirds. They have no topic.
phrases:
  turn: |
    adds {_a=2..30:digits} [#2 := #1 + _a]
    subtracts {_a=2..30:digits} [#2 := #1 - _a]
    multiplies by {_a=2..9:digits} [#2 := #1 * _a]
    0.7* divides by {_a=2..6:digits} [#2 := #1 / _a]
  turns: |
    <turn #1, #2>
    2* <turn #1, _a> and then <turn _a, #2>
    <turn #1, _a>, then <turn _a, _b>, and then <turn _b, #2>
  result: |
    The (result|answer) is {n:signed}. [#1 = n]
scenarios:
  number:
    weight: 10
    answers: signed
    plan: |
      x ~ -30..-2, -30..-2, 2..30, 1/3..9 by 1/3
    text: |
      4* {kid} (thinks of|picks|writes down) a number. {kid.he} <turns x, a>. <result a> What (is|was) {kid}'s number?
      2* {kid} starts with the number {a=2..40:digits}. {kid.he} <turns a, b>. What (result|number) does {kid} get? [find b]
      {kid} and {pal} think of the same number. {kid} multiplies it by {k=2..9:digits} and (adds {a=2..20:digits} [b := k * x + a]|subtracts {a=2..20:digits} [b := k * x - a]).
        {pal} multiplies it by {m=2..9:digits} and (adds {n:digits} [b = m * x + n]|subtracts {n:digits} [b = m * x - n]). They get the same result. What is the number?
