"""Estimates as school does: each given is rounded, and the problem is then worked exactly."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.maths.evaluation import evaluate, to_fraction
from mwp_allennlp.maths.expression import Expression, Number, Operation, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import round_half_up, write_amount, write_number
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.rewording import Rewording
from mwp_allennlp.solving.rounding_words import RoundingInstruction
from mwp_allennlp.solving.worked_part import WorkedPart

_APPROXIMATE = re.compile(r"\b(?:about|approximately|around|roughly|nearly|almost|average|estimated?)\b", re.IGNORECASE)
_ABOUT_HOW = re.compile(
    r"\b(?:about|approximately|roughly) how (?:many|much|far|long)\b|\b(?:best|reasonable|good) estimate", re.IGNORECASE
)


def rounded_givens(text: str, rounding: RoundingInstruction) -> list[Rewording]:
    """A number of one digit stays, as the 6 of 6 × 48 does. Raises LimitError."""
    quantities = read_quantities(text)
    keeps_a_digit = any(_is_one_digit(quantity.value, rounding) and quantity.text.isdigit() for quantity in quantities)
    note = " A number of one digit stays as it is." if keeps_a_digit else ""  # books differ on this
    found: list[Rewording] = []
    for quantity in quantities:
        if _is_to_be_rounded(quantity, rounding) and (value := _rounded(quantity.value, rounding)) != quantity.value:
            measure = quantity.unit.numerator if quantity.unit.numerator.is_money else None
            style = quantity.written.style if quantity.written else "decimal"
            math = f"{write_amount(quantity.value, measure, style)} ≈ {write_amount(value, measure)}"
            step = WorkedStep("round", f"Round to {rounding.words}.{'' if found else note}", math)
            found.append(Rewording(quantity.start, quantity.end, write_number(value), step))
    return found


def doubt_about_estimate(text: str, rounding: RoundingInstruction, worked: WorkedPart) -> str | None:
    """`text` has the numbers before they were rounded."""
    quantities = read_quantities(text)
    givens = [quantity for quantity in quantities if _is_to_be_rounded(quantity, rounding)]
    units = {quantity.unit.numerator for quantity in quantities if quantity.unit != Unit()}
    has_several_sizes = len(units) > len({measure.dimension for measure in units})
    is_unclear = not givens or has_several_sizes or any(q.compound or not _rounded(q.value, rounding) for q in givens)
    values = [answer.value for answers in worked.answers for answer in answers]
    is_round = all(isinstance(value, Fraction) and not value % rounding.step for value in values)
    is_unclear = is_unclear or not is_round or _adds_one_digit(worked.working.system, rounding)
    return f"it is not clear how to estimate this to {rounding.words}" if is_unclear else None


def _adds_one_digit(system: System | None, rounding: RoundingInstruction) -> bool:
    """A number of one digit that stayed may multiply or divide. Where it is added, some would round it too."""
    nodes = (node for value in (system.asked if system else ()) for node in walk(value))
    terms = (term for node in nodes if isinstance(node, Operation) and node.operator in "+-" for term in node.operands)
    return any(isinstance(term, Number) and _is_one_digit(term.value, rounding) for term in terms)


def exact_for_an_estimate(restated: Restated, system: System, instructions: Instructions) -> Iterator[str]:
    """ "About how many?" of exact numbers asks for an estimate, and does not say how close. A cause of `unsure`."""
    text = restated.tokenized.text
    if not _ABOUT_HOW.search(text) or len(_APPROXIMATE.findall(text)) > 1 or system.relations:
        return
    operators = {part.operator for value in system.asked for part in walk(value) if isinstance(part, Operation)}
    if not operators or not operators <= {"+", "-", "*"}:
        return
    if rounding := instructions.rounding:
        exact, estimate = evaluate(system.asked[0]), evaluate(_with_rounded_numbers(system.asked[0], rounding))
        if rounding.step >= 10 and _rounded(to_fraction(exact), rounding) != estimate:
            yield "it is not clear whether to round the numbers first or only the answer"
    elif any(q.value > 10 and q.value % 10 for q in restated.originals):
        yield "the question asks for an estimate, and does not say how to round"


def _with_rounded_numbers(value: Expression, rounding: RoundingInstruction) -> Expression:
    if isinstance(value, Operation):
        return Operation(value.operator, tuple(_with_rounded_numbers(part, rounding) for part in value.operands))
    if isinstance(value, Number) and not _is_one_digit(value.value, rounding):
        return Number(_rounded(value.value, rounding))
    return value


def _is_to_be_rounded(quantity: Quantity, rounding: RoundingInstruction) -> bool:
    written = quantity.written
    if written is None or written.style in ("clock", "year") or quantity.percent:
        return False
    if rounding.unit:
        return quantity.unit.numerator == rounding.unit
    return not _is_one_digit(quantity.value, rounding)


def _is_one_digit(value: Fraction, rounding: RoundingInstruction) -> bool:
    """Only where the rounding is to tens or more, which would turn it into 0 or 10."""
    return not rounding.unit and abs(value) < 10 <= rounding.step


def _rounded(value: Fraction, rounding: RoundingInstruction) -> Fraction:
    return round_half_up(value / rounding.step, 0) * rounding.step
