name: Proportional relationships
grade: 7
standards: [7.RP.2, 7.RP.3]
structures:
  cost-of-more:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 1 | 0.25 | 0.05, max: 14 | 15 | 16, min: 7 | 5 | 5}
      a: {in: s.items, max: 5 | 6 | 7, min: 3}
      b: {in: s.items, min: a + 2, max: 9 | 10 | 12}
      cost: {is: a * price, unit: dollars}
      total: {is: b * price, unit: dollars}
    require: ["mod(b, a) > 0", "- | price_bottom > 1 | price_bottom > 4"]
    solve: total / b = cost / a
    formula: "new cost ÷ new quantity = known cost ÷ known quantity"
    ask: {total: "cost of {b}"}
    text:
      - "At {s.shop}, {A} pays {cost} for {a}. At the same rate, how much do {b} cost?"
      - "At {s.shop}, {a} cost {cost}. Use a proportion to find the cost of {b} at the same rate."
      - "At {s.shop}, {A} buys {a} for {cost}. {B} buys {b} at the same unit price. How much does {B} pay?"
  time-needed:
    roles: {t: trip}
    numbers:
      speed: {in: t.speed, step: 5 | 2 | 2, max: 58, min: 12}
      a: {in: t.time, step: 1 | 1 | 0.5, min: 2 | 2 | 1.5, max: 4}
      b: {in: t.time, step: 1 | 0.5 | 0.5, min: a + 1, max: 7}
      near: {is: speed * a, in: t.distance}
      far: {is: speed * b, in: t.distance}
    require: ["mod(b, a) > 0", "- | b_bottom > 1 | a_bottom > 1", "- | mod(speed, 10) > 0 | mod(speed, 10) > 0"]
    solve: b / far = a / near
    formula: "new time ÷ new distance = known time ÷ known distance"
    ask: {b: "number of {b.units}"}
    text:
      - "A {t.traveler} {t.go.s} {near} in {a}. At the same rate, how many {b.units} does it take to {t.go} {far}?"
      - "The route from {t.start} to {t.end} is {far} long. A {t.traveler} covers the first {near} in {a}. At this rate, how many {b.units} does the whole trip take?"
      - "A {t.traveler} heads for {t.end} at a steady speed, so its distance is proportional to the time. It takes {a} to go {near}. How many {b.units} does it take to go {far}?"
  scale-a-mix:
    roles: {r: recipe}
    numbers:
      a: {in: r.amount, min: 2 | 3 | 4, max: 5 | 6 | 8}
      b: {like: a}
      k: {among: 2 3 4 | 1.5 2.5 3.5 | 1.25 1.75 2.25 2.75}
      big_a: {is: k * a, in: r.total, step: 1 | 1 | 0.5}
      big_b: {is: k * b, in: r.total}
    require: [a != b, big_a != b, a != k, b != 2 * a, a != 2 * b]
    solve: big_b / big_a = b / a
    formula: "ratio in the larger amount = original ratio"
    ask: {big_b: "number of cups of {r.second}"}
    text:
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} uses {a} of {r.first} for every {b} of {r.second}. How many cups of {r.second} go with {big_a} of {r.first}?"
      - "{A} {r.scene.s}. A batch of {r.mix} has {a} of {r.first} and {b} of {r.second}. {A} makes a larger amount with {big_a} of {r.first}. How many cups of {r.second} does {A.he} need to keep the same ratio?"
      - "{A} {r.scene.s}. When {A.he} makes {r.mix}, the amount of {r.second} is proportional to the amount of {r.first}. {A.he} uses {b} of {r.second} with {a} of {r.first}. How many cups of {r.second} does {A.he} use with {big_a} of {r.first}?"
  constant-of-proportionality:
    roles: {w: work}
    numbers:
      wage: {in: w.wage, step: 1 | 0.5 | 0.25, max: 18, min: 11}
      a: {in: w.shift, max: 5 | 6 | 9, min: 3 | 3 | 6}
      b: {in: w.shift, min: a + 1, max: 9 | 12 | 20}
      pay: {is: wage * a, unit: dollars}
      more_pay: {is: wage * b, unit: dollars}
    require: "- | wage_bottom > 1 | wage_bottom > 2"
    solve: wage = pay / a
    formula: "k = pay ÷ hours"
    ask: {wage: pay per hour}
    text:
      - "{A} {w.scene.s}. {A.his} pay for {w.job.ing} is proportional to the time worked. {A.he} earns {pay} in {a} and {more_pay} in {b}. What is the constant of proportionality, in dollars per hour?"
      - "{A} {w.scene.s}. {A.he} earns {pay} for {a} of {w.job.ing}. The pay is proportional to the hours worked. What is the constant of proportionality, in dollars per hour?"
      - "{A} {w.scene.s}. {A.he} is paid to {w.job}. A graph of {A.his} pay against time is a straight line through the origin. It shows {pay} for {a} and {more_pay} for {b}. What is the unit rate, in dollars per hour?"
  steady-work:
    roles: {w: work}
    numbers:
      rate: {in: w.rate, step: 1 | 1 | 2, min: 6 | 11 | 14, max: 12 | 19 | 24}
      a: {in: w.time, step: 1 | 1 | 0.5, min: 2 | 3 | 2.5, max: 4 | 5 | 5}
      b: {in: w.time, step: 1 | 1 | 0.5, min: a + 1, max: 7 | 8 | 8}
      made: {is: rate * a, unit: w.thing}
      more: {is: rate * b, unit: w.thing}
    require: ["mod(b, a) > 0", "mod(rate, 10) > 0", "- | - | a_bottom > 1"]
    solve: more / b = made / a
    formula: "new amount ÷ new time = known amount ÷ known time"
    ask: {more: "number of {w.thing.s}"}
    text:
      - "{A} {w.scene.s}. {A.he} {w.make.s} {made} in {a}. Use a proportion to find how many {A.he} can {w.make} in {b} at the same rate."
      - "{A} {w.scene.s}. The number of {w.thing.s} {A.he} {w.make.s} is proportional to the time {A.he} spends. {A.he} {w.make.s} {made.n} in {a}. How many does {A.he} {w.make} in {b}?"
      - "{A} {w.scene.s}. It takes {A.him} {a} to {w.make} {made}. At this rate, how many can {A.he} {w.make} in {b}?"
