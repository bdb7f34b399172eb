# Amounts that are told by how they stand to others. The same fact is told from either side.
lexicon:
  # "{person} {feat.has} 8 {feat.many}", "How many {feat.many} {feat.does} {person} {feat.have}?"
  feat: |
    many; has; does; do; have
    6* {stuff}; has; does; do; have
    2* {stuff}; {stuff.upd}; did; did; {stuff.up}
    {stuff}; {stuff.downd}; did; did; {stuff.down}
    (pages|books|chapters); read; did; did; read
    (points|goals|runs|baskets); scored; did; did; score
    (laps|miles|kilometers); (ran); did; did; run
    (push-ups|sit-ups|jumping jacks|chores|problems); did; did; did; do
    (fish|butterflies|frogs|fireflies); caught; did; did; catch
    (trees|seeds|bulbs); planted; did; did; plant
    (cans|bottles|newspapers); recycled; did; did; recycle
    (pictures|fences|chairs); painted; did; did; paint
    (birds|deer|stars|boats); (saw); did; did; see
    (votes|letters|emails); received; did; did; receive
    dollars; saved; did; did; save
    (hours|days); worked; did; did; work
    (games|races|medals); won; did; did; win
phrases:
  # #1 has the amount #2, and #3 has #4, which is known: so #2 is defined.
  from_known: |
    3* #1 {feat.has} {_k=2..s} more {feat} than #3. [#2 := #4 + _k]
    3* #1 {feat.has} {_k=2..s} (3* fewer|less) {feat} than #3. [#2 := #4 - _k; if #2 > 1]
    3* #3 {feat.has} {_k=2..s} more {feat} than #1. [#2 := #4 - _k; if #2 > 1]
    3* #3 {feat.has} {_k=2..s} (3* fewer|less) {feat} than #1. [#2 := #4 + _k]
    2* #1 {feat.has} {_k=2..6:times} as many {feat} as #3. [#2 := #4 * _k]
    2* #3 {feat.has} {_k=2..6:times} as many {feat} as #1. [#2 := #4 / _k; if whole(#2)]
    0.5* #1 {feat.has} {_k=1/2, 1/2, 1/3, 1/4:fraction} as many {feat} as #3. [#2 := #4 * _k; if whole(#2)]
    0.5* #3 {feat.has} {_k=1/2, 1/2, 1/3, 1/4:fraction} as many {feat} as #1. [#2 := #4 / _k]
    0.5* #1 {feat.has} {_m=2..9} (more than {_k=2..4:times} as many {feat} as #3. [#2 := _m + _k * #4]|fewer than {_k=2..4:times} as many {feat} as #3. [#2 := _k * #4 - _m; if #2 > 1])
    0.4* #3 {feat.has} {_m=2..9} (more than {_k=2..4:times} as many {feat} as #1. [#2 := (#4 - _m) / _k]|fewer than {_k=2..4:times} as many {feat} as #1. [#2 := (#4 + _m) / _k]) [if whole(#2); if #2 > 1]
    0.3* #1 {feat.has} (as many {feat} as|the same number of {feat} as) #3. [#2 := #4]
    0.3* #1 {feat.has} (more|fewer) {feat} than #3. [#2 ~ 2..s; untold #2]
  which_is: |
    {k=2..s} more than [b := a - k]
    {k=2..s} (fewer|less) than [b := a + k]
    {k=2..6:times} as many as [b := a / k; if whole(b)]
    0.3* {k=1/2, 1/3:fraction} as many as [b := a / k]
  told: |
    {person} {feat.has} {a} {feat}.
  ask: |
    8* How many {feat} {feat.does} #1 {feat.have}?
    <whatis the number of {feat} #1 {feat.has}>
  ask_pair: |
    8* <ask {person2}> [find b]
    3* How many {feat} {feat.do} (they|{person} and {person2}) {feat.have} <together>? [find a + b]
    0.4* <ask {person}> [find a]
    0.3* <ask {third}> [unanswerable]
  ask_three: |
    5* <ask {person3}> [find c]
    2* <ask {person2}> [find b]
    2* What is the total number of {feat} for (all three|the three of them|everyone)? [find a + b + c]
    How many {feat} is that for {person2} and {person3} (together|combined)? [find b + c]
    How many more {feat} {feat.does} (~{person3} {feat.have} than {person}? [find c - a]|{person} {feat.have} than {person3}? [find a - c])
