name: Divide with unit fractions and whole numbers
grade: 5
standards: [5.NF.7c, 5.NF.7]
sizes:
  unit_fraction: {among: 1/2 1/3 1/4 | 1/3 1/4 1/5 1/6 | 1/4 1/5 1/6 1/8}
structures:
  how-many-portions:
    roles: {s: liquid bulk cord}
    numbers:
      each: {like: unit_fraction, in: s.each, unit: s.customary}
      total: {in: s.stock, unit: s.customary, min: 2 | 3 | 5, max: 5 | 8 | 10}
      n: {is: total / each, in: s.products}
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} does {A.he} have enough {s.stuff} for?"
      - "{A} {s.scene.s}. {A.he} sets aside {each} of {s.stuff} for each {s.product}. That comes to {total} in all. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. {A.he} uses {total} of {s.stuff} in all, with {each} for each {s.product}. How many {s.product.s} is that enough for?"
  how-many-servings:
    roles: {c: crowd}
    numbers:
      each: {like: unit_fraction}
      food: {in: c.snacks, min: 2 | 4 | 7, max: 6 | 9 | 15}
      n: {is: food / each, unit: c.person}
    ask: {n: "number of {c.person.s}"}
    text:
      - "There are {food} at {c.event}. Each {c.person} gets {each} of a {c.snack}. How many {c.person.s} can be served?"
      - "At {c.event}, one serving is {each} of a {c.snack}. How many {c.person.s} can each have one serving from {food}?"
      - "A {c.leader} brings {food} to {c.event} and gives each {c.person} {each} of a {c.snack}. Nothing is left over. How many {c.person.s} are there?"
  share-a-part:
    roles: {p: project}
    numbers:
      part: {like: unit_fraction}
      n: {in: life.friends, min: 2 | 3 | 4, max: 4 | 6 | 8}
      each: {is: part / n}
    ask: {each: "fraction of the {p.whole}"}
    text:
      - "A group of {n} still has {part} of a {p.whole} to {p.finish}. They split that work equally. What fraction of the whole {p.whole} does each friend {p.finish}?"
      - "Working together, {n} {p.finish} {part} of a {p.whole}. Each does an equal share. What fraction of the whole {p.whole} does each one {p.finish}?"
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {part} of a {p.whole} in {n.n} work sessions, the same amount in each. What fraction of the whole {p.whole} does {A.he} {p.finish} in each session?"
  split-an-amount:
    roles: {s: liquid bulk cord}
    numbers:
      amount: {among: 1/2 1/3 | 1/2 1/3 1/4 | 1/3 1/4 1/5, in: s.portion, unit: s.customary}
      n: {in: life.few, min: 2 | 2 | 3, max: 4 | 5 | 6}
      each: {is: amount / n, unit: amount}
    ask: {each: "{s.stuff} in each part"}
    text:
      - "{A} {s.scene.s}. {A.he} divides {amount} of {s.stuff} into {n} equal parts. What fraction of a {each.unit} is each part?"
      - "{A} {s.scene.s}. {A.he} has {amount} of {s.stuff} left and splits it into {n} equal amounts. What fraction of a {each.unit} is each amount?"
      - "{A} {s.scene.s}. {A.he} uses {amount} of {s.stuff} over {n} days, the same amount each day. What fraction of a {each.unit} does {A.he} use each day?"
