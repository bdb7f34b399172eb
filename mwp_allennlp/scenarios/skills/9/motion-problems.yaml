name: Distance, rate and time
grade: 9
standards: [A-CED.1, A-REI.6]
sizes:
  pace: {in: t.speed, step: 10 | 5 | 1}
structures:
  meeting:
    roles: {t: trip}
    numbers: &two
      slow: {like: pace, max: 50, min: 40 | 35 | 35}
      fast: {like: pace, min: slow + 3, max: 60}
      time: {in: t.time, step: 1 | 1 | 0.5, min: 2 | 2 | 1.5, max: 4.5}
      distance: {is: (slow + fast) * time, in: t.distance, step: 1}
      gap: {is: fast - slow, unit: fast}
    require: "- | - | time_bottom > 1"
    solve: slow * time + fast * time = distance
    ask: {time: "number of {t.period.s}"}
    text:
      - "The route from {t.start} to {t.end} is {distance} long. Two {t.traveler.s} start from opposite ends at the same time and head toward each other. One {t.go.s} at {slow} and the other at {fast}. After how many {t.period.s} do they meet?"
      - "A {t.traveler} leaves {t.start} for {t.end} at {fast}. At the same moment, another leaves {t.end} for {t.start} at {slow}. The route is {distance} long. After how many {t.period.s} do they meet?"
      - "Two {t.traveler.s} start {distance} apart, one at {t.start} and one at {t.end}. They set out toward each other at the same time, at {slow} and {fast}. After how many {t.period.s} do they pass each other?"
  slower-speed:
    roles: {t: trip}
    numbers: *two
    require: "- | - | time_bottom > 1"
    solve: time * slow + time * (slow + gap) = distance
    ask: {slow: slower speed}
    text:
      - "Two {t.traveler.s} start at the same time from {t.start} and {t.end}, which are {distance} apart. They head toward each other and meet after {time}. One is {gap} faster than the other. What is the speed of the slower one?"
      - "Two {t.traveler.s} start {distance} apart and {t.go} toward each other at steady speeds. They set out at the same time and meet after {time}. One is {gap} faster than the other. What is the speed of the slower one?"
      - "A {t.traveler} leaves {t.start} just as another leaves {t.end}, {distance} away. They head toward each other and meet in {time}. Their speeds differ by {gap}. Find the slower speed."
  catching-up:
    roles: {t: trip}
    numbers:
      slow: {like: pace, min: 30, max: 48}
      fast: {like: pace, min: slow + 4, max: 60}
      lead: {in: t.time, max: 2 | 3 | 3}
      time: {is: slow * lead / (fast - slow), in: t.time, min: 2, style: whole | whole | decimal, places: 0 | 0 | 1}
      distance: {is: fast * time, in: t.distance}
    require: time != lead
    solve: fast * time = slow * (time + lead)
    ask: {time: "number of {t.period.s} to catch up"}
    text:
      - "A {t.traveler} leaves {t.start} at {slow}. A second {t.traveler} leaves {lead} later and follows the same route at {fast}. For how many {t.period.s} does the second one {t.go} before it catches up?"
      - "A {t.traveler} {t.go.s} from {t.start} toward {t.end} at {slow}. Another {t.traveler} sets out from the same place {lead} later and follows at {fast}. For how many {t.period.s} must the second one {t.go} to catch up?"
      - "Two {t.traveler.s} take the same route from {t.start}. The first {t.go.s} at {slow} and has a head start of {lead}. The second {t.go.s} at {fast}. How many {t.period.s} does it take the second one to catch up to the first?"
  round-trip:
    roles: {t: trip}
    numbers:
      slow: {like: pace, step: 10 | 5 | 2, min: 30, max: 50}
      fast: {like: pace, step: 10 | 5 | 2, min: slow + 5, max: "min(1.5 * slow, 60)"}
      out: {in: t.time, min: 2, max: 5}
      distance: {is: fast * out, in: t.distance}
      back: {is: distance / slow, in: t.time, max: 6}
      total: {is: out + back, unit: out}
    solve: fast * out = slow * (total - out)
    ask: {out: "number of {t.period.s} on the way there"}
    text:
      - "A {t.traveler} {t.go.s} from {t.start} to {t.end} at {fast} and returns the same way at {slow}. The round trip takes {total}. How many {t.period.s} does the trip to {t.end} take?"
      - "A {t.traveler} takes {total} to go from {t.start} to {t.end} and back along the same route. Its speed is {fast} on the way there and {slow} on the way back. How many {t.period.s} does it spend on the way there?"
      - "On the way to {t.end}, a {t.traveler} averages {fast}. Coming back along the same route, it averages {slow}. The total travel time is {total}. How many {t.period.s} does it take to reach {t.end}?"
  two-legs:
    levels: medium hard
    roles: {t: trip}
    numbers:
      slow: {like: pace, min: 35, max: 50}
      fast: {like: pace, min: slow + 5, max: 60}
      x: {in: t.time, max: 5}
      y: {in: t.time, max: 5}
      total: {is: x + y, in: t.time}
      distance: {is: slow * x + fast * y, in: t.distance}
    require: x != y
    solve: [x + y = total, slow * x + fast * y = distance]
    ask: {x: time at the slower speed, y: time at the faster speed}
    text:
      - "A {t.traveler} {t.go.s} {distance} from {t.start} to {t.end} in {total}. It goes {slow} for part of the time and {fast} for the rest. How many {t.period.s} does it spend at each speed?"
      - "A {t.traveler} leaves {t.start} at {slow} and later speeds up to {fast}. It covers {distance} in {total}. How many {t.period.s} does it spend at each speed?"
      - "On a trip of {distance} to {t.end}, a {t.traveler} {t.go.s} first at {fast} and then at {slow}. The trip takes {total}. How many {t.period.s} does it spend at each speed?"
