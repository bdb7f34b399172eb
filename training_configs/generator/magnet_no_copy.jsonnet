// The paper's network at the default's width: no copying, and three separate word tables.
(import 'magnet.jsonnet') + { model+: { copy: false, tie_embeddings: false } }
