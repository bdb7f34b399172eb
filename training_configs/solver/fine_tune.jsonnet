// Trains the solver in the package further, on your own rows. `mwp archive --output runs/bundled.tar.gz` makes its start.
{
  start:: 'runs/bundled.tar.gz',

  dataset_reader: { type: 'mwp_problems', language: 'school', token_indexers: { tokens: { type: 'mwp_wordpieces', cues: true } } },
  validation_dataset_reader: $.dataset_reader { evaluation: true },
  train_data_path: 'train.jsonl',
  validation_data_path: 'validation.jsonl',
  vocabulary: { type: 'from_files', directory: $.start },
  model: (import 'bundled/verified.jsonnet').model {
    // The archive has the pieces and every weight, so nothing is downloaded.
    embedder+: { token_embedders+: { tokens+: { pretrained_file:: null } } },
    initializer: { regexes: [['.', { type: 'mwp_grown', archive_file: $.start }]] },
  },
  data_loader: { batch_sampler: { type: 'bucket', batch_size: 16, sorting_keys: ['tokens'] } },
  trainer: {
    cuda_device: -1,
    num_epochs: 3,
    // A fifth of the rates that it was trained with, so that a few rows do not undo the rest.
    optimizer: { type: 'adamw', lr: 0.0002, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00003 }]] },
    grad_norm: 5.0,
    validation_metric: '+accuracy',
    checkpointer: { type: 'mwp_whole', keep_most_recent_by_count: 1 },
    run_confidence_checks: false,
  },
}
