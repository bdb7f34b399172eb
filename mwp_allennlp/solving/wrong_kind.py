"""Readings whose answer could not be written with the unit or the noun that the question asks for."""

import re
from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Number, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.solving.answer_units import calculated_unit, units_added_to
from mwp_allennlp.solving.plausibility import is_measure, is_whole
from mwp_allennlp.solving.restating import Restated

_STEM = 4  # letters, which "packs" and "packet" share


def wrong_kind(restated: Restated, execution: Execution) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    asking, system = restated.asking, execution.system
    equations = [relation for relation in system.relations if relation.operator == "="]
    for name in unknowns_in(*equations):
        units = units_added_to(Unknown(name), equations)
        if any(unit**2 in units for unit in units):
            yield "the likeliest reading adds lengths to make an area"
    if execution.reply != "values" or len(system.asked) != 1:
        return
    (value,) = system.asked
    if asking.unit in dict((calculated_unit(value) or Unit()).denominator.factors):
        yield f"the likeliest reading divides by the {asking.unit.plural} that are asked for"
    if not asking.things or is_measure(asking.things.plural.split()[-1]):
        return
    things, parts = asking.things, list(walk(value))
    if "total number of" in asking.words and not all(is_whole(one) for (one,) in execution.outcome.solutions):
        yield "a count would not be a whole number"
    each = re.compile(rf"\b(?:each|every) {re.escape(things.singular[:_STEM])}\w* \w+ $", re.IGNORECASE)
    contents = [Number(q.value) for q in restated.originals if each.search(restated.tokenized.text[: q.start])]
    factors = [factor for part in parts if is_operation(part, "*") for factor in part.operands]
    if " " not in things.singular and set(contents) & set(factors) and not any(is_operation(p, "/") for p in parts):
        yield f"the likeliest reading counts what the {things.plural} hold, and the question asks for {things.plural}"
