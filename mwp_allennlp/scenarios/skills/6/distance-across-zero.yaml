name: Use absolute value to find distances from zero
grade: 6
standards: [6.NS.7c]
sizes:
  low: {in: s.position, min: -20 | -45 | -45, max: -5, places: "- | - | 1"}
  high: {in: s.position, min: 5 | 12 | 12, max: 20 | 45 | 45, places: "- | - | 1"}
  cold: {in: s.temperature, min: -10 | -19 | -19, max: -2 | -6 | -3, places: "- | - | 1"}
  warm: {in: s.temperature, min: 2 | 6 | 3, max: 10 | 15 | 15, places: "- | - | 1"}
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
      - "Elevations are measured from {s.zero}. A {s.mover} starts at an elevation of {a} and goes up to {b}. How many {gap.units} does it rise?"
      - "Elevations are measured from {s.zero}. A {s.mover} goes down from {b} to {a}. How many {gap.units} does it descend?"
      - "On a vertical number line, zero stands for {s.zero}. The highest point that a {s.mover} reaches is {b}, and the lowest is {a}. What is the vertical distance between these points?"
  warming:
    levels: easy medium
    roles: {s: signed}
    numbers:
      a: {like: cold}
      b: {like: warm}
      gap: {is: abs(a) + abs(b), unit: a}
    require: *unequal
    ask: {gap: difference in temperature}
    text:
      - "The air temperature {s.cold_place} is {a}. Later it is {b}. By how many degrees does it rise?"
      - "The air temperature {s.cold_place} falls from {b} to {a}. By how many degrees does it fall?"
      - "One reading of the air temperature {s.cold_place} is {a}, and another is {b}. How many degrees apart are they?"
  both-below:
    roles: {s: signed}
    numbers:
      a: {like: low, max: -10 | -20 | -20}
      b: {like: low, min: a + 4}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: distance}
    text:
      - "Elevations are measured from {s.zero}. A {s.mover} is at an elevation of {b}. Later it is at {a}. How many {gap.units} lower is it then?"
      - "Elevations are measured from {s.zero}. A {s.mover} goes up from {a} to {b}. How many {gap.units} does it rise?"
      - "On a vertical number line, zero stands for {s.zero}. A {s.mover} is first at {a} and then at {b}. What is the vertical distance between these points?"
  how-much-farther:
    roles: {s: signed}
    numbers:
      a: {like: low, max: -10 | -20 | -20}
      b: {like: high, max: -2 - a}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: difference in distance}
    text:
      - "Elevations are measured from {s.zero}. A {s.mover} is at an elevation of {b}. Later it is at {a}. How many {gap.units} farther from zero is it the second time?"
      - "Elevations are measured from {s.zero}. A {s.mover} is first at {a} and then at {b}. How many {gap.units} closer to zero is it the second time?"
      - "On a vertical number line, zero stands for {s.zero}. The lowest point that a {s.mover} reaches is {a}, and the highest is {b}. How much farther from zero is the lowest point than the highest?"
  both-cold:
    levels: hard
    roles: {s: signed}
    numbers:
      a: {like: cold, max: -10}
      b: {like: cold, min: a + 2}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: difference in temperature}
    text:
      - "The air temperature {s.cold_place} is {b}. A few hours later it is {a}. How many degrees colder is it then?"
      - "The air temperature {s.cold_place} rises from {a} to {b}. By how many degrees does it rise?"
      - "Two readings of the air temperature {s.cold_place} are {b} and {a}. How many degrees apart are they?"
