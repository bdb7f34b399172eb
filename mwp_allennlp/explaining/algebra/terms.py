"""A side of an equation as a list of terms, which is how the rules of algebra see it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce

from mwp_allennlp import limits
from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.working import NoRuleError
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, apply, unknowns_in
from mwp_allennlp.quantities.writer import decimal_places


@dataclass(frozen=True)
class AlgebraicTerm:
    """`coefficient` times the factors `above`, over those `below`. Each factor holds an unknown, π or a root."""

    coefficient: Fraction
    above: tuple[Expression, ...] = ()
    below: tuple[Expression, ...] = ()
    is_decimal: bool = False

    def __mul__(self, other: "AlgebraicTerm") -> "AlgebraicTerm":
        coefficient, is_decimal = self.coefficient * other.coefficient, self.is_decimal or other.is_decimal
        return AlgebraicTerm(
            coefficient, _in_order(self.above + other.above), _in_order(self.below + other.below), is_decimal
        )

    def __neg__(self) -> "AlgebraicTerm":
        return AlgebraicTerm(-self.coefficient, self.above, self.below, self.is_decimal)

    @property
    def is_constant(self) -> bool:
        return not self.above and not self.below

    @property
    def denominator(self) -> int:
        """Of the coefficient as it is written: a decimal has none."""
        return 1 if self.is_decimal and numerals.is_short_decimal(self.coefficient) else self.coefficient.denominator

    @property
    def number(self) -> Number:
        """The coefficient as it is written."""
        return numerals.decimal(self.coefficient) if self.denominator == 1 else numerals.lowest_terms(self.coefficient)

    @property
    def has_brackets(self) -> bool:
        return any(map(is_sum, self.above))


def is_sum(expression: Expression) -> bool:
    return isinstance(expression, Operation) and expression.operator in ("+", "-")


def terms_of(expression: Expression) -> list[AlgebraicTerm]:
    """Brackets that are multiplied or subtracted stay whole, as one factor."""
    if isinstance(expression, Operation) and expression.operator == "+":
        return [term for operand in expression.operands for term in terms_of(operand)]
    if isinstance(expression, Operation) and expression.operator == "-":
        return [*terms_of(expression.operands[0]), -_term(expression.operands[1])]
    term = _term(expression)
    return [term] if term.coefficient else []


def _term(expression: Expression) -> AlgebraicTerm:
    if isinstance(expression, Number):
        return AlgebraicTerm(expression.value, is_decimal=numerals.style_of(expression) == "decimal")
    if not unknowns_in(expression):
        raise NoRuleError("a coefficient is irrational")
    if isinstance(expression, Operation):
        operator, operands = expression.operator, expression.operands
        if operator == "neg":
            return -_term(operands[0])
        if operator == "*":
            return reduce(AlgebraicTerm.__mul__, map(_term, operands))
        if operator == "/" and (divisor := _term(operands[1])).coefficient:
            return _term(operands[0]) * AlgebraicTerm(
                1 / divisor.coefficient, divisor.below, divisor.above, divisor.is_decimal
            )
        if operator == "^" and isinstance(operands[1], Number) and operands[1].value in range(1, limits.MAX_DEGREE):
            return reduce(AlgebraicTerm.__mul__, [_term(operands[0])] * int(operands[1].value))
    return AlgebraicTerm(Fraction(1), (expression,))


def _in_order(factors: Iterable[Expression]) -> tuple[Expression, ...]:
    """Letters first, by name."""
    return tuple(sorted(factors, key=lambda factor: (0, factor.name) if isinstance(factor, Unknown) else (1, "")))


def distributed(terms: Sequence[AlgebraicTerm]) -> list[AlgebraicTerm]:
    """With every bracket multiplied out, and nothing combined."""
    result: list[AlgebraicTerm] = []
    for term in terms:
        products = [replace(term, above=tuple(factor for factor in term.above if not is_sum(factor)))]
        for bracket in filter(is_sum, term.above):
            inner = distributed(terms_of(bracket))
            if len(result) + len(products) * len(inner) > limits.MAX_TERMS:
                raise NoRuleError("there are too many terms to show")
            products = [product * other for product in products for other in inner]
        result += products
    return result


def combined(terms: Iterable[AlgebraicTerm]) -> list[AlgebraicTerm]:
    """Like terms added, each where the first of its kind stood."""
    kinds: dict[tuple[tuple[Expression, ...], ...], AlgebraicTerm] = {}
    for term in terms:
        if earlier := kinds.get((term.above, term.below)):
            coefficient = earlier.coefficient + term.coefficient
            term = AlgebraicTerm(coefficient, term.above, term.below, earlier.is_decimal or term.is_decimal)
        kinds[term.above, term.below] = term
    return [term for term in kinds.values() if term.coefficient]


def by_degree(terms: Iterable[AlgebraicTerm]) -> list[AlgebraicTerm]:
    return sorted(terms, key=lambda term: (-len(term.above), [write(factor) for factor in term.above]))


def common_denominator(terms: Sequence[AlgebraicTerm]) -> AlgebraicTerm:
    factors: Counter[Expression] = Counter()
    for term in terms:
        factors |= Counter(term.below)
    return AlgebraicTerm(Fraction(math.lcm(*(term.denominator for term in terms))), _in_order(factors.elements()))


def cancelled(term: AlgebraicTerm) -> AlgebraicTerm:
    above, below = Counter(term.above), Counter(term.below)
    return replace(term, above=tuple((above - below).elements()), below=tuple((below - above).elements()))


def expression_of(terms: Sequence[AlgebraicTerm]) -> Expression:
    if not terms:
        return numerals.whole(0)
    if len(terms) > limits.MAX_DEPTH // 2:  # too many to nest
        return apply("+", *map(_expression, terms))
    result = _expression(terms[0])
    for term in terms[1:]:
        result = (
            apply("-", result, _expression(-term)) if term.coefficient < 0 else apply("+", result, _expression(term))
        )
    return result


def _expression(term: AlgebraicTerm) -> Expression:
    if term.is_constant:
        return term.number
    top = _product(term.coefficient * term.denominator, term.above)
    if term.denominator == 1 and not term.below:
        return top
    return apply("/", top, _product(Fraction(term.denominator), term.below))


def _product(coefficient: Fraction, factors: Sequence[Expression]) -> Expression:
    powers = [factor if n == 1 else apply("^", factor, numerals.whole(n)) for factor, n in Counter(factors).items()]
    if abs(coefficient) != 1 or not powers:
        powers.insert(0, numerals.decimal(coefficient, places=decimal_places(coefficient)))
    elif coefficient < 0:
        return apply("neg", _product(Fraction(1), factors))
    return apply("*", *powers) if len(powers) > 1 else powers[0]
