name: Divide whole numbers to get a fraction
grade: 5
standards: [5.NF.3]
structures:
  share-time:
    roles: {t: activity}
    numbers:
      n: {in: life.days, among: 3 4 5 6 | 3 4 5 6 | 6 8 10}
      total: {in: life.few, unit: hours, min: 2 | n | n + 2, max: n | 2 * n | 2 * n}
      each: {is: total / n, in: t.hours, style: mixed}
    require: &not_whole each_bottom > 1 | each_bottom > 1 | each_bottom > 2
    ask: {each: time each day}
    text:
      - "{A} {t.scene.s}. Over {n}, {A.he} spends a total of {total} {t.first.ing}. If {A.he} spends the same amount of time each day, how many hours is that per day? Write a fraction or a mixed number."
      - "{A} {t.scene.s}. {A.he} plans to spend {total} {t.second.ing}. If {A.he} spreads that time equally over {n}, how many hours is that per day? Write a fraction or a mixed number."
      - "{A} {t.scene.s}. {A.he} spends the same amount of time {t.first.ing} every day. In {n}, that adds up to {total}. How many hours is that each day? Write a fraction or a mixed number."
  share-supply:
    roles: {s: liquid bulk cord}
    numbers:
      n: {in: s.products, among: 3 4 5 6 | 4 5 6 8 | 6 8 10 12}
      total: {in: s.stock, unit: s.customary, min: 2 | n / 2 | n + 2, max: n | 1.5 * n | 1.8 * n}
      each: {is: total / n, in: s.each, unit: total, style: mixed}
    require: *not_whole
    ask: {each: "{s.stuff} for each {s.product}"}
    text:
      - "{A} and {B} {s.scene}. They use {total} of {s.stuff} for {n}. They use the same amount for each. How many {each.units} is that per {s.product}? Write a fraction or a mixed number."
      - "{A} {s.scene.s}. {A.he} needs {total} of {s.stuff} for {n}, with the same amount for each. How many {each.units} does {A.he} need for one {s.product}? Write a fraction or a mixed number."
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff}, exactly enough for {n}. If {A.he} uses the same amount for each, how many {each.units} is that per {s.product}? Write a fraction or a mixed number."
  equal-stages:
    roles: {r: route}
    numbers:
      n: {in: life.days, among: 3 4 5 6 | 3 4 5 6 | 6 8 10}
      total: {in: r.total, min: n / 2 | n | 2 * n, max: n | 3 * n | 4 * n}
      each: {is: total / n, in: r.distance, style: mixed}
    require: *not_whole
    ask: {each: distance each day}
    text:
      - "{A} {r.scene.s}. In {n}, {A.he} {r.go.s} a total of {total}. The distance is the same each day. How many {each.units} is that per day? Write a fraction or a mixed number."
      - "{A} and {B} {r.scene}. They plan to {r.go} {total} over {n}, going the same distance each day. How far will they go each day? Write a fraction or a mixed number."
      - "{A} {r.scene.s}. {A.he} {r.go.s} the same distance each day for {n}. {A.he} covers {total} in all. How far does {A.he} go each day? Write a fraction or a mixed number."
  equal-batches:
    roles: {r: recipe}
    numbers:
      n: {in: r.batches, among: 3 4 6 | 3 4 6 | 6 8 12}
      total: {in: r.total, min: 2 | n | 2 * n, max: n | 3 * n | 4 * n}
      each: {is: total / n, in: r.amount, style: mixed}
    require: [*not_whole, each_bottom != 6, each_bottom != 12]
    ask: {each: "{r.first} in each batch"}
    text:
      - "{A} {r.scene.s}. {A.he} uses {total} of {r.first} to make {n.n} equal batches of {r.mix}. How many cups of {r.first} go into each batch? Write a fraction or a mixed number."
      - "{A} {r.scene.s}. {A.he} makes {n} of {r.mix} and uses {total} of {r.first} in all. Each batch has the same amount. How many cups of {r.first} are in each batch? Write a fraction or a mixed number."
      - "{A} {r.scene.s}. It takes {total} of {r.first} to make {n} of {r.mix}. How many cups of {r.first} does one batch take? Write a fraction or a mixed number."
  share-among-friends:
    roles: {s: liquid bulk cord}
    numbers:
      n: {in: life.friends, among: 3 4 5 6 | 3 4 5 6 | 6 8}
      total: {in: s.stock, unit: s.customary, min: 2 | n | 2 * n, max: n | 2 * n | 3 * n}
      each: {is: total / n, in: s.portion, unit: total, style: mixed}
    require: *not_whole
    ask: {each: "each friend's share"}
    text:
      - "{n.words} friends {s.scene}. Together they use {total} of {s.stuff}, and each friend uses the same amount. How many {each.units} does each friend use? Write a fraction or a mixed number."
      - "{n.words} friends {s.scene}. They have {total} of {s.stuff}, and each friend uses an equal share of it. How many {each.units} is each share? Write a fraction or a mixed number."
      - "{n.words} friends {s.scene}. They use {total} of {s.stuff} in all. If they each use the same amount, how many {each.units} is that per person? Write a fraction or a mixed number."
