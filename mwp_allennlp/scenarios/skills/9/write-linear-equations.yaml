name: Write and solve linear equations
grade: 9
standards: [A-CED.1]
structures:
  two-prices:
    roles: {s: shop}
    numbers:
      n: {in: s.items, max: 4 | 7 | 8, min: 2 | 3 | 4}
      price: {in: s.item_price, step: 1 | 0.5 | 0.25, max: 12 | 16 | 16, min: 5 | 6 | 6}
      gear: {in: s.gear_price, step: 1 | 0.5 | 0.25, max: 60 | 100 | 120, min: 40}
      more: {is: gear - price, unit: dollars, step: 1}
      total: {is: n * price + gear, unit: dollars}
    require: "- | - | price_bottom > 1"
    solve: n * price + (price + more) = total
    ask: {price: "price of one {s.item}"}
    text:
      - "{A} {s.scene.s}. {A.he} pays {total} for {n} and a {s.gear}. The {s.gear} costs {more} more than one {s.item}. Write and solve an equation to find the price of one {s.item}."
      - "At {s.shop}, a {s.other_gear} costs {more} more than a {s.item}. Together, one {s.other_gear} and {n} cost {total}. What is the price of one {s.item}?"
      - "{A} {s.scene.s}. {A.he} buys a {s.gear} and {n} for {total} in all. Each {s.item} costs {more} less than the {s.gear}. How much does each {s.item} cost?"
  three-people:
    roles: {t: things}
    numbers:
      x: {in: t.count, min: 4 | 8 | 13, max: 12 | 18 | 24}
      k: {min: 2 | 2 | 3, max: 3 | 4 | 4}
      more: {in: t.count, max: 9 | 15 | 25}
      second: {is: k * x, in: t.count}
      total: {is: x + k * x + x + more, unit: x}
    require: more != x
    solve: x + k * x + (x + more) = total
    ask: {x: "number of {t.thing.s} that {A} has"}
    text:
      - "{A}, {B}, and {C} {t.scene}. {B} has {k.times} as many {t.thing.s} as {A}, and {C} has {more.n} more than {A}. Together they have {total.n}. How many does {A} have?"
      - "{A}, {B}, and {C} {t.scene}. They have {total} in all. {B} has {more.n} more than {A}. {C} has {k.times} as many as {A}. Write and solve an equation to find how many {A} has."
      - "{A}, {B}, and {C} {t.scene}. {C} has {k.times} as many {t.thing.s} as {A}, and {A} has {more.n} fewer than {B}. The three of them have {total.n} in all. How many does {A} have?"
  equal-plans:
    roles: {r: rental}
    numbers:
      time: {in: r.time, min: 3, max: 6 | 8 | 9}
      low_rate: {in: r.rate, step: 1 | 1 | 0.25, max: 9 | 13 | 13, min: 4 | 6 | 6}
      high_rate: {in: r.rate, step: 1 | 1 | 0.25, min: low_rate + 2 | low_rate + 2 | low_rate + 1.25, max: low_rate + 5}
      low_fee: {in: r.fee, max: 20}
      high_fee: {is: low_fee + (high_rate - low_rate) * time, in: r.fee}
    require: ["- | - | low_rate_bottom > 1", low_fee != high_rate, low_fee != low_rate]
    solve: high_rate * time + low_fee = low_rate * time + high_fee
    ask: {time: "number of {r.period.s}"}
    text:
      - "{A} {r.scene.s} and wants to rent a {r.thing}. One rental plan costs a {low_fee} fee plus {high_rate} per {r.period}. Another costs a {high_fee} fee plus {low_rate} per {r.period}. For how many {r.period.s} do the plans cost the same?"
      - "One {r.provider} rents out a {r.thing} for {high_rate} per {r.period} plus a {low_fee} fee. Another charges {low_rate} per {r.period} plus a {high_fee} fee. Write and solve an equation to find the number of {r.period.s} for which the costs are equal."
      - "{A} and {B} {r.scene}. They each rent a {r.thing} for the same number of {r.period.s}. {A} pays a {low_fee} fee plus {high_rate} per {r.period}. {B} pays a {high_fee} fee plus {low_rate} per {r.period}. Their bills are equal. How many {r.period.s} does each rental last?"
  perimeter:
    roles: {g: ground}
    numbers:
      width: {in: g.side, step: 1 | 1 | 0.5, max: 13 | 18 | 22, min: 9 | 11 | 12}
      k: {min: 2, max: 2 | 3 | 3}
      less: {in: g.reach, max: width - 4}
      length: {is: k * width - less, in: g.side, max: 45}
      around: {is: 2 * width + 2 * length, unit: width}
    require: "- | - | width_bottom > 1"
    solve: 2 * width + 2 * (k * width - less) = around
    ask: {width: width}
    text:
      - "The length of a rectangular {g.rectangle} is {less} less than {k.times} its width. Its perimeter is {around}. What is its width?"
      - "It takes {around} of {g.border} to go once around a rectangular {g.rectangle}. The length is {less} less than {k.times} the width. Write and solve an equation to find the width."
      - "{A} draws a plan for a rectangular {g.rectangle}. Its perimeter will be {around}, and its length will be {less} less than {k.times} its width. How wide will it be?"
  ticket-mix:
    levels: medium hard
    roles: {t: tickets}
    numbers:
      p: {in: t.dear_price, step: 1 | 1 | 0.5, max: 22, min: 10}
      q: {in: t.cheap_price, max: p - 2, min: p / 2}
      x: {in: t.sold, unit: t.dear, max: 40 | 60 | 150}
      more: {in: t.sold, max: 30 | 30 | 60}
      takings: {is: p * x + q * (x + more), unit: dollars}
    solve: p * x + q * (x + more) = takings
    ask: {x: "number of {t.dear.s}"}
    text:
      - "For {t.event}, {t.dear.s} cost {p} each and {t.cheap.s} cost {q} each. The organizers sell {more.n} more {t.cheap.s} than {t.dear.s} and take in {takings}. How many {t.dear.s} do they sell?"
      - "Ticket sales for {t.event} total {takings}. Each {t.dear} costs {p}, and each {t.cheap} costs {q}. The number of {t.cheap.s} sold is {more.n} more than the number of {t.dear.s}. How many {t.dear.s} are sold?"
      - "{A} helps sell tickets for {t.event}. Each {t.dear} costs {p}, and each {t.cheap} costs {q}. The sales total {takings}, and {more.n} fewer {t.dear.s} are sold than {t.cheap.s}. Write and solve an equation to find the number of {t.dear.s} sold."
