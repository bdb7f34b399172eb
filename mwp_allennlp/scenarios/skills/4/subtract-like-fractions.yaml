name: Subtract fractions with like denominators
grade: 4
standards: [4.NF.3d]
# Above the easy level, measures are in lowest terms, as people say them.
structures:
  left:
    roles: {s: liquid bulk cord}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      start: {in: s.portion, unit: s.customary, parts: d, min: 0 | 1 | 2, max: 1 | 3 | 5}
      used: {like: start, min: 1/4 | 1/4 | 1, max: start - 1 / d}
      left: {is: start - used, unit: start}
    require:
      - left != used
      - "- | gcd(start_top * used_top, d) = 1 | gcd(start_top * used_top, d) = 1"
      - "left > 0 | mod(start_top, d) > mod(used_top, d) | mod(start_top, d) < mod(used_top, d)"
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {start} of {s.stuff} and uses {used} {s.use_a}. How much {s.stuff} is left?"
      - "{A} {s.scene.s}. {A.he} starts with {start} of {s.stuff}. {A.he} uses {used} {s.use_b}. How much {s.stuff} remains?"
      - "{A} and {B} {s.scene}. They have {start} of {s.stuff}. {B} uses {used} {s.use_a}. How much {s.stuff} do they have now?"
  farther:
    roles: {r: route}
    numbers:
      d: {among: 4 5 8 | 5 8 10 | 4 5 8 10}
      a: {in: r.distance, parts: d, min: 0 | 1 | 2, max: 1 | 3 | 6}
      b: {like: a, min: 1/5 | 1/2 | 1, max: a - 1 / d}
      more: {is: a - b, unit: a}
    require: &borrowing
      - more != b
      - "- | gcd(a_top * b_top, d) = 1 | gcd(a_top * b_top, d) = 1"
      - "more > 0 | mod(a_top, d) > mod(b_top, d) | mod(a_top, d) < mod(b_top, d)"
    ask: {more: difference}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} on Saturday and {b} on Sunday. How much farther does {A.he} go on Saturday than on Sunday?"
      - "{A} {r.scene.s}. {A.he} is {r.go.ing} from {r.start} to {r.end}, a distance of {a}. After the first {b}, how far does {A.he} still have to go?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {b} from {r.start} to {r.middle}, and then {a} to {r.end}. How much longer is the second part of the trip than the first?"
  still-needed:
    roles: {r: recipe}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      a: {in: r.amount, parts: d, min: 0 | 1 | 2, max: 1 | 3 | 5}
      b: {like: a, min: 0 | 0 | 1, max: a - 1 / d}
      more: {is: a - b, unit: a}
    require: *borrowing
    ask: {more: difference}
    text:
      - "{A} {r.scene.s}. {A.he} needs {a} of {r.first} for a batch of {r.mix} but has only {b}. How much more {r.first} does {A.he} need?"
      - "{A} {r.scene.s}. A batch of {r.mix} takes {a} of {r.first} and {b} of {r.second}. How much more {r.first} than {r.second} does it take?"
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} calls for {a} of {r.second}. {A.he} has put in {b} so far. How much more should {A.he} add?"
  parts-of-a-whole:
    levels: easy medium
    roles: {p: project}
    numbers:
      d: {among: 4 5 6 | 8 10 12 | 10 12}
      a: {parts: d, max: 1}
      b: {parts: d, max: a - 1 / d}
      more: {is: a - b}
    require: more != b
    ask: {more: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} has {a} of a {p.whole} left to {p.finish}. Then {A.he} {p.finish.s} another {b} of the whole {p.whole}. What fraction is left to {p.finish} now?"
      - "{A} and {B} {p.scene}. {A} {p.finish.s} {b} of a {p.whole}, and {B} {p.finish.s} some more. Now {a} of it is done. What fraction of the {p.whole} does {B} {p.finish}?"
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {b} of a {p.whole} on Monday and some more on Tuesday. Now {a} of it is done. What fraction of the {p.whole} does {A.he} {p.finish} on Tuesday?"
  rest-of-the-whole:
    levels: medium hard
    roles: {p: project}
    numbers:
      d: {among: 5 6 | 5 6 8 | 10 12}
      a: {parts: d, min: 0 | 0 | 2 / d, max: 1}
      b: {parts: d, min: 0 | 0 | 2 / d, max: 1 - a - 1 / d}
      rest: {is: 1 - (a + b)}
    require: ["gcd(a_top + b_top, d) = 1", a != b]
    ask: {rest: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {a} of a {p.whole} on Monday and another {b} of it on Tuesday. What fraction of the {p.whole} is left to {p.finish}?"
      - "{A} and {B} {p.scene}. {A} {p.finish.s} {a} of a {p.whole}, and {B} {p.finish.s} another {b} of it. What fraction of the {p.whole} do they still have to {p.finish}?"
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole}, and {a} of it is {p.part_a}. Another {b} of it is {p.part_b}. The rest is {p.part_c}. What fraction of the {p.whole} is {p.part_c}?"
  how-much-more:
    roles: {s: liquid bulk cord}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      a: {in: s.portion, unit: s.customary, parts: d, min: 0 | 1 | 2, max: 1 | 3 | 5}
      b: {like: a, min: 1/4 | 1/4 | 1, max: a - 1 / d}
      more: {is: a - b, unit: a}
    require: *borrowing
    ask: {more: difference}
    text:
      - "{A} {s.scene.s}. {A.he} needs {a} of {s.stuff} {s.use_a} but has only {b}. How much more does {A.he} need?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_a}, and {B} uses {b} {s.use_b}. How much more {s.stuff} does {A} use than {B}?"
      - "{A} {s.scene.s}. {A.he} has {b} of {s.stuff} but needs {a} {s.use_b}. How much more {s.stuff} must {A.he} get?"
