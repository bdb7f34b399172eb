// The full model with an unconstrained search. `make tables` tests it with the weights of `iterative`.
(import 'iterative.jsonnet') { model+: { search+: { constrained: false } } }
