name: Times as many
grade: 4
standards: [4.OA.2]
sizes:
  factor: {min: 3 | 4 | 4, max: 5 | 8 | 9}
structures:
  count:
    roles: {t: things}
    numbers:
      k: {like: factor}
      small: {in: t.count, min: 4 | 11 | 14, max: 9 | 15 | 29}
      large: {is: k * small, in: t.count}
    require: small != 20
    ask: {large: "{t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {small}. {B} has {k} times as many as {A}. How many {t.thing.s} does {B} have?"
      - "{A} {t.scene.s}. There are {small} {t.here} and {k} times as many {t.there}. How many {t.thing.s} are {t.there}?"
      - "{A} {t.scene.s}. {A.he} has {small.n} {t.kind_a} {small.noun} and {k} times as many {t.kind_b} {t.thing.s}. How many {t.kind_b} {t.thing.s} does {A.he} have?"
  price:
    roles: {s: shop}
    numbers:
      k: {min: 3 | 4 | 6, max: 5 | 8 | 9}
      small: {in: s.item_price, min: 6 | 11 | 13, max: 10 | 14 | 19}
      large: {is: k * small, in: s.gear_price}
    ask: {large: "cost of the {s.gear}"}
    text:
      - "At {s.shop}, a {s.item} costs {small}. A {s.gear} costs {k} times as much. How much does the {s.gear} cost?"
      - "At {s.shop}, {A} pays {small} for a {s.other_item} and {k} times as much for a {s.gear}. How much does {A.he} pay for the {s.gear}?"
      - "At {s.shop}, a {s.gear} costs {k} times as much as a {s.item}. The {s.item} costs {small}. What is the price of the {s.gear}?"
  votes:
    roles: {c: crowd}
    numbers:
      k: {min: 3 | 4 | 4, max: 4 | 5 | 6}  # a real vote is seldom more lopsided
      small: {in: c.count, unit: c.person, min: 12 | 13 | 23, max: 15 | 19 | 39}
      large: {is: k * small, in: c.count}
    require: small != 30
    ask: {large: "{c.person.s} who choose {c.choice_b}"}
    text:
      - "At {c.event}, each {c.person} chooses a favorite {c.favorite}. If {small.n} choose {c.choice_a} and {k} times as many choose {c.choice_b}, how many {c.person.s} choose {c.choice_b}?"
      - "The {c.person.s} at {c.event} vote for a favorite {c.favorite}. There are {k} times as many votes for {c.choice_b} as for {c.choice_c}. If {small} vote for {c.choice_c}, how many vote for {c.choice_b}?"
      - "{A} asks the {c.person.s} at {c.event} to vote for a favorite {c.favorite}. {A.he} counts {small.n} votes for {c.choice_a} and {k} times as many for {c.choice_b}. How many {c.person.s} vote for {c.choice_b}?"
  together:
    roles: {t: things}
    numbers:
      k: {like: factor}
      small: {in: t.count, min: 4 | 6 | 13, max: 9 | 14 | 24}
      large: {is: k * small, in: t.count}
      total: {is: small + large, in: t.count}
    require: small != 20
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} and {B} {t.scene}. {A} has {small}, and {B} has {k} times as many. How many {t.thing.s} do they have [in all|together]?"
      - "{A} {t.scene.s}. {A.he} counts {small} {t.there} and {k} times as many {t.here}. How many {t.thing.s} does {A.he} count in all?"
      - "{A} {t.scene.s}. {A.he} has {small.n} {t.kind_b} {small.noun} and {k} times as many {t.kind_c} {t.thing.s}. How many {t.thing.s} is that in all?"
  how-many-more:
    levels: medium hard
    roles: {t: things}
    numbers:
      k: {min: 3, max: 5 | 7 | 9}
      small: {in: t.count, min: 4 | 6 | 13, max: 9 | 14 | 24}
      large: {is: k * small, in: t.count}
      more: {is: large - small, unit: t.thing}
    require: small != 20
    ask: {more: difference}
    text:
      - "{A} and {B} {t.scene}. {A} has {small}, and {B} has {k} times as many. How many more {t.thing.s} does {B} have than {A}?"
      - "{A} {t.scene.s}. There are {small} {t.there} and {k} times as many {t.here}. How many more {t.thing.s} are {t.here} than {t.there}?"
      - "{A} {t.scene.s}. {A.he} has {small.n} {t.kind_c} {small.noun} and {k} times as many {t.kind_a} {t.thing.s}. How many more {t.kind_a} {t.thing.s} than {t.kind_c} {t.thing.s} does {A.he} have?"
