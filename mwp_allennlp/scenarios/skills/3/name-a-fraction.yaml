name: Name a fraction of a whole
grade: 3
standards: [3.NF.1]
# The parts share no factor with the whole, so that the fraction needs no simplifying.
sizes:
  parts: {among: 3 4 6 | 3 4 6 8 | 6 8}
structures:
  parts-done:
    roles: {p: project}
    numbers: &named
      whole: {like: parts}
      some: {min: 1 | 2 | 3, max: whole - 1}
      share: {is: some / whole, style: fraction}
    require: &lowest "gcd(some, whole) = 1"
    ask: {share: fraction of the whole}
    text:
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole}. {A.he} splits the work into {whole} equal parts and finishes {some} of them. What fraction of the work is done?"
      - "{A} {p.scene.s}. {A.he} plans to {p.finish} a {p.whole}. {A.he} divides the work into {whole} equal parts. So far, {some} of the parts {some:is|are} done. What fraction of the work is done?"
      - "{A} and {B} {p.scene}. They are {p.finish.ing} a {p.whole}. They split the work into {whole} equal parts. {A} does {some} of the parts. What fraction of the work does {A} do?"
  pieces-of-a-length:
    roles: {s: cord}
    numbers: *named
    require: *lowest
    ask: {share: "fraction of the {s.stuff}"}
    text:
      - "{A} {s.scene.s}. {A.he} cuts a length of {s.stuff} into {whole} equal pieces and uses {some} of them {s.use_a}. What fraction of the {s.stuff} does {A.he} use?"
      - "{A} and {B} {s.scene}. They cut a length of {s.stuff} into {whole} equal pieces. {B} uses {some} of the pieces {s.use_a}. What fraction of the {s.stuff} does {B} use?"
      - "{A} {s.scene.s}. {A.he} cuts some {s.stuff} into {whole} equal pieces. {A.he} uses {some} of them {s.use_b}. What fraction of the {s.stuff} does {A.he} use?"
  pieces-of-a-disk:
    roles: {t: turn}
    numbers: *named
    require: *lowest
    ask: {share: fraction of the whole}
    text:
      - "{A} and {B} {t.scene}. They draw a picture of a round {t.disk} and divide it into {whole} equal {t.piece.s}. {B} colors {some} of them. What fraction of the {t.disk} does {B} color?"
      - "{A} {t.scene.s}. {A.he} is painting a picture of a round {t.disk} that has {whole} equal {t.piece.s}. So far, {A.he} has painted {some} of them. What fraction of the {t.disk} has {A.he} painted?"
      - "{A} {t.scene.s}. {A.he} draws a {t.disk} with {whole} equal {t.piece.s} and colors {some} of them. What fraction of the {t.disk} does {A.he} color?"
  parts-of-a-kind:
    roles: {p: project}
    numbers: *named
    require: *lowest
    ask: {share: fraction of the whole}
    text:
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole} that has {whole} equal parts. Of these, {some} {some:is|are} {p.part_a}. What fraction of the {p.whole} is {p.part_a}?"
      - "{A} {p.scene.s}. {A.he} is {p.finish.ing} a {p.whole}. Of its {whole} equal parts, {some} {some:is|are} {p.part_b}. What fraction of the {p.whole} is {p.part_b}?"
      - "{A} and {B} {p.scene}. They are {p.finish.ing} a {p.whole} that has {whole} equal parts. Of these, {some} {some:is|are} {p.part_c}. What fraction of the {p.whole} is {p.part_c}?"
