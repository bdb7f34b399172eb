lexicon:
  show: |
    name; seller
    (school play|school musical|talent show|spring concert|band concert); (the drama club|the school|the box office)
    (concert|comedy night|dance recital|magic show|puppet show|matinee); (the theater|the box office|the theatre)
    (basketball game|football game|hockey match|baseball game|soccer match); (the club|the school|the stadium)
    (museum|zoo|aquarium|county fair|water park|planetarium|circus|carnival|cinema); the ticket (office|booth)
    (pancake breakfast|charity dinner|spaghetti supper|fundraiser); (the church|the PTA|the scout troop)
  pair: |
    a; as; b; bs; seller; prices
    large pizza; large pizzas; small pizza; small pizzas; a pizzeria; 10..18
    hardcover; hardcovers; paperback; paperbacks; a bookstore; 12..25
    cake; cakes; pie; pies; a bakery; 9..20
    hamburger; hamburgers; hot dog; hot dogs; a snack bar; 3..7 by 1/2
    sweatshirt; sweatshirts; T-shirt; T-shirts; the school store; 15..30
    rose; roses; carnation; carnations; a florist; 2..5 by 1/2
    notebook; notebooks; pen; pens; a stationery shop; 2..6 by 1/4
    muffin; muffins; cookie; cookies; a cafe; 2..4 by 1/4
    sandwich; sandwiches; drink; drinks; a deli; 4..9 by 1/2
    jacket; jackets; cap; caps; a sports shop; 30..60 by 5
    necklace; necklaces; bracelet; bracelets; a craft stall; 8..24
    tree; trees; shrub; shrubs; a garden center; 20..45
    burrito; burritos; taco; tacos; a food truck; 5..9 by 1/2
    latte; lattes; bagel; bagels; a coffee shop; 3..6 by 1/4
    poster; posters; keychain; keychains; a gift shop; 6..14
    mango; mangoes; orange; oranges; a fruit stand; 2..3 by 1/4
    table; tables; chair; chairs; a furniture store; 60..150 by 10
    shirt; shirts; tie; ties; a clothing store; 18..36
    basketball; basketballs; baseball; baseballs; a sporting goods store; 14..30
    marker; markers; eraser; erasers; the campus shop; 2..3 by 1/4
    coffee; coffees; doughnut; doughnuts; a diner; 2..4 by 1/4
    game; games; DVD; DVDs; a secondhand shop; 10..30
  two_legs: |
    many
    (chickens|chickens|ducks|hens|geese|turkeys)
  four_legs: |
    many
    (cows|pigs|goats|sheep|rabbits|horses|dogs)
  holder: |
    as; bs; big; small; things; whole; hold; a; b
    buses; vans; 30..52; 6..15; (students|passengers); (A school trip uses|For a field trip, a school hired); (holds|carries|seats); bus; van
    vans; cars; 7..12; 4..5; people; (A club takes|A team travels in); (holds|carries|seats); van; car
    large tables; small tables; 6..12; 2..4; (guests|people); (A restaurant has|A wedding hall has); seats; large table; small table
    large boxes; small boxes; 20..48; 6..15; (books|candles|jars); (A warehouse packed|A shop ordered); holds; large box; small box
    rowboats; canoes; 4..6; 2..3; (campers|people); (A camp rented|A youth group hired); (holds|carries); rowboat; canoe
    cabins; tents; 6..10; 2..4; (campers|scouts); (A campsite has|A summer camp has); sleeps; cabin; tent
    big packs; small packs; 10..24; 4..8; (batteries|pens|buns); (A teacher bought|An office ordered); (contains|has); big pack; small pack
  seat: |
    a; b; as; bs; who_a; who_b
    4* adult; child; adult tickets; child tickets; adults; children
    2* adult; children's; adult tickets; children's tickets; adults; children
    4* adult; student; adult tickets; student tickets; adults; students
    regular; senior; regular tickets; senior tickets; adults; seniors
    non-member; member; non-member tickets; member tickets; non-members; members
  place: |
    as; bs
    (floor|orchestra) seats; balcony seats
    (reserved|VIP) tickets; general admission tickets
    first class tickets; economy tickets
    evening tickets; afternoon tickets
    door tickets; advance tickets
