name: Add fractions with like denominators
grade: 4
standards: [4.NF.3d]
structures:
  recipe:
    roles: {r: recipe}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      a: {in: r.amount, parts: d, min: 0 | 0 | 1, max: 1 | 1 | 4}
      b: {like: a}
      total: {is: a + b, unit: a, max: 9/10 | 2 | 8}
    require: a != b
    ask: {total: total amount}
    text:
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} uses {a} of {r.first} and {b} of {r.second}. How many cups is that in all?"
      - "{A} {r.scene.s}. {A.he} is making {r.mix}. {A.he} puts in {a} of {r.third} and then adds another {b}. How much {r.third} does {A.he} put in altogether?"
      - "{A} and {B} {r.scene}. They each make some {r.mix}. {A} uses {a} of {r.second}, and {B} uses {b}. How much {r.second} do they use in all?"
  distance:
    roles: {r: route}
    numbers:
      d: {among: 4 5 8 | 5 8 10 | 4 5 8 10}
      a: {in: r.distance, parts: d, min: 0 | 0 | 1, max: 1 | 1 | 4}
      b: {like: a}
      total: {is: a + b, unit: a, max: 9/10 | 2 | 8}
    require: a != b
    ask: {total: total distance}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} from {r.start} to {r.middle}, and then {b} to {r.end}. How far does {A.he} {r.go} in all?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} along a {r.path}, takes a break, and then {r.go.s} another {b}. How far does {A.he} {r.go} altogether?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} along a {r.path} on Saturday and {b} on Sunday. What is the total distance?"
  parts-of-a-whole:
    roles: {p: project}
    numbers:
      d: {among: 4 5 6 | 6 8 10 | 10 12}
      a: {parts: d, max: 1}
      b: {parts: d, max: 1 - a - 1 / d}
      total: {is: a + b}
    require: a != b
    ask: {total: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {a} of a {p.whole} in the morning and another {b} of the {p.whole} in the afternoon. What fraction of the {p.whole} does {A.he} {p.finish} in all?"
      - "{A} and {B} {p.scene}. {A} {p.finish.s} {a} of a {p.whole}, and {B} {p.finish.s} another {b} of the same {p.whole}. What fraction of it do they {p.finish} together?"
      - "{A} {p.scene.s}. {A.he} sees that {a} of a {p.whole} is {p.part_a} and another {b} of the {p.whole} is {p.part_b}. What fraction of the {p.whole} do these parts make up together?"
  start-unknown:
    roles: {s: liquid bulk cord}
    numbers:
      d: {among: 4 8 | 3 4 8 | 3 4 8}
      used: {in: s.portion, unit: s.customary, parts: d, min: 0 | 0 | 1, max: 1 | 1 | 3}
      left: {like: used}
      start: {is: used + left, unit: used, max: 9/10 | 2 | 6}
    require: used != left
    ask: {start: "{s.stuff} at first"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {used} of {s.stuff} {s.use_a} and has {left} left. How much {s.stuff} did {A.he} have at first?"
      - "{A} {s.scene.s}. After {A.he} takes {used} of {s.stuff} from a {s.holder}, there {left:is|are} {left} left. How much {s.stuff} was there to begin with?"
      - "{A} and {B} {s.scene}. {A} gives {B} {used} of {s.stuff} and keeps the other {left}. How much {s.stuff} did {A} start with?"
  three-amounts:
    levels: medium hard
    roles: {r: recipe}
    numbers:
      d: {among: 4 8}
      a: {in: r.amount, parts: d, min: 0 | 0 | 1, max: 1 | 1 | 3}
      b: {like: a}
      c: {in: r.amount, parts: d, max: 1}
      total: {is: a + b + c, unit: a}
    require: "gcd(a_top + b_top, d) = 1"  # so that the key does not simplify halfway
    ask: {total: total amount}
    text:
      - "{A} {r.scene.s}. {A.he} makes {r.mix} with {a} of {r.first}, {b} of {r.second}, and {c} of {r.third}. How many cups of these ingredients does {A.he} use in all?"
      - "{A} {r.scene.s}. {A.he} makes {r.mix} on Monday, Wednesday, and Friday. {A.he} uses {a}, {b}, and {c} of {r.first} on those days. How much {r.first} is that in all?"
