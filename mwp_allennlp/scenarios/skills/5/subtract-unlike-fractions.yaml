name: Subtract fractions with unlike denominators
grade: 5
standards: [5.NF.2, 5.NF.1]
sizes:
  part: {over: 2 3 4 6 8 | 2 3 4 5 6 8 | 3 4 5 6 8, min: 0 | 0 | 1, max: 1 | 3 | 5}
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
      - "{A} {s.scene.s}. {A.he} starts with {a} of {s.stuff}. How many {left.units} remain after {A.he} uses {b} {s.use_b}?"
      - "{A} and {B} {s.scene}. {A} has {a} of {s.stuff} and gives {b} to {B}. How much {s.stuff} does {A} have now?"
  still-needed:
    roles: {r: recipe}
    numbers:
      a: {like: part, in: r.amount, over: 2 3 4 8}
      b: {like: a, max: a}
      more: {is: a - b, unit: a}
    require: *unlike
    ask: {more: "{r.first} still needed"}
    text:
      - "{A} {r.scene.s}. {A.he} needs {a} of {r.first} to make {r.mix}, but has only {b}. How much more {r.first} does {A.he} need?"
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} calls for {a} of {r.first}. {A.he} puts in {b}. How much more should {A.he} add?"
      - "{A} {r.scene.s}. {A.he} is making {r.mix}. {A.he} has {b} of {r.first}, and the recipe takes {a}. How much more {r.first} does {A.he} need?"
  how-much-farther:
    roles: {r: route}
    numbers:
      a: {like: part, in: r.distance}
      b: {like: a, max: a}
      gap: {is: a - b, unit: a}
    require: *unlike
    ask: {gap: difference in distance}
    text:
      - "{A} and {B} {r.scene}. {A} {r.go.s} {a} along a {r.path}, and {B} {r.go.s} {b}. How much farther does {A} {r.go} than {B}?"
      - "{A} {r.scene.s}. The {r.path} from {r.start} to {r.end} is {a} long. {A} {r.go.s} the first {b}. How much farther does {A.he} have to go?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {b} along a {r.path} on Friday and {a} on Saturday. How much farther does {A.he} {r.go} on Saturday than on Friday?"
  how-much-longer:
    roles: {t: activity}
    numbers:
      a: {like: part, in: t.hours, over: 2 3 4 6 | 2 3 4 6 | 3 4 6, max: 1 | 2 | 3}
      b: {like: a, max: a}
      gap: {is: a - b, unit: a}
    require: *unlike
    ask: {gap: difference in time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} and {b} {t.second.ing}. How much more time, in hours, does {A.he} spend {t.first.ing}?"
      - "{A} and {B} {t.scene}. {A} spends {a} {t.second.ing}, and {B} spends {b}. How much more time, in hours, does {A} spend than {B}?"
      - "{A} {t.scene.s}. {A.he} plans to spend {a} {t.third.ing}. So far {A.he} has spent {b}. How much more time, in hours, does {A.he} plan to spend?"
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
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {a} of a {p.whole}. Later {A.he} {p.finish.s} another {b} of the {p.whole}. What fraction of the {p.whole} is left to {p.finish}?"
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole}. Of the whole {p.whole}, {a} is {p.part_a}, {b} is {p.part_b}, and the rest is {p.part_c}. What fraction of the {p.whole} is {p.part_c}?"
