"""
Polynomials in several unknowns with exact coefficients, and quotients of them.

These are not sympy's, for three reasons. Linear systems with inequalities or whole numbers use them, and must not wait
for sympy to load. Every product of terms counts towards the work budget. And a coefficient may be any Real, which sympy
holds only as an expression of unbounded size.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, UndefinedError
from mwp_allennlp.maths.algebra.budget import spend, spend_on
from mwp_allennlp.maths.arithmetic import operate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown
from mwp_allennlp.maths.reals.real import Real, bounded

Monomial = tuple[str, ...]  # sorted, with repeats: x^2*y is ("x", "x", "y"), and the constant is ()

_ZERO, _ONE = Fraction(0), Fraction(1)
# Clearing denominators and eliminating unknowns pass through higher degrees than any equation may have.
_MAX_WORKING_DEGREE = 2 * limits.MAX_DEGREE


def too_high_a_degree() -> LimitError:
    return LimitError(f"an equation's degree is too high; the limit is {limits.MAX_DEGREE}")


class Polynomial:
    """`terms` maps each monomial to its coefficient, which is never zero. Equal polynomials compare equal."""

    __slots__ = ("degree", "terms")

    def __init__(self, terms: dict[Monomial, Real]) -> None:
        self.terms = terms
        self.degree = max(map(len, terms)) if terms else 0

    @staticmethod
    def of(value: Real | str) -> "Polynomial":
        """A constant, or an unknown given by its name."""
        return Polynomial({(value,): _ONE} if isinstance(value, str) else {(): value} if value else {})

    @property
    def constant(self) -> Real:
        return self.terms.get((), _ZERO)

    @property
    def unknowns(self) -> list[str]:
        return sorted({name for monomial in self.terms for name in monomial})

    def coefficients(self, name: str) -> list["Polynomial"]:
        """The coefficient of each power of one unknown, from the constant up."""
        parts: list[dict[Monomial, Real]] = [{}]
        for monomial, coefficient in self.terms.items():
            count = monomial.count(name)
            while len(parts) <= count:
                parts.append({})
            parts[count][tuple(n for n in monomial if n != name) if count else monomial] = coefficient
        return [Polynomial(terms) for terms in parts]

    def constants(self) -> list[Real]:
        """The coefficients, from the constant up, of a polynomial in one unknown at most."""
        by_power = {len(monomial): coefficient for monomial, coefficient in self.terms.items()}
        return [by_power.get(power, _ZERO) for power in range(self.degree + 1)]

    def scaled(self, factor: Real) -> "Polynomial":
        return self * Polynomial.of(factor)

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return _collect(dict(self.terms), other.terms.items()) if self.terms else other

    def __neg__(self) -> "Polynomial":
        return Polynomial({monomial: -coefficient for monomial, coefficient in self.terms.items()})

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        if self is ONE or other is ONE:
            return other if self is ONE else self
        if self.degree + other.degree > _MAX_WORKING_DEGREE:
            raise too_high_a_degree()
        pairs = ((m, a, n, b) for m, a in self.terms.items() for n, b in other.terms.items())
        return _collect({}, ((tuple(sorted(m + n)) if m and n else m + n, a * b) for m, a, n, b in pairs))

    def __pow__(self, exponent: int) -> "Polynomial":
        result = ONE
        for _ in range(exponent):
            result *= self
        return result

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()))


ONE = Polynomial.of(_ONE)


def _collect(terms: dict[Monomial, Real], more: Iterable[tuple[Monomial, Real]]) -> Polynomial:
    for monomial, coefficient in more:
        total = terms[monomial] + coefficient if monomial in terms else coefficient
        spend_on(total)
        if total:
            terms[monomial] = bounded(total)
        else:
            terms.pop(monomial, None)
    if len(terms) > limits.MAX_TERMS:
        raise LimitError(f"an equation has too many terms when multiplied out; the limit is {limits.MAX_TERMS}")
    return Polynomial(terms)


class RationalFunction(NamedTuple):
    """A quotient of polynomials, not reduced. `bottom` is the object `ONE` unless it holds an unknown."""

    top: Polynomial
    bottom: Polynomial = ONE

    @staticmethod
    def of(top: Polynomial, bottom: Polynomial) -> "RationalFunction":
        if bottom is ONE or bottom.degree:
            return RationalFunction(top, bottom)
        if not bottom:
            raise UndefinedError("division by zero")
        return RationalFunction(top.scaled(1 / bottom.constant))

    def value(self) -> Real | None:
        """The value, if it is the same wherever it is defined."""
        if self.bottom is ONE:
            return None if self.top.degree else self.top.constant
        monomial, coefficient = next(iter(self.bottom.terms.items()))
        if self.top and self.top.terms.keys() != self.bottom.terms.keys():
            return None
        factor = self.top.terms.get(monomial, _ZERO) / coefficient
        return None if self.top - self.bottom.scaled(factor) else factor

    def plus(self, other: "RationalFunction") -> "RationalFunction":
        if self.bottom is other.bottom or self.bottom == other.bottom:
            return RationalFunction(self.top + other.top, self.bottom)
        return RationalFunction(self.top * other.bottom + other.top * self.bottom, self.bottom * other.bottom)

    def minus(self, other: "RationalFunction") -> "RationalFunction":
        return self.plus(RationalFunction(-other.top, other.bottom))

    def times(self, other: "RationalFunction") -> "RationalFunction":
        return RationalFunction(self.top * other.top, self.bottom * other.bottom)

    def substituted(self, name: str, value: "RationalFunction") -> "RationalFunction":
        top, top_degree = cleared(self.top, name, value)
        if self.bottom is ONE and value.bottom is ONE:
            return RationalFunction(top)
        bottom, bottom_degree = cleared(self.bottom, name, value)
        excess = top_degree - bottom_degree
        return RationalFunction.of(top * value.bottom ** max(-excess, 0), bottom * value.bottom ** max(excess, 0))


def cleared(polynomial: Polynomial, name: str, value: RationalFunction) -> tuple[Polynomial, int]:
    """Puts `value` for `name`, and multiplies by the power of its denominator, also returned, that clears it."""
    if name not in chain.from_iterable(polynomial.terms):
        return polynomial, 0
    if value.bottom is ONE and not value.top.degree:
        return _collect({}, _terms_at(polynomial, name, value.top.constant)), 0
    *lower, result = polynomial.coefficients(name)
    scale = ONE
    for coefficient in reversed(lower):
        scale *= value.bottom
        result = result * value.top + coefficient * scale
    return result, len(lower)


def _terms_at(polynomial: Polynomial, name: str, value: Real) -> Iterator[tuple[Monomial, Real]]:
    for monomial, coefficient in polynomial.terms.items():
        rest: Monomial = ()
        for factor in monomial:
            if factor == name:
                coefficient = coefficient * value
                spend_on(coefficient)
            else:
                rest += (factor,)
        yield rest, coefficient


def ratio_of(
    expression: Expression,
    divisors: list[Polynomial],
    other: Callable[[Operation, list[RationalFunction]], RationalFunction],
) -> RationalFunction:
    """
    Multiplies `expression` out, adding to `divisors` each polynomial that it divides by.
    `other` is asked for any operation on unknowns but arithmetic and whole powers.
    """
    if isinstance(expression, Number):
        return RationalFunction(Polynomial.of(expression.value))
    if isinstance(expression, Unknown):
        return RationalFunction(Polynomial.of(expression.name))
    spend(len(expression.operands))
    operator, operands = expression.operator, [ratio_of(operand, divisors, other) for operand in expression.operands]
    constants = [operand.bottom is ONE and not operand.top.degree for operand in operands]
    if all(constants):
        value = operate(operator, [operand.top.constant for operand in operands])
        spend_on(value)
        return RationalFunction(Polynomial.of(value))
    result = operands[0]
    if operator in ("+", "-", "*", "/"):
        combine = {"+": RationalFunction.plus, "-": RationalFunction.minus}.get(operator, RationalFunction.times)
        for operand in operands[1:]:
            result = combine(result, _reciprocal(operand, divisors) if operator == "/" else operand)
        return result
    if operator == "neg":
        return RationalFunction(-result.top, result.bottom)
    exponent = operands[-1].top.constant
    if operator == "^" and constants[1] and isinstance(exponent, Fraction) and exponent.denominator == 1:
        return whole_power(result, exponent.numerator, divisors)
    return other(expression, operands)


def whole_power(base: RationalFunction, exponent: int, divisors: list[Polynomial]) -> RationalFunction:
    if abs(exponent) * max(base.top.degree, base.bottom.degree) > limits.MAX_DEGREE:
        raise too_high_a_degree()
    top, bottom = _reciprocal(base, divisors) if exponent < 0 else base
    return RationalFunction(top ** abs(exponent), bottom ** abs(exponent))


def _reciprocal(ratio: RationalFunction, divisors: list[Polynomial]) -> RationalFunction:
    if ratio.top.degree:
        divisors.append(ratio.top)
    return RationalFunction.of(ratio.bottom, ratio.top)
