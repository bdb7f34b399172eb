name: Add fractions with like denominators
grade: 4
standards: [4.NF.3d]
# Above the easy level, measures are in lowest terms, as people say them.
structures:
  recipe:
    roles: {r: recipe}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      a: {in: r.amount, parts: d, min: 0 | 0 | 1, max: 1 | 2 | 4}
      b: {like: a, max: 1 | 1 | 4}
      total: {is: a + b, unit: a}
    require: &level
      - a != b
      - "- | gcd(a_top * b_top, d) = 1 | gcd(a_top * b_top, d) = 1"
      - "total < 1 | total > 1 | mod(a_top, d) + mod(b_top, d) > d"
    ask: {total: total amount}
    text:
      - "{A} {r.scene.s}. For a batch of {r.mix}, {A.he} uses {a} of {r.first} and {b} of {r.second}. What is the total amount of these two ingredients?"
      - "{A} {r.scene.s}. {A.he} puts {a} of {r.third} into a batch of {r.mix} and then adds another {b}. How much {r.third} does {A.he} use in all?"
      - "{A} and {B} {r.scene}. They each make a batch of {r.mix}. {A} uses {a} of {r.second}, and {B} uses {b}. How much {r.second} do they use in all?"
  distance:
    roles: {r: route}
    numbers:
      d: {among: 4 5 8 | 5 8 10 | 4 5 8 10}
      a: {in: r.distance, parts: d, min: 1/5 | 0 | 1, max: 1 | 2 | 4}
      b: {like: a, max: 1 | 1 | 4}
      total: {is: a + b, unit: a}
    require: *level
    ask: {total: total distance}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} from {r.start} to {r.middle}, and then {b} to {r.end}. How far does {A.he} go in all?"
      - "{A} {r.scene.s}. {A.he} is {r.go.ing} from {r.start} to {r.end}. {A.he} has gone {a} and still has {b} to go. How long is the whole trip?"
      - "{A} and {B} {r.scene}. They {r.go} {a} from {r.start} to {r.middle}. From there, they {r.go} another {b} to {r.end}. What is the total distance?"
  parts-of-a-whole:
    levels: easy medium
    roles: {p: project}
    numbers:
      d: {among: 4 5 6 | 8 10 12 | 10 12}
      a: {parts: d, max: 1}
      b: {parts: d, max: 1 - a - 1 / d}
      total: {is: a + b}
    require: a != b
    ask: {total: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {a} of a {p.whole} on Monday and another {b} of it on Tuesday. What fraction of the {p.whole} does {A.he} {p.finish} in all?"
      - "{A} and {B} {p.scene}. {A} {p.finish.s} {a} of a {p.whole}, and {B} {p.finish.s} another {b} of it. What fraction of the {p.whole} do they {p.finish} in all?"
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole}, and {a} of it is {p.part_a}. Another {b} of it is {p.part_b}. What fraction of the {p.whole} is either {p.part_a} or {p.part_b}?"
  start-unknown:
    roles: {s: liquid bulk cord}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      used: {in: s.portion, unit: s.customary, parts: d, min: 1/4 | 1/4 | 1, max: 1 | 2 | 3}
      left: {like: used, max: 1 | 1 | 3}
      start: {is: used + left, unit: used}
    require:
      - used != left
      - "- | gcd(used_top * left_top, d) = 1 | gcd(used_top * left_top, d) = 1"
      - "start < 1 | start > 1 | mod(used_top, d) + mod(left_top, d) > d"
    ask: {start: "{s.stuff} at first"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {used} of {s.stuff} {s.use_a} and has {left} left. How much {s.stuff} did {A.he} have at first?"
      - "{A} {s.scene.s}. After using {used} of {s.stuff} {s.use_b}, {A.he} still has {left}. How much {s.stuff} did {A.he} have to begin with?"
      - "{A} and {B} {s.scene}. {A} uses {used} of {s.stuff} {s.use_a}, and {B} uses the remaining {left} {s.use_b}. How much {s.stuff} did they start with?"
  three-amounts:
    levels: hard
    roles: {r: recipe}
    numbers:
      d: {among: 3}
      a: {in: r.amount, parts: d, min: 1, max: 4}
      b: {like: a}
      c: {in: r.amount, parts: d, max: 1}
      total: {is: a + b + c, unit: a}
    require: [a != b, "gcd(a_top + b_top, d) = 1"]  # so that the key does not simplify halfway
    ask: {total: total amount}
    text:
      - "{A} {r.scene.s}. {A.he} makes a batch of {r.mix} with {a} of {r.first}, {b} of {r.second}, and {c} of {r.third}. How many cups of these ingredients does {A.he} use in all?"
      - "{A} {r.scene.s}. {A.he} makes {r.mix} three times in one week. {A.he} uses {a} of {r.first} on Monday, {b} on Wednesday, and {c} on Friday. How much {r.first} is that in all?"
      - "{A} and {B} {r.scene}. Their recipe for {r.mix} calls for {a} of {r.first}, {b} of {r.second}, and {c} of {r.third}. What is the total amount of these three ingredients?"
  two-uses:
    roles: {s: liquid bulk cord}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      a: {in: s.portion, unit: s.customary, parts: d, min: 1/4 | 1/4 | 1, max: 1 | 2 | 3}
      b: {like: a, max: 1 | 1 | 3}
      total: {is: a + b, unit: a}
    require: *level
    ask: {total: "{s.stuff} used"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {a} of {s.stuff} {s.use_a} and {b} {s.use_b}. How much {s.stuff} does {A.he} use in all?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_b}, and {B} uses {b} {s.use_a}. How much {s.stuff} do they use altogether?"
      - "{A} {s.scene.s}. {A.he} uses {a} of {s.stuff} {s.use_a}. Later, {A.he} uses another {b} {s.use_b}. How much {s.stuff} is that in all?"
