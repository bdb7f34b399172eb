name: Two-step equations
grade: 7
standards: [7.EE.4a]
structures:
  rental-time:
    roles: {r: rental}
    numbers: &rental
      fee: {in: r.fee, step: 5 | 1 | 0.5, max: 20 | 30 | 30, min: 10}
      rate: {in: r.rate, step: 1 | 1 | 0.25, min: 4 | 6 | 6, max: 10 | 16 | 16}
      time: {in: r.time, min: 3 | 4 | 4, max: 6 | 7 | 7}
      total: {is: fee + rate * time, unit: dollars}
    require: [fee != rate, "- | - | rate_bottom > 1"]
    solve: rate * time + fee = total
    ask: {time: "number of {r.period.s}"}
    text:
      - "{A} {r.scene.s}. {A.he} rents a {r.thing} for {rate} per {r.period} plus a one-time fee of {fee}. The total is {total}. Use an equation to find how many {r.period.s} the rental lasts."
      - "A {r.provider} rents out {r.thing.s} for {rate} per {r.period} plus a one-time fee of {fee}. {A} rents one and pays {total}. Write and solve an equation to find how many {r.period.s} the rental lasts."
      - "{A} {r.scene.s}. {A.his} bill for renting a {r.thing} is {total}. That is a flat fee of {fee} plus {rate} for each {r.period}. Use an equation to find how many {r.period.s} the bill covers."
  rental-rate:
    roles: {r: rental}
    numbers: *rental
    require: [fee != rate, "- | - | rate_bottom > 1"]
    solve: time * rate + fee = total
    ask: {rate: "charge per {r.period}"}
    text:
      - "{A} {r.scene.s}. {A.he} pays {total} to rent a {r.thing} for {time}. That includes a one-time fee of {fee}, and the rest is charged by the {r.period}. Use an equation to find the charge per {r.period}."
      - "A {r.provider} rents out {r.thing.s} by the {r.period} and adds a flat fee of {fee}. A rental for {time} costs {total} in all. Write and solve an equation to find the charge per {r.period}."
      - "{A} {r.scene.s}. Renting a {r.thing} costs a flat fee of {fee} plus a charge for each {r.period}. {A} pays {total} in all for {time}. Use an equation to find the charge per {r.period}."
  price-of-one:
    roles: {s: shop}
    numbers:
      n: {in: s.items, min: 3 | 4 | 4, max: 5 | 7 | 8}
      price: {in: s.item_price, step: 1 | 0.5 | 0.05, max: 10 | 16 | 16, min: 5 | 6 | 6}
      gear: {in: s.gear_price, step: 5 | 1 | 0.25, max: 60 | 90 | 120, min: 40}
      total: {is: n * price + gear, unit: dollars}
    solve: n * price + gear = total
    require: "- | - | price_bottom > 1"
    ask: {price: "price of one {s.item}"}
    text:
      - "At {s.shop}, {A} buys a {s.gear} for {gear} and {n} that all cost the same. {A.he} spends {total} in all. Write and solve an equation to find the price of one {s.item}."
      - "At {s.shop}, {A} buys a {s.other_gear} for {gear}. {A.he} also buys {n}, each at the same price. The total is {total}. Write and solve an equation to find the price of one {s.item}."
      - "At {s.shop}, {A} pays {total} for a {s.gear} and {n}. The {s.gear} costs {gear}. Use an equation to find the cost of one {s.item}."
  coupon:
    roles: {s: shop}
    numbers:
      n: {in: s.items, min: 3 | 4 | 5, max: 6 | 8 | 9}
      price: {in: s.item_price, step: 1 | 1 | 0.25, max: 10 | 16 | 16, min: 5 | 7 | 6}
      coupon: {in: life.coupon, min: 5, max: 10 | 15 | 15, step: 5 | 1 | 1}
      total: {is: n * price - coupon, unit: dollars, min: 2 * coupon}
    require: [coupon != price, "- | - | price_bottom > 1"]
    solve: price * n - coupon = total
    ask: {n: "number of {s.item.s}"}
    text:
      - "At {s.shop}, {A} buys some {s.item.s} at {price} each. After a coupon takes {coupon} off the total, {A.he} pays {total}. Use an equation to find how many {A.he} buys."
      - "At {s.shop}, {s.item.s} cost {price} each. {A} uses a coupon for {coupon} off {A.his} whole order and pays {total}. Write and solve an equation to find how many {A.he} buys."
      - "At {s.shop}, {A} buys some {s.item.s} at {price} each. A gift card covers {coupon}, and {A.he} pays the other {total} in cash. Write and solve an equation to find how many {A.he} buys."
  draining:
    roles: {t: tank}
    numbers:
      flow: {in: t.flow, step: 1 | 1 | 0.5, max: 6 | 12 | 12, min: 3 | 4 | 3}
      time: {in: t.time, min: 3 | 5 | 8, max: 9 | 15 | 25}
      left: {in: t.volume, step: 5 | 1 | 1, max: 40 | 90 | 120, min: 20}
      start: {is: left + flow * time, in: t.volume}
    solve: start - flow * time = left
    require: "- | - | flow_bottom > 1"
    ask: {time: number of minutes}
    text:
      - "A {t.tank} contains {start} of {t.liquid}. It drains at {flow}. Use an equation to find how many minutes it takes for the amount to drop to {left}."
      - "A pump removes {t.liquid} from a {t.tank} at {flow}. The amount inside goes from {start} down to {left}. Write and solve an equation to find how many minutes this takes."
      - "There are {start} of {t.liquid} in a {t.tank}. {A} drains it at {flow} until {left} remain. Use an equation to find how many minutes this takes."
