name: Constant speed and steady rates
grade: 6
standards: [6.RP.3b]
sizes:
  speed: {in: t.speed, step: 10 | 5 | 1, max: 60}
  time: {in: t.time, min: 2 | 3 | 3, max: 5 | 8 | 8}
structures:
  distance:
    roles: {t: trip}
    numbers:
      speed: {like: speed, step: 5 | 1 | 2}
      time: {like: time, step: 1 | 1 | 0.5}
      distance: {is: speed * time, in: t.distance}
    formula: distance = speed × time
    require: "- | - | time_bottom > 1"
    ask: {distance: distance}
    text:
      - "A {t.traveler} leaves {t.start} and {t.go.s} at a constant speed of {speed}. How far does it {t.go} in {time}?"
      - "A {t.traveler} {t.go.s} from {t.start} to {t.end} in {time} at a steady {speed}. How far does it {t.go}?"
      - "For {time}, a {t.traveler} {t.go.s} toward {t.end} at a constant {speed}. How many {t.unit.s} does it cover?"
  time:
    roles: {t: trip}
    numbers:
      speed: {like: speed}
      time: {like: time, min: 2 | 3 | 5}
      distance: {is: speed * time, in: t.distance}
    solve: time = distance / speed
    formula: time = distance ÷ speed
    ask: {time: time}
    text:
      - "A {t.traveler} {t.go.s} at a constant speed of {speed}. How many {t.period.s} does it take to {t.go} the {distance} from {t.start} to {t.end}?"
      - "A {t.traveler} is {distance} from {t.end}. If it {t.go.s} straight there at a steady {speed}, how many {t.period.s} will it take?"
      - "A {t.traveler} leaves {t.start} at a constant {speed}. How many {t.period.s} does it need to cover {distance}?"
  same-speed:
    roles: {t: trip}
    numbers:
      speed: {like: speed}
      time: {like: time}
      later: {like: time}
      distance: {is: speed * time, in: t.distance}
      other: {is: speed * later, in: t.distance}
    require: time != later
    solve: speed = distance / time
    formula: "new distance = speed × new time, where speed = distance ÷ time"
    ask: {other: distance}
    text:
      - "A {t.traveler} {t.go.s} {distance} in {time}. At the same speed, how far does it {t.go} in {later}?"
      - "A {t.traveler} takes {time} to {t.go} the {distance} from {t.start} to {t.end}. At that rate, how many {t.unit.s} can it {t.go} in {later}?"
      - "A {t.traveler} leaves {t.start} and covers {distance} in {time}. How far would it {t.go} in {later} at the same speed?"
  work:
    roles: {w: work}
    numbers:
      rate: {in: w.rate, min: 4 | 8 | 13, max: 10 | 20 | 30}
      time: {in: w.time, min: 2 | 3 | 3, max: 6 | 8 | 9}
      needed: {like: time}
      made: {is: rate * time, unit: w.thing}
      goal: {is: rate * needed, unit: w.thing}
    require: time != needed
    solve: [rate = made / time, needed = goal / rate]
    formula: "time needed = goal ÷ rate, where rate = amount done ÷ time"
    ask: {needed: time needed}
    text:
      - "{A} {w.scene.s}. {A.he} {w.make.s} {made} in {time}. At this rate, how many {w.period.s} does it take to {w.make} {goal}?"
      - "{A} {w.scene.s}. It takes {A.him} {time} to {w.make} {made}. How many {w.period.s} would {A.he} need for {goal} at the same rate?"
      - "{A} and {B} {w.scene}. They work at the same steady rate. {A} {w.make.s} {made} in {time}. How many {w.period.s} does {B} need to {w.make} {goal}?"
  filling:
    roles: {t: tank}
    numbers:
      flow: {in: t.flow, min: 2 | 3 | 6, max: 6 | 9 | 12}
      time: {in: t.time, min: 3 | 4 | 6, max: 6 | 9 | 14}
      later: {in: t.time, min: time + 2, max: 10 | 18 | 25}
      volume: {is: flow * time, in: t.volume}
      more: {is: flow * later, in: t.volume}
    solve: flow = volume / time
    formula: "new amount = rate × new time, where rate = amount ÷ time"
    ask: {more: "{t.liquid} in all"}
    text:
      - "{A} {t.scene.s}. In {time}, {volume} of {t.liquid} flow into a {t.tank}. At this rate, how many {t.unit.s} flow in during {later}?"
      - "A {t.tank} is drained at a steady rate. It loses {volume} of {t.liquid} in the first {time}. How many {t.unit.s} does it lose in the first {later}?"
