"""Exact quantities, expressions, equation parsing, bounded solving and answer comparison."""
