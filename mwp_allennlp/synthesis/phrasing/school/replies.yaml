# Questions that are answered by a name, by yes or no, or by an inequality; and budgets, answered by a whole number.
phrases:
  count: |
    4* {#1=3..s} {stuff}
    2* {_g=2..9} {stuff.packs} of {_k=2..12} {stuff} [#1 := _g * _k]
    {_p=3..s} {stuff} and then (gets|buys|finds) {_q=2..s} more [#1 := _p + _q]
    {_p=s..2*s} {stuff} but (loses|gives away) {_q=2..s-1} [#1 := _p - _q]
  named: |
    [x is {person}; y is {person2}; if x != y]
  who: |
    (~2* Who #1 more#2? [find_most()]|Who #1 (fewer|less)#2? [find_least()])
scenarios:
  who:
    weight: 3
    answers: fraction
    text: |
      4* <sized> <named> {person} has <count a>. {person2} has <count b>. <who has, ( {stuff}|)> [x ::= a; y ::= b]
      2* <sized> <named> {person} has {a=3..s} {stuff}, {person2} has {b=3..s}(,|) and {person3} has {c=3..s}. Who has the (~(most|greatest number)? [find_most()]|(fewest|least|smallest number)? [find_least()]) [x ::= a; y ::= b; z ::= c; z is {person3}; if z != x; if z != y]
      2* <named> {person} (ate|painted|read|finished) {a=1/2, 1/3, 2/3, 3/4, 2/5, 3/5, 5/8, 3/8, 5/6:slash} of a (pie|wall|book|puzzle), and {person2} {b=1/4, 2/3, 3/4, 4/5, 7/10, 5/12, 7/8:slash} of one of the same size. Who did (~more? [find_most()]|less? [find_least()]) [x ::= a; y ::= b]
      2* <named> {person} (ran|jumped|swam|threw a ball) {a=2..9 by 0.1, 2..9 by 0.05:decimal} meters(, and|. On the same day,) {person2} managed {b=2..9 by 0.1:decimal} meters. (~(Who went farther|Whose distance was (longer|greater))? [find_most()]|Whose distance was shorter? [find_least()]) [x ::= a; y ::= b]
      <named> {person} finished a race in {a=11..60 by 0.1:decimal} seconds and {person2} in {b=11..60 by 0.1:decimal} seconds. Who (~(was faster|won)? [find_least()]|(was slower|took longer)? [find_most()]) [x ::= a; y ::= b]
      1.5* <named> {person} (read|typed|copied) {a} pages in {m=2..9} hours. {person2} did {b} pages in {n=2..9} hours. Who (~(is|was) faster? [find_most()]|(is|was) slower? [find_least()]) [p ~ 5..30; q ~ 5..30; a := p * m; b := q * n; x ::= a / m; y ::= b / n]
      1.5* <named> {person} bought {m=2..9} {merch.many} for {a:money}. {person2} bought {n=2..9} for {b:money}. Who (~(got the better (deal|buy|price)|paid less for each)? [find_least()]|paid more per {merch}? [find_most()]) [p ~ 2..9 by 0.25; q ~ 2..9 by 0.25; a := p * m; b := q * n; x ::= a / m; y ::= b / n]
      A {merch} costs {a=2..30:money} and a {merch2} costs {b=2..30:money}. Which (~(costs more|is more expensive)? [find_most()]|(costs less|is cheaper)? [find_least()]) [x ::= a; y ::= b; x is {merch}; y is {merch2}; if x != y]
  enough:
    weight: 2.5
    answers: decimal
    plan: n ~ 2..9; p ~ {merch.prices}; q ~ {merch2.prices}; k ~ 2..12; g ~ 2..9
    phrases:
      afford: |
        (Does {person.he} have enough( money|)|Is that enough|Can {person.he} afford (it|that)|Will {person.he} have enough)?
    text: |
      4* {person} has {h=5..60, 10..100 by 10:money}(. {person.he} wants| and wants| and would like) to buy (~{n} {merch.many} (at|that cost|for) {p:money} each[t := n * p]|a {merch} for {p:money} and a {merch2} for {q:money}[t := p + q]|{n} {merch.many} at {p:money} each and a {merch2} for {q:money}[t := n * p + q]). (~4* <afford> [whether_at_least(h, t)]|How much more does {person.he} need? [find t - h]|How much will {person.he} have left? [find h - t])
      2* {person} has {g} {stuff.packs} of {k} {stuff}. {person.he} needs {h=10..80} {stuff}. (Does {person.he} have enough|Are there enough|Is that enough)? [whether_at_least(g * k, h)]
      2* {person} has {h=10..70} {stuff} and wants to give {k} to each of {g} (friends|guests|students). (Does {person.he} have enough|Are there enough {stuff}|Can {person.he} do it)? [whether_at_least(h, k * g)]
      {h=20..90} (students|people|guests) are coming. There are {g} (vans|tables|benches) that seat {k} each. (Is there (enough |)room for everyone|Are there enough seats|Will everyone get a seat)? [whether_at_least(g * k, h)]
      (An elevator|A trailer|A raft) can (carry|hold) (at most|up to) {h=300..1000 by 50} pounds. Can it (take|carry) {g} (crates|boxes) that weigh {w=40..150 by 5} pounds each? [whether_at_least(h, g * w)]
      {person}'s goal is to (read|write) at least {h=30..100 by 5} pages. {person.he} did {a=10..50} {occasion} and {b=10..50} {occasion.second}. Did {person.he} (reach|meet) the goal? [whether_at_least(a + b, h)]
  budgets:
    weight: 3
    lexicon:
      hire: |
        lead; one; many; can
        A taxi charges; mile; miles; ride
        A (bowling alley|arcade) charges; game; games; play
        A (bike|kayak|tool) rental costs; hour; hours; rent it for
        A (fair|water park) charges; ride; rides; go on
        A caterer charges; guest; guests; invite
        A (gym|studio) charges; class; classes; take
        A print shop charges; shirt; shirts; order
        A phone plan costs; gigabyte; gigabytes; use
    plan: f ~ 5..60; p ~ 2..15, 1.5..7.5; n ~ 3..25; h ~ f+3*p..f+25*p by 5
    phrases:
      fee: |
        {hire} (a (flat |one-time |)fee of |){f:money} plus {p:money} (per|for each) {hire.one}.
        {hire} {p:money} (per|for each) {hire.one}, (on top of|in addition to) a {f:usd} fee.
      inequality: |
        (Write and solve an inequality|Use an inequality|Solve an inequality) (for|to find|to show) the (possible |)number of #1.
        What are all the possible numbers of #1?
    text: |
      4* <fee> {person} (can spend (at most|no more than|up to)|has a budget of|has only|wants to spend no more than) {h:money}. (~3* (What is the (greatest|maximum|largest) number of {hire.many} {person.he} can|At most how many {hire.many} can {person.he}|How many whole {hire.many} can {person.he}) {hire.can}? [find floor((h - f) / p)]|2* <inequality {hire.many}> [h := f + p * n; x := n; at_most(f + p * x, h)])
      <fee> {person} wants to (spend|pay|keep the cost to) less than {h:money}. <inequality {hire.many}> [h := f + p * n; x := n; less_than(f + p * x, h)]
      3* {person} (has( saved|)|starts with) {f:money} and (saves|earns|adds) {p:money} (a|each|per) week. {person.he} (needs|wants) at least {h:money}( for a (bike|trip|tablet)|). (~3* (What is the (least|minimum|fewest) number of weeks it will take|How many (full |whole |)weeks (will it take|must {person.he} save))? [find ceiling((h - f) / p)]|2* <inequality weeks> [h := f + p * n; x := n; at_least(f + p * x, h)])
      A salesperson (earns|is paid) {f=100..500 by 25:money} a week plus {p=5..40 by 5:money} for each sale, and wants to (earn|make) (~more than {h:money}. [more_than(f + p * x, h)]|at least {h:money}. [at_least(f + p * x, h)]) <inequality sales> [h := f + p * n; x := n]
      2* [c ~ 2..9; e := c + p; p ~ 2..12; f ~ 50..900 by 10] {adult} (sells|makes and sells) {merch.many} for {e:money} each. (Each costs {c:money} to make, and (rent|the booth|equipment) costs {f:money}|{adult.his} fixed costs are {f:money}, plus {c:money} per {merch}). (What is the (least|smallest|minimum) number {adult.he} must|How many must {adult.he}) sell to (~(break even|cover {adult.his} costs)? [find ceiling(f / (e - c))]|make a profit of at least {g=100..900 by 50:money}? [find ceiling((f + g) / (e - c))])
      A (truck|lift|boat) can carry (at most|no more than) {h=600..2400 by 100} pounds. The (driver|operator) weighs {f=120..220 by 5} pounds and each (box|crate|sack) {p=20..90 by 5} pounds. (What is the (greatest|maximum) number it can|How many can it safely) (carry|take)? [find floor((h - f) / p)]
      {person} (earns|charges|gets) {p=8..25:money} (per|for each) (lawn|hour|car washed). What is the (least|minimum|fewest) number needed to (earn|make) at least {h=100..600 by 10:money}? [find ceiling(h / p)]
  inequalities:
    weight: 1.2
    answers: signed
    plan: x ~ 2..20; k ~ 2..9; m ~ 2..25
    phrases:
      side: |
        {k:times} a number[e := k * x]
        a number (plus|increased by) {m}[e := x + m]
        {m} more than {k:times} a number[e := m + k * x]
        {m} less than {k:times} a number[e := k * x - m]
        the sum of a number and {m}[e := x + m]
        a number (minus|decreased by) {m}[e := x - m]
        a number divided by {k}[e := x / k]
      bound: |
        (at least|no less than|greater than or equal to) {n}[at_least(e, n)]
        (at most|no more than|less than or equal to) {n}[at_most(e, n)]
        (greater|more) than {n}[more_than(e, n)]
        (less|smaller) than {n}[less_than(e, n)]
    text: |
      <side> is <~bound>. ((Write and solve|Solve) (an|the) inequality.|What are (all |)the possible values( of the number|)?|Find all such numbers.) [n := e]
