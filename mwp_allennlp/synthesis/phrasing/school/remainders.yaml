# One division that does not come out even, and every question that can be asked of it.
lexicon:
  load: |
    many; holders; holder; hold; sizes; verb
    (students|children|campers); buses; bus; (seats|holds|can carry); 20..48; ride in
    (people|tourists|players); vans; van; (seats|holds|can take); 5..12; travel in
    (guests|diners); tables; table; (seats|has room for); 4..10; sit at
    (scouts|hikers); tents; tent; (sleeps|fits); 3..6; sleep in
    (visitors|riders); (boats); boat; (holds|carries); 4..9; go in
    eggs; cartons; carton; holds; 6, 12, 18; go in
    (photos|cards|stamps); pages; page; (holds|has space for); 4..12; go on
    (books|DVDs); shelves; shelf; (holds|fits); 7..25; go on
    (muffins|cookies|rolls); trays; tray; (holds|fits); 6..16; go on
    (bottles|cans|jars); crates; crate; (holds|takes); 6..24; go in
    (flowers|roses); vases; vase; (holds|takes); 3..9; go in
    (chairs|seedlings); rows; row; (has room for|takes); 5..15; go in
    4* {stuff}; {stuff.packs}; {stuff.pack}; (holds|can hold|takes); 3..12; go in
  product: |
    many; one; parts; sizes; make
    bracelets; bracelet; beads; 6..20; make
    cakes; cake; eggs; 3..6; bake
    pies; pie; apples; 4..9; bake
    birdhouses; birdhouse; (nails|boards); 5..14; build
    toy cars; toy car; wheels; 4; build
    costumes; costume; yards of fabric; 3..6; sew
    bows; bow; inches of ribbon; 7..18; tie
    prizes; prize; (tickets|tokens); 5..25; get
    rides; ride; tickets; 3..8; go on
    teams; team; players; 5..11; form
    pitchers of lemonade; pitcher; lemons; 4..9; make
    kites; kite; sticks; 3..5; make
phrases:
  total: |
    [q ~ 2..9, 3..30; r ~ 1..k-1; n := q * k + r]
