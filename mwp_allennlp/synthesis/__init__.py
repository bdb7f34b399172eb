"""Training problems made from forms, and rewrites of existing ones."""
