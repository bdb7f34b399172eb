"""
Approximates sympy numbers by interval arithmetic. sympy's own `evalf` gives up early on nested cancellation, and may
then call the root of a tiny positive number imaginary.
"""

from fractions import Fraction
from functools import cache, reduce
from operator import add, mul
from typing import Any

from mpmath.ctx_iv import MPIntervalContext
from mpmath.libmp import to_rational

_PRECISIONS = (256, 1024, 4096, 8192)  # in bits; the last is twice what the longest number allowed needs


def enclose(expression: Any, precision: int) -> Fraction | None:
    """The value, right to one part in `precision`; None if it cannot be told from zero."""
    for bits in _PRECISIONS:
        if bits > precision.bit_length():
            interval = _interval(expression, _context(bits))
            if interval.delta * precision < abs(interval).a:
                return Fraction(*map(int, to_rational(interval._mpi_[0])))
    return None


@cache
def _context(bits: int) -> Any:
    """One for each precision, since mpmath's shared one is not safe to change from threads."""
    context = MPIntervalContext()
    context.prec = bits
    return context


def _interval(expression: Any, context: Any) -> Any:
    if expression.is_Rational:
        return context.mpf(int(expression.p)) / int(expression.q)
    if expression.is_Add or expression.is_Mul:
        return reduce(add if expression.is_Add else mul, (_interval(part, context) for part in expression.args))
    if not expression.is_Pow:
        return +context.pi
    base, exponent = _interval(expression.base, context), expression.exp
    if exponent.q > 1:
        if base.a <= 0:  # only at too low a precision: what is under a root is positive
            return context.mpf(["-inf", "inf"])
        base = context.sqrt(base) if exponent.q == 2 else context.exp(context.log(base) / int(exponent.q))
    return base ** int(exponent.p)
