name: Compare within 20
grade: 1
standards: [1.OA.1]
structures:
  how-many-more:
    roles: {t: things}
    numbers: &things
      big: {in: t.count, min: 5 | 11 | 15, max: 10 | 16 | 20}
      small: {in: t.count, min: 2 | 4 | 6, max: big - 2}
      gap: {is: big - small, in: t.count}
    require: &past_ten [gap != small, "- | small != 10 | mod(big, 10) < mod(small, 10)"]
    ask: {gap: difference}
    text:
      - "{A} and {B} {t.scene}. {A} has {big}. {B} has {small.n}. How many more {t.thing.s} does {A} have than {B}?"
      - "{A} {t.scene.s}. {A.he} has {big.n} {t.kind_a} {big.noun} and {small.n} {t.kind_b} {small.noun}. How many more {t.kind_a} {t.thing.s} than {t.kind_b} {t.thing.s} does {A.he} have?"
      - "{A} {t.scene.s}. There are {small} {t.here}. There are {big.n} {t.there}. How many more {t.thing.s} are {t.there} than {t.here}?"
  how-many-fewer:
    roles: {s: scores}
    numbers:
      big: {in: s.count, min: 5 | 11 | 15, max: 10 | 16 | 20}
      small: {in: s.count, min: 2 | 4 | 6, max: big - 2}
      gap: {is: big - small, in: s.count}
    require: *past_ten
    ask: {gap: difference}
    text:
      - "{A} and {B} {s.scene}. {A} {s.score.s} {big}. {B} {s.score.s} {small.n}. How many fewer {s.thing.s} does {B} {s.score} than {A}?"
      - "{A} {s.scene.s}. In the first {s.occasion}, {A.he} {s.score.s} {big}. In the second, {A.he} {s.score.s} {small.n}. How many fewer {s.thing.s} does {A.he} {s.score} in the second {s.occasion}?"
      - "{A} and {B} {s.scene}. In one {s.occasion}, {A} {s.score.s} {small}. {B} {s.score.s} {big.n}. How many fewer {s.thing.s} does {A} {s.score} than {B}?"
  larger-unknown:
    roles: {t: things}
    numbers: *things
    require: *past_ten
    solve: big = small + gap
    ask: {big: "{B.s} {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {small}. {B} has {gap.n} more than {A}. How many {t.thing.s} does {B} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {small}. {B} {t.gain.s} {gap.n} more than {A}. How many {t.thing.s} does {B} {t.gain}?"
      - "{A} and {B} {t.scene}. {B} has {gap.n} more {gap.noun} than {A}. {A} has {small.n}. How many {t.thing.s} does {B} have?"
  smaller-unknown:
    roles: {t: things}
    numbers: *things
    require: *past_ten
    solve: small = big - gap
    ask: {small: "{B.s} {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {big}. {B} has {gap.n} fewer than {A}. How many {t.thing.s} does {B} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {big}. {B} {t.gain.s} {gap.n} fewer than {A}. How many {t.thing.s} does {B} {t.gain}?"
      - "{A} and {B} {t.scene}. {B} has {gap.n} fewer {gap.noun} than {A}. {A} has {big.n}. How many {t.thing.s} does {B} have?"
  smaller-from-more:
    levels: hard
    roles: {t: things}
    numbers: *things
    require: *past_ten
    solve: small = big - gap
    ask: {small: "{B.s} {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {big}. That is {gap.n} more than {B} has. How many {t.thing.s} does {B} have?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {big}. That is {gap.n} more than {B} {t.gain.s}. How many {t.thing.s} does {B} {t.gain}?"
