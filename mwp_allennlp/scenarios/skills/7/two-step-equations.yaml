name: Two-step equations
grade: 7
standards: [7.EE.4a]
structures:
  rental-time:
    roles: {r: rental}
    numbers: &rental
      fee: {in: r.fee, step: 5 | 1 | 0.5, max: 20 | 30 | 30, min: 10}
      rate: {in: r.rate, step: 1 | 1 | 0.25, min: 4 | 6 | 6, max: 10 | 16 | 16}
      time: {in: r.time, min: 3 | 4 | 4, max: 6 | 8 | 9}
      total: {is: fee + rate * time, unit: dollars}
    require: [fee != rate, "- | - | rate_bottom > 1"]
    solve: rate * time + fee = total
    ask: {time: "number of {r.period.s}"}
    text:
      - "{A} {r.scene.s}. {A.he} rents a {r.thing} for a one-time fee of {fee} plus {rate} per {r.period}. The total is {total}. Use an equation to find how many {r.period.s} {A.he} rents it for."
      - "{A} {r.scene.s}. A {r.provider} charges {rate} per {r.period} to rent a {r.thing}, plus a one-time fee of {fee}. {A} pays {total}. Write and solve an equation to find how many {r.period.s} {A.he} rents it for."
      - "{A} {r.scene.s}. {A.his} bill for renting a {r.thing} is {total}. It includes a flat fee of {fee} and {rate} for each {r.period}. Use an equation to find how many {r.period.s} the bill covers."
  rental-rate:
    roles: {r: rental}
    numbers: *rental
    require: [fee != rate, "- | - | rate_bottom > 1"]
    solve: time * rate + fee = total
    ask: {rate: "charge per {r.period}"}
    text:
      - "{A} {r.scene.s}. {A.he} pays {total} to rent a {r.thing} for {time}. That includes a one-time fee of {fee} and the same charge for each {r.period}. Use an equation to find the charge per {r.period}."
      - "A {r.provider} rents out a {r.thing} for a flat fee of {fee} plus a charge per {r.period}. The total for {time} is {total}. Write and solve an equation to find the charge per {r.period}."
      - "{A} {r.scene.s}. Renting a {r.thing} costs a flat fee of {fee} plus the same amount for each {r.period}. {A} pays {total} for {time}. Use an equation to find the charge for each {r.period}."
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
      - "{A} {s.scene.s}. {A.he} spends {total} on a {s.gear} and {n}. The {s.gear} costs {gear}, and the {s.item.s} all have the same price. Write and solve an equation to find the price of one {s.item}."
      - "At {s.shop}, {A} buys a {gear} {s.other_gear} and {n} of the same kind. The total is {total}. Write and solve an equation to find the price of one {s.item}."
      - "{A} {s.scene.s}. {A.he} pays {total} in all for {n} and a {gear} {s.gear}. Each {s.item} costs the same. Use an equation to find the cost of one {s.item}."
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
      - "{A} {s.scene.s}. {A.he} buys some {s.item.s} at {price} each. After a coupon takes {coupon} off the total, {A.he} pays {total}. Use an equation to find how many {s.item.s} {A.he} buys."
      - "At {s.shop}, {s.item.s} cost {price} each. {A} uses a coupon for {coupon} off {A.his} whole order and pays {total}. Write and solve an equation to find how many {s.item.s} {A.he} buys."
      - "{A} {s.scene.s}. {A.he} buys some {s.item.s} at {price} each. A gift card covers {coupon}, and {A.he} pays the other {total} in cash. Write and solve an equation to find how many {A.he} buys."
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
      - "A {t.tank} contains {start} of {t.liquid}. It drains at {flow}. Use an equation to find how many minutes pass until {left} are left."
      - "A pump is emptying a {t.tank}. It removes {flow}. The amount of {t.liquid} goes from {start} down to {left}. Write and solve an equation to find how many minutes this takes."
      - "There are {start} of {t.liquid} in a {t.tank}. {A} drains {flow} until {left} remain. Use an equation to find how many minutes this takes."
