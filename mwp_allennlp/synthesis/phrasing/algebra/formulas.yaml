scenarios:
  sequences:
    weight: 1.2
    plan: a ~ 2..40; d ~ 2..9; n ~ 6..30; t := a + d * (n - 1)
    text: |
      The first row of a (theater|hall) has {a=12..40} seats, and each row has {d=2..4} more than the one before. (How many seats are in row {n:digits}? [find a + d * (n - 1)]|The last row has {t} seats. How many rows are there? [x := n; a + d * (x - 1) = t])
      A sequence starts at {a:digits} and goes up by {d:digits} each time. (What is term number {n:digits}? [find a + d * (n - 1)]|Which term is {t:digits}? [x := n; a + d * (x - 1) = t])
      {person} does {a=5..20} (push-ups|sit-ups) on the first day and {d=2..5} more each day after that. How many does {person.he} do on day {n:digits}? [find a + d * (n - 1)]
  rising_by_the_day:
    weight: 0.6
    plan: x ~ 5..40; d ~ 2..10; n ~ 3; x + (x + d) + (x + 2 * d) = t
    text: |
      {person} (read {t} pages|solved {t} problems|did {t} push-ups) in {n:word} days. Each day {person.he} managed {d} more than the day before. How many was that on the first day?
  growth:
    weight: 0.7
    plan: a ~ 5..200 by 5; n ~ 3..7; k ~ 2, 2, 3
    text: |
      (A culture starts with {a} bacteria|A pond has {a} lily pads), and the number {k:multiple}s every (hour. How many are there after {n} hours|day. How many are there after {n} days)? [find a * k^n]
      A (car|machine) worth {a=10000..40000 by 2000:money} loses {r=10, 20, 25:percent} of its value each year. What is it worth after {n=2..3} years? [find a * (1 - r)^n]
  circles:
    weight: 0.8
    answers: decimal
    plan: r ~ 2..20; d := 2 * r; p ~ 3.14
    text: |
      A (circle|circular design) has a radius of {r} {length_unit}. (<whatis its area> [find r^2 * p]|<whatis its circumference> [find 2 * r * p]) Use {p:decimal} for pi.
      A circle has a diameter of {d} {length_unit}. Using {p:decimal} for pi, (what is its circumference? [find d * p]|what is its area? [find (d / 2)^2 * p])
  division_with_remainder:
    weight: 0.8
    plan: d ~ 3..15; q ~ 3..30; r ~ 1..d-1; n := d * q + r
    text: |
      2* When a number is divided by {d}, the quotient is {q} and the remainder is {r}. (What is the number?|Find the number.) [find d * q + r]
      When {n} is divided by a number, the quotient is {q} and the remainder is {r}. (What is the divisor?|Find the number.) [x := d; n = q * x + r]
      What is the remainder when {n} is divided by {d}? [find n % d]
  profit:
    weight: 1
    answers: decimal
    plan: n ~ 10..80 by 5; c ~ 2..15; s ~ c+1..c+9 by 1/2
    text: |
      {adult} buys {n} (plants|mugs|scarves|melons) at {c:money} each. At what price must {adult.he} sell each one to make a (total |)profit of {t:money}? [x := s; n * x - n * c = t]
      {person} buys (bracelets|notebooks|candles) for {c:money} each and sells them for {s:money} each. How many must {person.he} sell to make {t:money} profit? [x := n; s * x - c * x = t]
  within_a_budget:
    weight: 1
    plan: f ~ 20..150 by 5; r ~ 6..25; t ~ f+3*r..f+20*r; if t % 5 == 0
    text: |
      {person} has {f:money} and saves {r:money} a week. What is the least number of weeks until {person.he} has at least {t:money}? [find ceiling((t - f) / r)]
      A club needs to raise at least {t:money} and has {f:money} so far. It makes {r:money} for each car it washes. How many cars must it wash? [find ceiling((t - f) / r)]
      {person} can spend at most {t:money} on a party. The room costs {f:money} and food is {r:money} per guest. What is the greatest number of guests {person.he} can invite? [x ~ 5..30; t := f + r * x; f + r * x = t]
