// The same model over a pretrained encoder, MiniLM-L6. For another BERT-style one, change `pretrained_file`
// and `architecture`.
(import 'forms.jsonnet') {
  data: 'numword',
  validation_interval: 1,
  batch_size: 16,
  epochs: 15,
  indexer: { type: 'mwp_wordpieces' },
  transformer:: {
    pretrained_file: 'sentence-transformers/all-MiniLM-L6-v2',
    // True is faster on a processor with bfloat16 (avx512_bf16 or amx_bf16 in /proc/cpuinfo), and far slower on others.
    bfloat16: false,
    architecture: {
      hidden_size: 384,
      num_hidden_layers: 6,
      num_attention_heads: 12,
      intermediate_size: 1536,
      hidden_dropout_prob: 0.1,
      attention_probs_dropout_prob: 0.0,
    },
  },
  vocabulary: { type: 'empty' },

  model+: {
    embedder: { token_embedders: { tokens: { type: 'mwp_transformer' } + $.transformer } },
    encoder: { type: 'pass_through', input_dim: $.transformer.architecture.hidden_size },
    decoder: { embedding_dim: 128, hidden_dim: 256, attention_dim: 96, layers: 2, track_copies: true, dropout: 0.1 },
    dropout: 0.0,
    marginal: true,
    search: { beam_size: 8, margin: 8.0 },
  },

  trainer+: {
    optimizer: {
      type: 'adamw',
      lr: 0.0015,
      weight_decay: 0.01,
      parameter_groups: [[['\\.transformer\\.'], { lr: 0.0002, fused: true }]],
    },
    learning_rate_scheduler+: { warmup_steps: 100 },
  },
}
