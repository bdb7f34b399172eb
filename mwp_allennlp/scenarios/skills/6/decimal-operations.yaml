name: Calculate with multi-digit decimals
grade: 6
standards: [6.NS.3]
sizes:
  weight: {in: s.weight, places: 1 | 1 | 2, min: 1.1 | 2 | 1.1, max: 3 | 6 | 6}
  pound: {in: s.pound_price, step: 0.1 | 0.05 | 0.04, min: 3, max: 5 | 8 | 8}
structures:
  cost-by-weight:
    roles: {s: shop}
    numbers: &weighed
      weight: {like: weight}
      price: {like: pound}
      cost: {is: weight * price, unit: dollars}
    require: &has-cents price_bottom > 1
    ask: {cost: cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys {weight} of {s.loose} at {price} per pound. How much does {A.he} pay?"
      - "At {s.shop}, {s.other_loose} costs {price} per pound. What is the cost of {weight}?"
      - "{A} {s.scene.s}. {A.he} orders {weight} of {s.loose}. The price is {price} per pound. Find the total cost."
  weight-from-cost:
    roles: {s: shop}
    numbers: *weighed
    require: *has-cents
    solve: weight = cost / price
    ask: {weight: weight}
    text:
      - "{A} {s.scene.s}. {A.he} pays {cost} for {s.loose} that costs {price} per pound. How many pounds does {A.he} buy?"
      - "At {s.shop}, {s.other_loose} costs {price} per pound. How many pounds can {A} buy for exactly {cost}?"
      - "{A} {s.scene.s}. {A.he} spends {cost} on {s.other_loose} at {price} per pound. How many pounds does {A.he} get?"
  how-many-products:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, places: 1 | 2 | 2, min: 0.25, max: 1.25}
      n: {in: s.products, min: 6 | 11 | 21, max: 15 | 19 | 36}
      stock: {is: each * n, in: s.stock}
    require: "mod(n, 10) > 0"
    solve: n = stock / each
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. Each {s.product} needs {each} of {s.stuff}. {A} has {stock}. How many {s.product.s} is that enough for?"
      - "{A} and {B} {s.scene}. They have {stock} of {s.stuff}. If they use {each} for each {s.product}, how many {s.product.s} do they have enough for?"
  what-is-left:
    levels: easy medium
    roles: {s: liquid bulk cord}
    numbers:
      a: {in: s.portion, places: 2, min: 1, max: 4}
      b: {in: s.portion, places: 1 | 2 | -, min: 0.5, max: 4}
      stock: {in: s.stock, places: 1, min: a + b + 1, max: 10 | 15 | -}
      left: {is: stock - a - b, unit: stock}
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff}. {A.he} uses {a} {s.use_a} and {b} {s.use_b}. How many {left.units} are left?"
      - "{A} and {B} {s.scene}. They start with {stock} of {s.stuff}. {A} uses {a} {s.use_a}, and {B} uses {b} {s.use_b}. How much {s.stuff} remains?"
      - "{A} {s.scene.s}. {A.he} starts the week with {stock} of {s.stuff}. On Monday, {A.he} uses {a} {s.use_a}. On Tuesday, {A.he} uses {b} {s.use_b}. How much is left?"
  pay:
    roles: {w: work}
    numbers:
      wage: {in: w.wage, step: 0.5 | 0.1 | 0.2, min: 9, max: 12 | 16 | 18}
      hours: {in: w.shift, step: 0.5 | 0.5 | 0.25, min: 2 | 4 | 6, max: 8 | 12 | 16}
      pay: {is: wage * hours, unit: dollars}
    require: [wage_bottom > 1, hours_bottom > 1 | hours_bottom > 1 | hours_bottom > 2]
    ask: {pay: pay}
    text:
      - "{A} {w.scene.s}. {A.he} earns {wage} per hour {w.job.ing}. How much does {A.he} earn in {hours}?"
      - "{A} {w.scene.s}. This week {A.he} spends {hours} {w.job.ing} and is paid {wage} per hour. What is {A.his} pay for the week?"
      - "{A} {w.scene.s}. {A.he} is paid {wage} per hour to {w.job}. One week, {A.he} works {hours}. Find {A.his} total pay."
