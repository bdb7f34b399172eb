name: Add and subtract in two steps
grade: 2
standards: [2.OA.1]
structures:
  add-then-take:
    roles: {t: things}
    numbers:
      a: {in: t.count, min: 10 | 20 | 35, max: 20 | 45 | 59}
      b: {in: t.count, min: 3 | 10 | 16, max: 9 | 25 | 39}
      c: {like: b}
      left: {is: a + b - c, in: t.count}
    require: [b != c, a != c, "- | - | mod(a, 10) + mod(b, 10) > 10"]
    ask: {left: "{t.thing.s} now"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a} and {t.gain.s} {b.n} more. Then {A.he} {t.lose.s} {c.n} of the {t.thing.s}. How many does {A.he} have left?"
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. {A.he} {t.lose.s} {c.n} of the {t.thing.s}. How many are left?"
      - "{A} and {B} {t.scene}. There are {a} {t.there}. {A} adds {b.n} more. Then {B} takes {c.n} away. How many {t.thing.s} are {t.there} now?"
  take-twice:
    roles: {t: things}
    numbers:
      a: {in: t.count, min: 15 | 40 | 70, max: 30 | 70 | 99}
      b: {in: t.count, min: 3 | 10 | 16, max: 9 | 25 | 39}
      c: {like: b}
      left: {is: a - b - c, in: t.count}
    require: [b != c, left != b, left != c, "- | - | mod(a, 10) < mod(b, 10)"]
    ask: {left: "{t.thing.s} left"}
    text:
      - "{A} and {B} {t.scene}. They have {a}. {A} {t.lose.s} {b.n} of them, and {B} {t.lose.s} {c.n}. How many {t.thing.s} are left?"
      - "{A} {t.scene.s}. {A.he} has {a}. {A.he} gives {b.n} to {B} and {c.n} to {C}. How many {t.thing.s} does {A} have left?"
      - "{A} {t.scene.s}. {A.he} has {a} and {t.lose.s} {b.n} of them. Later, {A.he} {t.lose.s} {c.n} more. How many {t.thing.s} does {A.he} have left?"
  leave-then-arrive:
    roles: {w: crowd}
    numbers:
      a: {in: w.count, min: 25 | 40 | 61, max: 39 | 60 | 85}
      b: {in: w.count, min: 12 | 12 | 16, max: 15 | 25 | 39}
      c: {like: b}
      now: {is: a - b + c, in: w.count, max: 100}
    require: [b != c, "mod(a, 10) >= mod(b, 10) | - | mod(a, 10) < mod(b, 10)"]
    ask: {now: "{w.person.s} now"}
    text:
      - "There are {a} at {w.event}. Then {b.n} go home. Later, {c.n} others arrive. How many {w.person.s} are there now?"
      - "In the morning, {a} are at {w.event}. At noon, {b.n} leave and {c.n} others arrive. How many {w.person.s} are there now?"
      - "A {w.leader} counts {a} at {w.event}. Then {b.n} of them leave, and {c.n} others come. How many {w.person.s} are there now?"
  how-many-needed:
    roles: {t: things}
    numbers:
      goal: {in: t.count, min: 15 | 40 | 70, max: 30 | 70 | 100, step: 5}
      a: {in: t.count, min: 3 | 10 | 16, max: 10 | 25 | 39}
      b: {like: a}
      more: {is: goal - (a + b), in: t.count}
    require: [a != b, more != a, more != b, "- | - | mod(a, 10) + mod(b, 10) > 10"]
    ask: {more: "{t.thing.s} still needed"}
    text:
      - "{A} {t.scene.s}. {A.he} needs {goal}. {A.he} has {a.n}. Then {A.he} {t.gain.s} {b.n} more. How many {t.thing.s} does {A.he} still need?"
      - "{A} and {B} {t.scene}. They need {goal} in all. {A} has {a.n}, and {B} has {b.n}. How many more {t.thing.s} do they need?"
      - "{A} {t.scene.s}. {A.he} wants to {t.gain} {goal} in all. {A.he} {t.gain.s} {a.n} on Monday and {b.n} on Tuesday. How many more does {A.he} need to {t.gain}?"
  compare-then-add:
    levels: medium hard
    roles: {t: things}
    numbers:
      a: {in: t.count, min: 10 | 11 | 24, max: 20 | 25 | 42}
      gap: {in: t.count, min: 3 | 3 | 7, max: 9 | 9 | 16}
      b: {is: a + gap, in: t.count}
      total: {is: a + b, in: t.count, max: 100}
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} and {B} {t.scene}. {A} has {a}. {B} has {gap.n} more than {A}. How many {t.thing.s} do they have altogether?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {a}. {B} {t.gain.s} {gap.n} more than {A}. How many {t.thing.s} do they {t.gain} in all?"
