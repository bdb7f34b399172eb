name: Spend dollars and cents
grade: 2
standards: [2.MD.8]
sizes:
  small: {in: s.treat_price, unit: cents, step: 5 | 1 | 1, min: 25}
structures:
  total-in-cents:
    roles: {s: shop}
    numbers:
      a: {like: small, min: 35, max: 50 | 50 | 69}
      b: {like: small, max: 45 | 49 | 99 - a}
      total: {is: a + b, unit: cents}
    require: [a != b, "- | - | mod(a, 10) + mod(b, 10) > 9"]
    ask: {total: total cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.treat} for {a} and a {s.other_treat} for {b}. How many cents does {A.he} spend in all?"
      - "At {s.shop}, a {s.treat} costs {a}. A {s.other_treat} costs {b}. {A} buys one of each. How many cents does {A.he} pay?"
      - "At {s.shop}, {A} spends {a} on a {s.other_treat}. {B} spends {b} on a {s.treat}. How many cents do they spend altogether?"
  cents-left:
    roles: {s: shop}
    numbers:
      price: {like: small, min: 35, max: 60 | 69 | 79}
      cash: {in: life.cash, unit: cents, step: 5 | 5 | 1, min: price + 10, max: 95}
      left: {is: cash - price, unit: cents}
    require: [left != price, "- | - | mod(cash, 10) < mod(price, 10)"]
    ask: {left: money left}
    text:
      - "{A} {s.scene.s}. {A.he} has {cash}. {A.he} buys a {s.treat} for {price}. How many cents does {A.he} have left?"
      - "{A} takes {cash} to {s.shop}. {A.he} spends {price} on a {s.other_treat}. How many cents does {A.he} have left?"
      - "At {s.shop}, a {s.treat} costs {price}. {A} has {cash} and buys one. How many cents does {A.he} have left?"
  total-in-dollars:
    roles: {s: shop}
    numbers:
      a: {in: s.item_price, min: 6 | 8 | 13, max: 10 | 20 | 20}
      b: {like: a}
      total: {is: a + b, unit: dollars}
    require: [a != b, "- | a + b > 20 | mod(a, 10) + mod(b, 10) > 10"]
    ask: {total: total cost}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.item} for {a} and a {s.other_item} for {b}. How much money does {A.he} spend in all?"
      - "At {s.shop}, a {s.item} costs {a}. A {s.other_item} costs {b}. How much do they cost together?"
      - "{A} and {B} go to {s.shop}. {A} spends {a} on a {s.other_item}. {B} spends {b} on a {s.item}. How much do they spend altogether?"
  money-needed:
    roles: {s: shop}
    numbers:
      price: {in: s.gear_price, step: 5 | 1 | 1, min: 30 | 35 | 61, max: 50 | 69 | 99}
      cash: {in: life.cash, step: 5 | 1 | 1, min: 10 | 12 | 23, max: price - 5 | price - 6 | price - 12}
      more: {is: price - cash, unit: dollars}
    require: [more != cash, "- | - | mod(price, 10) < mod(cash, 10)"]
    ask: {more: money still needed}
    text:
      - "{A} {s.scene.s}. {A.he} wants a {s.gear} that costs {price}. {A.he} has {cash}. How much more money does {A.he} need?"
      - "At {s.shop}, a {s.other_gear} costs {price}. {A} has saved {cash}. How much more does {A.he} need to buy it?"
      - "{A} sees a {s.gear} at {s.shop}. It costs {price}. {A.he} has only {cash}. How much more money does {A.he} need to buy it?"
  change-in-dollars:
    levels: medium hard
    roles: {s: shop}
    numbers:
      a: {in: s.item_price, min: 6 | 6 | 11, max: 10 | 12 | 20}
      b: {like: a}
      cost: {is: a + b, unit: dollars}
      paid: {in: life.cash, among: 20 | 20 | 40 50, min: cost + 2}
      change: {is: paid - cost, unit: dollars}
    require: [a != b, change != a, change != b]
    ask: {change: money left}
    text:
      - "{A} {s.scene.s}. {A.he} has {paid}. {A.he} buys a {s.item} for {a} and a {s.other_item} for {b}. How much money does {A.he} have left?"
      - "{A} takes {paid} to {s.shop}. {A.he} spends {a} on a {s.other_item} and {b} on a {s.item}. How much money is left?"
