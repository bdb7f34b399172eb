"""The 23 functions of the standard language."""
