"""Units whose name starts with a number word, as "million miles" and "lakhs" do."""

import re

from mwp_allennlp.quantities.number_words import SCALES
from mwp_allennlp.quantities.units import Unit


def scale_of(measure: Unit | None) -> int:
    """A million for "million miles"; 1 for a plain unit, and for things to count such as "hundred dollar bills"."""
    if not measure or measure.size == 1:
        return 1
    return SCALES.get(measure.plural.partition(" ")[0], 1)


def before_scaled_unit(text: str, measure: Unit | None) -> str | None:
    """The "49" of "49 million miles", where that is the unit's name and so no part of the number."""
    if not measure or measure.plural.partition(" ")[0].removesuffix("s") not in SCALES:
        return None
    match = re.fullmatch(rf"(.*\S) (?:{re.escape(measure.plural)}|{re.escape(measure.singular)})\W*", text, re.I)
    return match[1] if match else None
