name: Solve two-step problems with multiplication
grade: 3
standards: [3.OA.8]
sizes:
  groups: {min: 2 | 4 | 6, max: 5 | 8 | 9}
  size: {min: 3 | 4 | 6, max: 5 | 9 | 9}
structures:
  groups-and-extras:
    roles: {t: things}
    numbers:
      n: {like: groups, in: t.holders}
      each: {like: size, in: t.per_holder}
      extra: {in: t.count, min: 2 | 5 | 13, max: 9 | 19 | 39}
      total: {is: n * each + extra, in: t.count}
    require: [extra != n, extra != each]
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} has {n} with {each} in each one. Then {A.he} {t.gain.s} {extra.n} more {extra.noun}. How many {t.thing.s} does {A.he} have now?"
      - "{A} {t.scene.s}. {A.he} fills {n} with {each} each. {A.he} also has {extra} that are not in a {t.holder}. How many {t.thing.s} does {A.he} have in all?"
      - "{A} and {B} {t.scene}. {A} has {n}, each with {each}. {B} has {extra}. How many {t.thing.s} do they have altogether?"
  groups-then-take:
    roles: {t: things}
    numbers:
      n: {like: groups, in: t.holders}
      each: {like: size, in: t.per_holder}
      gone: {in: t.count, min: 2 | 5 | 13, max: "min(9, n * each - 2) | min(19, n * each - 3) | n * each - 8"}
      left: {is: n * each - gone, in: t.count}
    require: [gone != n, gone != each, left != gone]
    ask: {left: "{t.thing.s} left"}
    text:
      - "{A} {t.scene.s}. {A.he} has {n} with {each} in each. {A.he} {t.lose.s} {gone.n} of the {t.thing.s}. How many are left?"
      - "{A} and {B} {t.scene}. {A} has {n}, with {each} in each. {A} gives {gone} to {B}. How many {t.thing.s} does {A} have left?"
      - "{A} {t.scene.s}. {A.he} puts {each} in each of {n}. Later, {A.he} takes out {gone.n} of the {t.thing.s}. How many are still in the {t.holder.s}?"
  money-left:
    roles: {s: shop}
    numbers:
      n: {like: groups, in: s.items}
      price: {in: s.item_price, among: 5 10 | 6 7 8 9 | 7 8 9}
      cost: {is: n * price, unit: dollars}
      cash: {in: life.cash, step: 5, min: cost + 2, max: cost + 10 | cost + 20 | cost + 35}
      left: {is: cash - cost, unit: dollars}
    require: [left != price, left != cost]
    ask: {left: money left}
    text:
      - "{A} {s.scene.s}. {A.he} has {cash} and buys {n} for {price} each. How much money does {A.he} have left?"
      - "At {s.shop}, a {s.item} costs {price}. {A} has {cash} and buys {n}. How much money is left?"
      - "{A} takes {cash} to {s.shop}. {A.he} buys {n} that cost {price} each. How much money does {A.he} have now?"
  several-and-one:
    roles: {s: shop}
    numbers:
      n: {like: groups, in: s.items}
      price: {in: s.item_price, among: 5 10 | 6 7 8 9 | 7 8 9}
      big: {in: s.gear_price, step: 10 | 5 | 1, max: 50 | 75 | 129}
      total: {is: n * price + big, unit: dollars}
    ask: {total: total cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys {n} for {price} each and a {s.gear} for {big}. How much does {A.he} spend in all?"
      - "At {s.shop}, a {s.item} costs {price} and a {s.other_gear} costs {big}. What is the total cost of {n} and one {s.other_gear}?"
      - "{A} goes to {s.shop}. {A.he} pays {big} for a {s.gear}. {A.he} also buys {n} at {price} each. How much does {A.he} pay altogether?"
  small-purchases:
    levels: easy medium
    roles: {s: shop}
    numbers:
      n: {like: groups, in: s.treats}
      price: {in: s.treat_price, among: 2 3}
      other: {in: s.item_price, step: 1, max: 7 | 15 | 15}
      total: {is: n * price + other, unit: dollars}
    require: [n != price, n != other]
    ask: {total: total cost}
    text:
      - "At {s.shop}, {A} buys {n} for {price} each and a {s.item} for {other}. How much does {A.he} spend?"
      - "{A} {s.scene.s}. {A.he} buys a {s.other_item} for {other} and {n} at {price} each. How much does {A.he} pay in all?"
      - "At {s.shop}, a {s.treat} costs {price} and a {s.item} costs {other}. {A} buys {n} and one {s.item}. What is the total cost?"
  not-in-a-group:
    levels: medium hard
    roles: {c: crowd}
    numbers:
      n: {like: groups, in: c.groups}
      each: {like: size, in: c.few}
      rest: {in: life.many, unit: c.person, min: 10, max: 15 | 25 | 60}
      total: {is: n * each + rest, in: c.count}
    solve: rest = total - n * each
    ask: {rest: "{c.person.s} without a {c.group}"}
    text:
      - "There are {total} at {c.event}. Some of them form {n} of {each.n}. How many {c.person.s} have not joined a {c.group}?"
      - "At {c.event}, {total} are forming {c.group.s}. So far there are {n} of {each.n}. How many {c.person.s} are not in a {c.group} yet?"
