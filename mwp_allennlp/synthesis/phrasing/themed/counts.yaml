# A count changes step by step. A world (own, shop or art) gives the verbs. A phrase's digit is its number of operations.
# Steps take the world, the subject, and the names of the count before and after.
phrases:
  things_own: |
    {goods.many}
  things_shop: |
    {goods.many}
  things_art: |
    {sight.many}
  has_own: |
    4* {kid} has #1.
    {kid} (starts the day with|starts the week with|brings home) #1.
  has_shop: |
    2* A {shop} (has|starts the day with|opens with) #1.
    A {shop} has #1 (in stock|for sale|on display).
  has_art: |
    {kid} (draws|sketches) #1.
    For (an art project|a comic|a contest), {kid} (draws|sketches) #1.
  gets_own: |
    4* #1 (buys|gets) #2
    #1 (gets|receives) #2 as a (gift|present)
  gets_shop: |
    #1 (receives|gets a delivery of|buys) #2
  gets_art: |
    #1 (draws|adds) #2
  drops_own: |
    3* #1 (2* gives away|sells|donates) #2
    2* #1 gives #2 to (a friend|a cousin|a neighbor|a classmate)
  drops_shop: |
    3* #1 sells #2
    #1 (donates|gives) #2 to a (school|charity|club)
  drops_art: |
    #1 erases #2
  sets_own: |
    #1 {box.many} of #2 {goods.many}( each|)
    #1 {box.many} with #2 {goods.many} in each( {box.one}|)
  sets_shop: |
    <sets_own #1, #2>
  sets_art: |
    #1 (rows|groups) of #2 {sight.many}
    #1 (rows|groups) with #2 {sight.many} in each
  holds_own: |
    {kid} now has #1.
    (Now|In the end,) {kid} has #1.
  holds_shop: |
    The {shop} now has #1.
    (Now|In the end,) the {shop} has #1.
  holds_art: |
    (Now|In the end,) {kid}'s drawing (has|shows) #1.
  now_own: |
    How many {goods.many} does {kid} have (3* now|in the end)?
  now_shop: |
    How many {goods.many} does the {shop} have (3* now|in the end)?
  now_art: |
    How many {sight.many} are in {kid}'s drawing (2* now|in the end)?
  first_own: |
    How many {goods.many} did {kid} (have at first|start with|have to begin with)?
  first_shop: |
    How many {goods.many} did the {shop} (have at first|start with|have to begin with)?
  first_art: |
    How many {sight.many} did {kid} draw at first?

  start0: |
    <has_#1 {_a=12..99, 20..400:digits} <things_#1>> [#2 := _a]
  start1: |
    4* <has_#1 <sets_#1 {_k=2..9:digits}, {_a=4..30:digits}>> [#2 := _k * _a]
    <has_#1 {_a=6..60:digits} {size.big} <things_#1> and {_b=4..60:digits} {size.small} <things_#1>> [#2 := _a + _b]
  start2_own: |
    2* <has_own {_k=2..9:digits} {box.many} of {goods.many}> Each {box.one} (holds|has|contains) {_a=3..20:digits} {size.big} {goods.many}
      and {_b=3..20:digits} {size.small} {goods.many}. [#1 := _k * (_a + _b)]
    2* <has_own <sets_own {_k=2..9:digits}, {_a=8..30:digits}>> {kid.he} (sells|gives away) {_b=2.._a-2:digits} {goods.many} from each {box.one}. [#1 := _k * (_a - _b)]
    2* <has_own {_k=2..6:digits} (crates|cartons) with {_m=3..9:digits} {box.many} in each> Each {box.one} (holds|has|contains) {_a=4..20:digits} {goods.many}. [#1 := _k * _m * _a]
  compared: |
    2* {_k=2..9:digits} times as many {goods.many} as #1 [#3 := _k * #2]
    {_a=2..30:digits} more {goods.many} than #1 [#3 := #2 + _a]
    {_a=2..#2-2:digits} fewer {goods.many} than #1 [#3 := #2 - _a]
    0.7* <part _f> as many {goods.many} as #1 [#3 := _f * #2; if whole(#3)]
  start1_own: |
    3* <start1 own, #1>
    2* {pal} has {_a=8..90:digits} {goods.many}. {kid} has <compared {pal}, _a, #1>.
    2* (A teacher|A coach|A club leader) (shares|divides|splits) {_a:digits} {goods.many} equally among {_k=2..9:digits} children, including {kid}.
      [_q ~ 4..40; _a := _k * _q; #1 := _a / _k]
  start1_shop: |
    <start1 shop, #1>
  start1_art: |
    <start1 art, #1>

  step1: |
    5* <then> <gets_#1 #2, {_a=2..60:digits} more <things_#1>>. [#4 := #3 + _a]
    5* <then> <drops_#1 #2, {_a=2..#3-2:digits} (2* <things_#1>|of the <things_#1>)>. [#4 := #3 - _a]
    3* <scale_#1 #2, #3, #4>
  step2: |
    2* <then> <gets_#1 #2, <sets_#1 {_k=2..9:digits}, {_a=3..24:digits}>>. [#4 := #3 + _k * _a]
    3* <lose2_#1 #2, #3, #4>
  lose2_own: |
    4* <then> #1 (gives|hands) {_a=2..12:digits} {goods.many} to each of {_k=2..9:digits} {takers.many}. [#3 := #2 - _a * _k; if #3 > 1]
    <then> a teacher shares {_a:digits} {goods.many} equally among {_k=2..9:digits} children, including {kid}. [_q ~ 2..20; _a := _k * _q; #3 := #2 + _a / _k]
    <then> #1 (gives away|sells) <part _f> of the {goods.many}. [#3 := #2 - _f * #2; if whole(#3)]
  lose2_shop: |
    2* <then> #1 sells {_a=2..12:digits} {goods.many} to each of {_k=2..9:digits} customers. [#3 := #2 - _a * _k; if #3 > 1]
    <then> #1 sells <sets_own {_k=2..9:digits}, {_a=3..12:digits}>. [#3 := #2 - _k * _a; if #3 > 1]
  lose2_art: |
    <then> #1 erases <sets_art {_k=2..6:digits}, {_a=3..9:digits}>. [#3 := #2 - _k * _a; if #3 > 1]
  scale_own: |
    2* <then> #1 (gets|buys) more, so that #1 has {_k=2..6:digits} times as many {goods.many} as #1 had just before. [#3 := #2 * _k]
    2* <then> #1 (splits|sorts|divides) the {goods.many} into {_k=2..8:digits} equal piles and keeps only a single pile. [#3 := #2 / _k; if whole(#3)]
    <then> #1 keeps <part _f> of the {goods.many} and (sells|gives away) the rest. [#3 := _f * #2; if whole(#3)]
  scale_shop: |
    <then> #1 gets more, so that it has {_k=2..6:digits} times as many {goods.many} as it had just before. [#3 := #2 * _k]
  scale_art: |
    <then> #1 draws more, so that there are {_k=2..6:digits} times as many {sight.many} as there were just before. [#3 := #2 * _k]

  # Questions that take one more operation, and the same as facts whose result is n. They take the count's name.
  end1_own: |
    4* <shares _k> How many {goods.many} does each {takers.one} (get|receive)? [find #1 / _k]
    3* <packs _k> How many {box.many} does {kid} fill this way? [find #1 / _k]
    2* <then> {kid} sells all of {kid.his} {goods.many} for {_p=2..9:usd} each. How much (money |)does {kid} (make|earn) from this sale? [price _p; find #1 * _p]
    3* {pal} has <compared {kid} has now, #1, _t>. How many {goods.many} does {pal} have? [find _t]
    3* {kid} (wants|needs) {_n=#1+3..#1+80:digits} {goods.many} <total>. How many more {goods.many} does {kid} need? [find _n - #1]
    0.5* {pal} has {_n=2..#1-1:digits} {goods.many}. How many more {goods.many} than {pal} does {kid} have now? [find #1 - _n]
  shares: |
    <then> {kid} (shares|divides|splits) all of {kid.his} {goods.many} equally among {#1=2..9:digits} {takers.many}.
  packs: |
    <then> {kid} (puts|packs) all of {kid.his} {goods.many} into (gift|party) {box.many}, {#1=2..12:digits} in each.
  end1_shop: |
    2* The {shop} (arranges|places|puts) all of its {goods.many} equally on {_k=2..9:digits} shelves. How many {goods.many} are on each shelf? [find #1 / _k]
    2* <then> the {shop} sells all of its {goods.many} for {_p=2..9:usd} each. How much (money |)does it (make|take in) from this sale? [price _p; find #1 * _p]
    The {shop} needs {_n=#1+3..#1+80:digits} {goods.many} for an order. How many more {goods.many} does it need? [find _n - #1]
  end1_art: |
    {pal} draws {_k=2..6:digits} times as many {sight.many} as {kid}'s drawing has now. How many {sight.many} does {pal} draw? [find #1 * _k]
    {kid} wants the drawing to (have|show) {_n=#1+3..#1+40:digits} {sight.many}. How many more {sight.many} must {kid} draw? [find _n - #1]
  result0: |
    <holds_#1 {n:digits} <things_#1>> [#2 = n]
  result1_own: |
    4* <cleared #1>
    3* <measured #1>
  cleared: |
    3* <shares _k> Each {takers.one} (gets|receives) {n:digits} {goods.many}. [#1 / _k = n]
    <then> {kid} sells all of {kid.his} {goods.many} for {_p=2..9:usd} each and (makes|earns) {n:usd}. [price _p; #1 * _p = n]
  measured: |
    {pal} has {n:digits} {goods.many}, which is {_k=2..9:digits} times as many as {kid} has now. [_k * #1 = n]
    2* {kid} needs {n:digits} more {goods.many} to reach a total of {_g=#1+3..#1+80:digits}. [_g - #1 = n]

  # Whole stories. They take the world and the subject.
  forwards: |
    2* <start0 #1, a> <step1 #1, #2, a, b> <now_#1> [find b]
    0.7* <start1_#1 a> <count_#1> [find a]
    1.5* <start0 #1, a> <end1_#1 a>
    3* <start0 #1, a> <step1 #1, #2, a, b> <step1 #1, #2, b, c> <now_#1> [find c]
    3* <start1_#1 a> <step1 #1, #2, a, b> <now_#1> [find b]
    2* <start0 #1, a> <step2 #1, #2, a, b> <now_#1> [find b]
    3* <start0 #1, a> <step1 #1, #2, a, b> <end1_#1 b>
    2* <start1_#1 a> <end1_#1 a>
    2* <start0 #1, a> <step1 #1, #2, a, b> <step1 #1, #2, b, c> <step1 #1, #2, c, d> <now_#1> [find d]
    4* <start1_#1 a> <step1 #1, #2, a, b> <step1 #1, #2, b, c> <now_#1> [find c]
    4* <start1_#1 a> <step2 #1, #2, a, b> <now_#1> [find b]
    1.5* <start0 #1, a> <step2 #1, #2, a, b> <step1 #1, #2, b, c> <now_#1> [find c]
    1.5* <start0 #1, a> <step1 #1, #2, a, b> <step2 #1, #2, b, c> <now_#1> [find c]
    3* <start0 #1, a> <step1 #1, #2, a, b> <step1 #1, #2, b, c> <end1_#1 c>
    5* <start1_#1 a> <step1 #1, #2, a, b> <end1_#1 b>
    2* <start0 #1, a> <step2 #1, #2, a, b> <end1_#1 b>
  count_own: |
    How many {goods.many} does {kid} have?
  count_shop: |
    How many {goods.many} does the {shop} have <total>?
  count_art: |
    How many {sight.many} does {kid} draw <total>?
  some: |
    <has_#1 some <things_#1>> [x ~ 6..90]
  backwards: |
    2* <some #1> <step1 #1, #2, x, a> <result0 #1, a> <first_#1>
    3* <some #1> <step1 #1, #2, x, a> <step1 #1, #2, a, b> <result0 #1, b> <first_#1>
    <some #1> <step2 #1, #2, x, a> <result0 #1, a> <first_#1>
    2* <some #1> <step1 #1, #2, x, a> <step1 #1, #2, a, b> <step1 #1, #2, b, c> <result0 #1, c> <first_#1>
  alike: |
    Every full {box.one} (holds|contains) the same number of {goods.many}.
  # A count that holds the unknown; and the question for it.
  boxed: |
    <has_own {_k=2..9:digits} {box.many} that each hold the same number of {goods.many}> [x ~ 3..30; a := _k * x] #1 How many {goods.many} were in each {box.one} at first?
    <has_own some {box.many} with {_k=3..24:digits} {goods.many} in each> [x ~ 3..15; a := _k * x] #1 How many {box.many} did {kid} (start with|have at first)?
scenarios:
  forwards:
    weight: 30
    text: |
      6* <forwards own, {kid.he}>
      2* <forwards shop, (it|the {shop})>
      2* <forwards art, {kid.he}>
  nested:
    weight: 5
    text: |
      <start2_own a> How many {goods.many} does {kid} have now? [find a]
      <start2_own a> <step1 own, {kid.he}, a, b> <now_own> [find b]
      <start2_own a> <end1_own a>
      0.6* {pal} has {a=8..60:digits} {goods.many}. {kid} has <compared {pal}, a, b>. How many {goods.many} do they have <total>? [find a + b]
      {kid} has {t:digits} {goods.many} to share equally among (<group g>). How many {goods.many} does each child get? [q ~ 2..12; t := q * g; find t / g]
      0.6* <start0 own, a> <step1 own, {kid.he}, a, b> {kid} shares all of {kid.his} {goods.many} equally among <group g>. How many {goods.many} does each child get? [find b / g]
      0.6* {kid} fills {box.many} for (<group g>). Each child gets {a=3..12:digits} {size.big} {goods.many} and {b=2..12:digits} {size.small} {goods.many}.
        How many {goods.many} does {kid} need <total>? [find g * (a + b)]
      0.3* {kid} fills {box.many} for (<group g>). Each child gets {a=6..14:digits} {goods.many} but hands {b=2..a-2:digits} of them back.
        How many {goods.many} do the children keep <total>? [find g * (a - b)]
      0.6* A {shop} has {a=20..200 by 20, 30..300 by 30:digits} {goods.many}. (<part f> of them are {size.big} {goods.many}|Of these, <part f> are {size.big} {goods.many}).
        How many {size.big} {goods.many} does the {shop} have? [find f * a]
    phrases:
      group: |
        2* {_a=2..9:digits} girls and {_b=2..9:digits} boys [#1 := _a + _b]
        the children at a party. Of the {_a=6..16:digits} children invited, {_b=2.._a-2:digits} do not come [#1 := _a - _b]
  backwards:
    weight: 10
    text: |
      5* <backwards own, {kid.he}>
      2* <backwards shop, (it|the {shop})>
      2* <backwards art, {kid.he}>
      <some own> <cleared x> <first_own>
      <some own> <measured x> <count_own>
      4* <some own> <step1 own, {kid.he}, x, a> <result1_own a> <first_own>
      3* <some own> <step1 own, {kid.he}, x, a> <step1 own, {kid.he}, a, b> <result1_own b> <first_own>
  boxes:
    weight: 9
    text: |
      0.5* <has_own {k=2..9:digits} {box.many} that each hold the same number of {goods.many}> <in_all> How many {goods.many} are in each {box.one}?
      0.5* <has_own some {box.many} with {k=3..24:digits} {goods.many} in each> <in_all> How many {box.many} are there?
      4* <boxed <step1 own, {kid.he}, a, b> <result0 own, b>>
      2* <boxed <step1 own, {kid.he}, a, b> <step1 own, {kid.he}, b, c> <result0 own, c>>
      <boxed <step2 own, {kid.he}, a, b> <result0 own, b>>
      2* <boxed <step1 own, {kid.he}, a, b> <result1_own b>>
    phrases:
      in_all: |
        (That makes|There are) {n:digits} {goods.many} <total>. [x ~ 3..20; k * x = n]
  changes:
    weight: 7
    plan: |
      x ~ 2..12, 2..40
    text: |
      4* <start0 own, a> <change a, b, <result0 own, b>>
      <start1_own a> <change a, b, <result0 own, b>>
      <start0 own, a> <change a, b, <step1 own, {kid.he}, b, c> <result0 own, c>>
      <start0 own, a> <split> Each {takers.one} gets {n:digits} {goods.many}. [a / x = n] How many {takers.many} are there?
      2* <each a> (Now|In the end,) there are {n:digits} {goods.many} <total> in the {box.many}. [a = n] How many {goods.many} were in each {box.one} at first?
      <each a> <step1 own, {kid.he}, a, b> <result0 own, b> How many {goods.many} were in each {box.one} at first?
    phrases:
      split: |
        {kid.he} (shares|divides|splits) them equally among some {takers.many}.
      change: |
        <then> {pal} gives {kid.him} some more {goods.many}. [#2 := #1 + x] #3 How many {goods.many} did {pal} give {kid}?
        2* <then> {kid.he} gives some of the {goods.many} to {pal}. [#2 := #1 - x; if #2 > 1] #3 How many {goods.many} did {kid} give to {pal}?
        <then> {pal} gives {kid.him} some {box.many} with {_k=2..12:digits} {goods.many} in each. [#2 := #1 + _k * x] #3 How many {box.many} did {pal} give {kid}?
        2* <then> {kid.he} gives {_k=2..9:digits} {goods.many} to each of {kid.his} {takers.many}. [#2 := #1 - _k * x; if #2 > 1] #3 How many {takers.many} does {kid} have?
      each: |
        <has_own {_k=2..9:digits} {box.many} that each hold the same number of {goods.many}> {kid.he}
          (adds {_a=2..12:digits} more {goods.many} to each {box.one} [#1 := _k * (x + _a)]|(sells|gives away) {_a=2..x-1:digits} {goods.many} from each {box.one} [#1 := _k * (x - _a)]).
  twice_over:
    weight: 8
    plan: |
      x ~ 4..40
    text: |
      3* {kid} has some {goods.many}. {pal} has <related {kid}, x, a>. (Together they have {n:digits} {goods.many}|They have {n:digits} {goods.many} <total>). [x + a = n] <count_own>
      2* {kid} has some {goods.many}. {pal} has <related {kid}, x, a>, and {mate} has <compared {kid}, x, b>. Together they have {n:digits} {goods.many}. [x + a + b = n] <count_own>
      {kid} has some {goods.many}. {pal} has {k=2..9:digits} times as many {goods.many} as {kid}. {pal} has {n:digits} more {goods.many} than {kid}. [k * x - x = n] <count_own>
      0.7* {kid} has some {goods.many}. {pal} has {k=2..9:digits} times as many {goods.many} as {kid}. If {kid} got {n:digits} more {goods.many}, they would have the same number. [k * x = x + n] <count_own>
      4* <alike> {kid} has <stock a>. {pal} has <match>. They now have the same number of {goods.many}. <inbox>
      2* <alike> {kid} has <stock a>. {pal} has <stock b>. Together they have {n:digits} {goods.many}. [a + b = n] <inbox>
      <alike> {kid} has {k=4..12:digits} full {box.many} and (sells|gives away) {m=2..k-1:digits} of the {box.many}. <result0 own, a> [a := k * x - m * x] <inbox>
    phrases:
      related: |
        2* <compared #1, #2, #3>
        {_a=2..20:digits} more than {_k=2..6:digits} times as many {goods.many} as #1 [#3 := _a + _k * #2]
        0.7* {_a=2..9:digits} fewer than {_k=3..6:digits} times as many {goods.many} as #1 [#3 := _k * #2 - _a]
      inbox: |
        How many {goods.many} are in a full {box.one}?
      stock: |
        2* {_k=2..9:digits} full {box.many} [#1 := _k * x]
        4* {_k=2..9:digits} full {box.many} and {_a=2..40:digits} loose {goods.many} [#1 := _k * x + _a]
        2* {_k=2..9:digits} full {box.many}, but then gives away {_a=2..12:digits} {goods.many} [#1 := _k * x - _a; if #1 > 1]
        a full {box.one} and {_a=2..40:digits} loose {goods.many} [#1 := x + _a]
      # The other side of an equation; n makes it hold.
      match: |
        3* {m=2..9:digits} full {box.many} and {n:digits} loose {goods.many} [a = m * x + n]
        {m=2..9:digits} full {box.many}, but then gives away {n:digits} {goods.many} [a = m * x - n]
        1.5* a full {box.one} and {n:digits} loose {goods.many} [a = x + n]
  levelling:
    weight: 3
    plan: |
      x ~ 2..15
    text: |
      2* {kid} has {a=40..150:digits} {goods.many} and (gives away|sells) {b=2..9:digits} of them each day. {pal} has {d:digits} {goods.many} and (buys|gets) {c=2..9:digits} more each day.
        [a - b * x = d + c * x] <same_day>
      {kid} has {a=40..150:digits} {goods.many} and (gives away|sells) {b=5..12:digits} of them each day. {pal} has {d:digits} {goods.many} and (gives away|sells) {c=2..b-1:digits} of them each day.
        [a - b * x = d - c * x; if a > b * x] <same_day>
      2* <alike> {kid} has {k=4..9:digits} full {box.many} and
        (adds {a=2..9:digits} more {goods.many} to each {box.one} [s := k * (x + a)]|(sells|gives away) {a=2..x-1:digits} {goods.many} from each {box.one} [s := k * (x - a)]).
        {pal} has (3* {m=2..k-1:digits} full {box.many} and {n:digits} loose {goods.many} [s = m * x + n]|a full {box.one} and {n:digits} loose {goods.many} [s = x + n]).
        They now have the same number of {goods.many}. How many {goods.many} are in a full {box.one}?
    phrases:
      same_day: |
        After how many days will they have the same number of {goods.many}?
  parts:
    weight: 5
    text: |
      2* {kid} has some {goods.many}, and <part f> of them are {size.big} {goods.many}. {kid} has {n:digits} {size.big} {goods.many}.
        [x ~ 20..200 by 20, 30..180 by 30; f * x = n] How many {goods.many} does {kid} have <total>?
      2* {kid} has some {goods.many}. {kid.he} (sells|gives away) <part f> of them, which is {n:digits} {goods.many}.
        [x ~ 20..200 by 20, 30..180 by 30; f * x = n] <first_own>
      2* {kid} has some {goods.many}. {kid.he} (shares|divides) them equally among {k=2..15:digits} {takers.many}, and each {takers.one} gets {n=2..20:digits}.
        [x := k * n; x / k = n] <first_own>
      {kid} has some {goods.many}. {kid.he} (splits|sorts) them into {k=3..8:digits} equal piles and gives away a single pile. {kid} has {n:digits} {goods.many} left.
        [q ~ 3..20; x := k * q; x - x / k = n] <first_own>
