// Seq2Seq_LF + AttReg.
(import 'forms.jsonnet') { model+: { attention_regularization: 1.0 } }
