name: Solve problems with mass and liquid volume
grade: 3
standards: [3.MD.2]
structures:
  add-grams:
    roles: {s: bulk}
    numbers:
      a: {in: s.portion, unit: grams, step: 50 | 5 | 1, min: 200 | 210 | 335, max: 450 | 495 | 599}
      b: {like: a, min: 150 | 155 | 235, max: 450 | 495 | 999 - a}
      total: {is: a + b, unit: a}
    require: [a != b, "- | - | mod(a, 10) + mod(b, 10) > 10"]
    ask: {total: total mass}
    text:
      - "{A} {s.scene.s}. {A.he} uses {a} of {s.stuff} {s.use_a} and {b} {s.use_b}. How many grams of {s.stuff} does {A.he} use in all?"
      - "{A} {s.scene.s}. {A.he} uses {a} of {s.stuff} {s.use_b}. Later, {A.he} uses another {b}. How many grams does {A.he} use in all?"
      - "{A} and {B} {s.scene}. {A} needs {a} of {s.stuff} {s.use_a}, and {B} needs {b} {s.use_b}. How many grams of {s.stuff} do they need altogether?"
  compare-grams:
    roles: {s: bulk}
    numbers: &grams
      big: {in: s.portion, unit: grams, step: 50 | 5 | 1, min: 300 | 350 | 511, max: 900 | 950 | 975}
      small: {like: big, min: 150 | 155 | 235, max: big - 50 | big - 50 | big - 110}
      gap: {is: big - small, unit: big}
    require: &borrow [gap != small, "- | mod(big, 100) < mod(small, 100) | mod(big, 10) < mod(small, 10)"]
    ask: {gap: difference}
    text:
      - "{A} and {B} {s.scene}. {A} uses {big} of {s.stuff} {s.use_a}, and {B} uses {small} {s.use_b}. How many more grams does {A} use than {B}?"
      - "{A} {s.scene.s}. {A.he} needs {big} of {s.stuff} {s.use_a} but has only {small}. How many more grams does {A.he} need?"
      - "{A} {s.scene.s}. On Monday, {A.he} uses {big} of {s.stuff} {s.use_b}. On Tuesday, {A.he} uses {small} {s.use_a}. How many more grams does {A.he} use on Monday than on Tuesday?"
  what-is-left:
    levels: easy
    roles: {s: liquid bulk}
    numbers:
      stock: {in: s.stock, min: 12, max: 25}
      used: {in: s.portion, min: 3, max: 6}
      left: {is: stock - used, unit: stock}
    require: left != used
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and uses {used} {s.use_a}. How many {left.units} of {s.stuff} are left?"
      - "{A} and {B} {s.scene}. They start with {stock} of {s.stuff}. They use {used} {s.use_b}. How many {left.units} of {s.stuff} are left?"
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff}. {A.he} needs {used} {s.use_b}. How many {left.units} will be left over?"
  equal-holders:
    levels: easy medium
    roles: {s: bulk}
    numbers: &holders
      n: {in: life.few, unit: s.holder, min: 3 | 5 | 7, max: 5 | 8 | 9}
      each: {in: s.portion, min: 2 | 3 | 3, max: 4 | 5 | 5}
      total: {is: n * each, in: s.stock}
    require: n != each
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} has {n} of {s.stuff}. There are {each} in each {s.holder}. How many {total.units} of {s.stuff} does {A.he} have?"
      - "{A} {s.scene.s}. {A.he} gets {n} of {s.stuff}. Each {s.holder} holds {each}. What is the total mass of the {s.stuff}?"
      - "{A} and {B} {s.scene}. They get {n} of {s.stuff}, with {each} in each {s.holder}. How many {total.units} of {s.stuff} do they get in all?"
  share-liters:
    levels: easy medium
    roles: {s: liquid}
    numbers: *holders
    require: n != each
    solve: each = total / n
    ask: {each: "{s.stuff} in each {s.holder}"}
    text:
      - "{A} {s.scene.s}. {A.he} pours {total} of {s.stuff} equally into {n}. How many liters are in each {s.holder}?"
      - "{A} {s.scene.s}. {A.he} has {n} of {s.stuff}, with the same amount in each. There are {total} in all. How many liters are in one {s.holder}?"
      - "{A} and {B} {s.scene}. They divide {total} of {s.stuff} equally among {n}. How many liters go in each {s.holder}?"
  grams-left:
    levels: medium hard
    roles: {s: bulk}
    numbers: *grams
    require: *borrow
    ask: {gap: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {big} of {s.stuff} and uses {small} {s.use_a}. How many grams of {s.stuff} are left?"
      - "{A} and {B} {s.scene}. They start with {big} of {s.stuff}. They use {small} {s.use_b}. How many grams of {s.stuff} are left?"
      - "{A} {s.scene.s}. {A.he} has {big} of {s.stuff}. {A.he} uses {small} {s.use_b}. How many grams are left?"
  grams-at-first:
    levels: hard
    roles: {s: bulk}
    numbers: *grams
    require: *borrow
    solve: big = small + gap
    ask: {big: "{s.stuff} at first"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {small} of {s.stuff} {s.use_a} and has {gap} left. How many grams of {s.stuff} did {A.he} have at first?"
      - "{A} {s.scene.s}. {A.he} uses {small} of {s.stuff} {s.use_b}. That leaves {gap}. How many grams did {A.he} have to begin with?"
      - "{A} and {B} {s.scene}. After they use {small} of {s.stuff} {s.use_b}, they still have {gap}. How many grams did they start with?"
