name: Write and solve inequalities
grade: 9
standards: [A-CED.1]
structures:
  cheaper-plan:
    roles: {r: rental}
    numbers:
      time: {in: r.time, min: 3, max: 6 | 8 | 9}
      low_rate: {in: r.rate, step: 1 | 1 | 0.25, max: 9 | 13 | 13, min: 4 | 6 | 6}
      high_rate: {in: r.rate, step: 1 | 1 | 0.25, min: low_rate + 2, max: low_rate + 5}
      low_fee: {in: r.fee, max: 20}
      high_fee: {is: low_fee + (high_rate - low_rate) * time, in: r.fee}
    require: "- | - | low_rate_bottom > 1"
    solve: high_rate * time + low_fee > low_rate * time + high_fee
    ask: {time: "number of {r.period.s}"}
    text:
      - "{A} {r.scene.s}. {A.he} is comparing two plans for renting a {r.thing}. The first plan costs a {low_fee} fee plus {high_rate} per {r.period}. The second costs a {high_fee} fee plus {low_rate} per {r.period}. Write and solve an inequality for x, the number of {r.period.s} for which the second plan is cheaper."
      - "One {r.provider} rents out a {r.thing} for {high_rate} per {r.period} plus a {low_fee} fee. Another charges {low_rate} per {r.period} plus a {high_fee} fee. Write and solve an inequality for x, the number of {r.period.s} for which the first one charges more."
      - "A {r.provider} has two plans for renting a {r.thing}. The gold plan costs a {high_fee} fee plus {low_rate} per {r.period}. The basic plan costs a {low_fee} fee plus {high_rate} per {r.period}. Write and solve an inequality for x, the number of {r.period.s} for which the gold plan costs less."
  average-at-least:
    roles: {s: scores}
    numbers:
      goal: {in: s.count, min: 8 | 14 | 22, max: 13 | 22 | 30}
      a: {in: s.count, min: goal - 5, max: goal + 4}
      b: {like: a}
      c: {like: a}
      x: {is: 4 * goal - a - b - c, in: s.count, min: goal + 1, max: goal + 8}
    require: [a != b, b != c, a != c]
    solve: (a + b + c + x) / 4 >= goal
    reply: whole
    ask: {x: "number of {s.thing.s} during the fourth {s.occasion}"}
    text:
      - "{A} {s.scene.s}. Over three {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, and {c}. Use an inequality to find the least number {A.he} must {s.score} during the fourth {s.occasion} to average at least {goal.n} per {s.occasion}."
      - "{A} {s.scene.s}. {A.he} wants to {s.score} an average of at least {goal} per {s.occasion}. Over the first three {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, and {c}. Use an inequality to find the least number {A.he} must {s.score} during the fourth {s.occasion} to reach that average."
      - "{A} {s.scene.s}. {A.he} {s.score.s} {a} during the first {s.occasion}, {b.n} during the second, and {c.n} during the third. Use an inequality to find the least number {A.he} must {s.score} during the fourth {s.occasion} for a mean of at least {goal}."
  pairs-in-a-budget:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 1 | 0.5 | 0.25, max: 10 | 15 | 16, min: 5}
      treat: {in: s.treat_price, step: 1 | 0.5 | 0.25, max: 2 | 2.5 | 2.5, min: 1 | 1 | 0.75}
      gear: {in: s.gear_price, step: 5 | 1 | 1, max: 60 | 80 | 90, min: 40}
      budget: {in: life.cash, step: 10, min: gear + 3 * (price + treat), max: gear + 8 * (price + treat)}
      n: {is: (budget - gear) / (price + treat), in: s.items, style: mixed}
    require: [n_bottom <= 10, "- | - | price_bottom + treat_bottom > 2"]
    solve: price * n + treat * n + gear <= budget
    reply: whole
    ask: {n: "number of {s.item.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {budget} and buys a {s.gear} for {gear}. With the rest, {A.he} wants to buy {s.item.s} at {price} each, plus a {treat} {s.treat} to go with each one. Use an inequality to find the greatest number of {s.item.s} {A.he} can buy."
      - "At {s.shop}, {A} can spend at most {budget}. {A.he} picks a {gear} {s.gear} and some {s.item.s} at {price} each. For every {s.item}, {A.he} also buys a {treat} {s.treat}. Use an inequality to find the greatest number of {s.item.s} {A.he} can buy."
      - "At {s.shop}, {A} has {budget} but must keep at least {gear} for a {s.gear}. {s.item.s} cost {price} each, and {A.he} wants a {treat} {s.treat} to go with each one. Use an inequality to find the greatest number of {s.item.s} {A.he} can buy."
  make-a-profit:
    roles: {t: tickets}
    numbers:
      price: {in: t.dear_price, step: 1 | 1 | 0.5, max: 14 | 20 | 22, min: 8 | 11 | 11}
      each: {in: life.cash, step: 1 | 1 | 0.25, min: 2, max: price / 2}
      fixed: {in: life.savings, step: 50 | 25 | 5, min: 200, max: 400 | 900 | 1500}
      n: {is: fixed / (price - each), in: t.sold, style: mixed}
    require: [n_bottom <= 10, "- | - | each_bottom > 1"]
    solve: price * n > each * n + fixed
    reply: whole
    ask: {n: number of tickets}
    text:
      - "It costs {fixed} to host {t.event}, plus {each} for each ticket sold. Tickets sell for {price} each. Use an inequality to find the least number of tickets that must be sold for the income to be greater than the costs."
      - "A club hosts {t.event} and sells tickets for {price} each. Its costs are {fixed} plus {each} per ticket sold. Use an inequality to find the least number of tickets it must sell to take in more than it spends."
      - "{A} helps organize {t.event} to raise money. The event costs {fixed}, plus {each} for each person who attends. Tickets are {price} each. Use an inequality to find the least number of tickets that will bring in more money than the total cost."
  perimeter-at-most:
    levels: medium hard
    roles: {g: ground}
    numbers:
      width: {in: g.side, step: 1 | 1 | 0.5, max: 25, min: 14}
      more: {in: g.reach, max: 12, step: 1 | 1 | 0.5}
      length: {is: width + more, in: g.side}
      around: {is: 2 * width + 2 * length, unit: width}
    require: "- | - | more_bottom > 1"
    solve: 2 * width + 2 * (width + more) <= around
    ask: {width: "width in {g.unit.s}"}
    text:
      - "A rectangular {g.rectangle} will be {more} longer than it is wide. There are only {around} of {g.border} to go around it. Write and solve an inequality for x, its width in {g.unit.s}."
      - "{A} is planning a rectangular {g.rectangle}. {A.he} can use at most {around} of {g.border} to go around it. Its length will be {more} more than its width. Write and solve an inequality for x, the width in {g.unit.s}."
      - "No more than {around} of {g.border} can be used to go around a new rectangular {g.rectangle}. The width will be {more} less than the length. Write and solve an inequality for x, the width in {g.unit.s}."
