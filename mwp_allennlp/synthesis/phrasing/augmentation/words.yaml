# Names that are also words or months (Will, Mark, May, Penny) are left out.
names:
  female: >-
    Abby Aisha Alice Alyssa Amanda Amara Amy Ana Angela Ann Anna Ava Bella Beth Betty Bianca Brenda Camila Carla Carol
    Chloe Cindy Claire Connie Debby Diana Diane Elena Ella Emily Emma Eva Fatima Fiona Gina Gwen Haley Hana Hannah
    Helen Imani Ingrid Isabel Jane Janet Jenna Jennifer Jenny Jessica Jill Joan Julia Julie Karen Kate Katie Keisha
    Kelly Laura Leah Lena Linda Lisa Lucy Maria Martha Mary Maya Megan Mei Melanie Melissa Mia Michelle Molly Nadia
    Nancy Naomi Natalie Nina Nora Olivia Paige Priya Rachel Rebecca Rita Rosa Sally Sandra Sara Sarah Sofia Sophie
    Susan Tanya Tara Tiffany Tina Wendy Yuki Zara Zoe
  male: >-
    Aaron Adam Ahmed Alan Albert Ali Andre Andrew Anthony Arjun Ben Benny Billy Bob Bobby Brian Bruce Caleb Carl Carlos
    Charles Dan Daniel Danny Dave David Diego Dylan Edward Eli Eric Ethan Felix Fred Gary George Greg Harry Hassan
    Henry Hiro Hugo Ian Isaac Ivan Jacob Jake Jamal James Jason Jeff Jerry Jim Jimmy Joe John Jorge Jose Josh Juan
    Keith Kenji Kevin Kofi Kyle Larry Leo Liam Lucas Luis Luke Marco Marcus Mateo Matthew Michael Mike Nathan Noah
    Oliver Omar Oscar Owen Pablo Patrick Paul Pedro Peter Raj Ravi Robert Roger Ryan Scott Sean Simon Steve Steven
    Ted Theo Tim Todd Tom Tommy Tony Tyler Victor Wei Zach

# "singular/plural" where the plural is not the singular with "s". No noun here implies a number (legs, wheels, cents).
nouns:
  fruit: >-
    apple banana pear plum peach/peaches mango/mangoes lemon apricot fig kiwi melon cherry/cherries
    strawberry/strawberries tangerine papaya pineapple watermelon coconut
  vegetable: carrot turnip potato/potatoes tomato/tomatoes onion cucumber pumpkin radish/radishes beet cabbage
  baked: cookie muffin cupcake brownie doughnut bagel biscuit scone pancake waffle pretzel tart croissant cracker
  sweet: lollipop gumdrop jellybean toffee marshmallow gumball caramel truffle
  collected: marble sticker stamp seashell bead button pebble badge magnet postcard token keychain acorn bracelet
  stationery: pencil pen crayon eraser marker notebook folder envelope paintbrush/paintbrushes highlighter binder
  toy: balloon doll kite puzzle robot whistle frisbee puppet figurine
  flower: tulip daisy/daisies lily/lilies orchid daffodil carnation sunflower
  clothing: shirt hat scarf/scarves sweater jacket skirt hoodie apron
  household: candle mug towel pillow vase spoon napkin lamp blanket

numbers: {2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve,
          13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty,
          30: thirty, 40: forty, 50: fifty, 60: sixty}

money: [dollars, dollars, dollars, dollars, bucks]

# Words whose presence makes some rewrite unsafe.
classes:
  abstract_words: number numbers integer integers digit digits fraction angle angles equation x sum product
  after_money: each per for on to and in at from more less a an but left apiece of with every
  backward_words: he she it they him her them his its their this that these those then now also too so
  categories: >-
    fruit fruits vegetable vegetables veggies items item things objects pieces toys treats sweets snacks desserts
    pastries supplies clothes clothing garments flowers plants goods gifts presents products candies food utensils
    crafts dishes rewards prizes souvenirs decorations purchases belongings produce groceries
  conjunctions: if when then but so however later now also after finally next while
  group_words: >-
    they their them together altogether combined everyone everybody rest others friends group each both all total
    average share shared
  order_words: first second third last former latter respectively order other each
  relative_words: more less fewer than times as rest remaining left another other total same of
  sentence_openers: a an the there he she it they we you his her their my our each every
  state_words: costs cost price each per weighs holds had initially originally
  thing_pronouns: it its they them their these those this that each rest remaining another other ones
