# Levels that go below zero. "12 below zero" is the opposite of the 12 in the text.
lexicon:
  degrees: |
    unit
    (°F|°C| degrees|°)
phrases:
  cold: |
    3* {#1=-25..-2:signed}{degrees}
    {_n=2..25:digits} degrees below zero [#1 := -_n]
    1.5* {#1=2..15:digits}{degrees}
  warms: |
    (rose|went up|climbed|increased|warmed up)( by|) {#1=2..30:digits} degrees
  cools: |
    (fell|dropped|went down|decreased|cooled)( by|) {#1=2..30:digits} degrees
  height: |
    {_n=10..400:digits} #2 below sea level [#1 := -_n]
    an elevation of {#1=-400..-10:signed} #2
scenarios:
  temperatures:
    weight: 3
    answers: signed
    text: |
      4* (At (dawn|sunrise|dusk)|In the morning|On {day}|At {h=300..600 by 60:clock}), (the temperature was|it was|a thermometer read) <cold a>. (Later it|Then the temperature|Over the next few hours it) (~<warms b>[t := a + b]|<cools b>[t := a - b]). What (was the (new|final) temperature|is the temperature now|did the thermometer show then)? [find t]
      2* The temperature was <cold a>. It (~<warms b> and then <cools c>[t := a + b - c]|<cools b> and later <warms c>[t := a - b + c]|<cools b>, and overnight it <cools c>[t := a - b - c]). What (was it then|is the temperature now)? [find t]
      3* (The (high|highest) temperature (one day|in a town|in January) was {b=2..45:digits}{degrees} and the (low|lowest) was <cold a>|It is <cold a> (on a mountain|in a freezer|in one city) and {b=2..45:digits}{degrees} (in the valley|in a cellar|in another)). (What (is|was) the difference( between the two| in temperature|)|How (much|many degrees) (warmer is the warmer|colder is the colder) of the two)? [if b > a; find b - a]
      2* The temperature (~(rose|went) from <cold a> to {b=2..40:digits}{degrees}. (By how many degrees did it rise|What was the change in temperature)? [find b - a]|(fell|dropped) from {b=2..40:digits}{degrees} to <cold a>. (~(By how many degrees|How far) did it (fall|drop)? [find b - a]|0.5* What integer represents the change? [find a - b])) [if b > a]
      The temperature (is|starts at) <cold a> and (~(falls|drops)[t := a - k * n]|(rises|climbs)[t := a + k * n]) {k=2..6} degrees (each|every|per) hour. What (is it|will it be) after {n=2..8} hours? [find t]
      After the temperature (~<warms b>[t := a - b]|<cools b>[t := a + b]), it was <cold a>. What was it (before|<originally>)? [find t]
  heights:
    weight: 2
    answers: signed
    lexicon:
      span: |
        unit
        (feet|meters)
    text: |
      3* A (submarine|diver|whale|probe) is at <height a, {span}>. It (~(rises|ascends|comes up)[t := a + b]|(dives|descends|sinks)( another|)[t := a - b]) {b=5..150:digits} {span}. What is its (new elevation|position relative to sea level|elevation now)? [if t < 0; find t]
      2* A (gull|helicopter|cliff top|hilltop) is {b=20..900:digits} {span} above sea level, and a (shark|wreck|valley floor|cave) is at <height a, {span}>. (How far apart are they|What is the (vertical distance|difference in elevation) between them|How much higher is the first than the second)? [find b - a]
      A diver is {a=20..90:digits} {span} below the surface and (~(swims up|rises)[t := a - b]|(goes down|descends)[t := a + b]) {b=5..19:digits} {span}. How (deep|far below the surface) is the diver now? [find t]
      (An anchor|A drill|A submarine) (descends|goes down) {k=3..40} {span} (per|each|every) minute from sea level. What (integer gives its position|is its elevation) after {n=2..15} minutes? [find -k * n]
      1.5* (What is the distance between {a=-30..-2:signed} and {b=-20..-1, 2..30:signed} on a number line|On a number line, how far is {a=-30..-2:signed} from {b=-20..-1, 2..30:signed})? [if a != b; find abs(a - b)]
      0.5* What is the absolute value of {a=-90..-2:signed}? [find abs(a)]
  balances:
    weight: 2
    answers: signed
    plan: a ~ 10..200; b ~ 10..250; c ~ 5..90
    text: |
      2* [t := a - b] {person} has {a:usd} in {person.his} (checking |bank |)account. {person.he} (writes a check for|withdraws|pays a bill of|spends) {b=a+5..a+150:usd}(| and then deposits {c:usd}[t := a - b + c]| and is charged a {c=10..35 by 5:usd} fee[t := a - b - c]). What is {person.his} (new |)balance? [find t]
      2* {person}'s account (is overdrawn by {a:usd}[o := -a]|has a balance of {o=-200..-10:signed} dollars). {person.he} (~deposits[t := o + b]|(withdraws|spends)[t := o - b]) {b:usd}. What is the (new balance|balance now)? [find t]
      2* {person} owes {person.his} {relation} {a:money}. {person.he} (~(pays back|repays)[t := a - c; if a > c]|borrows another[t := a + c]) {c:money}. How much does {person.he} (owe now|now owe)? [find t]
      A football team (~gains[o := p]|loses[o := -p]) {p=2..15} yards, then (~loses[t := o - q]|gains[t := o + q]) {q=2..15} yards. What is the (net|total) change in (yards|its position)? [find t]
      In a (quiz|card) game, {person} has {o=-90..-5 by 5:signed} points. {person.he} then (~(wins|scores|gains)[t := o + c]|loses[t := o - c]) {c} points. What is {person.his} score( now|)? [find t]
      A (stock|share price) (fell|lost) {p=2..9:usd} (a|each) day for {q=2..7} days. What integer (represents|shows) the total change? [find -p * q]
