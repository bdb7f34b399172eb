words: [reading, read, reader, library, librarian, school, classroom, back to school, bookstore, book fair, book club, story, author, writing, comic, comic book, novel, poetry]
scene: help at the library
roles:
  things:
    - {scene: love to read, thing: book, gain: buy, lose: give away, here: on the bookshelf, there: in the closet, kind_a: mystery, kind_b: poetry, kind_c: science, holder: box}
    - {scene: help at a book fair, thing: bookmark, gain: make, lose: sell, here: on the table, there: in the basket, kind_a: red, kind_b: blue, kind_c: green, holder: envelope}
    - {scene: collect comic books, thing: comic book, gain: buy, lose: give away, here: on the shelf, there: on the desk, kind_a: superhero, kind_b: animal, kind_c: mystery, holder: box}
  stock:
    - {owner: a printing company, thing: book, gain: print, lose: ship, holder: box, period: days}
    - {owner: a big bookstore, thing: picture book, gain: order, lose: sell, holder: carton, period: months}
  crowd:
    - {scene: belong to a book club, person: reader, event: a reading night at the library, group: reading group, carrier: table, leader: librarian, favorite: kind of book, choice_a: mysteries, choice_b: comics, choice_c: fairy tales, snack: pizza}
    - {scene: love to write stories, person: young author, event: a book festival, group: writing group, carrier: bench, leader: writing teacher, favorite: kind of story, choice_a: funny stories, choice_b: ghost stories, choice_c: adventure stories, snack: sandwich}
  shop:
    - {scene: love to read, shop: the bookstore, treat: bookmark, other_treat: pencil, item: chapter book, other_item: comic book, gear: e-reader, other_gear: reading lamp, asset: reading chair, loose: writing paper, other_loose: drawing paper}
    - {scene: love to write stories, shop: the bookshop, treat: used book, other_treat: pen, item: picture book, other_item: journal, gear: bookcase, other_gear: large dictionary, asset: laptop, loose: drawing paper, other_loose: writing paper}
  tickets:
    - {event: a book festival, dear: adult ticket, cheap: child ticket}
    - {scene: love to read, event: a talk by a famous author, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: love to read, thing: e-reader, provider: bookstore, period: weeks}
    - {scene: run a book club, thing: reading room, provider: library, period: hours}
  work:
    - {make: cover, thing: library book, period: hours, job: shelve books, chore: sort all the books for a book sale}
    - {make: stamp, thing: book, period: minutes, job: lead story time, chore: dust all the library's bookshelves}
  liquid:
    - {stuff: paint, other: varnish, use_a: for the reading corner, use_b: for the book carts, holder: can, product: bookshelf/bookshelves}
    - {scene: help print books, stuff: ink, other: glue, use_a: for picture books, use_b: for comic books, holder: jug, product: batch of books}
  bulk:
    - {scene: help print books, stuff: paper, other: cardboard, use_a: for storybooks, use_b: for comic books, holder: box, product: book}
    - {scene: make crafts for a book fair, stuff: clay, other: plaster, use_a: for storybook figures, use_b: for book stands, holder: tub, product: bookend}
  cord:
    - {scene: help at a book fair, stuff: ribbon, other: yarn, use_a: for bookmarks, use_b: to tie up stacks of books, holder: spool, product: gift basket}
    - {stuff: tape, other: ribbon, use_a: to mend picture books, use_b: to mend chapter books, holder: roll, product: book}
  recipe:
    - {scene: make books by hand, mix: paste, first: flour, second: water, third: cornstarch}
    - {scene: make snacks for a book club, mix: snack mix, first: popcorn, second: cereal, third: dried fruit}
  blend:
    - {scene: make paper for books, mix: pulp, part: recycled paper, unit: pounds}
  project:
    - {scene: love to write, whole: book, finish: write, part_a: about animals, part_b: about planets, part_c: about machines}
    - {scene: love to write stories, whole: comic book, finish: draw, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
  route:
    - {scene: deliver library books, go: bike, path: bike path, start: the library, middle: the school, end: the bookstore, unit: miles}
    - {scene: love to read, go: walk, path: path, start: the library, middle: the park, end: the bookstore, unit: kilometers}
  trip:
    - {traveler: bookmobile, go: travel, start: Oakdale, end: a library in Riverton, unit: miles, period: hours}
    - {traveler: truck full of books/trucks full of books, go: travel, start: a warehouse, end: a library, unit: kilometers, period: hours}
  activity:
    - {event: book club meeting, first: shelve books, second: sort picture books, third: mend torn pages, repeat_a: check the returns cart, repeat_b: tidy the reading corner}
    - {scene: love to read, event: writing class, first: read, second: write stories, third: draw comics, repeat_a: start a new page, repeat_b: take a note}
  panel:
    - {scene: help at a book fair, rectangle: reading chart, triangle: library pennant, circle: book fair sign, border: ribbon, cover: colored paper, unit: inches}
    - {scene: make gifts for a book club, rectangle: book label, triangle: book club flag, circle: book club badge, border: ribbon, cover: felt, unit: centimeters}
  ground:
    - {rectangle: reading room, section: section, circle: storytelling stage, border: trim, cover: carpet, upright: library flagpole, line: wire, unit: feet}
    - {rectangle: library patio, section: section, circle: reading garden, border: fencing, cover: gravel, upright: library flagpole, line: rope, unit: feet}
  solid:
    - {box: book box, block: block, cylinder: bookmark jar, cone: storyteller's hat, sphere: library globe, filling: packing foam, unit: inches}
    - {scene: make paper for handmade books, box: paper mold, block: block, cylinder: paste tub, cone: funnel, sphere: ball of paper pulp, filling: paper pulp, unit: inches}
  tank:
    - {scene: help print books, tank: tank at a book factory/tanks at a book factory, liquid: ink, unit: liters}
    - {tank: fish tank at the library/fish tanks at the library, liquid: water, unit: gallons}
  signed:
    - {scene: help at a library in Alaska, cold_place: on a bookmobile's winter route, degrees: degrees Fahrenheit, mover: book elevator, zero: the library's main floor, unit: feet}
  growth:
    - {thing: book, where: in a new online library, period: months}
    - {thing: reader, where: in an online book club, period: months}
  scores:
    - {scene: love to read, score: finish, thing: chapter, occasion: week, attempt: library book, succeed: finish}
  turn:
    - {turner: book rack, disk: reading chart, piece: section}
    - {turner: globe at the library/globes at the library, disk: reading rug, piece: section}
  extremes:
    - {scene: love books, speck: drop of printing ink, mass: 0.002 to 0.05, source: a book factory, make: print, thing: page, period: years, count: 200000000 to 9000000000}
