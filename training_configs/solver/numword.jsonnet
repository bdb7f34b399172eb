// `iterative` on all of NumWord, as in docs/results.md. Alone, `iterative` trains on the linear part.
(import 'iterative.jsonnet') { data: 'numword' }
