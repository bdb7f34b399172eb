# Problems as the network meets them once code has put their amounts in one unit: some only ask for a given back.
lexicon:
  sized: |
    thing; is; unit; asked; noun; adjective
    (a rope|a fence|a snake|a bridge|a hallway|a ribbon|a trail|a canoe|a whale|a garden hose|a runway); (is|measures|stretches); (feet|yards|inches|meters|centimeters|miles|kilometers); long; length; long
    (a tower|a giraffe|a door|a sunflower|a statue|a flagpole|a player|a waterfall|a mountain); (is|stands); (feet|inches|meters|centimeters|yards); tall; height; (tall|high)
    (a pool|a well|a lake|a canyon); is; (feet|meters|yards); deep; depth; deep
  weighed: |
    thing; unit
    (a puppy|a newborn calf|a parcel|a melon|a suitcase|a turkey|a bag of rice|a baby|a laptop); (pounds|ounces|kilograms|grams)
    (a truck|an elephant|a boulder|a ship's anchor); (tons|pounds|kilograms)
  vessel: |
    thing; unit; liquid
    (a jug|a kettle|a bucket|a fish tank|a thermos|a barrel|a bottle); (liters|milliliters|gallons|quarts|pints|cups|fluid ounces); (water|juice|milk|soup|oil|paint)
  lasting: |
    thing; unit
    (a film|a concert|a flight|a rehearsal|a hike|a match|a power cut); (minutes|hours|seconds)
    (a voyage|a holiday|a course|a drought|a camp); (days|weeks)
    (a lease|a warranty|a building project); (months|years)
  spell: |
    did; do; unit
    (practiced the violin|jogged|studied|waited|painted|slept|drove); (practice|jog|study|wait|paint|sleep|drive); (minutes|hours)
phrases:
  value: |
    3* {#1} [#1 ~ 2..90, 100..900]
    {#1:decimal} [#1 ~ 1/4..20 by 1/4]
    0.5* {#1:slash} [#1 ~ 1/4..6 by 1/4]
scenarios:
  given_back:
    weight: 3
    answers: fraction
    text: |
      3* {sized} {sized.is} <value a> {sized.unit} {sized.asked}. (~2* (How many {sized.unit} {sized.adjective} is it|What is its {sized.noun} in {sized.unit}|How {sized.adjective} is it in {sized.unit}|How many {sized.unit} is its {sized.noun})? [find a]|What would {k=2..9} of them measure in {sized.unit}? [find a * k]|Another is {b=2..9} {sized.unit} more. How many {sized.unit} is that one? [find a + b])
      2* {weighed} (weighs|has a mass of|tips the scales at) <value a> {weighed.unit}. (~2* (How many {weighed.unit} does it weigh|What is its (weight|mass) in {weighed.unit}|How heavy is it in {weighed.unit})? [find a]|How many {weighed.unit} do {k=2..9} of them weigh? [find a * k])
      2* {vessel} (holds|contains|is filled with) <value a> {vessel.unit} of {vessel.liquid}. (~2* (How many {vessel.unit} (does it hold|of {vessel.liquid} are in it|of {vessel.liquid} is that)|What is its capacity in {vessel.unit})? [find a]|How many {vessel.unit} do {k=2..9} of them hold? [find a * k]|It is shared equally among {k=2, 4, 5} people. How many {vessel.unit} does each get? [find a / k])
      2* {lasting} (lasts|lasted|takes|went on for) <value a> {lasting.unit}. (How many {lasting.unit} (long is it|does it last|did it take|is that in all)|How long is it in {lasting.unit})? [find a]
      {person} (bought|used|needs|picked up) <value a> {vessel.unit} of {vessel.liquid}( for a party| on Monday|). How many {vessel.unit} (did {person.he} get|is that|of {vessel.liquid} is it)? [find a]
      {person} (ran|walked|swam|cycled|hiked) <value a> {sized.unit}( this morning| last week|). How many {sized.unit} did {person.he} (go|cover|travel)? [find a]
      {person} (has|saved|found) {a:decimal} dollars. How many dollars does {person.he} have? [a ~ 1/4..30 by 1/4; find a]
  parts_of_an_hour:
    answers: fraction
    plan: t ~ 1/4, 1/2, 3/4, 3/2, 5/4, 5/2, 1/5, 1/10; r ~ 4..80 by 4
    text: |
      (A (bus|cyclist|boat|train)|{person}) (goes|travels|moves) at {r} (miles|kilometers) per hour for {t:decimal} hours. (How far is that|What distance is covered)? [find r * t]
      {person} (earns|is paid|charges) {r:money} (an|per) hour( and|. {person.he}) works for {t:decimal} hours. How much does {person.he} (earn|get)? [find r * t]
      {person} (covers|rides|skates) {d=2..12} miles in {t:decimal} hours. (What is {person.his} speed in miles per hour|How many miles per hour is that)? [find d / t]
      {person} has {m=2..20:money} and (buys a sticker for|spends|loses) {t:decimal} dollars. How (much money|many dollars) (is left|does {person.he} have now)? [if t < m; find m - t]
