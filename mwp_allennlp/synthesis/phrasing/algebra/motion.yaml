lexicon:
  road: |
    dist; speed
    4* miles; (3* mph|2* miles per hour)
    3* (km|km|kilometers); (3* km/h|kilometers per hour|km per hour|kph)
  mover: |
    one; many; speeds; place
    4* car; cars; 35..75 by 5, 40..70; (town|gas station|point)
    4* train; trains; 40..110 by 5; station
    bus; buses; 30..60 by 5; (terminal|depot)
    truck; trucks; 35..65 by 5; (warehouse|rest stop)
    2* cyclist; cyclists; 8..24; (park|point)
    2* plane; planes; 250..600 by 25; airport
    boat; boats; 8..30; (harbor|dock)
    hiker; hikers; 2..5; (campsite|trailhead)
    runner; runners; 5..10; (point|spot)
  craft: |
    name; flow; along; against; still; speeds; flows; goes
    3* (boat|motorboat|ferry); current; (downstream|with the current); (upstream|against the current); still water; 8..28; 2..6; (travels|goes)
    (kayaker|rower|canoeist); current; downstream; upstream; still water; 4..9; 1..3; (paddles|travels|goes)
    3* (plane|jet|small plane|airplane); wind; (with the wind|with a tailwind); (against the wind|into the wind); still air; 120..560 by 10; 10..60 by 5; (flies|travels)
phrases:
  leave: |
    {two=2:word} {mover.many} (leave|start from|set off from) the same {mover.place} at the same time
