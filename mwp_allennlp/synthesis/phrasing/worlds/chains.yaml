# An amount goes through several steps of any operation. Step i turns a(i-1) into ai.
lexicon:
  store: |
    start; many; it; out; away; in
    A bakery (baked|made); (rolls|pretzels|loaves); it; sold; (donated|threw out); baked
    {person} (picked|gathered); (berries|plums|walnuts); {person.he}; (ate|sold); (gave away|dropped); picked
    A (shop|store) had; (lamps|phones|umbrellas); it; sold; returned; received
    A farmer had; (sheep|hens|pumpkins); the farmer; sold; (gave away|lost); bought
    {person} (had|collected); {stuff}; {person.he}; {stuff.downd}; gave away; {stuff.upd}
    A library had; (magazines|novels); it; lent out; (recycled|sold); bought
    {adult} (printed|ordered); (flyers|programs|tickets); {adult.he}; handed out; (mailed|lost); printed
    A nursery grew; (seedlings|ferns); it; sold; (planted|shipped); grew
  job: |
    does; unit; units
    (babysits|tutors|works at a cafe|works in a shop); hour; hours
    washes cars; car; cars
    walks dogs; walk; walks
    (mows|rakes) lawns; lawn; lawns
    sells bracelets; bracelet; bracelets
phrases:
  opening: |
    3* {store} {a0=12..60 by 2, 40..400 by 20} {store.many}.
    {store} {_g=2..10} (boxes|crates|batches) of {_k=6..30 by 2} {store.many}. [a0 := _g * _k]
    {store} {_p=10..90} {store.many} {occasion} and (~{_q=10..90} {occasion.second}. [a0 := _p + _q]|{_k=2..4:times} as many {occasion.second}. [a0 := _p + _p * _k]|{_q=2..9} more than that {occasion.second}. [a0 := _p + (_p + _q)])
  step: |
    2* {store.it} ({store.out}|{store.away}) {_n=2..30}( of them| {store.many}|). [a#2 := a#1 - _n; if a#2 > 1]
    2* {store.it} {store.in} (another {_n=2..40}|{_n=2..40} more). [a#2 := a#1 + _n]
    2* {store.it} ({store.out}|{store.away}) {_f=1/2, 1/2, 1/3, 1/4, 1/5, 2/3, 3/4:fraction} of (them|the {store.many} that were there by then). [a#2 := a#1 * (1 - _f); if whole(a#2)]
    {store.it} ({store.out}|{store.away}) {_f=10, 20, 25, 50, 40, 75:percent} of them. [a#2 := a#1 * (1 - _f); if whole(a#2)]
    {store.it} {store.out} {_k=2..9} (a day for|on each of) {_g=2..6} days. [a#2 := a#1 - _k * _g; if a#2 > 1]
    {store.it} {store.in} {_g=2..5} more (boxes|batches) of {_k=4..12}. [a#2 := a#1 + _g * _k]
    0.5* the number was {_k=2, 3:multiplied}. [a#2 := a#1 * _k]
  closing: |
    4* How many {store.many} (were left|remained|were there in the end|did {store.it} have then)? [find #1]
    {store.it} (packed|put|divided) (the rest|what was left) equally into {_g=2..9} (boxes|groups|lots). How many were in each? [find #1 / _g]
    {store.it} (packed|put) (the rest|what was left) into (boxes|groups) of {_k=2..9}. How many of those did that make? [find #1 / _k]
    {store.it} then sold all that remained for {_p=2..12:money} each. How much did that last sale bring in? [find #1 * _p]
    0.5* How many more would be needed to have {_n=100..500 by 50}? [find _n - #1]
  earned: |
    3* {person} {job} for {r:money} (per|a) {job.unit}. This week {person.he} was paid for {n} {job.units}. [e := r * n]
    2* {person} {job} and gets {r:money} per {job.unit}. {person.he} was paid for {n} {job.units} on Saturday and {m} on Sunday. [e := r * (n + m)]
    {person} {job} for {r:money} per {job.unit}, and does {n} {job.units} a week for {m} weeks. [e := r * n * m]
    {person} {job} for {r:money} per {job.unit}. {person.he} was paid for {n} {job.units} and also got {q=5..30:money} (in tips|as a gift). [e := r * n + q]
scenarios:
  stock:
    weight: 4
    text: |
      2* <opening> <~step 0, 1> <~closing a1>
      3* <opening> <~step 0, 1> (Then|Next,|After that,|Later,) <~step 1, 2> <~closing a2>
      <opening> <step 0, 1> Then <~step 1, 2> (Finally|Last of all), <~step 2, 3> <~closing a3>
  earnings:
    weight: 2
    plan: r ~ 4..20; n ~ 2..12; m ~ 2..8
    text: |
      <~earned> (~How much did {person.he} (get|take in) <overall>? [find e]|{person.he} spent {p=5..40:money} of it on a {merch}. How much (is left|does {person.he} have left)? [find e - p]|{person.he} wants a (bike|tablet) that costs {p=80..400 by 10:money}. How much more does {person.he} need? [find p - e]|{person.he} spends it all on {merch.many} at {p=2..12:money} each. How many does {person.he} buy? [find e / p]|{person.he} saves {f=1/2, 1/3, 1/4:fraction} of it. How much does {person.he} save? [find e * f]|{person.he} already had {p=5..90:money}. How much does {person.he} have now? [find e + p]|{person.he} buys {g=2..5} {merch.many} for {p=2..12:money} each. How much of the money is left? [find e - g * p])
  measured:
    weight: 2.5
    answers: fraction
    lexicon:
      use: |
        did; do; unit
        (walked|hiked); cover; (miles|kilometers)
        (ran|jogged|biked); go; (miles|kilometers)
        used; use; (cups of flour|gallons of paint|yards of fabric|pounds of clay)
        drank; drink; (liters of water|cups of tea)
        (bought); buy; (pounds of grapes|kilograms of rice|meters of wire)
        (practiced for|studied for); put in; hours
        poured; pour; (buckets of water|tons of gravel)
    phrases:
      amounts: |
        {person} {use} {a=0.2..9 by 0.1, 0.25..9 by 0.05:decimal} {use.unit} {occasion}, {b=0.2..9 by 0.1:decimal} {occasion.second} and {c=0.2..9 by 0.1:decimal} {occasion.third}.
        {person} {use} {a=1/4..4 by 1/4, 1/3..4 by 1/3:slash} {use.unit} {occasion}, {b=1/8..3 by 1/8, 1/2..4 by 1/2:slash} {occasion.second} and {c=1/4..3 by 1/4, 1/6..2 by 1/6:slash} {occasion.third}.
    text: |
      <amounts> [if a != 1] (~2* How many {use.unit} did {person.he} {use.do} <overall>? [find a + b + c]|How many {use.unit} did {person.he} {use.do} {occasion} and {occasion.second} (together|combined)? [find a + b]|How much more did {person.he} {use.do} {occasion} than {occasion.third}? [find a - c]|How much less did {person.he} {use.do} {occasion.second} than {occasion.third}? [find c - b]|{person.he} had planned on {t=10..25} {use.unit}. How far short is {person.he}? [find t - (a + b + c)])
