"""What a reading leaves out of account. Each is a cause of `unsure`, however likely the network finds the reading."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Form
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.number_words import SCALES
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit, convert, convertible, unit
from mwp_allennlp.solving.asked_scale import unclear_scales
from mwp_allennlp.solving.asked_unknowns import asked_index
from mwp_allennlp.solving.asking import bare_mentions
from mwp_allennlp.solving.calculated_units import calculated_unit, mismatches
from mwp_allennlp.solving.choice import Choice
from mwp_allennlp.solving.constant_factors import terms, unconverted
from mwp_allennlp.solving.restating import Restated, may_use_times

_DENIED = re.compile(r"(?:\b(?:is|was|does) not|\b(?:is|was|does)n['’]t) (?:equal (?:to )?)?[$£€]?$", re.IGNORECASE)
_M_AN_HOUR = re.compile(r"(?<![a-z])m ?(?:/|per|an) ?h(?:r|our)?\b")
_ASKS_FOR = {
    "values": "a number",
    "whether": "yes or no",
    "most": "a name",
    "least": "a name",
    "inequality": "an inequality",
    "ratio": "a ratio",
}


def unhonoured(restated: Restated, choice: Choice, form: Form, system: System) -> Iterator[str]:
    """Of a choice that has an answer. `system` is its form's, with the units of the givens."""
    best = choice.pools[0]
    likeliest = max(choice.pools, key=lambda pool: pool.probability)
    if objection := best.objection or likeliest.objection:
        yield objection
    if best.execution.reply not in restated.asking.replies:
        asked, given = _ASKS_FOR[restated.asking.replies[0]], _ASKS_FOR[best.execution.reply]
        yield f"the question asks for {asked}, and the likeliest reading gives {given}"
    used = [restated.originals[given.index] for given in best.form.givens]
    scale_words = unclear_scales(restated.tokenized.text)
    for quantity in used:
        if _DENIED.search(restated.tokenized.text[: quantity.start]):
            yield f"the text says that something is not {quantity.text}, which does not say what it is"
        if quantity.start in scale_words:
            yield f'the likeliest reading takes "{quantity.text}" for an amount, though it only names a scale'
    if (scale := restated.asking.scale) and _is_far_below(SCALES[scale], best.execution, restated):
        yield f"it is not clear whether the figures are in {scale}s already"
    if (index := asked_index(restated)) and _gives_another_place(best.execution, index):
        yield "the question asks for a value by its place in order of size, and the likeliest reading gives another"
    yield from _misread(restated, used)
    constants = form.constants
    yield from () if constants else _other_units_than_a_formulas(restated)
    mixed = [] if constants else mismatches(*system.relations, *system.asked)
    for first, second in (*mixed, *unconverted(form, system, restated)):
        if convertible(first, second) and not _asks_for_the_rate(restated, first, second):
            yield f"the likeliest reading mixes {first.plural} and {second.plural}"
    if _M_AN_HOUR.search(text := restated.tokenized.text) and re.search(r"\b(?:miles?|mph)\b", text):
        yield 'beside miles, "m" an hour may mean miles or meters'
    divisors = [(calculated_unit(value) or Unit()).denominator for value in system.asked]
    if not constants and unit("dozen") in divisors:
        yield "the likeliest reading takes a price by the dozen for the price of one"
    changes = [(old, c.unit) for done in restated.conversions.values() for c in done for _, old in c.amounts]
    changes += [(restated.asking.unit, restated.unit)] if restated.asking.unit and restated.unit else []
    factors = {str(convert(Fraction(1), *pair, True)) for change in changes for pair in (change, change[::-1])} - {"1"}
    is_by_formula = "=" in text and any(new.is_temperature for _, new in changes) and len(used) > 1
    names = [node.signature.name for node in constants]
    if "100" in names and _makes_a_percent(system, restated):
        names.remove("100")
    if is_by_formula or factors.intersection(names):
        yield "the likeliest reading seems to convert a unit twice"


def _makes_a_percent(system: System, restated: Restated) -> bool:
    """Whether a percent is asked for, and a share is multiplied by 100 to give it."""
    parts = [term for value in system.asked for term in terms(value, restated)]
    is_asked = bool(restated.unit and restated.unit.is_percent) or "percent" in restated.tokenized.text.lower()
    return is_asked and bool(parts) and all(term.constants == (100,) and not term.unit for term in parts)


def _is_far_below(scale: int, execution: Execution, restated: Restated) -> bool:
    """Whether neither a given nor the answer comes to a tenth of `scale`."""
    values = [value for solution in execution.outcome.solutions for value in solution]
    return all(10 * abs(value) < scale for value in (*values, *(quantity.value for quantity in restated.originals)))


def _gives_another_place(execution: Execution, index: int) -> bool:
    """`index` is of the asked value, among the values in rising order."""
    if len(execution.members) < 3:
        return any(is_operation(value, "max", "min") for value in execution.system.asked)
    try:
        ordered = [sorted(solution) for solution in execution.members_outcome.solutions]
    except MwpError:
        return True
    wanted = {(values[index],) for values in ordered if -len(values) <= index < len(values)}
    return not wanted.issuperset(map(tuple, execution.outcome.solutions))


def _other_units_than_a_formulas(restated: Restated) -> Iterator[str]:
    """A formula holds only in the units that the text states for it."""
    text, asking = restated.tokenized.text, restated.asking
    mentions = (m for m in bare_mentions(restated.scan) if m != asking.mention) if "=" in text else ()
    stated = [mention.unit for mention in mentions if text.endswith(" in ", 0, mention.start)]
    for other in filter(None, (restated.unit, *(quantity.unit for quantity in restated.tokenized.quantities))):
        if other not in stated and (own := next((one for one in stated if convertible(one, other)), None)):
            yield f"the formula is in {own.plural}, and the likeliest reading takes it to be in {other.plural}"


def _asks_for_the_rate(restated: Restated, amount: Unit, period: Unit) -> bool:
    """True of "How many minutes does it lose each day?"."""
    asking = restated.asking
    is_for_each = re.search(rf"\b(?:per|each|every|a) {re.escape(period.singular)}\b", asking.words)
    return asking.unit in (amount, amount / period) and bool(is_for_each)


def _misread(restated: Restated, used: list[Quantity]) -> Iterator[str]:
    """A model that reads bare numbers takes 4:15 for two of them, and 5! for 5."""
    for quantity in used:
        if quantity.written and quantity.written.style in ("clock", "year") and not may_use_times(restated):
            yield f"the likeliest reading calculates with {quantity.text}, though the question is not about time"
        elif quantity.written is None:
            wholes = (q.text for q in restated.scan.quantities if q.start < quantity.end and quantity.start < q.end)
            whole = next(wholes, None)
            yield f'this model cannot read "{whole}"' if whole else f'"{quantity.text}" does not seem to be an amount'
