name: Two-step inequalities
grade: 7
standards: [7.EE.4b]
structures:
  rental-budget:
    roles: {r: rental}
    numbers:
      fee: {in: r.fee, step: 5 | 1 | 0.5, max: 20 | 30 | 30, min: 10}
      rate: {in: r.rate, step: 1 | 1 | 0.5, max: 10 | 16 | 16, min: 4 | 7 | 6}
      time: {in: r.time, min: 3 | 4 | 5, max: 6 | 7 | 7}
      budget: {is: fee + rate * time, in: life.cash, step: 1}
    require: [fee != rate, "- | - | rate_bottom > 1"]
    solve: rate * time + fee <= budget
    ask: {time: "number of {r.period.s}"}
    text:
      - "{A} {r.scene.s}. Renting a {r.thing} costs a flat fee of {fee} plus {rate} per {r.period}. {A} can spend at most {budget}. Write and solve an inequality for x, the number of {r.period.s} {A.he} can afford."
      - "A {r.provider} rents out {r.thing.s} for {rate} per {r.period} plus a one-time fee of {fee}. {A} wants to rent one and pay no more than {budget}. Write and solve an inequality for x, the number of {r.period.s} {A.he} can afford."
      - "{A} {r.scene.s}. {A.he} has {budget} to rent a {r.thing}. The cost is {rate} per {r.period} plus a one-time fee of {fee}. Write and solve an inequality for x, the number of {r.period.s} {A.he} can pay for."
  earn-at-least:
    roles: {w: work}
    numbers:
      wage: {in: w.wage, step: 1 | 1 | 0.5, max: 12 | 18 | 18, min: 9 | 11 | 11}
      hours: {in: w.shift, min: 3 | 5 | 8, max: 8 | 15 | 20}
      goal: {in: life.savings, step: 10 | 10 | 25, min: wage * hours + 10, max: wage * hours + 40 | wage * hours + 60 | wage * hours + 75}
      saved: {is: goal - wage * hours, in: life.cash}
    require: [saved != wage, "- | - | wage_bottom > 1"]
    solve: wage * hours + saved >= goal
    ask: {hours: number of hours}
    text:
      - "{A} {w.scene.s}. {A.he} earns {wage} per hour {w.job.ing}. {A.he} has {saved} and wants to have at least {goal} by the end of the month. Write and solve an inequality for x, the number of hours {A.he} must work."
      - "{A} {w.scene.s}. {A.he} is paid {wage} per hour to {w.job}. {A.he} has saved {saved} and wants to have at least {goal}. Write and solve an inequality for x, the number of hours {A.he} needs to work."
      - "{A} {w.scene.s}. {A.he} gets {wage} per hour to {w.job}. This week, {A.he} also gets a bonus of {saved}. Write and solve an inequality for x, the number of hours {A.he} must work to receive at least {goal} in all."
  most-items:
    roles: {s: shop}
    numbers:
      gear: {in: s.gear_price, step: 5 | 1 | 1, max: 60 | 90 | 110, min: 40}
      price: {in: s.item_price, step: 1 | 1 | 0.25, max: 9 | 16 | 16, min: 5 | 7 | 6}
      budget: {in: life.cash, step: 5, min: gear + 3 * price, max: gear + 6 * price | gear + 8 * price | gear + 9 * price}
      n: {is: (budget - gear) / price, in: s.items, style: mixed}
    require: [n_bottom <= 10, "- | - | n_bottom > 1", "- | - | price_bottom > 1"]
    solve: price * n + gear <= budget
    reply: whole
    ask: {n: "number of {s.item.s}"}
    text:
      - "{A} has {budget} to spend at {s.shop}. {A.he} buys a {s.gear} for {gear}. Use an inequality to find the greatest number of {s.item.s} {A.he} can also buy at {price} each."
      - "At {s.shop}, {A} picks out a {s.other_gear} that costs {gear}. {A.he} also wants some {s.item.s}, which cost {price} each. {A.he} can spend at most {budget} in all. Use an inequality to find the greatest number of {s.item.s} {A.he} can buy."
      - "At {s.shop}, {A} wants a {s.gear} for {gear} and some {s.item.s} at {price} each. The total must be no more than {budget}. Use an inequality to find the greatest number of {s.item.s} {A.he} can buy."
  fewest-tickets:
    roles: {t: tickets}
    numbers:
      price: {in: t.dear_price, step: 1 | 1 | 0.5, max: 12 | 20 | 22, min: 8 | 11 | 11}
      raised: {in: life.savings, step: 10 | 5 | 1, min: 40, max: 100 | 300 | 500}
      goal: {in: life.savings, step: 50, min: raised + 11 * price, max: raised + 20 * price | raised + 40 * price | raised + 70 * price}
      n: {is: (goal - raised) / price, in: t.sold, style: mixed}
    require: [n_bottom <= 10, "- | - | n_bottom > 1"]
    solve: price * n + raised >= goal
    reply: whole
    ask: {n: number of tickets}
    text:
      - "A club is raising money by selling {price} tickets for {t.event}. The club has {raised} so far and wants to reach at least {goal}. Use an inequality to find the least number of tickets the club still needs to sell."
      - "A club sells tickets for {t.event} at {price} each. It also gets a donation of {raised}. Use an inequality to find the least number of tickets it must sell to collect at least {goal} in all."
      - "{A} sells tickets for {t.event} at {price} each to raise money. A sponsor also gives {raised}. Use an inequality to find the least number of tickets {A} must sell to raise at least {goal} in all."
  draining-below:
    levels: medium hard
    roles: {t: tank}
    numbers:
      flow: {in: t.flow, max: 12, step: 1 | 1 | 0.5, min: 3}
      time: {in: t.time, min: 4 | 6 | 8, max: 12 | 12 | 25}
      left: {in: t.volume, step: 5, max: 90, min: 20}
      start: {is: left + flow * time, in: t.volume}
    require: [flow != time, "- | - | flow_bottom > 1"]
    solve: start - flow * time < left
    ask: {time: number of minutes}
    text:
      - "A {t.tank} contains {start} of {t.liquid}. It drains at {flow}. Write and solve an inequality for x, the number of minutes it must drain to leave less than {left}."
      - "A {t.tank} contains {start} of {t.liquid}. A pump removes {flow}. Write and solve an inequality for x, the number of minutes the pump must run to leave less than {left}."
      - "There are {start} of {t.liquid} in a {t.tank}. {A} drains it at {flow}. Write and solve an inequality for x, the number of minutes it must drain to leave less than {left}."
