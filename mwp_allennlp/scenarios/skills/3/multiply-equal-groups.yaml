name: Multiply equal groups
grade: 3
standards: [3.OA.3]
sizes:
  groups: {min: 2 | 4 | 6, max: 5 | 8 | 9}
  size: {min: 3 | 4 | 6, max: 5 | 9 | 9}
structures:
  full-holders:
    roles: {t: things}
    numbers:
      n: {like: groups, in: t.holders}
      each: {like: size, in: t.per_holder}
      total: {is: n * each, in: t.count}
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} has {n}, with {each} in each {t.holder}. How many {t.thing.s} does {A.he} have in all?"
      - "{A} {t.scene.s}. {A.he} puts {each} in each of {n}. How many {t.thing.s} is that altogether?"
      - "{A} and {B} {t.scene}. They fill {n}. Each {t.holder} holds {each}. How many {t.thing.s} are in the {t.holder.s} altogether?"
  array:
    roles: {t: things}
    numbers:
      rows: {like: groups, in: life.few, unit: row}
      each: {like: size, in: t.count}
      total: {is: rows * each, in: t.count}
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} arranges {t.thing.s} in {rows}, with {each.n} in each row. How many {t.thing.s} does {A.he} arrange?"
      - "{A} {t.scene.s}. {A.he} lays out {rows} of {t.thing.s}. Each row has {each}. How many {t.thing.s} are there in all?"
      - "{A} and {B} {t.scene}. They set out {t.thing.s} in {rows}. They put {each.n} in each row. How many {t.thing.s} do they set out?"
  groups-of-people:
    roles: {c: crowd}
    numbers:
      n: {like: groups, in: c.groups, min: 3 | 4 | 6}
      each: {like: size, in: c.few, min: 4 | 4 | 6}
      total: {is: n * each, in: c.count}
    ask: {total: "{c.person.s} in all"}
    text:
      - "There are {n} at {c.event}. Each one has {each}. How many {c.person.s} are there in all?"
      - "At {c.event}, the {c.person.s} form {n} of {each.n}. How many {c.person.s} are there?"
      - "At {c.event}, there are {n} of {each} each. How many {c.person.s} is that altogether?"
  same-price:
    roles: {s: shop}
    numbers:
      n: {like: groups, in: s.items}
      price: {in: s.item_price, among: 5 10 | 6 7 8 9 | 7 8 9}
      cost: {is: n * price, unit: dollars}
    ask: {cost: total cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys {n} for {price} each. How much does {A.he} spend?"
      - "At {s.shop}, a {s.item} costs {price}. How much do {n} cost?"
      - "{A} goes to {s.shop} and buys {n}. Each one costs {price}. What is the total cost?"
  same-each-time:
    roles: {s: scores}
    numbers:
      n: {like: groups, in: life.few, unit: s.occasion}
      each: {like: size, in: s.count}
      total: {is: n * each, unit: each}
    ask: {total: "{s.thing.s} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} {s.score.s} {each} every {s.occasion}. How many {s.thing.s} does {A.he} {s.score} in {n}?"
      - "{A} {s.scene.s}. {A.he} {s.score.s} {each} per {s.occasion}. How many {s.thing.s} does {A.he} {s.score} in {n}?"
