# Two unknowns, two facts. Both are asked for, each by its name.
phrases:
  # How x stands to y, as in "has ... y"; the things counted. n is the name of the number that makes it hold.
  versus: |
    3* {#2:digits} more #1 than [#3 = #2 + #4]
    2* {#2:digits} fewer #1 than [#3 = #4 - #2]
    3* {_k=2..6:digits} times as many #1 as [#3 ::= _k * #4]
    1.5* {_a=2..12:digits} more than {_k=2..5:digits} times as many #1 as [#3 ::= _a + _k * #4]
    {_a=2..9:digits} fewer than {_k=2..5:digits} times as many #1 as [#3 ::= _k * #4 - _a]
    0.5* {_f=1/2, 1/3, 2/3, 1/4, 3/4:fraction} as many #1 as [#3 ::= _f * #4]
scenarios:
  people:
    weight: 7
    plan: |
      x ~ 5..80; y ~ 4..60; x is {kid}; y is {pal}
    text: |
      3* {kid} and {pal} have {t:digits} {goods.many} <together>. [x + y = t] <compare {goods.many}, has> <both {goods.many}, have>
      2* {kid} and {pal} draw {t:digits} {sight.many} <total>. [x + y = t] <compare {sight.many}, draws> <both {sight.many}, draw>
      {kid} has {k=2..6:digits} times as many {goods.many} as {pal}. [x ::= k * y] {kid} has {d:digits} more {goods.many} than {pal}. [x = d + y] <both {goods.many}, have>
      {kid} has <amount>. {pal} has <versus {goods.many}, d, y, x> {kid}. <both {goods.many}, have>
      0.5* {kid} and {pal} have {t:digits} {goods.many} <together>. [x + y = t] The ratio of {kid}'s {goods.many} to {pal}'s is {a=2..7:digits} to {b=2..9:digits}.
        [q ~ 2..12; x := a * q; y := b * q; x / y = a / b] <both {goods.many}, have>
    phrases:
      compare: |
        {kid} #2 <versus #1, d, x, y> {pal}.
      amount: |
        {a=2..9:digits} {box.many} of {b=4..12:digits} {goods.many} [x ::= a * b]
        {a=6..40:digits} {size.big} {goods.many} and {b=4..40:digits} {size.small} {goods.many} [x ::= a + b]
      both: |
        2* How many #1 does {kid} #2, and how many does {pal} #2? [find x, y]
        How many #1 do {kid} and {pal} each #2? [find x, y]
  sales:
    weight: 10
    plan: |
      x ~ 5..90; y ~ 4..90; x is {size.big} {goods.many}; y is {size.small} {goods.many}
    text: |
      5* <priced> <seller> sells {n:digits} {goods.many} (for a total of|and takes in|and collects) {t:usd}. [x + y = n; a * x + b * y = t] <both>
      2* <seller> sells {n:digits} {goods.many} <total>. [x + y = n] <priced> The sales (bring in|come to|total) {t:usd}. [a * x + b * y = t] <both>
      4* <priced> <seller> sells <versus {size.big} {goods.many}, d, x, y> {size.small} {goods.many}. The sales (bring in|come to|total) {t:usd}. [a * x + b * y = t] <both>
      2* <priced> <seller> sells <versus {size.small} {goods.many}, d, y, x> {size.big} {goods.many}. The sales (bring in|come to|total) {t:usd}. [a * x + b * y = t] <both>
      2* <seller> sells {n:digits} {goods.many} <total>, some {size.big} and the rest {size.small}. [x + y = n] There are <versus {size.big} {goods.many}, d, x, y> {size.small} {goods.many}. <both>
    phrases:
      seller: |
        (A {shop}|{kid}|A school club|A youth group)
      priced: |
        {size.big} {goods.many} (cost|sell for) <item_price a, 3, 15> each, and {size.small} {goods.many} (cost|sell for) <item_price b, 1, 9> each. [if a > b]
        A {size.big} {goods.one} costs <item_price a, 3, 15>, and a {size.small} {goods.one} costs <item_price b, 1, 9>. [if a > b]
      both: |
        How many {size.big} {goods.many} and how many {size.small} {goods.many} are sold? [find x, y]
  packing:
    weight: 3
    plan: |
      x ~ 3..40; y ~ 3..40; x is large {box.many}; y is small {box.many}
    text: |
      2* <sizes> {kid} fills {n:digits} {box.many} with {t:digits} {goods.many} <total>. [x + y = n; a * x + b * y = t] <both>
      <sizes> {kid} fills <versus large {box.many}, d, x, y> small {box.many}, using {t:digits} {goods.many} <total>. [a * x + b * y = t] <both>
    phrases:
      sizes: |
        A large {box.one} holds {a=4..24:digits} {goods.many}, and a small {box.one} holds {b=2..a-1:digits}. [capacity a, b]
      both: |
        How many large {box.many} and how many small {box.many} does {kid} fill? [find x, y]
  prices:
    weight: 10
    answers: decimal
    plan: |
      x ~ 2..15, 2..15, 1..12 by 1/4; y ~ 2..12, 2..12, 1..9 by 1/4; price x, y; x is {goods.one}; y is {extra.one}
    text: |
      8* <order {kid}, t> <order {pal}, s> <both>
      3* <order {kid}, t> <dearer> <both>
      2* <dearer> <order {kid}, t> <both>
    phrases:
      basket: |
        6* {_a=2..9:digits} {goods.many} and {_b=2..9:digits} {extra.many} [_a * x + _b * y = #1]
        2* a {goods.one} and {_b=2..9:digits} {extra.many} [x + _b * y = #1]
        2* {_a=2..9:digits} {goods.many} and a {extra.one} [_a * x + y = #1]
        2* a {goods.one} and a {extra.one} [x + y = #1]
        0.4* {_a=2..9:digits} {goods.many} and the same number of {extra.many} [_a * (x + y) = #1]
      order: |
        2* #1 buys <basket #2> for {#2:usd}.
        #1 pays {#2:usd} for <basket #2>.
      dearer: |
        3* A {goods.one} costs {d:usd} more than a {extra.one}. [x = d + y]
        2* A {goods.one} costs {d:usd} less than a {extra.one}. [x = y - d]
        2* A {goods.one} costs {k=2..5:digits} times as much as a {extra.one}. [x ::= k * y]
        A {goods.one} costs {d:usd} more than {k=2..5:digits} {extra.many}. [x = d + k * y]
        1.5* {k=2..6:digits} {goods.many} cost {d:usd} more than a {extra.one}. [k * x = d + y]
        2* {k=2..6:digits} {goods.many} cost {d:usd} more than {m=2..6:digits} {extra.many}. [k * x = d + m * y]
      both: |
        What is the price of a {goods.one}, and what is the price of a {extra.one}? [find x, y]
        How much does a {goods.one} cost, and how much does a {extra.one} cost? [find x, y]
  piles:
    weight: 1.5
    plan: |
      y ~ 4..40; x := k * y; x is {kid}; y is {pal}
    text: |
      <fact> If {kid} split {kid.his} {goods.many} into {k=2..6:digits} equal piles, each pile would have as many as {pal} has. [x / k = y]
        How many {goods.many} does {kid} have, and how many does {pal} have? [find x, y]
    phrases:
      fact: |
        2* {kid} and {pal} have {t:digits} {goods.many} <together>. [x + y = t]
        {kid} has {d:digits} more {goods.many} than {pal}. [x = d + y]
  plans:
    weight: 2
    answers: decimal
    plan: |
      x ~ 2..15; y := p * x + f; x is {goods.many}; y is cost
    text: |
      {goods.many} cost <item_price p, 3, 9> each at a {shop}, plus a fee of <dollars f, 2, 9> per order. Online they cost <item_price q, 1, 4> each, plus a fee of {n:usd} per order.
        For how many {goods.many} is the cost of an order the same in both places, and what is that cost? [if p > q; y = p * x + f; y = q * x + n; find x, y]
