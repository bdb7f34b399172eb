name: Use the greatest common factor
grade: 6
standards: [6.NS.4]
sizes:
  factor: {among: 3 4 5 6 | 4 6 7 8 9 | 6 7 8 9 12}
  times: {min: 2, max: 5 | 7 | 9}
  amount: {min: 6 | 16 | 32, max: 30 | 60 | 100}
structures:
  matching-sets:
    roles: {t: things}
    numbers:
      g: {like: factor, in: t.holders}
      m: {like: times}
      n: {like: times, max: 13 - m}
      a: {is: g * m, like: amount, in: t.count}
      b: {is: g * n, like: amount, in: t.count}
    require: ["gcd(m, n) = 1", m + n <= 12]
    solve: ["g = gcd(a, b)"]
    ask: {g: "greatest number of {t.holder.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. {A.he} wants to put them all in {t.holder.s}, with the same mix in every {t.holder}. What is the greatest number of {t.holder.s} {A.he} can fill?"
      - "{A} {t.scene.s}. {A.he} puts {a.n} {t.kind_b} {a.noun} and {b.n} {t.kind_c} {b.noun} into {t.holder.s}, with none left over. Every {t.holder} must have the same mix of the two kinds. What is the greatest possible number of {t.holder.s}?"
      - "{A} and {B} {t.scene}. They use {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_c} {b.noun} to fill {t.holder.s}, with the same mix in each and nothing left over. What is the greatest number of {t.holder.s} they can fill?"
  largest-groups:
    roles: {c: crowd}
    numbers:
      g: {like: factor, in: c.few}
      m: {like: times}
      n: {like: times}
      a: {is: g * m, like: amount, in: c.count}
      b: {is: g * n, like: amount, in: c.count}
    require: &coprime ["gcd(m, n) = 1"]
    solve: ["g = gcd(a, b)"]
    ask: {g: "greatest number of {c.person.s}"}
    text:
      - "At {c.event}, {a} vote for {c.choice_b} and {b.n} vote for {c.choice_c} as their favorite {c.favorite}. Then they all split into groups of equal size. Everyone in a group has the same favorite. What is the greatest number of {c.person.s} that each group can have?"
      - "At {c.event}, {a} choose {c.choice_a} as their favorite {c.favorite}, and {b.n} choose {c.choice_b}. They all form groups of the same size, and everyone in a group has the same favorite. What is the greatest possible number of {c.person.s} in each group?"
  longest-pieces:
    roles: {s: cord}
    numbers:
      g: {like: factor, in: s.portion, unit: s.small_customary}
      m: {like: times}
      n: {like: times}
      a: {is: g * m, like: amount, in: s.stock, unit: g}
      b: {is: g * n, like: amount, in: s.stock, unit: g}
    require: *coprime
    solve: ["g = gcd(a, b)"]
    ask: {g: length of each piece}
    text:
      - "{A} {s.scene.s}. {A.he} needs equal pieces of {s.stuff} {s.use_a}. {A.he} has one length of {a} and another of {b}, and cuts up both with nothing left over. What is the greatest possible length of a piece?"
      - "{A} {s.scene.s}. {A.he} has two lengths of {s.stuff} {s.use_b}, one {a} long and the other {b}. {A.he} cuts both into pieces that are all the same length, with no waste. What is the longest that each piece can be?"
      - "{A} and {B} {s.scene}. They need {s.stuff} {s.use_a}. {A} has {a}, and {B} has {b}. They cut both lengths into equal pieces, as long as possible, with nothing left over. How long is each piece?"
  each-in-a-set:
    roles: {t: things}
    numbers:
      g: {like: factor, in: t.holders}
      m: {like: times, in: t.per_holder}
      n: {like: m, max: 13 - m}
      a: {is: g * m, like: amount, in: t.count}
      b: {is: g * n, like: amount, in: t.count}
    require: ["gcd(m, n) = 1", m + n <= 12]
    solve: ["g = gcd(a, b)", m = a / g]
    ask: {m: "{t.kind_a} {t.thing.s} in each {t.holder}"}
    text:
      - "{A} {t.scene.s}. {A.he} puts {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun} into as many {t.holder.s} as possible, with the same mix in each and none left over. How many {t.kind_a} {t.thing.s} go in each {t.holder}?"
      - "{A} {t.scene.s}. {A.he} has {b.n} {t.kind_c} {b.noun} and {a.n} {t.kind_a} {a.noun}. {A.he} puts them all in the greatest possible number of {t.holder.s}, with the same mix in each. How many {t.kind_a} {t.thing.s} are in each {t.holder}?"
      - "{A} and {B} {t.scene}. They have {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_c} {b.noun}. They use them all to fill as many {t.holder.s} as they can, each with the same mix. How many {t.kind_a} {t.thing.s} does each {t.holder} get?"
  largest-squares:
    roles: {f: ground}
    numbers:
      g: {like: factor, in: f.radius}
      n: {like: times}
      m: {min: n + 1, max: 2 * n}
      a: {is: g * m, in: f.side, min: 18 | 24 | 36, max: 30 | 42 | 50}
      b: {is: g * n, in: f.side, min: 12 | 16 | 24}
    require: *coprime
    solve: ["g = gcd(a, b)"]
    ask: {g: side of each square}
    text:
      - "A rectangular {f.rectangle} measures {a} by {b}. It is divided into equal square sections, with no space left over. What is the greatest possible side length of a section?"
      - "A rectangular {f.rectangle} is {a} long and {b} wide. A planner wants to divide all of it into equal squares that are as large as possible. How long is the side of each square?"
