name: Use a unit price
grade: 6
standards: [6.RP.3b]
structures:
  cost-of-another-number:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 1 | 0.5 | 0.05, min: 6, max: 10 | 14 | 16}
      n: {in: s.items, min: 2 | 3 | 3, max: 5 | 8 | 9}
      wanted: {in: s.items, min: 3, max: 9 | 12 | 12}
      cost: {is: n * price, unit: dollars}
      total: {is: wanted * price, unit: dollars}
    require: ["mod(wanted, n) > 0", "mod(n, wanted) > 0", n != price, "- | price_bottom > 1 | price_bottom > 2"]
    solve: price = cost / n
    formula: "new cost = new quantity × (cost ÷ quantity)"
    ask: {total: cost}
    text:
      - "At {s.shop}, {n} cost {cost}. At the same unit price, how much do {wanted} cost?"
      - "{A} {s.scene.s}. {A.he} pays {cost} for {n}. At that rate, how much would {wanted} cost?"
      - "{A} and {B} {s.scene}. {A} buys {n} for {cost}. {B} buys {wanted} at the same unit price. How much does {B} pay?"
  by-the-pound:
    roles: {s: shop}
    numbers:
      price: {in: s.pound_price, step: 1 | 0.25 | 0.1, min: 3, max: 8}
      weight: {in: s.weight, min: 2, max: 5 | 6 | 8}
      wanted: {in: s.weight, step: 1 | 1 | 0.5, min: 2, max: 7}
      cost: {is: weight * price, unit: dollars}
      total: {is: wanted * price, unit: dollars}
    require: ["mod(wanted, weight) > 0", "mod(weight, wanted) > 0", weight != price, "- | price_bottom > 1 | price_bottom > 1", "- | - | wanted_bottom > 1"]
    solve: price = cost / weight
    formula: "new cost = new weight × (cost ÷ weight)"
    ask: {total: cost}
    text:
      - "At {s.shop}, {weight} of {s.loose} cost {cost}. At the same price per pound, how much do {wanted} cost?"
      - "At {s.shop}, {A} pays {cost} for {weight} of {s.other_loose}. At that rate, what would {A.he} pay for {wanted}?"
      - "{A} {s.scene.s}. {A.he} needs {wanted} of {s.loose}, which is sold by the pound. If {weight} cost {cost}, how much will {A.he} pay?"
  how-many-for-the-money:
    roles: {s: shop}
    numbers:
      price: {in: s.treat_price, step: 0.5 | 0.25 | 0.05, min: 0.5 | 0.75 | 0.6, max: 2 | 2.25 | 2.5}
      n: {in: s.treats, min: 3, max: 6 | 8 | 9}
      wanted: {in: s.treats, min: n + 2, max: 12 | 16 | 24}
      cost: {is: n * price, unit: dollars}
      cash: {is: wanted * price, unit: dollars}
    require: [price != 1, "mod(wanted, n) > 0", "- | price_bottom > 1 | price_bottom > 4"]
    solve: [price = cost / n, wanted = cash / price]
    formula: "number bought = money spent ÷ (cost ÷ quantity)"
    ask: {wanted: "number of {s.treat.s}"}
    text:
      - "At {s.shop}, {n} cost {cost}. At that rate, how many can {A} buy with {cash}?"
      - "{A} {s.scene.s}. {A.he} pays {cost} for {n}. How many could {A.he} buy for {cash} at the same unit price?"
      - "{A} and {B} {s.scene}. {A} spends {cost} on {n}. {B} spends {cash} on {s.treat.s} at the same unit price. How many does {B} buy?"
  better-buy:
    roles: {s: shop}
    numbers:
      p: {in: s.item_price, step: 1 | 0.25 | 0.05, min: 7, max: 10 | 12 | 14}
      q: {like: p, min: p - 2 | p - 1 | p - 0.5, max: p + 2 | p + 1 | p + 0.5}
      m: {in: s.items, min: 2 | 3 | 4, max: 6 | 8 | 9}
      n: {like: m}
      a: {is: m * p, unit: dollars}
      b: {is: n * q, unit: dollars}
    require: [p != q, m != n, (m - n) * (a - b) > 0, "- | p_bottom > 1 | p_bottom > 1"]
    solve: [p = a / m, q = b / n]
    reply: least
    label: lower unit price
    formula: "unit price = cost ÷ quantity"
    ask: {p: "{A}", q: "{B}"}
    text:
      - "{A} and {B} {s.scene}. {A} buys {m} for {a}. {B} buys {n} for {b}. Who pays the lower unit price?"
      - "{A} and {B} {s.scene}. {A} pays {a} for {m}, and {B} pays {b} for {n}. Who gets the lower unit price?"
      - "{A} and {B} {s.scene}. {A} orders {m} for a total of {a}. {B} orders {n} for a total of {b}. Who pays the lower unit price?"
  difference-per-pound:
    levels: medium hard
    roles: {s: shop}
    numbers:
      p: {in: s.pound_price, step: 0.5 | 0.25 | 0.05, min: 4, max: 8}
      q: {like: p, min: p - 2, max: p - 0.25}
      m: {in: s.weight, min: 2 | 2 | 3, max: 6}
      n: {like: m}
      a: {is: m * p, unit: dollars}
      b: {is: n * q, unit: dollars}
      more: {is: p - q, unit: dollars}
    require: [m != n, p_bottom > 1]
    solve: [p = a / m, q = b / n]
    formula: "unit price = cost ÷ quantity"
    ask: {more: difference per pound}
    text:
      - "At {s.shop}, {m} of {s.loose} cost {a}, and {n} of {s.other_loose} cost {b}. How much more does the {s.loose} cost per pound?"
      - "{s.shop} sells {m} of {s.loose} for {a}. Another store sells {n} for {b}. How much less does the second store charge per pound?"
  rental-for-another-time:
    roles: {r: rental}
    numbers:
      price: {in: r.rate, step: 1 | 0.5 | 0.25, min: 6, max: 10 | 14 | 16}
      time: {in: r.time, min: 2 | 3 | 3, max: 5 | 6 | 7}
      wanted: {in: r.time, min: 3, max: 6 | 7 | 7}
      cost: {is: time * price, unit: dollars}
      total: {is: wanted * price, unit: dollars}
    require: ["mod(wanted, time) > 0", "mod(time, wanted) > 0", time != price, "- | price_bottom > 1 | price_bottom > 2"]
    solve: price = cost / time
    formula: "new cost = new time × (cost ÷ time)"
    ask: {total: cost}
    text:
      - "{A} {r.scene.s}. {A.he} pays {cost} to rent a {r.thing} for {time}. At the same price per {r.period}, how much would {wanted} cost?"
      - "A {r.provider} rents out {r.thing.s} by the {r.period}. A rental for {time} costs {cost}. At that rate, what is the cost for {wanted}?"
      - "{A} {r.scene.s}. Renting a {r.thing} for {time} costs {cost}. At the same price per {r.period}, how much will {A.he} pay to rent it for {wanted}?"
