"""AllenNLP metrics."""
