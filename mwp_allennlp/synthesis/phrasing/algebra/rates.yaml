lexicon:
  service: |
    seller; fee; per; units; fees; rates; counts; ask
    2* a taxi( company| driver|); (flat fee|base fare|pickup charge); mile; miles; 2..6 by 1/2; 1..3 by 1/4; 3..25; (How many miles (was the (ride|trip)|did {person.he} travel)|How far did {person.he} go)
    a cab( company|); (booking fee|starting fare); (km|kilometer); kilometers; 2..6 by 1/2; 1..3 by 1/5; 3..30; How (long was the journey in kilometers|many kilometers did {person.he} travel)
    2* (a plumber|an electrician|a mechanic|a repair technician|a locksmith); (call-out fee|service fee|house call fee); hour; hours; 30..90 by 5; 25..85 by 5; 2..9; (How many hours did the (job|work) take|How long did the job take)
    2* (a gym|a fitness center|a tennis club|a yoga studio); (joining fee|sign-up fee|registration fee); month; months; 20..120 by 5; 15..55; 3..18; (How many months did {person.he} pay for|For how many months has {person.he} been a member)
    2* a (car|van|truck) rental company; (flat fee|base charge|daily fee); mile; miles; 20..60 by 5; 1/10..3/4 by 1/20; 40..300 by 5; How many miles did {person.he} drive
    a (bike|kayak|boat|scooter) rental shop; (fixed fee|rental fee); hour; hours; 5..20; 3..12; 2..8; (For how many hours did {person.he} rent it|How many hours did {person.he} pay for)
    a phone company; (monthly fee|base charge); (text|text message); texts; 10..40 by 5; 1/20..1/4 by 1/20; 40..400 by 10; How many texts did {person.he} send
    a cell phone plan; monthly fee; minute; minutes; 10..40 by 5; 1/20..3/10 by 1/20; 40..400 by 10; How many minutes did {person.he} use
    (a carnival|an amusement park|a fair); (entrance fee|admission fee); ride; rides; 5..20; 1..4 by 1/4; 4..18; How many rides did {person.he} go on
    a bowling alley; shoe rental fee; game; games; 2..6; 3..7 by 1/2; 2..7; How many games did {person.he} (play|bowl)
    (a caterer|a party venue|a banquet hall); (setup fee|booking fee|room fee); (guest|person); guests; 50..400 by 25; 8..35; 12..120; How many (guests|people) (came|were there)
    a print shop; (setup fee|design fee); (shirt|T-shirt); shirts; 15..60 by 5; 4..12 by 1/2; 10..90; How many shirts did {person.he} order
    an online store; (shipping fee|delivery charge); book; books; 3..9; 5..15; 2..12; How many books did {person.he} (buy|order)
    a pizzeria; base price; topping; toppings; 7..14; 1/2..2 by 1/4; 2..6; How many toppings did {person.he} (get|order)
    a (tool hire shop|rental store); (insurance fee|cleaning fee); day; days; 10..40 by 5; 12..45; 2..12; How many days did {person.he} pay for
    a (hotel|campsite|hostel); (booking fee|cleaning fee); night; nights; 10..60 by 5; 25..130 by 5; 2..10; How many nights did {person.he} stay
  rival: |
    a; b; per; units; fees; rates; counts
    2* Gym A; Gym B; month; months; 10..60 by 5; 15..40; 3..14
    2* Plan A; Plan B; minute; minutes; 5..30 by 5; 1/20..1/5 by 1/100; 50..500 by 50
    Plan A; Plan B; (GB|gigabyte); gigabytes; 5..30 by 5; 2..8; 3..15
    2* One car rental company; another; mile; miles; 15..45 by 5; 1/10..2/5 by 1/20; 40..300 by 20
    One plumber; another; hour; hours; 20..60 by 5; 25..60 by 5; 2..8
    Yellow Cab; City Taxi; mile; miles; 1..4 by 1/2; 1..5/2 by 1/4; 2..16
    Company A; Company B; (shirt|T-shirt); shirts; 10..50 by 5; 4..9; 10..60 by 5
    One banquet hall; another; (guest|person); guests; 100..400 by 50; 10..30; 20..100 by 10
    One bike shop; its competitor; hour; hours; 3..12; 2..7; 2..8
    Store A; Store B; day; days; 5..25 by 5; 5..20; 2..10
  wish: |
    name
    (bike|skateboard|guitar|tablet|camera|telescope|game console|phone|keyboard)
  period: |
    one; many
    3* week; weeks
    month; months
phrases:
  per: |
    (3* per|2* a|for each|for every)
  charges: |
    3* {service} charges a {f:usd} {service.fee} (plus|and) {r:money} <per> {service.per}.
    2* {service} charges {r:money} <per> {service.per}(, plus| plus| on top of) a {service.fee} of {f:money}.
    2* {service} charges {f:money} plus {r:money} <per> {service.per}.
    {service} has a {service.fee} of {f:money}. Each {service.per} costs (another |an additional |){r:money}.
