// The first stage of staged/transformer.jsonnet. It sees no row of a public set, so every set and fold can share it.
local sets = ['numword', 'alg514', 'draw1k', 'mawps'];

(import '../transformer.jsonnet') + (import '../../lib/pool.libsonnet') {
  dataset_reader+: {
    sources: [
      { weight: 48, kinds: ['algebra'], rewrite_share: 0.2, max_tokens: 60 },
      { weight: 20, kinds: ['stories'], rewrite_share: 0.2, max_tokens: 50 },
      { weight: 32, paths: ['training_data/written/train_*.jsonl'], rewrite_share: 0.5, max_tokens: 64 },
    ],
    held_out: sets + ['training_data/written/validation.jsonl'],
    refusal_share: 0,
  },
  data_loader+: {
    batch_sampler: { type: 'bucket', batch_size: 16, sorting_keys: ['tokens'], padding_noise: 0.02 },
    batches_per_epoch: 750,
  },
  trainer+: { num_epochs: 4 },
}
