// The bundled solver's second stage. After the first, it often sets up two unknowns rightly and then asks for the
// wrong one, so this stage has many more such rows.
(import 'bundled.jsonnet') {
  first_stage:: 'runs/bundled-solver/best.th',

  dataset_reader+: {
    sources+: [
      { weight: 45, kinds: ['algebra/two_kinds'], rewrite_share: 0.3 },
      { weight: 10, kinds: ['algebra/mixtures', 'algebra/coins', 'algebra/ages', 'themed/pairs'], rewrite_share: 0.3 },
      { weight: 2.5, kinds: ['algebra/consecutive/related_below_zero', 'algebra/numbers/below_zero'], rewrite_share: 0.3 },
    ],
  },
  train_data_path: 'seed-3',
  data_loader+: { batches_per_epoch: 800 },
  model+: { initializer: { regexes: [['.*', { type: 'pretrained', weights_file_path: $.first_stage }]] } },
  trainer+: {
    num_epochs: 1,
    optimizer+: { lr: 0.0006, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00008, fused: true }]] },
    learning_rate_scheduler+: { warmup_steps: 40 },
  },
}
