name: Predict from probabilities and samples
grade: 7
standards: [7.SP.6, 7.SP.2]
structures:
  expected-successes:
    roles: {s: scores}
    numbers:
      chance: {over: 3 4 5 | 4 5 8 10 | 8 12 20, min: 0.3, max: 0.9, style: fraction}
      tries: {in: s.attempts, step: chance_bottom, min: 12 | 24 | 48, max: 30 | 50 | 80}
      good: {is: chance * tries, unit: tries, style: whole}
    require: "- | chance_top > 1 | chance_top > 2"
    ask: {good: expected successes}
    text:
      - "{A} {s.scene.s}. The probability that {A.he} {s.succeed.s} a {s.attempt} is {chance}. How many of the next {tries.n} should {A.he} expect to {s.succeed}?"
      - "{A} {s.scene.s}. In the long run, {A.he} {s.succeed.s} {chance} of {A.his} {s.attempt.s}. Predict how many of the next {tries.n} {A.he} will {s.succeed}."
      - "{A} {s.scene.s}. The probability that {A.he} will {s.succeed} any one {s.attempt} is {chance}. Out of {tries}, how many would you expect {A.him} to {s.succeed}?"
  from-past-results:
    roles: {s: scores}
    numbers:
      tries: {in: s.attempts, among: 10 20 | 15 20 25 30 | 24 35 40 45}
      good: {in: s.attempts, max: tries - 2, min: tries / 3}
      more: {in: s.attempts, step: 10 | 5 | 5, min: tries + 10, max: 50 | 75 | 90}
      expected: {is: good / tries * more, unit: tries}
    require: [2 * good != tries, "- | mod(more, tries) > 0 | mod(more, tries) > 0"]
    ask: {expected: expected successes}
    text:
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {good.n} of {A.his} first {tries}. Based on these results, how many of the next {more.n} should {A.he} expect to {s.succeed}?"
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {good.n} out of {tries}. Use this experimental probability to predict how many of the next {more.n} {A.he} will {s.succeed}."
      - "{A} {s.scene.s}. {A.he} {s.succeed.s} {good.n} of {tries}. Based on this record, how many of the next {more.n} would you expect {A.him} to {s.succeed}?"
  survey:
    roles: {c: crowd}
    numbers:
      sample: {in: c.count, among: 20 25 | 20 25 30 40 | 24 35 40 45}
      yes_count: {in: life.many, unit: c.person, max: sample - 4}
      total: {in: c.count, step: 20 | 10 | 5, min: 3 * sample, max: 200 | 300 | 300}
      expected: {is: yes_count / sample * total, unit: total}
    require: [2 * yes_count != sample, "- | - | mod(total, sample) > 0"]
    ask: {expected: estimate}
    text:
      - "There are {total} at {c.event}. In a random sample, {sample.n} of them are asked about their favorite {c.favorite.s}, and {yes_count.n} choose {c.choice_a}. Based on the sample, how many of the {total} would you expect to choose {c.choice_a}?"
      - "At {c.event}, {A} asks {sample}, chosen at random, about their favorite {c.favorite.s}. Of these, {yes_count.n} choose {c.choice_b}. What is the best estimate of how many of the {total} there would choose {c.choice_b}?"
      - "In a survey about favorite {c.favorite.s} at {c.event}, {yes_count.n} of {sample} chosen at random pick {c.choice_c}. Use the survey to predict how many of the {total} there would pick {c.choice_c}."
  quality-check:
    roles: {s: stock}
    numbers:
      sample: {in: life.many, unit: s.thing, among: 50 100 | 40 50 80 200 | 60 75 120 150}
      bad: {in: life.few, unit: s.thing, min: 2, max: sample / 10}
      total: {in: s.count, step: 500 | 100 | 50, min: 1000, max: 3000 | 6000 | 9000}
      expected: {is: bad / sample * total, unit: total}
    ask: {expected: estimate}
    text:
      - "{s.owner} checks a random sample of {sample} and finds that {bad.n} are damaged. Based on the sample, how many of its {total} would you expect to be damaged?"
      - "{s.owner} {s.gain.s} {total} in a {s.period}. In a random sample of {sample.n} of them, {bad.n} are damaged. What is the best estimate of how many of the {total.n} are damaged?"
      - "{s.owner} has {total}. A worker picks {sample.n} at random and finds that {bad.n} of them are damaged. Use the sample to predict how many of the {total} are damaged."
