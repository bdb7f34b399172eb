name: Divide fractions by fractions
grade: 6
standards: [6.NS.1]
sizes:
  share: {over: 3 4 8 | 3 4 8 | 2 3 4 8, min: 0.25 | 0.35 | 1, max: 1 | 1 | 1.8}
  count: {min: 3 | 5 | 5, max: 6 | 12 | 14}
  total: {over: 2 3 4 5 6 8, style: mixed}
structures:
  how-many-products:
    roles: {s: liquid bulk cord}
    numbers:
      each: {like: share, in: s.each, unit: s.customary}
      n: {like: count, in: s.products}
      stock: {like: total, is: each * n, unit: each}
    solve: n = stock / each
    ask: {n: "number of {s.product.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} has {stock} of {s.stuff} and needs {each} for each {s.product}. How many {s.product.s} is that enough for?"
      - "{A} {s.scene.s}. Each {s.product} needs {each} of {s.stuff}. {A} has {stock}. How many {s.product.s} is that enough for?"
      - "{A} and {B} {s.scene}. They have {stock} of {s.stuff}. If they use {each} for each {s.product}, how many {s.product.s} do they have enough for?"
  how-many-batches:
    roles: {r: recipe}
    numbers:
      each: {like: share, in: r.amount}
      n: {like: count, in: r.batches}
      stock: {like: total, is: each * n, unit: each}
    require: n != 10
    solve: n = stock / each
    ask: {n: number of batches}
    text:
      - "{A} {r.scene.s}. One batch of {r.mix} takes {each} of {r.first}. How many batches can {A.he} make with {stock} of {r.first}?"
      - "{A} {r.scene.s}. {A.he} needs {each} of {r.first} for each batch of {r.mix}. {A.he} uses {stock} of {r.first} in all. How many batches does {A.he} make?"
      - "{A} {r.scene.s}. {A.he} has {stock} of {r.second}. Each batch of {r.mix} takes {each} of {r.second}. How many batches can {A.he} make?"
  whole-from-a-part:
    roles: {r: route}
    numbers:
      part: {over: 2 3 4 | 3 4 5 | 3 4 5 6 8, min: 0.3, max: 1}
      done: {in: r.distance, over: 2 4 8 | 2 4 5 8 | 2 4 5 8 10, min: 0.5 | 0.5 | 1, max: 1.5 | 2 | 3}
      whole: {is: done / part, in: r.distance, style: mixed, min: 1, max: 3 | 3 | 4}
    require: [done != part, whole_bottom <= 10, whole_bottom != 7, whole_bottom != 9, "- | part_top > 1 | part_top > 1"]
    ask: {whole: whole distance}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {done}, which is {part} of the way from {r.start} to {r.end}. What is the whole distance?"
      - "{A} {r.scene.s}. After {r.go.ing} {done} from {r.start}, {A.he} is {part} of the way to {r.end}. How long is the whole trip?"
      - "{A} {r.scene.s}. {A.he} is {r.go.ing} to {r.end} and has gone {done} so far. That is {part} of the whole distance. How far will {A.he} go in all?"
  full-batch:
    roles: {r: recipe}
    numbers:
      part: {over: 2 3 4, min: 0.3, max: 1}
      used: {in: r.amount, over: 2 3 4 8, min: 0.25 | 0.5 | 1, max: 1 | 2 | 4}
      whole: {is: used / part, in: r.amount, style: mixed, min: 2/3}
    require: [used != part, whole_bottom <= 8, whole_bottom != 5, whole_bottom != 7, "- | part_top > 1 | part_top > 1"]
    ask: {whole: amount for a full batch}
    text:
      - "{A} {r.scene.s}. {A.he} uses {used} of {r.first} to make {part} of a batch of {r.mix}. How many cups of {r.first} does a full batch take?"
      - "{A} {r.scene.s}. {A.he} has {used} of {r.second}, which is just enough for {part} of a batch of {r.mix}. How much {r.second} does {A.he} need for a whole batch?"
      - "{A} {r.scene.s}. To make {part} of a batch of {r.mix}, {A.he} needs {used} of {r.first}. How many cups of {r.first} go into a full batch?"
  missing-side:
    levels: medium hard
    roles: {p: panel}
    numbers:
      width: {in: p.side, over: 2 | 2 | 4, min: 4, max: 7}
      length: {in: p.side, over: 2, min: width + 1, max: 9 | 9 | 10}
      area: {is: length * width, unit: square p.unit, over: 2 4 8, style: mixed}
    solve: length = area / width
    formula: "length = area ÷ width"
    ask: {length: length}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. Its area is {area}, and it is {width} wide. How long is it?"
      - "{A} and {B} {p.scene}. They make a rectangular {p.rectangle}. It has a width of {width} and an area of {area}. What is its length?"
      - "{A} {p.scene.s}. {A.he} designs a rectangular {p.rectangle}. It will be {width} wide and have an area of {area}. How long will it be?"
  whole-time:
    roles: {t: activity}
    numbers:
      part: {over: 2 3 4 | 3 4 5 | 3 4 5 6 8, min: 0.3, max: 1}
      done: {in: t.hours, over: 2 3 4, min: 0.25 | 0.5 | 1, max: 1 | 2 | 2}
      whole: {is: done / part, in: t.hours, style: mixed, min: 1.1, max: 3}
    require: [done != part, "mod(12, whole_bottom) = 0", "- | part_top > 1 | part_top > 1"]
    ask: {whole: time in all}
    text:
      - "{A} {t.scene.s}. {A.he} has spent {done} {t.first.ing}. That is {part} of the time {A.he} set aside for it. How many hours did {A.he} set aside?"
      - "{A} and {B} {t.scene}. {A} spends {done} {t.second.ing}, which is {part} as long as {B} spends. How many hours does {B} spend {t.second.ing}?"
      - "{A} {t.scene.s}. So far today, {A.he} has spent {done} {t.third.ing}. That is {part} of the time {A.he} has planned. How many hours in all does {A.he} plan to spend {t.third.ing}?"
