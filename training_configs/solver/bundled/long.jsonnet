// The fourth stage: more of the long stories and of the rows that people wrote, and families of written twins.
(import '../../lib/bundled_solver.libsonnet') {
  start:: 'runs/stories/model.tar.gz',
  seed:: 'seed-14',
  weights:: {
    twins: 17, chains: 5, graded: 11, applications: 4.5,
    skills: 4, worlds: 5, school: 4.5, restated: 2, algebra: 2,
    worksheet: 3, textbook: 4, written: 3, refusals: 0.3, umwp: 1,
    mawps: 1.5, paramawps: 4.5, draw1k: 1.5, alg514: 0.4, numword: 2, dolphin18k: 2.5,
    gsm8k: 11, math23k: 4, tinygsm: 4.5, mathcamps: 1.5, dmath: 0.6,
  },
  trainer+: {
    num_epochs: 8,
    optimizer+: { lr: 0.0009, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00015, fused: true }]] },
    learning_rate_scheduler: { type: 'polynomial_decay', warmup_steps: 30, power: 0.2, end_learning_rate: 0.00006 },
  },
}
