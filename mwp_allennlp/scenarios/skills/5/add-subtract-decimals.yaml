name: Add and subtract decimals
grade: 5
standards: [5.NBT.7]
sizes:
  measure: {places: 1 | 2 | 2, min: 0.5 | 0.5 | 1, max: 4}
structures:
  two-uses:
    levels: easy medium
    roles: {s: liquid bulk cord}
    numbers:
      a: {like: measure, in: s.portion}
      b: {like: a}
      total: {is: a + b, unit: a}
    require: [a != b, "- | mod(a, 1) + mod(b, 1) > 1 | -"]
    ask: {total: "{s.stuff} used"}
    text:
      - "{A} {s.scene.s}. {A.he} uses {a} of {s.stuff} {s.use_a} and {b} {s.use_b}. How much {s.stuff} does {A.he} use in all?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_a}, and {B} uses {b} {s.use_b}. How many {total.units} do they use altogether?"
      - "{A} {s.scene.s}. On Monday, {A.he} uses {a} of {s.stuff} {s.use_b}. On Tuesday, {A.he} uses {b} {s.use_a}. How much {s.stuff} does {A.he} use over the two days?"
  what-is-left:
    roles: {s: liquid bulk cord}
    numbers:
      stock: {in: s.stock, places: 1 | 2 | 1, min: 3 | 4 | 10, max: 9 | 12 | 16}
      used: {like: measure, in: s.portion, max: stock - 0.5}
      left: {is: stock - used, unit: stock}
    require: "- | mod(stock, 1) < mod(used, 1) | mod(stock, 1) < mod(used, 1)"
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and uses {used} {s.use_a}. How much {s.stuff} is left?"
      - "{A} {s.scene.s}. {A.he} starts the day with {stock} of {s.stuff}. How many {left.units} remain after {A.he} uses {used} {s.use_b}?"
      - "{A} and {B} {s.scene}. They have {stock} of {s.stuff}. {B} uses {used} {s.use_a}. How much {s.stuff} do they have now?"
  how-much-farther:
    roles: {r: route}
    numbers:
      a: {like: measure, in: r.distance, places: 1 | 2 | 1, min: 2 | 2 | 3, max: 5}
      b: {like: measure, in: r.distance, max: a - 0.3}
      gap: {is: a - b, unit: a}
    require: "- | mod(a, 1) < mod(b, 1) | mod(a, 1) < mod(b, 1)"
    ask: {gap: distance}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {a} on Saturday and {b} on Sunday. How much farther does {A.he} go on Saturday than on Sunday?"
      - "{A} {r.scene.s}. {A.he} is {r.go.ing} from {r.start} to {r.end}, a distance of {a}. After the first {b}, how far does {A.he} still have to go?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {b} from {r.start} to {r.middle}, and then {a} to {r.end}. How much longer is the second part of the trip than the first?"
  change:
    roles: {s: shop}
    numbers:
      a: {in: s.item_price, step: 0.25 | 0.05 | 0.01, min: 6, max: 15}
      b: {in: s.treat_price, step: 0.25 | 0.05 | 0.01, min: 0.5, max: 2.5}
      cost: {is: a + b, unit: dollars}
      paid: {in: life.cash, among: 10 20, min: cost + 0.05, max: cost + 10}
      change: {is: paid - cost, unit: dollars}
    require: [a_bottom > 1, b_bottom > 1, change != a, "cost_bottom > 1 | cost_bottom > 1 | cost_bottom > 20"]
    ask: {change: change}
    text:
      - "At {s.shop}, {A} buys a {s.item} for {a} and a {s.treat} for {b}. {A.he} pays with a {paid} bill. How much change does {A.he} get?"
      - "At {s.shop}, {A} spends {a} on a {s.other_item} and {b} on a {s.other_treat}. How much change does {A.he} get from a {paid} bill?"
      - "At {s.shop}, a {s.item} costs {a} and a {s.other_treat} costs {b}. {A} buys one of each and pays with a {paid} bill. What is {A.his} change?"
  left-after-two-uses:
    levels: hard
    roles: {s: liquid bulk cord}
    numbers:
      a: {like: measure, in: s.portion}
      b: {like: a, places: 1}
      stock: {in: s.stock, min: a + b + 1, max: 12}
      left: {is: stock - (a + b), unit: stock}
    ask: {left: "{s.stuff} left"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff}. {A.he} uses {a} {s.use_a} and {b} {s.use_b}. How much {s.stuff} is left?"
      - "{A} and {B} {s.scene}. They start with {stock} of {s.stuff}. {A} uses {b} {s.use_a}, and {B} uses {a} {s.use_b}. How many {left.units} remain?"
      - "{A} {s.scene.s}. {A.he} needs {b} of {s.stuff} {s.use_a} and {a} {s.use_b}. If {A.he} starts with {stock}, how much {s.stuff} will be left over?"
  how-much-more:
    roles: {s: liquid bulk cord}
    numbers:
      a: {like: measure, in: s.portion, places: 1 | 2 | 1, min: 2 | 2 | 3, max: 5}
      b: {like: measure, in: s.portion, max: a - 0.3}
      more: {is: a - b, unit: a}
    require: [more != b, "more_bottom > 1 | mod(a, 1) < mod(b, 1) | mod(a, 1) < mod(b, 1)"]
    ask: {more: difference}
    text:
      - "{A} {s.scene.s}. {A.he} needs {a} of {s.stuff} {s.use_a} but has only {b}. How much more does {A.he} need?"
      - "{A} and {B} {s.scene}. {A} uses {a} of {s.stuff} {s.use_a}, and {B} uses {b} {s.use_b}. How much more {s.stuff} does {A} use than {B}?"
      - "{A} {s.scene.s}. {A.he} has {b} of {s.stuff} but needs {a} {s.use_b}. How many more {more.units} must {A.he} get?"
