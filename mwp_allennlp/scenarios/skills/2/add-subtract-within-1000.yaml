name: Add and subtract within 1,000
grade: 2
standards: [2.NBT.7]
structures:
  two-periods:
    roles: {s: stock}
    numbers:
      a: {in: s.count, min: 110 | 115 | 245, max: 450 | 499 | 599}
      b: {like: a, min: 110 | 115 | 155, max: 799 - a | 899 - a | 999 - a}
      total: {is: a + b, in: s.count}
    require:
      - a != b
      - "mod(a, 10) + mod(b, 10) < 10 | mod(a, 10) + mod(b, 10) > 9 | mod(a, 10) + mod(b, 10) > 9"
      - "mod(a, 100) + mod(b, 100) < 100 | mod(a, 100) + mod(b, 100) < 100 | mod(a, 100) + mod(b, 100) > 100"
    ask: {total: "{s.thing.s} in all"}
    text:
      - "{s.owner} {s.gain.s} {a} one {s.period}. It {s.gain.s} {b.n} the next {s.period}. How many {s.thing.s} does it {s.gain} in all?"
      - "{s.owner} has {a}. Then it {s.gain.s} {b.n} more. How many {s.thing.s} is that in all?"
      - "{s.owner} {s.lose.s} {a} one {s.period} and {b.n} the next. How many {s.thing.s} does it {s.lose} altogether?"
  what-is-left:
    roles: {s: stock}
    numbers: &parts
      total: {in: s.count, min: 345 | 351 | 511, max: 699 | 899 | 975}
      a: {in: s.count, min: 110 | 115 | 155, max: total - 100}
      b: {is: total - a, in: s.count}
    require: &borrow
      - a != b
      - "mod(total, 10) >= mod(a, 10) | mod(total, 10) < mod(a, 10) | mod(total, 10) < mod(a, 10)"
      - "mod(total, 100) >= mod(a, 100) | mod(total, 100) > mod(a, 100) | mod(total, 100) < mod(a, 100)"
    ask: {b: "{s.thing.s} left"}
    text:
      - "{s.owner} has {total}. It {s.lose.s} {a.n} of them. How many {s.thing.s} are left?"
      - "{s.owner} {s.gain.s} {total}. Then it {s.lose.s} {a.n} of them. How many of these {s.thing.s} are left?"
      - "{s.owner} starts the {s.period} with {total}. It {s.lose.s} {a.n} of them. How many of the {s.thing.s} does it still have?"
  how-many-more:
    roles: {s: stock}
    numbers: *parts
    require: *borrow
    ask: {b: difference}
    text:
      - "{s.owner} {s.gain.s} {a} one {s.period}. It {s.gain.s} {total.n} the next {s.period}. How many more {s.thing.s} does it {s.gain} the second {s.period} than the first?"
      - "{s.owner} {s.lose.s} {total} one {s.period}. It {s.lose.s} {a.n} the next {s.period}. How many fewer {s.thing.s} does it {s.lose} the second {s.period} than the first?"
      - "{s.owner} has {total} at the start of the {s.period}. It has {a.n} at the end. How many more {s.thing.s} does it have at the start than at the end?"
  start-unknown:
    roles: {s: stock}
    numbers: *parts
    require: *borrow
    solve: total = b + a
    ask: {total: "{s.thing.s} at first"}
    text:
      - "{s.owner} has some {s.thing.s}. It {s.lose.s} {a.n} of them. Now it has {b.n} left. How many {s.thing.s} did it have at first?"
      - "{s.owner} {s.lose.s} {a}. It has {b.n} left. How many {s.thing.s} did it have before?"
      - "After {s.owner} {s.lose.s} {a}, it has {b.n} left. How many {s.thing.s} did it start with?"
