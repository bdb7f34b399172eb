name: Convert units to solve a problem
grade: 5
standards: [5.MD.1]
structures:
  metric-left:
    roles: {s: liquid bulk cord}
    numbers:
      stock: {in: s.portion, step: 1 | 0.5 | 0.05, min: 2, max: 5}
      stock_small: {convert: stock, unit: s.small_metric}
      used: {in: s.portion, unit: s.small_metric, step: 50 | 10 | 5, min: 100, max: "min(stock_small - 50, 950)"}
      left: {is: stock_small - used, unit: used}
    require: ["- | stock_bottom > 1 | stock_bottom > 2", "mod(used, 100) > 0"]
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and uses {used} {s.use_a}. How many {left.units} are left?"
      - "{A} {s.scene.s}. {A.he} starts with {stock} of {s.stuff}. After {A.he} uses {used} {s.use_b}, how many {left.units} remain?"
      - "{A} and {B} {s.scene}. They have {stock} of {s.stuff}. {B} uses {used} {s.use_a}. How many {left.units} of {s.stuff} do they have now?"
  metric-total:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, unit: s.small_metric, step: 25 | 25 | 5, min: 50, max: 750}
      n: {in: s.products, min: 4 | 4 | 11, max: 10 | 12 | 18}
      small: {is: n * each, unit: each}
      total: {convert: small, in: s.stock, unit: s.metric, places: 0 | 2 | 3, min: n / 5, max: 1.25 * n}
    require: ["each != 100 | mod(each, 100) > 0 | mod(each, 100) > 0", "- | total_bottom > 1 | total_bottom > 1"]
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} needs {each} of {s.stuff} for each {s.product}. How many {total.units} does {A.he} need for {n}?"
      - "{A} and {B} {s.scene}. They use {each} of {s.stuff} for each {s.product}. How many {total.units} of {s.stuff} do they use for {n}?"
      - "{A} {s.scene.s}. {A.he} uses {each} of {s.stuff} per {s.product}. How many {total.units} will {A.he} use for {n}?"
  customary-portions:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, unit: s.small_customary, min: 2, max: 8 | 12 | 14}
      stock: {in: s.stock, unit: s.customary, min: 2 | 3 | 6, max: 6 | 12 | 24}
      stock_small: {convert: stock, unit: each}
      n: {is: stock_small / each, in: s.products, min: 3 | 6 | 14, max: 20 | 24 | 32}
    require: [n != stock, each != stock]
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. Each {s.product} needs {each} of {s.stuff}. {A} has {stock}. How many {s.product.s} is that enough for?"
      - "{A} and {B} {s.scene}. They have {stock} of {s.stuff}. If they use {each} for each {s.product}, how many {s.product.s} do they have enough for?"
  time-left:
    roles: {t: activity}
    numbers:
      hours: {in: t.hours, step: 1 | 1/2 | 1/4, min: 2 | 1.5 | 1.5, max: 3}
      minutes: {convert: hours, unit: minutes}
      a: {in: t.minutes, step: 10 | 5 | 1, min: 20, max: 58}
      b: {like: a}
      left: {is: minutes - (a + b), unit: minutes, min: 10, max: 90}
    require: [a != b, "- | hours_bottom > 1 | hours_bottom > 2"]
    ask: {left: time left}
    text:
      - "{A} {t.scene.s}. {A.he} has {hours} until dinner. {A.he} spends {a} {t.first.ing} and then {b} {t.second.ing}. How many minutes are left until dinner?"
      - "{A} {t.scene.s}. {A.he} has {hours} for three activities. {A.he} spends {a} {t.first.ing}, {b} {t.second.ing}, and the rest of the time {t.third.ing}. How many minutes does {A.he} spend {t.third.ing}?"
      - "{A} {t.scene.s}. {A.he} plans to spend {hours} {t.third.ing} this week. {A.he} spends {a} on Monday and {b} on Tuesday. How many minutes of the planned time are left?"
