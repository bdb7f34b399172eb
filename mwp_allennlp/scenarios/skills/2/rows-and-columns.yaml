name: Add equal rows and columns
grade: 2
standards: [2.OA.4]
# One structure for each number of rows, so that the key adds the equal rows and does not multiply.
structures:
  two-rows:
    levels: easy medium
    roles: {t: things}
    numbers:
      rows: {is: 2, unit: row}
      each: {in: t.count, min: 2 | 4 | 4, max: 5}
      total: {is: each + each, in: t.count}
    ask: {total: "{t.thing.s} in all"}
    text: &rows
      - "{A} {t.scene.s}. {A.he} puts {t.thing.s} in {rows}. Each row has {each}. How many {t.thing.s} are there in all?"
      - "{A} {t.scene.s}. {A.he} makes {rows} of {t.thing.s}, with {each.n} in each row. Add to find how many {t.thing.s} there are."
      - "{A} and {B} {t.scene}. They line up {t.thing.s} in {rows}. There are {each} in each row. How many {t.thing.s} do they line up?"
  three-rows:
    roles: {t: things}
    numbers:
      rows: {is: 3, unit: row}
      each: {in: t.count, min: 2 | 3 | 4, max: 4 | 5 | 5}
      total: {is: each + each + each, in: t.count}
    ask: {total: "{t.thing.s} in all"}
    text: *rows
  five-rows:
    levels: medium hard
    roles: {t: things}
    numbers:
      rows: {is: 5, unit: row}
      each: {in: t.count, min: 2 | 2 | 3, max: 2 | 4 | 5}
      total: {is: each + each + each + each + each, in: t.count}
    ask: {total: "{t.thing.s} in all"}
    text: *rows
  four-columns:
    roles: {t: things}
    numbers:
      columns: {is: 4, unit: column}
      each: {in: t.count, min: 2 | 2 | 3, max: 3 | 5 | 5}
      total: {is: each + each + each + each, in: t.count}
    ask: {total: "{t.thing.s} in all"}
    text:
      - "{A} {t.scene.s}. {A.he} puts {t.thing.s} in {columns}. Each column has {each}. How many {t.thing.s} are there in all?"
      - "{A} {t.scene.s}. {A.he} makes an array of {t.thing.s}. It has {columns}, with {each.n} in each column. How many {t.thing.s} are in the array?"
      - "{A} and {B} {t.scene}. They set out {t.thing.s} in {columns}. There are {each} in each column. Add to find how many {t.thing.s} they set out."
  three-rows-of-people:
    levels: easy medium
    roles: {c: crowd}
    numbers:
      rows: {is: 3, unit: row}
      each: {in: c.few, min: 2 | 3 | 3, max: 4 | 5 | 5}
      total: {is: each + each + each, unit: each}
    ask: {total: "{c.person.s} in all"}
    text: &people
      - "At {c.event}, some {c.person.s} sit in {rows}. Each row has {each}. How many {c.person.s} are sitting in the rows?"
      - "At {c.event}, some {c.person.s} stand in {rows} for a photo. There are {each} in each row. How many {c.person.s} are in the photo?"
      - "At {c.event}, a {c.leader} lines up {rows} of {c.person.s}. There are {each.n} in each row. Add to find how many {c.person.s} line up."
  four-rows-of-people:
    levels: hard
    roles: {c: crowd}
    numbers:
      rows: {is: 4, unit: row}
      each: {in: c.few, min: 3, max: 5}
      total: {is: each + each + each + each, unit: each}
    ask: {total: "{c.person.s} in all"}
    text: *people