scenarios:
  one_link:
    weight: 5
    plan: a ~ 4..3*s
    text: |
      4* <sized> (<told> & <~from_known {person2}, b, {person}, a>) <~ask_pair>
      <sized> <told> ({person3} {feat.has} {c=2..s} {feat}. & <~from_known {person2}, b, {person}, a>) <~ask_pair>
      2* <sized> {person} {feat.has} {a} {feat}(, which is|. That is|. This is|,) <~which_is> {person2}( {feat.has}|). <~ask_pair> [if b > 1]
      <sized> <told> {person.he} {feat.has} (~{k=2..s} more than[b := a - k]|{k=2..s} fewer than[b := a + k]|{k=2..5:times} as many as[b := a / k]) {person2}. <~ask_pair> [if b > 1; if whole(b)]
      0.15* <sized> <from_known {person2}, b, {person}, a> <ask {person2}> [untold a; find b]
  chain:
    weight: 3.5
    plan: a ~ 4..3*s
    text: |
      3* <sized> (<told> & <~from_known {person2}, b, {person}, a> & <~from_known {person3}, c, {person2}, b>) <~ask_three>
      <sized> <told> <~from_known {person2}, b, {person}, a> <~from_known {person3}, c, {person}, a> <~ask_three>
      0.5* <sized> <told> <from_known {person2}, b, {person}, a> <from_known {person3}, c, {person2}, b> <~from_known {person4}, d, {person3}, c> (~<ask {person4}> [find d]|<ask {person3}> [find c])
      0.5* <sized> <told> {person2} {feat.has} {b=2..s} {feat}. {person3} {feat.has} (~{k=2..s} more than[c := a + b + k]|{k=2..s} fewer than[c := a + b - k]|{k=2..4:times} as many as[c := (a + b) * k]) {person} and {person2} (together|combined|put together). <~ask_three> [if c > 1]
  both_told:
    weight: 2.5
    plan: a ~ 4..3*s; b ~ 2..a-1; c ~ 2..2*s
    phrases:
      question: |
        3* How many more {feat} {feat.does} {person} {feat.have} than {person2}? [find a - b]
        2* How many (fewer|less) {feat} {feat.does} {person2} {feat.have} than {person}? [find a - b]
        How many more {feat} would {person2} need to (match|catch up with|have as many as|tie with) {person}? [find a - b]
        What is the difference between {person2}'s and {person}'s numbers of {feat}? [find a - b]
        2* How many times as many {feat} {feat.does} {person} {feat.have} as {person2}? [k ~ 2..9; b ~ 2..s; a := k * b; find a / b]
        2* How many {feat} {feat.does} {person} {feat.have} together with {person2}? [find a + b]
        0.4* <ask {person2}> [find b]
        0.3* How many more {feat} {feat.does} {person} {feat.have} than {third}? [unanswerable]
    text: |
      <sized> (<told> {person2} {feat.has} {b}( {feat}|).|{person2} {feat.has} {b} {feat} and {person} {feat.has} {a}( {feat}|).) <~question>
      <sized> (<told> & {person2} {feat.has} {b} {feat}. & {person3} {feat.has} {c} {feat}.) <~question>
  measures:
    weight: 2
    lexicon:
      beast: |
        one
        (dog|calf|pig|lamb)
      thing: |
        first; second; unit; tail; more; less; sizes
        {person}; {person2}; (inches); tall; taller; shorter; 48..66
        {person}; {person2}; years; old; older; younger; 12..48
        the (oak|pine) tree; the (maple|birch) tree; (feet|meters); tall; taller; shorter; 12..60
        the red (ribbon|rope); the blue one; (cm|inches|feet); long; longer; shorter; 12..96
        the (lake|pool); the (pond|well); (feet|meters); deep; deeper; shallower; 10..48
        the (road|river); the (path|canal); (feet|yards|meters); wide; wider; narrower; 12..72
        the (tower|hill); the (bridge|cliff); (feet|meters); high; higher; lower; 60..400
        the (movie|concert); the (play|game); minutes; long; longer; shorter; 60..150
    phrases:
      link: |
        {thing.second} is {k=2..9} {thing.unit} {thing.more} than {thing.first}. [b := a + k]
        {thing.second} is {k=2..9} {thing.unit} {thing.less} than {thing.first}. [b := a - k]
        {thing.first} is {k=2..9} {thing.unit} {thing.more} than {thing.second}. [b := a - k]
        {thing.first} is {k=2..9} {thing.unit} {thing.less} than {thing.second}. [b := a + k]
      weighs: |
        #2 weighs {k=2..15} pounds (more than #1. [b := a + k]|less than #1. [b := a - k])
        #1 weighs {k=2..15} pounds (more than #2. [b := a - k]|less than #2. [b := a + k])
        #1 (weighs {k=2..6:times} as much as|is {k=2..6:times} as heavy as) #2. [b := a / k]
        #2 (weighs {k=2..6:times} as much as|is {k=2..6:times} as heavy as) #1. [b := a * k]
      costs: |
        a {merch2} costs {k=2..9:money} (more than a {merch}. [b := a + k]|less than a {merch}. [b := a - k])
        a {merch} (costs {k=2..9:money} more|is {k=2..9:money} more expensive) than a {merch2}. [b := a - k]
        a {merch} (costs {k=2..9:money} less|is {k=2..9:money} cheaper) than a {merch2}. [b := a + k]
        a {merch} costs {k=2..5:times} as much as a {merch2}. [b := a / k]
        a {merch2} costs {k=2..5:times} as much as a {merch}. [b := a * k]
    text: |
      3* ({thing.first} is {a={thing.sizes}} {thing.unit} {thing.tail}. & <~link>) How {thing.tail} is (~15* {thing.second}? [find b]|{thing.first}? [find a])
      (A {beast} weighs {a=18..90} pounds. <~weighs the {beast}, a goat>) How much (~3* does the goat weigh? [find b]|do they weigh together? [find a + b]) [if whole(b)]
      1.5* (A {merch} costs {a=6..24:money}. & <~costs>) (~3* How much (does a {merch2} cost|is a {merch2})? [find b]|How much do a {merch} and a {merch2} cost together? [find a + b]|What is the cost of {n=2..6} {merch2.many}? [find b * n]) [if b > 0; if whole(b)]
  before_and_after:
    weight: 2.5
    plan: k ~ 2..5; n ~ 2..s; b ~ 3..s; a ~ 4..3*s
    phrases:
      shift: |
        (gives away|loses|sells|uses) {n}[d := b * k + n; e := b * k - n; f := a - n]
        (buys|finds|gets|wins) {n} more[d := b * k - n; e := b * k + n; f := a + n]
    text: |
      2* <sized> {person} has {b} {stuff}. (~After {person2} <~shift>, {person2} has {k:times} as many {stuff} as {person}. How many did {person2} have (<originally>|before)? [find d]|{person2} has {k:times} as many {stuff} as {person}. Then {person2} <~shift>. How many does {person2} have now? [find e])
      <sized> {person} has {a} {stuff}. If {person.he} <~shift>, {person.he} will have {k:times} as many as {person2}. How many {stuff} does {person2} have? [find f / k]
      <sized> {person} has {a} {stuff}. If {person.he} <~shift>, {person2} will have {k:times} as many as {person}. How many {stuff} does {person2} have? [find f * k]
      <sized> {person} has {a} {stuff}, {k:times} as many as {person2}. {person} <~shift>. How many {stuff} does (~{person2} have? [find a / k]|{person} have now? [find f]) [if whole(a / k); if f > 0]
      <sized> {person} has {k:times} as many {stuff} as {person2}. (If|When) {person} gives {person2} {n}, they (will |)have the same number. How many does (~{person} have <originally>? [find x]|{person2} have <originally>? [find y]) [y ~ 2..s; x ::= k * y; n := (x - y) / 2; x - n = y + n; x is {person}; y is {person2}]
      <sized> {person} has {a} {stuff} and {person2} has {b}. How many must (~{person} give {person2} so that they have the same number? [find (a - b) / 2]|{person2} (buy|get|find) to have as many as {person}? [find a - b])
      <sized> {person} had {b} {stuff}. (~{person.he} now has {k:times} as many. [c := b * k]|That was {k:times} as many as {person.he} has now. [c := b / k]|{person.he} got {k:times} as many from {person.his} {relation}. [c := b + b * k]) How many {stuff} does {person.he} have now? [find c]
  contradictions:
    weight: 0.6
    plan: a ~ 6..3*s; k ~ 2..s; m ~ 2..s; b := a + k; if m != k
    text: |
      <sized> <told> {person2} {feat.has} {k} more {feat} than {person}. (~{person} {feat.has} {m} more than {person2}. [unanswerable]|{person3} {feat.has} {m} more than {person2}.) <ask {person2}> [find a + k]
      <sized> {person} has {a} {stuff}. {person.he} (gives away|sells|loses) (~{c=a+2..a+s} of them. [unanswerable; find a]|2* {c=2..a-1} of them. [find a - c]) How many {stuff} does {person.he} have left?
      <sized> {person} {feat.has} {k} (more|fewer) {feat} than {person2}, and {person2} {feat.has} (~{m} more than {person3}. <ask {person2}> [unanswerable; find a]|{m} fewer than {person3}. <ask {person}> [unanswerable; find a])
