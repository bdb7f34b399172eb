# Measures of figures. One figure is asked about in several ways, so that the question picks the formula.
lexicon:
  plot: |
    what; edge; cover
    (garden|yard|field|playground|dog run); (fencing|fence); (grass|sod|mulch)
    (room|hallway|office|stage); (baseboard|trim); (carpet|flooring|tile)
    (poster|painting|mirror|window); (framing|border); glass
    (tablecloth|quilt|rug|banner); (ribbon|lace|fringe); (fabric|cloth)
    (patio|deck|pool|court); (railing|edging); (paving|covering)
  disc: |
    what
    (circle|circular pond|round table|pizza|circular rug|clock face|trampoline|circular garden|wheel|plate)
  solid: |
    what
    (box|crate|fish tank|rectangular prism|storage bin|chest|sandbox|shipping container)
  triple: |
    a; b; c
    3* 3; 4; 5
    4; 3; 5
    5; 12; 13
    12; 5; 13
    8; 15; 17
    7; 24; 25
    20; 21; 29
  reach: |
    many; square
    3* feet; square feet
    2* meters; square meters
    inches; square inches
    yards; square yards
    cm; square centimeters
phrases:
  oblong: |
    3* A rectangular {plot} is {l} {reach} long and {w} {reach} wide.
    2* {person}'s {plot} (measures|is) {l} {reach} by {w} {reach}.
    The length of a rectangular {plot} is {l} {reach} and its width is {w} {reach}.
    A {plot} in the shape of a rectangle has a width of {w} {reach} and a length of {l} {reach}.
  round_it: |
    <whatis its perimeter>
    How (much|many {reach} of) {plot.edge} (is needed|will it take) to (go around|surround|enclose) it?
    What is the distance around it?
  over_it: |
    <whatis its area>
    How (much|many {reach.square} of) {plot.cover} (is needed|will it take) to cover it?
    How many {reach.square} is it?
  with_pi: |
    Use {p:decimal} for (pi|π).
    \(Use π = {p:decimal}.\)
    Take (pi|π) as {p:decimal}.
