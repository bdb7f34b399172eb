// Seq2Seq_LF + AttReg.
(import 'forms.jsonnet') { model+: { attention_regularization: if $.large then 0.4 else 1.0 } }
