// The fifth stage: over half of the rows are written ones, and the learning rate falls to nothing.
// It leaves out GSM8K's validation part, which helps to fit the confidence.
(import '../../lib/bundled_solver.libsonnet') {
  start:: 'runs/long/model.tar.gz',
  seed:: 'seed-15',
  weights:: {
    twins: 20, chains: 9, graded: 15, applications: 8,
    skills: 5, worlds: 4, school: 5, restated: 2.5, algebra: 2.5,
    worksheet: 4, textbook: 5, written: 3, refusals: 0.3, umwp: 1.2,
    mawps: 1.5, paramawps: 2, draw1k: 2, alg514: 0.5, numword: 2.5, dolphin18k: 1.5,
    gsm8k_train: 8, math23k: 1.5, tinygsm: 1.5,
  },
  model+: { search+: { beam_size: 8 } },
  trainer+: {
    num_epochs: 10,
    optimizer+: { lr: 0.0008, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00013, fused: true }]] },
    learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 20 },
  },
}
