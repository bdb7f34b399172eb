"""Splits a system that has abs, max or min of unknowns into systems that have none."""

from collections.abc import Iterator

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError
from mwp_allennlp.maths.algebra.budget import spend
from mwp_allennlp.maths.expression import Expression, Operation, Relation, apply, number, unknowns_in
from mwp_allennlp.maths.system import System


def split_cases(system: System) -> Iterator[System]:
    """Together the cases have exactly the solutions of `system`; they overlap where two operands tie."""
    pending, count = [system], 1
    while pending:
        case = pending.pop()
        sides = [side for relation in case.relations for side in (relation.left, relation.right)]
        choice = next(filter(None, map(_innermost_choice, (*sides, *case.asked, *case.integers))), None)
        if choice is None:
            yield case
            continue
        options = _options(choice)
        count += len(options) - 1
        if count > limits.MAX_CASES:
            raise LimitError(f"abs, max and min make too many cases; the limit is {limits.MAX_CASES}")
        pending += [_assume(case, choice, *option) for option in options]


def _innermost_choice(expression: Expression) -> Operation | None:
    if not isinstance(expression, Operation):
        return None
    spend(len(expression.operands))
    for operand in expression.operands:
        if found := _innermost_choice(operand):
            return found
    return expression if expression.operator in ("abs", "max", "min") and unknowns_in(expression) else None


def _options(choice: Operation) -> list[tuple[Expression, list[Relation]]]:
    """Each thing that `choice` can equal, with when it does."""
    operands = choice.operands
    if choice.operator == "abs":
        inner = operands[0]
        return [(inner, [Relation(">=", inner, number(0))]), (apply("neg", inner), [Relation("<", inner, number(0))])]
    spend(len(operands) ** 2)
    order = ">=" if choice.operator == "max" else "<="
    return [(best, [Relation(order, best, other) for other in operands if other is not best]) for best in operands]


def _assume(system: System, choice: Operation, value: Expression, conditions: list[Relation]) -> System:
    def replace(expression: Expression) -> Expression:
        if not isinstance(expression, Operation):
            return expression
        if expression == choice:
            return value
        return Operation(expression.operator, tuple(map(replace, expression.operands)))

    relations = [Relation(r.operator, replace(r.left), replace(r.right)) for r in system.relations]
    return System((*relations, *conditions), tuple(map(replace, system.asked)), tuple(map(replace, system.integers)))
