"""From a model's next-word scores to a written problem."""
