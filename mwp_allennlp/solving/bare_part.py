"""Answers a part that is bare maths, with the parser and no network."""

from collections.abc import Sequence
from dataclasses import replace

from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.maths.expression import apply
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.bare_maths.named_shares import read_named_shares
from mwp_allennlp.solving.bare_maths.reader import BareMaths, read_bare_maths
from mwp_allennlp.solving.bare_maths.task import BareMathsError
from mwp_allennlp.solving.question import Part
from mwp_allennlp.solving.stated_formula import formula_and_question
from mwp_allennlp.solving.worked_part import WorkedPart, work_answers


def work_bare_maths(part: Part, all_parts: Sequence[Part]) -> WorkedPart | None:
    """None if the part is anything else. Raises LimitError."""
    instructions = part.instructions
    has_remainder = any("remainder" in other.text.lower() for other in all_parts if other is not part)
    try:
        maths = _in_simplest_form(part) or read_bare_maths(part.text, whole_quotient=has_remainder)
        maths = maths or read_named_shares(part.text)
    except BareMathsError as error:
        return WorkedPart(confidence=0.0, hesitation=str(error))
    maths = maths or _by_its_formula(part.text)
    if maths is None or (instructions.unit and not all(request.unit for request in maths.requests)):
        return None
    if maths.needs_instruction and not (instructions.rounding or instructions.form or instructions.simplest):
        return WorkedPart(confidence=0.0, hesitation="the text does not say what to do with the number")
    if instructions.pi and apply("pi") in maths.system.parts():
        return None
    requests = [replace(request, wanted=instructions.unit or request.wanted) for request in maths.requests]
    solutions = maths.outcome.solutions
    working = work_answers(
        maths.system, solutions, requests, instructions, conversions=maths.conversions, reply=maths.reply, story=False
    )
    working = replace(working, steps=[*maths.opening, *([] if maths.is_worked else working.steps)])
    return WorkedPart(read_quantities(part.text), equations=maths.equations).with_working(working)


def _in_simplest_form(part: Part) -> BareMaths | None:
    """With the instruction put back, since it makes a ratio of 12 : 18 and a fraction of 35%."""
    told = part.instructions
    if not told.simplest or told.form or told.rounding:
        return None
    try:
        return read_bare_maths(f"{part.text.rstrip('.? ')} in simplest form")
    except BareMathsError:
        return None


def _by_its_formula(text: str) -> BareMaths | None:
    """
    Only where there is one solution, since the words that are left out may choose among several; and only for plain
    numbers, since a formula's constants hide units: d = 60t does not turn 2 hours into 120 hours.
    """
    if not (stated := formula_and_question(text)):
        return None
    formula, question = stated
    if any(quantity.unit and not quantity.unit.is_percent for quantity in read_quantities(question)):
        return None
    try:
        maths = read_bare_maths(f"{formula}. {question}")
    except BareMathsError:
        return None
    if not maths or len(maths.outcome.solutions) != 1 or any(request.unit for request in maths.requests):
        return None
    if maths.requests[0].label != formula[0]:
        return maths  # it is solved for another letter, so the steps start with the equations anyway
    return replace(maths, opening=(WorkedStep("formula", "Use the formula.", formula),))
