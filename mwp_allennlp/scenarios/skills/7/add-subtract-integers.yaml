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
    ask: {end: final position}
    text:
      - "A {s.mover} is {start} above {s.zero}. It goes down {fall} and then up {rise}. What integer gives its final position relative to that level?"
      - "A {s.mover} starts {start} above {s.zero}. It descends {fall} and then rises {rise}. Write its new position relative to that level as an integer."
      - "A {s.mover} is at {start} relative to {s.zero}. It goes down {fall} and then up {rise}. What integer gives its new position?"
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
      end: {is: middle - down, in: s.position, min: -40}
    require: [up != down, "- | - | mod(up, 5) * mod(down, 5) > 0"]
    ask: {end: final position}
    text:
      - "A {s.mover} is at {start} relative to {s.zero}. It goes up {up} and then down {down}. What integer gives its new position?"
      - "A {s.mover} starts at an elevation of {start} relative to {s.zero}. It rises {up} and then descends {down}. What is its new elevation?"
      - "The position of a {s.mover} is {start} relative to {s.zero}. It moves up {up} and then down {down}. Write its final position as an integer."
  starting-position:
    levels: easy medium
    roles: {s: signed}
    numbers:
      end: {in: s.position, min: -12 | -25 | -40, max: -4 | -11 | -15}
      down: {in: s.move, min: 6 | 14 | 15, max: 15 | 40 | 60}
      start: {is: end + down, in: s.position}
    require: start + end != 0
    ask: {start: starting position}
    text:
      - "A {s.mover} goes down {down} and ends at {end} relative to {s.zero}. What integer gives its starting position?"
      - "After descending {down}, a {s.mover} is at an elevation of {end} relative to {s.zero}. What was its starting elevation?"
      - "A {s.mover} moves down {down}. It is now at {end} relative to {s.zero}. Write its starting position as an integer."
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
  three-moves:
    levels: hard
    roles: {s: signed}
    numbers:
      start: {in: s.position, min: -24, max: -6}
      down: {in: s.move, min: 11, max: 24}
      low: {is: start - down, in: s.position, min: -40}
      up: {in: s.move, min: 26, max: 55}
      again: {in: s.move, min: 13, max: 39}
      end: {is: start - down + up - again, in: s.position, min: -40}
    require: [up != again, down != again, end != start]
    ask: {end: final position}
    text:
      - "A {s.mover} is at {start} relative to {s.zero}. It goes down {down}, up {up}, and then down {again}. What integer gives its final position?"
      - "A {s.mover} starts at an elevation of {start} relative to {s.zero}. It descends {down}, rises {up}, and then descends {again}. What is its final elevation?"
      - "The position of a {s.mover} is {start} relative to {s.zero}. It moves down {down}, up {up}, and down {again}. Write its final position as an integer."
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
      - "{A} has a balance of {start} in an account at {s.shop}. {A.he} charges {gear} for a {s.gear}, deposits {paid}, and then charges {item} for a {s.item}. A debt is a negative balance. What is {A.his} balance now?"
      - "{A} {s.scene.s}. {A.his} store account has a balance of {start}. {A.he} uses it to buy a {s.other_gear} for {gear}. Then {A.he} deposits {paid} and buys a {s.other_item} for {item}. What signed number gives the new balance?"
      - "At {s.shop}, money owed is shown as a negative balance. {A.s} balance starts at {start}. {A.he} charges {gear} for a {s.gear}, makes a payment of {paid}, and charges {item} for a {s.other_item}. What is the final balance?"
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
      - "{A} has a balance of {start} in an account at {s.shop}. {A.he} charges a {gear} {s.gear} to the account. A debt is a negative balance. What is {A.his} balance now?"
      - "{A} {s.scene.s}. {A.his} store account has a balance of {start}. {A.he} charges {gear} to it for a {s.other_gear}. What signed number gives the new balance?"
      - "At {s.shop}, money owed is shown as a negative balance. {A.s} balance is {start} before {A.he} charges {gear} for a {s.gear}. What is the new balance?"
  compared-with-a-target:
    levels: easy medium
    roles: {s: scores}
    numbers:
      a: {min: -6 | -12 | -, max: -2 | -5 | -}
      b: {min: 2 | 3 | -, max: 6 | 11 | -}
      c: {min: -6 | -12 | -, max: -2 | -4 | -}
      total: {is: a + b + c, min: -25}
    require: [a + b != 0, b + c != 0, a != c]
    ask: {total: total compared with the target}
    text:
      - "{A} {s.scene.s} and aims to {s.score} a certain number of {s.thing.s} each {s.occasion}. {A.he} records a result above this target as positive and a result below it as negative. {A.his} results for three {s.occasion.s} are {a}, {b}, and {c}. What is their sum?"
      - "{A} {s.scene.s}. For each {s.occasion}, {A.he} records how many {s.thing.s} {A.he} {s.score.s} above (+) or below (−) {A.his} target. Three results are {a}, {b}, and {c}. What is the sum of these results?"
      - "{A} {s.scene.s} and tries to {s.score} a set number of {s.thing.s} each {s.occasion}. {A.he} uses integers to show how far above or below that number {A.he} is. For three {s.occasion.s}, {A.he} writes {a}, {b}, and {c}. What is the sum of these integers?"
  missing-result:
    levels: hard
    roles: {s: scores}
    numbers:
      a: {min: -13, max: -5}
      b: {min: 4, max: 13}
      c: {min: -13, max: -4}
      total: {is: a + b + c, min: -22, max: -3}
    require: [a + b != 0, b + c != 0, a != c]
    solve: c = total - (a + b)
    ask: {c: third result}
    text:
      - "{A} {s.scene.s} and aims to {s.score} a certain number of {s.thing.s} each {s.occasion}. {A.he} records a result above this target as positive and a result below it as negative. {A.his} first two results are {a} and {b}. The sum of the first three is {total}. What is the third result?"
      - "{A} {s.scene.s}. For each {s.occasion}, {A.he} records how many {s.thing.s} {A.he} {s.score.s} above (+) or below (−) {A.his} target. Three results add up to {total}. Two of them are {a} and {b}. What is the third?"
      - "{A} {s.scene.s} and tries to {s.score} a set number of {s.thing.s} each {s.occasion}. {A.he} uses integers to show how far above or below that number {A.he} is. The sum for three {s.occasion.s} is {total}. The first two integers are {a} and {b}. What is the third?"
