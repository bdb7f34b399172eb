name: Add within 20
grade: 1
standards: [1.OA.1]
sizes:
  first: {min: 2 | 4 | 7, max: 7 | 10 | 11}
  second: {min: 2 | 11 - a | 15 - a, max: 10 - a | 16 - a | 20 - a}
structures:
  add-to:
    roles: {t: things}
    numbers: &things
      a: {like: first, in: t.count}
      b: {like: second, in: t.count}
      total: {is: a + b, in: t.count}
    require: &past_ten ["- | a != 10 | mod(a, 10) + mod(b, 10) > 9"]
    ask: {total: "{t.thing.s} now"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a}. {A.he} {t.gain.s} {b.n} more. How many {t.thing.s} does {A.he} have now?"
      - "{A} and {B} {t.scene}. {A} has {a}. {B} gives {A.him} {b.n} more. How many {t.thing.s} does {A} have now?"
      - "{A} {t.scene.s}. There are {a} {t.here}. {A} adds {b.n} more. How many {t.thing.s} are {t.here} now?"
  two-kinds:
    roles: {t: things}
    numbers: *things
    require: *past_ten
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. How many {t.thing.s} does {A.he} have [in all|altogether]?"
      - "{A} {t.scene.s}. {A.he} {t.gain.s} {a.n} {t.kind_c} {a.noun}. Then {A.he} {t.gain.s} {b.n} {t.kind_a} {b.noun}. How many {t.thing.s} is that in all?"
      - "{A} {t.scene.s}. {A.he} counts {a.n} {t.kind_b} {a.noun} and {b.n} {t.kind_c} {b.noun}. How many {t.thing.s} does {A.he} count in all?"
  put-together:
    roles: {t: things}
    numbers: *things
    require: *past_ten
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} counts {a} {t.here} and {b.n} {t.there}. How many {t.thing.s} does {A.he} count in all?"
      - "{A} and {B} {t.scene}. {A} has {a}. {B} has {b.n}. How many {t.thing.s} do they have [in all|altogether]?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {a}. {B} {t.gain.s} {b.n}. How many {t.thing.s} do they {t.gain} in all?"
  two-groups-of-people:
    roles: {c: crowd}
    numbers:
      a: {like: first, in: c.few}
      b: {like: second, in: c.few}
      total: {is: a + b, unit: a}
    require: *past_ten
    ask: {total: "{c.person.s} in all"}
    text:
      - "There are {a} at {c.event}. Then {b.n} more come. How many {c.person.s} are there now?"
      - "At {c.event}, each {c.person} votes for one favorite {c.favorite}. There are {a.n} votes for {c.choice_b}. The other {b.n} votes are for {c.choice_c}. How many {c.person.s} vote?"
      - "At {c.event}, {a} choose {c.choice_a} as their favorite {c.favorite}. Another {b.n} choose {c.choice_b}. How many {c.person.s} is that in all?"
