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
      - "{A} {p.scene.s}. {A.he} decorates a {p.rectangle} with a parallelogram of {p.cover}. The parallelogram has a base of {b} and a height of {h}. What is its area?"
      - "{A} {p.scene.s}. {A.he} uses {p.cover} to put a design on a {p.rectangle}. The design is a parallelogram with a base of {b}, a slanted side of {side}, and a height of {h}. What is the area of the design?"
      - "{A} {p.scene.s}. {A.he} decorates a {p.rectangle} with {p.cover}. The decoration is a parallelogram with a height of {h}, a base of {b}, and slanted sides of {side}. How many {area.units} does it cover?"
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
      - "Part of a {g.rectangle} needs new {g.cover}. That part is a parallelogram with an area of {area} and a base of {b}. What is the height of the parallelogram?"
      - "Workers replace {area} of {g.cover} in one part of a {g.rectangle}. The part is shaped like a parallelogram with a base of {b}. Find the height of the parallelogram."
      - "A repair plan for a {g.rectangle} calls for {area} of new {g.cover}. It will cover a parallelogram with a base of {b}. What is the height of the parallelogram?"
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
      - "Part of a {g.rectangle} needs new {g.cover}. That part is a trapezoid whose parallel sides are {a} and {b} long and {h} apart. What is its area?"
      - "Workers replace the {g.cover} in one part of a {g.rectangle}. The part is a trapezoid with bases of {b} and {a} and a height of {h}. How many {area.units} do they replace?"
      - "A repair plan for a {g.rectangle} shows where new {g.cover} will go. The shape is a trapezoid with parallel sides of {b} and {a}, which are {h} apart. How many {area.units} will be covered?"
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
      - "A rectangular {g.rectangle} is {l} long and {w} wide. In one corner is a rectangular {g.section} that measures {a} by {b}. What is the area of the rest of the space?"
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
      - "{A} {p.scene.s}. {A.he} designs a {p.rectangle} with a pointed top. The bottom is a rectangle {w} wide and {h} tall. The top is a triangle with a base of {w} and a height of {t}. What is the total area?"
      - "{A} {p.scene.s}. {A.he} decorates a {p.rectangle} with two separate shapes made of {p.cover}. One is a rectangle, {w} by {h}. The other is a triangle with a base of {w} and a height of {t}. What is the total area of the two shapes?"
      - "{A} {p.scene.s}. {A.he} decorates a {p.rectangle} with a pentagon of {p.cover}. The pentagon is a rectangle, {w} by {h}, with a triangle on top. The triangle has a base of {w} and a height of {t}. Find the area of the pentagon."
