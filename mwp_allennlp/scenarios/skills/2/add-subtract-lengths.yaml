name: Add and subtract lengths
grade: 2
standards: [2.MD.5]
structures:
  two-pieces:
    roles: {s: cord}
    numbers:
      a: {in: s.portion, unit: inches, min: 20 | 25 | 35, max: 45 | 49 | 65}
      b: {like: a, min: 20 | 21 | 25, max: 34 | 45 | 100 - a}
      total: {is: a + b, unit: a}
    require: [a != b, "mod(a, 10) + mod(b, 10) < 10 | - | mod(a, 10) + mod(b, 10) > 9"]
    ask: {total: total length}
    text:
      - "{A} {s.scene.s}. {A.he} cuts {a} of {s.stuff} {s.use_a}. Then {A.he} cuts {b} {s.use_b}. How many {total.units} of {s.stuff} does {A.he} cut in all?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_a}. {B} uses {b} {s.use_b}. How many {total.units} of {s.stuff} do they use altogether?"
      - "{A} {s.scene.s}. {A.he} needs {a} of {s.stuff} {s.use_b} and {b} {s.use_a}. How many {total.units} of {s.stuff} does {A.he} need in all?"
  cut-off:
    roles: {s: cord}
    numbers: &cut
      whole: {in: s.portion, unit: inches, min: 43 | 51 | 61, max: 69 | 79 | 99}
      cut: {like: whole, min: 21 | 24 | 26, max: whole - 10}
      left: {is: whole - cut, unit: whole}
    require: &borrow [left != cut, "mod(whole, 10) >= mod(cut, 10) | - | mod(whole, 10) < mod(cut, 10)"]
    ask: {left: length left}
    text:
      - "{A} {s.scene.s}. {A.he} has a piece of {s.stuff} that is {whole} long. {A.he} cuts off {cut} {s.use_a}. How long is the piece that is left?"
      - "{A} {s.scene.s}. {A.he} has {whole} of {s.stuff} and uses {cut} {s.use_b}. How many {left.units} of {s.stuff} are left?"
      - "{A} and {B} {s.scene}. They have {whole} of {s.stuff}. {B} uses {cut} {s.use_a}. How many {left.units} of {s.stuff} are left?"
  how-much-cut:
    roles: {s: cord}
    numbers: *cut
    require: *borrow
    solve: cut = whole - left
    ask: {cut: length cut off}
    text:
      - "{A} {s.scene.s}. {A.he} has {whole} of {s.stuff}. {A.he} cuts off a piece {s.use_a}. That leaves {left}. How many {cut.units} does {A.he} cut off?"
      - "{A} {s.scene.s}. {A.he} has {whole} of {s.stuff}. {A.he} cuts off a piece {s.use_b} and has {left} left. How long is the piece that {A.he} cuts off?"
      - "{A} and {B} {s.scene}. They have {whole} of {s.stuff}. {B} cuts off a piece {s.use_a}. That leaves {left}. How long is {B.s} piece?"
  how-much-longer:
    roles: {g: ground}
    numbers: &sides
      long: {in: g.side, min: 25 | 31 | 41, max: 39 | 45 | 48}
      short: {in: g.side, min: "max(20, long / 2)", max: long - 3 | long - 4 | long - 12}
      gap: {is: long - short, unit: long}
    require: &sides_borrow [gap != short, "mod(long, 10) >= mod(short, 10) | - | mod(long, 10) < mod(short, 10)"]
    ask: {gap: difference}
    text:
      - "A {g.rectangle} is {long} long and {short} wide. How much greater is its length than its width?"
      - "{A} {g.scene.s}. {A.he} measures a {g.rectangle}. The short side is {short}. The long side is {long}. How much longer is the long side?"
  longer-unknown:
    roles: {g: ground}
    numbers: *sides
    require: *sides_borrow
    solve: long = short + gap
    ask: {long: length}
    text:
      - "A {g.rectangle} is {short} wide. It is {gap} longer than it is wide. How long is it?"
      - "{A} {g.scene.s}. {A.he} measures a {g.rectangle}. It is {short} wide. Its length is {gap} more than its width. How long is it?"
