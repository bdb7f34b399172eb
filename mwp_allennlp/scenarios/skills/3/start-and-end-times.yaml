name: Find start and end times
grade: 3
standards: [3.MD.1]
sizes:
  minutes: {step: 5 | 5 | 1}
structures:
  end-of-event:
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 5}
      length: {in: t.event_length, step: 5, min: 30 | 30 | 65, max: 55 | 55 | 95}
      end: {is: start + length, style: clock}
    require: &past_the_hour "mod(start, 60) + length < 60 | mod(start, 60) + length > 60 | mod(start, 60) + length > 60"
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. A {t.event} starts at {start} and lasts {length}. At what time does it end?"
      - "{A} {t.scene.s}. Today's {t.event} is {length} long. It begins at {start}. What time will it be over?"
      - "{A} and {B} {t.scene}. Their {t.event} starts at {start} and ends {length} later. At what time does it end?"
  end-of-task:
    roles: {t: activity}
    numbers: &task
      start: {like: minutes, in: t.start}
      length: {like: minutes, in: t.minutes, min: 10 | 15 | 23, max: 45 | 55 | 59}
      end: {is: start + length, style: clock}
    require: *past_the_hour
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. {A.he} starts {t.first.ing} at {start} and keeps going for {length}. At what time does {A.he} stop?"
      - "{A} {t.scene.s}. Starting at {start}, {A.he} {t.second.s} for {length}. What time is it when {A.he} finishes?"
      - "{A} {t.scene.s}. It is {start} now. {A} is going to spend the next {length} {t.third.ing}. At what time will {A.he} be done?"
  start-of-task:
    roles: {t: activity}
    numbers: *task
    require: *past_the_hour
    solve: start = end - length
    ask: {start: start time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {length} {t.first.ing} and stops at {end}. At what time did {A.he} start?"
      - "{A} {t.scene.s}. It is {end}, and {A.he} has been {t.second.ing} for {length}. At what time did {A.he} begin?"
      - "{A} {t.scene.s}. {A.he} wants to spend {length} {t.third.ing} and finish at exactly {end}. At what time should {A.he} start?"
  arrive-early:
    levels: easy
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 15}
      early: {in: t.minutes, step: 5, max: 25}
      ready: {is: start - early, style: clock}
    require: "mod(start, 60) > early"
    ask: {ready: time when ready}
    text:
      - "{A} {t.scene.s}. A {t.event} starts at {start}. {A} is ready {early} early. At what time is {A.he} ready?"
      - "{A} {t.scene.s}. {A.he} gets ready for a {t.event}, and is done {early} before it begins. It begins at {start}. At what time is {A.he} ready?"
      - "{A} and {B} {t.scene}. Their {t.event} starts at {start}. They are ready {early} before that. At what time are they ready?"
  end-of-two-tasks:
    levels: medium hard
    roles: {t: activity}
    numbers:
      start: {in: t.start, step: 5}
      a: {like: minutes, in: t.minutes, min: 10 | 10 | 15, max: 30 | 30 | 45}
      b: {like: a}
      end: {is: start + (a + b), style: clock}
    require: a != b
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. Starting at {start}, {A.he} spends {a} {t.first.ing}. Right after that, {A.he} {t.second.s} for {b}. At what time does {A.he} finish?"
      - "{A} {t.scene.s}. {A.he} spends {a} {t.second.ing} and then {b} {t.third.ing}, with no break. {A.he} starts at {start}. At what time is {A.he} done?"
      - "{A} and {B} {t.scene}. They start {t.first.ing} at {start}. After {a}, they switch to {t.second.ing} for {b}. What time is it when they finish?"
