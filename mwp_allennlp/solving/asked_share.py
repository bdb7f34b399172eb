"""
In "Give her score as a percent", the form may be all that says that a part is compared with its whole. The network
reads a story without its instructions, so such a question is also put to it as "What percent is her score?".
"""

import re

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.maths.expression import walk
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.calculated_units import calculated_unit
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.plausibility import is_whole
from mwp_allennlp.solving.sentences import asks, sentences
from mwp_allennlp.solving.worked_part import WorkedPart

_FOR_AN_AMOUNT = re.compile(
    r"(?:\b(?:write(?: down)?|express|give|state|find|calculate|compute|determine|work out|what (?:is|was))"
    r"(?= (?:the|his|her|its|their|this|that|\w+['’]s)\b)"
    r"|\b(?P<how>how (?:much|many))(?= (?:of|did|do|does|is|are|was|were|has|have)\b))"
    r"(?!.*\b(?:percent|fraction|probabilit|ratio|number\W*$))",
    re.IGNORECASE,
)
_OF_A_WHOLE = re.compile(
    r"\b(?:out of|how (?:much|many) of|this|score|rise|increase|decrease|part|(?:pro)?portion|share)\b", re.I
)


def asking_for_a_share(text: str, instructions: Instructions) -> str | None:
    """`text` is without its instructions. None if they name no such form, or the question cannot be put so."""
    if not instructions.wants_a_percent and instructions.form not in ("fraction", "decimal"):
        return None
    if instructions.unit or (instructions.form == "decimal" and _is_for_a_measure(text)):
        return None
    share, told = "percent" if instructions.wants_a_percent else "fraction", sentences(text)
    if not any(map(asks, told)):
        return f"{text} What {share} is this?"
    *story, question = told
    if not (opening := _FOR_AN_AMOUNT.search(question)):
        return None
    before, after = question[: opening.start()], question[opening.end() :].rstrip(" .?")
    return " ".join(
        [*story, f"{before}{'what' if before else 'What'} {share}{'' if opening['how'] else ' is'}{after}?"]
    )


def _is_for_a_measure(text: str) -> bool:
    """Money or a length can be a decimal, so that form alone does not make it a share."""
    is_measured = any(quantity.unit and not quantity.unit.is_counted for quantity in read_quantities(text))
    return is_measured and any(map(asks, sentences(text))) and not _OF_A_WHOLE.search(text)


def is_no_share(worked: WorkedPart, instructions: Instructions) -> bool:
    """Nobody asks for 24 − 18 as a fraction, or for $7.50 as a percent."""
    if worked.execution is None:
        return True
    asked = worked.execution.system.asked
    values = [value for solution in worked.execution.outcome.solutions for value in solution]
    if instructions.wants_a_percent:
        return all(map(is_whole, values)) or any(map(calculated_unit, asked))
    divides = bool(worked.execution.members) or any(is_operation(part, "/") for value in asked for part in walk(value))
    return not divides and all(map(is_whole, (*values, *(number.value for number in worked.numbers))))
