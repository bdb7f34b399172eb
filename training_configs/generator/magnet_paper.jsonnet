// The paper's network and settings (section 5.3). It gives no batch size or number of epochs.
(import 'magnet_no_copy.jsonnet') + {
  model+: { dim: 512, state_dim: 512, attention_dim: 512, dropout: 0.6, length_penalty: 0, no_repeat: 0 },
  trainer+: { num_epochs: 60, patience: 5, optimizer+: { lr: 0.001 }, learning_rate_scheduler: null },
}
