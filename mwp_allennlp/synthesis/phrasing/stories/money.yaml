# Shopping, change, saving and wages. k is the smallest step of a price, so most stories have whole dollars.
lexicon:
  ware: |
    one; many
    notebook; notebooks
    pen; pens
    sandwich; sandwiches
    toy car; toy cars
    book; books
    shirt; shirts
    cap; caps
    ticket; tickets
    pizza; pizzas
    candle; candles
    mug; mugs
    puzzle; puzzles
    magazine; magazines
    candy bar; candy bars
    poster; posters
    plant; plants
    smoothie; smoothies
    kite; kites
    scarf; scarves
    bag of rice; bags of rice
    pack of cards; packs of cards
    jar of honey; jars of honey
    loaf of bread; loaves of bread
    burger; burgers
    paintbrush; paintbrushes
  dream: |
    name
    (bike|skateboard|guitar|tablet|camera|coat|telescope|game console|tent|phone)
  chore: |
    doing; one; many; did
    mowing lawns; lawn; lawns; mowed
    washing cars; car; cars; washed
    walking dogs; dog; dogs; walked
    cleaning windows; window; windows; cleaned
    fixing bikes; bike; bikes; fixed
    painting fences; fence; fences; painted
    delivering parcels; parcel; parcels; delivered
  bill: |
    name
    (food|rent|gas|clothes|books|snacks|gifts|games|bus fares|groceries|lunch|art supplies)
  period: |
    one; many
    week; weeks
    month; months
    day; days
phrases:
  he: |
    3* {person.he}
    {person}
  both: |
    #1 and #2
    #2 and #1
  total: |
    in all
    altogether
    in total
  much: |
    How much
    How much money
    0.4* How many dollars
  price: |
    2* A #1 costs {#3:money}.
    #2 (cost|are|sell for) {#3:money} (each|apiece).
    Each #1 (costs|is) {#3:money}.
    The price of a #1 is {#3:money}.
  step: |
    [k ~ 1, 1, 1, 1, 1/4, 1/20]
