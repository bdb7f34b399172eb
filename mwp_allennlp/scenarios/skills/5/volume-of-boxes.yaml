name: Find the volume of a rectangular prism
grade: 5
standards: [5.MD.5b, 5.MD.5]
sizes:
  width: {in: b.edge, min: 4 | 6 | 7, max: 6 | 8 | 9}
  length: {in: b.edge, min: 7 | 9 | 11, max: 10 | 12 | 14}
  height: {in: b.edge, min: 4 | 5 | 7, max: 6 | 9 | 12}
structures:
  three-edges:
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height}
      volume: {is: length * width * height, unit: cubic b.unit}
    require: &not_ten "- | - | height != 10"
    formula: volume = length × width × height
    ask: {volume: volume}
    text:
      - "{A} {b.scene.s}. {A.he} finds that a rectangular {b.box} is {length} long, {width} wide, and {height} tall. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a rectangular {b.box} with {b.filling}. The inside measures {length} by {width} by {height}. How many {volume.units} does the {b.box} hold?"
      - "{A} {b.scene.s}. {A.he} measures a rectangular {b.box}. Its length is {length}, its width is {width}, and its height is {height}. Find its volume."
  base-and-height:
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height}
      base: {is: length * width, unit: square b.unit}
      volume: {is: base * height, unit: cubic b.unit}
    require: *not_ten
    formula: volume = area of the base × height
    ask: {volume: volume}
    text:
      - "{A} {b.scene.s}. {A.he} finds that a rectangular {b.box} is {height} tall and has a base area of {base}. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a rectangular {b.box} with {b.filling} to a depth of {height}. Its base has an area of {base}. What is the volume of the {b.filling}?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box} shaped like a rectangular prism. It has a height of {height} and a base area of {base}. Find its volume."
  missing-height:
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height}
      volume: {is: length * width * height, unit: cubic b.unit}
    require: *not_ten
    solve: height = volume / (length * width)
    formula: height = volume ÷ (length × width)
    ask: {height: height}
    text:
      - "{A} {b.scene.s}. {A.he} knows that a rectangular {b.box} has a volume of {volume}. It is {length} long and {width} wide. How tall is it?"
      - "{A} {b.scene.s}. It takes {volume} of {b.filling} to fill a rectangular {b.box}. The base measures {length} by {width}. What is the height of the {b.box}?"
      - "{A} {b.scene.s}. {A.he} needs a rectangular {b.box} that holds exactly {volume}. It must be {length} long and {width} wide. How tall must it be?"
  room-left:
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height, min: 5 | 6 | 8}
      depth: {in: b.edge, max: height - 2}
      room: {is: length * width * (height - depth), unit: cubic b.unit}
    require: 2 * depth != height
    formula: empty space = length × width × (height − depth)
    ask: {room: empty space}
    text:
      - "{A} {b.scene.s}. A rectangular {b.box} is {length} long, {width} wide, and {height} tall. {A} fills it with {b.filling} to a depth of {depth}. How many more {room.units} can it hold?"
      - "{A} {b.scene.s}. {A.he} puts some {b.filling} in a rectangular {b.box} that has a base of {length} by {width} and a height of {height}. The {b.filling} is {depth} deep. What is the volume of the empty space?"
      - "{A} {b.scene.s}. {A.he} is filling a rectangular {b.box} that is {length} long, {width} wide, and {height} tall. So far the {b.filling} is {depth} deep. How many more {room.units} will fill it to the top?"
