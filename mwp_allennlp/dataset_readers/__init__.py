"""AllenNLP dataset readers."""
