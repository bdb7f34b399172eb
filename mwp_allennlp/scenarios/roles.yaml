# The roles that a theme fills and a skill asks for. docs/skills.md explains both.
#
#   noun    singular, with no article: "muffin", "pair of cleats", "cactus/cacti"
#   verb    a phrase that starts with a plain verb: "give away", "knead dough"
#   words   used as they are: a mass noun ("flour"), a name with its article ("the bakery"), a phrase ("on the tray")
#   unit    one of those listed; where there is only one, a theme leaves it out
#   2 to 9  a range and its unit. Skills rely on it, so choose nouns for which all of it is true. A theme may widen it
#   any     a range that the theme must give
#
# Every role also has `scene`, a verb that says what a young person has to do with the theme: "help in a bakery".
# `reads` shows how stories use the fields. A record is right if every sentence there is natural and could be true.

things:  # small things that one child has, gets, gives up, sorts and packs
  fields:
    thing: noun
    gain: verb
    lose: verb
    here: words
    there: words
    kind_a: words  # three kinds that exclude each other; each stands before the noun
    kind_b: words
    kind_c: words
    holder: noun
    count: 2 to 120 thing
    per_holder: 2 to 12 thing
    holders: 2 to 12 holder
  reads: >-
    {A} {r.scene.s}. {A.he} has {count}, {r.gain.s} some more, and {r.lose.s} a few of them. Some {r.thing.s} are
    {r.here} and the rest are {r.there}. There are {r.kind_a} {r.thing.s}, {r.kind_b} {r.thing.s} and {r.kind_c}
    {r.thing.s}. {A} fills {holders}, with {per_holder} in each {r.holder}.

stock:  # things that an organization makes or gets, and sends out, in hundreds and thousands
  fields:
    owner: words  # singular
    thing: noun
    gain: verb
    lose: verb
    holder: noun
    period: unit days, weeks, months
    count: 100 to 9999 thing
    per_holder: 6 to 60 thing
    holders: 6 to 200 holder
  reads: >-
    {r.owner} {r.gain.s} {count} in a {r.period} and {r.lose.s} some of them. It packs {holders}, with {per_holder} in
    each {r.holder}.

crowd:  # young people at an event, who form groups, vote, and share food
  fields:
    person: noun
    event: words
    group: noun
    carrier: noun  # has seats for a few people
    leader: noun  # an adult
    choice_a: words
    choice_b: words
    choice_c: words
    favorite: noun  # what the choices are
    snack: noun  # can be cut in equal parts
    count: 12 to 300 person
    few: 2 to 12 person
    groups: 2 to 30 group
    snacks: 1 to 20 snack
  reads: >-
    There are {count} at {r.event}, in {groups}. Each {r.carrier} seats {few}. Asked for a favorite {r.favorite}, they
    choose {r.choice_a}, {r.choice_b} or {r.choice_c}. Some {r.person.s} share {snacks} equally, and each gets part of
    a {r.snack}. {A} {r.scene.s}, and {A.his} {r.leader} is older than {A.he} is.

shop:  # things to buy, at four levels of price, and two that are sold by weight
  fields:
    shop: words
    treat: noun
    other_treat: noun
    item: noun  # one may buy several
    other_item: noun
    gear: noun  # one buys only one
    other_gear: noun
    asset: noun  # one saves or borrows for it, and it loses value
    loose: words  # a mass noun
    other_loose: words
    treat_price: 0.25 to 3 dollars
    item_price: 4 to 20 dollars
    gear_price: 30 to 150 dollars
    asset_price: 400 to 2000 dollars
    pound_price: 2 to 9 dollars
    weight: 0.25 to 8 pounds
    treats: 2 to 24 treat
    items: 2 to 12 item
  reads: >-
    {A} {r.scene.s}. At {r.shop}, a {r.treat} or a {r.other_treat} costs {treat_price}, a {r.item} or a {r.other_item}
    costs {item_price}, and a {r.gear} or a {r.other_gear} costs {gear_price}. {A} buys {treats}, {items}, and {weight}
    of {r.loose} or {r.other_loose} at {pound_price} per pound. {A.he} saves for a {r.asset} that costs {asset_price}.

