name: Problems with money and time
grade: 4
standards: [4.MD.2]
structures:
  change:
    roles: {s: shop}
    numbers:
      a: {in: s.item_price, step: 0.5 | 0.25 | 0.05, max: 7 | 12 | 16}
      b: {in: s.treat_price, step: 0.5 | 0.25 | 0.05, min: 1}
      cash: {in: life.cash, among: 10 20, min: a + b + 0.25, max: a + b + 11}
      change: {is: cash - (a + b), unit: dollars}
    require: "mod(a, 1) > 0"
    ask: {change: change}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.item} for {a} and a {s.treat} for {b}. {A.he} pays with a {cash} bill. How much change does {A.he} get?"
      - "At {s.shop}, a {s.other_item} costs {a} and a {s.other_treat} costs {b}. {A} buys one of each and pays with {cash}. How much change should {A.he} get?"
      - "{A} {s.scene.s}. At {s.shop}, {A.he} gives the cashier {cash} for a {s.item} that costs {a} and a {s.other_treat} that costs {b}. What is {A.his} change?"
  several-and-one:
    roles: {s: shop}
    numbers:
      n: {in: s.treats, min: 2 | 3 | 5, max: 4 | 6 | 9}
      each: {in: s.treat_price, step: 0.5 | 0.25 | 0.05, min: 0.5}
      other: {in: s.item_price, step: 1 | 0.5 | 0.25, max: 9 | 12 | 18}
      total: {is: n * each + other, unit: dollars}
    require: "mod(each, 1) > 0"
    ask: {total: total cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys {n} for {each} each and a {s.item} for {other}. How much does {A.he} spend in all?"
      - "At {s.shop}, a {s.treat} costs {each} and a {s.other_item} costs {other}. What is the total cost of {n} and a {s.other_item}?"
      - "{A} {s.scene.s}. {A.he} wants a {s.item} priced at {other} and {n} priced at {each} each. How much money does {A.he} need?"
  time-left:
    roles: {t: activity}
    numbers:
      hours: {in: t.hours, min: 1 | 2 | 3, max: 2 | 3 | 4}
      minutes: {convert: hours, unit: minutes}
      a: {in: t.minutes, step: 10 | 5 | 1, min: 15, max: 40 | 55 | 85}
      b: {like: a}
      left: {is: minutes - (a + b), unit: minutes, min: 10}
    require: a != b
    ask: {left: time left}
    text:
      - "{A} {t.scene.s}. {A.he} has {hours} to spend. {A.he} {t.first.s} for {a} and {t.second.s} for {b}. How many minutes does {A.he} have left?"
      - "{A} {t.scene.s}. {A.he} sets aside {hours} to {t.first}, {t.second}, and {t.third}. {A.he} spends {a} {t.first.ing} and {b} {t.second.ing}. How many minutes are left to {t.third}?"
      - "{A} {t.scene.s}. {A.he} must leave in {hours}. {A.he} spends {a} {t.second.ing} and {b} {t.third.ing}. How many minutes remain before {A.he} must leave?"
  hours-in-all:
    roles: {t: activity}
    numbers:
      each: {in: t.minutes, among: "20 30 | 15 20 30 40 45 | 24 36 40 45 48 50 75 80 90"}
      n: {in: life.days, min: 3, max: 6 | 9 | 9}
      minutes: {is: n * each, unit: minutes}
      hours: {convert: minutes, unit: hours}
    ask: {hours: total time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {each} {t.first.ing} each day for {n}. How many hours is that in all?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} for {each} every day. How many hours does {A.he} spend {t.second.ing} in {n}?"
      - "{A} {t.scene.s}. For {n}, {A.he} spends {each} a day {t.third.ing}. What is the total time in hours?"
  end-time:
    levels: medium hard
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 15 | 15 | 5, max: 1020}
      whole: {in: t.minutes, step: 5, min: 35, max: 85}
      extra: {in: t.minutes, step: 5, min: 10, max: 55}
      end: {is: start + (whole + extra), style: clock}
    require: [whole != 60, whole + extra > 60]
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. Starting at {start}, {A.he} {t.first.s} for {whole} and then {t.third.s} for {extra}. At what time does {A.he} finish?"
      - "{A} {t.scene.s}. At {start}, {A.he} starts {t.second.ing}. After {whole}, {A.he} stops and spends {extra} {t.third.ing}. What time is it then?"
