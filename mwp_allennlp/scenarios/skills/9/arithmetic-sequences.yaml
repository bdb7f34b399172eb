name: Arithmetic sequences
grade: 9
standards: [F-LE.2, F-BF.2]
structures:
  later-term:
    roles: {s: scores}
    numbers: &counts
      d: {in: s.count, max: 5}
      n: {min: 5 | 7 | 9, max: 7 | 10 | 16}
      first: {in: s.count, min: 3, max: 12}
      last: {is: first + (n - 1) * d, in: s.count}
    require: [first != d, n != d]
    formula: aₙ = a₁ + (n − 1)d
    ask: {last: "{s.thing.s} during the {n.th} {s.occasion}"}
    text:
      - "{A} {s.scene.s}. {A.he} {s.score.s} {first} during the first {s.occasion}. During each {s.occasion} after that, {A.he} {s.score.s} {d.n} more than during the one before. How many does {A.he} {s.score} during the {n.th} {s.occasion}?"
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} during each {s.occasion}. The numbers form an arithmetic sequence. The first term is {first.n}, and the common difference is {d.n}. How many does {A.he} {s.score} during the {n.th} {s.occasion}?"
      - "{A} plans to {s.score} {first} during the first {s.occasion} and to raise the number by {d.n} during each {s.occasion} after that. How many does {A.he} plan to {s.score} during the {n.th} {s.occasion}?"
  common-difference:
    roles: {s: scores}
    numbers: *counts
    require: [first != d, n != d]
    solve: first + (n - 1) * d = last
    formula: aₙ = a₁ + (n − 1)d
    ask: {d: common difference}
    text:
      - "{A} {s.scene.s}. {A.he} {s.score.s} {first} during the first {s.occasion} and {last.n} during the {n.th}. The number rises by the same amount from each {s.occasion} to the next. By how much does it rise each time?"
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} during each {s.occasion}. The numbers form an arithmetic sequence. The first term is {first.n}, and the {n.th} term is {last.n}. What is the common difference?"
      - "{A} plans to {s.score} {first} during the first {s.occasion} and {last.n} during the {n.th}. The planned numbers form an arithmetic sequence. What is the common difference?"
  which-term:
    roles: {s: shop}
    numbers:
      first: {in: life.allowance, min: 5, max: 10 | 15 | 15, step: 1 | 1 | 0.5}
      d: {in: life.coupon, step: 1 | 1 | 0.25, min: 2 | 2 | 1.25, max: 4}
      n: {min: 5 | 8 | 10, max: 9 | 15 | 20}
      last: {is: first + (n - 1) * d, in: life.allowance}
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
      last: {is: first + (n - 1) * d, in: r.distance}
    solve: d = second - first
    formula: aₙ = a₁ + (n − 1)d
    ask: {last: "distance on the {n.th} day"}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does {A.he} {r.go} on the {n.th} day?"
      - "{A} {r.scene.s}. The distances that {A.he} {r.go.s} each day form an arithmetic sequence. The first three are {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
      - "{A} {r.scene.s}. The distance that {A.he} {r.go.s} grows by the same amount each day. It is {first} on the first day and {second} on the second. What is the distance on the {n.th} day?"
