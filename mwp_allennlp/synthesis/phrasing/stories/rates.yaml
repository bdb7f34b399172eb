# So much per unit of time or distance, with the rate, the span or the amount asked for.
lexicon:
  work: |
    who; does; do; many; other; unit; units; again
    a (machine|factory); (makes|produces); make; (bottles|shirts|toys|bolts); (caps|boxes); hour; hours; it
    a (printer|copier); prints; print; pages; photos; minute; minutes; it
    {person}; reads; read; pages; comics; day; days; {person.he}
    {person}; types; type; words; numbers; minute; minutes; {person.he}
    {person}; runs; run; (miles|laps); sprints; week; weeks; {person.he}
    {person}; eats; eat; (almonds|grapes|crackers); (cherries|carrots); day; days; {person.he}
    {person}; writes; write; (letters|poems); stories; month; months; {person.he}
    {person}; drinks; drink; glasses of water; cups of tea; day; days; {person.he}
    a bakery; bakes; bake; (loaves|rolls); (pies|cakes); day; days; it
    a (pump|hose); delivers; deliver; gallons of water; gallons of foam; minute; minutes; it
    a (shop|kiosk); sells; sell; (newspapers|coffees); (magazines|muffins); day; days; it
    a (horse|goat); eats; eat; pounds of hay; pounds of oats; week; weeks; it
    a (farm|henhouse); ships; ship; eggs; chicks; week; weeks; it
    a (clinic|hospital); treats; treat; children; adults; day; days; it
    a (restaurant|cafeteria); uses; use; (potatoes|lemons); onions; day; days; it
    a (robot|crew); packs; pack; (boxes|orders); crates; hour; hours; it
  task: |
    do; one; many; does; did
    paint; wall; walls; paints; painted
    wash; car; cars; washes; washed
    wrap; gift; gifts; wraps; wrapped
    solve; problem; problems; solves; solved
    fold; paper crane; paper cranes; folds; folded
    clean; room; rooms; cleans; cleaned
    plant; tree; trees; plants; planted
    iron; shirt; shirts; irons; ironed
    decorate; cake; cakes; decorates; decorated
  mover: |
    who; slow; fast
    a (car|truck|bus|train); 30; 75
    a (cyclist|boat); 6; 20
    a (hiker|walker); 2; 5
phrases:
  both: |
    #1 and #2
    #2 and #1
  total: |
    in all
    altogether
    in total
  per: |
    (per|a|each|every) {work.unit}
  it: |
    {work.again}
  sizes: |
    [r ~ 2..12, 5..40, 20..120 by 5; q ~ 2..30; n ~ 2..15; m ~ 2..20; t := r * n; d := q * n; if m != n]
