name: Divide into equal shares
grade: 3
standards: [3.OA.3]
sizes:
  groups: {min: 2 | 4 | 6, max: 5 | 8 | 9}
  size: {min: 3 | 4 | 6, max: 6 | 9 | 9}
structures:
  into-holders:
    roles: {t: things}
    numbers:
      n: {like: groups, in: t.holders}
      each: {like: size, in: t.per_holder}
      total: {is: n * each, in: t.count}
    require: n != each
    solve: each = total / n
    ask: {each: "{t.thing.s} in each {t.holder}"}
    text:
      - "{A} {t.scene.s}. {A.he} divides {total} equally among {n}. How many {t.thing.s} go in each {t.holder}?"
      - "{A} {t.scene.s}. {A.he} has {total} and {n}. {A.he} puts all the {t.thing.s} in the {t.holder.s}, with the same number in each. How many {t.thing.s} are in each {t.holder}?"
      - "{A} and {B} {t.scene}. They have {total} in {n}. Each {t.holder} has the same number. How many {t.thing.s} are in one {t.holder}?"
  into-rows:
    roles: {t: things}
    numbers:
      rows: {like: groups, in: life.few, unit: row}
      each: {like: size, in: t.count}
      total: {is: rows * each, in: t.count}
    require: rows != each
    solve: each = total / rows
    ask: {each: "{t.thing.s} in each row"}
    text:
      - "{A} {t.scene.s}. {A.he} arranges {total} in {rows.n} equal rows. How many {t.thing.s} are in each row?"
      - "{A} {t.scene.s}. {A.he} lays out {total} in {rows}. Every row has the same number. How many {t.thing.s} are in one row?"
      - "{A} and {B} {t.scene}. They make {rows.n} equal rows of {t.thing.s}. They use {total} in all. How many {t.thing.s} are in each row?"
  groups-of-people:
    roles: {c: crowd}
    numbers:
      n: {like: groups, in: c.groups}
      each: {like: size, in: c.few, min: 4 | 4 | 6}
      total: {is: n * each, in: c.count}
    require: n != each
    solve: each = total / n
    ask: {each: "{c.person.s} per {c.group}"}
    text:
      - "At {c.event}, {total} form {n} of the same size. How many {c.person.s} does each {c.group} have?"
      - "A {c.leader} at {c.event} splits {total} equally into {n}. How many {c.person.s} does each {c.group} have?"
      - "There are {n} at {c.event}, with {total} in all. The {c.group.s} are the same size. How many {c.person.s} does each one have?"
  price-of-one:
    roles: {s: shop}
    numbers:
      n: {like: groups, in: s.items}
      price: {in: s.item_price, among: 5 10 | 6 7 8 9 | 7 8 9}
      cost: {is: n * price, unit: dollars}
    require: n != price
    solve: price = cost / n
    ask: {price: "cost of one {s.item}"}
    text:
      - "{A} {s.scene.s}. {A.he} pays {cost} in all for {n}. Each one costs the same. How much does one {s.item} cost?"
      - "At {s.shop}, {n} cost {cost} in all. They all have the same price. What is the price of one {s.item}?"
      - "{A} spends {cost} on {n} at {s.shop}. They all have the same price. How much does each one cost?"
  equal-pieces:
    roles: {s: cord}
    numbers:
      n: {like: groups, in: life.few, unit: piece}
      each: {in: s.portion, unit: feet, min: 2 | 4 | 6, max: 6 | 9 | 9}
      total: {is: n * each, in: s.stock, unit: feet}
    require: n != each
    solve: each = total / n
    ask: {each: length of each piece}
    text:
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff} {s.use_a}. {A.he} cuts it into {n} of equal length. How long is each piece?"
      - "{A} {s.scene.s}. {A.he} needs {n.n} equal pieces of {s.stuff} for the {s.product.s}. {A.he} cuts them from {total} of {s.stuff}, with none left over. How long is each piece?"
