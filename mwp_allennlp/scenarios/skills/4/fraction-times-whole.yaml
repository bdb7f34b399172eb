name: Multiply a fraction by a whole number
grade: 4
standards: [4.NF.4c]
structures:
  batches:
    roles: {r: recipe}
    numbers:
      each: {in: r.amount, over: 2 3 4 | 3 4 8 | 3 4 8, max: 1}
      n: {in: r.batches, min: 3 | 4 | 7, max: 8 | 9 | 12}
      total: {is: n * each, unit: each}
    require: &level ["each_top = 1 | each_top > 1 | each_top > 1", "total != 1 | total != 1 | mod(total, 1) > 0"]
    ask: {total: "{r.first} in all"}
    text:
      - "{A} {r.scene.s}. One batch of {r.mix} takes {each} of {r.first}. How much {r.first} does {A.he} need for {n}?"
      - "{A} {r.scene.s}. {A.he} makes {n} of {r.mix} and uses {each} of {r.first} in each batch. How many cups of {r.first} does {A.he} use?"
      - "{A} and {B} {r.scene}. Their recipe for {r.mix} calls for {each} of {r.first} per batch. How much {r.first} goes into {n}?"
  each-day:
    roles: {r: route}
    numbers:
      each: {in: r.distance, over: 2 3 4 | 4 5 8 10 | 5 8 10, min: 1/4 | 1/2 | 1/2, max: 1}
      n: {in: life.days, min: 3 | 4 | 7, max: 8 | 9 | 12}
      total: {is: n * each, unit: each}
    require: *level
    ask: {total: total distance}
    text:
      - "{A} {r.scene.s}. {A.he} {r.go.s} {each} from {r.start} to {r.middle}. {A.he} makes that same trip {n.n} times in one week. What is the total distance of these trips?"
      - "{A} {r.scene.s}. {A.he} {r.go.s} {each} from {r.start} to {r.middle} once a day for {n}. How many {total.units} is that altogether?"
      - "{A} {r.scene.s}. Every day, {A.he} {r.go.s} {each} from {r.start} to {r.end}. What is the total distance of these trips over {n}?"
  supplies:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.each, unit: s.customary, over: 2 3 4 | 3 4 8 | 3 4 8, max: 1}
      n: {in: s.products, min: 3 | 4 | 7, max: 8 | 9 | 12}
      total: {is: n * each, unit: each}
    require: *level
    ask: {total: "{s.stuff} in all"}
    text:
      - "{A} {s.scene.s}. {A.he} needs {each} of {s.stuff} for each {s.product}. How much {s.stuff} does {A.he} need for {n}?"
      - "{A} {s.scene.s}. {A.he} uses {each} of {s.stuff} per {s.product}. How many {total.units} of {s.stuff} will {A.he} use for {n}?"
      - "{A} and {B} {s.scene}. They use {each} of {s.stuff} for each {s.product}. How much {s.stuff} do they use for {n}?"
  time:
    roles: {t: activity}
    numbers:
      each: {in: t.hours, over: 2 3 4 | 3 4 | 3 4 6, max: 1}
      n: {in: life.days, min: 3 | 4 | 7, max: 8 | 9 | 12}
      total: {is: n * each, unit: each}
    require: *level
    ask: {total: total time}
    text:
      - "{A} {t.scene.s}. Every day, {A.he} spends {each} {t.first.ing}. How many hours is that in {n}?"
      - "{A} {t.scene.s}. Each day, {A.he} {t.second.s} for {each}. How many hours is that in {n}?"
      - "{A} {t.scene.s}. For {n}, {A.he} spends {each} a day {t.third.ing}. What is the total time in hours?"
  each-friend:
    roles: {s: liquid bulk cord}
    numbers:
      each: {in: s.portion, unit: s.customary, over: 2 3 4 | 3 4 8 | 8, min: 1/4, max: 1}
      n: {in: life.friends, min: 3 | 4 | 6, max: 6 | 7 | 8}
      total: {is: n * each, unit: each}
    require: *level
    ask: {total: "{s.stuff} in all"}
    text:
      - "{n.words} friends {s.scene}. Each friend uses {each} of {s.stuff}. How much {s.stuff} do they use in all?"
      - "{n.words} friends {s.scene}. They each need {each} of {s.stuff}. How many {total.units} do they need altogether?"
      - "{n.words} friends {s.scene}. If each of them uses {each} of {s.stuff}, how many {total.units} do they use in all?"
