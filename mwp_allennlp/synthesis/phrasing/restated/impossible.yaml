# The same story with amounts that fit, and with more taken away than there is. The network sees only which is larger.
lexicon:
  stock: |
    start; many; lost; left
    (A ferry is carrying|A tram has|An elevator holds); (riders|people); (step off|get out|leave); (are still aboard|remain|are left)
    (A branch has|A wire has|A pond has); (birds|ducks|sparrows); (fly away|fly off|leave); (are left|remain|are still there)
    (A plate has|A tin holds|A jar contains); (cookies|tarts|sweets); (are eaten|get eaten|are taken); (are left|remain)
    (A lot has|A garage holds); (cars|vans); (drive away|leave|are sold); (are left|are still there)
    (A shelf has|A box holds|A shop has); (books|lamps|toys); (are sold|are removed|are borrowed); (are left|remain)
    (A room has|A hall has|A class has); (children|guests|students); (go home|walk out|leave); (are left|stay)
phrases:
  taken: |
    1.6* {b} [b ~ 2..a-1; find a - b]
    {b} [b ~ a+1..a+25; unanswerable; find a]
  paid: |
    1.6* {b:money} [b ~ 2..a-1; find a - b]
    {b:money} [b ~ a+1..a+25; unanswerable; find a]
scenarios:
  too_many_go:
    plan: a ~ 4..60
    text: |
      3* {stock} {a} {stock.many}. (Then |At noon |Soon |)<~taken> (of them|{stock.many}) {stock.lost}. How many {stock.many} {stock.left}?
      2* {person} (has|had|owns) (only |){a} {collectible}. {person.he} (gave away|lost|sold|used) <~taken>( of them| {collectible}|). How many (are left|does {person.he} have (left|now))?
      A (plank|cord|pipe|strip of cloth) (is|measures) {a} {length_unit}( long|). {person} (saws off|cuts away|uses|trims off) <~taken> {length_unit}. How (many {length_unit} (remain|are left)|long is the rest)?
      A (can|tub|flask) (holds|contains) {a} liters of water. {person} (pours out|drains|uses) <~taken> liters. How (much is left|much remains|many liters are left)?
      {person} has {a:money} in (cash|{person.his} purse|a piggy bank) and spends <~paid> of it. How much is left?
      There are {a} {stock.many} in all, and <~taken> of them are (new|small|from the north). How many are not?
