"""Reads and solves a question that is mathematics alone, with no story. See docs/bare_maths.md."""
