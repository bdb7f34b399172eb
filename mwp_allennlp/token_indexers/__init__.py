"""AllenNLP token indexers."""
