words: [cook, baking, bake, baker, bakery, kitchen, chef, food, recipe, restaurant, cookie, cake, cupcake, muffin, bread, pizza, dessert, pancake]
scene: take a cooking class
roles:
  things:
    - {scene: help in a bakery, thing: muffin, gain: bake, lose: sell, here: on the counter, there: on the cooling rack, kind_a: blueberry, kind_b: banana, kind_c: lemon, holder: box}
    - {scene: bake for a school fair, thing: cookie, gain: bake, lose: give away, here: on the baking tray, there: on the cooling rack, kind_a: oatmeal, kind_b: sugar, kind_c: ginger, holder: bag}
    - {scene: cook for a family party, thing: dumpling, gain: make, lose: serve, here: on the counter, there: on the table, kind_a: pork, kind_b: chicken, kind_c: mushroom, holder: bowl}
  stock:
    - {owner: the town bakery, thing: bagel, gain: bake, lose: sell, holder: box, period: weeks}
    - {owner: a tortilla shop, thing: tortilla, gain: make, lose: sell, holder: bag, period: weeks}
  crowd:
    - {scene: go to cooking camp, person: camper, event: a cooking camp, group: kitchen crew, carrier: table, leader: head chef, favorite: dish, choice_a: tacos, choice_b: lasagna, choice_c: fried rice, snack: pizza}
    - {scene: belong to a baking club, person: baker, event: a baking contest, group: team, carrier: table, leader: coach, favorite: dessert, choice_a: brownies, choice_b: cheesecake, choice_c: apple pie, snack: small pie}
  shop:
    - {scene: take a cooking class, shop: the kitchen store, treat: cookie cutter, other_treat: measuring spoon, item: mixing bowl, other_item: spatula, gear: blender, other_gear: waffle maker, asset: pizza oven, loose: baking chocolate, other_loose: almond flour}
    - {scene: bake cakes and pies, shop: the baking store, treat: packet of yeast, other_treat: tube of icing, item: cake pan, other_item: rolling pin, gear: electric mixer, other_gear: kitchen scale, asset: bread oven, loose: butter, other_loose: cake flour}
  tickets:
    - {event: a food festival, dear: adult ticket, cheap: child ticket}
    - {event: a cooking show, dear: adult ticket, cheap: student ticket}
  rental:
    - {scene: cook for big parties, thing: barbecue grill, provider: party store, period: days}
    - {scene: bake cakes to sell, thing: kitchen, provider: cooking school, period: hours}
  work:
    - {scene: work in a bakery, make: decorate, thing: cupcake, period: hours, job: bake bread, chore: frost all the cakes for a banquet}
    - {scene: work in a restaurant kitchen, make: slice, thing: mushroom, period: minutes, job: chop vegetables, chore: peel all the potatoes for a banquet}
  liquid:
    - {scene: cook for a school breakfast, stuff: milk, other: cream, use_a: for pancakes, use_b: for oatmeal, holder: jug, product: batch of waffles}
    - {scene: help in a restaurant, stuff: broth, other: tomato sauce, use_a: for a soup, use_b: for a stew, holder: pot, product: pan of rice}
  bulk:
    - {scene: help in a bakery, stuff: flour, other: sugar, use_a: for bread, use_b: for pie crusts, holder: bag, product: batch of rolls}
    - {scene: help in a pizza shop, stuff: cheese, other: sausage, use_a: for pizzas, use_b: for calzones, holder: tub, product: pan of lasagna}
  cord:
    - {scene: line pans in a bakery, stuff: parchment paper, other: foil, use_a: for cake pans, use_b: for cookie sheets, holder: roll, product: tray}
    - {scene: tie roasts in a restaurant kitchen, stuff: cooking twine, other: cheesecloth, use_a: for chickens, use_b: for turkeys, holder: spool, product: roast}
  recipe:
    - {mix: snack mix, first: granola, second: coconut, third: dried fruit}
    - {mix: fruit salad, first: melon, second: pineapple, third: mango}
    - {mix: fruit punch, first: orange juice, second: pineapple juice, third: ginger ale}
  blend:
    - {scene: make drinks for a restaurant, mix: fruit punch, part: juice, unit: liters}
  project:
    - {scene: help in a bakery, whole: gingerbread house, finish: decorate, part_a: covered with gumdrops, part_b: covered with sprinkles, part_c: covered with nuts}
    - {whole: recipe booklet, finish: write, part_a: about soups, part_b: about salads, part_c: about desserts}
  route:
    - {scene: deliver fresh bread by bike, go: ride, path: delivery route, start: the bakery, middle: the diner, end: the sandwich shop, unit: miles}
    - {scene: drive a food truck, go: travel, path: lunch route, start: the kitchen, middle: the market, end: the food festival, unit: kilometers}
  trip:
    - {traveler: food truck, go: travel, start: Oakdale, end: the food festival, unit: miles, period: hours}
  activity:
    - {scene: go to cooking school, event: cooking class, first: chop vegetables, second: make pasta, third: fold dumplings, repeat_a: stir the soup, repeat_b: check the oven}
    - {scene: help in a bakery, event: baking lesson, first: make dough, second: decorate cakes, third: frost cupcakes, repeat_a: take out a tray of cookies, repeat_b: start a batch of rolls}
  panel:
    - {scene: help in a bakery, rectangle: cake, triangle: cake, circle: cake, border: icing, cover: frosting, unit: inches}
    - {rectangle: pizza, triangle: flatbread, circle: pizza, border: crust, cover: cheese, unit: inches}
  ground:
    - {scene: help in a restaurant, rectangle: restaurant kitchen, section: pantry, circle: restaurant dining room, border: trim, cover: tile, upright: barbecue tent, line: rope, unit: feet}
    - {scene: help in a bakery, rectangle: bakery kitchen, section: walk-in freezer, circle: bakery, border: trim, cover: tile, upright: pizza oven chimney, line: support wire, unit: feet}
  solid:
    - {scene: help in a bakery, box: flour container, block: cake box, cylinder: sugar canister, cone: icing bag, sphere: ball of dough, filling: flour, unit: inches}
    - {scene: make desserts, box: pudding mold, block: fudge box, cylinder: dessert cup, cone: chocolate mold, sphere: scoop of ice cream, filling: pudding, unit: centimeters}
  tank:
    - {scene: cook at a soup factory, tank: soup kettle, liquid: broth, unit: gallons}
    - {scene: make cheese, tank: cheese-making vat, liquid: milk, unit: liters}
  signed:
    - {scene: help in a hotel kitchen, cold_place: in a chef's ice cream freezer, degrees: degrees Fahrenheit, mover: food elevator, zero: the hotel kitchen, unit: feet}
  growth:
    - {thing: yeast cell, where: in a drop of batter, period: hours}
    - {thing: recipe, where: on a new cooking website, period: months}
  scores:
    - {scene: work in a diner, score: cook, thing: omelet, occasion: shift, attempt: pancake flip, succeed: land}
  turn:
    - {scene: bake pizzas, turner: oven dial, disk: pizza, piece: slice}
    - {scene: decorate cakes, turner: cake stand, disk: cake, piece: slice}
  extremes:
    - {scene: study the science of cooking, speck: grain of salt, mass: 0.00002 to 0.0003, source: a pasta factory, make: produce, thing: noodle, period: years, count: 200000000 to 90000000000}
