lexicon:
  run: |
    words; step; start; small
    5* consecutive (3* integers|2* numbers|whole numbers) [consecutive(n)]; 1; 3..60, 10..150; 4..18
    3* consecutive odd (2* integers|numbers) [consecutive(n); odd()]; 2; 3..61 by 2, 11..151 by 2; 5..17 by 2
    3* consecutive even (2* integers|numbers) [consecutive(n); even()]; 2; 2..60 by 2, 10..150 by 2; 4..18 by 2
  small_run: |
    words; step; start
    3* consecutive (integers|numbers) [consecutive(n)]; 1; 2..20
    3* consecutive positive integers [consecutive(n); positive(all)]; 1; 2..24
    (consecutive positive|positive consecutive) odd (integers|numbers) [consecutive(n); odd(); positive(all)]; 2; 3..21 by 2
    (consecutive positive|positive consecutive) even (integers|numbers) [consecutive(n); even(); positive(all)]; 2; 2..22 by 2
    consecutive odd integers [consecutive(n); odd()]; 2; 3..21 by 2
    consecutive even integers [consecutive(n); even()]; 2; 2..22 by 2
phrases:
  two: |
    {n=2:word} [y := x + g]
  three: |
    {n=3:word} [y := x + g; z := y + g]
  several: |
    5* <three>
    2* {n=4:word} [y := x + g; z := y + g; u := z + g]
    {n=5:word} [y := x + g; z := y + g; u := z + g; v := u + g]
  ask: |
    3* Find the (integers|numbers).
    3* What are the (integers|numbers)?
    (Find them.|What are they?)
  ask2: |
    5* <ask>
    <whatis the (larger|greater) (one|number|of the two)> [find max()]
    <whatis the smaller (one|number|of the two)> [find min()]
  ask3: |
    5* <ask>
    2* <whatis the (largest|largest|greatest|biggest)( one| number| of them| of these numbers|)> [find max()]
    2* <whatis the (smallest|smallest|least)( one| number| of them|)> [find min()]
    0.5* <whatis the (first [find ordinal(1)]|second [find ordinal(2)]|third [find ordinal(3)]) (one|number)>
  total: |
    5* The sum of #1 is {s}
    2* #1 (add up to|have a sum of|total|sum to|add to) {s}
    0.4* When #1 are added( together|), the (result|total) is {s}
