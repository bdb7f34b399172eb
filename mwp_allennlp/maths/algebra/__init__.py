"""Solves systems of equations and inequalities exactly, with bounded work. `solver.solve_system` is the way in."""