tickets:
  fields:
    event: words
    dear: noun
    cheap: noun
    dear_price: 8 to 25 dollars
    cheap_price: 3 to 15 dollars
    sold: 10 to 400 tickets
    bought: 2 to 12 tickets
  reads: >-
    For {r.event}, a {r.dear} costs {dear_price} and a {r.cheap} costs {cheap_price}. In all, {sold} are sold. {A} buys
    {bought}.

rental:  # a fixed fee, and a rate for each period
  fields:
    thing: noun
    provider: noun
    period: unit hours, days, weeks, months
    fee: 5 to 40 dollars
    rate: 3 to 20 dollars
    time: 2 to 12 period
  reads: >-
    {A} {r.scene.s}. To rent a {r.thing}, a {r.provider} charges a fee of {fee} plus {rate} per {r.period}. {A} rents
    it for {time}.

work:  # a task done at a steady rate, a paid job, and one long chore
  fields:
    make: verb
    thing: noun
    period: unit minutes, hours
    job: verb
    chore: verb  # has an end, and goes faster with two people
    rate: 4 to 30 thing
    time: 2 to 10 period
    wage: 8 to 20 dollars
    shift: 2 to 20 hours
    chore_time: 2 to 12 hours
  reads: >-
    {A} {r.scene.s}. {A.he} {r.make.s} {rate} per {r.period} for {time}. {A.he} earns {wage} per hour {r.job.ing}, and
    works {shift} in a week. Working alone, {A.he} can {r.chore} in {chore_time}.

# The next three have the same fields, so one structure can ask for `liquid bulk cord`.
liquid:  # poured
  fields:
    stuff: words  # a mass noun
    other: words
    use_a: words  # a purpose, with its "for" or "to"
    use_b: words
    holder: noun
    product: noun  # each takes a little of the stuff
    metric: unit liters
    small_metric: unit milliliters
    customary: unit quarts
    small_customary: unit cups
    portion: 0.1 to 6 liters
    each: 0.1 to 2 liters
    stock: 1 to 40 liters
    products: 2 to 40 product
  reads: &supply >-
    {A} {r.scene.s}. {A.he} has {stock} of {r.stuff} and buys some {r.other}. {A.he} uses {portion} of {r.stuff}
    {r.use_a} and some more {r.use_b}. How much {r.stuff} is left? One {r.holder} has {portion} of {r.stuff}. {A} needs
    {each} of {r.stuff} for each {r.product}, and has enough for {products}.

bulk:  # weighed
  fields:
    stuff: words
    other: words
    use_a: words
    use_b: words
    holder: noun
    product: noun
    metric: unit kilograms
    small_metric: unit grams
    customary: unit pounds
    small_customary: unit ounces
    portion: 0.05 to 5 kilograms
    each: 0.05 to 1.5 kilograms
    stock: 0.9 to 40 kilograms
    products: 2 to 40 product
  reads: *supply

cord:  # measured by length, and cut
  fields:
    stuff: words
    other: words
    use_a: words
    use_b: words
    holder: noun  # a roll, a spool
    product: noun
    metric: unit meters
    small_metric: unit centimeters
    customary: unit yards
    small_customary: unit feet
    portion: 0.1 to 6 meters
    each: 0.1 to 2 meters
    stock: 1 to 40 meters
    products: 2 to 40 product
  reads: *supply

recipe:  # something mixed by the cup, in batches
  fields:
    mix: words  # a mass noun, as are the ingredients
    first: words
    second: words
    third: words
    amount: 0.125 to 8 cups
    total: 1 to 60 cups
    batches: 2 to 12 batches
  reads: >-
    {A} {r.scene.s}. A batch of {r.mix} takes {amount} of {r.first}, and as much {r.second} or {r.third}. {A} mixes
    {batches}, or {total} of {r.mix}.

