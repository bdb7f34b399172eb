lexicon:
  mix: |
    as; bs; all; where
    3* boys; girls; (students|children|pupils); (in a year group|in a school|at a camp|in the band)
    2* girls; boys; (students|children); (at a dance|in a club|on a trip)
    men; women; people; (at a conference|in a choir|in an office)
    cats; dogs; animals; at a shelter
    red marbles; blue marbles; marbles; in a (bag|jar)
    apples; oranges; pieces of fruit; in a (basket|box)
    cars; trucks; vehicles; in a parking lot
    adults; children; people; (at a show|on a ferry)
    roses; daisies; flowers; in a garden
    fiction books; nonfiction books; books; on a shelf
  unit_rate: |
    said; by_a; by_b; as; rates
    a car (travels|goes) {b} miles on {a} gallons of gas; how far can it go on {c} gallons; how many gallons does it need (for|to go) {d} miles; 2..15; 18..40
    a car uses {a} liters of (fuel|petrol) to travel {b} km; how far can it travel on {c} liters; how many liters does it use for {d} km; 3..30; 8..18
    a (printer|copier) prints {b} pages in {a} minutes; how many pages (can|will) it print in {c} minutes; how (long|many minutes) will it take to print {d} pages; 2..20; 8..45
    a machine (makes|fills|packs) {b} bottles in {a} minutes; how many bottles is that in {c} minutes; how long does it need for {d} bottles; 2..30; 10..90
    {person} (can type|types) {b} words in {a} minutes; how many words can {person.he} type in {c} minutes; how long will it take {person.him} to type {d} words; 2..20; 30..75
    {person} reads {b} pages in {a} hours; how many pages can {person.he} read in {c} hours; how many hours will {person.he} need for {d} pages; 2..9; 20..60
    2* a recipe (uses|calls for|needs) {a} cups of flour (for|to make) {b} cookies; how many cookies can be made with {c} cups; how (many cups of|much) flour (do you need|is needed) for {d} cookies; 2..9; 6..18
    it takes {a} eggs to make {b} pancakes; how many pancakes can you make with {c} eggs; how many eggs are needed for {d} pancakes; 2..12; 3..8
    2* on a map, {a} cm (represents|stands for) {b} km; how far apart are towns that are {c} cm apart on the map; how long on the map is a road of {d} km; 2..12; 5..50 by 5
    on a scale drawing, {a} inches represent {b} feet; how long is a wall that measures {c} inches on the drawing; how many inches represent {d} feet; 2..12; 2..12
    {person} earns {b:money} (in|for) {a} hours; how much (will|does) {person.he} earn in {c} hours; how many hours must {person.he} work to earn {d:money}; 2..20; 9..25
    3* {a} {bought} cost {b:money}; (how much (do|will|would) {c} {bought} cost|what is the cost of {c} {bought}); how many {bought} can you buy (for|with) {d:money}; 2..15; 2..9
    {a} cans of paint cover {b} square meters; what area will {c} cans cover; how many cans are needed for {d} square meters; 2..12; 8..30
    a (tap|hose) delivers {b} liters in {a} minutes; how many liters does it deliver in {c} minutes; how long does it take to deliver {d} liters; 2..25; 4..20
    a train covers {b} km in {a} hours; how far will it go in {c} hours; how long will it take to cover {d} km; 2..9; 60..140 by 5
    {a} bricks weigh {b} kg; how much do {c} bricks weigh; how many bricks weigh {d} kg; 3..40; 2..4
  bought: |
    many
    (pens|notebooks|tickets|pounds of apples|kg of rice|muffins|melons|batteries|candles|yards of fabric|sandwiches)
phrases:
  ratio: |
    3* {a:digits}:{b:digits}
    2* {a:digits} to {b:digits}
    0.5* {a:digits} : {b:digits}
