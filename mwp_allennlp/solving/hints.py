"""Says what may have led to a wrong answer."""

from contextlib import suppress
from dataclasses import replace

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.marking.slips import likely_slip
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.quantities.units import convertible
from mwp_allennlp.solving.answer_units import answer_unit, calculated_unit
from mwp_allennlp.solving.bare_maths.reader import read_bare_maths
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.question import Part
from mwp_allennlp.solving.restating import restate
from mwp_allennlp.solving.worked_part import WorkedPart


def hint_for(given: str, problem: WorkedProblem, reads_units: bool) -> str | None:
    """None unless a known slip gives exactly this answer."""
    answers = [answer for solution in problem.answers for answer in solution]
    if len(answers) > 1:
        is_one_of_them = any(_says(given, answer) for answer in answers)
        return f"This is only one of the {len(answers)} values in the answer." if is_one_of_them else None
    with suppress(MwpError):
        part, worked = problem.parts[0]
        options = {letter.upper(): text.rstrip(".") for letter, text in part.options.items()}
        return _slip(options.get(given.strip("(). ").upper(), given), part, worked, reads_units) if answers else None
    return None


def _says(given: str, answer: Answer) -> bool:
    try:
        return mark(given, [answer])
    except MwpError:
        return False


def _slip(given: str, part: Part, worked: WorkedPart, reads_units: bool) -> str | None:
    answer = worked.answers[0][0]
    final = answer.unit
    if final and len(worked.numbers) == 1 and (number := worked.numbers[0]).written:
        source = number.written.unit
        if source and convertible(source, final) and _says(given, replace(answer, value=number.value)):
            return f"The {source.plural} may not have been changed to {final.plural}."
    if worked.execution is None:
        maths = read_bare_maths(part.text)
        return likely_slip(given, maths.system, maths.requests[0]) if maths else None
    unrounded = worked.execution.outcome.solutions[0][0]
    if part.instructions.rounding and _says(given, replace(answer, value=unrounded)):
        return "The result may not have been rounded."
    system, restated = worked.execution.system, restate(part.text, reads_units, part.instructions.unit)
    found = (calculated_unit(system.asked[0]), answer_unit(system.asked[0], restated))
    unit = next((unit for unit in found if unit and final and convertible(unit, final)), final)
    conversions = [step for steps in restated.conversions.values() for step in steps if step.amounts]
    return likely_slip(given, system, Request(unit=unit, wanted=final if final != unit else None), conversions)
