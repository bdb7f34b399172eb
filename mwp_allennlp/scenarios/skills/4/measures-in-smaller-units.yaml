name: Change to a smaller unit to solve a problem
grade: 4
standards: [4.MD.2, 4.MD.1]
structures:
  metric-left:
    roles: {s: liquid bulk cord}
    numbers:
      stock: {in: s.portion, min: 1 | 2 | 3, max: 3 | 5 | 6}
      stock_small: {convert: stock, unit: s.small_metric}
      used: {in: s.portion, unit: s.small_metric, step: 50 | 10 | 5, max: "min(stock_small - 20, 950)"}
      left: {is: stock_small - used, unit: used}
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} starts with {stock} of {s.stuff} and uses {used} {s.use_b}. How many {left.units} of {s.stuff} are left?"
      - "{A} {s.scene.s}. {A.he} takes {used} of {s.stuff} from a {s.holder} that has {stock}. How many {left.units} remain?"
      - "{A} and {B} {s.scene}. They have {stock} of {s.stuff}. They use {used} {s.use_a}. How many {left.units} do they have now?"
  metric-total:
    roles: {s: liquid bulk cord}
    numbers:
      first: {in: s.portion, min: 1 | 2 | 3, max: 3 | 5 | 6}
      first_small: {convert: first, unit: s.small_metric}
      second: {in: s.portion, unit: s.small_metric, step: 50 | 10 | 5, max: "min(first_small - 20, 950)"}
      total: {is: first_small + second, unit: second}
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {first} of {s.stuff} {s.use_a} and {second} {s.use_b}. How many {total.units} does {A.he} use in all?"
      - "{A} and {B} {s.scene}. {A} has {first} of {s.stuff}, and {B} has {second}. How many {total.units} of {s.stuff} do they have together?"
      - "{A} {s.scene.s}. {A.he} has {second} of {s.stuff} and gets another {first}. How many {total.units} does {A.he} have now?"
  customary-more:
    roles: {s: liquid bulk cord}
    numbers:
      large: {in: s.stock, unit: s.customary, min: 2 | 3 | 6, max: 4 | 6 | 9}
      large_small: {convert: large, unit: s.small_customary}
      small: {in: s.portion, unit: s.small_customary, min: 2 | 3 | 7, max: "min(large_small - 2, 30)"}
      more: {is: large_small - small, unit: small}
    require: small != large
    ask: {more: difference}
    text:
      - "{A} {s.scene.s}. {A.he} needs {large} of {s.stuff} but has only {small}. How many more {more.units} does {A.he} need?"
      - "{A} and {B} {s.scene}. {A} uses {large} of {s.stuff}, and {B} uses {small}. How many more {more.units} does {A} use than {B}?"
      - "{A} {s.scene.s}. {A.he} has {large} of {s.stuff} and {small} of {s.other}. How many more {more.units} of {s.stuff} than of {s.other} does {A.he} have?"
  hours-and-minutes:
    roles: {t: activity}
    numbers:
      hours: {in: t.hours, step: 1 | 1 | 1/2, min: 1 | 2 | 3/2, max: 2 | 3 | 4}
      minutes: {convert: hours, unit: minutes}
      extra: {in: t.minutes, step: 10 | 5 | 1, min: 10, max: 55}
      total: {is: minutes + extra, unit: minutes}
    ask: {total: total time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {hours} {t.first.ing} and {extra} {t.second.ing}. How many minutes is that in all?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} for {hours} and then {t.third.s} for {extra}. What is the total time in minutes?"
      - "{A} and {B} {t.scene}. {A} spends {hours} {t.second.ing}. {B} spends {extra} longer than {A}. How many minutes does {B} spend {t.second.ing}?"
