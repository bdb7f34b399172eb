name: Solve perimeter problems
grade: 3
standards: [3.MD.8]
structures:
  small-rectangle:
    levels: easy medium
    roles: {p: panel}
    numbers:
      long: {in: p.side, min: 6 | 9 | 13, max: 10 | 12 | 15}
      short: {in: p.side, min: 5 | 6 | 8, max: long - 1}
      around: {is: long + short + long + short, unit: long}
    ask: {around: perimeter}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} that is {long} long and {short} wide. What is its perimeter?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} that measures {long} by {short}. Then {A.he} puts {p.border} all the way around its edge. How many {around.units} of {p.border} does {A.he} use?"
      - "{A} and {B} {p.scene}. They design a {p.rectangle}. It is a rectangle with a length of {long} and a width of {short}. What is the distance around it?"
  large-rectangle:
    roles: {g: ground}
    numbers:
      long: {in: g.side, step: 5 | 1 | 1, min: 20 | 21 | 31, max: 30 | 30 | 45}
      short: {in: g.side, step: 5 | 1 | 1, min: 15 | 14 | 21, max: "long - 2 | long - 2 | min(29, long - 4)"}
      around: {is: long + short + long + short, unit: long}
    ask: {around: perimeter}
    text:
      - "A rectangular {g.rectangle} is {long} long and {short} wide. What is its perimeter?"
      - "A rectangular {g.rectangle} measures {long} by {short}. How many {around.units} of {g.border} are needed to go all the way around it?"
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. It is {short} wide and {long} long. What is the distance around it?"
  triangle:
    levels: easy medium
    roles: {p: panel}
    numbers: &triangle
      a: {in: p.side, min: 6 | 8 | 11, max: 10 | 12 | 15}
      b: {like: a}
      c: {like: a, min: 5 | 6 | 8, max: "min(a, b) - 1"}
      around: {is: a + b + c, unit: a}
    require: &closes [a != b, a + c > b + 2, b + c > a + 2]
    ask: {around: perimeter}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} with sides of {a}, {b}, and {c}. What is its perimeter?"
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. Its sides measure {a}, {b}, and {c}. How many {around.units} of {p.border} does {A.he} need to go once around its edge?"
      - "{A} and {B} {p.scene}. They make a {p.triangle} in the shape of a triangle. Its sides are {a}, {b}, and {c} long. What is the distance around it?"
  third-side:
    roles: {p: panel}
    numbers: *triangle
    require: *closes
    solve: c = around - (a + b)
    formula: "missing side = perimeter − the known sides"
    ask: {c: third side}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} with a perimeter of {around}. One side is {a} long, and another is {b} long. How long is the third side?"
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle} and uses {around} of {p.border} to go once around its edge. One side measures {a}, and another measures {b}. How long is the third side?"
      - "{A} and {B} {p.scene}. They design a triangular {p.triangle}. Two of its sides measure {a} and {b}. Its perimeter is {around}. What is the length of the third side?"
  side-of-a-square:
    levels: medium hard
    roles: {p: panel}
    numbers:
      side: {in: p.side, min: 6 | 6 | 12, max: 9 | 9 | 15}
      around: {is: 4 * side, unit: side}
    solve: side = around / 4
    formula: "side = perimeter ÷ 4"
    ask: {side: length of a side}
    text:
      - "{A} {p.scene.s}. {A.he} makes a square {p.rectangle} with a perimeter of {around}. How long is each side?"
      - "{A} {p.scene.s}. {A.he} makes a square {p.rectangle} and uses {around} of {p.border} to go once around its edge. What is the length of one side?"
      - "{A} and {B} {p.scene}. They design a square {p.rectangle}. The distance around it is {around}. How long is each side?"
  missing-width:
    levels: hard
    roles: {g: ground}
    numbers:
      long: {in: g.side, min: 22, max: 35}
      short: {in: g.side, min: 14, max: 19}
      around: {is: 2 * (long + short), unit: long}
    solve: short = (around - (long + long)) / 2
    formula: "width = (perimeter − both lengths) ÷ 2"
    ask: {short: width}
    text:
      - "A rectangular {g.rectangle} has a perimeter of {around}. It is {long} long. How wide is it?"
      - "It takes {around} of {g.border} to go all the way around a rectangular {g.rectangle} that is {long} long. What is its width?"
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. It is {long} long, and the distance around it is {around}. How wide is it?"
