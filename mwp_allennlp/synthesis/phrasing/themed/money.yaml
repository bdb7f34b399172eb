# Stories in which a number may have cents. Steps take the names of the amount before and after.
phrases:
  purse: |
    4* {kid} (has|has saved) <dollars _a, 20, 150>( to spend on {goods.many}|). [#1 := _a]
  wage: |
    {kid} earns <dollars _p, 6, 15> an hour (selling|packing) {goods.many} and works for {_k=2..9:digits} hours. [#1 := _p * _k]
    2* {kid} sells {_k=3..30:digits} {goods.many} for <item_price _p, 1, 9> each. [#1 := _k * _p]
    {_k=2..6:digits} friends, including {kid}, (earn|make) {_a:usd} selling {goods.many} and share the money equally. [_q ~ 8..40, 8..40 by 1/4; _a := _k * _q; #1 := _a / _k]
  flow1: |
    <then> {kid.he} (spends <dollars _a, 2, 18> on {goods.many}|buys a {goods.one} for <item_price _a, 2, 18>). [#2 := #1 - _a; if #2 > 1]
    <then> {kid.he} (earns|makes) <dollars _a, 3, 40> (selling|by selling some) {goods.many}. [#2 := #1 + _a]
  flow2: |
    2* <then> {kid.he} buys {_k=2..9:digits} (#3) (at|for) <item_price _p, 1, 8> each. [#2 := #1 - _k * _p; if #2 > 1]
    <then> {kid.he} sells {_k=2..9:digits} (#3) (at|for) <item_price _p, 1, 8> each. [#2 := #1 + _k * _p]
  broke: |
    (At first,|To begin with,) {kid} has no money.
  balance: |
    How much money does {kid} have (2* now|in the end)?
  cost0: |
    {kid} (buys|orders) a {goods.one} for <item_price _a, 3, 30>. [#1 := _a]
  cost1: |
    3* {kid} (buys|orders) {_k=2..12:digits} {goods.many} (at|for) <item_price _p, 2, 12> each. [#1 := _k * _p]
    2* {goods.many} cost <item_price _p, 2, 12> each. {kid} (buys|orders) {_k=2..12:digits} of them. [#1 := _p * _k]
  add1: |
    2* {kid.he} also (buys|gets) a {extra.one} for <item_price _a, 2, 15>. [#2 := #1 + _a]
    (There is also a delivery fee of|Shipping costs another) <dollars _a, 2, 9>. [#2 := #1 + _a]
    2* ({kid.he} has a coupon for <dollars _a, 1, 9> off the total|A coupon takes <dollars _a, 1, 9> off the total). [#2 := #1 - _a; if #2 > 1]
  add2: |
    4* {kid.he} also (buys|gets) {_k=2..9:digits} {extra.many} (at|for) <item_price _p, 1, 9> each. [#2 := #1 + _k * _p]
    0.5* {kid.he} gets a discount of {_f=10..50 by 5:percent}. [#2 := #1 - _f * #1]
    0.5* A tax of {_f=5, 8, 10, 20:percent} is added. [#2 := #1 + _f * #1]
  bill0: |
    How much (money |)does {kid} (pay|spend)? [find #1]
  bill1: |
    2* {kid} pays with {_n=20, 50, 100, 200:usd}. How much change does {kid} get? [find _n - #1]
    2* The total cost is (split|shared) equally among {_k=2..6:digits} {takers.many}. How much does each {takers.one} pay? [find #1 / _k]
    {kid} (places|makes) this same order every week for {_k=2..9:digits} weeks. How much does {kid} spend <total>? [find #1 * _k]
  paid0: |
    ({kid} (pays|spends) {n:usd} <total>|The total (cost is|comes to) {n:usd}). [#1 = n]
  paid1: |
    {kid} pays with {_g=50, 100, 200:usd} and gets {n:usd} in change. [_g - #1 = n]
    The total cost is (split|shared) equally among {_k=2..6:digits} {takers.many}, who pay {n:usd} each. [#1 / _k = n]
  # A cost that holds the unknown; and the question for it.
  open: |
    {kid} (buys|orders) some {goods.many} (at|for) <item_price _p, 2, 12> each. [x ~ 2..20; a := _p * x] #1 How many {goods.many} does {kid} buy?
    {kid} (buys|orders) {_k=2..12:digits} {goods.many}, all at the same price. [x ~ 2..12, 1..12 by 1/4; price x; a := _k * x] #1 What is the price of each {goods.one}?
scenarios:
  savings:
    weight: 7
    answers: decimal
    text: |
      <purse a> <flow1 a, b> <balance> [find b]
      <purse a> <flow1 a, b> <flow1 b, c> <balance> [find c]
      0.5* <purse a> <flow1 a, b> <flow1 b, c> <flow1 c, d> <balance> [find d]
      <purse a> <flow2 a, b, {goods.many}> <balance> [find b]
      <purse a> <flow2 a, b, {goods.many}> <flow1 b, c> <balance> [find c]
      0.7* <wage a> How much (money |)does {kid} (earn|get)? [find a]
      <broke> <wage a> <flow1 a, b> <balance> [find b]
      0.7* <broke> <wage a> <flow2 a, b, {extra.many}> <balance> [find b]
      0.7* {kid} has {a:usd}. {goods.many} cost <item_price p, 2, 9> each. How many {goods.many} can {kid} buy? [q ~ 3..20; a := p * q; find a / p]
      0.7* {kid} pays {a:usd} for {k=2..12:digits} {goods.many}. What is the price of each {goods.one}? [q ~ 1..12 by 1/4; price q; a := k * q; find a / k]
      0.7* {k=2..9:digits} {goods.many} cost {a:usd}. At the same price, how much do {m=3..15:digits} {goods.many} cost? [q ~ 2..9, 1..9 by 1/4; a := k * q; find a / k * m]
      {kid} has {a:usd} and (spends <dollars b, 2, 20> on lunch [a := p * q + b; c := a - b]|earns <dollars b, 2, 9> more [a := p * q - b; c := a + b]).
        How many {goods.many} can {kid} now buy at <item_price p, 2, 9> each? [q ~ 5..20; find c / p]
      {kid} has some money. [x ~ 20..90, 20..90 by 1/4] <flow1 x, a> (|<flow1 a, b> [c := b]) Now {kid} has {n:usd}. [c = n] How much money did {kid} have at first?
    plan: |
      c := a
  bills:
    weight: 9
    answers: decimal
    text: |
      <cost1 a> <bill0 a>
      0.7* <cost0 a> <add1 a, b> <bill0 b>
      2* <cost1 a> <add1 a, b> <bill0 b>
      <cost1 a> <bill1 a>
      <cost0 a> <add1 a, b> <bill1 b>
      <cost0 a> <add2 a, b> <bill0 b>
      2* <cost1 a> <add2 a, b> <bill0 b>
      2* <cost1 a> <add1 a, b> <bill1 b>
  unknown_bills:
    weight: 8
    answers: decimal
    text: |
      1.5* <open <paid0 a>>
      4* <open <add1 a, b> <paid0 b>>
      <open <paid1 a>>
      <open <add2 a, b> <paid0 b>>
      1.5* <open <add1 a, b> <paid1 b>>
      {kid} buys {k=2..9:digits} {goods.many} (and pays an extra <dollars f, 1, 4> on each for delivery [a := k * (x + f)]|on sale, with <dollars f, 1, 4> off the usual price of each [a := k * (x - f)]).
        <paid0 a> What is the usual price of a {goods.one}? [x ~ 5..20, 5..20 by 1/4; price x]
      {goods.many} cost <item_price p, 3, 9> each at a {shop}, plus a fee of <dollars f, 2, 9> per order. Online they cost <item_price q, 1, 3> each, plus a fee of {n:usd} per order.
        For how many {goods.many} is the cost of an order the same in both places? [x ~ 2..15; if p > q; p * x + f = q * x + n]
