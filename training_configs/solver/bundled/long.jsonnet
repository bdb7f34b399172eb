// The fourth stage: more of the long stories, and of the rows that people wrote.
(import '../../lib/bundled_solver.libsonnet') {
  start:: 'runs/stories/model.tar.gz',
  seed:: 'seed-14',
  weights:: {
    skills: 7, worlds: 9, school: 8, restated: 2.5, algebra: 3, stories: 1,
    worksheet: 6, textbook: 8, written: 7, refusals: 0.3, umwp: 1,
    mawps: 2, paramawps: 6, draw1k: 1.5, alg514: 0.5, numword: 2, dolphin18k: 3.5,
    gsm8k: 12, math23k: 9, tinygsm: 6.5, mathcamps: 3, dmath: 1,
  },
  trainer+: {
    num_epochs: 6,
    optimizer+: { lr: 0.0008, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00013, fused: true }]] },
    learning_rate_scheduler: { type: 'polynomial_decay', warmup_steps: 30, power: 0.2, end_learning_rate: 0.00006 },
  },
}
