// `forms` with the paper's decoder.
(import 'forms.jsonnet') { model+: { decoder+: $.paper_decoder } }
