name: Find a hypotenuse with the Pythagorean theorem
grade: 8
standards: [8.G.7]
# A root that is not whole is never drawn, so the sides of an unrounded answer are Pythagorean triples.
structures:
  support-line:
    levels: easy medium
    roles: {g: ground}
    numbers:
      a: {in: g.height, min: 8 | 17 | 17, max: 16 | 24 | 24}
      b: {in: g.reach, max: 12 | a | a, min: 5 | 7 | 7}
      c: {is: sqrt(a^2 + b^2), unit: a}
    formula: &theorem c = √(a² + b²)
    ask: {c: "length of the {g.line}"}
    text:
      - "A {g.upright} is {a} tall. A straight {g.line} runs from its top to a point on level ground {b} from its base. How long is the {g.line}?"
      - "A {g.line} is stretched tight from the top of a {a.adj} {g.upright} to the ground, {b} from its base. The ground is level. Find the length of the {g.line}."
      - "The top of a {g.upright} is {a} above level ground. A {g.line} runs straight from the top to a stake {b} from the base. What is the length of the {g.line}?"
  diagonal-path:
    levels: easy medium
    roles: {g: ground}
    numbers:
      b: {in: g.side, min: 12 | 20 | 20, max: 20 | 33 | 33}
      a: {in: g.side, min: b + 1, max: "min(2 * b, 32) | min(2 * b, 45) | 45"}
      c: {is: sqrt(a^2 + b^2), unit: a}
    formula: *theorem
    ask: {c: length of the diagonal}
    text:
      - "A rectangular {g.rectangle} is {a} long and {b} wide. How long is its diagonal?"
      - "A rectangular {g.rectangle} is {a} by {b}. {A} crosses it in a straight line, from one corner to the opposite corner. How far does {A.he} go?"
      - "The sides of a rectangular {g.rectangle} are {b} and {a} long. What is the straight-line distance between two opposite corners?"
  longest-side:
    levels: easy medium
    roles: {p: panel}
    numbers:
      a: {in: p.side, step: 1 | 0.5 | 0.5, min: 4.5, max: 12}
      b: {in: p.side, step: 1 | 0.5 | 0.5, min: 4.5, max: 12}
      c: {is: sqrt(a^2 + b^2), unit: a}
    require: "- | a_bottom + b_bottom > 2 | -"
    formula: *theorem
    ask: {c: length of the longest side}
    text:
      - "{A} {p.scene.s}. {A.he} makes a {p.triangle} in the shape of a right triangle, with legs of {a} and {b}. How long is the hypotenuse?"
      - "{A} {p.scene.s}. {A.he} makes a {p.triangle} in the shape of a right triangle. Its two shorter sides are {a} and {b} long. {A} puts {p.border} along the longest side. How long is that side?"
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. Two of its sides meet at a right angle. They measure {a} and {b}. Find the length of the longest side."
  shortcut:
    roles: {g: ground}
    numbers:
      b: {in: g.side, min: 12 | 20 | 25, max: 20 | 30 | 40}
      a: {in: g.side, min: b + 1, max: "min(2 * b, 32) | min(2 * b, 45) | min(2 * b, 48)"}
      saved: {is: a + b - sqrt(a^2 + b^2), unit: a}
    require: "- | - | b != 30"
    formula: *theorem
    ask: {saved: difference in distance}
    text:
      - "A rectangular {g.rectangle} is {a} long and {b} wide. One path between opposite corners follows two sides, and another follows the diagonal. How much shorter is the diagonal path?"
      - "A rectangular {g.rectangle} measures {a} by {b}. How much shorter is it to cut straight across from one corner to the opposite corner than to go along two sides?"
      - "A rectangular {g.rectangle} measures {a} by {b}. {A} needs to get from one corner to the opposite corner. How many {a.units} does {A.he} save by crossing along the diagonal instead of following two sides?"
  rounded-line:
    levels: medium hard
    roles: {g: ground}
    numbers:
      a: {in: g.height, min: 10, max: 22, step: 1 | 1 | 0.5}
      b: {in: g.reach, max: a - 1, min: a / 3}
      c: {is: "round(sqrt(a^2 + b^2), 0.1)", unit: a}
    require: &not-whole [c_bottom > 1, "- | - | a_bottom > 1"]
    formula: *theorem
    ask: {c: "length of the {g.line}"}
    text:
      - "A {g.upright} is {a} tall. A straight {g.line} runs from its top to a point on level ground {b} from its base. How long is the {g.line}, to the nearest tenth of a {a.unit}?"
      - "A {g.line} is stretched tight from the top of a {a.adj} {g.upright} to level ground, {b} from its base. Find the length of the {g.line} to the nearest tenth of a {a.unit}."
      - "The top of a {g.upright} is {a} above level ground. A {g.line} runs straight from the top to a stake {b} from the base. How many {a.units} long is the {g.line}? Round to the nearest tenth."
  rounded-diagonal:
    levels: medium hard
    roles: {p: panel}
    numbers:
      b: {in: p.side, min: 5, max: 11}
      a: {in: p.side, min: b + 1, max: "min(2 * b, 14)", step: 1 | 1 | 0.5}
      c: {is: "round(sqrt(a^2 + b^2), 0.1)", unit: a}
    require: *not-whole
    formula: *theorem
    ask: {c: length of the diagonal}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It is {a} long and {b} wide. How long is its diagonal, to the nearest tenth of a {a.unit}?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It measures {a} by {b}. How many {a.units} is it from one corner straight to the opposite corner? Round to the nearest tenth."
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It has sides of {b} and {a}. Find the distance between opposite corners, to the nearest tenth of a {a.unit}."
  across-a-box:
    levels: hard
    roles: {s: solid}
    numbers:
      w: {in: s.edge, min: 5, max: 9}
      l: {in: s.edge, min: w + 1, max: "min(2 * w, 13)"}
      h: {in: s.edge, min: l / 2, max: l}
      d: {is: "round(sqrt(l^2 + w^2 + h^2), 0.1)", unit: l}
    require: d_bottom > 1
    formula: d = √(l² + w² + h²)
    ask: {d: length of the diagonal}
    text:
      - "{A} {s.scene.s}. {A.his} {s.box} is shaped like a rectangular prism {l} long, {w} wide, and {h} tall. How long is the diagonal from a bottom corner through the center to the opposite top corner? Round to the nearest tenth of a {l.unit}."
      - "{A} {s.scene.s}. {A.he} measures the inside of a {s.box}. It is a rectangular prism, {l} by {w} by {h}. What is the length of its longest diagonal, to the nearest tenth of a {l.unit}?"
      - "{A} {s.scene.s}. {A.his} {s.box} is shaped like a rectangular prism with edges of {l}, {w}, and {h}. Find the length of its longest diagonal, to the nearest tenth of a {l.unit}."
