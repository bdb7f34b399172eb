# Problems as people put them in passing: in the first or second person, often in a single sentence.
lexicon:
  me: |
    who; my
    3* I; my
    2* we; our
    you; your
  food: |
    many; other
    (eggs|apples|cookies|bagels|oranges|dumplings); (bananas|muffins|tomatoes|peaches)
  gear: |
    many; other
    (screws|stamps|batteries|pens|tiles|chairs|cups|tickets|beads|cards); (nails|envelopes|bulbs|plates|hooks)
  buy: |
    one; many
    coffee; coffees
    ticket; tickets
    shirt; shirts
    taco; tacos
    book; books
    can of paint; cans of paint
    bus pass; bus passes
    towel; towels
    pizza; pizzas
phrases:
  both: |
    #1 and #2
    #2 and #1
  # Facts, then a question, joined in one of the usual ways.
  put: |
    3* #1. #2?
    2* If #1, #2?
    #1, so #2?
    #1, #2?
    (Say|Suppose) #1. #2?
scenarios:
  have_and_change:
    weight: 4.5
    plan: a ~ 6..30, 20..200; b ~ 2..a/2; c ~ 2..a/2-1
    text: |
      <put {me} have {a} {food} and (eat|use|give away|drop) {b} [t := a - b], how many (are left|do {me} have left|does that leave)> [find t]
      <put {me} have {a} {gear} and (buy|get|find|order) {b} more [t := a + b], how many (do {me} have|is that altogether|will {me} have)> [find t]
      <put ({me} have {a} {gear}, (use|lose|sell) {b} and then (buy|get) {c} more), how many do {me} (have now|end up with)> [find a - b + c]
      <put {me} have <both {a} {food}, {b} {food.other}> and (eat|use) {c} (of the |){food}, (2* how many {food} are left [find a - c]|how many things are left altogether [find a + b - c])>
      <put {me} need {a} {gear} and (only |already |)have {b}, (how many more do {me} need|how many should {me} (buy|order))> [find a - b]
      <put {me} started with {a} {gear} and now have (only |){b}( left|), how many (did {me} use|are gone)> [find a - b]
      <put {me} (gave away|used|sold) {b} {gear} and still have {a}, how many did {me} (start with|have before)> [find b + a]
      <put {me} just got {b} {gear} and now have {a}, how many did {me} have before> [find a - b]
  share_and_pack:
    weight: 3.75
    plan: n ~ 2..12; r ~ 2..24; t := n * r; c ~ 2..9
    text: |
      <put {me} (split|share|divide) {t} {food} (between|among) {n} (people|kids|friends), how many (does each get|is that each|per person)> [find t / n]
      <put {me} have {n} (boxes|packs|bags) of {r} {gear}( each|), how many {gear} (is that|do {me} have)> [find n * r]
      <put {me} need {t} {gear} and they come in (boxes|packs) of {r}, how many (of those |)should {me} (buy|order)> [find t / r]
      <put {me} need {a=r+1..12*r} {gear} and they come {r} to a (box|pack), how many of those do {me} have to (buy|get)> [if a % r > 0; find ceiling(a / r)]
      <put {me} have {n} guests coming and each will eat {c} {food}, how many {food} do {me} need> [find n * c]
      {me} have {n} guests coming and want {c} {food} for each. {me} already have {a=2..n*c-1}. How many (2* more do {me} need? [find n * c - a]|do {me} need in all? [find n * c])
  cash:
    weight: 4.5
    answers: decimal
    plan: k ~ 1, 1/4, 1/2, 1/100; a ~ 2..20 by k; b ~ 2..20 by k; n ~ 2..8; t ~ 20, 40, 50, 60, 100, 200
    text: |
      <put {me} buy {n} {buy.many} (at|for) {a:money} each, (how much is that|what is the total|how much do {me} (owe|pay))> [find n * a]
      <put {me} buy {n} {buy.many} at {a:money} each and pay with {t:money}, (how much change do {me} get|what is {me.my} change)> [find t - n * a]
      <put {me} had {t:money} and spent <both {a:money} on a {buy}, {b:money} on a {buy2}>, (2* how much (is|do {me} have) left [find t - a - b]|how much did {me} spend [find a + b])> [if t > a + b]
      <put {me} paid {c:money} for {n} {buy.many}, (how much (was each|is that apiece)|what did each cost)> [c := n * a; find c / n]
      <put {me} have {c:money} and {buy.many} (are|cost) {a:money} each, how many can {me} (buy|get|afford)> [c := n * a; find c / a]
      <put {me} (make|earn|get) {r=9..40:money} an hour and work {h=3..45} hours, how much (do {me} (make|earn|get paid)|is that)> [find r * h]
      <put {me} (save|put away) {r=5..200 by 5:money} a month, (how much will {me} have after {n} months [find r * n]|how much is that in a year [find r * 12]|how many months until {me} have {c:money} [c := r * n; find c / r])>
      <put {me} owe {t:money} and pay back <both {a:money} this week, {b:money} next week>, how much (2* do {me} still owe [find t - a - b]|have {me} paid back [find a + b])> [if t > a + b]
  getting_there:
    weight: 2.25
    plan: r ~ 30..75 by 5; n ~ 2..9; t := r * n; c ~ 10..200; q ~ 5..40
    text: |
      <put {me} drive {r} (mph|miles per hour) for {n} hours, how far do {me} (go|get)> [find r * n]
      <put {me} have {t} miles to drive at {r} mph, how (long will it take|many hours is that)> [find t / r]
      <put the trip is {d} miles and {me} have (driven|done|covered) {c}( in {n} hours|), how (far is left|many miles are left|much farther is it)> [d := t + c; find d - c]
      <put {me} read {q} pages a (day|night), (how long will a book of {d} pages take [d := q * n; find d / q]|how many pages is that in {n} days [find q * n]|how many is that in a week [find q * 7])>
      <put {me} (commute|bike|drive) {q} miles to work and the same back for {m=2..6} days, how many miles is that> [find q * 2 * m]
