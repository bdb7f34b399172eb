name: Find a unit rate
grade: 6
standards: [6.RP.2]
structures:
  work:
    roles: {w: work}
    numbers:
      rate: {in: w.rate, min: 7 | 14 | 17, max: 15 | 24 | 24}
      time: {in: w.time, min: 3 | 4 | 7, max: 5 | 7 | 9}
      made: {is: rate * time, unit: w.thing}
    require: "mod(rate, 10) > 0"
    solve: rate = made / time
    ask: {rate: "number per {w.period}"}
    text:
      - "{A} {w.scene.s}. {A.he} {w.make.s} {made} in {time} at a steady rate. How many {w.thing.s} does {A.he} {w.make} per {w.period}?"
      - "{A} {w.scene.s}. It takes {A.him} {time} to {w.make} {made}. What is {A.his} unit rate in {w.thing.s} per {w.period}?"
      - "{A} {w.scene.s}. In {time}, {A.he} {w.make.s} {made} at a steady pace. How many is that per {w.period}?"
  speed:
    roles: {t: trip}
    numbers:
      speed: {in: t.speed, step: 5 | 1 | 0.5, min: 12, max: 58}
      time: {in: t.time, min: 2 | 3 | 4, max: 4 | 5 | 6}
      distance: {is: speed * time, in: t.distance}
    solve: speed = distance / time
    require: "- | mod(speed, 10) > 0 | speed_bottom > 1"
    ask: {speed: unit rate}
    text:
      - "A {t.traveler} {t.go.s} {distance} from {t.start} to {t.end} at a steady speed. The trip takes {time}. What is the unit rate in {t.unit.s} per {t.period}?"
      - "A {t.traveler} takes {time} to cover the {distance} from {t.start} to {t.end}. On average, how many {t.unit.s} does it {t.go} per {t.period}?"
      - "On its way to {t.end}, a {t.traveler} {t.go.s} {distance} in {time}. Find its average speed in {t.unit.s} per {t.period}."
  price:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 1 | 0.25 | 0.05, min: 6, max: 14 | 15 | 16}
      n: {in: s.items, min: 3 | 3 | 6, max: 6 | 8 | 12}
      cost: {is: n * price, unit: dollars}
    require: [price != n, n != 10, "- | price_bottom > 1 | price_bottom > 4"]
    solve: price = cost / n
    ask: {price: "cost per {s.item}"}
    text:
      - "At {s.shop}, {A} buys {n} for a total of {cost}. What is the price per {s.item}?"
      - "At {s.shop}, {n} cost {cost}. What is the unit price?"
      - "{A} {s.scene.s}. {A.he} spends {cost} on {n}. What is the unit price?"
  wage:
    roles: {w: work}
    numbers:
      wage: {in: w.wage, step: 1 | 0.5 | 0.25, min: 9, max: 15 | 16 | 18}
      hours: {in: w.shift, min: 3 | 4 | 8, max: 6 | 10 | 16}
      pay: {is: wage * hours, unit: dollars}
    require: [wage != hours, hours != 10, "- | wage_bottom > 1 | wage_bottom > 2"]
    solve: wage = pay / hours
    ask: {wage: pay per hour}
    text:
      - "{A} {w.scene.s}. {A.he} earns {pay} for {hours} of {w.job.ing}. How much does {A.he} earn per hour?"
      - "{A} {w.scene.s}. One week, {A.he} spends {hours} {w.job.ing} and is paid {pay}. What is {A.his} rate of pay in dollars per hour?"
      - "{A} {w.scene.s}. {A.he} is paid by the hour to {w.job}. For {hours} of work, {A.he} gets {pay}. How much is {A.he} paid for each hour?"
  cup-for-cup:
    levels: medium hard
    roles: {r: recipe}
    numbers:
      a: {in: r.amount, min: 2, max: 5 | 6 | 8}
      b: {like: a}
      rate: {is: a / b, unit: cups, style: mixed}
    require: ["mod(a, b) > 0", "a < b | a < b | a > b", "- | - | b > 2", b != 7]
    ask: {rate: "{r.first} per cup of {r.second}"}
    text:
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} uses {a} of {r.first} for every {b} of {r.second}. How much {r.first} is there for each cup of {r.second}? Use a fraction in your answer."
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} uses {b} of {r.second} and {a} of {r.first}. How many cups of {r.first} does {A.he} use per cup of {r.second}? Use a fraction in your answer."
      - "{A} {r.scene.s}. A batch of {r.mix} takes {a} of {r.first} and {b} of {r.second}. What is the unit rate, in cups of {r.first} per cup of {r.second}? Use a fraction in your answer."
