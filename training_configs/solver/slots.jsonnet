// After Wang et al. (2017): equations over the slots n1, n2, ..., with no copying.
(import 'equations.jsonnet') {
  indexer+: { slots: true },
  model+: { decoder+: { copy_numbers: false } },
}