blend:  # a mixture that comes in different strengths
  fields:
    mix: words
    part: words
    unit: unit liters, gallons, quarts, pounds, kilograms, ounces
    amount: 2 to 40 unit
    strength: 10 to 70 percent
  reads: "{A} {r.scene.s}. {A.he} has {amount} of {r.mix} that is {strength} {r.part}."

project:  # one whole thing that is done, and divided, in fractions
  fields:
    whole: noun
    finish: verb
    part_a: words  # three parts that exclude each other; each follows "is"
    part_b: words
    part_c: words
  reads: >-
    {A} {r.scene.s}. {A.he} is {r.finish.ing} a {r.whole}, and {r.finish.s} half of it on Monday. Part of the {r.whole}
    is {r.part_a}, part is {r.part_b}, and the rest is {r.part_c}.

route:  # a person goes a few miles or kilometers
  fields:
    go: verb
    path: noun
    start: words
    middle: words
    end: words
    unit: unit miles, kilometers
    distance: 0.1 to 8 unit
    total: 1 to 40 unit
  reads: >-
    {A} {r.scene.s}. {A.he} {r.go.s} {distance} along a {r.path} from {r.start} to {r.middle}, and on to {r.end}. In a
    week {A.he} {r.go.s} {total}.

trip:  # a vehicle or an animal at a steady speed; choose the units that make the speed true
  fields:
    traveler: noun
    go: verb
    start: words
    end: words
    unit: unit miles, kilometers, meters, feet, yards, inches, centimeters
    period: unit hours, minutes, seconds, days
    speed: 20 to 60 unit per period
    time: 1 to 8 period
    distance: 20 to 480 unit
  reads: >-
    A {r.traveler} {r.go.s} at {speed} for {time}. It {r.go.s} {distance} from {r.start} to {r.end}. Another
    {r.traveler} comes the other way. A map shows {r.start} and {r.end}.

activity:  # things that take time, and two quick ones that are done again and again
  fields:
    event: noun
    first: verb
    second: verb
    third: verb
    repeat_a: verb
    repeat_b: verb
    minutes: 5 to 90 minutes
    hours: 0.1 to 4 hours
    event_length: 30 to 180 minutes
    start: 480 to 1080 clock
    interval: 2 to 20 minutes
  reads: >-
    {A} {r.scene.s}. A {r.event} starts at {start} and lasts {event_length}. {A} spends {minutes} {r.first.ing}, then
    {r.second.s} for {hours}, and then {r.third.s}. {A.he} {r.repeat_a.s} every {interval} and {r.repeat_b.s} less often.

panel:  # flat shapes that one person makes
  fields:
    rectangle: noun
    triangle: noun
    circle: noun
    border: words  # a mass noun, as is the cover
    cover: words
    unit: unit inches, feet, centimeters
    side: 2 to 15 unit
    radius: 2 to 10 unit
  reads: >-
    {A} {r.scene.s}. {A.he} makes a rectangular {r.rectangle} and a triangular {r.triangle}, each {side} long, and a
    round {r.circle} with a radius of {radius}. {A.he} covers each with {r.cover} and puts {r.border} around its edge.

ground:  # areas to walk on, and an upright thing that a line holds
  fields:
    rectangle: noun
    section: noun  # a smaller rectangle inside it, with a use of its own
    circle: noun
    border: words
    cover: words
    upright: noun
    line: noun
    unit: unit feet, yards, meters
    side: 6 to 50 unit
    radius: 3 to 20 unit
    height: 4 to 24 unit
    reach: 3 to 20 unit
  reads: >-
    A rectangular {r.rectangle} is {side} long, and a circular {r.circle} has a radius of {radius}. Each is covered
    with {r.cover} and has {r.border} around it. A {r.upright} is {height} tall. A {r.line} runs from its top to a
    point on the ground {reach} from its base. A {r.section} takes up one corner of the {r.rectangle}.

