# Two people, a and b, hold things and pass them about. After event i they have ai and bi, and ti together.
phrases:
  who: |
    {duo.#1}
    {duo.#1he}
  whom: |
    {duo.#1}
    1.5* {duo.#1him}
  amount: |
    12* {#1=2..s} {stuff}
    1.5* {_g=2..5} {stuff.packs} (of {_k=2..12} {stuff}|of {stuff} with {_k=2..12} in each {stuff.pack}|with {_k=2..12} {stuff} each) [#1 := _g * _k]
    0.3* (some|a few|several) {stuff} [#1 ~ 2..s; untold #1]
  more: |
    4* <amount #1>
    3* {#1=2..s} more( {stuff}|)
    another {#1=2..s}( {stuff}|)
  # #1 passes #3 things to #2.
  pass: |
    5* <who #1> {tense.gives} <whom #2> <amount #3>.
    4* <who #1> {tense.gives} <amount #3> to <whom #2>.
    2* <who #1> {tense.gives} <whom #2> {#3=2..s}( more| of {duo.#1his} {stuff}|).
    2* <who #1> {tense.gives} {#3=2..s}( of {duo.#1his} {stuff}|) to <whom #2>.
    2* <who #1> ({tense.hands}|{tense.lends}|{tense.sends}|{tense.sells}|{tense.passes}|{tense.brings}) <whom #2> <amount #3>.
    2* <who #1> ({tense.hands}|{tense.lends}|{tense.sends}|{tense.sells}|{tense.passes}|{tense.returns}|{tense.loses}) <amount #3> to <whom #2>.
    5* <who #2> ({tense.gets}|{tense.takes}|{tense.borrows}|{tense.receives}|{tense.buys}|{tense.wins}) <amount #3> from <whom #1>.
    <who #2> ({tense.gets}|{tense.takes}|{tense.borrows}) {#3=2..s}( more|) from <whom #1>.
    <who #2> ({tense.takes}|{tense.borrows}|{tense.buys}) {#3=2..s} of {duo.#1}'s {stuff}.
    <who #2> {tense.is} (given|handed|sent) <amount #3> by <whom #1>.
    0.6* <amount #3> {tense.are} (given to <whom #2> by <whom #1>|taken from <whom #1> by <whom #2>).
    0.6* <who #1> {tense.lets} <whom #2> (have|take|keep) <amount #3>.
  rises: |
    3* <who #1> {tense.up} <more #2>.
    <who #1> ({tense.gets}|{tense.receives}|{tense.buys}|{tense.borrows}) <amount #2> from {third2}.
    1.5* ({third2}|a friend|a neighbor|the teacher) ({tense.gives} <whom #1> <more #2>|{tense.gives} <amount #2> to <whom #1>).
  falls: |
    3* <who #1> ({tense.down}|{tense.down2}) (2* <amount #2>|{#2=2..s} of {duo.#1his} {stuff}).
    1.5* <who #1> {tense.gives} (<amount #2> to ({third2}|a friend|a neighbor|the teacher)|{third2} <amount #2>).
    ({third2}|a friend|someone) ({tense.takes}|{tense.borrows}|{tense.buys}) <amount #2> from <whom #1>.
    0.4* <who #1> {tense.gives} {_k=2..6} {stuff} (to each of|each to) {_g=2..5} friends. [#2 := _k * _g]
  idle: |
    <who a> {tense.does} not (give|lend|sell) {duo.b} any {stuff}.
    {duo.b} (asks|asked) for {_n=2..s} {stuff}, but <who a> {tense.does} not give any away.
    <who a> {tense.wants} to buy {_n=2..s} more {stuff} but {tense.does} not.
    2* <who a> {tense.gives} {duo.b} {_n=2..s} {stuff.other}.
    2* {duo.b} {tense.gives} <whom a> {_n=2..s} {stuff.other}.
    <who a> ({tense.buys}|{tense.loses}|{tense.gets}) {_n=2..s} {stuff.other}.
    {third} {tense.gives} {third2} {_n=2..s} {stuff}.
  swap: |
    (~<pass a, b, n#2>[a#2 := a#1 - n#2; b#2 := b#1 + n#2]|<pass b, a, n#2>[a#2 := a#1 + n#2; b#2 := b#1 - n#2]) [t#2 := t#1; if a#2 > 0; if b#2 > 0]
  change: |
    5* <swap #1, #2>
    3* (~<rises a, n#2>[a#2 := a#1 + n#2; b#2 := b#1]|<rises b, n#2>[a#2 := a#1; b#2 := b#1 + n#2]) [t#2 := t#1 + n#2]
    3* (~<falls a, n#2>[a#2 := a#1 - n#2; b#2 := b#1]|<falls b, n#2>[a#2 := a#1; b#2 := b#1 - n#2]) [t#2 := t#1 - n#2; if a#2 > 0; if b#2 > 0]
    <idle> [a#2 := a#1; b#2 := b#1; t#2 := t#1]
  own: |
    (~<rises a, n#2>[a#2 := a#1 + n#2]|<falls a, n#2>[a#2 := a#1 - n#2]|0.7* <pass a, b, n#2>[a#2 := a#1 - n#2]|0.7* <pass b, a, n#2>[a#2 := a#1 + n#2]|0.3* <idle>[a#2 := a#1]) [if a#2 > 0]
  holds: |
    8* {duo.#1} {tense.has} {#10} {stuff}.
    {duo.#1} (starts|started) (out |)with {#10} {stuff}.
    There {tense.are} {#10} {stuff} in {duo.#1}'s (bag|room|collection|box).
    {duo.#1} {tense.has} ({#10} {stuff} and {_n=2..s} {stuff.other}|{_n=2..s} {stuff.other} and {#10} {stuff}).
    0.8* {duo.#1} {tense.has} {_g=2..9} {stuff.packs} of {stuff}(. Each {stuff.pack} {tense.has} {_k=4..12} {stuff}|, with {_k=4..12} in each). [#10 := _g * _k]
  now: |
    4* now
    in the end
    after that
    0.5* at the end
    2*
  ask_one: |
    4* <how_many_has {stuff}, <who #1>, <now>> [find #1#2]
    How many( {stuff}|) (does|will) <who #1> (have now|have then|end up with)? [find #1#2]
    How many {stuff} {tense.does} <who #1> have left? [find #1#2; if #1#2 < #10]
    0.5* How many {stuff} {tense.does} <who #1> have <overall>? [find #1#2; if #1#2 > #10]
  ask_two: |
    5* <ask_one a, #1>
    5* <ask_one b, #1>
    1.5* How many {stuff} do (they|{duo.a} and {duo.b}|the two of them) have (<together>|<overall>)( now|)? [find t#1]
    (~How many more {stuff} does {duo.a} have than {duo.b} now? [find a#1 - b#1]|How many more {stuff} does {duo.b} have than {duo.a} now? [find b#1 - a#1]|How many fewer {stuff} does {duo.a} have than {duo.b} now? [find b#1 - a#1])
    0.6* How many {stuff} did (~{duo.a} have <originally>? [find a0]|{duo.b} have <originally>? [find b0])
    0.3* How many {stuff} did they have <together> <originally>? [find t0]
    0.3* How many ({unrelated2} does {duo.a}|{stuff} does {third3}) have now? [unanswerable]
  ask_own: |
    12* <ask_one a, #1>
    0.6* How many {stuff} did <who a> have <originally>? [find a0]
    0.6* How many more {stuff} does <who a> need to have {_n=2*s..5*s}? [find _n - a#1]
    0.6* <how_many_has {stuff}, {duo.b}, now> [unanswerable]
    0.4* <how_many_has {unrelated2}, <who a>, <now>> [unanswerable]
  pair: |
    3* <holds a> <holds b>
    ({duo.a} {tense.has} {a0} {stuff}(,|) (and|while) {duo.b} {tense.has} {b0}( {stuff}|)).
    0.5* {duo.a} and {duo.b} (collect|like|have) {stuff}. (<holds a> & <holds b>)
    0.3* {duo.a} and {duo.b} each (have|had) {a0} {stuff}. [b0 := a0]
    0.8* <holds a> {duo.b} {tense.has} (~{_n=2..s} more {stuff} than {duo.a}[b0 := a0 + _n]|{_n=2..s} fewer {stuff} than {duo.a}[b0 := a0 - _n; if b0 > 1]|{_n=2..4:times} as many[b0 := a0 * _n]).
    0.5* <holds a> {duo.b} {tense.has} some {stuff}( too|). [untold b0]
  # Read backwards: event #2 leaves a with a#2, so a had a#1.
  undo: |
    (~<rises a, n#2>[a#1 := a#2 - n#2]|<falls a, n#2>[a#1 := a#2 + n#2]|<pass a, b, n#2>[a#1 := a#2 + n#2]|<pass b, a, n#2>[a#1 := a#2 - n#2]) [if a#1 > 1]
  some: |
    3* {duo.a} {tense.has} (some|a number of|a few|a lot of|a collection of) {stuff}.
    {duo.a} (collects|likes|loves) {stuff}.
  ends: |
    3* Now <who a> has {#1} {stuff}.
    <who a> (now has|ends up with|ended up with|is left with) {#1}( {stuff}|).
    (That leaves|This leaves) <whom a> with {#1} {stuff}.
    (In the end|After that|Afterwards), <who a> {tense.has} {#1}( {stuff}|).
  ask_start: |
    8* How many {stuff} did <who a> (have <originally>|have <originally>|start with|begin with|have before( that|))? [find a0]
    0.7* How many {stuff} does <who a> have now? [find #1]
    0.4* How many {stuff} did {duo.b} have <originally>? [unanswerable]
scenarios:
  one_transfer:
    weight: 5
    plan: a0 ~ 3..2*s; b0 ~ 3*s; untold b0; t0 := a0 + b0
    text: |
      <sized> <holds a> <trivia {duo.a}> <swap 0, 1> (~12* <ask_one a, 1>|<how_many_has {stuff}, {duo.b}, now> [find b1]|0.6* How many {stuff} did {duo.a} have <originally>? [find a0])
  how_many_moved:
    weight: 1
    plan: a0 ~ s+1..2*s; b0 ~ s+1..2*s
    text: |
      <sized> <pair> <pass a, b, n1> <falls a, n2> How many {stuff} did (~{duo.b} (get|receive) from {duo.a}? [find n1]|{duo.a} (part with|give up) <overall>? [find n1 + n2]|{duo.b} end up with? [find b0 + n1]) [if a0 > n1 + n2]
      <sized> <holds a> <pass b, a, n1> <rises a, n2> How many {stuff} did (~{duo.a} get from {duo.b}? [find n1]|{duo.a} (get|gain) <overall>? [find n1 + n2]|{duo.a} end up with? [find a0 + n1 + n2])
  two_people:
    weight: 7
    plan: a0 ~ 3..3*s; b0 ~ 3..3*s; t0 := a0 + b0
    text: |
      4* <sized> <pair> <swap 0, 1> <~ask_two 1>
      <sized> <pair> <trivia {duo.a}> <change 0, 1> <~ask_two 1>
      3* <sized> <pair> <change 0, 1> <afterwards> <change 1, 2> <~ask_two 2>
      1.2* <sized> <pair> <change 0, 1> <change 1, 2> <afterwards> <change 2, 3> <~ask_two 3>
      0.4* <sized> <pair> <change 0, 1> <change 1, 2> <afterwards> <change 2, 3> <change 3, 4> <~ask_two 4>
  one_person:
    weight: 5
    plan: a0 ~ 3..3*s
    text: |
      2* <sized> <holds a> <trivia {duo.a}> <own 0, 1> <~ask_own 1>
      4* <sized> <holds a> <own 0, 1> <afterwards> <own 1, 2> <~ask_own 2>
      2* <sized> <holds a> <own 0, 1> <own 1, 2> <afterwards> <own 2, 3> <~ask_own 3>
      0.7* <sized> <holds a> <own 0, 1> <own 1, 2> <afterwards> <own 2, 3> <own 3, 4> <~ask_own 4>
      0.3* <sized> <holds a> <own 0, 1> <own 1, 2> <afterwards> <own 2, 3> <own 3, 4> Finally, <own 4, 5> <~ask_own 5>
      0.3* <sized> <some> <own 0, 1> <own 1, 2> <ask_one a, 2> [untold a0]
  unknown_start:
    weight: 3.5
    plan: e ~ 2..3*s
    text: |
      4* <sized> <some> <undo 0, 1> <ends e> <~ask_start e> [a1 := e]
      2* <sized> <some> <undo 0, 1> <afterwards> <undo 1, 2> <ends e> <~ask_start e> [a2 := e]
      0.5* <sized> <some> <undo 0, 1> <undo 1, 2> <afterwards> <undo 2, 3> <ends e> <~ask_start e> [a3 := e]
      2* <sized> After (~{duo.a} gave {duo.b} {n=2..s} {stuff}[a0 := e + n]|{duo.a} got {n=2..s} {stuff} from {duo.b}[a0 := e - n]|{duo.a} {stuff.downd} {n=2..s} {stuff}[a0 := e + n]|{duo.a} {stuff.upd} {n=2..s} {stuff}[a0 := e - n]), <who a> had {e}. <~ask_start e>
      2* <sized> {duo.a} has {e} {stuff} (now |)after (~giving {n=2..s} to {duo.b}[a0 := e + n]|getting {n=2..s} from {duo.b}[a0 := e - n]|{duo.b} gave <whom a> {n=2..s}[a0 := e - n]|{duo.b} took {n=2..s}[a0 := e + n]|losing {n=2..s}[a0 := e + n]|buying {n=2..s}[a0 := e - n]). <~ask_start e>
      <sized> {duo.a} has {e} {stuff} now. (Yesterday|Earlier|This morning|Last week), (~<who a> gave {duo.b} {n=2..s}[a0 := e + n]|{duo.b} gave <whom a> {n=2..s} of them[a0 := e - n]). <~ask_start e>
  unknown_change:
    weight: 3
    plan: a0 ~ 3..3*s; e ~ 2..4*s; a1 := a0
    phrases:
      rest: |
        <who a> {tense.gives} some( {stuff}| of them|) to {duo.b}. <ends e> How many {stuff} did (~3* <who a> give (to |){duo.b}? [find a1 - e]|2* {duo.b} (get|receive)? [find a1 - e]|0.3* {duo.b} have before? [unanswerable]) [if a1 > e]
        {duo.b} {tense.gives} <whom a> some more. <ends e> How many {stuff} did (~3* {duo.b} give <whom a>? [find e - a1]|2* <who a> (get|receive) from {duo.b}? [find e - a1]|0.3* {duo.b} keep? [unanswerable]) [if e > a1]
        {duo.b} ({tense.takes}|{tense.borrows}) some( of them|). <ends e> How many( {stuff}|) did <who a> lose to {duo.b}? [find a1 - e]
        <who a> {tense.down} (some|several|a few)( of them| {stuff}|). <ends e> How many( {stuff}|) did <who a> {stuff.down} #1? [find a1 - e]
        <who a> {tense.up} some more( {stuff}|). <ends e> How many( {stuff}| more|) did <who a> {stuff.up} #1? [find e - a1]
        <who a> {tense.down} (~all but {e}( of them|). How many (~does <who a> have left? [find e]|did <who a> {stuff.down} #1? [find a1 - e])|{e}( of them|). How many (~does <who a> have left? [find a1 - e]|0.4* did <who a> {stuff.down} #1? [find e])) [if a1 > e]
        0.6* <who a> {tense.keeps} {e} and {tense.gives} the rest to {duo.b}. How many {stuff} (~{tense.does} {duo.b} get? [find a1 - e]|0.5* {tense.does} <who a> have now? [find e]) [if a1 > e]
    text: |
      3* <sized> <holds a> <trivia {duo.a}> <~rest ()>
      1.5* <sized> <holds a> (~{third} {tense.gives} <whom a> {n=2..s} more. [a1 := a0 + n]|<who a> {tense.gives} {third} {n=2..s}. [a1 := a0 - n; if a1 > 2]) Later, <~rest later>
