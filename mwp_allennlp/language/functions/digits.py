"""Numbers known by their digits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations

from mwp_allennlp.language.chains import Signed, add_up, is_operation, on_sides, terms, without
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.definitions import inline
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.functions.arithmetic import join
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.language.scope import Scope, whole
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, apply, number, walk


def _places(digits: Sequence[Expression]) -> list[Expression]:
    powers = range(len(digits) - 1, -1, -1)
    return [apply("*", number(10**power), digit) if power else digit for power, digit in zip(powers, digits)]


def _has_place_value(expression: Expression) -> bool:
    return is_operation(expression, "+") and any(part in (number(10), number(100)) for part in walk(expression))


def _gather(digits: Sequence[Expression], expression: Expression) -> Expression:
    """Brackets the terms that make the number, or its reverse, wherever they stand in a sum."""
    if not isinstance(expression, Operation):
        return expression
    if is_operation(expression, "+", "-"):
        chain = [(sign, _gather(digits, term)) for sign, term in terms(expression)]
        numbers: list[Signed] = []
        for places in (_places(digits), _places(digits[::-1])):
            if (rest := without(chain, [(1, place) for place in places])) is not None:
                numbers.append((1, join("+", places)))
                chain = rest
        return add_up(numbers + chain)
    operands = [_gather(digits, operand) for operand in expression.operands]
    if expression.operator == "*":
        operands.sort(key=lambda operand: not isinstance(operand, Number))
    return Operation(expression.operator, tuple(operands))


class Digits(Function):
    name = "math#digits"
    meaning = "with `cnt`: the unknowns are a number's digits, leading one first; without: that number"
    example = (
        "A 2-digit number ends in 4 and its digits add to 11.",
        "math#digits(cnt: 2), y = 4, math#sum(all) = 11, find(math#digits())",
        "74",
    )

    @signature(Class.INT, returns=None, keyword="cnt")
    @staticmethod
    def declaration(scope: Scope, count: Expression) -> None:
        scope.declare(whole(count))
        scope.needed.named = True  # a digit's place says nothing of its size
        for index, digit in enumerate(scope.members()):
            scope.integers.append(digit)
            scope.conditions += [Relation(">=", digit, number(0 if index else 1)), Relation("<=", digit, number(9))]

    @signature(returns=Class.VAR)
    @staticmethod
    def value(scope: Scope) -> Expression:
        return join("+", _places(scope.members(at_least=2)))

    def reread(self, reading: Reading) -> Iterator[Reading]:
        if reading.order is not None or not reading.wording.has("digit"):
            return
        reading = inline(reading, lambda unknown, definition: _has_place_value(definition))
        if not 2 <= len(reading.members) <= 4:
            return
        for digits in permutations(reading.members):
            gather = partial(_gather, digits)
            yield replace(
                reading,
                equations=on_sides(reading.equations, gather),
                asked=tuple(map(gather, reading.asked)),
                members=digits,
                order="digits",
                declarations=(Step(self.declaration, (number(len(digits)),)),),
                cost=reading.cost - 2,
            )

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if reading.order == "digits" and term == join("+", _places(reading.members)):
            yield Step(self.value, (), -2.0)


class Reverse(Function):
    name = "math#reverse"
    meaning = "the number whose digits are the unknowns in reverse"
    example = (
        "A 2-digit number reversed is 52.",
        "math#digits(cnt: 2), math#reverse() = 52, find(math#digits())",
        "25",
    )

    @signature(returns=Class.VAR)
    @staticmethod
    def value(scope: Scope) -> Expression:
        return join("+", _places(scope.members(at_least=2)[::-1]))

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if reading.order == "digits" and term == join("+", _places(reading.members[::-1])):
            yield Step(self.value, (), -1.4)