scenarios:
  distance_speed_time:
    weight: 4
    answers: decimal
    plan: r ~ {mover.speeds}; t ~ 2..8, 2..6, 3/2..9/2; d := r * t
    text: |
      2* A {mover} (travels|goes|moves) at {r} {road.speed} for {t:decimal} hours. How far does (it|the {mover}) (go|travel)? [find r * t]
      How (far|many {road}) (will|can|does) a {mover} (go|travel) in {t:decimal} hours at {r} {road.speed}? [find t * r]
      3* A {mover} (travels|covers|goes) {d:decimal} {road} in {t:decimal} hours. <whatis the (average |)speed( of the {mover}|)> [find d / t]
      2* How (long|many hours) (will|does) it take a {mover} (to (travel|go|cover) {d:decimal} {road} at {r} {road.speed}|going {r} {road.speed} to (travel|cover) {d:decimal} {road})? [find d / r]
      {adult} drives {d:decimal} {road} at an average speed of {r=35..75 by 5} {road.speed}. How long does the (trip|journey|drive) take? [find d / r]
      A {mover} travels at {r} {road.speed} for {m=15, 20, 30, 40, 45, 90} minutes. How far does the {mover} go? [find r * m / 60]
      0.7* A {mover} covers {e:decimal} {road} in {m=10, 15, 20, 30, 45} minutes. What is the speed in {road.speed}? [e := r * m / 60; find e / m * 60]
  two_legs:
    weight: 2
    answers: decimal
    plan: r ~ 30..70 by 5; q ~ 30..70 by 5; s ~ 2..5; t ~ 2..5; if r != q; d := r * s; e := q * t
    text: |
      2* {adult} (drove|traveled) for {s} hours at {r} {road.speed} and then( for|) {t} hours at {q} {road.speed}. (How far did {adult.he} (go|travel)( <inall>|)? [find s * r + t * q]|What was {adult.his} average speed( for the whole trip|)? [find (s * r + t * q) / (s + t)])
      A (car|bus|train) (goes|travels) {d} {road} at {r} {road.speed} and( then|) {e} {road} at {q} {road.speed}. How long does the (whole |)(trip|journey) take? [find d / r + e / q]
      {adult} drives {d} {road} in {s} hours and another {e} {road} in {t} hours. What is {adult.his} average speed? [find (d + e) / (s + t)]
      {adult} drives {d=60..240 by 60} {road} at {r} {road.speed} and returns at {q} {road.speed}. What is the average speed for the round trip? [find 2 * d / (d / r + d / q)]
  apart_or_meeting:
    weight: 5
    answers: decimal
    plan: r ~ {mover.speeds}; q ~ {mover.speeds}; if r != q; x ~ 2..7, 2..5, 3/2..9/2; r * x + q * x = d
    phrases:
      speeds: |
        2* One (travels|goes|moves) at {r} {road.speed} and the other at {q} {road.speed}.
        Their speeds are {r} {road.speed} and {q} {road.speed}.
        The first averages {r} {road.speed}, the second {q} {road.speed}.
      meet: |
        (How long (until they meet|will it take them to meet|before they meet)|(After|In) how many hours (will|do) they (meet|pass each other)|When will they meet)?
      apart: |
        ((After|In) how many hours will they be|How long (until they are|will it take them to be)|When will they be) {d:decimal} {road} apart?
    text: |
      3* <leave>( and travel|, heading|, going) in opposite directions. <speeds> <apart>
      <leave>, one (going|heading) (north at {r} {road.speed} and the other south|east at {r} {road.speed} and the other west) at {q} {road.speed}. <apart>
      3* {two=2:word} {mover.many} (are|start) {d:decimal} {road} apart and (travel|head|move) (toward|towards) each other. <speeds> <meet>
      {two=2:word} (towns|cities) are {d:decimal} {road} apart. A {mover} leaves each at the same time, heading for the other. <speeds> <meet>
      {person} and {person2} (live|are) {d:decimal} {road} apart. They (cycle|ride|bike) toward each other, {person} at {r=8..18} {road.speed} and {person2} at {q=8..18} {road.speed}. <meet> [x ~ 1..4 by 1/2]
      0.8* A {mover} leaves Town A for Town B at {r} {road.speed}. At the same time another leaves Town B for Town A at {q} {road.speed}. The towns are {d:decimal} {road} apart. <meet>
  unknown_speeds:
    weight: 3
    plan: y ~ {mover.speeds}; t ~ 2..6; t * x + t * y = d; x is faster; y is slower
    phrases:
      faster: |
        3* One (is|travels|goes) {k=2..y/3+2} {road.speed} faster than the other [x ::= k + y]
        One (is|travels|goes) {k=2:times} as fast as the other [x ::= k * y]
      ask: |
        3* (Find the speed of each( {mover}|).|How fast is each( {mover}|) (going|traveling)?|What are their speeds?)
        <whatis the speed of the (faster [find x]|slower [find y]) {mover}>
    text: |
      <leave>( and travel|, going) in opposite directions. <faster>. After {t} hours they are {d} {road} apart. <ask>
      {two=2:word} {mover.many} (start|are) {d} {road} apart and (travel|head) toward each other. (<faster>. They meet (after|in) {t} hours|They meet (after|in) {t} hours. <faster>). <ask>
  other_speed:
    weight: 1
    answers: decimal
    plan: r ~ {mover.speeds}; q ~ {mover.speeds}; t ~ 2..6
    text: |
      {two=2:word} {mover.many} {d} {road} apart travel toward each other and meet in {t} hours. One goes {r} {road.speed}. How fast (does the other go|is the other)? [x := q; t * r + t * x = d]
      <leave> in (opposite directions at {r} {road.speed} and {q} {road.speed} [find (r + q) * t]|the same direction at {r} {road.speed} and {q} {road.speed} [find (r - q) * t]). How far apart are they after {t} hours?
  overtaking:
    weight: 3.5
    answers: decimal
    plan: r ~ {mover.speeds}; q ~ {mover.speeds}; if q > r; h ~ 2..4; if x < 13; if whole(2 * x)
    phrases:
      catch: |
        (How long (will|does) it take the second {mover} to (catch up|overtake the first|catch the first)|How many hours after it leaves will the second {mover} (catch up|overtake the first))?
    text: |
      3* A {mover} leaves (a|the) {mover.place} (at|traveling|going) {r} {road.speed}. ({h} hours later [r * (x + h) = q * x; x := r * h / (q - r)]|0.4* An hour later [r * (x + 1) = q * x; x := r / (q - r)]), (a second|another) {mover} (follows|leaves on the same route|sets out after it) at {q} {road.speed}. <catch>
      2* {person} (leaves home|sets off|starts out) (cycling|on a bike) at {r=6..15} {road.speed}. {h} hours later {person2} (follows|drives after {person.him}) at {q=18..45} {road.speed}. How long (will it take|does it take) {person2} to catch up? [r * (x + h) = q * x; x := r * h / (q - r)]
      A {mover} going {r} {road.speed} (is {d} {road} ahead of|has a head start of {d} {road} on) another going {q} {road.speed}. How long until the second {mover} catches up? [x ~ 2..6; d + r * x = q * x]
      <leave> in the same direction, at {q} {road.speed} and {r} {road.speed}. (After how many hours will they be|When are they) {d} {road} apart? [x ~ 2..8; q * x - r * x = d]
  wind_and_current:
    weight: 4
    plan: |
      x ~ {craft.speeds}; y ~ {craft.flows}; if x > y; s ~ 2..6; t ~ 2..8; x is {craft}; y is {craft.flow}
    phrases:
      ask: |
        4* <whatare the speed of the {craft} in {craft.still} and the speed of the {craft.flow}> [find x, y]
        <whatis the (speed|rate) of the {craft.flow}> [find y]
        <whatis the speed of the {craft} in {craft.still}> [find x]
    text: |
      3* A {craft} {craft.goes} {d} {road} {craft.along} in {s} hours. (The return trip|Coming back|The same distance) {craft.against} takes {t} hours. <ask> [y := x * (t - s) / (t + s); if t > s; if 3 * y <= x; if whole(y); s * (x + y) = d; t * (x - y) = d]
      3* A {craft} {craft.goes} {d} {road} {craft.along} in {s} hours and {e} {road} {craft.against} in {t} hours. <ask> [s * (x + y) = d; t * (x - y) = e]
      It takes a {craft} {t} hours to go {e} {road} {craft.against} and {s} hours to go {d} {road} {craft.along}. <ask> [s * (x + y) = d; t * (x - y) = e]
      1.5* A {craft} {craft.goes} at {d} {road.speed} {craft.along} (and|but only) {e} {road.speed} {craft.against}. <ask> [x + y = d; x - y = e]
  same_time:
    weight: 1.5
    plan: b ~ {craft.speeds}; c ~ {craft.flows}; if b > c; t ~ 2..5; d := t * (b + c); e := t * (b - c)
    text: |
      A {craft} {craft.goes} {d} {road} {craft.along} in the same time (that it takes to go|as) {e} {road} {craft.against}. (The speed of the {craft.flow} is {c} {road.speed}. <whatis the speed of the {craft} in {craft.still}> [x := b; d / (x + c) = e / (x - c)]|The speed of the {craft} in {craft.still} is {b} {road.speed}. <whatis the speed of the {craft.flow}> [x := c; d / (b + x) = e / (b - x)])
      0.7* A {craft} moves at {b} {road.speed} in {craft.still}, and the {craft.flow} is {c} {road.speed}. How long does it take to go ({d} {road} {craft.along} [find d / (b + c)]|{e} {road} {craft.against} [find e / (b - c)])?
      0.7* A train goes {k=5..25 by 5} {road.speed} faster than a bus. It covers {d} {road} in the time that the bus takes to cover {e} {road}. (Find the speed of each.|How fast is the (train [find x]|bus [find y])?) [y ~ 30..60 by 5; x ::= k + y; d := t * x; e := t * y; d / x = e / y; x is train; y is bus]
  round_trip:
    weight: 2.2
    answers: decimal
    plan: r ~ 30..60 by 5; q ~ 30..70 by 10; if r != q; x ~ 60..360 by 30
    text: |
      2* {adult} (drove|drives) to (the coast|the city|a meeting|the lake|the airport) at {r} {road.speed} and (back|returned|home again) at {q} {road.speed}. The (round trip|whole trip|total driving) took {t:decimal} hours. (How far (is it each way|away is it)|What is the distance one way)? [x / r + x / q = t]
      {person} (walks|hikes) (up a hill|to a lake) at {r=2..3} {road.speed} and comes back at {q=4..6} {road.speed}. It takes {t:decimal} hours <inall>. How long is the (path|trail)? [x ~ 2..18; x / r + x / q = t]
      1.5* {adult} drove to (the mountains|a wedding|the beach) in {s=3..7} hours. (Coming home|On the way back) {adult.he} drove {k=5..25 by 5} {road.speed} faster and took {t=2..s-1} hours. What was {adult.his} speed on the way (there [find x]|back [find x + k])? [x := t * k / (s - t); s * x = t * (x + k); if x > 24; if x < 70]
      Driving at {r} {road.speed} instead of {q} {road.speed}, {adult} (arrives|gets there) {t:decimal} hours sooner. How far is the trip? [x / q - x / r = t]
  split_trip:
    weight: 1.3
    plan: r ~ 30..55 by 5; q ~ r+5..75 by 5; x ~ 1..6; y ~ 1..6; x + y = t; r * x + q * y = d; x is @r; y is @q
    text: |
      {adult} drove {d} {road} in {t} hours, (part of the way|some of the time) at {r} {road.speed} and the rest at {q} {road.speed}. (How long|For how many hours) did {adult.he} drive at (each speed|{r} {road.speed} [find x]|{q} {road.speed} [find y])?
      In a race of {d} {road}, {person} ran at {r=5..9} {road.speed} and cycled at {q=14..25} {road.speed}, finishing in {t} hours. How long did {person.he} (run [find x]|cycle [find y])? [x ~ 1..3; y ~ 1..4; x is ran; y is cycled]
