name: Use the area and perimeter formulas
grade: 4
standards: [4.MD.3]
sizes:
  width: {in: g.side, min: 6 | 6 | 12, max: 9 | 15 | 30}
  length: {in: g.side, min: width + 2, max: 12 | 30 | 50}
structures:
  side-from-area:
    roles: {g: ground}
    numbers:
      width: {in: g.side, min: 6 | 6 | 7, max: 9}
      length: {in: g.side, min: width + 1 | 12 | 21, max: 12 | 25 | 40}
      area: {is: length * width, unit: square g.unit}
    solve: length = area / width
    formula: length = area ÷ width
    ask: {length: length}
    text:
      - "A rectangular {g.rectangle} has an area of {area}. It is {width} wide. How long is it?"
      - "{A} {g.scene.s}. It takes {area} of {g.cover} to cover a rectangular {g.rectangle} that is {width} wide. What is the length of the {g.rectangle}?"
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. Its width is {width}, and its area is {area}. What is its length?"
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
      - "{A} {g.scene.s}. Exactly {around} of {g.border} goes all the way around a rectangular {g.rectangle}. The {g.rectangle} is {length} long. What is its width?"
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. Its length is {length}, and the distance around it is {around}. What is its width?"
  area:
    roles: {g: ground}
    numbers:
      width: {like: width}
      length: {like: length, min: width + 2, max: 16 | 30 | 50}
      area: {is: length * width, unit: square g.unit}
    formula: area = length × width
    ask: {area: area}
    text:
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. It is {length} long and {width} wide. What is its area?"
      - "A rectangular {g.rectangle} measures {length} by {width}. It is completely covered with {g.cover}. How many {area.units} are covered?"
      - "{A} {g.scene.s}. A rectangular {g.rectangle} has a width of {width} and a length of {length}. What is the area of the {g.rectangle}?"
  perimeter:
    roles: {g: ground}
    numbers:
      width: {like: width}
      length: {like: length, max: 16 | 30 | 50}
      around: {is: 2 * (length + width), unit: g.unit}
    formula: perimeter = 2 × (length + width)
    ask: {around: perimeter}
    text:
      - "{A} {g.scene.s}. A rectangular {g.rectangle} is {length} long and {width} wide. How many {around.units} of {g.border} are needed to go around it once?"
      - "A rectangular {g.rectangle} measures {length} by {width}. It has {g.border} along all of its sides. What is the total length of the {g.border}?"
      - "{A} {g.scene.s}. {A.he} measures a rectangular {g.rectangle}. Its length is {length}, and its width is {width}. What is its perimeter?"
  perimeter-from-area:
    levels: medium hard
    roles: {p: panel}
    numbers:
      width: {in: p.side, min: 3 | 3 | 6, max: 6 | 7 | 9}
      length: {in: p.side, min: width + 1 | width + 1 | 11, max: 10 | 12 | 15}
      area: {is: length * width, unit: square p.unit}
      around: {is: 2 * (length + width), unit: p.unit}
    require: area != around
    solve: length = area / width
    formula: "perimeter = 2 × (length + width), where length = area ÷ width"
    ask: {around: perimeter}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle} with an area of {area}. It is {width} wide. What is its perimeter?"
      - "{A} {p.scene.s}. {A.his} rectangular {p.rectangle} is {width} wide and has an area of {area}. How many {around.units} of {p.border} does {A.he} need to go around its edge once?"
