name: Add three numbers
grade: 1
standards: [1.OA.2]
sizes:
  first: {min: 2 | 2 | 4, max: 5 | 7 | 9}
  second: {min: 2 | 2 | 3, max: 4 | 6 | 8}
  third: {min: 2 | 12 - a - b | 16 - a - b, max: "12 - a - b | min(9, 17 - a - b) | min(9, 20 - a - b)"}
structures:
  three-kinds:
    roles: {t: things}
    numbers: &things
      a: {like: first, in: t.count}
      b: {like: second, in: t.count}
      c: {like: third, in: t.count}
      total: {is: a + b + c, in: t.count}
    require: a != b
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun}, {b.n} {t.kind_b} {b.noun}, and {c.n} {t.kind_c} {c.noun}. How many does {A.he} have in all?"
      - "{A} {t.scene.s}. {A.he} counts {a.n} {t.kind_c} {a.noun}, {b.n} {t.kind_a} {b.noun}, and {c.n} {t.kind_b} {c.noun}. How many does {A.he} count in all?"
      - "{A} {t.scene.s}. {A.he} {t.gain.s} {a.n} {t.kind_b} {a.noun}, {b.n} {t.kind_c} {b.noun}, and {c.n} {t.kind_a} {c.noun}. How many does {A.he} {t.gain} altogether?"
  three-children:
    roles: {t: things}
    numbers: *things
    require: a != b
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A}, {B}, and {C} {t.scene}. {A} has {a}. {B} has {b.n}, and {C} has {c.n}. How many {t.thing.s} do they have [in all|altogether]?"
      - "{A}, {B}, and {C} {t.scene}. {A} {t.gain.s} {a}. {B} {t.gain.s} {b.n}. {C} {t.gain.s} {c.n}. How many {t.thing.s} do they {t.gain} in all?"
      - "{A} {t.scene.s}. {A.he} has {a}. {B} gives {A.him} {b.n} more. Then {A} gets {c.n} more from {C}. How many {t.thing.s} does {A} have now?"
  three-occasions:
    roles: {s: scores}
    numbers:
      a: {like: first, in: s.count}
      b: {like: second, in: s.count}
      c: {like: third, in: s.count}
      total: {is: a + b + c, in: s.count}
    require: a != b
    ask: {total: "{s.thing.s} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} {s.score.s} {a}. Then {A.he} {s.score.s} {b.n} more. Later, {A.he} {s.score.s} {c.n} more. How many {s.thing.s} does {A.he} {s.score} in all?"
      - "{A} {s.scene.s}. {A.he} {s.score.s} {a} on Monday, {b.n} on Tuesday, and {c.n} on Wednesday. How many {s.thing.s} is that in all?"
      - "{A}, {B}, and {C} {s.scene}. {A} {s.score.s} {a}. {B} {s.score.s} {b.n}. {C} {s.score.s} {c.n}. How many {s.thing.s} do they {s.score} altogether?"
  three-groups:
    roles: {w: crowd}
    numbers:
      a: {like: first, in: w.few}
      b: {like: second, in: w.few}
      c: {like: third, in: w.few}
      total: {is: a + b + c, unit: a}
    require: a != b
    ask: {total: "{w.person.s} in all"}
    text:
      - "At {w.event}, {a} vote for {w.choice_a} as the best {w.favorite}. Then {b.n} vote for {w.choice_b}, and {c.n} vote for {w.choice_c}. How many vote in all?"
      - "At {w.event}, each {w.person} votes for one favorite {w.favorite}. There are {a.n} votes for {w.choice_a}, {b.n} for {w.choice_b}, and {c.n} for {w.choice_c}. How many {w.person.s} vote?"
      - "At {w.event}, {A} asks some {w.person.s} to vote for one favorite {w.favorite}. {A.he} counts {a.n} votes for {w.choice_b}, {b.n} for {w.choice_c}, and {c.n} for {w.choice_a}. How many {w.person.s} vote in all?"
