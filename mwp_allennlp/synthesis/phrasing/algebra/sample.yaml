lexicon:
  pet: |
    many; one; legs
    cats; cat; 4
    ducks; duck; 2
phrases:
  more: |
    {_k=2..9} more than #2 [#1 := _k + #3]
scenarios:
  left:
    plan: a ~ 5..30; b ~ 2..a-2; p ~ 10..50 by 5; c ~ 2..9 by 1/4
    answers: decimal
    text: |
      {person} has {a} {pet} and (sells|gives away) {b}. How many does {person.he} have left? [find a - b]
      (a {pet.one} costs {c:money}. & a owl eats {_k=2..5:times} a day. & {adult} buys {a} {pet} at {p:percent} off.)
        What is the discount? [find c * a * p]
  two:
    plan: x ~ 5..30; y ~ 5..30; x is {person}; y is {person2}
    text: |
      {person} has <more e, {person2}, y>. [x = e] Together they have {n}. [x + y = n] How many has {person2}? [find y]