scenarios:
  sum:
    weight: 7
    answers: signed
    plan: g ~ {run.step}; x ~ {run.start}; sum(cnt=n) = s
    text: |
      7* <total <several> {run}>. <ask3>
      3* <total <two> {run}>. <ask2>
      3* Find (<two>|3* <several>) {run} (whose sum is|that add up to|with a sum of|that have a sum of|which total) {s}.
      (What|Which) (<two>|3* <several>) {run} (add up to|have a sum of) {s}?
      If the sum of <several> {run} is {s}, what is the (largest [find max()]|smallest [find min()])?
      (Find the (largest [find max()]|smallest [find min()]) of <several> {run} whose sum is {s}.|What is the (greatest [find max()]|least [find min()]) of <several> {run} that add up to {s}?)
      <total <three> {run}>. <whatis the middle (one|number)> [find ordinal(2)]
      0.8* The sum of <several> {run} is {s:signed}. <ask3> [m ~ {run.start}; x := -m - 10]
  multiples:
    weight: 1
    plan: g ~ 3..12; m ~ 2..20; x := g * m; consecutive(n, g); sum(cnt=n) = s
    text: |
      2* <total <three> consecutive multiples of {g:digits}>. <ask3>
      <total <two> consecutive multiples of {g:digits}>. <ask2>
      Find <several> consecutive multiples of {g:digits} (whose sum is|that add up to) {s}.
  related_members:
    weight: 3
    plan: g ~ {run.step}; x ~ {run.start}; if x < 50
    phrases:
      fact3: |
        2* the sum of the first and (the |)third is {s} [ordinal(1) + ordinal(3) = s]
        the sum of the smallest and (the |)largest is {s} [min() + max() = s]
        2* {k=2..5:times} the (first|smallest) is {s} more than the third [k * ordinal(1) = s + ordinal(3)]
        2* {k=3..5:times} the smallest is {s} more than {j=2:times} the largest [k * min() = s + j * max()]
        {k=2..4:times} the largest is {s} less than {j=5..7:times} the smallest [k * max() = j * min() - s]
        2* the sum of the first and (the |)second is {s} more than the third [ordinal(1) + ordinal(2) = s + ordinal(3)]
        the sum of the first and {k=2..4:times} the (second is {s} [ordinal(1) + k * ordinal(2) = s]|third is {s} [ordinal(1) + k * ordinal(3) = s])
        their sum is {s} more than (the largest [sum(cnt=n) = s + max()]|{k=2:times} the smallest [sum(cnt=n) = s + k * min()])
      fact2: |
        {k=2..5:times} the smaller is {s} more than the larger [k * min() = s + max()]
        {k=3..5:times} the smaller is {s} more than {j=2:times} the larger [k * min() = s + j * max()]
        the smaller (plus|added to) {k=2..5:times} the larger is {s} [min() + k * max() = s]
        the sum of the larger and {k=2..5:times} the smaller is {s} [max() + k * min() = s]
        {k=2..4:times} the larger is {s} less than {j=5..7:times} the smaller [k * max() = j * min() - s]
    text: |
      3* Find <three> {run} (such that|such that|so that|if|where) <fact3>.
      2* Find <two> {run} (such that|such that|so that|if) <fact2>.
      (There are|I have|Consider) <three> {run}. <fact3>. <ask3>
      (For|Of|Given) <two> {run}, <fact2>. <ask2>
  related_below_zero:
    weight: 2
    answers: signed
    plan: g ~ {run.step}; m ~ {run.small}; x := -m
    phrases:
      fact: |
        the first( number| one|) is {s} more than {k=2..5:times} the second( number|) [ordinal(1) = s + k * ordinal(2)]
        the second( number| one|) is {s} more than {k=2..5:times} the first( number|) [ordinal(2) = s + k * ordinal(1)]
        {k=2..5:times} the smaller is {s} less than the larger [k * min() = max() - s]
    text: |
      Find <two> {run} (such that|so that|where|in which|if) <fact>.
      (For|Of) <two> {run}, <fact>. <ask2>
  products:
    weight: 2
    plan: g ~ {small_run.step}; x ~ {small_run.start}
    text: |
      4* The product of <two> {small_run} is {p}. <ask2> [product(all) = p]
      2* Find <two> {small_run} (whose product is|with a product of|that multiply to) {p}. [product(all) = p]
      2* The sum of the squares of (3* <two>|<three>) {small_run} is {p}. <ask> [sum(power(all, 2)) = p]
      0.7* The difference (between|of) the squares of <two> {small_run} is {p}. <ask2> [max()^2 - min()^2 = p]
      0.7* The product of <two> {small_run} is {p} more than their sum. <ask> [product(all) = p + sum(cnt=n)]
  average:
    weight: 0.5
    plan: g ~ {run.step}; x ~ {run.start}; average(all) = s
    text: |
      The (average|mean) of <several> {run} is {s:decimal}. <ask3>
  in_stories:
    weight: 1.5
    plan: g ~ 1; x ~ 4..15; sum(cnt=n) = s
    text: |
      2* The ages of <three> (brothers|sisters|cousins|children|siblings) are {run}. (Their ages add up to|The sum of their ages is) {s}. (How old is the (oldest [find max()]|youngest [find min()])?|Find their ages.|How old is each?) [g ~ {run.step}; x ~ {run.small}]
      2* ({person} opens a book. The <two> facing page numbers add up to|The sum of the page numbers on <two> facing pages of a book is) {s}. (What are the page numbers?|Which pages are they?) [consecutive(n); x ~ 10..240 by 2]
      <three> (houses|lockers|seats|hotel rooms) in a row are numbered with {run}. The numbers add up to {s}. <ask3> [g ~ {run.step}; x ~ {run.start}]
      The lengths of the <three> sides of a triangle are {run}. The perimeter is {s} {length_unit}. (Find the length of each side.|How long is the (longest [find max()]|shortest [find min()]) side?) [g ~ {run.step}; x ~ {run.small}]
