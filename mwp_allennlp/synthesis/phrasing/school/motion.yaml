# Uniform motion and shared work, with the same movers in situations that call for different equations.
lexicon:
  movers: |
    first; second; both; speeds; gaps
    a (car|van); a (truck|bus); two (cars|trucks); 35..70; 4..15
    a passenger train; a freight train; two trains; 40..90 by 5; 5..25 by 5
    {person}; {person2}; two cyclists; 8..20; 2..6
    a (jet|plane); a cargo plane; two planes; 300..550 by 10; 20..100 by 10
    a (ferry|speedboat); a (barge|tugboat); two boats; 10..30; 2..8
  pace: |
    speed; far
    3* (mph|miles per hour); miles
    (km/h|kilometers per hour); (kilometers|km)
  flow: |
    craft; with; against; medium; still; speeds; drifts
    a (boat|canoe|kayak|riverboat); (downstream|with the current); (upstream|against the current); current; in still water; 6..24; 2..5
    a (plane|jet|small aircraft); (with the wind|with a tailwind); (against the wind|into a headwind); wind; in still air; 120..500 by 10; 10..50 by 5
  job: |
    do; first; second
    paint a (room|fence); {person}; {person2}
    (mow the lawn|weed the garden|rake the yard); {person}; {person.his} {relation}
    fill a (pool|tank); one (pipe|hose); (another|a second one)
    (print|sort) a batch of (flyers|mail); an old machine; a new machine
    (tile a floor|build a shed|lay a patio); a builder; an apprentice
