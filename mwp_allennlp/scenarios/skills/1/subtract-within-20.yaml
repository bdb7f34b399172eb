name: Subtract within 20
grade: 1
standards: [1.OA.1]
structures:
  take-from:
    roles: {t: things}
    numbers: &things
      start: {in: t.count, min: 5 | 11 | 14, max: 10 | 16 | 20}
      gone: {in: t.count, min: 2 | 3 | 6, max: "start - 2 | 9 | min(13, start - 2)"}
      left: {is: start - gone, in: t.count}
    require: left != gone
    ask: {left: "{t.thing.s} left"}
    text:
      - "{A} {t.scene.s}. {A.he} has {start}. {A.he} {t.lose.s} {gone.n} of them. How many {t.thing.s} are left?"
      - "{A} and {B} {t.scene}. {A} has {start}. {A.he} gives {gone.n} of them to {B}. How many {t.thing.s} does {A} have left?"
      - "{A} {t.scene.s}. There are {start} {t.here}. {A} takes {gone.n} of them away. How many {t.thing.s} are left?"
  two-kinds:
    roles: {t: things}
    numbers: *things
    require: left != gone
    ask: {left: "{t.kind_b} {t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {start}. Of these, {gone.n} are {t.kind_a} ones. The rest are {t.kind_b} ones. How many {t.kind_b} {t.thing.s} does {A.he} have?"
      - "{A} {t.scene.s}. {A.he} sorts {start}. {A.he} counts {gone.n} {t.kind_c} {gone.noun}. The rest are {t.kind_b} ones. How many {t.kind_b} {t.thing.s} are there?"
      - "{A} {t.scene.s}. There are {start} {t.there}. Of these, {gone.n} are {t.kind_a} ones. The rest are {t.kind_b} ones. How many are {t.kind_b} {t.thing.s}?"
  two-places:
    roles: {t: things}
    numbers: *things
    require: left != gone
    ask: {left: "{t.thing.s} {t.there}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {start}. {A.he} puts {gone.n} {t.here}. {A.he} puts the rest {t.there}. How many {t.thing.s} does {A.he} put {t.there}?"
      - "{A} {t.scene.s}. {A.he} counts {start} in all. There are {gone.n} {t.here}. The rest are {t.there}. How many {t.thing.s} are {t.there}?"
      - "{A} and {B} {t.scene}. They have {start}. Of these, {gone.n} are {t.here}. The rest are {t.there}. How many {t.thing.s} are {t.there}?"
  people-leave:
    roles: {c: crowd}
    numbers:
      start: {in: life.few, unit: c.person, min: 5 | 9 | 11, max: 10 | 12 | 12}
      gone: {in: c.few, min: 2 | 3 | 4, max: start - 2}
      left: {is: start - gone, unit: start}
    require: left != gone
    ask: {left: "{c.person.s} left"}
    text:
      - "At {c.event}, {start} are in line. Then {gone.n} of them leave the line. How many {c.person.s} are still in line?"
      - "At {c.event}, one {c.group} has {start}. Then {gone.n} of them go home. How many {c.person.s} does the {c.group} have left?"
      - "At {c.event}, {start} are standing. Then {gone.n} of them sit down. How many of the {c.person.s} are still standing?"
