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
      - "{A} {s.scene.s}. {A.he} keeps a record for several {s.occasion.s} and notices a pattern. {A.he} {s.score.s} {first} in the first {s.occasion}, and the number goes up by {more.n} each time. How many {s.thing.s} does {A.he} {s.score} in the {n.th} {s.occasion}?"
      - "{A} {s.scene.s}. {A.he} sets a target for each of the next several {s.occasion.s}. The first target is to {s.score} {first}. Each target after that is {more.n} more than the one before. What is the target for the {n.th} {s.occasion}?"
      - "{A} {s.scene.s}. For several {s.occasion.s} in a row, the number of {s.thing.s} {A.he} {s.score.s} goes up by {more.n} each time. {A.he} {s.score.s} {first.n} in the first {s.occasion}. How many does {A.he} {s.score} in the {n.th} {s.occasion}?"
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
      - "{A} {t.scene.s}. {A.he} counts the {t.thing.s} once a day. The first three counts are {a.n}, {b.n}, and {c.n}. If the number keeps growing by the same amount each day, what will the {n.th} count be?"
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
      - "{A} {t.scene.s}. {A.he} counts the {t.thing.s} every evening. The first count is {first.n}. Each day after that, {A.he} {t.lose.s} {fewer.n} of them. How many {t.thing.s} are left at the {n.th} count?"
      - "{A} {t.scene.s}. Every morning, {A.he} counts the {t.thing.s} {t.here}. The first count is {first.n}, and each count after that is {fewer.n} less than the one before. What is the {n.th} count?"
      - "{A} and {B} {t.scene}. They count the {t.thing.s} at the end of each day. The first count is {first.n}. Each day after that, they {t.lose} {fewer.n} of them. How many {t.thing.s} are left at the {n.th} count?"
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
      - "{A} {t.scene.s}. {A.he} decides to spend a little longer {t.first.ing} each day. {A.he} starts with {first} on the first day and adds {more} each day after that. How many minutes does {A.he} spend on the {n.th} day?"
      - "{A} {t.scene.s}. {A.he} makes a daily schedule for {t.second.ing}. It starts with {first} on the first day, and the time goes up by {more} each day. How many minutes are planned for the {n.th} day?"
      - "{A} and {B} {t.scene}. They plan to spend more time {t.third.ing} each day. They start with {first} on the first day and add {more} each day after that. How many minutes will they spend on the {n.th} day?"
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
