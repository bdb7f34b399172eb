"""The stories that the bundled generator learns from."""
