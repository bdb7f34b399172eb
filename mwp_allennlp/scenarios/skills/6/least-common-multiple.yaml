name: Use the least common multiple
grade: 6
standards: [6.NS.4]
structures:
  two-cycles:
    roles: {t: activity}
    numbers:
      a: {in: t.interval, min: 4 | 6 | 8, max: 6 | 10 | 15}
      b: {in: t.interval, min: a + 1, max: 10 | 12 | 20}
      again: {is: "lcm(a, b)", unit: a, min: 6 | 18 | 36, max: 40 | 60 | 90}
    # After the easy level the numbers share a factor, so their product is not the answer.
    require: &apart ["mod(b, a) > 0", "gcd(a, b) >= 1 | gcd(a, b) > 1 | gcd(a, b) > 1"]
    ask: {again: time until both happen together}
    text:
      - "{A} {t.scene.s}. {A.he} {t.repeat_a.s} every {a} and {t.repeat_b.s} every {b}. {A.he} has just done both. In how many minutes will {A.he} next do both at the same time?"
      - "{A} and {B} {t.scene}. {A} {t.repeat_a.s} every {a}, and {B} {t.repeat_b.s} every {b}. Both have just happened at the same time. In how many minutes will they next happen together?"
  equal-totals:
    roles: {t: things}
    numbers: &packs
      a: {in: t.per_holder, min: 3 | 4 | 6, max: 6 | 10 | 11}
      b: {in: t.per_holder, min: a + 1, max: 9 | 12 | 12}
      total: {is: "lcm(a, b)", in: t.count, min: 12 | 18 | 36, max: 36 | 60 | 110}
      holders: {is: total / a, unit: t.holder, min: 2}
    require: &no-multiple ["mod(b, a) > 0", "- | - | total != 42"]
    ask: {total: "least number of {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} packs {t.thing.s} in {t.holder.s} of {a.n}, and {B} packs them in {t.holder.s} of {b.n}. Every {t.holder} is full, and {A} packs as many {t.thing.s} as {B}. What is the least number that each of them could pack?"
      - "{A} {t.scene.s}. {A.he} can put all of {A.his} {t.thing.s} into {t.holder.s} of {a.n} or into {t.holder.s} of {b.n}, with none left over either way. What is the least number of {t.thing.s} {A.he} could have?"
      - "{A} {t.scene.s}. {A.he} packs {t.kind_a} {t.thing.s} in {t.holder.s} of {a.n} and {t.kind_b} {t.thing.s} in {t.holder.s} of {b.n}. Every {t.holder} is full, and {A.he} packs the same number of each kind. What is the least number of each kind that {A.he} could pack?"
  fewest-holders:
    roles: {t: things}
    numbers: *packs
    require: *no-multiple
    ask: {holders: "least number of {t.holder.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} fills {t.holder.s} with {a} each, and {B} fills {t.holder.s} with {b.n} each. In the end, {A} has packed as many {t.thing.s} as {B}. What is the least number of {t.holder.s} that {A} could have filled?"
      - "{A} and {B} {t.scene}. {A} puts {t.thing.s} into {t.holder.s} of {a.n}, and {B} puts them into {t.holder.s} of {b.n}. They want to pack the same number of {t.thing.s}, with every {t.holder} full. What is the least number of {t.holder.s} that {A} must fill?"
  two-groupings:
    roles: {c: crowd}
    numbers:
      a: {in: c.few, min: 3 | 4 | 6, max: 6 | 10 | 11}
      b: {in: c.few, min: a + 1, max: 9 | 12 | 12}
      total: {is: "lcm(a, b)", in: c.count, min: 12 | 18 | 36, max: 36 | 60 | 110}
    require: *no-multiple
    ask: {total: "least number of {c.person.s}"}
    text:
      - "The {c.person.s} at {c.event} can form {c.group.s} of {a.n} or {c.group.s} of {b.n}, with no one left over either way. What is the least possible number of {c.person.s}?"
      - "At {c.event}, a {c.leader} puts all the {c.person.s} into {c.group.s} of {a.n}. Later they all form {c.group.s} of {b.n}. No one is ever left out. What is the smallest number of {c.person.s} there could be?"
      - "A {c.leader} takes some {c.person.s} to {c.event}. They can be split evenly into {c.group.s} of {b.n} or into {c.group.s} of {a.n}. What is the least number of {c.person.s} there could be?"
  same-day:
    roles: {s: shop}
    numbers:
      a: {in: life.days, min: 2 | 4 | 6, max: 5 | 10 | 12}
      b: {in: life.days, min: a + 1, max: 8 | 12 | 14}
      again: {is: "lcm(a, b)", unit: a, min: 6 | 18 | 36, max: 90}
    require: *apart
    ask: {again: time until both happen together}
    text:
      - "A delivery of {s.item.s} comes to {s.shop} every {a}, and a delivery of {s.treat.s} comes every {b}. Both come today. In how many days will both next come on the same day?"
      - "Every {a}, {s.shop} has a sale on {s.other_item.s}. Every {b}, it has a sale on {s.other_treat.s}. Both sales are today. How many days is it until they next fall on the same day?"
