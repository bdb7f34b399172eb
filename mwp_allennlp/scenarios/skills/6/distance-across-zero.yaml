name: Use absolute value to find distances from zero
grade: 6
standards: [6.NS.7c]
sizes:
  low: {in: s.position, min: -20 | -60 | -60, max: -2, places: "- | - | 1"}
  high: {in: s.position, min: 2, max: 20 | 60 | 60, places: "- | - | 1"}
  cold: {in: s.temperature, min: -10 | -25 | -25, max: -2, places: "- | - | 1"}
  warm: {in: s.temperature, min: 2, max: 10 | 20 | 20, places: "- | - | 1"}
structures:
  rise-across-zero:
    roles: {s: signed}
    numbers:
      a: {like: low}
      b: {like: high}
      gap: {is: abs(a) + abs(b), unit: a}
    require: &unequal a + b != 0
    ask: {gap: distance}
    text:
      - "A {s.mover} starts at an elevation of {a} relative to {s.zero} and goes up to {b}. How many {gap.units} does it rise?"
      - "Relative to {s.zero}, the elevation of a {s.mover} changes from {b} to {a}. How many {gap.units} does it go down?"
      - "Relative to {s.zero}, the highest elevation of a {s.mover} is {b}, and its lowest is {a}. What is the vertical distance between these elevations?"
  warming:
    roles: {s: signed}
    numbers:
      a: {like: cold}
      b: {like: warm}
      gap: {is: abs(a) + abs(b), unit: a}
    require: *unequal
    ask: {gap: difference in temperature}
    text:
      - "The temperature {s.cold_place} is {a} in the morning and {b} in the afternoon. By how many degrees does it rise?"
      - "The temperature {s.cold_place} falls from {b} to {a}. By how many degrees does it fall?"
      - "One week, the lowest temperature {s.cold_place} is {a}, and the highest is {b}. How many degrees apart are they?"
  both-below:
    roles: {s: signed}
    numbers:
      a: {like: low, max: -8}
      b: {like: low, min: a + 2}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: distance}
    text:
      - "A {s.mover} is at an elevation of {b} relative to {s.zero}. Later it is at {a}. How many {gap.units} lower is it then?"
      - "Relative to {s.zero}, the elevation of a {s.mover} changes from {a} to {b}. How many {gap.units} does it rise?"
      - "Relative to {s.zero}, a {s.mover} is first at an elevation of {a} and then at {b}. What is the vertical distance between these elevations?"
  how-much-farther:
    roles: {s: signed}
    numbers:
      a: {like: low, max: -8}
      b: {like: high, max: -2 - a}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: difference in distance}
    text:
      - "A {s.mover} is at an elevation of {b} relative to {s.zero}. Later it is at {a}. How many {gap.units} farther from elevation zero is it the second time?"
      - "Relative to {s.zero}, a {s.mover} is first at an elevation of {a} and then at {b}. How many {gap.units} closer to elevation zero is it the second time?"
      - "Relative to {s.zero}, the lowest elevation of a {s.mover} is {a}, and its highest is {b}. How much farther from zero is the lowest elevation than the highest?"
  both-cold:
    roles: {s: signed}
    numbers:
      a: {like: cold, max: -6}
      b: {like: cold, min: a + 2}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: difference in temperature}
    text:
      - "The temperature {s.cold_place} is {b} on Monday and {a} on Tuesday. How many degrees colder is it on Tuesday?"
      - "The temperature {s.cold_place} rises from {a} to {b}. By how many degrees does it rise?"
      - "Two readings of the temperature {s.cold_place} are {b} and {a}. How many degrees apart are they?"
