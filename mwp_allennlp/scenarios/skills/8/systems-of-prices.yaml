name: Solve systems of equations about prices
grade: 8
standards: [8.EE.8c]
structures:
  tickets-sold:
    roles: {t: tickets}
    numbers:
      p: {in: t.dear_price, max: 12 | 18 | 22, min: 8 | 11 | 13}
      q: {in: t.cheap_price, max: p - 2, min: p / 2}
      x: {in: t.sold, unit: t.dear, min: 10 | 15 | 60, max: 50 | 90 | 160, step: 5 | 1 | 1}
      y: {like: x, unit: t.cheap}
      sold: {is: x + y, in: t.sold}
      takings: {is: p * x + q * y, unit: dollars}
    require: x != y
    solve: [x + y = sold, p * x + q * y = takings]
    ask: {x: "number of {t.dear.s}", y: "number of {t.cheap.s}"}
    text:
      - "For {t.event}, a {t.dear} costs {p} and a {t.cheap} costs {q}. In all, {sold} are sold for a total of {takings}. How many of each kind are sold?"
      - "{A} sells {sold} for {t.event} and collects {takings}. Each {t.dear} costs {p}, and each {t.cheap} costs {q}. How many of each kind does {A.he} sell?"
      - "Organizers sell {sold} for {t.event} and take in {takings}. Each {t.dear} costs {p}, and each {t.cheap} costs {q}. Write and solve a system of equations to find the number of each kind sold."
  ticket-prices:
    roles: {t: tickets}
    numbers:
      x: {in: t.dear_price, step: 1 | 1 | 0.5, max: 15 | 20 | 22}
      y: {in: t.cheap_price, step: 1 | 1 | 0.5, max: x - 2, min: x / 2}
      a: {in: t.bought, unit: t.dear, max: 3 | 4 | 6}
      b: {in: t.bought, unit: t.cheap, max: 4 | 5 | 7}
      c: {like: a, max: 6}
      d: {like: b, max: 7}
      first: {is: a * x + b * y, unit: dollars}
      second: {is: c * x + d * y, unit: dollars}
    # The easy level can be solved by subtracting the equations as they stand.
    require: &by-level [a * d != b * c, "a = c | mod(c, a) = 0 | a != c", "- | a != c | -", b != d, "- | - | x_bottom + y_bottom > 2"]
    solve: &two-purchases [a * x + b * y = first, c * x + d * y = second]
    ask: {x: "price of one {t.dear}", y: "price of one {t.cheap}"}
    text:
      - "{A} and {B} buy tickets for {t.event}. {A} buys {a} and {b} for {first}. {B} buys {c} and {d} for {second}. What is the price of each kind of ticket?"
      - "Two groups buy tickets for {t.event}. One pays {first} for {a} and {b}. The other pays {second} for {c} and {d}. Find the price of each kind of ticket."
      - "For {t.event}, {a} and {b} cost {first}, while {c} and {d} cost {second}. Write and solve a system of equations to find the price of each kind of ticket."
  shop-prices:
    roles: {s: shop}
    numbers:
      x: {in: s.item_price, step: 1 | 1 | 0.5, max: 10 | 15 | 16, min: 5}
      y: {in: s.treat_price, step: 1 | 0.5 | 0.25, min: 0.75, max: 2 | 2.5 | 2.5}
      a: {in: s.items, max: 3 | 4 | 6}
      b: {in: s.treats, max: 5 | 8 | 9}
      c: {like: a, max: 6}
      d: {like: b}
      first: {is: a * x + b * y, unit: dollars}
      second: {is: c * x + d * y, unit: dollars}
    require: *by-level
    solve: *two-purchases
    ask: {x: "price of one {s.item}", y: "price of one {s.treat}"}
    text:
      - "{A} and {B} {s.scene}. {A} pays {first} for {a} and {b}. At the same prices, {B} pays {second} for {c} and {d}. Find the price of one {s.item} and the price of one {s.treat}."
      - "At {s.shop}, {a} and {b} cost {first}, while {c} and {d} cost {second}. Write and solve a system of equations to find the price of each item."
      - "{A} {s.scene.s}. One week {A.he} buys {a} and {b} for {first}. The next week, at the same prices, {A.he} buys {c} and {d} for {second}. Find the price of one {s.item} and the price of one {s.treat}."
  items-bought:
    roles: {s: shop}
    numbers:
      p: {in: s.item_price, step: 1 | 1 | 0.5, min: 7, max: 12 | 16 | 17}
      q: {in: s.item_price, step: 1 | 1 | 0.5, max: p - 2, min: 5}
      x: {in: s.items, max: 6 | 8 | 9, min: 2 | 3 | 4}
      y: {like: x, unit: s.other_item}
      n: {is: x + y, unit: none}
      total: {is: p * x + q * y, unit: dollars}
    require: [x != y, "- | - | p_bottom + q_bottom > 2"]
    solve: [x + y = n, p * x + q * y = total]
    ask: {x: "number of {s.item.s}", y: "number of {s.other_item.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} buys {s.item.s} at {p} each and {s.other_item.s} at {q} each. {A.he} pays {total} for {n} items in all. How many of each does {A.he} buy?"
      - "At {s.shop}, a {s.item} costs {p} and a {s.other_item} costs {q}. A customer buys some of each and pays {total} for {n} items in all. How many of each does the customer buy?"
      - "One morning, {s.shop} takes in {total} from selling {s.item.s} and {s.other_item.s}. It sells {n} of these items in all. Each {s.item} costs {p}, and each {s.other_item} costs {q}. How many of each are sold?"
