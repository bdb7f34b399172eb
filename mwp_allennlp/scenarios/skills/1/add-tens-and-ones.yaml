name: Add tens or ones to a two-digit number
grade: 1
standards: [1.NBT.4]
sizes:
  start: {min: 11 | 21 | 35, max: 36 | 59 | 79}
  ones: {min: 2, max: 9}
  tens: {step: 10, min: 10 | 20 | 20, max: 20 | 40 | 99 - a}
structures:
  add-ones:
    roles: {t: things}
    numbers:
      a: {like: start, in: t.count}
      b: {like: ones, in: t.count}
      total: {is: a + b, in: t.count}
    require: &carry "mod(a, 10) + b < 10 | mod(a, 10) > 0 | mod(a, 10) + b > 10"
    ask: {total: "{t.thing.s} now"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a}. {A.he} {t.gain.s} {b.n} more. How many {t.thing.s} does {A.he} have now?"
      - "{A} and {B} {t.scene}. {A} has {a}. {B} gives {A.him} {b.n} more. How many {t.thing.s} does {A} have now?"
      - "{A} {t.scene.s}. There are {a} {t.there}. {A} adds {b.n} more. How many {t.thing.s} are {t.there} now?"
  add-tens:
    roles: {t: things}
    numbers:
      a: {like: start, in: t.count}
      b: {like: tens, in: t.count}
      total: {is: a + b, in: t.count}
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. How many {t.thing.s} does {A.he} have in all?"
      - "{A} {t.scene.s}. {A.he} counts {a} {t.here} and {b.n} {t.there}. How many {t.thing.s} does {A.he} count in all?"
      - "{A} and {B} {t.scene}. {A} has {a}. {B} has {b.n}. How many {t.thing.s} do they have altogether?"
  a-few-arrive:
    roles: {c: crowd}
    numbers:
      a: {like: start, in: c.count}
      b: {like: ones, in: c.few}
      total: {is: a + b, in: c.count}
    require: *carry
    ask: {total: "{c.person.s} now"}
    text:
      - "There are {a} at {c.event}. Then {b.n} more come. How many {c.person.s} are there now?"
      - "At {c.event}, {a} are waiting in line. Then {b.n} more join them. How many {c.person.s} are in line now?"
      - "At {c.event}, {a} get ready for a photo. Then {b.n} more join them. How many {c.person.s} are in the photo?"
  two-crowds:
    roles: {c: crowd}
    numbers:
      a: {like: start, in: c.count}
      b: {like: tens, in: life.many, unit: c.person}
      total: {is: a + b, in: c.count}
    ask: {total: "{c.person.s} in all"}
    text:
      - "At {c.event}, the {c.person.s} each choose a favorite {c.favorite}. Of these, {a.n} choose {c.choice_a}. The other {b.n} choose {c.choice_b}. How many {c.person.s} are there in all?"
      - "At {c.event}, each {c.person} votes for a favorite {c.favorite}. There are {a.n} votes for {c.choice_b}. The other {b.n} votes are for {c.choice_c}. How many {c.person.s} vote?"
      - "First, {a} arrive at {c.event}. Then {b.n} more arrive. How many {c.person.s} arrive in all?"
