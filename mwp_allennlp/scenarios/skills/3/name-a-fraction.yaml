name: Name a fraction of a whole
grade: 3
standards: [3.NF.1]
# The parts share no factor with the whole, so that the fraction needs no simplifying.
sizes:
  parts: {among: 3 4 6 | 3 4 6 8 | 6 8}
structures:
  parts-covered:
    roles: {p: panel}
    numbers: &named
      whole: {like: parts}
      some: {min: 1 | 2 | 3, max: whole - 1}
      share: {is: some / whole, style: fraction}
    require: &lowest "gcd(some, whole) = 1"
    ask: {share: "fraction of the {p.rectangle}"}
    text:
      - "{A} {p.scene.s}. {A.he} marks {whole} equal parts on a {p.rectangle}. {A.he} covers {some} of the parts with {p.cover}. What fraction of the {p.rectangle} does {A.he} cover?"
      - "{A} {p.scene.s}. {A.his} {p.rectangle} is divided into {whole} equal parts. So far, {some} of the parts {some:is|are} covered with {p.cover}. What fraction of the {p.rectangle} is covered?"
      - "{A} and {B} {p.scene}. Their {p.rectangle} has {whole} parts of the same size. They put {p.cover} all over {some} of the parts. What fraction of the {p.rectangle} is that?"
  pieces-left:
    roles: {s: cord}
    numbers:
      whole: {like: parts}
      some: {min: 1, max: whole - 1}
      share: {is: (whole - some) / whole, style: fraction}
    require: *lowest
    ask: {share: "fraction of the {s.stuff}"}
    text:
      - "{A} {s.scene.s}. {A.he} cuts a length of {s.stuff} into {whole} equal pieces and uses {some} of them. What fraction of the {s.stuff} is left?"
      - "{A} and {B} {s.scene}. They cut a length of {s.stuff} into {whole} equal pieces. {A} takes {some} of the pieces, and {B} takes the rest. What fraction of the {s.stuff} does {B} take?"
      - "{A} {s.scene.s}. {A.he} cuts all of {A.his} {s.stuff} into {whole} equal pieces. {A.he} gives away {some} of them and keeps the rest. What fraction of the {s.stuff} does {A.he} keep?"
  pieces-of-a-disk:
    roles: {t: turn}
    numbers: *named
    require: *lowest
    ask: {share: "fraction of the {t.disk}"}
    text:
      - "{A} {t.scene.s}. A {t.disk} is divided into {whole} equal {t.piece.s}. What fraction of the whole {t.disk} {some:does|do} {some} of the {t.piece.s} make up?"
      - "{A} {t.scene.s}. A round {t.disk} has {whole} {t.piece.s} of the same size. {A} points to {some} of them. What fraction of the {t.disk} is that?"
      - "{A} {t.scene.s}. {A.he} draws a {t.disk} with {whole} equal {t.piece.s} and colors {some} of them. What fraction of the {t.disk} does {A.he} color?"
  pieces-of-a-snack:
    roles: {c: crowd}
    numbers: *named
    require: *lowest
    ask: {share: "fraction of the {c.snack}"}
    text:
      - "At {c.event}, {A} cuts a {c.snack} into {whole} equal pieces. {A.he} gives {some} of the pieces to other {c.person.s}. What fraction of the {c.snack} does {A.he} give away?"
      - "At {c.event}, a {c.leader} cuts a {c.snack} into {whole} equal pieces. The {c.person.s} eat {some} of the pieces. What fraction of the {c.snack} do they eat?"
      - "Some {c.person.s} at {c.event} share a {c.snack} that is cut into {whole} equal pieces. Afterward, {some} of the pieces {some:is|are} left. What fraction of the {c.snack} is left?"
