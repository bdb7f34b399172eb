name: Multiply and divide signed numbers
grade: 7
standards: [7.NS.3, 7.NS.2]
structures:
  total-change:
    levels: medium hard
    roles: {t: tank}
    numbers:
      flow: {in: t.flow, step: 1 | 1 | 0.25, max: 6 | 12 | 12, min: 3 | 6 | 3}
      size: {is: flow, unit: t.unit}
      rate: {is: 0 - size, unit: t.unit, min: -12}
      time: {in: t.time, min: 4 | 11 | 7, max: 9 | 18 | 19}
      change: {is: rate * time, unit: t.unit, min: -300}
    require: ["- | - | flow_bottom > 1", time != 10, flow != 10]
    ask: {change: total change}
    text:
      - "As a {t.tank} drains, the amount of {t.liquid} in it changes by {rate} each minute. What signed number gives the total change after {time}?"
      - "A pump removes {t.liquid} from a {t.tank}. The amount inside changes by {rate} every minute. What signed number gives the total change in {time}?"
      - "{A} drains {t.liquid} from a {t.tank}. The amount changes by {rate} each minute for {time}. Write the total change as a signed number."
  change-per-hour:
    levels: hard
    roles: {s: signed}
    numbers:
      fall: {in: s.change, step: 0.5, min: 1.5, max: 3.5}
      n: {min: 4, max: 7}
      time: {is: n, unit: hours}
      start: {in: s.temperature, min: -4, max: 12}
      end: {is: start - fall * n, in: s.temperature, max: -2}
      rate: {is: (end - start) / time, unit: fall, min: -10}
    require: fall_bottom > 1
    formula: "change per hour = (last temperature − first temperature) ÷ hours"
    ask: {rate: change per hour}
    text:
      - "The air temperature {s.cold_place} goes from {start} to {end} in {time}. What is the average change in temperature per hour? Give a signed number."
      - "A thermometer {s.cold_place} reads {start}. After {time}, it reads {end}. What signed number gives the average change in temperature per hour?"
      - "{A} tracks the air temperature {s.cold_place}. Over {time}, the reading changes steadily from {start} to {end}. What signed number gives the change each hour?"
  equal-moves:
    levels: medium hard
    roles: {s: signed}
    numbers:
      size: {in: s.move, step: 1 | 1 | 0.5, min: 4 | 6 | 4, max: 8 | 12 | 12}
      move: {is: 0 - size, unit: size, min: -12}
      n: {min: 3, max: 5 | 6 | 8}
      start: {in: s.position, min: 5 | -15 | -20, max: 20}
      end: {is: start + n * move, in: s.position, min: -40, max: -2}
    require: ["- | - | size_bottom > 1", size != n, abs(start) >= 4]
    ask: {end: final elevation}
    text:
      - "Elevations are measured from {s.zero}. A {s.mover} starts at {start} and descends in {n} equal stages. Its elevation changes by {move} in each stage. What is its final elevation?"
      - "A {s.mover} starts at an elevation of {start}, measured from {s.zero}. It goes down in {n} stages. Each stage changes its elevation by {move}. What is its final elevation?"
      - "On a vertical number line, zero stands for {s.zero}. A {s.mover} starts at {start} and descends in {n} stages, with a change of {move} in each. Write its new elevation as a signed number."
  mean-temperature:
    levels: medium
    roles: {s: signed}
    numbers:
      a: {in: s.temperature, min: -14 | -17 | -, max: -2}
      b: {in: s.temperature, min: -8 | 1 | -, max: -1 | 9 | -}
      c: {like: a}
      mean: {is: (a + b + c) / 3, in: s.temperature, max: -2}
    require: [a != c, a != b, b != c, mean != a, mean != b, mean != c]
    ask: {mean: mean temperature}
    text:
      - "Three temperature readings {s.cold_place} are {a}, {b}, and {c}. What is their mean?"
      - "{A} records the air temperature {s.cold_place} on three days: {a}, {b}, and {c}. What is the mean of these temperatures?"
      - "A thermometer {s.cold_place} reads {a} on Monday, {b} on Tuesday, and {c} on Wednesday. What is the mean of the three readings?"
  change-per-minute:
    roles: {t: tank}
    numbers:
      flow: {in: t.flow, step: 1 | 1 | 0.5, min: 3 | 6 | 3, max: 6 | 12 | 12}
      size: {is: flow, unit: t.unit}
      time: {in: t.time, min: 4 | 11 | 7, max: 9 | 16 | 16}
      rate: {is: 0 - size, unit: t.unit, min: -12}
      change: {is: rate * time, unit: t.unit, min: -200}
    require: ["- | - | flow_bottom > 1", time != 10, flow != 10, flow != time]
    solve: rate = change / time
    ask: {rate: change per minute}
    text:
      - "A {t.tank} is drained at a steady rate. In {time}, the amount of {t.liquid} in it changes by {change}. What signed number gives the change per minute?"
      - "A pump removes {t.liquid} from a {t.tank}. In {time}, the amount of {t.liquid} changes by {change}. What signed number gives the average change per minute?"
      - "{A} drains {t.liquid} from a {t.tank}. After {time}, the amount has changed by {change}. Write the average change per minute as a signed number."
  each-move:
    levels: easy medium
    roles: {s: signed}
    numbers:
      size: {in: s.move, step: 1 | 1 | 0.5, min: 4 | 6 | 4, max: 8 | 12 | 12}
      n: {min: 3, max: 5 | 6 | 7}
      move: {is: 0 - size, unit: size, min: -12}
      end: {is: n * move, in: s.position, min: -54}
    require: ["- | - | size_bottom > 1", size != n, size != 10]
    solve: move = end / n
    ask: {move: change in each stage}
    text:
      - "A {s.mover} descends from {s.zero} in {n} equal stages. Its elevation changes by {end} in all. What signed number gives the change in each stage?"
      - "A {s.mover} goes down from {s.zero} in {n} equal stages and ends at {end} relative to its starting point. What signed number gives the change in elevation for each stage?"
      - "As a {s.mover} descends from {s.zero}, its elevation changes by {end}. The descent has {n} equal stages. Write the change in each stage as a signed number."
  repeated-charge:
    roles: {r: rental}
    numbers:
      cost: {in: r.rate, step: 1 | 1 | 0.25, min: 4 | 12 | 6, max: 9 | 16 | 16}
      rate: {is: 0 - cost, unit: dollars, min: -20}
      time: {in: r.time, min: 3 | 4 | 4, max: 6 | 8 | 8}
      change: {is: rate * time, unit: dollars, min: -200}
    require: "- | - | cost_bottom > 1"
    ask: {change: total change}
    text:
      - "{A} {r.scene.s} and rents a {r.thing}. Each {r.period}, the rental changes {A.his} bank balance by {rate}. What signed number gives the total change after {time}?"
      - "{A} {r.scene.s}. {A.he} uses a gift card to rent a {r.thing} for {time}. The balance on the card changes by {rate} per {r.period}. Write the total change as a signed number."
      - "{A} {r.scene.s} and rents a {r.thing}. In {A.his} budget, {A.he} records each {r.period} of the rental as {rate}. What signed number should {A.he} record for {time}?"
  change-per-item:
    roles: {s: shop}
    numbers:
      price: {in: s.item_price, step: 1 | 1 | 0.25, min: 5 | 12 | 6, max: 9 | 16 | 16}
      each: {is: 0 - price, unit: dollars, min: -20}
      n: {in: s.items, min: 3 | 4 | 4, max: 6 | 8 | 8}
      change: {is: each * n, unit: dollars, min: -200}
    require: ["- | - | price_bottom > 1", price != n]
    solve: each = change / n
    ask: {each: "signed amount per {s.item}"}
    text:
      - "At {s.shop}, {A} buys {n} that all cost the same, and {A.his} bank balance changes by {change}. What signed number gives the change in the balance per {s.item}?"
      - "At {s.shop}, {A} uses a gift card to buy {n} that all cost the same. The balance on the card changes by {change}. Write the change in the balance per {s.item} as a signed number."
      - "At {s.shop}, {A} buys {n} that all cost the same. {A.he} records the purchase as {change} in {A.his} budget. What signed number would {A.he} record for just one?"
  mean-change:
    roles: {s: stock}
    numbers:
      a: {step: 5 | 1 | 1, min: -60 | -48 | -79, max: -20 | -15 | -41}
      b: {step: 5 | 1 | 1, min: -60 | 11 | 31, max: -10 | 29 | 59}
      c: {like: a}
      mean: {is: (a + b + c) / 3, min: -80, max: -4}
    require: [a + b != 0, b + c != 0, a != c, a != b, b != c, mean != a, mean != b, mean != c]
    ask: {mean: "mean change per {s.period}"}
    text:
      - "{s.owner} keeps track of how many {s.thing.s} it has. The number changes by {a} one {s.period}, by {b} the next {s.period}, and by {c} the {s.period} after that. What is the mean change per {s.period}?"
      - "Each {s.period}, {s.owner} records the change in the number of {s.thing.s} it has. The changes for three {s.period.s} are {a}, {b}, and {c}. Find the mean of these changes."
      - "{s.owner} counts its {s.thing.s} every {s.period}. Over three {s.period.s}, the count changes by {a}, then by {b}, and then by {c}. What signed number gives the average change per {s.period}?"
  repeated-penalty:
    levels: easy medium
    roles: {c: activity}
    numbers:
      size: {min: 3 | 12 | -, max: 9 | 25 | -}
      each: {is: 0 - size, unit: points, min: -25}
      n: {min: 3 | 4 | -, max: 6 | 8 | -}
      change: {is: n * each, unit: points, min: -200}
    require: [n + each != 0, each != -20]
    ask: {change: total change in the score}
    text:
      - "In a video game about {c.scene.ing}, each mistake changes a player's score by {each}. {A} makes {n} mistakes while {c.first.ing}. What integer gives the total change in {A.his} score?"
      - "In a board game about {c.scene.ing}, forgetting to {c.second} is worth {each}. {A} makes this mistake {n} times. What integer gives the total change in {A.his} score?"
      - "In a video game about {c.scene.ing}, {A} gets {n} penalties for taking too long to {c.third}. Each penalty changes {A.his} score by {each}. Write the total change as an integer."
  points-won-and-lost:
    levels: hard
    roles: {c: activity}
    numbers:
      bonus: {min: 6, max: 18}
      size: {min: 11, max: 25}
      won: {is: bonus, unit: points}
      each: {is: 0 - size, unit: points, min: -25}
      m: {min: 3, max: 6}
      n: {min: 4, max: 8}
      score: {is: m * won + n * each, unit: points, min: -150, max: -4}
    require: [m != n, won + each != 0, won != 10, won != n, won != m]
    ask: {score: score}
    text:
      - "In a video game about {c.scene.ing}, {c.first.ing} is worth {won} and a mistake is worth {each}. {A} {c.first.s} {m} times and makes {n} mistakes. What is {A.his} total score?"
      - "In a board game about {c.scene.ing}, {A} earns {m} bonus cards for {c.second.ing} and draws {n} penalty cards. Each bonus card is worth {won}, and each penalty card is worth {each}. What is {A.his} total score?"
      - "In a video game about {c.scene.ing}, players score {won} for each task they finish and {each} for each task they miss. {A} finishes {m} tasks and misses {n}. What is {A.his} total score?"
