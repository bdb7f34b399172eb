name: Use equivalent ratios
grade: 6
standards: [6.RP.3, 6.RP.3a]
sizes:
  term: {min: 2 | 2 | 3, max: 5 | 7 | 9}
  scale: {min: 2 | 4 | 7, max: 5 | 8 | 13}
structures:
  recipe:
    levels: easy medium
    roles: {r: recipe}
    numbers:
      a: {in: r.amount, min: 3, max: 5 | 7 | -}
      b: {in: r.amount, min: 2, max: a - 1}
      k: {min: 2 | 4 | -, max: 4 | 6 | -}
      more_a: {is: k * a, in: r.total}
      more_b: {is: k * b, in: r.total}
    require: ["gcd(a, b) = 1", k * (a + b) <= 60]
    solve: k = more_a / a
    formula: "missing amount = known amount ÷ its number in the ratio × the other number"
    ask: {more_b: "{r.second} needed"}
    text:
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} uses {a} of {r.first} for every {b} of {r.second}. How many cups of {r.second} go with {more_a} of {r.first}?"
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} uses {a} of {r.first} and {b} of {r.second}. For a larger batch, {A.he} uses {more_a} of {r.first}. How much {r.second} does {A.he} need to keep the same ratio?"
      - "{A} and {B} {r.scene}. They each make {r.mix}, using the same ratio of {r.first} to {r.second}. {A} uses {a} of {r.first} and {b} of {r.second}. {B} uses {more_a} of {r.first}. How much {r.second} does {B} use?"
  kinds:
    roles: {t: things}
    numbers:
      a: {like: term}
      b: {like: term}
      k: {like: scale}
      many_a: {is: k * a, in: t.count}
      many_b: {is: k * b, in: t.count}
    require: ["gcd(a, b) = 1", k * (a + b) <= 120, k != 10]
    solve: k = many_b / b
    formula: "missing amount = known amount ÷ its number in the ratio × the other number"
    ask: {many_a: "{t.kind_a} {t.thing.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} has {a} {t.kind_a} {t.thing.s} for every {b} {t.kind_b} {t.thing.s}. If {A.he} has {many_b.n} {t.kind_b} {t.thing.s}, how many {t.kind_a} {t.thing.s} does {A.he} have?"
      - "{A} {t.scene.s}. {A.he} has {t.kind_a} and {t.kind_c} {t.thing.s} in the ratio {a} to {b}. {A.he} has {many_b.n} {t.kind_c} {t.thing.s}. How many {t.kind_a} {t.thing.s} does {A.he} have?"
      - "{A} {t.scene.s}. The ratio of {A.his} {t.kind_a} {t.thing.s} to {A.his} {t.kind_b} {t.thing.s} is {a} to {b}. If {A.he} has {many_b.n} {t.kind_b} {t.thing.s}, how many {t.kind_a} {t.thing.s} does {A.he} have?"
  out-of-every:
    roles: {c: crowd}
    numbers:
      a: {like: term}
      b: {min: a + 1, max: 6 | 10 | 12}
      k: {min: 3 | 6 | 12, max: 9 | 12 | 24}
      everyone: {is: k * b, in: c.count}
      part: {is: k * a, unit: c.person}
    require: ["gcd(a, b) = 1", 3 * a <= 2 * b, "mod(k, 10) > 0", "- | - | b != 10"]
    solve: k = everyone / b
    formula: "missing amount = known amount ÷ its number in the ratio × the other number"
    ask: {part: "{c.person.s} who choose {c.choice_a}"}
    text:
      - "At {c.event}, {a} out of every {b} {c.person.s} choose {c.choice_a} as their favorite {c.favorite}. There are {everyone} in all. How many choose {c.choice_a}?"
      - "All {everyone} at {c.event} vote for a favorite {c.favorite}. For every {b} votes, {a} are for {c.choice_a}. How many {c.person.s} vote for {c.choice_a}?"
      - "At {c.event}, {everyone} each vote for a favorite {c.favorite}. The ratio of votes for {c.choice_a} to total votes is {a} to {b}. How many {c.person.s} vote for {c.choice_a}?"
  tries:
    roles: {s: scores}
    numbers:
      b: {min: 3 | 4 | 7, max: 5 | 8 | 9}
      a: {min: b / 2, max: b - 1}
      k: {min: 3 | 4 | 6, max: 6 | 8 | 9}
      tries: {is: k * b, in: s.attempts}
      good: {is: k * a, unit: tries}
    require: "gcd(a, b) = 1"
    solve: k = tries / b
    formula: "missing amount = known amount ÷ its number in the ratio × the other number"
    ask: {good: "{s.attempt.s} that {A} {s.succeed.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {a} out of every {b} {s.attempt.s}. At this rate, how many of {A.his} next {tries} will {A.he} {s.succeed}?"
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {a} of {A.his} first {b} {s.attempt.s}. At this rate, how many will {A.he} {s.succeed} out of a total of {tries.n}?"
      - "{A} and {B} {s.scene}. {B} {s.succeed.s} {a} out of {b} {s.attempt.s}. {A} has the same success rate. Out of {tries}, how many does {A} {s.succeed}?"
  total-from-a-part:
    roles: {t: things}
    numbers:
      a: {like: term}
      b: {like: term}
      k: {like: scale}
      many_a: {is: k * a, in: t.count}
      total: {is: k * (a + b), in: t.count}
    require: ["gcd(a, b) = 1", k != 10]
    solve: k = many_a / a
    formula: "total = size of one part × number of parts in all"
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} and {B} {t.scene}. The ratio of {A.s} {t.thing.s} to {B.s} is {a} to {b}. {A} has {many_a}. How many do they have together?"
      - "{A} {t.scene.s}. For every {a} {t.thing.s} that {A.he} has {t.here}, {A.he} has {b} {t.there}. If {A.he} has {many_a.n} {t.here}, how many {t.thing.s} does {A.he} have in all?"
      - "{A} {t.scene.s}. {A.he} has only {t.kind_b} and {t.kind_c} {t.thing.s}, in the ratio {a} to {b}. {A.he} has {many_a.n} {t.kind_b} {t.thing.s}. How many {t.thing.s} does {A.he} have in all?"
  larger-batch:
    levels: hard
    roles: {r: recipe}
    numbers:
      a: {in: r.amount, min: 4, max: 8, step: 2}
      b: {in: r.amount, min: 2, max: a - 1}
      more_a: {in: r.total, min: a + 1, max: 4 * a, step: a / 2}
      more_b: {is: more_a / a * b, in: r.total, style: decimal}
    require: ["gcd(a, b) = 1", "mod(more_a, a) > 0"]
    formula: "missing amount = known amount ÷ its number in the ratio × the other number"
    ask: {more_b: "{r.second} needed"}
    text:
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} uses {a} of {r.first} for every {b} of {r.second}. How many cups of {r.second} go with {more_a} of {r.first}?"
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} uses {a} of {r.first} and {b} of {r.second}. For a larger batch, {A.he} uses {more_a} of {r.first}. How many cups of {r.second} does {A.he} need to keep the same ratio?"
      - "{A} and {B} {r.scene}. They each make {r.mix}, using the same ratio of {r.first} to {r.second}. {A} uses {a} of {r.first} and {b} of {r.second}. {B} uses {more_a} of {r.first}. How many cups of {r.second} does {B} use?"
