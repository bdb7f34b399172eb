lexicon:
  ware: |
    name; prices
    3* (jacket|coat|dress|sweater|pair of shoes|pair of jeans|backpack|watch); 20..160 by 5, 24..96 by 4
    2* (bike|TV|laptop|sofa|phone|tablet|camera|guitar|fridge|mattress); 120..1200 by 20
    2* (book|video game|shirt|lamp|toy|board game|hat|kettle); 8..60 by 2
  group: |
    all; where; trait; not; sizes
    2* students; in a (class|club); (wear glasses|walk to school|have a pet); do not; 20..40 by 5
    2* students; (at a school|in the seventh grade); (take the bus|play a sport|study French|buy lunch); do not; 120..900 by 20
    people; (in a survey|who were polled); (prefer tea|own a bike|like jazz); do not; 50..2000 by 50
    employees; at a company; (work part time|drive to work|work from home); do not; 40..600 by 20
    seats; in a (theater|stadium); (are taken|are reserved); are not; 200..2000 by 50
    apples; in a crate; (are bruised|are green|are ripe); are not; 20..200 by 20
    cars; in a (lot|garage); (are electric|are red|are for sale); are not; 40..400 by 20
    books; in a library; (are fiction|are on loan); are not; 200..5000 by 100
    trees; in a park; (are oaks|are evergreens); are not; 40..500 by 20
  level: |
    name; sizes
    2* the population of a town; 2000..60000 by 500
    the number of students at a school; 200..1500 by 20
    a club's membership; 40..400 by 20
    attendance at a festival; 500..9000 by 100
  cost: |
    name; sizes
    the price of a (ticket|bus pass|haircut|share); 10..80 by 2
    the price of a (laptop|bike|TV|flight); 200..1200 by 20
    ({adult}'s|the) monthly rent; 500..2000 by 50
    {adult}'s salary; 24000..80000 by 1000
    {person}'s hourly wage; 10..30
    the value of a (car|painting); 4000..30000 by 500
phrases:
  off: |
    (is on sale (for|at) {r:percent} off|is (discounted|reduced|marked down) by {r:percent}|has a {r:percent} discount)
scenarios:
  bare:
    weight: 5
    answers: decimal
    plan: r ~ 5..95 by 5, 2..98, 10..150 by 10; n ~ 20..400 by 10, 12..96 by 4, 100..2000 by 50; p := r * n; if r != 100
    text: |
      4* (<whatis {r:percent} of ({n}|{n}|{n:money})>|How much is {r:percent} of {n}?|{r:percent} of {n} is what( number|)?) [find r * n]
      2* {p:decimal} is what (percent|percent|percentage) of {n}? [p := r * n / 100; find p / n * 100]
      2* (What (percent|percentage) of {n} is {p:decimal}?|(Write|Express) {p:decimal} out of {n} as a (percent|percentage).|What is {p:decimal} as a percentage of {n}?) [p := r * n / 100; find p / n * 100]
      2* {p:decimal} is {r:percent} of what( number|)? [x := n; p = r * x]
      2* ({r:percent} of (what number is {p:decimal}?|a number is {p:decimal}. (What is the number?|Find the number.))|If {r:percent} of a number is {p:decimal}, what is the number?) [x := n; r * x = p]
      (Increase {n} by {r:percent}. [find n + n * r]|Decrease {n} by {r:percent}. [find n - n * r])
      A number (increased by {r:percent} is {t:decimal} [x + r * x = t]|decreased by {r:percent} is {t:decimal} [x - r * x = t]). What is the number? [x := n]
  part_of_group:
    weight: 4
    plan: r ~ 5..95 by 5, 4..96 by 4; n ~ {group.sizes}
    text: |
      3* There are {n} {group} {group.where}(. |, and ){r:percent} of them {group.trait}. How many( {group}|) (2* {group.trait} [find n * r]|{group.not} [find n - n * r])?
      2* {r:percent} of the {n} {group} {group.where} {group.trait}. How many (2* {group.trait} [find r * n]|is that [find r * n]|{group.not} [find n - r * n])?
      Of the {n} {group} {group.where}, {r:percent} {group.trait}. How many( {group}|) ({group.trait} [find n * r]|{group.not} [find n - n * r])?
      {person} (scored|got) {r=60..95 by 5:percent} on a test with {n=20..80 by 20} questions. How many did {person.he} get (right [find r * n]|wrong [find n - r * n])?
      0.7* {adult} (earns|makes) {n=1200..5000 by 100:money} a month and (saves {r=5..25:percent} of it|spends {r=20..40:percent} of it on rent). How much is that? [find n * r]
  what_percent:
    weight: 3.5
    answers: decimal
    plan: r ~ 5..95 by 5, 4..96 by 4; n ~ {group.sizes}; p := r * n / 100
    phrases:
      percent: |
        (2* percent|percentage)
    text: |
      2* (Of the {n} {group} {group.where}, {p}|{p} (of the|out of) {n} {group} {group.where}) {group.trait}. What <percent> (2* {group.trait} [find p / n * 100]|is that [find p / n * 100]|{group.not} [find (n - p) / n * 100])?
      2* {person} ((got|scored) {p} out of {n} on a (test|quiz)|answered {p} (out |)of {n} questions correctly) [n ~ 20..80 by 5]. What (<percent> is that|is {person.his} score as a <percent>|<percent> did {person.he} get)? [find p / n * 100; if r > 45]
      A team won {p} of its {n=20..80 by 5} games. What <percent> did it (2* win [find p / n * 100]|not win [find (n - p) / n * 100])?
      A (class|club|choir) has {p} (boys and {q} girls. What <percent> are (boys [find p / (p + q) * 100]|girls [find q / (p + q) * 100])?|women and {q} men. What <percent> are women? [find p / (p + q) * 100]) [n ~ 20..50 by 5; q := n - p]
      {person} left a {p:usd} tip on a {n=20..120 by 5:usd} bill. What <percent> (was the tip|did {person.he} tip)? [r ~ 10..25; find p / n * 100]
  whole_from_part:
    weight: 3
    plan: r ~ 5..90 by 5; x ~ {group.sizes}
    text: |
      3* {r:percent} of the {group} {group.where} {group.trait}. (If {p} {group} {group.trait}, how many {group} are there( <inall>|)?|That is {p} {group}. How many {group} are there <inall>?) [r * x = p]
      {p} {group} {group.where} {group.trait}. This is {r:percent} of all the {group}. How many are there <inall>? [p = r * x]
      {person} has read {p} pages, which is {r:percent} of {person.his} book. How many pages (does the book have|are in the book)? [p = r * x; x ~ 80..500 by 20]
      {person} has saved {p:money}, {r:percent} of (the cost of a bike|what {person.he} needs for a trip). How much (does {person.he} need|is the full amount)( <inall>|)? [p = r * x; x ~ 80..900 by 20]
      {person} got {p} questions right and scored {r=60..95 by 5:percent}. How many questions were on the test? [p = r * x; x ~ 20..80 by 5]
      {r:percent} of the {group} {group.where} {group.trait}. The other {p} {group.not}. How many {group} are there? [x - r * x = p]
  discount:
    weight: 5
    answers: decimal
    plan: r ~ 10..60 by 5; p ~ {ware.prices}
    phrases:
      ask: |
        4* (<whatis the (sale|new|discounted|final) price>|How much does it cost now?|How much (do you|will {person}) pay( for it|)?) [find p - p * r]
        1.5* (How much (is the discount|do you save|is taken off)?|<whatis the amount of the discount>) [find p * r]
    text: |
      3* A {ware} (that (normally |usually |)costs|priced at|originally priced at) {p:money} <off>. <ask>
      2* A {ware} (costs|normally sells for|is regularly) {p:money}. (It|Today it|This week it) <off>. <ask>
      A {p:usd} {ware} (<off>|is {r:percent} off). <ask>
      (A store|A shop) (takes|is offering) {r:percent} off everything. {person} (buys|picks) a {ware} marked {p:money}. How much does {person.he} (2* pay [find p - p * r]|save [find p * r])?
      0.6* A {ware} costs {p:money} and <off>. (Then {s=4..10:percent} sales tax is added. What is the final price? [find (p - p * r) * (1 + s)]|A coupon takes off another {c=2..5:money}. What is the final price? [find p - p * r - c])
      0.8* What (is the price of|do you pay for) a {p:usd} {ware} (after a {r:percent} discount|at {r:percent} off|with a {r:percent} off coupon)? [find p - p * r]
      0.6* {person} has a coupon for {r:percent} off and buys a {ware} that costs {p:money}. How much does {person.he} (pay [find p - p * r]|save [find p * r])?
  tax_and_tip:
    weight: 4
    answers: decimal
    plan: r ~ 4..10, 5..9 by 1/2; p ~ {ware.prices}
    text: |
      3* (A {ware} costs|{person} buys a {ware} for) {p:money}(. Sales tax is {r:percent}| plus {r:percent} (sales tax|tax|VAT)|, and the tax rate is {r:percent}). (2* (<whatis the total( cost| price|)>|How much is it with tax?) [find p + p * r]|How much is the tax? [find p * r])
      3* (A (restaurant|dinner|lunch) bill (is|comes to|was)|{person}'s meal cost) {p=16..140 by 2:money}. ({person} (leaves|wants to leave|adds)|They add) a {r=10, 12, 15, 15, 18, 20, 20:percent} tip. (How much is the tip? [find p * r]|(What is the total( bill|)|How much is paid <inall>)? [find p + p * r])
      <whatis the (sales |)tax on a {p:usd} {ware} (at|if the rate is) {r:percent}> [find p * r]
      0.7* {n=2..6} friends share a {p=40..200 by 10:usd} bill and add a {r=10, 15, 20:percent} tip. How much does each pay? [find (p + p * r) / n]
      0.7* {person} buys {n=2..6} (books|shirts|plants) at {p=5..25:money} each. (Sales tax|Tax) is {r:percent}. What is the total? [find n * p * (1 + r)]
  original_price:
    weight: 4.5
    answers: decimal
    plan: r ~ 10..60 by 5; x ~ {ware.prices}
    phrases:
      ask: |
        (<whatwas the (original|regular|full) price>|What did it cost before( the sale|)?|How much was it originally?)
    text: |
      3* After a {r:percent} (discount|reduction|markdown), a {ware} (costs|sells for|is) {t:money}. <ask> [x - r * x = t]
      2* ({person} (paid {t:money} for a {ware}|bought a {ware} for {t:money})|A {ware} is on sale for {t:money})(, which was|. That is| at) {r:percent} off. <ask> [x - r * x = t]
      2* (A {ware} costs {t:money}|{person} paid {t:money} for a {ware})(,|) (including|with) {r=4..10, 20:percent} (sales tax|tax|VAT). <whatwas the price (before|without) tax> [x + r * x = t]
      {person} saved {t:money} on a {ware} (in a {r:percent} off sale|with a {r:percent} discount). <ask> [r * x = t]
      1.5* After a {r=2..12:percent} (raise|pay rise), {adult} (earns|makes) {t:money} a year. What (was {adult.his} (old |previous )salary|did {adult.he} earn before)? [x + r * x = t; x ~ 24000..80000 by 1000]
      A (store|shop) marks up its (goods|prices) by {r:percent} and sells a {ware} for {t:money}. What did the {ware} cost the store? [x + r * x = t]
      {level} (rose|grew|increased) by {r:percent} to {t}. What was it before? [x + r * x = t; x ~ {level.sizes}]
      0.6* {level} (fell|dropped|decreased) by {r:percent} to {t}. What was it before? [x - r * x = t; x ~ {level.sizes}]
      0.7* A meal cost {t:money} including a {r=10, 15, 18, 20:percent} tip. What was the bill before the tip? [x + r * x = t; x ~ 15..120 by 5]
  new_value:
    weight: 3
    answers: decimal
    plan: r ~ 2..25, 5..40 by 5
    text: |
      2* {cost} (is|was) {p:money}. It (goes up|rises|increases|is raised) by {r:percent}. (3* (What is it now|What is the new amount)? [find p + p * r]|How much is the increase? [find p * r]) [p ~ {cost.sizes}]
      {cost} (is|was) {p:money}. It (falls|drops|is cut) by {r:percent}. What is it now? [p ~ {cost.sizes}; find p - p * r]
      2* {level} was {p}( last year|). It (has grown by {r:percent} [find p + p * r]|increased by {r:percent} [find p + p * r]|has fallen by {r:percent} [find p - p * r]). What is it now? [p ~ {level.sizes}; if whole(p * r / 100)]
      {adult} earns {p=10..32:money} an hour and gets a {r=2..12:percent} raise. What is {adult.his} new (wage|hourly rate)? [find p + p * r]
      A (store|dealer) buys a {ware} for {p:money} and (marks it up|sells it at a profit of) {r=10..80 by 5:percent}. What is the selling price? [p ~ {ware.prices}; find p + p * r]
  percent_change:
    weight: 3.5
    answers: decimal
    plan: r ~ 5..60 by 5, 2..30; d := p * r / 100; q := p + d; s := p - d
    phrases:
      percent: |
        (2* percent|percentage)
    text: |
      2* {cost} (rose|went up|increased) from {p:money} to {q:money}. (<whatwas the <percent> (increase|change)>|By what <percent> did it (rise|increase)?) [p ~ {cost.sizes}; find (q - p) / p * 100]
      1.5* {cost} (fell|dropped|went down) from {p:money} to {s:money}. (<whatwas the <percent> decrease>|By what <percent> did it (fall|drop)?) [p ~ {cost.sizes}; find (p - s) / p * 100]
      2* {level} (grew from {p} to {q}. <whatis the <percent> increase> [find (q - p) / p * 100]|fell from {p} to {s}. <whatis the <percent> decrease> [find (p - s) / p * 100]) [p ~ {level.sizes}]
      A {ware} (was {p:money} and is now|is reduced from {p:money} to|that cost {p:money} is on sale for) {s:money}. What is the (<percent> discount|discount as a <percent>)? [p ~ {ware.prices}; find (p - s) / p * 100]
      {adult} bought a {ware} for {p:money} and sold it for ({q:money}. <whatwas {adult.his} <percent> profit> [find (q - p) / p * 100]|{s:money}. <whatwas {adult.his} <percent> loss> [find (p - s) / p * 100]) [p ~ {ware.prices}]
  commission:
    weight: 2
    answers: decimal
    plan: r ~ 2..12; s ~ 1000..30000 by 500; f ~ 200..900 by 50
    text: |
      2* ({adult}|A salesperson|An agent) (earns|gets|is paid) (a |){r:percent} commission( on sales|). How much (is earned|is the commission) on (sales of |){s:money}? [find r * s]
      {adult} earns {f:money} a week plus {r:percent} (commission|of {adult.his} sales). (Last week {adult.he} sold {s:money} worth of (goods|furniture). How much did {adult.he} earn? [find f + r * s]|2* (How much must {adult.he} sell to earn {t:money}|Last week {adult.he} earned {t:money}. What were {adult.his} sales)? [x := s; f + r * x = t])
      {adult} earned {t:money} in commission at a rate of {r:percent}. (How much did {adult.he} sell|What were {adult.his} total sales)? [x := s; r * x = t]
      0.6* One job pays {f:money} a week plus {r:percent} of sales. Another pays {g:money} plus {q=1..r-1:percent} of sales. For what amount of sales do they pay the same? [x := s; f + r * x = g + q * x]
