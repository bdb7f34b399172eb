name: Area of circles
grade: 7
standards: [7.G.4]
structures:
  from-radius:
    roles: {p: panel}
    numbers:
      ratio: {is: 3.14}
      r: {in: p.radius, step: 1 | 1 | 0.5, min: 2 | 4 | 5, max: 6 | 10 | 10}
      area: {is: ratio * r^2, unit: square p.unit}
    formula: A = πr²
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a circular {p.circle} with a radius of {r}. What is its area? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} covers a flat, round {p.circle} with {p.cover}. The radius is {r}. How many {area.units} does {A.he} cover? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.his} circular {p.circle} measures {r} from the center to the edge. What is its area? Use {ratio} for π."
  from-diameter:
    roles: {g: ground}
    numbers: &circle
      ratio: {is: 3.14}
      r: {in: g.radius, min: 3 | 5 | 11, max: 6 | 12 | 20}
      d: {is: 2 * r, unit: r}
      area: {is: ratio * r^2, unit: square g.unit}
      half: {is: ratio * r^2 / 2, unit: square g.unit}
      around: {is: ratio * d, unit: r}
    solve: r = d / 2
    formula: A = πr²
    ask: {area: area}
    text:
      - "A circular {g.circle} has a diameter of {d}. What is its area? Use {ratio} for π."
      - "A circular {g.circle} is {d} across at its widest. How many {area.units} of {g.cover} are needed to cover it? Use {ratio} for π."
      - "{A} measures a circular {g.circle} and finds that its diameter is {d}. Find its area. Use {ratio} for π."
  half-circle:
    roles: {g: ground}
    numbers: *circle
    formula: A = πr² ÷ 2
    ask: {half: area of the half circle}
    text:
      - "A {g.circle} is shaped like a half circle with a radius of {r}. What is its area? Use {ratio} for π."
      - "A circular {g.circle} has a radius of {r}. Half of it gets new {g.cover}. How many {half.units} is that? Use {ratio} for π."
      - "{A} plans a {g.circle} in the shape of a semicircle with a radius of {r}. What will its area be? Use {ratio} for π."
  ring:
    roles: {p: panel}
    numbers:
      ratio: {is: 3.14}
      outer: {in: p.radius, min: 4 | 6 | 8, max: 7 | 9 | 10}
      inner: {in: p.radius, max: outer - 2}
      area: {is: ratio * outer^2 - ratio * inner^2, unit: square p.unit}
    formula: A = πR² − πr²
    ask: {area: area outside the small circle}
    text:
      - "{A} {p.scene.s}. {A.his} round {p.circle} has a radius of {outer}. {A.he} marks a circle with a radius of {inner} in the middle. What is the area of the ring outside that circle? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} covers a flat, round {p.circle} with {p.cover}, except for a circle in the center. The {p.circle} has a radius of {outer}, and the bare circle has a radius of {inner}. What area is covered? Use {ratio} for π."
      - "A circular {p.circle} has a radius of {outer}. {A} cuts a circle with a radius of {inner} out of its center. What is the area of the part that is left? Use {ratio} for π."
  from-circumference:
    levels: medium hard
    roles: {g: ground}
    numbers: *circle
    solve: r = around / (2 * ratio)
    formula: r = C ÷ (2π), A = πr²
    ask: {area: area}
    text:
      - "A circular {g.circle} has a circumference of {around}. What is its area? Use {ratio} for π."
      - "It takes {around} of {g.border} to go once around a circular {g.circle}. What is the area of the {g.circle}? Use {ratio} for π."
      - "The distance around a circular {g.circle} is {around}. How many {area.units} of {g.cover} are needed to cover it? Use {ratio} for π."
