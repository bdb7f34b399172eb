name: Add and subtract integers
grade: 7
standards: [7.NS.3, 7.NS.1]
structures:
  temperature-rises:
    levels: easy medium
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: -10 | -20 | -40, max: -2 | -5 | -12}
      rise: {in: s.change, min: 2 | 4 | 7, max: 12 | 22 | 30}
      end: {is: start + rise, in: s.temperature}
    ask: {end: new temperature}
    text:
      - "The temperature {s.cold_place} is {start}. Then it rises by {rise}. What is the new temperature?"
      - "A thermometer {s.cold_place} reads {start}. Later, the reading is {rise} higher. What is the later reading?"
      - "{A} records a temperature of {start} {s.cold_place}. By the next reading, it has gone up by {rise}. What is the temperature then?"
  fall-and-rise:
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: 1 | -8 | -12, max: 8 | 10 | -1}
      fall: {in: s.change, min: 4 | 6 | 9, max: 12 | 20 | 25}
      low: {is: start - fall, in: s.temperature, max: -2}
      rise: {in: s.change, min: 2, max: 9 | 15 | 25}
      end: {is: low + rise, in: s.temperature}
    require: rise != fall
    ask: {end: final temperature}
    text:
      - "The temperature {s.cold_place} is {start}. It falls by {fall} and then rises by {rise}. What is the final temperature?"
      - "A thermometer {s.cold_place} reads {start}. The reading drops by {fall}, and later it goes up by {rise}. What does the thermometer read then?"
      - "{A} tracks the temperature {s.cold_place}. It starts at {start}, goes down by {fall}, and then goes up by {rise}. What is the final temperature?"
  change-in-temperature:
    roles: {s: signed}
    numbers:
      start: {in: s.temperature, min: 1 | -6 | -12, max: 10 | 15 | 12}
      end: {in: s.temperature, min: -10 | -20 | -40, max: -2}
      fall: {is: start - end, in: s.change, min: 3}
    ask: {fall: difference in temperature}
    text:
      - "The temperature {s.cold_place} falls from {start} to {end}. By how many degrees does it fall?"
      - "{A} takes two temperature readings {s.cold_place}. The first is {start}, and the second is {end}. How many degrees colder is the second reading?"
      - "One day, the highest temperature {s.cold_place} is {start} and the lowest is {end}. How many degrees apart are these temperatures?"
  new-position:
    roles: {s: signed}
    numbers:
      start: {in: s.position, min: -12 | -25 | -40, max: -2 | -5 | -15}
      up: {in: s.move, min: 2 | 8 | 15, max: 15 | 40 | 60}
      middle: {is: start + up, in: s.position}
      down: {in: s.move, min: 2 | 8 | 15, max: 15 | 40 | 60}
      end: {is: middle - down, in: s.position, min: -40}
    require: up != down
    ask: {end: final position}
    text:
      - "A {s.mover} is at {start} relative to {s.zero}. It goes up {up} and then down {down}. What integer gives its final position?"
      - "A {s.mover} starts at a position of {start} relative to {s.zero}. It goes up {up}, stops, and then goes down {down}. What integer gives its new position, in {end.units}?"
      - "Positions below {s.zero} are negative. A {s.mover} at {start} moves up {up} and then down {down}. What is its position now?"
  starting-position:
    roles: {s: signed}
    numbers:
      end: {in: s.position, min: -12 | -25 | -40, max: -2 | -5 | -15}
      down: {in: s.move, min: 3 | 8 | 15, max: 15 | 40 | 60}
      start: {is: end + down, in: s.position}
    ask: {start: starting position}
    text:
      - "A {s.mover} goes down {down} and stops at {end} relative to {s.zero}. What integer gives its starting position?"
      - "After going down {down}, a {s.mover} is at {end} relative to {s.zero}. What integer gives its position before it went down, in {start.units}?"
      - "Positions below {s.zero} are negative. A {s.mover} reaches {end} by moving down {down}. At what position did it start?"
