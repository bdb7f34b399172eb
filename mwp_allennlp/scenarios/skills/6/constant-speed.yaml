name: Constant speed and steady rates
grade: 6
standards: [6.RP.3b]
sizes:
  speed: {in: t.speed, step: 5 | 1 | 2, min: 12, max: 58}
  time: {in: t.time, min: 2 | 3 | 2, max: 4 | 5 | 5}
structures:
  distance:
    roles: {t: trip}
    numbers:
      speed: {like: speed}
      time: {like: time, step: 1 | 1 | 0.5}
      distance: {is: speed * time, in: t.distance}
    formula: distance = speed × time
    require: &harder ["- | mod(speed, 5) > 0 | mod(speed, 5) > 0", "- | - | time_bottom > 1"]
    ask: {distance: distance}
    text:
      - "A {t.traveler} leaves {t.start} and {t.go.s} at a constant speed of {speed}. How far does it {t.go} in {time}?"
      - "A {t.traveler} {t.go.s} from {t.start} to {t.end} in {time} at a steady {speed}. How far does it {t.go}?"
      - "For {time}, a {t.traveler} {t.go.s} toward {t.end} at a constant {speed}. How many {t.unit.s} does it cover?"
  time:
    roles: {t: trip}
    numbers:
      speed: {like: speed}
      time: {like: time, step: 1 | 1 | 0.5}
      distance: {is: speed * time, in: t.distance}
    require: *harder
    solve: time = distance / speed
    formula: time = distance ÷ speed
    ask: {time: time}
    text:
      - "A {t.traveler} {t.go.s} at a constant speed of {speed}. How many {t.period.s} does it take to cover the {distance} from {t.start} to {t.end}?"
      - "A {t.traveler} is {distance} from {t.end}. If it {t.go.s} straight there at a steady {speed}, how many {t.period.s} will it take?"
      - "A {t.traveler} leaves {t.start} and {t.go.s} at a constant {speed}. How many {t.period.s} does it need to cover {distance}?"
  same-speed:
    roles: {t: trip}
    numbers:
      speed: {like: speed}
      time: {like: time}
      later: {like: time, min: 2, max: 6, step: 1 | 1 | 0.5}
      distance: {is: speed * time, in: t.distance}
      other: {is: speed * later, in: t.distance}
    require: ["mod(later, time) > 0", "mod(time, later) > 0", "- | mod(speed, 5) > 0 | later_bottom > 1"]
    solve: speed = distance / time
    formula: "new distance = distance ÷ time × new time"
    ask: {other: distance}
    text:
      - "A {t.traveler} {t.go.s} {distance} in {time}. At the same speed, how far does it {t.go} in {later}?"
      - "A {t.traveler} takes {time} to cover the {distance} from {t.start} to {t.end}. At that rate, how many {t.unit.s} would it {t.go} in {later}?"
      - "On its way to {t.end}, a {t.traveler} covers {distance} in {time}. How far would it {t.go} in {later} at the same speed?"
  work:
    roles: {w: work}
    numbers:
      rate: {in: w.rate, min: 6 | 11 | 16, max: 10 | 16 | 24}
      time: {in: w.time, min: 2 | 3 | 3, max: 4 | 5 | 5}
      needed: {like: time, min: 3 | 3 | 6, max: 6 | 7 | 8}
      made: {is: rate * time, unit: w.thing}
      goal: {is: rate * needed, unit: w.thing}
    require: ["mod(needed, time) > 0", "- | - | rate != 20"]
    solve: [rate = made / time, needed = goal / rate]
    formula: "time needed = goal ÷ (amount done ÷ time)"
    ask: {needed: time needed}
    text:
      - "{A} {w.scene.s}. {A.he} {w.make.s} {made} in {time}. At this rate, how many {w.period.s} does it take {A.him} to {w.make} {goal.n}?"
      - "{A} {w.scene.s}. It takes {A.him} {time} to {w.make} {made}. How many {w.period.s} would {A.he} need for {goal} at the same rate?"
      - "{A} and {B} {w.scene}. {A} {w.make.s} {made} in {time}. {B} keeps the same pace. How many {w.period.s} does {B} need to {w.make} {goal}?"
  filling:
    roles: {t: tank}
    numbers:
      flow: {in: t.flow, min: 3 | 4 | 3, max: 6 | 9 | 8, step: 1 | 1 | 0.5}
      time: {in: t.time, min: 3 | 4 | 4, max: 6 | 9 | 9}
      later: {in: t.time, min: time + 2, max: 10 | 15 | 18}
      volume: {is: flow * time, in: t.volume}
      more: {is: flow * later, in: t.volume}
    require: ["mod(later, time) > 0", flow != time, "- | - | flow_bottom > 1"]
    solve: flow = volume / time
    formula: "new amount = amount ÷ time × new time"
    ask: {more: "amount of {t.liquid}"}
    text:
      - "{A} is filling a {t.tank}. In the first {time}, {A.he} adds {volume} of {t.liquid}. At that rate, how many {t.unit.s} does {A.he} add in the first {later}?"
      - "{A} drains {volume} of {t.liquid} from a {t.tank} in {time}. At that rate, how many {t.unit.s} can {A.he} drain in {later}?"
      - "It takes {time} to add {volume} of {t.liquid} to a {t.tank}. At the same rate, how many {t.unit.s} can be added in {later}?"
