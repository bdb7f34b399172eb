// The third stage: the teachers' stories join, and the learning rate falls to nothing.
(import '../../lib/bundled_solver.libsonnet') {
  start:: 'runs/varied/model.tar.gz',
  seed:: 'seed-13',
  weights:: {
    skills: 11, worlds: 10, school: 13, restated: 4.5, algebra: 4, stories: 1,
    worksheet: 11, textbook: 14, written: 5, refusals: 0.4, umwp: 1,
    mawps: 2, paramawps: 3, draw1k: 2, alg514: 0.5, numword: 2.5, dolphin18k: 2,
    gsm8k: 7, math23k: 3, tinygsm: 2, mathcamps: 1.2, dmath: 0.4,
  },
  model+: { search+: { beam_size: 8 } },
  trainer+: {
    num_epochs: 5,
    optimizer+: { lr: 0.0007, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00011, fused: true }]] },
    learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 20 },
  },
}
