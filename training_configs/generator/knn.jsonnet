// The retrieval baseline. Its one epoch stores the training problems, so its archive holds them.
(import '../lib/generator.libsonnet') + {
  model: { type: 'mwp_knn' },
  trainer: { cuda_device: -1, num_epochs: 1, optimizer: { type: 'sgd', lr: 0 } },
}
