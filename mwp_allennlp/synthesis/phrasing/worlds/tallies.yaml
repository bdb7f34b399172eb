# Several counts are told, by person, thing and occasion, and the question picks some of them.
lexicon:
  deed: |
    did; do; first; second; all
    picked; pick; (apples|plums|strawberries); (pears|peaches|cherries); pieces of fruit
    sold; sell; (cakes|pies|muffins); (cookies|tarts|bagels); baked goods
    saw; see; (robins|ducks|owls); (sparrows|geese|crows); birds
    read; read; (mysteries|novels); (biographies|comics); books
    planted; plant; (tulips|roses); (daisies|sunflowers); flowers
    washed; wash; (cars|vans); (trucks|buses); vehicles
    caught; catch; (trout|bass); (catfish|perch); fish
    made; make; (bracelets|rings); (necklaces|earrings); pieces of jewelry
    solved; solve; addition problems; subtraction problems; problems
    delivered; deliver; (letters|postcards); (parcels|magazines); pieces of mail
    folded; fold; (shirts|sweaters); (towels|sheets); pieces of laundry
    drew; draw; (circles|stars); (squares|triangles); shapes
    recycled; recycle; cans; (bottles|jars); containers
    fed; feed; (cows|horses); (goats|pigs|sheep); animals
    took; take; (color|indoor) photos; (black-and-white|outdoor) photos; photos
  crowd: |
    all; first; second; third; where; come; came; go; went
    (children|students|kids); boys; girls; teachers; (on the playground|in the gym|in the library); come; came; leave; left
    (people|passengers); men; women; dogs; on the (bus|train|ferry); get on; got on; get off; got off
    birds; (crows|pigeons); (sparrows|finches); (squirrels|nests); (in a tree|on a roof|on the fence); land; landed; fly away; flew away
    (animals); (frogs|ducks); (turtles|swans); (lily pads|boats); (in the pond|at the lake); arrive; arrived; swim away; swam away
    vehicles; cars; (trucks|vans); (people|trees); in the (parking lot|garage); drive in; drove in; drive away; drove away
    insects; (bees|ants); (butterflies|beetles); (flowers|birds); in the (garden|yard); come; came; go away; went away
    (customers|guests); adults; children; tables; in the (restaurant|cafe|shop); walk in; walked in; leave; left
    animals; (cows|horses); (sheep|goats); (farmers|tractors); in the (field|barn); wander in; wandered in; run off; ran off
phrases:
  he: |
    3* {person.he}
    {person}
