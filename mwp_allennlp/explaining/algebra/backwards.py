"""Finds a missing number by undoing what was done to it, as a child does before learning algebra."""

from dataclasses import replace

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import clock
from mwp_allennlp.explaining.arithmetic.order import work_out
from mwp_allennlp.explaining.notation import BLANK, write
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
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

_LAST_GRADE_WITHOUT_ALGEBRA = 5
_INVERSES = {"+": "-", "-": "+", "*": "/", "/": "*"}


def can_be_undone(equation: Relation) -> bool:
    """Whether the unknown appears once, under the four operations only."""
    is_alone = sum(isinstance(part, Unknown) for part in walk(equation)) == 1
    return is_alone and set(_operators(equation)) <= set(_INVERSES)


def suits(equation: Relation, meaning: str, working: Working) -> bool:
    """Whether algebra would be too much for the equation, or for the grade. `meaning` is the letter's."""
    parts, manner = list(walk(equation)), working.manner
    if not can_be_undone(equation):
        return False
    if any(map(clock.has_time, parts)):
        return True
    if manner.grade is not None:
        return manner.grade <= _LAST_GRADE_WITHOUT_ALGEBRA
    if any(map(numerals.is_percent, parts)) or any(write(part).startswith("−") for part in parts):
        return False
    if manner.is_story and evaluate(undone(equation)) < 0:
        return False
    if not manner.is_story and (manner.prefers or evaluate(undone(equation)) % 1):
        return False
    if manner.is_story and any(map(numerals.is_fraction, parts)) and not set(_operators(equation)) <= {"+", "-"}:
        return False
    is_a_number_puzzle = not meaning or meaning.endswith(" number")
    if manner.avoids_algebra and not is_a_number_puzzle and _is_within_whole_numbers(equation):
        return True
    has_one_operation = sum(isinstance(part, Operation) for part in parts) == 1
    return has_one_operation or (manner.is_story and set(_operators(equation)) <= {"+", "-"})


def _is_within_whole_numbers(equation: Relation) -> bool:
    """True of 7x + 4 = 375, which is set from grade 3. A proportion is left to cross-multiplying."""
    operators = _operators(equation)
    if len(operators) != 2 or not set(operators) & {"+", "-"}:
        return False
    values = [evaluate(part) for part in walk(undone(equation))]
    return all(value > 0 and not value % 1 for value in values)


def undone(equation: Relation, name: str | None = None) -> Expression:
    """The calculation that gives the unknown: the one with this `name`, if there are several."""
    name = name or unknowns_in(equation)[0]
    other, side = sorted((equation.left, equation.right), key=lambda side: name in unknowns_in(side))
    while isinstance(side, Operation):
        place = next(place for place, operand in enumerate(side.operands) if name in unknowns_in(operand))
        rest = side.operands[:place] + side.operands[place + 1 :]
        known = rest[0] if len(rest) == 1 else Operation(side.operator, rest)
        if place == 1 and side.operator in ("-", "/"):
            other = apply(side.operator, known, other)
        else:
            other = apply(_INVERSES[side.operator], other, known)
        side = side.operands[place]
    return other


def work_backwards(equation: Relation, meaning: str | None, working: Working) -> Expression:
    """`meaning` is what the letter stands for. With none, or if the pupil may be young, a story's is a blank."""
    (name,) = unknowns_in(equation)
    is_whole = all(part.value.denominator == 1 for part in walk(equation) if isinstance(part, Number))
    has_blank = working.manner.is_story and (not meaning or (working.manner.grade is None and is_whole))
    blank = {name: Unknown(BLANK)} if has_blank else {}
    shown = write(Relation("=", substitute(equation.left, blank), substitute(equation.right, blank)))
    if sum(isinstance(part, Operation) for part in walk(equation)) > 1:
        text = "Find the missing number." if has_blank or not meaning else f"Let {name} be {meaning}."
        if has_blank and meaning:
            text = f"Let {BLANK} stand for {meaning}."
        working.tell("work backwards", f"{text} Work backwards, undoing each operation.", shown)
        value = {name: undone(equation)}
        for part in walk(equation):
            if isinstance(part, Operation) and unknowns_in(part) and working.manner.grade is None:
                working.findings[evaluate(substitute(part, value))] = f"what {write(substitute(part, blank))} is"
        return work_out(undone(equation), working)
    first = len(working.steps)
    result = work_out(undone(equation), working)
    if len(working.steps) > first:
        opening = f"Let {name} be {meaning}, so {shown}."
        if has_blank or not meaning:
            opening = f"Find the missing number in {shown}."
        if len(working.steps) > first + 1:
            opening += f" It is {write(undone(equation))}."
        working.steps[first] = replace(working.steps[first], text=f"{opening} {working.steps[first].text}")
    return result


def _operators(equation: Relation) -> list[str]:
    return [part.operator for part in walk(equation) if isinstance(part, Operation) and unknowns_in(part)]
