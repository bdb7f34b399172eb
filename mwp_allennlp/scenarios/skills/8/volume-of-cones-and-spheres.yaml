name: Find the volumes of cones and spheres
grade: 8
standards: [8.G.9]
sizes:
  radius: {in: s.radius, min: 2 | 2 | 3, max: 5 | 6 | 6}
  tall: {in: s.height, min: r + 2, max: 12 | 15 | 15, step: 3 | 1 | 1}
structures:
  cone:
    roles: {s: solid}
    numbers:
      r: {like: radius}
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: "round(ratio * r^2 * h / 3, 0.1)", unit: cubic s.unit}
    formula: V = πr²h ÷ 3
    ask: {volume: volume}
    text:
      - "A cone-shaped {s.cone} has a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a {s.cone}. It is a cone {h} tall with a radius of {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. The inside of a {s.cone} is a cone with a height of {h} and a radius of {r}. How many {volume.units} of space are inside it? Use {ratio} for π, and round to the nearest tenth."
  cone-from-diameter:
    roles: {s: solid}
    numbers:
      r: {like: radius}
      d: {is: 2 * r, unit: r}
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: "round(ratio * r^2 * h / 3, 0.1)", unit: cubic s.unit}
    solve: r = d / 2
    formula: V = πr²h ÷ 3, where r is half the diameter
    ask: {volume: volume}
    text:
      - "A cone-shaped {s.cone} has a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a {s.cone}. It is a cone {h} tall, and its base has a diameter of {d}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. The inside of a {s.cone} is a cone {d} in diameter and {h} tall. How many {volume.units} of space are inside it? Use {ratio} for π, and round to the nearest tenth."
  sphere:
    roles: {s: solid}
    numbers:
      r: {like: radius, step: 1 | 1 | 0.5}
      ratio: {is: 3.14}
      volume: {is: "round(4 * ratio * r^3 / 3, 0.1)", unit: cubic s.unit}
    formula: V = 4πr³ ÷ 3
    ask: {volume: volume}
    text:
      - "A {s.sphere} is a sphere with a radius of {r}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a {s.sphere}. It is a sphere with a radius of {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. A {s.sphere} has the shape of a sphere with a {r.adj} radius. How many {volume.units} of space does it take up? Use {ratio} for π, and round to the nearest tenth."
  sphere-from-diameter:
    roles: {s: solid}
    numbers:
      r: {like: radius, step: 1 | 0.5 | 0.5}
      d: {is: 2 * r, unit: r}
      ratio: {is: 3.14}
      volume: {is: "round(4 * ratio * r^3 / 3, 0.1)", unit: cubic s.unit}
    solve: r = d / 2
    formula: V = 4πr³ ÷ 3, where r is half the diameter
    ask: {volume: volume}
    text:
      - "A {s.sphere} is a sphere with a diameter of {d}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a {s.sphere}. It is a sphere with a diameter of {d}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. A {s.sphere} has the shape of a sphere {d} in diameter. How many {volume.units} of space does it take up? Use {ratio} for π, and round to the nearest tenth."
  cone-height:
    levels: medium hard
    roles: {s: solid}
    numbers:
      r: {like: radius}
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: ratio * r^2 * h / 3, unit: cubic s.unit}
    solve: h = 3 * volume / (ratio * r^2)
    formula: h = 3V ÷ (πr²)
    ask: {h: height}
    text:
      - "A cone-shaped {s.cone} has a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.he} learns that a {s.cone} has a volume of {volume}. It is a cone with a radius of {r}. How tall is it? Use {ratio} for π."
      - "{A} {s.scene.s}. A cone-shaped {s.cone} must have a radius of {r} and a volume of {volume}. Using {ratio} for π, find its height."
