name: Multiply by multiples of ten
grade: 3
standards: [3.NBT.3]
sizes:
  digit: {min: 2 | 3 | 6, max: 5 | 7 | 9}
  tens: {step: 10, min: 10 | 30 | 40, max: 30 | 60 | 90}
structures:
  packed:
    roles: {s: stock}
    numbers:
      n: {in: s.holders, max: 7 | 9 | 9}
      each: {like: tens, in: s.per_holder, max: 20 | 40 | 60}
      total: {is: n * each, unit: each}
    ask: {total: "{s.thing.s} in all"}
    text:
      - "{s.owner} packs {n}, with {each} in each {s.holder}. How many {s.thing.s} does it pack?"
      - "{s.owner} has {n} of {s.thing.s}. Each {s.holder} holds {each}. How many {s.thing.s} is that in all?"
      - "{s.owner} puts {each} in each {s.holder}. How many {s.thing.s} are in {n}?"
  many-groups:
    roles: {c: crowd}
    numbers:
      n: {in: c.groups, step: 10, min: 10 | 20 | 20, max: 20 | 30 | 30}
      each: {like: digit, in: c.few, min: 4 | 4 | 6}
      total: {is: n * each, in: c.count}
    ask: {total: "{c.person.s} in all"}
    text:
      - "There are {n} at {c.event}. Each one has {each}. How many {c.person.s} are there in all?"
      - "At {c.event}, the {c.person.s} form {n} of {each.n}. How many {c.person.s} are there?"
      - "A {c.leader} at {c.event} counts {n} of {each} each. How many {c.person.s} is that altogether?"
  minutes-each-day:
    roles: {t: activity}
    numbers:
      n: {like: digit, in: life.days}
      each: {like: tens, in: t.minutes, min: 20 | 30 | 40}
      total: {is: n * each, unit: each}
    ask: {total: total time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {each} {t.first.ing} each day for {n}. How many minutes is that in all?"
      - "{A} {t.scene.s}. For {n}, {A.he} spends {each} a day {t.second.ing}. How many minutes is that altogether?"
      - "{A} {t.scene.s}. {A.he} spends {each} a day {t.third.ing}. How many minutes is that in {n}?"
  saving:
    roles: {s: shop}
    numbers:
      n: {like: digit, in: life.months}
      each: {like: tens, in: life.cash, unit: dollars, min: 20 | 30 | 60}
      total: {is: n * each, unit: dollars}
    ask: {total: money saved}
    text:
      - "{A} {s.scene.s}. {A.he} is saving for a {s.asset}. {A.he} saves {each} each month. How much does {A.he} save in {n}?"
      - "{A} {s.scene.s}. For {n}, {A.he} puts aside {each} a month toward a {s.asset}. How much does {A.he} put aside in all?"
      - "{A} {s.scene.s}. {A.his} family saves {each} every month for a {s.asset}. How much do they save in {n}?"
