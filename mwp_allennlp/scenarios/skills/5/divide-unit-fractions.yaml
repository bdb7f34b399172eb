name: Divide with unit fractions and whole numbers
grade: 5
standards: [5.NF.7c, 5.NF.7]
sizes:
  unit_fraction: {among: 1/2 1/3 1/4 | 1/3 1/4 1/5 1/6 | 1/5 1/6 1/8}
structures:
  how-many-portions:
    roles: {s: liquid bulk cord}
    numbers:
      each: {among: 1/2 1/3 1/4 | 1/3 1/4 | 1/3 1/4 1/6, in: s.each, unit: s.customary}
      total: {in: s.stock, unit: s.customary, min: 2 | 4 | 7, max: 4 | 7 | 13}
      n: {is: total / each, in: s.products}
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff} and needs {each} for each {s.product}. For how many {s.product.s} is there enough {s.stuff}?"
      - "{A} {s.scene.s}. It takes {each} of {s.stuff} for one {s.product}. For how many {s.product.s} will {total} be enough?"
      - "{A} and {B} {s.scene}. They use {each} of {s.stuff} for each {s.product}. How many {s.product.s} will it take to use up {total} of {s.stuff}?"
  how-many-sections:
    roles: {r: route}
    numbers:
      each: {among: 1/2 1/3 1/4 | 1/3 1/4 1/5 | 1/6 1/8, in: r.distance}
      length: {in: r.distance, min: 2 | 3 | 5, max: 4 | 6 | 7}
      n: {is: length / each, unit: section}
    ask: {n: number of sections}
    text:
      - "{A} {r.scene.s}. {A.his} map divides a {length.adj} {r.path} into sections that are each {each} long. How many sections are there?"
      - "{A} {r.scene.s}. The {r.path} from {r.start} to {r.end} is {length} long. It is marked off in sections of {each} each. How many sections does it have?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {length} along a {r.path}. Each section of the {r.path} is {each} long. How many sections does {A.he} cover?"
  share-a-part:
    roles: {p: project}
    numbers:
      part: {like: unit_fraction}
      n: {in: life.friends, min: 2 | 3 | 5, max: 4 | 5 | 6}
      each: {is: part / n}
    ask: {each: "fraction of the {p.whole}"}
    text:
      - "{n.words} friends {p.scene}. They still have {part} of a {p.whole} to {p.finish}, and they split that work equally. What fraction of the whole {p.whole} does each friend {p.finish}?"
      - "{n.words} friends {p.scene}. Together they {p.finish} {part} of a {p.whole}, and each does an equal share. What fraction of the whole {p.whole} does each one {p.finish}?"
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {part} of a {p.whole} in {n.n} work sessions, the same amount in each. What fraction of the whole {p.whole} does {A.he} {p.finish} in each session?"
  split-an-amount:
    roles: {s: liquid bulk cord}
    numbers:
      amount: {among: 1/2 1/3 | 1/2 1/3 1/4 | 1/3 1/4, in: s.portion, unit: s.customary}
      n: {in: life.few, min: 2 | 3 | 5, max: 4 | 4 | 6}
      each: {is: amount / n, unit: amount}
    ask: {each: "{s.stuff} in each part"}
    text:
      - "{A} {s.scene.s}. {A.he} divides {amount} of {s.stuff} into {n} equal parts. What fraction of a {each.unit} is each part?"
      - "{A} {s.scene.s}. {A.he} has {amount} of {s.stuff} left and splits it into {n} equal amounts. What fraction of a {each.unit} is each amount?"
      - "{A} and {B} {s.scene}. They separate {amount} of {s.stuff} into {n} equal portions. What fraction of a {each.unit} is one portion?"
