// The generator that ships in the package: MAGNET on themed stories and clean real rows. See docs/model_card.md.
(import 'magnet.jsonnet') + {
  dataset_reader: { type: 'mwp_stories', count: 40000, real: ['mawps:train', 'draw1k:train'] },
  validation_dataset_reader: { type: 'mwp_stories', count: 600 },
  train_data_path: 'seed-1',
  validation_data_path: 'seed-2',
  vocabulary: { min_count: { words: 12, template: 2 } },
  include_in_archive+: ['story_notes.json'],
  // Wordings seldom come twice, so there is little to overfit.
  model+: { dim: 96, state_dim: 192, dropout: 0.0, entity_weight: 0.0 },
  trainer+: { num_epochs: 4, optimizer+: { lr: 0.005 }, grad_clipping: null, grad_norm: 5.0 },
}
