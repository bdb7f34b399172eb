name: Circumference of circles
grade: 7
standards: [7.G.4]
structures:
  from-radius:
    roles: {p: panel}
    numbers:
      ratio: {is: 3.14}
      r: {in: p.radius, step: 1 | 1 | 0.5, min: 3 | 6 | 3.5, max: 6 | 9 | 8.5}
      around: {is: 2 * ratio * r, unit: r}
    require: "- | - | r_bottom > 1"
    formula: C = 2πr
    ask: {around: circumference}
    text:
      - "{A} {p.scene.s}. {A.he} makes a round {p.circle}. It has a radius of {r}. What is its circumference? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} makes a circular {p.circle}. It has a radius of {r}. How many {around.units} of {p.border} does {A.he} need to go once around its edge? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} makes a round {p.circle}. It measures {r} from the center to the edge. What is the distance around it? Use {ratio} for π."
  from-diameter:
    roles: {g: ground}
    numbers: &circle
      ratio: {is: 3.14}
      r: {in: g.radius, step: 1 | 0.5 | 0.25, min: 6 | 10.5 | 10, max: 10 | 16 | 18}
      d: {is: 2 * r, unit: r}
      around: {is: ratio * d, unit: r}
    require: &part-unit "- | - | d_bottom > 1"
    formula: C = πd
    ask: {around: circumference}
    text:
      - "A circular {g.circle} has a diameter of {d}. What is its circumference? Use {ratio} for π."
      - "A circular {g.circle} is {d} across. How many {around.units} of {g.border} are needed to go once around it? Use {ratio} for π."
      - "A circular {g.circle} has a diameter of {d}. Workers put new {g.border} all the way around it. How many {around.units} of {g.border} do they use? Use {ratio} for π."
  find-diameter:
    roles: {g: ground}
    numbers: *circle
    require: *part-unit
    solve: ratio * d = around
    formula: C = πd
    ask: {d: diameter}
    text:
      - "A circular {g.circle} has a circumference of {around}. What is its diameter? Use {ratio} for π."
      - "A circular {g.circle} has {around} of {g.border} all the way around it. What is its diameter? Use {ratio} for π."
      - "The distance around a circular {g.circle} is {around}. What is the distance across it, through the center? Use {ratio} for π."
  several-circles:
    roles: {p: panel}
    numbers:
      ratio: {is: 3.14}
      r: {in: p.radius, min: 3 | 4.5 | 4, max: 6 | 8 | 8, step: 1 | 0.5 | 0.25}
      d: {is: 2 * r, unit: r}
      n: {in: life.few, unit: p.circle, min: 2 | 2 | 3, max: 2 | 3 | 4}
      around: {is: ratio * d, unit: r}
      total: {is: n * around, unit: r}
    require: "- | - | d_bottom > 1"
    formula: C = πd
    ask: {total: total length}
    text:
      - "{A} {p.scene.s}. {A.he} makes {n.words} round {n.noun}, each with a diameter of {d}. {A.he} puts {p.border} once around the edge of each one. How many {total.units} of {p.border} does {A.he} use in all? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} makes {n.words} circular {n.noun} and puts {p.border} once around the edge of each. Each circle is {d} across. How many {total.units} of {p.border} does {A.he} use in all? Use {ratio} for π."
      - "{A} and {B} {p.scene}. They make {n.words} round {n.noun}. Each has a diameter of {d}. They put {p.border} once around the edge of each. What is the total length of {p.border} that they use? Use {ratio} for π."
  find-radius:
    levels: medium hard
    roles: {p: panel}
    numbers:
      ratio: {is: 3.14}
      r: {in: p.radius, step: 1 | 1 | 0.5, max: 9, min: 4}
      around: {is: 2 * ratio * r, unit: r}
    require: "- | - | r_bottom > 1"
    solve: 2 * ratio * r = around
    formula: C = 2πr
    ask: {r: radius}
    text:
      - "{A} {p.scene.s}. {A.he} makes a round {p.circle}. It has a circumference of {around}. What is its radius? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} uses {around} of {p.border} to go once around a circular {p.circle}. What is its radius? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} makes a circular {p.circle}. The distance around it is {around}. How far is it from the center to the edge? Use {ratio} for π."
