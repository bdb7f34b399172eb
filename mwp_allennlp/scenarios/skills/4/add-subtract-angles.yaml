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
    ask: {total: whole turn}
    text:
      - "{A} {t.scene.s}. A {t.turner} turns {a} and then {b} more in the same direction. How many degrees does it turn in all?"
      - "{A} {t.scene.s}. {A.he} watches a {t.turner} turn {a}, stop, and turn another {b} the same way. What is the angle of the whole turn?"
      - "{A} {t.scene.s}. A {t.turner} turns {a} and stops. Then it turns {b} farther in the same direction. How many degrees does it turn altogether?"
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
      - "{A} {t.scene.s}. A {t.turner} makes two turns in the same direction, for a total of {total}. The first turn is {a}. How many degrees is the second turn?"
      - "{A} {t.scene.s}. A {t.turner} turns {a}, stops, and turns farther in the same direction. It turns {total} in all. How many degrees does it turn after the stop?"
      - "{A} {t.scene.s}. A {t.turner} turns {a}. How many more degrees must it turn in the same direction to make a total turn of {total}?"
  side-by-side:
    roles: {t: turn}
    numbers:
      a: {like: angle}
      b: {like: angle}
      total: {is: a + b, in: t.angle}
    require: *carry
    ask: {total: combined angle}
    text:
      - "{A} {t.scene.s}. A round {t.disk} is divided from its center into {t.piece.s}. One {t.piece} has an angle of {a}, and the next has an angle of {b}. What is the measure of their combined angle?"
      - "{A} {t.scene.s}. Two {t.piece.s} of a round {t.disk} are side by side. Their angles at the center measure {a} and {b}. What is the measure of the angle that they form together?"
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
      - "{A} {t.scene.s}. Two {t.piece.s} side by side form an angle of {total} at the center of a round {t.disk}. The angle of one {t.piece} measures {a}. What does the angle of the other measure?"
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
      - "{A} {t.scene.s}. A {t.turner} turns {a}. How many more degrees must it turn in the same direction to complete a right angle?"
      - "{A} {t.scene.s}. On a round {t.disk}, two {t.piece.s} side by side make a right angle at the center. One has an angle of {a}. What is the angle of the other?"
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
      - "{A} {t.scene.s}. A {t.turner} makes three turns in the same direction, for a total of {total}. The first turn is {a}, and the second is {b}. How many degrees is the third turn?"
      - "{A} {t.scene.s}. A {t.turner} turns {a}, then {b}, and then once more, always in the same direction. It turns {total} in all. How many degrees is the last turn?"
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
      - "{A} {t.scene.s}. A {t.turner} turns {a} and then another {b} in the same direction. How many more degrees must it turn to complete a half turn?"
      - "{A} {t.scene.s}. Three {t.piece.s} side by side form a straight angle at the center of a round {t.disk}. Two of them have angles of {a} and {b}. What is the angle of the third?"
