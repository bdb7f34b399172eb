// The full model with an unconstrained search.
(import 'iterative.jsonnet') { model+: { search+: { constrained: false } } }
