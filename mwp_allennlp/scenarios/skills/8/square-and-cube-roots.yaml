name: Use square roots and cube roots
grade: 8
standards: [8.EE.2]
structures:
  side-of-a-square:
    roles: {g: ground}
    numbers: &square
      side: {in: g.side, min: 9 | 14 | 21, max: 15 | 22 | 38}
      area: {is: side^2, unit: square g.unit}
      around: {is: 4 * side, unit: side}
    require: "- | - | mod(side, 5) > 0"
    solve: side = sqrt(area)
    formula: side = √area
    ask: {side: side length}
    text:
      - "A square {g.rectangle} has an area of {area}. How long is each side?"
      - "It takes {area} of {g.cover} to cover a square {g.rectangle}. How long is each side?"
      - "{A} draws a plan for a square {g.rectangle} with an area of {area}. How long must each side be?"
  perimeter-of-a-square:
    roles: {g: ground}
    numbers: *square
    solve: side = sqrt(area)
    formula: perimeter = 4 × √area
    ask: {around: perimeter}
    text:
      - "A square {g.rectangle} has an area of {area}. What is its perimeter?"
      - "A square {g.rectangle} covers {area}. How many {around.units} of {g.border} are needed to go once around it?"
      - "A plan shows a square {g.rectangle} with an area of {area}. What is the distance around it?"
  small-square:
    roles: {p: panel}
    numbers:
      side: {in: p.side, min: 5 | 10 | 5, max: 10 | 15 | 10, step: 1 | 1 | 0.5}
      area: {is: side^2, unit: square p.unit}
    require: "- | - | side_bottom > 1"
    solve: side = sqrt(area)
    formula: side = √area
    ask: {side: side length}
    text:
      - "{A} {p.scene.s}. {A.his} square {p.rectangle} has an area of {area}. How long is each side?"
      - "{A} {p.scene.s}. {A.he} designs a square {p.rectangle}. Its area is {area}. What is its side length?"
      - "{A} {p.scene.s}. The area of {A.his} square {p.rectangle} is {area}. How long is each edge?"
  edge-of-a-cube:
    roles: {s: solid}
    numbers:
      edge: {in: s.edge, min: 3 | 6 | 11, max: 6 | 10 | 15}
      volume: {is: edge^3, unit: cubic s.unit}
    solve: edge^3 = volume
    ask: {edge: edge length}
    text:
      - "{A} {s.scene.s}. {A.his} cube-shaped {s.block} has a volume of {volume}. How long is each edge?"
      - "{A} {s.scene.s}. {A.he} needs {volume} of {s.filling} to fill a cube-shaped {s.box}. What is the length of one inside edge?"
      - "{A} {s.scene.s}. {A.he} is painting a cube-shaped {s.block}. Its volume is {volume}. What is the length of one edge?"
