name: Add and subtract angles
grade: 4
standards: [4.MD.7]
sizes:
  angle: {in: t.angle, step: 10 | 5 | 1, min: 20 | 25 | 36, max: 70 | 85 | 89}
structures:
  turns-in-all:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: &carry [a != b, "- | mod(a, 10) + mod(b, 10) > 0 | mod(a, 10) + mod(b, 10) > 10", "- | a + b > 90 | a + b > 110"]
    ask: {total: total angle}
    text:
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a}. Then it turns {b} more in the same direction. How many degrees does it turn in all?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a} and then another {b} in the same direction. Through what angle does it turn in all?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a} and stop. Then it turns another {b} in the same direction. How many degrees does it turn altogether?"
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
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a}. Then it turns some more in the same direction. It turns {total} in all. How many degrees is the second turn?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a}. How many more degrees must it turn to make a total turn of {total}?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {total} in two moves, both in the same direction. The first move is {a}. How many degrees is the second move?"
  side-by-side:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: *carry
    ask: {total: combined angle}
    text:
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. Two {t.piece.s} next to each other have angles of {a} and {b}. What is the measure of their combined angle?"
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. One {t.piece} has an angle of {a}, and the {t.piece} next to it has an angle of {b}. What angle do they make together?"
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
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. Two {t.piece.s} side by side make an angle of {total} together. The angle of one {t.piece} measures {a}. What is the measure of the other angle?"
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. The angles of two {t.piece.s} side by side add up to {total}. One angle measures {a}. What does the other angle measure?"
  rest-of-a-right-angle:
    levels: easy medium
    roles: {t: turn}
    numbers:
      a: {like: angle, step: 10 | 1 | 1, min: 20, max: 70}
      rest: {is: 90 - a, unit: a}
    require: [a != rest, "- | mod(a, 10) > 0 | -"]
    formula: known angle + unknown angle = 90°
    ask: {rest: unknown angle}
    text:
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a}. How many more degrees must it turn to complete a right angle?"
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. Two {t.piece.s} side by side make a right angle together. The angle of one {t.piece} measures {a}. What is the measure of the other angle?"
  third-turn:
    levels: medium hard
    roles: {t: turn}
    numbers:
      a: {like: angle, min: 25, max: 75}
      b: {like: a}
      c: {like: a}
      total: {is: a + b + c, in: t.angle}
    require: [a != b, c != a, c != b, "- | - | mod(a, 10) + mod(b, 10) > 10"]
    solve: c = total - (a + b)
    ask: {c: rest of the turn}
    text:
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a}, then {b}, and then some more, all in the same direction. It turns {total} in all. How many degrees is the last turn?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a} and then another {b} in the same direction. How many more degrees must it turn to make a total turn of {total}?"
  rest-of-a-straight-angle:
    levels: hard
    roles: {t: turn}
    numbers:
      a: {like: angle, max: 79}
      b: {like: a}
      rest: {is: 180 - (a + b), unit: a, max: 85}
    require: [a != b, rest != a, rest != b, "mod(a, 10) + mod(b, 10) > 10"]
    formula: known angles + unknown angle = 180°
    ask: {rest: unknown angle}
    text:
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a} and then another {b} in the same direction. How many more degrees must it turn to complete a half turn?"
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. Three {t.piece.s} together form a straight angle. Two of them have angles of {a} and {b}. What is the angle of the third?"