solid:  # the box, the cylinder and the cone are hollow; each noun may follow an adjective: "a closed ..."
  fields:
    box: noun
    block: noun  # closed on all sides, and may be a cube
    cylinder: noun
    cone: noun
    sphere: noun
    filling: words
    unit: unit inches, feet, centimeters, meters
    edge: 2 to 15 unit
    radius: 2 to 6 unit
    height: 3 to 15 unit
  reads: >-
    {A} {r.scene.s}. A {r.box} is a rectangular prism {edge} long, and is full of {r.filling}. A {r.cylinder} is a
    cylinder and a {r.cone} is a cone, each {height} tall with a radius of {radius}. A {r.sphere} is a sphere with that
    radius. {A.he} paints every face of a {r.block}.

tank:  # fills and drains steadily
  fields:
    tank: noun  # may follow an adjective: "a full ..."
    liquid: words
    unit: unit gallons, liters
    volume: 10 to 300 unit
    flow: 2 to 12 unit per minute
    time: 2 to 30 minutes
  reads: A {r.tank} has {volume} of {r.liquid} in it. It is filled or drained at {flow} for {time}.

signed:  # a temperature and a height, each above and below zero
  fields:
    cold_place: words
    degrees: unit degrees Fahrenheit, degrees Celsius
    mover: noun  # is called "it"
    zero: words
    unit: unit feet, meters
    temperature: -25 to 20 degrees
    change: 1 to 30 degrees
    position: -60 to 60 unit
    move: 2 to 60 unit
  reads: >-
    The temperature {r.cold_place} is {temperature}, and rises or falls by {change}. A {r.mover} is at {position}
    relative to {r.zero}. It goes up or down {move}.

growth:  # a number that doubles, or grows by a percent, in each period
  fields:
    thing: noun
    where: words
    period: unit hours, days, weeks, months, years
    start: 10 to 800 thing
    count: 10 to 50000 thing
    time: 2 to 8 period
  reads: >-
    There are {start} {r.where}. The number of {r.thing.s} grows each {r.period}, and after {time} there are {count}.

scores:  # a count that differs from one occasion to the next, and tries that may succeed
  fields:
    score: verb
    thing: noun
    occasion: noun  # follows "in", so not "day"
    attempt: noun
    succeed: verb  # takes the attempts as its direct object
    count: 2 to 40 thing
    attempts: 4 to 200 attempt
  reads: >-
    {A} {r.scene.s}. {A.he} {r.score.s} {count} in one {r.occasion}. This year {A.he} {r.succeed.s} most of {A.his}
    {attempts}.

turn:  # something that turns through an angle, and something round that is cut from its center
  fields:
    turner: noun
    disk: noun
    piece: noun
    angle: 10 to 180 degrees
  reads: >-
    {A} {r.scene.s}. A {r.turner} turns {angle}. A round {r.disk} is divided from its center, and one {r.piece} has an
    angle of {angle}.

extremes:  # for scientific notation: true sizes, with ranges that span at least a factor of 4
  fields:
    speck: noun
    source: words  # singular
    make: verb
    thing: noun
    period: unit seconds, minutes, hours, days, years
    mass: any grams  # below 0.1
    count: any thing  # above 100,000
  reads: A {r.speck} has a mass of about {mass}. {r.source} {r.make.s} about {count} each {r.period}.

life:  # sizes that are the same in every theme; no theme fills this role
  fields:
    few: 1 to 12  # of any counted noun
    many: 10 to 200
    friends: 2 to 8 friends
    cash: 0.05 to 200 dollars
    savings: 20 to 5000 dollars
    allowance: 2 to 50 dollars
    coupon: 1 to 15 dollars
    days: 2 to 14 days
    weeks: 2 to 20 weeks
    months: 2 to 24 months
    years: 1 to 20 years
    child_age: 5 to 18 years
    adult_age: 23 to 70 years
    percent: 1 to 99 percent
    discount: 5 to 75 percent
    tax: 4 to 10 percent
    tip: 10 to 25 percent
    interest: 1 to 12 percent
    drawing: 0.25 to 24 inches  # a length on a map or a plan
  reads: ""
