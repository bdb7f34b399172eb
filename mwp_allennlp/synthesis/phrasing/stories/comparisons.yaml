# More than, fewer than and times as many, with either side unknown, so that "more" may mean subtract.
lexicon:
  act: |
    did; do; many; other; aux; pl
    6* has; have; (marbles|stickers|books|apples|pencils|cards|balloons|peaches|stamps|shells|toy cars|coins); (crayons|magnets|ribbons|badges); does; do
    owns; own; (hats|games|records|goats); (scarves|kites); does; do
    read; read; (pages|books); magazines; did; did
    picked; pick; (apples|berries|flowers); (plums|beans); did; did
    sold; sell; (tickets|boxes of cookies|cars); (posters|bikes); did; did
    scored; score; (points|runs); penalties; did; did
    did; do; (push-ups|sit-ups); squats; did; did
    ate; eat; (cookies|grapes|pancakes); (crackers|cherries); did; did
    collected; collect; (cans|leaves|rocks); (bottles|feathers); did; did
    caught; catch; (fish|fireflies); (crabs|frogs); did; did
    swam; swim; (laps|lengths); races; did; did
    baked; bake; (pies|muffins); (cakes|buns); did; did
    grew; grow; (pumpkins|carrots); (melons|leeks); did; did
  size: |
    first; second; third; unit; is; more; less; how
    the (oak|pine); the (birch|maple); the (willow|elm); (feet|meters); tall; taller; shorter; How tall is
    the (ribbon|rope); the (wire|chain); the (cord|string); (inches|centimeters); long; longer; shorter; How long is
    the lake; the river; the well; (feet|meters); deep; deeper; shallower; How deep is
    the tower; the bridge; the church; years; old; older; newer; How old is
    {person}; {person2}; {person3}; years; old; older; younger; How old is
    the (hall|garden); the (porch|driveway); the (shed|patio); (feet|yards); wide; wider; narrower; How wide is
  pair: |
    many; other; where
    girls; boys; (in a school|at a camp|in a club)
    (cats|rabbits); (dogs|hamsters); (at a shelter|in a pet shop)
    (ducks|hens); (geese|turkeys); on a farm
    (red|green) (apples|balloons|marbles); (yellow|pink) ones; (in a basket|in a bag)
    (roses|tulips); (daisies|lilies); in a garden
    (cars|vans); (trucks|bikes); in a parking lot
    (novels|comics); (textbooks|atlases); on a shelf
    (adults|parents); (children|teenagers); at a concert
  when: |
    first; second; third
    on Monday; on Tuesday; on Wednesday
    in the morning; in the afternoon; in the evening
    on Friday; on Saturday; on Sunday
    in May; in June; in July
  ware: |
    name
    (lamp|jacket|backpack|clock|kettle|helmet|chair|radio|sweater|racket|umbrella|skateboard)
phrases:
  both: |
    #1 and #2
    #2 and #1
  total: |
    in all
    altogether
    in total
    together
  many: |
    How many {act.many} {act.aux} #1 {act.do}?
  # #1 has the known amount #2; #3 has #4, which this defines.
  link: |
    3* #3 {act} {_d=2..s} more {act.many} than #1. [#4 := #2 + _d]
    3* #3 {act} {_d=2..s} (fewer|less) {act.many} than #1. [#4 := #2 - _d; if #4 > 1]
    3* #1 {act} {_d=2..s} more {act.many} than #3. [#4 := #2 - _d; if #4 > 1]
    3* #1 {act} {_d=2..s} (fewer|less) {act.many} than #3. [#4 := #2 + _d]
    #3 {act} {_d=2..s} {act.many} (more than #1. [#4 := #2 + _d]|less than #1. [#4 := #2 - _d; if #4 > 1])
    3* <times #1, #2, #3, #4>
  times: |
    4* #3 {act} {_k=2..6:times} as many {act.many} as #1. [#4 := #2 * _k]
    3* #1 {act} {_k=2..5:times} as many {act.many} as #3. [#4 := #2 / _k; if whole(#4)]
    #3 {act} {_f=1/2, 1/2, 1/3, 1/4:fraction} as many {act.many} as #1. [#4 := #2 * _f; if whole(#4)]
  scale: |
    [s ~ 9, 12, 20, 30, 50, 150]
