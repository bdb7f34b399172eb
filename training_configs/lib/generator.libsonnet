// What every generator config shares. docs/magnet.md explains each key.
{
  batch_size:: 32,

  dataset_reader: { type: 'mwp_generator' },
  train_data_path: 'dolphin18k_equations:train',
  validation_data_path: 'dolphin18k_equations:validation',
  // By default AllenNLP counts the validation data's words too.
  datasets_for_vocab_creation: ['train'],
  // A topic word counts once as a topic and once in its text.
  vocabulary: { min_count: { words: 5, template: 2 } },
  // The TF-IDF counts, which the reader fits on the training data.
  include_in_archive: ['training_summary.json'],

  data_loader: {
    batch_sampler: { type: 'bucket', batch_size: $.batch_size, sorting_keys: ['target'] },
  },

  model: {
    type: 'mwp_magnet',
    dim: 128,
    state_dim: 256,
    attention_dim: 64,
    dropout: 0.3,
    entity_weight: 0.7,
    beam_size: 3,
    // The paper has none of these four.
    copy: true,
    tie_embeddings: true,
    length_penalty: 1.0,
    no_repeat: 0,
  },

  trainer: {
    cuda_device: -1,
    num_epochs: 12,
    optimizer: { type: 'adam', lr: 0.004 },
    learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 50 },
    grad_clipping: 5.0,
    validation_metric: '-loss',
    callbacks: [{ type: 'mwp_loss_only_validation' }],
    checkpointer: { type: 'mwp_whole', keep_most_recent_by_count: 1 },
  },
}
