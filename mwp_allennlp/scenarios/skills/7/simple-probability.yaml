name: Probability of one event
grade: 7
standards: [7.SP.7a]
structures:
  one-kind:
    roles: {t: things}
    numbers:
      a: {in: t.count, min: 2 | 5 | 12, max: 6 | 15 | 28}
      b: {like: a}
      c: {like: a}
      total: {is: a + b + c, in: t.count}
      chance: {is: a / total, style: fraction}
    require: [a != b, a != c, "- | gcd(a, total) > 1 | gcd(a, total) > 2"]
    formula: "probability = favorable outcomes ÷ all outcomes"
    ask: {chance: probability}
    text:
      - "{A} {t.scene.s}. {A.he} has {a.n} {t.kind_a} {a.noun}, {b.n} {t.kind_b} {b.noun}, and {c.n} {t.kind_c} {c.noun}. {A.he} chooses one at random. What is the probability that it is a {t.kind_a} {t.thing}? Give a fraction in simplest form."
      - "{A} {t.scene.s}. {A.he} counts {b.n} {t.kind_a} {b.noun}, {a.n} {t.kind_b} {a.noun}, and {c.n} {t.kind_c} {c.noun}. Then {A.he} picks one at random. What is the probability of getting a {t.kind_b} {t.thing}, as a fraction in simplest form?"
      - "{A} {t.scene.s}. {A.he} has {c.n} {t.kind_a} {c.noun}, {b.n} {t.kind_b} {b.noun}, and {a.n} {t.kind_c} {a.noun}. If {A.he} takes one at random, what is the probability of getting a {t.kind_c} {t.thing}? Give a fraction in simplest form."
  not-that-kind:
    roles: {t: things}
    numbers:
      total: {in: t.count, min: 8 | 18 | 42, max: 15 | 40 | 84}
      a: {in: t.count, max: total * 0.7, min: total / 5}
      chance: {is: (total - a) / total, style: fraction}
    require: [2 * a != total, "- | gcd(a, total) > 1 | gcd(a, total) > 2"]
    formula: "probability = favorable outcomes ÷ all outcomes"
    ask: {chance: probability}
    text:
      - "{A} {t.scene.s}. {A.he} chooses one of {A.his} {total} at random. Exactly {a.n} of them are {t.kind_a} {t.thing.s}. What is the probability of not getting that kind? Give a fraction in simplest form."
      - "{A} {t.scene.s}. There are {total} {t.here}, including {a.n} {t.kind_b} {t.thing.s}. {A} takes one of the {total.n} at random. What is the probability that it is not a {t.kind_b} {t.thing}, as a fraction in simplest form?"
      - "{A} {t.scene.s}. {A.he} chooses one of {total} at random. There are {a.n} {t.kind_c} {t.thing.s} among them. What is the probability of not getting a {t.kind_c} {t.thing}, as a fraction in simplest form?"
  one-or-another:
    roles: {c: crowd}
    numbers:
      a: {in: life.many, unit: c.person, max: 15 | 25 | 60, min: 10 | 12 | 21}
      b: {like: a}
      d: {like: a}
      total: {is: a + b + d, in: c.count}
      chance: {is: (a + b) / total, style: fraction}
    require: [a != b, a != d, b != d, a + b != d, "- | gcd(a + b, total) > 1 | gcd(a + b, total) > 2"]
    formula: "probability = favorable outcomes ÷ all outcomes"
    ask: {chance: probability}
    text:
      - "At {c.event}, each {c.person} votes for a favorite {c.favorite} on a slip of paper. There are {a.n} votes for {c.choice_a}, {b.n} for {c.choice_b}, and {d.n} for {c.choice_c}. One of these slips is drawn at random. What is the probability that it is a vote for {c.choice_a} or {c.choice_b}? Give a fraction in simplest form."
      - "At {c.event}, a survey asks each {c.person} to choose one favorite {c.favorite}: {d.n} choose {c.choice_a}, {a.n} choose {c.choice_b}, and the other {b.n} choose {c.choice_c}. What is the probability that a {c.person} picked at random chose {c.choice_b} or {c.choice_c}? Give a fraction in simplest form."
      - "At {c.event}, each {c.person} votes for a favorite {c.favorite}: {a.n} pick {c.choice_a}, {d.n} pick {c.choice_b}, and the other {b.n} pick {c.choice_c}. One {c.person} is chosen at random. What is the probability that this {c.person} picked {c.choice_a} or {c.choice_c}? Give a fraction in simplest form."
  as-a-percent:
    roles: {c: crowd}
    numbers:
      total: {in: c.count, among: 20 25 50 | 40 60 75 80 | 40 80 120 160}
      a: {in: life.many, unit: c.person, max: total * 0.7}
      chance: {is: a / total * 100, in: life.percent, style: whole | whole | decimal, places: 0 | 0 | 1}
    formula: "percent probability = favorable outcomes ÷ all outcomes × 100"
    require: ["- | - | chance_bottom > 1", 2 * a != total]
    ask: {chance: probability}
    text:
      - "At {c.event}, {total} vote for a favorite {c.favorite}. There are {a.n} votes for {c.choice_c}. One voter is chosen at random to win a prize. What is the probability, as a percent, that the winner voted for {c.choice_c}?"
      - "At {c.event}, {total} each name a favorite {c.favorite}, and {a.n} of them name {c.choice_a}. One of the {total.n} is picked at random. What is the probability, as a percent, that this {c.person} named {c.choice_a}?"
      - "At {c.event}, {total} each vote for a favorite {c.favorite} on a slip of paper. There are {a.n} votes for {c.choice_b}. One slip is drawn at random. What is the probability, as a percent, that it is a vote for {c.choice_b}?"
  count-from-probability:
    levels: medium hard
    roles: {t: things}
    numbers:
      chance: {over: 3 4 5 | 3 4 5 6 | 5 8 10 12, max: 1, style: fraction}
      total: {in: t.count, step: chance_bottom, min: 24 | 24 | 6 * chance_bottom, max: 60 | 60 | 84}
      a: {is: chance * total, in: t.count, unit: none, style: whole}
    formula: "favorable outcomes = probability × all outcomes"
    require: chance_top > 1
    ask: {a: "number of {t.kind_a} {t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {total} of different kinds. If {A.he} chooses one at random, the probability of getting a {t.kind_a} {t.thing} is {chance}. How many {t.kind_a} {t.thing.s} does {A.he} have?"
      - "{A} {t.scene.s}. There are {total} of different kinds {t.here}. If {A} takes one at random, the probability of getting a {t.kind_a} {t.thing} is {chance}. How many {t.kind_a} {t.thing.s} are there?"
      - "{A} {t.scene.s}. {A.he} chooses one of {total} at random. The probability of choosing a {t.kind_a} {t.thing} is {chance}. How many {t.kind_a} {t.thing.s} are there?"
