# Numbers that everyone knows, so that the text leaves them out.
lexicon:
  bearer: |
    many; parts; count
    (dogs|cats|cows|horses|pigs|goats|rabbits|sheep|lions); legs; 4
    (chickens|ducks|hens|geese|penguins|people); legs; 2
    (spiders); legs; 8
    (ants|bees|beetles|ladybugs); legs; 6
    (bicycles|bikes|motorcycles|scooters); wheels; 2
    tricycles; wheels; 3
    (cars|wagons); wheels; 4
    octopuses; arms; 8
    triangles; sides; 3
    (squares|rectangles); sides; 4
    pentagons; sides; 5
    hexagons; sides; 6
    octagons; sides; 8
    (birds|owls); wings; 2
    (children|puppies); (eyes|ears); 2
    (hands|gloves); fingers; 5
    cubes; faces; 6
  both: |
    first; second; parts; one; other
    (cows|pigs|horses|dogs); (chickens|ducks|hens|farmers); legs; 4; 2
    (bicycles|motorcycles); (cars|wagons); wheels; 2; 4
    tricycles; bicycles; wheels; 3; 2
    spiders; (ants|beetles); legs; 8; 6
    triangles; (squares|rectangles); (sides|corners); 3; 4
    hexagons; pentagons; sides; 6; 5
  habit: |
    does; do; things
    reads; read; pages
    (runs); run; laps
    drinks; drink; glasses of water
    practices; practice; songs
    eats; eat; (grapes|almonds)
    sends; send; messages
    saves; save; coins
scenarios:
  parts:
    weight: 2.5
    plan: n ~ 2..15; m ~ 2..12; k := {bearer.count}; t := n * k
    text: |
      3* (There are {n} {bearer}( in a picture| outside|)|{person} (sees|counts|draws) {n} {bearer}). How many {bearer.parts} (are there|do they have|is that)( <overall>|)? [find n * k]
      How many {bearer.parts} do {n} {bearer} have? [find n * k]
      2* {person} (counts|sees) {t} {bearer.parts} on (some|a group of) {bearer}. How many {bearer} are there? [find t / k]
      3* (There are|{person} (sees|counts)) {n} {both} and {m} {both.second}. How many (~3* {both.parts} (are there|is that)( <overall>|)? [find n * {both.one} + m * {both.other}]|{both.parts} do the {both.second} have? [find m * {both.other}]|0.6* {both} and {both.second} are there? [find n + m])
      [g := n * {both.one} + m * {both.other}] Some {both} and {both.second} have {g} {both.parts} <overall>. There are {n} {both}. How many {both.second} are there? [find (g - n * {both.one}) / {both.other}]
      {person} has {n} pairs of (socks|shoes|mittens|earrings). How many (single ones|individual items) is that? [find n * 2]
      [g := 2 * n] {person} has {g} (socks|shoes|mittens|chopsticks). How many pairs (is that|can {person.he} make)? [find g / 2]
  calendar:
    weight: 2
    plan: n ~ 2..20; m ~ 2..9
    text: |
      4* {person} {habit} {n} {habit.things} (~2* (a|every|each) day[e := n * 7]|(every weekday|each day from Monday to Friday)[e := n * 5]|(each day of the weekend|every Saturday and every Sunday)[e := n * 2]|every day (except|but) Sunday[e := n * 6]|(every|each) Monday, Wednesday and Friday[e := n * 3]|every morning and every evening[e := n * 2 * 7]). How many {habit.things} does {person.he} {habit.do} in (~2* a week? [find e]|{m} weeks? [find e * m])
      {person} {habit} {n} {habit.things} on each weekday and {m} on each day of the weekend. How many is that in a week? [find n * 5 + m * 2]
      {person} {habit} {n} {habit.things} (~a month. How many is that in a year? [find n * 12]|a week. How many is that in a year? [find n * 52]|a day. How many is that in the month of (April|June|September|November)? [find n * 30])
      [t := 7 * n] {person} {habit} {t} {habit.things} in a week, the same number every day. How many is that each day? [find t / 7]
  dozens:
    weight: 1.2
    plan: n ~ 2..9; t := 12 * n; c ~ 2..11; g ~ 2, 3, 4, 6; o ~ 12
    lexicon:
      baked: |
        many
        (eggs|cookies|donuts|roses|bagels|muffins|pencils|tamales)
    text: |
      3* {person} (buys|has|brings) (2* {t:dozens}[d := t]|{o:dozens}[d := o]) {baked}. (~{person.he} (gives away|uses|sells) {c}. How many are left? [find d - c]|{person.he} gets {c} more. How many {baked} does {person.he} have? [find d + c]|{g} people share them equally. How many does each get? [find d / g]|Each one costs {c:money}. What is the total cost? [find d * c]|0.5* How many {baked} is that? [find d])
