"""Finds a missing number by undoing what was done to it, as a child does before learning algebra."""

from dataclasses import replace

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import clock
from mwp_allennlp.explaining.arithmetic.order import work_out
from mwp_allennlp.explaining.notation import BLANK, write
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.expression import Expression, Operation, Relation, Unknown, apply, substitute, unknowns_in, walk

_LAST_GRADE_WITHOUT_ALGEBRA = 5


def suits(equation: Relation, working: Working) -> bool:
    """Whether the unknown appears once, and algebra would be too much for the equation or for the grade."""
    parts = list(walk(equation))
    operations = [part for part in parts if isinstance(part, Operation) and unknowns_in(part)]
    operators = {operation.operator for operation in operations}
    manner = working.manner
    if sum(isinstance(part, Unknown) for part in parts) != 1 or not operators <= set("+-*/"):
        return False
    if any(map(clock.has_time, parts)) or (manner.grade or 0) in range(1, _LAST_GRADE_WITHOUT_ALGEBRA + 1):
        return True
    if any(map(numerals.is_percent, parts)):
        return False
    has_one_operation = sum(isinstance(part, Operation) for part in parts) == 1
    return manner.grade is None and (has_one_operation or (manner.is_story and operators <= set("+-")))


def work_backwards(equation: Relation, meaning: str | None, working: Working) -> Expression:
    """`meaning` is what the letter stands for; without one, the letter is shown as a blank."""
    (name,) = unknowns_in(equation)
    side, other = (equation.left, equation.right) if unknowns_in(equation.left) else (equation.right, equation.left)
    blank = {} if meaning or not working.manner.is_story else {name: Unknown(BLANK)}
    shown = write(Relation("=", substitute(equation.left, blank), substitute(equation.right, blank)))
    opening = f"Let {name} be {meaning}: {shown}." if meaning else f"Find the missing number in {shown}."
    inverses = []
    while isinstance(side, Operation):
        side, other = _undone(side, other)
        inverses.append(other)
    if len(inverses) > 1:
        text = f"Let {name} be {meaning}." if meaning else "Find the missing number."
        working.tell("work backwards", f"{text} Work backwards, undoing each operation.", shown)
    first = len(working.steps)
    result = work_out(other, working)
    if len(inverses) == 1 and len(working.steps) > first:
        working.steps[first] = replace(working.steps[first], text=f"{opening} {working.steps[first].text}")
    return result


def _undone(side: Operation, other: Expression) -> tuple[Expression, Expression]:
    """The operand that holds the unknown, and what it equals."""
    place = next(place for place, operand in enumerate(side.operands) if unknowns_in(operand))
    inner, rest = side.operands[place], side.operands[:place] + side.operands[place + 1 :]
    known = rest[0] if len(rest) == 1 else Operation(side.operator, rest)
    if place == 1 and side.operator in "-/":
        return inner, apply(side.operator, known, other)
    return inner, apply({"+": "-", "-": "+", "*": "/", "/": "*"}[side.operator], other, known)
