name: Find the median and the range
grade: 6
standards: [6.SP.5c]
sizes:
  score: {in: s.count, min: 4 | 10 | 14, max: 15 | 30 | 34}
  time: {in: t.minutes, min: 15 | 20 | 30, max: 45 | 60 | 85, step: 5 | 1 | 1}
  price: {in: s.gear_price, step: 5 | 1 | 0.05, min: 40 | 45 | 55, max: 70 | 75 | 89}
structures:
  median-of-five:
    levels: easy medium
    roles: {s: scores}
    numbers:
      a: {like: score}
      b: {like: score}
      c: {like: score}
      d: {like: score}
      e: {like: score}
      middle: {is: "median(a, b, c, d, e)", unit: a}
    require: [a != b, middle != c]
    ask: {middle: median}
    text:
      - "{A} {s.scene.s}. Over five {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the median number of {s.thing.s}?"
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} in each of five {s.occasion.s}. The numbers are {a.n}, {b.n}, {c.n}, {d.n}, and {e.n}. Find the median."
      - "{A} {s.scene.s}. In five different {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, {c.n}, {d.n}, and {e}. Find the median of these numbers."
  median-of-six:
    levels: medium hard
    roles: {t: activity}
    numbers:
      a: {like: time}
      b: {like: time}
      c: {like: time}
      d: {like: time}
      e: {like: time}
      f: {like: time}
      middle: {is: "median(a, b, c, d, e, f)", unit: a, style: whole | whole | decimal}
    require: [2 * middle != c + d, "- | - | middle_bottom > 1"]
    ask: {middle: median time}
    text:
      - "{A} {t.scene.s}. On six different days, {A.he} spends {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f} {t.first.ing}. What is the median time?"
      - "{A} {t.scene.s}. {A.he} records how long {A.he} spends {t.second.ing} each day. The times are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. Find the median."
      - "{A} and five friends {t.scene}. They record how long they each spend {t.third.ing}. Their times are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median time?"
  range-of-distances:
    roles: {r: route}
    numbers:
      a: {in: r.distance, places: "- | 1 | 2", min: 2 | 1 | 1, max: 7 | 5 | 5}
      b: {like: a}
      c: {like: a}
      d: {like: a}
      e: {like: a}
      spread: {is: "max(a, b, c, d, e) - min(a, b, c, d, e)", unit: a}
    require: a != b
    formula: "range = greatest value − least value"
    ask: {spread: range}
    text:
      - "{A} {r.scene.s}. {A.he} writes down how far {A.he} {r.go.s} on five different days: {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the range of these distances?"
      - "{A} {r.scene.s}. Each day, {A.he} records how far {A.he} {r.go.s}. The distances, in {a.units}, are {a.n}, {b.n}, {c.n}, {d.n}, and {e.n}. What is their range?"
      - "{A} {r.scene.s}. {A.he} keeps track of how far {A.he} {r.go.s} on five different days. The distances are {a.n}, {b.n}, {c.n}, {d.n}, and {e}. Find the range of these distances."
  median-and-range:
    roles: {t: activity}
    numbers:
      a: {like: time}
      b: {like: time}
      c: {like: time}
      d: {like: time}
      e: {like: time}
      middle: {is: "median(a, b, c, d, e)", unit: a}
      spread: {is: "max(a, b, c, d, e) - min(a, b, c, d, e)", unit: a}
    require: [a != b, middle != c, middle != spread]
    ask: {middle: median, spread: range}
    text:
      - "{A} {t.scene.s}. On five different days, {A.he} spends {a.n}, {b.n}, {c.n}, {d.n}, and {e} {t.second.ing}. Find the median and the range of these times."
      - "{A} {t.scene.s}. {A.he} records how long {A.he} spends {t.first.ing} each day. The times are {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What are the median and the range?"
      - "{A} and four friends {t.scene}. They record how long they each spend {t.first.ing}. Their times are {a.n}, {b.n}, {c.n}, {d.n}, and {e}. Find the median and the range."
  range-of-scores:
    levels: easy medium
    roles: {s: scores}
    numbers:
      a: {like: score}
      b: {like: score}
      c: {like: score}
      d: {like: score}
      e: {like: score}
      f: {like: score}
      spread: {is: "max(a, b, c, d, e, f) - min(a, b, c, d, e, f)", unit: a, min: 4}
    require: [a != b, spread != abs(a - f)]
    formula: "range = greatest value − least value"
    ask: {spread: range}
    text:
      - "{A} {s.scene.s}. Over six {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the range of these numbers?"
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} in each of six {s.occasion.s}. The numbers are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f.n}. Find the range."
      - "{A} {s.scene.s}. In six different {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. Find the range of the data."
  range-of-prices:
    roles: {s: shop}
    numbers:
      a: {like: price}
      b: {like: price}
      c: {like: price}
      d: {like: price}
      e: {like: price}
      spread: {is: "max(a, b, c, d, e) - min(a, b, c, d, e)", unit: a, min: 10}
    require: [a != b, spread != abs(a - e)]
    formula: "range = greatest value − least value"
    ask: {spread: range}
    text:
      - "{A} {s.scene.s} and is shopping for a {s.gear}. {A.he} sees prices of {a}, {b}, {c}, {d}, and {e}. What is the range of the prices?"
      - "{A} {s.scene.s}. {A.he} checks the price of a {s.other_gear} at five stores. The prices are {a}, {b}, {c}, {d}, and {e}. Find the range of the prices."
      - "{A} {s.scene.s} and wants to buy a {s.gear}. The prices at five stores are {a}, {b}, {c}, {d}, and {e}. What is the range of these prices?"
  median-of-prices:
    levels: hard
    roles: {s: shop}
    numbers:
      a: {like: price, step: 1}
      b: {like: a}
      c: {like: a}
      d: {like: a}
      e: {like: a}
      f: {like: a}
      middle: {is: "median(a, b, c, d, e, f)", unit: a, style: decimal}
    require: [2 * middle != c + d, middle_bottom > 1]
    ask: {middle: median price}
    text:
      - "{A} {s.scene.s} and is shopping for a {s.other_gear}. {A.he} sees prices of {a}, {b}, {c}, {d}, {e}, and {f}. What is the median price?"
      - "{A} {s.scene.s}. {A.he} checks the price of a {s.gear} at six stores. The prices are {a}, {b}, {c}, {d}, {e}, and {f}. Find the median price."
      - "{A} {s.scene.s} and wants to buy a {s.other_gear}. The prices at six stores are {a}, {b}, {c}, {d}, {e}, and {f}. What is the median of these prices?"
  median-of-distances:
    levels: hard
    roles: {r: route}
    numbers:
      a: {in: r.distance, places: 1, min: 1, max: 5}
      b: {like: a}
      c: {like: a}
      d: {like: a}
      e: {like: a}
      f: {like: a}
      middle: {is: "median(a, b, c, d, e, f)", unit: a}
    require: [2 * middle != c + d, middle_bottom > 10]
    ask: {middle: median distance}
    text:
      - "{A} {r.scene.s}. {A.he} writes down how far {A.he} {r.go.s} on six different days: {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median distance?"
      - "{A} {r.scene.s}. Each day, {A.he} records how far {A.he} {r.go.s}. The distances, in {a.units}, are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f.n}. Find the median."
      - "{A} {r.scene.s}. {A.he} keeps track of how far {A.he} {r.go.s} on six different days. The distances are {a.n}, {b.n}, {c.n}, {d.n}, {e.n}, and {f}. What is the median of these distances?"
