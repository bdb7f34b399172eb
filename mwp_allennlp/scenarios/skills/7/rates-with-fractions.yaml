name: Unit rates with fractions
grade: 7
standards: [7.RP.1]
structures:
  leak-per-hour:
    roles: {t: tank}
    numbers:
      time: {over: 2 4 | 3 4 | 2 3 4 6, min: 0.25, max: 1 | 1 | 2}
      size: {over: 2 3 4 | 2 4 8 | 4 5 8 10, min: 0.25 | 0.25 | 1, max: 1 | 2 | 3}
      hours: {is: time, unit: hours}
      lost: {is: size, unit: t.unit}
      rate: {is: lost / hours, unit: t.unit per hour}
    require: [time != size, "rate_bottom <= 3 | rate_bottom <= 8 | rate_bottom <= 10", "- | size_top > 1 | time_top > 1", time_bottom != size_bottom]
    ask: {rate: rate of the leak}
    text:
      - "A {t.tank} has a slow leak. It loses {lost} of {t.liquid} in {hours}. What is the rate of the leak in {rate.units}?"
      - "{A} notices that a {t.tank} is leaking at a steady rate. It loses {lost} of {t.liquid} in {hours}. What is the unit rate in {rate.units}?"
      - "A {t.tank} leaks at a steady rate and loses {lost} of {t.liquid} in {hours}. How many {rate.units} is that?"
  cups-per-cup:
    roles: {r: recipe}
    numbers:
      b: {in: r.amount, over: 2 3 4 | 2 3 4 | 3 4 8, max: 1 | 1 | 3}
      a: {like: b, max: 1 | 3 | 4, min: 0.25 | 0.5 | 1}
      rate: {is: a / b, unit: a}
    require: [a != b, "rate_bottom <= 4 | rate_bottom <= 6 | rate_bottom <= 10", rate <= 6, a_bottom != b_bottom, "- | a_top > 1 | b_top > 1"]
    ask: {rate: "{r.first} per cup of {r.second}"}
    text:
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} uses {a} of {r.first} for every {b} of {r.second}. How many cups of {r.first} is that per cup of {r.second}?"
      - "{A} {r.scene.s}. A batch of {r.mix} has {b} of {r.second} and {a} of {r.first}. What is the unit rate, in cups of {r.first} per cup of {r.second}?"
      - "{A} {r.scene.s}. To make {r.mix}, {A.he} combines {a} of {r.first} with {b} of {r.second}. At this rate, how many cups of {r.first} go with one cup of {r.second}?"
  cups-per-batch:
    roles: {r: recipe}
    numbers:
      share: {over: 2 3 4 | 3 4 5 | 3 4 5 8, min: 0.25, max: 1}
      a: {in: r.amount, over: 2 3 4 | 2 3 4 | 2 3 4 8, max: 1 | 2 | 4, min: 0.25 | 0.5 | 1}
      whole: {is: a / share, in: r.amount}
    require: [a != share, "whole_bottom <= 4 | whole_bottom <= 8 | whole_bottom <= 8", "- | share_top > 1 | share_top > 1", a_bottom != share_bottom]
    ask: {whole: "{r.first} per batch"}
    text:
      - "{A} {r.scene.s}. {A.he} uses {a} of {r.first} to make {share} of a batch of {r.mix}. How many cups of {r.first} is that per batch?"
      - "{A} {r.scene.s}. It takes {a} of {r.first} to make {share} of a batch of {r.mix}. At this rate, how many cups of {r.first} does a full batch take?"
      - "{A} {r.scene.s}. {A.he} has {a} of {r.first}, which is just enough for {share} of a batch of {r.mix}. What is the unit rate, in cups of {r.first} per batch?"
  hours-for-the-whole:
    roles: {p: project}
    numbers:
      share: {over: 4 5 6 8 | 5 6 8 | 5 8 10 12, max: 0.7}
      time: {over: 2 4 | 2 3 4 | 2 3 4, max: 1 | 2 | 3, min: 0.5 | 0.5 | 1}
      hours: {is: time, unit: hours}
      whole: {is: hours / share, unit: hours, min: 2 | 3 | 4, max: 10}
    require: [time != share, "whole_bottom <= 4 | whole_bottom <= 4 | whole_bottom <= 6", "- | - | share_top > 1"]
    ask: {whole: time for the whole job}
    text:
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {share} of a {p.whole} in {hours}. At this rate, how many hours does the whole job take, from start to finish?"
      - "{A} {p.scene.s}. It takes {A.him} {hours} to {p.finish} {share} of a {p.whole}. At this rate, how many hours in all does the whole job take?"
      - "{A} is {p.finish.ing} a {p.whole} at a steady rate. After {hours}, {share} of the job is done. How many hours does the whole job take?"
  share-per-hour:
    roles: {p: project}
    numbers:
      share: {over: 4 5 6 8 | 5 6 8 | 5 8 10 12, max: 0.7}
      time: {over: 2 4 | 2 3 4 | 2 3 4, max: 1 | 2 | 3, min: 0.5 | 0.5 | 1}
      hours: {is: time, unit: hours}
      rate: {is: share / hours, unit: none, min: 0.1, max: 0.5}
    require: [time != share, "rate_bottom <= 6 | rate_bottom <= 10 | rate_bottom <= 16", "- | time_top > 1 | share_top > 1"]
    ask: {rate: fraction of the job per hour}
    text:
      - "{A} {p.scene.s}. {A.he} {p.finish.s} {share} of a {p.whole} in {hours}. At this rate, what fraction of the job does {A.he} do per hour?"
      - "{A} {p.scene.s}. It takes {A.him} {hours} to {p.finish} {share} of a {p.whole}. On average, what fraction of the job does {A.he} do in one hour?"
      - "{A} is {p.finish.ing} a {p.whole} at a steady rate. After {hours}, {share} of the job is done. What fraction of the job does {A.he} do each hour?"
  distance-per-hour:
    roles: {r: route}
    numbers:
      time: {over: 2 3 4 | 3 4 5 6 | 2 3 4, min: 0.25 | 0.25 | 1, max: 1 | 1 | 2}
      hours: {is: time, unit: hours}
      way: {in: r.distance, over: 2 3 4 | 2 4 8 | 2 4 5 8, min: 0.5 | 1 | 2, max: 1 | 3 | 6}
      rate: {is: way / hours, unit: r.unit per hour, min: 1.5, max: 3.75}
    require: ["rate_bottom <= 3 | rate_bottom <= 8 | rate_bottom <= 10", time_bottom != way_bottom]
    ask: {rate: average speed}
    text:
      - "{A} {r.scene.s}. On a day off, {A.he} walks {way} along a {r.path} in {hours}. What is {A.his} average speed in {rate.units}?"
      - "{A} sets out on foot from {r.start} toward {r.end} and covers {way} in {hours}. What is the unit rate in {rate.units}?"
      - "It takes {A} {hours} to walk the {way} from {r.start} to {r.middle}. How many {rate.units} is that?"
  things-per-period:
    roles: {w: work}
    numbers:
      part: {over: 2 3 4 | 3 4 5 | 2 3 4, min: 0.3 | 0.6 | 2, max: 1 | 2 | 4}
      time: {is: part, unit: w.period}
      rate: {in: w.rate, min: 6 | 9 | 12, max: 16 | 24 | 24}
      made: {is: rate * part, unit: w.thing, style: whole, min: 3}
    require: "- | part_top > 1 | part_top > 1"
    solve: rate = made / time
    ask: {rate: "number per {w.period}"}
    text:
      - "{A} {w.scene.s}. {A.he} {w.make.s} {made} in {time}. At this rate, how many does {A.he} {w.make} per {w.period}?"
      - "{A} {w.scene.s}. It takes {A.him} {time} to {w.make} {made}. What is {A.his} unit rate in {w.thing.s} per {w.period}?"
      - "{A} {w.scene.s}. In {time}, {A.he} {w.make.s} {made} at a steady pace. How many is that per {w.period}?"
