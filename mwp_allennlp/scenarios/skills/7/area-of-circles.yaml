name: Area of circles
grade: 7
standards: [7.G.4]
structures:
  from-radius:
    roles: {p: panel}
    numbers:
      ratio: {is: 3.14}
      r: {in: p.radius, step: 1 | 1 | 0.5, min: 3 | 6 | 4.5, max: 7 | 9 | 9.5}
      area: {is: ratio * r^2, unit: square p.unit}
    require: "- | - | r_bottom > 1"
    formula: A = πr²
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a circular {p.circle}. It has a radius of {r}. What is its area? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} designs a round {p.circle}. The radius is {r}. Find the area in {area.units}. Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} makes a circular {p.circle}. It measures {r} from the center to the edge. What is its area? Use {ratio} for π."
  from-diameter:
    levels: easy medium
    roles: {g: ground}
    numbers: &circle
      ratio: {is: 3.14}
      r: {in: g.radius, min: 6 | 11 | 13, max: 10 | 15 | 19}
      d: {is: 2 * r, unit: r}
      area: {is: ratio * r^2, unit: square g.unit}
      half: {is: ratio * r^2 / 2, unit: square g.unit}
      around: {is: ratio * d, unit: r}
    solve: r = d / 2
    formula: A = πr²
    ask: {area: area}
    text:
      - "A circular {g.circle} has a diameter of {d}. What is its area? Use {ratio} for π."
      - "A circular {g.circle} is {d} across. How many {area.units} does it cover? Use {ratio} for π."
      - "A circular {g.circle} has a diameter of {d}. Workers will cover it with new {g.cover}. How many {area.units} will they cover? Use {ratio} for π."
  half-circle:
    levels: easy medium
    roles: {g: ground}
    numbers: *circle
    formula: A = πr² ÷ 2
    ask: {half: area of the half circle}
    text:
      - "A circular {g.circle} has a radius of {r}. Workers are covering it with new {g.cover} and have finished half. How many {half.units} are left to cover? Use {ratio} for π."
      - "A circular {g.circle} has a radius of {r}. Half of it needs new {g.cover}. What is the area of that half? Use {ratio} for π."
      - "The radius of a circular {g.circle} is {r}. So far, workers have put new {g.cover} on half of it. What is the area of that half? Use {ratio} for π."
  ring:
    roles: {p: panel}
    numbers:
      ratio: {is: 3.14}
      outer: {in: p.radius, min: 5 | 7 | 8, max: 7 | 9 | 10}
      inner: {in: p.side, max: 0.6 * outer, min: 2 | 3 | 3.5, step: 1 | 1 | 0.5}
      area: {is: ratio * outer^2 - ratio * inner^2, unit: square p.unit}
    require: "- | - | inner_bottom > 1"
    formula: A = πR² − πr²
    ask: {area: area of the ring}
    text:
      - "{A} {p.scene.s}. {A.he} makes a round {p.circle} with a radius of {outer}. {A.he} covers it with {p.cover}, except for a center circle with a radius of {inner}. What area does {A.he} cover? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} designs a round {p.circle} with a ring of {p.cover} on it. The ring has an outer radius of {outer} and an inner radius of {inner}. What is the area of the ring? Use {ratio} for π."
      - "{A} {p.scene.s}. {A.he} makes a circular {p.circle}. It has a radius of {outer}. {A.he} leaves a circle with a radius of {inner} bare in the center and puts {p.cover} on the ring around it. What is the area of the ring? Use {ratio} for π."
  from-circumference:
    levels: medium hard
    roles: {g: ground}
    numbers: *circle
    solve: r = around / (2 * ratio)
    formula: r = C ÷ (2π), A = πr²
    ask: {area: area}
    text:
      - "A circular {g.circle} has a circumference of {around}. What is its area? Use {ratio} for π."
      - "A circular {g.circle} has {around} of {g.border} all the way around it. What is its area? Use {ratio} for π."
      - "A circular {g.circle} measures {around} around its edge. How many {area.units} does it cover? Use {ratio} for π."
  half-from-diameter:
    levels: hard
    roles: {g: ground}
    numbers: *circle
    require: "mod(r, 5) > 0"
    solve: r = d / 2
    formula: A = πr² ÷ 2
    ask: {half: area of the half circle}
    text:
      - "A circular {g.circle} has a diameter of {d}. Workers are covering it with new {g.cover} and have finished half. How many {half.units} are left to cover? Use {ratio} for π."
      - "A circular {g.circle} is {d} across. Half of it needs new {g.cover}. What is the area of that half? Use {ratio} for π."
      - "The diameter of a circular {g.circle} is {d}. So far, workers have put new {g.cover} on half of it. What is the area of that half? Use {ratio} for π."
