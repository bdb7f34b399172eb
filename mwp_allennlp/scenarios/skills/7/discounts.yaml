name: Discounts and sale prices
grade: 7
standards: [7.RP.3]
sizes:
  percent_off: {in: life.discount, among: 10 20 25 50 | 15 20 25 30 35 40 | 12 15 18 35 45 55}
  money: {unit: dollars, style: decimal}
structures:
  sale-price:
    roles: {s: shop}
    numbers: &sale
      p: {like: percent_off}
      price: {in: s.gear_price, step: 20 | 2 | 1, max: 120 | 150 | 150}
      saving: {like: money, is: p% * price}
      sale: {like: money, is: price - saving}
    formula: "sale price = regular price − discount"
    ask: {sale: sale price}
    text:
      - "{A} {s.scene.s}. At {s.shop}, a {s.gear} with a regular price of {price} is on sale for {p} off. What is the sale price?"
      - "{A} {s.scene.s}. {A.he} has a coupon for {p} off at {s.shop}. How much does {A.he} pay for a {s.other_gear} that usually costs {price}?"
      - "{s.shop} lowers the price of a {s.gear} by {p}. The original price is {price}. What is the new price?"
  amount-saved:
    roles: {s: shop}
    numbers:
      p: {like: percent_off}
      n: {in: s.items, max: 5 | 8 | 12}
      price: {in: s.item_price, step: 5 | 1 | 0.5, max: 20}
      cost: {is: n * price, unit: dollars}
      saving: {like: money, is: p% * cost}
    ask: {saving: money saved}
    text:
      - "{A} {s.scene.s}. {A.he} buys {n} that usually cost {price} each. They are on sale for {p} off. How much money does {A.he} save in all?"
      - "At {s.shop}, the regular price of a {s.item} is {price}. {A} buys {n.n} of them with a {p} discount. How much money does {A.he} save in all?"
      - "{A} {s.scene.s}. {A.he} orders {n} at {price} each, and {s.shop} takes {p} off the order. How many dollars is the discount?"
  original-price:
    roles: {s: shop}
    numbers: *sale
    solve: price * (1 - p%) = sale
    ask: {price: original price}
    text:
      - "{A} {s.scene.s}. After a {p} discount, {A.he} pays {sale} for a {s.gear}. What is the original price?"
      - "At {s.shop}, a {s.other_gear} is on sale for {sale}. That is {p} off its original price. What is the original price?"
      - "{A} {s.scene.s}. {A.he} uses a coupon for {p} off and gets a {s.other_gear} for {sale}. What is the price without the coupon?"
  percent-off:
    roles: {s: shop}
    numbers: *sale
    solve: p = (price - sale) / price * 100
    formula: "percent off = discount ÷ regular price × 100"
    ask: {p: percent discount}
    text:
      - "{A} {s.scene.s}. At {s.shop}, a {s.gear} is marked down from {price} to {sale}. What is the percent discount?"
      - "{A} {s.scene.s}. {A.he} pays {sale} for a {s.other_gear} that usually costs {price}. What percent of the usual price does {A.he} save?"
      - "At {s.shop}, a {s.gear} has a regular price of {price} and a sale price of {sale}. What percent is taken off the regular price?"
  two-discounts:
    levels: hard
    roles: {s: shop}
    numbers:
      p: {in: life.discount, among: 20 25 30 40}
      q: {in: life.discount, among: 5 10 15}
      price: {in: s.gear_price, step: 5, max: 150}
      sale: {like: money, is: price * (1 - p%)}
      final: {like: money, is: sale * (1 - q%)}
    ask: {final: final price}
    text:
      - "{A} {s.scene.s}. A {s.gear} that usually costs {price} is on sale for {p} off. A coupon takes another {q} off the sale price. What is the final price?"
      - "{s.shop} lowers the {price} price of a {s.other_gear} by {p}. A week later, it lowers the new price by {q}. What is the final price?"
      - "{A} {s.scene.s}. At {s.shop}, a {s.gear} is {p} off its regular price of {price}. {A} also gets {q} off the sale price. How much does {A.he} pay?"
