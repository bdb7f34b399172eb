name: Divide whole numbers to get a fraction
grade: 5
standards: [5.NF.3]
structures:
  share-food:
    roles: {c: crowd}
    numbers:
      n: {in: c.few, min: 3, max: 6 | 8 | 12}
      food: {in: c.snacks, min: 2 | 2 | n, max: n | 2 * n | 2 * n}
      each: {is: food / n, unit: c.snack, style: mixed}
    require: &not_whole each_bottom > 1
    ask: {each: "share of each {c.person}"}
    text:
      - "At {c.event}, {n} share {food} equally. How many {c.snack.s} does each {c.person} get? Write a fraction or a mixed number."
      - "A {c.leader} at {c.event} divides {food} equally among {n}, with nothing left over. How many {c.snack.s} does each {c.person} get? Write a fraction or a mixed number."
      - "There are {food} for {n} at {c.event}. If they share all of the food equally, what is each {c.person}'s share? Write a fraction or a mixed number."
  share-supply:
    roles: {s: liquid bulk cord}
    numbers:
      n: {in: s.products, min: 3, max: 6 | 8 | 12}
      total: {in: s.stock, unit: s.customary, min: 2 | 2 | n, max: n | 2 * n | 3 * n}
      each: {is: total / n, in: s.each, unit: total, style: mixed}
    require: *not_whole
    ask: {each: "{s.stuff} for each {s.product}"}
    text:
      - "{A} {s.scene.s}. {A.he} divides {total} of {s.stuff} equally among {n}. How many {each.units} is that for each {s.product}? Write a fraction or a mixed number."
      - "{A} {s.scene.s}. {A.he} uses {total} of {s.stuff} for {n}, the same amount for each. How many {each.units} is that for each {s.product}? Write a fraction or a mixed number."
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff}, exactly enough for {n}. If {A.he} uses the same amount for each, how many {each.units} is that for one {s.product}? Write a fraction or a mixed number."
  equal-stages:
    roles: {r: route}
    numbers:
      n: {in: life.days, min: 3, max: 6 | 8 | 10}
      total: {in: r.total, min: 2 | n | 2 * n, max: n | 3 * n | 4 * n}
      each: {is: total / n, in: r.distance, style: mixed}
    require: *not_whole
    ask: {each: distance each day}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {total} along a {r.path} in {n}, the same distance each day. How far does {A.he} {r.go} each day? Write a fraction or a mixed number."
      - "{A} {r.scene.s}. {A.he} plans to {r.go} {total}, split equally over {n}. How many {each.units} is that per day? Write a fraction or a mixed number."
      - "{A} {r.scene.s}. {A.he} {r.go.s} the length of a {r.path} once a day for {n} and covers {total} in all. How long is the {r.path}? Write a fraction or a mixed number."
  equal-batches:
    roles: {r: recipe}
    numbers:
      n: {in: r.batches, among: 3 4 6 | 3 4 6 8 | 4 6 8 12}
      total: {in: r.total, min: 2 | 2 | n, max: n | 2 * n | 3 * n}
      each: {is: total / n, in: r.amount, style: mixed}
    require: *not_whole
    ask: {each: "{r.first} in each batch"}
    text:
      - "{A} {r.scene.s}. {A.he} uses {total} of {r.first} to make {n.n} equal batches of {r.mix}. How many cups go into each batch? Write a fraction or a mixed number."
      - "{A} {r.scene.s}. {A.he} splits {total} of {r.first} equally among {n} of {r.mix}. How much is in each batch? Write a fraction or a mixed number."
      - "{A} {r.scene.s}. It takes {total} of {r.first} to make {n} of {r.mix}. How many cups does one batch take? Write a fraction or a mixed number."
