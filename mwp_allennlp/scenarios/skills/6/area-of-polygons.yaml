name: Find the areas of parallelograms, trapezoids and other polygons
grade: 6
standards: [6.G.1]
structures:
  parallelogram:
    roles: {p: panel}
    numbers:
      b: {in: p.side, min: 6, max: 10 | 12 | 12, step: 1 | 0.5 | 0.5}
      h: {in: p.side, min: 4, max: 8, step: 1 | 1 | 0.5}
      side: {in: p.side, min: h + 1, max: h + 2}
      area: {is: b * h, unit: square p.unit}
    require: [b > h, b != side, "- | b_bottom > 1 | b_bottom > 1", "- | - | h_bottom > 1"]
    formula: area = base × height
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} is making a {p.rectangle}. One section of it is a parallelogram with a base of {b} and a height of {h}. What is the area of that section?"
      - "{A} {p.scene.s}. {A.his} design for a {p.rectangle} includes a parallelogram. It has a base of {b}, a slanted side of {side}, and a height of {h}. What is the area of the parallelogram?"
      - "{A} {p.scene.s}. {A.he} draws a plan for a {p.rectangle}. One section is a parallelogram with a height of {h}, a base of {b}, and slanted sides of {side}. Find the area of that section."
  parallelogram-height:
    roles: {g: ground}
    numbers:
      h: {in: g.side, min: 6 | 9 | 9, max: 9 | 15 | 18, step: 1 | 1 | 0.5}
      b: {in: g.side, min: "max(h + 1, 10)", max: 15 | 22 | 26}
      area: {is: b * h, unit: square g.unit}
    require: ["- | mod(b, 10) > 0 | mod(b, 10) > 0", "- | h != 10 | h_bottom > 1"]
    solve: h = area / b
    formula: height = area ÷ base
    ask: {h: height of the parallelogram}
    text:
      - "One section of a {g.rectangle} is shaped like a parallelogram. It has an area of {area} and a base of {b}. What is the height of the parallelogram?"
      - "Part of a {g.rectangle} is covered with {g.cover}. That part is a parallelogram with a base of {b} and an area of {area}. Find the height of the parallelogram."
      - "The plan for a {g.rectangle} includes a section shaped like a parallelogram. Its base is {b} long, and its area is {area}. What is the height of the parallelogram?"
  trapezoid:
    roles: {g: ground}
    numbers:
      a: {in: g.side, min: 6 | 9 | 11, max: 10 | 16 | 20, step: 1 | 1 | 0.5}
      b: {in: g.side, min: a + 2, max: 14 | 24 | 28}
      h: {in: g.side, min: 6 | 7 | 11, max: 10 | 14 | 18, step: 2 | 1 | 1}
      area: {is: (a + b) * h / 2, unit: square g.unit, style: decimal}
    require: [h != a, h != b, "- | h != 10 | a_bottom > 1"]
    formula: area = (sum of the bases) × height ÷ 2
    ask: {area: area}
    text:
      - "One section of a {g.rectangle} is shaped like a trapezoid. Its parallel sides are {a} and {b} long, and they are {h} apart. What is the area of the section?"
      - "Part of a {g.rectangle} is covered with {g.cover}. That part is a trapezoid with bases of {b} and {a} and a height of {h}. What is its area?"
      - "The plan for a {g.rectangle} includes a section shaped like a trapezoid. Its bases are {b} and {a} long, and its height is {h}. Find the area of the section."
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
      - "A rectangular {g.rectangle} is {l} long and {w} wide. In one corner is a rectangular {g.section}. It measures {a} by {b}. What is the area of the rest of the space?"
      - "A plan shows a rectangular {g.rectangle} that is {l} by {w}. One corner is set aside for a rectangular {g.section}, {a} by {b}. Find the area of the L-shaped part that remains."
  rectangle-and-triangle:
    levels: medium hard
    roles: {p: panel}
    numbers:
      w: {in: p.side, min: 6, max: 10, step: 1 | 1 | 0.5}
      h: {in: p.side, min: 4, max: 7}
      t: {in: p.side, min: 3, max: 5}
      area: {is: w * h + w * t / 2, unit: square p.unit, style: decimal}
    require: [w > h, h != t, "- | - | w_bottom > 1"]
    formula: area = rectangle + triangle
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.his} design for a {p.rectangle} includes a shape made of a rectangle and a triangle. The rectangle is {w} by {h}. The triangle has a base of {w} and a height of {t}. What is the area of the whole shape?"
      - "{A} {p.scene.s}. {A.he} is making a {p.rectangle}. One section of it is a pentagon made of a rectangle and a triangle. The rectangle is {w} by {h}. The triangle has a base of {w} and a height of {t}. Find the area of the pentagon."
