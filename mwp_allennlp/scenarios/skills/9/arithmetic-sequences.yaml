name: Arithmetic sequences
grade: 9
standards: [F-LE.2, F-BF.2]
structures:
  later-term:
    roles: {s: stock}
    numbers: &counts
      d: {in: life.many, max: 50 | 75 | 89, unit: s.thing, step: 10 | 5 | 1, min: 10 | 15 | 23}
      n: {min: 5 | 8 | 12, max: 8 | 12 | 18}
      first: {in: s.count, min: 200, max: 900, step: 100 | 10 | 5}
      last: {is: first + (n - 1) * d, in: s.count}
    require: &by-level "- | mod(d, 10) > 0 | mod(d, 5) > 0"
    formula: aₙ = a₁ + (n − 1)d
    ask: {last: "{s.thing.s} in the {n.th} {s.period}"}
    text:
      - "{s.owner} {s.gain.s} {first} in its first {s.period}. Each {s.period} after that, it {s.gain.s} {d.n} more than the {s.period} before. How many does it {s.gain} in its {n.th} {s.period}?"
      - "{s.owner} {s.gain.s} {first} in its first {s.period}. From {s.period} to {s.period}, the totals form an arithmetic sequence with a common difference of {d.n}. How many does it {s.gain} in its {n.th} {s.period}?"
      - "{s.owner} {s.gain.s} {first} in its first {s.period}. The number then rises by {d.n} each {s.period}. Use an arithmetic sequence to find how many it {s.gain.s} in its {n.th} {s.period}."
  common-difference:
    roles: {s: stock}
    numbers: *counts
    require: *by-level
    solve: first + (n - 1) * d = last
    formula: aₙ = a₁ + (n − 1)d
    ask: {d: common difference}
    text:
      - "{s.owner} {s.gain.s} {first} in its first {s.period} and {last.n} in its {n.th} {s.period}. The number rises by the same amount each {s.period}. What is the increase per {s.period}?"
      - "{s.owner} {s.gain.s} {first} in its first {s.period}. The number grows by the same amount each {s.period} and reaches {last.n} in its {n.th} {s.period}. Find the common difference of this arithmetic sequence."
      - "{s.owner} {s.gain.s} {first} in its first {s.period} and {last.n} in its {n.th} {s.period}. From {s.period} to {s.period}, the totals form an arithmetic sequence. What is the common difference?"
  which-term:
    roles: {s: shop}
    numbers:
      first: {in: life.allowance, min: 5, max: 10 | 15 | 15, step: 1 | 1 | 0.5}
      d: {in: life.coupon, step: 1 | 1 | 0.25, min: 2 | 2 | 1.25, max: 4}
      n: {min: 5 | 8 | 10, max: 9 | 15 | 20}
      last: {is: first + (n - 1) * d, in: life.allowance}
    require: [first != d, "- | - | d_bottom > 1"]
    solve: first + d * (n - 1) = last
    formula: aₙ = a₁ + (n − 1)d
    ask: {n: number of the week}
    text:
      - "{A} {s.scene.s} and is saving for a {s.asset}. {A.he} deposits {first} in the first week. Each week after that, {A.he} deposits {d} more than the week before. In which week does {A.he} make a deposit of {last}?"
      - "{A} {s.scene.s} and is saving for a {s.asset}. {A.his} weekly deposits form an arithmetic sequence that starts at {first} in the first week and rises by {d} each week. In which week does {A.he} make a deposit of {last}?"
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} makes a deposit each week. The first is {first}, and each is {d} larger than the one before. In which week is the deposit exactly {last}?"
  continue-the-terms:
    roles: {r: route}
    numbers:
      first: {in: r.distance, step: 1 | 0.5 | 0.1, min: 1, max: 3}
      d: {in: r.distance, among: 0.5 | 0.2 0.4 0.5 | 0.15 0.25 0.3 0.35}
      second: {is: first + d, unit: first}
      third: {is: second + d, unit: first}
      n: {min: 6 | 8 | 12, max: 10 | 14 | 20}
      last: {is: first + (n - 1) * d, in: r.distance, max: 7}
    solve: d = second - first
    formula: aₙ = a₁ + (n − 1)d
    ask: {last: "distance on the {n.th} day"}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does {A.he} {r.go} on the {n.th} day?"
      - "{A} {r.scene.s}. Each day, {A.he} {r.go.s} farther along a {r.path}. The daily distances form an arithmetic sequence. The first three are {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
      - "{A} {r.scene.s}. Each day, {A.he} sets out from {r.start} and {r.go.s} a little farther. {A.he} goes {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does {A.he} go on the {n.th} day?"
  practice-time:
    roles: {t: activity}
    numbers:
      first: {in: t.minutes, step: 5 | 1 | 1, min: 10, max: 20}
      rise: {among: 2 5 | 3 4 | 1.5 2.5 3.5}
      d: {is: rise, unit: first}
      second: {is: first + d, unit: first}
      third: {is: second + d, unit: first}
      n: {min: 6 | 8 | 12, max: 10 | 14 | 20}
      last: {is: first + (n - 1) * d, in: t.minutes}
    solve: d = second - first
    formula: aₙ = a₁ + (n − 1)d
    ask: {last: "time on the {n.th} day"}
    text:
      - "{A} {t.scene.s}. {A.he} spends {first} {t.first.ing} on the first day, {second} on the second, and {third} on the third. If the times continue as an arithmetic sequence, how many minutes does {A.he} spend on the {n.th} day?"
      - "{A} {t.scene.s}. Each day, {A.he} spends a little longer {t.first.ing}. The times form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the time on the {n.th} day?"
      - "{A} {t.scene.s}. {A.he} spends {first} {t.first.ing} on the first day and {second} on the second. {A.he} keeps adding the same amount of time each day. How many minutes does {A.he} spend on the {n.th} day?"
