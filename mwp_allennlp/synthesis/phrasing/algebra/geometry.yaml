lexicon:
  oblong: |
    name; unit; square
    8* rectangle; {length_unit}; {length_unit.square}
    3* rectangular (garden|field|lawn|playground|plot|parking lot); {ground_unit}; {ground_unit.square}
    2* rectangular (room|floor|pool|patio|deck); {ground_unit}; {ground_unit.square}
    rectangular (rug|poster|sign|banner|table top|picture); {small_unit}; {small_unit.square}
  ground_unit: |
    many; square
    2* (meters|m); square meters
    metres; square metres
    3* (feet|ft); square feet
    yards; square yards
  small_unit: |
    many; square
    cm; square cm
    inches; square inches
  across: |
    name
    8* width
    breadth
phrases:
  unit: |
    {oblong.unit}
  # The length x against the width y.
  shape: |
    4* The length of a {oblong} is <relative x, y, 2..12, <unit>> (its|the) {across}.
    1.5* A {oblong} is {k=2..15} <unit> longer than it is wide. [x ::= k + y]
    1.5* A {oblong} is {k=2..5:times} as long as it is wide. [x ::= k * y]
    1.5* The {across} of a {oblong} is ({k=2..12} <unit> (less|shorter) than [y ::= x - k]|{k=1/2, 1/3, 2/3, 3/4:fraction} (of |)[y ::= k * x]) (its|the) length. [x ~ 6..48]
  sides: |
    3* (Find (its|the) dimensions.|What are (its|the) dimensions?)
    2* <whatare the length and (the |){across}> [find x, y]
    2* (<whatis (the|its) length>|How long is it?) [find x]
    2* (<whatis (the|its) {across}>|How wide is it?) [find y]
  degrees: |
    (3* {#1:digits} degrees|2* {#1:digits}°)
  wider: |
    3* <degrees _k> (more|larger|greater) than [#1 ::= _k + #2; _k ~ 4..50]
    2* <degrees _k> (less|smaller) than [#1 ::= #2 - _k; _k ~ 4..40]
    3* {_k=2..5, 2..8:times} (as large as|the size of||) [#1 ::= _k * #2]
    1.5* <degrees _m> more than {_k=2..4:times} [#1 ::= _m + _k * #2; _m ~ 3..30]
    1.5* <degrees _m> less than {_k=2..4:times} [#1 ::= _k * #2 - _m; _m ~ 3..30]
scenarios:
  rectangle_perimeter:
    weight: 7
    plan: y ~ 3..20, 5..60; if x > y; 2 * x + 2 * y = p; x is length / long / longer; y is {across} / wide
    text: |
      6* <shape> (The|Its) perimeter is {p} <unit>. (8* <sides>|<whatis (its|the) area> [find x * y])
      <shape> If the perimeter is {p} <unit>, (what are its dimensions|what is the length [find x]|what is the {across} [find y])?
      4* (The perimeter of a {oblong} is|A {oblong} has a perimeter of) {p} <unit>. (The|Its) length is <relative x, y, 2..12, <unit>> (the|its) {across}. (8* <sides>|<whatis (its|the) area> [find x * y])
      1.5* ({adult}|A farmer) (uses|has) {p} (feet|meters|yards) of (fencing|fence) to (enclose|go around) a rectangular (garden|pen|paddock). (The length is {k=2..4:times} the {across}|It is {k=2..4:times} as long as it is wide). <sides> [x ::= k * y; p := 2 * x + 2 * y; y ~ 5..50]
      Find the dimensions of a rectangle whose perimeter is {p} <unit> and whose length is <relative x, y, 2..12, <unit>> its {across}.
  rectangle_area:
    weight: 2.5
    plan: y ~ 2..16; if x > y; x * y = a; positive(all); x is length / long / longer; y is {across} / wide
    text: |
      3* <shape> (The|Its) area is {a} {oblong.square}. <sides>
      2* (The area of a {oblong} is|A {oblong} has an area of) {a} {oblong.square}. (The|Its) length is <relative x, y, 2..9, <unit>> (the|its) {across}. <sides>
  missing_side:
    weight: 2.5
    answers: decimal
    plan: b ~ 3..30; l ~ b+1..b+30; p := 2 * (l + b); a := l * b
    text: |
      2* (A {oblong} has a perimeter of|The perimeter of a {oblong} is) {p} <unit>( and|.) (its length is {l} <unit>. (<whatis (its|the) {across}>|How wide is it?) [x := b; 2 * l + 2 * x = p]|its {across} is {b} <unit>. (<whatis (its|the) length>|How long is it?) [x := l; 2 * x + 2 * b = p])
      2* (A {oblong} has an area of|The area of a {oblong} is) {a} {oblong.square}. (It is {l} <unit> long. How wide is it? [find a / l]|Its {across} is {b} <unit>. <whatis its length> [find a / b])
      0.5* A {oblong} has an area of {a} {oblong.square} and a length of {l} <unit>. <whatis its perimeter> [find 2 * (l + a / l)]
      A triangle has an area of {h} {oblong.square} and a (base of {l} <unit>. <whatis its height> [x := b; 0.5 * l * x = h]|height of {b} <unit>. <whatis its base> [x := l; 0.5 * b * x = h])
      An isosceles triangle has a perimeter of {t} <unit>. (Its base is {b} <unit>. How long is each of the equal sides? [x := l; 2 * x + b = t]|Each of the equal sides is {l} <unit>. How long is the base? [x := b; 2 * l + x = t])
  measure:
    weight: 4
    answers: decimal
    plan: b ~ 3..25; l ~ b+1..b+25; h ~ 2..12
    phrases:
      given: |
        2* A {oblong} is {l} <unit> long and {b} <unit> wide.
        A {oblong} (measures|is) {l} <unit> by {b} <unit>.
        A {oblong} has a length of {l} <unit> and a {across} of {b} <unit>.
    text: |
      3* <given> <whatis (its|the) area> [find l * b]
      3* <given> (3* <whatis (its|the) perimeter>|How far is it (all the way |)around( the edge|)?) [find 2 * (l + b)]
      (<whatis the area of a rectangle (with length {l} <unit> and width {b} <unit>|that is {l} <unit> by {b} <unit>)> [find l * b]|<whatis the perimeter of a rectangle (with length {l} <unit> and width {b} <unit>|that is {l} <unit> by {b} <unit>)> [find 2 * (l + b)])
      A (garden|yard|field) is {l} (meters|m) by {b} (meters|m). (How much fencing is needed to go around it? [find 2 * (l + b)]|Fencing costs {c=3..20:money} per meter. How much will it cost to fence it? [find 2 * (l + b) * c]|Turf costs {c=2..12:money} per square meter. What will it cost to cover it? [find l * b * c])
      1.5* A triangle has a base of {l} <unit> and a height of {b} <unit>. <whatis its area> [find 0.5 * l * b]
      1.5* A (box|fish tank|crate|rectangular prism) is {l} <unit> long, {b} <unit> wide and {h} <unit> (high|tall|deep). <whatis its volume> [find l * b * h]
      0.4* A trapezoid has parallel sides of {b} <unit> and {l} <unit> and a height of {h} <unit>. <whatis its area> [find 0.5 * (b + l) * h]
  squares:
    weight: 2
    plan: s ~ 3..25; p := 4 * s; a := s^2
    text: |
      (A square (garden |tile |field ||)has (sides of|a side length of)|Each side of a square (measures|is)) {s} <unit>. (<whatis its area> [find s^2]|<whatis its perimeter> [find 4 * s])
      (The perimeter of a square (garden |tile ||)is|A square has a perimeter of) {p} <unit>. (2* How long is each side? [find p / 4]|<whatis its area> [find (p / 4)^2])
      (The area of a square (garden |rug ||)is|A square has an area of) {a} {oblong.square}. (2* How long is each side? [find a^0.5]|<whatis its perimeter> [find 4 * a^0.5])
      0.4* (An equilateral triangle has a perimeter of {t} <unit> [t := 3 * s; find t / 3]|A regular hexagon has a perimeter of {t} <unit> [t := 6 * s; find t / 6]|A regular pentagon has a perimeter of {t} <unit> [t := 5 * s; find t / 5]). How long is each side?
      0.4* If each side of a square is increased by {k=2..6} <unit>, (its area increases by {t} {oblong.square} [(x + k)^2 = x^2 + t]|its perimeter becomes {t} <unit> [4 * (x + k) = t]). Find the side of the original square. [x ~ 3..20]
      0.3* A cube has edges of {s=2..12} <unit>. <whatis its volume> [find s^3]
  triangle_sides:
    weight: 2
    plan: x ~ 5..30
    text: |
      2* (The perimeter of a triangle is|A triangle has a perimeter of) {p} <unit>. The second side is <relative y, x, 2..9, <unit>> the first(, and|.) the third side is (<relative z, x, 2..9, <unit>> the first|<relative z, y, 2..9, <unit>> the second). (2* Find the length of each side.|How long is the (first [find x]|second [find y]|third [find z]|longest [find max()]|shortest [find min()]) side?) [x + y + z = p; if 2 * max() < p; x is first; y is second; z is third]
      (The perimeter of an isosceles triangle is {p} <unit>. Each of the equal sides is <relative x, y, 2..9, <unit>> the base [y ~ 4..24]|An isosceles triangle has a perimeter of {p} <unit>. The base is {k=2..9} <unit> shorter than each of the equal sides [y ::= x - k]). (How long is the base? [find y]|How long is each of the equal sides? [find x]) [2 * x + y = p; if 2 * x > y; x is equal sides; y is base]
  right_triangles:
    weight: 0.8
    plan: m ~ 1..4; a := {triple.a} * m; b := {triple.b} * m; c := {triple.c} * m
    lexicon:
      triple: |
        a; b; c
        3* 3; 4; 5
        5; 12; 13
        8; 15; 17
    text: |
      (A right triangle has legs of|The legs of a right triangle are) {a} <unit> and {b} <unit>. (How long is|What is) the hypotenuse? [find (a^2 + b^2)^0.5]
      A ladder {c} feet long leans against a wall with its foot {a} feet from the wall. How high up the wall does it reach? [find (c^2 - a^2)^0.5]
      {person} (walks|cycles) {a} km north and then {b} km east. How far is {person.he} from where {person.he} started? [find (a^2 + b^2)^0.5]
  two_angles:
    weight: 3.5
    plan: two ~ 2
    lexicon:
      sum: |
        adjective; noun; total
        complementary; complement; 90
        supplementary; supplement; 180
    phrases:
      ask: |
        3* (Find (both angles|the angles|the measure of each angle).|What are the (angles|measures of the angles)?)
        <whatis the (larger [find max()]|smaller [find min()]) angle>
      related: |
        <degrees m> (more|larger|greater) than #1 [x = m + #2]
        <degrees m> (less|smaller) than #1 [x = #2 - m]
        {m:times} #1 [x = m * #2; if m < 10; x ~ 60, 72, 75, 80, 120, 135, 144, 150, 160]
        <degrees m> more than {k=2..4:times} #1 [x = m + k * #2; if m < 40]
        <degrees m> less than {k=2..4:times} #1 [x = k * #2 - m; if m < 40]
    text: |
      3* [x ~ 20..{sum.total}-10] {two:word} angles are {sum}. One( angle| of them|) is <related the other, y>. <ask> [y := {sum.total} - x; x + y = {sum.total}]
      2* [x ~ 20..{sum.total}-10] (An angle|The measure of an angle) is <related its {sum.noun}, ({sum.total} - x)>. (Find the angle.|What is the measure of the angle?)
      {two:word} {sum} angles (differ by|have a difference of) <degrees d>. <ask> [y ~ 10..80; x := {sum.total} - y; x + y = {sum.total}; x - y = d]
      0.7* <whatis the {sum.noun} of an angle of <degrees d>> [d ~ 10..85; find {sum.total} - d]
      0.7* [x ~ 20..80] In a right triangle, one acute angle is <related the other, y>. <ask> [y := 90 - x; x + y = 90]
  triangle_angles:
    weight: 2.5
    plan: x ~ 15..70; x + y + z = 180
    phrases:
      ask: |
        (2* Find (all the angles|the measure of each angle).|<whatis the (largest [find max()]|smallest [find min()]) angle>)
      third: |
        <degrees m> (more|larger|greater) than #1 [z = m + #2; if m < 70]
        <degrees m> (less|smaller) than #1 [z = #2 - m]
        {m:times} #1 [z = m * #2; if m < 7; x ~ 10, 12, 15, 18, 20, 30, 36]
    text: |
      3* (In a triangle, the second angle|The second angle of a triangle) is <wider y, x> the first(, and|.) the third( angle|) is (2* <third the first, x>|<third the second, y>). <ask> [z := 180 - x - y; x is first; y is second; z is third]
      In triangle ABC, angle B is <wider y, x> angle A, and angle C is <third angle A, x>. (Find each angle.|<whatis angle (A [find x]|B [find y]|C [find z])>) [z := 180 - x - y; x is angle A; y is angle B; z is angle C]
  third_angle:
    weight: 1
    plan: a ~ 20..85; b ~ 20..85
    text: |
      2* {two=2:word} angles of a triangle (are|measure) <degrees a> and <degrees b>. <whatis the third angle> [find 180 - a - b]
      An isosceles triangle has (base angles of <degrees a>. <whatis the third angle> [find 180 - 2 * a]|a vertex angle of <degrees a>. <whatis each base angle> [find (180 - a) / 2])
      0.5* {n=3:word} angles of a quadrilateral are <degrees a>, <degrees b> and <degrees c>. <whatis the remaining angle> [c ~ 100..140; find 360 - a - b - c; if a + b + c > 190]
