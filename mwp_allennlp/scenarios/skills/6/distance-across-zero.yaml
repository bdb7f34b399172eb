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
      - "A {s.mover} starts at {a} relative to {s.zero} and goes up to {b}. How many {gap.units} does it rise?"
      - "The height of a {s.mover} is measured from {s.zero}. It changes from {b} to {a}. How many {gap.units} does the {s.mover} go down?"
      - "Relative to {s.zero}, the highest position of a {s.mover} is {b}, and its lowest is {a}. What is the vertical distance between these positions?"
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
      - "A {s.mover} is at {b} relative to {s.zero}. Later it is at {a}. How many {gap.units} lower is it then?"
      - "The height of a {s.mover} is measured from {s.zero}. It goes from {a} up to {b}. How far does it rise?"
      - "Relative to {s.zero}, a {s.mover} is first at {a} and then at {b}. What is the vertical distance between these positions?"
  how-much-farther:
    roles: {s: signed}
    numbers:
      a: {like: low, max: -8}
      b: {like: high, max: -2 - a}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: difference in distance}
    text:
      - "A {s.mover} is at {b} relative to {s.zero}. Later it is at {a}. How much greater is its vertical distance from {s.zero} the second time?"
      - "Relative to {s.zero}, a {s.mover} is first at {a} and then at {b}. How many {gap.units} closer to that level is it at the second position?"
      - "The height of a {s.mover} is measured from {s.zero}. Its lowest position is {a}, and its highest is {b}. How much farther from that level is the lowest position than the highest?"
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
