name: Change to a smaller unit to solve a problem
grade: 4
standards: [4.MD.2, 4.MD.1]
structures:
  metric-left:
    roles: {s: liquid bulk cord}
    numbers:
      stock: {in: s.portion, min: 2 | 2 | 3, max: 3 | 5 | 6}
      stock_small: {convert: stock, unit: s.small_metric}
      used: {in: s.portion, unit: s.small_metric, step: 50 | 10 | 25, min: stock_small / 5, max: stock_small * 3 / 4}
      left: {is: stock_small - used, unit: used}
    require: [left != used, "mod(used, stock_small / stock) > 0", "- | - | mod(used, 10) > 0"]
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} starts with {stock} of {s.stuff} and uses {used} {s.use_b}. How many {left.units} of {s.stuff} are left?"
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff}. After {A.he} uses {used} {s.use_a}, how many {left.units} remain?"
      - "{A} and {B} {s.scene}. They have {stock} of {s.stuff}. They use {used} {s.use_a}. How many {left.units} do they have now?"
  metric-total:
    levels: easy medium
    roles: {s: liquid bulk cord}
    numbers:
      first: {in: s.portion, min: 1 | 2 | 3, max: 3 | 5 | 6}
      first_small: {convert: first, unit: s.small_metric}
      second: {in: s.portion, unit: s.small_metric, step: 50 | 10 | 5, min: first_small / first * 2 / 5, max: "min(first_small - 20, 950)"}
      total: {is: first_small + second, unit: second}
    require: ["mod(second, first_small / first) > 0"]
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {first} of {s.stuff} {s.use_a} and {second} {s.use_b}. How many {total.units} does {A.he} use in all?"
      - "{A} and {B} {s.scene}. {A} uses {first} of {s.stuff} {s.use_b}, and {B} uses {second} {s.use_a}. How many {total.units} of {s.stuff} do they use altogether?"
      - "{A} {s.scene.s}. {A.he} needs {second} of {s.stuff} {s.use_a} and {first} {s.use_b}. How many {total.units} of {s.stuff} does {A.he} need altogether?"
  customary-more:
    levels: easy medium
    roles: {s: liquid bulk cord}
    numbers:
      large: {in: s.portion, unit: s.customary, min: 2 | 4 | 4, max: 4 | 6 | 6}
      large_small: {convert: large, unit: s.small_customary}
      small: {in: s.portion, unit: s.small_customary, min: large_small / 5, max: "min(large_small - 2, 40)"}
      more: {is: large_small - small, unit: small}
    require: [small != large, small != more, "mod(small, large_small / large) > 0"]
    ask: {more: difference}
    text:
      - "{A} {s.scene.s}. {A.he} needs {large} of {s.stuff} {s.use_a} but has only {small}. How many more {more.units} does {A.he} need?"
      - "{A} and {B} {s.scene}. {A} uses {large} of {s.stuff} {s.use_b}, and {B} uses {small} {s.use_a}. How many more {more.units} of {s.stuff} does {A} use than {B}?"
      - "{A} {s.scene.s}. {A.he} uses {large} of {s.stuff} {s.use_a} and {small} {s.use_b}. What is the difference between the two amounts, in {more.units}?"
  hours-and-minutes:
    roles: {t: activity}
    numbers:
      hours: {in: t.hours, step: 1 | 1 | 1/2, min: 1 | 2 | 3/2, max: 2 | 2 | 5/2}
      minutes: {convert: hours, unit: minutes}
      extra: {in: t.minutes, step: 10 | 5 | 1, min: 15, max: 55}
      total: {is: minutes + extra, unit: minutes}
    require: "- | - | mod(hours, 1) > 0"
    ask: {total: time in minutes}
    text:
      - "{A} {t.scene.s}. {A.he} spends {hours} {t.first.ing} and {extra} {t.second.ing}. How many minutes is that in all?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} for {hours} and then {t.third.s} for {extra}. What is the total time in minutes?"
      - "{A} and {B} {t.scene}. {A} spends {hours} {t.first.ing}. {B} spends {extra} longer than {A}. How many minutes does {B} spend {t.first.ing}?"
  customary-each-day:
    levels: hard
    roles: {s: liquid bulk cord}
    numbers:
      large: {in: s.stock, unit: s.customary, min: 6, max: 12}
      large_small: {convert: large, unit: s.small_customary}
      n: {in: life.days, min: 3, max: 7}
      each: {in: s.portion, unit: s.small_customary, min: "max(2, large_small / n / 2)", max: (large_small - 2) / n}
      left: {is: large_small - n * each, unit: each}
    require: [each != n, left != each, "mod(each, large_small / large) > 0"]
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {large} of {s.stuff} and uses {each} each day for {n}. How many {left.units} of {s.stuff} are left?"
      - "{A} and {B} {s.scene}. They start with {large} of {s.stuff}. Each day they use a total of {each}. How many {left.units} are left after {n}?"
      - "{A} {s.scene.s}. {A.he} gets {large} of {s.stuff}. {A.he} plans to use {each} a day for {n}. How many {left.units} will be left over?"
  metric-two-uses:
    levels: hard
    roles: {s: liquid bulk cord}
    numbers:
      stock: {in: s.portion, min: 4, max: 6}
      stock_small: {convert: stock, unit: s.small_metric}
      a: {in: s.portion, unit: s.small_metric, step: 25, min: stock_small / 5, max: stock_small * 2 / 5}
      b: {like: a}
      left: {is: stock_small - (a + b), unit: a}
    require: [a != b, left != a, left != b, "mod(a, 10) > 0", "mod(b, 100) > 0"]
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff}. {A.he} uses {a} {s.use_a} and {b} {s.use_b}. How many {left.units} of {s.stuff} are left?"
      - "{A} and {B} {s.scene}. They start with {stock} of {s.stuff}. {A} uses {a} {s.use_a}, and {B} uses {b} {s.use_b}. How many {left.units} remain?"
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff}. {A.he} needs {a} {s.use_b} and {b} {s.use_a}. How many {left.units} will be left over?"
