name: Problems with money and time
grade: 4
standards: [4.MD.2]
structures:
  change:
    roles: {s: shop}
    numbers:
      a: {in: s.item_price, step: 0.5 | 0.25 | 0.05, min: 6, max: 9 | 12 | 16}
      b: {in: s.treat_price, step: 0.5 | 0.25 | 0.05, min: 1, max: 2.5}
      cash: {in: life.cash, among: 10 20, min: a + b + 0.25, max: a + b + 11}
      change: {is: cash - (a + b), unit: dollars}
    require: ["mod(a, 1) > 0", "- | - | mod(b, 0.25) > 0"]
    ask: {change: change}
    text:
      - "At {s.shop}, {A} buys a {s.item} for {a} and a {s.treat} for {b}. {A.he} pays with a {cash} bill. How much change does {A.he} get?"
      - "At {s.shop}, a {s.other_item} costs {a} and a {s.other_treat} costs {b}. {A} buys one of each and pays with a {cash} bill. How much change should {A.he} get?"
      - "At {s.shop}, {A} picks out a {s.item} for {a} and a {s.other_treat} for {b}. {A.he} gives the cashier {cash}. What is {A.his} change?"
  several-and-one:
    roles: {s: shop}
    numbers:
      n: {in: s.treats, min: 2 | 3 | 5, max: 4 | 6 | 9}
      each: {in: s.treat_price, step: 0.5 | 0.25 | 0.05, min: 0.5, max: 2}
      other: {in: s.item_price, step: 1 | 0.5 | 0.25, min: 6, max: 9 | 12 | 18}
      total: {is: n * each + other, unit: dollars}
    require: "mod(each, 1) > 0"
    ask: {total: total cost}
    text:
      - "At {s.shop}, {A} buys {n} for {each} each and a {s.item} for {other}. How much does {A.he} spend in all?"
      - "At {s.shop}, a {s.treat} costs {each} and a {s.other_item} costs {other}. What is the total cost of {n} and a {s.other_item}?"
      - "{A} is shopping at {s.shop}. {A.he} wants a {s.item} for {other} and {n} for {each} each. How much money does {A.he} need?"
  time-left:
    roles: {t: activity}
    numbers:
      hours: {in: t.hours, min: 1 | 2 | 3, max: 2 | 3 | 3}
      minutes: {convert: hours, unit: minutes}
      a: {in: t.minutes, step: 10 | 5 | 1, min: 15 | 25 | 36, max: 40 | 55 | 79}
      b: {like: a}
      left: {is: minutes - (a + b), unit: minutes, min: 10}
    require: a != b
    ask: {left: time left}
    text:
      - "{A} {t.scene.s}. {A.he} has {hours} until dinner. {A.he} {t.first.s} for {a} and then {t.second.s} for {b}. How many minutes are left until dinner?"
      - "{A} {t.scene.s}. {A.he} plans to spend {hours} {t.third.ing} this week. {A.he} spends {a} on Monday and {b} on Tuesday. How many minutes of the planned time are left?"
      - "{A} {t.scene.s}. {A.he} has {hours} for three activities. {A.he} spends {a} {t.second.ing}, {b} {t.third.ing}, and the rest of the time {t.first.ing}. How many minutes does {A.he} spend {t.first.ing}?"
  minutes-to-a-goal:
    roles: {t: activity}
    numbers:
      hours: {in: t.hours, min: 2 | 3 | 4, max: 2 | 4 | 4}
      minutes: {convert: hours, unit: minutes}
      each: {in: t.minutes, step: 10 | 5 | 5, min: 20 | 25 | 25, max: 40 | 45 | 55}
      n: {in: life.days, min: 2 | 3 | 4, max: 4 | 5 | 6}
      more: {is: minutes - n * each, unit: minutes, min: 10}
    require: [more != each, "- | - | mod(each, 10) > 0"]
    ask: {more: time left}
    text:
      - "{A} {t.scene.s}. {A.he} has {hours} to spend {t.second.ing} this week. So far, {A.he} has spent {each} a day for {n}. How many minutes does {A.he} have left?"
      - "{A} {t.scene.s}. {A.his} goal is to spend {hours} {t.third.ing} this week. So far, {A.he} has put in {each} a day for {n}. How many more minutes does {A.he} need to reach {A.his} goal?"
      - "{A} {t.scene.s}. {A.he} plans to spend {hours} {t.first.ing} this week. So far, {A.he} has spent {each} a day for {n}. How many more minutes does {A.he} plan to spend?"
  end-time:
    levels: medium hard
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 15 | 15 | 5, min: 540, max: 960}
      whole: {in: t.minutes, step: 5, min: 35, max: 75}
      extra: {in: t.minutes, step: 5 | 5 | 1, min: 20, max: 55}
      end: {is: start + (whole + extra), style: clock}
    require: [whole != 60, whole + extra > 60]
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. Starting at {start}, {A.he} {t.first.s} for {whole} and then {t.third.s} for {extra}. At what time does {A.he} finish?"
      - "{A} {t.scene.s}. At {start}, {A.he} starts {t.second.ing}. After {whole}, {A.he} stops and spends {extra} {t.third.ing}. What time is it then?"
