# Things in equal groups. A change may be counted in groups or in single things, and a number may be for each or for all.
lexicon:
  seller: |
    who; it
    3* {person}; {person.he}
    a (store|shop|market); the shop
    a (farmer|trader|shopkeeper); (he|she)
  spot: |
    first; second; in; many
    the top shelf; the bottom shelf; on; (books|jars|plates|toys)
    the red box; the blue box; in; (pencils|balls|blocks|buttons)
    the big basket; the small basket; in; (apples|eggs|rolls|lemons)
    the first tank; the second tank; in; (fish|snails|tadpoles)
    the barn; the field; in; (cows|sheep|horses|goats)
    the table; the counter; on; (cups|bowls|napkins|oranges)
    the left pocket; the right pocket; in; (coins|marbles|keys)
    the hall; the classroom; in; (chairs|desks|stools)
    the drawer; the jar; in; (rulers|clips|erasers)
phrases:
  packed: |
    3* {seller} {tense.has} {g} {stuff.packs} of {stuff}. (Each {stuff.pack} ({tense.has}|holds|contains) {k} {stuff}|There {tense.are} {k} {stuff} in (each|every) {stuff.pack}).
    2* {seller} {tense.has} {g} {stuff.packs} (with {k} {stuff} in each( one| {stuff.pack}|)|of {k} {stuff}( each|)).
    {stuff} come in {stuff.packs} of {k}. {seller} {tense.has} {g} {stuff.packs}.
    0.2* {seller} {tense.has} {g} {stuff.packs} of {stuff}. [untold k]
  drops: |
    {tense.sells}
    {tense.sells}
    {tense.gives} away
    {tense.down}
    {tense.loses}
  adds: |
    {tense.buys}
    {tense.gets}
    {tense.receives}
