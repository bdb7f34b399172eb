name: Decide what a remainder means
grade: 4
standards: [4.OA.3]
sizes:
  per: {in: t.per_holder, min: 3 | 4 | 6, max: 5 | 8 | 9}
  full: {min: 4 | 7 | 12, max: 9 | 12 | 18}
structures:
  round-up:
    roles: {c: crowd}
    numbers:
      per: {in: c.few, min: 4 | 4 | 6, max: 5 | 8 | 8}
      full: {min: 4 | 7 | 13, max: 9 | 12 | 17}
      extra: {max: per - 1}
      total: {is: per * full + extra, in: c.count}
      needed: {is: ceiling(total / per), unit: c.carrier}
    ask: {needed: "{c.carrier.s} needed"}
    text:
      - "There are {total} at {c.event}. Each {c.carrier} has seats for {per.n} of them. What is the least number of {c.carrier.s} needed to seat them all?"
      - "At {c.event}, each {c.carrier} seats {per.n} people. What is the least number of {c.carrier.s} needed to seat {total}?"
      - "A {c.leader} needs seats for {total} at {c.event}. Each {c.carrier} seats {per}. What is the least number of {c.carrier.s} needed?"
  drop-it:
    roles: {t: things}
    numbers:
      per: {like: per}
      full: {like: full, in: t.holders, max: 9 | 12 | 12, min: 4 | 7 | 11}
      extra: {max: per - 1}
      total: {is: per * full + extra, in: t.count}
    require: [per != full, extra != full]
    solve: full = floor(total / per)
    ask: {full: "full {t.holder.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total} to put in {t.holder.s}. Each {t.holder} holds {per.n}. How many {t.holder.s} can {A.he} fill completely?"
      - "{A} {t.scene.s}. It takes {per} to fill a {t.holder}. How many {t.holder.s} can {A.he} fill completely with {total}?"
      - "{A} and {B} {t.scene}. They have {total}. They put {per.n} in each {t.holder} and fill as many {t.holder.s} as they can. How many {t.holder.s} are full?"
  left-over:
    roles: {t: things}
    numbers:
      per: {like: per}
      full: {like: full}
      extra: {max: per - 1}
      total: {is: per * full + extra, in: t.count}
      left: {is: "mod(total, per)", unit: t.thing}
    require: extra != full
    ask: {left: "{t.thing.s} left over"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total} and fills as many {t.holder.s} as possible, with {per.n} in each. How many {t.thing.s} are left over?"
      - "{A} {t.scene.s}. {A.he} has {total} to put in {t.holder.s}. Each {t.holder} holds {per.n}. {A} fills as many {t.holder.s} as {A.he} can. How many {t.thing.s} are left over?"
      - "{A} {t.scene.s}. A {t.holder} holds {per}. {A} fills one {t.holder} after another until {A.he} has used all {total}. The last {t.holder} is not full. How many {t.thing.s} are in it?"
  how-many-to-buy:
    levels: easy medium
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, min: 5 | 7 | 7, max: 6 | 9 | 9}
      n: {in: s.items, min: 3 | 7 | 7, max: 7 | 12 | 12}
      extra: {max: price - 1}
      cash: {is: n * price + extra, in: life.cash}
    require: [n != price, extra != n]
    solve: n = floor(cash / price)
    ask: {n: "number of {s.item.s}"}
    text:
      - "{A} has {cash} to spend at {s.shop}. Each {s.item} costs {price}. What is the greatest number of {s.item.s} {A.he} can buy?"
      - "At {s.shop}, a {s.item} costs {price}. {A} buys as many as {A.he} can with {cash}. How many {s.item.s} does {A.he} buy?"
      - "{A} takes {cash} to {s.shop}, where {s.item.s} cost {price} each. What is the greatest number of {s.item.s} that {A.he} can buy?"
  add-then-round-up:
    levels: medium hard
    roles: {t: things}
    numbers:
      per: {like: per}
      a: {in: t.count, min: 11 | 11 | 35, max: 30 | 35 | 55}
      b: {like: a}
      needed: {is: ceiling((a + b) / per), unit: t.holder}
    require: ["mod(a + b, per) > 0", a != b]
    ask: {needed: "{t.holder.s} needed"}
    text:
      - "{A} and {B} {t.scene}. {A} has {a}, and {B} has {b.n}. They put them all together in {t.holder.s} that hold up to {per.n} each. What is the least number of {t.holder.s} they need?"
      - "{A} {t.scene.s}. {A.he} has {a} and {t.gain.s} {b.n} more. {A.he} puts them all in {t.holder.s} that hold up to {per.n} each. What is the least number of {t.holder.s} {A.he} needs?"
  pack-them-all:
    levels: medium hard
    roles: {s: stock}
    numbers:
      per: {in: s.per_holder, max: 9}
      full: {in: s.holders, min: 17 | 17 | 61, max: 40 | 40 | 160}
      extra: {max: per - 1}
      total: {is: per * full + extra, in: s.count}
      needed: {is: ceiling(total / per), unit: s.holder}
    ask: {needed: "{s.holder.s} needed"}
    text:
      - "{s.owner} has {total} to pack. Each {s.holder} holds up to {per.n}. What is the least number of {s.holder.s} needed to pack them all?"
      - "{s.owner} {s.gain.s} {total}. Each {s.holder} can hold {per}. What is the least number of {s.holder.s} needed to hold them all?"