scenarios:
  containers:
    weight: 5
    plan: k ~ {load.sizes}
    phrases:
      facts: |
        3* (There are {n} {load}. & (Each|A|One) {load.holder} {load.hold} {k} {load}.)
        2* {n} {load} (will|need to|have to|are to) {load.verb} {load.holders}. Each {load.holder} {load.hold} {k}.
        2* {person} is (putting|arranging|organizing) {n} {load} (into|in) {load.holders}(, {k} to a {load.holder}| of {k}|, with {k} in each).
        {load.holders} are filled with {k} {load} each. There are {n} {load}( <overall>|).
        1.5* There are {m=2..n-2} {load}, and {p} more (arrive|are added). (Each|A) {load.holder} {load.hold} {k}. [p := q * k + r - m; n := m + p; m ~ 2..q*k-1]
        0.6* There were {m} {load}, but {p=2..15} are no longer (going|there). Each {load.holder} {load.hold} {k}. [m := q * k + r + p; n := m - p]
      question: |
        3* How many {load.holders} (are needed|will be needed|are required|will it take|must be used)( for all of them| to hold them all| so that none is left out|)? [find ceiling(n / k)]
        What is the (least|smallest|fewest|minimum) number of {load.holders} (needed|that will do)? [find ceiling(n / k)]
        3* How many (full {load.holders} (will there be|can be made|are there)|{load.holders} (can be|will be) (filled|completely filled|full))? [find floor(n / k)]
        2* (After filling as many {load.holders} as possible, how|If only full {load.holders} are used, how|When no more {load.holders} can be filled, how) many {load} (are|will be) left over? [find n % k]
        2* How many {load} (will be|are) in the (last {load.holder}|{load.holder} that is not full|partly filled {load.holder})( if the others are full|)? [find n % k]
        2* How many more {load} (are needed|would it take) (to fill the last {load.holder}|so that every {load.holder} is full|to make another full {load.holder})? [find k - n % k]
        0.6* How many (empty places|free spaces) (are|will be) in the last {load.holder}? [find k - n % k]
        0.6* How many {load} are in the full {load.holders}? [find floor(n / k) * k]
    text: |
      <total> <facts> <~question>
  making:
    weight: 3
    plan: k ~ {product.sizes}
    text: |
      4* <total> ({person} has {n} {product.parts}. & (It takes {k} {product.parts} (for|to {product.make}) (a|one|each) {product.one}|Each {product.one} (needs|takes|requires|uses) {k} {product.parts}).) (~3* ((How many (whole |complete |)|At most how many ){product} can {person.he}|What is the (greatest|largest) number of {product} {person.he} can) {product.make}? [find floor(n / k)]|2* (After making as many as possible, how|If {person.he} uses as many as {person.he} can, how) many {product.parts} (are left( over|)|will {person.he} have left|remain)? [find n % k]|{person.he} will {product.make} as many as {person.he} can. How many more {product.parts} would {person.he} need for one more? [find k - n % k])
      2* <total> {person} has {n:money}( to spend|). {merch.many} cost {k:money} each. [k ~ 3..15] (~3* (How many {merch.many} can {person.he}|What is the (greatest|largest) number of {merch.many} {person.he} can) (buy|afford)? [find floor(n / k)]|2* {person.he} buys as many as {person.he} can. How much (money |)(is left|does {person.he} have left)? [find n % k]|0.6* {person.he} buys as many as possible. How much more would {person.he} need for another? [find k - n % k])
      1.5* <total> {person} needs {n} {stuff}. They (come|are sold) (only |)in {stuff.packs} of {k}. [k ~ 4..24] (~3* How many {stuff.packs} (must|should|does) {person.he} (buy|get|order)? [find ceiling(n / k)]|{person.he} buys just enough {stuff.packs}. How many (extra {stuff} will {person.he} have|{stuff} will be spare)? [find k - n % k]|A {stuff.pack} costs {p=2..9:money}. How much must {person.he} spend? [find ceiling(n / k) * p])
      <total> A (rope|board|ribbon|wire) {n} (inches|feet|cm) long is cut into pieces of length {k}. (~How many (full|whole|such) pieces (are there|can be cut)? [find floor(n / k)]|How long is the (leftover piece|bit that remains|scrap)? [find n % k])
      1.5* <total> {person} (reads {k} pages a day. {person.his} book has {n} pages. (~2* How many days will it take to finish? [find ceiling(n / k)]|How many pages will {person.he} read on the last day? [find n % k])|can carry {k} (boxes|plates|bags) at a time and has {n} to move. (~2* How many trips (must {person.he} make|will it take)? [find ceiling(n / k)]|How many will {person.he} carry on the last trip? [find n % k])|saves {k:money} a week for a gift that costs {n:money}. How many weeks until {person.he} has enough? [find ceiling(n / k)])
      0.6* Each of {g=5..30} (guests|children) will (eat|get) {e=2..4} slices( of pizza|). A pizza has {k=6, 8, 10, 12} slices. [if g * e % k > 0] (~How many pizzas (should be ordered|are needed)? [find ceiling(g * e / k)]|If just enough pizzas are ordered, how many slices are left? [find k - g * e % k])
  sharing:
    weight: 3
    plan: k ~ 3..9, 3..15
    text: |
      4* <total> {person} (has {n} {stuff} (to share|and shares them|and divides them|and wants to split them) (equally|evenly) among {k} (friends|children|classmates|cousins)|(shares|deals out|hands out) {n} {stuff} to {k} (friends|students), giving each (the same number|as many as possible)). (~2* How many (whole |){stuff} (does|will) each (one |)get( at most|)? [find floor(n / k)]|3* How many( {stuff}|) (are left over|will be left|remain|cannot be shared|does {person} have left over)? [find n % k]|1.5* (How many more {stuff} are needed|What is the (least|fewest) number of extra {stuff} needed) so that (they can be shared equally with none left|none are left over)? [find k - n % k]|What is the (least|smallest) number of {stuff} to (take away|remove|set aside) so that the rest divide evenly? [find n % k])
      <total> (What is the remainder when {n:digits} is divided by {k:digits}?|Divide {n:digits} by {k:digits}. What is the remainder?|Find the remainder of {n:digits} divided by {k:digits}.) [find n % k]
      0.6* <total> What is the (least|smallest) number that must be (~added to[t := k - n % k]|subtracted from[t := n % k]) {n:digits} to (get a multiple of|make it divisible by) {k:digits}? [find t]
      <total> {person} (put|packed) {person.his} {stuff} into {q} {stuff.packs} of {k} and had {r} left over. How many {stuff} (did {person.he} have|were there)( <originally>|)? [if r > 1; find q * k + r]
      <total> {person} had {n} {stuff}. After giving (the same number|an equal share) to each of {k} friends, {person.he} had {r} left. How many did each friend get? [if r > 1; find (n - r) / k]
      0.5* A trip lasts {n=9..90} days. [if n % 7 > 0] (~How many full weeks is that? [find floor(n / 7)]|How many days are left over after the full weeks? [find n % 7])
