# In a `shop` record here, `shop` says what the `loose` goods are bought for.
amusement park:
  roles:
    shop:
      - {loose: cotton candy sugar, shop: for a booth at an amusement park}
      - {loose: funnel cake mix, shop: for a stand at an amusement park}
  cost-by-weight: &cost
    - "{A} buys {weight} of {s.loose} {s.shop}. The price is {price} per pound. How much does {A.he} pay?"
    - "{A} needs {weight} of {s.loose} {s.shop}. At {price} per pound, what is the total cost?"
    - "{s.shop}, {A} orders {weight} of {s.loose} at {price} per pound. Find the total cost."
  weight-from-cost: &weight
    - "{A} buys {s.loose} {s.shop}. The price is {price} per pound, and {A.he} pays {cost}. How many pounds does {A.he} buy?"
    - "{A} needs {s.loose} {s.shop}. At {price} per pound, how many pounds can {A.he} buy for exactly {cost}?"
    - "{s.shop}, {A} spends {cost} on {s.loose} at {price} per pound. How many pounds does {A.he} get?"
baseball:
  roles:
    shop:
      - {loose: grass seed, shop: to patch a baseball outfield}
  cost-by-weight: *cost
  weight-from-cost: *weight
basketball:
  roles:
    shop:
      - {loose: floor wax, shop: to polish a basketball court}
  cost-by-weight: *cost
  weight-from-cost: *weight
books:
  roles:
    shop:
      - {loose: glue, shop: to repair a library's worn books}
      - {loose: cotton fiber, shop: to make paper for handmade books}
  cost-by-weight: *cost
  weight-from-cost: *weight
cars:
  roles:
    shop:
      - {loose: axle grease, shop: for a go-kart racing team}
  cost-by-weight: *cost
  weight-from-cost: *weight
castles:
  roles:
    shop:
      - {loose: iron, shop: to forge a chain for a castle's drawbridge}
      - {loose: steel wire, shop: to make chain mail for a knight}
  cost-by-weight: *cost
  weight-from-cost: *weight
dinosaurs:
  roles:
    shop:
      - {loose: plaster, shop: to make casts of dinosaur footprints}
      - {loose: clay, shop: to sculpt a model Triceratops}
  cost-by-weight: *cost
  weight-from-cost: *weight
farm:
  roles:
    shop:
      - {loose: clover seed, shop: for a cow pasture}
      - {loose: alfalfa seed, shop: to plant a small hayfield}
  cost-by-weight: *cost
  weight-from-cost: *weight
football:
  roles:
    shop:
      - {loose: grass seed, shop: to patch the end zone of a football field}
  cost-by-weight: *cost
  weight-from-cost: *weight
music:
  roles:
    liquid: [{stuff: varnish}]
    shop:
      - {loose: beads, shop: to fill maracas for a music class}
  cost-by-weight: *cost
  weight-from-cost: *weight
ocean:
  roles:
    shop:
      - {loose: squid, shop: to feed the sea turtles at an aquarium}
      - {loose: herring, shop: to feed a rescued seal pup}
  cost-by-weight: *cost
  weight-from-cost: *weight
pets:
  roles:
    liquid:
      - {scene: help at a pet shelter, stuff: water, use_a: to fill the dogs' bowls, use_b: to fill the cats' bowls, product: bowl}
pirates:
  roles:
    shop:
      - {loose: salted fish, shop: to feed a pirate crew}
      - {loose: tar, shop: to patch a leak in a pirate ship}
  cost-by-weight: *cost
  weight-from-cost: *weight
robots:
  roles:
    shop:
      - {loose: aluminum, shop: to build a robot's frame}
      - {loose: steel, shop: to make armor for a battle robot}
  cost-by-weight: *cost
  weight-from-cost: *weight
soccer:
  roles:
    shop:
      - {loose: grass seed, shop: to patch the ground in front of a soccer goal}
  cost-by-weight: *cost
  weight-from-cost: *weight
space:
  roles:
    shop:
      - {loose: clay, shop: to make models of the planets}
      - {loose: plaster, shop: to build a model of the Moon's craters}
  cost-by-weight: *cost
  weight-from-cost: *weight
swimming:
  roles:
    shop:
      - {loose: chlorine, shop: to keep a swimming pool clean}
  cost-by-weight: *cost
  weight-from-cost: *weight
trains:
  roles:
    shop:
      - {loose: fine gravel, shop: for a model railroad's track}
      - {loose: plaster, shop: to build a tunnel for a model train}
  cost-by-weight: *cost
  weight-from-cost: *weight
video games:
  roles:
    shop:
      - {loose: iron, shop: to forge a sword in a video game}
      - {loose: meat, shop: for a pet dragon in a video game}
    bulk: [{stuff: iron}]
  cost-by-weight: *cost
  weight-from-cost: *weight
winter:
  roles:
    shop:
      - {loose: ice melt, shop: to clear a frozen driveway}
      - {loose: hot cocoa mix, shop: for a ski lodge}
  cost-by-weight: *cost
  weight-from-cost: *weight
zoo:
  roles:
    liquid: [{product: bottle}]
    shop:
      - {loose: herring, shop: for the penguins at a zoo}
      - {loose: berries, shop: for the monkeys at a zoo}
  cost-by-weight: *cost
  weight-from-cost: *weight