scenarios:
  two_movers:
    weight: 3.5
    answers: decimal
    plan: a ~ {movers.speeds}; g ~ {movers.gaps}; b := a + g; t ~ 2..6, 1.5..4.5; h ~ 2..4
    phrases:
      heading: |
        2* in opposite directions[r := a + b]
        (one|the first) heading (north and the other south|east and the other west)[r := a + b]
        2* in the same direction[r := b - a]
    text: |
      4* {movers.both} (leave|start from) the same (place|point|town) at the same time, <~heading>. (One (travels|goes|moves) at {a} {pace} and the other at {b} {pace}|Their speeds are {b} {pace} and {a} {pace}). (~How far apart are they after {t:decimal} hours? [find r * t]|(After how many hours|When|In how many hours) will they be {d:decimal} {pace.far} apart? [d := r * t; find d / r])
      2* [d := (a + b) * t] {movers} and {movers.second} are {d:decimal} {pace.far} apart and (travel|head|move) toward each other, at {a} {pace} and {b} {pace}. (~3* (How long (until|before) they meet|In how many hours will they meet)? [find d / (a + b)]|How far has the slower one gone when they meet? [find d / (a + b) * a])
      2* {movers.second} (sets out|leaves town) at {a} {pace}. {h} hours later, {movers} (follows|leaves on the same route) at {b} {pace}. (~3* How (long|many hours) (does|will) it take the second to (catch up|overtake the first)? [find a * h / (b - a)]|How far from the start does the second catch up? [find a * h / (b - a) * b]|0.5* How far ahead is the first when the second sets out? [find a * h])
      2* [x := a; y := b; d := (a + b) * t] {movers.both} (start together and travel in opposite directions|head toward each other from towns {d:decimal} {pace.far} apart). One is {g} {pace} faster than the other. After {t:decimal} hours they have covered {d:decimal} {pace.far} between them. (~2* Find (both speeds|the speed of each).|What is the speed of the slower one? [find x]|What is the speed of the faster one? [find y]) [y = g + x; t * (x + y) = d]
      1.5* [x := a; p := a * h; q := b * h] {movers} covers {q} {pace.far} in the (same |)time that {movers.second} covers {p} {pace.far}. The first is {g} {pace} faster. What is the speed of the (~slower? [find x]|faster? [find x + g]) [q / (x + g) = p / x]
  there_and_back:
    weight: 2
    answers: decimal
    plan: a ~ 20..60 by 5, 3..12; b ~ 20..70 by 5, 4..15; t ~ 2..6; h ~ 2..6; if a != b; if a < 3 * b; if b < 3 * a
    text: |
      2* {person} (went|traveled) to a (lake|city|campsite) at {a} {pace}, which took {t} hours, and came back the same way (~at {b} {pace}. How long did the trip back take? [find a * t / b]|in {h} hours. What was {person.his} speed on the way back? [if h != t; find a * t / h])
      2* [x := a * b * t / 10; if whole(x); n := x / a + x / b] {person} (goes|travels) to a (beach|village|summit) at {a} {pace} and returns at {b} {pace}. The round trip takes {n:decimal} hours. How far (away is it|is it one way)? [x / a + x / b = n]
      2* {person} travels for {t} hours at {a} {pace} and then for {h} hours at {b} {pace}. (~How far does {person.he} go( <overall>|)? [find t * a + h * b]|What is {person.his} average speed( for the whole trip|)? [find (t * a + h * b) / (t + h)]|0.4* How long does the trip take? [find t + h])
      [x := t; n := t + h; d := a * t + b * h] A trip of {d} {pace.far} took {n} hours, part of it at {a} {pace} and the rest at {b} {pace}. How long was spent at the first speed? [a * x + b * (n - x) = d]
  currents:
    weight: 2
    answers: decimal
    plan: a ~ {flow.speeds}; c ~ {flow.drifts}; t ~ 2..6; h ~ 2..7; if a > c + 1; p := (a + c) * t; q := (a - c) * t; r := (a - c) * h
    text: |
      2* {flow} moves at {a} {pace} {flow.still}. The {flow.medium} is {c} {pace}. (~How far does it go in {t} hours {flow.with}? [find (a + c) * t]|How far does it go in {t} hours {flow.against}? [find (a - c) * t]|How long does it take to go {p} {pace.far} {flow.with}? [find p / (a + c)]|How long does it take to go {q} {pace.far} {flow.against}? [find q / (a - c)])
      3* {flow} (travels|can go) {p} {pace.far} {flow.with} in the same time (as|that it takes to go) {q} {pace.far} {flow.against}. (~The speed of the {flow.medium} is {c} {pace}. <whatis its speed {flow.still}> [x := a; p / (x + c) = q / (x - c)]|Its speed {flow.still} is {a} {pace}. <whatis the speed of the {flow.medium}> [x := c; p / (a + x) = q / (a - x)])
      3* [x := a; y := c; x is {flow.still}; y is speed of the {flow.medium}] {flow} goes {p} {pace.far} {flow.with} in {t} hours, and {r} {pace.far} {flow.against} in {h} hours. (~2* Find its speed {flow.still} and the speed of the {flow.medium}.|What is its speed {flow.still}? [find x]|What is the speed of the {flow.medium}? [find y]) [p = t * (x + y); r = h * (x - y)]
  work:
    weight: 2
    answers: fraction
    plan: a ~ 2..12; b ~ 3..20; if b > a; t := a * b / (a + b)
    lexicon:
      spell: |
        unit
        (hours|hours|days|minutes)
    text: |
      3* ({job.first} can {job} in {a} {spell}|It takes {job.first} {a} {spell} to {job}). (~2* {job.second} (can do it in|takes|needs) {b} {spell}. How long (will|would) (it take them|they take) (working |)together? [x := t; 1 / a + 1 / b = 1 / x]|(With the help of|Together with) {job.second}, it takes {t:slash} {spell}. How long would {job.second} take alone? [x := b; 1 / a + 1 / x = 1 / t]|0.5* {job.second} takes {b} {spell}. How much longer does {job.second} take? [find b - a])
      A (tap|pipe) fills a (tub|tank) in {a} {spell}, and (~a drain empties it[x := a * b / (b - a); 1 / a - 1 / b = 1 / x]|a second one fills it[x := t; 1 / a + 1 / b = 1 / x]) in {b} {spell}. With both open, how long does it take to fill?
      [p ~ 4..30; q ~ 4..30; n := (p + q) * a] {person} (folds|packs|wraps) {p} (boxes|gifts) an hour and {person2} does {q} an hour. (~How long do they need, together, for {n}? [find n / (p + q)]|How many do they finish together in {a} hours? [find (p + q) * a])