scenarios:
  fee_plus_rate:
    weight: 7
    plan: f ~ {service.fees}; r ~ {service.rates}; x ~ {service.counts}; f + r * x = t
    text: |
      5* <charges> ({person} (paid|spent|was charged) {t:money}( <inall>|)|{person}'s (bill|total) (was|came to) {t:money}). {service.ask}?
      <charges> If the (total|bill|total cost) (is|was|comes to) {t:money}, how many {service.units} (is that for|were charged for)?
      1.5* <charges> (How many {service.units} can ({person}|you|I) (afford|get) (with|for) {t:money}?|{person} has {t:money}( to spend|). How many {service.units} can {person.he} (afford|pay for)?)
      {person} paid {t:money} to {service}. (That included|The bill included) a {f:usd} {service.fee}, and the rest was {r:money} <per> {service.per}. {service.ask}?
      It costs {f:money} up front and then {r:money} <per> {service.per} to use {service}. {person} (has spent|paid) {t:money} <inall>. How many {service.units} is that?
      0.7* How many {service.units} does {t:money} pay for if {service} charges {r:money} <per> {service.per} plus a {f:usd} {service.fee}?
      0.7* My bill from {service} was {t:money}. They charge a {f:usd} {service.fee} and {r:money} <per> {service.per}. How many {service.units} was I charged for?
  unknown_rate_or_fee:
    weight: 2.5
    answers: decimal
    plan: f ~ {service.fees}; r ~ {service.rates}; n ~ {service.counts}
    text: |
      2* {service} charges a {f:usd} {service.fee} plus a (fixed|certain) (amount|rate) per {service.per}. {person} paid {t:money} for {n} {service.units}. <whatis the (cost|rate|charge) per {service.per}> [x := r; f + n * x = t]
      {service} charges a {service.fee} plus {r:money} per {service.per}. The (bill|total) for {n} {service.units} (is|was) {t:money}. <whatis the {service.fee}> [x := f; x + r * n = t]
      1.5* {service} charges a {service.fee} plus a fixed rate per {service.per}. {n} {service.units} cost {t:money} and {m} [m ~ {service.counts}] {service.units} cost {s:money}. (Find the {service.fee} and the rate per {service.per}.|What is the {service.fee}? [find x]|What is the rate per {service.per}? [find y]) [x := f; y := r; x + n * y = t; x + m * y = s; if m > n; x is {service.fee}; y is rate]
  total_charge:
    weight: 2
    answers: decimal
    plan: f ~ {service.fees}; r ~ {service.rates}; n ~ {service.counts}; find f + r * n
    text: |
      <charges> (<whatis the (total cost|cost|bill) for {n} {service.units}>|How much (will|would|do) {n} {service.units} cost( <inall>|)?|How much does {person} pay for {n} {service.units}?)
  equal_plans:
    weight: 4
    plan: f ~ {rival.fees}; q ~ {rival.rates}; r ~ {rival.rates}; x ~ {rival.counts}; if r > q
    phrases:
      ask: |
        3* (For|After|At) how many {rival.units} (will|would) (the (total |)cost be the same|they cost the same|the costs be equal)?
        How many {rival.units} would make the (costs|prices) (equal|the same)?
        Find the number of {rival.units} for which (both cost the same|the costs are equal).
    text: |
      3* {rival} charges {f:money} plus {r:money} <per> {rival.per}(. |, while |, and ){rival.b} charges {g:money} plus {q:money} <per> {rival.per}. <ask> [f + r * x = g + q * x]
      2* {rival} charges {q:money} per {rival.per} (plus|with) a {g:usd} fee. {rival.b} charges {r:money} per {rival.per} (plus|with) a {f:usd} fee. <ask> [q * x + g = r * x + f]
      1.5* {rival} charges a {g:usd} fee and {q:money} <per> {rival.per}. {rival.b} (has no fee but charges|just charges) {r:money} <per> {rival.per}. <ask> [g + q * x = r * x]
      0.7* {rival} charges a flat {g:usd}. {rival.b} charges {f:money} plus {r:money} <per> {rival.per}. <ask> [g = f + r * x]
  saving_up:
    weight: 3
    plan: f ~ 10..150 by 5; r ~ 4..30; x ~ 3..20; f + r * x = t
    text: |
      2* {person} (has|has saved|already has) {f:money} and (saves|adds|puts away) {r:money} (each|every|a|per) {period}. ((In|After) how many {period.many} will {person.he} have {t:money}|How many {period.many} (until {person.he} has|will it take to reach) {t:money})?
      2* {person} (wants to buy|is saving for) a {wish} that costs {t:money}. {person.he} (has {f:money}( already| so far|)|has saved {f:money}) and (can save|earns|gets) {r:money} (a|per|each) {period}. How many {period.many} (will it take|until {person.he} can (buy|afford) it|does {person.he} need to save)?
      {person} buys a {t:usd} {wish} with {f:money} down and pays the rest at {r:money} a {period}. How many {period.many} will it take to pay it off?
      0.8* I (need|want to save) {t:money} for a {wish}. I have {f:money} and (can save|get) {r:money} a {period}. How (long|many {period.many}) will it take( me|)?
      0.6* A (plant|sapling|sunflower) is {f=5..60} cm tall and grows {r=2..9} cm (a|each|per) {period}. (When|After how many {period.many}) will it be {t} cm tall?
      0.6* A (pool|tank) (already holds|contains) {f} gallons and is filled at {r} gallons (a|per) minute. How (long|many minutes) until it holds {t} gallons?
      0.6* {person} has read {f} pages of a {t:digits}-page book and reads {r} pages a day. How many more days will it take to finish?
  running_down:
    weight: 2
    plan: r ~ 3..25; x ~ 3..20; t ~ 10..200 by 5; f - r * x = t
    text: |
      {person} has {f:money}( in {person.his} account| on a gift card|) and spends {r:money} (each|every|a) {period}. (After|In) how many {period.many} will {person.he} have {t:money} left?
      A (tank|pool|barrel) (holds|contains) {f} gallons and (drains|leaks|is emptied) at {r} gallons (a|per) minute. (After how many minutes will it hold|How long until it is down to) {t} gallons?
      A (plane|balloon|glider) at {f} feet descends {r} feet per minute. (After how many minutes will it be|How long until it is) at {t} feet? [r ~ 100..600 by 50; t ~ 500..5000 by 500]
      A candle is {f} cm tall and burns {r} cm (each|per|an) hour. After how many hours will it be {t} cm tall? [r ~ 2..4; x ~ 2..7; t ~ 3..12]
      The temperature is {f} degrees and (falls|drops) {r} degrees (each|per|every) hour. How many hours until it (is|reaches) {t} degrees? [r ~ 2..5; x ~ 2..8; t ~ 5..50]
  catching_up:
    weight: 3
    plan: x ~ 3..16; q ~ 2..15; r ~ q+1..q+12; f ~ 10..120 by 5
    phrases:
      same: |
        (After|In) how many {period.many} will they have the same amount( of money|)?
        (How many {period.many} will it take for them to have the same amount?|When will they have the same amount?)
    text: |
      3* {person} has {g:money} and saves {q:money} (a|per|each) {period}. {person2} has {f:money} and saves {r:money} (a|per|each) {period}. <same> [g + q * x = f + r * x]
      2* {person} has {g:money} and spends {q:money} (a|per|each) {period}(. |, while ){person2} has {f:money} and saves {r:money} (a|per|each) {period}. <same> [g - q * x = f + r * x]
      One (plant|tree|sunflower) is {g} cm tall and grows {q} cm a {period}. Another is {f} cm tall and grows {r} cm a {period}. (After|In) how many {period.many} will they be the same height? [g + q * x = f + r * x; q ~ 2..5; r ~ q+1..q+4; f ~ 5..40]
      Tank A (has|holds) {g} liters and drains at {r} liters per minute. Tank B (has|holds) {f} liters and (fills at {q} liters per minute [g - r * x = f + q * x]|drains at {q} liters per minute [g - r * x = f - q * x; if f > q * x]). After how many minutes will they hold the same amount?
      {person} is on page {g:digits} of a book and reads {q} pages a day. {person2} is on page {f:digits} and reads {r} pages a day. In how many days will (they be on the same page|{person2} catch up)? [g + q * x = f + r * x]
      0.7* A town has {g} people and (loses {q} a year [g - q * x = f + r * x]|gains {q} a year [g + q * x = f + r * x]). Another has {f} people and gains {r} a year. In how many years will the populations be equal? [q ~ 50..300 by 25; r ~ q+25..500 by 25; f ~ 2000..9000 by 500]
  same_price_each:
    weight: 4
    answers: decimal
    plan: n ~ 2..9; x ~ {item.prices}; f ~ {item.extras}
    lexicon:
      item: |
        many; one; extra; prices; extras
        notebooks; notebook; (backpack|calculator|binder); 1..5 by 1/4; 5..25
        movie tickets; ticket; (popcorn|large soda); 6..14 by 1/2; 3..9
        shirts; shirt; (jacket|belt|hat); 8..25; 12..60
        bagels; bagel; (coffee|juice); 1..3 by 1/4; 2..5 by 1/2
        cans of paint; can; (brush|roller); 12..35; 4..12
        tennis balls; ball; racket; 1..3 by 1/2; 25..90
        plants; plant; (watering can|bag of soil); 3..12; 5..15
        pizzas; pizza; (salad|bottle of soda); 8..16; 2..7
        books; book; (magazine|bookmark); 5..15; 2..6
    phrases:
      ask: |
        (How much (did|does) (each|one) {item.one} cost?|<whatwas the (price|cost) of (each|one|a) {item.one}>|How much was each {item.one}?)
    text: |
      3* {person} bought {n} {item} and a {item.extra} (that cost|priced at|costing) {f:money}. ({person.he} (spent|paid)|The total was|The bill came to) {t:money}( <inall>|). <ask> [n * x + f = t]
      2* {person} (spent {t:money} on|paid {t:money} for) {n} {item} and a {f:usd} {item.extra}. <ask> [n * x + f = t]
      {person} bought {n} {item} (and used|with) a {f=2..5:usd} coupon(, and paid|. {person.he} paid) {t:money}. <ask> [n * x - f = t]
      {person} had {f=20..100 by 10:money}. After buying {n} {item}, {person.he} had {t:money} left. <ask> [f - n * x = t]
      {person} ordered {n} {item} online. With {f=3..9:money} for (shipping|delivery), the total was {t:money}. <ask> [n * x + f = t]
      {person} bought {n} {item}, each marked down by {f=1..2:money}, and paid {t:money}. What was the regular price of one {item.one}? [n * (x - f) = t]
  equal_groups:
    weight: 2
    plan: n ~ 3..9; x ~ 6..48; f ~ 2..12
    text: |
      {t} students went on a (field |school |)trip. {n} buses were filled and {f} students (traveled in cars|went by car). How many students were (on|in) each bus? [n * x + f = t; x ~ 28..56]
      {person} has {n} (full |identical |equal )(boxes|packs|bags) of {collectible} and {f} loose ones, {t} <inall>. How many are in each? [n * x + f = t]
      {person} had {t} {collectible}. {person.he} gave the same number to each of {n} friends and had {f} left. How many did each friend get? [t - n * x = f]
      If a teacher gives each student {n} (pencils|sweets|stickers), she has {f} left over. If she gives each {m=n+1..n+2}, she is {g} short. How many students are there? [n * x + f = m * x - g]
  wages:
    weight: 2
    plan: f ~ 200..600 by 25; r ~ 10..60 by 5; x ~ 3..25
    text: |
      2* {adult} (earns|is paid|makes) {f:money} a week plus {r:money} for (each|every) (sale|sale {adult.he} makes). (Last week {adult.he} (earned|made) {t:money}. How many sales did {adult.he} make|How many sales does {adult.he} need to earn {t:money} in a week)? [f + r * x = t]
      {adult} earns {r=10..24:money} an hour for the first {h=40, 35:digits} hours and {q=r+4..2*r:money} an hour for overtime. {adult.he} earned {t:money} last week. How many hours of overtime did {adult.he} work? [r * h + q * x = t; x ~ 2..14]
      {person} (earns|makes) {r=8..18:money} an hour (as a waiter|at a cafe|delivering pizza) and got {f=15..90:money} in tips. {person.he} took home {t:money}. How many hours did {person.he} work? [r * x + f = t]
      A (car |)repair bill was {t:money}: {f=40..400 by 5:money} for parts and {r=35..90 by 5:money} an hour for labor. How many hours of labor (were there|were charged)? [f + r * x = t; x ~ 2..9]
  break_even:
    weight: 1.5
    plan: q ~ 2..15; r ~ q+2..q+20; x ~ 20..300 by 10
    lexicon:
      product: |
        one; many
        mug; mugs
        candle; candles
        T-shirt; T-shirts
        calendar; calendars
        birdhouse; birdhouses
        phone case; phone cases
    text: |
      2* A (company|workshop|small business) has (fixed|start-up) costs of {f:money}. Each {product} costs {q:money} to make and sells for {r:money}. How many {product.many} must (it sell|be sold) to break even? [f + q * x = r * x]
      {person} spends {f:money} on equipment and {q:money} on materials for each {product}. {person.he} sells them for {r:money} each. How many must {person.he} sell to (break even|cover {person.his} costs)? [f + q * x = r * x]
      A club sells {product.many} for {r:money} each. Its expenses are {f=20..200 by 10:money}. How many must it sell to make a profit of {t:money}? [r * x - f = t; x ~ 15..90]
  first_then_each:
    weight: 1
    plan: f ~ 3..9; r ~ 1..f-1 by 1/2; x ~ 3..12; f + r * (x - 1) = t
    text: |
      A (parking garage|car park) charges {f:money} for the first hour and {r:money} for each (additional|extra) hour. {person} paid {t:money}. (How many hours|How long) did {person.he} park( <inall>|)?
      A taxi charges {f:money} for the first mile and {r:money} for each mile after that. How many miles long is a trip that costs {t:money}?
