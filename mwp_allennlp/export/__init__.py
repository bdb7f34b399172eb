"""Between AllenNLP archives and bundles."""