scenarios:
  split_total:
    weight: 5
    plan: &ratio a ~ 1..9; b ~ 2..9; if gcd(a, b) == 1; m ~ 2..8, 2..12, 3..30; p := a * m; q := b * m
    phrases:
      ask: |
        (2* How many {mix} are there? [find x]|2* How many {mix.bs} are there? [find y]|How many of each are there?|0.4* How many more {mix.bs} than {mix} are there? [find y - x])
    text: |
      3* The ratio of {mix} to {mix.bs} {mix.where} is <ratio>. There are {n} {mix.all}( <inall>|). <ask> [x := p; y := q; x / y = a / b; x + y = n; x is {mix}; y is {mix.bs}]
      2* There are {n} {mix.all} {mix.where}. (The ratio of {mix} to {mix.bs} is <ratio>|For every {a=2..7} {mix} there are {b} {mix.bs}). <ask> [x := p; y := q; x + y = n; x / y = a / b; x is {mix}; y is {mix.bs}]
      3* ({person} and {person2} (share|split|divide) {n:money}|{n:money} is (shared|divided) between {person} and {person2}) in the ratio <ratio>. How much does ({person} [find x]|{person2} [find y]|each) (get|receive)? [m ~ 5..80 by 5; x := p; y := q; x + y = n; x / y = a / b; x is {person}; y is {person2}]
      {person} and {person2} share {n} {collectible} in the ratio <ratio>. How many does ({person} [find x]|{person2} [find y]|each) get? [x := p; y := q; x + y = n; x / y = a / b; x is {person}; y is {person2}]
      (Divide|Share|Split) ({n}|{n:money}) in the ratio <ratio>. [x := p; y := q; x + y = n; x / y = a / b]
      (Concrete is mixed from cement and sand [x is cement; y is sand]|A drink is made of syrup and water [x is syrup; y is water]|Green paint is made from blue and yellow [x is blue; y is yellow]) in the ratio <ratio>. How much of each is needed for {n} liters? [x := p; y := q; x / y = a / b; x + y = n]
  two_numbers:
    weight: 2
    plan: a ~ 1..9; b ~ 2..11; if gcd(a, b) == 1; m ~ 2..20; x := a * m; y := b * m; x / y = a / b; two ~ 2
    phrases:
      ask: |
        (2* Find the numbers.|What are the numbers?|What is the larger number? [find max()]|Find the smaller number. [find min()])
    text: |
      2* ({two:word} numbers are in the ratio|The ratio of {two:word} numbers is) <ratio>(. | and )(2* their sum is {s} [sum(cnt=two) = s]|their difference is {s} [y - x = s]). <ask>
      The sum of {two:word} numbers is {s} and their ratio is <ratio>. <ask> [sum(cnt=two) = s]
      0.7* The length and width of a rectangle are in the ratio <ratio>. The perimeter is {s} {length_unit}. (Find the dimensions.|What is the length? [find x]) [a ~ 3..9; b ~ 2..a-1; 2 * x + 2 * y = s; x is length; y is width]
      0.7* The ages of {person} and {person2} are in the ratio <ratio>. (The sum of their ages is {s} [x + y = s]|In {t=2..10} years their ages will add up to {s} [(x + t) + (y + t) = s]). How old is ({person} [find x]|{person2} [find y]|each)? [m ~ 2..7; x is {person}; y is {person2}]
  one_part_given:
    weight: 3
    plan: *ratio
    text: |
      3* The ratio of {mix} to {mix.bs} {mix.where} is <ratio>. (If there are {p} {mix}, how many {mix.bs} are there?|There are {p} {mix}. How many {mix.bs} are there?) [find p / a * b]
      2* The ratio of {mix} to {mix.bs} {mix.where} is <ratio>. (If there are {q} {mix.bs}, how many {mix} are there?|There are {q} {mix.bs}. How many {mix} are there?) [find q / b * a]
      For every {a=2..7} {mix} {mix.where} there are {b} {mix.bs}. (There are {p} {mix}. How many {mix.bs} are there? [find p / a * b]|There are {q} {mix.bs}. How many {mix} are there? [find q / b * a])
      The ratio of {mix} to {mix.bs} {mix.where} is <ratio>. There are {p} {mix}. How many {mix.all} are there <inall>? [find p / a * (a + b)]
      A recipe uses (sugar and flour in the ratio <ratio>. How much flour goes with {p} grams of sugar|rice and water in the ratio <ratio>. How much water is needed for {p} grams of rice)? [m ~ 20..100 by 10; find p / a * b]
      The ratio of {mix} to {mix.bs} {mix.where} is <ratio>. There are {d} more {mix.bs} than {mix}. How many ({mix} [find x]|{mix.bs} [find y]|{mix.all} [find x + y]) are there? [x := p; y := q; x / y = a / b; y = d + x; x is {mix}; y is {mix.bs}]
  three_parts:
    weight: 1.5
    plan: a ~ 1..4; b ~ a+1..6; c ~ b+1..9; x ~ 2..40
    phrases:
      ratio: |
        {a:digits}:{b:digits}:{c:digits}
      parts: |
        (2* #1 [find a * x, b * x, c * x]|#2 [find c * x]|#3 [find a * x])
    text: |
      2* ({n:money} is (shared|divided) among {person}, {person2} and {person3}|{person}, {person2} and {person3} (share|split) {n:money}) in the ratio <ratio>. How much does (each [find a * x, b * x, c * x]|{person} [find a * x]|{person2} [find b * x]|{person3} [find c * x]) get? [x ~ 5..100 by 5; a * x + b * x + c * x = n]
      The angles of a triangle are in the ratio <ratio>. <parts Find the angles., What is the largest angle?, Find the smallest angle.> [x := 180 / (a + b + c); a * x + b * x + c * x = 180]
      The sides of a triangle are in the ratio <ratio> and its perimeter is {n} {length_unit}. <parts Find the sides., How long is the longest side?, How long is the shortest side?> [x ~ 2..9; if a + b > c; a * x + b * x + c * x = n]
  proportion:
    weight: 7
    plan: a ~ {unit_rate.as}; c ~ {unit_rate.as}; if a != c; r ~ {unit_rate.rates}; b := a * r; d := c * r
    text: |
      3* {unit_rate}. (At (this|that|the same) rate, ||){unit_rate.by_a}? [find b / a * c]
      2* {unit_rate}. (At (this|that|the same) rate, ||){unit_rate.by_b}? [find d / (b / a)]
      If {unit_rate}, ({unit_rate.by_a} [find b / a * c]|{unit_rate.by_b} [find d / (b / a)])?
  scaling:
    weight: 1.5
    answers: decimal
    plan: a ~ 2..8; c ~ 3..24; if a != c
    text: |
      2* A recipe (for {a} (people|servings)|that serves {a}) (needs|uses|calls for) ({b=100..600 by 50} grams of (flour|rice|pasta)|{b=2..6} cups of (milk|stock)). How much (is needed|do you need) for {c}( people|)? [find b / a * c]
      A (pole|post|fence post) {b=3..8} feet tall casts a shadow {a} feet long. At the same time a (tree|building|flagpole) casts a shadow {c=10..60} feet long. How tall is it? [find b / a * c]
      A photo {a} inches wide and {b=a+1..a+4} inches tall is enlarged to {c=a+2..24} inches wide. How tall is (it now|the enlargement)? [find b / a * c]
      {b=2..7} out of every {a=10, 20, 25, 50} (bulbs|parts|phones) tested are faulty. How many faulty ones would you expect (in|among) {c=100..2000 by 100}? [find b / a * c]