scenarios:
  price_list:
    weight: 6
    answers: decimal
    plan: a ~ 2..20 by k; b ~ 2..20 by k; c ~ 2..20 by k
    text: |
      <step> (<price {ware}, {ware.many}, a> & <price {ware2}, {ware2.many}, b> & (<price {ware3}, {ware3.many}, c>|)) <ask>
      <step> (At a shop|At the market|In a store), a {ware} costs {a:money}, a {ware3} {c:money} and a {ware2} {b:money}. <ask>
    phrases:
      ask: |
        2* How much do <both a {ware}, a {ware2}> cost( together| <total>|)? [find a + b]
        2* How much more does a {ware} cost than a {ware2}? [find a - b]
        How much (cheaper|less expensive) is a {ware} than a {ware2}? [find b - a]
        2* (How much do {n=2..12} {ware.many} cost|What is the total cost of {n=2..12} {ware.many})? [find a * n]
        2* {person} buys {n=2..12} {ware2.many}. <much> does <he> (pay|spend)? [find b * n]
        3* {person} buys <both {n=2..9} {ware.many}, {m=2..9} {ware2.many}>. <much> does <he> (2* (pay|spend)( <total>|)? [find n * a + m * b]|spend on {ware.many}? [find n * a]|spend on {ware2.many}? [find m * b])
        {person} buys <both {n=2..9} {ware.many}, a {ware2}>. What is the total( cost|)? [find n * a + b]
        2* How many {ware.many} can {person} buy (with|for) {t:money}? [n ~ 2..15; t := n * a; find t / a]
  spending:
    weight: 6
    answers: decimal
    plan: a ~ 2..40 by k; b ~ 2..40 by k; t ~ 10..150; if t > a + b
    text: |
      <step> {person} (had|set out with|went shopping with) {t:money}. <he> (bought <both a {ware} for {a:money}, a {ware2} for {b:money}>|spent <both {a:money} on a {ware}, {b:money} on a {ware2}>). <ask>
    phrases:
      ask: |
        3* <much> (does <he> have left|is left|does <he> have now)? [find t - a - b]
        3* <much> did <he> spend( <total>|)? [find a + b]
        How much more did the {ware} cost than the {ware2}? [find a - b]
        How much less did <he> (pay for|spend on) the {ware} than the {ware2}? [find b - a]
        How much would be left if <he> had bought only the {ware2}? [find t - b]
  spending_unknown:
    weight: 4.5
    answers: decimal
    plan: a ~ 2..40 by k; b ~ 2..40 by k; c ~ 2..60 by k
    text: |
      <step> {person} had {t:money}. [t := a + c] After buying a {ware}( and walking {m=2..9} blocks home|), <he> had {c:money} left. (How much did the {ware} cost|<much> did <he> spend)? [find t - c]
      <step> {person} had {t:money}. [t := a + b + c] <he> bought <both a {ware} for {a:money}, a {ware2}>, and has {c:money} left. (2* How much did the {ware2} cost? [find t - a - c]|<much> did <he> spend <total>? [find t - c])
      <step> {person} spent <both {a:money} on {bill}, {b:money} on {bill2}>. <he> (has|still has) {c:money} left. (2* <much> did <he> (have at first|start with)? [find a + b + c]|<much> did <he> spend? [find a + b]|How much more did <he> spend on {bill2} than on {bill}? [find b - a])
      <step> {person} paid {t:money} for <both {n=2..6} {ware.many}, a {ware2}>. [t := n * a + b] (The {ware2} cost {b:money}. How much (2* was each {ware}? [find (t - b) / n]|did the {ware.many} cost <total>? [find t - b])|Each {ware} cost {a:money}. How much (2* was the {ware2}? [find t - n * a]|did the {ware.many} cost <total>? [find n * a]))
      <step> {person} had {t:money}. [n ~ 2..9; t := n * a + c] <he> bought some {ware.many} at {a:money} each and had {c:money} left. (3* How many {ware.many} did <he> buy? [find (t - c) / a]|<much> did <he> spend? [find t - c])
  change:
    weight: 4.5
    answers: decimal
    plan: k ~ 1, 1/4, 1/20, 1/100; a ~ 1..12 by k; b ~ 1..12 by k; n ~ 2..6; t ~ 10, 20, 20, 50, 100
    text: |
      {person} buys {n} {ware.many} (at|for) {a:money} each. <pays> [if t > n * a] (3* <change> [find t - n * a]|What do the {ware.many} cost <total>? [find n * a])
      {person} buys <both a {ware} for {a:money}, a {ware2} for {b:money}>. <pays> [if t > a + b] (3* <change> [find t - (a + b)]|How much does <he> spend? [find a + b])
      {person} buys <both {n} {ware.many} at {a:money} each, {m=2..5} {ware2.many} at {b:money} each>. <pays> [c := n * a + m * b; if t > c] (3* <change> [find t - c]|What is the total bill? [find c])
      {person} buys a {ware}. <pays> <he> gets {a:money} (back|in change). How much (is the {ware}|does the {ware} cost)? [find t - a]
      {person} buys {n} {ware.many}. <pays> <he> gets {c:money} (back|in change). [c := t - n * a] How much (2* is each {ware}? [find (t - c) / n]|does <he> spend? [find t - c])
    phrases:
      pays: |
        <he> pays with a {t:usd} (bill|note).
        <he> (gives|hands) the (cashier|clerk) {t:money}.
      change: |
        How much change (does|should|will) <he> (get|receive|get back)?
        What is {person.his} change?
  unit_price:
    weight: 4.5
    answers: decimal
    plan: a ~ 2..15 by k; n ~ 2..12; m ~ 2..20; t := n * a; if m != n
    text: |
      3* <step> ({n} {ware.many} cost {t:money}|{person} paid {t:money} for {n} {ware.many}|A shop sells {n} {ware.many} for {t:money}). (A {ware2} costs {b=2..20:money}.|2* ) <ask>
      <step> {person} bought <both {n} {ware.many} for {t:money}, {m} {ware2.many} for {d:money}>. [b ~ 2..15; d := m * b] (How much was each {ware}? [find t / n]|How much was each {ware2}? [find d / m]|How much did <he> spend <total>? [find t + d]|How many items did <he> buy? [find n + m]|How much more does a {ware} cost than a {ware2}? [find t / n - d / m])
    phrases:
      ask: |
        2* (How much does (each|a) {ware} cost|What is the (price|cost) per {ware})? [find t / n]
        3* (At that price, how|How) much (would|do|will) {m} {ware.many} cost? [find t / n * m]
        How many {ware.many} can be bought for {c:money}? [c := m * a; find c / (t / n)]
  saving:
    weight: 4.5
    plan: r ~ 2..25, 10..60 by 5; n ~ 2..14; a ~ 5..120; t := r * n + a
    text: |
      {person} wants a {dream} that costs {t:money}. <he> (already has|has saved) {a:money} and (saves|puts aside|earns) {r:money} (a|each|per) {period}. (3* How many {period.many} (until <he> can buy it|will it take to have enough|must <he> save)? [find (t - a) / r]|How much more (money |)does <he> need? [find t - a])
      {person} has {a:money} and saves {r:money} (more |)(each|every) {period}. <much> will <he> (2* have after {n} {period.many}? [find a + r * n]|add to {person.his} savings in {n} {period.many}? [find r * n])
      {person} has {t:money} and spends {r:money} a {period} on {bill}. <much> (2* is left after {n} {period.many}? [find t - r * n]|does <he> spend in {n} {period.many}? [find r * n])
      A {dream} costs {t:money}. {person} pays {a:money} (now|up front|as a deposit) and the rest in {n} equal (payments|installments). How much (3* is each of them? [find (t - a) / n]|is left to pay? [find t - a])
      {person} saved {r:money} a {period} for {n} {period.many}, then spent {a:money} on {bill}. [if r * n > a] <much> (2* is left? [find r * n - a]|did <he> save before spending any? [find r * n])
  income_and_outgo:
    weight: 4.5
    plan: s ~ 20, 50, 90, 500; a ~ 5..2*s; b ~ 2..s; c ~ 2..s; d ~ 2..s
    text: |
      {person} had {a:money}. (<he> (earned|made) {b:money} {chore}. & <he> spent {c:money} on {bill}.) [if a > c] (2* <much> does <he> have now? [find a + b - c]|How much more did <he> earn than spend? [find b - c]|How much less does <he> have now than before? [find c - b])
      {person} (earned|made) <both {a:money} {chore}, {b:money} {chore2}>. <he> spent {c:money} on {bill}. [if a + b > c] (2* How much of it is left? [find a + b - c]|2* <much> did <he> earn <total>? [find a + b]|How much more did <he> make {chore} than {chore2}? [find a - b])
      For {person.his} birthday {person} got <both {a:money} from {person.his} (aunt|grandmother), {b:money} from {person.his} uncle>. Now <he> has {t:money}. [t := a + b + c] <much> did <he> (2* have before? [find t - a - b]|receive? [find a + b])
      A {dream} costs {t:money}. [t := a + b + c] <both {person} has {a:money}, {person2} has {b:money}>. (2* How much more do they need to buy it together? [find t - a - b]|How much more does {person2} need to buy it alone? [find t - b]|How much do they have together? [find a + b])
      Last month {person} spent {a:money} on {bill}, {b:money} on {bill2} and {c:money} on {bill3}. How much (did <he> spend <total>? [find a + b + c]|went on {bill} and {bill3}? [find a + c]|more went on {bill} than on {bill2}? [find a - b]|less went on {bill3} than on {bill2}? [find b - c])
  wages:
    weight: 4.5
    answers: decimal
    plan: k ~ 1, 1, 1, 1/2; r ~ 7..30 by k; a ~ 2..10; b ~ 2..10; n ~ 2..6
    text: |
      ({adult} (earns|makes|is paid|charges) {r:money} (an|per) hour. & {adult} worked <both {a} hours on Monday, {b} hours on Friday>.) (2* How much did {adult.he} earn <total>? [find r * (a + b)]|How much did {adult.he} earn on Monday? [find r * a]|How much did {adult.he} earn on Friday? [find r * b]|How many hours did {adult.he} work? [find a + b]|How much more did {adult.he} earn on Friday than on Monday? [find r * (b - a)])
      {adult} works {a} hours a day, {n} days a week, (at|for) {r:money} an hour. (2* How much does {adult.he} (earn|make) (in a|each|per) week? [find a * n * r]|How much does {adult.he} earn (a|each) day? [find a * r]|How many hours does {adult.he} work each week? [find a * n])
      {adult} earned {t:money} for {a} hours of work. [t := a * r] (What is {adult.his} hourly (wage|rate)? [find t / a]|How much would {adult.he} earn in {m=11..40} hours? [find t / a * m])
      {adult} is paid {r:money} an hour( and travels {b} miles to work|). How many hours must {adult.he} work to earn {t:money}? [m ~ 3..40; t := m * r; find t / r]
      {adult} gets {r:money} an hour, and {q=r+2..2*r:money} an hour for overtime. {adult.he} worked {m=20..40 by 5} regular hours and {b} hours of overtime. (2* What was {adult.his} total pay? [find r * m + q * b]|How much was the overtime pay? [find q * b])
  odd_jobs:
    weight: 3
    plan: r ~ 3..20; a ~ 4..18; b ~ 2..a-1; c ~ 2..30
    text: |
      {person} (gets|earns|charges) {r:money} for each {chore.one} when {chore}. <he> had {a} {chore.many} to do but (skipped|forgot|did not get to) {b}. (2* <much> did <he> earn? [find r * (a - b)]|How many {chore.many} did <he> do? [find a - b]|<much> did <he> miss out on? [find r * b])
      {person} {chore.did} {a} {chore.many} at {r:money} each and (got {c:money} in tips [t := a * r + c]|spent {c:money} on supplies [t := a * r - c]). (3* <much> did <he> end up with? [find t]|How much did <he> charge <total>? [find a * r])
      {person} made {t:money} {chore} (last month|over the summer), charging {r:money} per {chore.one}. [t := a * r] (It took {c} hours.|) How many {chore.many} was that? [find t / r]
  selling:
    weight: 3
    plan: a ~ 2..15; b ~ a+1..a+12; n ~ 5..60; c ~ 2..n-2
    text: |
      {adult} buys {ware.many} for {a:money} each and sells them for {b:money} each. {adult.he} sells {n}. (2* What is {adult.his} (total |)profit? [find (b - a) * n]|What is the profit on each {ware}? [find b - a]|How much money do the customers pay <total>? [find b * n]|How much did those {ware.many} cost {adult.him}? [find a * n])
      A stall had {n} {ware.many} and sold all but {c} of them at {b:money} each. (2* <much> did it take? [find (n - c) * b]|How many {ware.many} were sold? [find n - c]|What are the unsold ones worth? [find c * b])
      A club sold <both {n} {ware.many} at {a:money} each, {c} {ware2.many} at {b:money} each>. (2* <much> did it raise? [find n * a + c * b]|How much came from {ware2.many}? [find c * b]|How many items did it sell? [find n + c]|How much more came from {ware.many} than from {ware2.many}? [find n * a - c * b])
  admission:
    weight: 3
    plan: b ~ 2..12; a ~ b+1..25; n ~ 2..6; m ~ 2..12
    text: |
      ((Tickets|Passes|Meals) at the (zoo|cinema|fair|aquarium) cost <both {a:money} for adults, {b:money} for children>. & A (group|family|party) has <both {n} adults, {m} children>.) <ask>
    phrases:
      ask: |
        3* (How much do they pay <total>|What is the total cost)? [find a * n + b * m]
        How much is paid for the adults? [find a * n]
        How much is paid for the children? [find b * m]
        How much more is paid for an adult than for a child? [find a - b]
        How much is left from {t=100..300 by 50:money} after everyone is paid for? [find t - (a * n + b * m)]
  split_the_bill:
    weight: 2.25
    answers: decimal
    plan: n ~ 2..8; r ~ 5..40 by k; b ~ 2..20
    text: |
      <step> {n} (friends|coworkers|roommates) (split|share) a bill of {t:money} (equally|evenly). [t := n * r] (The meal lasted {m=2..3} hours.|) How much does each (pay|person owe)? [find t / n]
      <step> Dinner for {n} people cost {t:money}, (and they left a {b:usd} tip [t := n * r - b; c := t + b]|but they had a {b:usd} coupon [t := n * r + b; c := t - b]). They shared the cost equally. How much did (3* each person pay? [find c / n]|they pay <total>? [find c])
      <step> {n} friends split the cost of a {dream} equally. Each paid {r:money}. How much did the {dream} cost? [find n * r]
      {n} friends order {m=2..6} {ware.many} at {b:money} each and split the cost evenly. How much (2* does each friend pay? [find m * b / n]|is the bill? [find m * b])
  fee_and_rate:
    weight: 2.25
    answers: decimal
    plan: a ~ 3..60; r ~ 2..30 by k; n ~ 2..12
    text: |
      <step> {hire} charges (a fee of {a:money} plus {r:money} per {hire.unit}|{r:money} for each {hire.unit} and a flat {a:money} on top). (What is the (total |)cost (of|for)|How much do you pay for) {n} {hire.units}? [find a + r * n]
    lexicon:
      hire: |
        who; unit; units
        (a plumber|a mechanic|a boat rental); hour; hours
        (a taxi|a tow truck); mile; miles
        (a gym|a phone company); month; months
        (a campsite|a kennel); night; nights
  coins:
    weight: 2.25
    plan: a ~ 2..15; b ~ 2..15; c ~ 2..9
    text: |
      {person} has <both {a} {coin}, {b} {coin2}>. (2* How many cents (is that|does <he> have)? [find a * {coin.cents} + b * {coin2.cents}]|How many coins does <he> have? [find a + b]|How many cents are the {coin} worth? [find a * {coin.cents}])
      {person} had <both {a} {coin}, {b} {coin2}>. {person.his} dad (gave {person.him} {c} {coin} [t := a + c]|borrowed {c} {coin} [t := a - c]). How many {coin} does <he> have now? [find t]
      A (sticker|gumball|pencil) costs {r=5..45 by 5:cents}. {person} has {t=50..400 by 5:cents} and buys {c}. [if t > r * c] How many cents (does <he> have left? [find t - r * c]|does <he> spend? [find r * c])
    lexicon:
      coin: |
        many; cents
        nickels; 5
        dimes; 10
        quarters; 25
