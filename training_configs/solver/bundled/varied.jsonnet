// The second stage: minimal pairs, the kinds that the public sets lack, and the wording of worksheets and textbooks.
(import '../../lib/bundled_solver.libsonnet') {
  start:: 'runs/broad/model.tar.gz',
  seed:: 'seed-12',
  weights:: {
    worlds: 17, school: 17, restated: 3, algebra: 3, stories: 1,
    worksheet: 13, textbook: 14, written: 4, refusals: 0.4, umwp: 0.8,
    mawps: 1.5, paramawps: 3, draw1k: 1.5, alg514: 0.5, numword: 2, dolphin18k: 2,
    gsm8k: 7, math23k: 4, tinygsm: 3, mathcamps: 1.5, dmath: 0.8,
  },
  trainer+: {
    num_epochs: 6,
    learning_rate_scheduler: { type: 'polynomial_decay', warmup_steps: 20, power: 0.4, end_learning_rate: 0.00003 },
  },
}
