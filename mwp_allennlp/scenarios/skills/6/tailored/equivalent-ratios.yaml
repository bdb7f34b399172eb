art: &no-tries {tries: unused}
baseball: &no-recipe {recipe: unused, larger-batch: unused}
basketball: *no-recipe
books: *no-tries
camping: *no-tries
cars:
  roles:
    scores: [{attempt: race}]
    recipe: [{scene: help at a car repair shop, mix: engine coolant, first: antifreeze, second: water}]
castles:
  roles:
    recipe: [{scene: help repair a castle wall, mix: mortar, first: sand, second: lime}, {scene: cook for a royal feast at a castle, mix: barley stew, first: broth, second: barley}]
cooking: *no-tries
dinosaurs:
  roles:
    recipe: [{scene: make casts of dinosaur footprints, mix: plaster, first: plaster powder, second: water}, {scene: make model dinosaur fossils, mix: fossil dough, first: flour, second: salt}]
farm: *no-tries
football: *no-recipe
gardening: *no-tries
music: *no-recipe
ocean: *no-tries
pets: *no-tries
robots: *no-recipe
soccer: *no-recipe
swimming:
  roles:
    scores: [{attempt: race}]
  recipe: unused
  larger-batch: unused
trains:
  roles:
    crowd:
      - {event: a railroad museum, person: visitor, favorite: train car, choice_a: the caboose, choice_b: the dining car, choice_c: the sleeping car}
zoo: *no-tries
