baseball:
  recipe: unused
basketball:
  recipe: unused
cars:
  recipe: unused
football:
  recipe: unused
music:
  recipe: unused
robots:
  recipe: unused
soccer:
  recipe: unused
trains:
  roles:
    crowd:
      - {event: a railroad museum, person: visitor, favorite: train car, choice_a: the caboose, choice_b: the dining car, choice_c: the sleeping car}
swimming:
  recipe: unused
