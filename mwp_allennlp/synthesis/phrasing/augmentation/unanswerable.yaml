# What stands in for a given that is taken away.
vague:
  count: [some, some, some, several, several, a few, a few, many, a number of]
  money: [some money, a certain amount, a few dollars, several dollars]
  percent: [some percentage, a certain percent, a small percentage]

# Questions about a measure, asked only of a story that holds no word of `unless`.
measures:
  age:
    unless: old older oldest age ages aged year years born young younger youngest birthday
    questions:
      - "How old is {name}?"
      - "How old is {name}'s teacher?"
      - "What is {name}'s age?"
      - "In what year was {name} born?"
      - "How old is the owner?"
      - "How old is the driver?"
  weight:
    unless: weigh weighs weighed weight pound pounds lb lbs kg kilogram kilograms gram grams ounce ounces ton tons heavy
    questions:
      - "How much does {name} weigh?"
      - "How many pounds does {name}'s bag weigh?"
      - "How much does it all weigh?"
      - "What is the total weight in kilograms?"
  money:
    unless: dollars dollar cents cent money cost costs price pay pays paid spend spent earn earns dimes nickels quarters
    questions:
      - "How much money did {name} spend?"
      - "How much money does {name} have left?"
      - "How much does {name} earn?"
      - "What is the total cost?"
      - "How much does each of them cost?"
  time:
    unless: second seconds minute minutes hour hours day days week weeks month months year years long time mph speed
    questions:
      - "How many minutes did it take {name}?"
      - "How many hours does {name} work?"
      - "How long does it take?"
      - "How many days will it last?"
  length:
    unless: mile miles km kilometers meter meters m cm feet foot ft inch inches yards tall far long mph distance height
    questions:
      - "How tall is {name}?"
      - "How far does {name} live from school?"
      - "How many miles did {name} walk?"
      - "How far away is the station?"
      - "How tall is the building?"
