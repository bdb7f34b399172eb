name: Solve equations with the variable on both sides
grade: 8
standards: [8.EE.7b]
structures:
  two-rentals:
    roles: {r: rental}
    numbers:
      time: {in: r.time, max: 6 | 8 | 9, min: 3}
      q: {in: r.rate, step: 1 | 1 | 0.25, max: 8 | 13 | 13, min: 4 | 6 | 6}
      p: {in: r.rate, step: 1 | 1 | 0.25, min: q + 2, max: q + 4}
      a: {in: r.fee, max: 15}
      b: {is: a + (p - q) * time, in: r.fee}
    require: "- | - | p_bottom + q_bottom > 2"
    solve: a + p * time = b + q * time
    ask: {time: "number of {r.period.s}"}
    text:
      - "{A} {r.scene.s} and needs to rent a {r.thing}. One {r.provider} charges a fee of {a} plus {p} per {r.period}. Another charges a fee of {b} plus {q} per {r.period}. For how many {r.period.s} would the two rentals cost the same?"
      - "{A} {r.scene.s} and can choose between two plans for renting a {r.thing}. The first plan charges a fee of {a} plus {p} per {r.period}. The second charges a fee of {b} plus {q} per {r.period}. For what number of {r.period.s} do the plans cost the same?"
      - "{A} {r.scene.s} and compares prices for renting a {r.thing}. One {r.provider} charges {p} per {r.period} plus a fee of {a}. Another charges {q} per {r.period} plus a fee of {b}. Write and solve an equation to find the number of {r.period.s} for which the costs are equal."
  filling-and-draining:
    roles: {k: tank}
    numbers:
      time: {in: k.time, min: 3 | 6 | 7, max: 8 | 15 | 18}
      p: {in: k.flow, step: 1 | 1 | 0.5, max: 6 | 9 | 12}
      q: {like: p}
      a: {in: k.volume, step: 5 | 1 | 1, max: 40 | 60 | 90}
      b: {is: a + (p + q) * time, in: k.volume}
    require: [p != q, "- | - | p_bottom + q_bottom > 2"]
    solve: a + p * time = b - q * time
    ask: {time: number of minutes}
    text:
      - "One {k.tank} contains {a} of {k.liquid} and is being filled at {p}. Another contains {b} and is being drained at {q}. After how many minutes do they contain the same amount?"
      - "One {k.tank} has {a} of {k.liquid} in it, and another has {b}. {A} fills the first at {p} while the second drains at {q}. In how many minutes will the amounts be equal?"
      - "A {k.tank} contains {b} of {k.liquid} and drains at {q}. A second one contains {a} and fills at {p}. How many minutes pass before they contain equal amounts?"
  catching-up:
    roles: {w: work}
    numbers:
      time: {in: w.time, max: 5 | 8 | 9, min: 3 | 4 | 6}
      q: {in: w.rate, max: 10 | 16 | 19, min: 5 | 8 | 11}
      p: {in: w.rate, min: q + 2, max: q + 6}
      a: {in: life.many, unit: w.thing, max: 20 | 40 | 60}
      b: {is: a + (p - q) * time, unit: w.thing}
    solve: a + p * time = b + q * time
    ask: {time: "number of {w.period.s}"}
    text:
      - "{A} and {B} {w.scene}. {A} {w.make.s} {p} each {w.period}, and {B} {w.make.s} {q.n}. So far, {A.s} total is {a} and {B.s} is {b.n}. At these rates, in how many {w.period.s} will their totals be equal?"
      - "{A} and {B} {w.scene}. {A} {w.make.s} {p} per {w.period}, and {B} {w.make.s} {q.n} per {w.period}. Right now, {A.s} total is {a} and {B.s} is {b.n}. How many more {w.period.s} will it take {A} to catch up?"
      - "{A} and {B} {w.scene}. They keep count of the {w.thing.s} they {w.make}, and {B} is ahead, {b.n} to {a.n}. From now on, {A} {w.make.s} {p.n} per {w.period} and {B} {w.make.s} {q.n} per {w.period}. After how many {w.period.s} will they be tied?"
  saving:
    roles: {s: shop}
    numbers:
      time: {in: life.weeks, min: 3 | 6 | 7, max: 8 | 12 | 16}
      q: {in: life.allowance, step: 1 | 1 | 0.25, min: 5 | 8 | 8, max: 10 | 15 | 15}
      p: {in: life.allowance, step: 1 | 1 | 0.25, min: q + 2, max: q + 7}
      a: {in: life.savings, step: 5, max: 40 | 80 | 90}
      b: {is: a + (p - q) * time, in: life.savings}
    require: "- | - | p_bottom + q_bottom > 2"
    solve: a + p * time = b + q * time
    ask: {time: number of weeks}
    text:
      - "{A} and {B} {s.scene}, and each is saving for a {s.asset}. {A} has {a} and adds {p} each week. {B} has {b} and adds {q} each week. After how many weeks will they have the same amount?"
      - "{A} and {B} {s.scene}. Each wants to buy a {s.asset}. {A} starts with {a} and saves {p} per week, while {B} starts with {b} and saves {q} per week. In how many weeks will their savings be equal?"
      - "{A} and {B} {s.scene}. Each of them is saving up for a {s.asset}. So far {A} has {a} and {B} has {b}. Each week, {A} saves {p} and {B} saves {q}. How many weeks will it take {A} to catch up?"
  equal-bills:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 1 | 1 | 0.25, max: 9 | 15 | 15, min: 4 | 6 | 6}
      n: {in: s.items, max: 3 | 5 | 5}
      m: {in: s.items, min: n + 2, max: 6 | 9 | 9}
      a: {in: life.cash, min: 3, max: 20}
      b: {is: a + (m - n) * price, unit: dollars, max: 70}
    require: "- | - | price_bottom > 1"
    solve: m * price + a = n * price + b
    ask: {price: "price of one {s.item}"}
    text:
      - "At {s.shop}, {A} buys {m} and spends {a} on other things. {B} buys {n} at the same unit price and spends {b} on other things. They spend the same amount in all. What is the price of one {s.item}?"
      - "At {s.shop}, {A} can buy {m} and have {a} left, or buy {n} and have {b} left. How much does one {s.item} cost?"
      - "{A} and {B} take equal amounts of money to {s.shop}. {A} buys {m} and has {a} left. {B} buys {n} at the same unit price and has {b} left. Find the price of one {s.item}."