scenarios:
  group_or_item:
    weight: 4.5
    plan: g ~ 3..12; k ~ 3..12, 4..30; n ~ 2..9; m ~ 2..9
    phrases:
      change: |
        3* <drops> {n} (of the {stuff.packs}|{stuff.packs}( of {stuff}|)|whole {stuff.packs}). [t := (g - n) * k; d := n * k; if g > n]
        3* <drops> {n} (of the {stuff}|{stuff}). [t := g * k - n; d := n]
        <drops> {n} {stuff} from (each|every) {stuff.pack}. [t := g * (k - n); d := g * n; if k > n]
        0.6* <drops> {n} {stuff} from one {stuff.pack}. [t := g * k - n; d := n; if k > n]
        0.6* <drops> {n} {stuff.packs} and {m} (single|loose|more) {stuff}. [t := (g - n) * k - m; d := n * k + m; if g > n]
      growth: |
        2* <adds> {n} more {stuff.packs}. [t := (g + n) * k; d := n * k; h := g + n]
        2* <adds> {n} more {stuff}. [t := g * k + n; d := n; h := g]
        {tense.puts} {n} more {stuff} in each {stuff.pack}. [t := g * (k + n); d := g * n; h := g]
    text: |
      3* <packed> <afterwards> {seller.it} <~change> How many {stuff} (~6* (are left|remain|does {seller.it} (have left|still have|have now))? [find t]|(are gone|did {seller.it} part with)? [find d]|0.6* were there <originally>? [find g * k])
      2* <packed> <afterwards> {seller.it} <~growth> How many {stuff} (~6* (are there|does {seller.it} have) (now|<overall>)? [find t]|were added? [find d])
      <packed> {seller.it} <drops> {n} {stuff.packs}. How many (~{stuff.packs} are left? [find g - n]|{stuff} are left? [find (g - n) * k]) [if g > n]
      <packed> {seller.it} also {tense.has} (~{n} {stuff.packs} of {stuff.other}[t := g * k]|{n} (loose|extra|single) {stuff}[t := g * k + n]|{n} (bigger|smaller|other) {stuff.packs} of {p=2..20} {stuff}[t := g * k + n * p]|{n} empty {stuff.packs}[t := g * k]). How many {stuff} {tense.does} {seller.it} have( <overall>|)? [find t]
  each_or_all:
    weight: 4
    plan: g ~ 2..9; q ~ 2..12; k := g * q; c ~ 2..20
    text: |
      2* {person} {tense.has} {g} {stuff.packs} of {stuff}. <trivia {person}> There {tense.are} {k} {stuff} (~in each {stuff.pack}. How many {stuff} {tense.are} there (<overall>|in the {stuff.packs})? [find g * k]|<overall>, the same number in each {stuff.pack}. How many {stuff} {tense.are} in (each|one|a) {stuff.pack}? [find k / g]|0.2* in each {stuff.pack}. How many {stuff} {tense.are} in one {stuff.pack}? [find k]|0.2* <overall>. How many {stuff} {tense.does} {person} have? [find k])
      2* {g} (friends|children|students|sisters|players) (~each {stuff.upd} {k} {stuff}. How many did they {stuff.up}( <overall>|)? [find g * k]|{stuff.upd} {k} {stuff} (apiece|each). How many {stuff} is that? [find g * k]|{stuff.upd} {k} {stuff} (<overall>|together) and shared them equally. How many did each (one |)get? [find k / g]|0.4* {stuff.upd} {k} {stuff} <overall>. Then they {stuff.upd} {c} more. How many did they {stuff.up}? [find k + c])
      2* {person} (bought|ordered|got) {g} {merch.many} (~for {k:money} each[t := g * k; e := k]|for {k:money} <overall>[t := k; e := k / g]|for a total of {k:money}[t := k; e := k / g]|at {k:money} (apiece|per {merch}|a piece)[t := g * k; e := k]). (~How much did {person.he} (spend|pay)? [find t]|(How much did (each|one) {merch} cost|What was the price of one {merch})? [find e]|{person.he} also bought a {merch2} for {c:money}. How much did {person.he} spend? [find t + c]|{person.he} had {h=50..200 by 10:money}. How much is left? [find h - t]) [q ~ 2..5]
      2* {person} {tense.has} {k} {stuff}. {person.he} (~{tense.gives} {g} to each of {person.his} friends and has none left. How many friends get {stuff}? [find k / g]|shares them equally among {g} friends. How many does each friend get? [find k / g]|{tense.gives} {g} to a friend. How many are left? [find k - g]|shares them equally with {g2=2..5} friends, keeping an equal share. How many does each person get? [k := (g2 + 1) * q; find k / (g2 + 1)]|0.3* shares them equally among some friends. How many does each friend get? [unanswerable])
      {person} (read|wrote|typed) {k} pages (~(a day|each day|every day|per day) for {g} days. How many pages is that? [find k * g]|(in|over) {g} days, the same number each day. How many pages a day is that? [find k / g]|in {g} days. At that rate, how many pages is that in {c} days? [find k / g * c; if c != g]|(a day|each day) for a week. How many pages is that? [find k * 7])
  two_spots:
    weight: 2
    plan: a ~ s..3*s; b ~ s..3*s; n ~ 2..s-1
    phrases:
      move: |
        2* {person} (moves|takes|shifts) {n} {spot.many} from {spot} (to|over to) {spot.second}. [f := a - n; g := b + n; t := a + b]
        2* {person} (moves|takes|shifts) {n} {spot.many} from {spot.second} (to|over to) {spot}. [f := a + n; g := b - n; t := a + b]
        {n} {spot.many} are moved to {spot} from {spot.second}. [f := a + n; g := b - n; t := a + b]
        {person} (puts|places) {n} more {spot.many} {spot.in} {spot}. [f := a + n; g := b; t := a + b + n]
        {person} (removes|takes away) {n} {spot.many} from {spot.second}. [f := a; g := b - n; t := a + b - n]
        0.5* {person} removes {n} {spot.many} from each. [f := a - n; g := b - n; t := a + b - 2 * n]
    text: |
      <sized> There are {a} {spot.many} {spot.in} {spot} and {b}( {spot.many}|) {spot.in} {spot.second}. <~move> How many (~2* {spot.many} are {spot.in} {spot} now? [find f]|2* {spot.many} are {spot.in} {spot.second} now? [find g]|{spot.many} are there <overall>? [find t]|more {spot.many} are {spot.in} {spot} than {spot.in} {spot.second} now? [find f - g])
  shopping:
    weight: 3
    answers: decimal
    plan: p ~ {merch.prices}; q ~ {merch2.prices}; r ~ {merch3.prices}; n ~ 2..6; m ~ 2..5
    phrases:
      prices: |
        (A {merch} costs {p:money}. & A {merch2} costs {q:money}. & A {merch3} costs {r:money}.)
        (At a (store|fair|sale),|) {merch.many} (cost|are) {p:money} each, {merch2.many} (cost|are) {q:money} each(,|) and {merch3.many} (cost|are) {r:money} each.
        A shop (sells|charges these prices:) {merch3.many} for {r:money}, {merch.many} for {p:money} and {merch2.many} for {q:money}.
      order: |
        a {merch} and a {merch3}[t := p + r]
        a {merch2} and a {merch}(, but not a {merch3}| but no {merch3}|)[t := p + q]
        {n} {merch.many}(, but does not buy any {merch2.many}|)[t := n * p]
        {n} {merch2.many} and a {merch3}[t := n * q + r]
        {n} {merch3.many} and {m} {merch.many}[t := n * r + m * p]
        one of each[t := p + q + r]
        0.6* {n} of each[t := n * (p + q + r)]
        one of everything except the {merch2}[t := p + r]
        0.5* a {merch}, {n} {merch2.many} and {m} {merch3.many}[t := p + n * q + m * r]
        0.3* a {merch} and a {merch4}[t ~ 5..20; untold t]
      question: |
        3* (How much (does {person.he} (spend|pay)|will that cost)|What is the total( cost|))? [find t]
        {person.he} pays with a {h=20, 50, 100:usd} bill. (How much change does {person.he} get|What is {person.his} change)? [find h - t]
        {person.he} had {h=20..150 by 5:money}. How much (money |)(is left|does {person.he} have left)? [find h - t]
        0.6* {person.he} (only has|has only) {h=2..20:money}. How much more (money |)does {person.he} need? [find t - h]
    text: |
      5* <prices> {person} (buys|orders|picks out) <~order>. <~question>
      <prices> How much (~more does a {merch} cost than a {merch3}? [find p - r]|less does a {merch} cost than a {merch2}? [find q - p]|more do {n} {merch2.many} cost than {m} {merch3.many}? [find n * q - m * r])
  money_moves:
    weight: 2
    answers: decimal
    plan: a0 ~ 20..90, 12.25..60 by 0.25; b ~ 20..90
    phrases:
      inflow: |
        {duo.b} ({tense.gives}|{tense.pays}|{tense.lends}|{tense.hands}) {duo.ahim} {#1:money}.
        {duo.ahe} ({tense.gets}|{tense.borrows}|{tense.receives}) {#1:money} from {duo.b}.
        {duo.ahe} {tense.sells} {duo.b} a {merch} for {#1:money}.
        {duo.b} {tense.buys} a {merch} from {duo.ahim} for {#1:money}.
        {duo.ahe} {tense.is} paid {#1:money} (for (babysitting|raking leaves|walking a dog)|by {duo.b}).
      outflow: |
        {duo.ahe} ({tense.gives}|{tense.pays}|{tense.lends}|{tense.hands}) {duo.b} {#1:money}.
        {duo.b} ({tense.gets}|{tense.borrows}|{tense.receives}) {#1:money} from {duo.ahim}.
        {duo.b} {tense.sells} {duo.ahim} a {merch} for {#1:money}.
        {duo.ahe} {tense.buys} a {merch} from {duo.b} for {#1:money}.
        {duo.ahe} {tense.spends} {#1:money} on (lunch|a gift|snacks|a {merch2}).
      flow: |
        (~<inflow n#2>[a#2 := a#1 + n#2]|<outflow n#2>[a#2 := a#1 - n#2]) [n#2 ~ 2..20, 1.5..12 by 0.25; if a#2 > 0]
      question: |
        How much( money|) does {duo.a} have (now|in the end|after that)? [find #1]
    text: |
      2* {duo.a} {tense.has} {a0:money}. (3* |{duo.b} {tense.has} {b:money}.) <flow 0, 1> <question a1>
      2* {duo.a} {tense.has} {a0:money}( in {duo.ahis} (wallet|piggy bank)|). <flow 0, 1> <afterwards> <flow 1, 2> <question a2>
      0.6* {duo.a} {tense.has} {a0:money}. <flow 0, 1> <flow 1, 2> <afterwards> <flow 2, 3> <question a3>
      {duo.a} {tense.has} some money. (~<inflow n>[f := a0 - n]|<outflow n>[f := a0 + n]) Now {duo.ahe} has {a0:money}. How much did {duo.ahe} have <originally>? [n ~ 2..20; find f]
