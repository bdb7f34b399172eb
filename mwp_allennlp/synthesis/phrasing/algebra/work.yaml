lexicon:
  chore: |
    do; unit; times
    3* paint a (room|fence|garage); hours; 2..12
    2* mow (a|the) lawn; minutes; 20..90 by 10, 15..60 by 15
    clean the (house|garage|kitchen); hours; 2..8
    wash (a|the) car; minutes; 10..60 by 5
    build a (wall|shed|deck); days; 3..24
    (shovel the driveway|rake the leaves|weed the garden); minutes; 20..90 by 10
    (type a report|grade the tests|sort the mail|stock the shelves); hours; 2..10
    (finish a job|do a piece of work|complete a project); days; 4..30
    (tile a floor|roof a house|harvest a field); days; 2..15
  vessel: |
    name; source; unit; times
    (tank|cistern|reservoir); (pipe|pump); hours; 2..18
    (pool|swimming pool|pond); (hose|pipe|pump); hours; 4..30
    (bathtub|sink|barrel); (tap|faucet); minutes; 4..30
  crew: |
    many; do; unit
    (workers|builders|men); (build a wall|dig a trench|repair a road|finish a job); days
    painters; paint a (house|school); days
    (machines|printers); (fill an order|finish a print run); hours
    (pumps|identical pipes); (fill a tank|empty a pool); hours
    (volunteers|people); (clean a park|pack the boxes); hours
phrases:
  jointly: |
    3* How long (will|would|does) it take (them together|them working together|if they work together)?
    Working together, how (long will they take|many {chore.unit} do they need)?
    How long (do they take|will they need) together?
  alone: |
    #1 can {chore} in {#2} {chore.unit}
    It takes #1 {#2} {chore.unit} to {chore}
    #1 (takes|needs) {#2} {chore.unit} to {chore}
scenarios:
  together:
    weight: 4
    answers: fraction
    plan: a ~ {chore.times}; b ~ {chore.times}; if a != b; x := a * b / (a + b); if whole(60 * x); reciprocal(a) + reciprocal(b) = reciprocal(x)
    text: |
      5* <alone {person}, a>(. |, and |, while )({person2} can do (it|the same job) in {b} {chore.unit}|{person2} (takes|needs) {b} {chore.unit}|it takes {person2} {b} {chore.unit}). <jointly>
      Working alone, {person} can {chore} in {a} {chore.unit} and {person2} in {b}. <jointly>
      If {person} can {chore} in {a} {chore.unit} and {person2} can do it in {b} {chore.unit}, how long will it take them together?
      One (machine|printer|copier) (can finish|does) a job in {a} {chore.unit}. (Another|An older one|A second one) takes {b} {chore.unit}. How long (will the job take|does it take) (with both running|if both are used)?
      0.8* How long will it take {person} and {person2} to {chore} together if {person} needs {a} {chore.unit} alone and {person2} needs {b}?
      0.6* I can {chore} in {a} {chore.unit}, and my (brother|sister|friend|dad) takes {b} {chore.unit}. How long would it take us (together|if we both worked on it)?
  three_together:
    weight: 0.7
    answers: fraction
    plan: a ~ 2..12; b ~ 3..15; c ~ 4..24; x := 1 / (reciprocal(a) + reciprocal(b) + reciprocal(c)); reciprocal(a) + reciprocal(b) + reciprocal(c) = reciprocal(x)
    text: |
      {person} can (do a job|paint a house|dig a ditch) in {a} days, {person2} in {b} days and {person3} in {c} days. How (long|many days) will it take (them all together|if they all work together)?
      {n=3:word} pipes can fill a tank in {a}, {b} and {c} hours respectively. How long do they take together?
  one_alone:
    weight: 2
    answers: fraction
    plan: a ~ {chore.times}; t ~ 2..a-1; x := a * t / (a - t); if x < 5 * a; if whole(2 * x); reciprocal(a) + reciprocal(x) = reciprocal(t)
    text: |
      2* (Working together, |Together, |){person} and {person2} can {chore} in {t} {chore.unit}. (Alone, {person} (takes|needs)|{person} can do it alone in) {a} {chore.unit}. How long (would|does) it take {person2} (alone|working alone|on {person2.his} own)?
      <alone {person}, a>. With {person2}'s help it takes {t} {chore.unit}. How long would {person2} take alone?
      {two=2:word} {vessel.source}s together fill a {vessel} in {t} {vessel.unit}. One alone takes {a} {vessel.unit}. How long does the other take alone? [a ~ {vessel.times}; t ~ 2..a-1]
  pipes:
    weight: 3
    answers: fraction
    plan: a ~ {vessel.times}; b ~ {vessel.times}; if a != b
    text: |
      3* (One|A large) {vessel.source} (can fill|fills) a {vessel} in {a} {vessel.unit}(. |, and |, while )(another|a second {vessel.source}) (can fill it|fills it) in {b} {vessel.unit}. How long (will|does|would) it take (to fill the {vessel} (with both|if both are (used|on))|both together)? [x := a * b / (a + b); reciprocal(a) + reciprocal(b) = reciprocal(x)]
      2* A {vessel.source} (can fill|fills) a {vessel} in {a} {vessel.unit}(. |, but |, and )(the drain|a leak|an outlet) (can empty|empties) it in {b} {vessel.unit}. How long (will|does) it take to fill( the {vessel}|) (if both are open|with both open|while it is draining)? [x := a * b / (b - a); reciprocal(a) - reciprocal(b) = reciprocal(x); if x < 100]
  times_as_fast:
    weight: 0.7
    plan: k ~ 2..4; m ~ 2..6; y := m * (k + 1); x ::= k * y; reciprocal(x) + reciprocal(y) = reciprocal(t); t := m * k; x is {person}; y is {person2}
    text: |
      {person} takes {k:times} as long as {person2} to (paint a room|do a job|clear a field). Together they (take|can do it in) {t} hours. How long (does|would) ({person} [find x]|{person2} [find y]|each) take alone?
  more_hands:
    weight: 2.2
    answers: decimal
    plan: a ~ 2..15; t ~ 3..24; b ~ 2..20; if a != b; s := a * t / b; if whole(s)
    text: |
      3* ({a} {crew} can {crew.do} in {t} {crew.unit}|It takes {a} {crew} {t} {crew.unit} to {crew.do}). How (long|many {crew.unit}) (would|will) (it take {b} {crew}|{b} {crew} take)( at the same rate|)? [find a * t / b]
      If {a} {crew} can {crew.do} in {t} {crew.unit}, how many {crew} are needed to do it in {s} {crew.unit}? [find a * t / s]
      0.6* A (farmer has enough feed for {a} (cows|horses)|camp has enough food for {a} people) for {t} days. How many days would it last for {b}? [find a * t / b]
  combined_output:
    weight: 1.3
    plan: r ~ 8..60; q ~ 8..60; if r != q; x ~ 3..30; r * x + q * x = n
    text: |
      One (printer|copier) prints {r} pages (a|per) minute and another prints {q}. How (long|many minutes) will they take to print {n} pages together?
      {person} (packs|makes|folds) {r} boxes an hour and {person2} {q} an hour. Working together, how many hours do they need for {n} boxes? [x ~ 2..9]
      {two=2:word} (hoses|pumps) deliver {r} and {q} (liters|litres) per minute. How long will they take to fill a tank of {n} liters?
