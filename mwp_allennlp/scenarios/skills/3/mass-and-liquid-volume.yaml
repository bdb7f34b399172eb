name: Solve problems with mass and liquid volume
grade: 3
standards: [3.MD.2]
structures:
  add-grams:
    roles: {s: bulk}
    numbers:
      a: {in: s.portion, unit: grams, step: 50 | 5 | 1, min: 100 | 110 | 235, max: 450 | 495 | 599}
      b: {like: a, min: 100 | 110 | 135, max: 450 | 495 | 999 - a}
      total: {is: a + b, unit: a}
    require: a != b
    ask: {total: total mass}
    text:
      - "{A} {s.scene.s}. {A.he} measures out {a} of {s.stuff}, and then another {b}. How many grams of {s.stuff} is that in all?"
      - "{A} {s.scene.s}. {A.he} puts {a} of {s.stuff} on a scale and then adds {b} more. What is the total mass of the {s.stuff}?"
      - "{A} and {B} {s.scene}. {A} has {a} of {s.stuff}, and {B} has {b}. How many grams of {s.stuff} do they have altogether?"
  compare-grams:
    roles: {s: bulk}
    numbers:
      big: {in: s.portion, unit: grams, step: 50 | 5 | 1, min: 300 | 350 | 511, max: 900 | 950 | 975}
      small: {like: big, min: 100 | 110 | 135, max: big - 50}
      gap: {is: big - small, unit: big}
    require: gap != small
    ask: {gap: difference in mass}
    text:
      - "{A} and {B} {s.scene}. {A} uses {big} of {s.stuff}, and {B} uses {small}. How many more grams does {A} use than {B}?"
      - "{A} {s.scene.s}. {A.he} needs {big} of {s.stuff}, but has only {small}. How many more grams does {A.he} need?"
      - "{A} {s.scene.s}. {A.he} has {big} of {s.stuff} and {small} of {s.other}. How much greater is the mass of the {s.stuff} than the mass of the {s.other}?"
  what-is-left:
    levels: easy medium
    roles: {s: liquid bulk}
    numbers:
      stock: {in: s.stock, min: 8 | 21 | 21, max: 15 | 40 | 40}
      used: {in: s.stock, min: 2 | 6 | 6, max: 5 | stock - 4 | stock - 4}
      left: {is: stock - used, unit: stock}
    require: left != used
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and uses {used} of it. How many {left.units} of {s.stuff} are left?"
      - "{A} and {B} {s.scene}. They start with {stock} of {s.stuff}. Together they use {used}. How many {left.units} are left?"
      - "{A} {s.scene.s}. There are {stock} of {s.stuff} in storage. After {used} are used, how many {left.units} remain?"
  equal-holders:
    roles: {s: liquid bulk}
    numbers: &holders
      n: {in: life.few, unit: s.holder, min: 2 | 4 | 6, max: 5 | 8 | 9}
      each: {in: s.portion, min: 2 | 3 | 3, max: 4 | 5 | 5}
      total: {is: n * each, in: s.stock}
    require: n != each
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} has {n} of {s.stuff}. There are {each} in each {s.holder}. How many {total.units} of {s.stuff} does {A.he} have?"
      - "{A} {s.scene.s}. There are {each} of {s.stuff} in one {s.holder}. How many {total.units} are in {n} like it?"
      - "{A} and {B} {s.scene}. They have {n}, with {each} of {s.stuff} in each. How many {total.units} of {s.stuff} is that in all?"
  share-liters:
    roles: {s: liquid}
    numbers: *holders
    require: n != each
    solve: each = total / n
    ask: {each: "{s.stuff} in each {s.holder}"}
    text:
      - "{A} {s.scene.s}. {A.he} pours {total} of {s.stuff} equally into {n}. How many liters are in each {s.holder}?"
      - "{A} {s.scene.s}. {A.he} has {total} of {s.stuff} in {n}. Each {s.holder} holds the same amount. How many liters are in one {s.holder}?"
      - "{A} and {B} {s.scene}. They divide {total} of {s.stuff} equally among {n}. How many liters go into each {s.holder}?"
