name: Write and solve one-step equations
grade: 6
standards: [6.EE.7]
structures:
  price-of-one:
    roles: {s: shop}
    numbers:
      n: {in: s.items, min: 3 | 3 | 6, max: 6 | 8 | 12}
      price: {in: s.item_price, step: 1 | 0.25 | 0.05, min: 6, max: 12 | 15 | 16}
      total: {is: n * price, unit: dollars}
    require: [n != price, n != 10, "- | price_bottom > 1 | price_bottom > 4"]
    solve: n * price = total
    ask: {price: "price of one {s.item}"}
    text:
      - "At {s.shop}, {A} pays {total} for {n}, all at the same price. Write and solve an equation to find the price of one {s.item}."
      - "At {s.shop}, {n} cost {total} in all. Each costs the same. Write and solve an equation to find the cost of one."
      - "At {s.shop}, {A} buys {n} for a total of {total}. Each has the same price. How much does one cost? Write and solve an equation."
  still-to-save:
    roles: {s: shop}
    numbers:
      price: {in: s.gear_price, step: 1 | 0.25 | 0.05, min: 40 | 45 | 60, max: 70 | 90 | 99}
      saved: {in: life.cash, step: 1 | 0.25 | 0.05, min: 12, max: price - 8}
      needed: {is: price - saved, unit: dollars}
    require: [needed != saved, "- | saved_bottom > 1 | mod(price, 1) < mod(saved, 1)"]
    solve: needed + saved = price
    ask: {needed: amount still needed}
    text:
      - "{A} has saved {saved} for a {s.gear} that costs {price} at {s.shop}. Write and solve an equation to find how much more money {A.he} needs."
      - "At {s.shop}, a {s.other_gear} costs {price}. {A} has {saved}. How much more money does {A.he} need? Write and solve an equation."
      - "{A} wants a {s.other_gear} from {s.shop}. It costs {price}, and {A.he} has {saved} so far. Write and solve an equation to find the amount {A.he} still has to save."
  start-unknown:
    levels: easy
    roles: {t: things}
    numbers:
      start: {in: t.count, min: 14, max: 48}
      more: {in: t.count, min: 7, max: 29}
      total: {is: start + more, in: t.count}
    require: start != more
    solve: start + more = total
    ask: {start: "number of {t.thing.s} at first"}
    text:
      - "{A} {t.scene.s}. {A.he} {t.gain.s} {more.n} more {t.thing.s} and then has {total.n} in all. Write and solve an equation to find how many {A.he} had at first."
      - "{A} {t.scene.s}. After {t.gain.ing} {more}, {A.he} has {total.n} in all. How many did {A.he} have at first? Write and solve an equation."
      - "{A} {t.scene.s}. {A.he} starts with some {t.thing.s} and {t.gain.s} {more.n} more. Now {A.he} has {total.n}. Write and solve an equation to find how many {A.he} started with."
  rest-of-the-way:
    roles: {r: route}
    numbers:
      done: {in: r.distance, places: 1 | 2 | 2, min: 1, max: 2 | 2.5 | 2.5}
      rest: {in: r.distance, places: 1 | 2 | 2, min: 0.5, max: 2}
      total: {is: done + rest, in: r.distance}
    require: [done != rest, "- | - | mod(total, 1) < mod(done, 1)"]
    solve: rest + done = total
    ask: {rest: distance left}
    text:
      - "{A} {r.scene.s}. The trip from {r.start} to {r.end} is {total} long. {A} {r.go.s} the first {done}. Write and solve an equation to find the distance left."
      - "{A} {r.scene.s}. The {r.path} from {r.start} to {r.end} is {total} long. After {A.he} {r.go.s} the first {done}, how far does {A.he} still have to go? Write and solve an equation."
      - "{A} {r.scene.s}. It is {total} from {r.start} to {r.end}. Write and solve an equation to find how far {A.he} still has to go after {r.go.ing} {done}."
  hours-worked:
    roles: {w: work}
    numbers:
      wage: {in: w.wage, step: 1 | 0.5 | 0.25, min: 9, max: 14 | 16 | 18}
      hours: {in: w.shift, min: 3 | 4 | 11, max: 9 | 9 | 18}
      pay: {is: wage * hours, unit: dollars}
    require: [wage != hours, wage != 10, "- | wage_bottom > 1 | wage_bottom > 2"]
    solve: wage * hours = pay
    ask: {hours: number of hours}
    text:
      - "{A} {w.scene.s}. {A.he} earns {wage} per hour {w.job.ing}. Write and solve an equation to find how many hours it takes to earn {pay}."
      - "{A} {w.scene.s}. {A.he} gets {wage} per hour for {w.job.ing}. One week, {A.he} earns {pay}. How many hours does {A.he} work that week? Write and solve an equation."
      - "{A} {w.scene.s}. {A.he} is paid {wage} per hour to {w.job} and wants to earn {pay}. Write and solve an equation to find the number of hours {A.he} must work."
  tickets-sold:
    roles: {t: tickets}
    numbers:
      price: {in: t.dear_price, step: 1 | 0.5 | 0.25, min: 8, max: 12 | 16 | 18}
      n: {in: t.sold, min: 11 | 12 | 21, max: 15 | 24 | 48}
      total: {is: price * n, unit: dollars}
    require: [price != n, price != 10, "- | price_bottom > 1 | price_bottom > 2"]
    solve: price * n = total
    ask: {n: number of tickets}
    text:
      - "Tickets for {t.event} cost {price} each. {A} sells {total} worth of them. Write and solve an equation to find how many tickets {A.he} sells."
      - "A group buys tickets for {t.event} at {price} each and pays {total} in all. Write and solve an equation to find how many tickets the group buys."
      - "In one hour, ticket sales for {t.event} come to {total}. Every ticket costs {price}. How many tickets are sold in that hour? Write and solve an equation."
  number-sold:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 1 | 0.5 | 0.25, min: 6, max: 12 | 15 | 16}
      n: {in: life.many, unit: s.item, min: 11 | 12 | 21, max: 15 | 24 | 48}
      total: {is: price * n, unit: dollars}
    require: [price != n, price != 10, "- | price_bottom > 1 | price_bottom > 2"]
    solve: price * n = total
    ask: {n: "number of {s.item.s}"}
    text:
      - "{s.shop} sells {s.item.s} for {price} each. One day, it sells {total} worth of them. Write and solve an equation to find how many it sells that day."
      - "At {s.shop}, each {s.item} costs {price}. On Saturday, customers spend {total} on {s.item.s}. How many are sold that day? Write and solve an equation."
      - "{A} works at {s.shop}, where {s.item.s} cost {price} each. One day, {A.he} sells {total} worth of them. Write and solve an equation to find how many {A.he} sells."
