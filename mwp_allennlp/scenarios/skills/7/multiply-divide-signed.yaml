name: Multiply and divide signed numbers
grade: 7
standards: [7.NS.3, 7.NS.2]
structures:
  total-change:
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
      - "The {t.liquid} in a {t.tank} is being drained. The amount changes by {rate} each minute. What signed number gives the total change after {time}, in {change.units}?"
      - "A pump removes {t.liquid} from a {t.tank}, so the amount of {t.liquid} changes by {rate} every minute. What signed number gives the total change in {time}?"
      - "{A} {t.scene.s}. {A.he} drains {t.liquid} from a {t.tank} for {time}. The amount of {t.liquid} changes by {rate} each minute. What signed number gives the total change, in {change.units}?"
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
    roles: {s: signed}
    numbers:
      size: {in: s.move, step: 1 | 1 | 0.5, min: 4 | 6 | 4, max: 8 | 12 | 12}
      move: {is: 0 - size, unit: size, min: -12}
      n: {min: 3, max: 5 | 6 | 8}
      start: {in: s.position, min: 5 | -15 | -20, max: 20}
      end: {is: start + n * move, in: s.position, min: -40, max: -2}
    require: ["- | - | size_bottom > 1", size != n, abs(start) >= 4]
    ask: {end: final position}
    text:
      - "A {s.mover} starts at a height of {start}, measured from {s.zero}. It moves down {n} times, and its height changes by {move} each time. What signed number gives its final height?"
      - "Heights above {s.zero} are positive, and heights below it are negative. A {s.mover} starts at a height of {start} and makes {n.words} moves. Each move changes its height by {move}. What is its final height?"
      - "Positions below {s.zero} are negative. A {s.mover} starts at {start} and makes {n} moves. Each move changes its position by {move}. What is its position now?"
  mean-temperature:
    levels: easy medium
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
      - "The {t.liquid} in a {t.tank} is drained at a steady rate. In {time}, the amount changes by {change}. What signed number gives the change per minute?"
      - "A pump removes {t.liquid} from a {t.tank} for {time}. The total change in the amount of {t.liquid} is {change}. What signed number gives the average change per minute?"
      - "{A} {t.scene.s}. {A.he} drains {t.liquid} from a {t.tank} for {time} and records the change in the amount as {change}. What signed number gives the average change per minute?"
  each-move:
    roles: {s: signed}
    numbers:
      size: {in: s.move, step: 1 | 1 | 0.5, min: 4 | 6 | 4, max: 8 | 12 | 12}
      n: {min: 3, max: 5 | 6 | 7}
      move: {is: 0 - size, unit: size, min: -12}
      end: {is: n * move, in: s.position, min: -54}
    require: ["- | - | size_bottom > 1", size != n, size != 10]
    solve: move = end / n
    ask: {move: change in height for each move}
    text:
      - "A {s.mover} starts level with {s.zero} and goes down in {n} equal moves. It ends at a height of {end}. What signed number gives the change in height for each move?"
      - "Heights below {s.zero} are negative. A {s.mover} starts at a height of zero and reaches {end} in {n} equal moves. What signed number gives the change in height for each move?"
      - "A {s.mover} starts level with {s.zero} and descends in {n} equal stages. Its total change in height is {end}. What signed number gives the change in each stage?"
