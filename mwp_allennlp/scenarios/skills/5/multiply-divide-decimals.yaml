name: Multiply and divide decimals
grade: 5
standards: [5.NBT.7]
structures:
  cost-of-several:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 0.5 | 0.05 | 0.01, max: 10 | 15 | 20}
      n: {in: s.items, min: 2 | 3 | 6, max: 5 | 9 | 12}
      cost: {is: n * price, unit: dollars}
    require: price_bottom > 1
    ask: {cost: total cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys {n} for {price} each. How much does {A.he} spend?"
      - "At {s.shop}, one {s.item} costs {price}. How much do {n} cost?"
      - "{A} {s.scene.s}. {A.he} orders {n} from {s.shop}. Each costs {price}. What is the total cost?"
  by-weight:
    roles: {s: shop}
    numbers:
      price: {in: s.pound_price, step: 1 | 0.5 | 0.1}
      weight: {in: s.weight, places: 1, min: 1, max: 4 | 6 | 8}
      cost: {is: weight * price, unit: dollars}
    ask: {cost: cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys {weight} of {s.loose} at {price} per pound. How much does {A.he} pay?"
      - "At {s.shop}, {s.other_loose} costs {price} per pound. What is the cost of {weight}?"
      - "{A} {s.scene.s}. {A.he} needs {weight} of {s.loose}. One pound costs {price}. How much will the {s.loose} cost?"
  equal-shares:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, places: 1 | 2 | 2, min: 0.2}
      n: {in: s.products, min: 2 | 3 | 11, max: 6 | 9 | 20}
      total: {is: each * n, in: s.stock}
    solve: each = total / n
    ask: {each: "{s.stuff} for each {s.product}"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {total} of {s.stuff} for {n}, the same amount for each. How much does {A.he} use for each {s.product}?"
      - "{A} {s.scene.s}. {A.he} divides {total} of {s.stuff} equally among {n}. How many {each.units} is that for each {s.product}?"
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff}, which is exactly enough for {n}. {A.he} uses the same amount for each. How much is that for one {s.product}?"
  how-many-portions:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, places: 1 | 1 | 2, min: 0.2}
      n: {in: s.products, min: 3 | 6 | 8, max: 9 | 20 | 25}
      total: {is: each * n, in: s.stock}
    solve: n = total / each
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} does {A.he} have enough {s.stuff} for?"
      - "{A} {s.scene.s}. {A.he} sets aside {each} of {s.stuff} for each {s.product}. That comes to {total} in all. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. {A.he} uses {total} of {s.stuff} in all, with {each} for each {s.product}. How many {s.product.s} is that enough for?"
