name: Follow a number pattern
grade: 4
standards: [4.OA.5]
structures:
  add-each-time:
    roles: {s: scores}
    numbers:
      first: {in: s.count, max: 6 | 10 | 14}
      more: {in: s.count, min: 2 | 3 | 3, max: 3 | 5 | 6}
      n: {min: 4 | 5 | 7, max: 5 | 7 | 9}
      last: {is: first + (n - 1) * more, in: s.count}
    require: first != more
    formula: "term = first term + number of jumps × size of each jump"
    ask: {last: "{s.thing.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} {s.score.s} {first} during {A.his} first {s.occasion}. During each {s.occasion} after that, {A.he} {s.score.s} {more.n} more than the time before. How many does {A.he} {s.score} during the {n.th} {s.occasion}?"
      - "{A} {s.scene.s}. {A.his} goal is to {s.score} {first} during the first {s.occasion}. The goal goes up by {more.n} for each new {s.occasion}. What is the goal for the {n.th} {s.occasion}?"
      - "{A} {s.scene.s}. During {A.his} first {s.occasion}, {A.he} {s.score.s} {first}. The number goes up by {more.n} from each {s.occasion} to the next. How many {s.thing.s} does {A.he} {s.score} during the {n.th} {s.occasion}?"
  find-the-rule:
    roles: {t: things}
    numbers:
      a: {in: t.count, max: 6 | 9 | 12}
      more: {min: 2 | 3 | 4, max: 3 | 6 | 9}
      b: {is: a + more, in: t.count}
      c: {is: b + more, in: t.count}
      n: {min: 5 | 6 | 8, max: 6 | 8 | 10}
      last: {is: a + (n - 1) * more, in: t.count}
    require: a != more
    solve: more = b - a
    formula: "term = first term + number of jumps × size of each jump"
    ask: {last: "{t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} arranges {t.thing.s} in rows. The first row has {a.n}, the second has {b.n}, and the third has {c.n}. The pattern continues, adding the same number each time. How many {t.thing.s} are in the {n.th} row?"
      - "{A} {t.scene.s}. {A.he} has {a} on the first day, {b.n} on the second day, and {c.n} on the third day. The number keeps growing by the same amount each day. How many {t.thing.s} does {A.he} have on the {n.th} day?"
      - "{A} {t.scene.s}. {A.he} sorts {t.thing.s} into groups of {a.n}, {b.n}, {c.n}, and so on. The pattern continues, adding the same number each time. How many {t.thing.s} are in the {n.th} group?"
  subtract-each-time:
    roles: {t: things}
    numbers:
      first: {in: t.count, min: 20 | 40 | 70, max: 40 | 70 | 120}
      fewer: {in: t.count, min: 2 | 4 | 6, max: 5 | 8 | 12}
      n: {min: 4 | 5 | 7, max: 5 | 7 | 9}
      last: {is: first - (n - 1) * fewer, in: t.count}
    formula: "term = first term − number of jumps × size of each jump"
    ask: {last: "{t.thing.s}"}
    text:
      - "{A} {t.scene.s}. At the end of the first day, {A.he} has {first}. Each day after that, {A.he} {t.lose.s} {fewer.n} of them. How many {t.thing.s} are left at the end of the {n.th} day?"
      - "{A} {t.scene.s}. There are {first} {t.here} on the first morning. Each morning after that, there are {fewer.n} fewer. How many are there on the {n.th} morning?"
      - "{A} and {B} {t.scene}. At the end of the first day, they have {first}. Each day after that, they {t.lose} {fewer.n} of them. How many {t.thing.s} are left at the end of the {n.th} day?"
  longer-each-day:
    roles: {t: activity}
    numbers:
      first: {in: t.minutes, step: 5 | 1 | 1, min: 10, max: 20 | 20 | 30}
      more: {in: t.minutes, step: 5 | 1 | 1, min: 5 | 5 | 6, max: 10 | 8 | 9}
      n: {min: 4 | 5 | 7, max: 5 | 7 | 10}
      last: {is: first + (n - 1) * more, in: t.minutes}
    require: first != more
    formula: "term = first term + number of jumps × size of each jump"
    ask: {last: time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {first} {t.first.ing} on the first day. Each day after that, {A.he} spends {more} longer than the day before. How many minutes does {A.he} spend on the {n.th} day?"
      - "{A} {t.scene.s}. On the first day, {A.he} {t.second.s} for {first}. The time goes up by {more} each day. How many minutes does {A.he} spend {t.second.ing} on the {n.th} day?"
      - "{A} and {B} {t.scene}. They spend {first} {t.third.ing} on the first day. Each day after that, they spend {more} longer than the day before. How many minutes do they spend on the {n.th} day?"
  doubling:
    levels: medium hard
    roles: {g: growth}
    numbers:
      start: {in: g.start, min: 10 | 11 | 31, max: 20 | 30 | 99}
      n: {in: g.time, min: 3, max: 3}
      end: {is: start * 2 * 2 * 2, in: g.count}
    ask: {end: "{g.thing.s}"}
    text:
      - "There are {start} {g.where}. The number doubles every {g.period}. How many {g.thing.s} are there after {n}?"
      - "The number of {g.thing.s} {g.where} doubles each {g.period}. There are {start.n} now. How many will there be in {n}?"