scenarios:
  things_and_occasions:
    weight: 3
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s; d ~ 2..s
    phrases:
      question: |
        2* How many {deed.first} did <he> {deed.do}( <overall>|)? [find a + c]
        2* How many {deed.second} did <he> {deed.do}( <overall>|)? [find b + d]
        How many {deed.all} did <he> {deed.do} {occasion.first}? [find a + b]
        How many {deed.all} did <he> {deed.do} {occasion.second}? [find c + d]
        How many {deed.all} did <he> {deed.do} <overall>? [find a + b + c + d]
        How many more {deed.first} did <he> {deed.do} (~{occasion.first} than {occasion.second}? [find a - c]|{occasion.second} than {occasion.first}? [find c - a])
        How many (~more {deed.first} than {deed.second} did <he> {deed.do} {occasion.second}? [find c - d]|fewer {deed.first} than {deed.second} did <he> {deed.do} {occasion.first}? [find b - a]|more {deed.second} than {deed.first} did <he> {deed.do} <overall>? [find (b + d) - (a + c)])
        0.4* How many {deed.second} did <he> {deed.do} {occasion.first}? [find b]
        0.4* How many ({deed.first} did <he> {deed.do} {occasion.third}|{unrelated} did <he> buy)? [unanswerable]
    text: |
      <sized> {person} {deed} {a} {deed.first} and {b} {deed.second} {occasion.first}. {occasion.second}, <he> {deed} ({c} {deed.first} and {d} {deed.second}|{d} {deed.second} and {c} {deed.first}). <~question>
      <sized> {person} {deed} {a} {deed.first} {occasion.first} and {c} {occasion.second}. <he> also {deed} {b} {deed.second} {occasion.first} and {d} {occasion.second}. <~question>
  people_and_things:
    weight: 2
    plan: a ~ 2..s; b ~ 2..s; c ~ 2..s; d ~ 2..s
    phrases:
      question: |
        3* How many {deed.first} did they {deed.do}( <overall>|)? [find a + b]
        How many {deed.all} did {person2} {deed.do}? [find b + c]
        How many {deed.all} did they {deed.do} <overall>? [find a + b + c]
        2* How many (~more {deed.first} did {person} {deed.do} than {person2}? [find a - b]|more {deed.first} did {person2} {deed.do} than {person}? [find b - a]|fewer {deed.first} did {person} {deed.do} than {person2}? [find b - a])
        How many more (~{deed.second} than {deed.first} did {person2} {deed.do}? [find c - b]|{deed.first} than {deed.second} did {person2} {deed.do}? [find b - c])
    text: |
      <sized> ({person} {deed} {a} {deed.first}. & {person2} {deed} ({b} {deed.first} and {c} {deed.second}|{c} {deed.second} and {b} {deed.first}).) <~question>
      0.6* <sized> ({person} {deed} {a} {deed.first}. & {person2} {deed} {b} {deed.first}. & {person3} {deed} {c} {deed.second}. & {person4} {deed} {d} {deed.first}.) How many (~{deed.first} did they {deed.do} <overall>? [find a + b + d]|{deed.first} did {person} and {person4} {deed.do}? [find a + d]|{deed.all} did they {deed.do} <overall>? [find a + b + c + d])
  events_compared:
    weight: 3
    plan: a ~ s+2..3*s; b ~ 2..s; c ~ 2..s; d ~ 2..s
    phrases:
      up_down: |
        2* How many more {stuff} did <he> {stuff.up} than {stuff.down}? [find b - c]
        2* How many more {stuff} did <he> {stuff.down} than {stuff.up}? [find c - b]
        How many fewer {stuff} did <he> {stuff.down} than {stuff.up}? [find b - c]
        2* How many {stuff} does <he> have now? [find a + b - c]
        How many (~more {stuff} does <he> have now than <originally>? [find b - c]|fewer {stuff} does <he> have now than <originally>? [find c - b])
        0.4* How many {stuff} did <he> (~{stuff.up}? [find b]|{stuff.down}? [find c])
      twice_down: |
        2* How many {stuff} did <he> {stuff.down}( <overall>|)? [find b + c]
        2* How many more {stuff} did <he> {stuff.down} (~{occasion.first} than {occasion.second}? [find b - c]|{occasion.second} than {occasion.first}? [find c - b])
        2* How many {stuff} (does <he> have left|are left|did <he> not {stuff.down})? [find a - b - c]
        How many {stuff} did <he> have left after what happened {occasion.first}? [find a - b]
      two_takers: |
        2* How many {stuff} did <he> give away( <overall>|)? [find b + c]
        2* How many more {stuff} did (~<he> give to {person2} than to {person3}? [find b - c]|{person3} get than {person2}? [find c - b])
        2* How many {stuff} (does {person} have left|did {person} keep)? [find a - b - c]
        0.4* How many {stuff} did {person3} (get|receive)? [find c]
    text: |
      <sized> {person} had {a} {stuff}. <he> ({stuff.upd} {b} more (and|but) {stuff.downd} {c}|{stuff.downd} {c}( of them|) and then {stuff.upd} {b} (more|new ones)). <~up_down>
      <sized> {person} (had|{stuff.upd}) {a} {stuff}. <he> {stuff.downd} {b} {occasion.first} and {c}( more|) {occasion.second}. <~twice_down> [if a > b + c]
      <sized> {person} had {a} {stuff}. <he> gave ({b} to {person2} and {c} to {person3}|{person2} {b} {stuff} and {person3} {c}). <~two_takers> [if a > b + c]
      0.6* <sized> {person} {deed} {b} {deed.first} {occasion.first}, {c} {occasion.second}(,|) and {d} {occasion.third}. How many (~{deed.first} did <he> {deed.do} {occasion.span}? [find b + c + d]|did <he> {deed.do} {occasion.first} and {occasion.third}? [find b + d]|more did <he> {deed.do} {occasion.third} than {occasion.second}? [find d - c]|fewer did <he> {deed.do} {occasion.first} than {occasion.second}? [find c - b])
  crowds:
    weight: 3
    plan: a ~ 4..2*s; b ~ 4..2*s; c ~ 2..s; d ~ 2..s; if a > c; if b > c
    phrases:
      move: |
        {c} more {crowd.first} {crowd.came}. [f := a + c; g := b; t := a + b + c]
        {c} more {crowd.second} {crowd.came}. [f := a; g := b + c; t := a + b + c]
        {c}( of the|) {crowd.first} {crowd.went}. [f := a - c; g := b; t := a + b - c]
        {c}( of the|) {crowd.second} {crowd.went}. [f := a; g := b - c; t := a + b - c]
      question: |
        2* How many {crowd.first} are (there|{crowd.where}) now? [find f]
        2* How many {crowd.second} are (there|{crowd.where}) now? [find g]
        2* How many {crowd} are (there|{crowd.where}) now? [find t]
        How many more (~{crowd.first} than {crowd.second} are there now? [find f - g]|{crowd.second} than {crowd.first} are there now? [find g - f])
        0.5* How many {crowd} were there <originally>? [find a + b]
    text: |
      3* <sized> (There were {a} {crowd.first} and {b} {crowd.second}|{a} {crowd.first} and {b} {crowd.second} were) {crowd.where}. (4* |There were also {d} {crowd.third}.) <afterwards> <~move> <~question>
      <sized> There were {a} {crowd} {crowd.where}. {c} {crowd.went} and {d} (more|others) {crowd.came}. How many (~{crowd} are there now? [find a - c + d]|more {crowd} {crowd.came} than {crowd.went}? [find d - c]|more {crowd} {crowd.went} than {crowd.came}? [find c - d]|of the first {crowd} did not {crowd.go}? [find a - c])
      <sized> There were {a} {crowd} {crowd.where}. (~All but {c} {crowd.went}. [f := c; g := a - c]|{c} of them {crowd.went}. [f := a - c; g := c]|{c} of them did not {crowd.go}, but the rest did. [f := c; g := a - c]) How many {crowd} (~(stayed|are still there|did not {crowd.go})? [find f]|{crowd.went}? [find g])
      <sized> There are {a} {crowd} {crowd.where}. (~{c} are {crowd.first}[f := c; g := a - c]|{c} are not {crowd.first}[f := a - c; g := c]|all except {c} are {crowd.first}[f := a - c; g := c]). (3* |There are also {d} {crowd.third}.) How many of the {crowd} are (~not {crowd.first}? [find g]|0.6* {crowd.first}? [find f])
      <sized> There are {a} {crowd.first}, ({b} {crowd.second} and {d} {crowd.third}|{d} {crowd.third} and {b} {crowd.second}) {crowd.where}. How many (~2* {crowd} are there? [find a + b]|more {crowd.first} than {crowd.third} are there? [find a - d]|fewer {crowd.third} than {crowd.second} are there? [find b - d]|0.3* {unrelated} are there? [unanswerable])
