name: Name a fraction of a whole
grade: 3
standards: [3.NF.1]
# The parts share no factor with the whole, so that the fraction needs no simplifying.
sizes:
  parts: {among: 3 4 6 | 3 4 6 8 | 6 8}
structures:
  parts-of-a-project:
    roles: {p: project}
    numbers:
      whole: {like: parts}
      some: {min: 1 | 2 | 3, max: whole - 1}
      share: {is: some / whole, style: fraction}
    require: &lowest "gcd(some, whole) = 1"
    ask: {share: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} divides a {p.whole} into {whole} equal parts and {p.finish.s} {some} of them. What fraction of the {p.whole} does {A.he} {p.finish}?"
      - "{A} {p.scene.s}. A {p.whole} has {whole} equal parts. Exactly {some} of the parts {some:is|are} {p.part_a}. What fraction of the {p.whole} is {p.part_a}?"
      - "{A} and {B} are {p.finish.ing} a {p.whole} that has {whole} equal parts. They finish {some} of the parts on Monday. What fraction of the {p.whole} do they finish that day?"
  parts-still-to-do:
    roles: {p: project}
    numbers:
      whole: {like: parts}
      some: {min: 1, max: whole - 1}
      share: {is: (whole - some) / whole, style: fraction}
    require: *lowest
    ask: {share: "fraction of the {p.whole}"}
    text:
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole} that has {whole} equal parts. So far {some} of the parts {some:is|are} done. What fraction of the {p.whole} is not done?"
      - "{A} {p.scene.s}. A {p.whole} has {whole} equal parts. Exactly {some} of the parts {some:is|are} {p.part_b}. What fraction of the {p.whole} is not {p.part_b}?"
      - "{A} and {B} {p.finish} a {p.whole} that has {whole} equal parts. {A} does {some} of the parts, and {B} does the rest. What fraction of the {p.whole} does {B} do?"
  pieces-of-a-disk:
    roles: {t: turn}
    numbers:
      whole: {like: parts}
      some: {min: 1 | 2 | 3, max: whole - 1}
      share: {is: some / whole, style: fraction}
    require: *lowest
    ask: {share: "fraction of the {t.disk}"}
    text:
      - "{A} {t.scene.s}. A {t.disk} is divided into {whole} equal {t.piece.s}. What fraction of the {t.disk} is {some} of the {t.piece.s}?"
      - "{A} {t.scene.s}. A round {t.disk} has {whole} {t.piece.s} of the same size. {A} points to {some} of them. What fraction of the {t.disk} is that?"
      - "{A} {t.scene.s}. {A.he} draws a {t.disk} with {whole} equal {t.piece.s} and colors {some} of them. What fraction of the {t.disk} does {A.he} color?"
  pieces-of-a-snack:
    roles: {c: crowd}
    numbers:
      whole: {like: parts}
      some: {min: 1 | 2 | 3, max: whole - 1}
      share: {is: some / whole, style: fraction}
    require: *lowest
    ask: {share: "fraction of the {c.snack}"}
    text:
      - "At {c.event}, {A} cuts a {c.snack} into {whole} equal pieces. {A.he} gives {some} of the pieces to other {c.person.s}. What fraction of the {c.snack} does {A.he} give away?"
      - "At {c.event}, a {c.leader} cuts a {c.snack} into {whole} equal pieces. The {c.person.s} eat {some} of the pieces. What fraction of the {c.snack} do they eat?"
      - "Some {c.person.s} at {c.event} share a {c.snack} that is cut into {whole} equal pieces. Afterward, {some} of the pieces {some:is|are} left. What fraction of the {c.snack} is left?"
