// Seq2Seq_LF + AttReg + Iter: the paper's full model, with settings that suit two cores.
(import 'regularized.jsonnet') {
  labeling:: { type: 'mwp_iterative_labeling', pretraining_epochs: std.ceil($.epochs / 2), interval: 4 },
  trainer+: { callbacks+: [$.labeling] },
  include_in_archive: ['label_history.json'],
}
