"""Writes a story's arithmetic as an equation, for a problem that asks for one."""

from mwp_allennlp.maths.expression import Expression, Operation, Relation, Unknown, apply, unknowns_in
from mwp_allennlp.maths.system import System

LETTER = "x"


def as_equation(system: System) -> System:
    """(80 − 17) ÷ 7 becomes 7x + 17 = 80. A system that has letters already, or asks for several values, is kept."""
    if len(system.asked) != 1 or unknowns_in(*system.relations, *system.asked):
        return system
    left: Expression = Unknown(LETTER)
    right = system.asked[0]
    while isinstance(right, Operation) and right.operator in ("-", "/"):
        rest, last = right.operands
        left, right = apply("+", left, last) if right.operator == "-" else apply("*", last, left), rest
    return System((Relation("=", left, right),), (Unknown(LETTER),))
