name: Find elapsed time, and add or subtract minutes
grade: 3
standards: [3.MD.1]
sizes:
  minutes: {step: 5 | 5 | 1}
  start: {in: t.start, step: 5 | 5 | 1, min: 570, max: 990}
structures:
  length-of-event:
    roles: {t: activity}
    numbers:
      start: {like: start, step: 5, min: 600}
      length: {in: t.event_length, step: 5, min: 40 | 45 | 65, max: 55 | 75 | 115}
      end: {is: start + length, style: clock}
    require: &past_the_hour "mod(start, 60) + length < 60 | mod(start, 60) + length > 60 | mod(start, 60) + length > 60"
    solve: length = end - start
    ask: {length: elapsed time}
    text:
      - "{A} {t.scene.s}. Saturday's {t.event} starts at {start} and ends at {end}. How many minutes does it last?"
      - "{A} {t.scene.s}. Today's {t.event} runs from {start} to {end}. How many minutes long is it?"
      - "{A} and {B} {t.scene}. The next {t.event} will begin at {start} and end at {end}. How many minutes will it last?"
  time-on-a-task:
    roles: {t: activity}
    numbers:
      start: {like: start}
      length: {like: minutes, in: t.minutes, min: 15 | 25 | 33, max: 45 | 55 | 59}
      end: {is: start + length, style: clock}
    require: *past_the_hour
    solve: length = end - start
    ask: {length: elapsed time}
    text:
      - "{A} {t.scene.s}. {A.he} starts {t.first.ing} at {start} and stops at {end}. How many minutes does {A.he} spend {t.first.ing}?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} from {start} until {end}. How many minutes does {A.he} spend {t.second.ing}?"
      - "{A} {t.scene.s}. The clock shows {start} when {A.he} starts {t.third.ing}. It shows {end} when {A.he} stops. How many minutes have passed?"
  two-tasks:
    levels: easy medium
    roles: {t: activity}
    numbers: &tasks
      a: {like: minutes, in: t.minutes, min: 15 | 25 | 25, max: 30 | 50 | 50}
      b: {like: a}
      total: {is: a + b, unit: a}
    require: a != b
    ask: {total: total time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} and then {b} {t.second.ing}. How many minutes is that in all?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} for {a}. Then {A.he} spends {b} {t.third.ing}. How many minutes do the two activities take altogether?"
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} in the morning and {b} in the afternoon. How many minutes does {A.he} spend {t.first.ing} that day?"
  rest-of-the-time:
    levels: easy medium
    roles: {t: activity}
    numbers: *tasks
    require: a != b
    solve: b = total - a
    ask: {b: "time spent {t.second.ing}"}
    text:
      - "{A} {t.scene.s}. {A.he} spends a total of {total} {t.first.ing} and {t.second.ing}. {A.he} spends {a} of that time {t.first.ing}. How many minutes does {A.he} spend {t.second.ing}?"
      - "{A} {t.scene.s}. First {A.he} spends {a} {t.first.ing}. Then {A.he} {t.second.s}. The two activities take {total} in all. How many minutes does {A.he} spend {t.second.ing}?"
      - "{A} {t.scene.s}. {A.he} has {total} to {t.first} and {t.second}. {A.he} spends {a} {t.first.ing}. How many minutes are left to {t.second}?"
  rest-until-a-time:
    levels: hard
    roles: {t: activity}
    numbers:
      start: {like: start, step: 5}
      a: {in: t.minutes, min: 16, max: 39}
      b: {like: a}
      end: {is: start + (a + b), style: clock}
    require: [a != b, "mod(start, 60) + a + b > 60", "mod(a, 5) > 0"]
    solve: b = (end - start) - a
    ask: {b: "time spent {t.second.ing}"}
    text:
      - "{A} {t.scene.s}. Starting at {start}, {A.he} spends {a} {t.first.ing}. Right after that, {A.he} {t.second.s} until {end}. How many minutes does {A.he} spend {t.second.ing}?"
      - "{A} {t.scene.s}. From {start} to {end}, {A.he} spends {a} {t.third.ing} and the rest of the time {t.second.ing}. How many minutes does {A.he} spend {t.second.ing}?"
      - "{A} and {B} {t.scene}. They start {t.first.ing} at {start}. After {a}, they switch to {t.second.ing}. They stop at {end}. How many minutes do they spend {t.second.ing}?"
  third-task:
    levels: hard
    roles: {t: activity}
    numbers:
      total: {in: t.minutes, among: 75 80 90}
      a: {in: t.minutes, min: 16, max: 38}
      b: {like: a}
      rest: {is: total - (a + b), in: t.minutes, min: 15}
    require: [a != b, rest != a, rest != b, "mod(a, 10) + mod(b, 10) > 10"]
    ask: {rest: "time spent {t.third.ing}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total} for three activities. {A.he} spends {a} {t.first.ing}, {b} {t.second.ing}, and the rest of the time {t.third.ing}. How many minutes does {A.he} spend {t.third.ing}?"
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} and {b} {t.second.ing}. Then {A.he} {t.third.s}. The three activities take {total} in all. How many minutes does {A.he} spend {t.third.ing}?"
      - "{A} and {B} {t.scene}. They have {total} to {t.first}, {t.second}, and {t.third}. They spend {a} {t.first.ing} and {b} {t.second.ing}. How many minutes are left to {t.third}?"
