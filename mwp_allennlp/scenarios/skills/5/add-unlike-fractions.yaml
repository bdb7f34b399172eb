name: Add fractions with unlike denominators
grade: 5
standards: [5.NF.2, 5.NF.1]
sizes:
  part: {over: 2 3 4 6 8 | 2 3 4 5 6 8 | 3 4 5 6 8, min: 1/4 | 1/4 | 1, max: 1 | 2 | 4}
  share: {over: 2 3 4 6 8 | 2 3 4 5 6 8 | 3 4 5 6 8 10 12, max: 2/3}
structures:
  two-uses:
    roles: {s: liquid bulk cord}
    numbers:
      a: {like: part, in: s.portion, unit: s.customary, over: 2 3 4 6 8}
      b: {like: a}
      total: {is: a + b, unit: a}
    # One denominator is a multiple of the other at the easy level, and only there.
    require: &unlike
      - a_bottom != b_bottom
      - lcm(a_bottom, b_bottom) = max(a_bottom, b_bottom) | lcm(a_bottom, b_bottom) <= 24 | lcm(a_bottom, b_bottom) <= 40
      - "- | lcm(a_bottom, b_bottom) > max(a_bottom, b_bottom) | lcm(a_bottom, b_bottom) > max(a_bottom, b_bottom)"
      - "- | - | lcm(a_bottom, b_bottom) >= 12"
    ask: {total: "{s.stuff} used"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {a} of {s.stuff} {s.use_a} and {b} {s.use_b}. How much {s.stuff} does {A.he} use [in all|altogether]?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_b}, and {B} uses {b} {s.use_a}. How much {s.stuff} do they use in all?"
      - "{A} {s.scene.s}. On Monday, {A.he} uses {a} of {s.stuff} {s.use_a}. On Tuesday, {A.he} uses {b} {s.use_b}. How much {s.stuff} does {A.he} use over the two days?"
  ingredients:
    roles: {r: recipe}
    numbers:
      a: {like: part, in: r.amount, over: 2 3 4 8}
      b: {like: a}
      total: {is: a + b, unit: a}
    require: *unlike
    ask: {total: "{r.first} and {r.second}"}
    text:
      - "{A} {r.scene.s}. For a batch of {r.mix}, {A.he} uses {a} of {r.first} and {b} of {r.second}. How many cups is that in all?"
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} calls for {a} of {r.first} and {b} of {r.second}. What is the total amount of these two ingredients?"
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} combines {a} of {r.first} and {b} of {r.second}. How many cups is that altogether?"
  two-legs:
    roles: {r: route}
    numbers:
      a: {like: part, in: r.distance, max: 1 | 2 | 3}
      b: {like: a}
      total: {is: a + b, unit: a}
    require: *unlike
    ask: {total: total distance}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} from {r.start} to {r.middle}, and then {b} to {r.end}. How far does {A.he} go in all?"
      - "{A} and {B} {r.scene}. They {r.go} {a} from {r.start} to {r.middle}. From there, they {r.go} another {b} to {r.end}. What is the total distance?"
      - "{A} {r.scene.s}. {A.he} is {r.go.ing} from {r.start} to {r.end}. {A.he} has gone {a} and still has {b} to go. How long is the whole trip?"
  parts-of-a-whole:
    roles: {p: project}
    numbers:
      a: {like: share}
      b: {like: share}
      total: {is: a + b, max: 0.99}
    require: *unlike
    ask: {total: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {a} of a {p.whole} on Monday and another {b} of it on Tuesday. What fraction of the {p.whole} does {A.he} {p.finish} in all?"
      - "{A} and {B} {p.scene}. {A} {p.finish.s} {a} of a {p.whole}, and {B} {p.finish.s} another {b} of it. What fraction of the {p.whole} do they {p.finish} in all?"
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole}, and {a} of it is {p.part_a}. Another {b} of it is {p.part_b}. What fraction of the {p.whole} is either {p.part_a} or {p.part_b}?"
  start-unknown:
    levels: medium hard
    roles: {s: liquid bulk cord}
    numbers:
      a: {like: part, in: s.portion, unit: s.customary, over: 2 3 4 6 8}
      b: {like: a}
      start: {is: a + b, unit: a}
    require: *unlike
    ask: {start: "{s.stuff} at first"}
    text:
      - "{A} {s.scene.s}. After using {a} of {s.stuff} {s.use_a}, {A.he} has {b} left. How much {s.stuff} did {A.he} have at first?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_a}, and {B} uses the remaining {b} {s.use_b}. How much {s.stuff} did they start with?"
  total-time:
    roles: {t: activity}
    numbers:
      a: {like: part, in: t.hours, over: 2 3 4 6 | 2 3 4 6 | 3 4 6, min: 0 | 0 | 1, max: 1 | 2 | 2}
      b: {like: a}
      total: {is: a + b, unit: a}
    require: *unlike
    ask: {total: total time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} and {b} {t.second.ing}. How many hours is that in all?"
      - "{A} {t.scene.s}. {A.he} spends {a} {t.third.ing} on Monday and {b} on Tuesday. How many hours is that altogether?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} for {a} and then {t.third.s} for {b}. What is the total time in hours?"
