name: Find the areas of parallelograms, trapezoids and other polygons
grade: 6
standards: [6.G.1]
structures:
  parallelogram:
    roles: {g: ground}
    numbers:
      b: {in: g.side, min: 8, max: 12 | 14 | 14, step: 1 | 0.5 | 0.5}
      h: {in: g.side, min: 6, max: 9, step: 1 | 1 | 0.5}
      side: {in: g.side, min: h + 1, max: h + 2}
      area: {is: b * h, unit: square g.unit}
    require: [b > h, b != side, "- | b_bottom > 1 | b_bottom > 1", "- | - | h_bottom > 1"]
    formula: area = base × height
    ask: {area: area}
    text:
      - "The plan for a {g.rectangle} shows a {g.section} in the shape of a parallelogram. The parallelogram has a base of {b} and a height of {h}. What is its area?"
      - "{A} {g.scene.s}. {A.he} designs a {g.section} for a {g.rectangle}. The {g.section} will be shaped like a parallelogram with a base of {b}, slanted sides of {side}, and a height of {h}. What will its area be?"
      - "The plan for a {g.rectangle} shows a {g.section} in the shape of a parallelogram. The parallelogram has a height of {h}, a base of {b}, and slanted sides of {side}. Find its area."
  parallelogram-height:
    roles: {g: ground}
    numbers:
      h: {in: g.side, min: 6 | 7 | 7, max: 9 | 12 | 12, step: 1 | 1 | 0.5}
      b: {in: g.side, min: "max(h + 1, 10)", max: 15 | 18 | 18}
      area: {is: b * h, unit: square g.unit}
    require: ["- | mod(b, 10) > 0 | mod(b, 10) > 0", "- | h != 10 | h_bottom > 1"]
    solve: h = area / b
    formula: height = area ÷ base
    ask: {h: height of the parallelogram}
    text:
      - "The plan for a {g.rectangle} shows a {g.section} in the shape of a parallelogram. The parallelogram has an area of {area} and a base of {b}. What is its height?"
      - "{A} {g.scene.s}. {A.he} designs a {g.section} for a {g.rectangle}. The {g.section} will cover {area} and be shaped like a parallelogram with a base of {b}. Find the height of the parallelogram."
      - "A {g.section} takes up {area} of a {g.rectangle}. The {g.section} is shaped like a parallelogram with a base of {b}. What is the height of the parallelogram?"
  trapezoid:
    roles: {p: panel}
    numbers:
      a: {in: p.side, min: 6 | 7 | 8, max: 10 | 13 | 14, step: 1 | 1 | 0.5}
      b: {in: p.side, min: a + 2, max: 14 | 18 | 19}
      h: {in: p.side, min: 6 | 7 | 7, max: 10 | 12 | 13, step: 2 | 1 | 1}
      area: {is: (a + b) * h / 2, unit: square p.unit, style: decimal}
    require: [h != a, h != b, "- | h != 10 | a_bottom > 1"]
    formula: area = (sum of the bases) × height ÷ 2
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a {p.rectangle} in the shape of a trapezoid. The parallel sides are {a} and {b} long, and they are {h} apart. What is its area?"
      - "{A} {p.scene.s}. {A.he} designs a {p.rectangle} shaped like a trapezoid. The bases are {b} and {a} long, and the height is {h}. What is its area?"
      - "{A} and {B} {p.scene}. Their {p.rectangle} is a trapezoid with bases of {b} and {a} and a height of {h}. Find its area."
  corner-removed:
    roles: {g: ground}
    numbers:
      w: {in: g.side, min: 15 | 16 | 21, max: 20 | 24 | 29, step: 5 | 1 | 1}
      l: {in: g.side, min: w + 4, max: 30 | 34 | 42, step: 5 | 1 | 1}
      a: {in: g.reach, min: 5 | 6 | 11, max: l / 2}
      b: {in: g.reach, min: 4 | 5 | 6, max: w / 2}
      area: {is: l * w - a * b, unit: square g.unit}
    require: [a > b, "- | - | mod(l, 10) > 0"]
    formula: area = whole rectangle − corner
    ask: {area: area}
    text:
      - "A rectangular {g.rectangle} measures {l} by {w}. A rectangular {g.section}, {a} by {b}, takes up one corner. What is the area of the L-shaped part that is left?"
      - "A rectangular {g.rectangle} is {l} long and {w} wide. In one corner is a rectangular {g.section} that measures {a} by {b}. How many {area.units} are not taken up by the {g.section}?"
      - "The plan for a rectangular {g.rectangle} shows a length of {l} and a width of {w}. One corner is set aside for a rectangular {g.section}, {a} by {b}. Find the area of the L-shaped part that remains."
  rectangle-and-triangle:
    levels: medium hard
    roles: {g: ground}
    numbers:
      w: {in: g.side, min: 8, max: 12, step: 1 | 1 | 0.5}
      h: {in: g.side, min: 6, max: 9}
      t: {in: g.reach, min: 3, max: 5}
      area: {is: w * h + w * t / 2, unit: square g.unit, style: decimal}
    require: [w > h, h != t, "- | - | w_bottom > 1"]
    formula: area = rectangle + triangle
    ask: {area: area}
    text:
      - "{A} {g.scene.s}. {A.he} designs a {g.section} for a {g.rectangle}. The {g.section} will be made of a rectangle and a triangle that share one side. The rectangle is {w} by {h}. The triangle has a base of {w} and a height of {t}. What is the total area?"
      - "The plan for a {g.rectangle} shows a {g.section} in the shape of a pentagon. The pentagon can be split into a rectangle and a triangle. The rectangle is {w} by {h}. The triangle has a base of {w} and a height of {t}. Find its total area."
