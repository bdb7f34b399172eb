name: Divide by a two-digit number
grade: 5
standards: [5.NBT.6]
sizes:
  per: {in: s.per_holder, min: 11 | 14 | 24, max: 20 | 32 | 48}
  boxes: {in: s.holders, min: 9 | 21 | 62, max: 25 | 60 | 140}
structures:
  how-many-groups:
    roles: {s: stock}
    numbers:
      per: {like: per}
      boxes: {like: boxes}
      total: {is: per * boxes, in: s.count}
    require: &not_tens [per != boxes, "- | mod(per, 10) > 0 | mod(per, 10) > 0", "mod(boxes, 10) > 0"]
    solve: boxes = total / per
    ask: {boxes: "number of {s.holder.s}"}
    text:
      - "{s.owner} {s.gain.s} {total} and packs {per.n} in each {s.holder}. How many {s.holder.s} does it fill?"
      - "{s.owner} packs {s.thing.s} in {s.holder.s} that hold {per.n} each. How many {s.holder.s} does it need for {total}?"
      - "{s.owner} {s.lose.s} {total} in a {s.period}. They come in {s.holder.s} of {per.n}. How many {s.holder.s} is that?"
  how-many-in-each:
    roles: {s: stock}
    numbers:
      per: {like: per}
      boxes: {like: boxes, min: 11 | 21 | 52, max: 25 | 50 | 99}
      total: {is: per * boxes, in: s.count}
    require: *not_tens
    solve: per = total / boxes
    ask: {per: "{s.thing.s} in each {s.holder}"}
    text:
      - "{s.owner} packs {total} equally into {boxes}. How many {s.thing.s} are in each {s.holder}?"
      - "{s.owner} has {boxes} with the same number of {s.thing.s} in each. There are {total} in all. How many are in one {s.holder}?"
      - "In one {s.period}, {s.owner} {s.gain.s} {total}. They fill exactly {boxes} of the same size. How many does each {s.holder} hold?"
  round-up:
    roles: {s: stock}
    numbers:
      per: {like: per}
      full: {like: boxes}
      extra: {max: per - 1}
      total: {is: per * full + extra, in: s.count}
      needed: {is: ceiling(total / per), unit: s.holder}
    require: &divisor "- | mod(per, 10) > 0 | mod(per, 10) > 0"
    ask: {needed: "{s.holder.s} needed"}
    text:
      - "{s.owner} must pack {total}. A {s.holder} holds {per.n}. What is the least number of {s.holder.s} that will hold them all?"
      - "{s.owner} has {total} to pack. One {s.holder} holds up to {per.n}. How many {s.holder.s} are needed to pack them all?"
      - "{s.owner} {s.gain.s} {total}. No more than {per.n} fit in a {s.holder}. How many {s.holder.s} are needed to hold all of the {s.thing.s}?"
  full-and-left-over:
    roles: {s: stock}
    numbers:
      per: {like: per}
      full: {like: boxes}
      extra: {min: 2, max: per - 1}
      total: {is: per * full + extra, in: s.count}
      left: {is: "mod(total, per)", unit: s.thing}
    require: *divisor
    solve: full = floor(total / per)
    ask: {full: "full {s.holder.s}", left: "{s.thing.s} left over"}
    text:
      - "{s.owner} {s.gain.s} {total} and packs them in {s.holder.s} of {per.n}. How many {s.holder.s} can it fill? How many {s.thing.s} are left over?"
      - "A {s.holder} holds {per}. {s.owner} fills as many {s.holder.s} as it can with {total}. How many {s.holder.s} are full, and how many {s.thing.s} are left?"
      - "{s.owner} has {total} to pack, {per.n} to a {s.holder}. (a) How many full {s.holder.s} will there be? (b) How many {s.thing.s} will be left over?"
