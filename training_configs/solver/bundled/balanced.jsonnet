// The last stage goes on from the average of `aimed` and its start. The rows written at misses have a smaller share,
// since many are traps.
(import 'aimed.jsonnet') {
  start:: 'runs/averaged/model.tar.gz',
  seed:: 'seed-18',
  weights:: {
    aimed: 29, missed: 11, twins: 6, chains: 3, graded: 5.5, applications: 4,
    skills: 2.5, worlds: 2.5, school: 3.5, restated: 2, algebra: 2,
    worksheet: 2, textbook: 3, written: 1.2, refusals: 0.3, umwp: 1.3,
    mawps: 1.3, paramawps: 1.5, draw1k: 1.7, alg514: 0.5, numword: 4.5, tinygsm: 1.2,
    gsm8k_relabelled: 5.5, dolphin18k_relabelled: 3, math23k_relabelled: 1.8, mathqa_relabelled: 0.4,
  },
  trainer+: {
    num_epochs: 10,
    optimizer+: { lr: 0.0007, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00011, fused: true }]] },
  },
}