scenarios:
  one_link:
    weight: 6
    plan: a ~ 4..2*s
    text: |
      <scale> ({person} {act} {a} {act.many}. & <link {person}, a, {person2}, b>) (3* <many {person2}> [find b]|How many {act.many} {act.pl} they {act.do} <total>? [find a + b])
      <scale> ({person} {act} <both {a} {act.many}, {c=2..s} {act.other}>. & <link {person}, a, {person2}, b>) <many {person2}> [find b]
      <scale> ({person} {act} {a} {act.many}. & {person3} {act} {c=2..2*s} {act.many}. & <link {person}, a, {person2}, b>) (4* <many {person2}> [find b]|How many {act.pl} {person} and {person3} {act.do} <total>? [find a + c]|How many more {act.aux} {person2} {act.do} than {person3}? [find b - c])
  chain:
    weight: 6
    plan: a ~ 4..2*s
    text: |
      <scale> ({person} {act} {a} {act.many}. & <link {person}, a, {person2}, b> & <link {person2}, b, {person3}, c>) <ask>
      <scale> ({person} {act} {a} {act.many}. & <link {person}, a, {person2}, b> & <link {person}, a, {person3}, c>) <ask>
    phrases:
      ask: |
        4* <many {person2}> [find b]
        5* <many {person3}> [find c]
        How many {act.many} {act.pl} they {act.do} <total>? [find a + b + c]
        How many {act.many} {act.pl} {person} and {person2} {act.do} <total>? [find a + b]
  two_kinds:
    weight: 3
    plan: a ~ 4..2*s; b ~ 4..2*s; c ~ 2..s; d ~ 2..s
    text: |
      <scale> {person} {act} <both {a} {act.many}, {b} {act.other}>. {person2} {act} <both {c} (more [p := a + c]|fewer [p := a - c; if p > 0]) {act.many}, {d} (more [q := b + d]|fewer [q := b - d; if q > 0]) {act.other}> than {person}. <ask>
      <scale> {person} {act} <both {a} {act.many}, {b} {act.other}>. That is <both {c} (more [p := a - c; if p > 0]|fewer [p := a + c]) {act.many}, {d} (more [q := b - d; if q > 0]|fewer [q := b + d]) {act.other}> than {person2}. <ask>
    phrases:
      ask: |
        <many {person2}> [find p]
        How many {act.other} {act.aux} {person2} {act.do}? [find q]
  kinds_in_a_place:
    weight: 4.5
    plan: a ~ 4..2*s; d ~ 2..s; k ~ 2..6
    text: |
      <scale> (There are {a} {pair} {pair.where}. <rel>|<rel> There are {a} {pair}.) (3* How many {pair.other} are there? [find b]|How many <both {pair}, {pair.other}> are there <total>? [find a + b])
      <scale> There are <both {a} {pair}, {c=2..s} benches> {pair.where}. <rel> How many {pair.other} are there? [find b]
    phrases:
      rel: |
        There are {d} more {pair.other} than {pair}. [b := a + d]
        There are {d} more {pair} than {pair.other}. [b := a - d; if b > 0]
        There are {d} fewer {pair.other} than {pair}. [b := a - d; if b > 0]
        There are {d} fewer {pair} than {pair.other}. [b := a + d]
        There are {k:times} as many {pair.other} as {pair}. [b := a * k]
        There are {k:times} as many {pair} as {pair.other}. [b := a / k; if whole(b)]
  sizes:
    weight: 4.5
    plan: a ~ 10..70
    text: |
      ({size} is {a} {size.unit} {size.is}. & <rel {size}, a, {size.second}, b>) {size.how} {size.second}? [find b]
      2* ({size} is {a} {size.unit} {size.is}. & <rel {size}, a, {size.second}, b> & (<rel {size}, a, {size.third}, c>|<rel {size.second}, b, {size.third}, c>)) {size.how} ({size.second}? [find b]|{size.third}? [find c])
      2* ({size} is {a} {size.unit} {size.is}. & {size.second} is {b=10..70} {size.unit} {size.is}. & {size.third} is {c=10..70} {size.unit} {size.is}.) How much (<gap {size}, a, {size.second}, b>|<gap {size.third}, c, {size}, a>|<gap {size.second}, b, {size.third}, c>)
    phrases:
      rel: |
        2* #3 is {_d=2..20} {size.unit} ({size.more} than #1. [#4 := #2 + _d]|{size.less} than #1. [#4 := #2 - _d; if #4 > 1])
        2* #1 is {_d=2..20} {size.unit} ({size.more} than #3. [#4 := #2 - _d; if #4 > 1]|{size.less} than #3. [#4 := #2 + _d])
        (#3 is {_k=2..3:times} as {size.is} as #1. [#4 := #2 * _k; if #4 < 100]|#1 is {_k=2..4:times} as {size.is} as #3. [#4 := #2 / _k; if whole(#4)])
      gap: |
        {size.more} is #1 than #3? [find #2 - #4]
        {size.less} is #1 than #3? [find #4 - #2]
  days:
    weight: 4.5
    plan: a ~ 4..2*s
    text: |
      <scale> {person} {past} {a} {past.many} {when}. <rel {when}, a, {when.second}, b> (2* How many did {person.he} {past.do} {when.second}? [find b]|How many {past.many} did {person.he} {past.do} (in all|altogether)? [find a + b])
      <scale> {person} {past} {a} {past.many} {when}. <rel {when}, a, {when.second}, b> <rel {when.second}, b, {when.third}, c> How many {past.many} did {person.he} {past.do} ({when.second}? [find b]|{when.third}? [find c]|in total? [find a + b + c])
      <scale> {person} {past} {a} {past.many} {when.second}, which was ({d=2..s} more than [b := a - d]|{d=2..s} fewer than [b := a + d]|{k=2..5:times} as many as [b := a / k; if whole(b)]) {when}. [if b > 0] How many {past.many} did {person.he} {past.do} (2* {when}? [find b]|in all? [find a + b])
    lexicon:
      past: |
        did; do; many
        read; read; pages
        sold; sell; (pies|tickets|shirts|melons)
        ran; run; (laps|miles)
        spent; spend; dollars
        picked; pick; (pears|tomatoes)
        served; serve; (customers|meals)
        wrote; write; (words|emails)
    phrases:
      rel: |
        2* #3 {person.he} {past} {_d=2..s} (more than #1. [#4 := #2 + _d]|fewer than #1. [#4 := #2 - _d; if #4 > 0])
        #3 {person.he} {past} ({_k=2..4:times} as many as #1. [#4 := #2 * _k]|{_f=1/2:fraction} as many as #1. [#4 := #2 * _f; if whole(#4)])
  how_many_times:
    weight: 2.25
    plan: b ~ 2..15; k ~ 2..9; a := b * k; c ~ 2..40
    text: |
      ({person} {act} {a} {act.many}. & {person2} {act} {b} {act.many}. & ({person3} {act} {c}.|)) (2* How many times as many {act.many} {act.aux} {person} {act.do} as {person2}? [find a / b]|How many more {act.many} {act.aux} {person} {act.do} than {person2}? [find a - b])
      (A {ware} costs {a:money}. & A {ware2} costs {b:money}.) (How many times (as expensive as|the price of) the {ware2} is the {ware}? [find a / b]|How much cheaper is the {ware2}? [find a - b])
  times_and_more:
    weight: 3
    plan: a ~ 3..40; k ~ 2..5; d ~ 2..15
    text: |
      2* ({person} {act} {a} {act.many}. & {person2} {act} {d} (more than [b := d + k * a]|(fewer|less) than [b := k * a - d]) {k:times} as many {act.many} as {person}.) [if b > 0] (3* <many {person2}> [find b]|How many {act.pl} they {act.do} <total>? [find a + b])
      ({person} {act} {a} {act.many}. & {person2} {act} {d} {act.many}.) {person3} {act} ({k:times} as many as [c := (a + d) * k]|{e=2..20} more than [c := a + d + e]|{e=2..20} fewer than [c := a + d - e]) {person} and {person2} (together|combined). <many {person3}> [find c]
      {person} {act} {a} {act.many} and {person2} {act} {k:times} as many. How many more {act.many} {act.aux} {person2} {act.do} than {person}? [find a * k - a]
  prices:
    weight: 3
    plan: a ~ 8..90
    text: |
      (A {ware} costs {a:money}. & <rel {ware}, a, {ware2}, b>) (2* How much (does the {ware2} cost|is the {ware2})? [find b]|What do the {ware} and the {ware2} cost together? [find a + b]|What would {n=2..6} {ware2}s cost? [find b * n])
      (A {ware} costs {a:money}. & <rel {ware}, a, {ware2}, b> & <rel {ware}, a, {ware3}, c>) What is the price of the ({ware2}? [find b]|{ware3}? [find c])
    phrases:
      rel: |
        2* A #3 costs {_d=2..30:money} (more than a #1. [#4 := #2 + _d]|less than a #1. [#4 := #2 - _d; if #4 > 0])
        2* A #1 is {_d=2..30:money} (more expensive than a #3. [#4 := #2 - _d; if #4 > 0]|cheaper than a #3. [#4 := #2 + _d])
        (A #3 costs {_k=2..5:times} as much as a #1. [#4 := #2 * _k]|A #1 costs {_k=2..5:times} as much as a #3. [#4 := #2 / _k; if whole(#4)])
  gap_then_change:
    weight: 2.25
    plan: a ~ 10..60; d ~ 5..30; c ~ 2..d-1
    text: |
      {person} had {d} more {toy} than {person2}. {person2} had {a}. Then {person} (lost {c} [t := d + a - c]|found {c} more [t := d + a + c]). How many {toy} (2* does {person} have now? [find t]|did {person} have at first? [find d + a])
      {person} had {d} more {toy} than {person2}. Then ({person} (lost|gave away) {c} [t := d - c]|{person2} (bought|won) {c} more [t := d - c]|{person} (bought|won) {c} more [t := d + c]|{person2} lost {c} [t := d + c]). How many more {toy} does {person} have than {person2} now? [find t]
      If {person} had {c} (more {toy} [t := a - c]|fewer {toy} [t := a + c]), {person.he} would have as many as {person2}. {person2} has {a} {toy}( and {person3} has {d}|). How many does {person} have? [find t]
    lexicon:
      toy: |
        many
        (marbles|cards|stickers|pencils|tokens|beads|comics|stamps)
  weights:
    weight: 1.5
    plan: a ~ 20..90; d ~ 2..19; c ~ 20..90
    text: |
      {person}'s (dog|suitcase|crate) weighs {a} pounds. It is {d} pounds (heavier [b := a - d]|lighter [b := a + d]) than {person2}'s. ({person3}'s weighs {c} pounds.|) (3* How much does {person2}'s weigh? [find b]|What do {person}'s and {person2}'s weigh together? [find a + b])
      In a (jumping|throwing) contest, {person} reached {a} inches. {person2} (went {d} inches farther than [b := a + d]|fell {d} inches short of [b := a - d]) {person}, and {person3} reached {c} inches. (2* What distance did {person2} reach? [find b]|How much farther did {person} reach than {person3}? [find a - c]|How much farther did {person3} reach than {person2}? [find c - b])
