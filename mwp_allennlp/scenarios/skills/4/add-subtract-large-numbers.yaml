name: Add and subtract large numbers
grade: 4
standards: [4.NBT.4]
sizes:
  part: {in: s.count, step: 10 | 1 | 1, min: 1000 | 1001 | 2501, max: 3000 | 4500 | 6999}
  start: {in: s.count, step: 10 | 1 | 1, min: 2000 | 3001 | 6001, max: 5000 | 7999 | 9999}
structures:
  total:
    roles: {s: stock}
    numbers:
      a: {like: part}
      b: {like: part}
      total: {is: a + b, unit: s.thing}
    require: "a != b | a != b | mod(a, 10) + mod(b, 10) > 10"
    ask: {total: "{s.thing.s} in all"}
    text:
      - "{s.owner} {s.gain.s} {a} one {s.period} and {b.n} the next. How many {s.thing.s} is that in all?"
      - "{s.owner} has {a}. It {s.gain.s} {b.n} more. How many {s.thing.s} does it have now?"
      - "{s.owner} {s.lose.s} {a} and has {b.n} left. How many {s.thing.s} did it have at first?"
  left:
    roles: {s: stock}
    numbers:
      start: {like: start}
      gone: {like: part, min: 1000, max: start - 200}
      left: {is: start - gone, unit: s.thing}
    require: "- | - | mod(start, 100) < mod(gone, 100)"
    ask: {left: "{s.thing.s} left"}
    text:
      - "{s.owner} has {start} and {s.lose.s} {gone.n} of them. How many {s.thing.s} are left?"
      - "{s.owner} {s.gain.s} {start} in a {s.period}. It {s.lose.s} {gone.n} of them. How many are left?"
      - "{s.owner} has {start} to pack. So far it has packed {gone.n}. How many {s.thing.s} are left to pack?"
  compare:
    roles: {s: stock}
    numbers:
      a: {like: start}
      b: {like: part, min: 1000, max: a - 200}
      more: {is: a - b, unit: s.thing}
    require: "- | - | mod(a, 100) < mod(b, 100)"
    ask: {more: difference}
    text:
      - "{s.owner} {s.gain.s} {b} one {s.period} and {a.n} the next. How many more {s.thing.s} does it {s.gain} the second {s.period} than the first?"
      - "{s.owner} needs {a}. It has {b.n} so far. How many more {s.thing.s} does it need?"
      - "{s.owner} {s.lose.s} {a} one {s.period} and {b.n} the next. How many fewer {s.thing.s} does it {s.lose} the second {s.period} than the first?"
  increase:
    roles: {g: growth}
    numbers:
      start: {in: g.count, step: 10 | 1 | 1, min: 1000 | 4001 | 12001, max: 4000 | 9999 | 29999}
      end: {in: g.count, step: 10 | 1 | 1, min: start + 500, max: "min(2 * start, 50000)"}
      change: {is: end - start, unit: g.thing}
    ask: {change: increase}
    text:
      - "One count finds {start} {g.where}. A later count finds {end.n}. By how much has the number of {g.thing.s} increased?"
      - "At first there are {start} {g.where}. The number grows to {end.n}. How many more {g.thing.s} are there now than at first?"
      - "There are now {end} {g.where}. An earlier count found {start.n}. How many more {g.thing.s} are there now?"
  gain-and-loss:
    levels: medium hard
    roles: {s: stock}
    numbers:
      start: {like: part}
      more: {like: part}
      gone: {like: part, min: 1000, max: start + more - 200}
      end: {is: start + more - gone, unit: s.thing}
    ask: {end: "{s.thing.s} at the end"}
    text:
      - "{s.owner} has {start}. It {s.gain.s} {more.n} more and then {s.lose.s} {gone.n}. How many {s.thing.s} does it have now?"
      - "{s.owner} starts the {s.period} with {start}. During the {s.period}, it {s.gain.s} {more.n} more and {s.lose.s} {gone.n}. How many {s.thing.s} does it have at the end of the {s.period}?"
