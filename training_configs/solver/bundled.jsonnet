// The solver that ships in the package: the transformer config, on a mixture of sources. See docs/model_card.md.
local fitted(name) = ['%s:train' % name, '%s:validation' % name];

(import 'transformer.jsonnet') + (import '../lib/pool.libsonnet') {
  dataset_reader+: {
    sources: [
      { weight: 33, kinds: ['algebra', 'stories'], rewrite_share: 0.4 },
      { weight: 7, kinds: ['themed'], rewrite_share: 0.2 },
      // Kinds that are learnt slowly, or that real rows seldom have.
      { weight: 3, kinds: ['algebra/numbers/three_by_size', 'algebra/numbers/below_zero', 'themed/riddles'], rewrite_share: 0.2 },
      { weight: 23, paths: ['training_data/written/train_*.jsonl'] },
      { weight: 1.5, paths: ['training_data/written/refusals.jsonl'], rewrite_share: 0.5 },
      { weight: 8, paths: fitted('mawps'), max_cost: 4 },
      { weight: 7, paths: ['draw1k:train'], max_cost: 5, open_questions: true },
      { weight: 2.5, paths: fitted('alg514'), max_cost: 5, open_questions: true },
      { weight: 4.5, paths: fitted('numword'), max_cost: 2.5 },
      { weight: 9, paths: fitted('dolphin18k_equations'), max_cost: 1.9, max_tokens: 60, open_questions: true },
      { weight: 7, paths: ['gsm8k:train'], max_cost: 2.2, max_tokens: 52, rewrite_share: 0.4 },
    ],
    held_out: [
      'svamp',
      'draw1k:validation',
      'training_data/written/validation.jsonl',
      'training_data/written/calibration.jsonl',
      'training_data/written/unanswerable.jsonl',
    ] + ['%s:test' % name for name in ['mawps', 'draw1k', 'alg514', 'numword', 'dolphin18k', 'gsm8k']],
  },
  data_loader+: {
    batch_sampler: { type: 'bucket', batch_size: 24, sorting_keys: ['tokens'], padding_noise: 0.03 },
    batches_per_epoch: 500,
  },
  // A beam of 8 costs half as much again to search and execute, for 0.3 points on validation data.
  model+: { name_unknowns: true, search+: { beam_size: 5 } },
  trainer+: { num_epochs: 10 },
}
