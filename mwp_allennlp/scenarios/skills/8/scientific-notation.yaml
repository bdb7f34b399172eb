name: Calculate in scientific notation
grade: 8
standards: [8.EE.4]
sizes:
  mass: {in: e.mass, digits: 1 | 2 | 2}
  count: {in: e.count, digits: 1 | 2 | 3}
  many: {min: 10000, max: 9000000, digits: 1 | 1 | 2}
structures:
  total-mass:
    roles: {e: extremes}
    numbers:
      each: {like: mass}
      n: {like: many}
      total: {is: each * n, unit: grams}
    # Exponents of -1, 0 and 1 would make the notation pointless.
    require: (total - 0.1) * (total - 100) > 0
    ask: {total: total mass}
    text:
      - "{A} {e.scene.s}. {A.he} learns that one {e.speck} has a mass of about {each}. Using this value, what is the mass of {n} {e.speck.s}? Write the answer in scientific notation."
      - "Suppose that one {e.speck} has a mass of {each}. In scientific notation, what is the mass of {n} {e.speck.s}?"
      - "{A} {e.scene.s}. {A.he} estimates that the mass of one {e.speck} is {each}. Use this estimate to find the mass of {n} {e.speck.s}, in scientific notation."
  over-time:
    roles: {e: extremes}
    numbers:
      rate: {like: count}
      time: {in: life.few | life.few | life.many, unit: e.period, min: 2 | 4 | 12, max: 5 | 9 | 18}
      total: {is: rate * time, unit: e.thing, style: scientific}
    require: time != 10
    ask: {total: total}
    text:
      - "{e.source} {e.make.s} {rate} each {e.period}. At this rate, how many {e.thing.s} does it {e.make} in {time}? Write the answer in scientific notation."
      - "Each {e.period}, {e.source} {e.make.s} {rate}. How many {e.thing.s} does it {e.make} in {time}? Write the answer in scientific notation."
      - "On average, {e.source} {e.make.s} {rate} per {e.period}. In scientific notation, how many {e.thing.s} does it {e.make} in {time}?"
      - "Suppose that {e.source} {e.make.s} {rate} every {e.period}. How many {e.thing.s} would it {e.make} in {time}? Write the answer in scientific notation."
  two-periods:
    levels: easy medium
    roles: {e: extremes}
    numbers:
      a: {like: count}
      b: {like: count, min: a / 2, max: a * 2}
      total: {is: a + b, unit: e.thing}
    require: a != b
    ask: {total: total}
    text:
      - "{e.source} {e.make.s} {a} one {e.period} and {b.n} the next. How many {e.thing.s} is that in all? Write the answer in scientific notation."
      - "{e.source} {e.make.s} {a} one {e.period} and {b.n} the following {e.period}. In scientific notation, how many {e.thing.s} does it {e.make} in the two {e.period.s}?"
      - "One {e.period}, {e.source} {e.make.s} {a}. The next {e.period}, it {e.make.s} {b.n}. What is the total for the two {e.period.s}, in scientific notation?"
  how-many-more:
    levels: easy medium
    roles: {e: extremes}
    numbers:
      a: {like: count}
      b: {like: count, min: a / 3 | a / 2 | a / 2, max: a * 0.9}
      gap: {is: a - b, unit: e.thing}
    require: gap != b
    ask: {gap: difference}
    text:
      - "{e.source} {e.make.s} {b} one {e.period}. The next {e.period}, it {e.make.s} {a.n}. How many more {e.thing.s} does it {e.make} the second {e.period} than the first? Write the answer in scientific notation."
      - "{e.source} {e.make.s} {a} one {e.period} but only {b.n} the next. In scientific notation, what is the difference between the two amounts?"
      - "One {e.period}, {e.source} {e.make.s} {a}. The next {e.period}, it {e.make.s} {b.n}. How many fewer {e.thing.s} does it {e.make} the second {e.period} than the first? Write the answer in scientific notation."
  rate-from-total:
    roles: {e: extremes}
    numbers: &steady
      rate: {like: count}
      time: {in: life.few | life.few | life.many, unit: e.period, min: 2 | 4 | 12, max: 5 | 9 | 18}
      total: {is: rate * time, unit: e.thing, style: scientific}
    solve: rate = total / time
    ask: {rate: "average per {e.period}"}
    text:
      - "{e.source} {e.make.s} {total} in {time}. On average, how many {e.thing.s} is that per {e.period}? Write the answer in scientific notation."
      - "In {time}, {e.source} {e.make.s} {total}. In scientific notation, how many {e.thing.s} does it {e.make} per {e.period}, on average?"
      - "Over {time}, {e.source} {e.make.s} a total of {total}. Find the average number of {e.thing.s} per {e.period}. Write the answer in scientific notation."
  time-to-reach:
    levels: medium hard
    roles: {e: extremes}
    numbers: *steady
    solve: time = total / rate
    ask: {time: "number of {e.period.s}"}
    text:
      - "{e.source} {e.make.s} {rate} each {e.period}. At this rate, how many {e.period.s} does it take to {e.make} {total}?"
      - "On average, {e.source} {e.make.s} {rate} per {e.period}. At this rate, how many {e.period.s} will it take to {e.make} {total}?"
      - "Every {e.period}, {e.source} {e.make.s} {rate}. How many {e.period.s} will it take to reach a total of {total}?"
