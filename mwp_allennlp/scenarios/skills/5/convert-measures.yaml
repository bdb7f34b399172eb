name: Convert units to solve a problem
grade: 5
standards: [5.MD.1]
structures:
  metric-left:
    roles: {s: liquid bulk cord}
    numbers:
      stock: {in: s.portion, step: 1 | 0.5 | 0.05, min: 2}
      stock_small: {convert: stock, unit: s.small_metric}
      used: {in: s.portion, unit: s.small_metric, step: 50 | 10 | 5, max: "min(stock_small - 20, 950)"}
      left: {is: stock_small - used, unit: used}
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and uses {used} {s.use_a}. How many {left.units} are left?"
      - "{A} {s.scene.s}. A {s.holder} has {stock} of {s.stuff}. After {A} uses {used}, how many {left.units} remain?"
      - "{A} and {B} {s.scene}. {A} has {stock} of {s.stuff} and gives {used} to {B}. How many {left.units} does {A} have now?"
  metric-total:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, unit: s.small_metric, step: 50 | 25 | 5, max: 900}
      n: {in: s.products, min: 2 | 4 | 11, max: 10 | 12 | 24}
      small: {is: n * each, unit: each}
      total: {convert: small, in: s.stock, unit: s.metric, places: 0 | 2 | 3}
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} needs {each} of {s.stuff} for each {s.product}. How many {total.units} does {A.he} need for {n}?"
      - "{A} {s.scene.s}. It takes {each} of {s.stuff} for one {s.product}. How many {total.units} of {s.stuff} are needed for {n}?"
      - "{A} {s.scene.s}. {A.he} uses {each} of {s.stuff} for each of {n}. How much is that in all, in {total.units}?"
  customary-portions:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, unit: s.small_customary, min: 2, max: 6 | 12 | 14}
      stock: {in: s.stock, unit: s.customary, min: 2 | 3 | 6, max: 6 | 12 | 24}
      stock_small: {convert: stock, unit: each}
      n: {is: stock_small / each, in: s.products}
    require: n != stock
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} does {A.he} have enough {s.stuff} for?"
      - "{A} {s.scene.s}. {A.he} sets aside {each} of {s.stuff} for each {s.product}. That comes to {stock} in all. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. {A.he} uses {stock} of {s.stuff} in all, with {each} for each {s.product}. How many {s.product.s} is that enough for?"
  time-left:
    roles: {t: activity}
    numbers:
      hours: {in: t.hours, step: 1 | 1/2 | 1/4, min: 2}
      minutes: {convert: hours, unit: minutes}
      a: {in: t.minutes, step: 10 | 5 | 1, min: 15}
      b: {like: a}
      left: {is: minutes - (a + b), unit: minutes, min: 10}
    ask: {left: time left}
    text:
      - "{A} {t.scene.s}. {A.he} has {hours} to spend. {A.he} spends {a} {t.first.ing} and {b} {t.second.ing}. How many minutes are left?"
      - "{A} {t.scene.s}. Out of {hours}, {A.he} spends {a} {t.first.ing}, {b} {t.second.ing}, and the rest {t.third.ing}. How many minutes does {A.he} spend {t.third.ing}?"
      - "{A} {t.scene.s}. {A.he} needs {a} to {t.first} and {b} to {t.third}. If {A.he} has {hours}, how many minutes will {A.he} have to spare?"
