name: Find the volume of a cylinder
grade: 8
standards: [8.G.9]
sizes:
  radius: {in: s.radius, min: 2 | 3 | 2.5, max: 5 | 9 | 9.5, step: 1 | 1 | 0.5}
  tall: {in: s.height, min: 1.5 * r, max: "12 | 5 * r | 5 * r", step: 1 | 1 | 2}
structures:
  from-radius:
    roles: {s: solid}
    numbers: &cylinder
      r: {like: radius}
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: ratio * r^2 * h, unit: cubic s.unit}
    require: &cylinder-sizes [h <= 5 * r, "- | - | r_bottom > 1"]
    formula: V = πr²h
    ask: {volume: volume}
    text:
      - "{A} {s.scene.s}. {A.his} {s.cylinder} is shaped like a cylinder with a radius of {r} and a height of {h}. What is its volume? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.he} measures a cylindrical {s.cylinder}. It is {h} tall and has a radius of {r}. Find its volume, using {ratio} for π."
      - "{A} {s.scene.s}. {A.he} needs to know the volume of a cylindrical {s.cylinder}. It is {h} tall and has a radius of {r}. What is its volume in {volume.units}? Use {ratio} for π."
  from-diameter:
    roles: {s: solid}
    numbers:
      r: {like: radius}
      d: {is: 2 * r, unit: r}
      h: {like: tall}
      ratio: {is: 3.14}
      volume: {is: ratio * r^2 * h, unit: cubic s.unit}
    require: *cylinder-sizes
    solve: r = d / 2
    formula: V = πr²h, where r is half the diameter
    ask: {volume: volume}
    text:
      - "{A} {s.scene.s}. {A.his} {s.cylinder} is shaped like a cylinder with a diameter of {d} and a height of {h}. What is its volume? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.he} measures a cylindrical {s.cylinder}. It is {h} tall and has a diameter of {d}. Find its volume, using {ratio} for π."
      - "{A} {s.scene.s}. {A.he} needs to know the volume of a cylindrical {s.cylinder}. It is {d} in diameter and {h} tall. What is its volume in {volume.units}? Use {ratio} for π."
  missing-height:
    roles: {s: solid}
    numbers: *cylinder
    require: *cylinder-sizes
    solve: h = volume / (ratio * r^2)
    formula: h = V ÷ (πr²)
    ask: {h: height}
    text:
      - "{A} {s.scene.s}. {A.his} {s.cylinder} is shaped like a cylinder with a volume of {volume} and a radius of {r}. What is its height? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.his} cylindrical {s.cylinder} has a radius of {r} and a volume of {volume}. How tall is it? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.he} needs a cylindrical {s.cylinder}. It must have a radius of {r} and a volume of {volume}. Using {ratio} for π, find how tall it must be."
  missing-radius:
    roles: {s: solid}
    numbers: *cylinder
    require: *cylinder-sizes
    solve: r = sqrt(volume / (ratio * h))
    formula: r = √(V ÷ (πh))
    ask: {r: radius}
    text:
      - "{A} {s.scene.s}. {A.his} {s.cylinder} is shaped like a cylinder with a volume of {volume} and a height of {h}. What is its radius? Use {ratio} for π."
      - "{A} {s.scene.s}. {A.his} cylindrical {s.cylinder} is {h} tall and has a volume of {volume}. Find its radius, using {ratio} for π."
      - "{A} {s.scene.s}. {A.he} needs a cylindrical {s.cylinder}. It must have a height of {h} and a volume of {volume}. Using {ratio} for π, find what its radius must be."
