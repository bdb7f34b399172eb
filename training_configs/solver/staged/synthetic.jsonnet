// The first stage of staged/transformer.jsonnet. It sees no row of a public set, so every set and fold can share it.
local sets = ['numword', 'alg514', 'draw1k', 'mawps'];

(import '../transformer.jsonnet') {
  // Most rows are seen once or reworded, so dropout only slows training.
  transformer+: { architecture+: { hidden_dropout_prob: 0.0 } },

  dataset_reader: {
    type: 'mwp_pool',
    token_indexers: { tokens: $.indexer },
    sources: [
      { weight: 48, kinds: ['algebra'], rewrite_share: 0.2, max_tokens: 60 },
      { weight: 20, kinds: ['stories'], rewrite_share: 0.2, max_tokens: 50 },
      { weight: 32, paths: ['training_data/written/train_*.jsonl'], rewrite_share: 0.5, max_tokens: 64 },
    ],
    held_out: sets + ['training_data/written/validation.jsonl'],
    refusal_share: 0,
  },
  validation_dataset_reader: { type: 'mwp_problems', token_indexers: { tokens: $.indexer }, evaluation: true },
  train_data_path: 'seed-1',
  validation_data_path: 'training_data/written/validation.jsonl',
  test_data_path:: null,
  evaluate_on_test: false,

  data_loader: {
    batch_sampler: { type: 'bucket', batch_size: 16, sorting_keys: ['tokens'], padding_noise: 0.02 },
    max_instances_in_memory: 2400,
    batches_per_epoch: 750,
  },
  model+: { decoder+: { dropout: 0.05 } },
  trainer+: { num_epochs: 4 },
}
