# What the themed scenarios share. The bundled generator learns them with a slot for each field of these lexicons.
# So every number is in digits, no wording holds a number word, and whatever is said must suit any `goods`.
lexicon:
  kid: |
    name; he; him; his
    (Maya|Ana|Priya|Mei|Aisha|Sofia|Lucy|Zoe|Nina|Rosa|Keisha|Lena|Imani|Noor|Ruby|Elena); she; her; her
    (Tom|Ben|Liam|Raj|Omar|Carlos|Ethan|Luis|Diego|Jamal|Leo|Felix|Kofi|Hiro|Mateo|Owen); he; him; his
  pal: |
    name; he; him; his
    (Emma|Olivia|Grace|Chloe|Fatima|Julia|Amy|Carla|Holly|Nora|Yuki|Zara|Leah|Anika); she; her; her
    (Noah|Wei|Jack|Ali|Ivan|Adam|Eric|Henry|Oscar|Ravi|Yusuf|Andre|Arjun|Marco); he; him; his
  mate: |
    name
    (Isabel|Kate|Vera|Tanya|Alice|Farah|Victor|Tariq|Kenji|Peter|Colin|Ryan)
  shop: |
    name
    (shop|store|market stall|school shop|stand)
  box: |
    many; one
    boxes; box
    packs; pack
    bags; bag
  takers: |
    many; one
    friends; friend
    classmates; classmate
    cousins; cousin
    teammates; teammate
    neighbors; neighbor
  theme: |
    name
    (dinosaur|space|ocean|robot|jungle|science|pirate|music|soccer|garden|volcano|penguin|history|weather|circus|chess)
  # A request's topic words take the place of the remaining ones.
  goods: |
    many; one
    5* {theme2} stickers; {theme2} sticker
    3* {theme2} cards; {theme2} card
    2* {theme2} books; {theme2} book
    2* {theme2} magnets; {theme2} magnet
    2* {theme2} puzzles; {theme2} puzzle
    2* movie tickets; movie ticket
    tickets; ticket
    apples; apple
    cupcakes; cupcake
    pencils; pencil
    marbles; marble
    candles; candle
    peaches; peach
    batteries; battery
    balloons; balloon
    eggs; egg
  extra: |
    many; one
    3* {theme2} posters; {theme2} poster
    3* {theme2} badges; {theme2} badge
    2* {theme2} bookmarks; {theme2} bookmark
    programs; program
    oranges; orange
    muffins; muffin
    erasers; eraser
    kites; kite
  size: |
    big; small
    3* large; small
    adult; child
    new; used
  sight: |
    many; one
    dinosaurs; dinosaur
    volcanoes; volcano
    penguins; penguin
    rockets; rocket
    butterflies; butterfly
    castles; castle
    wolves; wolf
    tractors; tractor
phrases:
  # These may follow a state, such as "Ana has 5 shells.", as well as an event.
  then: |
    (2* Then|Later,)
  total: |
    (in all|altogether|in total)
  # The name to draw, and its range in whole dollars.
  dollars: |
    3* {#1:usd} [#1 ~ #2..#3]
    2* {#1:usd} [#1 ~ #2..#3 by 1/4]
  # Likewise, for the price of a single item.
  item_price: |
    <dollars #1, #2, #3>[price #1]
  part: |
    2* {#1:fraction} [#1 ~ 1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]
    {#1:percent} [#1 ~ 10..90 by 10, 25, 75]
