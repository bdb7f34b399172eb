name: Area of composite shapes
grade: 7
standards: [7.G.6]
structures:
  corner-missing:
    roles: {g: ground}
    numbers:
      length: {in: g.side, min: 14 | 20 | 30, max: 20 | 35 | 50}
      width: {in: g.side, min: 10 | 14 | 18, max: length - 2}
      a: {in: g.reach, step: 1 | 1 | 0.5, max: length / 2}
      b: {in: g.reach, max: width / 2}
      area: {is: length * width - a * b, unit: square g.unit}
    require: a != b
    formula: "area = whole rectangle − corner"
    ask: {area: area}
    text:
      - "A {g.rectangle} is shaped like a rectangle {length} by {width}, with a smaller rectangle {a} by {b} missing from one corner. What is its area?"
      - "A rectangular {g.rectangle} is {length} long and {width} wide. All of it gets new {g.cover} except a rectangular corner {a} by {b}. How many {area.units} get new {g.cover}?"
      - "{A} plans a {g.rectangle} that is {length} long and {width} wide. Then {A.he} removes a rectangle {a} by {b} from one corner of the rectangular plan. What area is left?"
  path-around:
    roles: {g: ground}
    numbers:
      length: {in: g.side, min: 10 | 16 | 25, max: 15 | 30 | 50}
      width: {in: g.side, min: 8 | 10 | 15, max: length - 2}
      path: {in: g.reach, step: 1 | 1 | 0.5, max: 3 | 4 | 4}
      area: {is: (length + 2 * path) * (width + 2 * path) - length * width, unit: square g.unit}
    formula: "area = outer rectangle − inner rectangle"
    ask: {area: area of the path}
    text:
      - "A rectangular {g.rectangle} is {length} long and {width} wide. A path {path} wide, with square corners, goes all around the outside of it. What is the area of the path?"
      - "{A} plans a path {path} wide around the outside of a rectangular {g.rectangle} that is {length} by {width}. The outer edge of the path is also a rectangle. What is the area of the path alone?"
      - "A path {path} wide surrounds a rectangular {g.rectangle}, and together they form a larger rectangle. The {g.rectangle} itself is {length} by {width}. What is the area of the path?"
  rectangle-and-triangle:
    roles: {p: panel}
    numbers:
      base: {in: p.side, step: 2 | 1 | 1, min: 4 | 6 | 9, max: 8 | 12 | 15}
      tall: {in: p.side, step: 1 | 1 | 0.5, min: 3, max: 6 | 9 | 9}
      h: {in: p.side, max: 6}
      area: {is: base * tall + base * h / 2, unit: square p.unit, style: decimal}
    require: base != tall
    formula: "area = rectangle + triangle"
    ask: {area: total area}
    text:
      - "{A} {p.scene.s}. {A.his} {p.rectangle} is shaped like a rectangle with a triangle on top. The rectangle is {base} wide and {tall} tall. The triangle has a base of {base} and a height of {h}. What is the total area?"
      - "{A} {p.scene.s}. {A.he} lays a rectangular {p.rectangle} and a triangular {p.triangle} edge to edge. The rectangle is {base} by {tall}. The triangle has a base of {base} and a height of {h}. What is the area of the whole shape?"
      - "{A} makes a {p.rectangle} from a rectangle {base} by {tall} joined to a triangle with a base of {base} and a height of {h}. The parts do not overlap. What is its area?"
  triangle-cut-off:
    roles: {p: panel}
    numbers:
      length: {in: p.side, min: 6 | 9 | 11, max: 10 | 15 | 15}
      width: {in: p.side, step: 1 | 1 | 0.5, min: 5, max: length - 1}
      a: {in: p.side, step: 2 | 1 | 1, max: width - 1}
      b: {in: p.side, min: 3, max: width - 1}
      area: {is: length * width - a * b / 2, unit: square p.unit, style: decimal}
    formula: "area = whole rectangle − triangle"
    ask: {area: area without the triangle}
    text:
      - "{A} {p.scene.s}. {A.he} has a rectangular {p.rectangle} that is {length} by {width}. {A.he} cuts off one corner, a right triangle with legs of {a} and {b}. What is the area of the part that is left?"
      - "{A} {p.scene.s}. {A.he} covers a flat, rectangular {p.rectangle} with {p.cover}, except for a triangle with a base of {a} and a height of {b}. The {p.rectangle} is {length} by {width}. What area is covered?"
      - "A rectangular {p.rectangle} is {length} long and {width} wide. {A} cuts out a triangle with a base of {a} and a height of {b}. What area remains?"
