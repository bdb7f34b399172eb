name: Find the area of a triangle
grade: 6
standards: [6.G.1]
sizes:
  base: {in: p.side, min: 4 | 5 | 5, max: 12 | 15 | 15, step: 2 | 1 | 0.5}
  height: {in: p.side, min: 4 | 5 | 5, max: 9 | 14 | 15}
structures:
  base-and-height:
    roles: {p: panel}
    numbers: &triangle
      b: {like: base}
      h: {like: height}
      area: {is: b * h / 2, unit: square p.unit, style: decimal}
    require: "- | - | mod(b, 1) > 0"
    formula: area = base × height ÷ 2
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} with a base of {b} and a height of {h}. What is its area?"
      - "A triangular {p.triangle} has a height of {h} and a base of {b}. {A} covers the front of it with {p.cover}. How many {area.units} does {A.he} cover?"
      - "{A} {p.scene.s}. {A.his} {p.triangle} is a right triangle. The two sides that form the right angle are {b} and {h} long. Find its area."
  missing-height:
    roles: {p: panel}
    numbers: *triangle
    require: [b != h, "- | - | mod(b, 1) > 0"]
    solve: h = 2 * area / b
    formula: height = 2 × area ÷ base
    ask: {h: height}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} with an area of {area}. Its base is {b} long. What is its height?"
      - "It takes {area} of {p.cover} to cover the front of a triangular {p.triangle}. The base of the triangle is {b} long. Find its height."
      - "{A} {p.scene.s}. {A.he} wants a triangular {p.triangle} to have a base of {b} and an area of {area}. What must its height be?"
  several-triangles:
    roles: {p: panel}
    numbers:
      b: {like: base}
      h: {like: height}
      n: {in: life.few, unit: none, min: 3, max: 4 | 6 | 9}
      total: {is: b * h / 2 * n, unit: square p.unit, style: decimal}
    formula: area of one triangle = base × height ÷ 2
    ask: {total: total area}
    text:
      - "{A} {p.scene.s}. {A.he} makes {n.words} triangular {p.triangle.s}. Each has a base of {b} and a height of {h}. What is their total area?"
      - "{A} covers the fronts of {n.words} triangular {p.triangle.s} with {p.cover}. Each has a base of {b} and a height of {h}. How many {total.units} does {A} cover in all?"
      - "{A} and {B} {p.scene}. They design a triangular {p.triangle} with a height of {h} and a base of {b}. What is the total area of {n.words} of these {p.triangle.s}?"
  half-a-rectangle:
    roles: {g: ground}
    numbers:
      w: {in: g.side, min: 6 | 9 | 13, max: 10 | 20 | 35}
      l: {in: g.side, min: w + 2, max: 14 | 30 | 50}
      area: {is: l * w / 2, unit: square g.unit, style: decimal}
    formula: area = base × height ÷ 2
    ask: {area: area of one triangle}
    text:
      - "A rectangular {g.rectangle} is {l} long and {w} wide. A diagonal divides it into two triangles. What is the area of one triangle?"
      - "{A} {g.scene.s}. {A.he} marks a straight line between opposite corners of a rectangular {g.rectangle} that measures {l} by {w}. What is the area of each triangle that this forms?"
      - "A rectangular {g.rectangle} measures {l} by {w}. The triangle on one side of a diagonal is covered with new {g.cover}. What is the area of that triangle?"
  side-not-needed:
    levels: medium hard
    roles: {p: panel}
    numbers:
      b: {like: base}
      h: {like: height, max: 12}
      side: {in: p.side, min: h + 1, max: h + 3}
      area: {is: b * h / 2, unit: square p.unit, style: decimal}
    require: [side != b, side^2 - h^2 < b^2, "- | - | mod(b, 1) > 0"]
    formula: area = base × height ÷ 2
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.his} triangular {p.triangle} has a base of {b}, a slanted side of {side}, and a height of {h}. What is its area?"
      - "A triangular {p.triangle} has a height of {h}. Its base is {b} long, and one of its other sides is {side} long. {A} covers the front of it with {p.cover}. What area does {A.he} cover?"
      - "{A} {p.scene.s}. {A.he} measures a triangular {p.triangle}. One slanted edge is {side}, the base is {b}, and the height is {h}. Find its area."
