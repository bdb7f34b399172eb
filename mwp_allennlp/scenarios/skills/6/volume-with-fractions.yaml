name: Find volumes with fractional edge lengths
grade: 6
standards: [6.G.2]
sizes:
  whole: {in: b.edge, min: 5 | 6 | 6, max: 7 | 8 | 8}
  broken: {in: b.edge, over: 2 | 2 | 4, min: 5, max: 8}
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
      - "{A} {b.scene.s}. {A.his} {b.box} is shaped like a rectangular prism. It is {length} long, {width} wide, and {height} high. What is its volume?"
      - "{A} {b.scene.s}. {A.he} is filling a {b.box} with {b.filling}. The inside is a rectangular prism that measures {length} by {width} by {height}. How many {volume.units} of {b.filling} can it hold?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box}. It is a rectangular prism with a length of {length}, a width of {width}, and a height of {height}. Find its volume."
  base-and-height:
    roles: {b: solid}
    numbers:
      width: {like: whole}
      length: {like: second}
      height: {like: broken, min: 6, max: 9}
      base: {is: length * width, unit: square b.unit, style: mixed}
      volume: {is: base * height, unit: cubic b.unit, style: mixed}
    formula: volume = area of the base × height
    ask: {volume: volume}
    text:
      - "{A} {b.scene.s}. {A.his} {b.box} is shaped like a rectangular prism. It has a base area of {base} and a height of {height}. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a {b.box} with {b.filling} to a depth of {height}. The inside is a rectangular prism with a base area of {base}. How many {volume.units} does {A.he} use?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box}. It is a rectangular prism with a height of {height} and a base area of {base}. Find its volume."
  missing-height:
    roles: {b: solid}
    numbers:
      width: {like: whole, min: 5, max: 7}
      length: {like: second, max: 9}
      height: {like: broken}
      volume: {is: length * width * height, unit: cubic b.unit, style: mixed}
    require: volume_bottom > 1 | - | -
    solve: height = volume / (length * width)
    formula: height = volume ÷ (length × width)
    ask: {height: height}
    text:
      - "{A} {b.scene.s}. {A.his} {b.box} is a rectangular prism with a volume of {volume}. It is {length} long and {width} wide. What is its height?"
      - "{A} {b.scene.s}. {A.his} {b.box} holds {volume} of {b.filling} when full. The inside is a rectangular prism {length} long and {width} wide. How deep is it?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box}. It is a rectangular prism {length} long and {width} wide, and its volume is {volume}. Find its height."
  room-left:
    roles: {b: solid}
    numbers:
      width: {like: whole}
      length: {like: second}
      height: {like: whole, min: 6, max: 9}
      depth: {like: broken, min: 2, max: height - 1}
      room: {is: length * width * (height - depth), unit: cubic b.unit, style: mixed}
    require: 2 * depth != height
    formula: empty space = length × width × (full depth − filled depth)
    ask: {room: empty space}
    text:
      - "{A} {b.scene.s}. {A.his} {b.box} is a rectangular prism {length} long, {width} wide, and {height} deep. {A.he} fills it with {b.filling} to a depth of {depth}. How many more {room.units} can it hold?"
      - "{A} {b.scene.s}. {A.his} {b.box} is shaped like a rectangular prism. It has a base of {length} by {width} and a height of {height}. {A.he} fills it with {b.filling} to a depth of {depth}. What is the volume of the empty space?"
      - "{A} {b.scene.s}. {A.he} is filling a {b.box} with {b.filling}. The inside is a rectangular prism {length} long, {width} wide, and {height} high. So far it is filled to a depth of {depth}. How many more {room.units} of {b.filling} will fill it to the top?"
  square-base:
    roles: {b: solid}
    numbers:
      side: {like: broken, over: 2, min: 5 | 6 | 6, max: 8 | 9 | 9}
      height: {in: b.edge, over: "- | - | 2", min: 6, max: 8 | 10 | 10}
      volume: {is: side * side * height, unit: cubic b.unit, style: mixed}
    require: side != height
    formula: volume = length × width × height
    ask: {volume: volume}
    text:
      - "{A} {b.scene.s}. {A.his} {b.box} is a rectangular prism with a square base. The base is {side} on each side, and the height is {height}. What is its volume?"
      - "{A} {b.scene.s}. {A.he} is filling a {b.box} with {b.filling}. The inside is a rectangular prism {height} deep, with a square base {side} on each side. How many {volume.units} of {b.filling} can it hold?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box}. It is shaped like a rectangular prism. Its length and width are both {side}, and its height is {height}. Find its volume."
