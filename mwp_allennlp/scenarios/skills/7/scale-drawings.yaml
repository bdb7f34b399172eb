name: Scale drawings
grade: 7
standards: [7.G.1]
structures:
  map-to-real:
    roles: {t: trip}
    numbers: &map
      one: {is: 1, unit: inch}
      scale: {in: t.distance, step: 10 | 5 | 1, max: 50 | 60 | 48, min: 20 | 20 | 24}
      drawn: {in: life.drawing, step: 1 | 0.5 | 0.25, min: 3 | 2 | 2, max: 8}
      real: {is: drawn * scale, in: t.distance, max: 320}
    require: &part-inch ["- | drawn_bottom > 1 | drawn_bottom > 2", "- | - | mod(scale, 10) > 0", "- | - | mod(scale, 4) * mod(scale, 5) = 0"]
    formula: "actual distance = inches on the map × distance for each inch"
    ask: {real: actual distance}
    text:
      - "A {t.traveler} {t.go.s} from {t.start} to {t.end}. On a map, the route is {drawn} long, and {one} represents {scale}. How many {real.units} long is the trip?"
      - "A {t.traveler} {t.go.s} from {t.start} to {t.end}. The route measures {drawn} on a map with a scale of {one} to {scale}. How long is the trip, in {real.units}?"
      - "A {t.traveler} {t.go.s} from {t.start} to {t.end}. On a map, the two places are {drawn} apart. The scale is {one} to {scale}. What is the actual distance between them, in {real.units}?"
  real-to-map:
    roles: {t: trip}
    numbers: *map
    require: *part-inch
    solve: drawn = real / scale
    formula: "inches on the map = actual distance ÷ distance for each inch"
    ask: {drawn: length on the map}
    text:
      - "A {t.traveler} {t.go.s} {real} from {t.start} to {t.end}. On a map, {one} represents {scale}. How many inches long is the route on the map?"
      - "A {t.traveler} {t.go.s} {real} from {t.start} to {t.end}. {A} draws a map of the trip with a scale of {one} to {scale}. How many inches long should the route be on the map?"
      - "A {t.traveler} makes a trip of {real} from {t.start} to {t.end}. How many inches long is the route on a map where {one} stands for {scale}?"
  find-the-scale:
    roles: {g: ground}
    numbers:
      scale: {in: g.reach, max: 8 | 8 | 12, min: 4}
      drawn: {in: life.drawing, step: 1 | 0.5 | 0.25, min: 3, max: 12}
      real: {is: drawn * scale, in: g.side, step: 0.5, min: 24 | 20 | 20, max: 48}
    require: ["- | drawn_bottom > 1 | drawn_bottom > 2", drawn != scale]
    solve: scale = real / drawn
    formula: "length for each inch = actual length ÷ inches on the drawing"
    ask: {scale: length that one inch represents}
    text:
      - "A {g.rectangle} is {real} long. On a scale drawing, it is {drawn} long. How many {real.units} does each inch on the drawing represent?"
      - "A {g.rectangle} is {real} long. {A} makes a scale drawing of it that is {drawn} long. How many {real.units} does each inch stand for?"
      - "On a plan, a {g.rectangle} is {drawn} long. Its actual length is {real}. How many {real.units} does each inch on the plan represent?"
  two-lengths:
    roles: {g: ground}
    numbers:
      scale: {min: 3 | 3 | 4, max: 4 | 6 | 8}
      a: {in: life.drawing, step: 1 | 0.5 | 0.25, min: 4, max: 12}
      b: {like: a, min: a / 2, max: a - 1}
      length: {is: a * scale, in: g.side, min: 24, max: 48, step: 1}
      width: {is: b * scale, in: g.side, min: 16, step: 0.5}
    require: ["- | a_bottom + b_bottom > 2 | a_bottom + b_bottom > 4", a != 2 * b]
    solve: width = length / a * b
    formula: "actual width = length for each inch × width on the drawing"
    ask: {width: actual width}
    text:
      - "A rectangular {g.rectangle} is {length} long. On a scale drawing, it is {a} long and {b} wide. What is its actual width, in {width.units}?"
      - "{A} makes a scale drawing of a rectangular {g.rectangle}. The drawing is {a} long and {b} wide. The actual length is {length}. What is the actual width, in {width.units}?"
      - "On a plan, a rectangular {g.rectangle} is {a} long and {b} wide. Its actual length is {length}. What is its actual width, in {width.units}?"
  actual-area:
    levels: medium hard
    roles: {g: ground}
    numbers:
      one: {is: 1, unit: inch}
      scale: {in: g.reach, max: 5 | 5 | 8, min: 3 | 3 | 4}
      a: {in: life.drawing, step: 1 | 1 | 0.5, min: 4, max: 10}
      b: {like: a, min: a / 2, max: a - 1}
      length: {is: a * scale, in: g.side, min: 24, max: 48}
      width: {is: b * scale, in: g.side, min: 15}
      area: {is: length * width, unit: square g.unit}
    require: ["- | - | a_bottom + b_bottom > 2", a != scale, b != scale]
    formula: "actual area = (drawn length × scale) × (drawn width × scale)"
    ask: {area: actual area}
    text:
      - "A scale drawing of a rectangular {g.rectangle} is {a} by {b}. The scale is {one} to {scale}. What is the actual area, in {area.units}?"
      - "On a plan, a rectangular {g.rectangle} is {a} long and {b} wide. The plan has a scale of {one} to {scale}. What is the actual area, in {area.units}?"
      - "{A} draws a plan of a rectangular {g.rectangle}. The drawing is {a} long and {b} wide, and the scale is {one} to {scale}. What is the actual area, in {area.units}?"
