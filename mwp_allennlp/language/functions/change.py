"""Change over time: patterns, growth, and the time between two clock times."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.language.scope import ExecutionError, Scope
from mwp_allennlp.maths.expression import Expression, Number, apply, number, unknowns_in
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY

VAR, LIST = Class.VAR, Class.LIST


def _values(items: Sequence[Expression]) -> list[Fraction]:
    values = [item.value for item in items if isinstance(item, Number)]
    if len(values) < max(len(items), 2):
        raise ExecutionError("a pattern needs its terms as numbers")
    return values


def _gaps(values: Sequence[Fraction]) -> list[Fraction]:
    return [later - earlier for earlier, later in pairwise(values)]


def pattern_rule(items: Sequence[Expression]) -> tuple[str, Expression] | None:
    """The operator and operand that lead from each term to the next, if one pair always does."""
    values = _values(items)
    first, second = items[:2]
    if len(set(_gaps(values))) == 1:
        return ("+", apply("-", second, first)) if values[1] >= values[0] else ("-", apply("-", first, second))
    if all(values) and len({later / earlier for earlier, later in pairwise(values)}) == 1:
        growing = abs(values[1]) >= abs(values[0])
        return ("*", apply("/", second, first)) if growing else ("/", apply("/", first, second))
    return None


class Next(Function):
    name = "math#next"
    meaning = "the next term of a pattern with a constant difference, ratio or second difference"
    example = ("What follows 3, 6, 12?", "find(math#next(values(3, values(6, 12))))", "24")

    @signature(LIST, returns=VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        if rule := pattern_rule(items):
            return apply(rule[0], items[-1], rule[1])
        if len(items) < 4 or len(set(_gaps(_gaps(_values(items))))) > 1:
            raise ExecutionError("the numbers follow no pattern")
        earlier, later = apply("-", items[-2], items[-3]), apply("-", items[-1], items[-2])
        return apply("+", items[-1], apply("+", later, apply("-", later, earlier)))


class NthTerm(Function):
    name = "math#term"
    meaning = "the term at a place in a pattern with a constant difference or ratio"
    example = ("What is term 10 of 4, 7, ...?", "find(math#term(values(4, 7), 10))", "31")

    @signature(LIST, VAR, returns=VAR)
    @staticmethod
    def at(scope: Scope, items: list[Expression], place: Expression) -> Expression:
        if not (rule := pattern_rule(items)):
            raise ExecutionError("the numbers follow no pattern")
        (operator, change), times = rule, apply("-", place, number(1))
        return apply(operator, items[0], apply("*", times, change) if operator in "+-" else apply("^", change, times))


class Growth(Function):
    name = "math#growth"
    meaning = "a start, multiplied by a factor once in each of so many periods"
    example = ("50 cells triple every day for 4 days.", "find(math#growth(50, 3, 4))", "4050")

    @signature(VAR, VAR, VAR, returns=VAR)
    @staticmethod
    def of(scope: Scope, start: Expression, factor: Expression, periods: Expression) -> Expression:
        return apply("*", start, apply("^", factor, periods))

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if not is_operation(term, "*") or len(term.operands) != 2 or reading.wording.has("squar|cub|area|volume"):
            return
        start, power = term.operands
        if is_operation(power, "^") and not unknowns_in(power):
            yield Step(self.of, (start, *power.operands), -0.5)


class Elapsed(Function):
    name = "math#elapsed"
    meaning = "the minutes from one clock time to the next time that the clock shows another"
    example = ("From minute 1410 of a day to minute 45 of the next.", "find(math#elapsed(1410, 45))", "75")

    @signature(VAR, VAR, returns=VAR)
    @staticmethod
    def between(scope: Scope, start: Expression, end: Expression) -> Expression:
        difference = apply("-", end, start)
        overnight = isinstance(start, Number) and isinstance(end, Number) and end.value < start.value
        return apply("%", difference, number(MINUTES_IN_A_DAY)) if overnight else difference
