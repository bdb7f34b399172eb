name: Add and subtract angles
grade: 4
standards: [4.MD.7]
sizes:
  angle: {in: t.angle, step: 10 | 5 | 1, min: 20, max: 70 | 85 | 110}
structures:
  turns-in-all:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: &carry [a != b, "- | - | mod(a, 10) + mod(b, 10) > 10"]
    ask: {total: whole turn}
    text:
      - "{A} {t.scene.s}. A {t.turner} turns {a} and then {b} more in the same direction. How many degrees does it turn in all?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a} clockwise, stop, and turn another {b} clockwise. What is the angle of the whole turn?"
      - "{A} {t.scene.s}. A {t.turner} has turned {a} and still has {b} to go. How many degrees will it turn altogether?"
  turn-still-needed:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: *carry
    solve: b = total - a
    ask: {b: rest of the turn}
    text:
      - "{A} {t.scene.s}. A {t.turner} needs to turn {total}. It has turned {a} so far. How many more degrees must it turn?"
      - "{A} {t.scene.s}. A {t.turner} turns {a}, stops, and turns farther in the same direction. It turns {total} in all. How many degrees does it turn after the stop?"
      - "{A} {t.scene.s}. A {t.turner} turns {a} clockwise. How many more degrees must it turn clockwise to make a total turn of {total}?"
  side-by-side:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: *carry
    ask: {total: combined angle}
    text:
      - "{A} {t.scene.s}. A round {t.disk} is divided from its center into {t.piece.s}. One {t.piece} has an angle of {a}, and the next has an angle of {b}. What angle do they make together?"
      - "{A} {t.scene.s}. On a round {t.disk}, a {t.piece} with an angle of {a} at the center is right beside a {t.piece} with an angle of {b}. What is their combined angle?"
  missing-piece:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: *carry
    solve: b = total - a
    ask: {b: unknown angle}
    text:
      - "{A} {t.scene.s}. A round {t.disk} is divided from its center into {t.piece.s}. Two {t.piece.s} side by side make an angle of {total} together. One has an angle of {a}. What is the angle of the other?"
      - "{A} {t.scene.s}. A {t.piece} of a round {t.disk} has an angle of {total} at the center. A line from the center splits this angle. One part measures {a}. What does the other part measure?"
  rest-of-a-right-angle:
    roles: {t: turn}
    numbers:
      a: {like: angle, min: 10, max: 80}
      rest: {is: 90 - a, unit: a}
    require: [a != rest, "- | - | mod(a, 5) > 0"]
    formula: known angle + unknown angle = 90°
    ask: {rest: unknown angle}
    text:
      - "{A} {t.scene.s}. A {t.turner} needs to turn through a right angle. It has turned {a}. How many more degrees must it turn?"
      - "{A} {t.scene.s}. On a round {t.disk}, two {t.piece.s} side by side make a right angle at the center. One has an angle of {a}. What is the angle of the other?"
  third-turn:
    levels: medium hard
    roles: {t: turn}
    numbers:
      a: {like: angle, max: 75}
      b: {like: a}
      c: {like: a}
      total: {is: a + b + c, in: t.angle}
    require: [a != b, c != a, c != b, "- | - | mod(a, 10) + mod(b, 10) > 10"]
    solve: c = total - (a + b)
    ask: {c: rest of the turn}
    text:
      - "{A} {t.scene.s}. A {t.turner} needs to turn {total} clockwise. It turns {a} and then {b}, both clockwise. How many more degrees must it turn?"
      - "{A} {t.scene.s}. A {t.turner} turns {a}, then {b}, and then once more, always in the same direction. It turns {total} in all. How many degrees is the last turn?"
