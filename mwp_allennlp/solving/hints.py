"""Says what may have led to a wrong answer."""

from contextlib import suppress
from dataclasses import replace

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.marking.slips import likely_slip
from mwp_allennlp.quantities.units import convertible
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.worked_part import WorkedPart


def hint_for(given: str, problem: WorkedProblem) -> str | None:
    """None unless a known slip gives exactly this answer."""
    answers = [answer for solution in problem.answers for answer in solution]
    if len(answers) > 1:
        is_one_of_them = any(_says(given, answer) for answer in answers)
        return f"This is only one of the {len(answers)} values in the answer." if is_one_of_them else None
    with suppress(MwpError):
        part, worked = problem.parts[0]
        options = {letter.upper(): text.rstrip(".") for letter, text in part.options.items()}
        return _slip(options.get(given.strip("(). ").upper(), given), worked) if answers else None
    return None


def _says(given: str, answer: Answer) -> bool:
    try:
        return mark(given, [answer])
    except MwpError:
        return False


def _slip(given: str, worked: WorkedPart) -> str | None:
    answer = worked.answers[0][0]
    final = answer.unit
    if final and len(worked.numbers) == 1 and (number := worked.numbers[0]).written:
        source = number.written.unit
        if source and convertible(source, final) and _says(given, replace(answer, value=number.value)):
            return f"The {source.plural} may not have been changed to {final.plural}."
    working = worked.working
    if working.system is None:
        return None
    return likely_slip(given, working.system, working.requests[0], working.conversions)
