name: Calculate in scientific notation
grade: 8
standards: [8.EE.4]
sizes:
  mass: {in: e.mass, digits: 1 | 2 | 2}
  count: {in: e.count, digits: 1 | 2 | 3}
  many: {min: 1000, max: 90000000, digits: 1 | 1 | 2}
structures:
  total-mass:
    roles: {e: extremes}
    numbers:
      each: {like: mass}
      n: {like: many}
      total: {is: each * n, unit: grams}
    # Exponents of -1, 0 and 1 would make the notation pointless.
    require: &far-from-one (total - 0.1) * (total - 100) > 0
    ask: {total: total mass}
    text:
      - "{A} {e.scene.s}. {A.he} learns that a {e.speck} has a mass of {each}. What is the total mass of {n} {e.speck.s}? Write the answer in scientific notation."
      - "{A} {e.scene.s}. {A.he} reads that one {e.speck} has a mass of {each}. In scientific notation, what is the mass of {n} {e.speck.s}?"
      - "{A} {e.scene.s} and wonders about the mass of {n} {e.speck.s}. Each has a mass of {each}. Find their total mass in grams. Use scientific notation."
  how-many-specks:
    roles: {e: extremes}
    numbers:
      each: {like: mass}
      size: {like: many}
      n: {is: size, unit: e.speck}
      total: {is: each * n, unit: grams}
    require: *far-from-one
    solve: n = total / each
    ask: {n: number needed}
    text:
      - "{A} {e.scene.s}. {A.he} reads that a {e.speck} has a mass of {each}. How many {e.speck.s} have a total mass of {total}? Write the answer in scientific notation."
      - "{A} {e.scene.s}. {A.he} learns that one {e.speck} has a mass of {each}. How many {e.speck.s} would it take to make {total}? Use scientific notation."
      - "{A} {e.scene.s} and wonders how many {e.speck.s} it takes to make {total}. Each has a mass of {each}. Find the number in scientific notation."
  over-time:
    roles: {e: extremes}
    numbers:
      rate: {like: count}
      time: {in: life.few, unit: e.period, min: 2 | 3 | 6, max: 5 | 9 | 12}
      total: {is: rate * time, unit: e.thing, style: scientific}
    require: time != 10
    ask: {total: total}
    text:
      - "{e.source} {e.make.s} {rate} each {e.period}. At this rate, how many {e.thing.s} is that in {time}? Write the answer in scientific notation."
      - "{A} {e.scene.s}. {A.he} reads that {e.source} {e.make.s} {rate} per {e.period}. In scientific notation, what is the total for {time}?"
      - "Suppose that {e.source} {e.make.s} {rate} every {e.period} for {time}. Find the total number of {e.thing.s}. Use scientific notation."
  two-periods:
    roles: {e: extremes}
    numbers:
      a: {like: count}
      b: {like: count, min: a / 2 | a / 3 | a / 5, max: a * 2 | a * 3 | a * 5}
      total: {is: a + b, unit: e.thing}
    require: a != b
    ask: {total: total}
    text:
      - "{e.source} {e.make.s} {a} in one {e.period} and {b} in the next. How many {e.thing.s} is that in all? Write the answer in scientific notation."
      - "{A} {e.scene.s}. {A.he} reads that {e.source} {e.make.s} {a} in one {e.period} and {b} in another. Find the total in scientific notation."
      - "In one {e.period}, {e.source} {e.make.s} {a}. The next {e.period}, it {e.make.s} {b}. What is the total for the two {e.period.s}, in scientific notation?"
  how-many-more:
    levels: easy medium
    roles: {e: extremes}
    numbers:
      a: {like: count}
      b: {like: count, min: a / 3 | a / 4 | a / 5, max: a * 0.9}
      gap: {is: a - b, unit: e.thing}
    require: gap != b
    ask: {gap: difference}
    text:
      - "{e.source} {e.make.s} {b} in one {e.period} and {a} in the next. By how many {e.thing.s} does the number increase? Write the answer in scientific notation."
      - "{A} {e.scene.s}. {A.he} reads that {e.source} {e.make.s} {a} in one {e.period} but only {b} in another. Find the difference in scientific notation."
      - "In one {e.period}, {e.source} {e.make.s} {a}. The next {e.period}, the number falls to {b.n}. By how many {e.thing.s} does it fall? Use scientific notation."
