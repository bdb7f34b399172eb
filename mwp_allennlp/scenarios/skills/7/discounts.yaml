name: Discounts and sale prices
grade: 7
standards: [7.RP.3]
sizes:
  percent_off: {in: life.discount, among: 10 20 25 30 40 | 15 25 30 35 40 | 12 15 18 35 45}
  money: {unit: dollars, style: decimal}
structures:
  sale-price:
    roles: {s: shop}
    numbers: &sale
      p: {like: percent_off}
      price: {in: s.gear_price, step: 10 | 2 | 1, max: 90 | 98 | 125, min: 40}
      saving: {like: money, is: p% * price}
      sale: {like: money, is: price - saving}
    require: &not-round "- | mod(price, 10) > 0 | mod(price, 10) > 0"
    formula: "sale price = regular price − discount"
    ask: {sale: sale price}
    text:
      - "At {s.shop}, a {s.gear} with a regular price of {price} is on sale for {p} off. What is the sale price?"
      - "{A} has a coupon for {p} off at {s.shop}. How much does {A.he} pay for a {s.other_gear} that usually costs {price}?"
      - "At {s.shop}, the price of a {s.gear} is lowered by {p}. The original price is {price}. What is the new price?"
  amount-saved:
    roles: {s: shop}
    numbers:
      p: {like: percent_off}
      n: {in: s.items, max: 5 | 6 | 8, min: 2 | 3 | 3}
      price: {in: s.item_price, step: 5 | 1 | 0.5, max: 15 | 16 | 16, min: 5 | 6 | 6}
      cost: {is: n * price, unit: dollars}
      saving: {like: money, is: p% * cost}
    require: [cost != 100, "- | - | price_bottom > 1"]
    ask: {saving: money saved}
    text:
      - "At {s.shop}, {A} buys {n} that usually cost {price} each. They are on sale for {p} off. How much money does {A.he} save in all?"
      - "At {s.shop}, the regular price of a {s.item} is {price}. {A} buys {n.n} of them with a {p} discount. How much money does {A.he} save in all?"
      - "At {s.shop}, {A} picks out {n} at {price} each. The cashier takes {p} off the total. How much is the discount?"
  original-price:
    roles: {s: shop}
    numbers: *sale
    require: *not-round
    solve: price * (1 - p%) = sale
    ask: {price: original price}
    text:
      - "At {s.shop}, {A} pays {sale} for a {s.gear} after a {p} discount. What was the original price?"
      - "At {s.shop}, a {s.other_gear} is on sale for {sale}. That is {p} off its original price. What was the original price?"
      - "At {s.shop}, {A} uses a coupon for {p} off and gets a {s.other_gear} for {sale}. What is the price without the coupon?"
  percent-off:
    roles: {s: shop}
    numbers: *sale
    require: *not-round
    solve: p = (price - sale) / price * 100
    formula: "percent off = discount ÷ regular price × 100"
    ask: {p: percent discount}
    text:
      - "At {s.shop}, a {s.gear} is marked down from {price} to {sale}. What is the percent discount?"
      - "At {s.shop}, {A} pays {sale} for a {s.other_gear} that usually costs {price}. What percent of the usual price does {A.he} save?"
      - "At {s.shop}, a {s.gear} has a regular price of {price} and a sale price of {sale}. What percent is taken off the regular price?"
  two-discounts:
    levels: hard
    roles: {s: shop}
    numbers:
      p: {in: life.discount, among: 20 25 30 40}
      q: {in: life.discount, among: 5 10 15}
      price: {in: s.gear_price, step: 5, max: 125, min: 45}
      sale: {like: money, is: price * (1 - p%)}
      final: {like: money, is: sale * (1 - q%)}
    require: price != 100
    ask: {final: final price}
    text:
      - "At {s.shop}, a {s.gear} that usually costs {price} is on sale for {p} off. A coupon takes another {q} off the sale price. What is the final price?"
      - "A {s.other_gear} costs {price} at {s.shop}. The price is lowered by {p}. A week later, the new price is lowered by {q}. What is the final price?"
      - "At {s.shop}, a {s.gear} is {p} off its regular price of {price}. {A} has a coupon for {q} off the sale price. How much does {A.he} pay?"