scenarios:
  steady:
    weight: 6
    text: |
      <sizes> {work} {work.does} (<both {r} {work.many}, {q} {work.other}>|{r} {work.many}) <per>. (How many {work.many} (does|will|can) <it> {work.do} in {n} {work.units}? [find r * n]|How many {work.units} (does it take|will it take) to {work.do} {t} {work.many}? [find t / r])
      <sizes> {work} {work.does} <both {r} {work.many}, {q} {work.other}> <per>. <ask>
    phrases:
      ask: |
        2* How many {work.other} is that in {n} {work.units}? [find q * n]
        2* How long does it take to {work.do} {d} {work.other}? [find d / q]
        How many <both {work.many}, {work.other}> does <it> {work.do} in {n} {work.units}? [find (r + q) * n]
        How many more {work.many} than {work.other} does <it> {work.do} in {n} {work.units}? [find (r - q) * n]
        How many more {work.many} than {work.other} does <it> {work.do} <per>? [find r - q]
  find_the_rate:
    weight: 4.5
    text: |
      <sizes> ({work} {work.does} <amount> in {n} {work.units}|In {n} {work.units}, {work} {work.does} <amount>). <ask>
    phrases:
      amount: |
        {t} {work.many}
        <both {t} {work.many}, {d} {work.other}>
      ask: |
        3* How many {work.many} (is that|does <it> {work.do}) <per>(| on average)? [find t / n]
        3* At (this|that|the same) rate, how many {work.many} (will|would) <it> {work.do} in {m} {work.units}? [find t / n * m]
        At (this|that) rate, how many {work.units} would it take to {work.do} {c} {work.many}? [c := r * m; find c / (t / n)]
  two_spells:
    weight: 3
    text: |
      <sizes> {work} {work.does} {r} {work.many} <per> for {n} {work.units}, and then {q} <per> for {m} {work.units}. How many (3* {work.many} is that <total>? [find r * n + q * m]|{work.units} is that <total>? [find n + m]|{work.many} does <it> {work.do} in the earlier period? [find r * n]|{work.many} does <it> {work.do} in the later period? [find q * m])
  two_workers:
    weight: 3.75
    plan: a ~ 2..20; b ~ 2..20; n ~ 2..9
    text: |
      ({person} {task.does} {a} {task.many} (an|per) hour. & {person2} {task.does} {b} {task.many} (an|per) hour.) <ask>
    phrases:
      ask: |
        2* How many {task.many} do they {task} together in {n} hours? [find (a + b) * n]
        How many {task.many} does {person} {task} in {n} hours? [find a * n]
        How many {task.many} does {person2} {task} in {n} hours? [find b * n]
        How many more does {person} {task} than {person2} in {n} hours? [find (a - b) * n]
        How many hours does {person2} need to {task} {t} {task.many}? [t := b * n; find t / b]
        How many hours do they need to {task} {t} {task.many} together? [t := (a + b) * n; find t / (a + b)]
  time_per_item:
    weight: 4.5
    plan: r ~ 2..30; q ~ 2..30; n ~ 2..15; m ~ 2..9
    text: |
      2* (It takes {person}|{person} needs) <both {r} minutes to {task} a {task.one}, {q} minutes to {task2} a {task2.one}>. <ask>
      {person} {task.did} {n} {task.many} in {t} minutes(, then rested for {q} minutes|). [t := n * r] (How (long|many minutes) did each {task.one} take? [find t / n]|How long would {m} {task.many} take at that pace? [find t / n * m])
    phrases:
      ask: |
        2* How (long|many minutes) will it take to {task} {n} {task.many}? [find r * n]
        How many minutes does {person.he} need for {n} {task2.many}? [find q * n]
        2* How many {task.many} can {person.he} {task} in {t} minutes? [t := r * n; find t / r]
        How long does it take to <both {task} {n} {task.many}, {task2} {m} {task2.many}>? [find r * n + q * m]
        How much longer does a {task.one} take than a {task2.one}? [find r - q]
  journeys:
    weight: 3.75
    plan: r ~ {mover.slow}..{mover.fast}; q ~ {mover.slow}..{mover.fast}; n ~ 2..9; m ~ 2..6; t := r * n; c ~ 2..r*3
    text: |
      {mover} (travels|goes|moves) at {r} <mph> for {n} hours(, then stops for {k=10..50 by 5} minutes|). How (far does the journey go|many miles is that|long is the route in miles)? [find r * n]
      {mover} covers {t} miles in {n} hours( with {m} stops|). What is the (average |)speed( in miles per hour|)? [find t / n]
      {mover} has {t} miles to go and keeps a speed of {r} <mph>. How (long|many hours) will the trip take? [find t / r]
      {mover} sets out on a trip of {d} miles at {r} <mph>. [d := t + c] After {n} hours, how many miles (2* (are left|remain)? [find d - r * n]|have been covered? [find r * n])
      {mover} goes {r} <mph> for {n} hours and then {q} <mph> for {m} hours. (3* What is the total distance? [find r * n + q * m]|How long is the trip in hours? [find n + m]|How many miles are covered at the later speed? [find q * m])
    phrases:
      mph: |
        (miles per hour|mph|miles an hour)
  fuel:
    weight: 2.25
    answers: decimal
    plan: r ~ 12..45; n ~ 2..20; t := r * n; p ~ 2..5 by 1/4
    text: |
      A (car|van) (gets|goes) {r} miles (per|on each|to the) gallon. (Gas costs {p:money} a gallon.|) (How far can it go on {n} gallons? [find r * n]|How many gallons does it need for {t} miles? [find t / r])
      A (car|truck) gets {r} miles per gallon, and gas costs {p:money} per gallon. (What does the gas for a trip of {t} miles cost? [find t / r * p]|What do {n} gallons cost? [find p * n])
      {adult} drove {t} miles (on|using) {n} gallons of gas(, which cost {p:money} a gallon|). (How many miles per gallon is that? [find t / n]|How far could {adult.he} go on {m=2..25} gallons? [find t / n * m])
  growth:
    weight: 2.25
    plan: a ~ 5..80; r ~ 2..9; n ~ 2..12
    text: |
      A (plant|vine|sapling) is {a} (inches|centimeters) tall and grows {r} more each week. (2* How tall will it be in {n} weeks? [find a + r * n]|How much will it grow in {n} weeks? [find r * n]|In how many weeks will its height be {t}? [t := a + r * n; find (t - a) / r])
      A (tank|barrel) holds {a} liters and (leaks|loses) {r} liters an hour. [if a > r * n] (2* How much is left after {n} hours? [find a - r * n]|How much leaks out in {n} hours? [find r * n])
      A candle is {t} centimeters long and burns down {r} centimeters every hour. [t := r * n] How many hours will it last? [find t / r]
      A snail was {a} inches up a wall. It climbed the same distance each day, and after {n} days it was {t} inches up. [t := a + r * n] How far did it climb (2* each day? [find (t - a) / n]|<total>? [find t - a])
  supplies_last:
    weight: 3
    plan: r ~ 2..9; q ~ 2..9; n ~ 2..20; m ~ 2..6
    text: |
      {person} has {t} (vitamins|tea bags|dog treats|sheets of paper) and uses {r} (a|each) day. [t := r * n] ({person2} uses {q} a day from another supply.|) How many days will {person}'s last? [find t / r]
      {person} has {m} (cats|dogs|rabbits). Each eats {r} ounces of food a day. (How many ounces do they eat in {n} days? [find m * r * n]|How many ounces does each eat in {n} days? [find r * n]|How many days will {t} ounces last? [t := m * r * n; find t / (m * r)]|How much do they eat each day <total>? [find m * r])
      {person} uses <both {r} (wipes|napkins) in the morning, {q} in the evening> every day. (How many does {person.he} use in {n} days? [find (r + q) * n]|How many days will a pack of {t} last? [t := (r + q) * n; find t / (r + q)]|How many does {person.he} use in the evenings over {n} days? [find q * n])
  points:
    weight: 3
    plan: r ~ 2..10, 5..50 by 5; a ~ 4..20; b ~ 2..a-1; q ~ 2..9
    text: |
      In a game, each (star|gem|treasure|target) is worth {r} points. {person} got <both {a} in the opening round, {b} in the final round>. (2* What is {person.his} total score? [find r * (a + b)]|How many points did {person.he} score in the final round? [find r * b]|How many more points did {person.he} score in the opening round than in the final? [find r * (a - b)])
      A quiz has {a} questions worth {r} points each. {person} (missed|got wrong) {b} of them. How many (2* points did {person.he} (score|earn)? [find (a - b) * r]|points did {person.he} lose? [find b * r]|questions did {person.he} get right? [find a - b])
      {person} scored {t} points <total> in {a} games(, each lasting {m=20..60 by 5} minutes|), the same number in each. [t := a * r] How many points did {person.he} score per game? [find t / a]
      A team gets <both {r} points for a win, {q} for a draw>. [if r > q] It had <both {a} wins, {b} draws>( and lost {m=2..9} games|). How many points did it get (2* <total>? [find r * a + q * b]|from draws? [find q * b])
  cutting:
    weight: 2.25
    plan: r ~ 2..15; n ~ 2..12; c ~ 2..20
    text: |
      A (rope|ribbon|wire|plank) is {t} inches long( and {k=2..3} inches wide|). [t := r * n] It is cut into ({n} equal pieces. How long is each piece? [find t / n]|pieces {r} inches long. How many pieces are there? [find t / r])
      {person} cuts {n} pieces, each {r} feet long, from a (rope|roll of tape) of {t} feet. [t := r * n + c] How many feet (2* are left? [find t - n * r]|does {person.he} cut off? [find n * r])
      A (string|pipe) was cut into {n} equal parts of {r} centimeters each(, with {c} centimeters left over [t := n * r + c]| [t := n * r]). How long was it? [find t]
  scaling:
    weight: 2.25
    plan: a ~ 2..8; b ~ 2..12; k ~ 2..9; c := a * k; d := b * k; if a != b
    text: |
      A recipe uses {a} cups of (flour|rice|oats) (for|to make) {b} servings. (It cooks for {m=10..50 by 5} minutes.|) (How many cups are needed for {d} servings? [find a / b * d]|How many servings can be made with {c} cups? [find b / a * c])
      On a map, {a} inches stand for {b} miles. (How many miles do {c} inches stand for? [find b / a * c]|How many inches show {d} miles? [find a / b * d])
      For every {a} (cans|bottles) {person} returns, {person.he} gets {b} (tokens|points). (How many does {person.he} get for returning {c}? [find b / a * c]|How many must {person.he} return to get {d}? [find a / b * d])
