phrases:
  # Verbal expressions: the name that takes the formula, the words for the operand, and its formula.
  scaled: |
    10* {_k=2..4, 2..9:times} #2 [#1 := _k * #3]
    2* {_k=1/2, 1/2, 1/3, 1/4, 2/3, 3/4, 1/5, 2/5, 3/5, 5/6:fraction} of #2 [#1 := _k * #3]
    the product of {_k=2..12} and #2 [#1 := _k * #3]
    0.5* the product of #2 and {_k=2..12} [#1 := _k * #3]
    the quotient of #2 and {_k=2..9} [#1 := #3 / _k]
    0.4* {_k=2:multiple} #2 [#1 := _k * #3]
    0.3* {_k=10..80 by 5:percent} of #2 [#1 := _k * #3]
  term: |
    4* <scaled #1, #2, #3>
    #2 [#1 := #3]
  linear: |
    4* {_k=1..20} more than <term _t, #2, #3> [#1 := _k + _t]
    4* {_k=1..20} less than <term _t, #2, #3> [#1 := _t - _k]
    2* the sum of <term _t, #2, #3> and {_k=2..30} [#1 := _t + _k]
    the sum of {_k=2..30} and <term _t, #2, #3> [#1 := _k + _t]
    the difference (between|of) <term _t, #2, #3> and {_k=2..20} [#1 := _t - _k]
    3* <term _t, #2, #3> (increased by|plus) {_k=2..30} [#1 := _t + _k]
    3* <term _t, #2, #3> (2* decreased by|2* minus|reduced by|diminished by) {_k=2..25} [#1 := _t - _k]
    {_k=2..30} (added to|plus) <term _t, #2, #3> [#1 := _k + _t]
    {_k=2..20} subtracted from <term _t, #2, #3> [#1 := _t - _k]
    {_k=20..100} (minus|decreased by) <term _t, #2, #3> [#1 := _k - _t]
    0.6* #2 divided by {_k=2..9}, plus {_m=2..15}, [#1 := #3 / _k + _m]
  grouped: |
    3* the sum of #2 and {_k=2..12} [#1 := #3 + _k]
    the sum of {_k=2..12} and #2 [#1 := _k + #3]
    2* the difference (of|between) #2 and {_k=2..9} [#1 := #3 - _k; if #3 > _k]
  nested: |
    4* {_k=2..7:times} <grouped _g, #2, #3> [#1 := _k * _g]
    {_k=1/2, 1/3, 1/4, 2/3:fraction} of <grouped _g, #2, #3> [#1 := _k * _g]
    {_m=2..12} less than {_k=2..5:times} <grouped _g, #2, #3> [#1 := _k * _g - _m]
    {_m=2..12} more than {_k=2..5:times} <grouped _g, #2, #3> [#1 := _m + _k * _g]
  expression: |
    7* <linear #1, #2, #3>
    2* <nested #1, #2, #3>
    1.5* <scaled #1, #2, #3>
  is: |
    (12* is|3* equals|2* is equal to|is the same as|gives)
  result: |
    (4* the result is|2* the answer is|you get|it gives|the result equals)
  anumber: |
    (10* a number|2* a certain number|some number|an unknown number|an integer)
  thenumber: |
    (5* the number|that number|the same number)
  askone: |
    5* Find the number.
    5* What is the number?
    What's the number?
    What number is it?
    0.5* (Write an equation and find|Solve for|Determine|Work out) the number.
    0.3* Find it.
  askboth: |
    4* <find> the (two |)numbers.
    4* What are the (two |)numbers?
    Find (both numbers|each number|them).
    What are they?
  askpair: |
    6* <askboth>
    2* <whatis the (larger|greater|bigger) (number|number|one|of the two)> [find max()]
    2* <whatis the smaller (number|number|one|of the two)> [find min()]
    0.4* <whatis their product> [find product(all)]
  twosum: |
    5* the sum of {two:word} (5* numbers|integers|whole numbers) is {s} [sum(cnt=two) = s]
    3* {two:word} numbers (add up to|have a sum of|total|sum to|add to|have a total of) {s} [sum(cnt=two) = s]
    0.4* the total of {two:word} numbers is {s} [sum(cnt=two) = s]
  theirsum: |
    (4* their sum is|the sum of the numbers is|they add up to|together they make|their total is) {s} [sum(cnt=two) = s]
  larger: |
    the (4* larger|greater|bigger)( number|)
  smaller: |
    the (6* smaller|lesser)( number|)
  ranked: |
    3* {_k=2..25} (more|greater) than #1 [max() = _k + min(); y := _k + x]
    3* {_k=2..7:times} #1 [max() = _k * min(); y := _k * x]
    3* {_m=1..15} more than {_k=2..5:times} #1 [max() = _m + _k * min(); y := _m + _k * x]
    3* {_m=1..15} less than {_k=2..5:times} #1 [max() = _k * min() - _m; y := _k * x - _m]
  # One thing done to the running value: its new name, its old one.
  step: |
    3* add {_k=2..25}( to it|||) [#1 := #2 + _k]
    3* (3* subtract|take away) {_k=2..20} [#1 := #2 - _k; if #1 > 0]
  scale: |
    5* multiply( it|| the result) by {_k=2..9} [#1 := _k * #2]
    2* divide( it|| the result) by {_k=2..6} [#1 := #2 / _k; if whole(#1)]
    2* {_k=2, 2, 3:multiple} it [#1 := _k * #2]
    halve it [#1 := #2 / 2; if whole(#1)]
  firstscale: |
    5* multiply it by {_k=2..9} [#1 := _k * #2]
    2* divide it by {_k=2..6} [#1 := #2 / _k; if whole(#1)]
    2* {_k=2, 2, 3:multiple} it [#1 := _k * #2]
    halve it [#1 := #2 / 2; if whole(#1)]
  then: |
    (2* , then|2* and then|2* and|, and then)
  steps: |
    5* <firstscale a, x> <then> <step e, a>
    3* <step a, x> <then> <scale e, a>
    <firstscale a, x>, <step b, a> <then> <scale e, b>
    <step a, x>, <scale b, a> <then> <step e, b>
  steps3: |
    3* adds {_k=2..25} [#1 := #2 + _k]
    3* (3* subtracts|takes away) {_k=2..20} [#1 := #2 - _k; if #1 > 0]
  scale3: |
    5* multiplies( it|) by {_k=2..9} [#1 := _k * #2]
    2* divides( it|) by {_k=2..6} [#1 := #2 / _k; if whole(#1)]
    2* {_k=2, 2, 3:multiple}s it [#1 := _k * #2]
scenarios:
  expression_equals:
    weight: 9
    answers: signed
    plan: x ~ 2..15, 2..40
    text: |
      12* <expression e, <anumber>, x> <is> {n}. <askone> [e = n]
      If <expression e, <anumber>, x> is {n}, what is the number? [e = n]
      Find a number such that <expression e, the number, x> <is> {n}. [e = n]
      {n} is <expression e, <anumber>, x>. <askone> [n = e]
      <linear e, a number, x> <is> {n:signed}. <askone> [e = n; x ~ -15..-2]
      0.6* <linear e, a number, x> is {n}. What is <scaled f, the number, x>? [e = n; find f; if whole(f)]
      0.6* <scaled e, what number, x> is {n}? [e = n]
      0.8* (Translate and solve:|Write an equation and solve it:|Solve:) <expression e, a number, x> <is> {n}. [e = n]
      0.6* Which number gives {n} when you <steps>? [e = n]
  both_sides:
    weight: 5
    answers: signed
    plan: x ~ 2..20, 2..30, 3..12, -9..-2; if e != x
    phrases:
      right: |
        3* {m} more than <term t, <thenumber>, x> [e = m + t]
        3* {m} less than <term t, <thenumber>, x> [e = t - m]
        2* <term t, <thenumber>, x> (plus|increased by) {m} [e = t + m]
        2* <term t, <thenumber>, x> (minus|decreased by) {m} [e = t - m]
        the sum of <term t, <thenumber>, x> and {m} [e = t + m]
        0.5* {m} minus <term t, <thenumber>, x> [e = m - t]
    text: |
      5* <expression e, <anumber>, x> (is|is|equals|is equal to|is the same as) <right>. <askone>
      If {k=2..15} is added to <scaled a, a number, x>, the result is <right>. <askone> [e := k + a]
      When {k=2..15} is subtracted from <scaled a, a number, x>, the result is <right>. <askone> [e := a - k]
      0.6* I think of a number, <steps>. The (answer|result) is <right>. What is my number?
  passive_steps:
    weight: 5
    plan: x ~ 2..15, 3..40; e = n
    phrases:
      done: |
        3* {k=2..30} is added to <term a, <anumber>, x> [e := k + a]
        3* {k=2..25} is (subtracted|subtracted|taken) from <term a, <anumber>, x> [e := a - k]
        <term a, a number, x> is subtracted from {k=30..120} [e := k - a]
        2* <term a, <anumber>, x> is increased by {k=2..30} [e := a + k]
        2* <term a, <anumber>, x> is (decreased|reduced) by {k=2..25} [e := a - k]
        2* <anumber> is {k=2..9:multiplied} and (then|the result is) increased by {m=2..20} [e := k * x + m]
        2* <anumber> is {k=2..9:multiplied} and (then |){m=2..20} is added [e := k * x + m]
        2* <anumber> is {k=2..9:multiplied} and (then |){m=2..20} is (subtracted|taken away) [e := k * x - m]
        <anumber> is divided by {k=2..8} and (then |){m=2..20} is added [e := x / k + m]
        <anumber> is divided by {k=2..8} and then decreased by {m=2..9} [e := x / k - m; x ~ 12..96]
        {m=2..12} is added to a number and the (sum|result) is {k=2..8:multiplied} [e := k * (m + x)]
        {m=2..12} is subtracted from a number and the (difference|result) is {k=2..8:multiplied} [e := k * (x - m)]
        <grouped g, a number, x> is divided by {k=2..6} [e := g / k]
        a number is added to {k=2..9:times} itself [e := x + k * x]
        a number is added to {k=1/2, 1/3, 1/4, 1/5:fraction} of itself [e := x + k * x]
        a number is subtracted from {k=3..9:times} itself [e := k * x - x]
        2* you multiply a number by {k=2..9} and (then|) <step e, a> [a := k * x]
        you {k=2, 2, 3:multiple} a number and (then|) <step e, a> [a := k * x]
        you divide a number by {k=2..6} and (then|) <step e, a> [a := x / k]
    text: |
      5* (If|When) <done>, <result> {n}. <askone>
      <done>. The result is {n}. <askone>
      0.5* What is the number if, when <done>, the result is {n}?
  think_of_a_number:
    weight: 5
    plan: x ~ 2..15, 3..40; e = n
    text: |
      5* (I think of|I am thinking of|I'm thinking of|I thought of|I pick) a number(. I|. I|,) <steps>. (The answer is|I get|My answer is|The result is|I end up with) {n}. (What is my number|What number did I (think of|start with)|What was the number|What number am I thinking of)?
      2* I'm thinking of a number. If (I|you) <steps>, (the answer is|the result is|it makes) {n}. (What is|What's) (my|the) number?
      (Think of|Take|Start with) a number, <steps>(, and you get|. The result is) {n}. <askone>
      2* {person} (thinks of|picks|chooses) a number. {person.he} <scale3 a, x> <then> <steps3 e, a>. ({person.his} answer is|{person.he} gets|The result is) {n}. What (number did {person.he} (start with|think of)|was {person.his} number)?
      {person} (thinks of|picks) a number, <steps3 a, x> <then> <scale3 e, a>(, getting|. {person.his} answer is|. {person.he} ends up with) {n}. What (was the original number|is {person}'s number)?
  same_number_twice:
    weight: 2
    plan: x ~ 2..30, 12..120 by 12
    text: |
      2* The sum of <term a, a number, x> and <scaled b, <thenumber>, x> is {n}. <askone> [a + b = n]
      <term a, a number, x> plus <scaled b, (the number|that number), x> <is> {n}. <askone> [a + b = n]
      <scaled a, a number, x> (minus|decreased by) <term b, <thenumber>, x> <is> {n}. <askone> [a - b = n]
      <scaled a, a number, x> exceeds <term b, the number, x> by {n}. <askone> [a - b = n]
      The difference between <scaled a, a number, x> and <term b, <thenumber>, x> is {n}. <askone> [a - b = n]
      A number (added to|plus) its {k=2:multiple} (is|gives|makes) {n}. <askone> [x + k * x = n]
      {f=1/2, 1/3, 2/3, 3/4:fraction} of a number is {n} more than {g=1/4, 1/5, 1/6:fraction} of (it|the number). <askone> [f * x = n + g * x]
  sum_and_difference:
    weight: 4
    plan: two ~ 2; y ~ 2..40, 10..150; x := y + d; d ~ 2..20, 2..60
    text: |
      5* <twosum>( and|. |, and) (their difference is|the difference is|the difference between them is|they differ by) {d}. <askpair> [x - y = d]
      (The difference (between|of) {two:word} numbers is|{two:word} numbers (differ by|have a difference of)) {d}( and|.) <theirsum>. <askpair> [x - y = d]
      2* (Find {two:word} numbers (whose sum is {s} and whose difference is {d}|with a sum of {s} and a difference of {d}|that add (up |)to {s} and differ by {d}).|(What|Which) {two:word} numbers (have a sum of {s} and a difference of {d}|add up to {s} and differ by {d})?) [sum(cnt=two) = s; x - y = d]
      I am thinking of {two:word} numbers. (They add up to|If I add them I get) {s}( and their difference is|. If I subtract them I get) {d}. <askpair> [sum(cnt=two) = s; x - y = d]
      0.7* {two:word} numbers total {s}(, and|.) one is {d} (bigger|larger|more) than the other. <askpair> [sum(cnt=two) = s; x = d + y]
      0.6* If the sum of {two:word} numbers is {s} and their difference is {d}, what (are the numbers|is the larger number [find max()]|is the smaller number [find min()]|is their product [find product(all)])? [sum(cnt=two) = s; x - y = d]
  one_and_another:
    weight: 6
    plan: two ~ 2; y ~ 2..20, 4..60; if x != y
    text: |
      5* One number is <relative x, y, 2..15, ()> (3* another|another number|a second number)(. |, and | and )<theirsum>. <askpair>
      One number is <relative x, y, 2..15, ()> another. If their sum is {s}, (find the numbers.|what are the numbers?) [sum(cnt=two) = s]
      5* <twosum>(. |. |, and )(One( number| of them|) is <relative x, y, 2..15, ()> the other|The first( number|) is <relative x, y, 2..15, ()> the second). <askpair>
      1.5* One number is {k=2..7:times} another( number|)(. | and )(their difference is|the difference between them is|they differ by) {d}. <askpair> [x ::= k * y; x - y = d]
      The difference (between|of) {two:word} numbers is {d}. One( number|) is {k=2..7:times} the other. <askpair> [x ::= k * y; x - y = d]
      0.7* One number exceeds another by {k=2..30}(. | and )<theirsum>. <askpair> [x := y + k; x - y = k]
      0.7* (Divide|Split|Separate) {s} into {two:word} parts so that one part is <relative x, y, 2..12, ()> the other. [sum(cnt=two) = s]
      <twosum>. The second( number|) is <relative y, x, 2..15, ()> the first. (<askboth>|What is the first number? [find x]|What is the second number? [find y]) [x ~ 3..40]
  larger_and_smaller:
    weight: 5
    plan: two ~ 2; x ~ 2..20, 4..50; y ~ x+2..x+30; if y > x
    text: |
      5* <twosum>. <larger> is <ranked <smaller>>. <askpair>
      3* The (larger|greater) of {two:word} numbers is <ranked the smaller>(. | and )<theirsum>. <askpair>
      1.5* <twosum>. <smaller> is {k=2..25} less than <larger>. <askpair> [y := x + k; min() = max() - k]
      1.5* The difference (between|of) {two:word} numbers is {d}. <larger> is {m=1..9} (more than {k=2..4:times} <smaller> [max() = m + k * min(); y := m + k * x]|less than {k=2..4:times} <smaller> [max() = k * min() - m; y := k * x - m]). <askpair> [max() - min() = d]
      2* <twosum>. {k=2..5:times} <smaller> (is {m} more than <larger> [k * min() = m + max()]|is {m} less than <larger> [k * min() = max() - m]|exceeds <larger> by {m} [k * min() - max() = m]|plus {j=2..6:times} <larger> is {m} [k * min() + j * max() = m; if j != k]). <askpair>
      (The difference between {two:word} numbers is|{two:word} numbers differ by) {d}. {k=2..5:times} <larger> (plus {j=2..6:times} <smaller> is {m} [k * max() + j * min() = m]|is {m} more than {j=2..6:times} <smaller> [k * max() = m + j * min(); if j != k]). <askpair> [max() - min() = d]
  two_conditions:
    weight: 2
    plan: x ~ 2..25; y ~ 2..25; two ~ 2; if x != y
    text: |
      2* {a=2..5:times} (one|a) number (plus|added to) {b=2..6:times} (another|a second number) is {m}. (The sum of the numbers is {n} [sum(cnt=two) = n; if a != b]|The first number minus the second is {n} [x - y = n]|{c=2..5:times} the first minus the second is {n} [c * x - y = n]). <askboth> [a * x + b * y = m]
      2* <twosum>. {a=2..5:times} the first( number|) (minus the second is {m} [a * x - y = m]|plus {b=2..7:times} the second is {m} [a * x + b * y = m; if a != b]|is {m} more than the second [a * x = m + y]). <askboth>
      The sum of one number and {a=2..5:times} another is {m}. The sum of {b=2..5:times} the first and the second is {n}. <askboth> [x + a * y = m; b * x + y = n]
      The (average|mean) of {two:word} numbers is {m:decimal}. (One is <relative x, y, 2..12, ()> the other|Their difference is {d} [x - y = d]). <askpair> [average(all) = m]
  three_numbers:
    weight: 2.5
    plan: three ~ 3; x ~ 3..40
    phrases:
      ask: |
        4* (Find the (three |)numbers.|What are the (three |)numbers?)
        <whatis the (largest|greatest)( number|)> [find max()]
        <whatis the smallest( number|)> [find min()]
        <whatis the (first number [find x]|second number [find y]|third number [find z])>
      total: |
        (2* The sum of {three:word} numbers is|{three:word} numbers add up to) {s} [sum(cnt=three) = s]
    text: |
      3* <total>. The second( number|) is <relative y, x, 2..12, ()> the first(, and|.) the third is (<relative z, x, 2..12, ()> the first|<relative z, y, 2..12, ()> the second). <ask>
      <total>. The first is <relative x, y, 2..12, ()> the second(, and|.) the third is (<relative z, x, 2..12, ()> the first|<relative z, y, 2..12, ()> the second). <ask> [y ~ 3..30]
      The second of {three:word} numbers is <relative y, x, 2..12, ()> the first. The third is <relative z, x, 2..12, ()> the first. Their sum is {s}. <ask> [sum(cnt=three) = s]
  three_by_size:
    weight: 7
    plan: three ~ 3; z ~ 2..20; y ~ z+1..z+25; x ~ z+4..z+60; if x > y; if y > z
    phrases:
      top: |
        the (3* largest|greatest|larger|biggest)( number|| one)
      mid: |
        the middle (2* number|one)
      low: |
        the (3* smallest|least|smaller)( number|| one)
      spread: |
        2* <top> is {k=2..7:times} <low> [x := k * z; max() = k * min()]
        <top> is {k=4..30} more than <low> [x := k + z; max() = k + min()]
        0.6* <low> is {k=4..30} less than <top> [x := k + z; min() = max() - k]
      between: |
        3* <mid> is {y0} [y0 := y; ordinal(2) = y0]
        <mid> is {j=1..12} more than <low> [y := j + z; ordinal(2) = j + min()]
        <mid> is {j=2..3:times} <low> [y := j * z; ordinal(2) = j * min()]
        <mid> is {j=1..9} less than <top> [y := x - j; ordinal(2) = max() - j]
      total: |
        (2* The sum of {three:word} numbers is|{three:word} numbers (add up to|total|have a sum of)) {s} [sum(cnt=three) = s]
      ask: |
        5* (Find the (three |)numbers.|What are the (three |)numbers?)
        <whatis the largest( number|)> [find max()]
        <whatis the smallest( number|)> [find min()]
    text: |
      3* <total>. <spread>( and|, and|.) <between>. <ask>
      2* <total>. <between>( and|, and|.) <spread>. <ask>
  below_zero:
    weight: 4
    answers: signed
    plan: x ~ -20..-1, -9..-1, -9/2..-1/2 by 1/2
    text: |
      3* <expression e, <anumber>, x> <is> {n:signed}. (<askone>|3* <askone>|) [e = n]
      2* {k=2..7:times} the sum of (a number and {m=2..12} [e := k * (x + m)]|{m=2..12} and a number [e := k * (m + x)]) <is> {n:signed}. (2* <askone>|) [e = n]
      2* (I think of|I pick) a number. I <steps>. (The answer is|I get) {n:signed}. What is my number? [e = n]
  squares:
    weight: 2.5
    plan: x ~ 2..15
    phrases:
      square: |
        the square of a (positive number|positive integer) [positive(all)]
        the square of a number
    text: |
      2* <square> is {n} more than <term t, the number, x>. <askone> [x^2 = n + t]
      <square> (plus|increased by) <term t, the number, x> is {n}. <askone> [x^2 + t = n]
      <square> (minus|decreased by) <term t, the number, x> is {n}. <askone> [x^2 - t = n]
      <square> (plus {k=2..30} [x^2 + k = n]|minus {k=2..20} [x^2 - k = n]) (is|equals) {n}. <askone>
      2* The sum of a (positive [positive(all)]|) number and its square is {n}. <askone> [x + x^2 = n]
      When a (positive [positive(all)]|) number is (added to its square [x + x^2 = n]|subtracted from its square [x^2 - x = n]), the result is {n}. <askone>
      {k=2..5:times} <square> is {n}. <askone> [k * x^2 = n]
      I think of a positive number, square it and (add {k=2..20} [x^2 + k = n]|subtract {k=2..20} [x^2 - k = n]). The answer is {n}. What is my number? [positive(all)]
      0.5* The cube of a number (is {n} [x^3 = n]|plus {k=2..20} is {n} [x^3 + k = n]). <askone> [x ~ 2..8]
  products:
    weight: 3
    plan: two ~ 2; y ~ 2..15; x := y + d; d ~ 1..12
    phrases:
      numbers: |
        2* positive (numbers|integers) [positive(all)]
        numbers
    text: |
      3* <twosum>( and|.) their product is {p}. <askboth> [product(all) = p]
      2* Find {two:word} numbers (whose sum is {s} and whose product is {p}|that add (up |)to {s} and multiply to {p}|with a sum of {s} and a product of {p}). [sum(cnt=two) = s; product(all) = p]
      The product of {two:word} numbers is {p}( and|.) <theirsum>. <askboth> [product(all) = p]
      2* The product of {two:word} <numbers> is {p}. One( number|) is <relative x, y, 1..9, ()> the other. <askboth> [product(all) = p]
      2* One (positive [positive(all)]|) number is <relative x, y, 1..9, ()> another(. | and )their product is {p}. <askboth> [product(all) = p]
      {two:word} <numbers> differ by {d}( and|.) their product is {p}. <askboth> [x - y = d; product(all) = p]
      <twosum>( and|.) the sum of their squares is {p}. <askboth> [sum(power(all, 2)) = p]
      0.5* <twosum>( and|.) the difference of their squares is {p}. <askboth> [x^2 - y^2 = p]
      0.7* <twosum>( and|.) their quotient is {k=2..8}. <askpair> [x := k * y; x / y = k]
  reciprocals:
    weight: 0.4
    answers: fraction
    plan: x ~ 2..8
    text: |
      The sum of a number and its reciprocal is {n:fraction}. <askone> [x + reciprocal(x) = n]
      A number minus its reciprocal is {n:fraction}. <askone> [x - reciprocal(x) = n]
      The sum of a number and {k=2..9:times} its reciprocal is {n}. <askone> [x + k * reciprocal(x) = n]
  fraction_of_a_number:
    weight: 1.5
    plan: x ~ 6..120; f ~ 1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5, 4/5, 5/6, 3/8, 5/8
    text: |
      3* {f:fraction} of <anumber> is {n}. <askone> [f * x = n]
      {n} is {f:fraction} of what number? [n = f * x]
      If {f:fraction} of a number is {n}, what is {g=1/2, 1/3, 1/4, 3/4:fraction} of (it|the number)? [f * x = n; find g * x; if f != g]
      A number is {n} more than {f:fraction} of itself. <askone> [x = n + f * x]
  numerator_and_denominator:
    weight: 0.7
    plan: x ~ 1..12; x is numerator; y is denominator; if y > x
    phrases:
      change: |
        If {c=1..7} is added to both( the numerator and the denominator|), the (fraction becomes|result is) {f:fraction} [(x + c) / (y + c) = f]
        If {c=1..5} is added to the numerator, the fraction (becomes|equals) {f:fraction} [(x + c) / y = f; if f < 1]
        If both are decreased by {c=1..4}, the fraction becomes {f:fraction} [(x - c) / (y - c) = f; if x > c]
    text: |
      The numerator of a fraction is {k=2..9} less than (the|its) denominator. <change>. (Find the numerator and the denominator.|What is the numerator? [find x]) [y := x + k; x = y - k]
      The denominator of a fraction is {k=2..9} more than (the|its) numerator. <change>. <whatis the original fraction> [y ::= k + x; find x / y]
    answers: fraction
  digits:
    weight: 2
    plan: two ~ 2; x ~ 1..9; y ~ 1..9; if x != y; if x < 10; if y < 10; digits(cnt=two)
    phrases:
      units: |
        (2* units|ones) digit
      reversal: |
        3* (If|When) the digits are (reversed|reversed|swapped|interchanged), the (new number is {d} (more|greater) than the original [reverse() = d + digits()]|new number is {d} less than the original( number|) [reverse() = digits() - d]|number (increases|is increased) by {d} [reverse() = digits() + d]|number (decreases|is decreased) by {d} [reverse() = digits() - d]).
        Reversing the digits (increases the number by {d} [reverse() = digits() + d]|decreases the number by {d} [reverse() = digits() - d]).
        0.6* If {d} is added to the number, its digits are reversed. [d + digits() = reverse()]
      ask: |
        (Find the (original |)number.|What is the (original |)number?) [find digits()]
    text: |
      3* (The sum of the digits of a {two:word}-digit number is|The digits of a {two:word}-digit number add up to) {s}. <reversal> <ask> [x + y = s]
      2* The sum of the digits of a {two:word}-digit number is {s}. (The tens digit is <relative x, y, 1..5, ()> the <units>|The <units> is <relative y, x, 1..5, ()> the tens digit). <ask> [x + y = s]
      (In a {two:word}-digit number, the tens digit|The tens digit of a {two:word}-digit number) is {k=2..4:times} the <units>. <reversal> <ask> [x ::= k * y]
      In a {two:word}-digit number, the <units> is <relative y, x, 1..5, ()> the tens digit. (The sum of the digits is|The digits add up to) {s}. <ask> [x + y = s]
