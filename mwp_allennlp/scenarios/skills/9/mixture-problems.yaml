name: Mixture problems
grade: 9
standards: [A-REI.6, A-CED.3]
structures:
  two-amounts:
    roles: {b: blend}
    numbers: &blend
      weak: {in: b.strength, step: 10 | 5 | 5, max: 40}
      strong: {in: b.strength, step: 10 | 5 | 5, min: weak + 20, max: 60 | 65 | 65}
      x: {in: b.amount, max: 8 | 15 | 24, min: 2 | 3 | 6}
      y: {in: b.amount, max: 8 | 15 | 24, min: 2 | 3 | 6}
      total: {is: x + y, in: b.amount}
      middle: {is: (weak * x + strong * y) / total, in: b.strength, step: 5 | 1 | 1}
    require: x != y
    solve: [x + y = total, weak% * x + strong% * y = middle% * total]
    ask: {x: "amount that is {weak} {b.part}", y: "amount that is {strong} {b.part}"}
    text:
      - "{A} {b.scene.s}. {A.he} has two kinds of {b.mix}. One is {weak} {b.part}, and the other is {strong} {b.part}. {A.he} combines some of each to get {total} of a mixture that is {middle} {b.part}. How many {total.units} of each kind does {A.he} use?"
      - "{A} {b.scene.s} and needs {total} of {b.mix} that is {middle} {b.part}. One kind is {weak} {b.part}, and another is {strong} {b.part}. How many {total.units} of each should {A.he} mix?"
      - "{A} {b.scene.s}. One kind of {b.mix} is {weak} {b.part}, and another is {strong} {b.part}. How many {total.units} of each does {A.he} need to make {total} of a mixture that is {middle} {b.part}?"
  amount-to-add:
    roles: {b: blend}
    numbers: *blend
    require: x != y
    solve: weak% * x + strong% * y = middle% * (x + y)
    ask: {y: "number of {y.units} added"}
    text:
      - "{A} {b.scene.s}. {A.he} has {x} of {b.mix} that is {weak} {b.part}. A second batch is {strong} {b.part}. How many {y.units} of the second batch must {A.he} add to make a mixture that is {middle} {b.part}?"
      - "{A} {b.scene.s}. {A.he} starts with {x} of {b.mix} that is {weak} {b.part} and adds some of another kind that is {strong} {b.part}. The result is {middle} {b.part}. How many {y.units} does {A.he} add?"
      - "{A} {b.scene.s}. One kind of {b.mix} is {strong} {b.part}, and another is {weak} {b.part}. How many {y.units} of the first kind must {A.he} mix with {x} of the second to get a mixture that is {middle} {b.part}?"
  unknown-strength:
    roles: {b: blend}
    numbers: *blend
    require: x != y
    solve: weak * x + strong * y = middle * (x + y)
    ask: {strong: "percent of {b.part} in the second batch"}
    text:
      - "{A} {b.scene.s}. {A.he} combines {x} of {b.mix} that is {weak} {b.part} with {y} from a second batch. The mixture is {middle} {b.part}. What percent of the second batch is {b.part}?"
      - "{A} {b.scene.s}. {A.his} first batch of {b.mix} is {weak} {b.part}. When {A.he} mixes {x} of it with {y} of a second batch, the result is {middle} {b.part}. What percent of the second batch is {b.part}?"
      - "{A} {b.scene.s}. {A.he} has {x} of {b.mix} that is {weak} {b.part}. Adding {y} from a second batch makes the mixture {middle} {b.part}. What percent of the second batch is {b.part}?"
  pounds-at-two-prices:
    roles: {s: shop}
    numbers:
      p: {in: s.pound_price, step: 1 | 0.5 | 0.25, min: 4, max: 8}
      q: {in: s.pound_price, step: 1 | 0.5 | 0.25, max: p - 1, min: 3}
      x: {in: s.weight, step: 1 | 1 | 0.5, min: 2, max: 6}
      y: {like: x}
      total: {is: x + y, unit: pounds}
      cost: {is: p * x + q * y, unit: dollars}
    require: [x != y, "- | - | p_bottom + q_bottom > 2"]
    solve: [x + y = total, p * x + q * y = cost]
    ask: {x: "number of pounds of {s.loose}", y: "number of pounds of {s.other_loose}"}
    text:
      - "{A} {s.scene.s}. {A.he} buys {s.loose} at {p} per pound and {s.other_loose} at {q} per pound. {A.he} pays {cost} for {total} in all. How many pounds of each does {A.he} buy?"
      - "{A} {s.scene.s}. At {s.shop}, {s.loose} costs {p} per pound and {s.other_loose} costs {q} per pound. {A} buys {total} in all and pays {cost}. How many pounds of each does {A.he} buy?"
      - "{A} {s.scene.s}. {A.he} spends {cost} on a total of {total} of {s.loose} and {s.other_loose}. The {s.loose} is {p} per pound, and the {s.other_loose} is {q} per pound. How many pounds of each does {A.he} get?"
