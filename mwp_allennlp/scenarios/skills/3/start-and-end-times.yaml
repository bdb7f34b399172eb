name: Find start and end times
grade: 3
standards: [3.MD.1]
sizes:
  minutes: {step: 5 | 5 | 1}
  start: {in: t.start, step: 5 | 5 | 1, min: 570, max: 990}
structures:
  end-of-event:
    roles: {t: activity}
    numbers:
      start: {like: start, step: 5, min: 600}
      length: {in: t.event_length, step: 5, min: 40 | 40 | 65, max: 55 | 55 | 95}
      end: {is: start + length, style: clock}
    require: &past_the_hour "mod(start, 60) + length < 60 | mod(start, 60) + length > 60 | mod(start, 60) + length > 60"
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. Saturday's {t.event} starts at {start} and lasts {length}. At what time does it end?"
      - "{A} {t.scene.s}. Today's {t.event} is {length} long. It begins at {start}. What time will it be over?"
      - "{A} and {B} {t.scene}. The next {t.event} begins at {start} and will last {length}. At what time will it end?"
  end-of-task:
    roles: {t: activity}
    numbers: &task
      start: {like: start}
      length: {like: minutes, in: t.minutes, min: 15 | 25 | 33, max: 45 | 55 | 59}
      end: {is: start + length, style: clock}
    require: *past_the_hour
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. {A.he} starts {t.first.ing} at {start} and stops {length} later. At what time does {A.he} stop?"
      - "{A} {t.scene.s}. Starting at {start}, {A.he} {t.second.s} for {length}. What time is it when {A.he} finishes?"
      - "{A} {t.scene.s}. {A.he} spends {length} {t.third.ing}. {A.he} begins at {start}. At what time does {A.he} finish?"
  start-of-task:
    roles: {t: activity}
    numbers: *task
    require: *past_the_hour
    solve: start = end - length
    ask: {start: start time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {length} {t.first.ing} and stops at {end}. At what time did {A.he} start?"
      - "{A} {t.scene.s}. It is {end}, and {A.he} has been {t.second.ing} for {length}. At what time did {A.he} begin?"
      - "{A} {t.scene.s}. After {t.third.ing} for {length}, {A.he} looks at the clock. It is {end}. At what time did {A.he} start?"
  arrive-early:
    levels: easy
    roles: {t: activity}
    numbers:
      start: {like: start, step: 15, min: 600}
      early: {in: t.minutes, step: 5, max: 25}
      ready: {is: start - early, style: clock}
    require: "mod(start, 60) > early"
    ask: {ready: time}
    text:
      - "{A} {t.scene.s}. Today's {t.event} starts at {start}. {A} wants to be ready {early} before it starts. At what time should {A.he} be ready?"
      - "{A} {t.scene.s}. The next {t.event} begins at {start}. {A} sets an alarm for {early} before it begins. At what time will the alarm ring?"
      - "{A} and {B} {t.scene}. Saturday's {t.event} starts at {start}. They plan to meet {early} before it starts. At what time will they meet?"
  end-of-two-tasks:
    levels: medium hard
    roles: {t: activity}
    numbers:
      start: {like: start, step: 5}
      a: {like: minutes, in: t.minutes, min: 15 | 15 | 16, max: 35 | 35 | 45}
      b: {like: a}
      end: {is: start + (a + b), style: clock}
    require: [a != b, "mod(start, 60) + a + b > 60"]
    ask: {end: end time}
    text:
      - "{A} {t.scene.s}. Starting at {start}, {A.he} spends {a} {t.first.ing}. Right after that, {A.he} {t.second.s} for {b}. At what time does {A.he} finish?"
      - "{A} {t.scene.s}. {A.he} spends {a} {t.second.ing} and then {b} {t.third.ing}, with no break. {A.he} starts at {start}. At what time does {A.he} finish?"
      - "{A} and {B} {t.scene}. They start {t.first.ing} at {start}. After {a}, they switch to {t.second.ing}. They do that for {b}. What time is it when they finish?"
