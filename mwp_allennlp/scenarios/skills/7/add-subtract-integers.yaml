name: Add and subtract integers
grade: 7
standards: [7.NS.3, 7.NS.1]
structures:
  temperature-rises:
    levels: easy
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: -10, max: -2}
      rise: {in: s.change, min: 3, max: 12}
      end: {is: start + rise, in: s.temperature}
    require: end + start != 0
    ask: {end: new temperature}
    text:
      - "The air temperature {s.cold_place} is {start}. Then it rises by {rise}. What is the new temperature?"
      - "A thermometer {s.cold_place} reads {start}. Later, the reading is {rise} higher. What is the later reading?"
      - "{A} checks the air temperature {s.cold_place} and records {start}. By the next reading, it has gone up by {rise}. What is the temperature then?"
  fall-and-rise:
    levels: easy medium
    roles: {s: signed}
    numbers:
      start: {in: s.position, min: 4 | 8 | -, max: 10 | 20 | -}
      fall: {in: s.move, min: 10 | 21 | -, max: 20 | 45 | -}
      low: {is: start - fall, in: s.position, max: -4}
      rise: {in: s.move, min: 3 | 8 | -, max: 12 | 25 | -}
      end: {is: low + rise, in: s.position}
    require: [rise != fall, rise != start]
    ask: {end: final elevation}
    text:
      - "A {s.mover} starts {start} above {s.zero}. It goes down {fall} and then up {rise}. What integer gives its final elevation relative to {s.zero}?"
      - "A {s.mover} is {start} above {s.zero}. It descends {fall} and then rises {rise}. Write its new elevation relative to {s.zero} as an integer."
      - "Elevations are measured from {s.zero}. A {s.mover} starts at {start}, goes down {fall}, and then goes up {rise}. What is its new elevation?"
  change-in-temperature:
    levels: medium
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: 7, max: 15}
      end: {in: s.temperature, min: -20, max: -9}
      fall: {is: start - end, in: s.change, min: 3}
    ask: {fall: difference in temperature}
    text:
      - "The air temperature {s.cold_place} falls from {start} to {end}. By how many degrees does it fall?"
      - "A thermometer {s.cold_place} reads {start}. Later, it reads {end}. By how many degrees has the temperature dropped?"
      - "One day, the highest temperature {s.cold_place} is {start} and the lowest is {end}. How many degrees apart are these temperatures?"
  new-position:
    roles: {s: signed}
    numbers:
      start: {in: s.position, min: -12 | -25 | -40, max: -5 | -11 | -21}
      up: {in: s.move, min: 5 | 12 | 23, max: 15 | 35 | 55}
      middle: {is: start + up, in: s.position}
      down: {in: s.move, min: 5 | 12 | 23, max: 15 | 35 | 55}
      end: {is: middle - down, in: s.position, min: -30}
    require: [up != down, "- | - | mod(up, 5) * mod(down, 5) > 0"]
    ask: {end: final elevation}
    text:
      - "Elevations are measured from {s.zero}. A {s.mover} is at an elevation of {start}. It goes up {up} and then down {down}. What is its new elevation?"
      - "A {s.mover} starts at an elevation of {start}, measured from {s.zero}. It rises {up} and then descends {down}. What is its new elevation?"
      - "On a vertical number line, zero stands for {s.zero}. A {s.mover} starts at {start}. It moves up {up} and then down {down}. Write its final position as an integer."
  starting-balance:
    levels: easy medium
    roles: {s: shop}
    numbers:
      before: {in: life.cash, step: 5 | 1 | -, min: 10, max: 30 | 38 | -}
      gear: {in: s.gear_price, step: 5 | 1 | -, min: 40 | 51 | -, max: 60 | 80 | -}
      end: {is: before - gear, unit: dollars, min: -70, max: -6}
    require: end + before != 0
    solve: before = end + gear
    ask: {before: starting balance}
    text:
      - "{A} has an account at {s.shop}, where money owed is shown as a negative balance. After {A.he} uses it to buy a {s.gear} for {gear}, the balance is {end}. What was the balance before this purchase?"
      - "{A} uses {A.his} account at {s.shop} to buy a {s.other_gear} for {gear}. That leaves a balance of {end}, which means that {A.he} owes money. What was the balance before the purchase?"
      - "At {s.shop}, money owed is shown as a negative balance. {A} buys a {s.other_gear} for {gear}, and {A.his} account balance drops to {end}. What was it before?"
  starting-temperature:
    levels: hard
    roles: {s: signed}
    numbers:
      end: {in: s.temperature, min: -22, max: -6}
      fall: {in: s.change, min: 11, max: 26}
      rise: {in: s.change, min: 6, max: 19}
      high: {is: end + fall, in: s.temperature}
      start: {is: end + fall - rise, in: s.temperature, min: -25}
    require: rise != fall
    ask: {start: starting temperature}
    text:
      - "The air temperature {s.cold_place} rises by {rise} and then falls by {fall}. It ends at {end}. What was the temperature at the start?"
      - "A thermometer {s.cold_place} reads {end} after a rise of {rise} and then a drop of {fall}. What did it read before these two changes?"
      - "{A} tracks the air temperature {s.cold_place}. The reading goes up by {rise} and then down by {fall}, to {end}. What was the starting temperature?"
  three-changes:
    levels: hard
    roles: {s: shop}
    numbers:
      start: {in: life.cash, min: 12, max: 35}
      gear: {in: s.gear_price, min: 56, max: 95}
      paid: {in: life.cash, min: 21, max: 45}
      item: {in: s.item_price, min: 7, max: 16}
      end: {is: start - gear + paid - item, unit: dollars, min: -90, max: -6}
    require: [start != paid, start != item]
    ask: {end: final balance}
    text:
      - "{A} has {start} in an account at {s.shop}, where money owed is shown as a negative balance. {A.he} uses the account to buy a {s.gear} for {gear} and a {s.item} for {item}. Then {A.he} deposits {paid}. What is {A.his} balance now?"
      - "{A.s} account at {s.shop} has a balance of {start}. Money owed is shown as a negative balance. {A} uses the account to buy a {s.other_gear} for {gear}. Then {A.he} deposits {paid} and spends {item} on a {s.other_item}. What signed number gives the new balance?"
      - "At {s.shop}, money owed is shown as a negative balance. {A.s} account starts with {start} in it. {A.he} spends {gear} on a {s.gear}, adds {paid} to the account, and then spends {item} on a {s.other_item}. What is the final balance?"
  account-balance:
    levels: easy medium
    roles: {s: shop}
    numbers:
      start: {in: life.cash, step: 5 | 1 | -, min: 10, max: 30 | 38 | -}
      gear: {in: s.gear_price, step: 5 | 1 | -, min: 40 | 51 | -, max: 60 | 95 | -}
      end: {is: start - gear, unit: dollars, min: -90, max: -6}
    require: end + start != 0
    ask: {end: new balance}
    text:
      - "{A} has {start} in an account at {s.shop}, where money owed is shown as a negative balance. {A.he} uses the account to buy a {s.gear} for {gear}. What is {A.his} balance now?"
      - "{A.s} account at {s.shop} has a balance of {start}. Money owed is shown as a negative balance. {A} uses the account to buy a {s.other_gear} for {gear}. What signed number gives the new balance?"
      - "At {s.shop}, money owed is shown as a negative balance. {A} has {start} in {A.his} account and then uses it to buy a {s.gear} for {gear}. What is the new balance?"
  changes-in-stock:
    levels: easy medium
    roles: {s: stock}
    numbers:
      a: {step: 10 | 1 | -, min: -60 | -48 | -, max: -20 | -15 | -}
      b: {step: 10 | 1 | -, min: 20 | 14 | -, max: 60 | 45 | -}
      c: {like: a}
      total: {is: a + b + c, min: -90}
    require: [a + b != 0, b + c != 0, a != c]
    ask: {total: total change}
    text:
      - "{s.owner} keeps track of how many {s.thing.s} it has. The number changes by {a} one {s.period}, by {b} the next {s.period}, and by {c} the {s.period} after that. What integer gives the total change?"
      - "Each {s.period}, {s.owner} records the change in the number of {s.thing.s} it has. The changes for three {s.period.s} are {a}, {b}, and {c}. What is the total change?"
      - "{s.owner} counts its {s.thing.s} every {s.period}. Over three {s.period.s}, the count changes by {a}, then by {b}, and then by {c}. Write the overall change as an integer."
  missing-change:
    levels: hard
    roles: {s: stock}
    numbers:
      a: {min: -89, max: -31}
      b: {min: 24, max: 87}
      c: {min: -89, max: -23}
      total: {is: a + b + c, min: -140, max: -11}
    require: [a + b != 0, b + c != 0, a != c]
    solve: c = total - (a + b)
    ask: {c: "change for the third {s.period}"}
    text:
      - "{s.owner} keeps track of how many {s.thing.s} it has. The number changes by {a} one {s.period} and by {b} the next. After a third {s.period}, the total change is {total}. What integer gives the change for the third {s.period}?"
      - "Each {s.period}, {s.owner} records the change in the number of {s.thing.s} it has. The total change over three {s.period.s} is {total}. The first two changes are {a} and {b}. What is the third change?"
      - "{s.owner} counts its {s.thing.s} every {s.period}. The count changes by {a} one {s.period} and by {b} the next. The overall change for three {s.period.s} is {total}. Write the change for the third {s.period} as an integer."
  final-score:
    roles: {c: activity}
    numbers:
      a: {min: -12 | -25 | -48, max: -3 | -11 | -21}
      b: {min: 4 | 12 | 23, max: 15 | 35 | 65}
      d: {like: b}
      start: {is: a, unit: points, min: -48}
      won: {is: b, unit: points}
      lost: {is: d, unit: points}
      end: {is: start + won - lost, unit: points, min: -80}
    require: [won != lost, start + won != 0, start + lost != 0, abs(end) > 1, "- | - | mod(won, 5) * mod(lost, 5) > 0"]
    ask: {end: new score}
    text:
      - "In a video game about {c.scene.ing}, {A} has a score of {start}. {A.he} earns {won} for {c.first.ing} and then loses {lost} for running out of time. What is {A.his} score now?"
      - "In a board game about {c.scene.ing}, {A} has {start}. {A.he} earns {won} for {c.second.ing} and then loses {lost} on an unlucky roll. What is {A.his} new score?"
      - "In a video game about {c.scene.ing}, {A} has {start} after one level. In the next, {A.he} earns {won} for {c.third.ing} and loses {lost} for making mistakes. Write {A.his} new score as an integer."
  starting-score:
    levels: hard
    roles: {c: activity}
    numbers:
      a: {min: -48, max: -11}
      b: {min: 16, max: 45}
      d: {like: b}
      end: {is: a, unit: points, min: -48}
      won: {is: b, unit: points}
      lost: {is: d, unit: points}
      start: {is: end + lost - won, unit: points, min: -70}
    require: [abs(won - lost) > 4, end + won != 0, end + lost != 0, abs(start) > 1]
    ask: {start: earlier score}
    text:
      - "In a video game about {c.scene.ing}, {A} earns {won} for {c.first.ing} and then loses {lost} for running out of time. {A.his} score is now {end}. What was it before these two changes?"
      - "In a board game about {c.scene.ing}, {A} earns {won} for {c.second.ing} and loses {lost} on an unlucky roll. That leaves {A.him} with {end}. What was {A.his} score before these two changes?"
      - "In the last level of a video game about {c.scene.ing}, {A} earns {won} for {c.third.ing} and loses {lost} for making mistakes. {A.he} finishes with {end}. What was {A.his} score before that level?"
