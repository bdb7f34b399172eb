name: Find volumes with fractional edge lengths
grade: 6
standards: [6.G.2]
sizes:
  whole: {in: b.edge, min: 4 | 5 | 5, max: 6 | 8 | 8}
  broken: {in: b.edge, over: 2 | 2 | 4, min: 4, max: 7}
  # A second fractional edge comes in after the easy level.
  second: {in: b.edge, over: "- | 2 | 2", min: "max(width + 1, 7)", max: 10 | 11 | 12}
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
      - "{A} {b.scene.s}. {A.he} uses a {b.box} shaped like a rectangular prism. It is {length} long, {width} wide, and {height} tall. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a {b.box} with {b.filling}. The space inside is a rectangular prism, {length} by {width} by {height}. What is the volume of the {b.filling}?"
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
      - "{A} {b.scene.s}. {A.he} uses a {b.box} shaped like a rectangular prism. It is {height} tall and has a base area of {base}. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a rectangular {b.box} with {b.filling} to a depth of {height}. Its base has an area of {base}. What is the volume of the {b.filling}?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box} shaped like a rectangular prism. It has a height of {height} and a base area of {base}. Find its volume."
  missing-height:
    roles: {b: solid}
    numbers:
      width: {like: whole, min: 4, max: 6}
      length: {like: second, over: "- | - | 2", max: 9}
      height: {like: broken}
      volume: {is: length * width * height, unit: cubic b.unit, style: mixed}
    solve: height = volume / (length * width)
    formula: height = volume ÷ (length × width)
    ask: {height: height}
    text:
      - "{A} {b.scene.s}. {A.he} uses a {b.box} shaped like a rectangular prism. Its volume is {volume}. It is {length} long and {width} wide. How tall is it?"
      - "{A} {b.scene.s}. {A.he} needs {volume} of {b.filling} to fill a {b.box}. It is a rectangular prism with a base of {length} by {width}. What is its height?"
      - "{A} {b.scene.s}. {A.he} needs a {b.box} that holds exactly {volume}. It must be a rectangular prism {length} long and {width} wide. How tall must it be?"
  room-left:
    roles: {b: solid}
    numbers:
      width: {like: whole}
      length: {like: second}
      height: {like: whole, min: 5, max: 8}
      depth: {like: broken, min: 2, max: height - 1}
      room: {is: length * width * (height - depth), unit: cubic b.unit, style: mixed}
    require: 2 * depth != height
    formula: empty space = length × width × (height − depth)
    ask: {room: empty space}
    text:
      - "{A} {b.scene.s}. A rectangular {b.box} is {length} long, {width} wide, and {height} tall. {A} fills it with {b.filling} to a depth of {depth}. How many more {room.units} of {b.filling} can it hold?"
      - "{A} {b.scene.s}. {A.he} puts some {b.filling} in a rectangular {b.box} that has a base of {length} by {width} and a height of {height}. The {b.filling} is {depth} deep. What is the volume of the empty space?"
      - "{A} {b.scene.s}. {A.he} is filling a rectangular {b.box} that is {length} long, {width} wide, and {height} tall. So far the {b.filling} is {depth} deep. How many more {room.units} does {A.he} need to fill it to the top?"
  square-base:
    roles: {b: solid}
    numbers:
      side: {like: broken, over: 2, min: 4 | 5 | 5, max: 7 | 9 | 9}
      height: {in: b.edge, over: "- | - | 2", min: 4 | 5 | 5, max: 8 | 10 | 10}
      volume: {is: side * side * height, unit: cubic b.unit, style: mixed}
    require: side != height
    formula: volume = length × width × height
    ask: {volume: volume}
    text:
      - "{A} {b.scene.s}. {A.he} measures a {b.box} shaped like a prism. Its square base is {side} on each side, and it is {height} tall. What is its volume?"
      - "{A} {b.scene.s}. {A.he} has a {b.box} shaped like a prism with a square base. It is {height} tall, and the base is {side} on each side. How many {volume.units} of {b.filling} can it hold?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box} shaped like a rectangular prism. Its length and width are both {side}, and its height is {height}. Find its volume."
