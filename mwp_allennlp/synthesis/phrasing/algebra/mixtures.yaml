lexicon:
  liquid: |
    solute; noun; units; maker
    3* acid; solution; (liters|ml|mL|milliliters|litres|ounces); (a chemist|a lab technician|a chemistry student)
    2* alcohol; solution; (liters|ml|ounces|gallons); (a pharmacist|a chemist|a nurse)
    2* (salt|saline); solution; (liters|ml|ounces|gallons); (a scientist|a nurse|a biologist)
    antifreeze; (solution|mixture); (quarts|gallons|liters); a mechanic
    (juice|fruit juice); (blend|punch); (liters|gallons|cups|quarts); (a caterer|a cafe owner)
    sugar; (solution|syrup); (liters|cups|ounces); (a baker|a cook)
    (copper|silver|gold|tin); alloy; (kg|grams|ounces|pounds); (a metalworker|a jeweler)
  blend: |
    a; b; seller; mix; low
    3* (cashews|almonds|walnuts|pecans); peanuts; (a grocer|a store owner|a nut shop); (mixture|mix); 2..5 by 1/2
    2* (Colombian|Kenyan|premium|dark roast) coffee; (Brazilian|regular|house) coffee; (a coffee shop|a roaster); blend; 4..9
    chocolates; (caramels|mints|gumdrops|toffees); (a candy store|a confectioner); mixture; 2..6 by 1/2
    (green|jasmine) tea; black tea; a tea merchant; blend; 3..10
    (nuts|dried cherries); raisins; a health food store; trail mix; 2..4 by 1/2
    sunflower seeds; (millet|cracked corn); a pet store; bird food mix; 1..3 by 1/2
  weight: |
    many; one
    3* pounds; pound
    kg; kg
    lb; lb
    kilograms; kilogram
  fund: |
    a; b
    3* one account; another
    a savings account; (a CD|bonds|a mutual fund)
    stocks; bonds
    a money market fund; (a bond fund|certificates of deposit)
