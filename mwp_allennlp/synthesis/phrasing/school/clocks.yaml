# Something runs from the clock time a to b, and takes d minutes.
lexicon:
  session: |
    what; starts; ends; start; end
    (the movie|the concert|the play|the show); (started|began); (ended|finished); (start|begin); (end|finish)
    (soccer practice|the piano lesson|swim class|the math test|the meeting|the party); (started|began); (ended|was over); (start|begin); (end|finish)
    (the train|the bus|the ferry|the plane); (left|departed); (arrived|reached the city); (leave|depart); arrive
    {person}; (started|began) (reading|{person.his} homework|painting|practicing|cleaning the garage); (finished|stopped); (start|begin); (finish|stop)
    {person}; (left home|set off on a walk|left for school); (arrived|got there); (leave|set off); (arrive|get there)
    (the cake|the bread|the turkey); went into the oven; came out; go in; come out
    (the rain|the storm|the parade); (started|began); (stopped|ended); (start|begin); (stop|end)
phrases:
  what_time: |
    3* (At what|What) time did #1?
    When did #1?
  clocked: |
    3* {#1:clock}
    {#1:time}[a ~ 60..660 by 5; if #1 < 720]
scenarios:
  one_span:
    weight: 4
    plan: a ~ 420..1200 by 5, 420..1200 by 15, 480..1100; d ~ 10..55 by 5, 15..150 by 5, 12..58; b := a + d; c ~ 5..40
    text: |
      3* {session} {session.starts} at ({a:clock} and {session.ends} at {b:clock}|{a:time} and {session.ends} at {b:time}[a ~ 60..710 by 5]). (4* |{person2} (watched|waited) nearby with {c} friends.) (How long did (it|that) (take|last)|How many minutes (did that take|passed|went by)|How much time (passed|elapsed)|What was the elapsed time)? [find elapsed(a, b)]
      5* (~{session} {session.starts} at <clocked a>. (It|That) (took|lasted) {d} minutes. <what_time {session} {session.end}> [find a + d]|{session} {session.ends} at <clocked b>. (It|That) (took|lasted) {d} minutes. <what_time {session} {session.start}> [find b - d])
      2* (~{session} {session.starts} at <clocked a> and {session.ends} {d} minutes later. <what_time {session} {session.end}> [find a + d]|{session} {session.ends} at <clocked b>, after {d} minutes. <what_time {session} {session.start}> [find b - d])
      2* (It is|The clock shows|The time is) <clocked b>( now|). (~What time will it be in {d} minutes? [find b + d]|What time was it {d} minutes (ago|earlier)? [find b - d])
      What time is {d} minutes (~after[t := b + d]|before[t := b - d]) <clocked b>? [find t]
      It is {a:clock}. (Lunch|The game|{person}'s bus|The library's story time) is at {b:clock}. (How many minutes (are there|is it) until then|How long is the wait)? [find elapsed(a, b)]
      {person} (must|has to|wants to) be at (school|the station|work|the dentist) (by|at) <clocked b>. The (walk|drive|ride) takes {d} minutes. (What is the latest time {person.he} can|When should {person.he}) leave? [find b - d]
      The (bus|train|flight) was due at <clocked b>, but it was {c} minutes (~late[t := b + c]|early[t := b - c]). <what_time it arrive> [find t]
  several_spans:
    weight: 2
    plan: a ~ 420..1100 by 5; d ~ 10..55 by 5; e ~ 10..45 by 5; f ~ 5..30 by 5; b := a + d + e; n ~ 2..5
    text: |
      2* {person} (spent|took) {d} minutes (on math|eating|jogging|raking) and then {e} minutes (reading|getting dressed|stretching|tidying up). (~{person.he} (started|began) at <clocked a>. <what_time {person.he} finish> [find a + d + e]|{person.he} (finished|was done) at <clocked b>. <what_time {person.he} (start|begin)> [find b - d - e])
      {person} was at the (park|pool|library|mall) from {a:clock} (to|until) {b:clock}. {person.he} (rested|ate|took a break) for {e} minutes and (played|walked|studied) the rest of the time. How many minutes (~2* was that? [find elapsed(a, b) - e]|was {person.he} there <overall>? [find elapsed(a, b)])
      Starting at <clocked a>, {person} (watches|plays|teaches) {n} (episodes|games|lessons) of {d} minutes each, one after another. What time does {person.he} finish? [find a + n * d]
      {person} (practices|reads|exercises) from {a:clock} to {b:clock} every day. How many minutes is that in {n} days? [find elapsed(a, b) * n]
      0.5* A (night train|late film|night shift) (runs|goes) from {a=1260..1425 by 15:clock} (to|until) {h=15..360 by 15:clock} (the next day|the next morning). How long is that? [find elapsed(a, h)]
  years:
    weight: 1
    plan: a ~ 1850..2010; d ~ 4..70; b := a + d; c ~ 3..40; if b < 2030
    text: |
      {adult} was born in {a:year}. (~How old was {adult.he} in {b:year}? [find b - a]|In what year did {adult.he} turn {d:digits}? [find a + d])
      {adult} (was|turned) {d} years old in {b:year}. (~In what year was {adult.he} born? [find b - d]|How old was {adult.he} {c} years later? [find d + c])
      In {a:year}, a (town|club|school) had {n=40..900} (trees|members|computers). (By|In) {b:year} it had {m=n+5..2*n}. How many (~more did it have in the later year? [find m - n]|years passed between the two counts? [find b - a])
