// The transformer config, going on from the weights that synthetic.jsonnet gives. Train that first:
//   allennlp train training_configs/solver/staged/synthetic.jsonnet -s runs/synthetic
(import '../transformer.jsonnet') {
  first_stage:: 'runs/synthetic/best.th',
  epochs: std.get({ mawps: 7, alg514: 11, draw1k: 11 }, std.strReplace($.data, '_grouped', ''), 5),
  validation_interval: 2,

  data_loader+: { batch_sampler+: { padding_noise: 0.1 } },
  model+: { initializer: { regexes: [['.*', { type: 'pretrained', weights_file_path: $.first_stage }]] } },
  trainer+: {
    // With the lower half of the encoder fixed, an epoch takes a quarter less.
    no_grad: ['\\.embeddings\\.', 'size_rank_embedding', '\\.layer\\.[012]\\.'],
    learning_rate_scheduler+: { warmup_steps: 20 },
  },
}
