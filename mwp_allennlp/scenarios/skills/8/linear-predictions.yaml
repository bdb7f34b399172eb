name: Predict with a linear model
grade: 8
standards: [8.F.4]
structures:
  rental-cost:
    roles: {r: rental}
    numbers:
      fee: {in: r.fee, step: 5 | 1 | 1, min: 10, max: 30}
      rate: {in: r.rate, step: 1 | 1 | 0.25, max: 10 | 16 | 16, min: 4 | 7 | 6}
      t: {in: r.time, max: 3 | 4 | 4}
      u: {in: r.time, min: t + 2, max: 5 | 7 | 7}
      v: {in: r.time, min: u + 2, max: 9 | 10 | 10}
      a: {is: fee + rate * t, unit: dollars}
      b: {is: fee + rate * u, unit: dollars}
      c: {is: fee + rate * v, unit: dollars}
    require: "- | - | rate_bottom > 1"
    solve: &onward [rate = (b - a) / (u - t), c = b + rate * (v - u)]
    formula: &rising predicted value = last known value + rate of change × extra time, where rate of change = change in value ÷ change in time
    ask: {c: total cost}
    text:
      - "{A} {r.scene.s} and needs to rent a {r.thing}. A {r.provider} charges a fixed fee plus a rate per {r.period}. The total is {a} for {t} and {b} for {u}. What is the total for {v}?"
      - "{A} {r.scene.s} and wants to rent a {r.thing}. The cost is a linear function of the number of {r.period.s}. Renting for {t} costs {a}, and renting for {u} costs {b}. Find the cost for {v}."
      - "{A} {r.scene.s} and decides to rent a {r.thing}. The price is {a} for {t} or {b} for {u}. Each extra {r.period} adds the same amount to the price. How much will {A} pay for {v}?"
  filling:
    roles: {k: tank}
    numbers:
      start: {in: k.volume, step: 5 | 1 | 1, max: 40 | 60 | 80}
      rate: {in: k.flow, step: 1 | 1 | 0.5, max: 6 | 10 | 12, min: 2 | 4 | 3}
      t: {in: k.time, max: 4 | 5 | 7}
      u: {in: k.time, min: t + 2, max: 7 | 10 | 13}
      v: {in: k.time, min: u + 3, max: 12 | 20 | 25}
      a: {is: start + rate * t, in: k.volume}
      b: {is: start + rate * u, in: k.volume}
      c: {is: start + rate * v, in: k.volume}
    require: "- | - | rate_bottom > 1"
    solve: *onward
    formula: *rising
    ask: {c: "amount of {k.liquid}"}
    text:
      - "A {k.tank} starts with some {k.liquid} in it, and more is added at a constant rate. It has {a} after {t} and {b} after {u}. At this rate, how much will it have {v} after the start?"
      - "A {k.tank} is partly full, and {A} adds {k.liquid} at a steady rate. There are {a} in it after {t} and {b} after {u}. How much will be in it {v} after {A} starts?"
      - "A {k.tank} starts partly full. As it is filled, the amount of {k.liquid} in it is a linear function of time. There are {a} after {t} and {b} after {u}. Predict the amount {v} after the filling starts."
  until-empty:
    roles: {k: tank}
    numbers:
      rate: {in: k.flow, step: 1 | 1 | 0.5, max: 6 | 10 | 12, min: 3 | 4 | 3}
      t: {in: k.time, max: 4 | 5 | 7}
      u: {in: k.time, min: t + 2, max: 7 | 10 | 13}
      end: {in: k.time, min: u + 4, max: 15 | 24 | 30}
      start: {is: rate * end, in: k.volume}
      a: {is: start - rate * t, in: k.volume}
      b: {is: start - rate * u, in: k.volume}
    require: "- | - | rate_bottom > 1"
    solve: [rate = (a - b) / (u - t), end = u + b / rate]
    formula: total time = time so far + amount left ÷ rate, where rate = amount drained ÷ time taken
    ask: {end: total time}
    text:
      - "The {k.liquid} in a {k.tank} is drained at a constant rate. There are {a} left after {t} and {b} left after {u}. How many minutes after the draining starts will all the {k.liquid} be gone?"
      - "{A} drains {k.liquid} from a {k.tank} at a steady rate. After {t}, {a} remain. After {u}, {b} remain. How many minutes does it take to drain all the {k.liquid}, from start to finish?"
      - "As a {k.tank} drains, the amount of {k.liquid} in it is a linear function of time. There are {a} left after {t} and {b} left after {u}. How many minutes after the start will it be empty?"
  distance-left:
    roles: {p: trip}
    numbers:
      rate: {in: p.speed, step: 10 | 5 | 1, min: 40, max: 60}
      t: {in: p.time, max: 2}
      u: {in: p.time, min: t + 2, max: 4}
      v: {in: p.time, min: u + 1, max: 6}
      whole: {in: p.distance, step: 10 | 5 | 1, min: rate * v + 20, max: 400}
      a: {is: whole - rate * t, in: p.distance}
      b: {is: whole - rate * u, in: p.distance}
      c: {is: whole - rate * v, in: p.distance}
    require: "- | - | mod(rate, 5) > 0"
    solve: [rate = (a - b) / (u - t), c = b - rate * (v - u)]
    formula: distance left = last known distance − speed × extra time, where speed = distance covered ÷ time taken
    ask: {c: distance left}
    text:
      - "A {p.traveler} {p.go.s} toward {p.end} at a constant speed. It has {a} to go after {t} and {b} to go after {u}. How far will it still have to go after {v}?"
      - "A {p.traveler} leaves {p.start} and {p.go.s} straight to {p.end} at a steady speed. After {t}, it has {a} to go. After {u}, it has {b} to go. How far is it from {p.end} after {v}?"
      - "As a {p.traveler} {p.go.s} to {p.end}, the distance left is a linear function of time. There are {a} left after {t} and {b} left after {u}. Predict the distance left {v} after the start."
  saving:
    roles: {s: shop}
    numbers:
      start: {in: life.savings, step: 10 | 5 | 1, max: 60 | 90 | 120}
      rate: {in: life.allowance, step: 5 | 1 | 0.5, min: 5, max: 15 | 19 | 19}
      t: {in: life.weeks, max: 3 | 4 | 5}
      u: {in: life.weeks, min: t + 2, max: 6 | 8 | 9}
      v: {in: life.weeks, min: u + 3, max: 10 | 14 | 16}
      a: {is: start + rate * t, unit: dollars}
      b: {is: start + rate * u, unit: dollars}
      c: {is: start + rate * v, unit: dollars, max: 399}
    require: "- | - | rate_bottom > 1"
    solve: *onward
    formula: *rising
    ask: {c: savings}
    text:
      - "{A} {s.scene.s} and is saving for a {s.asset}. {A.he} starts with some money and adds the same amount each week. {A.he} has {a} after {t} and {b} after {u}. How much will {A.he} have after {v}?"
      - "{A} {s.scene.s} and wants to buy a {s.asset}. {A.his} savings grow at a constant rate, reaching {a} after {t} and {b} after {u}. Predict how much {A.he} will have after {v}."
      - "{A} {s.scene.s} and is saving up for a {s.asset}. The amount in {A.his} savings account is a linear function of time. It is {a} after {t} and {b} after {u}. What will it be after {v}?"
  work-left:
    roles: {w: work}
    numbers:
      rate: {in: w.rate, min: 4 | 7 | 12, max: 9 | 14 | 18}
      t: {in: w.time, max: 2 | 3 | 3}
      u: {in: w.time, min: t + 2, max: 4 | 5 | 6}
      v: {in: w.time, min: u + 2, max: 7 | 8 | 9}
      start: {in: life.many, unit: w.thing, step: 10 | 5 | 1, min: rate * v + 5, max: 80 | 130 | 170}
      a: {is: start - rate * t, unit: w.thing}
      b: {is: start - rate * u, unit: w.thing}
      c: {is: start - rate * v, unit: w.thing}
    solve: [rate = (a - b) / (u - t), c = b - rate * (v - u)]
    formula: number left = last known number − rate × extra time, where rate = decrease in the number left ÷ time taken
    ask: {c: number left}
    text:
      - "{A} {w.scene.s} and has some {w.thing.s} to {w.make}. {A.he} keeps a steady pace. There are {a.n} left after {t} and {b.n} left after {u}. How many will be left {v} after {A.he} starts?"
      - "{A} {w.scene.s}. {A.he} {w.make.s} {w.thing.s} at a constant rate. After {t}, {A.he} has {a.n} left to {w.make}. After {u}, {A.he} has {b.n} left. How many will {A.he} have left {v} after starting?"
      - "{A} {w.scene.s}. The number of {w.thing.s} that {A.he} still has to {w.make} is a linear function of time. It is {a.n} after {t} and {b.n} after {u}. Predict the number left {v} after the start."
  until-done:
    roles: {w: work}
    numbers:
      rate: {in: w.rate, min: 4 | 7 | 12, max: 9 | 14 | 18}
      t: {in: w.time, max: 2 | 3 | 3}
      u: {in: w.time, min: t + 2, max: 4 | 5 | 6}
      end: {in: w.time, min: u + 3, max: 9 | 10 | 10}
      a: {is: rate * (end - t), unit: w.thing}
      b: {is: rate * (end - u), unit: w.thing}
    solve: [rate = (a - b) / (u - t), end = u + b / rate]
    formula: total time = time so far + number left ÷ rate, where rate = decrease in the number left ÷ time taken
    ask: {end: total time}
    text:
      - "{A} {w.scene.s} and has some {w.thing.s} to {w.make}. {A.he} keeps a steady pace. There are {a.n} left after {t} and {b.n} left after {u}. How many {w.period.s} does it take {A.him} from start to finish?"
      - "{A} {w.scene.s}. {A.he} {w.make.s} {w.thing.s} at a constant rate. After {t}, {A.he} has {a.n} left to {w.make}. After {u}, {A.he} has {b.n} left. How many {w.period.s} after starting will {A.he} be done?"
      - "{A} {w.scene.s}. The number of {w.thing.s} that {A.he} still has to {w.make} is a linear function of time. It is {a.n} after {t} and {b.n} after {u}. How many {w.period.s} after the start will {A.he} finish?"
