name: Find a percent of a number
grade: 6
standards: [6.RP.3c]
sizes:
  percent: {in: life.percent, among: "10 20 25 50 | 15 20 25 30 35 40 45 60 70 75 80 | 8 12 16 18 24 28 32 35 36 44 45 55 64 65 72 85"}
structures:
  votes:
    roles: {c: crowd}
    numbers:
      p: {like: percent}
      everyone: {in: c.count, step: 10 | 10 | 5, min: 20 | 40 | 60, max: 90 | 200 | 300}
      part: {is: p% * everyone, unit: c.person, min: 2}
    require: [everyone != 100, p <= 60]  # one favorite among many seldom gets more
    ask: {part: "{c.person.s} who choose {c.choice_b}"}
    text:
      - "In a survey of {everyone} at {c.event}, {p} choose {c.choice_b} as their favorite {c.favorite}. How many {c.person.s} choose {c.choice_b}?"
      - "At {c.event}, {everyone} each vote for a favorite {c.favorite}. If {p} of the votes are for {c.choice_b}, how many {c.person.s} vote for {c.choice_b}?"
      - "{A} asks {everyone} at {c.event} to pick a favorite {c.favorite}. Of those asked, {p} pick {c.choice_b}. How many {c.person.s} is that?"
  tries:
    roles: {s: scores}
    numbers:
      p: {in: life.percent, among: "50 60 70 75 80 90 | 55 64 65 68 72 76 84 85 88 | 57.5 62.5 67.5 72.5 77.5 82.5 87.5", style: whole | whole | decimal}
      tries: {in: s.attempts, step: 10 | 5 | 8, min: 20 | 20 | 16, max: 30 | 40 | 40}
      good: {is: p% * tries, unit: tries, min: 2}
    ask: {good: "{s.attempt.s} that {A} {s.succeed.s}"}
    text:
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {p} of {A.his} {tries}. How many {s.attempt.s} does {A.he} {s.succeed}?"
      - "{A} {s.scene.s}. {A.he} usually {s.succeed.s} {p} of {A.his} {s.attempt.s}. How many of {A.his} next {tries} can {A.he} expect to {s.succeed}?"
      - "{A} {s.scene.s}. Out of {tries}, {A.he} {s.succeed.s} {p}. How many of them does {A.he} {s.succeed}?"
  stock-left:
    roles: {s: stock}
    numbers:
      p: {like: percent}
      total: {in: s.count, step: 100 | 20 | 25, min: 200, max: 900 | 900 | 2500}
      gone: {is: p% * total, unit: s.thing}
      left: {is: total - gone, unit: s.thing}
    require: "- | - | mod(total, 100) > 0"
    formula: "amount left = whole − percent × whole"
    ask: {left: "{s.thing.s} left"}
    text:
      - "{s.owner} has {total} and {s.lose.s} {p} of them. How many {s.thing.s} are left?"
      - "{s.owner} {s.gain.s} {total} in a {s.period}. It {s.lose.s} {p} of them right away. How many are left?"
      - "{s.owner} {s.gain.s} {total}. After it {s.lose.s} {p} of them, how many {s.thing.s} remain?"
  saved:
    roles: {s: shop}
    numbers:
      p: {like: percent}
      price: {in: s.gear_price, step: 10 | 10 | 5, min: 40, max: 90 | 120 | 120}
      saved: {is: p% * price, unit: dollars}
    require: [price != 100, "- | - | price != 50"]
    ask: {saved: money saved}
    text:
      - "{A} wants a {s.gear} that costs {price} at {s.shop}. {A.he} has saved {p} of the price. How much money has {A.he} saved?"
      - "At {s.shop}, a {s.other_gear} costs {price}. {A} has saved {p} of that amount. How many dollars has {A.he} saved?"
      - "{A} is saving for a {s.other_gear} that costs {price} at {s.shop}. So far, {A.he} has {p} of the money that {A.he} needs. How much has {A.he} saved?"
