"""Work on trained solvers: cross-validation, comparisons, tables and pictures."""
