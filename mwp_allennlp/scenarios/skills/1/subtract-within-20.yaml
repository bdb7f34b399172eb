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
    require: &past_ten [left != gone, "- | - | mod(start, 10) < mod(gone, 10)"]
    ask: {left: "{t.thing.s} left"}
    text:
      - "{A} {t.scene.s}. {A.he} has {start}. {A.he} {t.lose.s} {gone.n} of them. How many {t.thing.s} are left?"
      - "{A} and {B} {t.scene}. {A} has {start}. {A.he} gives {gone.n} of them to {B}. How many {t.thing.s} does {A} have left?"
      - "{A} {t.scene.s}. There are {start} {t.here}. {A} takes {gone.n} of them away. How many {t.thing.s} are left?"
  two-kinds:
    roles: {t: things}
    numbers: *things
    require: *past_ten
    ask: {left: "{t.kind_b} {t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {gone.n} {t.kind_a} {gone.noun} and some {t.kind_b} {t.thing.s}. {A.he} has {start.n} in all. How many {t.kind_b} {t.thing.s} does {A.he} have?"
      - "{A} and {B} {t.scene}. They have {gone.n} {t.kind_c} {gone.noun} and some {t.kind_b} {t.thing.s}. They have {start.n} in all. How many {t.kind_b} {t.thing.s} do they have?"
      - "{A} {t.scene.s}. {A.he} {t.gain.s} {gone.n} {t.kind_c} {gone.noun} and some {t.kind_b} {t.thing.s}. That makes {start.n} in all. How many {t.kind_b} {t.thing.s} does {A.he} {t.gain}?"
  two-places:
    roles: {t: things}
    numbers: *things
    require: *past_ten
    ask: {left: "{t.thing.s} {t.there}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {start}. {A.he} puts {gone.n} {t.here}. {A.he} puts the rest {t.there}. How many {t.thing.s} does {A.he} put {t.there}?"
      - "{A} {t.scene.s}. {A.he} counts {start} in all. There are {gone.n} {t.here}. The rest are {t.there}. How many {t.thing.s} are {t.there}?"
      - "{A} and {B} {t.scene}. They have {start}. Of these, {gone.n} are {t.here}. The rest are {t.there}. How many {t.thing.s} are {t.there}?"
  other-votes:
    roles: {c: crowd}
    numbers:
      start: {in: life.few | life.many | life.many, unit: c.person, min: 5 | 11 | 14, max: 10 | 16 | 20}
      gone: {in: c.few, min: 2 | 3 | 6, max: start - 2}
      left: {is: start - gone, unit: start}
    require: *past_ten
    ask: {left: "{c.person.s} who choose {c.choice_b}"}
    text:
      - "At {c.event}, {start} each choose a favorite {c.favorite}. Of these, {gone.n} choose {c.choice_a}. The rest choose {c.choice_b}. How many {c.person.s} choose {c.choice_b}?"
      - "At {c.event}, {start} each vote for one favorite {c.favorite}. There are {gone.n} votes for {c.choice_c}. The rest are for {c.choice_b}. How many {c.person.s} vote for {c.choice_b}?"
      - "{A} asks {start} at {c.event} to choose a favorite {c.favorite}. Of these, {gone.n} choose {c.choice_a}. All the others choose {c.choice_b}. How many {c.person.s} choose {c.choice_b}?"
