name: Use the area and perimeter formulas
grade: 4
standards: [4.MD.3]
sizes:
  width: {in: g.side, step: 5 | 1 | 1, min: 15 | 15 | 21, max: 20 | 19 | 32}
  length: {in: g.side, step: 5 | 1 | 1, min: width + 4, max: 35 | 30 | 48}
structures:
  side-from-area:  # of a section, since a whole field or stage is wider than a one-digit divisor
    roles: {g: ground}
    numbers:
      width: {in: g.side, min: 6 | 6 | 7, max: 9}
      length: {in: g.side, min: 11 | 14 | 18, max: 13 | 17 | 23}
      area: {is: length * width, unit: square g.unit}
    solve: length = area / width
    formula: length = area ÷ width
    ask: {length: length}
    text:
      - "A {g.rectangle} has a rectangular {g.section}. The {g.section} is {width} wide and covers {area}. How long is it?"
      - "{A} {g.scene.s}. {A.he} designs a rectangular {g.section} for a {g.rectangle}. The {g.section} will be {width} wide and cover {area}. How long will it be?"
      - "A rectangular {g.section} takes up {area} of a {g.rectangle}. The {g.section} is {width} wide. What is its length?"
  area-of-a-section:
    levels: easy
    roles: {g: ground}
    numbers:
      width: {in: g.side, min: 6, max: 9}
      length: {in: g.side, min: 11, max: 15}
      area: {is: length * width, unit: square g.unit}
    formula: area = length × width
    ask: {area: area}
    text:
      - "A {g.rectangle} has a rectangular {g.section}. The {g.section} is {length} long and {width} wide. What is its area?"
      - "A {g.section} takes up one corner of a {g.rectangle}. The {g.section} is a rectangle that measures {length} by {width}. What is its area?"
      - "{A} {g.scene.s}. {A.he} designs a rectangular {g.section} for a {g.rectangle}. The {g.section} will be {width} wide and {length} long. What will its area be?"
  side-from-perimeter:
    roles: {g: ground}
    numbers:
      width: {like: width}
      length: {like: length}
      around: {is: 2 * (length + width), unit: g.unit}
    solve: width = (around - 2 * length) / 2
    formula: width = (perimeter − 2 × length) ÷ 2
    ask: {width: width}
    text:
      - "A rectangular {g.rectangle} has a perimeter of {around}. It is {length} long. How wide is it?"
      - "It takes {around} of {g.border} to go all the way around a rectangular {g.rectangle} that is {length} long. What is its width?"
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. Its length is {length}, and the distance around it is {around}. What is its width?"
  area:
    levels: medium hard
    roles: {g: ground}
    numbers:
      width: {like: width}
      length: {like: length}
      area: {is: length * width, unit: square g.unit}
    require: ["mod(length, 10) > 0", "mod(width, 10) > 0"]
    formula: area = length × width
    ask: {area: area}
    text:
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. It is {length} long and {width} wide. What is its area?"
      - "A rectangular {g.rectangle} measures {length} by {width}. What is its area in {area.units}?"
      - "A rectangular {g.rectangle} has a width of {width} and a length of {length}. What is its area?"
  perimeter:
    roles: {g: ground}
    numbers:
      width: {like: width}
      length: {like: length}
      around: {is: 2 * (length + width), unit: g.unit}
    formula: perimeter = 2 × (length + width)
    ask: {around: perimeter}
    text:
      - "A rectangular {g.rectangle} is {length} long and {width} wide. How many {around.units} of {g.border} are needed to go around it once?"
      - "A rectangular {g.rectangle} measures {length} by {width}. It has {g.border} along all of its sides. What is the total length of the {g.border}?"
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. Its length is {length}, and its width is {width}. What is its perimeter?"
  perimeter-from-area:
    levels: medium hard
    roles: {p: panel}
    numbers:
      width: {in: p.side, min: 5 | 5 | 7, max: 7 | 7 | 9}
      length: {in: p.side, min: width + 1 | width + 1 | 11, max: 10 | 12 | 15}
      area: {is: length * width, unit: square p.unit}
      around: {is: 2 * (length + width), unit: p.unit}
    require: area != around
    solve: length = area / width
    formula: "perimeter = 2 × (length + width), where length = area ÷ width"
    ask: {around: perimeter}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} with an area of {area}. It is {width} wide. What is its perimeter?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} that is {width} wide and has an area of {area}. How many {around.units} of {p.border} does {A.he} need to go around its edge once?"
