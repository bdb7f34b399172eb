name: Working together
grade: 9
standards: [A-CED.1, A-REI.2]
structures:
  together:
    roles: {w: work}
    numbers:
      a: {in: w.chore_time, max: 6 | 8 | 11, min: 2 | 3 | 4}
      b: {in: w.chore_time, min: a + 1, max: 8 | 12 | 12}
      time: {is: a * b / (a + b), unit: hours, style: mixed}
    require: ["time_bottom <= 5 | time_bottom <= 9 | time_bottom <= 13", "- | - | time_bottom > 2", "- | - | mod(b, a) > 0"]
    solve: time / a + time / b = 1
    ask: {time: number of hours together}
    text:
      - "{A} and {B} {w.scene}. Working alone, {A} can {w.chore} in {a}, and {B} can do it in {b}. How many hours will it take them working together? Give an exact answer."
      - "{A} and {B} {w.scene}. It takes {A} {b} to {w.chore}. {B} can do the same job in {a}. If they work together at these rates, exactly how many hours will the job take?"
      - "{A} and {B} {w.scene}. They need to {w.chore}. Alone, {A} would take {a} and {B} would take {b}. Write and solve an equation to find exactly how many hours they will take together."
  alone:
    roles: {w: work}
    numbers:
      a: {in: w.chore_time, min: 3, max: 12}
      b: {in: w.chore_time, min: 3, max: 12}
      time: {is: a * b / (a + b), unit: hours, style: mixed}
    require: [a != b, "time_bottom <= 2 | time_bottom <= 4 | time_bottom <= 5", "- | - | time_bottom > 1"]
    solve: time / a + time / b = 1
    ask: {b: "number of hours that {B} takes alone"}
    text:
      - "{A} and {B} {w.scene}. Together, they can {w.chore} in {time}. {A} alone takes {a}. How many hours would {B} take alone?"
      - "{A} and {B} {w.scene}. {A} can {w.chore} in {a}. With {B.s} help, the job takes only {time}. How many hours would it take {B} working alone?"
      - "{A} and {B} {w.scene}. Working together, they take {time} to {w.chore}. Alone, {A} would need {a}. Write and solve an equation to find how many hours {B} would need alone."
  head-start:
    roles: {w: work}
    numbers:
      a: {in: w.chore_time, min: 4, max: 12}
      b: {in: w.chore_time, min: 3, max: 12}
      first: {in: w.chore_time, max: a - 2}
      time: {is: (a - first) * b / (a + b), unit: hours, style: mixed, min: 1}
    require: [a != b, "time_bottom = 1 | time_bottom <= 3 | time_bottom <= 5", "- | - | time_bottom > 1"]
    solve: (first + time) / a + time / b = 1
    ask: {time: number of hours they work together}
    text:
      - "{A} and {B} {w.scene}. {A} can {w.chore} in {a}, and {B} can do it in {b}. {A} works alone for {first}, and then {B} joins in. How many more hours do they need to finish the job? Give an exact answer."
      - "{A} and {B} {w.scene}. Alone, it takes {A} {a} to {w.chore}, and it takes {B} {b}. {A} starts {first} before {B} does, and then both work until the job is done. For how many hours do they work together? Give an exact answer."
      - "{A} and {B} {w.scene}. Working alone, {A} needs {a} to {w.chore}, and {B} needs {b}. After {A} has worked for {first}, {B} comes to help. How many more hours does the job take? Give an exact answer."
  two-pumps:
    roles: {t: tank}
    numbers:
      a: {in: t.time, min: 4, max: 12 | 20 | 28}
      b: {in: t.time, min: a + 1, max: "min(3 * a, 30)"}
      time: {is: a * b / (a + b), unit: minutes, style: mixed}
    require: [time_bottom = 1 | time_bottom <= 3 | time_bottom <= 7, "- | - | time_bottom > 1"]
    solve: time / a + time / b = 1
    ask: {time: number of minutes with both pumps}
    text:
      - "{A} needs to fill a {t.tank} with {t.liquid}. One pump can do the job in {a}, and another takes {b}. How many minutes does it take with both pumps running? Give an exact answer."
      - "A small pump can empty a full {t.tank} in {b}, and a large pump can do it in {a}. Exactly how many minutes do the two pumps take together?"
      - "Two pumps move {t.liquid} into a {t.tank}. Alone, one would fill it in {a} and the other in {b}. Write and solve an equation to find exactly how many minutes they take together."
  fill-and-drain:
    levels: medium hard
    roles: {t: tank}
    numbers:
      a: {in: t.time, min: 3 | 4 | 8, max: 10 | 10 | 18}
      b: {in: t.time, min: a + 2, max: "min(4 * a, 30)"}
      time: {is: a * b / (b - a), unit: minutes, max: 60}
    require: time != b
    solve: time / a - time / b = 1
    ask: {time: number of minutes to fill it}
    text:
      - "A pump can fill a {t.tank} with {t.liquid} in {a}. A drain can empty it in {b}. Both work at steady rates. How many minutes does it take to fill it from empty with the drain left open?"
      - "It takes {a} to fill a {t.tank} and {b} to drain it, each at a steady rate. Starting from empty, how many minutes does it take to fill with the drain left open?"
      - "One pump fills a {t.tank} with {t.liquid} in {a}, and another empties it in {b}. If both pumps run at once, how many minutes does it take to go from empty to full?"
