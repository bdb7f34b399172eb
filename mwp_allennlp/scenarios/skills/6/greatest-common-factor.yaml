name: Use the greatest common factor
grade: 6
standards: [6.NS.4]
sizes:
  factor: {min: 2 | 4 | 6, max: 6 | 9 | 12}
  times: {min: 2, max: 5 | 7 | 9}
structures:
  matching-sets:
    roles: {t: things}
    numbers:
      g: {like: factor, in: t.holders}
      m: {like: times}
      n: {like: times, max: 13 - m}
      a: {is: g * m, in: t.count, max: 30 | 60 | 100}
      b: {is: g * n, in: t.count, max: 30 | 60 | 100}
    require: ["gcd(m, n) = 1", m + n <= 12]
    solve: ["g = gcd(a, b)"]
    ask: {g: "greatest number of {t.holder.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun}. {A.he} shares each kind equally among some {t.holder.s}, with none left over. What is the greatest number of {t.holder.s} {A.he} can use?"
      - "{A} {t.scene.s}. {A.he} packs all of {A.his} {a.n} {t.kind_b} {a.noun} and {b.n} {t.kind_c} {b.noun} into {t.holder.s}. Every {t.holder} must have the same mix of the two kinds. What is the greatest possible number of {t.holder.s}?"
      - "{A} and {B} {t.scene}. They use {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_c} {b.noun} to fill {t.holder.s} that are all alike, with nothing left over. What is the greatest number of {t.holder.s} they can fill?"
  largest-groups:
    roles: {c: crowd}
    numbers:
      g: {like: factor, in: c.few}
      m: {like: times}
      n: {like: times}
      a: {is: g * m, in: c.count, max: 30 | 60 | 100}
      b: {is: g * n, in: c.count, max: 30 | 60 | 100}
    require: &coprime ["gcd(m, n) = 1"]
    solve: ["g = gcd(a, b)"]
    ask: {g: "greatest {c.group} size"}
    text:
      - "At {c.event}, {a} wear red name tags and {b} wear blue ones. They all form {c.group.s} of the same size, and each {c.group} has only one color of tag. What is the greatest number of {c.person.s} that each {c.group} can have?"
      - "At {c.event}, {a} arrive early and {b} arrive later. A {c.leader} splits the early arrivals into equal {c.group.s}, and then splits the later arrivals into {c.group.s} of that same size. No one is left out. What is the largest possible size of a {c.group}?"
      - "At {c.event}, {a} choose {c.choice_a} as their favorite {c.favorite}, and {b} choose {c.choice_b}. They all form {c.group.s} of the same size, and everyone in a {c.group} has the same favorite. What is the greatest possible number of {c.person.s} in each {c.group}?"
  longest-pieces:
    roles: {s: cord}
    numbers:
      g: {like: factor, in: s.portion, unit: s.small_customary}
      m: {like: times}
      n: {like: times}
      a: {is: g * m, in: s.stock, unit: g, max: 30 | 60 | 100}
      b: {is: g * n, in: s.stock, unit: g, max: 30 | 60 | 100}
    require: *coprime
    solve: ["g = gcd(a, b)"]
    ask: {g: length of each piece}
    text:
      - "{A} {s.scene.s}. {A.he} has {a} of {s.stuff} and {b} of {s.other}. {A.he} cuts both into pieces that are all the same length, with nothing left over. What is the greatest possible length of a piece?"
      - "{A} {s.scene.s}. One {s.holder} has {a} of {s.stuff}, and another has {b}. {A} cuts the {s.stuff} from both into pieces of equal length, with no waste. How long is the longest piece {A.he} can choose?"
      - "{A} and {B} {s.scene}. {A} has {a} of {s.stuff}, and {B} has {b}. They cut it all into pieces of the same length, as long as possible, with nothing left over. How long is each piece?"
  each-in-a-set:
    roles: {t: things}
    numbers:
      g: {like: factor, in: t.holders}
      m: {like: times, in: t.per_holder}
      n: {like: m, max: 13 - m}
      a: {is: g * m, in: t.count, max: 30 | 60 | 100}
      b: {is: g * n, in: t.count, max: 30 | 60 | 100}
    require: ["gcd(m, n) = 1", m + n <= 12]
    solve: ["g = gcd(a, b)", m = a / g]
    ask: {m: "{t.kind_a} {t.thing.s} in each {t.holder}"}
    text:
      - "{A} {t.scene.s}. {A.he} packs {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_b} {b.noun} into as many {t.holder.s} as possible, with the same mix in each and none left over. How many {t.kind_a} {t.thing.s} go in each {t.holder}?"
      - "{A} {t.scene.s}. {A.he} has {b.n} {t.kind_c} {b.noun} and {a.n} {t.kind_a} {a.noun}. {A.he} shares each kind equally among the greatest possible number of {t.holder.s}, with none left over. How many {t.kind_a} {t.thing.s} are in each {t.holder}?"
      - "{A} and {B} {t.scene}. They use all of their {a.n} {t.kind_a} {a.noun} and {b.n} {t.kind_c} {b.noun} to fill as many {t.holder.s} as they can, each with the same mix. How many {t.kind_a} {t.thing.s} does each {t.holder} get?"
  largest-squares:
    roles: {f: ground}
    numbers:
      g: {in: f.radius, min: 3 | 4 | 6, max: 6 | 9 | 12}
      n: {like: times}
      m: {min: n + 1, max: 3 * n}
      a: {is: g * m, in: f.side, max: 30 | 50 | 100}
      b: {is: g * n, in: f.side}
    require: *coprime
    solve: ["g = gcd(a, b)"]
    ask: {g: side of each square}
    text:
      - "A rectangular {f.rectangle} is {a} long and {b} wide. It is marked off in equal squares, with no space left over. What is the greatest possible side length of a square?"
      - "{A} {f.scene.s}. {A.he} divides a rectangular {f.rectangle}, {a} by {b}, into equal square sections that are as large as possible, with no space left over. How long is each side of a section?"
      - "A rectangular {f.rectangle} measures {a} by {b}. A grid of equal squares covers it exactly. If the squares are as large as possible, what is the side length of each one?"
