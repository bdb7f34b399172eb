# Irrelevant remarks, by subject. A subject is passed over if the problem holds any word of `unless`.
# {n} is drawn from `range`, {name} is a person in the problem, and {things} is a plural noun that is not in it.
possessions:
  range: [2, 40]
  unless: spend spent cost costs pay paid weigh weighs
  sentences:
    - "{name} has {n} {things}."
    - "{name} also has {n} {things} at home."
    - "{name} keeps {n} {things} in the kitchen."
    - "Last year {name} counted {n} {things} at a fair."
    - "There are also {n} {things} on a table nearby."
    - "A shop window nearby shows {n} {things}."
gains:
  range: [2, 90]
  unless: spend spent cost costs pay paid weigh weighs
  sentences:
    - "{name} got {n} {things} from a neighbor."
    - "{name} found {n} {things}."
    - "{name} was given {n} more {things} than last year."
    - "{name} has a total of {n} {things}."
    - "Someone brought {n} {things}."
losses:
  range: [2, 60]
  unless: spend spent cost costs pay paid weigh weighs
  sentences:
    - "{name} gave away {n} {things}."
    - "{name} lost {n} {things} last summer."
    - "{name} has {n} {things} left from a party."
    - "{name} left {n} {things} at a cousin's house."
    - "A neighbor threw away {n} {things}."
age:
  range: [7, 45]
  unless: old older oldest age ages aged year years born young younger youngest birthday
  sentences:
    - "{name} is {n} years old."
    - "{name} just turned {n} years old."
    - "{name} has a cousin who is {n} years old."
    - "The building next door is {n} years old."
distance:
  range: [2, 30]
  unless: mile miles km kilometer kilometers far distance block blocks mph speed meters feet walk walks drive drives
  sentences:
    - "{name} lives {n} miles from the library."
    - "{name} lives {n} blocks from the park."
    - "The nearest airport is {n} miles away."
weather:
  range: [12, 85]
  unless: degree degrees temperature angle angles warm cold
  sentences:
    - "It is {n} degrees outside."
    - "The temperature outside was {n} degrees."
    - "{name} sees that it is {n} degrees outside."
time:
  range: [5, 55]
  unless: minute minutes hour hours long time seconds second fast speed mph rate day days
  sentences:
    - "{name} spent {n} minutes on the phone."
    - "{name} practices piano for {n} minutes each evening."
    - "It rained for {n} minutes."
labels:
  range: [3, 99]
  unless: number numbers room rooms bus buses house houses apartment
  sentences:
    - "{name} lives in apartment {n}."
    - "{name} takes the number {n} bus."
    - "{name} wears number {n} on the soccer team."
    - "This all happens near Highway {n}."
