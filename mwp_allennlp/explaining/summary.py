"""The short working for a system that the rules cannot show in full: its equations, their solution and a check."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.algebra.solutions import state
from mwp_allennlp.explaining.algebra.systems import substituted
from mwp_allennlp.explaining.arithmetic.irrationals import exact
from mwp_allennlp.explaining.givens import as_shown_in_algebra
from mwp_allennlp.explaining.notation import write, write_list
from mwp_allennlp.explaining.numerals import decimal
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, unknowns_in
from mwp_allennlp.maths.system import System, Value

_LONGEST_SHOWN = 200  # characters of an expression or an equation
_MOST_SOLUTIONS = 6


def summarize(
    system: System, solutions: Sequence[Sequence[Value]], amounts: Mapping[Expression, str], working: Working
) -> None:
    relations = [as_shown_in_algebra(relation) for relation in system.relations if unknowns_in(relation)]
    if not relations:
        working.tell("calculate", "Work it out.", _stated(system.asked, solutions[0], working))
        return
    relations.sort(key=lambda relation: relation.operator != "=")
    state(relations, write_list([_shortened(relation) for relation in relations], " and "), amounts, working)
    stated = [_stated(system.asked, solution, working) for solution in solutions]
    working.tell("solve", "Solve. The steps for this kind of problem are not shown.", write_list(stated, " or "))
    for solution in solutions[:_MOST_SOLUTIONS]:
        with suppress(MwpError):  # a value that cannot be written exactly cannot be checked exactly
            _check(relations, system.asked, solution, working)


def _stated(asked: Sequence[Expression], solution: Sequence[Value], working: Working) -> str:
    texts = []
    for expression, value in zip(asked, solution):
        try:
            shown = write(exact(value, working))
        except NoRuleError:
            shown = write(decimal(to_fraction(value)))
        texts.append(f"{_shortened(expression)} = {shown}")
    return write_list(texts, " and ")


def _check(
    relations: Sequence[Relation], asked: Sequence[Expression], solution: Sequence[Value], working: Working
) -> None:
    values = {part.name: exact(value, working) for part, value in zip(asked, solution) if isinstance(part, Unknown)}
    checks = [substituted(relation, values) for relation in relations if relation.operator == "="]
    if checks and not unknowns_in(*checks):
        math = write_list([_shortened(check) for check in checks], " and ")
        working.add(WorkedStep("check", "Check by substituting.", math, after=tuple(checks)))


def _shortened(node: Expression | Relation) -> str:
    text = write(node)
    if len(text) <= _LONGEST_SHOWN:
        return text
    half = _LONGEST_SHOWN // 2
    return f"{text[:half].rpartition(' ')[0]} … {text[-half:].partition(' ')[2]}"
