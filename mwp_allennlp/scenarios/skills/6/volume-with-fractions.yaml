name: Find volumes with fractional edge lengths
grade: 6
standards: [6.G.2]
sizes:
  whole: {in: b.edge, min: 3, max: 6 | 8 | 10}
  broken: {in: b.edge, over: 2 | 2 4 | 2 4, max: 5 | 6 | 8}
  # A second fractional edge comes in after the easy level.
  second: {in: b.edge, over: "- | 2 | 2 4", min: width + 1, max: 8 | 9 | 12}
structures:
  three-edges:
    roles: {b: solid}
    numbers:
      width: {like: broken}
      length: {like: second}
      height: {like: whole}
      volume: {is: length * width * height, unit: cubic b.unit, style: mixed}
    formula: volume = length × width × height
    ask: {volume: volume}
    text:
      - "A {b.box} is a rectangular prism {length} long, {width} wide, and {height} tall. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a {b.box} with {b.filling}. The inside is a rectangular prism that measures {length} by {width} by {height}. How many {volume.units} does it hold?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box} shaped like a rectangular prism. Its length is {length}, its width is {width}, and its height is {height}. Find its volume."
  base-and-height:
    roles: {b: solid}
    numbers:
      width: {like: whole}
      length: {like: second}
      height: {like: broken}
      base: {is: length * width, unit: square b.unit, style: mixed}
      volume: {is: base * height, unit: cubic b.unit, style: mixed}
    formula: volume = area of the base × height
    ask: {volume: volume}
    text:
      - "A {b.box} is a rectangular prism {height} tall. Its base has an area of {base}. What is its volume?"
      - "{A} {b.scene.s}. A {b.box} is a rectangular prism whose base has an area of {base}. {A} fills it with {b.filling} to a depth of {height}. What is the volume of the {b.filling}?"
      - "{A} {b.scene.s}. A {b.box} is a rectangular prism with a height of {height} and a base area of {base}. Find its volume."
  missing-height:
    roles: {b: solid}
    numbers:
      width: {like: whole, min: 3, max: 6}
      length: {like: second, over: "- | - | 2", max: 8}
      height: {like: broken}
      volume: {is: length * width * height, unit: cubic b.unit, style: mixed}
    solve: height = volume / (length * width)
    formula: height = volume ÷ (length × width)
    ask: {height: height}
    text:
      - "A {b.box} shaped like a rectangular prism has a volume of {volume}. It is {length} long and {width} wide. How tall is it?"
      - "{A} {b.scene.s}. It takes {volume} of {b.filling} to fill a {b.box} shaped like a rectangular prism. Its base measures {length} by {width}. What is its height?"
      - "{A} {b.scene.s}. {A.he} needs a {b.box} that holds exactly {volume}. It must be a rectangular prism {length} long and {width} wide. How tall must it be?"
  room-left:
    roles: {b: solid}
    numbers:
      width: {like: whole}
      length: {like: second}
      height: {like: whole, min: 4}
      depth: {like: broken, max: height - 1}
      room: {is: length * width * (height - depth), unit: cubic b.unit, style: mixed}
    formula: volume = length × width × height
    ask: {room: empty space}
    text:
      - "A {b.box} is a rectangular prism {length} long, {width} wide, and {height} tall. It is filled with {b.filling} to a depth of {depth}. How many more {room.units} can it hold?"
      - "{A} {b.scene.s}. A {b.box} is a rectangular prism with a base of {length} by {width} and a height of {height}. The layer of {b.filling} in it is {depth} deep. What is the volume of the empty space?"
      - "{A} {b.scene.s}. {A.he} puts a layer of {b.filling} {depth} deep in a {b.box}. The inside is a rectangular prism {length} long, {width} wide, and {height} tall. How many more {room.units} would fill it?"
  square-base:
    roles: {b: solid}
    numbers:
      side: {like: broken, over: 2}
      height: {in: b.edge, over: "- | - | 2", max: 6 | 10 | 10}
      volume: {is: side * side * height, unit: cubic b.unit, style: mixed}
    formula: volume = length × width × height
    ask: {volume: volume}
    text:
      - "A {b.box} is a prism with a square base that is {side} on each side. It is {height} tall. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a {b.box} with {b.filling}. It is a prism {height} tall, and each side of its square base is {side} long. How many {volume.units} does it hold?"
      - "{A} {b.scene.s}. A {b.box} is a rectangular prism. Its length and width are both {side}, and its height is {height}. Find its volume."
