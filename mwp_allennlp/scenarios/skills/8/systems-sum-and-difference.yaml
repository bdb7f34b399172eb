name: Solve systems of equations from a total and a comparison
grade: 8
standards: [8.EE.8c]
structures:
  sum-and-difference:
    levels: easy medium
    roles: {t: things}
    numbers:
      y: {in: t.count, unit: none, min: 8 | 17 | 23, max: 15 | 35 | 50}
      gap: {in: t.count, min: 3 | 7 | 9, max: 10 | 20 | 30}
      x: {is: y + gap, in: t.count, unit: none}
      total: {is: x + y, in: t.count}
    require: y != gap
    solve: [x + y = total, x - y = gap]
    ask: {x: "number of {t.kind_a} {t.thing.s}", y: "number of {t.kind_b} {t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has two kinds of {t.thing.s}, {total.n} in all. There are {gap.n} more {t.kind_a} {t.thing.s} than {t.kind_b} {t.thing.s}. Use a system of equations to find how many there are of each kind."
      - "{A} {t.scene.s}. {A.he} has {total} of two kinds, {t.kind_a} and {t.kind_b}. {A.he} has {gap.n} fewer {t.kind_b} {t.thing.s} than {t.kind_a} {t.thing.s}. Write and solve a system of equations to find the number of each."
      - "{A} {t.scene.s}. {A.he} sorts {total} into two kinds. The {t.kind_a} {t.thing.s} outnumber the {t.kind_b} {t.thing.s} by {gap.n}. How many of each kind are there? Use a system of equations."
  times-as-many:
    roles: {c: crowd}
    numbers:
      y: {in: c.count, unit: none, min: 12 | 17 | 22, max: 20 | 40 | 60}
      k: {among: 3 4 | 3 4 5 | 1.5 2.5 3.5}
      x: {is: k * y, in: c.count, unit: none}
      total: {is: x + y, in: c.count}
    solve: [x + y = total, x = k * y]
    ask: {x: "number who choose {c.choice_a}", y: "number who choose {c.choice_b}"}
    text:
      - "At {c.event}, {total} each choose either {c.choice_a} or {c.choice_b} as a favorite {c.favorite}. The number who choose {c.choice_a} is {k.times} the number who choose {c.choice_b}. Use a system of equations to find how many choose each."
      - "At {c.event}, {total} each vote for a favorite {c.favorite}: {c.choice_a} or {c.choice_b}. The number of votes for {c.choice_a} is {k.times} the number for {c.choice_b}. Write and solve a system of equations to find the number of votes for each."
      - "At {c.event}, {total} each vote for {c.choice_a} or {c.choice_b} as a favorite {c.favorite}. There are {k.times} as many votes for {c.choice_a} as for {c.choice_b}. How many vote for each? Use a system of equations."
  perimeter:
    roles: {g: ground}
    numbers:
      y: {in: g.side, min: 10 | 14 | 15, max: 15 | 25 | 30, step: 1 | 1 | 0.5}
      gap: {in: g.reach, max: 8 | 14 | 15, step: 1 | 1 | 0.5}
      x: {is: y + gap, in: g.side}
      around: {is: 2 * x + 2 * y, unit: x}
    require: [y != gap, "- | - | gap_bottom > 1"]
    solve: [2 * x + 2 * y = around, x = y + gap]
    ask: {x: length, y: width}
    text:
      - "A rectangular {g.rectangle} has a perimeter of {around}. It is {gap} longer than it is wide. Use a system of equations to find the length and the width."
      - "It takes {around} of {g.border} to go once around a rectangular {g.rectangle}. The length is {gap} more than the width. Write and solve a system of equations to find the length and the width."
      - "The length of a rectangular {g.rectangle} is {gap} greater than its width. Its perimeter is {around}. What are its length and width? Use a system of equations."
  two-prices:
    roles: {s: shop}
    numbers:
      y: {in: s.gear_price, step: 5 | 1 | 0.5, max: 60 | 85 | 90, min: 40}
      gap: {in: life.cash, step: 5 | 1 | 0.5, min: 5, max: 25 | 30 | 30}
      x: {is: y + gap, in: s.gear_price}
      total: {is: x + y, unit: dollars}
    require: [y != gap, "- | - | gap_bottom > 1"]
    solve: [x + y = total, x - y = gap]
    ask: {x: "price of the {s.gear}", y: "price of the {s.other_gear}"}
    text:
      - "At {s.shop}, {A} pays {total} for a {s.gear} and a {s.other_gear}. The {s.gear} costs {gap} more than the {s.other_gear}. Use a system of equations to find the price of each."
      - "At {s.shop}, a {s.gear} and a {s.other_gear} cost {total} together. The {s.other_gear} costs {gap} less than the {s.gear}. Write and solve a system of equations to find each price."
      - "At {s.shop}, {A} buys a {s.gear}, and {B} buys a {s.other_gear}. They spend {total} in all, and {A} spends {gap} more than {B}. What does each item cost? Use a system of equations."
  multiple-and-more:
    levels: medium hard
    roles: {t: things}
    numbers:
      y: {in: t.count, min: 6 | 8 | 13, max: 15 | 16 | 22}
      k: {among: 3 | 3 4 | 4 5}
      gap: {in: t.count, min: 2, max: 9}
      x: {is: k * y + gap, in: t.count}
      total: {is: x + y, in: t.count}
    require: gap != y
    solve: [x + y = total, x = k * y + gap]
    ask: {x: "number of {t.thing.s} {A} has", y: "number of {t.thing.s} {B} has"}
    text:
      - "{A} and {B} {t.scene}. Together they have {total}. The number that {A} has is {gap.n} more than {k.times} the number that {B} has. How many does each have? Use a system of equations."
      - "{A} and {B} {t.scene}. The number of {t.thing.s} that {A} has is {gap.n} more than {k.times} the number that {B} has. They have {total.n} in all. Use a system of equations to find how many each has."
      - "{A} and {B} {t.scene} and have {total} between them. {A} has {gap.n} more than {k.times} as many as {B} has. Write and solve a system of equations to find how many each has."
