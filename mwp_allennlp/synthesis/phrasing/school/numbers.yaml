# Short questions about numbers themselves, and estimates.
phrases:
  operation: |
    the sum of {#1:digits} and {#2:digits}[#3 := #1 + #2]
    the product of {#1:digits} and {#2:digits}[#3 := #1 * #2]
    the difference (of|between) {#1:digits} and {#2:digits}[#3 := #1 - #2; if #3 > 0]
    the quotient of {#1:digits} and {#2:digits}[#3 := #1 / #2; if whole(#3)]
    {#2:digits} (less|fewer) than {#1:digits}[#3 := #1 - #2; if #3 > 0]
    {#2:digits} more than {#1:digits}[#3 := #1 + #2]
scenarios:
  in_words:
    weight: 1.5
    plan: a ~ 6..99; b ~ 2..12; c ~ 4..40; d ~ 2..9
    text: |
      2* <whatis <~operation a, b, e>> [find e]
      2* (~Add {c:digits} to <operation a, b, e>. [f := e + c]|Subtract {c:digits} from <operation a, b, e>. [f := e - c]|Multiply <operation a, b, e> by {d:digits}. [f := e * d]|Divide <operation a, b, e> by {d:digits}. [f := e / d]) What (is the result|do you get)? [find f]
      How much (~(greater|more|larger) is <operation a, b, e> than <operation c, d, f>? [find e - f]|(less|smaller) is <operation a, b, e> than <operation c, d, f>? [find f - e])
      What number must be (~added to {b:digits} to (get|make) {a:digits}? [find a - b]|taken from {a:digits} to leave {b:digits}? [find a - b]|multiplied by {b:digits} to (get|give) {a:digits}? [find a / b]|divided by {b:digits} to (get|give) {a:digits}? [find a * b])
  mistakes:
    weight: 0.7
    plan: k ~ 2..9; q ~ 2..12; n := k * q
    text: |
      {person} was meant to (~add {k:digits} to a number but subtracted it, and got {n:digits}. [t := n + k + k]|multiply a number by {k:digits} but added it, and got {n:digits}. [t := (n - k) * k]|divide a number by {k:digits} but subtracted it, and got {n:digits}. [t := (n + k) / k]|multiply a number by {k:digits} but divided, and got {n:digits}. [t := n * k * k]) What (is the correct answer|should {person.he} have got)? [find t]
  two_sets:
    weight: 0.8
    plan: b ~ 2..12; p ~ 2..15; q ~ 2..15; n ~ 2..9; a := p + b; c := q + b; t := p + q + b + n
    lexicon:
      liking: |
        verb; first; second
        play; (soccer|tennis); (basketball|chess)
        have; a dog; a cat
        like; (apples|pizza); (pears|tacos)
        study; (French|art); (Spanish|music)
    text: |
      In a (class|group) of {t} students, {a} {liking} {liking.first} and {c} {liking} {liking.second}. (~{b} {liking} both. How many (~{liking} neither? [find t - (a + c - b)]|{liking} at least one of them? [find a + c - b]|{liking} only {liking.first}? [find a - b])|{n} {liking} neither. How many {liking} both? [find a + c - (t - n)])
