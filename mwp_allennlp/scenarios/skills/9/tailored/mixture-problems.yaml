amusement park:
  roles:
    blend:
      - {scene: make snow cones at an amusement park, mix: syrup, part: sugar, unit: quarts}
      - {scene: run a slushie stand at an amusement park, mix: slushie mix, part: juice, unit: gallons}
    shop:
      - {scene: mix snacks to sell at an amusement park, shop: the carnival supply store, loose: caramel corn, other_loose: cheese popcorn}
art:
  roles:
    blend:
      - {scene: work on a mural, mix: paint, part: pigment, unit: quarts}
      - {scene: make pottery, mix: glaze, part: water, unit: quarts}
    shop:
      - {scene: blend clay for sculptures, shop: the art store, loose: porcelain clay, other_loose: red clay}
baseball:
  roles:
    blend:
      - {scene: rebuild the pitcher's mound on a baseball field, mix: mound soil, part: clay, unit: pounds}
      - {scene: patch the base paths on a baseball field, mix: infield dirt, part: sand, unit: pounds}
    shop:
      - {scene: mix grass seed for a baseball outfield, shop: the turf store, loose: bluegrass seed, other_loose: ryegrass seed}
basketball:
  roles:
    blend:
      - {scene: refinish a basketball court, mix: floor varnish, part: resin, unit: gallons}
    shop:
      - {scene: blend wax to polish a basketball court, shop: the hardware store, loose: beeswax, other_loose: paraffin wax}
books:
  roles:
    blend:
      - {scene: make paper for handmade books, mix: paper pulp, part: cotton, unit: pounds}
      - {scene: bind books by hand, mix: glue, part: wheat paste, unit: ounces}
    shop:
      - {scene: make paper for handmade books, shop: the bookbinding shop, loose: linen fiber, other_loose: cotton fiber}
camping:
  roles:
    shop:
      - {scene: make trail mix for a camping trip, shop: the camping store, loose: dried fruit, other_loose: granola}
cars:
  roles:
    blend:
      - {scene: fill car radiators at a repair shop, mix: engine coolant, part: antifreeze, unit: quarts}
      - {scene: work on a race car's pit crew, mix: racing fuel, part: ethanol, unit: gallons}
    shop:
      - {scene: mix filler to repair dents in cars, shop: the auto body shop, loose: resin, other_loose: fiberglass}
castles:
  roles:
    blend:
      - {scene: repair a castle's stone walls, mix: mortar, part: sand, unit: pounds}
    shop:
      - {scene: make brass for the armor of a castle's knights, shop: the castle market, loose: copper, other_loose: zinc}
cooking:
  roles:
    blend:
      - {scene: bake bread, mix: flour, part: whole wheat, unit: pounds}
      - {scene: cook for a banquet, mix: fruit punch, part: juice, unit: liters}
    shop:
      - {scene: cook meatballs for a restaurant, shop: the butcher shop, loose: ground beef, other_loose: ground pork}
      - {scene: bake fruitcakes, shop: the market, loose: dried pineapple, other_loose: candied peel}
dinosaurs:
  roles:
    shop:
      - {scene: mix the material for casts of dinosaur bones, shop: the museum's supplier, loose: resin, other_loose: plaster}
farm:
  roles:
    shop:
      - {scene: mix seed for a farm's cow pasture, shop: the farm store, loose: clover seed, other_loose: grass seed}
football:
  roles:
    blend:
      - {scene: reseed a football field, mix: grass seed, part: ryegrass, unit: pounds}
    shop:
      - {scene: mix grass seed for a football field, shop: the turf store, loose: bluegrass seed, other_loose: ryegrass seed}
gardening:
  roles:
    shop:
      - {scene: mix fertilizer for a vegetable garden, shop: the garden center, loose: bone meal, other_loose: kelp meal}
movies:
  roles:
    blend:
      - {scene: create special effects for movies, mix: fake snow, part: paper, unit: pounds}
      - {scene: create special effects for a monster movie, mix: slime, part: glue, unit: liters}
    shop:
      - {scene: make a snack mix to sell at a movie theater, shop: the theater's supplier, loose: chocolate candy, other_loose: caramel popcorn}
music:
  roles:
    blend:
      - {scene: build violins, mix: varnish, part: linseed oil, unit: ounces}
      - {scene: polish a band's trumpets and tubas, mix: brass polish, part: water, unit: ounces}
    shop:
      - {scene: make brass for trumpets, shop: the metal shop, loose: copper, other_loose: zinc}
ocean:
  roles:
    blend:
      - {scene: feed the sharks at an aquarium, mix: shark food, part: squid, unit: pounds}
      - {scene: care for rescued sea turtles, mix: turtle food, part: shrimp, unit: pounds}
    shop:
      - {scene: mix food for rescued seals, shop: the fish market, loose: squid, other_loose: herring}
pets:
  roles:
    blend:
      - {scene: feed the dogs at a pet shelter, mix: dog food, part: chicken, unit: pounds}
      - {scene: feed pet parrots, mix: birdseed, part: millet, unit: ounces}
    shop:
      - {scene: mix food for pet parrots, shop: the pet store, loose: dried fruit, other_loose: birdseed}
pirates:
  roles:
    blend:
      - {scene: melt down a pirate's treasure, mix: metal, part: gold, unit: ounces}
      - {scene: cook for a pirate crew, mix: stew, part: fish, unit: gallons}
    shop:
      - {scene: stock the galley of a pirate ship, shop: the port market, loose: dried beef, other_loose: salted fish}
robots:
  roles:
    blend:
      - {scene: keep factory robots from overheating, mix: coolant, part: antifreeze, unit: liters}
      - {scene: print parts for robots, mix: printing resin, part: recycled plastic, unit: ounces}
    shop:
      - {scene: melt metal to cast robot parts, shop: the metal shop, loose: copper, other_loose: aluminum}
soccer:
  roles:
    blend:
      - {scene: reseed a soccer field, mix: grass seed, part: ryegrass, unit: pounds}
    shop:
      - {scene: mix grass seed for a soccer field, shop: the turf store, loose: bluegrass seed, other_loose: ryegrass seed}
space:
  roles:
    blend:
      - {scene: test rocket engines, mix: rocket fuel, part: alcohol, unit: liters}
      - {scene: grow plants at a base on Mars, mix: soil, part: Mars dust, unit: kilograms}
    shop:
      - {scene: make imitation Moon soil for testing a rover, shop: the space center's supplier, loose: volcanic ash, other_loose: crushed basalt}
swimming:
  roles:
    blend:
      - {scene: patch the walls of a swimming pool, mix: plaster, part: marble dust, unit: pounds}
    shop:
      - {scene: mix plaster to patch a swimming pool, shop: the pool store, loose: colored quartz, other_loose: white cement}
trains:
  roles:
    blend:
      - {scene: service diesel locomotives, mix: coolant, part: antifreeze, unit: gallons}
      - {scene: fuel diesel locomotives, mix: fuel, part: biodiesel, unit: gallons}
    shop:
      - {scene: mix gravel for a model railroad's track bed, shop: the model train shop, loose: gray gravel, other_loose: brown gravel}
video games:
  roles:
    shop:
      - {scene: brew potions in a video game, shop: the game's potion shop, loose: dragon root, other_loose: moon moss}
winter:
  roles:
    shop:
      - {scene: mix a de-icer for snowy sidewalks, shop: the hardware store, loose: calcium chloride, other_loose: magnesium chloride}
zoo:
  roles:
    blend:
      - {scene: feed the zebras at a zoo, mix: feed, part: hay, unit: kilograms}
      - {scene: feed the penguins at a zoo, mix: penguin food, part: herring, unit: pounds}
    shop:
      - {scene: mix food for a zoo's sea lions, shop: the fish market, loose: squid, other_loose: herring}
