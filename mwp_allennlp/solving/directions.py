"""Whether a sum takes its amounts the way that the story's verbs move them."""

import re

from mwp_allennlp.language.chains import opened
from mwp_allennlp.maths.expression import Number
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.verbs import finite_forms
from mwp_allennlp.solving.restating import Restated


def _before_an_amount(verbs: str, phrases: str) -> re.Pattern[str]:
    forms = "|".join(form for verb in verbs.split() for form in sorted(finite_forms(verb)))
    return re.compile(rf"(?<!not )(?<!n't )\b(?:{forms}|{phrases}) (?:(?:by|another|about|a further) )?[$£€₹]?$")


# Verbs such as "buy" and "sell" are left out: they move the goods one way and the money the other.
_UP = _before_an_amount(
    "gain rise climb ascend increase deposit earn receive find win add grow",
    r"(?:go|goes|went|climbs|climbed|moves|moved) up|puts? in",
)
_DOWN = _before_an_amount(
    "lose fall drop descend dive sink decrease withdraw spend eat use remove donate break",
    r"dove|sank|(?:go|goes|went|climbs|climbed|moves|moved) down|"
    r"(?:gives?|gave|throws?|threw) (?:away|out)|(?:takes?|took) out",
)
_FOR_A_STATE = re.compile(
    r"\b(?:now|then|left|remain\w*|end|final|new|net|overall|after|at first|start|begin\w*|original\w*|balance)\b"
)
_COMPARES = re.compile(r"\b(?:than|difference|apart)\b")


def goes_the_wrong_way(system: System, restated: Restated) -> bool:
    """Where a story has both a rise and a fall, the rises must share one sign and the falls have the other."""
    words = restated.asking.words
    if system.relations or not _FOR_A_STATE.search(words) or _COMPARES.search(words):
        return False
    values = [quantity.value for quantity in restated.tokenized.quantities]
    moves = [(value, _direction(quantity, restated)) for value, quantity in zip(values, restated.originals)]
    moves = [(value, way) for value, way in moves if way and values.count(value) == 1]
    if len({way for _, way in moves}) < 2:
        return False
    terms = opened(system.asked[0], "+", "-")
    return len({way * sign for value, way in moves for sign, term in terms if term == Number(value)}) > 1


def _direction(quantity: Quantity, restated: Restated) -> int:
    before = restated.tokenized.text[max(quantity.start - 40, 0) : quantity.start].lower()
    return bool(_UP.search(before)) - bool(_DOWN.search(before))
