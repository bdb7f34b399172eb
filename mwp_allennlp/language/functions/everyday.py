"""Percentages, averages and whole-number division."""

from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation, terms
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.functions.arithmetic import join, one_for_each_member
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.language.scope import Scope
from mwp_allennlp.maths.expression import Expression, Number, apply, number

VAR = Class.VAR


class Percent(Function):
    name = "math#percent"
    meaning = "a value divided by 100"
    example = ("What is 15% of 80?", "find(math#product(math#percent(15), 80))", "12")

    @signature(VAR, returns=VAR)
    @staticmethod
    def of(scope: Scope, value: Expression) -> Expression:
        return apply("/", value, number(100))

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        wording = reading.wording
        if isinstance(term, Number) and term.value * 100 in wording.percents:
            yield Step(self.of, (Number(term.value * 100),))
        elif is_operation(term, "/") and term.operands[1] == number(100) and wording.has(r"%|per ?cent"):
            yield Step(self.of, term.operands[:1], 0.6)


class Average(Function):
    name = "math#average"
    meaning = "the mean of two values, or of a list"
    example = ("The average of 6 and a number is 10.", "math#average(6, x) = 10", "14")

    @signature(VAR, VAR, returns=VAR, commutative=True)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return apply("/", apply("+", first, second), number(2))

    @signature(Class.LIST, returns=VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return apply("/", join("+", items), number(len(items)))

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if not (is_operation(term, "/") and reading.wording.has(r"average|\bmean\b|half ?way")):
            return
        chain = terms(term.operands[0])
        if term.operands[1] != number(len(chain)):
            return
        if items := one_for_each_member(chain, reading):
            yield Step(self.of_list, (items,), -3.0)
        elif [sign for sign, _ in chain] == [1, 1]:
            yield Step(self.pair, (chain[0][1], chain[1][1]))


class Remainder(Function):
    name = "math#remainder"
    meaning = "what is left when the first value is divided by the second"
    example = ("23 eggs go in boxes of 6. How many are left over?", "find(math#remainder(23, 6))", "5")

    @signature(VAR, VAR, returns=VAR)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return apply("%", first, second)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "%"):
            yield Step(self.pair, term.operands)
        elif is_operation(term, "floor") and is_operation(term.operands[0], "/"):
            above, below = term.operands[0].operands
            yield Step(None, (apply("/", apply("-", above, apply("%", above, below)), below),))


class Ceiling(Function):
    name = "math#ceiling"
    meaning = "a value rounded up to a whole number"
    example = ("A bus seats 40. How many do 90 pupils need?", "find(math#ceiling(math#quotient(90, 40)))", "3")

    @signature(VAR, returns=VAR)
    @staticmethod
    def of(scope: Scope, value: Expression) -> Expression:
        return apply("ceiling", value)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "ceiling"):
            yield Step(self.of, term.operands)
