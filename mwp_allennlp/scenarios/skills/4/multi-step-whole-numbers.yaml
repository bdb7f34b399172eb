name: Several steps with whole numbers
grade: 4
standards: [4.OA.3]
structures:
  ticket-sales:
    roles: {t: tickets}
    numbers:
      p: {in: t.dear_price, max: 9 | 12 | 25}
      q: {in: t.cheap_price, max: "min(p - 2, 15)"}
      x: {in: t.sold, unit: t.dear, min: 10 | 21 | 41, max: 25 | 60 | 99}
      y: {like: x, unit: t.cheap}
      total: {is: x * p + y * q, unit: dollars}
    require: x != y
    ask: {total: total}
    text:
      - "A {t.dear} for {t.event} costs {p}, and a {t.cheap} costs {q}. On Saturday, {x} and {y} are sold. How much money do those tickets bring in?"
      - "{A} helps sell tickets for {t.event}. {A.he} sells {x} at {p} each and {y} at {q} each. How much money does {A.he} collect?"
      - "A large group buys {x} and {y} for {t.event}. Each {t.dear} is {p}, and each {t.cheap} is {q}. What is the total cost?"
  pack-the-rest:
    roles: {s: stock}
    numbers:
      per: {in: s.per_holder, max: 9}
      boxes: {in: s.holders, min: 12 | 40 | 101, max: 40 | 99 | 200}
      gone: {in: s.count, max: 150 | 400 | 1500, step: 10 | 1 | 1}
      a: {in: s.count, max: per * boxes + gone - 100, step: 10 | 1 | 1}
      b: {is: per * boxes + gone - a, in: s.count}
    require: [a != gone, b != gone, a != b]
    solve: boxes = (a + b - gone) / per
    ask: {boxes: "{s.holder.s} filled"}
    text:
      - "{s.owner} has {a} and {s.gain.s} {b.n} more. It {s.lose.s} {gone.n} of them and packs the rest in {s.holder.s} of {per.n}. How many {s.holder.s} does it fill?"
      - "{s.owner} {s.gain.s} {a} one {s.period} and {b.n} the next. It {s.lose.s} {gone.n} of them and packs the rest, {per.n} to a {s.holder}. How many {s.holder.s} does it fill?"
      - "{s.owner} has {a}. It {s.gain.s} {b.n} more and then {s.lose.s} {gone.n}. The rest are packed in {s.holder.s} that hold {per.n} each. How many {s.holder.s} are filled?"
  left-in-stock:
    roles: {s: stock}
    numbers:
      per: {in: s.per_holder, min: 6 | 10 | 15, max: 9 | 24 | 48}
      boxes: {in: s.holders, min: 20 | 15 | 31, max: 40 | 40 | 90}
      extra: {in: s.count, max: 200 | 500 | 1500, step: 10 | 1 | 1}
      gone: {in: s.count, max: per * boxes + extra - 20, step: 10 | 1 | 1}
      left: {is: boxes * per + extra - gone, unit: s.thing}
    require: extra != gone
    ask: {left: "{s.thing.s} left"}
    text:
      - "{s.owner} has {boxes} with {per} in each. It {s.gain.s} {extra.n} more {s.thing.s} and then {s.lose.s} {gone.n}. How many {s.thing.s} does it have now?"
      - "{s.owner} starts the {s.period} with {boxes} of {per} each. During the {s.period}, it {s.gain.s} {extra} and {s.lose.s} {gone.n}. How many {s.thing.s} does it have at the end of the {s.period}?"
      - "{s.owner} has {boxes} that each hold {per}. It also has {extra} that are not packed. It {s.lose.s} {gone}. How many {s.thing.s} does it have left?"
  change:
    roles: {s: shop}
    numbers:
      n: {in: s.items, min: 2 | 3 | 6, max: 4 | 6 | 9}
      price: {in: s.item_price, min: 6 | 8 | 12, max: 9 | 15 | 20}
      gear: {in: s.gear_price, max: 50 | 80 | 120}
      cost: {is: n * price + gear, unit: dollars}
      cash: {in: life.savings, step: 10 | 10 | 5, min: cost + 3, max: cost + 60}
      left: {is: cash - cost, unit: dollars}
    ask: {left: money left}
    text:
      - "At {s.shop}, {A} buys a {s.gear} for {gear} and {n} for {price} each. {A.he} had {cash} to start with. How much money does {A.he} have left?"
      - "{A} takes {cash} to {s.shop}. A {s.item} costs {price}, and a {s.other_gear} costs {gear}. {A} buys {n} and a {s.other_gear}. How much money is left?"
      - "{A} has {cash} to spend at {s.shop}. {A.he} buys {n} at {price} each and a {s.gear} for {gear}. How much money is left?"
  weeks-of-saving:
    roles: {s: shop}
    numbers:
      weekly: {in: life.allowance, min: 4 | 5 | 6, max: 6 | 9 | 9}
      weeks: {in: life.weeks, min: 4 | 7 | 11, max: 9 | 14 | 19}
      saved: {in: life.cash, min: 10, max: 30 | 45 | 60}
      item: {in: s.item_price, min: 8}
      gear: {is: weekly * weeks + saved - item, in: s.gear_price}
    require: item != saved
    solve: weeks = (gear + item - saved) / weekly
    ask: {weeks: weeks of saving}
    text:
      - "At {s.shop}, {A} sees a {s.gear} that costs {gear} and a {s.item} that costs {item}. {A.he} has {saved} and saves {weekly} more each week. In how many weeks will {A.he} have just enough for both?"
      - "At {s.shop}, a {s.other_gear} costs {gear} and a {s.other_item} costs {item}. {A} has {saved} so far. If {A.he} saves {weekly} a week, how many more weeks must {A.he} save to buy both?"
      - "{A} wants to buy a {s.gear} for {gear} and a {s.other_item} for {item} at {s.shop}. {A.he} has {saved} and saves {weekly} each week. How many weeks will it take to save enough for both?"
