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
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. Each {s.product} needs {each} of {s.stuff}. {A} has {total}. How many {s.product.s} is that enough for?"
      - "{A} and {B} {s.scene}. They have {total} of {s.stuff}. If they use {each} for each {s.product}, how many {s.product.s} do they have enough for?"
  how-many-sections:
    roles: {r: route}
    numbers:
      each: {among: 1/2 1/3 1/4 | 1/3 1/4 1/5 | 1/6 1/8, in: r.distance}
      length: {in: r.distance, min: 2 | 3 | 5, max: 4 | 6 | 7}
      n: {is: length / each, unit: section}
    ask: {n: number of sections}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {length} from {r.start} to {r.end}. The route is marked in {each.adj} sections. How many sections are there?"
      - "{A} and {B} {r.scene}. They {r.go} {length} from {r.start} to {r.middle}. Their map shows the route in sections that are each {each} long. How many sections are in the route?"
      - "{A} {r.scene.s}. {A.his} route to {r.end} is {length} long. Markers divide it into {each.adj} sections. How many sections are there?"
  share-a-part:
    roles: {p: project}
    numbers:
      part: {like: unit_fraction}
      n: {in: life.friends, min: 2 | 3 | 5, max: 4 | 5 | 6}
      each: {is: part / n}
    require: n != part_bottom
    ask: {each: "fraction of the {p.whole}"}
    text:
      - "{n.words} friends {p.scene}. They have {part} of a {p.whole} left to {p.finish}, and they share that work equally. What fraction of the whole {p.whole} will each friend {p.finish}?"
      - "{n.words} friends {p.scene}. Together they {p.finish} {part} of a {p.whole}, and each does an equal share. What fraction of the whole {p.whole} does each one {p.finish}?"
      - "{n.words} friends {p.scene}. Only {part} of a {p.whole} is left to {p.finish}. If they split that work equally, what fraction of the whole {p.whole} will each friend {p.finish}?"
  split-an-amount:
    roles: {s: shop}
    numbers:
      amount: {among: 1/2 1/3 | 1/2 1/3 1/4 | 1/3 1/4, in: s.weight}
      n: {in: life.few, min: 3 | 3 | 5, max: 4 | 5 | 6}
      each: {is: amount / n, unit: amount}
    ask: {each: weight of each}
    text:
      - "{A} {s.scene.s}. {A.he} buys {amount} of {s.loose} and divides it equally among {n} containers. What fraction of a pound is in each container?"
      - "At {s.shop}, {n.words} friends buy {amount} of {s.other_loose} and share it equally. What fraction of a pound does each friend get?"
      - "{A} {s.scene.s}. {A.he} has {amount} of {s.other_loose}. {A.he} puts an equal amount of it into each of {n} containers, with none left over. What fraction of a pound goes into each container?"
  how-many-batches:
    roles: {r: recipe}
    numbers:
      each: {among: 1/2 1/3 1/4 | 1/3 1/4 | 1/3 1/4 1/8, in: r.amount}
      total: {in: r.total, min: 2 | 3 | 3, max: 4 | 6 | 9}
      n: {is: total / each, unit: batch, min: 4 | 12 | 21, max: 12 | 20 | 32}
    ask: {n: number of batches}
    text:
      - "{A} {r.scene.s}. One batch of {r.mix} takes {each} of {r.first}. How many batches can {A.he} make with {total} of {r.first}?"
      - "{A} {r.scene.s}. {A.he} has {total} of {r.second} and needs {each} for each batch of {r.mix}. How many batches can {A.he} make?"
      - "{A} and {B} {r.scene}. They put {each} of {r.first} in each batch of {r.mix}. They use {total} of {r.first} in all. How many batches do they make?"
