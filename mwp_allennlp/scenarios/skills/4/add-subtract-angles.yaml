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
      - "{A} {t.scene.s}. {A.he} sees a {t.turner} turn {a} and then {b} more in the same direction. How many degrees does it turn in all?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a}, stop, and turn another {b} the same way. Through what angle does it turn in all?"
      - "{A} and {B} {t.scene}. They watch a {t.turner} turn {a} and stop. Then it turns {b} farther in the same direction. How many degrees does it turn altogether?"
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
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn a total of {total} in one direction. It pauses after the first {a}. How many degrees does it turn after the pause?"
      - "{A} {t.scene.s}. {A.he} sees a {t.turner} turn {a}, stop, and then turn farther in the same direction. It turns {total} in all. How many degrees does it turn after the stop?"
      - "{A} and {B} {t.scene}. They watch a {t.turner} turn {a}. It keeps going until it has turned {total} in all. How many more degrees does it turn?"
  side-by-side:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: *carry
    ask: {total: combined angle}
    text:
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. {A} measures the angles of two that are side by side and gets {a} and {b}. What is the measure of their combined angle?"
      - "{A} {t.scene.s}. {A.he} looks at a round {t.disk} with several {t.piece.s} that meet at its center. One has an angle of {a}, and the one next to it has an angle of {b}. What angle do the two make together?"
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
      - "{A} {t.scene.s}. A round {t.disk} is divided into {t.piece.s} that meet at its center. {A} measures two that are side by side. Together they make an angle of {total}. One has an angle of {a}. What is the angle of the other?"
      - "{A} {t.scene.s}. {A.he} looks at a round {t.disk} with several {t.piece.s} that meet at its center. Two that are next to each other have a combined angle of {total}. The first has an angle of {a}. What is the angle of the second?"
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
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn through a right angle. It pauses after the first {a}. How many degrees does it turn after the pause?"
      - "{A} {t.scene.s}. {A.he} sees a {t.turner} turn {a} and stop. Then it turns farther in the same direction, until it has turned through a right angle in all. How many degrees does it turn after the stop?"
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
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn a total of {total} in one direction. It turns {a}, pauses, turns {b}, and pauses again. How many degrees does it turn after the second pause?"
      - "{A} {t.scene.s}. {A.he} sees a {t.turner} turn {a} and then another {b} in the same direction. It keeps going until it has turned {total} in all. How many more degrees does it turn?"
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
      - "{A} {t.scene.s}. {A.he} sees a {t.turner} turn {a} and then another {b} in the same direction. How many more degrees must it turn to complete a half turn?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn through a straight angle. It turns {a}, pauses, turns {b}, and pauses again. How many degrees does it turn after the second pause?"
