// What the GRU solver's configs share. docs/training.md explains each key.
{
  data:: 'numword_linear',
  fold:: 0,
  language:: 'standard',
  large:: std.startsWith($.data, 'dolphin18k'),
  dim:: if $.large then 160 else 100,
  validation_interval:: 4,
  // An epoch of NumWord linear or all then has about 40 updates.
  batch_size:: if $.data == 'numword_linear' then 16 else 32,
  epochs:: if $.large then 17 else 33,
  indexer:: { type: 'mwp_number_aware' },
  // Added to `model.decoder`: equation 8 as printed, and the context fed back.
  paper_decoder:: { renormalize_copying: false, feed_context: true },

  dataset_reader: {
    type: 'mwp_problems',
    language: $.language,
    token_indexers: { tokens: $.indexer },
    // The runs in docs/results.md trained on guessed labels too. Your own files get none.
    guess_numbers: 'public_sets',
  },
  validation_dataset_reader: $.dataset_reader { evaluation: true },
  train_data_path: '%s:train:%d' % [$.data, $.fold],
  validation_data_path: '%s:validation:%d' % [$.data, $.fold],
  test_data_path: '%s:test:%d' % [$.data, $.fold],
  evaluate_on_test: true,
  // By default AllenNLP counts the words of the validation and test data too.
  datasets_for_vocab_creation: ['train'],
  // Rare words are read as unknown, so that the model learns what to do with new ones.
  vocabulary: { min_count: { tokens: if $.large then 5 else 2 } },

  data_loader: { batch_sampler: { type: 'bucket', batch_size: $.batch_size, sorting_keys: ['tokens'], padding_noise: 0.2 } },
  validation_data_loader: { batch_sampler: { type: 'bucket', batch_size: 64, sorting_keys: ['tokens'], shuffle: false } },

  model: {
    type: 'mwp_solver',
    language: $.language,
    embedder: { token_embedders: { tokens: { type: 'embedding', embedding_dim: $.dim } } },
    encoder: { type: 'gru', input_size: $.dim, hidden_size: $.dim, bidirectional: true },
    decoder: { embedding_dim: $.dim, hidden_dim: $.dim, attention_dim: $.dim, dropout: $.model.dropout },
    dropout: 0.3,
    attention_regularization: 0.0,
    sample_candidates: true,
    search: { beam_size: 20 },
  },

  trainer: {
    cuda_device: -1,
    num_epochs: $.epochs,
    // The fused update gives the same steps sooner; a torch that lacks it ignores the key.
    optimizer: { type: 'adam', lr: if $.large then 0.004 else 0.006, parameter_groups: [[['.'], { fused: true }]] },
    learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 50 },
    grad_norm: 5.0,
    validation_metric: '+accuracy',
    // Validating takes half as long as an epoch.
    callbacks: [{ type: 'mwp_periodic_validation', validation_interval: $.validation_interval }],
    checkpointer: { type: 'mwp_whole', keep_most_recent_by_count: 1 },
    run_confidence_checks: false,
  },
}
