"""From a model's next-action scores to a Solution record."""
