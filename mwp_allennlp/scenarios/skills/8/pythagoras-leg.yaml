name: Find a leg with the Pythagorean theorem
grade: 8
standards: [8.G.7]
# A root that is not whole is never drawn, so the sides of an unrounded answer are Pythagorean triples.
structures:
  height:
    levels: easy medium
    roles: {g: ground}
    numbers: &line
      a: {in: g.height, min: 8 | 17 | 17, max: 16 | 24 | 24}
      b: {in: g.reach, max: 12 | a | a, min: 5 | 7 | 7}
      c: {is: sqrt(a^2 + b^2), unit: a}
    solve: a = sqrt(c^2 - b^2)
    formula: &theorem a = √(c² − b²)
    ask: {a: "height of the {g.upright}"}
    text:
      - "A {g.line} {c} long runs straight from the top of a {g.upright} to a point on level ground {b} from its base. How tall is the {g.upright}?"
      - "A {c.adj} {g.line} is stretched tight from the top of a {g.upright} to level ground, {b} from its base. Find the height of the {g.upright}."
      - "A {g.upright} stands on level ground. A {c.adj} {g.line} runs straight from its top to a stake {b} from its base. What is the height of the {g.upright}?"
  reach:
    levels: easy medium
    roles: {g: ground}
    numbers: *line
    solve: b = sqrt(c^2 - a^2)
    formula: b = √(c² − a²)
    ask: {b: distance from the base}
    text:
      - "A {g.upright} is {a} tall. A {g.line} {c} long runs straight from its top to level ground. How far from the base does the {g.line} meet the ground?"
      - "A {c.adj} {g.line} is stretched tight from the top of a {a.adj} {g.upright} to level ground. How far is its lower end from the base?"
      - "A straight {g.line} {c} long joins the top of a {g.upright} to a stake in level ground. The top is {a} above the ground. Find the distance from the base to the stake."
  width:
    levels: easy medium
    roles: {g: ground}
    numbers:
      a: {in: g.side, min: 12 | 20 | 20, max: 20 | 33 | 33}
      b: {in: g.side, min: a + 1, max: "min(2 * a, 32) | min(2 * a, 45) | 45"}
      c: {is: sqrt(a^2 + b^2), unit: a}
    solve: a = sqrt(c^2 - b^2)
    formula: *theorem
    ask: {a: width}
    text:
      - "A rectangular {g.rectangle} is {b} long, and its diagonal is {c}. How wide is it?"
      - "A rectangular {g.rectangle} is {b} long. {A} goes {c} straight across it, from one corner to the opposite corner. What is its width?"
      - "Opposite corners of a rectangular {g.rectangle} are {c} apart. Each long side is {b}. How long is each short side?"
  third-side:
    levels: easy medium
    roles: {p: panel}
    numbers:
      a: {in: p.side, step: 1 | 0.5 | 0.5, min: 4.5, max: 12}
      b: {in: p.side, step: 1 | 0.5 | 0.5, min: 4.5, max: 12}
      c: {is: sqrt(a^2 + b^2), unit: a}
    require: "- | a_bottom + b_bottom > 2 | -"
    solve: a = sqrt(c^2 - b^2)
    formula: *theorem
    ask: {a: length of the third side}
    text:
      - "{A} {p.scene.s}. {A.he} makes a {p.triangle} in the shape of a right triangle. The hypotenuse is {c} long, and one leg is {b} long. How long is the other leg?"
      - "{A} {p.scene.s}. {A.he} makes a {p.triangle} in the shape of a right triangle. Its longest side is {c}, and another side is {b}. {A} puts {p.border} along the third side. How long is that side?"
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. It has a right angle. The side opposite that angle is {c} long, and a second side is {b} long. Find the length of the third side."
  rounded-height:
    levels: medium hard
    roles: {g: ground}
    numbers:
      b: {in: g.reach, max: 14, step: 1 | 1 | 0.5, min: 5}
      c: {in: g.height, min: b + 4, max: 24}
      a: {is: "round(sqrt(c^2 - b^2), 0.1)", in: g.height, min: "max(9, b)"}
    require: &not-whole [a_bottom > 1, "- | - | b_bottom > 1"]
    formula: *theorem
    ask: {a: "height of the {g.upright}"}
    text:
      - "A {g.line} {c} long runs straight from the top of a {g.upright} to a point on level ground {b} from its base. How tall is the {g.upright}, to the nearest tenth of a {a.unit}?"
      - "A {c.adj} {g.line} is stretched tight from the top of a {g.upright} to level ground, {b} from its base. Find the height of the {g.upright} to the nearest tenth of a {a.unit}."
      - "A {g.upright} stands on level ground. A {c.adj} {g.line} runs straight from its top to a stake {b} from its base. How many {a.units} tall is the {g.upright}? Round to the nearest tenth."
  rounded-side:
    levels: medium hard
    roles: {p: panel}
    numbers:
      b: {in: p.side, min: 7, max: 13, step: 1 | 1 | 0.5}
      c: {in: p.side, min: b + 1, max: 15}
      a: {is: "round(sqrt(c^2 - b^2), 0.1)", in: p.side, max: b - 0.5, min: b / 2}
    require: *not-whole
    formula: *theorem
    ask: {a: width}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It is {b} long and has a diagonal of {c}. How wide is it, to the nearest tenth of a {a.unit}?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It is {b} long. It measures {c} from one corner straight to the opposite corner. Find its width to the nearest tenth of a {a.unit}."
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It has a length of {b} and a diagonal of {c}. How many {a.units} wide is it? Round to the nearest tenth."
  equal-sides:
    levels: hard
    roles: {p: panel}
    numbers:
      base: {in: p.side, min: 6, max: 12, step: 2}
      c: {in: p.side, min: base / 2 + 3, max: 13}
      a: {is: "round(sqrt(c^2 - (base / 2)^2), 0.1)", in: p.side}
    require: [a_bottom > 1, c != base]
    formula: a = √(c² − b²), where b is half the base
    ask: {a: height}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. It has a base of {base} and two equal sides of {c}. What is the height of the triangle, to the nearest tenth of a {a.unit}?"
      - "{A} {p.scene.s}. {A.his} {p.triangle} is an isosceles triangle. Its base is {base} long, and the other two sides are each {c} long. Find its height to the nearest tenth of a {a.unit}."
      - "{A} {p.scene.s}. Two sides of {A.his} triangular {p.triangle} are each {c} long, and the base is {base}. What is the height of the triangle in {a.units}? Round to the nearest tenth."
  area-from-diagonal:
    levels: hard
    roles: {g: ground}
    numbers:
      a: {in: g.side, min: 15, max: 36}
      b: {in: g.side, min: a + 1, max: "min(2 * a, 48)"}
      c: {is: sqrt(a^2 + b^2), unit: a}
      area: {is: a * b, unit: square g.unit}
    solve: a = sqrt(c^2 - b^2)
    formula: area = length × width, where width = √(diagonal² − length²)
    ask: {area: area}
    text:
      - "A rectangular {g.rectangle} is {b} long, and its diagonal is {c}. What is its area?"
      - "A rectangular {g.rectangle} is {b} long. {A} goes {c} straight across it, from one corner to the opposite corner. What is the area of the {g.rectangle}?"
      - "Opposite corners of a rectangular {g.rectangle} are {c} apart, and each long side is {b}. What is the area of the {g.rectangle}?"
