"""A system as polynomials, part of the way through being solved."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, UndefinedError
from mwp_allennlp.maths.algebra.budget import spend, spend_on
from mwp_allennlp.maths.algebra.polynomial import (
    ONE,
    Polynomial,
    RationalFunction,
    cleared,
    ratio_of,
    too_high_a_degree,
    whole_power,
)
from mwp_allennlp.maths.arithmetic import SIGNS, is_whole, operate
from mwp_allennlp.maths.expression import Expression, Operation
from mwp_allennlp.maths.reals.real import Real, sign
from mwp_allennlp.maths.system import System


class Condition(NamedTuple):
    """`polynomial` is `>`, `>=` or `!=` zero."""

    polynomial: Polynomial
    operator: str


class Deferred(NamedTuple):
    """`result` is an operation that no polynomial expresses, such as floor; it waits for its operands' values."""

    result: RationalFunction
    operator: str
    operands: tuple[RationalFunction, ...]


@dataclass(frozen=True)
class Branch:
    """
    Solving replaces unknowns everywhere, so that `asked` ends up constant. Nothing needs checking afterwards, because
    each step keeps what it assumed (a divisor is not zero, a square root is not negative) among `conditions`.
    """

    equations: tuple[Polynomial, ...]  # each is zero
    conditions: tuple[Condition, ...]
    asked: tuple[RationalFunction, ...]
    wholes: tuple[RationalFunction, ...]
    deferred: tuple[Deferred, ...]
    counters: frozenset[str] = frozenset()  # unknowns that range over the whole numbers
    implied: frozenset[Condition] = frozenset()  # conditions deduced already, so that none is added twice

    @property
    def unknowns(self) -> list[str]:
        ratios = [*self.asked, *self.wholes, *(part for d in self.deferred for part in (d.result, *d.operands))]
        polynomials = [*self.equations, *(c.polynomial for c in self.conditions), *(p for r in ratios for p in r)]
        return sorted({name for polynomial in polynomials for monomial in polynomial.terms for name in monomial})

    def answer(self) -> tuple[Real, ...] | None:
        """What is asked, once it no longer depends on any unknown."""
        values = []
        for ratio in self.asked:
            if (value := ratio.value()) is None:
                return None
            values.append(value)
        return tuple(values)

    def given(self, *equations: Polynomial, conditions: Iterable[Condition] = ()) -> "Branch":
        return replace(self, equations=(*self.equations, *equations), conditions=(*self.conditions, *conditions))

    def substituted(self, name: str, value: RationalFunction) -> "Branch | None":
        """None if that value divides by zero. The caller sees to it that `value.bottom` is not zero."""
        spend(len(self.equations) + len(self.conditions) + len(self.asked) + len(self.wholes) + len(self.deferred))
        conditions = []
        for polynomial, operator in self.conditions:
            polynomial, degree = cleared(polynomial, name, value)
            # An odd power of the denominator may have turned the sign over.
            conditions.append(
                Condition(polynomial * (value.bottom if degree % 2 and operator != "!=" else ONE), operator)
            )

        def put(ratios: Iterable[RationalFunction]) -> tuple[RationalFunction, ...]:
            return tuple(ratio.substituted(name, value) for ratio in ratios)

        try:
            return Branch(
                tuple(cleared(equation, name, value)[0] for equation in self.equations),
                tuple(conditions),
                put(self.asked),
                put(self.wholes) + ((value,) if name in self.counters else ()),
                tuple(Deferred(d.result.substituted(name, value), d.operator, put(d.operands)) for d in self.deferred),
                self.counters - {name},
                self.implied,
            )
        except UndefinedError:
            return None

    def tidied(self) -> "Branch | None":
        """Without what no longer holds an unknown; None if any of that is false."""
        spend(10)
        if any(not p.degree and sign(p.constant) not in SIGNS[operator] for p, operator in self.conditions):
            return None
        equations, deferred, wholes = list(self.equations), [], []
        for waiting in self.deferred:
            known = [value for operand in waiting.operands if (value := operand.value()) is not None]
            if len(known) < len(waiting.operands):
                deferred.append(waiting)
                continue
            try:
                result = operate(waiting.operator, known)
            except UndefinedError:
                return None
            spend_on(result)
            equations.append(waiting.result.minus(RationalFunction(Polynomial.of(result))).top)
        if any(equation and not equation.degree for equation in equations):
            return None
        for whole in self.wholes:
            if (value := whole.value()) is None:
                wholes.append(whole)
            elif not is_whole(value):
                return None
        conditions = tuple(condition for condition in self.conditions if condition.polynomial.degree)
        kept = tuple(filter(None, equations))
        return Branch(kept, conditions, self.asked, tuple(wholes), tuple(deferred), self.counters, self.implied)


def compare(left: RationalFunction, operator: str, right: RationalFunction) -> Condition:
    if operator in ("<", "<="):
        left, operator, right = right, operator.replace("<", ">"), left
    top, bottom = left.minus(right)
    return Condition(top if operator == "!=" else top * bottom, operator)


def first_branch(system: System) -> Branch:
    """`system` must be free of abs, max and min of unknowns. Raises UndefinedError if a constant has no value."""
    equations: list[Polynomial] = []
    conditions: list[Condition] = []
    divisors: list[Polynomial] = []
    deferred: list[Deferred] = []
    stand_ins: dict[Operation, RationalFunction] = {}

    def stand_in(operation: Operation, operands: list[RationalFunction]) -> RationalFunction:
        """A new unknown for what is not a polynomial. No text can hold its name."""
        if operation in stand_ins:
            return stand_ins[operation]
        if len(stand_ins) >= limits.MAX_UNKNOWNS:
            raise LimitError(f"there are too many roots and roundings of unknowns; the limit is {limits.MAX_UNKNOWNS}")
        result = unknown = RationalFunction(Polynomial.of(f"~{len(stand_ins)}"))
        exponent = {"sqrt": Fraction(1, 2), "^": operands[-1].value()}.get(operation.operator)
        if isinstance(exponent, Fraction):
            equations.append(whole_power(unknown, exponent.denominator, divisors).minus(operands[0]).top)
            if exponent.denominator % 2 == 0:
                conditions.append(Condition(unknown.top, ">="))
            result = whole_power(unknown, exponent.numerator, divisors)
        else:
            deferred.append(Deferred(unknown, operation.operator, tuple(operands)))
        stand_ins[operation] = result
        return result

    def read(expression: Expression) -> RationalFunction:
        return ratio_of(expression, divisors, stand_in)

    for relation in system.relations:
        left, right = read(relation.left), read(relation.right)
        if relation.operator != "=":
            conditions.append(compare(left, relation.operator, right))
        else:
            equations.append(left.minus(right).top)
            if equations[-1].degree > limits.MAX_DEGREE:
                raise too_high_a_degree()
    asked, wholes = tuple(map(read, system.asked)), tuple(map(read, system.integers))
    conditions += [Condition(divisor, "!=") for divisor in divisors]
    return Branch(tuple(equations), tuple(conditions), asked, wholes, tuple(deferred))
