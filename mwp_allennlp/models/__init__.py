"""AllenNLP models."""