scenarios:
  rectangles:
    weight: 3.5
    plan: l ~ 5..30; w ~ 2..l-1; c ~ 2..12; a := l * w; r := 2 * (l + w)
    text: |
      4* <oblong> (~3* <round_it> [find 2 * (l + w)]|3* <over_it> [find l * w]|{plot.edge} costs {c:money} for each of those {reach}. What does it cost to go all the way around? [find 2 * (l + w) * c]|Covering it costs {c:money} a square unit. What is the total cost? [find l * w * c]|0.5* A path goes around it {c} times. How long is the path? [find 2 * (l + w) * c]|0.2* How high is it? [unanswerable; find l])
      2* (A square {plot} has sides of {l} {reach}|Each side of a square {plot} is {l} {reach} long). (~<round_it> [find 4 * l]|<over_it> [find l ^ 2])
      2* A rectangular {plot} has (~an area of {a} {reach.square}[t := a / l]|a perimeter of {r} {reach}[t := r / 2 - l]). (It is {l} {reach} long|Its length is {l} {reach}). (~3* (How wide is it|What is its width)? [find t]|0.3* How long is it? [find l])
      1.5* [q := l * l; g := 4 * l] A square {plot} has (~an area of {q} {reach.square}. (~2* How long is (each|one) side? [find q ^ 0.5]|What is its perimeter? [find 4 * q ^ 0.5])|a perimeter of {g} {reach}. (~2* How long is (each|one) side? [find g / 4]|What is its area? [find (g / 4) ^ 2]))
      <oblong> A (square|rectangular) part of it, {m=2..w} {reach} by {n=2..w} {reach}, is (cut out|removed|left bare). [if m == n] What area (remains|is left)? [find l * w - m * n]
      A (regular|equal-sided) (~pentagon[k := 5]|hexagon[k := 6]|octagon[k := 8]|triangle[k := 3]) has (~sides of {l} {reach}. What is its perimeter? [find k * l]|a perimeter of {g} {reach}. How long is each side? [g := k * l; find g / k])
  other_figures:
    weight: 2.5
    answers: decimal
    plan: b ~ 3..24; h ~ 2..18; c ~ 3..20; a := b * h / 2
    text: |
      3* A (~2* (triangle|triangular sail|triangular flag|triangular sign)[t := b * h / 2]|(parallelogram|tile shaped like a parallelogram)[t := b * h]) has a base of {b} {reach} and a height of {h} {reach}. <whatis its area> [find t]
      1.5* A (triangle|triangular window) has an area of {a:decimal} {reach.square} and a (~base of {b} {reach}. <whatis its height> [find 2 * a / b]|height of {h} {reach}. <whatis its base> [find 2 * a / h])
      1.5* A trapezoid has (bases|parallel sides) of {b} and {c} {reach}(,|) and a height of {h} {reach}. <whatis its area> [if b != c; find (b + c) * h / 2]
      1.5* [if b < h + c; if h < b + c; if c < b + h; r := b + h + c] (~The sides of a (triangle|triangular garden) (are|measure) {b}, {h} and {c} {reach}. <whatis its perimeter> [find b + h + c]|A triangle has a perimeter of {r} {reach}. Its first side is {b} {reach} and its second is {h} {reach}. How long is the third? [find r - b - h])
  circles:
    weight: 2
    answers: signed
    plan: r ~ 2..20; d := 2 * r; p ~ 3.14; c := p * d; h ~ 2..20
    text: |
      4* A {disc} (~has a radius of {r} {reach}[e := 2 * r; q := r]|(has a diameter of {d} {reach}|is {d} {reach} across)[e := d; q := d / 2]). (~2* (<whatis its circumference>|How far is it around the edge?) [find e * p]|2* (<whatis its area>|How much space does it cover?) [find q ^ 2 * p]) <with_pi>
      A {disc} has a (~radius of {r} {reach}. <whatis its diameter> [find 2 * r]|diameter of {d} {reach}. <whatis its radius> [find d / 2])
      The circumference of a {disc} is {c:decimal} {reach}. <whatis its (~diameter[t := c / p]|radius[t := c / (2 * p)])> <with_pi> [find t]
      2* A (~2* (cylinder|can|cylindrical tank)[t := r ^ 2 * h * p]|cone[t := r ^ 2 * h * p / 3]) has a radius of {r} {reach} and a height of {h} {reach}. <whatis its volume> <with_pi> [find t]
      0.5* A (sphere|ball) has a radius of {r} {reach}. <whatis its (~volume[t := 4 * r ^ 3 * p / 3]|surface area[t := 4 * r ^ 2 * p])> <with_pi> [find t]
  solids:
    weight: 2
    plan: l ~ 3..20; w ~ 2..l; h ~ 2..12; k := l * w * h; a := l * w
    text: |
      4* A {solid} (is {l} {reach} long, {w} {reach} wide(,|) and {h} {reach} (high|tall|deep)|measures {l} by {w} by {h} {reach}). (~3* (<whatis its volume>|How much (can it hold|space is inside it)?) [find l * w * h]|1.5* (<whatis its surface area>|How much paper would cover all its faces?) [find 2 * (l * w + l * h + w * h)]|0.5* What is the area of its base? [find l * w])
      1.5* A {solid} has a volume of {k} cubic units. Its length is {l} and its (~width is {w}. <whatis its height> [find k / (l * w)]|height is {h}. <whatis its width> [find k / (l * h)])
      1.5* (A cube has edges of {h} {reach}|Each edge of a cube is {h} {reach} long). <whatis its (~volume[t := h ^ 3]|surface area[t := 6 * h ^ 2])> [find t]
      0.6* A prism has a base area of {a} {reach.square} and a height of {h} {reach}. <whatis its volume> [find a * h]
  angles:
    weight: 2.5
    plan: a ~ 15..80; b ~ 20..85; c ~ 60..120
    phrases:
      pair: |
        complementary[t := 90]
        supplementary[t := 180]
      deg: |
        {#1:digits}(°| degrees)
    text: |
      2* Two angles are <~pair>. One (of them |)(measures|is) <deg a>. <whatis the (measure of the |)other> [find t - a]
      <whatis the (~complement[t := 90]|supplement[t := 180]) of an angle of <deg a>> [find t - a]
      (~A right angle is split into parts[t := 90]|A straight angle is split into parts[t := 180]|A full turn is split into parts[t := 360]), one of <deg a> and one other. How large is the other? [find t - a]
      3* [x ~ 5..85; y := t - x] Two angles are <~pair>. (The larger|One) is (~<deg d> more than the (smaller|other)[d := y - x; y = d + x]|{k=2, 3, 4, 5, 8:times} (as large as |)the (smaller|other)[x := t / (k + 1); y = k * x]|<deg d> less than {k=2..4:times} the (smaller|other)[d := k * x - y; y = k * x - d]). (Find (both angles|the measures of both angles).|What are the angles?) [x + y = t; if y > x]
      2* (~Two angles of a triangle (measure|are) <deg a> and <deg b>. <whatis the third angle> [find 180 - a - b]|One acute angle of a right triangle is <deg a>. <whatis the other acute angle> [find 90 - a]|Each base angle of an isosceles triangle is <deg a>. <whatis the third angle> [find 180 - 2 * a]|The (top|vertex) angle of an isosceles triangle is <deg c>. <whatis each base angle> [find (180 - c) / 2]|Three angles of a quadrilateral are <deg a>, <deg c> and <deg b>. <whatis the fourth angle> [if a + b + c > 180; find 360 - a - c - b])
  pythagoras:
    weight: 2
    plan: g ~ 1, 1, 2..5; a := g * {triple.a}; b := g * {triple.b}; c := g * {triple.c}
    phrases:
      long: |
        [find (a ^ 2 + b ^ 2) ^ 0.5]
      short: |
        [find (c ^ 2 - a ^ 2) ^ 0.5]
    text: |
      2* A right triangle has (~legs of {a} and {b} {reach}. <whatis the (length of the |)hypotenuse> <long>|a leg of {a} {reach} and a hypotenuse of {c} {reach}. <whatis the other leg> <short>)
      2* (~A {c}-foot ladder leans against a (wall|house), with its (foot|base) {a} feet from the wall. How (high|far up the wall) does it reach? <short>|The foot of a ladder is {a} feet from a wall, and its top touches the wall {b} feet up. How long is the ladder? <long>)
      (~A (wire|cable|rope) runs from the top of a {b}-foot (pole|mast) to a stake {a} feet from its base. How long is it? <long>|A {c}-foot (wire|cable) runs from the top of a pole to the ground, {a} feet from its base. How tall is the pole? <short>)
      {person} (walks|drives|sails) {a} (miles|km) (north|south) and then {b} (east|west). How far (~2* is {person.he} from the start(, in a straight line|)? <long>|did {person.he} travel <overall>? [find a + b])
      A rectangular (screen|field|gate|park) is {a} {reach} (wide|across) and (~{b} {reach} long. (How long is its diagonal|How far is it from one corner to the opposite corner)? <long>|has a diagonal of {c} {reach}. How long is it? <short>)
  quadratics:
    weight: 1.5
    plan: x ~ 2..15; d ~ 2..9; k ~ 2..4
    phrases:
      link: |
        {d} {reach} (more|longer) than [y ::= d + x]
        {k:times} [y ::= k * x]
        {d} {reach} more than {k:times} [y ::= d + k * x]
        {d} {reach} less than {k:times} [y ::= k * x - d; if y > x]
    text: |
      3* The length of a rectangular {plot} is <~link> its width. Its (~2* area is {a} {reach.square}. [positive(all); x * y = a]|perimeter is {a} {reach}. [2 * (y + x) = a]) (~2* (Find the length and (the |)width.|What are its dimensions?)|<whatis the width> [find x]|<whatis the length> [find y]) [x is width; y is length]
      The (height of a triangle is <~link> its base[x is base; y is height]|base of a triangular (sail|banner) is <~link> its height[x is height; y is base]). The area is {a} {reach.square}. Find the base and the height. [positive(all); x * y / 2 = a]
      0.6* [x ~ 2..9; h := 16 * x ^ 2; g ~ 16] A (stone|ball|wrench) is dropped from a height of {h} feet. In t seconds it falls {g:digits} times the square of t feet. How many seconds does it take to land? [find (h / g) ^ 0.5]
