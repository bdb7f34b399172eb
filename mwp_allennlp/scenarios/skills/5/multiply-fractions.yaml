name: Multiply fractions and mixed numbers
grade: 5
standards: [5.NF.6, 5.NF.4]
sizes:
  share: {over: 2 3 4 | 2 3 4 5 | 3 4 5 6 8, min: 0.25, max: 1}
  measure: {over: 2 3 4 | 2 3 4 | 2 3 4 8, min: 0.3 | 1 | 2, max: 1 | 3 | 5}
structures:
  part-of-an-amount:
    roles: {s: liquid bulk cord}
    numbers:
      amount: {like: measure, in: s.portion, unit: s.customary}
      part: {like: share}
      used: {is: part * amount, unit: amount}
    require: [amount != part, used_bottom <= 24, "- | - | part_top > 1"]
    ask: {used: "{s.stuff} used"}
    text:
      - "{A} {s.scene.s}. {A.he} has {amount} of {s.stuff} and uses {part} of that {s.use_a}. How many {used.units} of {s.stuff} does {A.he} use?"
      - "{A} {s.scene.s}. {A.he} starts with {amount} of {s.stuff} and uses {part} of that amount {s.use_b}. How many {used.units} of {s.stuff} does {A.he} use?"
      - "{A} and {B} {s.scene}. {A} uses {amount} of {s.stuff} {s.use_a}. {B} uses {part} as much {s.use_b}. How much {s.stuff} does {B} use?"
  scale-a-recipe:
    roles: {r: recipe}
    numbers:
      amount: {like: measure, in: r.amount, max: 1 | 3 | 4}
      scale: {over: 2 3 4 | 2 3 4 | 2, min: 0.3 | 0.3 | 1, max: 1 | 1 | 3}
      needed: {is: scale * amount, unit: amount}
    require: [amount != scale, needed_bottom <= 12, needed_bottom != 9]
    ask: {needed: "{r.first} needed"}
    text:
      - "{A} {r.scene.s}. One batch of {r.mix} takes {amount} of {r.first}. How much {r.first} does {A.he} need for {scale} {scale:of a batch|batches}?"
      - "{A} {r.scene.s}. {A.he} makes {scale} {scale:of a batch|batches} of {r.mix}. A full batch calls for {amount} of {r.first}. How much {r.first} does {A.he} use?"
      - "{A} {r.scene.s}. {A.his} recipe for {r.mix} uses {amount} of {r.first}. {A.he} wants to make {scale} {scale:of|times} the recipe. How much {r.first} does {A.he} need?"
  part-of-the-way:
    roles: {r: route}
    numbers:
      length: {like: measure, in: r.distance, min: 0.5 | 1 | 2}
      part: {like: share}
      gone: {is: part * length, unit: length}
    require: [length != part, gone_bottom <= 24, "- | - | part_top > 1"]
    ask: {gone: distance}
    text:
      - "{A} {r.scene.s}. It is {length} from {r.start} to {r.end}. {A} {r.go.s} {part} of the way and then stops for a break. How many {gone.units} has {A.he} gone?"
      - "{A} and {B} {r.scene}. They {r.go} {length} from {r.start} to {r.end}. They pass {r.middle} when they have gone {part} of the way. How far have they gone by then?"
      - "{A} {r.scene.s}. {A.he} is {r.go.ing} from {r.start} to {r.end}, a distance of {length}. So far, {A.he} has gone {part} of the way. What distance has {A.he} covered?"
  area:
    roles: {p: panel}
    numbers:
      width: {in: p.side, over: 2 | 2 | 4, min: 5, max: 8}
      length: {in: p.side, over: "- | 2 | 2", min: width + 1, max: 12}
      area: {is: length * width, unit: square p.unit}
    formula: area = length × width
    ask: {area: area}
    text:
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It is {length} long and {width} wide. What is its area?"
      - "{A} {p.scene.s}. {A.he} makes a rectangular {p.rectangle}. It measures {length} by {width}. What is its area in {area.units}?"
      - "{A} and {B} {p.scene}. They make a rectangular {p.rectangle}. Its width is {width}, and its length is {length}. Find its area."
  part-of-the-time:
    roles: {t: activity}
    numbers:
      time: {in: t.hours, over: 2 3 4, min: 0.5 | 1 | 2, max: 1 | 3 | 4}
      part: {like: share}
      spent: {is: part * time, unit: time, max: 2}
    require: [time != part, "mod(60, spent_bottom) = 0", spent_bottom <= 12, "- | - | part_top > 1"]
    ask: {spent: time spent}
    text:
      - "{A} {t.scene.s}. {A.he} has {time} to {t.first} and {t.second}. {A.he} spends {part} of that time {t.first.ing}. How many hours is that?"
      - "{A} and {B} {t.scene}. {A} spends {time} {t.first.ing}. {B} spends {part} as long. How many hours does {B} spend {t.first.ing}?"
      - "{A} {t.scene.s}. {A.he} sets aside {time} for {t.third.ing}. So far, {A.he} has used {part} of that time. How many hours has {A.he} used?"
