words: [reading, read, reader, library, librarian, school, classroom, back to school, bookstore, book fair, book club, story, author, writing, comic, comic book, novel, poetry]
scene: help at the library
roles:
  things:
    - {scene: help at a book drive, thing: book, gain: collect, lose: give away, here: on the bookshelf, there: on the table, kind_a: mystery, kind_b: poetry, kind_c: science, holder: box}
    - {scene: help at a book fair, thing: book, gain: unpack, lose: sell, here: on the table, there: on the cart, kind_a: animal, kind_b: sports, kind_c: space, holder: bin}
    - {scene: help in a comic book store, thing: comic, gain: unpack, lose: sell, here: on the shelf, there: on the counter, kind_a: superhero, kind_b: animal, kind_c: mystery, holder: box}
  stock:
    - {owner: a printing company, thing: book, gain: print, lose: ship, holder: box, period: days}
    - {owner: a big bookstore, thing: picture book, gain: receive, lose: sell, holder: carton, period: months}
  crowd:
    - {scene: belong to a book club, person: reader, event: a library party, group: reading group, carrier: table, leader: librarian, favorite: kind of book, choice_a: mysteries, choice_b: comics, choice_c: fairy tales, snack: pizza}
    - {scene: belong to a writing club, person: writer, event: a book festival, group: writing group, carrier: bench, leader: writing teacher, favorite: kind of story, choice_a: mysteries, choice_b: fables, choice_c: adventures, snack: sandwich}
  shop:
    - {scene: belong to a book club, shop: the bookstore, treat: bookmark, other_treat: used comic, item: chapter book, other_item: picture book, gear: e-reader, other_gear: boxed set of novels, asset: set of encyclopedias, loose: writing paper, other_loose: drawing paper}
    - {scene: collect and repair books, shop: the bookshop, treat: used comic, other_treat: used paperback, item: novel, other_item: poetry book, gear: rare book, other_gear: large dictionary, asset: book press, loose: bookbinding glue, other_loose: bookbinding paper}
  tickets:
    - {event: a book festival, dear: adult ticket, cheap: child ticket}
    - {scene: belong to a book club, event: a talk by a famous author, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: belong to a book club, thing: e-reader, provider: bookstore, period: weeks}
    - {scene: run a book club, thing: reading room, provider: library, period: hours}
  work:
    - {scene: work at a library, make: cover, thing: library book, period: hours, job: shelve books, chore: sort all the books for a book sale}
    - {scene: work at a bookstore, make: label, thing: book, period: minutes, job: sell books, chore: shelve a shipment of books}
  liquid:
    - {scene: help bind books, stuff: glue, other: ink, use_a: for picture books, use_b: for chapter books, holder: jug, product: box of books}
    - {scene: help print books, stuff: ink, other: glue, use_a: for picture books, use_b: for comic books, holder: jug, product: box of books}
  bulk:
    - {scene: make paper for handmade books, stuff: paper pulp, other: glue, use_a: for pages, use_b: for covers, holder: tub, product: book}
  cord:
    - {scene: mend library books, stuff: clear tape, other: cloth tape, use_a: for picture books, use_b: for chapter books, holder: roll, product: book}
  recipe:
    - {scene: make books by hand, mix: bookbinding paste, first: flour, second: water, third: cornstarch}
    - {scene: make paper for handmade books, mix: paper pulp, first: shredded paper, second: water, third: cotton fiber}
  blend:
    - {scene: make paper for books, mix: pulp, part: recycled paper, unit: pounds}
  project:
    - {scene: write books for children, whole: picture book, finish: write, part_a: about animals, part_b: about planets, part_c: about machines}
    - {scene: make comics, whole: comic book, finish: draw, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
  route:
    - {scene: deliver library books by bike, go: ride, path: delivery route, start: the library, middle: the school, end: the senior center, unit: miles}
  trip:
    - {traveler: bookmobile, go: travel, start: Oakdale, end: the Riverton library, unit: miles, period: hours}
    - {traveler: book delivery truck, go: travel, start: the printing plant, end: the bookstore, unit: miles, period: hours}
  activity:
    - {event: book club meeting, first: shelve books, second: read to children, third: mend torn pages, repeat_a: scan a library card, repeat_b: shelve a book}
    - {scene: go to a camp for young authors, event: writing class, first: read books, second: write stories, third: draw comics, repeat_a: start a new page, repeat_b: read a line aloud}
  panel:
    - {scene: make pop-up books, rectangle: book cover, triangle: pop-up tree, circle: pop-up moon, border: ribbon, cover: colored paper, unit: inches}
    - {scene: decorate the library, rectangle: book poster, triangle: book club pennant, circle: book club sign, border: ribbon, cover: colored paper, unit: inches}
  ground:
    - {scene: help plan a new library, rectangle: school library, section: reading corner, circle: library reading room, border: wood trim, cover: carpet, upright: book fair tent, line: rope, unit: feet}
    - {scene: help set up a book fair, rectangle: book fair tent, section: comic book booth, circle: book fair tent, border: rope, cover: carpet, upright: book fair tent, line: rope, unit: feet}
  solid:
    - {scene: help at a bookstore, box: book box, block: wooden bookend, cylinder: poster tube, cone: reading lampshade, sphere: globe, filling: packing foam, unit: inches}
    - {scene: make paper for handmade books, box: pulp tub, block: book box, cylinder: pulp bucket, cone: pulp strainer, sphere: ball of paper pulp, filling: paper pulp, unit: inches}
  tank:
    - {scene: help print books, tank: printing press tank, liquid: ink, unit: liters}
  signed:
    - {scene: help at a library, cold_place: in a freezer used to save wet library books, degrees: degrees Fahrenheit, mover: book elevator, zero: the library's main floor, unit: feet}
  growth:
    - {thing: book, where: in a new online library, period: months}
    - {thing: reader, where: in an online book club, period: months}
  scores:
    - {scene: belong to a book club, score: read, thing: chapter, occasion: week, attempt: book quiz/book quizzes, succeed: pass}
  turn:
    - {scene: help at the library, turner: spinning book rack, disk: story time rug, piece: section}
  extremes:
    - {scene: help print books, speck: drop of printing ink, mass: 0.002 to 0.05, source: a book factory, make: print, thing: page, period: years, count: 200000000 to 9000000000}
