name: Count coins and bills
grade: 2
standards: [2.MD.8]
# The coins and bills always pay for the thing, so that it has a part in the story.
structures:
  dimes-and-pennies:
    roles: {s: shop}
    numbers:
      d: {in: life.few, unit: dime, min: 4 | 6 | 6, max: 6 | 9 | 8}
      p: {in: life.few, unit: penny, min: 2 | 4 | 11, max: 5 | 9 | 12}
      total: {is: d * 10 + p, in: s.treat_price, unit: cents}
    ask: {total: value of the coins}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.treat} with {d} and {p}. How many cents does {A.he} pay?"
      - "At {s.shop}, {A} buys a {s.other_treat}. {A.he} pays with {d} and {p}. How many cents does {A.he} pay?"
      - "{A} {s.scene.s}. {A.he} has {d} and {p}. That is just enough to buy a {s.other_treat}. How many cents does it cost?"
  dimes-and-nickels:
    roles: {s: shop}
    numbers:
      d: {in: life.few, unit: dime, min: 3 | 4 | 4, max: 5 | 6 | 7}
      n: {in: life.few, unit: nickel, min: 1 | 3 | 5, max: 2 | 5 | 9}
      total: {is: d * 10 + n * 5, in: s.treat_price, unit: cents, max: 100}
    ask: {total: value of the coins}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.other_treat} with {d} and {n}. How many cents does {A.he} pay?"
      - "At {s.shop}, {A} pays for a {s.treat} with {d} and {n}. {A.he} gets no change. How many cents does the {s.treat} cost?"
      - "{A} takes {d} and {n} to {s.shop}. {A.he} spends all of the coins on a {s.treat}. How many cents does {A.he} spend?"
  quarters-and-pennies:
    levels: easy medium
    roles: {s: shop}
    numbers:
      q: {in: life.few, unit: quarter, min: 1 | 2 | 2, max: 2 | 3 | 3}
      p: {in: life.few, unit: penny, min: 2 | 4 | 4, max: 4 | 12 | 12}
      total: {is: q * 25 + p, in: s.treat_price, unit: cents}
    ask: {total: value of the coins}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.other_treat} with {q} and {p}. How many cents does {A.he} pay?"
      - "{A} {s.scene.s}. {A.he} has {q} and {p}. That is just enough to buy a {s.treat}. How many cents does it cost?"
      - "At {s.shop}, {A} buys a {s.other_treat}. {A.he} pays with {q} and {p}. How many cents does {A.he} pay?"
  three-kinds-of-coin:
    levels: medium hard
    roles: {s: shop}
    numbers:
      q: {in: life.few, unit: quarter, min: 1 | 1 | 2, max: 2 | 2 | 3}
      d: {in: life.few, unit: dime, min: 2, max: 4}
      p: {in: life.few, unit: penny, min: 2, max: 4 | 4 | 9}
      total: {is: q * 25 + d * 10 + p, in: s.treat_price, unit: cents, max: 99}
    ask: {total: value of the coins}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.treat} with {q}, {d}, and {p}. How many cents does {A.he} pay?"
      - "{A} {s.scene.s}. {A.he} has {q}, {d}, and {p}. That is just enough to buy a {s.other_treat}. How many cents does it cost?"
      - "At {s.shop}, {A} buys a {s.treat}. {A.he} pays with {q}, {d}, and {p}. How many cents does {A.he} pay?"
  coins-then-spend:
    levels: hard
    roles: {s: shop}
    numbers:
      q: {in: life.few, unit: quarter, min: 2, max: 3}
      n: {in: life.few, unit: nickel, min: 2, max: 4}
      price: {in: s.treat_price, unit: cents, max: q * 25 + n * 5 - 6, min: q * 25 + 1}
      left: {is: q * 25 + n * 5 - price, unit: cents}
    ask: {left: money left}
    text:
      - "{A} {s.scene.s}. {A.he} has {q} and {n}. {A.he} buys a {s.treat} for {price}. How many cents does {A.he} have left?"
      - "{A} takes {q} and {n} to {s.shop}. {A.he} spends {price} on a {s.other_treat}. How many cents are left?"
      - "At {s.shop}, a {s.treat} costs {price}. {A} has {q} and {n}. How many cents will {A.he} have left after buying one?"
  bills:
    roles: {s: shop}
    numbers:
      tens: {in: life.few, min: 3 | 3 | 5, max: 4 | 7 | 8}
      ones: {in: life.few, min: 2 | 4 | 11, max: 5 | 9 | 12}
      ten: {is: 10, unit: dollars}
      one: {is: 1, unit: dollars}
      total: {is: tens * ten + ones * one, in: s.gear_price}
    ask: {total: value of the bills}
    text:
      - "{A} {s.scene.s}. {A.he} buys a {s.gear} with {tens.words} {ten} bills and {ones.words} {one} bills. How much does {A.he} pay?"
      - "At {s.shop}, {A} pays for a {s.other_gear} with {tens.words} {ten} bills and {ones.words} {one} bills. {A.he} gets no change. How much does the {s.other_gear} cost?"
      - "{A} takes {tens.words} {ten} bills and {ones.words} {one} bills to {s.shop}. That is just enough to buy a {s.gear}. How much does it cost?"
