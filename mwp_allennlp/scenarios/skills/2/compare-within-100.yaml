name: Compare within 100
grade: 2
standards: [2.OA.1]
sizes:
  larger: {min: 25 | 31 | 61, max: 69 | 75 | 98}
  smaller: {min: 11 | 12 | 24, max: big - 4 | big - 6 | big - 12}
structures:
  how-many-more:
    roles: {t: things}
    numbers: &things
      big: {like: larger, in: t.count}
      small: {like: smaller, in: t.count}
      gap: {is: big - small, in: t.count}
    require: &borrow [gap != small, "mod(big, 10) >= mod(small, 10) | mod(big, 10) < mod(small, 10) | mod(big, 10) < mod(small, 10)"]
    ask: {gap: difference}
    text:
      - "{A} and {B} {t.scene}. {A} has {big}. {B} has {small.n}. How many more {t.thing.s} does {A} have than {B}?"
      - "{A} {t.scene.s}. {A.he} has {big.n} {t.kind_a} {big.noun} and {small.n} {t.kind_c} {small.noun}. How many more {t.kind_a} {t.thing.s} than {t.kind_c} {t.thing.s} does {A.he} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {small}. {B} {t.gain.s} {big.n}. How many fewer {t.thing.s} does {A} {t.gain} than {B}?"
  two-crowds:
    roles: {c: crowd}
    numbers:
      big: {like: larger, in: c.count}
      small: {like: smaller, in: c.count}
      gap: {is: big - small, unit: big}
    require: *borrow
    ask: {gap: difference}
    text:
      - "At {c.event}, each {c.person} chooses a favorite {c.favorite}. In all, {big.n} choose {c.choice_a} and {small.n} choose {c.choice_b}. How many more {c.person.s} choose {c.choice_a} than {c.choice_b}?"
      - "At {c.event}, each {c.person} votes for one favorite {c.favorite}. There are {big.n} votes for {c.choice_b} and {small.n} votes for {c.choice_c}. How many fewer {c.person.s} vote for {c.choice_c} than for {c.choice_b}?"
      - "{A} asks the {c.person.s} at {c.event} to choose a favorite {c.favorite}. {A.he} finds that {small.n} choose {c.choice_a} and {big.n} choose {c.choice_c}. How many more {c.person.s} choose {c.choice_c} than {c.choice_a}?"
  larger-unknown:
    roles: {t: things}
    numbers: *things
    require: *borrow
    solve: big = small + gap
    ask: {big: "{B.s} {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {small}. {B} has {gap.n} more than {A}. How many {t.thing.s} does {B} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {small}. {B} {t.gain.s} {gap.n} more than {A}. How many {t.thing.s} does {B} {t.gain}?"
      - "{A} and {B} {t.scene}. {B} has {gap.n} more {gap.noun} than {A}. {A} has {small.n}. How many {t.thing.s} does {B} have?"
  smaller-unknown:
    roles: {t: things}
    numbers: *things
    require: *borrow
    solve: small = big - gap
    ask: {small: "{B.s} {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {big}. {B} has {gap.n} fewer than {A}. How many {t.thing.s} does {B} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {big}. {B} {t.gain.s} {gap.n} fewer than {A}. How many {t.thing.s} does {B} {t.gain}?"
      - "{A} and {B} {t.scene}. {B} has {gap.n} fewer {gap.noun} than {A}. {A} has {big.n}. How many {t.thing.s} does {B} have?"
  smaller-from-more:
    levels: medium hard
    roles: {t: things}
    numbers: *things
    require: *borrow
    solve: small = big - gap
    ask: {small: "{B.s} {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {big}. That is {gap.n} more than {B} has. How many {t.thing.s} does {B} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {big}. That is {gap.n} more than {B} {t.gain.s}. How many {t.thing.s} does {B} {t.gain}?"
  larger-from-fewer:
    levels: hard
    roles: {t: things}
    numbers: *things
    require: *borrow
    solve: big = small + gap
    ask: {big: "{B.s} {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {small}. That is {gap.n} fewer than {B} has. How many {t.thing.s} does {B} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {small}. That is {gap.n} fewer than {B} {t.gain.s}. How many {t.thing.s} does {B} {t.gain}?"
