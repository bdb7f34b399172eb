name: Find the volume of a rectangular prism
grade: 5
standards: [5.MD.5b, 5.MD.5]
sizes:
  width: {in: b.edge, min: 4 | 6 | 7, max: 6 | 8 | 9}
  length: {in: b.edge, min: 7 | 9 | 11, max: 10 | 12 | 14}
  height: {in: b.edge, min: 4 | 5 | 7, max: 6 | 8 | 9}
structures:
  three-edges:
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height}
      volume: {is: length * width * height, unit: cubic b.unit}
    formula: volume = length × width × height
    ask: {volume: volume}
    text:
      - "{A} {b.scene.s}. {A.he} measures a {b.box}. It is a rectangular prism {length} long, {width} wide, and {height} high. What is its volume?"
      - "{A} {b.scene.s}. {A.he} is filling a {b.box} with {b.filling}. The inside is a rectangular prism that measures {length} by {width} by {height}. How many {volume.units} of {b.filling} can it hold?"
      - "{A} and {B} {b.scene}. Their {b.box} is shaped like a rectangular prism. Its length is {length}, its width is {width}, and its height is {height}. Find its volume."
  base-and-height:
    levels: easy medium
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height}
      base: {is: length * width, unit: square b.unit}
      volume: {is: base * height, unit: cubic b.unit}
    formula: volume = area of the base × height
    ask: {volume: volume}
    text:
      - "{A} {b.scene.s}. {A.his} {b.box} is shaped like a rectangular prism. It has a base area of {base} and a height of {height}. What is its volume?"
      - "{A} {b.scene.s}. {A.he} fills a {b.box} with {b.filling} to a depth of {height}. The inside is a rectangular prism with a base area of {base}. How many {volume.units} does {A.he} use?"
      - "{A} {b.scene.s}. {A.he} measures a {b.box}. It is a rectangular prism with a height of {height} and a base area of {base}. Find its volume."
  missing-height:
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height}
      volume: {is: length * width * height, unit: cubic b.unit}
    solve: height = volume / (length * width)
    formula: height = volume ÷ (length × width)
    ask: {height: height}
    text:
      - "{A} {b.scene.s}. {A.his} {b.box} is a rectangular prism with a volume of {volume}. It is {length} long and {width} wide. What is its height?"
      - "{A} {b.scene.s}. {A.his} {b.box} holds {volume} of {b.filling} when full. The inside is a rectangular prism {length} long and {width} wide. How deep is it?"
      - "{A} and {B} {b.scene}. They measure a {b.box}. It is a rectangular prism {length} long and {width} wide, and its volume is {volume}. What is its height?"
  room-left:
    roles: {b: solid}
    numbers:
      width: {like: width}
      length: {like: length}
      height: {like: height, min: 5 | 6 | 8}
      depth: {in: life.few, unit: b.unit, min: height / 2, max: height - 2}
      room: {is: length * width * (height - depth), unit: cubic b.unit}
    require: 2 * depth != height
    formula: empty space = length × width × (full height − filled height)
    ask: {room: empty space}
    text:
      - "{A} {b.scene.s}. {A.his} {b.box} is a rectangular prism {length} long, {width} wide, and {height} deep. {A.he} fills it with {b.filling} to a depth of {depth}. How many more {room.units} can it hold?"
      - "{A} {b.scene.s}. {A.his} {b.box} is shaped like a rectangular prism. It has a base of {length} by {width} and a height of {height}. {A.he} fills it with {b.filling} to a depth of {depth}. What is the volume of the empty space?"
      - "{A} {b.scene.s}. {A.he} is filling a {b.box} with {b.filling}. The inside is a rectangular prism {length} long, {width} wide, and {height} high. So far it is filled to a depth of {depth}. How many more {room.units} of {b.filling} will fill it to the top?"
  two-boxes:
    levels: hard
    roles: {b: solid}
    numbers:
      width: {like: width, min: 8}
      length: {like: length}
      height: {like: height}
      width2: {in: b.edge, min: width - 2, max: width - 1}
      length2: {in: b.edge, min: length - 2, max: length - 1}
      height2: {in: life.few, unit: b.unit, min: height - 2, max: height - 1}
      larger: {is: length * width * height, unit: cubic b.unit}
      smaller: {is: length2 * width2 * height2, unit: cubic b.unit}
      more: {is: larger - smaller, unit: cubic b.unit}
    formula: volume = length × width × height
    ask: {more: difference in volume}
    text:
      - "{A} {b.scene.s}. {A.he} has two {b.box.s} shaped like rectangular prisms. One measures {length} by {width} by {height}, and the other {length2} by {width2} by {height2}. How much greater is the volume of the larger one?"
      - "{A} {b.scene.s}. {A.his} {b.box} is a rectangular prism {length} long, {width} wide, and {height} high. A smaller one measures {length2} by {width2} by {height2}. How many more {more.units} of {b.filling} does the larger one hold?"
      - "{A} and {B} {b.scene}. {A.s} {b.box} measures {length} by {width} by {height}, and {B.s} measures {length2} by {width2} by {height2}. Both are rectangular prisms. What is the difference between their volumes?"
