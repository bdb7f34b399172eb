"""Signs that a reading does not fit its text. None is proof, so the confidence weighs them."""

import re

from mwp_allennlp.language.form import Call, Form, Given
from mwp_allennlp.maths.expression import Operation
from mwp_allennlp.maths.system import System
from mwp_allennlp.solving.calculated_units import is_of_another_kind, mismatches
from mwp_allennlp.solving.restating import Restated

_COMPARING = re.compile(r"\bhow (?:many|much) (?:more|fewer|less|\w+er)\b|\bdifference\b")
_SEVERAL = re.compile(
    r"\b(?:of each|each \w+ (?:and|is)|numbers|integers|dimensions|ages|both|sides|angles|speeds|and)\b"
)
_DENIAL = re.compile(r"\b(?:not|never|no|except|but|without|neither)\b|n['’]t\b")
_VAGUE = re.compile(r"\b(?:some|several|a few|a (?:certain|large|small) (?:number|amount))\b")


def misfits(restated: Restated, form: Form, system: System) -> dict[str, float]:
    asking, text = restated.asking, restated.tokenized.text.lower()
    start = text.rfind(asking.words[:12])
    story = text[:start] + text[start + len(asking.words) :]
    used = {given.index for given in form.givens}
    unused = [quantity for index, quantity in enumerate(restated.tokenized.quantities) if index not in used]
    noun = asking.things.singular.split()[-1][:5] if asking.things else None
    value = system.asked[0]
    return {
        "units_clash": bool(mismatches(*system.relations, *system.asked)),
        "of_another_kind": any(is_of_another_kind(value, asking) for value in system.asked),
        "asks_for_unmentioned": noun is not None and noun not in story,
        "unused_in_question": any(quantity.start >= start and quantity.value != 1 for quantity in unused),
        "unused_of_asked_kind": noun is not None and any(noun in text[q.end : q.end + 16] for q in unused),
        "compares_without_subtracting": bool(_COMPARING.search(asking.words)) and _operator(value) not in ("-", None),
        "several_values_unasked": len(system.asked) > 1 and not _SEVERAL.search(asking.words),
        "percent_as_a_number": _misuses_a_percent(restated, form),
        "denial": bool(_DENIAL.search(text)),
        "vague_amount": bool(_VAGUE.search(text)),
    }


def _operator(value: object) -> str | None:
    return value.operator if isinstance(value, Operation) else None


def _misuses_a_percent(restated: Restated, form: Form) -> bool:
    """A percent multiplies or divides as it stands, or a number that is none is divided by 100."""
    quantities = restated.tokenized.quantities
    for call in (node for node in form.nodes() if isinstance(node, Call)):
        percents = [quantities[a.index].percent for a in call.arguments if isinstance(a, Given)]
        if call.signature.name == "math#percent" and not all(percents):
            return True
        if call.signature.name in ("math#product", "math#quotient") and any(percents):
            return True
    return False
