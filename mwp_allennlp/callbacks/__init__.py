"""AllenNLP trainer callbacks."""
