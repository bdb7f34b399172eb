// The first stage of the solver in the package: from the weights of release 0.1, mostly on the public sets.
(import '../../lib/bundled_solver.libsonnet') {
  start:: 'runs/released/model.tar.gz',
  seed:: 'seed-11',
  weights:: {
    algebra: 8, stories: 4, written: 8, worksheet: 5, refusals: 0.5, umwp: 2,
    mawps: 2, paramawps: 5, draw1k: 2, alg514: 0.7, numword: 2, dolphin18k: 4,
    gsm8k: 12, math23k: 25, tinygsm: 8, mathqa: 5, mathcamps: 5, dmath: 2,
  },
  trainer+: { num_epochs: 8, learning_rate_scheduler: { type: 'constant_with_warmup', num_warmup_steps: 60 } },
}
