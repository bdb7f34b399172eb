# The people, things and verbs of `worlds` and `school`. s is a story's scale, so that its numbers are of one size.
lexicon:
  girl: |
    name
    (Maria|Ana|Emma|Olivia|Priya|Mei|Aisha|Sofia|Hannah|Grace|Lucy|Zoe|Chloe|Nina|Rosa|Keisha|Sara|Julia|Amy|Beth|Carla|Elena|Gina|Holly|Jane|Kate|Laura|Maya|Nora|Rita|Tina|Wendy|Mary|Susan|Lisa|Emily|Jill|Alice|Megan|Leah|Ruby|Mia|Lily|Ava|Jenny|Sue|Ann|Pam|Meg|Kim|Sally|Molly|Cindy|Debbie|Joan|Nancy|Tara|Erin|Abby|Brooke|Marta|Latoya|Jessica|Rachel|Paige|Haley|Bianca|Gwen|Ellen|Carol|Mrs. Ortiz|Ms. Bell|Grandma|Aunt Fay|Mom)
  boy: |
    name
    (Tom|Ben|Liam|Noah|Raj|Omar|Carlos|Jack|Ethan|Luis|Sam|Max|Ali|Ivan|Diego|Jamal|Leo|Peter|David|Adam|Bob|Dan|Eric|Greg|Henry|John|Kevin|Luke|Mark|Nick|Paul|Steve|Tim|Zack|Mike|Joe|Bill|Andre|Mateo|Owen|Jake|Ryan|Tyler|Josh|Ted|Fred|Jim|Ron|Carl|Billy|Tony|Juan|Miguel|Cody|Brian|Jason|Keith|Marcus|Nate|Sean|Todd|Alex|Gary|Danny|Hugo|Roy|Mr. Reed|Mr. Yang|Grandpa|Uncle Abe|Dad)
  relation: |
    who
    (sister|brother|cousin|mom|dad|mother|father|friend|best friend|neighbor|aunt|uncle|teacher|grandmother|grandpa|classmate|coach)
  # Two people. a is always introduced, and is called by a pronoun only where that cannot mean b.
  duo: |
    a; ahe; ahim; ahis; b; bhe; bhim; bhis
    3* {girl}; she; her; her; {boy}; {boy}; {boy}; his
    3* {boy}; he; him; his; {girl}; {girl}; {girl}; her
    1.5* {girl}; {girl}; {girl}; her; {girl2}; {girl2}; {girl2}; her
    1.5* {boy}; {boy}; {boy}; his; {boy2}; {boy2}; {boy2}; his
    {girl}; she; her; her; her (brother|dad|father|uncle|grandpa|son); {duo.b}; {duo.b}; his
    {boy}; he; him; his; his (sister|mom|mother|aunt|grandma|daughter); {duo.b}; {duo.b}; her
  third: |
    name
    (Pat|Robin|Casey|Jordan|Taylor|Morgan|Riley|Jamie|Drew|Quinn|Avery|Lee|Chris|Terry|Kai|Sasha)
  tense: |
    has; does; is; are; gives; hands; passes; lends; sends; sells; gets; takes; borrows; receives; buys; wins; loses; lets; brings; returns; puts; moves; keeps; costs; pays; spends; makes; needs; wants; up; down; down2
    has; does; is; are; gives; hands; passes; lends; sends; sells; gets; takes; borrows; receives; buys; wins; loses; lets; brings; returns; puts; moves; keeps; costs; pays; spends; makes; needs; wants; {stuff.ups}; {stuff.downs}; {loss2.s}
    1.3* had; did; was; were; gave; handed; passed; lent; sent; sold; got; took; borrowed; received; bought; won; lost; let; brought; returned; put; moved; kept; cost; paid; spent; made; needed; wanted; {stuff.upd}; {stuff.downd}; {loss2.d}
  gain: |
    s; d; base
    2* buys; bought; buy
    2* finds; found; find
    gets; got; get
    wins; won; win
    collects; collected; collect
    receives; received; receive
    orders; ordered; order
    picks up; picked up; pick up
    purchases; purchased; purchase
  loss: |
    s; d; base
    2* loses; lost; lose
    2* sells; sold; sell
    2* gives away; gave away; give away
    donates; donated; donate
    throws away; threw away; throw away
    drops; dropped; drop
    hands out; handed out; hand out
    misplaces; misplaced; misplace
  stuff: |
    many; one; other; both; pack; packs; ups; upd; up; downs; downd; down
    marbles; marble; (jacks|buttons|dice); things; (bag); bags; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    stickers; sticker; (stamps|erasers); items; sheet; sheets; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    baseball cards; baseball card; (football cards|hockey cards); cards; pack; packs; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    pencils; pencil; (pens|markers|rulers); school supplies; box; boxes; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    crayons; crayon; (paintbrushes|markers); art supplies; box; boxes; {gain}; {gain.d}; {gain.base}; breaks; broke; break
    books; book; (magazines|movies); items; (carton); cartons; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    toy cars; toy car; (toy trucks|dolls|robots); toys; set; sets; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    red balloons; red balloon; (blue|green|yellow) balloons; balloons; bunch; bunches; blows up; blew up; blow up; pops; popped; pop
    blue beads; blue bead; (red|white|gold) beads; beads; jar; jars; {gain}; {gain.d}; {gain.base}; uses; used; use
    seashells; seashell; (pebbles|starfish); things; bucket; buckets; finds; found; find; {loss}; {loss.d}; {loss.base}
    apples; apple; (pears|oranges|bananas); pieces of fruit; basket; baskets; picks; picked; pick; eats; ate; eat
    peaches; peach; (plums|lemons); fruits; crate; crates; picks; picked; pick; sells; sold; sell
    oranges; orange; (mangoes|limes); fruits; bag; bags; buys; bought; buy; squeezes; squeezed; squeeze
    cookies; cookie; (brownies|pies); treats; tray; trays; bakes; baked; bake; eats; ate; eat
    cupcakes; cupcake; (donuts|muffins); desserts; box; boxes; makes; made; make; sells; sold; sell
    candies; candy; (lollipops|mints); sweets; bag; bags; {gain}; {gain.d}; {gain.base}; eats; ate; eat
    eggs; egg; (potatoes|onions); items; carton; cartons; gathers; gathered; gather; (cracks); cracked; crack
    roses; rose; (tulips|daisies|lilies); flowers; bouquet; bouquets; cuts; cut; cut; sells; sold; sell
    carrots; carrot; (tomatoes|peppers); vegetables; bunch; bunches; harvests; harvested; harvest; cooks; cooked; cook
    tickets; ticket; (tokens|coupons); items; roll; rolls; wins; won; win; spends; spent; spend
    stamps; stamp; (postcards|envelopes); items; book; books; buys; bought; buy; uses; used; use
    goldfish; goldfish; (snails|turtles); pets; tank; tanks; buys; bought; buy; sells; sold; sell
    chicks; chick; (ducklings|rabbits); animals; cage; cages; buys; bought; buy; sells; sold; sell
    bottles of water; bottle of water; cans of soda; drinks; case; cases; buys; bought; buy; drinks; drank; drink
    nails; nail; (screws|bolts); fasteners; box; boxes; buys; bought; buy; uses; used; use
    blocks; block; (puzzles|balls); toys; tub; tubs; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    bracelets; bracelet; (necklaces|rings); pieces of jewelry; pouch; pouches; makes; made; make; sells; sold; sell
    golf balls; golf ball; tennis balls; balls; bucket; buckets; {gain}; {gain.d}; {gain.base}; loses; lost; lose
    candles; candle; (vases|lamps); items; package; packages; makes; made; make; burns; burned; burn
    coins; coin; (medals|pins); items; stack; stacks; {gain}; {gain.d}; {gain.base}; {loss}; {loss.d}; {loss.base}
    acorns; acorn; (pine cones|chestnuts); things; sack; sacks; gathers; gathered; gather; plants; planted; plant
    pieces of gum; piece of gum; (toffees|chocolates); treats; pack; packs; buys; bought; buy; chews; chewed; chew
  unrelated: |
    many
    (kites|spoons|hats|keys|drums|whistles|feathers|mugs|posters|sandwiches|umbrellas|magnets|yo-yos|scarves)
  occasion: |
    first; second; third; span
    on Monday; on Tuesday; on Wednesday; over the three days
    on Friday; on Saturday; on Sunday; over the three days
    in the morning; in the afternoon; in the evening; that day
    in April; in May; in June; in those months
    before lunch; after lunch; after dinner; that day
    last week; yesterday; today; in all
    in the spring; in the summer; in the fall; that year
    at home; at school; at the park; in all
  merch: |
    one; many; prices
    notebook; notebooks; 2..6, 1.25..4.75 by 0.25
    pen; pens; 2..4, 0.65..2.95 by 0.05
    sandwich; sandwiches; 4..9, 3.5..8.75 by 0.25
    T-shirt; T-shirts; 8..20, 7.99..19.99
    book; books; 5..18, 4.95..14.95
    ticket; tickets; 5..25, 6.5..14.5
    hat; hats; 6..22
    plant; plants; 3..15, 2.5..9.5
    puzzle; puzzles; 6..16
    smoothie; smoothies; 3..7, 2.25..5.75 by 0.25
    poster; posters; 4..12
    game; games; 12..45, 14.99..39.99
    candle; candles; 3..11
    muffin; muffins; 2..4, 1.2..3.6 by 0.1
    ball; balls; 3..18
    mug; mugs; 4..12, 3.49..9.49
phrases:
  sized: |
    [s ~ 6, 9, 9, 12, 20, 30, 50, 90, 300]
  afterwards: |
    6*
    2* then
    later,
    after that,
    next,
    0.5* the next day,
    0.3* at {_t=480..1140 by 30:clock},
    0.4* on {day},
  originally: |
    2* at first
    to begin with
    at the start
    to start with
    originally
    in the beginning
    0.5* initially
  overall: |
    2* in all
    2* altogether
    in total
    0.3* all together
  # A fact about #1 that no question needs.
  trivia: |
    14*
    #1 {tense.is} {_n=6..14} years old.
    #1 also {tense.has} {_n=2..30} {unrelated}.
    0.5* #1 lives {_n=2..9} (miles|blocks) from (school|the park|the store).
    0.4* #1 is in (the |){_n=2..8:nth} grade.
    0.4* #1 moved to town in {_n=1995..2023:year}.
    0.4* It {tense.is} {_t=480..1140 by 15:clock}.
    0.5* {third} {tense.has} {_n=2..30} {stuff}.
  # Asks how many #1 the person #2 has, #3 being when.
  how_many_has: |
    10* How many #1 does #2 have #3?
    <whatis the number of #1 #2 has #3>
    0.5* #2 has how many #1 #3?
