name: Exponential decay
grade: 9
standards: [F-LE.2]
structures:
  losing-value:
    roles: {s: shop}
    numbers:
      p: {in: life.percent, among: 10 20 | 10 15 20 25 | 8 12 14 16 18}
      n: {in: life.years, min: 2 | 3 | 4, max: 3 | 4 | 6}
      price: {in: s.asset_price, step: 100 | 50 | 10, min: 600, max: 1400}
      value: {is: "round(price * (1 - p%)^n, 1)", unit: dollars}
    formula: y = a(1 − r)ˣ
    ask: {value: value}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.asset} for {price}. Its value falls by {p} each year. What is it worth after {n}, to the nearest dollar?"
      - "{A} {s.scene.s}. {A.his} new {s.asset} is worth {price}. Each year, it loses {p} of the value it had at the start of that year. What is its value after {n}, to the nearest dollar?"
      - "{A} {s.scene.s}. {A.his} {s.asset} is worth {price}. Its value decreases exponentially by {p} per year. To the nearest dollar, what will it be worth in {n}?"
  half-life-of-value:
    roles: {s: shop}
    numbers:
      every: {in: life.years, min: 2, max: 3 | 4 | 5}
      halvings: {min: 2 | 3 | 4, max: 3 | 4 | 5}
      time: {is: every * halvings, in: life.years, max: 15}
      price: {in: s.asset_price, step: 200 | 80 | 20, min: 600, max: 1400}
      value: {is: price / 2^halvings, unit: dollars, style: decimal}
    require: 2^halvings != time
    solve: halvings = time / every
    formula: "y = a ÷ 2ⁿ, where n is the number of times that the value is halved"
    ask: {value: value}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.asset} for {price}. Its value is cut in half every {every}. What is it worth after {time}?"
      - "{A} {s.scene.s}. {A.he} buys a new {s.asset} for {price}. Its value halves every {every}. What is its value when it is {time} old?"
      - "{A} {s.scene.s}. {A.his} {s.asset} is worth {price}. It loses half of its value every {every}. What will it be worth in {time}?"
  from-two-values:
    roles: {s: shop}
    numbers:
      k: {among: 0.7 0.8 0.9 | 0.6 0.7 0.8 0.9 | 0.75 0.85 0.7}
      price: {in: s.asset_price, step: 100, min: 600, max: 1400}
      next: {is: price * k, unit: dollars}
      n: {in: life.years, min: 2 | 3 | 4, max: 3 | 4 | 5}
      value: {is: "round(price * k^n, 1)", unit: dollars}
    solve: k = next / price
    formula: y = a · bˣ
    ask: {value: value}
    text:
      - "{A} {s.scene.s}. {A.he} buys a new {s.asset} for {price}. After one year, it is worth {next}. Its value decays exponentially. What is it worth when it is {n} old, to the nearest dollar?"
      - "{A} {s.scene.s}. {A.he} buys a {s.asset} for {price}. One year later, it is worth {next}. It loses the same percent of its value each year. To the nearest dollar, what is it worth {n} after {A.he} buys it?"
      - "{A} {s.scene.s}. {A.he} gets a new {s.asset}, and its value falls from {price} to {next} in the first year. The value is multiplied by the same factor each year. What is it worth when it is {n} old, to the nearest dollar?"
  original-value:
    levels: medium hard
    roles: {s: shop}
    numbers:
      p: {in: life.percent, among: 10 20 | 10 20 30 | 10 20 25}
      n: {in: life.years, among: 2 | 2 | 3}
      price: {in: s.asset_price, step: 100, min: 600, max: 1400}
      value: {is: price * (1 - p%)^n, unit: dollars, style: decimal}
    solve: price * (1 - p%)^n = value
    ask: {price: original value}
    text:
      - "{A} {s.scene.s}. {A.his} {s.asset} has lost {p} of its value each year for {n}. It is now worth {value}. What was it worth at the start?"
      - "{A} {s.scene.s}. The value of {A.his} {s.asset} decreases exponentially by {p} per year. After {n}, it is worth {value}. What was its original value?"
      - "{A} {s.scene.s}. {A.he} buys a used {s.asset} that is {n} old and worth {value}. Its value has fallen by {p} each year. What was it worth when it was new?"
  shrinking-count:
    roles: {g: growth}
    numbers:
      p: {in: life.percent, among: 10 20 25 | 10 15 20 25 | 6 8 12 14}
      n: {in: g.time, min: 2 | 3 | 4, max: 3 | 4 | 6}
      start: {in: g.start, step: 100 | 50 | 10, min: 200, max: 800}
      left: {is: "round(start * (1 - p%)^n, 1)", in: g.count}
    formula: y = a(1 − r)ˣ
    ask: {left: "number of {g.thing.s}"}
    text:
      - "There are {start} {g.where}. The number falls by {p} each {g.period}. How many will there be after {n}? Round to the nearest whole number."
      - "There are {start} {g.where}, and the number decreases by {p} every {g.period}. Use an exponential function to predict the number after {n}, to the nearest whole number."
      - "Right now, there are {start} {g.where}. The number is expected to decrease exponentially by {p} per {g.period}. To the nearest whole number, how many will be left after {n}?"
