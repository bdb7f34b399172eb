name: Find the area of a rectangle
grade: 3
standards: [3.MD.7b]
structures:
  small-rectangle:
    roles: {p: panel}
    numbers: &panel
      long: {in: p.side, min: 5 | 7 | 9, max: 8 | 10 | 12}
      short: {in: p.side, min: 3 | 6 | 7, max: "min(5, long - 1) | long - 1 | min(9, long - 1)"}
      area: {is: long * short, unit: square p.unit}
    formula: "area = length × width"
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} that is {long} long and {short} wide. What is its area?"
      - "{A} {p.scene.s}. {A.his} {p.rectangle} is a rectangle with a length of {long} and a width of {short}. What is the area of the {p.rectangle}?"
      - "{A} and {B} {p.scene}. They make a rectangular {p.rectangle} that measures {long} by {short}. What is its area in {area.units}?"
  cover:
    roles: {p: panel}
    numbers: *panel
    formula: "area = length × width"
    ask: {area: area covered}
    text:
      - "{A} {p.scene.s}. {A.he} covers a rectangular {p.rectangle} with {p.cover}. The {p.rectangle} is {long} long and {short} wide. How many {area.units} does {A.he} cover?"
      - "{A} {p.scene.s}. A rectangular {p.rectangle} is {short} wide and {long} long. {A} covers all of it with {p.cover}. What area does {A.he} cover?"
      - "{A} and {B} {p.scene}. Their rectangular {p.rectangle} measures {long} by {short}. They want to cover it with {p.cover}. How many {area.units} do they need to cover?"
  large-rectangle:
    roles: {g: ground}
    numbers:
      long: {in: g.side, among: 10 | 10 20 | 12 14 15 16}
      short: {in: g.side, min: 6 | 7 | 8, max: 9}
      area: {is: long * short, unit: square g.unit}
    formula: "area = length × width"
    ask: {area: area}
    text:
      - "A rectangular {g.rectangle} is {long} long and {short} wide. What is its area?"
      - "A {g.rectangle} is a rectangle that measures {long} by {short}. All of it is covered with {g.cover}. How many {area.units} are covered?"
      - "{A} measures a rectangular {g.rectangle}. Its width is {short}, and its length is {long}. What is the area of the {g.rectangle}?"
  square:
    roles: {p: panel}
    numbers:
      side: {in: p.side, among: 4 5 10 | 6 7 8 9 | 8 9 11 12}
      area: {is: side * side, unit: square p.unit}
    formula: "area = side × side"
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a square {p.rectangle}. Each side is {side} long. What is its area?"
      - "{A} {p.scene.s}. {A.his} {p.rectangle} is a square with sides of {side}. What is the area of the {p.rectangle}?"
      - "{A} and {B} {p.scene}. They make a square {p.rectangle} that is {side} on each side. What is its area in {area.units}?"
  missing-side:
    levels: hard
    roles: {p: panel}
    numbers:
      long: {in: p.side, min: 7, max: 10}
      short: {in: p.side, min: 6, max: long - 1}
      area: {is: long * short, unit: square p.unit}
    solve: short = area / long
    formula: "missing side = area ÷ known side"
    ask: {short: width}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} with an area of {area}. It is {long} long. How wide is it?"
      - "{A} and {B} {p.scene}. Their rectangular {p.rectangle} is {long} long, and its area is {area}. What is its width?"
