// The generator that ships in the package: MAGNET on the skills' stories and themed ones. See docs/model_card.md.
(import 'magnet.jsonnet') + {
  dataset_reader: { type: 'mwp_stories', count: 30000 },
  validation_dataset_reader: { type: 'mwp_stories', count: 300 },
  train_data_path: 'seed-1',
  validation_data_path: 'seed-2',
  vocabulary: {
    min_count: { words: 1, template: 2 },
    // A request may have more numbers than any story has.
    tokens_to_add: { words: ['[num%d]' % slot for slot in std.range(0, 7)] },
  },
  include_in_archive+: ['story_notes.json'],
  // It is meant to learn its sentences by heart, so it has no dropout.
  model+: { dim: 96, state_dim: 192, dropout: 0.0, entity_weight: 0.0 },
  trainer+: { num_epochs: 5, optimizer+: { lr: 0.005 }, grad_clipping: null, grad_norm: 5.0 },
}
