name: Find a fraction of a whole number
grade: 5
standards: [5.NF.4]
sizes:
  share: {over: 2 3 4 5 | 3 4 5 6 8 | 6 8 12, max: 1}
structures:
  part:
    roles: {t: things}
    numbers:
      f: {like: share}
      total: {in: t.count, step: f_bottom, min: 8 | 18 | 48, max: 30 | 60 | 120}
      part: {is: f * total, in: t.count}
    require: &level "f_top > 0 | f_top > 1 | f_top > 1"
    ask: {part: "{t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total}, and {f} of them are {t.here}. How many {t.thing.s} are {t.here}?"
      - "{A} {t.scene.s}. {A.he} has {total} and {t.lose.s} {f} of them. How many {t.thing.s} does {A.he} {t.lose}?"
      - "{A} and {B} {t.scene}. {A} has {total}. {B} has {f} as many {t.thing.s} as {A}. How many does {B} have?"
  the-rest:
    roles: {c: crowd}
    numbers:
      f: {like: share}
      total: {in: c.count, step: f_bottom, min: 12 | 30 | 90, max: 40 | 96 | 240}
      part: {is: f * total, unit: c.person}
      rest: {is: total - part, unit: c.person, min: 2}
    require: *level
    ask: {rest: "other {c.person.s}"}
    text:
      - "There are {total} at {c.event}, and {f} of them choose {c.choice_a} as their favorite {c.favorite}. How many {c.person.s} do not choose {c.choice_a}?"
      - "At {c.event}, {total} vote for a favorite {c.favorite}. Of these, {f} vote for {c.choice_b}, and the rest vote for {c.choice_c}. How many vote for {c.choice_c}?"
      - "{A} asks {total} at {c.event} to pick a favorite {c.favorite}. Of those asked, {f} pick {c.choice_c}. How many pick something else?"
  money:
    roles: {s: shop}
    numbers:
      f: {like: share}
      price: {in: s.gear_price, step: f_bottom, min: 36 | 42 | 66, max: 60 | 84 | 108}
      saved: {is: f * price, unit: dollars}
    require: *level
    ask: {saved: money saved}
    text:
      - "{A} wants a {s.gear} that costs {price} at {s.shop}. {A.he} has saved {f} of the price. How much has {A.he} saved?"
      - "At {s.shop}, a {s.other_gear} costs {price}. {A} has saved {f} of that amount. How much money has {A.he} saved?"
      - "{A} needs {price} to buy a {s.other_gear} at {s.shop}. {A.he} has {f} of the money so far. How many dollars does {A.he} have?"
  time:
    roles: {t: activity}
    numbers:
      f: {like: share}
      total: {in: t.minutes, step: f_bottom, min: 15 | 24 | 48, max: 40 | 60 | 90}
      part: {is: f * total, in: t.minutes}
    require: *level
    ask: {part: time}
    text:
      - "{A} {t.scene.s}. {A.he} plans to spend {total} {t.first.ing}. So far, {f} of that time has passed. How many minutes have passed?"
      - "{A} {t.scene.s}. {A.he} spends {total} {t.second.ing} and {f} as long {t.third.ing}. How many minutes does {A.he} spend {t.third.ing}?"
      - "{A} {t.scene.s}. {A.he} plans to spend {total} {t.second.ing}, but stops after {f} of that time. After how many minutes does {A.he} stop?"
