name: Find the missing part within 20
grade: 1
standards: [1.OA.1]
structures:
  how-many-added:
    roles: {t: things}
    numbers: &parts
      total: {in: t.count, min: 5 | 11 | 15, max: 10 | 16 | 20}
      a: {in: t.count, min: 2 | 4 | 6, max: total - 2 | total - 3 | total - 4}
      b: {is: total - a, in: t.count}
    require: &past_ten [a != b, "- | a != 10 | mod(total, 10) < mod(a, 10)"]
    ask: {b: "{t.thing.s} added"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a}. {A.he} {t.gain.s} some more. Now {A.he} has {total.n}. How many more {t.thing.s} did {A.he} {t.gain}?"
      - "{A} {t.scene.s}. There are {a} {t.here}. {A} adds some more. Now there are {total.n}. How many {t.thing.s} did {A} add?"
      - "{A} and {B} {t.scene}. {A} has {a}. {B} gives {A.him} some more. Now {A} has {total.n}. How many {t.thing.s} did {B} give {A.him}?"
  how-many-taken:
    roles: {t: things}
    numbers: *parts
    require: *past_ten
    ask: {b: "{t.thing.s} taken away"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total}. {A.he} {t.lose.s} some of them. Now {A.he} has {a.n} left. How many {t.thing.s} did {A.he} {t.lose}?"
      - "{A} {t.scene.s}. There are {total} {t.here}. {A} takes some away. Now there are {a.n}. How many {t.thing.s} did {A} take away?"
      - "{A} and {B} {t.scene}. {A} has {total}. {A.he} gives some to {B}. Now {A} has {a.n} left. How many {t.thing.s} did {A} give {B}?"
  start-before-adding:
    roles: {t: things}
    numbers: *parts
    require: *past_ten
    ask: {b: "{t.thing.s} at first"}
    text:
      - "{A} {t.scene.s}. {A.he} has some {t.thing.s}. {A.he} {t.gain.s} {a.n} more. Now {A.he} has {total.n}. How many {t.thing.s} did {A.he} have at first?"
      - "{A} {t.scene.s}. Some {t.thing.s} are {t.there}. {A} adds {a.n} more. Now there are {total.n}. How many {t.thing.s} were {t.there} at first?"
      - "{A} and {B} {t.scene}. {A} has some {t.thing.s}. {B} gives {A.him} {a.n} more. Now {A} has {total.n}. How many {t.thing.s} did {A} have at first?"
  start-before-taking:
    roles: {t: things}
    numbers: *parts
    require: *past_ten
    solve: total = b + a
    ask: {total: "{t.thing.s} at first"}
    text:
      - "{A} {t.scene.s}. {A.he} has some {t.thing.s}. {A.he} {t.lose.s} {a.n} of them. Now {A.he} has {b.n} left. How many {t.thing.s} did {A.he} have at first?"
      - "{A} {t.scene.s}. Some {t.thing.s} are {t.here}. {A} takes {a.n} of them away. Now there are {b.n} left. How many {t.thing.s} were there at first?"
      - "{A} and {B} {t.scene}. {A} gives {a} to {B}. Now {A} has {b.n} left. How many {t.thing.s} did {A} have at first?"
