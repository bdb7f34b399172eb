name: Multiply and divide decimals by powers of ten
grade: 5
standards: [5.NBT.2]
structures:
  cost-of-many:
    levels: easy medium
    roles: {s: shop}
    numbers:
      price: {in: s.treat_price, step: 0.1 | 0.05 | 0.01, min: 0.5, max: 2.5}
      n: {in: s.treats, among: 10}
      total: {is: n * price, unit: dollars}
    require: "mod(price, 1) > 0"
    ask: {total: total cost}
    text:
      - "At {s.shop}, {A} buys {n} for {price} each. How much does {A.he} spend?"
      - "At {s.shop}, a {s.treat} costs {price}. How much do {n} cost?"
      - "{A} picks out {n} at {s.shop}. Each one costs {price}. What is the total cost?"
  shop-sales:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 0.5 | 0.05 | 0.01, min: 6, max: 15}
      n: {among: 10 100 | 100 | 1000}
      total: {is: n * price, unit: dollars}
    require: "mod(price, 1) > 0"
    ask: {total: total sales}
    text:
      - "{s.shop} sells {n} {s.item.s} for {price} each. How much money do those sales bring in?"
      - "At {s.shop}, a {s.other_item} costs {price}. How much money comes in from selling {n} {s.other_item.s}?"
      - "{s.shop} has sold {n} {s.item.s} at {price} each. How much money is that in all?"
  cost-of-one:
    roles: {s: shop}
    numbers:
      price: {in: s.treat_price, step: 0.1 | 0.05 | 0.01, min: 0.5, max: 2.5}
      n: {among: 10 | 100 | 1000}
      total: {is: n * price, unit: dollars}
    require: "mod(price, 1) > 0"
    solve: price = total / n
    ask: {price: "cost of one {s.treat}"}
    text:
      - "{s.shop} sells {n} {s.treat.s} for a total of {total}. Each has the same price. What is the cost of one {s.treat}?"
      - "At {s.shop}, {n} {s.treat.s} cost {total} in all. How much is that for each one?"
      - "{s.shop} takes in {total} by selling {n} {s.treat.s}, all at the same price. What does one {s.treat} cost?"
  supplies:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, places: 1 | 2 | 3, min: 0.2, max: 1}
      n: {among: 10 | 10 100 | 100}
      total: {is: n * each, unit: each}
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} needs {each} of {s.stuff} for one {s.product}. How many {total.units} of {s.stuff} would be needed for {n} {s.product.s}?"
      - "{A} {s.scene.s}. {A.he} uses {each} of {s.stuff} for one {s.product}. How many {total.units} would {A.he} need for {n} {s.product.s}?"
      - "{A} and {B} {s.scene}. They need {each} of {s.stuff} for each {s.product}. How many {total.units} would they need for {n} {s.product.s}?"
  equal-shares:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, places: 2 | 3 | 3, min: 0.2, max: 1 | 1 | 0.4}
      n: {among: 10 | 10 | 100}
      total: {is: n * each, in: s.stock, style: decimal}
    solve: each = total / n
    ask: {each: "{s.stuff} for each {s.product}"}
    text:
      - "{A} {s.scene.s}. {A.he} needs {total} of {s.stuff} for {n} {s.product.s}. Each {s.product} needs the same amount. How many {each.units} is that for one {s.product}?"
      - "{A} {s.scene.s}. {A.he} plans to use {total} of {s.stuff} for {n} {s.product.s}, with an equal amount for each. How many {each.units} is that for one {s.product}?"
      - "{A} and {B} {s.scene}. They figure out that {total} of {s.stuff} would be exactly enough for {n} {s.product.s}. How many {each.units} is that per {s.product}?"
