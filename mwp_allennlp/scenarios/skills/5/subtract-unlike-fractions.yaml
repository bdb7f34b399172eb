name: Subtract fractions with unlike denominators
grade: 5
standards: [5.NF.2, 5.NF.1]
sizes:
  part: {over: 2 3 4 6 8 | 2 3 4 5 6 8 | 3 4 5 6 8, min: 1/4 | 1/4 | 1, max: 1 | 3 | 5}
structures:
  what-is-left:
    roles: {s: liquid bulk cord}
    numbers:
      a: {like: part, in: s.portion, unit: s.customary, over: 2 3 4 6 8}
      b: {like: a, max: a}
      left: {is: a - b, unit: a}
    require: &unlike
      - a_bottom != b_bottom
      - lcm(a_bottom, b_bottom) = max(a_bottom, b_bottom) | lcm(a_bottom, b_bottom) <= 24 | lcm(a_bottom, b_bottom) <= 40
      - "- | lcm(a_bottom, b_bottom) > max(a_bottom, b_bottom) | lcm(a_bottom, b_bottom) > max(a_bottom, b_bottom)"
      - "- | - | mod(a, 1) < mod(b, 1)"  # the pupil must regroup
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {a} of {s.stuff} and uses {b} {s.use_a}. How much {s.stuff} is left?"
      - "{A} {s.scene.s}. {A.he} starts with {a} of {s.stuff}. How much {s.stuff} remains after {A.he} uses {b} {s.use_b}?"
      - "{A} and {B} {s.scene}. They have {a} of {s.stuff}. {B} uses {b} {s.use_a}. How much {s.stuff} do they have now?"
  still-needed:
    roles: {r: recipe}
    numbers:
      a: {like: part, in: r.amount, over: 2 3 4 8}
      b: {like: a, max: a}
      more: {is: a - b, unit: a}
    require: *unlike
    ask: {more: "{r.first} still needed"}
    text:
      - "{A} {r.scene.s}. {A.he} needs {a} of {r.first} for a batch of {r.mix} but has only {b}. How much more {r.first} does {A.he} need?"
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} calls for {a} of {r.first}. {A.he} puts in {b}. How much more should {A.he} add?"
      - "{A} {r.scene.s}. A batch of {r.mix} takes {a} of {r.first}, and {A} has {b}. How much more {r.first} does {A.he} need?"
  how-much-farther:
    roles: {r: route}
    numbers:
      a: {like: part, in: r.distance, min: 0.5 | 0.5 | 1}
      b: {like: part, in: r.distance, max: a}
      gap: {is: a - b, unit: a}
    require: *unlike
    ask: {gap: distance}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} on Saturday and {b} on Sunday. How much farther does {A.he} go on Saturday than on Sunday?"
      - "{A} {r.scene.s}. {A.he} is {r.go.ing} from {r.start} to {r.end}, a distance of {a}. After the first {b}, how far does {A.he} still have to go?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {b} from {r.start} to {r.middle}, and then {a} to {r.end}. How much longer is the second part of the trip than the first?"
  how-much-longer:
    roles: {t: activity}
    numbers:
      a: {like: part, in: t.hours, over: 2 3 4 6 | 2 3 4 6 | 3 4 6, max: 1 | 2 | 3}
      b: {like: a, max: a}
      gap: {is: a - b, unit: a}
    require: *unlike
    ask: {gap: time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} and {b} {t.second.ing}. How much longer does {A.he} spend {t.first.ing} than {t.second.ing}? Give the answer in hours."
      - "{A} and {B} {t.scene}. {A} spends {a} {t.second.ing}, and {B} spends {b}. How much more time does {A} spend than {B}? Give the answer in hours."
      - "{A} {t.scene.s}. {A.he} plans to spend {a} {t.third.ing}. So far {A.he} has spent {b}. How much of the planned time is left? Give the answer in hours."
  rest-of-a-whole:
    levels: medium hard
    roles: {p: project}
    numbers:
      a: {like: part, min: 0, max: 2/3}
      b: {like: a}
      rest: {is: 1 - (a + b)}
    require: ["lcm(a_bottom, b_bottom) > max(a_bottom, b_bottom)", "lcm(a_bottom, b_bottom) <= 24 | lcm(a_bottom, b_bottom) <= 24 | lcm(a_bottom, b_bottom) <= 40"]
    ask: {rest: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {a} of a {p.whole} on Monday and another {b} of it on Tuesday. What fraction of the {p.whole} is left to {p.finish}?"
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole}, and {a} of it is {p.part_a}. Another {b} of it is {p.part_b}. The rest is {p.part_c}. What fraction of the {p.whole} is {p.part_c}?"
  how-much-more:
    roles: {s: liquid bulk cord}
    numbers:
      a: {like: part, in: s.portion, unit: s.customary, over: 2 3 4 6 8}
      b: {like: a, max: a}
      more: {is: a - b, unit: a}
    require: *unlike
    ask: {more: difference}
    text:
      - "{A} {s.scene.s}. {A.he} needs {a} of {s.stuff} {s.use_a} but has only {b}. How much more does {A.he} need?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_a}, and {B} uses {b} {s.use_b}. How much more {s.stuff} does {A} use than {B}?"
      - "{A} {s.scene.s}. {A.he} has {b} of {s.stuff} but needs {a} {s.use_b}. How much more {s.stuff} must {A.he} get?"
