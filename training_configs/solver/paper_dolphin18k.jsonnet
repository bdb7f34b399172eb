// The same for Dolphin18K.
(import 'paper.jsonnet') {
  data: 'dolphin18k_equations',
  dim: 512,
  vocabulary: { min_count: { tokens: 5 } },
  model+: { attention_regularization: 0.4 },
}
