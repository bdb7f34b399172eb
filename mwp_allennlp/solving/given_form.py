"""Whether a right value is also given in the form and the unit that its problem asks for."""

import re
from math import gcd

from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.marking.amounts import is_small_change
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.marking.scales import scale_of
from mwp_allennlp.explaining.marking.shorthand import spell_out_amount
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities, scan
from mwp_allennlp.quantities.units import Unit, convertible
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.question import Part
from mwp_allennlp.solving.sentences import asks, sentences

_FRACTION = re.compile(r"(\d{1,100})\s*[/⁄]\s*(\d{1,100})")
_SIMPLIFY = re.compile(r"(?:simplify|reduce)\b", re.IGNORECASE)
_ASKS_FOR_FRACTION = re.compile(r"\b(?:as a|what) fraction\b(?! or)", re.IGNORECASE)
_BEFORE_ASKED_UNIT = re.compile(r"\b(?:many|in|to|into) $")
_FORM_NAMES = {"fraction": "a fraction", "mixed": "a mixed number", "decimal": "a decimal", "percent": "a percent"}


def form_fault(given: str, problem: WorkedProblem) -> str | None:
    """A sentence on what is amiss, or None. Only a problem with one answer is looked at."""
    answers = [answer for solution in problem.answers for answer in solution]
    if len(answers) != 1:
        return None
    result = spell_out_amount(given.rpartition("=")[2], answers[0].unit)
    if len(numbers := read_quantities(result)) != 1:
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
    asks_for_fraction = "/" in answer.text and _ASKS_FOR_FRACTION.search(_question(part))
    if (form := part.instructions.form or (asks_for_fraction and "fraction")) and is_wrong.get(form):
        return f"The value is right, but the problem asks for {_FORM_NAMES[form]}."
    wanted = _units_missed(number, answer, part)
    return wanted and f"The amount is right, but the problem asks for {wanted}."


def unsaid_unit(given: str, problem: WorkedProblem) -> Unit | None:
    """The story's unit in which a bare number is right, as 3.33 is for 333 cm, if the question asks for no unit."""
    answers = [answer for solution in problem.answers for answer in solution]
    if len(answers) != 1 or not re.fullmatch(r"\d+(?:\.\d+)?", given.strip()):
        return None
    (answer,), (part, worked) = answers, problem.parts[0]
    if not answer.unit or _names_unit(part, answer):
        return None
    units = [number.unit for number in worked.numbers if convertible(number.unit, answer.unit)]
    return next((unit for unit in units if mark(f"{given} {unit.plural}", [answer])), None)


def _units_missed(number: Quantity, answer: Answer, part: Part) -> str | None:
    """The unit, or the pair of units, that the question asks for and `number` is not in."""
    if not answer.unit or not _names_unit(part, answer):
        return None
    own = read_quantities(answer.text)
    if own and own[0].compound and own[0].unit != answer.unit:
        is_split_alike = (number.compound or number.face) and _figures(number) == _figures(own[0])  # not 1 h 70 min
        needs_one_unit = 0 in _figures(own[0])
        return None if is_split_alike or needs_one_unit else f"{answer.unit.plural} and {own[0].unit.plural}"
    if number.compound and answer.unit.is_money and not is_small_change(answer.unit):
        return None  # "8 dollars and 40 cents" is how $8.40 is said
    if not number.unit:
        is_in_main_unit = is_small_change(answer.unit) and 0 != 100 * number.value == answer.value
        return answer.unit.plural if is_in_main_unit or number.face else None
    # "49 million miles" is read as a number of plain miles.
    is_asked_size = number.unit.size * scale_of(answer.unit) == answer.unit.size
    is_other = number.compound or not (is_asked_size if scale_of(answer.unit) > 1 else number.unit == answer.unit)
    return answer.unit.plural if is_other and convertible(number.unit, answer.unit) else None


def _figures(number: Quantity) -> list[int]:
    numeral = number.written.numeral if number.written else number.text
    return [int(digits) for digits in re.findall(r"\d+", numeral.replace(",", ""))]


def _question(part: Part) -> str:
    return " ".join(filter(asks, sentences(part.text))).lower()


def _names_unit(part: Part, answer: Answer) -> bool:
    question = _question(part)
    starts = [mention.start for mention in scan(question).units if mention.unit == answer.unit]  # in any spelling
    if answer.unit:
        starts += [name.start() for name in re.finditer(rf"{re.escape(answer.unit.plural)}\b", question)]
    return bool(part.instructions.unit) or any(_BEFORE_ASKED_UNIT.search(question, 0, start) for start in starts)
