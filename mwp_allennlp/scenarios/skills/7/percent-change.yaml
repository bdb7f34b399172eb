name: Percent increase, decrease and error
grade: 7
standards: [7.RP.3]
sizes:
  change: {in: life.percent, among: 10 20 25 50 | 15 20 30 35 40 | 8 12 16 24 35 45}
structures:
  percent-increase:
    roles: {c: crowd}
    numbers: &attendance
      p: {like: change}
      before: {in: c.count, step: 20 | 10 | 5, max: 100 | 200 | 250, min: 20 | 40 | 60}
      after: {is: before + p% * before, in: c.count}
    require: before != 100
    solve: p = (after - before) / before * 100
    formula: "percent increase = increase ÷ original amount × 100"
    ask: {p: percent increase}
    text:
      - "Last year, there were {before} at {c.event}. This year, there are {after.n}. What is the percent increase?"
      - "The number of {c.person.s} at {c.event} grows from {before.n} to {after.n}. By what percent does it increase?"
      - "This year, there are {after} at {c.event}, up from {before.n} last year. Find the percent increase."
  percent-decrease:
    roles: {s: stock}
    numbers: &output
      p: {like: change}
      before: {in: s.count, step: 100 | 20 | 25, min: 200, max: 900 | 1500 | 4000}
      after: {is: before - p% * before, in: s.count}
    require: before != 1000
    solve: p = (before - after) / before * 100
    formula: "percent decrease = decrease ÷ original amount × 100"
    ask: {p: percent decrease}
    text:
      - "{s.owner} {s.gain.s} {before} one {s.period} and {after.n} the next {s.period}. What is the percent decrease?"
      - "The number of {s.thing.s} that {s.owner} {s.lose.s} in a {s.period} falls from {before.n} to {after.n}. By what percent does it decrease?"
      - "{s.owner} usually {s.gain.s} {before} in a {s.period}. One {s.period}, it {s.gain.s} only {after.n}. What is the percent decrease from the usual number?"
  after-a-decrease:
    roles: {s: stock}
    numbers: *output
    formula: "new amount = original amount − decrease"
    ask: {after: "{s.thing.s} after the decrease"}
    text:
      - "{s.owner} {s.gain.s} {before} one {s.period}. The next {s.period}, it {s.gain.s} {p} fewer. How many does it {s.gain} that {s.period}?"
      - "{s.owner} usually {s.lose.s} {before} in a {s.period}. One {s.period}, the number drops by {p}. How many does it {s.lose} that {s.period}?"
      - "{s.owner} usually {s.gain.s} {before} per {s.period}. If that number falls by {p}, how many will it {s.gain} per {s.period}?"
  percent-error:
    roles: {t: things}
    numbers:
      p: {in: life.percent, among: 5 10 20 25 | 5 15 20 30 | 7.5 8 12 12.5 16 17.5}
      actual: {in: t.count, step: 10 | 10 | 1, min: 20 | 30 | 40, max: 60 | 80 | 80}
      guess: {is: actual + p% * actual, in: t.count}
    solve: p = (guess - actual) / actual * 100
    formula: "percent error = error ÷ actual amount × 100"
    ask: {p: percent error}
    text:
      - "{A} {t.scene.s}. {A.he} estimates that there are {guess} {t.here}. The actual number is {actual.n}. What is the percent error of the estimate?"
      - "{A} and {B} {t.scene}. {A} estimates that there are {guess} {t.here}. {B} counts exactly {actual.n}. What is the percent error of {A.s} estimate?"
      - "{A} {t.scene.s}. There are exactly {actual} {t.there}. Without counting, {A} estimates that there are {guess.n}. What is the percent error of the estimate?"
  before-an-increase:
    levels: medium hard
    roles: {c: crowd}
    numbers: *attendance
    solve: before * (1 + p%) = after
    ask: {before: "number of {c.person.s} before the increase"}
    text:
      - "There are {after} at {c.event} this year. That is {p} more than last year. How many were there last year?"
      - "The number of {c.person.s} at {c.event} increases by {p}, to {after.n}. What was the number before the increase?"
      - "This year, there are {after} at {c.event}, an increase of {p} from last year. How many {c.person.s} were there last year?"
