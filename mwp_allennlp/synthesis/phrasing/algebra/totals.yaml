lexicon:
  thing: |
    a; b; both; verb; things; ask; sizes
    a cheeseburger; a milkshake; a cheeseburger and a milkshake contain; (has|contains); calories; are in; 200..500 by 10
    a muffin; a banana; a muffin and a banana have; has; calories; are in; 80..130 by 5
    the top shelf; the bottom shelf; the top shelf and the bottom shelf hold; (holds|has); books; are on; 12..60
    the red bus; the blue bus; the red bus and the blue bus carry; (carries|has); passengers; are on; 12..30
    Class A; Class B; Class A and Class B have; has; students; are in; 14..26
    the big tank; the small tank; the big tank and the small tank hold; holds; (liters|gallons); are in; 20..300 by 5
    the novel; the workbook; the novel and the workbook have; has; pages; are in; 60..220
    the new hotel; the old hotel; the new hotel and the old hotel have; has; rooms; are in; 30..150
    the north lot; the south lot; the north lot and the south lot have; has; parking spaces; are in; 40..250
    the wooden crate; the basket; the wooden crate and the basket hold; holds; (apples|peaches); are in; 10..60
    the high school; the middle school; the high school and the middle school have; has; students; are in; 200..900
    the tower; the church; the tower and the church have; has; steps; are in; 40..200
  span: |
    a; b; total; unit; more; less; as; sizes
    the oak; the maple; heights; (feet|meters); taller; shorter; tall; 8..40
    the office tower; the hotel; heights; (feet|meters); taller; shorter; tall; 40..300
    the main road; the side road; lengths; (miles|km); longer; shorter; long; 4..60
    the river trail; the forest trail; lengths; (miles|km); longer; shorter; long; 3..20
    the movie; the documentary; lengths; minutes; longer; shorter; long; 30..100
    the train ride; the bus ride; lengths; minutes; longer; shorter; long; 15..90
phrases:
  against: |
    3* {k=2..y/2} {span.unit} {span.more} than [x ::= k + y]
    {k=2..y/2} {span.unit} {span.less} than [x ::= y - k]
    3* {k=2..4:times} as {span.as} as [x ::= k * y]
scenarios:
  two_containers:
    weight: 3
    plan: y ~ {thing.sizes}; if x <= 4 * y; x + y = n; x is {thing}; y is {thing.b}
    phrases:
      ask: |
        How many {thing.things} {thing.ask} ({thing} [find x]|{thing.b} [find y]|each)?
    text: |
      (Together, |){thing.both} {n} {thing.things}( <inall>|). {thing} {thing.verb} <asmany x, y, ({thing.things}|), 2..y/2> {thing.b}. <ask>
      {thing} {thing.verb} <asmany x, y, {thing.things}, 2..y/2> {thing.b}. (Together they have|The total is|Between them there are) {n} {thing.things}. <ask>
  two_measures:
    weight: 2
    plan: y ~ {span.sizes}; x + y = n; x is {span}; y is {span.b}
    text: |
      {span} is <against> {span.b}. (Their {span.total} add up to|The sum of their {span.total} is|Together they come to) {n} {span.unit}. How {span.as} is ({span} [find x]|{span.b} [find y]|each)?
      The {span.total} of {span} and {span.b} total {n} {span.unit}. {span} is <against> {span.b}. How {span.as} is ({span} [find x]|{span.b} [find y]|each)?
  final_score:
    weight: 1.2
    plan: y ~ 10..90; if x < 125; x is {team}; y is {team2}
    lexicon:
      team: |
        name
        (Hawks|Lions|Tigers|Bears|Eagles|Sharks|Rockets|Wolves|Comets)
    text: |
      The {team} beat the {team2} by {d=2..25} points. (The teams scored|Together they scored) {n} points( <inall>|). How many (points did the ({team} [find x]|{team2} [find y])|did each team) score? [x := y + d; x - y = d; x + y = n]
      In a game, the {team} scored <asmany x, y, points, 2..20> the {team2}. A total of {n} points were scored. How many did (the {team} [find x]|the {team2} [find y]|each team) score? [x + y = n]
  pairwise_totals:
    weight: 0.5
    plan: x ~ 5..60; y ~ 5..60; z ~ 5..60; x + y = a; y + z = b; x + z = c; x is {person}; y is {person2}; z is {person3}
    text: |
      {person} and {person2} have {a} {collectible} <together>. {person2} and {person3} have {b}, and {person} and {person3} have {c}. How many does (each|{person} [find x]|{person2} [find y]|{person3} [find z]) have?
  percent_more:
    weight: 1.2
    plan: y ~ 20..400 by 20; r ~ 10..60 by 5; x is {person}; y is {person2}
    text: |
      {person} (has|earns) {r:percent} more( money|) than {person2}. Together they (have|make) {n:money}. What is ({person}'s [find x]|{person2}'s [find y]) (share|amount)? [x ::= y + r * y; x + y = n]
      {person} has {n} {collectible}, which is {r:percent} (more than [n = y + r * y]|fewer than [n = y - r * y]) {person2} has. How many does {person2} have?
  unknown_start:
    weight: 3
    plan: x ~ 6..60; a ~ 2..20; k ~ 2..6
    text: |
      2* {person} (sold|gave away|lost) {h:fraction} of {person.his} {collectible} and then (bought|got|found) {a} more. {person.he} now has {n}. How many did {person.he} (start with|have at first|begin with)? [x ~ 10..90 by 2; x - h * x + a = n; h ~ 1/2]
      {person} had some {collectible}. {person.he} (bought|was given) {a} more and then shared them all equally among {k} friends. Each friend got {n}. How many did {person.he} have (at first|to begin with)? [(x + a) / k = n]
      {person} kept {a} of {person.his} {collectible} and divided the rest equally among {k} friends, who got {n} each. How many did {person.he} have (at first|to begin with)? [(x - a) / k = n]
      {person} {k=2, 2, 3:multiplied} {person.his} (money|savings) and then (spent {a:money} [k * x - a = n]|earned another {a:money} [k * x + a = n]). Now {person.he} has {n:money}. How much did {person.he} (start with|have at first)?
      {person} spent {f=1/2, 1/2, 1/3:fraction} of {person.his} (weekly |)allowance (at the movies|on snacks), then earned {a:money} (washing the car|doing chores). {person.he} ended up with {n:money}. What is {person.his} allowance? [x - f * x + a = n]
      If {person} had {k:times} as many {collectible} (plus|and) {a} more, {person.he} would have {n}. How many does {person.he} have? [k * x + a = n]
      {k} friends split a bill equally, after taking off a {a:usd} coupon. Each paid {n:money}. What was the bill before the coupon? [x ~ 30..160; (x - a) / k = n]
  overlap:
    weight: 1
    plan: o ~ 2..12; a ~ o+2..o+20; b ~ o+2..o+20; e ~ 2..10; n := a + b - o + e; t := a + b - o
    lexicon:
      hobby: |
        a; b
        play (soccer|football); play (basketball|tennis)
        take French; take Spanish
        have a dog; have a cat
        like tea; like coffee
    text: |
      In a (class|group) of {n} students, {a} {hobby}, {b} {hobby.b} and {o} do both. How many do neither? [find n - (a + b - o)]
      Each of {t} students does at least one of these: {a} {hobby} and {b} {hobby.b}. How many do both? [find a + b - t]
