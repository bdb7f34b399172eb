name: Surface area and volume of prisms
grade: 7
standards: [7.G.6]
structures:
  surface-of-a-box:
    roles: {s: solid}
    numbers:
      a: {in: s.edge, step: 1 | 1 | 0.5, min: 4 | 6 | 8, max: 7 | 12 | 15}
      b: {in: s.edge, min: 2 | 3 | 4, max: a - 1}
      c: {in: s.edge, min: 2 | 3 | 3, max: a - 1}
      area: {is: 2 * (a * b + a * c + b * c), unit: square s.unit}
    formula: S = 2(lw + lh + wh)
    ask: {area: surface area}
    text:
      - "{A} {s.scene.s}. A {s.box} has the shape of a rectangular prism {a} long, {b} wide, and {c} tall. What is the total surface area of this prism?"
      - "{A} {s.scene.s}. {A.he} measures a {s.box} shaped like a rectangular prism. It is {a} by {b} by {c}. What is the total area of all the faces of the prism, including the top and the bottom?"
      - "{A} {s.scene.s}. {A.he} sketches a {s.box} as a rectangular prism with a length of {a}, a width of {b}, and a height of {c}. Find the total surface area of the prism."
  surface-of-a-cube:
    roles: {s: solid}
    numbers:
      a: {in: s.edge, step: 1 | 1 | 0.5, min: 3 | 5 | 6, max: 9 | 15 | 15}
      area: {is: 6 * a^2, unit: square s.unit}
    formula: S = 6s²
    ask: {area: surface area}
    text:
      - "{A} {s.scene.s}. A {s.box} has the shape of a cube with edges {a} long. What is the total surface area of this cube?"
      - "{A} {s.scene.s}. {A.he} measures a {s.box} in the shape of a cube. Each edge is {a} long. What is the total area of all the faces of the cube?"
      - "{A} {s.scene.s}. {A.he} sketches a {s.box} as a cube that measures {a} along each edge. Find the total surface area of the cube."
  triangular-prism:
    roles: {s: solid}
    numbers:
      length: {in: s.edge, min: 5, max: 8 | 12 | 15}
      b: {in: s.edge, step: 2 | 1 | 0.5, min: 3, max: length}
      h: {in: s.edge, min: 3, max: length}
      base: {is: b * h / 2, unit: square s.unit, style: decimal}
      volume: {is: base * length, unit: cubic s.unit}
    formula: "V = area of the triangle × length of the prism"
    ask: {volume: volume}
    text:
      - "{A} {s.scene.s}. {A.he} designs a {s.box} in the shape of a triangular prism {length} long. Each triangular end has a base of {b} and a height of {h}. What is its volume?"
      - "A {s.box} is shaped like a triangular prism. The triangle has a base of {b} and a height of {h}, and the prism is {length} long. How many {volume.units} of {s.filling} can it hold?"
      - "{A} {s.scene.s}. {A.he} plans a {s.box} that is a prism {length} long. Its ends are right triangles with legs of {b} and {h}. What is its volume?"
  missing-height:
    roles: {s: solid}
    numbers:
      a: {in: s.edge, step: 1 | 0.5 | 0.5, min: 4 | 5 | 8, max: 8 | 10 | 15}
      b: {in: s.edge, min: 3, max: a - 1}
      h: {in: s.edge, step: 1 | 1 | 0.5, min: 3, max: 8 | 10 | 12}
      volume: {is: a * b * h, unit: cubic s.unit}
    solve: a * b * h = volume
    formula: V = lwh
    ask: {h: height}
    text:
      - "{A} {s.scene.s}. A {s.box} is a rectangular prism with a volume of {volume}. It is {a} long and {b} wide. How tall is it?"
      - "A {s.box} shaped like a rectangular prism holds {volume} of {s.filling} when it is full. It is {a} long and {b} wide. What is its height?"
      - "{A} {s.scene.s}. {A.he} designs a rectangular {s.box} that is {a} long and {b} wide. What height will give it a volume of {volume}?"
  open-box:
    levels: medium hard
    roles: {s: solid}
    numbers:
      a: {in: s.edge, min: 6 | 6 | 9, max: 10 | 10 | 15}
      b: {in: s.edge, min: 3, max: a - 1}
      c: {in: s.edge, step: 1 | 1 | 0.5, min: 2, max: a - 1}
      area: {is: a * b + 2 * a * c + 2 * b * c, unit: square s.unit}
    formula: "S = lw + 2lh + 2wh"
    ask: {area: area of the bottom and sides}
    text:
      - "{A} {s.scene.s}. A {s.box} is a rectangular prism with no top. It is {a} long, {b} wide, and {c} tall. What is the total area of its bottom and sides?"
      - "{A} {s.scene.s}. {A.he} designs a rectangular {s.box} with a bottom and sides but no top. It is {a} long, {b} wide, and {c} tall. How many {area.units} of material does it take?"
      - "{A} {s.scene.s}. A rectangular {s.box} is open at the top. It is {c} tall, and its bottom is {a} by {b}. What is the total area of its bottom and sides?"
