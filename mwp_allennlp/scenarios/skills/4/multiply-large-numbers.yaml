name: Multiply numbers of several digits
grade: 4
standards: [4.NBT.5]
structures:
  packed:
    roles: {s: stock}
    numbers:
      per: {in: s.per_holder, min: 6 | 11 | 24, max: 9 | 25 | 60}
      boxes: {in: s.holders, min: 21 | 12 | 35, max: 99 | 40 | 99}
      total: {is: boxes * per, in: s.count}
    ask: {total: "{s.thing.s} in all"}
    text:
      - "{s.owner} fills {boxes} with {per} in each. How many {s.thing.s} is that in all?"
      - "Each {s.holder} holds {per}. How many {s.thing.s} does {s.owner} need to fill {boxes}?"
      - "{s.owner} has {boxes} of {s.thing.s}. There are {per.n} in each {s.holder}. How many {s.thing.s} are there altogether?"
  each-period:
    roles: {s: stock}
    numbers:
      each: {in: s.count, min: 101 | 301 | 1001, max: 300 | 999 | 3300}
      n: {in: life.few, unit: s.period, min: 2 | 3 | 3, max: 4 | 9 | 9}
      total: {is: n * each, in: s.count}
    ask: {total: "{s.thing.s} in all"}
    text:
      - "{s.owner} {s.gain.s} {each} each {s.period}. How many {s.thing.s} does it {s.gain} in {n}?"
      - "Every {s.period}, {s.owner} {s.lose.s} {each}. How many {s.thing.s} does it {s.lose} in {n}?"
      - "For {n} in a row, {s.owner} {s.gain.s} {each} a {s.period}. How many {s.thing.s} is that in all?"
  tickets:
    roles: {t: tickets}
    numbers:
      price: {in: t.dear_price, min: 8 | 11 | 16, max: 9 | 15 | 25}
      n: {in: t.sold, unit: t.dear, min: 21 | 14 | 46, max: 99 | 45 | 99}
      total: {is: n * price, unit: dollars}
    ask: {total: total}
    text:
      - "A {t.dear} for {t.event} costs {price}. How much do {n} cost?"
      - "{A} helps sell tickets for {t.event}. {A.he} sells {n} for {price} each. How much money does {A.he} collect?"
      - "On the first day of sales for {t.event}, {n} are sold at {price} each. How much money do they bring in?"
  equipment:
    levels: hard
    roles: {s: shop}
    numbers:
      price: {in: s.gear_price, min: 45, max: 99}
      n: {in: life.many, unit: s.gear, min: 14, max: 48}
      total: {is: n * price, unit: dollars}
    ask: {total: total}
    text:
      - "At {s.shop}, a {s.gear} costs {price}. In one month, {n} are sold. How much money do those sales bring in?"
      - "In one year, {s.shop} sells {n} for {price} each. How much money is that in all?"
  dear-things:
    roles: {s: shop}
    numbers:
      price: {in: s.asset_price, step: 10 | 1 | 1, min: 400 | 401 | 1001, max: 900 | 999 | 1999}
      n: {in: life.few, unit: s.asset, min: 2 | 3 | 6, max: 4 | 7 | 9}
      total: {is: n * price, unit: dollars}
    ask: {total: total}
    text:
      - "At {s.shop}, a new {s.asset} costs {price}. This month, {n.n} are sold. How much money do those sales bring in?"
      - "{s.shop} orders {n} and pays {price} for each one. What is the total cost?"
      - "In one year, {s.shop} sells {n} for {price} each. How much money is that in all?"
