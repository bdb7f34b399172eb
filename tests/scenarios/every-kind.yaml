# One structure for each kind of answer. docs/skills.md points here for examples.
name: Every kind of answer
grade: 7
standards: [7.EE.4a]
structures:
  clock:
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 5}
      length: {in: t.event_length, step: 5}
      end: {is: start + length, style: clock}
    ask: {end: end time}
    text: "A {t.event} starts at {start} and lasts {length}. When does it end?"
  elapsed:
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 5}
      length: {in: t.event_length, step: 5}
      end: {is: start + length, style: clock}
    solve: length = end - start
    ask: {length: length}
    text: "A {t.event} runs from {start} to {end}. How many minutes long is it?"
  like-fractions:
    roles: {r: route}
    numbers:
      d: {among: 6 8 10}
      a: {in: r.distance, parts: d, max: 1}
      b: {like: a}
      total: {is: a + b, unit: a}
    ask: {total: distance}
    text: "{A} {r.go.s} {a} and then {b}. How far does {A.he} {r.go}?"
  remainder:
    roles: {t: things}
    numbers:
      n: {in: t.count, min: 30}
      per: {in: t.per_holder}
      result: {is: n / per, style: remainder}
    ask: {result: quotient}
    text: "{A} packs {n}, {per.n} to a {t.holder}. Divide, and give the remainder."
  ratio:
    roles: {t: things}
    numbers:
      a: {in: t.count, max: 30}
      b: {like: a}
    require: ["gcd(a, b) > 1", a != b]
    reply: ratio
    label: ratio
    ask: {a: first, b: second}
    text: "{A} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. What is their ratio, in simplest form?"
  percent:
    roles: {s: scores}
    numbers:
      p: {in: life.percent, step: 5}
      tries: {in: s.attempts, step: 10}
      good: {is: p% * tries, unit: tries}
    solve: p = good / tries * 100
    ask: {p: success rate}
    text: "{A} {s.succeed.s} {good.n} of {A.his} {tries}. What percent is that?"
  rounded-money:
    roles: {s: shop}
    numbers:
      price: {in: s.gear_price, step: 0.01}
      tax: {in: life.tax, step: 0.5}
      total: {is: "round(price + tax% * price, 0.01)", unit: dollars}
    ask: {total: total cost}
    text: "A {s.gear} costs {price}, plus a {tax} tax. What is the total, to the nearest cent?"
  whether:
    roles: {s: shop}
    numbers:
      n: {in: s.items}
      price: {in: s.item_price}
      cost: {is: n * price, unit: dollars}
      cash: {in: life.cash, step: 5, min: cost - 10, max: cost + 10}
    reply: whether
    label: enough money
    ask: {cash: money, cost: cost}
    text: "{A} has {cash}. Is that enough for {n} at {price} each?"
  who:
    roles: {w: work}
    numbers:
      a_rate: {in: w.rate}
      b_rate: {in: w.rate}
      a_time: {in: w.time}
      b_time: {in: w.time}
      a: {is: a_rate * a_time, unit: w.thing}
      b: {is: b_rate * b_time, unit: w.thing}
    require: a_rate != b_rate
    solve: [a_rate = a / a_time, b_rate = b / b_time]
    reply: most
    label: who is faster
    ask: {a_rate: "{A}", b_rate: "{B}"}
    text: "{A} {w.make.s} {a} in {a_time}. {B} {w.make.s} {b} in {b_time}. Who is faster?"
  equation:
    roles: {r: rental}
    numbers: &rental
      fee: {in: r.fee}
      rate: {in: r.rate}
      time: {in: r.time}
      total: {is: fee + rate * time, unit: dollars}
    solve: fee + rate * time = total
    ask: {time: "number of {r.period.s}"}
    text: "A {r.thing} rents for {fee} plus {rate} per {r.period}. {A} pays {total}. For how many {r.period.s} is that?"
  inequality:
    roles: {r: rental}
    numbers: *rental
    solve: fee + rate * time <= total
    ask: {time: "number of {r.period.s}"}
    text: "A {r.thing} rents for {fee} plus {rate} per {r.period}. {A} has {total}. Solve an inequality for x, the number of {r.period.s} {A.he} can afford."
  greatest-whole:
    roles: {r: rental}
    numbers:
      fee: {in: r.fee}
      rate: {in: r.rate}
      budget: {in: life.cash, step: 5}
      time: {is: (budget - fee) / rate, in: r.time, style: mixed}
    solve: fee + rate * time <= budget
    reply: whole
    ask: {time: "number of {r.period.s}"}
    text: "A {r.thing} rents for {fee} plus {rate} per {r.period}. At most how many whole {r.period.s} does {budget} pay for?"
  system:
    roles: {t: tickets}
    numbers:
      p: {in: t.dear_price}
      q: {in: t.cheap_price, max: p - 2}
      x: {in: t.sold, unit: t.dear, max: 90}
      y: {in: t.sold, unit: t.cheap, max: 90}
      sold: {is: x + y, in: t.sold}
      takings: {is: p * x + q * y, unit: dollars}
    solve: [x + y = sold, p * x + q * y = takings]
    ask: {x: "number of {t.dear.s}", y: "number of {t.cheap.s}"}
    text: "For {t.event}, a {t.dear} costs {p} and a {t.cheap} costs {q}. In all, {sold} bring in {takings}. How many of each are sold?"
  signed:
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, max: 5}
      fall: {in: s.change, min: 6}
      end: {is: start - fall, in: s.temperature}
    ask: {end: temperature}
    text: "The temperature {s.cold_place} is {start} and falls by {fall}. What is it then?"
  circle:
    roles: {p: panel}
    numbers:
      r: {in: p.radius}
      ratio: {is: 3.14}
      area: {is: ratio * r^2, unit: square p.unit}
    formula: A = πr²
    ask: {area: area}
    text: "A round {p.circle} has a {r.adj} radius. What is its area? Use {ratio} for π."
  pythagoras:
    roles: {g: ground}
    numbers:
      a: {in: g.height}
      b: {in: g.reach}
      c: {is: "round(sqrt(a^2 + b^2), 0.1)", unit: a}
    ask: {c: length}
    text: "A {g.line} runs from the top of a {a.adj} {g.upright} to the ground {b} from its base. How long is it, to the nearest tenth?"
  statistics:
    roles: {s: scores}
    numbers:
      a: {in: s.count}
      b: {like: a}
      c: {like: a}
      mean: {is: (a + b + c) / 3, unit: a}
      middle: {is: "median(a, b, c)", unit: a}
      spread: {is: "max(a, b, c) - min(a, b, c)", unit: a}
    ask: {mean: mean, middle: median, spread: range}
    text: "In three {s.occasion.s}, {A} {s.score.s} {a.n}, {b.n}, and {c}. Find the mean, the median, and the range."
  growth:
    roles: {g: growth}
    numbers:
      start: {in: g.start, step: 10}
      n: {in: g.time}
      end: {is: start * 2^n, in: g.count}
    ask: {end: "{g.thing.s}"}
    text: "There are {start} {g.where}. The number doubles each {g.period}. How many are there after {n}?"
  scientific:
    roles: {e: extremes}
    numbers:
      mass: {in: e.mass, digits: 1}
      n: {min: 1000, max: 9000000, digits: 2}
      total: {is: mass * n, unit: grams}
    ask: {total: mass}
    text: "A {e.speck} has a mass of {mass}. What is the mass of {n} of them, in scientific notation?"
