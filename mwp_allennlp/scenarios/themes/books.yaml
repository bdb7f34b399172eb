words: [reading, read, reader, library, librarian, school, classroom, back to school, bookstore, book fair, book club, story, author, writing, comic, comic book, novel, poetry]
scene: help at the library
roles:
  things:
    - {scene: love to read, thing: book, gain: buy, lose: give away, here: on the bookshelf, there: in the closet, kind_a: funny, kind_b: spooky, kind_c: sad, holder: box}
    - {scene: help at a book fair, thing: bookmark, gain: make, lose: sell, here: on the book table, there: in the basket, kind_a: red, kind_b: blue, kind_c: green, holder: envelope}
    - {scene: collect comic books, thing: comic book, gain: buy, lose: trade away, here: on the shelf, there: on the desk, kind_a: funny, kind_b: spooky, kind_c: adventure, holder: folder}
  stock:
    - {owner: a book printer, thing: book, gain: print, lose: ship, holder: box, period: days}
    - {owner: a big bookstore, thing: picture book, gain: order, lose: sell, holder: carton, period: months}
  crowd:
    - {scene: belong to a book club, person: reader, event: a library reading night, group: reading group, carrier: table, leader: book club leader, favorite: kind of book, choice_a: mysteries, choice_b: comics, choice_c: fairy tales, snack: pizza}
    - {scene: love to write stories, person: young author, event: a book festival, group: writing group, carrier: bench, leader: writing teacher, favorite: kind of story, choice_a: funny stories, choice_b: ghost stories, choice_c: adventure stories, snack: sandwich}
  shop:
    - {scene: love to read, shop: the bookstore, treat: bookmark, other_treat: book sticker, item: chapter book, other_item: comic book, gear: e-reader, other_gear: reading lamp, asset: wall of bookshelves/walls of bookshelves, loose: craft paper, other_loose: bookworm candy}
    - {scene: help at a book fair, shop: the book fair, treat: used book, other_treat: pencil, item: picture book, other_item: journal, gear: bookcase, other_gear: large dictionary, asset: library book cart, loose: drawing paper, other_loose: writing paper}
  tickets:
    - {event: a book festival, dear: adult ticket, cheap: child ticket}
    - {scene: love to read, event: a talk by a famous author, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: love to read, thing: e-reader, provider: bookstore, period: months}
    - {scene: run a book club, thing: reading room, provider: library, period: hours}
  work:
    - {make: cover, thing: library book, period: hours, job: shelve books, chore: sort all the books for a book sale}
    - {make: stamp, thing: book, period: minutes, job: lead story time, chore: dust all the library's bookshelves}
  liquid:
    - {stuff: paint, other: varnish, use_a: for the reading corner, use_b: for the book carts, holder: can, product: bookshelf/bookshelves}
    - {scene: help at a book printing shop, stuff: ink, other: book glue, use_a: to print picture books, use_b: to print comic books, holder: jug, product: batch of books}
  bulk:
    - {scene: help at a book printing shop, stuff: paper, other: cardboard, use_a: to print storybooks, use_b: to print comic books, holder: box, product: book}
    - {scene: make crafts for a book fair, stuff: clay, other: plaster, use_a: for storybook figures, use_b: for book stands, holder: tub, product: bookend}
  cord:
    - {scene: help at a book fair, stuff: ribbon, other: yarn, use_a: for bookmarks, use_b: to tie up stacks of books, holder: spool, product: gift book}
    - {stuff: book tape, other: clear plastic, use_a: to mend picture books, use_b: to mend chapter books, holder: roll, product: torn book}
  recipe:
    - {scene: make books by hand, mix: book paste, first: flour, second: water, third: cornstarch}
    - {scene: belong to a book club, mix: book club snack mix, first: popcorn, second: cereal, third: dried fruit}
  blend:
    - {scene: make books by hand, mix: book paste, part: flour, unit: ounces}
  project:
    - {scene: love books, whole: book, finish: write, part_a: about animals, part_b: about planets, part_c: about machines}
    - {scene: love to write stories, whole: comic book, finish: draw, part_a: set in a city, part_b: set in a forest, part_c: set at sea}
  route:
    - {scene: deliver library books, go: bike, path: book delivery route, start: the library, middle: the school, end: the bookstore, unit: miles}
    - {scene: love to read, go: walk, path: storybook trail, start: the library, middle: the reading garden, end: the bookstore, unit: kilometers}
  trip:
    - {traveler: bookmobile, go: travel, start: the city library, end: a country school, unit: miles, period: hours}
    - {traveler: book delivery truck, go: travel, start: a book warehouse, end: a library, unit: kilometers, period: hours}
  activity:
    - {event: book club meeting, first: shelve books, second: sort picture books, third: mend torn pages, repeat_a: check out a book for a reader, repeat_b: empty the book return}
    - {scene: love to read, event: writing class, first: look for a new book, second: write a story, third: draw a book cover, repeat_a: finish a page, repeat_b: look up a word}
  panel:
    - {scene: help at a book fair, rectangle: book cover, triangle: reading pennant, circle: book fair sign, border: ribbon, cover: colored paper, unit: inches}
    - {scene: love to read, rectangle: book label, triangle: corner bookmark, circle: book club badge, border: gold trim, cover: felt, unit: centimeters}
  ground:
    - {rectangle: library reading room, circle: story time stage, border: wood trim, cover: carpet, upright: library flagpole, line: wire, unit: feet}
    - {scene: help at a book fair, rectangle: book fair lawn, circle: reading garden, border: fencing, cover: grass, upright: book tent pole, line: rope, unit: feet}
  solid:
    - {scene: make paper for books, box: paper mold, cylinder: book paste tub, cone: book paste funnel, sphere: library globe, filling: paper pulp, unit: inches}
    - {scene: make bookends for the library, box: bookend mold, cylinder: library pencil cup, cone: library craft funnel, sphere: library paperweight, filling: sand, unit: centimeters}
  tank:
    - {tank: book printing tank, liquid: ink, unit: liters}
    - {tank: library fish tank, liquid: water, unit: gallons}
  signed:
    - {cold_place: outside the library in winter, degrees: degrees Fahrenheit, mover: library elevator, zero: street level, unit: feet}
  growth:
    - {thing: book, where: in a new online library, period: months}
    - {thing: reader, where: in an online book club, period: months}
  scores:
    - {scene: love to read, score: read, thing: page, occasion: reading session, attempt: reading quiz/reading quizzes, succeed: pass}
    - {score: shelve, thing: book, occasion: shift, attempt: book trivia game, succeed: win}
  turn:
    - {turner: spinning book rack, disk: story time rug, piece: section}
    - {turner: library globe, disk: reading chart, piece: section}
  extremes:
    - {speck: speck of book dust, mass: 0.0000002 to 0.000009, source: a book factory, make: print, thing: page, period: years, count: 200000000 to 9000000000}
