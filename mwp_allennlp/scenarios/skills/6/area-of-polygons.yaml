name: Find the areas of parallelograms, trapezoids and other polygons
grade: 6
standards: [6.G.1]
structures:
  parallelogram:
    roles: {p: panel}
    numbers:
      b: {in: p.side, min: 6, max: 10 | 15 | 15, step: 1 | 1 | 0.5}
      h: {in: p.side, min: 4 | 5 | 5, max: 8 | 12 | 12}
      side: {in: p.side, min: h + 1, max: h + 2}
      area: {is: b * h, unit: square p.unit}
    require: [b != h, b != side]
    formula: area = base × height
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a {p.rectangle} in the shape of a parallelogram, with a base of {b} and a height of {h}. What is its area?"
      - "A {p.rectangle} is a parallelogram with a base of {b}, a slanted side of {side}, and a height of {h}. {A} covers the front of it with {p.cover}. What area does {A.he} cover?"
      - "{A} {p.scene.s}. {A.his} {p.rectangle} is shaped like a parallelogram. Its height is {h}, its base is {b} long, and its slanted sides are {side} long. Find its area."
  parallelogram-height:
    roles: {g: ground}
    numbers:
      h: {in: g.side, min: 6 | 8 | 12, max: 9 | 15 | 30}
      b: {in: g.side, min: h + 1, max: 12 | 25 | 45}
      area: {is: b * h, unit: square g.unit}
    solve: h = area / b
    formula: height = area ÷ base
    ask: {h: height of the parallelogram}
    text:
      - "A {g.rectangle} is shaped like a parallelogram. Its area is {area}, and its base is {b} long. What is the height of the parallelogram?"
      - "It takes {area} of {g.cover} to cover a {g.rectangle} that is a parallelogram. The base of the parallelogram is {b}. Find its height."
      - "{A} {g.scene.s}. {A.he} plans a {g.rectangle} in the shape of a parallelogram, with a base of {b} and an area of {area}. What must the height of the parallelogram be?"
  trapezoid:
    roles: {g: ground}
    numbers:
      a: {in: g.side, min: 6 | 9 | 13, max: 10 | 20 | 35}
      b: {in: g.side, min: a + 2, max: 14 | 30 | 50}
      h: {in: g.side, min: 6 | 8 | 11, max: 10 | 16 | 30, step: 2 | 1 | 1}
      area: {is: (a + b) * h / 2, unit: square g.unit, style: decimal}
    formula: area = (sum of the bases) × height ÷ 2
    ask: {area: area}
    text:
      - "A {g.rectangle} is shaped like a trapezoid. Its parallel sides are {a} and {b} long, and they are {h} apart. What is its area?"
      - "{A} {g.scene.s}. {A.he} plans a {g.rectangle} in the shape of a trapezoid, with parallel sides of {b} and {a} that are {h} apart. Find its area."
      - "A {g.rectangle} is a trapezoid with parallel sides of {b} and {a}. The distance between those sides is {h}. How many {area.units} of {g.cover} will cover it?"
  corner-removed:
    roles: {g: ground}
    numbers:
      w: {in: g.side, min: 8 | 12 | 18, max: 10 | 20 | 35}
      l: {in: g.side, min: w + 2, max: 15 | 30 | 50}
      a: {in: g.reach, max: l / 2}
      b: {in: g.reach, max: w / 2}
      area: {is: l * w - a * b, unit: square g.unit}
    formula: area = whole rectangle − corner
    ask: {area: area}
    text:
      - "A {g.rectangle} is shaped like a rectangle, {l} by {w}, with one corner missing. The missing corner is a rectangle that measures {a} by {b}. What is the area of the {g.rectangle}?"
      - "A rectangular {g.rectangle} is {l} long and {w} wide. A rectangle in one corner, {a} by {b}, is left bare, and the rest is covered with {g.cover}. What area is covered?"
      - "{A} {g.scene.s}. To plan an L-shaped {g.rectangle}, {A.he} starts with a rectangle {l} by {w} and removes a rectangle {a} by {b} from one corner. Find the area that remains."
  rectangle-and-triangle:
    levels: medium hard
    roles: {p: panel}
    numbers:
      w: {in: p.side, min: 7, max: 10 | 12 | 15}
      h: {in: p.side, min: 5, max: 6 | 8 | 9}
      t: {in: p.side, min: 2, max: 6}
      area: {is: w * h + w * t / 2, unit: square p.unit, style: decimal}
    require: w != h
    formula: area = rectangle + triangle
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.his} {p.rectangle} is a rectangle that measures {w} by {h}, with a triangle joined to one edge. The triangle has a base of {w} and a height of {t}. What is the total area?"
      - "A {p.rectangle} is made of a rectangle and a triangle that do not overlap. The rectangle is {w} by {h}. The triangle has a base of {w} and a height of {t}. {A} covers the front of the whole shape with {p.cover}. What area does {A.he} cover?"
      - "{A} {p.scene.s}. To make a {p.rectangle}, {A.he} joins a triangle with a base of {w} and a height of {t} to one edge of a rectangle that measures {w} by {h}. Find the area of the whole shape."
