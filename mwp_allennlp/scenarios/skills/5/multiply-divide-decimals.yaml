name: Multiply and divide decimals
grade: 5
standards: [5.NBT.7]
structures:
  cost-of-several:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 0.5 | 0.05 | 0.01, min: 5 | 6 | 10, max: 10 | 14 | 16}
      n: {in: s.items, min: 2 | 3 | 6, max: 5 | 7 | 9}
      cost: {is: n * price, unit: dollars}
    require: price_bottom > 1 | price_bottom > 2 | price_bottom > 10
    ask: {cost: total cost}
    text:
      - "At {s.shop}, {A} buys {n} for {price} each. How much does {A.he} spend?"
      - "At {s.shop}, one {s.item} costs {price}. How much do {n} cost?"
      - "{A} picks out {n} at {s.shop}. Each costs {price}. What is the total cost?"
  by-weight:
    roles: {s: shop}
    numbers:
      price: {in: s.pound_price, step: 1 | 0.5 | 0.1, min: 3, max: 8}
      weight: {in: s.weight, places: 1, min: 1 | 1 | 3, max: 3 | 4 | 6}
      cost: {is: weight * price, unit: dollars}
    require: "- | price_bottom > 1 | price_bottom > 2"
    ask: {cost: cost}
    text:
      - "At {s.shop}, {A} buys {weight} of {s.loose} for {price} per pound. How much does {A.he} pay?"
      - "At {s.shop}, {s.other_loose} costs {price} per pound. What is the cost of {weight}?"
      - "{A} needs {weight} of {s.loose}. At {s.shop}, one pound costs {price}. How much will {A.he} pay?"
  equal-shares:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, places: 1 | 2 | 2, min: 0.25, max: 1.25}
      n: {in: s.products, min: 3 | 3 | 11, max: 6 | 9 | 18}
      total: {is: each * n, in: s.stock}
    require: total_bottom > 1
    solve: each = total / n
    ask: {each: "{s.stuff} for each {s.product}"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {total} of {s.stuff} for {n}. If each needs the same amount, how many {each.units} is that per {s.product}?"
      - "{A} and {B} {s.scene}. They need {total} of {s.stuff} for {n}, with the same amount for each. How many {each.units} do they need for one {s.product}?"
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff}, which is exactly enough for {n}. If {A.he} uses the same amount for each, how many {each.units} is that per {s.product}?"
  how-many-portions:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, places: 1 | 1 | 2, min: 0.25, max: 0.9 | 1.3 | 1.25}
      n: {in: s.products, min: 3 | 11 | 12, max: 9 | 18 | 24}
      total: {is: each * n, in: s.stock}
    require: n != 20
    solve: n = total / each
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. Each {s.product} needs {each} of {s.stuff}. {A} has {total}. How many {s.product.s} is that enough for?"
      - "{A} and {B} {s.scene}. They have {total} of {s.stuff}. If they use {each} for each {s.product}, how many {s.product.s} do they have enough for?"
