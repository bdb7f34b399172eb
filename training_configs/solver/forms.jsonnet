// Seq2Seq_LF: intermediate forms, trained on every derived candidate.
import '../lib/solver.libsonnet'
