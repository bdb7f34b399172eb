name: Equations with parentheses
grade: 7
standards: [7.EE.4a]
structures:
  ticket-and-fee:
    roles: {t: tickets}
    numbers:
      n: {in: t.bought, min: 3 | 4 | 4, max: 5 | 8 | 9}
      price: {in: t.dear_price, step: 1 | 1 | 0.5, max: 14 | 20 | 22, min: 8 | 11 | 11}
      fee: {in: life.coupon, step: 1 | 0.5 | 0.25, max: 3, min: 2 | 1 | 1}
      total: {is: n * (price + fee), unit: dollars}
    require: "- | fee_bottom > 1 | fee_bottom > 2"
    solve: n * (price + fee) = total
    ask: {price: price of one ticket before the fee}
    text:
      - "{A} buys {n.n} {t.dear.s} for {t.event}. A {fee} fee is added to each ticket, and the total is {total}. Use an equation to find the price of one ticket before the fee."
      - "An order of {n} for {t.event} costs {total}, including a {fee} service fee for each ticket. The tickets all have the same price. Write and solve an equation to find the price of one ticket without the fee."
      - "Each ticket for {t.event} has a {fee} booking fee. {A} buys {n} at the same price and pays {total} in all. Use an equation to find the price of one ticket, not counting the fee."
  money-off-each:
    roles: {s: shop}
    numbers:
      n: {in: s.items, min: 3 | 4 | 4, max: 5 | 7 | 8}
      price: {in: s.item_price, step: 1 | 0.5 | 0.25, min: 7 | 11 | 9, max: 12 | 17 | 17}
      less: {in: life.coupon, step: 1 | 1 | 0.25, max: price / 3, min: 2 | 2 | 1.25}
      total: {is: n * (price - less), unit: dollars}
    require: ["- | price_bottom > 1 | less_bottom > 2", "- | - | total_bottom > 1"]
    solve: n * (price - less) = total
    ask: {price: "regular price of one {s.item}"}
    text:
      - "At {s.shop}, {A} buys {n} on sale for {less} off each and pays {total} in all. Use an equation to find the regular price of one."
      - "At {s.shop}, each {s.item} is on sale for {less} off. At the sale price, {n} cost {total}. Write and solve an equation to find the regular price of one."
      - "At {s.shop}, {A} pays {total} for {n} after saving {less} on each one. Use an equation to find the regular price of each."
  side-from-perimeter:
    roles: {g: ground}
    numbers:
      width: {in: g.side, step: 1 | 1 | 0.5, max: 15 | 25 | 30, min: 10 | 14 | 15}
      length: {in: g.side, step: 1 | 1 | 0.5, min: width + 2, max: "min(2 * width, 45)"}
      around: {is: 2 * (length + width), unit: width}
    require: "- | - | width_bottom > 1"
    solve: 2 * (width + length) = around
    ask: {width: width}
    text:
      - "A rectangular {g.rectangle} is {length} long and has a perimeter of {around}. Write and solve an equation to find its width."
      - "A rectangular {g.rectangle} is {length} long. The {g.border} around it has a total length of {around}. Use an equation to find the width of the {g.rectangle}."
      - "{A} draws a plan for a rectangular {g.rectangle}. It will have a perimeter of {around} and a length of {length}. Write and solve an equation to find how wide it will be."
  two-kinds-in-each:
    levels: easy medium
    roles: {t: things}
    numbers:
      n: {in: t.holders, min: 3 | 6 | 7, max: 5 | 9 | 12}
      a: {in: t.per_holder, max: 4 | 6 | 7, min: 2 | 3 | 3}
      x: {in: t.per_holder, max: 12 - a, min: 3 | 4 | 4}
      total: {is: n * (a + x), in: t.count}
    require: [a != x, n != x, n != a]
    solve: n * (x + a) = total
    ask: {x: "number of {t.kind_b} {t.thing.s} in each {t.holder}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total}, divided equally among {n}. In each {t.holder}, {a.n} of them are {t.kind_a} and the rest are {t.kind_b}. Write and solve an equation to find the number of {t.kind_b} {t.thing.s} in each {t.holder}."
      - "{A} {t.scene.s}. {A.he} divides {total} equally among {n}. In every {t.holder}, {a.n} are {t.kind_a} and the others are {t.kind_b}. Use an equation to find the number of {t.kind_b} {t.thing.s} in each."
      - "{A} {t.scene.s}. {A.he} puts the same number of {t.kind_b} {t.thing.s} in each of {n}. Then {A.he} adds {a.n} {t.kind_a} {t.thing.s} to each. Together, the {t.holder.s} now hold {total.n}. Use an equation to find how many {A.he} put in each {t.holder} at first."
  larger-square:
    levels: medium hard
    roles: {g: ground}
    numbers:
      side: {in: g.side, step: 1 | 1 | 0.25, min: 14, max: 32}
      more: {in: g.reach, step: 1 | 1 | 0.5, max: 9}
      around: {is: 4 * (side + more), unit: side}
    require: "- | - | more_bottom > 1"
    solve: 4 * (side + more) = around
    ask: {side: original side length}
    text:
      - "Each side of a square {g.rectangle} is made {more} longer. The new perimeter is {around}. Write and solve an equation to find the original side length."
      - "A square {g.rectangle} is enlarged by making each side {more} longer. The {g.border} around it now has a total length of {around}. Use an equation to find how long each side was before."
      - "{A} draws a plan for a square {g.rectangle}. Then {A.he} makes each side {more} longer, which gives a perimeter of {around}. Write and solve an equation to find the side length in the first plan."
  item-and-treat:
    roles: {s: shop}
    numbers:
      n: {in: s.items, min: 3 | 4 | 5, max: 5 | 7 | 8}
      price: {in: s.item_price, step: 1 | 0.5 | 0.25, min: 6 | 8 | 8, max: 12 | 16 | 16}
      treat: {in: s.treat_price, step: 1 | 0.5 | 0.05, min: 2 | 1.5 | 1.15, max: 3}
      total: {is: n * (price + treat), unit: dollars}
    require: [n != treat, n != price, "- | treat_bottom > 1 | treat_bottom > 2"]
    solve: n * (price + treat) = total
    ask: {price: "price of one {s.item}"}
    text:
      - "At {s.shop}, {A} buys {n} and the same number of {s.treat.s} for {total} in all. Each {s.treat} costs {treat}. Write and solve an equation to find the price of one {s.item}."
      - "At {s.shop}, {n.n} customers each buy one {s.item} and one {treat} {s.treat}. Together they spend {total}. Use an equation to find the price of one {s.item}."
      - "At {s.shop}, {A} buys {n} and {n.n} {s.treat.s} for a total of {total}. The {s.treat.s} cost {treat} each. Use an equation to find the price of one {s.item}."
  rental-with-a-discount:
    roles: {r: rental}
    numbers:
      time: {in: r.time, min: 3 | 4 | 4, max: 5 | 7 | 7}
      rate: {in: r.rate, step: 1 | 0.5 | 0.25, min: 8 | 11 | 11, max: 14 | 18 | 18}
      less: {in: life.coupon, step: 1 | 1 | 0.25, min: 2 | 2 | 1.25, max: rate / 3}
      total: {is: time * (rate - less), unit: dollars}
    require: [time != less, "- | rate_bottom > 1 | less_bottom > 2"]
    solve: time * (rate - less) = total
    ask: {rate: "regular charge per {r.period}"}
    text:
      - "{A} {r.scene.s}. {A.he} rents a {r.thing} for {time}. With a discount of {less} per {r.period}, {A.he} pays {total}. Use an equation to find the regular charge per {r.period}."
      - "A {r.provider} rents out {r.thing.s}. {A} has a coupon for {less} off per {r.period}, so {A.he} pays {total} to rent one for {time}. Write and solve an equation to find the regular charge per {r.period}."
      - "{A} {r.scene.s}. During a sale, renting a {r.thing} costs {less} less per {r.period} than usual. {A} pays {total} for {time}. Use an equation to find the usual charge per {r.period}."
