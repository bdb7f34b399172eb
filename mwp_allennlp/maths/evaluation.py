"""Exact values of expressions. A Value is a Fraction or a sympy number; the calculation itself is in `arithmetic`."""

import re
from collections.abc import Mapping
from decimal import Context, Decimal
from fractions import Fraction
from types import MappingProxyType

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.algebra.roots import real_roots
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.arithmetic import calculate, operate
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, checked_unknowns, number
from mwp_allennlp.maths.parser import parse_expression, parse_result
from mwp_allennlp.maths.reals.real import Real, estimate, to_value
from mwp_allennlp.maths.system import System, Value

_POLYNOMIAL_ROOT = re.compile(r"\broot\(([^(),]+), ?([1-9])\)")


def evaluate(expression: Expression, values: Mapping[str, Value] = MappingProxyType({})) -> Value:
    """Raises UndefinedError where there is no real value, and LimitError before a number grows too long."""
    reals = {name: to_real(values[name]) for name in checked_unknowns(expression) if name in values}
    return to_value(calculate(expression, reals))


def parse_value(text: str) -> Value:
    """Reads what `format_value` writes, and any other expression without unknowns."""
    roots = list(dict.fromkeys(match.group() for match in _POLYNOMIAL_ROOT.finditer(text)))
    if len(roots) > 1:
        raise MwpError("a value may hold only one root(...)")
    values = {}
    for root in roots:
        polynomial, place = root[len("root(") : -1].split(",")
        values["root_"] = to_real(_numbered_root(parse_expression(polynomial), int(place)))
        text = text.replace(root, "root_")
    return to_value(calculate(parse_result(text, values), values))


def approximate(value: Value) -> float:
    """The nearest float; infinite if the value is beyond floats."""
    return float(to_decimal(value, 20))


def to_decimal(value: Value, digits: int = 15) -> Decimal:
    """`value` rounded to `digits` significant digits."""
    near = to_fraction(value, digits + 5)
    return Context(prec=digits).divide(near.numerator, near.denominator)


def to_fraction(value: Value, digits: int = 30) -> Fraction:
    """`value` itself if it is rational, otherwise a Fraction right to `digits` significant digits."""
    return estimate(to_real(value), 10**digits)


def to_real(value: Value) -> Real:
    if isinstance(value, Fraction):
        return value
    if isinstance(value, int):
        return Fraction(value)
    import sympy

    if isinstance(value, sympy.Rational):
        return Fraction(int(value.p), int(value.q))
    if isinstance(value, sympy.CRootOf):
        roots = real_roots([Fraction(int(c)) for c in reversed(value.poly.all_coeffs())])
        return sorted(roots, key=estimate)[value.index]
    operator = {sympy.Add: "+", sympy.Mul: "*", sympy.Pow: "^", type(sympy.pi): "pi"}.get(type(value))
    if operator is None:
        raise MwpError(f"{value!r} is not an exact real number")
    return operate(operator, [to_real(part) for part in value.args])


def _numbered_root(polynomial: Expression, place: int) -> Value:
    unknowns = tuple(map(Unknown, checked_unknowns(polynomial)))
    if len(unknowns) != 1:
        raise MwpError("root() needs a polynomial in one unknown")
    roots = solve_system(System((Relation("=", polynomial, number(0)),), unknowns)).solutions
    if place > len(roots):
        raise MwpError(f"the polynomial has no real root number {place}")
    return roots[place - 1][0]
