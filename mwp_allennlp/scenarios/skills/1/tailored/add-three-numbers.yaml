farm:
  roles:
    scores:
      - {scene: help on a chicken farm, score: gather, thing: egg, occasion: week}
      - {scene: help on a sheep farm, score: feed, thing: lamb, occasion: hour}
baseball:
  roles:
    things:
      - {scene: help the baseball coach, thing: baseball, gain: pick up, kind_a: leather, kind_b: rubber, kind_c: foam}
      - {scene: collect baseball cards, thing: card, gain: buy, kind_a: gold, kind_b: silver, kind_c: blue}
basketball:
  roles:
    things:
      - {scene: help at a basketball camp, thing: basketball, gain: pick up, kind_a: orange, kind_b: blue, kind_c: red}
      - {scene: collect basketball cards, thing: card, gain: buy, kind_a: gold, kind_b: silver, kind_c: blue}
football:
  roles:
    things:
      - {scene: help the football coach, thing: helmet, gain: unpack, kind_a: red, kind_b: white, kind_c: blue}
      - {scene: collect football cards, thing: card, gain: buy, kind_a: gold, kind_b: silver, kind_c: blue}
dinosaurs:
  roles:
    things:
      - {scene: help at a dinosaur dig, thing: fossil, gain: find, kind_a: brown, kind_b: gray, kind_c: black}
      - {scene: help in a museum's fossil lab, thing: dinosaur bone, gain: unpack, kind_a: small, kind_b: large, kind_c: medium}
