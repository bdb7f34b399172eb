"""Statements about the unknowns that gold equations omit and gold answers apply."""

from collections.abc import Iterator
from dataclasses import replace

from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.reading import Reading, Step
from mwp_allennlp.language.scope import ExecutionError, Scope
from mwp_allennlp.maths.expression import Expression, Relation, apply, number


def _declaring(reading: Reading, step: Step, cost: float) -> Reading:
    return replace(reading, declarations=(*reading.declarations, step), cost=reading.cost + cost)


class Positive(Function):
    name = "math#positive"
    meaning = "each of the list is above zero"
    example = ("The square of a positive number is 49.", "math#positive(all), math#power(x, 2) = 49", "7")

    @signature(Class.LIST, returns=None)
    @staticmethod
    def each(scope: Scope, items: list[Expression]) -> None:
        scope.conditions.extend(Relation(">", item, number(0)) for item in items)

    def reread(self, reading: Reading) -> Iterator[Reading]:
        if not reading.members or reading.order == "digits":
            return
        said = reading.wording.has(r"positi|natural|whole number|counting number")
        yield _declaring(reading, Step(self.each, (reading.members,)), -1.0 if said else 1.0)
        if reading.wording.has(r"negative\s+([a-z]+\s+){0,2}(number|integer)"):
            opposites = tuple(apply("neg", member) for member in reading.members)
            yield _declaring(reading, Step(self.each, (opposites,)), -1.0)


class Integer(Function):
    name = "math#integer"
    meaning = "each of the list is a whole number"
    example = (
        "Twice the square of an integer is 3 more than 5 times it.",
        "math#integer(all), math#product(2, math#power(x, 2_c)) = math#sum(3, math#product(5, x))",
        "3",
    )

    @signature(Class.LIST, returns=None)
    @staticmethod
    def each(scope: Scope, items: list[Expression]) -> None:
        scope.integers.extend(items)

    def reread(self, reading: Reading) -> Iterator[Reading]:
        if reading.members and reading.order in (None, "descending"):
            said = reading.wording.has(r"integer|natural|whole number")
            yield _declaring(reading, Step(self.each, (reading.members,)), -1.0 if said else 1.5)


class Find(Function):
    name = "find"
    meaning = "a value that is asked for; with no `find`, every unknown is"
    example = ("The sum of a number and 2 is 9. Find its triple.", "math#sum(x, 2) = 9, find(math#product(3, x))", "21")

    @signature(Class.VAR, returns=None)
    @staticmethod
    def value(scope: Scope, value: Expression) -> None:
        if scope.reply != "values":
            raise ExecutionError("the form asks two kinds of question")
        scope.asked.append(value)
