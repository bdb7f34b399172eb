"""The typed intermediate language: its functions, notation, grammar, executor and derivation."""
