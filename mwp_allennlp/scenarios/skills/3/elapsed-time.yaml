name: Find elapsed time
grade: 3
standards: [3.MD.1]
sizes:
  minutes: {step: 5 | 5 | 1}
structures:
  length-of-event:
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 5}
      length: {in: t.event_length, step: 5, min: 30 | 30 | 65, max: 55 | 60 | 115}
      end: {is: start + length, style: clock}
    require: &past_the_hour "mod(start, 60) + length < 60 | mod(start, 60) + length > 60 | mod(start, 60) + length > 60"
    solve: length = end - start
    ask: {length: elapsed time}
    text:
      - "{A} {t.scene.s}. A {t.event} starts at {start} and ends at {end}. How many minutes does it last?"
      - "{A} {t.scene.s}. Today's {t.event} runs from {start} to {end}. How many minutes long is it?"
      - "{A} and {B} {t.scene}. Their {t.event} begins at {start}. It is over at {end}. How many minutes does the {t.event} take?"
  time-on-a-task:
    roles: {t: activity}
    numbers:
      start: {like: minutes, in: t.start}
      length: {like: minutes, in: t.minutes, min: 10 | 15 | 23, max: 45 | 55 | 59}
      end: {is: start + length, style: clock}
    require: *past_the_hour
    solve: length = end - start
    ask: {length: elapsed time}
    text:
      - "{A} {t.scene.s}. {A.he} starts {t.first.ing} at {start} and stops at {end}. How many minutes does {A.he} spend {t.first.ing}?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} from {start} until {end}. How many minutes is that?"
      - "{A} {t.scene.s}. The clock shows {start} when {A.he} starts {t.third.ing}. It shows {end} when {A.he} stops. How many minutes have passed?"
  two-tasks:
    roles: {t: activity}
    numbers: &tasks
      a: {like: minutes, in: t.minutes, min: 10 | 15 | 23, max: 30 | 45 | 49}
      b: {like: a}
      total: {is: a + b, unit: a}
    require: a != b
    ask: {total: total time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} and then {b} {t.second.ing}. How many minutes is that in all?"
      - "{A} {t.scene.s}. {A.he} {t.second.s} for {a}. Then {A.he} spends {b} {t.third.ing}. How many minutes do the two activities take altogether?"
      - "{A} {t.scene.s}. {A.he} spends {a} {t.first.ing} in the morning and {b} more in the afternoon. How many minutes does {A.he} spend {t.first.ing} that day?"
  rest-of-the-time:
    roles: {t: activity}
    numbers: *tasks
    require: a != b
    solve: b = total - a
    ask: {b: "time spent {t.second.ing}"}
    text:
      - "{A} {t.scene.s}. {A.he} is busy for {total}. {A.he} spends {a} {t.first.ing} and the rest of the time {t.second.ing}. How many minutes does {A.he} spend {t.second.ing}?"
      - "{A} {t.scene.s}. First {A.he} spends {a} {t.first.ing}. Then {A.he} {t.second.s}. The two activities take {total} in all. For how many minutes does {A.he} {t.second}?"
      - "{A} {t.scene.s}. {A.he} has {total} to {t.first} and then {t.second}. {A.he} spends {a} {t.first.ing}. How many minutes are left to {t.second}?"
