name: Find the volume of a rectangular prism
grade: 5
standards: [5.MD.5b, 5.MD.5]
sizes:
  edge: {in: b.edge, min: 2 | 3 | 5, max: 6 | 10 | 15}
structures:
  three-edges:
    roles: {b: solid}
    numbers:
      width: {like: edge}
      length: {like: edge, min: width + 1}
      height: {like: edge}
      volume: {is: length * width * height, unit: cubic b.unit}
    formula: volume = length × width × height
    ask: {volume: volume}
    text:
      - "A {b.box} is a rectangular prism {length} long, {width} wide, and {height} tall. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a rectangular {b.box} with {b.filling}. Inside, it measures {length} by {width} by {height}. How many {volume.units} does it hold?"
      - "{A} {b.scene.s}. {A.he} measures a rectangular {b.box}. Its length is {length}, its width is {width}, and its height is {height}. Find its volume."
  base-and-height:
    roles: {b: solid}
    numbers:
      width: {like: edge}
      length: {like: edge}
      height: {like: edge}
      base: {is: length * width, unit: square b.unit}
      volume: {is: base * height, unit: cubic b.unit}
    formula: volume = area of the base × height
    ask: {volume: volume}
    text:
      - "The base of a rectangular {b.box} has an area of {base}. The {b.box} is {height} tall. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a rectangular {b.box} with {b.filling} to a depth of {height}. Its base has an area of {base}. What is the volume of the {b.filling}?"
      - "A {b.box} is a rectangular prism with a height of {height} and a base area of {base}. How many {volume.units} does it hold?"
  missing-height:
    roles: {b: solid}
    numbers:
      width: {like: edge}
      length: {like: edge, min: width + 1}
      height: {like: edge}
      volume: {is: length * width * height, unit: cubic b.unit}
    solve: height = volume / (length * width)
    formula: height = volume ÷ (length × width)
    ask: {height: height}
    text:
      - "A rectangular {b.box} has a volume of {volume}. It is {length} long and {width} wide. How tall is it?"
      - "{A} {b.scene.s}. It takes {volume} of {b.filling} to fill {A.his} rectangular {b.box}. Its base measures {length} by {width}. What is its height?"
      - "{A} {b.scene.s}. {A.he} needs a rectangular {b.box} that holds exactly {volume}. It must be {length} long and {width} wide. How tall must it be?"
  room-left:
    roles: {b: solid}
    numbers:
      width: {like: edge}
      length: {like: edge, min: width + 1}
      height: {like: edge, min: 4 | 5 | 7}
      depth: {in: b.edge, max: height - 2}
      room: {is: length * width * (height - depth), unit: cubic b.unit}
    formula: volume = length × width × height
    ask: {room: empty space}
    text:
      - "A rectangular {b.box} is {length} long, {width} wide, and {height} tall. It is filled with {b.filling} to a depth of {depth}. How many more {room.units} can it hold?"
      - "{A} {b.scene.s}. {A.his} rectangular {b.box} has a base of {length} by {width} and a height of {height}. The {b.filling} in it is {depth} deep. What is the volume of the empty space?"
      - "{A} {b.scene.s}. {A.he} puts a layer of {b.filling} {depth} deep in a rectangular {b.box} that is {length} long, {width} wide, and {height} tall. How many more {room.units} would fill it?"
