name: Write a ratio
grade: 6
standards: [6.RP.1]
sizes:
  count: {in: t.count, min: 2 | 6 | 12, max: 12 | 30 | 56}
structures:
  part-to-part:
    roles: {t: things}
    numbers:
      a: {like: count}
      b: {like: count}
    require: &common
      - gcd(a, b) > 1 | gcd(a, b) > 2 | gcd(a, b) > 3
      - a != b
      - "- | gcd(a, b) < min(a, b) | gcd(a, b) < min(a, b)"
      - "- | - | gcd(a, b) != 10"  # tens and elevens are seen at a glance
      - "- | - | gcd(a, b) != 11"
    reply: ratio
    label: ratio
    ask: {a: "{t.kind_a} {t.thing.s}", b: "{t.kind_b} {t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. What is the ratio of {t.kind_a} {t.thing.s} to {t.kind_b} {t.thing.s}, in simplest form?"
      - "{A} {t.scene.s}. {A.he} counts {b.n} {t.kind_b} {b.noun} and {a.n} {t.kind_a} {a.noun}. Write the ratio of {t.kind_a} {t.thing.s} to {t.kind_b} {t.thing.s} in simplest form."
      - "{A} {t.scene.s}. {A.he} sorts {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. In simplest form, what is the ratio of {t.kind_a} {t.thing.s} to {t.kind_b} {t.thing.s}?"
  part-to-whole:
    roles: {t: things}
    numbers:
      a: {like: count}
      b: {like: count}
      total: {is: a + b, in: t.count}
    require: *common
    reply: ratio
    label: ratio
    ask: {a: part, total: whole}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_b} {a.noun} and {b.n} {t.kind_c} {b.noun}. What is the ratio of {t.kind_b} {t.thing.s} to the total number of {t.thing.s}, in simplest form?"
      - "{A} {t.scene.s}. {A.he} has {a} {t.here} and {b.n} {t.there}. In simplest form, what is the ratio of {t.thing.s} {t.here} to the total number of {t.thing.s}?"
      - "{A} and {B} {t.scene}. {A} has {a}, and {B} has {b.n}. In simplest form, what is the ratio of {A.s} {t.thing.s} to the total number of {t.thing.s}?"
  part-to-the-rest:
    roles: {c: crowd}
    numbers:
      total: {in: c.count, min: 12 | 24 | 60, max: 24 | 60 | 120}
      a: {min: total / 5, max: total * 4 / 5}
      b: {is: total - a}
    require: *common
    reply: ratio
    label: ratio
    ask: {a: those who do, b: the others}
    text:
      - "Of the {total} at {c.event}, {a} choose {c.choice_a} as their favorite {c.favorite}. What is the ratio of those who choose {c.choice_a} to those who do not, in simplest form?"
      - "At {c.event}, {total} vote for a favorite {c.favorite}. There are {a} votes for {c.choice_b}. Write the ratio of votes for {c.choice_b} to all other votes in simplest form."
      - "{A} asks {total} at {c.event} to pick a favorite {c.favorite}, and {a} of them pick {c.choice_c}. In simplest form, what is the ratio of those who pick {c.choice_c} to those who do not?"
  two-of-three:
    roles: {t: activity}
    numbers:
      a: {in: t.minutes, step: 5 | 5 | 2, min: 10 | 15 | 24, max: 30 | 60 | 84}
      b: {like: a}
      other: {like: a}
    require:
      - gcd(a, b) > 2
      - a != b
      - other != a
      - other != b
      - "- | gcd(a, b) < min(a, b) | gcd(a, b) < min(a, b)"
      - "- | - | gcd(a, b) != 10"
    reply: ratio
    label: ratio
    ask: {a: "time {t.first.ing}", b: "time {t.third.ing}"}
    text:
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing}, {other} {t.second.ing}, and {b} {t.third.ing}. What is the ratio of time spent {t.first.ing} to time spent {t.third.ing}, in simplest form?"
      - "{A} {t.scene.s}. {A.he} spends {b} {t.third.ing} and {a} {t.first.ing}. Write the ratio of time spent {t.first.ing} to time spent {t.third.ing} in simplest form."
      - "{A} {t.scene.s}. One day, {A.he} {t.first.s} for {a} and {t.third.s} for {b}. In simplest form, what is the ratio of time spent {t.first.ing} to time spent {t.third.ing}?"
  recipe:
    levels: easy
    roles: {r: recipe}
    numbers:
      a: {in: r.amount, min: 2, max: 8}
      b: {like: a}
    require: ["gcd(a, b) > 1", a > b]  # a recipe's first ingredient is its main one
    reply: ratio
    label: ratio
    ask: {a: "{r.first}", b: "{r.second}"}
    text:
      - "{A} {r.scene.s}. {A.he} makes {r.mix} with {a} of {r.first} and {b} of {r.second}. What is the ratio of {r.first} to {r.second}, in simplest form?"
      - "{A} {r.scene.s}. A batch of {r.mix} takes {b} of {r.second} and {a} of {r.first}. Write the ratio of {r.first} to {r.second} in simplest form."
