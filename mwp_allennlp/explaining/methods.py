"""Chooses how a system is worked: by arithmetic, by working backwards, in equal parts, or by algebra."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from mwp_allennlp.explaining.algebra import backwards, equal_parts
from mwp_allennlp.explaining.algebra.one_letter import in_one_letter
from mwp_allennlp.explaining.algebra.solutions import LetterValues, evaluate_with, solve, state
from mwp_allennlp.explaining.algebra.translating import LETTER, as_equation
from mwp_allennlp.explaining.arithmetic.order import work_out
from mwp_allennlp.explaining.givens import as_shown_in_algebra, in_algebra, without_currencies
from mwp_allennlp.explaining.notation import BLANK, write
from mwp_allennlp.explaining.numerals import currency_in, currency_of
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Relation,
    Unknown,
    checked_unknowns,
    substitute,
    unknowns_in,
    walk,
)
from mwp_allennlp.maths.system import System, Value

_LAST_GRADE_WITHOUT_SYSTEMS = 7


@dataclass(frozen=True)
class Plan:
    """The system as it is worked. `amounts` says what its letters, and expressions made of them, stand for."""

    system: System
    amounts: Mapping[Expression, str]


def plan(system: System, requests: Sequence[Request], letters: Mapping[str, str], working: Working) -> Plan:
    """The plainest method that the grade, the numbers and the problem's own instruction allow."""
    manner = working.manner
    system = without_definitions(system, manner.is_story)
    if manner.method and (equation := as_equation(system)) is not system:
        system, letters = equation, {LETTER: requests[0].meaning or "the answer"}
    names = unknowns_in(*system.relations)
    has_meanings = manner.is_story and len(names) > 1 and all(map(letters.get, names)) and manner.method != "system"
    if has_meanings and manner.grade is None and not manner.method:
        system = equal_parts.share(system, letters, working) or system
    if _would_be_money_wrongly(system, requests[0], working):
        sides = (map(without_currencies, (relation.left, relation.right)) for relation in system.relations)
        system = replace(system, relations=tuple(Relation("=", *pair) for pair in sides))
    amounts: dict[Expression, str] = {}
    if has_meanings and (manner.grade or 0) <= _LAST_GRADE_WITHOUT_SYSTEMS and (simpler := in_one_letter(system)):
        system, others = simpler
        system = replace(system, asked=tuple(map(in_algebra, system.asked)))
        amounts = {in_algebra(value): letters[name] for name, value in others.items()}
    amounts |= {Unknown(name): meaning for name, meaning in letters.items() if meaning}
    for value, request in zip(system.asked, requests):
        if isinstance(value, Unknown) and value in amounts and request.meaning:
            amounts[value] = _with_unit(amounts[value], request)
        elif request.meaning and len(system.asked) > 1 and unknowns_in(value):
            amounts.setdefault(value, request.meaning)
    return Plan(system, amounts)


def _would_be_money_wrongly(system: System, request: Request, working: Working) -> bool:
    """Whether working backwards would put a currency on an answer that is no money: the hours of 6 × ? = $30."""
    if len(system.relations) != 1 or not request.unit or currency_in(request.unit):
        return False
    (equation,) = system.relations
    if equation.operator != "=" or not any(map(currency_of, walk(equation))) or not backwards.can_be_undone(equation):
        return False
    is_asked = system.asked == tuple(map(Unknown, unknowns_in(equation)))
    return is_asked and bool(currency_of(work_out(backwards.undone(equation), working.scratch())))


def _with_unit(meaning: str, request: Request) -> str:
    unit = request.unit
    if not unit or unit.is_counted or unit.plural in meaning:
        return meaning
    return f"{meaning} (in {unit.plural})"


def without_definitions(system: System, is_story: bool) -> System:
    """
    A story whose equations only say `x = 3 × 4` needs no letters, so they are replaced by what they stand for.
    In bare maths, a letter that is given a number is kept, to be substituted.
    """
    equations = [relation for relation in system.relations if relation.operator == "="]
    definitions = _definitions(equations)
    if definitions is None or (not is_story and any(isinstance(value, Number) for value in definitions.values())):
        return system
    return System((), tuple(substitute(expression, definitions) for expression in system.asked))


def find_values(plan: Plan, solutions: Sequence[Sequence[Value]], working: Working) -> Iterator[LetterValues]:
    """For each of `solutions` in turn, shows and yields the values of the letters."""
    system, wants_algebra = plan.system, working.manner.method is not None
    equations = [relation for relation in system.relations if relation.operator == "=" and unknowns_in(relation)]
    has_one_amount = all(isinstance(amount, Unknown) for amount in plan.amounts)
    is_simple = len(equations) == len(solutions) == 1 and has_one_amount and not wants_algebra
    if not unknowns_in(*system.asked):
        yield {}
    elif not wants_algebra and (definitions := _definitions(equations)) is not None:
        yield {name: evaluate_with(value, {}, name, working) for name, value in definitions.items()}
    elif is_simple and backwards.suits(equations[0], next(iter(plan.amounts.values()), ""), working):
        (name,) = unknowns_in(equations[0])
        meaning = plan.amounts.get(Unknown(name))
        if system.asked != (Unknown(name),):
            meaning = meaning or "the missing number"
        value = backwards.work_backwards(equations[0], meaning, working)
        if meaning and working.steps and BLANK in working.steps[0].text + working.steps[0].math:
            working.say_found(meaning.partition(" (in ")[0])
        yield {name: value}
    else:
        equations = [as_shown_in_algebra(equation) for equation in equations]
        if working.manner.is_story and working.manner.grade is None:
            equations = [old if unknowns_in(old.left) else Relation("=", old.right, old.left) for old in equations]
        conditions = [relation for relation in system.relations if relation.operator != "="]
        state(equations, " and ".join(map(write, equations)), plan.amounts, working)
        yield from solve(System((*equations, *conditions), system.asked, system.integers), solutions, working)


def _definitions(equations: Sequence[Relation]) -> dict[str, Expression] | None:
    """What each letter stands for in numbers alone, if the equations say no more than that."""
    known: dict[str, Expression] = {}
    waiting = list(equations)
    while waiting:
        ready = [
            (equation, alone.name, other)
            for equation in waiting
            for alone, other in ((equation.left, equation.right), (equation.right, equation.left))
            if isinstance(alone, Unknown) and alone.name not in known and set(unknowns_in(other)) <= set(known)
        ]
        if not ready:
            return None
        equation, name, value = ready[0]
        known[name] = substitute(value, known)
        checked_unknowns(known[name])
        waiting.remove(equation)
    return known
