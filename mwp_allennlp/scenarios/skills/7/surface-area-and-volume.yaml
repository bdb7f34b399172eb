name: Surface area and volume of prisms
grade: 7
standards: [7.G.6]
structures:
  surface-of-a-box:
    roles: {s: solid}
    numbers:
      a: {in: s.edge, step: 1 | 1 | 0.5, min: 7 | 9 | 8, max: 10 | 13 | 13}
      b: {in: s.edge, min: a / 2, max: a - 1}
      c: {in: s.edge, min: a / 2, max: a - 1}
      area: {is: 2 * (a * b + a * c + b * c), unit: square s.unit}
    require: [b != c, area != a * b * c, "- | - | a_bottom > 1"]
    formula: S = 2(lw + lh + wh)
    ask: {area: surface area}
    text:
      - "{A} {s.scene.s}. {A.he} paints every face of a {s.block}. It is a rectangular prism {a} long, {b} wide, and {c} tall. What is the total area that {A.he} paints?"
      - "{A} {s.scene.s}. {A.his} {s.block} is a rectangular prism that measures {a} by {b} by {c}. What is the total area of its six faces?"
      - "{A} {s.scene.s}. {A.his} {s.block} is shaped like a rectangular prism with a length of {a}, a width of {b}, and a height of {c}. Find its surface area."
  surface-of-a-cube:
    roles: {s: solid}
    numbers:
      a: {in: s.edge, step: 1 | 1 | 0.5, min: 4 | 8 | 5, max: 10 | 13 | 12}
      area: {is: 6 * a^2, unit: square s.unit}
    # With an edge of 6, the volume is the same number as the surface area.
    require: [a != 6, "- | a != 10 | a_bottom > 1"]
    formula: S = 6s²
    ask: {area: surface area}
    text:
      - "{A} {s.scene.s}. {A.he} paints every face of a {s.block}. It is a cube with edges {a} long. What is the total area that {A.he} paints?"
      - "{A} {s.scene.s}. {A.he} designs a {s.block} in the shape of a cube. Each edge is {a} long. What is the total area of its faces?"
      - "{A} {s.scene.s}. {A.he} measures a cube-shaped {s.block}. Each edge is {a} long. Find its surface area."
  triangular-prism:
    roles: {p: panel}
    numbers:
      length: {in: p.side, min: 7 | 8 | 8, max: 10 | 12 | 12}
      b: {in: p.side, step: 2 | 1 | 0.5, min: 4 | 5 | 4.5, max: "min(length - 1, 8)"}
      h: {in: p.side, min: 0.6 * b, max: b}
      base: {is: b * h / 2, unit: square p.unit, style: decimal}
      volume: {is: base * length, unit: cubic p.unit}
    require: "- | - | b_bottom > 1"
    formula: "V = area of the triangle × length of the prism"
    ask: {volume: volume}
    text:
      - "{A} {p.scene.s}. {A.he} builds a display stand shaped like a triangular prism. It is {length} long. Each triangular end has a base of {b} and a height of {h}. What is its volume?"
      - "{A} {p.scene.s}. {A.he} designs a case shaped like a triangular prism. The triangle has a base of {b} and a height of {h}, and the prism is {length} long. What is the volume of the case?"
      - "{A} {p.scene.s}. {A.he} makes a wedge shaped like a triangular prism. It is {length} long, and each end is a right triangle with legs of {b} and {h}. Find its volume."
  missing-height:
    roles: {s: solid}
    numbers:
      a: {in: s.edge, step: 1 | 0.5 | 0.5, min: 7 | 8 | 8, max: 10 | 13 | 13}
      b: {in: s.edge, min: a / 2, max: a - 1}
      h: {in: s.edge, step: 1 | 1 | 0.5, min: a / 2, max: a}
      volume: {is: a * b * h, unit: cubic s.unit}
    require: [h != b, h != a, "- | - | h_bottom > 1"]
    solve: a * b * h = volume
    formula: V = lwh
    ask: {h: height}
    text:
      - "{A} {s.scene.s}. {A.his} {s.box} is shaped like a rectangular prism with a volume of {volume}. It is {a} long and {b} wide. How tall is it?"
      - "{A} {s.scene.s}. {A.he} fills a {s.box} to the top with {volume} of {s.filling}. The space inside is a rectangular prism {a} long and {b} wide. What is its height?"
      - "{A} {s.scene.s}. {A.he} designs a {s.box}. It will be a rectangular prism {a} long and {b} wide. What height will give it a volume of {volume}?"
  open-box:
    levels: medium hard
    roles: {s: solid}
    numbers:
      a: {in: s.edge, min: 8 | 8 | 10, max: 10 | 12 | 14}
      b: {in: s.edge, min: a / 2, max: a - 1}
      c: {in: s.edge, step: 1 | 1 | 0.5, min: a / 2, max: a - 1}
      area: {is: a * b + 2 * a * c + 2 * b * c, unit: square s.unit}
    require: [area != a * b * c, "- | - | c_bottom > 1"]
    formula: "S = lw + 2lh + 2wh"
    ask: {area: area of the bottom and sides}
    text:
      - "{A} {s.scene.s}. {A.he} lines the bottom and the four sides of an open {s.box}. It is a rectangular prism {a} long, {b} wide, and {c} tall. What is the total area that {A.he} lines?"
      - "{A} {s.scene.s}. {A.he} designs a {s.box}. It will be a rectangular prism {a} long, {b} wide, and {c} tall, with no top. How many {area.units} of material will the bottom and the four sides take?"
      - "{A} {s.scene.s}. {A.his} {s.box} is shaped like a rectangular prism with no top. It is {c} tall, and its bottom is {a} by {b}. What is the total area of its five outside faces?"
