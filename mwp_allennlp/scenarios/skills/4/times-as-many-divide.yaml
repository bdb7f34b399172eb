name: Divide to compare with times as many
grade: 4
standards: [4.OA.2]
sizes:
  factor: {min: 3 | 4 | 4, max: 5 | 8 | 9}
  small: {in: t.count, min: 4 | 11 | 13, max: 9 | 14 | 29}
structures:
  smaller-count:
    roles: {t: things}
    numbers:
      k: {like: factor}
      small: {like: small}
      large: {is: k * small, in: t.count}
    require: [k != small, small != 20]
    solve: small = large / k
    ask: {small: "smaller number of {t.thing.s}"}
    text:
      - "{A} and {B} {t.scene}. {A} has {large}. That is {k} times as many as {B} has. How many {t.thing.s} does {B} have?"
      - "{A} {t.scene.s}. {A.he} counts {large} {t.here}. That is {k} times as many as there are {t.there}. How many {t.thing.s} are {t.there}?"
      - "{A} and {B} {t.scene}. {A} {t.gain.s} {large}, which is {k} times as many as {B} {t.gain.s}. How many {t.thing.s} does {B} {t.gain}?"
  how-many-times:
    roles: {t: things}
    numbers:
      k: {min: 3 | 7 | 13, max: 6 | 12 | 19}
      small: {in: t.count, min: 3 | 6 | 6, max: 6 | 9 | 9}
      large: {is: k * small, in: t.count}
    require: [k != small, k != 10]
    solve: k = large / small
    ask: {k: times as many}
    text:
      - "{A} and {B} {t.scene}. {A} has {large}, and {B} has {small.n}. How many times as many {t.thing.s} does {A} have as {B}?"
      - "{A} {t.scene.s}. {A.he} has {small.n} {t.kind_a} {small.noun} and {large.n} {t.kind_b} {large.noun}. How many times as many {t.kind_b} {t.thing.s} as {t.kind_a} {t.thing.s} does {A.he} have?"
      - "{A} {t.scene.s}. There are {large} {t.here} and {small.n} {t.there}. How many times as many {t.thing.s} are {t.here} as {t.there}?"
  smaller-price:
    roles: {s: shop}
    numbers:
      k: {min: 3 | 4 | 6, max: 5 | 8 | 9}
      small: {in: s.item_price, min: 6 | 11 | 13, max: 10 | 14 | 19}
      large: {is: k * small, in: s.gear_price}
    require: k != small
    solve: small = large / k
    ask: {small: "cost of the {s.item}"}
    text:
      - "At {s.shop}, a {s.gear} costs {large}. That is {k} times as much as a {s.item} costs. How much does the {s.item} cost?"
      - "At {s.shop}, {A} pays {k} times as much for a {s.other_gear} as for a {s.item}. The {s.other_gear} costs {large}. What does the {s.item} cost?"
      - "{A} pays {large} for a {s.other_gear} at {s.shop}. That is {k} times the price of a {s.item}. What is the price of the {s.item}?"
  shorter-time:
    roles: {t: activity}
    numbers:
      k: {min: 3, max: 4 | 6 | 6}
      small: {in: t.minutes, step: 10 | 1 | 1, min: 10 | 11 | 14, max: 30 | 15 | 29}
      large: {is: k * small, in: t.minutes}
    require: "- | - | mod(large, 10 * k) >= 10"  # the tens do not divide evenly
    solve: small = large / k
    ask: {small: shorter time}
    text:
      - "{A} {t.scene.s}. {A.he} spends {large} {t.first.ing}. That is {k} times as long as {A.he} spends {t.third.ing}. How many minutes does {A.he} spend {t.third.ing}?"
      - "{A} and {B} {t.scene}. {A} spends {large} {t.second.ing}. That is {k} times as many minutes as {B} spends. How many minutes does {B} spend {t.second.ing}?"
      - "{A} {t.scene.s}. On Tuesday, {A.he} spends {large} {t.second.ing}. That is {k} times as many minutes as on Monday. How many minutes does {A.he} spend {t.second.ing} on Monday?"
