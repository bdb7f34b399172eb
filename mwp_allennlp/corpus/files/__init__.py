"""Readers of files of problems, one for each format. `corpus.problem_file` chooses between them."""
