// `regularized` with the paper's decoder.
(import 'regularized.jsonnet') { model+: { decoder+: $.paper_decoder } }
