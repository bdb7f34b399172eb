// The sixth stage adds the verifier, and rows of the kinds that the stage before it missed.
(import 'written.jsonnet') {
  start:: 'runs/written/model.tar.gz',
  seed:: 'seed-16',
  weights:: {
    missed: 32, twins: 8, chains: 4, graded: 7, applications: 4,
    skills: 3.5, worlds: 3.5, school: 4.5, restated: 2, algebra: 2.5,
    worksheet: 2, textbook: 3, written: 2, refusals: 0.3, umwp: 1.2,
    mawps: 1.2, paramawps: 2, draw1k: 2, alg514: 0.6, numword: 4.5, dolphin18k: 2,
    gsm8k_train: 7, math23k: 2.5, tinygsm: 1.5,
  },
  model+: { verify: true, search+: { live_margin: 6 } },
  trainer+: { num_epochs: 12, learning_rate_scheduler+: { warmup_steps: 60 } },
}
