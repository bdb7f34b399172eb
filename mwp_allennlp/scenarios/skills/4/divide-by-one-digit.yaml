name: Divide by a one-digit number
grade: 4
standards: [4.NBT.6]
structures:
  how-many-groups:
    roles: {s: stock}
    numbers:
      per: {in: s.per_holder, max: 9}
      boxes: {in: s.holders, min: 13 | 41 | 126, max: 40 | 110 | 200}
      total: {is: per * boxes, in: s.count}
    solve: boxes = total / per
    ask: {boxes: "number of {s.holder.s}"}
    text:
      - "{s.owner} has {total} to pack. It puts {per.n} in each {s.holder}. How many {s.holder.s} does it fill?"
      - "A {s.holder} holds {per}. How many {s.holder.s} can {s.owner} fill with {total}?"
      - "{s.owner} {s.gain.s} {total} and packs them all in {s.holder.s} of {per.n}. How many {s.holder.s} does it use?"
  each-period:
    roles: {s: stock}
    numbers:
      n: {in: life.few, unit: s.period, min: 2 | 3 | 4, max: 4 | 7 | 9}
      each: {in: s.count, min: 101 | 101 | 301, max: 240 | 330 | 1600}
      total: {is: n * each, in: s.count, max: 999 | 999 | 9999}
    solve: each = total / n
    ask: {each: "{s.thing.s} each {s.period}"}
    text:
      - "{s.owner} {s.gain.s} {total} in {n}. It {s.gain.s} the same number each {s.period}. How many {s.thing.s} does it {s.gain} in one {s.period}?"
      - "Over {n}, {s.owner} {s.lose.s} {total}, the same number every {s.period}. How many {s.thing.s} does it {s.lose} in one {s.period}?"
      - "In {n}, {s.owner} {s.gain.s} {total}, with an equal number each {s.period}. How many {s.thing.s} is that per {s.period}?"
  equal-groups:
    roles: {c: crowd}
    numbers:
      size: {in: c.few, min: 3 | 4 | 6, max: 5 | 8 | 9}
      groups: {in: c.groups, min: 11 | 13 | 21, max: 19 | 25 | 30}
      total: {is: size * groups, in: c.count}
    solve: groups = total / size
    ask: {groups: "number of {c.group.s}"}
    text:
      - "There are {total} at {c.event}. They form {c.group.s} of {size.n}. How many {c.group.s} are there?"
      - "At {c.event}, each {c.group} has {size}. There are {total} in all. How many {c.group.s} are there?"
      - "A {c.leader} divides {total} at {c.event} into {c.group.s} of {size.n}. How many {c.group.s} does that make?"
  with-a-remainder:
    roles: {s: stock}
    numbers:
      per: {in: s.per_holder, max: 9}
      full: {in: s.holders, min: 13 | 41 | 126, max: 40 | 110 | 200}
      extra: {min: 2, max: per - 1}
      total: {is: per * full + extra, in: s.count}
      left: {is: "mod(total, per)", unit: s.thing}
    solve: full = floor(total / per)
    ask: {full: "full {s.holder.s}", left: "{s.thing.s} left over"}
    text:
      - "{s.owner} has {total}. Each {s.holder} holds {per.n}. How many {s.holder.s} can it fill, and how many {s.thing.s} are left over?"
      - "{s.owner} {s.gain.s} {total}. It fills as many {s.holder.s} as it can, with {per.n} in each. How many {s.holder.s} does it fill? How many {s.thing.s} are left over?"
      - "It takes {per} to fill a {s.holder}. {s.owner} has {total}. How many full {s.holder.s} can it pack, and how many {s.thing.s} will be left?"
  equal-payments:
    roles: {s: shop}
    numbers:
      n: {in: life.months, min: 2 | 4 | 6, max: 5 | 8 | 9}
      each: {in: life.savings, step: 10 | 1 | 1, min: 80 | 60 | 120, max: 300}
      price: {is: n * each, in: s.asset_price, max: 990 | 999 | 2000}
    solve: each = price / n
    ask: {each: amount each month}
    text:
      - "At {s.shop}, a {s.asset} costs {price}. {A.s} family pays for it in {n.n} equal monthly payments. How much is each payment?"
      - "{A.s} family wants a {s.asset} that costs {price} at {s.shop}. They plan to save the same amount each month for {n}. How much must they save each month to have exactly enough?"
