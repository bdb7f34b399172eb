"""Whether a right value is also given in the form and the unit that its problem asks for."""

import re
from math import gcd

from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.units import convertible
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.question import Part
from mwp_allennlp.solving.sentences import asks, sentences

_FRACTION = re.compile(r"(\d{1,100})\s*[/⁄]\s*(\d{1,100})")
_SIMPLIFY = re.compile(r"(?:simplify|reduce)\b", re.IGNORECASE)
_FORM_NAMES = {"fraction": "a fraction", "mixed": "a mixed number", "decimal": "a decimal", "percent": "a percent"}


def form_fault(given: str, problem: WorkedProblem) -> str | None:
    """A sentence on what is amiss, or None. Only a problem with one answer is looked at."""
    answers = [answer for solution in problem.answers for answer in solution]
    result = given.rpartition("=")[2]
    if len(answers) != 1 or len(numbers := read_quantities(result)) != 1:
        return None
    (answer,), (number,), part = answers, numbers, problem.parts[0][0]
    terms = [(int(top), int(bottom)) for top, bottom in _FRACTION.findall(result)]
    if (part.instructions.simplest or _SIMPLIFY.match(part.text)) and any(gcd(*pair) > 1 for pair in terms):
        return "The value is right, but the fraction is not in lowest terms."
    is_decimal = bool(re.search(r"\.\d", result))
    is_wrong = {
        "fraction": is_decimal or number.percent,
        "mixed": is_decimal or number.percent or any(top > bottom for top, bottom in terms),
        "decimal": bool(terms) or number.percent,
        "percent": not number.percent and str(number.value) != answer.canonical,
    }
    if (form := part.instructions.form) and is_wrong.get(form):
        return f"The value is right, but the problem asks for {_FORM_NAMES[form]}."
    unit = number.written.unit if number.written else None
    if unit and answer.unit and unit != answer.unit and convertible(unit, answer.unit) and _names_unit(part, answer):
        return f"The amount is right, but the problem asks for {answer.unit.plural}."
    return None


def _names_unit(part: Part, answer: Answer) -> bool:
    question = " ".join(filter(asks, sentences(part.text))).lower()
    named = answer.unit and re.search(rf"\b(?:many|in|to|into) {re.escape(answer.unit.plural)}\b", question)
    return bool(part.instructions.unit or named)
