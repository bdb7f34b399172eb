name: Consecutive integers
grade: 9
standards: [A-CED.1]
structures:
  three-in-a-row:
    levels: easy medium
    roles: {s: scores}
    numbers:
      x: {in: s.count, min: 6 | 14 | 22, max: 14 | 26 | 38}
      total: {is: 3 * x + 3, unit: x}
    solve: x + (x + 1) + (x + 2) = total
    ask: {x: smallest of the three numbers}
    text:
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} in each of three {s.occasion.s}. The numbers are consecutive integers. Their sum is {total.n}. What is the smallest of the three numbers?"
      - "{A} {s.scene.s}. Over three {s.occasion.s}, {A.he} {s.score.s} {total} in all. {A.his} counts for the three {s.occasion.s} are consecutive integers. Write and solve an equation to find the smallest count."
      - "{A} {s.scene.s}. {A.he} {s.score.s} a total of {total} in three {s.occasion.s}. Each {s.occasion}, {A.he} {s.score.s} one more than the {s.occasion} before. How many does {A.he} {s.score} in the first {s.occasion}?"
  even-numbers:
    levels: easy medium
    roles: {t: things}
    numbers:
      x: {in: t.count, unit: none, step: 2, min: 4 | 12 | 22, max: 16 | 28 | 38}
      total: {is: 3 * x + 6, in: t.count}
    solve: x + (x + 2) + (x + 4) = total
    ask: {x: smallest of the three numbers}
    text:
      - "{A} {t.scene.s}. {A.he} has {total} of three kinds: {t.kind_a}, {t.kind_b}, and {t.kind_c}. The three counts are consecutive even integers. What is the smallest count?"
      - "{A}, {B}, and {C} {t.scene}. They each count their {t.thing.s}. The three counts are consecutive even integers with a sum of {total.n}. What is the smallest count?"
      - "{A} {t.scene.s}. {A.he} sorts {total} into three groups whose sizes are consecutive even integers. How many are in the smallest group?"
  larger-odd-number:
    levels: easy medium
    roles: {t: things}
    numbers:
      x: {in: t.count, unit: none, min: 7 | 17 | 35, max: 21 | 39 | 59}
      total: {is: 2 * x - 2, in: t.count}
    require: "mod(x, 2) = 1"
    solve: (x - 2) + x = total
    ask: {x: larger of the two numbers}
    text:
      - "{A} and {B} {t.scene}. They have {total} in all. When they each count their own, they get consecutive odd integers. What is the larger of the two numbers?"
      - "{A} {t.scene.s}. The number of {t.thing.s} {t.here} and the number {t.there} are consecutive odd integers. Their sum is {total.n}. What is the larger number?"
      - "{A} {t.scene.s}. {A.he} splits {total} into two groups whose sizes are consecutive odd integers. How many are in the larger group?"
  largest-of-four:
    roles: {s: scores}
    numbers:
      x: {in: s.count, min: 8 | 14 | 22, max: 15 | 26 | 34}
      total: {is: 4 * x - 6, unit: x}
    solve: (x - 3) + (x - 2) + (x - 1) + x = total
    ask: {x: largest of the four numbers}
    text:
      - "{A} {s.scene.s}. Over four {s.occasion.s}, {A.he} {s.score.s} {total} in all. {A.his} counts for the four {s.occasion.s} are consecutive integers. What is the largest count?"
      - "{A} {s.scene.s} and records how many {s.thing.s} {A.he} {s.score.s} in each of four {s.occasion.s}. The numbers are consecutive integers that add up to {total.n}. What is the largest of them?"
      - "{A} {s.scene.s}. {A.he} {s.score.s} a total of {total} in four {s.occasion.s}. Each {s.occasion}, {A.he} {s.score.s} one more than the {s.occasion} before. How many does {A.he} {s.score} in the last {s.occasion}?"
  multiple-of-the-smallest:
    levels: hard
    roles: {s: scores}
    numbers:
      x: {in: s.count, min: 6, max: 30}
      k: {min: 3, max: 5}
      more: {is: k * x - (2 * x + 3), min: 2}
    solve: k * x = (x + 1) + (x + 2) + more
    ask: {x: smallest of the three numbers}
    text:
      - "{A} {s.scene.s}. {A.he} records how many {s.thing.s} {A.he} {s.score.s} in each of three {s.occasion.s}. The numbers are consecutive integers. When the smallest is multiplied by {k}, the result is {more} more than the sum of the other two. What is the smallest number?"
      - "{A} {s.scene.s}. {A.he} counts the {s.thing.s} that {A.he} {s.score.s} in each of three {s.occasion.s}. The counts are consecutive integers. The sum of the two larger counts is {more} less than {k.times} the smallest. Find the smallest count."
      - "{A} {s.scene.s}. {A.he} counts the {s.thing.s} that {A.he} {s.score.s} in each of three {s.occasion.s}. The counts are consecutive integers, and {k.times} the smallest is {more} more than the sum of the other two. Find the smallest count."
  weighted-sum:
    levels: hard
    roles: {t: things}
    numbers:
      x: {in: t.count, unit: none, min: 9, max: 29}
      k: {min: 3, max: 5}
      total: {is: x + k * (x + 4), unit: none}
    require: "mod(x, 2) = 1"
    solve: x + k * (x + 4) = total
    ask: {x: smallest of the three numbers}
    text:
      - "{A} {t.scene.s}. {A.he} counts {A.his} {t.kind_a}, {t.kind_b}, and {t.kind_c} {t.thing.s}. The three counts are consecutive odd integers. The smallest count plus {k.times} the largest is {total}. What is the smallest count?"
      - "{A}, {B}, and {C} {t.scene}. The numbers of {t.thing.s} that they have are consecutive odd integers. Adding the smallest number to {k.times} the largest gives {total}. What is the smallest number?"
      - "{A} {t.scene.s}. {A.he} sorts {A.his} {t.thing.s} into three groups whose sizes are consecutive odd integers. The smallest size plus {k.times} the largest size is {total}. How many are in the smallest group?"
  product:
    levels: hard
    roles: {t: things}
    numbers:
      x: {in: t.holders, min: 5, max: 10}
      total: {is: x * (x + 1), in: t.count}
    solve: x * (x + 1) = total
    ask: {x: "number of {t.holder.s}"}
    text:
      - "{A} {t.scene.s}. {A.he} divides {total} equally among some {t.holder.s}. The number of {t.holder.s} and the number in each are consecutive integers, and the number of {t.holder.s} is the smaller. Write and solve an equation to find the number of {t.holder.s}."
      - "{A} {t.scene.s}. {A.he} puts {total} into some {t.holder.s}, with the same number in each. The number in each {t.holder} is one more than the number of {t.holder.s}. Use an equation to find how many {t.holder.s} there are."
      - "{A} {t.scene.s}. {A.he} splits {total} evenly among some {t.holder.s}. The number of {t.holder.s} is one less than the number of {t.thing.s} in each. Write and solve an equation to find how many {t.holder.s} there are."
