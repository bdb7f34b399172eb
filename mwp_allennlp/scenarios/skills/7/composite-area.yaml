name: Area of composite shapes
grade: 7
standards: [7.G.6]
structures:
  corner-missing:
    roles: {g: ground}
    numbers:
      length: {in: g.side, min: 16 | 22 | 30, max: 20 | 35 | 45}
      width: {in: g.side, min: 12 | 15 | 22, max: length - 2}
      a: {in: g.reach, step: 1 | 1 | 0.5, max: length / 2, min: 4 | 6 | 7}
      b: {in: g.reach, max: width / 2, min: 3 | 4 | 6}
      area: {is: length * width - a * b, unit: square g.unit}
    require: [a != b, "- | - | a_bottom > 1"]
    formula: "area = whole rectangle − corner"
    ask: {area: area}
    text:
      - "A rectangular {g.rectangle} measures {length} by {width}. A rectangular {g.section}, {a} by {b}, takes up one corner. What is the area of the rest of the space?"
      - "A rectangular {g.rectangle} is {length} long and {width} wide. In one corner is a rectangular {g.section} that measures {a} by {b}. What is the area of the remaining space?"
      - "{A} draws a plan for a rectangular {g.rectangle}. It will be {length} long and {width} wide. {A.he} sets aside one corner for a rectangular {g.section} that measures {a} by {b}. What is the area of the L-shaped part that is left?"
  path-around:
    roles: {g: ground}
    numbers:
      length: {in: g.side, min: 16 | 21 | 27, max: 20 | 30 | 42}
      width: {in: g.side, min: 12 | 15 | 19, max: length - 2}
      path: {in: g.reach, step: 1 | 1 | 0.5, max: 3 | 4 | 4}
      area: {is: (length + 2 * path) * (width + 2 * path) - length * width, unit: square g.unit}
    formula: "area = outer rectangle − inner rectangle, where each outer side = inner side + 2 × width of the border"
    ask: {area: area}
    text:
      - "A rectangular {g.rectangle} is {length} long and {width} wide. A walkway {path} wide, with square corners, surrounds it. What is the area of the walkway?"
      - "{A} draws a plan for a rectangular {g.rectangle}, {length} by {width}. {A.he} adds a path {path} wide around the outside, making a larger rectangle. What is the area of the path?"
      - "A rectangular {g.rectangle} measures {length} by {width}. A walkway {path} wide surrounds it, and together they form a larger rectangle. What is the area of the walkway?"
  rectangle-and-triangle:
    roles: {g: ground}
    numbers:
      base: {in: g.side, step: 2 | 1 | 1, min: 8 | 9 | 11, max: 12 | 14 | 15}
      tall: {in: g.side, step: 1 | 1 | 0.5, min: 6, max: 8 | 9 | 10}
      h: {in: g.reach, max: 6, min: 3}
      area: {is: base * tall + base * h / 2, unit: square g.unit, style: decimal}
    require: [base != tall, "- | - | tall_bottom > 1"]
    formula: "area = rectangle + triangle"
    ask: {area: total area}
    text:
      - "{A} {g.scene.s}. {A.he} designs a {g.section} for a {g.rectangle}. The {g.section} will be made of a rectangle and a triangle that share one side. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. What is the total area?"
      - "The plan for a {g.rectangle} shows a {g.section} in the shape of a pentagon. The pentagon can be split into a rectangle and a triangle. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. Find its total area."
      - "The plan for a {g.rectangle} shows a {g.section} made of a rectangle and a triangle side by side. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. How many {area.units} does the {g.section} cover?"
  triangle-cut-off:
    roles: {p: panel}
    numbers:
      length: {in: p.side, min: 10 | 12 | 13, max: 12 | 15 | 15}
      width: {in: p.side, step: 1 | 1 | 0.5, min: 8 | 9 | 9, max: length - 1}
      a: {in: p.side, step: 2 | 1 | 1, max: width - 1, min: 6 | 7 | 7}
      b: {in: p.side, min: 5 | 6 | 6, max: width - 1}
      area: {is: length * width - a * b / 2, unit: square p.unit, style: decimal}
    require: "- | - | width_bottom > 1"
    formula: "area = whole rectangle − triangle"
    ask: {area: remaining area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It is {length} by {width}. {A.he} decorates one corner with a right triangle whose legs are {a} and {b} long. What is the area of the part outside the triangle?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It is {length} by {width}. {A.he} covers it with {p.cover}, except for a triangle with a base of {a} and a height of {b}. What area does {A.he} cover?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It is {length} long and {width} wide. {A.he} decorates it with a triangle that has a base of {a} and a height of {b}. What is the area of the part outside the triangle?"
