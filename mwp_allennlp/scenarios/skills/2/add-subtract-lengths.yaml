name: Add and subtract lengths
grade: 2
standards: [2.MD.5]
structures:
  two-pieces:
    roles: {s: cord}
    numbers:
      a: {in: s.portion, unit: centimeters, min: 10 | 15 | 35, max: 25 | 45 | 65}
      b: {like: a, min: 10 | 12 | 25, max: 24 | 39 | 100 - a}
      total: {is: a + b, unit: a}
    require: [a != b, "mod(a, 10) + mod(b, 10) < 10 | - | mod(a, 10) + mod(b, 10) > 9"]
    ask: {total: total length}
    text:
      - "{A} {s.scene.s}. {A.he} cuts a piece of {s.stuff} that is {a} long. {A.he} cuts another piece that is {b} long. How many {total.units} of {s.stuff} does {A.he} cut in all?"
      - "{A} and {B} {s.scene}. {A} has {a} of {s.stuff}. {B} has {b}. How many {total.units} of {s.stuff} do they have altogether?"
      - "{A} {s.scene.s}. {A.he} uses {a} of {s.stuff} on Monday and {b} on Tuesday. How many {total.units} of {s.stuff} does {A.he} use in all?"
  cut-off:
    roles: {s: cord}
    numbers: &cut
      whole: {in: s.portion, unit: centimeters, min: 25 | 40 | 61, max: 49 | 79 | 99}
      cut: {like: whole, min: 10 | 12 | 24, max: whole - 10}
      left: {is: whole - cut, unit: whole}
    require: &borrow [left != cut, "mod(whole, 10) >= mod(cut, 10) | - | mod(whole, 10) < mod(cut, 10)"]
    ask: {left: length left}
    text:
      - "{A} {s.scene.s}. {A.he} has a piece of {s.stuff} that is {whole} long. {A.he} cuts off {cut}. How long is the piece that is left?"
      - "{A} {s.scene.s}. {A.he} has {whole} of {s.stuff} and uses {cut}. How many {left.units} of {s.stuff} are left?"
      - "{A} and {B} {s.scene}. {A} has {whole} of {s.stuff}. {A.he} cuts off {cut} for {B}. How many {left.units} of {s.stuff} does {A} have left?"
  how-much-cut:
    roles: {s: cord}
    numbers: *cut
    require: *borrow
    solve: cut = whole - left
    ask: {cut: length cut off}
    text:
      - "{A} {s.scene.s}. {A.he} has a piece of {s.stuff} that is {whole} long. {A.he} cuts some off. Now the piece is {left} long. How many {cut.units} did {A.he} cut off?"
      - "{A} {s.scene.s}. {A.he} has {whole} of {s.stuff}. After {A.he} cuts off a piece, {left} are left. How long is the piece that {A.he} cut off?"
      - "{A} and {B} {s.scene}. {A} has {whole} of {s.stuff}. {A.he} cuts off a piece for {B} and has {left} left. How long is {B.s} piece?"
  how-much-longer:
    roles: {g: ground}
    numbers: &sides
      long: {in: g.side, min: 15 | 25 | 31, max: 29 | 45 | 50}
      short: {in: g.side, min: "max(10, long / 3)", max: long - 3}
      gap: {is: long - short, unit: long}
    require: &sides_borrow [gap != short, "mod(long, 10) >= mod(short, 10) | - | mod(long, 10) < mod(short, 10)"]
    ask: {gap: difference}
    text:
      - "A {g.rectangle} is {long} long and {short} wide. How much greater is its length than its width?"
      - "One {g.rectangle} is {long} long. Another is {short} long. How much longer is the first {g.rectangle} than the second?"
      - "{A} measures a {g.rectangle}. The short side is {short}. The long side is {long}. How much shorter is the short side than the long side?"
  longer-unknown:
    roles: {g: ground}
    numbers: *sides
    require: *sides_borrow
    solve: long = short + gap
    ask: {long: length}
    text:
      - "A {g.rectangle} is {short} wide. Its length is {gap} more than its width. How long is the {g.rectangle}?"
      - "The old {g.rectangle} is {short} long. The new one is {gap} longer. How long is the new {g.rectangle}?"
      - "{A} measures a {g.rectangle}. The short side is {short}. The long side is {gap} longer. How long is the long side?"
