name: Find the area of a rectangle
grade: 3
standards: [3.MD.7b]
structures:
  small-rectangle:
    roles: {p: panel}
    numbers:
      long: {in: p.side, among: 6 7 8 | 7 8 9 10 | 12 13 14}
      short: {in: p.side, min: 4 | 6 | 6, max: "min(5, long - 1) | long - 1 | 100 / long"}
      area: {is: long * short, unit: square p.unit}
    formula: "area = length × width"
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} that is {long} long and {short} wide. What is its area?"
      - "{A} {p.scene.s}. {A.he} designs a {p.rectangle}. It is a rectangle with a length of {long} and a width of {short}. What is its area?"
      - "{A} and {B} {p.scene}. They make a rectangular {p.rectangle} that measures {long} by {short}. What is its area in {area.units}?"
  number-not-needed:
    levels: easy medium
    roles: {p: panel}
    numbers:
      long: {in: p.side, min: 6 | 7 | 7, max: 8 | 10 | 10}
      short: {in: p.side, min: 4 | 6 | 6, max: "min(5, long - 1) | long - 1 | long - 1"}
      copies: {in: life.few, unit: p.rectangle, min: 2, max: 3}
      area: {is: long * short, unit: square p.unit}
    formula: "area = length × width"
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes {copies.n} rectangular {copies.noun}. Each one is {long} long and {short} wide. What is the area of one {p.rectangle}?"
      - "{A} {p.scene.s}. {A.he} designs {copies.n} rectangular {copies.noun} of the same size. Each is {short} wide and {long} long. What is the area of each one?"
      - "{A} and {B} {p.scene}. They make {copies.n} rectangular {copies.noun}. Each one measures {long} by {short}. What is the area of one {p.rectangle} in {area.units}?"
  section-of-the-ground:  # a whole field or stage would be too small with sides that this grade can multiply
    roles: {g: ground}
    numbers:
      long: {in: g.side, among: 10 | 8 9 | 12 13 14}
      short: {in: g.side, min: 6, max: 9 | long - 1 | 100 / long}
      area: {is: long * short, unit: square g.unit}
    formula: "area = length × width"
    ask: {area: area}
    text:
      - "A {g.rectangle} has a rectangular {g.section}. The {g.section} is {long} long and {short} wide. What is its area?"
      - "A {g.section} takes up one corner of a {g.rectangle}. The {g.section} is a rectangle that measures {long} by {short}. What is its area?"
      - "{A} {g.scene.s}. {A.he} designs a rectangular {g.section} for a {g.rectangle}. The {g.section} will be {short} wide and {long} long. What will its area be?"
  square:
    levels: easy medium
    roles: {p: panel}
    numbers:
      side: {in: p.side, among: 5 6 10 | 7 8 9 | 7 8 9}
      area: {is: side * side, unit: square p.unit}
    formula: "area = side × side"
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a square {p.rectangle}. Each side is {side} long. What is its area?"
      - "{A} {p.scene.s}. {A.he} designs a {p.rectangle}. It is a square with sides of {side}. What is its area?"
      - "{A} and {B} {p.scene}. They make a square {p.rectangle} that is {side} on each side. What is its area in {area.units}?"
  missing-side:
    levels: hard
    roles: {p: panel}
    numbers:
      long: {in: p.side, min: 8, max: 9}
      short: {in: p.side, min: 6, max: long - 1}
      area: {is: long * short, unit: square p.unit}
    solve: short = area / long
    formula: "missing side = area ÷ known side"
    ask: {short: width}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} with an area of {area}. It is {long} long. How wide is it?"
      - "{A} and {B} {p.scene}. They make a rectangular {p.rectangle} that is {long} long. Its area is {area}. What is its width?"
      - "{A} {p.scene.s}. {A.he} designs a rectangular {p.rectangle} with a length of {long} and an area of {area}. What is its width?"
  compare-areas:
    levels: hard
    roles: {p: panel}
    numbers:
      long: {in: p.side, min: 8, max: 9}
      short: {in: p.side, min: 6, max: long - 1}
      other_long: {in: p.side, min: 6, max: long - 1}
      other_short: {in: p.side, min: 4, max: short - 1}
      more: {is: long * short - other_long * other_short, unit: square p.unit}
    require: other_long > other_short
    formula: "area = length × width"
    ask: {more: difference in area}
    text:
      - "{A} and {B} {p.scene}. Each makes a rectangular {p.rectangle}. {A.s} is {long} by {short}, and {B.s} is {other_long} by {other_short}. How much greater is the area of {A.s} {p.rectangle}?"
      - "{A} {p.scene.s}. {A.he} designs two rectangular {p.rectangle.s}. The first is {long} long and {short} wide. The second is {other_long} long and {other_short} wide. How much greater is the area of the first than the area of the second?"
      - "{A} {p.scene.s}. {A.he} designs a rectangular {p.rectangle} that measures {other_long} by {other_short}. Then {A.he} changes the design so that it measures {long} by {short}. How much greater is its area now?"
