lexicon:
  coins: |
    a; b; av; bv; ac; bc
    3* nickels; dimes; 0.05; 0.1; 5; 10
    2* dimes; nickels; 0.1; 0.05; 10; 5
    3* dimes; quarters; 0.1; 0.25; 10; 25
    3* quarters; dimes; 0.25; 0.1; 25; 10
    2* nickels; quarters; 0.05; 0.25; 5; 25
    2* quarters; nickels; 0.25; 0.05; 25; 5
    0.5* pennies; nickels; 0.01; 0.05; 1; 5
    0.5* pennies; dimes; 0.01; 0.1; 1; 10
  container: |
    name
    (jar|piggy bank|purse|coin box|tip jar|parking meter|vending machine|cash drawer|bag)
  notes: |
    a; b
    5; 10
    5; 20
    10; 20
    10; 5
    20; 50
    1; 5
    20; 10
phrases:
  worth: |
    8* {t:usd} [{coins.av} * x + {coins.bv} * y = t]
    {t:cents} [{coins.ac} * x + {coins.bc} * y = t; if t < 400]
  ask: |
    4* How many of each( coin| kind| type of coin| kind of coin|) #1?
    2* How many {coins.a} and how many {coins.b} #1? [find x, y]
    3* How many {coins.a} #1? [find x]
    3* How many {coins.b} #1? [find y]
    0.6* Find the number of ({coins.a} [find x]|{coins.b} [find y]|each kind of coin).
scenarios:
  count_and_value:
    weight: 5
    plan: x ~ 2..15, 5..45; y ~ 2..15, 5..45; x + y = n; x is {coins.a}; y is {coins.b}
    text: |
      3* {person} has {n} coins(, all|, all of them| in|, some) {coins.a} and {coins.b}(, worth|. They are worth|, with a total value of|. Their total value is|, that add up to) <worth>. <ask does {person.he} have>
      3* A {container} (contains|holds|has) {n} {coins.a} and {coins.b}( worth|. The coins are worth|, totaling|. The total value is) <worth>( <inall>||). <ask (are there|are in the {container})>
      3* {person} has <worth> in {coins.a} and {coins.b}(. {person.he} has|. There are|, with) {n} coins <inall>. <ask does {person.he} have>
      A collection of {n} coins(, made up of| consisting of) {coins.a} and {coins.b}, is worth <worth>. <ask are there>
      I have {n} coins in my (pocket|wallet), only {coins.a} and {coins.b}. (They add up to|Together they make|They total) <worth>. <ask do I have>
      {person} (emptied {person.his} piggy bank and found|counted {person.his} change and found) only {coins.a} and {coins.b}. There were {n} coins worth <worth>. <ask were there>
      0.7* {person} paid for a <worth> (snack|card|drink) with {n} coins, using only {coins.a} and {coins.b}. <ask did {person.he} use>
      0.7* How many ({coins.a} [find x]|{coins.b} [find y]) does {person} have if {person.his} {n} {coins.a} and {coins.b} are worth <worth>?
      0.7* There are {n} coins in a {container}. Some are {coins.a} and the rest are {coins.b}. (The total is|They come to) <worth>. <ask are there>
  compared:
    weight: 4
    plan: y ~ 2..15, 5..30; x is {coins.a}; y is {coins.b}
    text: |
      3* {person} has <asmany x, y, {coins.a}, 2..12> {coins.b}. (The coins are worth|In all {person.he} has|Their total value is|Altogether they are worth) <worth>. <ask does {person.he} have>
      3* {person} has <worth> in {coins.a} and {coins.b}. {person.he} has (<asmany x, y, {coins.a}, 2..12> {coins.b}|<asmany y, x, {coins.b}, 2..12> {coins.a} [x ~ 2..25]). <ask does {person.he} have>
      2* A {container} (contains|holds) {coins.a} and {coins.b} worth <worth>. (There are <asmany x, y, {coins.a}, 2..12> {coins.b}|The number of {coins.a} is <relative x, y, 2..9, ()> the number of {coins.b}). <ask are there>
      0.7* {person} has (the same number|an equal number) of {coins.a} and {coins.b}(, worth|. Their value is) <worth>. How many ({coins.a} [find x]|{coins.b} [find y]) does {person.he} have? [x ::= y]
  three_coins:
    weight: 1
    plan: x ~ 2..20; 0.05 * x + 0.1 * y + 0.25 * z = t; x is nickels; y is dimes; z is quarters
    text: |
      ({person} has|A {container} holds) {t:usd} in nickels, dimes and quarters. There are <asmany y, x, dimes, 2..8> nickels and (<asmany z, x, quarters, 2..8> nickels|<asmany z, y, quarters, 2..8> dimes). How many (2* of each( coin|)|nickels [find x]|dimes [find y]|quarters [find z]) are there?
  bills:
    weight: 2.5
    plan: x ~ 3..30; y ~ 3..30; a ~ {notes.a}; b ~ {notes.b}; a * x + b * y = t; x is @a; y is @b
    lexicon:
      bill: |
        many
        4* bills
        notes
    phrases:
      ask: |
        2* How many of each( kind| type|) #1?
        How many {a:usd} {bill} #1? [find x]
        How many {b:usd} {bill} #1? [find y]
    text: |
      3* ({person}|A cashier|A bank teller) has {n} {bill}, (all|some) {a:usd} {bill} and {b:usd} {bill}(, worth|. The total is|, totaling) {t:usd}. <ask are there> [x + y = n]
      2* {adult} (withdrew|has|was paid) {t:usd} in {a:usd} and {b:usd} {bill}. There are {n} {bill} <inall>. <ask does {adult.he} have> [x + y = n]
      A (cash register|wallet|cash box) (contains|holds) {t:usd} in {a:usd} and {b:usd} {bill}. There are <asmany x, y, {a:usd} {bill}, 2..9> {b:usd} {bill}. <ask are there>
      0.7* {person} has {n} {bill} in fives and tens, worth {t:usd} <inall>. How many (fives [find x]|tens [find y]|of each) does {person.he} have? [x + y = n; a ~ 5; b ~ 10; x is fives; y is tens]
  value_of_coins:
    weight: 0.8
    answers: decimal
    plan: a ~ 2..15; b ~ 2..15
    text: |
      2* {person} (has|found|saved) {a} {coins.a} and {b} {coins.b}. How much money (is that|does {person.he} have)( in dollars|)? [find a * {coins.av} + b * {coins.bv}]
      How many cents are {a} {coins.a} and {b} {coins.b} worth? [find a * {coins.ac} + b * {coins.bc}]
      How many {coins.b} (make|are there in|does it take to make) {t=2..12:usd}? [find t / {coins.bv}]