phrases:
  strength: |
    {#1:percent} {liquid} {liquid.noun}
scenarios:
  both_amounts:
    weight: 4
    plan: |
      x ~ 2..30, 10..200 by 10; y ~ 2..30, 10..200 by 10; a ~ 5..50 by 5; b ~ a+10..90 by 5; if x < 5 * y; if y < 5 * x
      c := 100 * (a * x + b * y) / (x + y); if whole(c); x + y = n; a * x + b * y = c * n; x is @a; y is @b
    phrases:
      ask: |
        4* How (many {liquid.units}|much) of each( {liquid.noun}|) (should be used|is needed|must be mixed)?
        2* How (many {liquid.units}|much) of the ({a:percent} [find x]|{b:percent} [find y]) {liquid.noun} (should be used|is needed)?
    text: |
      3* {liquid.maker} (mixes|combines|wants to mix) a <strength a> (with|and) a <strength b> to (make|get|obtain) {n} {liquid.units} of a <strength c>. <ask>
      3* {liquid.maker} (needs|wants to make) {n} {liquid.units} of a <strength c>(, but has only|. The only ones available are|, using) a {a:percent} {liquid.noun} and a {b:percent} {liquid.noun}. <ask>
      2* How many {liquid.units} (each |)of a <strength a> and a <strength b> (must|should) be (mixed|combined) to (get|make|produce) {n} {liquid.units} of a {c:percent} {liquid.noun}?
      One {liquid.noun} is {a:percent} {liquid} and another is {b:percent} {liquid}. They are mixed to make {n} {liquid.units} that is {c:percent} {liquid}. <ask>
  one_amount:
    weight: 4
    plan: |
      x ~ 2..30, 10..120 by 10; n ~ 2..30, 10..120 by 10; a ~ 5..90 by 5; b ~ 5..80 by 5; if a != b; if x < 5 * n
      c := 100 * (a * x + b * n) / (x + n); if whole(c)
    text: |
      3* How (many {liquid.units}|much) of a <strength a> (must|should) be (added to|mixed with) {n} {liquid.units} of a <strength b> to (get|make|produce|obtain) a {c:percent} {liquid.noun}? [a * x + b * n = c * (x + n)]
      2* {liquid.maker} has {n} {liquid.units} of a <strength b>. How (many {liquid.units}|much) of a {a:percent} {liquid.noun} (should be added|must be mixed in) to (make it|get a mixture that is) {c:percent} {liquid}? [b * n + a * x = c * (n + x)]
  water_or_pure:
    weight: 2.5
    plan: n ~ 2..30, 10..200 by 10; x ~ 2..30, 10..200 by 10; b ~ 10..80 by 5; if x < 3 * n; if whole(c)
    lexicon:
      liquid: |
        solute; noun; units
        (acid|alcohol|antifreeze|bleach); solution; (liters|ml|ounces|gallons|quarts)
    text: |
      3* How (much|many {liquid.units} of)( pure|) water (must|should) be added to {n} {liquid.units} of a <strength b> to (dilute it to|get|make) a {c:percent} solution? [c := 100 * b * n / (n + x); b * n = c * (n + x)]
      {person} has {n} {liquid.units} of <strength b> and wants to (dilute|weaken) it to {c:percent}. How much water should {person.he} add? [c := 100 * b * n / (n + x); b * n = c * (n + x)]
      2* How (much|many {liquid.units} of) pure {liquid} (must|should) be added to {n} {liquid.units} of a <strength b> to (get|make|produce) a {c:percent} solution? [c := 100 * (x + b * n) / (n + x); x + b * n = c * (x + n)]
      0.6* How much water must (evaporate|be boiled off) from {n} {liquid.units} of a {b=2..20:percent} salt solution to leave a {c:percent} solution? [c := 100 * b * n / (n - x); b * n = c * (n - x); if c < 36; if x < n]
  resulting_strength:
    weight: 1
    answers: decimal
    plan: m ~ 2..20; n ~ 2..20; a ~ 5..45 by 5; b ~ 50..90 by 5
    text: |
      2* {m} {liquid.units} of a <strength a> (are|is) mixed with {n} {liquid.units} of a <strength b>. (What percent of the mixture is {liquid}|What is the concentration of the mixture)? [find (m * a + n * b) / (m + n) * 100]
      How many {liquid.units} of {liquid} are in {m=10..200 by 10} {liquid.units} of a <strength a>? [find m * a]
  priced_blend:
    weight: 3.5
    plan: |
      x ~ 2..30; y ~ 2..40; b ~ {blend.low}; a ~ b+1..b+7 by 1/2; x is {blend}; y is {blend.b}
    phrases:
      per: |
        (a|per) {weight.one}
      ask: |
        How many {weight} of (2* each|{blend} [find x]|{blend.b} [find y]) (should be used|are needed|go into it)?
    text: |
      3* {blend.seller} (mixes|blends|wants to mix) {blend} (worth|costing|at) {a:money} <per> with {blend.b} (worth|costing|at) {b:money} <per> to (make|get) {n} {weight} of a {blend.mix} (worth|that sells for) {c:money} <per>. <ask> [x + y = n; a * x + b * y = c * n]
      2* {blend.seller} sells {blend} for {a:money} <per> and {blend.b} for {b:money} <per>. A {n}-{weight.one} {blend.mix} costs {t:money}( <inall>|). <ask> [x + y = n; a * x + b * y = t]
      2* How many {weight} of {blend} at {a:money} <per> (must|should) be mixed with {m=4..40} {weight} of {blend.b} at {b:money} <per> to (make|get) a {blend.mix} (worth|costing) {c:money} <per>? [a * x + m * b = c * (x + m)]
  two_investments:
    weight: 5
    plan: |
      x ~ 500..9500 by 500, 1000..30000 by 1000; y ~ 500..9500 by 500, 1000..20000 by 1000; a ~ 2..9, 2..9, 2..8 by 1/2; b ~ 3..12; if a != b
      x + y = n; a * x + b * y = t; x is @a; y is @b
    phrases:
      earned: |
        3* (The total yearly|The annual|The first year's|{adult.his} total annual) interest (is|was) {t:money}.
        2* (After a year|In one year|At the end of the year|Last year), {adult.he} (earned|received) {t:money} in interest.
        Together they (earn|pay) {t:money} (a year|in interest each year).
      ask: |
        4* How much (did {adult.he} invest|was invested) at each rate?
        3* How much( money|) (did {adult.he} invest|was invested) at ({a:percent} [find x]|{b:percent} [find y])?
        Find the amount invested at each rate.
    text: |
      4* {adult} invested (a total of |){n:money}, (part|some)( of it|) at {a:percent}( simple interest| a year||) and the (rest|remainder) at {b:percent}. <earned> <ask>
      2* {adult} (split|divided) {n:money} between {fund} (paying|earning|that pays) {a:percent} and {fund.b} (paying|earning) {b:percent}. <earned> (2* <ask>|How much (went into|was put in) each?)
      {adult} (inherited|won|saved) {n:money} and put it in {two=2:word} accounts, one paying {a:percent} and the other {b:percent}( annual interest|). <earned> (<ask>|How much is in each account?)
      {adult} (borrowed|took out loans totaling) {n:money}, part at {a:percent} and the rest at {b:percent}. The interest for one year was {t:money}. How much did {adult.he} borrow at (each rate|{a:percent} [find x]|{b:percent} [find y])?
      0.8* A total of {n:money} is invested in {two=2:word} funds that pay {a:percent} and {b:percent} (simple interest|a year). The interest for the year is {t:money}. How much is invested (in each fund|at each rate|at {a:percent} [find x]|at {b:percent} [find y])?
      0.7* {adult} has {n:money} to invest and wants {t:money} a year in interest. Bonds pay {a:percent} and stocks pay {b:percent}. How much should go into (each|bonds [find x]|stocks [find y])? [x is bonds; y is stocks]
  investments_compared:
    weight: 1.8
    plan: x ~ 500..9000 by 500; a ~ 2..9; b ~ 3..12; if a != b; a * x + b * y = t; x is @a; y is @b
    text: |
      {adult} (invested|put) some money at {a:percent} and ({k=2..4:times} as much [y ::= k * x]|{k=200..3000 by 100:money} more than that [y ::= k + x]|{k=200..3000 by 100:money} less than that [y ::= x - k]) at {b:percent}. (The total annual interest is|In a year {adult.he} earned) {t:money}. How much (did {adult.he} invest|was invested) at (2* each rate|{a:percent} [find x]|{b:percent} [find y])?
  simple_interest:
    weight: 3
    answers: decimal
    plan: p ~ 200..2000 by 100, 1000..20000 by 500; r ~ 2..12, 2..9 by 1/2; n ~ 2..10
    phrases:
      deal: |
        {adult} (invests|deposits|puts) {p:money} (in an account (at|that pays|earning)|at) {r:percent} simple interest( per year| a year| per annum|)
        {adult} (borrows|takes out a loan of) {p:money} at {r:percent} simple interest
    text: |
      3* <deal>. How much interest (is that|builds up|will there be) (after|in|over) {n} years? [find p * r * n]
      2* <whatis the simple interest on {p:money} (at {r:percent}( per year|) for {n} years|for {n} years at {r:percent})> [find p * r * n]
      2* {adult} (deposits|invests) {p:money} at {r:percent} simple interest. (How much will {adult.he} have|What will the balance be) after {n} years? [find p + p * r * n]
      {adult} borrows {p:money} for {n} years at {r:percent} simple interest. (How much must {adult.he} (pay back|repay)( <inall>|) [find p + p * r * n]|How much interest will {adult.he} pay [find p * n * r])?
      A savings account pays {r:percent} a year. How much interest does {p:money} earn in (a year [find r * p]|{m=3, 6, 9, 18} months [find r * p * m / 12])?
      0.8* {p:money} is invested at {r=2..10:percent} (interest compounded annually|compound interest per year). (What is it worth|How much is in the account) after {n=2..3} years? [find p * (1 + r)^n]
  interest_backwards:
    weight: 2
    answers: decimal
    plan: p ~ 200..2000 by 100, 1000..12000 by 500; r ~ 2..12; n ~ 2..10
    text: |
      2* (How much (must be|should {adult} have) invested|What principal is needed) at {r:percent} simple interest to earn {i:money} in {n} years? [x := p; r * n * x = i]
      An account paying {r:percent} a year earned {i:money} in interest in a year. How much (was invested|was in the account)? [x := p; r * x = i]
      2* (How (long|many years) will it take|In how many years can you expect) {p:money} to earn {i:money}( in interest|) at {r:percent} simple interest? [x := n; p * r * x = i]
      2* {adult} (invested|deposited) {p:money} and earned {i:money} in simple interest (in|over|after) {n} years. <whatwas the (annual |yearly |)(interest rate|rate of interest)> [x ~ 2..12; p * n * percent(x) = i]
      After {n} years at {r:percent} simple interest, an investment is worth {i:money}. How much was invested? [x := p; x + n * r * x = i]
