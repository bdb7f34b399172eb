name: Subtract within 100
grade: 2
standards: [2.OA.1]
sizes:
  whole: {min: 25 | 31 | 61, max: 69 | 75 | 98}
  part: {min: 11 | 12 | 24, max: total - 5 | total - 6 | total - 12}
structures:
  take-from:
    roles: {t: things}
    numbers: &things
      total: {like: whole, in: t.count}
      a: {like: part, in: t.count}
      b: {is: total - a, in: t.count}
    require: &borrow [a != b, "mod(total, 10) >= mod(a, 10) | mod(total, 10) < mod(a, 10) | mod(total, 10) < mod(a, 10)"]
    ask: {b: "{t.thing.s} left"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total} and {t.lose.s} {a.n} of them. How many {t.thing.s} are left?"
      - "{A} and {B} {t.scene}. {A} has {total}. {A.he} gives {a.n} of them to {B}. How many {t.thing.s} does {A} have left?"
      - "{A} {t.scene.s}. There are {total} {t.there}. {A} takes {a.n} of them away. How many are left?"
  take-apart:
    roles: {t: things}
    numbers: *things
    require: *borrow
    ask: {b: "{t.kind_b} {t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and some {t.kind_b} {t.thing.s}. {A.he} has {total.n} in all. How many {t.kind_b} {t.thing.s} does {A.he} have?"
      - "{A} and {B} {t.scene}. They have {a.n} {t.kind_c} {a.noun} and some {t.kind_b} {t.thing.s}. They have {total.n} in all. How many {t.kind_b} {t.thing.s} do they have?"
      - "{A} {t.scene.s}. {A.he} {t.gain.s} {a.n} {t.kind_c} {a.noun} and some {t.kind_b} {t.thing.s}. That makes {total.n} in all. How many {t.kind_b} {t.thing.s} does {A.he} {t.gain}?"
  how-many-added:
    roles: {t: things}
    numbers: *things
    require: *borrow
    ask: {b: "{t.thing.s} added"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a} and {t.gain.s} some more. Now {A.he} has {total.n}. How many more {t.thing.s} did {A.he} {t.gain}?"
      - "{A} {t.scene.s}. There are {a} {t.there}. {A} adds some more. Now there are {total.n}. How many {t.thing.s} did {A} add?"
      - "{A} and {B} {t.scene}. {A} has {a}. {B} gives {A.him} some more. Now {A} has {total.n}. How many {t.thing.s} did {B} give {A.him}?"
  how-many-went:
    roles: {c: crowd}
    numbers: &crowd
      total: {like: whole, in: c.count}
      a: {like: part, in: c.count}
      b: {is: total - a, unit: total}
    require: *borrow
    ask: {b: "{c.person.s} who leave"}
    text:
      - "There are {total} at {c.event}. Some of them leave, and {a.n} stay. How many {c.person.s} leave?"
      - "At noon, {total} are at {c.event}. Some go home. Now only {a.n} are still there. How many {c.person.s} went home?"
      - "A {c.leader} counts {total} at {c.event}. Some leave early, and the other {a.n} stay. How many {c.person.s} leave early?"
  start-unknown:
    levels: medium hard
    roles: {c: crowd}
    numbers: *crowd
    require: *borrow
    ask: {b: "{c.person.s} at first"}
    text:
      - "Some {c.person.s} are at {c.event}. Then {a.n} more arrive. Now there are {total.n}. How many {c.person.s} were there at first?"
      - "A {c.leader} counts the {c.person.s} at {c.event}. Then {a.n} more come. Now there are {total.n}. How many {c.person.s} were there at first?"
