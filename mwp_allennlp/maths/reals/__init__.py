"""
Exact real numbers: Fractions, and irrationals that calculate with them.

`algebraic` and `symbolic` import sympy, which is slow to load, so other modules import them only where a number turns
out to be irrational or an equation is a cubic or higher.
"""
