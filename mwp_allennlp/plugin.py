"""Imports every class that is registered with AllenNLP."""
