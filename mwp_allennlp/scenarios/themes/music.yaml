words: [band, song, singing, singer, choir, orchestra, concert, piano, guitar, drum, violin, trumpet, instrument, musician, marching band, rock band, dance]
scene: play in a band
roles:
  things:
    - {scene: play the guitar, thing: guitar pick, gain: buy, lose: give away, here: in the guitar case, there: on the music stand, kind_a: red, kind_b: blue, kind_c: black, holder: tin}
    - {scene: help the music teacher, thing: songbook, gain: unpack, lose: hand out, here: on the piano, there: on the shelf, kind_a: jazz, kind_b: pop, kind_c: folk, holder: box}
    - {scene: help in a music store, thing: harmonica, gain: unpack, lose: sell, here: on the counter, there: in the window, kind_a: silver, kind_b: gold, kind_c: black, holder: case}
  stock:
    - {owner: an instrument factory, thing: harmonica, gain: make, lose: ship, holder: box, period: weeks}
    - {owner: a music publisher, thing: songbook, gain: print, lose: sell, holder: carton, period: months}
  crowd:
    - {person: musician, event: a band camp, group: band, carrier: van, leader: band director, favorite: instrument, choice_a: the guitar, choice_b: the trumpet, choice_c: the flute, snack: pizza}
    - {scene: sing in a choir, person: singer, event: a choir festival, group: group, carrier: van, leader: choir director, favorite: kind of music, choice_a: pop, choice_b: jazz, choice_c: country, snack: large sandwich}
  shop:
    - {shop: the music store, treat: guitar pick, other_treat: kazoo, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone, asset: drum set, loose: maraca filling, other_loose: rain stick filling}
    - {scene: love rock music, shop: the concert gift shop, treat: band sticker, other_treat: glow stick, item: concert poster, other_item: band T-shirt, gear: pair of headphones, other_gear: record player, asset: electric guitar, loose: caramel corn, other_loose: fudge}
  tickets:
    - {event: a band concert, dear: adult ticket, cheap: student ticket}
    - {event: a jazz concert, dear: floor ticket, cheap: balcony ticket}
  rental:
    - {scene: take violin lessons, thing: violin, provider: music store, period: months}
    - {thing: rehearsal room, provider: music studio, period: hours}
  work:
    - {scene: help in a music store, make: tune, thing: ukulele, period: hours, job: sell instruments, chore: polish all the band instruments}
    - {scene: help the music teacher, make: copy, thing: song sheet, period: minutes, job: sort sheet music, chore: set up the stage for a concert}
  liquid:
    - {scene: help build instruments, stuff: varnish, other: paint, use_a: for guitars, use_b: for violins, holder: can, product: cello}
    - {scene: help at a choir concert, stuff: lemon tea, other: water, use_a: for the singers, use_b: for the band, holder: jug, product: pitcher}
  bulk:
    - {scene: make instruments for music class, stuff: rice, other: sand, use_a: to fill maracas, use_b: to fill rain sticks, holder: bag, product: set of maracas}
    - {scene: help build instruments, stuff: brass, other: copper, use_a: for bells, use_b: for cymbals, holder: crate, product: handbell}
  cord:
    - {scene: help fix pianos, stuff: piano wire, other: felt, use_a: for a grand piano, use_b: for an upright piano, holder: coil, product: piano repair}
    - {scene: set up the stage for a band, stuff: speaker cable, other: tape, use_a: for the keyboard, use_b: for the guitars, holder: spool, product: small speaker}
  recipe:
    - {scene: make drinks for a choir concert, mix: punch, first: apple juice, second: lemonade, third: ginger ale}
    - {scene: make instruments for music class, mix: maraca filling, first: rice, second: dried corn, third: sand}
  blend:
    - {scene: help make cymbals and bells, mix: metal, part: copper, unit: pounds}
  project:
    - {whole: song, finish: write, part_a: played on the piano, part_b: played on the guitar, part_c: played on the drums}
    - {whole: album, finish: record, part_a: rock music, part_b: jazz, part_c: pop music}
  route:
    - {scene: play in a marching band, go: march, path: parade route, start: the music school, middle: the bandstand, end: the concert hall, unit: kilometers}
    - {scene: play the drums in parades, go: march, path: parade route, start: the band room, middle: the town square, end: the concert stage, unit: miles}
  trip:
    - {traveler: band tour bus, go: travel, start: the recording studio, end: a music festival, unit: miles, period: hours}
    - {traveler: piano delivery truck, go: travel, start: a piano factory, end: a concert hall, unit: kilometers, period: hours}
  activity:
    - {event: band rehearsal, first: practice scales, second: play the drums, third: learn new songs, repeat_a: switch songs, repeat_b: stretch}
    - {scene: go to music camp, event: concert, first: practice the piano, second: sing with the choir, third: write songs, repeat_a: play a scale, repeat_b: switch songs}
  panel:
    - {scene: make decorations for a band concert, rectangle: concert sign, triangle: band pennant, circle: drum cover, border: gold trim, cover: felt, unit: inches}
    - {scene: help set up concerts, rectangle: concert banner, triangle: stage decoration, circle: drum platform, border: ribbon, cover: black cloth, unit: feet}
  ground:
    - {scene: help set up concerts, rectangle: concert stage, section: section, circle: concert stage, border: trim, cover: wood flooring, upright: speaker tower, line: cable, unit: feet}
    - {scene: help at a music festival, rectangle: bandstand, section: section, circle: bandstand, border: railing, cover: wood flooring, upright: speaker tower, line: support wire, unit: feet}
  solid:
    - {scene: make instruments for music class, box: rhythm box, block: block, cylinder: drum, cone: horn, sphere: gourd drum, filling: dried beans, unit: inches}
    - {scene: make instruments for music class, box: rhythm shaker, block: block, cylinder: rhythm shaker, cone: handbell, sphere: maraca head, filling: sand, unit: centimeters}
  tank:
    - {scene: help at a music festival, tank: festival water tank, liquid: water, unit: gallons}
  signed:
    - {scene: help set up concerts, cold_place: at a winter music festival, degrees: degrees Fahrenheit, mover: stage lift, zero: the concert stage, unit: feet}
  growth:
    - {thing: member, where: in a band's fan club, period: months}
    - {thing: comment, where: on a new music video, period: days}
  scores:
    - {scene: sing in a choir, score: sing, thing: song, occasion: week, attempt: high note, succeed: hit}
    - {scene: sing in a band, score: practice, thing: song, occasion: week, attempt: high note, succeed: hit}
  turn:
    - {turner: volume knob, disk: drum cover, piece: section}
    - {turner: guitar tuning peg, disk: band logo, piece: section}
  extremes:
    - {scene: love music, speck: speck of violin rosin, mass: 0.0000002 to 0.00009, source: a music app, make: play, thing: song, period: days, count: 2000000 to 900000000}
