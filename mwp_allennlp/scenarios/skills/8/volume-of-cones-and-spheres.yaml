name: Find the volumes of cones and spheres
grade: 8
standards: [8.G.9]
sizes:
  radius: {in: s.radius, min: 2 | 3 | 2.5, max: 6 | 9 | 9.5, step: 1 | 1 | 0.5}
  tall: {in: s.height, min: 4, max: 15 | 32 | 32, step: 3 | 1 | 1}
  ball: {in: s.radius, step: 1 | 0.5 | 0.1, min: 2 | 2.5 | 2.5, max: 10 | 15 | 12}
structures:
  cone:
    roles: {s: solid}
    numbers:
      r: {like: radius}
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: "round(ratio * r^2 * h / 3, 0.1)", unit: cubic s.unit}
    require: &cone-sizes [h >= 1.5 * r, h <= 4 * r, "- | - | r_bottom > 1"]
    formula: V = πr²h ÷ 3
    ask: {volume: volume}
    text:
      - "{A} {s.scene.s}. {A.his} {s.cone} is shaped like a cone with a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a cone-shaped {s.cone}. It is {h} tall and has a radius of {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. {A.he} wants to know the volume of a {s.cone}. It is a cone with a height of {h} and a radius of {r}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  cone-from-diameter:
    roles: {s: solid}
    numbers:
      r: {like: radius}
      d: {is: 2 * r, unit: r}
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: "round(ratio * r^2 * h / 3, 0.1)", unit: cubic s.unit}
    require: *cone-sizes
    solve: r = d / 2
    formula: V = πr²h ÷ 3, where r is half the diameter
    ask: {volume: volume}
    text:
      - "{A} {s.scene.s}. {A.his} {s.cone} is shaped like a cone with a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a cone-shaped {s.cone}. It is {h} tall and has a diameter of {d}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. {A.he} wants to know the volume of a {s.cone}. It is a cone {d} in diameter and {h} tall. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  sphere:
    roles: {s: solid}
    numbers:
      r: {like: ball}
      ratio: {is: 3.14}
      volume: {is: "round(4 * ratio * r^3 / 3, 0.1)", unit: cubic s.unit}
    # With a radius of 3, the volume is the same number as the surface area.
    require: &sphere-sizes [r != 3, "- | - | r_bottom > 2"]
    formula: V = 4πr³ ÷ 3
    ask: {volume: volume}
    text:
      - "{A} {s.scene.s}. {A.his} {s.sphere} is a sphere with a radius of {r}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a {s.sphere}. It is a sphere with a radius of {r}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. {A.his} {s.sphere} is shaped like a sphere and has a radius of {r}. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  sphere-from-diameter:
    roles: {s: solid}
    numbers:
      r: {like: ball}
      d: {is: 2 * r, unit: r}
      ratio: {is: 3.14}
      volume: {is: "round(4 * ratio * r^3 / 3, 0.1)", unit: cubic s.unit}
    require: *sphere-sizes
    solve: r = d / 2
    formula: V = 4πr³ ÷ 3, where r is half the diameter
    ask: {volume: volume}
    text:
      - "{A} {s.scene.s}. {A.his} {s.sphere} is a sphere with a diameter of {d}. What is its volume? Use {ratio} for π, and round to the nearest tenth."
      - "{A} {s.scene.s}. {A.he} measures a {s.sphere}. It is a sphere with a diameter of {d}. Using {ratio} for π, find its volume to the nearest tenth of a {volume.unit}."
      - "{A} {s.scene.s}. {A.his} {s.sphere} is shaped like a sphere and is {d} in diameter. What is its volume in {volume.units}? Use {ratio} for π, and round to the nearest tenth."
  cone-height:
    levels: hard
    roles: {s: solid}
    numbers:
      r: {like: radius, min: 3, step: 1}  # a whole radius keeps the given volume to two decimal places
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: ratio * r^2 * h / 3, unit: cubic s.unit}
    require: [h >= 1.5 * r, h <= 4 * r]
    solve: h = 3 * volume / (ratio * r^2)
    formula: h = 3V ÷ (πr²)
    ask: {h: height}
    text:
      - "{A} {s.scene.s}. {A.his} {s.cone} is shaped like a cone with a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.he} needs a cone-shaped {s.cone}. It must have a radius of {r} and a volume of {volume}. How tall must it be? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.he} designs a cone-shaped {s.cone}. It has a radius of {r} and a volume of {volume}. Using {ratio} for π, find its height."
