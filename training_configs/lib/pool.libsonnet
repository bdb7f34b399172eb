// Added to the transformer config, trains it on an endless mixture of rows. The config that adds it gives the
// reader's `sources` and `held_out`, and the loader's `batch_sampler` and `batches_per_epoch`.
{
  // Most rows are seen once or reworded, so dropout only slows training.
  transformer+: { architecture+: { hidden_dropout_prob: 0.0 } },
  model+: { decoder+: { dropout: 0.05 } },

  dataset_reader: { type: 'mwp_pool', token_indexers: { tokens: $.indexer } },
  validation_dataset_reader: { type: 'mwp_problems', token_indexers: { tokens: $.indexer }, evaluation: true },
  train_data_path: 'seed-1',
  validation_data_path: 'training_data/written/validation.jsonl',
  test_data_path:: null,
  evaluate_on_test: false,

  data_loader: { max_instances_in_memory: 2400 },
}
