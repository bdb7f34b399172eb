name: Find the number of equal groups
grade: 3
standards: [3.OA.3]
sizes:
  groups: {min: 3 | 4 | 6, max: 6 | 9 | 9}
  size: {min: 2 | 4 | 6, max: 5 | 8 | 9}
structures:
  holders-needed:
    roles: {t: things}
    numbers:
      n: {like: groups, in: t.holders}
      each: {like: size, in: t.per_holder}
      total: {is: n * each, in: t.count}
    require: n != each
    solve: n = total / each
    ask: {n: "number of {t.holder.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total} and puts {each.n} in each {t.holder}. How many {t.holder.s} does {A.he} use?"
      - "{A} {t.scene.s}. Each {t.holder} holds {each}. How many {t.holder.s} can {A.he} fill with {total}?"
      - "{A} and {B} {t.scene}. They put {total} into {t.holder.s}, with {each.n} in each. How many {t.holder.s} do they fill?"
  number-of-rows:
    roles: {t: things}
    numbers:
      rows: {like: groups, in: life.few, unit: row}
      each: {like: size, in: t.count}
      total: {is: rows * each, in: t.count}
    require: rows != each
    solve: rows = total / each
    ask: {rows: number of rows}
    text:
      - "{A} {t.scene.s}. {A.he} arranges {total} in rows of {each.n}. How many rows does {A.he} make?"
      - "{A} {t.scene.s}. {A.he} lays out {total} in equal rows. Each row has {each}. How many rows are there?"
      - "{A} and {B} {t.scene}. They have {total}. How many rows can they make with {each} in each row?"
  groups-of-people:
    roles: {c: crowd}
    numbers:
      n: {like: groups, in: c.groups}
      each: {like: size, in: c.few, min: 4 | 4 | 6}
      total: {is: n * each, in: c.count}
    require: n != each
    solve: n = total / each
    ask: {n: "number of {c.group.s}"}
    text:
      - "At {c.event}, {total} form {c.group.s} of {each.n}. How many {c.group.s} do they form?"
      - "A {c.leader} at {c.event} splits {total} into {c.group.s}, with {each.n} in each. How many {c.group.s} are there?"
      - "There are {total} at {c.event}. How many {c.group.s} of {each.n} can they make?"
  how-many-bought:
    roles: {s: shop}
    numbers:
      n: {like: groups, in: s.items}
      price: {in: s.item_price, among: 5 10 | 6 7 8 9 | 7 8 9}
      cost: {is: n * price, unit: dollars}
    require: n != price
    solve: n = cost / price
    ask: {n: "number of {s.item.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} spends {cost} on {s.item.s} that cost {price} each. How many {s.item.s} does {A.he} buy?"
      - "At {s.shop}, a {s.item} costs {price}. How many {s.item.s} can {A} buy with {cost}?"
      - "{A} takes {cost} to {s.shop} and spends all of it on {s.item.s}. Each one costs {price}. How many {s.item.s} does {A.he} buy?"
