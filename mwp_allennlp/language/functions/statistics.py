"""Lists of given values, and what summarises them."""

from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation, terms
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.functions.arithmetic import join
from mwp_allennlp.language.functions.everyday import Average
from mwp_allennlp.language.functions.members import Max, Min
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.language.scope import Scope
from mwp_allennlp.maths.expression import Expression, apply, number, unknowns_in

VAR, LIST = Class.VAR, Class.LIST


class Values(Function):
    name = "values"
    meaning = "a list of two values, or a value before a list"
    example = ("What is the most of 4, 9 and 7?", "find(max(values(4, values(9, 7))))", "9")

    @signature(VAR, VAR, returns=LIST)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> list[Expression]:
        return [first, second]

    @signature(VAR, LIST, returns=LIST)
    @staticmethod
    def before(scope: Scope, first: Expression, rest: list[Expression]) -> list[Expression]:
        return [first, *rest]

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if isinstance(term, tuple):
            # A list with an unknown in every item is `all`, or a function of it.
            if len(term) > 1 and not all(map(unknowns_in, term)):
                yield Step(self.pair, term) if len(term) == 2 else Step(self.before, (term[0], term[1:]))
        elif is_operation(term, "max", "min"):
            yield Step(Max.of_list if term.operator == "max" else Min.of_list, (term.operands,))
        elif is_operation(term, "/") and reading.wording.has(r"average|\bmean\b"):
            chain = terms(term.operands[0])
            if len(chain) > 2 and term.operands[1] == number(len(chain)) and all(sign > 0 for sign, _ in chain):
                yield Step(Average.of_list, (tuple(item for _, item in chain),), -1.0)


class Median(Function):
    name = "math#median"
    meaning = "the middle of a list in order of size"
    example = ("Find the median of 9, 2 and 4.", "find(math#median(values(9, values(2, 4))))", "4")

    @signature(LIST, returns=VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return apply("median", *items)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "median"):
            yield Step(self.of_list, (term.operands,))


class Mode(Function):
    name = "math#mode"
    meaning = "the value that a list has most often"
    example = ("Find the mode of 6, 2 and 6.", "find(math#mode(values(6_0, values(2, 6_1))))", "6")

    @signature(LIST, returns=VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return apply("mode", *items)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "mode"):
            yield Step(self.of_list, (term.operands,))


class Range(Function):
    name = "math#range"
    meaning = "the largest of a list minus its smallest"
    example = ("Find the range of 9, 2 and 4.", "find(math#range(values(9, values(2, 4))))", "7")

    @signature(LIST, returns=VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return apply("-", join("max", items), join("min", items))

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "-"):
            largest, smallest = term.operands
            if is_operation(largest, "max") and smallest == apply("min", *largest.operands):
                yield Step(self.of_list, (largest.operands,), -1.0)
