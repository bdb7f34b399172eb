name: Age problems
grade: 9
standards: [A-CED.1]
structures:
  sum-of-ages:
    levels: easy medium
    roles: {c: crowd}
    numbers:
      child: {in: life.child_age, min: 10, max: 17}
      k: {min: 2 | 3 | 3, max: 3 | 4 | 4}
      more: {in: life.years, min: 2, max: 5 | 9 | 9}
      adult: {is: k * child + more, in: life.adult_age, min: child + 18, max: 62}
      total: {is: child + adult, unit: years}
    solve: child + (k * child + more) = total
    ask: {child: "age of {A}"}
    text:
      - "{A} meets a {c.leader} at {c.event}. The {c.leader}'s age is {more} more than {k} times {A.s} age. The sum of their ages is {total}. How old is {A}?"
      - "At {c.event}, {A} and {A.his} {c.leader} find that their ages add up to {total}. The {c.leader}'s age is {more.n} more than {k} times {A.s} age. How old is {A}?"
      - "{A} is one of the {c.person.s} at {c.event}. The age of {A.his} {c.leader} is {more} more than {k} times {A.his} own. Their ages total {total}. Write and solve an equation to find {A.s} age."
  difference-of-ages:
    roles: {c: crowd}
    numbers:
      child: {in: life.child_age, min: 9, max: 17}
      k: {among: 3 4 | 3 4 5 | 2.5 3.5 4.5}
      adult: {is: k * child, in: life.adult_age, step: 1, min: child + 18, max: 62}
      gap: {is: adult - child, unit: years}
    solve: k * child = child + gap
    ask: {child: "age of {A}"}
    text:
      - "{A} and {A.his} {c.leader} are at {c.event}. The {c.leader} is {k.times} as old as {A} and is also {gap} older than {A}. How old is {A}?"
      - "{A} is {gap} younger than {A.his} {c.leader} at {c.event}. The {c.leader} is {k.times} as old as {A}. How old is {A}?"
      - "{A} is one of the {c.person.s} at {c.event}. {A.his} {c.leader} is {k.times} as old as {A}, and their ages differ by {gap}. Write and solve an equation to find {A.s} age."
  years-until:
    roles: {c: crowd}
    numbers:
      k: {among: 2 | 2 3 | 2 3}
      child: {in: life.child_age, min: 9, max: 16}
      wait: {in: life.years, min: 2 | 3 | 5, max: 6 | 12 | 20}
      adult: {is: k * (child + wait) - wait, in: life.adult_age, min: child + 18, max: 62}
    require: wait != child
    solve: adult + wait = k * (child + wait)
    ask: {wait: number of years from now}
    text:
      - "{A} is {child} old, and {A.his} {c.leader} at {c.event} is {adult.n}. In how many years will the {c.leader} be {k.times} as old as {A}?"
      - "At {c.event}, a {c.leader} is {adult} old and a {c.person} is {child} old. How many years from now will the {c.leader} be {k.times} as old as the {c.person}?"
      - "At {c.event}, {A} meets a {c.leader} who is {adult} old. {A} is {child} old. Write and solve an equation to find how many years from now the {c.leader} will be {k.times} as old as {A}."
  now-and-later:
    roles: {c: crowd}
    numbers:
      k: {min: 4, max: 4 | 5 | 6}
      m: {min: 2, max: k - 1}
      child: {in: life.child_age, min: 8, max: 17}
      adult: {is: k * child, in: life.adult_age, min: child + 18, max: 62}
      wait: {is: (k - m) * child / (m - 1), in: life.years, min: 2}
    solve: k * child + wait = m * (child + wait)
    require: wait != child
    ask: {child: "age of {A} now"}
    text:
      - "{A} and {A.his} {c.leader} are at {c.event}. The {c.leader} is {k.times} as old as {A}. In {wait}, the {c.leader} will be {m.times} as old as {A}. How old is {A} now?"
      - "At {c.event}, {A} meets a {c.leader} who is {k} times {A.his} age. In {wait}, the {c.leader} will be only {m.times} as old as {A}. How old is {A} now?"
      - "{A} is one of the {c.person.s} at {c.event}. Today, {A.his} {c.leader}'s age is {k} times {A.s} age. In {wait}, it will be {m} times {A.s} age. Write and solve an equation to find {A.s} age today."
  years-ago:
    levels: medium hard
    roles: {c: crowd}
    numbers:
      child: {in: life.child_age, min: 10, max: 17}
      ago: {in: life.years, min: 2, max: child - 5}
      k: {min: 3, max: 4 | 4 | 7}
      adult: {is: k * (child - ago) + ago, in: life.adult_age, min: child + 18, max: 62}
      total: {is: child + adult, unit: years}
    solve: [child + adult = total, adult - ago = k * (child - ago)]
    ask: {child: "age of {A} now", adult: "age of the {c.leader} now"}
    text:
      - "{A} meets a {c.leader} at {c.event}. Their ages add up to {total}. {ago.words} years ago, the {c.leader} was {k.times} as old as {A}. How old is each of them now?"
      - "At {c.event}, {A} and {A.his} {c.leader} find that the sum of their ages is {total}. {ago.words} years ago, the {c.leader} was {k.times} as old as {A}. Find both of their ages now."
      - "{A} is one of the {c.person.s} at {c.event}. {ago.words} years ago, {A.his} {c.leader}'s age was {k} times {A.s} age. Today their ages total {total}. How old is each of them today?"
