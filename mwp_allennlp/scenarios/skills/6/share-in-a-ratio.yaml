name: Split an amount in a ratio
grade: 6
standards: [6.RP.3]
sizes:
  term: {min: 2 | 2 | 4, max: 5 | 7 | 9}
  scale: {min: 2 | 4 | 6, max: 6 | 9 | 13}
structures:
  part-from-the-total:
    roles: {t: things}
    numbers:
      a: {like: term}
      b: {like: term}
      k: {like: scale}
      total: {is: k * (a + b), in: t.count}
      part: {is: k * a, in: t.count}
    require: &lowest ["gcd(a, b) = 1", a != b]
    solve: k = total / (a + b)
    formula: "share = total ÷ number of parts in all × number of parts in the share"
    ask: {part: share}
    text:
      - "{A} and {B} {t.scene}. They have {total} in all. The ratio of {A.s} {t.thing.s} to {B.s} is {a} to {b}. How many does {A} have?"
      - "{A} {t.scene.s}. {A.he} has {t.kind_a} and {t.kind_b} {t.thing.s} in the ratio {a} to {b}. There are {total.n} in all. How many {t.kind_a} {t.thing.s} does {A.he} have?"
      - "{A} {t.scene.s}. {A.he} has {total}, some {t.here} and the rest {t.there}. For every {a} {t.here}, there are {b} {t.there}. How many are {t.here}?"
  votes:
    roles: {c: crowd}
    numbers:
      a: {like: term}
      b: {like: term}
      k: {min: 4 | 6 | 12, max: 10 | 15 | 25}
      total: {is: k * (a + b), in: c.count}
      part: {is: k * b, unit: c.person}
    require: *lowest
    solve: k = total / (a + b)
    formula: "share = total ÷ number of parts in all × number of parts in the share"
    ask: {part: "{c.person.s} who choose {c.choice_b}"}
    text:
      - "At {c.event}, {total} each name a favorite {c.favorite}. For every {b} who choose {c.choice_b}, {a} choose something else. How many choose {c.choice_b}?"
      - "All {total} at {c.event} vote for a favorite {c.favorite}. The ratio of votes for {c.choice_b} to all other votes is {b} to {a}. How many {c.person.s} vote for {c.choice_b}?"
      - "{A} asks {total} at {c.event} to pick a favorite {c.favorite}. The ratio of those who pick {c.choice_b} to those who do not is {b} to {a}. How many pick {c.choice_b}?"
  time:
    roles: {t: activity}
    numbers:
      a: {like: term}
      b: {like: term}
      k: {min: 5 | 4 | 6, max: 15 | 12 | 9, step: 5 | 1 | 1}
      total: {is: k * (a + b), in: t.minutes}
      part: {is: k * a, in: t.minutes}
    require: *lowest
    solve: k = total / (a + b)
    formula: "share = total ÷ number of parts in all × number of parts in the share"
    ask: {part: "time {t.first.ing}"}
    text:
      - "{A} {t.scene.s}. {A.he} spends a total of {total} {t.first.ing} and {t.second.ing}. The ratio of time spent {t.first.ing} to time spent {t.second.ing} is {a} to {b}. How many minutes does {A.he} spend {t.first.ing}?"
      - "{A} {t.scene.s}. {A.he} {t.first.s} and then {t.third.s}. The two activities take {total} in all. The ratio of time spent {t.first.ing} to time spent {t.third.ing} is {a} to {b}. How many minutes does {A.he} spend {t.first.ing}?"
      - "{A} {t.scene.s}. For every {a} minutes {A.he} spends {t.first.ing}, {A.he} spends {b} minutes {t.second.ing}. The two activities take {total} in all. How many minutes does {A.he} spend {t.first.ing}?"
  cost:
    roles: {s: shop}
    numbers:
      a: {like: term}
      b: {like: term}
      k: {min: 5 | 5 | 7, max: 20 | 15 | 19, step: 5 | 1 | 1}
      total: {is: k * (a + b), in: s.gear_price, min: 40, max: 126}
      part: {is: k * b, unit: dollars}
    require: *lowest
    solve: k = total / (a + b)
    formula: "share = total ÷ number of parts in all × number of parts in the share"
    ask: {part: "{A.s} share"}
    text:
      - "At {s.shop}, {A.s} aunt helps {A.him} buy a {s.gear} for {total}. The ratio of {A.his} aunt's share of the cost to {A.his} own share is {a} to {b}. How much does {A} pay?"
      - "At {s.shop}, {A} picks out a {s.other_gear} that costs {total}. {A.his} uncle pays part of the cost. The ratio of what {A} pays to what {A.his} uncle pays is {b} to {a}. How much does {A} pay?"
      - "{A} wants a {s.other_gear} that costs {total} at {s.shop}. {A.his} parents agree to pay part of the cost. The ratio of their share to {A.s} share is {a} to {b}. How much does {A} pay?"
  from-the-difference:
    levels: medium hard
    roles: {t: things}
    numbers:
      b: {min: 2, max: 5}
      a: {min: b + 2, max: 7 | 7 | 9}
      k: {like: scale}
      more: {is: k * (a - b), in: t.count}
      part: {is: k * a, in: t.count}
    require: *lowest
    solve: k = more / (a - b)
    formula: "share = difference ÷ difference in parts × number of parts in the share"
    ask: {part: share}
    text:
      - "{A} and {B} {t.scene}. The ratio of {A.s} {t.thing.s} to {B.s} is {a} to {b}. {A} has {more.n} more {t.thing.s} than {B}. How many does {A} have?"
      - "{A} {t.scene.s}. {A.he} has {t.kind_a} and {t.kind_c} {t.thing.s} in the ratio {a} to {b}. There are {more.n} more {t.kind_a} {t.thing.s} than {t.kind_c} {t.thing.s}. How many {t.kind_a} {t.thing.s} does {A.he} have?"
