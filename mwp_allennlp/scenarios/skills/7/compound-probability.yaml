name: Probability of compound events
grade: 7
standards: [7.SP.8a]
structures:
  put-back:
    roles: {t: things}
    numbers:
      a: {in: t.count, max: 5 | 7 | 9, min: 2 | 3 | 5}
      b: {like: a}
      total: {is: a + b, in: t.count}
      chance: {is: a / total * (b / total), style: fraction}
    require: a != b
    ask: {chance: probability}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} and {b.n} {t.kind_b} {b.noun}. {A.he} picks one at random, puts it back, and picks again at random. What is the probability of getting a {t.kind_a} {t.thing} first and a {t.kind_b} {t.thing} second? Give a fraction in simplest form."
      - "{A} and {B} {t.scene}. There are {a.n} {t.kind_b} and {b.n} {t.kind_c} {b.noun} {t.here}. {A} chooses one at random and returns it. Then {B} chooses one at random. What is the probability that {A} gets a {t.kind_b} {t.thing} and {B} gets a {t.kind_c} {t.thing}? Give a fraction in simplest form."
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_c} and {b.n} {t.kind_a} {b.noun}. {A.he} picks one at random, puts it back, and picks at random again. What is the probability of getting a {t.kind_c} {t.thing} followed by a {t.kind_a} {t.thing}? Give a fraction in simplest form."
  two-collections:
    roles: {t: things}
    numbers:
      m: {in: t.count, min: 3 | 5 | 8, max: 6 | 10 | 15}
      a: {in: t.count, max: m - 1}
      n: {like: m}
      b: {in: t.count, max: n - 1}
      chance: {is: a / m * (b / n), style: fraction}
    require: [m != n, chance_bottom <= 60]
    ask: {chance: probability}
    text:
      - "{A} and {B} {t.scene}. {A} has {m}, including {a.n} {t.kind_a} {a.noun}. {B} has {n.n}, including {b.n} {t.kind_a} {b.noun}. They each pick one of their own at random. What is the probability that both pick a {t.kind_a} {t.thing}? Give a fraction in simplest form."
      - "{A} {t.scene.s}. The {m} {t.here} include {a.n} {t.kind_b} {a.noun}. The {n.n} {t.there} include {b.n} {t.kind_b} {b.noun}. {A} picks one at random from each place. What is the probability of picking two {t.kind_b} {t.thing.s}? Give a fraction in simplest form."
      - "{A} {t.scene.s}. One group of {m} includes {a.n} {t.kind_c} {t.thing.s}. Another group of {n.n} includes {b.n} {t.kind_c} {t.thing.s}. {A} takes one at random from each group. What is the probability that both are {t.kind_c} {t.thing.s}? Give a fraction in simplest form."
  two-tries:
    levels: easy medium
    roles: {s: scores}
    numbers:
      p: {over: 3 4 5 | 4 5 6 10 | 5 8 10 12, min: 0.3, max: 0.9, style: fraction}
      both: {is: p * p, style: fraction}
    ask: {both: probability}
    text:
      - "{A} {s.scene.s}. The probability that {A.he} {s.succeed.s} a {s.attempt} is always {p}, no matter what happened before. What is the probability that {A.he} will {s.succeed} both of {A.his} next two {s.attempt.s}? Give a fraction in simplest form."
      - "{A} {s.scene.s}. The probability that {A.he} will {s.succeed} any one {s.attempt} is {p}, and the results are independent. What is the probability that {A.he} will {s.succeed} both of the next two? Give a fraction in simplest form."
      - "{A} {s.scene.s}. The probability that {A.he} {s.succeed.s} a {s.attempt} is {p}. Each result is independent of the others. What is the probability that {A.he} {s.succeed.s} both of the next two? Give a fraction in simplest form."
  two-groups:
    levels: easy medium
    roles: {c: crowd}
    numbers:
      m: {in: c.few, min: 3 | 6 | 7, max: 6 | 12 | 12}
      n: {like: m}
      chance: {is: 1 / m * (1 / n), style: fraction}
    require: m != n
    ask: {chance: probability}
    text:
      - "At {c.event}, {A} is in a group of {m}, and {B} is in another group of {n.n}. Each group picks one member at random to go first. What is the probability that {A} and {B} are both picked? Give a fraction."
      - "{A} and {B} are in different groups at {c.event}. {A.s} group has {m} in all, and {B.s} has {n.n}. One member of each group is chosen at random for a prize. What is the probability that {A} and {B} both win? Give a fraction."
      - "At {c.event}, one hat holds the names of {m}, and one of them is {A.s}. Another hat holds {n.n} names, and one of them is {B.s}. One name is drawn at random from each hat. What is the probability that both {A.s} and {B.s} names are drawn? Give a fraction."
  not-put-back:
    levels: medium hard
    roles: {t: things}
    numbers:
      total: {in: t.count, min: 5 | 5 | 9, max: 10 | 10 | 16}
      a: {in: t.count, min: 3, max: total - 2}
      chance: {is: a / total * ((a - 1) / (total - 1)), style: fraction}
    ask: {chance: probability}
    text:
      - "{A} {t.scene.s}. {A.he} has {total}, including {a.n} {t.kind_a} {a.noun}. {A.he} picks one of the {total.n} at random, sets it aside, and picks another at random. What is the probability of picking two {t.kind_a} {t.thing.s}? Give a fraction in simplest form."
      - "{A} and {B} {t.scene}. The {total} {t.here} include {a.n} {t.kind_b} {a.noun}. {A} takes one of the {total.n} at random and keeps it. Then {B} takes one at random. What is the probability that both get a {t.kind_b} {t.thing}? Give a fraction in simplest form."
      - "{A} {t.scene.s}. {A.his} {total} include {a.n} {t.kind_c} {a.noun}. {A.he} chooses two of the {total.n} at random, without replacement. What is the probability of choosing two {t.kind_c} {t.thing.s}? Give a fraction in simplest form."
  exactly-one:
    levels: hard
    roles: {s: scores}
    numbers:
      p: {over: 5 6 8 10, min: 0.3, max: 0.9, style: fraction}
      chance: {is: p * (1 - p) + (1 - p) * p, style: fraction}
    ask: {chance: probability}
    text:
      - "{A} {s.scene.s}. The probability that {A.he} {s.succeed.s} a {s.attempt} is always {p}, no matter what happened before. What is the probability that {A.he} will {s.succeed} exactly one of {A.his} next two {s.attempt.s}? Give a fraction in simplest form."
      - "{A} {s.scene.s}. The probability that {A.he} will {s.succeed} any one {s.attempt} is {p}, and the results are independent. What is the probability that {A.he} will {s.succeed} exactly one of the next two? Give a fraction in simplest form."
      - "{A} {s.scene.s}. The probability that {A.he} {s.succeed.s} a {s.attempt} is {p}. Each result is independent of the others. What is the probability that {A.he} {s.succeed.s} exactly one of the next two? Give a fraction in simplest form."
