name: Find and use the mean
grade: 6
standards: [6.SP.5c]
sizes:
  score: {in: s.count, min: 4 | 10 | 14, max: 15 | 26 | 34}
structures:
  five-scores:
    roles: {s: scores}
    numbers:
      a: {like: score}
      b: {like: score}
      c: {like: score}
      d: {like: score}
      e: {like: score}
      mean: {is: (a + b + c + d + e) / 5, unit: a, style: whole | whole | decimal, places: "- | - | 1"}
    require: [a != b, b != c, "- | - | mean_bottom > 1"]
    formula: "mean = sum of the values ÷ number of values"
    ask: {mean: mean}
    text:
      - "{A} {s.scene.s}. Over five {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, {c.n}, {d.n}, and {e}. What is the mean number of {s.thing.s} per {s.occasion}?"
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} in each of five {s.occasion.s}. The numbers are {a.n}, {b.n}, {c.n}, {d.n}, and {e.n}. Find the mean."
      - "{A} {s.scene.s}. In five different {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, {c.n}, {d.n}, and {e}. Find the mean of these numbers."
  four-times:
    roles: {t: activity}
    numbers:
      a: {in: t.minutes, min: 15 | 20 | 35, max: 45 | 60 | 80, step: 5 | 1 | 1}
      b: {like: a}
      c: {like: a}
      d: {like: a}
      mean: {is: (a + b + c + d) / 4, unit: a, style: whole | whole | decimal}
    require: [a != b, b != c, "- | - | mean_bottom > 1"]
    formula: "mean = sum of the values ÷ number of values"
    ask: {mean: mean time}
    text:
      - "{A} {t.scene.s}. On four different days, {A.he} spends {a.n}, {b.n}, {c.n}, and {d} {t.first.ing}. What is the mean time per day?"
      - "{A} {t.scene.s}. {A.he} records the time {A.he} spends {t.second.ing}: {a} on Monday, {b} on Tuesday, {c} on Wednesday, and {d} on Thursday. Find the mean of these times."
      - "{A} and three friends {t.scene}. They record how long they each spend {t.third.ing}. Their times are {a.n}, {b.n}, {c.n}, and {d}. What is the mean time?"
  distances:
    roles: {r: route}
    numbers:
      a: {in: r.distance, places: "- | 1 | 2", min: 2 | 1 | 1, max: 6 | 5 | 5}
      b: {like: a}
      c: {like: a}
      d: {like: a}
      mean: {is: (a + b + c + d) / 4, unit: a, places: "- | 1 | 2"}
    require: [a != b, b != c]
    formula: "mean = sum of the values ÷ number of values"
    ask: {mean: mean distance}
    text:
      - "{A} {r.scene.s}. Each day, {A.he} records how far {A.he} {r.go.s}. The distances for four days are {a.n}, {b.n}, {c.n}, and {d}. What is the mean distance per day?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} on Thursday, {b} on Friday, {c} on Saturday, and {d} on Sunday. Find the mean of these distances."
      - "{A} {r.scene.s}. {A.he} writes down how far {A.he} {r.go.s} on four different days: {a.n}, {b.n}, {c.n}, and {d}. What is the mean of these distances?"
  prices:
    roles: {s: shop}
    numbers:
      a: {in: s.gear_price, step: 5 | 1 | 1, min: 40 | 45 | 55, max: 70 | 75 | 89}
      b: {like: a}
      c: {like: a}
      d: {like: a}
      mean: {is: (a + b + c + d) / 4, unit: a, style: whole | whole | decimal}
    require: [a != b, b != c, c != d, "- | - | mean_bottom > 1"]
    formula: "mean = sum of the values ÷ number of values"
    ask: {mean: mean price}
    text:
      - "{A} {s.scene.s} and is shopping for a {s.gear}. {A.he} sees prices of {a}, {b}, {c}, and {d}. What is the mean price?"
      - "{A} {s.scene.s}. {A.he} checks the price of a {s.other_gear} at four stores. The prices are {a}, {b}, {c}, and {d}. Find the mean price."
      - "{A} {s.scene.s} and wants to buy a {s.gear}. The prices at four stores are {a}, {b}, {c}, and {d}. What is the mean of these prices?"
  missing-value:
    levels: medium hard
    roles: {s: scores}
    numbers:
      a: {like: score}
      b: {like: score}
      c: {like: score}
      d: {like: score}
      mean: {is: (a + b + c + d) / 4, unit: a}
    require: [a != b, d != mean]
    solve: d = 4 * mean - (a + b + c)
    formula: "missing value = number of values × mean − sum of the known values"
    ask: {d: fourth number}
    text:
      - "{A} {s.scene.s}. Over three {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, and {c}. How many {s.thing.s} must {A.he} {s.score} in the fourth {s.occasion} to have a mean of exactly {mean.n} per {s.occasion}?"
      - "{A} {s.scene.s}. Over three {s.occasion.s}, {A.he} {s.score.s} {a.n}, {b.n}, and {c}. After a fourth {s.occasion}, {A.his} mean is {mean} per {s.occasion}. How many {s.thing.s} did {A.he} {s.score} in the fourth {s.occasion}?"
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} in each of four {s.occasion.s}. The mean of the four numbers is {mean.n}. Three of them are {a.n}, {b.n}, and {c.n}. What is the fourth number?"
  large-counts:
    roles: {s: stock}
    numbers:
      a: {in: s.count, min: 100 | 200 | 400, max: 300 | 500 | 900, step: 10 | 5 | 1}
      b: {like: a}
      c: {like: a}
      mean: {is: (a + b + c) / 3, unit: a}
    require: [a != b, b != c, a != c, mean != a, mean != b, mean != c]
    formula: "mean = sum of the values ÷ number of values"
    ask: {mean: mean}
    text:
      - "{s.owner} {s.gain.s} {a} one {s.period}, {b.n} the next {s.period}, and {c.n} the {s.period} after that. What is the mean number of {s.thing.s} per {s.period}?"
      - "{s.owner} records how many {s.thing.s} it {s.lose.s} each {s.period}. The totals for three {s.period.s} are {a.n}, {b.n}, and {c.n}. Find the mean."
      - "Over three {s.period.s}, {s.owner} {s.lose.s} {a.n}, {b.n}, and {c}. What is the mean number of {s.thing.s} per {s.period}?"
