name: Find the whole or the percent
grade: 6
standards: [6.RP.3c]
sizes:
  percent: {in: life.percent, among: "10 20 25 50 | 15 20 25 30 35 40 45 60 70 75 80 | 12 16 18 24 28 32 35 36 44 45 55 64 65 72 85"}
structures:
  whole-crowd:
    roles: {c: crowd}
    numbers:
      p: {like: percent}
      everyone: {in: c.count, step: 10 | 10 | 5, min: 20 | 40 | 60, max: 90 | 200 | 300}
      part: {is: p% * everyone, unit: c.person, min: 2}
    require: [everyone != 100, p <= 60]  # one favorite among many seldom gets more
    solve: everyone = part / p%
    formula: "whole = part ÷ percent"
    ask: {everyone: "{c.person.s} in all"}
    text:
      - "At {c.event}, {part} choose {c.choice_a} as their favorite {c.favorite}. That is {p} of all the {c.person.s} there. How many {c.person.s} are there in all?"
      - "The {c.person.s} at {c.event} each vote for a favorite {c.favorite}. There are {part.n} votes for {c.choice_c}. That is {p} of all the votes. How many {c.person.s} vote?"
      - "{A} asks the {c.person.s} at {c.event} to pick a favorite {c.favorite}. {A.he} finds that {part.n} of them pick {c.choice_b}. That is {p} of those asked. How many {c.person.s} does {A} ask?"
  whole-price:
    roles: {s: shop}
    numbers:
      p: {like: percent}
      price: {in: s.gear_price, step: 10 | 10 | 5, min: 40, max: 90 | 120 | 120}
      saved: {is: p% * price, unit: dollars}
    require: [price != 100, "- | - | price != 50"]
    solve: price = saved / p%
    formula: "whole = part ÷ percent"
    ask: {price: price}
    text:
      - "{A} has saved {saved} toward a {s.gear} from {s.shop}. That is {p} of its price. What is the price of the {s.gear}?"
      - "{A} wants a {s.other_gear} from {s.shop}. {A.he} has {saved}, which is {p} of the cost. How much does the {s.other_gear} cost?"
      - "At {s.shop}, {A.s} aunt helps {A.him} buy a {s.gear}. {A} pays {saved}, which is {p} of the cost. What is the full cost?"
  percent-of-tries:
    roles: {s: scores}
    numbers:
      p: {in: life.percent, among: "50 60 70 75 80 90 | 55 64 65 68 72 76 84 85 88 | 57.5 62.5 67.5 72.5 77.5 82.5 87.5", style: whole | whole | decimal}
      tries: {in: s.attempts, step: 10 | 5 | 8, min: 10 | 20 | 16, max: 30 | 40 | 40}
      good: {is: p% * tries, unit: tries, min: 2}
    solve: p = good / tries * 100
    formula: "percent = part ÷ whole × 100"
    ask: {p: percent}
    text:
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {good.n} of {A.his} {tries}. What percent of them does {A.he} {s.succeed}?"
      - "{A} {s.scene.s}. Out of {tries}, {A.he} {s.succeed.s} {good.n}. What percent of them does {A.he} {s.succeed}?"
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {good.n} out of {tries}. What percent is that?"
  percent-of-things:
    roles: {t: things}
    numbers:
      p: {like: percent}
      total: {in: t.count, step: 10 | 10 | 5, min: 10 | 20 | 40, max: 50 | 90 | 120}
      part: {is: p% * total, in: t.count}
    require: [total != 100, "- | - | total != 50"]
    solve: p = part / total * 100
    formula: "percent = part ÷ whole × 100"
    ask: {p: percent}
    text:
      - "{A} {t.scene.s}. Of {A.his} {total}, {part.n} are {t.kind_a} {t.thing.s}. What percent of the total is that?"
      - "{A} {t.scene.s}. {A.he} has {total} and {t.lose.s} {part.n} of them. What percent of the {t.thing.s} does {A.he} {t.lose}?"
      - "{A} {t.scene.s}. {A.he} has {total}, and {part.n} of them are {t.here}. What percent of them are {t.here}?"
