name: Find the area of a triangle
grade: 6
standards: [6.G.1]
sizes:
  base: {in: p.side, min: 6 | 7 | 6, max: 10 | 13 | 13, step: 2 | 1 | 0.5}
  height: {in: p.side, min: 5 | 7 | 7, max: 9 | 13 | 13}
structures:
  base-and-height:
    roles: {p: panel}
    numbers: &triangle
      b: {like: base}
      h: {like: height}
      area: {is: b * h / 2, unit: square p.unit, style: decimal}
    require: &harder [b != h, "- | mod(b * h, 10) > 0 | mod(b, 1) > 0", "- | b * h > 64 | h != 10"]
    formula: area = base × height ÷ 2
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} with a base of {b} and a height of {h}. What is its area?"
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. It has a height of {h} and a base of {b}. What is its area in {area.units}?"
      - "{A} {p.scene.s}. {A.he} makes a {p.triangle} in the shape of a right triangle. The two sides that form the right angle are {b} and {h} long. Find its area."
  missing-height:
    roles: {p: panel}
    numbers: *triangle
    require: *harder
    solve: h = 2 * area / b
    formula: height = 2 × area ÷ base
    ask: {h: height}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} with an area of {area}. Its base is {b} long. What is its height?"
      - "{A} and {B} {p.scene}. They make a triangular {p.triangle} that has an area of {area} and a base of {b}. Find its height."
      - "{A} {p.scene.s}. {A.he} designs a triangular {p.triangle}. Its base is {b} long, and its area is {area}. What is its height?"
  several-triangles:
    roles: {p: panel}
    numbers:
      b: {like: base}
      h: {like: height}
      n: {in: life.few, unit: none, min: 3, max: 4 | 5 | 6}
      total: {is: b * h / 2 * n, unit: square p.unit, style: decimal}
    require: *harder
    formula: total area = base × height ÷ 2 × number of triangles
    ask: {total: total area}
    text:
      - "{A} {p.scene.s}. {A.he} makes {n.words} triangular {p.triangle.s}. Each has a base of {b} and a height of {h}. What is their total area?"
      - "{A} and {B} {p.scene}. They design a triangular {p.triangle} with a base of {b} and a height of {h}, and they make {n.words} of them. What is the total area?"
      - "{A} {p.scene.s}. {A.he} needs {n.words} triangular {p.triangle.s}. Each has a height of {h} and a base of {b}. Find their total area."
  half-a-rectangle:
    roles: {g: ground}
    numbers:
      w: {in: g.side, min: 15 | 16 | 19, max: 20 | 24 | 29, step: 5 | 1 | 1}
      l: {in: g.side, min: w + 4, max: 30 | 34 | 42, step: 2 | 1 | 0.5}
      area: {is: l * w / 2, unit: square g.unit, style: decimal}
    require: ["- | mod(w, 10) > 0 | mod(w, 10) > 0", "- | - | l_bottom > 1"]
    formula: area = base × height ÷ 2
    ask: {area: area of one triangle}
    text:
      - "A rectangular {g.rectangle} is {l} long and {w} wide. A diagonal divides it into two triangles. What is the area of one triangle?"
      - "A rectangular {g.rectangle} measures {l} by {w}. A line from one corner to the opposite corner divides it into two right triangles. What is the area of each triangle?"
      - "The plan for a rectangular {g.rectangle} shows a length of {l} and a width of {w}. A diagonal splits it into two triangular sections. Find the area of one section."
  side-not-needed:
    levels: medium hard
    roles: {p: panel}
    numbers:
      b: {like: base}
      h: {like: height, max: 11}
      side: {in: p.side, min: h + 1, max: h + 3}
      area: {is: b * h / 2, unit: square p.unit, style: decimal}
    require: [side != b, b != h, side^2 - h^2 < b^2, "- | - | mod(b, 1) > 0"]
    formula: area = base × height ÷ 2
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. It has a base of {b}, a slanted side of {side}, and a height of {h}. What is its area?"
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} with a height of {h}. Its base is {b} long, and one of its other sides is {side} long. What is its area?"
      - "{A} {p.scene.s}. {A.he} designs a triangular {p.triangle}. One slanted side is {side} long, the base is {b} long, and the height is {h}. Find its area."
