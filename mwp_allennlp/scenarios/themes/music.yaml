words: [band, song, singing, singer, choir, orchestra, concert, piano, guitar, drum, violin, trumpet, instrument, musician, marching band, rock band, dance]
scene: play in a band
roles:
  things:
    - {scene: play in a rock band, thing: guitar pick, gain: buy, lose: give away, here: in the guitar case, there: in the band room, kind_a: red, kind_b: blue, kind_c: black, holder: tin}
    - {scene: help the music teacher, thing: songbook, gain: unpack, lose: hand out, here: on the piano, there: on the shelf, kind_a: jazz, kind_b: pop, kind_c: folk, holder: box}
    - {scene: help in a music store, thing: harmonica, gain: unpack, lose: sell, here: on the counter, there: in the window, kind_a: silver, kind_b: gold, kind_c: black, holder: case}
  stock:
    - {owner: an instrument factory, thing: harmonica, gain: make, lose: ship, holder: box, period: weeks}
    - {owner: a music publisher, thing: songbook, gain: print, lose: sell, holder: carton, period: months}
  crowd:
    - {person: musician, event: a music camp, group: band, carrier: van, leader: band teacher, favorite: instrument, choice_a: the guitar, choice_b: the trumpet, choice_c: the flute, snack: pizza}
    - {scene: sing in a choir, person: singer, event: a choir festival, group: singing group, carrier: van, leader: music teacher, favorite: kind of music, choice_a: pop, choice_b: jazz, choice_c: country, snack: large sandwich}
  shop:
    - {scene: play in a band, shop: the music store, treat: guitar pick, other_treat: guitar string, item: songbook, other_item: harmonica, gear: ukulele, other_gear: microphone, asset: drum set, loose: brass polish, other_loose: wood glue}
    - {scene: play the drums, shop: the drum shop, treat: egg shaker, other_treat: jingle bell, item: drumhead, other_item: tambourine, gear: snare drum, other_gear: cymbal, asset: electric drum set, loose: cymbal polish, other_loose: drum wax}
  tickets:
    - {event: a band concert, dear: adult ticket, cheap: student ticket}
    - {event: a jazz concert, dear: floor ticket, cheap: balcony ticket}
  rental:
    - {scene: take violin lessons, thing: violin, provider: music store, period: months}
    - {thing: rehearsal room, provider: music studio, period: hours}
  work:
    - {scene: work in a music store, make: tune, thing: ukulele, period: hours, job: tune guitars, chore: polish all of a band's instruments}
    - {scene: work at a music school, make: copy, thing: song sheet, period: minutes, job: sort sheet music, chore: set up the stage for a concert}
  liquid:
    - {scene: help build string instruments, stuff: varnish, other: wood stain, use_a: for guitars, use_b: for violins, holder: can, product: cello}
    - {scene: clean a band's instruments, stuff: soapy water, other: rinse water, use_a: for the trumpets, use_b: for the trombones, holder: jug, product: tuba}
  bulk:
    - {scene: make rice shakers for music class, stuff: rice, other: sand, use_a: for maracas, use_b: for rain sticks, holder: bag, product: rain stick}
    - {scene: help make bells and cymbals, stuff: bronze, other: copper, use_a: for bells, use_b: for cymbals, holder: crate, product: handbell}
  cord:
    - {scene: help fix pianos, stuff: wire, other: felt, use_a: for a grand piano, use_b: for an upright piano, holder: coil, product: piano string}
    - {scene: set up the stage for a band, stuff: speaker cable, other: tape, use_a: for the keyboard, use_b: for the guitars, holder: spool, product: small speaker}
  recipe:
    - {scene: make maracas for a school band, mix: maraca filling, first: rice, second: barley, third: coarse sand}
  blend:
    - {scene: help make cymbals, mix: cymbal metal, part: copper, unit: pounds}
  project:
    - {whole: song, finish: write, part_a: played on the piano, part_b: played on the guitar, part_c: played on the drums}
    - {whole: album, finish: record, part_a: rock music, part_b: jazz, part_c: pop music}
  route:
    - {scene: play in a marching band, go: march, path: parade route, start: the music school, middle: the bandstand, end: the concert hall, unit: kilometers}
    - {scene: play the drums in a marching band, go: march, path: parade route, start: the school, middle: the town square, end: the bandstand, unit: miles}
  trip:
    - {traveler: rock band's tour bus/tour buses, go: travel, start: the recording studio, end: the music festival, unit: miles, period: hours}
    - {traveler: brass band, go: march, start: the music school, end: the bandstand, unit: yards, period: minutes}
  activity:
    - {event: band rehearsal, first: practice scales, second: play duets, third: learn new songs, repeat_a: switch songs, repeat_b: play a drum solo}
    - {scene: go to music camp, event: choir rehearsal, first: practice the piano, second: sing, third: write songs, repeat_a: play a scale, repeat_b: switch songs}
  panel:
    - {scene: make crafts in music class, rectangle: songbook cover, triangle: lap harp, circle: drumhead, border: trim, cover: gold foil, unit: inches}
    - {scene: build a stage for a band, rectangle: keyboard platform, triangle: speaker platform, circle: drum platform, border: glow tape, cover: carpet, unit: feet}
  ground:
    - {scene: help set up for a band, rectangle: concert stage, section: drum platform, circle: concert stage, border: trim, cover: wood flooring, upright: concert speaker tower, line: cable, unit: feet}
    - {scene: help set up outdoor concerts, rectangle: orchestra stage, section: choir platform, circle: bandstand, border: railing, cover: wood flooring, upright: concert speaker tower, line: support wire, unit: feet}
  solid:
    - {scene: help set up for a band, box: microphone case, block: speaker, cylinder: drum, cone: megaphone, sphere: disco ball, filling: foam, unit: inches}
    - {scene: make instruments for music class, box: wooden shaker, block: music box, cylinder: toy drum, cone: handbell, sphere: maraca head, filling: rice, unit: centimeters}
  tank:
    - {scene: help with an outdoor music show, tank: musical fountain, liquid: water, unit: gallons}
  signed:
    - {scene: help set up concerts, cold_place: at an outdoor winter concert, degrees: degrees Fahrenheit, mover: hanging microphone, zero: a concert hall balcony, unit: feet}
  growth:
    - {thing: member, where: in a band's fan club, period: months}
    - {thing: comment, where: on a new music video, period: days}
  scores:
    - {scene: sing in a choir, score: sing, thing: song, occasion: week, attempt: high note, succeed: hit}
    - {scene: sing in a band, score: practice, thing: song, occasion: week, attempt: high note, succeed: hit}
  turn:
    - {scene: play in a rock band, turner: volume knob, disk: drumhead, piece: section}
  extremes:
    - {scene: listen to music on a record player, speck: record needle tip, mass: 0.00002 to 0.0004, source: a music app, make: play, thing: song, period: days, count: 2000000 to 900000000}
