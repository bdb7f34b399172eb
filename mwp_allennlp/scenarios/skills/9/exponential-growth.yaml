name: Exponential growth
grade: 9
standards: [F-LE.2]
structures:
  doubling:
    levels: easy medium
    roles: {g: growth}
    numbers: &doubling
      n: {in: g.time, min: 3 | 4 | 6, max: 4 | 6 | 8}
      start: {in: g.start, step: 10 | 5 | 1, max: 90 | 150 | 150, min: 20 | 25 | 25}
      end: {is: start * 2^n, in: g.count, max: 12000}
    formula: y = a · bˣ
    ask: {end: "number of {g.thing.s}"}
    text:
      - "There are {start} {g.where}. The number doubles every {g.period}. How many will there be after {n}?"
      - "The number of {g.thing.s} {g.where} starts at {start.n} and doubles each {g.period}. Use an exponential function to find the number after {n}."
      - "Right now, there are {start} {g.where}, and the number is doubling every {g.period}. How many will there be in {n}?"
  percent-growth:
    roles: {g: growth}
    numbers:
      p: {in: life.percent, among: 10 20 50 | 5 10 15 20 25 30 | 4 6 8 12 15 18}
      n: {in: g.time, min: 2 | 3 | 4, max: 3 | 5 | 8}
      start: {in: g.start, step: 50 | 50 | 10, min: 100, max: 800}
      end: {is: "round(start * (1 + p%)^n, 1)", in: g.count, max: 12000}
    require: "mod(start * (1 + p%)^n, 1) > 0"  # the wordings ask for rounding
    formula: y = a(1 + r)ˣ
    ask: {end: "number of {g.thing.s}"}
    text:
      - "There are {start} {g.where}. The number grows by {p} each {g.period}. How many will there be after {n}? Round to the nearest whole number."
      - "There are {start} {g.where}, and the number increases by {p} every {g.period}. Use an exponential function to predict the number after {n}, to the nearest whole number."
      - "Right now, there are {start} {g.where}. The number is expected to grow exponentially by {p} per {g.period}. To the nearest whole number, how many are expected after {n}?"
  starting-number:
    roles: {g: growth}
    numbers:
      k: {among: 2 | 2 3 | 2 3}
      n: {in: g.time, min: 3 | 3 | 5, max: 4 | 5 | 6}
      start: {in: g.start, step: 10 | 5 | 1, max: 90 | 150 | 150, min: 20 | 15 | 13}
      end: {is: start * k^n, in: g.count, max: 12000}
    solve: start * k^n = end
    ask: {start: "starting number of {g.thing.s}"}
    text:
      - "The number of {g.thing.s} {g.where} grows by a factor of {k} each {g.period}. After {n}, there are {end.n}. How many were there at the start?"
      - "There are now {end} {g.where}. The number has grown by a factor of {k} every {g.period}. How many were there {n} ago?"
      - "The number of {g.thing.s} {g.where} grows exponentially, by a factor of {k} per {g.period}. It reaches {end.n} after {n}. What was the starting number?"
  from-two-values:
    roles: {g: growth}
    numbers:
      k: {among: 2 3 | 2 3 | 1.5 2.5}
      start: {in: g.start, step: 10 | 5 | 16, max: 60 | 150 | 640, min: 20 | 25 | 32}
      next: {is: start * k, in: g.count, max: 12000}
      n: {in: g.time, min: 3 | 4 | 3, max: 4 | 5 | 5}
      end: {is: start * k^n, in: g.count, max: 12000}
    solve: end = start * (next / start)^n
    formula: y = a · bˣ
    ask: {end: "number of {g.thing.s}"}
    text:
      - "The number of {g.thing.s} {g.where} grows exponentially. There are {start.n} at the first count and {next.n} one {g.period} later. How many are there {n} after the first count?"
      - "Right now, there are {start} {g.where}. In one {g.period}, there will be {next.n}. The number is multiplied by the same factor each {g.period}. How many will there be {n} from now?"
      - "A count shows {start} {g.where}. One {g.period} later, there are {next.n}. The number keeps growing by the same factor each {g.period}. How many will there be {n} after the first count?"
  doubling-time:
    levels: medium hard
    roles: {g: growth}
    numbers:
      every: {in: g.time, max: 4}
      doublings: {min: 3 | 3 | 5, max: 4 | 4 | 6}
      time: {is: every * doublings, unit: every, max: 18}
      start: {in: g.start, step: 10 | 10 | 5, max: 200 | 200 | 400, min: 30}
      end: {is: start * 2^doublings, in: g.count, max: 12000}
    solve: doublings = time / every
    formula: "y = a × 2ⁿ, where n is the number of doublings"
    ask: {end: "number of {g.thing.s}"}
    text:
      - "There are {start} {g.where}. The number doubles every {every}. How many will there be after {time}?"
      - "The number of {g.thing.s} {g.where} doubles every {every}. There are {start.n} now. Use an exponential function to find the number {time} from now."
      - "Right now, there are {start} {g.where}. If the number doubles every {every}, how many will there be in {time}?"
