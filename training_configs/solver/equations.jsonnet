// Seq2Seq_Equ: equations, with numbers copied from the text.
(import 'forms.jsonnet') { language: 'equations' }
