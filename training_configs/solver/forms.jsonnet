// Seq2Seq_LF: intermediate forms, with every derived candidate as a label.
import '../lib/solver.libsonnet'
