name: Quadratic equations from areas
grade: 9
standards: [A-CED.1, A-REI.4b]
structures:
  longer-than-wide:
    roles: {g: ground}
    numbers:
      width: {in: g.side, min: 10 | 13 | 16, max: 12 | 17 | 24}
      more: {in: g.reach, max: 5 | 9 | 14, min: 3 | 4 | 7}
      length: {is: width + more, in: g.side}
      area: {is: width * length, unit: square g.unit}
    require: more != width
    solve: width * (width + more) = area
    ask: {width: width}
    text:
      - "A rectangular {g.rectangle} is {more} longer than it is wide. Its area is {area}. What is its width?"
      - "A rectangular {g.rectangle} has an area of {area}. The length is {more} more than the width. Write and solve a quadratic equation to find the width."
      - "{A} is designing a rectangular {g.rectangle}. Its area will be {area}, and its length will be {more} greater than its width. How wide will it be?"
  find-the-length:
    roles: {p: panel}
    numbers:
      length: {in: p.side, min: 6 | 9 | 12, max: 9 | 13 | 15}
      less: {in: p.side, max: length / 2, min: 2 | 2 | 4}
      area: {is: length * (length - less), unit: square p.unit}
    solve: length * (length - less) = area
    ask: {length: length}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. The rectangle has an area of {area}, and its width is {less} less than its length. What is its length?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. The area of the rectangle is {area}, and the width is {less} less than the length. Write and solve a quadratic equation to find the length."
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. The rectangle is {less} longer than it is wide, and its area is {area}. How long is it?"
  times-as-long:
    roles: {g: ground}
    numbers:
      k: {among: 2 3 | 2 3 | 1.5 2.5}
      width: {in: g.side, min: 9 | 13 | 14, max: 12 | 16 | 26}
      length: {is: k * width, in: g.side, step: 1}
      area: {is: width * length, unit: square g.unit}
    solve: k * width^2 = area
    ask: {width: width}
    text:
      - "A rectangular {g.rectangle} has an area of {area}. Its length is {k.times} its width. What is its width?"
      - "A rectangular {g.rectangle} has an area of {area}. The length is {k.times} the width. Write and solve a quadratic equation to find the width."
      - "{A} is designing a rectangular {g.rectangle}. Its area will be {area}, and its length will be {k.times} its width. How wide will it be?"
  triangle-height:
    roles: {p: panel}
    numbers:
      h: {in: p.side, min: 5 | 7 | 8, max: 8 | 10 | 13}
      more: {in: p.side, max: 4 | 6 | 7, min: 2 | 2 | 3}
      base: {is: h + more, in: p.side}
      area: {is: base * h / 2, unit: square p.unit}
    require: more != h
    solve: h * (h + more) / 2 = area
    ask: {h: height}
    text:
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. The triangle has an area of {area}, and its base is {more} longer than its height. What is its height?"
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. The area of the triangle is {area}, and the base is {more} longer than the height. Find the height."
      - "{A} {p.scene.s}. {A.he} makes a triangular {p.triangle}. The base of the triangle is {more} greater than the height, and the area is {area}. Write and solve a quadratic equation to find the height."
  enlarged:
    levels: medium hard
    roles: {g: ground}
    numbers:
      b: {in: g.side, max: 13 | 13 | 18, min: 10 | 10 | 14}
      a: {in: g.side, min: b + 2, max: b + 6}
      x: {in: g.reach, max: 6 | 6 | 8}
      area: {is: (a + x) * (b + x), unit: square g.unit}
    solve: (a + x) * (b + x) = area
    ask: {x: amount added to each dimension}
    text:
      - "{A} is planning a rectangular {g.rectangle}. {A.he} starts with a length of {a} and a width of {b}. Then {A.he} increases both by the same amount, so that the area is {area}. By how many {x.units} does {A.he} increase each dimension?"
      - "A rectangular {g.rectangle} measures {a} by {b}. Its length and width will be increased by the same amount so that its area is {area}. How many {x.units} will be added to each dimension?"
      - "The first plan for a rectangular {g.rectangle} shows a length of {a} and a width of {b}. A new plan adds the same amount to both dimensions, making the area {area}. How many {x.units} are added to each dimension?"
