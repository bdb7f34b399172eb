name: Add within 100
grade: 2
standards: [2.OA.1]
sizes:
  first: {min: 12 | 15 | 35, max: 45 | 49 | 69}
  second: {min: 11 | 12 | 23, max: 69 - a | 79 - a | 100 - a}
structures:
  add-to:
    roles: {t: things}
    numbers: &things
      a: {like: first, in: t.count}
      b: {like: second, in: t.count}
      total: {is: a + b, in: t.count}
    require: &carry "mod(a, 10) + mod(b, 10) < 10 | mod(a, 10) + mod(b, 10) > 9 | mod(a, 10) + mod(b, 10) > 10"
    ask: {total: "{t.thing.s} now"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a}. Then {A.he} {t.gain.s} {b.n} more. How many {t.thing.s} does {A.he} have now?"
      - "{A} and {B} {t.scene}. {A} has {a}. {B} gives {A.him} {b.n} more. How many {t.thing.s} does {A} have now?"
      - "{A} {t.scene.s}. There are {a} {t.there}. {A} adds {b.n} more. How many {t.thing.s} are {t.there} now?"
  put-together:
    roles: {t: things}
    numbers: *things
    require: *carry
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_c} {b.noun}. How many {t.thing.s} does {A.he} have [in all|altogether]?"
      - "{A} {t.scene.s}. {A.he} counts {a} {t.here} and {b.n} {t.there}. How many {t.thing.s} does {A.he} count in all?"
      - "{A} and {B} {t.scene}. {A} has {a}, and {B} has {b.n}. How many {t.thing.s} do they have altogether?"
  start-unknown:
    roles: {t: things}
    numbers: *things
    require: *carry
    ask: {total: "{t.thing.s} at first"}
    text:
      - "{A} {t.scene.s}. {A.he} {t.lose.s} {b.n} of {A.his} {t.thing.s}. Now {A.he} has {a.n} left. How many {t.thing.s} did {A.he} have at first?"
      - "{A} and {B} {t.scene}. {A} gives {b} to {B}. Now {A} has {a.n} left. How many {t.thing.s} did {A} have at first?"
      - "{A} {t.scene.s}. Some {t.thing.s} are {t.there}. {A} takes {b.n} of them away, and {a.n} are left. How many {t.thing.s} were there at first?"
  two-crowds:
    roles: {c: crowd}
    numbers:
      a: {like: first, in: c.count}
      b: {like: second, in: c.count}
      total: {is: a + b, in: c.count}
    require: *carry
    ask: {total: "{c.person.s} in all"}
    text:
      - "There are {a} at {c.event}. Then {b.n} more arrive. How many {c.person.s} are there now?"
      - "First, {a} arrive at {c.event}. Then {b.n} more arrive. How many {c.person.s} arrive in all?"
      - "At {c.event}, each {c.person} votes for one favorite {c.favorite}. There are {a.n} votes for {c.choice_a}. The other {b.n} votes are for {c.choice_b}. How many {c.person.s} vote?"
