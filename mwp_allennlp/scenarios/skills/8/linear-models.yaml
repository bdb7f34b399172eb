name: Find a rate of change and an initial value
grade: 8
standards: [8.F.4]
structures:
  fee-and-rate:
    roles: {r: rental}
    numbers:
      fee: {in: r.fee, step: 5 | 1 | 1, min: 10, max: 30}
      rate: {in: r.rate, step: 1 | 1 | 0.25, max: 10 | 16 | 16, min: 4 | 7 | 6}
      t: {in: r.time, max: 3 | 5 | 6}
      u: {in: r.time, min: t + 2, max: 6 | 8 | 9}
      a: {is: fee + rate * t, unit: dollars}
      b: {is: fee + rate * u, unit: dollars}
    require: [fee != rate, "- | - | rate_bottom > 1"]
    solve: [rate = (b - a) / (u - t), fee = a - rate * t]
    formula: &slope rate of change = change in amount ÷ change in time
    ask: {rate: "rate per {r.period}", fee: fixed fee}
    text:
      - "{A} {r.scene.s} and needs to rent a {r.thing}. A {r.provider} charges a fixed fee plus a rate per {r.period}. The total is {a} for {t} and {b} for {u}. Find the rate per {r.period} and the fixed fee."
      - "{A} {r.scene.s} and wants to rent a {r.thing}. The cost is a linear function of the number of {r.period.s} and includes a fixed fee. Renting for {t} costs {a}, and renting for {u} costs {b}. What is the rate per {r.period}, and what is the fixed fee?"
      - "{A} {r.scene.s} and looks up the cost of renting a {r.thing}. The price list shows {a} for {t} and {b} for {u}. Each price is a fixed fee plus a rate per {r.period}. Find the rate and the fee."
  filling:
    roles: {k: tank}
    numbers:
      start: {in: k.volume, step: 5 | 1 | 1, max: 50 | 80 | 120}
      flow: {in: k.flow, step: 1 | 1 | 0.5, max: 6 | 12 | 12, min: 2 | 4 | 3}
      t: {in: k.time, max: 4 | 6 | 10}
      u: {in: k.time, min: t + 2, max: 8 | 14 | 24}
      a: {is: start + flow * t, in: k.volume}
      b: {is: start + flow * u, in: k.volume}
    require: [start != flow, "- | - | flow_bottom > 1"]
    solve: [flow = (b - a) / (u - t), start = a - flow * t]
    formula: *slope
    ask: {flow: filling rate, start: amount at the start}
    text:
      - "A {k.tank} already has some {k.liquid} in it, and more is added at a constant rate. There are {a} after {t} of filling and {b} after {u}. Find the filling rate and the amount at the start."
      - "A {k.tank} is partly full, and {A} adds {k.liquid} at a steady rate. It contains {a} after {t} of filling and {b} after {u}. How fast is it being filled, and how much was in it at the start?"
      - "A {k.tank} starts partly full. As it is filled, the amount of {k.liquid} in it is a linear function of time. There are {a} after {t} and {b} after {u}. Find the rate of change and the initial value."
  draining:
    roles: {k: tank}
    numbers:
      flow: {in: k.flow, step: 1 | 1 | 0.5, max: 6 | 12 | 12, min: 2 | 4 | 3}
      t: {in: k.time, max: 4 | 6 | 10}
      u: {in: k.time, min: t + 2, max: 8 | 14 | 20}
      start: {in: k.volume, step: 10 | 5 | 1, min: flow * u + 10, max: 100 | 200 | 300}
      a: {is: start - flow * t, in: k.volume}
      b: {is: start - flow * u, in: k.volume}
    require: "- | - | flow_bottom > 1"
    solve: [flow = (a - b) / (u - t), start = a + flow * t]
    formula: draining rate = amount lost ÷ change in time
    ask: {flow: draining rate, start: amount at the start}
    text:
      - "The {k.liquid} in a {k.tank} is drained at a constant rate. There are {a} left after {t} and {b} left after {u}. How many {a.units} drain out per minute, and how many were there at the start?"
      - "{A} drains {k.liquid} from a {k.tank} at a steady rate. After {t}, {a} remain. After {u}, {b} remain. How many {a.units} drain out each minute, and what was the starting amount?"
      - "The {k.liquid} in a {k.tank} is pumped out at a steady rate. There are {a} left {t} after the pump starts and {b} left {u} after it starts. How many {a.units} are pumped out per minute, and what was the starting amount?"
  saving:
    roles: {s: shop}
    numbers:
      start: {in: life.savings, step: 10 | 5 | 1, max: 80 | 120 | 150}
      rate: {in: life.allowance, step: 5 | 1 | 0.5, min: 5, max: 20 | 25 | 30}
      t: {in: life.weeks, max: 3 | 5 | 6}
      u: {in: life.weeks, min: t + 2, max: 6 | 10 | 14}
      a: {is: start + rate * t, unit: dollars}
      b: {is: start + rate * u, unit: dollars, max: 399}
    require: [start != rate, "- | - | rate_bottom > 1"]
    solve: [rate = (b - a) / (u - t), start = a - rate * t]
    formula: *slope
    ask: {rate: amount saved per week, start: amount at the start}
    text:
      - "{A} {s.scene.s} and is saving for a {s.asset}. {A.he} starts with some money and adds the same amount each week. {A.he} has {a} after {t} and {b} after {u}. How much does {A.he} add each week, and how much did {A.he} start with?"
      - "{A} {s.scene.s} and is saving up for a {s.asset}. {A.his} savings grow by the same amount every week. {A.he} has {a} after {t} and {b} after {u}. How much does {A.he} save each week, and how much did {A.he} start with?"
      - "{A} {s.scene.s} and wants to buy a {s.asset}. {A.his} savings grow at a constant rate, reaching {a} after {t} and {b} after {u}. Find the weekly rate of change and the initial value of {A.his} savings."
  adding-to-a-total:
    roles: {w: work}
    numbers:
      start: {in: life.many, unit: w.thing, step: 5 | 1 | 1, min: 10 | 15 | 23, max: 30 | 45 | 69}
      rate: {in: w.rate, min: 4 | 7 | 12, max: 9 | 15 | 19}
      t: {in: w.time, max: 3 | 3 | 4}
      u: {in: w.time, min: t + 2 | t + 2 | t + 3, max: 5 | 7 | 8}
      a: {is: start + rate * t, unit: w.thing}
      b: {is: start + rate * u, unit: w.thing}
    require: "mod(start, rate) > 0"
    solve: [rate = (b - a) / (u - t), start = a - rate * t]
    formula: *slope
    ask: {rate: "rate per {w.period}", start: starting total}
    text:
      - "{A} {w.scene.s}. {A.he} {w.make.s} some {w.thing.s} on Monday. On Tuesday, {A.he} {w.make.s} more at a steady rate. {A.his} total for the two days reaches {a.n} after {t} on Tuesday and {b.n} after {u}. How many does {A.he} {w.make} per {w.period} on Tuesday, and how many did {A.he} {w.make} on Monday?"
      - "{A} {w.scene.s} and keeps a weekly count of the {w.thing.s} {A.he} {w.make.s}. Today, the count rises at a steady rate. It is {a.n} after {t} and {b.n} after {u}. How many does {A.he} {w.make} per {w.period} today, and what was the count when {A.he} began today?"
      - "{A} {w.scene.s} and keeps a running total of the {w.thing.s} {A.he} {w.make.s}. Today, the total is a linear function of time. It is {a.n} after {t} and {b.n} after {u}. Find the rate of change and the initial value."
  work-left:
    roles: {w: work}
    numbers:
      rate: {in: w.rate, min: 4 | 7 | 12, max: 9 | 15 | 19}
      t: {in: w.time, max: 3 | 3 | 4}
      u: {in: w.time, min: t + 2 | t + 2 | t + 3, max: 5 | 7 | 8}
      start: {in: life.many, unit: w.thing, step: 10 | 5 | 1, min: rate * u + 5, max: 80 | 130 | 170}
      a: {is: start - rate * t, unit: w.thing}
      b: {is: start - rate * u, unit: w.thing}
    solve: [rate = (a - b) / (u - t), start = a + rate * t]
    formula: rate = decrease in the number left ÷ change in time
    ask: {rate: "rate per {w.period}", start: number at the start}
    text:
      - "{A} {w.scene.s} and has some {w.thing.s} to {w.make}. {A.he} keeps a steady pace. There are {a.n} left after {t} and {b.n} left after {u}. How many does {A.he} {w.make} per {w.period}, and how many were there at the start?"
      - "{A} {w.scene.s}. {A.he} {w.make.s} {w.thing.s} at a constant rate. After {t}, {A.he} has {a.n} left to {w.make}. After {u}, {A.he} has {b.n} left. How many does {A.he} {w.make} per {w.period}? How many did {A.he} need to {w.make} when {A.he} started?"
      - "{A} {w.scene.s}. The number of {w.thing.s} that {A.he} still has to {w.make} is a linear function of time. It is {a.n} after {t} and {b.n} after {u}. How many does {A.he} {w.make} each {w.period}, and how many did {A.he} have to {w.make} at the start?"
