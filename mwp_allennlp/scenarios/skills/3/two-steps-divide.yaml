name: Solve two-step problems with division
grade: 3
standards: [3.OA.8]
sizes:
  groups: {min: 3 | 4 | 6, max: 5 | 8 | 9}
  size: {min: 3 | 4 | 6, max: 5 | 9 | 9}
structures:
  take-then-share:
    roles: {t: things}
    numbers:
      n: {like: groups, in: t.holders}
      each: {like: size, in: t.per_holder}
      gone: {in: t.count, min: 2 | 4 | 12, max: 9 | 15 | 29}
      start: {is: n * each + gone, in: t.count}
    require: [n != each, gone != each]
    solve: each = (start - gone) / n
    ask: {each: "{t.thing.s} in each {t.holder}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {start} and {t.lose.s} {gone.n} of them. {A.he} divides the rest equally among {n}. How many {t.thing.s} go in each {t.holder}?"
      - "{A} {t.scene.s}. {A.he} has {start} and sets {gone.n} aside. {A.he} puts the rest into {n}, with the same number in each. How many {t.thing.s} are in each {t.holder}?"
      - "{A} and {B} {t.scene}. {A} has {start} and gives {gone.n} to {B}. Then {A} splits the rest equally among {n}. How many {t.thing.s} are in each {t.holder}?"
  add-then-group:
    roles: {t: things}
    numbers:
      n: {like: groups, in: t.holders}
      each: {like: size, in: t.per_holder}
      a: {in: t.count, min: "max(2, n * each / 4)", max: n * each * 3 / 4}
      b: {is: n * each - a, in: t.count}
    require: [n != each, a != b, "mod(a, each) > 0"]
    solve: n = (a + b) / each
    ask: {n: "number of {t.holder.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a} and {t.gain.s} {b.n} more. {A.he} puts all of them into {t.holder.s}, with {each.n} in each. How many {t.holder.s} does {A.he} fill?"
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. {A.he} puts them all in {t.holder.s}, with {each.n} in each. How many {t.holder.s} does {A.he} fill?"
      - "{A} and {B} {t.scene}. {A} has {a}, and {B} has {b.n}. They put all of the {t.thing.s} in {t.holder.s}, with {each.n} in each. How many {t.holder.s} do they fill?"
  arrive-then-split:
    roles: {c: crowd}
    numbers:
      n: {like: groups, in: c.groups}
      each: {like: size, in: c.few, min: 4 | 4 | 6, max: 6 | 9 | 9}
      late: {in: c.few, min: 2 | 3 | 7, max: 6 | 9 | 12}
      first: {is: n * each - late, in: c.count}
    require: [n != each, late != each]
    solve: each = (first + late) / n
    ask: {each: "{c.person.s} per {c.group}"}
    text:
      - "There are {first} at {c.event}. Then {late.n} more arrive. They all form {n} of the same size. How many {c.person.s} does each {c.group} have?"
      - "A {c.leader} meets {first} at {c.event}. Then {late.n} more arrive. The {c.leader} splits all of them equally into {n}. How many {c.person.s} does each {c.group} have?"
      - "First, {first} arrive at {c.event}. Then {late.n} more come. A {c.leader} puts them all into {n.n} equal {c.group.s}. How many {c.person.s} does each {c.group} have?"
  spend-the-rest:
    roles: {s: shop}
    numbers:
      n: {like: groups, in: s.items}
      price: {in: s.item_price, among: 5 10 | 6 7 8 9 | 7 8 9}
      first: {in: s.item_price, min: 6 | 8 | 11, max: 10 | 15 | 20}
      cash: {is: n * price + first, in: life.cash}
    require: [n != price, first != price, first != n]
    solve: n = (cash - first) / price
    ask: {n: "number of {s.item.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {cash} and buys a {s.other_item} for {first}. {A.he} spends the rest on {s.item.s} that cost {price} each. How many {s.item.s} does {A.he} buy?"
      - "At {s.shop}, {A} pays {cash} in all for one {s.other_item} and some {s.item.s}. The {s.other_item} costs {first}, and each {s.item} costs {price}. How many {s.item.s} does {A.he} buy?"
      - "{A} takes {cash} to {s.shop} and spends {first} on a {s.other_item}. A {s.item} costs {price}. How many {s.item.s} can {A.he} buy with the money that is left?"
