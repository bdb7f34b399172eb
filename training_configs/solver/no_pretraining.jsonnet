// Table 7's "-pre": relabeling from the first epoch.
(import 'iterative.jsonnet') { labeling+: { pretraining_epochs: 0 } }
