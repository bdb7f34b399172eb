// The paper's decoder, and the settings of its section 6.1 for NumWord. It gives no batch size, rate of decay or variance.
(import 'iterative.jsonnet') {
  validation_interval: 1,
  batch_size: 16,
  labeling+: { pretraining_epochs: 50, interval: 1 },
  vocabulary: { min_count: { tokens: 1 } },
  model+: {
    decoder+: $.paper_decoder,
    dropout: 0.5,
    sample_candidates: false,
    choose_by_execution: false,
    initializer: { regexes: [['.*', { type: 'normal', std: 0.1 }]] },
  },
  trainer+: {
    num_epochs: 150,
    optimizer: { type: 'sgd', lr: 0.5 },
    learning_rate_scheduler: { type: 'exponential', gamma: 0.98 },
  },
}
