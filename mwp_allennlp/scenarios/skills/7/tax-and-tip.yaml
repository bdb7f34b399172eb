name: Tax, tips and markups
grade: 7
standards: [7.RP.3]
sizes:
  tax_rate: {in: life.tax, among: 4 5 6 8 10 | 4 6 7 8 9 | 4.5 5.5 6.5 7.5 8.5}
  money: {unit: dollars, style: decimal}
structures:
  total-with-tax:
    roles: {s: shop}
    numbers: &taxed
      p: {like: tax_rate}
      price: {in: s.gear_price, step: 10 | 1 | 2, max: 90 | 125 | 126, min: 40}
      tax: {like: money, is: p% * price}
      total: {like: money, is: price + tax}
    require: price != 100
    formula: "total = price + tax"
    ask: {total: total cost}
    text:
      - "At {s.shop}, {A} buys a {s.gear} priced at {price}. The sales tax rate is {p}. What is the total cost, including tax?"
      - "At {s.shop}, a {s.other_gear} costs {price} before tax. How much does it cost after {p} sales tax is added?"
      - "At {s.shop}, {A} buys a {s.other_gear} for {price}, plus {p} sales tax. How much does {A.he} pay in all?"
  tax-on-tickets:
    roles: {t: tickets}
    numbers:
      p: {like: tax_rate}
      n: {in: t.bought, max: 5 | 8 | 9, min: 2 | 3 | 3}
      price: {in: t.dear_price, step: 5 | 1 | 1, max: 20 | 20 | 22}
      cost: {is: n * price, unit: dollars}
      tax: {like: money, is: p% * cost}
    require: cost != 100
    ask: {tax: tax}
    text:
      - "{A} buys {n} for {t.event} at {price} each. A {p} tax is added. How much tax does {A.he} pay in all?"
      - "Tickets for {t.event} cost {price} each, before a {p} tax. How much is the tax on {n}?"
      - "{A} orders {n} for {t.event}. Each costs {price} before tax, and the tax rate is {p}. How much tax is added to the order?"
  tip:
    roles: {r: rental}
    numbers:
      p: {in: life.tip, among: 10 20 | 15 20 | 12 15 18}
      bill: {in: life.cash, step: 5 | 1 | 0.5, min: 30 | 32 | 40, max: 60 | 80 | 95}
      tip: {like: money, is: p% * bill}
      total: {like: money, is: bill + tip}
    require: "- | mod(bill, 10) > 0 | bill_bottom > 1"
    formula: "total = bill + tip"
    ask: {total: total paid}
    text:
      - "{A} {r.scene.s}. {A.he} rents a {r.thing}. The bill is {bill}, and {A.he} adds a {p} tip for the staff. How much does {A.he} pay in all?"
      - "{A} rents a {r.thing} from a {r.provider} for {bill}. The service is good, so {A.he} leaves a {p} tip. What is the total cost, including the tip?"
      - "{A} and {B} {r.scene}. They rent a {r.thing} for {bill} and add a {p} tip for the worker who helps them. What is the total, including the tip?"
  markup:
    roles: {s: shop}
    numbers:
      p: {in: life.percent, among: 10 20 25 50 | 15 30 35 40 60 | 28 32 45 55 65}
      cost: {in: s.gear_price, step: 10 | 2 | 1, max: 80}
      markup: {like: money, is: p% * cost}
      price: {is: cost + markup, in: s.gear_price, style: decimal, max: 125}
    formula: "selling price = cost + markup"
    ask: {price: selling price}
    text:
      - "{s.shop} buys a {s.gear} for {cost} and marks up the price by {p}. What is the selling price?"
      - "{s.shop} pays {cost} for each {s.other_gear} and sells it for {p} more than that. What is the selling price of one {s.other_gear}?"
      - "{s.shop} gets a {s.gear} from a supplier for {cost}. A markup of {p} is added to this cost. What is the selling price?"
  tax-rate:
    roles: {s: shop}
    numbers: *taxed
    require: price != 100
    solve: p = (total - price) / price * 100
    formula: "tax rate = tax ÷ price × 100"
    ask: {p: tax rate}
    text:
      - "At {s.shop}, {A} buys a {s.gear} priced at {price}. With sales tax, the total is {total}. What is the tax rate, as a percent?"
      - "At {s.shop}, a {s.other_gear} costs {price} before tax and {total} after tax. What is the sales tax rate, as a percent?"
      - "At {s.shop}, {A} pays {total}, including tax, for a {s.other_gear} priced at {price}. What is the sales tax rate, as a percent?"
