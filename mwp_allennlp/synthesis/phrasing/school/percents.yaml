# Percentages one after another, interest and growth.
lexicon:
  article: |
    one; prices
    (jacket|sweater|backpack|pair of boots); 20..120 by 2
    (bike|tent|camera|guitar); 80..480 by 10
    (sofa|laptop|television); 300..1200 by 50
    (lamp|board game|helmet|watch); 12..60
  stock: |
    what; verb; unit; sizes
    the population of a (town|city|county); is; people; 2000..90000 by 1000
    a (herd of deer|colony of seals|flock); numbers; animals; 200..4000 by 100
    a website's audience; is; users; 1000..20000 by 500
    a school's enrollment; is; students; 400..3000 by 100
phrases:
  off: |
    is (on sale (for|at)|marked) {#1:percent} off
    is (discounted|reduced|marked down)( by|) {#1:percent}
    has a {#1:percent} discount
  taxed: |
    (Sales tax is|The (sales |)tax rate is) {#1:percent}.
    (A|Then a) {#1:percent} (sales |)tax is added.
  rounded: |
    2*
    Round to the nearest #1.
scenarios:
  shopping:
    weight: 4
    answers: signed
    plan: p ~ {article.prices}; r ~ 10..60 by 5; t ~ 4..10, 5..8.5 by 0.25; e ~ 5..25 by 5; n ~ 2..5; c ~ 2..10
    text: |
      3* A {article} (that (usually |normally |)costs|priced at|with a list price of) {p:money} <off r>. (~2* (What is the (sale|new|discounted) price|How much does it cost now)? [find p - p * r]|(How much (is saved|is the discount|does a buyer save)|What is the amount of the discount)? [find p * r]|2* <taxed t> What is the (final|total) (price|cost)? [find p * (1 - r) * (1 + t)]|A coupon takes (another|a further|an extra) {e:percent} off the sale price. What is the final price? [find p * (1 - r) * (1 - e)]|A coupon then takes off {c:money}. What is the final price? [find p * (1 - r) - c]|What do {n} of them cost? [find p * (1 - r) * n]|{person} pays with {h=50..1200 by 50:money}. How much change does {person.he} get? [if h > p; if h < p + 60; find h - p * (1 - r)])
      2* {person} buys (~a {article} for {p:money}[b := p]|{n} {merch.many} at {q=3..20:money} each[b := n * q]|a {article} for {p:money} and a {merch} for {q=3..20:money}[b := p + q]). <taxed t> (~2* (What is the total( cost|)|How much does {person.he} pay)( with tax|)? [find b * (1 + t)]|How much (is the tax|tax does {person.he} pay)? [find b * t])
      2* (A (meal|dinner|lunch) (costs|comes to)|{person}'s restaurant bill is) {p=12..120:money}. [e ~ 10, 15, 18, 20, 25] (~{person} (leaves|adds) a {e:percent} tip. (~How much is the tip? [find p * e]|How much does {person.he} pay <overall>? [find p + p * e])|Tax is {t:percent} and the tip is {e:percent}, both on the original amount. What is the total? [find p * (1 + t + e)]|{n} friends add a {e:percent} tip and split the total evenly. How much does each pay? [find p * (1 + e) / n])
      2* A (store|dealer|shop) (buys a {article} for|pays a wholesale price of) {p:money} and (marks it up( by|) {r:percent}|adds a {r:percent} markup). (~2* What is the (selling|retail|list) price? [find p + p * r]|(How much is the markup|What is the profit)? [find p * r]|Later it takes {e:percent} off. What is the price then? [find p * (1 + r) * (1 - e)])
      2* (~After a {r:percent} (discount|price cut), a {article} costs {q:money}. [q := p * (1 - r); o := q / (1 - r)]|After a {r:percent} (increase|markup), a {article} costs {q:money}. [q := p * (1 + r); o := q / (1 + r)]|With {t:percent} tax, a {article} costs {q:money}. [q := p * (1 + t); o := q / (1 + t)]|A {r:percent} discount saves {q:money} on a {article}. [q := p * r; o := q / r]) What was the (original price|price before( that|))? [find o]
      2* [k ~ 2..12; a ~ 1000..40000 by 500; b ~ 200..2000 by 50] {adult} (~earns a {k:percent} commission. {adult.he} sold {a:usd} worth of (furniture|goods|equipment). What is {adult.his} commission? [find k * a]|earns {b:usd} a month plus {k:percent} of {adult.his} sales. What does {adult.he} earn with sales of {a:usd}? [find b + k * a]|earned {g:usd} in commission on sales of {a:usd}. What (is the commission rate|percent is that)? [g ~ 50..2000 by 50; a ~ 1000, 2000, 2500, 5000, 10000; if g < a / 4; find g / a * 100])
      1.5* The price of a {article} was {p:money}. It (~(rose|went up) {r:percent}[b := p * (1 + r)]|(fell|went down) {r:percent}[b := p * (1 - r)]) and then (~(rose|went up) {e:percent}[f := b * (1 + e)]|(fell|went down) {e:percent}[f := b * (1 - e)]). What is the price now? [find f]
  interest:
    weight: 2.5
    answers: signed
    plan: p ~ 200..5000 by 100, 1000..30000 by 500; r ~ 2..12, 1.5..9.5 by 0.25; t ~ 2..10; i := p * r * t; a := p + i
    phrases:
      puts: |
        {adult} (invests|deposits|puts) {p:usd} (in|into) (an account|a fund|a bond) (that pays|earning|at)
        {adult} (borrows|takes out a loan of|lends a friend) {p:usd} at
      simple: |
        {r:percent} simple (annual |)interest
        a simple interest rate of {r:percent}( a year| per year|)
    text: |
      3* <puts> <simple>. (~2* How much interest (is there|builds up|is due) (after|in|over) {t} years? [find p * r * t]|What is the total (amount|with interest) after {t} years? [find p + p * r * t]|How (many years|long) will it take for the interest to (reach|come to) {i:usd}? [find i / (p * r)])
      1.5* (An investment|A loan|A deposit) of {p:usd} (~(earned|produced|carried) {i:usd} in simple interest[k := i]|grew to {a:usd} with simple interest[k := a - p]) (in|over) {t} years. What was the (annual |yearly |)(interest rate|rate of interest)? [i := p * h * t / 100; h ~ 2..12; find k / (p * t) * 100]
      1.5* At <simple>, (an account earned|a loan cost) {i:usd} in interest (in|over) {t} years. (What was the principal|How much was the original amount)? [find i / (r * t)]
      3* <puts> {r:percent}( interest|)(,|) compounded (~4* (annually|yearly|once a year)[f := growth(p, 1 + r, t)]|(semiannually|every half year)[f := growth(p, 1 + r / 2, 2 * t)]|quarterly[f := growth(p, 1 + r / 4, 4 * t); if t < 7]|0.7* monthly[t ~ 2; f := growth(p, 1 + r / 12, 12 * t); r ~ 3, 6, 9, 12]). (~4* (What is the (balance|amount|total)|How much will it (be worth|come to)) (after|in) {t} years? [find f]|How much interest is there after {t} years? [find f - p]) <rounded cent>
  growth:
    weight: 3
    answers: signed
    plan: r ~ 2..12, 5..25 by 5; t ~ 2..6; k ~ 2, 2, 3; a ~ 2..50, 100..900 by 50; h ~ 2..12; n := h * t
    text: |
      3* {stock} {stock.verb} {p={stock.sizes}}( {stock.unit}|) and (~(grows|increases|rises)( by|) {r:percent}[f := growth(p, 1 + r, t)]|(shrinks|decreases|falls|declines)( by|) {r:percent}[f := growth(p, 1 - r, t)]|0.6* (grows|increases) by {g=10..90 by 10} {stock.unit}[f := p + g * t]) (each|every|per|a) year. (What will it be|How large will it be) (in|after) {t} years? <rounded whole number> [find f]
      2* A (car|boat|tractor|machine|painting) (is worth|was bought for|costs) {p=4000..40000 by 500:usd}. Its value (~2* (drops|depreciates|decreases)( by|) {r:percent}[f := growth(p, 1 - r, t)]|(appreciates|increases|goes up)( by|) {r:percent}[f := growth(p, 1 + r, t)]|0.6* drops by {g=200..600 by 50:usd}[f := p - g * t]) (each|per|every) year. What (is it worth|will its value be) after {t} years? <rounded (dollar|cent)> [find f]
      3* (A (dish|culture|sample) (has|starts with) {a} (bacteria|cells)|A pond has {a} (lily pads|frogs)|A video has {a} views). The number (~{k:grows} (every|each) (hour. How many (are there|will there be) after {t} hours|day. How many will there be in {t} days|week. How many will there be after {t} weeks)? [find growth(a, k, t)]|{k:grows} every {h} (hours. How many will there be after {n} hours|days. How many will there be in {n} days|minutes. How many will there be after {n} minutes)? [find growth(a, k, n / h)])
      1.5* [a ~ 16..800 by 16] (A (radioactive |)(substance|isotope) has a half-life of {h} (years. How much of a {a}-gram sample (is left|remains) after {n} years|days. How much of {a} grams remains after {n} days)|The half-life of a medicine is {h} hours. How much of a {a} mg dose is left after {n} hours)? [find growth(a, 0.5, n / h)]
      [a ~ 16..256 by 16; q ~ 1/2, 3/4, 2/3; t ~ 2..4] A ball is dropped from {a} (feet|cm). Each bounce reaches {q:slash} of the height before. How high does it go after {t} bounces? [find growth(a, q, t)]
