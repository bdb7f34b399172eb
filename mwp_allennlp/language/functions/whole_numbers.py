"""Rounding, size, factors and multiples."""

from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.functions.arithmetic import join
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.language.scope import Scope
from mwp_allennlp.maths.expression import Expression, apply, number

VAR = Class.VAR


def _of_all(operator: str, *operands: Expression) -> Expression:
    """gcd(gcd(a, b), c) is written gcd(a, b, c)."""
    parts = [part for item in operands for part in (item.operands if is_operation(item, operator) else (item,))]
    return apply(operator, *parts)


class Floor(Function):
    name = "math#floor"
    meaning = "a value rounded down to a whole number"
    example = ("A kite needs 4 sticks. How many can 27 make?", "find(math#floor(math#quotient(27, 4)))", "6")

    @signature(VAR, returns=VAR)
    @staticmethod
    def of(scope: Scope, value: Expression) -> Expression:
        return apply("floor", value)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "floor"):
            yield Step(self.of, term.operands, -0.5)  # ahead of taking away the remainder


class Round(Function):
    name = "math#round"
    meaning = "the nearest whole number to a value"
    example = ("About how many 7s are in 50?", "find(math#round(math#quotient(50, 7)))", "7")

    @signature(VAR, returns=VAR)
    @staticmethod
    def of(scope: Scope, value: Expression) -> Expression:
        return apply("round", value, number(1))

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "round") and term.operands[1] == number(1):
            yield Step(self.of, term.operands[:1])


class Abs(Function):
    name = "math#abs"
    meaning = "a value's distance from zero"
    example = ("How far is -14 from zero?", "find(math#abs(-14))", "14")

    @signature(VAR, returns=VAR)
    @staticmethod
    def of(scope: Scope, value: Expression) -> Expression:
        return apply("abs", value)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "abs"):
            yield Step(self.of, term.operands)


class Gcd(Function):
    name = "math#gcd"
    meaning = "the greatest common divisor"
    example = ("Cut ropes of 84 m and 98 m into the longest equal pieces.", "find(math#gcd(84, 98))", "14")

    @signature(VAR, VAR, returns=VAR, commutative=True)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return _of_all("gcd", first, second)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "gcd"):
            yield Step(self.pair, (join("gcd", list(term.operands[:-1])), term.operands[-1]))


class Lcm(Function):
    name = "math#lcm"
    meaning = "the least common multiple"
    example = ("Lights flash every 6 and 8 seconds. When do both?", "find(math#lcm(6, 8))", "24")

    @signature(VAR, VAR, returns=VAR, commutative=True)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return _of_all("lcm", first, second)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "lcm"):
            yield Step(self.pair, (join("lcm", list(term.operands[:-1])), term.operands[-1]))
