"""Solves equations, systems and inequalities line by line."""
