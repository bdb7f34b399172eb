name: Add and subtract integers
grade: 7
standards: [7.NS.3, 7.NS.1]
structures:
  temperature-rises:
    levels: easy medium
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: -10 | -20 | -40, max: -2 | -8 | -12}
      rise: {in: s.change, min: 3 | 12 | 12, max: 12 | 28 | 30}
      end: {is: start + rise, in: s.temperature}
    require: end + start != 0
    ask: {end: new temperature}
    text:
      - "The temperature {s.cold_place} is {start}. Then it rises by {rise}. What is the new temperature?"
      - "A thermometer {s.cold_place} reads {start}. Later, the reading is {rise} higher. What is the later reading?"
      - "{A} checks the temperature {s.cold_place} and records {start}. By the next reading, it has gone up by {rise}. What is the temperature then?"
  fall-and-rise:
    levels: easy medium
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: 1 | -8 | -8, max: 8 | 10 | 10}
      fall: {in: s.change, min: 4 | 8 | 11, max: 12 | 20 | 25}
      low: {is: start - fall, in: s.temperature, max: -2}
      rise: {in: s.change, min: 2 | 6 | 13, max: 9 | 15 | 25}
      end: {is: low + rise, in: s.temperature}
    require: rise != fall
    ask: {end: final temperature}
    text:
      - "The temperature {s.cold_place} is {start}. It falls by {fall} and then rises by {rise}. What is the final temperature?"
      - "A thermometer {s.cold_place} reads {start}. The reading drops by {fall}, and later it goes up by {rise}. What does the thermometer read then?"
      - "{A} tracks the temperature {s.cold_place}. It starts at {start}, goes down by {fall}, and then goes up by {rise}. What is the final temperature?"
  change-in-temperature:
    levels: easy medium
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: 1 | 7 | 7, max: 10 | 15 | 12}
      end: {in: s.temperature, min: -10 | -20 | -40, max: -3 | -9 | -9}
      fall: {is: start - end, in: s.change, min: 3}
    ask: {fall: difference in temperature}
    text:
      - "The temperature {s.cold_place} falls from {start} to {end}. By how many degrees does it fall?"
      - "{A} takes two temperature readings {s.cold_place}. The first is {start}, and the second is {end}. How many degrees colder is the second reading?"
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
      - "Heights above {s.zero} are positive, and heights below it are negative. A {s.mover} starts at {start}. It goes up {up} and then down {down}. What integer gives its final height?"
      - "A {s.mover} starts at a height of {start}, measured from {s.zero}. It goes up {up}, stops, and then goes down {down}. What integer gives its new height, in {end.units}?"
      - "Positions below {s.zero} are negative. A {s.mover} at {start} moves up {up} and then down {down}. What is its position now?"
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
      - "Heights above {s.zero} are positive, and heights below it are negative. A {s.mover} goes down {down} and stops at {end}. What integer gives its starting height?"
      - "After going down {down}, a {s.mover} is at a height of {end}, measured from {s.zero}. What integer gives its height before it went down, in {start.units}?"
      - "Positions below {s.zero} are negative. A {s.mover} reaches {end} by moving down {down}. At what position did it start?"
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
      - "The temperature {s.cold_place} rises by {rise} and then falls by {fall}. It ends at {end}. What was the temperature at the start?"
      - "A thermometer {s.cold_place} reads {end} after a rise of {rise} and then a drop of {fall}. What did it read before these two changes?"
      - "{A} tracks the temperature {s.cold_place}. It goes up by {rise} and then down by {fall}, to {end}. What was the starting temperature?"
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
      - "Heights above {s.zero} are positive, and heights below it are negative. A {s.mover} starts at {start}. It goes down {down}, up {up}, and then down {again}. What integer gives its final height?"
      - "A {s.mover} starts at a height of {start}, measured from {s.zero}. It goes down {down} and then up {up}. Finally, it goes down {again}. What integer gives its new height, in {end.units}?"
      - "Positions below {s.zero} are negative. A {s.mover} at {start} moves down {down}, up {up}, and down {again}. What is its position now?"
  three-changes:
    levels: hard
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: -11, max: -2}
      fall: {in: s.change, min: 7, max: 16}
      low: {is: start - fall, in: s.temperature, min: -25}
      rise: {in: s.change, min: 17, max: 29}
      again: {in: s.change, min: 11, max: 24}
      end: {is: start - fall + rise - again, in: s.temperature, min: -25, max: -2}
    require: [rise != again, fall != again, end != start]
    ask: {end: final temperature}
    text:
      - "The temperature {s.cold_place} is {start}. It falls by {fall}, rises by {rise}, and then falls by {again}. What is the final temperature?"
      - "A thermometer {s.cold_place} reads {start}. The reading drops by {fall} and later goes up by {rise}. Then it drops by {again}. What does the thermometer read then?"
      - "{A} tracks the temperature {s.cold_place}. It starts at {start} and goes down by {fall}, up by {rise}, and down by {again}. What is the final temperature?"