phrases:
  # The words for x and y.
  howmany: |
    4* How many of each (#3|#3|kind|type) #4?
    2* How many #1 and how many #2 #4? [find x, y]
    Find the number of #1 and the number of #2. [find x, y]
    3* How many #1 #4? [find x]
    3* How many #2 #4? [find y]
    0.4* How many more #1 than #2 #4? [find x - y]
  takings: |
    (for a total of|for|, bringing in|, which raised|and took in|and collected) {t:money}
  prices: |
    3* #1 (cost|were|are|sell for) {a:money}( each|) and #2 (cost |){b:money}( each|)
    #1 cost {a:money}( each|)(, while|.|, but) #2 cost {b:money}( each|)
    #2 (cost|are) {b:money}( each|) and #1 (cost|are) {a:money}( each|)
scenarios:
  tickets:
    weight: 6
    plan: |
      x ~ 12..90, 40..300; y ~ 12..90, 40..300; a ~ 5..15, 4..12 by 1/2, 10..30; b ~ 2..a-1, 3/2..a-1 by 1/2
      x + y = n; a * x + b * y = t; x is {seat.as} / {seat.who_a} / {seat.a}; y is {seat.bs} / {seat.who_b} / {seat.b}
    phrases:
      cost: |
        2* <prices {seat.as}, {seat.bs}>.
        2* (Tickets (to|for) (a|the) {show} (cost|are|were)|Admission to (a|the) {show} (is|costs)|The {show} charges) {a:money} for {seat.who_a} and {b:money} for {seat.who_b}.
        At the {show}, <prices {seat.as}, {seat.bs}>.
        A {seat.a} ticket (to the {show} |)costs {a:money} and a {seat.b} ticket costs {b:money}.
      sold: |
        3* (On {day}, |Last night, |In all, ||){n} tickets were sold (for a total of|for|, bringing in|, raising) {t:money}.
        2* {show.seller} sold {n} tickets <takings>.
        (A total of|Altogether) {n} (people attended|tickets were sold)( and|.) (the (receipts|takings|ticket sales) (were|came to|totaled) {t:money}|{t:money} was collected).
        {t:money} was (collected|raised|taken) from (the sale of |){n} tickets.
      ask: |
        3* <howmany {seat.as}, {seat.bs}, (ticket|type of ticket|kind of ticket), were sold>
        How many ({seat.who_a} [find x]|{seat.who_b} [find y]|{seat.who_a} and how many {seat.who_b} [find x, y]) (attended|were there|came|bought tickets)?
    text: |
      6* <cost> <sold> (12* |The doors opened at {h=2..7:digits} pm.|The building holds {c=700..1200 by 50} people.) <ask>
      2* {show.seller} sold {n} tickets (to|for) the {show}. <prices {seat.as}, {seat.bs}>. (The total collected was|Sales came to|They made) {t:money}. <ask>
      <cost> If {n} tickets were sold for {t:money}, <howmany {seat.as}, {seat.bs}, kind, were sold>
      (A group of {n} people|A party of {n}) paid {t:money} to (get into|go to) the {show}. <prices {seat.as}, {seat.bs}>. How many ({seat.who_a} [find x]|{seat.who_b} [find y]|{seat.who_a} and how many {seat.who_b} [find x, y]) were in the group? [x ~ 2..12; y ~ 2..15]
      0.6* How many ({seat.as} [find x]|{seat.bs} [find y]) were sold if {n} tickets brought in {t:money}, and <prices {seat.as}, {seat.bs}>?
      {n} people (went to|came to|attended) the {show}. {seat.who_a} paid {a:money} and {seat.who_b} paid {b:money}, and (the total was|together they paid|the takings were) {t:money}. How many ({seat.who_a} [find x]|{seat.who_b} [find y]|of each) were there?
      0.8* We sold {n} tickets for our (play|concert|fundraiser) and made {t:money}. <prices {seat.as}, {seat.bs}>. <howmany {seat.as}, {seat.bs}, kind, did we sell>
      0.7* The {show} took in {t:money} from {n} tickets, at {a:money} each for {seat.who_a} and {b:money} each for {seat.who_b}. <howmany {seat.as}, {seat.bs}, kind, were sold>
  seats:
    weight: 1.5
    plan: |
      x ~ 20..200; y ~ 20..400; a ~ 15..80 by 5; b ~ 8..a-3; x + y = n; a * x + b * y = t
      x is {place.as}; y is {place.bs}
    text: |
      (<prices {place.as}, {place.bs}>. & (A total of {n} tickets were sold for|Selling {n} tickets brought in) {t:money}.) <howmany {place.as}, {place.bs}, kind, were sold>
  tickets_compared:
    weight: 2
    plan: |
      y ~ 15..150; a ~ 5..15; b ~ 2..a-1; a * x + b * y = t
      x is {seat.as} / {seat.who_a}; y is {seat.bs} / {seat.who_b}
    text: |
      (At the {show}, |)<prices {seat.as}, {seat.bs}>. ({show.seller} sold <asmany x, y, {seat.as}, 5..40> {seat.bs}. & (Total sales were|The takings came to|Ticket sales totaled) {t:money}.) <howmany {seat.as}, {seat.bs}, kind, were sold>
      The {show} charges {a:money} for {seat.who_a} and {b:money} for {seat.who_b}. On {day} there were <asmany y, x, {seat.who_b}, 5..40> {seat.who_a}, and {t:money} was collected. <howmany {seat.who_a}, {seat.who_b}, kind, (came|were there)> [x ~ 15..120]
  goods:
    weight: 5
    plan: |
      x ~ 2..15; y ~ 2..15; a ~ {pair.prices}; b ~ 1..a-1, 1/2..a-1/2 by 1/4; if b > a / 4; x + y = n; a * x + b * y = t
      x is {pair.as} / {pair.a}; y is {pair.bs} / {pair.b}
    text: |
      3* {person} (bought|ordered|picked up) (a total of |){n} {pair.as} and {pair.bs} (for|and paid|, spending) {t:money}. (<prices {pair.as}, {pair.bs}>|Each {pair.a} cost {a:money} and each {pair.b} cost {b:money}). <howmany {pair.as}, {pair.bs}, (), did {person.he} (buy|get)>
      2* <prices {pair.as}, {pair.bs}>. {adult} (spent {t:money} on {n} (items|of them)|bought {n} (items|of them) <inall> for {t:money}). <howmany {pair.as}, {pair.bs}, (), did {adult.he} buy>
      3* {pair.seller} sells {pair.as} for {a:money}( each|) and {pair.bs} for {b:money}( each|). (On {day}|Yesterday|One day|Last week) it sold {n} (of them|items) <takings>. <howmany {pair.as}, {pair.bs}, (), (were sold|did it sell)> [x ~ 8..70; y ~ 8..70]
      I bought some {pair.as} at {a:money} each and some {pair.bs} at {b:money} each. I got {n} (items|things) <inall> and (paid|spent) {t:money}. <howmany {pair.as}, {pair.bs}, (), did I buy>
      {pair.as} are {a:money} and {pair.bs} are {b:money}. If {n} were sold for {t:money} <inall>, how many were ({pair.as} [find x]|{pair.bs} [find y])?
      0.8* An order of {n} {pair.as} and {pair.bs} (came to|cost|totaled) {t:money}. A {pair.a} is {a:money} and a {pair.b} is {b:money}. <howmany {pair.as}, {pair.bs}, (), were in the order>
  goods_compared:
    weight: 1.5
    plan: |
      y ~ 2..20; a ~ {pair.prices}; b ~ 1..a-1, 1/2..a-1/2 by 1/4; if b > a / 4; a * x + b * y = t
      x is {pair.as}; y is {pair.bs}
    text: |
      2* <prices {pair.as}, {pair.bs}>. {person} bought <asmany x, y, {pair.as}, 2..6> {pair.bs} and (spent|paid) {t:money}( <inall>|). <howmany {pair.as}, {pair.bs}, (), did {person.he} buy>
      {pair.seller} sold <asmany x, y, {pair.as}, 2..12> {pair.bs}. <prices {pair.as}, {pair.bs}>. Sales came to {t:money}. <howmany {pair.as}, {pair.bs}, (), were sold>
  two_purchases:
    weight: 6
    answers: decimal
    plan: |
      x ~ {pair.prices}; y ~ 1..x-1, 1/2..x-1/2 by 1/4; if y > x / 5; a ~ 2..7; b ~ 2..8; c ~ 2..8; d ~ 2..7
      if a * d != b * c; x is {pair.as} / {pair.a}; y is {pair.bs} / {pair.b}
    phrases:
      first: |
        8* {a} {pair.as} and {b} {pair.bs} [a * x + b * y = s]
        {a} {pair.as} and a {pair.b} [a * x + y = s; b ~ 1]
      second: |
        8* {c} {pair.as} and {d} {pair.bs} [c * x + d * y = t]
        a {pair.a} and {d} {pair.bs} [x + d * y = t; c ~ 1]
        {c=1} {pair.a} and {d} {pair.bs} [c * x + d * y = t]
        0.6* {d} {pair.bs} and {c} {pair.as} [c * x + d * y = t]
      ask: |
        3* (Find the (cost|price) of each( item|).|How much does each (item |)cost?|What is the price of each?)
        2* <whatis the (cost|price) of (a|one) {pair.a} and (the (cost|price) |)of (a|one) {pair.b}> [find x, y]
        3* (<whatis the (cost|price) of (a|one) {pair.a}>|How much does (a|one|each) {pair.a} cost?|How much is a {pair.a}?) [find x]
        3* (<whatis the (cost|price) of (a|one) {pair.b}>|How much does (a|one|each) {pair.b} cost?|How much is a {pair.b}?) [find y]
        0.6* How much would {e=2..9} {pair.as} and {f=2..9} {pair.bs} cost? [find e * x + f * y]
    text: |
      4* <first> cost {s:money}(. |, while |, and )<second> cost {t:money}. <ask>
      4* (At {pair.seller}, |){person} (bought <first> for {s:money}|paid {s:money} for <first>). (At the same prices, ||){person2} (bought <second> for {t:money}|paid {t:money} for <second>). <ask>
      On {day} {pair.seller} sold <first> for {s:money}. (The next day|On {day2}) it sold <second> for {t:money}. <ask>
      (The cost of|The bill for) <first> is {s:money}. (The cost of|The bill for) <second> is {t:money}. <ask>
      If <first> cost {s:money} and <second> cost {t:money}, how much does a ({pair.a} [find x]|{pair.b} [find y]) cost?
  two_groups_of_tickets:
    weight: 1.5
    answers: decimal
    plan: |
      x ~ 6..20, 6..14 by 1/2; y ~ 3..x-1; a ~ 2..6; b ~ 2..9; c ~ 2..7; d ~ 2..9; if a * d != b * c
      a * x + b * y = s; c * x + d * y = t; x is {seat.as} / {seat.a} / {seat.who_a}; y is {seat.bs} / {seat.b} / {seat.who_b}
    phrases:
      ask: |
        (Find the price of each (kind|type) of ticket.|How much does each kind of ticket cost?)
        <whatis the price of a {seat.a} ticket and of a {seat.b} ticket> [find x, y]
        (How much is|What is the price of) (a {seat.a} ticket [find x]|a {seat.b} ticket [find y])?
    text: |
      (At the {show}, one family|One group) paid {s:money} for {a} {seat.as} and {b} {seat.bs}. Another paid {t:money} for {c} {seat.as} and {d} {seat.bs}. <ask>
      It costs {s:money} for {a} {seat.who_a} and {b} {seat.who_b} to go to the {show}, and {t:money} for {c} {seat.who_a} and {d} {seat.who_b}. <ask>
      On the first day of sales, {show.seller} sold {a} {seat.as} and {b} {seat.bs} for {s:money}. On the second day it took in {t:money} by selling {c} {seat.as} and {d} {seat.bs}. <ask>
  prices_compared:
    weight: 3
    answers: decimal
    plan: |
      top ~ {pair.prices}; if x > y; x is {pair.as} / {pair.a}; y is {pair.bs} / {pair.b}
    phrases:
      ask: |
        (How much does each cost?|Find the (price|cost) of each.)
        (How much (is the {pair.a}|does the {pair.a} cost)?|<whatis the price of the {pair.a}>) [find x]
        (How much (is the {pair.b}|does the {pair.b} cost)?|<whatis the price of the {pair.b}>) [find y]
    text: |
      2* A {pair.a} and a {pair.b} (cost {t:money} <together>|together cost {t:money}). The {pair.a} costs <dearer x, y, 1..y> the {pair.b}. <ask> [x + y = t; y ~ 1..top/2+1]
      {person} (paid {t:money} for|spent {t:money} on) a {pair.a} and a {pair.b}. The {pair.a} cost <dearer x, y, 1..y> the {pair.b}. <ask> [x + y = t; y ~ 1..top/2+1]
      3* (A {pair.a} costs <dearer x, y, 1..y> a {pair.b}. & ({a=2..6} {pair.as} and {b=2..8} {pair.bs} cost|{person} buys {a=2..6} {pair.as} and {b=2..8} {pair.bs} for) {t:money}.) (How much does (a {pair.a} [find x]|a {pair.b} [find y]) cost?|Find the price of each.) [a * x + b * y = t; y ~ 1..top/2+1]
  two_loads:
    weight: 1
    plan: |
      x ~ {holder.big}; y ~ {holder.small}; a ~ 2..8; b ~ 2..8; c ~ 2..8; d ~ 2..8; if a * d != b * c
      a * x + b * y = s; c * x + d * y = t; x is {holder.as}; y is {holder.bs}
    text: |
      {a} {holder.as} and {b} {holder.bs} (can |)hold {s} {holder.things}(. |, while ){c} {holder.as} and {d} {holder.bs} (can |)hold {t}( {holder.things}|). How many {holder.things} (does a {holder.a} hold [find x]|does a {holder.b} hold [find y]|fit in a {holder.a} and how many in a {holder.b})?
  heads_and_legs:
    weight: 3.5
    plan: x ~ 3..40; y ~ 3..40; x + y = n; x is {two_legs}; y is {four_legs}
    phrases:
      kinds: |
        {two_legs} and {four_legs} [2 * x + 4 * y = t]
        {four_legs} and {two_legs} [4 * y + 2 * x = t]
      ask: |
        2* How many of each( animal| kind|) #1?
        How many {two_legs} #1? [find x]
        How many {four_legs} #1? [find y]
        How many {two_legs} and how many {four_legs} #1? [find x, y]
    text: |
      3* (A farmer (has|keeps|raises)|On a farm there are|In a barnyard there are|A petting zoo has) <kinds>. (There are|Altogether there are|In all they have|Together they have) {n} heads and {t} (legs|legs|feet). <ask are there>
      2* {adult} (has|keeps) {n} animals(, all|:|, a mix of) <kinds>. (They have {t} legs <inall>|{adult.he} counts {t} legs). <ask does {adult.he} have>
      {person} (looks into a field of|sees some|visits a farm with) <kinds> and counts ({n} heads and {t} legs|{t} legs and {n} heads). <ask are there>
      There are {n} <kinds> in a (yard|field|barn), with {t} legs <inall>. <ask are there>
      0.7* A farm has {n} animals, {two_legs} with {a=2} legs and {four_legs} with {b=4} legs. There are {t} legs <inall>. <ask are there> [a * x + b * y = t]
  wheels:
    weight: 1.5
    plan: x ~ 3..40; y ~ 3..40; x + y = n; a ~ {kinds.a}; b ~ {kinds.b}; a * x + b * y = t; x is {kinds}; y is {kinds.bs}
    lexicon:
      kinds: |
        as; bs; a; b; parts; where; all
        3* cars; (motorcycles|motorbikes|bicycles); 4; 2; wheels; (a parking lot|a garage|a car park); vehicles
        3* bicycles; tricycles; 2; 3; wheels; (a bike shop|a playground|a shed); cycles
        spiders; (beetles|ants); 8; 6; legs; (a jar|a tank); creatures
        triangles; squares; 3; 4; sides; (a pattern|a box); shapes
    text: |
      (In {kinds.where} there are|{kinds.where} has) {n} {kinds} and {kinds.bs}(. They have|, with|. Altogether there are) {t} {kinds.parts}. <howmany {kinds}, {kinds.bs}, (), are there>
      {kinds.where} (has|holds) only {kinds} and {kinds.bs}. {person} counts {n} {kinds.all} and {t} {kinds.parts}. <howmany {kinds}, {kinds.bs}, (), are there>
  capacities:
    weight: 2
    plan: |
      x ~ 2..14; y ~ 2..16; a ~ {holder.big}; b ~ {holder.small}; x + y = n; a * x + b * y = t
      x is {holder.as} / {holder.a}; y is {holder.bs} / {holder.b}
    text: |
      2* {holder.whole} {n} {holder.as} and {holder.bs}( <inall>|). (Each|A) {holder.a} {holder.hold} {a} {holder.things} and (each|a) {holder.b} {holder.hold} {b}. (Together they hold|When all are full they hold|There is room for exactly) {t} {holder.things}. <howmany {holder.as}, {holder.bs}, (), are there>
      A {holder.a} {holder.hold} {a} {holder.things} and a {holder.b} {holder.hold} {b}. {t} {holder.things} exactly fill a total of {n} {holder.as} and {holder.bs}. <howmany {holder.as}, {holder.bs}, (), are (used|there)>
  test_points:
    weight: 2
    plan: x ~ 4..30; y ~ 2..15; a ~ 2..4; b ~ a+1..10; x + y = n; a * x + b * y = t; x is {question}; y is {question.b}
    lexicon:
      question: |
        a; b
        (multiple choice|multiple-choice) questions; (essay|short answer|open-ended) questions
        true/false questions; (multiple choice|fill-in) questions
        easy questions; hard questions
        short problems; long problems
    text: |
      2* A (test|quiz|math test|science exam) (has {n} questions and is worth {t} points|worth {t} points has {n} questions). {question} are worth {a} points( each|) and {question.b} are worth {b} points( each|). <howmany {question}, {question.b}, type of question, are (there|on the test)>
      On an exam, {question} score {a} marks and {question.b} score {b} marks. {person} got {n} (questions right|correct) and scored {t} marks. <howmany {question}, {question.b}, kind, did {person.he} get right>
  baskets:
    weight: 1.2
    plan: x ~ 3..25; y ~ 2..12; a ~ 2; b ~ 3; x + y = n; a * x + b * y = t
    text: |
      (In a basketball game, |Last night |)[x is @a; y is @b] {person} (made|sank) {n} (baskets|shots) (for a total of|and scored) {t} points. (Each was worth either {a} or {b} points|Some were worth {a} points and the rest {b} points). How many (were worth {a} points [find x]|were worth {b} points [find y]|of each kind did {person.he} make)?
      A basketball team scored {t} points with {n} baskets, all {a}-point or {b}-point shots. How many ({a}-point shots [find x]|{b}-point shots [find y]|of each) did they make? [x is @a; y is @b]
      A (soccer|hockey|football) team gets {a=3} points for a win and {b=1} point for a draw. It played {n} games without losing and has {t} points. How many (wins [find x]|draws [find y]|wins and how many draws) does it have? [x is wins / win; y is draws / draw]
  right_and_wrong:
    weight: 1
    plan: n ~ 20..50 by 5; y ~ 2..12; x := n - y; a ~ 3..10; b ~ 2..a-1; x + y = n; a * x - b * y = t; x is correct / right; y is wrong
    text: |
      A (quiz|contest|test) has {n} questions. Each correct answer (earns|scores|is worth) {a} points and each wrong answer (loses|costs) {b} points. {person} answered (them all|every question) and (scored|got) {t} points. How many did {person.he} (get right [find x]|answer correctly [find x]|get wrong [find y])?
      In a test you get {a} marks for a right answer and lose {b} marks for a wrong one. {person} answered {n} questions and scored {t}. How many answers were (right [find x]|wrong [find y])?
  two_jobs:
    weight: 1.2
    plan: x ~ 3..20; y ~ 3..20; a ~ 8..25; b ~ 7..20; if a != b; x + y = n; a * x + b * y = t; x is {job}; y is {job2}
    lexicon:
      job: |
        name
        (babysitting|tutoring|mowing lawns|walking dogs|lifeguarding|washing cars|waiting tables|stocking shelves)
    text: |
      {person} (earns|makes|is paid) {a:money} (an|per) hour {job} and {b:money} (an|per) hour {job2}. Last week {person.he} worked {n} hours( <inall>|) and (earned|made) {t:money}. How many hours did {person.he} (spend {job} [find x]|spend {job2} [find y]|work at each job)?
  stamps:
    weight: 1
    plan: x ~ 4..40; y ~ 4..40; a ~ 25..75; b ~ 10..a-5; x + y = n
    text: |
      {person} bought {n} stamps, some at {a:cents} and the rest at {b:cents}(, for|. {person.he} paid) {t:usd}. How many (of each( kind|)|{a}-cent stamps [find x]|{b}-cent stamps [find y]) did {person.he} buy? [a * x + b * y = 100 * t; x is @a; y is @b]
      Apples cost {a:cents} each and bananas cost {b:cents} each. {person} buys {n} pieces of fruit for {t:usd}. <howmany apples, bananas, (), does {person.he} buy> [a * x + b * y = 100 * t; x ~ 2..12; y ~ 2..12; x is apples; y is bananas]
