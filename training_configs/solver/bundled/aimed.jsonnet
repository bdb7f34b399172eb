// The seventh stage. Half of the rows were written at the misses of the solver that it starts from, which also
// relabels the noisy sets.
(import 'verified.jsonnet') {
  start:: 'runs/earlier/model.tar.gz',
  labeler:: 'runs/earlier/solver.mwp',
  seed:: 'seed-17',
  weights:: {
    aimed: 51, missed: 6, twins: 3, chains: 2, graded: 2.5, applications: 2,
    skills: 2.5, worlds: 1.5, school: 3, restated: 1.5, algebra: 2,
    worksheet: 1, textbook: 1.5, written: 1, refusals: 0.2, umwp: 1.2,
    mawps: 1, paramawps: 1.3, draw1k: 1.5, alg514: 0.5, numword: 3.2, tinygsm: 0.8,
    gsm8k_relabelled: 5, dolphin18k_relabelled: 3, math23k_relabelled: 1.2, mathqa_relabelled: 0.6,
  },
  dataset_reader+: { common_units: true },
}
