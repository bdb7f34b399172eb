name: Use absolute value to find distances from zero
grade: 6
standards: [6.NS.7c]
sizes:
  low: {in: s.position, min: -20 | -45 | -45, max: -5, places: "- | - | 1"}
  high: {in: s.position, min: 5 | 12 | 12, max: 20 | 45 | 45, places: "- | - | 1"}
  cold: {in: s.temperature, min: -10 | -19 | -19, max: -2 | -6 | -3, places: "- | - | 1"}
  warm: {in: s.temperature, min: 2 | 6 | 3, max: 10 | 15 | 15, places: "- | - | 1"}
structures:
  rise-across-zero:
    roles: {s: signed}
    numbers:
      a: {like: low}
      b: {like: high}
      gap: {is: abs(a) + abs(b), unit: a}
    require: &unequal a + b != 0
    ask: {gap: distance}
    text:
      - "Elevations are measured from {s.zero}. A {s.mover} starts at an elevation of {a} and goes up to {b}. How many {gap.units} does it rise?"
      - "Elevations are measured from {s.zero}. A {s.mover} goes down from {b} to {a}. How many {gap.units} does it descend?"
      - "On a vertical number line, zero stands for {s.zero}. The highest point that a {s.mover} reaches is {b}, and the lowest is {a}. What is the vertical distance between these points?"
  warming:
    levels: easy medium
    roles: {s: signed}
    numbers:
      a: {like: cold}
      b: {like: warm}
      gap: {is: abs(a) + abs(b), unit: a}
    require: *unequal
    ask: {gap: difference in temperature}
    text:
      - "The air temperature {s.cold_place} is {a}. Later it is {b}. By how many degrees does it rise?"
      - "The air temperature {s.cold_place} falls from {b} to {a}. By how many degrees does it fall?"
      - "One reading of the air temperature {s.cold_place} is {a}, and another is {b}. How many degrees apart are they?"
  both-below:
    roles: {s: signed}
    numbers:
      a: {like: low, max: -10 | -20 | -20}
      b: {like: low, min: a + 4}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: distance}
    text:
      - "Elevations are measured from {s.zero}. A {s.mover} is at an elevation of {b}. Later it is at {a}. How many {gap.units} lower is it then?"
      - "Elevations are measured from {s.zero}. A {s.mover} goes up from {a} to {b}. How many {gap.units} does it rise?"
      - "On a vertical number line, zero stands for {s.zero}. A {s.mover} is first at {a} and then at {b}. What is the vertical distance between these points?"
  how-much-farther:
    roles: {s: signed}
    numbers:
      a: {like: low, max: -10 | -20 | -20}
      b: {like: high, max: -2 - a}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: difference in distance}
    text:
      - "Elevations are measured from {s.zero}. A {s.mover} is at an elevation of {b}. Later it is at {a}. How many {gap.units} farther from zero is it the second time?"
      - "Elevations are measured from {s.zero}. A {s.mover} is first at {a} and then at {b}. How many {gap.units} closer to zero is it the second time?"
      - "On a vertical number line, zero stands for {s.zero}. The lowest point that a {s.mover} reaches is {a}, and the highest is {b}. How much farther from zero is the lowest point than the highest?"
  both-cold:
    levels: hard
    roles: {s: signed}
    numbers:
      a: {like: cold, max: -10}
      b: {like: cold, min: a + 2}
      gap: {is: abs(a) - abs(b), unit: a}
    ask: {gap: difference in temperature}
    text:
      - "The air temperature {s.cold_place} is {b}. A few hours later it is {a}. How many degrees colder is it then?"
      - "The air temperature {s.cold_place} rises from {a} to {b}. By how many degrees does it rise?"
      - "Two readings of the air temperature {s.cold_place} are {b} and {a}. How many degrees apart are they?"
  two-debts:
    roles: {s: shop}
    numbers:
      large: {in: s.gear_price, step: 5 | 1 | 0.05, min: 40 | 51 | 51, max: 60 | 90 | 90}
      small: {in: s.item_price, step: 1 | 1 | 0.05, min: 6 | 11 | 11, max: 15 | 19 | 19}
      a: {is: 0 - large, unit: dollars, min: -90}
      b: {is: 0 - small, unit: dollars, min: -19}
      gap: {is: abs(a) - abs(b), unit: dollars}
    require: "- | - | mod(large, 1) < mod(small, 1)"
    ask: {gap: difference in debt}
    text:
      - "At {s.shop}, a negative balance shows money owed. After buying a {s.gear}, {A} has a balance of {a}. After buying a {s.item}, {B} has a balance of {b}. How much more does {A} owe than {B}?"
      - "{A} buys a {s.other_item} on credit at {s.shop}, leaving a balance of {b}. Then {A.he} buys a {s.other_gear} on credit, and the balance drops to {a}. By how much has {A.his} debt grown?"
      - "After {A} buys a {s.gear} on credit at {s.shop}, {A.his} balance is {a}. A month later, it is {b}. How much less does {A.he} owe then?"
  balance-across-zero:
    roles: {s: shop}
    numbers:
      debt: {in: life.cash, step: 5 | 1 | 0.05, min: 15 | 21 | 21, max: 30 | 45 | 45}
      b: {like: debt}
      a: {is: 0 - debt, unit: dollars, min: -45}
      gap: {is: abs(a) + abs(b), in: s.gear_price}
    require: [a + b != 0, "- | - | debt_bottom > 1", "- | - | b_bottom > 1"]
    ask: {gap: amount}
    text:
      - "{A.s} account at {s.shop} has a balance of {b}. After {A.he} uses it to buy a {s.gear}, the balance is {a}. How much does {A.he} spend?"
      - "{A.s} account at {s.shop} has a balance of {a}. {A.he} returns a {s.other_gear}, and the refund brings the balance to {b}. How much is the refund?"
      - "At {s.shop}, a negative balance shows money owed. Buying a {s.other_gear} takes {A.s} balance from {b} to {a}. By how many dollars does the balance drop?"
  scores-across-zero:
    roles: {c: activity}
    numbers:
      below: {min: 5 | 14 | 56, max: 20 | 45 | 129}
      above: {like: below}
      a: {is: 0 - below, unit: points, min: -129}
      b: {is: above, unit: points}
      gap: {is: abs(a) + abs(b), unit: points}
    require: [a + b != 0, "- | - | mod(below, 10) + mod(above, 10) > 10"]
    ask: {gap: difference in score}
    text:
      - "In a board game about {c.scene.ing}, {A} has a score of {a} and {B} has a score of {b}. How many points apart are their scores?"
      - "In a video game about {c.scene.ing}, {A} earns points for {c.first.ing}. {A.his} score rises from {a} to {b}. How many points does {A.he} gain?"
      - "In a video game about {c.scene.ing}, {A} loses points for taking too long to {c.second}. {A.his} score falls from {b} to {a}. How many points does {A.he} lose?"
  scores-below-zero:
    roles: {c: activity}
    numbers:
      far: {min: 10 | 31 | 101, max: 20 | 58 | 145}
      near: {min: 3 | 11 | 34, max: far - 4 | far - 11 | far - 17}
      a: {is: 0 - far, unit: points, min: -145}
      b: {is: 0 - near, unit: points, min: -145}
      gap: {is: abs(a) - abs(b), unit: points}
    require: "- | - | mod(far, 10) < mod(near, 10)"
    ask: {gap: difference in score}
    text:
      - "In a board game about {c.scene.ing}, {A} has a score of {a} and {B} has a score of {b}. How many points farther from zero is {A.s} score than {B.s}?"
      - "In a video game about {c.scene.ing}, {A} earns points for {c.first.ing}. {A.his} score rises from {a} to {b}. How many points closer to zero is it now?"
      - "In a video game about {c.scene.ing}, {A} loses points for taking too long to {c.second}. {A.his} score falls from {b} to {a}. How many points farther from zero is it now?"
