lexicon:
  collectible: |
    many; one
    marbles; marble
    stickers; sticker
    stamps; stamp
    baseball cards; baseball card
    books; book
    comics; comic
    shells; shell
    pencils; pencil
    sweets; sweet
    candies; candy
    beads; bead
    toy cars; toy car
    postcards; postcard
    crayons; crayon
    apples; apple
    cookies; cookie
    tokens; token
    badges; badge
    balloons; balloon
    trading cards; trading card
    video games; video game
    photos; photo
    rocks; rock
    buttons; button
    magnets; magnet
  length_unit: |
    many; one; square
    3* cm; cm; (square cm|square centimeters|sq cm|cm²)
    2* m; m; (square meters|square metres|sq m|m²)
    2* meters; meter; square meters
    metres; metre; square metres
    3* feet; foot; square feet
    ft; ft; (sq ft|square feet)
    2* inches; inch; square inches
    yards; yard; square yards
    centimeters; centimeter; square centimeters
  day: |
    name
    (Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday)
phrases:
  find: |
    8* Find
    Determine
    Work out
    Calculate
  whatis: |
    5* What is #1?
    3* <find> #1.
    0.5* What's #1?
  whatwas: |
    5* What was #1?
    2* <find> #1.
  whatare: |
    4* What are #1?
    4* <find> #1.
  inall: |
    (in all|altogether|in total|all together)
  together: |
    (together|altogether|in all|between them|in total|combined)
  # How a count or an amount stands to another: the unknown, the other, the things counted, the range of a difference.
  asmany: |
    3* {_k=#4} more #3 than [#1 ::= _k + #2]
    2* {_k=#4} (8* fewer|less) #3 than [#1 ::= #2 - _k]
    4* {_k=2..3, 2..6:times} as many #3 as [#1 ::= _k * #2]
    0.6* {_k=1/2, 1/2, 1/3, 1/4, 2/3:fraction} as many #3 as [#1 ::= _k * #2; if whole(#1)]
    {_m=#4} more than {_k=2..4:times} as many #3 as [#1 ::= _m + _k * #2]
    0.8* {_m=#4} (fewer|less) than {_k=2..4:times} as many #3 as [#1 ::= _k * #2 - _m]
  dearer: |
    4* {_k=#3:money} more than [#1 ::= _k + #2]
    3* {_k=2..3, 2..5:times} (as much as|the price of) [#1 ::= _k * #2]
    0.8* {_m=#3:money} more than {_k=2..4:times} as much as [#1 ::= _m + _k * #2]
    0.6* {_m=#3:money} less than {_k=3..4:times} as much as [#1 ::= _k * #2 - _m]
  asmuch: |
    3* {_k=#3:money} more than [#1 ::= _k + #2]
    2* {_k=#3:money} less than [#1 ::= #2 - _k]
    3* {_k=2..3, 2..5:times} as much as [#1 ::= _k * #2]
    0.5* {_k=1/2:fraction} as much as [#1 ::= _k * #2]
    0.8* {_m=#3:money} more than {_k=2..4:times} as much as [#1 ::= _m + _k * #2]
    0.6* {_m=#3:money} less than {_k=2..4:times} as much as [#1 ::= _k * #2 - _m]
  # The same for a bare number or measure: the unknown, the other, the range of a difference, the unit or ().
  relative: |
    3* {_k=#3} #4 (5* more|greater) than [#1 ::= _k + #2]
    2* {_k=#3} #4 less than [#1 ::= #2 - _k]
    3* {_k=2..3, 2..6:times} [#1 ::= _k * #2]
    2* {_m=#3} #4 more than {_k=2..3, 2..5:times} [#1 ::= _m + _k * #2]
    2* {_m=#3} #4 less than {_k=2..3, 2..5:times} [#1 ::= _k * #2 - _m]
    0.5* {_k=1/2, 1/2, 1/3, 1/4, 2/3, 3/4, 2/5:fraction} of [#1 ::= _k * #2; if whole(#1)]
