// The transformer config, going on from the weights that synthetic.jsonnet gives. Train that first:
//   allennlp train training_configs/solver/staged/synthetic.jsonnet -s runs/synthetic
local tuned = (import '../transformer.jsonnet') {
  first_stage:: 'runs/synthetic/best.th',
  epochs: if std.startsWith($.data, 'alg514') || $.data == 'draw1k' then 11 else 7,
  validation_interval: 2,

  data_loader+: { batch_sampler+: { padding_noise: 0.1 } },
  model+: { initializer: { regexes: [['.*', { type: 'pretrained', weights_file_path: $.first_stage }]] } },
  trainer+: {
    // The lower half of the encoder stays fixed, which saves its backward pass.
    no_grad: ['\\.embeddings\\.', 'size_rank_embedding', '\\.layer\\.[012]\\.'],
    learning_rate_scheduler+: { warmup_steps: 20 },
  },
};

// NumWord's forms are long and ambiguous, and are slow to fit: it gets larger steps, less dropout, and relabeling.
tuned {
  local numword = std.startsWith($.data, 'numword'),
  transformer+: if numword then { architecture+: { hidden_dropout_prob: 0.0 } } else {},
  trainer+: if !numword then {} else {
    optimizer+: { lr: 0.0025, parameter_groups: [[['\\.transformer\\.'], { lr: 0.0004, fused: true }]] },
    callbacks+: [{ type: 'mwp_iterative_labeling', pretraining_epochs: 3, interval: $.epochs }],
  },
}
