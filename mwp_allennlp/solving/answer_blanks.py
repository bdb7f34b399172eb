"""Takes away the blank that a sheet leaves for an answer, and keeps its unit as an instruction."""

import re

from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.units import Unit, convertible, unit_named
from mwp_allennlp.solving.sentences import asks, sentences

_LINE = r"(?:_{2,}|\.{5,}|…{2,}\.*)"
UNIT_NAME = r"(?:(?:square|cubic|sq)[ ])?[a-z²³%]+"
_BLANK = re.compile(
    rf"""(?: \s*\b(?:final\s+)?ans(?:wer)?\s*[:=.] | (?<=\?) | (?P<after_a_stop>(?<=[^.]\.))(?=\s) )
        \s* (?P<sign>[$£€]|Rs\.?)? \s* {_LINE}
        (?: [ ]?(?P<unit>{UNIT_NAME}) (?:\s*{_LINE}[ ]?(?P<smaller>{UNIT_NAME}))? (?:\.(?=\s*$))? )?
        (?= \s*$ | \s*\n | \s+(?:[(\[]|[a-h]\)|(?-i:[A-Z])) )""",
    re.IGNORECASE | re.VERBOSE,
)


def without_blanks(text: str) -> str:
    return _BLANK.sub(_instruction, text)


def _instruction(blank: re.Match[str]) -> str:
    """One is needed only if the story has amounts of the unit's kind in another unit."""
    before, name = blank.string[: blank.start()], blank["sign"] or blank["unit"] or ""
    question, wanted = (sentences(before) or [""])[-1], unit_named(name)
    if blank["after_a_stop"] is not None and not (asks(question) and (wanted or not name)):
        return blank[0]  # "Bo has 9 figs and eats 4. ____ are left."
    # The "cups" of "How many cups can be filled?" may be things, which the story measures.
    if not wanted or re.search(rf"\b(?:how many|number of) (?:\w+ )?{re.escape(name)}\b", question, re.IGNORECASE):
        return " "
    given = {quantity.unit.numerator for quantity in read_quantities(before)}
    if blank["smaller"] or not any(_needs_converting(other, wanted) for other in given):
        return " "
    return f" Give your answer in {name}. "


def _needs_converting(given: Unit, wanted: Unit) -> bool:
    """Lengths in centimetres give an area in square centimetres."""
    return bool(given) and any(given**power != wanted and convertible(given**power, wanted) for power in (1, 2, 3))
