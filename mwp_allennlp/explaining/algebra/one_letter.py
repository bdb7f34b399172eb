"""Writes all the amounts of a story with one letter, as pupils do before they learn systems."""

from collections.abc import Iterator, Sequence

from mwp_allennlp.explaining.algebra.backwards import undone
from mwp_allennlp.explaining.algebra.systems import substituted
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    Relation,
    Unknown,
    apply,
    substitute,
    unknowns_in,
    walk,
)
from mwp_allennlp.maths.system import System


def in_one_letter(system: System) -> tuple[System, dict[str, Expression]] | None:
    """The system with one equation in one letter, and each other letter in terms of that one."""
    equations = [relation for relation in system.relations if relation.operator == "="]
    others: dict[str, Expression] = {}
    while len(equations) > 1:
        if not (choices := list(_isolated(equations))):
            return None
        equation, name, value = min(choices, key=lambda choice: _awkwardness(*choice))
        value = _letter_first(value)
        others = {**{old: substitute(known, {name: value}) for old, known in others.items()}, name: value}
        equations = [substituted(other, {name: value}) for other in equations if other is not equation]
    if not others or len(unknowns_in(*equations, *others.values())) != 1 or not all(map(unknowns_in, others.values())):
        return None
    if any(sum(isinstance(part, Unknown) for part in walk(value)) > 1 for value in others.values()):
        return None  # 61 − (x + (x − 36)) is harder to follow than a system
    conditions = (substituted(relation, others) for relation in system.relations if relation.operator != "=")
    asked, integers = (tuple(substitute(part, others) for part in parts) for parts in (system.asked, system.integers))
    return System((*equations, *conditions), asked, integers), others


def _isolated(equations: Sequence[Relation]) -> Iterator[tuple[Relation, str, Expression]]:
    """Each letter that adding and subtracting can leave alone in an equation, with what it then equals."""
    for equation in equations:
        parts = list(walk(equation))
        for name in unknowns_in(equation):
            around = {part.operator for part in parts if isinstance(part, Operation) and name in unknowns_in(part)}
            if parts.count(Unknown(name)) == 1 and around <= {"+", "-"}:
                yield equation, name, undone(equation, name)


def _awkwardness(equation: Relation, name: str, value: Expression) -> tuple[bool, bool, bool]:
    """The story's own comparison comes first, a short expression before a long one, and y + 13 before 35 − y."""
    differences = (part for part in walk(value) if isinstance(part, Operation) and part.operator == "-")
    subtracts_a_letter = any(unknowns_in(part.operands[1]) for part in differences)
    is_long = sum(isinstance(part, Operation) for part in walk(value)) > 2
    return Unknown(name) not in (equation.left, equation.right), is_long, subtracts_a_letter


def _letter_first(value: Expression) -> Expression:
    is_sum = isinstance(value, Operation) and value.operator == "+"
    if is_sum and isinstance(value, Operation) and isinstance(value.operands[0], Number):
        return apply("+", *value.operands[1:], value.operands[0])
    return value
